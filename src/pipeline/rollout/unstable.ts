import { setTimeout as sleep } from 'node:timers/promises';
import type { Turn } from '../../ledger/waves.js';
import { describe } from '../../plan/describe.js';
import type { Plan } from '../../plan/plan.js';
import { differences, sketchOf } from '../../plan/sketch.js';
import type { Planned } from '../../tools/driver.js';
import { digestWave, driverWave } from '../digest.js';
import { nameOf, type Rolling } from './rolling.js';
import type { SavedWave } from './saved.js';

/** A held wave came out with another digest. Planning once more tells moved state from an input that never settles. */
export async function explainNewDigest(rolling: Rolling, turn: Turn, first: SavedWave): Promise<void> {
  const { journal, checkouts } = rolling;
  const checkout = await checkouts.of(turn.roots);
  const roots = turn.roots.filter((root) => first.changing.some(({ path }) => path === root.path));
  // timestamp() counts seconds.
  await sleep(1000);
  const again = await checkout.driver.preview(driverWave(roots), new Map());
  const second = new Map([...again].filter((entry): entry is [string, Planned] => entry[1].kind === 'planned'));
  const changed = `The plans of ${nameOf(turn)} changed after it was held, so its earlier digest no longer counts.`;
  if (second.size < roots.length || (await digestWave(roots, second, checkout))?.digest === first.digest) {
    journal.warnings.push(changed);
    return;
  }

  const sketch = (plan: Plan) => sketchOf(describe(plan, journal.secrets, { values: true }));
  const unstable = [...second].flatMap(([root, { plan }]) =>
    differences(sketch(first.plans.get(root)?.plan ?? plan), sketch(plan)).map(({ resource, attribute }) => ({
      root,
      resource,
      // The keys below an attribute may come from inside a value.
      attribute: journal.showsValues(root, checkout) ? (attribute ?? '') : (attribute ?? '').replace(/\W.*/, ''),
    })),
  );
  journal.wave(turn.rollout.id, turn.wave.number, { unstable });
  if (unstable.length > 0) return;
  journal.warnings.push(
    `${changed} A sensitive value differs on every plan. Make it stable, or set the input plan-key, so that the very plans that were approved apply.`,
  );
}
