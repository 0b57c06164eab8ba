// Who may push. No one call tells: a person's role is for admins to ask, and leaves out what a team grants unit by
// unit. The assignees are for anyone to ask, and are the writers, but also the members of teams that only read.
import { z } from 'zod';
import { someOf } from '../../lib/errors.js';
import type { Api } from '../client.js';
import type { Forge } from '../forge.js';
import { on } from '../replies.js';
import { account, GHOST } from './accounts.js';
import { asking, get, list } from './api.js';
import type { Heard } from './heard.js';

const WRITING = ['write', 'admin', 'owner'];
const role = z.object({ permission: z.string() });
const team = z.object({
  id: z.int(),
  name: z.string(),
  permission: z.string(),
  units_map: z.record(z.string(), z.string()).nullish(),
});
type Team = z.output<typeof team>;

const pushes = ({ permission, units_map: units }: Team) =>
  ['admin', 'owner'].includes(permission) || WRITING.includes(units?.['repo.code'] ?? '');

export function access(api: Api, heard: Heard | undefined): Pick<Forge, 'canWrite' | 'doubtAbout'> {
  const doubts = new Map<string, string>();
  return {
    doubtAbout: (user) => doubts.get(user) ?? null,
    canWrite: (user) =>
      asking(`look up the access of ${user}`, 'read:repository', async () => {
        doubts.delete(user);
        const answer = user === GHOST.login ? false : await accessOf(api, user);
        if (typeof answer === 'boolean') return answer;
        if (heard?.author === user) return heard.canPush;
        doubts.set(
          user,
          `this token cannot tell whether ${user} has write access, since it may not see ${answer.hidden}. ` +
            "Pass the token of one of the organization's owners",
        );
        return false;
      }),
  };
}

async function accessOf(api: Api, user: string): Promise<boolean | { hidden: string }> {
  const isUser = ({ login }: { login: string }) => login.toLowerCase() === user.toLowerCase();
  const asked = await get(api, `collaborators/${encodeURIComponent(user)}/permission`, role).catch(
    on([403, 404], null),
  );
  if (asked && ['admin', 'owner'].includes(asked.permission)) return true;

  // A repository of one person has no teams.
  const teams = await get(api, 'teams', z.array(team))
    .catch(on<Team[]>([405], []))
    .catch(on([403, 404], null));
  const others = teams?.filter((each) => !pushes(each));
  if (asked?.permission === 'write' && others?.every(({ permission }) => permission !== 'write')) return true;
  if (!(await get(api, 'assignees', z.array(account))).some(isUser)) return false;
  if (!teams || !others) return { hidden: "the repository's teams" };
  if (others.length === 0) return true;

  const hidden: Team[] = [];
  let isReader = false;
  for (const each of teams) {
    const members = await list(api, `/teams/${each.id}/members`, account).catch(on([403, 404], null));
    if (members === null) hidden.push(each);
    else if (members.some(isUser) && pushes(each)) return true;
    else isReader ||= members.some(isUser);
  }
  // Nothing but write access is left to have made them an assignee.
  if (!isReader && hidden.every(pushes)) return true;
  if (hidden.length > 0) return { hidden: `who is in the teams ${someOf(hidden.map(({ name }) => name))}` };
  return asked === null && { hidden: 'the roles of collaborators' };
}
