"use strict";
exports.id = 2539;
exports.ids = [2539];
exports.modules = {

/***/ 62539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   patchesFor: () => (/* binding */ patchesFor)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(85725);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95281);
/* harmony import */ var _rewrites_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78724);



/** One rewrite for each file: what the linter's fixer made of it, formatted. */
async function combinedRewrites(shop, results) {
    const offeredBy = (check) => [...results].flatMap(([job, result]) => (job.check === check ? (result.rewrites ?? []) : []));
    const linted = new Map(offeredBy('linter').map((rewrite) => [rewrite.path, rewrite]));
    for (const job of results.keys()) {
        if (job.check !== 'formatter' || !job.step.tool.fix || !job.step.program)
            continue;
        const starting = job.files.flatMap((path) => linted.get(path) ?? []);
        const formatted = await (0,_rewrites_js__WEBPACK_IMPORTED_MODULE_1__/* .rewritesOn */ .vR)(shop, job, 'head', starting.map(({ path }) => path), starting);
        for (const rewrite of formatted)
            linted.set(rewrite.path, rewrite);
    }
    const all = new Map([...offeredBy('formatter').map((rewrite) => [rewrite.path, rewrite]), ...linted]);
    return [...all.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}
const MAX_EDITS = 20_000;
const patchOf = ({ path, before, after }) => (0,diff__WEBPACK_IMPORTED_MODULE_2__/* .createTwoFilesPatch */ .ss)(`a/${path}`, `b/${path}`, before, after, undefined, undefined, {
    context: 3,
    headerOptions: diff__WEBPACK_IMPORTED_MODULE_2__/* .FILE_HEADERS_ONLY */ .jr,
    maxEditLength: MAX_EDITS,
}) ?? '';
/** For each file that a fixer would rewrite, a patch for `git apply` on the head commit. */
async function patchesFor(shop, results) {
    const { head, reported = head } = shop.change;
    const patches = (await combinedRewrites(shop, results)).map(async (rewrite) => {
        const bytes = await reported.read(rewrite.path);
        // A patch is text, so it cannot carry another encoding's bytes.
        if (!bytes || !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
            return [];
        // On a merge checkout the fixer saw the base's newer lines too, which the author does not have.
        const before = reported === head ? rewrite.before : bytes.toString();
        const after = before === rewrite.before ? rewrite.after : (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .applyPatch */ .X)(before, patchOf(rewrite), { fuzzFactor: 3 });
        return after === false ? [] : [{ path: rewrite.path, patch: patchOf({ path: rewrite.path, before, after }) }];
    });
    return (await Promise.all(patches)).flat();
}


/***/ })

};
;