import { fitting, found, inState, paged, Rejection, REPO, threadOf } from '../calls.js';
import * as view from '../views.js';

export default {
  [`GET ${REPO}/issues/{issue_number}/comments`](call) {
    return paged(call, call.github.comments(threadOf(call, call.params.issue_number, 'read')), view.comment);
  },

  [`GET ${REPO}/issues/{issue_number}/events`](call) {
    const { events = [] } = threadOf(call, call.params.issue_number, 'read');
    return paged(call, events, (_, { event, createdAt }) => ({ event, created_at: createdAt }));
  },

  [`POST ${REPO}/issues/{issue_number}/comments`](call) {
    const { github, login, params, body } = call;
    const thread = threadOf(call, params.issue_number, 'write');
    return [201, view.comment(github, github.comment(thread, login, fitting(body.body)))];
  },

  [`PATCH ${REPO}/issues/comments/{comment_id}`](call) {
    const { github, login, params, body } = call;
    const comment = found(github.comments().find(({ id }) => id === Number(params.comment_id)));
    threadOf(call, comment.thread, 'write');
    return [200, view.comment(github, github.editComment(comment, fitting(body.body), { by: login }))];
  },

  [`GET ${REPO}/issues`](call) {
    call.needs('issues', 'read');
    return paged(call, [...call.github.threads.values()].filter(inState(call.params.state)).reverse(), view.issue);
  },

  [`POST ${REPO}/issues`]({ github, needs, login, body }) {
    needs('issues', 'write');
    if (!github.hasIssues) throw new Rejection(410, 'Issues has been disabled in this repository.');
    return [201, view.issue(github, github.openIssue({ title: body.title, body: fitting(body.body), author: login }))];
  },

  [`PATCH ${REPO}/issues/{issue_number}`](call) {
    const thread = threadOf(call, call.params.issue_number, 'write');
    return [200, view.issue(call.github, Object.assign(thread, call.body))];
  },

  /** With `movedTo` on an issue, this is the end of the redirect to a repository that the token can read. */
  [`GET ${REPO}/issues/{issue_number}`](call) {
    const thread = threadOf(call, call.params.issue_number, 'read');
    return [200, { ...view.issue(call.github, thread), ...(thread.movedTo && { html_url: thread.movedTo }) }];
  },

  [`POST ${REPO}/issues/comments/{comment_id}/reactions`](call) {
    const {
      github,
      params,
      body: { content },
    } = call;
    const { thread, reactions } = found(github.comments().find(({ id }) => id === Number(params.comment_id)));
    threadOf(call, thread, 'write');
    if (reactions.includes(content)) return [200, { content }];
    reactions.push(content);
    return [201, { content }];
  },
};
