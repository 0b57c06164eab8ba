import { setOutput } from '@actions/core';
import type { Report } from '../../report/schema.js';

export function setReachOutputs({ roots, waves }: Pick<Report, 'roots' | 'waves'>): void {
  setOutput('units', JSON.stringify(roots.map(({ path }) => path)));
  setOutput('waves', JSON.stringify(waves.map(({ number, roots: units }) => ({ number, roots: units }))));
  // A job a wave, not a unit: a matrix has at most 256 jobs.
  setOutput('matrix', JSON.stringify({ include: waves.map(({ number, roots: units }) => ({ wave: number, units })) }));
}
