import type { Api } from '../client.js';
import { on } from '../replies.js';
import { asking } from './failure.js';

/** The name that GitHub shows for every deleted account. */
const GHOST = 'ghost';

export function authorOf(user: { login: string; type: string } | null): { author: string; bot: boolean } {
  return { author: user?.login ?? GHOST, bot: user?.type === 'Bot' };
}

export async function canWrite({ client, repository }: Api, user: string): Promise<boolean> {
  if (user === GHOST) return false;
  return asking(`look up the access of ${user}`, '`metadata: read`', () =>
    client.rest.repos
      .getCollaboratorPermissionLevel({ ...repository, username: user })
      // `maintain` and custom roles are given as the role that they build on.
      .then(({ data }) => ['admin', 'write'].includes(data.permission), on([404], false)),
  );
}
