import type { Check, CommitStatus, Forge } from '../../forge/forge.js';
import type { Context } from '../context.js';

type Kind = 'plan' | 'rollout' | 'locks' | 'ephemeral';

/** Each working directory of a repository has statuses of its own. */
export function statusName(prefix: string, kind: Kind): string {
  return prefix === '.' ? `terragucci/${kind}` : `terragucci/${kind} (${prefix})`;
}

/** Opens the description of a status that only repeats what a fork's own run reported. */
export const UNVERIFIED = 'Unverified: ';

export const isUnverified = ({ description }: Check) => description.startsWith(UNVERIFIED);

/** The plan statuses that this repository's own runs have set on a commit, newest first. A fork's prove nothing. */
export async function planStatuses(forge: Forge, commit: string, prefix: string): Promise<Check[]> {
  const all = await forge.statuses(commit);
  return all.filter((status) => status.name === statusName(prefix, 'plan') && !isUnverified(status));
}

export async function setStatus(
  { forge, run, workspace: { prefix } }: Context,
  commit: string,
  kind: Kind,
  { state, description }: Pick<CommitStatus, 'state' | 'description'>,
): Promise<void> {
  const context = statusName(prefix, kind);
  await forge?.setStatus(commit, { context, state, description, url: run?.url ?? null });
}
