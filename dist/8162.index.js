"use strict";
exports.id = 8162;
exports.ids = [8162];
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


/***/ }),

/***/ 50897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  g: () => (/* binding */ readJobCommands)
});

// EXTERNAL MODULE: ./src/system/shell-line.ts + 1 modules
var shell_line = __webpack_require__(88319);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/discover/commands/classify.ts
var classify = __webpack_require__(81090);
// EXTERNAL MODULE: ./src/discover/commands/known-tools.ts
var known_tools = __webpack_require__(58111);
// EXTERNAL MODULE: ./src/discover/commands/variables.ts
var variables = __webpack_require__(7911);
// EXTERNAL MODULE: ./src/discover/workflows/actions.ts
var actions = __webpack_require__(50817);
// EXTERNAL MODULE: ./src/discover/workflows/legs.ts
var legs = __webpack_require__(16785);
// EXTERNAL MODULE: ./src/discover/workflows/obstacles.ts
var obstacles = __webpack_require__(48720);
;// CONCATENATED MODULE: ./src/discover/workflows/partial-runs.ts

/** Whether its arguments may pick out some of the project's tests or files. */
const isNarrowed = ({ args }) => args.some((word, at) => {
    if (word.startsWith('-'))
        return /^(-[mkp]|-run|--(lib|doc|bins?|test|package))(=|$)/.test(word);
    const mayBeValue = args[at - 1]?.startsWith('-') && !/[/:]/.test(word);
    return !mayBeValue && word !== '.' && word !== './...';
});
/** Tells the commands that must run beside the project's own choice of their tool, and not in its place. */
function partialRunTest(jobs) {
    const all = jobs.flatMap(({ job, commands }) => commands.filter(obstacles/* isCheck */.ne).map((command) => ({ job, command })));
    const taken = all.flatMap(({ command }) => (command.obstacle ? [] : command.uses.map(({ draft }) => draft)));
    const left = all.flatMap(({ command }) => (command.obstacle ? command.uses.map(({ draft }) => draft) : []));
    const isTaken = (draft) => taken.some(({ tool, args }) => tool === draft.tool && args.join() === draft.args.join());
    const hasUnreadTests = jobs.some(({ job }) => job.unreadable) ||
        all.some(({ job, command }) => /^(check|mixed)$/.test(command.role) && /test|tox|nox/.test(command.line + job.id));
    const isPartial = ({ tool }) => (tool.kind === 'test-runner' || tool.kind === 'type-checker') &&
        taken.every((draft) => draft.tool !== tool || isNarrowed(draft)) &&
        (hasUnreadTests || left.some((draft) => draft.tool === tool && !isTaken(draft)));
    return ({ uses }) => uses.some(({ draft }) => isPartial(draft));
}

;// CONCATENATED MODULE: ./src/discover/workflows/classify-jobs.ts










/** A lint action runs its tool with `args`, on the paths that it names. */
function usesOfAction(step, { tools, repository, declaredBy }) {
    const action = (0,actions/* actionOf */.qj)(step.uses);
    const text = `tool ${step.with.args ?? ''} ${step.with.src ?? ''}`.replace(/\s+/g, ' ');
    const [, ...args] = (0,shell_line/* parseShell */.aV)(text)[0]?.words ?? [];
    if (args.some((word) => word.includes('$')) || step.with['install-only'] === 'true')
        return [];
    const named = tools.filter(({ actions }) => actions?.some((one) => one.toLowerCase() === action));
    const draftOf = (tool, own) => (0,known_tools/* useOf */.jj)({ tool, folder: step.folder, args: [...own], declaredBy, env: (0,variables/* toolVariables */.kL)(step.env) }, repository);
    // One action may serve several rows, as Ruff's does with `args: format --check`.
    const recognized = tools.flatMap((tool) => {
        const own = named.some(({ program }) => program[0] === tool.program[0]) && tool.recognize?.([tool.program[0] ?? '', ...args]);
        return own && args.length > 0 ? draftOf(tool, own) : [];
    });
    return recognized.length > 0 ? recognized : named.slice(0, 1).flatMap((tool) => draftOf(tool, args));
}
function actionCommand(step, how) {
    const command = { line: step.uses ?? '', folder: step.folder, env: step.env, uses: usesOfAction(step, how) };
    const role = (0,actions/* roleOfAction */.AO)(step);
    if (command.uses.length > 0)
        return { ...command, role: 'tool' };
    return { ...command, role: role === 'unknown' ? 'action' : role === 'hooks' ? 'covered' : role };
}
/** The commands of one generator as one, unless known tools or package scripts do all of its work. */
function generatorOf(nodes, how) {
    const parts = nodes.map((node) => ({ node, commands: (0,classify/* classify */.L)(node, how) }));
    const has = (commands, roles) => commands.some(({ role }) => roles.test(role));
    const own = parts.filter(({ commands }) => has(commands, /^(check|setup)$/));
    const [first] = own;
    if (!first ||
        own.some(({ node, commands }) => node.folder !== first.node.folder || has(commands, /^(publish|mixed|machine)$/)))
        return undefined;
    const formats = ({ uses }) => uses.some(({ draft }) => draft.tool.kind === 'formatter');
    const kept = parts.filter((part) => own.includes(part) ||
        (part.node.isPlain && part.node.folder === first.node.folder && part.commands.some(formats)));
    const { folder, env } = first.node;
    return { role: 'generator', line: kept.map(({ node }) => node.line).join(' && '), folder, env, uses: [] };
}
/** What a command means at the top of a step, where its job's later commands see what it did. */
function roleInJob({ role, line, folder }, step, tree) {
    const checks = role === 'tool' || (/^(check|mixed)$/.test(role) && /test|lint|check(?!out)/i.test(step.name));
    // It sums up other jobs, as the gate's last job does.
    if (/needs\.[\w*-]+\.result|toJSON\(needs\)/i.test(JSON.stringify([step.definition.run, step.definition.env, role === 'filter' && step.definition.if])) &&
        role !== 'tool')
        return 'idle';
    // It hands values on to later steps.
    if (/GITHUB_(ENV|PATH)/.test(line) && !checks)
        return 'machine';
    if (/GITHUB_OUTPUT/.test(line) && !checks)
        return 'idle';
    if (role !== 'files')
        return role === 'filter' ? 'check' : role;
    const isTracked = (word) => tree.has((0,paths/* within */.ux)(folder, word)) || tree.below((0,paths/* within */.ux)(folder, word)).length > 0;
    const editsProject = /\bsed\b/.test(line) || (/^(rm|mv) /.test(line) && line.split(' ').slice(1).some(isTracked));
    return editsProject ? 'variant' : role;
}
function commandsOfLeg(leg, ci, how) {
    const replaced = new Map();
    return leg.steps.flatMap((step) => {
        const { folder, env, unreadable, run = '' } = step;
        if (unreadable)
            return [{ line: step.uses ?? run.trim(), folder, env, role: 'action', uses: [], step, leg }];
        if (step.uses)
            return [{ ...actionCommand(step, how), step, leg }];
        const commands = (ci.nodes.get(step) ?? []).flatMap((node) => {
            const own = (0,classify/* classify */.L)(node, how);
            const group = ci.generators.find((nodes) => nodes.includes(node));
            const head = group?.[0];
            if (!group || !head)
                return own;
            if (head === node)
                replaced.set(head, generatorOf(group, how));
            const generator = replaced.get(head);
            const known = own.filter(({ role }) => role === 'tool' || role === 'covered');
            return generator
                ? [...(head === node ? [generator] : []), ...known]
                : own.map((one) => ({ ...one, generates: one.role === 'covered' }));
        });
        return commands.map((command) => ({ ...command, role: roleInJob(command, step, how.repository.tree), step, leg }));
    });
}
/** A job that commits what its formatters write is no check, and CodeQL's builds the project only to watch. */
function counts(command, { legs }) {
    const uses = (pattern) => legs.some(({ steps }) => steps.some((step) => pattern.test((0,actions/* actionOf */.qj)(step.uses))));
    if (command.role === 'idle' || command.role === 'diff' || uses(/^autofix-ci\/|auto-commit/))
        return false;
    return command.role === 'action' || !uses(/^github\/codeql-action\/init$/);
}
function readJobCommands(ci, how) {
    const read = ci.jobs.map((job) => {
        const declaredBy = { source: 'workflow', place: `the ${job.id} job of ${job.workflow}` };
        const commands = (0,legs/* mainLegs */.Bw)(job.legs).flatMap((leg) => commandsOfLeg(leg, ci, { ...how, declaredBy }));
        return { job, commands: commands.filter((command) => counts(command, job)) };
    });
    const obstacleOf = (0,obstacles/* obstacleFinder */.Uz)(read, how.repository.tree);
    const jobs = read.map(({ job, commands }) => ({
        job,
        commands: (0,lists/* distinct */.dM)(commands
            .map((command) => ({ ...command, obstacle: obstacleOf(job, command, commands) }))
            // The gate runs that script anyway.
            .filter((command) => !(command.role === 'covered' && (0,obstacles/* isWithheld */.Ys)(command))), 
        // Legs that differ only in a variable run a known tool once.
        ({ line, folder, env, role, step, obstacle, uses }) => [
            step.index,
            line,
            folder,
            obstacle,
            role === 'tool' ? uses.map(({ draft }) => draft.args) : role === 'check' && env,
        ]),
    }));
    const isPartial = partialRunTest(jobs);
    return jobs.map(({ job, commands }) => ({
        job,
        commands: commands.map((one) => ({ ...one, isPartial: isPartial(one) })),
    }));
}


/***/ }),

/***/ 97261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ shownLine)
/* harmony export */ });
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17309);

const MAX_SHOWN = 300;
/** The command as its workflow has it, cut to a length that a report can show. */
function shownLine({ line, step }) {
    const text = (line.includes(_expressions_js__WEBPACK_IMPORTED_MODULE_0__/* .UNKNOWN */ .HV) ? String(step.definition.run ?? line) : line).trim();
    return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;
}


/***/ }),

/***/ 48720:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UH: () => (/* binding */ CHANGES_MACHINE),
/* harmony export */   Uz: () => (/* binding */ obstacleFinder),
/* harmony export */   Ys: () => (/* binding */ isWithheld),
/* harmony export */   ay: () => (/* binding */ UNKNOWN_ACTION),
/* harmony export */   ne: () => (/* binding */ isCheck),
/* harmony export */   q1: () => (/* binding */ MAY_PUBLISH)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _commands_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63043);
/* harmony import */ var _legs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16785);



const HOLDS_SECRET = 'It holds a secret.';
const UNKNOWN_ACTION = 'vetgate does not know this action.';
const CHANGES_MACHINE = 'It changes the machine, a database or git.';
const MAY_PUBLISH = 'It may publish or deploy.';
/** More runs of one step than this are a job's work, and too much for a laptop. */
const MAX_VARIANTS = 6;
const PUBLISHING_NAME = /^(?!.*(test|check|lint|build|dry|verify)).*(publish|deploy|release)/i;
const MEASURING_NAME = /(^|[-_ ])(bench(marks?)?|perf(ormance)?|codspeed|asv)([-_ ]|$)/i;
/** Such a command may be a check in its own right, where installing a package is not. */
const ACTS = /\bdocker(-compose| compose)? (run(?!.* (-d|--detach)\b)|build|buildx|exec)|migrat|\bsudo (?!apt|-E apt|snap|rm|mv|cp|ln|install|mkdir)/;
const isCheck = ({ role, line }) => /^(tool|covered|check|generator|action|mixed|withheld|report)$/.test(role) || (role === 'machine' && ACTS.test(line));
/** Nothing at all is taken from such a command. */
const isWithheld = ({ obstacle }) => obstacle === HOLDS_SECRET || obstacle === MAY_PUBLISH;
/** A fresh install brings the usual packages back. */
const isUndone = ({ line }, later) => /^(npm|pnpm|yarn|bun) /.test(line) && later.some((one) => /^npm ci\b|^rm .*node_modules/.test(one.line));
const inContainer = ({ definition }) => definition.container !== undefined;
/** What only the run of a workflow has: an expression's value, or a variable that GitHub or an earlier step sets. */
function needsTheRun({ line, env, leg }) {
    const names = [...line.matchAll(/\$\{?(\w+)/g)].map(([, name = '']) => name);
    return names.some((name) => /^(GITHUB|RUNNER)_/.test(name) || /[$`]/.test(env[name] ?? '') || (leg.exported.has(name) && !(name in env)));
}
function ofWideMatrix({ step }, all) {
    const ways = all
        .filter((one) => one.step.index === step.index)
        .map((one) => JSON.stringify([one.step.run, one.role === 'tool' || one.env]));
    return new Set(ways).size > MAX_VARIANTS ? `Its matrix runs it in more than ${MAX_VARIANTS} ways.` : undefined;
}
function obstacleFinder(jobs, tree) {
    const tests = ({ uses, role }) => role === 'covered' || role === 'check' || uses.some(({ draft }) => draft.tool.kind === 'test-runner');
    // Where no job tests on plain Linux, another system or a container is simply where this project runs.
    const hasPlainJob = jobs.some(({ job, commands }) => !inContainer(job) &&
        commands.some((one) => one.leg.system === 'Linux' && tests(one) && /test|spec|check|rake|verify|tox/.test(one.line + job.id)));
    function ofPlace(job, { leg, folder, line }) {
        const version = (0,_legs_js__WEBPACK_IMPORTED_MODULE_2__/* .unusualVersion */ .Ke)(leg) ?? /^cargo \+(?!stable)(\S+)/.exec(line)?.[1];
        if (version)
            return `It runs on the toolchain ${version}.`;
        if (/^cross |--target[= ]"?(\w+-\w+-\w|wasm)/.test(line))
            return 'It builds for another platform.';
        if (hasPlainJob && leg.system !== 'Linux')
            return `It runs on ${leg.system}.`;
        if (hasPlainJob && inContainer(job))
            return 'It runs in a container.';
        const isAbsent = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(folder, '..') || folder.startsWith('/') || tree.below(folder).length === 0;
        return isAbsent ? 'Its folder is not in the repository.' : undefined;
    }
    function ofUnknownCheck(command, earlier, all) {
        const { step } = command;
        if (needsTheRun(command))
            return 'It needs values that only a run of the workflow has.';
        if (step.isUncertain)
            return 'Whether it runs depends on the run of the workflow.';
        if (earlier.some((one) => (0,_commands_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .startsServer */ .f4)(one.line)))
            return 'It needs a server that its job starts.';
        return ofWideMatrix(command, all);
    }
    return (job, command, all) => {
        const { role, step, leg } = command;
        if (step.holdsSecret)
            return HOLDS_SECRET;
        const isNamedSo = [job.id, String(job.definition.name ?? '')].some((name) => PUBLISHING_NAME.test(name));
        if (job.definition.environment !== undefined ||
            isNamedSo ||
            role === 'withheld' ||
            (role !== 'tool' && PUBLISHING_NAME.test(step.name) && role !== 'covered'))
            return MAY_PUBLISH;
        const own = all.filter((one) => one.leg === leg);
        const earlier = own.slice(0, own.indexOf(command));
        if (earlier.some((one, at) => one.role === 'variant' && !isUndone(one, earlier.slice(at))))
            return 'It runs after its job has changed the dependencies or the files.';
        const place = step.unreadable ?? ofPlace(job, command);
        if (place)
            return place;
        if (MEASURING_NAME.test(job.id))
            return 'Its job measures speed or size.';
        if (role === 'action')
            return UNKNOWN_ACTION;
        if (role === 'mixed')
            return 'It also changes the machine, a database or git.';
        if (role === 'report')
            return 'It reads the coverage of an earlier step. See min_coverage.';
        const isLast = role === 'machine' &&
            isCheck(command) &&
            !own.slice(earlier.length + 1).some((one) => one.role !== 'machine' && isCheck(one) && !one.step.holdsSecret);
        if (isLast)
            return CHANGES_MACHINE;
        if (role === 'tool' && leg !== all[0]?.leg)
            return ofWideMatrix(command, all);
        return /^(check|generator|setup)$/.test(role) ? ofUnknownCheck(command, earlier, all) : undefined;
    };
}


/***/ })

};
;