// Plans and applies one wave of a copy, between the user's steps.
import { createHash } from 'node:crypto';
import { mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import type { Planned } from '../../execution/driver.js';
import type { CopiedUnit, Pass } from '../../ledger/ephemeral.js';
import { asSpent, type Entry, newSlot } from '../../ledger/history.js';
import {
  type ApprovalRequest,
  blankRollout,
  dueRoot,
  isWaiting,
  type Root,
  type Spent,
  type Wave,
} from '../../ledger/state.js';
import type { Checkout } from '../../workflow/checkouts.js';
import { runKey } from '../../workflow/context.js';
import { digestWave, driverWave } from '../../workflow/digest.js';
import { passGate } from '../../workflow/gate/old.js';
import { AfterApply } from '../../workflow/guards/after-apply.js';
import type { Scene } from '../../workflow/guards/scene.js';
import { runSteps } from '../../workflow/guards/steps.js';
import { planWithSteps } from '../../workflow/planning.js';
import { planWith } from '../../workflow/repeat-plan.js';
import type { CopyRun } from './copy-run.js';
import { impureValuesAt, keepImpureValues } from './record.js';

export interface Stage {
  errand: ApprovalRequest;
  wave: Wave;
  commit: string;
  scene: Scene;
  directory: string;
  plans: Map<string, Planned>;
  failed: Set<string>;
  holds: string[];
}

type Setting = Pick<Stage, 'errand' | 'wave' | 'commit'> & { checkout: Checkout };

/** `vet` tells why a plan must not apply. */
export async function planStage(
  copying: CopyRun,
  { errand, wave, commit, checkout }: Setting,
  vet: (path: string, planned: Planned) => string | undefined,
): Promise<Stage> {
  const { context, reportBuilder } = copying;
  context.workspace.signal.throwIfAborted();
  context.logger.say(`Planning wave ${wave.number} of ${errand.name}.`);
  // The steps are those of the commit that runs: the working tree's have passed no gate.
  const own = { ...context, workspace: { ...context.workspace, config: checkout.workspace.config } };
  const scene = { context: own, reportBuilder, checkout, rollout: errand.id, wave: wave.number };
  const directory = await mkdtemp(path.join(checkout.workspace.scratch, 'plans-'));
  const planning = await planWithSteps(scene, driverWave(wave.roots), (each) =>
    planWith(scene, each, directory, impureValuesAt(copying, commit)),
  );
  await keepImpureValues(copying, commit, planning.plans);
  const stage = { errand, wave, commit, scene, directory, ...planning };
  for (const [unit, planned] of stage.plans) {
    const fault = vet(unit, planned);
    if (fault !== undefined) fail(stage, [[unit, fault]]);
  }
  return stage;
}

export function fail({ scene, plans, failed }: Stage, faults: Iterable<readonly [string, string]>): void {
  for (const [unit, cause] of faults) {
    scene.reportBuilder.ended(scene.rollout, unit, { kind: 'failed', cause, log: '' });
    plans.delete(unit);
    failed.add(unit);
  }
}

/** Clears and gives the failed units that have no resource left. Their code, as with `prevent_destroy`, may never plan. */
export async function passEmptied({ scene, wave, failed }: Stage, units: readonly CopiedUnit[]): Promise<string[]> {
  const located = await scene.checkout.driver.locate([...failed]);
  const emptied = units.flatMap(({ path: unit, address }) => {
    const found = located.get(unit);
    return found?.kind === 'located' && found.address === address && found.resources === 0 ? unit : [];
  });
  for (const root of wave.roots.filter((each) => emptied.includes(each.path))) {
    root.state = 'unchanged';
    failed.delete(root.path);
    scene.reportBuilder.forget(scene.rollout, root.path);
  }
  return emptied;
}

interface Terms {
  /** Where it is false, only a step can hold the wave. */
  gated: boolean;
  /** Runs when the gate has passed the wave, and before anything applies. */
  begin?: (pass: Pass) => Promise<void>;
}

/** Applies the plans that have changes, behind the gate. Gives the roots that are as their plans have them. */
export async function applyStage(copying: CopyRun, stage: Stage, { gated, begin }: Terms): Promise<string[]> {
  const { context } = copying;
  const { errand, wave, commit, scene, plans, failed } = stage;
  const digested = await digestWave(wave.roots, plans, scene.checkout);
  const units = (digested?.changing ?? []).map((each) => ({ ...each, address: plans.get(each.path)?.address ?? '' }));
  const paths = units.map((unit) => unit.path);
  const unchanged = [...plans.keys()].filter((unit) => !paths.includes(unit));
  const end = (done: string[]) => {
    if (failed.size > 0) failWave(copying, wave, failed);
    return [...unchanged, ...done];
  };
  wave.progress = { status: 'unchanged' };
  if (digested === null) return end([]);

  const subject = { errand, wave, commit, plans: digested.digest, units };
  const digest = await digestOf(copying, subject);
  const shown = await shownHolds(copying, subject, digest);
  const holds = [...new Set([...stage.holds, ...shown])];
  const cleared = gated || holds.length > 0 ? await ask(copying, { ...subject, holds }) : undefined;
  if (cleared === null) return unchanged;
  if (cleared) await begin?.(cleared.pass);

  const steps = await runSteps(scene, 'before apply', paths, plans);
  fail(stage, steps.failed);
  if (steps.failed.size > 0) return end([]);
  // Whoever approved before the step failed did not know of it.
  if (!steps.holds.every((hold) => shown.includes(hold))) {
    if ((await ask(copying, { ...subject, holds: [...new Set([...holds, ...steps.holds])] })) === null)
      return unchanged;
  }

  context.workspace.signal.throwIfAborted();
  wave.progress = { status: 'applied', digest, approvedBy: cleared?.by ?? [] };
  return end(await carryOut(copying, stage, paths, { digest, approvals: cleared?.approvals ?? [] }));
}

/**
 * Runs the hooks and steps that an earlier run left owed for units whose plans are empty. They are unmerged code, so
 * the gate is asked about the commit first. Returns false where it holds.
 */
export async function finishEarlier(copying: CopyRun, stage: Stage): Promise<boolean> {
  const { errand, wave, commit, plans, directory } = stage;
  const after = afterApplyOf(copying, stage);
  const leftovers = await after.leftovers(wave.roots);
  if (leftovers.length === 0) return true;
  const units = leftovers.map(({ path: unit }) => ({
    path: unit,
    address: plans.get(unit)?.address ?? '',
    destroys: false,
  }));
  if ((await ask(copying, { errand, wave, commit, plans: null, units, holds: stage.holds })) === null) return false;
  fail(stage, await after.finishLeftovers(leftovers, directory));
  return true;
}

const afterApplyOf = ({ own, lease }: CopyRun, { scene, plans }: Stage) =>
  new AfterApply(scene, own, (message, edit) => lease.update(message, edit), plans);

/** The holds with which this very digest waits: an approver has had the chance to see them. */
async function shownHolds({ ledger }: CopyRun, subject: Omit<Asking, 'holds'>, digest: string): Promise<string[]> {
  const { progress } = (await ledger.read()).errands.find(({ name }) => name === heldAs(subject))?.waves[0] ?? {};
  return progress && isWaiting(progress) && progress.digest === digest ? progress.holds : [];
}

async function carryOut(copying: CopyRun, stage: Stage, paths: string[], passed: Pick<Entry, 'digest' | 'approvals'>) {
  const { context, reportBuilder, lease, pullRequest } = copying;
  const { errand, wave, commit, scene, failed } = stage;
  const what = `wave ${wave.number} of ${errand.name}`;
  const run = runKey(context);
  const entry = { slot: newSlot(), rollout: errand.id, wave: wave.number, commit, ...passed, run, pullRequest };
  const after = afterApplyOf(copying, stage);
  const oweHooksAndSteps = await after.owing(paths);
  await lease.update(`Start ${what}`, (state) => {
    state.started.push({ ...entry, units: paths });
    oweHooksAndSteps(state);
  });
  context.logger.say(`Applying ${what}.`);
  const states: Entry['states'] = {};
  for (const [unit, outcome] of await scene.checkout.driver.apply(paths, stage.directory)) {
    reportBuilder.ended(errand.id, unit, outcome);
    if (outcome.kind === 'failed') failed.add(unit);
    if (outcome.state) states[unit] = outcome.state;
  }
  const applied = paths.filter((unit) => !failed.has(unit));
  const { faults, record } = await after.finish(applied);
  fail(stage, faults);
  await lease.update(`Apply ${what}`, record, { ...entry, applied, failed: [...failed], states });
  return applied;
}

// A copy's digest covers its plans and the whole tree of its commit. So an approval shows, at its source and long
// after, that this very code may run with the credentials that apply.

type Subject = Pick<Pass, 'plans' | 'units'> & { commit: string };

export async function digestOf({ context, name }: CopyRun, { commit, plans, units }: Subject): Promise<string> {
  const tree = await context.workspace.git.run(['rev-parse', `${commit}^{tree}`]);
  const covered = units.map(({ path, address, destroys }) => [path, address, destroys]);
  return createHash('sha256')
    .update(JSON.stringify(['ephemeral', name, tree, plans, covered]))
    .digest('hex');
}

interface Asking extends Subject {
  errand: ApprovalRequest;
  wave: Wave;
  holds: string[];
}

/** No two held digests have one name, and several destroys of one copy may wait at once. */
function heldAs({ errand, wave }: Pick<Asking, 'errand' | 'wave'>): string {
  const [first] = wave.roots;
  return first?.destroy ? `${errand.name} (${first.path} at ${first.destroy.from.slice(0, 7)})` : errand.name;
}

/** Asks the gate. Null where it holds the wave. */
export async function ask(
  copying: CopyRun,
  asking: Asking,
): Promise<{ pass: Pass; by: string[]; approvals: Spent[] } | null> {
  const { context, reportBuilder, ledger, lease, base, pullRequest } = copying;
  const { errand, wave, holds, plans, units } = asking;
  const digest = await digestOf(copying, asking);
  const name = heldAs(asking);
  const recorded = (await ledger.read()).approvals.filter((approval) => approval.digest === digest);
  const passage = await passGate(context, {
    name,
    command: errand.command,
    ledger,
    rules: base.tip,
    pullRequest,
    digest,
    changing: units,
    holds,
    destroy: wave.roots.some(({ destroy }) => destroy),
  });
  if (passage.kind === 'held') {
    wave.progress = passage.rollout.waves[0]?.progress ?? wave.progress;
    reportBuilder.wave(errand.id, wave.number, { missing: passage.missing });
    return null;
  }
  // The gate drops the records that it spends. This also stops a run that has lost its lease.
  await lease.update(`Start ${name}`, (state) => {
    state.approvals.push(...recorded.map((approval) => ({ ...approval, rollout: null })));
  });
  const approvals = passage.approvals.map(asSpent);
  return { pass: { digest, plans, units, approvals: approvals.map(({ id }) => id) }, by: passage.by, approvals };
}

// The waves of a copy as the gate and the report know them.

export const upName = (name: string) => `the copy ${name}`;
const downName = (name: string) => `the destroy of the copy ${name}`;

/** Whether a held digest is one of that copy's. */
export const isRequestOf = (name: string) => (errand: string) =>
  errand === upName(name) || errand.startsWith(`${downName(name)} `);

/** `command` is what goes on after an approval. */
export function openRequest(
  copying: CopyRun,
  action: 'apply' | 'destroy',
  command: 'up' | 'down' | 'sweep',
): ApprovalRequest {
  const { context, name, pullRequest, base, errands } = copying;
  const errand: ApprovalRequest = {
    ...blankRollout({
      id: action === 'apply' ? name : `${name}-down`,
      rules: base.tip,
      vetted: true,
      pullRequests: context.forge === null ? [] : [pullRequest],
    }),
    name: action === 'apply' ? upName(name) : downName(name),
    command: `terragucci ephemeral ${command === 'sweep' ? command : `${command} --pr ${pullRequest}`}`,
  };
  errands.push(errand);
  return errand;
}

type Member = Pick<Root, 'path' | 'stack'> & Partial<Pick<Root, 'destroy'>>;

export function addWave(
  { errands }: CopyRun,
  errand: ApprovalRequest,
  members: readonly Member[],
  reason: string,
): Wave {
  const roots = members.map(({ path, stack, destroy = null }) => dueRoot({ path, stack, destroy, reasons: [reason] }));
  const number = errands.flatMap(({ waves }) => waves).length + 1;
  const wave: Wave = { number, roots, progress: { status: 'pending' } };
  errand.waves.push(wave);
  return wave;
}

export function failWave({ context }: CopyRun, wave: Wave, roots: Iterable<string>): void {
  wave.progress = { status: 'failed', run: runKey(context), roots: [...roots] };
}
