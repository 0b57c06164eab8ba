// Asks a program for its version, once in a CI job.
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { parentsOf } from '../core/units/file-names.js';
import { messageOf, UserError } from '../lib/errors.js';
import { cached } from '../lib/group.js';
import { sha256 } from '../lib/hash.js';
import { capture, type Env, findProgram } from '../lib/process.js';
import { type ProcessContext, type ProgramInfo, releaseIn } from './tools.js';
import { filesOf, VERSION_FILES } from './versions/version-files.js';
import { withTofuStub } from './wrappers.js';

const answers = new Map<string, Promise<ProgramInfo>>();

/** Identifies a program, given as a name on PATH or a path, as it answers in the directory `cwd`. */
export function identify(program: string, context: ProcessContext, cwd = context.dir): Promise<ProgramInfo> {
  const { dir, env } = context;
  const file = findProgram(program, context);
  if (file === undefined) return Promise.resolve({ kind: 'missing' });
  // The directory may be one that only an older commit has.
  const where = fs.existsSync(cwd) ? cwd : dir;
  const { ino, size, mtimeMs } = fs.statSync(file);
  const isProxy = mayBeProxy(file);
  const key = JSON.stringify([file, ino, size, mtimeMs, isProxy && requestsAt(where, env)]);
  // A version manager can change its answer while its own file stays the same, so that answer lasts for a job at most.
  const folder = (!isProxy && env.TERRAGUCCI_VERSION_CACHE) || folderOfJob(env);
  const ask = () => probe(file, { ...context, dir: where });
  return cached(answers, key, () => (folder ? cachedIn(path.resolve(folder), key, ask) : ask()));
}

/** The files and variables by which a version manager picks a release. */
function requestsAt(directory: string, env: Env): string[] {
  const files = [directory, ...parentsOf(directory)].flatMap((each) =>
    [...VERSION_FILES.keys()]
      .flatMap((name) => filesOf(name, each))
      .filter((file) => fs.existsSync(file) && fs.statSync(file).isFile())
      .flatMap((file) => [path.relative(each, file), fs.readFileSync(file, 'utf8')]),
  );
  return [...files, ...Object.entries(env).flatMap(([name, value]) => (PICKS.test(name) ? `${name}=${value}` : []))];
}

const PICKS = /^(?:TFENV|TOFUENV|TGENV|TG|ASDF|MISE)_\w*VERSION$/;

const FORMAT = 1;

/** Only the answer of a working program is kept, because a later step may repair a broken one. */
const answerSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('release'),
    tool: z.enum(['terragrunt', 'tofu', 'terraform']).optional(),
    version: z.string(),
    text: z.string().optional(),
  }),
  z.object({ kind: z.literal('unnumbered'), current: z.boolean() }),
]);

/** Each step of an Actions job is a new process, and the runner empties this folder after the job. */
const folderOfJob = (env: Env) =>
  env.GITHUB_ACTIONS && env.RUNNER_TEMP && path.join(env.RUNNER_TEMP, 'terragucci-versions');

/** Keeps the answers in files, so that `probe` runs once for each `key`. */
async function cachedIn(folder: string, key: string, probe: () => Promise<ProgramInfo>): Promise<ProgramInfo> {
  const file = path.join(folder, sha256(`${FORMAT} ${key}`));
  if (fs.existsSync(file)) return answerSchema.parse(JSON.parse(fs.readFileSync(file, 'utf8')));
  const found = await probe();
  if (answerSchema.safeParse(found).success) {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(`${file}.${process.pid}`, JSON.stringify(found));
    fs.renameSync(`${file}.${process.pid}`, file);
  }
  return found;
}

/** `--no-tips` came with Terragrunt 1.0; a wave cannot run without the others. */
const FLAGS = ['--no-tips', '--no-filters-file', '--report-file', '--tf-path'];

/** Asks Terragrunt or a binary what it is. */
export async function probe(program: string, context: ProcessContext): Promise<ProgramInfo> {
  const { dir: cwd, signal } = context;
  // Terraform would ask its maker for news, and would add TF_CLI_ARGS to a command that takes none of them.
  const env = { ...context.env, CHECKPOINT_DISABLE: '1', DISABLE_VERSION_CHECK: 'true', TF_CLI_ARGS: undefined };
  const is = (name: string) => path.basename(program).startsWith(name);
  const say = (...args: string[]) =>
    capture(program, args, { cwd, signal, env: is('terragrunt') ? withTofuStub({ ...context, env }) : env });
  try {
    const { code, stdout, stderr } = await say(is('terragrunt') || is('cdktf') ? '--version' : '-version');
    if (code !== 0) return { kind: 'broken', cause: (stderr + stdout).trim() || `it ended with ${code ?? 'a signal'}` };
    // cdktf prints its number alone.
    const release = releaseIn(is('cdktf') ? stdout.replace(/^(?=\d)/m, 'cdktf ') : stdout);
    if (release) return { ...release, text: stdout, ...(is('choudoufu') && { tool: undefined }) };
    if (!is('terragrunt')) return { kind: 'unnumbered', current: true };
    const help = await say('run', '--help');
    return { kind: 'unnumbered', current: FLAGS.every((flag) => help.stdout.includes(flag)) };
  } catch (error) {
    signal.throwIfAborted();
    return error instanceof UserError ? { kind: 'missing' } : { kind: 'broken', cause: messageOf(error) };
  }
}

/** Whether the program may be a version manager's, which picks a release by the directory that it is started in. */
function mayBeProxy(file: string): boolean {
  const real = fs.realpathSync(file);
  if (path.basename(real) !== path.basename(file) || fs.existsSync(path.join(path.dirname(real), 'tenv'))) return true;
  const [start, handle] = [Buffer.alloc(2), fs.openSync(real, 'r')];
  try {
    fs.readSync(handle, start);
    return start.toString() === '#!';
  } finally {
    fs.closeSync(handle);
  }
}
