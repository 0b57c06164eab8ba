import type { Layout } from '../layout.js';
import { causeOf, diagnosticIn, mayBeSyntax } from './diagnostic.js';
import type { Found } from './find.js';
import { errorsOf, inquire } from './inquiry.js';

/** More than this many are not worth a process each: the first few already stop the run. */
const MOST_ASKED = 20;

/**
 * For each file of a unit that does not parse, where and why. Terragrunt is the judge: our parser takes some HCL that
 * is wrong, and stumbles over some that is right. Without `found` there is no Terragrunt to ask.
 */
export async function syntaxErrors(layout: Layout, found: Found | null): Promise<Map<string, string>> {
  const { workspace, tree, units } = layout;
  const suspected = new Map(found?.diagnostics.filter(mayBeSyntax).map((each) => [each.file, each]));
  const errors = new Map<string, string>();
  let asked = 0;
  for (const file of new Set([...units.values()].flatMap(({ findings }) => [...findings.loaded]))) {
    const line = tree.hcl(file)?.errorLine ?? null;
    if (line === null && !suspected.has(file)) continue;
    const excess = tree.oversized.get(file);
    if (excess !== undefined) errors.set(file, `${tree.name(file)} ${excess}`);
    else if (file.endsWith('.json')) {
      if (line !== null) errors.set(file, `${tree.name(file)}: not valid JSON, or a template in it does not parse`);
    } else if (found === null || (asked++ >= MOST_ASKED && errors.size > 0)) {
      if (line !== null) errors.set(file, `${tree.name(file)}:${line}: not valid HCL`);
    } else {
      const answer = await inquire(workspace, ['hcl', 'fmt', '--stdin'], { input: tree.text(file) ?? '' });
      const last = errorsOf(answer).at(-1) ?? '';
      const diagnostic = answer.ok ? null : diagnosticIn(last.slice(last.indexOf('stdin:')));
      if (diagnostic) errors.set(file, `${tree.name(file)}:${diagnostic.line}: ${causeOf(diagnostic)}`);
      else if (!answer.ok) errors.set(file, `${tree.name(file)}: not valid HCL`);
    }
  }
  return errors;
}
