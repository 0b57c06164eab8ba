import fs from 'node:fs';
import path from 'node:path';
import { refuseWithoutToken } from '../../cloud/credentials/absent.js';
import { addSecretsOf, identityOf, signIn } from '../../cloud/credentials/identity.js';
import { UserError } from '../../lib/errors.js';
import { findShell } from '../../lib/shell.js';
import { BinaryChoice } from '../../toolchain/binary-choice.js';
import { layOutCopy } from '../binary/layout.js';
import type { Refresh } from '../binary/shim.js';
import { applyImpure, planImpure } from '../impure/run.js';
import { initRoots } from '../plain/init.js';
import type { Driver, Failed, Planned } from '../types.js';
import { Answers } from './answers.js';
import { applyWave } from './apply.js';
import type { Context, DriverOptions } from './context.js';
import { failed } from './failure.js';
import { Job } from './job.js';
import { learnUnplanned } from './learn.js';
import { addresses, locate, locateMoved } from './locate.js';
import { Memory } from './memory.js';
import { type Planning, planWave } from './plan.js';
import { PlanDirectory } from './plan-directory.js';
import { servedOutputs, type Upstreams } from './preview.js';
import { pull, pullVersion } from './pull.js';
import { push } from './push.js';
import { restore, type Restored } from './restore.js';
import { save, type Saved } from './save.js';
import { stamps } from './stamp.js';

export function openDriver(options: DriverOptions): Driver {
  const { workspace } = options;
  const { signal } = workspace;
  const memory = Memory.of(options.secrets);
  // A plan that can be applied rests on nothing that was read before, perhaps outside the lease.
  const answers = { loose: new Answers(memory), binding: new Answers(memory) };
  const saved = new Map<string, Saved>();
  let opened: Promise<Context> | undefined;

  async function inJob<T>(known: Answers, upstreams: Upstreams, work: (job: Job) => Promise<T>): Promise<T> {
    const context = await (opened ??= open(options));
    const directory = fs.mkdtempSync(path.join(workspace.scratch, 'job-'));
    const served = new Map<string, string>();
    const planned = (unit: string) => {
      const plan = upstreams.get(unit);
      if (plan && !served.has(unit)) served.set(unit, servedOutputs(plan));
      return served.get(unit);
    };
    try {
      return await work(new Job(context, directory, known, planned));
    } finally {
      await fs.promises.rm(directory, { recursive: true, force: true });
    }
  }

  const inContext = ({ directory }: Job, context: Context) =>
    new Job(context, directory, answers.binding, () => undefined);

  /** For work whose results mean nothing once the run is cancelled. */
  async function unlessCancelled<T>(work: Promise<T>): Promise<T> {
    return work.finally(() => {
      signal.throwIfAborted();
    });
  }

  async function restored(directory: string, only?: string[]): Promise<Restored> {
    saved.delete(directory);
    const plans = await inJob(answers.binding, NONE, (job) => restore(job, new PlanDirectory(directory), only));
    saved.set(directory, plans.saved);
    return plans;
  }

  async function refreshed(paths: string[], refresh: Refresh): Promise<Map<string, Planned | Failed>> {
    if (paths.length === 0) return new Map();
    const planning = inJob(answers.loose, NONE, (job) => planWave(job, { paths, action: 'apply' }, NONE, refresh));
    return undeferred(await unlessCancelled(planning));
  }

  return {
    async preview(wave, upstreams) {
      if (wave.paths.length === 0) return new Map();
      const planning = inJob(answers.loose, upstreams, (job) => planWave(job, wave, upstreams));
      return (await unlessCancelled(planning)).results;
    },

    async previewOn(wave, upstreams, copies) {
      if (wave.paths.length === 0) return new Map();
      for (const text of copies.values()) options.secrets.addState(text);
      const prepare = (unit: string, home: string) => {
        const text = copies.get(unit);
        if (text !== undefined) layOutCopy(home, text);
      };
      const planning = inJob(answers.loose, upstreams, (job) => planWave(job, wave, upstreams, undefined, prepare));
      // What a copy holds says nothing of the state at its address.
      return (
        await unlessCancelled(
          planning.finally(() => {
            memory.resources.clear();
          }),
        )
      ).results;
    },

    refresh: (paths) => refreshed(paths, 'only'),

    compare: (paths) => refreshed(paths, 'first'),

    init: (paths) => unlessCancelled(inJob(answers.loose, NONE, (job) => initRoots(job, paths))),

    plan(wave, directory, impure) {
      const planning = inJob(answers.binding, NONE, async (job) => {
        // The file system's clock, which lags behind ours.
        const since = fs.statSync(job.directory).ctimeMs;
        const plan = (context: Context) => planWave(inContext(job, context), wave);
        const result = await (impure ? planImpure(job.context, wave, impure, plan) : planWave(job, wave));
        signal.throwIfAborted();
        saved.set(directory, await save(job, new PlanDirectory(directory), result, since));
        return undeferred(result);
      });
      return unlessCancelled(planning);
    },

    async restore(directory, only) {
      return (await unlessCancelled(restored(directory, only))).planned;
    },

    async apply(paths, directory) {
      if (paths.length === 0) return new Map();
      try {
        const plans = saved.get(directory) ?? (await unlessCancelled(restored(directory))).saved;
        return await inJob(answers.binding, NONE, (job) =>
          applyImpure(job.context, paths, plans, (context) => applyWave(inContext(job, context), paths, plans)),
        );
      } catch (error) {
        // Only the steps before Terragrunt starts end this way.
        if (!signal.aborted || error !== signal.reason) throw error;
        return new Map(paths.map((unit) => [unit, failed('The run was cancelled before it applied.')]));
      }
    },

    async locate(paths) {
      if (paths.length === 0) return new Map();
      return unlessCancelled(inJob(answers.loose, NONE, (job) => locate(job, paths)));
    },

    async locateMoved(expected) {
      if (expected.size === 0) return new Map();
      return unlessCancelled(inJob(answers.loose, NONE, (job) => locateMoved(job, expected)));
    },

    async addresses(paths) {
      if (paths.length === 0) return new Map();
      return unlessCancelled(inJob(answers.loose, NONE, (job) => addresses(job, paths)));
    },

    async pull(paths) {
      if (paths.length === 0) return new Map();
      return unlessCancelled(inJob(answers.binding, NONE, (job) => pull(job, paths)));
    },

    stamps: (paths) => unlessCancelled(inJob(answers.binding, NONE, (job) => stamps(job, paths))),

    pullVersion: (unit, version) =>
      unlessCancelled(inJob(answers.binding, NONE, (job) => pullVersion(job, unit, version))),

    push: (unit, text, expected) => inJob(answers.binding, NONE, (job) => push(job, unit, text, expected)),

    learnSecrets: (unit) => inJob(answers.loose, NONE, (job) => learnUnplanned(job, unit)),

    async roleOf(unit) {
      const rendered = await unlessCancelled(inJob(answers.loose, NONE, (job) => job.render(unit)));
      if (rendered.kind === 'unrendered') throw new UserError(`Its iam_role could not be read. ${rendered.error}`);
      return rendered.role;
    },

    async environmentOf(unit, purpose) {
      const { binaries, discovery } = await (opened ??= open(options));
      refuseWithoutToken(workspace, [unit]);
      return binaries.equip(discovery.units.get(unit), await signIn(workspace, identityOf(workspace, purpose, unit)));
    },
  };
}

const NONE: Upstreams = new Map();

function undeferred({ results }: Planning): Map<string, Planned | Failed> {
  return new Map([...results].map(([unit, each]) => [unit, each.kind === 'deferred' ? failed(each.cause) : each]));
}

async function open({
  workspace,
  discovery,
  secrets,
  progress = () => undefined,
  shell,
}: DriverOptions): Promise<Context> {
  const { dir, env, signal } = workspace;
  addSecretsOf(workspace, secrets);
  const found = shell ?? (await findShell({ cwd: dir, env, signal }));
  const binaries = new BinaryChoice(workspace);
  return {
    workspace,
    discovery,
    secrets,
    progress,
    shell: found,
    binaries,
    memory: Memory.of(secrets),
    initialized: new Map(),
    stateFiles: new Map(),
    versions: new Map(),
    addresses: new Map(),
    stackUnits: new Map(),
  };
}
