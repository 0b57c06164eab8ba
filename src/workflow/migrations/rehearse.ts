import { closure, upstreamsRead } from '../../core/units/graph.js';
import { cutWaves } from '../../core/units/waves.js';
import type { Planned } from '../../execution/driver.js';
import type { Checkouts } from '../checkouts.js';
import type { Scene } from '../guards/scene.js';
import { planWithSteps } from '../planning.js';
import type { Faults } from '../safety/addresses.js';

export interface Rehearsal {
  plans: Map<string, Planned>;
  /** Why a unit has no plan. */
  unplanned: Faults;
}

/** The journal keeps these plans under no rollout of the report: they are not the ones that will apply. */
const ASIDE = 'rehearsal';

/** Previews the units on the copies, after the owed units that they read. */
export async function rehearse(
  { scene, checkouts, owed }: { scene: Scene; checkouts: Checkouts; owed: ReadonlySet<string> },
  paths: readonly string[],
  copies: ReadonlyMap<string, string>,
): Promise<Rehearsal> {
  const { discovery, driver } = checkouts.head;
  const upstreamsOf = (path: string) => discovery.units.get(path)?.upstreams ?? [];
  const needed = [...closure(paths, upstreamsOf)].filter((path) => paths.includes(path) || owed.has(path));
  const rehearsal: Rehearsal = { plans: new Map(), unplanned: new Map() };
  const { plans, unplanned } = rehearsal;
  const aside = { ...scene, checkout: checkouts.head, rollout: ASIDE };
  for (const layer of cutWaves(discovery.units, needed, [])) {
    for (const path of layer) {
      const lacking = upstreamsRead(discovery.units.get(path)).find((upstream) => unplanned.has(upstream));
      if (lacking !== undefined) unplanned.set(path, `It reads ${lacking}. ${unplanned.get(lacking) ?? ''}`);
    }
    const upstreams = new Map([...plans].map(([path, { plan }]) => [path, plan]));
    const wave = { paths: layer.filter((path) => !unplanned.has(path)), action: 'apply' } as const;
    const planning = await planWithSteps(aside, wave, (own) => driver.previewOn(own, upstreams, copies));
    for (const [path, planned] of planning.plans) plans.set(path, planned);
    for (const [path, { cause }] of planning.deferred) unplanned.set(path, `${cause} ${WAIT}`);
    for (const path of planning.failed) unplanned.set(path, scene.reportBuilder.ofRoot(ASIDE, path).cause ?? '');
  }
  return rehearsal;
}

export const WAIT = 'Apply that in a change of its own, before the one with the migration.';
