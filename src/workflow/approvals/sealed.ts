// `approval: sealed`: a signature in the ledger. Who approved is what the signers file says of its key.
import type { Workspace } from '../../config/workspace.js';
import { type Signer, SIGNERS_FILE, standingSigners, statementOf } from '../../core/gate/signers.js';
import { signersAt } from '../rules.js';
import { recordsOf } from './ledger.js';
import type { Found, Question } from './source.js';
import { principalsOf } from './ssh-signature.js';

export const NO_SIGNER = `${SIGNERS_FILE} did not allow its key before this change, or no longer does`;

export async function signersFor(workspace: Workspace, rulesCommit: string | null, head: string): Promise<Signer[]> {
  const newest = await signersAt(workspace, head, { isNewest: true });
  return standingSigners(await signersAt(workspace, rulesCommit ?? head), newest);
}

export async function fromSignatures(question: Question): Promise<Found[]> {
  const { workspace } = question.context;
  const records = recordsOf(question);
  const signers = records.length > 0 ? await signersFor(workspace, question.rulesCommit, question.head) : [];
  const found: Found[] = [];
  for (const { id, digest, by, signature } of records) {
    const statement = statementOf({ id, digest });
    const [name, ...aliases] = signature === null ? [] : await principalsOf(workspace, signers, statement, signature);
    const flaw = signature === null ? 'it is not signed' : `its signature is not valid, or ${NO_SIGNER}`;
    found.push(name === undefined ? { id, digest, by, flaw } : { id, digest, by: name, aliases, flaw: null });
  }
  return found;
}
