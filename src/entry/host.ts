// What the command line and the actions both take from the process that they run in.
import { Refusal } from '../errors.js';
import type { Forge } from '../forge/forge.js';
import type { WorkflowRun } from '../pipeline/context.js';
import type { Env } from '../tools/process.js';

/** Aborts on a cancel. The process stays, so that the binary can save its state and the ledger can be written. */
export function cancellation(): AbortSignal {
  const controller = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.on(signal, () => {
      if (!controller.signal.aborted) process.stderr.write('Cancelling. Waiting for the tools to save their state.\n');
      controller.abort(new Refusal('The run was cancelled. The next one takes up what it left.'));
    });
  }
  // A reader that has gone, such as `head`, must not end an apply half way.
  for (const stream of [process.stdout, process.stderr]) stream.on('error', () => undefined);
  return controller.signal;
}

const serverOf = (env: Env) => env.GITHUB_SERVER_URL ?? 'https://github.com';

export function workflowRun(env: Env): WorkflowRun | null {
  if (!env.GITHUB_RUN_ID) return null;
  const url = `${serverOf(env)}/${env.GITHUB_REPOSITORY ?? ''}/actions/runs/${env.GITHUB_RUN_ID}`;
  return { id: Number(env.GITHUB_RUN_ID), attempt: Number(env.GITHUB_RUN_ATTEMPT ?? 1), url };
}

export async function forgeOf(env: Env, token: string | undefined): Promise<Forge | null> {
  if (!token || !env.GITHUB_REPOSITORY) return null;
  const { gitHub } = await import('../forge/github.js');
  return gitHub({ token, repository: env.GITHUB_REPOSITORY, apiUrl: env.GITHUB_API_URL ?? 'https://api.github.com' });
}

/** Lets our own git reach the forge, without a credential on disk where a unit's code could read it. */
export function gitCredentials(env: Env, token: string | undefined): Env {
  if (!token || !env.GITHUB_REPOSITORY) return {};
  const key = `http.${serverOf(env)}/.extraheader`;
  const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
  const count = Number(env.GIT_CONFIG_COUNT ?? 0);
  return {
    GIT_CONFIG_COUNT: String(count + 2),
    // The empty value drops a header that the checkout left: the forge refuses two.
    [`GIT_CONFIG_KEY_${count}`]: key,
    [`GIT_CONFIG_VALUE_${count}`]: '',
    [`GIT_CONFIG_KEY_${count + 1}`]: key,
    [`GIT_CONFIG_VALUE_${count + 1}`]: `AUTHORIZATION: basic ${basic}`,
  };
}
