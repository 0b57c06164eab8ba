// `approve_ahead`: one digest over the digests of the previewed waves.
import { createHash } from 'node:crypto';

export function aheadDigest(waves: readonly string[]): string {
  return createHash('sha256')
    .update(['terragucci ahead 1', ...waves].join('\n'))
    .digest('hex');
}

/** The digests that pass a wave. The lists need no trust: a forged one hashes to a digest that nobody approved. */
export function digestsOver(wave: string, lists: readonly (readonly string[])[]): string[] {
  return [wave, ...lists.filter((list) => list.includes(wave)).map(aheadDigest)];
}
