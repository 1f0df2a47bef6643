"use strict";
exports.id = 3190;
exports.ids = [3190];
exports.modules = {

/***/ 63190:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readScriptCall: () => (/* binding */ readScriptCall),
/* harmony export */   unusedBuilds: () => (/* binding */ unusedBuilds)
/* harmony export */ });
/* harmony import */ var _projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91787);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82920);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
/* harmony import */ var _call_targets_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71453);
/* harmony import */ var _invocations_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86267);
/* harmony import */ var _known_tools_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(19369);
/* harmony import */ var _manager_calls_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86507);
/* harmony import */ var _package_runs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(51619);
/* harmony import */ var _repository_scripts_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(79415);
// What the reader of workflows asks about the package scripts.









const LIMITS_COVERAGE = /threshold|check-?coverage|--100\b/i;
const HOLDS_LIMITS = /^(\.(nyc|c8)rc.*|.*\.config\.\w+|bunfig\.toml)$/;
const REPORTING = /^(run|--run|--ci|--verbose|--silent|--(experimental-test-)?coverage.*|--reporters?=.*)$/;
/** Whether one command runs the same tests as the other, and differs only in reports that cannot fail it. */
function onlyAddsCoverage(one, other, { path }, tree) {
    const [mine, theirs] = [one, other].map(({ known: [runner], env }) => runner?.tool.kind === 'test-runner'
        ? JSON.stringify([runner.tool.id, runner.args.filter((word) => !REPORTING.test(word)), env])
        : undefined);
    if (mine === undefined || mine !== theirs)
        return false;
    const configs = tree.namesIn(path).flatMap((name) => (HOLDS_LIMITS.test(name) ? tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(path, name)) : []));
    const { scripts: _, ...settings } = (0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestIn */ .tn)(tree, path).fields;
    return !LIMITS_COVERAGE.test([one.line, JSON.stringify(settings), ...configs].join('\n'));
}
/**
 * The commands that a call of package scripts comes down to, without those that the scripts' own tasks run already.
 * Undefined when the words are no such call.
 */
function readScriptCall(typed, folder, repository, ci) {
    const scripts = (0,_repository_scripts_js__WEBPACK_IMPORTED_MODULE_8__/* .scriptsOf */ .S)(repository, ci);
    const words = (0,_known_tools_js__WEBPACK_IMPORTED_MODULE_5__.withoutLauncher)(typed);
    const call = (0,_manager_calls_js__WEBPACK_IMPORTED_MODULE_6__/* .scriptCallOf */ .B)(words.slice((0,_known_tools_js__WEBPACK_IMPORTED_MODULE_5__.coverageWrapperOf)(words).length));
    if (!scripts || !call)
        return undefined;
    const { context, choose } = scripts;
    const seen = new Set();
    const isRun = (project, command) => _types_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOL_CHECKS */ .Lz.some((check) => {
        const runs = choose(project, check).runs.filter(({ at }) => at.folder === project.path);
        return (0,_package_runs_js__WEBPACK_IMPORTED_MODULE_7__/* .commandsIn */ .GO)(runs).some((other) => other.line === command.line || onlyAddsCoverage(command, other, project, context.tree));
    });
    function leavesOf({ project, script }, extra) {
        const { path, workspace } = project;
        if (seen.has(`${path}\0${script}`))
            return [];
        seen.add(`${path}\0${script}`);
        return (0,_invocations_js__WEBPACK_IMPORTED_MODULE_4__/* .commandsOf */ .K)({ tree: context.tree, folder: path, workspace }, script, extra).flatMap((command) => {
            if (isRun(project, command))
                return [];
            const targets = command.call ? (0,_call_targets_js__WEBPACK_IMPORTED_MODULE_3__/* .targetsOf */ .QR)(command.call, path, context) : [];
            if (targets.length === 0)
                return { script: command.line, folder: path, env: { ...command.env } };
            return targets.flatMap((target) => leavesOf(target, command.call?.extra ?? []));
        });
    }
    const targets = (0,_call_targets_js__WEBPACK_IMPORTED_MODULE_3__/* .targetsOf */ .QR)(call, folder, context);
    if (targets.length === 0)
        return words.includes('--if-present') ? [] : undefined;
    return targets.flatMap((target) => leavesOf(target, call.extra));
}
/** The folders of the packages whose build script does not run, since the workflows never run it. */
function unusedBuilds(repository, commands) {
    const scripts = (0,_repository_scripts_js__WEBPACK_IMPORTED_MODULE_8__/* .scriptsOf */ .S)(repository, commands);
    const isUnused = (project) => {
        const { leftOut, runs = [] } = scripts?.choose(project, 'build') ?? {};
        return leftOut !== undefined && runs.length === 0;
    };
    return scripts?.context.projects.filter(isUnused).map(({ path }) => path) ?? [];
}


/***/ })

};
;