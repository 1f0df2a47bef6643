"use strict";
exports.id = 462;
exports.ids = [462,3646];
exports.modules = {

/***/ 24767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ walk),
/* harmony export */   j: () => (/* binding */ isInstalled)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13222);




/** What package managers and tools put into a project. Untracked, it is never part of a change. */
const INSTALLED = /(^|\/)(\.git|\.hg|\.svn|node_modules|\.venv|venv|\.tox|\.gradle|__pycache__|\.(ruff|mypy|pytest)_cache)(\/|$)/;
const isInstalled = (path) => INSTALLED.test(path);
const MAX_FILES = 500_000;
/** Every regular file below a folder that is not under git. Links are not followed. */
function walk(root) {
    const files = [];
    const folders = [''];
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true });
        // Cargo, Python's venv and others mark the folders that they fill.
        if (folder && entries.some(({ name }) => name === 'CACHEDIR.TAG' || name === 'pyvenv.cfg'))
            continue;
        for (const entry of entries) {
            if (isInstalled(entry.name))
                continue;
            if (entry.isDirectory())
                folders.push(`${folder}${entry.name}/`);
            else if (entry.isFile() && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isOwnOutput */ .Qs)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, entry.name)))
                files.push(folder + entry.name);
        }
        if (files.length > MAX_FILES)
            throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(`${root} holds more than ${MAX_FILES} files. Set working_directory to the project's folder.`);
    }
    return files.sort();
}


/***/ }),

/***/ 37876:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  nt: () => (/* binding */ holdFromDisk),
  b$: () => (/* binding */ readCheckout),
  _E: () => (/* binding */ workTree)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
// EXTERNAL MODULE: ./src/change/locate.ts
var locate = __webpack_require__(26268);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/change/walk.ts
var walk = __webpack_require__(24767);
;// CONCATENATED MODULE: ./src/change/status.ts




/** How many fields stand before the path in each kind of record. */
const FIELDS = { '1': 8, u: 10 };
async function readStatus(root) {
    const output = await (0,git/* git */.$Y)(root, [
        'status',
        '--porcelain=v2',
        '-z',
        '--branch',
        '--no-ahead-behind',
        '--no-renames',
        '--untracked-files=all',
    ]);
    const status = { modified: [], staged: [], untracked: [], installed: [] };
    for (const record of (0,git/* records */.V0)(output)) {
        const fields = record.split(' ');
        const [kind = '', name = '', value = ''] = fields;
        if (kind === '#' && name === 'branch.oid' && value !== '(initial)')
            status.commit = value;
        if (kind === '#' && name === 'branch.head' && value !== '(detached)')
            status.branch = value;
        // A trailing slash marks another repository inside this one.
        if (kind === '?' && !record.endsWith('/'))
            status[(0,walk/* isInstalled */.j)(record.slice(2)) ? 'installed' : 'untracked'].push(record.slice(2));
        if (!(kind in FIELDS) || name[1] === '.')
            continue;
        const path = fields.slice(FIELDS[kind]).join(' ');
        status.modified.push(path);
        if (kind === '1' && name[0] !== '.')
            status.staged.push(path);
    }
    // With `vetgate > log.txt` the log is no part of the change, and restoring it would lose the result.
    return { ...status, untracked: status.untracked.filter((path) => !(0,files/* isOwnOutput */.Qs)((0,external_node_path_.join)(root, path))) };
}

;// CONCATENATED MODULE: ./src/change/work-tree.ts








/** Past this much uncommitted content, the rest is read from disk when it is needed. */
const HELD_BYTES = 64 * 1024 * 1024;
/** Reads these files now, so that a tool that rewrites them cannot change what is reviewed. */
function holdFromDisk(root, paths, entries) {
    let room = HELD_BYTES;
    for (const path of paths) {
        const stat = (0,files/* statOf */._N)((0,external_node_path_.join)(root, path));
        if (stat?.isSymbolicLink())
            entries.set(path, { kind: 'link' });
        else if (stat?.isDirectory() && entries.get(path)?.kind === 'submodule')
            entries.set(path, { kind: 'submodule' });
        else if (!stat?.isFile())
            entries.delete(path);
        else if (stat.size > room)
            entries.set(path, { kind: 'file' });
        else {
            room -= stat.size;
            entries.set(path, { kind: 'file', bytes: (0,external_node_fs_.readFileSync)((0,external_node_path_.join)(root, path)) });
        }
    }
}
async function readCheckout(root, inGit) {
    if (!inGit)
        return { entries: new Map((0,walk/* walk */.G)(root).map((path) => [path, { kind: 'file' }])) };
    const [listing, status] = await Promise.all([(0,git/* git */.$Y)(root, ['ls-files', '--stage', '-v', '-z']), readStatus(root)]);
    const entries = (0,snapshot/* listedEntries */.yO)(listing, 1);
    const staged = new Map(status.staged.flatMap((path) => (entries.get(path)?.kind === 'file' ? [[path, entries.get(path)?.id ?? '']] : [])));
    holdFromDisk(root, [...status.modified, ...status.untracked], entries);
    const unwatched = (0,git/* records */.V0)(listing)
        .filter((record) => /^[a-zS]/.test(record))
        .map((record) => record.slice(record.indexOf('\t') + 1));
    // In a sparse checkout most of them are absent.
    return { entries, status, staged, unwatched: unwatched.filter((path) => (0,files/* statOf */._N)((0,external_node_path_.join)(root, path))) };
}
/** The files in a folder: those that git tracks or would track, or without git all of them. */
async function workTree(root) {
    const place = await (0,locate/* locate */.x)(root);
    const { entries } = await readCheckout(root, place.inGit && place.folder === '.');
    return (0,snapshot/* snapshotOf */.eY)(root, () => entries);
}


/***/ }),

/***/ 27118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  bb: () => (/* binding */ allDraftsOf),
  cU: () => (/* binding */ choicesOf),
  eI: () => (/* binding */ draftsOf),
  dw: () => (/* binding */ switchedOff)
});

// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/settings.ts
var types_settings = __webpack_require__(86640);
// EXTERNAL MODULE: ./src/discover/draft.ts
var discover_draft = __webpack_require__(99460);
// EXTERNAL MODULE: ./src/discover/language-tools.ts
var language_tools = __webpack_require__(83811);
// EXTERNAL MODULE: ./src/types/task.ts
var task = __webpack_require__(36792);
;// CONCATENATED MODULE: ./src/discover/merge-tasks.ts

const rankOf = ({ declaredBy }) => task/* TASK_SOURCES */.d.indexOf(declaredBy.source);
/** A config file or a dependency says only that the tool is used, and not where or how. */
const isImplied = (draft) => rankOf(draft) >= task/* TASK_SOURCES */.d.indexOf('project');
function overrides(one, other, isEarlier) {
    if (one.isPartial)
        return false;
    const isStronger = rankOf(one) < rankOf(other);
    if (one.tool === other.tool) {
        // Two shell lines are two checks, whoever declared them.
        const isSameRun = one.folder === other.folder && one.line === other.line;
        // A type checker's arguments say what it checks, and a hook's may name other files than a workflow's.
        if (one.tool.kind === 'type-checker' && !isImplied(other) && one.args.join() !== other.args.join())
            return false;
        return isStronger && (isSameRun || isImplied(other));
    }
    // A tool may bring a rival along, for what it cannot do itself.
    const areRivals = one.tool.group !== undefined && one.tool.group === other.tool.group && one.declaredBy !== other.declaredBy;
    return areRivals && (isStronger || (isEarlier && isImplied(other) && rankOf(one) === rankOf(other)));
}
/** Where several sources declare one tool in one folder, or rival tools, only the strongest source's drafts stay. */
const mergeTasks = (drafts) => drafts.filter((draft, index) => !drafts.some((other, at) => overrides(other, draft, at < index)));

// EXTERNAL MODULE: ./src/projects/pre-commit/hooks.ts + 1 modules
var hooks = __webpack_require__(75813);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./src/discover/pre-commit/source.ts


/** Only a repository with hooks pays for loading the rest. */
const preCommitSource = async (repository, settings) => repository.tree.below('.').some((path) => (0,paths/* nameOf */.Vb)(path) === hooks/* PRE_COMMIT */.eZ)
    ? (await __webpack_require__.e(/* import() */ 4656).then(__webpack_require__.bind(__webpack_require__, 34656))).hookTasks(repository, settings)
    : {};

// EXTERNAL MODULE: ./src/discover/settings-source.ts
var settings_source = __webpack_require__(67846);
// EXTERNAL MODULE: ./src/projects/config-files.ts
var config_files = __webpack_require__(93200);
// EXTERNAL MODULE: ./src/tools/table.ts
var table = __webpack_require__(40019);
;// CONCATENATED MODULE: ./src/discover/tools-source.ts
// The tools that a project chose by a config file or a dependency.





const draftOf = (tool, place, folder) => ({
    tool,
    folder,
    args: [],
    declaredBy: { source: 'project', place },
});
function chosenIn(context, tool) {
    const { tree, project } = context;
    if (tool.chosenBy) {
        const choice = tool.chosenBy(context);
        return choice ? [draftOf(tool, choice.place, choice.folder ?? project.path)] : [];
    }
    const config = (0,config_files/* nearestConfig */.Fd)(tree, project.path, tool.configFiles);
    if (config)
        return [draftOf(tool, config.path, config.folder)];
    const dependency = tool.packages?.find(context.dependsOn);
    return dependency ? [draftOf(tool, `the dependency ${dependency}`, project.path)] : [];
}
/** A tool of no language runs in each folder that configures it, on the files that no nearer config governs. */
function generalDrafts(repository, tool, candidates) {
    const { tree } = repository;
    const atRoot = repository.contextsIn('.').flatMap((context) => chosenIn(context, tool));
    if (tool.chosenBy)
        return atRoot.slice(0, 1);
    const folders = new Set(candidates.flatMap((path) => (0,config_files/* governedFolder */.hd)(path, tool.configFiles) ?? []));
    const nested = [...folders].flatMap((folder) => {
        const config = folder !== '.' && (0,config_files/* configIn */.k$)(tree, folder, tool.configFiles);
        return config ? draftOf(tool, config, folder) : [];
    });
    return [...atRoot.slice(0, 1), ...nested].map((draft) => ({
        ...draft,
        takes: (path) => ((0,config_files/* nearestConfig */.Fd)(tree, (0,paths/* folderOf */.yS)(path), tool.configFiles)?.folder ?? '.') === draft.folder,
    }));
}
const toolsSource = async (repository) => {
    const [general, toolsFor] = await Promise.all([(0,table/* toolsOf */.Fu)('general'), (0,language_tools/* languageTools */.U)(repository)]);
    const candidates = (0,config_files/* configCandidates */.J)(repository.tree, general.flatMap(({ configFiles = [] }) => configFiles));
    return {
        forProject: (project, check) => toolsFor(project)
            .filter((tool) => (0,discover_draft/* checkOfTool */.C4)(tool) === check)
            .flatMap((tool) => chosenIn(repository.contextOf(project), tool)),
        tasks: general.flatMap((tool) => generalDrafts(repository, tool, candidates)),
    };
};

;// CONCATENATED MODULE: ./src/discover/sources.ts



const scripts = async (repository, settings, ci) => repository.graph.languages.some(({ name }) => name === 'javascript')
    ? (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(9278), __webpack_require__.e(3341), __webpack_require__.e(9415), __webpack_require__.e(3245)]).then(__webpack_require__.bind(__webpack_require__, 82944))).scriptsSource(repository, settings, ci)
    : {};
const workflows = async (repository, settings, ci) => ci ? (await Promise.all(/* import() */[__webpack_require__.e(7928), __webpack_require__.e(3447), __webpack_require__.e(2294), __webpack_require__.e(6785), __webpack_require__.e(8162), __webpack_require__.e(4029)]).then(__webpack_require__.bind(__webpack_require__, 34029))).workflowsSource(repository, settings, ci) : {};
/** Every place where a repository declares checks, strongest first. */
const SOURCES = [settings_source/* settingsSource */.d, workflows, preCommitSource, scripts, toolsSource];

;// CONCATENATED MODULE: ./src/discover/choose.ts






const NOUNS = {
    formatter: 'formatter',
    linter: 'linter',
    build: 'build',
    tests: 'tests to run',
};
const draftsOf = (choice) => ('skip' in choice ? [] : choice.drafts);
const allDraftsOf = (choices, project) => check_names/* TOOL_CHECKS */.Lz.flatMap((check) => draftsOf(choices.forProject(project, check)));
/** Why the settings leave a check out, for every project or for this one. */
function switchedOff(check, settings, project) {
    if (!(0,types_settings/* wants */.YN)(settings, check))
        return 'Not among the requested checks.';
    const setting = check === 'build' ? 'skip_build' : check === 'tests' ? 'skip_tests' : undefined;
    return setting && (settings[setting] || project?.overrides[setting]) ? `${setting} is set.` : undefined;
}
/** Of each kind that has no draft, the first tool that runs unasked. */
function defaultDrafts(tools, kinds, context) {
    return tools.flatMap((tool) => {
        if (kinds.has(tool.kind) || !tool.isDefault?.(context))
            return [];
        kinds.add(tool.kind);
        const declaredBy = { source: 'default', place: "the language's usual tool" };
        return [{ tool, folder: context.project.path, args: [], declaredBy }];
    });
}
async function choicesOf(repository, settings, ci) {
    const declared = await Promise.all(SOURCES.map((source) => source(repository, settings, ci)));
    const toolsFor = await (0,language_tools/* languageTools */.U)(repository);
    const isSkipped = (draft) => !(0,discover_draft/* isCommand */.y9)(draft) && settings.skip_tools.some((name) => name.toLowerCase() === (0,discover_draft/* nameOfDraft */.ES)(draft).toLowerCase());
    function forProject(project, check) {
        const off = switchedOff(check, settings, project);
        if (off)
            return { skip: off };
        const context = repository.contextOf(project);
        const isOpen = (stronger, tool) => !stronger.some((source) => source.replaces?.(project, check, tool));
        const offered = declared.flatMap((source, at) => source.forProject?.(project, check).filter(({ tool }) => isOpen(declared.slice(0, at), tool)) ?? []);
        const chosen = mergeTasks(offered.flatMap((draft) => (0,discover_draft/* configured */.tw)(draft, context)));
        const tools = toolsFor(project).filter((tool) => (0,discover_draft/* checkOfTool */.C4)(tool) === check);
        // A chosen tool with nothing to do still keeps the usual one out. A workflow's command may be for another project.
        const kinds = [
            ...chosen.filter(({ isPartial }) => !isPartial),
            ...offered.filter(({ declaredBy }) => declaredBy.source !== 'workflow'),
        ].map(discover_draft/* kindOf */.I);
        const usual = defaultDrafts(tools.filter((tool) => isOpen(declared, tool)), new Set(kinds), context);
        const all = [...chosen, ...usual.flatMap((draft) => (0,discover_draft/* configured */.tw)(draft, context))];
        const drafts = all.filter((draft) => !isSkipped(draft));
        if (drafts.length > 0)
            return { drafts };
        if (all.length > 0)
            return { skip: `skip_tools leaves out ${[...new Set(all.map(discover_draft/* nameOfDraft */.ES))].join(' and ')}.` };
        const said = declared.flatMap((source) => tools.map((tool) => source.replaces?.(project, check, tool)));
        const reason = said.find((answer) => typeof answer === 'string');
        if (reason)
            return { skip: reason };
        const unset = `${check_names/* COMMAND_SETTINGS */.sA[check]} is set.`;
        return { skip: project.language ? `The project has no ${NOUNS[check]}, and no ${unset}` : `No ${unset}` };
    }
    const isWanted = (draft) => !switchedOff((0,discover_draft/* checkOfDraft */.v5)(draft), settings) &&
        !isSkipped(draft) &&
        !(!(0,discover_draft/* isCommand */.y9)(draft) && settings[check_names/* COMMAND_SETTINGS */.sA[(0,discover_draft/* checkOfDraft */.v5)(draft)]]);
    const general = mergeTasks(declared.flatMap(({ tasks = [] }) => tasks))
        .flatMap((draft) => (0,discover_draft/* configured */.tw)(draft, repository.contextsIn(draft.folder)[0]))
        .filter(isWanted);
    return {
        forProject,
        general,
        setup: declared.flatMap(({ setup = [] }) => setup),
        notCovered: declared.flatMap(({ notCovered = [] }) => notCovered),
        portable: declared.flatMap(({ portable = [] }) => portable),
    };
}


/***/ }),

/***/ 14604:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ commandDraft)
/* harmony export */ });
/* harmony import */ var _tools_general_command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(59070);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82920);


/** A shell line as a task. Nothing is known about it, so as a formatter or linter it may rewrite files. */
function commandDraft(line, check, { output, fix } = {}) {
    return {
        tool: _tools_general_command_js__WEBPACK_IMPORTED_MODULE_0__/* .command */ .G,
        check,
        line,
        args: [],
        options: { ...(output && { output }), ...(fix && { fix }) },
        scope: line.includes('{files}') ? 'files' : 'project',
        canFix: fix !== undefined,
        rewrites: (0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .isFileCheck */ .J6)(check),
    };
}


/***/ }),

/***/ 99460:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C4: () => (/* binding */ checkOfTool),
/* harmony export */   ES: () => (/* binding */ nameOfDraft),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Od: () => (/* binding */ scopeOf),
/* harmony export */   Xb: () => (/* binding */ taskOf),
/* harmony export */   lf: () => (/* binding */ isChosen),
/* harmony export */   ny: () => (/* binding */ takes),
/* harmony export */   tw: () => (/* binding */ configured),
/* harmony export */   v5: () => (/* binding */ checkOfDraft),
/* harmony export */   y9: () => (/* binding */ isCommand)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// What a draft leaves unsaid comes from its tool's row.



const CHECK_OF_KIND = {
    formatter: 'formatter',
    linter: 'linter',
    'type-checker': 'linter',
    build: 'build',
    'test-runner': 'tests',
};
const KIND_OF_CHECK = {
    formatter: 'formatter',
    linter: 'linter',
    build: 'build',
    tests: 'test-runner',
};
const checkOfTool = ({ check, kind }) => check ?? CHECK_OF_KIND[kind];
const checkOfDraft = ({ check, tool }) => check ?? checkOfTool(tool);
/** A tool such as a shell command is of whatever kind its check calls for. */
const kindOf = (draft) => draft.tool.kind === 'type-checker' ? 'type-checker' : KIND_OF_CHECK[checkOfDraft(draft)];
const nameOfDraft = ({ name, tool }) => name ?? tool.name ?? tool.id;
const scopeOf = ({ scope, tool }) => scope ?? tool.scope ?? (tool.files ? 'files' : 'project');
/** Whether it is a `*_command` setting or a task of the config file, as opposed to something detected. */
const isCommand = ({ declaredBy }) => declaredBy.source === 'settings';
/** Whether somebody asked for it. */
const isChosen = ({ declaredBy }) => declaredBy.source !== 'default';
const fileTestOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)(({ files }) => {
    if (!files)
        return () => true;
    const testOf = (globs) => picomatch__WEBPACK_IMPORTED_MODULE_2___default()(globs, { dot: true, nocase: true });
    const isName = testOf(files.filter((glob) => !glob.includes('/')));
    const isPath = testOf(files.flatMap((glob) => (glob.includes('/') ? `**/${glob}` : [])));
    return (path) => isName((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) || isPath(path);
});
/** Whether the task would be given this file. */
const takes = (draft, path) => fileTestOf(draft.tool)(path) && (draft.takes?.(path) ?? true);
/** The draft as its tool completes it. It may come out as several, or none. */
function configured(draft, context) {
    if (!draft.tool.configure)
        return [draft];
    return [draft.tool.configure(draft, context) ?? []].flat().map((more) => {
        const [first, second] = [draft.takes, more.takes];
        const both = first && second ? (path) => first(path) && second(path) : (first ?? second);
        return { ...draft, ...more, takes: both };
    });
}
/** The task, before it has an id, projects, files or tasks to wait for. */
function taskOf(draft, folder = draft.folder) {
    const { tool, declaredBy, configKey, line, lock, globs, ownInstall, ifUnavailable } = draft;
    return {
        id: '',
        ecosystem: tool.ecosystem,
        tool: tool.id,
        name: nameOfDraft(draft),
        check: checkOfDraft(draft),
        kind: kindOf(draft),
        declaredBy,
        ...(configKey !== undefined && { configKey }),
        projects: [],
        folder,
        scope: scopeOf(draft),
        files: [],
        program: [...(draft.program ?? tool.program)],
        args: [...draft.args],
        ...(globs?.length && { globs }),
        ...(line !== undefined && { line }),
        options: draft.options ?? {},
        env: draft.env ?? {},
        canFix: draft.canFix ?? tool.fix !== undefined,
        rewrites: draft.rewrites ?? false,
        generates: draft.generates ?? false,
        after: [],
        ...(lock !== undefined && { lock }),
        ...(ownInstall && { ownInstall }),
        ...(ifUnavailable && { ifUnavailable }),
    };
}


/***/ }),

/***/ 83811:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ languageTools),
/* harmony export */   j: () => (/* binding */ toolsIn)
/* harmony export */ });
/* harmony import */ var _tools_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40019);

/** Loads the tables that the repository's languages need, and then gives each project's at once. */
async function languageTools({ graph }) {
    const tables = new Map();
    for (const language of graph.languages)
        tables.set(language, await (0,_tools_table_js__WEBPACK_IMPORTED_MODULE_0__/* .toolsOf */ .Fu)(language.ecosystem));
    return ({ language }) => tables.get(language) ?? [];
}
/** The tools of the repository's languages, and those of no language. */
async function toolsIn({ graph }) {
    const ecosystems = new Set(['general', ...graph.languages.map(({ ecosystem }) => ecosystem)]);
    return (await Promise.all([...ecosystems].map(_tools_table_js__WEBPACK_IMPORTED_MODULE_0__/* .toolsOf */ .Fu))).flat();
}


/***/ }),

/***/ 18840:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ readRepository)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _projects_find_projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13516);
/* harmony import */ var _projects_repository_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(66404);
/* harmony import */ var _system_cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6975);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(82920);





/** One side of a change. A `*_command` needs no marker: with no project, the checked folder serves. */
async function readRepository(tree, settings, folder) {
    const projects = await (0,_projects_find_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .discoverProjects */ .qA)(tree, settings, folder);
    const hasCommand = _types_check_names_js__WEBPACK_IMPORTED_MODULE_4__/* .TOOL_CHECKS */ .Lz.some((check) => settings[_types_check_names_js__WEBPACK_IMPORTED_MODULE_4__/* .COMMAND_SETTINGS */ .sA[check]]);
    if (hasCommand && !projects.some((project) => (0,_projects_find_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .touchesFolder */ ._E)(project, folder)))
        projects.push((0,_projects_find_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .loneProject */ .uB)(folder));
    // Environments are kept apart from `cache_dir`, which users copy between machines.
    return (0,_projects_repository_js__WEBPACK_IMPORTED_MODULE_2__/* .repositoryOf */ ._)(tree, projects, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,_system_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .defaultCacheFolder */ .I5)(), 'environments'));
}


/***/ }),

/***/ 67846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ settingsSource),
/* harmony export */   r: () => (/* binding */ MAIN_LEG)
/* harmony export */ });
/* harmony import */ var _projects_find_projects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13516);
/* harmony import */ var _system_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83646);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82920);
/* harmony import */ var _command_draft_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14604);
// The `*_command` settings, and the config file's `tasks` and `setup`.




/** A workflow sets this variable to `false` in all legs of its matrix but one. */
const MAIN_LEG = 'VETGATE_MAIN_LEG';
function configDraft(key, task) {
    const { run, check, files, folder, output, fix, generates, after, env } = task;
    return {
        ...(0,_command_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .commandDraft */ .T)(run, check, { output, fix }),
        name: key,
        configKey: key,
        declaredBy: { source: 'settings', place: `tasks.${key} in the config file` },
        folder: (0,_projects_find_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanFolder */ .UI)(folder),
        ...(generates && { rewrites: true }),
        takes: files && (0,_system_globs_js__WEBPACK_IMPORTED_MODULE_3__.matcher)(files),
        generates,
        after,
        env,
    };
}
const settingsSource = async (repository, settings, ci) => {
    const tasks = [];
    const tools = [];
    for (const [key, task] of Object.entries(settings.tasks)) {
        if (task.once && process.env[MAIN_LEG] === 'false')
            continue;
        const known = task.as_tool
            ? await (await Promise.all(/* import() */[__webpack_require__.e(3447), __webpack_require__.e(2294), __webpack_require__.e(7615)]).then(__webpack_require__.bind(__webpack_require__, 77615))).toolsOfTask(key, task, repository, ci)
            : undefined;
        tasks.push(...(known ? (known.tasks ?? []) : [configDraft(key, task)]));
        if (known)
            tools.push(known);
    }
    const lineOf = ({ overrides }, check) => overrides[_types_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_SETTINGS */ .sA[check]] ?? settings[_types_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_SETTINGS */ .sA[check]];
    return {
        forProject(project, check) {
            const [line, name] = [lineOf(project, check), _types_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .COMMAND_SETTINGS */ .sA[check]];
            const place = project.overrides[name] ? `projects.${project.path}.${name}` : name;
            const declaredBy = { source: 'settings', place };
            if (!line)
                return tools.flatMap((known) => known.forProject?.(project, check) ?? []);
            return [{ ...(0,_command_draft_js__WEBPACK_IMPORTED_MODULE_2__/* .commandDraft */ .T)(line, check), name, declaredBy, folder: project.path }];
        },
        replaces: (project, check) => lineOf(project, check) !== undefined,
        tasks,
        setup: settings.setup.map((line) => ({ folder: '.', commands: [line], projects: [] })),
    };
};


/***/ }),

/***/ 2145:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ loadCi)
/* harmony export */ });
/* harmony import */ var _system_shell_line_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88319);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);


const WORKFLOWS = '.github/workflows';
/** The readers are loaded only for a repository that has a workflow for pull requests. */
async function readWorkflows(tree) {
    const paths = tree
        .namesIn(WORKFLOWS)
        .flatMap((name) => (/\.ya?ml$/.test(name) ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(WORKFLOWS, name) : []))
        .filter((path) => /\bpull_request\b(?!\.)/.test(tree.text(path) ?? ''));
    return paths.length > 0 ? (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(7928), __webpack_require__.e(3447), __webpack_require__.e(2294), __webpack_require__.e(6785), __webpack_require__.e(8269)]).then(__webpack_require__.bind(__webpack_require__, 98269))).readCi(tree, paths) : undefined;
}
/** A task with `as_tool` stands for a step, so its commands count among those of the workflows. */
async function loadCi(tree, { tasks }) {
    const ci = await readWorkflows(tree);
    const commands = Object.values(tasks)
        .filter((task) => task.as_tool)
        .flatMap(({ run, folder }) => (0,_system_shell_line_js__WEBPACK_IMPORTED_MODULE_0__/* .parseShell */ .aV)(run).map((one) => ({ words: one.words, folder: (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)('.', folder), one.folder) })));
    if (commands.length === 0)
        return ci;
    return {
        jobs: [],
        nodes: new Map(),
        generators: [],
        isComplete: false,
        ...ci,
        commands: [...(ci?.commands ?? []), ...commands],
    };
}


/***/ }),

/***/ 93200:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fd: () => (/* binding */ nearestConfig),
/* harmony export */   J: () => (/* binding */ configCandidates),
/* harmony export */   Qr: () => (/* binding */ isBroken),
/* harmony export */   hd: () => (/* binding */ governedFolder),
/* harmony export */   k$: () => (/* binding */ configIn),
/* harmony export */   sV: () => (/* binding */ tableIn)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52515);
// Finds a tool's config by its `configFiles`: globs of names, each perhaps with `#` and a table inside the file.






const patternOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)((configFile) => {
    const [glob = '', table] = configFile.split('#');
    return { inner: (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(glob), name: picomatch__WEBPACK_IMPORTED_MODULE_3___default().makeRe((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(glob), { dot: true }), table };
});
const PARSERS = { '.toml': smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg, '.json': JSON.parse };
const documentAt = (0,_remember_js__WEBPACK_IMPORTED_MODULE_4__/* .perTree */ .e)((tree, path) => {
    const parse = PARSERS[(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path)];
    return parse && (0,_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .parseWith */ .Ku)(parse, tree.text(path));
});
/** Whether it is a TOML file, or a JSON manifest, that does not parse. Other JSON files may hold comments. */
const isBroken = (tree, path) => /(\.toml|\b(package|composer)\.json)$/.test(path) && tree.has(path) && documentAt(tree, path) === undefined;
function hasTable(tree, path, table) {
    const [text = '', keys] = [tree.text(path), table.split('.')];
    if (!keys.every((key) => text.includes(key)))
        return false;
    const document = documentAt(tree, path);
    if (document !== undefined)
        return (0,_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(document, ...keys) !== undefined;
    // An INI file, or a manifest with a syntax error: that error must not read as the removal of a tool.
    return [`[${table}]`, `[${table}.`, `"${table}":`].some((heading) => text.includes(heading));
}
/** One table of a TOML, JSON or INI file as text, to compare two versions of it. */
function tableIn(path, text, table) {
    const parse = PARSERS[(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path)];
    const document = parse && (0,_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .parseWith */ .Ku)(parse, text);
    if (document !== undefined)
        return JSON.stringify((0,_documents_js__WEBPACK_IMPORTED_MODULE_5__/* .valueAt */ .fK)(document, ...table.split('.')));
    const sections = text?.split(/^(?=\[)/m).filter((section) => section.startsWith(`[${table}`));
    return sections?.map((section) => section.trim()).join('\n') || undefined;
}
const matchIn = (0,_remember_js__WEBPACK_IMPORTED_MODULE_4__/* .perTree */ .e)((tree, configFile) => {
    const { inner, name, table } = patternOf(configFile);
    return (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)((folder) => {
        const holder = inner === '.' ? folder : (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, inner);
        return tree
            .namesIn(holder)
            .flatMap((one) => (name.test(one) ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(holder, one) : []))
            .find((path) => table === undefined || hasTable(tree, path, table));
    });
});
/** The path of the first of these config files that the folder holds. */
function configIn(tree, folder, configFiles = []) {
    for (const configFile of configFiles) {
        const path = matchIn(tree, configFile)(folder);
        if (path)
            return path;
    }
    return undefined;
}
/** The config in this folder, or the nearest above it. */
function nearestConfig(tree, from, configFiles) {
    for (const folder of (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .upwardFrom */ .gE)(from)) {
        const path = configIn(tree, folder, configFiles);
        if (path)
            return { path, folder };
    }
    return undefined;
}
/** The folder that a file of this path would govern, if it has the name of one of these config files. */
function governedFolder(path, configFiles = []) {
    const [holder, fileName] = [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path), (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)];
    for (const configFile of configFiles) {
        const { inner, name } = patternOf(configFile);
        if (!name.test(fileName))
            continue;
        if (inner === '.')
            return holder;
        if (`/${holder}`.endsWith(`/${inner}`))
            return holder.slice(0, -inner.length - 1) || '.';
    }
    return undefined;
}
/** The paths in the tree that have the name of one of these config files. One expression serves for a large tree. */
function configCandidates(tree, configFiles) {
    if (configFiles.length === 0)
        return [];
    const anyName = new RegExp(configFiles.map((one) => patternOf(one).name.source).join('|'));
    return tree.below('.').filter((path) => anyName.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)));
}


/***/ }),

/***/ 32564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ parseWith),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   c_: () => (/* binding */ tableOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   pE: () => (/* binding */ loadYamlFor)
/* harmony export */ });
function parseWith(parse, text) {
    try {
        return text === undefined ? undefined : parse(text);
    }
    catch {
        return undefined;
    }
}
let yaml;
/** For a language's `prepare`: the parser is slow to load, so only a tree with a file of this name pays for it. */
async function loadYamlFor(tree, name) {
    if (!yaml && tree.below('.').some((path) => path.endsWith(name)))
        yaml = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
}
function parseYaml(text) {
    const parser = yaml;
    if (text === undefined)
        return undefined;
    if (!parser)
        throw new Error('the language was not prepared for this tree');
    return parseWith((source) => parser.parse(source, { logLevel: 'error' }), text);
}
const tableOf = (value) => typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
const listOf = (value) => (Array.isArray(value) ? value : []);
const valueAt = (value, ...keys) => keys.reduce((inner, key) => tableOf(inner)[key], value);
/** Every string in a value, at any depth. */
const stringsIn = (value) => typeof value === 'string'
    ? [value]
    : typeof value === 'object' && value
        ? Object.values(value).flatMap(stringsIn)
        : [];


/***/ }),

/***/ 13516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  UI: () => (/* binding */ cleanFolder),
  qA: () => (/* binding */ discoverProjects),
  uB: () => (/* binding */ loneProject),
  _E: () => (/* binding */ touchesFolder)
});

// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/language-names.ts
var language_names = __webpack_require__(92266);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/paths.ts
var types_paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./src/projects/table.ts
const JVM = /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/;
const LANGUAGES = {
    javascript: {
        hint: /^(package\.json|pnpm-workspace\.yaml|deno\.jsonc?)$/,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(9)]).then(__webpack_require__.bind(__webpack_require__, 9))).javascript,
    },
    python: {
        hint: /^(pyproject\.toml|requirements.*\.txt|setup\.(py|cfg)|Pipfile)$/,
        load: async () => (await Promise.all(/* import() */[__webpack_require__.e(3447), __webpack_require__.e(6874), __webpack_require__.e(7395)]).then(__webpack_require__.bind(__webpack_require__, 17395))).python,
    },
    go: { hint: /^go\.(mod|work)$/, load: async () => (await __webpack_require__.e(/* import() */ 8679).then(__webpack_require__.bind(__webpack_require__, 58679))).go },
    rust: { hint: /^Cargo\.toml$/, load: async () => (await __webpack_require__.e(/* import() */ 627).then(__webpack_require__.bind(__webpack_require__, 50627))).rust },
    ruby: { hint: /^(Gemfile|gems\.rb)$|\.gemspec$/, load: async () => (await __webpack_require__.e(/* import() */ 4509).then(__webpack_require__.bind(__webpack_require__, 14509))).ruby },
    java: { hint: JVM, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(9304)]).then(__webpack_require__.bind(__webpack_require__, 49304))).java },
    php: { hint: /^composer\.json$/, load: async () => (await __webpack_require__.e(/* import() */ 5067).then(__webpack_require__.bind(__webpack_require__, 15067))).php },
    csharp: { hint: /\.(csproj|slnx?)$/, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(5079)]).then(__webpack_require__.bind(__webpack_require__, 55079))).csharp },
    kotlin: { hint: JVM, load: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(5617)]).then(__webpack_require__.bind(__webpack_require__, 65617))).kotlin },
    swift: { hint: /^Package\.swift$/, load: async () => (await __webpack_require__.e(/* import() */ 3578).then(__webpack_require__.bind(__webpack_require__, 43578))).swift },
};
const allLanguages = () => Promise.all(Object.values(LANGUAGES).map((row) => row.load()));

;// CONCATENATED MODULE: ./src/projects/find-projects.ts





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
        if ((0,types_paths/* isInside */.FK)(folder, path))
            return false;
        const inside = (0,types_paths/* isInside */.FK)(path, folder) ? (0,types_paths/* relativeTo */.Mf)(folder, path) : path;
        if (FOREIGN_FOLDER.test(inside))
            return true;
        if (inside
            .split('/')
            .slice(0, -1)
            .some((name) => TEST_FOLDER.test(name)))
            return true;
        return TEST_FOLDER.test((0,types_paths/* nameOf */.Vb)(path)) && (0,types_paths/* upwardFrom */.gE)((0,types_paths/* folderOf */.yS)(path)).some((above) => paths.has(above));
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
    const hinted = candidates.filter((path) => LANGUAGES[name].hint.test((0,types_paths/* nameOf */.Vb)(path)));
    if (hinted.length === 0)
        return [];
    const language = await languageFor(name, tree);
    const folders = new Set(hinted.filter((path) => language.isMarker((0,types_paths/* nameOf */.Vb)(path), path, tree)).map(types_paths/* folderOf */.yS));
    if (folders.size === 0)
        return [];
    return withoutFixtures(language.projects([...folders], tree), folder).map((project) => ({ ...project, language, overrides: {} }));
}
const cleanFolder = (typed) => (0,types_paths/* within */.ux)('.', typed.replaceAll('\\', '/'));
async function withOverrides(found, configured, tree) {
    let projects = found;
    for (const [typed, overrides] of Object.entries(configured)) {
        const path = cleanFolder(typed);
        if (path.startsWith('/') || (0,types_paths/* isInside */.FK)(path, '..'))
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
const touchesFolder = ({ path }, folder) => (0,types_paths/* isInside */.FK)(path, folder) || (0,types_paths/* isInside */.FK)(folder, path);
/** Every project in the tree, by path. */
async function discoverProjects(tree, settings, folder) {
    const candidates = tree.below('.').filter((path) => ANY_HINT.test((0,types_paths/* nameOf */.Vb)(path)));
    const only = settings.language;
    const marked = await Promise.all((only ? [only] : language_names/* LANGUAGE_NAMES */.G).map((name) => markedProjects(name, candidates, tree, folder)));
    // A module with both Java and Kotlin has one build.
    const found = (0,lists/* distinct */.dM)(marked.flat(), ({ language, path }) => [language?.ecosystem, path]);
    const projects = await withOverrides(found, settings.projects, tree);
    if (only && !projects.some((project) => touchesFolder(project, folder)))
        projects.push(loneProject(folder, await languageFor(only, tree)));
    return projects.sort((a, b) => (a.path < b.path ? -1 : a.path > b.path ? 1 : 0));
}


/***/ }),

/***/ 83414:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ withDependencies),
/* harmony export */   c: () => (/* binding */ graphOf)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);



function graphOf(projects) {
    const byFolder = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(projects, (project) => project.path);
    const holders = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)((folder) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(folder).flatMap((above) => byFolder.get(above) ?? []));
    const nearest = (folder) => byFolder.get(holders(folder)[0]?.path ?? '') ?? [];
    const dependenciesOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)((project) => project.dependsOn.flatMap((folder) => {
        const there = (byFolder.get(folder) ?? []).filter((other) => other !== project);
        const alike = there.filter((other) => other.language === project.language);
        return alike.length > 0 ? alike : there;
    }));
    const edges = projects.flatMap((project) => dependenciesOf(project).map((needed) => ({ project, needed })));
    const dependents = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(edges, (edge) => edge.needed);
    return {
        projects,
        languages: [...new Set(projects.flatMap(({ language }) => language ?? []))],
        nearest,
        ownersOf(path) {
            const extension = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path);
            const near = nearest((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path));
            const native = holders((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)).find((project) => project.language?.extensions.includes(extension));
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

/***/ 75813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  eZ: () => (/* binding */ PRE_COMMIT),
  Kl: () => (/* binding */ faultOf),
  aS: () => (/* binding */ hooksIn),
  Oi: () => (/* binding */ prepareHooks)
});

// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/projects/remember.ts
var remember = __webpack_require__(52515);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
;// CONCATENATED MODULE: ./src/projects/pre-commit/file-types.ts
// pre-commit's `types`. Most are named after their extension, so only the others are listed.


const NAMES = new Map([
    ['python', /\.(py|pyw|pyt|wsgi|tac)$/],
    ['jupyter', /\.ipynb$/],
    ['cython', /\.(pyx|pxd|pxi)$/],
    ['javascript', /\.[cm]?js$/],
    ['ts', /\.[cm]?ts$/],
    ['yaml', /\.(ya?ml|yamllint|clang-format|clang-tidy)$/],
    ['json', /\.(json|jsonld|ipynb|webmanifest|babelrc)$|^(composer|Pipfile)\.lock$/],
    ['toml', /\.toml$|^(Cargo\.lock|poetry\.lock|uv\.lock|Pipfile)$/],
    ['xml', /\.(xml|svg|xsd|xsl|xslt|xhtml|csproj|props|targets|plist)$/],
    ['html', /\.x?html?$/],
    ['markdown', /\.(md|markdown)$/],
    ['plain-text', /\.txt$/],
    ['shell', /\.(sh|bash|zsh|bats)$/],
    ['rust', /\.rs$/],
    ['ruby', /\.(rb|rake|gemspec)$|^(Gemfile|Rakefile)$/],
    ['perl', /\.p[lm]$/],
    ['kotlin', /\.kts?$/],
    ['c', /\.[ch]$/],
    ['c++', /\.(cc|cpp|cxx|hh|hpp|hxx)$/],
    ['c#', /\.csx?$/],
    ['terraform', /\.tf(vars)?$/],
    ['go-mod', /^go\.mod$/],
    ['jinja', /\.(j2|jinja2?)$/],
    ['pofile', /\.pot?$/],
    ['diff', /\.(diff|patch)$/],
    ['dockerfile', /^(Docker|Container)file|\.dockerfile$/],
    ['makefile', /^(GNUm|M|m)akefile$|\.mk$/],
    ['image', /\.(png|jpe?g|gif|svg|ico|webp|bmp|tiff?|avif)$/],
]);
const INTERPRETERS = new Map([
    ['python', 'python[\\d.]*'],
    ['shell', '(ba|da|k|z)?sh'],
    ['javascript', 'node'],
]);
/** Their first bytes may be all text. */
const BINARY = /\.(pdf|eps|ai)$/i;
function startsWithInterpreter(tree, path, type) {
    const shebang = /^#!.*/.exec(tree.text(path) ?? '')?.[0] ?? '';
    return shebang
        .split(/[\s/]+/)
        .some((word) => (INTERPRETERS.has(type) ? new RegExp(`^${INTERPRETERS.get(type)}$`).test(word) : word === type));
}
function hasType(tree, path, type) {
    if (type === 'file')
        return true;
    if (type === 'text' || type === 'binary')
        return (!BINARY.test(path) && tree.text(path) !== undefined) === (type === 'text');
    if (type === 'executable' || type === 'non-executable')
        return ((Number((0,files/* statOf */._N)(`${tree.root}/${path}`)?.mode) & 0o111) !== 0) === (type === 'executable');
    if (NAMES.get(type)?.test((0,paths/* nameOf */.Vb)(path)) ?? (0,paths/* extensionOf */.je)(path) === `.${type}`)
        return true;
    return !(0,paths/* extensionOf */.je)(path) && startsWithInterpreter(tree, path, type);
}

// EXTERNAL MODULE: ./src/projects/pre-commit/python-pattern.ts
var python_pattern = __webpack_require__(65509);
;// CONCATENATED MODULE: ./src/projects/pre-commit/hooks.ts
// The hooks of .pre-commit-config.yaml: which tools they run, with which arguments, on which files.






const PRE_COMMIT = '.pre-commit-config.yaml';
/** Await it for each tree before `hooksIn`. */
const prepareHooks = (tree) => (0,documents/* loadYamlFor */.pE)(tree, PRE_COMMIT);
const strings = (value) => (0,documents/* listOf */.c3)(value).flatMap((item) => (typeof item === 'object' ? [] : String(item)));
/** A pattern that does not compile limits nothing. */
const compiled = (0,once/* memoize */.B)((pattern) => typeof pattern === 'string' && pattern ? (0,python_pattern/* pythonPattern */.n)(pattern) : undefined);
function versionOf(rev, text) {
    const frozen = text.split('\n').find((line) => line.includes(rev) && line.includes('#'));
    const tag = /^[\da-f]{40}$/.test(rev) ? /#\s*(?:frozen:\s*)?(\S+)/.exec(frozen ?? '')?.[1] : rev;
    return /^v?(\d[\w.]*)$/.exec(tag ?? '')?.[1];
}
function selector(tree, folder, config, hook) {
    return (path, defaults = {}) => {
        const matches = (pattern) => compiled(pattern)?.test((0,paths/* relativeTo */.Mf)(folder, path));
        const has = (type) => hasType(tree, path, type);
        const either = strings(hook.types_or);
        return ((0,paths/* isInside */.FK)(path, folder) &&
            [config.files, hook.files ?? defaults.files].every((pattern) => matches(pattern) !== false) &&
            ![config.exclude, hook.exclude].some(matches) &&
            strings(hook.types ?? defaults.types).every(has) &&
            (either.length === 0 || either.some(has)) &&
            !strings(hook.exclude_types).some(has));
    };
}
/** Why the config in this folder cannot be read. */
function faultOf(tree, folder) {
    const repos = (0,documents/* tableOf */.c_)((0,documents/* parseYaml */.hN)(tree.text((0,paths/* within */.ux)(folder, PRE_COMMIT)))).repos;
    return Array.isArray(repos) ? undefined : 'It is not valid YAML, or has no list of repos.';
}
/** The hooks of the config in this folder that run on a commit. */
const hooksIn = (0,remember/* perTree */.e)((tree, folder) => {
    const text = tree.text((0,paths/* within */.ux)(folder, PRE_COMMIT));
    const config = (0,documents/* tableOf */.c_)((0,documents/* parseYaml */.hN)(text));
    const runsOnCommit = (hook) => [strings(hook.stages), strings(config.default_stages)]
        .find((stages) => stages.length > 0)
        ?.some((stage) => /^(pre-)?commit$/.test(stage)) ?? true;
    return (0,documents/* listOf */.c3)(config.repos)
        .map(documents/* tableOf */.c_)
        .flatMap(({ repo, rev, hooks }) => (0,documents/* listOf */.c3)(hooks)
        .map((entry) => ({ ...(0,documents/* tableOf */.c_)((0,documents/* tableOf */.c_)(entry)['<<']), ...(0,documents/* tableOf */.c_)(entry) }))
        .filter(runsOnCommit)
        .map((hook) => ({
        id: strings([hook.id]).join(),
        repo: strings([repo]).join(),
        version: versionOf(strings([rev]).join(), text ?? ''),
        folder,
        args: strings(hook.args),
        hasArgs: hook.args !== undefined,
        additionalDependencies: strings(hook.additional_dependencies),
        entry: typeof hook.entry === 'string' ? hook.entry : undefined,
        language: typeof hook.language === 'string' ? hook.language : undefined,
        passFilenames: hook.pass_filenames !== false,
        alwaysRun: hook.always_run === true,
        takes: selector(tree, folder, config, hook),
    })));
});


/***/ }),

/***/ 65509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   n: () => (/* binding */ pythonPattern)
/* harmony export */ });
/** A character class, an escape, or what verbose mode ignores. */
const VERBOSE_TOKEN = /(\[\^?\]?(?:\\.|[^\]\\])*\]|\\.)|#[^\n]*|\s+/gs;
const ANCHORS = { '\\A': '^', '\\Z': '$', '\\z': '$' };
/** A regular expression in Python's spelling. Undefined when JavaScript has no equal of it. */
function pythonPattern(pattern) {
    const [inline = '', flags = ''] = /^\s*\(\?([aimsux]+)\)/.exec(pattern) ?? [];
    const body = pattern.slice(inline.length);
    const source = (flags.includes('x') ? body.replace(VERBOSE_TOKEN, '$1') : body)
        .replaceAll('(?P<', '(?<')
        .replace(/\(\?P=(\w+)\)/g, '\\k<$1>')
        .replace(/\\./g, (escaped) => ANCHORS[escaped] ?? escaped);
    try {
        return new RegExp(source, flags.replace(/[aux]/g, ''));
    }
    catch {
        return undefined;
    }
}


/***/ }),

/***/ 52515:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ perPlanning),
/* harmony export */   e: () => (/* binding */ perTree)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
// Planning asks the same questions for each of a workspace's thousand members.

/** Computes once for each tree and key. For what the tree alone decides. */
function perTree(compute) {
    const kept = new WeakMap();
    return (tree, key) => {
        let ofTree = kept.get(tree);
        if (!ofTree) {
            ofTree = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((one) => compute(tree, one));
            kept.set(tree, ofTree);
        }
        return ofTree(key);
    };
}
/** Like `perTree`, for what is installed: forgotten at the event loop's next turn, so before any install can end. */
function perPlanning(compute) {
    let current;
    return (tree, key) => {
        if (!current) {
            current = perTree(compute);
            setImmediate(() => {
                current = undefined;
            }).unref();
        }
        return current(tree, key);
    };
}


/***/ }),

/***/ 66404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ idOf),
/* harmony export */   _: () => (/* binding */ repositoryOf)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99784);
/* harmony import */ var _types_task_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36792);
/* harmony import */ var _find_projects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13516);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83414);





const PATH_ONLY = {
    env: {},
    find(program) {
        const found = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programOnPath */ .B)(program);
        return found ? [found] : undefined;
    },
};
const idOf = ({ path, language }) => ({
    path,
    ...(language && { language: language.name }),
});
function repositoryOf(tree, projects, environments) {
    const byKey = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .O)(() => new Map(projects.map((project) => [(0,_types_task_js__WEBPACK_IMPORTED_MODULE_4__/* .projectKey */ .$)(idOf(project)), project])));
    const languageContext = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((language) => ({
        tree,
        environments,
        projects: projects.filter((project) => project.language === language),
    }));
    const environmentOf = (project, folder) => project?.language?.environment?.(project, languageContext(project.language), folder) ?? PATH_ONLY;
    const graph = (0,_graph_js__WEBPACK_IMPORTED_MODULE_2__/* .graphOf */ .c)(projects);
    const contextOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((project) => ({
        ...languageContext(project.language),
        project,
        dependsOn: (name) => project.language?.dependsOn?.(project, name, tree) ?? false,
        environment: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .O)(() => environmentOf(project, project.path)),
    }));
    return {
        tree,
        graph,
        project: (id) => byKey().get((0,_types_task_js__WEBPACK_IMPORTED_MODULE_4__/* .projectKey */ .$)(id)),
        environmentOf,
        contextOf,
        contextsIn(folder) {
            const [first = (0,_find_projects_js__WEBPACK_IMPORTED_MODULE_1__/* .loneProject */ .uB)(folder), ...others] = graph.nearest(folder);
            return [contextOf(first), ...others.map(contextOf)];
        },
    };
}


/***/ }),

/***/ 66820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ textOnDisk),
/* harmony export */   g: () => (/* binding */ treeOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);





const MAX_MANIFEST_BYTES = 16 * 1024 * 1024;
function textOnDisk(root, path) {
    try {
        // A link may point at a device or a pipe, which would never end.
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(`${root}/${path}`);
        return stat.isFile() && stat.size <= MAX_MANIFEST_BYTES ? (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`${root}/${path}`)) : undefined;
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
    const byFolder = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .O)(() => (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(sorted, _types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS));
    return {
        root,
        has: (path) => known.has(path),
        text: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((path) => (known.has(path) ? read(path) : undefined)),
        namesIn: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((folder) => byFolder().get(folder)?.map(_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb) ?? []),
        // `0` is the character after `/`.
        below: (folder) => folder === '.' ? sorted : sorted.slice(firstFrom(sorted, `${folder}/`), firstFrom(sorted, `${folder}0`)),
    };
}


/***/ }),

/***/ 83646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   matcher: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/**
 * A test for paths, as people expect globs to work: a folder's name covers what is in it, a pattern with no slash
 * matches at any depth, a leading `/` anchors it, and a later `!pattern` takes paths back.
 */
function matcher(globs) {
    const rules = globs.map((glob) => {
        const negated = glob.startsWith('!');
        const pattern = (negated ? glob.slice(1) : glob).replace(/\/+$/, '');
        const full = (pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`) || '**';
        return { negated, matches: picomatch__WEBPACK_IMPORTED_MODULE_0___default()([full, `${full}/**`], { dot: true }) };
    });
    return (path) => rules.findLast((rule) => rule.matches(path))?.negated === false;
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

/***/ 88319:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  aV: () => (/* binding */ parseShell),
  Ff: () => (/* binding */ wholeScript)
});

// UNUSED EXPORTS: MAX_SCRIPT_LENGTH

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/unbash/dist/parser.js + 16 modules
var parser = __webpack_require__(88989);
;// CONCATENATED MODULE: ./src/system/shell-words.ts
const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** A home folder, or a variable of cmd.exe. */
const EXPANDED_ELSEWHERE = /^~|%\w+%/;
const joined = (parts) => ({
    value: parts.map(({ value }) => value).join(''),
    isGlob: parts.some(({ isGlob }) => isGlob),
    isUnknown: parts.some(({ isUnknown }) => isUnknown),
});
function expandPart(part, variables, isQuoted) {
    switch (part.type) {
        case 'Literal':
        case 'SingleQuoted':
        case 'AnsiCQuoted':
            return { value: part.value };
        case 'DoubleQuoted':
            return joined(part.parts.map((inner) => expandPart(inner, variables, true)));
        case 'Glob':
        case 'ExtendedGlob':
        case 'BraceExpansion':
            return { value: part.text, isGlob: true, isUnknown: /[$`]/.test(part.text) };
        default: {
            const name = /^\$(?:(\w+)|\{(\w+)\})$/.exec(part.text)?.slice(1).join('') ?? '';
            const value = Object.hasOwn(variables, name) ? variables[name] : undefined;
            // Outside quotes, a shell splits a value into words and expands its globs.
            const isKnown = value !== undefined && (isQuoted || /^[^\s*?[]+$/.test(value));
            return isKnown ? { value } : { value: part.text, isUnknown: true };
        }
    }
}
function expand(word, variables, isQuoted = false) {
    if (word.type === 'Assignment') {
        if (word.value.type !== 'Word' || word.append || word.index)
            return { value: word.text, isUnknown: true };
        const { value, isUnknown } = expand(word.value, variables, true);
        return { value: `${word.name}=${value}`, isUnknown };
    }
    const whole = word.parts ? joined(word.parts.map((part) => expandPart(part, variables, isQuoted))) : word;
    return EXPANDED_ELSEWHERE.test(word.text) ? { value: whole.value, isUnknown: true } : whole;
}
/** The variables that these words set, as in `A=1`. */
const assignmentsIn = (words) => Object.fromEntries(words.flatMap((word) => (ASSIGNMENT.test(word) ? [ASSIGNMENT.exec(word)?.slice(1) ?? []] : [])));
function simpleCommand({ prefix, name, args, redirects }, variables) {
    const written = [...prefix.filter((part) => part.type === 'Assignment'), ...(name ? [name] : []), ...args];
    const expanded = written.map((word) => expand(word, variables));
    const all = expanded.map(({ value }) => value);
    const setsVariables = (word, at) => ASSIGNMENT.test(word) || (/^(cross-)?env$/.test(word) && /^[^-]/.test(all[at + 1] ?? ''));
    const program = all.findIndex((word, at) => !setsVariables(word, at));
    const start = program < 0 ? all.length : program;
    return {
        words: all.slice(start),
        env: assignmentsIn(all.slice(0, start)),
        globs: expanded.slice(start).flatMap(({ value, isGlob }) => (isGlob ? [value] : [])),
        needsShell: redirects.length > 0 || expanded.some(({ isUnknown }) => isUnknown),
    };
}

;// CONCATENATED MODULE: ./src/system/shell-line.ts
// Takes shell text apart into the commands that it runs one after another, where that keeps its meaning.



/** Longer text is not parsed: it is one command that needs a shell. */
const MAX_SCRIPT_LENGTH = 25_000;
/** What these do lasts for the rest of the script. */
const SETS_STATE = /^(cd|pushd|popd|export|set|shopt|unset|source|\.|eval|trap|umask|ulimit|alias|declare|readonly|read)$/;
const BUILT_IN = /^(exit|exec|return|wait|command|type|:)$/;
/** The status or the process of an earlier command. */
const LOOKS_BACK = /^\$\{?([?!]|PIPESTATUS)/;
function nodesIn(root, enters = () => true) {
    const nodes = [root];
    for (const node of nodes)
        if (enters(node))
            (0,parser/* forEachChild */.dK)(node, (child) => void nodes.push(child));
    return nodes.sort((a, b) => a.pos - b.pos);
}
const commandsIn = (nodes) => nodes.filter((node) => node.type === 'Command');
const callsIn = (root, variables) => commandsIn(nodesIn(root))
    .map((command) => simpleCommand(command, variables).words)
    .filter((words) => words.length > 0);
const setsState = ({ name }) => !name || SETS_STATE.test(name.value);
/** Whether a loop or a condition sets something for the commands after it. */
const leaksState = (node) => commandsIn(nodesIn(node, ({ type }) => !/^(Subshell|Pipeline|Word)$/.test(type))).some(setsState);
/** The links of an `a && b` chain. `cd x || exit` is its `cd`. */
function linksOf({ command }) {
    if (command.type !== 'AndOr')
        return [command];
    if (!command.operators.includes('||'))
        return command.commands;
    const [first, second, ...more] = command.commands.map((link) => (link.type === 'Command' ? link.name?.value : ''));
    return first === 'cd' && second === 'exit' && more.length === 0 ? command.commands.slice(0, 1) : [command];
}
function stateAfter(before, text, { words, env, globs, needsShell }) {
    const state = { ...before, lines: [...before.lines, text] };
    const [program, ...args] = words;
    const [target = '-'] = args;
    if (needsShell || globs.length > 0)
        return { ...state, isUnknown: true, variables: {} };
    if (program === 'cd' && args.length === 1 && !/^[-/]/.test(target))
        return { ...state, folder: external_node_path_.posix.join(state.folder, target, '.') };
    if (program === 'set' && args.every((word) => /^([-+][euvxoE]+|pipefail|errexit|nounset|xtrace)$/.test(word)))
        return state;
    const set = program ? assignmentsIn(args) : env;
    const variables = { ...state.variables, ...set };
    if (program === 'export' && args.every((word) => word.includes('=')))
        return { ...state, variables, exported: { ...state.exported, ...set } };
    // A bare assignment reaches programs only if the variable is exported already, as PATH is.
    return { ...state, isUnknown: true, variables: program ? {} : variables };
}
/** Text as one command that only a shell can run. */
const wholeScript = (text) => ({
    text,
    line: text,
    words: [],
    env: {},
    folder: '.',
    globs: [],
    needsShell: true,
    isChained: false,
    calls: [],
});
/**
 * The commands of a line or a script, in order. Those that only set something, such as `cd`, are not listed: they show
 * in the commands after them. Text that is invalid, or whose commands depend on each other in another way, is one
 * command. `variables` are those whose values are known. It never throws.
 */
function parseShell(script, variables = {}) {
    if (script.length > MAX_SCRIPT_LENGTH)
        return [wholeScript(script)];
    const source = script.replaceAll('\r\n', '\n');
    const tree = (0,parser/* parse */.qg)(source);
    const whole = () => [{ ...wholeScript(source.trim()), calls: callsIn(tree, variables) }];
    const tiesCommands = (node) => node.type === 'HereDoc' ||
        node.type === 'Function' ||
        (node.type === 'Statement' && !!node.background) ||
        ((node.type === 'SimpleExpansion' || node.type === 'ParameterExpansion') && LOOKS_BACK.test(node.text));
    if (tree.errors?.length || nodesIn(tree).some(tiesCommands))
        return whole();
    const commands = [];
    let state = { lines: [], folder: '.', exported: {}, variables, isUnknown: false };
    for (const [index, node] of tree.commands.flatMap((statement) => [...linksOf(statement).entries()])) {
        const text = source.slice(node.pos, node.end);
        const simple = node.type === 'Command' ? simpleCommand(node, state.variables) : undefined;
        if (simple && node.type === 'Command' && setsState(node))
            state = stateAfter(state, text, simple);
        else if (leaksState(node))
            return whole();
        else
            commands.push({
                text,
                line: [...state.lines, text].join(' && '),
                words: simple?.words ?? [],
                env: { ...state.exported, ...simple?.env },
                folder: state.folder,
                globs: simple?.globs ?? [],
                needsShell: state.isUnknown || !simple || simple.needsShell || BUILT_IN.test(simple.words[0] ?? ':'),
                isChained: index > 0,
                calls: callsIn(node, state.variables),
            });
    }
    // A script that ends in `source check.sh` does its work there.
    const last = tree.commands.flatMap(linksOf).at(-1);
    const endsInUnknownWork = last?.type === 'Command' && setsState(last) && state.isUnknown;
    return endsInUnknownWork ? whole() : commands;
}


/***/ }),

/***/ 13255:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ batches),
/* harmony export */   h: () => (/* binding */ quote)
/* harmony export */ });
const SAFE = /^[\w@%+=:,./-]+$/;
/** One word for the platform's shell, whatever it holds. */
function quote(word, platform = process.platform) {
    if (platform !== 'win32')
        return SAFE.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
    // cmd.exe expands %NAME% even inside quotes, so each % steps outside them.
    return /^[\w@+:./\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""').replaceAll('%', '"^%"')}"`;
}
/** Linux takes 128 kB in one argument, which is what a shell line is. cmd.exe takes 8,191 characters in all. */
const maxArgumentBytes = (platform) => (platform === 'win32' ? 6000 : 100_000);
/** The files, split so that each part fits on a command line `copies` times. */
function batches(files, copies = 1, platform = process.platform) {
    const parts = [];
    let room = 0;
    for (const file of files) {
        const bytes = (Buffer.byteLength(quote(file, platform)) + 1) * copies;
        if (bytes > room) {
            parts.push([]);
            room = maxArgumentBytes(platform);
        }
        parts.at(-1)?.push(file);
        room -= bytes;
    }
    return parts;
}


/***/ }),

/***/ 59070:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  G: () => (/* binding */ command)
});

// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
// EXTERNAL MODULE: ./src/system/shell-line.ts + 1 modules
var shell_line = __webpack_require__(88319);
;// CONCATENATED MODULE: ./src/tools/general/derived-fix.ts
// A formatter's check names files, not lines. Its fixer shows which lines are wrong, and so which of them are new.

const FORMATTERS = [
    [
        /(^|[\s/])(black|ruff format|isort|cargo fmt|deno fmt|dprint fmt|mix format)(\s|$)/,
        /\s--check(-only)?(?=\s|$)/,
        '',
    ],
    [/(^|[\s/])(prettier|oxfmt)\s/, /\s(--check|-c|--list-different|-l)(?=\s|$)/, ' --write'],
];
const ONLY_SHOWS = /\s--diff(?=\s|$)/;
/** The line that formats what this one only checks. Undefined when it holds no formatter that vetgate knows. */
function derivedFix(line) {
    const fixes = (0,shell_line/* parseShell */.aV)(line).flatMap(({ line: alone, text, words }) => {
        const [, check, fix = ''] = FORMATTERS.find(([program]) => program.test(words.slice(0, 5).join(' '))) ?? [];
        if (!check?.test(text) || /[<>]/.test(text))
            return [];
        return alone.slice(0, -text.length) + text.replace(check, fix).replace(ONLY_SHOWS, '');
    });
    return fixes.length > 1 ? fixes.map((fix) => `(${fix})`).join(' && ') : fixes[0];
}

// EXTERNAL MODULE: ./src/tools/general/placeholders.ts
var placeholders = __webpack_require__(54384);
// EXTERNAL MODULE: ./src/tools/general/shell-output.ts + 2 modules
var shell_output = __webpack_require__(76127);
;// CONCATENATED MODULE: ./src/tools/general/command.ts
// A shell line, from a `*_command` setting or a task in the config file.





const REPORT_PARSERS = {
    sarif: async () => (await __webpack_require__.e(/* import() */ 6305).then(__webpack_require__.bind(__webpack_require__, 96305))).parseSarif,
    junit: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(8480)]).then(__webpack_require__.bind(__webpack_require__, 48480))).parseJunit,
    checkstyle: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(4263)]).then(__webpack_require__.bind(__webpack_require__, 64263))).parseCheckstyle,
};
async function parse(output, call) {
    const { line = '', options } = call;
    const format = options?.output ?? 'text';
    const toFile = line.includes('{report}');
    const report = toFile ? output.report : output.stdout;
    const missing = { problems: [], outcome: (0,free_text/* broken */.mw)(`it wrote no report to ${toFile ? '{report}' : 'standard output'}`) };
    if (format === 'text') {
        if (report === undefined)
            return missing;
        return (0,shell_output/* parseShellOutput */.B)(toFile ? { ...output, stdout: `${report}\n${output.stdout}` } : output, line, call);
    }
    if (!report?.trim())
        return missing;
    const parsed = (await REPORT_PARSERS[format]())(report);
    // Many linters exit non-zero for any finding, but in a report only errors block.
    const onlyInforms = !parsed.outcome && parsed.problems.length > 0 && parsed.problems.every(({ warning }) => warning);
    if (output.code !== 0 && onlyInforms)
        return { ...parsed, outcome: { type: 'harmless-exit' } };
    // A runner that failed before its first test writes a report with none.
    return output.code !== 0 && parsed.outcome?.type === 'skipped' ? { problems: [] } : parsed;
}
const command = {
    ecosystem: 'general',
    id: 'command',
    kind: 'linter',
    program: [],
    install: 'install what the command runs',
    configure({ line = '', check, options }) {
        const own = options;
        const fix = own?.fix === undefined && check && (0,check_names/* isFileCheck */.J6)(check) ? derivedFix(line) : undefined;
        return fix ? { options: { ...own, fix }, canFix: true } : {};
    },
    command: (call) => (0,placeholders/* fillPlaceholders */.C)(call.line ?? '', call),
    fix: (call) => (0,placeholders/* fillPlaceholders */.C)(call.options?.fix ?? call.line ?? '', call),
    parse,
};


/***/ }),

/***/ 54384:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ fillPlaceholders)
/* harmony export */ });
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13255);
// `{files}` and `{report}` in a shell line.

const PLACEHOLDER = /\{(files|report)\}/g;
/** A placeholder, a comment, an escaped character, or a quoted text. */
const TOKEN = /\{(?:files|report)\}|(?<!\S)#[^\n]*|\\.|'[^']*'|"(?:\\.|[^"\\])*"/gs;
const IN_SUBSTITUTION = /(\$\([^)]*|`[^`]*)\{(files|report)\}/;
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
function fillPlaceholders(line, { files, report }) {
    const names = (name) => (name === 'files' ? files : [report]).map((path) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .h)(path)).join(' ');
    // Quotes around a placeholder alone would undo ours.
    const bare = line.replace(/(["'])(\{(?:files|report)\})\1/g, '$2');
    return bare.replace(TOKEN, (token) => token.replace(PLACEHOLDER, (_, name) => escapedFor(token, names(name))));
}


/***/ }),

/***/ 76127:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  B: () => (/* binding */ parseShellOutput)
});

// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
// EXTERNAL MODULE: ./src/tools/parsers/text/frames.ts
var text_frames = __webpack_require__(4866);
;// CONCATENATED MODULE: ./src/tools/parsers/text/given-files.ts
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

// EXTERNAL MODULE: ./src/projects/tree.ts
var tree = __webpack_require__(66820);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/system/shell-line.ts + 1 modules
var shell_line = __webpack_require__(88319);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./src/tools/general/early-stop.ts
// `a && b` never reaches b while a has problems, however old they are. Nor does a script that has `set -e`.




const EXITS_ON_ERROR = /^\s*set\s+(-\w+\s+)*(-\w*e|-o\s+errexit)|^#!.*sh\s+-\w*e/m;
const MAY_EXIT = /&&|\|\|\s*(exit|return|\{)|\bexit\s+[1-9$]/;
const SHELL = /^(ba|da|k|z)?sh$/;
const INTERPRETER = /^(python[\d.]*|node|tsx|ruby|perl|php)$/;
const STARTS_PROGRAMS = /\b(subprocess|os\.system|child_process|execa|Open3|passthru|shell_exec)\b|^\s*(system|sh)[ (]/m;
/** These find no problems, so it does not matter whether a script reaches them. */
const PLUMBING = /^(echo|printf|cd|set|export|exit|true|dirname|pwd|readlink|realpath|test|\[)$/;
const hidesChain = ({ text, words }) => text.includes('&&') && (words.length === 0 || /\b(sh|bash) -\w*c /.test(text));
/** The commands of a line that ends at its first failure, each as a line. Undefined when only a shell can tell. */
function linksOf(line) {
    const exitsOnError = EXITS_ON_ERROR.test(line);
    if (!line.includes('&&') && !exitsOnError)
        return [line];
    const commands = (0,shell_line/* parseShell */.aV)(line);
    const isChain = exitsOnError || commands.slice(1).every(({ isChained }) => isChained);
    const isOpaque = commands.some(hidesChain) || (exitsOnError && commands[0]?.text === line.trim());
    return isChain && !isOpaque ? commands.map((command) => command.line) : undefined;
}
/** The script of the repository that a command starts, as in `sh lint.sh`, `./lint` or `uv run python lint.py`. */
function scriptOf({ words, folder }, cwd) {
    const start = words.findIndex((word) => SHELL.test((0,paths/* nameOf */.Vb)(word)) || INTERPRETER.test((0,paths/* nameOf */.Vb)(word)));
    const at = start < 0 ? 0 : words.findIndex((word, index) => index > start && !word.startsWith('-'));
    const path = words[at] ?? '';
    // An installed program is no script of the repository's, whatever it is written in.
    if ((at === 0 && !path.includes('/')) || /^\/|node_modules|vendor\/|venv\//.test(path))
        return undefined;
    const text = (0,tree/* textOnDisk */.c)(cwd, (0,paths/* within */.ux)(folder, path));
    const program = (0,paths/* nameOf */.Vb)(words[start] ?? /^#!\s*(?:\S*env\s+)?(\S+)/.exec(text ?? '')?.[1] ?? 'sh');
    return text === undefined ? undefined : { text, isShell: SHELL.test(program), flags: words.slice(start + 1, at) };
}
/** As `linksOf`, for one command that may start a script. */
function linksInScript(command, cwd) {
    const script = scriptOf(command, cwd);
    if (!script?.isShell)
        return script && STARTS_PROGRAMS.test(script.text) ? undefined : [command.line];
    const { text, flags } = script;
    const exitsOnError = EXITS_ON_ERROR.test(text) || flags.some((flag) => /^-\w*e/.test(flag));
    const commands = (0,shell_line/* parseShell */.aV)(text);
    const work = commands.filter(({ calls }) => calls.length === 0 || calls.some(([name = '']) => !PLUMBING.test(name)));
    const isOneStep = work.length <= 1 && !work.some((one) => hidesChain(one) || /\n/.test(one.text.replaceAll('\\\n', '')));
    if (isOneStep || !(exitsOnError || MAY_EXIT.test(text)))
        return [command.line];
    // The steps run again in `sh`, which expands no braces.
    const isPlain = ({ needsShell, globs }) => !needsShell && !globs.join().includes('{');
    if (!exitsOnError || ![command, ...work].every(isPlain))
        return undefined;
    return work.map(({ folder, env, words, globs }) => {
        const variables = Object.entries({ ...command.env, ...env }).map(([name, value]) => `${name}=${(0,shell/* quote */.h)(value)}`);
        const typed = words.map((word) => (globs.includes(word) ? word : (0,shell/* quote */.h)(word)));
        return ['cd', (0,shell/* quote */.h)((0,paths/* within */.ux)(command.folder, folder)), '&&', ...variables, ...typed].join(' ');
    });
}
/**
 * Lines that check all that this one would, had none of its commands failed. One line means that it has not stopped
 * early, and undefined that it may have and cannot be taken apart.
 */
function stepsOf(line, cwd) {
    const steps = linksOf(line)?.map((link) => {
        const [command, ...more] = (0,shell_line/* parseShell */.aV)(link);
        if (!command)
            return [link];
        if (more.length === 0)
            return linksInScript(command, cwd);
        return [command, ...more].every((one) => linksInScript(one, cwd)?.length === 1) ? [link] : undefined;
    });
    return steps?.every((step) => step !== undefined) ? steps.flat() : undefined;
}

// EXTERNAL MODULE: ./src/tools/general/placeholders.ts
var placeholders = __webpack_require__(54384);
;// CONCATENATED MODULE: ./src/tools/general/shell-output.ts





/** Task runners that end at their first failure, and a chain that a package manager echoes. */
const RUNNER_GAVE_UP = /^(g?make(\[\d+\])?: \*\*\* |error: [Rr]ecipe `|\S+: exit [1-9]\d* \(.*> |nox > Command .* failed|rake aborted!|Script .* returned with error code|task: Failed to run task|[>$] .* && |ERROR: ".*" exited with)|ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL/m;
const FAIL_FAST_FLAG = /\s--?(bail|fail-?fast|stop-on-\w+)\b(?!=(0|false))/;
const RAN_ONLY_SOME = /stopping after \d+ failures?|Interrupted: \d+ errors? during collection|^panic: |^Bail out!/m;
function parseTestOutput(output, line, cwd) {
    const [parsed, text] = [(0,free_text/* readTestText */.kq)(output), (0,free_text/* consoleOf */.Fl)(output)];
    if (output.code === 0)
        return parsed;
    // Cargo counts the failed targets only when it has been told to go on.
    const cargoStopped = /^error: test failed, to rerun/m.test(text) && !/^error: \d+ targets? failed/m.test(text);
    const saysSo = cargoStopped || RAN_ONLY_SOME.test(text) || RUNNER_GAVE_UP.test(text);
    const mayHaveStopped = saysSo || FAIL_FAST_FLAG.test(line) || stepsOf(line, cwd)?.length !== 1;
    return mayHaveStopped ? { ...parsed, outcome: { type: 'stopped-early' } } : parsed;
}
/** `line` is as the repository wrote it. A chain that failed asks to be run again, one command at a time. */
function parseShellOutput(output, line, call) {
    if (call.check === 'tests')
        return parseTestOutput(output, line, call.cwd);
    const [located, text] = [(0,free_text/* readFreeText */.IB)(output).problems, (0,free_text/* consoleOf */.Fl)(output)];
    if (output.code === 0)
        return { problems: located };
    const problems = [...located, ...problemsInGiven((0,text_frames/* linesOf */.Dx)(text), call.files, located)];
    const links = problems.length > 0 ? stepsOf(line, call.cwd) : [line];
    if (links && links.length > 1)
        return { problems, outcome: { type: 'stopped-early', rerunAs: links.map((link) => (0,placeholders/* fillPlaceholders */.C)(link, call)) } };
    return !links || RUNNER_GAVE_UP.test(text) ? { problems, outcome: { type: 'stopped-early' } } : { problems };
}


/***/ }),

/***/ 28974:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hi: () => (/* binding */ testRunOf),
/* harmony export */   Kv: () => (/* binding */ UNFORMATTED),
/* harmony export */   RJ: () => (/* binding */ TEST_FAILED),
/* harmony export */   aZ: () => (/* binding */ MAX_PROBLEMS)
/* harmony export */ });
const UNFORMATTED = 'unformatted';
const TEST_FAILED = 'test-failed';
/** From one start of a tool. It keeps memory bounded. */
const MAX_PROBLEMS = 50_000;
function testRunOf(results) {
    const count = (status) => results.filter((test) => test.status === status).length;
    return { passed: count('passed'), failed: count('failed'), skipped: count('skipped'), results };
}


/***/ }),

/***/ 73993:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  $g: () => (/* binding */ ENDED_EARLY),
  q0: () => (/* binding */ NO_TESTS),
  mw: () => (/* binding */ broken),
  RA: () => (/* binding */ brokenBy),
  Fl: () => (/* binding */ consoleOf),
  IB: () => (/* binding */ readFreeText),
  kq: () => (/* binding */ readTestText),
  hT: () => (/* binding */ skipped)
});

// EXTERNAL MODULE: ./src/tools/parsed-output.ts
var parsed_output = __webpack_require__(28974);
// EXTERNAL MODULE: ./src/tools/parsers/text/frames.ts
var text_frames = __webpack_require__(4866);
;// CONCATENATED MODULE: ./src/tools/parsers/text/diagnostics.ts
// The shapes in which compilers, linters and formatters print a problem.


const FILE = String.raw `(?<path>(?:file:\/\/\/?)?(?:[A-Za-z]:[\\/])?[^\s:"<>|][^:"<>|]*?(?:\.[A-Za-z][\w+-]*|file|\w\/[A-Za-z][\w-]*))`;
const PLACE = String.raw `${FILE}:(?<line>\d+)(?::(?<column>\d+))?`;
const shape = (source, around) => ({ pattern: new RegExp(source), around });
const REACH = 12;
const first = (lines, pattern) => lines.map((line) => pattern.exec(line)?.groups).find(Boolean);
const below = (pattern) => (lines, at) => first(lines.slice(at + 1, at + REACH), pattern);
const above = (pattern) => (lines, at) => first(lines.slice(Math.max(0, at - 2), at).reverse(), pattern);
const unformatted = () => ({ rule: parsed_output/* UNFORMATTED */.Kv, message: 'Not formatted.' });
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
    // A formatter's diff.
    shape(String.raw `^--- ${FILE}(?:\t.*)?$`, (lines, at) => lines[at + 1]?.startsWith('+++ ') ? unformatted() : undefined),
    // isort and rustfmt.
    shape(`^ERROR: ${FILE} Imports are incorrectly sorted`, unformatted),
    shape(String.raw `^Diff in ${FILE}(?::\d+| at line \d+):$`, unformatted),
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
    // Newer versions of Ruff print this as a diagnostic.
    if (message.startsWith('unformatted: '))
        return { path: (0,text_frames/* asPath */.w2)(path), rule: parsed_output/* UNFORMATTED */.Kv, message: 'Not formatted.' };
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
        if (found.size > parsed_output/* MAX_PROBLEMS */.aZ)
            break;
    }
    return [...found.values()];
}

// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
// EXTERNAL MODULE: ./src/tools/parsers/text/failures.ts + 1 modules
var text_failures = __webpack_require__(27404);
// EXTERNAL MODULE: ./src/tools/parsers/text/totals.ts
var text_totals = __webpack_require__(66711);
;// CONCATENATED MODULE: ./src/tools/parsers/free-text.ts
// Reads the console output of a command that vetgate does not know. The exit status alone decides whether it failed.





const NO_TESTS = 'No tests were found.';
const ENDED_EARLY = 'the code under test ended the process before the tests were done';
const skipped = (reason) => ({ type: 'skipped', reason });
const broken = (reason) => ({ type: 'broken', reason });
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
        return { problems: [], tests: { ...totals, failed: 0, coverage }, ...(!ran && { outcome: skipped(NO_TESTS) }) };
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
    return {
        problems: [],
        outcome: broken((0,failed_test/* gist */.gK)(cause ?? lines[0] ?? `it ended with status ${output.code} and no report`)),
    };
}


/***/ }),

/***/ 3746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   gK: () => (/* binding */ gist),
/* harmony export */   rb: () => (/* binding */ selectable),
/* harmony export */   sf: () => (/* binding */ failedTest)
/* harmony export */ });
/* harmony import */ var _parsed_output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28974);
/* harmony import */ var _frames_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4866);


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
    rule: _parsed_output_js__WEBPACK_IMPORTED_MODULE_1__/* .TEST_FAILED */ .RJ,
    test,
    message: gist(said) ? `${test}: ${gist(said)}` : `${test} failed`,
});
/** More names than this may not fit on a command line, and save little. */
const MOST_SELECTED = 40;
/** The tests' names; undefined when one has none, or there are too many to select. */
function selectable(tests) {
    const names = tests.flatMap(({ name }) => name || []);
    return names.length === tests.length && names.length > 0 && names.length <= MOST_SELECTED ? names : undefined;
}
const escapeRegExp = (text) => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&').replaceAll('\n', '\\n');


/***/ }),

/***/ 27404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  x: () => (/* binding */ failuresIn)
});

// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
// EXTERNAL MODULE: ./src/tools/parsers/text/frames.ts
var text_frames = __webpack_require__(4866);
;// CONCATENATED MODULE: ./src/tools/parsers/text/tap.ts


const RESULT = /^( *)(not )?ok \d+ (?:- )?(.*?)( # (?:SKIP|TODO|skip|todo)\b.*)?$/;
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
    const [declared] = (0,text_frames/* framesIn */.Ef)(block.find((line) => /^\s*location: /.test(line))?.replaceAll('\\\\', '\\') ?? '');
    const trace = block.filter((line) => !/^\s*location: /.test(line)).join('\n');
    const place = declared ? { ...declared, line: (0,text_frames/* lineIn */.Wg)(trace, declared.path) ?? declared.line } : (0,text_frames/* failingPlace */.kw)(trace);
    const said = /^ *error: (?:\|-\n([\s\S]*?)\n *code: |['"]?(.*?)['"]?$)/m.exec(text);
    return (0,failed_test/* failedTest */.sf)(name, place, said?.[1] ?? said?.[2] ?? text);
}
/** Tests are named with the suites around them. A suite is listed only when it failed by itself. */
function tapResults(lines) {
    const problems = [];
    const results = [];
    let open = [];
    const outside = (indent) => open.filter(({ depth }) => depth < indent.length);
    for (const [at, line] of lines.entries()) {
        const [, subIndent, subtest] = SUBTEST.exec(line) ?? [];
        if (subIndent !== undefined)
            open = [...outside(subIndent), { depth: subIndent.length, name: subtest ?? '' }];
        const [, indent, failed, title = '', directive] = RESULT.exec(line) ?? [];
        if (indent === undefined)
            continue;
        const name = plain([...outside(indent).map((suite) => suite.name), title].join(' > '));
        const block = blockAfter(lines, at);
        const says = (entry) => block.some((text) => text.trim() === entry);
        if (directive)
            results.push({ name, status: 'skipped' });
        else if (!failed && !says("type: 'suite'"))
            results.push({ name, status: 'passed' });
        else if (failed && !says("failureType: 'subtestsFailed'")) {
            const problem = failure(name, block);
            problems.push(problem);
            results.push({ name, path: problem.path, status: 'failed' });
        }
    }
    return { problems, results };
}

;// CONCATENATED MODULE: ./src/tools/parsers/text/failures.ts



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
        return failure ? [(0,failed_test/* failedTest */.sf)(failure.name, (0,text_frames/* failingPlace */.kw)(body, failure.file), failure.said ?? body)] : [];
    });
}
/** The failed tests that this console output describes, once each. */
function failuresIn(lines) {
    const all = [...[...RUNNERS, go(lines)].flatMap((runner) => failuresOf(runner, lines)), ...tapResults(lines).problems];
    // Runners repeat failures in a summary with no trace, and Go fails a test along with its subtests.
    const placed = new Set(all.flatMap(({ test, path }) => (path ? [test, test?.split('/')[0]] : [])));
    const kept = all.filter(({ test, path }) => path || !placed.has(test));
    return [...new Map(kept.map((problem) => [`${problem.path}\0${problem.test}`, problem])).values()];
}


/***/ }),

/***/ 4866:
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

/***/ 66711:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ coverageIn),
/* harmony export */   d: () => (/* binding */ totalsIn)
/* harmony export */ });
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12932);
// The summary lines of test runners.

/** The sum of the numbers that stand with these words, as in `2 failed` or `failures=2`. */
function count(line, words) {
    const before = new RegExp(String.raw `\b(\d+) (?:${words})\b`, 'gi');
    const after = new RegExp(String.raw `(?<!expected )\b(?:${words})(?:=|:? +)(\d+)\b`, 'gi');
    const matches = [...line.matchAll(before)];
    return (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)((matches.length > 0 ? matches : [...line.matchAll(after)]).map((match) => Number(match[1])));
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
    const total = (key) => Math.max(0, (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(all.map((counts) => counts[key])));
    return all.length > 0 ? { passed: total('passed'), failed: total('failed'), skipped: total('skipped') } : undefined;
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

/***/ 40019:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fu: () => (/* binding */ toolsOf),
/* harmony export */   Sh: () => (/* binding */ toolFor)
/* harmony export */ });
/* unused harmony export ECOSYSTEMS */
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);

const TABLES = {
    general: () => Promise.all(/* import() */[__webpack_require__.e(3341), __webpack_require__.e(5899)]).then(__webpack_require__.bind(__webpack_require__, 3341)),
    javascript: () => Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(9278), __webpack_require__.e(5899)]).then(__webpack_require__.bind(__webpack_require__, 89278)),
    python: () => Promise.all(/* import() */[__webpack_require__.e(3447), __webpack_require__.e(6874), __webpack_require__.e(9334)]).then(__webpack_require__.bind(__webpack_require__, 59334)),
    go: () => __webpack_require__.e(/* import() */ 2839).then(__webpack_require__.bind(__webpack_require__, 82839)),
    rust: () => __webpack_require__.e(/* import() */ 6051).then(__webpack_require__.bind(__webpack_require__, 16051)),
    ruby: () => __webpack_require__.e(/* import() */ 7569).then(__webpack_require__.bind(__webpack_require__, 67569)),
    jvm: () => Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(6770)]).then(__webpack_require__.bind(__webpack_require__, 66770)),
    php: () => Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(1642)]).then(__webpack_require__.bind(__webpack_require__, 81642)),
    dotnet: () => Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(4087)]).then(__webpack_require__.bind(__webpack_require__, 94087)),
    swift: () => __webpack_require__.e(/* import() */ 6306).then(__webpack_require__.bind(__webpack_require__, 46306)),
};
const ECOSYSTEMS = Object.keys(TABLES);
const toolsOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)(async (ecosystem) => (await TABLES[ecosystem]()).TOOLS);
async function toolFor({ ecosystem, tool }) {
    const row = (await toolsOf(ecosystem)).find(({ id }) => id === tool);
    if (!row)
        throw new Error(`The ${ecosystem} table has no tool ${tool}.`);
    return row;
}


/***/ }),

/***/ 36792:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ projectKey),
/* harmony export */   d: () => (/* binding */ TASK_SOURCES)
/* harmony export */ });
/** Strongest first: where two declare the same tool in one folder, the earlier one gives the arguments. */
const TASK_SOURCES = ['settings', 'workflow', 'hook', 'script', 'project', 'default'];
const projectKey = ({ language, path }) => `${language} ${path}`;


/***/ })

};
;