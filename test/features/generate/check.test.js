import { UserError, UsageError } from '../../../src/lib/errors.js';
import { startGitHub } from '../../support/github.js';
import { Repo } from '../../support/repo.js';
import { runAction } from '../../support/runner.js';
import { faultsIn, generatedIn, generateIn, INCLUDE, INNER, nested, OUTER, settings } from './estate.js';

const BACKEND = { backend: { s3: { bucket: 'states' } } };
const BARE = 'terraform {\n  source = "${get_repo_root()}/modules//box"\n}\n';
const ADD =
  'does not include terragucci.hcl. Add: include "terragucci" { path = find_in_parent_folders("terragucci.hcl") }';
const TIDY = { 'root.hcl': null, 'modules/box/main.tf': 'locals {}\n' };

test('the file is stale only when the settings change, and --check writes nothing', async () => {
  const repo = new Repo({ 'infra/a/terragrunt.hcl': INCLUDE + BARE });
  const generate = () => generateIn(repo, {}, 'infra');
  await expect(generate()).rejects.toStrictEqual(expect.any(UsageError));

  const configure = (generate) => repo.write({ 'infra/terragucci.yml': settings(generate)['terragucci.yml'] });
  configure(BACKEND);
  repo.write({ 'infra/terragucci.hcl': '# Ours.\n' });
  const error = await generate().catch((thrown) => thrown);
  expect(error).toEqual(expect.any(UserError));
  expect(error.message).toEqual(expect.stringContaining('was not written by terragucci'));
  expect(generatedIn(repo, 'infra')).toBe('# Ours.\n');

  repo.write({ 'infra/terragucci.hcl': null });
  const missing = 'infra/terragucci.hcl:1: This file is missing. Run `terragucci generate`.\n1 finding.\n';
  expect(await repo.cli('--working-dir', 'infra', 'generate', '--check')).toMatchObject({ code: 1, stdout: missing });
  expect(await generate()).toBe('Wrote terragucci.hcl.');

  const saved = `\uFEFF${generatedIn(repo, 'infra').replaceAll('\n', '\r\n')}`;
  repo.write({ 'infra/terragucci.hcl': saved, 'infra/b/terragrunt.hcl': INCLUDE + BARE });
  expect(await faultsIn(repo, 'infra')).toEqual([]);
  configure({ ...BACKEND, required_version: '>= 1.6' });
  expect(await faultsIn(repo, 'infra')).toMatchObject([{ message: expect.stringContaining('This file is stale') }]);
  expect(generatedIn(repo, 'infra')).toBe(saved);
});

test('check names a stale file, and each unit and template that lacks the include, reached or not', async () => {
  const parked = { terragrunt: { exclude: ['live/parked'] } };
  const repo = new Repo({
    ...TIDY,
    ...settings(BACKEND, parked),
    ...nested(BARE),
    'catalog/unused/terragrunt.hcl': `${BARE}inputs = values\n`,
    'catalog/relative/terragrunt.hcl': 'include "all" {\n  path = "../../../../terragucci.hcl"\n}\ninputs = values\n',
    'live/direct/terragrunt.hcl': `include {\n  path = "../../terragucci.hcl"\n}\n${BARE}`,
    'live/commented/terragrunt.hcl': `/*\n${INCLUDE}*/\n${BARE}`,
    'live/unmerged/terragrunt.hcl': `include "all" {\n  path           = "../../terragucci.hcl"\n  merge_strategy = "no_merge"\n}\n${BARE}`,
    'live/parked/terragrunt.hcl': BARE,
  });
  expect(await generateIn(repo)).toContain('live/commented does');
  repo.commit();
  const github = await startGitHub(repo.withOrigin());
  const pull = github.openPullRequest(settings({ backend: { s3: { bucket: 'other' } } }, parked));
  const done = await runAction(github, github.events.pullRequest(pull), 'check');
  expect(done).toMatchObject({ code: 1, outputs: { format: 'passed' } });
  const annotations = done.commands.filter(({ properties }) => properties.title === 'terragucci check: generate');
  expect(annotations.map(({ properties: { file, line }, message }) => `${file}:${line}: ${message}`)).toEqual([
    expect.stringMatching(/^terragucci.hcl:\d+: This file is stale/),
    `live/commented/terragrunt.hcl:1: live/commented ${ADD}`,
    `live/unmerged/terragrunt.hcl:1: live/unmerged ${ADD}`,
    `catalog/queue/terragrunt.hcl:1: The unit template catalog/queue (of ${INNER}, ${OUTER}) ${ADD}`,
    `catalog/unused/terragrunt.hcl:1: The unit template catalog/unused ${ADD}`,
  ]);
});
