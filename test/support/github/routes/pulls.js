import { fitting, inState, paged, pullOf, Rejection, REPO } from '../calls.js';
import * as view from '../views.js';

const METHODS = { merge: 'Merge commits', squash: 'Squash merges', rebase: 'Rebase merges' };

export default {
  [`GET ${REPO}/pulls`](call) {
    const { base, head, state, sort } = call.params;
    call.needs('pull-requests', 'read');
    // An organisation can own a fork of its own repository.
    const ownerOf = (pull) => (pull.fork ? (pull.forkOwner ?? 'outsider') : call.params.owner);
    const isFrom = (pull) => !head || head === `${ownerOf(pull)}:${pull.branch}`;
    const fits = (pull) => inState(state)(pull) && (!base || pull.base === base) && isFrom(pull);
    const pulls = call.github.pulls.filter(fits).reverse();
    if (sort === 'updated') pulls.sort((one, other) => other.updatedAt.localeCompare(one.updatedAt));
    return paged(call, pulls, view.pull);
  },

  [`POST ${REPO}/pulls`]({ github, needs, login, body: { head: branch, base, title, body } }) {
    needs('pull-requests', 'write');
    if (github.forbidsPulls && login === 'github-actions[bot]') {
      throw new Rejection(403, 'GitHub Actions is not permitted to create or approve pull requests.');
    }
    if (github.pulls.some((pull) => pull.state === 'open' && pull.branch === branch && pull.base === base)) {
      throw new Rejection(422, `A pull request already exists for acme:${branch}.`);
    }
    if (github.origin.between(base, branch).length === 0) {
      throw new Rejection(422, `No commits between ${base} and ${branch}`);
    }
    const pull = Object.assign(github.openIssue({ title, body: fitting(body), author: login }), {
      ...{ kind: 'pull', base, branch, fork: false, draft: false, mergeable: true, mergeCommit: null },
      baseCommit: github.origin.tip(base),
    });
    return [201, view.pull(github, github.refresh(pull))];
  },

  [`PATCH ${REPO}/pulls/{pull_number}`](call) {
    call.needs('pull-requests', 'write');
    fitting(call.body.body);
    return [200, view.pull(call.github, Object.assign(pullOf(call), call.body))];
  },

  [`GET ${REPO}/commits/{commit_sha}/pulls`](call) {
    const commit = call.params.commit_sha;
    call.needs('pull-requests', 'read');
    if (!call.github.origin.has(commit)) throw new Rejection(422, `No commit found for SHA: ${commit}`);
    const pulls = call.github.pulls.filter((pull) => pull.state !== 'closed' && pull.commits.includes(commit));
    return paged(call, pulls, view.pull);
  },

  [`GET ${REPO}/pulls/{pull_number}`]: (call) => [200, view.pull(call.github, pullOf(call))],

  [`GET ${REPO}/pulls/{pull_number}/reviews`](call) {
    const { number } = pullOf(call);
    return paged(
      call,
      call.github.reviews.filter(({ pull }) => pull === number),
      view.review,
    );
  },

  [`GET ${REPO}/pulls/{pull_number}/commits`](call) {
    const listed = pullOf(call).ownCommits.slice(0, 250);
    return paged(call, listed.length > 0 ? call.github.origin.log('--no-walk=unsorted', ...listed) : [], view.commit);
  },

  [`PUT ${REPO}/pulls/{pull_number}/merge`](call) {
    const {
      github,
      login,
      body: { sha, merge_method: method = 'merge' },
    } = call;
    call.needs('contents', 'write');
    const pull = pullOf(call);
    if (pull.state !== 'open' || pull.mergeable === false) throw new Rejection(405, 'Pull Request is not mergeable');
    if (sha && sha !== github.refresh(pull).head) {
      throw new Rejection(409, 'Head branch was modified. Review and try the merge again.');
    }
    if (pull.draft) throw new Rejection(405, 'Pull Request is still a draft');
    if (pull.blocked) throw new Rejection(405, pull.blocked);
    if (!github.mergeMethods.includes(method) || !github.ruledMergeMethods.includes(method)) {
      throw new Rejection(405, `${METHODS[method]} are not allowed on this repository.`);
    }
    github.merges.push({ number: pull.number, method, by: login, event: github.merge(pull, method, { by: login }) });
    return [200, { sha: pull.mergeCommit, merged: true }];
  },
};
