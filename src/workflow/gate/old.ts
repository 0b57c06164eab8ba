// The gate for a digest outside any rollout, such as that of an export or of an ephemeral copy.
import type { Approval, PlannedWave } from '../../core/gate/decide.js';
import { asSpent, type Entry } from '../../ledger/history.js';
import { type ApprovalRequest, type State, threadsOf } from '../../ledger/state.js';
import { UserError } from '../../lib/errors.js';
import { headOf } from '../../lib/git/history.js';
import { askOnIssue, closeIssues, draft, dropRequests, forgetRequests, isRecordOf } from '../approvals/requests.js';
import { type Context, runKey } from '../context.js';
import type { GateContext } from '../gate-context.js';
import { judge } from './judge.js';

export interface Request extends PlannedWave, Pick<GateContext, 'ledger' | 'requesters'> {
  name: string;
  command: string;
  destroy?: boolean;
  /** When it lapses. The digest has to cover that, since the ledger's word for it can be forged. */
  expires?: string;
  /** The commit whose rules count. Null stands for the default ones. */
  rules: string | null;
  /** Where a comment approves it. Without one, an issue is opened. */
  pullRequest?: number;
  /** What the history says of it, beside the approvals. */
  record?: Partial<Entry>;
}

export type Passage =
  | { kind: 'held'; rollout: ApprovalRequest; missing: string[] }
  | { kind: 'passed'; rollout: ApprovalRequest; by: string[]; approvals: Approval[] };

/** Records the hold, or spends the approvals. */
export async function passGate(context: Context, request: Request): Promise<Passage> {
  const { ledger, name, digest, rules, pullRequest, requesters } = request;
  const head = await headOf(context.workspace.git);
  const recorded = (await ledger.read()).errands.find((errand) => isRecordOf(request, errand));
  // Anyone who can push can write the ledger, so the gate is asked about the request and not about the record.
  const { errand, wave } = draft(request, head, recorded);
  const proposal = pullRequest !== undefined && rules !== null ? { number: pullRequest, base: rules } : undefined;
  const reading = { context, ledger, head: proposal ? head : (rules ?? head), proposal, requesters };
  const { verdict, approval, missing } = await judge(reading, { rollout: errand, wave, roots: wave.roots }, request);

  if (verdict.kind === 'free') {
    if (recorded) await dropRequests(ledger, (each) => each === name);
    return { kind: 'passed', rollout: errand, by: [], approvals: [] };
  }
  if (verdict.kind === 'approved' && recorded) {
    await spend(context, request, errand, verdict.approvals);
    await closeIssues(context, errand);
    return { kind: 'passed', rollout: errand, by: verdict.by, approvals: verdict.approvals };
  }

  // No note shows this digest to a reviewer, and no job is handed it.
  const ways = approval.filter((mode) => mode !== 'pr-review' && mode !== 'environment');
  if (ways.length === 0) {
    throw new UserError(`An environment cannot approve ${name}. Add comment or sealed to \`approval\`.`);
  }
  const waiting = { digest, commit: head, run: runKey(context), approval: ways, holds: [...request.holds] };
  wave.progress = { status: 'held', ...waiting, reviews: [], shown: [], saved: null, sharing: null };
  if (verdict.kind === 'held' && ways.includes('comment')) await askOnIssue(context, errand, recorded, digest);
  await ledger.update(`Hold ${name}`, (state) => {
    state.errands = [...state.errands.filter((each) => !isRecordOf(request, each)), errand];
  });
  // An approval that came before the request is spent like any other: by whoever takes the record away.
  return verdict.kind === 'approved' ? passGate(context, request) : { kind: 'held', rollout: errand, missing };
}

async function spend(
  context: Context,
  request: Request,
  errand: ApprovalRequest,
  approvals: Approval[],
): Promise<void> {
  const { ledger, name, digest, record } = request;
  const edit = (state: State) => {
    if (!state.errands.some(({ id }) => id === errand.id)) {
      const place = threadsOf(errand).length > 0 ? ` on #${threadsOf(errand).join(', #')}` : '';
      throw new UserError(`Another run has just used the approval of ${name}${place}. Ask again.`);
    }
    forgetRequests(state, ({ id }) => id === errand.id);
    state.approvals = state.approvals.filter((approval) => approval.digest !== digest);
  };
  await ledger.update(`Start ${name}`, edit, {
    rollout: errand.id,
    wave: 1,
    commit: errand.commits[0] ?? '',
    digest,
    approvals: approvals.map(asSpent),
    applied: [],
    failed: [],
    run: runKey(context),
    errand: name,
    ...record,
  });
}
