import { warnWithoutToken } from '../../cloud/credentials/absent.js';
import { attributeName, describeDrift } from '../../core/diff/describe.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import { cutWaves } from '../../core/units/waves.js';
import { driftFile } from '../../ledger/drift.js';
import { Ledger } from '../../ledger/ledger.js';
import { partOf, type Share, WHOLE } from '../../ledger/shares.js';
import { dueRoot, type State, type Wave } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import { isAncestor, tipOf } from '../../lib/git/history.js';
import type { DriftReport, Report } from '../../report/schema.js';
import { plural } from '../../report/text.js';
import { applyingBranch, defaultBranchOf, elsewhereOf } from '../../workflow/branches.js';
import { type Checkout, Checkouts } from '../../workflow/checkouts.js';
import { refuseUncommitted } from '../../workflow/commit-position.js';
import type { Context } from '../../workflow/context.js';
import { runSteps } from '../../workflow/guards/steps.js';
import { awaitingMigration } from '../../workflow/migrations/drift.js';
import { ReportBuilder } from '../../workflow/report-builder.js';
import { owedBehind, recallSecrets } from '../../workflow/safety/former.js';
import { unrecordedCommits } from '../../workflow/unrecorded-commits.js';
import { attribute } from './attribution.js';
import type { Culprit } from './cloudtrail-lookup.js';
import { type Checked, type DriftScene, findBesideApplies, type Outcome } from './detect.js';
import { keepIssue } from './issue.js';
import { proposeFixes } from './pull-request.js';
import { recordDrift } from './record.js';
import { UnitFile } from './write-back/unit-file.js';
import { fixDrift, type Fixes } from './write-back/write-back.js';

export interface DriftOptions {
  /** Writes drift back into the working tree, in place of a pull request. */
  fix?: boolean;
  share?: Share;
}

/** Checks all units, or a share of them, for drift. It changes no state, only the ledger's record and the forge. */
export async function drift(context: Context, options: DriftOptions = {}): Promise<Report> {
  const run = new DriftRun(context, options);
  await run.reportBuilder.attempt(() => run.check());
  return run.report();
}

class DriftRun {
  readonly reportBuilder: ReportBuilder;
  private waves: Wave[] = [];
  private readonly outcome: NonNullable<Report['drift']> = { issue: null, pull_request: null, mapped_branch: null };

  constructor(
    private readonly context: Context,
    private readonly options: DriftOptions,
  ) {
    this.reportBuilder = new ReportBuilder('drift', context);
  }

  report(): Report {
    const report = this.reportBuilder.report([{ id: null, waves: this.waves }]);
    for (const wave of report.waves) {
      const statuses = new Set(report.roots.filter((root) => root.wave === wave.number).map(({ status }) => status));
      if (statuses.has('failed')) wave.status = 'failed';
      else if (statuses.has('drifted')) wave.status = 'planned';
      else if (statuses.size === 1 && statuses.has('unchanged')) wave.status = 'unchanged';
    }
    return { ...report, drift: { ...this.outcome } };
  }

  async check(): Promise<void> {
    const { context, reportBuilder } = this;
    const { workspace, forge, logger } = context;
    const { fix = false, share = WHOLE } = this.options;
    reportBuilder.commit = await workspace.git.commit('HEAD');
    const branch = await applyingBranch(context);
    if (branch !== (await defaultBranchOf(context))) this.outcome.mapped_branch = branch;
    const ledger = new Ledger(workspace, branch);
    const checkouts = await Checkouts.open(workspace, reportBuilder.secrets, logger.progress, true);
    const { discovery } = checkouts.head;
    reportBuilder.graph = discovery.units;
    const { stacks } = discovery.problems();
    if (stacks !== null) reportBuilder.error(`Not all units are checked. ${stacks}`);

    const elsewhere = await elsewhereOf(context, branch, null);
    const own = [...discovery.units.values()].filter(({ path, excluded }) => excluded === null && !elsewhere(path));
    const units = own.map(({ path }) => path);
    const paths = partOf(units, share);
    await discovery.synthesize(paths);
    this.waves = cutWaves(discovery.units, paths, []).map((layer, index) => ({
      number: index + 1,
      roots: layer.map((path) => dueRoot({ path, stack: discovery.units.get(path)?.stack ?? null })),
      progress: { status: 'pending' },
    }));

    const unfit = await unfitToRecord(checkouts.head, branch, await ledger.read());
    if (unfit !== null) reportBuilder.warnings.push(`This check is not recorded and changes no issue, as ${unfit}.`);
    reportBuilder.warnings.push(...(await unrecordedCommits(context, ledger)));
    const proposes = !fix && unfit === null && forge !== null && workspace.config.respond.drift !== 'issue';
    // Recording the check reports a damaged file.
    const record = await driftFile(workspace, branch)
      .read()
      .catch(() => null);
    const outdated = new Map(record?.outdated.map(({ path, hashes }) => [path, hashes]));
    const scene = { context, reportBuilder, checkouts, outdated };
    const findings = await checkUnits(scene, ledger, paths, fix ? 'keep' : proposes ? 'propose' : null);
    noteFindings(scene, findings);
    if (unfit === null) await this.publish(scene, findings, { branch, units, partial: stacks !== null, proposes });
  }

  private async publish(scene: DriftScene, findings: Findings, terms: Terms): Promise<void> {
    const { context, reportBuilder } = this;
    const { branch, units, partial, proposes } = terms;
    const { fixes } = findings;
    const warn = (error: unknown) => {
      reportBuilder.warnings.push(`This check is not fully recorded. ${messageOf(error)}`);
      return null;
    };
    const existing = new Set(units);
    const exists = (path: string) => partial || existing.has(path);
    const outdated = new Map(
      [...findings.outcomes].flatMap(([path, it]) => (it.kind === 'checked' ? [[path, it.outdated()] as const] : [])),
    );
    const recorded = await recordDrift(context, branch, this.report(), exists, fixes?.marks, outdated).catch(warn);
    try {
      if (proposes && fixes !== null) {
        this.outcome.pull_request =
          (await reportBuilder.attempt(() => proposeFixes(scene, fixes, this.report()))) ?? null;
        // It may have turned an edit into a reason.
        noteFindings(scene, findings);
      }
      context.workspace.signal.throwIfAborted();
      if (context.forge === null) return;
      const record = recorded?.checks ?? null;
      this.outcome.issue = await keepIssue(context.forge, { report: this.report(), branch, units, partial, record });
    } finally {
      await recorded?.endTurn().catch(warn);
    }
  }
}

interface Terms {
  branch: string;
  /** Those of all shares. */
  units: string[];
  /** Whether there may be more. */
  partial: boolean;
  proposes: boolean;
}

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

/** Why this checkout does not speak for the branch, so that what it finds is only reported. Null where it does. */
export async function unfitToRecord(
  { workspace, discovery }: Checkout,
  branch: string,
  { seen }: State,
): Promise<string | null> {
  const { git } = workspace;
  const [head, tip] = [await git.commit('HEAD'), await tipOf(git, branch)];
  if (head === null || tip === null || !(await isAncestor(git, head, tip)))
    return `HEAD is not on the branch ${branch}`;
  if (seen !== null && head !== tip && !(await isAncestor(git, seen, head))) {
    return `a newer commit of ${branch} than HEAD has been rolled out`;
  }
  const [unit] = await discovery.uncommitted([...discovery.units.keys()]);
  if (unit !== undefined) return `${unit} is not committed`;
  return refuseUncommitted(git).then(
    () => null,
    () => 'the working tree has uncommitted changes',
  );
}

export interface Findings {
  outcomes: Map<string, Outcome>;
  /** By unit and address. */
  culprits: ReadonlyMap<string, ReadonlyMap<string, Culprit>>;
  fixes: Fixes | null;
}

/** Puts the units into the journal. Call it once all plans are made: any of them can reveal a secret. */
export function noteFindings(scene: DriftScene, findings: Findings): void {
  const { reportBuilder } = scene;
  for (const [path, outcome] of findings.outcomes) {
    if (outcome.kind === 'checked') {
      const drift = shown(scene, findings, path, outcome);
      const { reads, remarks } = outcome.planned;
      reportBuilder.root(null, path, { status: drift.length > 0 ? 'drifted' : 'unchanged', drift, reads, remarks });
    } else if (reportBuilder.ofRoot(null, path).status === undefined) reportBuilder.ended(null, path, outcome);
  }
}

function shown(
  { reportBuilder, checkouts }: DriftScene,
  { culprits, fixes }: Findings,
  path: string,
  { drift }: Checked,
): DriftReport[] {
  const { secrets } = reportBuilder;
  const values = reportBuilder.showsValues(path, checkouts.head);
  return drift.map((resource) => {
    const culprit = culprits.get(path)?.get(resource.address) ?? null;
    const outcomes = fixes?.outcomes.get(path)?.filter(({ address }) => address === resource.address) ?? [];
    return {
      ...describeDrift(resource, secrets, values),
      caused_by: culprit && redacted(culprit, secrets),
      fixes: outcomes.map(({ path: steps, written, reason }) => ({
        attribute: steps.length === 0 ? null : attributeName(steps, secrets),
        written: written && { ...written, input: secrets.redact(written.input) },
        reason: reason && secrets.redact(reason),
      })),
    };
  });
}

function redacted(culprit: Culprit, secrets: Secrets): Culprit {
  if (culprit.kind === 'found') return { ...culprit, principal: secrets.redact(culprit.principal) };
  return culprit.kind === 'unknown' ? { ...culprit, why: secrets.redact(culprit.why) } : culprit;
}
