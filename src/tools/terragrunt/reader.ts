// A configuration of our own that reads many units, so that one Terragrunt process answers for them all.
import fs from 'node:fs';
import path from 'node:path';
import { childOf, parseJson, type Json } from '../../plan/json.js';
import type { Trace } from '../binary/trace.js';
import { configOf, parallelismOf } from './context.js';
import { throughShim } from './environment.js';
import type { Job, Staging } from './job.js';
import { ALL_UNKNOWN } from './preview.js';

/**
 * Reads units as a dependent of theirs would. For a unit with a `remote_state` block that takes no module, provider
 * or input, so it also works where the unit cannot be planned.
 */
export async function readAsDependent(
  job: Job,
  units: string[],
  role: 'upstream' | 'peek',
): Promise<Map<string, Trace>> {
  const traces = new Map<string, Trace>();
  // Terragrunt reads all the dependencies of a unit at once.
  for (let from = 0, size = parallelismOf(job.context); from < units.length; from += size) {
    const some = units.slice(from, from + size);
    const blocks = some.map(
      (unit, index) => `dependency "d${index}" {\n  config_path = ${configString(job, unit)}\n}\n`,
    );
    const { shim } = await render(job, blocks.join(''), { units: some, slot: () => ({ role }) });
    for (const unit of some) traces.set(unit, shim.trace(unit));
  }
  return traces;
}

/** These blocks of each unit, evaluated without any upstream's outputs. Null for a unit where that fails. */
export async function readBlocks(job: Job, units: string[], names: string[]): Promise<Map<string, Json | undefined>> {
  const picked = `{ ${names.map((name) => `${name} = try(unit.${name}, null)`).join(', ')} }`;
  const lines = units.map(
    (unit, index) =>
      `u${index} = try([for unit in [read_terragrunt_config(${configString(job, unit)})] : ${picked}][0], null)`,
  );
  const { file } = await render(job, `inputs = {\n${lines.join('\n')}\n}\n`, {
    units,
    slot: () => ({}),
    outputs: ALL_UNKNOWN,
  });
  job.context.workspace.signal.throwIfAborted();
  const inputs = fs.existsSync(file) ? childOf(parseJson(fs.readFileSync(file, 'utf8')), 'inputs') : undefined;
  return new Map(units.map((unit, index) => [unit, childOf(inputs, `u${index}`)]));
}

async function render(job: Job, config: string, staging: Omit<Staging, 'task' | 'binary'>) {
  const { binaries, survey, workspace } = job.context;
  const binary = await binaries.of(survey.units.get(staging.units[0] ?? ''));
  const shim = await job.stage({ task: 'read', binary, ...staging });
  const directory = path.join(shim.directory, 'reader');
  const file = path.join(shim.directory, 'rendered.json');
  fs.mkdirSync(directory);
  fs.writeFileSync(path.join(directory, 'terragrunt.hcl'), config);
  const args = ['--json', '--write', '--out', file, '--working-dir', directory];
  await job.start(shim, 'render', args, { env: throughShim(workspace.env) });
  return { shim, file };
}

function configString(job: Job, unit: string): string {
  return JSON.stringify(configOf(job.context, unit)).replace(/([$%])\{/g, '$1$1{');
}
