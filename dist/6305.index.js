"use strict";
exports.id = 6305;
exports.ids = [6305];
exports.modules = {

/***/ 96305:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseSarif: () => (/* binding */ parseSarif)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _free_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73993);
/* harmony import */ var _text_frames_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4866);
// SARIF 2.1.0, as far as it says where each result is and how much it matters.



function pathOf(run, artifact) {
    const { uri, uriBaseId = '' } = (artifact?.uri ? artifact : run.artifacts?.[artifact?.index ?? -1]?.location) ?? {};
    if (!uri)
        return undefined;
    const whole = uri.startsWith('file:') ? uri : `${run.originalUriBaseIds?.[uriBaseId]?.uri ?? ''}${uri}`;
    return whole.startsWith('file:') ? (0,_text_frames_js__WEBPACK_IMPORTED_MODULE_2__/* .asPath */ .w2)(whole.replace(/^file:\/(?!\/)/, 'file:///')) : (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(whole);
}
const isOpen = ({ kind = 'fail', suppressions, baselineState }) => !/^(pass|notApplicable)$/.test(kind) &&
    baselineState !== 'absent' &&
    !suppressions?.some(({ status = 'accepted' }) => status === 'accepted');
function problemsOf(run) {
    const components = [run.tool?.driver, ...(run.tool?.extensions ?? [])];
    const rules = new Map(components.flatMap((component) => component?.rules ?? []).map((rule) => [rule.id, rule]));
    return (run.results ?? []).filter(isOpen).map((result) => {
        const id = result.ruleId ?? result.rule?.id ?? run.tool?.driver?.rules?.[result.ruleIndex ?? -1]?.id ?? 'problem';
        const rule = rules.get(id);
        const { artifactLocation, region } = result.locations?.[0]?.physicalLocation ?? {};
        const text = result.message.text ?? rule?.messageStrings?.[result.message.id ?? '']?.text ?? id;
        return {
            path: pathOf(run, artifactLocation),
            line: region?.startLine || undefined,
            endLine: region?.endLine || undefined,
            column: region?.startColumn || undefined,
            rule: id,
            message: text.replace(/\{(\d+)\}/g, (whole, at) => result.message.arguments?.[at] ?? whole),
            warning: (result.level ?? rule?.defaultConfiguration?.level) !== 'error',
        };
    });
}
/** Why the tool says that it did not do its work. */
function failureOf({ invocations, results }) {
    const failed = invocations?.find(({ executionSuccessful }) => executionSuccessful === false);
    const said = failed?.toolExecutionNotifications?.find(({ level }) => level === 'error')?.message.text;
    // Some tools call a run unsuccessful only because it has results.
    if (failed && (said || !results?.length))
        return said ?? 'its report says that it failed';
    return results ? undefined : 'its report has no list of results';
}
/** Errors block, and the rest inform. Throws on anything but a SARIF log. */
function parseSarif(json) {
    const runs = JSON.parse(json.trimStart())?.runs;
    if (!Array.isArray(runs))
        throw new Error('it is not a SARIF log: it has no runs');
    const failure = runs.map(failureOf).find(Boolean);
    return { problems: runs.flatMap(problemsOf), ...(failure && { outcome: (0,_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .broken */ .mw)(failure) }) };
}


/***/ })

};
;