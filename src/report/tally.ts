// What roots come to, in words.
import type { Counts } from '../core/plan/change.js';
import type { Report, RootReport } from './schema.js';
import { number, plural } from './text.js';

/** In the order in which a reviewer should hear of them. */
const VERBS = [
  ['delete', 'destroy', 'destroyed'],
  ['replace', 'replace', 'replaced'],
  ['create', 'create', 'created'],
  ['update', 'update', 'updated'],
  ['import', 'import', 'imported'],
  ['move', 'move', 'moved'],
  ['forget', 'forget', 'forgotten'],
] as const;

const STATUS_WORDS: Record<RootReport['status'], string> = {
  failed: 'failed',
  changes: 'with changes',
  drifted: 'drifted',
  applied: 'applied',
  deferred: 'deferred',
  pending: 'pending',
  parked: 'parked',
  unchanged: 'unchanged',
};

export function total(roots: readonly RootReport[], kind: keyof Counts): number {
  return roots.reduce((sum, { counts }) => sum + (counts?.[kind] ?? 0), 0);
}

export function isDestructive(root: RootReport): boolean {
  return total([root], 'delete') + total([root], 'replace') > 0;
}

export function withStatus(roots: readonly RootReport[], ...statuses: RootReport['status'][]): RootReport[] {
  return roots.filter(({ status }) => statuses.includes(status));
}

/** Such as `1 to destroy, 2 to create, 1 output`. Empty where nothing is counted. */
export function countsText(roots: readonly RootReport[]): string {
  const done = roots.every(({ status }) => status === 'applied');
  const resources = VERBS.flatMap(([kind, verb, past]) => {
    const count = total(roots, kind);
    return count === 0 ? [] : [`${number(count)} ${done ? past : `to ${verb}`}`];
  });
  const outputs = total(roots, 'outputs');
  return [...resources, ...(outputs > 0 ? [plural(outputs, 'output')] : [])].join(', ');
}

/** Such as `1 failed, 20 unchanged`. */
export function statusesText(roots: readonly RootReport[]): string {
  return Object.entries(STATUS_WORDS)
    .map(([status, word]) => [roots.filter((root) => root.status === status).length, word] as const)
    .filter(([count]) => count > 0)
    .map(([count, word]) => `${number(count)} ${word}`)
    .join(', ');
}

/** The destroy of a copy says nothing of the real unit. */
export function isDeleted({ action, rollout }: RootReport, { waves }: Report): boolean {
  return action === 'destroy' && !waves.some((wave) => wave.errand && wave.rollout === rollout);
}

export function outcomeOf(root: RootReport): string {
  const counts = countsText([root]);
  if (root.status === 'changes') return counts || 'changes';
  if (root.status === 'unchanged') return 'no changes';
  return root.status === 'applied' && counts ? `applied: ${counts}` : root.status;
}

/** Failures first, then what destroys, then what changes. */
export function byUrgency(roots: readonly RootReport[]): RootReport[] {
  const statuses = Object.keys(STATUS_WORDS);
  const weight = (root: RootReport) => statuses.indexOf(root.status) * 2 + (isDestructive(root) ? 0 : 1);
  return roots
    .map((root) => [weight(root), root] as const)
    .sort(([a], [b]) => a - b)
    .map(([, root]) => root);
}

export function plannedReads(root: RootReport): string[] {
  return root.reads.filter(({ source }) => source === 'planned').map(({ path }) => path);
}

/** Says which upstreams still owe a change. `list` spells their paths. */
export function owedText({ owed_upstreams: owed }: RootReport, list: (paths: string[]) => string): string[] {
  if (owed.length === 0) return [];
  const verb = owed.length === 1 ? 'owes' : 'owe';
  return [`${list(owed)} still ${verb} a change. This unit was planned without it, and may plan differently after it.`];
}
