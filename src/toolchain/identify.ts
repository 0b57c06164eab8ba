import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { z } from 'zod';
import { parentsOf } from '../core/units/claim.js';
import { messageOf, UserError } from '../lib/errors.js';
import { capture, type Env, isProgram, onPath } from '../lib/process.js';
import type { ProcessContext } from './process-context.js';
import { type ProgramInfo, releaseIn } from './tools.js';
import { filesOf, VERSION_FILES } from './versions/version-files.js';
import { withTofuStub } from './wrappers.js';

const answers = new Map<string, Promise<ProgramInfo>>();

/** What a program, a name on PATH or a path, says of itself in the directory `cwd`. Each is asked once a job. */
export function identify(program: string, place: ProcessContext, cwd = place.dir): Promise<ProgramInfo> {
  const { dir, env } = place;
  const [file] = program.includes('/') ? [path.resolve(dir, program)].filter(isProgram) : onPath([program], place);
  if (file === undefined) return Promise.resolve({ kind: 'missing' });
  // The directory may be one that only an older commit has.
  const where = fs.existsSync(cwd) ? cwd : dir;
  const { ino, size, mtimeMs } = fs.statSync(file);
  const key = JSON.stringify([file, ino, size, mtimeMs, mayBeProxy(file) && requestsAt(where, env)]);
  const answer = answers.get(key) ?? cachedForJob(key, env, () => probe(file, { ...place, dir: where }));
  answers.set(key, answer);
  return answer;
}

/** What a version manager picks a release by. */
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

// Each step of a job is a process of its own. They leave each other what the tools have said of their versions.

const FORMAT = 1;

/** Only of a program that works: a later step may mend one that does not. */
const answerSchema = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('release'),
    tool: z.enum(['terragrunt', 'tofu', 'terraform']).optional(),
    version: z.string(),
    text: z.string().optional(),
  }),
  z.object({ kind: z.literal('unnumbered'), current: z.boolean() }),
]);

/** The answer that an earlier step of the job got for `key`, else that of `probe`. */
async function cachedForJob(key: string, env: Env, probe: () => Promise<ProgramInfo>): Promise<ProgramInfo> {
  // A runner empties this folder after each job. Elsewhere a process is the whole job.
  if (!env.GITHUB_ACTIONS || !env.RUNNER_TEMP) return probe();
  const name = createHash('sha256').update(`${FORMAT} ${key}`).digest('hex');
  const file = path.join(env.RUNNER_TEMP, 'terragucci-versions', name);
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
export async function probe(program: string, place: ProcessContext): Promise<ProgramInfo> {
  const { dir: cwd, signal } = place;
  // Terraform would ask its maker for news, and would add TF_CLI_ARGS to a command that takes none of them.
  const env = { ...place.env, CHECKPOINT_DISABLE: '1', DISABLE_VERSION_CHECK: 'true', TF_CLI_ARGS: undefined };
  const is = (name: string) => path.basename(program).startsWith(name);
  const say = (...args: string[]) =>
    capture(program, args, { cwd, signal, env: is('terragrunt') ? withTofuStub({ ...place, env }) : env });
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

// Where a release may already be.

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
