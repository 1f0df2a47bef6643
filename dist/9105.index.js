"use strict";
exports.id = 9105;
exports.ids = [9105];
exports.modules = {

/***/ 68848:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ attempt)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/lists.ts
var lists = __webpack_require__(70264);
// EXTERNAL MODULE: ./src/system/process.ts + 1 modules
var system_process = __webpack_require__(68755);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
// EXTERNAL MODULE: ./src/checks/command-line.ts
var command_line = __webpack_require__(47283);
// EXTERNAL MODULE: ./src/checks/meaning.ts
var checks_meaning = __webpack_require__(53562);
// EXTERNAL MODULE: ./src/checks/places.ts
var places = __webpack_require__(94629);
// EXTERNAL MODULE: ./src/change/walk.ts
var walk = __webpack_require__(24767);
// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
;// CONCATENATED MODULE: ./src/checks/relocation.ts
// A command that is started in a copy must not find its way back to the work tree: it would show the change's
// problems as the base's, and rewrite the user's files.




function movedLine(line, { workTree, copy }) {
    const literal = workTree.replace(/[^\w/]/g, '\\$&');
    return line.replace(new RegExp(`(?<![\\w./])${literal}(?![\\w.-])`, 'g'), () => copy);
}
/** The variables that point into the work tree, such as GITHUB_WORKSPACE, where the copy has the same place. */
function movedVariables({ workTree, copy }) {
    const moved = (path) => {
        const rest = path.slice(workTree.length);
        return `${path}${external_node_path_.sep}`.startsWith(workTree + external_node_path_.sep) && !(0,walk/* isInstalled */.j)(rest) && (0,files/* statOf */._N)(copy + rest) ? copy + rest : path;
    };
    const pointing = Object.entries((0,environment/* childEnvironment */.Q)()).filter(([name, value]) => name !== 'PWD' && value?.includes(workTree));
    return Object.fromEntries(pointing.map(([name, value = '']) => [name, value.split(external_node_path_.delimiter).map(moved).join(external_node_path_.delimiter)]));
}
/** A job's command, and the variables that it needs, for a start in a copy. */
function relocated(job, command, move) {
    const env = movedVariables(move);
    // An editable install imports from the work tree. Python's known test runners see to that themselves.
    if (job.step.tool.line && job.check === 'tests')
        env.PYTHONPATH = [(0,external_node_path_.join)(move.cwd, 'src'), move.cwd, env.PYTHONPATH ?? process.env.PYTHONPATH]
            .filter(Boolean)
            .join(external_node_path_.delimiter);
    return { command: typeof command === 'string' ? movedLine(command, move) : command, env };
}

;// CONCATENATED MODULE: ./src/checks/attempt.ts









async function start(shop, job, target, files) {
    const { root, folder = job.folder } = target;
    const { tool, env } = job.step;
    // An override command is told of no report, so it needs no folder for one.
    const scratch = tool.line ? undefined : (0,system_scratch/* scratchFolder */.$)();
    try {
        const call = {
            files,
            cwd: (0,external_node_path_.join)(root, folder),
            report: scratch ? (0,external_node_path_.join)(scratch, 'report') : '',
            started: Date.now(),
        };
        const selection = target.only && tool.retry?.(target.only, call);
        const command = (0,command_line/* wholeCommand */.ZM)(job.step, selection ?? (target.fix && tool.fix ? tool.fix(call) : tool.check(call)));
        const seconds = shop.settings.timeout_seconds;
        const workTree = shop.change.root;
        const here = root === workTree ? { command, env: {} } : relocated(job, command, { workTree, copy: root, cwd: call.cwd });
        const options = {
            cwd: call.cwd,
            // A project's tests may be about colour, and would fail with it switched off.
            env: { ...here.env, ...(job.check !== 'tests' && { NO_COLOR: '1' }), ...env, ...tool.env?.(call) },
            timeoutMs: seconds * 1000,
            signal: shop.signal,
        };
        const finished = await (0,system_process/* run */.e)(here.command, options);
        const shown = (0,command_line/* commandLine */.ay)(job.step, command, call, shop.change.root);
        shop.progress({
            type: 'command',
            check: job.check,
            folder,
            command: shown,
            code: finished.code,
            text: finished.tail,
        });
        const where = { root, folder, known: { [Symbol.iterator]: () => shop.change.checkout.entries.keys() } };
        const isFixing = target.fix || (tool.rewrites && shop.settings.fix === 'apply');
        const meaning = (0,checks_meaning/* abnormalEnd */.Wh)(job, finished, seconds) ??
            (isFixing ? (0,checks_meaning/* failedWrite */.XK)(job, finished, call.cwd) : undefined) ??
            (target.fix
                ? { fixFailed: finished.code !== 0 }
                : (0,checks_meaning/* interpret */.U4)(job, finished, call, (problems) => (0,places/* placed */.G)(problems, where)));
        return {
            ...meaning,
            command: shown,
            tail: (0,places/* withoutRoot */.L)((0,checks_meaning/* lastLines */.w$)(finished.tail), root),
            selective: selection !== undefined,
        };
    }
    finally {
        if (scratch)
            (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true, maxRetries: 2 });
    }
}
/** One start, or those that replace it because it stopped early. They go by the first one's command. */
async function startFully(shop, job, target, files) {
    const first = await start(shop, job, target, files);
    if (!first.instead)
        return [first];
    const parts = [];
    for (const other of first.instead) {
        const step = { ...job.step, tool: { ...job.step.tool, ...other } };
        parts.push({ ...(await start(shop, { ...job, step }, target, files)), command: first.command });
    }
    return parts;
}
function totalOf(runs) {
    if (runs.length <= 1)
        return runs[0];
    const total = (key) => (0,lists/* sum */.cz)(runs.map((one) => one[key]));
    return { passed: total('passed'), failed: total('failed'), skipped: total('skipped') };
}
async function attempt(shop, job, target) {
    const parts = [];
    for (const files of (0,command_line/* fileBatches */.J8)(job.step.tool, target.folder ?? job.folder, target.files ?? job.files)) {
        parts.push(...(await startFully(shop, job, target, files)));
        if (parts.some((part) => part.stopped || part.hopeless))
            break;
    }
    const worst = parts.find((part) => part.stopped) ?? parts.find((part) => part.incomplete ?? part.unexplained) ?? parts.at(-1);
    return {
        ...worst,
        command: parts[0]?.command ?? '',
        problems: parts.flatMap((part) => part.problems ?? []),
        raw: parts.flatMap((part) => part.raw ?? []),
        tests: totalOf(parts.flatMap((part) => part.tests ?? [])),
        skipped: parts.every((part) => part.skipped) ? parts[0]?.skipped : undefined,
        halted: parts.some((part) => part.halted),
        fixFailed: parts.some((part) => part.fixFailed),
        tail: worst?.tail ?? '',
    };
}


/***/ }),

/***/ 88422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ci: () => (/* binding */ judgedOnBase),
/* harmony export */   Hq: () => (/* binding */ isChanged),
/* harmony export */   Ku: () => (/* binding */ hasBaseline),
/* harmony export */   S3: () => (/* binding */ pathOnBase),
/* harmony export */   rb: () => (/* binding */ folderOnBase)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16668);
/* harmony import */ var _job_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4702);





const hasBaseline = ({ change, settings }) => change.base !== undefined && settings.baseline !== 'off';
const changedByPath = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .B)((change) => new Map([...change.files, ...change.outside].map((file) => [file.path, file])));
const isChanged = (change, path) => changedByPath(change).has(path);
/** Where the base has a file of the head; undefined when the change adds it. */
function pathOnBase(change, path) {
    const file = changedByPath(change).get(path);
    return file ? file.oldPath : path;
}
/** As `pathOnBase`, unless the file has only now become one for this tool, as from `a.txt` to `a.py`. */
function judgedOnBase(change, { step }, path) {
    const oldPath = pathOnBase(change, path);
    if (oldPath === undefined || (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(oldPath) === (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path))
        return oldPath;
    const stem = path.slice(0, path.length - (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path).length);
    return (0,_job_js__WEBPACK_IMPORTED_MODULE_3__/* .understands */ .sr)(step.tool, stem + (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(oldPath)) ? oldPath : undefined;
}
/** Where a copy of the base has a folder, which the change may have moved. */
function folderOnBase(change, copy, folder) {
    if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(copy, folder)))
        return folder;
    for (const { path, oldPath } of change.files) {
        const rest = `/${(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .relativeTo */ .Mf)(folder, path)}`;
        if ((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isInside */ .FK)(path, folder) && oldPath?.endsWith(rest))
            return oldPath.slice(0, -rest.length);
    }
    return undefined;
}


/***/ }),

/***/ 44400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ openAttic)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_cache_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(6975);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16668);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18655);






const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
function newRoom() {
    const attic = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,_system_cache_js__WEBPACK_IMPORTED_MODULE_2__/* .defaultCacheFolder */ .I5)(), 'kept');
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(attic, { recursive: true });
        for (const room of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(attic).map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(attic, name)))
            if (Date.now() - ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(room)?.mtimeMs ?? Date.now()) > KEPT_MS)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(room, { recursive: true, force: true });
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(attic, `${new Date().toISOString().slice(0, 10)}-`));
    }
    catch {
        return (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchFolder */ .$)();
    }
}
function openAttic() {
    const folder = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .O)(newRoom);
    return {
        folder,
        keep(from, path) {
            if ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)(from)?.isFile())
                (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .copyFile */ .m3)(from, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder(), path));
        },
    };
}


/***/ }),

/***/ 56219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  zP: () => (/* binding */ copyOf),
  $p: () => (/* binding */ driftOf),
  a0: () => (/* binding */ readJournal),
  PF: () => (/* binding */ restore),
  fY: () => (/* binding */ writeJournal)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
// EXTERNAL MODULE: ./src/change/status.ts
var change_status = __webpack_require__(71572);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/name-list.ts
var name_list = __webpack_require__(18735);
// EXTERNAL MODULE: ./src/system/atomic-write.ts
var atomic_write = __webpack_require__(44502);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
;// CONCATENATED MODULE: ./src/checks/guard/from-index.ts




/** The size that each tracked file had on disk when git last looked at it. */
async function recordedSizes(root) {
    const listing = await (0,git/* git */.$Y)(root, ['ls-files', '--debug', '-z']);
    const records = listing.matchAll(/([^\0]+)\0(?: {2}.*\n)*? {2}size: (\d+).*\n/gy);
    return new Map([...records].map(([, path = '', size]) => [path, Number(size)]));
}
/** Git writes the line ends that its settings ask for, and takes a file with the other kind as unchanged too. */
function restoreLineEnds(file, size) {
    const stat = (0,files/* statOf */._N)(file);
    if (!size || !stat?.isFile() || stat.size === size)
        return;
    const text = (0,external_node_fs_.readFileSync)(file, 'latin1');
    const original = ['\n', '\r\n'].map((end) => text.replace(/\r?\n/g, end)).find(({ length }) => length === size);
    if (original !== undefined)
        (0,external_node_fs_.writeFileSync)(file, original, 'latin1');
}
/** Puts back files that had no uncommitted work, and so no copy. */
async function restoreFromIndex(root, paths) {
    await (0,git/* git */.$Y)(root, ['checkout-index', '--force', '-z', '--stdin'], { input: paths.map((path) => `${path}\0`).join('') });
    const sizes = await recordedSizes(root);
    for (const path of paths)
        restoreLineEnds((0,external_node_path_.join)(root, path), sizes.get(path));
}

;// CONCATENATED MODULE: ./src/checks/guard/journal.ts









const Journal = schemas/* object */.Ikc({
    version: schemas/* literal */.euz(1),
    inGit: schemas/* boolean */.zMY(),
    commit: schemas/* string */.YjP().optional(),
    /** Each saved path, with its copy's name; null when the file was absent. Any other tracked file is as the index has it. */
    saved: schemas/* array */.YOg(schemas/* tuple */.PVZ([schemas/* string */.YjP(), schemas/* string */.YjP().nullable()])),
    /** Uncommitted, but with no copy: links, submodules, and files past the size limit. They are left alone. */
    unsaved: schemas/* array */.YOg(schemas/* string */.YjP()),
});
function writeJournal({ folder, inGit, commit, saved, unsaved }) {
    const journal = { version: 1, inGit, commit, saved: [...saved], unsaved: [...unsaved] };
    (0,atomic_write/* writeAtomically */.v)((0,external_node_path_.join)(folder, 'journal.json'), JSON.stringify(journal));
}
function readJournal(root, folder) {
    try {
        const { inGit, commit, saved, unsaved } = Journal.parse(JSON.parse((0,external_node_fs_.readFileSync)((0,external_node_path_.join)(folder, 'journal.json'), 'utf8')));
        return { root, folder, inGit, commit, saved: new Map(saved), unsaved: new Set(unsaved) };
    }
    catch {
        return undefined;
    }
}
function copyOf({ folder, saved }, path) {
    const name = saved.get(path);
    return name ? (0,external_node_path_.join)(folder, name) : undefined;
}
function differsFromCopy(originals, path) {
    const [copy, file] = [copyOf(originals, path), (0,external_node_path_.join)(originals.root, path)];
    const [then, now] = [copy === undefined ? undefined : (0,files/* statOf */._N)(copy), (0,files/* statOf */._N)(file)];
    // Where a file was deleted a folder may stand, whose files answer for themselves.
    if (!copy || !then)
        return now !== undefined && !now.isDirectory();
    if (!now)
        return true;
    return (!now.isFile() || now.size !== then.size || now.mode !== then.mode || !(0,external_node_fs_.readFileSync)(copy).equals((0,external_node_fs_.readFileSync)(file)));
}
async function driftOf(originals) {
    const { root, inGit, commit, saved, unsaved } = originals;
    const status = inGit ? await (0,change_status/* readStatus */.r)(root) : undefined;
    const unknown = (path) => !saved.has(path) && !unsaved.has(path);
    const isSubmodule = (path) => (0,files/* statOf */._N)((0,external_node_path_.join)(root, path))?.isDirectory() === true;
    return {
        rewritten: [
            ...[...saved.keys()].filter((path) => differsFromCopy(originals, path)),
            ...(status?.modified.filter((path) => unknown(path) && !isSubmodule(path)) ?? []),
        ].sort(),
        created: status?.untracked.filter(unknown) ?? [],
        installed: status?.installed ?? [],
        ...(status && status.commit !== commit && { moved: true }),
    };
}
/** A folder that took a file's place may hold anything, so only an empty one is removed. */
function moveAside(folder) {
    if ((0,external_node_fs_.readdirSync)(folder).length === 0)
        (0,external_node_fs_.rmdirSync)(folder);
    else
        (0,external_node_fs_.renameSync)(folder, `${folder}.moved-${Date.now()}`);
}
function overwrite(file, content) {
    try {
        (0,atomic_write/* writeAtomically */.v)(file, content);
    }
    catch {
        // A full disk has no room for a draft, but may have for this. The journal's copy makes it safe.
        (0,external_node_fs_.writeFileSync)(file, content);
    }
}
async function putBack(originals, paths) {
    for (const path of paths.filter((one) => originals.saved.has(one))) {
        const [copy, file] = [copyOf(originals, path), (0,external_node_path_.join)(originals.root, path)];
        if (copy && (0,files/* statOf */._N)(file)?.isDirectory())
            moveAside(file);
        // Writing through a link that took the file's place would damage its target.
        const now = (0,files/* statOf */._N)(file);
        if (now && !now.isDirectory() && !(copy && now.isFile()))
            (0,external_node_fs_.rmSync)(file);
        if (!copy)
            continue;
        overwrite(file, (0,external_node_fs_.readFileSync)(copy));
        (0,external_node_fs_.chmodSync)(file, (0,files/* statOf */._N)(copy)?.mode ?? 0o644);
    }
    const committed = paths.filter((path) => !originals.saved.has(path));
    if (committed.length > 0)
        await restoreFromIndex(originals.root, committed);
}
/** Puts these files back as they were. If that fails, as on a full disk, the journal outlives this run. */
async function restore(originals, paths, unrestored) {
    for (const path of paths)
        unrestored.add(path);
    await putBack(originals, paths).catch((error) => {
        throw new input_error/* InputError */.d(`${(0,name_list/* nameList */.O)(paths)} could not be restored (${(0,input_error/* messageOf */.b)(error)}). The originals are safe in ${originals.folder}, and the next run restores them.`);
    });
    for (const path of paths)
        unrestored.delete(path);
}


/***/ }),

/***/ 78724:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J$: () => (/* binding */ restoringCopy),
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   Vb: () => (/* binding */ leftAlone),
/* harmony export */   iV: () => (/* binding */ rewritesSince),
/* harmony export */   vR: () => (/* binding */ rewritesOn)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50658);
/* harmony import */ var _attempt_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68848);
/* harmony import */ var _base_side_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88422);






/** Byte for byte, mark and line ends included, so that a patch made of it applies. */
const exactText = (bytes) => bytes.toString((0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) ? 'utf8' : 'latin1');
const contentsOf = (root, paths) => new Map(paths.map((path) => [path, (0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .readRegularFile */ .XF)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path))]));
/** The files that now differ from these contents. A removed file counts as emptied. */
function rewritesSince(root, contents) {
    return [...contents].flatMap(([path, before]) => {
        const after = (0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .readRegularFile */ .XF)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)) ?? Buffer.alloc(0);
        return !before || before.equals(after) ? [] : [{ path, before: exactText(before), after: exactText(after) }];
    });
}
/** Runs something in a copy of the repository, notes how it rewrote these files, and puts them back for the next user. */
async function restoringCopy(root, paths, action) {
    const contents = contentsOf(root, paths);
    const result = await action();
    const rewrites = rewritesSince(root, contents);
    for (const { path } of rewrites)
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), contents.get(path) ?? '');
    return { result, rewrites };
}
/** Those of these files that the job's fixer leaves as they are. A fixer that fails clears none. */
function leftAlone(shop, job, files) {
    if (files.length === 0)
        return Promise.resolve([]);
    return shop.copies.use('head', async (root) => {
        const { result, rewrites } = await restoringCopy(root, files, () => (0,_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .C)(shop, job, { root, files, fix: true }));
        const rewritten = new Set(rewrites.map(({ path }) => path));
        return result.incomplete || result.stopped || result.fixFailed ? [] : files.filter((path) => !rewritten.has(path));
    });
}
/** How the job's fixer would rewrite these files of one side. `starting` replaces files' text first. */
function rewritesOn(shop, job, side, files, starting = []) {
    if (files.length === 0)
        return Promise.resolve([]);
    return shop.copies.use(side, async (root) => {
        const folder = side === 'head' ? job.folder : (0,_base_side_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOnBase */ .rb)(shop.change, root, job.folder);
        if (folder === undefined)
            return [];
        const { result, rewrites } = await restoringCopy(root, files, () => {
            for (const { path, after } of starting)
                (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), after);
            return (0,_attempt_js__WEBPACK_IMPORTED_MODULE_4__/* .attempt */ .C)(shop, job, { root, folder, files, fix: true });
        });
        return result.incomplete || result.stopped ? [] : rewrites;
    });
}


/***/ }),

/***/ 38417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ reportingBadInput)
/* harmony export */ });
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38250);
/* harmony import */ var _model_skipped_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21197);


/** Turns bad input into the report that names it. Any other error is a fault of vetgate's, and is thrown. */
async function reportingBadInput(run) {
    try {
        return await run();
    }
    catch (error) {
        if (error instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d)
            return (0,_model_skipped_js__WEBPACK_IMPORTED_MODULE_1__/* .errorReport */ .ZV)(error.problems);
        throw error;
    }
}


/***/ }),

/***/ 24051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ withBlocking),
/* harmony export */   r: () => (/* binding */ waived)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);

/** Tools say what blocks by their exit status. For reviews and claims the settings do. */
function withBlocking(findings, settings) {
    const blocks = (finding) => {
        if (finding.check === 'code_review')
            return false;
        if (finding.check === 'claims')
            return settings.fail_on_claims;
        if (finding.check !== 'security_review' || !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlaw */ .Rh)(finding))
            return finding.blocking;
        return finding.origin === 'new' && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(finding.severity) >= (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(settings.fail_on_severity);
    };
    return findings.map((finding) => ({ ...finding, blocking: blocks(finding) }));
}
function waived(findings, settings, given) {
    const configured = settings.waivers.map(({ id, reason }) => ({ id, reason, by: 'the config file' }));
    const byId = new Map([...configured, ...given].map(({ id, by, reason }) => [id.toLowerCase(), { by, reason }]));
    return findings.map((finding) => {
        const waiver = byId.get(finding.id);
        return waiver ? { ...finding, blocking: false, waiver } : finding;
    });
}


/***/ }),

/***/ 61238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ identified)
/* harmony export */ });
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73631);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97277);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);




const ID_LENGTH = 12;
/**
 * Gives each finding an id that holds no line number and no file name, so that it survives moves and renames.
 * Look-alikes are numbered, new ones first, so that one waiver never covers two.
 */
async function identified(drafts, textOf, commit) {
    const sorted = drafts.toSorted((a, b) => Number(b.origin === 'new') - Number(a.origin === 'new') || (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .byPlace */ .hz)(a, b));
    const seen = new Map();
    const findings = [];
    let lines = async () => [];
    let openPath;
    for (const { anchor, ...draft } of sorted) {
        const { check, path, line, rule, message, project, source, severity } = draft;
        if (path !== openPath)
            lines = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)(async (one) => (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)((await textOf({ check: one, path })) ?? ''));
        openPath = path;
        const code = anchor === undefined && line ? (await lines(check))[line - 1]?.trim() : undefined;
        const wording = (path ? message.replaceAll(path, '') : message).replace(/\b\d+\b/g, '#');
        // A flaw waived in a test must not stay waived once it moves into code where it is graver.
        const identity = (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(check, rule, project, anchor ?? [wording, code], source === 'builtin' && severity, (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnplaced */ .hd)(draft) && commit);
        const earlier = seen.get(identity) ?? 0;
        seen.set(identity, earlier + 1);
        findings.push({ id: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(identity, earlier).slice(0, ID_LENGTH), ...draft });
    }
    return findings;
}


/***/ }),

/***/ 82803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ maskFor),
/* harmony export */   p: () => (/* binding */ redacted)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);

/** Masks the run's own keys, the credentials that the scanner found, and anything else shaped like one. */
function maskFor(settings, found) {
    // Anything shorter is a stand-in such as `dummy`, and masking it would shred ordinary words.
    const own = [settings.anthropic_api_key, settings.github_token].flatMap((key) => (key && key.length >= 8 ? key : []));
    return (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)(async (text) => text.trim() === ''
        ? text
        : (await Promise.all(/* import() */[__webpack_require__.e(8900), __webpack_require__.e(7396)]).then(__webpack_require__.bind(__webpack_require__, 7168))).maskSecrets(text, undefined, [...own, ...(await found)]));
}
/** Fields whose text comes from tools, files, the model or people. Ids, hashes and paths are left as they are. */
const PROSE = new Set([
    'message',
    'detail',
    'advice',
    'note',
    'test',
    'reason',
    'command',
    'flaky',
    'claim',
    'feedback',
    'reports',
    'errors',
]);
/** One value at a time: thousands of findings masked at once would hold far more memory than the report. */
async function masked(value, mask, isProse) {
    if (typeof value === 'string')
        return isProse ? mask(value) : value;
    if (typeof value !== 'object' || value === null)
        return value;
    const entries = [];
    for (const [key, inner] of Object.entries(value))
        if (inner !== undefined)
            entries.push([key, await masked(inner, mask, isProse || PROSE.has(key))]);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
/** The report with no secret's value in it. A suggestion that holds one is dropped: masked, it would damage the code. */
async function redacted(report, mask) {
    const findings = await Promise.all(report.findings.map(async (finding) => {
        const text = finding.suggestion?.lines.join('\n');
        return text === undefined || (await mask(text)) === text ? finding : { ...finding, suggestion: undefined };
    }));
    return (await masked({ ...report, findings }, mask, false));
}


/***/ }),

/***/ 89105:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R: () => (/* binding */ runGate)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/system/cache.ts
var system_cache = __webpack_require__(6975);
// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
;// CONCATENATED MODULE: ./src/checks/guard/tree-lock.ts









const BEAT_MS = 1000;
const POLL_MS = 100;
const TRIES = 3;
/** A process id says nothing about another machine, and may be reused on this one. */
const SILENCE_MS = { elsewhere: 30_000, here: 600_000 };
const HOST = (0,hash/* digest */.b)((0,external_node_os_.hostname)()).slice(0, 8);
/** In the git folder it survives a cleared cache. The second place serves a read-only or absent one. */
const lockFolders = ({ root, gitFolder }) => [
    ...(gitFolder ? [(0,external_node_path_.join)(gitFolder, 'vetgate', 'run')] : []),
    (0,external_node_path_.join)((0,system_cache/* defaultCacheFolder */.I5)(), 'runs', (0,hash/* digest */.b)(root).slice(0, 16), 'run'),
];
const isLocked = (place) => lockFolders(place).some((folder) => (0,external_node_fs_.existsSync)(folder));
function isRunning(owner, lastBeat) {
    const [, pid, host] = owner.split('-');
    const silence = Date.now() - lastBeat;
    if (host !== HOST)
        return silence < SILENCE_MS.elsewhere;
    try {
        process.kill(Number(pid), 0);
    }
    catch (error) {
        if (error.code === 'ESRCH')
            return false;
    }
    return silence < SILENCE_MS.here;
}
/** Each step is one rename, so of two runs only one can win it. Throws when the place cannot be written. */
function claim(folder, me) {
    const draft = `${folder}.${me}`;
    (0,external_node_fs_.mkdirSync)(draft, { recursive: true });
    try {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(draft, me), '.');
    }
    catch (error) {
        (0,external_node_fs_.rmSync)(draft, { recursive: true, force: true });
        throw error;
    }
    try {
        if (!(0,external_node_fs_.existsSync)(folder)) {
            (0,external_node_fs_.renameSync)(draft, folder);
            return {};
        }
        const owner = (0,external_node_fs_.readdirSync)(folder).find((name) => name.startsWith('owner-'));
        const lastBeat = (owner && (0,system_files/* statOf */._N)((0,external_node_path_.join)(folder, owner))?.mtimeMs) || 0;
        if (owner && isRunning(owner, lastBeat))
            return undefined;
        (0,external_node_fs_.renameSync)(owner ? (0,external_node_path_.join)(folder, owner) : (0,external_node_path_.join)(draft, me), (0,external_node_path_.join)(folder, me));
        return { killedAt: lastBeat };
    }
    catch {
        return undefined;
    }
    finally {
        (0,external_node_fs_.rmSync)(draft, { recursive: true, force: true });
    }
}
/** A missed beat or a leftover folder harms nothing: the next run takes the lock over. */
function held(folder, me, killedAt) {
    const beat = () => (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, me), '.', { flag: 'r+' }));
    const timer = setInterval(beat, BEAT_MS).unref();
    beat();
    const unrestored = new Set();
    const release = () => {
        clearInterval(timer);
        if (unrestored.size > 0)
            return;
        (0,system_files/* orNothing */.bR)(() => {
            (0,external_node_fs_.renameSync)(folder, `${folder}.${me}`);
            (0,external_node_fs_.rmSync)(`${folder}.${me}`, { recursive: true });
            (0,external_node_fs_.rmdirSync)((0,external_node_path_.dirname)(folder));
        });
    };
    return { folder, killedAt, beat, unrestored, release };
}
/** Waits for any other run in this work tree. Undefined when no place can be written, or on an interrupt. */
async function lockTree(place, waitMs, signal) {
    const me = `owner-${process.pid}-${HOST}-${(0,external_node_crypto_.randomBytes)(4).toString('hex')}`;
    const deadline = Date.now() + waitMs;
    // A place that is in use comes first: it has the other run, or the journal of a killed one.
    const folders = lockFolders(place).sort((a, b) => Number((0,external_node_fs_.existsSync)(b)) - Number((0,external_node_fs_.existsSync)(a)));
    let failures = 0;
    while (folders[0] !== undefined && !signal.aborted) {
        try {
            const won = claim(folders[0], me);
            if (won)
                return held(folders[0], me, won.killedAt);
        }
        catch {
            // The other run may have removed the parent folder at that very moment.
            if (++failures % TRIES === 0)
                folders.shift();
            continue;
        }
        failures = 0;
        if (Date.now() > deadline)
            throw new input_error/* InputError */.d(`Another vetgate run is still working in ${place.root}. Wait for it, or raise timeout_seconds to wait longer.`);
        await (0,promises_.setTimeout)(POLL_MS);
    }
    return undefined;
}

// EXTERNAL MODULE: ./src/gate/bad-input.ts
var bad_input = __webpack_require__(38417);
// EXTERNAL MODULE: ./src/gate/host.ts
var gate_host = __webpack_require__(60705);
// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./src/model/check-names.ts
var check_names = __webpack_require__(16260);
// EXTERNAL MODULE: ./src/model/settings.ts
var model_settings = __webpack_require__(34692);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/change/listed-files.ts
var listed_files = __webpack_require__(98729);
// EXTERNAL MODULE: ./src/research/stories-in-change.ts
var stories_in_change = __webpack_require__(79111);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/gate/run.ts
var gate_run = __webpack_require__(93654);
;// CONCATENATED MODULE: ./src/gate/agent-work.ts
// The two checks on work by coding agents. A repository with no stories and no reports loads nothing of them.








const MAX_REPORT_BYTES = 16 * 1024 * 1024;
async function runResearch(run) {
    const { change, settings, claude, cache, host } = run;
    const stories = await (0,stories_in_change/* touchedStories */.E)(change, settings);
    const pull = host.pull && `PR-${host.pull.number}`;
    const story = settings.story ?? (stories.length === 1 ? stories[0]?.id : undefined) ?? pull ?? change.branch;
    const none = { checks: {}, drafts: [], story };
    if (!(0,model_settings/* wants */.YN)(settings, 'research') || !(0,gate_run/* isFirstShard */.T)(settings) || !stories.some((one) => one.researchChanged))
        return none;
    const started = performance.now();
    host.progress?.({ type: 'started', check: 'research' });
    const [{ gateResearch }, { memory, unblocks }] = await Promise.all([
        Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5251), __webpack_require__.e(8900), __webpack_require__.e(3783), __webpack_require__.e(7470), __webpack_require__.e(5197)]).then(__webpack_require__.bind(__webpack_require__, 45197)),
        run.conversation,
    ]);
    // A critical finding does not end the judge: that would use up one of the story's attempts.
    const judged = await gateResearch({
        change,
        settings,
        claude,
        cache,
        memory: memory.research,
        unblocks,
        signal: host.signal,
    });
    host.progress?.({
        type: 'finished',
        check: 'research',
        status: judged?.check.status ?? 'skipped',
        ms: (0,gate_run/* elapsedSince */.l)(started),
    });
    return judged ? { checks: { research: judged.check }, drafts: judged.findings, story, memory: judged.memory } : none;
}
/** The texts that may hold completion reports, read before any tool starts. */
async function claimTexts({ settings, change, host }) {
    if (!(0,model_settings/* wants */.YN)(settings, 'claims') || !(0,gate_run/* isFirstShard */.T)(settings))
        return [];
    if (!settings.agent_reports) {
        const text = host.pull?.body ?? '';
        return /agent\s+complete/i.test(text) ? [{ source: "the pull request's body", text, required: false }] : [];
    }
    const { namedFiles } = await __webpack_require__.e(/* import() */ 8539).then(__webpack_require__.bind(__webpack_require__, 88539));
    return (await namedFiles('agent_reports', settings.agent_reports, (0,external_node_path_.join)(change.root, change.folder))).map((file) => {
        const text = (0,external_node_fs_.statSync)(file).size > MAX_REPORT_BYTES ? undefined : (0,system_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)(file));
        if (text === undefined)
            throw new input_error/* InputError */.d(`agent_reports: ${file} is not a text file of at most 16 MB.`);
        return { source: (0,listed_files/* pathFromRoot */._f)(change.root, file) ?? file, text, required: true };
    });
}
async function runClaims({ change }, texts, report) {
    if (texts.length === 0)
        return undefined;
    const { verifyClaims } = await __webpack_require__.e(/* import() */ 578).then(__webpack_require__.bind(__webpack_require__, 20578));
    const verified = await verifyClaims({ texts, change, report });
    return verified && { checks: { claims: verified.check }, drafts: verified.findings };
}

// EXTERNAL MODULE: ./src/gate/change-of.ts + 5 modules
var change_of = __webpack_require__(13034);
// EXTERNAL MODULE: ./src/gate/findings/redaction.ts
var redaction = __webpack_require__(82803);
// EXTERNAL MODULE: ./src/languages/tree.ts
var tree = __webpack_require__(6055);
// EXTERNAL MODULE: ./src/gate/findings/blocking.ts
var blocking = __webpack_require__(24051);
// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/gate/findings/head-lines.ts



/** A line that the shown text lacks, such as one that only the base added, goes to the nearest that it has. */
function nearestLine(hunks, line) {
    const hunk = (0,change_lines/* hunkAt */.aA)(hunks, line);
    if (!hunk)
        return (0,change_lines/* oldLineOf */.hi)(hunks, line) ?? line;
    return Math.max(1, hunk.oldStart + Math.min(line - hunk.newStart, hunk.oldLines - 1));
}
function movedSuggestion(hunks, suggestion) {
    if (!suggestion)
        return undefined;
    const { start_line: start, end_line: end } = suggestion;
    const crossed = hunks.some(({ newStart, newLines }) => newLines > 0 ? newStart <= end && newStart + newLines > start : newStart > start && newStart <= end);
    const start_line = (0,change_lines/* oldLineOf */.hi)(hunks, start);
    return crossed || !start_line ? undefined : { ...suggestion, start_line, end_line: start_line + end - start };
}
/**
 * Moves each finding from the text that it was found in to the text that the reader has: the pull request's head commit
 * rather than its merge, or a file as `fix: apply` left it. `shown` is asked only for paths where the two may differ.
 */
function onShownLines(findings, found, shown, mayDiffer) {
    const hunksFor = (check) => (0,once/* memoize */.B)(async (path) => {
        if (!mayDiffer(path))
            return [];
        const [from, to] = await Promise.all([found({ check, path }), shown(path)]);
        return from === undefined || from === to ? [] : to === undefined ? undefined : (0,change_lines/* hunksBetween */.YK)(to, from);
    });
    const [afterTools, asReviewed] = [hunksFor('linter'), hunksFor('security_review')];
    return Promise.all(findings.map(async (finding) => {
        const { path, line, end_line, trace } = finding;
        if (path === undefined || line === undefined)
            return finding;
        const hunksOf = (0,check_names/* isToolCheck */.TT)(finding.check) ? afterTools : asReviewed;
        const hunks = await hunksOf(path);
        if (!hunks)
            return { ...finding, line: undefined, end_line: undefined, column: undefined, suggestion: undefined };
        const steps = trace?.map(async (step) => ({
            ...step,
            line: nearestLine((await hunksOf(step.path)) ?? [], step.line),
        }));
        return {
            ...finding,
            line: nearestLine(hunks, line),
            end_line: end_line && nearestLine(hunks, end_line),
            suggestion: movedSuggestion(hunks, finding.suggestion),
            trace: steps && (await Promise.all(steps)),
        };
    }));
}

// EXTERNAL MODULE: ./src/gate/findings/identity.ts
var identity = __webpack_require__(61238);
;// CONCATENATED MODULE: ./src/gate/findings/steps.ts





/** From what the checks found to what the report says. `fixed`: the files that `fix: apply` rewrote. */
async function finished(run, drafts, fixed = new Set()) {
    const { change, settings, resolved } = run;
    const current = async (path) => fixed.has(path) ? (0,tree/* textOnDisk */.c)(change.root, path) : change.head.text(path);
    const found = async ({ check, path = '' }) => ((0,check_names/* isToolCheck */.TT)(check) ? current(path) : change.head.text(path));
    const shown = resolved.range ? (change.reported ?? change.head).text : current;
    // An id comes from the text that was checked, so it goes first: a merge queue entry then gives the same one.
    const { waivers, queued } = await run.conversation;
    const withIds = await (0,identity/* identified */.A)(drafts, found, queued ?? change.commit);
    const placed = await onShownLines(withIds, found, shown, (path) => change.reported !== undefined || fixed.has(path));
    return (0,blocking/* waived */.r)((0,blocking/* withBlocking */.K)(placed, settings), settings, waivers);
}

// EXTERNAL MODULE: ./src/gate/planning.ts
var planning = __webpack_require__(3118);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/change/exclusions.ts
var exclusions = __webpack_require__(23219);
// EXTERNAL MODULE: ./src/model/name-list.ts
var name_list = __webpack_require__(18735);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/gate/config-file.ts
var config_file = __webpack_require__(93392);
;// CONCATENATED MODULE: ./src/gate/policy.ts
// What a change does to the gate itself: its config file, its workflow, and the tools' configs.







const WORKFLOW = /^\.github\/workflows\/[^/]+\.ya?ml$/;
const GATE_STEP = /^[^#\n]*\b(uses|run):[^#\n]*vetgate/im;
/** Code review never blocks, and research and claims may be absent from a report, so the linter speaks for them. */
const speakerFor = (check) => ['code_review', 'research', 'claims'].includes(check) ? 'linter' : check;
function policyFinding(check, rule, path, message, advice) {
    return {
        check,
        rule,
        severity: 'high',
        path,
        message,
        advice,
        blocking: true,
        origin: 'new',
        source: 'vetgate',
        anchor: message,
    };
}
function runs({ values }, check, folder) {
    const skip = check === 'build' ? 'skip_build' : check === 'tests' ? 'skip_tests' : undefined;
    const project = folder === undefined ? undefined : values.projects?.[folder];
    return (0,model_settings/* wants */.YN)(values, check) && !(skip && (values[skip] || project?.[skip]));
}
function configFindings(base, head) {
    if (head.problems.length > 0)
        return head.problems.map((problem) => policyFinding('linter', 'invalid-config', head.path, problem, 'Once merged, this file would stop every run. Correct it.'));
    const folders = [undefined, ...Object.keys(head.values.projects ?? {})];
    return check_names/* CHECKS */.ui.flatMap((check) => {
        const lost = folders.filter((folder) => runs(base, check, folder) && !runs(head, check, folder));
        const where = lost.includes(undefined) ? '' : ` for ${lost.join(', ')}`;
        const message = `${check_names/* CHECK_TITLES */.Zt[check]} check removed: this change to the config file turns it off${where}.`;
        return lost.length > 0
            ? [
                policyFinding(speakerFor(check), 'check-removed', head.path, message, 'Keep it on, or have the removal waived.'),
            ]
            : [];
    });
}
/** Excluding every file turns off format, lint and both reviews as surely as `checks` does. */
async function exclusionFindings(change, base, head) {
    const paths = (await change.head.paths()).filter((path) => (0,model_paths/* isInside */.FK)(path, change.folder));
    const coversAll = async ({ values }) => paths.every(await (0,exclusions/* excludedBy */.UC)(values.exclude ?? [], change.folder));
    if (!(await coversAll(head)) || (await coversAll(base)))
        return [];
    const message = 'Checks removed: this change to the config file excludes every file from format, lint and reviews.';
    return [policyFinding('linter', 'check-removed', head.path, message, 'Narrow it, or have the removal waived.')];
}
function configNote(path, configs) {
    if (!configs)
        return `This change edits the gate's config file, ${path}. This run used the edited file.`;
    const [before, after] = [configs.base, configs.head].map(({ values }) => ({ ...values }));
    const edited = Object.keys({ ...before, ...after }).filter((name) => !(0,external_node_util_.isDeepStrictEqual)(before?.[name], after?.[name]));
    const names = edited.length > 0 ? ` (${(0,name_list/* nameList */.O)(edited)})` : '';
    return `This change edits the gate's config file, ${path}${names}. This run used the base's.`;
}
async function workflowChanges(change, files) {
    const sides = await Promise.all(files
        .filter(({ path, oldPath = '' }) => WORKFLOW.test(path) || WORKFLOW.test(oldPath))
        .map(async ({ path, oldPath = '' }) => ({
        path,
        before: WORKFLOW.test(oldPath) && GATE_STEP.test((await change.base?.text(oldPath)) ?? ''),
        after: WORKFLOW.test(path) && GATE_STEP.test((await change.head.text(path)) ?? ''),
    })));
    const emptied = sides.some(({ after }) => after) ? [] : sides.filter(({ before }) => before);
    return {
        touched: sides.filter(({ before, after }) => before || after).map(({ path }) => path),
        drafts: emptied.map(({ path }) => policyFinding('linter', 'check-removed', path, 'Gate removed: this workflow no longer runs vetgate.', 'Keep the step, or have the removal waived.')),
    };
}
/** Points out each change to the gate's rules, and blocks one that breaks the config file or removes a check. */
async function judgePolicy({ change, resolved: { configs } }, languages) {
    if (!change.base)
        return { drafts: [], notes: [] };
    const files = [...change.files, ...change.outside];
    const config = files.find(({ path, oldPath = '' }) => config_file/* CONFIG_PATHS */.iE.includes(path) || config_file/* CONFIG_PATHS */.iE.includes(oldPath));
    const workflows = await workflowChanges(change, files);
    const toolConfigs = files.filter(({ path }) => (0,model_paths/* nameOf */.Vb)(path) === '.gitattributes' || languages.some((one) => one.isToolConfig((0,model_paths/* nameOf */.Vb)(path))));
    const fromConfig = config && configs
        ? [
            ...configFindings(configs.base, configs.head),
            ...(await exclusionFindings(change, configs.base, configs.head)),
        ]
        : [];
    return {
        drafts: configs ? [...fromConfig, ...workflows.drafts] : [],
        notes: [
            ...(config ? [configNote(config.path, configs)] : []),
            ...(workflows.touched.length > 0
                ? [`This change edits the gate's workflow: ${(0,name_list/* nameList */.O)(workflows.touched)}.`]
                : []),
            ...(toolConfigs.length > 0
                ? [`This change edits the configuration of its own tools: ${(0,name_list/* nameList */.O)(toolConfigs.map(({ path }) => path))}.`]
                : []),
        ],
    };
}

// EXTERNAL MODULE: ./src/gate/reviewers.ts + 1 modules
var gate_reviewers = __webpack_require__(52127);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/skipped.ts
var model_skipped = __webpack_require__(21197);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var verdict = __webpack_require__(15950);
;// CONCATENATED MODULE: ./src/gate/reviews.ts









function leftIncomplete({ check, result, drafts, memory }, reason, blocking) {
    const finding = {
        check,
        rule: model_finding/* INCOMPLETE */.j5,
        severity: 'high',
        message: `${check_names/* CHECK_TITLES */.Zt[check]} incomplete: ${reason}`,
        advice: 'Run the job again. It goes on from what is left.',
        blocking,
        origin: 'new',
        source: 'vetgate',
        anchor: '',
    };
    return {
        check,
        memory,
        result: { ...result, incomplete: true, reason },
        drafts: check === 'security_review' ? [...drafts, finding] : drafts,
    };
}
const crashed = (review, error) => leftIncomplete(review, `A reviewer crashed: ${(0,input_error/* messageOf */.b)(error)}`, true);
async function builtIn(check, run, reviewers) {
    const skip = (0,gate_reviewers/* whyNoReview */.oo)(check, run);
    if (skip)
        return { check, result: (0,model_skipped/* skippedReview */.$u)(skip), drafts: [] };
    run.host.progress?.({ type: 'started', check });
    const result = {
        status: 'pass',
        severity: 'none',
        reviewers: ['builtin'],
        files: [],
        execution_time_ms: 0,
    };
    try {
        const found = await reviewers[check];
        return { check, result: { ...result, cached: found.cached, ...(0,gate_reviewers/* scanFacts */.T)(found) }, drafts: found.findings };
    }
    catch (error) {
        return crashed({ check, result, drafts: [] }, error);
    }
}
function withAnswer(own, claude, { stop, settings }) {
    const read = claude.files.filter(({ status }) => status === 'reviewed' || status === 'reused');
    const result = {
        ...own.result,
        files: claude.files,
        ...((read.length > 0 || claude.findings.length > 0) && { reviewers: ['builtin', 'claude'] }),
        ...(claude.dropped > 0 && { dropped_count: claude.dropped }),
        cached: claude.incomplete || read.some(({ status }) => status === 'reviewed') ? undefined : own.result.cached,
    };
    const scanned = own.drafts.filter((draft) => !claude.absorbed?.includes(draft));
    const review = { ...own, result, drafts: [...scanned, ...claude.findings], memory: claude.memory };
    if (!claude.incomplete)
        return review;
    if (!stop.signal.aborted)
        return leftIncomplete(review, claude.incomplete, settings.on_review_error === 'fail');
    return { ...review, result: { ...result, status: 'skipped', stopped: true, reason: String(stop.signal.reason) } };
}
async function withClaude(own, run, scan) {
    const { check } = own;
    const { claude, change, settings, cache, host, resolved, stop } = run;
    if (!claude || (0,gate_reviewers/* whyNoReview */.oo)(check, run) || (0,gate_reviewers/* whyNoClaude */.YB)(check, run))
        return own;
    const commit = resolved.range?.policy;
    const policy = commit ? (0,snapshot/* commitSnapshot */.Ge)(change.root, commit) : change.head;
    try {
        const [{ reviewWithClaude }, { memory }] = await Promise.all([Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(9547), __webpack_require__.e(8900), __webpack_require__.e(9263), __webpack_require__.e(1516)]).then(__webpack_require__.bind(__webpack_require__, 41516)), run.conversation]);
        const input = { claude, check, change, settings, scan, policy, cache, pull: host.pull, memory: memory.reviews };
        return withAnswer(own, await reviewWithClaude({ ...input, signal: stop.signal }), run);
    }
    catch (error) {
        return crashed(own, error);
    }
}
async function stopOnCritical(run, { drafts }) {
    if (!run.settings.stop_on_critical || !drafts.some(({ severity }) => severity === 'critical'))
        return;
    if ((await finished(run, drafts)).some((finding) => (0,verdict/* isCritical */.Ko)(finding) && !finding.unverified))
        run.stop.abort('Stopped by a critical security finding (stop_on_critical).');
}
/** Both reviews, side by side. They read the Change, never the work tree, so they need not wait for any tool. */
async function runReviews(run, reviewers) {
    const started = performance.now();
    async function complete(own) {
        const { check } = own;
        if ((0,gate_reviewers/* whyNoReview */.oo)(check, run))
            return own;
        const review = await withClaude(own, run, reviewers.security_review);
        if (review !== own)
            await stopOnCritical(run, review);
        const result = { ...review.result, execution_time_ms: (0,gate_run/* elapsedSince */.l)(started) };
        if (run.host.progress) {
            const { status } = (0,verdict/* decidedChecks */.q7)({ ...(0,model_skipped/* skippedChecks */.kW)(''), [check]: result }, await finished(run, review.drafts))[check];
            run.host.progress({ type: 'finished', check, status, ms: result.execution_time_ms });
        }
        return { ...review, result };
    }
    const [scanned, read] = await Promise.all([
        builtIn('security_review', run, reviewers),
        builtIn('code_review', run, reviewers),
    ]);
    await stopOnCritical(run, scanned);
    // Security asks first, so that it is served first near the cost ceiling.
    const [security, code] = await Promise.all([complete(scanned), complete(read)]);
    const absences = check_names/* REVIEW_CHECKS */.fc.flatMap((check) => ((0,gate_reviewers/* whyNoReview */.oo)(check, run) ? [] : ((0,gate_reviewers/* whyNoClaude */.YB)(check, run) ?? [])));
    return {
        checks: { code_review: code.result, security_review: security.result },
        drafts: [...code.drafts, ...security.drafts],
        notes: absences.map((why) => `Claude did not review this change: ${why}. The built-in reviewers ran alone.`),
        memory: (security.memory ?? code.memory) && [...(security.memory ?? []), ...(code.memory ?? [])],
    };
}

// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
// EXTERNAL MODULE: ./src/system/scratch.ts
var system_scratch = __webpack_require__(18655);
;// CONCATENATED MODULE: ./src/checks/dependencies.ts






/** Folders of installed or generated dependencies. Build outputs are never shared: they hold the head's code. */
const DEPENDENCY_FOLDERS = [
    'node_modules',
    '.venv',
    'venv',
    'vendor',
    '.bundle',
    '.nuxt',
    '.svelte-kit',
    '.astro',
];
const MAX_COPIED_BYTES = 8 * 1024 * 1024;
const CACHE_FILE = /cache|\.(tsbuildinfo|log|pyc|o|class)$/i;
/** The files that git ignores below a folder. A folder that it ignores whole stands for its files. */
async function ignoredIn({ root, inGit }, folder) {
    const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory', '--', folder];
    return inGit ? (0,git/* records */.V0)(await (0,git/* git */.$Y)(root, args)).map((path) => path.replace(/\/$/, '')) : [];
}
// A junction needs no privilege on Windows; elsewhere the type is ignored.
const dependencies_link = (target, path) => (0,external_node_fs_.symlinkSync)(target, path, 'junction');
/** Where an installed package really lives, when that is a workspace member. */
function memberBehind(root, path) {
    try {
        const target = (0,listed_files/* pathFromRoot */._f)(root, external_node_fs_.realpathSync.native(path));
        return target === undefined || target.split('/').includes('node_modules') ? undefined : target;
    }
    catch {
        return undefined;
    }
}
/** Workspace members are installed as links into the work tree. In the copy they must lead to the copy's members. */
function linkPackages(root, copy, folder) {
    (0,external_node_fs_.mkdirSync)((0,external_node_path_.join)(copy, folder), { recursive: true });
    for (const entry of (0,external_node_fs_.readdirSync)((0,external_node_path_.join)(root, folder), { withFileTypes: true })) {
        const path = (0,external_node_path_.join)(folder, entry.name);
        const member = entry.isSymbolicLink() ? memberBehind(root, (0,external_node_path_.join)(root, path)) : undefined;
        if (entry.name === '.cache' || entry.name.startsWith('.vite'))
            continue;
        if (entry.name.startsWith('@') && entry.isDirectory())
            linkPackages(root, copy, path);
        else if (entry.isFile())
            (0,system_files/* copyFile */.m3)((0,external_node_path_.join)(root, path), (0,external_node_path_.join)(copy, path));
        else
            dependencies_link(member === undefined ? (0,external_node_path_.join)(root, path) : (0,external_node_path_.join)(copy, member), (0,external_node_path_.join)(copy, path));
    }
}
/** Gives a copy of the repository what tools need of the files that git ignores. */
function shareDependencies(root, copy, untracked) {
    for (const path of untracked) {
        const [from, to] = [(0,external_node_path_.join)(root, path), (0,external_node_path_.join)(copy, path)];
        const stat = (0,system_files/* statOf */._N)(from);
        if (!stat || (0,system_files/* statOf */._N)(to) || !(0,system_files/* statOf */._N)((0,external_node_path_.dirname)(to))?.isDirectory())
            continue;
        const isShared = DEPENDENCY_FOLDERS.includes((0,model_paths/* nameOf */.Vb)(path)) || path.split('/').includes('.yarn');
        if (stat.isFile()) {
            if (stat.size <= MAX_COPIED_BYTES && !CACHE_FILE.test((0,model_paths/* nameOf */.Vb)(path)))
                (0,system_files/* copyFile */.m3)(from, to);
        }
        else if ((0,model_paths/* nameOf */.Vb)(path) === 'node_modules' && stat.isDirectory())
            linkPackages(root, copy, path);
        else if (isShared)
            dependencies_link(from, to);
    }
}

;// CONCATENATED MODULE: ./src/checks/copies.ts









async function writeIndexTo(copy, root, env = {}) {
    const args = ['-c', 'core.sparseCheckout=false', 'checkout-index', '--all', '--force', `--prefix=${copy}/`];
    await (0,git/* git */.$Y)(root, args, { env: { ...env, GIT_LFS_SKIP_SMUDGE: '1' } }).catch((error) => {
        // Git goes on past a file that the clone lacks, and the rest is still worth having.
        if (!(0,input_error/* messageOf */.b)(error).includes('unable to read sha1 file'))
            throw error;
    });
}
/** Tools look for the repository's root by its `.git` folder, and honour .gitignore only below it. */
async function makeRepository(copy, commit) {
    const env = { GIT_DIR: (0,external_node_path_.join)(copy, '.git'), GIT_DEFAULT_HASH: commit?.length === 64 ? 'sha256' : 'sha1' };
    await (0,git/* git */.$Y)(copy, ['init', '--quiet', '--template='], { env });
}
async function checkOut(root, commit, copy) {
    // The index becomes the copy's own, for commands that list their files with `git ls-files`.
    const env = { GIT_INDEX_FILE: (0,external_node_path_.join)(copy, '.git', 'index') };
    await (0,git/* git */.$Y)(root, ['-c', 'core.splitIndex=false', 'read-tree', '--no-sparse-checkout', commit], { env });
    await writeIndexTo(copy, root, env);
}
async function copyHead({ root, checkout: { entries, status } }, copy) {
    if (status)
        await writeIndexTo(copy, root);
    for (const path of status?.modified ?? [])
        (0,external_node_fs_.rmSync)((0,external_node_path_.join)(copy, path), { force: true, recursive: true });
    for (const [path, { kind, id, bytes }] of entries) {
        if (kind !== 'file' || id)
            continue;
        const mode = (0,system_files/* statOf */._N)((0,external_node_path_.join)(root, path))?.mode;
        if (mode === undefined)
            continue;
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(copy, path)), { recursive: true });
        if (bytes)
            (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(copy, path), bytes, { mode: mode | 0o200 });
        else
            (0,system_files/* copyFile */.m3)((0,external_node_path_.join)(root, path), (0,external_node_path_.join)(copy, path));
    }
}
async function ignoredPaths(change) {
    const { checkout } = change;
    const ignored = await ignoredIn(change, '.');
    // A project may have forgotten to ignore its dependencies.
    const manifests = [...checkout.entries.keys()].filter((path) => /\.(json|toml|txt)$/.test(path));
    const folders = [...new Set(manifests.map(model_paths/* folderOf */.yS))];
    return [...ignored, ...folders.flatMap((folder) => DEPENDENCY_FOLDERS.map((name) => (0,model_paths/* within */.ux)(folder, name)))];
}
function openCopies(change) {
    const scratches = [];
    const ignored = (0,once/* once */.O)(() => ignoredPaths(change));
    const turns = {};
    const make = (0,once/* memoize */.B)(async (side) => {
        const scratch = (0,system_scratch/* scratchFolder */.$)();
        scratches.push(scratch);
        // Some tools take a project's name from its folder.
        const copy = (0,external_node_path_.join)(scratch, (0,external_node_path_.basename)(change.root) || 'tree');
        (0,external_node_fs_.mkdirSync)(copy);
        if (change.inGit)
            await makeRepository(copy, change.commit);
        if (side === 'head')
            await copyHead(change, copy);
        else
            await checkOut(change.root, change.baseCommit ?? '', copy);
        shareDependencies(change.root, copy, await ignored());
        return copy;
    });
    return {
        use(side, action) {
            const turn = (turns[side] ?? Promise.resolve()).then(() => make(side)).then(action);
            turns[side] = turn.catch(() => { });
            return turn;
        },
        remove() {
            // A tool may leave read-only files. The system clears its temporary folder in time.
            for (const scratch of scratches)
                (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmSync)(scratch, { recursive: true, force: true }));
        },
    };
}

// EXTERNAL MODULE: ./src/checks/guard/attic.ts
var guard_attic = __webpack_require__(44400);
// EXTERNAL MODULE: ./src/checks/guard/journal.ts + 1 modules
var journal = __webpack_require__(56219);
// EXTERNAL MODULE: ./src/change/walk.ts
var walk = __webpack_require__(24767);
;// CONCATENATED MODULE: ./src/checks/guard/litter.ts



/** Whether a path lies in what a tool leaves behind. A `build` or `bin` that holds tracked files is the user's own. */
function litterTest(names, { entries, status }) {
    const isNamed = (place) => names.has((0,model_paths/* nameOf */.Vb)(place)) || names.has(`*${(0,model_paths/* extensionOf */.je)(place)}`);
    const tracked = (0,once/* once */.O)(() => {
        const untracked = new Set(status?.untracked);
        return new Set([...entries.keys()].flatMap((path) => (untracked.has(path) ? [] : (0,model_paths/* upwardFrom */.gE)(path).slice(1).filter(isNamed))));
    });
    return (path) => (0,model_paths/* upwardFrom */.gE)(path).some((place) => isNamed(place) && !tracked().has(place));
}
/** Those of these files whose folder, such as `.gradle`, is new. Taking some files from an older one would damage it. */
function inNewFolders(installed, { status }) {
    if (installed.length === 0)
        return [];
    const holderOf = (path) => (0,model_paths/* upwardFrom */.gE)(path).findLast(walk/* isInstalled */.j);
    const old = new Set(status?.installed.map(holderOf));
    return installed.filter((path) => !old.has(holderOf(path)));
}

;// CONCATENATED MODULE: ./src/checks/guard/guard.ts









/** Uncommitted files past this total are not saved, unless a command is about to be given them. */
const SAVED_BYTES = 256 * 1024 * 1024;
const WATCHED_FOLDERS = 200;
function notesOn({ left, theirs, undone }, attic) {
    return [
        ...(0,name_list/* noteOn */.k)(left, (names) => `The run created files that git does not ignore: ${names}.`),
        ...(0,name_list/* noteOn */.k)(theirs, (names) => `${names} changed during the run. The versions that were checked are in ${attic.folder()}.`),
        ...(0,name_list/* noteOn */.k)(undone, (names) => `${names} changed during the run, which is undone. The changed versions are in ${attic.folder()}.`),
    ];
}
/** A beat right after each write lets the next run tell this one's writes from later edits, should it be killed. */
const beatOnWrites = (root, files, lock) => [...new Set(files.map(model_paths/* folderOf */.yS))]
    .slice(0, WATCHED_FOLDERS)
    .flatMap((folder) => (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.watch)((0,external_node_path_.join)(root, folder), { persistent: false }, lock?.beat).on('error', () => { })) ?? []);
function openGuard(root, checkout, lock) {
    const { entries, status, unwatched = [] } = checkout;
    const originals = {
        root,
        folder: lock?.folder ?? '',
        inGit: status !== undefined,
        commit: status?.commit,
        saved: new Map(),
        unsaved: new Set(),
    };
    const attic = (0,guard_attic/* openAttic */.u)();
    let copies = 0;
    let started = false;
    const strays = new Set();
    function save(paths, budget = Infinity) {
        if (!lock)
            throw new Error('neither the git folder nor the cache folder can be written');
        let room = budget;
        for (const path of paths) {
            const stat = (0,system_files/* statOf */._N)((0,external_node_path_.join)(root, path));
            if (stat && (!stat.isFile() || stat.size > room)) {
                originals.unsaved.add(path);
                continue;
            }
            room -= stat?.size ?? 0;
            const name = stat ? `copy-${++copies}` : null;
            if (name)
                (0,system_files/* copyFile */.m3)((0,external_node_path_.join)(root, path), (0,external_node_path_.join)(originals.folder, name));
            originals.saved.set(path, name);
            originals.unsaved.delete(path);
        }
        (0,journal/* writeJournal */.fY)(originals);
    }
    const uncommitted = status ? [...status.modified, ...status.untracked, ...unwatched] : [...entries.keys()];
    const saveUncommitted = (0,once/* once */.O)(() => save(uncommitted, SAVED_BYTES));
    const unfixed = new Set(uncommitted);
    /** Fixes become the originals. Git has no copy of the uncommitted work that they replace, so the attic gets one. */
    function accept(fixed) {
        for (const path of fixed.filter((one) => unfixed.delete(one)))
            (0,system_files/* orNothing */.bR)(() => attic.keep((0,journal/* copyOf */.zP)(originals, path) ?? '', `before-fix/${path}`));
        save(fixed);
    }
    async function undo(rewritten, created) {
        // On a full disk the user's original matters more than a copy of what a command made of it.
        for (const path of [...rewritten, ...created])
            (0,system_files/* orNothing */.bR)(() => attic.keep((0,external_node_path_.join)(root, path), path));
        lock?.beat();
        for (const path of created)
            (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(root, path)));
        await (0,journal/* restore */.PF)(originals, rewritten, lock?.unrestored ?? new Set());
    }
    return {
        begin() {
            if (started || !status)
                return;
            started = true;
            try {
                saveUncommitted();
            }
            catch {
                // Commands that only read may still run. `rewriting` tries again, and refuses.
                for (const path of uncommitted)
                    if (!originals.saved.has(path))
                        originals.unsaved.add(path);
            }
        },
        async rewriting({ folder, files, keep }, action, look) {
            saveUncommitted();
            save(files.filter((path) => !(0,journal/* copyOf */.zP)(originals, path)));
            const watchers = beatOnWrites(root, files, lock);
            const result = await action().finally(() => {
                for (const watcher of watchers)
                    watcher.close();
            });
            const drift = await (0,journal/* driftOf */.$p)(originals);
            const rewritten = drift.rewritten.filter((path) => (0,model_paths/* isInside */.FK)(path, folder));
            const seen = look(result, rewritten);
            const kept = new Set(rewritten.filter((path) => keep(path, result)));
            if (kept.size > 0)
                accept([...kept]);
            if (drift.moved)
                return seen;
            const undone = rewritten.filter((path) => !kept.has(path));
            const created = drift.created.filter((path) => (0,model_paths/* isInside */.FK)(path, folder));
            await undo(undone, created);
            // Findings speak for the command's own files. Any other may have been a person's edit.
            const own = new Set(files);
            for (const path of [...undone, ...created])
                if (!own.has(path))
                    strays.add(path);
            return seen;
        },
        async close({ litter, attended }) {
            const isLitter = litterTest(litter, checkout);
            const drift = started && lock ? await (0,journal/* driftOf */.$p)(originals) : undefined;
            const { rewritten = [], created = [], installed = [] } = drift?.moved ? {} : (drift ?? {});
            // A person at the terminal may well have saved a file while the tests ran.
            const theirs = attended ? rewritten.filter((path) => (0,journal/* copyOf */.zP)(originals, path)) : [];
            const undone = rewritten.filter((path) => !theirs.includes(path));
            for (const path of theirs)
                attic.keep((0,journal/* copyOf */.zP)(originals, path) ?? '', path);
            await undo(undone, created.filter(isLitter));
            for (const path of inNewFolders(installed.filter(isLitter), checkout))
                (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(root, path)));
            const isWorthNaming = (path) => !isLitter(path);
            const gone = [...new Set([...strays, ...undone])].filter(isWorthNaming);
            return notesOn({ left: created.filter(isWorthNaming), theirs, undone: gone }, attic);
        },
    };
}

// EXTERNAL MODULE: ./src/checks/install.ts
var install = __webpack_require__(80422);
// EXTERNAL MODULE: ./src/checks/job.ts
var checks_job = __webpack_require__(4702);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
;// CONCATENATED MODULE: ./src/checks/job-result.ts


/** A file as it is, and as a fixer would have it. */
const Rewrite = schemas/* object */.Ikc({ path: schemas/* string */.YjP(), before: schemas/* string */.YjP(), after: schemas/* string */.YjP() });
/** A job fails when it is incomplete or a finding blocks. It is a schema because the cache stores it. */
const JobResult = schemas/* object */.Ikc({
    findings: schemas/* array */.YOg(model_finding/* Draft */.KO),
    /** It had nothing to check. */
    skipped: schemas/* string */.YjP().optional(),
    incomplete: schemas/* string */.YjP().optional(),
    /** It was ended, or never started, because the run was stopped. */
    stopped: schemas/* boolean */.zMY().optional(),
    cached: schemas/* boolean */.zMY().optional(),
    command: schemas/* string */.YjP(),
    retries: schemas/* int */.Whr(),
    tests: schemas/* object */.Ikc({ passed: schemas/* int */.Whr(), failed: schemas/* int */.Whr(), skipped: schemas/* int */.Whr(), coverage: schemas/* number */.aig().optional() }).optional(),
    flaky: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
    /** What `fix: suggest` offers. */
    rewrites: schemas/* array */.YOg(Rewrite).optional(),
    /** What `fix: apply` wrote. */
    fixed: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
const hasFailed = (result) => result.incomplete !== undefined || result.findings.some((finding) => finding.blocking);
const STOPPED = { findings: [], stopped: true, command: '', retries: 0 };
const SEVERITY = { formatter: 'low', linter: 'medium', build: 'high', tests: 'high' };
const MAX_MESSAGE = 2000;
function draftOf({ check, step, folder }, problem) {
    const [message = '', ...rest] = problem.message.trim().split(/\r?\n/);
    const line = problem.path !== undefined && (problem.line ?? 0) >= 1 ? problem.line : undefined;
    return {
        check,
        rule: problem.rule,
        severity: problem.warning ? 'low' : SEVERITY[check],
        path: problem.path,
        line,
        end_line: line && (problem.endLine ?? 0) > line ? problem.endLine : undefined,
        column: line && (problem.column ?? 0) >= 1 ? problem.column : undefined,
        message: (problem.test && !message.includes(problem.test) ? `${problem.test}: ${message}` : message).slice(0, MAX_MESSAGE),
        detail: rest.join('\n').trim().slice(0, MAX_MESSAGE) || undefined,
        blocking: !problem.warning,
        origin: 'new',
        source: step.tool.name,
        project: folder,
        test: problem.test,
        anchor: problem.test,
    };
}
const unplaced = (job, rule, message, detail) => ({
    ...draftOf(job, { rule, message }),
    severity: 'high',
    detail: detail || undefined,
    anchor: job.step.tool.name,
});
function incompleteResult(job, reason, { command = '', tail = '' } = {}) {
    const where = job.folder === '.' ? reason : `In ${job.folder}: ${reason}`;
    return { findings: [unplaced(job, 'incomplete', where, tail)], incomplete: where, command, retries: 0 };
}
/** What an attempt comes to, given its problems as findings. A failure that nothing explains keeps its last lines. */
function resultOf(job, attempt, findings, retries) {
    if (attempt.stopped)
        return STOPPED;
    const { command, tail, tests } = attempt;
    if (attempt.incomplete) {
        const result = incompleteResult(job, attempt.incomplete, attempt);
        return { ...result, findings: [...findings, ...result.findings], retries };
    }
    return {
        findings: [
            ...findings,
            ...(attempt.unexplained ? [unplaced(job, 'command-failed', attempt.unexplained, tail)] : []),
        ],
        skipped: attempt.skipped,
        command,
        retries,
        tests: tests && { passed: tests.passed, failed: tests.failed, skipped: tests.skipped, coverage: tests.coverage },
    };
}

// EXTERNAL MODULE: ./src/languages/affected.ts
var affected = __webpack_require__(42579);
// EXTERNAL MODULE: ./src/languages/graph.ts
var languages_graph = __webpack_require__(73779);
// EXTERNAL MODULE: ./src/model/lists.ts
var lists = __webpack_require__(70264);
// EXTERNAL MODULE: ./src/system/process.ts + 1 modules
var system_process = __webpack_require__(68755);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/checks/base-side.ts
var base_side = __webpack_require__(88422);
// EXTERNAL MODULE: ./src/checks/command-line.ts
var command_line = __webpack_require__(47283);
;// CONCATENATED MODULE: ./src/checks/cache-key.ts
















/** Variables that toolchains read their options from. */
const TOOL_VARIABLES = /^(NODE_(ENV|OPTIONS)|TZ|GO(FLAGS|OS|ARCH|EXPERIMENT|WORK)|CGO_|RUST|CARGO_(BUILD|ENCODED)|PYTHON|PYTEST_|RUFF_|MYPY|ESLINT_|PRETTIER_|BIOME_|RUBOCOP_|RUBYOPT|BUNDLE_|RAILS_ENV|JAVA_(HOME|TOOL)|MAVEN_|GRADLE_|DOTNET_)/;
/** What belongs to no project. */
const OUTSIDE = '';
/** A digest of every file that a job can be expected to read. */
function inputDigests({ change }, { graph }) {
    const { entries } = change.checkout;
    const byFolder = (0,once/* once */.O)(() => (0,lists/* groupBy */.$z)([...entries.keys()].sort(), (path) => graph.nearest((0,model_paths/* folderOf */.yS)(path))[0]?.path ?? OUTSIDE));
    const digestOf = (paths) => (0,hash/* digest */.b)(paths.map((path) => `${path} ${(0,snapshot/* fingerprintOf */.ax)(change.root, path, entries.get(path) ?? { kind: 'file' })}`));
    const folderDigest = (0,once/* memoize */.B)((folder) => digestOf(byFolder().get(folder) ?? []));
    return async (job) => {
        const projects = (0,languages_graph/* withDependencies */.O)(graph, job.projects);
        const reach = [...projects.map((project) => project.path), ...((0,check_names/* isFileCheck */.J6)(job.check) ? [] : [job.folder])];
        const isRead = (folder) => folder === OUTSIDE || reach.some((path) => (0,model_paths/* isInside */.FK)(path, folder) || (0,model_paths/* isInside */.FK)(folder, path));
        const mappedTo = await (0,affected/* inputMapper */.o4)(projects);
        const inputs = projects.some(({ overrides }) => overrides.inputs)
            ? [...entries.keys()].filter((path) => mappedTo(path).length > 0)
            : [];
        return (0,hash/* digest */.b)([...byFolder().keys()].filter(isRead).map(folderDigest), digestOf(inputs.sort()));
    };
}
/** A shell line has no version, so the programs that it names stand in for one. The repository's own are in the key. */
function programsNamedIn(line, { root, checkout }, folder) {
    const programOf = (word) => {
        if (!word.includes('/'))
            return (0,programs/* programOnPath */.B)(word);
        const path = (0,external_node_path_.resolve)(root, folder, word);
        return checkout.entries.has((0,listed_files/* pathFromRoot */._f)(root, path) ?? '') ? undefined : (0,programs/* programIn */.W)([(0,external_node_path_.dirname)(path)], (0,external_node_path_.basename)(path));
    };
    const stats = (line.match(/[\w./+@-]+/g) ?? []).flatMap((word) => (0,system_files/* targetOf */.$r)(programOf(word) ?? '') ?? []);
    return stats.map(({ size, mtimeMs }) => `${size} ${mtimeMs}`).join();
}
function versionFinder({ change, settings, signal }) {
    const ask = (0,once/* memoize */.B)(async (question) => {
        const [folder, command, env] = JSON.parse(question);
        const timeoutMs = settings.timeout_seconds * 1000;
        const { code, stdout, stderr } = await (0,system_process/* run */.e)(command, { cwd: (0,external_node_path_.join)(change.root, folder), env, timeoutMs, signal });
        return code === 0 ? stdout.trim() || stderr.trim() : undefined;
    });
    return async ({ step: { tool, program = [], version, env = {} }, folder }) => {
        if (tool.line)
            return programsNamedIn(tool.line, change, folder);
        return typeof version === 'string'
            ? version
            : ask(JSON.stringify([folder, version ?? [...program, '--version'], env]));
    };
}
/** Finds a digest of everything but the tool's version that can change a job's result. */
function keyFinder(shop, plan) {
    const { change, settings } = shop;
    const inputsOf = inputDigests(shop, plan);
    return async (job) => {
        const { step, folder, files, check } = job;
        const line = (0,command_line/* plannedLine */.Xg)(step, change.root, folder, files);
        const variables = Object.entries(process.env).filter(([name]) => TOOL_VARIABLES.test(name) || line.includes(`$${name}`) || line.includes(`\${${name}`));
        const judgement = (0,check_names/* isFileCheck */.J6)(check) || step.tool.understands
            ? [
                settings.fix,
                settings.baseline,
                settings.exclude,
                change.baseCommit,
                files.map((path) => (0,base_side/* pathOnBase */.S3)(change, path)),
            ]
            : [];
        const tool = JSON.stringify([step.tool.name, step.key, step.env, line]).replaceAll(change.root, '');
        return (0,hash/* digest */.b)(version/* VERSION */.x, process.version, process.platform, process.arch, check, tool, folder, files, variables.sort(), judgement, await inputsOf(job));
    };
}

;// CONCATENATED MODULE: ./src/checks/result-cache.ts











function isKeepable(job, result) {
    const unsure = result.stopped || result.incomplete || result.retries > 0 || result.fixed?.length;
    if (unsure || result.findings.some(model_finding/* isUnplaced */.hd))
        return false;
    return (0,check_names/* isFileCheck */.J6)(job.check) || (!hasFailed(result) && !result.findings.some(({ test }) => test));
}
const Entry = schemas/* object */.Ikc({ result: JobResult, version: schemas/* string */.YjP(), outputs: schemas/* array */.YOg(schemas/* string */.YjP()) });
/** What git ignores in a folder, other than dependencies and tools' caches. */
async function outputsIn(change, folder) {
    const ignored = await ignoredIn(change, folder);
    return ignored.filter((path) => !(0,walk/* isInstalled */.j)(path) && !DEPENDENCY_FOLDERS.includes((0,model_paths/* nameOf */.Vb)(path)));
}
/** `holdsSecret` keeps a result that quotes a credential off the disk. */
function resultCache(shop, plan, cache, holdsSecret) {
    const { change, settings } = shop;
    const [keyOf, versionOf] = [keyFinder(shop, plan), versionFinder(shop)];
    const followed = new Set(plan.jobs.flatMap((job) => job.follows ?? []));
    let treeWasFixed = false;
    function isCacheable(job) {
        if (settings.cache === 'off' || treeWasFixed)
            return false;
        return (0,check_names/* isFileCheck */.J6)(job.check) || settings.cache === 'all';
    }
    return {
        async through(job, compute) {
            const key = isCacheable(job) ? await keyOf(job) : undefined;
            const version = key === undefined ? undefined : versionOf(job);
            const kept = key === undefined ? undefined : cache.get(key, Entry);
            const place = (0,hash/* digest */.b)('last built', change.root, job.check, job.folder, job.step.tool.name, job.step.key);
            // A remembered build is of use only while what it made is still there, and no other build has replaced it.
            const isInPlace = ({ outputs }) => outputs.length === 0 ||
                (cache.get(place, schemas/* string */.YjP()) === key && outputs.every((path) => (0,system_files/* statOf */._N)((0,external_node_path_.join)(change.root, path))));
            if (kept && isInPlace(kept) && kept.version === (await version))
                return { ...kept.result, cached: true };
            const makesOutputs = job.check === 'build' || followed.has(job);
            if (makesOutputs && settings.cache === 'all')
                cache.set(place, key ?? '');
            const result = await compute();
            treeWasFixed ||= Boolean(result.fixed?.length);
            const known = await version;
            if (key === undefined || known === undefined || treeWasFixed || !isKeepable(job, result))
                return result;
            if (result.findings.length > 0 && (await holdsSecret(textsOf(result))))
                return result;
            cache.set(key, { result, version: known, outputs: makesOutputs ? await outputsIn(change, job.folder) : [] });
            return result;
        },
    };
}
const textsOf = ({ findings, rewrites = [] }) => [...findings.flatMap(({ message, detail }) => [message, detail]), ...rewrites.map(({ before }) => before)].join('\n');

;// CONCATENATED MODULE: ./src/checks/absent.ts




/** Why a job cannot reach what git says is there. Some tools pass over a file that they cannot open. */
function unreachable({ change }, job) {
    const given = (0,checks_job/* scopeOf */.Od)(job.step.tool) === 'project' ? [] : job.files.filter((path) => (0,base_side/* isChanged */.Hq)(change, path));
    const absent = [job.folder, ...given].find((path) => !(0,system_files/* statOf */._N)((0,external_node_path_.join)(change.root, path)));
    if (absent === undefined)
        return undefined;
    return absent.includes('\uFFFD')
        ? `${absent} cannot be handed to ${job.step.tool.name}, since its name is not UTF-8. Rename it.`
        : `${absent} is not in the work tree. If the checkout is sparse, add it with \`git sparse-checkout add\`.`;
}

// EXTERNAL MODULE: ./src/checks/attempt.ts + 1 modules
var attempt = __webpack_require__(68848);
// EXTERNAL MODULE: ./src/checks/meaning.ts
var meaning = __webpack_require__(53562);
;// CONCATENATED MODULE: ./src/checks/retry.ts

/** The wait before a retry, given how many waits came before it. An interrupt ends it. */
async function pause({ settings, signal }, earlierWaits) {
    const factor = settings.retry_backoff === 'exponential' ? 2 ** earlierWaits : 1;
    await (0,promises_.setTimeout)(settings.retry_delay_seconds * factor * 1000, undefined, { signal }).catch(() => { });
}

;// CONCATENATED MODULE: ./src/checks/build-check.ts






/** Runs a build, and once more if it fails. */
async function runBuild(shop, job) {
    const { root } = shop.change;
    const { tool } = job.step;
    const isUntouched = ({ path }) => path !== undefined && !(0,base_side/* isChanged */.Hq)(shop.change, path);
    // A syntax check looks at each file alone, so what it says of an untouched file it would say on the base.
    const isOld = (problem) => (0,base_side/* hasBaseline */.Ku)(shop) && !tool.line && (0,checks_job/* scopeOf */.Od)(tool) !== 'project' && isUntouched(problem);
    // One start for each file takes minutes in a large project, and only the changed files can block.
    const narrows = (0,base_side/* hasBaseline */.Ku)(shop) && (0,checks_job/* scopeOf */.Od)(tool) === 'each';
    const changed = job.files.filter((path) => (0,base_side/* isChanged */.Hq)(shop.change, path));
    if (narrows && changed.length === 0 && shop.change.files.length > 0)
        return { findings: [], skipped: `No changed file for ${tool.name}.`, command: '', retries: 0 };
    const files = narrows && changed.length > 0 ? changed : job.files;
    const judged = async () => {
        const tried = await (0,attempt/* attempt */.C)(shop, job, { root, files });
        // A compiler's warnings about files that the change never touched are not about the change.
        const problems = tried.problems.filter((problem) => !isOld(problem) && !(problem.warning && isUntouched(problem)));
        return { ...tried, problems };
    };
    let last = await judged();
    const retries = (0,meaning/* hasPassed */.Pc)(last) || last.stopped || last.hopeless ? 0 : Math.min(1, shop.settings.max_retries);
    if (retries > 0) {
        await pause(shop, 0);
        const again = await judged();
        if (!again.stopped)
            last = again;
    }
    return resultOf(job, last, last.problems.map((problem) => draftOf(job, problem)), retries);
}

// EXTERNAL MODULE: ./src/tools/tool.ts
var tools_tool = __webpack_require__(59601);
;// CONCATENATED MODULE: ./src/checks/format-lines.ts

/** With their ends, since a wrong or missing line end is a difference too. */
const exactLines = (text) => text.match(/[^\n]*\n|[^\n]+/g) ?? [];
const range = (start, count) => Array.from({ length: count }, (_, index) => start + index);
function editsOf({ before, after }) {
    const [old, fixed] = [exactLines(before), exactLines(after)];
    return (0,change_lines/* diffLines */.Pp)(old, fixed).map(({ oldStart, oldLines, newStart, newLines }) => {
        const removed = old.slice(oldStart - 1, oldStart - 1 + oldLines);
        const added = fixed.slice(newStart - 1, newStart - 1 + newLines);
        // A suggestion replaces at least one line, so an insertion takes the line after it along, or the last one.
        const beside = Math.max(1, Math.min(oldStart, old.length));
        const neighbour = old.slice(beside - 1, beside);
        const lines = oldLines > 0 ? added : beside < oldStart ? [...neighbour, ...added] : [...added, ...neighbour];
        return {
            start_line: oldLines > 0 ? oldStart : beside,
            end_line: oldLines > 0 ? oldStart + oldLines - 1 : beside,
            lines: lines.map((line) => line.replace(/\r?\n$/, '')),
            wrong: oldLines > 0 ? range(oldStart, oldLines) : [beside],
            shape: JSON.stringify([removed, added, oldLines > 0 ? '' : neighbour]),
        };
    });
}
/** The text of each line that a fixer would change. */
function wrongLinesOf(rewrite) {
    const lines = exactLines(rewrite?.before ?? '');
    return new Map((rewrite ? editsOf(rewrite) : []).flatMap(({ wrong }) => wrong.map((line) => [line, lines[line - 1]])));
}
/**
 * For each edit, the first of its lines that the change made wrong; undefined when the base had it all. A line that
 * was wrong on the base and is untouched is old, and so is the very same mistake after a move. `cameWrong` knows the
 * lines that were moved here from another file.
 */
function newlyWrong(head, edits, base, cameWrong = () => false) {
    const lines = exactLines(head.before);
    const suspects = edits.map(({ wrong }) => wrong.filter((line) => !cameWrong(line, lines[line - 1] ?? '')));
    if (!base)
        return suspects.map(([line]) => line);
    const hunks = (0,change_lines/* hunksBetween */.YK)(base.before, head.before);
    const oldEdits = editsOf(base);
    const wasWrong = new Set(oldEdits.flatMap((edit) => edit.wrong));
    const firstNew = suspects.map((wrong) => wrong.find((line) => !wasWrong.has((0,change_lines/* oldLineOf */.hi)(hunks, line) ?? 0)));
    const spare = new Map();
    const count = (shape, by) => spare.set(shape, (spare.get(shape) ?? 0) + by).get(shape) ?? 0;
    for (const { shape } of oldEdits)
        count(shape, 1);
    for (const [index, { shape }] of edits.entries())
        if (firstNew[index] === undefined)
            count(shape, -1);
    return edits.map(({ shape }, index) => firstNew[index] === undefined || count(shape, -1) >= 0 ? undefined : firstNew[index]);
}

;// CONCATENATED MODULE: ./src/checks/moved-code.ts
// Splitting a file moves its old problems into another, where they would count as new.





/** Lines that are not blank. Fewer may be alike by chance, as when one file loses a problem and another gains it. */
const PASSAGE = 3;
const OFFSETS = Array.from({ length: PASSAGE }, (_, index) => index);
/** For a line, the texts of the passages that hold it, each marked with the line's place in it. */
function passagesIn(lines) {
    const filled = lines.flatMap((text, index) => (text.trim() ? [{ line: index + 1, text: text.trim() }] : []));
    const positions = new Map(filled.map(({ line }, position) => [line, position]));
    return (line) => OFFSETS.flatMap((offset) => {
        const start = (positions.get(line) ?? -1) - offset;
        const passage = start < 0 ? [] : filled.slice(start, start + PASSAGE);
        return passage.length === PASSAGE ? [offset, ...passage.map(({ text }) => text)].join('\n') : [];
    });
}
async function removedPassages({ change }, job, extensions) {
    const removed = [];
    for (const file of change.files) {
        const { path, oldPath, kind, excluded } = file;
        const isAlike = extensions.has((0,model_paths/* extensionOf */.je)(path)) && (0,model_paths/* isInside */.FK)(path, job.folder) && (0,checks_job/* understands */.sr)(job.step.tool, path);
        if (!oldPath || kind !== 'file' || excluded || !isAlike)
            continue;
        const hunks = (await change.hunks(file)).filter(({ oldLines }) => oldLines > 0);
        const around = passagesIn(hunks.length > 0 ? (0,change_lines/* splitLines */.uz)((await change.base?.text(oldPath)) ?? '') : []);
        for (const { oldStart, oldLines } of hunks)
            for (let line = oldStart; line < oldStart + oldLines; line++) {
                const origin = { path: oldPath, line };
                for (const passage of around(line))
                    removed.push({ passage, origin });
            }
    }
    return (0,lists/* groupBy */.$z)(removed, ({ passage }) => passage);
}
/** By file and line, where the change took these lines from. A line that was removed once is the origin of one. */
async function originsOf(shop, job, doubted) {
    const origins = new Map();
    const removed = await removedPassages(shop, job, new Set(doubted.map(({ path }) => (0,model_paths/* extensionOf */.je)(path))));
    const taken = new Set();
    for (const { path, text, lines } of removed.size > 0 ? doubted : []) {
        const [oldPath, now] = [(0,base_side/* pathOnBase */.S3)(shop.change, path), (0,change_lines/* splitLines */.uz)(text)];
        const hunks = (0,change_lines/* diffLines */.Pp)((0,change_lines/* splitLines */.uz)((oldPath && (await shop.change.base?.text(oldPath))) ?? ''), now);
        const around = passagesIn(now);
        for (const line of new Set(lines.filter((one) => (0,change_lines/* hunkAt */.aA)(hunks, one)))) {
            const candidates = around(line).flatMap((passage) => removed.get(passage) ?? []);
            const origin = candidates.find(({ origin }) => origin.path !== oldPath && !taken.has(origin))?.origin;
            if (!origin)
                continue;
            taken.add(origin);
            origins.set(path, (origins.get(path) ?? new Map()).set(line, origin));
        }
    }
    return origins;
}
const sourcesOf = (origins) => [
    ...new Set([...origins.values()].flatMap((byLine) => [...byLine.values()].map(({ path }) => path))),
];

// EXTERNAL MODULE: ./src/checks/rewrites.ts
var checks_rewrites = __webpack_require__(78724);
;// CONCATENATED MODULE: ./src/checks/format-findings.ts







const asExisting = (draft) => ({ ...draft, origin: 'existing', blocking: false });
function unformatted(job, path, line) {
    const { name, line: typed } = job.step.tool;
    const message = `${typed ? `\`${typed}\`` : name} would rewrite ${line ? 'this' : 'this file'}.`;
    return {
        ...draftOf(job, { path, line, rule: tools_tool/* UNFORMATTED */.Kv, message }),
        advice: 'Run `vetgate --fix`, or apply the suggested patch.',
    };
}
/** A finding for each place that a formatter would change. Those that the base had too are existing. */
async function formatFindings(shop, job, rewrites) {
    const oldPathOf = (path) => (0,base_side/* hasBaseline */.Ku)(shop) ? (0,base_side/* judgedOnBase */.Ci)(shop.change, job, path) : undefined;
    const edited = rewrites.map((rewrite) => ({ rewrite, edits: editsOf(rewrite) }));
    const doubted = edited.map(({ rewrite: { path, before }, edits }) => ({
        path,
        text: before,
        lines: edits.flatMap(({ wrong }) => wrong),
    }));
    const origins = await originsOf(shop, job, (0,base_side/* hasBaseline */.Ku)(shop) ? doubted : []);
    const oldPaths = [...new Set([...rewrites.flatMap(({ path }) => oldPathOf(path) ?? []), ...sourcesOf(origins)])];
    const onBase = new Map((await (0,checks_rewrites/* rewritesOn */.vR)(shop, job, 'base', oldPaths)).map((rewrite) => [rewrite.path, rewrite]));
    const wrongIn = (0,once/* memoize */.B)((path) => wrongLinesOf(onBase.get(path)));
    return edited.flatMap(({ rewrite, edits }) => {
        const cameWrong = (line, text) => {
            const origin = origins.get(rewrite.path)?.get(line);
            return origin !== undefined && wrongIn(origin.path).get(origin.line) === text;
        };
        const lines = newlyWrong(rewrite, edits, onBase.get(oldPathOf(rewrite.path) ?? ''), cameWrong);
        return edits.map(({ start_line, end_line, lines: replacement }, index) => {
            const line = lines[index];
            if (line === undefined)
                return asExisting(unformatted(job, rewrite.path, start_line));
            const suggestion = shop.settings.fix === 'suggest' ? { start_line, end_line, lines: replacement } : undefined;
            return { ...unformatted(job, rewrite.path, line), end_line: end_line > line ? end_line : undefined, suggestion };
        });
    });
}
/**
 * A file that is called unformatted with no way to see where. If the change touched it, it blocks, since new
 * unformatted lines cannot be told from old ones.
 */
function wholeFileFinding(shop, job, { path = '', line }) {
    const draft = unformatted(job, path, line);
    return (0,base_side/* hasBaseline */.Ku)(shop) && !(0,base_side/* isChanged */.Hq)(shop.change, path) ? asExisting(draft) : draft;
}

;// CONCATENATED MODULE: ./src/checks/in-place.ts





/** Runs a job's check or fixer in the work tree, under the guard if it may rewrite. */
async function runInPlace(shop, job, fix = false) {
    const { root } = shop.change;
    const start = () => (0,attempt/* attempt */.C)(shop, job, { root, fix });
    if (!fix && !job.step.tool.rewrites)
        return { ...(await start()), rewrites: [], strays: [] };
    const contents = (0,checks_rewrites/* contentsOf */.KD)(root, job.files);
    // A fixer that was cut short may have left half a file, or an empty one, and none has a reason to remove one.
    const stays = (path, { stopped, incomplete, unexplained, fixFailed }) => {
        const size = (0,system_files/* statOf */._N)((0,external_node_path_.join)(root, path))?.size;
        const isLost = size === undefined || (size === 0 && (unexplained !== undefined || fixFailed === true));
        return shop.settings.fix === 'apply' && !stopped && !incomplete && contents.has(path) && !isLost;
    };
    let started = false;
    const action = () => {
        started = true;
        return start();
    };
    try {
        return await shop.guard.rewriting({ folder: job.folder, files: job.files, keep: stays }, action, (result, rewritten) => ({
            ...result,
            rewrites: (0,checks_rewrites/* rewritesSince */.iV)(root, contents).filter(({ path }) => shop.settings.fix === 'apply' ? stays(path, result) : !result.stopped && !result.incomplete),
            strays: rewritten.filter((path) => !contents.has(path)),
        }));
    }
    catch (error) {
        if (started)
            throw error;
        const incomplete = `${job.step.tool.name} may rewrite files, and their originals could not be saved first: ${(0,input_error/* messageOf */.b)(error)}.`;
        return { command: '', problems: [], raw: [], tail: '', incomplete, hopeless: true, rewrites: [], strays: [] };
    }
}

;// CONCATENATED MODULE: ./src/checks/matching.ts


/** Messages quote line numbers and lengths, which an edit elsewhere changes. */
const gistOf = ({ rule, message, warning }) => `${warning ? 'warning' : 'error'} ${rule} ${message.replace(/\b\d+(\.\d+)?\b/g, '#')}`;
/**
 * The head's problems that the base has too. Each old problem excuses one new one at most, tried from the surest
 * match to the loosest: the same untouched line, the same text elsewhere, the same edited passage. `matched` gains
 * the problems of both sides that are paired.
 */
function alsoOnBase(head, base, hunks, matched = new Set()) {
    const textAt = ({ lines }, line = 0) => (lines[line - 1] ?? '').replace(/\s+/g, '');
    const passage = (line = 0, start, count) => {
        const index = hunks.findIndex((hunk) => line >= hunk[start] && line < hunk[start] + hunk[count]);
        return index < 0 ? undefined : index;
    };
    const passes = [
        [(line) => (line ? (0,change_lines/* oldLineOf */.hi)(hunks, line) : 0), (line) => line ?? 0],
        [(line) => textAt(head, line), (line) => textAt(base, line)],
        [(line) => passage(line, 'newStart', 'newLines'), (line) => passage(line, 'oldStart', 'oldLines')],
        // What is said about a whole file sits on its first line, whatever that holds.
        [(line) => (line === 1 ? 1 : undefined), (line) => (line === 1 ? 1 : undefined)],
    ];
    for (const [onHead, onBase] of passes) {
        const open = base.problems.filter((problem) => !matched.has(problem) && onBase(problem.line) !== undefined);
        const unused = (0,lists/* groupBy */.$z)(open, (problem) => `${onBase(problem.line)} ${gistOf(problem)}`);
        for (const problem of head.problems) {
            const old = matched.has(problem) ? undefined : unused.get(`${onHead(problem.line)} ${gistOf(problem)}`)?.pop();
            if (old)
                matched.add(old).add(problem);
        }
    }
    return new Set(head.problems.filter((problem) => matched.has(problem)));
}

;// CONCATENATED MODULE: ./src/checks/stand-ins.ts
// A linter that cannot read the base would make every old problem new. What the base lacks is lent from the head.






/** Shared dependencies are links, behind which lie the user's own files. */
const liesInCopy = (copy, path) => !(0,model_paths/* upwardFrom */.gE)(path).some((place) => (0,system_files/* statOf */._N)((0,external_node_path_.join)(copy, place))?.isSymbolicLink());
const MAX_FOLDER = { files: 5000, bytes: 32 * 1024 * 1024 };
function isSmallFolder(folder) {
    const pending = (0,system_files/* statOf */._N)(folder)?.isDirectory() ? [folder] : [];
    let [files, bytes] = [0, 0];
    for (const next of pending)
        for (const entry of (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.readdirSync)(next, { withFileTypes: true })) ?? []) {
            if (entry.isDirectory())
                pending.push((0,external_node_path_.join)(next, entry.name));
            else
                bytes += (0,system_files/* statOf */._N)((0,external_node_path_.join)(next, entry.name))?.size ?? 0;
            if (++files > MAX_FOLDER.files || bytes > MAX_FOLDER.bytes)
                return false;
        }
    return files > 0;
}
/** The changed configs, the changed files that stopped the tool, and generated folders and submodules. */
async function standInsFor({ change }, job, copy, onBase) {
    const stoppers = new Set(onBase.halted ? (0,meaning/* failures */.e9)(onBase.problems).map(({ path }) => path) : []);
    const configures = (name) => job.projects.some(({ language }) => language?.isShared(name) || language?.isToolConfig(name));
    const files = [...change.files, ...change.outside]
        .flatMap(({ path, oldPath = path }) => [path, oldPath])
        .filter((path) => stoppers.has(path) || configures((0,model_paths/* nameOf */.Vb)(path)));
    const generated = (await ignoredIn(change, '.')).filter((path) => !/^\.|cache/i.test((0,model_paths/* nameOf */.Vb)(path)) && !(0,system_files/* statOf */._N)((0,external_node_path_.join)(copy, path)));
    const submodules = [...change.checkout.entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? path : []));
    return [...new Set(files), ...[...generated, ...submodules].filter((path) => isSmallFolder((0,external_node_path_.join)(change.root, path)))];
}
/** Runs `action` while these paths of the copy are as in the work tree. */
async function withStandIns(root, copy, paths, action) {
    const aside = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)((0,external_node_path_.dirname)(copy), 'aside-'));
    // A link could lead a command back to the user's files.
    const filter = (from) => (0,external_node_path_.basename)(from) !== '.git' && !(0,system_files/* statOf */._N)(from)?.isSymbolicLink();
    const places = paths
        .filter((path) => liesInCopy(copy, path))
        .map((path, index) => ({ path, kept: (0,external_node_path_.join)(aside, String(index)) }));
    for (const { path, kept } of places) {
        (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.renameSync)((0,external_node_path_.join)(copy, path), kept));
        (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.cpSync)((0,external_node_path_.join)(root, path), (0,external_node_path_.join)(copy, path), { recursive: true, filter }));
    }
    try {
        return await action();
    }
    finally {
        for (const { path, kept } of places.reverse()) {
            (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.rmSync)((0,external_node_path_.join)(copy, path), { recursive: true, force: true }));
            (0,system_files/* orNothing */.bR)(() => (0,external_node_fs_.renameSync)(kept, (0,external_node_path_.join)(copy, path)));
        }
    }
}

;// CONCATENATED MODULE: ./src/checks/lint-baseline.ts











/** The base's versions of just the files that have problems, and of what led the tool to them. */
function filesToCompare({ change }, job, troubled) {
    const own = new Set(job.files);
    const direct = (0,checks_job/* scopeOf */.Od)(job.step.tool) !== 'project' && troubled.every((path) => own.has(path));
    const paths = direct ? troubled : [...job.files, ...troubled.filter((path) => (0,checks_job/* understands */.sr)(job.step.tool, path))];
    return [...new Set(paths.flatMap((path) => (0,base_side/* pathOnBase */.S3)(change, path) ?? []))];
}
const isWhole = ({ incomplete, unexplained, halted }) => !incomplete && !unexplained && !halted;
/** What the tool finds in the base's copy, with stand-ins if it cannot get through without them. */
async function problemsOnBase(shop, job, target, headHalted) {
    const { root, files } = target;
    const lint = async () => (await (0,checks_rewrites/* restoringCopy */.J$)(root, files, () => (0,attempt/* attempt */.C)(shop, job, target))).result;
    const first = await lint();
    if (isWhole(first) || first.stopped || first.hopeless || (first.halted && headHalted))
        return first.problems;
    const lent = await standInsFor(shop, job, root, first);
    const second = lent.length > 0 ? await withStandIns(shop.change.root, root, lent, lint) : first;
    if (!isWhole(second))
        return first.problems;
    // What it says of a stand-in is about the head.
    const isLent = ({ path = '' }) => lent.includes(path);
    return [...first.problems.filter(isLent), ...second.problems.filter((problem) => !isLent(problem))];
}
/** Words the base's problems as the head would, where they name a file that the change has moved. */
function asOnHead(problems, oldPath, path) {
    const reworded = (message) => message.replaceAll(oldPath, path).replaceAll((0,model_paths/* nameOf */.Vb)(oldPath), (0,model_paths/* nameOf */.Vb)(path));
    return oldPath === path ? problems : problems.map((problem) => ({ ...problem, message: reworded(problem.message) }));
}
/** The problems that the same tool finds on the base too. If it cannot run there, none is excused. */
async function oldProblems(shop, job, { problems, halted = false }) {
    const { change, copies } = shop;
    if (!(0,base_side/* hasBaseline */.Ku)(shop))
        return new Set();
    const byPath = (0,lists/* groupBy */.$z)(problems, (problem) => problem.path ?? '');
    byPath.delete('');
    const troubled = [...byPath.keys()].filter((path) => (0,base_side/* judgedOnBase */.Ci)(change, job, path));
    const doubted = [...byPath]
        .filter(([path]) => (0,base_side/* isChanged */.Hq)(change, path))
        .map(([path, own]) => ({ path, text: (0,tree/* textOnDisk */.c)(change.root, path) ?? '', lines: own.map(({ line = 0 }) => line) }));
    const origins = await originsOf(shop, job, doubted);
    if (troubled.length + origins.size === 0)
        return new Set();
    return copies.use('base', async (root) => {
        const folder = (0,base_side/* folderOnBase */.rb)(change, root, job.folder);
        const files = [...new Set([...filesToCompare(shop, job, troubled), ...sourcesOf(origins)])];
        if (folder === undefined || (files.length === 0 && (0,checks_job/* scopeOf */.Od)(job.step.tool) !== 'project'))
            return new Set();
        const found = await problemsOnBase(shop, job, { root, folder, files }, halted);
        const onBase = new Map((0,lists/* groupBy */.$z)(found, (problem) => problem.path));
        const matched = new Set();
        for (const path of troubled) {
            const oldPath = (0,base_side/* pathOnBase */.S3)(change, path) ?? path;
            const base = {
                problems: asOnHead(onBase.get(oldPath) ?? [], oldPath, path),
                lines: (0,change_lines/* splitLines */.uz)((0,tree/* textOnDisk */.c)(root, oldPath) ?? ''),
            };
            onBase.set(oldPath, base.problems);
            const head = { problems: byPath.get(path) ?? [], lines: (0,change_lines/* splitLines */.uz)((0,tree/* textOnDisk */.c)(change.root, path) ?? '') };
            alsoOnBase(head, base, (0,change_lines/* diffLines */.Pp)(base.lines, head.lines), matched);
        }
        for (const problem of problems) {
            const origin = matched.has(problem) ? undefined : origins.get(problem.path ?? '')?.get(problem.line ?? 0);
            const isSame = (old) => old.line === origin?.line && !matched.has(old) && gistOf(old) === gistOf(problem);
            const old = origin && onBase.get(origin.path)?.find(isSame);
            if (old)
                matched.add(old).add(problem);
        }
        return new Set(problems.filter((problem) => matched.has(problem)));
    });
}

;// CONCATENATED MODULE: ./src/checks/file-check.ts










const troubledFiles = (job, problems) => {
    const troubled = new Set(problems.map((problem) => problem.path));
    return job.files.filter((path) => troubled.has(path));
};
/** With `fix: apply`: fixes and checks again, until it is clean or fixing changes nothing. */
async function mend(shop, job, first) {
    const { tool } = job.step;
    const fixed = new Set(first.rewrites.map(({ path }) => path));
    let [pass, retries, waits] = [first, 0, 0];
    while (retries < shop.settings.max_retries && !pass.stopped && !pass.incomplete) {
        const files = tool.fix ? troubledFiles(job, pass.problems) : [];
        const fixer = files.length > 0 ? await runInPlace(shop, { ...job, files }, true) : undefined;
        if (fixer?.incomplete || fixer?.stopped)
            return { pass: { ...pass, ...fixer, problems: pass.problems }, retries, fixed: [...fixed] };
        const rewrites = [...pass.rewrites, ...(fixer?.rewrites ?? [])];
        // A format command is its own fixer, so its failure is tried again even when nothing changed.
        if (rewrites.length === 0 && !(job.check === 'formatter' && tool.line && !(0,meaning/* hasPassed */.Pc)(pass)))
            break;
        if (retries > 0 || rewrites.length === 0)
            await pause(shop, waits++);
        retries++;
        pass = await runInPlace(shop, job);
        for (const { path } of [...rewrites, ...pass.rewrites])
            fixed.add(path);
    }
    return { pass, retries, fixed: [...fixed] };
}
/** Findings for files that differ from their formatted selves, and the text that would mend them. */
async function judgeLayout(shop, job, pass) {
    const { tool } = job.step;
    const flagged = pass.problems.filter((problem) => problem.rule === tools_tool/* UNFORMATTED */.Kv && problem.path && !problem.warning);
    const untouched = shop.settings.fix !== 'apply' || shop.settings.max_retries === 0;
    const inCopy = tool.fix && untouched && pass.rewrites.length === 0;
    const rewrites = inCopy ? await (0,checks_rewrites/* rewritesOn */.vR)(shop, job, 'head', troubledFiles(job, flagged)) : pass.rewrites;
    const [located, own] = [new Set(rewrites.map(({ path }) => path)), new Set(job.files)];
    // An unknown command answers for all that it names; a known formatter only for the files that it was given.
    const counts = (path = '') => !located.has(path) && (own.has(path) || tool.rewrites === true);
    const strays = (0,base_side/* hasBaseline */.Ku)(shop) ? [] : pass.strays.map((path) => ({ path, rule: tools_tool/* UNFORMATTED */.Kv, message: '' }));
    const suspects = flagged.filter(({ path, suspected }) => suspected && counts(path));
    const cleared = new Set(await (0,checks_rewrites/* leftAlone */.Vb)(shop, job, troubledFiles(job, suspects)));
    const unlocated = [
        ...flagged.filter(({ path = '' }) => counts(path) && !cleared.has(path)),
        ...(shop.settings.fix === 'apply' ? [] : strays),
    ];
    return {
        findings: [
            ...(await formatFindings(shop, job, rewrites)),
            ...unlocated.map((one) => wholeFileFinding(shop, job, one)),
        ],
        rewrites,
    };
}
/** Gives each finding the part of the fixer's rewrite that covers its line. */
function withSuggestions(findings, rewrites) {
    const editsByPath = new Map(rewrites.map((rewrite) => [rewrite.path, editsOf(rewrite)]));
    return findings.map((finding) => {
        const { path = '', line = 0, origin } = finding;
        const edit = editsByPath.get(path)?.find(({ start_line, end_line }) => line >= start_line && line <= end_line);
        if (!edit || origin !== 'new')
            return finding;
        return { ...finding, suggestion: { start_line: edit.start_line, end_line: edit.end_line, lines: edit.lines } };
    });
}
async function judgeProblems(shop, job, all, halted) {
    const { tool } = job.step;
    const old = await oldProblems(shop, job, { problems: all, halted });
    // A tool that reads a whole project finds its whole backlog. Only what is old in the changed files is worth a mention.
    const problems = all.filter((problem) => !old.has(problem) || (0,base_side/* isChanged */.Hq)(shop.change, problem.path ?? ''));
    const findings = problems.map((problem) => old.has(problem) ? asExisting(draftOf(job, problem)) : draftOf(job, problem));
    if (shop.settings.fix !== 'suggest' || !tool.fix || tool.slowFix)
        return { findings, rewrites: [] };
    const fresh = findings.filter(({ origin }) => origin === 'new');
    const rewrites = await (0,checks_rewrites/* rewritesOn */.vR)(shop, job, 'head', troubledFiles(job, fresh));
    return { findings: withSuggestions(findings, rewrites), rewrites };
}
/** Runs a formatter or a linter. */
async function runFileCheck(shop, job) {
    const first = await runInPlace(shop, job);
    const { pass, retries, fixed } = shop.settings.fix === 'apply' ? await mend(shop, job, first) : { pass: first, retries: 0, fixed: [] };
    if (pass.stopped)
        return { ...resultOf(job, pass, [], retries), fixed };
    const named = pass.problems.flatMap(({ path }) => path ?? []);
    const isExcluded = named.length > 0 ? await shop.change.excludes([...new Set(named)]) : () => false;
    const problems = pass.problems.filter(({ path }) => !path || !isExcluded(path));
    const layout = await judgeLayout(shop, job, { ...pass, problems });
    const others = await judgeProblems(shop, job, problems.filter(({ rule, path }) => rule !== tools_tool/* UNFORMATTED */.Kv || !path), pass.halted);
    if (shop.signal.aborted && problems.length > 0)
        return { ...resultOf(job, { ...pass, stopped: true }, [], retries), fixed };
    const findings = [...layout.findings, ...others.findings];
    const needsFix = new Set(findings.flatMap(({ path, origin }) => (origin === 'new' ? path : [])));
    const offered = new Map([...others.rewrites, ...layout.rewrites].map((rewrite) => [rewrite.path, rewrite]));
    const rewrites = shop.settings.fix === 'suggest' ? [...offered.values()].filter(({ path }) => needsFix.has(path)) : [];
    return { ...resultOf(job, (0,meaning/* unlessHalted */.JG)(job, pass, findings), findings, retries), rewrites, fixed };
}

;// CONCATENATED MODULE: ./src/checks/scheduler.ts

const clash = (a, b) => (a.lock !== undefined && a.lock === b.lock) ||
    (a.rewrites !== undefined &&
        b.rewrites !== undefined &&
        ((0,model_paths/* isInside */.FK)(a.rewrites, b.rewrites) || (0,model_paths/* isInside */.FK)(b.rewrites, a.rewrites)));
/** For each task, its own weight and that of the heaviest chain that waits for it. */
function chainWeights(tasks) {
    const waiting = new Map();
    const chains = new Map();
    for (const task of tasks.toReversed()) {
        const chain = task.weight + (waiting.get(task) ?? 0);
        chains.set(task, chain);
        for (const earlier of task.after)
            waiting.set(earlier, Math.max(waiting.get(earlier) ?? 0, chain));
    }
    return chains;
}
/** Runs the tasks, at most `slots` at once and the longest chain first. */
async function schedule(tasks, slots) {
    const chains = chainWeights(tasks);
    const pending = new Set(tasks.toSorted((a, b) => (chains.get(b) ?? 0) - (chains.get(a) ?? 0)));
    const running = new Map();
    const isReady = (task) => task.after.every((earlier) => !pending.has(earlier) && !running.has(earlier)) &&
        ![...running.keys()].some((other) => clash(task, other));
    try {
        while (pending.size > 0 || running.size > 0) {
            for (const task of pending) {
                if (running.size >= slots)
                    break;
                if (!isReady(task))
                    continue;
                pending.delete(task);
                running.set(task, task.run().finally(() => running.delete(task)));
            }
            if (running.size === 0)
                throw new Error('Tasks wait for each other.');
            await Promise.race(running.values());
        }
    }
    finally {
        await Promise.allSettled(running.values());
    }
}

// EXTERNAL MODULE: ./src/checks/shards.ts
var shards = __webpack_require__(77364);
;// CONCATENATED MODULE: ./src/checks/test-baseline.ts






/** The same test failing for another reason, such as a file that the base's copy lacks, is not the same failure. */
const failureKey = ({ test, message }) => `${test} ${message.split('\n')[0]?.replace(/0x[0-9a-f]+|\d+(\.\d+)? ?m?s\b|:\d+|\S*[\\/]\S*/gi, '')}`;
/** Builds a copy of the base, and lets `action` run the tests there. Its `run` gives undefined where the base has no such folder. */
function onBuiltBase(shop, job, builds, action) {
    return shop.copies.use('base', async (root) => {
        const run = async (one, failed) => {
            const folder = (0,base_side/* folderOnBase */.rb)(shop.change, root, one.folder);
            const only = failed?.map((problem) => ({ ...problem, path: problem.path?.replace(shop.change.root, root) }));
            return folder === undefined ? undefined : (0,attempt/* attempt */.C)(shop, one, { root, folder, only });
        };
        // A syntax check makes nothing that the tests need.
        for (const build of builds)
            if (build.step.tool.line || (0,checks_job/* scopeOf */.Od)(build.step.tool) === 'project')
                await run(build);
        return action((only) => run(job, only));
    });
}
/**
 * A changed file that alters what is installed. The base's copy shares the install, so a test that an upgrade broke
 * would fail there too.
 */
const changedInstall = ({ change }, { projects }) => [...change.files, ...change.outside].find(({ path }) => projects.some((project) => project.language?.installsFrom?.(path, project, (one) => change.checkout.entries.has(one))))?.path;
/** Many runners name a test by its file or its module, which the change may have moved. */
function namedAsOnHead({ change }, job) {
    const moves = new Map(change.files.map(({ path, oldPath }) => [oldPath, path]));
    const stemOf = (path) => (0,model_paths/* relativeTo */.Mf)(job.folder, path).replace(/\.\w+$/, '');
    const spellings = (path) => [stemOf(path), stemOf(path).replaceAll('/', '.'), (0,model_paths/* nameOf */.Vb)(stemOf(path))];
    return (problem) => {
        const { path: oldPath = '', test = '', message } = problem;
        const path = moves.get(oldPath) ?? oldPath;
        const at = path === oldPath ? -1 : spellings(oldPath).findIndex((spelling) => test.includes(spelling));
        if (at < 0)
            return problem;
        const renamed = test.replace(spellings(oldPath)[at] ?? '', () => spellings(path)[at] ?? '');
        return { ...problem, test: renamed, message: message.replace(test, () => renamed) };
    };
}
/** Reruns the failed tests on the base. */
async function failingOnBase(shop, job, tried, builds) {
    const named = (0,meaning/* failures */.e9)(tried.raw).filter((problem) => problem.test);
    if (!(0,base_side/* hasBaseline */.Ku)(shop) || named.length === 0)
        return new Set();
    return onBuiltBase(shop, job, builds, async (run) => {
        const isMoved = (0,meaning/* failures */.e9)(tried.problems).some(({ path = '' }) => ((0,base_side/* pathOnBase */.S3)(shop.change, path) ?? path) !== path);
        let last = await run(isMoved ? undefined : named);
        // Some runners refuse a selection that names a test which the change added.
        const refused = last && !(0,meaning/* hasPassed */.Pc)(last) && !last.hopeless && !last.problems.some(({ test }) => test);
        if (refused && !isMoved && named.length > 1)
            last = await run();
        return new Set((0,meaning/* failures */.e9)(last?.problems ?? [])
            .map(namedAsOnHead(shop, job))
            .map(failureKey));
    });
}
const MANIFEST = /^(package\.json|pyproject\.toml|setup\.cfg|Cargo\.toml|pom\.xml|build\.gradle(\.kts)?|Rakefile)$/;
/** Whether the change removes or edits something that tests are found by. Only then is it worth asking the base. */
async function mayHideTests({ change }, { projects }) {
    const configures = (name) => MANIFEST.test(name) || projects.some(({ language }) => language?.isToolConfig(name));
    const own = change.files
        .map(({ path, oldPath = path }) => oldPath)
        .filter((path) => projects.some((project) => (0,model_paths/* isInside */.FK)(path, project.path)));
    if (own.some((path) => /test|spec/i.test(path) || configures((0,model_paths/* nameOf */.Vb)(path))))
        return true;
    // Rust keeps its tests among the code.
    for (const path of own)
        if (path.endsWith('.rs') && /\btests?\b|```/.test((await change.base?.text(path)) ?? ''))
            return true;
    return false;
}
/** No tests to run is a skip, unless the base had some: the change has then removed the check. */
async function emptied(shop, job, builds) {
    if (!shop.change.base || !(await mayHideTests(shop, job)))
        return [];
    const before = await onBuiltBase(shop, job, builds, (run) => run());
    if (!before || (0,meaning/* ranIn */.V6)(before) === 0)
        return [];
    const where = job.folder === '.' ? '' : ` in ${job.folder}`;
    const message = `Tests check removed: on the base ${job.step.tool.name} runs tests${where}, and this change leaves it none.`;
    const advice = 'Restore the tests, or have the removal waived.';
    return [{ ...draftOf(job, { rule: 'check-removed', message }), source: 'vetgate', advice }];
}

;// CONCATENATED MODULE: ./src/checks/test-check.ts





/** The failed tests, when they are all that went wrong. */
function namedFailures(tried) {
    const failed = (0,meaning/* failures */.e9)(tried.raw);
    const isWhole = !tried.incomplete && !tried.halted;
    return isWhole && failed.length > 0 && failed.every((problem) => problem.test) ? failed : undefined;
}
/** Whether a test that failed is seen to pass in the retry. A filter that matches nothing exits 0 in most runners. */
function seenPassing(first, again) {
    const names = again.tests?.passedNames;
    const stillFailing = new Set((0,meaning/* failures */.e9)(again.problems).map((problem) => problem.test));
    const expected = (first.tests?.failed ?? 1) + (again.selective ? 0 : (first.tests?.passed ?? 0));
    const countsAgree = again.tests ? (0,meaning/* ranIn */.V6)(again) >= expected : !again.selective && !first.tests;
    return ({ test }) => {
        if (again.incomplete || again.unexplained || again.skipped || stillFailing.has(test) || stillFailing.has(undefined))
            return false;
        return test !== undefined && names ? names.includes(test) : countsAgree;
    };
}
async function retried(shop, job, first) {
    await pause(shop, 0);
    const again = await (0,attempt/* attempt */.C)(shop, job, { root: shop.change.root, only: namedFailures(first) });
    const passes = seenPassing(first, again);
    if ((0,meaning/* failures */.e9)(first.problems).length === 0 || first.incomplete) {
        // Nothing was named, so only a whole run that passes, and is no smaller, clears it.
        const cleared = (0,meaning/* hasPassed */.Pc)(again) && !again.skipped && (0,meaning/* ranIn */.V6)(again) >= (0,meaning/* ranIn */.V6)(first);
        return cleared
            ? { last: again, flaky: [first.command] }
            : { last: (0,meaning/* failures */.e9)(again.problems).length > 0 ? again : first, flaky: [] };
    }
    const cleared = again.stopped ? [] : (0,meaning/* failures */.e9)(first.problems).filter(passes);
    const flaky = [...new Set(cleared.map((problem) => problem.test ?? first.command))];
    if (!again.selective && cleared.length > 0 && cleared.length === (0,meaning/* failures */.e9)(first.problems).length)
        return { last: again, flaky };
    const moved = Math.min(flaky.length, first.tests?.failed ?? 0);
    const tests = first.tests && {
        ...first.tests,
        passed: first.tests.passed + moved,
        failed: first.tests.failed - moved,
    };
    const known = new Set(first.problems.map(({ test }) => test));
    const late = (0,meaning/* failures */.e9)(again.problems).filter(({ test }) => test !== undefined && !known.has(test));
    const problems = [...first.problems.filter((problem) => !cleared.includes(problem)), ...late];
    return {
        last: { ...first, tests, problems, halted: again.selective || again.stopped ? first.halted : again.halted },
        flaky,
    };
}
/** Runs tests, once more if they fail, and then what still fails on the base. `builds` are the jobs that they need. */
async function runTests(shop, job, builds) {
    const first = await (0,attempt/* attempt */.C)(shop, job, { root: shop.change.root });
    if (first.skipped && (0,meaning/* hasPassed */.Pc)(first))
        return resultOf(job, first, await emptied(shop, job, builds), 0);
    const retries = (0,meaning/* hasPassed */.Pc)(first) || first.stopped || first.hopeless ? 0 : Math.min(1, shop.settings.max_retries);
    const { last, flaky } = retries > 0 ? await retried(shop, job, first) : { last: first, flaky: [] };
    const failed = (0,meaning/* failures */.e9)(last.problems);
    const reinstalled = failed.length > 0 ? changedInstall(shop, job) : undefined;
    const old = failed.length > 0 && !last.stopped && !reinstalled ? await failingOnBase(shop, job, last, builds) : new Set();
    const findings = failed.map((problem) => {
        const draft = draftOf(job, problem);
        if (reinstalled && shop.settings.baseline === 'all')
            return { ...draft, advice: `It cannot be tried on the base, since ${reinstalled} changes what is installed.` };
        if (!problem.test || !old.has(failureKey(problem)))
            return draft;
        const advice = 'It fails on the base too. Repair it, or set baseline to all.';
        return shop.settings.baseline === 'all'
            ? { ...draft, origin: 'existing', blocking: false }
            : { ...draft, origin: 'existing', advice };
    });
    return { ...resultOf(job, failed.length > 0 ? (0,meaning/* unlessHalted */.JG)(job, last, findings) : last, findings, retries), flaky };
}

;// CONCATENATED MODULE: ./src/checks/run-jobs.ts














const RELATIVE_COST = { formatter: 1, linter: 2, build: 3, tests: 4 };
/** A job stands after those that it may wait for. */
const rankOf = ({ check, step }) => check === 'linter' && step.tool.readsBuilds ? RELATIVE_COST.tests : RELATIVE_COST[check];
const byCheck = (a, b) => rankOf(a) - rankOf(b);
/** The builds that come before a job: those of all that its projects need, and for tests their own. */
function buildFinder({ jobs, graph }) {
    const builds = jobs.filter((job) => job.check === 'build');
    const order = new Map(builds.map((job, index) => [job, index]));
    const byProject = (0,lists/* groupBy */.$z)(builds.flatMap((job) => job.projects.map((project) => ({ job, project }))), ({ project }) => project);
    return (job) => {
        if ((0,check_names/* isFileCheck */.J6)(job.check) && !job.step.tool.readsBuilds)
            return [];
        const projects = (0,check_names/* isFileCheck */.J6)(job.check) ? job.projects.flatMap(graph.dependenciesOf) : job.projects;
        const needed = (0,languages_graph/* withDependencies */.O)(graph, projects).flatMap((project) => byProject.get(project)?.map((one) => one.job) ?? []);
        // Jobs that several projects share could otherwise wait for each other.
        const earlier = [...new Set(needed)].filter((build) => (order.get(build) ?? 0) < (order.get(job) ?? Infinity));
        return [...earlier, ...(job.follows ?? [])];
    };
}
async function execute({ shop, cache, notInstallable }, job, builds) {
    if (shop.signal.aborted)
        return STOPPED;
    const failure = job.projects.map((project) => notInstallable?.get((0,install/* projectKey */.$N)(project))).find(Boolean);
    if (failure)
        return incompleteResult(job, failure.reason, failure);
    const obstacle = unreachable(shop, job);
    if (obstacle)
        return incompleteResult(job, obstacle);
    if (!job.step.program)
        return incompleteResult(job, (0,checks_job/* notInstalled */.YT)(job));
    try {
        return await cache.through(job, () => {
            shop.guard.begin();
            if ((0,check_names/* isFileCheck */.J6)(job.check))
                return runFileCheck(shop, job);
            return job.check === 'build' ? runBuild(shop, job) : runTests(shop, job, builds);
        });
    }
    catch (error) {
        return incompleteResult(job, `${job.step.tool.name} could not be run: ${(0,input_error/* messageOf */.b)(error)}`);
    }
}
/** A job's result, with the retries and fixes of its earlier turn if it had one. */
function afterEarlier(earlier, result, maxRetries) {
    if (!earlier?.fixed)
        return result;
    const fixed = [...new Set([...earlier.fixed, ...(result.fixed ?? [])])];
    return { ...result, retries: Math.min(maxRetries, earlier.retries + result.retries), fixed };
}
/** Runs every job of the plan. Those that may rewrite files go first, so that the rest see the tree at rest. */
async function runJobs(runner) {
    const { shop, plan } = runner;
    const results = new Map(plan.jobs.map((job) => [job, STOPPED]));
    const buildsFor = buildFinder(plan);
    const mayRewrite = (job) => job.step.tool.rewrites === true || (shop.settings.fix === 'apply' && job.step.tool.fix !== undefined);
    async function runAll(jobs) {
        const tasks = new Map();
        const lastRewriter = new Map();
        for (const job of jobs.toSorted(byCheck)) {
            const builds = buildsFor(job);
            const rewrites = (0,check_names/* isFileCheck */.J6)(job.check) && mayRewrite(job) ? job.folder : undefined;
            // A folder's rewriters take turns in order: the formatter, then the linter.
            const previous = (rewrites && lastRewriter.get(rewrites)) || [];
            if (rewrites)
                lastRewriter.set(rewrites, job);
            tasks.set(job, {
                after: builds.concat(previous).flatMap((earlier) => tasks.get(earlier) ?? []),
                weight: RELATIVE_COST[job.check] * (0,shards/* weightOf */.m)(job.folder, plan.tree),
                lock: job.step.lock,
                rewrites,
                async run() {
                    runner.started(job);
                    const result = afterEarlier(results.get(job), await execute(runner, job, builds), shop.settings.max_retries);
                    results.set(job, result);
                    await runner.finished(job, result);
                },
            });
        }
        await schedule([...tasks.values()], Math.max(2, (0,external_node_os_.availableParallelism)()));
    }
    const first = new Set(plan.jobs.filter((job) => (0,check_names/* isFileCheck */.J6)(job.check) && mayRewrite(job)));
    await runAll([...first]);
    // A linter's fix may need formatting in turn, and that moves the lines of what the linter still finds.
    const fixedBy = (check) => new Set([...results].flatMap(([job, { fixed = [] }]) => (job.check === check ? fixed : [])));
    const relinted = fixedBy('linter');
    await runAll([...first].filter((job) => job.check === 'formatter' && job.files.some((path) => relinted.has(path))));
    const formatted = fixedBy('formatter');
    const isStale = ({ path = '' }) => relinted.has(path) && formatted.has(path);
    await runAll([...first].filter((job) => job.check === 'linter' && results.get(job)?.findings.some(isStale)));
    await runAll(plan.jobs.filter((job) => !first.has(job)));
    return results;
}

// EXTERNAL MODULE: ./src/languages/choose.ts + 1 modules
var choose = __webpack_require__(32171);
// EXTERNAL MODULE: ./src/checks/plan.ts
var checks_plan = __webpack_require__(84590);
// EXTERNAL MODULE: ./src/languages/discover.ts + 1 modules
var discover = __webpack_require__(55642);
// EXTERNAL MODULE: ./src/gate/tool-results.ts
var tool_results = __webpack_require__(40478);
;// CONCATENATED MODULE: ./src/gate/tool-tally.ts










const toolChecks = (resultFor) => ({
    formatter: (0,tool_results/* combinedTool */.wz)(resultFor('formatter')),
    linter: (0,tool_results/* combinedTool */.wz)(resultFor('linter')),
    build: (0,tool_results/* combinedTool */.wz)(resultFor('build')),
    tests: (0,tool_results/* combinedTests */.F7)(resultFor('tests')),
});
function asCheckResult(result, stopReason, execution_time_ms) {
    const { tests, incomplete, skipped, stopped, cached } = result;
    if (stopped)
        return { ...(0,model_skipped/* skippedTests */.SE)(stopReason), stopped: true };
    return {
        // A skip stays one under a finding, so that waiving the finding does not make it a pass.
        status: skipped ? 'skipped' : hasFailed(result) ? 'fail' : 'pass',
        reason: incomplete ?? skipped,
        incomplete: incomplete ? true : undefined,
        cached: cached || undefined,
        command: result.command,
        retry_count: result.retries,
        execution_time_ms,
        failing_count: Math.max(tests?.failed ?? 0, new Set(result.findings.flatMap(({ test }) => test ?? [])).size),
        flaky: result.flaky ?? [],
        passing_count: tests?.passed,
        skipped_count: tests?.skipped,
        coverage: tests?.coverage,
    };
}
/** Follows the jobs of a plan as they start and end, and sums them up by check and by project. */
function tallyFor({ settings, host, stop }, plan) {
    const results = new Map();
    const starts = new Map();
    const spans = new Map();
    const jobsFor = (check) => plan.jobs.filter((job) => job.check === check);
    const resultOf = (job) => {
        const result = results.get(job);
        return result ? [asCheckResult(result, String(stop.signal.reason), spans.get(job.check) ?? 0)] : [];
    };
    function partsOf(check) {
        const ran = jobsFor(check).flatMap(resultOf);
        if (ran.length > 0)
            return ran;
        const reasons = plan.projects.flatMap(({ work }) => ('skip' in work[check] ? [work[check].skip] : []));
        const general = (0,choose/* switchedOff */.dw)(check, settings) ??
            (reasons.length === 0 ? `No project ${settings.shard ? 'of this shard ' : ''}is affected.` : undefined);
        return (general ? [general] : reasons).map(model_skipped/* skippedTests */.SE);
    }
    const ownerOf = (job, { path }) => ((path && plan.graph.nearest((0,model_paths/* folderOf */.yS)(path))[0]) || job.projects[0])?.path ?? job.folder;
    return {
        started({ check }) {
            if (starts.has(check))
                return;
            starts.set(check, performance.now());
            host.progress?.({ type: 'started', check });
        },
        finished(job, result) {
            const { check } = job;
            const ms = (0,gate_run/* elapsedSince */.l)(starts.get(check) ?? 0);
            results.set(job, result);
            spans.set(check, ms);
            if (jobsFor(check).every((one) => results.has(one)))
                host.progress?.({ type: 'finished', check, status: (0,tool_results/* combinedOutcome */.cm)(partsOf(check)).status, ms });
        },
        hasPending: () => results.size < plan.jobs.length,
        checks: () => toolChecks(partsOf),
        // A compiler builds what a project needs too, so each dependent repeats the errors of a broken one.
        drafts: () => (0,lists/* distinct */.dM)(plan.jobs.flatMap((job) => results.get(job)?.findings.map((draft) => ({ ...draft, project: ownerOf(job, draft) })) ?? [])),
        projects: () => plan.projects.map(({ project, work }) => {
            const statusOf = (check) => (0,tool_results/* combinedOutcome */.cm)((0,checks_plan/* jobsOf */.aG)(work[check]).flatMap(resultOf)).status;
            const checks = Object.fromEntries(check_names/* TOOL_CHECKS */.Lz.map((check) => [check, statusOf(check)]));
            return { path: project.path, language: (0,discover/* languageOf */.eX)(project), checks };
        }),
    };
}

;// CONCATENATED MODULE: ./src/gate/tools.ts














/** Where the change's code may not run, every check that needs it is incomplete. */
function forbiddenTools({ settings }, reason) {
    const drafts = check_names/* TOOL_CHECKS */.Lz.filter((check) => !(0,choose/* switchedOff */.dw)(check, settings)).map((check) => ({
        check,
        rule: model_finding/* INCOMPLETE */.j5,
        severity: 'high',
        message: reason,
        blocking: true,
        origin: 'new',
        source: 'vetgate',
    }));
    const checks = toolChecks((check) => {
        const off = (0,choose/* switchedOff */.dw)(check, settings);
        return [off ? (0,model_skipped/* skippedTests */.SE)(off) : { ...(0,model_skipped/* skippedTests */.SE)(reason), status: 'fail', incomplete: true }];
    });
    return { checks, drafts, projects: [], fixed: [] };
}
/** A patch quotes the lines around each fix, so a file with a secret near one is left out. */
async function offeredPatch(shop, results, mask) {
    if (![...results.values()].some(({ rewrites }) => rewrites?.length))
        return { notes: [] };
    const { patchesFor } = await Promise.all(/* import() */[__webpack_require__.e(5341), __webpack_require__.e(2539)]).then(__webpack_require__.bind(__webpack_require__, 62539));
    const patches = await Promise.all((await patchesFor(shop, results)).map(async (one) => ({ ...one, safe: (await mask(one.patch)) === one.patch })));
    const withheld = patches.filter(({ safe }) => !safe).map(({ path }) => path);
    return {
        patch: patches.map(({ patch, safe }) => (safe ? patch : '')).join('') || undefined,
        notes: withheld.length > 0 ? [`The patch leaves out ${(0,name_list/* nameList */.O)(withheld)}, because it would quote a credential.`] : [],
    };
}
function fixedFiles(results) {
    return ['formatter', 'linter'].flatMap((check) => {
        const paths = [...results].flatMap(([job, { fixed = [] }]) => (job.check === check ? fixed : []));
        return [...new Set(paths)].sort().map((path) => ({ path, check }));
    });
}
/** Installs, runs every job of the plan, and leaves the work tree as it was but for the fixes that were asked for. */
async function runTools(run, planned, lock, mask) {
    const { change, settings, host, stop } = run;
    let shown = Promise.resolve();
    const progress = (event) => {
        if (event.type !== 'command' || !host.progress)
            return;
        shown = shown.then(async () => host.progress?.({ ...event, command: await mask(event.command), text: await mask(event.text) }));
    };
    const guard = openGuard(change.root, change.checkout, lock);
    const shop = { change, settings, signal: stop.signal, guard, copies: openCopies(change), progress };
    const notes = [];
    let plan = planned;
    try {
        const notInstallable = settings.install ? await (0,install/* installMissing */.G4)(shop, plan) : undefined;
        if (notInstallable)
            plan = (await (0,planning/* planFor */.bJ)(change, settings)).plan;
        const tally = tallyFor(run, plan);
        const asked = new Set();
        const results = await runJobs({
            shop,
            plan,
            notInstallable,
            cache: resultCache(shop, plan, run.cache, async (text) => (await mask(text)) !== text),
            started: tally.started,
            async finished(job, result) {
                tally.finished(job, result);
                if (!host.questions ||
                    !hasFailed(result) ||
                    result.retries === 0 ||
                    !tally.hasPending() ||
                    asked.has(job.check))
                    return;
                asked.add(job.check);
                const failure = `${check_names/* CHECK_TITLES */.Zt[job.check]} still fails after ${result.retries} ${result.retries === 1 ? 'retry' : 'retries'}.`;
                if (!stop.signal.aborted && !(await host.questions.goOn(failure)))
                    stop.abort('Stopped at the terminal after a failure.');
            },
        });
        const offer = await offeredPatch(shop, results, mask);
        notes.push(...offer.notes);
        return {
            checks: tally.checks(),
            drafts: tally.drafts(),
            projects: tally.projects(),
            fixed: fixedFiles(results),
            patch: offer.patch,
            notes,
        };
    }
    finally {
        const litter = new Set(plan.jobs.flatMap(checks_job/* litterOf */.Yh));
        notes.push(...(await guard.close({ litter, attended: host.questions !== undefined })));
        shop.copies.remove();
        await shown;
    }
}

;// CONCATENATED MODULE: ./src/gate/pipeline.ts
















const DETACHED = "The work tree does not hold the change's commit, so no tool can run on it. Check that commit out.";
async function openRun(start) {
    const { resolved, host } = start;
    const { settings } = resolved;
    const stop = new AbortController();
    (0,external_node_events_.setMaxListeners)(0, stop.signal);
    const interrupt = () => stop.abort('The run was interrupted.');
    if (host.signal.aborted)
        interrupt();
    host.signal.addEventListener('abort', interrupt, { once: true });
    const cache = settings.cache === 'off' ? system_cache/* NO_CACHE */.DQ : (0,system_cache/* openCache */.bp)(settings.cache_dir ?? (0,system_cache/* defaultCacheFolder */.I5)());
    const change = await (0,change_of/* changeOf */.C)(resolved);
    const onlyHistory = change.files.every((file) => file.excluded) && (await change.history()).length > 0;
    return { ...start, settings, stop, cache, change, onlyHistory };
}
/** Every promise settles before the first failure is thrown, so that no command outlives the run. */
async function together(run, parts) {
    await Promise.allSettled(parts.map((part) => Promise.resolve(part).catch(() => run.stop.abort('The gate failed.'))));
    return Promise.all(parts);
}
/** One run of the gate: Settings → Change → Plan → results → Report. */
async function checkOnce(start, lock) {
    const began = performance.now();
    const run = await openRun(start);
    const { resolved, settings, change, host } = run;
    const forbidden = host.forbidden ?? (resolved.range?.detached && (0,planning/* wantsTools */.z6)(settings) ? DETACHED : undefined);
    const { plan, removals } = forbidden ? { plan: undefined, removals: [] } : await (0,planning/* planWithRemovals */.Di)(change, settings);
    if (plan && (0,planning/* wantsTools */.z6)(settings) && !(0,planning/* hasProject */.iS)(plan, change.folder) && removals.length === 0) {
        const language = await host.questions?.language();
        if (!language)
            throw (0,planning/* noProjectError */.ji)(change);
        return checkOnce({ ...start, resolved: Object.assign(resolved, { settings: { ...settings, language } }) }, lock);
    }
    const texts = await claimTexts(run);
    const reviewers = (0,gate_reviewers/* startBuiltIn */.gw)(run);
    const mask = (0,redaction/* maskFor */.A)(settings, (0,gate_reviewers/* secretsIn */.VY)(run, reviewers));
    const languages = [...new Set(plan?.graph.projects.flatMap(({ language }) => language ?? []))];
    const [tools, reviews, research, policy] = await together(run, [
        plan ? runTools(run, plan, lock, mask) : forbiddenTools(run, forbidden ?? ''),
        runReviews(run, reviewers),
        runResearch(run),
        (0,gate_run/* isFirstShard */.T)(settings) ? judgePolicy(run, languages) : { drafts: [], notes: [] },
    ]);
    run.cache.prune();
    const drafts = [...removals, ...policy.drafts, ...tools.drafts, ...reviews.drafts, ...research.drafts];
    const usage = run.claude?.usage();
    const undecided = {
        execution_time_ms: 0,
        checks: { ...tools.checks, ...reviews.checks, ...research.checks },
        schema_version: version/* REPORT_VERSION */.A,
        commit: change.commit,
        base: change.baseCommit,
        shard: settings.shard,
        requested_checks: check_names/* CHECKS */.ui.filter((check) => (0,model_settings/* wants */.YN)(settings, check)),
        story: research.story,
        changed_files: change.files.map(({ path }) => path),
        projects: tools.projects,
        findings: await finished(run, drafts, new Set(tools.fixed.map(({ path }) => path))),
        fixed: tools.fixed,
        patch: tools.patch,
        notes: [
            ...[reviews, resolved, await run.conversation, policy, tools].flatMap(({ notes = [] }) => notes),
            ...(await (0,change_of/* coverageNotes */.e)(change, resolved, (0,planning/* wantsTools */.z6)(settings) ? plan : undefined)),
        ],
        usage: usage?.calls ? usage : undefined,
        memory: resolved.range &&
            (reviews.memory ?? research.memory) && { reviews: reviews.memory, research: research.memory },
    };
    // Claims are judged against this run's own results, so they come last.
    const claims = await runClaims(run, texts, (0,verdict/* decide */.LD)(undecided));
    const findings = [...undecided.findings, ...(await finished(run, claims?.drafts ?? []))];
    const checks = { ...undecided.checks, ...claims?.checks };
    return (0,redaction/* redacted */.p)((0,verdict/* decide */.LD)({ ...undecided, checks, findings, execution_time_ms: (0,gate_run/* elapsedSince */.l)(began) }), mask);
}

// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
;// CONCATENATED MODULE: ./src/gate/gate.ts









/** One run with the work tree to itself, after undoing whatever a killed run left there. */
async function checkAlone(start) {
    const { resolved, host } = start;
    const needsLock = (0,planning/* wantsTools */.z6)(resolved.settings) || isLocked(resolved);
    const lock = needsLock ? await lockTree(resolved, resolved.settings.timeout_seconds * 1000, host.signal) : undefined;
    try {
        const killed = lock?.killedAt !== undefined;
        const notes = killed ? await (await __webpack_require__.e(/* import() */ 8799).then(__webpack_require__.bind(__webpack_require__, 48799))).recover(resolved.root, lock) : [];
        resolved.notes.push(...notes);
        return await checkOnce(start, lock);
    }
    finally {
        lock?.release();
    }
}
function userName() {
    try {
        return (0,external_node_os_.userInfo)().username;
    }
    catch {
        return 'the user';
    }
}
/** Asks about each critical finding. Returns the skips to run again with; undefined to leave the report as it is. */
async function answersTo(report, questions) {
    const critical = report.findings.filter(verdict/* isCritical */.Ko);
    const skips = [];
    for (const finding of critical) {
        const answer = await questions.critical(finding);
        if (answer === 'abort')
            return undefined;
        if (answer === 'fix')
            break;
        skips.push({ id: finding.id, by: userName(), reason: 'Skipped at the terminal.' });
    }
    return critical.length > 0 ? skips : undefined;
}
/** The gate. Bad input gives a report with `errors`. */
function runGate(given, host) {
    const began = performance.now();
    return (0,bad_input/* reportingBadInput */.G)(async () => {
        const resolved = await (0,gate_settings/* resolveSettings */.M)(given, host.range);
        const { settings } = resolved;
        let conversation = host.begin?.(settings) ?? Promise.resolve(gate_host/* NO_CONVERSATION */.K);
        const claude = settings.anthropic_api_key ? (await __webpack_require__.e(/* import() */ 7423).then(__webpack_require__.bind(__webpack_require__, 57423))).createClaude(settings) : undefined;
        const fixed = new Map();
        for (;;) {
            const report = await checkAlone({ resolved, host, conversation, claude });
            for (const one of report.fixed)
                fixed.set(`${one.check} ${one.path}`, one);
            const skips = host.questions && !host.signal.aborted ? await answersTo(report, host.questions) : undefined;
            const interrupted = host.signal.aborted && {
                status: 'fail',
                notes: ['The run was interrupted.', ...report.notes],
            };
            if (!skips || interrupted)
                return { ...report, ...interrupted, fixed: [...fixed.values()], execution_time_ms: (0,gate_run/* elapsedSince */.l)(began) };
            conversation = conversation.then((earlier) => ({ ...earlier, waivers: [...earlier.waivers, ...skips] }));
        }
    });
}


/***/ }),

/***/ 60705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ NO_CONVERSATION)
/* harmony export */ });
const NO_CONVERSATION = { waivers: [], unblocks: [], memory: {} };


/***/ }),

/***/ 40478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ combinedTests),
/* harmony export */   cm: () => (/* binding */ combinedOutcome),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   wz: () => (/* binding */ combinedTool)
/* harmony export */ });
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70264);

const MAX_JOINED = 5;
/** The distinct texts, joined, and cut short when a large workspace has many. */
function joined(texts, separator) {
    const distinct = [...new Set(texts.filter(Boolean))];
    const rest = distinct.length - MAX_JOINED;
    return [...distinct.slice(0, MAX_JOINED), ...(rest > 0 ? [`(and ${rest} more)`] : [])].join(separator);
}
/** Several results of one check as one: those of a run's jobs, or of a matrix's shards. */
function combinedOutcome(parts) {
    const incomplete = parts.filter((one) => one.incomplete);
    const stopped = parts.filter((one) => one.stopped);
    const ran = parts.filter((one) => one.status !== 'skipped');
    const unlessFailed = ran.length === 0 || stopped.length > 0 ? 'skipped' : 'pass';
    const status = ran.some((one) => one.status === 'fail') ? 'fail' : unlessFailed;
    const explaining = [incomplete, stopped, status === 'skipped' ? parts : []].find((some) => some.length > 0);
    const reasons = explaining?.map((one) => one.reason);
    return {
        status,
        ...(reasons && { reason: joined(reasons, ' ') }),
        ...(incomplete.length > 0 && { incomplete: true }),
        ...(stopped.length > 0 && { stopped: true }),
        ...(ran.length > 0 && ran.every((one) => one.cached) && { cached: true }),
        execution_time_ms: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .largest */ .nQ)(parts.map((one) => one.execution_time_ms)),
    };
}
const combinedTool = (parts) => ({
    ...combinedOutcome(parts),
    retry_count: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .largest */ .nQ)(parts.map((one) => one.retry_count)),
    command: joined(parts.map((one) => one.command), '; '),
});
function combinedTests(parts) {
    const ran = parts.filter((one) => one.status !== 'skipped');
    const counted = ran.length > 0 && ran.every((one) => one.passing_count !== undefined);
    return {
        ...combinedTool(parts),
        failing_count: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(parts.map((one) => one.failing_count)),
        flaky: parts.flatMap((one) => one.flaky),
        ...(counted && {
            passing_count: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(ran.map((one) => one.passing_count ?? 0)),
            skipped_count: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(ran.map((one) => one.skipped_count ?? 0)),
        }),
        // Percentages of different projects cannot be added.
        ...(ran.length === 1 && ran[0]?.coverage !== undefined && { coverage: ran[0].coverage }),
    };
}


/***/ }),

/***/ 15950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ isCritical),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Vt: () => (/* binding */ caveatsOf),
/* harmony export */   XM: () => (/* binding */ NO_TOOL_RAN),
/* harmony export */   q7: () => (/* binding */ decidedChecks)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70264);
/* harmony import */ var _model_name_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18735);




const counts = (finding) => finding.origin === 'new' && !finding.waiver && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isFlaw */ .Rh)(finding);
const isCritical = (finding) => finding.check === 'security_review' && finding.severity === 'critical' && counts(finding);
/** A check with nothing left that blocks has passed only if it was complete. */
function statusOf({ status, incomplete }, findings) {
    if (findings.some((finding) => finding.blocking))
        return 'fail';
    return incomplete ? 'skipped' : status === 'fail' ? 'pass' : status;
}
function severityOf(findings) {
    const severities = findings.filter(counts).map((finding) => finding.severity);
    return severities.reduce((worst, one) => ((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(one) > (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(worst) ? one : worst), 'none');
}
function decidedChecks(checks, findings) {
    const of = (check) => findings.filter((finding) => finding.check === check);
    const decided = structuredClone(checks);
    for (const check of [..._model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz, ..._model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc])
        decided[check].status = statusOf(checks[check], of(check));
    // In a merge, a check that ran nothing may arrive failed by a finding that has been waived since.
    for (const check of _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz)
        if (decided[check].status === 'pass' && checks[check].status === 'fail' && checks[check].command === '')
            Object.assign(decided[check], { status: 'skipped', reason: 'Nothing ran, and its findings are waived.' });
    for (const check of _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc)
        decided[check].severity = severityOf(of(check));
    const code = decided.code_review;
    if ((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(code.severity) >= (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)('medium') || code.incomplete)
        code.status = 'fail';
    if (decided.research?.status === 'fail' && of('research').length > 0 && of('research').every(({ waiver }) => waiver))
        Object.assign(decided.research, { status: 'skipped', reason: 'Its failures are waived.' });
    return decided;
}
const NO_TOOL_RAN = 'No tool ran: nothing was formatted, linted, built or tested.';
/** What every rendering says beside the verdict, so that a pass is not taken for more than it is. */
function caveatsOf(checks) {
    const ranTool = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz.some((check) => checks[check].command !== '');
    const searchedOnly = checks.security_review.credentials_only ?? [];
    const unscanned = checks.security_review.not_scanned ?? [];
    return [
        ...(ranTool ? [] : [NO_TOOL_RAN]),
        ...(searchedOnly.length > 0
            ? [`The scanner searched these for credentials only: ${(0,_model_name_list_js__WEBPACK_IMPORTED_MODULE_2__/* .nameList */ .O)(searchedOnly, 20)}.`]
            : []),
        ...(unscanned.length > 0
            ? [
                `Not scanned for flaws: ${(0,_model_name_list_js__WEBPACK_IMPORTED_MODULE_2__/* .nameList */ .O)(unscanned.map(({ path, reason }) => `${path} (${reason.replace(/\.$/, '')})`))}.`,
            ]
            : []),
    ];
}
/** The one place that decides the verdict. It sees every finding, before anything is trimmed for display. */
function decide(undecided) {
    const findings = undecided.findings.toSorted(_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md);
    const checks = decidedChecks(undecided.checks, findings);
    const unfinished = [..._model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz, 'security_review'].some((check) => checks[check].stopped);
    const fails = findings.some((finding) => finding.blocking) || unfinished || checks.research?.status === 'fail';
    const { execution_time_ms, checks: _, ...rest } = undecided;
    return {
        status: fails ? 'fail' : 'pass',
        execution_time_ms,
        total_retries: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz.map((check) => checks[check].retry_count)),
        ...(findings.some(isCritical) && { critical_security_issue: true }),
        checks,
        ...rest,
        findings,
        notes: [...new Set([...caveatsOf(checks), ...undecided.notes])],
    };
}


/***/ }),

/***/ 82095:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ frontMatterOf),
/* harmony export */   KA: () => (/* binding */ mayBeStory),
/* harmony export */   KF: () => (/* binding */ isResearchFile),
/* harmony export */   OJ: () => (/* binding */ mentionsKeys),
/* harmony export */   QL: () => (/* binding */ NOT_TEXT),
/* harmony export */   U2: () => (/* binding */ holdsStory),
/* harmony export */   fR: () => (/* binding */ hasOwnFolder),
/* harmony export */   oo: () => (/* binding */ researchBeside),
/* harmony export */   pk: () => (/* binding */ looksLikeStory)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
// What can be told of a story without a parser, so that a repository with no stories loads none.


const RESEARCH_FILE = 'research.md';
function frontMatterOf(text) {
    const start = /^\s*---[ \t]*(\r{0,2}\n|\r)/.exec(text)?.[0].length;
    if (start === undefined)
        return undefined;
    const close = /(?<![^\r\n])(---|\.\.\.)[ \t]*(\r{0,2}\n|\r|$)/.exec(text.slice(start));
    return close
        ? { start, end: start + close.index, body: start + close.index + close[0].length }
        : { start, end: text.length };
}
/** Whether its front matter names these keys, even in YAML that is broken. */
function mentionsKeys(text, ...keys) {
    const parts = frontMatterOf(text);
    const yaml = parts ? text.slice(parts.start, parts.end) : '';
    // Research and plans open with a rule and `*Generated: …*`, and their code samples have keys too.
    if (yaml.trimStart().startsWith('*'))
        return false;
    return keys.every((key) => new RegExp(`(^|[{,])[ \\t]*["']?${key}["']?[ \\t]*:`, 'm').test(yaml));
}
const looksLikeStory = (text) => text !== undefined && mentionsKeys(text, 'id', 'title');
/** Also when other bytes make the file binary. */
const holdsStory = (bytes) => looksLikeStory((0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g7)(bytes) ?? bytes.toString());
const NOT_TEXT = { line: 1, problem: 'the story is not text' };
const isResearchFile = (path) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) === RESEARCH_FILE;
const mayBeStory = (path) => /\.(md|markdown|mdx)$/i.test(path) && !isResearchFile(path);
/** `S-1/story.md` or `S-1/S-1.md`. Any other story has the `research.md` beside it only while it is alone there. */
const hasOwnFolder = (story) => ['story.md', `${(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(story))}.md`.toLowerCase()].includes((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(story).toLowerCase());
const researchBeside = (story) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(story), RESEARCH_FILE);


/***/ }),

/***/ 71179:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ ownersOf),
/* harmony export */   b: () => (/* binding */ ownsResearch)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82095);


async function markdownBeside(snapshot, path) {
    const folder = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path);
    return (await snapshot.paths()).filter((other) => other !== path && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeStory */ .KA)(other) && (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(other) === folder);
}
async function ownsResearch(snapshot, story) {
    if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .hasOwnFolder */ .fR)(story))
        return true;
    for (const other of await markdownBeside(snapshot, story))
        if ((0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeStory */ .pk)(await snapshot.text(other)))
            return false;
    return true;
}
/** The files that this `research.md` belongs to, if they are stories. */
async function ownersOf(snapshot, research) {
    const beside = await markdownBeside(snapshot, research);
    const owns = await Promise.all(beside.map((path) => ownsResearch(snapshot, path)));
    return beside.filter((_, index) => owns[index]);
}


/***/ }),

/***/ 79111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ touchedStories)
/* harmony export */ });
/* harmony import */ var _change_exclusions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23219);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82095);
/* harmony import */ var _sibling_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71179);
// Every run of the gate asks this, so no parser is loaded until a changed file looks like a story.



async function touchedStory(change, path, oldPath) {
    if ((await change.head.size(path)) === undefined)
        return undefined;
    const text = await change.head.text(path);
    const oldText = oldPath === undefined ? undefined : await change.base?.text(oldPath);
    if (text === undefined) {
        // A few stray bytes must not hide a story from the judge.
        const bytes = await change.head.read(path);
        const isStory = (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeStory */ .pk)(oldText) || (bytes !== undefined && (0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .holdsStory */ .U2)(bytes));
        return isStory ? { path, story: _layout_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_TEXT */ .QL, researchChanged: true } : undefined;
    }
    if (!(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeStory */ .pk)(text) && !(0,_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .looksLikeStory */ .pk)(oldText))
        return undefined;
    const { compareStory } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5251), __webpack_require__.e(3590)]).then(__webpack_require__.bind(__webpack_require__, 43590));
    return compareStory(change, { path, text }, oldPath && oldText ? { path: oldPath, text: oldText } : undefined);
}
async function touchedStories(change, settings) {
    const named = [...new Set(change.files.flatMap(({ path, oldPath }) => [path, oldPath ?? path]))];
    const owners = await Promise.all(named.filter(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .isResearchFile */ .KF).map((path) => (0,_sibling_js__WEBPACK_IMPORTED_MODULE_2__/* .ownersOf */ .K)(change.head, path)));
    const markdown = new Set([...named.filter(_layout_js__WEBPACK_IMPORTED_MODULE_1__/* .mayBeStory */ .KA), ...owners.flat()]);
    if (markdown.size === 0)
        return [];
    const oldPaths = new Map(change.files.map(({ path, oldPath }) => [path, oldPath]));
    const touched = await Promise.all([...markdown]
        .filter(await (0,_change_exclusions_js__WEBPACK_IMPORTED_MODULE_0__/* .excludedBy */ .UC)(settings.stories, change.folder))
        .map((path) => touchedStory(change, path, oldPaths.has(path) ? oldPaths.get(path) : path)));
    return touched.filter((one) => one !== undefined);
}


/***/ })

};
;