import type { Share } from '../core/wave-progress.js';

/** Null unless the text is like `2/3`. */
export function parseShare(text: string): Share | null {
  const [index = 0, of = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  return index < 1 || index > of ? null : { index, of };
}
