import { z } from 'zod';
import type { Api } from '../../lib/api/client.js';
import { tryTo, list, send } from '../../lib/api/gitea.js';
import type { Check, CommitStatus } from '../forge.js';
import { READ } from './pulls.js';

const status = z.object({
  id: z.int(),
  context: z.string(),
  status: z.string(),
  description: z.string(),
  created_at: z.string(),
});

const STATES: Partial<Record<string, Check['state']>> = { pending: 'pending', success: 'success', skipped: 'success' };

export async function setStatus(api: Api, commit: string, { url, ...rest }: CommitStatus): Promise<void> {
  await tryTo(`set the status of ${commit.slice(0, 12)}`, 'write:repository', () =>
    send(api, 'POST', `statuses/${commit}`, { ...rest, target_url: url ?? '' }),
  );
}

export function statuses(api: Api, commit: string): Promise<Check[]> {
  return tryTo(`read the statuses of ${commit.slice(0, 12)}`, READ, async () => {
    // The default order is by whole seconds, so that pages could overlap.
    const listed = await list(api, `statuses/${commit}`, status, { sort: 'highestindex' });
    return listed
      .sort((one, other) => other.id - one.id)
      .map(({ context: name, status: state, description, created_at: at }) => ({
        name,
        state: STATES[state] ?? 'failure',
        description,
        at: Date.parse(at),
      }));
  });
}

/** There are no check runs: each job sets a status. */
export async function checks(api: Api, commit: string): Promise<Check[]> {
  const all = await statuses(api, commit);
  return all.filter((each) => each === all.find(({ name }) => name === each.name));
}
