// The same for a Terragrunt file in JSON, where each string is a template.
import type { HclParser } from '../../hcl/parser.js';
import { type Replacements, rewrite } from './rewrite.js';

/** A JSON string, with the key before it if that is `path`. */
const STRING = /("path"\s*:\s*)?("(?:\\.|[^"\\])*")/g;
const [TEMPLATE_START, TEMPLATE_END] = ['text = <<TERRAGUCCI\n', '${""}\nTERRAGUCCI\n'];
const [INCLUDE_START, INCLUDE_END] = ['include {\npath = ', '\n}\n'];

/** Only the strings change, so every line keeps its number and every number its digits. */
export function rewriteJson(parser: HclParser, text: string, replacements: Replacements): string {
  const included = pathsIn((JSON.parse(text) as { include?: unknown }).include);
  let calls = 0;
  const rewriteBetween = (start: string, inner: string, end: string) =>
    rewrite(parser, start + inner + end, { ...replacements, idOf: () => replacements.idOf(calls++) })?.slice(
      start.length,
      -end.length,
    );
  return text.replace(STRING, (whole, key: string | undefined, spelled: string) => {
    const value = JSON.parse(spelled) as string;
    if (key !== undefined && included.includes(value)) {
      const expression = rewriteBetween(INCLUDE_START, `"${value}"`, INCLUDE_END);
      return expression === undefined ? whole : key + JSON.stringify(`\${${expression}}`);
    }
    if (!value.includes('${') && !value.includes('%{')) return whole;
    return (key ?? '') + JSON.stringify(rewriteBetween(TEMPLATE_START, value, TEMPLATE_END) ?? value);
  });
}

/** An `include` may have a label or none, and be a list of blocks. */
function pathsIn(include: unknown): string[] {
  if (typeof include !== 'object' || include === null) return [];
  return 'path' in include && typeof include.path === 'string'
    ? [include.path]
    : Object.values(include).flatMap(pathsIn);
}
