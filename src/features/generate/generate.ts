import { addSecretsOf } from '../../cloud/credentials/identity.js';
import type { GenerateConfig } from '../../config/generate.js';
import type { Workspace } from '../../config/workspace.js';
import { Secrets } from '../../core/secrets/secrets.js';
import { matcher } from '../../core/units/glob.js';
import { messageOf, UsageError, UserError } from '../../lib/errors.js';
import { refuseWrongFlag } from '../../workflow/chosen.js';
import { undecided, unignored } from './cautions.js';
import { type Fault, FOREIGN, includeFaults, staleness } from './faults.js';
import { formerStates } from './former.js';
import { addressesUnder } from './hcl/addresses.js';
import { readGenerated, writeGenerated } from './hcl/file.js';
import { GENERATED_FILE } from './hcl/names.js';
import { generatedText } from './hcl/text.js';
import { includersOf } from './includers.js';
import { movesOf, refusalOfMoves, sharedStates } from './moves.js';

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

/** `found` hears of the file first, so that this is not lost where the units cannot be listed. */
export async function checkGenerated(workspace: Workspace, found: (faults: Fault[]) => void): Promise<void> {
  found(await staleness(workspace, settingsOf(workspace)));
  found(includeFaults(await includersOf(workspace)));
}

function settingsOf({ config }: Workspace): GenerateConfig {
  if (config.generate !== undefined) return config.generate;
  throw new UsageError(
    'terragucci.yml has no `generate` key. Add one, such as: generate: { backend: { s3: { bucket: NAME } } }',
  );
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
