// A report's waves, as the note and the terminal both show them.
import type { Report, RootReport, WaveReport } from './schema.js';
import { byWeight } from './tally.js';

export interface Section {
  /** Null for the roots that are in no wave, such as parked ones. */
  wave: WaveReport | null;
  /** The rollout's short name, where the report has several. */
  rollout: string | null;
  roots: RootReport[];
}

export function sectionsOf({ waves, roots }: Report): Section[] {
  const several = new Set(waves.map(({ rollout }) => rollout)).size > 1;
  const sections = waves.map((wave): Section => {
    const rollout = several ? (wave.rollout?.replace(/^([\da-f]{7})[\da-f]{33,}$/, '$1') ?? null) : null;
    return { wave, rollout, roots: [] };
  });
  const rest: Section = { wave: null, rollout: null, roots: [] };
  const byKey = new Map(
    sections.map((section) => [`${section.wave?.number ?? ''} ${section.wave?.rollout ?? ''}`, section]),
  );
  for (const root of byWeight(roots)) (byKey.get(`${root.wave} ${root.rollout ?? ''}`) ?? rest).roots.push(root);
  return rest.roots.length > 0 ? [...sections, rest] : sections;
}

/** The commands that approve the wave, of which any one does. None where no approval is wanted. */
export function approveCommands(wave: WaveReport): { way: WaveReport['approval'][number]; command: string }[] {
  const { digest, status, approved_by } = wave;
  const open = status === 'held' || (status === 'planned' && approved_by.length === 0);
  if (digest === null || !open) return [];
  return wave.approval.map((way) => ({ way, command: `${way === 'comment' ? '/' : ''}terragucci approve ${digest}` }));
}

export const WAVE_WORDS: Record<WaveReport['status'], string> = {
  pending: 'not planned yet',
  unchanged: 'no changes',
  planned: 'planned',
  held: 'held for approval',
  applied: 'applied',
  failed: 'failed',
};
