import fs from 'node:fs';
import path from 'node:path';
import { checkoutAt, type Workspace } from '../../config/workspace.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import type { Unit } from '../../core/units/unit.js';
import { layoutOf } from '../../discovery/graph/layout.js';
import { withStacks } from '../../discovery/stacks/stacks.js';
import { messageOf } from '../../lib/errors.js';
import { trackedFiles } from '../../lib/git/changes.js';
import { defaultBase, findCommit, mergeBase } from '../../lib/git/history.js';
import { groupBy } from '../../lib/group.js';
import { Checkouts } from '../../workflow/checkouts.js';
import { configAt } from '../../workflow/rules.js';
import { type Found, GENERATED_FILE, readGenerated } from './generated-file.js';
import { inclusionsIn } from './includes.js';
import { addressesUnder, parsedAddress } from './state-addresses.js';

// A unit is its state address, so a new terragucci.hcl must leave each where it is.

/** `addresses` are those that the new file gives. A unit without one gets no backend from it. */
export function movesOf(formers: ReadonlyMap<string, Former>, addresses: ReadonlyMap<string, string>) {
  const moves = new Map<string, string>();
  for (const [unit, former] of formers) {
    const address = addresses.get(unit);
    if (former.kind === 'told' && (address === undefined ? former.generated : address !== former.address)) {
      moves.set(unit, `${unit}: from ${former.address} to ${address ?? 'whatever backend it has without the file'}`);
    }
    if (former.kind === 'untold' && address !== undefined) {
      const where = `where it was at ${former.commit.slice(0, 7)} cannot be told`;
      moves.set(unit, `${unit}: to ${address}, and ${where}: ${former.cause.replaceAll('\n', '\n    ')}`);
    }
  }
  return moves;
}

export function refusalOfMoves(moves: readonly string[]): string {
  return [
    'Nothing was written: terragucci.hcl would change the state address of existing units. Their resources would be orphaned and created again.',
    ...moves.map((move) => `  ${move}`),
    'To keep an address, pin it under generate.roots: the old bucket or path, and `key` (`prefix` for gcs), in which {path} is the unit.',
    'To move a state behind the gate, give the unit a new path too, with a migration of the whole state: moves: [{ from: OLD, to: NEW }].',
    'Where there is no state yet, or you move it yourself, run again with --allow-move GLOB.',
  ].join('\n');
}

export function sharedStates(addresses: ReadonlyMap<string, string>): string[] {
  return [...groupBy([...addresses], ([, address]) => address)]
    .filter(([, units]) => units.length > 1)
    .map(([address, units]) => `${units.map(([unit]) => unit).join(' and ')} would share the state at ${address}.`);
}

// Where the committed units keep their state today.

type Former =
  | { kind: 'told'; address: string; generated: boolean }
  | { kind: 'untold'; commit: string; cause: string }
  /** It has no backend and no state. */
  | { kind: 'stateless' }
  /** It includes a terragucci.hcl that is missing or broken, so it could not run. */
  | { kind: 'unrunnable' };

/**
 * A unit that is not committed has no entry. The default branch is what applies, so it is asked first, then HEAD. A unit
 * that could run at neither is looked for before its include was committed, and last under the file as it is `now`.
 */
export async function formerStates(workspace: Workspace, units: readonly Unit[], now: Found, secrets: Secrets) {
  const { git } = workspace;
  const formers = new Map<string, Former>();
  const head = await git.commit('HEAD');
  if (head === null || units.length === 0) return formers;
  let opened: Promise<Checkouts> | undefined;
  const checkouts = () => (opened ??= Checkouts.open(workspace, secrets, undefined, true));
  const ask = async (commit: string, some: readonly Unit[]) => {
    const found = some.length > 0 ? await statesAt(workspace, commit, some, checkouts) : undefined;
    for (const [unit, former] of found ?? []) formers.set(unit, former);
    return found;
  };
  const unrunnable = () => units.filter((unit) => formers.get(unit.path)?.kind === 'unrunnable');

  const tip = await findCommit(git, await defaultBase(git)).catch(() => null);
  const base = tip && (await mergeBase(git, tip, head));
  if (base !== null && base !== head) await ask(base, units);
  await ask(head, [...units.filter((unit) => !formers.has(unit.path)), ...unrunnable()]);
  if (unrunnable().length === 0) return formers;

  let sought = unrunnable();
  for (const commit of await beforeChanges(workspace, head)) {
    const found = await ask(commit, sought);
    sought = sought.filter((unit) => found?.get(unit.path)?.kind === 'unrunnable');
  }
  const rest = unrunnable().map((unit) => unit.path);
  const uncommitted = now.kind === 'ours' ? await addressesUnder(workspace, now.text, rest) : null;
  for (const [unit, address] of uncommitted ?? []) formers.set(unit, { kind: 'told', address, generated: true });
  return formers;
}

/** The parents of the commits that changed terragucci.hcl or an include of it, newest first. */
async function beforeChanges({ git, prefix }: Workspace, head: string): Promise<string[]> {
  const parents = async (args: string[], env = {}) => {
    const listed = await git.run(['log', '--first-parent', '--format=%P', '--no-patch', head, ...args], { env });
    return listed.split('\n').flatMap((line) => line.split(' ')[0] || []);
  };
  const includes = ['-G', String.raw`terragucci\.hcl`, '--', '*.hcl', '*.hcl.json'];
  const wanted = new Set([
    ...(await parents(['--', path.posix.join(prefix, GENERATED_FILE)])),
    ...(await parents(includes, { GIT_LITERAL_PATHSPECS: '0' })),
  ]);
  return (await parents([])).filter((commit) => wanted.has(commit));
}

async function statesAt(
  workspace: Workspace,
  commit: string,
  units: readonly Unit[],
  checkouts: () => Promise<Checkouts>,
): Promise<Map<string, Former>> {
  const old = await checkoutAt(workspace, commit, (await configAt(workspace, commit)) ?? workspace.config);
  const tracked = await trackedFiles(old.git);
  const layout = await withStacks(old, tracked, (stacks) => layoutOf(old, stacks, tracked));
  const found = await readGenerated(old.dir);
  const inclusionOf = inclusionsIn(layout, { handWritten: found.kind === 'foreign' });
  const names = units.map((unit) => unit.path);
  const given = found.kind === 'ours' ? await addressesUnder(workspace, found.text, names) : null;

  const formers = new Map<string, Former>();
  const rest: string[] = [];
  for (const { path: unit, stack } of units) {
    const file = layout.units.get(path.join(old.dir, unit))?.file;
    if (file === undefined) {
      const { failure, skipped } = layout.stacks;
      const isHidden = failure !== null && stack !== null && skipped.has(path.join(old.dir, stack.directory));
      if (isHidden) formers.set(unit, { kind: 'untold', commit, cause: failure.message });
      continue;
    }
    const inclusion = inclusionOf(file);
    const generated = inclusion.kind === 'decides' ? given?.get(unit) : undefined;
    const isUnknown = inclusion.kind === 'decides' && given === null && found.kind !== 'foreign';
    const address = generated ?? (isUnknown ? undefined : parsedAddress(old, unit, inclusion));
    if (address !== undefined) formers.set(unit, { kind: 'told', address, generated: generated !== undefined });
    else if (isUnknown) formers.set(unit, { kind: 'unrunnable' });
    else rest.push(unit);
  }
  if (rest.length === 0) return formers;

  // A backend in the module, in a generate block or behind a function: only the tools can tell.
  const untold = (cause: string): Former => ({ kind: 'untold', commit, cause });
  try {
    for (const [unit, state] of await (await (await checkouts()).at(commit)).driver.addresses(rest)) {
      if (state.kind === 'failed') formers.set(unit, untold(state.cause));
      else if (isStateless(workspace, unit, state.address)) formers.set(unit, { kind: 'stateless' });
      else formers.set(unit, { kind: 'told', address: state.address, generated: false });
    }
  } catch (error) {
    workspace.signal.throwIfAborted();
    for (const unit of rest) formers.set(unit, untold(messageOf(error)));
  }
  return formers;
}

/** A unit without a backend has its state in its cache, if it was ever applied from this checkout. */
function isStateless({ dir }: Workspace, unit: string, address: string): boolean {
  if (!address.startsWith('local:') || !address.includes('/.terragrunt-cache/')) return false;
  const [home, name] = [path.join(dir, unit), path.basename(address)];
  const cache = path.join(home, '.terragrunt-cache');
  const cached = fs.existsSync(cache) ? fs.readdirSync(cache, { recursive: true, encoding: 'utf8' }) : [];
  const isState = (file: string) => path.basename(file) === name && !file.includes('/.terraform/');
  return !fs.existsSync(path.join(home, name)) && !cached.some(isState);
}
