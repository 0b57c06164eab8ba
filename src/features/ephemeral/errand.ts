// The waves of a copy as the gate and the report know them.
import { blankRollout, dueRoot, type ApprovalRequest, type Root, type Wave } from '../../ledger/state.js';
import { runKey } from '../../workflow/context.js';
import type { Copying } from './copying.js';

export const upName = (name: string) => `the copy ${name}`;
const downName = (name: string) => `the destroy of the copy ${name}`;

/** Whether a held digest is one of that copy's. */
export const isErrandOf = (name: string) => (errand: string) =>
  errand === upName(name) || errand.startsWith(`${downName(name)} `);

/** `command` is what goes on after an approval. */
export function openErrand(
  copying: Copying,
  action: 'apply' | 'destroy',
  command: 'up' | 'down' | 'sweep',
): ApprovalRequest {
  const { context, name, pullRequest, base, errands } = copying;
  const errand: ApprovalRequest = {
    ...blankRollout({
      id: action === 'apply' ? name : `${name}-down`,
      rules: base.tip,
      vetted: true,
      pullRequests: context.forge === null ? [] : [pullRequest],
    }),
    name: action === 'apply' ? upName(name) : downName(name),
    command: `terragucci ephemeral ${command === 'sweep' ? command : `${command} --pr ${pullRequest}`}`,
  };
  errands.push(errand);
  return errand;
}

type Member = Pick<Root, 'path' | 'stack'> & Partial<Pick<Root, 'destroy'>>;

export function addWave(
  { errands }: Copying,
  errand: ApprovalRequest,
  members: readonly Member[],
  reason: string,
): Wave {
  const roots = members.map(({ path, stack, destroy = null }) => dueRoot({ path, stack, destroy, reasons: [reason] }));
  const number = errands.flatMap(({ waves }) => waves).length + 1;
  const wave: Wave = { number, roots, progress: { status: 'pending' } };
  errand.waves.push(wave);
  return wave;
}

export function failWave({ context }: Copying, wave: Wave, roots: Iterable<string>): void {
  wave.progress = { status: 'failed', run: runKey(context), roots: [...roots] };
}
