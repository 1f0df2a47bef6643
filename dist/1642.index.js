"use strict";
exports.id = 1642;
exports.ids = [1642,8280,5899,8480];
exports.modules = {

/***/ 65531:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ composerJson)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52515);



const composerJson = (0,_remember_js__WEBPACK_IMPORTED_MODULE_1__/* .perTree */ .e)((tree, folder) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)((0,_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWith */ .Ku)(JSON.parse, tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'composer.json')))));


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

/***/ 48480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJunit: () => (/* binding */ parseJunit),
/* harmony export */   readJunit: () => (/* binding */ readJunit)
/* harmony export */ });
/* harmony import */ var _system_xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11428);
/* harmony import */ var _parsed_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28974);
/* harmony import */ var _free_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73993);
/* harmony import */ var _text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3746);
/* harmony import */ var _text_frames_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4866);





function toCase({ attributes, children }, suiteFile) {
    const failure = children.find(({ name }) => name === 'failure' || name === 'error');
    const skip = children.find(({ name }) => name === 'skipped');
    const outcome = failure ?? skip;
    return {
        name: attributes.name ?? '',
        classname: attributes.classname ?? '',
        file: attributes.file ?? suiteFile,
        line: /^\d+$/.test(attributes.line ?? '') ? Number(attributes.line) : undefined,
        status: failure ? 'failed' : skip ? 'skipped' : 'passed',
        message: outcome?.attributes.message ?? outcome?.attributes.type ?? '',
        text: outcome?.text ?? '',
    };
}
/** A case takes the `file` of the nearest suite that has one. */
const casesIn = (element, file) => element.name === 'testcase'
    ? [toCase(element, file)]
    : element.children.flatMap((child) => casesIn(child, element.attributes.file ?? file));
/** Every test case of a JUnit report, through nested suites. Throws on XML that is malformed or cut short. */
const readJunit = (xml) => casesIn((0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseXml */ .NO)(xml));
const fullName = ({ classname, name }) => classname && !name.includes(classname) ? `${classname} > ${name}` : name;
/** The report of any runner. Throws on anything but a whole JUnit report. */
function parseJunit(xml, nameOf = fullName, isExpectedFailure) {
    const root = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseXml */ .NO)(xml);
    if (!/^testsuites?$/.test(root.name))
        throw new Error(`<${root.name}> is not a JUnit report`);
    const cases = casesIn(root);
    const problems = cases
        .filter(({ status }) => status === 'failed')
        .map((test) => {
        const { path, line = test.line || undefined } = (0,_text_frames_js__WEBPACK_IMPORTED_MODULE_3__/* .failingPlace */ .kw)(test.text, test.file);
        return (0,_text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__/* .failedTest */ .sf)(nameOf(test), { path, line }, test.message || test.text);
    });
    const statusOf = (test) => test.status === 'passed' && isExpectedFailure?.(test) ? 'skipped' : test.status;
    const tests = (0,_parsed_output_js__WEBPACK_IMPORTED_MODULE_4__/* .testRunOf */ .Hi)(cases.map((test) => ({ name: nameOf(test), path: test.file, status: statusOf(test) })));
    return { problems, tests, ...(tests.passed + tests.failed === 0 && { outcome: (0,_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0) }) };
}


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

/***/ 81642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLS: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/tools/path-arguments.ts
var path_arguments = __webpack_require__(90453);
// EXTERNAL MODULE: ./src/projects/config-files.ts
var config_files = __webpack_require__(93200);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/tools/flags.ts
var flags = __webpack_require__(98280);
// EXTERNAL MODULE: ./src/tools/parsed-output.ts
var parsed_output = __webpack_require__(28974);
// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
// EXTERNAL MODULE: ./src/tools/parsers/junit.ts
var junit = __webpack_require__(48480);
// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
// EXTERNAL MODULE: ./src/tools/parsers/text/frames.ts
var text_frames = __webpack_require__(4866);
// EXTERNAL MODULE: ./src/tools/parsers/text/totals.ts
var totals = __webpack_require__(66711);
;// CONCATENATED MODULE: ./src/tools/php/phpunit-runner.ts
// What PHPUnit and Pest, which is built on it, share.












const CONFIG_FILES = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'];
/** A workflow's coverage reports need a driver that only its job has set up. */
const REPLACED = /^--(stop-on-\w+|bail|coverage(-text)?|min|colors|teamcity|testdox|compact)$/;
const REPLACED_VALUES = /^--(log-\w+|coverage-(?!text|filter)\w+)$/;
const nameOf = ({ classname, name }) => `${classname.replaceAll('.', '\\')}::${name}`;
/** Pest puts the test's name behind the path. */
const fileOf = ({ file }) => file?.replace(/(?<=\.php)::.*/s, '');
function toProblem(test) {
    const { line, text } = test;
    const file = fileOf(test);
    // The text opens with the test's name.
    const said = text.startsWith(test.name) ? text.slice(test.name.length) : text.slice(text.indexOf('\n') + 1);
    return (0,failed_test/* failedTest */.sf)(nameOf(test), file ? { path: file, line: (0,text_frames/* lineIn */.Wg)(text, file) ?? line } : (0,text_frames/* failingPlace */.kw)(text), said);
}
function parse(output, { options }) {
    const text = (0,free_text/* consoleOf */.Fl)(output);
    if (/^No tests executed!|^\s*INFO\s+No tests found/m.test(text))
        return { problems: [], outcome: (0,free_text/* skipped */.hT)(free_text/* NO_TESTS */.q0) };
    if (!output.report?.trim()) {
        if (output.code === 0)
            return { problems: [], outcome: (0,free_text/* broken */.mw)(free_text/* ENDED_EARLY */.$g) };
        const { problems } = (0,free_text/* readFreeText */.IB)(output);
        return problems.length > 0 ? { problems } : (0,free_text/* brokenBy */.RA)(output);
    }
    // A risky test is logged as an error, though it fails the run only on request.
    const cases = (0,junit.readJunit)(output.report).map((test) => (test.status === 'failed' && output.code === 0 ? { ...test, status: 'skipped' } : test));
    const results = cases.map((test) => ({
        name: nameOf(test),
        path: fileOf(test),
        line: test.line,
        status: test.status,
    }));
    const problems = cases.filter(({ status }) => status === 'failed').map(toProblem);
    return {
        problems,
        tests: { ...(0,parsed_output/* testRunOf */.Hi)(results), coverage: (0,totals/* coverageIn */.G)(text) },
        ...(options.stopsEarly && problems.length > 0 && { outcome: { type: 'stopped-early' } }),
    };
}
/** It keeps its history of runs, as by hand: without one, version 13.3 fails a config that orders tests by their defects. */
const runArguments = ({ args, report }) => [
    '--log-junit',
    report,
    ...(0,flags/* wordsWithout */.IQ)(args, REPLACED, REPLACED_VALUES),
];
/** With no driver, asking for coverage fails the run, and only PHP can tell whether it has one. */
function withCoverage(program, call) {
    const { coverageFolder, environment } = call;
    if (!coverageFolder || process.platform === 'win32')
        return runArguments(call);
    const line = [...(environment.find(program) ?? [program]), ...runArguments(call)].map((word) => (0,shell/* quote */.h)(word)).join(' ');
    const report = (0,shell/* quote */.h)((0,external_node_path_.join)(coverageFolder, 'cobertura.xml'));
    return `if php -m | grep -qiE '^(pcov|xdebug)$'; then XDEBUG_MODE=coverage ${line} --coverage-cobertura ${report}; else ${line}; fi`;
}
const phpunitRunner = {
    ecosystem: 'php',
    kind: 'test-runner',
    group: 'php-tests',
    configFiles: CONFIG_FILES,
    configure(draft, { tree }) {
        const { folder, args } = draft;
        const named = (0,path_arguments/* flagValue */.y6)(args, '-c') ?? (0,path_arguments/* flagValue */.y6)(args, '--configuration');
        const config = named ? (0,paths/* within */.ux)(folder, named) : (0,config_files/* configIn */.k$)(tree, folder, CONFIG_FILES);
        const options = { stopsEarly: /stopOn\w+=["']true/.test(tree.text(config ?? '') ?? '') };
        if (config || !(0,path_arguments/* isImplied */.VJ)(draft))
            return { options };
        const tests = ['tests', 'test', 'Tests'].find((name) => tree.below((0,paths/* within */.ux)(folder, name)).length > 0);
        return tests ? { args: [tests], options } : undefined;
    },
    parse,
    artifacts: ['.phpunit.cache', '.phpunit.result.cache'],
};

;// CONCATENATED MODULE: ./src/tools/php/pest.ts




const pest = {
    ...phpunitRunner,
    id: 'pest',
    program: ['pest'],
    install: 'composer require --dev pestphp/pest',
    untested: true,
    packages: ['pestphp/pest'],
    chosenBy: ({ dependsOn }) => (dependsOn('pestphp/pest') ? { place: 'the dependency pestphp/pest' } : undefined),
    // These check something other than the tests' results.
    recognize: (argv) => argv.some((word) => /^--(type-coverage|mutate|update-snapshots|min|exactly)\b/.test(word))
        ? undefined
        : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'pest'),
    command: (call) => withCoverage('pest', call),
    // By file alone: its filter goes by names that its report does not give.
    selectTests(tests, call) {
        const files = [...new Set(tests.map(({ path }) => path))];
        if (!files.every((path) => path !== undefined))
            return undefined;
        const present = files.filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(call.cwd, path)));
        return present.length > 0
            ? [...runArguments(call).filter((word) => !/^(--parallel|-p|[Tt]ests?(\/.*)?)$/.test(word)), ...present]
            : undefined;
    },
};

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/tools/php/php-cs-fixer.ts








const reportSchema = (0,once/* once */.O)(() => {
    const file = schemas/* union */.KCZ([schemas/* object */.Ikc({ name: schemas/* string */.YjP() }), schemas/* object */.Ikc({ path: schemas/* string */.YjP() })]);
    return schemas/* object */.Ikc({ files: schemas/* array */.YOg(file).default([]) });
});
const php_cs_fixer_CONFIG_FILES = ['.php-cs-fixer.php', '.php-cs-fixer.dist.php'];
const php_cs_fixer_REPLACED = /^(-v+|--(dry-run|diff|ansi|verbose|quiet|stop-on-violation))$/;
/** The JSON report of PHP-CS-Fixer, and of the tools that are built on it. */
function parseFixerReport(output, name) {
    const json = /^\{.*\}\r?$/m.exec(output.stdout)?.[0];
    const files = json ? reportSchema().parse(JSON.parse(json)).files : [];
    if (!json || (files.length === 0 && output.code !== 0))
        return (0,free_text/* brokenBy */.RA)({ ...output, stdout: json ? '' : output.stdout });
    const message = `Not formatted as ${name} would format it.`;
    return {
        problems: files.map((file) => ({ path: 'name' in file ? file.name : file.path, rule: parsed_output/* UNFORMATTED */.Kv, message })),
    };
}
const fix = ({ args, files }) => [
    'fix',
    '--using-cache=no',
    '--no-interaction',
    ...args,
    '--',
    ...files,
];
const phpCsFixer = {
    ecosystem: 'php',
    id: 'php-cs-fixer',
    kind: 'formatter',
    group: 'php-layout',
    program: ['php-cs-fixer'],
    install: 'composer require --dev friendsofphp/php-cs-fixer',
    untested: true,
    files: ['*.php'],
    configFiles: php_cs_fixer_CONFIG_FILES,
    packages: ['friendsofphp/php-cs-fixer', 'php-cs-fixer/shim'],
    hookIds: ['php-cs-fixer'],
    recognize: ([program, verb, ...args]) => program === 'php-cs-fixer' && (verb === 'fix' || verb === 'check') ? args : undefined,
    configure(draft, { tree }) {
        const narrowed = (0,path_arguments/* narrowedToPaths */.oy)(draft, tree, /^--config$/);
        const own = (0,flags/* wordsWithout */.IQ)(narrowed.args, php_cs_fixer_REPLACED, /^--(config|format|using-cache|cache-file|path-mode|show-progress)$/);
        const config = (0,path_arguments/* flagValue */.y6)(draft.args, '--config') ?? (0,config_files/* configIn */.k$)(tree, draft.folder, php_cs_fixer_CONFIG_FILES)?.split('/').at(-1);
        // It takes several files only with a config, whose finder a named file escapes unless the two are intersected.
        if (!config)
            return { ...narrowed, args: own, scope: 'each' };
        const hasFinder = /->\s*(in|append)\(/.test(tree.text((0,paths/* within */.ux)(draft.folder, config)) ?? '');
        return { ...narrowed, args: [...own, `--config=${config}`, ...(hasFinder ? ['--path-mode=intersection'] : [])] };
    },
    command: (call) => fix({ ...call, args: [...call.args, '--dry-run', '--format=json'] }),
    fix,
    parse: (output) => parseFixerReport(output, 'PHP-CS-Fixer'),
};

;// CONCATENATED MODULE: ./src/tools/php/php-lint.ts

const SAMPLE = /(^|\/)(vendor|[Ff]ixtures?|_files|stubs)\//;
const phpLint = {
    ecosystem: 'php',
    id: 'php-lint',
    name: 'php -l',
    kind: 'build',
    program: ['php'],
    install: 'install PHP',
    files: ['*.php'],
    // Before PHP 8.3 it checks the first file only.
    scope: 'each',
    isDefault: () => true,
    configure: () => ({ takes: (path) => !SAMPLE.test(path) }),
    command: ({ files }) => ['-d', 'display_errors=1', '-d', 'log_errors=0', '-l', ...files],
    parse: (output) => ({ problems: (0,free_text/* readFreeText */.IB)(output).problems.map((problem) => ({ ...problem, rule: 'syntax' })) }),
};

// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/projects/php/composer.ts
var composer = __webpack_require__(65531);
// EXTERNAL MODULE: ./src/system/xml.ts
var xml = __webpack_require__(11428);
;// CONCATENATED MODULE: ./src/tools/php/phpcs.ts
// PHP_CodeSniffer is both checks: what phpcbf can mend is formatting, and the rest is lint.











const phpcs_reportSchema = (0,once/* once */.O)(() => {
    const message = schemas/* object */.Ikc({
        message: schemas/* string */.YjP(),
        source: schemas/* string */.YjP(),
        line: schemas/* number */.aig(),
        column: schemas/* number */.aig(),
        fixable: schemas/* boolean */.zMY(),
    });
    return schemas/* object */.Ikc({ files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ messages: schemas/* array */.YOg(message) })) });
});
const RULESETS = ['.phpcs.xml', 'phpcs.xml', '.phpcs.xml.dist', 'phpcs.xml.dist'];
const ALL_EXCLUDED = (0,free_text/* skipped */.hT)('phpcs excludes the changed files.');
function phpcs_parse(output, fixable) {
    const { code, report } = output;
    if (!report?.trim())
        return code === 0 ? { problems: [], outcome: ALL_EXCLUDED } : (0,free_text/* brokenBy */.RA)(output);
    const files = Object.entries(phpcs_reportSchema().parse(JSON.parse(report)).files);
    const all = files.flatMap(([path, { messages }]) => messages.map((message) => ({ path, ...message })));
    const problems = all
        .filter((one) => one.fixable === fixable)
        .map(({ path, line, column, source, message }) => ({
        path,
        line: line || undefined,
        column: column || undefined,
        rule: source,
        message,
        warning: code === 0,
    }));
    if (files.length === 0)
        return { problems, outcome: ALL_EXCLUDED };
    return { problems, ...(all.length > 0 && { outcome: { type: 'harmless-exit' } }) };
}
const shared = {
    ecosystem: 'php',
    program: ['phpcs'],
    install: 'composer require --dev squizlabs/php_codesniffer',
    files: ['*.{php,inc,module,install,theme,profile,phtml,ctp}'],
    configFiles: RULESETS,
    packages: ['squizlabs/php_codesniffer'],
    hookIds: ['phpcs', 'php-cs'],
    recognize: (argv) => argv.some((word) => /^(-i|--(version|config-\w+))$/.test(word)) ? undefined : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'phpcs'),
    configure(draft, { tree }) {
        const { folder } = draft;
        const script = (0,documents/* stringsIn */.QQ)((0,composer/* composerJson */.T)(tree, folder).scripts).find((line) => /(^|[\s/])phpcs(\s|$)/.test(line)) ?? '';
        const narrowed = (0,path_arguments/* narrowedToPaths */.oy)(draft, tree, /^--runtime-set$/);
        const own = (0,path_arguments/* isImplied */.VJ)(draft)
            ? (script.match(/(?<=\s)(--(standard|ignore|exclude|sniffs|\w*-?severity)=[^\s'"]+|-n)(?=\s|$)/g) ?? [])
            : (0,flags/* wordsWithout */.IQ)(narrowed.args, /^(-[pqsv]+|--(report[\w-]*|colors|cache))$/);
        const standard = (0,path_arguments/* flagValue */.y6)(own, '--standard');
        const ruleset = standard ? (0,paths/* within */.ux)(folder, standard) : (0,config_files/* configIn */.k$)(tree, folder, RULESETS);
        const rules = (0,xml/* tryParseXml */.ge)(tree.text(ruleset ?? ''));
        const declared = (0,xml/* childrenAt */.jI)(rules, 'arg').find(({ attributes }) => attributes.name === 'extensions')?.attributes
            .value;
        const extensions = ((0,path_arguments/* flagValue */.y6)(own, '--extensions') ?? declared ?? 'php,inc')
            .split(',')
            .map((one) => `.${one.split('/')[0]}`);
        // Naming files overrides the ruleset's own list of them.
        const listed = narrowed.args.length < draft.args.length ? [] : (0,xml/* childrenAt */.jI)(rules, 'file').map(({ text }) => (0,paths/* within */.ux)(folder, text));
        return {
            ...narrowed,
            // With no ruleset it would hold the project to PEAR's style, which hardly any follows.
            args: ruleset ? own : [...own, '--standard=PSR12'],
            takes: (path) => narrowed.takes(path) &&
                extensions.includes((0,paths/* extensionOf */.je)(path)) &&
                (listed.length === 0 || listed.some((place) => (0,paths/* isInside */.FK)(path, place))),
        };
    },
    command: ({ args, files, report }) => ['-q', '--no-cache', `--report-json=${report}`, ...args, ...files],
};
const phpcsFixable = {
    ...shared,
    id: 'phpcs-fixable',
    name: 'phpcs fixable',
    kind: 'formatter',
    fix: ({ args, files, environment }) => [...(environment.find('phpcbf') ?? ['phpcbf']), '--no-cache', ...args, ...files]
        .map((word) => (0,shell/* quote */.h)(word))
        .join(' '),
    parse: (output) => phpcs_parse(output, true),
};
const phpcs = { ...shared, id: 'phpcs', kind: 'linter', parse: (output) => phpcs_parse(output, false) };

;// CONCATENATED MODULE: ./src/tools/php/phpstan.ts







const phpstan_reportSchema = (0,once/* once */.O)(() => {
    const message = schemas/* object */.Ikc({ message: schemas/* string */.YjP(), line: schemas/* number */.aig().nullish(), identifier: schemas/* string */.YjP().optional() });
    // PHP writes an empty map as a list.
    return schemas/* object */.Ikc({
        files: schemas/* preprocess */.vkY((files) => (Array.isArray(files) ? {} : files), schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ messages: schemas/* array */.YOg(message) }))),
        errors: schemas/* array */.YOg(schemas/* string */.YjP()),
    });
});
const phpstan_CONFIG_FILES = ['phpstan.neon', 'phpstan.neon.dist', 'phpstan.dist.neon'];
function phpstan_parse(output) {
    const json = /^\{"totals".*/m.exec(output.stdout)?.[0];
    if (!json)
        return (0,free_text/* brokenBy */.RA)(output);
    const { files, errors } = phpstan_reportSchema().parse(JSON.parse(json));
    const problems = Object.entries(files).flatMap(([path, { messages }]) => messages.map(({ message, line, identifier = 'type-error' }) => ({
        path: path.replace(/ \(in context of .*\)$/, ''),
        line: line && line > 0 ? line : undefined,
        rule: identifier,
        message,
    })));
    // With a file that does not parse, or after a crash, it reports nothing else.
    const isPartial = problems.some(({ message }) => message.startsWith('Syntax error')) ||
        errors.some((error) => /^(Internal|Child process) error/.test(error));
    return {
        problems: [...problems, ...errors.map((message) => ({ rule: 'phpstan', message }))],
        ...(isPartial && { outcome: { type: 'stopped-early' } }),
    };
}
const phpstan = {
    ecosystem: 'php',
    id: 'phpstan',
    kind: 'type-checker',
    program: ['phpstan'],
    install: 'composer require --dev phpstan/phpstan',
    untested: true,
    files: ['*.php'],
    scope: 'project',
    configFiles: [...phpstan_CONFIG_FILES, 'phpstan-baseline.{neon,php}'],
    packages: ['phpstan/phpstan', 'larastan/larastan', 'nunomaduro/larastan'],
    recognize: ([program, ...args]) => program === 'phpstan' &&
        /^(analy[sz]e$|-|$)/.test(args[0] ?? '') &&
        !args.some((word) => /^(-b|--(generate-baseline|version|pro))\b/.test(word))
        ? args.filter((word) => !/^analy[sz]e$/.test(word))
        : undefined,
    // It refuses to start with no path.
    configure(draft, { tree }) {
        if (!(0,path_arguments/* isImplied */.VJ)(draft) || /^\s*paths:/m.test(tree.text((0,config_files/* configIn */.k$)(tree, draft.folder, phpstan_CONFIG_FILES) ?? '') ?? ''))
            return {};
        const args = ['src', 'app', 'lib'].filter((name) => tree.below((0,paths/* within */.ux)(draft.folder, name)).length > 0);
        return args.length > 0 || (0,config_files/* configIn */.k$)(tree, draft.folder, phpstan_CONFIG_FILES) ? { args } : undefined;
    },
    command: ({ args }) => [
        ...['analyse', '--error-format=json', '--no-progress', '--no-interaction', '--memory-limit=-1'],
        ...(0,flags/* wordsWithout */.IQ)(args, /^(-v+|--(no-progress|no-interaction|ansi|debug))$/, /^--(error-format|memory-limit)$/),
    ],
    // It has one result cache for all projects in the temporary folder, which the base's run would share.
    env: ({ cacheFolder }) => ({ TMPDIR: cacheFolder }),
    parse: phpstan_parse,
};

// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
;// CONCATENATED MODULE: ./src/tools/php/phpunit.ts






/** Longer than this, a filter may not fit on a command line. */
const MAX_FILTER_LENGTH = 6000;
/** Before version 10 it takes only one path, so a file's tests are selected by the classes in it. */
function patternsOf({ name, path = '' }, cwd) {
    if (name)
        return [`^${(0,failed_test/* escapeRegExp */.Nt)(name)}(?: |$)`];
    const classes = [...((0,checkout/* textAt */.$6)(cwd, path) ?? '').matchAll(/\bclass\s+(\w+)/g)].map((match) => match[1] ?? '');
    return [...new Set([(0,external_node_path_.basename)(path, '.php'), ...classes])].map((one) => `(?:^|\\\\)${(0,failed_test/* escapeRegExp */.Nt)(one)}::`);
}
const phpunit = {
    ...phpunitRunner,
    id: 'phpunit',
    program: ['phpunit'],
    install: 'composer require --dev phpunit/phpunit',
    packages: ['phpunit/phpunit'],
    chosenBy({ tree, project, dependsOn }) {
        const place = (0,config_files/* configIn */.k$)(tree, project.path, CONFIG_FILES) ?? (dependsOn('phpunit/phpunit') && 'the dependency phpunit/phpunit');
        return place ? { place } : undefined;
    },
    recognize: (argv) => argv.some((word) => /^--(version|list-|migrate-|generate-)/.test(word))
        ? undefined
        : (0,path_arguments/* argumentsAfter */.ZB)(argv, 'phpunit'),
    command: (call) => withCoverage('phpunit', call),
    selectTests(tests, call) {
        const filter = `/${tests.flatMap((test) => patternsOf(test, call.cwd)).join('|')}/`;
        return filter.length > MAX_FILTER_LENGTH || call.args.some((word) => word.startsWith('--filter'))
            ? undefined
            : ['--filter', filter, ...runArguments(call)];
    },
};

// EXTERNAL MODULE: ./src/system/globs.ts
var globs = __webpack_require__(83646);
;// CONCATENATED MODULE: ./src/tools/php/pint.ts






/** What Pint leaves out of a folder by itself. */
const LEFT_OUT = [
    'vendor',
    'node_modules',
    'storage',
    'build',
    'bootstrap/cache',
    '*.blade.php',
    '_ide_helper*.php',
    '.*',
];
const pint = {
    ecosystem: 'php',
    id: 'pint',
    kind: 'formatter',
    group: 'php-layout',
    program: ['pint'],
    install: 'composer require --dev laravel/pint',
    untested: true,
    files: ['*.php'],
    configFiles: ['pint.json'],
    packages: ['laravel/pint'],
    actions: ['aglipanci/laravel-pint-action'],
    recognize: (argv) => (0,path_arguments/* argumentsAfter */.ZB)(argv, 'pint'),
    // A named file escapes all of its excludes.
    configure(draft, { tree }) {
        const narrowed = (0,path_arguments/* narrowedToPaths */.oy)(draft, tree, /^--config$/);
        const config = (0,documents/* tableOf */.c_)((0,documents/* parseWith */.Ku)(JSON.parse, tree.text((0,paths/* within */.ux)(draft.folder, (0,path_arguments/* flagValue */.y6)(draft.args, '--config') ?? 'pint.json'))));
        const isExcluded = (0,globs.matcher)([...LEFT_OUT, ...(0,documents/* stringsIn */.QQ)([config.exclude, config.notName])]);
        const isIncluded = config.in ? (0,globs.matcher)((0,documents/* stringsIn */.QQ)(config.in)) : () => true;
        const isFound = (path) => isIncluded(path) && !isExcluded(path) && !(0,documents/* stringsIn */.QQ)(config.notPath).some((part) => path.includes(part));
        return {
            ...narrowed,
            args: (0,flags/* wordsWithout */.IQ)(narrowed.args, /^(-v+|-p|--(test|bail|repair|dirty|parallel|quiet))$/, /^--(format|diff|output-[\w-]+)$/),
            takes: (path) => narrowed.takes(path) && isFound((0,paths/* relativeTo */.Mf)(draft.folder, path)),
        };
    },
    command: ({ args, files }) => ['--test', '--format=json', ...args, ...files],
    fix: ({ args, files }) => [...args, ...files],
    parse: (output) => parseFixerReport(output, 'Pint'),
};

;// CONCATENATED MODULE: ./src/tools/php/psalm.ts




const psalm_reportSchema = (0,once/* once */.O)(() => schemas/* array */.YOg(schemas/* object */.Ikc({
    severity: schemas/* string */.YjP(),
    type: schemas/* string */.YjP(),
    message: schemas/* string */.YjP(),
    file_path: schemas/* string */.YjP(),
    line_from: schemas/* number */.aig(),
    column_from: schemas/* number */.aig(),
})));
function psalm_parse(output) {
    const json = /^\[(\{.*)?\]\r?$/m.exec(output.stdout)?.[0];
    if (!json)
        return output.code === 0 ? { problems: [] } : (0,free_text/* brokenBy */.RA)(output);
    return {
        problems: psalm_reportSchema()
            .parse(JSON.parse(json))
            .map(({ severity, type, message, file_path, line_from, column_from }) => ({
            path: file_path,
            line: line_from || undefined,
            column: column_from || undefined,
            rule: type,
            message,
            warning: severity !== 'error',
        })),
    };
}
const psalm = {
    ecosystem: 'php',
    id: 'psalm',
    kind: 'type-checker',
    program: ['psalm'],
    install: 'composer require --dev vimeo/psalm',
    untested: true,
    files: ['*.php'],
    scope: 'project',
    // It does not start without a config, so its package alone does not choose it.
    configFiles: ['psalm.xml', 'psalm.xml.dist', 'psalm.dist.xml', 'psalm-baseline.xml'],
    recognize: ([program, ...args]) => /^psalm(\.phar)?$/.test(program ?? '') &&
        !args.some((word) => /^--(alter|init|set-baseline|update-baseline|version)/.test(word))
        ? args
        : undefined,
    configure: (_, { dependsOn }) => (dependsOn('psalm/phar') ? { program: ['psalm.phar'] } : {}),
    // `--shepherd` publishes the results.
    command: ({ args }) => [
        '--output-format=json',
        '--no-progress',
        ...(0,flags/* wordsWithout */.IQ)(args, /^--(shepherd|stats|output-format|report|no-progress|long-progress)$/),
    ],
    parse: psalm_parse,
};

;// CONCATENATED MODULE: ./src/tools/php/table.ts








const TOOLS = [phpCsFixer, pint, phpcsFixable, phpcs, phpstan, psalm, phpLint, pest, phpunit];


/***/ })

};
;