import type { Tree } from '../tree.js';

/**
 * - `stop`: the first run fails on it.
 * - `need`: the workflow has to provide it.
 * - `omitted`: a root module that no run covers.
 */
export type NoteKind = 'stop' | 'need' | 'omitted';

/** `file` is absolute. */
export interface Place {
  file: string;
  line: number;
}

export interface Note {
  kind: NoteKind;
  /** `FILE:LINE`, from the working directory. Null where no one file is the cause. */
  place: string | null;
  /** It has names, and never a value from the environment. */
  text: string;
  units: Set<string>;
}

/** Many units share a file, so each thing is noted once, with all the units that it concerns. */
export class Notes {
  private readonly notes = new Map<string, Note>();

  constructor(readonly tree: Tree) {}

  /** Notes of one `subject`, such as a log-in, are kept as one, at the first place. */
  add(kind: NoteKind, at: Place | null, text: string, unit?: string, subject?: string): void {
    const place = at && `${this.tree.name(at.file)}:${at.line}`;
    const key = subject ?? `${place ?? ''} ${text}`;
    const note = this.notes.get(key) ?? { kind, place, text, units: new Set() };
    if (unit !== undefined) note.units.add(unit);
    this.notes.set(key, note);
  }

  /** The syntax tree has the lines of attributes alone. This finds a block, or a word within a long attribute. */
  placeOf(file: string, words: readonly string[], from = 1): Place {
    const lines = (this.tree.text(file) ?? '').split('\n');
    const index = lines.findIndex(
      (line, at) => at + 1 >= from && !/^\s*(?:#|\/\/)/.test(line) && words.every((word) => line.includes(word)),
    );
    return { file, line: index < 0 ? from : index + 1 };
  }

  all(): Note[] {
    const order = new Intl.Collator('en', { numeric: true });
    return [...this.notes.values()].sort((one, other) => order.compare(one.place ?? '', other.place ?? ''));
  }
}
