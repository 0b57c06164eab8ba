// Where the shares of a check meet: each adds its units to the ledger's record, and they take turns at the forge.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Check, checkOf, checksOf, driftFile, type DriftRecord, withOutdated } from '../../ledger/drift.js';
import type { Report } from '../../report/schema.js';
import type { Context } from '../../workflow/context.js';

/** A turn takes a few calls to the forge. One that lasts longer belongs to a run that was killed. */
const PATIENCE_MS = 120_000;
const MARKS_KEPT = 100;

type Marks = ReadonlyMap<string, string[]>;

export interface Recorded {
  checks: Map<string, Check>;
  endTurn: () => Promise<void>;
}

class Taken extends Error {}

/** Records the report's units and drops those that `exists` denies. With a forge it also takes the turn. */
export async function recordDrift(
  { workspace, forge, logger }: Context,
  branch: string,
  report: Report,
  exists: (path: string) => boolean,
  marks: Marks = new Map(),
  outdated: Marks = new Map(),
): Promise<Recorded> {
  const file = driftFile(workspace, branch);
  const token = forge === null ? null : randomUUID();
  const endTurn = async () => {
    if (token === null) return;
    await file.update('End a turn at the drift issue', (data) =>
      data.writer === token ? { ...data, writer: null } : data,
    );
  };
  let watched = { writer: null as string | null, since: 0 };
  for (;;) {
    const { writer } = await file.read();
    if (token !== null && writer !== null && writer !== watched.writer) {
      if (watched.writer === null) logger.say('Waiting for another check to write the issue.');
      watched = { writer, since: Date.now() };
    }
    if (token !== null && writer !== null && Date.now() - watched.since < PATIENCE_MS) {
      await sleep(500 + Math.random() * 1500, undefined, { signal: workspace.signal });
      continue;
    }
    try {
      const record = await file.update('Record a check for drift', (data) => {
        if (token !== null && data.writer !== null && data.writer !== writer) throw new Taken();
        return {
          ...data,
          outdated: withOutdated(data, outdated).outdated.filter(({ path }) => exists(path)),
          units: merged(data, report, marks).filter(({ path }) => exists(path)),
          writer: token ?? data.writer,
        };
      });
      return { checks: checksOf(record), endTurn };
    } catch (error) {
      if (!(error instanceof Taken)) throw error;
    }
  }
}

function merged(record: DriftRecord, { roots, commit }: Report, marks: Marks): DriftRecord['units'] {
  const checks = checksOf(record);
  const at = new Date().toISOString();
  for (const root of roots) {
    const earlier = checks.get(root.path);
    const check = checkOf(root, earlier);
    const written = [...new Set([...(marks.get(root.path) ?? []), ...(earlier?.written ?? [])])].slice(0, MARKS_KEPT);
    if (check) checks.set(root.path, { ...check, at, commit: commit ?? '', ...(written.length > 0 && { written }) });
  }
  return [...checks].map(([path, check]) => ({ path, ...check })).sort((a, b) => (a.path < b.path ? -1 : 1));
}
