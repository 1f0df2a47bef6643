"use strict";
exports.id = 9278;
exports.ids = [9278];
exports.modules = {

/***/ 10134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ importsIn),
/* harmony export */   Ui: () => (/* binding */ resolveImport),
/* harmony export */   n3: () => (/* binding */ isRelative),
/* harmony export */   n6: () => (/* binding */ SOURCE_FILE),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// Finds a file's imports by their look. It may find one too many, as in a comment, which costs only time.

const SOURCE_FILE = /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/;
const IMPORT = /\b(?:from|import|require)\s{0,20}\(?\s{0,20}["'`]([^"'`\n]{1,500})["'`]/g;
const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json', '.vue', '.d.ts'];
const importsIn = (text) => Array.from(text.matchAll(IMPORT), ([, name = '']) => name);
const isRelative = (name) => /^\.\.?(\/|$)/.test(name);
/** The file of the tree that a relative import names. TypeScript writes `./a.js` for `a.ts`. */
function resolveImport(tree, importer, name) {
    const path = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(importer), name.replace(/\?.*/, ''));
    const stems = [path, path.replace(/\.[cm]?jsx?$/, ''), (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(path, 'index')];
    return [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))].find((one) => tree.has(one));
}
/** The package that an import such as `@scope/name/part` names. */
const packageOf = (name) => /^(@[^/]+\/)?[^/]*/.exec(name)?.[0] ?? name;


/***/ }),

/***/ 91787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ DENO_CONFIGS),
/* harmony export */   Ed: () => (/* binding */ fileIn),
/* harmony export */   tn: () => (/* binding */ manifestIn),
/* harmony export */   yw: () => (/* binding */ hasScript)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52515);



/** `within` without its normalising, which shows when a thousand packages are planned. */
const fileIn = (folder, name) => (folder === '.' ? name : `${folder}/${name}`);
function textEntries(...tables) {
    const entries = new Map();
    for (const table of tables.filter(Boolean))
        for (const [name, value] of Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)(table)))
            if (typeof value === 'string')
                entries.set(name, value);
    return entries;
}
const DENO_CONFIGS = ['deno.json', 'deno.jsonc'];
/** Deno's config in the shape of a package.json: its tasks are the scripts. */
function denoFields(tree, folder) {
    const text = DENO_CONFIGS.map((name) => tree.text(fileIn(folder, name))).find(Boolean);
    const { name, tasks, workspace } = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWith */ .Ku)(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse, text));
    const scripts = Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)(tasks)).map(([key, task]) => [key, (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(task, 'command') ?? task]);
    return { name, scripts: Object.fromEntries(scripts), workspaces: (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(workspace, 'members') ?? workspace };
}
/** A folder with no manifest reads as an empty one. */
const manifestIn = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, folder) => {
    const text = tree.text(fileIn(folder, 'package.json'));
    const parsed = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWith */ .Ku)(JSON.parse, text);
    const fields = text === undefined ? denoFields(tree, folder) : (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)(parsed);
    const { name, scripts, dependencies, devDependencies, peerDependencies, optionalDependencies } = fields;
    return {
        name: typeof name === 'string' ? name : undefined,
        scripts: textEntries(scripts),
        dependencies: textEntries(peerDependencies, optionalDependencies, dependencies, devDependencies),
        fields,
        broken: text !== undefined && parsed === undefined,
    };
});
const PLACEHOLDER = /^echo\b[^&|;>]*\bno tests?\b[^&|;>]*((&&|;)\s*exit \d)?\s*$/i;
/** The test script that `npm init` writes does not count. */
function hasScript(tree, folder, script) {
    const line = manifestIn(tree, folder).scripts.get(script)?.trim();
    return !!line && !PLACEHOLDER.test(line);
}


/***/ }),

/***/ 39689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ mappedPaths),
/* harmony export */   r: () => (/* binding */ tsconfigAt)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52515);
/* harmony import */ var _imports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10134);





const tsconfigAt = (0,_remember_js__WEBPACK_IMPORTED_MODULE_3__/* .perTree */ .e)((tree, path) => {
    const text = tree.text(path);
    // Most are plain JSON, which is read many times faster.
    const config = (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWith */ .Ku)(JSON.parse, text) ?? (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWith */ .Ku)(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse, text));
    const { references, files, include } = config;
    const { baseUrl, paths } = (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(config.compilerOptions);
    const targets = (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(references).flatMap((reference) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(reference, 'path')));
    const namesFiles = files !== undefined || include !== undefined;
    return {
        references: targets.map((target) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path), target.endsWith('.json') ? target : `${target}/tsconfig.json`)),
        namesFiles,
        bases: (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)(config.extends).flatMap((name) => ((0,_imports_js__WEBPACK_IMPORTED_MODULE_2__/* .isRelative */ .n3)(name) && (0,_imports_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveImport */ .Ui)(tree, path, name)) || []),
        baseUrl: typeof baseUrl === 'string' ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path), baseUrl) : undefined,
        paths: paths === undefined ? undefined : (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(paths),
        isSolution: targets.length > 0 && namesFiles && (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(files).length + (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(include).length === 0,
    };
});
/** The `paths` that hold for a config, each as a pattern and its targets from the root. */
const aliasesOf = (0,_remember_js__WEBPACK_IMPORTED_MODULE_3__/* .perTree */ .e)((tree, path) => {
    const chain = new Set([path]);
    for (const config of chain)
        for (const base of tsconfigAt(tree, config).bases.toReversed())
            chain.add(base);
    const holder = [...chain].find((config) => tsconfigAt(tree, config).paths) ?? path;
    const from = [...chain].map((config) => tsconfigAt(tree, config).baseUrl).find(Boolean) ?? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(holder);
    return Object.entries(tsconfigAt(tree, holder).paths ?? {}).map(([pattern, targets]) => ({
        parts: pattern.split('*'),
        targets: (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)(targets).map((target) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(from, target)),
    }));
});
/** Where a config's `paths` send an import. */
const mappedPaths = (tree, config, name) => aliasesOf(tree, config).flatMap(({ parts: [start = '', end], targets }) => {
    if (end === undefined)
        return name === start ? targets : [];
    if (!name.startsWith(start) || !name.endsWith(end))
        return [];
    return targets.map((target) => target.replace('*', () => name.slice(start.length, name.length - end.length)));
});


/***/ }),

/***/ 53511:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ packageScript)
/* harmony export */ });
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13255);
/* harmony import */ var _general_shell_output_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76127);


/** Under Plug'n'Play every program starts through Yarn, Node too. */
const inShell = (line, { environment }) => environment.find('node')?.[0] === 'yarn' ? `yarn exec ${(0,_system_shell_js__WEBPACK_IMPORTED_MODULE_1__/* .quote */ .h)(line)}` : line;
/** A script of package.json, or one command of it, whose tools vetgate does not know. */
const packageScript = {
    ecosystem: 'javascript',
    id: 'script',
    kind: 'build',
    program: ['npm'],
    install: 'install Node.js and the package manager that the project uses',
    runsScripts: true,
    command: (call) => (call.line ? inShell(call.line, call) : call.args),
    fix: (call) => inShell(call.options.fix ?? '', call),
    parse: (output, call) => (0,_general_shell_output_js__WEBPACK_IMPORTED_MODULE_0__/* .parseShellOutput */ .B)(output, call.line ? inShell(call.line, call) : '', call),
};


/***/ }),

/***/ 77710:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ withDefault),
/* harmony export */   O$: () => (/* binding */ configuredIn),
/* harmony export */   w8: () => (/* binding */ withChoice)
/* harmony export */ });
/* harmony import */ var _projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93200);
/* harmony import */ var _projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91787);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
/* harmony import */ var _path_arguments_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(1549);
// Which tools a package chose without a script: by a config in its folder or above, else by a dependency.




const isDependency = ({ packages = [] }, tree, folder) => packages.some((name) => (0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestIn */ .tn)(tree, folder).dependencies.has(name));
/** Two formatters would never agree, so only the first counts. */
const compatible = (chosen) => (chosen[0]?.tool.kind === 'formatter' ? chosen.slice(0, 1) : chosen);
/** Those of these tools, all of one kind, that have a config in this very folder. */
function configuredIn(tools, tree, folder) {
    const found = tools.flatMap((tool) => {
        const place = (0,_projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .configIn */ .k$)(tree, folder, tool.chosenWith);
        const enabled = place ? tool.isEnabledBy?.(tree, place) : false;
        return place && enabled !== false ? [{ tool, place, enabled }] : [];
    });
    return compatible(found.sort((a, b) => Number(b.enabled ?? false) - Number(a.enabled ?? false)));
}
function dependedOnIn(tools, tree, folder) {
    const isSwitchedOff = (tool) => !!(0,_projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .nearestConfig */ .Fd)(tree, folder, tool.chosenWith);
    const found = tools.filter((tool) => !tool.needsConfig && isDependency(tool, tree, folder) && !isSwitchedOff(tool));
    return compatible(found.map((tool) => ({ tool, place: (0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .fileIn */ .Ed)(folder, 'package.json') })));
}
function firstChosen(folders, chosenIn) {
    const folder = folders.find((one) => chosenIn(one).length > 0);
    return folder === undefined ? undefined : chosenIn(folder);
}
/** Completes a formatter's or linter's row. Whether it is chosen depends on its rivals, the tools of its kind. */
const withChoice = (tool, rivals) => ({
    ...tool,
    chosenBy({ tree, project: { path, workspace } }) {
        const chosen = firstChosen((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upwardFrom */ .gE)(path), (folder) => configuredIn(rivals, tree, folder)) ??
            firstChosen([path, workspace], (folder) => dependedOnIn(rivals, tree, folder));
        const place = chosen?.find((one) => one.tool === tool)?.place;
        // A package may have installed the tool for itself, though the config is above it.
        return place ? { place, folder: isDependency(tool, tree, path) ? path : (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(place) } : undefined;
    },
    configure(draft, context) {
        const own = [tool.configure?.(draft, context)].flat()[0];
        const isNamed = (0,_path_arguments_js__WEBPACK_IMPORTED_MODULE_3__/* .limitTo */ .$)(draft.folder, tool.pathsIn?.(draft.args) ?? []);
        const folderFor = (file) => (0,_projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .nearestConfig */ .Fd)(context.tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(file), tool.runsBeside)?.folder ?? draft.folder;
        return {
            ...own,
            takes: (file) => isNamed(file) && (own?.takes?.(file) ?? true),
            ...(draft.declaredBy.source === 'project' && tool.runsBeside && { folderFor }),
        };
    },
});
const TEST_FILE = /((^|[._/])(test|spec)|(^|\/)(__tests__|test)\/.*)\.[cm]?[jt]sx?$/;
function unscriptedRunner(runners, tree, folder) {
    if ((0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestIn */ .tn)(tree, folder).scripts.has('test'))
        return undefined;
    const runner = configuredIn(runners, tree, folder)[0]?.tool ?? runners.find((tool) => isDependency(tool, tree, folder));
    return runner && tree.below(folder).some((path) => TEST_FILE.test(path)) ? runner : undefined;
}
/**
 * Completes a test runner's row. With no test script, one that a config or a dependency names runs as a default, so
 * that removing the script still counts as removing the check. A member with none gets the root's, which may cover it.
 */
function withDefault(tool, rivals) {
    const folderOfRunner = ({ tree, project }) => unscriptedRunner(rivals, tree, project.path) ? project.path : project.workspace;
    return {
        ...tool,
        chosenBy: () => undefined,
        isDefault: (context) => unscriptedRunner(rivals, context.tree, folderOfRunner(context)) === tool,
        configure: (draft, context) => ({
            ...[tool.configure?.(draft, context)].flat()[0],
            // A draft from a script has its program already.
            ...(draft.declaredBy.source === 'default' && !draft.program && { folder: folderOfRunner(context) }),
        }),
        artifacts: ['.nyc_output', 'coverage'],
    };
}


/***/ }),

/***/ 1549:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ limitTo),
/* harmony export */   O: () => (/* binding */ reaches)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// Which files a formatter or linter would get from the project's own command.



/** Whether a file lies in what these path arguments name. With none, that is the whole folder. */
function limitTo(folder, paths) {
    const compile = (globs) => {
        const full = globs.map((glob) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, glob.replaceAll('\\', '/')));
        const matches = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => picomatch__WEBPACK_IMPORTED_MODULE_2___default()(full.flatMap((glob) => [glob, `${glob}/**`]), { dot: true }));
        return (file) => full.some((path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(file, path)) || matches()(file);
    };
    const named = paths.filter((path) => !path.startsWith('!'));
    const included = compile(named.length > 0 ? named : ['.']);
    const excluded = compile(paths.filter((path) => path.startsWith('!')).map((path) => path.slice(1)));
    return (file) => included(file) && !excluded(file);
}
/** Whether these path arguments can name a file of the project. */
const reaches = (folder, paths, project) => paths.length === 0 ||
    paths.some((path) => {
        const base = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, picomatch__WEBPACK_IMPORTED_MODULE_2___default().scan(path).base || '.');
        return !path.startsWith('!') && ((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(project, base) || (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(base, project));
    });


/***/ }),

/***/ 89278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLS: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/tools/flags.ts
var tools_flags = __webpack_require__(98280);
// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
;// CONCATENATED MODULE: ./src/tools/javascript/support/javascript-tool.ts
/** The usual `recognize`: the command starts with this program. */
const startedAs = (name) => ([program, ...args]) => program === name && !args.some((word) => /^--(version|help|init|print-config|showConfig)$/.test(word))
    ? args
    : undefined;
const SCRIPT_FILES = '*.{js,mjs,cjs,jsx,ts,mts,cts,tsx}';
/** For a linter of the built package. A bundler may start it too, so only a command chooses it, never a dependency. */
const checksPackage = {
    ecosystem: 'javascript',
    kind: 'linter',
    chosenBy: () => undefined,
    configure: ({ folder }) => ({ needsBuilds: [folder] }),
    isBuildStep: () => false,
};

;// CONCATENATED MODULE: ./src/tools/javascript/attw.ts




function problemOf(problem) {
    const { kind, entrypoint, resolutionKind, typesFileName, fileName, moduleSpecifier } = (0,documents/* tableOf */.c_)(problem);
    const where = (0,documents/* stringsIn */.QQ)([entrypoint, resolutionKind, typesFileName, fileName, moduleSpecifier]);
    const message = `The package's types are wrong (${kind}): ${where.join(', ').replaceAll('/node_modules/', '')}`;
    return { path: 'package.json', rule: String(kind), message };
}
/** The report also lists the problems that the project ignores, so only the exit status says whether any counts. */
function parse(output) {
    if (output.code === 0)
        return { problems: [] };
    const start = output.stdout.indexOf('{\n  "analysis"');
    if (start < 0)
        return (0,free_text/* brokenBy */.RA)(output);
    return { problems: (0,documents/* listOf */.c3)((0,documents/* valueAt */.fK)(JSON.parse(output.stdout.slice(start)), 'analysis', 'problems')).map(problemOf) };
}
const attw = {
    ...checksPackage,
    id: 'attw',
    program: ['attw'],
    install: 'npm install --save-dev @arethetypeswrong/cli',
    packages: ['@arethetypeswrong/cli'],
    configFiles: ['.attw.json'],
    recognize: startedAs('attw'),
    command: ({ args }) => ['--format=json', ...(0,tools_flags/* wordsWithout */.IQ)(args, /^(-q|--quiet)$/, /^(-f|--format)$/)],
    parse,
};

// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
;// CONCATENATED MODULE: ./src/tools/javascript/support/coverage-tools.ts

const NAMES = ['c8', 'nyc'];
const COVERAGE_CONFIGS = ['.{nyc,c8}rc', '.{nyc,c8}rc.*'];
const findCoverageTool = ({ tool, program = tool.program }, { dependsOn }) => {
    if (NAMES.includes(program[0] ?? ''))
        return { options: { measured: program } };
    const name = NAMES.find(dependsOn);
    // A threshold holds only where the project's own command measures coverage.
    return { options: { measured: name && [name, '--check-coverage=false', ...program] } };
};
/** The runner's arguments, or when coverage is asked for, a whole line that starts it through the coverage tool. */
function withCoverage(args, { options, coverageFolder }) {
    const [name, ...rest] = options.measured ?? [];
    if (!name || !coverageFolder)
        return args;
    // The project's own flags may name the folder of reports too.
    const own = rest.filter((word) => !/^--reports?-dir=/.test(word));
    const flags = ['--reporter=lcovonly', `--report-dir=${coverageFolder}`];
    return [name, ...flags, ...own, ...args].map((word) => (0,shell/* quote */.h)(word)).join(' ');
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/tools/parsed-output.ts
var parsed_output = __webpack_require__(28974);
// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
// EXTERNAL MODULE: ./src/tools/parsers/text/frames.ts
var text_frames = __webpack_require__(4866);
// EXTERNAL MODULE: ./src/tools/parsers/text/totals.ts
var totals = __webpack_require__(66711);
;// CONCATENATED MODULE: ./src/tools/javascript/support/test-report.ts
// What the test runners' parsers share.






const fromFolder = (cwd, path) => (0,external_node_path_.relative)(cwd, path).replaceAll('\\', '/');
/** The absolute path of one of the tool's `supportFiles`, or of a file that one of those writes. */
const besideReport = ({ report }, name) => (0,external_node_path_.join)((0,external_node_path_.dirname)(report), name);
/** A runner writes its report last. With none and status 0, something ended the process on the way. */
const withoutReport = (output) => output.code === 0 ? { problems: [], outcome: (0,free_text/* broken */.mw)(free_text/* ENDED_EARLY */.$g) } : (0,free_text/* brokenBy */.RA)(output);
function parsedTests(reported, output) {
    const problems = reported.flatMap(({ name, path, line, status, trace = '', message = trace }) => {
        const place = status === 'failed' ? (0,text_frames/* failingPlace */.kw)(trace, path) : undefined;
        return place ? [(0,failed_test/* failedTest */.sf)(name, { ...place, line: place.line ?? line }, message)] : [];
    });
    const tests = (0,parsed_output/* testRunOf */.Hi)(reported.map(({ name, path, line, status }) => ({ name, path, line, status })));
    return {
        problems,
        tests: { ...tests, coverage: (0,totals/* coverageIn */.G)((0,free_text/* consoleOf */.Fl)(output)) },
        ...(output.code === 0 && tests.passed + tests.failed === 0 && { outcome: (0,free_text/* skipped */.hT)(free_text/* NO_TESTS */.q0) }),
    };
}

;// CONCATENATED MODULE: ./src/tools/javascript/support/test-selection.ts
/** The files that hold these tests; undefined when the file of one is unknown. */
function filesOf(tests) {
    const files = tests.flatMap(({ path }) => path ?? []);
    return files.length === tests.length ? [...new Set(files)] : undefined;
}

;// CONCATENATED MODULE: ./src/tools/javascript/ava.ts





const CONFIGS = ['ava.config.*', 'package.json#ava'];
// AVA takes no reporter, and its own shorten each title by the files of that run. So each worker copies what it tells
// AVA about its file into the report.
const RECORDER = String.raw `const { appendFileSync } = require('node:fs')
const { parentPort, workerData } = require('node:worker_threads')
let file = workerData?.options?.file
const [channel, method] = parentPort ? [parentPort, 'postMessage'] : [process, 'send']
const send = channel[method]
if (send) channel[method] = function (message, ...rest) {
  const { type, title, skip, todo, knownFailing, err, stack } = message?.ava ?? {}
  if (type === 'ready-for-options' && !file) process.on('message', (reply) => { file ??= reply?.ava?.options?.file })
  const details = (err?.formattedDetails ?? err?.values ?? []).map(({ label, formatted }) => label + ' ' + formatted)
  const event = { file, type, title, isSkipped: skip || todo || knownFailing, line: err?.source?.line, trace: err?.stack ?? stack,
    message: [err?.message, ...details, err?.formattedError].filter(Boolean).join('\n') }
  if (type && file) appendFileSync(__dirname + '/report', JSON.stringify(event) + '\n')
  return send.call(this, message, ...rest)
}
`;
const FAILURE = /^(test-failed|hook-failed|uncaught-exception|unhandled-rejection|internal-error|process-exit)$/;
function ava_parse(output, { cwd }) {
    if (/Couldn.t find any files to test/.test((0,free_text/* consoleOf */.Fl)(output)))
        return { problems: [], outcome: (0,free_text/* skipped */.hT)(free_text/* NO_TESTS */.q0) };
    if (output.report === undefined)
        return (0,free_text/* readTestText */.kq)(output);
    const tests = new Map();
    for (const text of output.report.trim().split('\n')) {
        const { file, type, title, isSkipped, line, trace, message } = JSON.parse(text);
        const path = fromFolder(cwd, file);
        const test = { name: title ? `${path} > ${title}` : path, path };
        if (FAILURE.test(type))
            tests.set(test.name, { ...test, status: 'failed', line, trace, message: message || type });
        else if (type === 'test-passed')
            tests.set(test.name, { ...test, status: isSkipped ? 'skipped' : 'passed' });
        else if (type === 'declared-test')
            tests.set(test.name, { ...test, status: 'skipped' });
    }
    return parsedTests([...tests.values()], output);
}
const flagsOf = (call) => [
    `--node-arguments=--require ${JSON.stringify(besideReport(call, 'recorder.cjs').replaceAll('\\', '/'))}`,
    '--no-fail-fast',
    ...(0,tools_flags/* wordsWithout */.IQ)(call.args, /^(-[wut]|--(watch|update-snapshots|fail-fast|tap))$/),
];
const ava = {
    ecosystem: 'javascript',
    id: 'ava',
    kind: 'test-runner',
    program: ['ava'],
    install: 'npm install --save-dev ava',
    packages: ['ava'],
    configFiles: [...CONFIGS, ...COVERAGE_CONFIGS],
    chosenWith: CONFIGS,
    // It takes `--node-arguments` only once.
    recognize: ([program, ...args]) => program === 'ava' && !args.some((word) => /^(debug|reset-cache|--node-arguments.*)$/.test(word)) ? args : undefined,
    configure: findCoverageTool,
    supportFiles: { 'recorder.cjs': RECORDER },
    command: (call) => withCoverage(flagsOf(call), call),
    selectTests(tests, call) {
        const files = filesOf(tests);
        return files && [...files, ...flagsOf(call)];
    },
    parse: ava_parse,
};

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
// EXTERNAL MODULE: ./src/projects/config-files.ts
var config_files = __webpack_require__(93200);
;// CONCATENATED MODULE: ./src/tools/javascript/biome.ts








const biome_CONFIGS = ['{,.}biome.{json,jsonc}'];
const OTHER_FILES = 'json,jsonc,jsonld,webmanifest,code-snippets,code-workspace,css,scss,graphql,graphqls,gql,grit,vue,svelte,astro,htm,html,svg,md,yml,yaml';
/** Rules that follow imports or types, and the ways to switch many of them on. */
const READS_OTHER_FILES = /"(project|types|extends|all)"|no(ImportCycles|(Unresolved|Private|Deprecated)Imports|UndeclaredDependencies|(Floating|Misused)Promises|UnnecessaryConditions)|use(ImportExtensions|ExhaustiveSwitchCases|AwaitThenable)/;
const VALUED = /^--(config-path|reporter(-file)?|max-diagnostics|diagnostic-level|log-\w+|colors|only|skip|since|threads|line-(width|ending)|indent-\w+|quote-\w+|semicolons|trailing-commas?|[\w-]+-enabled)$/;
const REPLACED = /^--(write|fix|apply(-unsafe)?|unsafe|reporter.*|max-diagnostics|colors|changed|staged|since|threads|verbose|watch|no-errors-on-unmatched|files-ignore-unknown|formatter-enabled)$/;
const LINT_ONLY = /^--(only|skip|error-on-warnings|enforce-assist|(linter|assists?|organize-imports)-enabled)$/;
/** The first argument is the subcommand. */
const split = (args) => (0,tools_flags/* splitArguments */.vj)(args.slice(1), (flag) => VALUED.test(flag));
const ANNOTATION = /^::(\w+) title=(.*?),file=(.*),line=(\d+),endLine=(\d+),col=(\d+),endColumn=\d+::(.*)/;
const unescaped = (text) => text.replace(/%(25|0A|0D|3A|2C)/g, decodeURIComponent);
function biome_parse(output, warningsFail) {
    const problems = (0,text_frames/* linesOf */.Dx)((0,free_text/* consoleOf */.Fl)(output)).flatMap((text) => {
        const [, level, rule, file = '', line, endLine, column, message = ''] = ANNOTATION.exec(text) ?? [];
        const path = unescaped(file);
        if (rule === undefined)
            return [];
        if (rule === 'format') {
            const differs = !/aborted|parsing errors/.test(message);
            return differs ? [{ path, rule: parsed_output/* UNFORMATTED */.Kv, message: 'Not formatted as Biome would format it.' }] : [];
        }
        const warning = level === 'notice' || (level === 'warning' && !warningsFail);
        const place = { path, line: Number(line) || undefined, endLine: Number(endLine) || undefined };
        return [{ ...place, column: Number(column) || undefined, rule, message: unescaped(message), warning }];
    });
    if (output.code === 0 || problems.some(({ warning }) => !warning))
        return { problems };
    if (/No files were processed/.test((0,free_text/* consoleOf */.Fl)(output)))
        return { problems, outcome: (0,free_text/* skipped */.hT)('Biome ignores the changed files.') };
    return (0,free_text/* brokenBy */.RA)(output);
}
function biome(kind, verb, subcommand) {
    // Its JSON report changes between patch releases; the annotations have stayed the same since version 1.
    const flags = ['--reporter=github', '--max-diagnostics=none', '--files-ignore-unknown=true'];
    return {
        ecosystem: 'javascript',
        id: `biome-${verb}`,
        name: `biome ${verb}`,
        kind,
        program: ['biome'],
        install: 'npm install --save-dev @biomejs/biome',
        // Each version passes over those that it does not know.
        files: [SCRIPT_FILES, `*.{${OTHER_FILES}}`, '.*rc'],
        hookIds: [`biome-${verb}`, 'biome-check', 'biome-ci'],
        packages: ['@biomejs/biome'],
        configFiles: [...biome_CONFIGS, '.editorconfig'],
        chosenWith: biome_CONFIGS,
        isEnabledBy: (tree, config) => (0,documents/* valueAt */.fK)((0,documents/* parseWith */.Ku)(main.parse, tree.text(config)), kind, 'enabled'),
        runsBeside: biome_CONFIGS,
        recognize: ([program, ...args]) => program === 'biome' && [verb, 'check', 'ci'].includes(args[0] ?? '') ? args : undefined,
        pathsIn: (args) => split(args).paths,
        doesMore: (args) => kind === 'linter' && args[0] !== 'lint',
        fixFlags: { '--write': '', '--apply': '', '--apply-unsafe': '', '--unsafe': '' },
        configure: ({ folder }, { tree }) => ({
            readsOtherFiles: kind === 'linter' && READS_OTHER_FILES.test(tree.text((0,config_files/* nearestConfig */.Fd)(tree, folder, biome_CONFIGS)?.path ?? '') ?? ''),
        }),
        command: ({ args, files }) => [...subcommand(args), ...flags, ...files],
        fix: ({ args, files }) => [...subcommand(args), ...flags, '--write', ...files],
        parse: (output, { args }) => biome_parse(output, subcommand(args).includes('--error-on-warnings')),
    };
}
const biomeFormat = biome('formatter', 'format', (args) => [
    'format',
    ...(0,tools_flags/* flagsWithout */.i)(split(args), new RegExp(`${REPLACED.source}|${LINT_ONLY.source}`)),
]);
// `biome check` also holds the order of imports, which `biome lint` leaves alone.
const biomeLint = biome('linter', 'lint', (args) => [
    ...(args[0] === 'check' || args[0] === 'ci' ? ['check', '--formatter-enabled=false'] : ['lint']),
    ...(0,tools_flags/* flagsWithout */.i)(split(args), REPLACED),
]);

// EXTERNAL MODULE: ./src/projects/tree.ts
var projects_tree = __webpack_require__(66820);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/tools/javascript/bun-test.ts






const command = ({ args, report, coverageFolder }) => [
    'test',
    ...(0,tools_flags/* wordsWithout */.IQ)(args, /^(-u|--(watch|hot|bail|update-snapshots))$/, /^--reporter(-outfile)?$/),
    ...['--reporter=junit', `--reporter-outfile=${report}`],
    ...(coverageFolder ? ['--coverage', '--coverage-reporter=lcov', `--coverage-dir=${coverageFolder}`] : []),
];
const DECLARATION = /(?<![.\w])(?:test|it)((?:\s*\.\w+)*)\s*[(`]/g;
/** Bun reports a `test.failing` as a plain pass, at the line of its name. The call starts on that line, or before it. */
function isMarkedFailing(source, line) {
    if (!source.includes('.failing'))
        return false;
    const lines = source.split('\n', line);
    const marksIn = (text = '') => [...text.matchAll(DECLARATION)].map(([, marks = '']) => marks);
    return /\.failing/.test(marksIn(lines.at(-1))[0] ?? marksIn(lines.join('\n')).at(-1) ?? '');
}
/** Bun names the suites from the inside out. */
const nameOf = ({ file, classname, name }) => [file, ...classname.split(' > ').reverse(), name].filter(Boolean).join(' > ');
async function bun_test_parse(output, { cwd }) {
    if (/^(error: 0 test files matching|No tests found)/m.test(output.stderr))
        return { problems: [], outcome: (0,free_text/* skipped */.hT)(free_text/* NO_TESTS */.q0) };
    if (output.report === undefined)
        return withoutReport(output);
    const { parseJunit } = await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(8480)]).then(__webpack_require__.bind(__webpack_require__, 48480));
    const sourceOf = (0,once/* memoize */.B)((file) => (0,projects_tree/* textOnDisk */.c)(cwd, file) ?? '');
    return parseJunit(output.report, nameOf, ({ file, line }) => !!file && !!line && isMarkedFailing(sourceOf(file), line));
}
const bunTest = {
    ecosystem: 'javascript',
    id: 'bun-test',
    name: 'bun test',
    kind: 'test-runner',
    program: ['bun'],
    install: 'npm install --global bun',
    packages: ['@types/bun', 'bun-types'],
    configFiles: ['bunfig.toml'],
    recognize: ([program, verb, ...args]) => (program === 'bun' && verb === 'test' ? args : undefined),
    command,
    selectTests(tests, call) {
        const files = filesOf(tests);
        return files && [...command(call), ...files.map((file) => `./${file}`)];
    },
    parse: bun_test_parse,
};

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/projects/javascript/manifest.ts
var manifest = __webpack_require__(91787);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./src/tools/javascript/deno.ts










const deno_CONFIGS = ['deno.{json,jsonc}'];
const deno_VALUED = /^(-c|--(config|import-map|lock|ext|filter|reporter|junit-path|preload|rules-\w+|line-width|indent-width))$/;
const deno_REPLACED = /^--(check|fix|json|compact|watch.*|reporter|junit-path|fail-fast|permit-no-files)$/;
const PLACE = String.raw `[\s\S]*?^ *at (file:.*):(\d+):(\d+)$`;
const deno_split = (args) => (0,tools_flags/* splitArguments */.vj)(args, (flag) => deno_VALUED.test(flag));
const deno_flagsOf = (args) => (0,tools_flags/* flagsWithout */.i)(deno_split(args), deno_REPLACED);
/** Beside a package.json, its config often only serves to publish the package. */
const isEnabledBy = (tree, config) => !tree.has((0,manifest/* fileIn */.Ed)((0,paths/* folderOf */.yS)(config), 'package.json'));
const deno = (verb) => ({
    ecosystem: 'javascript',
    id: `deno-${verb}`,
    name: `deno ${verb}`,
    program: ['deno'],
    install: 'npm install --global deno',
    configFiles: deno_CONFIGS,
    chosenWith: deno_CONFIGS,
    runsBeside: deno_CONFIGS,
    isEnabledBy,
    recognize: ([program, first, ...args]) => (program === 'deno' && first === verb ? args : undefined),
    pathsIn: (args) => deno_split(args).paths,
    env: () => ({ DENO_NO_UPDATE_CHECK: '1', RUST_BACKTRACE: '0' }),
});
/** Errors of syntax and of types, which it prints alike. */
const errorsIn = (text) => [...text.matchAll(new RegExp(String.raw `^(?:error:)? *(TS\d+|SyntaxError)(?: \[ERROR\])?: (.*)${PLACE}`, 'gm'))].map(([, code = '', message = '', path, line, column]) => ({
    path,
    line: Number(line),
    column: Number(column),
    rule: code === 'SyntaxError' ? 'syntax' : code,
    message,
}));
function orBroken(output, problems) {
    if (output.stderr.includes('No target files found'))
        return { problems, outcome: (0,free_text/* skipped */.hT)('Deno ignores the changed files.') };
    return output.code === 0 || problems.length > 0 ? { problems } : (0,free_text/* brokenBy */.RA)(output);
}
const denoFormat = {
    ...deno('fmt'),
    kind: 'formatter',
    files: [SCRIPT_FILES, '*.{json,jsonc,md,markdown,css,scss,less,html,yml,yaml,ipynb}'],
    command: ({ args, files }) => ['fmt', '--check', ...deno_flagsOf(args), ...files],
    fix: ({ args, files }) => ['fmt', ...deno_flagsOf(args), ...files],
    parse(output) {
        const message = 'Not formatted as Deno would format it.';
        const differing = [...output.stderr.matchAll(/^from (.+):$/gm)].map(([, path]) => ({
            path,
            rule: parsed_output/* UNFORMATTED */.Kv,
            message,
        }));
        return orBroken(output, [...differing, ...errorsIn(output.stderr)]);
    },
};
const lintReport = (0,once/* once */.O)(() => {
    const start = schemas/* object */.Ikc({ line: schemas/* number */.aig(), col: schemas/* number */.aig() });
    const diagnostic = schemas/* object */.Ikc({
        filename: schemas/* string */.YjP(),
        range: schemas/* object */.Ikc({ start }).nullish(),
        message: schemas/* string */.YjP(),
        code: schemas/* string */.YjP(),
    });
    return schemas/* object */.Ikc({
        diagnostics: schemas/* array */.YOg(diagnostic),
        errors: schemas/* array */.YOg(schemas/* object */.Ikc({ file_path: schemas/* string */.YjP(), message: schemas/* string */.YjP() })),
    });
});
const denoLint = {
    ...deno('lint'),
    kind: 'linter',
    files: [SCRIPT_FILES],
    command: ({ args, files }) => ['lint', '--json', ...deno_flagsOf(args), ...files],
    fix: ({ args, files }) => ['lint', '--fix', ...deno_flagsOf(args), ...files],
    parse(output) {
        if (!output.stdout.startsWith('{'))
            return orBroken(output, []);
        const { diagnostics, errors } = lintReport().parse(JSON.parse(output.stdout));
        const found = diagnostics.map(({ filename, range, message, code }) => {
            return {
                path: filename,
                line: range?.start.line,
                column: range ? range.start.col + 1 : undefined,
                rule: code,
                message,
            };
        });
        const unparsed = errors.map(({ file_path, message }) => errorsIn(message)[0] ?? { path: file_path, rule: 'syntax', message });
        return { problems: [...found, ...unparsed] };
    },
};
const denoCheck = {
    ...deno('check'),
    kind: 'type-checker',
    check: 'build',
    group: 'types',
    chosenBy({ tree, project }) {
        const config = (0,config_files/* nearestConfig */.Fd)(tree, project.path, deno_CONFIGS);
        return config && isEnabledBy(tree, config.path) ? { place: config.path } : undefined;
    },
    isBuildStep: () => false,
    command: ({ args }) => ['check', ...args, ...(deno_split(args).paths.length > 0 ? [] : ['.'])],
    parse: (output) => orBroken(output, errorsIn(output.stderr)),
};
function testCommand({ args, report, coverageFolder }, paths = deno_split(args).paths) {
    const flags = (0,tools_flags/* flagsWithout */.i)(deno_split(args), coverageFolder ? new RegExp(`${deno_REPLACED.source}|^--coverage$`) : deno_REPLACED);
    // It writes `lcov.info` beside its raw data.
    const coverage = coverageFolder ? [`--coverage=${coverageFolder}`] : [];
    return ['test', ...flags, ...coverage, `--junit-path=${report}`, ...paths];
}
const denoTest = {
    ...deno('test'),
    kind: 'test-runner',
    command: (call) => testCommand(call),
    selectTests: (tests, call) => filesOf(tests) && testCommand(call, filesOf(tests)),
    async parse(output) {
        if (output.stderr.includes('No test modules found'))
            return { problems: [], outcome: (0,free_text/* skipped */.hT)(free_text/* NO_TESTS */.q0) };
        // It checks the types of the tests before it runs any.
        if (!output.report)
            return { outcome: { type: 'stopped-early' }, ...orBroken(output, errorsIn(output.stderr)) };
        const { parseJunit } = await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(8480)]).then(__webpack_require__.bind(__webpack_require__, 48480));
        return parseJunit(output.report.replace(/(<testcase [^>]*?) classname="(?:\.\/)?/g, '$1 file="'));
    },
};

// EXTERNAL MODULE: ./src/projects/remember.ts
var remember = __webpack_require__(52515);
;// CONCATENATED MODULE: ./src/tools/javascript/support/eslint-files.ts
// Which files ESLint lints and reads, as far as its config shows without running it.





const FLAT_CONFIG = ['eslint.config.{js,mjs,cjs,ts,mts,cts}'];
const ESLINTRC = ['.eslintrc', '.eslintrc.{js,cjs,json,yml,yaml}', 'package.json#eslintConfig'];
const SCRIPTS = ['.js', '.mjs', '.cjs', '.jsx'];
const TYPED = ['.ts', '.tsx', '.mts', '.cts'];
const COMPONENTS = ['.vue', '.svelte', '.astro'];
const PLUGGED = ['.json', '.jsonc', '.md', '.mdx', '.css', '.html', '.yml', '.yaml', '.graphql', '.toml'];
const extensionsIn = (0,remember/* perTree */.e)((tree, folder) => {
    const textOf = (configFiles) => (0,paths/* upwardFrom */.gE)(folder).flatMap((above) => {
        const config = (0,config_files/* configIn */.k$)(tree, above, configFiles);
        return config ? [tree.text(config) ?? ''] : [];
    });
    const [flat] = textOf(FLAT_CONFIG);
    // A flat config declines the files that it has no rules for, so too many only cost a start.
    if (flat !== undefined) {
        const named = (extension) => new RegExp(String.raw `(\*\.|[{,])${extension.slice(1)}\b`).test(flat);
        return [
            ...SCRIPTS,
            ...TYPED,
            ...COMPONENTS,
            ...PLUGGED.filter((one) => named(one) || (one === '.md' && /markdown/.test(flat))),
        ];
    }
    // With an eslintrc, any file that is named is parsed as JavaScript.
    const legacy = textOf(ESLINTRC).join('\n');
    const typed = /typescript|\.tsx?\b/.test(legacy) ||
        (/next|react-app|expo/.test(legacy) && tree.has((0,manifest/* fileIn */.Ed)(folder, 'tsconfig.json')));
    return [...SCRIPTS, ...(typed ? TYPED : []), ...COMPONENTS.filter((one) => legacy.includes(one.slice(1)))];
});
function eslintTakes(tree, args) {
    const asked = (0,tools_flags/* valuesOf */.sm)(args, '--ext').flatMap((list) => list.split(',').map((one) => one.replace(/^\.?/, '.')));
    const inGlobs = [...SCRIPTS, ...TYPED, ...COMPONENTS, ...PLUGGED].filter((extension) => args.paths.some((path) => new RegExp(`[.{,(|]${extension.slice(1)}([,})|]|$)`).test(path)));
    return (file) => {
        const [extension, folder] = [(0,paths/* extensionOf */.je)(file), (0,paths/* folderOf */.yS)(file)];
        if (asked.includes(extension) || inGlobs.includes(extension))
            return true;
        const flat = (0,paths/* upwardFrom */.gE)(folder).some((above) => (0,config_files/* configIn */.k$)(tree, above, FLAT_CONFIG));
        return (flat || asked.length === 0) && extensionsIn(tree, folder).includes(extension);
    };
}
/** Types, the rules of the import plugins, and a rule of the project's own that reads the disk. */
const ASKS_FOR_OTHER_FILES = /type-?checked|type-checking|projectService|\bproject["']?\s*:|["'](node:)?fs(\/promises)?["']|["'/:]import(-x)?\/|rulesdir|local-rules/i;
const SHARED_RULES = /^(@[^/]+\/)?eslint-(plugin|config)|^neostandard$|-eslint-(plugin|config)$/;
/** Plugins and shared configs whose rules all look at one file. Any other may bring in rules that do not. */
const ONE_FILE_ONLY = /^@(typescript-eslint|stylistic|vitest|eslint-community)\/|^eslint-(config|plugin)-(prettier|react(-hooks|-refresh)?|jsx-a11y|jest(-dom)?|vitest|mocha|testing-library|jsdoc|regexp|promise|unicorn|perfectionist|simple-import-sort|unused-imports|markdown|vue|yml|jsonc|playwright|cypress)$/;
/** Whether a change to one file can cause a problem in another. */
function eslintReadsOtherFiles({ tree, project }, folder, args) {
    const folders = [...new Set([...(0,paths/* upwardFrom */.gE)(project.path), ...(0,paths/* upwardFrom */.gE)(folder)])];
    const configs = [
        ...folders.flatMap((at) => (0,config_files/* configIn */.k$)(tree, at, [...FLAT_CONFIG, ...ESLINTRC]) ?? []),
        ...['-c', '--config'].flatMap((flag) => (0,tools_flags/* valuesOf */.sm)(args, flag)).map((name) => (0,paths/* within */.ux)(folder, name)),
    ].map((path) => tree.text(path) ?? '');
    // A config that imports another of the repository may hold anything.
    if (configs.some((text) => ASKS_FOR_OTHER_FILES.test(text) || /(from|require\(|extends\W*)\s*["']\.\.?\//.test(text)))
        return true;
    const packages = folders.flatMap((at) => [...(0,manifest/* manifestIn */.tn)(tree, at).dependencies.keys()]);
    return packages.some((name) => SHARED_RULES.test(name) && !ONE_FILE_ONLY.test(name));
}

;// CONCATENATED MODULE: ./src/tools/javascript/support/eslint-report.ts
// The JSON report of ESLint, which XO writes too.


const reportSchema = (0,once/* once */.O)(() => {
    const message = schemas/* object */.Ikc({
        ruleId: schemas/* string */.YjP().nullish(),
        severity: schemas/* number */.aig(),
        message: schemas/* string */.YjP(),
        line: schemas/* number */.aig().nullish(),
        endLine: schemas/* number */.aig().nullish(),
        column: schemas/* number */.aig().nullish(),
        fatal: schemas/* boolean */.zMY().optional(),
    });
    return schemas/* array */.YOg(schemas/* object */.Ikc({ filePath: schemas/* string */.YjP(), messages: schemas/* array */.YOg(message) }));
});
/** With more than `maxWarnings` warnings, they all block. */
function parseEslintReport(report, maxWarnings) {
    const files = reportSchema().parse(JSON.parse(report));
    const isIgnored = ({ messages }) => messages.some(({ ruleId, message }) => !ruleId && message.startsWith('File ignored'));
    const linted = files.filter((file) => !isIgnored(file));
    const messages = linted.flatMap(({ filePath, messages }) => messages.map((message) => ({ filePath, ...message })));
    const tooMany = maxWarnings >= 0 && messages.filter(({ severity }) => severity === 1).length > maxWarnings;
    const problems = messages.map(({ filePath, ruleId, severity, message, line, endLine, column, fatal }) => ({
        path: filePath,
        line: line || undefined,
        endLine: endLine || undefined,
        column: column || undefined,
        rule: ruleId ?? (fatal ? 'syntax' : 'directive'),
        message,
        warning: severity === 1 && !tooMany,
    }));
    return { problems, ignored: files.filter(isIgnored).map(({ filePath }) => filePath), linted: linted.length };
}

;// CONCATENATED MODULE: ./src/tools/javascript/eslint.ts





const SUPPRESSIONS = 'eslint-suppressions.json';
const eslint_VALUED = /^(-[cfo]|--(config|env|ext|global|parser|parser-options|plugin|rule|rulesdir|resolve-plugins-relative-to|fix-type|ignore-(path|pattern)|max-warnings|format|output-file|cache-(file|location|strategy)|report-unused-(disable-directives-severity|inline-configs)|flag|concurrency|suppress-rule|suppressions-location))$/;
// Its own count of warnings would include the notices about ignored files, which a folder argument never draws.
const eslint_REPLACED = /^(-[fo]|--(fix.*|format|output-file|cache.*|max-warnings|color|no-warn-ignored|suppress-(all|rule)|prune-suppressions))$/;
const eslint_split = (args) => (0,tools_flags/* splitArguments */.vj)(args, (flag) => eslint_VALUED.test(flag));
const maxWarningsIn = (args) => Number((0,tools_flags/* valuesOf */.sm)(eslint_split(args), '--max-warnings').at(-1) ?? -1);
/** A limit above zero counts the warnings of the whole project. */
const countsProject = (args) => maxWarningsIn(args) > 0;
function eslint_command({ args, files, report }) {
    const { paths } = eslint_split(args);
    // Its fixing command prunes what the check would call stale.
    const pruning = args.includes('--prune-suppressions') ? ['--pass-on-unpruned-suppressions'] : [];
    const targets = !countsProject(args) ? files : paths.length > 0 ? paths : ['.'];
    return [...(0,tools_flags/* flagsWithout */.i)(eslint_split(args), eslint_REPLACED), ...pruning, '--format=json', `--output-file=${report}`, ...targets];
}
function eslint_parse(output, { args }) {
    const isStale = output.stderr.includes('suppressions left that do not occur');
    if ((output.code > 1 && !isStale) || output.report === undefined)
        return (0,free_text/* brokenBy */.RA)(output);
    const { problems, ignored, linted } = parseEslintReport(output.report, maxWarningsIn(args));
    const stale = {
        path: (0,tools_flags/* valuesOf */.sm)(eslint_split(args), '--suppressions-location')[0] ?? SUPPRESSIONS,
        rule: 'unused-suppressions',
        message: 'It suppresses problems that no longer occur. Run ESLint with --prune-suppressions.',
    };
    if (linted === 0 && ignored?.length)
        return { problems, ignored, outcome: (0,free_text/* skipped */.hT)('ESLint ignores the changed files.') };
    return { problems: isStale ? [...problems, stale] : problems, ignored };
}
const eslint = {
    ecosystem: 'javascript',
    id: 'eslint',
    kind: 'linter',
    program: ['eslint'],
    install: 'npm install --save-dev eslint',
    // Its plugins and `--ext` can add any extension.
    files: ['*'],
    packages: ['eslint'],
    hookIds: ['eslint'],
    configFiles: [...FLAT_CONFIG, ...ESLINTRC, '.eslintignore', SUPPRESSIONS],
    chosenWith: [...FLAT_CONFIG, ...ESLINTRC],
    needsConfig: true,
    runsBeside: [...FLAT_CONFIG, '.eslintignore', SUPPRESSIONS],
    recognize: startedAs('eslint'),
    pathsIn: (args) => eslint_split(args).paths,
    isBuildStep: (args) => args.some((word) => /^(-c|--config.*|--fix)$/.test(word)),
    configure: ({ args, folder }, context) => ({
        takes: eslintTakes(context.tree, eslint_split(args)),
        readsOtherFiles: eslintReadsOtherFiles(context, folder, eslint_split(args)),
        ...(countsProject(args) && { scope: 'project' }),
    }),
    command: eslint_command,
    fix: ({ args, files }) => [...(0,tools_flags/* flagsWithout */.i)(eslint_split(args), eslint_REPLACED), '--fix', ...files],
    parse: eslint_parse,
    readsBuilds: true,
};

;// CONCATENATED MODULE: ./src/tools/javascript/support/jest-report.ts
// The JSON report of Jest, which Vitest writes too.





const jest_report_reportSchema = (0,once/* once */.O)(() => {
    const test = schemas/* object */.Ikc({
        fullName: schemas/* string */.YjP(),
        status: schemas/* string */.YjP(),
        failing: schemas/* boolean */.zMY().optional(),
        location: schemas/* object */.Ikc({ line: schemas/* number */.aig() }).nullish(),
        failureMessages: schemas/* array */.YOg(schemas/* string */.YjP().nullable()).nullish(),
    });
    const suite = schemas/* object */.Ikc({
        name: schemas/* string */.YjP(),
        status: schemas/* string */.YjP(),
        message: schemas/* string */.YjP().nullish(),
        assertionResults: schemas/* array */.YOg(test),
    });
    return schemas/* object */.Ikc({ testResults: schemas/* array */.YOg(suite) });
});
/** These fail the run and are missing from the report. */
const OUTSIDE_TESTS = /^.*(?:coverage threshold for .* not met|does not meet .*threshold|Vitest caught \d+ unhandled).*/gim;
function testsOf({ name: file, status, message, assertionResults }, cwd, isFailing) {
    const path = fromFolder(cwd, file);
    const tests = assertionResults.map(({ fullName, status, failing, location, failureMessages }, index) => {
        const counts = status === 'passed' && !failing && !isFailing(file, index);
        return {
            name: `${path} > ${fullName.trim()}`,
            path,
            line: location?.line,
            status: status === 'failed' ? status : counts ? 'passed' : 'skipped',
            trace: failureMessages?.join('\n'),
        };
    });
    if (status !== 'failed' || tests.some((test) => test.status === 'failed'))
        return tests;
    // A file that did not load counts as one failed test.
    return [...tests, { name: path, path, status, trace: message?.replace(/^\s*● Test suite failed to run/, '') }];
}
function parseJestReport(output, { cwd }, isFailing = () => false) {
    if (output.report === undefined)
        return withoutReport(output);
    const suites = jest_report_reportSchema().parse(JSON.parse(output.report)).testResults;
    const parsed = parsedTests(suites.flatMap((suite) => testsOf(suite, cwd, isFailing)), output);
    const text = output.code === 0 ? '' : (0,free_text/* consoleOf */.Fl)(output);
    const others = [...text.matchAll(OUTSIDE_TESTS)].map(({ index }) => ({
        rule: 'test-run',
        message: (0,failed_test/* gist */.gK)(text.slice(index)),
    }));
    return { ...parsed, problems: [...parsed.problems, ...others] };
}

// EXTERNAL MODULE: ./src/projects/javascript/imports.ts
var imports = __webpack_require__(10134);
;// CONCATENATED MODULE: ./src/tools/javascript/support/related-files.ts
// Vitest and Jest find the tests that import a file. This finds what they cannot see.






const CONFIG = /(^|\/)([^/]*\.(config|workspace)\.[^/]+|\.\w+rc\.\w+|package\.json)$/;
const SETUP_SETTING = /\b(setupFiles\w*|global(Setup|Teardown)|snapshotSerializers|testEnvironment)\W*?(\[[^\]]*|["'`].*)/g;
/** Starts another process or thread, or loads a module whose name is computed. */
const LOADS_UNSEEN = /child_process|worker_threads|\b(execa|tinyexec|zx|cross-spawn|nano-spawn|createRequire|Worker)\b|import\.meta\.glob|\b(import|require)\s*\((?!\s*["'][^"']*["']\s*\))/;
const READS_FILES = /["'](node:)?fs(\/promises|-extra)?["']/;
const ALIAS = /^(@\/|[~#$]|src\/)/;
/** The runner's configs and setup files, with all that they import. Undefined when some of that cannot be followed. */
function sharedByAllTests(configs, tree) {
    const files = new Set(configs);
    for (const file of files) {
        const text = tree.text(file) ?? '';
        const setups = [...text.matchAll(SETUP_SETTING)].flatMap(([setting]) => setting.match(/[\w./@-]*[./][\w./-]+(?=["'`])/g) ?? []);
        for (const name of setups)
            files.add((0,imports/* resolveImport */.Ui)(tree, file, `./${name}`) ?? file);
        for (const name of (0,imports/* importsIn */.Kz)(text)) {
            if (ALIAS.test(name))
                return undefined;
            if ((0,imports/* isRelative */.n3)(name))
                files.add((0,imports/* resolveImport */.Ui)(tree, file, name) ?? file);
        }
    }
    return files;
}
/**
 * The files, from the call's folder, whose related tests must run: the changed ones, and those that may reach them in a
 * way that no import shows. Undefined when every test must run. `blindTo` matches imports that the runner cannot follow.
 */
function relatedFiles(changed, call, { tree, projects }, blindTo) {
    const folder = fromFolder(tree.root, call.workTree) || '.';
    const isPlainSource = (path) => tree.has(path) && (0,paths/* isInside */.FK)(path, folder) && imports/* SOURCE_FILE */.n6.test(path) && !/__mocks__|\.d\.[cm]?ts$/.test(path);
    if (changed.length === 0 || !changed.every(isPlainSource))
        return undefined;
    const configs = tree.below(folder).filter((path) => CONFIG.test(path));
    const shared = sharedByAllTests(configs, tree);
    if (!shared || changed.some((path) => shared.has(path)))
        return undefined;
    // A few tests would miss a coverage threshold that the whole suite keeps, or keep one that it misses.
    const settings = [...call.args, ...configs.map((path) => tree.text(path))].join(' ');
    const measures = call.args.some((word) => /coverage/i.test(word)) || /(enabled|collectCoverage)\W+true/.test(settings);
    if (measures && /threshold/i.test(settings))
        return undefined;
    // An import of a package of the repository, or of a file that is not in it, leads to a build's output.
    const packages = new Set(projects.map(({ path }) => (0,manifest/* manifestIn */.tn)(tree, path).name));
    const leadsToBuild = (file, name) => (0,imports/* isRelative */.n3)(name) ? !(0,imports/* resolveImport */.Ui)(tree, file, name) : packages.has((0,imports/* packageOf */.wg)(name));
    const isOpaque = (file) => {
        const text = (0,projects_tree/* textOnDisk */.c)(tree.root, file) ?? '';
        if (LOADS_UNSEEN.test(text) || blindTo?.test(text) || READS_FILES.test(text))
            return true;
        return (0,imports/* importsIn */.Kz)(text).some((name) => leadsToBuild(file, name));
    };
    const opaque = tree.below(folder).filter((path) => imports/* SOURCE_FILE */.n6.test(path) && !CONFIG.test(path) && isOpaque(path));
    if (opaque.some((path) => shared.has(path)))
        return undefined;
    const files = [...new Set([...changed, ...opaque])].map((path) => `./${(0,paths/* relativeTo */.Mf)(folder, path)}`);
    return (0,shell/* batches */.X)(files).length === 1 ? files : undefined;
}

;// CONCATENATED MODULE: ./src/tools/javascript/jest.ts






const jest_CONFIGS = ['jest.config.*', 'package.json#jest'];
const SWITCHES = /^(-[ubo]|--(watch(All)?|updateSnapshot|bail|json|ci|onlyChanged|passWithNoTests))$/;
const COVERAGE = /^--(coverage|collectCoverage)$/;
const jest_VALUED = /^(-[cwt]|--(config|env|maxWorkers|testTimeout|testNamePattern|rootDir|shard))$/;
function coverageFlags({ args, coverageFolder }) {
    if (!coverageFolder)
        return [];
    // A threshold holds only where the project's own command measures coverage.
    const threshold = args.some((word) => COVERAGE.test(word)) ? [] : ['--coverage', '--coverageThreshold={}'];
    return [...threshold, '--coverageReporters=lcovonly', `--coverageDirectory=${coverageFolder}`];
}
const jest_command = (call) => [
    ...(0,tools_flags/* wordsWithout */.IQ)(call.args, SWITCHES, /^--outputFile$/),
    ...['--ci', '--bail=0', '--passWithNoTests', '--json', '--testLocationInResults', `--outputFile=${call.report}`],
    ...coverageFlags(call),
];
const jest = {
    ecosystem: 'javascript',
    id: 'jest',
    kind: 'test-runner',
    program: ['jest'],
    install: 'npm install --save-dev jest',
    packages: ['jest'],
    configFiles: jest_CONFIGS,
    chosenWith: jest_CONFIGS,
    recognize: startedAs('jest'),
    command: jest_command,
    selectTests(tests, call) {
        const patterns = filesOf(tests)?.map((file) => `${(0,failed_test/* escapeRegExp */.Nt)(file).replaceAll('\\/', '/')}$`);
        // Files go first, where no flag that takes a list can swallow them. A few tests would miss a coverage threshold.
        const rest = jest_command({ ...call, args: (0,tools_flags/* wordsWithout */.IQ)(call.args, COVERAGE), coverageFolder: undefined });
        return patterns && [...patterns, ...rest, '--coverage=false'];
    },
    async affectedTests(changed, call, context) {
        // It would read the project's own filters as more changed files.
        if ((0,tools_flags/* splitArguments */.vj)(call.args, (flag) => jest_VALUED.test(flag)).paths.length > 0)
            return undefined;
        const files = relatedFiles(changed, call, context);
        return files && ['--findRelatedTests', ...files, ...jest_command(call)];
    },
    parse: (output, call) => parseJestReport(output, call),
};

;// CONCATENATED MODULE: ./src/tools/javascript/knip.ts






const knip_CONFIGS = ['{,.}knip.{json,jsonc}', 'knip.{js,ts}', 'knip.config.*', 'package.json#knip'];
// Its own JSON report does not tell a warning from an error, and changes between major versions.
const REPORTER = `import { writeFileSync } from 'node:fs'
export default ({ report, issues }) => {
  const found = Object.keys(report).filter((type) => report[type]).flatMap((type) => {
    const byFile = issues[type] instanceof Set ? issues._files : issues[type]
    return Object.values(byFile ?? {}).flatMap(Object.values).map((issue) => ({ ...issue, type }))
  })
  writeFileSync(new URL('report', import.meta.url), JSON.stringify(found, ['type', 'filePath', 'symbol', 'line', 'severity']))
}
`;
function knip_problemOf({ type, filePath, symbol, line, severity }) {
    const adjective = /^(unlisted|binaries)$/.test(type)
        ? 'Not a listed dependency'
        : /^(unresolved|duplicates|cycles)$/.test(type)
            ? `Among the ${type}`
            : 'Unused';
    const message = type === 'files' ? 'Nothing uses this file.' : `${adjective}: ${symbol}`;
    return { path: filePath, line, rule: type, message, warning: severity === 'warn' };
}
const knip = {
    ecosystem: 'javascript',
    id: 'knip',
    kind: 'linter',
    program: ['knip'],
    install: 'npm install --save-dev knip',
    readsOtherFiles: true,
    packages: ['knip'],
    configFiles: knip_CONFIGS,
    // It checks a workspace from its root.
    chosenBy({ tree, project: { workspace: folder } }) {
        const isListed = (0,manifest/* manifestIn */.tn)(tree, folder).dependencies.has('knip');
        const place = (0,config_files/* configIn */.k$)(tree, folder, knip_CONFIGS) ?? (isListed ? (0,manifest/* fileIn */.Ed)(folder, 'package.json') : undefined);
        return place ? { place, folder } : undefined;
    },
    recognize: startedAs('knip'),
    isBuildStep: () => false,
    supportFiles: { 'reporter.mjs': REPORTER },
    command: ({ args, report }) => [
        ...(0,tools_flags/* wordsWithout */.IQ)(args, /^(-f|--(fix|allow-remove-files|format|watch|cache))$/, /^--(reporter(-options)?|fix-type|output-file)$/),
        ...['--no-progress', `--reporter=${(0,external_node_path_.join)((0,external_node_path_.dirname)(report), 'reporter.mjs')}`],
    ],
    parse(output) {
        if (output.report === undefined)
            return (0,free_text/* brokenBy */.RA)(output);
        const problems = JSON.parse(output.report).map(knip_problemOf);
        // `--max-issues` and `--no-exit-code` let it pass with problems.
        return { problems: output.code === 0 ? problems.map((problem) => ({ ...problem, warning: true })) : problems };
    },
    readsBuilds: true,
};

;// CONCATENATED MODULE: ./src/tools/javascript/mocha.ts









const mocha_CONFIGS = ['.mocharc.*', 'package.json#mocha'];
const mocha_SWITCHES = /^(-[wb]|--(watch|bail|exit))$/;
const mocha_VALUED = /^(-[RO]|--reporter(-options?)?)$/;
// Files on its command line add to those of its config, and some of the project's may set the others up. So all are
// loaded, and the tests of the rest are dropped before the first one runs.
const SELECTOR = `const { resolve } = require('node:path')
const words = process.argv.flatMap((word) => word.split(/(?<=^--only-file)=/))
const files = words.filter((_, at) => words[at - 1] === '--only-file').map((file) => resolve(file))
const isWanted = ({ file }) => !file || files.length === 0 || files.includes(file)
exports.mochaHooks = {
  beforeAll() {
    const root = this.test.parent
    root.suites = root.suites.filter(isWanted)
    root.tests = root.tests.filter(isWanted)
  },
}
`;
const mocha_reportSchema = (0,once/* once */.O)(() => {
    const test = schemas/* object */.Ikc({
        fullTitle: schemas/* string */.YjP(),
        file: schemas/* string */.YjP().nullish(),
        err: schemas/* object */.Ikc({ message: schemas/* unknown */.L5J().optional(), stack: schemas/* unknown */.L5J().optional() }).optional(),
    });
    return schemas/* object */.Ikc({ passes: schemas/* array */.YOg(test), pending: schemas/* array */.YOg(test), failures: schemas/* array */.YOg(test) });
});
/** Before version 9.1 the report goes to standard output, among what the tests print. */
function printedReport(stdout) {
    const start = stdout.lastIndexOf('{\n  "stats": {');
    return start < 0 ? undefined : stdout.slice(start, stdout.indexOf('\n}', start) + 2);
}
function unloaded(output) {
    const text = (0,free_text/* consoleOf */.Fl)(output);
    if (/^Error: No test files found/m.test(text))
        return { problems: [], outcome: (0,free_text/* skipped */.hT)(free_text/* NO_TESTS */.q0) };
    if (output.code === 0)
        return withoutReport(output);
    const place = (0,text_frames/* failingPlace */.kw)(text);
    const error = /^.*\w*Error\b[\s\S]*/m.exec(text)?.[0];
    const parsed = place.path && error ? { problems: [{ ...place, rule: 'test-run', message: (0,failed_test/* gist */.gK)(error) }] } : (0,free_text/* readTestText */.kq)(output);
    return { ...parsed, outcome: { type: 'stopped-early' } };
}
function mocha_parse(output, { cwd }) {
    const json = output.report ?? printedReport(output.stdout);
    if (json === undefined)
        return unloaded(output);
    const { passes, pending, failures } = mocha_reportSchema().parse(JSON.parse(json));
    const as = (status, tests) => tests.map(({ fullTitle, file, err }) => ({
        name: fullTitle,
        path: file ? fromFolder(cwd, file) : undefined,
        status,
        trace: String(err?.stack),
        message: String(err?.message ?? ''),
    }));
    return parsedTests([...as('passed', passes), ...as('failed', failures), ...as('skipped', pending)], output);
}
// A timer that a test left behind would keep it running after the last test.
const mocha_flagsOf = ({ args, report }) => [
    ...['--no-bail', '--no-watch', '--exit', '--reporter=json', `--reporter-option=output=${report}`],
    ...(0,tools_flags/* wordsWithout */.IQ)(args, mocha_SWITCHES, mocha_VALUED),
];
const mocha = {
    ecosystem: 'javascript',
    id: 'mocha',
    kind: 'test-runner',
    program: ['mocha'],
    install: 'npm install --save-dev mocha',
    packages: ['mocha'],
    configFiles: [...mocha_CONFIGS, ...COVERAGE_CONFIGS],
    chosenWith: mocha_CONFIGS,
    recognize: ([program, ...args]) => (program === 'mocha' || program === '_mocha' ? args : undefined),
    configure: findCoverageTool,
    supportFiles: { 'selector.cjs': SELECTOR },
    command: (call) => withCoverage(mocha_flagsOf(call), call),
    selectTests(tests, call) {
        const files = filesOf(tests)?.map((file) => `--only-file=${file}`);
        return files && [`--require=${besideReport(call, 'selector.cjs')}`, ...files, ...mocha_flagsOf(call)];
    },
    parse: mocha_parse,
};

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: ./src/tools/javascript/support/path-arguments.ts
var path_arguments = __webpack_require__(1549);
;// CONCATENATED MODULE: ./src/tools/javascript/node-test.ts









const node_test_VALUED = /^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|disable-warning|tsconfig|watch-path|(experimental-)?test-(reporter(-destination)?|(name|skip)-pattern|concurrency|timeout|shard|isolation|global-setup|coverage-\w+)))$/;
const node_test_REPLACED = /^--(watch.*|test-reporter.*|test-update-snapshots)$/;
// None of its own reporters says which file a passed test is in. It writes the report itself, since
// `--test-force-exit` does not wait for a reporter's destination.
const node_test_REPORTER = `import { appendFileSync } from 'node:fs'
import { resolve } from 'node:path'
export default async function* (events) {
  const [report, suites, printed] = [new URL('report', import.meta.url), [], {}]
  appendFileSync(report, '')
  for await (const { type, data } of events) {
    const { name, nesting, file, line, skip, todo, expectFailure, details } = data ?? {}
    if (type === 'test:stderr') printed[resolve(file)] = ((printed[resolve(file)] ?? '') + data.message).slice(-20000)
    if (type === 'test:start') suites.splice(nesting, Infinity, name)
    if (type !== 'test:pass' && type !== 'test:fail') continue
    const isSkipped = [skip, todo, expectFailure].some((mark) => mark !== undefined && mark !== false)
    const status = isSkipped ? 'skipped' : type === 'test:pass' ? 'passed' : 'failed'
    if (status === 'passed' ? details?.type === 'suite' : details?.error?.failureType === 'subtestsFailed') continue
    const error = details?.error?.cause ?? details?.error
    const said = { message: String(error?.message ?? error ?? ''), trace: String(error?.stack ?? ''), printed: printed[resolve(file ?? name)] }
    const test = { name: [...suites.slice(0, nesting), name].join(' > '), file, line, status, ...(status === 'failed' && said) }
    appendFileSync(report, JSON.stringify(test) + '\\n')
  }
}
`;
// A file that calls `process.exit(0)` passes, and the tests that it had not reported are lost without a word.
const EXIT_WATCHER = String.raw `const exit = process.exit
if (process.env.NODE_TEST_CONTEXT) process.exit = function (code) {
  const isRunner = new Error().stack.split('\n')[2]?.includes('node:internal/test_runner')
  if (!(code ?? process.exitCode) && !isRunner && process.moduleLoadList.includes('NativeModule test'))
    require('node:fs').appendFileSync(__dirname + '/exited', process.argv[1] + '\n')
  return exit.apply(this, arguments)
}
`;
function node_test_parse(output, call) {
    if (output.report === undefined)
        return withoutReport(output);
    const entries = output.report.split('\n').flatMap((line) => (line ? JSON.parse(line) : []));
    const tests = entries.map(({ file, printed, ...test }) => {
        const source = file ? (0,external_node_path_.resolve)(call.cwd, (0,text_frames/* asPath */.w2)(file)) : (0,external_node_path_.isAbsolute)(test.name) ? test.name : undefined;
        const path = source && fromFolder(call.cwd, source);
        // A file that did not load, or that has no tests, is one test named by its path.
        if (!path || (0,external_node_path_.resolve)(call.cwd, test.name) !== source)
            return { ...test, path };
        return { name: path, path, status: test.status, trace: printed, message: 'failed outside its tests.' };
    });
    const exited = (0,projects_tree/* textOnDisk */.c)((0,external_node_path_.dirname)(call.report), 'exited')?.split('\n')[0];
    const parsed = parsedTests(tests, output);
    if (!exited || output.code !== 0)
        return parsed;
    return { ...parsed, outcome: (0,free_text/* broken */.mw)(`in ${fromFolder(call.cwd, exited)}, ${free_text/* ENDED_EARLY */.$g}`) };
}
function node_test_command(call, files) {
    const { args, coverageFolder } = call;
    const split = (0,tools_flags/* splitArguments */.vj)(args, (flag) => node_test_VALUED.test(flag));
    const reporter = (name, to) => [
        `--test-reporter=${name}`,
        `--test-reporter-destination=${to}`,
    ];
    return [
        ...(0,tools_flags/* flagsWithout */.i)(split, files ? new RegExp(`${node_test_REPLACED.source}|coverage`) : node_test_REPLACED),
        `--require=${besideReport(call, 'exit-watcher.cjs')}`,
        ...reporter('spec', 'stdout'),
        ...reporter((0,external_node_url_.pathToFileURL)(besideReport(call, 'reporter.mjs')).href, 'stderr'),
        ...(coverageFolder && !files
            ? ['--experimental-test-coverage', ...reporter('lcov', (0,external_node_path_.join)(coverageFolder, 'lcov.info'))]
            : []),
        ...(files ?? split.paths),
    ];
}
const nodeTest = {
    ecosystem: 'javascript',
    id: 'node:test',
    kind: 'test-runner',
    program: ['node'],
    install: 'install Node.js 20 or later',
    recognize: ([program = '', ...args]) => (/^(node|tsx)$/.test(program) && args.includes('--test') ? args : undefined),
    supportFiles: { 'reporter.mjs': node_test_REPORTER, 'exit-watcher.cjs': EXIT_WATCHER },
    command: (call) => node_test_command(call),
    selectTests(tests, call) {
        // A file that the project's own paths leave out must not run for being selected.
        const files = filesOf(tests)?.filter((0,path_arguments/* limitTo */.$)('.', (0,tools_flags/* splitArguments */.vj)(call.args, (flag) => node_test_VALUED.test(flag)).paths));
        return files?.length ? node_test_command(call, files) : undefined;
    },
    parse: node_test_parse,
};

;// CONCATENATED MODULE: ./src/tools/javascript/oxfmt.ts





const oxfmt_CONFIGS = ['.oxfmtrc.{json,jsonc}', 'oxfmt.config.*'];
const SYNTAX_ERROR = /^ *[×x] (.*)\n *(?:╭─|,-)\[(.+):(\d+):(\d+)\]$/gm;
const oxfmt_split = (args) => (0,tools_flags/* splitArguments */.vj)(args, (flag) => /^(-c|--(config|ignore-path|threads))$/.test(flag));
const oxfmt_flagsOf = (args) => (0,tools_flags/* flagsWithout */.i)(oxfmt_split(args), /^--(write|check|list-different|no-error-on-unmatched-pattern)$/);
function oxfmt_parse(output) {
    const { code, stdout, stderr } = output;
    if (stderr.includes('Expected at least one target file'))
        return { problems: [], outcome: (0,free_text/* skipped */.hT)('Oxfmt ignores the changed files.') };
    const unparsed = [...stderr.matchAll(SYNTAX_ERROR)].map(([, message = '', path, line, column]) => ({
        path,
        line: Number(line),
        column: Number(column),
        rule: 'syntax',
        message,
    }));
    if (code > 1 && unparsed.length === 0)
        return (0,free_text/* brokenBy */.RA)(output);
    const paths = code === 0 ? [] : (0,text_frames/* linesOf */.Dx)(stdout).filter(Boolean);
    const message = 'Not formatted as Oxfmt would format it.';
    return { problems: [...paths.map((path) => ({ path, rule: parsed_output/* UNFORMATTED */.Kv, message })), ...unparsed] };
}
const oxfmt = {
    ecosystem: 'javascript',
    id: 'oxfmt',
    kind: 'formatter',
    program: ['oxfmt'],
    install: 'npm install --save-dev oxfmt',
    files: [SCRIPT_FILES, '*.{json,jsonc,json5,css,scss,less,html,vue,svelte,md,mdx,yml,yaml,toml,graphql,gql,hbs}'],
    packages: ['oxfmt'],
    hookIds: ['oxfmt'],
    configFiles: [...oxfmt_CONFIGS, '.prettierignore', '.editorconfig'],
    chosenWith: oxfmt_CONFIGS,
    runsBeside: oxfmt_CONFIGS,
    recognize: startedAs('oxfmt'),
    pathsIn: (args) => oxfmt_split(args).paths,
    fixFlags: { '--write': '--check' },
    command: ({ args, files }) => ['--list-different', ...oxfmt_flagsOf(args), ...files],
    fix: ({ args, files }) => ['--write', '--no-error-on-unmatched-pattern', ...oxfmt_flagsOf(args), ...files],
    parse: oxfmt_parse,
};

;// CONCATENATED MODULE: ./src/tools/javascript/oxlint.ts






const oxlint_CONFIGS = ['.oxlintrc.{json,jsonc}', 'oxlint.config.*'];
const oxlint_VALUED = /^(-[cAWDf]|--(config|tsconfig|allow|warn|deny|ignore-(path|pattern)|max-warnings|format|threads|report-unused-disable-directives-severity))$/;
const oxlint_split = (args) => (0,tools_flags/* splitArguments */.vj)(args, (flag) => oxlint_VALUED.test(flag));
const oxlint_flagsOf = (args) => (0,tools_flags/* flagsWithout */.i)(oxlint_split(args), /^(-f|--(fix.*|format|silent))$/);
const oxlint_reportSchema = (0,once/* once */.O)(() => {
    const diagnostic = schemas/* object */.Ikc({
        message: schemas/* string */.YjP(),
        code: schemas/* string */.YjP().optional(),
        severity: schemas/* string */.YjP(),
        filename: schemas/* string */.YjP(),
        labels: schemas/* array */.YOg(schemas/* object */.Ikc({ span: schemas/* object */.Ikc({ line: schemas/* number */.aig().optional(), column: schemas/* number */.aig().optional() }) })),
    });
    return schemas/* object */.Ikc({ diagnostics: schemas/* array */.YOg(diagnostic), number_of_files: schemas/* number */.aig() });
});
function oxlint_parse(output, { options }) {
    const start = output.stdout.indexOf('{ "diagnostics"');
    if (start < 0)
        return (0,free_text/* brokenBy */.RA)(output);
    const { diagnostics, number_of_files } = oxlint_reportSchema().parse(JSON.parse(output.stdout.slice(start)));
    if (number_of_files === 0)
        return { problems: [], outcome: (0,free_text/* skipped */.hT)('Oxlint ignores the changed files.') };
    const warningsFail = output.code !== 0 && (options.deniesWarnings || diagnostics.every(({ severity }) => severity !== 'error'));
    const problems = diagnostics.map(({ message, code = 'syntax', severity, filename, labels: [label] }) => ({
        path: filename,
        ...label?.span,
        rule: code.replace(/^(.*)\((.*)\)$/, '$1/$2'),
        message,
        warning: severity !== 'error' && !warningsFail,
    }));
    return { problems };
}
const oxlint = {
    ecosystem: 'javascript',
    id: 'oxlint',
    kind: 'linter',
    program: ['oxlint'],
    install: 'npm install --save-dev oxlint',
    files: [SCRIPT_FILES, '*.{vue,svelte,astro}'],
    packages: ['oxlint'],
    hookIds: ['oxlint'],
    configFiles: [...oxlint_CONFIGS, '.eslintignore'],
    chosenWith: oxlint_CONFIGS,
    runsBeside: oxlint_CONFIGS,
    recognize: startedAs('oxlint'),
    pathsIn: (args) => oxlint_split(args).paths,
    isBuildStep: (args) => args.includes('--fix'),
    configure({ args, folder }, { tree }) {
        const settings = `${args} ${tree.text((0,config_files/* nearestConfig */.Fd)(tree, folder, oxlint_CONFIGS)?.path ?? '')}`;
        const isWhole = /max-?warnings\W*[1-9]/i.test(settings);
        return {
            readsOtherFiles: /\bimport|type-?(aware|check)|extends/i.test(settings) || args.some((word) => /^(-c|--config)/.test(word)),
            options: { isWhole, deniesWarnings: /deny-?warnings|max-?warnings\W*0/i.test(settings) },
            ...(isWhole && { scope: 'project' }),
        };
    },
    command: ({ args, files, options }) => [
        ...oxlint_flagsOf(args),
        '--format=json',
        ...(options.isWhole ? oxlint_split(args).paths : files),
    ],
    fix: ({ args, files }) => [...oxlint_flagsOf(args), '--fix', ...files],
    parse: oxlint_parse,
    readsBuilds: true,
};

// EXTERNAL MODULE: ./src/tools/javascript/package-script.ts
var package_script = __webpack_require__(53511);
;// CONCATENATED MODULE: ./src/tools/javascript/prettier.ts







const prettier_CONFIGS = ['.prettierrc', '.prettierrc.*', 'prettier.config.{js,mjs,cjs,ts,mts,cts}', 'package.json#prettier'];
const BUILT_IN = 'js,mjs,cjs,jsx,ts,mts,cts,tsx,json,json5,jsonc,css,scss,less,htm,html,vue,md,mdx,markdown,yml,yaml,graphql,graphqls,gql,hbs,handlebars,pcss,postcss,xhtml,mjml,webmanifest,geojson,importmap,code-snippets,code-workspace,cff';
/** Extensions that it reads with the plugin of that name. */
const PLUGINS = ['svelte', 'astro', 'toml', 'xml', 'sql', 'prisma', 'pug', 'php', 'java', 'sh'];
const LOCKFILE = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$/;
const prettier_VALUED = /^--(config|config-precedence|ignore-path|plugin|plugin-search-dir|parser|log-?level|cache-(location|strategy)|(print|tab)-width|trailing-comma|arrow-parens|end-of-line|(prose|object)-wrap|quote-props|html-whitespace-sensitivity|embedded-language-formatting)$/;
const prettier_REPLACED = /^(-[wcl]|--(write|check|list-different|log-?level|cache.*))$/;
const prettier_split = (args) => (0,tools_flags/* splitArguments */.vj)(args, (flag) => prettier_VALUED.test(flag));
const withoutDebug = (text) => text.replace(/^\[debug\].*\n?/gm, '');
/** The given files that it passed over. Undefined when its log does not say. */
function ignoredIn(log, { files, cwd }) {
    // The experimental command line only counts them.
    const matched = /^\[debug\] Files matched: (\d+)/m.exec(log)?.[1];
    if (matched !== undefined)
        return matched === '0' ? files : undefined;
    if (!/^\[debug\] normalized argv/m.test(log))
        return undefined;
    const read = new Set(Array.from(log.matchAll(/^\[debug\] resolve config from '(.*)'$/gm), ([, path = '']) => (0,external_node_path_.resolve)(cwd, path)));
    return /^\[debug\] load config/m.test(log) ? undefined : files.filter((file) => !read.has((0,external_node_path_.resolve)(cwd, file)));
}
function prettier_parse(all, call) {
    const log = (0,free_text/* consoleOf */.Fl)(all);
    const ignored = all.code > 1 ? undefined : ignoredIn(log, call);
    if (all.code === 0 && ignored?.length === call.files.length)
        return { problems: [], ignored, outcome: (0,free_text/* skipped */.hT)('Prettier ignores the changed files.') };
    const output = { ...all, stdout: withoutDebug(all.stdout), stderr: withoutDebug(all.stderr) };
    const { code, stdout, stderr } = output;
    const unformatted = (0,text_frames/* linesOf */.Dx)(stdout)
        .filter(Boolean)
        .map((path) => ({ path, rule: parsed_output/* UNFORMATTED */.Kv, message: 'Not formatted as Prettier would format it.' }));
    const unparsed = [...stderr.matchAll(/^\[error\] (.+?): (\w*Error: .*?)(?: \((\d+):(\d+)\))?$/gm)].map(([, path, message = '', line, column]) => ({
        path,
        line: Number(line) || undefined,
        column: Number(column) || undefined,
        rule: 'syntax',
        message,
    }));
    // The experimental command line only lists the files that it could not parse.
    const errored = /^\[debug\] Files errored: [1-9]\d*\n((?:\[debug\] .*\n?)+)/m.exec(all.stdout)?.[1] ?? '';
    for (const [, path] of errored.matchAll(/^\[debug\] (.*)/gm))
        unparsed.push({ path, rule: 'syntax', message: 'Prettier cannot parse it.' });
    if (code > 1 && unparsed.length === 0)
        return (0,free_text/* brokenBy */.RA)(output);
    // A plugin or a config file may print too, and exit 0 means that no file differs.
    return { problems: code === 0 ? [] : [...unformatted, ...unparsed], ignored };
}
/** Only its debug log tells a file that it ignores from one that is formatted: it looks up a config for the latter. */
function debugFlag({ args, environment }) {
    if (args.includes('--no-config'))
        return [];
    return [/^[12]\./.test(environment.version?.('prettier') ?? '') ? '--loglevel=debug' : '--log-level=debug'];
}
const prettier_flagsOf = (args) => [
    ...(0,tools_flags/* flagsWithout */.i)(prettier_split(args), prettier_REPLACED),
    '--ignore-unknown',
    // The experimental command line keeps a cache unasked.
    ...(args.includes('--experimental-cli') && !args.includes('--no-cache') ? ['--no-cache'] : []),
];
const prettier = {
    ecosystem: 'javascript',
    id: 'prettier',
    kind: 'formatter',
    program: ['prettier'],
    install: 'npm install --save-dev prettier',
    files: [
        `*.{${BUILT_IN},${PLUGINS}}`,
        '.{babel,swc,prettier,stylelint,lintstaged,release,nyc,c8,jshint,all-contributors}rc',
    ],
    hookIds: ['prettier'],
    packages: ['prettier'],
    configFiles: [...prettier_CONFIGS, '.prettierignore', '.editorconfig'],
    chosenWith: prettier_CONFIGS,
    runsBeside: ['.prettierignore'],
    recognize: startedAs('prettier'),
    pathsIn: (args) => prettier_split(args).paths,
    fixFlags: { '--write': '--check', '-w': '--check' },
    configure(_, { dependsOn }) {
        const absent = PLUGINS.filter((name) => ![`prettier-plugin-${name}`, `@prettier/plugin-${name}`].some(dependsOn));
        return { takes: (path) => !absent.includes((0,paths/* extensionOf */.je)(path).slice(1)) && !LOCKFILE.test((0,paths/* nameOf */.Vb)(path)) };
    },
    command: (call) => ['--list-different', ...debugFlag(call), ...prettier_flagsOf(call.args), ...call.files],
    fix: ({ args, files }) => ['--write', ...prettier_flagsOf(args), ...files],
    parse: prettier_parse,
};

;// CONCATENATED MODULE: ./src/tools/javascript/publint.ts





/** It prints numbered lists under `Errors:`, `Warnings:` and `Suggestions:`. */
function publint_parse(output, { args }) {
    const folder = (0,tools_flags/* splitArguments */.vj)(args, (flag) => /^--(level|pack)$/.test(flag)).paths.find((word) => word !== 'run');
    const path = external_node_path_.posix.join(folder ?? '.', 'package.json');
    const problems = [];
    let heading = '';
    for (const line of (0,text_frames/* linesOf */.Dx)(output.stdout)) {
        heading = /^(\w+):$/.exec(line)?.[1] ?? heading;
        const message = /^\d+\. (.*)/.exec(line)?.[1];
        if (message)
            problems.push({ path, rule: 'publint', message, warning: heading !== 'Errors' });
    }
    return output.code === 0 || problems.some(({ warning }) => !warning) ? { problems } : (0,free_text/* brokenBy */.RA)(output);
}
const publint = {
    ...checksPackage,
    id: 'publint',
    program: ['publint'],
    install: 'npm install --save-dev publint',
    packages: ['publint'],
    recognize: startedAs('publint'),
    command: ({ args }) => args,
    parse: publint_parse,
};

// EXTERNAL MODULE: ./src/tools/javascript/support/choose.ts
var choose = __webpack_require__(77710);
;// CONCATENATED MODULE: ./src/tools/javascript/svelte-check.ts



const DIAGNOSTIC = /^\d+ (ERROR|WARNING) (".*?") (\d+):(\d+) (".*")$/gm;
function svelte_check_parse(output, { args }) {
    if (!/^\d+ COMPLETED /m.test(output.stdout))
        return (0,free_text/* brokenBy */.RA)(output);
    const problems = [...output.stdout.matchAll(DIAGNOSTIC)].map(([, level, path = '', line, column, message = '']) => ({
        path: JSON.parse(path),
        line: Number(line),
        column: Number(column),
        rule: 'svelte-check',
        message: JSON.parse(message).replace(/\s*\n\s*/g, ' '),
        warning: level === 'WARNING' && !args.includes('--fail-on-warnings'),
    }));
    return { problems };
}
const svelteCheck = {
    ecosystem: 'javascript',
    id: 'svelte-check',
    kind: 'type-checker',
    check: 'build',
    group: 'types',
    program: ['svelte-check'],
    install: 'npm install --save-dev svelte-check',
    packages: ['svelte-check'],
    chosenBy: ({ tree, project, dependsOn }) => dependsOn('svelte-check') && tree.below(project.path).some((path) => path.endsWith('.svelte'))
        ? { place: 'the dependency svelte-check' }
        : undefined,
    recognize: startedAs('svelte-check'),
    isBuildStep: () => false,
    command: ({ args }) => [...(0,tools_flags/* wordsWithout */.IQ)(args, /^--(watch|preserveWatchOutput)$/, /^--output$/), '--output=machine'],
    parse: svelte_check_parse,
    readsBuilds: true,
};

// EXTERNAL MODULE: ./src/projects/javascript/tsconfig.ts
var tsconfig = __webpack_require__(39689);
;// CONCATENATED MODULE: ./src/tools/javascript/tsc.ts







const tsc_DIAGNOSTIC = /^(?:(\S.*)\((\d+),(\d+)\): )?error (TS\d+): (.*)/;
/** Errors of syntax and of options. After any of them it checks no types. */
const BEFORE_TYPES = /^TS(1[01]\d\d|143\d|170\d\d|5\d{3}|605[39]|2688)$/;
const NO_INPUTS = 'TS18003';
function tsc_parse({ stdout }, { options }) {
    const problems = [];
    for (const text of (0,text_frames/* linesOf */.Dx)(stdout)) {
        const [, path, line, column, rule, message = ''] = tsc_DIAGNOSTIC.exec(text) ?? [];
        const last = problems.at(-1);
        if (rule)
            problems.push({ path, line: Number(line) || undefined, column: Number(column) || undefined, rule, message });
        else if (last && /^ {2}\S/.test(text))
            last.message += ` ${text.trim()}`;
    }
    if (options?.config && problems.length === 1 && problems[0]?.rule === NO_INPUTS)
        return { problems: [], outcome: (0,free_text/* skipped */.hT)(`${options.config} includes no files.`) };
    const stopped = problems.length > 0 && problems.every(({ rule }) => BEFORE_TYPES.test(rule));
    return { problems, ...(stopped && { outcome: { type: 'stopped-early' } }) };
}
function canBeChecked(folder, { tree, project, projects }) {
    const path = (0,manifest/* fileIn */.Ed)(folder, 'tsconfig.json');
    if (!tree.has(path))
        return false;
    const { references, namesFiles } = (0,tsconfig/* tsconfigAt */.r)(tree, path);
    if (namesFiles || folder !== project.workspace || (references.length > 0 && !(0,manifest/* hasScript */.yw)(tree, folder, 'build')))
        return true;
    // With no list of files it would take in the members' sources, before their own builds and with other options.
    return !projects.some((other) => other.workspace === folder && other.path !== folder && tree.has((0,manifest/* fileIn */.Ed)(other.path, 'tsconfig.json')));
}
function chosenBy(context) {
    const { path, workspace } = context.project;
    const hasTypeScript = () => context.tree.below(path).some((file) => /\.[cm]?tsx?$/.test(file));
    const folder = [path, workspace].find((at) => canBeChecked(at, context) && (at === path || hasTypeScript()));
    return folder === undefined ? undefined : { place: (0,manifest/* fileIn */.Ed)(folder, 'tsconfig.json'), folder };
}
function configure({ args, folder, declaredBy }, { tree, project }) {
    // Two builds would write the outputs of the projects that both refer to.
    const lock = `tsc ${project.workspace}`;
    if (declaredBy.source !== 'project')
        return [/^(-b|--build)$/.test(args[0] ?? '') ? { lock } : {}];
    const { references, isSolution } = (0,tsconfig/* tsconfigAt */.r)(tree, (0,manifest/* fileIn */.Ed)(folder, 'tsconfig.json'));
    const configs = isSolution ? references : [(0,manifest/* fileIn */.Ed)(folder, 'tsconfig.json')];
    // A project is checked against the declarations of those that it refers to, which only a build writes.
    if (configs.some((config) => (0,tsconfig/* tsconfigAt */.r)(tree, config).references.length > 0))
        return [{ args: ['--build'], lock }];
    return configs.map((path) => {
        const config = (0,paths/* relativeTo */.Mf)(folder, path);
        return {
            args: ['--noEmit', '--emitDeclarationOnly', 'false', '--project', config],
            options: { config, incremental: /"(extends|composite|incremental)"/.test(tree.text(path) ?? '') },
        };
    });
}
const tsc = {
    ecosystem: 'javascript',
    id: 'tsc',
    kind: 'type-checker',
    check: 'build',
    group: 'types',
    program: ['tsc'],
    install: 'npm install --save-dev typescript',
    packages: ['typescript'],
    configFiles: ['{ts,js}config.json', '{ts,js}config.*.json'],
    chosenBy,
    recognize: startedAs('tsc'),
    isBuildStep: (args) => !args.includes('--noEmit'),
    configure,
    command: ({ args, options, report }) => [
        ...(0,tools_flags/* wordsWithout */.IQ)(args, /^(-w|--watch|--pretty|--preserveWatchOutput)$/),
        ...(options?.incremental ? ['--incremental', '--tsBuildInfoFile', `${report}.tsbuildinfo`] : []),
        ...['--pretty', 'false'],
    ],
    parse: tsc_parse,
    readsBuilds: true,
    artifacts: ['tsconfig.tsbuildinfo'],
};

// EXTERNAL MODULE: ./src/tools/parsers/text/failures.ts + 1 modules
var failures = __webpack_require__(27404);
;// CONCATENATED MODULE: ./src/tools/javascript/vitest.ts











const vitest_CONFIGS = ['vitest.{config,workspace}.*', 'package.json#vitest'];
const vitest_SWITCHES = /^(-[wu]|--(watch|run|ui|update|bail|passWithNoTests))$/;
const vitest_REPLACED = /^--(reporter|outputFile(\.\w+)?)$/;
const vitest_VALUED = /^(-[crt]|--(config|root|dir|project|mode|environment|pool|exclude|shard|retry|testNamePattern|\w+Timeout|m\w+Workers|reporter|outputFile.*|coverage\.(provider|reporter|include|exclude)))$/;
const vitest_COVERAGE = /^--coverage(\.enabled)?(=true)?$/;
// The JSON report calls a `test.fails` that fails a pass. Versions before 3 call `onFinished`.
const vitest_REPORTER = `import { writeFileSync } from 'node:fs'
const testsIn = (task) => (task.tasks ? task.tasks.flatMap(testsIn) : [task])
export default class {
  onFinished(files = []) {
    const failing = files.flatMap((file) => testsIn(file).flatMap((test, at) => (test.fails ? at + ' ' + file.filepath : [])))
    writeFileSync(new URL('failing.json', import.meta.url), JSON.stringify(failing))
  }
  onTestRunEnd(modules) {
    this.onFinished(modules.flatMap((module) => module.task ?? []))
  }
}
`;
/** The places of the words that are neither a flag nor its value. The first may be a subcommand. */
const operandsIn = (args) => args.flatMap((word, at) => word.startsWith('-') || vitest_VALUED.test(args[at - 1] ?? '') || /^(true|false|\d+)$/.test(word) ? [] : at);
const subcommandOf = (args) => args[operandsIn(args)[0] ?? -1] ?? '';
function vitest_coverageFlags({ args, options, coverageFolder }) {
    if (!coverageFolder || !options.provider)
        return [];
    // A threshold holds only where the project's own command measures coverage.
    const unasked = [
        '--coverage.enabled',
        `--coverage.provider=${options.provider}`,
        ...['lines', 'functions', 'branches', 'statements'].map((kind) => `--coverage.thresholds.${kind}=0`),
    ];
    const isAsked = args.some((word) => vitest_COVERAGE.test(word));
    return [...(isAsked ? [] : unasked), '--coverage.reporter=lcovonly', `--coverage.reportsDirectory=${coverageFolder}`];
}
function vitest_flagsOf(call) {
    const { args, report, environment } = call;
    const verb = /^(run|watch|dev)$/.test(subcommandOf(args)) ? operandsIn(args)[0] : -1;
    // Its parser cannot join a bare `--coverage` with the dotted flags.
    const own = args.filter((_, at) => at !== verb).map((word) => (word === '--coverage' ? '--coverage.enabled' : word));
    return [
        ...(0,tools_flags/* wordsWithout */.IQ)(own, vitest_SWITCHES, vitest_REPLACED),
        ...['--bail=0', '--passWithNoTests', '--reporter=dot', '--reporter=json', `--outputFile.json=${report}`],
        `--reporter=${besideReport(call, 'reporter.mjs')}`,
        ...(Number.parseInt(environment.version?.('vitest') ?? '', 10) >= 3 ? ['--includeTaskLocation'] : []),
        ...vitest_coverageFlags(call),
    ];
}
function vitest_parse(output, call) {
    const failing = new Set((0,documents/* stringsIn */.QQ)((0,documents/* parseWith */.Ku)(JSON.parse, (0,projects_tree/* textOnDisk */.c)((0,external_node_path_.dirname)(call.report), 'failing.json'))));
    const parsed = parseJestReport(output, call, (file, index) => failing.has(`${index} ${file}`));
    if (parsed.problems.every(({ line }) => line !== undefined))
        return parsed;
    // For a file that did not load, only the console has the trace.
    const printed = (0,failures/* failuresIn */.x)((0,text_frames/* linesOf */.Dx)((0,free_text/* consoleOf */.Fl)(output)));
    const lineOf = (path) => printed.find((one) => one.path === path && one.line)?.line;
    return { ...parsed, problems: parsed.problems.map((one) => ({ ...one, line: one.line ?? lineOf(one.path) })) };
}
const vitest = {
    ecosystem: 'javascript',
    id: 'vitest',
    kind: 'test-runner',
    program: ['vitest'],
    install: 'npm install --save-dev vitest',
    packages: ['vitest'],
    configFiles: [...vitest_CONFIGS, 'vite.config.*'],
    chosenWith: vitest_CONFIGS,
    recognize: ([program, ...args]) => program === 'vitest' && !/^(bench|typecheck|related|list|init)$/.test(subcommandOf(args)) ? args : undefined,
    configure: (_, { dependsOn }) => ({
        options: { provider: ['v8', 'istanbul'].find((name) => dependsOn(`@vitest/coverage-${name}`)) },
    }),
    supportFiles: { 'reporter.mjs': vitest_REPORTER },
    command: (call) => ['run', ...vitest_flagsOf(call)],
    selectTests(tests, call) {
        const files = filesOf(tests);
        // A few tests would miss a coverage threshold.
        const flags = (0,tools_flags/* wordsWithout */.IQ)(vitest_flagsOf({ ...call, coverageFolder: undefined }), vitest_COVERAGE);
        return files && ['run', ...files, ...flags, '--coverage.enabled=false'];
    },
    async affectedTests(changed, call, context) {
        const flags = vitest_flagsOf(call);
        // It would read the project's own filters as more changed files, and it does not relate tests of types.
        if (operandsIn(flags).length > 0 || flags.some((word) => /^(-r$|--(root|typecheck))/.test(word)))
            return undefined;
        const files = relatedFiles(changed, call, context, /\brequire\s*\(\s*["']\./);
        return files && ['related', ...files, '--run', ...flags];
    },
    parse: vitest_parse,
};

;// CONCATENATED MODULE: ./src/tools/javascript/vue-tsc.ts


/** It takes the compiler's arguments and prints as the compiler does, but also reads `.vue` files. */
const vueTsc = {
    ...tsc,
    id: 'vue-tsc',
    program: ['vue-tsc'],
    install: 'npm install --save-dev vue-tsc',
    packages: ['vue-tsc'],
    chosenBy: (context) => (context.dependsOn('vue-tsc') ? tsc.chosenBy?.(context) : undefined),
    recognize: startedAs('vue-tsc'),
};

;// CONCATENATED MODULE: ./src/tools/javascript/xo.ts




const xo_CONFIGS = ['xo.config.*', '.xo-config', '.xo-config.*', 'package.json#xo'];
const xo_VALUED = /^--(reporter|env|global|ignores?|plugin|extend|extension|node-version|cwd|config|max-warnings|suppressions-location)$/;
const xo_split = (args) => (0,tools_flags/* splitArguments */.vj)(args, (flag) => xo_VALUED.test(flag));
const xo_flagsOf = (args) => (0,tools_flags/* flagsWithout */.i)(xo_split(args), /^--(fix.*|reporter|open)$/);
function xo_parse(output, { args }) {
    const report = /^\[(\{.*)?\]$/m.exec(output.stdout)?.[0];
    if (report === undefined)
        return output.code === 0 ? { problems: [] } : (0,free_text/* brokenBy */.RA)(output);
    return { problems: parseEslintReport(report, Number((0,tools_flags/* valuesOf */.sm)(xo_split(args), '--max-warnings')[0] ?? -1)).problems };
}
const xo = {
    ecosystem: 'javascript',
    id: 'xo',
    kind: 'linter',
    program: ['xo'],
    install: 'npm install --save-dev xo',
    files: [SCRIPT_FILES, '*.{vue,svelte,astro,json,css,html,md}'],
    // Its rules follow imports and types, and it knows best which files it takes.
    scope: 'project',
    readsOtherFiles: true,
    packages: ['xo'],
    configFiles: xo_CONFIGS,
    chosenWith: xo_CONFIGS,
    recognize: startedAs('xo'),
    pathsIn: (args) => xo_split(args).paths,
    isBuildStep: (args) => args.includes('--fix'),
    command: ({ args }) => [...xo_flagsOf(args), '--reporter=json', ...xo_split(args).paths],
    fix: ({ args, files }) => [...xo_flagsOf(args), '--fix', ...files],
    parse: xo_parse,
    readsBuilds: true,
};

;// CONCATENATED MODULE: ./src/tools/javascript/table.ts





















// Where a project has two formatters, type checkers or test runners and no script says which to run, the earlier runs.
const FORMATTERS = [prettier, oxfmt, biomeFormat, denoFormat];
const LINTERS = [eslint, biomeLint, oxlint, xo, denoLint];
const TYPE_CHECKERS = [denoCheck, vueTsc, svelteCheck, tsc];
const TEST_RUNNERS = [vitest, jest, mocha, ava, nodeTest, denoTest, bunTest];
const TOOLS = [
    ...FORMATTERS.map((tool) => (0,choose/* withChoice */.w8)(tool, FORMATTERS)),
    ...LINTERS.map((tool) => (0,choose/* withChoice */.w8)(tool, LINTERS)),
    knip,
    publint,
    attw,
    ...TYPE_CHECKERS,
    ...TEST_RUNNERS.map((tool) => (0,choose/* withDefault */.IQ)(tool, TEST_RUNNERS)),
    package_script/* packageScript */.o,
];


/***/ })

};
;