"use strict";
exports.id = 9891;
exports.ids = [9891];
exports.modules = {

/***/ 23219:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   UC: () => (/* binding */ excludedBy),
/* harmony export */   VB: () => (/* binding */ markedPaths),
/* harmony export */   cp: () => (/* binding */ withExclusions)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91933);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82005);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18655);





const MARKS = ['linguist-generated', 'linguist-vendored'];
/** A test for the `exclude` globs, which may start from the root or from the checked folder. */
async function excludedBy(globs, folder) {
    if (globs.length === 0)
        return () => false;
    const matches = (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3646)]).then(__webpack_require__.bind(__webpack_require__, 83646))).matcher(globs);
    return (path) => matches(path) || (folder !== '.' && matches((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .relativeTo */ .Mf)(folder, path)));
}
/**
 * Which of the paths a commit's `.gitattributes` mark as generated or vendored, with the mark. It is the base's, so
 * that a change cannot mark its own files.
 */
async function markedPaths(root, { commit, files }, paths) {
    const marked = new Map();
    const attributeFiles = (await files.paths()).filter((path) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path) === '.gitattributes');
    const texts = await Promise.all(attributeFiles.map((path) => files.text(path)));
    if (paths.length === 0 || !texts.some((text) => text?.includes('linguist-')))
        return marked;
    // `check-attr --source` needs git 2.40; an index of our own works everywhere.
    const scratch = (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_4__/* .scratchFolder */ .$)();
    try {
        const env = { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'index') };
        await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['read-tree', '--no-sparse-checkout', commit], { env });
        const input = paths.map((path) => `${path}\0`).join('');
        const answer = (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['check-attr', '--cached', '--stdin', '-z', ...MARKS], { env, input }));
        for (let at = 0; at < answer.length; at += 3) {
            const [path = '', mark = '', value] = answer.slice(at, at + 3);
            if (value === 'set' || value === 'true')
                marked.set(path, mark);
        }
        return marked;
    }
    finally {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(scratch, { recursive: true, force: true });
    }
}
function withExclusions(files, isExcluded, marked) {
    return files.map((file) => {
        const mark = marked.get(file.path);
        if (isExcluded(file.path))
            return { ...file, excluded: 'It matches the exclude setting.' };
        return mark ? { ...file, excluded: `.gitattributes marks it ${mark}.` } : file;
    });
}


/***/ }),

/***/ 73631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pp: () => (/* binding */ diffLines),
/* harmony export */   YK: () => (/* binding */ hunksBetween),
/* harmony export */   aA: () => (/* binding */ hunkAt),
/* harmony export */   hi: () => (/* binding */ oldLineOf),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61318);

/** Lines as git and compilers count them, without their ends. */
function splitLines(text) {
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
/** Past this many edits the exact diff takes seconds, so the middle of the file counts as replaced. */
const MAX_EDITS = 3000;
/** The differences between two lists of lines, with no context. */
function diffLines(before, after) {
    // A line that only one side has can match nothing. Leaving those out keeps a rewritten file quick to compare.
    const sharedWith = (lines, other) => {
        const known = new Set(other);
        return lines.flatMap((line, index) => (known.has(line) ? [index] : []));
    };
    const [left, right] = [sharedWith(before, after), sharedWith(after, before)];
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)(left, right, {
        comparator: (a, b) => before[a] === after[b],
        maxEditLength: MAX_EDITS,
    });
    if (!parts)
        return [middleReplaced(before, after)];
    const hunks = [];
    let [oldNext, newNext, l, r] = [0, 0, 0, 0];
    const match = (oldIndex, newIndex) => {
        if (oldIndex > oldNext || newIndex > newNext)
            hunks.push({
                oldStart: oldNext + 1,
                oldLines: oldIndex - oldNext,
                newStart: newNext + 1,
                newLines: newIndex - newNext,
            });
        oldNext = oldIndex + 1;
        newNext = newIndex + 1;
    };
    for (const { added, removed, count } of parts) {
        if (added)
            r += count;
        else if (removed)
            l += count;
        else
            for (let i = 0; i < count; i++)
                match(left[l++] ?? 0, right[r++] ?? 0);
    }
    match(before.length, after.length);
    return hunks;
}
function middleReplaced(before, after) {
    const shortest = Math.min(before.length, after.length);
    let start = 0;
    while (start < shortest && before[start] === after[start])
        start++;
    let end = 0;
    while (end < shortest - start && before.at(-1 - end) === after.at(-1 - end))
        end++;
    return {
        oldStart: start + 1,
        oldLines: before.length - start - end,
        newStart: start + 1,
        newLines: after.length - start - end,
    };
}
const hunksBetween = (before, after) => diffLines(splitLines(before), splitLines(after));
/** The hunk that added or changed this line of the new text. */
const hunkAt = (hunks, line) => hunks.find((hunk) => line >= hunk.newStart && line < hunk.newStart + hunk.newLines);
/** Where a line of the new text was in the old; undefined when it was added or changed. */
function oldLineOf(hunks, line) {
    let shift = 0;
    for (const hunk of hunks) {
        if (line < hunk.newStart)
            break;
        if (line < hunk.newStart + hunk.newLines)
            return undefined;
        shift += hunk.oldLines - hunk.newLines;
    }
    return line + shift;
}


/***/ }),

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

/***/ 71572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ readStatus)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82005);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24767);




/** How many fields stand before the path in each kind of record. */
const FIELDS = { '1': 8, u: 10 };
async function readStatus(root) {
    const output = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, [
        'status',
        '--porcelain=v2',
        '-z',
        '--branch',
        '--no-ahead-behind',
        '--no-renames',
        '--untracked-files=all',
    ]);
    const status = { modified: [], untracked: [], installed: [] };
    for (const record of (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(output)) {
        const fields = record.split(' ');
        const [kind = '', name = '', value = ''] = fields;
        if (kind === '#' && name === 'branch.oid' && value !== '(initial)')
            status.commit = value;
        if (kind === '#' && name === 'branch.head' && value !== '(detached)')
            status.branch = value;
        // A trailing slash marks another repository inside this one.
        if (kind === '?' && !record.endsWith('/'))
            status[(0,_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .isInstalled */ .j)(record.slice(2)) ? 'installed' : 'untracked'].push(record.slice(2));
        if (kind in FIELDS && name[1] !== '.')
            status.modified.push(fields.slice(FIELDS[kind]).join(' '));
    }
    // With `vetgate > log.txt` the log is no part of the change, and restoring it would lose the result.
    return { ...status, untracked: status.untracked.filter((path) => !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwnOutput */ .Qs)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path))) };
}


/***/ }),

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
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38250);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);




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
            else if (entry.isFile() && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnOutput */ .Qs)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, entry.name)))
                files.push(folder + entry.name);
        }
        if (files.length > MAX_FILES)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${root} holds more than ${MAX_FILES} files. Set working_directory to the project's folder.`);
    }
    return files.sort();
}


/***/ }),

/***/ 7152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _E: () => (/* binding */ workTree),
/* harmony export */   b$: () => (/* binding */ readCheckout),
/* harmony export */   nt: () => (/* binding */ holdFromDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82005);
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26268);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50658);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71572);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24767);








/** Past this much uncommitted content, the rest is read from disk when it is needed. */
const HELD_BYTES = 64 * 1024 * 1024;
/** Reads these files now, so that a tool that rewrites them cannot change what is reviewed. */
function holdFromDisk(root, paths, entries) {
    let room = HELD_BYTES;
    for (const path of paths) {
        const stat = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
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
            entries.set(path, { kind: 'file', bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) });
        }
    }
}
async function readCheckout(root, inGit) {
    if (!inGit)
        return { entries: new Map((0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .walk */ .G)(root).map((path) => [path, { kind: 'file' }])) };
    const [listing, status] = await Promise.all([(0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['ls-files', '--stage', '-v', '-z']), (0,_status_js__WEBPACK_IMPORTED_MODULE_6__/* .readStatus */ .r)(root)]);
    const entries = (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .listedEntries */ .yO)(listing, 1);
    holdFromDisk(root, [...status.modified, ...status.untracked], entries);
    const unwatched = (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(listing)
        .filter((record) => /^[a-zS]/.test(record))
        .map((record) => record.slice(record.indexOf('\t') + 1));
    // In a sparse checkout most of them are absent.
    return { entries, status, unwatched: unwatched.filter((path) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))) };
}
/** The files in a folder: those that git tracks or would track, or without git all of them. */
async function workTree(root) {
    const place = await (0,_locate_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x)(root);
    const { entries } = await readCheckout(root, place.inGit && place.folder === '.');
    return (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .snapshotOf */ .eY)(root, () => entries);
}


/***/ }),

/***/ 59891:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ scan_run)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/exclusions.ts
var exclusions = __webpack_require__(23219);
// EXTERNAL MODULE: ./src/change/listed-files.ts
var listed_files = __webpack_require__(98729);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var change_snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/change/work-tree.ts
var work_tree = __webpack_require__(7152);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/skipped.ts
var model_skipped = __webpack_require__(21197);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/scanner/scan-files.ts
var scan_files = __webpack_require__(59263);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/gate/bad-input.ts
var bad_input = __webpack_require__(38417);
// EXTERNAL MODULE: ./src/gate/findings/blocking.ts
var blocking = __webpack_require__(24051);
// EXTERNAL MODULE: ./src/gate/findings/identity.ts
var identity = __webpack_require__(61238);
// EXTERNAL MODULE: ./src/gate/findings/redaction.ts
var redaction = __webpack_require__(82803);
// EXTERNAL MODULE: ./src/gate/reviewers.ts + 1 modules
var reviewers = __webpack_require__(52127);
// EXTERNAL MODULE: ./src/gate/run.ts
var run = __webpack_require__(93654);
// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var verdict = __webpack_require__(15950);
;// CONCATENATED MODULE: ./src/gate/scan.ts


















/** The folder to work from: the current one, or else the nearest that holds every path. */
function commonFolder(cwd, paths) {
    const holds = (folder) => paths.every((path) => (0,external_node_path_.join)(path, '/').startsWith((0,external_node_path_.join)(folder, '/')));
    let folder = holds(cwd) ? cwd : (paths[0] ?? cwd);
    while (!((0,files/* isFolder */.lQ)(folder) && holds(folder)) && (0,external_node_path_.resolve)(folder, '..') !== folder)
        folder = (0,external_node_path_.resolve)(folder, '..');
    return folder;
}
/** The built-in scanner alone, on whole files and folders. */
function scanGate(given, names) {
    const began = performance.now();
    return (0,bad_input/* reportingBadInput */.G)(async () => {
        const cwd = (0,external_node_path_.resolve)(given.cwd ?? '.', String(given.values.working_directory ?? '.'));
        const absolute = names.map((name) => (0,external_node_path_.resolve)(cwd, name));
        const absent = names
            .filter((name) => !(0,files/* statOf */._N)((0,external_node_path_.resolve)(cwd, name)))
            .map((name) => `${name}: there is no such file or folder.`);
        if (absent.length > 0)
            throw new input_error/* InputError */.d([...(given.problems ?? []), ...absent]);
        const working_directory = commonFolder(cwd, absolute);
        const resolved = await (0,gate_settings/* resolveSettings */.M)({ ...given, values: { ...given.values, working_directory } });
        const { settings, root } = resolved;
        const { entries } = await (0,work_tree/* readCheckout */.b$)(root, resolved.inGit);
        const isExcluded = await (0,exclusions/* excludedBy */.UC)(settings.exclude, resolved.folder);
        const listed = (0,listed_files/* listedPaths */.AR)(resolved, absolute, entries).filter((path) => !isExcluded(path));
        // A file that is named is scanned even if git ignores it.
        for (const path of listed)
            if (!entries.has(path) && (0,files/* statOf */._N)((0,external_node_path_.join)(root, path))?.isFile())
                entries.set(path, { kind: 'file' });
        const paths = listed.filter((path) => entries.get(path)?.kind === 'file');
        const snapshot = (0,change_snapshot/* snapshotOf */.eY)(root, () => entries);
        const scan = await (0,scan_files/* scanFiles */.T)(snapshot, paths);
        const findings = await (0,identity/* identified */.A)(scan.findings, ({ path = '' }) => snapshot.text(path), undefined);
        const execution_time_ms = (0,run/* elapsedSince */.l)(began);
        const skipped = (0,model_skipped/* skippedChecks */.kW)('A scan runs the built-in scanner alone.');
        const ran = {
            status: 'pass',
            severity: 'none',
            reviewers: ['builtin'],
            execution_time_ms,
            ...(0,reviewers/* scanFacts */.T)(scan),
        };
        const report = (0,verdict/* decide */.LD)({
            execution_time_ms,
            checks: {
                ...skipped,
                security_review: paths.length > 0 ? ran : (0,model_skipped/* skippedChecks */.kW)('There is no file to scan.').security_review,
            },
            schema_version: version/* REPORT_VERSION */.A,
            requested_checks: ['security_review'],
            changed_files: paths,
            projects: [],
            findings: (0,blocking/* waived */.r)((0,blocking/* withBlocking */.K)(findings, settings), settings, []),
            fixed: [],
            notes: ['Claude did not review: a scan runs the built-in scanner alone.'],
        });
        const notes = report.notes.filter((note) => note !== verdict/* NO_TOOL_RAN */.XM);
        return (0,redaction/* redacted */.p)({ ...report, notes }, (0,redaction/* maskFor */.A)(settings, Promise.resolve(scan.secrets)));
    });
}

// EXTERNAL MODULE: ./src/cli/places.ts
var places = __webpack_require__(44392);
// EXTERNAL MODULE: ./src/cli/report-outcome.ts
var report_outcome = __webpack_require__(15587);
;// CONCATENATED MODULE: ./src/cli/commands/scan.ts




async function scan_run(invocation) {
    const { given, operands } = invocation;
    const names = operands.length > 0 ? operands : ['.'];
    const report = await scanGate(given, names);
    // A scan of another folder reports paths from there.
    const start = (0,places/* workingDirectory */.p7)(given);
    const paths = names.map((name) => (0,external_node_path_.resolve)(start, name));
    const values = { working_directory: commonFolder(start, paths) };
    return (0,report_outcome/* reportOutcome */.Rq)(report, { ...invocation, given: { ...given, values } });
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

/***/ 70264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   nQ: () => (/* binding */ largest)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The first of the items whose keys are equal in value. */
const distinct = (items, keyOf = (item) => item) => [...groupBy(items, (item) => JSON.stringify(keyOf(item))).values()].flatMap((group) => group.slice(0, 1));
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const largest = (numbers) => numbers.reduce((most, one) => Math.max(most, one), 0);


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

/***/ 91933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Mf: () => (/* binding */ relativeTo),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   gE: () => (/* binding */ upwardFrom),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// Paths as reports hold them: from the root, with forward slashes, and `.` for the root itself.

const folderOf = (path) => {
    const slash = path.lastIndexOf('/');
    return slash < 0 ? '.' : path.slice(0, slash);
};
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
const extensionOf = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).toLowerCase();
const within = (folder, name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name).replace(/(.)\/$/, '$1');
const isInside = (path, folder) => folder === '.' || path === folder || path.startsWith(`${folder}/`);
const relativeTo = (folder, path) => folder === '.' ? path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`) || '.';
/** The folder itself, then each above it, ending with `.`. */
function upwardFrom(folder) {
    const folders = [folder];
    for (let at = folder; at !== '.';) {
        at = folderOf(at);
        folders.push(at);
    }
    return folders;
}


/***/ }),

/***/ 97277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** SHA-256 of the parts, in hex. The parts cannot run into each other. */
function digest(...parts) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of parts) {
        const bytes = Buffer.isBuffer(part) ? part : Buffer.from(JSON.stringify(part) ?? '');
        hash.update(`${bytes.length}:`).update(bytes);
    }
    return hash.digest('hex');
}


/***/ }),

/***/ 18655:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ scratchFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** A new folder outside the tree, with no link in its path. The caller removes it. */
const scratchFolder = () => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'vetgate-')));


/***/ })

};
;