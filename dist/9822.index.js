const __dirname = decodeURIComponent(new URL('.', import.meta.url).pathname);
export const id = 9822;
export const ids = [9822];
export const modules = {

/***/ 29822:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {

// CommonJS, because that is where the bundler sees which files to copy beside the bundle.
const { readFileSync } = __webpack_require__(73024);
const { Language, Parser } = __webpack_require__(98907);

exports.createParser = async function createParser() {
  await Parser.init({ wasmBinary: readFileSync(__dirname + 'web-tree-sitter.wasm') });
  const grammar = readFileSync(__dirname + 'tree-sitter-hcl.wasm');
  return new Parser().setLanguage(await Language.load(new Uint8Array(grammar)));
};


/***/ })

};
