// The gate in plain lines, for a terminal or a job's log.
import type { Report, WaveReport } from './schema.js';
import {
  AHEAD_TERMS,
  aheadScope,
  aheadOptions,
  approvalInstruction,
  openApprovalOptions,
  type ApprovalOption,
} from './waves.js';

const told = (option: ApprovalOption, place: string) =>
  approvalInstruction(option, place) + (option.command === null ? '.' : `: ${option.command}`);

function placeOf({ asked_on }: WaveReport): string {
  return asked_on.length === 0 ? '' : ` on ${asked_on.map((issue) => `#${issue}`).join(' or ')}`;
}

export function gateText(wave: WaveReport, { command }: Report): string[] {
  const options = openApprovalOptions(wave);
  const isAhead = ({ mode }: ApprovalOption) => command === 'plan' && mode !== 'environment';
  return [
    ...(wave.digest !== null && options.every((option) => option.command === null) ? [`Digest: ${wave.digest}`] : []),
    ...(wave.approved_by.length > 0 ? [`Approved by ${wave.approved_by.join(', ')}`] : []),
    ...wave.holds.map((hold) => `Needs an approval whatever gate says: ${hold}`),
    ...wave.missing,
    ...options.map((option) => `To approve${isAhead(option) ? ' ahead' : ''}, ${told(option, placeOf(wave))}`),
  ];
}

export function aheadText(report: Report): string[] {
  const lines = aheadOptions(report).map((option) => `To approve ${aheadScope(report)} at once, ${told(option, '')}`);
  return lines.length === 0 ? [] : [...lines, AHEAD_TERMS];
}

export function nextApproval(held: WaveReport): string {
  const [option] = openApprovalOptions(held);
  const again = held.errand?.command ?? 'terragucci apply';
  if (option === undefined) return `Next: run ${again} to go on.`;
  const then = held.errand ? `${option.command === null ? '' : '.'} Then run: ${again}` : '';
  const resume = option.mode === 'ledger' || option.mode === 'sealed' ? ` && ${again}` : then;
  return `Next: review ${held.errand?.name ?? `wave ${held.number}`}, then ${told(option, placeOf(held))}${resume}`;
}
