import { found, Rejection, REPO } from '../calls.js';
import * as view from '../views.js';

export default {
  'GET /user'({ login }) {
    if (login.endsWith('[bot]')) throw new Rejection(403, 'Resource not accessible by integration');
    return [200, view.user(login)];
  },

  [`GET ${REPO}`]({ github, may }) {
    const [merge, squash, rebase] = ['merge', 'squash', 'rebase'].map((method) => github.mergeMethods.includes(method));
    const settings = { allow_merge_commit: merge, allow_squash_merge: squash, allow_rebase_merge: rebase };
    return [
      200,
      { ...view.repository(github), has_issues: github.hasIssues, ...(may('contents', 'write') && settings) },
    ];
  },

  /** Newest first, and paged by a cursor. */
  [`GET ${REPO}/activity`]({ github, needs, params, url }) {
    needs('contents', 'read');
    const all = github.pushes.filter(({ branch }) => [branch, `refs/heads/${branch}`].includes(params.ref)).reverse();
    const from = Number(params.after ?? 0);
    const to = from + Math.min(Number(params.per_page ?? 30), 100);
    const next = new URL(url);
    next.searchParams.set('after', to);
    const shown = all.slice(from, to).map(({ branch, before, after, createdAt: timestamp, type = 'push' }) => {
      return { ref: `refs/heads/${branch}`, before, after, timestamp, activity_type: type };
    });
    return [200, shown, all.length > to ? { link: `<${next}>; rel="next"` } : {}];
  },

  [`GET ${REPO}/collaborators/{username}/permission`]({ github, params: { username } }) {
    const role = found(github.users[username]);
    const permission = { maintain: 'write', triage: 'read' }[role] ?? role;
    return [200, { permission, role_name: role, user: view.user(username) }];
  },
};
