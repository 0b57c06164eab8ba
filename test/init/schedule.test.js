// Which jobs a schedule starts, and which a run that terragucci has started.
import vm from 'node:vm';
import { parse } from 'yaml';
import { configSchema } from '../../src/config/schema.js';
import { shapeOf } from '../../src/pipeline/init/shape.js';
import { renderWorkflow } from '../../src/pipeline/init/workflow.js';

const CONFIG = { apply: { branches: { staging: ['live/staging/**'] } }, ephemeral: { roots: ['live/preview/**'] } };

function written(flags) {
  const form = { forge: 'github', single: false, planOnly: false, waves: 2, branch: 'main', directory: '.', ...flags };
  return parse(renderWorkflow(shapeOf(form, configSchema.parse(CONFIG))));
}

/** The jobs that an event starts by itself. The conditions are near enough to JavaScript. */
function startedBy({ jobs }, name, event) {
  const github = { event_name: name, event: { inputs: {}, ...event } };
  const holds = (condition) => {
    const code = condition.replace(/^\$\{\{|\}\}$/g, '').replace(/\.([\w-]+)/g, "?.['$1']");
    const needs = new Proxy({}, { get: () => ({ result: 'skipped', outputs: {} }) });
    const [contains, startsWith] = ['includes', 'startsWith'].map((how) => (text, part) => (text ?? '')[how](part));
    return vm.runInNewContext(code, { github, needs, contains, startsWith, cancelled: () => false });
  };
  return Object.keys(jobs).filter((job) => holds(jobs[job].if));
}

test.each([
  [{}, 'wave-1', 'comment'],
  [{ single: true }, 'apply', 'apply'],
])('each schedule and each purpose of a run starts its own jobs, in the form %j', (form, applying, answering) => {
  const workflow = written(form);
  const [daily, often] = workflow.on.schedule.map(({ cron }) => startedBy(workflow, 'schedule', { schedule: cron }));
  expect([daily, often]).toEqual([['catch-up', 'drift', 'sweep'], ['catch-up']]);
  const purposes = [undefined, 'push', 'resume', 'drift', 'comment 5 on 1'];
  expect(purposes.map((it) => startedBy(workflow, 'workflow_dispatch', { inputs: { 'started-for': it } }))).toEqual([
    [applying],
    [applying],
    [applying],
    ['drift', 'sweep'],
    [answering],
  ]);
  const { permissions, steps } = workflow.jobs['catch-up'];
  expect(permissions['id-token']).toBeUndefined();
  expect(steps.flatMap((step) => step.with.command ?? [])).toEqual(['catch-up', 'drift-branches']);
  const answers = (step) => step.id === 'comment' || (form.single && step.if?.endsWith("== 'apply'"));
  expect(workflow.jobs[answering].steps.find(answers).with['branch-runs']).toBe(true);
});

test('Forgejo checks a mapped branch in a run on it, and Gitea, which has no OIDC, in place', () => {
  const [forgejo, gitea] = ['forgejo', 'gitea'].map((forge) => written({ forge }));
  expect(startedBy(forgejo, 'workflow_dispatch', { inputs: { 'started-for': 'drift' } })).toEqual(['drift', 'sweep']);
  expect([forgejo, gitea].map(({ jobs }) => jobs.drift.strategy?.matrix.branch)).toEqual([
    undefined,
    ['main', 'staging'],
  ]);
  // Two comments that are forwarded at once must not share a group, where the second would cancel the first.
  expect(forgejo.concurrency.group).toContain('github.event.inputs.started-for');
  expect(startedBy(gitea, 'schedule', {})).toEqual(['catch-up', 'drift', 'sweep']);
});
