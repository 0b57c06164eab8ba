// All that the estate page knows. It may be published, so it has names and times, and no value of a plan or a state.

export interface PageData {
  /** The repository, and the working directory in it. */
  name: string;
  /** The repository's address on the forge, for links. */
  url: string | null;
  commit: string | null;
  madeAt: string;
  /** The headings of the graph: the waves, then the units that are in none. */
  columns: string[];
  units: PageUnit[];
  /** Newest first. */
  applies: Apply[];
  blockers: Blocker[];
  warnings: string[];
}

export interface PageUnit {
  path: string;
  /** An index of `columns`. */
  column: number;
  upstreams: string[];
  excluded: string | null;
  /** The file that generates it. */
  stack: string | null;
  /** The branch that applies it, where that is not the default one. */
  branch: string | null;
  /** What it waits for, in each rollout that owes it. */
  owed: string[];
  /** The open pull requests that have applied it. */
  appliedBy: number[];
  drift: Drift | null;
  /** Its latest applies, newest first. `apply` is an index of `applies`. */
  history: { apply: number; outcome: Outcome }[];
}

/** `unknown`: the apply began, and its run recorded no end. */
export type Outcome = 'applied' | 'failed' | 'unknown';

export interface Drift {
  status: 'drifted' | 'unchanged' | 'failed';
  at: string;
  /** Whether the unit has applied since the check. */
  outdated: boolean;
  resources: { address: string; attributes: string[] }[];
  undo: NextStep | null;
}

export interface Apply {
  at: string;
  commit: string;
  branch: string;
  approvers: string[];
  /** The id of the workflow run. */
  run: string | null;
  pullRequest: number | null;
  applied: number;
  failed: number;
  unknown: number;
}

/** Something that keeps units from applying until somebody acts. */
export interface Blocker {
  kind: 'held' | 'failed' | 'parked' | 'locked';
  title: string;
  /** The pull requests and issues that it is about. */
  threads: number[];
  units: string[];
  reasons: string[];
  /** Any one of these is enough. */
  nextSteps: NextStep[];
}

export interface NextStep {
  /** What to do, in lower case and without a full stop. */
  instruction: string;
  command: string | null;
}
