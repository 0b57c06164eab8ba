// The repository's activity: GitHub's own record of what moved a branch, and when.
import type { Api } from '../client.js';
import { on } from '../replies.js';
import { asking } from './failure.js';

export interface Push {
  before: string;
  commit: string;
  at: number;
  /** Such as `push`, `pr_merge` or `merge_queue_merge`. */
  type: string;
}

/** Newest first: the last 100, and more until one came before `since`. Empty on a server that keeps no such record. */
export function pushesTo({ client, repository }: Api, branch: string, since = Infinity): Promise<Push[]> {
  return asking(`list the pushes to ${branch}`, '`contents: read`', () => {
    const query = { ...repository, ref: `refs/heads/${branch}`, direction: 'desc', per_page: 100 } as const;
    return client
      .paginate(client.rest.repos.listActivities, query, ({ data }, done) => {
        const pushes = data.map(({ before, after, timestamp, activity_type: type }) => ({
          before,
          commit: after,
          at: Date.parse(timestamp),
          type,
        }));
        if (pushes.some(({ at }) => at < since)) done();
        return pushes;
      })
      .catch(on([404], []));
  });
}
