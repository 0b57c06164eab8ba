import type { Report } from '../../report/schema.js';

/**
 * The report of a step that takes up one wave, less the rollouts that had failed before and that it left alone.
 * They would fail the step, and so skip the very steps and jobs that go on with them or with another rollout.
 */
export function reportOfStep(report: Report, taken: ReadonlySet<string | null>): Report {
  const failed = report.waves.filter(({ rollout, status }) => status === 'failed' && !taken.has(rollout));
  const isKept = ({ rollout }: { rollout: string | null }) => !failed.some((wave) => wave.rollout === rollout);
  const warnings = failed.map(
    ({ number, rollout }) => `Wave ${number} of rollout ${rollout ?? ''} failed earlier, and is not this step's.`,
  );
  return {
    ...report,
    roots: report.roots.filter(isKept),
    waves: report.waves.filter(isKept),
    warnings: [...report.warnings, ...warnings],
  };
}
