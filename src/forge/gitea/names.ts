/** The account of every job's token: gitea-actions or forgejo-actions. No other account is marked as a bot. */
export const ACTIONS_ID = -2;
