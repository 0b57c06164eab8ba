import { Refusal, UsageError } from '../../errors.js';
import { capture, type Env, type Finished } from '../process.js';

interface Options {
  input?: string;
  env?: Env;
}

/** The one way in which git is run: at the repository's root, with paths taken literally. */
export class Git {
  private constructor(
    readonly root: string,
    private readonly env: Env,
  ) {}

  /** `env` may hold the forge's credentials, so it is not the tools' environment. */
  static async open(directory: string, env: Env): Promise<Git> {
    const found = await capture('git', ['rev-parse', '--show-toplevel'], { cwd: directory, env });
    if (found.code !== 0) throw new UsageError(`${directory} is not in a git checkout: ${found.stderr.trim()}`);
    return new Git(found.stdout.replace(/\n$/, ''), { ...env, GIT_TERMINAL_PROMPT: '0', GIT_LITERAL_PATHSPECS: '1' });
  }

  attempt(args: readonly string[], { input, env }: Options = {}): Promise<Finished> {
    return capture('git', args, { cwd: this.root, env: { ...this.env, LC_ALL: 'C', ...env }, input });
  }

  /** Standard output, less its last newline. */
  async run(args: readonly string[], options?: Options): Promise<string> {
    return (await this.output(args, options)).replace(/\n$/, '');
  }

  private async output(args: readonly string[], options?: Options): Promise<string> {
    const { code, stdout, stderr } = await this.attempt(args, options);
    if (code !== 0) throw new Refusal(`git ${args[0] ?? ''} failed: ${stderr.trim()}`);
    return stdout;
  }

  /** The entries of a command that was given `-z`. */
  async list(args: readonly string[]): Promise<string[]> {
    return (await this.run(args)).split('\0').slice(0, -1);
  }

  /** The commit that `ref` names, or null. */
  async commit(ref: string): Promise<string | null> {
    const found = await this.attempt(['rev-parse', '--verify', '--quiet', '--end-of-options', `${ref}^{commit}`]);
    return found.code === 0 ? found.stdout.trim() : null;
  }

  /** A file's text at a commit, or null where the commit has no such file. */
  async file(commit: string, path: string): Promise<string | null> {
    const listed = await this.run(['ls-tree', commit, '--', path]);
    return listed === '' ? null : this.output(['cat-file', 'blob', `${commit}:${path}`]);
  }
}
