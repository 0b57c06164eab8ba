import { Refusal } from '../../errors.js';
import type { Workspace } from '../workspace.js';
import { misfit, type Found } from './fit.js';
import { probe } from './probe.js';

type Place = Pick<Workspace, 'dir' | 'config' | 'env' | 'signal'>;

const answers = new Map<string, Promise<Found>>();

async function check(program: string, pinned: string | undefined, { dir, env, signal }: Place): Promise<void> {
  // A version manager picks the release by directory.
  const key = JSON.stringify([program, env.PATH, dir]);
  const answer = answers.get(key) ?? probe(program, { cwd: dir, env, signal });
  answers.set(key, answer);
  const reason = misfit(program, await answer, pinned);
  if (reason !== undefined) throw new Refusal(reason);
}

/** Refuses a Terragrunt that is missing, too old or not the pinned release. */
export function checkTerragrunt(workspace: Place): Promise<void> {
  return check('terragrunt', workspace.config.terragrunt.version, workspace);
}

/** The same for the binary: a name on PATH, or a path. */
export function checkBinary(program: string, workspace: Place): Promise<void> {
  return check(program, workspace.config.version, workspace);
}
