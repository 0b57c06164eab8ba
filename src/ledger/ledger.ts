import { z } from 'zod';
import type { Workspace } from '../config/workspace.js';
import { LedgerFile } from './file.js';
import { type Entry, fileOf, fileOfInterrupted, readHistory } from './history.js';
import { fromView, viewOf } from './pull-requests.js';
import { emptyState, type State, stateSchema } from './state.js';

/** Edits a copy of the newest state. It runs again whenever another writer came first. */
export type Edit = (state: State) => void;

/** The part of the ledger that belongs to one applying branch and working directory. */
export class Ledger {
  private readonly file: LedgerFile<State>;

  /** With `pullRequest`, the state's `rollouts` are those of that open pull request. */
  constructor(
    private readonly workspace: Pick<Workspace, 'git' | 'prefix'>,
    readonly applying: string,
    private readonly pullRequest?: number,
  ) {
    const remedy = 'delete the file and apply with --all';
    this.file = new LedgerFile(workspace, applying, {
      name: 'state.json',
      schema: stateSchema,
      empty: emptyState,
      remedy,
    });
  }

  /** The state as last read or written. */
  get state(): State {
    return this.seen(this.whole);
  }

  /** The same with the branch's own rollouts. */
  get whole(): State {
    return this.file.known?.data ?? emptyState();
  }

  async read(): Promise<State> {
    return this.seen(await this.file.read());
  }

  /** A started apply leaves the state for the history: as `entry` tells it, or else with an unknown outcome. */
  async update(message: string, edit: Edit, entry?: Entry): Promise<State> {
    const { folder } = this.file;
    const others = ({ started }: State) => started.filter(({ slot }) => slot.id !== entry?.slot?.id);
    const edited = (state: State) => {
      const view = this.seen(structuredClone(state));
      edit(view);
      view.started = others(view);
      return this.pullRequest === undefined ? view : fromView(view, this.pullRequest, state);
    };
    const history = (before: State, after: State) => {
      const dropped = others(before).filter(({ slot }) => !after.started.some((kept) => kept.slot.id === slot.id));
      const files = dropped.map((started) => fileOfInterrupted(folder, started));
      return Object.fromEntries(entry ? [...files, fileOf(folder, entry)] : files);
    };
    return this.seen(await this.file.update(message, edited, history));
  }

  /** Whether the history, as last read, has an apply on the approval with that id. */
  recalls(id: string): Promise<boolean> {
    const { branch, known, folder } = this.file;
    return branch.mentions(known?.tip ?? null, `${folder}/history`, JSON.stringify(id));
  }

  /** Whether it has any apply. */
  hasHistory(): Promise<boolean> {
    const { branch, known, folder } = this.file;
    return branch.mentions(known?.tip ?? null, `${folder}/history`, '"format"');
  }

  /** Whether it has an apply of that digest that came to its end. */
  async hasEnded(digest: string): Promise<boolean> {
    const { applies } = await readHistory(this.workspace, this.file.known?.tip ?? null, this.applying);
    return applies.some((apply) => apply.digest === digest && apply.unknown.length === 0);
  }

  private seen(state: State): State {
    return this.pullRequest === undefined ? state : viewOf(state, this.pullRequest);
  }
}

// The units whose apply has begun, and whose hooks or later steps have yet to pass.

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
