import type { Env } from '../../lib/process.js';

/** A state backend, as `init` configured it. */
export interface Backend {
  type: string;
  settings: Readonly<Record<string, unknown>>;
  workspace: string;
  /** Where the binary ran, which a relative path starts from. */
  directory: string;
  /** Some backends take their settings from it. */
  env: Env;
}

/** An AWS role to assume. */
export interface Role {
  arn: string;
  externalId?: string | undefined;
  /** A web identity token, or the path of one. */
  token?: string | undefined;
  session?: string;
}
