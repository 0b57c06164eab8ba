import fs from 'node:fs';
import { BOX, unit } from '../../support/hcl.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { Repo } from '../../support/repo.js';

const CONFIG = `gate: never
steps:
  - { after: apply, run: 'test -e "$STATES.mended"', roots: [live/dev/**] }
`;
const STAGES = 'waves: { stages: [live/dev/**, live/prod/**] }\n';

test('a failed step in dev stops prod in its rollout, and holds another change that takes prod to that module', async () => {
  const repo = repoOfRoots({ 'terragucci.yml': CONFIG + STAGES, 'modules/next/main.tf': BOX });
  const onNext = (value) => plainRoot(value, { extra: 'module "next" { source = "../../../modules/next" }' });
  const both = {
    'live/dev/db/main.tf': onNext('"dev"'),
    'live/prod/dns/main.tf': plainRoot('"dns"'),
  };
  // The change cannot drop the stages for itself.
  repo.commit({ ...both, 'terragucci.yml': CONFIG });
  const failed = await repo.cli('apply', '--base', repo.first, '--json');
  expect(failed.report.waves).toMatchObject([
    { status: 'failed', roots: ['live/dev/db'], stage: { number: 1, name: 'live/dev/**' } },
    { status: 'pending', roots: ['live/prod/dns'], stage: { number: 2 } },
  ]);

  const base = repo.commit({ 'terragucci.yml': CONFIG + STAGES });
  repo.commit({ 'live/prod/db/main.tf': onNext('"prod"') });
  const holds = [expect.stringMatching(/failed on the module modules\/next, in live\/dev\/db/)];
  expect((await repo.cli('plan', '--base', base, '--json')).report.waves).toMatchObject([
    { holds, approval: ['ledger'] },
  ]);
  expect((await repo.cli('apply', '--json')).held).toMatchObject({ roots: ['live/prod/db'], holds });
  // The step has been tried again and has failed, although the plan was empty.
  const { rollouts } = JSON.parse(repo.git('show', 'terragucci/ledger:main/root/state.json'));
  expect(rollouts[0].waves[0].progress).toMatchObject({ status: 'failed', phase: 'apply' });

  // The run that mends dev lets the held wave go too, although it brings a commit.
  fs.writeFileSync(`${repo.env.STATES}.mended`, '');
  repo.commit({ 'README.md': 'Mended.' });
  expect((await repo.cli('apply')).code).toBe(0);
  expect(repo.keptIn('live/prod', 'db', 'dns')).toEqual({ db: 'prod', dns: 'dns' });
});

test('taking dev back to its former module does not let the failed module into prod', async () => {
  const repo = new Repo({
    'terragucci.yml': `gate: never\n${STAGES}`,
    'modules/next/main.tf': `${BOX}output "fails" { value = var.value == "dev" ? file("missing") : "" }`,
    'live/dev/db/terragrunt.hcl': unit('"dev"', { module: 'next' }),
    'live/prod/db/terragrunt.hcl': unit('"prod"', { module: 'next' }),
  });
  expect((await repo.cli('apply', '--all')).code).toBe(1);
  repo.commit({ 'live/dev/db/terragrunt.hcl': unit('"dev"') });
  const { held } = await repo.cli('apply', '--json');
  expect(held).toMatchObject({
    roots: ['live/prod/db'],
    holds: [expect.stringContaining('modules/next, in live/dev')],
  });
  expect(repo.keptIn('live', 'dev/db', 'prod/db')).toEqual({ 'dev/db': 'dev', 'prod/db': undefined });
});
