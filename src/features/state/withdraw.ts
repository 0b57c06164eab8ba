import { Ledger } from '../../ledger/ledger.js';
import { UserError } from '../../lib/errors.js';
import type { Report } from '../../report/schema.js';
import { applyingBranch } from '../../workflow/branches.js';
import type { Context } from '../../workflow/context.js';
import { dropErrands } from '../../workflow/errands/gate.js';
import { closeIssues } from '../../workflow/errands/issue.js';
import { exportName } from '../../workflow/errands/record.js';
import { ReportBuilder } from '../../workflow/report-builder.js';
import type { Export } from './export.js';
import { unitPath } from './unit-path.js';

/** Takes back the requests for an export, whoever made them. Their approvals lapse. */
export async function withdrawExport(context: Context, { unit, version }: Omit<Export, 'out'>): Promise<Report> {
  const reportBuilder = new ReportBuilder('export', context);
  await reportBuilder.attempt(async () => {
    const name = exportName(unitPath(unit), version ?? null);
    const ledger = new Ledger(context.workspace, await applyingBranch(context));
    const errands = (await ledger.read()).errands.filter((each) => each.name === name);
    if (errands.length === 0)
      throw new UserError(`Nobody has asked for ${name}. See what is held with: terragucci status`);
    await dropErrands(ledger, (each) => each === name);
    for (const errand of errands) await closeIssues(context, errand);
    context.logger.say(`Withdrew ${name}.`);
  });
  return reportBuilder.report([]);
}
