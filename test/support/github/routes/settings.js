// The repository's settings. A test sets `github.settings`, any part of which may be left out:
//   rulesets      [{ branches, rules, bypass }], with `rules` as the API has them
//   protection    classic protection by branch, as the API has it
//   environments  by name, `{ reviewers, branches }`, where `branches` is a list of patterns or 'protected'
//   disabled      the state of a workflow that is not active, by the name of its file
//   isFreePlan    whether the plan has no rules for private repositories
import { found, paged, Rejection, REPO } from '../calls.js';
import * as view from '../views.js';

const settingsOf = (github) => ({ rulesets: [], protection: {}, environments: {}, disabled: {}, ...github.settings });

const rulesFor = (github, branch) =>
  settingsOf(github).rulesets.flatMap(({ branches, rules }, index) =>
    branches.includes(branch) ? rules.map((rule) => ({ ...rule, ruleset_id: index + 1 })) : [],
  );

function environmentOf({ github, needs, params }) {
  needs('actions', 'read');
  return found(settingsOf(github).environments[params.environment_name]);
}

export default {
  [`GET ${REPO}/rules/branches/{branch}`](call) {
    if (settingsOf(call.github).isFreePlan) {
      throw new Rejection(403, 'Upgrade to GitHub Pro or make this repository public to enable this feature.');
    }
    return paged(call, rulesFor(call.github, call.params.branch), (_, rule) => rule);
  },

  [`GET ${REPO}/rulesets/{ruleset_id}`]({ github, may, params }) {
    const { bypass = [] } = found(settingsOf(github).rulesets[params.ruleset_id - 1]);
    return [200, { ...(may('administration', 'write') && { bypass_actors: bypass }) }];
  },

  [`GET ${REPO}/branches/{branch}`]({ github, needs, params: { branch } }) {
    needs('contents', 'read');
    found(github.origin.git('for-each-ref', `refs/heads/${branch}`));
    const classic = settingsOf(github).protection[branch];
    const protection = { enabled: !!classic, required_status_checks: classic?.required_status_checks };
    return [200, { name: branch, protected: !!classic || rulesFor(github, branch).length > 0, protection }];
  },

  [`GET ${REPO}/branches/{branch}/protection`]({ github, needs, params }) {
    needs('administration', 'read');
    return [200, found(settingsOf(github).protection[params.branch])];
  },

  [`GET ${REPO}/environments/{environment_name}`](call) {
    const { reviewers = [], branches } = environmentOf(call);
    const people = reviewers.map((login) => ({ type: 'User', reviewer: view.user(login) }));
    const policy = { protected_branches: branches === 'protected', custom_branch_policies: Array.isArray(branches) };
    const rules = people.length > 0 ? [{ type: 'required_reviewers', reviewers: people }] : [];
    return [200, { protection_rules: rules, deployment_branch_policy: branches ? policy : null }];
  },

  [`GET ${REPO}/environments/{environment_name}/deployment-branch-policies`](call) {
    const policies = environmentOf(call).branches.map((name) => ({ name, type: 'branch' }));
    return [200, { total_count: policies.length, branch_policies: policies }];
  },

  [`GET ${REPO}/actions/workflows/{workflow_id}`]({ github, needs, params: { workflow_id: file } }) {
    needs('actions', 'read');
    found(github.origin.git('ls-tree', github.defaultBranch, '--', `.github/workflows/${file}`));
    return [200, { path: `.github/workflows/${file}`, state: settingsOf(github).disabled[file] ?? 'active' }];
  },

  [`GET ${REPO}/actions/permissions`]({ needs }) {
    needs('administration', 'read');
    return [200, { enabled: true }];
  },

  [`GET ${REPO}/actions/permissions/workflow`]({ github, needs }) {
    needs('administration', 'read');
    return [200, { default_workflow_permissions: 'read', can_approve_pull_request_reviews: !github.forbidsPulls }];
  },
};
