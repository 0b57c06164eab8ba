import { rulesOf } from '../../core/gate/rules.js';
import { hasChanges } from '../../core/plan/plan.js';
import { withUpstreams } from '../../core/units/graph.js';
import type { Driver, LaterUnits } from '../../execution/driver.js';
import { destinationsOf } from '../../ledger/migrations.js';
import { promotionHolds } from '../../ledger/promotion.js';
import { owedRollouts } from '../../ledger/pull-requests.js';
import { isOwed, plannedRootsOf, type Rollout, type Root, rootsOf, type State, type Wave } from '../../ledger/state.js';
import { messageOf } from '../../lib/errors.js';
import type { Report } from '../../report/schema.js';
import { offerAhead } from '../../workflow/approvals/ahead.js';
import { checkStates } from '../../workflow/checks/check-states.js';
import { findStatesInUse } from '../../workflow/checks/deletions.js';
import { collectOldSecrets, owedSourcesOf } from '../../workflow/checks/former-dependencies.js';
import { possibleMoveHolds } from '../../workflow/checks/moves.js';
import type { Context, Selection } from '../../workflow/context.js';
import { type DetectedChange, detectWaves } from '../../workflow/detect.js';
import { digestWave, driverWave, type WaveDigest } from '../../workflow/digest.js';
import { distinct, type Waits, waitsAhead } from '../../workflow/gate/waits.js';
import { type MigrationAnalysis, WAIT } from '../../workflow/migrations/examine.js';
import {
  copiesOf,
  digestAhead,
  examineAhead,
  faultsInProof,
  remainsOf,
  unitsToProve,
} from '../../workflow/migrations/prove.js';
import { planWithSteps } from '../../workflow/plans/plan-wave.js';
import { checkPolicyAndCost } from '../../workflow/policy/check.js';
import { ReportBuilder } from '../../workflow/report-builder.js';
import type { Checkouts } from '../../workflow/repository/checkouts.js';
import { settingsAt } from '../../workflow/repository/rules.js';
import { joinShares } from '../../workflow/shares/join.js';
import { forecastWave } from './forecasts.js';
import { readState, reportOwedUpstreams } from './owed.js';
import { PreviewPlans, WaveOutcomes } from './results.js';
import { isUnaffected } from './unaffected.js';

/** Plans every wave that the working tree reaches, each on the planned outputs of those before. It changes no state. */
export async function preview(
  context: Context,
  selection: Selection,
  reportBuilder = new ReportBuilder('plan', context),
): Promise<Report> {
  const detected = await reportBuilder.attempt(() => detectWaves(context, selection, reportBuilder));
  if (detected) await reportBuilder.attempt(() => previewWithShares(context, reportBuilder, detected));
  return reportBuilder.report([{ id: null, waves: detected?.waves ?? [] }]);
}

async function previewWithShares(context: Context, reportBuilder: ReportBuilder, detected: DetectedChange) {
  const { head } = detected.checkouts;
  const joined = await joinShares(context, reportBuilder, head, () => codeOf(context));
  if (joined) head.driver = joined.driver;
  for (const fault of joined?.faults ?? []) reportBuilder.error(fault);
  await new Preview(context, reportBuilder, detected, joined?.split.ledger).run();
}

/** What the jobs that share a preview must agree on. Each of them may make a merge commit of its own. */
export const codeOf = ({ workspace }: Context) => workspace.git.run(['rev-parse', 'HEAD^{tree}']);

export const isOnlyListed = ({ workspace }: Context, { direct }: Root) =>
  !direct && workspace.config.terragrunt.dependents === 'follow';

export class Preview {
  private readonly checkouts: Checkouts;
  private readonly results: PreviewPlans;
  /** The migrations, and the states that they would leave. */
  private examined: MigrationAnalysis | undefined;
  private copies = new Map<string, string>();
  /** The dependents that are planned even under `follow`, since the proof of the migrations needs their plans. */
  private needed = new Set<string>();
  private hasOldSecrets = false;
  /** What the applying branch has yet to roll out, once `collectOldSecrets` has read it. */
  private rollouts: Rollout[] = [];
  /** The roots that those rollouts owe. Null while that cannot be told. */
  private owedPaths: Set<string> | null = null;
  private failedModules: State['failedModules'];

  constructor(
    private readonly context: Context,
    private readonly reportBuilder: ReportBuilder,
    private readonly detected: DetectedChange,
    /** The ledger as an earlier job of the same preview has read it. */
    private readonly ledger: State | null = null,
  ) {
    this.checkouts = detected.checkouts;
    this.results = new PreviewPlans(reportBuilder, detected.waves);
  }

  async run(): Promise<void> {
    const { workspace, forge } = this.context;
    const { base, waves } = this.detected;
    if (waves.length === 0) return;
    if (this.detected.migrations.length > 0 && !(await this.examineMigrations())) return;
    // A step's output may come before any plan.
    if (workspace.config.steps.length > 0) await this.collectOldSecrets();
    const outcomes = new WaveOutcomes(this.results, (wave, roots) => this.digestOf(wave, roots));
    const planWaves = async (action: 'apply' | 'destroy') => {
      for (const wave of waves.filter(({ migrations, roots }) => !migrations && driverWave(roots).action === action)) {
        workspace.signal.throwIfAborted();
        const prepared = await this.planWave(wave);
        outcomes.begin(wave);
        if (action === 'apply') await this.forecastWave(wave, prepared);
      }
      workspace.signal.throwIfAborted();
    };
    await planWaves('apply');
    await this.collectOldSecrets();
    const { units } = this.checkouts.head.discovery;
    const owed = this.rollouts.flatMap(plannedRootsOf).filter(isOwed);
    // A unit that has only moved gets no plan to destroy it, which `prevent_destroy` would fail.
    const addresses = await this.checkStates(owed);
    await planWaves('destroy');
    await this.checkDestroys(addresses);
    reportOwedUpstreams(this.reportBuilder, this.results, units, owed);
    this.proveMigrations();
    const ruling = base === null ? workspace.config : await settingsAt(workspace, base);
    const rules = rulesOf(ruling, workspace.config, forge !== null);
    const waits = await this.readWaits();
    for (const wave of waves) {
      const changing = wave.roots.filter((root) => this.mayChange(root));
      const promotion = {
        own: this.detected,
        wave,
        changing,
        others: this.rollouts,
        failedModules: this.failedModules,
        orders: this.detected.stages,
      };
      const holds = [
        ...(this.reportBuilder.ofWave(null, wave.number).holds ?? []),
        ...changing.flatMap(possibleMoveHolds),
        ...promotionHolds(promotion, this.checkouts.head.discovery),
      ];
      const own = distinct(
        waits,
        (wave.migrations ? wave.roots : changing).map(({ path }) => path),
      );
      if (own.length > 0) this.reportBuilder.wave(null, wave.number, { waits: own });
      this.reportBuilder.wave(null, wave.number, { holds, ...(await outcomes.of(wave, holds, rules)) });
    }
    if (rules.approveAhead)
      this.reportBuilder.ahead = await offerAhead(this.context, await outcomes.previewed(waves), rules.approval);
  }

  /** Only plans and forecasts. The job that joins the shares does the rest. */
  async runShare(): Promise<void> {
    const { workspace } = this.context;
    if (workspace.config.steps.length > 0) await this.collectOldSecrets();
    for (const wave of this.detected.waves) {
      await this.forecastWave(wave, await this.planWave(wave));
      workspace.signal.throwIfAborted();
    }
  }

  /** Under `dependents: changed`: plans only the direct roots, and returns the dependents that then need no plan. */
  async findUnaffected(): Promise<ReadonlySet<string>> {
    for (const wave of this.detected.waves) {
      await this.skipUnaffected(wave.roots);
      await this.planWave({ ...wave, roots: wave.roots.filter(({ direct, destroy }) => direct && !destroy) });
    }
    return this.results.unaffected;
  }

  /** Whether the migrations fit their states. If not, no plan would mean anything. */
  private async examineMigrations(): Promise<boolean> {
    const { context, reportBuilder, detected } = this;
    context.logger.say('Reading the states that the migrations name.');
    const examined = (this.examined = await examineAhead(context, reportBuilder, detected));
    this.results.refuse(examined.faults);
    reportBuilder.wave(null, 1, examined.faults.size > 0 ? { status: 'failed' } : { holds: examined.holds });
    this.copies = copiesOf(examined);
    const { units } = this.checkouts.head.discovery;
    this.needed = withUpstreams(units, unitsToProve(examined, this.checkouts));
    return examined.faults.size === 0;
  }

  private proveMigrations(): void {
    const { examined, reportBuilder } = this;
    const { unplanned } = this.results;
    if (examined === undefined) return;
    const causes = [...unplanned].map(([path, why]) => {
      const { cause } = reportBuilder.ofRoot(null, path);
      return [path, `${cause ?? ''}${why === 'deferred' ? ` ${WAIT}` : ''}`] as const;
    });
    this.results.refuse(faultsInProof(examined, this.checkouts, this.results.plans, new Map(causes)));
    const planned = new Set(plannedRootsOf(this.detected).map(({ path }) => path));
    for (const { path } of this.detected.waves[0]?.roots ?? []) {
      if (planned.has(path) || unplanned.has(path)) continue;
      reportBuilder.root(null, path, { status: 'unchanged', remarks: ['It is gone, and nothing of it is destroyed.'] });
    }
  }

  private async digestOf({ migrations }: Wave, roots: Root[]): Promise<WaveDigest | null> {
    if (migrations && this.examined) return digestAhead(this.examined, this.detected);
    return digestWave(roots, this.results.plans, await this.checkouts.of(roots));
  }

  /** Returns the roots that it has tried to plan. */
  private async planWave({ number, roots }: Wave): Promise<Root[]> {
    const { context, reportBuilder } = this;
    await this.skipUnaffected(roots);
    const ready = roots.filter((root) => this.admit(root));
    if (ready.length === 0) return ready;
    context.logger.say(`Planning wave ${number} of ${this.detected.waves.length}.`);
    const checkout = await this.checkouts.of(ready);
    const wave = driverWave(ready);
    const upstreams = new Map(
      wave.action === 'apply' ? [...this.results.plans].map(([path, { plan }]) => [path, plan]) : [],
    );
    const waveContext = { context, reportBuilder, checkout, rollout: null, wave: number };
    const { driver } = checkout;
    const planning = await planWithSteps(waveContext, wave, (own) =>
      this.planWhileCollecting(() =>
        this.copies.size > 0
          ? driver.previewOn(own, upstreams, this.copies)
          : driver.preview(own, upstreams, this.laterUnits(number)),
      ),
    );
    for (const [path, planned] of planning.plans) this.results.plans.set(path, planned);
    for (const [path, { cause }] of planning.deferred) this.results.defer(path, cause);
    for (const path of planning.failed) this.results.unplanned.set(path, 'failed');

    const { failed, holds } = await checkPolicyAndCost(
      waveContext,
      [this.detected.base ?? reportBuilder.commit],
      planning.plans,
    );
    this.results.refuse(failed);
    reportBuilder.wave(null, number, { holds: [...planning.holds, ...holds] });
    return ready;
  }

  /** The roots after this wave that are certain to be planned if their upstreams are. */
  private laterUnits(wave: number): LaterUnits {
    const { steps, terragrunt } = this.context.workspace.config;
    const { unplanned, unaffected, waveOf } = this.results;
    // Steps run for a whole wave, and may write what a later plan reads.
    if (steps.some(({ before, after }) => ['init', 'plan'].includes(before ?? after ?? ''))) return new Map();
    const roots = this.detected.waves.flatMap(({ number, roots }) => (number > wave ? roots : []));
    return new Map(
      roots.flatMap(({ path, direct, destroy }) => {
        if (destroy || !(direct || terragrunt.dependents === 'plan')) return [];
        const { upstreams = [] } = this.checkouts.head.discovery.units.get(path) ?? {};
        if ([path, ...upstreams].some((each) => unplanned.has(each))) return [];
        return [[path, upstreams.filter((each) => waveOf.has(each) && !unaffected.has(each))] as const];
      }),
    );
  }

  /** Under `dependents: changed`. Migrations change outputs in ways that no plan shows, so they leave nothing out. */
  private async skipUnaffected(roots: readonly Root[]): Promise<void> {
    const { context, detected, results } = this;
    if (context.workspace.config.terragrunt.dependents !== 'changed' || detected.migrations.length > 0) return;
    const { discovery } = this.checkouts.head;
    const { units } = discovery;
    for (const { path } of roots.filter(({ direct, destroy }) => !direct && !destroy)) {
      // This reads the ledger.
      await this.collectOldSecrets();
      const isUnsettled = (each: string) =>
        (this.owedPaths?.has(each) ?? true) || (each !== path && results.isOpen(each));
      const unit = units.get(path);
      if (unit && isUnaffected(unit, discovery.upstreamUseOf(path), { units, plans: results.plans, isUnsettled }))
        results.skip(path);
    }
  }

  private async forecastWave({ number, roots }: Wave, prepared: Root[]): Promise<void> {
    const { context, reportBuilder, results, copies } = this;
    const waveContext = { context, reportBuilder, checkout: this.checkouts.head, rollout: null, wave: number };
    await forecastWave(waveContext, results, {
      // A deferred unit whose state a migration changes is about to fail, since only its plan can prove the migration.
      paths: roots
        .map(({ path }) => path)
        .filter((path) => results.unplanned.get(path) === 'deferred' && !copies.has(path)),
      prepared: new Set(prepared.map(({ path }) => path)),
      rulesCommit: this.detected.base ?? reportBuilder.commit,
    });
  }

  /** Collects the secrets of the upstreams that the change no longer reads. Only the first call does anything. */
  private async collectOldSecrets(quiet?: Promise<unknown>): Promise<boolean> {
    if (this.hasOldSecrets) return false;
    this.hasOldSecrets = true;
    const state = this.ledger ?? (await readState(this.context, this.detected.branch, this.reportBuilder));
    this.rollouts = state ? owedRollouts(state) : [];
    this.owedPaths =
      state && new Set(this.rollouts.flatMap(rootsOf).flatMap((root) => (isOwed(root) ? root.path : [])));
    this.failedModules = state?.failedModules;
    const roots = plannedRootsOf(this.detected);
    const behind = owedSourcesOf(
      this.checkouts.head.discovery.units,
      this.rollouts,
      roots.map(({ path }) => path),
    );
    return collectOldSecrets(this.checkouts, [...roots, ...behind], this.reportBuilder, quiet);
  }

  /**
   * Runs discovery at the base while the first wave plans. An error's text is redacted and then shortened, so an error
   * that came before those secrets were known could show part of one. The wave is then planned again.
   */
  private async planWhileCollecting(plan: () => ReturnType<Driver['preview']>): ReturnType<Driver['preview']> {
    const planning = plan();
    const collecting = this.collectOldSecrets(planning);
    // Neither may go on once the run has ended.
    await Promise.allSettled([planning, collecting]);
    const [outcomes, hasNewSecrets] = await Promise.all([planning, collecting]);
    return hasNewSecrets && [...outcomes.values()].some(({ kind }) => kind !== 'planned') ? plan() : outcomes;
  }

  /** Whether the root can be planned now. If not, it says why. */
  private admit(root: Root): boolean {
    const { path, destroy } = root;
    const { unplanned, kept, unaffected } = this.results;
    if (unplanned.has(path) || kept.has(path) || unaffected.has(path)) return false;
    if (isOnlyListed(this.context, root) && !this.needed.has(path)) {
      this.results.unplanned.set(path, 'listed');
      return false;
    }
    const unit = destroy ? undefined : this.checkouts.head.discovery.units.get(path);
    return unit === undefined || this.results.admit(unit);
  }

  private readonly warn = (text: string) => this.reportBuilder.warnings.push(text);

  /** Returns the state addresses that it has found. */
  private async checkStates(owed: readonly Root[]): Promise<Map<string, string>> {
    const { results, examined, warn } = this;
    const roots = plannedRootsOf(this.detected);
    const { faults, addresses, kept, lookalikes } = await checkStates(this.checkouts, {
      roots,
      others: owed,
      plans: results.plans,
      unplanned: new Set(results.unplanned.keys()),
      first: true,
      warn,
      remains: examined && remainsOf(examined),
      migrated: destinationsOf(this.detected),
    });
    results.refuse(faults);
    for (const [path, cause] of kept) results.keep(path, cause);
    for (const root of roots) if (lookalikes.has(root.path)) root.lookalike = lookalikes.get(root.path);
    return addresses;
  }

  private async checkDestroys(addresses: ReadonlyMap<string, string>): Promise<void> {
    const { results, warn } = this;
    const deleted = new Set(plannedRootsOf(this.detected).flatMap(({ path, destroy }) => (destroy ? path : [])));
    const destroys = new Map([...results.plans].filter(([path]) => deleted.has(path)));
    const claims = await findStatesInUse(this.checkouts, destroys, addresses, {
      warn,
      unapplied: new Set(results.waveOf.keys()),
    });
    results.refuse(claims.faults);
    for (const [path, cause] of claims.kept) results.keep(path, cause);
  }

  /** Whether the root may yet create, change or destroy something. */
  private mayChange({ path }: Root): boolean {
    const plan = this.results.plans.get(path)?.plan;
    return plan ? hasChanges(plan) : this.results.unplanned.get(path) === 'deferred';
  }

  /** A preview that cannot read the ledger goes on, and says what it cannot tell. */
  private readWaits(): Promise<Waits> {
    const { context, detected } = this;
    const paths = rootsOf(detected).map(({ path }) => path);
    return waitsAhead(context, detected.base, paths).catch((error: unknown) => {
      context.workspace.signal.throwIfAborted();
      this.warn(`Whether a freeze is in force cannot be told. ${messageOf(error)}`);
      return new Map();
    });
  }
}
