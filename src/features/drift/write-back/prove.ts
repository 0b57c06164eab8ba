import { type Side, sideAt } from '../../../core/plan/marks.js';
import { actionOf, type Plan, type PlannedResource } from '../../../core/plan/plan.js';
import type { Driver } from '../../../execution/driver.js';
import { isObject, keysOf } from '../../../lib/json.js';
import { type Edit, nameOf, type Subject } from './draft.js';
import { REASONS } from './reasons.js';
import { trace } from './trace.js';
import type { UnitFile } from './unit-file.js';
import { alike, keysOfBoth, overlap, partAt, type Path, resourcesIn, type Target } from './values.js';

// Proves edits by planning them. The units of a wave are tried together, one run of Terragrunt a round.

export interface Candidate {
  subject: Subject;
  file: UnitFile;
  edits: Edit[];
  /** What may be shown of a failed plan's error. */
  excerpt(cause: string): string;
}

/** Leaves each file with the edits that are kept. If it throws, the caller puts the files back. */
export async function prove(driver: Driver, wave: ReadonlyMap<string, Candidate>): Promise<Map<string, Sifted<Edit>>> {
  const results = new Map<string, Sifted<Edit>>();
  const searches = [...wave].map(([path, candidate]) => {
    const search = sift(candidate.edits);
    return { path, candidate, search, step: search.next() };
  });
  while (results.size < wave.size) {
    const going = searches.filter(({ path }) => !results.has(path));
    for (const { path, candidate, step } of going) {
      candidate.file.write(candidate.subject.inputs.with(step.done ? step.value.kept : step.value).text);
      if (step.done) results.set(path, step.value);
    }
    const plans = await driver.compare(going.flatMap(({ path, step }) => (step.done ? [] : path)));
    for (const each of going) {
      const { path, candidate, step, search } = each;
      if (step.done) continue;
      const planned = plans.get(path);
      each.step = search.next(
        planned?.kind === 'planned'
          ? judge(candidate.subject, step.value, planned.plan)
          : { blamed: new Map(), fault: REASONS.failed(candidate.excerpt(planned?.cause ?? '')) },
      );
    }
  }
  return results;
}

function judge(subject: Subject, edits: readonly Edit[], trial: Plan): Verdict<Edit> {
  const verdict: Verdict<Edit> = { blamed: new Map(), fault: null };
  for (const edit of edits) {
    if (edit.targets.every((target) => settles(trial, target))) continue;
    verdict.blamed.set(edit, REASONS.unsettled(nameOf(edit.input.slice(0, 1))));
  }
  const planned = resourcesIn(subject.plan);
  const varies = ([name = '', ...keys]: Path) =>
    !alike(partAt(subject.variables[name]?.value, keys), partAt(trial.variables[name]?.value, keys));
  for (const { address, path, wasPending } of effectsOf(subject.plan, trial)) {
    const sources = path.length > 0 ? trace(subject, address, path, planned.get(address)?.change.after) : [];
    const inputs = sources.flatMap((source) => (source.kind === 'variable' ? [source.input] : []));
    const causes = edits.filter((edit) => inputs.some((input) => overlap(input, edit.input)));
    // An input such as `timestamp()` differs in every plan, and providers repeat the tags.
    const isUnrelated = wasPending && (inputs.some(varies) || sources[0]?.kind === 'absent');
    for (const edit of causes) if (!verdict.blamed.has(edit)) verdict.blamed.set(edit, REASONS.effect(address));
    if (causes.length === 0 && !isUnrelated) verdict.fault ??= REASONS.effect(address);
  }
  return verdict;
}

/** What a plan said of a set of edits. */
interface Verdict<Edit> {
  /** Those that are known to be at fault, and why. */
  blamed: Map<Edit, string>;
  /** What else went wrong, where it is not known which edit did it. */
  fault: string | null;
}

interface Sifted<Edit> {
  /** A plan of exactly these has passed. */
  kept: Edit[];
  dropped: Map<Edit, string>;
}

/** Yields each set of edits that it wants planned: all at first, then halves of those that fail. */
export function* sift<Edit>(edits: readonly Edit[]): Generator<Edit[], Sifted<Edit>, Verdict<Edit>> {
  const sifted: Sifted<Edit> = { kept: [], dropped: new Map() };
  const verdicts = new Map<string, Verdict<Edit>>();
  const queue = [[...edits]];
  for (let group = queue.shift(); group !== undefined; group = queue.shift()) {
    if (group.length === 0) continue;
    const trial = [...sifted.kept, ...group];
    const key = trial.map((edit) => edits.indexOf(edit)).join();
    const verdict = verdicts.get(key) ?? (yield trial);
    verdicts.set(key, verdict);

    const guilty = [...verdict.blamed].filter(([edit]) => group.includes(edit));
    const [fault = null] = verdict.fault === null ? verdict.blamed.values() : [verdict.fault];
    if (guilty.length > 0) {
      for (const [edit, reason] of guilty) sifted.dropped.set(edit, reason);
      queue.unshift(group.filter((edit) => !sifted.dropped.has(edit)));
    } else if (fault === null) sifted.kept = trial;
    else if (group.length === 1) for (const edit of group) sifted.dropped.set(edit, fault);
    else queue.unshift(group.slice(0, group.length >> 1), group.slice(group.length >> 1));
  }
  return sifted;
}

// Compares the plan of edited inputs with the plan from before the edits.

interface Effect extends Target {
  /** Whether the plan changed it before too, to another value. */
  wasPending: boolean;
}

/** Whether the plan keeps the attribute as it is live. */
function settles(plan: Plan, { address, path }: Target): boolean {
  const resource = resourcesIn(plan).get(address);
  return resource !== undefined && !pendingIn(resource).some((each) => overlap(each.path, path));
}

/** What `trial` would do to resources that `baseline` would not. Outputs may follow the inputs. */
function effectsOf(baseline: Plan, trial: Plan): Effect[] {
  const [old, next] = [resourcesIn(baseline), resourcesIn(trial)];
  // One that was to be created is in no plan once its `count` is 0.
  const lost = [...old].filter(([address, each]) => !next.has(address) && actionOf(each) === 'create');
  const effects = [...next].flatMap(([address, resource]): Effect[] => {
    const before = old.get(address);
    const [was, is] = [before ? actionOf(before) : null, actionOf(resource)];
    if (is === null || is === 'read') return [];
    const pending = before && was !== null ? pendingIn(before) : [];
    const changed = pendingIn(resource).flatMap(({ path, after }) => {
      const earlier = pending.filter((each) => overlap(each.path, path));
      const planned = path.reduce<Side>(sideAt, before ? afterOf(before) : { value: null });
      const isSame = planned.unknown === true || (after.unknown !== true && alike(planned.value, after.value));
      // What the provider computes turns unknown with any change, and that change is named by itself.
      if (after.unknown === true && was === null) return [];
      return earlier.length > 0 && isSame ? [] : { address, path, wasPending: earlier.length > 0 };
    });
    const isMilder = is === was || (was === 'replace' && is === 'update') || ['import', 'move'].includes(is);
    return isMilder || (is === 'update' && changed.length > 0) ? changed : [...changed, whole(address)];
  });
  return [...effects, ...lost.map(([address]) => whole(address))];
}

const whole = (address: string): Effect => ({ address, path: [], wasPending: false });
const afterOf = ({ change }: PlannedResource): Side => ({ value: change.after, unknown: change.after_unknown });

function pendingIn(resource: PlannedResource): { path: Path; after: Side }[] {
  const within = (path: Path, before: Side, after: Side): { path: Path; after: Side }[] => {
    const [one = null, other = null] = [before.value, after.value];
    const areMaps = [one, other].every((value) => value === null || isObject(value));
    const areLists = Array.isArray(one) && Array.isArray(other) && one.length === other.length;
    if (after.unknown === true) return [{ path, after }];
    if (!areMaps && !areLists) return alike(one, other) ? [] : [{ path, after }];
    const keys = new Set([...keysOfBoth(one, other), ...keysOf(after.unknown)]);
    return [...keys].flatMap((key) => within([...path, key], sideAt(before, key), sideAt(after, key)));
  };
  return actionOf(resource) === null ? [] : within([], { value: resource.change.before }, afterOf(resource));
}
