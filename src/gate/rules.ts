import type { ApprovalMode, Config, GateMode } from '../config/schema.js';
import { matcher } from '../estate/glob.js';

/** The settings that a change cannot loosen for itself. */
export type Settings = Pick<Config, 'gate' | 'approval'>;

export interface Rules {
  /** A wave is held where any of them holds it. */
  gates: Config['gate'][];
  /** Any of these counts. */
  approval: ApprovalMode[];
}

export const STRICTEST: Settings = { gate: 'always' };

/** The rules of a change: those of its rules commit, and the newest commit's gate where that is stricter. */
export function rulesOf(ruling: Settings, newest: Settings, hasForge: boolean): Rules {
  return { gates: [ruling.gate, newest.gate], approval: [ruling.approval ?? (hasForge ? 'comment' : 'ledger')].flat() };
}

export function sameSettings(one: Settings, other: Settings): boolean {
  // As text, since the order of a map of globs counts.
  return JSON.stringify([one.gate, one.approval]) === JSON.stringify([other.gate, other.approval]);
}

export function modeOf(gate: Config['gate']): (path: string) => GateMode {
  if (typeof gate === 'string') return () => gate;
  const entries = Object.entries(gate).map(([glob, mode]) => ({ matches: matcher([glob]), mode }));
  return (path) => entries.find(({ matches }) => matches(path))?.mode ?? 'always';
}
