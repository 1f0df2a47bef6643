"use strict";
exports.id = 2223;
exports.ids = [2223,3003];
exports.modules = {

/***/ 98950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DM: () => (/* binding */ lowered),
/* harmony export */   U7: () => (/* binding */ newlyDeployed),
/* harmony export */   jy: () => (/* binding */ withDeployed),
/* harmony export */   vA: () => (/* binding */ undeployedLines),
/* harmony export */   vz: () => (/* binding */ sourceOf)
/* harmony export */ });
/* harmony import */ var _types_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(87173);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94994);
/* harmony import */ var _flow_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58516);
/* harmony import */ var _flow_resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50935);
/* harmony import */ var _lexer_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(41896);
/* harmony import */ var _line_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93003);
// A flaw in a test, an example or another project's code does not block, unless deployed code imports that code.







const RUST_TESTS = /^#\[cfg\(test\)\]\s{1,9}(?:#\[.*\s{1,9})?(?:pub )?mod \w+ \{\r?$[\s\S]*?(?:^\}|$(?![\s\S]))/gm;
/** Whether a line is part of a test, an example, docs or a third party's release. Rust's tests are in the tested file. */
function undeployedLines(path, text) {
    if ((0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(path) || (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isThirdParty */ .YI)(path, text))
        return () => true;
    const source = path.endsWith('.rs') && text.includes('#[cfg(test)]') ? (0,_lexer_js__WEBPACK_IMPORTED_MODULE_4__/* .lexFile */ .Et)(path, text) : undefined;
    if (!source?.language)
        return () => false;
    const lineOf = (0,_line_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineFinder */ .z)(text);
    const modules = [...source.code.matchAll(RUST_TESTS)].map(({ index, 0: { length } }) => ({
        first: lineOf(index),
        last: lineOf(index + length),
    }));
    return (line) => modules.some(({ first, last }) => line >= first && line <= last);
}
/** Where the flaw starts. A test that feeds a library is a test's flaw; a route that calls an example is not. */
const sourceOf = (flaw) => flaw.trace?.[0] ?? flaw;
const lowered = (finding) => (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(finding.severity) > (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)('medium')
    ? { ...finding, severity: 'medium', severityIfDeployed: finding.severity }
    : finding;
/** Files that import tests in order to run or build them. */
const TOOLING = /(?:^|\/)(?:scripts?|tools?|tasks|bench\w*|\.\w+)\/|(?:\.conf(?:ig)?|[sS]etup\w*|file)\.\w+$|\.rake$/;
const MAX_IMPORT_DEPTH = 4;
const isOwnCode = (path) => !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(path) && !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isVendored */ .Ee)(path);
const importing = () => __webpack_require__.e(/* import() */ 9856).then(__webpack_require__.bind(__webpack_require__, 9856));
/** Those of the files that deployed code imports, directly or through others like them. */
async function deployedAmong(snapshot, search, paths) {
    const { importersOf } = await importing();
    const imports = new Map();
    const seen = new Set(paths);
    for (let [depth, waiting] = [0, paths]; depth < MAX_IMPORT_DEPTH && waiting.length > 0; depth++) {
        const importers = await importersOf(snapshot, search, waiting, { outright: true });
        for (const { path, uses } of importers)
            imports.set(path, [...(imports.get(path) ?? []), ...uses]);
        waiting = importers.map(({ path }) => path).filter((path) => !isOwnCode(path) && !seen.has(path) && seen.add(path));
    }
    const deployed = new Set([...imports.keys()].filter((path) => isOwnCode(path) && !TOOLING.test(path)));
    for (const path of deployed)
        for (const used of imports.get(path) ?? [])
            deployed.add(used);
    return deployed;
}
/** The findings, with their full severity back where their file is deployed after all. */
async function withDeployed(snapshot, search, findings) {
    const files = findings.flatMap((finding) => finding.severityIfDeployed && finding.origin === 'new' ? sourceOf(finding).path : []);
    // A test inside a deployed Rust file is still a test, and a minified release is still another project's.
    const asked = [...new Set(files)].filter((path) => (0,_flow_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFlowRules */ .QS)(path) && !(isOwnCode(path) && /\.(?:rs|min\.js)$/.test(path)));
    const deployed = asked.length > 0 ? await deployedAmong(snapshot, search, asked) : undefined;
    return findings.map((finding) => finding.severityIfDeployed && asked.includes(sourceOf(finding).path) && deployed?.has(sourceOf(finding).path)
        ? { ...finding, severity: finding.severityIfDeployed }
        : finding);
}
const SOUNDS_UNDEPLOYED = /test|spec|mock|fixture|e2e|bench|example|sample|demo|doc/i;
/** Untouched tests and examples that the change imports into deployed code. */
async function newlyDeployed({ base, head, files: all }, files) {
    const code = files.filter((file) => (0,_types_change_js__WEBPACK_IMPORTED_MODULE_6__/* .isPresent */ .W)(file) && (0,_flow_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFlowRules */ .QS)(file.path) && isOwnCode(file.path) && !TOOLING.test(file.path));
    if (!base || code.length === 0)
        return [];
    const { importedFiles, importsIn } = await importing();
    const found = new Set();
    for (const { path, oldPath } of code) {
        const specs = importsIn(path, (await head.text(path)) ?? '').filter((spec) => SOUNDS_UNDEPLOYED.test(spec));
        const old = specs.length > 0 && oldPath ? importsIn(path, (await base.text(oldPath)) ?? '') : [];
        for (const spec of specs.filter((one) => !old.includes(one)))
            for (const target of importedFiles(await (0,_flow_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .indexOf */ .qh)(head), path, spec))
                if ((0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(target))
                    found.add(target);
    }
    return [...found].filter((path) => !all.some((file) => file.path === path));
}


/***/ }),

/***/ 50935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hd: () => (/* binding */ resolve),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   qh: () => (/* binding */ indexOf)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58516);
// Which of the repository's files an import may mean, judged from their paths alone.


function indexPaths(paths) {
    const index = { all: new Set(), byName: new Map(), byFolder: new Map() };
    const add = (map, key, path) => map.get(key)?.push(path) ?? map.set(key, [path]);
    for (const path of paths) {
        if (!(0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .flowLanguageOf */ .ST)(path) && !path.endsWith('.properties') && !(0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isTemplate */ .Fl)(path))
            continue;
        index.all.add(path);
        add(index.byName, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path), path);
        add(index.byFolder, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path), path);
    }
    return index;
}
const indices = new WeakMap();
function indexOf(snapshot) {
    const index = indices.get(snapshot) ?? snapshot.paths().then(indexPaths);
    indices.set(snapshot, index);
    return index;
}
function sharedLength(a, b) {
    let length = 0;
    while (length < a.length && a[length] === b[length])
        length++;
    return length;
}
/** Of the files whose path ends in one of the tails, the one nearest to `from`. */
function nearest(index, from, tails, fits = (_root) => true) {
    const found = tails.flatMap((tail) => (index.byName.get((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(tail)) ?? []).filter((path) => `/${path}`.endsWith(`/${tail}`) && fits(path.slice(0, -tail.length - 1) || '.')));
    return found.sort((a, b) => sharedLength(b, from) - sharedLength(a, from)).slice(0, 1);
}
const firstOf = (index, paths) => paths.filter((path) => index.all.has(path)).slice(0, 1);
const SCRIPT_ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts'];
function javascript(index, from, spec) {
    const spellings = (base) => [
        base,
        ...[base.replace(/\.[cm]?jsx?$/, ''), (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(base, 'index')].flatMap((stem) => SCRIPT_ENDINGS.map((ending) => stem + ending)),
    ];
    if (spec.startsWith('.'))
        return firstOf(index, spellings((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from), spec)));
    // The usual aliases for a project's own source folder.
    const inner = /^(?:[@~#]\/|[~#$]|(?=(?:src|app|lib|server)\/))(.+)/.exec(spec)?.[1];
    if (!inner)
        return [];
    return firstOf(index, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from)).flatMap((folder) => [inner, `src/${inner}`].flatMap((base) => spellings((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, base)))));
}
function python(index, from, spec) {
    const dots = /^\.*/.exec(spec)?.[0].length ?? 0;
    const spellings = (base) => [`${base}.py`, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(base, '__init__.py')];
    const tail = spec.slice(dots).replaceAll('.', '/');
    if (dots > 0)
        return firstOf(index, spellings((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from), '../'.repeat(dots - 1) + tail)));
    // A top-level name is found in a folder that is not itself a package.
    const isRoot = (root) => !index.all.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(root, '__init__.py')) || root === '.';
    const isNear = (root) => tail.includes('/') || (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from)).includes(root.replace(/(^|\/)src$/, '') || '.');
    return nearest(index, from, spellings(tail), (root) => isRoot(root) && isNear(root)).filter((path) => path !== from);
}
function go(index, from, spec) {
    const parts = spec.split('/');
    const roots = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from));
    // The module's own path is not read: the longest ending of the import that is a folder above or beside the file is it.
    const folders = spec === ''
        ? [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from)]
        : parts.slice(1).flatMap((_, at) => roots.map((root) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(root, parts.slice(at + 1).join('/'))));
    const isStandard = /^(?:net|os|io|path|text|html|crypto|encoding|database|math|log|go|sync|testing|runtime|mime|archive|compress)\//.test(spec);
    const folder = isStandard
        ? undefined
        : folders.find((one) => index.byFolder.has(one) && (spec === '' || one !== (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from)));
    return (index.byFolder.get(folder ?? '') ?? []).filter((path) => path.endsWith('.go') && !path.endsWith('_test.go'));
}
const java = (index, from, spec, name) => spec === ''
    ? firstOf(index, [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from), `${name}.java`)])
    : nearest(index, from, [`${spec.replaceAll('.', '/')}/${name}.java`]);
const snakeCase = (name) => name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toLowerCase();
function rust(index, from, spec) {
    const [first = '', ...rest] = spec.split('.');
    const own = /(?:^|\/)(?:mod|lib|main)\.rs$/.test(from) ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from) : from.slice(0, -'.rs'.length);
    const crate = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from)).find((folder) => ['lib.rs', 'main.rs'].some((name) => index.all.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, name)))) ??
        /^(?:.*\/)?src(?=\/)/.exec(from)?.[0] ??
        (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from);
    const start = { crate, super: (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(own), self: own, this: own }[first] ?? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(own, first);
    const base = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(start, rest.map((part) => (part === 'super' ? '..' : part)).join('/'));
    return firstOf(index, [`${base}.rs`, ...['mod.rs', 'lib.rs', 'main.rs'].map((name) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(base, name))]);
}
/** A class is in a file of its name, in folders that end as its namespace does. An include names its file. */
function php(index, from, spec, name) {
    if (spec.endsWith('.php')) {
        const beside = firstOf(index, [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from), spec.replace(/^\//, ''))]);
        return beside.length > 0 ? beside : nearest(index, from, [spec.replace(/^[./]+/, '')]);
    }
    const folder = spec.split('.').at(-1);
    if (!/^[A-Z]/.test(name))
        return [];
    if (!folder)
        return nearest(index, from, [`${name.replaceAll('_', '/')}.php`, `${name}.php`]);
    return nearest(index, from, (spec.includes('.') ? [folder] : [folder, 'app', 'src']).map((one) => `${one}/${name}.php`));
}
const RESOLVERS = {
    javascript,
    python,
    go,
    java,
    ruby: (index, from, _spec, name) => nearest(index, from, [`${snakeCase(name)}.rb`]),
    rust,
    php,
};
/** The files in which `name` may be declared, for the module `spec`; an empty `spec` means the file's own surroundings. */
function resolve(index, from, spec, name) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .flowLanguageOf */ .ST)(from);
    return language ? RESOLVERS[language](index, from, spec, name) : [];
}


/***/ }),

/***/ 41896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ lexFile),
/* harmony export */   fx: () => (/* binding */ withoutComments)
/* harmony export */ });
/* unused harmony export MAX_REVIEWED_KB */
/* harmony import */ var _types_language_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92266);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
// Tells a file's code from its comments and strings. It needs no grammar, so it is quick and covers every language.


const SLASHES = String.raw `\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))`;
const HASH = '#.*';
const until = (close) => `[^]*?(?:${close}|$(?![^]))`;
/** A string that ends with its line at the latest, so that a stray quote costs one line. */
const line = (quote) => String.raw `${quote}(?:\\[^]|[^\\\n${quote}])*${quote}?`;
const block = (quote) => String.raw `${quote}(?:\\[^]|[^\\])*?(?:${quote}|\\?$(?![^]))`;
const CHARACTER = String.raw `'(?:\\.\w{0,5}|[^\\'\n])'`;
const REGEX = String.raw `\/(?<=(?:^|[(,=:[!&|?;{~]|=>|\breturn|\bwhen)[ \t]{0,20}.)(?:\\.|\[(?:\\.|[^\\\]\n]){0,100}\]|[^\\/[\n]){1,300}\/`;
const TEMPLATE = String.raw `\x60(?:\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,500}\x60){0,500}\}|[^\\\x60])*\x60?`;
const heredoc = (start) => String.raw `${start}["']?(?<tag>[A-Z_]\w*)\b${until(String.raw `^[ \t]*\k<tag>\b`)}`;
const SYNTAX = {
    javascript: {
        extensions: 'js jsx mjs cjs ts tsx mts cts vue svelte',
        comment: SLASHES,
        strings: [line('"'), line("'"), TEMPLATE, REGEX],
    },
    python: { extensions: 'py pyi', comment: HASH, strings: [block('"""'), block("'''"), line('"'), line("'")] },
    go: { extensions: 'go', comment: SLASHES, strings: [line('"'), CHARACTER, `\`${until('`')}`] },
    rust: {
        extensions: 'rs',
        comment: SLASHES,
        strings: [String.raw `\bb?r(?<fence>#{0,9})"${until(String.raw `"\k<fence>`)}`, block('"'), CHARACTER],
    },
    ruby: {
        extensions: 'rb rake',
        comment: `${HASH}|^=begin${until('^=end')}`,
        strings: [
            heredoc('<<[~-]'),
            line('"'),
            line("'"),
            REGEX,
            String.raw `%[qQwWi](?:\(${until('\\)')}|\[${until('\\]')}|\{${until('\\}')})`,
        ],
    },
    java: { extensions: 'java', comment: SLASHES, strings: [block('"""'), line('"'), CHARACTER] },
    php: { extensions: 'php', comment: `${SLASHES}|#(?!\\[).*`, strings: [heredoc('<<<'), block('"'), block("'")] },
    csharp: {
        extensions: 'cs',
        comment: SLASHES,
        strings: [`"""${until('"""')}`, '@\\$?"(?:""|[^"])*"?', line('"'), CHARACTER],
    },
    kotlin: { extensions: 'kt kts', comment: SLASHES, strings: [`"""${until('"""')}`, line('"'), CHARACTER] },
    swift: { extensions: 'swift', comment: SLASHES, strings: [block('"""'), line('"')] },
};
/** Larger files are generated, and only conflict markers are looked for in them. */
const MAX_REVIEWED_KB = 1024;
const blank = (text) => text.replace(/[^\r\n]+/g, (run) => ' '.repeat(run.length));
function lexFile(path, text) {
    const extension = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path).slice(1);
    const language = _types_language_names_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGE_NAMES */ .G.find((name) => SYNTAX[name].extensions.split(' ').includes(extension));
    if (!language || text.length > MAX_REVIEWED_KB * 1024)
        return { path, text, code: text, comments: '' };
    const { comment, strings } = SYNTAX[language];
    let [code, comments, next] = ['', '', 0];
    for (const { 0: token, index, groups } of text.matchAll(new RegExp(`(?<comment>${comment})|${strings.join('|')}`, 'gm'))) {
        const between = text.slice(next, index);
        const blanked = blank(token);
        code += between + (groups?.comment ? blanked : blanked.replace(/^ /, '"').replace(/ $/, '"'));
        comments += blank(between) + (groups?.comment ?? blanked);
        next = index + token.length;
    }
    return { path, language, text, code: code + text.slice(next), comments: comments + blank(text.slice(next)) };
}
/** The text with its comments blanked and its strings kept. Every offset stays the same. */
function withoutComments({ text, comments }) {
    let [kept, next] = ['', 0];
    for (const { 0: word, index } of comments.matchAll(/\S+/g)) {
        kept += text.slice(next, index) + ' '.repeat(word.length);
        next = index + word.length;
    }
    return kept + text.slice(next);
}


/***/ }),

/***/ 93003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ lineFinder)
/* harmony export */ });
/** Maps an offset in the text to its line, from 1. */
function lineFinder(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    };
}


/***/ }),

/***/ 82223:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  isExcusable: () => (/* binding */ isExcusable),
  scanTexts: () => (/* binding */ scanTexts)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var change_snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/types/change.ts
var change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/scanner/flow/languages.ts
var languages = __webpack_require__(58516);
// EXTERNAL MODULE: ./src/scanner/secrets/credentials.ts
var credentials = __webpack_require__(7290);
// EXTERNAL MODULE: ./src/scanner/deployed.ts
var deployed = __webpack_require__(98950);
// EXTERNAL MODULE: ./src/scanner/line-index.ts
var line_index = __webpack_require__(93003);
// EXTERNAL MODULE: ./src/scanner/text-rules.ts
var text_rules = __webpack_require__(40949);
// EXTERNAL MODULE: ./src/scanner/templates/outputs.ts
var templates_outputs = __webpack_require__(37260);
;// CONCATENATED MODULE: ./src/scanner/templates/unescaped.ts
// Templates that print the request, or text that a user stored, without escaping it. No other file is needed to see it.




const REQUEST = /(?<![\w.])(?!params\[[:'"](?:controller|action)\b)(?:params|cookies)(?:\[|\.(?:fetch|dig)\b)|\brequest\.(?:args|form|values|GET|POST|params|query\w*|cookies|headers|get(?:Parameter|Header|QueryString)?\b)|\breq\.(?:query|body|params)\b|(?<![\w.])(?:param|paramValues|header|cookie)[.[]|\$_(?:GET|POST|REQUEST|COOKIE)\b|(?<![\w>:])(?:request|old)\((?:['"]|\)->(?:input|get|query)\b)|(?:\$request->|Request::|Input::)(?:input|get|query)\(|\.(?:FormValue|URL\.Query\.Get)\b/;
/** Calls that hand their text on as it is. Any other may clean it, or look something else up by it. */
const TRANSPARENT = /^(?:get\w*|fetch|dig|input|query|request|old|trim|strip|nl2br|upper|lower|default|join|toString)$/;
const CLEANED = /\.to_(?:i|f|json)\b|^(?:h|sanitize|render|link_to|j) |[=!]=|\bempty\b|\?(?!\?)/;
/** Fields that people type into. */
const TYPED_TEXT = /(?:name|title|text|comment|description|message|body|bio|note|notes|subject|summary|email)$/i;
const ASSIGNMENT = /\b(\w+) ?= ?([^\n;%=]{1,200})|<c:set var="(\w+)" value="([^"]{1,200})"/g;
const isRequest = (code) => REQUEST.test(code) &&
    !CLEANED.test(code) &&
    (code.match(/\w+(?= ?\()|(?<=[^|]\| ?)\w+/g) ?? []).every((name) => TRANSPARENT.test(name));
function unescapedOutputs(path, text) {
    // Only pages are HTML: ERB and Jinja also write mail, scripts and settings.
    if (/\.(?:te?xt|js|json|ya?ml|conf|sh|csv|md)\.\w+$/.test(path))
        return [];
    const outputs = (0,templates_outputs/* rawOutputs */.d)(path, text, true);
    if (outputs.length === 0)
        return [];
    const assignments = [...text.matchAll(ASSIGNMENT)].map((match) => match.slice(1).filter(Boolean));
    const holdsRequest = (name) => {
        const values = assignments.filter(([assigned]) => assigned === name);
        return values.length > 0 && values.every(([, value = '']) => isRequest(value));
    };
    const [lineOf, isUndeployed] = [(0,line_index/* lineFinder */.z)(text), (0,deployed/* undeployedLines */.vA)(path, text)];
    return outputs.flatMap(({ at, expression, names = [] }) => {
        const isInput = isRequest(expression) || (names.length === 1 && holdsRequest(names[0]));
        // In a `.html` file `<%-` may be Underscore's, where it escapes.
        const isStored = names.length > 1 &&
            TYPED_TEXT.test(names.at(-1) ?? '') &&
            !/html|^form\b/i.test(expression) &&
            (path.endsWith('.ejs') || !text.startsWith('<%-', at));
        if (!isInput && !isStored)
            return [];
        const finding = (0,text_rules/* textFinding */.d)('unescaped-output', {
            path,
            line: lineOf(at),
            severity: isInput ? 'high' : 'medium',
            message: `Cross-site scripting: the template prints ${isInput ? 'request input' : 'the stored value'} \`${expression.slice(0, 80)}\` unescaped.`,
            anchor: expression.replace(/[\s'"]/g, ''),
        });
        return isUndeployed(lineOf(at)) ? (0,deployed/* lowered */.DM)(finding) : finding;
    });
}

;// CONCATENATED MODULE: ./src/scanner/scan-texts.ts









const READS_AT_ONCE = 8;
const WORKFLOW = /(?:^|\/)(?:\.github\/workflows\/[^/]+|action)\.ya?ml$/;
/** Every workflow flaw needs one of these, so most changes never load the YAML parser. */
const WORTH_PARSING = /\$\{\{|pull_request_target|workflow_run|issue_comment/;
function whyUnread(path, size = 0) {
    const unsearched = 'so it was not searched for credentials either';
    if (size > change/* MAX_FILE_BYTES */.g)
        return `it is larger than ${change/* MAX_FILE_BYTES */.g / 2 ** 20} MB, ${unsearched}`;
    return size > 0 && (0,file_roles/* isSource */.__)(path) ? `it is not text, ${unsearched}` : undefined;
}
const VIDEO_PACKET = { size: 188, firstByte: 0x47 };
/** Whether a review is complete without the file: it is minified, or no code. A `.ts` file may be a video. */
async function isExcusable(snapshot, path) {
    if (!(0,file_roles/* isSource */.__)(path))
        return !WORKFLOW.test(path);
    const text = await snapshot.text(path);
    if (text !== undefined)
        return (0,file_roles/* isMinified */.oM)(path, text);
    const bytes = path.endsWith('.ts') ? await snapshot.read(path) : undefined;
    return bytes?.[0] === VIDEO_PACKET.firstByte && bytes[VIDEO_PACKET.size] === VIDEO_PACKET.firstByte;
}
const LFS_POINTER = /^version https:\/\/git-lfs\S+\r?\n(?:ext-.*\n)*oid sha256:/;
/** Git holds only a pointer to a file in Git LFS. Its content is in the work tree, if it was downloaded. */
async function contentOf(snapshot, path, root) {
    const text = await snapshot.text(path);
    if (!root || !LFS_POINTER.test(text ?? ''))
        return text;
    const bytes = (0,change_snapshot/* readRegularFile */.XF)((0,external_node_path_.join)(root, path));
    return bytes ? ((0,system_text/* decodeText */.g)(bytes) ?? '') : text;
}
async function scanText(snapshot, path, root) {
    const text = await contentOf(snapshot, path, root);
    const unread = async (reason) => ({
        findings: [],
        secrets: [],
        notScanned: reason ? [{ path, reason, isExcusable: await isExcusable(snapshot, path) }] : [],
    });
    if (text === undefined)
        return unread(whyUnread(path, await snapshot.size(path)));
    if (LFS_POINTER.test(text))
        return unread('its content is in Git LFS and was not downloaded, so it was not searched for credentials');
    const { findings, secrets } = await (0,credentials/* credentialsIn */.W)(path, text);
    if ((0,languages/* isTemplate */.Fl)(path))
        findings.push(...unescapedOutputs(path, text));
    if (!WORKFLOW.test(path) || !WORTH_PARSING.test(text))
        return { findings, secrets, notScanned: [] };
    const workflow = (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(7361)]).then(__webpack_require__.bind(__webpack_require__, 87361))).scanWorkflow(path, text);
    return { findings: [...findings, ...workflow.findings], secrets, notScanned: workflow.notScanned };
}
/** The rules that read one file at a time: credentials, templates and workflows. `root` is the work tree's folder. */
async function scanTexts(snapshot, paths, root) {
    const results = await (0,p_limit/* default */.A)(READS_AT_ONCE).map(paths, (path) => scanText(snapshot, path, root));
    return {
        findings: results.flatMap(({ findings }) => findings),
        notScanned: results.flatMap(({ notScanned }) => notScanned),
        secrets: results.flatMap(({ secrets }) => secrets),
    };
}


/***/ }),

/***/ 7290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ credentialsIn)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _deployed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98950);
/* harmony import */ var _line_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93003);
/* harmony import */ var _text_rules_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40949);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71187);
/* harmony import */ var _realism_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4987);






/** A file's credentials as findings, and their values. `where` ends each message. */
async function credentialsIn(path, text, where = 'is written in the file') {
    const found = await (0,_find_js__WEBPACK_IMPORTED_MODULE_3__/* .findSecrets */ .dL)(text, path);
    if (found.length === 0)
        return { findings: [], secrets: [] };
    const [lineOf, inSample] = [(0,_line_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineFinder */ .z)(text), (0,_deployed_js__WEBPACK_IMPORTED_MODULE_1__/* .undeployedLines */ .vA)(path, text)];
    const findings = (0,_find_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(found).flatMap((secret) => {
        const { rule, what, doubtful, at, start } = secret;
        const line = lineOf(at ?? start);
        const value = (0,_find_js__WEBPACK_IMPORTED_MODULE_3__/* .piecesOf */ .Xe)(text, secret).join('');
        // Tests are full of made-up passwords.
        if (doubtful && inSample(line) && !(0,_realism_js__WEBPACK_IMPORTED_MODULE_4__/* .looksRandom */ .EZ)(value))
            return [];
        const finding = (0,_text_rules_js__WEBPACK_IMPORTED_MODULE_2__/* .textFinding */ .d)(rule, {
            path,
            line,
            severity: doubtful ? 'medium' : 'critical',
            message: `${what} ${where}.`,
            anchor: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(value),
        });
        return inSample(line) && rule !== 'provider-credential' ? (0,_deployed_js__WEBPACK_IMPORTED_MODULE_1__/* .lowered */ .DM)(finding) : finding;
    });
    // A slice of a string keeps the whole file in memory; a copy does not.
    return { findings, secrets: structuredClone([...new Set(found.flatMap((secret) => (0,_find_js__WEBPACK_IMPORTED_MODULE_3__/* .piecesOf */ .Xe)(text, secret)))]) };
}


/***/ }),

/***/ 37260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ rawOutputs)
/* harmony export */ });
// Where a template prints a value without escaping it.
const VALUE = String.raw `([^\n]{1,300}?)`;
const forms = (...sources) => new RegExp(sources.map((one) => one.replaceAll(' ', String.raw `\s{0,20}`).replace('VALUE', VALUE)).join('|'), 'g');
/** Not past the end of its own tag. */
const IN_TAG = String.raw `((?:(?!%>|\}\})[^\n]){1,300}?)`;
const ERB = forms('<%== VALUE -?%>', String.raw `<%= raw\b VALUE -?%>`, String.raw `<%= ${IN_TAG}\.html_safe -?%>`);
const PLAIN_ERB = forms('<%==? VALUE -?%>');
const HAML = forms(String.raw `(?<=^ (?:[%.#\w][\w.#-]*)? )(?:!=|==|= raw\b) VALUE(?=\r?\n|$)`, String.raw `= ([^\n=]{1,300}?)\.html_safe`, String.raw `!\{ VALUE \}`);
/** JSP escapes only inside its own tags. */
const JSP = forms('<%= VALUE %>', String.raw `(?<!<\w{1,20}:[^<>]{0,300})\$\{ VALUE \}`, String.raw `<c:out value="\$\{VALUE\}"[^>]{0,80}escapeXml="false"`, String.raw `\bout\.print(?:ln)?\(VALUE\);`);
const OTHERS = forms(String.raw `\{\{-? ${IN_TAG} \| (?:safe|raw|safeHTML|noescape) -?\}\}`, String.raw `\{\{-? safeHTML VALUE -?\}\}`, String.raw `\{\{\{ VALUE \}\}\}`, String.raw `\{!! VALUE !!\}`, '<%- VALUE -?%>', String.raw `th:utext="\$\{VALUE\}"`, String.raw `\$\{([^\n}]{1,300})\?no_esc\}`);
const UNESCAPED_BLOCK = /\{%-? ?autoescape (?:off|false) ?-?%\}[\s\S]{0,5000}?\{%-? ?endautoescape/g;
const ANY_OUTPUT = forms(String.raw `\{\{-? VALUE -?\}\}`);
function patternFor(path, escapes) {
    if (path.endsWith('.erb'))
        return escapes ? ERB : PLAIN_ERB;
    if (/\.(?:haml|slim|pug|jade)$/.test(path))
        return new RegExp(HAML.source, 'gm');
    return /\.(?:jspf?|tag)$/.test(path) ? JSP : OTHERS;
}
/** `escapes`: whether ERB escapes by default, as it does in Rails. */
function rawOutputs(path, text, escapes) {
    const outputsIn = (part, pattern, offset) => [...part.matchAll(pattern)].map((match) => {
        const expression = match
            .slice(1)
            .join('')
            .replace(/^\((.*)\)$/, '$1')
            .trim();
        const isVariable = /^[@$.]?\w+(?:(?:\.|->)\w+){0,4}$/.test(expression);
        const at = offset + match.index;
        return {
            at,
            end: at + match[0].length,
            expression,
            names: isVariable ? (expression.match(/\w+/g) ?? []) : undefined,
        };
    });
    const inBlocks = [...text.matchAll(UNESCAPED_BLOCK)].flatMap(({ 0: block, index }) => outputsIn(block, ANY_OUTPUT, index));
    return [...outputsIn(text, patternFor(path, escapes), 0), ...inBlocks];
}


/***/ }),

/***/ 40949:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ textFinding)
/* harmony export */ });
/* unused harmony export TEXT_RULES */
const ROTATE = 'Revoke it, and read its replacement from the environment or a secret store.';
const TEXT_RULES = {
    'provider-credential': {
        cwe: 798,
        severity: 'critical',
        finds: 'A token in the format of a known service. Critical in tests and docs too.',
        advice: ROTATE,
    },
    'private-key': {
        cwe: 798,
        severity: 'critical',
        finds: 'An unencrypted PEM, OpenSSH or PGP key, also inside a string.',
        advice: 'Replace the key pair, and load the new key from a secret store or a file that git ignores.',
    },
    'url-password': {
        cwe: 798,
        severity: 'critical',
        finds: 'A real-looking password before the host of a URL.',
        advice: ROTATE,
    },
    'generic-secret': {
        cwe: 798,
        severity: 'critical',
        finds: "A random value or a password under a secret's name, in an authorisation header, or a signed token.",
        advice: ROTATE,
    },
    'removed-protection': {
        cwe: 693,
        severity: 'high',
        finds: 'A sanitiser, check, route guard, bound parameter or escaping that the change takes from code that remains. Medium with no sink in sight. It carries the CWE of the flaw at stake.',
        advice: 'Restore it, or say in the pull request what protects this code now.',
    },
    'unescaped-output': {
        cwe: 79,
        severity: 'high',
        finds: 'A template that prints the request unescaped. Medium for a stored field such as a name or a comment.',
        advice: "Print the value with the template's escaping, or clean it with an HTML sanitiser.",
    },
    'workflow-injection': {
        cwe: 78,
        severity: 'critical',
        finds: "Text that an outsider writes, expanded into `run` or github-script. High where the trigger gives an outsider's run no secrets, and in a composite action.",
        advice: 'Pass the value through `env:`, and read it as "$NAME" or `process.env.NAME`.',
    },
    'workflow-fork-checkout': {
        cwe: 829,
        severity: 'high',
        finds: "A checkout of a pull request's code under `pull_request_target`, `workflow_run` or `issue_comment`. Medium behind a label, an environment or a branch filter, or when no later step runs it.",
        advice: "Run a fork's code under `pull_request`, and hand its results to the privileged job as an artifact.",
    },
};
function textFinding(rule, found) {
    const { cwe, severity, advice } = TEXT_RULES[rule];
    const common = { check: 'security_review', blocking: false, origin: 'new', source: 'builtin' };
    return { ...common, rule, cwe, severity, advice, ...found };
}


/***/ })

};
;