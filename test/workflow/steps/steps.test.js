import fs from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { approve } from '../../support/approvals.js';
import { unit } from '../../support/hcl.js';
import { plainRoot, repoOfRoots } from '../../support/plain-roots.js';
import { Repo } from '../../support/repo.js';

const A = 'live/a/terragrunt.hcl';
const GENERATED = 'live/shop/.terragrunt-stack/app';
const config = (settings) => ({ 'terragucci.yml': JSON.stringify(settings) });

/** What the steps have noted since the last call. */
function noted(repo) {
  const lines = fs.readFileSync(`${repo.home}/noted`, 'utf8').trim().split('\n');
  fs.rmSync(`${repo.home}/noted`);
  return lines;
}

test("steps run once and in order, in each unit's directory and environment", async () => {
  const note = (name) =>
    `cat; echo noise; case $PWD in */"$TERRAGUCCI_ROOT") ;; *) exit 1 ;; esac
     echo ${name} $TERRAGUCCI_ROOT $TEAM \${TERRAGUCCI_PLAN_JSON:+$(grep -c planned_values "$TERRAGUCCI_PLAN_JSON")} >>"$HOME/noted"`;
  const steps = [
    { run: note('applied'), after: 'apply' },
    { run: note('plan'), before: 'plan', roots: ['live/a'] },
    { run: `${note('init')}; echo $$ >made.txt`, before: 'init' },
    { run: note('planned'), after: 'plan', roots: ['live/shop/**'] },
    { run: note('apply'), before: 'apply', roots: ['live/a'] },
    { run: note('drift'), before: 'drift' },
  ];
  const settings = { steps, env: { 'live/a': { TEAM: 'core' } }, terragrunt: { parallelism: 1 } };
  const repo = new Repo({
    ...config(settings),
    [A]: unit('"a"'),
    'catalog/app/terragrunt.hcl': unit('"app"'),
    'live/shop/terragrunt.stack.hcl': 'unit "app" {\n  source = "../../catalog/app"\n  path = "app"\n}\n',
  }).withOrigin();
  const planning = ['init live/a core', `init ${GENERATED}`, 'plan live/a core', `planned ${GENERATED} 1`];

  const preview = await repo.cli('plan', '--all', '--json');
  expect(preview.code).toBe(0);
  expect(noted(repo)).toEqual(planning);
  // The files that the steps left are still there, and the next runner has others.
  const { held } = await repo.cli('apply', '--all', '--json');
  expect(held.digest).toEqual(preview.report.waves[0].digest);
  expect(noted(repo)).toEqual(planning);
  const runner = repo.clone();
  approve(runner, held.digest);
  expect((await runner.cli('apply', '--json')).code).toBe(0);
  expect(noted(repo)).toEqual([...planning, 'apply live/a core 1', 'applied live/a core 1', `applied ${GENERATED} 1`]);

  runner.git('clean', '-ffdxq');
  runner.commit({ 'live/a': null, ...config({ ...settings, steps: steps.slice(0, 2) }) });
  const deleted = await runner.cli('plan', '--base', repo.first, '--json');
  expect(deleted.report.roots.map(({ path }) => path)).toEqual(['live/a']);
  expect(noted(repo)).toEqual(['plan live/a core']);
});

test('a step that fails stops the wave, or holds it, and shows no secret', async () => {
  const check = (name) => `echo "checked with $TF_VAR_key"; test ! -e "$HOME/${name}"; true`;
  const steps = [
    { run: check('plan'), before: 'plan' },
    { run: check('review'), after: 'plan', on_failure: 'approve' },
    { run: check('apply'), before: 'apply' },
    { run: 'exit 4', after: 'apply', on_failure: 'approve' },
  ];
  const repo = repoOfRoots({
    ...config({ gate: 'never', steps }),
    'live/a/main.tf': plainRoot('"a"', { extra: 'variable "key" { sensitive = true }' }),
  });
  repo.env.TF_VAR_key = 'hunter2-hunter2';
  const failing = async (name) => {
    fs.writeFileSync(`${repo.home}/${name}`, '');
    const result = await repo.cli('apply', '--all', '--json');
    fs.rmSync(`${repo.home}/${name}`);
    expect(result.text).not.toContain('hunter2');
    return { ...result, outcome: { code: result.code, applied: repo.kept('live/a') } };
  };

  for (const name of ['plan', 'apply']) {
    const { outcome, root } = await failing(name);
    expect(outcome).toEqual({ code: 1, applied: undefined });
    expect(root('live/a').cause).toContain(`(before ${name}) exited with 1.\nchecked with`);
  }
  const { outcome, held } = await failing('review');
  expect(outcome).toEqual({ code: 3, applied: undefined });
  expect(held.holds).toEqual(['Step 2 (after plan) failed in live/a.']);
  expect(repo.git('log', '--patch', 'terragucci/ledger')).not.toContain('checked with');

  approve(repo, held.digest);
  const smoke = { run: 'echo smoke >>"$HOME/noted"; test $(wc -l <"$HOME/noted") -gt 1', after: 'apply' };
  repo.commit(config({ gate: 'never', steps: [...steps, smoke] }));
  const edited = await failing('review');
  expect(edited.outcome).toEqual({ code: 3, applied: undefined });
  approve(repo, edited.held.digest);
  const approved = await failing('review');
  expect(approved.outcome).toEqual({ code: 1, applied: 'a' });
  expect(approved.report.warnings).toContain('live/a: Step 4 (after apply) exited with 4.');
  // The plan is empty now, and the step is still owed.
  expect((await repo.cli('apply')).code).toBe(0);
  expect(noted(repo)).toEqual(['smoke', 'smoke']);
  expect(JSON.parse(repo.git('show', 'terragucci/ledger:main/root/state.json')).unfinished).toEqual([]);
});

test('a cancel reaches a step, and no approval can excuse that', async () => {
  const run = `trap 'touch "$HOME/cancelled"; exit 1' INT; touch "$HOME/started"; while :; do sleep 1; done`;
  const steps = [{ run, before: 'plan', on_failure: 'approve' }];
  const repo = repoOfRoots({ ...config({ gate: 'never', steps }), 'live/a/main.tf': plainRoot('"a"') });
  const { child, done } = repo.start('apply', '--all');
  while (child.exitCode === null && !fs.existsSync(`${repo.home}/started`)) await sleep(50);
  child.kill('SIGTERM');
  expect((await done).code).toBe(1);
  expect(fs.existsSync(`${repo.home}/cancelled`)).toBe(true);
  expect(repo.kept('live/a')).toBeUndefined();
});
