// terragucci identifies a unit by where its state is stored. A new terragucci.hcl that changed that address would
// orphan the unit's resources, so this finds each unit's present address and refuses to move it.
import fs from 'node:fs';
import path from 'node:path';
import { checkoutAt, type Workspace } from '../../config/workspace.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import type { Unit } from '../../core/units/unit.js';
import { openCheckout } from '../../discovery/files/tree.js';
import { layoutOf } from '../../discovery/graph/layout.js';
import { withStacks } from '../../discovery/stacks/stacks.js';
import { messageOf, UserError } from '../../lib/errors.js';
import { defaultBase, findCommit, mergeBase } from '../../lib/git/history.js';
import { groupBy } from '../../lib/group.js';
import { Checkouts } from '../../workflow/repository/checkouts.js';
import { configAt } from '../../workflow/repository/rules.js';
import { type ExistingFile, GENERATED_FILE, readGenerated } from './generated-file.js';
import { inclusionsIn } from './includes.js';
import { generatedAddresses, parsedAddress } from './state-addresses.js';

/** Where a committed unit keeps its state before the new file is written. */
type PreviousState =
  | { kind: 'known'; address: string; generated: boolean }
  | { kind: 'unknown'; commit: string; cause: string }
  /** It has no backend and no state. */
  | { kind: 'stateless' }
  /** It includes a terragucci.hcl that is missing or broken, so it could not run. */
  | { kind: 'unrunnable' };

/**
 * The default branch is what applies, so it is read first, then HEAD. For a unit that can run at neither, this reads
 * the commits before its include was added, and last the `existing` file. A unit that is not committed has no entry.
 */
export async function findPreviousStates(
  workspace: Workspace,
  units: readonly Unit[],
  existing: ExistingFile,
  secrets: Secrets,
) {
  const { git } = workspace;
  const previous = new Map<string, PreviousState>();
  const head = await git.commit('HEAD');
  if (head === null || units.length === 0) return previous;
  let opened: Promise<Checkouts> | undefined;
  const checkouts = () => (opened ??= Checkouts.open(workspace, secrets, undefined, true));
  const readAt = async (commit: string, some: readonly Unit[]) => {
    const found = some.length > 0 ? await statesAt(workspace, commit, some, checkouts) : undefined;
    for (const [unit, state] of found ?? []) previous.set(unit, state);
    return found;
  };
  const unrunnable = () => units.filter((unit) => previous.get(unit.path)?.kind === 'unrunnable');

  const tip = await findCommit(git, await defaultBase(git)).catch(() => null);
  const base = tip && (await mergeBase(git, tip, head));
  if (base !== null && base !== head) await readAt(base, units);
  await readAt(head, [...units.filter((unit) => !previous.has(unit.path)), ...unrunnable()]);
  if (unrunnable().length === 0) return previous;

  let missing = unrunnable();
  for (const commit of await commitsBeforeChanges(workspace, head)) {
    const found = await readAt(commit, missing);
    missing = missing.filter((unit) => found?.get(unit.path)?.kind === 'unrunnable');
  }
  const rest = unrunnable().map((unit) => unit.path);
  const uncommitted = existing.kind === 'generated' ? await generatedAddresses(workspace, existing.text, rest) : null;
  for (const [unit, address] of uncommitted ?? []) previous.set(unit, { kind: 'known', address, generated: true });
  return previous;
}

/** The parents of the commits that changed terragucci.hcl or an include of it, newest first. */
async function commitsBeforeChanges({ git, prefix }: Workspace, head: string): Promise<string[]> {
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
): Promise<Map<string, PreviousState>> {
  const old = await checkoutAt(workspace, commit, (await configAt(workspace, commit)) ?? workspace.config);
  const layout = await withStacks(await openCheckout(old), layoutOf);
  const found = await readGenerated(old.dir);
  const inclusionOf = inclusionsIn(layout, { handWritten: found.kind === 'hand-written' });
  const names = units.map((unit) => unit.path);
  const given = found.kind === 'generated' ? await generatedAddresses(workspace, found.text, names) : null;

  const previous = new Map<string, PreviousState>();
  const rest: string[] = [];
  for (const { path: unit, stack } of units) {
    const file = layout.units.get(path.join(old.dir, unit))?.file;
    if (file === undefined) {
      const { failure, skipped } = layout.stacks;
      const isHidden = failure !== null && stack !== null && skipped.has(path.join(old.dir, stack.directory));
      if (isHidden) previous.set(unit, { kind: 'unknown', commit, cause: failure.message });
      continue;
    }
    const inclusion = inclusionOf(file);
    const generated = inclusion.kind === 'used' ? given?.get(unit) : undefined;
    const isUnrunnable = inclusion.kind === 'used' && given === null && found.kind !== 'hand-written';
    const address = generated ?? (isUnrunnable ? undefined : parsedAddress(old, unit, inclusion));
    if (address !== undefined) previous.set(unit, { kind: 'known', address, generated: generated !== undefined });
    else if (isUnrunnable) previous.set(unit, { kind: 'unrunnable' });
    else rest.push(unit);
  }
  if (rest.length === 0) return previous;

  // The parser cannot read a backend that is in the module, in a generate block or behind a function, so run the tools.
  const unknown = (cause: string): PreviousState => ({ kind: 'unknown', commit, cause });
  try {
    const { driver } = await (await checkouts()).at(commit);
    for (const [unit, state] of await driver.addresses(rest)) {
      if (state.kind === 'failed') previous.set(unit, unknown(state.cause));
      else if (isStateless(workspace, unit, state.address)) previous.set(unit, { kind: 'stateless' });
      else previous.set(unit, { kind: 'known', address: state.address, generated: false });
    }
  } catch (error) {
    workspace.signal.throwIfAborted();
    for (const unit of rest) previous.set(unit, unknown(messageOf(error)));
  }
  return previous;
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

/** By unit, a line that describes its move. `addresses` has only the units to which the new file gives a backend. */
export function describeMoves(previous: ReadonlyMap<string, PreviousState>, addresses: ReadonlyMap<string, string>) {
  const moves = new Map<string, string>();
  for (const [unit, state] of previous) {
    const address = addresses.get(unit);
    if (state.kind === 'known' && (address === undefined ? state.generated : address !== state.address)) {
      moves.set(unit, `${unit}: from ${state.address} to ${address ?? 'whatever backend it has without the file'}`);
    }
    if (state.kind === 'unknown' && address !== undefined) {
      const where = `where it was at ${state.commit.slice(0, 7)} cannot be told`;
      moves.set(unit, `${unit}: to ${address}, and ${where}: ${state.cause.replaceAll('\n', '\n    ')}`);
    }
  }
  return moves;
}

export function refuseMoves(moves: readonly string[]): void {
  if (moves.length === 0) return;
  const lines = [
    'Nothing was written: terragucci.hcl would change the state address of existing units. Their resources would be orphaned and created again.',
    ...moves.map((move) => `  ${move}`),
    'To keep an address, pin it under generate.roots: the old bucket or path, and `key` (`prefix` for gcs), in which {path} is the unit.',
    'To move a state behind the gate, give the unit a new path too, with a migration of the whole state: moves: [{ from: OLD, to: NEW }].',
    'Where there is no state yet, or you move it yourself, run again with --allow-move GLOB.',
  ];
  throw new UserError(lines.join('\n'));
}

export function refuseSharedStates(addresses: ReadonlyMap<string, string>): void {
  const lines = [...groupBy([...addresses], ([, address]) => address)]
    .filter(([, units]) => units.length > 1)
    .map(([address, units]) => `${units.map(([unit]) => unit).join(' and ')} would share the state at ${address}.`);
  if (lines.length > 0) throw new UserError([...lines, 'Nothing was written. Give each a key of its own.'].join('\n'));
}
