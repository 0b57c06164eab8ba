// terragucci.hcl: its text, and reading the one that is there. Terragrunt picks each unit's settings and state key
// when it evaluates the file, so the text does not change as units come and go.
import { lstat } from 'node:fs/promises';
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

/** Marks the file as generated, in every version of its format. */
const SIGNATURE = '# terragucci.hcl, written by `terragucci generate`';
const HEADER = `${SIGNATURE} (format 1).\n# Do not edit it: change \`generate\` in terragucci.yml and run that command again.`;

export const INCLUDE_BLOCK = `include "terragucci" { path = find_in_parent_folders("${GENERATED_FILE}") }`;

const DEFAULT_KEY = '{path}/terraform.tfstate';

export type ExistingFile = { kind: 'missing' } | { kind: 'hand-written' } | { kind: 'generated'; text: string };

export async function readGenerated(directory: string): Promise<ExistingFile> {
  const file = path.join(directory, GENERATED_FILE);
  const stats = await lstat(file).catch(() => null);
  if (stats === null) return { kind: 'missing' };
  if (!stats.isFile()) return { kind: 'hand-written' };
  const text = readText(file, GENERATED_FILE).replaceAll('\r\n', '\n');
  // A merge conflict, or a licence, may come before the signature.
  return text.split('\n').some((line) => line.startsWith(SIGNATURE))
    ? { kind: 'generated', text }
    : { kind: 'hand-written' };
}

export function generatedText(generate: GenerateConfig): string {
  const overrides = Object.entries(generate.roots ?? {}).map(([pattern, override]) => {
    const glob = portableGlob(pattern);
    if (glob === null) throw new Error(`The glob ${pattern} should have been refused.`);
    const resolved = resolveSettings(generate, override);
    // In a key that the override inherits, {subpath} must mean what it does for the other units.
    const type = resolved.backend?.type;
    const hasKey = type !== undefined && override?.backend?.[type]?.[BACKENDS[type].key] !== undefined;
    return { glob: pattern, applies: new RawHcl(conditionFor(glob)), ...choiceOf(resolved, hasKey ? glob : null) };
  });
  const defaults = resolveSettings(generate);
  const choices = [...overrides, { applies: true, ...choiceOf(defaults, null) }];
  const locals = `${HEADER}

locals {
  unit = path_relative_to_include()

  # The states of a pull request's copy have a folder of their own.
  ephemeral = get_env("${EPHEMERAL_VARIABLE}", "")
  folder    = local.ephemeral == "" ? "" : "${EPHEMERAL_FOLDER}/\${local.ephemeral}/"

  choices = ${formatHcl(choices, '  ')}

  chosen = [for choice in local.choices : choice if choice.applies][0]
}
`;
  const constrains = [generate, ...Object.values(generate.roots ?? {})].some((each) => each?.required_version);
  return [locals, ...(defaults.backend ? [REMOTE_STATE] : []), FILES, ...(constrains ? [TOFU_VERSION] : [])].join('\n');
}

/** One entry of `local.choices`. `glob` is that of the override which sets the state key, if any does. */
function choiceOf(resolved: UnitSettings, glob: PortableGlob | null): Record<string, HclNode> {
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

function conditionFor(glob: PortableGlob): string {
  if (glob.kind === 'path') return `local.unit == ${quoted(glob.path)}`;
  const found = `length(regexall(${quoted(glob.regex)}, local.unit))`;
  return glob.negated ? `local.unit == "." || ${found} == 0` : `local.unit != "." && ${found} > 0`;
}

function backendOf({ type, settings }: NonNullable<UnitSettings['backend']>, glob: PortableGlob | null): HclNode {
  const name = BACKENDS[type].key;
  const { [name]: given, ...rest } = settings;
  if (type !== 'local') {
    const isFolder = type === 'gcs' && typeof given === 'string' && glob?.kind !== 'path' && !PLACEHOLDER.test(given);
    const defaultKey = type === 'gcs' ? '{path}' : DEFAULT_KEY;
    const template = isFolder ? path.posix.join(given, defaultKey) : typeof given === 'string' ? given : defaultKey;
    return { ...rest, [name]: new RawHcl(`"${keyOf(template, glob, 'local.unit')}"`) };
  }
  const directory = path.posix.join(typeof rest.path === 'string' ? rest.path : '.', '/');
  const isRelative = !path.posix.isAbsolute(directory);
  const start = isRelative ? `\${get_env("${CHECKOUT_VARIABLE}", get_parent_terragrunt_dir())}/` : '';
  // `terragrunt stack clean` removes every folder of that name in the repository.
  const isInside = isRelative && !directory.startsWith('../');
  const unit = isInside ? 'replace(local.unit, ".terragrunt-stack", "_terragrunt-stack")' : 'local.unit';
  const key = keyOf(typeof given === 'string' ? given : DEFAULT_KEY, glob, unit);
  return { ...rest, path: new RawHcl(`"${start}${escapeText(directory)}${key}"`) };
}

/** The state key as an HCL template, without its quotes. */
function keyOf(template: string, glob: PortableGlob | null, unit: string): string {
  const base = glob?.kind === 'pattern' && glob.base !== '' ? `${glob.base}/` : null;
  const parts = template.split(PLACEHOLDER).map((part, index) => {
    if (index % 2 === 0) return escapeText(part);
    return part === 'subpath' && base !== null ? `\${trimprefix(${unit}, ${quoted(base)})}` : `\${${unit}}`;
  });
  return `\${local.folder}${parts.join('')}`;
}

/** Escapes text for a template. A final `$` would turn the `${` after it into literal text. */
const escapeText = (text: string) => quoted(text).slice(1, -1).replace(/\$$/, '\\u0024');

/**
 * What goes into an ordinary file (`added`) and into an override file (`merged`). The binary refuses an alias in an
 * override file, and a `required_version` there would replace the module's own.
 */
function filesOf({ providers, requiredVersion }: UnitSettings): Record<'added' | 'merged', JsonObject> {
  const [required, plain, aliased]: [JsonObject, JsonObject, JsonObject] = [{}, {}, {}];
  for (const [name, { source, version, aliases, ...own }] of Object.entries(providers)) {
    const others = Object.entries(isObject(aliases) ? aliases : {});
    Object.assign(required, withoutEmpty({ [name]: withoutEmpty({ source, version }) }));
    Object.assign(plain, withoutEmpty({ [name]: escapeTemplates(own) }));
    if (others.length > 0)
      aliased[name] = others.map(([alias, each]) => escapeTemplates({ ...(each as JsonObject), alias }));
  }
  return {
    added: withoutEmpty({ terraform: withoutEmpty({ required_version: requiredVersion }), provider: aliased }),
    merged: withoutEmpty({ terraform: withoutEmpty({ required_providers: required }), provider: plain }),
  };
}

function withoutEmpty(entries: Record<string, Json | undefined>): JsonObject {
  const isFilled = (value?: Json) => (isObject(value) ? Object.keys(value).length > 0 : Boolean(value));
  return Object.fromEntries(Object.entries(entries).filter(([, value]) => isFilled(value))) as JsonObject;
}

/** Escapes `${` and `%{`, because the binary reads each string of a provider's JSON as a template, keys included. */
function escapeTemplates(value: Json): Json {
  const text = (each: string) => each.replace(/[$%](?=[$%]*\{)/g, (sign) => `\${"${sign}"}`);
  if (Array.isArray(value)) return value.map(escapeTemplates);
  if (!isObject(value)) return typeof value === 'string' ? text(value) : value;
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [text(key), escapeTemplates(each)]));
}

/** An HCL expression, which is written as it is and not quoted. */
class RawHcl {
  constructor(readonly text: string) {}
}

type HclNode = Json | RawHcl | HclNode[] | { [key: string]: HclNode };

const columnsOf = (text: string) => [...new Intl.Segmenter().segment(text)].length;

const ONE_LINE = { json: false, eol: '\n', indent: null };

/** Lays a value out as `terragrunt hcl fmt` would, with the equals signs of neighbouring one-line entries lined up. */
function formatHcl(node: HclNode, indent: string): string {
  if (node instanceof RawHcl) return node.text;
  const deeper = `${indent}  `;
  if (Array.isArray(node) && node.some(isObject)) {
    return `[\n${node.map((item) => `${deeper}${formatHcl(item, deeper)},\n`).join('')}${indent}]`;
  }
  if (!isObject(node) || Object.keys(node).length === 0) return toHcl(node as Json, ONE_LINE);
  const lines = Object.entries(node).map(([key, each]) => ({
    key: keyToHcl(key, ONE_LINE),
    text: formatHcl(each, deeper),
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
