"use strict";
exports.id = 9334;
exports.ids = [9334,8280,5899];
exports.modules = {

/***/ 17519:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $D: () => (/* binding */ testFilesOf),
/* harmony export */   U7: () => (/* binding */ needsDjangoSettings),
/* harmony export */   Xv: () => (/* binding */ nestedIn),
/* harmony export */   Yp: () => (/* binding */ testedWith),
/* harmony export */   bn: () => (/* binding */ importRoots),
/* harmony export */   hl: () => (/* binding */ isTestFile),
/* harmony export */   t9: () => (/* binding */ projectAt),
/* harmony export */   u0: () => (/* binding */ sourcesOf)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32564);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36332);
// Where a project keeps its code and its tests.



/** The projects inside this one's folder. */
const nestedIn = ({ path }, { projects }) => projects.map((other) => other.path).filter((other) => other !== path && (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(other, path));
/** Its own Python files, relative to its folder. */
function sourcesOf(project, context) {
    const nested = nestedIn(project, context);
    return context.tree
        .below(project.path)
        .filter((path) => path.endsWith('.py') && !nested.some((folder) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(path, folder)))
        .map((path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(project.path, path));
}
/** Where a manifest says that the packages lie, else `src` if it holds them. */
function sourceFolders(tree, folder) {
    const at = (...keys) => (0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .pyproject */ .bC)(tree, folder, 'tool', ...keys);
    const declared = [
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)([
            at('setuptools', 'package-dir', ''),
            at('setuptools', 'packages', 'find', 'where'),
            at('maturin', 'python-source'),
        ]),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)([at('pdm', 'build', 'package-dir'), at('uv', 'build-backend', 'module-root')]),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(at('poetry', 'packages')).flatMap((one) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)((0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(one, 'from'))),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)(at('hatch', 'build', 'targets', 'wheel', 'packages')).map(_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS),
        /^=\s*(\S+)/m.exec((0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .iniAt */ .kv)(tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'setup.cfg')).get('options')?.package_dir ?? '')?.[1],
        /package_dir\s*=\s*\{\s*(?:''|"")\s*:\s*['"]([^'"]+)/.exec(tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'setup.py')) ?? '')?.[1],
    ].flatMap((path) => (path ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, path) : []));
    const usesSrc = !tree.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'src/__init__.py')) &&
        ['pyproject.toml', 'setup.py', 'setup.cfg'].some((name) => tree.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, name))) &&
        tree.below((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'src')).some((path) => path.endsWith('.py'));
    return declared.length > 0 ? declared : [usesSrc ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'src') : folder];
}
/** The folders that its code and its local dependencies' code are imported from, relative to its own. */
function importRoots(project, { tree, projects }) {
    const needed = new Set([project.path]);
    for (const path of needed)
        for (const next of projects.find((one) => one.path === path)?.dependsOn ?? [])
            needed.add(next);
    const roots = [...needed].flatMap((folder) => sourceFolders(tree, folder));
    return [...new Set([project.path, ...roots])].map((root) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(project.path, root));
}
const isTestFile = (path) => /^(test.*|.*_test)\.py$/.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
const testFilesOf = (project, context) => sourcesOf(project, context).filter(isTestFile);
/** The project itself, or for a member with no tests of its own its workspace's root, whose tests may cover it. */
const testedWith = (context) => testFilesOf(context.project, context).length > 0 ? context.project : projectAt(context.project.workspace, context);
const projectAt = (folder, { projects, project }) => projects.find(({ path }) => path === folder) ?? project;
/** Such tests fail under any runner that the project has not set up for them. */
function needsDjangoSettings(context) {
    const { project, tree, dependsOn } = context;
    const usesDjango = (path) => /^from django\.test\b/m.test(tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(project.path, path)) ?? '');
    return dependsOn('django') && testFilesOf(project, context).some(usesDjango);
}


/***/ }),

/***/ 30259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ toolEnvironment),
/* harmony export */   z: () => (/* binding */ isInToolEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97277);
/* harmony import */ var _virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3014);
// An environment of its own for a tool that the project's manifests do not hold, as pre-commit would make it.




const FOLDER_PREFIX = 'python-tool-';
const isInToolEnvironment = (program) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(program))).startsWith(FOLDER_PREFIX);
/** `environments` is `LanguageContext.environments`. Every repository that asks for the same packages shares it. */
function toolEnvironment(requirements, environments) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environments, `${FOLDER_PREFIX}${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(requirements).slice(0, 16)}`);
    const commands = [(0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .creation */ .Ix)(folder), (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .pipInstall */ .jf)(folder, requirements), (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .markComplete */ .Tu)(folder)];
    return { binFolder: (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .binOf */ .jU)(folder), commands: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPLETE */ .Wz)) ? [] : commands };
}


/***/ }),

/***/ 90691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   $n: () => (/* binding */ sourcesUnder),
/* harmony export */   A8: () => (/* binding */ freshReports),
/* harmony export */   mz: () => (/* binding */ filesUnder),
/* harmony export */   z$: () => (/* binding */ liesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36290);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46513);
// What a tool's reader can learn from the files where the tool ran.





/** Whether a path, absolute or relative to the folder, lies in that absolute folder. */
function liesIn(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, path));
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
function textAt(cwd, path) {
    try {
        return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)));
    }
    catch {
        return undefined;
    }
}
/** The files in a folder, relative to `cwd`, down to `depth` levels of folders. Links are not followed. */
function filesUnder(cwd, folder, depth = 0) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder), { withFileTypes: true }).flatMap((entry) => {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
            if (entry.isDirectory())
                return depth > 0 ? filesUnder(cwd, path, depth - 1) : [];
            return [path];
        });
    }
    catch {
        return [];
    }
}
/** Installed packages, hidden folders, and what build tools write beside their manifests. */
const isForeign = (name, siblings) => name.startsWith('.') ||
    name === 'node_modules' ||
    (/^(target|build|bin|obj)$/.test(name) &&
        siblings.some((one) => /^(Cargo\.toml|pom\.xml)$|\.(gradle(\.kts)?|csproj)$/.test(one)));
/** The project's own files below a folder, relative to `cwd` and with forward slashes. */
function sourcesUnder(cwd, folder = '.') {
    const entries = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder), { withFileTypes: true })) ?? [];
    const names = entries.map(({ name }) => name);
    return entries.flatMap((entry) => {
        const path = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(folder, entry.name);
        if (!entry.isDirectory())
            return [path];
        return isForeign(entry.name, names) ? [] : sourcesUnder(cwd, path);
    });
}
/** A file's stamp lags our clock by less than a build tool takes to start, unless it counts whole seconds. */
function isWrittenAfter(file, started) {
    const { mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    return mtimeMs % 1000 === 0 ? mtimeMs + 1000 > started : Math.floor(mtimeMs) > started;
}
/** The XML reports that this call wrote. Build tools leave those of earlier runs lying beside them. */
const freshReports = ({ cwd, started }, folder, depth = 0, extension = '.xml') => filesUnder(cwd, folder, depth)
    .filter((path) => path.endsWith(extension) && isWrittenAfter((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path), started))
    .map((path) => textAt(cwd, path) ?? '');


/***/ }),

/***/ 98280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ wordsWithout),
/* harmony export */   i: () => (/* binding */ flagsWithout),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   vj: () => (/* binding */ splitArguments)
/* harmony export */ });
// A project's own arguments for a tool, which vetgate keeps apart from those it must replace.
/** `valued` names the flags that take the next word as their value. */
function splitArguments(words, valued) {
    const flags = [];
    const paths = [];
    for (let at = 0; at < words.length; at++) {
        const word = words[at] ?? '';
        const equals = word.indexOf('=');
        if (word === '--')
            return { flags, paths: [...paths, ...words.slice(at + 1)] };
        if (!word.startsWith('-'))
            paths.push(word);
        else if (equals > 0)
            flags.push([word.slice(0, equals), word.slice(equals + 1)]);
        else
            flags.push(valued(word) ? [word, words[++at]] : [word]);
    }
    return { flags, paths };
}
const flagsWithout = ({ flags }, dropped) => flags.flatMap(([name, value]) => dropped.test(name)
    ? []
    : value === undefined
        ? [name]
        : name.startsWith('--')
            ? [`${name}=${value}`]
            : [name, value]);
const valuesOf = ({ flags }, wanted) => flags.flatMap(([name, value]) => (name === wanted && value !== undefined ? [value] : []));
/** The words in their order, without these switches and without these flags and their values. */
function wordsWithout(words, switches, valued) {
    const name = (word = '') => word.split('=')[0] ?? '';
    return words.filter((word, at) => {
        const before = words[at - 1] ?? '';
        const isValue = valued?.test(before) || (switches.test(before) && /^(true|false|\d+)$/.test(word));
        return !isValue && !switches.test(name(word)) && !valued?.test(name(word));
    });
}


/***/ }),

/***/ 75346:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   by: () => (/* binding */ COMPILE_ERROR),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   i7: () => (/* binding */ jsonLines),
/* harmony export */   mh: () => (/* binding */ problemsMatching)
/* harmony export */ });
/** Without repeats: compilers report one problem for each target that holds it, and again in their summary. */
const distinct = (problems) => [
    ...new Map(problems.map((one) => [[one.path, one.line, one.column, one.message, one.test].join('\0'), one])).values(),
];
const numberIn = (digits) => Number(digits) || undefined;
/**
 * A problem for each match of a global pattern with the groups `path` and `message`, and any of `line`, `column`,
 * `rule` and `warning`.
 */
const problemsMatching = (text, pattern, rule) => distinct([...text.replaceAll('\r\n', '\n').matchAll(pattern)].map(({ groups = {} }) => ({
    path: groups.path,
    line: numberIn(groups.line),
    column: numberIn(groups.column),
    rule: groups.rule ?? rule,
    message: (groups.message ?? '').replace(/\s*\n\s*/g, ' ').trim(),
    ...(groups.warning && { warning: true }),
})));
/** The objects of a stream with one on each line. Other lines are the project's own output. */
const jsonLines = (text) => text.split('\n').flatMap((line) => {
    try {
        return line.startsWith('{') ? [JSON.parse(line)] : [];
    }
    catch {
        return [];
    }
});
const COMPILE_ERROR = 'compile-error';


/***/ }),

/***/ 90453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ splitPaths),
/* harmony export */   VJ: () => (/* binding */ isImplied),
/* harmony export */   ZB: () => (/* binding */ argumentsAfter),
/* harmony export */   oy: () => (/* binding */ narrowedToPaths),
/* harmony export */   y6: () => (/* binding */ flagValue)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// A repository's command for a tool that takes files, such as `ruff check src tests`.


/** The words after these, if the command starts with them. */
const argumentsAfter = (argv, ...start) => start.every((word, at) => argv[at] === word) ? argv.slice(start.length) : undefined;
/** Whether only a config file, a dependency or nothing chose it, so that no command says where and how it runs. */
const isImplied = ({ declaredBy: { source } }) => source === 'project' || source === 'default';
/**
 * The arguments that name files or folders, and the others. A word is a path if the tree has it, unless it follows one
 * of the `valued` flags, whose values may look like paths.
 */
function splitPaths({ args, folder, globs = [] }, tree, valued) {
    const exists = (path) => tree.has(path) || tree.below(path).length > 0;
    const isPath = (word, at) => /^[^-]/.test(word) && !valued.test(args[at - 1] ?? '') && (globs.includes(word) || exists((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, word)));
    return { paths: args.filter(isPath), flags: args.filter((word, at) => word !== '--' && !isPath(word, at)) };
}
/** For `configure`: the paths leave the arguments, and limit the files instead. */
function narrowedToPaths(draft, tree, valued) {
    const { paths, flags } = splitPaths(draft, tree, valued);
    const places = paths.map((word) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(draft.folder, word));
    const matches = picomatch__WEBPACK_IMPORTED_MODULE_1___default()(places.flatMap((place) => [place, `${place}/**`]), { dot: true });
    return {
        args: flags,
        globs: [],
        takes: (path) => places.length === 0 || places.some((place) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(path, place)) || matches(path),
    };
}
/** The last value of a flag, written as `--flag value` or `--flag=value`. */
const flagValue = (args, flag) => args
    .flatMap((word, at) => word === flag ? (args[at + 1] ?? []) : word.startsWith(`${flag}=`) ? word.slice(flag.length + 1) : [])
    .at(-1);


/***/ }),

/***/ 59334:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLS: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/projects/config-files.ts
var config_files = __webpack_require__(93200);
// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/projects/pre-commit/python-pattern.ts
var python_pattern = __webpack_require__(65509);
// EXTERNAL MODULE: ./src/projects/python/declarations.ts
var declarations = __webpack_require__(36332);
// EXTERNAL MODULE: ./src/types/paths.ts
var types_paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/tools/flags.ts
var flags = __webpack_require__(98280);
// EXTERNAL MODULE: ./src/tools/parsed-output.ts
var parsed_output = __webpack_require__(28974);
// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
// EXTERNAL MODULE: ./src/tools/parsers/text/frames.ts
var text_frames = __webpack_require__(4866);
// EXTERNAL MODULE: ./src/tools/path-arguments.ts
var path_arguments = __webpack_require__(90453);
;// CONCATENATED MODULE: ./src/tools/python/default-formatter.ts

const WITHOUT_A_ROW = ['pyproject.toml#tool.yapf', '.style.yapf', 'pyproject.toml#tool.autopep8'];
/** Whether this program may format a project that chose no formatter with a row: any other style would contradict its own. */
const mayFormat = (program, { tree, project, dependsOn, environment }) => !!environment().find(program) &&
    !(0,config_files/* nearestConfig */.Fd)(tree, project.path, WITHOUT_A_ROW) &&
    !['yapf', 'autopep8'].some(dependsOn);

// EXTERNAL MODULE: ./src/projects/python/development-lists.ts
var development_lists = __webpack_require__(78484);
// EXTERNAL MODULE: ./src/projects/python/install.ts
var install = __webpack_require__(6874);
// EXTERNAL MODULE: ./src/projects/python/lockfiles.ts
var lockfiles = __webpack_require__(68567);
// EXTERNAL MODULE: ./src/projects/python/requirements.ts + 1 modules
var python_requirements = __webpack_require__(79641);
// EXTERNAL MODULE: ./src/projects/python/tool-environment.ts
var tool_environment = __webpack_require__(30259);
;// CONCATENATED MODULE: ./src/tools/python/own-install.ts







const PRIVATE_SOURCES = [
    ['uv', 'index'],
    ['uv', 'sources'],
    ['poetry', 'source'],
    ['pdm', 'source'],
];
/** What to install for a tool that the project's own install will not bring: the list that names it, with its plugins. */
function requirementsFor(name, { hook, declaredBy }, context) {
    const { tree, project, environments, environment } = context;
    if (hook?.repo.startsWith('https://') && hook.version)
        return [`${name}==${hook.version}`, ...hook.additionalDependencies];
    const venv = environment().env.VIRTUAL_ENV;
    const found = environment().find(name)?.[0];
    if (venv && found?.startsWith(venv))
        return undefined;
    const names = ({ lines }) => lines.some((line) => (0,declarations/* packageName */.oZ)(line) === name);
    const isUsersOwn = !!venv && !venv.startsWith(environments);
    if (!isUsersOwn && (0,development_lists/* developmentLists */.z)(tree, project.workspace).some(names))
        return undefined;
    const lists = [project.path, project.workspace].flatMap((folder) => (0,python_requirements/* requirementLists */.fz)(tree, folder)).filter(names);
    const [list] = lists.sort((a, b) => a.lines.length - b.lines.length);
    if (!list)
        return !found && (hook || declaredBy.source === 'workflow')
            ? [name, ...(hook?.additionalDependencies ?? [])]
            : undefined;
    // The names beside it may be private ones, which pip would look up on PyPI.
    const isAlone = PRIVATE_SOURCES.some((keys) => (0,documents/* stringsIn */.QQ)((0,declarations/* pyproject */.bC)(tree, project.workspace, 'tool', ...keys)).length > 0);
    const locked = list.kind !== 'runner' && (0,lockfiles/* lockedVersion */.XX)(tree, project.workspace, name);
    const lines = list.lines.filter((line) => install/* INDEX_OPTION */.Pz.test(line) || (isAlone ? (0,declarations/* packageName */.oZ)(line) === name : (0,declarations/* packageName */.oZ)(line)));
    const requirements = (0,install/* asArguments */.LG)([...lines, ...(locked ? [`${name}==${locked}`] : [])]);
    return found && requirements.join() === name ? undefined : requirements;
}
const hasOwnInstall = (name, { find }) => (0,tool_environment/* isInToolEnvironment */.z)(find(name)?.[0] ?? '');
/** For `configure`: the tool's own environment, where a hook, tox, nox or an optional list is all that names it. */
function ownInstall(name, draft, context) {
    const requirements = requirementsFor(name, draft, context);
    return requirements ? { ownInstall: (0,tool_environment/* toolEnvironment */.u)(requirements, context.environments) } : {};
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/projects/python/environment.ts
var python_environment = __webpack_require__(94664);
;// CONCATENATED MODULE: ./src/tools/python/ruff.ts
// What `ruff check` and `ruff format` share.










const CONFIG_FILES = ['.ruff.toml', 'ruff.toml', 'pyproject.toml#tool.ruff'];
const REPLACED = /^(-[qsv]|--(fix|no-fix|fix-only|show-fixes|exit-non-zero-on-\w+|force-exclude|no-cache|check|diff|quiet|silent|verbose|statistics))$/;
const VALUED = /^--(config|exclude|extend-exclude|cache-dir|output-file)$/;
const usesRuff = ({ tree, project, dependsOn }) => !!(0,config_files/* nearestConfig */.Fd)(tree, project.path, CONFIG_FILES) || dependsOn('ruff');
const prefersRuff = (context) => usesRuff(context) && !!context.environment().find('ruff');
/** A `chosenBy` for a tool whose work Ruff does too. Projects that move to Ruff often leave its config behind. */
const unlessReplacedByRuff = (name, configFiles) => (context) => {
    const config = (0,config_files/* nearestConfig */.Fd)(context.tree, context.project.path, configFiles);
    if (!config)
        return context.dependsOn(name) ? { place: `the dependency ${name}` } : undefined;
    const isUsed = context.dependsOn(name) || !usesRuff(context) || context.environment().find(name);
    return isUsed ? { place: config.path, folder: config.folder } : undefined;
};
function configOf(tree, folder) {
    const config = (0,config_files/* nearestConfig */.Fd)(tree, folder, CONFIG_FILES) ?? { path: '', folder };
    const settings = (0,types_paths/* nameOf */.Vb)(config.path) === 'pyproject.toml'
        ? (0,declarations/* pyproject */.bC)(tree, config.folder, 'tool', 'ruff')
        : (0,declarations/* tomlAt */.EV)(tree, config.path);
    return { folder: config.folder, settings: (0,documents/* tableOf */.c_)(settings) };
}
/** Ruff takes any file that is named, though its `include` would not find it. */
function isIncluded(tree, path) {
    const { folder, settings } = configOf(tree, (0,types_paths/* folderOf */.yS)(path));
    if (!settings.include)
        return true;
    const globs = (0,documents/* stringsIn */.QQ)([settings.include, settings['extend-include']]).filter(Boolean);
    // In Ruff's globs a `*` also matches a slash.
    return [(0,types_paths/* relativeTo */.Mf)(folder, path), (0,types_paths/* nameOf */.Vb)(path)].some((one) => picomatch_default()(globs, { dot: true, bash: true })(one));
}
const isAtLeast = (version, oldest) => !version || version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
/** The version from which Ruff finds files of a kind by itself. An older one would read Markdown as Python. */
const FOUND_SINCE = [
    ['.ipynb', '0.6'],
    ['.md', '0.16'],
];
/** With no file left, Ruff must not start on the whole folder. */
function ruffCommand(verb, { args, files, options, environment }) {
    const isFound = (path) => FOUND_SINCE.every(([extension, since]) => !path.endsWith(extension) ||
        options.included.includes(extension) ||
        isAtLeast((0,python_environment/* installedVersion */.nU)(environment, 'ruff'), since));
    const found = files.filter(isFound);
    if (found.length === 0 && files.length > 0)
        return ['--version'];
    return [
        ...verb,
        ...(0,flags/* wordsWithout */.IQ)(args, REPLACED, /^(-o|--output-(format|file))$/),
        '--force-exclude',
        '--no-cache',
        ...found,
    ];
}
const tookNothing = ({ stdout, stderr }) => /No Python files found/.test(stderr) || /^ruff \d\S*\s*$/.test(stdout)
    ? { problems: [], outcome: (0,free_text/* skipped */.hT)('Ruff excludes the changed files.') }
    : undefined;
const ruff = {
    ecosystem: 'python',
    program: ['ruff'],
    install: 'pip install ruff',
    packages: ['ruff'],
    configFiles: CONFIG_FILES,
    configure(draft, context) {
        const { tree } = context;
        const narrowed = (0,path_arguments/* narrowedToPaths */.oy)(draft, tree, VALUED);
        const { settings } = configOf(tree, draft.folder);
        const included = (0,documents/* stringsIn */.QQ)([settings.include, settings['extend-include']])
            .join(' ')
            .match(/\.(ipynb|md)\b/g);
        return {
            ...narrowed,
            takes: (path) => narrowed.takes(path) && (!!draft.hook || isIncluded(tree, path)),
            options: { included: included?.join(' ') ?? '' },
            // Ruff reads the excludes of the folder that it runs in. Arguments that hold paths tie it to theirs.
            ...(!narrowed.args.some((word) => /[./]|exclude/.test(word)) && {
                folderFor: (path) => (0,config_files/* nearestConfig */.Fd)(tree, (0,types_paths/* folderOf */.yS)(path), CONFIG_FILES)?.folder ?? draft.folder,
            }),
            ...ownInstall('ruff', draft, context),
        };
    },
};

;// CONCATENATED MODULE: ./src/tools/python/black.ts














const black_CONFIG_FILES = ['pyproject.toml#tool.black'];
const PATTERNS = /^--(include|(extend-|force-)?exclude)$/;
const DEFAULT_EXCLUDE = String.raw `/(\.\w*venv|\.tox|\.nox|\.eggs|venv|_?build|dist|__pypackages__)/`;
/** Black skips its excludes for files that are named, unless they are forced. A pattern of several lines is verbose. */
function forcedExclude(setting) {
    const [exclude = DEFAULT_EXCLUDE, ...others] = ['exclude', 'extend-exclude', 'force-exclude'].map(setting);
    const group = (pattern) => {
        const [inline = '', flags = ''] = /^\s*\(\?([aimsx]+)\)/.exec(pattern) ?? [];
        const body = pattern.slice(inline.length);
        return pattern.includes('\n') || flags.includes('x') ? `(?${flags}x:${body}\n)` : `(?${flags}-x:${body})`;
    };
    return [exclude, ...others]
        .flatMap((pattern) => (pattern?.trim() ? pattern : []))
        .map(group)
        .join('|');
}
function parse(output) {
    const { code, stderr } = output;
    const problems = (0,text_frames/* linesOf */.Dx)(stderr).flatMap((text) => {
        const differs = /^would reformat (.+)/.exec(text)?.[1];
        if (differs)
            return [{ path: differs, rule: parsed_output/* UNFORMATTED */.Kv, message: 'Not formatted as Black would format it.' }];
        const [, path, message = ''] = /^error: cannot (?:format|parse:?) (.+?\.(?:pyi?|ipynb)):? ?(.*)/.exec(text) ?? [];
        const line = (!path?.endsWith('.ipynb') && Number(/(\d+):\d+/.exec(message)?.[1])) || undefined;
        return path ? [{ path, line, rule: 'syntax', message: 'Black cannot parse this file.' }] : [];
    });
    if (/^No Python files are present/m.test(stderr))
        return { problems, outcome: (0,free_text/* skipped */.hT)('Black excludes the changed files.') };
    return { problems, ...(code !== 0 && problems.length === 0 && (0,free_text/* brokenBy */.RA)(output)) };
}
const black_flags = ({ args, options: { excluded } }) => [
    ...(0,flags/* wordsWithout */.IQ)(args, /^(-[qv]|--(quiet|verbose|check|diff|color))$/, PATTERNS),
    ...(excluded ? [`--force-exclude=${excluded}`] : []),
];
const black = {
    ecosystem: 'python',
    id: 'black',
    kind: 'formatter',
    group: 'python-layout',
    program: ['black'],
    install: 'pip install black',
    files: ['*.py', '*.pyi', '*.ipynb'],
    configFiles: black_CONFIG_FILES,
    packages: ['black'],
    hookIds: ['black', 'black-jupyter'],
    isDefault: (context) => mayFormat('black', context) && !prefersRuff(context),
    actions: ['psf/black'],
    recognize: (argv) => (argv.includes('--version') ? undefined : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'black')),
    configure(draft, context) {
        const { tree, project } = context;
        const { path, folder } = (0,config_files/* nearestConfig */.Fd)(tree, project.path, black_CONFIG_FILES) ?? { path: '', folder: project.path };
        const named = (0,path_arguments/* flagValue */.y6)(draft.args, '--config');
        const config = (0,documents/* tableOf */.c_)((0,documents/* valueAt */.fK)((0,declarations/* tomlAt */.EV)(tree, named ? (0,types_paths/* within */.ux)(draft.folder, named) : path), 'tool', 'black'));
        const setting = (name) => (0,path_arguments/* flagValue */.y6)(draft.args, `--${name}`) ?? (0,documents/* stringsIn */.QQ)([config[name], config[name.replace('-', '_')]])[0];
        const narrowed = (0,path_arguments/* narrowedToPaths */.oy)(draft, tree, /^--(config|include|[\w-]*exclude)$/);
        const include = setting('include');
        const pattern = include && (0,python_pattern/* pythonPattern */.n)(include.includes('\n') ? `(?x)${include}` : include);
        // A hook names its files itself. Black passes over notebooks unless it was installed with its `jupyter` extra.
        const isFound = (file) => draft.hook
            ? draft.hook.id !== 'black' || !file.endsWith('.ipynb')
            : !pattern || pattern.test(`/${(0,types_paths/* relativeTo */.Mf)(folder, file)}`);
        const { hook } = draft;
        const extra = hook?.id === 'black-jupyter' && {
            hook: {
                ...hook,
                additionalDependencies: [
                    'black[jupyter]',
                    ...hook.additionalDependencies.filter((one) => !one.startsWith('.')),
                ],
            },
        };
        return {
            ...narrowed,
            takes: (file) => narrowed.takes(file) && isFound(file),
            options: { excluded: forcedExclude(setting) },
            ...ownInstall('black', { ...draft, ...extra }, context),
        };
    },
    command: (call) => ['--check', ...black_flags(call), ...call.files],
    fix: (call) => [...black_flags(call), ...call.files],
    // Black will not start on a damaged cache, and trusts whatever an earlier run left in the user's.
    env: ({ report }) => ({ BLACK_CACHE_DIR: (0,external_node_path_.dirname)(report) }),
    parse,
};

// EXTERNAL MODULE: ./src/projects/python/layout.ts
var layout = __webpack_require__(17519);
// EXTERNAL MODULE: ./src/tools/test-events.ts
var test_events = __webpack_require__(56257);
;// CONCATENATED MODULE: ./src/tools/python/support/results.ts
/** What the pytest and unittest reporters share: the events of `test-events.ts`, the selection, and coverage. */
const RESULTS = String.raw `
import json, os, sys

folder = os.getcwd()
pid = os.getpid()
report = None
selection = {}
meter = None
# Tests may replace these.
dumps, getpid, relpath = json.dumps, os.getpid, os.path.relpath


def read_selection(path):
    if os.path.exists(path + ".selection"):
        with open(path + ".selection", encoding="utf-8") as file:
            selection.update(json.load(file))


def relative(path):
    try:
        return relpath(os.path.join(folder, str(path)), folder).replace(os.sep, "/")
    except ValueError:  # on another drive
        return str(path)


def write(event, **fields):
    if report and getpid() == pid:
        fields = {key: value for key, value in fields.items() if value is not None}
        report.write(dumps(dict(fields, event=event)) + "\n")
        report.flush()


def start(path):
    global report
    report = open(path, "a", encoding="utf-8")
    write("start")


def measure_coverage():
    global meter
    target = os.environ.pop("VETGATE_COVERAGE", None)
    if not target:
        return
    try:
        import coverage
    except ImportError:
        return
    measured = coverage.Coverage()
    if not (measured.config.source or measured.config.run_include):
        measured = coverage.Coverage(source=["."])
    measured.start()
    meter = (measured, target)


def stray_import():
    """In a copy, a module that came from the work tree would give the other side's results."""
    tree = os.environ["VETGATE_WORK_TREE"] + os.sep
    installed = tuple(path + os.sep for path in (sys.prefix, sys.base_prefix, os.environ["VETGATE_COPY"]) if path.startswith(tree))
    for name, module in list(sys.modules.items()):
        # Read so, a module that loads lazily stays unloaded.
        path = object.__getattribute__(module, "__dict__").get("__file__") if isinstance(module, type(sys)) else None
        is_source = isinstance(path, str) and path.endswith(".py") and "site-packages" not in path
        if is_source and path.startswith(tree) and not path.startswith(installed):
            return name


def finish():
    if meter:
        measured, target = meter
        measured.stop()
        try:
            measured.xml_report(outfile=target, ignore_errors=True)
        except Exception as error:  # the tests' verdict stands without it
            print("No coverage report:", error, file=sys.stderr)
    stray = "VETGATE_COPY" in os.environ and stray_import()
    if stray:
        write("broken", message="in a copy of the repository, %s was imported from the work tree" % stray)
    write("finish")
`;

;// CONCATENATED MODULE: ./src/tools/python/test-process.ts
// What every Python test run needs beside its command.




const SUPPORT_FILES = { 'vetgate_results.py': RESULTS };
function testPaths(folder, { env }, context) {
    const project = (0,layout/* projectAt */.t9)(folder, context);
    const own = (0,layout/* importRoots */.bn)(project, context).map((root) => (0,types_paths/* relativeTo */.Mf)(folder, (0,types_paths/* within */.ux)(project.path, root)));
    const declared = env?.PYTHONPATH?.split(external_node_path_.delimiter).filter(Boolean) ?? [];
    return { roots: [...new Set([...declared, ...own])] };
}
const coverageReport = ({ coverageFolder }) => coverageFolder && (0,external_node_path_.join)(coverageFolder, 'coverage.xml');
/** The sources come before whatever version of the project is installed. `packages` come after them. */
function testEnvironment(call, packages = []) {
    const { cwd, report, options } = call;
    const path = [
        (0,external_node_path_.dirname)(report),
        ...options.roots.map((root) => (0,external_node_path_.resolve)(cwd, root)),
        ...packages,
        process.env.PYTHONPATH,
    ];
    const coverage = coverageReport(call);
    return {
        PYTHONPATH: path.filter(Boolean).join(external_node_path_.delimiter),
        // Python trusts a compiled file whose source has the same size and second, as two quick edits may.
        PYTHONDONTWRITEBYTECODE: '1',
        COVERAGE_FILE: `${report}.coverage`,
        ...(coverage && { VETGATE_COVERAGE: coverage }),
    };
}

;// CONCATENATED MODULE: ./src/tools/python/support/unittest-hook.ts
/** Reports from unittest's text runner, which Django's uses too. Its console output names no test that passed. */
const UNITTEST_HOOK = String.raw `
import inspect, os, re, sys, traceback, unittest
import vetgate_results as results

# Taken out, so that tests which the tests themselves start are not reported.
report = os.environ.pop("VETGATE_UNITTEST")
results.read_selection(report)
results.measure_coverage()
plain_run = unittest.TextTestRunner.run
STATUSES = {
    "addSuccess": "passed", "addSkip": "skipped", "addExpectedFailure": "skipped",
    "addFailure": "failed", "addError": "failed", "addUnexpectedSuccess": "failed",
}
SEVERITY = ["skipped", "passed", "failed"]


def name_of(test):
    """A failed setUpClass calls itself "setUpClass (module.Class)"."""
    return re.sub(r"^(\w+) \((.+)\)$", r"\2.\1", test.id())


def path_of(test):
    module = type(test).__module__
    if module == "unittest.loader":  # it stands for a module that did not load
        places = [os.path.join(folder, *test._testMethodName.split(".")) + ".py" for folder in sys.path]
        path = next(filter(os.path.exists, places), None)
    elif module == "doctest":
        path = test._dt_test.filename
    else:
        path = isinstance(test, unittest.TestCase) and getattr(sys.modules.get(module), "__file__", None)
    return results.relative(path) if path else None


def describe(test, status, error):
    described = {"name": name_of(test), "path": path_of(test), "status": status}
    method = getattr(type(test), getattr(test, "_testMethodName", ""), None)
    code = getattr(inspect.unwrap(method), "__code__", None) if inspect.isfunction(method) else None
    source = code and results.relative(code.co_filename)
    if code and source == described["path"]:
        described["line"] = code.co_firstlineno
    elif code and not source.startswith("..") and "site-packages" not in source:
        described["source"] = {"path": source, "line": code.co_firstlineno}
    if status == "failed" and error:
        trace = "".join(traceback.format_exception(*error))
        raised = re.findall(r"^[\w.]*(?:Error|Exception|Exit)\b.*", trace, re.M)
        described.update(message="\n".join(raised or [str(error[1])])[:2000], trace=trace[:100000])
    elif status == "failed":
        described["message"] = "It was expected to fail."
    return described


def tests_in(suite):
    return [test for part in suite for test in tests_in(part)] if isinstance(suite, unittest.BaseTestSuite) else [suite]


def selected(suite):
    only = results.selection.get("only")
    names = {test["name"] for test in only or [] if test.get("name")}
    owners = tuple(name.rsplit(".", 1)[0] + "." for name in names if re.search(r"\.(setUp|tearDown)(Class|Module)$", name))
    files = {test["path"] for test in only or [] if not test.get("name")}
    holders = {test.get("path") for test in only or []}
    left_out = set(results.selection.get("except", []))

    def is_selected(test):
        name, path = name_of(test), path_of(test)
        if only is None:
            return path not in left_out
        is_unloaded = type(test).__module__ == "unittest.loader"
        return name in names or name.startswith(owners) or path in (holders if is_unloaded else files)

    return unittest.TestSuite(filter(is_selected, tests_in(suite)))


def watch(result, pending):
    def note(test, status, error=None):
        test = getattr(test, "test_case", test)  # a subtest counts for its test
        before = pending.get(name_of(test))
        if not before or SEVERITY.index(status) > SEVERITY.index(before["status"]):
            pending[name_of(test)] = describe(test, status, error)

    def before(method, action):
        plain = getattr(result, method)
        setattr(result, method, lambda *args: (action(*args), plain(*args))[1])

    for method, status in STATUSES.items():
        before(method, lambda test, error=None, status=status: note(test, status, error))
    before("addSubTest", lambda test, subtest, error: note(test, "failed" if error else "passed", error))
    before("stopTest", lambda test: flush(pending))
    return result


def flush(pending):
    for name in list(pending):
        results.write("test", **pending.pop(name))


def run(runner, suite):
    unittest.TextTestRunner.run = plain_run
    results.start(report)
    pending, make_result = {}, runner._makeResult
    runner.failfast = False
    runner._makeResult = lambda: watch(make_result(), pending)
    result = plain_run(runner, selected(suite) if results.selection else suite)
    flush(pending)
    if not result.shouldStop:
        results.finish()
    unittest.TextTestRunner.run = run
    return result


unittest.TextTestRunner.run = run
`;
/** Python imports this at its start, so the project's own command runs as it is. It hides the environment's own, so it runs that. */
const SITE_CUSTOMIZE = `
import os, sys
from importlib.machinery import PathFinder

if "VETGATE_UNITTEST" in os.environ:
    import vetgate_unittest

hidden = PathFinder.find_spec("sitecustomize", [path for path in sys.path if path != os.path.dirname(__file__)])
if hidden and hidden.origin:
    exec(hidden.loader.get_code("sitecustomize"), {"__name__": "sitecustomize", "__file__": hidden.origin})
`;

;// CONCATENATED MODULE: ./src/tools/python/unittest-runner.ts




/** A project may bring a runner class of its own, which prints as unittest's does and writes no report. */
function unittest_runner_parse(output) {
    const { code, stderr } = output;
    if (/^Ran 0 tests/m.test(stderr) && !/^FAILED/m.test(stderr))
        return { problems: [], outcome: (0,free_text/* skipped */.hT)(free_text/* NO_TESTS */.q0) };
    const parsed = (0,test_events/* parseTestEvents */.n)(output);
    if (parsed)
        return parsed;
    return code === 0 && !/^Ran \d+ tests?/m.test(stderr)
        ? { problems: [], outcome: (0,free_text/* broken */.mw)(free_text/* ENDED_EARLY */.$g) }
        : (0,free_text/* readTestText */.kq)(output);
}
const unittestRunner = {
    ecosystem: 'python',
    kind: 'test-runner',
    group: 'python-tests',
    supportFiles: { ...SUPPORT_FILES, 'vetgate_unittest.py': UNITTEST_HOOK, 'sitecustomize.py': SITE_CUSTOMIZE },
    env: (call) => ({ ...testEnvironment(call), VETGATE_UNITTEST: call.report }),
    parse: unittest_runner_parse,
};

;// CONCATENATED MODULE: ./src/tools/python/django.ts
// Django finds its apps, URLs and models by their names in settings, so imports cannot tell which tests a change reaches.






/** Without `--noinput` it asks before it replaces a test database. */
const command = ({ args }) => [...(0,flags/* wordsWithout */.IQ)(args, /^--(failfast|no-?input)$/), '--noinput'];
const django = {
    ...unittestRunner,
    id: 'django',
    name: 'django test',
    program: ['python', 'manage.py', 'test'],
    install: 'install Python 3.8 or later',
    chosenBy(context) {
        const { project, tree } = context;
        // One that lies deeper, or among tests or examples, belongs to a sample site.
        const script = (0,layout/* sourcesOf */.u0)(project, context)
            .filter((path) => /^((?!tests?\b|examples?|demo|docs)[^/]+\/)?manage\.py$/.test(path))
            .map((path) => (0,types_paths/* within */.ux)(project.path, path))
            .find((path) => /django/i.test(tree.text(path) ?? '') || context.dependsOn('django'));
        return script && (0,layout/* testFilesOf */.$D)(project, context).length > 0 ? { place: script, folder: (0,types_paths/* folderOf */.yS)(script) } : undefined;
    },
    // The script stays among the arguments, for `configure` to take out.
    recognize(argv) {
        const [script = '', verb, ...args] = /^python[\d.]*$/.test(argv[0] ?? '') ? argv.slice(1) : argv;
        return verb === 'test' && /(^|\/)manage\.py$|^django(-admin)?$/.test(script) ? [script, ...args] : undefined;
    },
    configure(draft, context) {
        const [script = 'manage.py', ...args] = draft.args;
        const program = ['python', ...(script.endsWith('.py') ? [script] : ['-m', 'django']), 'test'];
        return { program, args, options: testPaths(draft.folder, draft, context) };
    },
    command,
    selectTests(only, call) {
        (0,test_events/* writeSelection */.G)(call, { only });
        return (0,flags/* wordsWithout */.IQ)(command(call), /^--parallel$/).filter((word) => word !== 'auto');
    },
};

// EXTERNAL MODULE: ./src/system/globs.ts
var globs = __webpack_require__(83646);
;// CONCATENATED MODULE: ./src/tools/python/flake8.ts









const flake8_CONFIG_FILES = ['.flake8', 'setup.cfg#flake8', 'tox.ini#flake8'];
function flake8_parse(output) {
    const { code, stdout } = output;
    const problems = (0,text_frames/* linesOf */.Dx)(stdout).flatMap((text) => {
        const [, path, line, column, rule = '', message = ''] = /^(.+?):(\d+):(\d+): ([A-Z]+\d+):? (.*)/.exec(text) ?? [];
        const place = { path, line: Number(line) || undefined, column: Number(column) || undefined };
        return path ? [{ ...place, rule, message, warning: code === 0 }] : [];
    });
    return { problems, ...(code !== 0 && problems.length === 0 && (0,free_text/* brokenBy */.RA)(output)) };
}
const flake8 = {
    ecosystem: 'python',
    id: 'flake8',
    kind: 'linter',
    program: ['flake8'],
    install: 'pip install flake8',
    files: ['*.py'],
    configFiles: flake8_CONFIG_FILES,
    packages: ['flake8'],
    hookIds: ['flake8'],
    recognize: (argv) => (argv.includes('--version') ? undefined : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'flake8')),
    configure(draft, context) {
        const { tree } = context;
        const named = (0,path_arguments/* flagValue */.y6)(draft.args, '--config');
        const config = named
            ? { path: (0,types_paths/* within */.ux)(draft.folder, named), folder: draft.folder }
            : (0,config_files/* nearestConfig */.Fd)(tree, draft.folder, flake8_CONFIG_FILES);
        const section = (0,declarations/* iniAt */.kv)(tree, config?.path ?? '').get('flake8') ?? {};
        // Flake8 lets a file that is named escape the exclusion of its folder.
        const isExcluded = (0,globs.matcher)(['exclude', 'extend-exclude'].flatMap((key) => (0,declarations/* iniList */.fL)((0,path_arguments/* flagValue */.y6)(draft.args, `--${key}`) ?? section[key] ?? section[key.replace('-', '_')])));
        const narrowed = (0,path_arguments/* narrowedToPaths */.oy)(draft, tree, /^--([\w-]*(config|exclude|import-names)|output-file|filename)$/);
        return {
            ...narrowed,
            takes: (path) => narrowed.takes(path) && !isExcluded((0,types_paths/* relativeTo */.Mf)(config?.folder ?? draft.folder, path)),
            ...ownInstall('flake8', draft, context),
        };
    },
    command: ({ args, files }) => [
        ...(0,flags/* wordsWithout */.IQ)(args, /^(-q+|--(quiet|tee))$/, /^--(format|output-file)$/),
        '--format=default',
        ...files,
    ],
    parse: flake8_parse,
};

;// CONCATENATED MODULE: ./src/tools/python/isort.ts






const isort_CONFIG_FILES = [
    '.isort.cfg',
    'pyproject.toml#tool.isort',
    ...['setup.cfg', 'tox.ini'].flatMap((name) => [`${name}#isort`, `${name}#tool:isort`]),
];
const isort_REPLACED = /^(-[cqv]|-df|-rc|--(check|check-only|diff|df|color|quiet|verbose|recursive|filter-files))$/;
const isort_VALUED = /^(-[spoab]|--(sp|src.*|sg|settings.*|.*skip(-glob)?|project|thirdparty|known-.*|virtual-env|config-root))$/;
/** Without `--filter-files` it takes a named file that the config skips. */
const fix = ({ args, files }) => [...(0,flags/* wordsWithout */.IQ)(args, isort_REPLACED), '--filter-files', ...files];
function isort_parse(output) {
    const problems = [...(0,free_text/* consoleOf */.Fl)(output).matchAll(/^ERROR: (.+) Imports are incorrectly sorted/gm)].map(([, path]) => ({
        path,
        rule: parsed_output/* UNFORMATTED */.Kv,
        message: 'The imports are not in the order that isort would give them.',
    }));
    return output.code !== 0 && problems.length === 0 ? (0,free_text/* brokenBy */.RA)(output) : { problems };
}
const isort = {
    ecosystem: 'python',
    id: 'isort',
    kind: 'formatter',
    program: ['isort'],
    install: 'pip install isort',
    files: ['*.py', '*.pyi'],
    configFiles: isort_CONFIG_FILES,
    packages: ['isort'],
    hookIds: ['isort'],
    actions: ['isort/isort-action'],
    chosenBy: unlessReplacedByRuff('isort', isort_CONFIG_FILES),
    recognize: (argv) => (argv.includes('--version') ? undefined : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'isort')),
    configure: (draft, context) => ({
        ...(0,path_arguments/* narrowedToPaths */.oy)(draft, context.tree, isort_VALUED),
        ...ownInstall('isort', draft, context),
    }),
    command: (call) => ['--check-only', ...fix(call)],
    fix,
    parse: isort_parse,
};

// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/tools/python/whole-project.ts
// For the tools that follow imports, so that a change can cause a problem in a file that it did not touch.





/** Where nothing names any: `.` would take in scripts whose module names collide. */
function usualTargets(sources) {
    if (sources.some((path) => path.startsWith('src/')))
        return ['src'];
    const isCode = (name) => !/^(tests?|docs?|examples?|setup\.py|conftest\.py|noxfile\.py|-.*)$/.test(name);
    const packages = sources.filter((path) => /^[^/]+\/__init__\.py$/.test(path)).map(types_paths/* folderOf */.yS);
    const targets = [...packages, ...sources.filter((path) => !path.includes('/') && !(0,layout/* isTestFile */.hl)(path))].filter(isCode);
    return targets.length > 0 ? targets : ['.'];
}
/** `hasTargets`: the tool's config or its flags say what to check. `valued` is as for `splitPaths`. */
function withTargets(draft, context, valued, hasTargets) {
    if (draft.hook?.passFilenames)
        return { scope: 'files', readsOtherFiles: true, options: {} };
    if (draft.globs?.length)
        return { options: { targets: [] } };
    const { paths, flags } = (0,path_arguments/* splitPaths */.DZ)(draft, context.tree, valued);
    const usual = () => usualTargets((0,layout/* sourcesOf */.u0)(context.project, context)).map((target) => (0,types_paths/* relativeTo */.Mf)(draft.folder, (0,types_paths/* within */.ux)(context.project.path, target)));
    return { args: flags, options: { targets: paths.length > 0 || hasTargets ? paths : usual() } };
}
/** The base lacks a module that the change adds, and the tool would refuse to start there. */
const targetsOf = ({ options, files, cwd }) => options.targets?.filter((target) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, target))) ?? files;
/** Whether a command has a word that is neither a flag nor a flag's value, such as a module's name. */
const namesModules = (args) => args.some((word, at) => /^\w/.test(word) && !/^-[^=]*$/.test(args[at - 1] ?? ''));

;// CONCATENATED MODULE: ./src/tools/python/mypy.ts













const mypy_CONFIG_FILES = ['mypy.ini', '.mypy.ini', 'pyproject.toml#tool.mypy', 'setup.cfg#mypy'];
const HOOK_DEFAULTS = ['--ignore-missing-imports', '--scripts-are-modules'];
const ERROR = /^(.+?\.pyi?):(?:(\d+):)?(?:(\d+):)?(?:\d+:\d+:)? error: (.*?)(?: {2}\[([\w-]+)\])?$/;
const mypy_VALUED = /^(-[pmc]|--(package|module|config-file|exclude|cache-dir|custom-typeshed-dir|junit-xml|\w+-report|.*-error-code))$/;
/** `--install-types` would alter the user's environment. */
const mypy_REPLACED = /^--(pretty|show-error-context|install-types|non-interactive)$/;
const REPLACED_VALUES = /^(-O|--(output|cache-dir|junit-xml|[\w-]+-report))$/;
const settingsIn = (tree, path) => (0,documents/* tableOf */.c_)(path.endsWith('.toml') ? (0,documents/* valueAt */.fK)((0,declarations/* tomlAt */.EV)(tree, path), 'tool', 'mypy') : (0,declarations/* iniAt */.kv)(tree, path).get('mypy'));
/** mypy refuses to start on two files with one module name, such as two `conftest.py`. A stub goes before its module. */
function shadowedFiles({ folder, takes }, tree) {
    const moduleOf = (path) => {
        const root = (0,types_paths/* upwardFrom */.gE)((0,types_paths/* folderOf */.yS)(path)).find((above) => !['py', 'pyi'].some((end) => tree.has((0,types_paths/* within */.ux)(above, `__init__.${end}`))));
        return (0,types_paths/* relativeTo */.Mf)(root ?? '.', path).replace(/(\/__init__)?\.pyi?$/, '');
    };
    const files = tree.below(folder).filter((path) => /\.pyi?$/.test(path) && (takes?.(path) ?? true));
    return new Set([...(0,lists/* groupBy */.$z)(files, moduleOf).values()].flatMap((same) => same.slice(0, -1)));
}
function mypy_parse(output) {
    const { code, stdout } = output;
    const problems = (0,text_frames/* linesOf */.Dx)(stdout).flatMap((text) => {
        const [, path, line, column, message = '', rule = 'type-error'] = ERROR.exec(text) ?? [];
        return path ? [{ path, line: Number(line) || undefined, column: Number(column) || undefined, rule, message }] : [];
    });
    // It stops at the first such error, so one that the base has too would hide all that is new.
    if (code <= 1 && !stdout.includes('errors prevented further checking'))
        return { problems };
    return problems.some(({ rule }) => rule === 'syntax')
        ? { problems, outcome: { type: 'stopped-early' } }
        : (0,free_text/* brokenBy */.RA)(output);
}
/** A mypy from PATH is told of the project's Python. One in an environment of its own keeps the stubs that are there. */
const interpreter = ({ environment }) => (0,python_environment/* packagesHiddenFrom */.aI)('mypy', environment).length > 0 && !hasOwnInstall('mypy', environment)
    ? [`--python-executable=${environment.find('python')}`]
    : [];
const mypy = {
    ecosystem: 'python',
    id: 'mypy',
    kind: 'type-checker',
    program: ['mypy'],
    install: 'pip install mypy',
    files: ['*.py', '*.pyi'],
    scope: 'project',
    configFiles: mypy_CONFIG_FILES,
    packages: ['mypy'],
    hookIds: ['mypy'],
    recognize: (argv) => (argv.includes('--version') ? undefined : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'mypy')),
    configure(given, context) {
        const { tree } = context;
        const { hook, args } = given;
        const config = (0,config_files/* nearestConfig */.Fd)(tree, given.folder, mypy_CONFIG_FILES);
        const isMirror = hook && hook.repo !== 'local' && !hook.hasArgs;
        const draft = isMirror ? { ...given, folder: config?.folder ?? given.folder, args: HOOK_DEFAULTS } : given;
        const named = (0,path_arguments/* flagValue */.y6)(args, '--config-file');
        const settings = settingsIn(tree, named ? (0,types_paths/* within */.ux)(draft.folder, named) : (config?.path ?? ''));
        const hasTargets = !!(settings.files ?? settings.packages ?? settings.modules) ||
            args.some((word) => /^(-[pm]$|--(package|module)\b|@)/.test(word));
        const hasBases = !!settings.explicit_package_bases || args.includes('--explicit-package-bases');
        const shadowed = hook?.passFilenames && !hasBases ? shadowedFiles(draft, tree) : undefined;
        return {
            folder: draft.folder,
            args: draft.args,
            ...withTargets(draft, context, mypy_VALUED, hasTargets),
            takes: (path) => !shadowed?.has(path),
            ...ownInstall('mypy', draft, context),
        };
    },
    command: (call) => [
        '--no-pretty',
        '--hide-error-context',
        ...(0,flags/* wordsWithout */.IQ)(call.args, mypy_REPLACED, REPLACED_VALUES),
        ...interpreter(call),
        ...targetsOf(call),
    ],
    env({ cacheFolder, environment, options }) {
        // A hook's environment holds all that its mypy may see.
        const packages = hasOwnInstall('mypy', environment) && options.targets ? (0,python_environment/* packagesHiddenFrom */.aI)('mypy', environment) : [];
        return { MYPY_CACHE_DIR: cacheFolder, ...(packages.length > 0 && { PYTHONPATH: packages.join(external_node_path_.delimiter) }) };
    },
    parse: mypy_parse,
};

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/tools/python/pylint.ts










const reportSchema = (0,once/* once */.O)(() => schemas/* array */.YOg(schemas/* object */.Ikc({
    type: schemas/* string */.YjP(),
    path: schemas/* string */.YjP(),
    line: schemas/* number */.aig(),
    column: schemas/* number */.aig(),
    symbol: schemas/* string */.YjP(),
    message: schemas/* string */.YjP(),
})));
const pylint_CONFIG_FILES = [
    '{.,}pylintrc',
    '{.,}pylintrc.toml',
    'pyproject.toml#tool.pylint',
    'setup.cfg#pylint',
    'tox.ini#pylint',
];
/** Pylint puts these on whichever file it read last, so their place says nothing. */
const ABOUT_SEVERAL_FILES = /^(duplicate-code|cyclic-import)$/;
function pylint_parse(output) {
    if (!output.report)
        return (0,free_text/* brokenBy */.RA)(output);
    const problems = reportSchema()
        .parse(JSON.parse(output.report))
        .map(({ type, path, line, column, symbol, message }) => ({
        ...(ABOUT_SEVERAL_FILES.test(symbol)
            ? {
                message: message
                    .split('\n')
                    .filter((text, at) => at === 0 || text.startsWith('=='))
                    .join(' ')
                    .replace(/==|:\[\d+:\d+\]/g, ''),
            }
            : { path, line: line || undefined, column: column + 1, message: message.split('\n')[0] ?? '' }),
        rule: symbol,
        // It exits 0 while the score stays above `fail-under`.
        warning: output.code === 0 || type === 'info',
    }));
    return { problems };
}
const pylint = {
    ecosystem: 'python',
    id: 'pylint',
    kind: 'linter',
    program: ['pylint'],
    install: 'pip install pylint',
    files: ['*.py'],
    scope: 'project',
    configFiles: pylint_CONFIG_FILES,
    packages: ['pylint'],
    hookIds: ['pylint'],
    chosenBy: unlessReplacedByRuff('pylint', pylint_CONFIG_FILES),
    recognize: (argv) => (argv.includes('--version') ? undefined : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'pylint')),
    configure: (draft, context) => ({
        ...withTargets(draft, context, /^--(rcfile|ignore.*|source-roots|load-plugins|output)$/, namesModules(draft.args)),
        ...ownInstall('pylint', draft, context),
    }),
    command: (call) => [
        ...(0,flags/* wordsWithout */.IQ)(call.args, /^-r[ny]$/, /^(-f|--(output-format|output|msg-template))$/),
        ...['--output-format=json', `--output=${call.report}`, '--persistent=n'],
        // Without it, a folder that is no package is an error. Versions before 2.13 do not know it.
        ...(call.options.targets?.includes('.') ? ['--recursive=y'] : []),
        ...targetsOf(call),
    ],
    env: ({ environment }) => ({
        PYTHONPATH: [...(0,python_environment/* packagesHiddenFrom */.aI)('pylint', environment), process.env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter),
    }),
    parse: pylint_parse,
};

// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
;// CONCATENATED MODULE: ./src/tools/python/pyright.ts







const pyright_reportSchema = (0,once/* once */.O)(() => schemas/* object */.Ikc({
    generalDiagnostics: schemas/* array */.YOg(schemas/* object */.Ikc({
        file: schemas/* string */.YjP(),
        severity: schemas/* string */.YjP(),
        message: schemas/* string */.YjP(),
        rule: schemas/* string */.YjP().optional(),
        range: schemas/* object */.Ikc({ start: schemas/* object */.Ikc({ line: schemas/* number */.aig(), character: schemas/* number */.aig() }) }).optional(),
    })),
}));
function pyright_parse(output, { args }) {
    const { code, stdout } = output;
    if (code > 1)
        return (0,free_text/* brokenBy */.RA)(output);
    // PyPI's wrapper may print a notice first.
    const { generalDiagnostics } = pyright_reportSchema().parse(JSON.parse(stdout.slice(stdout.search(/^\{\r?$/m))));
    return {
        problems: generalDiagnostics.map(({ file, severity, message, rule = 'type-error', range }) => ({
            path: file,
            ...(range && { line: range.start.line + 1, column: range.start.character + 1 }),
            rule,
            message: (0,failed_test/* gist */.gK)(message),
            warning: severity !== 'error' && !(severity === 'warning' && args.includes('--warnings')),
        })),
    };
}
const pyright = {
    ecosystem: 'python',
    id: 'pyright',
    kind: 'type-checker',
    program: ['pyright'],
    install: 'pip install pyright',
    files: ['*.py', '*.pyi'],
    scope: 'project',
    configFiles: ['pyrightconfig.json', 'pyproject.toml#tool.pyright'],
    packages: ['pyright'],
    hookIds: ['pyright'],
    actions: ['jakebailey/pyright-action'],
    recognize: (argv) => argv.some((word) => /^--(verifytypes|createstub|watch|version)/.test(word))
        ? undefined
        : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'pyright'),
    configure: (draft, context) => ownInstall('pyright', draft, context),
    command: ({ args, environment }) => [
        '--outputjson',
        ...(environment.find('python') ?? []).flatMap((python) => ['--pythonpath', python]),
        ...(0,flags/* wordsWithout */.IQ)(args, /^--(outputjson|stats|verbose|dependencies)$/, /^--(pythonpath|venvpath|venv-path)$/),
    ],
    // PyPI's wrapper would otherwise ask for the newest version at each start.
    env: () => ({ PYRIGHT_PYTHON_IGNORE_WARNINGS: '1' }),
    parse: pyright_parse,
};

;// CONCATENATED MODULE: ./src/tools/python/pytest-command.ts
// pytest's arguments: the project's own, and those that make it run every test and report to vetgate.







const pytest_command_CONFIG_FILES = [
    ...['pytest.toml', '.pytest.toml', 'pytest.ini', '.pytest.ini'],
    ...['pyproject.toml#tool.pytest', 'tox.ini#pytest', 'setup.cfg#tool:pytest'],
];
/** How results are shown, and what would leave tests unrun: a stop at a failure, or one share of the suite. */
const REPLACED_SWITCHES = /^(-[vqx]+|-r[a-zA-Z]+|--(verbose|quiet|exitfirst|lf|last-failed|sw|stepwise|showlocals))$/;
const pytest_command_REPLACED_VALUES = /^--(junit-?xml|cov-report|html|basetemp|color|durations|tb|maxfail|splits|group|shard-id|num-shards)$/;
const COVERAGE_MINIMUM = /fail[-_]under/;
function settingsOf(tree, folder) {
    const config = (0,config_files/* nearestConfig */.Fd)(tree, folder, pytest_command_CONFIG_FILES) ?? { path: '', folder };
    const sections = (0,declarations/* iniAt */.kv)(tree, config.path);
    const own = config.path.endsWith('pyproject.toml')
        ? (0,declarations/* pyproject */.bC)(tree, config.folder, 'tool', 'pytest')
        : config.path.endsWith('.toml')
            ? tree.text(config.path)
            : (0,documents/* tableOf */.c_)(sections.get('pytest') ?? sections.get('tool:pytest'));
    const coverage = ['pyproject.toml', '.coveragerc', 'setup.cfg', 'tox.ini'].map((name) => /^fail_under\b/m.exec(tree.text((0,types_paths/* within */.ux)(folder, name)) ?? ''));
    const text = JSON.stringify([own, coverage])
        .replace(/\\[nrt"]|[",']+/g, ' ')
        .replace(/ +/g, ' ');
    return [...new Set(text.match(/--cov\b|fail[-_]under|max[-_]warnings|no:cacheprovider|(?<= )-p ?(?!no:)\w+/g))].join(' ');
}
/** `--cov` takes the next word, if there is one that is no flag. */
const withoutCoverage = (args) => args.filter((word, at) => !word.startsWith('--cov') &&
    (word.startsWith('-') || !/^--cov(-config|-fail-under|-context)?$/.test(args[at - 1] ?? '')));
const asks = ({ args, options }, pattern) => pattern.test([...args, options.settings].join(' '));
const hasPlugin = ({ environment }, name) => !!(0,python_environment/* installedVersion */.nU)(environment, 'pytest', name);
const hasMinimum = (call) => asks(call, /--cov\b/) && asks(call, COVERAGE_MINIMUM);
/** Only the whole suite shows whether a limit holds, and a plugin takes part in every test. */
const needsWholeSuite = (call) => hasMinimum(call) || asks(call, /max[-_]warnings|(^| )-p ?(?!no:)\w/);
const hasCoveragePlugin = (call) => hasPlugin(call, 'pytest-cov');
function coverageFlags(call, isPart) {
    const report = coverageReport(call);
    if (!hasCoveragePlugin(call))
        return [];
    if (!report)
        return isPart ? ['--no-cov'] : [];
    return [
        ...(asks(call, /--cov\b/) ? [] : ['--cov=.']),
        `--cov-report=xml:${report}`,
        ...(isPart ? ['--cov-fail-under=0'] : []),
    ];
}
/** `isPart`: only some tests run, so no coverage minimum can hold. */
function pytestCommand(call, isPart = false) {
    const own = (0,flags/* wordsWithout */.IQ)(call.args, REPLACED_SWITCHES, pytest_command_REPLACED_VALUES);
    // Coverage slows the tests, so a workflow's `--cov` stays only where it decides something.
    const args = hasMinimum(call) || (call.coverageFolder && hasCoveragePlugin(call)) ? own : withoutCoverage(own);
    // Without pytest-cov, the workers' coverage would be lost.
    const isParallel = hasPlugin(call, 'pytest-xdist') && (!call.coverageFolder || hasCoveragePlugin(call));
    return [
        ...(isParallel ? args : (0,flags/* wordsWithout */.IQ)(args, /^-n\w+$/, /^(-n|--numprocesses|--dist|--maxprocesses)$/)),
        ...coverageFlags(call, isPart),
        // A configured `-x`, or a file that does not load, would leave tests unrun. Test ids start at the root folder.
        ...['-q', '--maxfail=0', '--continue-on-collection-errors', '--rootdir=.'],
        ...(asks(call, /no:cacheprovider/) ? [] : ['-o', `cache_dir=${call.report}.cache`]),
        ...['-p', 'vetgate_pytest', `--vetgate-report=${call.report}`],
    ];
}

;// CONCATENATED MODULE: ./src/tools/python/support/pytest-plugin.ts
/** pytest's JUnit report has no exact test ids, and calls an expected failure that passes a pass. */
const PYTEST_PLUGIN = `
import os, pytest
import vetgate_results as results

results.measure_coverage()
pending = {}
state = {"interrupted": False, "files": None}
SEVERITY = ["skipped", "passed", "failed"]


def pytest_addoption(parser):
    parser.addoption("--vetgate-report")


def pytest_configure(config):
    path = config.getoption("vetgate_report")
    results.read_selection(path)
    if "only" in results.selection:
        state["files"] = {file_of(test) for test in results.selection["only"]}
    state["except"] = set(results.selection.get("except", []))


@pytest.hookimpl(tryfirst=True)
def pytest_sessionstart(session):
    if not hasattr(session.config, "workerinput"):  # xdist's workers report to their controller
        results.start(session.config.getoption("vetgate_report"))


def file_of(test):
    return test["name"].split("::")[0] if test.get("name") else test["path"]


def is_left_out(path):
    return path in state["except"] or (state["files"] is not None and path not in state["files"])


def ignore(path):
    is_package = os.path.basename(str(path)) == "__init__.py"
    if results.selection and not is_package and os.path.isfile(str(path)) and is_left_out(results.relative(path)):
        return True


if int(pytest.__version__.split(".")[0]) >= 7:
    def pytest_ignore_collect(collection_path):
        return ignore(collection_path)
else:
    def pytest_ignore_collect(path):
        return ignore(path)


@pytest.hookimpl(trylast=True)
def pytest_collection_modifyitems(items):
    names = {test.get("name") or test["path"] for test in results.selection.get("only", [])}

    def is_selected(test):
        path = test.split("::")[0]
        return not is_left_out(path) and (state["files"] is None or test in names or path in names)

    if results.selection:
        items[:] = [item for item in items if is_selected(item.nodeid)]


def describe(report, status):
    path = report.nodeid.split("::")[0]
    source, line = (getattr(report, "location", None) or (path, None))[:2]
    source, line = results.relative(source), None if line is None else line + 1
    test = {"name": report.nodeid or ".", "path": path or None, "status": status}
    if source == path:
        test["line"] = line
    elif line and not source.startswith("..") and "site-packages" not in source:
        test["source"] = {"path": source, "line": line}
    if status == "failed":
        trace = report.longreprtext
        raised = [text[4:] for text in trace.splitlines() if text.startswith("E   ")]
        crash = getattr(getattr(report.longrepr, "reprcrash", None), "message", None)
        test.update(message=(crash or (raised[-1] if raised else trace))[:2000], trace=trace[:100000])
    return test


def pytest_collectreport(report):
    path = report.nodeid.split("::")[0]
    if not report.passed and not (path.endswith(".py") and is_left_out(path)):
        results.write("test", **describe(report, report.outcome))


def pytest_runtest_logreport(report):
    """A test has a report for each phase and each subtest, and one result."""
    status = "skipped" if hasattr(report, "wasxfail") and not report.failed else report.outcome
    before = pending.get(report.nodeid)
    counts = status in SEVERITY and (report.when == "call" or status != "passed")
    if counts and (not before or SEVERITY.index(status) > SEVERITY.index(before["status"])):
        pending[report.nodeid] = describe(report, status)
    if report.when == "teardown" and report.nodeid in pending:
        results.write("test", **pending.pop(report.nodeid))


def pytest_keyboard_interrupt():
    """pytest.exit() comes here too, whatever status it asks for."""
    state["interrupted"] = True


def pytest_sessionfinish(session):
    for test in pending.values():
        results.write("test", **test)
    if not (state["interrupted"] or session.shouldstop or session.shouldfail):
        results.finish()
`;

;// CONCATENATED MODULE: ./src/tools/python/pytest.ts













const SIGNS_OF_USE = [...pytest_command_CONFIG_FILES, 'conftest.py', 'tests/conftest.py'];
const [INTERNAL_ERROR, USAGE_ERROR, NOTHING_COLLECTED, TOO_MANY_WARNINGS] = [3, 4, 5, 6];
/** These run no test, or rewrite what the tests expect. */
const NOT_A_CHECK = /^--(co|collect-only|version|help|fixtures|markers|codspeed|benchmark-only|snapshot-update|inline-snapshot)\b/;
function configured(draft, folder, context) {
    // Other projects run their own tests, unless a command of the repository's says what this one takes.
    const others = (0,path_arguments/* isImplied */.VJ)(draft) ? (0,layout/* nestedIn */.Xv)((0,layout/* projectAt */.t9)(folder, context), context) : [];
    return {
        folder,
        args: [...draft.args, ...others.map((other) => `--ignore=${(0,types_paths/* relativeTo */.Mf)(folder, other)}`)],
        options: { ...testPaths(folder, draft, context), settings: settingsOf(context.tree, folder) },
        ...ownInstall('pytest', draft, context),
    };
}
/** A `conftest.py` that does not load stops pytest before any test. */
function parseFailedStart(output) {
    if (output.code === 0)
        return { problems: [], outcome: (0,free_text/* broken */.mw)(free_text/* ENDED_EARLY */.$g) };
    const text = (0,free_text/* consoleOf */.Fl)(output);
    const place = /^\w+ while loading conftest/m.test(text) ? (0,text_frames/* failingPlace */.kw)(text) : {};
    const message = (0,failed_test/* gist */.gK)(text.match(/(?<=^E {3}).*/gm)?.at(-1) ?? text);
    return place.path ? { problems: [{ ...place, rule: 'test-run', message }] } : (0,free_text/* brokenBy */.RA)(output);
}
function pytest_parse(output) {
    const { code } = output;
    const parsed = (0,test_events/* parseTestEvents */.n)(output);
    if (!parsed || code === INTERNAL_ERROR || code === USAGE_ERROR)
        return parseFailedStart(output);
    if (code === NOTHING_COLLECTED)
        return { ...parsed, outcome: parsed.outcome ?? (0,free_text/* skipped */.hT)(free_text/* NO_TESTS */.q0) };
    const limits = [
        ...((0,free_text/* consoleOf */.Fl)(output).match(/^FAIL Required test coverage.*/m) ?? []),
        ...(code === TOO_MANY_WARNINGS ? ['The tests passed, with more warnings than max_warnings allows.'] : []),
    ];
    const broke = limits.map((message) => ({ rule: 'test-run', message }));
    return { ...parsed, problems: [...parsed.problems, ...(code === 0 ? [] : broke)] };
}
const pytest = {
    ecosystem: 'python',
    id: 'pytest',
    kind: 'test-runner',
    group: 'python-tests',
    program: ['pytest'],
    install: 'pip install pytest',
    configFiles: pytest_command_CONFIG_FILES,
    packages: ['pytest'],
    chosenBy({ tree, project, dependsOn }) {
        const place = (0,config_files/* nearestConfig */.Fd)(tree, project.path, SIGNS_OF_USE)?.path ?? (dependsOn('pytest') && 'the dependency pytest');
        return place ? { place } : undefined;
    },
    isDefault: (context) => !!context.environment().find('pytest') && !(0,layout/* needsDjangoSettings */.U7)(context),
    recognize: ([program = '', ...args]) => /^py\.?test$/.test(program) && !args.some((word) => NOT_A_CHECK.test(word)) ? args : undefined,
    configure(draft, context) {
        if (!(0,path_arguments/* isImplied */.VJ)(draft))
            return configured(draft, draft.folder, context);
        // A config may name other files, or doctests.
        const hasTests = (project) => (0,layout/* testFilesOf */.$D)(project, context).length > 0 ||
            (0,config_files/* nearestConfig */.Fd)(context.tree, project.path, SIGNS_OF_USE)?.folder === project.path;
        // The tests at a workspace's root may cover its members.
        const suites = [...new Set([context.project, (0,layout/* projectAt */.t9)(context.project.workspace, context)])].filter(hasTests);
        return suites.map(({ path }) => configured(draft, path, context));
    },
    command: (call) => pytestCommand(call),
    selectTests(only, call) {
        (0,test_events/* writeSelection */.G)(call, { only });
        return pytestCommand(call, true);
    },
    async affectedTests(changed, call, context) {
        if (needsWholeSuite(call))
            return undefined;
        const { selectAffected } = await __webpack_require__.e(/* import() */ 5546).then(__webpack_require__.bind(__webpack_require__, 85546));
        return selectAffected(changed, call, context) ? pytestCommand(call, true) : undefined;
    },
    supportFiles: { ...SUPPORT_FILES, 'vetgate_pytest.py': PYTEST_PLUGIN },
    env: (call) => ({
        ...testEnvironment(call, (0,python_environment/* packagesHiddenFrom */.aI)('pytest', call.environment)),
        // pytest-cov measures, and two meters would disturb each other.
        ...(call.coverageFolder && hasCoveragePlugin(call) && { VETGATE_COVERAGE: '' }),
    }),
    parse: pytest_parse,
};

// EXTERNAL MODULE: ./src/tools/parsers/located-output.ts
var located_output = __webpack_require__(75346);
;// CONCATENATED MODULE: ./src/tools/python/python-compile.ts


/** Samples and templates, which need not be valid. */
const SAMPLE = /(^|\/)(fixtures?|test_?data|tests?\/(.+\/)?(data|cases|samples|resources))\/|\{\{/;
/** As compileall, but it writes nothing, and loads little of Python's library. */
const CHECK_SYNTAX = `
import sys

failed = False
for path in sys.argv[1:]:
    try:
        with open(path, "rb") as file:
            compile(file.read(), path, "exec", dont_inherit=True)
    except Exception as error:
        import json

        message = "%s: %s" % (type(error).__name__, getattr(error, "msg", error))
        print(json.dumps({"path": path, "line": getattr(error, "lineno", None) or 0, "message": message}))
        failed = True
sys.exit(failed)
`;
const pythonCompile = {
    ecosystem: 'python',
    id: 'compileall',
    name: 'python compileall',
    kind: 'build',
    program: ['python'],
    install: 'install Python 3.8 or later',
    files: ['*.py'],
    isDefault: () => true,
    // The arguments are for the plan: they do the same by hand.
    configure: () => ({ args: ['-m', 'compileall', '-q', '.'], takes: (path) => !SAMPLE.test(path) }),
    supportFiles: { 'check_syntax.py': CHECK_SYNTAX },
    // Isolated, so that a project's `json.py` cannot stand in for Python's.
    command: ({ files, report }) => ['-IS', '-Wignore', (0,external_node_path_.join)((0,external_node_path_.dirname)(report), 'check_syntax.py'), ...files],
    parse: ({ stdout }) => ({
        problems: (0,located_output/* jsonLines */.i7)(stdout).map((problem) => ({
            ...problem,
            line: problem.line || undefined,
            rule: 'syntax',
        })),
    }),
};

// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
;// CONCATENATED MODULE: ./src/tools/python/ruff-check.ts






const ruff_check_reportSchema = (0,once/* once */.O)(() => {
    const position = schemas/* object */.Ikc({ row: schemas/* number */.aig(), column: schemas/* number */.aig() }).nullish();
    return schemas/* array */.YOg(schemas/* object */.Ikc({
        code: schemas/* string */.YjP().nullish(),
        message: schemas/* string */.YjP(),
        filename: schemas/* string */.YjP(),
        cell: schemas/* number */.aig().nullish(),
        location: position,
        end_location: position,
    }));
});
const OTHER_VERBS = /^(format|rule|config|linter|clean|server|analyze|version|help|--version|--help)$/;
const ruff_check_NOT_A_CHECK = /^--(add-noqa|watch|show-files|show-settings)$/;
/** Jupyter saves each line of a cell on a line of its own. In a notebook saved otherwise the line stays unknown. */
function notebookLine(text = '', cell, row) {
    const lines = text.split('\n');
    const start = lines.flatMap((line, at) => (/^\s*"source":/.test(line) ? at : []))[cell - 1];
    return start === undefined ? undefined : start + 1 + (/\[\s*$/.test(lines[start] ?? '') ? row : 0);
}
function ruff_check_parse(output, { cwd }) {
    if (output.code > 1)
        return (0,free_text/* brokenBy */.RA)(output);
    return (tookNothing(output) ?? {
        problems: ruff_check_reportSchema()
            .parse(JSON.parse(output.stdout))
            .map(({ code, message, filename, cell, location, end_location }) => ({
            path: filename,
            ...(cell
                ? { line: notebookLine((0,checkout/* textAt */.$6)(cwd, filename), cell, location?.row ?? 1) }
                : {
                    line: location?.row || undefined,
                    endLine: end_location?.row || undefined,
                    column: location?.column || undefined,
                }),
            rule: code ?? 'invalid-syntax',
            message,
            warning: output.code === 0,
        })),
    });
}
const ruffCheck = {
    ...ruff,
    id: 'ruff',
    kind: 'linter',
    files: ['*.py', '*.pyi', '*.ipynb', 'pyproject.toml'],
    hookIds: ['ruff', 'ruff-check'],
    actions: ['astral-sh/ruff-action', 'chartboost/ruff-action'],
    isDefault: ({ environment }) => !!environment().find('ruff'),
    recognize(argv) {
        // Before 0.5 it needed no verb.
        const args = (0,path_arguments/* argumentsAfter */.ZB)(argv, 'ruff', 'check') ??
            (OTHER_VERBS.test(argv[1] ?? '') ? undefined : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'ruff'));
        return args?.some((word) => ruff_check_NOT_A_CHECK.test(word)) ? undefined : args;
    },
    // A project's `fix = true` or `fix-only = true` would make a plain check rewrite files.
    command: (call) => ruffCommand(['check', '--no-fix', '--no-fix-only', '--output-format=json'], call),
    fix: (call) => ruffCommand(['check', '--fix'], call),
    parse: ruff_check_parse,
};

;// CONCATENATED MODULE: ./src/tools/python/ruff-format.ts








const FORMAT_TABLES = ['.ruff.toml#format', 'ruff.toml#format', 'pyproject.toml#tool.ruff.format'];
const SCRIPTS = ['check', 'lint', 'format'].flatMap((name) => [`scripts/${name}`, `scripts/${name}.sh`]);
const TASK_FILES = [...SCRIPTS, 'tox.ini', 'tox.toml', 'noxfile.py', 'Makefile', 'justfile', 'pyproject.toml'];
const UNFORMATTED_LINE = /^Would reformat: (.+)|^(.+?):(?:cell \d+:)?\d+:\d+: unformatted:/;
const SYNTAX_LINE = /^(?:error: Failed to parse )?(.+?\.(?:pyi?|ipynb|md)):(cell \d+:|\d+:(?=\d+:\d))?(\d+):\d+: (.*)/;
function ruff_format_parse(output) {
    const problems = (0,text_frames/* linesOf */.Dx)((0,free_text/* consoleOf */.Fl)(output)).flatMap((text) => {
        const [, old, recent] = UNFORMATTED_LINE.exec(text) ?? [];
        if (old ?? recent)
            return [{ path: old ?? recent, rule: parsed_output/* UNFORMATTED */.Kv, message: 'Not formatted as Ruff would format it.' }];
        const [, path, cell, line, message = ''] = SYNTAX_LINE.exec(text) ?? [];
        // Only a version that takes Markdown for Python fails to parse it.
        return path
            ? [
                {
                    path,
                    line: cell ? undefined : Number(line) || undefined,
                    rule: 'syntax',
                    message,
                    warning: path.endsWith('.md'),
                },
            ]
            : [];
    });
    if (problems.length === 0)
        return tookNothing(output) ?? (output.code > 1 ? (0,free_text/* brokenBy */.RA)(output) : { problems });
    return { problems: problems.filter(({ warning }) => !warning), outcome: { type: 'harmless-exit' } };
}
const ruffFormat = {
    ...ruff,
    id: 'ruff-format',
    name: 'ruff format',
    kind: 'formatter',
    group: 'python-layout',
    files: ['*.py', '*.pyi', '*.ipynb', '*.md'],
    hookIds: ['ruff-format'],
    // Many projects use Ruff as their linter only.
    chosenBy({ tree, project }) {
        const table = (0,config_files/* nearestConfig */.Fd)(tree, project.path, FORMAT_TABLES);
        const [mention] = (0,types_paths/* upwardFrom */.gE)(project.path).flatMap((folder) => TASK_FILES.map((name) => ({ path: (0,types_paths/* within */.ux)(folder, name), folder })).filter(({ path }) => /\bruff["', ]+format\b/.test(tree.text(path) ?? '')));
        const found = table ?? mention;
        return found && { place: found.path, folder: found.folder };
    },
    isDefault: (context) => mayFormat('ruff', context),
    recognize: (argv) => (0,path_arguments/* argumentsAfter */.ZB)(argv, 'ruff', 'format'),
    configure(draft, context) {
        const configured = ruff.configure(draft, context);
        // The hook passes Markdown on from 0.16.5. Where nobody chose Ruff, examples in prose are left alone.
        const takesMarkdown = draft.declaredBy.source !== 'default' && isAtLeast(draft.hook?.version, '0.16.5');
        return { ...configured, takes: (path) => configured.takes(path) && (takesMarkdown || !path.endsWith('.md')) };
    },
    command: (call) => ruffCommand(['format', '--check'], call),
    fix: (call) => ruffCommand(['format'], call),
    // Older versions refuse the flag, and ignore the variable.
    env: () => ({ RUFF_OUTPUT_FORMAT: 'concise' }),
    parse: ruff_format_parse,
};

;// CONCATENATED MODULE: ./src/tools/python/ty.ts






const DIAGNOSTIC = /^(?<path>.+?):(?:cell \d+:\d+:\d+|(?<line>\d+):(?<column>\d+)): (?:error|(?<warning>warning|info))\[(?<rule>[\w-]+)\]:? (?<message>.*)/gm;
/** Whether warnings fail it depends on its version and its config. Where they are all that it found, they did. */
function ty_parse(output) {
    if (output.code > 1)
        return (0,free_text/* brokenBy */.RA)(output);
    const problems = (0,located_output/* problemsMatching */.mh)(output.stdout, DIAGNOSTIC, 'type-error');
    const isAboutWarnings = problems.every(({ warning }) => warning);
    return {
        problems: problems.map((one) => ({ ...one, warning: output.code === 0 || (one.warning && !isAboutWarnings) })),
    };
}
const ty = {
    ecosystem: 'python',
    id: 'ty',
    kind: 'type-checker',
    program: ['ty'],
    install: 'pip install ty',
    files: ['*.py', '*.pyi', '*.ipynb'],
    scope: 'project',
    configFiles: ['ty.toml', 'pyproject.toml#tool.ty'],
    packages: ['ty'],
    hookIds: ['ty', 'ty-check'],
    recognize: (argv) => (argv.includes('--watch') ? undefined : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'ty', 'check')),
    configure: (draft, context) => ({
        // Its hooks check the whole project.
        ...withTargets({ ...draft, hook: undefined }, context, /^--(python|venv|project|config-file|exclude|extra-search-path|typeshed)$/, true),
        ...ownInstall('ty', draft, context),
    }),
    command: (call) => [
        'check',
        ...(0,flags/* wordsWithout */.IQ)(call.args, /^(-q|--(fix|add-ignore|quiet))$/, /^--output-format$/),
        '--output-format=concise',
        ...targetsOf(call),
    ],
    parse: ty_parse,
};

;// CONCATENATED MODULE: ./src/tools/python/unittest.ts







const unittest = {
    ...unittestRunner,
    id: 'unittest',
    program: ['python', '-m', 'unittest'],
    install: 'install Python 3.8 or later',
    isDefault(context) {
        const { tree, environment } = context;
        const project = (0,layout/* testedWith */.Yp)(context);
        const texts = (0,layout/* testFilesOf */.$D)(project, context).map((path) => tree.text((0,types_paths/* within */.ux)(project.path, path)) ?? '');
        const needsPytest = texts.some((text) => /^(import pytest|from pytest|(async )?def test)/m.test(text));
        const hasPytest = environment().find('pytest') && (0,python_environment/* packagesHiddenFrom */.aI)('pytest', environment()).length === 0;
        return (texts.some((text) => /\bunittest\b|TestCase\b/.test(text)) &&
            !needsPytest &&
            !hasPytest &&
            !(0,layout/* needsDjangoSettings */.U7)(context));
    },
    recognize: (argv) => (0,path_arguments/* argumentsAfter */.ZB)(argv, 'unittest'),
    configure(draft, context) {
        if (!(0,path_arguments/* isImplied */.VJ)(draft))
            return { options: testPaths(draft.folder, draft, context) };
        const { path: folder } = (0,layout/* testedWith */.Yp)(context);
        const tests = (0,layout/* testFilesOf */.$D)((0,layout/* projectAt */.t9)(folder, context), context);
        // Discovery does not enter a folder that is no package.
        const start = ['tests', 'test'].find((name) => tests.some((path) => (0,types_paths/* isInside */.FK)(path, name)) && !context.tree.has((0,types_paths/* within */.ux)(folder, `${name}/__init__.py`)));
        return { folder, args: ['discover', ...(start ? ['-s', start] : [])], options: testPaths(folder, draft, context) };
    },
    command: ({ args }) => args,
    selectTests(only, call) {
        (0,test_events/* writeSelection */.G)(call, { only });
        return call.args;
    },
    async affectedTests(changed, call, context) {
        const { selectAffected } = await __webpack_require__.e(/* import() */ 5546).then(__webpack_require__.bind(__webpack_require__, 85546));
        return selectAffected(changed, call, context) ? call.args : undefined;
    },
};

;// CONCATENATED MODULE: ./src/tools/python/table.ts













const TOOLS = [
    isort,
    black,
    ruffFormat,
    ruffCheck,
    flake8,
    pylint,
    mypy,
    pyright,
    ty,
    pythonCompile,
    unittest,
    pytest,
    django,
];


/***/ }),

/***/ 56257:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ writeSelection),
/* harmony export */   n: () => (/* binding */ parseTestEvents)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _parsed_output_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(28974);
/* harmony import */ var _parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73993);
/* harmony import */ var _parsers_located_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(75346);
/* harmony import */ var _parsers_text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3746);
/* harmony import */ var _parsers_text_frames_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4866);
/* harmony import */ var _parsers_text_totals_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66711);
// What vetgate's own reporters for Python and Ruby tests read and write. The report has one JSON object on each line.







/** The reporter applies it. A command line could not hold a long list, and files named there escape the runner's excludes. */
const writeSelection = ({ report }, selection) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(`${report}.selection`, JSON.stringify(selection));
function toProblem(test) {
    const { path, line } = test.source ?? test;
    const { name, trace = '', message = '' } = test;
    return (0,_parsers_text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__/* .failedTest */ .sf)(name, path ? { path, line: (0,_parsers_text_frames_js__WEBPACK_IMPORTED_MODULE_3__/* .lineIn */ .Wg)(trace, path) ?? line } : (0,_parsers_text_frames_js__WEBPACK_IMPORTED_MODULE_3__/* .failingPlace */ .kw)(trace), message);
}
/** Undefined when no test process got as far as starting. */
function parseTestEvents(output) {
    const events = (0,_parsers_located_output_js__WEBPACK_IMPORTED_MODULE_5__/* .jsonLines */ .i7)(output.report ?? '');
    const count = (kind) => events.filter(({ event }) => event === kind).length;
    if (count('start') === 0)
        return undefined;
    const fault = events.find((one) => one.event === 'broken');
    if (fault)
        return { problems: [], outcome: (0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(fault.message) };
    const all = events.filter((one) => one.event === 'test');
    const problems = all.filter(({ status }) => status === 'failed').map(toProblem);
    const results = all.map(({ name, path, line, status }) => ({ name, path, line, status }));
    const tests = { ...(0,_parsed_output_js__WEBPACK_IMPORTED_MODULE_6__/* .testRunOf */ .Hi)(results), coverage: (0,_parsers_text_totals_js__WEBPACK_IMPORTED_MODULE_4__/* .coverageIn */ .G)((0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .consoleOf */ .Fl)(output)) };
    if (count('finish') < count('start'))
        return { problems, tests, outcome: problems.length > 0 ? { type: 'stopped-early' } : (0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .ENDED_EARLY */ .$g) };
    const isEmpty = output.code === 0 && tests.passed + tests.failed === 0;
    return {
        problems,
        tests,
        ...(isEmpty && { outcome: (0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(tests.skipped > 0 ? 'Every test was skipped.' : _parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0) }),
    };
}


/***/ })

};
;