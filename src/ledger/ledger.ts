import { randomUUID } from 'node:crypto';
import type { Workspace } from '../tools/workspace.js';
import type { Entry } from './entry.js';
import { LedgerFile, textOf } from './file.js';
import { fromView, viewOf } from './proposals.js';
import { emptyState, FORMAT, type State, stateSchema } from './state.js';

/** Edits a copy of the newest state. It runs again whenever another writer came first. */
export type Edit = (state: State) => void;

/** The part of the ledger that belongs to one applying branch and working directory. */
export class Ledger {
  private readonly file: LedgerFile<State>;

  /** With `pullRequest`, the state's `rollouts` are those of that open pull request. */
  constructor(
    workspace: Pick<Workspace, 'git' | 'prefix'>,
    applying: string,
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

  async update(message: string, edit: Edit, entry?: Entry): Promise<State> {
    const edited = (state: State) => {
      const view = this.seen(structuredClone(state));
      edit(view);
      return this.pullRequest === undefined ? view : fromView(view, this.pullRequest, state);
    };
    return this.seen(await this.file.update(message, edited, entry && (() => this.historyFile(entry))));
  }

  /** Whether the history, as last read, has an apply of that digest or on the approval with that id. */
  recalls(name: string): Promise<boolean> {
    const { branch, known, folder } = this.file;
    return branch.mentions(known?.tip ?? null, `${folder}/history`, JSON.stringify(name));
  }

  private seen(state: State): State {
    return this.pullRequest === undefined ? state : viewOf(state, this.pullRequest);
  }

  private historyFile(entry: Entry): Record<string, string> {
    const at = new Date().toISOString();
    const name = `${at.replace(/[-T]/g, '/').replace(/[:.]/g, '')}-${randomUUID().slice(0, 8)}`;
    return { [`${this.file.folder}/history/${name}.json`]: textOf({ format: FORMAT, at, ...entry }) };
  }
}
