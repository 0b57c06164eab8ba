import { Ledger } from '../../ledger/ledger.js';
import type { Context } from '../../workflow/context.js';
import { configAt } from '../../workflow/rules.js';
import type { Reading } from './rolling.js';

/** The ledger of a branch, with the configuration of its commit `head`, which need not be checked out. No code runs. */
export async function readingAt(context: Context, branch: string, head: string): Promise<Reading> {
  const config = (await configAt(context.workspace, head)) ?? context.workspace.config;
  const workspace = { ...context.workspace, config };
  const ledger = new Ledger(workspace, branch);
  await ledger.read();
  return { context: { ...context, workspace, branch }, ledger, head };
}
