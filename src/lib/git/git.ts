import { randomUUID } from 'node:crypto';
import { posix } from 'node:path';
import { UsageError, UserError } from '../errors.js';
import { capture, captureBytes, type Env, findProgram, type ProcessResult } from '../process.js';

interface Options {
  input?: string;
  env?: Env;
  purpose?: GitPurpose;
}

/**
 * What a command is for, where a host has another account do that. `records`: the repository of `ephemeral.ledger`.
 * `proposal`: a push to a pull request's branch.
 */
type GitPurpose = 'records' | 'proposal';

/** Runs a command with the variables that sign it in to the forge. It may run it again with a new token. */
export type GitLogin = (
  run: (variables: Env) => Promise<ProcessResult<Buffer>>,
  purpose?: GitPurpose,
) => Promise<ProcessResult<Buffer>>;

/** Whether this is a full object id, which unlike a branch name always means the same commit. */
export const isFixed = (name: string) => /^([0-9a-f]{40}|[0-9a-f]{64})$/.test(name);

/** A path as git reads it from a line of its input. */
export const quotePath = (path: string) => `"${path.replace(/["\\]/g, '\\$&').replaceAll('\n', '\\n')}"`;

/** Runs every git command of terragucci: at the repository's root, with paths taken literally. */
export class Git {
  // These answers are cached, because a run asks for them over and over and each costs a process.
  private readonly commits = new Set<string>();
  private readonly files = new Map<string, Buffer | null>();
  private readonly answers = new Map<string, string>();
  private readonly blobs = new Map<string, Buffer>();
  private origin: string | null | undefined;
  private isWhole = false;

  private constructor(
    /** A run has dozens of commands, and searches PATH once. */
    private readonly program: string,
    readonly root: string,
    private readonly env: Env,
    private readonly login: GitLogin,
    /** Where branches are looked up, and where the ledger is pushed. */
    readonly remote = 'origin',
  ) {}

  static async open(directory: string, env: Env, login: GitLogin = (run) => run({})): Promise<Git> {
    const program = findProgram('git', { dir: directory, env }) ?? 'git';
    const found = await capture(program, ['rev-parse', '--show-toplevel'], { cwd: directory, env });
    if (found.code !== 0) throw new UsageError(`${directory} is not in a git checkout: ${found.stderr.trim()}`);
    const own = { ...env, GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1' };
    return new Git(program, found.stdout.replace(/\n$/, ''), own, login);
  }

  /** The same clone, with the repository at that address in the place of `origin`. */
  withRemote(url: string): Git {
    const other = new Git(this.program, this.root, this.env, (run) => this.login(run, 'records'), url);
    other.origin = url;
    return other;
  }

  /** Runs a command that may fail. The caller checks the exit code. */
  async attempt(args: readonly string[], options?: Options): Promise<ProcessResult> {
    const finished = await this.launch(args, options);
    return { ...finished, stdout: finished.stdout.toString() };
  }

  /** Every command gets the forge's credentials, because in a partial clone any command may fetch. */
  private launch(args: readonly string[], { input, env, purpose }: Options = {}): Promise<ProcessResult<Buffer>> {
    const longLines = args.some((arg) => ['-z', '-rz', 'cat-file'].includes(arg));
    const options = { cwd: this.root, input, longLines };
    return this.login(
      (variables) =>
        captureBytes(this.program, args, { ...options, env: { ...this.env, ...variables, LC_ALL: 'C', ...env } }),
      purpose,
    );
  }

  /** Runs a command and returns its output without the last newline. Throws if it fails. */
  async run(args: readonly string[], options?: Options): Promise<string> {
    return (await this.output(args, options)).toString().replace(/\n$/, '');
  }

  /**
   * The output of a command, or null if it fails. The command runs only until it has once succeeded, so use this for
   * answers that cannot change, such as those about objects that are named by their ids.
   */
  async once(args: readonly string[]): Promise<string | null> {
    const key = args.join('\0');
    const found = this.answers.get(key) ?? (await this.answer(args));
    if (found !== null) this.answers.set(key, found);
    return found;
  }

  /** Null if the command fails, whatever it has printed. */
  private async answer(args: readonly string[]): Promise<string | null> {
    const { code, stdout } = await this.attempt(args);
    return code === 0 ? stdout.replace(/\n$/, '') : null;
  }

  private async output(args: readonly string[], options?: Options): Promise<Buffer> {
    const { code, stdout, stderr } = await this.launch(args, options);
    if (code !== 0)
      throw new UserError(`git ${args.find((arg) => /^[a-z][a-z-]*$/.test(arg)) ?? ''} failed: ${stderr.trim()}`);
    return stdout;
  }

  /** The entries of a command that was given `-z`. */
  async list(args: readonly string[]): Promise<string[]> {
    return (await this.run(args)).split('\0').slice(0, -1);
  }

  /** The texts of these blobs, read by one process. */
  async texts(ids: readonly string[]): Promise<string[]> {
    // git gives sizes in bytes, which the decoded text does not keep. So a word that no file has divides them.
    const divider = randomUUID();
    const input = ids.map((id) => `${id}\n`).join('');
    return (await this.run(['cat-file', '--buffer', `--batch=${divider}`], { input })).split(divider).slice(1);
  }

  /** The address of `origin`, or null where there is none. */
  async originUrl(): Promise<string | null> {
    if (this.origin === undefined) {
      const { code, stdout } = await this.attempt(['config', '--get', 'remote.origin.url']);
      this.origin = code === 0 ? stdout.trim() : null;
    }
    return this.origin;
  }

  /** The commit that `ref` names, or null. */
  async commit(ref: string): Promise<string | null> {
    if (this.commits.has(ref)) return ref;
    const args = ['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`];
    const found = isFixed(ref.replace(/\^$/, '')) ? await this.once(args) : await this.answer(args);
    if (found !== null) this.commits.add(found);
    return found;
  }

  /** Whether the clone lacks older history. terragucci never makes a whole clone shallow. */
  async isShallow(): Promise<boolean> {
    this.isWhole ||= (await this.run(['rev-parse', '--is-shallow-repository'])) !== 'true';
    return !this.isWhole;
  }

  /** Commits `files` on top of `parent` in one process. No ref, index or working tree is touched. */
  async write(parent: string | null, files: Record<string, string>, message: string, by: string): Promise<string> {
    const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}`;
    const ref = 'refs/terragucci/unwritten';
    const stream = [
      ...[`commit ${ref}`, 'mark :1', `committer ${by} now`, data(message)],
      ...(parent === null ? [] : [`from ${parent}`]),
      ...Object.entries(files).flatMap(([path, text]) => [`M 100644 inline ${quotePath(path)}`, data(text)]),
      // A ref that ends the stream without a commit is not written.
      ...['', `reset ${ref}`, '', 'get-mark :1', 'done', ''],
    ];
    // On macOS, fast-import would otherwise merge two folders whose names differ only in case.
    const args = ['-c', 'core.ignoreCase=false', 'fast-import', '--quiet', '--done', '--date-format=now'];
    const commit = await this.run(args, { input: stream.join('\n') });
    this.commits.add(commit);
    return commit;
  }

  /**
   * A file's content at a commit, or null if the commit has no such file. `checkSize` is called before the file is
   * read, and may throw. Symbolic links are followed; a link that leads to no file of the commit gives its target path.
   */
  async file(commit: string, path: string, checkSize?: (bytes: number) => void): Promise<Buffer | null> {
    const name = `${commit}:${path}`;
    const known = this.files.get(name);
    if (known !== undefined) return known;
    const listed = await this.run(['ls-tree', '--long', commit, '--', path]);
    const isPlain = listed.startsWith('100') || (listed === '' && !path.includes('/'));
    // A file below a linked folder is not listed.
    const followed = isPlain ? '' : await this.run(['cat-file', '--batch-check', '--follow-symlinks'], { input: name });
    const [, id, size] = /^(\w+) blob (\d+)$/.exec(followed) ?? /^\d+ \w+ (\w+) +(\S+)\t/.exec(listed) ?? [];
    checkSize?.(Number(size) || 0);
    if (id !== undefined && !this.blobs.has(id)) this.blobs.set(id, await this.output(['cat-file', 'blob', id]));
    const content = this.blobs.get(id ?? '') ?? null;
    if (isFixed(commit)) this.files.set(name, content);
    return content;
  }

  /** The path, and its targets if it is a symbolic link at that commit. Editing any of them changes its content. */
  async withTargets(commit: string, path: string): Promise<string[]> {
    const paths = new Set([path]);
    for (const each of paths) {
      const [, id] = /^120000 blob (\w+)/.exec(await this.run(['ls-tree', commit, '--', each])) ?? [];
      if (id === undefined) break;
      const target = posix.join(posix.dirname(each), await this.run(['cat-file', 'blob', id]));
      if (!/^\.\.(?:\/|$)/.test(target)) paths.add(target);
    }
    return [...paths];
  }
}
