import type { Wave } from '../ledger/state.js';
import { wavesOf } from '../ledger/waves.js';
import type { Report } from '../report/schema.js';
import { defaultBase, mergeBaseWith } from '../tools/git/history.js';
import type { Workspace } from '../tools/workspace.js';
import { changeOf } from './change.js';
import { Checkouts } from './checkouts.js';
import type { Context, Selection } from './context.js';
import { Journal } from './journal.js';

export interface Detected {
  checkouts: Checkouts;
  /** The merge base. Null with `--all` alone. */
  base: string | null;
  waves: Wave[];
}

/** The units that the working tree reaches, and their waves. No binary is started. */
export async function detect(workspace: Workspace, selection: Selection): Promise<Report> {
  const journal = new Journal('detect', { workspace });
  const detected = await journal.attempt(() => detectWaves({ workspace }, selection, journal));
  return journal.report([{ id: null, waves: detected?.waves ?? [] }]);
}

export async function detectWaves(
  { workspace, voice }: Pick<Context, 'workspace'> & Partial<Context>,
  { base: ref, all = false }: Selection,
  journal: Journal,
): Promise<Detected> {
  const { git, config } = workspace;
  journal.commit = await git.commit('HEAD');
  const base = all && ref === undefined ? null : await mergeBaseWith(git, ref ?? (await defaultBase(git)));
  const checkouts = await Checkouts.open(workspace, journal.secrets, voice?.progress);
  const extent = { bases: base === null ? [] : [base], all: all ? ALL : null, merged: false };
  const { roots, warnings } = await changeOf(checkouts, extent);
  journal.warnings.push(...warnings);
  return { checkouts, base, waves: wavesOf(roots, checkouts.head.survey.units, config.waves.canary) };
}

export const ALL = 'every unit was asked for';
