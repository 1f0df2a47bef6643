"use strict";
exports.id = 9266;
exports.ids = [9266];
exports.modules = {

/***/ 19266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ runsCheck),
/* harmony export */   configFindings: () => (/* binding */ configFindings),
/* harmony export */   configNote: () => (/* binding */ configNote)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_exclusions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23219);
/* harmony import */ var _projects_find_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13516);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79606);
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42267);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46513);
/* harmony import */ var _types_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86640);
/* harmony import */ var _policy_finding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35270);
// What a change does to the gate's config file.









function runsCheck(values, check, folder) {
    const skip = check === 'build' ? 'skip_build' : check === 'tests' ? 'skip_tests' : undefined;
    const project = folder === undefined ? undefined : values.projects?.[folder];
    return (0,_types_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .wants */ .YN)(values, check) && !(skip && (values[skip] || project?.[skip]));
}
/** Whether the folder's projects have any task for the check. Turning off what never ran removes nothing. */
function hasTasks(planning, check, folder) {
    if (folder === undefined || 'forbidden' in planning || !(0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isToolCheck */ .TT)(check))
        return true;
    const projects = planning.repository.graph.nearest((0,_projects_find_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanFolder */ .UI)(folder));
    return projects.some((project) => !('skip' in planning.choices.forProject(project, check)));
}
function switchedOffChecks({ planning }, { base, head }) {
    const folders = [undefined, ...Object.keys(head.values.projects ?? {})];
    return _types_check_names_js__WEBPACK_IMPORTED_MODULE_3__/* .REQUESTABLE_CHECKS */ .ml.flatMap((check) => {
        const lost = folders.filter((folder) => runsCheck(base.values, check, folder) &&
            !runsCheck(head.values, check, folder) &&
            hasTasks(planning, check, folder));
        if (lost.length === 0)
            return [];
        const where = lost.includes(undefined) ? '' : ` for ${lost.join(', ')}`;
        const message = `${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_4__/* .checkOf */ .EG)(check).title} check removed: this change to the config file turns it off${where}.`;
        const advice = 'Keep it on, or have the removal waived.';
        return [(0,_policy_finding_js__WEBPACK_IMPORTED_MODULE_7__/* .policyFinding */ .U)({ check, rule: 'check-removed', path: head.path, message, advice })];
    });
}
/** Excluding every file turns off format, lint and both reviews as surely as `checks` does. */
async function totalExclusion(change, { base, head }) {
    const paths = (await change.head.paths()).filter((path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(path, change.folder));
    const coversAll = async ({ values }) => paths.every(await (0,_change_exclusions_js__WEBPACK_IMPORTED_MODULE_1__/* .excludedBy */ .UC)(values.exclude ?? [], change.folder));
    if (!(await coversAll(head)) || (await coversAll(base)))
        return [];
    const message = 'Checks removed: this change to the config file excludes every file from format, lint and reviews.';
    return [
        (0,_policy_finding_js__WEBPACK_IMPORTED_MODULE_7__/* .policyFinding */ .U)({
            rule: 'check-removed',
            path: head.path,
            message,
            advice: 'Narrow it, or have the removal waived.',
        }),
    ];
}
async function configFindings(run, configs) {
    const { problems, path } = configs.head;
    const advice = 'Once merged, this file would stop every run. Correct it.';
    return problems.length > 0
        ? problems.map((message) => (0,_policy_finding_js__WEBPACK_IMPORTED_MODULE_7__/* .policyFinding */ .U)({ rule: 'invalid-config', path, message, advice }))
        : [...switchedOffChecks(run, configs), ...(await totalExclusion(run.change, configs))];
}
function configNote(path, configs) {
    if (!configs)
        return `This change edits the gate's config file, ${path}. This run used the edited file.`;
    if (!configs.base.path)
        return `This change adds the gate's config file, ${path}. This run used its tasks and setup only.`;
    const [before, after] = [configs.base, configs.head].map(({ values }) => ({ ...values }));
    const edited = Object.keys({ ...before, ...after }).filter((name) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before?.[name], after?.[name]));
    const names = edited.length > 0 ? ` (${(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_8__/* .nameList */ .O)(edited)})` : '';
    return `This change edits the gate's config file, ${path}${names}. This run used the base's.`;
}


/***/ }),

/***/ 35270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ policyFinding)
/* harmony export */ });
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);

/** A blocking finding about the gate itself. A check that only informs, or may be absent, cannot carry one. */
const policyFinding = ({ check = 'linter', ...finding }) => ({
    ...finding,
    check: _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .DECIDING_CHECKS */ .Yu.includes(check) ? check : 'linter',
    severity: 'high',
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    anchor: finding.message,
});


/***/ })

};
;