// A preview that several jobs share. workflow/shares has how they work together.
import type { Share } from '../../core/wave-progress.js';
import { plannedRootsOf, type Root } from '../../ledger/state.js';
import type { Context, Selection } from '../../workflow/context.js';
import { detectWaves } from '../../workflow/detect.js';
import { ReportBuilder } from '../../workflow/report-builder.js';
import { planShare } from '../../workflow/shares/share.js';
import { saveSplit, sharesOf, type Split } from '../../workflow/shares/split.js';
import { readState } from './owed.js';
import { codeOf, isOnlyListed, Preview } from './preview.js';

/** Null where one job plans it all. That job also says what keeps the change from being planned. */
export async function splitPreview(context: Context, selection: Selection): Promise<Split | null> {
  const reportBuilder = new ReportBuilder('detect', context);
  // A split seldom needs the binaries.
  const detect = () => detectWaves({ ...context, installBinaries: undefined }, selection, reportBuilder);
  const detected = await reportBuilder.attempt(detect);
  // The proof of a migration needs its states and its plans in one job.
  if (detected === undefined || detected.migrations.length > 0) return null;
  const roots = plannedRootsOf(detected).filter((root) => !root.destroy && !isOnlyListed(context, root));
  const ledger = await readState(context, detected.branch, reportBuilder);
  const { units } = detected.checkouts.head.discovery;
  const common = { units, seconds: ledger?.seconds, basis: await codeOf(context), ledger };
  const workOf = (some: Root[]) => ({ ...common, paths: some.map(({ path }) => path) });
  const isWide = (some: Root[]) => sharesOf(context, workOf(some)).length > 0;
  const mayBeNarrow =
    context.workspace.config.terragrunt.dependents === 'changed' &&
    isWide(roots) &&
    !isWide(roots.filter(({ direct }) => direct));
  if (!mayBeNarrow) return saveSplit(context, workOf(roots));

  // A few plans here can spare every share the same plans, of which it would only learn that it has nothing to do.
  await context.installBinaries?.();
  const unaffected = await reportBuilder.attempt(() =>
    new Preview(context, reportBuilder, detected, ledger).findUnaffected(),
  );
  return saveSplit(context, workOf(roots.filter(({ path }) => !unaffected?.has(path))));
}

export function previewShare(context: Context, selection: Selection, split: Split, share: Share): Promise<string[]> {
  const reportBuilder = new ReportBuilder('plan', context);
  return planShare({ context, reportBuilder }, split, share, async ({ paths, record }) => {
    if ((await codeOf(context)) !== split.basis) return [];
    const detected = await detectWaves(context, selection, reportBuilder);
    record(detected.checkouts.head);
    const isOwn = (root: Root) => paths.has(root.path) || isOnlyListed(context, root);
    const waves = detected.waves.map((wave) => ({ ...wave, roots: wave.roots.filter(isOwn) }));
    await new Preview(context, reportBuilder, { ...detected, waves }, split.ledger).runShare();
    return [...paths].filter((path) => reportBuilder.ofRoot(null, path).status === 'failed');
  });
}
