// A job is cancelled while the binary makes a resource that is slow to stop.
// With RUNNER_TIME_SCALE=1 the runner has its real delays, and the resource takes a minute.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { familyOf } from '../../faults/processes.js';
import { until } from '../../faults/spies.js';
import { startGitHub } from '../../support/github.js';
import { unit } from '../../support/hcl.js';
import { Repo, scratch } from '../../support/repo.js';
import { startJob } from '../../support/runner.js';
import { processesOf, seconds } from '../../support/stopping.js';

// A provisioner would stop at once. This provider cannot while it writes to a named pipe that nobody reads.
const SLOW = `terraform {
  required_providers {
    local = { source = "registry.terraform.io/hashicorp/local" }
  }
}
variable "value" {}
resource "local_file" "slow" {
  filename = var.value
  content  = "made"
}
`;

const filesIn = (directory) =>
  fs
    .readdirSync(directory, { recursive: true, withFileTypes: true })
    .flatMap((entry) => (entry.isFile() ? path.join(entry.parentPath, entry.name) : []));

class SlowApply {
  static async open(options) {
    const pipe = path.join(scratch(), 'pipe');
    const repo = new Repo({ 'terragucci.yml': 'gate: never\n', 'modules/slow/main.tf': SLOW }).withOrigin();
    repo.run('mkfifo', pipe);
    const github = await startGitHub(repo);
    const pull = github.openPullRequest({ 'live/slow/terragrunt.hcl': unit(`"${pipe}"`, { module: 'slow' }) });
    const job = startJob(github, github.merge(pull, 'squash'), options);
    return Object.assign(new SlowApply(), { pipe, repo, job });
  }

  /** Starts the action, and returns when the binary is making the resource. */
  async start(name, inputs) {
    const step = this.job.start(name, inputs);
    const find = () => {
      try {
        const logs = filesIn(this.job.env.RUNNER_TEMP).filter((file) => path.basename(file) === 'log');
        return logs.find((file) => fs.readFileSync(file, 'utf8').includes('local_file.slow: Creating...'));
      } catch {
        // The run has just removed a directory.
        return undefined;
      }
    };
    await until(() => step.child.exitCode !== null || find(), 'the resource');
    if (step.child.exitCode !== null) throw new Error((await step.done).text);
    // A link outlasts the run's own files.
    this.binaryLog = `${this.pipe}.log`;
    fs.linkSync(find(), this.binaryLog);
    return step;
  }

  /** The binary answers each SIGINT with a line. */
  get interrupts() {
    return fs.readFileSync(this.binaryLog, 'utf8').match(/Interrupt received|Two interrupts/g)?.length ?? 0;
  }

  /** Lets the resource finish a minute after the interrupt, and ends the job. */
  async finish(post) {
    await until(() => this.interrupts > 0 || !post || post.child.exitCode !== null, 'the interrupt');
    if (post) await Promise.race([post.done, sleep(seconds(60))]);
    const reader = post?.child.exitCode === null ? fs.openSync(this.pipe, fs.constants.O_NONBLOCK) : undefined;
    const result = await post?.done;
    await this.job.end();
    if (reader !== undefined) fs.closeSync(reader);
    return result;
  }

  get outcome() {
    const { repo } = this;
    const origin = (...args) => repo.git('--git-dir', repo.origin, ...args);
    const branch = origin('branch', '--list', '--format=%(refname)', 'terragucci*');
    const names = origin('ls-tree', '-r', '--name-only', branch).split('\n');
    const read = (part) =>
      names.filter((name) => name.includes(part)).map((name) => JSON.parse(origin('show', `${branch}:${name}`)));
    const [{ lease, started }] = read('state.json');
    const folder = path.join(repo.env.STATES, 'live/slow');
    const state = fs.readFileSync(path.join(folder, 'state.json'), 'utf8');
    return {
      resources: state ? JSON.parse(state).resources.map(({ name }) => name) : [],
      isLocked: fs.readdirSync(folder).some((name) => name.endsWith('.lock.info')),
      interrupts: this.interrupts,
      history: read('/history/').map(({ applied, failed, unknown = [] }) => ({
        ended: [...applied, ...failed],
        unknown,
      })),
      started: started.flatMap(({ units }) => units),
      isLeased: lease !== null,
    };
  }
}

const SAVED = { resources: ['slow'], isLocked: false, interrupts: 1 };
const RECORDED = { ...SAVED, history: [{ ended: ['live/slow'], unknown: [] }], started: [], isLeased: false };

// Only on Linux can the stand-in find the processes that a job has left.
const onLinux = process.platform === 'linux' ? test.concurrent : test.skip;

onLinux(
  'a cancelled apply saves its state, is recorded and frees the lease, and the post step shows the rest',
  async () => {
    const apply = await SlowApply.open();
    const step = await (await apply.start('root', { cache: false })).cancel();
    expect(step.code).toBeNull();
    const post = await apply.finish(apply.job.startPost());
    expect(apply.outcome).toEqual(RECORDED);
    expect(step.stdout).toContain('Applying wave 1');
    expect(post).toMatchObject({ code: 0, summary: expect.stringContaining('live/slow') });
    expect(post.stdout).toContain('live/slow');
    expect(post.stdout).not.toContain('Applying wave 1');
  },
);

onLinux(
  'in a container no signal arrives, so the first post step interrupts the apply and shows its whole log',
  async () => {
    const apply = await SlowApply.open({ container: true });
    const { job } = apply;
    const { digest, plans } = (await job.step('plan-wave')).outputs;
    await (await apply.start('apply-wave', { digest, plans })).timeOut();
    // A later step leaves it alone, and has a post step of its own, which comes first.
    expect(await job.step('apply-wave')).toMatchObject({ code: 0, stdout: 'There is nothing to apply.\n' });
    expect(apply.interrupts).toBe(0);
    const post = await apply.finish(job.startPost());
    expect(apply.outcome).toEqual(RECORDED);
    expect(post.stdout).toContain('Applying wave 1');
  },
);

onLinux(
  'where the worker has died, the post step waits for the binary, and says what runs when its own time is up',
  async () => {
    const apply = await SlowApply.open();
    const { job } = apply;
    const step = await apply.start('root', { cache: false });
    process.kill(familyOf(step.child.pid)[1], 'SIGKILL');
    await step.timeOut();
    const post = job.startPost();
    await until(() => post.output.stdout.includes('Waiting') || post.child.exitCode !== null, 'the post step');
    post.child.kill('SIGINT');
    const { code, errors, warnings, summary } = await apply.finish(post);
    expect(apply.outcome).toEqual({ ...SAVED, history: [], started: ['live/slow'], isLeased: true });
    expect(code).toBe(1);
    expect(errors).toEqual([expect.stringContaining('was killed')]);
    for (const text of [warnings[0], summary]) expect(text).toMatch(/still running in .?live\/slow[^]*lock/);
    expect(processesOf(job.env.RUNNER_TRACKING_ID)).toEqual([]);
  },
);
