"use strict";
exports.id = 7798;
exports.ids = [7798];
exports.modules = {

/***/ 45208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vw: () => (/* binding */ broughtIn),
  Dj: () => (/* binding */ compareDependencies)
});

// UNUSED EXPORTS: MAX_LOCKFILE_BYTES

// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/types/change.ts
var types_change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/dependencies/files.ts
var dependencies_files = __webpack_require__(53542);
;// CONCATENATED MODULE: ./src/dependencies/readers/table.ts
const unknown = () => {
    throw new Error('vetgate has no reader for its format');
};
/** Each is loaded, with its parser, only when a file of its format changed. */
const READERS = {
    npm: async () => (await __webpack_require__.e(/* import() */ 3899).then(__webpack_require__.bind(__webpack_require__, 3899))).readNpm,
    pnpm: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(5605)]).then(__webpack_require__.bind(__webpack_require__, 45605))).readPnpm,
    yarn: async () => (await __webpack_require__.e(/* import() */ 9306).then(__webpack_require__.bind(__webpack_require__, 69306))).readYarn,
    bun: async () => (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(7448)]).then(__webpack_require__.bind(__webpack_require__, 85067))).readBun,
    packageJson: async () => (await __webpack_require__.e(/* import() */ 7221).then(__webpack_require__.bind(__webpack_require__, 87221))).readPackageJson,
    uv: async () => (await __webpack_require__.e(/* import() */ 4207).then(__webpack_require__.bind(__webpack_require__, 84207))).readUv,
    poetry: async () => (await __webpack_require__.e(/* import() */ 4207).then(__webpack_require__.bind(__webpack_require__, 84207))).readPoetry,
    pdm: async () => (await __webpack_require__.e(/* import() */ 4207).then(__webpack_require__.bind(__webpack_require__, 84207))).readPdm,
    requirements: async () => (await __webpack_require__.e(/* import() */ 3488).then(__webpack_require__.bind(__webpack_require__, 53488))).readRequirements,
    pyproject: async () => (await __webpack_require__.e(/* import() */ 3488).then(__webpack_require__.bind(__webpack_require__, 53488))).readPyproject,
    goMod: async () => (await __webpack_require__.e(/* import() */ 2074).then(__webpack_require__.bind(__webpack_require__, 92074))).readGoMod,
    goSum: async () => (await __webpack_require__.e(/* import() */ 2074).then(__webpack_require__.bind(__webpack_require__, 92074))).readGoSum,
    cargo: async () => (await __webpack_require__.e(/* import() */ 6118).then(__webpack_require__.bind(__webpack_require__, 16118))).readCargo,
    cargoToml: async () => (await __webpack_require__.e(/* import() */ 6118).then(__webpack_require__.bind(__webpack_require__, 16118))).readCargoToml,
    bundler: async () => (await __webpack_require__.e(/* import() */ 3844).then(__webpack_require__.bind(__webpack_require__, 33844))).readBundler,
    gemfile: async () => (await __webpack_require__.e(/* import() */ 3844).then(__webpack_require__.bind(__webpack_require__, 33844))).readGemfile,
    composer: async () => (await __webpack_require__.e(/* import() */ 9634).then(__webpack_require__.bind(__webpack_require__, 29634))).readComposer,
    composerJson: async () => (await __webpack_require__.e(/* import() */ 9634).then(__webpack_require__.bind(__webpack_require__, 29634))).readComposerJson,
    maven: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(8817)]).then(__webpack_require__.bind(__webpack_require__, 98817))).readMaven,
    gradleScript: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(1439)]).then(__webpack_require__.bind(__webpack_require__, 11439))).readGradleScript,
    gradleCatalog: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(1439)]).then(__webpack_require__.bind(__webpack_require__, 11439))).readGradleCatalog,
    gradleLock: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(1439)]).then(__webpack_require__.bind(__webpack_require__, 11439))).readGradleLock,
    nuget: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(5457)]).then(__webpack_require__.bind(__webpack_require__, 15457))).readNuget,
    msbuild: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(5457)]).then(__webpack_require__.bind(__webpack_require__, 15457))).readMsbuild,
    unknown: async () => unknown,
};

;// CONCATENATED MODULE: ./src/dependencies/compare.ts
// The packages that each changed lockfile or manifest names, on both sides of the change.







const MAX_LOCKFILE_BYTES = 32 * 1024 * 1024;
async function read(files, path, isBase = false) {
    const format = (0,dependencies_files/* formatOf */.be)(path);
    if (!format)
        return { text: '', packages: [] };
    const reader = await READERS[format.name]();
    if (((await files.size(path)) ?? 0) > MAX_LOCKFILE_BYTES)
        throw new Error('it is larger than 32 MB');
    const text = (await files.text(path))?.replaceAll('\r\n', '\n');
    if (text === undefined)
        throw new Error('it is not a text file');
    return { text, packages: await reader({ path, text, files, isBase }) };
}
const causeOf = (error) => (0,input_error/* messageOf */.b)(error).split('\n', 1)[0]?.slice(0, 120).replace(/\.$/, '') ?? '';
/** A first lockfile adds no direct dependency that the manifests had declared already. */
async function declaredBelow(base, path, { registry }) {
    const manifests = (await base.paths()).filter((other) => {
        const format = (0,paths/* isInside */.FK)(other, (0,paths/* folderOf */.yS)(path)) ? (0,dependencies_files/* formatOf */.be)(other) : undefined;
        return format?.role === 'manifest' && format.registry === registry;
    });
    const results = await Promise.allSettled(manifests.map((manifest) => read(base, manifest)));
    return results.flatMap((result) => (result.status === 'fulfilled' ? result.value.packages : []));
}
async function sidesOf({ base, head }, file, format) {
    const failing = (side) => (error) => {
        throw new Error(`Its packages were not compared, as ${side} cannot be read: ${causeOf(error)}.`);
    };
    const now = (0,types_change/* isPresent */.W)(file) ? await read(head, file.path).catch(failing('it')) : { text: '', packages: [] };
    const sides = { file, format, text: now.text, head: now.packages };
    if (!base)
        return { ...sides, base: [] };
    if (file.oldPath === undefined)
        return { ...sides, base: format.role === 'lock' ? await declaredBelow(base, file.path, format) : [] };
    return { ...sides, base: (await read(base, file.oldPath, true).catch(failing("the base's version of it"))).packages };
}
function lineIn(text, needles) {
    const lined = `\n${text}`;
    let at = 0;
    for (const needle of needles) {
        at = lined.indexOf(needle, at);
        if (at < 0)
            return undefined;
    }
    let line = 0;
    for (let end = 0; end >= 0 && end <= at; end = lined.indexOf('\n', end + 1))
        line++;
    return line;
}
function compared({ file: { path }, format, text, head }, all) {
    // Packages move between the files of one folder, and from a deleted file to the one that replaces it.
    const related = all.filter((other) => other.format.registry === format.registry &&
        (other.format.role === 'checksums') === (format.role === 'checksums') &&
        ((0,paths/* folderOf */.yS)(other.file.path) === (0,paths/* folderOf */.yS)(path) || other.file.status === 'deleted'));
    const allBefore = related.flatMap(({ base }) => base);
    const had = (0,lists/* groupBy */.$z)(allBefore, ({ name }) => name.toLowerCase());
    return {
        path,
        format,
        isSample: (0,file_roles/* isSample */.RN)(path),
        packages: head.filter(({ source }) => source?.type !== 'path'),
        allBefore,
        before: ({ name }) => had.get(name.toLowerCase()) ?? [],
        lineOf: ({ at }) => lineIn(text, at),
    };
}
async function compare(change) {
    const all = [];
    const unreadable = [];
    const isLocked = (path, { registry }) => all.some(({ file, format }) => format.registry === registry &&
        format.role === 'lock' &&
        format.name !== 'requirements' &&
        (0,types_change/* isPresent */.W)(file) &&
        (0,paths/* isInside */.FK)(path, (0,paths/* folderOf */.yS)(file.path)));
    for (const role of ['lock', 'checksums', 'manifest'])
        for (const file of change.files) {
            const format = (0,dependencies_files/* formatOf */.be)(file.path);
            if (format?.role !== role || (0,dependencies_files/* isExcludedBySetting */.UQ)(file) || (role === 'manifest' && isLocked(file.path, format)))
                continue;
            try {
                if (file.kind === 'file')
                    all.push(await sidesOf(change, file, format));
                else
                    throw new Error('Its packages were not compared, as it is a link.');
            }
            catch (error) {
                if (file.status !== 'deleted')
                    unreadable.push({ path: file.path, reason: (0,input_error/* messageOf */.b)(error) });
            }
        }
    return { files: all.filter(({ file }) => (0,types_change/* isPresent */.W)(file)).map((sides) => compared(sides, all)), unreadable };
}
const comparisons = new WeakMap();
/** Computed once for a change, since the security review and the impact check both need it. */
function compareDependencies(change) {
    const comparison = comparisons.get(change) ?? compare(change);
    comparisons.set(change, comparison);
    return comparison;
}
/** The packages at a version, or from a kind of source, that the base did not have. */
const broughtIn = ({ packages, before }) => packages.filter((one) => !before(one).some(({ version, source }) => version === one.version && source?.type === one.source?.type));


/***/ }),

/***/ 17798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   movedVersion: () => (/* binding */ movedVersion)
/* harmony export */ });
/* harmony import */ var _dependencies_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45208);
/* harmony import */ var _dependencies_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(53542);
/* harmony import */ var _projects_pre_commit_hooks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(75813);
/* harmony import */ var _projects_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66820);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16668);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46513);
// Whether the change moves a formatter or linter to another version. The base's copy has only the installed one.







/** A lockfile that is excluded, or above the checked folder, pins the tools all the same. */
const comparisonOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .B)((change) => (0,_dependencies_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareDependencies */ .Dj)({
    ...change,
    files: [...change.files, ...change.outside].map((file) => ({ ...file, excluded: undefined })),
}));
/** Plugins and shared configs are named like `flake8-bugbear`, `@acme/eslint-config` or `typescript-eslint`. */
function belongsTo({ packages = [], kind }, { name, direct }) {
    const isPluginOf = (tool) => name.split('/').some((part) => part.startsWith(`${tool}-`) || part === `@${tool}`) ||
        name.replace(/^\w+-/, '') === tool;
    return packages.includes(name) || (direct && kind !== 'type-checker' && packages.some(isPluginOf));
}
/** Where the project names a package itself, the copies that other packages bring are not the one that runs. */
function versionsOf(copies) {
    const direct = copies.filter((one) => one.direct);
    return (direct.length > 0 ? direct : copies).map(({ version }) => version);
}
function movedPackage(file, tool, editsOwnManifest) {
    const own = file.packages.filter((one) => belongsTo(tool, one));
    for (const [name, copies] of (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .groupBy */ .$z)(own, (one) => one.name)) {
        const [first] = copies;
        // A first lockfile only records what a range allowed.
        const earlier = file.before(first).filter(({ isRange }) => !isRange || first.isRange);
        const [before, now] = [versionsOf(earlier), versionsOf(copies)];
        // While a workspace keeps the old version too, the new one is for the member that asks for it.
        const isAdded = editsOwnManifest && before.length > 0 && now.some((version) => !before.includes(version));
        if (isAdded || before.some((version) => !now.includes(version)))
            return name;
    }
    return undefined;
}
async function movedHook({ change, repository }, tool, path) {
    const text = await change.base?.text(path);
    const base = (0,_projects_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .treeOf */ .g)(change.root, [path], () => text);
    await (0,_projects_pre_commit_hooks_js__WEBPACK_IMPORTED_MODULE_2__/* .prepareHooks */ .Oi)(base);
    const hooksOf = (tree) => (0,_projects_pre_commit_hooks_js__WEBPACK_IMPORTED_MODULE_2__/* .hooksIn */ .aS)(tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path)).filter(({ id }) => tool.hookIds?.includes(id));
    return hooksOf(repository.tree).find(({ id, version }) => hooksOf(base).some((old) => old.id === id && old.version !== version))?.id;
}
/** The name of the task's package, plugin or hook that the change moves to another version. */
async function movedVersion(context, task) {
    const { change } = context;
    const tool = context.toolOf(task);
    const folders = [task.folder, ...task.projects.map(({ path }) => path)];
    const governs = (path) => folders.some((folder) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(folder, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path)));
    const edited = [...change.files, ...change.outside].map(({ path }) => path).filter(governs);
    if (task.declaredBy.source === 'hook')
        for (const path of edited.filter((one) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(one) === _projects_pre_commit_hooks_js__WEBPACK_IMPORTED_MODULE_2__/* .PRE_COMMIT */ .eZ)) {
            const id = await movedHook(context, tool, path);
            if (id)
                return id;
        }
    if (!tool.packages || !edited.some((path) => (0,_dependencies_files_js__WEBPACK_IMPORTED_MODULE_1__/* .formatOf */ .be)(path)))
        return undefined;
    const editsOwnManifest = edited.some((path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .folderOf */ .yS)(path) === task.folder && (0,_dependencies_files_js__WEBPACK_IMPORTED_MODULE_1__/* .formatOf */ .be)(path)?.role === 'manifest');
    const { files } = await comparisonOf(change);
    return files.flatMap((file) => (governs(file.path) && movedPackage(file, tool, editsOwnManifest)) || [])[0];
}


/***/ })

};
;