// Writes plain objects as YAML, with the comments and anchors that make a workflow readable.
// A key whose value is undefined is left out.
import { Alias, Document, isAlias, isNode, isScalar, type Node, Scalar, Schema, visit } from 'yaml';

const OPTIONS = { aliasDuplicateObjects: false };
const factory = new Document();
const toNode = (value: unknown): Node => (isNode(value) ? value : factory.createNode(value, OPTIONS));

/** A value, or a key, with a comment at the end of its line. */
export function commented(value: unknown, comment: string): Node {
  return Object.assign(toNode(value), { comment: ` ${comment}` });
}

/** An item of a list, or a key, with lines of comment above it. */
export function explained(value: unknown, ...lines: string[]): Node {
  return Object.assign(toNode(value), { commentBefore: lines.map((line) => ` ${line}`).join('\n') });
}

/** A key with an empty line above it. */
export const spaced = (key: unknown): Node => Object.assign(toNode(key), { spaceBefore: true });

export const quoted = (text: string): Node => Object.assign(new Scalar(text), { type: Scalar.QUOTE_SINGLE });

/** A list on one line. */
export const inline = (items: unknown[]): Node => Object.assign(toNode(items), { flow: true });

/** A value that several jobs have. It is written out the first time, as `&name`, and as `*name` from then on. */
export const shared = (name: string, value: unknown): Node => Object.assign(toNode(value), { anchor: name });

/** Without `anchors`, each shared value is written out wherever it stands. */
export function toYaml(contents: unknown, { anchors }: { anchors: boolean }): string {
  const document = new Document(contents, OPTIONS);
  const firsts = new Map<string, Exclude<Node, Alias>>();
  visit(document, {
    Node(key, node) {
      if (key !== 'key' && isScalar(node) && needsQuotes(node.value)) node.type = Scalar.QUOTE_SINGLE;
      if (isAlias(node) || node.anchor === undefined) return undefined;
      const name = node.anchor;
      // actionlint rejects an anchor that nothing uses, so a value gets its anchor only with its first alias.
      delete node.anchor;
      const first = anchors ? firsts.get(name) : undefined;
      if (first === undefined) return void firsts.set(name, node);
      first.anchor = name;
      return new Alias(name);
    },
  });
  return document.toString({ lineWidth: 0, nullStr: '', singleQuote: true, flowCollectionPadding: false });
}

const YAML_1_1 = new Schema({ schema: 'yaml-1.1' });

/** A parser of YAML 1.1 would take a branch called `no` for a boolean. */
const needsQuotes = (value: unknown) =>
  typeof value === 'string' && YAML_1_1.tags.some((tag) => 'test' in tag && tag.test?.test(value));
