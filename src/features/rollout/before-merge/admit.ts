// What an open pull request must be before any of its code runs. All of it is read from git and the forge.
import type { Requirement } from '../../../config/rules.js';
import type { Config } from '../../../config/schema.js';
import { SIGNERS_FILE } from '../../../core/gate/signers.js';
import type { Forge, PullRequest, Review } from '../../../forge/forge.js';
import { someOf, UserError } from '../../../lib/errors.js';
import { findCommit, mergeBase, tipOf } from '../../../lib/git/history.js';
import { isApplying } from '../../../workflow/branches.js';
import { type Context, forgeIn } from '../../../workflow/context.js';
import { refuseUnplanned } from '../../../workflow/open-pull-request.js';
import { configAt, rulesDiffer } from '../../../workflow/rules.js';

export interface Admitted {
  pull: PullRequest;
  /** The tip of the base branch, which has the rules. */
  tip: string;
  mergeBase: string;
  merge: Config['apply']['merge'];
  /** Asks about the reviews again. One can be dismissed while the run waits for the lease or for the quota. */
  refuseUnapproved: () => Promise<void>;
}

const GUARDED = [
  ...['.github', '.forgejo', '.gitea'].flatMap((top) => [`${top}/workflows`, `${top}/actions`]),
  SIGNERS_FILE,
];

export async function admit(context: Context, pull: PullRequest, commentedAt: number): Promise<Admitted> {
  const { workspace } = context;
  const { git } = workspace;
  const { number, head, baseBranch } = pull;
  if (pull.fromFork) throw new UserError(`#${number} comes from a fork, whose code never applies before its merge.`);
  if (!(await isApplying(context, baseBranch))) throw new UserError(`Its base branch ${baseBranch} applies nothing.`);
  const tip = await tipOf(git, baseBranch);
  const rules = (await configAt(workspace, tip))?.apply;
  if (tip === null || rules?.when !== 'pull-request') {
    throw new UserError(
      `A change applies after its merge, since ${baseBranch} does not have \`apply.when: pull-request\`.`,
    );
  }
  await refuseUnplanned(context, pull, commentedAt);

  const base = (await findCommit(git, head)) && (await mergeBase(git, tip, head));
  if (!base) throw new UserError(`#${number} shares no history with ${baseBranch}.`);
  const files = await git.list(['diff', '--name-only', '-z', '--no-renames', base, head, '--', ...GUARDED]);
  const edited = [...new Set([...files, ...(await rulesDiffer(workspace, base, head))])];
  if (edited.length > 0) {
    throw new UserError(
      `#${number} edits the workflow or the rules (${someOf(edited)}), so it applies after its merge.`,
    );
  }

  const facts = { forge: forgeIn(context), pull, isDiverged: base !== tip };
  const unmet = await Promise.all([...new Set(rules.requires)].map((each) => UNMET[each](facts)));
  const lines = unmet.flatMap((why) => (why === null ? [] : [why]));
  if (lines.length > 0) throw new UserError(`apply.requires is not met. ${lines.join(' ')}`);
  const refuseUnapproved = async () => {
    const why = rules.requires.includes('approved') ? await UNMET.approved(facts) : null;
    if (why !== null) throw new UserError(`apply.requires is no longer met. ${why}`);
  };
  return { pull, tip, mergeBase: base, merge: rules.merge, refuseUnapproved };
}

interface Facts {
  forge: Forge;
  pull: PullRequest;
  isDiverged: boolean;
}

/** For each requirement, why it is not met, or null. */
const UNMET: Record<Requirement, (facts: Facts) => Promise<string | null>> = {
  async approved({ forge, pull }) {
    const latest = new Map((await forge.reviews(pull.number)).map((review) => [review.author, review]));
    const counting: Review[] = [];
    for (const review of latest.values()) {
      if (!review.bot && review.author !== pull.author && (await forge.canWrite(review.author))) counting.push(review);
    }
    const against = counting.filter(({ state }) => state === 'changes-requested').map(({ author }) => author);
    if (against.length > 0) return `approved: changes are requested by ${someOf(against)}.`;
    const approvals = counting.filter(({ state }) => state === 'approved');
    if (approvals.length === 0) return 'approved: no person with write access has approved this head in a review.';
    const tooEarly = (reviews: Review[], event: string) =>
      `approved: the review by ${someOf(reviews.map(({ author }) => author))} is not known to follow ${event}. ` +
      'Ask for a new review.';
    const ofHead = approvals.filter(({ commit }) => commit === pull.head);
    if (ofHead.length === 0) return tooEarly(approvals, 'the last push or "Update branch"');
    // A review shows only what differs from the base of that time, and the author can choose any branch as the base.
    const changedAt = (await forge.baseChangedAt(pull.number)) ?? -Infinity;
    if (ofHead.some(({ submittedAt }) => submittedAt > changedAt)) return null;
    return tooEarly(ofHead, 'the change of the base branch');
  },

  async mergeable({ forge, pull }) {
    if (pull.draft) return 'mergeable: it is a draft.';
    const answer = await forge.isMergeable(pull.number);
    return answer ? null : `mergeable: ${answer === null ? 'the forge cannot tell yet' : 'it has conflicts'}.`;
  },

  undiverged: ({ pull, isDiverged }) =>
    Promise.resolve(isDiverged ? `undiverged: it lacks commits of ${pull.baseBranch}. Update the branch.` : null),

  async checks({ forge, pull }) {
    // These wait for this very apply, or are checked by it.
    const others = (await forge.checks(pull.head)).filter(({ name }) => !/^terragucci\/(rollout|lock)/.test(name));
    const open = others.filter(({ state }) => state !== 'success').map(({ name, state }) => `${name} (${state})`);
    return open.length === 0 ? null : `checks: ${someOf(open)}.`;
  },
};
