import type { DriverCall } from '../call/driver-call.js';
import { failureOf } from '../call/failure.js';
import type { Failed } from '../driver.js';
import { init } from '../plain/init.js';
import { checkRoots, inEachRoot, plainRootsAmong } from '../plain/workdir.js';
import { collectSecrets } from '../secrets/collect.js';

/** Inits the roots ahead of their plans. */
export async function initRoots(job: DriverCall, paths: string[]): Promise<Map<string, Failed>> {
  const roots = plainRootsAmong(job, paths);
  await checkRoots(job, roots, 'preview');
  const ready = new Set<string>();
  const runs = await inEachRoot(
    job,
    roots,
    { task: 'preview', settingsOf: () => ({ role: 'member' }) },
    async (site) => {
      if (await init(site)) ready.add(site.root.path);
      return undefined;
    },
  );
  for (const ran of runs) await collectSecrets(job, ran);
  const failures = runs.filter((ran) => !ready.has(ran.path));
  return new Map(failures.map((ran) => [ran.path, failureOf(job.context, ran, 'It was not initialized.')]));
}
