import { z } from 'zod';
import { type Api, on, once } from '../../lib/api/client.js';
import { asking, get, list, send } from '../../lib/api/gitea.js';
import type { Issues } from '../forge.js';
import { posted, posterOf, selfOf } from './accounts.js';
import { plain } from './comments.js';

const issue = posted.extend({ number: z.int(), title: z.string(), body: z.string() });

export function issues(api: Api): Issues {
  // The filter `created_by` does not know a job's account.
  async function own() {
    const [open, self] = await Promise.all([
      list(api, 'issues', issue, { state: 'open', type: 'issues' }),
      selfOf(api),
    ]);
    return open.filter((each) => posterOf(each).id === self.id).sort((one, other) => one.number - other.number);
  }
  const change = async (deed: string, number: number, changes: object) => {
    await asking(`${deed} issue #${number}`, 'write:issue', () => send(api, 'PATCH', `issues/${number}`, changes));
  };

  return {
    ownIssues: (line) =>
      asking('list the issues', 'read:issue', async () =>
        (await own())
          .filter(({ body }) => body.split(/\r?\n/).includes(line))
          .map(({ number, body }) => ({ number, body })),
      ),

    openIssue: (title, body) =>
      asking('open an issue', 'write:issue', async () => {
        const opened = await once(
          api,
          async (request) => issue.parse(await send(api, 'POST', 'issues', { title, body }, request)),
          async () => (await own()).find((each) => each.title === title.trim() && plain(each.body) === plain(body)),
        );
        return opened.number;
      }),

    editIssue: (number, body) => change('edit', number, { body }),
    closeIssue: (number) => change('close', number, { state: 'closed' }),

    isDeleted: (number) =>
      asking(`look up issue #${number}`, 'read:issue', async () => {
        if (await get(api, `issues/${number}`, issue).catch(on([404], null))) return false;
        // That is also the answer to a token that may see no issue, which fails here.
        await get(api, 'issues', z.unknown(), { type: 'issues', limit: 1 });
        return true;
      }),
  };
}
