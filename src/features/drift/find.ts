import { type AttributePath, changedOutside, driftOf, type ResourceDrift } from '../../core/plan/drift.js';
import { actionOf } from '../../core/plan/plan.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import { cutWaves } from '../../core/units/waves.js';
import { ignoredChanges } from '../../execution/binary/ignored.js';
import type { Failed, Planned } from '../../execution/types.js';
import { UserError } from '../../lib/errors.js';
import { childOf, parseJson } from '../../lib/json.js';
import type { Checkouts } from '../../workflow/checkouts.js';
import type { Context } from '../../workflow/context.js';
import { OutdatedValues } from '../../workflow/outdated-state.js';
import type { ReportBuilder } from '../../workflow/report-builder.js';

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
export async function findDrift(scene: DriftScene, paths: readonly string[]): Promise<Map<string, Checked | Failed>> {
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
