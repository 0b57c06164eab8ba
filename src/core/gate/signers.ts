// The signers file, in the format of git's `gpg.ssh.allowedSignersFile`: ALLOWED SIGNERS in ssh-keygen(1).
import { narrowed } from './rules.js';

export const SIGNERS_FILE = '.terragucci/allowed_signers';

/** Ours alone, so that no signature of a commit or a file can pass for an approval, nor the reverse. */
export const NAMESPACE = 'terragucci';

export interface Signer {
  principals: string;
  options: string;
  type: string;
  /** In base64. */
  key: string;
}

const FIELD = String.raw`(?:"[^"]*"|[^\s"])+`;
const LINE = new RegExp(String.raw`^(${FIELD})\s+(?:(${FIELD})\s+)??((?:ssh|ecdsa|sk)-\S+)\s+(AAAA[A-Za-z\d+/=]+)`);

/** A line that is no signer allows nobody. */
export function signersIn(text: string): Signer[] {
  return text.split(/[\r\n]/).flatMap((line) => {
    // `trim` also takes a BOM.
    const [, principals = '#', options = '', type = '', key = ''] = LINE.exec(line.trim()) ?? [];
    return principals.startsWith('#') ? [] : [{ principals, options, type, key }];
  });
}

/** The signers of the rules commit, less those that were removed since. */
export function remainingSigners(ruling: readonly Signer[], newest: readonly Signer[]): Signer[] {
  return narrowed(ruling, (signer) => newest.some((other) => isSameSigner(signer, other)));
}

export const isSameSigner = (one: Signer, other: Signer) => one.key === other.key && one.options === other.options;

/** Lines are copied from git's file with `namespaces="git"`. Being listed here says that the key may approve. */
export function lineOf({ principals, options, type, key }: Signer): string {
  const widened = options.replace(/(?<=namespaces="(?:[^"]*,)?)git(?=[,"])/i, `git,${NAMESPACE}`);
  return `${[principals, widened, type, key].filter(Boolean).join(' ')}\n`;
}

/** What is signed. It has the approval's id, which is what gets spent, so a copy under another id does not verify. */
export function statementOf({ id, digest }: { id: string; digest: string }): string {
  return `terragucci approval 1\ndigest ${digest}\nid ${id}\n`;
}
