"use strict";
exports.id = 5583;
exports.ids = [5583];
exports.modules = {

/***/ 45583:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  swift: () => (/* binding */ swift)
});

// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/tools/located-output.ts
var located_output = __webpack_require__(50999);
;// CONCATENATED MODULE: ./src/tools/swift-build.ts

const SWIFT = { install: 'install Swift from https://swift.org/install', litter: ['.build', 'Package.resolved'] };
const DIAGNOSTIC = /^(?<path>\S.*?\.(?:swift|[cmh]|cpp)):(?<line>\d+):(?<column>\d+): (?:error|(?<warning>warning)): (?:\[(?<rule>\w+)\] )?(?<message>.*)/gm;
const readSwift = ({ stdout, stderr }) => (0,located_output/* problemsMatching */.mh)(`${stdout}\n${stderr}`, DIAGNOSTIC, located_output/* COMPILE_ERROR */.by);
const swiftErrors = (output) => output.code === 0 ? [] : readSwift(output).filter(({ warning }) => !warning);
const swiftBuild = {
    ...SWIFT,
    name: 'swift build',
    check: () => ['build', '--build-tests'],
    read: (output) => ({ problems: swiftErrors(output) }),
};

// EXTERNAL MODULE: ./src/tools/tool.ts
var tool = __webpack_require__(59601);
;// CONCATENATED MODULE: ./src/tools/swift-format.ts


/** What its pretty-printer reports. The other rules are not all mended by formatting, so they keep their names. */
const LAYOUT = /^(Indentation|Spacing|SpacingCharacter|TrailingWhitespace|AddLines|RemoveLine|TrailingComma)$/;
const swiftFormat = {
    name: 'swift format',
    install: `${SWIFT.install}; it has \`swift format\` from version 6`,
    understands: ['.swift'],
    // Without --strict it exits 0 whatever it finds.
    check: ({ files }) => ['lint', '--strict', ...files],
    fix: ({ files }) => ['format', '--in-place', ...files],
    read(output) {
        const problems = readSwift(output).map((problem) => ({
            ...problem,
            rule: LAYOUT.test(problem.rule) ? tool/* UNFORMATTED */.Kv : problem.rule,
            warning: false,
        }));
        const absent = /unable to invoke subcommand|unknown or missing subcommand/i.test(output.stderr);
        return { problems, ...(absent && { broken: '`swift format` needs Swift 6' }) };
    },
};

// EXTERNAL MODULE: ./src/tools/text/failed-test.ts
var failed_test = __webpack_require__(75799);
;// CONCATENATED MODULE: ./src/tools/swift-test.ts



// XCTest names a test `-[Module.Class method]` on Apple's systems and `Class.method` elsewhere.
const XCTEST_END = /^Test Case '(.+)' (passed|failed|skipped) \(/gm;
const XCTEST_FAILURE = /^(\S.*?\.swift):(\d+): error: (.+?) : (.*)/gm;
// Swift Testing starts each line with a symbol, and gives a file's name without its folder.
const TESTING_END = /^\S+ +Test (?!run with|case )(.+?)(?: with \d+ test cases?)? (passed|failed|skipped)(?: after|[.:])/gm;
const TESTING_FAILURE = /^\S+ +Test (.+?) recorded an issue.*? at ([^:]+\.swift):(\d+):\d+: (.*)/gm;
const plainName = (name = '') => name.replace(/^-\[(?:\w+\.)?(\w+) (\w+)\]$/, '$1.$2');
function read(output, sources) {
    const text = `${output.stdout}\n${output.stderr}`;
    if (output.code !== 0 && /^error: no tests found/m.test(text))
        return { problems: [], skipped: 'the package has no tests' };
    const ends = [...text.matchAll(XCTEST_END), ...text.matchAll(TESTING_END)];
    const named = (end) => ends.filter((match) => match[2] === end).map(([, name]) => plainName(name));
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
    const failures = named('failed').map((name) => {
        const issue = issues.find((one) => one.name === name);
        return (0,failed_test/* failedTest */.sf)(name, issue?.path ? { path: issue.path, line: Number(issue.line) } : {}, issue?.said ?? '');
    });
    const crashes = (text.match(/^.*(Fatal error: |unexpected signal code).*/gm) ?? []).slice(0, output.code === 0 ? 0 : 1);
    const problems = [...swiftErrors(output), ...failures, ...crashes.map((message) => ({ rule: 'test-crash', message }))];
    const passedNames = named('passed');
    if (passedNames.length + failures.length === 0)
        return { problems, ...(output.code === 0 && { skipped: 'no tests ran' }) };
    return {
        problems,
        tests: { passed: passedNames.length, failed: failures.length, skipped: named('skipped').length, passedNames },
    };
}
/** `sources` are the package's Swift files, relative to it. */
const swiftTest = (sources) => ({
    ...SWIFT,
    name: 'swift test',
    check: () => ['test'],
    retry(failed) {
        // A display name selects nothing.
        const names = (0,failed_test/* selectable */.rb)(failed)?.map((name) => /^(\w+\.)?\w+(?=\(|$)/.exec(name)?.[0].replace('.', '/'));
        return names?.every(Boolean) ? ['test', ...names.flatMap((name) => ['--filter', name ?? ''])] : undefined;
    },
    read: (output) => read(output, sources()),
});

;// CONCATENATED MODULE: ./src/tools/swiftlint.ts
const swiftlint = {
    name: 'swiftlint',
    install: 'brew install swiftlint',
    understands: ['.swift'],
    check: ({ files }) => ['lint', '--quiet', '--force-exclude', '--reporter', 'json', ...files],
    fix: ({ files }) => ['lint', '--quiet', '--force-exclude', '--fix', ...files],
    read({ stdout, stderr }) {
        if (stderr.includes('No lintable files found'))
            return { problems: [], skipped: 'swiftlint excludes the changed files' };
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

;// CONCATENATED MODULE: ./src/languages/swift.ts






const CONFIGS = ['.swift-format', '.swiftformat', '.swiftlint.yml'];
const manifestOf = (folder, tree) => (tree.text((0,paths/* within */.ux)(folder, 'Package.swift')) ?? '').replace(/^\s*\/\/.*/gm, '');
const projects = (folders, tree) => folders.map((path) => {
    const local = [...manifestOf(path, tree).matchAll(/\.package\s*\([^()]*?\bpath:\s*"([^"]+)"/g)];
    const needs = local.map(([, folder = '']) => (0,paths/* within */.ux)(path, folder));
    return { path, workspace: path, dependsOn: needs.filter((folder) => folder !== path && folders.includes(folder)) };
});
function choose({ path }, { tree }) {
    const folderWith = (name) => (0,paths/* upwardFrom */.gE)(path).find((folder) => tree.has((0,paths/* within */.ux)(folder, name)));
    const onPath = (...program) => ((0,programs/* programOnPath */.B)(program[0] ?? '') ? program : undefined);
    const swift = (tool) => [
        { tool, folder: path, program: onPath('swift'), chosen: true, lock: `swift ${path}` },
    ];
    const sources = () => tree.below(path).map((file) => (0,paths/* relativeTo */.Mf)(path, file));
    const chosen = folderWith('.swift-format') !== undefined;
    const formatter = onPath('swift-format') ?? onPath('swift', 'format');
    const lintFolder = folderWith('.swiftlint.yml');
    return {
        formatter: !chosen && folderWith('.swiftformat') !== undefined
            ? { skip: 'The project uses SwiftFormat: set format_command to run it.' }
            : [{ tool: swiftFormat, folder: path, program: formatter, chosen }],
        linter: lintFolder === undefined
            ? { skip: 'There is no .swiftlint.yml.' }
            : [{ tool: swiftlint, folder: lintFolder, program: onPath('swiftlint'), chosen: true }],
        build: swift(swiftBuild),
        tests: /\.testTarget\b/.test(manifestOf(path, tree))
            ? swift(swiftTest(sources))
            : { skip: 'The package has no test target.' },
    };
}
const swift = {
    name: 'swift',
    isMarker: (name) => name === 'Package.swift',
    extensions: ['.swift'],
    projects,
    isShared: (name) => name === '.swift-version' || CONFIGS.includes(name),
    isToolConfig: (name) => CONFIGS.includes(name),
    choose,
    summary: {
        markers: '`Package.swift`; local packages link them',
        formatter: '`swift format`',
        linter: 'SwiftLint, where configured',
        build: '`swift build`, with the tests',
        tests: '`swift test`',
        untested: 'every command',
    },
};


/***/ }),

/***/ 50999:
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


/***/ })

};
;