import os from 'node:os';
import { type Identity, identityOf, identityOfUnit } from '../../cloud/credentials/identity.js';
import { UNIT_FILE } from '../../core/units/file-names.js';
import { filterFor } from '../../execution/terragrunt-cli/filter.js';
import { attributeOf, attributesIn, blocksOf } from '../../hcl/syntax.js';
import { groupBy } from '../../lib/group.js';
import type { Fault } from '../files/findings.js';
import { causeOf, type Diagnostic, diagnosticIn, isFailedCall, mayBeSyntax } from '../terragrunt/errors.js';
import { find, type Found } from '../terragrunt/find.js';
import { errorsOf, queryTerragrunt } from '../terragrunt/run.js';
import type { ParsedUnit } from '../units/unit.js';
import { type Layout, oversizedIn } from './layout.js';

/** What the configuration in `dir` is evaluated with. */
function identityIn({ workspace, tree, candidates }: Layout, dir: string): Identity {
  return identityOfUnit(workspace, 'plan', { path: tree.name(dir), chainsRole: candidates.get(dir)?.chainsRole });
}

/**
 * What `find` says of each configuration under that configuration's own variables and plan role.
 * With `alone` it is asked about no other.
 */
export async function findEach(layout: Layout, { alone = false } = {}): Promise<Found> {
  const { workspace, tree, candidates } = layout;
  const identityAt = (dir: string) => identityIn(layout, dir);
  const groups = groupBy(candidates.values(), ({ dir }) => identityAt(dir));
  const [first = identityOf(workspace, 'plan')] = groups.keys();
  const leaveOut = (dirs: string[]) =>
    dirs.map((dir) => filterFor(tree.name(dir))).flatMap((query) => (query.includes('*') ? [] : `!${query}`));
  const spared = leaveOut(oversizedIn(layout));
  if (groups.size <= 1 && !alone) return find(workspace, first, spared.length > 0 ? { filters: spared } : {});

  const queue = groups.entries();
  const all: Found = { units: new Map(), diagnostics: [], errors: new Map(), cyclic: new Set() };
  const work = async () => {
    for (const [identity, own] of queue) {
      // The first also lists what only Terragrunt finds, behind a link.
      const others =
        identity === first && !alone ? [...candidates.keys()].filter((dir) => identityAt(dir) !== first) : [];
      const filters = identity === first && !alone ? leaveOut(others) : own.map(({ dir }) => filterFor(tree.name(dir)));
      const found = await find(workspace, identity, { filters: [...filters, ...spared] });
      // It also parses the upstreams, and what it finds there with these variables means nothing.
      const isOwn = (dir: string) => identityAt(dir) === identity || !candidates.has(dir);
      const loaded = new Set(own.flatMap(({ findings }) => [...findings.loaded]));
      for (const [dir, unit] of found.units) if (isOwn(dir)) all.units.set(dir, unit);
      for (const [dir, error] of found.errors) if (isOwn(dir)) all.errors.set(dir, error);
      for (const dir of found.cyclic) if (isOwn(dir)) all.cyclic.add(dir);
      all.diagnostics.push(...found.diagnostics.filter(({ file }) => loaded.has(file)));
    }
  };
  await Promise.all(Array.from({ length: os.availableParallelism() }, work));
  return all;
}

/** More than this many are not worth a process each: the first few already stop the run. */
const MOST_ASKED = 20;

/**
 * For each file of a unit that does not parse, where and why. Terragrunt is the judge: our parser takes some HCL that
 * is wrong, and stumbles over some that is right. Without `found` there is no Terragrunt to ask.
 */
export async function syntaxErrors(layout: Layout, found: Found | null): Promise<Map<string, string>> {
  const { workspace, tree, units } = layout;
  const suspected = new Map(found?.diagnostics.filter(mayBeSyntax).map((each) => [each.file, each]));
  const errors = new Map<string, string>();
  let asked = 0;
  for (const file of new Set([...units.values()].flatMap(({ findings }) => [...findings.loaded]))) {
    const line = tree.hcl(file)?.errorLine ?? null;
    if (line === null && !suspected.has(file)) continue;
    const excess = tree.oversized.get(file);
    if (excess !== undefined) errors.set(file, `${tree.name(file)} ${excess}`);
    else if (file.endsWith('.json')) {
      if (line !== null) errors.set(file, `${tree.name(file)}: not valid JSON, or a template in it does not parse`);
    } else if (found === null || (asked++ >= MOST_ASKED && errors.size > 0)) {
      if (line !== null) errors.set(file, `${tree.name(file)}:${line}: not valid HCL`);
    } else {
      const answer = await queryTerragrunt(workspace, ['hcl', 'fmt', '--stdin'], { input: tree.text(file) ?? '' });
      const last = errorsOf(answer).at(-1) ?? '';
      const diagnostic = answer.ok ? null : diagnosticIn(last.slice(last.indexOf('stdin:')));
      if (diagnostic) errors.set(file, `${tree.name(file)}:${diagnostic.line}: ${causeOf(diagnostic)}`);
      else if (!answer.ok) errors.set(file, `${tree.name(file)}: not valid HCL`);
    }
  }
  return errors;
}

/** With more failing groups than this, the failure is taken to be common to them. */
const MOST_GROUPS = 4;

/**
 * Why each unit that cannot be evaluated cannot be, by directory. A fault counts where Terragrunt meets it too. Its
 * other complaints are left to the plan: `find` evaluates without dependencies, and objects to much that runs well.
 */
export async function faultsOf(layout: Layout, found: Found): Promise<Map<string, string>> {
  const { tree, candidates, units } = layout;
  const faults = new Map<string, string>();
  const blame = (reading: ParsedUnit, file: string, line: number, cause: string) => {
    if (!faults.has(reading.dir))
      faults.set(reading.dir, `${tree.name(file)}:${line}: ${reading.findings.scrub(cause)}`);
  };

  const byFile = groupBy(found.diagnostics, ({ file }) => file);
  const explained = new Set<string>();
  const diverging = new Map<ParsedUnit, Fault>();
  for (const reading of candidates.values()) {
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
  const shared = new Set<ParsedUnit>();
  for (const diagnostic of open.values()) {
    const loaders = [...candidates.values()].filter(({ findings }) => findings.loaded.has(diagnostic.file));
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
async function narrow(layout: Layout, suspects: ParsedUnit[], open: ReadonlyMap<string, Diagnostic>) {
  const { workspace, tree } = layout;
  const blamed = new Map<ParsedUnit, Diagnostic>();
  const identityAt = (dir = '') => identityIn(layout, dir);
  const alike = [...groupBy(suspects, ({ dir }) => identityAt(dir)).values()];
  for (let groups = alike.length > 1 ? alike : halves(suspects); groups.length > 0;) {
    const failing: [ParsedUnit[], Diagnostic[]][] = [];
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
