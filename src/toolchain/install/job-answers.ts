// Each step of a job is a process of its own. They leave each other what the tools have said of their versions.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Env } from '../../lib/process.js';
import type { Found } from './fit.js';

const FORMAT = 1;

/** Only of a program that works: a later step may mend one that does not. */
const answerSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('release'),
    tool: z.enum(['terragrunt', 'tofu', 'terraform']).optional(),
    version: z.string(),
    text: z.string().optional(),
  }),
  z.object({ kind: z.literal('unnumbered'), current: z.boolean() }),
]);

/** The answer that an earlier step of the job got for `key`, else that of `probe`. */
export async function recalled(key: string, env: Env, probe: () => Promise<Found>): Promise<Found> {
  // A runner empties this folder after each job. Elsewhere a process is the whole job.
  if (!env.GITHUB_ACTIONS || !env.RUNNER_TEMP) return probe();
  const name = createHash('sha256').update(`${FORMAT} ${key}`).digest('hex');
  const file = path.join(env.RUNNER_TEMP, 'terragucci-versions', name);
  if (fs.existsSync(file)) return answerSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  const found = await probe();
  if (answerSchema.safeParse(found).success) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(`${file}.${process.pid}`, JSON.stringify(found));
    fs.renameSync(`${file}.${process.pid}`, file);
  }
  return found;
}
