"use strict";
exports.id = 3098;
exports.ids = [3098];
exports.modules = {

/***/ 3098:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   analyseFlow: () => (/* binding */ analyseFlow)
/* harmony export */ });
/* harmony import */ var _findings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37085);
/* harmony import */ var _languages_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(58516);


/** Analyses the files as entry points, reading what they import as needed. A finding may lie in an imported file. */
async function analyseFlow(snapshot, paths, options = {}) {
    const entries = paths.filter(_languages_js__WEBPACK_IMPORTED_MODULE_1__/* .hasFlowRules */ .QS);
    if (entries.length === 0)
        return { findings: [], notScanned: [] };
    const { analyseInBatches } = await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(1710), __webpack_require__.e(1570)]).then(__webpack_require__.bind(__webpack_require__, 61570));
    const batches = await analyseInBatches(snapshot, entries, options);
    // A parameter is no longer suspect once a caller was analysed with its real arguments.
    const called = new Set(batches.flatMap((batch) => batch.called));
    const standing = batches.flatMap(({ placed }) => placed).filter(({ unlessCalled = '' }) => !called.has(unlessCalled));
    return {
        findings: (0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .numbered */ .jN)((0,_findings_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeBySink */ .fL)(standing)),
        notScanned: batches.flatMap(({ notScanned }) => notScanned),
    };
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


/***/ })

};
;