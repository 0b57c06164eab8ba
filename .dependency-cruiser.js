// Keeps the layout of src/ as docs/internals/architecture.md describes it.

/** A folder imports only from the folders after it. */
const LAYERS = [
  'entry',
  'features',
  'workflow',
  'discovery',
  'execution',
  'toolchain',
  'cloud',
  'forge',
  'ci',
  'ledger',
  'report',
  'hcl',
  'core',
  'config',
  'lib',
];

const under = (folders) => `^src/(${folders.join('|')})/`;

const rules = [
  { name: 'no-file-circle', from: {}, to: { circular: true } },
  { name: 'no-folder-circle', scope: 'folder', from: { path: '^src/' }, to: { circular: true } },
  { name: 'no-folder-outside-the-layers', from: { path: '^src/', pathNot: under(LAYERS) }, to: {} },
  ...LAYERS.slice(1).map((layer, index) => ({
    name: `${layer}-imports-only-lower-layers`,
    from: { path: under([layer]) },
    to: { path: under(LAYERS.slice(0, index + 1)) },
  })),
  {
    name: 'no-feature-imports-another',
    from: { path: '^src/features/([^/]+)/' },
    to: { path: '^src/features/', pathNot: '^src/features/$1/' },
  },
  {
    name: 'core-and-report-are-pure',
    comment: 'They touch no process, file or network.',
    from: { path: under(['core', 'report']) },
    to: {
      path: '^(node:)?(fs|child_process|net|https?)\\b|@actions/|^src/lib/(git/|process)',
      dependencyTypesNot: ['type-only'],
    },
  },
];

export default {
  forbidden: rules.map((rule) => ({ severity: 'error', ...rule })),
  options: { doNotFollow: { path: 'node_modules' }, tsPreCompilationDeps: true },
};
