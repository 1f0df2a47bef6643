"use strict";
exports.id = 8641;
exports.ids = [8641,3131,3003];
exports.modules = {

/***/ 94994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ isVendored),
/* harmony export */   H7: () => (/* binding */ isShell),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   YI: () => (/* binding */ isThirdParty),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   em: () => (/* binding */ isLockfile),
/* harmony export */   gD: () => (/* binding */ isTranslation),
/* harmony export */   oM: () => (/* binding */ isMinified)
/* harmony export */ });
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// What a file is for, judged by its path.


const TEST_FOLDER = /^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|configs?))$|[-_.](?:tests?|e2e)$/i;
const SUFFIXED_TEST_FOLDER = /[a-z]Tests$|^(?:android|integration|functional|common|jvm|unit)Test$/;
const TEST_NAME = /[._](?:test|spec|e2e|cy|e2e-spec)\.\w+$|-test\.\w+$|^test_|^(?:tests?|conftest)\.(?:py|rs|[cm]?[jt]s)$|_tests\.(?:py|rs)$|(?:Tests?|[a-z]IT)\.(?:java|kt|cs|swift|php)$/;
const SAMPLE_FOLDER = /^_?(?:examples?|samples|demos|(?:api-)?docs?|documentation)$/i;
const SAMPLE_NAME = /\.(?:md|mdx|markdown|rst|adoc|rdoc)$|[._-](?:example|sample)(?:\.\w+)?$|\.stories\.\w+$|env\.(?:template|dist)$/i;
const ENVIRONMENT_FOR_TESTS = /(?:^|[._-])(?:test(?:ing|s)?|e2e|ci)\.(?:env|ya?ml|properties|json|toml|ini)$(?<!^ci\.ya?ml|gitlab-ci\.yml)|^\.env\.(?:test|e2e|ci\b)/i;
/** Under these a folder is a package or a route, whatever it is called: `com/example`, `pages/docs`. */
const APPLICATION_FOLDER = /^(?:src|app|lib|pages|routes|controllers|api|internal|pkg|com|org|net|io)$/;
const SERVED = /(?:^|\/)(?:src\/main|pages\/api|app\/(?:api|controllers|views|Http))\/(?!.*(?:__tests__|\.(?:test|spec)\.))/;
function isTest(path) {
    const served = SERVED.exec(path);
    const folders = (served ? path.slice(0, served.index) : (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)).split('/');
    if (folders.some((folder) => TEST_FOLDER.test(folder) || SUFFIXED_TEST_FOLDER.test(folder)))
        return true;
    return !served && TEST_NAME.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}
/** A test, an example or documentation: not part of what is deployed. */
function isSample(path) {
    if (isTest(path) || SAMPLE_NAME.test(path) || ENVIRONMENT_FOR_TESTS.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)))
        return true;
    const telling = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)
        .split('/')
        .find((folder) => SAMPLE_FOLDER.test(folder) || APPLICATION_FOLDER.test(folder));
    return telling !== undefined && SAMPLE_FOLDER.test(telling);
}
const isTranslation = (path) => /(?:^|\/)(?:locales?|langs?|i18n|l10n|translations)\/.*\.(?:ya?ml|json|php|po|properties|xlf|xml)$/i.test(path);
const isLockfile = (path) => /\.(?:lock|lockfile|sum)$|[-.]lock\.(?:json|ya?ml|hcl)$|(?:^|\/)(?:npm-shrinkwrap\.json|Package\.resolved)$/.test(path);
const SHELLS = 'sh bash zsh ps1 bat cmd'.split(' ');
const PROGRAMS = `js jsx mjs cjs ts tsx mts cts vue svelte astro py pyw go rs rb rake java jsp php phtml cs cshtml razor vb
  fs kt kts swift scala groovy c h cc cpp cxx hpp m mm dart ex exs erl hs clj lua pl pm r jl zig nim ml sol`.split(/\s+/);
/** Written in a programming language. */
const isSource = (path) => isShell(path) || PROGRAMS.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path).slice(1));
const isShell = (path) => SHELLS.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path).slice(1));
const MINIFIED_LINE_LENGTH = 500;
function isMinified(path, text) {
    if (!/\.[cm]?js$/.test(path))
        return false;
    const inLongLines = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(text.split('\n').map(({ length }) => (length > MINIFIED_LINE_LENGTH ? length : 0)));
    return inLongLines > text.length / 2;
}
const THIRD_PARTY_FOLDER = /(?:^|\/)(?:vendors?|third[-_]?party|3rdparty|node_modules|bower_components|site-packages|\.yarn)\//i;
const SERVED_AS_IS = /(?:^|\/)(?:static|public|assets|dist|www|webapp)\/.*\.[cm]?js$/;
const RELEASE_BANNER = /^\s*\/[*/][\s\S]{0,600}?(?:\bv?\d+\.\d+\.\d+|@version\b)/;
const LICENCE = /licen[sc]e|copyright|\(c\)|©/i;
const isVendored = (path) => THIRD_PARTY_FOLDER.test(path);
/** A copy of another project's release: in a folder for those, minified, or a script under a version and a licence. */
function isThirdParty(path, text) {
    if (isVendored(path) || isMinified(path, text))
        return true;
    const start = text.slice(0, 1000);
    return (SERVED_AS_IS.test(path) &&
        (/[-@/]v?\d+\.\d+\.\d+/.test(path) || (RELEASE_BANNER.test(start) && LICENCE.test(start))));
}


/***/ }),

/***/ 37085:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   WX: () => (/* binding */ findingsOf),
/* harmony export */   fL: () => (/* binding */ mergeBySink),
/* harmony export */   jN: () => (/* binding */ numbered)
/* harmony export */ });
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _flaws_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52208);
// Turns sink hits into findings, and merges those of all entry files into one for each sink.


const MAX_STEPS = 12;
const MAX_ANCHOR = 400;
/** The longest trace, in lines, that blocks: by how many files it crosses. A critical flaw gets more room. */
const MAX_LINES = { high: [Infinity, 8, 5], critical: [Infinity, Infinity, 10] };
const MAX_LINES_WITH_COMPUTED_KEY = 8;
/** Each step may lose a check that was made on the way, so a long trace is more often the analysis's error than a flaw. */
function isDoubtful({ hasComputedKey, isGuessed, step }, severity) {
    const [lines, files] = [new Set(), new Set()];
    for (let at = step; at; at = at.previous) {
        lines.add(`${at.unit.path}:${at.unit.lineAt(at.at)}`);
        files.add(at.unit.path);
    }
    const longest = MAX_LINES[severity === 'critical' ? 'critical' : 'high'][Math.min(files.size, 3) - 1] ?? 0;
    return isGuessed === true || lines.size > Math.min(longest, hasComputedKey ? MAX_LINES_WITH_COMPUTED_KEY : Infinity);
}
function severityOf({ flaw, unit, within, isMinor }, taint, traced) {
    if (isMinor || (taint?.kind === 'input' && isDoubtful(taint, traced)))
        return traced === 'low' ? traced : 'medium';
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
function findingsAt(hit, entry) {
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
            entries: [entry],
            sources: taint ? [taint.source] : [],
        };
        return [{ finding, at: hit.place, unlessCalled: severity === 'medium' ? taint?.of : undefined }];
    });
}
/** Looking for a file is not reported beside opening it. */
function findingsOf(hits, entry) {
    const opens = hits.some(({ flaw, isMinor }) => flaw === 'path-traversal' && !isMinor);
    return hits
        .filter(({ flaw, isMinor, name }) => !(opens && isMinor && flaw === 'path-traversal' && /exist|stat|^is|access/i.test(name)))
        .flatMap((hit) => findingsAt(hit, entry));
}
/** One finding for each sink: the worst way to it, with the sources of all that are as bad. */
function mergeBySink(all) {
    const bySink = new Map();
    for (const one of all) {
        const { rule, path, severity, sources, entries } = one.finding;
        const key = `${path}\0${one.at}\0${rule}`;
        const other = bySink.get(key)?.finding;
        if (!other || (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(severity) > (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(other.severity))
            bySink.set(key, { ...one, finding: { ...one.finding } });
        else if (severity === other.severity) {
            other.sources = [...new Set([...other.sources, ...sources])].sort();
            other.entries = [...new Set([...other.entries, ...entries])];
        }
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
    flaw('nosql-injection', 'NoSQL injection', 943, 'high', 'Convert the value to a string, or compare it with `$eq`.'),
    flaw('option-injection', 'Option injection', 88, 'high', 'Put `--` before the value, or refuse one that starts with `-`.'),
    flaw('prototype-pollution', 'Prototype pollution', 1321, 'high', 'Use a `Map`, or refuse the keys `__proto__` and `constructor`.'),
];


/***/ }),

/***/ 58516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ isTemplate),
/* harmony export */   Le: () => (/* binding */ grammarOf),
/* harmony export */   QS: () => (/* binding */ hasFlowRules),
/* harmony export */   ST: () => (/* binding */ flowLanguageOf),
/* harmony export */   oQ: () => (/* binding */ extensionsOf)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);

const GRAMMARS = {
    '.js': 'javascript',
    '.jsx': 'javascript',
    '.mjs': 'javascript',
    '.cjs': 'javascript',
    '.ts': 'typescript',
    '.mts': 'typescript',
    '.cts': 'typescript',
    '.tsx': 'tsx',
    '.py': 'python',
    '.pyw': 'python',
    '.go': 'go',
    '.java': 'java',
    '.rb': 'ruby',
    '.rake': 'ruby',
    '.ru': 'ruby',
    '.rs': 'rust',
    '.php': 'php',
    '.phtml': 'php',
};
const grammarOf = (path) => GRAMMARS[(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path)];
function flowLanguageOf(path) {
    const grammar = grammarOf(path);
    return grammar === 'typescript' || grammar === 'tsx' ? 'javascript' : grammar;
}
const extensionsOf = (language) => Object.keys(GRAMMARS).filter((extension) => flowLanguageOf(`a${extension}`) === language);
const hasFlowRules = (path) => grammarOf(path) !== undefined;
const isTemplate = (path) => /\.(?:html?|jinja2?|j2|njk|ejs|hbs|handlebars|mustache|pug|jade|erb|haml|slim|twig|blade\.php|jspf?|tag|ftl|vm|tmpl|tpl|gohtml|liquid)$/.test(path);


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

/***/ 43441:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   serve: () => (/* binding */ serve)
/* harmony export */ });
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75919);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_worker_threads__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _entries_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63692);
// A worker thread's side: it analyses the batches that it is sent, and reads files by asking the main thread.


/** The main thread posts its answer and then raises `workerData`'s one number, so the worker can wait in mid-analysis. */
function ask(method, path = '') {
    const answered = node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.workerData;
    Atomics.store(answered, 0, 0);
    node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage({ method, path });
    // The call that wakes it may be a late one for the question before.
    while (Atomics.load(answered, 0) === 0)
        Atomics.wait(answered, 0, 0);
    return (node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort && (0,node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.receiveMessageOnPort)(node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort))?.message;
}
function serve() {
    const textNow = (path) => ask('text', path);
    const analyse = (0,_entries_js__WEBPACK_IMPORTED_MODULE_1__/* .entryAnalyser */ .M)({ paths: async () => ask('paths'), text: async (path) => textNow(path), size: async (path) => ask('size', path) }, { textNow });
    node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.on('message', async (batch) => {
        node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage({ done: await analyse(batch) });
    });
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

/***/ 16668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** A function that computes its value at the first call, and keeps it. */
function once(compute) {
    let kept;
    return () => {
        kept ??= { value: compute() };
        return kept.value;
    };
}
/** A function that computes once for each key. */
function memoize(compute) {
    const kept = new Map();
    return (key) => {
        if (!kept.has(key))
            kept.set(key, compute(key));
        return kept.get(key);
    };
}


/***/ }),

/***/ 82920:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J6: () => (/* binding */ isFileCheck),
/* harmony export */   Lz: () => (/* binding */ TOOL_CHECKS),
/* harmony export */   TT: () => (/* binding */ isToolCheck),
/* harmony export */   fc: () => (/* binding */ REVIEW_CHECKS),
/* harmony export */   ml: () => (/* binding */ REQUESTABLE_CHECKS),
/* harmony export */   nq: () => (/* binding */ requestedAs),
/* harmony export */   sA: () => (/* binding */ COMMAND_SETTINGS),
/* harmony export */   u7: () => (/* binding */ CORE_CHECKS),
/* harmony export */   ui: () => (/* binding */ CHECKS)
/* harmony export */ });
const TOOL_CHECKS = ['formatter', 'linter', 'build', 'tests'];
const REVIEW_CHECKS = ['code_review', 'security_review'];
/** The six that every report holds. */
const CORE_CHECKS = [...TOOL_CHECKS, ...REVIEW_CHECKS];
/** Those that the `checks` setting can name. */
const REQUESTABLE_CHECKS = [...CORE_CHECKS, 'research', 'claims'];
/** In the order in which they are shown. */
const CHECKS = [...TOOL_CHECKS, 'proof', ...REVIEW_CHECKS, 'impact', 'research', 'claims'];
/** Proof runs when the tests do, and impact when the code review does. */
const requestedAs = (check) => check === 'proof' ? 'tests' : check === 'impact' ? 'code_review' : check;
/** The setting that replaces a check's tools with a shell command. */
const COMMAND_SETTINGS = {
    formatter: 'format_command',
    linter: 'lint_command',
    build: 'build_command',
    tests: 'test_command',
};
const isToolCheck = (check) => check in COMMAND_SETTINGS;
/** Formatters and linters get the changed files; build and tests cover a project whole. */
const isFileCheck = (check) => check === 'formatter' || check === 'linter';


/***/ }),

/***/ 26680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   Ko: () => (/* binding */ isCritical),
/* harmony export */   Pk: () => (/* binding */ REMOVED_PROTECTION),
/* harmony export */   Rh: () => (/* binding */ isFlaw),
/* harmony export */   W_: () => (/* binding */ isOfReview),
/* harmony export */   b6: () => (/* binding */ countsAsFlaw),
/* harmony export */   hd: () => (/* binding */ isUnplaced),
/* harmony export */   hz: () => (/* binding */ byPlace),
/* harmony export */   j5: () => (/* binding */ INCOMPLETE),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   qs: () => (/* binding */ severityRank),
/* harmony export */   wI: () => (/* binding */ Finding),
/* harmony export */   yf: () => (/* binding */ RawFinding)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);


const SEVERITIES = ['low', 'medium', 'high', 'critical'];
const severityRank = (severity) => severity === 'none' ? 0 : SEVERITIES.indexOf(severity) + 1;
const Line = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1);
const Finding = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Survives moved lines and a renamed file.'),
    check: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui),
    rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(SEVERITIES),
    cwe: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("From the repository's root, with forward slashes."),
    line: Line.optional().describe('From 1, in the head commit.'),
    end_line: Line.optional(),
    column: Line.optional(),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    blocking: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    origin: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['new', 'existing']),
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("Who found it: a tool's name, `builtin`, `claude` or `vetgate`."),
    project: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The project's folder."),
    task: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('Its key under `tasks` in the config file.'),
    test: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The failed test's name."),
    failure: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()
        .optional()
        .describe('A digest of how the test failed. A waiver in a comment holds for this alone.'),
    advice: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('How to fix it.'),
    detail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("Several lines of raw text, such as a tool's last output."),
    trace: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: Line, note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }))
        .optional()
        .describe('The way from source to sink.'),
    other_places: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: Line }))
        .optional()
        .describe('Where else the same defect stands.'),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
        start_line: Line,
        end_line: Line,
        lines: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()),
        unchecked: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional().describe('vetgate has no grammar with which to check that it parses.'),
    })
        .optional()
        .describe('Whole lines that replace start_line to end_line.'),
    unverified: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional().describe("Claude's finding, which no verifier has confirmed on this code."),
    waiver: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ by: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).optional(),
});
/**
 * A finding as a check makes it, in the checked-out tree's lines. The gate adds the id, and decides `blocking` for
 * the reviews; for any check it clears `blocking` when the finding is waived.
 */
const RawFinding = Finding.omit({ id: true, waiver: true }).extend({
    /**
     * What tells this finding from others of its rule, whatever its line or file name. It is hashed into the id and never
     * shown. Default: the message and the text of the line.
     */
    anchor: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** The rule of a finding that stands for a check that could not finish. */
const INCOMPLETE = 'incomplete';
/** The scanner's rule for a guard that a change takes away. */
const REMOVED_PROTECTION = 'removed-protection';
/** These say nothing about which code is at fault, so their id, and a waiver of it, holds for one commit only. */
const isUnplaced = ({ rule }) => rule === INCOMPLETE || rule === 'command-failed';
const isOfReview = ({ check }) => _check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc.some((review) => review === check);
/** Whether a review's finding is about the code, rather than about the review or the gate. */
const isFlaw = ({ source }) => source !== 'vetgate';
/** Whether a finding counts toward its review's severity. */
const countsAsFlaw = (finding) => finding.origin === 'new' && !finding.waiver && isFlaw(finding);
const isCritical = (finding) => finding.check === 'security_review' && finding.severity === 'critical' && countsAsFlaw(finding);
/** `path:line`, as editors open it; empty when the finding has no place. */
const placeOf = ({ path, line }) => path === undefined ? '' : line === undefined ? path : `${path}:${line}`;
const compareText = (a = '', b = '') => (a < b ? -1 : a > b ? 1 : 0);
const byPlace = (a, b) => compareText(a.path, b.path) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0) ||
    compareText(a.rule, b.rule) ||
    compareText(a.message, b.message);
const worstFirst = (a, b) => Number(b.blocking) - Number(a.blocking) ||
    Number(b.origin === 'new') - Number(a.origin === 'new') ||
    severityRank(b.severity) - severityRank(a.severity) ||
    _check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.indexOf(a.check) - _check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.indexOf(b.check) ||
    byPlace(a, b) ||
    // Findings with no place of their own would otherwise stand in the order of their shards.
    compareText(a.project, b.project);


/***/ }),

/***/ 13222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   d: () => (/* binding */ InputError)
/* harmony export */ });
/** Something the user gave cannot be used. Shown as its messages alone, with no stack trace, and exit status 2. */
class InputError extends Error {
    problems;
    constructor(problems) {
        const all = typeof problems === 'string' ? [problems] : problems;
        super(all.join('\n'));
        this.name = 'InputError';
        this.problems = all;
    }
}
const messageOf = (error) => (error instanceof Error ? error.message : String(error));


/***/ }),

/***/ 12932:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   nQ: () => (/* binding */ largest)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The first of the items whose keys are equal in value. */
const distinct = (items, keyOf = (item) => item) => [...groupBy(items, (item) => JSON.stringify(keyOf(item))).values()].flatMap((group) => group.slice(0, 1));
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const largest = (numbers) => numbers.reduce((most, one) => Math.max(most, one), 0);


/***/ }),

/***/ 46513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Mf: () => (/* binding */ relativeTo),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   gE: () => (/* binding */ upwardFrom),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// Paths as reports hold them: from the root, with forward slashes, and `.` for the root itself.

const folderOf = (path) => {
    const slash = path.lastIndexOf('/');
    return slash < 0 ? '.' : path.slice(0, slash);
};
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
const extensionOf = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).toLowerCase();
const within = (folder, name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name).replace(/(.)\/$/, '$1');
const isInside = (path, folder) => folder === '.' || path === folder || path.startsWith(`${folder}/`);
const relativeTo = (folder, path) => folder === '.' ? path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`) || '.';
/** The folder itself, then each above it, ending with `.`. */
function upwardFrom(folder) {
    const folders = [folder];
    for (let at = folder; at !== '.';) {
        at = folderOf(at);
        folders.push(at);
    }
    return folders;
}


/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
;