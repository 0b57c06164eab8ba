import { warnWithoutToken } from '../../cloud/credentials/absent.js';
import type { Ledger } from '../../ledger/ledger.js';
import { plural } from '../../report/text.js';
import { runSteps } from '../../workflow/guards/steps.js';
import { awaitingMigration } from '../../workflow/migrations/drift.js';
import { owedBehind, recallSecrets } from '../../workflow/safety/former.js';
import { findBesideApplies, type Outcome } from './applying.js';
import { attribute } from './attribute.js';
import type { Checked, DriftScene } from './find.js';
import { fixDrift } from './fix.js';
import type { Findings } from './report.js';
import { UnitFile } from './write-back/unit-file.js';

/** Finds drift between the user's steps, with who caused it and the edits that settle it, to keep or to propose. */
export async function checkUnits(
  scene: DriftScene,
  ledger: Ledger,
  paths: string[],
  edits: 'keep' | 'propose' | null,
): Promise<Findings> {
  const { context, reportBuilder, checkouts } = scene;
  const outcomes = new Map<string, Outcome>();
  const fail = (causes: ReadonlyMap<string, string>) => {
    for (const [path, cause] of causes) outcomes.set(path, { kind: 'failed', cause, log: '' });
  };
  const sound = () => paths.filter((path) => (outcomes.get(path)?.kind ?? 'checked') === 'checked');
  const stepScene = { context, reportBuilder, checkout: checkouts.head, rollout: null, wave: 1 };

  const problems = checkouts.head.discovery.problems().units;
  const own = new Set(paths);
  fail(new Map([...problems].filter(([path]) => own.has(path))));
  reportBuilder.warnings.push(...warnWithoutToken(context.workspace, paths));
  fail((await runSteps(stepScene, 'before drift', sound())).failed);
  for (const [path, cause] of await awaitingMigration(checkouts, ledger.state, sound())) {
    outcomes.set(path, { kind: 'deferred', cause });
  }
  // The state of a unit that is still owed may hold a secret of an upstream that its code no longer reads.
  await recallSecrets(
    checkouts,
    owedBehind(checkouts.head.discovery.units, ledger.state.rollouts, paths),
    reportBuilder,
  );
  context.logger.say(`Checking ${plural(sound().length, 'unit')} for drift.`);
  for (const [path, outcome] of await findBesideApplies(scene, ledger, sound())) outcomes.set(path, outcome);

  const checked = [...outcomes].filter((entry): entry is [string, Checked] => entry[1].kind === 'checked');
  const plans = new Map(checked.map(([path, { planned }]) => [path, planned]));
  const drifted = new Map(checked.filter(([, { drift }]) => drift.length > 0));
  const attributes = context.workspace.config.respond.drift === 'attribute';
  const culprits: Findings['culprits'] = attributes ? await attribute(scene, drifted) : new Map();
  // The proof plans again, and may need what the steps before have set up and those after take down.
  const fixes = edits ? ((await reportBuilder.attempt(() => fixDrift(scene, drifted))) ?? null) : null;
  try {
    fail((await runSteps(stepScene, 'after drift', sound(), plans)).failed);
  } catch (error) {
    if (edits === 'propose') UnitFile.restore(fixes?.edited.values() ?? []);
    throw error;
  }
  return { outcomes, culprits, fixes };
}
