import path from 'node:path';
import { configError } from '../../config/load.js';
import { closure, readersOf } from '../../core/units/graph.js';
import { ANY } from '../../core/units/pattern.js';
import type { VanishedUnit } from '../../core/units/reach.js';
import { rootsNamed } from '../../core/units/settings.js';
import { isLocated, stateOwnerFinder } from '../../core/units/state-reads.js';
import type { Dependency, Unit, Units } from '../../core/units/unit.js';
import { someOf } from '../../lib/errors.js';
import { groupBy } from '../../lib/group.js';
import { memoize } from '../files/tree.js';
import type { StateRead, States } from '../modules/state.js';
import { readStack, type Synthesis } from '../plain/cdktf.js';
import type { ParsedUnit } from '../units/unit.js';
import type { Layout } from './layout.js';

/** A `terraform_remote_state` block of `unit`, with the roots that it is taken to read and those that it may. */
interface Tie {
  unit: Unit;
  read: StateRead;
  sources: string[];
  open: string[];
}

/**
 * The edges that Terragrunt does not know: those of `terraform_remote_state`, and those from and to the roots that are no
 * units. They are drawn again whenever an app has been synthesized.
 */
export class Links {
  private readonly stacks = new Map<string, Synthesis>();
  /** The addresses of the roots that the change deletes. */
  private readonly departed = new Map<string, string[]>();
  /** The edges that Terragrunt knows. */
  private readonly given: Map<string, Pick<Unit, 'upstreams' | 'dependencies'>>;
  /** Each is said in a run that reaches any root that it is about. */
  private remarks: { about: string[]; text: string }[] = [];
  private ties: Tie[] = [];
  /** The roots whose `depends_on` may name a unit of a stack that cannot be generated. */
  private readonly dangling = new Set<string>();

  constructor(
    private readonly estate: { layout: Layout; units: Units; parsedUnits: ReadonlyMap<string, ParsedUnit> },
    /** It may take out the `loose` edges, and refuses a cycle that has none. */
    private readonly breakCycles: (loose: ReadonlyMap<string, string[]>) => void,
  ) {
    this.given = new Map([...estate.units].map(([name, unit]) => [name, { ...unit }]));
    this.draw();
  }

  /** See `Discovery.settle`. */
  async settle(paths: Iterable<string>): Promise<boolean> {
    const { layout, units } = this.estate;
    const isOpen = (name: string) => units.get(name)?.excluded === null && !this.stacks.has(name);
    const named = [...paths];
    // Any root that a run is about may be one whose state a stack reads.
    const isCurrent = named.length > 0 && layout.workspace.newest === undefined;
    const readers = [...layout.plain.values()].filter(({ mayReadState }) => isCurrent && mayReadState);
    const asked = [...named, ...readers.map(({ name }) => name)]
      .filter(isOpen)
      .flatMap((name) => layout.plain.get(name) ?? []);
    const apps = new Set(asked.filter(({ plain }) => plain.wrapper !== null).map(({ dir }) => dir));
    if (apps.size === 0) return false;
    for (const reading of layout.plain.values()) {
      if (apps.has(reading.dir)) this.stacks.set(reading.name, await readStack(layout, reading));
    }
    this.draw();
    return true;
  }

  /** From now on a root that still reads one of the `vanished` roots of `old` has that among its upstreams. */
  async depart(old: Layout, vanished: readonly VanishedUnit[]): Promise<void> {
    if (vanished.length === 0) return;
    await this.settle(vanished.map(({ path: name }) => name));
    for (const { path: name } of vanished.filter(({ excluded }) => !excluded)) {
      const reading = old.plain.get(name);
      if (reading?.plain.wrapper) {
        const rest = [...this.estate.layout.plain.values()].filter(({ entry }) => entry.path === reading.entry.path);
        await this.settle(rest.map((each) => each.name));
        if (this.ties.some(({ sources }) => sources.length === 0)) await readStack(old, reading);
      }
      const states = reading?.module ?? old.units.get(path.join(old.tree.dir, name))?.module.states();
      this.departed.set(name, states?.addresses.filter((address) => !address.includes(ANY)) ?? []);
    }
    this.draw();
  }

  /** The roots that read a state, or name a root, that may be none of the known ones. */
  unresolved(): string[] {
    const unowned = this.ties.filter(({ sources, read }) => sources.length === 0 || !read.addresses.every(isLocated));
    return [...this.dangling, ...unowned.map(({ unit }) => unit.path)];
  }

  warnings(reached: readonly string[]): string[] {
    const said = this.remarks.filter(({ about }) => about.some((name) => reached.includes(name)));
    return [...new Set(said.map(({ text }) => text))];
  }

  private statesOf(name: string): States | undefined {
    const reading = this.estate.layout.plain.get(name);
    if (this.stacks.get(name)?.kind !== 'failed') return reading?.module ?? this.statesOfUnit(name);
    const unknown = { label: 'in an app that fails', addresses: [ANY], references: [] };
    return { addresses: [ANY], reads: reading?.mayReadState ? [unknown] : [] };
  }

  private readonly statesOfUnit = memoize((name) => this.estate.parsedUnits.get(name)?.module.states());

  private draw(): void {
    const { units, parsedUnits } = this.estate;
    this.remarks = [];
    const sourcesOf = stateOwnerFinder(this.owners());
    const loose = new Map<string, string[]>();
    const byUnit = [...units.values()].map((unit) => {
      const given = this.given.get(unit.path);
      const declared = [...(given?.upstreams ?? []), ...this.declaredBy(unit.path)];
      // A dependency whose outputs the unit uses is there for those, and tells nothing about a state that it reads.
      const used = given?.dependencies.flatMap(({ upstream, references }) => (references.length > 0 ? upstream : []));
      const isOther = (other: string) => other !== unit.path;
      const ties = (this.statesOf(unit.path)?.reads ?? []).map((read): Tie => {
        const { certain, possible } = sourcesOf(read.addresses);
        const remaining = possible.filter((other) => isOther(other) && units.has(other));
        // The user's word settles what the code leaves open. So does a deleted root, where no other fits.
        const isNamed = (other: string) => declared.includes(other) && !used?.includes(other);
        const named = remaining.length === 0 ? possible : possible.filter(isNamed);
        return { unit, read, sources: [...certain, ...named].filter(isOther), open: named.length > 0 ? [] : remaining };
      });
      const sources = new Set(ties.flatMap((tie) => tie.sources));
      unit.upstreams = [...new Set([...declared, ...sources])].sort();
      // Terragrunt runs units that read each other's states, so such a cycle is no reason to stop.
      const added = [...sources].filter((other) => parsedUnits.has(other) && !declared.includes(other));
      if (!unit.plain) loose.set(unit.path, added);
      this.noteStack(unit, declared);
      return { unit, ties };
    });
    this.breakCycles(loose);
    for (const { unit } of byUnit) this.noteCycle(unit, loose.get(unit.path) ?? []);
    this.ties = byUnit.flatMap(({ ties }) => ties);
    this.presume(this.ties.filter(({ open }) => open.length > 0));

    for (const { unit, ties } of byUnit) {
      const pairs = ties.flatMap((tie) => [...tie.sources, ...tie.open].map((other) => ({ other, tie })));
      const tiesTo = groupBy(pairs, ({ other }) => other);
      const read = unit.upstreams.filter((other) => tiesTo.has(other));
      if (unit.plain) unit.plain.stateReads = read.map((upstream) => ({ upstream }));
      const own = this.given.get(unit.path)?.dependencies ?? [];
      const readsOf = (upstream: string) => tiesTo.get(upstream)?.map(({ tie }) => tie.read) ?? [];
      unit.dependencies = [...own, ...read.map((upstream) => dependencyOn(upstream, readsOf(upstream)))];
    }
  }

  /** Where each root's state may be. A deleted root keeps the addresses that no other has taken over. */
  private owners(): Map<string, string[]> {
    const owners = new Map([...this.estate.units.keys()].map((name) => [name, this.statesOf(name)?.addresses ?? []]));
    const used = new Set([...owners.values()].flat());
    for (const [name, addresses] of this.departed) {
      owners.set(name, owners.get(name) ?? addresses.filter((address) => !used.has(address)));
    }
    return owners;
  }

  /** Of the `sources` whose state the unit reads, those that lost their edge to a cycle still reach it. */
  private noteCycle(unit: Unit, sources: readonly string[]): void {
    const dropped = sources.filter((other) => !unit.upstreams.includes(other));
    delete unit.unordered;
    if (dropped.length === 0) return;
    unit.unordered = dropped;
    const text =
      `${unit.path} reads the state of ${someOf(dropped)}, which also depends on it. ${unit.path} goes first, on the ` +
      `outputs that are applied by then. If those change, apply it again with --unit.`;
    this.remarks.push({ about: [unit.path], text });
  }

  /** A root goes after all whose state it may read, but for those that come after it. */
  private presume(ties: readonly Tie[]): void {
    if (ties.length === 0) return;
    const [known, presumed] = [readersOf(this.estate.units), readersOf(this.estate.units)];
    for (const { unit, read, open } of ties) {
      const after = (readers: typeof known) => closure([unit.path], (each) => readers.get(each) ?? []);
      const [later, certainlyLater] = [after(presumed), after(known)];
      const earlier = open.filter((other) => !later.has(other));
      unit.upstreams = [...new Set([...unit.upstreams, ...earlier])].sort();
      for (const other of earlier) if (!presumed.get(other)?.push(unit.path)) presumed.set(other, [unit.path]);
      // Two roots may each read the other. Only one can go first, but a change of either reaches both.
      const mutual = open.filter((other) => later.has(other) && !certainlyLater.has(other));
      if (mutual.length > 0) unit.unordered = [...new Set([...(unit.unordered ?? []), ...mutual])];

      const doubt = `Whose state ${unit.path} reads through terraform_remote_state ${read.label} cannot be told`;
      const effect = earlier.length > 0 ? `so it is taken to read ${someOf(earlier)}` : 'and no order can be presumed';
      const advice = unit.plain ? 'root that it reads in its depends_on' : 'unit that it reads in a dependencies block';
      this.remarks.push({ about: [unit.path, ...open], text: `${doubt}, ${effect}. Name the ${advice}.` });
    }
  }

  /** What `depends_on` and the manifest name. */
  private declaredBy(name: string): string[] {
    const { layout, units } = this.estate;
    const { config, dir, newest } = layout.workspace;
    const entry = layout.plain.get(name)?.entry;
    if (entry === undefined) return [];
    const named = entry.depends_on.flatMap((word, index) => {
      const spelled = word.startsWith('../') ? path.posix.join(entry.path, word) : word;
      const roots = rootsNamed(spelled, [...units.keys()], config, entry);
      const mayBeInStack = layout.stacks.failed.length > 0 && (roots.length === 0 || spelled.includes('*'));
      if (mayBeInStack) this.dangling.add(name);
      if (roots.length > 0 || newest !== undefined || mayBeInStack) return roots;
      const keys = ['projects', config.projects.indexOf(entry), 'depends_on', index];
      throw configError(
        dir,
        keys,
        `${name} depends on ${word}, but there is no such root or unit. Name it by its path`,
      );
    });
    const stack = this.stacks.get(name);
    const needed = stack?.kind === 'synthed' ? stack.dependencies.map((other) => `${entry.path}:${other}`) : [];
    const isKnown = (other: string) => units.has(other) || this.departed.has(other);
    for (const other of needed.filter((each) => !isKnown(each))) {
      const text = `${name} depends on the stack ${other}, which is not in projects and is never applied. Add an entry for it.`;
      this.remarks.push({ about: [name], text });
    }
    return [...named, ...needed.filter(isKnown)];
  }

  private noteStack(unit: Unit, declared: readonly string[]): void {
    const stack = this.stacks.get(unit.path);
    if (stack === undefined) return;
    const say = (text: string) => this.remarks.push({ about: [unit.path], text });
    if (stack.kind === 'failed') say(stack.cause.split('\n', 1).join(''));
    unit.decrypts = this.estate.layout.plain.get(unit.path)?.findings.decrypts ?? false;
    // A change elsewhere has an app synthesized only where its source shows that it reads a state.
    if (this.estate.layout.plain.get(unit.path)?.mayReadState) return;
    const unnamed = someOf(unit.upstreams.filter((other) => !declared.includes(other)));
    if (unnamed === '') return;
    say(`${unit.path} reads the state of ${unnamed}. Add that to its depends_on, or a change there does not reach it.`);
  }
}

/** A state has all outputs in it, whichever of them the code names. */
function dependencyOn(upstream: string, reads: readonly StateRead[]): Dependency {
  const references = [{ keys: [] }, ...reads.flatMap((read) => read.references)];
  return {
    name: upstream,
    upstream,
    references,
    attributes: [],
    mergeStrategy: null,
    declaredIn: null,
    fromState: true,
  };
}
