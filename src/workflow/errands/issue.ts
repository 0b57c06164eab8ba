// Where an errand with no pull request is approved by a comment.
import type { ApprovalRequest } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import { fenced, prose } from '../../report/markdown.js';
import type { Context } from '../context.js';
import { digestOfErrand } from './record.js';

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
  } else if (earlier && digestOfErrand(earlier) !== digest) await forge.addComment(issue, text);
}

/** The approval is spent by now, so an issue that stays open must not stop the work. */
export async function closeIssues({ forge, logger }: Context, { issues }: ApprovalRequest): Promise<void> {
  for (const issue of issues) {
    await forge?.closeIssue(issue).catch((error: unknown) => {
      logger.say(`Issue #${issue} could not be closed: ${messageOf(error)}`);
    });
  }
}
