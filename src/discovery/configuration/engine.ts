import { resolvePattern } from '../../core/units/pattern.js';
import type { Unit } from '../../core/units/unit.js';
import { blocksOf } from '../../hcl/syntax.js';
import { textsOf } from '../../hcl/value.js';
import type { Configuration } from './configuration.js';

/** Whether the unit runs through an engine. One that is a program in the repository is claimed. */
export function engineOf(config: Configuration): Unit['engine'] {
  const layers = config.merged().filter(({ hcl }) => blocksOf(hcl, 'engine').length > 0);
  if (layers.length === 0) return config.merged().some(({ hcl }) => hcl.errorLine !== null) ? 'unknown' : false;
  for (const source of textsOf(config.setting('source', 'engine') ?? null)) {
    // Terragrunt takes a relative path from where its process runs.
    for (const start of source.includes('://') ? [] : [config.dir, config.findings.tree.dir]) {
      config.findings.claim(resolvePattern(start, source), { extent: 'file', verb: 'runs' });
    }
  }
  return layers.some((layer) => config.isCertain(layer)) || 'unknown';
}
