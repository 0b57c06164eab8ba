// What steps, policy and cost made of a wave's plans. It is saved with them, so a later step need not ask again.
import { z } from 'zod';
import type { ActiveWave } from '../../ledger/waves.js';
import { rootSchema, waveSchema } from '../../report/schema.js';
import { rulesCommits } from '../../workflow/approvals/rules-commits.js';
import type { Plans } from '../../workflow/digest.js';
import { inspect } from '../../workflow/guards/inspect.js';
import { type RolloutRun, sceneOf } from './rolling.js';

export const inspectionSchema = z.object({
  /** The commits whose policy and cost rules the plans met. The last is the one that planned them. */
  rules: z.array(z.string().nullable()),
  holds: z.array(z.string()),
  cost: waveSchema.shape.cost,
  roots: z.array(rootSchema.pick({ path: true, cost: true, policy: true })),
});

export type Inspection = z.output<typeof inspectionSchema>;

export async function inspectTurn(rolling: RolloutRun, turn: ActiveWave, plans: Plans) {
  const { reportBuilder } = rolling;
  const { id } = turn.rollout;
  const rules = await rulesCommits(rolling, turn.rollout);
  const { failed, holds } = await inspect(await sceneOf(rolling, turn), rules, plans);
  const roots = [...plans.keys()].map((path) => {
    const { cost = null, policy = null } = reportBuilder.ofRoot(id, path);
    return { path, cost, policy };
  });
  const cost = reportBuilder.ofWave(id, turn.wave.number).cost ?? null;
  const inspection: Inspection = { rules: [...rules, rolling.head], holds, roots, cost };
  return { failed, inspection };
}

/** The holds of plans that an earlier process inspected. Null where the rules have changed since, and deny them. */
export async function recall(
  rolling: RolloutRun,
  turn: ActiveWave,
  plans: Plans,
  earlier: Inspection,
): Promise<string[] | null> {
  const { reportBuilder } = rolling;
  if ([...(await rulesCommits(rolling, turn.rollout)), rolling.head].join() !== earlier.rules.join()) {
    const { failed, inspection } = await inspectTurn(rolling, turn, plans);
    return failed.size > 0 ? null : inspection.holds;
  }
  for (const { path, ...found } of earlier.roots) reportBuilder.root(turn.rollout.id, path, found);
  reportBuilder.wave(turn.rollout.id, turn.wave.number, { cost: earlier.cost });
  return earlier.holds;
}
