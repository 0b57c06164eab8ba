import fs from 'node:fs';
import path from 'node:path';
import { refuseWithoutToken } from '../cloud/credentials/absent.js';
import { addSecretsOf, identityOf, signIn } from '../cloud/credentials/identity.js';
import { UserError } from '../lib/errors.js';
import { findShell } from '../lib/shell.js';
import { BinaryChoice } from '../toolchain/binary-choice.js';
import { applyWave } from './apply/apply.js';
import { type DriverContext, type DriverOptions, unitEnv } from './call/context.js';
import { DriverCall } from './call/driver-call.js';
import { failed } from './call/failure.js';
import { OutputCache, RunCache } from './call/run-cache.js';
import type { Driver, Failed, Planned } from './driver.js';
import { applyImpure, planImpure } from './impure/pinned-values.js';
import { servedOutputs, type Upstreams } from './plan/deferral.js';
import { initRoots } from './plan/init.js';
import { type WavePlans, planWave } from './plan/plan.js';
import { PlanDirectory } from './saved-plans/plan-directory.js';
import { restore, type RestoredPlans } from './saved-plans/restore.js';
import { save, type SavedPlans } from './saved-plans/save.js';
import { collectUnplannedSecrets } from './secrets/collect.js';
import { writeStateCopy } from './shim/inputs.js';
import type { Refresh } from './shim/shim.js';
import { addresses, locate, locateMoved } from './state/locate.js';
import { pull, pullVersion, stateVersions } from './state/pull.js';
import { push } from './state/push.js';
import { renderUnit } from './terragrunt/read.js';

export function openDriver(options: DriverOptions): Driver {
  const { workspace } = options;
  const { signal } = workspace;
  const memory = RunCache.of(options.secrets);
  // A plan that can be applied rests on nothing that was read before, perhaps outside the lease.
  const answers = { loose: new OutputCache(memory), binding: new OutputCache(memory) };
  const saved = new Map<string, SavedPlans>();
  let opened: Promise<DriverContext> | undefined;

  async function inJob<T>(known: OutputCache, upstreams: Upstreams, work: (job: DriverCall) => Promise<T>): Promise<T> {
    const context = await (opened ??= open(options));
    const directory = fs.mkdtempSync(path.join(workspace.scratch, 'job-'));
    const served = new Map<string, string>();
    const planned = (unit: string) => {
      const plan = upstreams.get(unit);
      if (plan && !served.has(unit)) served.set(unit, servedOutputs(plan));
      return served.get(unit);
    };
    try {
      return await work(new DriverCall(context, directory, known, planned));
    } finally {
      await fs.promises.rm(directory, { recursive: true, force: true });
    }
  }

  const inContext = ({ directory }: DriverCall, context: DriverContext) =>
    new DriverCall(context, directory, answers.binding, () => undefined);

  /** For work whose results mean nothing once the run is cancelled. */
  async function unlessCancelled<T>(work: Promise<T>): Promise<T> {
    return work.finally(() => {
      signal.throwIfAborted();
    });
  }

  async function restored(directory: string, only?: string[]): Promise<RestoredPlans> {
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
        if (text !== undefined) writeStateCopy(home, text);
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
        const plan = (context: DriverContext) => planWave(inContext(job, context), wave);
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

    stateVersions: (paths) => unlessCancelled(inJob(answers.binding, NONE, (job) => stateVersions(job, paths))),

    pullVersion: (unit, version) =>
      unlessCancelled(inJob(answers.binding, NONE, (job) => pullVersion(job, unit, version))),

    push: (unit, text, expected) => inJob(answers.binding, NONE, (job) => push(job, unit, text, expected)),

    collectSecrets: (unit) => inJob(answers.loose, NONE, (job) => collectUnplannedSecrets(job, unit)),

    async roleOf(unit) {
      const rendered = await unlessCancelled(inJob(answers.loose, NONE, (job) => renderUnit(job, unit)));
      if (rendered.kind === 'unrendered') throw new UserError(`Its iam_role could not be read. ${rendered.error}`);
      return rendered.role;
    },

    async environmentOf(unit, purpose) {
      const context = await (opened ??= open(options));
      refuseWithoutToken(workspace, [unit]);
      return unitEnv(context, unit, await signIn(workspace, identityOf(workspace, purpose, unit)));
    },
  };
}

const NONE: Upstreams = new Map();

function undeferred({ results }: WavePlans): Map<string, Planned | Failed> {
  return new Map([...results].map(([unit, each]) => [unit, each.kind === 'deferred' ? failed(each.cause) : each]));
}

async function open(options: DriverOptions): Promise<DriverContext> {
  const { workspace, secrets, progress = () => undefined } = options;
  const { dir, env, signal } = workspace;
  addSecretsOf(workspace, secrets);
  return {
    ...options,
    progress,
    shell: options.shell ?? (await findShell({ cwd: dir, env, signal })),
    binaries: new BinaryChoice(workspace),
    cache: RunCache.of(secrets),
    initialized: new Map(),
    stateFiles: new Map(),
    versions: new Map(),
    addresses: new Map(),
    stackUnits: new Map(),
  };
}
