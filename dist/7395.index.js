"use strict";
exports.id = 7395;
exports.ids = [7395];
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

/***/ 17395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  python: () => (/* binding */ python)
});

// EXTERNAL MODULE: ./src/projects/python/environment.ts
var environment = __webpack_require__(94664);
// EXTERNAL MODULE: ./src/projects/python/install.ts
var install = __webpack_require__(6874);
// EXTERNAL MODULE: ./src/projects/python/requirements.ts + 1 modules
var requirements = __webpack_require__(79641);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/projects/member-globs.ts
var member_globs = __webpack_require__(4928);
// EXTERNAL MODULE: ./src/projects/remember.ts
var remember = __webpack_require__(52515);
// EXTERNAL MODULE: ./src/projects/python/declarations.ts
var declarations = __webpack_require__(36332);
;// CONCATENATED MODULE: ./src/projects/python/workspaces.ts






function isMarker(name, path, tree) {
    if (name === 'pyproject.toml' || name === 'Pipfile')
        return true;
    if (name === 'setup.cfg')
        return /^\[(metadata|options)\]/m.test(tree.text(path) ?? '');
    // Inside a package, `setup.py` is a module like any other.
    if (name === 'setup.py')
        return !tree.has((0,paths/* within */.ux)((0,paths/* folderOf */.yS)(path), '__init__.py')) || /setuptools|distutils/.test(tree.text(path) ?? '');
    return (0,requirements/* isRequirements */.R8)(name) && !/^(docs?|requirements|\.github|\.ci|binder)$/.test((0,paths/* nameOf */.Vb)((0,paths/* folderOf */.yS)(path)));
}
const membersOf = (0,remember/* perTree */.e)((tree, folder) => {
    const { members, exclude } = (0,documents/* tableOf */.c_)((0,declarations/* pyproject */.bC)(tree, folder, 'tool', 'uv', 'workspace'));
    return (0,member_globs/* memberTest */.J)([...(0,documents/* stringsIn */.QQ)(members), ...(0,documents/* stringsIn */.QQ)(exclude).map((glob) => `!${glob}`)]);
});
function localPaths(tree, folder) {
    const pathsIn = (value) => typeof value === 'object' && value
        ? [...(0,documents/* stringsIn */.QQ)((0,documents/* valueAt */.fK)(value, 'path')), ...Object.values(value).flatMap(pathsIn)]
        : [];
    const editable = (0,requirements/* requirementLists */.fz)(tree, folder)
        .flatMap(({ kind, lines }) => (kind === 'file' ? lines : []))
        .flatMap((line) => /^(?:-e +|--editable[ =])?(\.[^\s[;]*)/.exec(line)?.[1] ?? []);
    const sources = [(0,declarations/* pyproject */.bC)(tree, folder, 'tool', 'uv', 'sources'), (0,declarations/* pyproject */.bC)(tree, folder, 'tool', 'poetry')];
    return [...pathsIn(sources), ...editable].map((path) => (0,paths/* within */.ux)(folder, path));
}
function projects(folders, tree) {
    const found = folders.map((path) => {
        const root = (0,paths/* upwardFrom */.gE)(path).find((above) => above !== path && membersOf(tree, above)((0,paths/* relativeTo */.Mf)(above, path)));
        return { path, workspace: root ?? path };
    });
    const marked = new Set(folders);
    const nameIn = (path) => (0,declarations/* packageName */.oZ)((0,documents/* stringsIn */.QQ)((0,declarations/* pyproject */.bC)(tree, path, 'project', 'name'))[0] ?? '');
    const named = new Map(found.map(({ path, workspace }) => [`${workspace}\0${nameIn(path)}`, path]));
    return found.map(({ path, workspace }) => {
        const members = [...(0,requirements/* requirementsIn */.mV)(tree, path)].flatMap((name) => named.get(`${workspace}\0${name}`) ?? []);
        const needs = new Set([...members, ...localPaths(tree, path)]);
        return { path, workspace, dependsOn: [...needs].filter((need) => need !== path && marked.has(need)) };
    });
}

;// CONCATENATED MODULE: ./src/projects/python/language.ts




const SHARED = /^(pyproject\.toml|setup\.cfg|tox\.(ini|toml)|(uv|poetry|pdm|Pipfile)\.lock|uv\.toml|conftest\.py|\.coveragerc|\.python-version)$/;
const python = {
    name: 'python',
    ecosystem: 'python',
    isMarker: isMarker,
    extensions: ['.py', '.pyi'],
    projects: projects,
    isShared: (name) => SHARED.test(name) || (0,requirements/* isRequirements */.R8)(name),
    dependsOn: ({ path, workspace }, name, tree) => [path, workspace].some((folder) => (0,requirements/* requirementsIn */.mV)(tree, folder).has(name)),
    environment: environment/* environment */.cA,
    install: install/* install */.ai,
    installsFrom: install/* installsFrom */.Zi,
    artifacts: ['*.egg-info'],
    summary: {
        markers: '`pyproject.toml`, `requirements.txt`, `setup.py`',
        install: 'uv, Poetry, PDM or pip, into an environment outside the tree',
    },
};


/***/ })

};
;