"use strict";
exports.id = 1216;
exports.ids = [1216];
exports.modules = {

/***/ 21216:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   removedChecks: () => (/* binding */ removedChecks)
/* harmony export */ });
/* harmony import */ var _languages_choose_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32171);
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16260);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91933);
/* harmony import */ var _base_tree_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76261);
/* harmony import */ var _plan_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(84590);





/** The tools that the base ran, when the head runs none, or falls back on one that the project never chose. */
function dropped(before, after) {
    const [then, now] = [(0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(before), after ? (0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_0__/* .stepsOf */ .B_)(after) : []];
    const lost = now.length === 0 || (then.some((step) => step.chosen) && !now.some((step) => step.chosen));
    return then.length > 0 && lost ? [...new Set(then.map((step) => step.tool.name))].join(' and ') : undefined;
}
/** The folders that files of this one were moved to, each keeping its place inside. */
function destinationsOf(folder, changed) {
    const folders = changed.flatMap(({ path, oldPath = path }) => {
        const rest = `/${(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(folder, oldPath)}`;
        const isMove = oldPath !== path && (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(oldPath, folder) && `/${path}`.endsWith(rest);
        return isMove ? path.slice(0, -rest.length) || '.' : [];
    });
    return [...new Set(folders)];
}
/** Whether any of the project's own source is still there: deleting a whole project removes no check. */
function survives({ path, language }, plan) {
    const isLeftBehind = (file) => language?.extensions.includes((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(file)) === true &&
        !plan.graph
            .ownersOf(file)
            .some((owner) => owner.language === language && owner.path !== path && (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(owner.path, path));
    return plan.tree.below(path).some(isLeftBehind);
}
function removal(check, project, tools, after, path) {
    const why = after && 'skip' in after ? ` ${after.skip}` : '';
    return {
        check,
        rule: 'check-removed',
        severity: 'high',
        path,
        message: `${_model_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .CHECK_TITLES */ .Zt[check]} check removed: the base runs ${tools}${project.path === '.' ? '' : ` in ${project.path}`}, and this change no longer asks for it.${why}`,
        advice: 'Restore what chose it, or have the removal waived.',
        blocking: true,
        origin: 'new',
        source: 'vetgate',
        project: project.path,
        anchor: `${project.language?.name} ${project.path}`,
    };
}
/** A blocking finding for each check that the base would run and the head would not. `consulted`: what planning read. */
async function removedChecks(change, settings, plan, consulted, environments) {
    const changed = [...change.files, ...change.outside];
    const isConfig = (path) => plan.graph.projects.some(({ language }) => language?.isToolConfig((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path)));
    const causes = changed.filter(({ path, status }) => status === 'added' ? consulted.has(path) || isConfig(path) : status !== 'modified' || consulted.has(path));
    if (!change.base || causes.length === 0)
        return [];
    const touched = new Set(causes.flatMap(({ path, oldPath = path }) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upwardFrom */ .gE)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(oldPath))));
    const affected = new Set(plan.affected.map(({ project }) => project.path));
    const { known, before } = await (0,_base_tree_js__WEBPACK_IMPORTED_MODULE_3__/* .onBaseTree */ .P)(change, async (tree) => {
        const projects = await (0,_plan_js__WEBPACK_IMPORTED_MODULE_4__/* .projectsOf */ .UW)(tree, settings, change.folder);
        const contexts = (0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_0__/* .contextsFor */ .Wu)(tree, projects, environments);
        const before = projects
            .filter(({ path }) => affected.has(path) || (touched.has(path) && (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(path, change.folder)))
            .map((project) => ({ project, choices: (0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseSteps */ .ru)(project, settings, contexts) }));
        return { known: new Set(projects.map(({ path }) => path)), before };
    });
    const isNew = ({ path }) => !known.has(path);
    return before.flatMap(({ project, choices }) => {
        const alike = plan.graph.projects.filter((other) => other.language === project.language);
        const at = (folder) => alike.filter(({ path }) => path === folder);
        const same = at(project.path)[0] ?? destinationsOf(project.path, changed).flatMap(at).find(isNew);
        if (!same && !survives(project, plan))
            return [];
        const successor = same ?? (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upwardFrom */ .gE)(project.path).flatMap(at)[0];
        const now = successor ? (0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_0__/* .chooseSteps */ .ru)(successor, settings, plan.contexts) : {};
        const cause = causes.find(({ path, status }) => status === 'modified' && (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(project.path, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path)));
        return _model_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOL_CHECKS */ .Lz.flatMap((check) => {
            const tools = dropped(choices[check], now[check]);
            return tools ? [removal(check, project, tools, now[check], cause?.path)] : [];
        });
    });
}


/***/ })

};
;