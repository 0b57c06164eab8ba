// What a root gives its readers: now, and once its plan has applied.
import { z } from 'zod';
import { canonical, childOf, isCollection, isObject, keysOf, parseAs, type Json } from './json.js';
import { hasMark, marksAt, type Marks } from './marks.js';
import { changedOutputs, type Plan } from './plan.js';

const outputsSchema = z.record(
  z.string(),
  z.object({
    sensitive: z.boolean().default(false),
    type: z.custom<Json>().optional(),
    value: z.custom<Json>().default(null),
  }),
);

export type Outputs = z.output<typeof outputsSchema>;

/** Parses the text of `output -json`. A refusal names the `unit`. */
export function parseOutputs(text: string, unit?: string): Outputs {
  return parseAs(outputsSchema, text, `The answer to \`output -json\`${unit === undefined ? '' : ` in ${unit}`}`);
}

/** The value of `outputs.KEY.KEY...`, or undefined where it is absent or null: a merged mock fills both. */
export function lookUp(outputs: Outputs, keys: readonly string[]): Json | undefined {
  const present = Object.entries(outputs).filter(([, { value }]) => value !== null);
  const whole = Object.fromEntries(present.map(([name, { value }]) => [name, value]));
  return keys.reduce<Json | undefined>(childOf, whole) ?? undefined;
}

export function changesOutputs(plan: Plan): boolean {
  return changedOutputs(plan).length > 0;
}

/** The name of the output that is unknown until apply at, above or below `keys`. No keys stand for all outputs. */
export function unknownRead(plan: Plan, keys: readonly string[]): string | null {
  const [name, ...below] = keys;
  const found = Object.entries(plan.output_changes).find(
    ([output, change]) => (name ?? output) === output && hasMark(below.reduce<Marks>(marksAt, change.after_unknown)),
  );
  return found?.[0] ?? null;
}

/** What `output -json` will print after the apply, less what is unknown until then. */
export function plannedOutputsJson(plan: Plan): string {
  const outputs = Object.entries(plan.output_changes).flatMap(([name, change]): [string, Json][] => {
    const value = knownPart(change.after ?? null, change.after_unknown);
    if (value === undefined || value === null) return [];
    const planned = plan.planned_values.outputs[name];
    const sensitive = planned?.sensitive === true || hasMark(change.after_sensitive);
    // A plan gives no type for an output that is partly unknown.
    const type = (hasMark(change.after_unknown) ? undefined : planned?.type) ?? typeOf(value);
    return [[name, { sensitive, type, value }]];
  });
  return `${canonical(Object.fromEntries(outputs))}\n`;
}

function knownPart(value: Json, unknown: Marks): Json | undefined {
  if (unknown === true) return undefined;
  if (!isCollection(value) || !hasMark(unknown)) return value;
  const known = keysOf(value).flatMap((key): [string, Json][] => {
    const part = knownPart(childOf(value, key) ?? null, marksAt(unknown, key));
    return part === undefined ? [] : [[String(key), part]];
  });
  if (Array.isArray(value) && known.length === value.length) return known.map(([, part]) => part);
  // A list cannot have a hole, and a null would be a made-up value. HCL reads `list[1]` from an object with the key "1" too.
  return Object.fromEntries(known);
}

function typeOf(value: Json): Json {
  if (value === null) return 'dynamic';
  if (typeof value === 'string') return 'string';
  if (typeof value === 'boolean') return 'bool';
  if (Array.isArray(value)) return ['tuple', value.map(typeOf)];
  if (!isObject(value)) return 'number';
  return ['object', Object.fromEntries(Object.entries(value).map(([key, item]) => [key, typeOf(item)]))];
}
