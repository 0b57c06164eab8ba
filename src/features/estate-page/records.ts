// What the ledger has on each applying branch.
import { LedgerBranch } from '../../ledger/branch.js';
import { type Check, readDrift } from '../../ledger/drift.js';
import { type Past, readHistory } from '../../ledger/history.js';
import { Ledger } from '../../ledger/ledger.js';
import { emptyState, type State } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import { applyingBranches, defaultBranchOf } from '../../workflow/branches.js';
import type { Context } from '../../workflow/context.js';
import { notOpen } from '../../workflow/locks/locks.js';

export interface Records {
  branch: string;
  /** What a command needs after `terragucci`, to be about this branch and working directory. */
  flags: string[];
  state: State;
  applies: Past[];
  drift: Map<string, Check>;
}

/** A damaged file is a warning. A ledger that cannot be reached is refused: the page would say that all is well. */
export async function recordsOf(context: Context, warnings: string[]): Promise<Records[]> {
  const { workspace } = context;
  const { git, prefix } = workspace;
  const tip = await new LedgerBranch(git).tip();
  if (tip === null) return [];
  const or = <T>(lack: string, fallback: T, reading: Promise<T>) =>
    reading.catch((error: unknown) => {
      // The later lines quote the file.
      warnings.push(`${lack}: ${messageOf(error).split('\n')[0] ?? ''}`);
      return fallback;
    });

  const main = await defaultBranchOf(context);
  const records: Records[] = [];
  for (const branch of await applyingBranches(context)) {
    const state = await or('What is held or locked is not shown', emptyState(), new Ledger(workspace, branch).read());
    const gone = await or('A lock may be that of a closed pull request', [], notOpen(context, state.locks));
    const drift = await or('Drift is not shown', new Map<string, Check>(), readDrift(workspace, branch));
    const history = await readHistory(workspace, tip, branch);
    warnings.push(...history.warnings);
    const locks = state.locks.filter(({ pullRequest }) => !gone.includes(pullRequest));
    const flags = [
      ...(prefix === '.' ? [] : ['--working-dir', prefix]),
      ...(branch === main ? [] : ['--branch', branch]),
    ];
    records.push({ branch, flags, state: { ...state, locks }, applies: history.applies, drift });
  }
  return records;
}
