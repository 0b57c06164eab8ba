import type { Plans } from '../digest.js';
import type { Findings, Scene } from '../steps/wave-context.js';
import { checkPolicy } from './conftest.js';
import { priceWave } from './cost.js';
import { rulebooksOf } from './sources.js';

/**
 * Holds a wave's plans to the policy and the cost limit of each rules commit, and of the commit that planned them.
 * The journal must have the plans.
 */
export async function inspect(scene: Scene, rulesCommits: readonly (string | null)[], plans: Plans): Promise<Findings> {
  if (plans.size === 0) return { failed: new Map(), holds: [] };
  const books = await rulebooksOf(scene, rulesCommits);
  return { failed: await checkPolicy(scene, books, plans), holds: await priceWave(scene, books, plans) };
}
