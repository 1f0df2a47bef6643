"use strict";
exports.id = 4029;
exports.ids = [4029];
exports.modules = {

/***/ 34029:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   heldBy: () => (/* binding */ heldBy),
/* harmony export */   workflowsSource: () => (/* binding */ workflowsSource)
/* harmony export */ });
/* harmony import */ var _projects_find_projects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13516);
/* harmony import */ var _system_globs_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(83646);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82920);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(12932);
/* harmony import */ var _command_draft_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14604);
/* harmony import */ var _commands_classifying_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(48052);
/* harmony import */ var _commands_known_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58111);
/* harmony import */ var _commands_task_line_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(59420);
/* harmony import */ var _commands_variables_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(7911);
/* harmony import */ var _actions_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50817);
/* harmony import */ var _classify_jobs_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(50897);
/* harmony import */ var _job_command_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(97261);
/* harmony import */ var _obstacles_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(48720);
// The checks that the pull-request workflows declare.













const NO_TASK = 'It is no tool that vetgate knows. vetgate init makes it a task.';
const runsGate = ({ legs }) => legs.some(({ steps }) => steps.some(_actions_js__WEBPACK_IMPORTED_MODULE_5__/* .isGate */ .cE));
function generatorDraft({ id, workflow, files }, { line, folder, env }) {
    return {
        ...(0,_command_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .commandDraft */ .T)((0,_commands_task_line_js__WEBPACK_IMPORTED_MODULE_9__/* .taskLine */ .e)(line), 'build'),
        name: line,
        folder,
        env: (0,_commands_variables_js__WEBPACK_IMPORTED_MODULE_10__/* .taskVariables */ .f3)(env),
        declaredBy: { source: 'workflow', place: `the ${id} job of ${workflow}` },
        takes: files && (0,_system_globs_js__WEBPACK_IMPORTED_MODULE_11__.matcher)(files),
        generates: true,
        rewrites: true,
    };
}
/** A test of whether the settings run a command already, as they do after `init`. */
function heldBy(settings) {
    const tasks = Object.values(settings.tasks).filter((task) => !task.as_tool);
    const held = new Set(tasks.map(({ run, folder }) => `${(0,_projects_find_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanFolder */ .UI)(folder)} ${run.trim()}`));
    const commands = _types_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOL_CHECKS */ .Lz.map((check) => settings[_types_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_SETTINGS */ .sA[check]]);
    return ({ line, folder }) => held.has(`${folder} ${(0,_commands_task_line_js__WEBPACK_IMPORTED_MODULE_9__/* .taskLine */ .e)(line)}`) || commands.includes(line);
}
async function workflowsSource(repository, settings, ci) {
    const isHeld = heldBy(settings);
    const jobs = (0,_classify_jobs_js__WEBPACK_IMPORTED_MODULE_6__/* .readJobCommands */ .g)(ci, await (0,_commands_classifying_js__WEBPACK_IMPORTED_MODULE_3__/* .classifyingFor */ .a)(repository, ci));
    const open = jobs.flatMap(({ job, commands }) => commands.filter((command) => (0,_obstacles_js__WEBPACK_IMPORTED_MODULE_8__/* .isCheck */ .ne)(command) && !isHeld(command)).map((command) => ({ job, command })));
    const taken = open.filter(({ command }) => !command.obstacle);
    const { forProject, tasks } = (0,_commands_known_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .declaredUses */ .j)(taken.flatMap(({ command }) => command.uses.map((use) => ({
        ...use,
        draft: { ...use.draft, isPartial: command.isPartial, stepLine: (0,_commands_task_line_js__WEBPACK_IMPORTED_MODULE_9__/* .taskLine */ .e)(command.line) },
    }))));
    const generators = taken.filter(({ command }) => command.role === 'generator');
    const gateWorkflows = new Set(ci.jobs.filter(runsGate).map(({ workflow }) => workflow));
    function reasonFor(job, { role, obstacle }) {
        const reason = obstacle ?? (role === 'check' ? NO_TASK : role === 'machine' ? _obstacles_js__WEBPACK_IMPORTED_MODULE_8__/* .CHANGES_MACHINE */ .UH : undefined);
        if (!reason || !gateWorkflows.has(job.workflow))
            return reason;
        // The steps around the gate prepare its job, and `init` has been run already.
        if (runsGate(job) && role !== 'check')
            return undefined;
        return obstacle ?? "It is a step of the gate's workflow, and no task.";
    }
    // A wide matrix would fill the list with one step, so only its first two legs are shown.
    const firstLeg = (job, { step }) => open.find((one) => one.job === job && one.command.step.index === step.index)?.command.leg;
    const listed = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .distinct */ .dM)(open, ({ job, command }) => [
        job.workflow,
        job.id,
        command.step.index,
        command.obstacle,
        command.obstacle && command.leg !== firstLeg(job, command) ? '' : command.line,
    ]);
    const notCovered = [
        ...ci.jobs.flatMap(({ workflow, id, unreadable }) => (unreadable ? { workflow, job: id, ...unreadable } : [])),
        ...listed.flatMap(({ job, command }) => {
            const reason = reasonFor(job, command);
            return reason ? [{ workflow: job.workflow, job: job.id, command: (0,_job_command_js__WEBPACK_IMPORTED_MODULE_7__/* .shownLine */ .Q)(command), reason }] : [];
        }),
    ];
    return {
        forProject,
        tasks: [...tasks, ...generators.map(({ job, command }) => generatorDraft(job, command))],
        notCovered: (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_12__/* .distinct */ .dM)(notCovered, ({ workflow, job, command }) => [workflow, job, command]),
        portable: taken.flatMap(({ job, command }) => command.role === 'check' ? { workflow: job.workflow, ...command } : []),
    };
}


/***/ })

};
;