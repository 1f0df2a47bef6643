"use strict";
exports.id = 8458;
exports.ids = [8458];
exports.modules = {

/***/ 68458:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   callersOf: () => (/* binding */ callersOf)
/* harmony export */ });
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(73631);
/* harmony import */ var _types_change_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(87173);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94994);
/* harmony import */ var _flow_front_ends_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59295);
/* harmony import */ var _flow_importers_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9856);
/* harmony import */ var _flow_languages_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58516);
/* harmony import */ var _function_outline_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(84131);
/* harmony import */ var _line_index_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(93003);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43072);
/* harmony import */ var _templates_outputs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37260);
// The untouched files that call what the change edited. They may hold the input for a changed sink or guard.











/** A controller, a service and a repository are two imports apart, and an index file adds a third. */
const MAX_DISTANCE = 3;
/** How much of the callers is analysed. It keeps the time for a small change apart from the size of the repository. */
const MAX_CALLER_CHARACTERS = 200_000;
const MAX_CALLERS = 12;
/** A file whose every function is analysed costs about this many times more for its length. */
const COST_WITHOUT_FOCUS = 4;
const LONG_FILE_CHARACTERS = 10_000;
const MAX_STEPPING_FILES = 20;
const MAX_TEMPLATES = 10;
/** A function that runs without its name being written, as a constructor or a job does. */
const CALLED_IMPLICITLY = /^(?:constructor|initialize|__\w+|perform|call|handle)$/;
const NO_CODE = /^\s*(?:#(?!\[)|\/?\*|\/\/|end\b|\W*$)/;
const IMPORT_OR_EXPORT = /^\s*(?:import|from|use|export \{|(?:module\.)?exports\b|[\w$]+,?\s*$)|\brequire\(/;
const anyOfNames = (names) => new RegExp(`(?<![\\w$])(?:${[...names].map(_search_js__WEBPACK_IMPORTED_MODULE_5__/* .escapeRegExp */ .Nt).join('|')})(?![\\w$])`);
function affectedBy(lines, touched) {
    const affected = { names: new Set(), isEverywhere: false };
    let waiting = touched;
    for (let round = 0; round < MAX_DISTANCE && waiting.length > 0; round++) {
        const found = waiting.flatMap((at) => {
            const line = lines[at] ?? '';
            if (NO_CODE.test(line) && !(0,_function_outline_js__WEBPACK_IMPORTED_MODULE_7__/* .functionAround */ .OC)(lines, at).name)
                return [];
            const outline = (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_7__/* .functionAround */ .OC)(lines, at);
            const name = outline.name || (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_7__/* .declaredName */ .op)(line) || decoratedName(lines, at) || constantAround(lines, at);
            const isIdentifier = /^[\w$]+[?!]?$/.test(name ?? '');
            // A class's own statements, such as a filter, apply to all its methods.
            const isLoose = !isIdentifier || (!outline.name && !(0,_function_outline_js__WEBPACK_IMPORTED_MODULE_7__/* .declaredName */ .op)(line));
            affected.isEverywhere ||= isLoose && !IMPORT_OR_EXPORT.test(line) && !decoratedName(lines, at);
            return name && isIdentifier && !affected.names.has(name) ? name : [];
        });
        for (const name of found)
            affected.names.add(name);
        const pattern = anyOfNames(found);
        waiting = found.length === 0 ? [] : lines.flatMap((line, at) => (pattern.test(line) ? at : []));
    }
    return affected;
}
const decoratedName = (lines, at) => /^\s*(?:@|#\[)/.test(lines[at] ?? '')
    ? lines
        .slice(at + 1, at + 10)
        .map(_function_outline_js__WEBPACK_IMPORTED_MODULE_7__/* .declaredName */ .op)
        .find(Boolean)
    : undefined;
/** The variable or class that is declared on this line, or on the nearest one above that is less indented. */
function constantAround(lines, at) {
    const declared = (line = '') => /\b(?:class|type|struct) (\w+)|^[\w\s<>,]*?(\w+)(?::[^=]+)? =/.exec(line.slice(0, 200))?.slice(1).find(Boolean);
    const indent = (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_7__/* .indentOf */ ._j)(lines[at] ?? '');
    return (declared(lines[at]) ??
        declared(lines.slice(Math.max(0, at - 100), at).findLast((line) => (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_7__/* .indentOf */ ._j)(line) >= 0 && (0,_function_outline_js__WEBPACK_IMPORTED_MODULE_7__/* .indentOf */ ._j)(line) < indent)));
}
/** Undefined when a caller need not write any of the names. */
function namesForCallers(text, { names }) {
    const isDefault = /\bexport default\b|\bmodule\.exports = (?!\{)/.test(text);
    return isDefault || [...names].some((name) => CALLED_IMPLICITLY.test(name)) ? undefined : [...names];
}
async function readsInput(path, text) {
    const language = (0,_flow_languages_js__WEBPACK_IMPORTED_MODULE_4__/* .flowLanguageOf */ .ST)(path);
    return language !== undefined && (await (0,_flow_front_ends_js__WEBPACK_IMPORTED_MODULE_2__/* .frontEndFor */ .w)(language)).rules.hint.test(text);
}
/** The changed templates in which the change wrote a line that prints a variable raw. */
async function printingRaw(change, files) {
    const printing = [];
    for (const file of files.filter((one) => (0,_types_change_js__WEBPACK_IMPORTED_MODULE_8__/* .isPresent */ .W)(one) && (0,_flow_languages_js__WEBPACK_IMPORTED_MODULE_4__/* .isTemplate */ .Fl)(one.path))) {
        const text = (await change.head.text(file.path)) ?? '';
        const outputs = (0,_templates_outputs_js__WEBPACK_IMPORTED_MODULE_6__/* .rawOutputs */ .d)(file.path, text, file.path.includes('app/views/')).filter(({ names }) => names);
        const [lineOf, hunks] = [(0,_line_index_js__WEBPACK_IMPORTED_MODULE_9__/* .lineFinder */ .z)(text), outputs.length > 0 ? await change.hunks(file) : []];
        if (outputs.some(({ at }) => (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .hunkAt */ .aA)(hunks, lineOf(at))))
            printing.push(file.path);
    }
    return printing;
}
/** The indices of the lines that changed on one side, or that stand around a gap. */
const touchedLines = (start, count) => count === 0 ? [start - 2, start - 1] : Array.from({ length: count }, (_, at) => start - 1 + at);
/** Go knows a handler by its parameters, so a file that only hands one to a router brings it no input. */
const onlyRegisters = (path, text, pattern) => path.endsWith('.go') && !new RegExp(`${pattern.source}(?![,)])`).test(text);
/** With `baseline`, only the edited functions of a long changed file are analysed: the others' flaws are old. */
async function callersOf(change, search, files, baseline) {
    const known = new Set(change.files.map(({ path }) => path));
    const focus = new Map();
    const paths = [];
    const leftOut = [];
    const firstOf = (all, most) => {
        leftOut.push(...all.slice(most));
        return all.slice(0, most);
    };
    // Whatever calls an added file has changed too, and a test has no callers that count.
    const edited = files.filter((file) => (0,_types_change_js__WEBPACK_IMPORTED_MODULE_8__/* .isPresent */ .W)(file) && file.oldPath && !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(file.path));
    const narrowable = new Map();
    let called = new Map();
    for (const file of edited.filter(({ path }) => (0,_flow_languages_js__WEBPACK_IMPORTED_MODULE_4__/* .hasFlowRules */ .QS)(path))) {
        const text = (await change.head.text(file.path)) ?? '';
        if (text.length > MAX_CALLER_CHARACTERS) {
            leftOut.push(file.path);
            continue;
        }
        const hunks = await change.hunks(file);
        const affected = affectedBy((0,_change_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .splitLines */ .uz)(text), hunks.flatMap(({ newStart, newLines }) => touchedLines(newStart, newLines)));
        called.set(file.path, namesForCallers(text, affected));
        if (baseline && text.length > LONG_FILE_CHARACTERS && file.oldPath === file.path) {
            const old = (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .splitLines */ .uz)((await change.base?.text(file.path)) ?? '');
            const before = affectedBy(old, hunks.flatMap(({ oldStart, oldLines }) => touchedLines(oldStart, oldLines)));
            narrowable.set(file.path, [affected, before]);
        }
    }
    // One changed file may call another's edited function.
    const editedNames = [...narrowable.values()].flat().flatMap(({ names }) => [...names]);
    const isSelfContained = [...called.values()].every(Boolean);
    const everyName = [...editedNames, ...[...called.values()].flatMap((names = []) => names)];
    for (const [path, sides] of isSelfContained ? narrowable : []) {
        const lines = (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .splitLines */ .uz)((await change.head.text(path)) ?? '');
        const pattern = anyOfNames(everyName);
        const users = affectedBy(lines, lines.flatMap((line, at) => (pattern.test(line) ? at : [])));
        if (![...sides, users].some(({ isEverywhere }) => isEverywhere))
            focus.set(path, anyOfNames([...everyName, ...users.names]));
    }
    let room = MAX_CALLER_CHARACTERS;
    for (let distance = 1; distance <= MAX_DISTANCE; distance++) {
        const targets = [...called].filter(([, names]) => names?.length !== 0);
        if (paths.length >= MAX_CALLERS)
            leftOut.push(...targets.map(([path]) => path));
        if (targets.length === 0 || paths.length >= MAX_CALLERS)
            break;
        const wanted = targets.every(([, names]) => names) ? targets.flatMap(([, names = []]) => names) : undefined;
        const importers = await (0,_flow_importers_js__WEBPACK_IMPORTED_MODULE_3__.importersOf)(change.head, search, targets.map(([path]) => path), { names: wanted });
        const next = new Map();
        for (const { path, text, uses } of importers.sort((a, b) => a.text.length - b.text.length)) {
            const names = uses.every((one) => called.get(one)) ? uses.flatMap((one) => called.get(one) ?? []) : undefined;
            const pattern = names && anyOfNames(names);
            if (known.has(path) || (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(path) || (pattern && (!pattern.test(text) || onlyRegisters(path, text, pattern))))
                continue;
            known.add(path);
            const lines = (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_10__/* .splitLines */ .uz)(text);
            const affected = pattern &&
                affectedBy(lines, lines.flatMap((line, at) => (pattern.test(line) ? at : [])));
            const onward = affected && [...(names ?? []), ...affected.names];
            const isFocused = onward !== undefined && !affected?.isEverywhere;
            const cost = text.length * (isFocused ? 1 : COST_WITHOUT_FOCUS);
            // A caller that reads no request matters only as a step towards one that does.
            if (!(await readsInput(path, text))) {
                const passedOn = affected && namesForCallers(text, affected) && onward;
                if (distance === MAX_DISTANCE || (!passedOn && distance > 1))
                    continue;
                if (next.size < MAX_STEPPING_FILES)
                    next.set(path, passedOn);
                else
                    leftOut.push(path);
            }
            else if (cost <= room && paths.length < MAX_CALLERS) {
                room -= cost;
                paths.push(path);
                if (isFocused)
                    focus.set(path, anyOfNames(onward));
            }
            else
                leftOut.push(path);
        }
        called = next;
    }
    for (const template of firstOf(await printingRaw(change, files), MAX_TEMPLATES))
        for (const path of firstOf(await (0,_flow_importers_js__WEBPACK_IMPORTED_MODULE_3__.renderersOf)(change.head, search, template), MAX_TEMPLATES)) {
            if ((0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(path))
                continue;
            const [stem, earlier] = [anyOfNames([(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(template).replace(/\..*/, '')]), focus.get(path)];
            const isChanged = change.files.some((file) => file.path === path);
            if (earlier)
                focus.set(path, new RegExp(`${earlier.source}|${stem.source}`));
            else if (!isChanged && !paths.includes(path))
                focus.set(path, stem);
            if (!isChanged)
                paths.push(path);
        }
    return { paths: [...new Set(paths)], focus, leftOut: [...new Set(leftOut)].sort() };
}


/***/ }),

/***/ 59295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ frontEndFor)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
/* harmony import */ var _rules_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76317);
// Adding a language is its lowering, its table and one line here. Each is loaded when a file first needs it.


const PARTS = {
    javascript: async () => [
        (await __webpack_require__.e(/* import() */ 3575).then(__webpack_require__.bind(__webpack_require__, 93575))).lowerJavaScript,
        (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(1525)]).then(__webpack_require__.bind(__webpack_require__, 1525))).JAVASCRIPT,
    ],
    python: async () => [(await __webpack_require__.e(/* import() */ 6343).then(__webpack_require__.bind(__webpack_require__, 86343))).lowerPython, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(72)]).then(__webpack_require__.bind(__webpack_require__, 80072))).PYTHON],
    go: async () => [(await __webpack_require__.e(/* import() */ 6443).then(__webpack_require__.bind(__webpack_require__, 26443))).lowerGo, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(7867)]).then(__webpack_require__.bind(__webpack_require__, 97867))).GO],
    java: async () => [(await __webpack_require__.e(/* import() */ 8054).then(__webpack_require__.bind(__webpack_require__, 8054))).lowerJava, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(5709)]).then(__webpack_require__.bind(__webpack_require__, 75709))).JAVA],
    ruby: async () => [(await __webpack_require__.e(/* import() */ 6789).then(__webpack_require__.bind(__webpack_require__, 26789))).lowerRuby, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(6917)]).then(__webpack_require__.bind(__webpack_require__, 66917))).RUBY],
    php: async () => [(await __webpack_require__.e(/* import() */ 607).then(__webpack_require__.bind(__webpack_require__, 40607))).lowerPhp, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(293)]).then(__webpack_require__.bind(__webpack_require__, 20293))).PHP],
    rust: async () => [
        (await __webpack_require__.e(/* import() */ 9001).then(__webpack_require__.bind(__webpack_require__, 79001))).lowerRust,
        (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(5275)]).then(__webpack_require__.bind(__webpack_require__, 65275))).RUST,
        (await __webpack_require__.e(/* import() */ 6233).then(__webpack_require__.bind(__webpack_require__, 6233))).macrosAsCalls,
    ],
};
const frontEndFor = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)(async (language) => {
    const [lower, table, preprocess] = await PARTS[language]();
    return { lower, preprocess, rules: (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .compile */ .wE)(table) };
});


/***/ }),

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

/***/ 76317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   HT: () => (/* binding */ from),
/* harmony export */   M_: () => (/* binding */ GLOBAL),
/* harmony export */   Mx: () => (/* binding */ METHOD),
/* harmony export */   of: () => (/* binding */ of),
/* harmony export */   on: () => (/* binding */ on),
/* harmony export */   wE: () => (/* binding */ compile),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
// The shape of a language's table.

const ANY = /(?:)/;
const GLOBAL = /^$/;
const METHOD = /./;
const named = (names, ending) => Object.assign(new RegExp(`^(?!\\?)(?:.*[./])?(?:${names.replace(/[.()]/g, '\\$&').replaceAll(' ', '|')})${ending}`), {
    words: names.split(' ').map((name) => name.replace(/\..*/, '')),
});
/** Matches a module, class or type by the last parts of its name, and what calling it gives. */
const of = (names) => named(names, '(?:\\(\\))?$');
/** Matches anything got from one of the modules, however indirectly. */
const from = (names) => named(names, '(?:$|[.(/])');
const anyOf = (...patterns) => Object.assign(new RegExp(patterns.map(({ source }) => source).join('|')), {
    words: patterns.every(({ words }) => words) ? patterns.flatMap(({ words = [] }) => words) : undefined,
});
/** Rules for one kind of receiver. Each key lists names. */
const on = (receiver, effects) => Object.entries(effects).flatMap(([names, some]) => names.split(' ').flatMap((name) => [some].flat().map((apply) => ({ on: receiver, name, apply }))));
/** Prose has these words too, but neither in capitals nor at the start of a string. */
const SQL_TEXT = /\b(?:SELECT|INSERT|UPDATE|DELETE|WHERE)\s|['"`]\s{0,40}(?:select|insert|update|delete)\s|\b(?:where|and|or) [\w.]+ ?(?:=|like) ?'/g;
function compile({ rules, ...table }) {
    const indexed = (chosen) => {
        const index = new Map();
        for (const rule of chosen) {
            const name = rule.name.replace(/^=(?!~)/, '');
            index.set(name, [...(index.get(name) ?? []), rule]);
        }
        return index;
    };
    const isWrite = ({ name }) => /^=(?!~)/.test(name);
    const notable = indexed(rules.filter(({ apply }) => apply.notable));
    const names = [...notable.keys()].filter((name) => /^[\w$]/.test(name)).map((name) => name.replace(/\W/g, '\\$&'));
    const mentions = new RegExp(`(?<![\\w$])(?:${names.join('|')})(?=${table.afterName?.source ?? '(?!\\w)'})`, 'g');
    return {
        ...table,
        calls: indexed(rules.filter((rule) => !isWrite(rule))),
        reads: indexed(rules.filter((rule) => rule.apply.reads)),
        writes: indexed(rules.filter(isWrite)),
        notablePlaces(text) {
            const isLive = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((name) => notable.get(name)?.some(({ on }) => on.words?.some((word) => text.includes(word)) ?? true));
            const uses = [...text.matchAll(mentions)].filter(([name]) => isLive(name));
            return [...uses, ...text.matchAll(SQL_TEXT)].map(({ index }) => index);
        },
    };
}


/***/ }),

/***/ 84131:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OC: () => (/* binding */ functionAround),
/* harmony export */   _j: () => (/* binding */ indentOf),
/* harmony export */   lt: () => (/* binding */ blockEnd),
/* harmony export */   op: () => (/* binding */ declaredName)
/* harmony export */ });
// Finds the function around a line by indentation alone, which works in every language and needs no parser.
const CONTROL = /^[\s})]*(?:if|else|elif|elsif|unless|for|foreach|while|switch|catch|try|with|return|case|when|match|synchronized|using|await|new)\b/;
const NAMED = [
    /\b(?:def|fn|fun|function\*?|func(?: \([^)]*\))?) +&?(?:self\.)?([\w$]+[?!]?)/,
    /([\w$]+)["']?(?:: [\w.<>]+)? ?[=:] ?(?:async )?(?:function\b|\([^()]*(?:\)[^=]{0,60}=>|$)|\w+ =>)/,
    /^\s*(?:[\w<>[\],.?@]+ )+([\w$]+)\([^;]*$/,
    /^\s*([\w$]+)\([^;"'`]*\)(?:: .*)? \{$/,
];
const ANONYMOUS = /\bfunc(?:tion)? ?\(.*\{\s*$|=> ?\{\s*$|^\s*(?:get|post|put|patch|delete)\b.* do\b/;
const MAX_SEARCHED_LINES = 400;
const indentOf = (line) => line.search(/\S/);
function declaredName(line) {
    if (line.length > 300 || CONTROL.test(line))
        return undefined;
    return NAMED.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
}
/** Where the block that opens on this line ends. A line that closes a parameter list or opens a brace carries it on. */
function blockEnd(lines, start) {
    const [indent, last] = [indentOf(lines[start] ?? ''), Math.min(lines.length, start + MAX_SEARCHED_LINES)];
    for (let at = start + 1; at < last; at++) {
        const line = lines[at] ?? '';
        if (indentOf(line) >= 0 && indentOf(line) <= indent && !/^\s*(?:\{|\).*[{:]\s*$|rescue\b|ensure\b)/.test(line))
            return at;
    }
    return last;
}
/** The nearest named function around the line, else the outermost one with no name, else the whole file. */
function functionAround(lines, index) {
    const first = lines.slice(index, index + 20).find((line) => indentOf(line) >= 0);
    let indent = indentOf(first ?? '');
    let found = { name: '', start: 0, end: lines.length };
    for (let at = index - 1; at >= Math.max(0, index - MAX_SEARCHED_LINES) && indent > 0; at--) {
        const line = lines[at] ?? '';
        if (indentOf(line) < 0 || indentOf(line) >= indent || /^\s*[{)]/.test(line))
            continue;
        indent = indentOf(line);
        const name = declaredName(line);
        if (name)
            return { name, start: at, end: blockEnd(lines, at) };
        if (!ANONYMOUS.test(line) || CONTROL.test(line))
            continue;
        const route = /["'`]\/[^"'`]*/.exec(line)?.[0];
        found = { name: route ?? line.trim(), start: at, end: blockEnd(lines, at) };
        if (route)
            break;
    }
    return found;
}


/***/ })

};
;