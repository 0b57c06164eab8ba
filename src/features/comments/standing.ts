// How rollouts stand, in a few lines. The note has the plans.
import { code, fenced, more, prose } from '../../report/markdown.js';
import type { Report, WaveReport } from '../../report/schema.js';
import { summaryLine } from '../../report/summary.js';
import { visible } from '../../report/text.js';
import { approveCommands, sectionsOf, WAVE_WORDS } from '../../report/waves.js';
import { series } from './asking.js';

const MOST = 12;

export function standingOf(report: Report, { missing = true } = {}): string[] {
  const { errors, warnings } = report;
  const waves = sectionsOf(report).flatMap(({ wave, rollout }) => (wave ? [{ wave, rollout }] : []));
  // The waves that are done give way to those that someone has to act on.
  const shown =
    waves.length > MOST ? waves.filter(({ wave }) => !['applied', 'unchanged'].includes(wave.status)) : waves;
  const lines = shown.slice(0, MOST).map(({ wave, rollout }) => {
    const name = `Wave ${wave.number}${rollout === null ? '' : ` of rollout ${code(rollout)}`}`;
    return [
      `${name}, ${WAVE_WORDS[wave.status]}: ${series(wave.roots)}`,
      ...listOf(missing ? wave.missing : []),
      ...waysOn(wave),
    ];
  });
  return [
    ...(errors.length > 0
      ? errors.slice(0, 3).map((error) => `Stopped: ${prose(error)}`)
      : [`${summaryLine(report)}.`]),
    ...lines.flat(),
    ...(waves.length > lines.length ? [`… ${more(waves.length - lines.length)} waves.`] : []),
    ...warnings.slice(0, 3).map(prose),
  ];
}

function waysOn(wave: WaveReport): string[] {
  if (wave.status !== 'held') return [];
  const threads = wave.asked_on.slice(0, 5).map((number) => `#${number}`);
  const commands = approveCommands(wave).map(({ command }) => visible(command));
  return [
    ...(threads.length > 0 ? [`Its plans are in the note on ${threads.join(' and ')}, where it is approved.`] : []),
    ...(commands.length > 0 ? [fenced('text', commands)] : []),
  ];
}

export function listOf(sentences: readonly string[]): string[] {
  const items = sentences.slice(0, MOST).map((sentence) => `- ${prose(sentence)}`);
  return items.length > 0 ? [items.join('\n')] : [];
}
