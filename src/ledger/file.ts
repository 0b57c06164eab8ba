import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Workspace } from '../config/workspace.js';
import { messageOf, UserError } from '../lib/errors.js';
import { parseJson } from '../lib/json.js';
import { inMegabytes, LIMITS } from '../lib/limits.js';
import { LEDGER_BRANCH, LedgerBranch } from './branch.js';

export interface Kind<T> {
  name: string;
  schema: z.ZodType<T>;
  /** What a missing file stands for. Its `format` is the newest that can be read. */
  empty: () => T;
  /** What else helps where the file is damaged. */
  remedy: string;
}

/** A rule of the repository leaves the ledger to other accounts. */
export class LedgerRestricted extends UserError {}

const RACES = 30;
const REJECTIONS = 3;
const FAULTS_SHOWN = 10;
const TOO_LARGE = `larger than the limit of ${inMegabytes(LIMITS.ledgerBytes)}`;

/** A JSON file of the ledger, in the folder of one applying branch and working directory. */
export class LedgerFile<T extends { format: number }> {
  readonly branch: LedgerBranch;
  readonly folder: string;
  /** As last read or written. */
  known: { tip: string | null; data: T } | undefined;
  private readonly path: string;
  private queue: Promise<unknown> = Promise.resolve();

  constructor(
    { git, prefix }: Pick<Workspace, 'git' | 'prefix'>,
    applying: string,
    private readonly kind: Kind<T>,
  ) {
    this.branch = new LedgerBranch(git);
    this.folder = folderOf(prefix, applying);
    this.path = `${this.folder}/${kind.name}`;
  }

  read(): Promise<T> {
    return this.inTurn(async () => (await this.load()).data);
  }

  /**
   * `edit` gets the newest content, and runs again whenever another writer came first. It must not change that.
   * `beside` gives further files for the same commit.
   */
  update(message: string, edit: (data: T) => T, beside?: (before: T, after: T) => Record<string, string>): Promise<T> {
    return this.inTurn(async () => {
      let { tip, data } = this.known ?? (await this.load());
      for (let tries = 1, rejections = 0; ; tries++) {
        const next = edit(data);
        const text = textOf(next);
        // No later run could read it.
        if (Buffer.byteLength(text) > LIMITS.ledgerBytes) {
          throw new UserError(`${this.where} would be ${TOO_LARGE}. Apply fewer units at once.`);
        }
        const commit = await this.branch.commit(tip, { [this.path]: text, ...beside?.(data, next) }, message);
        const complaint = await this.branch.swap(tip, commit);
        if (complaint === null) return (this.known = { tip: commit, data: next }).data;

        await sleep(Math.random() * 100 * tries);
        const before = tip;
        ({ tip, data } = await this.load());
        // A push can land although its answer is lost.
        if (await this.branch.contains(tip, commit)) return data;
        if (tries === RACES || (tip === before && ++rejections === REJECTIONS)) throw refusalOf(complaint);
      }
    });
  }

  private get where(): string {
    return `${this.path} on the branch ${LEDGER_BRANCH}`;
  }

  /** The lease is renewed while the run writes. */
  private inTurn<R>(work: () => Promise<R>): Promise<R> {
    const done = this.queue.then(work);
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async load() {
    const tip = await this.branch.tip();
    if (this.known?.tip === tip) return this.known;
    const text = await this.branch.read(tip, this.path, (bytes) => {
      if (bytes <= LIMITS.ledgerBytes) return;
      throw new UserError(`${this.where} is ${TOO_LARGE}. Revert the commit that made it so, or ${this.kind.remedy}.`);
    });
    return (this.known = { tip, data: text === null ? this.kind.empty() : this.parse(text) });
  }

  private parse(text: string): T {
    const { schema, empty, remedy } = this.kind;
    const { where } = this;
    try {
      const data = parseJson(text);
      const { format } = z.object({ format: z.int() }).parse(data);
      if (format <= empty().format) return schema.parse(data);
      throw new UserError(`${where} has format ${format}, from a newer terragucci. Upgrade this one.`);
    } catch (error) {
      if (error instanceof UserError) throw error;
      const issues = error instanceof z.ZodError ? error.issues.slice(0, FAULTS_SHOWN) : null;
      const fault = issues ? z.prettifyError({ issues }) : messageOf(error);
      throw new UserError(`${where} is damaged. Revert the commit that broke it, or ${remedy}.\n${fault}`);
    }
  }
}

function refusalOf(complaint: string): UserError {
  // GitHub's codes for a branch protection rule and for a ruleset.
  if (/\bGH(006|013)\b/.test(complaint)) {
    return new LedgerRestricted(
      `The ledger could not be written: a rule of the repository keeps this account from pushing to ${LEDGER_BRANCH}. ` +
        'If only a GitHub App may, give this step the inputs app-id and app-private-key. The jobs of a pull request ' +
        `must not have that key, so \`locks: plan\` and \`ephemeral\` cannot be used with such a rule. git said: ${complaint}`,
    );
  }
  return new UserError(
    `The ledger could not be written. The token needs the permission contents: write, and no branch rule may ` +
      `keep it from pushing to ${LEDGER_BRANCH}. git said: ${complaint}`,
  );
}

export function folderOf(prefix: string, applying: string): string {
  return `${encodeURIComponent(applying)}/${prefix === '.' ? 'root' : `in-${encodeURIComponent(prefix)}`}`;
}

export const textOf = (data: unknown) => `${JSON.stringify(data, null, 1)}\n`;
