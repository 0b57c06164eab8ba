// The job's summary of a check for drift.
import { fitForms, driftForms, LEGEND, driftContextOf } from './drift.js';
import { alert, code, fenced, prose } from './markdown.js';
import type { Report } from './schema.js';
import { exitCodeOf, summaryLine } from './summary.js';
import { byUrgency, withStatus } from './tally.js';
import { linesOf } from './text.js';

const MOST = 20;

export function renderDriftSummary(report: Report, limit: number): string {
  const { directory, errors, warnings, roots, drift } = report;
  const open = byUrgency(withStatus(roots, 'drifted', 'failed', 'deferred'));
  const mark = exitCodeOf(report) === 1 ? '❌' : open.length > 0 ? '🟡' : '✅';
  const notices = warnings.slice(0, MOST).map((warning) => `- ${prose(warning)}`);
  const head = [
    `### ${mark} ${directory === '.' ? '' : `${code(directory)}: `}${errors.length > 0 ? 'Stopped' : summaryLine(report)}`,
    ...errors.slice(0, MOST).map((error) => fenced('text', linesOf(error).slice(0, MOST))),
    ...(notices.length > 0 ? [alert('WARNING', notices.join('\n'))] : []),
    ...(drift?.issue ? [`The issue is #${drift.issue}.`] : []),
    ...(withStatus(roots, 'drifted').length > 0 ? [LEGEND] : []),
  ].join('\n\n');
  const setting = driftContextOf(report);
  const forms = open.map((root) => driftForms(root, setting));
  return `${[head, ...fitForms(forms, limit - Buffer.byteLength(head))].join('\n\n')}\n`;
}
