import fs from 'node:fs';
import path from 'node:path';
import type { Shim, Slot, Task } from '../binary/shim.js';
import type { Trace } from '../binary/trace.js';
import { checkBinary } from '../install/check.js';
import { directoryOf, forEachUnit, parallelismOf } from './context.js';
import { filterFor, lookAlike } from './filter.js';
import type { Job } from './job.js';
import { readRunReport, type Reported } from './run-report.js';
import type { Transcript } from './transcript.js';

export interface Order {
  task: Exclude<Task, 'read'>;
  destroy?: boolean;
  paths: readonly string[];
  slot?: (unit: string) => Partial<Slot>;
  /** Leaves what the task needs in the unit's directory beside the shim. */
  prepare?: (unit: string, home: string) => void;
  /** Hears of each unit when it starts and when the binary is done with it. */
  hear?: (unit: string, done: boolean) => void;
}

/** How it went for one unit. */
export type Ran =
  | { kind: 'withheld'; path: string; error: string }
  | {
      kind: 'ran';
      path: string;
      trace: Trace;
      reported: Reported | undefined;
      /** Terragrunt's error, where it is about this unit or about the whole run. */
      error: string;
      shim: Shim;
      transcript: Transcript;
      /** The units of the same process. */
      peers: readonly string[];
    };

// `locate` lets Terragrunt believe in a plan, for the hooks and arguments that choose the plan's workspace.
const COMMANDS = { preview: 'plan', plan: 'plan', locate: 'plan', show: 'show', apply: 'apply' };

/** How many further processes may be spent on telling whose error stopped a run. */
const MOST_RERUNS = 40;

/** One `terragrunt run --all` over exactly these units, or one for each binary among them. */
export async function runAll(job: Job, order: Order): Promise<Map<string, Ran>> {
  const results = new Map<string, Ran>();
  const groups = await groupByBinary(job, order.paths, results);
  for (const binary of groups.keys()) await checkBinary(binary, job.context.workspace);

  const queue = [...groups];
  for (const [binary, paths] of queue) {
    const ran = await runOnce(job, order, binary, paths);
    for (const each of ran) results.set(each.path, each);
    // One unit that cannot be evaluated stops Terragrunt before it runs any, and it does not say whose error that is.
    const unexplained = ran.filter(isUnexplained).map((each) => each.path);
    if (paths.length === 1 || job.context.workspace.signal.aborted) continue;
    if (queue.length >= groups.size + MOST_RERUNS) continue;
    const error = ran[0]?.transcript.lastError() ?? '';
    const named = (unit: string) => error.includes(`${directoryOf(job.context, unit)}/terragrunt.`);
    for (const part of split(unexplained, named)) queue.push([binary, part]);
  }
  return results;
}

/** Terragrunt asks one binary for its version, and holds every unit's constraint against that. */
async function groupByBinary(
  job: Job,
  paths: readonly string[],
  results: Map<string, Ran>,
): Promise<Map<string, string[]>> {
  const { survey, binaries } = job.context;
  const withhold = (unit: string, error: string) => results.set(unit, { kind: 'withheld', path: unit, error });
  await forEachUnit(job.context, paths, async (each) => {
    const unit = survey.units.get(each);
    const twin = lookAlike(each, survey.units.keys());
    if (unit === undefined) withhold(each, `${each} is not a unit of this checkout.`);
    else if (twin !== undefined) withhold(each, `Terragrunt's filters cannot tell ${each} from ${twin}. Rename one.`);
    else if (binaries.isOpen(unit)) {
      const rendered = await job.render(each);
      if (rendered.kind === 'rendered') binaries.settle(unit, rendered.binary);
      else withhold(each, rendered.error);
    }
  });
  const groups = new Map<string, string[]>();
  for (const unit of paths.filter((each) => !results.has(each))) {
    const binary = await binaries.of(survey.units.get(unit));
    if (!groups.get(binary)?.push(unit)) groups.set(binary, [unit]);
  }
  return groups;
}

async function runOnce(job: Job, order: Order, binary: string, paths: string[]): Promise<(Ran & { kind: 'ran' })[]> {
  const { task, destroy = false } = order;
  const slot = (unit: string) => ({ role: 'member' as const, ...order.slot?.(unit) });
  const shim = await job.stage({ task, destroy, binary, units: paths, slot });
  for (const unit of paths) order.prepare?.(unit, shim.home(unit));

  // The file takes the place of .terragrunt-filters, which Terragrunt would add to --filter, and it has no length limit.
  const filters = path.join(shim.directory, 'filters');
  const report = path.join(shim.directory, 'report.json');
  fs.writeFileSync(filters, paths.map(filterFor).join('\n'));
  const args = [
    ...['--all', '--filters-file', filters, '--no-stack-generate', '--queue-ignore-errors'],
    ...['--parallelism', String(parallelismOf(job.context)), '--report-file', report, '--summary-disable'],
    ...['--', COMMANDS[task], ...(destroy ? ['-destroy'] : [])],
  ];
  const tick = () => {
    if (order.hear) for (const { path: unit, done } of shim.news()) order.hear(unit, done);
  };
  const transcript = await job.start(shim, 'run', args, { confirm: task === 'apply', tick });

  const reportOf = readRunReport(report, job.context.workspace.dir);
  return paths.map((unit) => {
    const reported = reportOf(unit);
    const isItsOwn = paths.length === 1 || reported === undefined;
    const error = reported?.Cause ?? (isItsOwn ? transcript.lastError() : '');
    return { kind: 'ran', path: unit, trace: shim.trace(unit), reported, error, shim, transcript, peers: paths };
  });
}

/** No hook and no binary has run for such a unit, so it is safe to start it again. */
function isUnexplained({ trace, reported, transcript, path: unit }: Ran & { kind: 'ran' }): boolean {
  if (trace.started || transcript.hookOutput(unit).text !== '') return false;
  if (reported === undefined) return transcript.lastError() !== '';
  if (reported.Result !== 'failed' || reported.Cause !== undefined) return false;
  // Where a dependency cannot be read, the unit's own lines only say that `dependency` is unknown.
  const own = transcript.of(unit);
  return !own.includes('Error: ') || own.includes('no variable named "dependency"');
}

/** The suspects one by one and the others together, or two halves where that tells nothing. */
function split(paths: string[], isSuspect: (unit: string) => boolean): string[][] {
  const suspects = paths.filter(isSuspect);
  const half = Math.ceil(paths.length / 2);
  const parts =
    suspects.length > 0 && suspects.length <= MOST_RERUNS / 2
      ? [paths.filter((unit) => !suspects.includes(unit)), ...suspects.map((unit) => [unit])]
      : [paths.slice(0, half), paths.slice(half)];
  return parts.filter((part) => part.length > 0);
}
