// A GitHub App on the stand-in: its signed JWTs, and installation tokens that expire by a clock that the test moves.
//
//   const app = installApp(github);
//   await runAction(github, event, 'root', app.inputs);
//   app.advance(61);                                        // minutes
import { generateKeyPairSync, randomUUID, verify } from 'node:crypto';
import fs from 'node:fs';
import { Rejection, REPO } from './calls.js';

const MINUTE = 60_000;
let keys;

export const newKeys = () => generateKeyPairSync('rsa', { modulusLength: 2048 });

export function installApp(github, permissions = { contents: 'write', pull_requests: 'write' }) {
  keys ??= newKeys();
  return (github.app = new App(github, { metadata: 'read', ...permissions }));
}

class App {
  id = 4711;
  clientId = 'Iv23liAbCdEf01234567';
  slug = 'deployer';
  login = 'deployer[bot]';
  installation = 99;
  isInstalled = true;
  isSuspended = false;
  /** Of new tokens, in minutes. */
  lifetime = 60;
  /** Every token so far: `{ token, repositories, granted, expires, isRevoked }`. */
  issued = [];
  keys = keys;
  /** As GitHub hands it out. */
  privateKey = keys.privateKey.export({ format: 'pem', type: 'pkcs1' });

  constructor(github, permissions) {
    Object.assign(this, { github, permissions });
  }

  get inputs() {
    return { 'app-id': this.id, 'app-private-key': this.privateKey };
  }

  get variables() {
    return { TERRAGUCCI_APP_ID: String(this.id), TERRAGUCCI_APP_PRIVATE_KEY: this.privateKey };
  }

  now() {
    return this.github.quota.now();
  }

  /** Moves GitHub's clock. The product's stays, so it learns of an expiry only from a refusal. */
  advance(minutes) {
    this.github.quota.advance(minutes * 60);
  }

  issue(granted = this.permissions, repositories = null) {
    const permissions = Object.fromEntries(Object.entries(granted).map(([key, to]) => [key.replace('_', '-'), to]));
    const [token, expires] = [`ghs_${randomUUID()}`, this.now() + this.lifetime * MINUTE];
    const issued = { token, login: this.login, permissions, granted, repositories, expires, isRevoked: false };
    issued.hasEnded = () => issued.isRevoked || this.now() >= expires;
    this.github.tokens.set(token, issued);
    this.issued.push(issued);
    return issued;
  }

  /** A ruleset that restricts the creation and the updates of the ledger's branch, with the App on its bypass list. */
  restrictLedger() {
    const hook = `#!/bin/sh
grep -q ' refs/heads/terragucci/ledger$' && [ "$REMOTE_USER" != '${this.login}' ] || exit 0
echo 'error: GH013: Repository rule violations found for refs/heads/terragucci/ledger.' >&2
echo '- Cannot update this protected ref.' >&2
exit 1
`;
    fs.mkdirSync(`${this.github.origin.bare}/hooks`, { recursive: true });
    fs.writeFileSync(`${this.github.origin.bare}/hooks/pre-receive`, hook, { mode: 0o755 });
  }
}

/** The App that signed the call. */
function signer({ github: { app }, secret }) {
  const [header, claims, signature] = secret.split('.');
  if (signature === undefined) throw new Rejection(401, 'A JSON web token could not be decoded');
  const { iss, iat, exp } = JSON.parse(Buffer.from(claims, 'base64url'));
  if (!app || ![String(app.id), app.clientId].includes(String(iss))) throw new Rejection(404, 'Integration not found');
  if (!verify('sha256', Buffer.from(`${header}.${claims}`), app.keys.publicKey, Buffer.from(signature, 'base64url'))) {
    throw new Rejection(401, 'A JSON web token could not be decoded');
  }
  const now = app.now() / 1000;
  const fault =
    (exp <= now &&
      "'Expiration time' claim ('exp') must be a numeric value representing the future time at which the assertion expires") ||
    (exp > now + 600 && "'Expiration time' claim ('exp') is too far in the future") ||
    (iat > now && "'Issued at' claim ('iat') must be an Integer representing the time that the assertion was issued");
  if (fault) throw new Rejection(401, fault);
  if (!app.isInstalled) throw new Rejection(404, 'Not Found');
  return app;
}

/** The calls that take a JWT in place of a token. */
export const isSignedByKey = (line) =>
  /^GET \/repos\/[^/]+\/[^/]+\/installation$|^POST \/app\/installations\//.test(line);

export default {
  [`GET ${REPO}/installation`](call) {
    const { installation: id, slug, permissions, isSuspended } = signer(call);
    const suspended = isSuspended ? '2026-01-01T00:00:00Z' : null;
    return [200, { id, app_slug: slug, permissions, suspended_at: suspended }];
  },

  'POST /app/installations/{installation_id}/access_tokens'(call) {
    const app = signer(call);
    if (Number(call.params.installation_id) !== app.installation) throw new Rejection(404, 'Not Found');
    if (app.isSuspended) throw new Rejection(403, 'This installation has been suspended');
    const { permissions = app.permissions, repositories = null } = call.body ?? {};
    if (Object.entries(permissions).some(([name, level]) => ![level, 'write'].includes(app.permissions[name]))) {
      throw new Rejection(422, 'The permissions requested are not granted to this installation.');
    }
    const { token, expires } = app.issue(permissions, repositories);
    return [201, { token, expires_at: new Date(expires).toISOString(), permissions }];
  },

  'DELETE /installation/token'({ github, secret }) {
    github.tokens.get(secret).isRevoked = true;
    return [204];
  },
};
