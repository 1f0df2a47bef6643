"use strict";
exports.id = 8672;
exports.ids = [8672];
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
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82005);
/* harmony import */ var _system_scratch_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18655);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46513);





const MARKS = ['linguist-generated', 'linguist-vendored'];
/** A test for the `exclude` globs, which may start from the root or from the checked folder. */
async function excludedBy(globs, folder) {
    if (globs.length === 0)
        return () => false;
    const matches = (await Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3646)]).then(__webpack_require__.bind(__webpack_require__, 83646))).matcher(globs);
    return (path) => matches(path) || (folder !== '.' && matches((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(folder, path)));
}
/**
 * Which of the paths a commit's `.gitattributes` mark as generated or vendored, with the mark. It is the base's, so
 * that a change cannot mark its own files.
 */
async function markedPaths(root, { commit, files }, paths) {
    const marked = new Map();
    const attributeFiles = (await files.paths()).filter((path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .nameOf */ .Vb)(path) === '.gitattributes');
    const texts = await Promise.all(attributeFiles.map((path) => files.text(path)));
    if (paths.length === 0 || !texts.some((text) => text?.includes('linguist-')))
        return marked;
    // `check-attr --source` needs git 2.40; an index of our own works everywhere.
    const scratch = (0,_system_scratch_js__WEBPACK_IMPORTED_MODULE_3__/* .scratchFolder */ .$)();
    try {
        const env = { GIT_INDEX_FILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(scratch, 'index') };
        await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['read-tree', '--no-sparse-checkout', commit], { env });
        const input = paths.map((path) => `${path}\0`).join('');
        const answer = (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, ['check-attr', '--cached', '--stdin', '-z', ...MARKS], { env, input }));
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
        return mark ? { ...file, excluded: `.gitattributes marks it ${mark}.`, generated: true } : file;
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
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13222);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46513);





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
        if (path === undefined || !(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(path, folder) || /(^|\/)\.git(\/|$)/.test(path)) {
            problems.push(`changed_files: ${name} is outside working_directory (${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder)}).`);
            return [];
        }
        if (entries.has(path) || !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)))
            return [path];
        return [...entries.keys()].filter((inner) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isInside */ .FK)(inner, path));
    });
    if (problems.length > 0)
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(problems);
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

/***/ 364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  T: () => (/* binding */ scanFacts),
  VY: () => (/* binding */ secretsIn),
  gw: () => (/* binding */ startBuiltIn),
  YB: () => (/* binding */ whyNoClaude),
  oo: () => (/* binding */ whyNoReview)
});

// EXTERNAL MODULE: ./src/types/change.ts
var change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/types/finding.ts
var finding = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
// EXTERNAL MODULE: ./src/types/settings.ts
var types_settings = __webpack_require__(86640);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/change/snapshot.ts
var snapshot = __webpack_require__(50658);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/version.ts
var version = __webpack_require__(92025);
;// CONCATENATED MODULE: ./src/checks/reviews/cache.ts






const Entry = schemas/* object */.Ikc({
    findings: schemas/* array */.YOg(finding/* RawFinding */.yf),
    credentialsOnly: schemas/* array */.YOg(schemas/* string */.YjP()),
    callersLeftOut: schemas/* array */.YOg(schemas/* string */.YjP()).optional(),
});
/** Remembers what a built-in reviewer found. Data flow crosses files, so the key covers the whole tree. */
function reviewCache({ change, settings, cache, range, }) {
    const subject = (0,once/* once */.O)(() => {
        const { entries, status } = change.checkout;
        const tree = [...entries].map(([path, entry]) => `${path} ${(0,snapshot/* fingerprintOf */.ax)(change.root, path, entry)}`);
        return (0,hash/* digest */.b)(version/* VERSION */.x, tree, status?.commit, range?.detached, change.commit, change.baseCommit, change.folder, change.files, settings.baseline, settings.exclude, Boolean(settings.changed_files));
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

;// CONCATENATED MODULE: ./src/checks/reviews/built-in.ts





const NOTHING_FOUND = { findings: [], notScanned: [], credentialsOnly: [], secrets: [] };
const reviewable = ({ change }) => change.files.filter((file) => !file.excluded);
function whyNoReview(check, subject) {
    if (!(0,types_settings/* wants */.YN)(subject.settings, check))
        return 'Not among the requested checks.';
    if (!(0,types_settings/* isFirstShard */.TC)(subject.settings))
        return 'Shard 1 reviews the change.';
    if (check === 'security_review' && (subject.onlyHistory || subject.change.files.some(({ generated }) => generated)))
        return undefined;
    if (subject.change.files.length === 0)
        return 'No file changed.';
    return reviewable(subject).length === 0 ? 'Every changed file is excluded.' : undefined;
}
function whyNoClaude(check, { settings, change }) {
    if (!(0,types_settings/* hasClaude */.Bu)(settings))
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
    const scan = async () => (await Promise.all(/* import() */[__webpack_require__.e(1187), __webpack_require__.e(2223), __webpack_require__.e(5426)]).then(__webpack_require__.bind(__webpack_require__, 65426))).scanChange(change, reviewable(run), {
        baseline: settings.baseline !== 'off',
    });
    const review = async () => ({
        ...NOTHING_FOUND,
        findings: await (await __webpack_require__.e(/* import() */ 5322).then(__webpack_require__.bind(__webpack_require__, 55322))).reviewCode(change, reviewable(run)),
    });
    return {
        security_review: scans(run) ? through('scan', scan) : Promise.resolve(NOTHING_FOUND),
        code_review: reviewsCode ? through('code review', review) : Promise.resolve(NOTHING_FOUND),
    };
}
/** The credentials in the changed files. A job that runs no review must know them too, since a tool may print one. */
async function secretsIn(run, { security_review }) {
    const paths = run.change.files.flatMap((file) => (0,change/* isPresent */.W)(file) && (!file.excluded || file.generated) ? file.path : []);
    const search = async () => (await Promise.all(/* import() */[__webpack_require__.e(1187), __webpack_require__.e(2223), __webpack_require__.e(3131)]).then(__webpack_require__.bind(__webpack_require__, 82223))).scanTexts(run.change.head, paths);
    return (await (scans(run) ? security_review : search()).catch(() => NOTHING_FOUND)).secrets;
}
function scanFacts({ findings, notScanned, credentialsOnly }) {
    const unfinished = findings.flatMap(({ rule, path }) => (rule === finding/* INCOMPLETE */.j5 && path) || []);
    return {
        ...(unfinished.length > 0 && { incomplete: true, reason: `The scanner could not finish ${(0,name_list/* nameList */.O)(unfinished)}.` }),
        ...(credentialsOnly.length > 0 && { credentials_only: credentialsOnly }),
        ...(notScanned.length > 0 && { not_scanned: notScanned }),
    };
}


/***/ }),

/***/ 21416:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ elapsedSince)
/* harmony export */ });
const elapsedSince = (start) => Math.round(performance.now() - start);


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
// EXTERNAL MODULE: ./src/change/work-tree.ts + 1 modules
var work_tree = __webpack_require__(37876);
// EXTERNAL MODULE: ./src/checks/reviews/built-in.ts + 1 modules
var built_in = __webpack_require__(364);
// EXTERNAL MODULE: ./src/checks/run.ts
var run = __webpack_require__(21416);
// EXTERNAL MODULE: ./src/scanner/scan-files.ts
var scan_files = __webpack_require__(59263);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
// EXTERNAL MODULE: ./src/types/host.ts
var host = __webpack_require__(72863);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/version.ts
var version = __webpack_require__(92025);
// EXTERNAL MODULE: ./src/gate/bad-input.ts
var bad_input = __webpack_require__(38417);
// EXTERNAL MODULE: ./src/gate/findings/blocking.ts
var blocking = __webpack_require__(24051);
// EXTERNAL MODULE: ./src/gate/findings/identity.ts
var identity = __webpack_require__(61238);
// EXTERNAL MODULE: ./src/gate/findings/redaction.ts
var redaction = __webpack_require__(82803);
// EXTERNAL MODULE: ./src/gate/findings/waivers.ts
var waivers = __webpack_require__(13771);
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
        const resolved = await (0,gate_settings/* resolveRunConfig */.y)({ ...given, values: { ...given.values, working_directory } });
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
        const scan = await (0,scan_files/* scanFiles */.Tu)(snapshot, paths, root);
        const findings = await (0,identity/* identified */.A)(scan.findings, ({ path = '' }) => snapshot.text(path), undefined);
        const execution_time_ms = (0,run/* elapsedSince */.l)(began);
        const skipped = (0,table/* skippedChecks */.kW)('A scan runs the built-in scanner alone.');
        const ran = {
            status: 'pass',
            severity: 'none',
            reviewers: ['builtin'],
            execution_time_ms,
            ...(0,built_in/* scanFacts */.T)(scan),
        };
        const report = (0,verdict/* decide */.LD)({
            execution_time_ms,
            checks: {
                ...skipped,
                security_review: paths.length > 0 ? ran : (0,table/* skippedChecks */.kW)('There is no file to scan.').security_review,
            },
            schema_version: version/* REPORT_VERSION */.A,
            requested_checks: ['security_review'],
            changed_files: paths,
            projects: [],
            findings: (0,waivers/* waived */.r)((0,blocking/* withBlocking */.K)(findings, settings), settings, host/* NO_PULL_REQUEST */.o),
            unchecked: [],
            not_covered: [],
            fixed: [],
            notes: ['Claude did not review: a scan runs the built-in scanner alone.'],
        });
        const notes = report.notes.filter((note) => note !== verdict/* NO_TOOL_RAN */.XM);
        return (0,redaction/* redacted */.p)({ ...report, notes }, (0,redaction/* maskFor */.A)(Promise.resolve(scan.secrets)));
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
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13222);


/** Turns bad input into the report that names it. Any other error is a fault of vetgate's, and is thrown. */
async function reportingBadInput(run) {
    try {
        return await run();
    }
    catch (error) {
        if (error instanceof _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d)
            return (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .errorReport */ .ZV)(error.problems);
        throw error;
    }
}


/***/ }),

/***/ 24051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ withApprovals),
/* harmony export */   K: () => (/* binding */ withBlocking)
/* harmony export */ });
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);

const withBlocking = (findings, settings) => findings.map((finding) => ({
    ...finding,
    blocking: (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .checkOf */ .EG)(finding.check).blocks?.(finding, settings) ?? finding.blocking,
}));
/** On a pull request, a new finding under a rule of `require_approval` blocks until the head commit is approved. */
function withApprovals(findings, rules, { approverOf }) {
    return Promise.all(findings.map(async (finding) => {
        const needsOne = rules.includes(finding.rule) && finding.origin === 'new' && !finding.blocking;
        if (!needsOne || (await approverOf?.(finding.path)))
            return finding;
        const advice = `require_approval names ${finding.rule}, so someone with write access, other than the author, must approve the latest commit.`;
        return { ...finding, blocking: true, advice };
    }));
}


/***/ }),

/***/ 61238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ identified)
/* harmony export */ });
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73631);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);




const ID_LENGTH = 12;
/**
 * Gives each finding an id that holds no line number and no file name, so that it survives moves and renames.
 * Look-alikes are numbered, new ones first, so that one waiver never covers two.
 */
async function identified(drafts, textOf, commit) {
    const sorted = drafts.toSorted((a, b) => Number(b.origin === 'new') - Number(a.origin === 'new') || (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .byPlace */ .hz)(a, b));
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
        const identity = (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(check, rule, project, anchor ?? [wording, code], source === 'builtin' && severity, (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnplaced */ .hd)(draft) && commit);
        const earlier = seen.get(identity) ?? 0;
        seen.set(identity, earlier + 1);
        findings.push({ id: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(identity, earlier).slice(0, ID_LENGTH), ...draft });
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
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69364);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);


/** Masks the job's secrets, the credentials that the scanner found, and anything else shaped like one. */
function maskFor(found) {
    return (0,_system_once_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)(async (text) => text.trim() === ''
        ? text
        : (await Promise.all(/* import() */[__webpack_require__.e(1187), __webpack_require__.e(8097)]).then(__webpack_require__.bind(__webpack_require__, 7168))).maskSecrets(text, undefined, [...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .secretValues */ .VX)(), ...(await found)]));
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

/***/ 13771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ failuresToStore),
/* harmony export */   r: () => (/* binding */ waived)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);

/** The comment has little room, and a change with more failed tests than this is not merged by waiving them. */
const MAX_STORED_FAILURES = 100;
function waived(findings, settings, { waivers, memory }) {
    const configured = new Map(settings.waivers.map(({ id, reason }) => [id.toLowerCase(), { by: 'the config file', reason }]));
    const commented = new Map(waivers.map(({ id, by, reason }) => [id.toLowerCase(), { by, reason }]));
    return findings.map((finding) => {
        // A waived test that now fails in another way is a new finding, with an id of its own to waive.
        const agreed = commented.has(finding.id) && !configured.has(finding.id) ? memory.failures?.[finding.id] : undefined;
        const id = agreed && agreed !== finding.failure
            ? (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(finding.id, finding.failure).slice(0, finding.id.length)
            : finding.id;
        const waiver = commented.get(id) ?? configured.get(id);
        return waiver ? { ...finding, id, blocking: false, waiver } : { ...finding, id };
    });
}
/** How each test failed, for the next run. For a waived test it stays the failure that its waiver was given for. */
function failuresToStore(findings, { waivers, memory }) {
    const agreed = waivers
        .map(({ id }) => id.toLowerCase())
        .flatMap((id) => (memory.failures?.[id] ? [[id, memory.failures[id]]] : []));
    const current = findings.flatMap(({ id, failure }) => (failure ? [[id, failure]] : [])).slice(0, MAX_STORED_FAILURES);
    return agreed.length + current.length > 0 ? Object.fromEntries([...current, ...agreed]) : undefined;
}


/***/ }),

/***/ 15950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Vt: () => (/* binding */ caveatsOf),
/* harmony export */   XM: () => (/* binding */ NO_TOOL_RAN)
/* harmony export */ });
/* harmony import */ var _types_checks_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17103);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12932);




function settledChecks(checks, findings) {
    const of = (name) => findings.filter((finding) => finding.check === name);
    return (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .checksFrom */ .UL)((check, name) => {
        const result = checks[name];
        return (result && (check.settle?.(result, of(name), findings) ?? { ...result, status: (0,_types_checks_check_js__WEBPACK_IMPORTED_MODULE_2__/* .settledStatus */ .y)(result, of(name)) }));
    });
}
const NO_TOOL_RAN = 'No tool ran: nothing was formatted, linted, built or tested.';
/** What every rendering says beside the verdict, so that a pass is not taken for more than it is. */
function caveatsOf(checks) {
    const results = (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsIn */ .uj)(checks);
    return [
        ...(results.some(({ result }) => result.command) ? [] : [NO_TOOL_RAN]),
        ...results.flatMap(({ check, result }) => check.caveats?.(result) ?? []),
    ];
}
/** The one place that decides the verdict. It sees every finding, before anything is trimmed for display. */
function decide(undecided) {
    const findings = undecided.findings.toSorted(_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md);
    const checks = settledChecks(undecided.checks, findings);
    const fails = findings.some((finding) => finding.blocking) ||
        (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsIn */ .uj)(checks).some(({ check, result }) => check.failsAlone?.(result) ?? result.stopped);
    const { execution_time_ms, checks: _, ...rest } = undecided;
    return {
        status: fails ? 'fail' : 'pass',
        execution_time_ms,
        total_retries: (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsIn */ .uj)(checks).map(({ result }) => result.retry_count ?? 0)),
        ...(findings.some(_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isCritical */ .Ko) && { critical_security_issue: true }),
        checks,
        ...rest,
        findings,
        notes: [...new Set([...caveatsOf(checks), ...undecided.notes])],
    };
}


/***/ }),

/***/ 94994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ isVendored),
/* harmony export */   H7: () => (/* binding */ isShell),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   YI: () => (/* binding */ isThirdParty),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   em: () => (/* binding */ isLockfile),
/* harmony export */   gD: () => (/* binding */ isTranslation),
/* harmony export */   oM: () => (/* binding */ isMinified)
/* harmony export */ });
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// What a file is for, judged by its path.


const TEST_FOLDER = /^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|configs?))$|[-_.](?:tests?|e2e)$/i;
const SUFFIXED_TEST_FOLDER = /[a-z]Tests$|^(?:android|integration|functional|common|jvm|unit)Test$/;
const TEST_NAME = /[._](?:test|spec|e2e|cy|e2e-spec)\.\w+$|-test\.\w+$|^test_|^(?:tests?|conftest)\.(?:py|rs|[cm]?[jt]s)$|_tests\.(?:py|rs)$|(?:Tests?|[a-z]IT)\.(?:java|kt|cs|swift|php)$/;
const SAMPLE_FOLDER = /^_?(?:examples?|samples|demos|(?:api-)?docs?|documentation)$/i;
const SAMPLE_NAME = /\.(?:md|mdx|markdown|rst|adoc|rdoc)$|[._-](?:example|sample)(?:\.\w+)?$|\.stories\.\w+$|env\.(?:template|dist)$/i;
const ENVIRONMENT_FOR_TESTS = /(?:^|[._-])(?:test(?:ing|s)?|e2e|ci)\.(?:env|ya?ml|properties|json|toml|ini)$(?<!^ci\.ya?ml|gitlab-ci\.yml)|^\.env\.(?:test|e2e|ci\b)/i;
/** Under these a folder is a package or a route, whatever it is called: `com/example`, `pages/docs`. */
const APPLICATION_FOLDER = /^(?:src|app|lib|pages|routes|controllers|api|internal|pkg|com|org|net|io)$/;
const SERVED = /(?:^|\/)(?:src\/main|pages\/api|app\/(?:api|controllers|views|Http))\/(?!.*(?:__tests__|\.(?:test|spec)\.))/;
function isTest(path) {
    const served = SERVED.exec(path);
    const folders = (served ? path.slice(0, served.index) : (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)).split('/');
    if (folders.some((folder) => TEST_FOLDER.test(folder) || SUFFIXED_TEST_FOLDER.test(folder)))
        return true;
    return !served && TEST_NAME.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}
/** A test, an example or documentation: not part of what is deployed. */
function isSample(path) {
    if (isTest(path) || SAMPLE_NAME.test(path) || ENVIRONMENT_FOR_TESTS.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)))
        return true;
    const telling = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)
        .split('/')
        .find((folder) => SAMPLE_FOLDER.test(folder) || APPLICATION_FOLDER.test(folder));
    return telling !== undefined && SAMPLE_FOLDER.test(telling);
}
const isTranslation = (path) => /(?:^|\/)(?:locales?|langs?|i18n|l10n|translations)\/.*\.(?:ya?ml|json|php|po|properties|xlf|xml)$/i.test(path);
const isLockfile = (path) => /\.(?:lock|lockfile|sum)$|[-.]lock\.(?:json|ya?ml|hcl)$|(?:^|\/)(?:npm-shrinkwrap\.json|Package\.resolved)$/.test(path);
const SHELLS = 'sh bash zsh ps1 bat cmd'.split(' ');
const PROGRAMS = `js jsx mjs cjs ts tsx mts cts vue svelte astro py pyw go rs rb rake java jsp php phtml cs cshtml razor vb
  fs kt kts swift scala groovy c h cc cpp cxx hpp m mm dart ex exs erl hs clj lua pl pm r jl zig nim ml sol`.split(/\s+/);
/** Written in a programming language. */
const isSource = (path) => isShell(path) || PROGRAMS.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path).slice(1));
const isShell = (path) => SHELLS.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path).slice(1));
const MINIFIED_LINE_LENGTH = 500;
function isMinified(path, text) {
    if (!/\.[cm]?js$/.test(path))
        return false;
    const inLongLines = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(text.split('\n').map(({ length }) => (length > MINIFIED_LINE_LENGTH ? length : 0)));
    return inLongLines > text.length / 2;
}
const THIRD_PARTY_FOLDER = /(?:^|\/)(?:vendors?|third[-_]?party|3rdparty|node_modules|bower_components|site-packages|\.yarn)\//i;
const SERVED_AS_IS = /(?:^|\/)(?:static|public|assets|dist|www|webapp)\/.*\.[cm]?js$/;
const RELEASE_BANNER = /^\s*\/[*/][\s\S]{0,600}?(?:\bv?\d+\.\d+\.\d+|@version\b)/;
const LICENCE = /licen[sc]e|copyright|\(c\)|©/i;
const isVendored = (path) => THIRD_PARTY_FOLDER.test(path);
/** A copy of another project's release: in a folder for those, minified, or a script under a version and a licence. */
function isThirdParty(path, text) {
    if (isVendored(path) || isMinified(path, text))
        return true;
    const start = text.slice(0, 1000);
    return (SERVED_AS_IS.test(path) &&
        (/[-@/]v?\d+\.\d+\.\d+/.test(path) || (RELEASE_BANNER.test(start) && LICENCE.test(start))));
}


/***/ }),

/***/ 59263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ eachOnce),
/* harmony export */   Bg: () => (/* binding */ resultOf),
/* harmony export */   Tu: () => (/* binding */ scanFiles)
/* harmony export */ });
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _deployed_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98950);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(94994);
/* harmony import */ var _flow_languages_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58516);
/* harmony import */ var _scan_flows_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(51241);
/* harmony import */ var _scan_texts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(82223);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43072);







const incomplete = ({ path, reason, crashed }) => ({
    check: 'security_review',
    rule: _types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .INCOMPLETE */ .j5,
    severity: 'high',
    path,
    message: `Security review incomplete: ${reason}`,
    advice: crashed
        ? 'This is a fault in vetgate. Report it, and have the finding waived once a person has read the file.'
        : 'Split or simplify the file, or have the finding waived once a person has read it. If it is generated, mark it `linguist-generated` in `.gitattributes` on the base branch.',
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    anchor: path,
});
/** What a caller gets for `paths`, with each unscanned file named once. */
function resultOf(paths, { findings, notScanned }, secrets) {
    const unscanned = new Map(notScanned.map((file) => [file.path, file]));
    return {
        findings: [
            // A commit's message has no path.
            ...findings.map(({ sources: _, entries: __, severityIfDeployed: ___, path, ...finding }) => ({
                ...finding,
                ...(path && { path }),
            })),
            ...[...unscanned.values()].filter(({ crashed, isExcusable }) => crashed || !isExcusable).map(incomplete),
        ],
        notScanned: [...unscanned.values()].map(({ path, reason }) => ({ path, reason })),
        credentialsOnly: paths.filter((path) => (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isSource */ .__)(path) && !(0,_flow_languages_js__WEBPACK_IMPORTED_MODULE_3__/* .hasFlowRules */ .QS)(path) && !unscanned.has(path)),
        secrets: [...new Set(secrets)],
    };
}
/** Every security rule, on whole files. `root` is the work tree's folder, where the content of Git LFS files is. */
async function scanFiles(snapshot, paths, root) {
    const [flows, texts] = await Promise.all([
        (0,_scan_flows_js__WEBPACK_IMPORTED_MODULE_4__/* .scanFlows */ .R)(snapshot, paths, { workers: true }),
        (0,_scan_texts_js__WEBPACK_IMPORTED_MODULE_5__.scanTexts)(snapshot, paths, root),
    ]);
    const findings = await (0,_deployed_js__WEBPACK_IMPORTED_MODULE_1__/* .withDeployed */ .jy)(snapshot, (0,_search_js__WEBPACK_IMPORTED_MODULE_6__/* .searchByReading */ .cR)(snapshot), eachOnce(flows.findings, texts.findings));
    return resultOf(paths, { findings, notScanned: [...flows.notScanned, ...texts.notScanned] }, texts.secrets);
}
/** Findings of several rules for one flaw on one line become the first of the most severe. */
function eachOnce(first, others) {
    const keyOf = ({ path, line, cwe }) => `${path}:${line}:${cwe}`;
    const weightOf = ({ origin, severity }) => (origin === 'new' ? (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(severity) : 0);
    const weights = (some) => new Map(some.toSorted((a, b) => weightOf(a) - weightOf(b)).map((one) => [keyOf(one), weightOf(one)]));
    const [ofFirst, ofOthers] = [weights(first), weights(others)];
    return [
        ...first.filter((one) => weightOf(one) >= (ofOthers.get(keyOf(one)) ?? 0)),
        ...others.filter((one) => weightOf(one) > (ofFirst.get(keyOf(one)) ?? -1)),
    ];
}


/***/ }),

/***/ 51241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ scanFlows)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16668);
/* harmony import */ var _deployed_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(98950);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94994);
/* harmony import */ var _flow_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58516);
/* harmony import */ var _scan_texts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82223);





/** The data-flow rules, with flaws in tests, examples and docs at most medium. */
async function scanFlows(snapshot, paths, options = {}) {
    const code = paths.filter(_flow_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFlowRules */ .QS);
    if (code.length === 0)
        return { findings: [], notScanned: [] };
    const { analyseFlow } = await __webpack_require__.e(/* import() */ 3098).then(__webpack_require__.bind(__webpack_require__, 3098));
    const { findings, notScanned } = await analyseFlow(snapshot, code, options);
    // A finding shows one of the ways to its sink. Where that starts in a test, deployed code may have another.
    const shadowed = (flaw) => (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)((0,_deployed_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceOf */ .vz)(flaw).path) && !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(flaw.path);
    const deployed = findings.some(shadowed)
        ? (await analyseFlow(snapshot, code.filter((path) => !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(path)), options)).findings
        : [];
    const placeOf = ({ rule, path, line, anchor }) => JSON.stringify([rule, path, line, anchor]);
    const byPlace = new Map(deployed.map((flaw) => [placeOf(flaw), flaw]));
    const samplesOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .B)(async (path) => (0,_deployed_js__WEBPACK_IMPORTED_MODULE_0__/* .undeployedLines */ .vA)(path, (await snapshot.text(path)) ?? ''));
    const capped = async (found) => {
        const flaw = (shadowed(found) && byPlace.get(placeOf(found))) || found;
        const { path, line = 0 } = (0,_deployed_js__WEBPACK_IMPORTED_MODULE_0__/* .sourceOf */ .vz)(flaw);
        return (await samplesOf(path))(line) ? (0,_deployed_js__WEBPACK_IMPORTED_MODULE_0__/* .lowered */ .DM)(flaw) : flaw;
    };
    const excused = async (file) => ({
        ...file,
        isExcusable: await (0,_scan_texts_js__WEBPACK_IMPORTED_MODULE_3__.isExcusable)(snapshot, file.path),
    });
    return { findings: await Promise.all(findings.map(capped)), notScanned: await Promise.all(notScanned.map(excused)) };
}


/***/ }),

/***/ 43072:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C7: () => (/* binding */ searchIn),
/* harmony export */   Nt: () => (/* binding */ escapeRegExp),
/* harmony export */   cR: () => (/* binding */ searchByReading)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82005);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13222);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
// Finds the files that hold a word, so that the scanner reads few files beyond the changed ones.




const READS_AT_ONCE = 32;
const escapeRegExp = (text) => text.replace(/\W/g, '\\$&');
const searchByReading = (snapshot) => async (words, extensions) => {
    const pattern = new RegExp(words.map(escapeRegExp).join('|'));
    const paths = (await snapshot.paths()).filter((path) => extensions.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path)));
    const holds = await (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(READS_AT_ONCE).map(paths, async (path) => pattern.test((await snapshot.text(path)) ?? ''));
    return paths.filter((_, at) => holds[at]);
};
/** Below this many files, reading them is quicker than starting git. */
const FEW_FILES = 200;
const MAX_WORDS = 200;
/** Untouched files are the base commit's, which git searches many times faster than they can be read from it. */
const searchIn = ({ root, baseCommit, head, files, outside }) => async (words, extensions) => {
    const paths = (await head.paths()).filter((path) => extensions.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path)));
    if (!baseCommit || paths.length < FEW_FILES || words.length > MAX_WORDS)
        return searchByReading(head)(words, extensions);
    const args = [
        'grep',
        '-lzIF',
        '--no-color',
        ...words.flatMap((word) => ['-e', word]),
        baseCommit,
        '--',
        ...extensions.map((one) => `*${one}`),
    ];
    const listing = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .git */ .$Y)(root, args, { env: { GIT_LITERAL_PATHSPECS: '0' } }).catch((error) => 
    // With no match git prints nothing, and exits with 1.
    (0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error).endsWith('exit status 1') ? '' : undefined);
    if (listing === undefined)
        return searchByReading(head)(words, extensions);
    const found = new Set([
        ...(0,_system_git_js__WEBPACK_IMPORTED_MODULE_0__/* .records */ .V0)(listing).map((one) => one.slice(baseCommit.length + 1)),
        ...[...files, ...outside].map(({ path }) => path),
    ]);
    return paths.filter((path) => found.has(path));
};


/***/ }),

/***/ 44502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30238);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(write_file_atomic__WEBPACK_IMPORTED_MODULE_2__);



/** A reader, or a kill, sees the old content or the new, never half. An existing file keeps its mode and its links. */
function writeAtomically(path, content) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    // The library ignores a short write, as on a full disk, and would put half a file in place. writeFileSync throws.
    write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default().sync(path, '', { fsync: false, tmpfileCreated: (draft) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content) });
}


/***/ }),

/***/ 6975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ NO_CACHE),
/* harmony export */   I5: () => (/* binding */ defaultCacheFolder),
/* harmony export */   bp: () => (/* binding */ openCache),
/* harmony export */   vZ: () => (/* binding */ expiringFolder)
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
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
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
/** A folder under the default cache folder. What has lain in it unchanged for 30 days is removed. */
function expiringFolder(name) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(defaultCacheFolder(), name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    for (const old of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry)))
        if (Date.now() - ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(old)?.mtimeMs ?? Date.now()) > KEPT_MS)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(old, { recursive: true, force: true });
    return folder;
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
            return schema ? schema.parse(JSON.parse(body)) : JSON.parse(body);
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

/***/ 31650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Qs: () => (/* binding */ isOwnOutput),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   b$: () => (/* binding */ isDiskFull),
/* harmony export */   bR: () => (/* binding */ orNothing),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   m3: () => (/* binding */ copyFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);



/** For a call whose failure means no more than "nothing there". */
function orNothing(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}
/** Of a link itself, not of its target. Undefined also when a file stands where the path has a folder. */
const statOf = (path) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }));
/** Of what a link leads to. */
const targetOf = (path) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false }));
const isFolder = (path) => targetOf(path)?.isDirectory() === true;
function isDiskFull(folder) {
    const disk = orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(folder));
    return disk !== undefined && disk.blocks > 0 && disk.bavail === 0;
}
function copyFile(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(to), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE);
}
const outputFiles = (0,_once_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(() => [1, 2]
    .flatMap((stream) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(stream, { bigint: true })) ?? [])
    .filter((stat) => stat.isFile()));
/** Whether this process's own output is redirected to that file. */
const isOwnOutput = (path) => outputFiles().some(({ dev, ino }) => {
    const stat = orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { bigint: true }));
    return stat?.ino === ino && stat.dev === dev;
});


/***/ }),

/***/ 82005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   V: () => (/* binding */ addGitVariables),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   _K: () => (/* binding */ gitEnvironment)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);


const addedVariables = {};
/** For every later git command that vetgate itself runs. The project's commands never get them. */
function addGitVariables(variables) {
    Object.assign(addedVariables, variables);
}
/** Without optional locks git never writes the user's index; without a prompt it never waits. */
const gitEnvironment = (extra = {}) => ({
    ...process.env,
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    LC_ALL: 'C',
    ...addedVariables,
    ...extra,
});
/** The first with GIT_CONFIG_COUNT, through which a fetch gets its token. */
const OLDEST_GIT = { major: 2, minor: 31 };
/** A sentence to follow one of git's errors, when git is too old. Otherwise empty. */
const oldGitAdvice = (0,_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => {
    const [version, major = 0, minor = 0] = /(\d+)\.(\d+)\S*/.exec((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', ['--version']).stdout?.toString() ?? '') ?? [];
    const isOld = version && (Number(major) - OLDEST_GIT.major || Number(minor) - OLDEST_GIT.minor) < 0;
    return isOld
        ? `\nThis is git ${version}, and vetgate needs ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later. Upgrade git.`
        : '';
});
/** Standard output of a git command. Throws git's own message when it fails. */
function git(cwd, args, { input, env } = {}) {
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd, env: gitEnvironment(env), windowsHide: true });
        const out = [];
        const err = [];
        child.stdout.on('data', (chunk) => out.push(chunk));
        child.stderr.on('data', (chunk) => err.push(chunk));
        child.stdin.on('error', () => { }).end(input);
        child.on('error', reject);
        child.on('close', (code) => {
            if (code === 0)
                resolve(Buffer.concat(out).toString());
            else {
                const said = Buffer.concat(err).toString().trim() || `exit status ${code}`;
                // Many calls only ask a question, and status 1 is their answer.
                reject(new Error(`git ${args[0]}: ${said}${code === 1 ? '' : oldGitAdvice()}`));
            }
        });
    });
}
/** Trimmed output, or undefined when git fails. */
const tryGit = (cwd, args, options) => git(cwd, args, options).then((output) => output.trim(), () => undefined);
/** The records of `-z` output. */
const records = (output) => output.split('\0').slice(0, -1);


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

/***/ 16668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** A function that computes its value at the first call, and keeps it. */
function once(compute) {
    let kept;
    return () => {
        kept ??= { value: compute() };
        return kept.value;
    };
}
/** A function that computes once for each key. */
function memoize(compute) {
    const kept = new Map();
    return (key) => {
        if (!kept.has(key))
            kept.set(key, compute(key));
        return kept.get(key);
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
/* harmony import */ var _cache_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(6975);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);





const newFolderIn = (parent) => node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(parent, 'vetgate-')));
/** A new folder outside the tree, with no link in its path. The caller removes it. */
const scratchFolder = () => 
// A container may have no temporary folder, or a read-only one.
(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => newFolderIn(process.env.RUNNER_TEMP || (0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)())) ?? newFolderIn((0,_cache_js__WEBPACK_IMPORTED_MODULE_3__/* .expiringFolder */ .vZ)('scratch'));


/***/ }),

/***/ 36290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37333);

/** One zero byte in a comment must not turn a source file into one that nobody reads. */
const isBinary = (text) => text.includes('\0') && (text.includes('\0\0') || text.includes('\uFFFD'));
/** UTF-8, unless a byte-order mark says UTF-16. The mark is left out. Undefined for binary data. */
function decodeText(bytes) {
    const text = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes);
    return isBinary(text) ? undefined : text;
}


/***/ }),

/***/ 72863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ NO_PULL_REQUEST)
/* harmony export */ });
const NO_PULL_REQUEST = { waivers: [], unblocks: [], memory: {} };


/***/ })

};
;