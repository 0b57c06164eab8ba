// The units in the note: a table and the diffs for each wave, and the failures and destroys that go at the top.
import { groupBy } from '../../lib/group.js';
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

export function renderUnits(roots: RootReport[], report: Report, budget: NoteBudget): string[] {
  if (roots.length === 0) return [];
  if (budget.detail.grouped && roots.length > budget.detail.items) return [directoryTable(roots, budget)];
  const row = (root: RootReport) => [
    `${markOf(root)} ${code(root.path)}`,
    outcomeOf(root),
    root.cost === null ? '' : amountText(root.cost),
    notesOf(root, report, budget),
  ];
  return [
    table(['Unit', 'Changes', 'Cost a month', 'Notes'], roots.map(row)),
    ...roots.flatMap((root) => diffBlock(root, budget)),
  ];
}

function markOf(root: RootReport): string {
  return root.status === 'changes' && isDestructive(root) ? '🔴' : MARKS[root.status];
}

function notesOf(root: RootReport, report: Report, budget: NoteBudget): string {
  const planned = plannedReads(root);
  return [
    ...(isDeleted(root, report) ? ['**The unit was deleted.**'] : []),
    ...(isDenied(root) ? ['**The policy denies it.**'] : []),
    ...(root.provisional && root.counts !== null ? ['Provisional.'] : []),
    ...(planned.length > 0 ? [`On the planned outputs of ${budget.series(planned, code)}.`] : []),
    ...owedText(root, (paths) => budget.series(paths, code)),
    ...(root.cause === null || root.status === 'failed' ? [] : [prose(root.cause)]),
    ...budget.take(root.remarks, prose, String),
  ].join(' ');
}

function diffBlock(root: RootReport, budget: NoteBudget): string[] {
  if (root.status === 'unchanged' || root.resources.length + root.outputs.length === 0) return [];
  if (budget.detail.lines === 0) {
    budget.shortened = true;
    return [];
  }
  const { lines, whole } = diffOf(root, budget.detail.lines);
  budget.shortened ||= !whole;
  return [details(`${htmlCode(root.path)} · ${outcomeOf(root)}`, fenced('diff', lines))];
}

function directoryTable(roots: RootReport[], budget: NoteBudget): string {
  budget.shortened = true;
  const row = ([directory, units]: [string, RootReport[]]) => [
    code(directory),
    statusesText(units),
    countsText(withStatus(units, 'changes')),
  ];
  const rows = budget.take(byDirectory(roots, budget.detail.items), row, (rest) => [rest, '', '']);
  return table(['Directory', 'Units', 'Changes'], rows);
}

/** Groups the roots by directory, at the greatest depth that gives at most `most` groups. */
function byDirectory(roots: RootReport[], most: number): [string, RootReport[]][] {
  const foldersOf = ({ path }: RootReport) => path.split('/').slice(0, -1);
  for (let depth = roots.reduce((deepest, root) => Math.max(deepest, foldersOf(root).length), 1); ; depth--) {
    const groups = groupBy(roots, (root) => `${foldersOf(root).slice(0, depth).join('/') || '.'}/`);
    if (groups.size <= most || depth === 1) return [...groups];
  }
}

/** A longer list would push the waves off the screen. Each destroy is also in its unit's diff. */
const MOST_DESTROYS = 20;
const FEWEST_LINES = 6;
const PAST = { delete: 'destroyed', replace: 'replaced' };

/** What a reader must not miss, at the top of the note. */
export function renderAlerts(report: Report, budget: NoteBudget): string[] {
  const failed = withStatus(report.roots, 'failed');
  const failure = ({ path, cause }: RootReport) =>
    `❌ ${code(path)} **failed**${cause === null ? '' : `\n\n${message(cause, budget)}`}`;
  return [
    ...budget.take(report.errors, (error) => `❌ **The run stopped**\n\n${message(error, budget)}`, String),
    ...budget.take(failed, failure, (rest) => `❌ ${rest} failed`),
    ...renderDestroys(report, budget),
    ...renderPolicyWarnings(report, budget),
    ...(report.warnings.length > 0 ? [alert('WARNING', budget.list(report.warnings, prose))] : []),
  ];
}

/** The policy's warnings go in a code block, so that they read as their author wrote them. */
function renderPolicyWarnings({ roots }: Report, budget: NoteBudget): string[] {
  const warnings = policyWarnings(roots);
  if (warnings.length === 0) return [];
  const lines = budget.take(
    warnings,
    ({ path, message }) => linesOf(`${path}: ${message}`),
    (rest) => [rest],
  );
  return [alert('WARNING', '**The policy warns:**', fenced('text', lines.flat()))];
}

/** A tool names the cause at the start or at the end, so a long message loses its middle. */
function message(text: string, budget: NoteBudget): string {
  const lines = linesOf(text);
  const half = Math.floor(Math.max(budget.detail.lines, FEWEST_LINES) / 2);
  if (lines.length <= half * 2 + 1) return fenced('text', lines);
  budget.shortened = true;
  const gap = `… ${plural(lines.length - half * 2, 'line')} left out`;
  return fenced('text', [...lines.slice(0, half), gap, ...lines.slice(-half)]);
}

function renderDestroys({ roots }: Report, budget: NoteBudget): string[] {
  const destructive = withStatus(roots, 'changes').filter(isDestructive);
  if (destructive.length === 0) return [];
  const title = (['delete', 'replace'] as const)
    .filter((kind) => total(destructive, kind) > 0)
    .map((kind) => `${plural(total(destructive, kind), 'resource')} will be ${PAST[kind]}`)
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
  const most = Math.min(budget.detail.items, MOST_DESTROYS);
  // Cutting this list leaves nothing out of the note, so it does not count as shortening.
  const rest = items.length > most ? [more(items.length - most)] : [];
  const list = [...items.slice(0, most).map(render), ...rest].map((item) => `- ${item}`).join('\n');
  return [alert('CAUTION', `**${title}.**`, list)];
}
