import { RateLimited } from '../../lib/api/rate-limit.js';
import { messageOf, MissingPermission } from '../../lib/errors.js';
import type { Check, Status } from '../../report/doctor.js';

export type Checker = Record<Status, (message: string) => Check>;

/** Makes the checks of one name: `named('config').failed('...')`. */
export function named(name: string): Checker {
  const make = (status: Status) => (message: string) => ({ name, status, message });
  return { ok: make('ok'), warning: make('warning'), failed: make('failed'), skipped: make('skipped') };
}

/** Skipped where the token may not ask, or not now. Any other error is a failure. */
function errorCheck(check: Checker, error: unknown): Check {
  const isUnasked = error instanceof MissingPermission || error instanceof RateLimited;
  return (isUnasked ? check.skipped : check.failed)(messageOf(error));
}

/** An error ends only this check, and leaves the others to run. */
export function attempt(name: string, work: (check: Checker) => Check[] | Promise<Check[]>): Promise<Check[]> {
  const check = named(name);
  return Promise.resolve(check)
    .then(work)
    .catch((error: unknown) => [errorCheck(check, error)]);
}

/** The findings, or else the one check that says that there are none. */
export const orElse = (findings: Check[], fine: Check) => (findings.length > 0 ? findings : [fine]);

export const listOf = (items: Iterable<string>) => new Intl.ListFormat('en-GB').format(new Set(items));
