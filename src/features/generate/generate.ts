import path from 'node:path';
import { addSecretsOf } from '../../cloud/credentials/identity.js';
import { type GenerateConfig, resolveSettings } from '../../config/generate.js';
import type { Workspace } from '../../config/workspace.js';
import { Secrets } from '../../core/secrets/secrets.js';
import { matcher } from '../../core/units/glob.js';
import { messageOf, someOf, UsageError, UserError } from '../../lib/errors.js';
import { isNotIgnored } from '../../lib/git/changes.js';
import { refuseWrongFlag } from '../../workflow/chosen.js';
import { FOREIGN, includeFaults, settingsOf } from './check.js';
import { GENERATED_FILE, generatedText, readGenerated, writeGenerated } from './generated-file.js';
import { type Includers, includersOf } from './includes.js';
import { addressesUnder, parsedAddress } from './state-addresses.js';
import { formerStates, movesOf, refusalOfMoves, sharedStates } from './state-moves.js';

export interface GenerateOptions {
  /** Globs of the units whose state address may change. */
  allowMove?: string[];
}

/** Writes terragucci.hcl, and returns what to tell the user. It touches no state. */
export async function generate(workspace: Workspace, options: GenerateOptions = {}): Promise<string> {
  const settings = settingsOf(workspace);
  const secrets = new Secrets(workspace.config.redact);
  addSecretsOf(workspace, secrets);
  const lines = await write(workspace, settings, options, secrets).catch((error: unknown) => {
    throw error instanceof UsageError ? error : new UserError(secrets.redact(messageOf(error)));
  });
  return secrets.redact(lines.join('\n'));
}

async function write(
  workspace: Workspace,
  settings: GenerateConfig,
  { allowMove = [] }: GenerateOptions,
  secrets: Secrets,
) {
  const found = await readGenerated(workspace.dir);
  if (found.kind === 'foreign') throw new UserError(`${GENERATED_FILE} ${FOREIGN}`);
  const text = generatedText(settings);
  const includers = await includersOf(workspace);
  const names = includers.units.map(({ unit }) => unit.path);
  const given = await addressesUnder(workspace, text, names);
  if (given === null)
    throw new UserError(`Nothing was written: this Terragrunt cannot evaluate the new ${GENERATED_FILE}.`);

  const deciding = includers.units.flatMap(({ unit, inclusion }) => (inclusion.kind === 'decides' ? unit : []));
  const decided = new Set(deciding.map((unit) => unit.path));
  const addresses = new Map([...given].filter(([unit]) => decided.has(unit)));
  const shared = sharedStates(addresses);
  if (shared.length > 0)
    throw new UserError([...shared, 'Nothing was written. Give each a key of its own.'].join('\n'));
  const moves = [...movesOf(await formerStates(workspace, deciding, found, secrets), addresses)];
  refuseWrongFlag('--allow-move', allowMove, [...addresses.keys()]);
  const isAllowed = matcher(allowMove);
  const refused = moves.flatMap(([unit, move]) => (isAllowed(unit) ? [] : move));
  if (refused.length > 0) throw new UserError(refusalOfMoves(refused));

  const isSame = found.kind === 'ours' && found.text === text;
  if (!isSame) await writeGenerated(workspace.dir, text);
  return [
    isSame ? `${GENERATED_FILE} is up to date.` : `Wrote ${GENERATED_FILE}.`,
    ...moves.map(([, move]) => `The state address changes, and the state is not moved. ${move}`),
    ...includeFaults(includers).map(({ file, message }) => `${file}: ${message}`),
    ...undecided(includers, given),
    ...(await unignored(workspace, settings)),
  ];
}

// What `generate` warns of once it has written the file.

/** Of the units whose backend the file does not decide. `given` are the addresses that it would give. */
export function undecided({ layout, units }: Includers, given: ReadonlyMap<string, string>): string[] {
  const active = units.filter(({ unit }) => unit.excluded === null && given.has(unit.path));
  const shadowed = active.flatMap(({ unit, inclusion }) => (inclusion.kind === 'shadowed' ? unit.path : []));
  const ahead = active.flatMap(({ unit: { path: unit }, inclusion }) => {
    const [from, to] = [parsedAddress(layout.workspace, unit, inclusion), given.get(unit)];
    if (inclusion.kind !== 'lacks' || from === undefined || to === undefined || from === to) return [];
    return `Warning: the generated backend would move ${unit} from ${from} to ${to}. Pin its key under generate.roots first.`;
  });
  const own = `Warning: another remote_state takes the place of the generated one in ${someOf(shadowed)}.`;
  return [...ahead, ...(shadowed.length > 0 ? [own] : [])];
}

/** State holds secrets in clear. */
export async function unignored({ git, prefix }: Workspace, settings: GenerateConfig): Promise<string[]> {
  const backends = [null, ...Object.values(settings.roots ?? {})].map(
    (each) => resolveSettings(settings, each).backend,
  );
  const warnings = [];
  for (const folder of new Set(backends.map((backend) => backend?.type === 'local' && backend.settings.path))) {
    if (typeof folder !== 'string' || path.isAbsolute(folder)) continue;
    const state = path.posix.join(prefix, folder, 'unit/terraform.tfstate');
    if (await isNotIgnored(git, state))
      warnings.push(`Warning: git does not ignore the states under ${folder}. Add it to .gitignore.`);
  }
  return warnings;
}
