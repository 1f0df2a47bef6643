"use strict";
exports.id = 3212;
exports.ids = [3212];
exports.modules = {

/***/ 98729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AR: () => (/* binding */ listedPaths),
/* harmony export */   Ho: () => (/* binding */ listedFiles),
/* harmony export */   _f: () => (/* binding */ pathFromRoot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38250);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91933);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);





/** The path with the links in its folders resolved. The last name stays, since it may itself be a changed link. */
function throughLinks(path) {
    const parent = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path);
    if (parent === path)
        return path;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(parent) ? node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(parent) : throughLinks(parent), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(path));
}
/** An absolute path as reports hold it; undefined when it lies outside the root. */
function pathFromRoot(root, absolute) {
    const fromRoot = (path) => {
        const found = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, path);
        return found === '..' || found.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(found)
            ? undefined
            : found.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep).join('/') || '.';
    };
    return fromRoot(throughLinks(absolute));
}
/** The `changed_files` as paths from the root, with each folder replaced by its files. */
function listedPaths({ root, folder }, listed, entries) {
    const problems = [];
    const paths = listed.flatMap((name) => {
        const path = name.includes('\0') ? undefined : pathFromRoot(root, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, folder, name));
        if (path === undefined || !(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(path, folder) || /(^|\/)\.git(\/|$)/.test(path)) {
            problems.push(`changed_files: ${name} is outside working_directory (${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)}).`);
            return [];
        }
        if (entries.has(path) || !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)))
            return [path];
        return [...entries.keys()].filter((inner) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .isInside */ .FK)(inner, path));
    });
    if (problems.length > 0)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(problems);
    return [...new Set(paths)];
}
/** A listed file that equals the base's counts as new: the caller knows of a change that this base does not show. */
function listedFiles(paths, differences, entries) {
    const known = new Map(differences.map(({ file }) => [file.path, file]));
    return paths.map((path) => {
        const kind = entries.get(path)?.kind;
        return (known.get(path) ??
            (kind ? { path, status: 'added', kind } : { path, oldPath: path, status: 'deleted', kind: 'file' }));
    });
}


/***/ }),

/***/ 76261:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ onBaseTree)
/* harmony export */ });
/* harmony import */ var _languages_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(6055);

/** Runs a computation on the base's tree. It is repeated until every changed file that it asks for has been fetched. */
async function onBaseTree(change, compute) {
    const changed = [...change.files, ...change.outside];
    const paths = new Set(change.checkout.entries.keys());
    for (const { path } of changed)
        paths.delete(path);
    const oldPaths = new Set(changed.flatMap(({ oldPath }) => oldPath ?? []));
    const texts = new Map();
    for (;;) {
        const wanted = new Set();
        const read = (path) => {
            if (!oldPaths.has(path))
                return (0,_languages_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .textOnDisk */ .c)(change.root, path);
            if (!texts.has(path))
                wanted.add(path);
            return texts.get(path);
        };
        const result = await compute((0,_languages_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .treeOf */ .g)(change.root, new Set([...paths, ...oldPaths]), read));
        if (wanted.size === 0)
            return result;
        await Promise.all([...wanted].map(async (path) => texts.set(path, await change.base?.text(path))));
    }
}


/***/ }),

/***/ 47283:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J8: () => (/* binding */ fileBatches),
/* harmony export */   Xg: () => (/* binding */ plannedLine),
/* harmony export */   ZM: () => (/* binding */ wholeCommand),
/* harmony export */   ay: () => (/* binding */ commandLine)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13255);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4702);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94629);





const SHOWN_FILES = 3;
/** A name that a tool would take for a flag, or for a file of flags, goes behind `./`. */
const asArgument = (path) => (/^[-@+]/.test(path) ? `./${path}` : path);
/** The file arguments of each start of a tool. */
function fileBatches(tool, folder, files) {
    const names = files.map((file) => asArgument((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(folder, file)));
    const scope = (0,_job_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeOf */ .Od)(tool);
    if (scope === 'project' || names.length === 0)
        return [names];
    if (scope === 'each')
        return names.map((name) => [name]);
    return (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .batches */ .X)(names, tool.line ? tool.line.split('{files}').length - 1 : 1);
}
const wholeCommand = ({ program = [] }, command) => typeof command === 'string' ? command : [...program, ...command];
/** A command as a person would type it: the same on every machine, and short however many files it has. */
function commandLine({ tool }, command, { files, report }, root) {
    if (tool.line)
        return tool.line;
    if (typeof command === 'string')
        return (0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutRoot */ .L)(command, root);
    const hidden = new Set(files.slice(SHOWN_FILES));
    const words = command
        .filter((word) => !hidden.has(word))
        .map((word, index) => (index === 0 && (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(word) ? (0,node_path__WEBPACK_IMPORTED_MODULE_0__.basename)(word) : word))
        .map((word) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_4__/* .quote */ .h)((0,_places_js__WEBPACK_IMPORTED_MODULE_3__/* .withoutRoot */ .L)(report ? word.replaceAll((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(report), 'TMP') : word, root).replace(/\n[\s\S]*/, '…')));
    return words.join(' ') + (words.length < command.length ? ` (and ${hidden.size} more files)` : '');
}
/** The command that a job would start with. */
function plannedLine(step, root, folder, files) {
    const call = {
        files: fileBatches(step.tool, folder, files)[0] ?? [],
        cwd: `${root}/${folder}`,
        report: '/vetgate-scratch/report',
        started: 0,
    };
    const program = step.program ?? [step.tool.name];
    return commandLine(step, wholeCommand({ ...step, program }, step.tool.check(call)), call, root);
}


/***/ }),

/***/ 80422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $N: () => (/* binding */ projectKey),
/* harmony export */   G4: () => (/* binding */ installMissing),
/* harmony export */   h9: () => (/* binding */ shownCommand),
/* harmony export */   hQ: () => (/* binding */ installOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70264);
/* harmony import */ var _system_process_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68755);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13255);
/* harmony import */ var _meaning_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53562);





const installOf = (project, plan) => project.language?.install?.(project, plan.contexts(project.language));
const shownCommand = (command) => command.map((word) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)(word)).join(' ');
async function runInstall(shop, { folder, commands, env, install }) {
    const { change, settings, signal } = shop;
    shop.guard.begin();
    for (const command of commands) {
        const options = { cwd: (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(change.root, folder), env, timeoutMs: settings.timeout_seconds * 1000, signal };
        const { end, code, tail } = await (0,_system_process_js__WEBPACK_IMPORTED_MODULE_1__/* .run */ .e)(command, options);
        const shown = shownCommand(command);
        shop.progress({ type: 'command', check: 'install', folder, command: shown, code, text: tail });
        if (code === 0)
            continue;
        const cause = end === 'missing'
            ? `${command[0]} is not installed (${install})`
            : `\`${shown}\` ${end === 'timeout' ? 'ran past timeout_seconds' : 'failed'}`;
        return {
            reason: `Dependencies could not be installed: ${cause}. Repair that, or set install to false.`,
            tail: (0,_meaning_js__WEBPACK_IMPORTED_MODULE_2__/* .lastLines */ .w$)(tail),
        };
    }
    return undefined;
}
/** Installs what the projects with work to do are missing. Undefined when nothing was. */
async function installMissing(shop, plan) {
    const busy = new Set(plan.jobs.flatMap((job) => job.projects));
    const needs = [...busy].flatMap((project) => {
        const install = installOf(project, plan);
        return install ? [{ project, install }] : [];
    });
    if (needs.length === 0)
        return undefined;
    const failures = new Map();
    // One at a time: package managers share their stores.
    for (const same of (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(needs, ({ install }) => JSON.stringify([install.folder, install.commands])).values()) {
        const failure = same[0] && (await runInstall(shop, same[0].install));
        if (failure)
            for (const { project } of same)
                failures.set(projectKey(project), failure);
    }
    return failures;
}
/** Names a project across two plans. */
const projectKey = ({ language, path }) => `${language?.name} ${path}`;


/***/ }),

/***/ 4702:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   YT: () => (/* binding */ notInstalled),
/* harmony export */   Yh: () => (/* binding */ litterOf),
/* harmony export */   sr: () => (/* binding */ understands)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);


const scopeOf = (tool) => tool.scope ?? (tool.understands ? 'files' : 'project');
function understands({ understands: known }, path) {
    if (known === undefined)
        return true;
    return typeof known === 'function' ? known(path) : known.includes((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path));
}
function notInstalled(job) {
    const { name, install } = job.step.tool;
    return `${name} is not installed. Install it (${install}), or set ${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .COMMAND_SETTINGS */ .sA[job.check]}.`;
}
const litterOf = ({ step, projects }) => [
    ...(step.tool.litter ?? []),
    ...projects.flatMap(({ language }) => language?.litter ?? []),
];


/***/ }),

/***/ 53562:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JG: () => (/* binding */ unlessHalted),
/* harmony export */   Pc: () => (/* binding */ hasPassed),
/* harmony export */   U4: () => (/* binding */ interpret),
/* harmony export */   V6: () => (/* binding */ ranIn),
/* harmony export */   Wh: () => (/* binding */ abnormalEnd),
/* harmony export */   XK: () => (/* binding */ failedWrite),
/* harmony export */   e9: () => (/* binding */ failures),
/* harmony export */   w$: () => (/* binding */ lastLines)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16260);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38250);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _tools_tool_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(59601);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4702);
// What the end of a command means: its status and its output, read by its tool.






const MAX_REPORT_BYTES = 128 * 1024 * 1024;
const TAIL_LINES = 30;
/** A shell's status for a command that it cannot find. */
const NOT_FOUND = process.platform === 'win32' ? 9009 : 127;
const UNWRITABLE = /no space left on device|disk quota exceeded|not enough space on the disk|read-only file system/i;
const lastLines = (text) => text
    .trimEnd()
    .split(/\r?\n|\r/)
    .slice(-TAIL_LINES)
    .map((line) => line.slice(-500))
    .join('\n')
    .trim();
function abnormalEnd(job, { end, code }, seconds) {
    const { name, line } = job.step.tool;
    if (end === 'aborted')
        return { stopped: true };
    if (end === 'timeout')
        return {
            hopeless: true,
            incomplete: `${name} timed out after ${seconds} s. Raise timeout_seconds if it needs longer.`,
        };
    if (end === 'missing')
        return { hopeless: true, incomplete: (0,_job_js__WEBPACK_IMPORTED_MODULE_4__/* .notInstalled */ .YT)(job) };
    if (end === 'killed')
        return { incomplete: `${name} crashed, or was killed by the system.` };
    if (code !== NOT_FOUND)
        return undefined;
    const advice = line ? 'correct it' : `set install or ${_model_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_SETTINGS */ .sA[job.check]}`;
    return { hopeless: true, incomplete: `${name} needs a program that is not installed. Install that, or ${advice}.` };
}
/** A fixer writes in place, so on a full disk it leaves half a file, with the status of any other problem or with none. */
function failedWrite(job, { code, tail }, cwd) {
    const cause = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isDiskFull */ .b$)(cwd) ? 'the disk is full' : code !== 0 && UNWRITABLE.exec(tail)?.[0].toLowerCase();
    if (!cause)
        return undefined;
    return { hopeless: true, incomplete: `${job.step.tool.name} could not write its fixes (${cause}), so none is kept.` };
}
function withinLimit(problems) {
    if (problems.length <= _tools_tool_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_PROBLEMS */ .aZ)
        return problems;
    return [...failures(problems), ...problems.filter(({ warning }) => warning)].slice(0, _tools_tool_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_PROBLEMS */ .aZ);
}
function interpret(job, finished, call, place) {
    const { tool } = job.step;
    const { stdout, stderr } = finished;
    const code = finished.code ?? 1;
    const setting = _model_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_SETTINGS */ .sA[job.check];
    let reading;
    try {
        const size = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(call.report)?.size;
        const report = size === undefined || size > MAX_REPORT_BYTES ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(call.report, 'utf8');
        reading = tool.read({ code, stdout, stderr, report }, call);
    }
    catch (error) {
        const cause = (0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error).replace(/\s+/g, ' ').slice(0, 100);
        return {
            incomplete: `${tool.name} ended with status ${code} and output that cannot be read (${cause}). See its last lines, or set ${setting}.`,
        };
    }
    const raw = withinLimit(reading.problems);
    // In unknown output, only a real file or a test's name shows that a line was a diagnostic.
    const problems = place(raw).filter((problem) => !tool.line || problem.path || problem.test);
    const part = {
        problems,
        raw,
        tests: reading.tests,
        halted: reading.halted || ((finished.cut || raw !== reading.problems) && code !== 0),
    };
    if (reading.instead && (0,_model_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileCheck */ .J6)(job.check))
        return { instead: reading.instead };
    if (reading.broken)
        return {
            ...part,
            incomplete: `${tool.name} could not run: ${reading.broken.replace(/\.$/, '')}. Repair that, or set ${setting}.`,
        };
    if (problems.some((problem) => !problem.warning))
        return part;
    if (code === 0 || reading.skipped || reading.harmlessExit)
        return { ...part, skipped: reading.skipped };
    const failure = `${tool.line ? `\`${tool.line}\`` : tool.name} failed with exit status ${code}.`;
    // A known formatter or linter names what it finds, so this one has not looked.
    return (0,_model_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileCheck */ .J6)(job.check) && !tool.rewrites
        ? { ...part, incomplete: `${failure} See its last lines, or set ${setting}.` }
        : { ...part, unexplained: failure };
}
const hasPassed = ({ problems, incomplete, unexplained, stopped }) => !incomplete && !unexplained && !stopped && problems.every((problem) => problem.warning);
const failures = (problems) => problems.filter((problem) => !problem.warning);
const ranIn = ({ tests }) => (tests?.passed ?? 0) + (tests?.failed ?? 0);
/** When the problems that stopped a tool are all excused, what lay behind them is still unchecked. */
function unlessHalted(job, tried, findings) {
    if (!tried.halted || tried.incomplete || tried.unexplained || findings.some(({ blocking }) => blocking))
        return tried;
    const { path, line } = tried.problems.find(({ warning }) => !warning) ?? {};
    const problem = `an old problem${path ? ` in ${[path, line].filter(Boolean).join(':')}` : ''}`;
    const advice = `Fix that, or set ${_model_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_SETTINGS */ .sA[job.check]} to a command that carries on past it.`;
    return { ...tried, incomplete: `${job.step.tool.name} stopped at ${problem}, so the rest went unchecked. ${advice}` };
}


/***/ }),

/***/ 94629:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ placed),
/* harmony export */   L: () => (/* binding */ withoutRoot)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _change_listed_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98729);
/* harmony import */ var _change_walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24767);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(91933);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31650);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16668);







/** Finds the file that a tool means. Some name it from the root, and some by the end of its path alone. */
function pathFinder({ root, folder, known }) {
    const isFile = (path) => path !== undefined && !(0,_change_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .isInstalled */ .j)(path) && (0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, path))?.isFile() === true;
    return (0,_system_once_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .B)((named) => {
        const plain = named.startsWith('file:///') ? (0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(named) : named;
        const direct = [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, folder, plain), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, plain)]
            .map((path) => (0,_change_listed_files_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFromRoot */ ._f)(root, path))
            .find(isFile);
        if (direct || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(plain))
            return direct;
        const ending = `/${plain.replaceAll('\\', '/').replace(/^\.\//, '')}`;
        const matches = [...known].filter((path) => path.endsWith(ending) && (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(path, folder));
        return matches.length === 1 ? matches[0] : undefined;
    });
}
/** Text with no trace of where the tree lies, so that the work tree and its copies give the same words. */
const withoutRoot = (text, root) => text.replaceAll(`file://${root}/`, '').replaceAll(`${root}/`, '').replaceAll(`${root}\\`, '');
/** The problems with paths from the root. A place that is no file of the repository moves into the message. */
function placed(problems, where) {
    const find = pathFinder(where);
    const seen = new Set();
    return problems.flatMap((problem) => {
        const path = problem.path ? find(problem.path) : undefined;
        const lost = problem.path && !path && !problem.test ? `${[problem.path, problem.line].filter(Boolean).join(':')}: ` : '';
        const found = { ...problem, path, message: withoutRoot(lost + problem.message, where.root) };
        // Compilers print an error once for each target, and batches of one package overlap.
        const key = JSON.stringify([path, found.line, found.column, found.rule, found.message, found.test]);
        if (seen.has(key) && !found.test)
            return [];
        seen.add(key);
        return [found];
    });
}


/***/ }),

/***/ 84590:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cs: () => (/* binding */ makePlan),
/* harmony export */   UW: () => (/* binding */ projectsOf),
/* harmony export */   aG: () => (/* binding */ jobsOf)
/* harmony export */ });
/* harmony import */ var _languages_affected_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42579);
/* harmony import */ var _languages_choose_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32171);
/* harmony import */ var _languages_discover_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(55642);
/* harmony import */ var _languages_graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73779);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(60249);
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16260);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(91933);
/* harmony import */ var _base_tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76261);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(4702);
/* harmony import */ var _shards_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(77364);










const jobsOf = (work) => ('skip' in work ? [] : work);
/** Override commands need no marker: with no project, the checked folder serves. */
async function projectsOf(tree, settings, folder) {
    const projects = await (0,_languages_discover_js__WEBPACK_IMPORTED_MODULE_2__/* .discoverProjects */ .qA)(tree, settings, folder);
    const hasCommand = _model_check_names_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOL_CHECKS */ .Lz.some((check) => settings[_model_check_names_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMAND_SETTINGS */ .sA[check]]);
    return hasCommand && !projects.some((project) => (0,_languages_discover_js__WEBPACK_IMPORTED_MODULE_2__/* .touchesFolder */ ._E)(project, folder))
        ? [...projects, (0,_languages_discover_js__WEBPACK_IMPORTED_MODULE_2__/* .loneProject */ .uB)(folder)]
        : projects;
}
/** The base's projects, if an edited or deleted manifest may have cut some project off from what it needs. */
async function formerProjects(change, settings, { projects }, tree) {
    const languages = [...new Set(projects.flatMap(({ language }) => language ?? []))];
    const wasManifest = ({ oldPath }) => oldPath !== undefined && languages.some((language) => language.isMarker((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(oldPath), oldPath, tree));
    return change.base && projects.length > 1 && [...change.files, ...change.outside].some(wasManifest)
        ? (0,_base_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .onBaseTree */ .P)(change, (base) => projectsOf(base, settings, change.folder))
        : [];
}
/** The files that a step gets; undefined when nothing that it understands changed. */
function filesFor(check, { tool }, { project, files }, tree, graph) {
    if ((0,_model_check_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isFileCheck */ .J6)(check)) {
        const known = files.filter((file) => file.kind === 'file' && !file.excluded && (0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .understands */ .sr)(tool, file.path));
        const present = known.filter(_model_change_js__WEBPACK_IMPORTED_MODULE_8__/* .isPresent */ .W).map((file) => file.path);
        return ((0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .scopeOf */ .Od)(tool) === 'project' && check === 'linter' ? known : present).length > 0 ? present : undefined;
    }
    if (tool.line)
        return files.filter(_model_change_js__WEBPACK_IMPORTED_MODULE_8__/* .isPresent */ .W).map((file) => file.path);
    if (!tool.understands)
        return [];
    const own = tree
        .below(project.path)
        .filter((path) => (0,_job_js__WEBPACK_IMPORTED_MODULE_7__/* .understands */ .sr)(tool, path) && graph.ownersOf(path).includes(project));
    return own.length > 0 ? own : undefined;
}
function jobMaker(change, tree, graph) {
    const jobs = new Map();
    function join(check, step, folder, project, files) {
        const key = JSON.stringify([check, step.tool.name, folder, step.program, step.key]);
        const job = jobs.get(key) ?? { check, step, folder, projects: [], files: [], known: new Set() };
        jobs.set(key, job);
        if (!job.projects.includes(project))
            job.projects.push(project);
        for (const file of files.filter((one) => !job.known.has(one))) {
            job.known.add(file);
            job.files.push(file);
        }
        return job;
    }
    function workFor(check, affected, choices) {
        const choice = choices[check];
        if ('skip' in choice)
            return choice;
        const made = (0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_1__/* .stepsOf */ .B_)(choice).flatMap((step) => {
            const files = filesFor(check, step, affected, tree, graph)?.filter((path) => change.checkout.entries.get(path)?.kind === 'file');
            if (!files)
                return [];
            if (!step.folderFor || files.length === 0)
                return [join(check, step, step.folder, affected.project, files)];
            return files.map((file) => join(check, step, step.folderFor?.(file) ?? step.folder, affected.project, [file]));
        });
        if (check === 'tests')
            for (const [at, job] of made.entries())
                job.follows ??= made.slice(0, at);
        const tools = choice.map((step) => step.tool.name).join(' or ');
        return made.length > 0
            ? [...new Set(made)]
            : { skip: `No ${(0,_model_check_names_js__WEBPACK_IMPORTED_MODULE_4__/* .isFileCheck */ .J6)(check) ? 'changed ' : ''}file for ${tools}.` };
    }
    return { workFor, all: () => [...jobs.values()] };
}
async function makePlan(change, settings, tree, environments) {
    const graph = (0,_languages_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .graphOf */ .c)(await projectsOf(tree, settings, change.folder));
    const contexts = (0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_1__/* .contextsFor */ .Wu)(tree, graph.projects, environments);
    const affected = await (0,_languages_affected_js__WEBPACK_IMPORTED_MODULE_0__/* .affectedProjects */ .rC)(graph, tree, change, await formerProjects(change, settings, graph, tree));
    const [index = 1, count = 1] = settings.shard?.split('/').map(Number) ?? [];
    const shards = (0,_shards_js__WEBPACK_IMPORTED_MODULE_9__/* .shardOf */ .I)(affected, count, tree);
    const mine = new Map(affected.filter((one) => shards.get(one) === index).map((one) => [one.project, one]));
    const { workFor, all } = jobMaker(change, tree, graph);
    const projects = [];
    const prerequisites = [];
    for (const project of (0,_languages_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .withDependencies */ .O)(graph, mine.keys())) {
        const own = mine.get(project);
        const { language } = project;
        if (own) {
            const choices = (0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_1__/* .chooseSteps */ .ru)(project, settings, contexts);
            const work = Object.fromEntries(_model_check_names_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOL_CHECKS */ .Lz.map((check) => [check, workFor(check, own, choices)]));
            projects.push({ ...own, choices, work: work });
        }
        else if (!(0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_1__/* .switchedOff */ .dw)('build', settings, project) && language?.isUnbuilt?.(project, contexts(language))) {
            const needed = { project, reason: '', files: [] };
            prerequisites.push(...jobsOf(workFor('build', needed, (0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_1__/* .chooseSteps */ .ru)(project, settings, contexts))));
        }
    }
    return { tree, graph, contexts, affected, projects, prerequisites, jobs: all() };
}


/***/ }),

/***/ 77364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ shardOf),
/* harmony export */   m: () => (/* binding */ weightOf)
/* harmony export */ });
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70264);

/** Starting a project's tools costs about as much as this many more files. */
const START_UP_FILES = 20;
/** A guess at how long a folder's tools take. It must be the same on every machine, so no timing goes into it. */
const weightOf = (folder, tree) => START_UP_FILES + tree.below(folder).length;
/** The shard of each project, from 1: the heaviest folder goes to the lightest shard. A folder's projects stay together. */
function shardOf(affected, count, tree) {
    if (count === 1)
        return new Map(affected.map((one) => [one, 1]));
    const folders = [...(0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(affected, ({ project }) => project.path)]
        .map(([folder, projects]) => ({ folder, projects, weight: weightOf(folder, tree) }))
        .sort((a, b) => b.weight - a.weight || (a.folder < b.folder ? -1 : 1));
    const loads = Array(count).fill(0);
    const shards = new Map();
    for (const { projects, weight } of folders) {
        const lightest = loads.indexOf(Math.min(...loads));
        loads[lightest] = (loads[lightest] ?? 0) + weight;
        for (const project of projects)
            shards.set(project, lightest + 1);
    }
    return shards;
}


/***/ }),

/***/ 13034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ changeOf),
  e: () => (/* binding */ coverageNotes)
});

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
;// CONCATENATED MODULE: ./src/change/base.ts


const USUAL_BASES = [
    'refs/remotes/origin/HEAD',
    'refs/heads/main',
    'refs/heads/master',
    'refs/remotes/origin/main',
    'refs/remotes/origin/master',
];
const commitOf = (root, name) => (0,git/* tryGit */.Ii)(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
async function usualBase(root) {
    const present = (await (0,git/* tryGit */.Ii)(root, ['for-each-ref', '--format=%(refname)', ...USUAL_BASES]))?.split('\n');
    return USUAL_BASES.find((name) => present?.includes(name));
}
/**
 * The commit where the checked-out branch left `base`, or the usual base. Undefined before the first commit.
 * With `optional`, a repository that has no usual base is compared with its last commit.
 */
async function mergeBase(root, base, optional) {
    const name = base ?? (await usualBase(root));
    const found = name && (await (0,git/* tryGit */.Ii)(root, ['merge-base', '--end-of-options', name, 'HEAD']));
    if (found)
        return found;
    const head = await commitOf(root, 'HEAD');
    if (base === undefined && (!head || optional))
        return head;
    if (name === undefined)
        throw new input_error/* InputError */.d('base: there is no origin/HEAD, main or master to compare with. Set base, or all.');
    if (await commitOf(root, name))
        throw new input_error/* InputError */.d(`base: ${name} has no commit in common with HEAD. In a shallow clone, run git fetch --unshallow first.`);
    if (await commitOf(root, `origin/${name}`))
        return mergeBase(root, `origin/${name}`, optional);
    throw new input_error/* InputError */.d(`base: git knows no branch, tag or commit "${name}". Fetch it, or set base to another.`);
}

// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
;// CONCATENATED MODULE: ./src/change/differences.ts


/** Plumbing ignores the user's diff settings. The limit keeps rename detection on in a change of thousands of files. */
const RAW_DIFF = ['--raw', '-z', '--no-abbrev', '--find-renames', '-l10000', '--ignore-submodules=dirty'];
function parseRawDiff(output) {
    const parts = (0,git/* records */.V0)(output);
    const differences = [];
    for (let at = 0; at < parts.length;) {
        const [oldMode = '', newMode = '', oldId, , letter = ''] = (parts[at++] ?? '').slice(1).split(' ');
        const oldPath = parts[at++] ?? '';
        const path = letter.startsWith('R') ? (parts[at++] ?? '') : oldPath;
        const old = { kind: (0,snapshot/* kindOfMode */.z1)(oldMode), id: oldId };
        const kind = letter === 'D' ? old.kind : (0,snapshot/* kindOfMode */.z1)(newMode);
        if (letter === 'A' || /^0+$/.test(oldId ?? ''))
            differences.push({ file: { path, status: 'added', kind } });
        else {
            const status = letter === 'D' ? 'deleted' : path === oldPath ? 'modified' : 'renamed';
            differences.push({ file: { path, oldPath, status, kind }, old });
        }
    }
    return differences;
}
const committedDifferences = async (root, base, head) => parseRawDiff(await (0,git/* git */.$Y)(root, ['diff-tree', '-r', ...RAW_DIFF, base, head]));
const stagedDifferences = async (root, base) => parseRawDiff(await (0,git/* git */.$Y)(root, ['diff-index', '--cached', ...RAW_DIFF, base]));
/** From the base to the work tree: the differences up to the index, with the uncommitted edits laid over them. */
async function withUncommitted(staged, { entries, status }, baseEntries) {
    const byPath = new Map(staged.map((difference) => [difference.file.path, difference]));
    for (const path of [...(status?.modified ?? []), ...(status?.untracked ?? [])]) {
        const earlier = byPath.get(path);
        const old = earlier ? earlier.old : (await baseEntries()).get(path);
        const oldPath = earlier?.file.oldPath ?? path;
        const now = entries.get(path);
        byPath.delete(path);
        if (!now) {
            if (old)
                byPath.set(oldPath, { file: { path: oldPath, oldPath, status: 'deleted', kind: old.kind }, old });
        }
        else if (!old)
            byPath.set(path, { file: { path, status: 'added', kind: now.kind } });
        else if (oldPath !== path || !now.bytes || (0,snapshot/* blobId */.zA)(now.bytes) !== old.id)
            byPath.set(path, {
                file: { path, oldPath, status: oldPath === path ? 'modified' : 'renamed', kind: now.kind },
                old,
            });
    }
    return [...byPath.values()];
}
/** The base's files, worked out from the head's so that git need not list them. */
function entriesBefore(head, differences) {
    const entries = new Map(head);
    for (const { file } of differences)
        entries.delete(file.path);
    for (const { file, old } of differences)
        if (old && file.oldPath)
            entries.set(file.oldPath, old);
    return entries;
}

// EXTERNAL MODULE: ./src/change/exclusions.ts
var exclusions = __webpack_require__(23219);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/change/objects.ts
var objects = __webpack_require__(97232);
;// CONCATENATED MODULE: ./src/change/history.ts





const MAX_COMMITS = 1000;
/** In a shallow clone the oldest commits seem to add every file. */
async function shallowCommits(root) {
    try {
        return (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(root, (await (0,git/* tryGit */.Ii)(root, ['rev-parse', '--git-path', 'shallow'])) ?? ''), 'utf8');
    }
    catch {
        return '';
    }
}
/** Every version of a file that a commit after `base` wrote, and that the head no longer holds. */
async function pastVersions(root, base, head, final) {
    const args = ['--raw', '-z', '--no-abbrev', '--no-renames', '--no-merges', '--no-show-signature', '--format=%H'];
    const log = await (0,git/* tryGit */.Ii)(root, ['log', ...args, `--max-count=${MAX_COMMITS}`, `${base}..${head}`, '--']);
    const parts = log?.split('\0') ?? [];
    const versions = new Map();
    let commit = '';
    for (let at = 0; at < parts.length; at++) {
        const record = (parts[at] ?? '').trim();
        if (!record.startsWith(':')) {
            commit = record;
            continue;
        }
        const [, mode = '', , id = ''] = record.split(' ');
        const path = parts[++at] ?? '';
        if (!mode.startsWith('100') || final.get(path)?.id === id)
            continue;
        const text = async () => {
            // A partial clone may lack the object.
            const bytes = await (0,objects/* objectsOf */.i)(root)
                .read(id)
                .catch(() => undefined);
            return bytes && (0,system_text/* decodeText */.g7)(bytes);
        };
        versions.set(`${id} ${path}`, { commit, path, text });
    }
    const shallow = versions.size > 0 ? await shallowCommits(root) : '';
    return [...versions.values()].filter((version) => !shallow.includes(version.commit));
}

// EXTERNAL MODULE: ./src/change/lines.ts
var lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/change/listed-files.ts
var listed_files = __webpack_require__(98729);
;// CONCATENATED MODULE: ./src/change/renames.ts


/** Git's own threshold. */
const MIN_SIMILARITY = 0.5;
const MAX_PAIRS = 250_000;
function similarity(a, b) {
    let shared = 0;
    for (const line of a)
        if (b.has(line))
            shared++;
    return shared / Math.max(a.size, b.size, 1);
}
/** Git sees a file that was moved but not yet added as one deleted and one untracked. This pairs them. */
async function pairUntrackedMoves(differences, untracked, { base, head }) {
    const candidates = new Set(untracked);
    const deleted = differences.filter(({ file }) => file.status === 'deleted' && file.kind === 'file');
    const added = differences.filter(({ file }) => file.status === 'added' && candidates.has(file.path));
    if (deleted.length === 0 || added.length === 0 || deleted.length * added.length > MAX_PAIRS)
        return differences;
    const withLines = (all, side) => Promise.all(all.map(async (one) => ({ one, lines: new Set((0,lines/* splitLines */.uz)((await side.text(one.file.path)) ?? '')) })));
    const [sources, targets] = await Promise.all([withLines(deleted, base), withLines(added, head)]);
    const pairs = sources.flatMap((from) => targets
        .filter((to) => (0,model_paths/* extensionOf */.je)(to.one.file.path) === (0,model_paths/* extensionOf */.je)(from.one.file.path))
        .map((to) => ({ from: from.one, to: to.one, score: similarity(from.lines, to.lines) }))
        .filter(({ score }) => score >= MIN_SIMILARITY));
    const paired = new Set();
    const moves = [];
    for (const { from, to } of pairs.sort((a, b) => b.score - a.score)) {
        if (paired.has(from) || paired.has(to))
            continue;
        paired.add(from).add(to);
        moves.push({ file: { ...to.file, status: 'renamed', oldPath: from.file.path }, old: from.old });
    }
    return [...differences.filter((difference) => !paired.has(difference)), ...moves];
}

// EXTERNAL MODULE: ./src/change/work-tree.ts
var work_tree = __webpack_require__(7152);
;// CONCATENATED MODULE: ./src/change/load.ts













/** In CI the change is what was committed: files that earlier steps left in the workspace are not part of it. */
async function committedSides({ root, all }, range) {
    const tree = range.detached ?? 'HEAD';
    const baseCommit = all ? undefined : range.base;
    const [checkout, entries, differences] = await Promise.all([
        (0,work_tree/* readCheckout */.b$)(root, true),
        (0,snapshot/* commitEntries */.Gk)(root, tree),
        baseCommit ? committedDifferences(root, baseCommit, tree) : [],
    ]);
    return { checkout, entries, baseCommit, differences };
}
async function localSides({ root, inGit, base, all, listed }) {
    if (!inGit && !listed && !all) {
        const cause = (0,programs/* programOnPath */.B)('git') ? `${root} is not in a git repository` : 'git is not installed, or not on PATH';
        throw new input_error/* InputError */.d(`${cause}. Name the files to check (changed_files), or set all.`);
    }
    const compare = async () => {
        const commit = inGit && !all ? await mergeBase(root, base, listed !== undefined) : undefined;
        return commit ? { commit, staged: await stagedDifferences(root, commit) } : undefined;
    };
    const [checkout, compared] = await Promise.all([(0,work_tree/* readCheckout */.b$)(root, inGit), compare()]);
    const { entries, status } = checkout;
    if (!compared)
        return { checkout, entries, differences: [] };
    const baseEntries = (0,once/* once */.O)(() => (0,snapshot/* commitEntries */.Gk)(root, compared.commit));
    const differences = await pairUntrackedMoves(await withUncommitted(compared.staged, checkout, baseEntries), status?.untracked ?? [], { base: (0,snapshot/* snapshotOf */.eY)(root, baseEntries), head: (0,snapshot/* snapshotOf */.eY)(root, () => entries) });
    return { checkout, entries, baseCommit: compared.commit, differences };
}
function changedFiles(source, { checkout, entries, baseCommit, differences }) {
    if (source.listed && !source.all) {
        const paths = (0,listed_files/* listedPaths */.AR)(source, source.listed, entries);
        // Without git, or ignored by it, they have not been read yet.
        const unread = paths.filter((path) => !entries.get(path)?.id && !entries.get(path)?.bytes);
        (0,work_tree/* holdFromDisk */.nt)(source.root, unread, checkout.entries);
        return (0,listed_files/* listedFiles */.Ho)(paths, differences, entries);
    }
    if (baseCommit)
        return differences.map(({ file }) => file);
    return [...entries].map(([path, { kind }]) => ({ path, status: 'added', kind }));
}
async function hunksOf(file, head, base) {
    const [before, after] = await Promise.all([file.oldPath && base?.text(file.oldPath), head.text(file.path)]);
    return (0,lines/* hunksBetween */.YK)(before ?? '', after ?? '');
}
async function loadChange(source) {
    const { root, folder, inGit, range } = source;
    const sides = await (range && inGit ? committedSides(source, range) : localSides(source));
    const { checkout, entries, baseCommit, differences } = sides;
    const everything = changedFiles(source, sides).sort((a, b) => (a.path < b.path ? -1 : 1));
    const inside = everything.filter((file) => (0,model_paths/* isInside */.FK)(file.path, folder));
    const head = (0,snapshot/* snapshotOf */.eY)(root, () => entries);
    const base = baseCommit === undefined ? undefined : (0,snapshot/* snapshotOf */.eY)(root, () => entriesBefore(entries, differences));
    const checkedOut = range?.detached ?? checkout.status?.commit;
    const commit = range?.head ?? checkedOut;
    const isExcluded = await (0,exclusions/* excludedBy */.UC)(source.exclude ?? [], folder);
    const marking = baseCommit ?? range?.policy ?? checkedOut;
    const marked = async (paths) => marking ? (0,exclusions/* markedPaths */.VB)(root, { commit: marking, files: base ?? (0,snapshot/* commitSnapshot */.Ge)(root, marking) }, paths) : new Map();
    const files = (0,exclusions/* withExclusions */.cp)(inside, isExcluded, await marked(inside.map((file) => file.path)));
    const excludes = async (paths) => {
        const marks = await marked(paths);
        return (path) => isExcluded(path) || marks.has(path);
    };
    const history = (0,once/* once */.O)(async () => {
        if (!baseCommit || !commit || commit === baseCommit || source.listed)
            return [];
        const versions = (await pastVersions(root, baseCommit, commit, entries)).filter(({ path }) => (0,model_paths/* isInside */.FK)(path, folder));
        const isLeftOut = await excludes(versions.map(({ path }) => path));
        return versions.filter(({ path }) => !isLeftOut(path));
    });
    return {
        root,
        folder,
        files,
        outside: everything.filter((file) => !(0,model_paths/* isInside */.FK)(file.path, folder)),
        head,
        base,
        reported: inGit && commit && commit !== checkedOut ? (0,snapshot/* commitSnapshot */.Ge)(root, commit) : undefined,
        commit,
        baseCommit,
        branch: checkout.status?.branch,
        inGit,
        whole: !baseCommit && (!source.listed || source.all === true),
        hunks: (0,once/* memoize */.B)((file) => hunksOf(file, head, base)),
        history,
        checkout,
        excludes,
    };
}

// EXTERNAL MODULE: ./src/languages/affected.ts
var affected = __webpack_require__(42579);
// EXTERNAL MODULE: ./src/languages/discover.ts + 1 modules
var discover = __webpack_require__(55642);
// EXTERNAL MODULE: ./src/model/change.ts
var model_change = __webpack_require__(60249);
// EXTERNAL MODULE: ./src/model/name-list.ts
var name_list = __webpack_require__(18735);
// EXTERNAL MODULE: ./src/gate/config-file.ts
var config_file = __webpack_require__(93392);
;// CONCATENATED MODULE: ./src/gate/change-of.ts







function changeOf({ settings, range, root, folder, inGit }) {
    const { base, all, changed_files: listed, exclude } = settings;
    return loadChange({ root, folder, inGit, range, base, all, listed, exclude });
}
/** Files that a formatter or linter would get, if a project held them. */
function unownedFiles(change, settings, { graph }) {
    const sources = new Set(graph.projects.flatMap(({ language }) => language?.extensions ?? []));
    const takesAnyFile = [settings.format_command, settings.lint_command].some((line) => line?.includes('{files}'));
    const isUnowned = (path) => {
        const [extension, owners] = [(0,model_paths/* extensionOf */.je)(path), graph.ownersOf(path)];
        if (takesAnyFile)
            return owners.length === 0;
        return (sources.has(extension) && !owners.some(({ language }) => !language || language.extensions.includes(extension)));
    };
    const paths = change.files.filter((file) => (0,model_change/* isPresent */.W)(file) && !file.excluded).map(({ path }) => path);
    return paths.filter((path) => !(0,affected/* isDocumentation */.xA)(path) && isUnowned(path));
}
/** The folders that the config file's `projects` names and the tree lacks. A misspelt one would silently do nothing. */
function absentFolders({ projects }, { tree }) {
    const named = Object.entries(projects).flatMap(([folder, { depends_on = [] }]) => [folder, ...depends_on]);
    return [...new Set(named)].filter((folder) => tree.below((0,discover/* cleanFolder */.UI)(folder)).length === 0);
}
/** What nothing could check, so that a pass is not taken to cover it. */
async function coverageNotes(change, { settings }, plan) {
    const deleted = settings.changed_files ? change.files.filter(({ status }) => status === 'deleted') : [];
    const unknown = await Promise.all(deleted.map(async ({ path }) => ((await change.base?.size(path)) === undefined ? [path] : [])));
    const { entries, status } = change.checkout;
    const misnamed = status?.untracked.filter((path) => path.includes('\ufffd') && !entries.has(path)) ?? [];
    const unread = [...entries.keys()].filter((path) => config_file/* MISPLACED_CONFIG */.wd.test(path) && !config_file/* CONFIG_PATHS */.iE.includes(path));
    return [
        ...(0,name_list/* noteOn */.k)(unread, (names) => `Not read: ${names}. Settings come from ${config_file/* CONFIG_PATHS */.iE[0]}, spelt exactly so.`),
        ...(0,name_list/* noteOn */.k)(unknown.flat(), (names) => `Named in changed_files but absent, so taken as deleted: ${names}.`),
        ...(0,name_list/* noteOn */.k)(misnamed, (names) => `Not checked, because the name is not UTF-8: ${names}.`),
        ...(0,name_list/* noteOn */.k)(plan ? unownedFiles(change, settings, plan) : [], (names) => `In no project of their language, so not formatted or linted: ${names}.`),
        ...(0,name_list/* noteOn */.k)(plan ? absentFolders(settings, plan) : [], (names) => `The config file's projects name folders that hold no file: ${names}.`),
    ];
}


/***/ }),

/***/ 3118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Di: () => (/* binding */ planWithRemovals),
/* harmony export */   bJ: () => (/* binding */ planFor),
/* harmony export */   iS: () => (/* binding */ hasProject),
/* harmony export */   ji: () => (/* binding */ noProjectError),
/* harmony export */   z6: () => (/* binding */ wantsTools)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checks_plan_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(84590);
/* harmony import */ var _languages_choose_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32171);
/* harmony import */ var _languages_discover_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(55642);
/* harmony import */ var _languages_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6055);
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16260);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(38250);
/* harmony import */ var _model_language_names_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(45798);
/* harmony import */ var _system_cache_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(6975);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(93654);










const wantsTools = (settings) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_5__/* .TOOL_CHECKS */ .Lz.some((check) => !(0,_languages_choose_js__WEBPACK_IMPORTED_MODULE_2__/* .switchedOff */ .dw)(check, settings));
/** Kept apart from `cache_dir`, which users copy between machines. */
const environments = () => (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_system_cache_js__WEBPACK_IMPORTED_MODULE_8__/* .defaultCacheFolder */ .I5)(), 'environments');
/** Plans from the work tree, and records which files the plan rests on. */
async function planFor(change, settings) {
    const consulted = new Set();
    const paths = [...change.checkout.entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? [] : path));
    const tree = (0,_languages_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .treeOf */ .g)(change.root, paths, (path) => {
        consulted.add(path);
        return (0,_languages_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .textOnDisk */ .c)(change.root, path);
    });
    return { plan: await (0,_checks_plan_js__WEBPACK_IMPORTED_MODULE_1__/* .makePlan */ .Cs)(change, settings, tree, environments()), consulted };
}
const hasProject = ({ graph }, folder) => graph.projects.some((project) => (0,_languages_discover_js__WEBPACK_IMPORTED_MODULE_3__/* .touchesFolder */ ._E)(project, folder));
const noProjectError = ({ root, folder }) => new _model_input_error_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(`No project was recognised in ${(0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, folder)}. Set language (${_model_language_names_js__WEBPACK_IMPORTED_MODULE_7__/* .LANGUAGE_NAMES */ .G.join(', ')}); or give format_command, lint_command, build_command or test_command; or set checks to code_review,security_review, which need no project.`);
/** The plan, and the checks that the change takes out of it. */
async function planWithRemovals(change, settings) {
    const { plan, consulted } = await planFor(change, settings);
    const mayRemove = change.base &&
        [...change.files, ...change.outside].some(({ path, status }) => status !== 'modified' || consulted.has(path));
    if (!mayRemove || !wantsTools(settings) || !(0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .isFirstShard */ .T)(settings))
        return { plan, removals: [] };
    const { removedChecks } = await __webpack_require__.e(/* import() */ 1216).then(__webpack_require__.bind(__webpack_require__, 21216));
    return { plan, removals: await removedChecks(change, settings, plan, consulted, environments()) };
}


/***/ }),

/***/ 52127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ scanFacts),
  VY: () => (/* binding */ secretsIn),
  gw: () => (/* binding */ startBuiltIn),
  YB: () => (/* binding */ whyNoClaude),
  oo: () => (/* binding */ whyNoReview)
});

// EXTERNAL MODULE: ./src/model/change.ts
var change = __webpack_require__(60249);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/name-list.ts
var name_list = __webpack_require__(18735);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/gate/review-cache.ts






const Entry = schemas/* object */.Ikc({ findings: schemas/* array */.YOg(finding/* Draft */.KO), credentialsOnly: schemas/* array */.YOg(schemas/* string */.YjP()) });
/** Remembers what a built-in reviewer found. Data flow crosses files, so the key covers the whole tree. */
function reviewCache({ change, settings, cache, resolved, }) {
    const subject = (0,once/* once */.O)(() => {
        const { entries, status } = change.checkout;
        const tree = [...entries].map(([path, entry]) => `${path} ${(0,snapshot/* fingerprintOf */.ax)(change.root, path, entry)}`);
        return (0,hash/* digest */.b)(version/* VERSION */.x, tree, status?.commit, resolved.range?.detached, change.commit, change.baseCommit, change.folder, change.files, settings.baseline, settings.exclude, Boolean(settings.changed_files));
    });
    return async (name, review) => {
        // Without git the key would cost more than the review.
        if (settings.cache === 'off' || !change.inGit)
            return review();
        const key = (0,hash/* digest */.b)(name, subject());
        const kept = cache.get(key, Entry);
        if (kept)
            return { ...kept, notScanned: [], secrets: [], cached: true };
        const result = await review();
        // Redaction needs a secret's value, which must not reach the disk.
        if (result.secrets.length === 0 && result.notScanned.length === 0)
            cache.set(key, Entry.parse(result));
        return result;
    };
}

// EXTERNAL MODULE: ./src/gate/run.ts
var run = __webpack_require__(93654);
;// CONCATENATED MODULE: ./src/gate/reviewers.ts






const NOTHING_FOUND = { findings: [], notScanned: [], credentialsOnly: [], secrets: [] };
const reviewable = ({ change }) => change.files.filter((file) => !file.excluded);
function whyNoReview(check, subject) {
    if (!(0,settings/* wants */.YN)(subject.settings, check))
        return 'Not among the requested checks.';
    if (!(0,run/* isFirstShard */.T)(subject.settings))
        return 'Shard 1 reviews the change.';
    if (check === 'security_review' && subject.onlyHistory)
        return undefined;
    if (subject.change.files.length === 0)
        return 'No file changed.';
    return reviewable(subject).length === 0 ? 'Every changed file is excluded.' : undefined;
}
function whyNoClaude(check, { settings, change }) {
    if (!settings.anthropic_api_key)
        return 'there is no API key';
    return change.whole && !settings.checks?.includes(check)
        ? 'a run over every file asks it only when checks names a review'
        : undefined;
}
/** Claude needs the scanner too, for context and to keep secrets out of its requests. */
const scans = (run) => !whyNoReview('security_review', run) || (!whyNoReview('code_review', run) && !whyNoClaude('code_review', run));
function startBuiltIn(run) {
    const { change, settings } = run;
    const through = reviewCache(run);
    const reviewsCode = !whyNoReview('code_review', run);
    const scan = async () => (await Promise.all(/* import() */[__webpack_require__.e(8900), __webpack_require__.e(9263), __webpack_require__.e(3732)]).then(__webpack_require__.bind(__webpack_require__, 3732))).scanChange(change, reviewable(run), {
        baseline: settings.baseline !== 'off',
    });
    const review = async () => ({
        ...NOTHING_FOUND,
        findings: await (await __webpack_require__.e(/* import() */ 7819).then(__webpack_require__.bind(__webpack_require__, 77819))).reviewCode(change, reviewable(run)),
    });
    return {
        security_review: scans(run) ? through('scan', scan) : Promise.resolve(NOTHING_FOUND),
        code_review: reviewsCode ? through('code review', review) : Promise.resolve(NOTHING_FOUND),
    };
}
/** The credentials in the changed files. A job that runs no review must know them too, since a tool may print one. */
async function secretsIn(run, { security_review }) {
    const paths = reviewable(run).flatMap((file) => ((0,change/* isPresent */.W)(file) ? file.path : []));
    const search = async () => (await Promise.all(/* import() */[__webpack_require__.e(8900), __webpack_require__.e(9912)]).then(__webpack_require__.bind(__webpack_require__, 19912))).scanTexts(run.change.head, paths);
    return (await (scans(run) ? security_review : search()).catch(() => NOTHING_FOUND)).secrets;
}
function scanFacts({ findings, notScanned, credentialsOnly }) {
    const crashed = findings.flatMap(({ rule, path }) => (rule === finding/* INCOMPLETE */.j5 && path) || []);
    return {
        ...(crashed.length > 0 && { incomplete: true, reason: `The scanner crashed on ${(0,name_list/* nameList */.O)(crashed)}.` }),
        ...(credentialsOnly.length > 0 && { credentials_only: credentialsOnly }),
        ...(notScanned.length > 0 && { not_scanned: notScanned }),
    };
}


/***/ }),

/***/ 93654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ isFirstShard),
/* harmony export */   l: () => (/* binding */ elapsedSince)
/* harmony export */ });
/** Reviews, research, claims and the gate's own findings belong to no project, so the first shard has them. */
const isFirstShard = ({ shard }) => Number.parseInt(shard ?? '1', 10) === 1;
const elapsedSince = (start) => Math.round(performance.now() - start);


/***/ }),

/***/ 42579:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o4: () => (/* binding */ inputMapper),
/* harmony export */   rC: () => (/* binding */ affectedProjects),
/* harmony export */   xA: () => (/* binding */ isDocumentation)
/* harmony export */ });
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(70264);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73779);



const PROSE = new Set(['.md', '.mdx', '.markdown', '.rst', '.adoc', '.asciidoc']);
const NOTICE = /^(readme|licen[sc]e|copying|notice|authors|contributors|changelog|changes|codeowners)(\.txt|-\w+)?$/i;
const ILLUSTRATION = /(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|drawio)$/i;
const isDocumentation = (path) => PROSE.has((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path)) || NOTICE.test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) || ILLUSTRATION.test(path);
/** For each path, the projects whose `inputs` name it. */
async function inputMapper(projects) {
    const mapped = projects.filter((project) => project.overrides.inputs?.length);
    if (mapped.length === 0)
        return () => [];
    const { matcher } = await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3646)]).then(__webpack_require__.bind(__webpack_require__, 83646));
    const tests = mapped.map((project) => ({ project, matches: matcher(project.overrides.inputs ?? []) }));
    return (path) => tests.filter(({ matches }) => matches(path)).map(({ project }) => project);
}
/** Finds why each project is affected. A widening that many files would repeat is done once. */
function reasonFinder(graph, tree, mappedTo) {
    const reasons = new Map();
    const widened = new Set();
    const languages = [...new Set(graph.projects.flatMap((project) => project.language ?? []))];
    const members = (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(graph.projects, (project) => project.workspace);
    // A project may depend on a folder that is no project, or that this change has deleted.
    const folders = new Set(graph.projects.map(({ path }) => path));
    const loose = graph.projects.flatMap((project) => project.dependsOn.filter((folder) => !folders.has(folder)).map((folder) => ({ project, folder })));
    const needing = (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(loose, ({ folder }) => folder);
    const affect = (projects, reason) => {
        for (const project of projects)
            if (!reasons.has(project))
                reasons.set(project, reason);
    };
    const widen = (key, projects, reason) => {
        if (!widened.has(key))
            affect(projects(), reason);
        widened.add(key);
    };
    function reach(path, added) {
        const [folder, name, owners, mapped] = [(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path), (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path), graph.ownersOf(path), mappedTo(path)];
        affect(owners, `${path} changed`);
        affect(mapped, `${path} is one of its inputs`);
        if (isDocumentation(path))
            return;
        for (const above of (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(folder))
            affect(needing.get(above)?.map(({ project }) => project) ?? [], `it depends on ${above}`);
        if (mapped.length > 0)
            return;
        for (const language of languages) {
            const isBelow = (project) => project.language === language && (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(project.path, folder);
            if (language.isShared(name))
                widen(`${language.name} ${folder}`, () => graph.projects.filter(isBelow), `${path} applies to it`);
            // A new manifest takes files away from the project above, whose tests may still cover them.
            if (added && folder !== '.' && language.isMarker(name, path, tree))
                affect(graph.nearest((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(folder)), `${path} is a new project inside it`);
        }
        if (owners.length === 0)
            widen('all', () => graph.projects, `${path} lies outside every project`);
        for (const { path: root } of owners)
            if (!(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(path, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(root, 'src')))
                widen(`workspace ${root}`, () => members.get(root) ?? [], `${path} belongs to its workspace`);
    }
    return { reasons, affect, reach };
}
/** The projects that the change can break, each after those that it depends on. `former` are the base's. */
async function affectedProjects(graph, tree, change, former) {
    const { reasons, affect, reach } = reasonFinder(graph, tree, await inputMapper(graph.projects));
    const held = change.files.flatMap((file) => graph.ownersOf(file.path).map((project) => ({ project, file })));
    for (const { project, file } of held)
        affect([project], `${file.path} changed`);
    const all = [...change.files, ...change.outside];
    for (const file of all) {
        reach(file.path, file.status === 'added' || file.status === 'renamed');
        if (file.oldPath && file.oldPath !== file.path)
            reach(file.oldPath, false);
    }
    // A package that is renamed or deleted drops out of the graph of those that still name it.
    for (const { path, language, dependsOn } of former)
        for (const project of graph.nearest(path).filter((one) => one.path === path && one.language === language)) {
            const lost = dependsOn.find((folder) => !project.dependsOn.includes(folder));
            if (lost !== undefined)
                affect([project], `it depended on ${lost}`);
        }
    if (all.length === 0)
        affect(graph.projects, 'no file is named, so every project is built and tested');
    // A Map's iteration also visits what is added on the way.
    for (const project of reasons.keys())
        affect(graph.dependentsOf(project), `it depends on ${project.path}`);
    const filesOf = (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(held, ({ project }) => project);
    const enclosing = graph.nearest(change.folder);
    const isChecked = (project) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(project.path, change.folder) || filesOf.has(project) || enclosing.includes(project);
    const chosen = graph.projects.filter((project) => reasons.has(project) && isChecked(project));
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .withDependencies */ .O)(graph, chosen)
        .filter((project) => reasons.has(project) && isChecked(project))
        .map((project) => ({
        project,
        reason: reasons.get(project) ?? '',
        files: filesOf.get(project)?.map(({ file }) => file) ?? [],
    }));
}


/***/ }),

/***/ 32171:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ru: () => (/* binding */ chooseSteps),
  Wu: () => (/* binding */ contextsFor),
  B_: () => (/* binding */ stepsOf),
  dw: () => (/* binding */ switchedOff)
});

// EXTERNAL MODULE: ./src/model/check-names.ts
var check_names = __webpack_require__(16260);
// EXTERNAL MODULE: ./src/model/settings.ts
var model_settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/tools/chain.ts + 1 modules
var chain = __webpack_require__(73);
;// CONCATENATED MODULE: ./src/tools/custom-command.ts



/** The placeholder, a comment, an escaped character, or a quoted text. */
const TOKEN = /\{files\}|(?<!\S)#[^\n]*|\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs;
const IN_SUBSTITUTION = /(\$\([^)]*|`[^`]*)\{files\}/;
/** Inside a longer quoted text, as in `sh -c 'lint {files}'`, the names must still be quoted when that text is read. */
function escapedFor(token, names) {
    if (token.startsWith('#'))
        return '';
    if (process.platform === 'win32')
        return names;
    if (token.startsWith("'"))
        return names.replaceAll("'", `'\\''`);
    return token.startsWith('"') && !IN_SUBSTITUTION.test(token) ? names.replace(/["$`\\]/g, '\\$&') : names;
}
function withFiles(line, { files }) {
    const names = files.map((file) => (0,shell/* quote */.h)(file)).join(' ');
    // Quotes around the placeholder alone would undo ours.
    const bare = line.replace(/(["'])\{files\}\1/g, '{files}');
    return bare.replace(TOKEN, (token) => token.replaceAll('{files}', () => escapedFor(token, names)));
}
/** A shell line from the settings. Nothing is known about it, so as a formatter or linter it may rewrite files. */
function customCommand(check, line) {
    const takesFiles = line.includes('{files}');
    return {
        name: check_names/* COMMAND_SETTINGS */.sA[check],
        install: `install what ${check_names/* COMMAND_SETTINGS */.sA[check]} runs`,
        understands: takesFiles || (0,check_names/* isFileCheck */.J6)(check) ? () => true : undefined,
        scope: takesFiles ? 'files' : 'project',
        line,
        check: (call) => withFiles(line, call),
        read: check === 'tests' ? (0,chain/* readTestLine */.ZJ)(line) : (0,chain/* readChain */.UM)(line, withFiles),
        rewrites: (0,check_names/* isFileCheck */.J6)(check),
    };
}

;// CONCATENATED MODULE: ./src/languages/choose.ts




const stepsOf = (choice) => ('skip' in choice ? [] : choice);
/** The Context of each language in one tree. */
const contextsFor = (tree, projects, environments) => (0,once/* memoize */.B)((language) => ({
    tree,
    environments,
    projects: projects.filter((project) => project.language === language),
}));
/** Why the settings leave a check out, for every project or for this one. */
function switchedOff(check, settings, project) {
    if (!(0,model_settings/* wants */.YN)(settings, check))
        return 'Not among the requested checks.';
    const setting = check === 'build' ? 'skip_build' : check === 'tests' ? 'skip_tests' : undefined;
    return setting && (settings[setting] || project?.overrides[setting]) ? `${setting} is set.` : undefined;
}
/** What runs for each check: nothing by the settings, else an override command, else the project's own tools. */
function chooseSteps(project, settings, contexts) {
    const { language, overrides, path } = project;
    const own = (0,once/* once */.O)(() => language?.choose(project, contexts(language)));
    const choose = (check) => {
        const skip = switchedOff(check, settings, project);
        if (skip)
            return { skip };
        const setting = check_names/* COMMAND_SETTINGS */.sA[check];
        const line = overrides[setting] ?? settings[setting];
        if (line)
            return [{ tool: customCommand(check, line), folder: path, program: [], key: line, chosen: true }];
        return own()?.[check] ?? { skip: `No ${setting} is set.` };
    };
    return Object.fromEntries(check_names/* TOOL_CHECKS */.Lz.map((check) => [check, choose(check)]));
}


/***/ }),

/***/ 55642:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UI: () => (/* binding */ cleanFolder),
  qA: () => (/* binding */ discoverProjects),
  eX: () => (/* binding */ languageOf),
  uB: () => (/* binding */ loneProject),
  _E: () => (/* binding */ touchesFolder)
});

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/language-names.ts
var language_names = __webpack_require__(45798);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
;// CONCATENATED MODULE: ./src/languages/table.ts
const JVM = /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/;
const LANGUAGES = {
    javascript: {
        hint: /^(package\.json|pnpm-workspace\.yaml)$/,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(9469)]).then(__webpack_require__.bind(__webpack_require__, 69469))).javascript,
    },
    python: {
        hint: /^(pyproject\.toml|requirements.*\.txt|setup\.(py|cfg)|Pipfile)$/,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(1893), __webpack_require__.e(3292), __webpack_require__.e(6624)]).then(__webpack_require__.bind(__webpack_require__, 6624))).python,
    },
    go: { hint: /^go\.(mod|work)$/, load: async () => (await __webpack_require__.e(/* import() */ 5153).then(__webpack_require__.bind(__webpack_require__, 35153))).go },
    rust: { hint: /^Cargo\.toml$/, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3292), __webpack_require__.e(8581)]).then(__webpack_require__.bind(__webpack_require__, 98581))).rust },
    ruby: { hint: /^(Gemfile|gems\.rb)$|\.gemspec$/, load: async () => (await __webpack_require__.e(/* import() */ 582).then(__webpack_require__.bind(__webpack_require__, 20582))).ruby },
    java: { hint: JVM, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(6945), __webpack_require__.e(2699)]).then(__webpack_require__.bind(__webpack_require__, 82699))).java },
    php: { hint: /^composer\.json$/, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(1893), __webpack_require__.e(3657)]).then(__webpack_require__.bind(__webpack_require__, 53657))).php },
    csharp: { hint: /\.(csproj|slnx?)$/, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(364)]).then(__webpack_require__.bind(__webpack_require__, 50364))).csharp },
    kotlin: { hint: JVM, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(6945), __webpack_require__.e(7034)]).then(__webpack_require__.bind(__webpack_require__, 57034))).kotlin },
    swift: { hint: /^Package\.swift$/, load: async () => (await __webpack_require__.e(/* import() */ 5583).then(__webpack_require__.bind(__webpack_require__, 45583))).swift },
};
const allLanguages = () => Promise.all(Object.values(LANGUAGES).map((row) => row.load()));

;// CONCATENATED MODULE: ./src/languages/discover.ts




const languageOf = (project) => project.language?.name ?? 'unknown';
const loneProject = (path, language, overrides = {}) => ({
    path,
    workspace: path,
    dependsOn: [],
    language,
    overrides,
});
const TEST_FOLDER = /^(_*(tests?|specs?|fixtures?|mocks)_*|test[-_]?(data|fixtures?|cases|resources|projects))$/i;
const FOREIGN_FOLDER = /(^|\/)(node_modules|bower_components|vendor|third[-_]party|site-packages)(\/|$)/;
const ANY_HINT = new RegExp(language_names/* LANGUAGE_NAMES */.G.map((name) => LANGUAGES[name].hint.source).join('|'));
/** A manifest under a test folder is test data, unless a workspace lists it or it builds on a real project. */
function withoutFixtures(projects, folder) {
    const paths = new Set(projects.map((project) => project.path));
    const looksLikeFixture = (path) => {
        if ((0,model_paths/* isInside */.FK)(folder, path))
            return false;
        const inside = (0,model_paths/* isInside */.FK)(path, folder) ? (0,model_paths/* relativeTo */.Mf)(folder, path) : path;
        if (FOREIGN_FOLDER.test(inside))
            return true;
        if (inside
            .split('/')
            .slice(0, -1)
            .some((name) => TEST_FOLDER.test(name)))
            return true;
        return TEST_FOLDER.test((0,model_paths/* nameOf */.Vb)(path)) && (0,model_paths/* upwardFrom */.gE)((0,model_paths/* folderOf */.yS)(path)).some((above) => paths.has(above));
    };
    const isTestData = (path) => /fixture|data|resources/i.test(path);
    return projects.filter(({ path, workspace, dependsOn }) => !looksLikeFixture(path) ||
        !looksLikeFixture(workspace) ||
        (!isTestData(path) && dependsOn.some((needed) => !looksLikeFixture(needed))));
}
async function languageFor(name, tree) {
    const language = await LANGUAGES[name].load();
    await language.prepare?.(tree);
    return language;
}
async function markedProjects(name, candidates, tree, folder) {
    const hinted = candidates.filter((path) => LANGUAGES[name].hint.test((0,model_paths/* nameOf */.Vb)(path)));
    if (hinted.length === 0)
        return [];
    const language = await languageFor(name, tree);
    const folders = new Set(hinted.filter((path) => language.isMarker((0,model_paths/* nameOf */.Vb)(path), path, tree)).map(model_paths/* folderOf */.yS));
    if (folders.size === 0)
        return [];
    return withoutFixtures(language.projects([...folders], tree), folder).map((project) => ({ ...project, language, overrides: {} }));
}
const cleanFolder = (typed) => (0,model_paths/* within */.ux)('.', typed.replaceAll('\\', '/'));
async function withOverrides(found, configured, tree) {
    let projects = found;
    for (const [typed, overrides] of Object.entries(configured)) {
        const path = cleanFolder(typed);
        if (path.startsWith('/') || (0,model_paths/* isInside */.FK)(path, '..'))
            throw new input_error/* InputError */.d(`projects.${typed}: must be a folder inside the repository.`);
        // The base's config may name a folder that this change deletes.
        if (tree.below(path).length === 0)
            continue;
        const named = overrides.language && (await languageFor(overrides.language, tree));
        const here = projects.filter((project) => project.path === path && (!named || project.language === named));
        const needs = overrides.depends_on?.map(cleanFolder) ?? [];
        projects = [
            ...projects.filter((project) => project.path !== path),
            ...(here.length > 0 ? here : [loneProject(path, named)]).map((project) => ({
                ...project,
                overrides,
                dependsOn: [...project.dependsOn, ...needs],
            })),
        ];
    }
    return projects;
}
/** Whether the project lies in the checked folder, or the folder in it. */
const touchesFolder = ({ path }, folder) => (0,model_paths/* isInside */.FK)(path, folder) || (0,model_paths/* isInside */.FK)(folder, path);
/** Every project in the tree, by path. */
async function discoverProjects(tree, settings, folder) {
    const candidates = tree.below('.').filter((path) => ANY_HINT.test((0,model_paths/* nameOf */.Vb)(path)));
    const only = settings.language;
    const marked = await Promise.all((only ? [only] : language_names/* LANGUAGE_NAMES */.G).map((name) => markedProjects(name, candidates, tree, folder)));
    const projects = await withOverrides(marked.flat(), settings.projects, tree);
    if (only && !projects.some((project) => touchesFolder(project, folder)))
        projects.push(loneProject(folder, await languageFor(only, tree)));
    return projects.sort((a, b) => (a.path < b.path ? -1 : a.path > b.path ? 1 : 0));
}


/***/ }),

/***/ 73779:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withDependencies),
/* harmony export */   c: () => (/* binding */ graphOf)
/* harmony export */ });
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70264);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);



function graphOf(projects) {
    const byFolder = (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(projects, (project) => project.path);
    const holders = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)((folder) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(folder).flatMap((above) => byFolder.get(above) ?? []));
    const nearest = (folder) => byFolder.get(holders(folder)[0]?.path ?? '') ?? [];
    const dependenciesOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)((project) => project.dependsOn.flatMap((folder) => {
        const there = (byFolder.get(folder) ?? []).filter((other) => other !== project);
        const alike = there.filter((other) => other.language === project.language);
        return alike.length > 0 ? alike : there;
    }));
    const edges = projects.flatMap((project) => dependenciesOf(project).map((needed) => ({ project, needed })));
    const dependents = (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(edges, (edge) => edge.needed);
    return {
        projects,
        nearest,
        ownersOf(path) {
            const extension = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path);
            const near = nearest((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path));
            const native = holders((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)).find((project) => project.language?.extensions.includes(extension));
            return native && !near.includes(native) ? [...near, native] : near;
        },
        dependenciesOf,
        dependentsOf: (project) => dependents.get(project)?.map((edge) => edge.project) ?? [],
    };
}
/** The projects and everything that they need, each after what it needs. A cycle is cut where it closes. */
function withDependencies(graph, projects) {
    const ordered = [];
    const seen = new Set();
    const stack = [...projects].reverse().map((project) => ({ project, opened: false }));
    for (let top = stack.pop(); top; top = stack.pop()) {
        if (top.opened)
            ordered.push(top.project);
        if (seen.has(top.project))
            continue;
        seen.add(top.project);
        stack.push({ project: top.project, opened: true });
        for (const project of graph.dependenciesOf(top.project))
            stack.push({ project, opened: false });
    }
    return ordered;
}


/***/ }),

/***/ 6055:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ textOnDisk),
/* harmony export */   g: () => (/* binding */ treeOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(70264);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);





const MAX_MANIFEST_BYTES = 16 * 1024 * 1024;
function textOnDisk(root, path) {
    try {
        // A link may point at a device or a pipe, which would never end.
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(`${root}/${path}`);
        return stat.isFile() && stat.size <= MAX_MANIFEST_BYTES ? (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`${root}/${path}`)) : undefined;
    }
    catch {
        return undefined;
    }
}
/** The index of the first path that is not before `start`. */
function firstFrom(sorted, start) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((sorted[middle] ?? '') < start)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
function treeOf(root, paths, read = (path) => textOnDisk(root, path)) {
    const sorted = [...paths].sort();
    const known = new Set(sorted);
    const byFolder = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .O)(() => (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(sorted, _model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS));
    return {
        root,
        has: (path) => known.has(path),
        text: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((path) => (known.has(path) ? read(path) : undefined)),
        namesIn: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((folder) => byFolder().get(folder)?.map(_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb) ?? []),
        // `0` is the character after `/`.
        below: (folder) => folder === '.' ? sorted : sorted.slice(firstFrom(sorted, `${folder}/`), firstFrom(sorted, `${folder}0`)),
    };
}


/***/ }),

/***/ 18735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ nameList),
/* harmony export */   k: () => (/* binding */ noteOn)
/* harmony export */ });
/** `a, b and 3 more`: a list that fits in a sentence. */
function nameList(names, most = 10) {
    const shown = names.slice(0, most).join(', ');
    return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}
/** A sentence about these names, or none when there are no names. */
const noteOn = (names, sentence) => names.length > 0 ? [sentence(nameList(names))] : [];


/***/ }),

/***/ 72329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ projectLines),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   Wb: () => (/* binding */ checkLines)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30644);



const TITLE_WIDTH = Math.max(...Object.values(_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt).map((title) => title.length));
const SHOWN_PROJECTS = 30;
const COMMAND_LENGTH = 60;
/** Below this many columns a check's details go under its name. */
const NARROW = 64;
const checkTitle = (check) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].padEnd(TITLE_WIDTH);
const shortened = (command) => command.length > COMMAND_LENGTH ? `${command.slice(0, COMMAND_LENGTH - 1)}…` : command;
function facts(check, report, { verbose }) {
    const result = report.checks[check];
    if (!result)
        return '';
    if (result.status === 'skipped')
        return result.reason ?? '';
    const findings = report.findings.filter((finding) => finding.check === check);
    const existing = findings.filter(({ origin }) => origin === 'existing').length;
    const fresh = findings.length - existing;
    const all = [
        ...('flaky' in result ? (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .testFacts */ .aA)(result) : [fresh > 0 && (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(fresh, 'finding')]),
        existing > 0 && `${existing} existing`,
        'severity' in result && result.severity !== 'none' && `highest ${result.severity}`,
        'retry_count' in result && result.retry_count > 0 && (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(result.retry_count, 'retry', 'retries'),
        'cached' in result && result.cached && 'cached',
        'execution_time_ms' in result && (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(result.execution_time_ms),
        'reviewers' in result && result.reviewers.join(' and '),
        'command' in result && (verbose ? result.command : shortened(result.command)),
        result.reason,
    ];
    return all.filter(Boolean).join(' · ');
}
function row(check, report, screen) {
    const result = report.checks[check];
    if (!result)
        return [];
    const word = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .standingOf */ .YP)(report, check);
    const informs = word === 'advisory' || (word === 'incomplete' && check === 'code_review');
    const symbol = (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)(informs ? 'warn' : result.status, screen);
    const lead = `  ${symbol} ${checkTitle(check)}  ${word.padEnd('incomplete '.length)}`;
    const details = facts(check, report, screen);
    const paint = result.status === 'fail' ? undefined : screen.colors.dim;
    if (screen.width >= NARROW)
        return (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(lead, details, screen, paint);
    return [lead.trimEnd(), ...(details ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)('    ', details, screen, paint) : [])];
}
/** One row for each check. Those that nobody asked for share a line. */
function checkLines(report, screen) {
    const unasked = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => !report.requested_checks.includes(check) && report.checks[check]?.status === 'skipped');
    const names = unasked.map((check) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].toLowerCase()).join(', ');
    return [
        ..._model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => !unasked.includes(check)).flatMap((check) => row(check, report, screen)),
        ...(names
            ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)('skipped', screen)} `, `Skipped, not asked for: ${names}`, screen, screen.colors.dim)
            : []),
    ];
}
const failed = ({ checks = {} }) => Object.values(checks).includes('fail');
/** Nothing for a lone project, whose results are the checks' own. */
function projectLines({ projects }, screen) {
    if (projects.length < 2)
        return [];
    const nameOf = ({ path, language }) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(`${path} (${language})`);
    const column = projects.reduce((widest, project) => Math.max(widest, nameOf(project).length), 0);
    const failedFirst = projects.toSorted((a, b) => Number(failed(b)) - Number(failed(a)));
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(failedFirst, SHOWN_PROJECTS, screen, (project) => {
        const results = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz.map((check) => `${(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)(project.checks?.[check] ?? 'skipped', screen)} ${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].toLowerCase()}`).join('  ');
        const fits = column + 40 <= screen.width;
        return fits ? [`  ${nameOf(project).padEnd(column)}  ${results}`] : [`  ${nameOf(project)}`, `    ${results}`];
    });
}


/***/ }),

/***/ 99784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ programOnPath),
/* harmony export */   W: () => (/* binding */ programIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


// The `which` package does this too, but planning asks many times and start-up time is a target.
const SUFFIXES = process.platform === 'win32' ? ['.exe', '.cmd', '.bat', '.com'] : [''];
function isProgram(path) {
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile())
            return false;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
}
/** The program of that name in the first of these absolute folders that has one. */
function programIn(folders, name) {
    return folders.flatMap((folder) => SUFFIXES.map((suffix) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name + suffix))).find(isProgram);
}
const found = new Map();
function programOnPath(name) {
    const path = process.env.PATH ?? '';
    const key = `${name}\0${path}`;
    if (!found.has(key))
        found.set(key, programIn(path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(Boolean), name));
    return found.get(key);
}


/***/ }),

/***/ 73:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UM: () => (/* binding */ readChain),
  ZJ: () => (/* binding */ readTestLine)
});

// UNUSED EXPORTS: linksOf

// EXTERNAL MODULE: ./src/tools/free-text.ts + 1 modules
var free_text = __webpack_require__(89731);
// EXTERNAL MODULE: ./src/tools/text/frames.ts
var text_frames = __webpack_require__(12037);
;// CONCATENATED MODULE: ./src/tools/text/given-files.ts
const PLACED = /^(?:\.\/)?(?<path>.+?):(?<line>\d+)(?::(?<column>\d+))?:? *(?<message>\S.*)/;
/** Problems in given files whose names do not look like paths, such as `configure`, and that `known` therefore lacks. */
function problemsInGiven(lines, files, known) {
    const bare = (path = '') => path.replace(/^\.\//, '');
    const unread = new Set(files.map(bare));
    for (const { path } of known)
        unread.delete(bare(path));
    return lines.flatMap((text) => {
        const { path = '', line, column, message = '' } = PLACED.exec(text)?.groups ?? {};
        return unread.has(path)
            ? { path, line: Number(line), column: Number(column) || undefined, rule: 'problem', message }
            : [];
    });
}

;// CONCATENATED MODULE: ./src/tools/chain.ts
// `a && b` never reaches b while a has problems, however old they are.



const QUOTED = /\\.|'[^']*'|"(?:\\.|[^"\\])*"|\{files\}/gs;
const SETS_STATE = /^(cd|pushd|export|set|unset|source|\.)\s|^\w+=\S*$/;
/** Task runners that end at their first failure, and a chain that a package manager echoes. */
const RUNNER_GAVE_UP = /^(g?make(\[\d+\])?: \*\*\* |error: Recipe `|task: Failed to run task|[>$] .* && |ERROR: ".*" exited with)|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/m;
/** Each command of a chain, after those that set its folder and variables. Undefined when only a shell can tell. */
function linksOf(line) {
    const bare = line.replace(QUOTED, (text) => '_'.repeat(text.length));
    if (!line.includes('&&'))
        return [line];
    if (/[;()`{}#\n]|\|\||\b(sh|bash) -\w*c /.test(bare.trim().replace(/&&\s+/g, '&&')))
        return undefined;
    const cuts = [-2, ...[...bare.matchAll(/&&/g)].map(({ index }) => index)];
    const commands = cuts.map((cut, index) => line.slice(cut + 2, cuts[index + 1]).trim());
    const setsState = (command) => SETS_STATE.test(command);
    return commands.flatMap((command, index) => setsState(command) ? [] : [...commands.slice(0, index).filter(setsState), command].join(' && '));
}
function readLink(output, { files }) {
    const [reading, text] = [(0,free_text/* readFreeText */.IB)(output), (0,free_text/* consoleOf */.Fl)(output)];
    if (output.code === 0)
        return reading;
    const problems = [...reading.problems, ...problemsInGiven((0,text_frames/* linesOf */.Dx)(text), files, reading.problems)];
    return { ...reading, problems, halted: RUNNER_GAVE_UP.test(text) };
}
/** Reads a shell line's output. A chain that failed is run again, one command at a time. */
const readChain = (line, expand = (link) => link) => (output, call) => {
    const [reading, links] = [readLink(output, call), linksOf(line)];
    if (output.code === 0 || links?.length === 1 || reading.problems.length === 0)
        return reading;
    if (!links)
        return { ...reading, halted: true };
    return { ...reading, instead: links.map((link) => ({ check: (next) => expand(link, next), read: readLink })) };
};
const FAIL_FAST_FLAG = /\s--?(bail|fail-?fast|stop-on-\w+)\b(?!=(0|false))/;
const RAN_ONLY_SOME = /stopping after \d+ failures?|Interrupted: \d+ errors? during collection|^panic: |^Bail out!/m;
/** Reads a shell line that runs tests, which may have ended at its first failure. */
const readTestLine = (line) => (output) => {
    const reading = (0,free_text/* readTestText */.kq)(output);
    if (output.code === 0)
        return reading;
    const text = (0,free_text/* consoleOf */.Fl)(output);
    // Cargo counts the failed targets only when it has been told to go on.
    const cargoStopped = /^error: test failed, to rerun/m.test(text) && !/^error: \d+ targets? failed/m.test(text);
    const stopped = cargoStopped || RAN_ONLY_SOME.test(text) || RUNNER_GAVE_UP.test(text);
    return { ...reading, halted: stopped || FAIL_FAST_FLAG.test(line) || linksOf(line)?.length !== 1 };
};


/***/ }),

/***/ 89731:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $g: () => (/* binding */ ENDED_EARLY),
  q0: () => (/* binding */ NO_TESTS),
  RA: () => (/* binding */ brokenBy),
  Fl: () => (/* binding */ consoleOf),
  IB: () => (/* binding */ readFreeText),
  kq: () => (/* binding */ readTestText)
});

// EXTERNAL MODULE: ./src/tools/tool.ts
var tool = __webpack_require__(59601);
// EXTERNAL MODULE: ./src/tools/text/frames.ts
var text_frames = __webpack_require__(12037);
;// CONCATENATED MODULE: ./src/tools/text/diagnostics.ts
// The shapes in which compilers, linters and formatters print a problem.


const FILE = String.raw `(?<path>(?:file:\/\/\/?)?(?:[A-Za-z]:[\\/])?[^\s:"<>|][^:"<>|]*?(?:\.[A-Za-z][\w+-]*|file|\w\/[A-Za-z][\w-]*))`;
const PLACE = String.raw `${FILE}:(?<line>\d+)(?::(?<column>\d+))?`;
const shape = (source, around) => ({ pattern: new RegExp(source), around });
const REACH = 12;
const first = (lines, pattern) => lines.map((line) => pattern.exec(line)?.groups).find(Boolean);
const below = (pattern) => (lines, at) => first(lines.slice(at + 1, at + REACH), pattern);
const above = (pattern) => (lines, at) => first(lines.slice(Math.max(0, at - 2), at).reverse(), pattern);
const unformatted = () => ({ rule: tool/* UNFORMATTED */.Kv, message: 'Not formatted.' });
/** Python names the error under the last frame, which may lie in a library. */
function traceback(lines, at) {
    let start = at;
    while (lines[start - 1]?.startsWith('  ') || lines[start - 1]?.startsWith('***   File'))
        start--;
    const trace = lines.slice(start, at).map((line) => line.replace(/^\*\*\*/, ''));
    const [frame] = (0,text_frames/* framesIn */.Ef)(trace.filter((line) => /^\s*File "/.test(line)).join('\n'));
    return frame && { path: frame.path, line: String(frame.line) };
}
/** Ruby names the error on the innermost frame, which may lie in a library. */
function backtrace(lines, at) {
    const [frame] = (0,text_frames/* framesIn */.Ef)(lines.slice(at, at + REACH).join('\n'));
    return frame && { path: frame.path, line: String(frame.line) };
}
const SHAPES = [
    // Prettier, Black and Ruff.
    shape(String.raw `^\[error\] ${FILE}: (?<message>.*) \((?<line>\d+):(?<column>\d+)\)$`),
    shape(String.raw `^(?:\[warn\]|[Ww]ould reformat:?) ${FILE}$`, unformatted),
    // Biome.
    shape(`^${FILE} format ━`, unformatted),
    shape(String.raw `^${PLACE} (?<rule>[\w/]+) .*━$`, below(/^\s+(?<level>[×✖!⚠iℹ]) (?<message>.+)/)),
    // tsc and MSBuild; Maven; PHP.
    shape(String.raw `^\s*${FILE}\((?<line>\d+)(?:,(?<column>\d+))?[\d,]*\): ?(?<message>.+)`),
    shape(String.raw `^\[(?<level>ERROR|WARNING)\] ${FILE}:\[(?<line>\d+)(?:,(?<column>\d+))?\] (?<message>.+)`),
    shape(String.raw `^(?:PHP )?(?:Parse|Fatal) error: +(?<message>.+) in ${FILE} on line (?<line>\d+)$`),
    // Ruby.
    shape(String.raw `:in [\x60'][^']*': ${PLACE}: (?<message>syntax error.*)`),
    shape(String.raw `:\d+:in [\x60'][^']*': (?<message>.+ \([\w:]+\))$`, backtrace),
    // rustc and Ruff put the place under the message, as does esbuild. Node puts it above.
    shape(String.raw `^\s*--> ${PLACE}$`, above(/^(?<message>\S.*)/)),
    shape(String.raw `^\s+${PLACE}:$`, above(/\[(?<level>ERROR|WARNING)\] (?<message>.+)/)),
    shape(`^${PLACE}$`, below(/^(?<message>\w*Error\b.*)/)),
    shape(String.raw `^(?<message>[\w.]*(?:Error|Exception)\b.*)`, traceback),
    shape(String.raw `^\s*(?!at |from )(?:\[?(?<level>ERROR|WARN(?:ING)?|[ew](?=:))[\]:] )?${PLACE}(?::? -|:|) +(?<message>\S.*)`),
    shape(String.raw `^${PLACE}:(?!in )(?<message>[^\d\s].*)`),
];
const STYLISH_FILE = new RegExp(String.raw `^\s{0,2}${FILE}(?::\d+:\d+)?$`);
const STYLISH_ROW = /^\s+(?:(?<mark>[✖⚠]) +)?(?<line>\d+):(?<column>\d+) +(?:(?<level>error|warning|[✖⚠]) +)?(?<rest>\S.*)/;
/** ESLint's table, and XO's and Stylelint's: rows under a file's name. */
function stylishRow(text, path) {
    const row = path === undefined ? undefined : STYLISH_ROW.exec(text)?.groups;
    const level = row?.level ?? row?.mark;
    if (!row || !level)
        return undefined;
    const [message, rule] = (row.rest ?? '').split(/ {2,}/);
    return { path, line: row.line, column: row.column, level, message, rule };
}
const LABEL = /^(?<level>(?:fatal )?error|warning|note|info|help)(?:\[(?<bracketed>[\w-]+)\]| (?<code>[A-Z]+\d+))?: +/i;
const RULE = /^(?:[CWEFR]: (?:\[\w+\] )?)?([A-Z]+\d+|[A-Z]\w+\/[\w/]+):? |\s[[(]([a-z@][\w@/]*[-/][\w/-]+)[\])]$/;
const MILD = /^(w|warn|warning|note|info|help|[!⚠iℹ])$/i;
function toProblem({ path, line, column, level, rule, message }) {
    if (!path || !message || (0,text_frames/* isLibrary */.es)(path))
        return undefined;
    const label = LABEL.exec(message);
    const text = message.slice(label?.[0].length).trim();
    const named = RULE.exec(text);
    const warning = MILD.test(level ?? label?.groups?.level ?? '');
    return {
        path: (0,text_frames/* asPath */.w2)(path),
        line: Number(line) || undefined,
        column: Number(column) || undefined,
        rule: rule ?? label?.groups?.code ?? label?.groups?.bracketed ?? named?.[1] ?? named?.[2] ?? 'problem',
        message: text || message,
        ...(warning && { warning }),
    };
}
function partsAt(lines, at) {
    for (const { pattern, around } of SHAPES) {
        const groups = pattern.exec(lines[at] ?? '')?.groups;
        const rest = groups && (around ? around(lines, at) : {});
        if (rest)
            return { ...groups, ...rest };
    }
    return undefined;
}
/** Every problem that these lines name with a file, once each. Reading ends one past the limit. */
function diagnosticsIn(lines) {
    const found = new Map();
    let heading;
    for (const [at, text] of lines.entries()) {
        const parts = stylishRow(text, heading) ?? partsAt(lines, at);
        if (!parts)
            heading = STYLISH_FILE.exec(text)?.groups?.path ?? heading;
        const problem = parts && toProblem(parts);
        if (problem)
            found.set(JSON.stringify(problem), problem);
        if (found.size > tool/* MAX_PROBLEMS */.aZ)
            break;
    }
    return [...found.values()];
}

// EXTERNAL MODULE: ./src/tools/text/failed-test.ts
var failed_test = __webpack_require__(75799);
// EXTERNAL MODULE: ./src/tools/text/failures.ts
var text_failures = __webpack_require__(92012);
// EXTERNAL MODULE: ./src/tools/text/totals.ts
var text_totals = __webpack_require__(47200);
;// CONCATENATED MODULE: ./src/tools/free-text.ts
// Reads the console output of a command that vetgate does not know. The exit status alone decides whether it failed.





const NO_TESTS = 'No tests were found.';
const ENDED_EARLY = 'the code under test ended the process before the tests were done';
const consoleOf = ({ stdout, stderr }) => `${stdout}\n${stderr}`;
/** Problems in the shapes that compilers, linters and formatters print. */
function readFreeText(output) {
    const text = consoleOf(output);
    const problems = diagnosticsIn((0,text_frames/* linesOf */.Dx)(text));
    if (output.code === 0)
        return { problems: problems.map((problem) => ({ ...problem, warning: true })) };
    const warningsFail = /found too many warnings|Max warnings exceeded/.test(text);
    return { problems: warningsFail ? problems.map(({ warning: _, ...problem }) => problem) : problems };
}
/** Totals, failed tests and coverage, as the common test runners print them. */
function readTestText(output) {
    const text = consoleOf(output);
    const lines = (0,text_frames/* linesOf */.Dx)(text);
    const totals = (0,text_totals/* totalsIn */.d)(lines);
    const coverage = (0,text_totals/* coverageIn */.G)(text);
    if (output.code === 0) {
        if (!totals)
            return { problems: [] };
        const ran = totals.passed + totals.failed > 0;
        return { problems: [], tests: { ...totals, failed: 0, coverage }, ...(!ran && { skipped: NO_TESTS }) };
    }
    const failures = (0,text_failures/* failuresIn */.x)(lines);
    if (failures.length === 0)
        return { ...readFreeText(output), tests: totals && { ...totals, coverage } };
    return {
        problems: failures,
        tests: { passed: 0, skipped: 0, ...totals, failed: totals?.failed || failures.length, coverage },
    };
}
/** A tool that could not do its work, with the line of its output that best says why. */
function brokenBy(output) {
    const lines = (0,text_frames/* linesOf */.Dx)(`${output.stderr}\n${output.stdout}`).filter((line) => /\w/.test(line) && !line.startsWith('Oops!'));
    const cause = lines.find((line) => /\berror\b|\wError\b|can(not|'t)|could ?n.t|invalid|unrecogni|not found/i.test(line));
    return { problems: [], broken: (0,failed_test/* gist */.gK)(cause ?? lines[0] ?? `it ended with status ${output.code} and no report`) };
}


/***/ }),

/***/ 75799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   gK: () => (/* binding */ gist),
/* harmony export */   rb: () => (/* binding */ selectable),
/* harmony export */   sf: () => (/* binding */ failedTest)
/* harmony export */ });
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59601);
/* harmony import */ var _frames_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12037);


const LONGEST_GIST = 300;
const TRACE = /^\s*(at |❯ |# \S+:\d|File "|>? *\d+ ?\||\S+:\d+(:in .*)?$)/;
/** What a failure says before its trace begins, on one line. */
function gist(text) {
    const lines = (0,_frames_js__WEBPACK_IMPORTED_MODULE_0__/* .linesOf */ .Dx)(text).filter((line) => line.trim());
    const end = lines.findIndex((line, at) => at > 0 && TRACE.test(line));
    const said = lines.slice(0, end < 0 ? 5 : Math.min(end, 5)).join(' ');
    return said.replace(/\s+/g, ' ').trim().slice(0, LONGEST_GIST);
}
const failedTest = (test, place, said) => ({
    ...place,
    rule: _tool_js__WEBPACK_IMPORTED_MODULE_1__/* .TEST_FAILED */ .RJ,
    test,
    message: gist(said) ? `${test}: ${gist(said)}` : `${test} failed`,
});
/** More names than this may not fit on a command line, and save little. */
const MOST_SELECTED = 40;
/** The failed tests' names; undefined when something else failed too, which only a whole run would show again. */
function selectable(failed) {
    const names = failed.flatMap(({ test, rule }) => (rule === _tool_js__WEBPACK_IMPORTED_MODULE_1__/* .TEST_FAILED */ .RJ && test ? [test] : []));
    return names.length === failed.length && names.length > 0 && names.length <= MOST_SELECTED ? names : undefined;
}
const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll('\n', '\\n');


/***/ }),

/***/ 92012:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ failuresIn)
/* harmony export */ });
/* harmony import */ var _failed_test_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75799);
/* harmony import */ var _frames_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12037);
/* harmony import */ var _tap_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(54286);



const LONGEST_SECTION = 400;
const matching = (body, pattern) => (body.match(pattern) ?? []).join('\n');
const vitest = {
    heading: /^ FAIL {2}(?:\|\S+\| +)?((.+?)(?: > .+)?)(?: \[ .+ \])?$/,
    read: ([, name = '', file]) => ({ name, file }),
};
const jest = { heading: /^ {2}● (?!Console$)(.+)/ };
const mocha = {
    after: /^ +\d+ failing$/,
    heading: /^ {2}\d+\) (.+)/,
    read([, title], body) {
        const [name = '', ...said] = `${title}\n${body}`.split(/:\n/);
        return { name: name.replace(/\s+/g, ' '), said: said.join(':\n') };
    },
};
const nodeSpec = { after: /^✖ failing tests:/, heading: /^✖ (.+?)(?: \([\d.]+ms\))?$/ };
const bun = {
    heading: /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/,
    trailing: true,
    read: ([, name = ''], body) => ({ name, said: body.slice(Math.max(0, body.lastIndexOf('error: '))) }),
};
const pytest = {
    after: /^=+ (FAILURES|ERRORS) =+$/,
    heading: /^_+ (?!_ )(.+?) _+$/,
    read: ([, name = ''], body) => ({ name, said: matching(body, /(?<=^E {3}).*/gm) }),
};
const unittest = {
    after: /^={70}$/,
    heading: /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \(([\w.]+)\)/,
    read: ([, method = '', owner = ''], body) => ({
        // Before Python 3.11 the brackets hold only the class.
        name: owner.endsWith(`.${method}`) ? owner : `${owner}.${method}`,
        said: matching(body, /^[\w.]*(Error|Exception|Exit)\b.*/gm),
    }),
};
/** With `-v`, what a test logs comes before its verdict. */
function go(lines) {
    const failed = new Set(lines.map((line) => /^\s*--- FAIL: (\S+)/.exec(line)?.[1]));
    return {
        heading: /^\s*(?:=== (?:RUN|CONT|NAME)|--- (?:FAIL|PASS|SKIP):) +(\S+)/,
        read: ([, name = ''], body) => failed.has(name) ? { name, said: matching(body, /(?<=\.go:\d+: ).*|^panic: .*/gm) } : undefined,
    };
}
const cargo = {
    heading: /^---- (.+) stdout ----$/,
    read: ([, name = ''], body) => ({ name, said: /panicked at .*\n((?:(?!note:|stack back).+\n?)*)/.exec(body)?.[1] }),
};
const rspec = { after: /^Failures:$/, heading: /^ {2}\d+\) (.+)/ };
const minitest = {
    heading: /^(?: +\d+\) )?(?:Failure|Error):$/,
    read(_, body) {
        const [title = '', ...said] = body.split('\n');
        const name = /^(.+#.+?)(?: \[.+\])?:$/.exec(title)?.[1];
        return name ? { name, said: said.join('\n').split('\n\n')[0] } : undefined;
    },
};
const testUnit = {
    heading: /^(?:Failure|Error): (.+?)\(([\w:]+)\)(?:: (.*))?/,
    read: ([, method, owner, said], body) => ({ name: `${owner}#${method}`, said: said ?? matching(body, /^<.*/gm) }),
};
const phpunit = { after: /^There (was|were) \d+ (failure|error)s?:$/, heading: /^\d+\) (\S+::.+)/ };
const RUNNERS = [vitest, jest, mocha, nodeSpec, bun, pytest, unittest, cargo, rspec, minitest, testUnit, phpunit];
function failuresOf({ after, heading, read, trailing }, all) {
    const start = after ? all.findIndex((line) => after.test(line)) + 1 : 0;
    if (after && start === 0)
        return [];
    const lines = all.slice(start);
    const headings = lines.flatMap((line, at) => {
        const match = heading.exec(line);
        return match ? [{ match, at }] : [];
    });
    return headings.flatMap(({ match, at }, index) => {
        const section = trailing
            ? lines.slice(Math.max(at - LONGEST_SECTION, (headings[index - 1]?.at ?? -1) + 1), at)
            : lines.slice(at + 1, Math.min(at + LONGEST_SECTION, headings[index + 1]?.at ?? lines.length));
        const body = section.join('\n');
        const failure = read ? read(match, body) : { name: match[1] ?? '' };
        return failure ? [(0,_failed_test_js__WEBPACK_IMPORTED_MODULE_0__/* .failedTest */ .sf)(failure.name, (0,_frames_js__WEBPACK_IMPORTED_MODULE_1__/* .failingPlace */ .kw)(body, failure.file), failure.said ?? body)] : [];
    });
}
/** The failed tests that this console output describes, once each. */
function failuresIn(lines) {
    const all = [...[...RUNNERS, go(lines)].flatMap((runner) => failuresOf(runner, lines)), ...(0,_tap_js__WEBPACK_IMPORTED_MODULE_2__/* .tapResults */ .S)(lines).problems];
    // Runners repeat failures in a summary with no trace, and Go fails a test along with its subtests.
    const placed = new Set(all.flatMap(({ test, path }) => (path ? [test, test?.split('/')[0]] : [])));
    const kept = all.filter(({ test, path }) => path || !placed.has(test));
    return [...new Map(kept.map((problem) => [`${problem.path}\0${problem.test}`, problem])).values()];
}


/***/ }),

/***/ 12037:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dx: () => (/* binding */ linesOf),
/* harmony export */   Ef: () => (/* binding */ framesIn),
/* harmony export */   Wg: () => (/* binding */ lineIn),
/* harmony export */   es: () => (/* binding */ isLibrary),
/* harmony export */   kw: () => (/* binding */ failingPlace),
/* harmony export */   w2: () => (/* binding */ asPath)
/* harmony export */ });
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_1__);
// Where a stack trace says that a test failed.


/** Longer lines are data, such as a minified bundle, and would make the patterns slow. */
const LONGEST_LINE = 2000;
/** Without colours, which a runner's report may hold. */
const linesOf = (text) => (0,node_util__WEBPACK_IMPORTED_MODULE_1__.stripVTControlCharacters)(text)
    .split(/\r\n?|\n/)
    .map((line) => line.slice(0, LONGEST_LINE));
const FRAMES = [
    /^\s*File "(.+)", line (\d+)/,
    /\(((?:[^()]|\([^()]*\))+\.[a-z]\w*)(?:\?[^:]*)?:(\d+)(?::\d+)?\)(?: \{)?$/i,
    /\[([^[\]]+\.rb):(\d+)\]/,
    /panicked at (.+?\.rs):(\d+)/,
    /^\s*❯ (?:\S+ )?(\S+\.[a-z]\w*):(\d+):\d+$/i,
    /^\s*(?:(?:at:?|from|test at|location:|#|❯) )?(?:async )?'?([^\s'"](?:[^:"]|:[\\/])*?\.[a-z]\w*)(?:\?[^:]*)?:(\d+)(?::|'?$)/i,
];
const LIBRARY = /^(node:|<|internal\/)|(^|[\\/])(node_modules|(site|dist)-packages|gems|\.cargo|rustc|lib[\\/](python|ruby)[\d.]*)[\\/]|^\/usr\/(share|lib|bin)\//;
const TEST_FILE = /(^|[\\/_.-])(tests?|specs?|__tests__)[\\/_.-]|Test\.\w+$/;
const isLibrary = (path) => LIBRARY.test(path);
/** A path as a tool printed it, which may be a file URL. */
function asPath(text) {
    try {
        return text.startsWith('file://') ? (0,node_url__WEBPACK_IMPORTED_MODULE_0__.fileURLToPath)(text) : text.replace(/^\.[\\/]/, '');
    }
    catch {
        return text;
    }
}
/** The places in the project's own code that a trace names, innermost first. */
function framesIn(trace) {
    const frames = linesOf(trace).flatMap((text) => {
        const [, path, line] = FRAMES.map((frame) => frame.exec(text)).find(Boolean) ?? [];
        return path && Number(line) > 0 && !isLibrary(path) ? [{ path: asPath(path), line: Number(line) }] : [];
    });
    return frames[0]?.path.endsWith('.py') ? frames.reverse() : frames;
}
const slashed = (path) => `/${path.replaceAll('\\', '/')}`;
/** The line of `file` in a trace, which may spell its path longer or shorter. */
function lineIn(trace, file) {
    const wanted = slashed(asPath(file));
    return framesIn(trace).find(({ path }) => slashed(path).endsWith(wanted) || wanted.endsWith(slashed(path)))?.line;
}
/** The failing line: in the test's file when that is known, else in what looks like a test, else the innermost. */
function failingPlace(trace, file) {
    if (file)
        return { path: asPath(file), line: lineIn(trace, file) };
    const frames = framesIn(trace);
    const lastParts = (path) => path.split(/[\\/]/).slice(-2).join('/');
    return frames.find(({ path }) => TEST_FILE.test(lastParts(path))) ?? frames[0] ?? {};
}


/***/ }),

/***/ 54286:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ tapResults)
/* harmony export */ });
/* harmony import */ var _failed_test_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75799);
/* harmony import */ var _frames_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12037);


const RESULT = /^( *)(not )?ok \d+ (?:- )?(.*?)( # (?:SKIP|TODO)\b.*)?$/;
const SUBTEST = /^( *)# Subtest: (.*)/;
const plain = (name) => name.replace(/\\([\\#])/g, '$1');
function blockAfter(lines, at) {
    if (lines[at + 1]?.trim() !== '---')
        return [];
    let end = at + 2;
    while (end < lines.length && lines[end]?.trim() !== '...' && !RESULT.test(lines[end] ?? ''))
        end++;
    return lines.slice(at + 2, end);
}
function failure(name, block) {
    const text = block.join('\n');
    const [declared] = (0,_frames_js__WEBPACK_IMPORTED_MODULE_1__/* .framesIn */ .Ef)(block.find((line) => /^\s*location: /.test(line))?.replaceAll('\\\\', '\\') ?? '');
    const trace = block.filter((line) => !/^\s*location: /.test(line)).join('\n');
    const place = declared ? { ...declared, line: (0,_frames_js__WEBPACK_IMPORTED_MODULE_1__/* .lineIn */ .Wg)(trace, declared.path) ?? declared.line } : (0,_frames_js__WEBPACK_IMPORTED_MODULE_1__/* .failingPlace */ .kw)(trace);
    const said = /^ *error: (?:\|-\n([\s\S]*?)\n *code: |['"]?(.*?)['"]?$)/m.exec(text);
    return (0,_failed_test_js__WEBPACK_IMPORTED_MODULE_0__/* .failedTest */ .sf)(name, place, said?.[1] ?? said?.[2] ?? text);
}
/** Tests are named with the suites around them. A suite that failed only through its tests is left out. */
function tapResults(lines) {
    const results = { problems: [], passedNames: [] };
    let open = [];
    const outside = (indent) => open.filter(({ depth }) => depth < indent.length);
    for (const [at, line] of lines.entries()) {
        const [, subIndent, subtest] = SUBTEST.exec(line) ?? [];
        if (subIndent !== undefined)
            open = [...outside(subIndent), { depth: subIndent.length, name: subtest ?? '' }];
        const [, indent, failed, title = '', directive] = RESULT.exec(line) ?? [];
        if (indent === undefined || directive)
            continue;
        const name = plain([...outside(indent).map((suite) => suite.name), title].join(' > '));
        const block = blockAfter(lines, at);
        if (!failed)
            results.passedNames.push(name);
        else if (!block.some((text) => text.includes("failureType: 'subtestsFailed'")))
            results.problems.push(failure(name, block));
    }
    return results;
}


/***/ }),

/***/ 47200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ coverageIn),
/* harmony export */   d: () => (/* binding */ totalsIn)
/* harmony export */ });
/** The sum of the numbers that stand with these words, as in `2 failed` or `failures=2`. */
function count(line, words) {
    const before = new RegExp(String.raw `\b(\d+) (?:${words})\b`, 'gi');
    const after = new RegExp(String.raw `(?<!expected )\b(?:${words})(?:=|:? +)(\d+)\b`, 'gi');
    const matches = [...line.matchAll(before)];
    return (matches.length > 0 ? matches : [...line.matchAll(after)]).reduce((sum, match) => sum + Number(match[1]), 0);
}
const stated = (line) => ({
    passed: count(line, 'pass|passed|passing|xpassed'),
    failed: count(line, 'fail|failed|failing|failures?|errors?|cancelled|unexpected successes'),
    skipped: count(line, 'skips?|skipped|pendings?|todo|ignored|xfailed|omissions|incomplete'),
});
/** For runners that give a total, and leave the passes to be worked out. */
function fromTotal(line) {
    const { failed, skipped } = stated(line);
    return { passed: count(line, 'examples?|runs|tests run|tests?') - failed - skipped, failed, skipped };
}
const SUMMARIES = [
    // Vitest and Jest; Mocha and Bun; node:test and TAP; pytest; Cargo.
    [/^\s*Tests:? +\d+ (passed|failed|skipped|todo)/, stated],
    [/^ +\d+ (passing \(.*\)|failing|pending|pass|fail|skip|todo)$/, stated],
    [/^[#ℹ] (pass|fail|cancelled|skipped|todo) +\d+$/, stated],
    [/^(=+ )?(\d+ \w+(, | ))+in [\d.]+s\b/, stated],
    [/^test result: /, stated],
    // RSpec; Minitest and test-unit; PHPUnit; Maven.
    [/^\d+ examples?, \d+ failures?/, (line) => fromTotal(line.replace(/\d+ errors? occurred.*/, ''))],
    [/^\d+ (runs|tests), \d+ assertions, /, fromTotal],
    [/^(OK \(\d+ tests?, |Tests: \d+, Assertions: )/, fromTotal],
    [/^\[\w+\] Tests run: \d+, .*Skipped: \d+$/, fromTotal],
    // unittest prints its total and its failures on two lines.
    [/^(Ran \d+ tests? in [\d.]+s|(OK|FAILED) \([a-z ]+=\d+.*\))$/, fromTotal],
    [
        /^--- (PASS|FAIL|SKIP): /,
        (line) => ({
            passed: +line.startsWith('--- P'),
            failed: +line.startsWith('--- F'),
            skipped: +line.startsWith('--- S'),
        }),
    ],
];
/** The sum of every summary, since a script may start several runners. Undefined when there is none. */
function totalsIn(lines) {
    const all = lines.flatMap((line) => SUMMARIES.find(([pattern]) => pattern.test(line))?.[1](line) ?? []);
    const sum = (key) => Math.max(0, all.reduce((total, counts) => total + counts[key], 0));
    return all.length > 0 ? { passed: sum('passed'), failed: sum('failed'), skipped: sum('skipped') } : undefined;
}
const COVERAGE = [
    /^All files +(?:\| +[\d.]+ +){3}\| +([\d.]+)/gm,
    /^[#ℹ] all files +\| +([\d.]+)/gm,
    /^ {0,4}(?:Lines|Line [Cc]overage) *: +([\d.]+)%/gm,
    /^TOTAL +(?:\d+ +)+([\d.]+)%/gm,
    /LOC \(([\d.]+)%\) covered/g,
    /coverage: ([\d.]+)% of statements/g,
];
/** Percent of lines. Several figures, as for Go's packages, make no total. */
function coverageIn(text) {
    const figures = COVERAGE.map((pattern) => [...text.matchAll(pattern)]).find((matches) => matches.length === 1);
    const percent = Number(figures?.[0]?.[1]);
    return percent <= 100 ? percent : undefined;
}


/***/ }),

/***/ 59601:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kv: () => (/* binding */ UNFORMATTED),
/* harmony export */   RJ: () => (/* binding */ TEST_FAILED),
/* harmony export */   aZ: () => (/* binding */ MAX_PROBLEMS)
/* harmony export */ });
const UNFORMATTED = 'unformatted';
const TEST_FAILED = 'test-failed';
/** From one start of a tool. It keeps memory bounded. */
const MAX_PROBLEMS = 50_000;


/***/ })

};
;