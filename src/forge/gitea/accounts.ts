import { z } from 'zod';
import type { Api } from '../client.js';
import { asking, get } from './api.js';
import { ACTIONS_ID } from './names.js';

/** Stands for every deleted account. */
export const GHOST = { id: -1, login: 'Ghost' };

export const account = z.object({ id: z.int(), login: z.string() });
type Account = z.output<typeof account>;

/** What was migrated from another forge belongs to whoever migrated it, and names its real author apart. */
export const posted = z.object({ user: account.nullish(), original_author: z.string().nullish() });

export const posterOf = ({ user, original_author: foreign }: z.output<typeof posted>): Account =>
  user && !foreign ? user : GHOST;

export function authorOf(post: z.output<typeof posted>): { author: string; bot: boolean } {
  const { id, login } = posterOf(post);
  return { author: login, bot: id === ACTIONS_ID };
}

const selves = new WeakMap<Api, Account>();

/** The token's own account. */
export async function selfOf(api: Api): Promise<Account> {
  const self =
    selves.get(api) ?? (await asking("look up the token's account", 'read:user', () => get(api, '/user', account)));
  selves.set(api, self);
  return self;
}
