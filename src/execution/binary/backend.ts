// A plain root's backend: as its files declare it, and as `init` has recorded it.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import type { Backend } from '../../core/units/backend.js';
import type { PlainRootSettings } from '../../core/units/unit.js';
import { backendBlockOf, type Dialect, isReadBy } from '../../hcl/dialect.js';
import { HclParser } from '../../hcl/parser.js';
import { attributeOf, attributesIn, type Block, blocksOf, type HclFile, traversalsIn } from '../../hcl/syntax.js';
import { parseAs } from '../../lib/json.js';
import type { Env } from '../../lib/process.js';
import { filesIn } from './module-files.js';

const recordSchema = z.looseObject({
  backend: z.looseObject({ type: z.string(), config: z.record(z.string(), z.unknown()).nullish() }).nullish(),
});

/** The `backend` or `cloud` block of the module in `directory`. */
export async function declaredBackend(directory: string, dialect: Dialect): Promise<Block | undefined> {
  return backendBlockOf({ files: await codeIn(directory, dialect) });
}

/** Whether its backend, or the source of a module that it calls, may be made of variables. */
export async function initTakesVariables(directory: string, dialect: Dialect): Promise<boolean> {
  const attributes = [...(await codeIn(directory, dialect)).values()].flatMap((file) => [
    ...blocksOf(file, 'terraform').flatMap(attributesIn),
    ...blocksOf(file, 'module').flatMap((call) =>
      ['source', 'version'].flatMap((name) => attributeOf(call, name) ?? []),
    ),
  ]);
  return attributes.some(({ value }) => traversalsIn(value).some(({ root }) => root === 'var' || root === 'local'));
}

async function codeIn(directory: string, dialect: Dialect): Promise<Map<string, HclFile>> {
  const all = filesIn(await HclParser.open(), directory);
  return new Map([...all].filter(([name]) => isReadBy(dialect, name, [...all.keys()])));
}

/** Such a backend has no workspace `default`, and may name its only one itself. */
export function isHosted(block: Block | undefined): boolean {
  return block?.type === 'cloud' || block?.labels[0] === 'remote';
}

export function dataDirectory(directory: string, env: Env): string {
  return path.resolve(directory, env.TF_DATA_DIR || '.terraform');
}

export function recordFile(directory: string, env: Env): string {
  return path.join(dataDirectory(directory, env), 'terraform.tfstate');
}

export function readRecord(directory: string, env: Env): z.output<typeof recordSchema> {
  const file = recordFile(directory, env);
  return fs.existsSync(file) ? parseAs(recordSchema, fs.readFileSync(file, 'utf8'), 'The record of the backend') : {};
}

export function recordedBackend(directory: string, env: Env): Backend {
  const { backend } = readRecord(directory, env);
  const workspace = env.TF_WORKSPACE || 'default';
  return { type: backend?.type || 'local', settings: backend?.config ?? {}, workspace, directory, env };
}

/** `env` with the root's workspace. One that was selected by hand in `directory` is no part of any commit. */
export async function inWorkspace(plain: PlainRootSettings, directory: string, dialect: Dialect, env: Env): Promise<Env> {
  const named = plain.workspace ?? env.TF_WORKSPACE;
  if (named) return { ...env, TF_WORKSPACE: named };
  return isHosted(await declaredBackend(directory, dialect)) ? env : { ...env, TF_WORKSPACE: 'default' };
}
