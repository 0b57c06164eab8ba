// Whether the workflows do what the config needs. Users edit theirs, so what they do is compared, and not their text.
import { folderOf, isOfThisRelease, STAMP, workflowFiles } from '../../../ci/workflows/files.js';
import { parseWorkflow, type Workflow } from '../../../ci/workflows/parse.js';
import { type WorkflowSpec, specOf } from '../../../ci/workflows/spec.js';
import { renderForksWorkflow, renderWorkflow } from '../../../ci/workflows/workflow.js';
import type { Config } from '../../../config/schema.js';
import type { Workspace } from '../../../config/workspace.js';
import type { Git } from '../../../lib/git/git.js';
import { groupBy } from '../../../lib/group.js';
import type { Check } from '../../../report/doctor.js';
import { shellWords } from '../../../report/text.js';
import { listOf, named, orElse } from '../check.js';
import { type Automation, environmentsOf } from './analysis.js';
import { eventsOf, matches } from './events.js';
import { type Gap, gapsOn, type Setup } from './gaps.js';
import { tasksOn } from './tasks.js';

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
  const model = specOf({ ...shape, single: false, actionsFrom: undefined }, config);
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
    gaps.unshift(
      isOfThisRelease(own.text)
        ? {
            status: 'failed',
            text: 'The workflow %s was written for other settings, or by another release.',
            subject: own.path,
          }
        : {
            status: 'warning',
            text: 'The workflow %s was written by an earlier release, and maybe for other settings.',
            subject: own.path,
          },
    );
  }

  const remedyFor = ({ missing }: Gap) => {
    const isForks = missing === 'post-fork';
    if (isUnedited || (isForks && isGenerated && forks?.found === 'nothing')) return `Run \`${init}\`.`;
    return isForks
      ? 'Add the workflow that docs/guides/forks.md describes.'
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
async function isCurrent(root: string, shape: WorkflowSpec, config: Config, { jobs }: Workflow): Promise<boolean> {
  const count = Object.keys(jobs).filter((name) => /^wave-\d+$/.test(name)).length;
  const waves = count - Number(shape.environment);
  for (const single of [false, true]) {
    for (const enterpriseServer of [false, true]) {
      const [{ found }] = await workflowFiles(root, specOf({ ...shape, waves, single, enterpriseServer }, config));
      if (found === 'current') return true;
    }
  }
  return false;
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

function unmappedBranches(runs: Automation['runs'], { branch, mapped }: WorkflowSpec): Gap[] {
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
function initCommand({ single, planOnly, actionsFrom, directory, forge }: WorkflowSpec): string {
  const flags = [
    single ? ['--single'] : [],
    planOnly ? ['--plan-only'] : [],
    actionsFrom === undefined ? [] : ['--actions-from', actionsFrom],
    forge === 'github' ? [] : ['--forge', forge],
    directory === '.' ? [] : ['--working-dir', directory],
  ];
  return `terragucci init${shellWords(flags.flat())}`;
}
