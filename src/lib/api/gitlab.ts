// Requests to GitLab's API, and what their failures mean.
import { setTimeout as sleep } from 'node:timers/promises';
import { HttpClient } from '@actions/http-client';
import { z } from 'zod';
import { messageOf, UsageError } from '../errors.js';
import { type ApiSettings, clientOf, statusOf } from './client.js';
import { explainingFailures } from './failures.js';
import type { Client } from './rate-limit.js';

/** What every call is made with. */
export interface GitLabApi {
  client: Client;
  apiUrl: string;
  /** `GROUP/PROJECT`, with any subgroups between. */
  project: string;
  backoffMs: number;
}

type Query = Record<string, string | number | boolean>;

const PAGE_SIZE = 100;
const LOOKS_AFTER_LOST_REPLY = 3;

export function gitLabApi(settings: ApiSettings & { token: string }): GitLabApi {
  const { token, apiUrl, repository: project, backoffMs = 1000 } = settings;
  if (!/^[\w.-]+(?:\/[\w.-]+)+$/.test(project)) {
    throw new UsageError(`The project must be named GROUP/PROJECT, with any subgroups between, not "${project}".`);
  }
  // Unlike `PRIVATE-TOKEN`, this header is dropped where a redirect leads to another server, such as an object store.
  const signed = { accept: 'application/json', authorization: `Bearer ${token}` };
  const hook = (request: (options: object) => Promise<unknown>, options: { headers: object }) =>
    request({ ...options, headers: { ...options.headers, ...signed } });
  // Octokit would choose the proxy by GitHub's address, so NO_PROXY could not name this server.
  const proxy: object = { dispatcher: new HttpClient().getAgentDispatcher(apiUrl) };
  const request = { fetch: (url: string, init: RequestInit) => fetch(url, { ...init, ...proxy }) };
  const client = clientOf(settings, 'GitLab', { authStrategy: () => ({ hook }), request });
  return { client, apiUrl: apiUrl.replace(/\/+$/, ''), project, backoffMs };
}

/** A path that starts with a slash is the server's, and any other is the project's. The caller encodes its parts. */
export function urlOf({ project }: GitLabApi, path: string, query: Query = {}): string {
  const url = path.startsWith('/') ? path : `/projects/${encodeURIComponent(project)}${path && `/${path}`}`;
  const search = Object.entries(query).map((pair) => pair.map(encodeURIComponent).join('='));
  return search.length > 0 ? `${url}?${search.join('&')}` : url;
}

export async function get<T>(api: GitLabApi, path: string, schema: z.ZodType<T>, query?: Query): Promise<T> {
  return schema.parse((await api.client.request(`GET ${urlOf(api, path, query)}`)).data);
}

/** A POST is not repeated after a fault, as the server may have carried it out. */
export async function send(api: GitLabApi, method: string, path: string, data: object = {}): Promise<unknown> {
  const request = method === 'POST' || path.endsWith('/merge') ? { retries: 0 } : {};
  return (await api.client.request(`${method} ${urlOf(api, path)}`, { data, request })).data;
}

/** Where the reply to `write` is lost, `find` looks for its result. A slow server may still be at work on it. */
export async function writeOnce<Made, Found>(
  { backoffMs }: GitLabApi,
  write: () => Promise<Made>,
  find: () => Promise<Found | undefined>,
): Promise<Made | Found> {
  try {
    return await write();
  } catch (error) {
    for (let looks = 1; (statusOf(error) ?? 0) >= 500 && looks <= LOOKS_AFTER_LOST_REPLY; looks++) {
      await sleep(backoffMs * looks ** 2);
      const found = await find();
      if (found !== undefined) return found;
    }
    throw error;
  }
}

/**
 * A list, page by page. A short page is not the last, as GitLab takes out what the token may not see. Only the query of
 * the next page's link is used, since a server behind a proxy may name another host in it.
 */
export async function* pages<T>(api: GitLabApi, path: string, item: z.ZodType<T>, query?: Query): AsyncGenerator<T[]> {
  for (let url: string | null = urlOf(api, path, { per_page: PAGE_SIZE, ...query }); url !== null;) {
    const { data, headers } = (await api.client.request(`GET ${url}`)) as { data: unknown; headers: { link?: string } };
    yield z.array(item).parse(data);
    const next = /<[^<>?]*(\?[^<>]*)>;\s*rel="next"/.exec(headers.link ?? '')?.[1];
    url = next === undefined ? null : urlOf(api, path) + next;
  }
}

export async function list<T>(api: GitLabApi, path: string, item: z.ZodType<T>, query?: Query): Promise<T[]> {
  const all: T[] = [];
  for await (const page of pages(api, path, item, query)) all.push(...page);
  return all;
}

const graphqlReply = z.object({
  data: z.unknown().optional(),
  errors: z.array(z.object({ message: z.string() })).optional(),
});

/** Only for queries, which are safe to repeat. `$project` is the project's path. */
export async function graphql<T>(api: GitLabApi, query: string, variables: object, schema: z.ZodType<T>): Promise<T> {
  const data = { query, variables: { project: api.project, ...variables } };
  const url = api.apiUrl.replace(/\/v4$/, '/graphql');
  const reply = graphqlReply.parse((await api.client.request({ method: 'POST', url, data })).data);
  if (reply.errors?.length) throw new Error(reply.errors.map(({ message }) => message).join('. '));
  return schema.parse(reply.data);
}

/** A page of a GraphQL connection. */
export const pageOf = <Node>(node: z.ZodType<Node>) =>
  z.object({
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    nodes: z.array(node.nullable()),
  });

type Page<Node> = z.output<ReturnType<typeof pageOf<Node>>>;

/** The nodes of all pages. `read` gives the page after a cursor, or null where there is no such connection. */
export async function allNodes<Node>(read: (after: string | null) => Promise<Page<Node> | null>): Promise<Node[]> {
  const nodes: Node[] = [];
  for (let after: string | null = null; ;) {
    const page = await read(after);
    nodes.push(...(page?.nodes.filter((node) => node !== null) ?? []));
    if (!page?.pageInfo.hasNextPage) return nodes;
    after = page.pageInfo.endCursor;
  }
}

const failure = z.object({ response: z.object({ data: z.record(z.string(), z.unknown()) }) });

/** GitLab's `message` is a text, a list of texts, or the faults of each field. */
export function serverMessage(error: unknown): string {
  const data = failure.safeParse(error).data?.response.data;
  const message = data?.message ?? data?.error_description ?? data?.error ?? messageOf(error);
  const text = typeof message === 'string' ? message : JSON.stringify(message).replace(/[[\]{}"]/g, ' ');
  return text.replace(/\s+/g, ' ').trim().replace(/\.$/, '').slice(0, 300);
}

/** Its second argument is the role that the call takes. */
export const tryTo = explainingFailures({
  product: 'GitLab',
  server: 'GitLab',
  serverMessage,
  required: (role) => `It needs the scope api, and an account with the ${role} role.`,
});
