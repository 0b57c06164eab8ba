import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { addSecretsOf } from '../../cloud/credentials/identity.js';
import type { Workspace } from '../../config/workspace.js';
import { Secrets } from '../../core/secrets/secrets.js';
import { siteOf } from '../../forge/site.js';
import { type Check, readDrift } from '../../ledger/drift.js';
import { LedgerBranch } from '../../ledger/file.js';
import { readHistory } from '../../ledger/history.js';
import { Ledger } from '../../ledger/ledger.js';
import { emptyState } from '../../ledger/state.js';
import { messageOf, UsageError, UserError } from '../../lib/errors.js';
import { assets } from '../../report/page/assets.js';
import type { PageData } from '../../report/page/data.js';
import { renderPage } from '../../report/page/html.js';
import { plural, visible } from '../../report/text.js';
import { applyingBranches, defaultBranchOf, elsewhereOf } from '../../workflow/branches.js';
import type { Context } from '../../workflow/context.js';
import { checkedDiscovery } from '../../workflow/globs.js';
import { notOpen } from '../../workflow/locks/locks.js';
import { contentsOf, type Records } from './contents.js';

/** Writes the estate page, and returns what to tell the user. It starts no binary and leaves the ledger as it is. */
export async function writeEstate(context: Context, { out }: { out: string }): Promise<string> {
  if (out === '') throw new UsageError('--out is empty. Name the directory for index.html.');
  const { workspace } = context;
  const secrets = new Secrets(workspace.config.redact);
  addSecretsOf(workspace, secrets);
  const { data, faults } = await gather(context).catch((error: unknown) => {
    throw error instanceof UsageError ? error : new UserError(secrets.redact(messageOf(error)));
  });
  const clean = (text: string) => secrets.redact(text);
  // The cause can quote a value, so it is not for a page that may be public.
  const caution = 'Some units could not be evaluated, so arrows may be missing. terragucci detect --all says why.';
  const warnings = data.warnings.map(clean);
  for (const resource of data.units.flatMap(({ drift }) => drift?.resources ?? [])) {
    Object.assign(resource, { address: clean(resource.address), attributes: resource.attributes.map(clean) });
  }
  const page = renderPage({ ...data, warnings: faults.length > 0 ? [...warnings, caution] : warnings }, assets);

  const file = path.join(out, 'index.html');
  await replace(file, page);
  for (const warning of [...warnings, ...faults.map(clean)]) context.logger.say(`Warning: ${visible(warning)}`);
  return `Wrote ${visible(file)}, with ${plural(data.units.length, 'unit')}.`;
}

async function gather(context: Context): Promise<{ data: PageData; faults: string[] }> {
  const { workspace } = context;
  const surveyed = await checkedDiscovery(workspace);
  // The edges of cdktf stacks come from a synth.
  await surveyed.synthesize(surveyed.units.keys());
  const warnings: string[] = [];
  const contents = contentsOf({
    units: surveyed.units,
    canary: workspace.config.waves.canary,
    elsewhere: await elsewhereOf(context, null, null),
    records: await recordsOf(context, warnings),
  });
  const commit = await workspace.git.commit('HEAD');
  const data = { ...repositoryOf(workspace), commit, madeAt: new Date().toISOString(), ...contents, warnings };
  return { data, faults: surveyed.verify([]) };
}

/** Not from `origin`'s address, which may hold a password. */
function repositoryOf({ env, git, prefix }: Workspace): Pick<PageData, 'name' | 'url'> {
  const { repository, serverUrl: server } = siteOf(env);
  const name = path.posix.join(repository ?? path.basename(git.root), prefix);
  const isPlain = /^https?:\/\/[^@?#]+$/.test(server);
  return { name, url: repository && isPlain ? `${server}/${repository}` : null };
}

/** A web server never sees half a page, and a write that fails leaves the old one. */
async function replace(file: string, text: string): Promise<void> {
  const draft = `${file}.${process.pid}.tmp`;
  try {
    await mkdir(path.dirname(file), { recursive: true });
    await writeFile(draft, text);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true }).catch(() => undefined);
    throw new UsageError(`${file} could not be written. Name a directory that you can write to. ${messageOf(error)}`);
  }
}

/** A damaged file is a warning. A ledger that cannot be reached is refused: the page would say that all is well. */
export async function recordsOf(context: Context, warnings: string[]): Promise<Records[]> {
  const { workspace } = context;
  const { git, prefix } = workspace;
  const tip = await new LedgerBranch(git).tip();
  if (tip === null) return [];
  const or = <T>(lack: string, fallback: T, reading: Promise<T>) =>
    reading.catch((error: unknown) => {
      // The later lines quote the file.
      warnings.push(`${lack}: ${messageOf(error).split('\n')[0] ?? ''}`);
      return fallback;
    });

  const main = await defaultBranchOf(context);
  const records: Records[] = [];
  for (const branch of await applyingBranches(context)) {
    const state = await or('What is held or locked is not shown', emptyState(), new Ledger(workspace, branch).read());
    const gone = await or('A lock may be that of a closed pull request', [], notOpen(context, state.locks));
    const drift = await or('Drift is not shown', new Map<string, Check>(), readDrift(workspace, branch));
    const history = await readHistory(workspace, tip, branch);
    warnings.push(...history.warnings);
    const locks = state.locks.filter(({ pullRequest }) => !gone.includes(pullRequest));
    const flags = [
      ...(prefix === '.' ? [] : ['--working-dir', prefix]),
      ...(branch === main ? [] : ['--branch', branch]),
    ];
    records.push({ branch, flags, state: { ...state, locks }, applies: history.applies, drift });
  }
  return records;
}
