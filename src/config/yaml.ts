// Parses the repository's YAML within the limits. On a hostile file the library alone overflows its stack, or takes
// minutes.
import {
  Composer,
  type CST,
  Document,
  isAlias,
  isCollection,
  isMap,
  isNode,
  isPair,
  isScalar,
  Lexer,
  LineCounter,
  type Node,
  type ParseOptions,
  Parser,
  type SchemaOptions,
  YAMLParseError,
} from 'yaml';
import { UsageError } from '../lib/errors.js';
import { withCommas, inMegabytes, LIMITS } from '../lib/limits.js';

export interface ParsedYaml {
  /** Syntax errors are in its `errors`, and are not thrown. */
  document: Document;
  /** `FILE:LINE` for an offset. */
  at: (offset: number) => string;
  lineAt: (offset: number) => number;
  data: () => unknown;
}

const TOO_LARGE = `larger than the limit of ${inMegabytes(LIMITS.yamlBytes)}`;
const TOO_DEEP = `nested deeper than the limit of ${LIMITS.yamlDepth} levels`;

export function refuseLargeYaml(file: string, bytes: number): void {
  if (bytes > LIMITS.yamlBytes) throw new UsageError(`${file}: the file is ${TOO_LARGE}. Make it smaller.`);
}

/** Throws only for a file that is past a limit. */
export function parseYaml(text: string, file: string, options: ParseOptions & SchemaOptions = {}): ParsedYaml {
  refuseLargeYaml(file, Buffer.byteLength(text));
  const { document, at, lineAt } = composeYaml(text, file, options);
  inspect(document, at);
  // The library's own count would refuse the 101st use of an anchor.
  return { document, at, lineAt, data: (): unknown => document.toJS({ maxAliasCount: -1 }) };
}

/** Parses a text of any size. Throws if it is nested too deeply, and does not check for repeated keys. */
export function composeYaml(
  text: string,
  file: string,
  options: ParseOptions & SchemaOptions,
): Omit<ParsedYaml, 'data'> {
  // YAML also ends a line at a lone CR, and the library does not.
  const source = text.replace(/^\uFEFF/, '').replace(/\r(?!\n)/g, '\n');
  const lines = new LineCounter();
  const lineAt = (offset: number) => lines.linePos(offset).line;
  const at = (offset: number) => `${file}:${lineAt(offset)}`;
  // The library's own check for repeated keys compares each with every other.
  const composer = new Composer({ ...options, uniqueKeys: false, logLevel: 'error' });
  const [document = new Document(), second] = composer.compose(tokensOf(source, lines, at), true, source.length);
  if (second) document.errors.push(errorAt(second, 'MULTIPLE_DOCS', 'a second document begins here. Keep one'));
  return { document, at, lineAt };
}

/** Stops at the first error, and before the parser nests too deeply. `inspect` checks the exact depth later. */
function* tokensOf(source: string, lines: LineCounter, at: ParsedYaml['at']): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(source)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    // The parser's stack also holds the document and a scalar.
    if (parser.stack.length > LIMITS.yamlDepth + 2)
      throw new UsageError(`${at(parser.offset)}: the file is ${TOO_DEEP}.`);
  }
  yield* parser.end();
}

function errorAt({ range }: Pick<Node, 'range'>, code: YAMLParseError['code'], message: string): YAMLParseError {
  return new YAMLParseError([range?.[0] ?? 0, range?.[1] ?? 0], code, message);
}

interface Extent {
  size: number;
  depth: number;
}

/** Measures the document as if its aliases were written out, and finds repeated keys and aliases without an anchor. */
function inspect(document: Document, at: ParsedYaml['at']): void {
  /** Null while the anchor's own content is measured. */
  const anchors = new Map<string, Extent | null>();
  let aliases = 0;
  const refuse = (node: Node, message: string) => new UsageError(`${at(node.range?.[0] ?? 0)}: ${message}.`);
  let unanchored: YAMLParseError | undefined;

  function measure(node: unknown): Extent {
    if (!isNode(node)) return { size: 0, depth: 0 };
    if (isAlias(node)) {
      if (++aliases > LIMITS.yamlAliases) {
        throw refuse(node, `the file has more aliases than the limit of ${withCommas(LIMITS.yamlAliases)}`);
      }
      const named = anchors.get(node.source);
      if (named === null) throw refuse(node, `this alias is inside its own anchor, so the file is ${TOO_DEEP}`);
      if (named) return named;
      unanchored ??= errorAt(node, 'BAD_ALIAS', 'this * names no anchor. Put a glob that begins with * in quotes');
      return { size: 0, depth: 0 };
    }
    if (node.anchor) anchors.set(node.anchor, null);
    const extent = isScalar(node) ? { size: node.source?.length || 1, depth: 0 } : { size: 1, depth: 1 };
    const keys = new Set<unknown>();
    for (const item of isCollection(node) ? node.items : []) {
      if (isMap(node) && isPair(item) && isScalar(item.key)) {
        if (keys.has(item.key.value))
          document.errors.push(errorAt(item.key, 'DUPLICATE_KEY', 'Map keys must be unique'));
        keys.add(item.key.value);
      }
      for (const { size, depth } of (isPair(item) ? [item.key, item.value] : [item]).map(measure)) {
        extent.size += size;
        extent.depth = Math.max(extent.depth, depth + 1);
      }
    }
    if (extent.depth > LIMITS.yamlDepth) throw refuse(node, `the file is ${TOO_DEEP}`);
    if (extent.size > LIMITS.yamlBytes) throw refuse(node, `with its aliases written out, the file is ${TOO_LARGE}`);
    // A node inside this one may have reused the anchor's name.
    if (node.anchor && anchors.get(node.anchor) === null) anchors.set(node.anchor, extent);
    return extent;
  }

  measure(document.contents);
  if (unanchored) document.errors.unshift(unanchored);
}
