"use strict";
exports.id = 5153;
exports.ids = [5153];
exports.modules = {

/***/ 35153:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  go: () => (/* binding */ go)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/tools/located-output.ts
var located_output = __webpack_require__(50999);
;// CONCATENATED MODULE: ./src/tools/go-build.ts

const INSTALL_GO = 'install Go from https://go.dev/dl (in a workflow, add actions/setup-go)';
const GO_ERROR = /^(?:vet: |\t)?(?<path>\S[^\n]*?\.(?:go|s|c|h)|go\.(?:mod|work)):(?<line>\d+)(?::(?<column>\d+))?: (?!warning:|note:)(?<message>.*(?:\n\t(?!.*\.go:\d+:\d+: ).*)*)/gm;
const readGoErrors = (text) => (0,located_output/* problemsMatching */.mh)(text, GO_ERROR, located_output/* COMPILE_ERROR */.by);
/** A module may hold only tools, or only code for another platform. */
const noGoPackages = ({ stderr }) => /"\.\/\.\.\." matched no packages|no go files to analyze/.test(stderr)
    ? { problems: [], skipped: 'the module has no Go packages' }
    : undefined;
const read = (output) => noGoPackages(output) ?? { problems: output.code === 0 ? [] : readGoErrors(output.stderr) };
const goBuild = {
    name: 'go build',
    install: INSTALL_GO,
    // Without -o, a module of one main package would get its binary written into the tree.
    check: () => ['build', '-buildvcs=false', '-o', process.platform === 'win32' ? 'NUL' : '/dev/null', './...'],
    read,
};
/** `go build` never looks at test files. Asking for their export data compiles them, and links and runs nothing. */
const goBuildTests = {
    name: 'go list',
    install: INSTALL_GO,
    check: () => ['list', '-buildvcs=false', '-export', '-test', './...'],
    read(output) {
        // The errors in other files are `go build`'s to report.
        const { problems, skipped } = read(output);
        return {
            problems: problems.filter(({ path }) => path?.endsWith('_test.go')),
            skipped,
            harmlessExit: problems.length > 0,
        };
    },
};

// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
// EXTERNAL MODULE: ./src/tools/text/failed-test.ts
var failed_test = __webpack_require__(75799);
// EXTERNAL MODULE: ./src/tools/tool.ts
var tool = __webpack_require__(59601);
;// CONCATENATED MODULE: ./src/tools/go-test.ts






// Go's cache of passes does not see a change to a file outside the module.
const RUN = ['test', '-json', '-count=1'];
/** After one of these, the package's later tests never ran. */
const DIED = 'ended the test binary';
const nameOf = ({ pkg, test }) => `${test} (${pkg})`;
function outcomesOf(events) {
    const outcomes = new Map();
    for (const { Action, Package: pkg, Test: test, Output } of events) {
        if (typeof pkg !== 'string')
            continue;
        const name = nameOf({ pkg, test });
        const outcome = outcomes.get(name) ?? { pkg, test, output: '' };
        outcomes.set(name, outcome);
        if (['pass', 'fail', 'skip'].includes(Action))
            outcome.end = Action;
        else if (Output && !/^\s*(=== |--- |(FAIL|PASS|ok)(\s|$)|exit status )/.test(Output))
            outcome.output += Output;
    }
    return [...outcomes.values()];
}
function failingPlace({ test, output }, folder, cwd) {
    const places = (pattern, base) => [...output.matchAll(pattern)].map(([, path = '', line]) => ({ path: (0,external_node_path_.join)(base, path), line: Number(line) }));
    // `t.Log` and `t.Error` print alike, so the source tells them apart.
    const reported = places(/^ +([^\s/:][^/:\n]*\.go):(\d+): /gm, folder).find(({ path, line }) => {
        const source = (0,checkout/* textAt */.$6)(cwd, path)?.split('\n')[line - 1];
        return source !== undefined && !/\.Logf?\(/.test(source);
    });
    const frames = places(/^(?:\t| {6})(\S.*\.go):(\d+)(?: \+0x\w+)?\r?$/gm, '').filter(({ path }) => (0,checkout/* liesIn */.z$)(cwd, path));
    const testFiles = (0,checkout/* filesUnder */.mz)(cwd, folder).filter((path) => path.endsWith('_test.go'));
    return (reported ??
        frames.find(({ path }) => path.endsWith('_test.go')) ??
        frames[0] ??
        (0,checkout/* placeOf */.$t)(`func ${test?.split('/')[0] ?? 'TestMain'}(`, testFiles, cwd));
}
function toProblem(outcome, module, cwd) {
    const { pkg, test, end, output } = outcome;
    const said = (0,failed_test/* gist */.gK)(output.replace(/^goroutine \d+[\s\S]*/m, '').replace(/^ +\S+\.go:\d+: /gm, ''));
    const died = !end || /^(panic|fatal error): /m.test(output);
    return {
        ...failingPlace(outcome, (0,external_node_path_.join)('.', pkg.slice(module.length)), cwd),
        rule: tool/* TEST_FAILED */.RJ,
        message: `${test ? nameOf(outcome) : pkg} ${died ? DIED : 'failed'}${said && `: ${said}`}`,
        ...(test && { test: nameOf(outcome) }),
    };
}
function go_test_read(module, output, { cwd }) {
    const events = (0,located_output/* jsonLines */.i7)(output.stdout);
    const outcomes = outcomesOf(events);
    const tests = outcomes.filter(({ test }) => test);
    const broken = tests.filter(({ end }) => end === 'fail' || !end);
    // A failed subtest fails its parent too, and Go prints a subtest's panic under the parent's name.
    const isUnder = (child, { pkg, test }) => child.pkg === pkg && !!child.test?.startsWith(`${test}/`);
    const failed = broken
        .filter((one) => !broken.some((other) => isUnder(other, one)))
        .map((leaf) => {
        const above = broken.filter((other) => isUnder(leaf, other) && /^panic: /m.test(other.output));
        return { ...leaf, output: [leaf, ...above].map((one) => one.output).join('') };
    });
    const built = events.filter(({ Action }) => Action === 'build-output').map((event) => event.Output);
    const errors = output.code === 0 ? [] : readGoErrors(`${built.join('')}\n${output.stderr}`);
    const unbuilt = new Set(events.filter((one) => /\[(build|setup) failed\]/.test(one.Output ?? '')).map((one) => one.Package));
    const failedPackages = outcomes.filter(({ pkg, test, end }) => !test && end === 'fail' && !unbuilt.has(pkg) && !failed.some((one) => one.pkg === pkg));
    const problems = [...errors, ...[...failed, ...failedPackages].map((one) => toProblem(one, module, cwd))];
    if (errors.length === 0)
        for (const pkg of unbuilt)
            problems.push({ rule: 'build-failed', message: `${pkg}: ${(0,failed_test/* gist */.gK)(built.join(''))}` });
    const parents = new Set(tests.map(({ pkg, test = '' }) => nameOf({ pkg, test: test.replace(/(^|\/)[^/]*$/, '') })));
    const count = (end) => tests.filter((one) => one.end === end && !parents.has(nameOf(one))).length;
    const passedNames = tests.filter(({ end }) => end === 'pass').map(nameOf);
    if (output.code === 0 && passedNames.length === 0)
        return { problems, skipped: 'no Go tests ran' };
    const halted = problems.some(({ message }) => message.includes(DIED));
    return {
        problems,
        halted,
        tests: { passed: count('pass'), failed: failed.length, skipped: count('skip'), passedNames },
    };
}
function retry(failed) {
    const names = (0,failed_test/* selectable */.rb)(failed)?.map((test) => /^([^/ ]+).* \((\S+)\)$/.exec(test));
    if (!names || failed.some(({ message }) => message.includes(DIED)))
        return undefined;
    const part = (index) => [...new Set(names.map((name) => name?.[index] ?? ''))];
    return [...RUN, '-run', `^(${part(1).join('|')})$`, ...part(2)];
}
/** `module` is the module's path, which turns a package into its folder. */
const goTest = (module) => ({
    name: 'go test',
    install: INSTALL_GO,
    check: () => [...RUN, './...'],
    retry,
    read: (output, call) => noGoPackages(output) ?? go_test_read(module, output, call),
});

;// CONCATENATED MODULE: ./src/tools/gofmt.ts


/** gofmt has no excludes of its own; `go fmt` leaves these folders alone. */
const isGoSource = (path) => path.endsWith('.go') && !/(^|\/)(testdata|vendor)\//.test(path);
const gofmt = {
    name: 'gofmt',
    install: INSTALL_GO,
    understands: isGoSource,
    check: ({ files }) => ['-l', ...files],
    fix: ({ files }) => ['-w', ...files],
    // It lists the files that differ, and exits 0.
    read: ({ stdout, stderr }) => ({
        problems: [
            ...(stdout.match(/^.+$/gm) ?? []).map((path) => ({
                path,
                rule: tool/* UNFORMATTED */.Kv,
                message: 'gofmt would reformat this',
            })),
            ...readGoErrors(stderr).map((problem) => ({ ...problem, rule: 'syntax-error' })),
        ],
    }),
};

;// CONCATENATED MODULE: ./src/tools/go-vet.ts



const toProblems = (report) => Object.values(report)
    .flatMap((analysers) => Object.entries(analysers))
    .flatMap(([rule, found]) => {
    if (!Array.isArray(found))
        return [{ rule, message: found.error }];
    return found.map(({ posn, message }) => {
        const [, path, line, column] = /^(.*?):(\d+)(?::(\d+))?$/.exec(posn) ?? [];
        return { path, line: Number(line) || undefined, column: Number(column) || undefined, rule, message };
    });
});
const goVet = {
    name: 'go vet',
    install: INSTALL_GO,
    understands: isGoSource,
    scope: 'project',
    check: () => ['vet', '-json', './...'],
    read(output) {
        // One indented object for each package: on standard output since Go 1.26, on standard error before.
        const reports = `${output.stdout}\n${output.stderr}`.match(/^\{\r?\n[\s\S]*?^\}/gm) ?? [];
        const found = reports.flatMap((report) => toProblems(JSON.parse(report)));
        const errors = readGoErrors(output.stderr.replace(/^\{\r?\n[\s\S]*?^\}/gm, ''));
        // It analyses neither a package that does not compile, nor any that imports it.
        return noGoPackages(output) ?? { problems: (0,located_output/* distinct */.dM)([...found, ...errors]), halted: errors.length > 0 };
    },
};

;// CONCATENATED MODULE: ./src/tools/golangci-lint.ts





/** By default it shows three of each issue and one for each line, which would differ between the base and the head. */
const SHOW_ALL = ['--max-same-issues=0', '--max-issues-per-linter=0', '--uniq-by-line=false', '--path-prefix='];
const TEXT_ISSUE = /^(?<path>\S.*?):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.*) \((?<rule>[\w-]+)\)$/gm;
/** Each version refuses the other's flags for a report. Their plain text is the same. */
function outputFlags(version, { report }) {
    if (version === 2)
        return [`--output.json.path=${report}`, '--path-mode=abs'];
    return version === 1 ? ['--out-format=json'] : ['--no-config', '--color=never'];
}
function readJson(json) {
    const issues = JSON.parse(json).Issues ?? [];
    return issues.flatMap(({ FromLinter: rule, Text: message, Pos }) => {
        // A package that does not compile is one issue at line 1, with the compiler's output as its text.
        const errors = rule === 'typecheck' ? readGoErrors(message) : [];
        if (errors.length > 0)
            return errors;
        return { path: Pos.Filename, line: Pos.Line || undefined, column: Pos.Column || undefined, rule, message };
    });
}
function readText(stdout) {
    if (!/ \(typecheck\)\r?$/m.test(stdout))
        return (0,located_output/* problemsMatching */.mh)(stdout, TEXT_ISSUE, 'golangci-lint');
    const compilerOutput = stdout.replace(/^(\t.*|.*: : # .*)$/gm, '').replace(/ \(typecheck\)/g, '');
    return readGoErrors(compilerOutput);
}
function golangci_lint_read(version, output, { cwd }) {
    const { code, stdout, stderr, report } = output;
    const empty = noGoPackages(output);
    if (empty)
        return empty;
    if (/unknown flag: --(out|path-mode)/.test(stderr))
        return { problems: [], broken: `its config is for version ${version}, and another version is installed` };
    const json = version === 2 ? report : stdout.match(/^\{.*/m)?.[0];
    // Exit 7 comes with a report of no issues.
    if ((version && !json) || code === 3 || code === 7)
        return { problems: [], broken: stderr.trim() || `exit ${code}` };
    const problems = (0,located_output/* distinct */.dM)(version && json ? readJson(json) : readText(stdout));
    const foreign = problems.find(({ rule, path = '.' }) => /typecheck|compile/.test(rule) && !(0,checkout/* liesIn */.z$)(cwd, path));
    if (foreign && /[\\/](pkg[\\/]mod|go[^\\/]*([\\/].*)?[\\/]src)[\\/]/.test(foreign.path ?? ''))
        return { problems: [], broken: `it cannot load ${foreign.path}; it may be older than this Go: ${foreign.message}` };
    // One package that does not compile keeps it from reporting anything else, whatever its exit status.
    if (problems.some(({ rule }) => /typecheck|compile/.test(rule)))
        return { problems, halted: true };
    // With `issues-exit-code: 0` the project asks to be told and not stopped.
    return { problems: code === 0 ? problems.map((problem) => ({ ...problem, warning: true })) : problems };
}
const MAX_PACKAGES = 50;
/** A change can cause an issue in any package. The base, which starts with no cache, is asked only about those in doubt. */
function packagesOf(call, root) {
    const patterns = new Set(call.files.map((file) => `./${external_node_path_.posix.join(external_node_path_.posix.dirname(file), '...')}`));
    return (0,checkout/* runsInCopy */.f$)(call, root) && patterns.size > 0 && patterns.size <= MAX_PACKAGES ? [...patterns] : ['./...'];
}
function golangciLint({ version, root, cache }) {
    const run = (call, fix) => [
        ...['run', `--fix=${fix}`, '--allow-parallel-runners', ...SHOW_ALL],
        ...outputFlags(version, call),
        ...packagesOf(call, root),
    ];
    return {
        name: 'golangci-lint',
        install: 'see https://golangci-lint.run/docs/welcome/install',
        understands: isGoSource,
        scope: 'project',
        check: (call) => run(call, false),
        fix: (call) => run(call, true),
        slowFix: true,
        // Its cache is keyed on content but holds absolute paths: shared, it would report issues in another checkout.
        env: (call) => ({ GOLANGCI_LINT_CACHE: (0,checkout/* runsInCopy */.f$)(call, root) ? (0,external_node_path_.join)((0,external_node_path_.dirname)(call.report), 'cache') : cache }),
        read: (output, call) => golangci_lint_read(version, output, call),
    };
}

// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/languages/go-modules.ts


/** The words of each directive of that verb in a go.mod or go.work, whether it stands alone or in a block. */
function directives(text, verb) {
    const found = [];
    let block;
    for (const line of (text ?? '').split('\n')) {
        const tokens = line.match(/"[^"]*"|`[^`]*`|\/\/.*|[()]|(?:(?!\/\/)[^\s()])+/g) ?? [];
        const words = tokens.filter((token) => !token.startsWith('//')).map((token) => token.replace(/^["`]|["`]$/g, ''));
        if (words.at(-1) === '(')
            block = words[0];
        else if (words[0] === ')')
            block = undefined;
        else if (block === undefined && words[0] === verb)
            found.push(words.slice(1));
        else if (block === verb && words.length > 0)
            found.push(words);
    }
    return found;
}
const directivesIn = (tree, folder, file, verb) => directives(tree.text((0,paths/* within */.ux)(folder, file)), verb);
const modulePath = (folder, tree) => directivesIn(tree, folder, 'go.mod', 'module')[0]?.[0] ?? '';
const toFolder = (from, path = '') => (0,paths/* within */.ux)(from, path.replaceAll('\\', '/'));
/** The folder of the nearest go.work, which Go obeys whether or not it lists the module. */
const nearestGoWork = (folder, tree) => (0,paths/* upwardFrom */.gE)(folder).find((above) => tree.has((0,paths/* within */.ux)(above, 'go.work')));
const goWorkMembers = (work, tree) => directivesIn(tree, work, 'go.work', 'use').map(([path]) => toFolder(work, path));
const replacements = (folder, file, tree) => directivesIn(tree, folder, file, 'replace').flatMap((words) => {
    const target = words[words.indexOf('=>') + 1] ?? '';
    return /^\.\.?([\\/]|$)/.test(target) ? [[words[0] ?? '', toFolder(folder, target)]] : [];
});
/** In a go.work, a module may import its sibling without requiring it, so the sources are the only record. */
function imported(folder, modules, marked, tree) {
    const isOwn = (path) => (0,paths/* upwardFrom */.gE)(path).find((above) => marked.has(above)) === folder;
    const sources = tree
        .below(folder)
        .filter((path) => path.endsWith('.go') && !/(^|\/)vendor\//.test(path) && isOwn(path));
    const imports = new Set(sources.flatMap((path) => {
        const header = (tree.text(path) ?? '').split(/^(?:func|type|var|const)\b/m, 1)[0] ?? '';
        return [...header.matchAll(/"([\w.~-][\w.~/-]*)"/g)].map(([, name = '']) => name);
    }));
    return [...imports].flatMap((name) => (0,paths/* upwardFrom */.gE)(name).find((prefix) => modules.has(prefix)) ?? []);
}
function goProjects(folders, tree) {
    const marked = new Set(folders);
    const workspaceOf = (0,once/* memoize */.B)((work) => {
        const members = goWorkMembers(work, tree);
        const named = members.map((member) => [modulePath(member, tree), member]);
        return { members: new Set(members), modules: new Map([...named, ...replacements(work, 'go.work', tree)]) };
    });
    return folders.map((path) => {
        const needs = replacements(path, 'go.mod', tree).map(([, folder]) => folder);
        const work = nearestGoWork(path, tree);
        const joined = work !== undefined && workspaceOf(work).members.has(path);
        if (joined) {
            const { modules } = workspaceOf(work);
            const required = directivesIn(tree, path, 'go.mod', 'require').map(([name = '']) => name);
            needs.push(...[...required, ...imported(path, modules, marked, tree)].flatMap((name) => modules.get(name) ?? []));
        }
        const dependsOn = [...new Set(needs)].filter((folder) => folder !== path && marked.has(folder));
        return { path, workspace: joined ? work : path, dependsOn };
    });
}

;// CONCATENATED MODULE: ./src/languages/go.ts











const GOLANGCI_CONFIGS = ['yml', 'yaml', 'toml', 'json'].map((extension) => `.golangci.${extension}`);
const asProgram = (path) => (path ? [path] : undefined);
/** Where only `go` is linked onto PATH, gofmt is still beside the real one. */
function findGofmt() {
    const go = (0,programs/* programOnPath */.B)('go');
    return (0,programs/* programOnPath */.B)('gofmt') ? 'gofmt' : go && (0,programs/* programIn */.W)([(0,external_node_path_.dirname)((0,external_node_fs_.realpathSync)(go))], 'gofmt');
}
function golangciStep({ path }, { tree, environments }) {
    const folders = (0,paths/* upwardFrom */.gE)(path);
    const config = folders.flatMap((folder) => GOLANGCI_CONFIGS.map((name) => (0,paths/* within */.ux)(folder, name))).find(tree.has);
    const declared = directives(tree.text((0,paths/* within */.ux)(path, 'go.mod')), 'tool').some(([tool = '']) => (0,paths/* nameOf */.Vb)(tool) === 'golangci-lint');
    const ownFolders = folders.map((folder) => (0,external_node_path_.join)(tree.root, folder, 'bin'));
    const found = (0,programs/* programIn */.W)(ownFolders, 'golangci-lint') ?? ((0,programs/* programOnPath */.B)('golangci-lint') && 'golangci-lint');
    const program = declared && (0,programs/* programOnPath */.B)('go') ? ['go', 'tool', 'golangci-lint'] : asProgram(found);
    const chosen = declared || config !== undefined;
    if (!chosen && !program)
        return undefined;
    const isSecond = /(^|[{,])\s*["']?version["']?\s*[:=]\s*["']?2\b/m.test((config && tree.text(config)) ?? '');
    const version = config === undefined ? undefined : isSecond ? 2 : 1;
    const cache = (0,external_node_path_.join)(environments, 'golangci-lint', (0,hash/* digest */.b)(tree.root).slice(0, 16));
    return { tool: golangciLint({ version, root: tree.root, cache }), program, chosen, key: config, version: undefined };
}
function choose(project, context) {
    const { path } = project;
    const { tree } = context;
    const work = nearestGoWork(path, tree);
    const step = (tool, more) => ({
        folder: path,
        program: (0,programs/* programOnPath */.B)('go') ? ['go'] : undefined,
        version: ['go', 'version'],
        // Go refuses to work on a module that the go.work above it does not list.
        env: work === undefined || goWorkMembers(work, tree).includes(path) ? {} : { GOWORK: 'off' },
        chosen: true,
        tool: { ...tool, litter: ['go.work.sum'] },
        ...more,
    });
    return {
        formatter: [step(gofmt, { program: asProgram(findGofmt()), chosen: false })],
        linter: [step(goVet, golangciStep(project, context) ?? { chosen: false })],
        build: [step(goBuild), step(goBuildTests)],
        tests: [step(goTest(modulePath(path, tree)))],
    };
}
const go = {
    name: 'go',
    isMarker: (name) => name === 'go.mod',
    extensions: ['.go'],
    projects: goProjects,
    isShared: (name) => ['go.work', 'go.work.sum', ...GOLANGCI_CONFIGS].includes(name),
    isToolConfig: (name) => GOLANGCI_CONFIGS.includes(name),
    choose,
    summary: {
        markers: '`go.mod`; `go.work` and `replace` link modules',
        formatter: 'gofmt',
        linter: 'golangci-lint 1 or 2 where configured or on `PATH`, else `go vet`',
        build: '`go build`, and the test files compiled',
        tests: '`go test`',
    },
};


/***/ }),

/***/ 90691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   A8: () => (/* binding */ freshReports),
/* harmony export */   f$: () => (/* binding */ runsInCopy),
/* harmony export */   mz: () => (/* binding */ filesUnder),
/* harmony export */   z$: () => (/* binding */ liesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);
// What a tool's reader can learn from the files where the tool ran.



/** Whether a path, absolute or relative to the folder, lies in that absolute folder. */
function liesIn(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, path));
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
/** A baseline or a suggestion runs in a copy of the repository, and must not write to the original's caches. */
const runsInCopy = (call, root) => !liesIn(root, call.cwd);
function textAt(cwd, path) {
    try {
        return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)));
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
/** A file's stamp lags our clock by less than a build tool takes to start, unless it counts whole seconds. */
function isWrittenAfter(file, started) {
    const { mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    return mtimeMs % 1000 === 0 ? mtimeMs + 1000 > started : Math.floor(mtimeMs) > started;
}
/** The XML reports that this call wrote. Build tools leave those of earlier runs lying beside them. */
const freshReports = ({ cwd, started }, folder, depth = 0, extension = '.xml') => filesUnder(cwd, folder, depth)
    .filter((path) => path.endsWith(extension) && isWrittenAfter((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path), started))
    .map((path) => textAt(cwd, path) ?? '');
/** The first line of these files that holds the text: where a test that failed with no location is declared. */
function placeOf(text, files, cwd) {
    for (const path of files) {
        const index = (textAt(cwd, path) ?? '').split('\n').findIndex((line) => line.includes(text));
        if (index >= 0)
            return { path, line: index + 1 };
    }
    return undefined;
}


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