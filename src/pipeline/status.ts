import { Ledger } from '../ledger/ledger.js';
import type { Report } from '../report/schema.js';
import type { Context } from './context.js';
import { Journal } from './journal.js';
import { applyingBranch } from './rollout/standing.js';

/** The open rollouts as the ledger has them. It needs no tools and writes nothing. */
export async function status(context: Context): Promise<Report> {
  const journal = new Journal('status', context);
  const state = await journal.attempt(async () => new Ledger(context.workspace, await applyingBranch(context)).read());
  journal.commit = state?.seen ?? null;
  return journal.report(state?.rollouts ?? []);
}
