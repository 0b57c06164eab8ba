// Builds one tree for each action, which works as a repository of its own: `uses: OWNER/plan-wave@v1`.
//   --out DIR                 where the trees go
//   --repository OWNER/REPO   what their READMEs link to (default: GITHUB_REPOSITORY, else terragucci/terragucci)
//   --dist DIR                a bundle in place of dist/
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { ACTIONS, ROOT } from './actions.js';

const read = (...parts) => fs.readFileSync(path.resolve(ROOT, ...parts), 'utf8');
const { version, license } = JSON.parse(read('package.json'));

/** All of the bundle but the chunks that only the other actions and the command line load. */
function partOf(dist, door) {
  const others = ACTIONS.map((action) => action.door).filter((each) => each !== door);
  const isForOthers = (line) =>
    others.includes(/^\s*'?([\w-]+)'?: \(\)=>/.exec(line)?.[1]) || /^\s*const \{ main \} = await /.test(line);
  const chunksIn = (code) =>
    [...code.matchAll(/_require__\.e\((?:\/\*.*?\*\/ )?(\d+)\)/g)].map(([, id]) => `${id}.index.js`);
  const own = read(dist, 'index.js')
    .split('\n')
    .filter((line) => !isForOthers(line));
  const needed = new Set(chunksIn(own.join('\n')));
  for (const chunk of needed) for (const next of chunksIn(read(dist, chunk))) needed.add(next);
  return fs.readdirSync(dist).filter((file) => needed.has(file) || !file.endsWith('.index.js'));
}

/** The tree has none of the pages and pictures that a README names. */
function withLinks(text, folder, repository) {
  const url = (target, view) =>
    `https://github.com/${repository}/${view}/v${version}/${path.posix.join(folder, target)}`;
  return text
    .replace(/(?<=\]\()(?!\w+:|#)[^)]+/g, (target) => url(target, 'blob'))
    .replace(/(?<=<img src=")(?!\w+:)[^"]+/g, (target) => url(target, 'raw'));
}

function filesOf({ name, door, folder }, { dist, repository }) {
  const scripts = door === 'root' ? 'actions' : folder;
  return {
    'action.yml': read(folder, 'action.yml').replace(/^( +(?:main|post): )actions\//gm, '$1'),
    'README.md': withLinks(read(folder, 'README.md'), folder, repository),
    LICENSE: read('LICENSE'),
    'package.json': `${JSON.stringify({ name: packageOf(name), version, license, private: true, type: 'module' }, null, 2)}\n`,
    ...Object.fromEntries([
      ...fs
        .readdirSync(path.join(ROOT, scripts))
        .filter((file) => file.endsWith('.js'))
        .map((file) => [file, read(scripts, file).replace(/'(\.\.\/)+dist\//, "'./dist/")]),
      ...partOf(dist, door).map((file) => [`dist/${file}`, fs.readFileSync(path.join(dist, file))]),
    ]),
  };
}

const packageOf = (name) => `terragucci-action-${name}`;

/** Only a tree that an earlier release made is replaced. */
function refuseForeign(tree, name) {
  if (!fs.existsSync(tree) || fs.readdirSync(tree).every((file) => file === '.git')) return;
  const manifest = path.join(tree, 'package.json');
  if (fs.existsSync(manifest) && JSON.parse(read(manifest)).name === packageOf(name)) return;
  throw new Error(`${tree} has other files, so nothing was written. Choose another --out.`);
}

try {
  const text = { type: 'string' };
  const { values } = parseArgs({ options: { out: text, repository: text, dist: text } });
  if (!values.out) throw new Error('Usage: npm run release -- --out DIR [--repository OWNER/REPO]');
  const dist = path.resolve(values.dist ?? path.join(ROOT, 'dist'));
  const repository = values.repository ?? process.env.GITHUB_REPOSITORY ?? 'terragucci/terragucci';
  const trees = ACTIONS.map((action) => ({ action, tree: path.resolve(values.out, action.name) }));
  for (const { action, tree } of trees) refuseForeign(tree, action.name);
  for (const { action, tree } of trees) {
    const files = filesOf(action, { dist, repository });
    for (const old of fs.existsSync(tree) ? fs.readdirSync(tree) : []) {
      if (old !== '.git') fs.rmSync(path.join(tree, old), { recursive: true });
    }
    fs.mkdirSync(path.join(tree, 'dist'), { recursive: true });
    for (const [file, content] of Object.entries(files)) fs.writeFileSync(path.join(tree, file), content);
  }
  console.log(`Wrote ${ACTIONS.map(({ name }) => name).join(', ')} in ${values.out}.`);
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
