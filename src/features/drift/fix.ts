// Writes live values back into the units' own inputs, and keeps the edits that a plan proves.
import path from 'node:path';
import { cutWaves } from '../../core/units/waves.js';
import { Tree } from '../../discovery/files/tree.js';
import { clip } from '../../report/text.js';
import type { Checked, DriftScene } from './find.js';
import { draft, type FixOutcome, isTargetOf, type Item, itemsOf, outcomeOf } from './fix/items.js';
import { REASONS } from './fix/reasons.js';
import { locationOf, subjectOf } from './fix/subject.js';
import { type Candidate, prove } from './fix/trials.js';
import { markOf, unapplied } from './fix/unapplied.js';
import { UnitFile } from './write-back/unit-file.js';

export interface Fixes {
  /** For each unit, one for each drifted attribute and each deleted resource, in their order. */
  outcomes: Map<string, FixOutcome[]>;
  /** The file of each unit that has an edit. */
  edited: Map<string, UnitFile>;
  /** By unit, one for each value that is written. */
  marks: Map<string, string[]>;
}

const LONGEST_CAUSE = 400;

/** Leaves the proven edits in the working tree. */
export async function fixDrift(scene: DriftScene, drifted: ReadonlyMap<string, Checked>): Promise<Fixes> {
  const { workspace, discovery, driver } = scene.checkouts.head;
  const tree = await Tree.open(workspace);
  const items = new Map([...drifted].map(([unit, { drift }]) => [unit, itemsOf(scene, tree, unit, drift)]));
  const open = (unit: string) => items.get(unit)?.filter(({ reason }) => reason === null) ?? [];
  const refuse = (all: Item[], reason: string) => {
    for (const item of all) item.reason ??= reason;
  };
  const pending = (unit: string) => open(unit).filter(({ drift }) => drift?.pending);
  const units = [...items.keys()];
  refuse(await unapplied(scene, new Map(units.map((unit) => [unit, pending(unit)])), drifted), REASONS.unapplied);

  const files = new Map<string, UnitFile>();
  try {
    const hopeful = units.filter((unit) => open(unit).length > 0);
    for (const wave of cutWaves(discovery.units, hopeful, [])) {
      const candidates = new Map<string, Candidate>();
      for (const [unit, { planned }] of [...drifted].filter(([each]) => wave.includes(each))) {
        const location = locationOf(scene, unit);
        const file = new UnitFile(location, path.relative(workspace.git.root, location));
        if (!file.isText || !tree.parser.outline(file.original)) {
          refuse(open(unit), REASONS.unreadable(file.name));
          continue;
        }
        const subject = subjectOf(scene, tree, unit, planned, file);
        const excerpt = (cause: string) => excerptOf(scene, unit, cause);
        candidates.set(unit, { subject, file, excerpt, edits: draft(subject, open(unit)) });
        files.set(unit, file);
      }
      for (const [unit, { dropped }] of await prove(driver, candidates)) {
        for (const [edit, reason] of dropped) refuse(open(unit).filter(isTargetOf(edit)), reason);
      }
    }
  } catch (error) {
    UnitFile.restore(files.values());
    throw error;
  }

  const edited = new Map([...files].filter(([, file]) => file.text !== file.original));
  const outcomesOf = (unit: string, all: Item[]) => all.map((item) => outcomeOf(scene, item, edited.get(unit)));
  return {
    outcomes: new Map([...items].map(([unit, all]) => [unit, outcomesOf(unit, all)])),
    edited,
    marks: new Map([...edited.keys()].map((unit) => [unit, open(unit).map((it) => markOf(it, it.drift?.live))])),
  };
}

function excerptOf({ reportBuilder, checkouts }: DriftScene, unit: string, cause: string): string {
  const line = reportBuilder.secrets.redact(cause).replace(/\s+/g, ' ').trim();
  return reportBuilder.showsValues(unit, checkouts.head) ? clip(line, LONGEST_CAUSE) : '';
}
