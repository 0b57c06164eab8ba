// Setting up leaves a file for the job's later steps. With it they install what only turns out to be needed, such as
// the release of a unit that an older commit had. Without it nothing is ever downloaded.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { UserError } from '../../lib/errors.js';
import type { Env } from '../../lib/process.js';

const permitSchema = z.object({
  format: z.literal(1),
  mirror: z.object({ url: z.string(), authorization: z.string().optional() }).optional(),
  /** Armored public keys that are trusted besides the makers'. */
  signingKeys: z.string().optional(),
});

/** Permission to download, from where, and whose signatures to accept. */
export type Permit = Omit<z.output<typeof permitSchema>, 'format'>;

/** Not a variable: every tool and hook would inherit the mirror's password. A runner empties this folder after a job. */
function fileOf({ RUNNER_TEMP }: Env): string | undefined {
  return RUNNER_TEMP && path.join(RUNNER_TEMP, 'terragucci-setup.json');
}

export function leavePermit(env: Env, permit: Permit): void {
  const file = fileOf(env);
  if (file) writeFileSync(file, JSON.stringify({ format: 1, ...permit }), { mode: 0o600 });
}

export function permitIn(env: Env): Permit | undefined {
  const file = fileOf(env);
  if (!file || !existsSync(file)) return undefined;
  const permit = permitSchema.safeParse(JSON.parse(readFileSync(file, 'utf8'))).data;
  if (permit) return permit;
  throw new UserError('Another version of terragucci set the tools up. Use one version for all steps of a job.');
}
