import { randomUUID } from 'node:crypto';
import { rm } from 'node:fs/promises';
import path from 'node:path';
import { Refusal } from '../errors.js';
import type { Git } from '../tools/git/git.js';
import { hasOrigin, tipOf } from '../tools/git/history.js';

export const LEDGER_BRANCH = 'terragucci/ledger';
const REF = `refs/heads/${LEDGER_BRANCH}`;

const IDENTITY = {
  GIT_AUTHOR_NAME: 'terragucci',
  GIT_AUTHOR_EMAIL: 'terragucci@localhost',
  GIT_COMMITTER_NAME: 'terragucci',
  GIT_COMMITTER_EMAIL: 'terragucci@localhost',
};

/** The ledger's branch, written with plumbing, so that the user's index and working tree are never touched. */
export class LedgerBranch {
  constructor(
    private readonly git: Git,
    private readonly scratch: string,
  ) {}

  tip(): Promise<string | null> {
    return tipOf(this.git, LEDGER_BRANCH, { history: false });
  }

  async read(tip: string | null, file: string): Promise<string | null> {
    return tip === null ? null : this.git.file(tip, file);
  }

  async commit(parent: string | null, files: Record<string, string>, message: string): Promise<string> {
    const nonce = randomUUID();
    const env = { ...IDENTITY, GIT_INDEX_FILE: path.join(this.scratch, `index-${nonce}`) };
    if (parent !== null) await this.git.run(['read-tree', '--no-sparse-checkout', parent], { env });
    for (const [file, input] of Object.entries(files)) {
      const blob = await this.git.run(['hash-object', '-w', '--stdin'], { input });
      await this.git.run(['update-index', '--add', '--cacheinfo', '100644', blob, file], { env });
    }
    const tree = await this.git.run(['write-tree'], { env });
    await rm(env.GIT_INDEX_FILE);
    // Without the nonce two runs could make the very same commit, and both would win the swap.
    const input = `${message}\n\nNonce: ${nonce}\n`;
    return this.git.run(['commit-tree', '--no-gpg-sign', ...(parent ? ['-p', parent] : []), tree], { env, input });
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
    if (code !== 0 && code !== 1) throw new Refusal(`git grep failed: ${stderr.trim()}`);
    return code === 0;
  }

  async contains(tip: string | null, commit: string): Promise<boolean> {
    return tip !== null && (await this.git.attempt(['merge-base', '--is-ancestor', commit, tip])).code === 0;
  }
}
