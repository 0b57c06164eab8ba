// The one issue of an applying branch and working directory. Each unit has a section, which its own share rewrites.
import { createHash } from 'node:crypto';
import type { Forge } from '../../forge/forge.js';
import { type Check, checkOf } from '../../ledger/drift.js';
import { driftContextOf, type DriftedUnit, driftForms, fitForms, LEGEND } from '../../report/drift.js';
import { COMMENT_LIMIT } from '../../report/note/note.js';
import type { Report } from '../../report/schema.js';
import { clip, visible } from '../../report/text.js';

export interface Known {
  report: Report;
  branch: string;
  /** Every unit that the issue is about, those of the other shares too. */
  units: readonly string[];
  /** Whether `units` may lack some, as where a stack cannot be generated. */
  partial: boolean;
  /** The last check of each unit, this run's included. Null where the ledger could not be written. */
  record: ReadonlyMap<string, Check> | null;
}

const INTRO =
  'These units were changed outside the code, or could not be checked. ' +
  `Each check updates this issue, and closes it once every unit is clean. ${LEGEND}`;
const CLEAN = 'No unit has drifted any more.';
const OPEN = 'No drift is known now. This issue closes once every unit has been checked.';
const SECTION = /^<!-- unit (\w+) (\w+) -->\n([^]*?)\n\n(?=<!-- (?:unit \w+ \w+|end) -->$)/gm;

const short = (text: string) => createHash('sha256').update(text).digest('hex').slice(0, 12);
const stampOf = ({ status, resources }: Pick<Check, 'status' | 'resources'>) =>
  short(JSON.stringify([status, resources]));

/** Opens, edits or closes the issue. Returns its number while it is open. */
export async function keepIssue(forge: Forge, known: Known): Promise<number | null> {
  const { branch, report } = known;
  const marker = `<!-- terragucci drift 1 ${short(JSON.stringify([branch, report.directory]))} -->`;
  const issues = await forge.ownIssues(marker);
  // Only shares that cannot take turns in the ledger open a second one.
  const [issue, ...twins] = issues;
  const earlier = issues.map(({ body }) => body.replaceAll('\r\n', '\n'));
  const sections = fitForms(sectionsOf(known, earlier.join('\n')), COMMENT_LIMIT - 1000);
  const isClean = sections.length === 0 && isAllChecked(known);
  const text = sections.length > 0 ? INTRO : isClean ? CLEAN : OPEN;
  const body = [marker, text, ...sections, '<!-- end -->'].join('\n\n');

  if (issue === undefined) return sections.length === 0 ? null : forge.openIssue(titleOf(report), body);
  if (earlier[0]?.trim() !== body) await forge.editIssue(issue.number, body);
  for (const { number } of isClean ? issues : twins) await forge.closeIssue(number);
  return isClean ? null : issue.number;
}

function titleOf({ directory, drift }: Report): string {
  const place = `${directory === '.' ? '' : ` in ${directory}`}${drift?.mapped_branch ? ` on ${drift.mapped_branch}` : ''}`;
  return clip(visible(`terragucci: drift${place}`), 200);
}

function isAllChecked({ report, units, partial, record }: Known): boolean {
  const own = new Map(report.roots.map(({ path, status }) => [path, status]));
  return !partial && units.every((path) => (own.get(path) ?? record?.get(path)?.status) === 'unchanged');
}

/** The forms of each section. The ledger has names only, so the values that another share saw come from `earlier`. */
function sectionsOf({ report, units, partial, record }: Known, earlier: string): string[][] {
  const setting = driftContextOf(report);
  const own = new Map(report.roots.filter(({ status }) => status !== 'deferred').map((root) => [root.path, root]));
  const kept = new Map([...earlier.matchAll(SECTION)].map(([, id, stamp = '', text = '']) => [id, { stamp, text }]));
  const paths = new Set([...units, ...(partial ? (record?.keys() ?? []) : [])]);

  return [...paths].sort().flatMap((path) => {
    const marked = (stamp: string, forms: string[]) => [
      forms.map((form) => `<!-- unit ${short(path)} ${stamp} -->\n${form}`),
    ];
    const [root, before] = [own.get(path), kept.get(short(path))];
    const check = record?.get(path) ?? (root && checkOf(root));
    if (!check) return before && record === null ? marked(before.stamp, [before.text]) : [];
    if (check.status === 'unchanged') return [];

    const recalled = { cause: null, ...root, ...recall(path, check) };
    const forms = driftForms(root?.status === 'drifted' ? root : recalled, setting);
    const isCurrent = root === undefined && before?.stamp === stampOf(check);
    // The last two forms are single lines.
    return marked(stampOf(check), isCurrent ? [before.text, ...forms.slice(-2)] : forms);
  });
}

function recall(path: string, { status, resources }: Pick<Check, 'status' | 'resources'>): Omit<DriftedUnit, 'cause'> {
  const drift = resources.map(({ address, attributes }) => ({
    address,
    deleted: attributes.length === 0,
    attributes: attributes.map((name) => ({ name, before: null, after: null })),
    caused_by: null,
    fixes: [],
  }));
  return { path, status, drift };
}
