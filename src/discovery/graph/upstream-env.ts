import type { Config } from '../../config/schema.js';
import { ancestors } from '../../core/units/graph.js';
import { accessOf, globVariables } from '../../core/units/identity.js';
import type { Units } from '../../core/units/unit.js';
import type { ParsedUnit } from '../units/unit.js';

/** These would change how the reader's Terragrunt runs, or as whom it and its hooks sign in. */
const NEVER_LENT = [
  /^(?:TG|TERRAGRUNT)_/,
  /^AWS_(?:(?:DEFAULT_)?PROFILE|ACCESS_KEY|SECRET_(?:ACCESS_)?KEY|SESSION_TOKEN|ROLE_ARN|WEB_IDENTITY|ENDPOINT_URL)/,
  /^(?:AWS_CONFIG_FILE|AWS_SHARED_CREDENTIALS_FILE|GOOGLE_\w*(?:CREDENTIALS|ACCESS_TOKEN)|(?:ARM|AZURE)_CLIENT_\w+)$/,
];

/**
 * Sets each unit's `loan` and `lacks`. Terragrunt parses all that a unit depends on with that unit's variables, and stops at a
 * `get_env` that finds nothing. What it makes of the upstream there is not used: the shim answers for it.
 */
export function markLoans(config: Config, units: Units, parsedUnits: ReadonlyMap<string, ParsedUnit>): void {
  if (globVariables(config).length === 0) return;
  const needs = new Map<string, [string, string][]>();
  for (const [path, { findings }] of parsedUnits) {
    const readByState = units.get(path)?.readByState;
    const own = Object.entries(accessOf(config, path).variables).filter(([name]) => {
      const required = findings.required.get(name);
      return required !== undefined && !(required.byInputs && readByState) && /^[A-Za-z_]\w*$/.test(name);
    });
    if (own.length > 0) needs.set(path, own);
  }
  for (const [path, reading] of needs.size > 0 ? parsedUnits : []) {
    const unit = units.get(path);
    if (unit === undefined) continue;
    for (const upstream of [...ancestors(units, path)].sort()) {
      for (const [name, value] of needs.get(upstream) ?? []) {
        if (reading.findings.env[name] !== undefined) continue;
        const lent = harmless(reading, name, value);
        if (lent === null) unit.missingUpstreamEnv.push({ name, upstream });
        else unit.upstreamEnv[name] = lent;
      }
    }
  }
}

/** A value for the variable that changes nothing of what the unit itself evaluates to, or null. */
function harmless({ findings, mayHaveInput }: ParsedUnit, name: string, value: string): string | null {
  if (findings.readsAnyVariable || NEVER_LENT.some((pattern) => pattern.test(name))) return null;
  // It would win over the input.
  if (name.startsWith('TF_VAR_') && mayHaveInput(name.slice('TF_VAR_'.length))) return null;
  return findings.unset.has(name) ? (findings.unset.get(name) ?? null) : value;
}
