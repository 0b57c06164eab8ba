// What each key of terragucci.yml adds to the workflow. test/act runs the result.
import fs from 'node:fs';
import path from 'node:path';
import { parse, stringify } from 'yaml';
import { specOf } from '../../../src/ci/workflows/spec.js';
import { renderWorkflow } from '../../../src/ci/workflows/workflow.js';
import { configSchema } from '../../../src/config/schema.js';
import { remainingTasks } from '../../../src/features/init/summary.js';
import { lint, read, run, withoutTerragrunt } from '../../features/init/run.js';
import { layers } from '../../support/hcl.js';

const ROOT = path.resolve(import.meta.dirname, '../../..');
const ROLES = { plan: 'arn:aws:iam::111111111111:role/plan', apply: 'arn:aws:iam::111111111111:role/apply' };
const FEATURES = {
  locks: { locks: 'plan' },
  branches: { apply: { branches: { staging: ['live/staging/**'] } } },
  beforeMerge: { apply: { when: 'pull-request' } },
  credentials: { terragrunt: { credentials: { 'live/**': ROLES } } },
  shares: { waves: { jobs: 3 } },
  environment: { approval: 'environment' },
};
const FORMS = [{}, { single: true }, { planOnly: true }, { single: true, planOnly: true }];

const merged = (parts) => ({ ...Object.assign({}, ...parts), apply: Object.assign({}, ...parts.map((p) => p.apply)) });
const subsets = (list) => list.reduce((sets, item) => sets.flatMap((set) => [set, [...set, item]]), [[]]);

function rendered(settings, flags = {}) {
  const config = configSchema.parse(settings);
  const form = { forge: 'github', single: false, planOnly: false, waves: 2, branch: 'main', directory: '.', ...flags };
  const spec = specOf(form, config);
  return { config, spec, text: renderWorkflow(spec) };
}

function written(settings, flags) {
  const { config, spec, text } = rendered(settings, flags);
  return { text, ...parse(text), left: remainingTasks(spec, config, null, []).join('\n') };
}

const having = (jobs, test) => Object.keys(jobs).filter((name) => test(jobs[name]));

describe('every combination of keys, in every form', () => {
  const all = subsets(Object.values(FEATURES)).flatMap((parts) => FORMS.map((form) => rendered(merged(parts), form)));
  const distinct = [...new Set(all.map(({ text }) => text))].map((text) => ({ text, ...parse(text) }));

  test('passes actionlint', () => {
    const files = distinct.map(({ text }, index) => [`.github/workflows/${index}.yml`, text]);
    expect(lint(withoutTerragrunt(Object.fromEntries(files)))).toBe('');
  });

  test('uses only inputs and outputs that the actions declare', () => {
    const declared = new Map();
    const actionOf = (uses) => {
      const [, name] = /^terragucci\/(.+)@/.exec(uses);
      const file = path.join(ROOT, name === 'terragucci' ? '' : `actions/${name}`, 'action.yml');
      return declared.get(file) ?? declared.set(file, parse(fs.readFileSync(file, 'utf8'))).get(file);
    };
    const unknown = new Set();
    for (const { text, jobs } of distinct) {
      const steps = Object.values(jobs).flatMap((job) => job.steps);
      for (const step of steps.filter(({ uses }) => uses?.startsWith('terragucci/'))) {
        const { inputs, outputs } = actionOf(step.uses);
        const used = [...text.matchAll(new RegExp(`steps\\.${step.id}\\.outputs\\.(\\w+)`, 'g'))];
        for (const name of Object.keys(step.with ?? {})) if (!inputs[name]) unknown.add(`${step.uses} ${name}`);
        for (const [, name] of used) if (!outputs[name]) unknown.add(`${step.uses} ${name}`);
      }
    }
    expect([...unknown]).toEqual([]);
  });

  test('has no job that a skipped one before it would skip, and a last job that waits for all that apply', () => {
    for (const { jobs } of distinct) {
      expect(having(jobs, (job) => job.needs && !job.if.includes('!cancelled()'))).toEqual([]);
      expect(jobs.rest?.needs ?? []).toEqual(Object.keys(jobs).filter((name) => /^(wave|share|reviewed)-/.test(name)));
    }
  });

  test('gives each job steps of its own, which no variable chooses among', () => {
    for (const { jobs } of distinct) {
      expect(having(jobs, ({ env, steps }) => env || steps.some((step) => step.if?.includes('env.')))).toEqual([]);
      expect(having(jobs, ({ steps }) => !steps.at(-1).uses.startsWith('terragucci/'))).toEqual([]);
    }
  });
});

test('--plan-only writes nothing to the repository, whatever the keys', () => {
  const { on, jobs, text } = written(merged(Object.values(FEATURES)), { planOnly: true });
  expect(Object.keys(on)).toEqual(['pull_request', 'merge_group']);
  expect(Object.keys(jobs)).toEqual(['split', 'plan-share', 'plan', 'check']);
  expect(text).not.toMatch(/(contents|actions): write/);
});

test.each([{}, { single: true }])('locks are written from a checkout of the base, in the form %j', (form) => {
  expect(written({}, form).jobs.lock).toBeUndefined();
  const { jobs, on } = written(FEATURES.locks, form);
  expect(on.pull_request_target).toBeUndefined();
  for (const command of ['lock', 'close']) {
    expect(jobs[command].steps.map((step) => step.with)).toEqual([
      { ref: '${{ github.event.pull_request.base.ref }}', 'persist-credentials': false },
      { command },
    ]);
  }
});

test('the job that answers comments gets the log-in and the plan key only where it applies', () => {
  const powers = (settings) => {
    const { permissions, steps } = written(merged([settings, FEATURES.credentials])).jobs.comment;
    const planKey = steps.find(({ id }) => id === 'comment').with['plan-key'];
    return {
      idToken: permissions['id-token'],
      checks: permissions.checks,
      planKey,
      logsIn: steps.some(({ run }) => run),
    };
  };
  expect(powers({})).toEqual({ logsIn: false });
  expect(powers(FEATURES.branches)).toEqual({ logsIn: false });
  expect(powers(FEATURES.beforeMerge)).toEqual({
    idToken: 'write',
    checks: 'read',
    planKey: '${{ secrets.TERRAGUCCI_PLAN_KEY }}',
    logsIn: true,
  });
  expect(written(FEATURES.beforeMerge, { single: true }).jobs.apply.permissions.checks).toBe('read');
});

test.each([FEATURES.credentials, { oidc: { aws: ROLES } }])('the roles %j get an OIDC token', (settings) => {
  const { jobs } = written(settings);
  const asking = having(jobs, ({ permissions }) => permissions['id-token'] === 'write');
  expect(asking).toEqual(['plan', 'check', 'wave-1', 'wave-2', 'rest', 'drift']);
});

test('mapped branches are named as they are, and once', () => {
  const branches = (...names) => ({ apply: { branches: Object.fromEntries(names.map((name) => [name, ['a']])) } });
  const { on } = written(branches('main', 'no', '1.10', 'été/c++', '!x'));
  expect(on.push.branches).toEqual(['main', 'no', '1.10', 'été/c\\+\\+', '\\!x']);
  expect(() => written(branches('${{secrets.KEY}}'))).toThrow('A workflow cannot name');
});

test.each([{}, { single: true }])('a wave waits for all shares of the one before, in the form %j', (form) => {
  const { jobs, left } = written(FEATURES.shares, form);
  expect(jobs['share-1'].strategy['fail-fast']).toBe(false);
  expect(jobs['split-2'].needs).toEqual(['wave-1', 'share-1']);
  expect(jobs['wave-2'].needs).toEqual(['split-2', 'plan-share-2']);
  expect(JSON.stringify([jobs.split, jobs['plan-share'], jobs.plan])).not.toContain('PLAN_KEY');
  expect(left).toContain('Set the secret TERRAGUCCI_SHARE_KEY');
  expect(left).toContain('Set the secret TERRAGUCCI_PLAN_KEY');
});

test.each([{}, { single: true }])(
  'only the jobs for held waves and for a thaw have the environment, in the form %j',
  (form) => {
    const { jobs, left } = written({ approval: ['comment', 'environment'] }, form);
    expect(having(jobs, (job) => job.environment === 'terragucci')).toEqual([
      'thaw',
      'reviewed-1',
      'reviewed-2',
      'reviewed-3',
    ]);
    expect(jobs['wave-1'].steps.filter((step) => step.with?.wave)).toEqual([]);
    expect(left).toMatch(/Create the environment terragucci .* limit it to main /);
  },
);

test.each([{}, { single: true }])('a schedule checks each share of each branch for drift, in the form %j', (form) => {
  expect(written({}, form).jobs.drift.strategy).toBeUndefined();
  const { on, jobs, left } = written(
    merged([FEATURES.shares, FEATURES.branches, { respond: { drift: 'attribute' } }]),
    form,
  );
  expect(having(jobs, (job) => job.if.includes('schedule'))).toEqual(['catch-up', 'drift']);
  expect(on.schedule).toHaveLength(2);
  expect(jobs.drift.strategy.matrix).toEqual({ share: ['1/3', '2/3', '3/3'] });
  expect(left).toContain('to create pull requests');
});

test.each([{}, { single: true }])('a manual run hands its unit to one step, in the form %j', (form) => {
  const { on, jobs } = written({}, form);
  expect(on.workflow_dispatch.inputs.unit.type).toBe('string');
  expect(
    Object.values(jobs)
      .flatMap(({ steps }) => steps)
      .filter((step) => step.with?.unit?.includes('inputs.unit')),
  ).toHaveLength(1);
});

test('it warns where no approval could pass a wave of an open pull request', () => {
  const left = (approval) => written({ ...FEATURES.beforeMerge, approval }).left;
  expect(left('environment')).toContain('Add a second kind');
  expect(left(['environment', 'comment'])).not.toContain('Add a second kind');
});

test('a change of the config rewrites the workflow, and undoing it brings the first one back', async () => {
  const repo = withoutTerragrunt(layers());
  await run(repo);
  const first = read(repo);
  repo.write({ 'terragucci.yml': stringify(merged(Object.values(FEATURES))) });
  expect(await run(repo)).toMatch(/was updated[^]*pushed to main, staging[^]*Left to do:\n- Have each cloud role/);
  expect(parse(read(repo), { maxAliasCount: -1 }).jobs).toHaveProperty('reviewed-4');
  repo.write({ 'terragucci.yml': null });
  await run(repo);
  expect(read(repo)).toBe(first);
});
