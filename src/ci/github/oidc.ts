// Reads the settings that decide the subjects of a repository's OIDC tokens.
import { z } from 'zod';
import type { Api } from '../../lib/api/client.js';
import { tryTo } from '../../lib/api/github.js';

const repositorySchema = z.object({
  id: z.number(),
  name: z.string(),
  created_at: z.string().nullish(),
  visibility: z.string().optional(),
  owner: z.object({ id: z.number(), login: z.string() }),
});

const settingsSchema = z.object({
  use_default: z.boolean().optional(),
  include_claim_keys: z.array(z.string()).nullish(),
  /** Only whether someone opted in. It is false for a repository that has ids because it is new or was renamed. */
  use_immutable_subject: z.boolean().nullish(),
  sub_claim_prefix: z.string().nullish(),
});

export type RepositoryFacts = z.infer<typeof repositorySchema>;
export type SubjectSettings = z.infer<typeof settingsSchema>;

export function repositoryFacts({ client, repository }: Api, signal: AbortSignal): Promise<RepositoryFacts> {
  return tryTo('read the repository', '`contents: read`', async () => {
    const { data } = await client.rest.repos.get({ ...repository, request: { signal, retries: 0 } });
    return repositorySchema.parse(data);
  });
}

/** `include_claim_keys` is the template in force, and is absent where that is the default one. */
export async function subjectSettings({ client, repository }: Api, signal: AbortSignal): Promise<SubjectSettings> {
  const request = { signal, retries: 0 };
  const own = await tryTo("read the repository's OIDC settings", '`actions: read`', async () => {
    const { data } = await client.rest.actions.getCustomOidcSubClaimForRepo({ ...repository, request });
    return settingsSchema.parse(data);
  });
  if (own.use_default !== false) return { ...own, include_claim_keys: undefined };
  if (own.include_claim_keys?.length) return own;
  // The repository has opted in to its organization's template.
  const inherited = await tryTo("read the organization's OIDC template", 'the scope `read:org`', async () => {
    const { data } = await client.rest.oidc.getOidcCustomSubTemplateForOrg({ org: repository.owner, request });
    return settingsSchema.safeParse(data).data?.include_claim_keys;
  });
  return { ...own, include_claim_keys: inherited?.length ? inherited : undefined };
}
