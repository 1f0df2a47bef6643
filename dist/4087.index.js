"use strict";
exports.id = 4087;
exports.ids = [4087,8280,5899];
exports.modules = {

/***/ 64569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hp: () => (/* binding */ filesAbove),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   Sf: () => (/* binding */ scriptsOf),
/* harmony export */   lD: () => (/* binding */ BUILD_FILES),
/* harmony export */   x6: () => (/* binding */ projectFiles)
/* harmony export */ });
/* harmony import */ var _system_xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11428);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
// Reads MSBuild's project files.


const BUILD_FILES = ['Directory.Build.props', 'Directory.Build.targets'];
const projectFiles = (folder, tree) => tree.namesIn(folder).filter((name) => name.endsWith('.csproj'));
const filesAbove = (folder, names, tree) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .upwardFrom */ .gE)(folder).flatMap((above) => names.map((name) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(above, name)).filter(tree.has));
/** The project file, and those that MSBuild imports into it unasked. */
const scriptsOf = (folder, name, tree) => [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, name), ...filesAbove(folder, BUILD_FILES, tree)].flatMap((path) => {
    const xml = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseXml */ .ge)(tree.text(path));
    return xml ? [{ from: (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path), xml }] : [];
});
const itemsOf = (xml, item) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .descendants */ .DG)(xml, item).flatMap(({ attributes }) => attributes.Include?.replaceAll('\\', '/').split(';') ?? []);


/***/ }),

/***/ 11428:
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

/***/ 94087:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLS: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: ./src/projects/dotnet/msbuild.ts
var msbuild = __webpack_require__(64569);
// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/tools/flags.ts
var flags = __webpack_require__(98280);
// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
// EXTERNAL MODULE: ./src/tools/parsers/located-output.ts
var located_output = __webpack_require__(75346);
// EXTERNAL MODULE: ./src/tools/written.ts
var written = __webpack_require__(94692);
;// CONCATENATED MODULE: ./src/tools/dotnet/dotnet.ts
// What the .NET SDK's commands share.






const DOTNET = {
    ecosystem: 'dotnet',
    program: ['dotnet'],
    install: 'install the .NET SDK (in a workflow, add actions/setup-dotnet)',
    artifacts: ['bin', 'obj'],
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
const STYLE_FILES = ['.editorconfig', '.globalconfig'];
/** The nearest of these files, in the project's folder or above, whose text matches. */
const fileSaying = ({ project, tree }, names, pattern) => (0,msbuild/* filesAbove */.Hp)(project.path, names, tree).find((file) => pattern.test(tree.text(file) ?? ''));
const VALUED = /^(-[acflorpsv]|--(configuration|framework|filter|logger|verbosity|settings|results-directory|collect|project|solution|output|runtime|arch|os|property|severity|blame-hang-timeout|include|exclude|diagnostics|exclude-diagnostics))$/;
/** What changes the result. vetgate builds and restores for itself, and asks for its own report. */
const KEPT = /^(-[cfp]|--(configuration|framework|filter|property|severity|exclude-diagnostics)|--?(p|property|warnaserror):.*|--?warnaserror)$/i;
const split = (args) => (0,flags/* splitArguments */.vj)(args.map((word) => word.replace(/^\/(?=(p|property):|warnaserror)/i, '-')), (flag) => VALUED.test(flag));
const verbArguments = ([program, given, ...args], verb) => program === 'dotnet' && given === verb && !args.some((word) => /^(--|-[rs]|--(runtime|os|arch|settings))$/.test(word))
    ? args
    : undefined;
/** A task for each of these project files that the draft's command takes: by its name, its folder or its solution. */
function taskPerProjectFile(draft, { project, tree }, names) {
    const parsed = split(draft.args);
    const [named = '.'] = [...(0,flags/* valuesOf */.sm)(parsed, '--project'), ...(0,flags/* valuesOf */.sm)(parsed, '--solution'), ...parsed.paths];
    const target = (0,paths/* within */.ux)(draft.folder, named.replaceAll('\\', '/'));
    const entry = /\.(csproj|sln[xf]?)$/.test(target)
        ? target
        : (0,paths/* within */.ux)(target, tree.namesIn(target).find((name) => /\.(csproj|slnx?)$/.test(name)) ?? '.');
    const isTaken = (name) => !(0,written/* isWritten */.Q)(draft) ||
        entry === (0,paths/* within */.ux)(project.path, name) ||
        (/\.sln[xf]?$/.test(entry) && Boolean(tree.text(entry)?.includes(name)));
    const args = parsed.flags
        .filter(([name]) => KEPT.test(name))
        .flatMap(([name, value]) => (value === undefined ? name : name.includes(':') ? `${name}=${value}` : [name, value]));
    // A project builds those that it references, in their own folders, wherever they lie. So all share one lock.
    return names
        .filter(isTaken)
        .map((name) => ({ folder: project.path, lock: 'dotnet', args, options: { projectFile: `./${name}` } }));
}
const MSBUILD = /^ *(?:\d+>)?(?<path>\S.*?)(?:\((?<line>\d+)(?:,(?<column>\d+))?[\d,]*\))? ?: (?:error|(?<warning>warning))(?: (?<rule>\w+))? ?: (?<message>.*?)(?: \[[^[\]\n]*proj(?:::[^\]\n]*)?\])?$/gm;
/** A problem with no file has the name of the program in its place, such as `CSC`. */
const readMsbuild = ({ stdout, stderr }) => (0,located_output/* problemsMatching */.mh)(`${stdout}\n${stderr}`, MSBUILD, located_output/* COMPILE_ERROR */.by).map((problem) => /[\\/.]/.test(problem.path ?? '') ? problem : { ...problem, path: undefined });
/** A feed out of reach, or an SDK that is absent or too old, is not the change's fault. */
function parseBuild(output) {
    const problems = output.code === 0 ? [] : readMsbuild(output).filter(({ warning }) => !warning);
    const cause = problems.find(({ rule }) => /^(NU1301|NETSDK1045|MSB3644)$/.test(rule))?.message ??
        /^.*(compatible \.NET SDK was not found|You must install or update \.NET).*/m.exec(output.stdout + output.stderr)?.[0];
    return cause && output.code !== 0 ? { problems: [], outcome: (0,free_text/* broken */.mw)(cause) } : { problems };
}

;// CONCATENATED MODULE: ./src/tools/dotnet/dotnet-build.ts



const dotnetBuild = {
    ...DOTNET,
    id: 'dotnet-build',
    name: 'dotnet build',
    kind: 'build',
    configFiles: [...msbuild/* BUILD_FILES */.lD, '*.ruleset'],
    chosenBy: () => ({ place: 'the project file' }),
    recognize: (argv) => verbArguments(argv, 'build'),
    configure: (draft, context) => taskPerProjectFile(draft, context, (0,msbuild/* projectFiles */.x6)(context.project.path, context.tree)),
    command: ({ options, args, cwd }) => [
        ...['build', options.projectFile, ...args],
        // Otherwise a restore rewrites a lockfile that is out of step.
        ...((0,checkout/* textAt */.$6)(cwd, 'packages.lock.json') === undefined ? [] : ['-p:RestoreLockedMode=true']),
    ],
    parse: parseBuild,
};

// EXTERNAL MODULE: ./src/tools/parsed-output.ts
var parsed_output = __webpack_require__(28974);
;// CONCATENATED MODULE: ./src/tools/dotnet/dotnet-format.ts




const CHOOSES_RULES = /^\s*(dotnet_(analyzer_)?diagnostic\.|(dotnet|csharp)_\w+\s*=.*:\s*(warning|error))/m;
const isLayout = ({ rule }) => /^(WHITESPACE|FINALNEWLINE|ENDOFLINE|CHARSET)$/.test(rule);
const only = ({ files }) => ['--include', ...files];
/** With --folder it needs neither a restore nor a build. */
const dotnetFormat = {
    ...DOTNET,
    id: 'dotnet-format',
    name: 'dotnet format',
    kind: 'formatter',
    files: ['*.cs'],
    configFiles: STYLE_FILES,
    chosenBy(context) {
        const place = fileSaying(context, STYLE_FILES, /^\s*csharp_/m);
        return place ? { place } : undefined;
    },
    isDefault: () => true,
    recognize: (argv) => (/^(style|analyzers)$/.test(argv[2] ?? '') ? undefined : verbArguments(argv, 'format') && []),
    configure: (_, { project }) => ({ folder: project.path }),
    command: (call) => ['format', 'whitespace', '--folder', '--verify-no-changes', ...only(call)],
    fix: (call) => ['format', 'whitespace', '--folder', ...only(call)],
    parse: (output) => ({
        problems: readMsbuild(output).map((problem) => isLayout(problem) ? { ...problem, rule: parsed_output/* UNFORMATTED */.Kv, message: 'dotnet format would reformat this' } : problem),
    }),
};
/** Code style and analysers. It exits non-zero for their warnings too, so those block. */
const dotnetAnalyzers = {
    ...DOTNET,
    id: 'dotnet-analyzers',
    name: 'dotnet format analyzers',
    kind: 'linter',
    files: ['*.cs'],
    configFiles: STYLE_FILES,
    chosenBy(context) {
        const place = fileSaying(context, STYLE_FILES, CHOOSES_RULES);
        return place ? { place } : undefined;
    },
    // A change can cause a warning in a file that it leaves alone, such as a call of what is now obsolete.
    scope: 'project',
    recognize: (argv) => argv[2] === 'whitespace'
        ? undefined
        : verbArguments(argv, 'format')?.filter((word) => !/^(style|analyzers)$/.test(word)),
    configure: (draft, context) => taskPerProjectFile(draft, context, (0,msbuild/* projectFiles */.x6)(context.project.path, context.tree)),
    command: ({ options, args }) => ['format', options.projectFile, ...args, '--verify-no-changes'],
    fix: (call) => ['format', call.options.projectFile, ...call.args, ...only(call)],
    slowFix: true,
    parse(output) {
        if (output.code !== 0 && output.code !== 2)
            return { problems: [], outcome: (0,free_text/* broken */.mw)(output.stderr.trim().slice(0, 600)) };
        const all = readMsbuild(output);
        const problems = all.filter((one) => !isLayout(one)).map((one) => ({ ...one, warning: output.code === 0 }));
        return { problems, outcome: { type: all.length > 0 ? 'harmless-exit' : 'complete' } };
    },
};

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/system/xml.ts
var system_xml = __webpack_require__(11428);
// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
;// CONCATENATED MODULE: ./src/tools/dotnet/test-projects.ts
// Which project files hold tests, and which of .NET's two test platforms runs them.



const TEST_PACKAGE = /^(Microsoft\.NET\.Test\.Sdk|xunit(\.v3.*)?|NUnit|MSTest(\.TestAdapter)?|TUnit)$/i;
const sets = (xml, property) => (0,system_xml/* descendants */.DG)(xml, property).some(({ text }) => text.toLowerCase() === 'true');
const usesMstestSdk = (xml) => /^MSTest\.Sdk/.test(xml.attributes.Sdk ?? '');
const hasTests = (xml) => usesMstestSdk(xml) ||
    sets(xml, 'IsTestProject') ||
    (0,msbuild/* itemsOf */.S3)(xml, 'PackageReference').some((name) => TEST_PACKAGE.test(name));
/** Whether global.json makes `dotnet test` itself a runner for Microsoft.Testing.Platform, with other flags. */
const isPlatformMode = (context) => fileSaying(context, ['global.json'], /"Microsoft\.Testing\.Platform"/) !== undefined;
function needsPlatform(scripts) {
    const packages = scripts.flatMap((xml) => (0,msbuild/* itemsOf */.S3)(xml, 'PackageReference')).join(' ');
    const anySets = (property) => scripts.some((xml) => sets(xml, property));
    return (anySets('TestingPlatformDotnetTestSupport') ||
        (scripts.some(usesMstestSdk) && !anySets('UseVSTest')) ||
        (/\b(TUnit|xunit\.v3)\b/i.test(packages) && !/Microsoft\.NET\.Test\.Sdk/i.test(packages)));
}
function testProjects(context, platform) {
    const { project, tree } = context;
    return (0,msbuild/* projectFiles */.x6)(project.path, tree).filter((name) => {
        const scripts = (0,msbuild/* scriptsOf */.Sf)(project.path, name, tree).map(({ xml }) => xml);
        const own = isPlatformMode(context) || needsPlatform(scripts) ? 'testing-platform' : 'vstest';
        return own === platform && (/tests?\.csproj$/i.test(name) || scripts.some(hasTests));
    });
}

;// CONCATENATED MODULE: ./src/tools/dotnet/platform-test.ts




const NO_TESTS_EXIT = 8;
const FAILURE = /^ *failed (.+) \([\dhms ]+\)\n((?: +.*\n)*?)(?= *(?:failed |skipped |passed |Test run summary)|\n|$(?![\s\S]))/gm;
/** One for each target framework. */
const SUMMARY = /^ *total: \d+\s+failed: (\d+)\s+succeeded: (\d+)\s+skipped: (\d+)|! - Failed: (\d+), Passed: (\d+), Skipped: (\d+)/gm;
/** Whether the output is this platform's, which a project can also switch on in ways that its files do not show. */
const ranOnPlatform = (output) => /^ *(Tests (succeeded|failed): '|Test run summary: )/m.test((0,free_text/* consoleOf */.Fl)(output));
/** It writes no report without an extension, and names only the tests that fail. Its exit status decides. */
function parsePlatformOutput(output) {
    if (output.code === NO_TESTS_EXIT)
        return { problems: [], outcome: (0,free_text/* skipped */.hT)('no tests ran') };
    const text = (0,free_text/* consoleOf */.Fl)(output).replaceAll('\r\n', '\n');
    const totals = [...text.matchAll(SUMMARY)].map((match) => match.slice(1).filter(Boolean).map(Number));
    const sum = (at) => totals.reduce((total, counts) => total + (counts[at] ?? 0), 0);
    const failures = [...text.matchAll(FAILURE)].map(([, name = '', said = '']) => {
        const [, path, line] = /^ +at .* in (?!\/_\/)(.+):(?:line )?(\d+)$/m.exec(said) ?? [];
        return (0,failed_test/* failedTest */.sf)(name, path ? { path, line: Number(line) } : {}, said.replace(/^ *from .*\n/, ''));
    });
    const tests = totals.length > 0 ? { failed: sum(0), passed: sum(1), skipped: sum(2) } : undefined;
    return { ...(output.code !== 0 && failures.length > 0 ? { problems: failures } : parseBuild(output)), tests };
}
/** `dotnet test` on Microsoft.Testing.Platform. */
const platformTest = {
    ...DOTNET,
    id: 'dotnet-platform-test',
    name: 'dotnet test',
    kind: 'test-runner',
    untested: true,
    chosenBy: () => ({ place: 'the project file' }),
    recognize: (argv) => verbArguments(argv, 'test'),
    configure: (draft, context) => taskPerProjectFile(draft, context, testProjects(context, 'testing-platform')).map((task) => ({
        ...task,
        options: { ...task.options, isPlatformMode: isPlatformMode(context) },
    })),
    command: ({ options, args }) => options.isPlatformMode
        ? ['test', '--project', options.projectFile, ...args]
        : // Without the first property, `dotnet test` finds no tests and passes. Without the second, it only names a log.
            [
                'test',
                options.projectFile,
                ...args,
                '-p:TestingPlatformDotnetTestSupport=true',
                '-p:TestingPlatformCaptureOutput=false',
            ],
    parse: parsePlatformOutput,
};

;// CONCATENATED MODULE: ./src/tools/dotnet/dotnet-test.ts











function readTrx(run) {
    const methods = new Map((0,system_xml/* childrenAt */.jI)(run, 'TestDefinitions', 'UnitTest').map((test) => {
        const { className = '', name = '' } = (0,system_xml/* childrenAt */.jI)(test, 'TestMethod')[0]?.attributes ?? {};
        return [test.attributes.id, `${className.split(',')[0]}.${name.split('(')[0]}`];
    }));
    return (0,system_xml/* childrenAt */.jI)(run, 'Results', 'UnitTestResult').map((result) => {
        const { testId, testName = '', outcome = '' } = result.attributes;
        return {
            name: `${methods.get(testId) ?? ''}${/\(.*/.exec(testName)?.[0] ?? ''}`,
            status: outcome === 'Passed' ? 'passed' : /^(Failed|Error|Timeout|Aborted)$/.test(outcome) ? 'failed' : 'skipped',
            error: (0,system_xml/* descendants */.DG)(result, 'ErrorInfo')[0],
        };
    });
}
function toProblem({ name, error }) {
    const part = (element) => (0,system_xml/* childrenAt */.jI)(error, element)[0]?.text ?? '';
    // Packages built elsewhere have paths that start with `/_/`.
    const frames = [...part('StackTrace').matchAll(/^\s*at (.*) in (?!\/_\/)(.+):line (\d+)\s*$/gm)];
    const frame = frames.find(([, method]) => method?.startsWith(`${name.split('(')[0]}(`)) ?? frames.at(-1);
    return (0,failed_test/* failedTest */.sf)(name, frame ? { path: frame[2], line: Number(frame[3]) } : {}, part('Message'));
}
const classesIn = (text = '') => [...text.matchAll(/\bclass\s+(\w+)/g)].map(([, name = '']) => name);
/** A report names a test's class and method, but not its file. */
function definitionFinder(cwd) {
    const files = (0,checkout/* sourcesUnder */.$n)(cwd)
        .filter((path) => path.endsWith('.cs'))
        .map((path) => {
        const text = (0,checkout/* textAt */.$6)(cwd, path) ?? '';
        return { path, lines: text.split('\n'), classes: classesIn(text) };
    });
    const holding = (0,once/* memoize */.B)((name) => files.filter(({ classes }) => classes.includes(name)));
    return (name) => {
        const [method, className = ''] = name.replace(/\(.*/s, '').split(/[.+]/).reverse();
        const places = holding(className).map(({ path, lines }) => ({
            path,
            line: lines.findIndex((text) => text.includes(` ${method}(`)) + 1,
        }));
        return places.find(({ line }) => line > 0);
    };
}
function parse(output, call) {
    const results = (0,checkout/* freshReports */.A8)(call, (0,external_node_path_.dirname)(call.report), 0, '.trx').flatMap((xml) => readTrx((0,system_xml/* parseXml */.NO)(xml)));
    if (results.length === 0 && ranOnPlatform(output))
        return parsePlatformOutput(output);
    if (results.length === 0 && output.code === 0)
        return { problems: [], outcome: (0,free_text/* skipped */.hT)('no tests ran') };
    const aborted = /^The active test run was aborted.*/m.exec(output.stderr + output.stdout)?.[0];
    const crash = aborted ? [{ rule: 'test-crash', message: (0,failed_test/* gist */.gK)(aborted) }] : [];
    if (results.length === 0)
        return aborted ? { problems: crash } : parseBuild(output);
    const definitionOf = definitionFinder(call.cwd);
    const tests = (0,parsed_output/* testRunOf */.Hi)(results.map(({ name, status }) => ({ name, status, ...definitionOf(name) })));
    if (tests.passed + tests.failed === 0 && output.code === 0)
        return { problems: [], tests, outcome: (0,free_text/* skipped */.hT)('every test was skipped') };
    return {
        problems: [...results.filter(({ status }) => status === 'failed').map(toProblem), ...crash],
        tests,
        outcome: { type: aborted ? 'stopped-early' : 'complete' },
    };
}
const run = ({ options, report }, args) => [
    ...['test', options.projectFile, ...args],
    ...['--logger', 'trx', '--results-directory', (0,external_node_path_.dirname)(report)],
];
/** `dotnet test` on VSTest. */
const dotnetTest = {
    ...DOTNET,
    id: 'dotnet-test',
    name: 'dotnet test',
    kind: 'test-runner',
    configFiles: ['*.runsettings'],
    chosenBy: () => ({ place: 'the project file' }),
    recognize: (argv) => verbArguments(argv, 'test'),
    configure: (draft, context) => taskPerProjectFile(draft, context, testProjects(context, 'vstest')),
    command: (call) => run(call, call.args),
    selectTests(tests, call) {
        const parts = tests.flatMap(({ name, path = '' }) => name?.replace(/\(.*/s, '') ?? classesIn((0,checkout/* textAt */.$6)(call.cwd, path)));
        if (parts.length === 0 || !parts.every((part) => /^[\w.+]+$/.test(part)))
            return undefined;
        const selection = [...new Set(parts)].map((part) => `FullyQualifiedName~${part}`).join('|');
        const own = call.args.includes('--filter') ? call.args[call.args.indexOf('--filter') + 1] : undefined;
        const others = (0,flags/* wordsWithout */.IQ)(call.args, /^$/, /^--filter$/);
        return run(call, [...others, '--filter', own ? `(${own})&(${selection})` : selection]);
    },
    parse,
};

;// CONCATENATED MODULE: ./src/tools/dotnet/table.ts




const TOOLS = [dotnetFormat, dotnetAnalyzers, dotnetBuild, dotnetTest, platformTest];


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