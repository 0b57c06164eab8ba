import { approves } from '../../core/gate/comment.js';
import {
  type Approval,
  approverRulesOf,
  type ChangedRoot,
  checkApproverRule,
  eligibilityOf,
  peopleOf,
} from '../../core/gate/decide.js';
import { rulesOf, type Settings } from '../../core/gate/rules.js';
import type { PullRequest } from '../../forge/forge.js';
import { tipOf } from '../../lib/git/history.js';
import { code } from '../../report/markdown.js';
import { flawOfAuthor } from '../../workflow/approvals/sources.js';
import type { Note } from '../../workflow/publish/notes.js';
import { settingsAt } from '../../workflow/repository/rules.js';
import { type Answer, type CommandContext, Declined } from './command-context.js';
import { listOf } from './rollout.js';
import { digestsOf, offersOf } from './thread.js';

/** An approval on an open pull request. The gate reads it once there is a rollout. */
export async function approveAhead(
  request: CommandContext,
  pull: PullRequest,
  note: Note | null,
  digest: string,
): Promise<Answer> {
  const { workspace } = request.context;
  const settings = await settingsAt(workspace, await tipOf(workspace.git, pull.baseBranch));
  const isEarly = settings.apply.when === 'pull-request' && !pull.fromFork;
  const when = isEarly ? 'on `/terragucci apply`, or after the merge' : 'after the merge';
  // These answers are not refusals, since the gate goes by the digest alone.
  const unsure = (why: string): Answer => {
    const text = `${why} Nothing applies now. The approval counts ${when} only if a wave then has this very digest.`;
    return { reaction: 'seen', blocks: [text] };
  };
  if (pull.fromFork)
    return unsure('This pull request comes from a fork, so it has no note to check the digest against.');
  if (note === null || !digestsOf(note).includes(digest)) {
    throw new Declined(`Unknown digest ${code(digest)}: the note does not show it. Copy the command from there.`);
  }
  if (note.marker.head !== pull.head) return unsure(`The head moved to ${pull.head} after that digest was planned.`);
  // The note was written under the base's rules, so it offers a comment only where those rules accept comments.
  if (note.marker.phase === 'plan' && !offersOf(note).some((offer) => offer.endsWith(digest))) {
    throw new Declined(
      'The gate takes no comment for this digest. The note says whether it needs an approval, and which.',
    );
  }
  const { missing, isExcluded } = await missingOf(request, pull, note, settings, digest);
  if (isExcluded) {
    const why = missing.length > 0 ? listOf(missing) : ['`approvers` leaves you out, and others have approved.'];
    return { reaction: 'refused', blocks: ['This approval cannot count.', ...why] };
  }
  if (missing.length === 0) {
    return { reaction: 'done', blocks: [`The approval counts ${when}, if the plans hash the same then.`] };
  }
  const text = `The gate reads this approval ${when}. Where the digest covers such units, \`approvers\` asks for more:`;
  return { reaction: 'seen', blocks: [text, ...listOf(missing)] };
}

/**
 * What `approvers` still asks for. It looks at all the note's units, since the marker does not say which a digest
 * covers.
 */
async function missingOf(
  { forge, comment: own }: CommandContext,
  pull: PullRequest,
  note: Note,
  settings: Settings,
  digest: string,
) {
  const units = note.marker.previews?.map(([path]) => path) ?? note.marker.locks ?? [];
  const changing = units.map((path) => ({ path, destroys: false }));
  const rules = rulesOf(settings, settings, true);
  const entries = approverRulesOf(changing, rules);
  if (entries.length === 0) return { missing: [], isExcluded: false };
  const approvals: Approval[] = [];
  for (const comment of await forge.comments(pull.number)) {
    if (!approves(comment.body, digest) || comment.edited || (await flawOfAuthor(forge, comment)) !== null) continue;
    approvals.push({ mode: 'comment', digest, by: comment.author, id: `comment/${comment.id}` });
  }
  const authors = entries.some((entry) => entry.prevent_self_review) ? await forge.authors([pull.number], []) : [];
  const missing = [
    ...new Set(entries.flatMap((entry) => checkApproverRule(entry, peopleOf(approvals), authors).missing)),
  ];
  const counts = (unit: ChangedRoot) =>
    eligibilityOf({ by: own.author }, approverRulesOf([unit], rules), authors).counts;
  return { missing, isExcluded: !changing.some(counts) };
}
