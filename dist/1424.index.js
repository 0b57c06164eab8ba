export const id = 1424;
export const ids = [1424];
export const modules = {

/***/ 91424:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   findRootModules: () => (/* binding */ findRootModules)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24275);
/* harmony import */ var _core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5154);
/* harmony import */ var _hcl_dialect_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(56898);
/* harmony import */ var _hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(90433);
/* harmony import */ var _modules_code_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56022);
// Which directories of a repository without Terragrunt are root modules.






/**
 * The modules that `globs` match, or without globs those that have a backend. A module that another module calls is no
 * root.
 */ function findRootModules(tree, globs, dialectAt) {
    const isInstalled = (dir)=>_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_SOURCES */ .by.includes(node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir)) || node_path__WEBPACK_IMPORTED_MODULE_0__.basename(dir) === '.gen' && tree.files(node_path__WEBPACK_IMPORTED_MODULE_0__.dirname(dir)).includes(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CDKTF_FILE */ .mm);
    const modules = tree.directories(tree.dir, isInstalled).filter((dir)=>tree.files(dir).some(_core_units_file_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isCode */ ._m)).map((dir)=>({
            dir,
            code: (0,_modules_code_js__WEBPACK_IMPORTED_MODULE_5__/* .codeOf */ .$N)(tree, dir, undefined, dialectAt(dir))
        })).filter(({ code })=>code.files.size > 0);
    const called = new Set(modules.flatMap(({ dir, code })=>(0,_modules_code_js__WEBPACK_IMPORTED_MODULE_5__/* .calledBy */ .p0)(tree, dir, code)));
    const isListed = globs && listedBy(globs);
    return modules.filter(({ dir, code })=>{
        const name = tree.name(dir);
        if (isListed) return isListed(name) && (!called.has(dir) || globs.some((glob)=>isPathOf(glob, name)));
        if (called.has(dir)) return false;
        const block = (0,_hcl_dialect_js__WEBPACK_IMPORTED_MODULE_3__/* .backendBlockOf */ .NQ)(code);
        // A file that does not parse must not make its root disappear.
        if (block === undefined) return [
            ...code.files
        ].some(([file, { errorLine }])=>errorLine && mentionsBackend(dir, file));
        // An empty backend block is there for Terragrunt to fill in. Deleting the last unit must not turn its modules
        // into roots.
        return block.attributes.length + block.blocks.length > 0 || !fillsBackends(tree);
    }).map(({ dir })=>dir);
    function mentionsBackend(dir, file) {
        return [
            'backend',
            'cloud'
        ].some((word)=>tree.text(node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, file))?.includes(word) ?? true);
    }
}
/** Whether a root.hcl is left that fills in empty backend blocks. A root.hcl that generates the block does not. */ function fillsBackends(tree) {
    const hcl = tree.hcl(node_path__WEBPACK_IMPORTED_MODULE_0__.join(tree.dir, 'root.hcl'));
    return !!hcl && !(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .blocksOf */ .SH)(hcl, 'remote_state').some((block)=>(0,_hcl_syntax_js__WEBPACK_IMPORTED_MODULE_4__/* .attributeOf */ .w4)(block, 'generate'));
}
const isPathOf = (glob, name)=>node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(glob, '.').replace(/\/$/, '') === name;
/** A glob that begins with `!` takes away what the others match. */ function listedBy(globs) {
    const tests = (list)=>list.map((glob)=>(name)=>isPathOf(glob, name) || (0,_core_units_glob_js__WEBPACK_IMPORTED_MODULE_2__/* .fileMatcher */ .tH)(glob)(name));
    const wanted = tests(globs.filter((glob)=>!glob.startsWith('!')));
    const unwanted = tests(globs.filter((glob)=>glob.startsWith('!')).map((glob)=>glob.slice(1)));
    return (name)=>wanted.some((test)=>test(name)) && !unwanted.some((test)=>test(name));
}


/***/ })

};
