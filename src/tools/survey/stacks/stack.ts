import path from 'node:path';
import { isExact, resolvePattern } from '../../../estate/pattern.js';
import { blocksOf } from '../../hcl/syntax.js';
import { textsOf, truthOf } from '../../hcl/value.js';
import type { Env } from '../../process.js';
import { Configuration } from '../configuration/configuration.js';
import { localSource } from '../configuration/source.js';
import type { Findings } from '../findings.js';
import { STACK_DIRECTORY, STACK_FILE } from '../names.js';
import type { Tree } from '../tree.js';

/** A `unit` or `stack` block. Paths are absolute patterns. */
export interface Component {
  label: string;
  /** The templates in the file system that it may be made from. */
  sources: string[];
  destinations: string[];
}

export interface Stack {
  dir: string;
  components: Component[];
  /** What its generation reads. */
  findings: Findings;
  /** Whether it could tell the stand-in for the binary from the real one: it reads PATH, or a unit's outputs. */
  needsBinary: boolean;
}

/** `origins` are the templates that a nested stack was copied from: its relative sources may start there. */
export function readStack(tree: Tree, dir: string, env: Env, origins: readonly string[] = []): Stack {
  const config = new Configuration(tree, path.join(dir, STACK_FILE), env);
  const { findings } = config;
  findings.claim(config.file, { extent: 'file', verb: 'reads' });
  const components = config.layers().flatMap((layer) =>
    blocksOf(layer.hcl, 'unit', 'stack').map((block): Component => {
      const texts = (name: string) => textsOf(layer.get(block, name) ?? null);
      const sources = texts('source').flatMap((source) =>
        [dir, ...origins].flatMap((from) => localSource(tree, from, source) ?? []),
      );
      const present = sources.filter((source) => !isExact(source) || tree.kind(source) !== null);
      for (const source of present.length > 0 ? present : sources)
        findings.claim(source, { extent: 'tree', verb: 'reads' });
      const beside = truthOf(layer.get(block, 'no_dot_terragrunt_stack') ?? false);
      const homes = [...(beside === true ? [] : [path.join(dir, STACK_DIRECTORY)]), ...(beside === false ? [] : [dir])];
      const destinations = homes.flatMap((home) => texts('path').map((each) => resolvePattern('/', `${home}/${each}`)));
      return { label: block.labels[0] ?? '', sources, destinations };
    }),
  );
  // Some functions start from where Terragrunt runs, not from the stack file. Comparing both commits settles any doubt.
  const astray = [...findings.claims.values()].some(
    ({ path: file, verb }) => verb === 'reads' && isExact(file) && !tree.kind(path.join(tree.root, file)),
  );
  if (astray || findings.faults.length > 0) findings.claimEverything('it cannot be followed');
  const layers = [...config.read].flatMap((each) => each.layers());
  const needsBinary =
    findings.environment.has(env.PATH ?? '') || layers.some(({ hcl }) => blocksOf(hcl, 'dependency').length > 0);
  return { dir, components, findings, needsBinary };
}
