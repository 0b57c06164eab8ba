// What follows for the other units from a stack that cannot be generated, whose own units are not known.
import path from 'node:path';
import { doubtOf, type PathIndex } from '../core/units/claim.js';
import { isInside, STACK_FILE } from '../core/units/file-names.js';
import { closure, readersOf } from '../core/units/graph.js';
import { ANY, fits, isExact, knownStart } from '../core/units/pattern.js';
import type { FailedStack } from '../core/units/survey.js';
import type { Estate } from './estate.js';
import type { Layout } from './layout.js';
import type { Inventory } from './reach/inventory.js';
import type { Reading } from './reading.js';
import { failureOf } from './stacks/generate.js';
import type { Stack } from './stacks/stack.js';

/** See `Discovery.failedStacks`. */
export function failedStacksOf({ layout, units, readings, links }: Estate): FailedStack[] {
  const { tree, stacks } = layout;
  return stacks.failed.map(({ stack, causes }) => {
    const own = [...readings].filter(([, reading]) => tieTo(layout, stack, reading) !== null).map(([name]) => name);
    const readers = readersOf(units);
    const dependents = closure([...own, ...(links?.unresolved() ?? [])], (name) => readers.get(name) ?? []);
    return { directory: tree.name(stack.dir), message: failureOf(causes).message, dependents: [...dependents].sort() };
  });
}

/** Why the unit cannot run while the stacks that failed do, as the end of a sentence that its name begins. */
export function stackProblemOf(layout: Layout, reading: Reading): string | null {
  for (const { stack } of layout.stacks.failed) {
    const tie = tieTo(layout, stack, reading);
    if (tie !== null) return `${tie} the stack ${layout.tree.name(stack.dir)}, which cannot be generated`;
  }
  return null;
}

function tieTo(layout: Layout, stack: Stack, reading: Reading): string | null {
  const mayBeInStack = (target: string) => {
    if (isExact(target)) return !layout.units.has(target) && isInside(stack.dir, target);
    const start = knownStart(target);
    return stack.dir.startsWith(start) || isInside(stack.dir, start);
  };
  const targets = reading.edges.flatMap(({ targets: each, enabled }) => (enabled === false ? [] : each));
  if (targets.some(mayBeInStack)) return targets.every(isExact) ? 'depends on' : 'may depend on';
  const origin = layout.origins.get(reading.dir)?.stack;
  return mayBeTemplate(layout, stack, origin ?? reading.dir) ? 'may be a template of' : null;
}

/** A template that reads no `values` looks like a unit, and only the sources in the stack's files tell it from one. */
function mayBeTemplate({ tree }: Layout, { components, findings }: Stack, dir: string): boolean {
  const files = [...findings.loaded];
  if (components.some(({ sources }) => sources.some((each) => each !== ANY && !isExact(each) && fits(each, dir)))) {
    return true;
  }
  const isUnderstood = findings.faults.length === 0 && files.every((file) => tree.hcl(file)?.errorLine === null);
  if (isUnderstood) return false;
  // The files cannot be evaluated, so all that is left is whether the folder's name ends a path in their text.
  const name = path.basename(dir);
  const parts = files.flatMap((file) => (tree.text(file) ?? '').split('/').slice(1));
  return parts.some((part) => part.startsWith(name) && !/^[\w.-]/.test(part.slice(name.length)));
}

/** The directories of the failed stacks whose files, or whose templates, read something that changed. */
export function touchedFailures(layout: Layout, inventory: Inventory, changed: PathIndex): string[] {
  const { tree, stacks, others, readings } = layout;
  const templates = [...readings.values()].filter(({ dir }) => others.get(dir)?.endsWith('template'));
  const touched = stacks.failed.filter(({ stack }) => {
    const sources = stack.components.flatMap((component) => component.sources);
    const isNesting = sources.some((source) => isExact(source) && tree.files(source).includes(STACK_FILE));
    const own = templates.filter(({ dir }) => isNesting || sources.some((source) => isInside(source, dir)));
    // A stack that fails often claims every file, for want of knowing better.
    const claims = [stack, ...own]
      .flatMap(({ findings }) => [...findings.claims.values()])
      .filter((it) => !doubtOf(it));
    return inventory.followLinks(claims).some((claim) => changed.select(claim).length > 0);
  });
  return touched.map(({ stack }) => tree.name(stack.dir));
}
