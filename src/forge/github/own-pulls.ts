import { messageOf, UserError } from '../../lib/errors.js';
import type { Api } from '../client.js';
import type { OwnPulls } from '../own-pulls.js';
import { once } from '../replies.js';
import { asking } from './failure.js';
import { fromPull, READ_PULLS } from './pulls.js';

const WRITE_PULLS = '`pull-requests: write`';

export function ownPulls(api: Api): OwnPulls {
  const { client, repository } = api;

  const pullRequestFrom: OwnPulls['pullRequestFrom'] = (branch) =>
    asking(`look for the pull request from ${branch}`, READ_PULLS, async () => {
      const query = { ...repository, head: `${repository.owner}:${branch}`, state: 'all', per_page: 100 } as const;
      const newest = (await client.rest.pulls.list(query)).data
        .map((pull) => ({ ...fromPull(pull), body: pull.body ?? '' }))
        // The filter names only the owner, and an organisation can own a fork of its own repository.
        .filter(({ fromFork, headBranch }) => !fromFork && headBranch === branch);
      const pull = newest.find(({ state }) => state === 'open') ?? newest[0];
      return pull ? { number: pull.number, state: pull.state, head: pull.head, body: pull.body } : null;
    });

  return {
    pullRequestFrom,

    openPullRequest: (branch, base, text) =>
      asking('open a pull request', WRITE_PULLS, async () => {
        const opened = await once(
          api,
          async (request) =>
            (await client.rest.pulls.create({ ...repository, head: branch, base, ...text, request })).data,
          async () => [await pullRequestFrom(branch)].find((pull) => pull?.state === 'open') ?? undefined,
        ).catch((error: unknown) => {
          // No permission of the job mends this one.
          if (!/not permitted to create/i.test(messageOf(error))) throw error;
          throw new UserError(
            `Could not open a pull request from ${branch}: the repository does not let GitHub Actions do that. Turn on ` +
              '"Allow GitHub Actions to create and approve pull requests" under Settings > Actions > General, or ' +
              'give the inputs app-id and app-private-key of a GitHub App.',
          );
        });
        return opened.number;
      }),

    async editPullRequest(number, changes) {
      await asking(`update pull request #${number}`, WRITE_PULLS, () =>
        client.rest.pulls.update({ ...repository, pull_number: number, ...changes }),
      );
    },
  };
}
