"use strict";
exports.id = 5889;
exports.ids = [5889];
exports.modules = {

/***/ 48245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ parserFor),
/* harmony export */   P: () => (/* binding */ besideBundle)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
// Loads tree-sitter and each grammar at first need: from beside the bundle, else from node_modules.




/** A file or folder that the bundle has beside it. Undefined when running from source. */
function besideBundle(name) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(require("url").pathToFileURL(__filename).href)), name);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? path : undefined;
}
// Every path is computed, so that the bundler does not take it for an asset to relocate.
const locate = (folder, name) => besideBundle(['tree-sitter', name].join('/')) ??
    (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(require("url").pathToFileURL(__filename).href)), ['..', '..', '..', 'node_modules', folder, name].join('/'));
const runtime = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .O)(async () => {
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(locate('web-tree-sitter', 'web-tree-sitter.js')).href;
    const loaded = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    await loaded.Parser.init();
    return loaded;
});
const parserFor = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)(async (grammar) => {
    const { Parser, Language } = await runtime();
    const language = await Language.load(locate('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${grammar}.wasm`));
    return new Parser().setLanguage(language);
});


/***/ }),

/***/ 34755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ PastLimit),
/* harmony export */   Lc: () => (/* binding */ startClock),
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   SF: () => (/* binding */ MAX_CHARACTERS),
/* harmony export */   gn: () => (/* binding */ tooSlow),
/* harmony export */   zG: () => (/* binding */ MAX_SYNTAX_NODES)
/* harmony export */ });
const MAX_CHARACTERS = 2_000_000;
const MAX_NESTING = 400;
const MAX_SYNTAX_NODES = 1_000_000;
const MAX_SECONDS = 20;
const UNCOUNTED_MS = 500;
/** A file is past one of the limits; the message says which. */
class PastLimit extends Error {
}
/** A function that says whether the time for one file is used up. Time spent waiting on a busy machine is not. */
function startClock() {
    const started = performance.now();
    // Asking the system is slow, and most files are done long before it matters.
    let used;
    return () => {
        if (performance.now() - started < UNCOUNTED_MS)
            return false;
        used ??= process.cpuUsage();
        return performance.now() - started > MAX_SECONDS * 1000 && process.cpuUsage(used).user > MAX_SECONDS * 1e6;
    };
}
const tooSlow = () => new PastLimit(`it took more than ${MAX_SECONDS} seconds to analyse`);


/***/ }),

/***/ 15544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34755);


const LEAF = [];
const COMMENTS = new Set(['comment', 'line_comment', 'block_comment']);
/** Kinds that never have children, and are half of all nodes. */
const WORD = /^(?:(?:property_|field_|type_)?identifier|integer|number|string_start|string_end|string_fragment|constant|simple_symbol)$/;
/** By a grammar's number for the kind. Every question to the cursor crosses into WebAssembly, so each is asked once. */
const kindsFor = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((_parser) => new Map());
function kindAt(cursor) {
    const type = cursor.nodeType;
    return { type, isNamed: cursor.nodeIsNamed, isComment: COMMENTS.has(type), isWord: WORD.test(type) };
}
function copyTree(cursor, kinds, source, broken) {
    const root = { type: cursor.nodeType, field: undefined, start: 0, end: cursor.endIndex, children: [], source };
    const parents = [root];
    let errors = root.type === 'ERROR' ? 1 : 0;
    let count = 0;
    // Long chains such as `a + b + c …` or `else if` nest one level a link, and get more room than brackets do.
    const depths = [0];
    for (let more = cursor.gotoFirstChild(); more;) {
        const parent = parents[parents.length - 1];
        const field = cursor.currentFieldName ?? undefined;
        if (broken && (cursor.nodeIsMissing || cursor.nodeType === 'ERROR'))
            errors++;
        const id = cursor.nodeTypeId;
        if (!kinds.has(id))
            kinds.set(id, kindAt(cursor));
        const { type, isNamed, isComment, isWord } = kinds.get(id);
        if ((isNamed || field !== undefined) && !isComment) {
            if (++count > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SYNTAX_NODES */ .zG)
                throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it has more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SYNTAX_NODES */ .zG} syntax nodes`);
            const node = { type, field, start: cursor.startIndex, end: cursor.endIndex, children: LEAF, source };
            parent.children.push(node);
            if (!isWord && cursor.gotoFirstChild()) {
                const depth = depths[depths.length - 1] + (type === parent.type && field ? 0.25 : 1);
                if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
                    throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1} levels deep`);
                node.children = [];
                parents.push(node);
                depths.push(depth);
                continue;
            }
        }
        while (more && !cursor.gotoNextSibling()) {
            parents.pop();
            depths.pop();
            more = parents.length > 0 && cursor.gotoParent();
        }
    }
    return { root, errors };
}
/** Throws PastLimit for a text that is too large, too deep or too slow. */
function parse(parser, text, preprocessed = text) {
    if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CHARACTERS */ .SF)
        throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it is longer than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CHARACTERS */ .SF} characters`);
    const tree = parser.parse(preprocessed, null, { progressCallback: (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .startClock */ .Lc)() });
    if (!tree) {
        parser.reset();
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .tooSlow */ .gn)();
    }
    const cursor = tree.walk();
    try {
        return copyTree(cursor, kindsFor(parser), text, tree.rootNode.hasError);
    }
    finally {
        cursor.delete();
        tree.delete();
    }
}


/***/ }),

/***/ 5889:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withTestsOf: () => (/* binding */ withTestsOf)
/* harmony export */ });
/* harmony import */ var _scanner_flow_grammars_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48245);
/* harmony import */ var _scanner_flow_parse_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15544);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
// Rust keeps unit tests and doc tests in the file that they test, so the two sides of a change are mixed item by item.



const TEST_ATTRIBUTE = /^#\[\s*(cfg\(\s*(all\((?:[^()]*,)?\s*)?(doc)?test\b|([\w:]+::)?(test|rstest|test_case|quickcheck)\b)/;
const ONLY_TESTS = /(^|\/)tests\/|(^|[/_])tests?\.rs$/;
const OUTER_DOCS = /^[ \t]*\/\/\/.*\n/gm;
const INNER_DOCS = /^[ \t]*\/\/!.*\n/gm;
const textOf = ({ source, start, end }) => source.slice(start, end);
const bodyOf = (node) => node.children.find(({ type }) => type === 'declaration_list');
/** The items of a file, or between the braces of a module, an `impl` or a trait. */
function itemsOf(container) {
    const items = [];
    const seen = new Map();
    let from = container.type === 'declaration_list' ? container.start + 1 : 0;
    let isTest = false;
    for (const node of container.children) {
        if (node.type === 'attribute_item') {
            isTest ||= TEST_ATTRIBUTE.test(textOf(node));
            continue;
        }
        const names = node.children.filter(({ field = '' }) => ['name', 'trait', 'type'].includes(field)).map(textOf);
        const name = [node.type, isTest, ...names].join(' ');
        seen.set(name, (seen.get(name) ?? 0) + 1);
        items.push({ node, lead: container.source.slice(from, node.start), key: `${name} ${seen.get(name)}`, isTest });
        from = node.end;
        isTest = false;
    }
    return items;
}
/** The other side's docs, if either side's have an example in them. */
function docsFor(own, other, pattern) {
    const [ours, theirs] = [own, other].map((text) => (text.match(pattern) ?? []).join(''));
    return (`${ours}${theirs}`.includes('```') ? theirs : ours) ?? '';
}
function mixed(code, tests) {
    const [ours, theirs] = [itemsOf(code), tests ? itemsOf(tests) : []];
    const twins = new Map(theirs.map((item) => [item.key, item]));
    const leads = (items) => items.map(({ lead }) => lead).join('\n');
    const kept = ours
        .filter(({ isTest }) => !isTest)
        .map(({ node, lead, key }) => {
        const twin = twins.get(key);
        const docs = docsFor(lead, twin?.lead ?? lead, OUTER_DOCS);
        const body = bodyOf(node);
        const text = body
            ? `${node.source.slice(node.start, body.start)}{${mixed(body, twin && bodyOf(twin.node))}}`
            : textOf(node);
        return `${docs && `\n${docs}`}${lead.replace(INNER_DOCS, '').replace(OUTER_DOCS, '')}${text}`;
    });
    const laid = theirs
        .filter(({ isTest }) => isTest)
        .map(({ node, lead }) => `\n${lead.replace(INNER_DOCS, '')}${textOf(node)}`);
    const innerDocs = docsFor(leads(ours), leads(tests ? theirs : ours), INNER_DOCS);
    return `${innerDocs}${[...kept, ...laid].join('')}\n`;
}
/** Undefined when a version does not parse, or is past the scanner's limits. */
async function withTestsOf({ path, code, tests, }) {
    if (!path.endsWith('.rs'))
        return undefined;
    if (ONLY_TESTS.test(path) || /^#!\[cfg\(test\)\]/m.test(tests))
        return tests;
    const parser = await (0,_scanner_flow_grammars_js__WEBPACK_IMPORTED_MODULE_0__/* .parserFor */ .D)('rust');
    const [ours, theirs] = [code, tests].map((text) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .orNothing */ .bR)(() => (0,_scanner_flow_parse_js__WEBPACK_IMPORTED_MODULE_1__/* .parse */ .q)(parser, text)));
    if (!ours || !theirs || ours.errors + theirs.errors > 0)
        return undefined;
    const result = mixed(ours.root, theirs.root);
    // Where the tests are the same, the file stays as it is.
    return result === mixed(ours.root, ours.root) ? code : result;
}


/***/ })

};
;