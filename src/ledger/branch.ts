import { randomUUID } from 'node:crypto';
import { UserError } from '../lib/errors.js';
import type { Git } from '../lib/git/git.js';
import { hasOrigin, tipOf } from '../lib/git/history.js';

export const LEDGER_BRANCH = 'terragucci/ledger';
const REF = `refs/heads/${LEDGER_BRANCH}`;

const COMMITTER = 'terragucci <terragucci@localhost>';

/** The ledger's branch, written with plumbing, so that the user's index and working tree are never touched. */
export class LedgerBranch {
  constructor(private readonly git: Git) {}

  tip(): Promise<string | null> {
    return tipOf(this.git, LEDGER_BRANCH, { history: false });
  }

  async read(tip: string | null, file: string, admit?: (bytes: number) => void): Promise<string | null> {
    return tip === null ? null : ((await this.git.file(tip, file, admit))?.toString() ?? null);
  }

  commit(parent: string | null, files: Record<string, string>, message: string): Promise<string> {
    // Without the nonce two runs could make the very same commit, and both would win the swap.
    return this.git.write(parent, files, `${message}\n\nNonce: ${randomUUID()}\n`, COMMITTER);
  }

  /** Moves the branch only if it is still at `from`. Returns git's complaint, or null. */
  async swap(from: string | null, to: string): Promise<string | null> {
    const push = ['push', '--quiet', '--no-verify', '--no-follow-tags', '--no-signed', '--recurse-submodules=no'];
    const { code, stderr } = await this.git.attempt(
      (await hasOrigin(this.git))
        ? [...push, `--force-with-lease=${REF}:${from ?? ''}`, 'origin', `${to}:${REF}`]
        : ['update-ref', REF, to, from ?? ''],
    );
    return code === 0 ? null : stderr.trim();
  }

  async mentions(tip: string | null, folder: string, text: string): Promise<boolean> {
    if (tip === null) return false;
    const grep = ['grep', '--quiet', '--fixed-strings', '-e', text, tip, '--', folder];
    const { code, stderr } = await this.git.attempt(grep);
    if (code !== 0 && code !== 1) throw new UserError(`git grep failed: ${stderr.trim()}`);
    return code === 0;
  }

  async contains(tip: string | null, commit: string): Promise<boolean> {
    return tip !== null && (await this.git.attempt(['merge-base', '--is-ancestor', commit, tip])).code === 0;
  }
}
