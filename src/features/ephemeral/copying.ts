// One run's time with one copy. However its work ends, the pull request is told and the lease is released.
import { mkdtemp, rm } from 'node:fs/promises';
import path from 'node:path';
import { copyName } from '../../config/ephemeral.js';
import { interruptionOf } from '../../ledger/entry.js';
import { type Copies, ledgerOfCopy } from '../../ledger/ephemeral.js';
import { Lease } from '../../ledger/lease.js';
import { Ledger } from '../../ledger/ledger.js';
import type { ApprovalRequest } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import { headOf } from '../../lib/git/history.js';
import type { Report } from '../../report/schema.js';
import { type Context, leaseTermsOf } from '../../workflow/context.js';
import { ReportBuilder } from '../../workflow/report-builder.js';
import type { Base } from './base.js';
import { publish } from './comment.js';
import { Sites } from './sites.js';

export interface Copying {
  context: Context;
  reportBuilder: ReportBuilder;
  pullRequest: number;
  /** The pull request's head, where the run brings the copy to it. */
  pushed?: string;
  /** `pr-N`. */
  name: string;
  base: Base;
  copies: Copies;
  /** The base branch's, where digests are held and approved. */
  ledger: Ledger;
  /** The copy's own, and its lease. */
  own: Ledger;
  lease: Lease;
  sites: Sites;
  /** What the report shows. */
  errands: ApprovalRequest[];
}

/** `work` tells whether there is news for the pull request. */
export async function withCopy(
  outer: Context,
  subject: Pick<Copying, 'pullRequest' | 'pushed' | 'base' | 'copies'>,
  work: (copying: Copying) => Promise<boolean>,
): Promise<Report> {
  const { pullRequest, base, copies } = subject;
  const own = ledgerOfCopy(outer.workspace, pullRequest);
  await own.read();
  // A sweep would else keep the checkouts and providers of all its copies until it ends.
  const scratch = await mkdtemp(path.join(outer.workspace.scratch, 'copy-'));
  const lease = await Lease.take(own, leaseTermsOf(outer));
  try {
    const context = { ...outer, workspace: { ...outer.workspace, scratch } };
    const reportBuilder = new ReportBuilder('ephemeral', context);
    reportBuilder.warnings.push(...lease.interrupted.map(interruptionOf));
    const name = copyName(pullRequest);
    const ledger = new Ledger(context.workspace, base.branch);
    const sites = new Sites(context, reportBuilder, name);
    const copying: Copying = { ...subject, context, reportBuilder, name, ledger, own, lease, sites, errands: [] };
    reportBuilder.commit = await headOf(context.workspace.git);
    const isNews = await reportBuilder.attempt(async () => {
      await copies.read();
      return work(copying);
    });
    const report = reportBuilder.report(copying.errands);
    // Still under the lease, so that an older run cannot write over a newer one's comment.
    if (isNews !== false) {
      await publish(copying, report).catch((error: unknown) => {
        reportBuilder.warnings.push(`#${pullRequest} could not be told of its copy: ${messageOf(error)}`);
      });
    }
    return { ...reportBuilder.withMessages(report), copies: listed(copies) };
  } finally {
    await lease.release().catch(() => {
      outer.logger.say('The lease could not be released. The next run takes it over.');
    });
    await rm(scratch, { recursive: true, force: true });
  }
}

/** The report of a run that had nothing to do. */
export function idle(context: Context, copies: Copies, ...warnings: string[]): Report {
  return { ...new ReportBuilder('ephemeral', context).report([]), warnings, copies: listed(copies) };
}

function listed({ all }: Copies): Report['copies'] {
  return all
    .toSorted((one, other) => one.pullRequest - other.pullRequest)
    .map(({ pullRequest, expires, units }) => ({
      pull_request: pullRequest,
      name: copyName(pullRequest),
      expires,
      roots: units.map((unit) => ({ path: unit.path, address: unit.address })),
    }));
}
