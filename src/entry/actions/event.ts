import { readFile } from 'node:fs/promises';
import { z } from 'zod';
import { Refusal, UsageError } from '../../errors.js';
import type { Forge } from '../../forge/forge.js';
import { ACTIONS_ID, REPLAN } from '../../forge/gitea/names.js';
import type { Said } from '../../pipeline/commands/said.js';
import { parsePurpose, type Purpose, STARTED_FOR } from '../../pipeline/dispatch.js';
import type { Proposal } from '../../pipeline/pull-request.js';
import type { Env } from '../../tools/process.js';

/** What started the workflow. */
export type Event = {
  name: string;
  defaultBranch: string | undefined;
  /** The branch that was pushed or dispatched, or a pull request's base. Undefined in the run that a comment starts. */
  branch: string | undefined;
} & (
  | { kind: 'proposal'; proposal: Proposal; headBranch: string | null; closed: boolean }
  | { kind: 'push'; before: string | null; deleted: boolean }
  | ({ kind: 'comment' } & Said)
  | { kind: 'other'; startedFor?: Exclude<Purpose['kind'], 'comment'> }
);

const side = z.object({
  sha: z.string(),
  ref: z.string(),
  label: z.string().nullish(),
  repo: z.object({ full_name: z.string() }).nullish(),
});
const account = z.object({ id: z.int().optional(), login: z.string(), type: z.string().optional() });

const payloadSchema = z.object({
  repository: z.object({ default_branch: z.string().optional() }).nullish(),
  pull_request: z.object({ number: z.int(), state: z.string().optional(), head: side, base: side }).nullish(),
  merge_group: z.object({ head_sha: z.string(), base_sha: z.string(), base_ref: z.string() }).optional(),
  before: z
    .string()
    .regex(/^([0-9a-f]{40,64}|0*)$/)
    .optional(),
  after: z.string().optional(),
  ref: z.string().optional(),
  deleted: z.boolean().optional(),
  action: z.string().optional(),
  issue: z.object({ number: z.int() }).optional(),
  comment: z.object({ id: z.int(), body: z.string().nullish(), user: account }).optional(),
  inputs: z.record(z.string(), z.unknown()).nullish(),
});

export async function readEvent(env: Env, forge: Forge): Promise<Event> {
  const name = env.GITHUB_EVENT_NAME ?? '';
  const text = env.GITHUB_EVENT_PATH ? await readFile(env.GITHUB_EVENT_PATH, 'utf8') : '{}';
  const payload = payloadSchema.parse(JSON.parse(text));
  const { repository, pull_request, merge_group, before, issue, comment, action = 'created' } = payload;
  const common = { name, defaultBranch: repository?.default_branch, branch: undefined };

  // First, as Gitea sends the pull request along with its comment.
  if (name === 'issue_comment' && issue && comment) {
    const { id, body, user } = comment;
    const bot = user.type === 'Bot' || user.id === ACTIONS_ID;
    return { ...common, kind: 'comment', id, thread: issue.number, body: body ?? '', author: user.login, bot, action };
  }
  if (pull_request) {
    const { number, head, base, state } = pull_request;
    // On Gitea, anyone who can read may push a pull request that has no branch.
    const isBranchless = forge.kind === 'gitea' && head.label === '';
    // A fork that was deleted has no repository.
    const fromFork = isBranchless || head.repo?.full_name.toLowerCase() !== env.GITHUB_REPOSITORY?.toLowerCase();
    if (fromFork && name === 'pull_request_target') {
      throw new Refusal(
        "A plan runs the pull request's code, and pull_request_target would give a fork's code this repository's secrets. Use the event pull_request.",
      );
    }
    const proposal = { number, head: head.sha, baseBranch: base.ref, fromFork };
    const closed = state === 'closed' || action === 'closed';
    return { ...common, branch: base.ref, kind: 'proposal', proposal, headBranch: head.ref, closed };
  }
  if (merge_group) {
    const { head_sha: head, base_sha: baseCommit, base_ref } = merge_group;
    const baseBranch = base_ref.replace(/^refs\/heads\//, '');
    const proposal = { number: null, head, baseBranch, baseCommit, fromFork: false };
    return { ...common, branch: baseBranch, kind: 'proposal', proposal, headBranch: null, closed: false };
  }
  if (name === 'push') {
    const ref = payload.ref ?? env.GITHUB_REF ?? '';
    const from = before && /[^0]/.test(before) ? before : null;
    const deleted = payload.deleted ?? /^0+$/.test(payload.after ?? '');
    return { ...common, branch: branchOf(ref), kind: 'push', before: from, deleted };
  }
  const replan = name === 'workflow_dispatch' && forge.kind === 'gitea' ? payload.inputs?.[REPLAN] : undefined;
  if (replan) return { ...common, ...(await replanned(forge, replan)) };
  if (name !== 'workflow_dispatch') return { ...common, kind: 'other' };

  const branch = branchOf(env.GITHUB_REF ?? payload.ref ?? '');
  const purpose = parsePurpose(payload.inputs?.[STARTED_FOR]);
  if (purpose && branch === undefined) {
    throw new Refusal(`The input ${STARTED_FOR} is for a run on a branch, and this run is on a tag.`);
  }
  if (purpose?.kind !== 'comment') return { ...common, branch, kind: 'other', startedFor: purpose?.kind };
  return { ...common, branch, kind: 'comment', ...(await forwarded(forge, purpose)) };
}

/** Whoever starts a run chooses its inputs, so they only name the comment. All else comes from the forge. */
async function forwarded(forge: Forge, { id, thread }: Pick<Said, 'id' | 'thread'>): Promise<Said> {
  const comment = (await forge.comments(thread)).find((each) => each.id === id);
  if (comment === undefined) throw new Refusal(`#${thread} has no comment ${id}. A deleted comment does not count.`);
  return { id, thread, body: comment.body, author: comment.author, bot: comment.bot, action: 'created' };
}

/** Where a run cannot be repeated, `/terragucci plan` starts one on the pull request's branch. It stands for a push to it. */
async function replanned(forge: Forge, input: unknown) {
  const number = z.coerce.number().int().positive().safeParse(input).data;
  if (number === undefined) throw new UsageError(`The input ${REPLAN} must be the number of a pull request.`);
  const { head, headBranch, baseBranch, fromFork, state } = await forge.pullRequest(number);
  if (state !== 'open') throw new Refusal(`#${number} is ${state}, so it is not planned.`);
  const proposal = { number, head, baseBranch, fromFork };
  return { name: 'pull_request', branch: baseBranch, kind: 'proposal', proposal, headBranch, closed: false } as const;
}

/** Undefined for a tag. */
const branchOf = (ref: string) => /^refs\/heads\/(.+)$/.exec(ref)?.[1];
