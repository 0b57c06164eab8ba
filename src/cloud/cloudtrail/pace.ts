import { setTimeout as sleep } from 'node:timers/promises';

/** CloudTrail allows two lookups a second for each account and region. */
const GAP_MS = 510;
const MOST_TRIES = 6;

export interface Clock {
  now(): number;
  sleep(ms: number): Promise<unknown>;
}

export const clockOf = (signal: AbortSignal): Clock => ({
  now: () => performance.now(),
  sleep: (ms) => sleep(ms, undefined, { signal }),
});

/** Spaces calls that are made one after another. Others may use up the same allowance, so it also backs off. */
export class Pace {
  private readonly ended = new Map<string, number>();

  constructor(private readonly clock: Clock) {}

  async call<T>(place: string, request: () => Promise<T>, mayPass: (error: unknown) => boolean): Promise<T> {
    for (let tries = 1; ; tries++) {
      // From the last answer, as a request can reach AWS at any time before it.
      const wait = (this.ended.get(place) ?? -Infinity) + GAP_MS * 2 ** (tries - 1) - this.clock.now();
      if (wait > 0) await this.clock.sleep(wait);
      try {
        return await request();
      } catch (error) {
        if (tries === MOST_TRIES || !mayPass(error)) throw error;
      } finally {
        this.ended.set(place, this.clock.now());
      }
    }
  }
}
