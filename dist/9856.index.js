"use strict";
exports.id = 9856;
exports.ids = [9856];
exports.modules = {

/***/ 9856:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   importedFiles: () => (/* binding */ importedFiles),
/* harmony export */   importersOf: () => (/* binding */ importersOf),
/* harmony export */   importsIn: () => (/* binding */ importsIn),
/* harmony export */   renderersOf: () => (/* binding */ renderersOf)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70370);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43072);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58516);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(34755);
/* harmony import */ var _resolve_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50935);
// Which files use a given one, judged from their text. Nothing is parsed.






const READ_AT_ONCE = 32;
/** The word that any file which uses this one must contain. */
function wordFor(path, language) {
    const stem = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path).replace(/\.\w+$/, '');
    if (language === 'ruby')
        return stem.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
    if (language === 'java')
        return stem.replace(/Impl$|^Default/, '');
    if (language === 'php')
        return stem;
    const isFolder = language === 'go' || /^(?:index|__init__|mod|lib)$/.test(stem);
    return isFolder ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)) : stem;
}
function pythonModules(text) {
    return [...text.matchAll(/^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]{0,5000}\)|.*)/gm)].flatMap(([, from, names = '']) => {
        const each = names.match(/[\w.]+/g) ?? [];
        return from ? [from, ...each.map((name) => (from.endsWith('.') ? from + name : `${from}.${name}`))] : each;
    });
}
const quotedAfter = (pattern) => (text) => [...text.matchAll(pattern)].map((match) => match[1] ?? '');
const quotedImports = quotedAfter(/\b(?:from|import|require)[\s(]{0,20}['"]([^'"\n]{1,300})['"]/g);
/** Each gives the modules that a file's text names outright. */
const IMPORTS = {
    javascript: quotedImports,
    python: pythonModules,
    go: quotedAfter(/^(?:import |\t)(?:[\w.]+ )?"([^"\n]+)"/gm),
    java: quotedAfter(/^import (?:static )?([\w.]+);/gm),
    ruby: quotedAfter(/^[ \t]*require(?:_relative)?[ (]['"]([^'"\n]+)/gm),
    php: (text) => [
        ...quotedAfter(/^use ([\w\\]+)/gm)(text),
        ...quotedAfter(/\b(?:require|include)(?:_once)?\b[^;'"\n]{0,80}['"]([^'"\n]+)/g)(text),
    ],
    rust: (text) => quotedAfter(/(?<!#\[cfg\(.{0,40}test.{0,40}\s{1,20}(?:pub )?)\bmod (\w+);/g)(text).map((name) => `self.${name}`),
};
const importsIn = (path, text) => IMPORTS[(0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .flowLanguageOf */ .ST)(path) ?? 'javascript'](text);
/** The files that an import names. */
function importedFiles(index, from, spec) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .flowLanguageOf */ .ST)(from);
    if (language === 'ruby')
        return (0,_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .pA)(index, from, [`${spec.replace(/^(?:\.+\/)+|\.rb$/g, '')}.rb`]);
    if (language === 'java')
        return (0,_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .pA)(index, from, [`${spec.replaceAll('.', '/')}.java`]);
    if (language === 'php' && !spec.includes('.'))
        return (0,_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .pA)(index, from, [`${spec.split('\\').slice(-2).join('/')}.php`]);
    return (0,_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .resolve */ .hd)(index, from, spec, '');
}
/** In these languages, naming a class or a module is using it. */
const USED_BY_NAME = /^(?:java|ruby|rust|php)$/;
/**
 * The files that use the given ones. With `names`, only those that mention one of them. With `outright`, only those
 * that import one, even where the language needs no import.
 */
async function importersOf(snapshot, search, paths, { names, outright = false } = {}) {
    const index = await (0,_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .indexOf */ .qh)(snapshot);
    const importers = [];
    for (const language of new Set(paths.flatMap((path) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .flowLanguageOf */ .ST)(path) ?? []))) {
        const words = new Map(paths.filter((path) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .flowLanguageOf */ .ST)(path) === language).map((path) => [path, wordFor(path, language)]));
        const spellings = [...words].flatMap(([path, word]) => language === 'ruby' ? [word, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path).slice(0, -3)] : word);
        // A Go package's own files use it without naming it.
        const neighbours = language === 'go' && !outright
            ? [...words.keys()].flatMap((path) => index.byFolder.get((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)) ?? [])
            : [];
        const find = (some) => search([...new Set(some)], (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionsOf */ .oQ)(language));
        const [mentioning, naming] = await Promise.all([
            find(spellings),
            names && find(names).then((found) => new Set(found)),
        ]);
        const candidates = [...new Set([...mentioning, ...neighbours])].filter((path) => (0,_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .flowLanguageOf */ .ST)(path) === language && (naming?.has(path) ?? true));
        const texts = await (0,p_limit__WEBPACK_IMPORTED_MODULE_4__/* ["default"] */ .A)(READ_AT_ONCE).map(candidates, (path) => snapshot.text(path));
        for (const [at, path] of candidates.entries()) {
            const text = texts[at] ?? '';
            if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_CHARACTERS */ .SF)
                continue;
            const byName = !outright && USED_BY_NAME.test(language);
            const specs = byName ? [] : [...(language === 'go' && !outright ? [''] : []), ...importsIn(path, text)];
            const imported = new Set(specs.flatMap((spec) => importedFiles(index, path, spec)));
            const uses = [...words].flatMap(([target, word]) => target !== path &&
                (byName
                    ? new RegExp(`\\b${(0,_search_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(word)}\\b`, language === 'ruby' ? 'i' : '').test(text)
                    : imported.has(target))
                ? target
                : []);
            if (uses.length > 0)
                importers.push({ path, text, uses });
        }
    }
    return importers;
}
/** The files that may render a template: those that name it, and its Rails controller. */
async function renderersOf(snapshot, search, template) {
    const stem = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(template).replace(/\..*/, '');
    const names = new RegExp(`(?:['"/.]|erb :)${(0,_search_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .Nt)(stem)}\\b(?:\\.\\w+){0,2}(?:['",]|$)`, 'm');
    const renderers = (await (0,_resolve_js__WEBPACK_IMPORTED_MODULE_3__/* .indexOf */ .qh)(snapshot)).byName.get(`${(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(template))}_controller.rb`) ?? [];
    const languages = /\.erb$/.test(template)
        ? ['ruby']
        : /\.(?:twig|php)$/.test(template)
            ? ['php']
            : ['javascript', 'python', 'java'];
    const naming = [];
    for (const path of await search([stem], languages.flatMap(_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionsOf */ .oQ))) {
        const text = (await snapshot.text(path)) ?? '';
        if (names.test(text) && /render|template|erb|Mapping|view\(/i.test(text))
            naming.push(path);
    }
    return [...renderers, ...naming];
}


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

/***/ 43072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ searchIn),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   cR: () => (/* binding */ searchByReading)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82005);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13222);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
// Finds the files that hold a word, so that the scanner reads few files beyond the changed ones.




const READS_AT_ONCE = 32;
const escapeRegExp = (text) => text.replace(/\W/g, '\\$&');
const searchByReading = (snapshot) => async (words, extensions) => {
    const pattern = new RegExp(words.map(escapeRegExp).join('|'));
    const paths = (await snapshot.paths()).filter((path) => extensions.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path)));
    const holds = await (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(READS_AT_ONCE).map(paths, async (path) => pattern.test((await snapshot.text(path)) ?? ''));
    return paths.filter((_, at) => holds[at]);
};
/** Below this many files, reading them is quicker than starting git. */
const FEW_FILES = 200;
const MAX_WORDS = 200;
/** Untouched files are the base commit's, which git searches many times faster than they can be read from it. */
const searchIn = ({ root, baseCommit, head, files, outside }) => async (words, extensions) => {
    const paths = (await head.paths()).filter((path) => extensions.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path)));
    if (!baseCommit || paths.length < FEW_FILES || words.length > MAX_WORDS)
        return searchByReading(head)(words, extensions);
    const args = [
        'grep',
        '-lzIF',
        '--no-color',
        ...words.flatMap((word) => ['-e', word]),
        baseCommit,
        '--',
        ...extensions.map((one) => `*${one}`),
    ];
    const listing = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, args, { env: { GIT_LITERAL_PATHSPECS: '0' } }).catch((error) => 
    // With no match git prints nothing, and exits with 1.
    (0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error).endsWith('exit status 1') ? '' : undefined);
    if (listing === undefined)
        return searchByReading(head)(words, extensions);
    const found = new Set([
        ...(0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(listing).map((one) => one.slice(baseCommit.length + 1)),
        ...[...files, ...outside].map(({ path }) => path),
    ]);
    return paths.filter((path) => found.has(path));
};


/***/ })

};
;