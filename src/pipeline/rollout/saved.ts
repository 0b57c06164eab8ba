// A wave's saved plans between its plan and its apply: in a private directory, and with a plan key in the store too.
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { z } from 'zod';
import { messageOf, Refusal } from '../../errors.js';
import { isWaiting, type Saved } from '../../ledger/state.js';
import type { Turn } from '../../ledger/waves.js';
import { isAncestor } from '../../tools/git/history.js';
import type { Checkout } from '../checkouts.js';
import { type Digested, digestWave, type Plans } from '../digest.js';
import { recallSecrets } from '../safety/former.js';
import { privateDirectory } from '../workspace.js';
import { nameOf, type Rolling } from './rolling.js';

export interface SavedWave extends Digested {
  directory: string;
  plans: Plans;
  /** Whether an earlier process made them. */
  restored: boolean;
}

const manifestSchema = z.object({ format: z.literal(1), checkout: z.string() });

/** The part of the directory that is the driver's. */
export const plansIn = (directory: string) => path.join(directory, 'plans');
const manifestIn = (directory: string) => path.join(directory, 'terragucci-wave.json');

export const labelOf = ({ rollout }: Turn, digest: string) => `${rollout.id} ${digest}`;

export async function prepare({ workspace }: Checkout): Promise<string> {
  const directory = await privateDirectory(workspace.env);
  await mkdir(plansIn(directory), { mode: 0o700 });
  await writeFile(manifestIn(directory), JSON.stringify({ format: 1, checkout: workspace.git.root }));
  return directory;
}

export const isPrepared = (directory: string) => existsSync(manifestIn(directory));

/** Saved plans hold state in clear. */
export const discard = (directory: string) => rm(directory, { recursive: true, force: true });

/** The plans in a directory. Their digest is worked out again, from them and from this checkout. */
export async function restore(rolling: Rolling, turn: Turn, directory: string): Promise<SavedWave | null> {
  const checkout = await rolling.checkouts.of(turn.roots);
  const manifest = manifestSchema.parse(JSON.parse(await readFile(manifestIn(directory), 'utf8')));
  await recallSecrets(rolling.checkouts, turn.roots, rolling.journal);
  const plans = await checkout.driver.restore(plansIn(directory));
  const digested = await digestWave(turn.roots, plans, checkout, manifest.checkout);
  const { progress } = turn.wave;
  if (!isWaiting(progress) || digested?.digest !== progress.digest) return null;
  if (digested.changing.length !== turn.roots.length) return null;
  for (const [unit, planned] of plans) rolling.journal.planned(turn.rollout.id, unit, planned, checkout);
  return { ...digested, directory, plans, restored: true };
}

/** The plans that the store has for a waiting wave. Null where there are none, or none that can be trusted. */
export async function retrieve(rolling: Rolling, turn: Turn): Promise<SavedWave | null> {
  const { store, workspace } = rolling.context;
  const { progress } = turn.wave;
  if (store === null || !isWaiting(progress) || progress.saved === null) return null;
  const directory = await privateDirectory(workspace.env);
  let fault = 'They do not have the digest that was held.';
  try {
    await refuseForeign(rolling, progress.saved);
    await store.load(progress.saved, labelOf(turn, progress.digest), directory);
    const saved = await restore(rolling, turn, directory);
    if (saved) return saved;
  } catch (error) {
    fault = messageOf(error);
  }
  await discard(directory);
  rolling.journal.warnings.push(`The saved plans of ${nameOf(turn)} were not used, and it is planned again. ${fault}`);
  return null;
}

/** Any branch's workflow can read the key and write the ledger, and a plan file holds code that no digest covers. */
async function refuseForeign({ context: { forge, run, workspace }, branch, head }: Rolling, saved: Saved) {
  // The store then looks among this run's own artifacts alone.
  if (saved.run === run?.id) return;
  const origin = await forge?.artifactOrigin(saved.artifact);
  if (!origin) throw new Refusal('Their artifact has expired or is gone.');
  if (origin.branch !== branch || !(await isAncestor(workspace.git, origin.commit, head))) {
    throw new Refusal(`Their artifact was not uploaded by a run on ${branch}.`);
  }
}
