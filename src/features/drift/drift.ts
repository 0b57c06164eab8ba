import { cutWaves } from '../../core/units/waves.js';
import { driftFile } from '../../ledger/drift.js';
import { Ledger } from '../../ledger/ledger.js';
import { partOf, type Share, WHOLE } from '../../ledger/shares.js';
import { dueRoot, type Wave } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import type { Report } from '../../report/schema.js';
import { applyingBranch, defaultBranchOf, elsewhereOf } from '../../workflow/branches.js';
import { Checkouts } from '../../workflow/checkouts.js';
import type { Context } from '../../workflow/context.js';
import { ReportBuilder } from '../../workflow/report-builder.js';
import { unrecordedCommits } from '../../workflow/unrecorded-commits.js';
import { checkUnits } from './check.js';
import type { DriftScene } from './find.js';
import { keepIssue } from './issue.js';
import { proposeFixes } from './pull-request.js';
import { recordDrift } from './record.js';
import { type Findings, noteFindings } from './report.js';
import { unfitToRecord } from './standing.js';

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
    await discovery.settle(paths);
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
