"use strict";
exports.id = 6051;
exports.ids = [6051,8280,5899];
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

/***/ 16051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLS: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
// EXTERNAL MODULE: ./src/projects/member-globs.ts
var member_globs = __webpack_require__(4928);
// EXTERNAL MODULE: ./src/projects/rust/manifest.ts
var rust_manifest = __webpack_require__(8252);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/tools/flags.ts
var tools_flags = __webpack_require__(98280);
;// CONCATENATED MODULE: ./src/tools/rust/arguments.ts
// A cargo command as a workflow writes it, and what it means for one package of the workspace.





const VALUED = /^(-[EFPZjp]|--(package|exclude|features|target(-dir)?|manifest-path|bin|example|test|bench|(cargo-)?profile|jobs|color|config|[\w-]+-(format|level|output|file)|filterset|filter-expr|partition|retries|test-threads|run-ignored))$/;
/** What selects packages, only shapes the output, or is set by vetgate. */
const REPLACED = /^(-[Fpq]|-v+|--(package|exclude|workspace|all|manifest-path|features|target(-dir)?|verbose|quiet|color|locked|keep-going|timings|(no-)?fail-fast|no-?capture|no-deps|[\w-]+-(format|level|output)))$/;
const TARGET_FLAG = /^--(lib|doc|(bin|example|test|bench)(e?s)?|all-targets)(=|$)/;
function cargoArguments(args) {
    const end = args.includes('--') ? args.indexOf('--') : args.length;
    // `-pcore` is `-p core`.
    const words = args.slice(0, end).flatMap((word) => /^(-[FZjp])([^=].*)$/.exec(word)?.slice(1) ?? word);
    return {
        ...(0,tools_flags/* splitArguments */.vj)(words.filter((word, at) => word || VALUED.test(words[at - 1] ?? '')), (flag) => VALUED.test(flag)),
        rest: args.slice(end + 1),
    };
}
const HOST = new RegExp(`^${process.arch === 'arm64' ? 'aarch64' : 'x86_64'}-${{ darwin: 'apple-darwin', win32: 'pc-windows-msvc' }[process.platform] ?? 'unknown-linux-gnu'}$`);
/** What follows `cargo VERB`, unless it needs another toolchain or another machine. */
function verbArguments([program, ...words], ...verb) {
    const isNeutral = (word = '') => /^(\+stable|-v+|-q|--(verbose|quiet|locked|offline|frozen))$/.test(word);
    while (isNeutral(words[0]))
        words.shift();
    if (program !== 'cargo' || !verb.every((word, at) => words[at] === word))
        return undefined;
    const args = words.slice(verb.length);
    const parsed = cargoArguments(args);
    const isRefused = args.some((word) => /^(-Z.*|--(no-run|fix|open|list|help|version|archive-file.*))$/.test(word)) ||
        (0,tools_flags/* valuesOf */.sm)(parsed, '--target').some((target) => !HOST.test(target));
    return isRefused ? undefined : args;
}
const allValues = (parsed, ...flags) => flags.flatMap((flag) => (0,tools_flags/* valuesOf */.sm)(parsed, flag));
const has = ({ flags }, pattern) => flags.some(([name]) => pattern.test(name));
/** Whether a command that starts in this folder takes the package, and whether it takes others with it. */
function selection(parsed, folder, { project, tree }) {
    const [named] = (0,tools_flags/* valuesOf */.sm)(parsed, '--manifest-path');
    const start = named
        ? (0,paths/* folderOf */.yS)((0,paths/* within */.ux)(folder, named))
        : (0,paths/* upwardFrom */.gE)(folder).find((above) => tree.has((0,paths/* within */.ux)(above, 'Cargo.toml')));
    if (start === undefined || (0,rust_manifest/* workspaceOf */.B3)(start, tree) !== project.workspace)
        return undefined;
    const isNamed = (globs) => globs.some((glob) => glob && picomatch_default().isMatch((0,rust_manifest/* packageName */.oZ)(project.path, tree), glob));
    const packages = allValues(parsed, '-p', '--package');
    if (has(parsed, /^--(workspace|all)$/))
        return isNamed((0,tools_flags/* valuesOf */.sm)(parsed, '--exclude')) ? undefined : 'among-others';
    if (packages.length > 0)
        return isNamed(packages) ? (/^[\w-]+$/.test(packages.join()) ? 'alone' : 'among-others') : undefined;
    const manifest = (0,rust_manifest/* manifestOf */.$V)(start, tree);
    const defaults = manifest.workspace?.['default-members'];
    if (Array.isArray(defaults)) {
        const member = (0,paths/* relativeTo */.Mf)(start, project.path);
        return defaults.includes(member) || (0,member_globs/* memberTest */.J)(defaults.map(String))(member) ? 'among-others' : undefined;
    }
    if (!manifest.package)
        return 'among-others';
    return start === project.path ? 'alone' : undefined;
}
/**
 * The command's flags and filters for this package alone. Undefined when it leaves the package out. A command for several
 * packages may name features and targets that only some of them have.
 */
function argumentsForPackage(parsed, folder, context) {
    const selected = selection(parsed, folder, context);
    if (!selected)
        return undefined;
    const { project: { path }, tree, } = context;
    const manifest = (0,rust_manifest/* manifestOf */.$V)(path, tree);
    const own = new Set([
        (0,rust_manifest/* packageName */.oZ)(path, tree),
        ...Object.keys(manifest.features ?? {}),
        ...(0,rust_manifest/* dependenciesOf */.hk)(manifest).map(([name]) => name),
    ]);
    const features = allValues(parsed, '-F', '--features')
        .flatMap((list) => list.split(/[\s,]+/))
        .filter((feature) => feature && (selected === 'alone' || own.has(feature.split('/')[0] ?? '')));
    const hasTarget = (flag) => {
        const [kind, name] = flag.split('=');
        if (name === undefined)
            return (0,rust_manifest/* hasLibrary */.Eo)(path, tree) || (kind !== '--lib' && kind !== '--doc');
        const inManifest = tree.text((0,paths/* within */.ux)(path, 'Cargo.toml'))?.includes(`"${name}"`);
        return (inManifest || tree.below(path).some((file) => file.endsWith(`/${name}.rs`) || file.endsWith(`/${name}/main.rs`)));
    };
    const flags = (0,tools_flags/* flagsWithout */.i)(parsed, REPLACED);
    const kept = flags.filter((flag) => selected === 'alone' || !TARGET_FLAG.test(flag) || hasTarget(flag));
    if (kept.length < flags.length && !kept.some((flag) => TARGET_FLAG.test(flag)))
        return undefined;
    return [...(features.length > 0 ? [`--features=${features.join(',')}`] : []), ...kept, ...parsed.paths];
}

// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/tools/written.ts
var written = __webpack_require__(94692);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
;// CONCATENATED MODULE: ./src/tools/rust/warm-copy.ts
// Gives a copy the dependencies that the work tree has compiled already. Cargo names a local package's artifacts the same
// in every checkout and trusts them by their age, so a shared build folder would pass one side's code off as the other's.
// The copy therefore gets a folder of its own, with only the packages that come from a registry or from git.






/** The large files. Cargo and rustc replace these, and never write into them, so a link cannot harm the original. */
const LINKED = /^(deps[\\/].*\.(rlib|rmeta|so|dylib)|build[\\/][^\\/]+[\\/]build[-_]script[\w-]*)$/;
const MAX_DEPTH = 20;
const targetOfCopy = ({ cacheFolder }) => (0,external_node_path_.join)(cacheFolder, 'target');
const namesIn = (folder) => (0,files/* orNothing */.bR)(() => (0,external_node_fs_.readdirSync)(folder)) ?? [];
const hashOf = (name) => /-([0-9a-f]{16})(\.|$)/.exec(name)?.[1];
function fetchedPackages(workspace) {
    const packages = (0,documents/* listOf */.c3)((0,documents/* valueAt */.fK)((0,documents/* parseWith */.Ku)(dist/* parse */.qg, (0,checkout/* textAt */.$6)(workspace, 'Cargo.lock')), 'package'));
    const namesOf = (isFetched) => packages.filter((one) => Boolean((0,documents/* valueAt */.fK)(one, 'source')) === isFetched).map((one) => (0,documents/* valueAt */.fK)(one, 'name'));
    const local = new Set(namesOf(false));
    return new Set(namesOf(true).filter((name) => !local.has(name)));
}
function carry(from, to, path) {
    const [source, destination] = [(0,external_node_path_.join)(from, path), (0,external_node_path_.join)(to, path)];
    if (LINKED.test(path) && process.platform !== 'win32') {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(destination), { recursive: true });
        (0,external_node_fs_.symlinkSync)(source, destination);
        return;
    }
    (0,files/* copyFile */.m3)(source, destination);
    // Cargo compares the ages of a package and of those that it needs.
    const { atimeMs, mtimeMs } = (0,external_node_fs_.statSync)(source);
    (0,external_node_fs_.utimesSync)(destination, atimeMs / 1000, mtimeMs / 1000);
}
/** What cannot be carried over is compiled again. */
function linkDependencies(call) {
    const target = (0,external_node_path_.resolve)(call.workTree, process.env.CARGO_BUILD_BUILD_DIR ?? process.env.CARGO_TARGET_DIR ?? 'target');
    const fetched = fetchedPackages(call.workTree);
    for (const profile of namesIn(target)) {
        const from = (0,external_node_path_.join)(target, profile);
        const units = namesIn((0,external_node_path_.join)(from, '.fingerprint')).filter((unit) => fetched.has(unit.replace(/-\w+$/, '')));
        const hashes = new Set(units.map(hashOf));
        const artifacts = [
            ...(units.length > 0 ? namesIn((0,external_node_path_.join)(from, 'deps')) : []).flatMap((name) => hashes.has(hashOf(name)) ? (0,external_node_path_.join)('deps', name) : []),
            ...units.flatMap((unit) => (0,checkout/* filesUnder */.mz)(from, (0,external_node_path_.join)('build', unit), MAX_DEPTH)),
        ];
        // The fingerprints come last: without them, cargo trusts none of the rest.
        const fingerprints = units.flatMap((unit) => (0,checkout/* filesUnder */.mz)(from, (0,external_node_path_.join)('.fingerprint', unit)));
        (0,files/* orNothing */.bR)(() => {
            for (const path of [...artifacts, ...fingerprints])
                carry(from, (0,external_node_path_.join)(targetOfCopy(call), profile), path);
        });
    }
}

;// CONCATENATED MODULE: ./src/tools/rust/cargo.ts
// What cargo's commands share. They run for one package in its workspace's folder, to which the compiler's paths are relative.






/** Not --all-targets: it overrides `test = false`, and takes in benchmarks that only nightly Rust can build. */
function usualTargets({ path }, tree) {
    const benches = tree.below((0,paths/* within */.ux)(path, 'benches')).filter((file) => file.endsWith('.rs'));
    const stableBenches = benches.length > 0 && !benches.some((file) => tree.text(file)?.includes('#![feature('));
    return [
        ...((0,rust_manifest/* hasLibrary */.Eo)(path, tree) ? ['--lib'] : []),
        '--bins',
        '--tests',
        '--examples',
        ...(stableBenches ? ['--benches'] : []),
    ];
}
/** Without it, which errors are seen depends on which target fails first. It came with Rust 1.74. */
function keepGoing({ path }, tree) {
    const pinned = /^(?:channel\s*=\s*["'])?1\.(\d+)/m.exec((0,rust_manifest/* textsAbove */.GM)(path, rust_manifest/* TOOLCHAIN_FILES */.MX, tree)[0] ?? '');
    return Number(pinned?.[1]) < 74 ? [] : ['--keep-going'];
}
/** Undefined when the draft's command leaves this package out. */
function crateTask(draft, context) {
    const { project: { path, workspace }, tree, } = context;
    // Fuzz targets are built by cargo-fuzz, with a toolchain and flags of its own, and never end when they run.
    if (!(0,written/* isWritten */.Q)(draft) && (0,documents/* valueAt */.fK)((0,rust_manifest/* manifestOf */.$V)(path, tree), 'package', 'metadata', 'cargo-fuzz'))
        return undefined;
    const parsed = cargoArguments(draft.args);
    const args = (0,written/* isWritten */.Q)(draft) ? argumentsForPackage(parsed, draft.folder, context) : [];
    const name = (0,rust_manifest/* packageName */.oZ)(path, tree);
    const folder = (0,paths/* relativeTo */.Mf)(workspace, path);
    const member = path === workspace ? [] : [`--manifest-path=${folder}/Cargo.toml`];
    const flags = [
        ...((0,rust_manifest/* manifestOf */.$V)(path, tree).workspace?.['default-members'] ? [`--package=${name}`] : member),
        ...(tree.has((0,paths/* within */.ux)(workspace, 'Cargo.lock')) ? ['--locked'] : []),
    ];
    return (args && { folder: workspace, lock: `cargo ${workspace}`, args, options: { name, folder, flags, rest: parsed.rest } });
}
/** `more` stands before the `--`, and `rest` after it. */
function cargoCommand(verb, { options, args }, more = [], rest = []) {
    const passed = [...options.rest, ...rest];
    return [
        verb,
        ...options.flags,
        '--message-format=json',
        ...args,
        ...more,
        ...(passed.length > 0 ? ['--', ...passed] : []),
    ];
}
const CARGO = {
    ecosystem: 'rust',
    program: ['cargo'],
    install: 'install Rust from https://rustup.rs',
    artifacts: ['Cargo.lock', 'target'],
    configure: crateTask,
    prepareCopy: linkDependencies,
    env: (call) => call.inCopy ? { CARGO_TARGET_DIR: targetOfCopy(call), CARGO_BUILD_BUILD_DIR: targetOfCopy(call) } : {},
};
const chosenByManifest = () => ({ place: 'Cargo.toml' });

// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
// EXTERNAL MODULE: ./src/tools/parsers/located-output.ts
var located_output = __webpack_require__(75346);
// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
;// CONCATENATED MODULE: ./src/tools/rust/compiler-messages.ts
// Reads cargo's --message-format=json.





/** A problem inside another crate's macro belongs where the macro is used. */
const ownSpan = (span, cwd) => span.expansion && (!(0,checkout/* liesIn */.z$)(cwd, span.file_name) || span.file_name.startsWith('<'))
    ? ownSpan(span.expansion.span, cwd)
    : span;
function compilerProblems(stdout, cwd, isDenied) {
    const problems = (0,located_output/* jsonLines */.i7)(stdout).flatMap(({ reason, target, message: said }) => {
        if (reason !== 'compiler-message' || !said || !/^(error|warning)/.test(said.level))
            return [];
        const primary = said.spans.find(({ is_primary }) => is_primary);
        if (!primary && /^aborting due to|warnings? emitted$/.test(said.message))
            return [];
        const span = primary && ownSpan(primary, cwd);
        const warning = said.level === 'warning' && !isDenied?.(said, target?.src_path ?? '');
        return [
            {
                ...(span && { path: span.file_name, line: span.line_start, endLine: span.line_end, column: span.column_start }),
                rule: said.code?.code ?? (warning ? 'warning' : located_output/* COMPILE_ERROR */.by),
                message: primary?.label ? `${said.message}: ${primary.label}` : said.message,
                ...(warning && { warning }),
            },
        ];
    });
    return (0,located_output/* distinct */.dM)(problems);
}
/** A failure that is not the compiler's is cargo's own: a manifest, the lockfile, a build script, the network. */
function cargoResult({ code, stderr }, problems) {
    if (code === 0 || problems.some(({ warning }) => !warning))
        return { problems };
    const stale = /^error: .*(lock ?file|Cargo\.lock).*--locked was passed/m.test(stderr);
    const message = 'Cargo.lock is out of step with the manifests. Run `cargo update --workspace`, and commit it.';
    if (stale)
        return { problems: [{ path: 'Cargo.lock', rule: 'stale-lockfile', message }], outcome: { type: 'stopped-early' } };
    const reason = (0,failed_test/* gist */.gK)(stderr.slice(Math.max(0, stderr.search(/^error/m)))) || `exit ${code}`;
    return { problems, outcome: (0,free_text/* broken */.mw)(reason) };
}
const failsToCompile = ({ rule, warning }) => !warning && (rule === located_output/* COMPILE_ERROR */.by || /^E\d+$/.test(rule));
/** Beside each artifact, rustc lists the files that it read. Undefined if such a list is missing. */
function compiledFiles(stdout, cwd) {
    const local = (0,located_output/* jsonLines */.i7)(stdout).filter(({ reason, package_id }) => reason === 'compiler-artifact' && package_id?.includes('path+file:'));
    const lists = local.map(({ filenames = [], target }) => {
        const candidates = filenames.flatMap((file) => {
            if (target?.kind?.includes('custom-build'))
                return (0,checkout/* filesUnder */.mz)(cwd, (0,external_node_path_.dirname)(file)).filter((one) => one.endsWith('.d'));
            const stem = (0,external_node_path_.basename)(file).replace(/\.\w+$/, '');
            return [stem, stem.replace(/^lib/, '')].map((name) => (0,external_node_path_.join)((0,external_node_path_.dirname)(file), `${name}.d`));
        });
        return candidates.flatMap((path) => (0,checkout/* textAt */.$6)(cwd, path) ?? []).join('\n');
    });
    if (lists.includes(''))
        return undefined;
    const words = lists.flatMap((list) => list.split(/(?<!\\)\s+/)).filter((word) => word.endsWith('.rs'));
    return [...new Set(words)].map((word) => word.replaceAll('\\ ', ' '));
}

;// CONCATENATED MODULE: ./src/tools/rust/cargo-build.ts



/** Of a test command's flags, those that say what is compiled. */
const SELECTS_CODE = /^(-[Fp]|--(package|exclude|workspace|all|manifest-path|(all-|no-default-)?features))$/;
/** Stands first in the arguments, in place of the verb. */
const CHECK_ONLY = '--check-only';
/** The build also compiles each set of features that the tests run with, so that they find it built. */
function recognize(argv) {
    const checked = verbArguments(argv, 'check');
    const tested = verbArguments(argv, 'test') ?? verbArguments(argv, 'nextest', 'run');
    if (checked)
        return [CHECK_ONLY, ...checked];
    // An optimised build has the same errors, and takes longer.
    if (!tested)
        return verbArguments(argv, 'build')?.filter((word) => word !== '--release' && word !== '-r');
    const { flags } = cargoArguments(tested);
    const kept = flags.filter(([name]) => SELECTS_CODE.test(name) || (TARGET_FLAG.test(name) && name !== '--doc'));
    return [
        ...kept.flatMap((flag) => flag.filter((word) => word !== undefined)),
        ...(tested.includes('--doc') ? ['--lib'] : []),
    ];
}
const cargoBuild = {
    ...CARGO,
    id: 'cargo-build',
    name: 'cargo build',
    kind: 'build',
    chosenBy: chosenByManifest,
    recognize,
    configure(draft, context) {
        const { project, tree } = context;
        const task = crateTask({ ...draft, args: draft.args.filter((word) => word !== CHECK_ONLY) }, context);
        if (!task)
            return undefined;
        const verb = draft.args.includes(CHECK_ONLY) ? 'check' : 'build';
        // Tests and examples often need the default features.
        const isNarrow = verb === 'check' || task.args.some((flag) => TARGET_FLAG.test(flag) || flag === '--no-default-features');
        const args = [...task.args, ...(isNarrow ? [] : usualTargets(project, tree)), ...keepGoing(project, tree)];
        return { ...task, args, options: { ...task.options, verb } };
    },
    command: (call) => cargoCommand(call.options.verb, call),
    parse(output, { cwd }) {
        if (output.code === 0)
            return { problems: [], compiled: compiledFiles(output.stdout, cwd) };
        // Warnings are the linter's to report.
        const errors = compilerProblems(output.stdout, cwd).filter(({ warning }) => !warning);
        return cargoResult(output, errors);
    },
};

;// CONCATENATED MODULE: ./src/tools/rust/cargo-doc.ts



/** Only a workflow chooses it. With `RUSTDOCFLAGS=-Dwarnings` it finds broken links and malformed docs. */
const cargoDoc = {
    ...CARGO,
    id: 'cargo-doc',
    name: 'cargo doc',
    kind: 'linter',
    files: ['*.rs'],
    scope: 'project',
    recognize: (argv) => verbArguments(argv, 'doc'),
    command: (call) => cargoCommand('doc', call, ['--no-deps']),
    parse(output, { cwd }) {
        const problems = compilerProblems(output.stdout, cwd);
        return {
            outcome: { type: problems.some(failsToCompile) ? 'stopped-early' : 'complete' },
            ...cargoResult(output, problems),
        };
    },
};

// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/tools/parsed-output.ts
var parsed_output = __webpack_require__(28974);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/tools/rust/test-places.ts
// Where a Rust test is defined, and where it failed. Paths are relative to the workspace.




const DOC_TEST = /^(.+?) - (.*?) ?\(line (\d+)\)/;
const PANIC = /^ *thread '.*' (?:\(\d+\) )?panicked at (?:'.*', )?(.+?):(\d+):\d+:?$/gm;
/** A doc test is listed with its line, which an edit above it changes, and some tests with their mode. */
const testName = (crate, listed) => `${crate}::${listed.replace(/ ?\(line \d+\)/, '').replace(/ - (should panic|compile fail|compile)$/, '')}`;
/** Finds a listed test by following its modules from the root files of the binaries that may hold it, likeliest first. */
function definitionFinder(cwd) {
    const linesOf = (0,once/* memoize */.B)((path) => (0,checkout/* textAt */.$6)(cwd, path)?.split('\n'));
    function under(root, names) {
        const modules = names.slice(0, -1);
        const filesAt = (depth) => {
            const stem = (0,paths/* within */.ux)((0,paths/* folderOf */.yS)(root), modules.slice(0, depth).join('/'));
            return depth === 0 ? [root] : [`${stem}.rs`, `${stem}/mod.rs`, ...filesAt(depth - 1)];
        };
        const path = filesAt(modules.length).find(linesOf);
        if (path === undefined)
            return undefined;
        const lines = linesOf(path) ?? [];
        // One file may hold tests of one name in several modules.
        const opening = modules.reduce((from, name) => Math.max(from, lines.findIndex((line, at) => at >= from && line.includes(`mod ${name} {`))), 0);
        const index = lines.findIndex((line, at) => at >= opening && line.includes(`fn ${names.at(-1)}(`));
        return index < 0 ? { path } : { path, line: index + 1 };
    }
    return (listed, roots) => {
        const [, file, , line] = DOC_TEST.exec(listed) ?? [];
        if (file)
            return { path: file, line: Number(line) };
        const names = listed.replace(/ - .*/, '').split('::');
        const found = roots.flatMap((root) => under(root, names) ?? []);
        // A macro may have made up the test's name.
        return found.find((place) => place.line) ?? found[0];
    };
}
function failureOf(name, printed, definition, cwd) {
    const afterPanic = printed.slice(Math.max(0, printed.search(PANIC))).replace(PANIC, '');
    const said = afterPanic.replace(/^ *(stack backtrace:[\s\S]*|note: run with `RUST_BACKTRACE.*)/m, '');
    // A doc test's panic is placed in a file that rustdoc made up.
    const panic = !name.includes(' - ') && [...printed.matchAll(PANIC)].findLast(([, path = '']) => (0,checkout/* liesIn */.z$)(cwd, path));
    return (0,failed_test/* failedTest */.sf)(name, panic ? { path: panic[1], line: Number(panic[2]) } : (definition ?? {}), said);
}

;// CONCATENATED MODULE: ./src/tools/rust/test-output.ts
// Reads what `cargo test` prints: cargo's messages, then each test binary's own report.






/** One binary's tests. Its closing list of failures is the one place that a test's own output cannot run into. */
function testsOf(run) {
    const list = /\nfailures:\n((?: {4}.+\n)+)\ntest result: FAILED/.exec(run);
    const sections = run.slice(0, list?.index).split(/^---- (.+) stdout ----$/m);
    const failed = (list?.[1]?.match(/\S.*/g) ?? []).map((listed) => {
        const printed = sections.includes(listed) ? (sections[sections.indexOf(listed) + 1] ?? '') : '';
        return { listed, status: 'failed', printed };
    });
    const others = [...(sections[0] ?? '').matchAll(/^test (.+) \.\.\. (?:(ok)|ignored(?:, .*)?)$/gm)].map(([, listed = '', ok]) => ({ listed, status: ok ? 'passed' : 'skipped', printed: '' }));
    return [...others, ...failed];
}
/** A binary that crashed, or has no harness, lists no failure. Another's failures must not hide it. */
function unlisted(stdout, stderr) {
    const failedBinaries = stderr.match(/^error: (doc)?test failed.*/gm) ?? [];
    if (failedBinaries.length <= (stdout.match(/^test result: FAILED/gm) ?? []).length)
        return [];
    const causes = stderr.match(/^(thread '.*' .*overflowed.*|fatal runtime error.*)|\((signal|exit \w+): .*\)$/gm) ?? [];
    return [{ rule: parsed_output/* TEST_FAILED */.RJ, message: (0,failed_test/* gist */.gK)([...failedBinaries, ...causes].join('\n')) }];
}
function parseTestOutput(output, { cwd, options: crate, coverageFolder }) {
    const stdout = output.stdout.replaceAll('\r\n', '\n');
    const runs = stdout.split(/^running \d+ tests?$/m).slice(1);
    // Cargo names the binaries on the other stream, in the same order. One without a harness puts the two out of step.
    const roots = [...output.stderr.matchAll(/^ +Running (?:unittests )?(.+\.rs) \(/gm)].map(([, root = '']) => (0,paths/* within */.ux)(crate.folder, root.replaceAll('\\', '/')));
    const definitionOf = definitionFinder(cwd);
    const found = runs.flatMap((run, index) => {
        const likely = [...roots.slice(index), ...roots.slice(0, index)];
        return testsOf(run).map(({ listed, status, printed }) => ({
            result: { name: testName(crate.name, listed), status },
            place: definitionOf(listed, likely),
            printed,
        }));
    });
    const failures = found.flatMap(({ result, place, printed }) => result.status === 'failed' ? failureOf(result.name, printed, place, cwd) : []);
    const errors = compilerProblems(stdout.split(/^\{"reason":"build-finished"/m, 1)[0] ?? '', cwd);
    const crashes = unlisted(stdout, output.stderr);
    const problems = [...errors.filter(({ warning }) => !warning), ...failures, ...crashes];
    const totals = [...stdout.matchAll(/^test result: \w+\. (\d+) passed; \d+ failed; (\d+) ignored/gm)];
    const sum = (group) => totals.reduce((total, one) => total + Number(one[group]), 0);
    const results = found.map(({ result, place }) => ({ ...result, ...place }));
    const tests = { passed: sum(1), failed: failures.length, skipped: sum(2), results };
    const isCutShort = runs.some((run) => !run.includes('test result: '));
    if (isCutShort && crashes.length === 0)
        return { problems, outcome: (0,free_text/* broken */.mw)(free_text/* ENDED_EARLY */.$g) };
    const withoutHarness = roots.length > totals.length;
    if (output.code === 0 && sum(1) === 0 && !withoutHarness)
        return { problems, tests, outcome: (0,free_text/* skipped */.hT)('no Rust tests ran') };
    // With coverage, the doc tests run only after the others have passed.
    const stopped = isCutShort || (coverageFolder !== undefined && output.code !== 0);
    return {
        ...(stopped && { outcome: { type: 'stopped-early' } }),
        ...cargoResult(output, problems),
        ...(sum(1) + failures.length > 0 && { tests }),
    };
}

;// CONCATENATED MODULE: ./src/tools/rust/cargo-test.ts








const MAX_SELECTION_LENGTH = 5000;
const RUST_TESTS = {
    ...CARGO,
    kind: 'test-runner',
    group: 'rust-tests',
    withTestsOf: async (versions) => (await __webpack_require__.e(/* import() */ 5889).then(__webpack_require__.bind(__webpack_require__, 5889))).withTestsOf(versions),
};
/** Parts of the names of the tests that the selector means. Undefined for a binary's root file, which is in no name. */
function nameFilters({ name, path = '' }, crate) {
    // rustdoc splits a filter at its spaces, so a doc test is selected by its file.
    if (name !== undefined)
        return [name.slice(`${crate.name}::`.length).split(' ')[0] ?? ''];
    const module = /^(?:src|tests)\/.*?([^/]+?)(?:\/mod)?\.rs$/.exec((0,paths/* relativeTo */.Mf)(crate.folder, path))?.[1];
    const isRoot = /(^|\/)(lib|main)\.rs$|^(tests|src\/bin)\/[^/]+$/.test((0,paths/* relativeTo */.Mf)(crate.folder, path));
    return module && !isRoot ? [`${module}::`, path] : undefined;
}
/** Without --no-fail-fast, the test binaries after a failing one never run. */
const run = (call, targets = [], filters = []) => cargoCommand('test', call, ['--no-fail-fast', ...targets], filters);
/** cargo-llvm-cov leaves doc tests out, so they follow it. */
function command(call) {
    const { coverageFolder, environment, args, options } = call;
    if (!coverageFolder || args.includes('--doc') || !environment.find('cargo-llvm-cov'))
        return run(call);
    const report = ['--lcov', `--output-path=${(0,external_node_path_.join)(coverageFolder, 'lcov.info')}`];
    const covered = cargoCommand('llvm-cov', call, ['--no-fail-fast', ...report]);
    if (!options.hasLibrary || args.some((flag) => TARGET_FLAG.test(flag)))
        return covered;
    return [covered, run(call, ['--doc'])]
        .map((words) => ['cargo', ...words].map((word) => (0,shell/* quote */.h)(word)).join(' '))
        .join(' && ');
}
function selectTests(tests, call) {
    const { args, options } = call;
    // Integration tests are compiled apart, and one that does not compile would stop all the others.
    const binaries = tests.map(({ path = '' }) => /^tests\/([\w-]+)(?:\/main)?\.rs$/.exec((0,paths/* relativeTo */.Mf)(options.folder, path))?.[1]);
    const keepsTargets = options.namesTests || args.some((flag) => TARGET_FLAG.test(flag));
    const targets = keepsTargets || binaries.includes(undefined) ? [] : binaries.map((name) => `--test=${name}`);
    const filters = tests.map((test) => nameFilters(test, options));
    // A second filter would widen the project's own.
    const hasOwnFilter = cargoArguments(args).paths.length > 0 || options.rest.some((word) => !/^(-|\d+$)/.test(word));
    const canFilter = !hasOwnFilter && !filters.includes(undefined) && filters.join().length <= MAX_SELECTION_LENGTH;
    return run(call, [...new Set(targets)], canFilter ? [...new Set(filters.flatMap((some) => some ?? []))] : []);
}
const cargoTest = {
    ...RUST_TESTS,
    id: 'cargo-test',
    name: 'cargo test',
    hookIds: ['cargo-test'],
    chosenBy: chosenByManifest,
    recognize: (argv) => verbArguments(argv, 'test'),
    configure(draft, context) {
        const task = crateTask(draft, context);
        if (!task)
            return undefined;
        // These would mix the tests' own output with the results, or hide their names.
        const rest = (0,tools_flags/* wordsWithout */.IQ)(task.options.rest, /^(-q|--(quiet|no-?capture|show-output))$/, /^--(color|format)$/);
        const { project, tree } = context;
        const namesTests = (0,rust_manifest/* manifestOf */.$V)(project.path, tree).test !== undefined;
        return { ...task, options: { ...task.options, rest, namesTests, hasLibrary: (0,rust_manifest/* hasLibrary */.Eo)(project.path, tree) } };
    },
    command,
    selectTests,
    parse: parseTestOutput,
};

// EXTERNAL MODULE: ./src/projects/config-files.ts
var config_files = __webpack_require__(93200);
;// CONCATENATED MODULE: ./src/tools/rust/clippy.ts







const CONFIGS = ['clippy.toml', '.clippy.toml'];
function deniesWarnings({ args, env }, { project: { path }, tree }) {
    const { RUSTFLAGS = '', CARGO_BUILD_RUSTFLAGS = '' } = { ...process.env, ...env };
    const settings = (0,rust_manifest/* textsAbove */.GM)(path, ['Cargo.toml', '.cargo/config.toml', '.cargo/config'], tree);
    const denial = /^[^#\n]*((-D|--deny)[\s"',=]*warnings|\bwarnings\s*=.*["'](deny|forbid))/m;
    return [args.join(' '), RUSTFLAGS, CARGO_BUILD_RUSTFLAGS, ...settings].some((text) => denial.test(text));
}
/**
 * A denied lint in a library stops cargo before the programs and tests that use it. Capped at warnings, lints stop
 * nothing. Denying warnings as well makes the compiler say which lints had been only warnings.
 */
const CARRY_ON = ['--cap-lints=warn', '-Dwarnings'];
const LEVEL_NOTE = /on by default$|^the lint level is defined here|^requested on the command line|` implied by `/;
function parseCapped(output, { cwd, options }) {
    // The note comes once for each lint and target.
    const denied = new Map();
    const problems = compilerProblems(output.stdout, cwd, ({ code, children = [] }, target) => {
        const lint = `${target} ${code?.code}`;
        const notes = children.map(({ message }) => message).filter((note) => LEVEL_NOTE.test(note));
        if (notes.length > 0)
            denied.set(lint, options.deniesWarnings || !notes.some((note) => note.endsWith('`-D warnings`')));
        return denied.get(lint) ?? false;
    });
    return { outcome: { type: output.code === 0 ? 'complete' : 'stopped-early' }, ...cargoResult(output, problems) };
}
/** Without --no-deps, an old denied lint in a sibling would stop clippy before it reached this package. */
const lint = (call, more = [], rest = []) => cargoCommand('clippy', call, ['--no-deps', ...more], rest);
const clippy = {
    ...CARGO,
    id: 'clippy',
    kind: 'linter',
    install: 'rustup component add clippy',
    files: ['*.rs'],
    scope: 'project',
    configFiles: [...CONFIGS, 'Cargo.toml#lints', 'Cargo.toml#workspace.lints'],
    chosenBy({ project: { path }, tree }) {
        const config = (0,config_files/* nearestConfig */.Fd)(tree, path, CONFIGS)?.path;
        const setsLints = (0,rust_manifest/* textsAbove */.GM)(path, ['Cargo.toml'], tree).some((text) => /lints\.clippy|^clippy\./m.test(text));
        return config || setsLints ? { place: config ?? 'Cargo.toml' } : undefined;
    },
    isDefault: () => true,
    hookIds: ['clippy', 'cargo-clippy'],
    actions: ['actions-rs/clippy-check', 'clechasseur/rs-clippy-check'],
    recognize: (argv) => verbArguments(argv, 'clippy'),
    configure(draft, context) {
        const { project, tree } = context;
        const task = crateTask(draft, context);
        if (!task)
            return undefined;
        // A command without --all-targets lets warnings in tests pass.
        const args = [...task.args, ...((0,written/* isWritten */.Q)(draft) ? [] : usualTargets(project, tree)), ...keepGoing(project, tree)];
        return { ...task, args, options: { ...task.options, deniesWarnings: deniesWarnings(draft, context) } };
    },
    command: (call) => lint(call),
    // --fix would otherwise refuse a tree that the formatter has just touched, or one without git.
    fix: (call) => lint(call, ['--fix', '--allow-dirty', '--allow-staged', '--allow-no-vcs']),
    slowFix: true,
    parse(output, call) {
        if (call.line)
            return parseCapped(output, call);
        const result = cargoResult(output, compilerProblems(output.stdout, call.cwd));
        if (output.code === 0 || result.outcome)
            return result;
        const capped = ['cargo', ...lint(call, [], CARRY_ON)].map((word) => (0,shell/* quote */.h)(word)).join(' ');
        const rerunAs = result.problems.some(failsToCompile) ? undefined : [capped];
        return { ...result, outcome: { type: 'stopped-early', rerunAs } };
    },
};

;// CONCATENATED MODULE: ./src/tools/rust/nextest.ts










/** Such as `  TRY 2 FAIL [   0.003s] (1/3) shop::bin/cli tests::adds`. */
const STATUS = /^ *(?:TRY \d+ )?(PASS|LEAK|SKIP|FAIL(?: \+ LEAK)?|FL\+LK|LEAK-FAIL|LKFAIL|XFAIL|TIMEOUT|TMT|ABORT(?: SIG \d+)?|SIG\w+|SEGV|ABRT) \[[^\]]*\] (?:\(.*?\) )?(\S+) (\S+)$/gm;
const NO_TESTS_EXIT = 4;
/** The root files that a binary's id may stand for: `shop`, `shop::api` or `shop::bin/cli`. */
function rootsOf(binary, folder) {
    const [, kind = 'test', name] = /::(?:(\w+)\/)?(.+)/.exec(binary) ?? [];
    const stem = `${{ bin: 'src/bin', bench: 'benches' }[kind] ?? `${kind}s`}/${name}`;
    return (name ? [`${stem}.rs`, `${stem}/main.rs`, 'src/main.rs'] : ['src/lib.rs']).map((path) => (0,paths/* within */.ux)(folder, path));
}
function parse(output, { cwd, options: crate }) {
    const text = output.stderr.replaceAll('\r\n', '\n');
    const matches = [...text.matchAll(STATUS)];
    const definitionOf = definitionFinder(cwd);
    // Of a test's tries, the last counts. What a failed test printed follows its line.
    const lastTries = new Map(matches.map((match, at) => {
        const [line, word = '', binary = '', listed = ''] = match;
        const status = word === 'SKIP' ? 'skipped' : /^(PASS|LEAK)$/.test(word) ? 'passed' : 'failed';
        const printed = text.slice(match.index + line.length, matches[at + 1]?.index).split(/^(?:─{5,}|-{5,})$/m)[0] ?? '';
        const place = definitionOf(listed, rootsOf(binary, crate.folder));
        return [`${binary} ${listed}`, { name: testName(crate.name, listed), status, place, printed }];
    }));
    const found = [...lastTries.values()];
    const tests = (0,parsed_output/* testRunOf */.Hi)(found.map(({ name, status, place }) => ({ name, status, ...place })));
    if (output.code === NO_TESTS_EXIT || (output.code === 0 && /\b0 tests run/.test(text)))
        return { problems: [], tests, outcome: (0,free_text/* skipped */.hT)('no Rust tests ran') };
    const problems = [
        ...compilerProblems(output.stdout, cwd).filter(({ warning }) => !warning),
        ...found.flatMap(({ name, status, place, printed }) => status === 'failed' ? failureOf(name, printed, place, cwd) : []),
    ];
    return { ...cargoResult(output, problems), ...(found.length > 0 && { tests }) };
}
const nextest_run = ({ args, options }, filters = []) => [
    ...['nextest', 'run', ...options.flags, ...args, ...filters, '--no-fail-fast', '--cargo-message-format=json'],
    ...[
        '--color=never',
        // It lists the tests that a filter leaves out as skipped.
        `--status-level=${filters.length > 0 ? 'pass' : 'all'}`,
        '--final-status-level=none',
        '--failure-output=immediate',
        '--success-output=never',
    ],
    ...(options.rest.length > 0 ? ['--', ...options.rest] : []),
];
const nextest = {
    ...RUST_TESTS,
    id: 'nextest',
    program: ['cargo-nextest'],
    install: 'cargo install cargo-nextest --locked',
    configFiles: ['.config/nextest.toml'],
    recognize: (argv) => verbArguments(argv, 'nextest', 'run'),
    configure(draft, context) {
        const task = crateTask(draft, context);
        if (!task || (0,written/* isWritten */.Q)(draft) || !(0,rust_manifest/* hasLibrary */.Eo)(context.project.path, context.tree))
            return task;
        // It runs no doc tests. A workflow that wants them says so itself.
        return [task, { ...task, tool: cargoTest, args: ['--doc'] }];
    },
    command: (call) => nextest_run(call),
    selectTests(tests, call) {
        const filters = tests.map((test) => nameFilters(test, call.options));
        const canFilter = !filters.includes(undefined) && cargoArguments(call.args).paths.length + call.options.rest.length === 0;
        return nextest_run(call, canFilter ? [...new Set(filters.flatMap((some) => some ?? []))] : []);
    },
    parse,
};

;// CONCATENATED MODULE: ./src/tools/rust/rustfmt.ts








const SYNTAX_ERROR = /^error(?:\[\w+\])?: (?<message>.*)\n\s*--> (?:\\\\\?\\)?(?<path>.+?):(?<line>\d+):(?<column>\d+)/gm;
const CRATE_ROOT = /^(build|src\/(lib|main)|(src\/bin|tests|examples|benches)\/[^/]+(\/main)?)\.rs$/;
/** `cargo fmt` reaches only targets and their modules: not a test's fixtures, nor generated code that is included. */
function isModuleOf({ path: crate }, tree) {
    const declaredIn = (0,once/* memoize */.B)((folder) => {
        const sources = tree.namesIn(folder).filter((name) => name.endsWith('.rs') || name === 'Cargo.toml');
        const text = sources.map((name) => tree.text((0,paths/* within */.ux)(folder, name))).join('\n');
        const formatted = text.replace(/#\[rustfmt::skip\]\s*(#\[.*\]\s*)*(pub\S* )?mod \w+;/g, '');
        const found = formatted.matchAll(/\bmod\s+(?:r#)?(\w+)\s*;|\bpath\s*=\s*["'](?:[^"'\n]*\/)?([^"'/\n]+)\.rs["']/g);
        return new Set([...found].map(([, module, file]) => module ?? file ?? ''));
    });
    return (path) => {
        if (CRATE_ROOT.test((0,paths/* relativeTo */.Mf)(crate, path)))
            return true;
        const module = (0,paths/* nameOf */.Vb)(path) === 'mod.rs' ? (0,paths/* nameOf */.Vb)((0,paths/* folderOf */.yS)(path)) : (0,paths/* nameOf */.Vb)(path).slice(0, -'.rs'.length);
        const folders = [...(0,paths/* upwardFrom */.gE)((0,paths/* folderOf */.yS)(path)).filter((folder) => (0,paths/* isInside */.FK)(folder, crate)), (0,paths/* within */.ux)(crate, 'src')];
        return folders.some((folder) => declaredIn(folder).has(module));
    };
}
/** Alone it assumes the 2015 edition, and follows `mod` lines into files that it was not given. */
function argumentsFor(given, edition) {
    const parsed = (0,tools_flags/* splitArguments */.vj)(given.slice(given.indexOf('--') + 1), (flag) => /^--(config(-path)?|(style-)?edition|color|emit)$/.test(flag));
    const own = parsed.flags.filter(([name]) => /^--(config-path|style-edition|unstable-features)$/.test(name));
    return [
        // Nightly Rust heeds settings that stable Rust passes over.
        ...given.filter((word) => word.startsWith('+')),
        ...own.map((flag) => flag.join('=')),
        `--edition=${(0,tools_flags/* valuesOf */.sm)(parsed, '--edition')[0] ?? edition}`,
        `--config=${[...(0,tools_flags/* valuesOf */.sm)(parsed, '--config'), 'skip_children=true'].join(',')}`,
        '--color=never',
    ];
}
function rustfmt_recognize([program, ...words]) {
    const [verb, ...args] = words.filter((word) => !word.startsWith('+'));
    const toolchain = words.filter((word) => word.startsWith('+') && word !== '+stable');
    if (program === 'rustfmt')
        return words;
    return program === 'cargo' && verb === 'fmt' ? [...toolchain, ...args] : undefined;
}
const rustfmt = {
    ecosystem: 'rust',
    id: 'rustfmt',
    kind: 'formatter',
    program: ['rustfmt'],
    install: 'rustup component add rustfmt',
    files: ['*.rs'],
    configFiles: ['rustfmt.toml', '.rustfmt.toml'],
    isDefault: () => true,
    hookIds: ['fmt', 'rustfmt', 'cargo-fmt'],
    actions: ['actions-rust-lang/rustfmt'],
    recognize: rustfmt_recognize,
    configure: ({ args, folder }, { project, tree }) => ({
        // A path to its config is relative to where the command was written.
        folder: args.some((word) => word.startsWith('--config-path')) ? folder : project.path,
        takes: isModuleOf(project, tree),
        args: argumentsFor(args, (0,rust_manifest/* editionOf */.yU)(project, tree)),
    }),
    command: ({ args, files }) => [...args, '--check', '-l', ...files],
    fix: ({ args, files }) => [...args, ...files],
    parse({ code, stdout, stderr }) {
        const differing = [...stdout.matchAll(/^(?:Incorrect newline style in )?(?:\\\\\?\\)?(.+\.rs)\r?$/gm)];
        const problems = [
            ...differing.map(([, path]) => ({ path, rule: parsed_output/* UNFORMATTED */.Kv, message: 'rustfmt would reformat this' })),
            ...(0,located_output/* problemsMatching */.mh)(stderr, SYNTAX_ERROR, 'syntax-error'),
        ];
        if (code === 0 || problems.length > 0)
            return { problems };
        return { problems, outcome: (0,free_text/* broken */.mw)((0,failed_test/* gist */.gK)(stderr) || `exit ${code}`) };
    },
};

;// CONCATENATED MODULE: ./src/tools/rust/table.ts






const TOOLS = [rustfmt, clippy, cargoDoc, cargoBuild, nextest, cargoTest];


/***/ }),

/***/ 94692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isWritten)
/* harmony export */ });
/** Whether the draft is a command that somebody wrote, with a folder and arguments, and not only the choice of a tool. */
const isWritten = ({ declaredBy: { source } }) => source !== 'project' && source !== 'default';


/***/ })

};
;