export const id = 1082;
export const ids = [1082];
export const modules = {

/***/ 81082:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BD: () => (/* binding */ inMegabytes),
/* harmony export */   Qn: () => (/* binding */ inDigits),
/* harmony export */   b1: () => (/* binding */ LIMITS),
/* harmony export */   mP: () => (/* binding */ refuseLargeJson)
/* harmony export */ });
/* harmony import */ var _errors_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78645);
// How large and how deep what terragucci reads may be. docs/limits.md lists the same figures.

const MB = 1_000_000;
const LIMITS = {
    /** Bytes of terragucci.yml, a migration or an imported file, also with its aliases written out. */ yamlBytes: 1 * MB,
    yamlDepth: 64,
    yamlAliases: 10_000,
    /** The largest file in migrations/ that is searched for a move, to tell it from another tool's. */ searchedBytes: 100 * MB,
    globCharacters: 4_096,
    globWildcards: 6,
    globCombinations: 10_000,
    /** In a migration. */ addressCharacters: 4_096,
    /** GitHub's own. Gitea has none. */ commentCharacters: 65_536,
    /** What the hidden line of a note unpacks to. */ hiddenBytes: 8 * MB,
    ledgerBytes: 100 * MB,
    /** Of a plan, a state or outputs. A string of Node's ends at 536 MB. */ jsonBytes: 500 * MB,
    jsonDepth: 256,
    /** Of a Terragrunt file or a module's code. The parser needs some 250 bytes for each, and has 2 GB. */ hclBytes: 4 * MB,
    hclJsonBytes: 16 * MB,
    /** Usual HCL takes two or three for a byte. */ hclSteps: 15_000_000,
    hclDepth: 256
};
const inMegabytes = (bytes)=>`${bytes / MB} MB`;
/** `toLocaleString` takes 20 ms to load its tables, and some messages are made at every start. */ const inDigits = (count)=>String(count).replace(/\B(?=(?:\d{3})+$)/g, ',');
/** Call it with the size of a file before that is read. */ function refuseLargeJson(what, bytes) {
    if (bytes <= LIMITS.jsonBytes) return;
    throw new _errors_js__WEBPACK_IMPORTED_MODULE_0__/* .Refusal */ .P_(`${what} is larger than the limit of ${inMegabytes(LIMITS.jsonBytes)} of JSON. Split the unit into smaller ones.`);
}


/***/ })

};
