// CommonJS, because that is where the bundler sees which files to copy beside the bundle.
const { readFileSync } = require('node:fs');
const { Language, Parser } = require('web-tree-sitter');

exports.createParser = async function createParser() {
  await Parser.init({ wasmBinary: readFileSync(require.resolve('web-tree-sitter/web-tree-sitter.wasm')) });
  const grammar = readFileSync(require.resolve('@tree-sitter-grammars/tree-sitter-hcl/tree-sitter-hcl.wasm'));
  return new Parser().setLanguage(await Language.load(new Uint8Array(grammar)));
};
