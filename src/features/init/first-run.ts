// Tells what would stop the first run, what the workflow has to provide, and what no run covers.
import { type IssueKind, describeIssue, type ReadinessIssue } from '../../discovery/readiness/issues.js';
import { plural } from '../../report/text.js';

const TITLES: Record<IssueKind, string> = {
  stop: 'These would stop the first run:',
  need: 'The workflow has to provide these:',
  omitted: 'These look like root modules, and are left out:',
};

/** A paragraph for each kind of note that there is. */
export function paragraphsOf(notes: readonly ReadinessIssue[]): string[] {
  return Object.entries(TITLES).flatMap(([kind, title]) => {
    const lines = notes.filter((note) => note.kind === kind).map(describeIssue);
    return lines.length > 0 ? [title, ...lines].join('\n') : [];
  });
}

/** The first thing that is left to do, where not all of the units can run. */
export function verdictOf(notes: readonly ReadinessIssue[], units: readonly string[]): string | null {
  if (units.length === 0) return 'Add a unit or a root module that is not excluded: there is nothing to run.';
  const stops = notes.filter(({ kind }) => kind === 'stop');
  if (stops.length === 0) return null;
  const stopped = units.filter((unit) => stops.some((note) => note.units.has(unit))).length;
  const extent =
    stopped === units.length ? 'no unit can run' : `${stopped} of ${plural(units.length, 'unit')} cannot run`;
  return `Mend what would stop the first run, which is listed above${stopped > 0 ? `: as it is, ${extent}` : ''}.`;
}
