// What `generate` warns of once it has written the file.
import path from 'node:path';
import { type GenerateConfig, resolveSettings } from '../../config/generate.js';
import type { Workspace } from '../../config/workspace.js';
import { someOf } from '../../lib/errors.js';
import { isNotIgnored } from '../../lib/git/changes.js';
import { parsedAddress } from './hcl/addresses.js';
import type { Includers } from './includers.js';

/** Of the units whose backend the file does not decide. `given` are the addresses that it would give. */
export function undecided({ layout, units }: Includers, given: ReadonlyMap<string, string>): string[] {
  const active = units.filter(({ unit }) => unit.excluded === null && given.has(unit.path));
  const shadowed = active.flatMap(({ unit, inclusion }) => (inclusion.kind === 'shadowed' ? unit.path : []));
  const ahead = active.flatMap(({ unit: { path: unit }, inclusion }) => {
    const [from, to] = [parsedAddress(layout.workspace, unit, inclusion), given.get(unit)];
    if (inclusion.kind !== 'lacks' || from === undefined || to === undefined || from === to) return [];
    return `Warning: the generated backend would move ${unit} from ${from} to ${to}. Pin its key under generate.roots first.`;
  });
  const own = `Warning: another remote_state takes the place of the generated one in ${someOf(shadowed)}.`;
  return [...ahead, ...(shadowed.length > 0 ? [own] : [])];
}

/** State holds secrets in clear. */
export async function unignored({ git, prefix }: Workspace, settings: GenerateConfig): Promise<string[]> {
  const backends = [null, ...Object.values(settings.roots ?? {})].map(
    (each) => resolveSettings(settings, each).backend,
  );
  const warnings = [];
  for (const folder of new Set(backends.map((backend) => backend?.type === 'local' && backend.settings.path))) {
    if (typeof folder !== 'string' || path.isAbsolute(folder)) continue;
    const state = path.posix.join(prefix, folder, 'unit/terraform.tfstate');
    if (await isNotIgnored(git, state))
      warnings.push(`Warning: git does not ignore the states under ${folder}. Add it to .gitignore.`);
  }
  return warnings;
}
