import { Ledger } from '../../ledger/ledger.js';
import { appliedBy } from '../../ledger/pull-requests.js';
import { plural } from '../../report/text.js';
import { freeLocks, replaceLocks, clearLockFailure } from '../../workflow/pull-requests/locks.js';
import { refuseUnplanned } from '../../workflow/pull-requests/open.js';
import { applyingBranches } from '../../workflow/repository/branches.js';
import { type Answer, type CommandContext, decline, Declined, codeList } from './command-context.js';
import { applyingBase, ownOpenPull } from './thread.js';

export async function lockCommand(request: CommandContext): Promise<Answer> {
  const { context, comment } = request;
  const pull = await ownOpenPull(request, 'lock');
  const note = await refuseUnplanned(context, pull, comment.createdAt).catch(decline);
  const units = note.marker.locks;
  if (units === null)
    throw new Declined('The note does not say which units to lock. Comment `/terragucci plan` first.');
  const refusal = await replaceLocks(context, pull, units, comment.author);
  if (refusal) decline(refusal);
  await clearLockFailure(context, pull.head);
  const locked = `Locked ${plural(units.length, 'unit')} until this pull request is merged, closed or unlocked`;
  const text =
    units.length > 0 ? `${locked}: ${codeList(units)}` : 'This pull request reaches no unit, so it locks none.';
  return { reaction: 'done', blocks: [text] };
}

export async function unlockCommand({ context, pull }: CommandContext): Promise<Answer> {
  if (pull === null) throw new Declined('`unlock` is for the pull request that holds the locks, and this is an issue.');
  const [freed, applied]: [string[], string[]] = [[], []];
  // It may have had another base when it took them.
  for (const branch of await applyingBranches(context)) {
    const ledger = new Ledger(context.workspace, branch);
    const units = await freeLocks(ledger, pull.number);
    freed.push(...units);
    if (pull.state === 'open') applied.push(...appliedBy(ledger.state, pull.number).filter((u) => units.includes(u)));
  }
  if (freed.length === 0) {
    await applyingBase(context, pull);
    return { reaction: 'done', blocks: ['This pull request holds no lock.'] };
  }
  const warning =
    `**Warning:** this pull request has applied ${codeList(applied)} and is not merged. Unlocking undoes nothing, and the ` +
    'next change that applies there takes those changes back. Merge it to keep them, or close it to have them undone.';
  const blocks = [`Unlocked ${plural(freed.length, 'unit')}: ${codeList(freed)}`];
  return { reaction: 'done', blocks: applied.length > 0 ? [...blocks, warning] : blocks };
}
