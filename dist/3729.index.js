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
/* harmony export */   G7: () => (/* binding */ isUnasked),
/* harmony export */   GR: () => (/* binding */ gapListings),
/* harmony export */   HR: () => (/* binding */ shortfallOf),
/* harmony export */   Tn: () => (/* binding */ shortfalls),
/* harmony export */   Vy: () => (/* binding */ listingsOf),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   h$: () => (/* binding */ notesOf)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3193);
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42267);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91508);
// What every rendering says of a report, in plain words that are all vetgate's own.





/** Why a check has no whole result, if it was meant to have one. */
function shortfallOf({ checks }, name) {
    const result = checks[name];
    return result?.incomplete ? 'incomplete' : result?.stopped ? 'stopped' : undefined;
}
function standingOf(report, name) {
    const { status = 'skipped' } = report.checks[name] ?? {};
    const shortfall = shortfallOf(report, name);
    if (shortfall === 'incomplete' || (shortfall && status !== 'fail'))
        return shortfall;
    const blocks = report.findings.some((finding) => finding.check === name && finding.blocking);
    const result = report.checks[name];
    const informs = !blocks && result && !((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(name).failsAlone?.(result) ?? shortfall);
    return status === 'fail' && informs ? 'advisory' : status;
}
/** Such as `build, tests stopped early`; empty when every check finished. */
const shortfalls = (report) => Object.entries({ incomplete: 'incomplete', stopped: 'stopped early' }).flatMap(([kind, words]) => {
    const names = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((name) => shortfallOf(report, name) === kind);
    return names.length > 0 ? `${names.map((name) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(name).title.toLowerCase()).join(', ')} ${words}` : [];
});
/** A check that nobody asked for gets no row. */
const isUnasked = ({ requested_checks, checks }, name) => !requested_checks.includes((0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .requestedAs */ .nq)(name)) && checks[name]?.status === 'skipped';
const SHOWN_GAPS = 5;
const COMMAND_LENGTH = 60;
/** The report's notes, and in brief what no tool checked. They may quote users' text. */
const notesOf = ({ notes, unchecked, not_covered }) => [
    ...notes,
    ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_3__/* .noteOn */ .k)(unchecked.map(({ path }) => path), (names) => `No tool checked ${names}.`, SHOWN_GAPS),
    ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_3__/* .noteOn */ .k)([...new Set(not_covered.map(({ command }) => `\`${(0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clippedLine */ .m)(command, COMMAND_LENGTH).replaceAll('`', "'")}\``))], (commands) => `The repository's CI also runs these, and the gate does not: ${commands}.`, SHOWN_GAPS),
];
/** The reasons behind the last two of those notes. */
const gapListings = ({ unchecked, not_covered }) => [
    {
        title: 'Not checked',
        summary: (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(unchecked.length, 'file'),
        items: unchecked.map(({ path, reason }) => ({ subject: { path }, lines: [reason] })),
    },
    {
        title: 'Run by CI and not by the gate',
        summary: (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(not_covered.length, 'step'),
        items: not_covered.map(({ workflow, job, command, reason }) => ({
            subject: { name: command },
            lines: [`(${workflow}, ${job})`, reason],
        })),
    },
].filter(({ items }) => items.length > 0);
const listingsOf = ({ checks }) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .resultsIn */ .uj)(checks)
    .flatMap(({ check, result }) => check.listings?.(result) ?? [])
    .filter(({ items }) => items.length > 0);
const usageFacts = ({ calls, input_tokens, output_tokens, cost_usd }) => `Claude: ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(calls, 'call')}, ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(input_tokens)} tokens in, ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(output_tokens)} out, $${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)}`;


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
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26680);
/* harmony import */ var _types_version_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92025);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91508);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64939);
/* harmony import */ var _markdown_inert_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11624);







/** Code scanning refuses a run with more. */
const MAX_RESULTS = 25_000;
/** Scores inside the bands by which code scanning names severities. */
const SECURITY_SEVERITY = { low: '2.0', medium: '5.5', high: '8.0', critical: '9.5' };
/** Even in plain text SARIF reads `[a](b)` as a link and `{0}` as a placeholder. */
const message = (words) => ({
    text: (0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(words, 4000)
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&') || '(no message)',
});
const ruleId = ({ check, rule }) => (0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(`${check}/${rule}`, 255);
function location({ path = '', line = 1, end_line, column, }) {
    return {
        physicalLocation: {
            artifactLocation: { uri: (0,_markdown_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .encodePath */ .O0)(path), uriBaseId: '%SRCROOT%' },
            region: { startLine: line, startColumn: column, endLine: end_line && Math.max(line, end_line) },
        },
    };
}
function rule(worst) {
    const security = worst.check === 'security_review';
    const title = `${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(worst.check).title}: ${worst.rule}`;
    const advice = worst.advice ?? (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(worst.check).usualFix;
    return {
        id: ruleId(worst),
        shortDescription: message((0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(title, 500)),
        fullDescription: message((0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(`${title}. ${advice}`, 1000)),
        help: message(advice),
        properties: {
            tags: [security ? 'security' : worst.check, ...(worst.cwe ? [`external/cwe/cwe-${worst.cwe}`] : [])],
            'security-severity': security ? SECURITY_SEVERITY[worst.severity] : undefined,
        },
    };
}
const levelOf = ({ blocking, severity }) => blocking ? 'error' : severity === 'low' ? 'note' : 'warning';
function result(finding) {
    const { trace, other_places } = finding;
    const steps = trace?.map((step) => ({ location: { ...location(step), message: message(step.note) } }));
    return {
        ruleId: ruleId(finding),
        level: levelOf(finding),
        message: message(finding.message),
        locations: [location(finding)],
        relatedLocations: other_places?.map((other, id) => ({ id, ...location(other) })),
        // Code scanning follows an alert by the first alone.
        partialFingerprints: { primaryLocationLineHash: `${finding.id}:1`, 'vetgate/v1': finding.id },
        baselineState: finding.origin === 'new' ? 'new' : 'unchanged',
        codeFlows: steps?.length ? [{ threadFlows: [{ locations: steps }] }] : undefined,
        properties: { severity: finding.severity, blocking: finding.blocking },
    };
}
/** What has no place in a file. Code scanning refuses a result without one. */
function notifications(report, leftOut) {
    const say = (level) => (words) => ({ level, message: message(words) });
    const unfinished = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((name) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .shortfallOf */ .HR)(report, name));
    return [
        ...(report.errors ?? []).map(say('error')),
        ...unfinished
            .map((name) => `${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(name).title} is ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .shortfallOf */ .HR)(report, name)}. ${report.checks[name]?.reason ?? ''}`)
            .map(say('error')),
        ...report.findings
            .filter(({ path, waiver }) => !path && !waiver)
            .map((finding) => say(levelOf(finding))(finding.message)),
        ...(leftOut > 0 ? [say('warning')(`${leftOut} more findings are in the JSON report.`)] : []),
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .notesOf */ .h$)(report).map(say('note')),
        ...report.findings.flatMap(({ waiver, ...finding }) => waiver ? say('note')(`Waived by ${waiver.by} (${waiver.reason}): ${(0,_types_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(finding)} ${finding.message}`) : []),
        ...report.fixed.map(({ path, check }) => `The ${check} fixed ${path}.`).map(say('note')),
    ];
}
/** The report as SARIF 2.1.0. */
function renderSarif(report) {
    // Code scanning ignores `suppressions`, so a waived result would stay an open alert.
    const placed = report.findings.filter(({ path, waiver }) => path && !waiver);
    const shown = placed.slice(0, MAX_RESULTS);
    const mildestFirst = shown.toSorted((a, b) => (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .severityRank */ .qs)(a.severity) - (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .severityRank */ .qs)(b.severity));
    const worstOfRule = new Map(mildestFirst.map((finding) => [ruleId(finding), finding]));
    const run = {
        tool: { driver: { name: 'vetgate', semanticVersion: _types_version_js__WEBPACK_IMPORTED_MODULE_6__/* .VERSION */ .x, rules: [...worstOfRule.values()].map(rule) } },
        invocations: [
            {
                // Code scanning refuses an unsuccessful run whole, so a check that did not finish is only a notification.
                executionSuccessful: !report.errors?.length,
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