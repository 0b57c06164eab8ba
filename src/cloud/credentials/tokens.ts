import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ciJobOf } from '../../ci/job.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import type { Env } from '../../lib/process.js';
import { type Claims, claimsOf, describeRefusedTokens } from './claims.js';

const RENEWAL_MS = { soonest: 500, latest: 60_000 };

/**
 * GitHub's OIDC tokens, each in a private file that is kept fresh until the run ends. A cloud's SDK reads the file
 * again whenever its own session expires, so one apply may outlast both the token and the session.
 */
export class Tokens {
  readonly #kept = new Map<string, Promise<void>>();
  readonly #issued: string[] = [];
  readonly #claims = new Map<string, Claims>();
  readonly #listeners = new Set<Secrets>();
  readonly #closing = new AbortController();

  /** `env` is the job's own: terragucci.yml has no say in where the job's bearer token is sent. */
  constructor(
    readonly env: Env,
    readonly directory: string,
    private readonly signal: AbortSignal,
  ) {}

  get available(): boolean {
    return ciJobOf(this.env).oidc.available;
  }

  fileOf(audience: string): string {
    return path.join(this.directory, `oidc-${createHash('sha256').update(audience).digest('hex').slice(0, 12)}`);
  }

  /** Resolves once the audience's file has a token. */
  keep(audience: string): Promise<void> {
    const kept =
      this.#kept.get(audience) ??
      this.#renew(audience, this.signal).then(
        (wait) => void this.#keepFresh(audience, wait),
        (error: unknown) => {
          this.#kept.delete(audience);
          throw error;
        },
      );
    this.#kept.set(audience, kept);
    return kept;
  }

  /** Makes each token a secret, those still to come too. */
  tell(secrets: Secrets): void {
    this.#listeners.add(secrets);
    secrets.add(this.#issued);
  }

  /** What to add to an error in which a cloud refuses one of the tokens. Otherwise empty. */
  describeRefused(error: string): string {
    return this.#claims.size === 0 ? '' : describeRefusedTokens(error, this.#claims.values());
  }

  close(): void {
    this.#closing.abort();
  }

  /** It goes on after a cancel, since the binary may still have its state to save. */
  async #keepFresh(audience: string, first: number): Promise<void> {
    const { signal } = this.#closing;
    for (let wait = first; await sleep(wait, true, { ref: false, signal }).catch(() => false);) {
      // The token in the file is good for two more rounds.
      wait = await this.#renew(audience, signal).catch(() => wait);
    }
  }

  /** Returns how long to wait for the next renewal. */
  async #renew(audience: string, signal: AbortSignal): Promise<number> {
    const token = await ciJobOf(this.env).oidc.request(audience, signal);
    const claims = claimsOf(token) ?? {};
    this.#issued.push(token);
    this.#claims.set(audience, claims);
    for (const secrets of this.#listeners) secrets.add(token);
    const file = this.fileOf(audience);
    // In one step, since a provider may be reading it.
    fs.writeFileSync(`${file}.next`, token, { mode: 0o600 });
    fs.renameSync(`${file}.next`, file);
    return Math.min(Math.max(lifetimeOf(claims) / 3, RENEWAL_MS.soonest), RENEWAL_MS.latest);
  }
}

function lifetimeOf({ exp = Infinity, iat = Date.now() / 1000 }: Claims): number {
  return (exp - iat) * 1000;
}
