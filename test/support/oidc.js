// GitHub's OIDC provider, on loopback.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import http from 'node:http';

const servers = [];
afterAll(() => {
  for (const server of servers) server.close().closeAllConnections();
});

/** Serves until the test file ends, and returns the address. */
export async function serve(handler) {
  const server = http.createServer(handler).listen(0, '127.0.0.1');
  servers.push(server);
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

export const claimsOf = (token) => JSON.parse(Buffer.from(token.split('.')[1], 'base64url'));

/** `env` is what a job with `id-token: write` has. Each status in `failures` answers one request. */
export async function oidcProvider() {
  const bearer = randomUUID();
  const provider = { issued: [], failures: [], lifetime: 300, subject: 'repo:acme@7/infra@1:pull_request' };
  const address = await serve((request, response) => {
    const query = new URL(request.url, address).searchParams;
    const isKnown = request.headers.authorization === `Bearer ${bearer}` && query.has('api-version');
    const status = provider.failures.shift() ?? (isKnown ? 200 : 401);
    if (status !== 200) return response.writeHead(status).end('{}');
    const iat = Math.floor(Date.now() / 1000);
    const named = { iss: 'https://token.actions.githubusercontent.com', sub: provider.subject };
    const claims = {
      ...named,
      aud: query.get('audience'),
      iat,
      exp: iat + provider.lifetime,
      serial: provider.issued.length,
    };
    const parts = [{ alg: 'none' }, claims, randomUUID()];
    provider.issued.push(parts.map((part) => Buffer.from(JSON.stringify(part)).toString('base64url')).join('.'));
    response.end(JSON.stringify({ value: provider.issued.at(-1) }));
  });
  provider.env = {
    ACTIONS_ID_TOKEN_REQUEST_URL: `${address}/token?api-version=2.0`,
    ACTIONS_ID_TOKEN_REQUEST_TOKEN: bearer,
  };
  return provider;
}
