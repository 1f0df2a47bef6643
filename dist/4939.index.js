"use strict";
exports.id = 4939;
exports.ids = [4939];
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


/***/ })

};
;