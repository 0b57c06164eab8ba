import fs from 'node:fs';
import path from 'node:path';
import { SIGNERS_FILE, signersIn } from '../../../src/core/gate/signers.js';
import { WORKFLOW } from '../../support/act.js';
import { ROOT } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { read, run, withoutTerragrunt } from './run.js';

const SEALED = { 'terragucci.yml': 'approval: [comment, sealed]\n' };
const exists = (repo, file) => fs.existsSync(path.join(repo.dir, file));

let keys, type, key;
beforeAll(() => {
  keys = new Repo();
  keys.run('ssh-keygen', '-q', '-t', 'ed25519', '-N', '', '-C', 'my laptop', '-f', 'ma clé');
  [type, key] = read(keys, 'ma clé.pub').split(' ');
});

function signingWith(setting) {
  const repo = withoutTerragrunt(SEALED);
  for (const name of ['ma clé', 'ma clé.pub']) fs.copyFileSync(`${keys.dir}/${name}`, `${repo.home}/${name}`);
  fs.copyFileSync(`${keys.dir}/ma clé`, `${repo.home}/alone`);
  fs.writeFileSync(`${repo.home}/windows.pub`, `\uFEFF${type} ${key}\r\n`);
  if (setting) repo.git('config', 'user.signingkey', setting.replace('KEY', `${type} ${key}`));
  return repo;
}

test.each(['~/ma clé.pub', '~/ma clé', '../windows.pub', 'key::KEY a comment', 'KEY'])(
  'the signing key %j is the first signer',
  async (setting) => {
    const repo = signingWith(setting);
    expect(await run(repo)).toContain(`${SIGNERS_FILE} was written, with the signing key of tester@example.com.`);
    expect(read(repo, SIGNERS_FILE).replace(/^#.*\n/gm, '')).toBe(`tester@example.com ${type} ${key}\n`);
  },
);

test.each([null, '3AA5C34371567BD2', '~/alone', '~/missing.pub'])('the signing key %j adds nobody', async (setting) => {
  const repo = signingWith(setting);
  expect(await run(repo)).toContain(`Add the public key of each approver to ${SIGNERS_FILE}`);
  expect(read(repo, SIGNERS_FILE)).toMatch(/^(#.*\n)+$/);
  expect(signersIn(read(repo, SIGNERS_FILE))).toEqual([]);
});

test('ssh-keygen reads the file', async () => {
  const repo = signingWith('~/ma clé');
  await run(repo);
  keys.run('ssh-keygen', '-Y', 'sign', '-n', 'terragucci', '-f', 'ma clé', 'root.hcl');
  const signers = path.join(repo.dir, SIGNERS_FILE);
  expect(keys.run('ssh-keygen', '-Y', 'find-principals', '-f', signers, '-s', 'root.hcl.sig')).toBe(
    'tester@example.com',
  );
});

test('it is written only for sealed approvals, not in a dry run, and never again', async () => {
  const repo = signingWith('~/ma clé');
  expect(await run(repo, { dryRun: true })).toContain(`${SIGNERS_FILE} would be written`);
  repo.write({ 'terragucci.yml': null });
  await run(repo);
  expect(exists(repo, '.terragucci')).toBe(false);

  repo.write({ ...SEALED, [SIGNERS_FILE]: '' });
  expect(await run(repo)).toContain('is left as it is');
  expect(read(repo, SIGNERS_FILE)).toBe('');
});

test("it is written beside a workflow that has the user's changes", async () => {
  const repo = withoutTerragrunt({ ...SEALED, [WORKFLOW]: 'on: push\n' });
  await expect(run(repo)).rejects.toThrow(`so only ${SIGNERS_FILE} was written`);
  expect(read(repo)).toEqual('on: push\n');
  expect(exists(repo, SIGNERS_FILE)).toEqual(true);
});

test("a working directory gets its own, unless the repository's root has one", async () => {
  const folder = (name) => ({ [`${name}/root.hcl`]: ROOT, [`${name}/terragucci.yml`]: 'approval: sealed\n' });
  const repo = withoutTerragrunt({ ...folder('a'), ...folder('b') });
  await run(repo, {}, 'a');
  repo.write({ [SIGNERS_FILE]: '' });
  await run(repo, {}, 'b');
  expect(exists(repo, `a/${SIGNERS_FILE}`)).toBe(true);
  expect(exists(repo, `b/${SIGNERS_FILE}`)).toBe(false);
});
