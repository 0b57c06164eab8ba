// Whether the workflows do what the config needs. Users edit theirs, so what they do is compared, and not their text.
import fs from 'node:fs';
import path from 'node:path';
import { folderOf, type ForgeName, FORGES } from '../../ci/workflows/forges.js';
import { type Shape, shapeOf } from '../../ci/workflows/shape.js';
import { STAMP, workflowFiles } from '../../ci/workflows/workflow-file.js';
import type { Workspace } from '../../config/workspace.js';
import type { Git } from '../../lib/git/git.js';
import { groupBy } from '../../lib/group.js';
import type { Check } from '../../report/doctor.js';
import { shellWords } from '../../report/text.js';
import { listOf, named, orElse } from './check.js';
import { type Event, eventsOf, matches } from './workflow/events.js';
import { parseWorkflow, type Workflow, workflowsIn } from './workflow/files.js';
import { type Gap, gapsOn, type Setup } from './workflow/needs.js';
import { actionsFromOf } from './workflow/steps.js';
import { ELSEWHERE, type Repository, type Task, tasksOn } from './workflow/tasks.js';

/** The workflows of a working directory, as they are. */
export interface Automation {
  shape: Shape;
  repository: Repository;
  /** Each kind of event that starts one of them, with what they then do. */
  runs: { event: Event; tasks: Task[] }[];
  /** Those that run terragucci for this working directory. */
  workflows: Workflow[];
  faults: string[];
}

/** On Forgejo and Gitea the first of the forges' folders counts. GitHub reads only its own. */
export function workflowsOf(root: string, host: 'github' | 'gitea' | undefined) {
  const candidates = FORGES.filter((each) => (host === 'github' ? each === host : true));
  const forge: ForgeName = candidates.find((each) => fs.existsSync(path.join(root, folderOf(each)))) ?? 'github';
  return { forge: forge === 'github' && host === 'gitea' ? host : forge, ...workflowsIn(root, folderOf(forge)) };
}

export function automationOf(
  { git, prefix: directory, config }: Workspace,
  { forge, workflows: all, faults }: ReturnType<typeof workflowsOf>,
  { branch, enterpriseServer }: Pick<Shape, 'branch' | 'enterpriseServer'>,
): Automation {
  const repository = { root: git.root, workflows: all, defaultBranch: branch, directory };
  const runs = eventsOf(all, [...new Set([branch, ...Object.keys(config.apply.branches)])])
    .map((event) => ({
      event,
      tasks: tasksOn(repository, event).filter(({ command }) => command !== 'doctor'),
    }))
    .filter(({ tasks }) => tasks.length > 0);
  const tasks = runs.flatMap((run) => run.tasks);
  const workflows = [...new Set(tasks.map(({ workflow }) => workflow))];
  const has = (...commands: string[]) => tasks.some(({ command }) => commands.includes(command));
  // A workflow that has lost only its trigger or its job for applying still has the rest.
  const planOnly = has('plan') && !has('apply', 'comment', 'close', ELSEWHERE);
  const single = forge === 'github' && !workflows.some(({ text }) => /\/plan-wave@|command: check/.test(text));
  const actionsFrom = workflows.map(actionsFromOf).find(Boolean);
  const form = { forge, single: single && tasks.length > 0, planOnly, actionsFrom, branch, directory, waves: 1 };
  return { shape: shapeOf({ ...form, enterpriseServer }, config), repository, runs, workflows, faults };
}

export async function checkWorkflow(
  { git, config }: Workspace,
  { shape, repository, runs, workflows, faults }: Automation,
  defaultPermissions: Setup['defaultPermissions'],
): Promise<Check[]> {
  const check = named('workflow');
  const init = initCommand(shape);
  if (faults.length > 0) {
    return faults.map((fault) => check.failed(`${fault} Mend it, or delete it and run \`${init}\`.`));
  }
  if (workflows.length === 0) {
    const where = shape.directory === '.' ? '' : ` for ${shape.directory}`;
    return [check.failed(`No workflow in ${folderOf(shape.forge)} runs terragucci${where}. Run \`${init}\`.`)];
  }

  const [{ found }] = await workflowFiles(git.root, shape);
  // With a job for each command, the chained form tells the least that each command needs.
  const files = await workflowFiles(git.root, shapeOf({ ...shape, single: false }, config));
  const models = { ...repository, workflows: files.map((file) => parseWorkflow(file.path, file.text)) };
  const isGenerated = workflows.some(({ text }) => text.startsWith(STAMP));
  const setup = { config, shape, isGenerated, defaultPermissions };
  const startsRuns = runs.some(({ tasks }) => tasks.some(({ command }) => command === 'drift-branches'));
  const gaps = [
    ...eventsOf(models.workflows, [shape.branch, ...shape.mapped])
      .filter(({ startedFor }) => startsRuns || startedFor === undefined)
      .flatMap((event) => gapsOn(event, tasksOn(models, event), tasksOn(repository, event), setup)),
    ...sharedEnvironments(runs),
    ...unheardPlans(runs),
    ...(await branchesWithout(git, shape.mapped, workflows)),
  ];

  const remedy =
    found === 'changed' || !isGenerated
      ? `Run \`${init} --dry-run\`, and copy what is missing into your workflow.`
      : `Run \`${init}\`.`;
  const findings = [...groupBy(gaps, ({ status, text }) => status + text).values()].map((alike) => told(alike, remedy));
  const names = listOf(workflows.map((workflow) => workflow.path));
  const verb = workflows.length === 1 ? 'does' : 'do';
  const fine = shape.planOnly
    ? `${names} ${verb} what plans need, and nothing is applied. To apply, run \`terragucci init\`.`
    : `${names} ${verb} what terragucci.yml needs.`;
  return orElse(findings, check.ok(fine));
}

/** The environments that the jobs of a push have, with the branch that was pushed. */
export function environmentsOf(runs: Automation['runs']): { name: string; branch: string }[] {
  return runs
    .filter(({ event }) => event.name === 'push')
    .flatMap(({ event: { branch }, tasks }) =>
      tasks.flatMap(({ command, environment }) =>
        environment?.name === undefined || !['plan', 'apply'].includes(command)
          ? []
          : { name: environment.name, branch },
      ),
    );
}

function sharedEnvironments(runs: Automation['runs']): Gap[] {
  const text = "Several branches share the environment %s, so each has the other's OIDC subject there.";
  return [...groupBy(environmentsOf(runs), ({ name }) => name)].flatMap(([subject, uses]) =>
    new Set(uses.map(({ branch }) => branch)).size > 1 ? { status: 'warning', text, subject } : [],
  );
}

/** The workflow for forks follows the one that plans by its name, which the user may have changed. */
function unheardPlans(runs: Automation['runs']): Gap[] {
  const running = (command: string, event: string) =>
    runs.flatMap((run) => (run.event.name === event ? run.tasks.filter((task) => task.command === command) : []));
  const names = running('plan', 'pull_request').map(({ workflow }) => workflow.name ?? workflow.path);
  const text =
    "%s follows no workflow that plans, so a fork's pull request gets no status. Correct on.workflow_run.workflows.";
  return running('post-fork', 'workflow_run').flatMap(({ trigger, workflow }) =>
    names.some((name) => matches(trigger.workflows ?? [], name))
      ? []
      : { status: 'warning', text, subject: workflow.path },
  );
}

/** A push runs the workflow of its own branch. Only what this clone has fetched is looked at. */
async function branchesWithout(git: Git, mapped: readonly string[], workflows: readonly Workflow[]): Promise<Gap[]> {
  const text =
    'The workflow is missing on %s as last fetched, so a push there applies nothing. Merge it into that branch.';
  const gaps: Gap[] = [];
  for (const subject of mapped) {
    const tip = await git.commit(`refs/remotes/origin/${subject}`);
    const files = workflows.flatMap((workflow) => ('push' in workflow.on ? workflow.path : []));
    if (tip === null || files.length === 0 || (await git.run(['ls-tree', tip, '--', ...files])) !== '') continue;
    gaps.push({ status: 'warning', text, subject });
  }
  return gaps;
}

function told(alike: Gap[], remedy: string): Check {
  const [{ status, text } = { status: 'failed', text: '' } as const] = alike;
  const sentence = text.replace('%s', () => listOf(alike.map(({ subject }) => subject)));
  // A text of two sentences has its own remedy.
  const message = /\. [A-Z]/.test(text) ? sentence : `${sentence} ${remedy}`;
  return named('workflow')[status](message.charAt(0).toUpperCase() + message.slice(1));
}

/** The command that writes a workflow of the same form. */
function initCommand({ single, planOnly, actionsFrom, directory, forge }: Shape): string {
  const flags = [
    single ? ['--single'] : [],
    planOnly ? ['--plan-only'] : [],
    actionsFrom === undefined ? [] : ['--actions-from', actionsFrom],
    forge === 'github' ? [] : ['--forge', forge],
    directory === '.' ? [] : ['--working-dir', directory],
  ];
  return `terragucci init${shellWords(flags.flat())}`;
}
