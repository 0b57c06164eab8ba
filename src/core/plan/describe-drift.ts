// Drift as it is shown. Nothing that leaves here holds a secret.
import { isEqual, isObject, type Json } from '../../lib/json.js';
import { showValues } from './attributes.js';
import { redactKeys } from './describe.js';
import type { AttributeDrift, AttributePath, ResourceDrift } from './drift.js';
import { ELLIPSIS, keyText } from './line.js';
import type { Secrets } from './secrets.js';

/** Such as `tags.Team` or `rule[0].port`. The first name is from the provider's schema, so it is no secret. */
export function attributeName([top = '', ...keys]: Readonly<AttributePath>, secrets: Secrets): string {
  const steps = keys.map((key) => {
    const text = typeof key === 'number' ? String(key) : keyText(key, secrets);
    return /^[\d"(]/.test(text) ? `[${text}]` : `.${text}`;
  });
  return String(top) + steps.join('');
}

export function describeDrift({ address, deleted, attributes }: ResourceDrift, secrets: Secrets, values: boolean) {
  return {
    address: redactKeys(address, secrets),
    deleted,
    attributes: attributes.map((attribute) => {
      const [before, after] = showDriftedValues(attribute, secrets, values);
      return { name: attributeName(attribute.path, secrets), before: before ?? null, after: after ?? null };
    }),
  };
}

/** Of a list of blocks only those that differ, or one new rule would be lost among the others. */
function showDriftedValues(
  { was, live, sensitive }: AttributeDrift,
  secrets: Secrets,
  values: boolean,
): (string | null)[] {
  const show = (before: Json, after: Json) =>
    showValues({ value: before, sensitive }, { value: after, sensitive }, secrets, values);
  if (!Array.isArray(was) || !Array.isArray(live) || !was.every(isObject)) return show(was, live);
  const without = (items: Json[], others: Json[]) => items.filter((item) => !others.some((it) => isEqual(it, item)));
  const [gone, come] = [without(was, live), without(live, was)];
  if (gone.length === was.length || gone.length + come.length === 0) return show(was, live);
  return show(gone, come).map(
    (line) => line && line.replace(/^\[(?!\])/, `[${ELLIPSIS}, `).replace(/^\[\]$/, `[${ELLIPSIS}]`),
  );
}
