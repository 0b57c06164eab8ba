import fs from 'node:fs/promises';
import path from 'node:path';
import type { Planned } from '../../execution/driver.js';
import type { Env } from '../../lib/process.js';
import type { Scene } from './scene.js';

/**
 * Gives `work` the variables that name a root and its plan. The JSON holds secrets in clear, so the file is private
 * and goes when the work ends. Each command gets its own, so that none can edit what another will judge.
 */
export async function withPlanFile<T>(
  { context }: Scene,
  root: string,
  planned: Planned | undefined,
  work: (variables: Env) => Promise<T>,
): Promise<T> {
  if (planned === undefined) return work({ TERRAGUCCI_ROOT: root, TERRAGUCCI_PLAN_JSON: undefined });
  const directory = await fs.mkdtemp(path.join(context.workspace.scratch, 'plan-'));
  const file = path.join(directory, 'plan.json');
  try {
    await fs.writeFile(file, planned.json(), { mode: 0o600 });
    return await work({ TERRAGUCCI_ROOT: root, TERRAGUCCI_PLAN_JSON: file });
  } finally {
    await fs.rm(directory, { recursive: true, force: true });
  }
}
