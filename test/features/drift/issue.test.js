// The record and the issue, from reports that are made up. No tool runs.
import { updateIssue } from '../../../src/features/drift/issue.js';
import { recordDrift } from '../../../src/features/drift/record.js';
import { gitHub } from '../../../src/forge/github/github.js';
import { readDrift } from '../../../src/ledger/drift.js';
import { Git } from '../../../src/lib/git/git.js';
import { startGitHub } from '../../support/github.js';
import { Repo } from '../../support/repo.js';

const clean = (path) => ({ path, status: 'unchanged', cause: null, drift: [] });
const failed = (path) => ({ ...clean(path), status: 'failed', cause: 'No credentials.' });
const deferred = (path) => ({ ...clean(path), status: 'deferred', cause: 'It was being applied.' });
const drifted = (path, after = '"live"') => {
  const attributes = [{ name: 'size', before: '"old"', after }];
  const drift = [{ address: 'thing.main', deleted: false, attributes, caused_by: null, fixes: [] }];
  return { ...clean(path), status: 'drifted', drift };
};

async function begin() {
  const repo = new Repo().withOrigin();
  const github = await startGitHub(repo);
  const { forge } = gitHub({ token: github.token(), apiUrl: github.apiUrl, repository: github.repository });
  const workspace = { git: await Git.open(repo.dir, repo.env), prefix: '.', signal: new AbortController().signal };

  async function check(roots, { units = ['a', 'b'], recording = true, partial = false, directory = '.' } = {}) {
    const report = { directory, commit: repo.first, roots, drift: null };
    const context = { workspace: { ...workspace, prefix: directory }, forge, logger: { say() {} } };
    const scope = { branch: 'main', units, partial };
    const recorded = recording ? await recordDrift(context, scope, report) : null;
    const issue = await updateIssue(forge, { ...scope, report, record: recorded?.checks ?? null });
    await recorded?.releaseLock();
    return issue;
  }
  const open = () => github.issues.filter(({ state }) => state === 'open');
  return { github, workspace, check, open, body: () => open()[0].body };
}

test('shares side by side end in one issue, which closes when the last of them is clean', async () => {
  const { github, workspace, check, open, body } = await begin();
  await Promise.all([check([drifted('a', '"of a"')]), check([drifted('b', '"of b"')])]);
  expect(github.issues).toHaveLength(1);
  for (const text of ['thing.main', 'size = "of a"', 'size = "of b"', 'apply --unit a']) expect(body()).toContain(text);
  expect(github.origin.git('show', 'terragucci/ledger:main/root/drift.json')).not.toContain('of a');

  github.calls.length = 0;
  await check([drifted('a', '"of a"')]);
  expect(github.calls.filter((call) => !call.startsWith('GET') && !call.includes('graphql'))).toEqual([]);

  await check([clean('a')]);
  expect(body()).not.toContain('of a');
  expect(body()).toContain('of b');
  expect(await check([clean('b')])).toBeNull();
  expect(open()).toEqual([]);
  expect(github.issues).toHaveLength(1);
  expect(github.comments()).toEqual([]);
  expect([...(await readDrift(workspace, 'main')).values()]).toMatchObject([{ resources: [] }, { resources: [] }]);
});

test('the section of a generated unit names its stack file, and its command chooses no other unit', async () => {
  const { check, body } = await begin();
  const terragrunt = (name) => ({ stack: name, stack_file: `${name}/terragrunt.stack.hcl` });
  const roots = [drifted('a[1]'), failed('b')].map((root, index) => ({ ...root, terragrunt: terragrunt(`s${index}`) }));
  await check(roots, { units: ['a[1]', 'b'] });
  expect(body()).toMatch(/s0\/terragrunt\.stack\.hcl[^]*--unit 'a\\\[1\\]'[^]*s1\/terragrunt\.stack\.hcl/);
});

test('a unit that fails, is deferred, was never checked or may be missing keeps it open; one that is gone does not', async () => {
  const { workspace, check, open, body } = await begin();
  await check([drifted('a'), clean('b')]);
  await check([deferred('a'), clean('b')]);
  expect(body()).toContain('"live"');
  await check([failed('a'), clean('b')]);
  expect(body()).toMatch(/No credentials[^]*earlier check[^]*size/);
  await check([clean('b')], { units: ['b'], partial: true });
  expect(body()).toContain('No credentials');
  await check([clean('b')], { units: ['b', 'c'] });
  expect(body()).not.toContain('No credentials');
  await check([clean('b')], { units: ['b'] });
  expect(open()).toEqual([]);
  expect([...(await readDrift(workspace, 'main')).keys()]).toEqual(['b']);
});

test('without the ledger shares keep each other in the issue, and only a whole check closes it', async () => {
  const { check, open, body } = await begin();
  const recording = false;
  await check([drifted('a', '"of a"')], { recording });
  await check([clean('b')], { recording });
  expect(body()).toContain('of a');
  await check([clean('a')], { recording });
  expect(open()).toHaveLength(1);
  await check([clean('a'), clean('b')], { recording });
  expect(open()).toEqual([]);
});

test("a person's copy and another directory's issue are left alone, and text stays text", async () => {
  const { github, check, open, body } = await begin();
  await check([drifted('a', '"<!-- end -->\\n``` @all"')], { recording: false });
  const text = body();
  expect(text.match(/<!-- end -->/g)).toHaveLength(1);
  open()[0].state = 'closed';
  const copy = github.openIssue({ title: 'Mine', body: text, author: 'outsider' });
  const other = await check([drifted('a')], { recording: false, directory: 'other' });
  expect(body()).toBe(text);
  expect(open()[1].body).toContain('--working-dir other --unit a');
  await check([clean('a'), clean('b')], { recording: false });
  expect(open().map(({ number }) => number)).toEqual([copy.number, other]);
});

test.each([
  [200, 'unit-199'],
  [3000, 'more units'],
])('%d drifted units fit', async (count, text) => {
  const { check, body } = await begin();
  const units = Array.from({ length: count }, (_, index) => `live/é/unit-${index}`);
  await check(
    units.map((path) => drifted(path, 'x'.repeat(240))),
    { units, recording: false },
  );
  expect(Buffer.byteLength(body())).toBeLessThanOrEqual(65_536);
  expect(body()).toContain(text);
});
