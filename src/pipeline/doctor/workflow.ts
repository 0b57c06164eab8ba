// Whether the workflows do what the config needs. Users edit theirs, so what they do is compared, and not their text.
import fs from 'node:fs';
import path from 'node:path';
import type { Config } from '../../config/schema.js';
import { groupBy } from '../../estate/group.js';
import type { Check } from '../../report/doctor.js';
import { shellWords } from '../../report/text.js';
import type { Git } from '../../tools/git/git.js';
import type { Workspace } from '../../tools/workspace.js';
import { folderOf, type ForgeName, FORGES } from '../init/forges.js';
import { renderForksWorkflow } from '../init/forks-workflow.js';
import { type Shape, shapeOf } from '../init/shape.js';
import { STAMP, workflowFiles } from '../init/workflow-file.js';
import { renderWorkflow } from '../init/workflow.js';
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
  const isChained = tasks.some(({ inputs }) => 'wave' in inputs || inputs.command === 'check');
  const single = forge === 'github' && has('plan', 'apply') && !isChained;
  const actionsFrom = workflows.map(actionsFromOf).find(Boolean);
  const form = { forge, single, planOnly, actionsFrom, branch, directory, waves: 1 };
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

  const [main, forks] = await workflowFiles(git.root, shape);
  // With a job for each command, the chained form tells the least that each command needs.
  const model = shapeOf({ ...shape, single: false, actionsFrom: undefined }, config);
  const texts = [renderWorkflow(model), ...(shape.forge === 'github' ? [renderForksWorkflow(model, 'main')] : [])];
  const models = { ...repository, workflows: texts.map((text) => parseWorkflow(main.path, text)) };
  const own = workflows.find((workflow) => workflow.path === main.path);
  const isGenerated = own?.text.startsWith(STAMP) ?? false;
  const setup = { config, shape, isGenerated, defaultPermissions };
  const startsRuns = runs.some(({ tasks }) => tasks.some(({ command }) => command === 'drift-branches'));
  const gaps = [
    ...eventsOf(models.workflows, [shape.branch, ...shape.mapped])
      .filter(({ startedFor }) => startsRuns || startedFor === undefined)
      .flatMap((event) => gapsOn(event, tasksOn(models, event), tasksOn(repository, event), setup)),
    ...sharedEnvironments(runs),
    ...unheardPlans(runs),
    ...doubled(runs),
    ...unmappedBranches(runs, shape),
    ...(await branchesWithout(git, shape.mapped, workflows)),
  ];

  const isUnedited = isGenerated && main.found !== 'changed';
  // An earlier release wrote other text for the same config, and then has gaps that are only warnings.
  if (
    own &&
    isUnedited &&
    gaps.every(({ text }) => hasRemedy(text)) &&
    !(await isCurrent(git.root, shape, config, own))
  ) {
    gaps.unshift({
      status: 'failed',
      text: 'The workflow %s was written for other settings, or by another release.',
      subject: own.path,
    });
  }

  const remedyFor = ({ missing }: Gap) => {
    const isForks = missing === 'post-fork';
    if (isUnedited || (isForks && isGenerated && forks?.found === 'nothing')) return `Run \`${init}\`.`;
    return isForks
      ? 'Add the workflow that docs/forks.md describes.'
      : `Run \`${init} --dry-run\`, and copy what is missing into your workflow.`;
  };
  const findings = [...groupBy(gaps, ({ status, text }) => status + text).values()].map((alike) =>
    told(alike, remedyFor),
  );
  const names = listOf(workflows.map((workflow) => workflow.path));
  const verb = workflows.length === 1 ? 'does' : 'do';
  const fine = shape.planOnly
    ? `${names} ${verb} what plans need, and nothing is applied. To apply, run \`${initCommand({ ...shape, planOnly: false })}\`.`
    : `${names} ${verb} what terragucci.yml needs.`;
  return orElse(findings, check.ok(fine));
}

/** Whether init would write this very workflow, but for what the config does not decide. */
async function isCurrent(root: string, shape: Shape, config: Config, { jobs }: Workflow): Promise<boolean> {
  const count = Object.keys(jobs).filter((name) => /^wave-\d+$/.test(name)).length;
  const waves = count - Number(shape.environment);
  for (const single of [false, true]) {
    for (const enterpriseServer of [false, true]) {
      const [{ found }] = await workflowFiles(root, shapeOf({ ...shape, waves, single, enterpriseServer }, config));
      if (found === 'current') return true;
    }
  }
  return false;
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

function doubled(runs: Automation['runs']): Gap[] {
  const text =
    'The workflows %s each run the command apply on a push. Delete one, unless they are for different folders.';
  return runs.flatMap(({ event, tasks }) => {
    const files = new Set(tasks.flatMap(({ command, workflow }) => (command === 'apply' ? workflow.path : [])));
    return event.name === 'push' && files.size > 1
      ? [...files].map((subject): Gap => ({ status: 'warning', text, subject }))
      : [];
  });
}

function unmappedBranches(runs: Automation['runs'], { branch, mapped }: Shape): Gap[] {
  const text =
    'A job applies on a push to %s, which `apply.branches` does not name. Map it, or remove it from on.push.';
  const applying = runs.flatMap(({ event, tasks }) =>
    event.name === 'push' ? tasks.filter(({ command }) => command === 'apply') : [],
  );
  return applying
    .flatMap(({ trigger }) => trigger.branches ?? [])
    .filter((pattern) => !pattern.startsWith('!') && ![branch, ...mapped].some((name) => matches([pattern], name)))
    .map((subject) => ({ status: 'warning', text, subject }));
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

/** A text of two sentences has its own remedy. */
const hasRemedy = (text: string) => /\. [A-Z]/.test(text);

function told(alike: Gap[], remedyFor: (gap: Gap) => string): Check {
  const [first = { status: 'failed', text: '', subject: '' } as const] = alike;
  const { status, text } = first;
  const sentence = text.replace('%s', () => listOf(alike.map(({ subject }) => subject)));
  const message = hasRemedy(text) ? sentence : `${sentence} ${remedyFor(first)}`;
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
