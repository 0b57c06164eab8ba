import type { CommitStatus } from '../../forge/forge.js';
import type { Context } from '../context.js';

/** Each working directory of a repository has statuses of its own. */
export async function setStatus(
  { forge, run, workspace: { prefix } }: Context,
  commit: string,
  kind: 'plan' | 'rollout',
  { state, description }: Pick<CommitStatus, 'state' | 'description'>,
): Promise<void> {
  const context = prefix === '.' ? `terragucci/${kind}` : `terragucci/${kind} (${prefix})`;
  await forge?.setStatus(commit, { context, state, description, url: run?.url ?? null });
}
