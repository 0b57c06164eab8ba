// Works out which inputs would settle a unit's drift. Nothing is written or planned here.
import type { AttributeDrift, ResourceDrift } from '../../../core/plan/drift.js';
import type { Plan } from '../../../core/plan/plan.js';
import type { InputSource } from '../../../core/units/discovery.js';
import { canonical, childOf, isObject, type Json } from '../../../lib/json.js';
import type { Source } from './follow.js';
import { Inputs, type Write } from './inputs.js';
import { REASONS } from './reasons.js';
import { defaultOf, trace, type Traceable } from './trace.js';
import { alike, keysOfBoth, likeness, overlap, partAt, type Path, resourcesIn, type Target } from './values.js';

/** One value to write, and the attributes that it has to settle. */
export interface Edit extends Write {
  targets: Target[];
}

/** Where providers keep a resource's own tags together with their defaults. */
const WITH_DEFAULTS = new Map([
  ['tags', 'tags_all'],
  ['labels', 'terraform_labels'],
]);

export function nameOf([first, ...rest]: Path): string {
  const step = (key: string | number) =>
    typeof key === 'string' && /^[A-Za-z_][\w-]*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return String(first) + rest.map(step).join('');
}

/** The writes that give the attribute its live value, or why there are none. */
export function writesFor(subject: Subject, resource: ResourceDrift, attribute: AttributeDrift): Write[] | string {
  const { address, before } = resource;
  const [top = '', key = ''] = attribute.path;
  const merged = WITH_DEFAULTS.get(String(top));
  const isDefault = merged && partAt(before, [merged, key]) !== undefined && partAt(before, [top, key]) === undefined;
  if (isDefault || [...WITH_DEFAULTS.values()].includes(String(top))) return REASONS.defaultTags;

  const within = (path: Path, was: Json | undefined, live: Json | undefined): (Write | string)[] => {
    const sources = trace(subject, address, path, before);
    const parts = sources.some(({ kind }) => kind === 'variable') ? [] : changedParts(was, live);
    if (parts.length === 0) return [choose(subject, sources, was, live)];
    return parts.flatMap((part) => within([...path, part.key], part.was, part.live));
  };
  const now = resourcesIn(subject.plan).get(address)?.change.before;
  const isGone = attribute.live === null && partAt(now, attribute.path) === undefined;
  const found = within(attribute.path, attribute.was, isGone ? undefined : attribute.live);
  return found.find((each) => typeof each === 'string') ?? found.filter((each) => typeof each !== 'string');
}

/** One edit for each input, and apart from them those that are asked for two values. */
export function editsOf(wishes: readonly { target: Target; write: Write }[]): { edits: Edit[]; contested: Edit[] } {
  const all = new Map<string, Edit>();
  for (const { target, write } of wishes) {
    const key = `${nameOf(write.input)} ${likeness(write.value)}`;
    all.set(key, { ...write, targets: [...(all.get(key)?.targets ?? []), target] });
  }
  const list = [...all.values()];
  const contested = list.filter((edit) => list.some((other) => other !== edit && overlap(edit.input, other.input)));
  return { edits: list.filter((edit) => !contested.includes(edit)), contested };
}

/** For a list or a block that the module puts together from several values. */
function changedParts(was: Json | undefined, live: Json | undefined) {
  if (isObject(was) && isObject(live)) {
    const parts = keysOfBoth(was, live).map((key) => ({ key, was: childOf(was, key), live: childOf(live, key) }));
    return parts.filter((part) => !alike(part.was, part.live));
  }
  if (!Array.isArray(was) || !Array.isArray(live) || was.length !== live.length) return [];
  const [old, next] = [new Set(was.map((item) => canonical(item))), new Set(live.map((item) => canonical(item)))];
  const added = live.filter((item) => !old.has(canonical(item)));
  const gone = [...was.entries()].filter(([, item]) => !next.has(canonical(item)));
  return gone.length === added.length ? gone.map(([key, item], at) => ({ key, was: item, live: added[at] })) : [];
}

function choose(subject: Subject, sources: Source[], was: Json | undefined, live: Json | undefined): Write | string {
  const options = sources.flatMap((source) =>
    source.kind === 'variable' ? writeTo(subject, source.input, was, live) : [],
  );
  if (options.includes(REASONS.sensitive)) return REASONS.sensitive;
  const writes = options.filter((option) => typeof option !== 'string');
  // A new key may go into any map that the module merges. One that the unit sets already is the natural place.
  const own = writes.find(({ input }) => subject.inputs.spells(String(input[0])));
  const chosen = was === null || was === undefined ? (own ?? writes[0] ?? options[0]) : options[0];
  if (chosen !== undefined) return chosen;
  if (sources.some(({ kind }) => kind === 'expression')) return REASONS.computed;
  return sources.some(({ kind }) => kind === 'literal') ? REASONS.literal : REASONS.unset;
}

function writeTo(subject: Subject, input: Path, was: Json | undefined, value: Json | undefined): Write | string {
  const { plan, inputs } = subject;
  const [variable, name] = [String(input[0]), nameOf(input.slice(0, 1))];
  const declared = plan.configuration?.root_module?.variables?.[variable];
  // The keys are a stranger's text too.
  const texts = [value ?? null, ...input.slice(1).map(String)];
  if (declared?.sensitive === true || texts.some((each) => subject.isSecret(variable, each))) return REASONS.sensitive;

  const setter = subject.setterOf(input);
  if (setter.kind === 'override') return REASONS.overridden(name, setter.source);
  if (setter.kind === 'included') return REASONS.shared(name, setter.file);
  const write = { input, value, was, fallback: defaultOf(subject.modules(''), variable) ?? declared?.default };
  const isSpelt = inputs.spells(variable);
  if (!inputs.accepts(write) || (setter.kind === 'own' && !isSpelt)) {
    return setter.kind === 'own' && setter.from !== null
      ? REASONS.readFrom(name, setter.from)
      : REASONS.expression(name);
  }
  return isSpelt || alike(plan.variables[variable]?.value, declared?.default) ? write : REASONS.elsewhere(name);
}

/** A unit as it is before any edit. */
export interface Subject extends Traceable {
  plan: Plan;
  inputs: Inputs;
  setterOf(input: Path): InputSource;
  /** Whether the value would be a secret in that variable. */
  isSecret(variable: string, value: Json): boolean;
}
