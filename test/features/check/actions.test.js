import { startGitHub } from '../../support/github.js';
import { Repo } from '../../support/repo.js';
import { runAction } from '../../support/runner.js';

const LOOSE = { 'live/a, b/env.hcl': 'a = 1\nb=2\n', 'modules/m/main.tf': 'locals {\na=1\n}\n' };
const NEEDY = { 'live/app/terragrunt.hcl': '\ninputs = {}\n', 'live/app/main.tf': 'variable "size" {}\n' };

function tidy() {
  const repo = new Repo();
  repo.commit({ 'root.hcl': null, 'modules/box': null, 'README.md': 'Infra\n' });
  return repo;
}

const hosted = () => startGitHub(tidy().withOrigin());

test('the commands tell what is wrong, mend the format, and exit accordingly', async () => {
  const repo = tidy();
  repo.write({ ...LOOSE, ...NEEDY });
  const found = await repo.cli('check');
  expect(found.code).toBe(1);
  expect(found.stdout.split('\n')).toEqual([
    'live/a, b/env.hcl:2: This file is not formatted. Run `terragucci fmt`.',
    'modules/m/main.tf:2: This file is not formatted. Run `terragucci fmt`.',
    'live/app/terragrunt.hcl:2: live/app: Its module requires the input "size". Set it.',
    '3 findings.',
    '',
  ]);
  expect(await repo.cli('fmt')).toMatchObject({ code: 0, stdout: expect.stringContaining('Formatted 2 files.') });
  repo.env.TF_VAR_size = '1';
  expect(await repo.cli('check', '--all')).toMatchObject({ code: 0, stdout: 'The format and the inputs are fine.\n' });
  expect(await repo.cli('check', '--base', 'nowhere')).toMatchObject({ code: 2 });
});

test.each([
  ['nothing wrong', { 'a.hcl': 'a = 1\n' }, 0, 'passed', []],
  ['loose files', LOOSE, 1, 'failed', ['live/a, b/env.hcl:2', 'modules/m/main.tf:2']],
  ['a missing input', NEEDY, 1, 'passed', ['live/app/terragrunt.hcl:2']],
  [
    'a unit that does not parse',
    { 'live/x/terragrunt.hcl': '\ninputs = = 1\n' },
    1,
    'failed',
    ['live/x/terragrunt.hcl:2'],
  ],
])('check annotates a pull request with %s', async (_, files, code, format, places) => {
  const github = await hosted();
  const done = await runAction(github, github.events.pullRequest(github.openPullRequest(files)), 'check');
  expect(done).toMatchObject({ code, outputs: { format } });
  const annotations = done.commands.filter(({ properties }) => properties.file);
  expect(annotations.map(({ properties }) => `${properties.file}:${properties.line}`)).toEqual(places);
});
