"use strict";
exports.id = 2839;
exports.ids = [2839,8280,5899];
exports.modules = {

/***/ 56404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K3: () => (/* binding */ nearestGoWork),
/* harmony export */   Mw: () => (/* binding */ modulePath),
/* harmony export */   TP: () => (/* binding */ goProjects),
/* harmony export */   Zu: () => (/* binding */ goWorkMembers),
/* harmony export */   pl: () => (/* binding */ directives)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);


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
const directivesIn = (tree, folder, file, verb) => directives(tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, file)), verb);
const modulePath = (folder, tree) => directivesIn(tree, folder, 'go.mod', 'module')[0]?.[0] ?? '';
const toFolder = (from, path = '') => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(from, path.replaceAll('\\', '/'));
/** The folder of the nearest go.work, which Go obeys whether or not it lists the module. */
const nearestGoWork = (folder, tree) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(folder).find((above) => tree.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(above, 'go.work')));
const goWorkMembers = (work, tree) => directivesIn(tree, work, 'go.work', 'use').map(([path]) => toFolder(work, path));
const replacements = (folder, file, tree) => directivesIn(tree, folder, file, 'replace').flatMap((words) => {
    const target = words[words.indexOf('=>') + 1] ?? '';
    return /^\.\.?([\\/]|$)/.test(target) ? [[words[0] ?? '', toFolder(folder, target)]] : [];
});
/** In a go.work, a module may import its sibling without requiring it, so the sources are the only record. */
function imported(folder, modules, marked, tree) {
    const isOwn = (path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(path).find((above) => marked.has(above)) === folder;
    const sources = tree
        .below(folder)
        .filter((path) => path.endsWith('.go') && !/(^|\/)vendor\//.test(path) && isOwn(path));
    const imports = new Set(sources.flatMap((path) => {
        const header = (tree.text(path) ?? '').split(/^(?:func|type|var|const)\b/m, 1)[0] ?? '';
        return [...header.matchAll(/"([\w.~-][\w.~/-]*)"/g)].map(([, name = '']) => name);
    }));
    return [...imports].flatMap((name) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(name).find((prefix) => modules.has(prefix)) ?? []);
}
function goProjects(folders, tree) {
    const marked = new Set(folders);
    const workspaceOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((work) => {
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

/***/ 82839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLS: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/tools/flags.ts
var tools_flags = __webpack_require__(98280);
// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
// EXTERNAL MODULE: ./src/tools/parsers/located-output.ts
var located_output = __webpack_require__(75346);
;// CONCATENATED MODULE: ./src/tools/go/go.ts


const GO = {
    ecosystem: 'go',
    program: ['go'],
    install: 'install Go from https://go.dev/dl (in a workflow, add actions/setup-go)',
    versionArgs: ['version'],
    artifacts: ['go.work.sum'],
};
/** A linter's findings also depend on the language version and the dependencies. */
const LINTED_FILES = ['*.go', 'go.mod'];
const chosenByModule = () => ({ place: 'go.mod' });
/** `go fmt` and `./...` leave out test data and vendored code. */
const isOwnSource = (path) => !/(^|\/)(testdata|vendor)\//.test(path);
const GO_ERROR = /^(?:vet: |\t)?(?<path>\S[^\n]*?\.(?:go|s|c|h)|go\.(?:mod|work)):(?<line>\d+)(?::(?<column>\d+))?: (?!warning:|note:)(?<message>.*(?:\n\t(?!.*\.go:\d+:\d+: ).*)*)/gm;
const readGoErrors = (text) => (0,located_output/* problemsMatching */.mh)(text, GO_ERROR, located_output/* COMPILE_ERROR */.by);
/** Go prints one indented object for each package. */
const JSON_OBJECT = /^\{\r?\n[\s\S]*?^\}/gm;
const jsonObjects = (text) => (text.match(JSON_OBJECT) ?? []).map((one) => JSON.parse(one));
/** A module may hold only tools, or only code for another platform. */
const noGoPackages = ({ stderr }) => /"\.\/\.\.\." matched no packages|no go files to analyze/.test(stderr)
    ? { problems: [], outcome: (0,free_text/* skipped */.hT)('the module has no Go packages') }
    : undefined;
const OUT_OF_STEP = /(missing go\.sum entry|updates to go\.mod needed|inconsistent vendoring|checksum mismatch).*(\n\s+\S.*)?/;
function parseBuild(output) {
    if (output.code === 0)
        return noGoPackages(output) ?? { problems: [] };
    const problems = readGoErrors(output.stderr);
    const message = OUT_OF_STEP.exec(output.stderr)?.[0].replace(/\s+/g, ' ');
    if (problems.length === 0 && message)
        problems.push({ path: 'go.mod', rule: 'stale-lockfile', message });
    return noGoPackages(output) ?? { problems };
}

;// CONCATENATED MODULE: ./src/tools/go/arguments.ts
// The flags and package patterns that Go's commands take.




const VALUED = /^--?([Cfop]|tags|run|skip|count|timeout|parallel|cpu|shuffle|list|exec|vet(tool)?|bench(time)?|fuzz(\w*time)?|cover(mode|pkg)|\w+profile(rate|fraction)?|trace|outputdir|\w+flags|mod(file)?|buildmode|compiler|overlay|pgo|toolexec|installsuffix|checks|fail|go|local|lang|modpath)$/;
function goArguments(args) {
    const end = args.includes('-args') ? args.indexOf('-args') : args.length;
    const { flags, paths } = (0,tools_flags/* splitArguments */.vj)(args.slice(0, end), (flag) => VALUED.test(flag));
    const words = flags.map(([name, value]) => name.replace(/^--/, '-') + (value === undefined ? '' : `=${value}`));
    return { flags: words, packages: paths.filter(Boolean), rest: args.slice(end) };
}
/** The arguments without the flags whose names match. With no package, Go takes the one in its folder. */
function without(args, dropped) {
    const { flags, packages, rest } = goArguments(args);
    const kept = flags.filter((flag) => flag !== '-tags=' && !dropped.test(flag.split('=')[0] ?? ''));
    return [...kept, ...(packages.length > 0 ? packages : ['.']), ...rest];
}
/** What follows `go VERB`, unless it has a flag that cannot be honoured, or a word that is no package. */
function verbArguments(argv, verb, refused) {
    const [program, given, ...args] = argv;
    const { flags, packages } = goArguments(args);
    const isPlain = packages.every((word) => /^\.|^[\w-]+\.[\w.-]+\//.test(word) && !word.endsWith('.go')) &&
        !flags.some((flag) => /^-(C|n|overlay|toolexec|modfile)(=|$)/.test(flag) || refused?.test(flag));
    return program === 'go' && given === verb && isPlain ? args : undefined;
}
/** The arguments of a run of tests, also through the programs that only dress up its output. */
function testArguments([program = '', ...args]) {
    const refused = /^-(c|exec|fuzz|list)(=|$)|^-run=(\^\$|NONE|X+|x+)$|^-update/;
    if (program === 'go' || program === 'richgo')
        return verbArguments(['go', ...args], 'test', refused);
    if (program !== 'gotestsum' || args.some((word) => /^(--(raw-command|rerun-fails|packages|watch)|tool$)/.test(word)))
        return undefined;
    const own = args.includes('--') ? args.slice(args.indexOf('--') + 1) : ['./...'];
    return verbArguments(['go', 'test', ...own], 'test', refused);
}
/** Whether a pattern such as `./api/...` covers the package in this folder. `prefix` is the import path of `.`. */
function covers(pattern, folder, prefix) {
    const path = pattern.startsWith('.') ? external_node_path_.posix.normalize(pattern) : external_node_path_.posix.relative(`/${prefix}`, `/${pattern}`);
    const root = (0,paths/* within */.ux)(path.replace(/(^|\/)\.\.\.$/, ''), '.');
    return path.endsWith('...') ? (0,paths/* isInside */.FK)(folder, root) && !(0,paths/* isInside */.FK)(folder, '..') : folder === root;
}
/**
 * Where a draft runs, and on which packages. A pattern never reaches into another module, so a command that was written
 * for a folder above this one counts only if it names the module's folder.
 */
function inModule(draft, { project }) {
    const { flags, packages, rest } = goArguments(draft.args);
    const isWritten = ['workflow', 'script'].includes(draft.declaredBy.source);
    if (!isWritten || packages.length === 0) {
        const applies = !isWritten || (0,paths/* isInside */.FK)(draft.folder, project.path);
        return applies ? { folder: isWritten ? draft.folder : project.path, args: [...flags, './...', ...rest] } : undefined;
    }
    if ((0,paths/* isInside */.FK)(draft.folder, project.path))
        return { folder: draft.folder, args: draft.args };
    const own = packages.map((pattern) => (0,paths/* within */.ux)(draft.folder, pattern)).filter((path) => (0,paths/* isInside */.FK)(path, project.path));
    const patterns = own.map((path) => `./${(0,paths/* relativeTo */.Mf)(project.path, path)}`);
    return own.length > 0 ? { folder: project.path, args: [...flags, ...patterns, ...rest] } : undefined;
}
/** The `configure` of a linter that takes packages. */
function lintedPackages(draft, context) {
    const placed = inModule(draft, context);
    return placed && { ...placed, takes: isOwnSource };
}

;// CONCATENATED MODULE: ./src/tools/go/go-build.ts


const goBuild = {
    ...GO,
    id: 'go-build',
    name: 'go build',
    kind: 'build',
    hookIds: ['go-build', 'go-build-mod'],
    chosenBy: chosenByModule,
    recognize(argv) {
        const args = verbArguments(argv, 'build', /^-buildmode=(?!pie|exe|default)/);
        return args && without(args, /^-([aovx]|json|buildvcs|ldflags|trimpath)$/);
    },
    configure: inModule,
    // Without -o, a module of one main package would get its binary written into the tree.
    command: ({ args }) => [
        'build',
        '-buildvcs=false',
        '-o',
        process.platform === 'win32' ? 'NUL' : '/dev/null',
        ...args,
    ],
    parse: parseBuild,
};

;// CONCATENATED MODULE: ./src/tools/go/go-list.ts



const FILE_LISTS = ['GoFiles', 'CgoFiles'];
/** The flags that decide which files are compiled. */
const SELECTS_FILES = /^-(tags|race|mod)(=|$)/;
const isTagged = ({ args, env = {} }) => args.some((word) => word.startsWith('-tags=')) ||
    ['GOOS', 'GOARCH', 'GOFLAGS', 'GOEXPERIMENT'].some((name) => env[name]);
/**
 * `go build` never looks at test files, and does not say which files it took. Asking for the packages' export data
 * compiles them, and links and runs nothing. It runs once plainly, and once for each set of tags that CI uses.
 */
const goList = {
    ...GO,
    id: 'go-list',
    name: 'go list',
    kind: 'build',
    chosenBy: chosenByModule,
    recognize(argv) {
        const withTests = testArguments(argv) ?? verbArguments(argv, 'vet');
        const args = withTests ?? verbArguments(argv, 'build');
        if (!args)
            return undefined;
        const { flags, packages } = goArguments(without(args, /^$/));
        return [...(withTests ? ['-test'] : []), ...flags.filter((flag) => SELECTS_FILES.test(flag)), ...packages];
    },
    configure(draft, context) {
        const plain = { folder: context.project.path, args: ['-test', './...'], env: {}, options: { isTagged: false } };
        const tagged = isTagged(draft) && inModule(draft, context);
        return tagged ? [plain, { ...tagged, options: { isTagged: true } }] : plain;
    },
    command: ({ args }) => ['list', '-buildvcs=false', '-export', `-json=Dir,${FILE_LISTS.join(',')}`, ...args],
    parse(output, { options }) {
        const { problems, outcome } = parseBuild(output);
        if (output.code === 0) {
            const compiled = jsonObjects(output.stdout).flatMap((one) => FILE_LISTS.flatMap((list) => one[list] ?? []).map((name) => (0,external_node_path_.join)(one.Dir, name)));
            return { problems, outcome, compiled };
        }
        if (options.isTagged || problems.length === 0)
            return { problems, outcome };
        // The errors in other files are the build's to report.
        return { problems: problems.filter(({ path }) => path?.endsWith('_test.go')), outcome: { type: 'harmless-exit' } };
    },
};

// EXTERNAL MODULE: ./src/projects/go/modules.ts
var modules = __webpack_require__(56404);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
;// CONCATENATED MODULE: ./src/tools/go/affected-packages.ts
// Which packages' tests can reach a changed file. It reads every file, whatever its build tags, so it errs toward more.





/** A test that starts programs or reads source files can reach code that it does not import. */
const REACHES_ANYTHING = /"(os\/exec|go\/\w+|golang\.org\/x\/tools\/[\w/]+|[\w./-]+\/testscript|\.\.(\/.*)?)"|\.go["`]/;
const PLATFORM_SUFFIX = /_(aix|android|darwin|dragonfly|\w+bsd|illumos|ios|js|linux|plan9|solaris|wasip1|windows|zos|386|amd64|arm|arm64|loong64|mips\w*|ppc64\w*|riscv64|s390x|wasm)(_test)?\.go$/;
const isTest = (path) => path.endsWith('_test.go');
/** Their folders, from the root. Undefined when any test may: the file is no Go source of this module. */
function affectedPackages(changed, { project, projects, tree }) {
    const isOwn = (path) => path.endsWith('.go') &&
        isOwnSource(path) &&
        (0,paths/* upwardFrom */.gE)((0,paths/* folderOf */.yS)(path)).find((folder) => tree.has((0,paths/* within */.ux)(folder, 'go.mod'))) === project.path;
    // Another local module may import this one back.
    const importsItBack = projects.some(({ path, dependsOn }) => project.dependsOn.includes(path) && dependsOn.length > 0);
    if (!changed.every(isOwn) || importsItBack)
        return undefined;
    const imported = new RegExp(`["\`]${(0,failed_test/* escapeRegExp */.Nt)((0,modules/* modulePath */.Mw)(project.path, tree))}((?:/[^"\`\\s]+)?)["\`]`, 'g');
    const sources = tree.below(project.path).filter(isOwn);
    const imports = sources.flatMap((path) => [...(tree.text(path) ?? '').matchAll(imported)].map(([, rest]) => ({
        path,
        folder: (0,paths/* within */.ux)(project.path, `.${rest}`),
    })));
    const importers = (0,lists/* groupBy */.$z)(imports, ({ folder }) => folder);
    const reached = new Set(changed.filter((path) => !isTest(path)).map(paths/* folderOf */.yS));
    const tested = new Set(changed.map(paths/* folderOf */.yS));
    for (const folder of reached)
        for (const { path } of importers.get(folder) ?? []) {
            tested.add((0,paths/* folderOf */.yS)(path));
            if (!isTest(path))
                reached.add((0,paths/* folderOf */.yS)(path));
        }
    // `./...` leaves out what starts with `_` or `.`.
    const tests = sources.filter((path) => isTest(path) && !/(^|\/)[_.]/.test((0,paths/* relativeTo */.Mf)(project.path, path)));
    const affected = tests.filter((path) => tested.has((0,paths/* folderOf */.yS)(path)) || REACHES_ANYTHING.test(tree.text(path) ?? ''));
    const folders = [...new Set(affected.map(paths/* folderOf */.yS))];
    // Go fails on a package that is named, if its constraints leave it no file. `./...` passes over it.
    const isAlwaysBuilt = (path) => !PLATFORM_SUFFIX.test(path) && !tree.text(path)?.includes('//go:build');
    const filesIn = (0,lists/* groupBy */.$z)(sources, paths/* folderOf */.yS);
    return folders.every((folder) => filesIn.get(folder)?.some(isAlwaysBuilt)) ? folders : undefined;
}

// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
// EXTERNAL MODULE: ./src/tools/parsed-output.ts
var parsed_output = __webpack_require__(28974);
;// CONCATENATED MODULE: ./src/tools/go/test-events.ts
// Reads the output of `go test -json`.









/** After one of these, the package's later tests never ran. */
const DIED = 'ended the test binary';
const nameOf = ({ pkg, test }) => `${test} (${pkg})`;
function outcomesOf(events) {
    const outcomes = new Map();
    const reportedPassing = new Set();
    for (const { Action, Package: pkg, Test: test, Output } of events) {
        if (typeof pkg !== 'string')
            continue;
        const name = nameOf({ pkg, test });
        const outcome = outcomes.get(name) ?? { pkg, test, output: '' };
        outcomes.set(name, outcome);
        if (/--- PASS: /.test(Output ?? ''))
            reportedPassing.add(name);
        // Go also says that a test passed when the binary exits with status 0 in the middle of it.
        if (Action === 'pass' && test && !reportedPassing.has(name))
            continue;
        if (['pass', 'fail', 'skip'].includes(Action))
            outcome.end = Action;
        else if (Output && !/^\s*(=== |--- |(FAIL|PASS|ok)(\s|$)|exit status )/.test(Output))
            outcome.output += Output;
    }
    return [...outcomes.values()];
}
/** The top-level functions of a test file that Go runs. */
function testsIn(cwd, path) {
    const lines = ((0,checkout/* textAt */.$6)(cwd, path) ?? '').split('\n');
    return lines.flatMap((text, index) => {
        const name = /^func ((?:Test|Example|Fuzz|Benchmark)[\p{L}\p{N}_]*)\(/u.exec(text)?.[1];
        return name ? [{ name, path, line: index + 1 }] : [];
    });
}
const folderOfPackage = (pkg, prefix) => external_node_path_.posix.relative(`/${prefix}`, `/${pkg}`) || '.';
/** Where a test's function stands. A subtest has its parent's place, and a package that of its TestMain. */
function definitionFinder(cwd, prefix) {
    const definedIn = (0,once/* memoize */.B)((pkg) => {
        const files = (0,checkout/* filesUnder */.mz)(cwd, folderOfPackage(pkg, prefix)).filter((path) => path.endsWith('_test.go'));
        return (0,lists/* groupBy */.$z)(files.flatMap((path) => testsIn(cwd, path)), ({ name }) => name);
    });
    return ({ pkg, test = 'TestMain' }) => {
        const [found] = definedIn(pkg).get(test.split('/')[0] ?? '') ?? [];
        return found && { path: found.path, line: found.line };
    };
}
function failingPlace({ output }, folder, cwd) {
    const places = (pattern, base) => [...output.matchAll(pattern)].map(([, path = '', line]) => ({ path: (0,external_node_path_.join)(base, path), line: Number(line) }));
    // `t.Log` and `t.Error` print alike, so the source tells them apart.
    const reported = places(/^ +([^\s/:][^/:\n]*\.go):(\d+): /gm, folder).find(({ path, line }) => {
        const source = (0,checkout/* textAt */.$6)(cwd, path)?.split('\n')[line - 1];
        return source !== undefined && !/\.Logf?\(/.test(source);
    });
    const frames = places(/^(?:\t| {6})(\S.*\.go):(\d+)(?: \+0x\w+)?\r?$/gm, '').filter(({ path }) => (0,checkout/* liesIn */.z$)(cwd, path));
    return reported ?? frames.find(({ path }) => path.endsWith('_test.go')) ?? frames[0];
}
function toProblem(outcome, place) {
    const { pkg, test, end, output } = outcome;
    const said = (0,failed_test/* gist */.gK)(output.replace(/^goroutine \d+[\s\S]*/m, '').replace(/^ +\S+\.go:\d+: /gm, ''));
    const died = !end || /^(panic|fatal error): /m.test(output);
    return {
        ...place,
        rule: parsed_output/* TEST_FAILED */.RJ,
        message: `${test ? nameOf(outcome) : pkg} ${died ? DIED : 'failed'}${said && `: ${said}`}`,
        ...(test && { test: nameOf(outcome) }),
    };
}
/** A TestMain that looks for a database, and leaves when there is none, skips its tests on purpose. */
function choosesToRun(main, cwd) {
    const lines = (main?.path &&
        (0,checkout/* textAt */.$6)(cwd, main.path)
            ?.split('\n')
            .slice((main.line ?? 1) - 1)) ||
        [];
    return /\b(if|switch)\b[\s\S]*\.Run\b/.test(lines.join('\n').split(/^\}/m)[0] ?? '');
}
/** `prefix` is the import path of the package in `cwd`. */
function parseTestEvents(output, cwd, prefix) {
    const events = (0,located_output/* jsonLines */.i7)(output.stdout);
    const outcomes = outcomesOf(events);
    // A benchmark that passes has no closing event.
    const tests = outcomes.filter(({ test, end }) => test && (end === 'fail' || !test.startsWith('Benchmark')));
    const definitionOf = definitionFinder(cwd, prefix);
    const placeOf = (one) => failingPlace(one, folderOfPackage(one.pkg, prefix), cwd) ?? definitionOf(one);
    const unfinished = tests.filter(({ end }) => end === 'fail' || !end);
    // A failed subtest fails its parent too, and Go prints a subtest's panic under the parent's name.
    const isUnder = (child, { pkg, test }) => child.pkg === pkg && !!child.test?.startsWith(`${test}/`);
    const failed = unfinished
        .filter((one) => !unfinished.some((other) => isUnder(other, one)))
        .map((leaf) => {
        const above = unfinished.filter((other) => isUnder(leaf, other) && /^panic: /m.test(other.output));
        return { ...leaf, output: [leaf, ...above].map((one) => one.output).join('') };
    });
    const built = events.filter(({ Action }) => Action === 'build-output').map((event) => event.Output);
    const errors = output.code === 0 ? [] : readGoErrors(`${built.join('')}\n${output.stderr}`);
    const unbuilt = new Set(events.filter((one) => /\[(build|setup) failed\]/.test(one.Output ?? '')).map((one) => one.Package));
    const failedPackages = outcomes.filter(({ pkg, test, end }) => !test && end === 'fail' && !unbuilt.has(pkg) && !failed.some((one) => one.pkg === pkg));
    const problems = [...errors, ...[...failed, ...failedPackages].map((one) => toProblem(one, placeOf(one)))];
    if (errors.length === 0)
        for (const pkg of unbuilt)
            problems.push({ rule: 'build-failed', message: `${pkg}: ${(0,failed_test/* gist */.gK)(built.join(''))}` });
    const parents = new Set(tests.map(({ pkg, test = '' }) => nameOf({ pkg, test: test.replace(/(^|\/)[^/]*$/, '') })));
    const results = tests.map((one) => ({
        name: nameOf(one),
        ...definitionOf(one),
        status: one.end === 'pass' ? 'passed' : one.end === 'skip' ? 'skipped' : 'failed',
    }));
    // A test with subtests has a result of its own, but only they are counted.
    const run = { ...(0,parsed_output/* testRunOf */.Hi)(results.filter(({ name }) => !parents.has(name))), failed: failed.length, results };
    // A test binary that has no test to run still prints PASS.
    const started = new Set(events.filter((one) => one.Test || /PASS\r?\n$/.test(one.Output ?? '')).map((one) => one.Package));
    const early = outcomes.find((one) => !one.test && one.end === 'pass' && !started.has(one.pkg) && !choosesToRun(definitionOf(one), cwd));
    if (early)
        return { problems, tests: run, outcome: (0,free_text/* broken */.mw)(`in ${early.pkg}, ${free_text/* ENDED_EARLY */.$g}`) };
    if (output.code === 0 && !tests.some(({ end }) => end === 'pass'))
        return { problems, tests: run, outcome: (0,free_text/* skipped */.hT)('no Go tests ran') };
    const died = problems.some(({ message }) => message.includes(DIED));
    return { problems, tests: run, outcome: { type: died ? 'stopped-early' : 'complete' } };
}

;// CONCATENATED MODULE: ./src/tools/go/go-test.ts







/** What only shapes the output, writes a file, or stops at the first failure. */
const REPLACED = /^-([ovx]|json|failfast|fullpath|outputdir|trace|cover\w*|\w+profile\w*|bench(mem|time))$/;
const MAX_SELECTION_LENGTH = 5000;
/** `more` are flags that win over the project's own, and `folders` stand in for its packages. */
function run({ args, coverageFolder }, more = [], folders) {
    const { flags, packages, rest } = goArguments(args);
    return [
        // Go's cache of passes does not see a change to a file outside the module.
        ...['test', '-json', '-count=1', ...flags, ...more],
        // One round shows whether a benchmark fails.
        ...(flags.some((flag) => flag.startsWith('-bench=')) ? ['-benchtime=1x'] : []),
        // Without -coverpkg, a package's tests count only for its own lines.
        ...(coverageFolder ? [`-coverprofile=${(0,external_node_path_.join)(coverageFolder, 'go.out')}`, '-coverpkg=./...'] : []),
        ...(folders?.map((folder) => (folder === '.' ? folder : `./${folder}`)) ?? packages),
        ...rest,
    ];
}
const isInScope = ({ args, options }, folder) => goArguments(args).packages.some((pattern) => covers(pattern, folder, options.prefix));
const goTest = {
    ...GO,
    id: 'go-test',
    name: 'go test',
    kind: 'test-runner',
    hookIds: ['go-unit-tests', 'go-test-mod', 'go-test-repo-mod'],
    chosenBy: chosenByModule,
    recognize(argv) {
        const args = testArguments(argv);
        return args && without(args, REPLACED);
    },
    configure(draft, context) {
        const { project, tree } = context;
        const placed = inModule(draft, context);
        if (!placed)
            return undefined;
        const prefix = (0,paths/* within */.ux)((0,modules/* modulePath */.Mw)(project.path, tree), (0,paths/* relativeTo */.Mf)(project.path, placed.folder));
        return { ...placed, options: { prefix, folder: placed.folder } };
    },
    command: (call) => run(call),
    // A subtest may need what its earlier siblings did, so its whole top-level test runs.
    selectTests(selectors, call) {
        const tests = selectors.flatMap(({ name, path = '' }) => {
            const [, top, pkg] = /^([^/ ]+).* \((\S+)\)$/s.exec(name ?? '') ?? [];
            if (top && pkg)
                return [{ name: top, folder: folderOfPackage(pkg, call.options.prefix) }];
            const inFile = path.endsWith('_test.go') ? testsIn(call.cwd, path) : [];
            return inFile.map((one) => ({ name: one.name, folder: (0,paths/* folderOf */.yS)(external_node_path_.posix.normalize(path)) }));
        });
        const own = tests.filter(({ folder }) => isInScope(call, folder));
        const pattern = `^(${[...new Set(own.map(({ name }) => name))].join('|')})$`;
        if (pattern.length > MAX_SELECTION_LENGTH)
            return undefined;
        const folders = [...new Set(own.map(({ folder }) => folder))];
        const noBenchmarks = call.args.some((flag) => flag.startsWith('-bench=')) ? ['-bench='] : [];
        // The project's own filter must still hold, and Go takes only one.
        const filter = call.args.some((flag) => flag.startsWith('-run=')) ? [] : [`-run=${pattern}`];
        return run(call, [...filter, ...noBenchmarks], folders.length > 0 ? folders : undefined);
    },
    async affectedTests(changed, call, context) {
        const folders = affectedPackages(changed, context)
            ?.map((folder) => (0,paths/* relativeTo */.Mf)(call.options.folder, folder))
            .filter((folder) => isInScope(call, folder));
        if (!folders || folders.join().length > MAX_SELECTION_LENGTH)
            return undefined;
        return folders.length > 0 ? run(call, [], folders) : 'none';
    },
    parse: (output, { cwd, options }) => noGoPackages(output) ?? parseTestEvents(output, cwd, options.prefix),
};

;// CONCATENATED MODULE: ./src/tools/go/go-vet.ts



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
    ...GO,
    id: 'go-vet',
    name: 'go vet',
    kind: 'linter',
    files: LINTED_FILES,
    scope: 'project',
    hookIds: ['go-vet', 'go-vet-mod', 'go-vet-repo-mod'],
    isDefault: () => true,
    recognize(argv) {
        const args = verbArguments(argv, 'vet', /^-(vettool|fix|diff)\b/);
        return args && without(args, /^-([vx]|json)$/);
    },
    configure: lintedPackages,
    command: ({ args }) => ['vet', '-json', ...args],
    parse(output) {
        // The report is on standard output since Go 1.26, on standard error before.
        const found = jsonObjects(`${output.stdout}\n${output.stderr}`).flatMap(toProblems);
        const errors = readGoErrors(output.stderr.replace(JSON_OBJECT, ''));
        // It analyses neither a package that does not compile, nor any that imports it.
        const outcome = { type: errors.length > 0 ? 'stopped-early' : 'complete' };
        return noGoPackages(output) ?? { problems: (0,located_output/* distinct */.dM)([...found, ...errors]), outcome };
    },
};

;// CONCATENATED MODULE: ./src/tools/go/formatter.ts
// Go's formatters all take gofmt's flags, and print what it prints.




/** `skips` tells by a file's text whether the program leaves it alone when it walks a folder. */
const goFormatter = (id, skips) => ({
    ...GO,
    id,
    kind: 'formatter',
    program: [id],
    files: ['*.go'],
    recognize: ([program, ...args]) => (program === id && !args.includes('-r') ? args : undefined),
    configure({ args, folder }, { tree }) {
        const { flags, packages } = goArguments(args);
        const roots = packages.map((path) => (0,paths/* within */.ux)(folder, path.replace(/\.\.\.$/, '')));
        return {
            args: flags.filter((flag) => !/^-[delvw]$/.test(flag)),
            takes: (path) => isOwnSource(path) &&
                (roots.length === 0 || roots.some((root) => (0,paths/* isInside */.FK)(path, root))) &&
                !skips?.test(tree.text(path) ?? ''),
        };
    },
    command: ({ args, files }) => [...args, '-l', ...files],
    fix: ({ args, files }) => [...args, '-w', ...files],
    // It lists the files that differ, and exits 0.
    parse: ({ stdout, stderr }) => ({
        problems: [
            ...(stdout.match(/^.+$/gm) ?? []).map((path) => ({
                path,
                rule: parsed_output/* UNFORMATTED */.Kv,
                message: `${id} would reformat this`,
            })),
            ...readGoErrors(stderr).map((problem) => ({ ...problem, rule: 'syntax-error' })),
        ],
    }),
});

;// CONCATENATED MODULE: ./src/tools/go/gofmt.ts


const formatter = goFormatter('gofmt');
const gofmt = {
    ...formatter,
    hookIds: ['go-fmt', 'gofmt'],
    isDefault: () => true,
    recognize: (argv) => formatter.recognize?.(argv) ?? verbArguments(argv, 'fmt'),
};

;// CONCATENATED MODULE: ./src/tools/go/gofumpt.ts

const gofumpt = {
    ...goFormatter('gofumpt', /^\/\/ Code generated .* DO NOT EDIT\.\r?$/m),
    install: 'go install mvdan.cc/gofumpt@latest',
    versionArgs: ['-version'],
    packages: ['gofumpt'],
    hookIds: ['go-fumpt', 'gofumpt'],
};

;// CONCATENATED MODULE: ./src/tools/go/goimports.ts

/** A `tool` line in go.mod does not choose it: generators use it too. */
const goimports = {
    ...goFormatter('goimports'),
    install: 'go install golang.org/x/tools/cmd/goimports@latest',
    hookIds: ['go-imports', 'goimports'],
};

// EXTERNAL MODULE: ./src/projects/config-files.ts
var config_files = __webpack_require__(93200);
;// CONCATENATED MODULE: ./src/tools/go/golangci-lint.ts









const CONFIGS = ['yml', 'yaml', 'toml', 'json'].map((extension) => `.golangci.${extension}`);
const golangci_lint_VALUED = /^(-[cDEjp]|--(config|enable(-only)?|disable|default|presets|concurrency|timeout|deadline|build-tags|go|color|exclude(-\w+)?|skip-\w+|out-format|output\.\w[\w-]*\.path|path-\w+|modules-download-mode|issues-exit-code|max-[\w-]+|new-from-[\w-]+))$/;
/** What only shapes its output, or limits it to new issues. */
const golangci_lint_REPLACED = /^(-[nv]|--(verbose|fix|color|out[\w.-]+|path-\w+|max-[\w-]+|uniq-by-line|new[\w-]*|whole-files|show-stats|print-[\w-]+|allow-\w+-runners))$/;
/**
 * These hide all but the issues on the lines of some commits. The baseline compares with the right commit, and sees
 * what a change causes on other lines. Older versions lack the last flag, so each is passed only if the config has it.
 */
const ONLY_NEW = { new: 'false', 'new-from-rev': '', 'new-from-patch': '', 'new-from-merge-base': '' };
function configure(draft, context) {
    const given = (0,tools_flags/* splitArguments */.vj)(draft.args, (flag) => golangci_lint_VALUED.test(flag));
    const placed = inModule({ ...draft, args: [...given.paths] }, context);
    // A workflow may use the action only to install the program.
    if (!placed || draft.args.some((word) => /^(-h|--help|--version)$/.test(word)))
        return undefined;
    const named = [...(0,tools_flags/* valuesOf */.sm)(given, '-c'), ...(0,tools_flags/* valuesOf */.sm)(given, '--config')].map((path) => (0,paths/* within */.ux)(draft.folder, path));
    const path = named[0] ?? (0,config_files/* nearestConfig */.Fd)(context.tree, placed.folder, CONFIGS)?.path;
    const config = path === undefined || draft.args.includes('--no-config') ? undefined : context.tree.text(path);
    const sets = (key, value = '') => new RegExp(`(^|[{,])\\s*["']?${key}["']?\\s*[:=]\\s*["']?${value}`, 'm').test(config ?? '');
    return {
        folder: placed.folder,
        takes: isOwnSource,
        args: [
            ...named.map((one) => `--config=${external_node_path_.posix.relative(`/${placed.folder}`, `/${one}`)}`),
            ...(0,tools_flags/* flagsWithout */.i)(given, new RegExp(`${golangci_lint_REPLACED.source}|^(-c|--config)$`)),
            ...Object.entries(ONLY_NEW).flatMap(([key, off]) => (sets(key) ? `--${key}=${off}` : [])),
        ],
        options: { version: config === undefined ? undefined : sets('version', '2\\b') ? 2 : 1, packages: placed.args },
    };
}
/** By default it shows three of each issue and one for each line, which would differ between the base and the head. */
const SHOW_ALL = ['--max-same-issues=0', '--max-issues-per-linter=0', '--uniq-by-line=false', '--path-prefix='];
const TEXT_ISSUE = /^(?<path>\S.*?):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.*) \((?<rule>[\w-]+)\)$/gm;
/** Each version refuses the other's flags for a report. Their plain text is the same. */
function outputFlags({ report, options: { version } }) {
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
function parse(output, { cwd, options: { version } }) {
    const { code, stdout, stderr, report } = output;
    const empty = noGoPackages(output);
    if (empty)
        return empty;
    if (/unknown flag: --(out|path-mode)/.test(stderr))
        return { problems: [], outcome: (0,free_text/* broken */.mw)(`its config is for version ${version}, and another version is installed`) };
    const json = version === 2 ? report : stdout.match(/^\{.*/m)?.[0];
    // Exit 7 comes with a report of no issues.
    if ((version && !json) || code === 3 || code === 7)
        return { problems: [], outcome: (0,free_text/* broken */.mw)(stderr.trim() || `exit ${code}`) };
    const problems = (0,located_output/* distinct */.dM)(version && json ? readJson(json) : readText(stdout));
    const foreign = problems.find(({ rule, path = '.' }) => /typecheck|compile/.test(rule) && !(0,checkout/* liesIn */.z$)(cwd, path));
    if (foreign && /[\\/](pkg[\\/]mod|go[^\\/]*([\\/].*)?[\\/]src)[\\/]/.test(foreign.path ?? ''))
        return {
            problems: [],
            outcome: (0,free_text/* broken */.mw)(`it cannot load ${foreign.path}; it may be older than this Go: ${foreign.message}`),
        };
    // One package that does not compile keeps it from reporting anything else, whatever its exit status.
    if (problems.some(({ rule }) => /typecheck|compile/.test(rule)))
        return { problems, outcome: { type: 'stopped-early' } };
    // With `issues-exit-code: 0` the project asks to be told and not stopped.
    return { problems: code === 0 ? problems.map((problem) => ({ ...problem, warning: true })) : problems };
}
const MAX_PACKAGES = 50;
/** A change can cause an issue in any package. The base, which starts with no cache, is asked only about those in doubt. */
function packagesOf({ files, inCopy, options: { packages } }) {
    const patterns = new Set(files.map((file) => `./${external_node_path_.posix.join(external_node_path_.posix.dirname(file), '...')}`));
    const canNarrow = inCopy && packages.join() === './...' && patterns.size > 0 && patterns.size <= MAX_PACKAGES;
    return [...(canNarrow ? patterns : packages)];
}
const golangci_lint_run = (call, fix) => [
    ...['run', ...call.args, `--fix=${fix}`, '--allow-parallel-runners', ...SHOW_ALL],
    ...outputFlags(call),
    ...packagesOf(call),
];
const golangciLint = {
    ecosystem: 'go',
    id: 'golangci-lint',
    kind: 'linter',
    program: ['golangci-lint'],
    install: 'see https://golangci-lint.run/docs/welcome/install',
    files: LINTED_FILES,
    scope: 'project',
    configFiles: CONFIGS,
    packages: ['golangci-lint'],
    hookIds: ['golangci-lint', 'golangci-lint-full', 'golangci-lint-mod', 'golangci-lint-repo-mod'],
    actions: ['golangci/golangci-lint-action'],
    isDefault: (context) => context.environment().find('golangci-lint') !== undefined,
    recognize: ([program, verb, ...args]) => (program === 'golangci-lint' && verb === 'run' ? args : undefined),
    configure,
    command: (call) => golangci_lint_run(call, false),
    fix: (call) => golangci_lint_run(call, true),
    slowFix: true,
    // Its cache is keyed on content but holds absolute paths: shared, it would report issues in another checkout.
    env: ({ cacheFolder }) => ({ GOLANGCI_LINT_CACHE: cacheFolder }),
    parse,
    artifacts: GO.artifacts,
};

;// CONCATENATED MODULE: ./src/tools/go/staticcheck.ts




function staticcheck_toProblems({ code, severity, message, location }) {
    // The compiler's whole output may be one message.
    const errors = code === 'compile' ? readGoErrors(message) : [];
    const place = {
        path: location.file || undefined,
        line: location.line || undefined,
        column: location.column || undefined,
    };
    return errors.length > 0 ? errors : [{ ...place, rule: code, message, warning: severity !== 'error' }];
}
const staticcheck = {
    ...GO,
    id: 'staticcheck',
    kind: 'linter',
    program: ['staticcheck'],
    install: 'go install honnef.co/go/tools/cmd/staticcheck@latest',
    versionArgs: ['-version'],
    files: LINTED_FILES,
    scope: 'project',
    configFiles: ['staticcheck.conf'],
    packages: ['staticcheck'],
    hookIds: ['go-staticcheck-mod', 'go-staticcheck-repo-mod', 'staticcheck'],
    actions: ['dominikh/staticcheck-action'],
    recognize([program, ...rest]) {
        const refused = /^-(version|explain|list-checks|merge|matrix)\b/;
        const args = program === 'staticcheck' ? verbArguments(['go', 'vet', ...rest], 'vet', refused) : undefined;
        return args && without(args, /^-f$/);
    },
    configure: lintedPackages,
    command: ({ args }) => ['-f=json', ...args],
    parse(output) {
        const found = (0,located_output/* jsonLines */.i7)(output.stdout);
        if (found.length === 0)
            return noGoPackages(output) ?? (output.code === 0 ? { problems: [] } : (0,free_text/* brokenBy */.RA)(output));
        const compiles = found.every(({ code }) => code !== 'compile');
        return { problems: (0,located_output/* distinct */.dM)(found.flatMap(staticcheck_toProblems)), outcome: { type: compiles ? 'complete' : 'stopped-early' } };
    },
};

;// CONCATENATED MODULE: ./src/tools/go/table.ts









const TOOLS = [
    gofmt,
    gofumpt,
    goimports,
    golangciLint,
    staticcheck,
    goVet,
    goBuild,
    goList,
    goTest,
];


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


/***/ })

};
;