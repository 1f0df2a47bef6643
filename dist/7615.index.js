"use strict";
exports.id = 7615;
exports.ids = [7615];
exports.modules = {

/***/ 81090:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ classify)
/* harmony export */ });
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12932);
/* harmony import */ var _follow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32897);
/* harmony import */ var _generators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2294);
/* harmony import */ var _known_tools_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58111);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63043);
/* harmony import */ var _task_line_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59420);
// Says what a command comes to, once all that it starts is known.






/** It cannot fail, so it enforces nothing. */
const EXCUSED = /\|\|\s*(true|:|exit 0|echo\b[^&|;]*)\s*$/;
const isChecking = ({ role }) => role === 'check' || role === 'filter';
const isKnown = ({ role }) => role === 'tool' || role === 'covered';
/** The role of a script, from those of its commands. */
function roleOfWhole(node, parts) {
    const has = (...roles) => parts.some(({ role }) => roles.includes(role));
    const byName = (0,_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleByName */ .$s)(node.words);
    const isNamedAsCheck = /test|check|lint|verify|e2e/.test(node.words.join(' '));
    const buildsImage = parts.some(({ line }) => /^docker build/.test(line));
    const checks = isNamedAsCheck || ((has('check', 'tool', 'covered', 'mixed') || buildsImage) && byName === 'check');
    if (has('publish', 'withheld'))
        return checks && !(0,_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .publishes */ .AN)(node.words) ? 'withheld' : 'publish';
    if (has('variant'))
        return checks ? 'mixed' : 'variant';
    if (has('machine', 'mixed'))
        return checks ? 'mixed' : 'machine';
    if (has('diff'))
        return 'mixed';
    if (has('report'))
        return 'report';
    if (has('check'))
        return byName;
    if (has('tool', 'covered', 'setup'))
        return has('setup') ? (has('tool', 'covered') ? 'check' : 'setup') : has('tool') ? 'tool' : 'covered';
    if (isNamedAsCheck && has('files', 'filter'))
        return 'check';
    if (has('install'))
        return 'install';
    if (has('files'))
        return has('filter') && byName === 'check' && node.words.length > 0 ? 'check' : 'files';
    // Printing is all that `if [ … ]; then echo …; fi` does, but `! grep …` and `test "$(…)"` can fail.
    const isQuiet = /\b(if|for|case) /.test(node.line) && !/\b(exit(?! 0)|false)\b/.test(node.line);
    const endsIdly = /\|[^&;|]*$/.test(node.line) &&
        !/&&|\|\|/.test(node.line) &&
        parts.at(-1)?.role === 'idle' &&
        node.words.length === 0;
    return has('filter') && !isQuiet && !endsIdly ? 'check' : 'idle';
}
/** The commands of each of tox's or nox's environments, or one call of the runner where some are unknown. */
function ofEnvironments(node, nodes, how) {
    const runner = node.typed.slice(0, node.typed.length - node.words.length + 1);
    const flag = node.words[0] === 'nox' ? '-s' : '-e';
    const targets = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(nodes, ({ target }) => target);
    return [...targets].flatMap(([target, own]) => {
        const parts = own.flatMap((one) => classify(one, how)).filter(({ role }) => role !== 'report');
        if (!parts.some(({ role }) => !/^(tool|covered|idle|install|files|machine|variant)$/.test(role)))
            return parts.filter(isKnown);
        const line = target && targets.size > 1 ? (0,_task_line_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOfWords */ .$)([...runner, flag, target]) : node.line;
        // What it installs goes into its own environment.
        const rest = parts.filter(({ line: text }) => !/\bpip\b/.test(text));
        return [{ ...node, line, role: roleOfWhole(node, rest), uses: parts.flatMap(({ uses }) => uses), isScript: true }];
    });
}
function commandsOf(node, how) {
    const { line, folder, env, words, typed, inner } = node;
    const as = (role, uses = []) => [{ line, folder, env, role, uses }];
    const whole = (parts) => [
        { line, folder, env, role: roleOfWhole(node, parts), uses: parts.flatMap(({ uses }) => uses), isScript: true },
    ];
    if ((0,_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .publishes */ .AN)(words))
        return as('publish');
    if ((0,_generators_js__WEBPACK_IMPORTED_MODULE_1__/* .isDiff */ ._x)(node))
        return as('diff');
    if ((0,_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .startsServer */ .f4)(line)) {
        const checks = inner?.nodes.filter((one) => (0,_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleOf */ .kp)(one.words) === 'check').length ?? 0;
        return as(checks > 1 && !/&\s*$/.test(line) ? 'mixed' : 'machine');
    }
    // A script that is named for a migration is one, whatever it starts.
    const role = words.length > 0 ? (0,_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleOf */ .kp)(words) : 'filter';
    const called = node.isPlain && role !== 'machine' ? how.scriptCall(typed, folder) : undefined;
    if (called?.length === 0)
        return as('covered');
    if (called) {
        const following = { tree: how.repository.tree, budget: { left: called.length } };
        const nodes = called.flatMap((one) => (0,_follow_js__WEBPACK_IMPORTED_MODULE_0__/* .nodesOf */ .N)({ ...one, env: { ...env, ...one.env } }, following));
        return whole(nodes.flatMap((one) => classify(one, { ...how, scriptCall: () => undefined })));
    }
    const uses = (0,_known_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .toolsStartedBy */ .W4)(node, how);
    // With its variables filled in, it means the same wherever it is written down.
    if (uses.length > 0)
        return [{ line: line.includes('$') ? (0,_task_line_js__WEBPACK_IMPORTED_MODULE_5__/* .lineOfWords */ .$)(typed, node.globs) : line, folder, env, role: 'tool', uses }];
    if (role === 'hooks')
        return as(how.repository.tree.has('.pre-commit-config.yaml') ? 'covered' : 'check');
    // vetgate installs only for its projects.
    if (role === 'install' && folder !== '.' && how.repository.graph.nearest(folder)[0]?.path !== folder)
        return as('setup');
    if (role === 'check' && !inner)
        return as((0,_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .roleByName */ .$s)(words));
    if (!inner || (role !== 'filter' && role !== 'check'))
        return as(words.length > 0 ? role : 'check');
    if (inner.kind === 'environments')
        return ofEnvironments(node, inner.nodes, how);
    const parts = inner.nodes.flatMap((one) => classify(one, how));
    // A target that starts a server or prepares a database must stay in one piece.
    const tiesLines = ({ role, line: text }) => role === 'publish' || (role === 'machine' && !/install/.test(text));
    if (inner.kind === 'lines')
        return parts.some(isKnown) && !parts.some(tiesLines) ? parts : whole(parts);
    const summary = whole(parts);
    return summary.every(isKnown) ? parts.filter(isKnown) : summary;
}
function classify(node, how) {
    const commands = commandsOf(node, how);
    if (!EXCUSED.test(node.line))
        return commands;
    return commands.filter((command) => !isChecking(command) && !isKnown(command));
}


/***/ }),

/***/ 48052:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ classifyingFor)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _language_tools_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83811);


/** Whether the folder has a package that is no project, as one among test data is. The gate runs none of its scripts. */
const isFixture = (folder, { tree, graph }) => tree.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'package.json')) && graph.nearest(folder)[0]?.path !== folder;
/** Loads what it takes to tell the commands of this repository apart. */
async function classifyingFor(repository, ci) {
    const hasScripts = repository.graph.languages.some(({ ecosystem }) => ecosystem === 'javascript');
    const scripts = hasScripts ? await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(9278), __webpack_require__.e(3341), __webpack_require__.e(9415), __webpack_require__.e(3190)]).then(__webpack_require__.bind(__webpack_require__, 63190)) : undefined;
    const known = hasScripts ? await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(9278), __webpack_require__.e(3341), __webpack_require__.e(9369)]).then(__webpack_require__.bind(__webpack_require__, 19369)) : undefined;
    return {
        repository,
        wrapped: (words) => known?.toolsStartedBy(words) ?? [],
        tools: await (0,_language_tools_js__WEBPACK_IMPORTED_MODULE_1__/* .toolsIn */ .j)(repository),
        scriptCall: (words, folder) => isFixture(folder, repository) ? undefined : scripts?.readScriptCall(words, folder, repository, ci),
    };
}


/***/ }),

/***/ 58111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W4: () => (/* binding */ toolsStartedBy),
/* harmony export */   j: () => (/* binding */ declaredUses),
/* harmony export */   jj: () => (/* binding */ useOf)
/* harmony export */ });
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99784);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _draft_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99460);
/* harmony import */ var _variables_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(7911);




/**
 * The projects that a tool checks when it starts in this folder: the nearest, and the members of its workspace. A
 * formatter or linter reaches every project below. Failing those, its arguments may name another one.
 */
function projectsOf(draft, repository) {
    const { tool, folder } = draft;
    const own = repository.graph.projects.filter(({ language }) => language?.ecosystem === tool.ecosystem);
    const nearest = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .upwardFrom */ .gE)(folder).find((above) => own.some(({ path }) => path === above));
    const reached = own.filter(({ path }) => path === nearest || (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(path, folder));
    const members = reached.filter(({ path, workspace }) => tool.files || path === nearest || (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(folder, workspace));
    const hasWork = (project) => (0,_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .configured */ .tw)(draft, repository.contextOf(project)).length > 0;
    return [members, reached].find((projects) => projects.some(hasWork)) ?? [];
}
function useOf(draft, repository) {
    if (draft.tool.ecosystem === 'general')
        return (0,_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .configured */ .tw)(draft, repository.contextsIn(draft.folder)[0]).length > 0 ? [{ draft, projects: new Set() }] : [];
    const projects = projectsOf(draft, repository);
    return projects.length > 0 ? [{ draft, projects: new Set(projects) }] : [];
}
function toolsStartedBy(node, { repository, tools, declaredBy, wrapped }) {
    const { typed, words, folder, fetches, isPlain, globs, env } = node;
    if (!isPlain)
        return [];
    // What `npx` or `uvx` would download is not there for vetgate to start.
    const isAtHand = ({ packages = [], program: [name = ''] }) => repository.contextsIn(folder).some((context) => packages.some(context.dependsOn)) || !!(0,_system_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programOnPath */ .B)(name);
    const [program = '', ...rest] = words;
    const spellings = [typed, words, [program.replace(/^(\.\/)?bin\/|\.phar$/g, ''), ...rest]];
    const direct = tools.flatMap((tool) => {
        const args = spellings.map((argv) => tool.recognize?.(argv)).find(Boolean);
        return args ? { tool, args: [...args] } : [];
    });
    return (direct.length > 0 ? direct : wrapped(words)).flatMap((start) => {
        if (fetches && !isAtHand(start.tool))
            return [];
        const draft = { ...start, folder, declaredBy, env: (0,_variables_js__WEBPACK_IMPORTED_MODULE_3__/* .toolVariables */ .kL)(env), globs: start.tool.files ? [] : [...globs] };
        return useOf(draft, repository);
    });
}
/** These tools as a source declares them. */
const declaredUses = (uses) => ({
    forProject: (project, check) => uses.flatMap(({ draft, projects }) => (projects.has(project) && (0,_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .checkOfDraft */ .v5)(draft) === check ? draft : [])),
    tasks: uses.flatMap(({ draft, projects }) => (projects.size === 0 ? draft : [])),
});


/***/ }),

/***/ 77615:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   toolsOfTask: () => (/* binding */ toolsOfTask)
/* harmony export */ });
/* harmony import */ var _projects_find_projects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13516);
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(81090);
/* harmony import */ var _classifying_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(48052);
/* harmony import */ var _follow_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32897);
/* harmony import */ var _known_tools_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(58111);
// A task with `as_tool` gives known tools their arguments, as a step of a workflow does.





const MAX_FOLLOWED = 100;
/** Undefined when the command starts anything else too. It then runs as it is. */
async function toolsOfTask(key, task, repository, ci) {
    const declaredBy = { source: 'workflow', place: `tasks.${key} in the config file` };
    const how = { ...(await (0,_classifying_js__WEBPACK_IMPORTED_MODULE_2__/* .classifyingFor */ .a)(repository, ci)), declaredBy };
    const start = { script: task.run, folder: (0,_projects_find_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanFolder */ .UI)(task.folder), env: task.env };
    const nodes = (0,_follow_js__WEBPACK_IMPORTED_MODULE_3__/* .nodesOf */ .N)(start, { tree: repository.tree, budget: { left: MAX_FOLLOWED } });
    const commands = nodes.flatMap((node) => (0,_classify_js__WEBPACK_IMPORTED_MODULE_1__/* .classify */ .L)(node, how));
    return commands.length > 0 && commands.every(({ role }) => role === 'tool' || role === 'covered')
        ? (0,_known_tools_js__WEBPACK_IMPORTED_MODULE_4__/* .declaredUses */ .j)(commands.flatMap(({ uses }) => uses))
        : undefined;
}


/***/ }),

/***/ 7911:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BU: () => (/* binding */ jobVariables),
/* harmony export */   f3: () => (/* binding */ taskVariables),
/* harmony export */   kL: () => (/* binding */ toolVariables)
/* harmony export */ });
/** They belong to the runner, or only colour the output. */
const OF_THE_RUNNER = /^(GITHUB_|RUNNER_|ACTIONS_|\d+$)|^(CI|PATH|HOME|GOPATH|GOBIN|TERM|LANG|LC_ALL)$|COLORS?(_FORCE)?$|^(UV|PIP|POETRY|COVERAGE)_/;
/** They name a service of the job, or a way into it. On a laptop they could point the tests at somebody's own database. */
const OF_A_SERVICE = /(^|_)(DB|DATABASE|POSTGRES|MYSQL|REDIS|MONGO\w*|URL|URI|DSN|HOST|PORT|USER|PASS\w*|TOKEN|SECRET|KEY)(_|$)|^PG/i;
/** They steer a task runner, and mean nothing to the tool that it starts. */
const OF_A_RUNNER_OF_TASKS = /^(TOX|NOX)/;
const where = (env, isKept) => Object.fromEntries(Object.entries(env).filter(([name, value]) => !/[$`]/.test(value) && isKept(name)));
const taskVariables = (env) => where(env, (name) => !OF_THE_RUNNER.test(name) && !OF_A_SERVICE.test(name));
const toolVariables = (env) => where(taskVariables(env), (name) => !OF_A_RUNNER_OF_TASKS.test(name) && env[name] !== '');
/** Those that stay in the workflow, beside its services. */
const jobVariables = (env) => where(env, (name) => OF_A_SERVICE.test(name));


/***/ })

};
;