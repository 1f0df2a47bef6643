"use strict";
exports.id = 893;
exports.ids = [893,4939];
exports.modules = {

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

/***/ 70893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderText: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
/* harmony import */ var _text_agents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74442);
/* harmony import */ var _text_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72329);
/* harmony import */ var _text_findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92322);
/* harmony import */ var _text_screen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30644);





const SHOWN_NAMES = 30;
/** Past this many lines the verdict has scrolled out of sight, so it is said again. */
const SCREENFUL = 24;
function verdictLines(report, screen) {
    const { bold, green, red } = screen.colors;
    const blockers = report.findings.filter(({ blocking }) => blocking).length;
    const why = [
        blockers > 0 && (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(blockers, 'finding blocks', 'findings block'),
        report.critical_security_issue && 'critical security issue',
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .shortfalls */ .Tn)(report),
        report.status === 'pass' && 'nothing blocks',
        (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(report.changed_files.length, 'file'),
        report.shard && `shard ${report.shard}`,
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(report.execution_time_ms),
    ];
    const word = bold(report.status === 'pass' ? green('PASS') : red('FAIL'));
    return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)(report.status, screen)} ${word}  `, why.filter(Boolean).join(' · '), screen);
}
const PATCH_ADVICE = 'The format and lint tools can mend some of this: run again with --fix to rewrite the files.';
function errorLines(errors, screen) {
    const lead = `${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)('fail', screen)} `;
    return errors.flatMap((error) => error.split('\n').flatMap((line, index) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(index ? '  ' : lead, line, screen)));
}
/** The report for a person at a terminal, or for a log. */
function renderText(report, screen = _text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAIN */ .tZ) {
    const { checks, usage } = report;
    const notes = report.notes.flatMap((note) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`  ${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)('warn', screen)} `, note, screen));
    const names = (title, all) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)(title, (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .capped */ .uo)(all, SHOWN_NAMES, screen, (name) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)('  ', name, screen)), screen);
    const fixed = names('Fixed in place', [...new Set(report.fixed.map(({ path }) => screen.pathOf(path)))]);
    if (report.errors)
        return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .page */ .MY)([errorLines(report.errors, screen), notes, fixed]);
    const verdict = verdictLines(report, screen);
    const blocks = [
        [...verdict, ...notes],
        (0,_text_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .checkLines */ .Wb)(report, screen),
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Projects', (0,_text_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .projectLines */ .DR)(report, screen), screen),
        ...(0,_text_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .findingSections */ .Y)(report.findings, screen),
        names('Flaky: failed, then passed unchanged', checks.tests.flaky),
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Claims', checks.claims ? (0,_text_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .claimLines */ .K)(checks.claims, screen) : [], screen),
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Research', checks.research ? (0,_text_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .researchLines */ .t)(checks.research, screen) : [], screen),
        fixed,
        report.patch ? (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${screen.colors.green('→')} `, PATCH_ADVICE, screen) : [],
        usage && usage.calls > 0 ? (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)('', (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .usageFacts */ .fC)(usage), screen, screen.colors.dim) : [],
    ];
    return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .page */ .MY)([...blocks, blocks.flat().length > SCREENFUL ? verdict : []]);
}


/***/ }),

/***/ 74442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ claimLines),
/* harmony export */   t: () => (/* binding */ researchLines)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30644);


const SHOWN_CLAIMS = 40;
const VERDICTS = ['contradicted', 'unverified', 'confirmed'];
const MARK_OF = { contradicted: 'fail', unverified: 'warn', confirmed: 'pass' };
/** Each claim with what vetgate saw, the false ones first. */
function claimLines({ claims }, screen) {
    const sorted = VERDICTS.flatMap((wanted) => claims.filter(({ verdict }) => verdict === wanted));
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(sorted, SHOWN_CLAIMS, screen, ({ agent, claim, verdict, detail }) => [
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)(`  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(MARK_OF[verdict], screen)} `, `${agent}: ${claim}`, screen),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)('    ', `${verdict}: ${detail}`, screen, verdict === 'contradicted' ? undefined : screen.colors.dim),
    ]);
}
function storyLines({ path, status, reason, validationAttempts, result }, screen) {
    const symbol = (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(status === 'blocked' ? 'fail' : status, screen);
    const scores = result && `Factual ${result.factual}/5 · Actionable ${result.actionable}/5 · Relevant ${result.relevant}/5`;
    return [
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)(`  ${symbol} `, `${screen.pathOf(path)} ${status}, ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(validationAttempts, 'attempt')}`, screen),
        ...[scores, reason].flatMap((text) => (text ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)('    ', text, screen) : [])),
        ...(result?.feedback && !result.passed ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)('    ', result.feedback, screen) : []),
    ];
}
const researchLines = ({ stories }, screen) => stories.flatMap((story) => storyLines(story, screen));


/***/ }),

/***/ 72329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ projectLines),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   Wb: () => (/* binding */ checkLines)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30644);



const TITLE_WIDTH = Math.max(...Object.values(_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt).map((title) => title.length));
const SHOWN_PROJECTS = 30;
const COMMAND_LENGTH = 60;
/** Below this many columns a check's details go under its name. */
const NARROW = 64;
const checkTitle = (check) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].padEnd(TITLE_WIDTH);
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
        ...('flaky' in result ? (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .testFacts */ .aA)(result) : [fresh > 0 && (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(fresh, 'finding')]),
        existing > 0 && `${existing} existing`,
        'severity' in result && result.severity !== 'none' && `highest ${result.severity}`,
        'retry_count' in result && result.retry_count > 0 && (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(result.retry_count, 'retry', 'retries'),
        'cached' in result && result.cached && 'cached',
        'execution_time_ms' in result && (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(result.execution_time_ms),
        'reviewers' in result && result.reviewers.join(' and '),
        'command' in result && (verbose ? result.command : shortened(result.command)),
        result.reason,
    ];
    return all.filter(Boolean).join(' · ');
}
function row(check, report, screen) {
    const result = report.checks[check];
    if (!result)
        return [];
    const word = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .standingOf */ .YP)(report, check);
    const informs = word === 'advisory' || (word === 'incomplete' && check === 'code_review');
    const symbol = (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)(informs ? 'warn' : result.status, screen);
    const lead = `  ${symbol} ${checkTitle(check)}  ${word.padEnd('incomplete '.length)}`;
    const details = facts(check, report, screen);
    const paint = result.status === 'fail' ? undefined : screen.colors.dim;
    if (screen.width >= NARROW)
        return (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(lead, details, screen, paint);
    return [lead.trimEnd(), ...(details ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)('    ', details, screen, paint) : [])];
}
/** One row for each check. Those that nobody asked for share a line. */
function checkLines(report, screen) {
    const unasked = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => !report.requested_checks.includes(check) && report.checks[check]?.status === 'skipped');
    const names = unasked.map((check) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].toLowerCase()).join(', ');
    return [
        ..._model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => !unasked.includes(check)).flatMap((check) => row(check, report, screen)),
        ...(names
            ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)('skipped', screen)} `, `Skipped, not asked for: ${names}`, screen, screen.colors.dim)
            : []),
    ];
}
const failed = ({ checks = {} }) => Object.values(checks).includes('fail');
/** Nothing for a lone project, whose results are the checks' own. */
function projectLines({ projects }, screen) {
    if (projects.length < 2)
        return [];
    const nameOf = ({ path, language }) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(`${path} (${language})`);
    const column = projects.reduce((widest, project) => Math.max(widest, nameOf(project).length), 0);
    const failedFirst = projects.toSorted((a, b) => Number(failed(b)) - Number(failed(a)));
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(failedFirst, SHOWN_PROJECTS, screen, (project) => {
        const results = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz.map((check) => `${(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)(project.checks?.[check] ?? 'skipped', screen)} ${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].toLowerCase()}`).join('  ');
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
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30644);



const SHOWN_BLOCKERS = 100;
const SHOWN_OTHERS = 20;
const INDENT = '    ';
const placeOn = ({ path, line }, screen) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)({ path: path === undefined ? undefined : screen.pathOf(path), line }));
function labels({ check, project, path, severity, rule, cwe, id, origin }) {
    return [
        _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check],
        path === undefined && project !== undefined && project !== '.' && `in ${project}`,
        !(0,_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolCheck */ .TT)(check) && severity,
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
    const { message, advice, detail, trace = [], waiver } = finding;
    const symbol = `  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)(finding.blocking ? 'fail' : 'warn', screen)} `;
    const place = placeOn(finding, screen);
    const [headline = '', ...more] = message.trim().split('\n');
    return [
        ...(place ? [symbol + colors.cyan(place)] : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(place ? INDENT : symbol, headline, screen),
        ...(more.length > 0 ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(INDENT, more.join('\n'), screen) : []),
        ...(detail ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(INDENT, detail, screen) : []),
        ...trace.flatMap((step) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`${INDENT}↳ `, `${placeOn(step, screen)} ${step.note}`, screen)),
        ...(advice ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`${INDENT}${colors.green('→')} `, advice, screen) : []),
        ...(waiver ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(INDENT, `Waived by ${waiver.by}: ${waiver.reason}`, screen) : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(INDENT, labels(finding), screen, colors.dim),
    ];
}
function existingLines(existing, screen) {
    if (screen.verbose || existing.length === 0)
        return existing.flatMap((finding) => findingLines(finding, screen));
    const counts = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.flatMap((check) => {
        const { length } = existing.filter((finding) => finding.check === check);
        return length === 0 ? [] : [`${length} in ${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].toLowerCase()}`];
    });
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)('  ', `${counts.join(', ')}. Old findings do not block; --verbose lists them.`, screen, screen.colors.dim);
}
/** What blocks, what informs, what was waived, and what the base has too. */
function findingSections(findings, screen) {
    const list = (title, some, limit) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)(title, (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(some, limit, screen, (finding) => findingLines(finding, screen)), screen);
    const blockers = findings.filter(({ blocking }) => blocking);
    const waived = findings.filter(({ blocking, waiver }) => !blocking && waiver);
    const others = findings.filter(({ blocking, waiver }) => !blocking && !waiver);
    const fresh = others.filter(({ origin }) => origin === 'new');
    const existing = others.filter(({ origin }) => origin === 'existing');
    return [
        list('What blocks', blockers, SHOWN_BLOCKERS),
        list('Worth a look, not blocking', fresh, SHOWN_OTHERS),
        list('Waived', waived, SHOWN_OTHERS),
        (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)('Already on the base', existingLines(existing, screen), screen),
    ];
}


/***/ })

};
;