"use strict";
exports.id = 8539;
exports.ids = [8539];
exports.modules = {

/***/ 88539:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   namedFiles: () => (/* binding */ namedFiles)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_walk_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(24767);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38250);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);




/** The absolute paths that names and globs stand for. A glob may match nothing; a plain name must exist. */
async function namedFiles(setting, patterns, folder) {
    const { default: picomatch } = await __webpack_require__.e(/* import() */ 4006).then(__webpack_require__.t.bind(__webpack_require__, 14006, 23));
    const problems = [];
    const files = patterns.flatMap((pattern) => {
        if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, pattern)) && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, pattern)))
            return [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, pattern)];
        const { base, glob, isGlob } = picomatch.scan((0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(pattern) ? pattern.replaceAll('\\', '/') : pattern);
        const start = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(folder, base);
        if (!isGlob)
            problems.push(`${setting}: ${pattern} is not an existing file.`);
        if (!isGlob || !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isFolder */ .lQ)(start))
            return [];
        const matches = picomatch(glob, { dot: true });
        return (0,_change_walk_js__WEBPACK_IMPORTED_MODULE_1__/* .walk */ .G)(start).flatMap((path) => (matches(path) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(start, path) : []));
    });
    if (problems.length > 0)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(problems);
    return [...new Set(files)];
}


/***/ })

};
;