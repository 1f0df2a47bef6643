"use strict";
exports.id = 5857;
exports.ids = [5857,4939];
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

/***/ 64939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ shortfallOf),
/* harmony export */   Tn: () => (/* binding */ shortfalls),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   aA: () => (/* binding */ testFacts),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   hS: () => (/* binding */ counted)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
// What every rendering says of a report, in plain words that are all vetgate's own.

const number = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
/** Why a check has no whole result, if it was meant to have one. */
function shortfallOf({ checks }, name) {
    const check = checks[name];
    if (!check || !('execution_time_ms' in check))
        return undefined;
    return check.incomplete ? 'incomplete' : check.stopped ? 'stopped' : undefined;
}
function standingOf(report, name) {
    const { status = 'skipped' } = report.checks[name] ?? {};
    const shortfall = shortfallOf(report, name);
    if (shortfall === 'incomplete' || (shortfall && status !== 'fail'))
        return shortfall;
    const blocks = report.findings.some((finding) => finding.check === name && finding.blocking);
    const informs = name === 'code_review' || (name === 'claims' && !blocks);
    return status === 'fail' && informs ? 'advisory' : status;
}
/** Such as `build, tests stopped early`; empty when every check finished. */
const shortfalls = (report) => Object.entries({ incomplete: 'incomplete', stopped: 'stopped early' }).flatMap(([kind, words]) => {
    const names = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CORE_CHECKS */ .u7.filter((name) => shortfallOf(report, name) === kind);
    return names.length > 0 ? `${names.map((name) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[name].toLowerCase()).join(', ')} ${words}` : [];
});
const testFacts = ({ failing_count, passing_count, skipped_count, flaky, coverage }) => [
    ...Object.entries({
        failed: failing_count,
        passed: passing_count,
        skipped: skipped_count,
        flaky: flaky.length,
    }).flatMap(([word, count]) => (count ? `${number(count)} ${word}` : [])),
    ...(coverage === undefined ? [] : [`${coverage}% of lines covered`]),
];
const usageFacts = ({ calls, input_tokens, output_tokens, cost_usd }) => `Claude: ${counted(calls, 'call')}, ${number(input_tokens)} tokens in, ${number(output_tokens)} out, $${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)}`;


/***/ }),

/***/ 44502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);



/** A reader, or a kill, sees the old content or the new, never half. An existing file keeps its mode and its links. */
function writeAtomically(path, content) {
    const existing = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.statSync)(path, { throwIfNoEntry: false });
    const target = existing ? (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.realpathSync)(path) : path;
    const draft = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_2__.basename)(target).slice(0, 80)}.${(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(6).toString('hex')}.tmp`);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.dirname)(target), { recursive: true });
    try {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.writeFileSync)(draft, content);
        if (existing)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.chmodSync)(draft, existing.mode);
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.renameSync)(draft, target);
    }
    catch (error) {
        (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.rmSync)(draft, { force: true });
        throw error;
    }
}


/***/ }),

/***/ 6975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ NO_CACHE),
/* harmony export */   I5: () => (/* binding */ defaultCacheFolder),
/* harmony export */   bp: () => (/* binding */ openCache)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _atomic_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44502);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97277);






const NO_CACHE = { get: () => undefined, set: () => { }, prune: () => { } };
const MAX_CACHE_BYTES = 100 * 1024 * 1024;
const BLOCK_BYTES = 4096;
const MARKERS = { '.gitignore': '*\n', 'CACHEDIR.TAG': 'Signature: 8a477f597d28d172789f06886806bc55\n' };
function defaultCacheFolder() {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    if (XDG_CACHE_HOME)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(XDG_CACHE_HOME, 'vetgate');
    if (process.platform === 'win32' && LOCALAPPDATA)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(LOCALAPPDATA, 'vetgate', 'Cache');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'vetgate');
}
/** A `cache_dir` inside the work tree must not become part of the next change, with git or without. */
function hide(folder) {
    for (const [name, content] of Object.entries(MARKERS))
        if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name))?.size)
            (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), content);
}
function openCache(folder, maxBytes = MAX_CACHE_BYTES) {
    const entries = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'results-v1');
    const fileOf = (key) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, (0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key));
    let written = false;
    return {
        get: (key, schema) => (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => {
            const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(fileOf(key), 'utf8');
            const body = content.slice(content.indexOf('\n') + 1);
            if (!content.startsWith((0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key, body)))
                return undefined;
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(fileOf(key), new Date(), new Date()));
            return schema.parse(JSON.parse(body));
        }),
        set(key, value) {
            const body = JSON.stringify(value);
            if (!written)
                (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => hide(entries));
            written = true;
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(fileOf(key), `${(0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key, body)}\n${body}`));
        },
        prune() {
            if (!written)
                return;
            const files = ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(entries)) ?? []).flatMap((name) => {
                const stat = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, name)));
                return stat && !(name in MARKERS) ? [{ name, bytes: Math.max(stat.size, BLOCK_BYTES), used: stat.mtimeMs }] : [];
            });
            let total = 0;
            for (const { name, bytes } of files.sort((a, b) => b.used - a.used)) {
                total += bytes;
                if (total > maxBytes)
                    (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, name)));
            }
        },
    };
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

/***/ 68755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  e: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:child_process"
var external_node_child_process_ = __webpack_require__(31421);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/system/bounded-output.ts
const HEAD_BYTES = 32 * 1024 * 1024;
const TAIL_BYTES = 256 * 1024;
/** Readers split the text, and a short line costs far more than its bytes. */
const HEAD_LINES = 1_000_000;
function linesIn(chunk) {
    let count = 0;
    for (let at = chunk.indexOf(10); at >= 0; at = chunk.indexOf(10, at + 1))
        count++;
    return count;
}
/** Keeps the start and the end of a stream, however much flows through it. */
function boundedOutput(headLimit = HEAD_BYTES, tailLimit = TAIL_BYTES) {
    const head = [];
    const tail = [];
    let headBytes = 0;
    let headLines = 0;
    let tailBytes = 0;
    let cut = false;
    return {
        add(chunk) {
            if (headBytes < headLimit && headLines < HEAD_LINES) {
                head.push(chunk);
                headBytes += chunk.length;
                headLines += linesIn(chunk);
                return;
            }
            tail.push(chunk);
            tailBytes += chunk.length;
            while (tail[0] && tailBytes - tail[0].length >= tailLimit) {
                tailBytes -= tail[0].length;
                tail.shift();
                cut = true;
            }
        },
        text: () => Buffer.concat([...head, ...(cut ? [Buffer.from('\n[output cut]\n')] : []), ...tail]).toString(),
        cut: () => cut,
    };
}

// EXTERNAL MODULE: ./src/system/environment.ts
var environment = __webpack_require__(69364);
;// CONCATENATED MODULE: ./src/system/process.ts




const WINDOWS = process.platform === 'win32';
/** How long a background process that inherited the pipes may hold up a command that has exited. */
const DRAIN_MS = 1000;
const process_TAIL_BYTES = 16 * 1024;
// rustfmt writes ESC ( B, which Node's function leaves half of.
const plain = (text) => text.includes('\x1b') ? (0,external_node_util_.stripVTControlCharacters)(text.replaceAll('\x1b(B', '')) : text;
function kill(pid) {
    try {
        process.kill(pid, 'SIGKILL');
    }
    catch {
        // It has ended already.
    }
}
async function endTree({ pid }) {
    if (pid === undefined)
        return;
    if (WINDOWS)
        return void (0,external_node_child_process_.spawnSync)('taskkill', ['/pid', String(pid), '/t', '/f'], { stdio: 'ignore' });
    // Descendants that left the process group can only be found while their parents live.
    const descendants = await __webpack_require__.e(/* import() */ 7359).then(__webpack_require__.bind(__webpack_require__, 17359)).then(({ default: list }) => list(pid)).catch(() => []);
    for (const target of [-pid, ...descendants])
        kill(target);
}
async function start(command, { cwd, env }) {
    // Only Windows needs cross-spawn, for `.cmd` shims.
    const launch = WINDOWS ? (await __webpack_require__.e(/* import() */ 546).then(__webpack_require__.t.bind(__webpack_require__, 80546, 23))).default : external_node_child_process_.spawn;
    const [program = '', ...args] = typeof command === 'string' ? [command] : command;
    return launch(program, args, {
        cwd,
        env: (0,environment/* childEnvironment */.Q)({ PWD: cwd, ...env }),
        shell: typeof command === 'string',
        stdio: ['ignore', 'pipe', 'pipe'],
        detached: !WINDOWS,
        windowsHide: true,
    });
}
/** Runs a project's command with no input and no secrets. A time-out or the signal ends its whole process tree. */
async function run(command, options) {
    const silent = { code: null, stdout: '', stderr: '', tail: '', cut: false };
    if (options.signal?.aborted)
        return { ...silent, end: 'aborted' };
    let child;
    try {
        child = await start(command, options);
    }
    catch (error) {
        return { ...silent, end: 'missing', tail: String(error) };
    }
    const [stdout, stderr, tail] = [boundedOutput(), boundedOutput(), boundedOutput(0, process_TAIL_BYTES)];
    for (const [stream, output] of [
        [child.stdout, stdout],
        [child.stderr, stderr],
    ])
        stream?.on('data', (chunk) => {
            output.add(chunk);
            tail.add(chunk);
        });
    let end;
    let ending;
    const stop = (why) => {
        end ??= why;
        ending ??= endTree(child);
    };
    const abort = () => stop('aborted');
    let timer = setTimeout(() => stop('timeout'), options.timeoutMs);
    options.signal?.addEventListener('abort', abort);
    const code = await new Promise((resolve) => {
        child.on('error', (error) => {
            end ??= 'missing';
            tail.add(Buffer.from(error.message));
            resolve(null);
        });
        child.on('exit', (status) => {
            clearTimeout(timer);
            timer = setTimeout(() => {
                if (child.pid !== undefined && !WINDOWS)
                    kill(-child.pid);
                resolve(status);
            }, DRAIN_MS);
        });
        child.on('close', resolve);
    });
    clearTimeout(timer);
    options.signal?.removeEventListener('abort', abort);
    child.stdout?.destroy();
    child.stderr?.destroy();
    await ending;
    return {
        end: end ?? (code === null ? 'killed' : 'exited'),
        code,
        stdout: plain(stdout.text()),
        stderr: plain(stderr.text()),
        tail: plain(tail.text()).slice(-process_TAIL_BYTES),
        cut: stdout.cut() || stderr.cut(),
    };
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


/***/ })

};
;