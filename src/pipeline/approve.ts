import { randomUUID } from 'node:crypto';
import os from 'node:os';
import { Refusal, UsageError } from '../errors.js';
import { Ledger } from '../ledger/ledger.js';
import { isWaiting, threadsOf } from '../ledger/state.js';
import { turnOf } from '../ledger/waves.js';
import type { Context } from './context.js';
import { applyingBranch } from './rollout/standing.js';

/** Records an approval in the ledger. Returns what to tell the user. */
export async function approve(context: Context, typed: string): Promise<string> {
  const digits = typed.trim().toLowerCase();
  if (!/^[0-9a-f]{12,64}$/.test(digits)) {
    throw new UsageError('A digest is 64 hex digits. For a wave that is held, its first 12 or more will do.');
  }
  const { git, env } = context.workspace;
  const ledger = new Ledger(context.workspace, await applyingBranch(context));
  const waiting = (await ledger.read()).rollouts.flatMap((rollout) => {
    const wave = turnOf(rollout)?.wave;
    if (!wave || !isWaiting(wave.progress) || !wave.progress.digest.startsWith(digits)) return [];
    return [{ rollout, number: wave.number, ...wave.progress }];
  });
  const [held] = waiting;
  if (waiting.length > 1) throw new Refusal(`Several held digests start with ${digits}. Give more digits.`);
  if (!held && digits.length < 64) {
    throw new Refusal(`No held wave has a digest that starts with ${digits}. See what is held with: terragucci status`);
  }
  const digest = held?.digest ?? digits;
  if (held && held.approval.length > 0 && !held.approval.includes('ledger')) {
    const threads = threadsOf(held.rollout).map((number) => ` on #${number}`);
    throw new Refusal(`This wave is approved by a comment${threads.join(' or')}: /terragucci approve ${digest}`);
  }

  const name = env.GITHUB_ACTOR ?? (await git.attempt(['config', 'user.name'])).stdout.trim();
  const approval = { id: randomUUID(), digest, by: name || os.userInfo().username, rollout: held?.rollout.id ?? null };
  await ledger.update(`Approve ${digest.slice(0, 12)}`, ({ approvals }) => {
    if (!approvals.some(({ id }) => id === approval.id)) approvals.push(approval);
  });
  return held
    ? `Approved wave ${held.number} (${digest.slice(0, 12)}). Next: terragucci apply`
    : `No wave is held with ${digest.slice(0, 12)} now. The approval counts if the next rollout plans to it.`;
}
