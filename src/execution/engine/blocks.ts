import fs from 'node:fs';
import path from 'node:path';
import type { Workspace } from '../../config/workspace.js';
import { decodeOrNull } from '../../lib/text.js';

/**
 * The repository's `engine` blocks with the locals beside them, in a form that ignores layout, for the key of the
 * engine cache. Nothing is evaluated, because the tools and credentials may not be there yet.
 */
export async function engineBlocks({ git }: Pick<Workspace, 'git'>): Promise<string[]> {
  const args = ['grep', '-lzwF', '--untracked', 'engine', '--', '*.hcl', '*.hcl.json'];
  const { stdout } = await git.attempt(args, { env: { GIT_LITERAL_PATHSPECS: '0' } });
  const files = stdout.split('\0').slice(0, -1);
  if (files.length === 0) return [];
  const parser = await (await import('../../hcl/parser.js')).HclParser.open();
  const texts = files.flatMap((file) => {
    // A file that is not text is skipped here. Discovery refuses it later, unless it is excluded.
    const text = decodeOrNull(fs.readFileSync(path.join(git.root, file))) ?? '';
    const { blocks } = file.endsWith('.json') ? parser.json(text) : parser.file(text);
    if (!blocks.some(({ type }) => type === 'engine')) return [];
    const kept = blocks.filter(({ type }) => type === 'engine' || type === 'locals');
    return JSON.stringify(
      kept.map(({ type, attributes }) => [type, attributes.map(({ name, value }) => [name, value])]),
    );
  });
  return [...new Set(texts)].sort();
}
