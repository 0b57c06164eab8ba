import { hasChanges } from '../core/plan/plan.js';
import type { Deferred, Failed, Planned, Wave } from '../execution/driver.js';
import type { Scene } from './guards/scene.js';
import { runSteps } from './guards/steps.js';

export interface Planning {
  plans: Map<string, Planned>;
  failed: Set<string>;
  deferred: Map<string, Deferred>;
  holds: string[];
}

const HOOKS_SKIPPED = 'Its apply hooks are not run: its plan has no changes, so it is not applied.';

type Plan = (wave: Wave) => Promise<ReadonlyMap<string, Planned | Failed | Deferred>>;

/** Plans a wave between the user's steps, and puts its plans and failures into the journal. */
export async function planWithSteps(scene: Scene, wave: Wave, plan: Plan): Promise<Planning> {
  const { reportBuilder, rollout, checkout } = scene;
  const planning: Planning = { plans: new Map(), failed: new Set(), deferred: new Map(), holds: [] };
  const { plans, failed, deferred, holds } = planning;
  const fail = (path: string, cause: string, log = '') => {
    plans.delete(path);
    failed.add(path);
    reportBuilder.ended(rollout, path, { kind: 'failed', cause, log });
  };
  const steps = async (moment: 'before plan' | 'after plan', paths: string[]) => {
    const findings = await runSteps(scene, moment, paths, plans);
    for (const [path, cause] of findings.failed) fail(path, cause);
    holds.push(...findings.holds);
  };

  await steps('before plan', wave.paths);
  const paths = wave.paths.filter((path) => !failed.has(path));
  for (const [path, outcome] of paths.length > 0 ? await plan({ ...wave, paths }) : []) {
    if (outcome.kind === 'planned') {
      plans.set(path, outcome);
      reportBuilder.planned(rollout, path, outcome, checkout);
      if (wave.action === 'apply' && checkout.discovery.units.get(path)?.hasApplyHooks && !hasChanges(outcome.plan)) {
        reportBuilder.root(rollout, path, { remarks: [...outcome.remarks, HOOKS_SKIPPED] });
      }
    } else if (outcome.kind === 'deferred') deferred.set(path, outcome);
    else fail(path, outcome.cause, outcome.log);
  }
  await steps('after plan', [...plans.keys()]);
  return planning;
}
