import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import type { Unit } from '../../core/units/unit.js';
import { HclParser } from '../../hcl/parser.js';
import { attributeOf, blocksOf, type Expression, type HclFile, traversalsIn } from '../../hcl/syntax.js';
import { readText } from '../../lib/text.js';

/** A line of a file, which is relative to the repository. */
export interface Place {
  file: string;
  line: number;
}

interface UnitSource {
  /** Where someone would mend the unit's inputs: at its `inputs`, or at its block in the stack file. */
  place: Place;
  /** Whether a dependency's outputs may decide which inputs there are, not only their values. */
  inputsFollowOutputs: boolean;
}

export async function sourceOf(unit: Unit, workspace: Workspace): Promise<UnitSource> {
  const { dir, prefix, env } = workspace;
  const names = [path.basename(env.TG_CONFIG ?? ''), 'terragrunt.hcl.json'].filter(Boolean);
  const name = names.find((each) => existsSync(path.join(dir, unit.path, each))) ?? 'terragrunt.hcl';
  const inputs = attributeOf(await parse(path.join(dir, unit.path, name)), 'inputs');
  const readsWhole = unit.dependencies.some(
    ({ references, fromState }) => !fromState && references.some(({ keys }) => keys.length === 0),
  );
  return {
    place: unit.stack
      ? { file: path.join(prefix, unit.stack.file), line: await lineInStack(unit.path, unit.stack, dir) }
      : { file: path.join(prefix, unit.path, name), line: inputs?.line ?? 1 },
    inputsFollowOutputs: readsWhole || (inputs !== undefined && keysFollowOutputs(inputs.value)),
  };
}

function keysFollowOutputs(expression: Expression): boolean {
  const reads = (part: Expression) => traversalsIn(part).some(({ root }) => root === 'dependency');
  if (expression.kind === 'object') return expression.items.some(({ key }) => reads(key));
  if (expression.kind === 'call' && expression.name === 'merge') return expression.args.some(keysFollowOutputs);
  return reads(expression);
}

async function lineInStack(unit: string, stack: NonNullable<Unit['stack']>, dir: string): Promise<number> {
  const below = `${path.relative(stack.directory, unit).replace(/^\.terragrunt-stack\//, '')}/`;
  for (const block of blocksOf(await parse(path.join(dir, stack.file)), 'unit', 'stack')) {
    const at = attributeOf(block, 'path');
    if (at?.value.kind !== 'literal') continue;
    const folder = path.join(String(at.value.value), '/');
    if (block.type === 'unit' ? below === folder : below.startsWith(folder)) return at.line;
  }
  return 1;
}

async function parse(file: string): Promise<HclFile> {
  const parser = await HclParser.open();
  const text = readText(file, file);
  return file.endsWith('.json') ? parser.json(text) : parser.file(text);
}
