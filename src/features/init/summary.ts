// What init tells the user.
import path from 'node:path';
import { folderOf, shadowedFolders, type WorkflowFile } from '../../ci/workflows/files.js';
import type { WorkflowSpec } from '../../ci/workflows/spec.js';
import type { Workspace } from '../../config/workspace.js';
import { plural } from '../../report/text.js';
import type { SignersFile } from '../../workflow/repository/signers-file.js';
import { trustAdvice } from '../../workflow/trust/advice.js';
import type { SubjectFormat } from '../../workflow/trust/subjects.js';
import { type Layout, describeIssues, blockingTask } from './layout.js';
import { remainingTasks } from './remaining-tasks.js';

interface InitResult {
  spec: WorkflowSpec;
  layout: Layout;
  files: [WorkflowFile, ...WorkflowFile[]];
  /** The folders to add to .gitignore. */
  folders: string[];
  signers: SignersFile | null;
  subjects: SubjectFormat;
}

const MOST_SHOWN = 20;
const DONE = { nothing: 'was written', outdated: 'was updated', current: 'is up to date', changed: 'has your changes' };
const DRY = {
  nothing: 'would be written',
  outdated: 'would be updated',
  current: 'is up to date',
  changed: 'has your changes and would not be overwritten',
};

export function summaryOf({ git, prefix, config }: Workspace, result: InitResult, dryRun: boolean): string {
  const { spec, layout, files, folders, signers } = result;
  const [file, ...others] = files;
  const { forge } = spec;
  const outcomes = dryRun ? DRY : DONE;
  const gitignore = path.join(prefix, '.gitignore');
  const changes = [
    ...(folders.length > 0 ? [`${dryRun ? 'Would add' : 'Added'} ${folders.join(' and ')} to ${gitignore}.`] : []),
    ...(signers ? [describeSigners(signers, outcomes.nothing)] : []),
    `${file.path} ${outcomes[file.found]}.`,
    ...purposeOf(spec),
    ...others.map((other) => `${other.path} ${outcomes[other.found]}. It posts the results of forks' pull requests.`),
    ...shadowedFolders(forge, git.root).map(
      (other) => `Beside ${folderOf(forge)}, the server runs nothing in ${other}.`,
    ),
  ];
  const tasks = [
    blockingTask(layout.issues, layout.waves.flat()) ?? [],
    remainingTasks(spec, config, signers, layout.apps),
  ].flat();
  const trust = trustAdvice(config, spec, result.subjects, layout.waves.flat());
  const left = [
    ...describeIssues(layout.issues),
    ...trust,
    ['Left to do:', ...tasks.map((task) => `- ${task}`)].join('\n'),
  ].join('\n\n');
  const last = dryRun
    ? [
        file.text.trimEnd(),
        ...others.map((other) => `---\n# ${other.path}\n${other.text.trimEnd()}`),
        left,
        'Nothing was written. Run init without --dry-run to write it.',
      ]
    : [left];
  const doctor = `To check the set-up before the first run, run${prefix === '.' ? '' : ` in ${prefix}`}: terragucci doctor`;
  return `${[describe(layout), changes.join('\n'), ...last, ...(dryRun ? [] : [doctor])].join('\n\n')}\n`;
}

function purposeOf({ planOnly, single, chained, branch, mapped }: WorkflowSpec): string[] {
  if (planOnly)
    return ['It plans pull requests and applies nothing. When you are ready, run init without --plan-only.'];
  return [
    `It plans pull requests, and rolls out what is pushed to ${[branch, ...mapped].join(', ')}.`,
    ...(single && chained
      ? ['It has jobs for each wave in spite of --single: shares and environments need them.']
      : []),
  ];
}

function describeSigners(signers: SignersFile, outcome: string): string {
  if (signers.found) return `${signers.path} is there, and is left as it is.`;
  const key = signers.signer === null ? 'no key' : `the signing key of ${signers.signer}`;
  return `${signers.path} ${outcome}, with ${key}.`;
}

function describe({ waves, excluded, guessed }: Layout): string {
  const list = (title: string, paths: string[]) => [
    title,
    ...paths.slice(0, MOST_SHOWN).map((unit) => `  ${/\p{Cc}/u.test(unit) ? JSON.stringify(unit) : unit}`),
    ...(paths.length > MOST_SHOWN ? [`  and ${paths.length - MOST_SHOWN} more`] : []),
  ];
  return [
    `${plural(waves.flat().length, 'unit')} in ${plural(waves.length, 'wave')}.`,
    ...(guessed ? ['Terragrunt is not on PATH, so they were read from the dependency and dependencies blocks.'] : []),
    ...waves.flatMap((wave, index) => list(`Wave ${index + 1}`, wave)),
    ...(excluded.length > 0 ? list('Excluded', excluded) : []),
  ].join('\n');
}
