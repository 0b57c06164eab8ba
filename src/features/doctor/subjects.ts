// Which jobs must be able to take a role, and which must not. A workflow may name other environments than init's.
import { applyNeeds, type Need, type RoleTrust } from '../../workflow/trust/roles.js';
import { type JobContext, type SubjectForm, subjectOf } from '../../workflow/trust/subjects.js';
import type { Automation } from './workflow/analysis.js';

/** The commands that evaluate units. */
const SIGNING_IN = ['plan', 'check', 'apply', 'drift', 'ephemeral'];

/** The jobs of the workflows that run one of these commands. `branches` leaves out the runs for any other. */
function jobsRunning({ runs }: Automation, commands: readonly string[], branches?: readonly string[]): Need[] {
  return runs.flatMap(({ event: { name, branch, title }, tasks }) => {
    if (branches && !branches.includes(branch)) return [];
    const own: JobContext =
      name === 'pull_request'
        ? { kind: 'pull-request' }
        : name === 'merge_group'
          ? { kind: 'merge-queue' }
          : { kind: 'branch', name: branch };
    const reason = name === 'pull_request' ? 'pull requests' : title;
    return tasks.flatMap(({ command, environment }): Need[] => {
      if (!commands.includes(command)) return [];
      if (environment === null) return [{ context: own, reason }];
      return environment.name === undefined
        ? []
        : [{ context: { kind: 'environment', name: environment.name }, reason }];
    });
  });
}

const keyOf = ({ context }: Need) => JSON.stringify(context);
const distinct = (needs: Need[]) =>
  needs.filter((need, at) => needs.findIndex((it) => keyOf(it) === keyOf(need)) === at);

export function neededBy(role: RoleTrust, automation: Automation): Need[] {
  const { shape } = automation;
  if (role.purpose === 'copy' || shape.forge !== 'github' || role.subjects.length === 0) return role.subjects;
  const advised = role.subjects.map(keyOf);
  const branches = [shape.branch, ...shape.mapped].filter((branch) =>
    applyNeeds(shape, branch).every((need) => advised.includes(keyOf(need))),
  );
  // No pull request is ever needed by an apply role, whatever a workflow tries.
  const actual =
    role.purpose === 'plan'
      ? jobsRunning(automation, SIGNING_IN)
      : jobsRunning(
          { ...automation, runs: automation.runs.filter(({ event }) => event.name === 'push') },
          ['apply'],
          branches,
        );
  return actual.length > 0 ? distinct(actual) : role.subjects;
}

const UNUSED_NAME = 'any-other-name';

/** The subjects of jobs that must not get the role. Those of other repositories come first. */
export function barredFrom(role: RoleTrust, automation: Automation, form: SubjectForm) {
  const { shape } = automation;
  const needed = neededBy(role, automation);
  const repository = form.claims.repository.replace(/\/.*/, `/${UNUSED_NAME}`);
  const repo = form.claims.repo.replace(/\/[^@]*(@\d+)?/, (_, id?: string) => `/${UNUSED_NAME}${id ? '@0' : ''}`);
  const other = { ...form, claims: { ...form.claims, repo, repository, repository_id: '0' } };
  const strangers = needed.map(({ context }) => ({ form: other, context, reason: 'other repositories' }));
  if (role.purpose !== 'apply') return strangers;

  const applying = [shape.branch, ...shape.mapped].flatMap((branch) => applyNeeds(shape, branch));
  const all: Need[] = [
    { context: { kind: 'pull-request' }, reason: 'any pull request' },
    { context: { kind: 'merge-queue' }, reason: 'the merge queue' },
    { context: { kind: 'branch', name: UNUSED_NAME }, reason: 'any branch' },
    { context: { kind: 'environment', name: UNUSED_NAME }, reason: 'a job that names any environment' },
    // A role that no unit uses yet belongs to no branch in particular.
    ...(role.subjects.length > 0 ? applying : []),
  ];
  const allowed = [...needed, ...role.subjects].map(keyOf);
  return [...strangers, ...all.filter((need) => !allowed.includes(keyOf(need))).map((need) => ({ ...need, form }))];
}

/** One subject that such a job may have. */
export const sampleSubject = (form: SubjectForm, context: JobContext) =>
  subjectOf(form, context).replace('gh-readonly-queue/*', 'gh-readonly-queue/main/pr-1-0').replaceAll('*', UNUSED_NAME);
