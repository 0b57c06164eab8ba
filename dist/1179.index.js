export const id = 1179;
export const ids = [1179];
export const modules = {

/***/ 91179:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   plainGone: () => (/* binding */ plainGone)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _estate_glob_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70415);
/* harmony import */ var _estate_pattern_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(26519);
/* harmony import */ var _estate_projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46543);
/* harmony import */ var _git_changes_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32806);
/* harmony import */ var _survey_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71567);






/** The plain roots and stacks of the base that the working tree does not have. */ async function plainGone(base, { layout: head, units }) {
    const old = await base.layout();
    const gone = [
        ...old.plain.values()
    ].filter(({ name })=>!units.has(name));
    const fresh = [
        ...head.plain.values()
    ].filter(({ name })=>!old.plain.has(name));
    const moves = gone.length > 0 && fresh.length > 0 ? await movesBetween(old, gone, head, fresh) : undefined;
    const isExcluded = (0,_estate_glob_js__WEBPACK_IMPORTED_MODULE_4__/* .matcher */ .jN)([
        old,
        head
    ].flatMap(({ workspace })=>workspace.config.terragrunt.exclude));
    const [vanished, warnings] = [
        [],
        []
    ];
    for (const { name, entry } of gone){
        const movedTo = moves?.get(name) ?? null;
        const remains = head.tree.files(node_path__WEBPACK_IMPORTED_MODULE_0__.resolve(head.tree.dir, entry.path)).some(_survey_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m);
        if (movedTo === null && remains && (0,_estate_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .projectOf */ .v)(old.workspace.config, name) === undefined) {
            warnings.push(`${name} was a root and is no longer found as one. Whatever it applied is not destroyed.`);
        } else vanished.push({
            path: name,
            movedTo,
            excluded: base.config === null || isExcluded(name)
        });
    }
    return {
        vanished,
        warnings
    };
}
async function movesBetween(old, gone, head, fresh) {
    const moves = new Map();
    const pair = (isTwin)=>{
        for (const from of gone.filter(({ name })=>!moves.has(name))){
            const taken = new Set(moves.values());
            const twin = fresh.find((to)=>!taken.has(to.name) && isTwin(from, to));
            if (twin) moves.set(from.name, twin.name);
        }
    };
    const addressesOf = ({ module })=>module?.addresses.filter(_estate_pattern_js__WEBPACK_IMPORTED_MODULE_5__/* .isExact */ .u0) ?? [];
    pair((from, to)=>addressesOf(from).some((address)=>addressesOf(to).includes(address)));
    // The only root of a directory gets a name, or loses it.
    pair(({ entry: from }, { entry: to })=>from.path === to.path && (from.name === undefined || to.name === undefined));
    const texts = (layout, own, other)=>{
        const shared = new Set([
            ...other.plain.values()
        ].map(({ entry })=>entry.path));
        const alone = own.filter(({ entry })=>!shared.has(entry.path));
        return new Map(alone.map((reading)=>[
                reading.entry.path,
                textOf(layout, reading)
            ]));
    };
    const sides = {
        old: texts(old, gone, head),
        new: texts(head, fresh, old)
    };
    if (sides.old.size === 0 || sides.new.size === 0) return moves;
    const renames = await (0,_git_changes_js__WEBPACK_IMPORTED_MODULE_2__/* .renamesBetween */ .aO)(head.workspace.git, head.workspace.scratch, sides);
    pair(({ entry: from }, { entry: to })=>renames.get(from.path) === to.path && from.name === to.name);
    return moves;
}
/** What git compares to tell a rename: a root's code, or the files at the top of an app. */ function textOf({ tree }, { dir, plain }) {
    const names = tree.files(dir).filter((name)=>plain.wrapper ? !(0,_survey_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isByproduct */ .rq)(name) && !/lock/.test(name) : (0,_survey_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isCode */ ._m)(name));
    return names.sort().map((name)=>tree.text(node_path__WEBPACK_IMPORTED_MODULE_0__.join(dir, name)) ?? '').join('\n');
}


/***/ })

};
