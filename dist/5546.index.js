"use strict";
exports.id = 5546;
exports.ids = [5546];
exports.modules = {

/***/ 98729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ listedPaths),
/* harmony export */   Ho: () => (/* binding */ listedFiles),
/* harmony export */   _f: () => (/* binding */ pathFromRoot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13222);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46513);





/** The path with the links in its folders resolved. The last name stays, since it may itself be a changed link. */
function throughLinks(path) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    if (parent === path)
        return path;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(parent) : throughLinks(parent), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
/** An absolute path as reports hold it; undefined when it lies outside the root. */
function pathFromRoot(root, absolute) {
    const fromRoot = (path) => {
        const found = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path);
        return found === '..' || found.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(found)
            ? undefined
            : found.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/') || '.';
    };
    return fromRoot(throughLinks(absolute));
}
/** The `changed_files` as paths from the root, with each folder replaced by its files. */
function listedPaths({ root, folder }, listed, entries) {
    const problems = [];
    const paths = listed.flatMap((name) => {
        const path = name.includes('\0') ? undefined : pathFromRoot(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, folder, name));
        if (path === undefined || !(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(path, folder) || /(^|\/)\.git(\/|$)/.test(path)) {
            problems.push(`changed_files: ${name} is outside working_directory (${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)}).`);
            return [];
        }
        if (entries.has(path) || !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)))
            return [path];
        return [...entries.keys()].filter((inner) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(inner, path));
    });
    if (problems.length > 0)
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(problems);
    return [...new Set(paths)];
}
/** A listed file that equals the base's counts as new: the caller knows of a change that this base does not show. */
function listedFiles(paths, differences, entries) {
    const known = new Map(differences.map(({ file }) => [file.path, file]));
    return paths.map((path) => {
        const kind = entries.get(path)?.kind;
        return (known.get(path) ??
            (kind ? { path, status: 'added', kind } : { path, oldPath: path, status: 'deleted', kind: 'file' }));
    });
}


/***/ }),

/***/ 85546:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  selectAffected: () => (/* binding */ selectAffected)
});

// EXTERNAL MODULE: ./src/change/listed-files.ts
var listed_files = __webpack_require__(98729);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/projects/python/layout.ts
var layout = __webpack_require__(17519);
;// CONCATENATED MODULE: ./src/projects/python/imports.ts
// Which Python files can reach which. It errs towards too many: text in comments and strings counts as code does.



const NAME = String.raw `[\p{ID_Continue}]`;
const FROM = new RegExp(String.raw `\bfrom[ \t]*(\.*)[ \t]*((?:${NAME}|\.){0,300})[ \t]*\bimport\b[ \t]*(\([^)]{0,20000}\)|.*)`, 'gu');
const IMPORT = /\bimport[ \t]+([^\n;#(]*)/g;
const DOTTED = new RegExp(String.raw `${NAME}+(?:\.${NAME}+)*`, 'gu');
/** Such as the target of `mock.patch`, an entry point or a script's path. */
const QUOTED = new RegExp(`(?<=['"])(?:${NAME}|[./-]){1,300}(?=['":])`, 'gu');
/** Ways to run or read code that no name in the file gives away. */
const LOADS_ANYTHING = /\b(import_module|__import__|pkgutil|runpy|spec_from_\w+|SourceFileLoader|entry_points|import_string|lazy_loader|sys\.executable|pytester|testdir|discover)\b|(?<![\w.])exec\(|\*\.py\b|['"]\.py['"]/;
const STARTS_PROGRAMS = /\b(subprocess|pexpect|script_runner|os\.(system|popen|exec\w+|spawn\w+))\b/;
/** `a/b/__init__.py` and `a/b.py` are both `a/b`. So is `a/b/__main__.py`, which starts under that name. */
const moduleOf = (path) => path.replace(/(\/__(init|main)__)?\.py$/, '');
const supportsTests = (path) => (0,layout/* isTestFile */.hl)(path) || /(^|\/)(test(s|ing)?\/|conftest\.py$)/.test(path);
/** The modules that a file may load, as paths from any folder. */
function modulesNamedIn(path, source) {
    const text = source.replace(/\\\r?\n/g, ' ');
    const slashed = (name) => name.replace(/\.py$/, '').replaceAll('.', '/');
    const namesIn = (list) => (list.match(DOTTED) ?? []).map(slashed);
    // A bracket in a comment would end a list of names.
    const fromImports = [...text.replace(/#.*/g, (comment) => comment.replaceAll(')', '')).matchAll(FROM)].flatMap(([, dots = '', module = '', names = '']) => {
        const base = (0,paths/* within */.ux)(dots ? ((0,paths/* upwardFrom */.gE)((0,paths/* folderOf */.yS)(path))[dots.length - 1] ?? '.') : '.', slashed(module));
        // `import *` takes the submodules that the package lists in `__all__`, and those stand there in quotes.
        return [base, ...namesIn(names).map((name) => (0,paths/* within */.ux)(base, name))];
    });
    const imports = [...text.replace(FROM, (whole) => whole.replace(/^[^;]*/, '')).matchAll(IMPORT)].flatMap(([, list = '']) => namesIn(list));
    const quoted = (text.match(QUOTED) ?? []).map((name) => slashed(name.replace(/^[./]+/, '')));
    return [...fromImports, ...imports, ...quoted].filter(Boolean);
}
/** For each changed file, which may be deleted: itself and the files that load it, however far away. */
function filesReaching(tree, changed) {
    const files = [...new Set([...tree.below('.').filter((path) => path.endsWith('.py')), ...changed])];
    const byLastName = (0,lists/* groupBy */.$z)(files, (path) => (0,paths/* nameOf */.Vb)(moduleOf(path)));
    // Any folder may be on the import path. Loading `a.b` loads `a` first.
    const resolve = (module) => (0,paths/* upwardFrom */.gE)(module).flatMap((name) => byLastName.get((0,paths/* nameOf */.Vb)(name))?.filter((path) => `/${moduleOf(path)}`.endsWith(`/${name}`)) ?? []);
    const known = new Set(files);
    const loaders = new Map(files.map((path) => [path, new Set()]));
    const opaque = [];
    for (const path of files) {
        const text = tree.text(path);
        const isOpaque = text === undefined
            ? tree.has(path)
            : LOADS_ANYTHING.test(text) || (supportsTests(path) && STARTS_PROGRAMS.test(text));
        if (isOpaque)
            opaque.push(path);
        const packages = (0,paths/* upwardFrom */.gE)((0,paths/* folderOf */.yS)(path))
            .map((folder) => (0,paths/* within */.ux)(folder, '__init__.py'))
            .filter((one) => known.has(one));
        for (const loaded of [...packages, ...[...new Set(modulesNamedIn(path, text ?? ''))].flatMap(resolve)])
            loaders.get(loaded)?.add(path);
    }
    return changed.map((start) => {
        const found = new Set([start, ...opaque]);
        for (const path of found)
            for (const loader of loaders.get(path) ?? [])
                found.add(loader);
        return [...found];
    });
}

// EXTERNAL MODULE: ./src/tools/test-events.ts
var test_events = __webpack_require__(56257);
;// CONCATENATED MODULE: ./src/tools/python/affected.ts





/** Leaves out the Python files that cannot reach a changed one. False when that cannot be told. */
function selectAffected(changed, call, context) {
    const { tree, dependsOn } = context;
    // Any test may read a data file. Django and pytest load the modules that a config names.
    const loadsByName = dependsOn('django') ||
        dependsOn('pytest-django') ||
        context.projects.some(({ path }) => ['pyproject.toml', 'setup.cfg', 'setup.py'].some((name) => tree.text(path === '.' ? name : `${path}/${name}`)?.includes('pytest11')));
    if (changed.length === 0 || loadsByName || !changed.every((path) => path.endsWith('.py')))
        return false;
    const folder = (0,listed_files/* pathFromRoot */._f)(tree.root, call.workTree) || '.';
    const reaching = filesReaching(tree, changed);
    const isTest = (path) => (0,paths/* isInside */.FK)(path, folder) && (0,layout/* isTestFile */.hl)(path) && tree.has(path);
    // A file that no test imports may be loaded in some other way, and the hooks of a conftest.py act on every test.
    const isTold = (files) => files.some(isTest) && !files.some((path) => (0,paths/* nameOf */.Vb)(path) === 'conftest.py');
    if (!reaching.every(isTold))
        return false;
    const kept = new Set(reaching.flat());
    const except = tree.below(folder).filter((path) => path.endsWith('.py') && !kept.has(path));
    (0,test_events/* writeSelection */.G)(call, { except: except.map((path) => (0,paths/* relativeTo */.Mf)(folder, path)) });
    return true;
}


/***/ })

};
;