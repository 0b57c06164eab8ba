import path from 'node:path';
import { attributeName } from '../../../core/diff/describe.js';
import type { AttributeDrift, ResourceDrift } from '../../../core/plan/drift.js';
import { cutWaves } from '../../../core/units/waves.js';
import { Tree } from '../../../discovery/files/tree.js';
import type { Planned } from '../../../execution/driver.js';
import { type Check, readDrift, shortHash } from '../../../ledger/drift.js';
import { Ledger } from '../../../ledger/ledger.js';
import { isOwed, rootsOf } from '../../../ledger/state.js';
import { someOf } from '../../../lib/errors.js';
import { findCommit } from '../../../lib/git/history.js';
import { canonical, type Json } from '../../../lib/json.js';
import { clip } from '../../../report/text.js';
import { applyingBranch } from '../../../workflow/branches.js';
import type { CheckedUnit, DriftRun } from '../detect.js';
import { type Edit, editsOf, nameOf, type Subject, writesFor } from './draft.js';
import { Inputs } from './inputs.js';
import { type Candidate, prove } from './prove.js';
import { REASONS } from './reasons.js';
import { modulesIn } from './trace.js';
import { UnitFile } from './unit-file.js';
import { likeness, partAt, type Path, resourcesIn, type Target } from './values.js';

// Writes live values back into the units' own inputs, and keeps the edits that a plan proves.

export interface Fixes {
  /** For each unit, one for each drifted attribute and each deleted resource, in their order. */
  outcomes: Map<string, FixOutcome[]>;
  /** The file of each unit that has an edit. */
  edited: Map<string, UnitFile>;
  /** By unit, one for each value that is written. */
  writtenHashes: Map<string, string[]>;
}

const LONGEST_CAUSE = 400;

/** Leaves the proven edits in the working tree. */
export async function fixDrift(run: DriftRun, drifted: ReadonlyMap<string, CheckedUnit>): Promise<Fixes> {
  const { workspace, discovery, driver } = run.checkouts.head;
  const tree = await Tree.open(workspace);
  const items = new Map([...drifted].map(([unit, { drift }]) => [unit, itemsOf(run, tree, unit, drift)]));
  const open = (unit: string) => items.get(unit)?.filter(({ reason }) => reason === null) ?? [];
  const refuse = (all: Item[], reason: string) => {
    for (const item of all) item.reason ??= reason;
  };
  const pending = (unit: string) => open(unit).filter(({ drift }) => drift?.pending);
  const units = [...items.keys()];
  refuse(await unapplied(run, new Map(units.map((unit) => [unit, pending(unit)])), drifted), REASONS.unapplied);

  const files = new Map<string, UnitFile>();
  try {
    const hopeful = units.filter((unit) => open(unit).length > 0);
    for (const wave of cutWaves(discovery.units, hopeful, [])) {
      const candidates = new Map<string, Candidate>();
      for (const [unit, { planned }] of [...drifted].filter(([each]) => wave.includes(each))) {
        const location = locationOf(run, unit);
        const file = new UnitFile(location, path.relative(workspace.git.root, location));
        if (!file.isText || !tree.parser.outline(file.original)) {
          refuse(open(unit), REASONS.unreadable(file.name));
          continue;
        }
        const subject = subjectOf(run, tree, unit, planned, file);
        const excerpt = (cause: string) => excerptOf(run, unit, cause);
        candidates.set(unit, { subject, file, excerpt, edits: draft(subject, open(unit)) });
        files.set(unit, file);
      }
      for (const [unit, { dropped }] of await prove(driver, candidates)) {
        for (const [edit, reason] of dropped) refuse(open(unit).filter(isTargetOf(edit)), reason);
      }
    }
  } catch (error) {
    UnitFile.restore(files.values());
    throw error;
  }

  const edited = new Map([...files].filter(([, file]) => file.text !== file.original));
  const outcomesOf = (unit: string, all: Item[]) => all.map((item) => outcomeOf(run, item, edited.get(unit)));
  return {
    outcomes: new Map([...items].map(([unit, all]) => [unit, outcomesOf(unit, all)])),
    edited,
    writtenHashes: new Map(
      [...edited.keys()].map((unit) => [unit, open(unit).map((it) => markOf(it, it.drift?.live))]),
    ),
  };
}

function excerptOf({ reportBuilder, checkouts }: DriftRun, unit: string, cause: string): string {
  const line = reportBuilder.secrets.redact(cause).replace(/\s+/g, ' ').trim();
  return reportBuilder.showsValues(unit, checkouts.head) ? clip(line, LONGEST_CAUSE) : '';
}

/** One drifted attribute on its way to an outcome. It gets an edit unless it gets a reason. */
interface Item extends Target {
  resource: ResourceDrift;
  drift: AttributeDrift | null;
  reason: string | null;
  input?: Path;
}

interface FixOutcome {
  address: string;
  /** Null for a deleted resource, whose `path` is empty. */
  attribute: string | null;
  path: Path;
  /** `file` is relative to the repository. */
  written: { file: string; input: string } | null;
  reason: string | null;
}

const isTargetOf = (edit: Edit) => (item: Item) => edit.targets.includes(item);

function itemsOf(run: DriftRun, tree: Tree, unit: string, drifted: ResourceDrift[]): Item[] {
  const obstacle = obstacleOf(run, tree, unit);
  const stack = run.checkouts.head.discovery.units.get(unit)?.stack;
  const gone = stack ? `${REASONS.deleted} ${REASONS.generated(stack.file)}` : REASONS.deleted;
  return drifted.flatMap((resource): Item[] => {
    const { address, deleted, attributes } = resource;
    if (deleted) return [{ address, path: [], resource, drift: null, reason: gone }];
    return attributes.map((drift) => {
      return { address, path: drift.path, resource, drift, reason: drift.sensitive ? REASONS.sensitive : obstacle };
    });
  });
}

/** Gives a reason to each item that gets no edit. */
function draft(subject: Subject, items: Item[]): Edit[] {
  const wishes = items.flatMap((item) => {
    const writes = item.drift ? writesFor(subject, item.resource, item.drift) : [];
    if (typeof writes === 'string') item.reason = writes;
    else item.input = writes[0]?.input ?? [];
    return typeof writes === 'string' ? [] : writes.map((write) => ({ target: item, write }));
  });
  const { edits, contested } = editsOf(wishes);
  for (const edit of contested) {
    for (const item of items.filter(isTargetOf(edit))) item.reason = REASONS.contested(nameOf(edit.input));
  }
  return edits;
}

function outcomeOf({ reportBuilder }: DriftRun, item: Item, file: UnitFile | undefined): FixOutcome {
  const { address, path: keys, drift, input = [] } = item;
  const clean = (text: string) => reportBuilder.secrets.redact(text);
  const written = item.reason === null && file ? { file: file.name, input: clean(nameOf(input)) } : null;
  const reason = written ? null : clean(item.reason ?? REASONS.needless);
  return { address, attribute: drift && attributeName(keys, reportBuilder.secrets), path: keys, written, reason };
}

// The unit that is to be edited, or why it must not be.

function locationOf({ checkouts: { head } }: DriftRun, unit: string): string {
  return path.join(head.workspace.dir, unit, head.discovery.units.get(unit)?.configFile ?? '');
}

/** Why nothing is written into the unit. */
function obstacleOf(run: DriftRun, tree: Tree, unit: string): string | null {
  const { head } = run.checkouts;
  const { stack, decrypts, plain } = head.discovery.units.get(unit) ?? {};
  if (plain) return REASONS.plain;
  if (stack) return REASONS.generated(stack.file);
  if (decrypts) return REASONS.decrypts;
  // Values are also hidden where the unit's secrets cannot be told.
  if (head.workspace.config.note.values && !run.reportBuilder.showsValues(unit, head)) return REASONS.sensitive;
  const location = locationOf(run, unit);
  const [real, sharers] = [tree.real(location), head.discovery.sharersOf(unit)];
  if (sharers.length > 0) return REASONS.sharedWith(tree.name(real), someOf(sharers));
  return real.normalize() === location.normalize() ? null : REASONS.linked(tree.name(real));
}

function subjectOf(run: DriftRun, tree: Tree, unit: string, planned: Planned, file: UnitFile): Subject {
  const { secrets } = run.reportBuilder;
  const { plan, workingDirectory = '', dataDirectory = '' } = planned;
  return {
    parser: tree.parser,
    modules: modulesIn(tree, workingDirectory, dataDirectory),
    variables: plan.variables,
    plan,
    inputs: new Inputs(tree.parser, file.original),
    setterOf: (input) => run.checkouts.head.discovery.inputSourceOf(unit, input),
    isSecret(variable, value) {
      // `redact` may name a variable that has held nothing so far.
      secrets.addVariables({ [variable]: value });
      return secrets.has(value) || secrets.within(canonical(value)).length > 0;
    },
  };
}

// Tells a merged change that has not applied from a merged fix. A plan cannot: both leave the old value in the state.

/** Stands in the ledger for a value that was written back. */
const markOf = ({ address, path: keys }: Target, value: Json | undefined) =>
  shortHash(address, JSON.stringify(keys), likeness(value));

/** Of the attributes for which the code has a third value, those where that is a change that has yet to apply. */
async function unapplied<T extends Target>(
  { context, checkouts }: DriftRun,
  pending: ReadonlyMap<string, T[]>,
  drifted: ReadonlyMap<string, CheckedUnit>,
): Promise<T[]> {
  if ([...pending.values()].flat().length === 0) return [];
  const { workspace, discovery } = checkouts.head;
  const { git, prefix } = workspace;
  const branch = await applyingBranch(context);
  const { seen, rollouts } = await new Ledger(workspace, branch).read();
  // Recording the check reports a damaged file.
  const checks = await readDrift(workspace, branch).catch(() => new Map<string, Check>());
  const owed = rollouts.flatMap(rootsOf).filter(isOwed);
  const since = seen === null ? null : await findCommit(git, seen);
  const changed = since === null ? [] : await git.list(['diff-tree', '-r', '-z', '--name-only', since, 'HEAD']);
  return [...pending].flatMap(([unit, targets]) => {
    const file = path.posix.join(prefix, unit, discovery.units.get(unit)?.configFile ?? '');
    if (!owed.some((root) => root.path === unit) && !changed.includes(file)) return [];
    const plan = drifted.get(unit)?.planned.plan;
    const resources = plan && resourcesIn(plan);
    return targets.filter((target) => {
      const change = resources?.get(target.address)?.change;
      return !change || !checks.get(unit)?.written?.includes(markOf(target, partAt(change.after, target.path)));
    });
  });
}
