// Terragrunt drops the sensitive mark between two units. So a unit in the middle can pass a secret on in an ordinary
// output, and only the unit that the secret came from still says that it is one.
import fs from 'node:fs';
import { parseOutputs } from '../../core/plan/outputs.js';
import type { OutputSecrets } from '../../core/units/discovery.js';
import { outputSourcesOf } from '../../core/units/graph.js';
import { outputSecretsOf } from '../../hcl/output-secrets.js';
import { HclParser } from '../../hcl/parser.js';
import { blocksOf } from '../../hcl/syntax.js';
import { UserError } from '../../lib/errors.js';
import { moduleIn } from '../binary/declared.js';
import { readAsDependent } from '../terragrunt/reader.js';
import { configOf, type Context, directoryOf, forEachUnit } from './context.js';
import type { Job } from './job.js';

/** Learns the secrets of all the sources of these units. Where one cannot be read, its readers show no values. */
export async function learnUpstreamSecrets(job: Job, paths: readonly string[]): Promise<void> {
  const { discovery, secrets } = job.context;
  const sources = new Map(paths.map((unit) => [unit, [...outputSourcesOf(discovery.units, unit)]]));
  const unread = await readSecretsOf(job, [...new Set([...sources.values()].flat())]);
  for (const [unit, all] of sources) {
    const source = all.find((each) => unread.has(each));
    if (source !== undefined) secrets.markIncomplete(unit, `it may hold a secret of ${source}, which cannot be read`);
  }
}

/** Reads only those units that can give out a secret, and that this run does not know yet. Returns those that fail. */
async function readSecretsOf(job: Job, units: string[]): Promise<Set<string>> {
  const { context } = job;
  const kinds = new Map<string, OutputSecrets>();
  const decrypting = units.filter((unit) => context.discovery.units.get(unit)?.decrypts);
  for (const unit of units) {
    if (decrypting.includes(unit)) kinds.set(unit, 'marked');
    else if (!context.memory.secretsKnown.has(unit)) kinds.set(unit, await kindOf(context, unit));
  }
  const among = (kind: OutputSecrets) => units.filter((unit) => kinds.get(unit) === kind);
  const marked = among('marked').filter((unit) => job.outputsOf(unit) === undefined);
  const unmarked = among('unmarked');

  const unread = new Set([...(await readEach(job, marked, 'upstream')), ...(await readEach(job, unmarked, 'peek'))]);
  // The value of a sensitive variable need not be in the state.
  await forEachUnit(context, unmarked, async (unit) => {
    if (!unread.has(unit) && (await context.discovery.sensitiveVariables(unit)).length > 0) await job.render(unit);
  });
  for (const unit of decrypting) context.secrets.addDecrypted(parseOutputs(job.outputsOf(unit) ?? '{}', unit));
  for (const unit of kinds.keys()) if (!unread.has(unit)) context.memory.secretsKnown.add(unit);
  return unread;
}

/** The job learns the secrets among the outputs. A `peek` also gives the state. Returns the units that fail. */
async function readEach(job: Job, units: string[], role: 'upstream' | 'peek'): Promise<string[]> {
  const { secrets, workspace } = job.context;
  const known = new Set<string>();
  try {
    for (const [unit, { trace }] of await readAsDependent(job, units, role)) {
      const state = role === 'peek' ? trace.json('state') : undefined;
      if (state) secrets.addState(state);
      if (job.outputsOf(unit) !== undefined) known.add(unit);
    }
  } catch (error) {
    // Such as a missing token for the role of one of them, which its readers' plans do not need.
    if (!(error instanceof UserError)) throw error;
  }
  workspace.signal.throwIfAborted();
  const left = units.filter((unit) => !known.has(unit));
  if (units.length === 1) return left;
  // One unit that fails stops Terragrunt from reading the others.
  const unread: string[] = [];
  for (const unit of left) unread.push(...(await readEach(job, [unit], role)));
  return unread;
}

async function kindOf(context: Context, path: string): Promise<OutputSecrets> {
  const unit = context.discovery.units.get(path);
  // It lies outside the working directory, or is a stack's directory, or a disabled block names it in vain.
  if (unit === undefined) return fs.existsSync(configOf(context, path)) ? 'marked' : 'none';
  if (unit.plain?.wrapper !== null) return context.discovery.outputSecrets(path) ?? 'marked';
  try {
    const files = moduleIn(await HclParser.open(), directoryOf(context, path));
    const kind = outputSecretsOf(files, files, false);
    // A module that it calls may drop the mark of a variable too.
    const hasCalls = files.some((file) => blocksOf(file, 'module').length > 0);
    return hasCalls && (await context.discovery.sensitiveVariables(path)).length > 0 ? 'unmarked' : kind;
  } catch (error) {
    if (error instanceof UserError) return 'marked';
    throw error;
  }
}
