import type { DriverCall } from './call/driver-call.js';
import type { RunRequest, UnitRun } from './call/unit-run.js';
import { refuseEnginesOff } from './engine/engines.js';
import { runPlain } from './plain/run.js';
import { checkRoots, plainRootsAmong } from './plain/workdir.js';
import { runTerragrunt } from './terragrunt/run-all.js';

/** Runs the task for exactly these units: the Terragrunt units first, then the plain roots. */
export async function runUnits(job: DriverCall, order: RunRequest): Promise<Map<string, UnitRun>> {
  refuseEnginesOff(job.context, order.paths);
  const roots = plainRootsAmong(job, order.paths);
  await checkRoots(job, roots, order.task);
  const paths = order.paths.filter((unit) => !job.context.discovery.units.get(unit)?.plain);
  const results = await runTerragrunt(job, { ...order, paths });
  for (const ran of await runPlain(job, order, roots)) results.set(ran.path, ran);
  return results;
}
