import path from 'node:path';
import { CONFIG_FILE, parseConfig } from '../config/load.js';
import type { Config } from '../config/schema.js';
import { UsageError } from '../errors.js';
import { type Rules, rulesOf, type Settings, STRICTEST } from '../gate/rules.js';
import type { Rollout } from '../ledger/state.js';
import { isAncestor, parentOf } from '../tools/git/history.js';
import type { Workspace } from '../tools/workspace.js';
import type { Context } from './context.js';

/** The configuration at a commit. Where its file is invalid, that of the nearest valid ancestor, if any. */
export async function configAt({ git, prefix }: Workspace, start: string | null): Promise<Config | null> {
  const file = path.posix.join(prefix, CONFIG_FILE);
  for (let commit = start; commit !== null;) {
    try {
      return parseConfig((await git.file(commit, file)) ?? '', file);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      commit = await parentOf(git, await git.run(['rev-list', '-1', '--first-parent', commit, '--', file]));
    }
  }
  return null;
}

export async function settingsAt(workspace: Workspace, commit: string | null): Promise<Settings> {
  return (await configAt(workspace, commit)) ?? STRICTEST;
}

export async function rulesFor({ workspace, forge }: Context, rollout: Rollout, head: string): Promise<Rules> {
  // Anyone who can push can write the ledger, and could name a commit that nobody reviewed.
  const trusted = async (commit: string | null) =>
    settingsAt(workspace, commit !== null && (await isAncestor(workspace.git, commit, head)) ? commit : null);
  const newest = { ...workspace.config, ...(rollout.rewritten && STRICTEST) };
  const rules = rulesOf(await trusted(rollout.rules), newest, forge !== null);
  for (const commit of rollout.joinedRules) rules.gates.push((await trusted(commit)).gate);
  return rules;
}
