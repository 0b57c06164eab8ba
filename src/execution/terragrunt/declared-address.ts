// State addresses from the configuration alone, where locating starts the binary twice a unit. What the parser cannot
// evaluate, one Terragrunt tells for all units.
import path from 'node:path';
import { z } from 'zod';
import { addressOf } from '../binary/address.js';
import { identityFor, basePathsOf } from '../call/context.js';
import type { DriverCall } from '../call/driver-call.js';
import { readBlocks } from './evaluate.js';

const hooks = z.record(z.string(), z.object({ commands: z.array(z.string()) })).nullish();

const declaredSchema = z.object({
  remote_state: z.object({
    backend: z.string(),
    config: z.record(z.string(), z.unknown()),
    disable_init: z.literal(false),
    generate: z.object({ if_exists: z.string() }).nullish(),
  }),
  terraform: z
    .object({
      before_hook: hooks,
      after_hook: hooks,
      extra_arguments: z
        .record(
          z.string(),
          z.object({ arguments: z.array(z.string()).nullish(), env_vars: z.record(z.string(), z.unknown()).nullish() }),
        )
        .nullish(),
    })
    .nullish(),
});

/** Those that hold without a look at the backend. An auth provider may set any variable, and for each unit another. */
export function certainAddresses(job: DriverCall, paths: string[]): Promise<Map<string, string>> {
  const isCertain = (unit: string) => {
    const { env } = identityFor(job.context, unit);
    return !env.TG_AUTH_PROVIDER_CMD && !env.TERRAGRUNT_AUTH_PROVIDER_CMD;
  };
  return declaredAddresses(job, paths.filter(isCertain));
}

export async function declaredAddresses(job: DriverCall, paths: string[]): Promise<Map<string, string>> {
  const { context } = job;
  const addresses = new Map<string, string>();
  const units = paths.filter((unit) => {
    const { plain, excluded } = context.discovery.units.get(unit) ?? {};
    if (plain || excluded !== null) return false;
    const { TF_CLI_ARGS = '', TF_CLI_ARGS_init = '' } = identityFor(context, unit).env;
    return !`${TF_CLI_ARGS} ${TF_CLI_ARGS_init}`.includes('-backend');
  });
  const parsed = new Map(units.map((unit) => [unit, context.discovery.backendBlocks(unit)]));
  const open = units.filter((unit) => parsed.get(unit) === undefined);
  for (const [unit, blocks] of new Map([...parsed, ...(await readBlocks(job, open, ['remote_state', 'terraform']))])) {
    const { env } = identityFor(context, unit);
    const declared = declaredSchema.safeParse(blocks).data;
    if (declared === undefined) continue;
    const { backend: type, config: settings } = declared.remote_state;
    context.secrets.addBackend(settings);
    if (!isDecisive(declared)) continue;
    // No path is relative, so any working directory will do.
    const directory = path.join(job.directory, 'cache', 'source');
    const backend = { type, settings, workspace: env.TF_WORKSPACE || 'default', directory, env };
    addresses.set(unit, addressOf(backend, basePathsOf(context, unit, directory)));
  }
  return addresses;
}

/** Whether nothing but `remote_state` has a say: a hook may select a workspace, and a module keep its own backend. */
function isDecisive({ remote_state: state, terraform }: z.output<typeof declaredSchema>): boolean {
  const before = Object.values(terraform?.before_hook ?? {}).flatMap(({ commands }) => commands);
  const after = Object.values(terraform?.after_hook ?? {}).flatMap(({ commands }) => commands);
  const isEarly = (command: string) => command.startsWith('init') || command === 'terragrunt-read-config';
  const extras = Object.values(terraform?.extra_arguments ?? {});
  const { path: file } = state.config;
  return (
    !before.includes('plan') &&
    ![...before, ...after].some(isEarly) &&
    !extras.some((extra) => extra.arguments?.some((word) => /^--?backend/.test(word))) &&
    extras.every((extra) => Object.keys(extra.env_vars ?? {}).every((name) => name.startsWith('TF_VAR_'))) &&
    state.generate?.if_exists !== 'skip' &&
    (state.backend !== 'local' || (typeof file === 'string' && path.isAbsolute(file)))
  );
}
