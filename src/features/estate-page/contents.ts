// The contents of the estate page: the units by wave, their history and drift, and what is waiting for a person.
import type { Unit } from '../../core/units/unit.js';
import { cutWaves } from '../../core/units/waves.js';
import type { WaveAtGate } from '../../core/wave-progress.js';
import type { Check } from '../../ledger/drift.js';
import type { PastApply } from '../../ledger/history.js';
import { movesIn } from '../../ledger/migrations.js';
import { owedRollouts } from '../../ledger/pull-requests.js';
import { isOwed, type Rollout, type Root, rootsOf, type State, threadsOf } from '../../ledger/state.js';
import { activeWaveOf } from '../../ledger/waves.js';
import { undoCommand } from '../../report/drift.js';
import type { Blocker, Outcome, PageData, PageUnit, NextStep } from '../../report/page/data.js';
import { plural, shellWords } from '../../report/text.js';
import { approvalInstruction, approvalOptions, moveRows, moveText } from '../../report/waves.js';
import type { OtherBranchOf } from '../../workflow/repository/branches.js';

/** How many applies are shown for each unit, and for the estate as a whole. */
const APPLIES_KEPT = 20;

const BLOCKER_ORDER: Blocker['kind'][] = ['held', 'failed', 'locked', 'parked'];

/** What the ledger has for one applying branch. */
export interface BranchRecords {
  branch: string;
  /** The flags that point a command, pasted at the repository's root, at this branch and working directory. */
  flags: string[];
  state: State;
  applies: PastApply[];
  drift: Map<string, Check>;
}

interface Sources {
  units: ReadonlyMap<string, Pick<Unit, 'path' | 'upstreams' | 'excluded' | 'stack'>>;
  canary: readonly string[];
  otherBranchOf: OtherBranchOf;
  records: readonly BranchRecords[];
}

type Contents = Pick<PageData, 'columns' | 'units' | 'applies' | 'blockers'>;
type PageUnits = ReadonlyMap<string, PageUnit>;

export function contentsOf(sources: Sources): Contents {
  const { records } = sources;
  const { columns, units } = arrangeInColumns(sources);
  const applies = addHistory(units, records);
  for (const each of records) {
    addOwed(units, each);
    addDrift(units, each, applies);
  }
  return { columns, units: [...units.values()], applies, blockers: blockersOf(records) };
}

/** The columns are the waves of a rollout of every unit, followed by the units that such a rollout would leave out. */
function arrangeInColumns({ units, canary, otherBranchOf, records }: Sources): { columns: string[]; units: PageUnits } {
  const owed = records.flatMap(({ state }) => owedRollouts(state).flatMap(rootsOf)).filter(isOwed);
  const absent = new Map(owed.filter(({ path }) => !units.has(path)).map((root) => [root.path, root]));
  const present = (isExcluded: boolean) =>
    [...units.values()].filter(({ excluded }) => (excluded !== null) === isExcluded).map(({ path }) => path);
  const missing = (isDeleted: boolean) =>
    [...absent.values()].filter(({ destroy }) => (destroy !== null) === isDeleted).map(({ path }) => path);
  const columns = [
    ...cutWaves(units, present(false), canary).map((paths, index) => ({ name: `Wave ${index + 1}`, paths })),
    { name: 'To destroy', paths: missing(true) },
    { name: 'Not in this commit', paths: missing(false) },
    { name: 'Excluded', paths: present(true) },
  ].filter(({ paths }) => paths.length > 0);

  const shown = columns.flatMap(({ paths }, column) =>
    paths.map((path): PageUnit => {
      const unit = units.get(path);
      return {
        path,
        column,
        upstreams: [...new Set(unit?.upstreams)],
        excluded: unit?.excluded ?? null,
        stack: (unit ?? absent.get(path))?.stack?.file ?? null,
        branch: otherBranchOf(path),
        owed: [],
        appliedBy: [],
        drift: null,
        history: [],
      };
    }),
  );
  const { compare } = new Intl.Collator('en', { numeric: true });
  shown.sort((one, other) => compare(one.path, other.path));
  return { columns: columns.map(({ name }) => name), units: new Map(shown.map((unit) => [unit.path, unit])) };
}

/** Fills in each unit's history, and returns the list of applies into which those histories are indexes. */
function addHistory(units: PageUnits, records: readonly BranchRecords[]): Contents['applies'] {
  const all = records.flatMap(({ branch, applies }) => applies.map((apply) => ({ ...apply, branch })));
  all.sort((one, other) => Date.parse(other.at) - Date.parse(one.at));
  const kept: Contents['applies'] = [];
  for (const { at, commit, branch, approvals, run, pullRequest = null, applied, failed, unknown } of all) {
    const outcomes = new Map<string, Outcome>();
    for (const path of unknown) outcomes.set(path, 'unknown');
    for (const path of failed) outcomes.set(path, 'failed');
    // A unit that is both `applied` and `failed` was applied, and then failed in a later step.
    for (const path of applied) outcomes.set(path, 'applied');
    let isNeeded = kept.length < APPLIES_KEPT && outcomes.size > 0;
    for (const [path, outcome] of outcomes) {
      const history = units.get(path)?.history;
      // A unit's last successful apply is kept, however often it has failed since.
      const isLast = outcome === 'applied' && history?.every((entry) => entry.outcome !== 'applied');
      if (!history || (history.length >= APPLIES_KEPT && !isLast)) continue;
      history.push({ apply: kept.length, outcome });
      isNeeded = true;
    }
    if (!isNeeded) continue;
    const approvers = [...new Set(approvals.map(({ by }) => by))];
    const counts = { applied: applied.length, failed: failed.length, unknown: unknown.length };
    kept.push({ at, commit, branch, approvers, run: /^\d+/.exec(run ?? '')?.[0] ?? null, pullRequest, ...counts });
  }
  return kept;
}

function addOwed(units: PageUnits, { state }: BranchRecords): void {
  for (const { commits, waves } of owedRollouts(state)) {
    for (const { number, roots } of waves) {
      const where = `rollout ${commits.at(-1)?.slice(0, 7) ?? ''}, wave ${number}`;
      const textOf = ({ destroy, cause, state }: Root) =>
        `${destroy ? 'A destroy, by' : 'By'} ${where}.${state === 'blocked' ? ` ${cause ?? ''}` : ''}`;
      for (const root of roots.filter(isOwed)) units.get(root.path)?.owed.push(textOf(root));
    }
  }
  for (const { number, units: touched } of state.proposals) {
    for (const { path } of touched) units.get(path)?.appliedBy.push(number);
  }
}

/** A unit that has moved to another branch has a check on both. The newer one counts. */
function addDrift(units: PageUnits, records: BranchRecords, applies: Contents['applies']): void {
  for (const [path, { status, at, resources }] of records.drift) {
    const unit = units.get(path);
    if (unit?.excluded !== null || (unit.drift && Date.parse(unit.drift.at) > Date.parse(at))) continue;
    const last = applies[unit.history.find(({ outcome }) => outcome === 'applied')?.apply ?? -1];
    const outdated = last !== undefined && Date.parse(last.at) > Date.parse(at);
    unit.drift = { status, at, outdated, resources, undo: status === 'drifted' ? howToUndo(records, path) : null };
  }
}

/** What cannot go on until a person acts, each with the commands that would let it. */
function blockersOf(all: readonly BranchRecords[]): Blocker[] {
  const blockers = all.flatMap((records) => {
    const on = all.length > 1 ? ` on ${records.branch}` : '';
    const locks = records.state.locks.map(({ pullRequest, by, units }): Blocker => {
      const nextSteps = [{ instruction: `merge or close #${pullRequest}, or comment`, command: '/terragucci unlock' }];
      return { kind: 'locked', title: `by ${by}${on}`, threads: [pullRequest], units, reasons: [], nextSteps };
    });
    const rollouts = owedRollouts(records.state).flatMap((rollout) => {
      const name = `${rollout.commits.at(-1)?.slice(0, 7) ?? ''}${on}`;
      return [...waveBlocker(records, rollout, name), ...parkedBlocker(rollout, name)];
    });
    return [...rollouts, ...locks];
  });
  return BLOCKER_ORDER.flatMap((kind) => blockers.filter((blocker) => blocker.kind === kind));
}

function waveBlocker(records: BranchRecords, rollout: Rollout, name: string): Blocker[] {
  const active = activeWaveOf(rollout);
  if (active === null) return [];
  const { number, progress } = active.wave;
  const due = active.roots.map(({ path }) => path);
  const common = { title: `Rollout ${name}, wave ${number}`, threads: threadsOf(rollout) };
  if (progress.status === 'failed') {
    const units = progress.roots.length > 0 ? progress.roots : due;
    return [{ ...common, kind: 'failed', units, reasons: [], nextSteps: howToRetry(records, rollout) }];
  }
  if (progress.status !== 'held') return [];
  const destroyed = active.roots.reduce((sum, { counts }) => sum + (counts ? counts.delete + counts.replace : 0), 0);
  const warning = `It destroys or replaces ${plural(destroyed, 'resource')}.`;
  const moves = moveRows({ moves: movesIn(active.wave) }).map((row) => `${moveText(row)}.`);
  const reasons = [...moves, ...(destroyed > 0 ? [warning] : []), ...progress.holds];
  return [{ ...common, kind: 'held', units: due, reasons, nextSteps: howToApprove(records, rollout, progress) }];
}

function parkedBlocker(rollout: Rollout, name: string): Blocker[] {
  const units = rootsOf(rollout).flatMap(({ path, state }) => (state === 'parked' ? [path] : []));
  if (units.length === 0) return [];
  const nextSteps = [{ instruction: 'to go on, stop excluding the unit, or delete it', command: null }];
  return [{ kind: 'parked', title: `in rollout ${name}`, threads: threadsOf(rollout), units, reasons: [], nextSteps }];
}

const onThreads = (threads: number[]) => (threads.length > 0 ? ` on #${threads.join(' or #')}` : '');

function howToApprove({ flags }: BranchRecords, rollout: Rollout, { approval, digest }: WaveAtGate): NextStep[] {
  return approvalOptions(approval, digest).map((option) => {
    const instruction = approvalInstruction(option, onThreads(threadsOf(rollout)));
    if (option.command === null || option.mode === 'comment') return { instruction, command: option.command };
    return { instruction: `${instruction}, and then resume the rollout`, command: option.command + shellWords(flags) };
  });
}

/** The rollout of a pull request that is still open can be retried only by a comment. */
function howToRetry({ flags, state }: BranchRecords, rollout: Rollout): NextStep[] {
  const threads = threadsOf(rollout);
  const comment = {
    instruction: `once the cause is mended, comment${onThreads(threads)}`,
    command: '/terragucci apply',
  };
  const run = { instruction: 'once the cause is mended, run', command: `terragucci apply${shellWords(flags)}` };
  if (threads.length === 0) return [run];
  return state.rollouts.includes(rollout) ? [comment, { ...run, instruction: 'run' }] : [comment];
}

export function howToUndo({ flags }: BranchRecords, path: string): NextStep {
  return { instruction: 'to bring it back to the code, run', command: undoCommand(path, { flags }) };
}
