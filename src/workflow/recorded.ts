// The report's roots and waves as the ledger alone tells them. The journal adds what its run has found out.
import { movesIn } from '../ledger/migrations.js';
import {
  type ApprovalRequest,
  plannedRootsOf,
  type Rollout,
  type Root,
  threadsOf,
  type Wave,
} from '../ledger/state.js';
import { sharingOf } from '../ledger/waves.js';
import type { RootReport, WaveReport } from '../report/schema.js';

/** A rollout, or the waves of a change that has none yet. */
export type Subject = Rollout | ApprovalRequest | { id: null; waves: Wave[] };

/** A unit is listed once, with the wave that plans it. Only a migration's source that is gone has no such wave. */
export function listedIn({ roots, migrations }: Wave, subject: Subject): Root[] {
  if (migrations === undefined) return roots;
  const planned = new Set(plannedRootsOf(subject).map(({ path }) => path));
  return roots.filter(({ path }) => !planned.has(path));
}

export function recordedRoot(rollout: string | null, wave: Wave, root: Root): RootReport {
  return {
    path: root.path,
    wave: wave.number,
    rollout,
    action: root.destroy ? 'destroy' : 'apply',
    direct: root.direct,
    reasons: root.reasons,
    provisional: rollout === null && !root.direct,
    ...statusOf(root, wave),
    upstreams: root.destroy?.reads ?? [],
    reads: [],
    owed_upstreams: [],
    terragrunt: { stack: root.stack?.directory ?? null, stack_file: root.stack?.file ?? null },
    counts: root.counts,
    resources: [],
    outputs: [],
    drift: [],
    remarks: [],
    lock: false,
    cost: null,
    policy: null,
  };
}

function statusOf({ state, cause, counts, path }: Root, { progress }: Wave): Pick<RootReport, 'status' | 'cause'> {
  if (state === 'blocked') return { status: 'deferred', cause };
  if (state === 'left') return { status: 'parked', cause };
  if (state !== 'due') return { status: state, cause };
  if (progress.status === 'failed' && progress.roots.includes(path)) {
    return { status: 'failed', cause: "It failed in an earlier job or run, whose log has the cause. It's still owed." };
  }
  return { status: counts ? 'changes' : 'pending', cause };
}

export function recordedWave(subject: Subject, wave: Wave): Omit<WaveReport, 'unstable'> {
  const { number, roots, progress, migrations } = wave;
  return {
    number,
    rollout: subject.id,
    roots: roots.map(({ path }) => path),
    digest: 'digest' in progress ? progress.digest : null,
    preview: null,
    status: progress.status,
    approval: 'approval' in progress ? progress.approval : [],
    cost: null,
    holds: 'holds' in progress ? progress.holds : [],
    missing: [],
    approved_by: progress.status === 'applied' ? progress.approvedBy : (sharingOf(wave)?.approvedBy ?? []),
    asked_on: subject.id !== null && progress.status === 'held' ? threadsOf(subject) : [],
    errand: 'command' in subject ? { name: subject.name, command: subject.command } : null,
    ...(migrations && { moves: movesIn(wave) }),
  };
}
