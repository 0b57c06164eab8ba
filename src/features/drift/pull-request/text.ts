// The words of the drift pull request.
import type { PullText } from '../../../forge/own-pulls.js';
import { code, more, table } from '../../../report/markdown.js';
import { plural } from '../../../report/text.js';
import { START_CHECKS } from '../../../workflow/start-checks.js';
import { type Entry, TITLE } from './branch.js';

const ROOM = 30_000;
const MOST_HASHES = 2500;
const MARKER = /<!-- terragucci-fix 1 ([\da-f ]*) -->/;

export const CLOSED = 'Nothing is left to write: the drift is gone, or the code has the live values.';
export const HANDS_OFF = '<!-- terragucci-fix 1 hands-off -->';

export function textOf(entries: readonly Entry[], prefix: string): PullText {
  const all = entries.flatMap(({ unit, writes }) =>
    writes.map(({ address, attribute, input }) => [unit, address, attribute, input].map(code)),
  );
  let size = 0;
  const rows = all.filter((row) => (size += row.join(' | ').length + 5) <= ROOM);
  const body = [
    `Resources of ${plural(entries.length, 'unit')} were changed outside the code. This writes the live values into ` +
      "the units' `inputs`, and a plan has shown that each edit settles its drift.",
    table(['unit', 'resource', 'attribute', 'input'], rows),
    ...(rows.length < all.length ? [more(all.length - rows.length)] : []),
    'Merge it to keep the live values. To undo them instead, close it and run `terragucci apply --unit GLOB`.',
    'Only the values change, so the format check may ask for `terragucci fmt` to line their neighbours up.',
    `Each drift check updates it, until someone else adds a commit. ${START_CHECKS}`,
    `<!-- terragucci-fix 1 ${hashesOf(entries).join(' ')} -->`,
  ];
  return { title: prefix === '.' ? TITLE : `${TITLE} of ${prefix}`, body: body.join('\n\n') };
}

/** Whether a pull request with that body proposed all of these edits. */
export function proposed(body: string, entries: readonly Entry[]): boolean {
  const known = new Set(MARKER.exec(body)?.[1]?.split(' '));
  return hashesOf(entries).every((hash) => known.has(hash));
}

export function handsOff(branch: string): string {
  return (
    `The branch ${branch} has commits that terragucci did not make, so it is no longer updated. ` +
    'Merge its pull request, or delete the branch.'
  );
}

const hashesOf = (entries: readonly Entry[]) => entries.slice(0, MOST_HASHES).map(({ hash }) => hash);
