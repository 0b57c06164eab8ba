// Terragrunt gives a command only the `extra_arguments` that name it. terragucci splits an apply into several commands,
// so some of them need what was meant for another.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Env } from '../../lib/process.js';
import { identityFor } from '../call/context.js';
import type { DriverCall } from '../call/driver-call.js';
import type { Overrides } from '../shim/inputs.js';
import { renderUnit } from './read.js';

const words = z.array(z.string()).nullish();

const blockSchema = z.object({
  commands: words,
  arguments: words,
  required_var_files: words,
  optional_var_files: words,
  env_vars: z.record(z.string(), z.string()).nullish(),
});
const terraformSchema = z.object({ extra_arguments: z.record(z.string(), blockSchema).nullish() }).nullish();

/**
 * What the unit's plan has to be given so that it plans what `command` would do. Undefined where the plan gets all of
 * that from Terragrunt.
 */
export async function overridesForPlan(
  call: DriverCall,
  unit: string,
  command: 'apply' | 'destroy',
): Promise<Overrides | undefined> {
  if (!call.context.discovery.units.get(unit)?.extraArguments?.beyondPlan.includes(command)) return undefined;
  const given = await extraArgumentsFor(call, unit, command);
  // Other variables, such as the credentials of an apply, are not for a plan.
  const variables = Object.entries(given.env).filter(([name]) => name.startsWith('TF_VAR_'));
  const name = `TF_CLI_ARGS_${command}`;
  const own = given.env[name] ?? identityFor(call.context, unit).env[name] ?? '';
  return { ...given, env: { ...Object.fromEntries(variables), [name]: `${own} ${given.env.TF_CLI_ARGS ?? ''}` } };
}

/**
 * The `env_vars` that are set for `apply` and not for `destroy`. Without the account that they choose, a provider would
 * find no resource and count it as destroyed. The user cannot add them for `destroy`, since the unit is deleted.
 */
export async function environmentForDestroy(call: DriverCall, unit: string): Promise<Env> {
  if (!call.context.discovery.units.get(unit)?.extraArguments) return {};
  const [apply, destroy] = [
    await extraArgumentsFor(call, unit, 'apply'),
    await extraArgumentsFor(call, unit, 'destroy'),
  ];
  return Object.fromEntries(Object.entries(apply.env).filter(([name]) => !Object.hasOwn(destroy.env, name)));
}

/** What the unit's `extra_arguments` give to the command. Finding out starts a Terragrunt process. */
export async function extraArgumentsFor(call: DriverCall, unit: string, command: string): Promise<Overrides> {
  const { discovery, workspace } = call.context;
  const rendered = await renderUnit(call, unit);
  const parsed = rendered.kind === 'rendered' ? terraformSchema.safeParse(rendered.terraform) : undefined;
  if (!parsed?.success) {
    const error = rendered.kind === 'unrendered' ? rendered.error : '';
    return { env: {}, args: [], refusal: `Its extra_arguments for ${command} could not be evaluated. ${error}`.trim() };
  }
  // Terragrunt renders the blocks by name, and passes them on in the order of the files.
  const names = discovery.units.get(unit)?.extraArguments?.names ?? [];
  const blocks = Object.entries(parsed.data?.extra_arguments ?? {})
    .sort(([a], [b]) => names.indexOf(a) - names.indexOf(b))
    .flatMap(([, block]) => (block.commands?.includes(command) ? block : []));
  const exists = (file: string) => fs.existsSync(path.resolve(workspace.dir, file));
  return {
    env: Object.fromEntries(blocks.flatMap((block) => Object.entries(block.env_vars ?? {}))),
    args: blocks.flatMap((block) => {
      const files = [...(block.required_var_files ?? []), ...(block.optional_var_files ?? []).filter(exists)];
      return [...(block.arguments ?? []), ...files.map((file) => `-var-file=${file}`)];
    }),
  };
}
