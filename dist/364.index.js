"use strict";
exports.id = 364;
exports.ids = [364];
exports.modules = {

/***/ 50364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  csharp: () => (/* binding */ csharp)
});

// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/tools/located-output.ts
var located_output = __webpack_require__(50999);
;// CONCATENATED MODULE: ./src/tools/dotnet-build.ts

const DOTNET = {
    install: 'install the .NET SDK (in a workflow, add actions/setup-dotnet)',
    litter: ['bin', 'obj'],
    // English, since its output is read; and no build server left running.
    env: () => ({
        DOTNET_CLI_UI_LANGUAGE: 'en',
        DOTNET_NOLOGO: '1',
        MSBUILDTERMINALLOGGER: 'off',
        MSBUILDDISABLENODEREUSE: '1',
        DOTNET_CLI_USE_MSBUILD_SERVER: '0',
        UseSharedCompilation: 'false',
    }),
};
const MSBUILD = /^ *(?:\d+>)?(?<path>\S.*?)(?:\((?<line>\d+)(?:,(?<column>\d+))?[\d,]*\))? ?: (?:error|(?<warning>warning))(?: (?<rule>\w+))? ?: (?<message>.*?)(?: \[[^[\]\n]*proj(?:::[^\]\n]*)?\])?$/gm;
/** A problem with no file has the name of the program in its place, such as `CSC`. */
const readMsbuild = ({ stdout, stderr }) => (0,located_output/* problemsMatching */.mh)(`${stdout}\n${stderr}`, MSBUILD, located_output/* COMPILE_ERROR */.by).map((problem) => /[\\/.]/.test(problem.path ?? '') ? problem : { ...problem, path: undefined });
/** A feed out of reach, or an SDK that is absent or too old, is not the change's fault. */
function buildReading(output) {
    const problems = output.code === 0 ? [] : readMsbuild(output).filter(({ warning }) => !warning);
    const cause = problems.find(({ rule }) => /^(NU1301|NETSDK1045|MSB3644)$/.test(rule))?.message ??
        /^.*(compatible \.NET SDK was not found|You must install or update \.NET).*/m.exec(output.stdout + output.stderr)?.[0];
    return cause && output.code !== 0 ? { problems: [], broken: cause } : { problems };
}
const dotnetBuild = (projectFile) => ({
    ...DOTNET,
    name: 'dotnet build',
    check: () => ['build', projectFile],
    read: buildReading,
});

// EXTERNAL MODULE: ./src/tools/tool.ts
var tool = __webpack_require__(59601);
;// CONCATENATED MODULE: ./src/tools/dotnet-format.ts


const isLayout = ({ rule }) => /^(WHITESPACE|FINALNEWLINE|ENDOFLINE|CHARSET)$/.test(rule);
const only = ({ files }) => ['--include', ...files];
/** With --folder it needs neither a restore nor a build. */
const dotnetFormat = {
    ...DOTNET,
    name: 'dotnet format',
    understands: ['.cs'],
    check: (call) => ['format', 'whitespace', '--folder', '--verify-no-changes', ...only(call)],
    fix: (call) => ['format', 'whitespace', '--folder', ...only(call)],
    read: (output) => ({
        problems: readMsbuild(output).map((problem) => isLayout(problem) ? { ...problem, rule: tool/* UNFORMATTED */.Kv, message: 'dotnet format would reformat this' } : problem),
    }),
};
/** Code style and analysers. It exits non-zero for their warnings too, so those block. */
const dotnetAnalyzers = (projectFile) => ({
    ...DOTNET,
    name: 'dotnet format analyzers',
    understands: ['.cs'],
    check: (call) => ['format', projectFile, '--verify-no-changes', ...only(call)],
    fix: (call) => ['format', projectFile, ...only(call)],
    slowFix: true,
    read(output) {
        const all = readMsbuild(output);
        if (output.code !== 0 && output.code !== 2)
            return { problems: [], broken: output.stderr.trim().slice(0, 600) };
        const problems = all.filter((one) => !isLayout(one)).map((one) => ({ ...one, warning: output.code === 0 }));
        return { problems, harmlessExit: all.length > 0 };
    },
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
// EXTERNAL MODULE: ./src/tools/text/failed-test.ts
var failed_test = __webpack_require__(75799);
// EXTERNAL MODULE: ./src/tools/xml.ts
var tools_xml = __webpack_require__(89138);
;// CONCATENATED MODULE: ./src/tools/dotnet-test.ts





function readTrx(run) {
    const methods = new Map((0,tools_xml/* childrenAt */.jI)(run, 'TestDefinitions', 'UnitTest').map((test) => {
        const { className = '', name = '' } = (0,tools_xml/* childrenAt */.jI)(test, 'TestMethod')[0]?.attributes ?? {};
        return [test.attributes.id, `${className.split(',')[0]}.${name.split('(')[0]}`];
    }));
    return (0,tools_xml/* childrenAt */.jI)(run, 'Results', 'UnitTestResult').map((result) => {
        const { testId, testName = '', outcome = '' } = result.attributes;
        return {
            name: `${methods.get(testId) ?? ''}${/\(.*/.exec(testName)?.[0] ?? ''}`,
            outcome,
            error: (0,tools_xml/* descendants */.DG)(result, 'ErrorInfo')[0],
        };
    });
}
function toProblem({ name, error }) {
    const part = (element) => (0,tools_xml/* childrenAt */.jI)(error, element)[0]?.text ?? '';
    // Packages built elsewhere have paths that start with `/_/`.
    const frames = [...part('StackTrace').matchAll(/^\s*at (.*) in (?!\/_\/)(.+):line (\d+)\s*$/gm)];
    const frame = frames.find(([, method]) => method?.startsWith(`${name.split('(')[0]}(`)) ?? frames.at(-1);
    return (0,failed_test/* failedTest */.sf)(name, frame ? { path: frame[2], line: Number(frame[3]) } : {}, part('Message'));
}
function read(output, call) {
    const results = (0,checkout/* freshReports */.A8)(call, (0,external_node_path_.dirname)(call.report), 0, '.trx').flatMap((xml) => readTrx((0,tools_xml/* parseXml */.NO)(xml)));
    if (results.length === 0 && output.code === 0)
        return { problems: [], skipped: 'no tests ran' };
    const aborted = /^The active test run was aborted.*/m.exec(output.stderr + output.stdout)?.[0];
    const crash = aborted ? [{ rule: 'test-crash', message: (0,failed_test/* gist */.gK)(aborted) }] : [];
    if (results.length === 0)
        return aborted ? { problems: crash } : buildReading(output);
    const failures = results.filter(({ outcome }) => /^(Failed|Error|Timeout|Aborted)$/.test(outcome)).map(toProblem);
    const passedNames = results.filter(({ outcome }) => outcome === 'Passed').map(({ name }) => name);
    const [passed, failed] = [passedNames.length, failures.length];
    if (passed + failed === 0 && output.code === 0)
        return { problems: [], skipped: 'every test was skipped' };
    return {
        problems: [...failures, ...crash],
        tests: { passed, failed, skipped: results.length - passed - failed, passedNames },
    };
}
function dotnetTest(projectFile) {
    const run = ({ report }) => [
        'test',
        projectFile,
        '--logger',
        'trx',
        '--results-directory',
        (0,external_node_path_.dirname)(report),
    ];
    return {
        ...DOTNET,
        name: 'dotnet test',
        check: run,
        retry(failed, call) {
            const methods = (0,failed_test/* selectable */.rb)(failed)?.map((name) => name.split('(')[0] ?? '');
            if (!methods?.every((method) => /^[\w.+]+$/.test(method)))
                return undefined;
            return [...run(call), '--filter', [...new Set(methods)].map((method) => `FullyQualifiedName~${method}`).join('|')];
        },
        read,
    };
}
const NO_TESTS_EXIT = 8;
/** Microsoft.Testing.Platform takes other flags, and writes no report without an extension: its exit status decides. */
const dotnetPlatformTest = (projectFile) => ({
    ...DOTNET,
    name: 'dotnet test',
    check: () => ['test', '--project', projectFile],
    read: (output) => (output.code === NO_TESTS_EXIT ? { problems: [], skipped: 'no tests ran' } : buildReading(output)),
});

;// CONCATENATED MODULE: ./src/languages/csharp.ts






const BUILD_FILES = ['Directory.Build.props', 'Directory.Build.targets'];
const STYLE_FILES = ['.editorconfig', '.globalconfig'];
const TEST_PACKAGE = /^(Microsoft\.NET\.Test\.Sdk|xunit(\.v3)?|NUnit|MSTest(\.TestAdapter)?|TUnit)$/i;
const CHOOSES_RULES = /^\s*(dotnet_(analyzer_)?diagnostic\.|(dotnet|csharp)_\w+\s*=.*:\s*(warning|error))/m;
const projectFiles = (folder, tree) => tree.namesIn(folder).filter((name) => name.endsWith('.csproj'));
const filesAbove = (folder, names, tree) => (0,paths/* upwardFrom */.gE)(folder).flatMap((above) => names.map((name) => (0,paths/* within */.ux)(above, name)).filter(tree.has));
/** The project file, and those that MSBuild imports into it unasked. */
const scriptsOf = (folder, name, tree) => [(0,paths/* within */.ux)(folder, name), ...filesAbove(folder, BUILD_FILES, tree)].flatMap((path) => {
    const xml = (0,tools_xml/* tryParseXml */.ge)(tree.text(path));
    return xml ? [{ from: (0,paths/* folderOf */.yS)(path), xml }] : [];
});
const itemsOf = (xml, item) => (0,tools_xml/* descendants */.DG)(xml, item).flatMap(({ attributes }) => attributes.Include?.replaceAll('\\', '/').split(';') ?? []);
function projects(folders, tree) {
    const marked = new Set(folders);
    const byName = new Map(folders.flatMap((folder) => projectFiles(folder, tree).map((name) => [name, folder])));
    const hasSolution = (folder) => tree.namesIn(folder).some((name) => /\.slnx?$/.test(name));
    return folders.map((path) => {
        const scripts = projectFiles(path, tree).flatMap((name) => scriptsOf(path, name, tree));
        const needs = scripts.flatMap(({ xml }) => [
            // A path that starts with a property, such as $(RepoRoot), is known by its file's name.
            ...itemsOf(xml, 'ProjectReference').map((file) => file.includes('$(') ? byName.get(file.replace(/.*[/)]/, '')) : (0,paths/* folderOf */.yS)((0,paths/* within */.ux)(path, file))),
            ...itemsOf(xml, 'Compile').map((file) => (0,paths/* upwardFrom */.gE)((0,paths/* within */.ux)(path, file)).find((folder) => marked.has(folder))),
        ]);
        const dependsOn = [...new Set(needs)].flatMap((folder) => folder && folder !== path && marked.has(folder) ? folder : []);
        return { path, workspace: (0,paths/* upwardFrom */.gE)(path).find(hasSolution) ?? path, dependsOn };
    });
}
const hasTests = (xml) => /^MSTest\.Sdk/.test(xml.attributes.Sdk ?? '') ||
    (0,tools_xml/* descendants */.DG)(xml, 'IsTestProject').some(({ text }) => text.toLowerCase() === 'true') ||
    itemsOf(xml, 'PackageReference').some((name) => TEST_PACKAGE.test(name));
function choose({ path }, { tree }) {
    const program = (0,programs/* programOnPath */.B)('dotnet') ? ['dotnet'] : undefined;
    // A project builds those that it references, in their own folders, wherever in the repository they lie.
    const step = (tool, key) => ({ tool, folder: path, program, key, chosen: true, lock: 'dotnet' });
    const says = (names, pattern) => filesAbove(path, names, tree).some((file) => pattern.test(tree.text(file) ?? ''));
    const files = projectFiles(path, tree);
    const steps = (names, tool, skip) => names.length > 0 ? names.map((name) => step(tool(`./${name}`), name)) : { skip };
    const tested = files.filter((name) => /tests?\.csproj$/i.test(name) || scriptsOf(path, name, tree).some(({ xml }) => hasTests(xml)));
    const runner = says(['global.json'], /"Microsoft\.Testing\.Platform"/) ? dotnetPlatformTest : dotnetTest;
    return {
        formatter: [{ tool: dotnetFormat, folder: path, program, chosen: says(STYLE_FILES, /^\s*csharp_/m) }],
        linter: steps(says(STYLE_FILES, CHOOSES_RULES) ? files : [], dotnetAnalyzers, 'No .editorconfig sets a severity for C# rules.'),
        build: steps(files, dotnetBuild, 'There is no .csproj file.'),
        tests: steps(tested, runner, 'It is not a test project.'),
    };
}
const csharp = {
    name: 'csharp',
    isMarker: (name) => name.endsWith('.csproj'),
    extensions: ['.cs'],
    projects,
    isShared: (name) => [...BUILD_FILES, ...STYLE_FILES].includes(name) ||
        /^(global\.json|nuget\.config|Directory\.Packages\.props)$/i.test(name),
    isToolConfig: (name) => [...BUILD_FILES, ...STYLE_FILES].includes(name) || /\.(ruleset|runsettings)$/.test(name),
    choose,
    summary: {
        markers: '`*.csproj`; `ProjectReference` links them',
        formatter: '`dotnet format whitespace`',
        linter: "`dotnet format`'s style rules and analysers, where `.editorconfig` gives them a severity",
        build: '`dotnet build`',
        tests: '`dotnet test`, for test projects',
        untested: '`dotnet test` with xUnit, NUnit, MSTest or Microsoft.Testing.Platform',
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


/***/ }),

/***/ 89138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   NO: () => (/* binding */ parseXml),
/* harmony export */   ge: () => (/* binding */ tryParseXml),
/* harmony export */   jI: () => (/* binding */ childrenAt)
/* harmony export */ });
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69658);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75824);

const TEXT = '#text';
const CDATA = '#cdata';
const ATTRIBUTES = ':@';
/** Keeps names such as `constructor` and `__proto__` away from the parser's objects. */
const PREFIX = '@';
const parser = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: PREFIX,
    cdataPropName: CDATA,
    removeNSPrefix: true,
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    // Its own decoding stops at a count that large reports pass, and expands what a DOCTYPE declares.
    processEntities: false,
});
const NAMED = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const decoded = (text) => text.replace(/&(?:#x([\da-fA-F]+)|#(\d+)|(lt|gt|amp|quot|apos));/g, (whole, hex, decimal, name) => {
    if (name)
        return NAMED[name] ?? whole;
    const code = hex ? Number.parseInt(hex, 16) : Number(decimal);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
});
function textOf(node) {
    if (CDATA in node)
        return node[CDATA].map((part) => part[TEXT]).join('');
    return TEXT in node ? decoded(String(node[TEXT])) : '';
}
const toElements = (nodes) => nodes.flatMap((node) => {
    const name = Object.keys(node).find((key) => key !== ATTRIBUTES);
    if (name === undefined || name === TEXT || name === CDATA)
        return [];
    const content = node[name];
    const attributes = Object.entries(node[ATTRIBUTES] ?? {}).map(([key, value]) => [
        key.slice(PREFIX.length),
        decoded(String(value)),
    ]);
    return {
        name,
        attributes: Object.fromEntries(attributes),
        children: toElements(content),
        text: content.map(textOf).join('').trim(),
    };
});
/** The root element. Throws on anything but well-formed XML, so that a report cut short is never read as clean. */
function parseXml(xml) {
    const text = xml.trimStart();
    const verdict = fast_xml_parser__WEBPACK_IMPORTED_MODULE_1__/* .XMLValidator */ .iI.validate(text);
    if (verdict !== true)
        throw new Error(`invalid XML at line ${verdict.err.line}: ${verdict.err.msg}`);
    const [root] = toElements(parser.parse(text));
    if (!root)
        throw new Error('invalid XML: no element');
    return root;
}
/** For manifests, where a broken one is its own tool's to report. */
function tryParseXml(xml) {
    try {
        return xml === undefined ? undefined : parseXml(xml);
    }
    catch {
        return undefined;
    }
}
/** The elements reached by following these names down, one level each. */
const childrenAt = (element, ...names) => names.reduce((level, name) => level.flatMap(({ children }) => children.filter((child) => child.name === name)), element ? [element] : []);
/** Every element of that name at any depth, the given one included, in document order. */
const descendants = (element, name) => [
    ...(element.name === name ? [element] : []),
    ...element.children.flatMap((child) => descendants(child, name)),
];


/***/ })

};
;