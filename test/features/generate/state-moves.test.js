import { generatedText } from '../../../src/features/generate/generated-file.js';
import { UserError } from '../../../src/lib/errors.js';
import { unit } from '../../support/hcl.js';
import { Repo } from '../../support/repo.js';
import { adopted, generatedIn, generateIn, INNER, nested, settings } from './estate.js';

const bucket = (name, more = {}) => ({ backend: { s3: { bucket: name, ...more } } });

const PINNED = generatedText({ ...bucket('one'), roots: { a: bucket('one', { key: 'old' }) } });

/** The lines of the refusal that name a unit, once it is shown that the file is as it was. */
async function refusal(repo, options) {
  const before = generatedIn(repo);
  const error = await generateIn(repo, options).catch((thrown) => thrown);
  expect(error).toEqual(expect.any(UserError));
  expect(generatedIn(repo)).toEqual(before);
  return error.message.split('\n').flatMap((line) => /^ {2}(\S.*)/.exec(line)?.[1] ?? []);
}

test('a change of the settings may not move a committed unit, though none can be evaluated here', async () => {
  const needy = adopted('get_env("A_CREDENTIAL")');
  const repo = new Repo({ ...settings(bucket('one')), ...nested(needy), 'live/a/terragrunt.hcl': needy });
  await generateIn(repo);
  const moved = { ...bucket('one'), roots: { '**/inner/**': bucket('two'), 'live/{a,new}': bucket('two') } };
  const moveOf = (name) => `${name}: from s3://one/${name}/terraform.tfstate to s3://two/${name}/terraform.tfstate`;
  repo.commit(settings(moved));
  repo.write({ 'live/new/terragrunt.hcl': needy, 'terragucci.hcl': null });
  expect(await refusal(repo)).toEqual([moveOf('live/a'), moveOf(INNER)]);

  repo.git('switch', '--quiet', '--create', 'topic');
  expect(await repo.cli('generate', '--allow-move', 'live/**')).toMatchObject({
    code: 0,
    stdout: expect.stringContaining(`the state is not moved. ${moveOf('live/a')}`),
  });
  // The default branch is what applies, whatever this branch has committed.
  repo.commit();
  expect(await refusal(repo, { allowMove: ['live/a'] })).toEqual([moveOf(INNER)]);
  repo.write(settings({ ...bucket('one', { encrypt: true }), roots: { 'live/new': bucket('two') } }));
  expect(await generateIn(repo)).toBe('Wrote terragucci.hcl.');
});

test('a unit that adopts the file keeps its address, wherever its backend was declared', async () => {
  const repo = new Repo({ 'live/a/terragrunt.hcl': unit('"a"'), 'live/later/terragrunt.hcl': unit('"later"') });
  const states = repo.env.STATES;
  const inModule = `terraform {\n  backend "local" { path = "${states}/own.json" }\n}\n`;
  repo.commit({ 'live/own/terragrunt.hcl': '', 'live/own/main.tf': inModule });
  repo.commit({ 'live/none/terragrunt.hcl': '', 'live/none/main.tf': '' });
  const backend = { local: { path: states } };
  const adopting = ['a', 'own', 'none'].map((name) => [`live/${name}/terragrunt.hcl`, adopted('"x"')]);
  repo.commit({ ...settings({ backend }), ...Object.fromEntries(adopting) });
  expect(await refusal(repo)).toEqual([
    `live/a: from local:${states}/live/a/state.json to local:${states}/live/a/terraform.tfstate`,
    `live/own: from local:${states}/own.json to local:${states}/live/own/terraform.tfstate`,
  ]);

  const pin = (key) => ({ backend: { local: { key } } });
  repo.write(settings({ backend, roots: { 'live/a': pin('{path}/state.json'), 'live/own': pin('own.json') } }));
  expect(await generateIn(repo)).toContain(
    `would move live/later from local:${states}/live/later/state.json to local:`,
  );
});

test('a unit whose former address cannot be told is not moved on a guess', async () => {
  const repo = new Repo({ 'live/a/terragrunt.hcl': unit('"a"') });
  repo.write({ ...settings(bucket('one')), 'live/a/terragrunt.hcl': adopted('"a"') });
  delete repo.env.STATES;
  expect(await refusal(repo)).toEqual([expect.stringMatching(/^live\/a: to s3:.*, and where it was at \w+ cannot be/)]);
});

test.each([
  ['written by hand', 'remote_state {\n  backend = "s3"\n  config = { bucket = "one", key = "old" }\n}\n', []],
  ['generated, and then broken by a merge', PINNED, [`<<<<<<< HEAD\n${PINNED}`]],
])('the address counts that a terragucci.hcl gave which was %s', async (_, first, later) => {
  const repo = new Repo({ ...settings(bucket('one')), 'terragucci.hcl': first, 'a/terragrunt.hcl': adopted('"a"') });
  for (const text of later) repo.commit({ 'terragucci.hcl': text });
  repo.write({ 'terragucci.hcl': null });
  expect(await refusal(repo)).toEqual(['a: from s3://one/old to s3://one/a/terraform.tfstate']);
});

test('two units never get one key', async () => {
  const roots = { b: bucket('one', { key: 'a/terraform.tfstate' }) };
  const repo = new Repo(settings({ ...bucket('one'), roots }));
  repo.write({ 'a/terragrunt.hcl': adopted('"a"'), 'b/terragrunt.hcl': adopted('"b"') });
  await expect(generateIn(repo)).rejects.toThrow('a and b would share the state at s3://one/a/terraform.tfstate.');
  expect(generatedIn(repo)).toBeNull();
});
