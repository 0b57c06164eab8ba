// Holds what the workflows do on an event against what those of `init` would do.
import type { Config } from '../../../config/schema.js';
import type { Shape } from '../../init/shape.js';
import { listOf } from '../check.js';
import type { Event } from './events.js';
import { ELSEWHERE, type Task } from './tasks.js';

/** Gaps with the same `text` are told together, with their `subjects` in place of `%s`. */
export interface Gap {
  status: 'failed' | 'warning' | 'skipped';
  text: string;
  subject: string;
  /** The command that no job runs. */
  missing?: string;
}

export interface Setup {
  config: Config;
  shape: Shape;
  /** Whether the workflow began as one of init's. */
  isGenerated: boolean;
  /** What the token of a job without `permissions` may do, where the forge has told. */
  defaultPermissions: 'read' | 'write' | undefined;
}

/** What goes wrong without each command. It ends the sentence "..., so". */
const LOSSES: Record<string, string | undefined> = {
  plan: 'it gets no plan and no status',
  apply: 'nothing is applied then',
  comment: 'a /terragucci command gets no answer',
  lock: 'its units are not locked, as `locks: plan` asks',
  close: 'its locks and what it applied wait for the next applying run',
  ephemeral: 'the copies that `ephemeral` asks for are not made or not destroyed',
  drift: 'drift goes unnoticed',
  'catch-up': 'a merge made with GITHUB_TOKEN, which starts no workflow, stays unapplied until the next push',
  'drift-branches': "a mapped branch is checked for drift under the default branch's OIDC subject, or not at all",
  'post-fork': "a fork's pull request gets no note and no status, and cannot merge where the status is required",
};

const OPTIONAL = ['check', 'fmt'];

export function gapsOn(event: Event, wanted: readonly Task[], actual: readonly Task[], setup: Setup): Gap[] {
  const isProposal = ['pull_request', 'merge_group'].includes(event.name);
  // An applying job may plan in a step of its own, or in the step that applies.
  const commands = new Set(wanted.map(({ command }) => command).filter((each) => each !== 'plan' || isProposal));
  return [...commands].flatMap((command): Gap[] => {
    const [models = [], tasks = []] = [wanted, actual].map((all) => all.filter((task) => task.command === command));
    if (tasks.length > 0) {
      return [
        ...permissionGaps(models, tasks, setup),
        ...jobGaps(event, models, tasks, setup),
        ...hazards(tasks, setup),
      ];
    }
    if (OPTIONAL.includes(command)) return [];
    const elsewhere = actual.find((task) => task.command === ELSEWHERE);
    if (elsewhere) {
      const text = `%s calls a workflow of another repository, which is not read. Compare it with \`terragucci init --dry-run\`.`;
      return [{ status: 'skipped', text, subject: placeOf(elsewhere) }];
    }
    const loss = LOSSES[command];
    const text = `No job runs the command ${command} on %s${loss === undefined ? '' : `, so ${loss}`}.`;
    return [
      {
        status: isRequired(command, event, setup) ? 'failed' : 'warning',
        text,
        subject: event.title,
        missing: command,
      },
    ];
  });
}

/** Whether the config cannot work without it. Whatever else init writes is only advised. */
function isRequired(command: string, { name }: Event, { config, shape }: Setup): boolean {
  const isCommentAwaited = [config.approval ?? 'comment'].flat().includes('comment') && config.gate !== 'never';
  switch (command) {
    case 'plan':
      return name === 'pull_request';
    case 'apply':
      return name === 'push' || (name === 'issue_comment' && (isCommentAwaited || shape.beforeMerge));
    case 'comment':
      return shape.beforeMerge;
    case 'close':
      return shape.beforeMerge || shape.locksOnPlan;
    case 'drift':
      return name === 'schedule' && config.respond.drift !== 'issue';
    default:
      return command === 'lock' || command === 'ephemeral';
  }
}

const placeOf = ({ jobName, workflow }: Task) => `the job ${jobName} of ${workflow.path}`;

const LEVELS = ['none', 'read', 'write'];

/** Undefined where it is not known. */
function levelOf({ permissions }: Task, scope: string, fallback?: Setup['defaultPermissions']): number | undefined {
  if (typeof permissions === 'object') return Math.max(LEVELS.indexOf(permissions[scope] ?? 'none'), 0);
  if (scope === 'id-token') return permissions === 'write-all' ? 2 : 0;
  if (permissions !== undefined) return permissions === 'write-all' ? 2 : 1;
  return fallback === 'read' ? Number(scope === 'contents') : fallback && 2;
}

function permissionGaps(models: readonly Task[], tasks: readonly Task[], setup: Setup): Gap[] {
  // Forgejo and Gitea may ignore permissions.
  if (setup.shape.forge !== 'github') return [];
  const scopes = models.flatMap(({ permissions }) => (typeof permissions === 'object' ? Object.keys(permissions) : []));
  const needs = [...new Set(scopes)].map((scope) => ({
    scope,
    level: Math.min(...models.map((model) => levelOf(model, scope) ?? 0)),
  }));
  const gapsOf = (task: Task) =>
    needs.flatMap(({ scope, level }): Gap[] => {
      const granted = levelOf(task, scope, setup.defaultPermissions);
      if ((granted ?? 0) >= level || (scope !== 'id-token' && !task.usesJobToken)) return [];
      if (scope === 'contents' && task.hasApp && granted !== 0) return [];
      const subject = placeOf(task);
      if (granted === undefined) {
        const text =
          "No `permissions` are set for %s, so the repository's settings decide, and may allow only reading.";
        return [{ status: 'warning', text, subject }];
      }
      const why = scope === 'id-token' ? ', which the roles in terragucci.yml need' : '';
      const text = `The permission \`${scope}: ${LEVELS[level] ?? ''}\`${why && `${why},`} is missing from %s.`;
      return [{ status: isSpared(scope, task.command, setup) ? 'warning' : 'failed', text, subject }];
    });
  const gaps = tasks.map(gapsOf);
  // Every job that applies must be able to. For another command, one job that can is enough.
  return tasks[0]?.command !== 'apply' && gaps.some((each) => each.length === 0) ? [] : gaps.flat();
}

/** Whether the usual run does without the permission. */
function isSpared(scope: string, command: string, { config, shape }: Setup): boolean {
  if (scope === 'actions') return !['close', 'catch-up', 'drift-branches', 'post-fork'].includes(command);
  if (scope === 'issues') return command !== 'drift';
  if (command === 'close') return !shape.beforeMerge && !shape.locksOnPlan;
  return scope === 'pull-requests' && command === 'drift' && config.respond.drift === 'issue';
}

function jobGaps(event: Event, models: readonly Task[], tasks: readonly Task[], { isGenerated, shape }: Setup): Gap[] {
  const environmentsOf = (all: readonly Task[]) =>
    new Set(all.flatMap(({ environment, jobName }) => (environment ? (environment.name ?? jobName) : [])));
  const [wanted, present] = [environmentsOf(models), environmentsOf(tasks)];
  const lacks = (has: (task: Task) => boolean) => models.some(has) && !tasks.some(has);
  // Whoever wrote their own workflow may have chosen to do without these.
  const status = isGenerated ? 'failed' : 'warning';
  const gaps: Gap[] = [];
  if (present.size < wanted.size) {
    const missing = listOf([...wanted].filter((name) => !present.has(name)));
    const text = `No job has the environment ${missing} on %s, which terragucci.yml needs.`;
    gaps.push({ status: 'failed', text, subject: event.title });
  }
  if (tasks[0]?.command === 'apply' && lacks(({ inputs }) => 'share' in inputs)) {
    gaps.push({ status, text: 'One job applies each wave on %s, whatever `waves.jobs` says.', subject: event.title });
  }
  if (tasks[0]?.command === 'comment' && lacks(({ inputs }) => 'branch-runs' in inputs)) {
    const text =
      "Without the input branch-runs, %s applies a mapped branch's code under the default branch's OIDC subject.";
    gaps.push(...tasks.map((task): Gap => ({ status: 'warning', text, subject: placeOf(task) })));
  }
  // Only a run knows the value of an expression.
  const isOther = (given: unknown, value: unknown) =>
    ['string', 'number'].includes(typeof given) && !String(given).includes('${{') && String(given) !== value;
  if (lacks(({ hasApp, inputs }) => hasApp && !isOther(inputs['app-id'], shape.app?.id))) {
    const text = 'The App that `github_app` names is not given to %s.';
    gaps.push(...tasks.map((task): Gap => ({ status: 'failed', text, subject: placeOf(task) })));
  }
  if (lacks(({ job }) => job.container !== undefined && !isOther(job.container, shape.image))) {
    const text = 'The container that `image` names is missing from %s.';
    gaps.push(...tasks.map((task): Gap => ({ status, text, subject: placeOf(task) })));
  }
  return gaps;
}

/** What users add, and what makes a run go missing. */
function hazards(tasks: readonly Task[], { shape }: Setup): Gap[] {
  return tasks.flatMap((task): Gap[] => {
    const { command, trigger, job, workflow } = task;
    const gaps: Gap[] = [];
    if (['plan', 'apply'].includes(command) && (trigger.paths ?? trigger['paths-ignore'])) {
      const text = 'A `paths` filter in %s can miss a change, as a unit may read any file. Remove the filter.';
      gaps.push({ status: 'warning', text, subject: workflow.path });
    }
    if (command === 'apply' && shape.forge === 'github' && (job.concurrency ?? workflow.concurrency) !== undefined) {
      const text = 'A `concurrency` group in %s makes GitHub cancel runs that would apply. Remove it.';
      gaps.push({ status: 'warning', text, subject: workflow.path });
    }
    return gaps;
  });
}
