"use strict";
exports.id = 6306;
exports.ids = [6306,3578];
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

/***/ 46306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLS: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: ./src/tools/parsers/located-output.ts
var located_output = __webpack_require__(75346);
;// CONCATENATED MODULE: ./src/tools/swift/swift.ts

const SWIFT = {
    ecosystem: 'swift',
    program: ['swift'],
    install: 'install Swift from https://swift.org/install',
    untested: true,
    artifacts: ['.build', 'Package.resolved'],
    configure: (_, { project }) => ({ lock: `swift ${project.path}` }),
};
const DIAGNOSTIC = /^(?<path>\S.*?\.(?:swift|[cmh]|cpp)):(?<line>\d+):(?<column>\d+): (?:error|(?<warning>warning)): (?:\[(?<rule>\w+)\] )?(?<message>.*)/gm;
const readSwift = ({ stdout, stderr }) => (0,located_output/* problemsMatching */.mh)(`${stdout}\n${stderr}`, DIAGNOSTIC, located_output/* COMPILE_ERROR */.by);
const swiftErrors = (output) => output.code === 0 ? [] : readSwift(output).filter(({ warning }) => !warning);

;// CONCATENATED MODULE: ./src/tools/swift/swift-build.ts

const swiftBuild = {
    ...SWIFT,
    id: 'swift-build',
    name: 'swift build',
    kind: 'build',
    chosenBy: () => ({ place: 'Package.swift' }),
    command: () => ['build', '--build-tests'],
    parse: (output) => ({ problems: swiftErrors(output) }),
};

// EXTERNAL MODULE: ./src/projects/config-files.ts
var config_files = __webpack_require__(93200);
// EXTERNAL MODULE: ./src/tools/parsed-output.ts
var parsed_output = __webpack_require__(28974);
// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
;// CONCATENATED MODULE: ./src/tools/swift/swift-format.ts




/** What its pretty-printer reports. The other rules are not all mended by formatting, so they keep their names. */
const LAYOUT = /^(Indentation|Spacing|SpacingCharacter|TrailingWhitespace|AddLines|RemoveLine|TrailingComma)$/;
const swiftFormat = {
    ecosystem: 'swift',
    id: 'swift-format',
    name: 'swift format',
    kind: 'formatter',
    program: ['swift', 'format'],
    install: `${SWIFT.install}; it has \`swift format\` from version 6`,
    untested: true,
    files: ['*.swift'],
    configFiles: ['.swift-format'],
    // `.swiftformat` configures another program, SwiftFormat, whose style differs.
    isDefault: ({ project, tree }) => !(0,config_files/* nearestConfig */.Fd)(tree, project.path, ['.swiftformat']),
    configure: (_, { project, environment }) => ({
        folder: project.path,
        ...(environment().find('swift-format') && { program: ['swift-format'] }),
    }),
    // Without --strict it exits 0 whatever it finds.
    command: ({ files }) => ['lint', '--strict', ...files],
    fix: ({ files }) => ['format', '--in-place', ...files],
    parse(output) {
        const problems = readSwift(output).map((problem) => ({
            ...problem,
            rule: LAYOUT.test(problem.rule) ? parsed_output/* UNFORMATTED */.Kv : problem.rule,
            warning: false,
        }));
        const absent = /unable to invoke subcommand|unknown or missing subcommand/i.test(output.stderr);
        return { problems, ...(absent && { outcome: (0,free_text/* broken */.mw)('`swift format` needs Swift 6') }) };
    },
};

// EXTERNAL MODULE: ./src/projects/swift/language.ts
var language = __webpack_require__(43578);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
;// CONCATENATED MODULE: ./src/tools/swift/swift-test.ts







// XCTest names a test `-[Module.Class method]` on Apple's systems and `Class.method` elsewhere.
const XCTEST_END = /^Test Case '(.+)' (passed|failed|skipped) \(/gm;
const XCTEST_FAILURE = /^(\S.*?\.swift):(\d+): error: (.+?) : (.*)/gm;
// Swift Testing starts each line with a symbol, and gives a file's name without its folder.
const TESTING_END = /^\S+ +Test (?!run with|case )(.+?)(?: with \d+ test cases?)? (passed|failed|skipped)(?: after|[.:])/gm;
const TESTING_FAILURE = /^\S+ +Test (.+?) recorded an issue.*? at ([^:]+\.swift):(\d+):\d+: (.*)/gm;
const plainName = (name = '') => name.replace(/^-\[(?:\w+\.)?(\w+) (\w+)\]$/, '$1.$2');
function parse(output, { cwd }) {
    const text = `${output.stdout}\n${output.stderr}`;
    if (output.code !== 0 && /^error: no tests found/m.test(text))
        return { problems: [], outcome: (0,free_text/* skipped */.hT)('the package has no tests') };
    const ends = [...text.matchAll(XCTEST_END), ...text.matchAll(TESTING_END)];
    const results = ends.map(([, name, status]) => ({ name: plainName(name), status: status }));
    const sources = output.code === 0 ? [] : (0,checkout/* sourcesUnder */.$n)(cwd);
    const issues = [
        ...[...text.matchAll(XCTEST_FAILURE)].map(([, path, line, name, said]) => ({
            name: plainName(name),
            path,
            line,
            said,
        })),
        ...[...text.matchAll(TESTING_FAILURE)].map(([, name, file, line, said]) => ({
            name,
            path: sources.find((path) => (0,paths/* nameOf */.Vb)(path) === file),
            line,
            said,
        })),
    ];
    const failures = results
        .filter(({ status }) => status === 'failed')
        .map(({ name }) => {
        const issue = issues.find((one) => one.name === name);
        return (0,failed_test/* failedTest */.sf)(name, issue?.path ? { path: issue.path, line: Number(issue.line) } : {}, issue?.said ?? '');
    });
    const crashes = (text.match(/^.*(Fatal error: |unexpected signal code).*/gm) ?? []).slice(0, output.code === 0 ? 0 : 1);
    const problems = [...swiftErrors(output), ...failures, ...crashes.map((message) => ({ rule: 'test-crash', message }))];
    const tests = (0,parsed_output/* testRunOf */.Hi)(results);
    if (tests.passed + tests.failed > 0)
        return { problems, tests };
    return output.code === 0 ? { problems, tests, outcome: (0,free_text/* skipped */.hT)('no tests ran') } : { problems };
}
const swiftTest = {
    ...SWIFT,
    id: 'swift-test',
    name: 'swift test',
    kind: 'test-runner',
    chosenBy: ({ project, tree }) => /\.testTarget\b/.test((0,language.manifestOf)(project.path, tree)) ? { place: 'Package.swift' } : undefined,
    command: () => ['test'],
    selectTests(tests) {
        // A display name selects nothing.
        const names = tests.map(({ name = '' }) => /^(\w+\.)?\w+(?=\(|$)/.exec(name)?.[0].replace('.', '/'));
        return names.every(Boolean) ? ['test', ...names.flatMap((name) => ['--filter', name ?? ''])] : undefined;
    },
    parse,
};

;// CONCATENATED MODULE: ./src/tools/swift/swiftlint.ts

const swiftlint = {
    ecosystem: 'swift',
    id: 'swiftlint',
    kind: 'linter',
    program: ['swiftlint'],
    install: 'brew install swiftlint',
    untested: true,
    files: ['*.swift'],
    configFiles: ['.swiftlint.yml'],
    command: ({ files }) => ['lint', '--quiet', '--force-exclude', '--reporter', 'json', ...files],
    fix: ({ files }) => ['lint', '--quiet', '--force-exclude', '--fix', ...files],
    parse({ stdout, stderr }) {
        if (stderr.includes('No lintable files found'))
            return { problems: [], outcome: (0,free_text/* skipped */.hT)('swiftlint excludes the changed files') };
        const problems = JSON.parse(stdout).map((violation) => ({
            path: violation.file ?? undefined,
            line: violation.line ?? undefined,
            column: violation.character ?? undefined,
            rule: violation.rule_id,
            message: violation.reason,
            warning: violation.severity !== 'Error',
        }));
        return { problems };
    },
};

;// CONCATENATED MODULE: ./src/tools/swift/table.ts




const TOOLS = [swiftFormat, swiftlint, swiftBuild, swiftTest];


/***/ })

};
;