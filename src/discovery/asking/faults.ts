import { UNIT_FILE } from '../../core/units/file-names.js';
import { filterFor } from '../../execution/terragrunt/filter.js';
import { attributeOf, attributesIn, blocksOf } from '../../hcl/syntax.js';
import { groupBy } from '../../lib/group.js';
import type { Fault } from '../findings.js';
import type { Layout } from '../layout.js';
import type { Reading } from '../reading.js';
import { causeOf, type Diagnostic, isFailedCall } from './diagnostic.js';
import { find, type Found } from './find.js';
import { identityIn } from './find-each.js';

/** With more failing groups than this, the failure is taken to be common to them. */
const MOST_GROUPS = 4;

/**
 * Why each unit that cannot be evaluated cannot be, by directory. A fault counts where Terragrunt meets it too. Its
 * other complaints are left to the plan: `find` evaluates without dependencies, and objects to much that runs well.
 */
export async function faultsOf(layout: Layout, found: Found): Promise<Map<string, string>> {
  const { tree, readings, units } = layout;
  const faults = new Map<string, string>();
  const blame = (reading: Reading, file: string, line: number, cause: string) => {
    if (!faults.has(reading.dir))
      faults.set(reading.dir, `${tree.name(file)}:${line}: ${reading.findings.scrub(cause)}`);
  };

  const byFile = groupBy(found.diagnostics, ({ file }) => file);
  const explained = new Set<string>();
  const diverging = new Map<Reading, Fault>();
  for (const reading of readings.values()) {
    const listed = reading.file.endsWith(`/${UNIT_FILE}`);
    for (const fault of reading.findings.faults) {
      const met = byFile.get(fault.file)?.filter(({ line }) => line >= fault.line && line <= fault.lastLine) ?? [];
      for (const each of met) explained.add(placeOf(each));
      const confirmed = listed ? met.length > 0 || found.errors.has(reading.dir) : isEarly(layout, fault);
      if (confirmed) blame(reading, fault.file, met[0]?.line ?? fault.line, fault.cause);
      else if (listed && fault.certain && isEarly(layout, fault)) diverging.set(reading, fault);
    }
  }

  const calls = found.diagnostics.filter((each) => isFailedCall(each) && !explained.has(placeOf(each)));
  const open = new Map(calls.map((each) => [placeOf(each), each]));
  const shared = new Set<Reading>();
  for (const diagnostic of open.values()) {
    const loaders = [...readings.values()].filter(({ findings }) => findings.loaded.has(diagnostic.file));
    const owner =
      loaders.length === 1 ? loaders[0] : loaders.find(({ file, dir }) => file === diagnostic.file && units.has(dir));
    if (owner) blame(owner, diagnostic.file, diagnostic.line, causeOf(diagnostic));
    else for (const each of loaders) if (units.has(each.dir)) shared.add(each);
  }
  for (const [reading, diagnostic] of await narrow(
    layout,
    [...shared].filter(({ dir }) => !faults.has(dir)),
    open,
  )) {
    blame(reading, diagnostic.file, diagnostic.line, causeOf(diagnostic));
  }

  for (const { dir, file, findings } of units.values()) {
    if (found.cyclic.has(dir)) faults.set(dir, 'Terragrunt finds it in a dependency cycle');
    const partial = [...findings.loaded].some((each) => byFile.has(each));
    const error =
      found.errors.get(dir) ??
      (file.endsWith(`/${UNIT_FILE}`) && !found.units.has(dir) ? 'Terragrunt does not list it' : null);
    if (error !== null && !partial && !faults.has(dir)) faults.set(dir, findings.scrub(error));
  }
  // Where Terragrunt gets past what the parser cannot, the parser may have missed a path.
  for (const [{ dir, findings }, { file, line }] of diverging) {
    if (!faults.has(dir)) findings.claimEverything(`${tree.name(file)}:${line} cannot be followed`);
  }
  return faults;
}

function placeOf({ file, line }: Diagnostic): string {
  return `${file}:${line}`;
}

/** Whether it is in a part that Terragrunt evaluates before all else. */
function isEarly({ tree }: Layout, { file, line }: Fault): boolean {
  const hcl = tree.hcl(file);
  const early = hcl ? blocksOf(hcl, 'locals', 'include').flatMap(attributesIn) : [];
  const sources = hcl ? blocksOf(hcl, 'terraform').flatMap((block) => attributeOf(block, 'source') ?? []) : [];
  return !file.endsWith('.json') && [...early, ...sources].some((attribute) => attribute.line === line);
}

/** A diagnostic in a shared file does not say whose it is, so `find` is asked about ever smaller groups of units. */
async function narrow(layout: Layout, suspects: Reading[], open: ReadonlyMap<string, Diagnostic>) {
  const { workspace, tree } = layout;
  const blamed = new Map<Reading, Diagnostic>();
  const identityAt = (dir = '') => identityIn(layout, dir);
  const alike = [...groupBy(suspects, ({ dir }) => identityAt(dir)).values()];
  for (let groups = alike.length > 1 ? alike : halves(suspects); groups.length > 0;) {
    const failing: [Reading[], Diagnostic[]][] = [];
    for (const group of groups) {
      const filters = group.map(({ dir }) => filterFor(tree.name(dir)));
      const { diagnostics } = await find(workspace, identityAt(group[0]?.dir), { filters, brief: true });
      const met = diagnostics.filter((each) => open.has(placeOf(each)));
      if (met.length > 0) failing.push([group, met]);
    }
    const settled = failing.filter(([group]) => group.length === 1 || failing.length > MOST_GROUPS);
    for (const [group, met] of settled) {
      for (const reading of group) {
        const diagnostic = met.find(({ file }) => reading.findings.loaded.has(file));
        if (diagnostic) blamed.set(reading, diagnostic);
      }
    }
    groups = failing.filter((each) => !settled.includes(each)).flatMap(([group]) => halves(group));
  }
  return blamed;
}

function halves<Item>(items: Item[]): Item[][] {
  const middle = Math.ceil(items.length / 2);
  return [items.slice(0, middle), items.slice(middle)].filter((half) => half.length > 0);
}
