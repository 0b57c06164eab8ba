import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { SIGNERS_FILE, signersIn } from '../../core/gate/signers.js';
import type { Git } from '../../lib/git/git.js';

/** `path` is from the repository's root. `signer` is the user, where git has their key. */
export type SignersFile = { path: string } & ({ found: true } | { found: false; text: string; signer: string | null });

const EXPLANATION = `# Who may approve a wave with \`terragucci approve DIGEST --sign KEY\`.
# A signer a line, in git's allowed-signers format: a name, then an SSH public key.
#
#   NAME-OR-EMAIL ssh-ed25519 PUBLIC-KEY
#
# \`approvers\` in terragucci.yml knows signers by these names.
# A signer counts for the changes that come after the one that adds them.
`;

/** Null unless approvals are sealed. The repository's root may have one file for all working directories. */
export async function signersFile({ git, prefix, config }: Workspace): Promise<SignersFile | null> {
  if (![config.approval].flat().includes('sealed')) return null;
  const own = path.posix.join(prefix, SIGNERS_FILE);
  const present = [own, SIGNERS_FILE].find((file) => existsSync(path.join(git.root, file)));
  if (present !== undefined) return { path: present, found: true };

  const user = await ownSigner(git);
  return { path: own, found: false, text: EXPLANATION + (user?.line ?? ''), signer: user?.name ?? null };
}

/** Only what parses as a public key is copied: `user.signingkey` may also name a private key, or one of GnuPG. */
async function ownSigner(git: Git): Promise<{ name: string; line: string } | null> {
  const setting = async (...args: string[]) => (await git.attempt(['config', '--get', ...args])).stdout.trim();
  const [name, given] = [await setting('user.email'), await setting('--type=path', 'user.signingkey')];
  if (!/^[^\s"#!*?,]+$/.test(name) || given === '') return null;

  const file = path.resolve(git.root, given.endsWith('.pub') ? given : `${given}.pub`);
  const texts = [given.replace(/^key::/, ''), await readFile(file, 'utf8').catch(() => '')];
  const [signer] = texts.flatMap((text) => signersIn(`${name} ${text.trim()}`));
  return signer ? { name, line: `${name} ${signer.type} ${signer.key}\n` } : null;
}
