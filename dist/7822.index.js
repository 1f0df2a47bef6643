"use strict";
exports.id = 7822;
exports.ids = [7822];
exports.modules = {

/***/ 47822:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   checkImpact: () => (/* binding */ checkImpact)
/* harmony export */ });
/* harmony import */ var _dependencies_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53542);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76705);


/** Each is loaded only when one of its files changed. */
const RULES = [
    [_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isMigration */ .b4, async () => (await __webpack_require__.e(/* import() */ 4452).then(__webpack_require__.bind(__webpack_require__, 54452))).migrations],
    [_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isWorkflow */ ._2, async () => (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(3524)]).then(__webpack_require__.bind(__webpack_require__, 43524))).workflowAccess],
    [_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isAgentFile */ .sL, async () => (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(8173)]).then(__webpack_require__.bind(__webpack_require__, 18173))).agentSettings],
];
/** `updates` counts the package updates that no finding names. */
async function checkImpact(change) {
    const files = change.files.filter((file) => !(0,_dependencies_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isExcludedBySetting */ .UQ)(file));
    const touches = (test) => files.some(({ path, oldPath = path }) => test(path) || test(oldPath));
    const packages = touches(_dependencies_files_js__WEBPACK_IMPORTED_MODULE_0__/* .isDependencyFile */ .Wb)
        ? await (await __webpack_require__.e(/* import() */ 3749).then(__webpack_require__.bind(__webpack_require__, 13749))).dependencyChanges(change)
        : { findings: [], updates: 0 };
    const others = await Promise.all(RULES.map(async ([test, load]) => (touches(test) ? (await load())(change, files) : [])));
    return { findings: [...packages.findings, ...others.flat()], updates: packages.updates };
}


/***/ })

};
;