import type { Tokens } from '../cloud/credentials/tokens.js';
import type { Git } from '../lib/git/git.js';
import type { Env } from '../lib/process.js';
import type { Config } from './schema.js';

/** The checkout that a run works in. */
export interface Workspace {
  /** The working directory: absolute, links resolved. Unit paths are relative to it. */
  dir: string;
  /** The working directory relative to the repository's root, or `.`. */
  prefix: string;
  git: Git;
  config: Config;
  /** The tools' environment: the job's and the plain entries of `env`, less the action's inputs. See `identityOf`. */
  env: Env;
  tokens: Tokens;
  /** A private directory that is removed when the run ends. */
  scratch: string;
  /** Aborts when the run is cancelled. */
  signal: AbortSignal;
  /** For a checkout of an older commit: the working tree that it was made from. */
  newest?: Workspace;
}
