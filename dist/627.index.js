"use strict";
exports.id = 627;
exports.ids = [627];
exports.modules = {

/***/ 50627:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   rust: () => (/* binding */ rust)
/* harmony export */ });
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(8252);

const rust = {
    name: 'rust',
    ecosystem: 'rust',
    isMarker: (name) => name === 'Cargo.toml',
    extensions: ['.rs'],
    projects: _manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .cargoProjects */ .FO,
    isShared: (name) => ['Cargo.toml', 'Cargo.lock', ..._manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOLCHAIN_FILES */ .MX].includes(name),
    summary: { markers: '`Cargo.toml`; workspaces and path dependencies link packages' },
};


/***/ }),

/***/ 8252:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ manifestOf),
/* harmony export */   B3: () => (/* binding */ workspaceOf),
/* harmony export */   Eo: () => (/* binding */ hasLibrary),
/* harmony export */   FO: () => (/* binding */ cargoProjects),
/* harmony export */   GM: () => (/* binding */ textsAbove),
/* harmony export */   MX: () => (/* binding */ TOOLCHAIN_FILES),
/* harmony export */   hk: () => (/* binding */ dependenciesOf),
/* harmony export */   oZ: () => (/* binding */ packageName),
/* harmony export */   yU: () => (/* binding */ editionOf)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52515);




const TOOLCHAIN_FILES = ['rust-toolchain', 'rust-toolchain.toml'];
const textsAbove = (folder, names, tree) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .upwardFrom */ .gE)(folder).flatMap((above) => names.flatMap((name) => tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(above, name)) ?? []));
const manifestIn = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, folder) => ((0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWith */ .Ku)(smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg, tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, 'Cargo.toml'))) ?? {}));
/** Empty when it is absent or broken. */
const manifestOf = (folder, tree) => manifestIn(tree, folder);
const listed = (folder, paths, path) => Array.isArray(paths) && paths.some((entry) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(path, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, String(entry))));
function workspaceOf(path, tree) {
    const named = manifestOf(path, tree).package?.workspace;
    if (typeof named === 'string' && tree.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(path, named), 'Cargo.toml')))
        return (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(path, named);
    const found = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .upwardFrom */ .gE)(path).find((folder) => {
        const { workspace } = manifestOf(folder, tree);
        return workspace && (!listed(folder, workspace.exclude, path) || listed(folder, workspace.members, path));
    });
    return found ?? path;
}
/** Of every kind and for every platform, by name. */
const dependenciesOf = (manifest) => [manifest, ...Object.values(manifest.target ?? {})]
    .flatMap((tables) => Object.entries(tables))
    .flatMap(([table, entries]) => /^((dev|build)[-_])?dependencies$/.test(table) ? Object.entries(entries ?? {}) : []);
function pathDependencies(path, workspace, tree) {
    const root = manifestOf(workspace, tree);
    const declared = dependenciesOf(manifestOf(path, tree));
    const folderIn = (from, spec) => typeof spec === 'object' && typeof spec.path === 'string' ? [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(from, spec.path)] : [];
    // A patch also replaces what other dependencies need, which no manifest here shows.
    const patched = Object.values(root.patch ?? {})
        .flatMap((patches) => Object.entries(patches ?? {}))
        .flatMap(([name, spec]) => folderIn(workspace, spec).map((folder) => ({ name, folder })))
        .filter(({ name, folder }) => workspaceOf(folder, tree) !== workspace || declared.some(([key]) => key === name));
    return [
        ...declared.flatMap(([name, spec]) => typeof spec === 'object' && spec.workspace
            ? folderIn(workspace, root.workspace?.dependencies?.[name])
            : folderIn(path, spec)),
        ...patched.map(({ folder }) => folder),
    ];
}
/** A virtual workspace's root has no code of its own, so it is no project: its files are shared by the members. */
function cargoProjects(folders, tree) {
    const packages = new Set(folders.filter((folder) => manifestOf(folder, tree).package || !manifestOf(folder, tree).workspace));
    return [...packages].map((path) => {
        const workspace = workspaceOf(path, tree);
        const needs = new Set(pathDependencies(path, workspace, tree));
        return { path, workspace, dependsOn: [...needs].filter((folder) => folder !== path && packages.has(folder)) };
    });
}
function editionOf({ path, workspace }, tree) {
    const own = manifestOf(path, tree).package?.edition;
    const edition = typeof own === 'object' ? manifestOf(workspace, tree).workspace?.package?.edition : own;
    return typeof edition === 'string' ? edition : '2015';
}
const hasLibrary = (folder, tree) => manifestOf(folder, tree).lib !== undefined || tree.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, 'src/lib.rs'));
const packageName = (folder, tree) => String(manifestOf(folder, tree).package?.name ?? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(folder));


/***/ })

};
;