// The units whose apply has begun, and whose hooks or later steps have yet to pass.
import { z } from 'zod';
import type { Workspace } from '../config/workspace.js';
import { LedgerFile } from './file.js';
import type { Ledger } from './ledger.js';
import type { State } from './state.js';

export type Unfinished = NonNullable<State['unfinished']>[number];

const fileSchema = z.object({ format: z.literal(1), units: z.array(z.string()) });

/** As the state, last read, has them. Until its first apply, a ledger of an earlier release has them in a file. */
export async function unfinishedIn(
  workspace: Pick<Workspace, 'git' | 'prefix'>,
  ledger: Ledger,
): Promise<Unfinished[]> {
  if (ledger.state.unfinished !== null) return ledger.state.unfinished;
  const file = new LedgerFile<z.output<typeof fileSchema>>(workspace, ledger.applying, {
    name: 'unfinished.json',
    schema: fileSchema,
    empty: () => ({ format: 1, units: [] }),
    remedy: 'delete the file',
  });
  return (await file.read()).units.map((path) => ({ path, hooks: false }));
}
