import type { TrailEvent } from '../../cloud/cloudtrail/event.js';
import { isOn } from '../../cloud/cloudtrail/match.js';
import { type Clock, clockOf, Pace } from '../../cloud/cloudtrail/pace.js';
import type { Access } from '../../cloud/cloudtrail/provider.js';
import { type Subject, subjectOf, trailRegion } from '../../cloud/cloudtrail/subject.js';
import { openTrail, TooMany, type Trail, usualRegion } from '../../cloud/cloudtrail/trail.js';
import type { ResourceDrift } from '../../core/plan/drift.js';
import type { Past } from '../../ledger/history.js';
import type { DriftReport } from '../../report/schema.js';

/** The drift report waits for the answers. */
const MOST_MINUTES = 10;
const LONGEST_TEXT = 300;

const unknown = (why: string): Culprit => ({ kind: 'unknown', why });

/** One run's questions to CloudTrail. Ask them one after another. */
export class Inquiry {
  private readonly pace: Pace;
  private readonly deadline: number;
  /** By identity and region. */
  private readonly trails = new Map<string, Promise<Trail>>();
  /** Each further resource would wait for the same answer. */
  private readonly refusals = new Map<string, unknown>();

  constructor(
    private readonly applies: readonly Past[],
    private readonly signal: AbortSignal,
    private readonly clock: Clock = clockOf(signal),
  ) {
    this.pace = new Pace(clock);
    this.deadline = clock.now() + MOST_MINUTES * 60_000;
  }

  async about(
    path: string,
    { type, before }: Pick<ResourceDrift, 'type' | 'before'>,
    access: Access,
  ): Promise<Culprit> {
    if (this.clock.now() > this.deadline) return unknown(`The ${MOST_MINUTES} minutes for CloudTrail were used up.`);
    const subject = subjectOf(type, before);
    if (subject.names.length === 0) return unknown('It has no ARN, id or name to look up.');
    const region = trailRegion(subject, access.unread.includes('region') ? null : await usualRegion(access));
    if (region === null) return unknown('Neither its state, its provider block nor AWS_REGION tells its region.');
    if (subject.account === null && access.unread.includes('account')) {
      return unknown('Its account is not known, as its provider block computes how it signs in.');
    }

    const key = JSON.stringify([access, region]);
    if (this.refusals.has(key)) throw this.refusals.get(key);
    const opening = this.trails.get(key) ?? openTrail(access, region, this.pace, this.signal);
    this.trails.set(key, opening);
    const trail = await opening;
    const { account } = subject;
    if (account !== null && trail.caller !== null && account !== trail.caller.account) {
      return unknown(`It is in the account ${account}, and the unit's plan identity is in ${trail.caller.account}.`);
    }
    try {
      return culpritOf(await this.newest(trail, path, subject));
    } catch (error) {
      if (error instanceof TooMany) return unknown(error.message);
      const isOfResource = error instanceof Error && /^(?:Invalid|Validation|Throttl|Syntax|Zod)/.test(error.name);
      if (!isOfResource) this.refusals.set(key, error);
      throw error;
    }
  }

  private async newest(trail: Trail, path: string, subject: Subject): Promise<TrailEvent | null> {
    const { applies } = this;
    let since = earliestCause(path, applies, Date.now());
    let newest: TrailEvent | null = null;
    for (const name of subject.names) {
      for await (const event of trail.events(name, since)) {
        if (event.time < since) break;
        const accounts = new Set([event.account, subject.account].filter(Boolean));
        const isElsewhere = trail.caller === null && accounts.size > 1;
        if (isElsewhere || !event.changed || !isOn(event, subject)) continue;
        if (isOurs(event, path, applies, trail.caller?.arn ?? null)) continue;
        newest = event;
        since = event.time;
        break;
      }
    }
    return newest;
  }
}

function culpritOf(event: TrailEvent | null): Culprit {
  if (event === null) return { kind: 'not-found' };
  const at = new Date(event.time).toISOString().replace('.000Z', 'Z');
  if (event.principal === null) return unknown(`CloudTrail names no principal for ${line(event.name)} at ${at}.`);
  return { kind: 'found', principal: line(event.principal), at, event: line(event.name) };
}

const line = (text: string) => text.replace(/[\p{C}\p{Zl}\p{Zp}]+/gu, ' ').slice(0, LONGEST_TEXT);

export type Culprit = NonNullable<DriftReport['caused_by']>;

// Which events cannot have caused a unit's drift: those that its last apply has settled, and our own applies.

const KEPT_MS = 90 * 24 * 3_600_000;
/** The history has only the end of a wave, or the start of an interrupted one. This much counts as the wave. */
const WAVE_MS = 3_600_000;
const BINARY = /\b(?:Terraform|OpenTofu)\b/i;
/** What Terragrunt and the provider call the session of a role that they assume. */
const UNNAMED = /^(?:terragrunt|aws-go-sdk)-\d+$/;

export function earliestCause(path: string, applies: readonly Past[], now: number): number {
  const times = applies.filter(({ applied }) => applied.includes(path)).map(({ at }) => Date.parse(at));
  const since = times.reduce((one, other) => Math.max(one, other), now - KEPT_MS);
  return Math.min(Math.floor(since / 1000) * 1000, now);
}

/** `caller` is the ARN of our own principal, which applies too where the job has fixed keys. */
export function isOurs(event: TrailEvent, path: string, applies: readonly Past[], caller: string | null): boolean {
  const session = event.session ?? '';
  if (/^terragucci-apply(?:-|$)/.test(session)) return true;
  if (!BINARY.test(event.agent)) return false;
  const mayBeUs = event.principal === caller || UNNAMED.test(session);
  return applies.some(({ at, applied, failed, unknown }) => {
    const apart = unknown.length > 0 ? event.time - Date.parse(at) : Date.parse(at) - event.time;
    if (apart < 0 || apart > WAVE_MS) return false;
    return mayBeUs || [applied, failed, unknown].some((units) => units.includes(path));
  });
}
