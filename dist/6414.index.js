"use strict";
exports.id = 6414;
exports.ids = [6414];
exports.modules = {

/***/ 46414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   pushedRange: () => (/* binding */ pushedRange)
/* harmony export */ });
/* harmony import */ var _change_base_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10751);

/**
 * Under pre-commit's push hook: the commits that are being pushed, when the work tree holds others. The reviews then
 * read those, and the tools, which cannot run on them, are incomplete.
 */
async function pushedRange(cwd, base) {
    const { PRE_COMMIT_TO_REF, PRE_COMMIT_LOCAL_BRANCH } = process.env;
    const name = PRE_COMMIT_TO_REF || PRE_COMMIT_LOCAL_BRANCH;
    const [pushed, checkedOut] = await Promise.all([name && (0,_change_base_js__WEBPACK_IMPORTED_MODULE_0__/* .commitOf */ .D3)(cwd, name), (0,_change_base_js__WEBPACK_IMPORTED_MODULE_0__/* .commitOf */ .D3)(cwd, 'HEAD')]);
    if (!pushed || pushed === checkedOut)
        return undefined;
    const forkPoint = await (0,_change_base_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBase */ .wu)(cwd, base, { heads: [pushed] });
    // Pushing the base branch itself, the remote has all that lies before the hook's first ref.
    const from = forkPoint === pushed ? await (0,_change_base_js__WEBPACK_IMPORTED_MODULE_0__/* .commitOf */ .D3)(cwd, process.env.PRE_COMMIT_FROM_REF || pushed) : forkPoint;
    return from === pushed ? undefined : { base: from, head: pushed, detached: pushed };
}


/***/ })

};
;