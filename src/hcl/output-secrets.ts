import type { OutputSecrets } from '../core/units/discovery.js';
import { attributeOf, type Block, blocksOf, callsIn, type HclFile, memoizeByNode } from './syntax.js';

/** `root` are the files of the root module, and `all` also those of the modules that it calls. */
export function outputSecretsOf(root: HclFile[], all: HclFile[], hasUnseenCode: boolean): OutputSecrets {
  // `terraform_data` repeats a sensitive input in its `output` without the mark.
  const dropsMark = all.some(callsNonsensitive) || (all.some(hasTerraformData) && all.some(hasSensitiveVariable));
  if (dropsMark) return 'unmarked';
  const mayMark = (file: HclFile) => file.errorLine !== null || blocksOf(file, 'output').some(isSensitive);
  return hasUnseenCode || root.some(mayMark) ? 'marked' : 'none';
}

/** Whether a variable or an output is declared sensitive or ephemeral. */
export function isSensitive(block: Block): boolean {
  return ['sensitive', 'ephemeral'].some((name) => {
    const value = attributeOf(block, name)?.value;
    return value !== undefined && !(value.kind === 'literal' && String(value.value) === 'false');
  });
}

const callsNonsensitive = memoizeByNode((file: HclFile) =>
  callsIn(file).some(({ name }) => name.replace('core::', '') === 'nonsensitive'),
);

const hasTerraformData = (file: HclFile) =>
  blocksOf(file, 'resource').some(({ labels }) => labels[0] === 'terraform_data');

const hasSensitiveVariable = (file: HclFile) => blocksOf(file, 'variable').some(isSensitive);
