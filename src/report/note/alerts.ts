// What a reader must not miss, at the top of the note.
import { policyWarnings } from '../guards.js';
import { alert, code, fenced, more, prose } from '../markdown.js';
import type { Report, RootReport } from '../schema.js';
import { isDestructive, total, withStatus } from '../tally.js';
import { linesOf, plural } from '../text.js';
import type { NoteBudget } from './room.js';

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
