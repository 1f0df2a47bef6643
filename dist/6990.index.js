"use strict";
exports.id = 6990;
exports.ids = [6990];
exports.modules = {

/***/ 86990:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   withBaseArguments: () => (/* binding */ withBaseArguments),
/* harmony export */   z: () => (/* binding */ planBase)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _projects_repository_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66404);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82920);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(12932);
/* harmony import */ var _choose_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(27118);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99460);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48254);
/* harmony import */ var _read_repository_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18840);
/* harmony import */ var _workflows_load_ci_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(2145);
/* harmony import */ var _base_tree_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(90933);
// Plans the base with the same code as the head, when the change edits a file that planning rests on.










function testTasksOf(repository, settings, choices, affected) {
    const same = affected.flatMap((one) => {
        const project = repository.project((0,_projects_repository_js__WEBPACK_IMPORTED_MODULE_1__/* .idOf */ .T)(one.project));
        return project ? { ...one, project } : [];
    });
    const { tasks } = (0,_plan_js__WEBPACK_IMPORTED_MODULE_5__/* .makePlan */ .C)({
        repository,
        settings: { ...settings, checks: ['tests'], shard: undefined, install: false },
        choices,
        affected: same,
        changed: affected.flatMap(({ files }) => files),
        isRegularFile: repository.tree.has,
        recheck: () => [],
        isExcluded: () => false,
    });
    return tasks.filter(({ check }) => check === 'tests');
}
const planBase = (change, settings, affected, isWanted) => (0,_base_tree_js__WEBPACK_IMPORTED_MODULE_8__/* .onBaseTree */ .P)(change, async (tree) => {
    const repository = await (0,_read_repository_js__WEBPACK_IMPORTED_MODULE_6__/* .readRepository */ .N)(tree, settings, change.folder);
    const choices = await (0,_choose_js__WEBPACK_IMPORTED_MODULE_3__/* .choicesOf */ .cU)(repository, settings, await (0,_workflows_load_ci_js__WEBPACK_IMPORTED_MODULE_7__/* .loadCi */ .R)(tree, settings));
    const { projects } = repository.graph;
    return {
        folders: new Set(projects.map(({ path }) => path)),
        projects: projects.filter(isWanted).map((project) => ({ project, drafts: (0,_choose_js__WEBPACK_IMPORTED_MODULE_3__/* .allDraftsOf */ .bb)(choices, project) })),
        general: choices.general,
        portable: choices.portable,
        testTasks: testTasksOf(repository, settings, choices, affected),
    };
});
const startOf = ({ program, args, globs = [], line, options, env }) => ({
    program,
    args,
    globs,
    line,
    options,
    env,
});
const placeOf = ({ check, ecosystem, tool, name, folder }) => JSON.stringify([check, ecosystem, tool, name, folder]);
/** Where the change gives a formatter or linter other arguments, the base is still checked with its own. */
function withBaseArguments(plan, { projects, general }) {
    const before = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_9__/* .groupBy */ .$z)([...projects.flatMap(({ drafts }) => drafts), ...general].map((draft) => (0,_draft_js__WEBPACK_IMPORTED_MODULE_4__/* .taskOf */ .Xb)(draft)), placeOf);
    const tasks = plan.tasks.map((task) => {
        const [only, other] = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_9__/* .distinct */ .dM)(before.get(placeOf(task))?.map(startOf) ?? []);
        return (0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_2__/* .isFileCheck */ .J6)(task.check) && only && !other && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(only, startOf(task))
            ? { ...task, onBase: only }
            : task;
    });
    return { ...plan, tasks };
}


/***/ })

};
;