// Which events cannot have caused a unit's drift: those that its last apply has settled, and our own applies.
import type { TrailEvent } from '../../../cloud/cloudtrail/event.js';
import type { Past } from '../../../ledger/history.js';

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
