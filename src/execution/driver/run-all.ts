import fs from 'node:fs';
import path from 'node:path';
import { signIn } from '../../cloud/credentials/identity.js';
import { withoutValues } from '../binary/diagnostics.js';
import { layOutOverrides, type Overrides } from '../binary/overrides.js';
import type { Refresh, Shim, Slot, Task } from '../binary/shim.js';
import type { Trace } from '../binary/trace.js';
import { refuseEnginesOff } from '../engine/engines.js';
import { runPlain } from '../plain/run.js';
import { admit, plainAmong } from '../plain/site.js';
import { isUnexplained, MOST_RERUNS, split, upstreamError } from '../terragrunt/blame.js';
import { givenTo, overridesForPlan } from '../terragrunt/extra-arguments.js';
import { filterFor, lookAlike } from '../terragrunt/filter.js';
import { readForeign } from '../terragrunt/foreign.js';
import { type Group, sideBySide } from '../terragrunt/groups.js';
import { readRunReport, type Reported } from '../terragrunt/run-report.js';
import type { Transcript } from '../terragrunt/transcript.js';
import { directoryOf, forEachUnit, identityFor, parallelismOf } from './context.js';
import type { Job } from './job.js';

export interface Order {
  task: Exclude<Task, 'read'>;
  destroy?: boolean;
  refresh?: Refresh;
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

// `locate` and `push` let Terragrunt believe in a plan, for the hooks and arguments that choose the plan's workspace.
const COMMANDS = { preview: 'plan', plan: 'plan', locate: 'plan', push: 'plan', show: 'show', apply: 'apply' };

/** The command that Terragrunt runs for the order, and so whose hooks and arguments it uses. */
function commandOf({ task, destroy = false }: Order): [string, ...string[]] {
  if (!destroy) return [COMMANDS[task]];
  return task === 'apply' ? ['destroy'] : [COMMANDS[task], '-destroy'];
}

/** One `terragrunt run --all` over exactly these units, or one for each group among them. Plain roots run by themselves. */
export async function runAll(job: Job, order: Order): Promise<Map<string, Ran>> {
  const results = new Map<string, Ran>();
  const { context } = job;
  refuseEnginesOff(context, order.paths);
  const roots = plainAmong(job, order.paths);
  await admit(job, roots, order.task);
  const units = order.paths.filter((unit) => !context.discovery.units.get(unit)?.plain);
  const groups = await groupsOf(job, { ...order, paths: units }, results);
  await readForeign(
    job,
    order.task,
    groups.flatMap(({ paths }) => paths),
  );
  // Whatever refuses does so before any unit has run.
  for (const { paths } of groups) await signIn(context.workspace, identityFor(context, paths[0] ?? '', order.task));

  const overrides = new Map<string, Overrides | undefined>();
  if (order.task === 'preview' || order.task === 'plan') {
    const command = order.destroy ? 'destroy' : 'apply';
    const planned = groups.flatMap(({ paths }) => paths);
    await forEachUnit(context, planned, async (unit) =>
      overrides.set(unit, await overridesForPlan(job, unit, command)),
    );
  }

  const queue = sideBySide(context, groups);
  const most = queue.length + MOST_RERUNS;
  const run = async (group: Group) => {
    const ran = await runOnce(job, order, group, overrides);
    for (const each of ran) results.set(each.path, each);
    // One unit whose locals fail stops Terragrunt before it runs any.
    const unexplained = ran
      .filter((each) => isUnexplained(each) && (!each.reported || each.error === ''))
      .map((each) => each.path);
    if (group.paths.length === 1 || context.workspace.signal.aborted || queue.length >= most) return;
    const error = ran[0]?.transcript.lastError() ?? '';
    const named = (unit: string) => error.includes(`${directoryOf(context, unit)}/${group.configFile}`);
    for (const paths of split(unexplained, named)) queue.push([{ ...group, paths }]);
  };
  for (const together of queue) await forEachUnit(context, together, run);
  // A saved plan may open only with a key that the unit's extra_arguments give to `plan` and not to `show`.
  for (const group of order.task === 'show' ? groups : []) {
    const paths = group.paths.filter((unit) => {
      const ran = results.get(unit);
      return (
        ran?.kind === 'ran' && ran.trace.started && !ran.trace.done && context.discovery.units.get(unit)?.extraArguments
      );
    });
    await forEachUnit(context, paths, async (unit) => overrides.set(unit, await givenTo(job, unit, 'plan')));
    for (const ran of paths.length > 0 ? await runOnce(job, order, { ...group, paths }, overrides) : [])
      results.set(ran.path, ran);
  }
  for (const ran of await runPlain(job, order, commandOf(order), roots)) results.set(ran.path, ran);
  return results;
}

/** Terragrunt holds every unit's version constraint against one binary, and looks for one name besides terragrunt.hcl. */
async function groupsOf(job: Job, { paths, task }: Order, results: Map<string, Ran>): Promise<Group[]> {
  const { discovery, binaries } = job.context;
  const withhold = (unit: string, error: string) => results.set(unit, { kind: 'withheld', path: unit, error });
  await forEachUnit(job.context, paths, async (each) => {
    const unit = discovery.units.get(each);
    const twin = lookAlike(each, discovery.units.keys());
    if (unit === undefined) withhold(each, `${each} is not a unit of this checkout.`);
    else if (twin !== undefined) withhold(each, `Terragrunt's filters cannot tell ${each} from ${twin}. Rename one.`);
    else if (binaries.isOpen(unit)) {
      const rendered = await job.render(each);
      if (rendered.kind === 'rendered') binaries.settle(unit, rendered.binary);
      else withhold(each, rendered.error);
    }
  });
  const groups = new Map<string, Group>();
  for (const unit of paths.filter((each) => !results.has(each))) {
    const binary = await binaries.of(discovery.units.get(unit));
    const configFile = discovery.units.get(unit)?.configFile ?? '';
    const tools = `${await binaries.pairOf(discovery.units.get(unit))}/${configFile}`;
    const key = tools + identityFor(job.context, unit, task).key;
    if (!groups.get(key)?.paths.push(unit)) groups.set(key, { binary, configFile, tools, paths: [unit] });
  }
  return [...groups.values()];
}

async function runOnce(
  job: Job,
  order: Order,
  { binary, configFile, paths }: Group,
  overrides: ReadonlyMap<string, Overrides | undefined>,
): Promise<(Ran & { kind: 'ran' })[]> {
  const { task, destroy = false, refresh } = order;
  const slot = (unit: string) => ({ role: 'member' as const, ...order.slot?.(unit) });
  const shim = await job.stage({ task, destroy, refresh, binary, units: paths, slot });
  for (const unit of paths) {
    const own = overrides.get(unit);
    if (own) layOutOverrides(shim.home(unit), own);
    order.prepare?.(unit, shim.home(unit));
  }

  // The file takes the place of .terragrunt-filters, which Terragrunt would add to --filter, and it has no length limit.
  const filters = path.join(shim.directory, 'filters');
  const report = path.join(shim.directory, 'report.json');
  fs.writeFileSync(filters, paths.map(filterFor).join('\n'));
  const args = [
    ...['--all', '--config', configFile, '--filters-file', filters, '--no-stack-generate', '--queue-ignore-errors'],
    ...['--parallelism', String(parallelismOf(job.context)), '--report-file', report, '--summary-disable'],
    ...['--', ...commandOf(order)],
  ];
  const tick = () => {
    if (order.hear) for (const { path: unit, done } of shim.news()) order.hear(unit, done);
  };
  const transcript = await job.start(shim, 'run', args, { confirm: task === 'apply', tick });
  job.context.versions.set(binary, shim.version());

  const reportOf = readRunReport(report, job.context.workspace.dir);
  // It may be any unit's, and so hold what that unit has decrypted.
  const isShared = paths.length > 1 && paths.some((unit) => job.context.discovery.units.get(unit)?.decrypts);
  const wholeError = isShared ? withoutValues(transcript.lastError()) : transcript.lastError();
  return paths.map((unit) => {
    const reported = reportOf(unit);
    const isItsOwn = paths.length === 1 || reported === undefined;
    const error = reported?.Cause ?? (isItsOwn ? wholeError : '');
    const ran = {
      kind: 'ran' as const,
      path: unit,
      trace: shim.trace(unit),
      reported,
      error,
      shim,
      transcript,
      peers: paths,
    };
    return reported && isUnexplained(ran) ? { ...ran, error: upstreamError(job, shim, unit) ?? error } : ran;
  });
}
