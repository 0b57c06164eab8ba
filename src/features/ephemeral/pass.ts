// A copy's digest covers its plans and the whole tree of its commit. So an approval shows, at its source and long
// after, that this very code may run with the credentials that apply.
import { createHash } from 'node:crypto';
import { asSpent, type Spent } from '../../ledger/entry.js';
import type { Pass } from '../../ledger/ephemeral.js';
import type { ApprovalRequest, Wave } from '../../ledger/state.js';
import { passGate } from '../../workflow/errands/gate.js';
import type { Copying } from './copying.js';

type Subject = Pick<Pass, 'plans' | 'units'> & { commit: string };

export async function digestOf({ context, name }: Copying, { commit, plans, units }: Subject): Promise<string> {
  const tree = await context.workspace.git.run(['rev-parse', `${commit}^{tree}`]);
  const covered = units.map(({ path, address, destroys }) => [path, address, destroys]);
  return createHash('sha256')
    .update(JSON.stringify(['ephemeral', name, tree, plans, covered]))
    .digest('hex');
}

export interface Asking extends Subject {
  errand: ApprovalRequest;
  wave: Wave;
  holds: string[];
}

/** No two held digests have one name, and several destroys of one copy may wait at once. */
export function heldAs({ errand, wave }: Pick<Asking, 'errand' | 'wave'>): string {
  const [first] = wave.roots;
  return first?.destroy ? `${errand.name} (${first.path} at ${first.destroy.from.slice(0, 7)})` : errand.name;
}

/** Asks the gate. Null where it holds the wave. */
export async function ask(
  copying: Copying,
  asking: Asking,
): Promise<{ pass: Pass; by: string[]; approvals: Spent[] } | null> {
  const { context, reportBuilder, ledger, lease, base, pullRequest } = copying;
  const { errand, wave, holds, plans, units } = asking;
  const digest = await digestOf(copying, asking);
  const name = heldAs(asking);
  const recorded = (await ledger.read()).approvals.filter((approval) => approval.digest === digest);
  const passage = await passGate(context, {
    name,
    command: errand.command,
    ledger,
    rules: base.tip,
    pullRequest,
    digest,
    changing: units,
    holds,
    destroy: wave.roots.some(({ destroy }) => destroy),
  });
  if (passage.kind === 'held') {
    wave.progress = passage.rollout.waves[0]?.progress ?? wave.progress;
    reportBuilder.wave(errand.id, wave.number, { missing: passage.missing });
    return null;
  }
  // The gate drops the records that it spends. This also stops a run that has lost its lease.
  await lease.update(`Start ${name}`, (state) => {
    state.approvals.push(...recorded.map((approval) => ({ ...approval, rollout: null })));
  });
  const approvals = passage.approvals.map(asSpent);
  return { pass: { digest, plans, units, approvals: approvals.map(({ id }) => id) }, by: passage.by, approvals };
}
