import { costOf, type MissingPrice, parsePrice, type Price, sumPrices } from '../../core/plan/cost.js';
import { hasChanges } from '../../core/plan/plan.js';
import { forEachUnit } from '../../execution/call/context.js';
import { describeExit, runCommand } from '../../lib/shell.js';
import type { Plans } from '../digest.js';
import { logPrinted, withPlanFile } from '../steps/steps.js';
import type { Scene } from '../steps/wave-context.js';
import type { Rulebook } from './sources.js';

type Prices = Map<string, Price | MissingPrice>;

/** Prices the changing roots, and gives the reasons to hold the wave. */
export async function priceWave(scene: Scene, books: readonly Rulebook[], plans: Plans): Promise<string[]> {
  const { reportBuilder, rollout, wave } = scene;
  const changing = new Map([...plans].filter(([, { plan }]) => hasChanges(plan)));
  let isFirst = true;
  const holds = new Set<string>();
  for (const book of books) {
    if (book.cost === undefined || changing.size === 0) continue;
    const { command, approve_above } = book.cost;
    const prices = await pricesOf(scene, book, command, changing);
    const { sum, hold } = sumPrices(prices, approve_above);
    if (hold !== null) holds.add(hold);
    if (isFirst) {
      for (const [root, price] of prices) reportBuilder.root(rollout, root, { cost: costOf(price) });
      reportBuilder.wave(rollout, wave, { cost: costOf(sum) });
    }
    isFirst = false;
  }
  return [...holds];
}

async function pricesOf(scene: Scene, book: Rulebook, run: string, plans: Plans): Promise<Prices> {
  const { workspace } = scene.context;
  const { dir, env } = await book.open();
  scene.reportBuilder.secrets.addEnv(env);
  const prices: Prices = new Map();
  await forEachUnit({ workspace }, plans, async ([root, planned]) => {
    const finished = await withPlanFile(scene, root, planned, (variables) =>
      runCommand(workspace, { run, cwd: dir, env: { ...env, ...variables } }),
    );
    workspace.signal.throwIfAborted();
    const price: Price | MissingPrice =
      finished.code === 0
        ? parsePrice(finished.stdout)
        : { kind: 'unpriced', why: `The cost command ${describeExit(finished)}.` };
    prices.set(root, price);
    if (price.kind === 'priced') return;
    logPrinted(scene, root, price.why, `${finished.stdout.trim()}\n${finished.stderr.trim()}`.trim(), true);
    scene.reportBuilder.warnings.push(`${root} could not be priced. ${price.why}`);
  });
  return prices;
}
