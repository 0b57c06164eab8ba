import { randomBytes } from 'node:crypto';
import { type FileHandle, lstat, open, realpath, rename, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { messageOf, UsageError } from '../../lib/errors.js';
import { isNotIgnored } from '../../lib/git/changes.js';

/** The runner publishes these files, or hands them to other steps. */
const PUBLISHED = ['GITHUB_STEP_SUMMARY', 'GITHUB_OUTPUT', 'GITHUB_ENV', 'GITHUB_STATE', 'GITHUB_PATH'];

/** A file for a secret. It has mode 0600 from its first byte, and appears whole or not at all. */
export class PrivateFile {
  private constructor(
    private readonly target: string,
    private readonly draft: string,
    private readonly handle: FileHandle,
    private readonly warnings: string[],
  ) {}

  static async prepare({ env, git }: Workspace, name: string): Promise<PrivateFile> {
    const refuse = (why: string): never => {
      throw new UsageError(`--out ${name}: ${why}`);
    };
    const folder = await realpath(path.dirname(name)).catch(() => refuse('its folder does not exist.'));
    const target = path.join(folder, path.basename(name));
    const isOther = (await lstat(target).catch(() => null))?.isFile() === false;
    if (isOther || /^-?$|\/$/.test(name))
      refuse('it must be a plain file. State never goes to a log, a pipe or a link.');
    const shared = await Promise.all(PUBLISHED.map((key) => realpath(env[key] ?? '').catch(() => null)));
    if (shared.includes(target)) refuse('the runner publishes that file.');

    // Outside the repository git refuses the question, with another code.
    if ((await git.attempt(['ls-files', '--error-unmatch', '--', target])).code === 0) refuse('git tracks that file.');
    const warnings = (await isNotIgnored(git, target))
      ? [`${name} is in the repository, and git does not ignore it.`]
      : [];

    const draft = path.join(folder, `.terragucci-${randomBytes(6).toString('hex')}`);
    const handle = await open(draft, 'wx', 0o600).catch((error: unknown) => refuse(messageOf(error)));
    return new PrivateFile(target, draft, handle, warnings);
  }

  /** Returns what the user should know of its place. */
  async write(text: string): Promise<string[]> {
    await this.handle.writeFile(text);
    await rename(this.draft, this.target);
    return this.warnings;
  }

  async discard(): Promise<void> {
    await this.handle.close();
    await rm(this.draft, { force: true });
  }
}
