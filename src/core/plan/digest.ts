// The digest: a hash of everything that a wave's plans would change. An approval is for one digest.
import { createHash, scrypt, type ScryptOptions, scryptSync } from 'node:crypto';
import { promisify } from 'node:util';
import { UserError } from '../../lib/errors.js';
import { canonical, type Json } from '../../lib/json.js';
import { markedPaths } from './marks.js';
import { actionOf, type Change, changedOutputs, whyUnusable, hasChanges, movedFrom, type Plan } from './plan.js';

interface PlannedRoot {
  path: string;
  action: 'apply' | 'destroy';
  /** Where the root keeps its state. */
  address: string;
  plan: Plan;
  /** A hash of the repository files and the settings that the root reads. */
  fingerprint: string;
  /** The ids from `uuid()` that the note does not show. The digest covers where each id appears, and not its digits. */
  secretIds?: readonly string[];
}

type Normalize = (json: string) => string;

/** The salt has the format's version, so that a later format never gives a digest that was approved under this one. */
const SALT = 'terragucci digest 1';
const COST = { N: 2 ** 15, r: 8, p: 1, maxmem: 2 ** 26 };

/** Null where no root changes. `checkouts` are the absolute directories that differ from one runner to the next. */
export async function digestOf(roots: readonly PlannedRoot[], checkouts: readonly string[]): Promise<string | null> {
  const hash = hashPlans(roots, checkouts);
  // The slow hash is always used, since a secret from an upstream or the environment appears in a plan unmarked.
  return hash === null ? null : slowHashAsync(hash);
}

/** A hash that may be published: scrypt makes it slow to test guesses at a secret that went into it. */
export function slowHash(hash: string): string {
  return scryptSync(hash, SALT, 32, COST).toString('hex');
}

/** `slowHash` on another thread, so that the main thread can start the next wave. */
async function slowHashAsync(hash: string): Promise<string> {
  const key = await promisify<string, string, number, ScryptOptions, Buffer>(scrypt)(hash, SALT, 32, COST);
  return key.toString('hex');
}

/** Never show or store this: it would confirm a guessed secret at the speed of SHA-256. */
export function hashPlans(roots: readonly PlannedRoot[], checkouts: readonly string[]): string | null {
  const broken = roots.find(({ plan }) => whyUnusable(plan) !== null);
  if (broken) throw new UserError(`The plan of ${broken.path} is errored or incomplete, or has an unknown action.`);
  const normalize = pathNormalizer(checkouts);
  const changing = roots.filter(({ plan }) => hasChanges(plan));
  return changing.length === 0 ? null : hashSet(changing.map((root) => hashRoot(root, normalize)));
}

function hashRoot(root: PlannedRoot, withoutPaths: Normalize): string {
  const { path, action, address, plan, fingerprint, secretIds = [] } = root;
  const normalize = (json: string) =>
    secretIds.reduce((text, id, index) => text.replaceAll(id, `\u0003${index}\u0003`), withoutPaths(json));
  const resources = plan.resource_changes
    .filter((resource) => actionOf(resource) !== null)
    .map((resource) => {
      const { address, deposed = null, provider_name = null, change } = resource;
      return changeText(['resource', address, deposed, movedFrom(resource), provider_name], change, normalize);
    });
  const outputs = changedOutputs(plan).map(([name, change]) => changeText(['output', name], change, normalize));
  const invocations = plan.action_invocations.map((invocation) => {
    const { address, lifecycle_action_trigger = null, config_values, config_unknown } = invocation;
    const change = { actions: [], after: config_values, after_unknown: config_unknown };
    return changeText(['action', address, lifecycle_action_trigger], change, normalize);
  });
  return hashSet([canonical(['root', path, action, address, fingerprint]), ...resources, ...outputs, ...invocations]);
}

function changeText(subject: Json[], change: Change, normalize: Normalize): string {
  const paths = [change.after_unknown, change.before_sensitive, change.after_sensitive].map(markedPaths);
  const planned = [
    subject,
    change.actions,
    change.after ?? null,
    change.importing ?? null,
    [...paths, change.replace_paths ?? []].map((set) => set.map((path) => canonical(path, normalize)).sort()),
  ];
  // `before` is hashed as it is: it comes from the state, so it is the same on every runner even if it has a checkout's
  // path.
  return canonical(planned, normalize) + canonical(change.before ?? null);
}

/** Hashes the items in sorted order. A line break can separate them, because canonical JSON has none. */
function hashSet(items: string[]): string {
  const hash = createHash('sha256');
  for (const item of items.sort()) hash.update(`${item}\n`);
  return hash.digest('hex');
}

/** Terragrunt names these two folders by hashes of absolute paths. */
const CACHE_FOLDERS = /(?<=\.terragrunt-cache\/)[\w-]+(?:\/[\w-]+)?/g;

/** Replaces each path that differs between runners with a control character, which JSON text never has. */
function pathNormalizer(checkouts: readonly string[]): Normalize {
  const directories = checkouts
    .map((directory) => JSON.stringify(directory.replace(/\/+$/, '')).slice(1, -1))
    .filter((directory) => directory !== '')
    .sort((a, b) => b.length - a.length);
  const any = directories.map((directory) => directory.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')).join('|');
  const name = String.raw`[\p{L}\p{N}_.-]`;
  const checkout = new RegExp(String.raw`(?<=^|(?!${name}).|\\[nrt])(?:${any})(?!${name})`, 'gu');
  return (json) => {
    const uncached = json.includes('.terragrunt-cache/') ? json.replace(CACHE_FOLDERS, '\u0001') : json;
    return directories.some((each) => uncached.includes(each)) ? uncached.replace(checkout, '\u0002') : uncached;
  };
}
