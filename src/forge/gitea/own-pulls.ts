import { UserError } from '../../lib/errors.js';
import type { Api } from '../client.js';
import type { OwnPulls } from '../own-pulls.js';
import { once, statusOf } from '../replies.js';
import { selfOf } from './accounts.js';
import { asking, send } from './api.js';
import { ACTIONS_ID } from './names.js';
import { closedPulls, fromPull, openPulls, pull, type Pull, READ, readPull } from './pulls.js';

export function ownPulls(api: Api): OwnPulls {
  const isFrom = (branch: string) => (each: Pull) => each.head.label === branch && !fromPull(each).fromFork;
  const openFrom = async (branch: string) => (await openPulls(api)).find(isFrom(branch));

  return {
    // The list cannot be filtered by branch.
    pullRequestFrom: (branch) =>
      asking(`look for the pull request from ${branch}`, READ, async () => {
        const open = await openFrom(branch);
        const ended = open ? [] : (await closedPulls(api, (some) => some.some(isFrom(branch)))).filter(isFrom(branch));
        const newest = Math.max(0, ...ended.map(({ number }) => number));
        const found = open ?? (newest > 0 ? await readPull(api, newest) : null);
        return found && { number: found.number, state: fromPull(found).state, head: found.head.sha, body: found.body };
      }),

    openPullRequest: (branch, base, text) =>
      asking('open a pull request', 'write:repository', async () => {
        const opened = await once(
          api,
          async (request) => pull.parse(await send(api, 'POST', 'pulls', { head: branch, base, ...text }, request)),
          () => openFrom(branch),
        ).catch(async (error: unknown) => {
          if (statusOf(error) !== 404 || (await selfOf(api)).id !== ACTIONS_ID) throw error;
          throw new UserError(
            `Could not open a pull request from ${branch}: the forge does not let a job's token do that in a private ` +
              'repository. Pass a personal one as the input token.',
          );
        });
        return opened.number;
      }),

    async editPullRequest(number, changes) {
      await asking(`update pull request #${number}`, 'write:repository', () =>
        send(api, 'PATCH', `pulls/${number}`, changes),
      );
    },
  };
}
