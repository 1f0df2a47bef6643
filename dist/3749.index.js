"use strict";
exports.id = 3749;
exports.ids = [3749];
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

/***/ 13749:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   dependencyChanges: () => (/* binding */ dependencyChanges)
/* harmony export */ });
/* harmony import */ var _dependencies_compare_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45208);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12932);
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42267);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(22991);
// The changes to dependencies that a person should decide on. All other updates are only counted.




/** The check of the claim "no new dependency" knows the first by its first word. */
const SENTENCES = {
    added: (list, many) => `Adds the ${many ? 'dependencies' : 'dependency'} ${list}.`,
    major: (list, many) => `Moves to ${many ? 'other major versions' : 'another major version'}: ${list}.`,
    script: (list, many) => `Brings in ${many ? 'new install scripts' : 'a new install script'}: ${list}.`,
    source: (list) => `Takes ${list}.`,
};
const MAX_NAMED = 8;
/** A first number from here up is a year or a date, which says nothing about compatibility. */
const FIRST_YEAR = 1900;
/** Go puts each major version from 2 up in the module's name. */
const GO_MAJOR = /[/.]v\d+$/;
/** Undefined for a range that is open upward, such as `>=2`. */
function majorOf({ version }) {
    const major = Number(/^(?:[\^~][>=]?\s*)?v?(\d+)(?!.*(\|| - ))/.exec(version)?.[1]);
    return major < FIRST_YEAR ? major : undefined;
}
/** A range in a manifest may stand for the same major version as the pin that replaces it. */
function movedFrom(one, earlier) {
    const majors = earlier.map(majorOf);
    return majorOf(one) === undefined || majors.includes(undefined) || majors.includes(majorOf(one))
        ? undefined
        : earlier[0];
}
function notesOn(file, one, knownHosts) {
    const earlier = file.before(one);
    const direct = earlier.filter((old) => old.direct);
    const stem = one.name.replace(GO_MAJOR, '');
    const namesakes = file.format.registry === 'go' && direct.length === 0
        ? file.allBefore.filter((old) => old.direct && old.name.replace(GO_MAJOR, '') === stem)
        : direct;
    const old = one.direct ? movedFrom(one, namesakes) : undefined;
    const use = one.dev ? ' (for development)' : '';
    const via = one.via ? ` (through ${one.via})` : '';
    const { source } = one;
    const isKnown = source?.type === 'registry'
        ? knownHosts.has(source.location)
        : earlier.some((was) => was.source?.location === source?.location);
    // A package that was private and is now public may be a stranger's of the same name.
    const wentPublic = !source &&
        earlier.length > 0 &&
        earlier.every((was) => was.source?.type === 'registry' || was.source?.type === 'path');
    const words = {
        added: one.direct && namesakes.length === 0 && `${`${one.name} ${one.version}`.trim()}${use}`,
        major: old && `${one.name} ${old.version} to ${one.version}${use}`,
        script: one.installScript && earlier.every((was) => was.installScript === false) && `${one.name}${via}`,
        source: (source ? !isKnown : wentPublic) && `${one.name}${via}`,
    };
    return Object.keys(words).flatMap((kind) => {
        const said = words[kind];
        return said ? { kind, file, package: one, words: said } : [];
    });
}
const placeOf = ({ source }) => source?.location ?? 'the public registry';
function findingOf(notes) {
    const [first] = notes;
    if (!first)
        return [];
    const all = notes.map(({ words }) => words);
    const list = (0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_1__/* .nameList */ .O)(all, MAX_NAMED) + (first.kind === 'source' ? ` from ${placeOf(first.package)}` : '');
    return [
        (0,_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .impactFinding */ .m0)('dependency-change', {
            path: first.file.path,
            line: first.file.lineOf(first.package),
            message: SENTENCES[first.kind](list, all.length > 1),
            detail: all.length > MAX_NAMED ? all.join('\n') : undefined,
            anchor: JSON.stringify([first.kind, placeOf(first.package), notes.map((note) => note.package.name).sort()]),
        }),
    ];
}
async function dependencyChanges(change) {
    const { files } = await (0,_dependencies_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .compareDependencies */ .Dj)(change);
    const own = files.filter(({ isSample, format }) => !isSample && format.role !== 'checksums');
    const notes = own.flatMap((file) => {
        const hosts = new Set(file.allBefore.map(({ source }) => source?.location));
        return file.packages
            .flatMap((one) => notesOn(file, one, hosts))
            .sort((a, b) => Number(a.package.dev) - Number(b.package.dev));
    });
    const keyOf = (file, { name }) => `${file.format.registry} ${name}`;
    const once = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(notes, (note) => [note.kind, keyOf(note.file, note.package)]);
    const named = new Set(once.map((note) => keyOf(note.file, note.package)));
    const updated = new Set(own.flatMap((file) => (0,_dependencies_compare_js__WEBPACK_IMPORTED_MODULE_0__/* .broughtIn */ .Vw)(file).map((one) => keyOf(file, one))));
    const groups = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(once, ({ kind, file, package: one }) => `${kind} ${file.path} ${kind === 'source' && placeOf(one)}`);
    return {
        findings: [...groups.values()].flatMap(findingOf),
        updates: [...updated].filter((key) => !named.has(key)).length,
    };
}


/***/ }),

/***/ 22991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iu: () => (/* binding */ phraseList),
/* harmony export */   m0: () => (/* binding */ impactFinding),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   r4: () => (/* binding */ inWords)
/* harmony export */ });
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42267);

/** `anchor` says what was changed, so that a waiver does not cover the next change to the same file. */
const impactFinding = (rule, facts) => ({
    check: 'impact',
    rule,
    severity: 'medium',
    blocking: false,
    origin: 'new',
    source: 'builtin',
    ...facts,
});
const lineAt = (text, index) => index < 0 ? undefined : text.slice(0, index).split('\n').length;
/** `a, b and c`, for a list that is short by its nature. */
const inWords = (items) => items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
/** `drops the column a, b`: a phrase leaves out the words that it shares with the one before it. */
function phraseList(phrases, most) {
    const startOf = (phrase = '') => phrase.slice(0, phrase.lastIndexOf(' ') + 1);
    const shortened = phrases.map((phrase, at) => /\b(the \w+|of) $/.test(startOf(phrase)) && startOf(phrase) === startOf(phrases[at - 1])
        ? phrase.slice(startOf(phrase).length)
        : phrase);
    return (0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_0__/* .nameList */ .O)(shortened, most);
}


/***/ })

};
;