// Works out where a unit's state is stored, without credentials and without reaching the backend.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { identityOf } from '../../cloud/credentials/identity.js';
import { EPHEMERAL_VARIABLE } from '../../config/ephemeral.js';
import { BACKENDS, type BackendType, CHECKOUT_VARIABLE } from '../../config/generate.js';
import type { Workspace } from '../../config/workspace.js';
import { UNIT_FILE } from '../../core/units/file-names.js';
import { queryTerragrunt } from '../../discovery/terragrunt/run.js';
import { addressOf } from '../../execution/binary/address.js';
import { readerEnv } from '../../execution/terragrunt-cli/environment.js';
import { quoted } from '../../hcl/spell.js';
import { blocksOf } from '../../hcl/syntax.js';
import { exactText, is, valueAt } from '../../hcl/value.js';
import { GENERATED_FILE } from './generated-file.js';
import type { Inclusion } from './includes.js';

const stateSchema = z.object({ backend: z.string(), config: z.record(z.string(), z.unknown()) });
const renderedSchema = z.object({ inputs: z.object({ states: z.array(stateSchema.nullable()) }) });

/**
 * The address that this text of terragucci.hcl gives each unit, or null if Terragrunt cannot evaluate it. The real
 * units may need credentials, so Terragrunt evaluates empty units at the same paths, in a scratch folder.
 */
export async function generatedAddresses(
  workspace: Workspace,
  text: string,
  units: readonly string[],
): Promise<Map<string, string> | null> {
  if (units.length === 0) return new Map();
  const folder = fs.mkdtempSync(path.join(workspace.scratch, 'generated-'));
  const write = (name: string, content: string) => {
    const file = path.join(folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, content);
    return quoted(file);
  };
  const include = `include "generated" { path = ${write(`units/${GENERATED_FILE}`, text)} }\n`;
  const files = units.map((unit) => write(`units/${unit}/${UNIT_FILE}`, include));
  // Not in `locals`, which Terragrunt evaluates more than once.
  const read = `[for file in [${files.join(', ')}] : lookup(read_terragrunt_config(file), "remote_state", null)]`;
  write(UNIT_FILE, `inputs = { states = ${read} }\n`);

  const out = path.join(folder, 'rendered.json');
  const env = { [CHECKOUT_VARIABLE]: workspace.dir, ...readerEnv(workspace.env), [EPHEMERAL_VARIABLE]: undefined };
  const args = ['render', '--json', '--write', '--out', out];
  const { ok } = await queryTerragrunt({ ...workspace, dir: folder, env }, args);
  const states = ok ? renderedSchema.safeParse(JSON.parse(fs.readFileSync(out, 'utf8'))).data?.inputs.states : null;
  if (!states) return null;
  return new Map(
    units.flatMap((unit, index) => {
      const state = states[index];
      return state ? [[unit, addressIn(workspace, unit, state)]] : [];
    }),
  );
}

/** The optional backend settings that also decide where a state is. */
const ADDRESS_SETTINGS = ['workspace_dir', 'workspace_key_prefix', 'endpoint', 'endpoints'];

/** The address in a `remote_state` block that is not the generated one, if parsing alone can tell it. */
export function parsedAddress(workspace: Workspace, unit: string, { config, other }: Inclusion): string | undefined {
  const [block] = other && config.isCertain(other) ? blocksOf(other.hcl, 'remote_state') : [];
  if (other === undefined || block === undefined) return undefined;
  const [backend, settings] = [exactText(other.get(block, 'backend')) ?? '', other.get(block, 'config') ?? null];
  if (!Object.hasOwn(BACKENDS, backend) || !is(settings, 'fields') || settings.open) return undefined;
  const { key, needs } = BACKENDS[backend as BackendType];
  const known: Record<string, unknown> = {};
  const optional = ADDRESS_SETTINGS.filter((name) => settings.entries.has(name));
  // If a required setting is missing here, the module's own backend block may have it, so the address is not known.
  const names = [...needs, ...(backend === 'local' ? [] : [key]), ...optional];
  for (const name of names) {
    const value = valueAt(settings, name);
    const text = exactText(name === 'endpoints' ? valueAt(value, 's3') : value);
    if (text === null) return undefined;
    known[name] = name === 'endpoints' ? { s3: text } : text;
  }
  return addressIn(workspace, unit, { backend, config: known });
}

function addressIn(workspace: Workspace, unit: string, { backend, config }: z.output<typeof stateSchema>): string {
  const { env } = identityOf(workspace, 'plan', unit);
  const folder = path.join(workspace.dir, unit);
  const cache = path.join(folder, '.terragrunt-cache', 'unit', 'source');
  return addressOf(
    { type: backend, settings: config, workspace: env.TF_WORKSPACE || 'default', directory: cache, env },
    { checkout: workspace.git.root, unit: folder, cache },
  );
}
