// Hooks, steps and provisioners edit tracked files too: they format code, write docs and keep records. Nothing tells
// their edits from a person's, so a run goes on after those edits that cannot change what it applies.
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Discovery } from '../../core/units/survey.js';
import { HclParser } from '../../hcl/parser.js';
import type { Git } from '../../lib/git/git.js';
import { decodeOrNull } from '../../lib/text.js';

/** Whether it is a document or a record that no unit reads. Any other file may be a script that something runs. */
export function isUnread(file: string, discovery: Pick<Discovery, 'claimsOn'>): boolean {
  // A unit or a module claims all that is in its folder, its README too.
  if (/\.md$/i.test(file)) return !discovery.claimsOn(file).some(({ verb }) => verb === 'reads');
  return /\.(txt|log|csv|json|html|svg)$/i.test(file) && discovery.claimsOn(file).length === 0;
}

/** Whether the file differs from the commit's in layout and comments alone, as after `fmt`. */
export async function isReformatted(git: Git, commit: string, file: string): Promise<boolean> {
  if (!/\.(tf|tofu|tfvars|hcl)$/.test(file)) return false;
  const contents = await Promise.all([git.file(commit, file), readFile(path.join(git.root, file)).catch(() => null)]);
  const [before, after] = contents.map((content) => content && decodeOrNull(content));
  if (!before || !after || before === after) return false;
  const parser = await HclParser.open();
  const files = [before, after].map((text) => parser.file(text));
  const withoutLines = (key: string, value: unknown) => (key === 'line' || key === 'lastLine' ? undefined : value);
  const [one, other] = files.map((each) => JSON.stringify(each, withoutLines));
  return one === other && files.every(({ errorLine }) => errorLine === null);
}
