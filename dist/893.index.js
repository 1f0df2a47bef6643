"use strict";
exports.id = 893;
exports.ids = [893,4939];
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

/***/ 36406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ reviewerList),
/* harmony export */   F: () => (/* binding */ isLikelyBug)
/* harmony export */ });
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _types_in_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28143);
// The few findings that do not block and that a person should still see. It is read only while it is short.


const MAX_LINES = 10;
/** The built-in notes on tests. They guess from the look of a diff, so they get no thread. */
const TEST_NOTES = ['focused-test', 'skipped-test', 'deleted-test', 'removed-assertion'];
const PROOF_RULES = ['changed-expectation', 'edited-to-pass', 'silenced-test', 'weakened-test'];
const isTestNote = ({ rule, source }) => source === 'builtin' && TEST_NOTES.includes(rule);
/** A new finding of either review, from medium up. */
const isLikelyBug = (finding) => (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOfReview */ .W_)(finding) && (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .countsAsFlaw */ .b6)(finding) && finding.severity !== 'low' && !isTestNote(finding);
/** A finding takes the first label that fits. */
const KINDS = {
    'Removed protection': (finding) => [_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .REMOVED_PROTECTION */ .Pk, 'hidden-by-config'].includes(finding.rule) ||
        (isTestNote(finding) && finding.severity !== 'low'),
    'Security risk': (finding) => isLikelyBug(finding) && finding.check === 'security_review',
    'Likely bug': isLikelyBug,
    'Changed test': ({ rule }) => PROOF_RULES.includes(rule),
    'Contradicted claim': ({ rule }) => rule === 'contradicted-claim',
    Impact: ({ check }) => check === 'impact',
};
function reviewerList({ findings }) {
    const all = findings.flatMap((finding) => {
        const isOpen = !finding.blocking && !finding.waiver && finding.origin === 'new';
        const label = isOpen && Object.keys(KINDS).find((kind) => KINDS[kind]?.(finding));
        return label ? { label, finding } : [];
    });
    // Each kind gets a turn, so that a flood of one hides no other.
    const byKind = Object.keys(KINDS).map((kind) => all.filter(({ label }) => label === kind));
    const chosen = new Set((0,_types_in_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .inTurns */ .g)(byKind).slice(0, all.length > MAX_LINES ? MAX_LINES - 1 : MAX_LINES));
    return { items: byKind.flat().filter((item) => chosen.has(item)), total: all.length };
}


/***/ }),

/***/ 70893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderText: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3193);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
/* harmony import */ var _reviewer_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36406);
/* harmony import */ var _text_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72329);
/* harmony import */ var _text_findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92322);
/* harmony import */ var _text_listings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14393);
/* harmony import */ var _text_screen_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30644);







const SHOWN_NAMES = 30;
/** Past this many lines the verdict has scrolled out of sight, so it is said again. */
const SCREENFUL = 24;
function verdictLines(report, screen) {
    const { bold, green, red } = screen.colors;
    const blockers = report.findings.filter(({ blocking }) => blocking).length;
    const { total } = (0,_reviewer_list_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewerList */ .C)(report);
    const why = [
        blockers > 0 && (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(blockers, 'finding blocks', 'findings block'),
        report.critical_security_issue && 'critical security issue',
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .shortfalls */ .Tn)(report),
        report.status === 'pass' && 'nothing blocks',
        total > 0 && `${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(total, 'point')} for the reviewer`,
        (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(report.changed_files.length, 'file'),
        report.shard && `shard ${report.shard}`,
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(report.execution_time_ms),
    ];
    const word = bold(report.status === 'pass' ? green('PASS') : red('FAIL'));
    return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)(`${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .mark */ .Gy)(report.status, screen)} ${word}  `, why.filter(Boolean).join(' · '), screen);
}
const PATCH_ADVICE = 'The format and lint tools can mend some of this: run again with --fix to rewrite the files.';
function errorLines(errors, screen) {
    const lead = `${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .mark */ .Gy)('fail', screen)} `;
    return errors.flatMap((error) => error.split('\n').flatMap((line, index) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)(index ? '  ' : lead, line, screen)));
}
/** The report for a person at a terminal, or for a log. */
function renderText(report, screen = _text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAIN */ .tZ) {
    const { usage } = report;
    const notes = (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .notesOf */ .h$)(report).flatMap((note) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)(`  ${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .mark */ .Gy)('warn', screen)} `, note, screen));
    const names = (title, all) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)(title, (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .capped */ .uo)(all, SHOWN_NAMES, screen, (name) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)('  ', name, screen)), screen);
    const fixed = names('Fixed in place', [...new Set(report.fixed.map(({ path }) => screen.pathOf(path)))]);
    if (report.errors)
        return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .page */ .MY)([errorLines(report.errors, screen), notes, fixed]);
    const verdict = verdictLines(report, screen);
    const blocks = [
        [...verdict, ...notes],
        (0,_text_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .checkLines */ .Wb)(report, screen),
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Projects', (0,_text_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .projectLines */ .DR)(report, screen), screen),
        ...(0,_text_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .findingSections */ .Y)(report.findings, screen),
        ...(0,_text_listings_js__WEBPACK_IMPORTED_MODULE_4__/* .listingSections */ .B)(report, screen, screen.verbose ? (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .gapListings */ .GR)(report) : []),
        fixed,
        report.patch ? (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)(`${screen.colors.green('→')} `, PATCH_ADVICE, screen) : [],
        usage && usage.calls > 0 ? (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)('', (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .usageFacts */ .fC)(usage), screen, screen.colors.dim) : [],
    ];
    return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .page */ .MY)([...blocks, blocks.flat().length > SCREENFUL ? verdict : []]);
}


/***/ }),

/***/ 72329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ projectLines),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   Wb: () => (/* binding */ checkLines)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3193);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30644);





const TITLE_WIDTH = Math.max(..._types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.map((check) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.length));
const SHOWN_PROJECTS = 30;
const COMMAND_LENGTH = 60;
/** Below this many columns a check's details go under its name. */
const NARROW = 64;
const checkTitle = (check) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.padEnd(TITLE_WIDTH);
const shortened = (command) => command.length > COMMAND_LENGTH ? `${command.slice(0, COMMAND_LENGTH - 1)}…` : command;
function facts(check, report, { verbose }) {
    const result = report.checks[check];
    if (!result)
        return '';
    if (result.status === 'skipped')
        return result.reason ?? '';
    const findings = report.findings.filter((finding) => finding.check === check);
    const existing = findings.filter(({ origin }) => origin === 'existing').length;
    const fresh = findings.length - existing;
    const all = [
        fresh > 0 && (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(fresh, 'finding'),
        existing > 0 && `${existing} existing`,
        ...((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).facts?.(result) ?? []),
        result.cached && 'cached',
        result.execution_time_ms !== undefined && (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(result.execution_time_ms),
        result.command && (verbose ? result.command : shortened(result.command)),
        result.reason,
    ];
    return all.filter(Boolean).join(' · ');
}
function row(check, report, screen) {
    const result = report.checks[check];
    if (!result)
        return [];
    const word = (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .YP)(report, check);
    const informs = word === 'advisory' || (word === 'incomplete' && (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).informsOnly);
    const symbol = (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .mark */ .Gy)(informs ? 'warn' : result.status, screen);
    const lead = `  ${symbol} ${checkTitle(check)}  ${word.padEnd('incomplete '.length)}`;
    const details = facts(check, report, screen);
    const paint = result.status === 'fail' ? undefined : screen.colors.dim;
    if (screen.width >= NARROW)
        return (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)(lead, details, screen, paint);
    return [lead.trimEnd(), ...(details ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)('    ', details, screen, paint) : [])];
}
/** One row for each check. Those that nobody asked for share a line. */
function checkLines(report, screen) {
    const unasked = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnasked */ .G7)(report, check));
    const names = unasked.map((check) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.toLowerCase()).join(', ');
    return [
        ..._types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => !unasked.includes(check)).flatMap((check) => row(check, report, screen)),
        ...(names
            ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)(`  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .mark */ .Gy)('skipped', screen)} `, `Skipped, not asked for: ${names}`, screen, screen.colors.dim)
            : []),
    ];
}
const failed = ({ checks = {} }) => Object.values(checks).includes('fail');
/** Nothing for a lone project, whose results are the checks' own. */
function projectLines({ projects }, screen) {
    if (projects.length < 2)
        return [];
    const nameOf = ({ path, language }) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`${path} (${language})`);
    const column = projects.reduce((widest, project) => Math.max(widest, nameOf(project).length), 0);
    const failedFirst = projects.toSorted((a, b) => Number(failed(b)) - Number(failed(a)));
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .capped */ .uo)(failedFirst, SHOWN_PROJECTS, screen, (project) => {
        const results = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz.map((check) => `${(0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .mark */ .Gy)(project.checks?.[check] ?? 'skipped', screen)} ${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.toLowerCase()}`).join('  ');
        const fits = column + 40 <= screen.width;
        return fits ? [`  ${nameOf(project).padEnd(column)}  ${results}`] : [`  ${nameOf(project)}`, `    ${results}`];
    });
}


/***/ }),

/***/ 92322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ findingSections),
/* harmony export */   h: () => (/* binding */ findingLines)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26680);
/* harmony import */ var _reviewer_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36406);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30644);





const SHOWN_BLOCKERS = 100;
const SHOWN_OTHERS = 20;
const INDENT = '    ';
const placeOn = ({ path, line }, screen) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)((0,_types_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)({ path: path === undefined ? undefined : screen.pathOf(path), line }));
function labels({ check, project, path, severity, rule, cwe, id, origin }) {
    return [
        (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title,
        path === undefined && project !== undefined && project !== '.' && `in ${project}`,
        !(0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolCheck */ .TT)(check) && severity,
        origin === 'existing' && 'existing',
        rule,
        cwe !== undefined && `CWE-${cwe}`,
        `id ${id}`,
    ]
        .filter(Boolean)
        .join(' · ');
}
/** Its place, what is wrong, the evidence, and what to do. */
function findingLines(finding, screen) {
    const { colors } = screen;
    const { message, advice, detail, trace = [], other_places = [], waiver } = finding;
    const symbol = `  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)(finding.blocking ? 'fail' : 'warn', screen)} `;
    const place = placeOn(finding, screen);
    const [headline = '', ...more] = message.trim().split('\n');
    return [
        ...(place ? [symbol + colors.cyan(place)] : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(place ? INDENT : symbol, headline, screen),
        ...(more.length > 0 ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(INDENT, more.join('\n'), screen) : []),
        ...(detail ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(INDENT, detail, screen) : []),
        ...trace.flatMap((step) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${INDENT}↳ `, `${placeOn(step, screen)} ${step.note}`, screen)),
        ...other_places.flatMap((other) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(INDENT, `Also at ${placeOn(other, screen)}`, screen)),
        ...(advice ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${INDENT}${colors.green('→')} `, advice, screen) : []),
        ...(waiver ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(INDENT, `Waived by ${waiver.by}: ${waiver.reason}`, screen) : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(INDENT, labels(finding), screen, colors.dim),
    ];
}
function existingLines(existing, screen) {
    if (screen.verbose || existing.length === 0)
        return existing.flatMap((finding) => findingLines(finding, screen));
    const counts = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.flatMap((check) => {
        const { length } = existing.filter((finding) => finding.check === check);
        return length === 0 ? [] : [`${length} in ${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.toLowerCase()}`];
    });
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)('  ', `${counts.join(', ')}. Old findings do not block; --verbose lists them.`, screen, screen.colors.dim);
}
/** What blocks, the reviewer's list, what else informs, what was waived, and what the base has too. */
function findingSections(findings, screen) {
    const list = (title, some, limit) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)(title, (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .capped */ .uo)(some, limit, screen, (finding) => findingLines(finding, screen)), screen);
    const blockers = findings.filter(({ blocking }) => blocking);
    const waived = findings.filter(({ blocking, waiver }) => !blocking && waiver);
    const others = findings.filter(({ blocking, waiver }) => !blocking && !waiver);
    const listed = (0,_reviewer_list_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewerList */ .C)({ findings }).items.map(({ finding }) => finding);
    const fresh = others.filter((finding) => finding.origin === 'new' && !listed.includes(finding));
    const existing = others.filter(({ origin }) => origin === 'existing');
    return [
        list('What blocks', blockers, SHOWN_BLOCKERS),
        list('For the reviewer', listed, SHOWN_OTHERS),
        list('Advisory, not blocking', fresh, SHOWN_OTHERS),
        list('Waived', waived, SHOWN_OTHERS),
        (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Already on the base', existingLines(existing, screen), screen),
    ];
}


/***/ }),

/***/ 14393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ listingSections)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30644);


const SHOWN_ITEMS = 40;
function itemLines({ mark: standing, subject, lines: [first, ...rest] }, screen) {
    const name = subject && ('path' in subject ? screen.pathOf(subject.path) : subject.name);
    const paint = standing === 'fail' ? undefined : screen.colors.dim;
    return [
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)(standing ? `  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(standing, screen)} ` : '  ', [name, first].filter(Boolean).join(' '), screen),
        ...rest.flatMap((line) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)('    ', line, screen, paint)),
    ];
}
const listingSections = (report, screen, more = []) => [...(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .listingsOf */ .Vy)(report), ...more].map(({ title, items }) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)(title, (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(items, SHOWN_ITEMS, screen, (item) => itemLines(item, screen)), screen));


/***/ }),

/***/ 28143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ inTurns)
/* harmony export */ });
/** The first of each list, then the second of each, and so on. */
const inTurns = (lists) => lists
    .flatMap((list) => list.map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);


/***/ })

};
;