import { randomBytes } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { type ApprovalRequest, blankRollout, dueRoot, type State, type Wave } from '../../ledger/state.js';
import type { Request } from './gate.js';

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
export function forget(state: State, isDropped: (errand: ApprovalRequest) => boolean): void {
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

export const digestOfErrand = ({ waves: [wave] }: ApprovalRequest) =>
  wave && 'digest' in wave.progress ? wave.progress.digest : null;

/** What the ledger and the messages call the request for an export. */
export const exportName = (path: string, version: string | null) =>
  `the export of ${path}${version === null ? '' : ` at version ${version}`}`;
