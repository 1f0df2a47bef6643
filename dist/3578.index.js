"use strict";
exports.id = 3578;
exports.ids = [3578];
exports.modules = {

/***/ 43578:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   manifestOf: () => (/* binding */ manifestOf),
/* harmony export */   swift: () => (/* binding */ swift)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);

const manifestOf = (folder, tree) => (tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'Package.swift')) ?? '').replace(/^\s*\/\/.*/gm, '');
const projects = (folders, tree) => folders.map((path) => {
    const local = [...manifestOf(path, tree).matchAll(/\.package\s*\([^()]*?\bpath:\s*"([^"]+)"/g)];
    const needs = local.map(([, folder = '']) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(path, folder));
    return { path, workspace: path, dependsOn: needs.filter((folder) => folder !== path && folders.includes(folder)) };
});
const swift = {
    name: 'swift',
    ecosystem: 'swift',
    isMarker: (name) => name === 'Package.swift',
    extensions: ['.swift'],
    projects,
    isShared: (name) => name === '.swift-version',
    summary: { markers: '`Package.swift`; local packages link them' },
};


/***/ })

};
;