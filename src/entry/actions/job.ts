import { appendFile } from 'node:fs/promises';
import * as core from '@actions/core';
import { messageOf, Refusal, UsageError } from '../../errors.js';
import type { Forge } from '../../forge/forge.js';
import { hasArtifacts, siteOf } from '../../forge/site.js';
import { applyingBranch } from '../../pipeline/branches.js';
import type { Context, PlanStore } from '../../pipeline/context.js';
import { standingOf } from '../../pipeline/rollout/standing.js';
import { findWorkingDirectory } from '../../pipeline/working-directory.js';
import { closeWorkspace, openWorkspace } from '../../pipeline/workspace.js';
import { mermaidOf } from '../../report/mermaid.js';
import { renderNote } from '../../report/note.js';
import type { Report } from '../../report/schema.js';
import { exitCodeOf, summaryLine } from '../../report/summary.js';
import { renderTerminal } from '../../report/terminal.js';
import { headOf } from '../../tools/git/history.js';
import type { Workspace } from '../../tools/workspace.js';
import { type Access, appOf, openAccess } from '../access.js';
import { cancellation, tokenOf, workflowRun } from '../host.js';
import { harmless, voiceOn } from '../voice.js';
import { type Event, readEvent } from './event.js';
import { appInputs, directoryInput, optionalInput } from './inputs.js';
import { triggeringRun } from './workflow-run.js';

export interface Job {
  event: Event;
  forge: Forge;
  /** Opens the checkout with the environment as it is now. */
  open: (visit?: Visit) => Promise<Context>;
}

/** Where a comment's run has checked out something else than the default branch. */
interface Visit {
  branch: string;
  /** Only for an open pull request that was admitted under `apply.when: pull-request`. */
  unmerged?: true;
}

/** A step's summary may have 1 MiB. The rest is for the graph. */
const SUMMARY_LIMIT = 1_000_000;
const SHORTEST_KEY = 20;

/** Runs an action's work, and turns what it throws into a failed step. */
export async function runJob(work: (job: Job) => Promise<void>, { usesApp = true } = {}): Promise<void> {
  const { env } = process;
  const signal = cancellation();
  const opened: Workspace[] = [];
  let access: Access | undefined;
  try {
    // A runner always sets the input, so an empty one is a secret that is missing, and no other account stands in.
    const token = env.INPUT_TOKEN === undefined ? (tokenOf(env) ?? '') : core.getInput('token');
    const app = usesApp ? appInputs() : appOf({});
    if (token !== '') access = await openAccess(env, token, app, { mask: core.setSecret, signal, say: voice.say });
    const { forge, gitLogin } = access ?? {};
    if (!forge) throw new UsageError('The input token is empty. Leave it out to use the token of the job.');
    const event = await readEvent(env, forge);
    let found: Promise<string> | undefined;
    const open = async (visit?: Visit) => {
      const directory = await (found ??= findWorkingDirectory({
        directory: directoryInput(),
        env,
        gitLogin,
        isNamed: true,
      }));
      const workspace = await openWorkspace({ directory, env, signal, gitLogin });
      opened.push(workspace);
      const store = await storeOf(workspace, token);
      const branches = { defaultBranch: event.defaultBranch, branch: visit?.branch ?? event.branch };
      const context = { workspace, voice, forge, run: workflowRun(env), store, ...branches };
      if (event.kind === 'comment' && !visit?.unmerged) await refuseUnmerged(context, "A comment's run");
      if ((await triggeringRun(env))?.fromFork) await refuseUnmerged(context, "A run that a fork's run starts");
      return context;
    };
    await work({ event, forge, open });
  } catch (error) {
    core.setFailed(harmless(messageOf(error)));
  } finally {
    await Promise.all([...opened.map(closeWorkspace), access?.close()]);
  }
}

/** Puts a report into the log and the job summary. A held wave leaves the step green. */
export async function show(report: Report, { summary = true } = {}): Promise<void> {
  process.stdout.write(renderTerminal(report, { colour: true }));
  const file = process.env.GITHUB_STEP_SUMMARY;
  const failed = exitCodeOf(report) === 1;
  if (file && (summary || failed))
    await appendFile(file, renderNote(report, { limit: SUMMARY_LIMIT }) + mermaidOf(report));
  if (failed) core.setFailed(harmless(report.errors[0] ?? summaryLine(report)));
}

const voice: Context['voice'] = {
  ...voiceOn(process.stdout),
  log(path, text, kind) {
    core.startGroup(harmless(kind === 'said' ? path : `${path} ${kind}`));
    core.info(harmless(text));
    core.endGroup();
  },
};

/** For a run that has the default branch's identity, secrets and caches, whoever caused it. */
async function refuseUnmerged(context: Context, run: string): Promise<void> {
  const { git } = context.workspace;
  await standingOf(git, await applyingBranch(context), await headOf(git), null).catch((error: unknown) => {
    throw new Refusal(`${run} never executes unmerged code. ${messageOf(error)}`);
  });
}

async function storeOf(workspace: Workspace, token: string): Promise<PlanStore | null> {
  const key = optionalInput('plan-key');
  if (key === undefined) return null;
  if (!hasArtifacts(siteOf(process.env))) {
    core.warning('The plan-key is not used: saved plans travel only on github.com. An approved wave is planned again.');
    return null;
  }
  if (key.length < SHORTEST_KEY) core.warning('The plan-key is short enough to guess. Use: openssl rand -hex 32');
  const { ArtifactStore } = await import('../../tools/artifact/store.js');
  const { GITHUB_REPOSITORY: repository = '', GITHUB_RUN_ID } = process.env;
  return new ArtifactStore(workspace, { key, token, repository, run: Number(GITHUB_RUN_ID) });
}
