// What tells one unit or plain root from another: where its state is, and its code.
import path from 'node:path';
import { AUTOINCLUDE_FILE, isByproduct, isCode, VALUES_FILE } from '../core/units/file-names.js';
import type { UnitCode } from '../core/units/lookalike.js';
import { ANY } from '../core/units/pattern.js';
import { withoutEndpoint } from '../core/units/state-reads.js';
import type { StateHint } from '../core/units/survey.js';
import type { Layout } from './layout.js';

export function addressesOfRoot({ tree, units, plain }: Layout, name: string): string[] {
  return (plain.get(name)?.module ?? units.get(path.join(tree.dir, name))?.module.states())?.addresses ?? [];
}

export function stateHintOf(layout: Layout, name: string): StateHint {
  const unit = layout.units.get(path.join(layout.tree.dir, name))?.module;
  const addresses = addressesOfRoot(layout, name);
  return {
    patterns: addresses.length > 0 ? addresses.map(withoutEndpoint) : [ANY],
    isFetched: unit?.isFetched ?? false,
  };
}

export function codeOfRoot({ tree, units, plain, origins }: Layout, name: string): UnitCode {
  const root = plain.get(name);
  const dir = root?.dir ?? path.join(tree.dir, name);
  const textOf = (files: string[]) => files.map((file) => tree.text(file) ?? '').join('\n');
  const own = (isWanted: (file: string) => boolean) =>
    tree
      .files(dir)
      .filter(isWanted)
      .map((file) => path.join(dir, file));
  // The language of a cdktf app is not known, so all files at its top count.
  if (root) return { module: '', text: textOf(own(root.plain.wrapper ? isAppFile : isCode)) };

  const unit = units.get(dir);
  const identity = unit?.module.identity ?? '';
  // A module that is the unit's own directory moves with it.
  const isOwn = ['', tree.inRepository(dir)].includes(identity);
  const isPart = (file: string) => file === VALUES_FILE || file === AUTOINCLUDE_FILE || (isOwn && isCode(file));
  const files = [...(unit ? [unit.file] : []), ...own(isPart)];
  const text = `${origins.get(dir)?.label ?? ''}\n${textOf(files).replaceAll(tree.root, '')}`;
  return { module: isOwn ? '' : identity, text };
}

const isAppFile = (file: string) => !isByproduct(file) && !file.includes('lock');
