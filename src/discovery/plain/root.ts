import { createHash } from 'node:crypto';
import path from 'node:path';
import { identityOf } from '../../cloud/credentials/identity.js';
import { type Project, rootNameOf } from '../../config/projects.js';
import type { Config } from '../../config/schema.js';
import { sharedVariables } from '../../config/workspace.js';
import type { Claim } from '../../core/units/claim.js';
import { isAutoVarFile, isCode } from '../../core/units/file-names.js';
import { accessOf } from '../../core/units/identity.js';
import { globClaims } from '../../core/units/settings.js';
import type { PlainRootSettings } from '../../core/units/unit.js';
import { backendBlockOf, type Dialect, isReadBy, unreadBy } from '../../hcl/dialect.js';
import { attributesIn, type Block, childrenOf, type Expression } from '../../hcl/syntax.js';
import type { Value } from '../../hcl/value.js';
import { Findings } from '../files/findings.js';
import { PathReader } from '../files/path-reader.js';
import type { CheckoutFiles } from '../files/tree.js';
import { codeOf, sensitiveIn } from '../modules/code.js';
import { mentionPath, readModules } from '../modules/reads.js';
import { addressesOfBackend, backendOf, remoteStatesIn, type StateAccess } from '../modules/state.js';
import { backendFlags, type RootArguments, variablesOf } from '../modules/variables.js';

/** What the parser can tell of a root that is no unit. Paths are absolute. */
export interface ParsedRoot {
  name: string;
  entry: Project;
  dir: string;
  dialect: Dialect;
  /** The name of a file that goes when the root is deleted. */
  marker: string;
  plain: Omit<PlainRootSettings, 'stateReads' | 'place'>;
  place: string | null;
  findings: Findings;
  /** Takes out of its claims the var files that were other roots' under former settings. */
  narrow(claims: readonly Claim[], former: Config): readonly Claim[];
  /** For a stack: whether the source of its app may read a state, which only a synth can confirm. */
  mayReadState?: boolean;
  /** Null for a stack that has not been synthesized. */
  module: PlainModule | null;
}

interface PlainModule extends StateAccess {
  sensitiveVariables: string[];
  overrideOf: RootArguments['overrideOf'];
}

export function readPlain(checkout: CheckoutFiles, entry: Project, dialect: Dialect): ParsedRoot {
  const { workspace, tree } = checkout;
  const reading = readEntry(checkout, entry, dialect, isCode);
  const { dir, findings, plain } = reading;
  const hidden = tree.files(dir).filter((name) => isCode(name) && !isReadBy(dialect, name, tree.files(dir)));
  const except = [...(unreadBy(dialect) ?? []), ...hidden, ...varFilesOfOthers(checkout, workspace.config, entry)];
  findings.claim(dir, { extent: 'module', verb: 'holds', except });
  for (const file of entry.var_files.flatMap((name) => placesOf(checkout, entry, name))) {
    findings.claim(file, { extent: 'file', verb: 'reads' });
  }
  const narrow: ParsedRoot['narrow'] = (claims, former) =>
    claims.map((claim) =>
      claim.verb === 'holds' ? { ...claim, except: [...except, ...varFilesOfOthers(checkout, former, entry)] } : claim,
    );
  const given = [entry.path, plain.workspace, dialect, accessOf(workspace.config, reading.name)];
  const place = backendHashOf(
    backendBlockOf(codeOf(tree, dir, undefined, dialect)),
    backendFlags(findings, dir),
    given,
  );
  return { ...reading, place, narrow, module: readCode(findings, dir, plain, dialect) };
}

/** What a plain root and a stack have in common. `isOwn` tells the files that can mark it. */
export function readEntry(
  checkout: CheckoutFiles,
  entry: Project,
  dialect: Dialect,
  isOwn: (name: string) => boolean,
): ParsedRoot {
  const { workspace, tree, tracked } = checkout;
  const [name, dir] = [rootNameOf(entry), path.resolve(tree.dir, entry.path)];
  const findings = new Findings(tree, identityOf(workspace, 'plan', name).env);
  for (const glob of entry.inputs) {
    const starts = /^\.\.?\//.test(glob) ? [entry.path] : [entry.path, '.'];
    for (const claim of starts.flatMap((start) => globClaims(path.posix.join(workspace.prefix, start), glob))) {
      findings.claim(path.join(tree.root, claim.path), claim);
    }
  }
  const reader = new PathReader(findings, { bases: [dir], home: dir, inPlace: true });
  const settings = { ...sharedVariables(workspace.config), ...accessOf(workspace.config, name).variables };
  for (const text of Object.values(settings)) mentionPath(reader, text, tree.root, false);

  const own = tree.files(dir).filter(isOwn).sort();
  const marker = own.find((file) => tracked.has(tree.inRepository(path.join(dir, file)) ?? '')) ?? own[0] ?? '';
  const varFiles = entry.var_files.map((file) => {
    const places = placesOf(checkout, entry, file);
    return places.find((place) => tree.kind(place) !== null) ?? path.resolve(dir, file);
  });
  const { wrapper = null, workspace: selected } = entry;
  const stack = wrapper && (entry.name ?? null);
  const plain = { directory: entry.path, workspace: selected || null, varFiles, wrapper, stack };
  return { name, entry, dir, dialect, marker, plain, place: null, findings, narrow: (claims) => claims, module: null };
}

/** Claims what the root module in `dir` reads. */
export function readCode(findings: Findings, dir: string, plain: ParsedRoot['plain'], dialect: Dialect): PlainModule {
  const { tree, env } = findings;
  const code = codeOf(tree, dir, undefined, dialect);
  const given = variablesOf(findings, dir, plain.varFiles);
  const workspace = plain.workspace ?? (env.TF_WORKSPACE || 'default');
  const instances = readModules(findings, dir, dir, code, given, { dialect, workspace });
  const [root] = instances;
  const place = { checkout: tree.root, directory: dir, env };
  const backend = root && backendOf(root, backendBlockOf(code), workspace, backendFlags(findings, dir));
  return {
    backend,
    addresses: backend ? addressesOfBackend(backend, place) : [],
    reads: remoteStatesIn(instances, place),
    sensitiveVariables: sensitiveIn(code).sort(),
    overrideOf: (name) => given.overrideOf(name),
  };
}

/** A var file is looked for in the root's directory, and then in the working directory. */
function placesOf({ tree }: CheckoutFiles, entry: Project, file: string): string[] {
  const own = path.resolve(tree.dir, entry.path, file);
  return tree.kind(own) !== null || file.startsWith('.') ? [own] : [own, path.resolve(tree.dir, file)];
}

/** Those in the root's directory, relative to that. */
function varFilesOfOthers(checkout: CheckoutFiles, { projects }: Config, entry: Project): string[] {
  return projects
    .filter((other) => other.path === entry.path && other.name !== entry.name)
    .flatMap((other) => other.var_files.flatMap((file) => placesOf(checkout, other, file)))
    .map((file) => path.relative(path.resolve(checkout.tree.dir, entry.path), file))
    .filter((file) => !file.startsWith('../') && !isAutoVarFile(file));
}

// Two commits that agree on all that a state address is made of need no init to tell that it has not moved.

/** See `Plain.place`. `flags` are the settings given beside the block, and `rest` is whatever else has a say. */
function backendHashOf(block: Block | undefined, flags: [string, Value][], rest: unknown): string | null {
  if (block && !attributesIn(block).every(({ value }) => isSpelledOut(value))) return null;
  if (flags.some(([, value]) => typeof value === 'object')) return null;
  const text = JSON.stringify([block && withoutLines(block), flags, rest]);
  return createHash('sha256').update(text).digest('hex');
}

function isSpelledOut(expression: Expression): boolean {
  return expression.kind !== 'variable' && expression.kind !== 'call' && childrenOf(expression).every(isSpelledOut);
}

function withoutLines({ type, labels, attributes, blocks }: Block): unknown {
  return [type, labels, attributes.map(({ name, value }) => [name, value]), blocks.map(withoutLines)];
}
