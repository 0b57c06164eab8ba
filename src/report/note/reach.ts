// Why these units are in the note, folded away at its end.
import { onlyMayRead } from '../../core/units/claim.js';
import { code, details, prose } from '../markdown.js';
import type { Report, RootReport } from '../schema.js';
import { number, plural } from '../text.js';
import type { NoteBudget } from './room.js';

export function reachOf({ roots }: Report, room: NoteBudget): string[] {
  if (roots.length === 0) return [];
  const doubtful = roots.filter((root) => onlyMayRead(root.reasons));
  const direct = roots.filter((root) => root.direct && !onlyMayRead(root.reasons));
  const dependents = roots.filter((root) => !root.direct);
  const item = ({ path, reasons }: RootReport) =>
    reasons.length === 0 ? code(path) : `${code(path)}: ${room.series(reasons, prose, '; ')}`;
  const lists = [
    ['Reached directly', direct] as const,
    ['May read a changed file', doubtful] as const,
    ['Dependents', dependents] as const,
  ]
    .filter(([, units]) => units.length > 0)
    .map(([title, units]) => `**${title}**\n\n${room.list(units, item)}`);
  const maybe = doubtful.length > 0 ? `${number(doubtful.length)} that may read a changed file, ` : '';
  const title = `Blast radius: ${plural(direct.length, 'unit')} directly, ${maybe}${plural(dependents.length, 'dependent')}`;
  return [details(title, lists.join('\n\n')), ...stacksOf(roots, room)];
}

function stacksOf(roots: RootReport[], room: NoteBudget): string[] {
  const stacks = new Map<string, string[]>();
  for (const { path, terragrunt } of roots) {
    if (terragrunt.stack_file === null) continue;
    const units = stacks.get(terragrunt.stack_file) ?? [];
    units.push(path);
    stacks.set(terragrunt.stack_file, units);
  }
  if (stacks.size === 0) return [];
  const list = room.list([...stacks], ([file, units]) => `${code(file)} generates ${room.series(units, code)}`);
  return [details(`Stacks: ${number(stacks.size)}`, list)];
}
