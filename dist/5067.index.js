"use strict";
exports.id = 5067;
exports.ids = [5067];
exports.modules = {

/***/ 4928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ memberTest)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/** Whether a folder, relative to a workspace's root, is among the members that these globs name. `!` excludes. */
function memberTest(globs) {
    const compile = (some) => picomatch__WEBPACK_IMPORTED_MODULE_0___default()(some.map((glob) => glob.replace(/^!?(\.\/)?/, '').replace(/\/+$/, '')).filter(Boolean), { dot: true });
    const named = compile(globs.filter((glob) => !glob.startsWith('!')));
    const excluded = compile(globs.filter((glob) => glob.startsWith('!')));
    return (folder) => named(folder) && !excluded(folder);
}


/***/ }),

/***/ 65531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ composerJson)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52515);



const composerJson = (0,_remember_js__WEBPACK_IMPORTED_MODULE_1__/* .perTree */ .e)((tree, folder) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)((0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWith */ .Ku)(JSON.parse, tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'composer.json')))));


/***/ }),

/***/ 15067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   php: () => (/* binding */ php)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99784);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32564);
/* harmony import */ var _member_globs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4928);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66820);
/* harmony import */ var _composer_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65531);








const requires = (tree, folder) => ['require', 'require-dev'].flatMap((key) => Object.keys((0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .tableOf */ .c_)((0,_composer_js__WEBPACK_IMPORTED_MODULE_5__/* .composerJson */ .T)(tree, folder)[key])));
const vendorOf = (tree, folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tree.root, folder, (0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsIn */ .QQ)((0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)((0,_composer_js__WEBPACK_IMPORTED_MODULE_5__/* .composerJson */ .T)(tree, folder), 'config', 'vendor-dir'))[0] ?? 'vendor');
function environment({ path }, { tree }) {
    const binFolders = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .upwardFrom */ .gE)(path).flatMap((above) => [
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsIn */ .QQ)((0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)((0,_composer_js__WEBPACK_IMPORTED_MODULE_5__/* .composerJson */ .T)(tree, above), 'config', 'bin-dir')).map((bin) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tree.root, above, bin)),
        (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(vendorOf(tree, above), 'bin'),
    ]);
    return {
        env: {},
        find(name) {
            const found = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programIn */ .W)(binFolders, name) ?? (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programOnPath */ .B)(name);
            return found ? [found] : undefined;
        },
    };
}
/** A project needs those that its `path` repositories hold and it requires. */
function projects(folders, tree) {
    return folders.map((path) => {
        const { repositories } = (0,_composer_js__WEBPACK_IMPORTED_MODULE_5__/* .composerJson */ .T)(tree, path);
        const urls = [...(0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(repositories), ...Object.values((0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .tableOf */ .c_)(repositories))].flatMap((one) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsIn */ .QQ)((0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(one, 'url')));
        const isLocal = (0,_member_globs_js__WEBPACK_IMPORTED_MODULE_7__/* .memberTest */ .J)(urls.map((url) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(path, url)));
        const required = requires(tree, path);
        const dependsOn = folders.filter((other) => other !== path && required.includes(String((0,_composer_js__WEBPACK_IMPORTED_MODULE_5__/* .composerJson */ .T)(tree, other).name)) && isLocal(other));
        return { path, workspace: path, dependsOn };
    });
}
const versionsIn = (text) => {
    const record = (0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .tableOf */ .c_)((0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWith */ .Ku)(JSON.parse, text));
    return [...(0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(record.packages), ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(record['packages-dev'])].map((one) => [(0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(one, 'name'), (0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(one, 'version'), (0,_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(one, 'source', 'reference')].join(' '));
};
/** A restored cache may hold the versions from before an update. */
function lacksDependencies({ path }, tree) {
    const vendor = vendorOf(tree, path);
    const installed = new Set(versionsIn((0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .textOnDisk */ .c)(vendor, 'composer/installed.json')));
    const locked = versionsIn(tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(path, 'composer.lock')));
    return !(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(vendor, 'autoload.php')) || locked.some((one) => !installed.has(one));
}
const install = (project, { tree }) => {
    const folder = project.path;
    const lockfile = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(folder, 'composer.lock');
    // Names without a slash are PHP itself and its extensions.
    const needsVendor = tree.has(lockfile) || requires(tree, folder).some((name) => name.includes('/'));
    if (!needsVendor)
        return undefined;
    const commands = lacksDependencies(project, tree)
        ? [['composer', 'install', '--no-interaction', '--no-progress']]
        : [];
    const step = { folder, commands, advice: 'install Composer' };
    if (!tree.has(lockfile))
        return commands.length > 0 ? step : undefined;
    return {
        ...step,
        outOfStep: {
            check: ['composer', 'validate', '--no-check-all', '--no-check-publish', '--no-interaction', '--no-plugins'],
            pattern: 'lock file is not up to date|not present in the lock file',
            lockfile,
            manifests: [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(folder, 'composer.json')],
            fix: 'composer update',
        },
    };
};
const php = {
    name: 'php',
    ecosystem: 'php',
    isMarker: (name) => name === 'composer.json',
    extensions: ['.php'],
    projects,
    isShared: (name) => name === 'composer.json' || name === 'composer.lock',
    dependsOn: ({ path }, name, tree) => requires(tree, path).includes(name),
    environment,
    install,
    installsFrom: (path, project, has) => path === (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(project.path, has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(project.path, 'composer.lock')) ? 'composer.lock' : 'composer.json'),
    artifacts: ['composer.lock'],
    summary: { markers: '`composer.json`', install: 'Composer, from the lockfile if there is one' },
};


/***/ })

};
;