export const id = 5507;
export const ids = [5507];
export const modules = {

/***/ 5507:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   AP: () => (/* binding */ halves),
/* harmony export */   ey: () => (/* binding */ distinctBy)
/* harmony export */ });
/** `Map.groupBy`, which Node 20 lacks. */ function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items){
        const key = keyOf(item);
        if (!groups.get(key)?.push(item)) groups.set(key, [
            item
        ]);
    }
    return groups;
}
/** The first and the second half of a list, for bisecting. An empty half is left out. */ function halves(items) {
    const middle = Math.ceil(items.length / 2);
    return [
        items.slice(0, middle),
        items.slice(middle)
    ].filter((half)=>half.length > 0);
}
/** Keeps the first item of each key. */ function distinctBy(items, keyOf) {
    return [
        ...groupBy(items, keyOf).values()
    ].flatMap((group)=>group.slice(0, 1));
}


/***/ })

};
