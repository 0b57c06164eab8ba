// What a rollout supplies to the gated sequence for a wave of saved plans.
import { isAtGate } from '../../core/wave-progress.js';
import { whereOwed } from '../../ledger/hotfixes.js';
import type { Edit } from '../../ledger/ledger.js';
import { markApplying, markDestroyed, proposalOf } from '../../ledger/pull-requests.js';
import { allRollouts, isOwed, plannedRootsOf, type State } from '../../ledger/state.js';
import { type ActiveWave, partOf, waveName, WHOLE } from '../../ledger/waves.js';
import { findStatesInUse } from '../../workflow/checks/deletions.js';
import { applyPlans } from '../../workflow/gate/apply-plans.js';
import { type Action, applyBehindGate } from '../../workflow/gate/apply.js';
import { forgetLocks, recordingLocks } from '../../workflow/state-locks.js';
import { runSteps } from '../../workflow/steps/steps.js';
import { beginReplacing, endReplacing } from './replace.js';
import { afterApplyOf, gateOf, recordEvent, recordFailure, type RolloutRun, waveContextOf } from './run.js';
import { plansIn, type SavedWave } from './saved-plans.js';

/** Applies what was planned for a wave: its plans, or its migrations. */
export async function applySaved(run: RolloutRun, active: ActiveWave, saved: SavedWave, share = WHOLE) {
  if (saved.migrations) return (await import('./migrations.js')).applyMigrations(run, active, saved, saved.migrations);
  const { context, guard, proposal } = run;
  const changing = saved.changing.map(({ path }) => path);
  const paths = partOf(changing, share);
  const own = new Set(paths);
  const roots = active.roots.filter(({ path }) => own.has(path));
  const ownPart = { ...active, roots };
  const waveContext = await waveContextOf(run, active);
  const after = afterApplyOf(run, waveContext, saved.plans);
  const apply = { hasStarted: false };

  const result = await applyBehindGate(gateOf(run, active, saved, share), {
    units: paths,
    details: detailsOf(run.ledger.state, ownPart),
    preApplyChecks: () => preApplyChecks(run, active, saved, paths),
    async prepare() {
      const oweHooksAndSteps = await after.owing(paths);
      const begin = await beginReplacing(run, ownPart);
      return (state) => {
        oweHooksAndSteps(state);
        begin(state);
        const recorded = proposal && proposalOf(state, proposal.number);
        if (recorded) markApplying(recorded, roots);
      };
    },
    async act() {
      apply.hasStarted = true;
      context.logger.say(`Applying ${waveName(active)}.`);
      guard.allowFilesOf(saved.plans);
      const directory = plansIn(saved.directory);
      const { outcome, unsaved } = await recordingLocks(run, (onLock) =>
        applyPlans(waveContext, after, { paths, directory, isRestored: saved.restored, onLock }),
      );
      const edit: Edit = (state) => {
        outcome.edit(state);
        for (const root of allRollouts(state).flatMap(plannedRootsOf)) {
          if (isOwed(root) && unsaved.includes(root.path)) root.unsavedState = true;
        }
        forgetLocks(outcome.applied)(state);
        endReplacing(run, ownPart, outcome)(state);
        const recorded = proposal && proposalOf(state, proposal.number);
        if (recorded && active.roots.some(({ destroy }) => destroy)) markDestroyed(recorded, outcome.applied);
      };
      return { ...outcome, edit };
    },
  });
  // The plans were this commit's, but a provisioner may have read a file that was not.
  if (apply.hasStarted) await guard.verify();
  return result;
}

/** What the history says of an apply that someone asked for. */
function detailsOf(state: State, { rollout: { first, askedBy, threads }, roots }: ActiveWave): Action['details'] {
  // A hotfix has no pull request of its own. It applies those of the rollout that owes its unit.
  const owing = first ? roots.flatMap(({ path }) => whereOwed(state, path)) : [];
  const replaced = roots.flatMap(({ path, replace }) => (replace ? [[path, replace] as const] : []));
  return {
    ...(replaced.length > 0 && { replaced: Object.fromEntries(replaced) }),
    ...(first && {
      first: roots.map(({ path }) => path),
      mergedRequests: owing.flatMap(({ rollout }) => rollout.pullRequests),
    }),
    ...(askedBy && { askedBy }),
    ...(threads && { askedOn: threads }),
  };
}

/** Runs once the gate has passed the wave. Gives the holds that its steps found, or records why it cannot apply. */
async function preApplyChecks(run: RolloutRun, active: ActiveWave, saved: SavedWave, paths: string[]) {
  if (await isClaimedSince(run, active, saved)) {
    for (const { path } of active.roots) run.reportBuilder.forget(active.rollout.id, path);
    await recordEvent(run, active, 'Drop the plans of', { kind: 'plans-dropped' });
    return 'stale';
  }
  const { failed, holds } = await runSteps(await waveContextOf(run, active), 'before apply', paths, saved.plans);
  if (failed.size === 0) return holds;
  await recordFailure(run, active, failed);
  return 'failed';
}

/** A commit that came after a destroy was planned may have given the destroyed unit's state address to another unit. */
async function isClaimedSince(run: RolloutRun, { wave, roots }: ActiveWave, saved: SavedWave): Promise<boolean> {
  const { checkouts, reportBuilder, head } = run;
  const isCurrent = !saved.restored || (isAtGate(wave.progress) && wave.progress.commit === head);
  if (isCurrent || !roots.some((root) => root.destroy)) return false;
  const warn = (text: string) => reportBuilder.warnings.push(text);
  const { kept, faults } = await findStatesInUse(checkouts, saved.plans, new Map(), { warn });
  return kept.size + faults.size > 0;
}
