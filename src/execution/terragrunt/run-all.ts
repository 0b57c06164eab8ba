import fs from 'node:fs';
import path from 'node:path';
import { signIn } from '../../cloud/credentials/identity.js';
import { cleanOutput, withoutValues } from '../binary/errors.js';
import { type DriverContext, directoryOf, forEachUnit, identityFor, parallelismOf } from '../call/context.js';
import type { DriverCall } from '../call/driver-call.js';
import { commandOf, type RunRequest, type UnitRun } from '../call/unit-run.js';
import { writeOverrides, type Overrides } from '../shim/inputs.js';
import type { Shim } from '../shim/shim.js';
import { filterFor, lookAlike } from '../terragrunt-cli/filter.js';
import { readRunReport } from '../terragrunt-cli/transcript.js';
import { extraArgumentsFor, overridesForPlan } from './extra-arguments.js';
import { upstreamsAskedFor, prepareWithEngines, readSeparateUpstreams, renderUnit, startTerragrunt } from './read.js';

/** Starts one `terragrunt run --all` for each group among the units. */
export async function runTerragrunt(job: DriverCall, order: RunRequest): Promise<Map<string, UnitRun>> {
  const results = new Map<string, UnitRun>();
  const { context } = job;
  const groups = await groupsOf(job, order, results);
  await readSeparateUpstreams(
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

  const queue = concurrentBatches(context, groups);
  const most = queue.length + MAX_RERUNS;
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
    await forEachUnit(context, paths, async (unit) => overrides.set(unit, await extraArgumentsFor(job, unit, 'plan')));
    for (const ran of paths.length > 0 ? await runOnce(job, order, { ...group, paths }, overrides) : [])
      results.set(ran.path, ran);
  }
  return results;
}

/** Terragrunt holds every unit's version constraint against one binary, and looks for one name besides terragrunt.hcl. */
async function groupsOf(job: DriverCall, { paths, task }: RunRequest, results: Map<string, UnitRun>): Promise<Group[]> {
  const { discovery, binaries } = job.context;
  const withhold = (unit: string, error: string) => results.set(unit, { kind: 'withheld', path: unit, error });
  await forEachUnit(job.context, paths, async (each) => {
    const unit = discovery.units.get(each);
    const twin = lookAlike(each, discovery.units.keys());
    if (unit === undefined) withhold(each, `${each} is not a unit of this checkout.`);
    else if (twin !== undefined) withhold(each, `Terragrunt's filters cannot tell ${each} from ${twin}. Rename one.`);
    else if (binaries.needsRender(unit)) {
      const rendered = await renderUnit(job, each);
      if (rendered.kind === 'rendered') binaries.setRendered(unit, rendered.binary);
      else withhold(each, rendered.error);
    }
  });
  const groups = new Map<string, Group>();
  for (const unit of paths.filter((each) => !results.has(each))) {
    const binary = await binaries.of(discovery.units.get(unit));
    const configFile = discovery.units.get(unit)?.configFile ?? '';
    const tools = `${await binaries.releasesKey(discovery.units.get(unit))}/${configFile}`;
    const key = tools + identityFor(job.context, unit, task).key;
    if (!groups.get(key)?.paths.push(unit)) groups.set(key, { binary, configFile, tools, paths: [unit] });
  }
  return [...groups.values()];
}

async function runOnce(
  job: DriverCall,
  order: RunRequest,
  { binary, configFile, paths }: Group,
  overrides: ReadonlyMap<string, Overrides | undefined>,
): Promise<(UnitRun & { kind: 'ran' })[]> {
  const { task, destroy = false, refresh } = order;
  const slot = (unit: string) => ({ role: 'member' as const, ...order.settingsOf?.(unit) });
  const staged = await prepareWithEngines(job, { task, destroy, refresh, binary, units: paths, settingsOf: slot });
  const { shim } = staged;
  for (const unit of paths) {
    const own = overrides.get(unit);
    if (own) writeOverrides(shim.home(unit), own);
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
    if (order.onProgress) for (const { path: unit, done } of shim.newEvents()) order.onProgress(unit, done);
  };
  const transcript = await startTerragrunt(job, staged, ['run', ...args], { confirm: task === 'apply', tick });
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

/** Units that one process can run together: they have the same tools, variables and role. */
interface Group {
  binary: string;
  configFile: string;
  /** The same for groups that differ only in their identity. */
  tools: string;
  paths: string[];
}

/** Which groups run at the same time, so that a wave with one unit in each account does not run them one by one. */
export function concurrentBatches(context: DriverContext, groups: readonly Group[]): Group[][] {
  const batches: { groups: Group[]; size: number; touched: Set<string> }[] = [];
  for (const group of groups) {
    const { paths, tools } = group;
    // To read such an upstream Terragrunt writes into its cache, and two processes do not wait for each other.
    const touched = paths
      .flatMap((unit) => [unit, ...upstreamsAskedFor(context, unit)])
      .filter((unit) => paths.includes(unit) || !context.discovery.units.get(unit)?.readByState);
    const batch = batches.find(
      (each) =>
        each.groups[0]?.tools === tools &&
        each.size + paths.length <= parallelismOf(context) &&
        !touched.some((unit) => each.touched.has(unit)),
    );
    if (batch === undefined) batches.push({ groups: [group], size: paths.length, touched: new Set(touched) });
    else {
      batch.groups.push(group);
      batch.size += paths.length;
      for (const unit of touched) batch.touched.add(unit);
    }
  }
  return batches.map((batch) => batch.groups);
}

// Terragrunt's report has no cause for a unit that it cannot evaluate, and its own error does not say whose it is.

/** Splitting further than this costs more processes than the answer is worth. */
const MAX_RERUNS = 40;

/** No hook and no binary has run for such a unit, so it is safe to start it again. */
function isUnexplained({ trace, reported, transcript, path: unit }: UnitRun & { kind: 'ran' }): boolean {
  if (trace.started || transcript.hookOutput(unit).text !== '') return false;
  if (reported === undefined) return transcript.lastError() !== '';
  if (reported.Result !== 'failed' || reported.Cause !== undefined) return false;
  // Where a dependency cannot be read, the unit's own lines only say that `dependency` is unknown.
  const own = transcript.of(unit);
  return !own.includes('Error: ') || own.includes('no variable named "dependency"');
}

/** The error of an upstream that keeps the unit from being evaluated, where the shim has seen one. */
function upstreamError(job: DriverCall, shim: Shim, unit: string): string | undefined {
  const { units } = job.context.discovery;
  for (const { upstream, attributes } of units.get(unit)?.dependencies ?? []) {
    if (upstream === null || attributes.includes('skip_outputs') || !shim.trace(upstream).asked) continue;
    const outputs = job.outputsOf(upstream)?.trim();
    if (outputs === '{}' && !attributes.includes('mock_outputs')) {
      return `${unit} depends on ${upstream}, which has no outputs. Apply that first, or name it under \`dependencies\` if only the order matters.`;
    }
    if (outputs !== undefined) continue;
    const errors = cleanOutput(shim.trace(upstream).errors());
    return `Error: The outputs of ${upstream} could not be read.\n${units.get(upstream)?.decrypts ? withoutValues(errors) : errors}`;
  }
  return undefined;
}

/** The suspects one by one and the others together, or two halves where that tells nothing. */
function split(paths: string[], isSuspect: (unit: string) => boolean): string[][] {
  const suspects = paths.filter(isSuspect);
  const half = Math.ceil(paths.length / 2);
  const parts =
    suspects.length > 0 && suspects.length <= MAX_RERUNS / 2
      ? [paths.filter((unit) => !suspects.includes(unit)), ...suspects.map((unit) => [unit])]
      : [paths.slice(0, half), paths.slice(half)];
  return parts.filter((part) => part.length > 0);
}
