import { lstat, rename, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { CHECKOUT_VARIABLE, type PortableGlob, portableGlob } from '../../config/generate.js';
import { EPHEMERAL_VARIABLE } from '../../config/ephemeral.js';
import {
  BACKENDS,
  EPHEMERAL_FOLDER,
  type GenerateConfig,
  PLACEHOLDER,
  resolveSettings,
  type UnitSettings,
} from '../../config/generate.js';
import { quoted, toHcl, keyToHcl } from '../../hcl/spell.js';
import { isObject, type Json, type JsonObject } from '../../lib/json.js';
import { readText } from '../../lib/text.js';

export const GENERATED_FILE = 'terragucci.hcl';

/** How a file of ours begins, whatever its format. */
const SIGNATURE = '# terragucci.hcl, written by `terragucci generate`';
const HEADER = `${SIGNATURE} (format 1).\n# Do not edit it: change \`generate\` in terragucci.yml and run that command again.`;

export const INCLUDE_BLOCK = `include "terragucci" { path = find_in_parent_folders("${GENERATED_FILE}") }`;

export type Found = { kind: 'missing' } | { kind: 'foreign' } | { kind: 'ours'; text: string };

/** What has the generated file's name in a working directory. */
export async function readGenerated(directory: string): Promise<Found> {
  const file = path.join(directory, GENERATED_FILE);
  const stats = await lstat(file).catch(() => null);
  if (stats === null) return { kind: 'missing' };
  if (!stats.isFile()) return { kind: 'foreign' };
  const text = readText(file, GENERATED_FILE).replaceAll('\r\n', '\n');
  // A merge conflict, or a licence, may come before the signature.
  return text.split('\n').some((line) => line.startsWith(SIGNATURE)) ? { kind: 'ours', text } : { kind: 'foreign' };
}

/** A write that fails leaves the old file whole. */
export async function writeGenerated(directory: string, text: string): Promise<void> {
  const file = path.join(directory, GENERATED_FILE);
  const draft = `${file}.${process.pid}.tmp`;
  await writeFile(draft, text);
  await rename(draft, file);
}

// The text of terragucci.hcl. Terragrunt picks each unit's settings and key, so the text depends on no unit.

export function generatedText(generate: GenerateConfig): string {
  const overrides = Object.entries(generate.roots ?? {}).map(([typed, override]) => {
    const glob = portableGlob(typed);
    if (glob === null) throw new Error(`The glob ${typed} should have been refused.`);
    const resolved = resolveSettings(generate, override);
    // A key that is inherited means what it does for the other units.
    const type = resolved.backend?.type;
    const hasKey = type !== undefined && override?.backend?.[type]?.[BACKENDS[type].key] !== undefined;
    return { glob: typed, applies: new Code(testOf(glob)), ...choiceOf(resolved, hasKey ? glob : null) };
  });
  const usual = resolveSettings(generate);
  const choices = [...overrides, { applies: true, ...choiceOf(usual, null) }];
  const locals = `${HEADER}

locals {
  unit = path_relative_to_include()

  # The states of a pull request's copy have a folder of their own.
  ephemeral = get_env("${EPHEMERAL_VARIABLE}", "")
  folder    = local.ephemeral == "" ? "" : "${EPHEMERAL_FOLDER}/\${local.ephemeral}/"

  choices = ${written(choices, '  ')}

  chosen = [for choice in local.choices : choice if choice.applies][0]
}
`;
  const constrains = [generate, ...Object.values(generate.roots ?? {})].some((each) => each?.required_version);
  return [locals, ...(usual.backend ? [REMOTE_STATE] : []), FILES, ...(constrains ? [TOFU_VERSION] : [])].join('\n');
}

/** `glob` is the one under which the key was set. */
function choiceOf(resolved: UnitSettings, glob: PortableGlob | null): Record<string, Node> {
  const { backend } = resolved;
  return { ...(backend && { backend: backend.type, config: backendOf(backend, glob) }), ...filesOf(resolved) };
}

const REMOTE_STATE = `# An override file takes the place of a module's own backend block.
remote_state {
  backend  = local.chosen.backend
  config   = local.chosen.config
  generate = { path = "terragucci_backend_override.tf", if_exists = "overwrite" }
}
`;

const FILES = `# In JSON, the provider's own schema tells a nested block from a map.
generate "terragucci" {
  path              = "terragucci.tf.json"
  if_exists         = "overwrite"
  disable_signature = true
  contents          = jsonencode(local.chosen.added)
}

# This one merges into a module's own provider and required_providers blocks.
generate "terragucci_override" {
  path              = "terragucci_override.tf.json"
  if_exists         = "overwrite"
  disable_signature = true
  contents          = jsonencode(local.chosen.merged)
}
`;

const TOFU_VERSION = `# From 1.12 on, OpenTofu heeds required_version only in a file that Terraform does not read.
generate "terragucci_version" {
  path              = "terragucci_version.tofu.json"
  if_exists         = "overwrite"
  disable_signature = true
  contents          = jsonencode({ for name, block in local.chosen.added : name => block if name == "terraform" })
}
`;

function testOf(glob: PortableGlob): string {
  if (glob.kind === 'path') return `local.unit == ${quoted(glob.path)}`;
  const found = `length(regexall(${quoted(glob.regex)}, local.unit))`;
  return glob.negated ? `local.unit == "." || ${found} == 0` : `local.unit != "." && ${found} > 0`;
}

function backendOf({ type, settings }: NonNullable<UnitSettings['backend']>, glob: PortableGlob | null): Node {
  const name = BACKENDS[type].key;
  const { [name]: given, ...rest } = settings;
  if (type !== 'local') {
    const isFolder = type === 'gcs' && typeof given === 'string' && glob?.kind !== 'path' && !PLACEHOLDER.test(given);
    const usual = type === 'gcs' ? '{path}' : USUAL_KEY;
    const template = isFolder ? path.posix.join(given, usual) : typeof given === 'string' ? given : usual;
    return { ...rest, [name]: new Code(`"${keyOf(template, glob, 'local.unit')}"`) };
  }
  const directory = path.posix.join(typeof rest.path === 'string' ? rest.path : '.', '/');
  const isRelative = !path.posix.isAbsolute(directory);
  const start = isRelative ? `\${get_env("${CHECKOUT_VARIABLE}", get_parent_terragrunt_dir())}/` : '';
  // `terragrunt stack clean` removes every folder of that name in the repository.
  const isInside = isRelative && !directory.startsWith('../');
  const unit = isInside ? 'replace(local.unit, ".terragrunt-stack", "_terragrunt-stack")' : 'local.unit';
  const key = keyOf(typeof given === 'string' ? given : USUAL_KEY, glob, unit);
  return { ...rest, path: new Code(`"${start}${inner(directory)}${key}"`) };
}

const USUAL_KEY = '{path}/terraform.tfstate';

/** The inside of a quoted template. */
function keyOf(template: string, glob: PortableGlob | null, unit: string): string {
  const base = glob?.kind === 'pattern' && glob.base !== '' ? `${glob.base}/` : null;
  const parts = template.split(PLACEHOLDER).map((part, index) => {
    if (index % 2 === 0) return inner(part);
    return part === 'subpath' && base !== null ? `\${trimprefix(${unit}, ${quoted(base)})}` : `\${${unit}}`;
  });
  return `\${local.folder}${parts.join('')}`;
}

/** A `$` at the end would make text of the interpolation after it. */
const inner = (text: string) => quoted(text).slice(1, -1).replace(/\$$/, '\\u0024');

/** The binary refuses an alias in an override file, and a `required_version` there would drop the module's own. */
function filesOf({ providers, requiredVersion }: UnitSettings): Record<'added' | 'merged', JsonObject> {
  const [required, plain, aliased]: [JsonObject, JsonObject, JsonObject] = [{}, {}, {}];
  for (const [name, { source, version, aliases, ...own }] of Object.entries(providers)) {
    const others = Object.entries(isObject(aliases) ? aliases : {});
    Object.assign(required, filled({ [name]: filled({ source, version }) }));
    Object.assign(plain, filled({ [name]: literal(own) }));
    if (others.length > 0) aliased[name] = others.map(([alias, each]) => literal({ ...(each as JsonObject), alias }));
  }
  return {
    added: filled({ terraform: filled({ required_version: requiredVersion }), provider: aliased }),
    merged: filled({ terraform: filled({ required_providers: required }), provider: plain }),
  };
}

function filled(entries: Record<string, Json | undefined>): JsonObject {
  const isFilled = (value?: Json) => (isObject(value) ? Object.keys(value).length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(entries).filter(([, value]) => isFilled(value))) as JsonObject;
}

/** The binary reads each string of a provider's JSON as a template, keys too. */
function literal(value: Json): Json {
  const text = (each: string) => each.replace(/[$%](?=[$%]*\{)/g, (sign) => `\${"${sign}"}`);
  if (Array.isArray(value)) return value.map(literal);
  if (!isObject(value)) return typeof value === 'string' ? text(value) : value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [text(key), literal(each)]));
}

// Values and expressions as HCL, laid out as the formatter would.

/** HCL as it is to be written. */
class Code {
  constructor(readonly text: string) {}
}

type Node = Json | Code | Node[] | { [key: string]: Node };

const columnsOf = (text: string) => [...new Intl.Segmenter().segment(text)].length;

const ONE_LINE = { json: false, eol: '\n', indent: null };

/** As the formatter has it: it lines up the signs of neighbouring entries that take one line each. */
function written(node: Node, indent: string): string {
  if (node instanceof Code) return node.text;
  const deeper = `${indent}  `;
  if (Array.isArray(node) && node.some(isObject)) {
    return `[\n${node.map((item) => `${deeper}${written(item, deeper)},\n`).join('')}${indent}]`;
  }
  if (!isObject(node) || Object.keys(node).length === 0) return toHcl(node as Json, ONE_LINE);
  const lines = Object.entries(node).map(([key, each]) => ({
    key: keyToHcl(key, ONE_LINE),
    text: written(each, deeper),
  }));
  const widthAt = (index: number, step: number): number => {
    const line = lines[index];
    return line && !line.text.includes('\n') ? Math.max(columnsOf(line.key), widthAt(index + step, step)) : 0;
  };
  const entries = lines.map(({ key, text }, index) => {
    const gap = Math.max(0, Math.max(widthAt(index, -1), widthAt(index, 1)) - columnsOf(key));
    return `${deeper}${key}${' '.repeat(gap)} = ${text}\n`;
  });
  return `{\n${entries.join('')}${indent}}`;
}
