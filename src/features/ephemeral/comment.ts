// The one comment that tells a pull request of its copy. It is not the note, which other runs write at the same time.
import type { Copy } from '../../ledger/ephemeral.js';
import { code, more, table } from '../../report/markdown.js';
import { COMMENT_LIMIT, renderNote } from '../../report/note/note.js';
import type { Report } from '../../report/schema.js';
import { exitCodeOf, summaryLine } from '../../report/summary.js';
import { setStatus } from '../../workflow/notes/statuses.js';
import type { Copying } from './copying.js';

const MOST_ROWS = 20;
const STATUSES = { 0: 'success', 1: 'failure', 3: 'pending' } as const;

export async function publish({ context, copies, pullRequest, name, pushed }: Copying, report: Report): Promise<void> {
  const { forge, workspace, run } = context;
  if (forge === null) return;
  const marker = `<!-- terragucci-ephemeral 1 ${Buffer.from(workspace.prefix).toString('hex')} -->\n`;
  const start = `${marker}${standing(name, copies.of(pullRequest), report)}\n\n`;
  const limit = COMMENT_LIMIT - start.length;
  const hasNews = report.waves.length + report.errors.length > 0;
  const body = start + (hasNews ? renderNote(report, { limit, summaryUrl: run?.url }) : '');
  const comments = await forge.ownComments(pullRequest);
  const earlier = comments.find((comment) => comment.body.startsWith(marker.trimEnd()));
  await (earlier ? forge.editComment(earlier.id, body) : forge.addComment(pullRequest, body));
  const state = STATUSES[exitCodeOf(report)];
  if (pushed) await setStatus(context, pushed, 'ephemeral', { state, description: summaryLine(report) });
}

function standing(name: string, copy: Copy | undefined, report: Report): string {
  const subject = `**The copy ${code(name)}`;
  const exitCode = exitCodeOf(report);
  if (copy === undefined) return `${subject} ${exitCode === 0 ? 'is destroyed' : 'was not made'}.**`;
  const { units, expires } = copy;
  const state = { 0: 'is up', 1: 'has a failure', 3: 'waits for an approval' }[exitCode];
  const time = `${expires.slice(0, 16).replace('T', ' ')} UTC`;
  const end =
    Date.parse(expires) <= Date.now()
      ? 'The next sweep destroys what is left of it.'
      : `It lasts until ${time}, or until this pull request is closed. A push renews it.`;
  const rows = units.slice(0, MOST_ROWS).map(({ path, address }) => [code(path), code(address)]);
  if (units.length > MOST_ROWS) rows.push([more(units.length - MOST_ROWS), '']);
  return [`${subject} ${state}.** ${end}`, ...(rows.length > 0 ? [table(['Unit', 'State'], rows)] : [])].join('\n\n');
}
