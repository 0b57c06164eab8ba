// The stand-in's HTTP side: who calls, what they may do, and whether both sides keep to GitHub's description.
import http from 'node:http';
import { buffer } from 'node:stream/consumers';
import { isSignedByKey } from './app.js';
import { Rejection } from './calls.js';
import { graphql } from './graphql.js';
import { operation } from './openapi.js';
import { Quota } from './quota.js';
import { ROUTES } from './routes.js';

const MATCHERS = Object.keys(ROUTES).map((route) => ({
  route,
  pattern: new RegExp(`^${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`),
}));

export async function listen(github) {
  github.quota = new Quota();
  const server = http.createServer((request, response) => {
    serve(github, request, response).catch((error) => {
      github.violations.push(`${request.method} ${request.url}: ${error.stack}`);
      response.destroy();
    });
  });
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return server;
}

function secretOf({ headers: { authorization = '' } }) {
  const [scheme, secret = ''] = authorization.split(' ');
  return /^basic$/i.test(scheme) ? atob(secret).split(':')[1] : secret;
}

/** An App that signs with its key has no permission. Its routes check the signature. */
function callerOf(github, request, line) {
  const secret = secretOf(request);
  const caller = isSignedByKey(line) ? { login: 'app[bot]', permissions: {} } : github.tokens.get(secret);
  return caller && !caller.hasEnded?.() ? { ...caller, secret } : undefined;
}

const may = ({ permissions }, scope, level) => [level, 'write'].includes(permissions[scope]);

async function serve(github, request, response) {
  const url = new URL(request.url, github.apiUrl);
  const content = await buffer(request);
  const caller = callerOf(github, request, `${request.method} ${url.pathname.replace(/^\/api\/v3/, '')}`);
  const send = ([status, body, headers]) => {
    const raw = body === undefined || Buffer.isBuffer(body) || typeof body === 'string';
    response.writeHead(status, { ...(!raw && { 'content-type': 'application/json; charset=utf-8' }), ...headers });
    response.end(raw ? body : JSON.stringify(body));
  };

  if (/^\/(twirp|blobs)\//.test(url.pathname)) return send(github.artifacts.serve(request, url, content));
  if (url.pathname.startsWith(`/${github.repository}`)) {
    if (!caller) return send([401, 'Invalid username or token.', { 'www-authenticate': 'Basic realm="GitHub"' }]);
    const level = request.url.includes('git-receive-pack') ? 'write' : 'read';
    if (!may(caller, 'contents', level)) {
      return send([403, 'Write access to repository not granted.', { 'content-type': 'text/plain' }]);
    }
    return send(await github.origin.serve(request, url, content, caller.login));
  }

  const route = github.enterprise
    ? /^\/api(?:\/v3(?!\/graphql)|(?=\/graphql$))(.*)/.exec(url.pathname)?.[1]
    : url.pathname;
  if (route === undefined) throw new Error('GitHub Enterprise Server has nothing at this address.');
  const line = `${request.method} ${route}`;
  github.calls.push(line);
  const fault = github.faults.find(({ times, match }) => times > 0 && match.test(line));
  const body = content.length > 0 ? JSON.parse(content) : undefined;
  const work = () =>
    github.quota.meter(caller?.login, line, { headers: request.headers, body }, () =>
      answer(github, caller, line, url, body),
    );
  if (!fault) return send(work());
  fault.times--;
  if (fault.carriedOut) work();
  if (fault.status === 'hang-up') return response.destroy();
  if (fault.status === 'cut') return send([200, '[{"id":', { 'content-type': 'application/json' }]);
  return send([fault.status, { message: fault.message }, fault.headers]);
}

function answer(github, caller, line, url, body) {
  if (!caller) return [401, { message: 'Bad credentials' }];
  const needs = (scope, level) => {
    const kind = caller.login.endsWith('[bot]') ? 'integration' : 'personal access token';
    if (!may(caller, scope, level)) throw new Rejection(403, `Resource not accessible by ${kind}`);
  };
  const call = {
    github,
    login: caller.login,
    may: (...asked) => may(caller, ...asked),
    needs,
    url,
    body,
    secret: caller.secret,
  };
  try {
    return line === 'POST /graphql' ? graphql(call) : rest(call, line);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    return [error.status, { message: error.message }];
  }
}

function rest(call, line) {
  const { github, url, body } = call;
  const matcher = MATCHERS.find(({ pattern }) => pattern.test(line));
  if (!matcher) {
    github.violations.push(`${line}: the stand-in has no such route`);
    throw new Rejection(404, 'Not Found');
  }
  const inPath = Object.entries(matcher.pattern.exec(line).groups ?? {});
  const params = Object.fromEntries([
    ...url.searchParams,
    ...inPath.map(([key, text]) => [key, decodeURIComponent(text)]),
  ]);
  if (params.owner && `${params.owner}/${params.repo}` !== github.repository) throw new Rejection(404, 'Not Found');

  const described = operation(matcher.route);
  const note = (faults) => github.violations.push(...faults.map((fault) => `${line}: ${fault}`));
  note(described.requestFaults(params, body));
  const [status, partial, headers] = ROUTES[matcher.route]({ ...call, params });
  const reply = described.complete(status, partial);
  note(described.replyFaults(status, reply));
  // Only a classic token is told its scopes.
  return [status, reply, { ...headers, ...(github.scopes && { 'x-oauth-scopes': github.scopes }) }];
}
