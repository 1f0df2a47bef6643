"use strict";
exports.id = 3646;
exports.ids = [3646];
exports.modules = {

/***/ 83646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   matcher: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/**
 * A test for paths, as people expect globs to work: a folder's name covers what is in it, a pattern with no slash
 * matches at any depth, a leading `/` anchors it, and a later `!pattern` takes paths back.
 */
function matcher(globs) {
    const rules = globs.map((glob) => {
        const negated = glob.startsWith('!');
        const pattern = (negated ? glob.slice(1) : glob).replace(/\/+$/, '');
        const full = (pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`) || '**';
        return { negated, matches: picomatch__WEBPACK_IMPORTED_MODULE_0___default()([full, `${full}/**`], { dot: true }) };
    });
    return (path) => rules.findLast((rule) => rule.matches(path))?.negated === false;
}


/***/ })

};
;