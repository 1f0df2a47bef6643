"use strict";
exports.id = 3657;
exports.ids = [3657];
exports.modules = {

/***/ 90597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ parseWith),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   c_: () => (/* binding */ tableOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   pE: () => (/* binding */ loadYamlFor)
/* harmony export */ });
function parseWith(parse, text) {
    try {
        return text === undefined ? undefined : parse(text);
    }
    catch {
        return undefined;
    }
}
let yaml;
/** For a language's `prepare`: the parser is slow to load, so only a tree with a file of this name pays for it. */
async function loadYamlFor(tree, name) {
    if (!yaml && tree.below('.').some((path) => path.endsWith(name)))
        yaml = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
}
function parseYaml(text) {
    const parser = yaml;
    if (text === undefined)
        return undefined;
    if (!parser)
        throw new Error('the language was not prepared for this tree');
    return parseWith((source) => parser.parse(source, { logLevel: 'error' }), text);
}
const tableOf = (value) => typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
const listOf = (value) => (Array.isArray(value) ? value : []);
const valueAt = (value, ...keys) => keys.reduce((inner, key) => tableOf(inner)[key], value);
/** Every string in a value, at any depth. */
const stringsIn = (value) => typeof value === 'string'
    ? [value]
    : typeof value === 'object' && value
        ? Object.values(value).flatMap(stringsIn)
        : [];


/***/ }),

/***/ 79251:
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

/***/ 53657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  php: () => (/* binding */ php)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/tools/free-text.ts + 1 modules
var free_text = __webpack_require__(89731);
;// CONCATENATED MODULE: ./src/tools/php-lint.ts

const SAMPLE = /(^|\/)(vendor|[Ff]ixtures?|_files|stubs)\//;
const phpLint = {
    name: 'php -l',
    install: 'install PHP',
    understands: (path) => path.endsWith('.php') && !SAMPLE.test(path),
    // Before PHP 8.3 it checks the first file only.
    scope: 'each',
    check: ({ files }) => ['-d', 'display_errors=1', '-d', 'log_errors=0', '-l', ...files],
    read: (output) => ({ problems: (0,free_text/* readFreeText */.IB)(output).problems.map((problem) => ({ ...problem, rule: 'syntax' })) }),
};

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
;// CONCATENATED MODULE: ./src/tools/phpcs.ts
// PHP_CodeSniffer is both checks: what phpcbf can mend is formatting, and the rest is lint.



const Message = schemas/* object */.Ikc({
    message: schemas/* string */.YjP(),
    source: schemas/* string */.YjP(),
    line: schemas/* number */.aig(),
    column: schemas/* number */.aig(),
    fixable: schemas/* boolean */.zMY(),
});
const Report = schemas/* object */.Ikc({ files: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* object */.Ikc({ messages: schemas/* array */.YOg(Message) })) });
function read(output, fixable) {
    const { code, report } = output;
    if (!report?.trim())
        return code === 0 ? { problems: [], skipped: 'phpcs excludes the changed files.' } : (0,free_text/* brokenBy */.RA)(output);
    const files = Object.entries(Report.parse(JSON.parse(report)).files);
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
    return {
        problems,
        harmlessExit: all.length > 0,
        ...(files.length === 0 && { skipped: 'phpcs excludes the changed files.' }),
    };
}
function phpcs(flags, understands, phpcbf) {
    const shared = {
        install: 'composer require --dev squizlabs/php_codesniffer',
        understands,
        check: ({ files, report }) => ['-q', '--no-cache', `--report-json=${report}`, ...flags, ...files],
    };
    const line = (files) => [phpcbf ?? '', '--no-cache', ...flags, ...files].map((word) => (0,shell/* quote */.h)(word)).join(' ');
    return {
        formatter: {
            ...shared,
            name: 'phpcs fixable',
            read: (output) => read(output, true),
            ...(phpcbf && { fix: ({ files }) => line(files) }),
        },
        linter: { ...shared, name: 'phpcs', read: (output) => read(output, false) },
    };
}

// EXTERNAL MODULE: ./src/tools/junit.ts
var junit = __webpack_require__(73667);
// EXTERNAL MODULE: ./src/tools/text/failed-test.ts
var failed_test = __webpack_require__(75799);
// EXTERNAL MODULE: ./src/tools/text/frames.ts
var text_frames = __webpack_require__(12037);
// EXTERNAL MODULE: ./src/tools/text/totals.ts
var totals = __webpack_require__(47200);
;// CONCATENATED MODULE: ./src/tools/phpunit.ts





const nameOf = ({ classname, name }) => `${classname.replaceAll('.', '\\')}::${name}`;
function toProblem(test) {
    const { file, line, text } = test;
    // The text opens with the test's name.
    const said = text.slice(text.indexOf('\n') + 1);
    return (0,failed_test/* failedTest */.sf)(nameOf(test), file ? { path: file, line: (0,text_frames/* lineIn */.Wg)(text, file) ?? line } : (0,text_frames/* failingPlace */.kw)(text), said);
}
function phpunit_read(output) {
    const text = (0,free_text/* consoleOf */.Fl)(output);
    if (/^No tests executed!/m.test(text))
        return { problems: [], skipped: free_text/* NO_TESTS */.q0 };
    if (!output.report?.trim()) {
        const { problems } = (0,free_text/* readFreeText */.IB)(output);
        return output.code !== 0 && problems.length > 0 ? { problems } : (0,free_text/* brokenBy */.RA)(output);
    }
    const cases = (0,junit/* readJunit */.f)(output.report);
    const passedNames = cases.filter(({ status }) => status === 'passed').map(nameOf);
    // A risky test is logged as an error, though it fails the run only on request.
    const problems = output.code === 0 ? [] : cases.filter(({ status }) => status === 'failed').map(toProblem);
    const skipped = cases.length - passedNames.length - problems.length;
    return {
        problems,
        tests: { passed: passedNames.length, failed: problems.length, skipped, passedNames, coverage: (0,totals/* coverageIn */.G)(text) },
    };
}
/** `stopsEarly`: its config ends the run at a failure, so that a retry must run everything. */
function phpunit(args, stopsEarly) {
    const check = ({ report }) => ['--do-not-cache-result', '--log-junit', report, ...args];
    return {
        name: 'phpunit',
        install: 'composer require --dev phpunit/phpunit',
        check,
        retry(failed, call) {
            const names = stopsEarly ? undefined : (0,failed_test/* selectable */.rb)(failed);
            return names && ['--filter', `/^(?:${names.map(failed_test/* escapeRegExp */.Nt).join('|')})(?: |$)/`, ...check(call)];
        },
        read: (output) => ({ ...phpunit_read(output), halted: stopsEarly }),
        litter: ['.phpunit.cache'],
    };
}

// EXTERNAL MODULE: ./src/tools/xml.ts
var xml = __webpack_require__(89138);
// EXTERNAL MODULE: ./src/languages/documents.ts
var documents = __webpack_require__(90597);
// EXTERNAL MODULE: ./src/languages/member-globs.ts
var member_globs = __webpack_require__(79251);
// EXTERNAL MODULE: ./src/languages/remember.ts
var remember = __webpack_require__(80116);
// EXTERNAL MODULE: ./src/languages/tree.ts
var languages_tree = __webpack_require__(6055);
;// CONCATENATED MODULE: ./src/languages/php.ts













const RULESETS = ['.phpcs.xml', 'phpcs.xml', '.phpcs.xml.dist', 'phpcs.xml.dist'];
const SUITES = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist'];
const composer = (0,remember/* perTree */.e)((tree, folder) => (0,documents/* tableOf */.c_)((0,documents/* parseWith */.Ku)(JSON.parse, tree.text((0,paths/* within */.ux)(folder, 'composer.json')))));
const requires = (tree, folder) => ['require', 'require-dev'].flatMap((key) => Object.keys((0,documents/* tableOf */.c_)(composer(tree, folder)[key])));
const firstIn = (tree, folder, names) => names.map((name) => (0,paths/* within */.ux)(folder, name)).find((path) => tree.has(path));
const vendorOf = (tree, folder) => (0,external_node_path_.join)(tree.root, folder, (0,documents/* stringsIn */.QQ)((0,documents/* valueAt */.fK)(composer(tree, folder), 'config', 'vendor-dir'))[0] ?? 'vendor');
function programOf(tree, folder, name) {
    const binFolders = (0,paths/* upwardFrom */.gE)(folder).flatMap((above) => [
        ...(0,documents/* stringsIn */.QQ)((0,documents/* valueAt */.fK)(composer(tree, above), 'config', 'bin-dir')).map((bin) => (0,external_node_path_.join)(tree.root, above, bin)),
        (0,external_node_path_.join)(vendorOf(tree, above), 'bin'),
    ]);
    return (0,programs/* programIn */.W)(binFolders, name) ?? (0,programs/* programOnPath */.B)(name);
}
const asProgram = (path) => (path ? [path] : undefined);
/** A project needs those that its `path` repositories hold and it requires. */
function projects(folders, tree) {
    return folders.map((path) => {
        const { repositories } = composer(tree, path);
        const urls = [...(0,documents/* listOf */.c3)(repositories), ...Object.values((0,documents/* tableOf */.c_)(repositories))].flatMap((one) => (0,documents/* stringsIn */.QQ)((0,documents/* valueAt */.fK)(one, 'url')));
        const isLocal = (0,member_globs/* memberTest */.J)(urls.map((url) => (0,paths/* within */.ux)(path, url)));
        const required = requires(tree, path);
        const dependsOn = folders.filter((other) => other !== path && required.includes(String(composer(tree, other).name)) && isLocal(other));
        return { path, workspace: path, dependsOn };
    });
}
function sniffers({ path }, tree) {
    const folder = (0,paths/* upwardFrom */.gE)(path).find((above) => firstIn(tree, above, RULESETS)) ?? path;
    const ruleset = firstIn(tree, folder, RULESETS);
    if (!ruleset && !requires(tree, path).includes('squizlabs/php_codesniffer')) {
        const none = { skip: 'The project has not chosen PHP_CodeSniffer.' };
        return { formatter: none, linter: none };
    }
    const script = (0,documents/* stringsIn */.QQ)(composer(tree, folder).scripts).find((line) => /(^|[\s/])phpcs(\s|$)/.test(line)) ?? '';
    const own = script.match(/(?<=\s)(--(standard|ignore|exclude|sniffs|\w*-?severity)=[^\s'"]+|-n)(?=\s|$)/g) ?? [];
    // With no ruleset it would hold the project to PEAR's style, which hardly any follows.
    const flags = ruleset || own.some((flag) => flag.startsWith('--standard')) ? own : [...own, '--standard=PSR12'];
    // Naming files overrides the ruleset's own list of them.
    const listed = (0,xml/* childrenAt */.jI)((0,xml/* tryParseXml */.ge)(ruleset && tree.text(ruleset)), 'file').map(({ text }) => (0,paths/* within */.ux)(folder, text));
    const understands = (file) => file.endsWith('.php') && (listed.length === 0 || listed.some((place) => (0,paths/* isInside */.FK)(file, place)));
    const tools = phpcs(flags, understands, programOf(tree, path, 'phpcbf'));
    const step = { folder, program: asProgram(programOf(tree, path, 'phpcs')), key: flags.join(' '), chosen: true };
    return { formatter: [{ ...step, tool: tools.formatter }], linter: [{ ...step, tool: tools.linter }] };
}
function tests({ path }, tree) {
    const config = firstIn(tree, path, SUITES);
    const required = requires(tree, path);
    if (required.includes('pestphp/pest'))
        return { skip: "Pest's tests need a test_command." };
    const folder = ['tests', 'test', 'Tests'].find((name) => tree.below((0,paths/* within */.ux)(path, name)).length > 0);
    if (!config && !required.includes('phpunit/phpunit'))
        return { skip: 'The project has not chosen PHPUnit.' };
    if (!config && !folder)
        return { skip: free_text/* NO_TESTS */.q0 };
    const stopsEarly = /stopOn\w+=["']true/.test((config && tree.text(config)) ?? '');
    const tool = phpunit(config || !folder ? [] : [folder], stopsEarly);
    return [{ tool, folder: path, program: asProgram(programOf(tree, path, 'phpunit')), chosen: true }];
}
const versionsIn = (text) => {
    const record = (0,documents/* tableOf */.c_)((0,documents/* parseWith */.Ku)(JSON.parse, text));
    return [...(0,documents/* listOf */.c3)(record.packages), ...(0,documents/* listOf */.c3)(record['packages-dev'])].map((one) => [(0,documents/* valueAt */.fK)(one, 'name'), (0,documents/* valueAt */.fK)(one, 'version'), (0,documents/* valueAt */.fK)(one, 'source', 'reference')].join(' '));
};
/** A restored cache may hold the versions from before an update. */
function lacksDependencies({ path }, tree) {
    const vendor = vendorOf(tree, path);
    const installed = new Set(versionsIn((0,languages_tree/* textOnDisk */.c)(vendor, 'composer/installed.json')));
    const locked = versionsIn(tree.text((0,paths/* within */.ux)(path, 'composer.lock')));
    return !(0,external_node_fs_.existsSync)((0,external_node_path_.join)(vendor, 'autoload.php')) || locked.some((one) => !installed.has(one));
}
const isToolConfig = (name) => RULESETS.includes(name) || SUITES.includes(name);
const php = {
    name: 'php',
    isMarker: (name) => name === 'composer.json',
    extensions: ['.php'],
    projects,
    isShared: (name) => name === 'composer.json' || name === 'composer.lock' || isToolConfig(name),
    isToolConfig,
    choose: (project, { tree }) => ({
        ...sniffers(project, tree),
        build: [{ tool: phpLint, folder: project.path, program: asProgram((0,programs/* programOnPath */.B)('php')), chosen: false }],
        tests: tests(project, tree),
    }),
    install: (project, { tree }) => tree.has((0,paths/* within */.ux)(project.path, 'composer.lock')) && lacksDependencies(project, tree)
        ? {
            folder: project.path,
            commands: [['composer', 'install', '--no-interaction', '--no-progress']],
            install: 'install Composer',
        }
        : undefined,
    installsFrom: (path, project) => path === (0,paths/* within */.ux)(project.path, 'composer.lock'),
    summary: {
        markers: '`composer.json`',
        formatter: 'what `phpcbf` can mend',
        linter: 'the rest of `phpcs`',
        build: '`php -l`',
        tests: 'PHPUnit',
        install: 'Composer, from the lockfile',
    },
};


/***/ }),

/***/ 80116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ perPlanning),
/* harmony export */   e: () => (/* binding */ perTree)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
// Planning asks the same questions for each of a workspace's thousand members.

/** Computes once for each tree and key. For what the tree alone decides. */
function perTree(compute) {
    const kept = new WeakMap();
    return (tree, key) => {
        let ofTree = kept.get(tree);
        if (!ofTree) {
            ofTree = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((one) => compute(tree, one));
            kept.set(tree, ofTree);
        }
        return ofTree(key);
    };
}
/** Like `perTree`, for what is installed: forgotten at the event loop's next turn, so before any install can end. */
function perPlanning(compute) {
    let current;
    return (tree, key) => {
        if (!current) {
            current = perTree(compute);
            setImmediate(() => {
                current = undefined;
            }).unref();
        }
        return current(tree, key);
    };
}


/***/ }),

/***/ 73667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readJunit)
/* harmony export */ });
/* harmony import */ var _xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89138);

function toCase({ attributes, children }) {
    const failure = children.find(({ name }) => name === 'failure' || name === 'error');
    const skip = children.find(({ name }) => name === 'skipped');
    const outcome = failure ?? skip;
    return {
        name: attributes.name ?? '',
        classname: attributes.classname ?? '',
        file: attributes.file,
        line: /^\d+$/.test(attributes.line ?? '') ? Number(attributes.line) : undefined,
        status: failure ? 'failed' : skip ? 'skipped' : 'passed',
        message: outcome?.attributes.message ?? outcome?.attributes.type ?? '',
        text: outcome?.text ?? '',
    };
}
/** Every test case of a JUnit report, through nested suites. Throws on XML that is malformed or cut short. */
const readJunit = (xml) => (0,_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .descendants */ .DG)((0,_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseXml */ .NO)(xml), 'testcase').map(toCase);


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