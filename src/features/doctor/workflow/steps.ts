// Which steps are terragucci's, and which of its commands each runs.
import path from 'node:path';
import type { Step, Workflow } from '../../../ci/workflows/parse.js';
import type { Event } from './events.js';
import { interpolate, type Lookup } from './expression.js';

/** The command that each action stands for. `plan-wave` only plans, also on a push. */
const ACTIONS = new Map([
  ['plan-wave', 'plan'],
  ['apply-wave', 'apply'],
  ['drift', 'drift'],
  ['check', 'check'],
  ['fmt', 'fmt'],
]);
const OTHER_ACTIONS = ['setup', 'gate', 'detect-units'];

/** What the root action does without the input `command`. */
const BY_EVENT: Record<string, string[] | undefined> = {
  pull_request: ['plan', 'check', 'lock', 'ephemeral'],
  closed: ['close', 'ephemeral'],
  merge_group: ['plan', 'check'],
  push: ['apply'],
  workflow_dispatch: ['apply'],
  issue_comment: ['comment', 'apply'],
  schedule: ['drift', 'ephemeral'],
};

const COMMAND_LINE = /\bterragucci(?:\.js|@\S+)?((?:\s+--(?:working-dir|branch)[= ]\S+)*)\s+([a-z]+)(.*)/g;

export interface Call {
  command: string;
  /** From the repository's root. Undefined where only a run knows it. */
  directory: string | undefined;
}

function splitUses(uses: string): { repository: string; action: string; ref: string } {
  const [name = '', ref = ''] = uses.split('@');
  const action = path.posix.basename(name);
  if (!ACTIONS.has(action) && !OTHER_ACTIONS.includes(action)) return { repository: name, action: 'root', ref };
  return { repository: name.replace(/\/actions\/[^/]+$/, ''), action, ref };
}

/** The repositories that the workflow takes terragucci's actions from. A fork may have any name. */
export function repositoriesOf({ jobs, path: file }: Workflow): Set<string> {
  const steps = Object.values(jobs).flatMap((job) => job.steps);
  const ours = steps.filter(
    ({ uses = '', with: inputs }) => /terragucci|\/(?:plan|apply)-wave(?:@|$)/i.test(uses) || 'plan-key' in inputs,
  );
  // In every workflow that init writes, the steps of a job end with terragucci's.
  const found = ours.length === 0 && /\/terragucci[^/]*$/.test(file) ? steps.slice(-1) : ours;
  return new Set(found.flatMap(({ uses }) => (uses === undefined ? [] : splitUses(uses).repository)));
}

/** The value of `--actions-from` that gives the workflow's actions, where it needs one. */
export function actionsFromOf(workflow: Workflow): string | undefined {
  const ours = repositoriesOf(workflow);
  const used = Object.values(workflow.jobs)
    .flatMap((job) => job.steps.flatMap(({ uses }) => uses?.replace('https://github.com/', '') ?? []))
    .filter((uses) => [uses, `https://github.com/${uses}`].some((each) => ours.has(splitUses(each).repository)));
  const other = used.find((uses) => !/^terragucci\/[\w-]+@v1$/.test(uses) && !uses.startsWith('.'));
  return other && `${splitUses(other).repository}@${splitUses(other).ref}`;
}

/** `directory` is the job's own, for a step that runs the command line. */
export function callsOf(
  step: Step,
  { event, ours, lookup, directory }: { event: Event; ours: Set<string>; lookup: Lookup; directory: unknown },
): Call[] {
  if (step.uses === undefined) {
    const start = interpolate(step['working-directory'] ?? directory, lookup);
    return [...(step.run ?? '').replaceAll('\\\n', ' ').matchAll(COMMAND_LINE)].map(
      ([, before = '', command = '', after = '']) => {
        const flag = /--working-dir[= ]["']?([^\s"']+)/.exec(before + after)?.[1] ?? '';
        // Without the flag the command finds its working directory by itself.
        const isKnown = start !== undefined && start + flag !== '' && !flag.includes('$');
        return { command, directory: isKnown ? normalized(path.posix.join(start, flag)) : undefined };
      },
    );
  }
  const { repository, action } = splitUses(step.uses);
  if (!ours.has(repository) && !/terragucci/i.test(repository)) return [];
  const given = interpolate(step.with['working-directory'], lookup);
  const commands = action === 'root' ? rootCommands(step, event, lookup) : [ACTIONS.get(action) ?? []].flat();
  return commands.map((command) => ({ command, directory: given === undefined ? given : normalized(given) }));
}

function rootCommands(step: Step, { name, action, startedFor }: Event, lookup: Lookup): string[] {
  const command = interpolate(step.with.command, lookup);
  if (command) return [command === 'sweep' ? 'ephemeral' : command];
  if (startedFor !== undefined) return [startedFor];
  const commands = BY_EVENT[action === 'closed' ? action : name] ?? [];
  // With this variable the root action leaves the copies to a job of their own.
  return lookup('env.terragucci_job') ? commands.filter((each) => each !== 'ephemeral') : commands;
}

const normalized = (directory: string) => path.posix.join(directory, '.').replace(/(?<=.)\/$/, '');
