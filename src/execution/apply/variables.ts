// The variables of an apply. Provisioners read them as TF_VAR_NAME, as under plain Terragrunt. But Terragrunt evaluates
// the inputs again, and one made by uuid() then differs from the plan's, which OpenTofu refuses.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Plan } from '../../core/plan/plan.js';
import { HclParser } from '../../hcl/parser.js';
import { attributeOf, blocksOf } from '../../hcl/syntax.js';
import { canonical, type Json, parseAs } from '../../lib/json.js';
import type { Env } from '../../lib/process.js';
import type { VariableFlags } from '../../toolchain/tools.js';
import { mentions, moduleIn } from '../binary/module-files.js';
import type { DriverContext } from '../call/context.js';
import { plannedEnvironment, PREFIX } from '../saved-plans/save.js';
import { ephemeralVariables } from '../secrets/collect.js';
import { writeOverrides } from '../shim/inputs.js';

export function parseEnvironment(text: string): Env {
  return parseAs(z.record(z.string(), z.string()), text, 'The saved variables');
}

export interface ApplyVariables {
  mode: VariableFlags['apply'];
  /** The values that the plan holds, by the name of their variable. */
  values: Record<string, Json>;
  /** The `TF_VAR_` variables that the plan got its values from. */
  planned: Env;
  /** Whether the apply needs variables that the plan does not hold. */
  hasEphemeral: boolean;
  /** Whether the module sets up OpenTofu's encryption. */
  encrypts: boolean;
}

/** `saved` is what `plannedEnvironment` gave when the plan was made. */
export async function applyVariablesOf(
  context: DriverContext,
  unit: string,
  plan: Plan,
  saved: Env,
): Promise<ApplyVariables> {
  const { apply: mode } = await context.binaries.variableFlagsOf(context.discovery.units.get(unit));
  const declared = await declaredFeatures(context.initialized.get(unit));
  // The JSON of a plan shows the default of an ephemeral variable as if the plan held it.
  const held = Object.entries(plan.variables).filter(([name]) => !declared.ephemeral.includes(name));
  // No digest covers the saved variables, so they are checked against the plan once more.
  const planned = plannedEnvironment({ ...plan, variables: Object.fromEntries(held) }, saved);
  return {
    mode,
    values: Object.fromEntries(held.map(([name, { value = null }]) => [name, value])),
    planned,
    hasEphemeral: declared.ephemeral.length + ephemeralVariables(plan).length > 0,
    encrypts: declared.encrypts,
  };
}

async function declaredFeatures(directory: string | undefined): Promise<{ ephemeral: string[]; encrypts: boolean }> {
  if (directory === undefined || !mentions(directory, 'ephemeral', 'encryption'))
    return { ephemeral: [], encrypts: false };
  const files = moduleIn(await HclParser.open(), directory);
  const ephemeral = files
    .flatMap((file) => blocksOf(file, 'variable'))
    .filter((block) => {
      const value = attributeOf(block, 'ephemeral')?.value;
      return value !== undefined && !(value.kind === 'literal' && value.value === false);
    })
    .flatMap(({ labels }) => labels);
  const settings = files.flatMap((file) => blocksOf(file, 'terraform'));
  const encrypts = settings.some(
    (block) => blocksOf(block, 'encryption').length > 0 || attributeOf(block, 'encryption'),
  );
  return { ephemeral, encrypts };
}

/** `home` is the unit's directory beside the shim, and has the plan already. `more` are further variables to set. */
export function writeVariables(home: string, variables: ApplyVariables, more: Env = {}): void {
  const { mode, values: held, planned, hasEphemeral, encrypts } = variables;
  const isHeld = (name: string) => name.startsWith(PREFIX) && Object.hasOwn(held, name.slice(PREFIX.length));
  const env = { ...Object.fromEntries(Object.entries(more).filter(([name]) => !isHeld(name))), ...planned };
  if (mode === 'all' || (mode === 'ephemeral' && hasEphemeral)) {
    // The last var file wins over the environment, so a TF_VAR_ that the plan did not use can stay for the provisioners.
    const file = path.join(home, 'planned.tfvars.json');
    fs.writeFileSync(file, canonical(held), { mode: 0o600 });
    writeOverrides(home, { env, args: [`-var-file=${file}`] });
    return;
  }
  // OpenTofu needs a passphrase before it can read any variable from the plan.
  const needsValues = encrypts || fs.readFileSync(path.join(home, 'plan')).subarray(0, 2).toString() !== 'PK';
  for (const [name, value] of mode === 'ephemeral' ? [] : Object.entries(held)) {
    if (env[PREFIX + name] !== undefined) continue;
    if (needsValues && typeof value === 'string') env[PREFIX + name] = value;
    else if (mode === 'unknown') env[PREFIX + name] = undefined;
  }
  writeOverrides(home, { env, args: [] });
}
