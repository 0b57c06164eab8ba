import { evaluate } from './evaluate.js';
import { FUNCTIONS } from './functions.js';
import type { Expression } from './syntax.js';
import { across, choice, is, lazyFields, optionsOf, UNKNOWN, type Value } from './value.js';

/** A value as a variable of this type holds it: optional attributes are filled in, and sets lose their order. */
export function conform(value: Value, type: Expression | undefined): Value {
  if (type?.kind !== 'call') return value;
  const [inner] = type.args;
  return across([value], ([each = UNKNOWN]) => {
    if (is(each, 'bag')) return type.name === 'object' ? each : { ...each, element: conform(each.element, inner) };
    if (Array.isArray(each)) {
      const items = type.name === 'tuple' ? each : each.map((item) => conform(item, inner));
      return type.name === 'set' ? (FUNCTIONS.get('toset')?.([items]) ?? UNKNOWN) : items;
    }
    // From `-var` or `TF_VAR_`, a collection comes as its text.
    if (typeof each === 'string') return UNKNOWN;
    if (!is(each, 'fields')) return each;
    if (type.name !== 'object' || inner?.kind !== 'object') {
      const entries = [...each.entries].map(([key, get]) => [key, () => conform(get(), inner)] as const);
      return lazyFields(entries, each.open);
    }
    const entries = inner.items.map(({ key, value: declared }) => {
      const name = key.kind === 'literal' ? String(key.value) : '';
      const given = each.entries.get(name) ?? (() => (each.open ? UNKNOWN : null));
      return [name, () => attribute(given(), declared)] as const;
    });
    return lazyFields(entries);
  });
}

function attribute(given: Value, type: Expression): Value {
  if (type.kind !== 'call' || type.name !== 'optional') return conform(given, type);
  const [inner, fallback] = type.args;
  const filler = fallback ? evaluate(fallback, { variable: () => UNKNOWN, call: () => undefined }) : null;
  return conform(choice(optionsOf(given).map((option) => option ?? filler)), inner);
}
