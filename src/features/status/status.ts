import { Ledger } from '../../ledger/ledger.js';
import { owedRollouts } from '../../ledger/proposals.js';
import type { Report } from '../../report/schema.js';
import { applyingBranch } from '../../workflow/branches.js';
import type { Context } from '../../workflow/context.js';
import { hasLapsed } from '../../workflow/errands/record.js';
import { notOpen } from '../../workflow/locks/locks.js';
import { ReportBuilder } from '../../workflow/report-builder.js';
import { unrecordedCommits } from '../../workflow/unrecorded-commits.js';
import { unendedWork } from './unended.js';

/** The open rollouts as the ledger has them. It needs no tools and writes nothing. */
export async function status(context: Context): Promise<Report> {
  const reportBuilder = new ReportBuilder('status', context);
  const state = await reportBuilder.attempt(async () => {
    const ledger = new Ledger(context.workspace, await applyingBranch(context));
    await ledger.read();
    reportBuilder.warnings.push(...(await unendedWork(context, ledger)), ...(await unrecordedCommits(context, ledger)));
    return ledger.state;
  });
  reportBuilder.commit = state?.seen ?? null;
  const gone = (await reportBuilder.attempt(() => notOpen(context, state?.locks ?? []))) ?? [];
  const locks = (state?.locks ?? [])
    .filter(({ pullRequest }) => !gone.includes(pullRequest))
    .map(({ pullRequest, units }) => ({ pull_request: pullRequest, roots: units }));
  const errands = state?.errands.filter((errand) => !hasLapsed(errand)) ?? [];
  return { ...reportBuilder.report(state ? [...owedRollouts(state), ...errands] : []), locks };
}
