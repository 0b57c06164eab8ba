// The setup step leaves a permit for the job's later steps. With it they can install a release that turns out to be
// needed, such as that of a deleted unit. Without it nothing is ever downloaded.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { unescape } from 'node:querystring';
import { z } from 'zod';
import { UsageError, UserError } from '../../lib/errors.js';
import type { Env } from '../../lib/process.js';

const permitSchema = z.object({
  format: z.literal(1),
  mirror: z.object({ url: z.string(), authorization: z.string().optional() }).optional(),
  /** Armored public keys that are trusted besides the makers'. */
  signingKeys: z.string().optional(),
});

/** Permission to download, from where, and whose signatures to accept. */
export type DownloadPermit = Omit<z.output<typeof permitSchema>, 'format'>;

/**
 * The permit is a file, because every tool and hook would inherit a variable with the mirror's password. A runner
 * empties this folder after a job.
 */
function fileOf({ RUNNER_TEMP }: Env): string | undefined {
  return RUNNER_TEMP && path.join(RUNNER_TEMP, 'terragucci-setup.json');
}

export function writePermit(env: Env, permit: DownloadPermit): void {
  const file = fileOf(env);
  if (file) writeFileSync(file, JSON.stringify({ format: 1, ...permit }), { mode: 0o600 });
}

export function readPermit(env: Env): DownloadPermit | undefined {
  const file = fileOf(env);
  if (!file || !existsSync(file)) return undefined;
  const permit = permitSchema.safeParse(JSON.parse(readFileSync(file, 'utf8'))).data;
  if (permit) return permit;
  throw new UserError('Another version of terragucci set the tools up. Use one version for all steps of a job.');
}

/** A server that has the makers' releases under their own paths. */
export interface Mirror {
  /** It holds no credential, so it can be shown. */
  url: string;
  authorization?: string;
}

export function parseMirror(text: string): Mirror {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !['https:', 'http:'].includes(url.protocol) || url.search || url.hash) {
    // The text is left out, as it may hold a password.
    throw new UsageError('The mirror must be an https or http URL without a query, such as https://tools.example.com.');
  }
  const credentials = Buffer.from(`${unescape(url.username)}:${unescape(url.password)}`).toString('base64');
  return {
    url: url.origin + url.pathname.replace(/\/+$/, ''),
    authorization: url.username || url.password ? `Basic ${credentials}` : undefined,
  };
}
