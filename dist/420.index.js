export const id = 420;
export const ids = [420];
export const modules = {

/***/ 40420:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   restoreProviders: () => (/* binding */ restoreProviders),
/* harmony export */   saveProviders: () => (/* binding */ saveProviders)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var _actions_cache__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(23458);



/** Fills `directory` from the newest entry in the repository's cache. Undefined where the job has no cache service. */ async function restoreProviders(directory, prefix) {
    await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)(directory, {
        recursive: true
    });
    if (!(0,_actions_cache__WEBPACK_IMPORTED_MODULE_2__/* .isFeatureAvailable */ .w3)()) return undefined;
    // An entry only ever gains providers, so each month starts an empty one.
    const month = new Date().toISOString().slice(0, 7);
    const family = `terragucci-providers-1-${process.platform}-${process.arch}-${hash(prefix)}-${month}-`;
    return {
        directory,
        family,
        restored: await (0,_actions_cache__WEBPACK_IMPORTED_MODULE_2__/* .restoreCache */ .P3)([
            directory
        ], family, [
            family
        ])
    };
}
/** Entries cannot be changed, so the key is made from the content, and a job that added nothing saves nothing. */ async function saveProviders({ directory, family, restored }) {
    // HOST/NAMESPACE/TYPE/VERSION/PLATFORM/FILE. Locks lie above that.
    const files = (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)(directory, {
        recursive: true
    })).filter((name)=>name.split('/').length === 6);
    const key = family + hash(files.sort().join('\n'));
    if (files.length > 0 && key !== restored) await (0,_actions_cache__WEBPACK_IMPORTED_MODULE_2__/* .saveCache */ .Io)([
        directory
    ], key);
}
function hash(text) {
    return (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256').update(text).digest('hex').slice(0, 16);
}


/***/ })

};
