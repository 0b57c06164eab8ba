// The folders and files that a unit's configuration names, and that a fresh clone may lack.
import path from 'node:path';
import { isExact } from '../../core/units/pattern.js';
import { attributeOf, blocksOf } from '../../hcl/syntax.js';
import { exactText, stringsIn } from '../../hcl/value.js';
import type { Configuration } from '../configuration/configuration.js';
import { localSource } from '../configuration/source.js';
import type { Subject } from './logins.js';

export function noteMissingFiles({ notes, unit }: Subject, config: Configuration): void {
  const { tree } = notes;
  const blocks = config
    .merged()
    .flatMap((layer) => blocksOf(layer.hcl, 'terraform').map((block) => ({ layer, block })));
  // A hook may make them, as one that decrypts a var file does.
  if (blocks.some(({ block }) => blocksOf(block, 'before_hook').length > 0)) return;
  const check = (what: string, target: string | null, file: string, line: number) => {
    if (target === null || !isExact(target) || !path.isAbsolute(target) || tree.kind(target) !== null) return;
    const text = config.findings.scrub(`${what} ${tree.name(target)} does not exist.`);
    notes.add('stop', { file, line }, text, unit);
  };

  const source = exactText(config.setting('source', 'terraform') ?? null);
  const last = blocks.findLast(({ block }) => attributeOf(block, 'source'));
  const line = last && attributeOf(last.block, 'source')?.line;
  if (source && last && line) check('The module', localSource(tree, config.dir, source), last.layer.file, line);

  // Of two blocks with one name, the later counts.
  const extras = blocks.flatMap(({ layer, block }) =>
    blocksOf(block, 'extra_arguments').map((extra) => [extra.labels[0], { layer, extra }] as const),
  );
  for (const { layer, extra } of new Map(extras).values()) {
    const [attribute, files] = [attributeOf(extra, 'required_var_files'), layer.get(extra, 'required_var_files')];
    if (!attribute || !Array.isArray(files) || !stringsIn(layer.get(extra, 'commands') ?? null).includes('plan'))
      continue;
    for (const file of files) check('The var file', exactText(file), layer.file, attribute.line);
  }
}
