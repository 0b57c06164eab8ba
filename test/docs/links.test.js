import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));

const exists = (file) => fs.existsSync(path.join(ROOT, file));
const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const prose = (file) => read(file).replace(/^ *```[^]*?^ *```/gm, '');

function files(...patterns) {
  const args = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '--', ...patterns];
  const names = execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).split('\0');
  return names.filter((name) => name !== '' && exists(name));
}

/** The anchors that GitHub gives the headings of a page. */
function anchorsOf(page) {
  return [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

function linksOf(page) {
  return [...prose(page).matchAll(/(?:\]\(|src=")(?!\w+:)([^)"\s]+)/g)].map(([, link]) => {
    const [relative, anchor] = link.split('#');
    return { page, link, anchor, target: relative === '' ? page : path.join(path.dirname(page), relative) };
  });
}

test('every relative link and anchor in the Markdown files resolves', () => {
  const links = files('*.md').flatMap(linksOf);
  const broken = links.filter(
    ({ target, anchor }) => !exists(target) || (anchor && !anchorsOf(target).includes(anchor)),
  );
  expect(links).not.toEqual([]);
  expect(broken.map(({ page, link }) => `${page}: ${link}`)).toEqual([]);
});

test('every page that the source names exists', () => {
  const named = files('src', 'scripts').flatMap((file) => read(file).match(/\bdocs\/[\w/-]+\.md/g) ?? []);
  expect(named).not.toEqual([]);
  expect(named.filter((page) => !exists(page))).toEqual([]);
});

test('the table of contents lists every page', () => {
  const listed = ['docs/README.md', ...linksOf('docs/README.md').map(({ target }) => target)];
  expect(files('docs/*.md').filter((page) => !listed.includes(page))).toEqual([]);
});
