import { attributeName, describeDrift } from '../../core/diff/describe.js';
import type { Secrets } from '../../core/secrets/secrets.js';
import type { DriftReport } from '../../report/schema.js';
import type { Outcome } from './applying.js';
import type { Culprit } from './attribute.js';
import type { Checked, DriftScene } from './find.js';
import type { Fixes } from './fix.js';

export interface Findings {
  outcomes: Map<string, Outcome>;
  /** By unit and address. */
  culprits: ReadonlyMap<string, ReadonlyMap<string, Culprit>>;
  fixes: Fixes | null;
}

/** Puts the units into the journal. Call it once all plans are made: any of them can reveal a secret. */
export function noteFindings(scene: DriftScene, findings: Findings): void {
  const { reportBuilder } = scene;
  for (const [path, outcome] of findings.outcomes) {
    if (outcome.kind === 'checked') {
      const drift = shown(scene, findings, path, outcome);
      const { reads, remarks } = outcome.planned;
      reportBuilder.root(null, path, { status: drift.length > 0 ? 'drifted' : 'unchanged', drift, reads, remarks });
    } else if (reportBuilder.ofRoot(null, path).status === undefined) reportBuilder.ended(null, path, outcome);
  }
}

function shown(
  { reportBuilder, checkouts }: DriftScene,
  { culprits, fixes }: Findings,
  path: string,
  { drift }: Checked,
): DriftReport[] {
  const { secrets } = reportBuilder;
  const values = reportBuilder.showsValues(path, checkouts.head);
  return drift.map((resource) => {
    const culprit = culprits.get(path)?.get(resource.address) ?? null;
    const outcomes = fixes?.outcomes.get(path)?.filter(({ address }) => address === resource.address) ?? [];
    return {
      ...describeDrift(resource, secrets, values),
      caused_by: culprit && redacted(culprit, secrets),
      fixes: outcomes.map(({ path: steps, written, reason }) => ({
        attribute: steps.length === 0 ? null : attributeName(steps, secrets),
        written: written && { ...written, input: secrets.redact(written.input) },
        reason: reason && secrets.redact(reason),
      })),
    };
  });
}

function redacted(culprit: Culprit, secrets: Secrets): Culprit {
  if (culprit.kind === 'found') return { ...culprit, principal: secrets.redact(culprit.principal) };
  return culprit.kind === 'unknown' ? { ...culprit, why: secrets.redact(culprit.why) } : culprit;
}
