import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Ledger } from '../../ledger/ledger.js';
import { type ApprovalRequest, blankRollout, dueRoot, type State, type Wave } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import { fenced, prose } from '../../report/markdown.js';
import type { Context } from '../context.js';
import type { Request } from '../gate/old.js';

/** The request as the ledger keeps it. Of an earlier record it takes the id and the issue, and no more. */
export function draft(
  request: Request,
  head: string,
  earlier: ApprovalRequest | undefined,
): { errand: ApprovalRequest; wave: Wave } {
  const { name, command, requesters, expires, rules, pullRequest, changing } = request;
  const destroy = request.destroy ? { from: head, reads: [] } : null;
  const roots = changing.map(({ path }) => dueRoot({ path, reasons: [name], destroy }));
  const wave: Wave = { number: 1, roots, progress: { status: 'pending' } };
  const rollout = blankRollout({
    id: earlier?.id ?? `errand-${randomBytes(4).toString('hex')}`,
    commits: [head],
    rules,
    pullRequests: pullRequest === undefined ? [] : [pullRequest],
    issues: earlier?.issues ?? [],
    waves: [wave],
  });
  return { errand: { ...rollout, name, command, requesters, expires }, wave };
}

/** Their approvals lapse with them. */
export function forgetRequests(state: State, isDropped: (errand: ApprovalRequest) => boolean): void {
  const ids = state.errands.filter(isDropped).map(({ id }) => id);
  state.errands = state.errands.filter(({ id }) => !ids.includes(id));
  state.approvals = state.approvals.filter(({ rollout }) => rollout === null || !ids.includes(rollout));
}

/** Each person has a request of their own. One that names nobody is anyone's. */
export function isRecordOf(
  { name, requesters }: Pick<Request, 'name' | 'requesters'>,
  errand: ApprovalRequest,
): boolean {
  return errand.name === name && (errand.requesters === undefined || isDeepStrictEqual(errand.requesters, requesters));
}

export const hasLapsed = ({ expires }: ApprovalRequest) => expires !== undefined && Date.parse(expires) <= Date.now();

export const digestOfRequest = ({ waves: [wave] }: ApprovalRequest) =>
  wave && 'digest' in wave.progress ? wave.progress.digest : null;

/** What the ledger and the messages call the request for an export. */
export const exportName = (path: string, version: string | null) =>
  `the export of ${path}${version === null ? '' : ` at version ${version}`}`;

export async function dropRequests(ledger: Ledger, isDropped: (name: string) => boolean): Promise<void> {
  if (!(await ledger.read()).errands.some(({ name }) => isDropped(name))) return;
  await ledger.update('Forget what no longer waits', (state) => {
    forgetRequests(state, ({ name }) => isDropped(name));
  });
}

// Where an errand with no pull request is approved by a comment.

/** Opens the issue and adds it to the errand, or tells the one that it has of a new digest. */
export async function askOnIssue(
  { forge }: Context,
  errand: ApprovalRequest,
  earlier: ApprovalRequest | undefined,
  digest: string,
) {
  if (forge === null || errand.pullRequests.length > 0) return;
  const holds = errand.waves.flatMap(({ progress }) => ('holds' in progress ? progress.holds : []));
  const text = [
    prose(`Someone asks for ${errand.name}. ${holds.join(' ')}`.trimEnd()),
    'To approve it, comment:',
    fenced('text', [`/terragucci approve ${digest}`]),
  ].join('\n\n');
  const [issue] = errand.issues;
  if (issue === undefined || (await forge.isDeleted(issue))) {
    errand.issues = [await forge.openIssue(`terragucci: approve ${errand.name}`, text)];
  } else if (earlier && digestOfRequest(earlier) !== digest) await forge.addComment(issue, text);
}

/** The approval is spent by now, so an issue that stays open must not stop the work. */
export async function closeIssues({ forge, logger }: Context, { issues }: ApprovalRequest): Promise<void> {
  for (const issue of issues) {
    await forge?.closeIssue(issue).catch((error: unknown) => {
      logger.say(`Issue #${issue} could not be closed: ${messageOf(error)}`);
    });
  }
}
