"use strict";
exports.id = 5104;
exports.ids = [5104];
exports.modules = {

/***/ 15104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);

const asLine = (finding) => [[(0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding), finding.message].filter(Boolean).join(': '), finding.detail].filter(Boolean).join('\n');
/** `SQL injection in src/db.ts:156 - …`. A message that starts with a title and a colon gives the title. */
function asVulnerability(finding) {
    const [, title = finding.rule, rest = finding.message] = /^([^:\n]{1,60}): (.+)$/s.exec(finding.message) ?? [];
    return finding.path ? `${title} in ${(0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding)} - ${rest}` : finding.message;
}
function renderJson(report) {
    const of = (check) => report.findings.filter((one) => one.check === check && (one.blocking || (one.origin === 'new' && !one.waiver)));
    const { formatter, linter, build, code_review, security_review } = report.checks;
    const json = {
        ...report,
        checks: {
            ...report.checks,
            formatter: { ...formatter, issues: of('formatter').map(asLine) },
            linter: { ...linter, issues: of('linter').map(asLine) },
            build: { ...build, errors: of('build').map(asLine) },
            code_review: { ...code_review, findings: of('code_review').filter(_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlaw */ .Rh).map(asLine) },
            security_review: {
                ...security_review,
                vulnerabilities: of('security_review').filter(_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlaw */ .Rh).map(asVulnerability),
            },
        },
    };
    return `${JSON.stringify(json, null, 2)}\n`;
}


/***/ })

};
;