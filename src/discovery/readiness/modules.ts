// What a root module needs, and the root modules that are no units.
import path from 'node:path';
import { CONFIG_FILE } from '../../config/load.js';
import type { Workspace } from '../../config/workspace.js';
import { backendBlockOf } from '../../hcl/dialect.js';
import { attributeOf, blocksOf } from '../../hcl/syntax.js';
import type { ModuleCode } from '../modules/module-code.js';
import { calledBy, codeOf } from '../modules/modules.js';
import { discover } from '../roots/discover.js';
import { noteModuleLogins, type Subject } from './logins.js';
import type { Notes } from './notes.js';
import { type Binary, heedsRequiredVersion, noteConstraint } from './releases.js';

/** A module in such a folder is for others to use, also where it configures a provider. */
const LIBRARY = /(?:^|[/_-])(?:modules|catalog|examples?|tests?)(?:\/|$)/;

/** `isSet` tells whether anything may give a variable its value. */
export function noteModule(subject: Subject, dir: string, binary: Binary, isSet: (variable: string) => boolean): void {
  const { notes, unit } = subject;
  const code = codeOf(notes.tree, dir, undefined, binary.tool === 'terraform' ? binary.tool : 'tofu');
  for (const [name, hcl] of code.files) {
    const file = path.join(dir, name);
    noteModuleLogins(subject, hcl, (words) => notes.placeOf(file, words));
    for (const { value, line } of blocksOf(hcl, 'terraform').flatMap(
      (it) => attributeOf(it, 'required_version') ?? [],
    )) {
      if (value.kind === 'literal' && heedsRequiredVersion(binary, file)) {
        noteConstraint(subject, { file, line }, binary.tool, 'required_version', String(value.value));
      }
    }
    for (const [variable = ''] of blocksOf(hcl, 'variable').map(({ labels }) => labels)) {
      if (code.blocks('variable', variable).some((block) => attributeOf(block, 'default')) || isSet(variable)) continue;
      const text = `The variable ${variable} has no value. Give it one, or set TF_VAR_${variable} in the workflow.`;
      notes.add('stop', notes.placeOf(file, ['variable', variable]), text, unit);
    }
  }
}

/**
 * Notes the modules that have a backend or configure a provider, and that nothing runs or calls. `modules` are the
 * directories with code that git does not ignore, and `used` those that a unit or a root runs.
 */
export function noteOmittedRoots(
  { config }: Workspace,
  notes: Notes,
  modules: readonly string[],
  used: ReadonlySet<string>,
): void {
  // With `roots` the user has chosen.
  if (config.roots !== undefined) return;
  const { tree } = notes;
  const codes = new Map<string, ModuleCode>(modules.map((dir) => [dir, codeOf(tree, dir)]));
  const called = new Set([...codes].flatMap(([dir, code]) => calledBy(tree, dir, code)));
  const withBackend = new Set(discover(tree, undefined, () => 'tofu'));
  const advice = `To run it, add it under ${tree.hasTerragrunt() ? 'projects' : 'roots'} in ${CONFIG_FILE}.`;
  for (const [dir, code] of codes) {
    if (used.has(dir) || called.has(dir)) continue;
    const backend = backendBlockOf(code);
    if (backend ? !withBackend.has(dir) : LIBRARY.test(tree.name(dir))) continue;
    const [name] = [...code.files].find(([, hcl]) =>
      backend ? hcl.blocks.some(({ blocks }) => blocks.includes(backend)) : blocksOf(hcl, 'provider').length > 0,
    ) ?? [undefined];
    if (name === undefined) continue;
    const sign = backend ? 'has a backend' : 'configures a provider and has no backend';
    const at = notes.placeOf(path.join(dir, name), [backend?.type ?? 'provider ', '{']);
    notes.add('omitted', at, `${tree.name(dir)} ${sign}, and no unit uses it. ${advice}`);
  }
}
