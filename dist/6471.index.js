"use strict";
exports.id = 6471;
exports.ids = [6471,6990];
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


/***/ }),

/***/ 26471:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  compareWithBase: () => (/* binding */ compareWithBase)
});

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/projects/config-files.ts
var config_files = __webpack_require__(93200);
// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/discover/choose.ts + 4 modules
var choose = __webpack_require__(27118);
// EXTERNAL MODULE: ./src/discover/draft.ts
var discover_draft = __webpack_require__(99460);
// EXTERNAL MODULE: ./src/discover/tool-configs.ts
var tool_configs = __webpack_require__(87955);
// EXTERNAL MODULE: ./src/discover/workflows/load-ci.ts
var load_ci = __webpack_require__(2145);
// EXTERNAL MODULE: ./src/discover/base/base-plan.ts
var base_plan = __webpack_require__(86990);
;// CONCATENATED MODULE: ./src/discover/base/lost-drafts.ts
// Compares what the base chose with what the head does.


/** A task that is renamed, or edited under its old name, is still there. */
const isSame = (one, other) => one.tool === other.tool &&
    ((0,discover_draft/* nameOfDraft */.ES)(one) === (0,discover_draft/* nameOfDraft */.ES)(other) || (one.line !== undefined && one.line === other.line));
/** Whether a task of no project has taken it over: the same tool, or the whole step that started it. */
const isTakenOver = (draft, general) => general.some((now) => isSame(draft, now) || (now.line !== undefined && now.line === draft.stepLine));
const workflowOf = ({ declaredBy }) => /\.github\/workflows\/.+$/.exec(declaredBy.place)?.[0];
/** What the base chose and the head does not, unless a new tool of its kind takes its place. */
function lostDrafts(before, after, head) {
    const [chosenBefore, chosenAfter] = [before.filter(discover_draft/* isChosen */.lf), after.filter(discover_draft/* isChosen */.lf)];
    const added = chosenAfter.filter((draft) => !draft.configKey && !chosenBefore.some((old) => isSame(old, draft)));
    function isKept(draft) {
        if (!(0,discover_draft/* isChosen */.lf)(draft))
            return after.some((now) => (0,discover_draft/* checkOfDraft */.v5)(now) === (0,discover_draft/* checkOfDraft */.v5)(draft));
        if (after.some(({ line }) => line !== undefined && line === draft.stepLine))
            return true;
        if (added.some((now) => (0,discover_draft/* kindOf */.I)(now) === (0,discover_draft/* kindOf */.I)(draft)))
            return true;
        const workflow = workflowOf(draft);
        if (workflow === undefined)
            return chosenAfter.some((now) => isSame(draft, now));
        // A workflow may be edited, but when it goes, the arguments that it gave a tool must live on somewhere.
        return after.some((now) => isSame(draft, now) && (head.has(workflow) || (0,external_node_util_.isDeepStrictEqual)(now.args, draft.args)));
    }
    return before.filter((draft) => !isKept(draft));
}

;// CONCATENATED MODULE: ./src/discover/base/removed-checks.ts
// Finds the tools and tasks that the base would run and the head would not.












/** The folders that files of this one were moved to, each keeping its place inside. */
function destinationsOf(folder, changed) {
    const folders = changed.flatMap(({ path, oldPath = path }) => {
        const rest = `/${(0,paths/* relativeTo */.Mf)(folder, oldPath)}`;
        const isMove = oldPath !== path && (0,paths/* isInside */.FK)(oldPath, folder) && `/${path}`.endsWith(rest);
        return isMove ? path.slice(0, -rest.length) || '.' : [];
    });
    return [...new Set(folders)];
}
/** Whether any of the project's own source is still there: deleting a whole project removes no check. */
function survives({ path, language }, { graph, tree }) {
    const isLeftBehind = (file) => language?.extensions.includes((0,paths/* extensionOf */.je)(file)) === true &&
        !graph
            .ownersOf(file)
            .some((owner) => owner.language === language && owner.path !== path && (0,paths/* isInside */.FK)(owner.path, path));
    return tree.below(path).some(isLeftBehind);
}
function removal(check, lost, folder, more) {
    const names = [...new Set(lost.map(discover_draft/* nameOfDraft */.ES))].join(' and ');
    return {
        check,
        rule: 'check-removed',
        severity: 'high',
        message: `${(0,table/* checkOf */.EG)(check).title} check removed: the base runs ${names}${folder === '.' ? '' : ` in ${folder}`}, and this change no longer asks for it.`,
        advice: 'Restore what chose it, or have the removal waived.',
        blocking: true,
        origin: 'new',
        source: 'vetgate',
        ...more,
    };
}
/** A manifest with a syntax error seems to choose nothing. That is one fault, and no removal. */
const invalidManifest = (path, check) => removal(check, [], '.', {
    rule: 'invalid-manifest',
    path,
    anchor: path,
    message: `${path} cannot be parsed, so the checks that it asks for did not run.`,
    advice: 'Correct its syntax.',
});
/** The settings that will hold after the merge, where they differ in what runs. An invalid file is reported elsewhere. */
function laterSettings(settings, configs) {
    if (!configs || configs.head.problems.length > 0)
        return undefined;
    const [before, after] = [configs.base, configs.head].map(({ values: { tasks = {}, skip_tools = [] } }) => ({
        tasks,
        skip_tools,
    }));
    return (0,external_node_util_.isDeepStrictEqual)(before, after) ? undefined : { ...settings, ...after };
}
/** A deleted workflow takes its checks with it, unless a task or another workflow has them. */
async function lostSteps(before, after, settings, head) {
    const orphans = before.filter(({ workflow }) => !head.has(workflow));
    if (orphans.length === 0)
        return [];
    const isHeld = (await Promise.all(/* import() */[__webpack_require__.e(7928), __webpack_require__.e(3447), __webpack_require__.e(2294), __webpack_require__.e(6785), __webpack_require__.e(8162), __webpack_require__.e(4029)]).then(__webpack_require__.bind(__webpack_require__, 34029))).heldBy(settings);
    const lost = orphans.filter((one) => !isHeld(one) && !after.portable.some(({ line }) => line === one.line));
    return [...(0,lists/* groupBy */.$z)(lost, ({ workflow }) => workflow)].map(([workflow, steps]) => ({
        ...removal('linter', [], '.', { anchor: workflow }),
        message: `Checks removed: this change deletes ${workflow}, and nothing else runs ${(0,name_list/* nameList */.O)([...new Set(steps.map(({ line }) => `\`${line}\``))], 5)}.`,
        advice: 'Restore it and run vetgate init, which makes tasks of its steps, or have the removal waived.',
    }));
}
/** A blocking finding for each check that loses a tool or a task. */
async function compareWithBase(change, settings, { repository, consulted, ...head }, configs) {
    const { graph, tree } = repository;
    const changed = [...change.files, ...change.outside];
    const isConfig = await (0,tool_configs/* toolConfigTest */.p)(graph.languages);
    const causes = changed.filter(({ path, status }) => status === 'added' ? consulted.has(path) || isConfig(path) : status !== 'modified' || consulted.has(path));
    const later = laterSettings(settings, configs);
    if (causes.length === 0 && !later)
        return { removals: [] };
    // After the merge, the change's own workflows and config will say what runs.
    const choices = later || change.policy
        ? await (0,choose/* choicesOf */.cU)(repository, later ?? settings, await (0,load_ci/* loadCi */.R)(tree, later ?? settings))
        : head.choices;
    const touched = new Set(causes.flatMap(({ path, oldPath = path }) => (0,paths/* upwardFrom */.gE)((0,paths/* folderOf */.yS)(oldPath))));
    const affected = new Set(head.affected.map(({ project }) => project.path));
    const mayLose = ({ path }) => affected.has(path) || ((touched.has(path) || later !== undefined) && (0,paths/* isInside */.FK)(path, change.folder));
    // Where the base has no config, the settings hold the change's own tasks.
    const earlier = configs && !configs.base.path ? { ...settings, tasks: {} } : settings;
    const base = await (0,base_plan/* planBase */.z)(change, earlier, head.affected, mayLose);
    const sides = base.projects.flatMap(({ project, drafts }) => {
        const at = (folder) => graph.nearest(folder).filter(({ path, language }) => path === folder && language === project.language);
        const moved = () => destinationsOf(project.path, changed)
            .flatMap(at)
            .find(({ path }) => !base.folders.has(path));
        const same = at(project.path)[0] ?? moved();
        if (!same && !survives(project, repository))
            return [];
        const successor = same ?? (0,paths/* upwardFrom */.gE)(project.path).flatMap(at)[0];
        return { project, before: drafts, after: successor ? (0,choose/* allDraftsOf */.bb)(choices, successor) : [] };
    });
    // A tool may move between a project's script and a config or hook of the whole repository.
    const lostGeneral = lostDrafts([...base.general, ...sides.flatMap(({ before }) => before)], [...choices.general, ...sides.flatMap(({ after }) => after)], tree).filter((draft) => base.general.includes(draft) && tree.below(draft.folder).length > 0);
    const removals = [
        ...sides.flatMap(({ project, before, after }) => {
            const cause = causes.find(({ path, status }) => status === 'modified' && (0,paths/* isInside */.FK)(project.path, (0,paths/* folderOf */.yS)(path)));
            const place = { path: cause?.path, project: project.path, anchor: `${project.language?.name} ${project.path}` };
            const lost = lostDrafts(before, after, tree).filter((draft) => !isTakenOver(draft, choices.general));
            const broken = causes.find(({ path }) => (0,paths/* isInside */.FK)(project.path, (0,paths/* folderOf */.yS)(path)) && (0,config_files/* isBroken */.Qr)(tree, path));
            if (broken && lost[0])
                return invalidManifest(broken.path, (0,discover_draft/* checkOfDraft */.v5)(lost[0]));
            return [...(0,lists/* groupBy */.$z)(lost, discover_draft/* checkOfDraft */.v5)].map(([check, drafts]) => removal(check, drafts, project.path, place));
        }),
        ...lostGeneral.map((draft) => removal((0,discover_draft/* checkOfDraft */.v5)(draft), [draft], draft.folder, {
            path: draft.configKey && configs?.head.path,
            anchor: `${(0,discover_draft/* nameOfDraft */.ES)(draft)} ${draft.folder}`,
        })),
        ...(await lostSteps(base.portable, choices, later ?? settings, tree)),
    ];
    return { removals: (0,lists/* distinct */.dM)(removals), base };
}


/***/ })

};
;