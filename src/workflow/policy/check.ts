import type { Plans } from '../digest.js';
import type { CheckResults, WaveContext } from '../steps/wave-context.js';
import { checkPolicy } from './conftest.js';
import { priceWave } from './cost.js';
import { policySourcesOf } from './sources.js';

/**
 * Checks a wave's plans against the policy and the cost limit of each rules commit, and of the commit that planned
 * them. The plans must already be in the `ReportBuilder`.
 */
export async function checkPolicyAndCost(
  waveContext: WaveContext,
  rulesCommits: readonly (string | null)[],
  plans: Plans,
): Promise<CheckResults> {
  if (plans.size === 0) return { failed: new Map(), holds: [] };
  const sources = await policySourcesOf(waveContext, rulesCommits);
  return {
    failed: await checkPolicy(waveContext, sources, plans),
    holds: await priceWave(waveContext, sources, plans),
  };
}
