// The units of one wave: a table, then each one's diff.
import { diffOf } from '../diff.js';
import { alert, code, details, fenced, htmlCode, more, prose, table } from '../markdown.js';
import type { Report, RootReport } from '../schema.js';
import {
  amountText,
  countsText,
  isDeleted,
  isDenied,
  isDestructive,
  outcomeOf,
  owedText,
  plannedReads,
  policyWarnings,
  statusesText,
  total,
  withStatus,
} from '../tally.js';
import { linesOf, plural } from '../text.js';
import type { NoteBudget } from './budget.js';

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

// What a reader must not miss, at the top of the note.

/** More would push the waves off the screen. Each is in its unit's diff too. */
const MOST_DESTROYS = 20;
const FEWEST_LINES = 6;

export function alertsOf(report: Report, room: NoteBudget): string[] {
  const failed = withStatus(report.roots, 'failed');
  const failure = ({ path, cause }: RootReport) =>
    `❌ ${code(path)} **failed**${cause === null ? '' : `\n\n${message(cause, room)}`}`;
  return [
    ...room.take(report.errors, (error) => `❌ **The run stopped**\n\n${message(error, room)}`, String),
    ...room.take(failed, failure, (rest) => `❌ ${rest} failed`),
    ...destroysOf(report, room),
    ...policyOf(report, room),
    ...(report.warnings.length > 0 ? [alert('WARNING', room.list(report.warnings, prose))] : []),
  ];
}

/** As code, so that a message reads as its author wrote it. */
function policyOf({ roots }: Report, room: NoteBudget): string[] {
  const warnings = policyWarnings(roots);
  if (warnings.length === 0) return [];
  const lines = room.take(
    warnings,
    ({ path, message }) => linesOf(`${path}: ${message}`),
    (rest) => [rest],
  );
  return [alert('WARNING', '**The policy warns:**', fenced('text', lines.flat()))];
}

/** A tool names the cause at the start or at the end, so a long message loses its middle. */
function message(text: string, room: NoteBudget): string {
  const lines = linesOf(text);
  const half = Math.floor(Math.max(room.detail.lines, FEWEST_LINES) / 2);
  if (lines.length <= half * 2 + 1) return fenced('text', lines);
  room.shortened = true;
  const gap = `… ${plural(lines.length - half * 2, 'line')} left out`;
  return fenced('text', [...lines.slice(0, half), gap, ...lines.slice(-half)]);
}

function destroysOf({ roots }: Report, room: NoteBudget): string[] {
  const destructive = withStatus(roots, 'changes').filter(isDestructive);
  if (destructive.length === 0) return [];
  const title = (['delete', 'replace'] as const)
    .filter((kind) => total(destructive, kind) > 0)
    .map(
      (kind) =>
        `${plural(total(destructive, kind), 'resource')} will be ${kind === 'delete' ? 'destroyed' : 'replaced'}`,
    )
    .join(', and ');
  const items = destructive.flatMap((root) => {
    const resources = root.resources.filter(({ action }) => action === 'delete' || action === 'replace');
    const whole = root.action === 'destroy' || resources.length === 0;
    return (whole ? [null] : resources).map((resource) => ({ root, resource }));
  });
  const render = ({ root, resource }: (typeof items)[number]) => {
    if (!resource) {
      const count = plural(total([root], 'delete') + total([root], 'replace'), 'resource');
      return `${code(root.path)}: ${root.action === 'destroy' ? `destroy the whole unit, ${count}` : count}`;
    }
    const forcing = resource.attributes.filter((it) => it.forces_replacement).map(({ name }) => name);
    const why =
      forcing.length > 0
        ? `, forced by ${forcing.slice(0, 3).map(code).join(', ')}${forcing.length > 3 ? ' and more' : ''}`
        : '';
    return `${code(root.path)}: ${resource.action === 'delete' ? 'destroy' : 'replace'} ${code(resource.address)}${why}`;
  };
  const most = Math.min(room.detail.items, MOST_DESTROYS);
  // Cutting this list leaves nothing out of the note, so it does not count as shortening.
  const rest = items.length > most ? [more(items.length - most)] : [];
  const list = [...items.slice(0, most).map(render), ...rest].map((item) => `- ${item}`).join('\n');
  return [alert('CAUTION', `**${title}.**`, list)];
}
