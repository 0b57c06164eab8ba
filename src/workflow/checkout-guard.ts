import { existsSync, lstatSync, readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { filesWrittenBy } from '../core/plan/plan.js';
import type { Discovery } from '../core/units/discovery.js';
import {
  CACHES,
  isAutoVarFile,
  isByproduct,
  isCode,
  NOT_SOURCES,
  parentsOf,
  STACK_DIRECTORY,
} from '../core/units/file-names.js';
import { HclParser } from '../hcl/parser.js';
import { orUndefined, someOf, UserError } from '../lib/errors.js';
import type { Git } from '../lib/git/git.js';
import { decodeOrNull } from '../lib/text.js';
import type { Plans } from './digest.js';

// A run works in the user's own checkout, where its caches, ignored files and local states are. So it has to notice
// when someone checks out, commits, resets or edits there, and must not take those files for its commit's.

const POLL_MS = 50;

const TOOL_FOLDERS = [...CACHES, STACK_DIRECTORY, ...NOT_SOURCES];

/** Whether the tools write the file themselves, even where git tracks it. */
const isTools = (file: string) => isByproduct(file) || file.split('/').some((name) => TOOL_FOLDERS.includes(name));

function isConfiguration(file: string): boolean {
  const name = path.basename(file);
  return isCode(name) || isAutoVarFile(name) || /\.hcl(\.json)?$/.test(name);
}

/** It differs after every write, also after one that puts the former content back. */
function stampOf(file: string): string {
  const stats = orUndefined(() => lstatSync(file, { bigint: true }));
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeNs}` : 'missing';
}

/** Only beside tracked files. Other folders may be caches or generated units, wherever the settings put those. */
async function untrackedConfiguration(git: Git, tracked: Iterable<string>): Promise<Set<string>> {
  const skipped = TOOL_FOLDERS.map((name) => `--exclude=${name}/`);
  const untracked = await git.list(['ls-files', '-z', '--others', '--exclude-standard', ...skipped]);
  const files = untracked.filter((file) => isConfiguration(file) && !isTools(file));
  const folders = new Set(files.length > 0 ? [...tracked].map((file) => path.dirname(file)) : []);
  return new Set(files.filter((file) => folders.has(path.dirname(file))));
}

/** Holds the checkout to the commit that the run started on. */
export class CheckoutGuard {
  /** The names of the files that the run's own resources write. */
  private readonly written = new Set<string>();
  private change: string | null = null;
  private discovery: Pick<Discovery, 'claimsOn'> | undefined;

  private constructor(
    private readonly git: Git,
    private readonly head: string,
    /** In a workflow every edit is the job's own, so only what git does there counts. */
    private readonly isWorkflow: boolean,
    private readonly stamps: Map<string, string>,
    private readonly reflog: { file: string; stamp: string },
    /** The untracked configuration files that were there at the start, or that a step has made. */
    private untracked: ReadonlySet<string>,
  ) {}

  /** Refuses unless the checkout still is `head`: the run may have waited long for the lease. */
  static async open(git: Git, head: string, { isWorkflow = false } = {}): Promise<CheckoutGuard> {
    const [tracked, log] = await Promise.all([
      git.list(['ls-files', '-z', '--recurse-submodules']),
      git.run(['rev-parse', '--git-path', 'logs/HEAD']),
    ]);
    const files = tracked.filter((file) => !isTools(file));
    const stamps = new Map(files.map((file) => [file, stampOf(path.join(git.root, file))]));
    const untracked = await untrackedConfiguration(git, files);
    const reflog = path.resolve(git.root, log);
    const guard = new CheckoutGuard(git, head, isWorkflow, stamps, { file: reflog, stamp: stampOf(reflog) }, untracked);
    const [move, edited] = await Promise.all([guard.moveOfHead(), guard.editedAmong(files)]);
    guard.refuse(move ?? (edited.length > 0 ? `${someOf(edited)} changed` : null));
    return guard;
  }

  /** What has changed since the run started, or null. A change counts for the rest of the run, even if it is undone. */
  async changed(): Promise<string | null> {
    return (this.change ??= await this.compare());
  }

  async verify(): Promise<void> {
    this.refuse(await this.changed());
  }

  /** Calls `onChange` once the checkout has changed, until the function that it returns is called. */
  watch(onChange: (change: string) => void): () => Promise<void> {
    const stop = new AbortController();
    const poll = async () => {
      for (let known = stampOf(this.reflog.file); !stop.signal.aborted;) {
        const started = performance.now();
        const stamps = this.touched().map((file) => stampOf(path.join(this.git.root, file)));
        const now = [stampOf(this.reflog.file), ...stamps].join();
        // A large checkout is looked at less often, so that this takes a twentieth of the time at most.
        const pause = Math.max(POLL_MS, 20 * (performance.now() - started));
        const change = now === known ? null : await this.changed();
        if (change !== null) return change;
        known = now;
        await sleep(pause, undefined, { signal: stop.signal });
      }
      return null;
    };
    // Should git fail here, the check after the apply fails too and reports it.
    const polling = poll()
      .then((change) => {
        if (change !== null) onChange(change);
      })
      .catch(() => undefined);
    return () => (stop.abort(), polling);
  }

  /** Lets the resources of these plans write their files. */
  allowFilesOf(plans: Plans): void {
    for (const { plan } of plans.values())
      for (const file of filesWrittenBy(plan)) this.written.add(path.basename(file));
  }

  /** Accepts what a step that has just ended has made: untracked files, and tracked ones as the commit has them. */
  async acceptStep(): Promise<void> {
    this.untracked = await untrackedConfiguration(this.git, this.stamps.keys());
    await this.acceptRewritten();
  }

  /** Learns what the units read. Discovery has generated the stacks, and some may be committed. */
  async acceptDiscovery(discovery: Pick<Discovery, 'claimsOn'>): Promise<void> {
    this.discovery = discovery;
    await this.acceptRewritten();
  }

  /** Accepts the files that were written again as the commit has them. */
  private async acceptRewritten(): Promise<void> {
    const { git, stamps, reflog } = this;
    const touched = this.touched();
    const now = new Map(touched.map((file) => [file, stampOf(path.join(git.root, file))]));
    const edited = new Set(await this.editedAmong(touched));
    if (stampOf(reflog.file) !== reflog.stamp) return;
    for (const [file, stamp] of now) if (!edited.has(file)) stamps.set(file, stamp);
  }

  /** The untracked code that was there at the start, and that the binary would read with the committed code. */
  strayCode(): string[] {
    return [...this.untracked].filter((file) => isCode(path.basename(file)) && this.isStray(file));
  }

  /** Whether a unit may read the untracked file, and Terragrunt has not written it. */
  private isStray(file: string): boolean {
    const absolute = path.join(this.git.root, file);
    if (!existsSync(absolute) || this.discovery?.claimsOn(file).length === 0) return false;
    return !readFileSync(absolute).subarray(0, 200).includes('Generated by Terragrunt');
  }

  private refuse(change: string | null): void {
    if (change === null) return;
    const commit = this.head.slice(0, 7);
    throw new UserError(
      `The checkout changed during the run: ${change}. Only the commit ${commit} applies, so the run stops, and what it has not applied stays owed. ` +
        'Restore the checkout and apply again. If a hook or a step writes a file, have git ignore that file.',
    );
  }

  private async compare(): Promise<string | null> {
    const { git, stamps, reflog } = this;
    const [move, untracked] = await Promise.all([
      this.moveOfHead(),
      this.isWorkflow ? [] : untrackedConfiguration(git, stamps.keys()),
    ]);
    if (move !== null) return move;
    const isOthers = (file: string) => !this.written.has(path.basename(file));
    const touched = this.touched().filter(isOthers);
    // After a checkout there and back the content is the commit's again, but the tools may have read the other one.
    if (touched.length > 0 && stampOf(reflog.file) !== reflog.stamp) return `git has rewritten ${someOf(touched)}`;
    if (this.isWorkflow) return null;
    const edited = [];
    for (const file of new Set([...touched.filter(isConfiguration), ...(await this.editedAmong(touched))])) {
      const isHarmless =
        (this.discovery && isUnread(file, this.discovery)) || (await isReformatted(git, this.head, file));
      if (!isHarmless) edited.push(file);
    }
    if (edited.length > 0) return `${someOf(edited)} changed`;
    const added = [...untracked].filter((file) => !this.untracked.has(file) && isOthers(file) && this.isStray(file));
    return added.length > 0 ? `${someOf(added)} appeared` : null;
  }

  private touched(): string[] {
    return [...this.stamps].flatMap(([file, stamp]) => (stampOf(path.join(this.git.root, file)) === stamp ? [] : file));
  }

  private async moveOfHead(): Promise<string | null> {
    const now = await this.git.commit('HEAD');
    return now === this.head ? null : `HEAD moved to ${now?.slice(0, 7) ?? 'a branch without commits'}`;
  }

  /** Those whose text is not the commit's. A binary file is left out, since planning builds a tracked archive anew. */
  private async editedAmong(files: readonly string[]): Promise<string[]> {
    if (files.length === 0) return [];
    const diff = ['diff', '-z', '--numstat', '--no-renames', '--no-ext-diff', '--no-textconv', '--no-relative'];
    const lines = await this.git.list([...diff, '--ignore-submodules=untracked', this.head, '--']);
    const edited = new Set(
      lines.filter((line) => !line.startsWith('-')).map((line) => line.replace(/^\d+\t\d+\t/, '')),
    );
    // git names a submodule for the files in it.
    return files.filter((file) => [file, ...parentsOf(file)].some((each) => edited.has(each)));
  }
}

// Hooks, steps and provisioners edit tracked files too: they format code, write docs and keep records. Nothing tells
// their edits from a person's, so a run goes on after those edits that cannot change what it applies.

/** Whether it is a document or a record that no unit reads. Any other file may be a script that something runs. */
function isUnread(file: string, discovery: Pick<Discovery, 'claimsOn'>): boolean {
  // A unit or a module claims all that is in its folder, its README too.
  if (/\.md$/i.test(file)) return !discovery.claimsOn(file).some(({ verb }) => verb === 'reads');
  return /\.(txt|log|csv|json|html|svg)$/i.test(file) && discovery.claimsOn(file).length === 0;
}

/** Whether the file differs from the commit's in layout and comments alone, as after `fmt`. */
async function isReformatted(git: Git, commit: string, file: string): Promise<boolean> {
  if (!/\.(tf|tofu|tfvars|hcl)$/.test(file)) return false;
  const contents = await Promise.all([git.file(commit, file), readFile(path.join(git.root, file)).catch(() => null)]);
  const [before, after] = contents.map((content) => content && decodeOrNull(content));
  if (!before || !after || before === after) return false;
  const parser = await HclParser.open();
  const files = [before, after].map((text) => parser.file(text));
  const withoutLines = (key: string, value: unknown) => (key === 'line' || key === 'lastLine' ? undefined : value);
  const [one, other] = files.map((each) => JSON.stringify(each, withoutLines));
  return one === other && files.every(({ errorLine }) => errorLine === null);
}
