// Plans one wave of a copy, and takes it through the gated sequence.
import { mkdtemp } from 'node:fs/promises';
import path from 'node:path';
import { advanceWave, isAtGate } from '../../core/wave-progress.js';
import type { UnitPlan } from '../../execution/driver.js';
import type { CopiedUnit, GatePass } from '../../ledger/ephemeral.js';
import type { Edit } from '../../ledger/ledger.js';
import type { ApprovalRequest, Wave } from '../../ledger/state.js';
import { WHOLE } from '../../ledger/waves.js';
import { headOf } from '../../lib/git/history.js';
import { sha256 } from '../../lib/hash.js';
import { RequestGate } from '../../workflow/approvals/requests.js';
import { runKey } from '../../workflow/context.js';
import { digestWave, driverWave } from '../../workflow/digest.js';
import { applyPlans } from '../../workflow/gate/apply-plans.js';
import { type Action, applyBehindGate, type ApplyResult, idsOf } from '../../workflow/gate/apply.js';
import type { Permit } from '../../workflow/gate/judge.js';
import { planWith, planWithSteps } from '../../workflow/plans/plan-wave.js';
import type { Checkout } from '../../workflow/repository/checkouts.js';
import { AfterApply } from '../../workflow/steps/after-apply.js';
import { runSteps } from '../../workflow/steps/steps.js';
import { type CheckedPlans, failRoots } from '../../workflow/steps/wave-context.js';
import { type CopyRun, failWave } from './copy-run.js';
import { impureValuesAt, keepImpureValues } from './record.js';

export interface CopyWave extends CheckedPlans {
  request: ApprovalRequest;
  wave: Wave;
  commit: string;
  directory: string;
  holds: string[];
}

type WaveTarget = Pick<CopyWave, 'request' | 'wave' | 'commit'> & { checkout: Checkout };

/** `vet` tells why a plan must not apply. */
export async function planCopyWave(
  run: CopyRun,
  { request, wave, commit, checkout }: WaveTarget,
  vet: (path: string, planned: UnitPlan) => string | undefined,
): Promise<CopyWave> {
  const { context, reportBuilder } = run;
  context.workspace.signal.throwIfAborted();
  context.logger.say(`Planning wave ${wave.number} of ${request.name}.`);
  // The steps are those of the commit that runs: the working tree's have passed no gate.
  const own = { ...context, workspace: { ...context.workspace, config: checkout.workspace.config } };
  const waveContext = { context: own, reportBuilder, checkout, rollout: request.id, wave: wave.number };
  const directory = await mkdtemp(path.join(checkout.workspace.scratch, 'plans-'));
  const planning = await planWithSteps(waveContext, driverWave(wave.roots), (each) =>
    planWith(waveContext, each, directory, impureValuesAt(run, commit)),
  );
  await keepImpureValues(run, commit, planning.plans);
  const stage = { request, wave, commit, waveContext, directory, ...planning };
  for (const [unit, planned] of stage.plans) {
    const fault = vet(unit, planned);
    if (fault !== undefined) failRoots(stage, [[unit, fault]]);
  }
  return stage;
}

/** Clears and returns the failed units that have no resources. Their code may never plan, as with `prevent_destroy`. */
export async function passEmptied(
  { waveContext, wave, failed }: CopyWave,
  units: readonly CopiedUnit[],
): Promise<string[]> {
  const located = await waveContext.checkout.driver.locate([...failed]);
  const emptied = units.flatMap(({ path: unit, address }) => {
    const found = located.get(unit);
    return found?.kind === 'located' && found.address === address && found.resources === 0 ? unit : [];
  });
  for (const root of wave.roots.filter((each) => emptied.includes(each.path))) {
    root.state = 'unchanged';
    failed.delete(root.path);
    waveContext.reportBuilder.forget(waveContext.rollout, root.path);
  }
  return emptied;
}

interface ApplyTerms {
  /** For a destroy, which only a step can hold. */
  isUngated?: boolean;
  /** Runs when the gate has passed the wave, and before anything applies. */
  begin?: (pass: GatePass) => Promise<void>;
}

/** Applies the plans that have changes, behind the gate. Gives the roots that now are as their plans have them. */
export async function applyCopyWave(run: CopyRun, stage: CopyWave, terms: ApplyTerms): Promise<string[]> {
  const { request, wave, waveContext, plans, failed, directory } = stage;
  const { isUngated, begin } = terms;
  const digested = await digestWave(wave.roots, plans, waveContext.checkout);
  const units = (digested?.changing ?? []).map((each) => ({ ...each, address: plans.get(each.path)?.address ?? '' }));
  const paths = units.map((unit) => unit.path);
  const done = [...plans.keys()].filter((unit) => !paths.includes(unit));
  if (digested === null) {
    if (failed.size > 0) failWave(run, wave, failed);
    else advanceWave(wave, { kind: 'unchanged' });
    return done;
  }

  const after = afterApplyOf(run, stage);
  // A run that has lost its lease must neither run steps nor write over the newer run's record of the copy.
  const confirmLease = () => run.lease.update('Renew the lease', () => undefined);
  const plan = { ...stage, plans: digested.digest, units, isUngated };
  await applyToCopy(run, plan, {
    units: paths,
    async preApplyChecks() {
      await confirmLease();
      const steps = await runSteps(waveContext, 'before apply', paths, plans);
      if (steps.failed.size === 0) return steps.holds;
      failRoots(stage, steps.failed);
      failWave(run, wave, failed);
      return 'failed';
    },
    async prepare(pass) {
      if (begin) await confirmLease();
      await begin?.(pass);
      return after.owing(paths);
    },
    async act({ digest }, approvedBy) {
      run.context.logger.say(`Applying wave ${wave.number} of ${request.name}.`);
      const { outcome } = await applyPlans(waveContext, after, { paths, directory });
      done.push(...outcome.applied);
      for (const unit of outcome.failed) failed.add(unit);
      const end = { share: WHOLE, digest, run: runKey(run.context), approvedBy, hasRootsLeft: false };
      advanceWave(wave, { kind: 'ended', ...end, failed: [...failed] });
      return { ...outcome, failed: [...failed] };
    },
  });
  return done;
}

interface CopyPlan extends DigestInput {
  request: ApprovalRequest;
  wave: Wave;
  holds: string[];
  isUngated?: boolean;
}

/** An `Action` that is told what the copy's record has to keep of the gate's answer. */
interface CopyAction extends Pick<Action, 'units' | 'preApplyChecks'> {
  prepare?: (pass: GatePass) => Promise<Edit>;
  act: (pass: GatePass, approvedBy: string[]) => ReturnType<Action['act']>;
}

/** The base branch's ledger holds and approves the digest. The copy's own ledger records the apply. */
export async function applyToCopy(run: CopyRun, plan: CopyPlan, action: CopyAction): Promise<ApplyResult> {
  const { context, reportBuilder, ledger, lease, base, pullRequest } = run;
  const { request, wave, commit, plans, units, isUngated } = plan;
  const digest = await digestOf(run, plan);
  const name = heldAs(plan);
  const earlier = (await ledger.read()).errands.find((each) => each.name === name)?.waves[0]?.progress;
  // An approver has had the chance to see the holds with which these very plans wait, those of steps among them.
  const shown = plans !== null && earlier && isAtGate(earlier) && earlier.digest === digest ? earlier.holds : [];
  const gate = new RequestGate(
    context,
    await headOf(context.workspace.git),
    { digest, changing: units, holds: [...new Set([...plan.holds, ...shown])] },
    {
      name,
      command: request.command,
      ledger,
      rules: base.tip,
      pullRequest,
      isUngated,
      shown,
      destroy: wave.roots.some(({ destroy }) => destroy),
      leased: { lease, subject: { rollout: request.id, wave: wave.number, commit, pullRequest } },
    },
  );
  const passOf = ({ approvals }: Permit): GatePass => ({ digest, plans, units, approvals: idsOf(approvals) });
  const result = await applyBehindGate(gate, {
    ...action,
    leasedLedger: run.own,
    async prepare(permit) {
      const recorded = ledger.state.approvals.filter((approval) => approval.digest === digest);
      const edit = await action.prepare?.(passOf(permit));
      return (state) => {
        // The base's ledger drops the records that are spent, and the copy's destroy has to verify them again.
        state.approvals.push(...recorded.map((approval) => ({ ...approval, rollout: null })));
        edit?.(state);
      };
    },
    act: (permit) => action.act(passOf(permit), permit.by),
  });
  const waiting = gate.request.waves[0]?.progress;
  if (waiting && isAtGate(waiting)) {
    advanceWave(wave, { kind: 'planned', waiting });
    reportBuilder.wave(request.id, wave.number, { missing: gate.missing });
  }
  return result;
}

/**
 * Runs the hooks and steps that an earlier run left owed for units whose plans are empty. They are unmerged code, so
 * the gate is asked about the commit first. Returns false where it holds.
 */
export async function finishEarlier(run: CopyRun, stage: CopyWave): Promise<boolean> {
  const { wave, plans, directory } = stage;
  const after = afterApplyOf(run, stage);
  const leftovers = await after.leftovers(wave.roots);
  if (leftovers.length === 0) return true;
  const units = leftovers.map(({ path }) => ({ path, address: plans.get(path)?.address ?? '', destroys: false }));
  const act = async () => {
    failRoots(stage, await after.finishLeftovers(leftovers, directory));
    return 'applied' as const;
  };
  return (await applyToCopy(run, { ...stage, plans: null, units }, { act })) === 'applied';
}

const afterApplyOf = ({ own, lease }: CopyRun, { waveContext, plans }: CopyWave) =>
  new AfterApply(waveContext, own, (message, edit) => lease.update(message, edit), plans);

type DigestInput = Pick<GatePass, 'plans' | 'units'> & { commit: string };

/**
 * A copy's digest covers its plans and the whole tree of its commit. So an approval shows, at its source and long
 * after, that this very code may run with the credentials that apply.
 */
export async function digestOf({ context, name }: CopyRun, { commit, plans, units }: DigestInput): Promise<string> {
  const tree = await context.workspace.git.run(['rev-parse', `${commit}^{tree}`]);
  const covered = units.map(({ path, address, destroys }) => [path, address, destroys]);
  return sha256(JSON.stringify(['ephemeral', name, tree, plans, covered]));
}

/** The name of the wave's request. Names must be unique, and several destroys of one copy may wait at once. */
function heldAs({ request, wave }: Pick<CopyPlan, 'request' | 'wave'>): string {
  const [first] = wave.roots;
  return first?.destroy ? `${request.name} (${first.path} at ${first.destroy.from.slice(0, 7)})` : request.name;
}
