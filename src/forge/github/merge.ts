import { setTimeout as sleep } from 'node:timers/promises';
import { messageOf, UserError } from '../../lib/errors.js';
import type { Api } from '../client.js';
import { once, statusOf } from '../replies.js';
import { asking } from './failure.js';
import { readPull } from './pulls.js';

const LOOKS = 5;

/** GitHub works it out in the background, from when it is first asked. */
export async function isMergeable(api: Api, number: number): Promise<boolean | null> {
  for (let look = 1; ; look++) {
    const { mergeable, state } = await readPull(api, number);
    if (mergeable !== null || state !== 'open' || look === LOOKS) return mergeable;
    await sleep(api.backoffMs * look);
  }
}

export function merge(api: Api, number: number, head: string): Promise<void> {
  const { client, repository } = api;
  const merged = async () => {
    const pull = await readPull(api, number);
    return pull.merged && pull.head.sha === head ? pull : undefined;
  };
  return asking(`merge #${number}`, '`contents: write`', async () => {
    const { data: settings } = await client.rest.repos.get(repository);
    const allowed = {
      merge: settings.allow_merge_commit,
      squash: settings.allow_squash_merge,
      rebase: settings.allow_rebase_merge,
    };
    // Not every token is told the settings, and a branch's rules may forbid more. So a method can still be refused.
    for (const method of (['merge', 'squash', 'rebase'] as const).filter((each) => allowed[each] !== false)) {
      const query = { ...repository, pull_number: number, sha: head, merge_method: method };
      try {
        await once(api, (request) => client.rest.pulls.merge({ ...query, request }), merged);
        return;
      } catch (error) {
        if (statusOf(error) === 409) {
          throw new UserError(`Could not merge #${number}: its head is no longer ${head.slice(0, 12)}.`);
        }
        if (statusOf(error) !== 405) throw error;
        if (/(merges|merge commits) are not allowed|must not contain merge commits/i.test(messageOf(error))) continue;
        if (await merged()) return;
        throw error;
      }
    }
    throw new UserError(
      `Could not merge #${number}: the repository and the branch's rules allow no method of merging.`,
    );
  });
}
