"use strict";
exports.id = 4522;
exports.ids = [4522];
exports.modules = {

/***/ 64522:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  analyseFlow: () => (/* binding */ analyseFlow),
  anyReadsInput: () => (/* binding */ anyReadsInput),
  importersOf: () => (/* reexport */ importersOf)
});

// EXTERNAL MODULE: ./src/scanner/flow/findings.ts
var findings = __webpack_require__(37085);
// EXTERNAL MODULE: ./src/scanner/flow/languages.ts
var languages = __webpack_require__(58516);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/scanner/flow/limits.ts
var limits = __webpack_require__(34755);
// EXTERNAL MODULE: ./src/scanner/flow/raw-outputs.ts
var raw_outputs = __webpack_require__(59706);
// EXTERNAL MODULE: ./src/scanner/flow/resolve.ts
var resolve = __webpack_require__(50935);
;// CONCATENATED MODULE: ./src/scanner/flow/importers.ts





const READ_AT_ONCE = 32;
/** The word that any file which uses this one must contain. */
function wordFor(path, language) {
    const stem = (0,paths/* nameOf */.Vb)(path).replace(/\.\w+$/, '');
    if (language === 'ruby')
        return stem.replace(/(?:^|_)(.)/g, (_, letter) => letter.toUpperCase());
    if (language === 'java')
        return stem.replace(/Impl$|^Default/, '');
    const isFolder = language === 'go' || /^(?:index|__init__|mod|lib)$/.test(stem);
    return isFolder ? (0,paths/* nameOf */.Vb)((0,paths/* folderOf */.yS)(path)) : stem;
}
function pythonModules(text) {
    return [...text.matchAll(/^[ \t]*(?:from[ \t]+([\w.]+)[ \t]+)?import[ \t]+(\([^)]{0,5000}\)|.*)/gm)].flatMap(([, from, names = '']) => {
        const each = names.match(/[\w.]+/g) ?? [];
        return from ? [from, ...each.map((name) => (from.endsWith('.') ? from + name : `${from}.${name}`))] : each;
    });
}
const quotedAfter = (pattern) => (text) => [...text.matchAll(pattern)].map((match) => match[1] ?? '');
/** For the languages whose imports name a file or folder. In the others, naming the class or module is using it. */
const IMPORTS = {
    javascript: quotedAfter(/\b(?:from|import|require)[\s(]{0,20}['"]([^'"\n]{1,300})['"]/g),
    python: pythonModules,
    go: (text) => ['', ...quotedAfter(/^(?:import |\t)(?:[\w.]+ )?"([^"\n]+)"/gm)(text)],
};
function uses(index, path, text, targets, words) {
    const specsOf = IMPORTS[(0,languages/* flowLanguageOf */.ST)(path)];
    if (!specsOf)
        return words.test(text);
    return specsOf(text).some((spec) => (0,resolve/* resolve */.hd)(index, path, spec, '').some((found) => targets.has(found)));
}
/** The files that may render a template which prints something raw: those that name it, and its Rails controller. */
async function renderersOf(snapshot, template) {
    const source = (await snapshot.text(template)) ?? '';
    if (![true, false].some((escapes) => (0,raw_outputs/* rawOutputs */.d)(template, source, escapes).length > 0))
        return [];
    const stem = (0,paths/* nameOf */.Vb)(template).replace(/\..*/, '').replace(/\W/g, '\\$&');
    const names = new RegExp(`(?:['"/]|erb :)${stem}\\b(?:\\.\\w+)?(?:['",]|$)`, 'm');
    const controller = `${(0,paths/* nameOf */.Vb)((0,paths/* folderOf */.yS)(template))}_controller.rb`;
    const renderers = [];
    for (const path of (await snapshot.paths()).filter(languages/* flowLanguageOf */.ST)) {
        const text = (await snapshot.text(path)) ?? '';
        if ((0,paths/* nameOf */.Vb)(path) === controller || (names.test(text) && /render|template|erb|Mapping/i.test(text)))
            renderers.push(path);
    }
    return renderers;
}
/** The files that import the given ones, or that can call into them without an import. Nothing is parsed. */
async function importersOf(snapshot, paths) {
    const targets = new Set(paths.filter(languages/* flowLanguageOf */.ST));
    const importers = [];
    for (const template of paths.filter(languages/* isTemplate */.Fl))
        importers.push(...(await renderersOf(snapshot, template)));
    if (targets.size === 0)
        return [...new Set(importers)];
    const index = (0,resolve/* indexPaths */.Ny)(await snapshot.paths());
    for (const language of new Set([...targets].map(languages/* flowLanguageOf */.ST))) {
        const names = [...targets].flatMap((path) => language && (0,languages/* flowLanguageOf */.ST)(path) === language ? wordFor(path, language).replace(/\W/g, '\\$&') : []);
        const words = new RegExp(`\\b(?:${names.join('|')})\\b`, language === 'ruby' ? 'i' : '');
        const others = [...index.all].filter((path) => (0,languages/* flowLanguageOf */.ST)(path) === language && !targets.has(path));
        for (let at = 0; at < others.length; at += READ_AT_ONCE) {
            const batch = others.slice(at, at + READ_AT_ONCE);
            const texts = await Promise.all(batch.map((path) => snapshot.text(path)));
            for (const [position, path] of batch.entries()) {
                const text = texts[position];
                if (text && text.length <= limits/* MAX_CHARACTERS */.SF && uses(index, path, text, targets, words))
                    importers.push(path);
            }
        }
    }
    return [...new Set(importers)].sort();
}

;// CONCATENATED MODULE: ./src/scanner/flow/analyse.ts



/** Whether any of the files looks as if it reads a request. Nothing is parsed. */
async function anyReadsInput(snapshot, paths) {
    const { frontEndFor } = await __webpack_require__.e(/* import() */ 9295).then(__webpack_require__.bind(__webpack_require__, 59295));
    for (const path of paths) {
        const language = (0,languages/* flowLanguageOf */.ST)(path);
        if (language && (await frontEndFor(language)).rules.hint.test((await snapshot.text(path)) ?? ''))
            return true;
    }
    return false;
}
/** Analyses the files as entry points, reading what they import as needed. A finding may lie in an imported file. */
async function analyseFlow(snapshot, paths, { workers = false } = {}) {
    const entries = paths.filter(languages/* hasFlowRules */.QS);
    if (entries.length === 0)
        return { findings: [], notScanned: [] };
    const { analyseInBatches } = await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3692), __webpack_require__.e(1570)]).then(__webpack_require__.bind(__webpack_require__, 61570));
    const batches = await analyseInBatches(snapshot, entries, workers);
    // What a known caller passes has been judged with the caller.
    const called = new Set(batches.flatMap((batch) => batch.called));
    const standing = batches.flatMap(({ placed }) => placed).filter(({ unlessCalled = '' }) => !called.has(unlessCalled));
    return {
        findings: (0,findings/* numbered */.jN)((0,findings/* gather */.kg)(standing)),
        notScanned: batches.flatMap(({ notScanned }) => notScanned),
    };
}


/***/ }),

/***/ 37085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   jN: () => (/* binding */ numbered),
/* harmony export */   kg: () => (/* binding */ gather)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);
/* harmony import */ var _flaws_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52208);
// Turns what reached a sink into findings, and gathers those of many entry files into one for each sink.


const MAX_STEPS = 12;
const MAX_ANCHOR = 400;
const MAX_BLURRED_LINES = 8;
const MAX_SCATTERED_LINES = 10;
/** Each step may lose a check that was made on the way, so a long way is more often the analysis's error than a route. */
function isDoubtful({ isBlurred, step }) {
    const [lines, files] = [new Set(), new Set()];
    for (let at = step; at; at = at.previous) {
        lines.add(`${at.unit.path}:${at.unit.lineAt(at.at)}`);
        files.add(at.unit.path);
    }
    return (isBlurred === true && lines.size > MAX_BLURRED_LINES) || (files.size > 2 && lines.size > MAX_SCATTERED_LINES);
}
function severityOf({ flaw, unit, within, isMinor }, taint, traced) {
    if (isMinor || (taint?.kind === 'input' && isDoubtful(taint)))
        return 'medium';
    if (taint?.kind !== 'parameter')
        return traced;
    const isValue = taint.pasted === 'quoted' || (taint.pasted === 'compared' && taint.isString);
    if (flaw === 'sql-injection' && isValue)
        return 'high';
    // Where the file calls the function itself, what it passes has been judged already.
    return unit.isMentionedTwice(within) ? undefined : 'medium';
}
function traceOf(hit, last) {
    const steps = hit.flaw === 'weak-random' ? [] : [{ unit: hit.unit, at: hit.place, note: `reaches ${hit.name}` }];
    for (let step = last; step; step = step.previous)
        steps.unshift(step);
    const trace = steps
        .map(({ unit, at, note }) => ({ path: unit.path, line: unit.lineAt(at), note }))
        .filter((step, at, all) => at === 0 || at === all.length - 1 || step.line !== all[at - 1]?.line || step.path !== all[at - 1]?.path);
    return trace.length > MAX_STEPS ? [...trace.slice(0, MAX_STEPS / 2), ...trace.slice(-MAX_STEPS / 2)] : trace;
}
function describe({ name }, taint, severity) {
    let first = taint.step;
    while (first.previous)
        first = first.previous;
    if (taint.kind === 'random')
        return `a ${first.note} ${taint.step.note}`;
    if (taint.kind === 'input')
        return `${first.note} reaches ${name}`;
    return severity === 'high'
        ? `${first.note} is pasted into a value in the query given to ${name}`
        : `${first.note} reaches ${name}, though no request input was traced to it`;
}
const UNSAFE_USES = {
    'weak-hash': 'uses a hash that can no longer protect anything',
    'weak-cipher': 'uses a broken cipher or mode',
    'insecure-cookie': 'lets the cookie travel over plain HTTP',
    'disabled-tls-check': "turns off the check of the server's certificate",
};
function findingsAt(hit) {
    const flaw = _flaws_js__WEBPACK_IMPORTED_MODULE_1__/* .FLAWS */ .Y.find(({ name }) => name === hit.flaw);
    const { unit } = hit;
    // Formatters change spaces, quotes, brackets and trailing commas.
    const code = unit.text
        .slice(hit.at, Math.min(hit.end, hit.at + 20 * MAX_ANCHOR))
        .replace(/[\s'"`,;()]/g, '')
        .slice(0, MAX_ANCHOR);
    return (hit.taints.length > 0 ? hit.taints : [undefined]).flatMap((taint) => {
        const severity = flaw && severityOf(hit, taint, flaw.severity);
        if (!flaw || !severity)
            return [];
        const finding = {
            check: 'security_review',
            source: 'builtin',
            origin: 'new',
            blocking: false,
            rule: flaw.name,
            cwe: flaw.cwe,
            severity,
            path: unit.path,
            line: unit.lineAt(hit.place),
            message: `${flaw.title}: ${taint ? describe(hit, taint, severity) : `${hit.name === '{}' ? 'leaving out Secure' : hit.name} ${UNSAFE_USES[hit.flaw]}`}`,
            advice: flaw.advice,
            ...(taint && { trace: traceOf(hit, taint.step) }),
            anchor: `${hit.within}:${code}`,
            sources: taint ? [taint.source] : [],
        };
        return [{ finding, at: hit.place, unlessCalled: severity === 'medium' ? taint?.of : undefined }];
    });
}
/** Looking for a file is not reported beside opening it. */
function findingsOf(hits) {
    const opens = hits.some(({ flaw, isMinor }) => flaw === 'path-traversal' && !isMinor);
    return hits.filter(({ flaw, isMinor }) => !(opens && isMinor && flaw === 'path-traversal')).flatMap(findingsAt);
}
/** One finding for each sink: the worst way to it, with the sources of all that are as bad. */
function gather(all) {
    const bySink = new Map();
    for (const one of all) {
        const { rule, path, severity, sources } = one.finding;
        const key = `${path}\0${one.at}\0${rule}`;
        const other = bySink.get(key)?.finding;
        if (!other || (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(severity) > (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(other.severity))
            bySink.set(key, { ...one, finding: { ...one.finding } });
        else if (severity === other.severity)
            other.sources = [...new Set([...other.sources, ...sources])].sort();
    }
    return [...bySink.values()];
}
/** In order of place, with sinks that read alike in one function told apart by number. */
function numbered(all) {
    const counts = new Map();
    return all
        .toSorted((a, b) => (a.finding.path === b.finding.path ? a.at - b.at : a.finding.path < b.finding.path ? -1 : 1))
        .map(({ finding }) => {
        const key = `${finding.path}\0${finding.rule}\0${finding.anchor}`;
        const count = counts.get(key) ?? 0;
        counts.set(key, count + 1);
        return count === 0 ? finding : { ...finding, anchor: `${finding.anchor}:${count}` };
    });
}


/***/ }),

/***/ 52208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ FLAWS)
/* harmony export */ });
const flaw = (name, title, cwe, severity, advice) => ({ name, title, cwe, severity, advice });
const FLAWS = [
    flaw('sql-injection', 'SQL injection', 89, 'critical', 'Pass values as bound parameters, and take table and column names from a fixed list.'),
    flaw('command-injection', 'Command injection', 78, 'critical', 'Run a fixed program with an array of arguments and no shell.'),
    flaw('code-injection', 'Code injection', 94, 'critical', 'Parse the input as data, or pass it to a fixed template or script as a variable.'),
    flaw('unsafe-deserialisation', 'Unsafe deserialisation', 502, 'critical', "Read a data-only format such as JSON, or use the library's safe loader."),
    flaw('path-traversal', 'Path traversal', 22, 'high', 'Keep only the base name, or resolve the path and check that it is still inside the folder.'),
    flaw('cross-site-scripting', 'Cross-site scripting', 79, 'high', 'Escape the value for HTML, or render it through a template that escapes.'),
    flaw('request-forgery', 'Server-side request forgery', 918, 'high', 'Fix the scheme and host in code, or check the host against a list of allowed ones.'),
    flaw('ldap-injection', 'LDAP injection', 90, 'high', "Escape the value with the library's filter encoder, or pass it as a filter argument."),
    flaw('xpath-injection', 'XPath injection', 643, 'high', 'Bind the value as an XPath variable.'),
    flaw('xml-external-entity', 'XML external entity injection', 611, 'high', 'Turn off document type declarations and external entities in the parser.'),
    flaw('open-redirect', 'Open redirect', 601, 'medium', 'Redirect only to paths on this site, or to hosts from a fixed list.'),
    flaw('weak-hash', 'Weak hash', 328, 'medium', 'Use SHA-256 or better; for passwords use Argon2, scrypt or bcrypt.'),
    flaw('weak-cipher', 'Weak cipher', 327, 'medium', 'Use an authenticated cipher such as AES-GCM or ChaCha20-Poly1305.'),
    flaw('weak-random', 'Weak random number', 330, 'medium', "Take secrets from the platform's cryptographic random generator."),
    flaw('disabled-tls-check', 'Disabled TLS check', 295, 'medium', 'Leave certificate checks on, and trust a private authority by adding its certificate.'),
    flaw('insecure-cookie', 'Insecure cookie', 614, 'low', 'Set the Secure flag, so that the cookie travels only over HTTPS.'),
    flaw('trust-boundary', 'Unchecked input in the session', 501, 'low', 'Validate the value before storing it where other code will trust it.'),
];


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

/***/ 59706:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ rawOutputs)
/* harmony export */ });
const VARIABLE = String.raw `(\w{1,60}(?:\.(?!html_safe)\w{1,60}){0,4})`;
const forms = (...sources) => new RegExp(sources.map((one) => one.replaceAll(' ', String.raw `\s{0,20}`).replace('NAME', VARIABLE)).join('|'), 'g');
/** `<%-` prints raw in EJS, and only trims in ERB. */
const ERB = forms('<%== @?NAME -?%>', String.raw `<%= raw\b \(? @?NAME \)? -?%>`, String.raw `<%= @?NAME\.html_safe -?%>`);
const PLAIN_ERB = forms('<%==? @?NAME -?%>');
const OTHERS = forms(String.raw `\{\{-? NAME \| safe -?\}\}`, String.raw `\{\{\{ NAME \}\}\}`, '<%- NAME -?%>', String.raw `!\{ NAME \}`, String.raw `th:utext="\$\{NAME\}"`);
const PUG = forms(String.raw `!\{ NAME \}`, String.raw `(?<=[\w)])!= NAME(?=\r?\n|$)`);
function rawOutputs(path, text, escapes) {
    const pattern = path.endsWith('.erb') ? (escapes ? ERB : PLAIN_ERB) : path.endsWith('.pug') ? PUG : OTHERS;
    return [...text.matchAll(pattern)].map((match) => ({
        names: match.slice(1).join('').split('.'),
        at: match.index,
        end: match.index + match[0].length,
    }));
}


/***/ }),

/***/ 50935:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ny: () => (/* binding */ indexPaths),
/* harmony export */   hd: () => (/* binding */ resolve),
/* harmony export */   pA: () => (/* binding */ nearest)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58516);
// Which of the repository's files an import may mean, judged from their paths alone.


function indexPaths(paths) {
    const index = { all: new Set(), byName: new Map(), byFolder: new Map() };
    const add = (map, key, path) => map.get(key)?.push(path) ?? map.set(key, [path]);
    for (const path of paths) {
        if (!(0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .flowLanguageOf */ .ST)(path) && !path.endsWith('.properties') && !(0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .isTemplate */ .Fl)(path))
            continue;
        index.all.add(path);
        add(index.byName, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path), path);
        add(index.byFolder, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path), path);
    }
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
    const found = tails.flatMap((tail) => (index.byName.get((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(tail)) ?? []).filter((path) => `/${path}`.endsWith(`/${tail}`) && fits(path.slice(0, -tail.length - 1) || '.')));
    return found.sort((a, b) => sharedLength(b, from) - sharedLength(a, from)).slice(0, 1);
}
const firstOf = (index, paths) => paths.filter((path) => index.all.has(path)).slice(0, 1);
const SCRIPT_ENDINGS = ['.ts', '.tsx', '.js', '.jsx', '.mjs', '.cjs', '.mts', '.cts'];
function javascript(index, from, spec) {
    const spellings = (base) => [
        base,
        ...[base.replace(/\.[cm]?jsx?$/, ''), (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(base, 'index')].flatMap((stem) => SCRIPT_ENDINGS.map((ending) => stem + ending)),
    ];
    if (spec.startsWith('.'))
        return firstOf(index, spellings((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from), spec)));
    // The usual aliases for a project's own source folder.
    const inner = /^(?:[@~#]\/|[~#$]|(?=(?:src|app|lib|server)\/))(.+)/.exec(spec)?.[1];
    if (!inner)
        return [];
    return firstOf(index, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from)).flatMap((folder) => [inner, `src/${inner}`].flatMap((base) => spellings((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, base)))));
}
function python(index, from, spec) {
    const dots = /^\.*/.exec(spec)?.[0].length ?? 0;
    const spellings = (base) => [`${base}.py`, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(base, '__init__.py')];
    const tail = spec.slice(dots).replaceAll('.', '/');
    if (dots > 0)
        return firstOf(index, spellings((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from), '../'.repeat(dots - 1) + tail)));
    // A top-level name is found in a folder that is not itself a package.
    const isRoot = (root) => !index.all.has((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(root, '__init__.py')) || root === '.';
    const isNear = (root) => tail.includes('/') || (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from)).includes(root.replace(/(^|\/)src$/, '') || '.');
    return nearest(index, from, spellings(tail), (root) => isRoot(root) && isNear(root)).filter((path) => path !== from);
}
function go(index, from, spec) {
    const parts = spec.split('/');
    const roots = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from));
    // The module's own path is not read: the longest ending of the import that is a folder above or beside the file is it.
    const folders = spec === ''
        ? [(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from)]
        : parts.slice(1).flatMap((_, at) => roots.map((root) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(root, parts.slice(at + 1).join('/'))));
    const isStandard = /^(?:net|os|io|path|text|html|crypto|encoding|database|math|log|go|sync|testing|runtime|mime|archive|compress)\//.test(spec);
    const folder = isStandard
        ? undefined
        : folders.find((one) => index.byFolder.has(one) && (spec === '' || one !== (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from)));
    return (index.byFolder.get(folder ?? '') ?? []).filter((path) => path.endsWith('.go') && !path.endsWith('_test.go'));
}
const java = (index, from, spec, name) => spec === ''
    ? firstOf(index, [(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from), `${name}.java`)])
    : nearest(index, from, [`${spec.replaceAll('.', '/')}/${name}.java`]);
const snakeCase = (name) => name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, '_').toLowerCase();
function rust(index, from, spec) {
    const [first = '', ...rest] = spec.split('.');
    const own = /(?:^|\/)(?:mod|lib|main)\.rs$/.test(from) ? (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from) : from.slice(0, -'.rs'.length);
    const crate = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from)).find((folder) => ['lib.rs', 'main.rs'].some((name) => index.all.has((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, name)))) ??
        /^(?:.*\/)?src(?=\/)/.exec(from)?.[0] ??
        (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(from);
    const start = { crate, super: (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(own), self: own, this: own }[first] ?? (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(own, first);
    const base = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(start, rest.map((part) => (part === 'super' ? '..' : part)).join('/'));
    return firstOf(index, [`${base}.rs`, ...['mod.rs', 'lib.rs', 'main.rs'].map((name) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(base, name))]);
}
const RESOLVERS = {
    javascript,
    python,
    go,
    java,
    ruby: (index, from, _spec, name) => nearest(index, from, [`${snakeCase(name)}.rb`]),
    rust,
};
/** The files in which `name` may be declared, for the module `spec`; an empty `spec` means the file's own surroundings. */
function resolve(index, from, spec, name) {
    const language = (0,_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .flowLanguageOf */ .ST)(from);
    return language ? RESOLVERS[language](index, from, spec, name) : [];
}


/***/ })

};
;