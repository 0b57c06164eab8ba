// The units of one wave: a table, then each one's diff.
import { diffOf } from '../diff.js';
import { amountText, isDenied } from '../guards.js';
import { code, details, fenced, htmlCode, prose, table } from '../markdown.js';
import type { Report, RootReport } from '../schema.js';
import {
  countsText,
  isDeleted,
  isDestructive,
  outcomeOf,
  owedText,
  plannedReads,
  statusesText,
  withStatus,
} from '../tally.js';
import type { NoteBudget } from './room.js';

const MARKS: Record<RootReport['status'], string> = {
  failed: '❌',
  changes: '🟡',
  drifted: '🟡',
  applied: '✅',
  deferred: '⏳',
  pending: '⚪',
  parked: '⏸️',
  unchanged: '⚪',
};

export function unitsOf(roots: RootReport[], report: Report, room: NoteBudget): string[] {
  if (roots.length === 0) return [];
  if (room.detail.grouped && roots.length > room.detail.items) return [directoryTable(roots, room)];
  const row = (root: RootReport) => [
    `${markOf(root)} ${code(root.path)}`,
    outcomeOf(root),
    root.cost === null ? '' : amountText(root.cost),
    notesOf(root, report, room),
  ];
  return [
    table(['Unit', 'Changes', 'Cost a month', 'Notes'], roots.map(row)),
    ...roots.flatMap((root) => diffBlock(root, room)),
  ];
}

function markOf(root: RootReport): string {
  return root.status === 'changes' && isDestructive(root) ? '🔴' : MARKS[root.status];
}

function notesOf(root: RootReport, report: Report, room: NoteBudget): string {
  const planned = plannedReads(root);
  return [
    ...(isDeleted(root, report) ? ['**The unit was deleted.**'] : []),
    ...(isDenied(root) ? ['**The policy denies it.**'] : []),
    ...(root.provisional && root.counts !== null ? ['Provisional.'] : []),
    ...(planned.length > 0 ? [`On the planned outputs of ${room.series(planned, code)}.`] : []),
    ...owedText(root, (paths) => room.series(paths, code)),
    ...(root.cause === null || root.status === 'failed' ? [] : [prose(root.cause)]),
    ...room.take(root.remarks, prose, String),
  ].join(' ');
}

function diffBlock(root: RootReport, room: NoteBudget): string[] {
  if (root.status === 'unchanged' || root.resources.length + root.outputs.length === 0) return [];
  if (room.detail.lines === 0) {
    room.shortened = true;
    return [];
  }
  const { lines, whole } = diffOf(root, room.detail.lines);
  room.shortened ||= !whole;
  return [details(`${htmlCode(root.path)} · ${outcomeOf(root)}`, fenced('diff', lines))];
}

function directoryTable(roots: RootReport[], room: NoteBudget): string {
  room.shortened = true;
  const row = ([directory, units]: [string, RootReport[]]) => [
    code(directory),
    statusesText(units),
    countsText(withStatus(units, 'changes')),
  ];
  const rows = room.take(byDirectory(roots, room.detail.items), row, (rest) => [rest, '', '']);
  return table(['Directory', 'Units', 'Changes'], rows);
}

/** By the deepest directories of which there are at most `most`. */
function byDirectory(roots: RootReport[], most: number): [string, RootReport[]][] {
  const parents = roots.map((root) => [root, root.path.split('/').slice(0, -1)] as const);
  for (let depth = parents.reduce((deepest, [, names]) => Math.max(deepest, names.length), 1); ; depth--) {
    const groups = new Map<string, RootReport[]>();
    for (const [root, names] of parents) {
      const directory = `${names.slice(0, depth).join('/') || '.'}/`;
      const group = groups.get(directory) ?? [];
      group.push(root);
      groups.set(directory, group);
    }
    if (groups.size <= most || depth === 1) return [...groups];
  }
}
