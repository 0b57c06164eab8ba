// How the start and the end of an apply change a wave, where one job applies it or several share it.
import { UserError } from '../lib/errors.js';
import { isWaiting, type Sharing, type Wave } from './state.js';

/** The `index`th of `of` jobs, from 1. */
export interface Share {
  index: number;
  of: number;
}

export const WHOLE: Share = { index: 1, of: 1 };

/** Every job that is given the same paths cuts them alike. */
export function partOf(paths: readonly string[], { index, of }: Share): string[] {
  return [...paths].sort().filter((_, place) => place % of === index - 1);
}

/** The share that `partOf` gives the path to. */
export function indexOf(path: string, paths: readonly string[], of: number): number {
  return ([...paths].sort().indexOf(path) % of) + 1;
}

export function sharingOf({ progress }: Wave): Sharing | null {
  return isWaiting(progress) ? progress.sharing : null;
}

type Begun = Pick<Sharing, 'run' | 'roots' | 'approvals' | 'approvedBy'>;

export function begin(wave: Wave, share: Share, digest: string, begun: Begun): void {
  const { progress } = wave;
  if (share.of === 1 && sharingOf(wave) === null) {
    wave.progress = { status: 'pending' };
    return;
  }
  if (!isWaiting(progress) || progress.digest !== digest)
    throw new UserError('Another run has planned this wave again.');
  const sharing = (progress.sharing ??= { ...begun, of: share.of, started: [], ended: [], failed: [] });
  if (sharing.run !== begun.run || sharing.of !== share.of || sharing.started.includes(share.index)) {
    throw new UserError(
      `Share ${share.index}/${share.of} does not fit those that began this wave, or has begun before. Nothing was applied. Resume the rollout to plan what is left.`,
    );
  }
  progress.status = 'planned';
  sharing.started.push(share.index);
}

interface Ended extends Pick<Sharing, 'run' | 'approvedBy' | 'failed'> {
  digest: string;
  done: readonly string[];
}

/** The last share to end gives the wave its outcome. A root that is neither done nor failed is planned again. */
export function end(wave: Wave, share: Share, { digest, run, approvedBy, done, failed }: Ended): void {
  const applied = new Set(done);
  for (const root of wave.roots) if (applied.has(root.path)) root.state = 'applied';
  const sharing = sharingOf(wave);
  sharing?.ended.push(share.index);
  sharing?.failed.push(...failed);
  if (sharing && sharing.ended.length < sharing.of) return;

  const roots = sharing?.failed ?? failed;
  if (roots.length > 0) wave.progress = { status: 'failed', run, roots };
  else if (wave.roots.some(({ state }) => state === 'due')) wave.progress = { status: 'pending' };
  else wave.progress = { status: 'applied', digest, approvedBy };
}
