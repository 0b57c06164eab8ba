// `terragucci status`: what is owed, held, frozen and unfinished.
import { readFreezes } from '../../ledger/freezes.js';
import { holderName } from '../../ledger/lease.js';
import { Ledger, unfinishedIn } from '../../ledger/ledger.js';
import { owedRollouts } from '../../ledger/pull-requests.js';
import { allRollouts, type Lock } from '../../ledger/state.js';
import { someOf } from '../../lib/errors.js';
import type { Report } from '../../report/schema.js';
import { hasLapsed } from '../../workflow/approvals/requests.js';
import type { Context } from '../../workflow/context.js';
import { owedPaths } from '../../workflow/gate-context.js';
import { ReportBuilder } from '../../workflow/report-builder.js';
import { applyingBranch } from '../../workflow/repository/branches.js';
import { isLeased, unrecordedCommits } from '../../workflow/repository/unrecorded-commits.js';

/** The open rollouts as the ledger has them. It needs no tools and writes nothing. */
export async function status(context: Context): Promise<Report> {
  const reportBuilder = new ReportBuilder('status', context);
  let freezes: Report['freezes'] = [];
  const state = await reportBuilder.attempt(async () => {
    const ledger = new Ledger(context.workspace, await applyingBranch(context));
    await ledger.read();
    reportBuilder.warnings.push(...(await unendedWork(context, ledger)), ...(await unrecordedCommits(context, ledger)));
    const { state } = ledger;
    const log = await readFreezes(context.workspace, ledger.tip, { forDisplay: true });
    // With nothing waiting, the gate's code need not be loaded.
    if (log.freezes.length + allRollouts(state).length + state.errands.length === 0) return state;
    const { showWaits, showApprovals } = await import('./gate.js');
    freezes = await showWaits(context, ledger, log, reportBuilder);
    await showApprovals(context, ledger, reportBuilder);
    return state;
  });
  reportBuilder.commit = state?.seen ?? null;
  const gone = (await reportBuilder.attempt(() => closedHolders(context, state?.locks ?? []))) ?? [];
  const locks = (state?.locks ?? [])
    .filter(({ pullRequest }) => !gone.includes(pullRequest))
    .map(({ pullRequest, units }) => ({ pull_request: pullRequest, roots: units }));
  const errands = state?.errands.filter((request) => !hasLapsed(request)) ?? [];
  return { ...reportBuilder.report(state ? [...owedRollouts(state), ...errands] : []), locks, freezes };
}

/** Without a lock, the code for pull requests and their notes need not be loaded. */
async function closedHolders(context: Context, locks: readonly Lock[]): Promise<number[]> {
  return locks.length === 0 ? [] : (await import('../../workflow/pull-requests/locks.js')).notOpen(context, locks);
}

async function unendedWork(context: Context, ledger: Ledger): Promise<string[]> {
  const { state } = ledger;
  const { started, lease, backlog } = state;
  const migrations = state.migrations.filter(({ begun }) => begun !== null);
  const outlook =
    started.length + migrations.length > 0 && lease && (await isLeased(context, state).catch(() => true))
      ? `has not ended. It may still be running, in ${holderName(lease)}.`
      : 'did not end: its run was interrupted. The next terragucci apply takes up what is left.';

  const applying = new Set(started.flatMap(({ units }) => units));
  const owed = new Set(owedPaths(allRollouts(state)));
  const unfinished = (await unfinishedIn(context.workspace, ledger))
    .map(({ path }) => path)
    .filter((it) => owed.has(it) && !applying.has(it));
  return [
    ...started.map(
      ({ units, wave, rollout, slot }) =>
        `An apply of ${someOf(units)} in wave ${wave} of rollout ${rollout} began at ${slot.at} and ${outlook}`,
    ),
    ...migrations.map(({ name }) => `The migration ${name} began to write states and ${outlook}`),
    ...(unfinished.length > 0 ? [`The hooks or steps after the apply of ${someOf(unfinished)} are still owed.`] : []),
    ...state.stacks.map(({ directory, units }) => {
      const others = units.length > 0 ? `, and so is ${someOf(units)}` : '';
      return `The units of the stack ${directory} are owed${others}. The next terragucci apply that can generate it takes them up.`;
    }),
    ...backlog.map((base) => {
      const what = base === null ? 'every unit' : `the changes since ${base.slice(0, 7)}`;
      return `A first run asked for ${what} and has not recorded that. The next terragucci apply takes it up.`;
    }),
  ];
}
