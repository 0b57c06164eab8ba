import { type Document, isMap, isPair, isScalar, isSeq, visit } from 'yaml';

const SECTIONS = ['note', 'terragrunt', 'waves', 'apply', 'oidc', 'respond'];
const LISTS = new Set([
  ...SECTIONS,
  'env',
  'redact',
  'exclude',
  'reads',
  'canary',
  'approvers',
  'steps',
  'credentials',
  'branches',
  'version',
  'aws',
  'azure',
  'gcp',
  'roots',
  'projects',
]);
const OF_PROJECT = new Set(['var_files', 'inputs', 'depends_on']);
const isEmpty = (node: unknown) => isScalar(node) && node.value === null;

/** Changes the document where YAML would read it otherwise than its author meant. */
export function keepAsTyped(document: Document): void {
  // A variable is text as it was typed: `1.10` is not 1.1.
  const env = isMap(document.contents) ? document.get('env') : undefined;
  for (const { value } of isMap(env)
    ? env.items.flatMap((item) => (isMap(item.value) ? item.value.items : [item]))
    : []) {
    if (isScalar(value) && typeof value.value !== 'string') value.value = value.source;
  }
  // So is an account id with its zeros, and a version.
  const generate = isMap(document.contents) ? document.get('generate') : undefined;
  visit(isMap(generate) ? generate : null, {
    Scalar(_, node, above) {
      if (typeof node.value !== 'number') return;
      const parent = above.at(-1);
      const isVersion = isPair(parent) && /^(required_)?version$/.test(String(parent.key));
      if (isVersion || JSON.stringify(node.value) !== node.source) node.value = node.source;
    },
  });
  // And all that an entry of `projects` holds: a workspace may be called 2024.
  const projects = isMap(document.contents) ? document.get('projects') : undefined;
  visit(isSeq(projects) ? projects : null, {
    Pair: (_, { key, value }) => (isEmpty(value) && OF_PROJECT.has(String(key)) ? visit.REMOVE : undefined),
    Scalar(_, node) {
      if (typeof node.value === 'number') node.value = node.source;
    },
  });
  // A key whose entries are all commented out is as good as absent.
  for (const map of isMap(document.contents) ? [document.contents, ...SECTIONS.map((key) => document.get(key))] : []) {
    if (isMap(map)) map.items = map.items.filter(({ key, value }) => !(isEmpty(value) && LISTS.has(String(key))));
  }
}
