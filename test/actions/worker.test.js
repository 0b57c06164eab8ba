// The step, its worker and its post step, around work that starts no tools.
import { spawn } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { parse } from 'yaml';
import { ACTIONS, ROOT } from '../../scripts/actions.js';
import { until } from '../faults/spies.js';
import { startGitHub } from '../support/github.js';
import { cacheService } from '../support/releases.js';
import { Repo, scratch } from '../support/repo.js';
import { startJob } from '../support/runner.js';

const BUILD = process.env.TERRAGUCCI_TEST_BUILD;
const POST = [path.join(BUILD, 'post.js')];
const moduleAt = (name) => JSON.stringify(pathToFileURL(path.join(BUILD, name)));

let github;
beforeAll(async () => {
  github = await startGitHub(new Repo().withOrigin());
});

const newJob = (options) => startJob(github, github.events.push(), options);

/** The arguments of a step that does `work` in place of the action `name`. */
function stepWith(work, name = 'apply-wave') {
  const file = path.join(BUILD, `step-${path.basename(scratch())}.js`);
  fs.writeFileSync(
    file,
    `import fs from 'node:fs';
    import { startAction } from ${moduleAt('entry/actions/start.js')};
    await startAction('${name}', async () => {
      const core = await import('@actions/core');
      const { cancellation } = await import(${moduleAt('entry/host.js')});
      const until = async (condition) => { while (!condition()) await new Promise((go) => setTimeout(go, 20)); };
      return { async main() { const signal = cancellation(); ${work} } };
    });`,
  );
  return [file];
}

function workerFolder({ env }) {
  const [name] = fs.readdirSync(env.RUNNER_TEMP);
  return path.join(env.RUNNER_TEMP, name);
}

test('the step passes on all that its worker gives the runner, and leaves nothing behind', async () => {
  const job = newJob();
  const work = `
    core.setOutput('a', 'é\\nb'); core.saveState('s', 1); core.exportVariable('E', 'e'); core.addPath('/p');
    fs.appendFileSync(process.env.GITHUB_STEP_SUMMARY, 'Summary');
    process.stderr.write('no line end'); core.info('x'.repeat(300_000)); core.info(String(process.env.TERRAGUCCI_WORKER));
    process.exitCode = 3;`;
  expect(await job.node(stepWith(work)).done).toMatchObject({
    code: 3,
    outputs: { a: 'é\nb' },
    state: { s: '1' },
    summary: 'Summary',
    stdout: `${'x'.repeat(300_000)}\nundefined\n`,
    stderr: 'no line end',
  });
  expect(job.env).toMatchObject({ E: 'e', PATH: expect.stringMatching(/^\/p:/) });
  expect(fs.readdirSync(job.env.RUNNER_TEMP)).toEqual([]);
  expect(await job.node(POST).done).toMatchObject({ code: 0, text: '', summary: '' });
});

test('a masked token reaches no file, also after the step is killed, and a late post step warns and waits on', async () => {
  const job = newJob();
  const work = `
    core.setSecret('first-token'); core.info('Using first-token.');
    await until(() => signal.aborted);
    core.setSecret('second%token'); core.info('Using second%token.');
    await until(() => fs.existsSync('go'));
    core.setOutput('late', 'yes'); core.info('Saved.');`;
  const running = job.node(stepWith(work));
  await until(() => running.output.stdout.includes('Using') && running.output.stdout.includes('mask'), 'the log');
  const step = await running.cancel();
  expect(step.commands).toContainEqual({ name: 'add-mask', properties: {}, message: 'first-token' });

  const folder = workerFolder(job);
  const textOf = (name) => fs.readFileSync(path.join(folder, name), 'utf8');
  await until(() => textOf('stdout') === 'Using ***.\nUsing ***.\n', 'the second token');
  expect(fs.statSync(folder).mode & 0o777).toBe(0o700);
  expect(fs.readdirSync(folder).filter((name) => textOf(name).includes('token'))).toEqual([]);

  const longAgo = new Date(Date.now() - 241_000);
  fs.utimesSync(path.join(folder, 'cancel'), longAgo, longAgo);
  const post = job.node(POST);
  await until(() => post.output.stdout.includes('::warning'), 'the warning');
  fs.writeFileSync(path.join(job.dir, 'go'), '');
  expect(await post.done).toMatchObject({
    code: 0,
    warnings: [expect.stringContaining('may end the job first')],
    stdout: expect.stringMatching(/Saved\.\n$/),
  });
  expect(fs.readdirSync(job.env.RUNNER_TEMP)).toEqual([]);
});

(process.platform === 'linux' ? test : test.skip)(
  "the post step neither signals nor waits for a stranger that has a dead worker's process id",
  async () => {
    const job = newJob();
    const running = job.node(stepWith(`core.info('Begun.'); await until(() => false);`));
    await until(() => running.output.stdout.includes('Begun'), 'the log');
    await running.cancel();
    const file = path.join(workerFolder(job), 'worker');
    const worker = JSON.parse(fs.readFileSync(file, 'utf8'));
    process.kill(worker.pid, 'SIGKILL');
    const stranger = spawn('sleep', ['60']);
    fs.writeFileSync(file, JSON.stringify({ ...worker, pid: stranger.pid }));
    const { code, errors } = await job.node(POST).done;
    expect([code, errors, stranger.signalCode]).toEqual([1, [expect.stringContaining('was killed')], null]);
    stranger.kill();
  },
);

test('only a step that may hold a lock starts a worker', async () => {
  const { needsWorker } = await import('../../src/entry/actions/worker/needed.ts');
  const copies = scratch();
  fs.writeFileSync(path.join(copies, 'terragucci.yml'), 'ephemeral:\n  roots: [live/*]\n');
  const cases = [
    [true, 'apply-wave', 'push'],
    [true, 'plan-wave', 'issue_comment'],
    [false, 'plan-wave', 'pull_request'],
    [false, 'drift', 'schedule'],
    [true, 'root', 'schedule'],
    [false, 'root', 'merge_group'],
    [false, 'root', 'pull_request'],
    [false, 'root', 'push', { INPUT_COMMAND: 'plan' }],
    [false, 'root', 'push', { INPUT_COMMAND: 'doctor' }],
    [false, 'root', 'workflow_run', { INPUT_COMMAND: 'post-fork' }],
    [true, 'root', 'workflow_dispatch'],
    [true, 'root', 'pull_request', { INPUT_COMMAND: 'ephemeral' }],
    [true, 'root', 'pull_request', { 'INPUT_WORKING-DIRECTORY': copies }],
    [false, 'root', 'pull_request', { 'INPUT_WORKING-DIRECTORY': copies, TERRAGUCCI_JOB: 'plan' }],
  ];
  const { env } = process;
  try {
    for (const [needed, action, event, more] of cases) {
      process.env = { GITHUB_EVENT_NAME: event, ...more };
      expect([await needsWorker(action), action, event, more]).toEqual([needed, action, event, more]);
    }
  } finally {
    process.env = env;
  }
});

test.each(['root', 'plan-wave', 'apply-wave'])('the post step of %s runs whatever became of the job', (door) => {
  const { folder } = ACTIONS.find((action) => action.door === door);
  const { runs } = parse(fs.readFileSync(path.join(ROOT, folder, 'action.yml'), 'utf8'));
  expect(runs['post-if']).toBe('always()');
  expect(fs.readFileSync(path.join(ROOT, folder, runs.post), 'utf8')).toContain('await post()');
});

test('providers are cached only after success', async () => {
  const service = await cacheService();
  const directory = scratch();
  fs.mkdirSync(`${directory}/host/acme/one/1.0.0/linux_amd64/provider`, { recursive: true });
  const job = newJob({ env: { ACTIONS_CACHE_URL: service.url } });
  const state = { STATE_providers: JSON.stringify({ kind: 'providers', directory, family: 'f-' }) };
  const saved = [];
  for (const [status, succeeded] of [
    ['cancelled', 'true'],
    ['failure', 'true'],
    ['success', 'false'],
    ['success', 'true'],
  ]) {
    await job.node(POST, { ...state, 'INPUT_JOB-STATUS': status, STATE_succeeded: succeeded }).done;
    saved.push(service.entries.length);
  }
  expect(saved).toEqual([0, 0, 0, 1]);
});
