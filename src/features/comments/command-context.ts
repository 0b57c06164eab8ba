// What each command is given, and what it gives back.
import type { Comment, Forge, PullRequest } from '../../forge/forge.js';
import { MissingPermission, someOf, UserError } from '../../lib/errors.js';
import { code, prose } from '../../report/markdown.js';
import type { Report } from '../../report/schema.js';
import type { ApplyOptions, Context } from '../../workflow/context.js';
import { Locked } from '../../workflow/pull-requests/locks.js';

/** The other features that a command calls. The entry supplies them, and sets up the tools for those that apply. */
export interface Features {
  /** Null where that is left to later jobs. */
  resume: (branch: string, request: ApplyOptions) => Promise<Report | null>;
  applyOpen: (pull: PullRequest, comment: Comment) => Promise<Report>;
  status: (context: Context) => Promise<Report>;
}

export interface CommandContext {
  context: Context;
  forge: Forge;
  features: Features;
  comment: Comment;
  thread: number;
  /** Null on an issue. */
  pull: PullRequest | null;
}

export interface Answer {
  /** `seen` is for a command that is neither done nor refused: it is under way, or is not enough yet. */
  reaction: 'seen' | 'done' | 'refused';
  /** Markdown, in which users' text has gone through report/markdown.ts. */
  blocks: string[];
  report?: Report | null;
}

/** The command is turned down. Unlike a fault, that leaves the job green. */
export class Declined extends UserError {
  readonly blocks: string[];

  constructor(...blocks: string[]) {
    super(blocks.join(' '));
    this.blocks = blocks;
  }
}

/** The comment is about a mapped branch. A run on that branch is started, which carries it out and answers. */
export class Forwarded extends Error {
  constructor(branch: string) {
    super(`a run on ${branch} is started, and answers the comment`);
  }
}

/** Turns another feature's refusal into an answer. */
export function decline(error: unknown): never {
  if (error instanceof Locked) {
    throw new Declined(
      'Nothing was locked or applied, since another pull request holds a lock.',
      error.holders.map(({ pullRequest, units }) => `- #${pullRequest} has locked ${codeList(units)}`).join('\n'),
      'Merge or close the holder, or comment `/terragucci unlock` on it. Then ask again.',
    );
  }
  throw error instanceof UserError && !(error instanceof MissingPermission)
    ? new Declined(prose(error.message))
    : error;
}

export const codeList = (names: readonly string[]) => someOf(names.map(code), 20);
