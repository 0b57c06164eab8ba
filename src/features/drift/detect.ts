import { isDeepStrictEqual } from 'node:util';
import { type AttributePath, changedOutside, driftOf, type ResourceDrift } from '../../core/plan/drift.js';
import { actionOf } from '../../core/plan/plan.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import { cutWaves } from '../../core/units/waves.js';
import { ignoredChanges } from '../../execution/binary/ignore-changes.js';
import type { Deferred, Failed, Planned } from '../../execution/driver.js';
import type { Ledger } from '../../ledger/ledger.js';
import { allRollouts, type State } from '../../ledger/state.js';
import { activeWaveOf } from '../../ledger/waves.js';
import { UserError } from '../../lib/errors.js';
import { childOf, parseJson } from '../../lib/json.js';
import type { Checkouts } from '../../workflow/checkouts.js';
import type { Context } from '../../workflow/context.js';
import { OutdatedValues } from '../../workflow/outdated-state.js';
import type { ReportBuilder } from '../../workflow/report-builder.js';

// An apply changes a resource before it writes the state, which for that while looks like drift.

export type Outcome = Checked | Failed | Omit<Deferred, 'upstream'>;

const MOST_ROUNDS = 3;
/** Twice what a lease lasts without a renewal: taking an apply for drift costs more than a later check. */
const STALE_MS = 10 * 60_000;
const APPLYING = {
  kind: 'deferred',
  cause: 'It was being applied during the check. The next check takes it up.',
} as const;

/** Finds drift, and looks again at the units that have some wherever anything has applied in the meantime. */
export async function findBesideApplies(
  scene: DriftScene,
  ledger: Ledger,
  paths: readonly string[],
): Promise<Map<string, Outcome>> {
  const outcomes = new Map<string, Outcome>();
  for (let round = 1, left = paths; left.length > 0; round++) {
    const before = ledger.state;
    const found = await findDrift(scene, left);
    for (const [path, outcome] of found) outcomes.set(path, outcome);
    const drifted = [...found].flatMap(([path, it]) =>
      it.kind === 'checked' && it.drift.length > 0 ? { path, it } : [],
    );
    if (drifted.length === 0) break;

    const after = await ledger.read();
    const busy = beingApplied(after);
    const hasMoved = !isDeepStrictEqual(work(before), work(after));
    for (const { path, it } of drifted)
      outcomes.set(path, busy.has(path) || hasMoved ? APPLYING : onBranch(path, it, after));
    left = hasMoved && round < MOST_ROUNDS ? drifted.map(({ path }) => path).filter((path) => !busy.has(path)) : [];
  }
  return outcomes;
}

const work = ({ seen, rollouts, proposals, runs, lease }: State) => [seen, rollouts, proposals, runs, lease?.token];

function beingApplied(state: State): Set<string> {
  if (state.lease === null || Date.now() - Date.parse(state.lease.renewed) > STALE_MS) return new Set();
  const turns = allRollouts(state).flatMap((rollout) => activeWaveOf(rollout) ?? []);
  const running = turns.filter(({ wave }) => wave.progress.status !== 'held');
  return new Set(running.flatMap(({ roots }) => roots.map(({ path }) => path)));
}

/** Where a pull request has applied other code, this code only vouches for the values on which the two agree. */
function onBranch(path: string, checked: Checked, { proposals }: State): Outcome {
  const proposal = proposals.find(({ units }) => units.some((unit) => unit.path === path));
  if (proposal === undefined) return checked;
  const drift = checked.drift
    .map((resource) => ({ ...resource, attributes: resource.attributes.filter(({ pending }) => !pending) }))
    .filter(({ deleted, attributes }) => deleted || attributes.length > 0);
  if (drift.length > 0) return { ...checked, drift };
  const cause = `Pull request #${proposal.number} has applied it before a merge, so this is not the code that it runs.`;
  return { kind: 'deferred', cause };
}

export interface DriftScene {
  context: Context;
  reportBuilder: ReportBuilder;
  checkouts: Checkouts;
  /** By unit, what the ledger has for `OutdatedValues`. */
  outdated?: ReadonlyMap<string, string[]>;
}

export interface Checked {
  kind: 'checked';
  drift: ResourceDrift[];
  /** The plan of the code where the refresh found anything, else the refresh-only plan. */
  planned: Planned;
  /** What the ledger is to have for `OutdatedValues` from now on. Call it once all plans are made: any can reveal a secret. */
  outdated: () => string[];
}

const UNTOLD = 'Its resources have changed, but the plan that tells whether the code manages what changed has failed.';

/** The drift of each unit against the working tree. The values are in clear, and nothing goes into the journal. */
async function findDrift(scene: DriftScene, paths: readonly string[]): Promise<Map<string, Checked | Failed>> {
  const { context, reportBuilder, checkouts, outdated } = scene;
  const { driver, discovery } = checkouts.head;
  const found = new Map<string, Checked | Failed>();
  // A missing token or release refuses a whole call, before anything runs. The units that do not need it go on.
  const refresh = async (units: string[]): Promise<[string, Planned | Failed][]> => {
    try {
      return [...(await driver.refresh(units))];
    } catch (error) {
      if (!(error instanceof UserError) || context.workspace.signal.aborted) throw error;
      if (units.length === 1) return units.map((unit) => [unit, { kind: 'failed', cause: error.message, log: '' }]);
      const half = Math.ceil(units.length / 2);
      return [...(await refresh(units.slice(0, half))), ...(await refresh(units.slice(half)))];
    }
  };
  for (const wave of cutWaves(discovery.units, paths, [])) {
    const changed = new Map<string, Planned>();
    for (const [path, planned] of await refresh(wave)) {
      if (planned.kind === 'failed') found.set(path, planned);
      else if (changedOutside(planned.plan).length > 0 || outdated?.has(path)) changed.set(path, planned);
      else found.set(path, { kind: 'checked', drift: [], planned, outdated: () => [] });
    }
    const compared = await driver.compare([...changed.keys()]);
    for (const [path, refreshed] of changed) {
      const code = compared.get(path) ?? { kind: 'failed', cause: '', log: '' };
      if (code.kind === 'failed') found.set(path, { ...code, cause: `${UNTOLD}\n${code.cause}` });
      else {
        const known = new OutdatedValues(scene, path, outdated?.get(path));
        found.set(path, await checked(refreshed, code, known, reportBuilder.secrets).catch(unreadable));
      }
    }
  }
  return found;
}

/** Such as a file of a fetched module that is not UTF-8. The other units go on. */
function unreadable(error: unknown): Failed {
  if (error instanceof UserError)
    return { kind: 'failed', cause: `Its ignore_changes cannot be read: ${error.message}`, log: '' };
  throw error;
}

async function checked(
  refreshed: Planned,
  code: Planned,
  outdated: OutdatedValues,
  secrets: Secrets,
): Promise<Checked> {
  const changed = new Set(changedOutside(refreshed.plan).map(({ address }) => address));
  const replaced = code.plan.resource_changes.filter(
    (each) => (changed.has(each.address) || outdated.hashes.length > 0) && actionOf(each) === 'replace',
  );
  const ignored = new Map<string, AttributePath[]>();
  for (const { address } of replaced) ignored.set(address, await ignoredChanges(code, address));
  const configuration = childOf(parseJson(code.json()), 'configuration');
  const drift = driftOf(refreshed.plan, { plan: code.plan, ignored, configuration }, outdated.has);
  // No plan marks what came from an upstream's sensitive output, or what `redact` names.
  for (const attribute of drift.flatMap(({ attributes }) => attributes)) {
    attribute.sensitive ||= [attribute.was, attribute.live].some((value) => secrets.isIn(value));
  }
  return { kind: 'checked', drift, planned: code, outdated: () => outdated.after(code.plan, false) };
}
