// The settings of the repository that the workflow counts on: the token and Actions.
import path from 'node:path';
import type { Check } from '../../report/doctor.js';
import type { Workspace } from '../../tools/workspace.js';
import { attempt } from './check.js';
import type { Remote } from './remote.js';
import type { Automation } from './workflow.js';

export function checkToken({ settings, repository, isForApplying }: Remote, { shape }: Automation): Promise<Check[]> {
  return attempt('token', async (check) => {
    const { canPush, hasRepoScope, unreadable } = await settings.access();
    const mustWrite = isForApplying && !shape.planOnly;
    const findings = unreadable.map((scope) =>
      (mustWrite && ['pull-requests', 'statuses'].includes(scope) ? check.failed : check.warning)(
        `The token may not read ${scope}. To apply with it, give it \`${scope}: ${scope === 'actions' ? 'read' : 'write'}\`.`,
      ),
    );
    // With a GitHub App, the App pushes.
    if (!canPush && !shape.planOnly && !shape.app) {
      const message =
        'The token may not push, so it cannot write the ledger. To apply with it, give it `contents: write`.';
      findings.unshift((mustWrite ? check.failed : check.warning)(message));
    }
    if (repository.isArchived) findings.unshift(check.failed('The repository is archived. Unarchive it.'));
    if (findings.length > 0) return findings;
    if (canPush && hasRepoScope)
      return [check.ok('The token may read the repository, push, comment and set statuses.')];
    const how =
      settings.kind === 'github'
        ? "For a job's own token, the check `workflow` reads the permissions. Give any other `pull-requests: write` and `statuses: write`."
        : 'Give a personal token the scopes write:repository and write:issue.';
    return [
      check.ok(`The token may read the repository${canPush ? ' and push to it' : ''}.`),
      check.skipped(`Only a write would tell whether this token may comment and set statuses. ${how}`),
    ];
  });
}

export async function checkActions({ config }: Workspace, remote: Remote, automation: Automation): Promise<Check[]> {
  const { settings, repository, actions } = remote;
  const tasks = automation.runs.flatMap((run) => run.tasks);
  const general = attempt('actions', (check) => {
    const findings: Check[] = [];
    if (actions.isEnabled === false)
      findings.push(check.failed("Actions are off. Turn them on in the repository's settings."));
    const drifts = tasks.filter(({ command }) => command === 'drift');
    if (drifts.length > 0 && !repository.hasIssues) {
      findings.push(
        check.warning("Issues are off, so drift gets no issue. Turn them on in the repository's settings."),
      );
    }
    if (
      config.respond.drift !== 'issue' &&
      settings.kind === 'github' &&
      drifts.some((task) => task.usesJobToken && !task.hasApp)
    ) {
      const setting = '"Allow GitHub Actions to create and approve pull requests"';
      const why = '`respond.drift` asks for a pull request.';
      if (actions.mayOpenPulls === undefined) {
        findings.push(check.skipped(`${why} Only an admin's token can see whether ${setting} is on.`));
      } else if (actions.mayOpenPulls) findings.push(check.ok(`${why} Actions may create one.`));
      else findings.push(check.failed(`${why} Turn on ${setting} in the repository's settings.`));
    }
    return findings;
  });
  const states = automation.workflows.map(({ path: file }) =>
    attempt('actions', async (check) => {
      const state = await settings.workflowState?.(path.basename(file));
      if (state === undefined)
        return [check.skipped(`The forge is not asked whether ${file} is enabled. See its Actions tab.`)];
      if (state === 'active') return [check.ok(`${file} is enabled.`)];
      if (state === null || state === 'deleted') {
        return [check.warning(`GitHub does not have ${file} yet. Merge it into ${repository.defaultBranch}.`)];
      }
      return [check.failed(`${file} is disabled (${state}). Enable it in the Actions tab.`)];
    }),
  );
  return (await Promise.all([general, ...states])).flat();
}
