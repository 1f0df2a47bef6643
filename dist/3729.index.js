"use strict";
exports.id = 3729;
exports.ids = [3729,4939];
exports.modules = {

/***/ 91508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ clip),
/* harmony export */   m: () => (/* binding */ clippedLine)
/* harmony export */ });
/* harmony import */ var _text_screen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30644);
// GitHub's limits count bytes.

/** At most this many bytes of UTF-8, cut between characters. */
function clip(text, maxBytes) {
    if (text.length * 3 <= maxBytes || Buffer.byteLength(text) <= maxBytes)
        return text;
    const kept = Buffer.from(text.slice(0, maxBytes)).toString('utf8', 0, Math.max(0, maxBytes - 3));
    return `${kept.replace(/\ufffd+$/, '')}…`;
}
/** Printable, on one line, and within the bytes. */
const clippedLine = (text, maxBytes) => clip((0,_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(clip(text, maxBytes * 4))
    .replace(/\s+/g, ' ')
    .trim(), maxBytes);


/***/ }),

/***/ 64939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ shortfallOf),
/* harmony export */   Tn: () => (/* binding */ shortfalls),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   aA: () => (/* binding */ testFacts),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   hS: () => (/* binding */ counted)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
// What every rendering says of a report, in plain words that are all vetgate's own.

const number = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
/** Why a check has no whole result, if it was meant to have one. */
function shortfallOf({ checks }, name) {
    const check = checks[name];
    if (!check || !('execution_time_ms' in check))
        return undefined;
    return check.incomplete ? 'incomplete' : check.stopped ? 'stopped' : undefined;
}
function standingOf(report, name) {
    const { status = 'skipped' } = report.checks[name] ?? {};
    const shortfall = shortfallOf(report, name);
    if (shortfall === 'incomplete' || (shortfall && status !== 'fail'))
        return shortfall;
    const blocks = report.findings.some((finding) => finding.check === name && finding.blocking);
    const informs = name === 'code_review' || (name === 'claims' && !blocks);
    return status === 'fail' && informs ? 'advisory' : status;
}
/** Such as `build, tests stopped early`; empty when every check finished. */
const shortfalls = (report) => Object.entries({ incomplete: 'incomplete', stopped: 'stopped early' }).flatMap(([kind, words]) => {
    const names = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CORE_CHECKS */ .u7.filter((name) => shortfallOf(report, name) === kind);
    return names.length > 0 ? `${names.map((name) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[name].toLowerCase()).join(', ')} ${words}` : [];
});
const testFacts = ({ failing_count, passing_count, skipped_count, flaky, coverage }) => [
    ...Object.entries({
        failed: failing_count,
        passed: passing_count,
        skipped: skipped_count,
        flaky: flaky.length,
    }).flatMap(([word, count]) => (count ? `${number(count)} ${word}` : [])),
    ...(coverage === undefined ? [] : [`${coverage}% of lines covered`]),
];
const usageFacts = ({ calls, input_tokens, output_tokens, cost_usd }) => `Claude: ${counted(calls, 'call')}, ${number(input_tokens)} tokens in, ${number(output_tokens)} out, $${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)}`;


/***/ }),

/***/ 11624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Lt: () => (/* binding */ fenceFor),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   aY: () => (/* binding */ code)
/* harmony export */ });
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91508);
/* harmony import */ var _text_screen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30644);
// Words from tools, models and file names, written so that GitHub shows them and acts on none of them.


/** More backticks than the text has in a row. */
const fenceFor = (text, least) => '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
function code(words, maxBytes = 300) {
    // cmark-gfm gives up on a span that opens with more than 80 backticks.
    const line = (0,_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clippedLine */ .m)(words, maxBytes).replace(/`{20,}/g, '`…`');
    const [fence, pad] = [fenceFor(line, 1), line.includes('`') ? ' ' : ''];
    return line && `${fence}${pad}${line}${pad}${fence}`;
}
function codeBlock(words, maxBytes, language = 'text') {
    const body = (0,_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$)((0,_text_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(words).trimEnd(), maxBytes).replace(/`{20,}/g, '`…`');
    const fence = fenceFor(body, 3);
    return `${fence}${language}\n${body}\n${fence}`;
}
/** GitHub finds mentions, references and addresses after it has read the escapes. Only code keeps them inert. */
const ACTIVE = /@[\w-]|:\/\/|www\.|#\d|\bGH-\d/i;
const escaped = (word) => word
    .replace(/[\\*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replace(/&(?=[#\w]+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('`', '&#96;');
/** One line of prose. What its writer put between backticks is still shown as code. */
function text(words, maxBytes = 600) {
    const parts = (0,_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clippedLine */ .m)(words, maxBytes)
        .split(/(`[^`\s](?:[^`]*[^`\s])?`| )/)
        .filter(Boolean)
        .map((part) => /^`[^`]+`$/.test(part)
        ? code(part.slice(1, -1), maxBytes)
        : ACTIVE.test(part)
            ? code(part, maxBytes)
            : escaped(part));
    return (parts
        // Two spans that touch would read as one with a longer fence.
        .map((part, index) => (part.startsWith('`') && parts[index - 1]?.endsWith('`') ? ` ${part}` : part))
        .join('')
        .replace(/^[#>+=|:-]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2'));
}
/** A path as part of an address, safe inside a markdown link too. */
const encodePath = (path) => Buffer.from(path)
    .toString()
    .split('/')
    .map((part) => encodeURIComponent(part).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`))
    .join('/');


/***/ }),

/***/ 43729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52621);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91508);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64939);
/* harmony import */ var _markdown_inert_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11624);






/** Code scanning refuses a run with more. */
const MAX_RESULTS = 25_000;
/** Scores inside the bands by which code scanning names severities. */
const SECURITY_SEVERITY = { low: '2.0', medium: '5.5', high: '8.0', critical: '9.5' };
/** Even in plain text SARIF reads `[a](b)` as a link and `{0}` as a placeholder. */
const message = (words) => ({
    text: (0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(words, 4000)
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&') || '(no message)',
});
const ruleId = ({ check, rule }) => (0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(`${check}/${rule}`, 255);
function location({ path = '', line = 1, end_line, column, }) {
    return {
        physicalLocation: {
            artifactLocation: { uri: (0,_markdown_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .encodePath */ .O0)(path), uriBaseId: '%SRCROOT%' },
            region: { startLine: line, startColumn: column, endLine: end_line && Math.max(line, end_line) },
        },
    };
}
function rule(worst) {
    const security = worst.check === 'security_review';
    return {
        id: ruleId(worst),
        shortDescription: message((0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(`${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[worst.check]}: ${worst.rule}`, 500)),
        help: worst.advice ? message(worst.advice) : undefined,
        properties: {
            tags: [security ? 'security' : worst.check, ...(worst.cwe ? [`external/cwe/cwe-${worst.cwe}`] : [])],
            'security-severity': security ? SECURITY_SEVERITY[worst.severity] : undefined,
        },
    };
}
const levelOf = ({ blocking, severity }) => blocking ? 'error' : severity === 'low' ? 'note' : 'warning';
function result(finding) {
    const { trace, waiver } = finding;
    const steps = trace?.map((step) => ({ location: { ...location(step), message: message(step.note) } }));
    return {
        ruleId: ruleId(finding),
        level: levelOf(finding),
        message: message(finding.message),
        locations: [location(finding)],
        partialFingerprints: { 'vetgate/v1': finding.id },
        baselineState: finding.origin === 'new' ? 'new' : 'unchanged',
        codeFlows: steps?.length ? [{ threadFlows: [{ locations: steps }] }] : undefined,
        suppressions: waiver && [{ kind: 'external', status: 'accepted', justification: `${waiver.by}: ${waiver.reason}` }],
        properties: { severity: finding.severity, blocking: finding.blocking },
    };
}
/** What has no place in a file. Code scanning refuses a result without one. */
function notifications(report, leftOut) {
    const say = (level) => (words) => ({ level, message: message(words) });
    const unfinished = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CORE_CHECKS */ .u7.filter((name) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .shortfallOf */ .HR)(report, name));
    return [
        ...(report.errors ?? []).map(say('error')),
        ...unfinished
            .map((name) => `${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[name]} is ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .shortfallOf */ .HR)(report, name)}. ${report.checks[name].reason ?? ''}`)
            .map(say('error')),
        ...report.findings.filter(({ path }) => !path).map((finding) => say(levelOf(finding))(finding.message)),
        ...(leftOut > 0 ? [say('warning')(`${leftOut} more findings are in the JSON report.`)] : []),
        ...report.notes.map(say('note')),
        ...report.fixed.map(({ path, check }) => `The ${check} fixed ${path}.`).map(say('note')),
    ];
}
/** The report as SARIF 2.1.0. */
function renderSarif(report) {
    const placed = report.findings.filter(({ path }) => path);
    const shown = placed.slice(0, MAX_RESULTS);
    const mildestFirst = shown.toSorted((a, b) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(a.severity) - (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(b.severity));
    const worstOfRule = new Map(mildestFirst.map((finding) => [ruleId(finding), finding]));
    const run = {
        tool: { driver: { name: 'vetgate', semanticVersion: _model_version_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .x, rules: [...worstOfRule.values()].map(rule) } },
        invocations: [
            {
                executionSuccessful: !report.errors?.length && !_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CORE_CHECKS */ .u7.some((name) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .shortfallOf */ .HR)(report, name)),
                toolExecutionNotifications: notifications(report, placed.length - shown.length),
            },
        ],
        results: shown.map(result),
        properties: { status: report.status },
    };
    return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}


/***/ })

};
;