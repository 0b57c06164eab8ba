import type { Progress } from '../driver.js';
import type { Refresh, Shim, ShimUnit, Task } from '../shim/shim.js';
import type { Trace } from '../shim/trace.js';
import type { ReportEntry, Transcript } from '../terragrunt-cli/transcript.js';

export interface RunRequest {
  task: Exclude<Task, 'read'>;
  destroy?: boolean;
  refresh?: Refresh;
  paths: readonly string[];
  settingsOf?: (unit: string) => Partial<ShimUnit>;
  /** Leaves what the task needs in the unit's directory beside the shim. */
  prepare?: (unit: string, home: string) => void;
  /** Hears of each unit when it starts and when the binary is done with it. */
  onProgress?: (unit: string, done: boolean) => void;
}

/** How it went for one unit. */
export type UnitRun =
  | { kind: 'withheld'; path: string; error: string }
  | {
      kind: 'ran';
      path: string;
      trace: Trace;
      reported: ReportEntry | undefined;
      /** Terragrunt's error, where it is about this unit or about the whole run. */
      error: string;
      shim: Shim;
      transcript: Transcript;
      /** The units of the same process. */
      peers: readonly string[];
    };

// `locate` and `push` let Terragrunt believe in a plan, for the hooks and arguments that choose the plan's workspace.
const COMMANDS = { preview: 'plan', plan: 'plan', locate: 'plan', push: 'plan', show: 'show', apply: 'apply' };

/** The command that Terragrunt runs for the order, and so whose hooks and arguments it uses. */
export function commandOf({ task, destroy = false }: RunRequest): [string, ...string[]] {
  if (!destroy) return [COMMANDS[task]];
  return task === 'apply' ? ['destroy'] : [COMMANDS[task], '-destroy'];
}

type Step = Parameters<Progress>[1];

/** Tells each step of each unit once. A unit that the binary has finished may still fail, in a hook or a check. */
export function progressReporter(progress: Progress, working: Step, finished: Step) {
  const told = new Map<string, Step>();
  const tell = (unit: string, step: Step) => {
    if (told.get(unit) !== step) progress(unit, step);
    told.set(unit, step);
  };
  return {
    hear: (unit: string, done: boolean) => {
      tell(unit, done ? finished : working);
    },
    end: (unit: string, succeeded: boolean) => {
      tell(unit, succeeded ? finished : 'failed');
    },
  };
}
