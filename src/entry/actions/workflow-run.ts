import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import type { Env } from '../../lib/process.js';

const repository = z.object({ id: z.int() }).nullish();
const payloadSchema = z.object({ workflow_run: z.object({ id: z.int(), repository, head_repository: repository }) });

/** The run that started this one through the event `workflow_run`. Null for any other event. */
export async function triggeringRun(env: Env): Promise<{ id: number; fromFork: boolean } | null> {
  if (env.GITHUB_EVENT_NAME !== 'workflow_run' || !env.GITHUB_EVENT_PATH) return null;
  const { workflow_run: run } = payloadSchema.parse(JSON.parse(await readFile(env.GITHUB_EVENT_PATH, 'utf8')));
  // A fork that was deleted has no repository.
  return { id: run.id, fromFork: run.head_repository?.id !== run.repository?.id };
}
