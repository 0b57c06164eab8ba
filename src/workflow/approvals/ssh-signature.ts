// SSH signatures. ssh-keygen makes and checks them.
import { mkdtemp, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { lineOf, NAMESPACE, type Signer } from '../../core/gate/signers.js';
import { UserError } from '../../lib/errors.js';
import { capture } from '../../lib/process.js';

/** `key` is a private key's file, or a public key's whose private half is in the agent. */
export async function sign({ scratch, env, signal }: Workspace, key: string, statement: string): Promise<string> {
  const cwd = await mkdtemp(path.join(scratch, 'sign-'));
  await writeFile(path.join(cwd, 'approval'), statement);
  // Its input is a pipe, so on a desktop it would ask for a passphrase through a dialog that may not be installed.
  const asking = env.SSH_ASKPASS ? env : { SSH_ASKPASS_REQUIRE: 'never', ...env };
  const args = ['-Y', 'sign', '-n', NAMESPACE, '-f', key, 'approval'];
  const { code, stderr } = await capture('ssh-keygen', args, { cwd, env: asking, signal });
  if (code === 0) return readFile(path.join(cwd, 'approval.sig'), 'utf8');
  throw new UserError(
    `ssh-keygen could not sign with ${key}, so nothing was approved. Name a private key, or a public key ` +
      `that ssh-agent holds. It said: ${stderr.trim()}`,
  );
}

/** Every principal under which `signers` allow the signature of the statement. None where it is not valid. */
export async function principalsOf(
  { scratch, env }: Workspace,
  signers: readonly Signer[],
  statement: string,
  signature: string,
): Promise<string[]> {
  const cwd = await mkdtemp(path.join(scratch, 'verify-'));
  const keygen = (verb: string, ...args: string[]) =>
    capture('ssh-keygen', ['-Y', verb, '-f', 'signers', '-s', 'signature', ...args], { cwd, env, input: statement });
  await writeFile(path.join(cwd, 'signature'), signature);
  // A signature holds its key, and a certificate its authority's. This only spares processes.
  const bytes = Buffer.from(signature.replace(/-----.*-----/g, ''), 'base64');
  const principals = new Set<string>();
  // One line at a time: `find-principals` stops at the first that has the key, and one key is one person.
  for (const signer of signers.filter(({ key }) => bytes.includes(Buffer.from(key, 'base64')))) {
    await writeFile(path.join(cwd, 'signers'), lineOf(signer));
    for (const principal of (await keygen('find-principals')).stdout.split('\n').filter(Boolean)) {
      if ((await keygen('verify', '-n', NAMESPACE, '-I', principal)).code === 0) principals.add(principal);
    }
  }
  return [...principals];
}
