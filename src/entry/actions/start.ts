// Where every action's step and post step begin.
import { WorkerFolder } from './worker/folder.js';
import { FOLDER_VARIABLE, workIn } from './worker/inside.js';
import { needsWorker } from './worker/needed.js';
import { runInWorker } from './worker/step.js';

export async function startAction(name: string, load: () => Promise<{ main: () => Promise<void> }>): Promise<void> {
  const { [FOLDER_VARIABLE]: folder, RUNNER_TEMP: temp } = process.env;
  if (folder) return workIn(folder, async () => (await load()).main);
  // Without RUNNER_TEMP a script has started the action, and no post step follows.
  if (temp && (await needsWorker(name))) return runInWorker(temp);
  return (await load()).main();
}

/** The first post step of a job stops all its workers, before other actions' post steps take away what they need. */
export async function startPost(): Promise<void> {
  const { env } = process;
  const left = env.RUNNER_TEMP ? WorkerFolder.leftIn(env.RUNNER_TEMP, env) : [];
  if (left.length > 0) await (await import('./worker/wait.js')).takeOver(left);
  else if (env.STATE_providers || env.STATE_engines) await (await import('./caches.js')).saveCaches();
}
