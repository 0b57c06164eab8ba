// Plain roots and the stacks of CDK for Terraform. The shim does for them what it does for a unit, with no Terragrunt around it.
import fs from 'node:fs';
import path from 'node:path';
import { isInside } from '../../core/units/file-names.js';
import { capture } from '../../lib/process.js';
import { localFile } from '../binary/address.js';
import { dataDirectory, readRecord, recordedBackend, recordFile } from '../binary/backend.js';
import type { DriverCall, ShimRequest } from '../call/driver-call.js';
import { commandOf, type RunRequest, type UnitRun } from '../call/unit-run.js';
import { writtenInCheckout, writtenInModules, namesOf } from '../call/written-files.js';
import type { Trace } from '../shim/trace.js';
import { init, linkLocalState, pointAtRealState } from './init.js';
import { checkRoots, inEachRoot, plainRootsAmong, type PlainRoot, type Workdir } from './workdir.js';

export function runPlain(job: DriverCall, order: RunRequest, roots: readonly PlainRoot[]): Promise<UnitRun[]> {
  const { task, destroy = false, refresh } = order;
  const slot = (unit: string) => ({ role: 'member' as const, ...order.settingsOf?.(unit) });
  return inEachRoot(job, roots, { task, destroy, refresh, settingsOf: slot }, async (site) => {
    const { path, plain } = site.root;
    order.prepare?.(path, site.home);
    order.onProgress?.(path, false);
    if (!(await init(site))) return undefined;
    const fault = linkLocalState(site, destroy);
    if (fault !== undefined) return fault;
    if (task === 'plan' && !(await pointAtRealState(site))) return undefined;

    const args = [...commandOf(order), '-input=false', '-no-color', ...site.varFileFlags];
    const since = clockIn(site.home);
    if (task === 'preview' || task === 'locate') await runWithoutCreating(site, args);
    else await site.run(args);
    if (!site.shim.trace(path).done) return undefined;
    const isShared = roots.some((other) => other !== site.root && other.plain.directory === plain.directory);
    if (task === 'plan') await keepWrittenFiles(site, isShared && plain.wrapper === null ? since : null);
    order.onProgress?.(path, true);
    return undefined;
  });
}

/** The time by the file system's clock, which lags behind ours. */
function clockIn(directory: string): number {
  return fs.statSync(fs.mkdtempSync(`${directory}/clock-`)).ctimeMs;
}

/** Asks the plain roots among `units` for their outputs, each with its own identity. A `peek` pulls the state too. */
export async function readPlain(
  job: DriverCall,
  units: string[],
  role: 'upstream' | 'peek',
  { task, prepare }: Pick<ShimRequest, 'task'> & Pick<RunRequest, 'prepare'>,
): Promise<Map<string, { trace: Trace; error: string }>> {
  const roots = plainRootsAmong(job, units);
  await checkRoots(job, roots, task);
  const runs = await inEachRoot(
    job,
    roots,
    { task, settingsOf: () => ({ role, outputs: undefined }) },
    async (site) => {
      prepare?.(site.root.path, site.home);
      if (!(await init(site))) return undefined;
      const fault = linkLocalState(site, false);
      if (fault !== undefined) return fault;
      const args = ['output', '-json', ...site.varFileFlags];
      await (task === 'push' ? site.run(args) : runWithoutCreating(site, args));
      return undefined;
    },
  );
  const reads = new Map<string, { trace: Trace; error: string }>();
  for (const ran of runs) {
    if (ran.kind === 'withheld') job.readErrors.set(ran.path, ran.error);
    else {
      job.keepAnswer(ran.path, ran.trace);
      reads.set(ran.path, { trace: ran.trace, error: ran.trace.errors() });
    }
  }
  return reads;
}

// Most backends make a workspace as soon as it is read. Work that is to change nothing must not get that far.

/** Runs a command that only reads. A workspace that does not exist yet is read as the empty one that it will be. */
async function runWithoutCreating(site: Workdir, args: string[]): Promise<void> {
  const { directory, env, home } = site;
  const backend = recordedBackend(directory, env);
  if (backend.workspace === 'default' || ['remote', 'cloud'].includes(backend.type)) await site.run(args);
  else if (backend.type === 'local') {
    const own = path.dirname(path.resolve(directory, localFile(backend)));
    const missing = [own, path.dirname(own)].filter((each) => !fs.existsSync(each));
    await site.run(args);
    for (const each of missing) if (fs.existsSync(each) && fs.readdirSync(each).length === 0) fs.rmdirSync(each);
  } else if (await lacksWorkspace(site, backend.workspace)) {
    await site.run(args, { ...env, TF_DATA_DIR: withEmptyBackend(site) });
    // The address is that of the real backend.
    fs.copyFileSync(recordFile(directory, env), path.join(home, 'backend'));
  } else await site.run(args);
}

/** Where the backend cannot tell, the command itself will say why. */
async function lacksWorkspace(
  { job, binary, directory, env, stateVariables }: Workdir,
  workspace: string,
): Promise<boolean> {
  const own = { ...env, TF_WORKSPACE: 'default', TF_CLI_ARGS: undefined };
  const launch = { cwd: directory, env: own, signal: job.context.workspace.signal };
  const { code, stdout } = await capture(binary, ['workspace', 'list', ...stateVariables], launch);
  return code === 0 && !stdout.split('\n').some((line) => line.trim() === workspace);
}

/** A data directory like the root's. The binary takes the backend from its record as long as the hash is the block's. */
function withEmptyBackend({ directory, env, home }: Workdir): string {
  const [real, data] = [dataDirectory(directory, env), path.join(home, 'vacant')];
  fs.mkdirSync(data);
  for (const name of ['modules', 'providers']) {
    if (fs.existsSync(path.join(real, name))) fs.symlinkSync(path.join(real, name), path.join(data, name));
  }
  const record = readRecord(directory, env);
  const config = { path: null, workspace_dir: path.join(data, 'workspaces') };
  const text = JSON.stringify({ ...record, backend: { ...record.backend, type: 'local', config } }, null, 2);
  fs.writeFileSync(path.join(data, 'terraform.tfstate'), text);
  return data;
}

// The entries of one directory write the same files, such as the zip of an archive_file. Each plan keeps its own.

/** Copies of what the root's plan has made, under their paths from its directory. */
export function writtenFilesDirectory(trace: Trace): string {
  return path.join(path.dirname(trace.planFile), 'made');
}

/** `since` is when the plan began, and null where no other entry can write over the files of the directory. */
async function keepWrittenFiles({ job, root, directory, shim }: Workdir, since: number | null): Promise<void> {
  const trace = shim.trace(root.path);
  const [json = '', top] = [trace.json('plan.json'), writtenFilesDirectory(trace)];
  const named = (since === null ? [] : await writtenInCheckout(job.context, since, []))
    .filter((file) => isInside(directory, file) && file !== trace.planCopy() && fs.lstatSync(file).isFile())
    .filter((file) => namesOf(file, fs.readFileSync(file)).some((text) => json.includes(text)));
  fs.mkdirSync(top);
  for (const file of [...writtenInModules(directory), ...named]) {
    fs.cpSync(file, path.join(top, path.relative(directory, file)), { verbatimSymlinks: true });
  }
}
