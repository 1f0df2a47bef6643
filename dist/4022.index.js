"use strict";
exports.id = 4022;
exports.ids = [4022];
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

/***/ 25455:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o4: () => (/* binding */ inputMapper),
/* harmony export */   rC: () => (/* binding */ affectedProjects),
/* harmony export */   xA: () => (/* binding */ isDocumentation)
/* harmony export */ });
/* harmony import */ var _projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93200);
/* harmony import */ var _projects_graph_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83414);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
/* harmony import */ var _tool_configs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87955);





const PROSE = new Set(['.md', '.mdx', '.markdown', '.rst', '.adoc', '.asciidoc']);
const NOTICE = /^(readme|licen[sc]e|copying|notice|authors|contributors|changelog|changes|codeowners)(\.txt|-\w+)?$/i;
const ILLUSTRATION = /(^|\/)(docs?|documentation)\/.*\.(txt|png|jpe?g|gif|svg|webp|pdf|drawio)$/i;
const isDocumentation = (path) => PROSE.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .extensionOf */ .je)(path)) || NOTICE.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path)) || ILLUSTRATION.test(path);
/** For each path, the projects whose `inputs` name it. */
async function inputMapper(projects) {
    const mapped = projects.filter((project) => project.overrides.inputs?.length);
    if (mapped.length === 0)
        return () => [];
    const { matcher } = await Promise.resolve(/* import() */).then(__webpack_require__.bind(__webpack_require__, 83646));
    const tests = mapped.map((project) => ({ project, matches: matcher(project.overrides.inputs ?? []) }));
    return (path) => tests.filter(({ matches }) => matches(path)).map(({ project }) => project);
}
/** Finds why each project is affected. A widening that many files would repeat is done once. */
async function reasonFinder(graph, tree) {
    const mappedTo = await inputMapper(graph.projects);
    const reasons = new Map();
    const widened = new Set();
    const languages = new Map();
    for (const language of graph.languages)
        languages.set(language, await (0,_tool_configs_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeConfigFiles */ .X)(language.ecosystem));
    const members = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(graph.projects, (project) => project.workspace);
    // A project may depend on a folder that is no project, or that this change has deleted.
    const folders = new Set(graph.projects.map(({ path }) => path));
    const loose = graph.projects.flatMap((project) => project.dependsOn.filter((folder) => !folders.has(folder)).map((folder) => ({ project, folder })));
    const needing = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(loose, ({ folder }) => folder);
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
        const [folder, name, owners, mapped] = [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path), (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(path), graph.ownersOf(path), mappedTo(path)];
        affect(owners, `${path} changed`);
        affect(mapped, `${path} is one of its inputs`);
        if (isDocumentation(path))
            return;
        for (const above of (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upwardFrom */ .gE)(folder))
            affect(needing.get(above)?.map(({ project }) => project) ?? [], `it depends on ${above}`);
        if (mapped.length > 0)
            return;
        for (const [language, configFiles] of languages) {
            const governed = language.isShared(name) ? folder : (0,_projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .governedFolder */ .hd)(path, configFiles);
            const isBelow = (project) => project.language === language && (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(project.path, governed ?? folder);
            if (governed !== undefined)
                widen(`${language.name} ${governed}`, () => graph.projects.filter(isBelow), `${path} applies to it`);
            // A new manifest takes files away from the project above, whose tests may still cover them.
            if (added && folder !== '.' && language.isMarker(name, path, tree))
                affect(graph.nearest((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(folder)), `${path} is a new project inside it`);
        }
        if (owners.length === 0)
            widen('all', () => graph.projects, `${path} lies outside every project`);
        for (const { path: root } of owners)
            if (!(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(path, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(root, 'src')))
                widen(`workspace ${root}`, () => members.get(root) ?? [], `${path} belongs to its workspace`);
    }
    return { reasons, affect, reach };
}
/** For a file or folder, the projects that read it from outside: by an import, or through a symbolic link. */
function readersOf(graph, links) {
    const reads = [
        ...graph.projects.flatMap((project) => project.reads?.map((target) => ({ project, target })) ?? []),
        ...links.flatMap(({ path, target }) => graph
            .ownersOf(path)
            .flatMap((project) => (graph.ownersOf(`${target}/`).includes(project) ? [] : { project, target }))),
    ];
    return new Map([...(0,_types_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(reads, ({ target }) => target)].map(([target, all]) => [target, all.map(({ project }) => project)]));
}
/** The projects that the change can break, each after those that it depends on. `former` are the base's. */
async function affectedProjects(graph, tree, change, former, links = []) {
    const { reasons, affect, reach } = await reasonFinder(graph, tree);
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
    const readers = readersOf(graph, links);
    const withChangedInput = new Set();
    const affectUsers = (users = [], reason) => {
        affect(users, reason);
        for (const user of users)
            withChangedInput.add(user);
    };
    for (const path of readers.size > 0 ? all.flatMap(({ path, oldPath = path }) => [path, oldPath]) : [])
        for (const read of isDocumentation(path) ? [] : (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upwardFrom */ .gE)(path))
            affectUsers(readers.get(read), `it reads ${read}`);
    // A Map's iteration also visits what is added on the way.
    for (const project of reasons.keys()) {
        affectUsers(graph.dependentsOf(project), `it depends on ${project.path}`);
        affectUsers(readers.get(project.path), `it reads ${project.path}`);
    }
    const filesOf = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(held, ({ project }) => project);
    const enclosing = graph.nearest(change.folder);
    const isChecked = (project) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(project.path, change.folder) || filesOf.has(project) || enclosing.includes(project);
    const chosen = graph.projects.filter((project) => reasons.has(project) && isChecked(project));
    return (0,_projects_graph_js__WEBPACK_IMPORTED_MODULE_1__/* .withDependencies */ .O)(graph, chosen)
        .filter((project) => reasons.has(project) && isChecked(project))
        .map((project) => ({
        project,
        reason: reasons.get(project) ?? '',
        files: filesOf.get(project)?.map(({ file }) => file) ?? [],
        hasChangedInput: withChangedInput.has(project),
    }));
}


/***/ }),

/***/ 90933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ onBaseTree)
/* harmony export */ });
/* harmony import */ var _projects_tree_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66820);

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
                return (0,_projects_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .textOnDisk */ .c)(change.root, path);
            if (!texts.has(path))
                wanted.add(path);
            return texts.get(path);
        };
        const result = await compute((0,_projects_tree_js__WEBPACK_IMPORTED_MODULE_0__/* .treeOf */ .g)(change.root, new Set([...paths, ...oldPaths]), read));
        if (wanted.size === 0)
            return result;
        await Promise.all([...wanted].map(async (path) => texts.set(path, await change.base?.text(path))));
    }
}


/***/ }),

/***/ 78705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BR: () => (/* binding */ changedConfigsOf),
/* harmony export */   WK: () => (/* binding */ toolEdits),
/* harmony export */   mr: () => (/* binding */ foldersToRecheck),
/* harmony export */   pm: () => (/* binding */ editedToolConfigs)
/* harmony export */ });
/* harmony import */ var _projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93200);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _language_tools_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83811);
// Which tools a change reconfigures, or moves to another version.



const HOOKS = '.pre-commit-config.yaml';
/** A renamed file is an edit at both ends. With no base, nothing is known to be edited. */
async function editsOf({ files, outside, base, head }, isWanted) {
    if (!base)
        return [];
    const paths = new Set([...files, ...outside].flatMap(({ path, oldPath = path }) => [path, oldPath]));
    return Promise.all([...paths]
        .filter(isWanted)
        .map(async (path) => ({ path, before: await base.text(path), after: await head.text(path) })));
}
/** The folder whose config for this tool the edit changes. In a manifest only the tool's own table counts. */
function reconfiguredFolder({ path, before, after }, { configFiles = [] }) {
    const edited = configFiles.filter((configFile) => {
        const table = configFile.split('#')[1];
        if ((0,_projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .governedFolder */ .hd)(path, [configFile]) === undefined)
            return false;
        return table === undefined ? before !== after : (0,_projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .tableIn */ .sV)(path, before, table) !== (0,_projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .tableIn */ .sV)(path, after, table);
    });
    return (0,_projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .governedFolder */ .hd)(path, edited);
}
/** The lines that name a package or one of its plugins, each with the version that a lockfile puts on the next line. */
function mentionsOf(names, text = '') {
    if (!names.some((name) => text.includes(name)))
        return '';
    const lines = text.split('\n');
    const isMention = (line = '') => names.some((name) => line.includes(name));
    return lines
        .filter((line, at) => isMention(line) || (/^\s*"?(version|rev)\b/.test(line) && isMention(lines[at - 1])))
        .map((line) => line.trim().replace(/,$/, ''))
        .join('\n');
}
/** The folders in and below which these edits can change what the tool reports. */
const foldersToRecheck = (edits, tool) => edits.flatMap((edit) => {
    const names = [...(tool.packages ?? []), ...((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(edit.path) === HOOKS ? (tool.hookIds ?? []) : [])];
    const isRepinned = () => mentionsOf(names, edit.before) !== mentionsOf(names, edit.after);
    return reconfiguredFolder(edit, tool) ?? (isRepinned() ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(edit.path) : []);
});
const isConfigOf = (tools) => {
    const configFiles = [...new Set(tools.flatMap(({ configFiles = [] }) => configFiles))];
    return (path) => (0,_projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .governedFolder */ .hd)(path, configFiles) !== undefined;
};
/** The change's edits of tools' configs, of manifests and of lockfiles. */
async function toolEdits(change, repository) {
    const isConfig = isConfigOf(await (0,_language_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .toolsIn */ .j)(repository));
    const { graph, tree } = repository;
    const pinsVersions = (path, name) => name === HOOKS || graph.languages.some((language) => language.isShared(name) || language.isMarker(name, path, tree));
    return editsOf(change, (path) => isConfig(path) || pinsVersions(path, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)));
}
/** The changed files in which the config of one of these tools differs from the base's. */
async function changedConfigsOf(change, tools) {
    const edits = await editsOf(change, isConfigOf(tools));
    return edits.filter((edit) => tools.some((tool) => reconfiguredFolder(edit, tool))).map(({ path }) => path);
}
const editedToolConfigs = async (change, repository) => changedConfigsOf(change, await (0,_language_tools_js__WEBPACK_IMPORTED_MODULE_2__/* .toolsIn */ .j)(repository));


/***/ }),

/***/ 48254:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ makePlan)
});

// EXTERNAL MODULE: ./src/projects/graph.ts
var projects_graph = __webpack_require__(83414);
// EXTERNAL MODULE: ./src/projects/repository.ts
var projects_repository = __webpack_require__(66404);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/settings.ts
var types_settings = __webpack_require__(86640);
// EXTERNAL MODULE: ./src/discover/choose.ts + 4 modules
var choose = __webpack_require__(27118);
// EXTERNAL MODULE: ./src/discover/draft.ts
var discover_draft = __webpack_require__(99460);
// EXTERNAL MODULE: ./src/discover/shards.ts
var discover_shards = __webpack_require__(63114);
// EXTERNAL MODULE: ./src/types/change.ts
var change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./src/discover/task-files.ts




const presentPaths = (files) => files.filter(change/* isPresent */.W).map(({ path }) => path);
/**
 * A formatter or linter gets the changed files. It gets the others too where the change may alter what it says of
 * them: its config or version changed, or it looks at more than one file at a time.
 */
function filesToJudge(draft, { recheck, isExcluded }, area) {
    const known = area.changed.filter(({ kind, excluded, path }) => kind === 'file' && !excluded && (0,discover_draft/* takes */.ny)(draft, path));
    const isWhole = (0,discover_draft/* scopeOf */.Od)(draft) === 'project';
    const readsOthers = draft.readsOtherFiles ?? draft.tool.readsOtherFiles ?? false;
    // A deleted file counts here: others may still refer to it.
    const isStirred = (known.length > 0 || area.hasChangedInput) && (0,discover_draft/* checkOfDraft */.v5)(draft) === 'linter';
    const edited = recheck(draft.tool).filter((folder) => (0,paths/* isInside */.FK)(area.folder, folder) || (0,paths/* isInside */.FK)(folder, area.folder));
    const folders = isStirred && readsOthers ? [area.folder] : edited;
    const isOther = (path) => folders.some((folder) => (0,paths/* isInside */.FK)(path, folder)) && (0,discover_draft/* takes */.ny)(draft, path) && !isExcluded(path);
    const others = folders.length > 0 ? area.all().filter(isOther) : [];
    const files = [...new Set([...presentPaths(known), ...others])];
    const runsBare = isWhole && (known.length > 0 ? isStirred : isStirred && area.all().some((path) => (0,discover_draft/* takes */.ny)(draft, path)));
    return files.length > 0 || runsBare ? files : undefined;
}
function projectFiles(draft, { project, files, hasChangedInput }, rules) {
    const { tree, graph } = rules.repository;
    const all = () => tree.below(project.path).filter((path) => graph.ownersOf(path).includes(project));
    if ((0,check_names/* isFileCheck */.J6)((0,discover_draft/* checkOfDraft */.v5)(draft))) {
        // Nothing says that a shell line reads the projects that this one needs.
        const area = { folder: project.path, changed: files, all, hasChangedInput: hasChangedInput && !draft.line };
        return filesToJudge(draft, rules, area);
    }
    if ((0,discover_draft/* isCommand */.y9)(draft))
        return presentPaths(files);
    if (!draft.tool.files)
        return [];
    const own = all().filter((path) => (0,discover_draft/* takes */.ny)(draft, path));
    if (own.length === 0)
        return undefined;
    return (0,discover_draft/* scopeOf */.Od)(draft) === 'project' ? [] : own;
}
/** For a task of no project. With no changed file named at all, builds and tests still run. */
function generalFiles(draft, changed, rules) {
    if ((0,check_names/* isFileCheck */.J6)((0,discover_draft/* checkOfDraft */.v5)(draft)) && !draft.generates)
        return filesToJudge(draft, rules, {
            folder: draft.folder,
            changed,
            all: () => rules.repository.tree.below(draft.folder),
        });
    const known = changed.filter(({ path, oldPath = path }) => (0,discover_draft/* takes */.ny)(draft, path) || (0,discover_draft/* takes */.ny)(draft, oldPath));
    const present = presentPaths(known);
    const isStarted = (0,discover_draft/* scopeOf */.Od)(draft) === 'project' ? known.length > 0 || changed.length === 0 : present.length > 0;
    return isStarted ? present : undefined;
}

;// CONCATENATED MODULE: ./src/discover/task-list.ts





/** A syntax check, which is given files, makes nothing that another task could need. */
const isProduct = ({ scope, line }) => scope === 'project' || line !== undefined;
/** The builds that come before a task: those of all that its projects need, and for tests their own. */
function buildFinder(entries, graph) {
    const builds = entries.filter(({ task, draft }) => task.check === 'build' && !task.configKey && !draft.needsBuilds && isProduct(task));
    const order = new Map(builds.map((build, index) => [build, index]));
    const byProject = (0,lists/* groupBy */.$z)(builds.flatMap((build) => [...build.projects].map((project) => ({ build, project }))), ({ project }) => project);
    return (entry) => {
        const { task, draft, projects } = entry;
        const own = (0,check_names/* isFileCheck */.J6)(task.check)
            ? draft.tool.readsBuilds
                ? [...projects].flatMap(graph.dependenciesOf)
                : []
            : projects;
        const roots = [...own, ...(draft.needsBuilds?.flatMap(graph.nearest) ?? [])];
        const needed = (0,projects_graph/* withDependencies */.O)(graph, roots).flatMap((project) => byProject.get(project) ?? []);
        // Builds that several projects share could otherwise wait for each other.
        return needed.map(({ build }) => build).filter((build) => (order.get(build) ?? 0) < (order.get(entry) ?? Infinity));
    };
}
function taskList(graph) {
    const entries = new Map();
    const uses = new Map();
    function newId({ check, name, folder }) {
        const id = `${check}:${name}:${folder}`;
        const count = (uses.get(id) ?? 0) + 1;
        uses.set(id, count);
        return count === 1 ? id : `${id}:${count}`;
    }
    function join(draft, folder, projects, files) {
        const task = (0,discover_draft/* taskOf */.Xb)(draft, folder);
        const { check, ecosystem, tool, name, program, args, line, options, env } = task;
        const key = JSON.stringify([check, ecosystem, tool, name, folder, program, args, line, options, env]);
        const entry = entries.get(key) ?? {
            task: { ...task, id: newId(task) },
            draft,
            projects: new Set(),
            files: new Set(),
        };
        entries.set(key, entry);
        for (const project of projects)
            entry.projects.add(project);
        for (const file of files)
            entry.files.add(file);
        return entry;
    }
    return {
        /** One task, or one for each folder whose config governs some of the files. */
        add(draft, projects, files) {
            if (!draft.folderFor || files.length === 0)
                return [join(draft, draft.folder, projects, files)];
            return [...(0,lists/* groupBy */.$z)(files, draft.folderFor)].map(([folder, some]) => join(draft, folder, projects, some));
        },
        entries: () => [...entries.values()],
        tasks() {
            const buildsFor = buildFinder([...entries.values()], graph);
            const tasks = new Map();
            const place = (entry) => {
                if (tasks.has(entry))
                    return;
                const earlier = [...new Set([...buildsFor(entry), ...(entry.follows ?? [])])];
                earlier.forEach(place);
                const after = earlier.map(({ task }) => task.id);
                tasks.set(entry, { ...entry.task, projects: [...entry.projects].map(projects_repository/* idOf */.T), files: [...entry.files], after });
            };
            entries.forEach(place);
            return [...tasks.values()];
        },
    };
}

;// CONCATENATED MODULE: ./src/discover/unchecked.ts


const SOURCE = new Set(`js mjs cjs jsx ts mts cts tsx vue svelte astro coffee py pyi pyx go rs rb rake java kt kts scala groovy clj cljs php cs
  fs vb swift m mm c h cc cpp cxx hpp hh cu zig nim d dart ex exs erl hs ml elm lua pl pm r jl sh bash zsh ps1 sql tf
  proto sol css scss sass less`
    .split(/\s+/)
    .map((extension) => `.${extension}`));
/** A tool that takes any text, such as a spelling checker, says nothing about the code in it. */
const readsCode = ({ draft: { tool, declaredBy, line } }) => tool.ecosystem !== 'general' ||
    (line !== undefined && declaredBy.source !== 'hook') ||
    (tool.files ?? ['*']).every((glob) => glob !== '*');
function uncheckedFiles(changed, entries, { graph }) {
    const sources = changed.filter((file) => (0,change/* isPresent */.W)(file) && !file.excluded && SOURCE.has((0,paths/* extensionOf */.je)(file.path)));
    const checking = entries.filter((entry) => readsCode(entry) && (entry.task.check !== 'tests' || entry.task.configKey));
    const given = new Set(checking.flatMap(({ files }) => [...files]));
    const built = new Set(checking.flatMap(({ task, projects }) => (task.check === 'build' && task.scope === 'project' ? [...projects] : [])));
    return sources.flatMap(({ path }) => {
        const extension = (0,paths/* extensionOf */.je)(path);
        const native = graph.ownersOf(path).filter(({ language }) => language?.extensions.includes(extension));
        if (given.has(path) || native.some((project) => built.has(project)))
            return [];
        const isKnown = graph.languages.some(({ extensions }) => extensions.includes(extension));
        const reason = native.length > 0
            ? 'Its project has no formatter, linter or build that takes it.'
            : isKnown
                ? 'It is in no project of its language.'
                : `No tool or task takes ${extension} files.`;
        return { path, reason };
    });
}

;// CONCATENATED MODULE: ./src/discover/plan.ts











const noFileFor = (check, drafts) => `No ${(0,check_names/* isFileCheck */.J6)(check) ? 'changed ' : ''}file for ${[...new Set(drafts.map(discover_draft/* nameOfDraft */.ES))].join(' or ')}.`;
function addProjectTasks(input, list, affected, check) {
    const choice = input.choices.forProject(affected.project, check);
    if ('skip' in choice)
        return choice;
    const added = choice.drafts.flatMap((draft) => {
        const files = projectFiles(draft, affected, input)?.filter(input.isRegularFile);
        return files ? list.add(draft, [affected.project], files) : [];
    });
    const entries = [...new Set(added)];
    if (check === 'tests')
        for (const [at, entry] of entries.entries())
            entry.follows ??= entries.slice(0, at);
    return entries.length > 0 ? { tasks: entries.map(({ task }) => task.id) } : { skip: noFileFor(check, choice.drafts) };
}
/** Adds the tasks of no project that the change starts, and those that they name in `after`. */
function addGeneralTasks(input, list, drafts) {
    const { choices, repository, changed, isRegularFile } = input;
    const byTool = (0,lists/* groupBy */.$z)(list.entries(), ({ draft }) => draft.tool);
    function add(draft, isNeeded) {
        // A project's script may run the same tool on some of the files.
        const same = draft.line === undefined ? (byTool.get(draft.tool) ?? []) : [];
        const open = changed.filter(({ path }) => !same.some(({ files }) => files.has(path)));
        const files = generalFiles(draft, open, input) ?? (isNeeded && (0,discover_draft/* scopeOf */.Od)(draft) === 'project' ? [] : undefined);
        if (!files)
            return [];
        const entries = list.add(draft, repository.graph.nearest(draft.folder), files.filter(isRegularFile));
        const named = choices.general.filter(({ configKey = '' }) => draft.after?.includes(configKey));
        for (const entry of entries)
            entry.follows ??= named.flatMap((other) => add(other, true));
        return entries;
    }
    for (const draft of drafts)
        add(draft, false);
}
/** What the projects with work to do are missing. Equal steps of several projects run once. */
function installsFor(entries, { repository, changed }) {
    const paths = new Set(changed.map(({ path }) => path));
    const needs = [...new Set(entries.flatMap(({ projects }) => [...projects]))].flatMap((project) => {
        const step = project.language?.install?.(project, repository.contextOf(project), (path) => paths.has(path));
        return step ? { step, project } : [];
    });
    return [...(0,lists/* groupBy */.$z)(needs, ({ step }) => JSON.stringify([step.folder, step.commands])).values()].flatMap((same) => same.slice(0, 1).map(({ step }) => ({ ...step, projects: same.map(({ project }) => (0,projects_repository/* idOf */.T)(project)) })));
}
function collectTasks(input, shard) {
    const { repository, settings, choices, affected, changed } = input;
    const { graph, tree } = repository;
    const [index = 1, count = 1] = shard?.split('/').map(Number) ?? [];
    const shards = (0,discover_shards/* shardOf */.I)(affected, count, tree);
    const mine = new Map(affected.filter(({ project }) => shards.get(project) === index).map((one) => [one.project, one]));
    // A task goes with its folder's project, whose install and build it may need.
    const shardOfFolder = (folder) => graph.nearest(folder).flatMap((project) => shards.get(project) ?? [])[0] ?? 1;
    const general = choices.general.filter(({ folder }) => shardOfFolder(folder) === index);
    const hosts = general
        .filter((draft) => !(0,check_names/* isFileCheck */.J6)((0,discover_draft/* checkOfDraft */.v5)(draft)) && generalFiles(draft, changed, input))
        .flatMap(({ folder }) => graph.nearest(folder));
    const list = taskList(graph);
    const projects = [];
    const isUnbuilt = (project) => !(0,choose/* switchedOff */.dw)('build', settings, project) && project.language?.isUnbuilt?.(project, repository.contextOf(project));
    const ordered = new Set((0,projects_graph/* withDependencies */.O)(graph, [...mine.keys(), ...hosts]));
    for (const project of ordered) {
        const own = mine.get(project);
        if (own) {
            const checks = Object.fromEntries(check_names/* TOOL_CHECKS */.Lz.map((check) => [check, addProjectTasks(input, list, own, check)]));
            projects.push({ ...(0,projects_repository/* idOf */.T)(project), reason: own.reason, checks: checks });
        }
        else if (isUnbuilt(project))
            addProjectTasks(input, list, { project, files: [] }, 'build');
    }
    const read = new Set([...new Set(list.entries().map(({ draft }) => draft.needsBuilds ?? []))].flat());
    for (const project of (0,projects_graph/* withDependencies */.O)(graph, [...read].flatMap(graph.nearest)))
        if (!ordered.has(project) && isUnbuilt(project))
            addProjectTasks(input, list, { project, files: [] }, 'build');
    addGeneralTasks(input, list, general);
    return { list, projects, general };
}
function makePlan(input) {
    const { repository, settings, choices, changed } = input;
    const { graph } = repository;
    const { list, projects, general } = collectTasks(input, settings.shard);
    // The first shard speaks for all. A run of the tests or the reviews alone leaves that to another.
    const namesGaps = (0,types_settings/* isFirstShard */.TC)(settings) && check_names/* TOOL_CHECKS */.Lz.some((check) => check !== 'tests' && (0,types_settings/* wants */.YN)(settings, check));
    const inAllShards = () => (settings.shard ? collectTasks(input, undefined).list : list).entries();
    const tasks = list.tasks();
    const whySkipped = (check) => {
        const idle = general.filter((draft) => (0,discover_draft/* checkOfDraft */.v5)(draft) === check);
        const off = (0,choose/* switchedOff */.dw)(check, settings);
        if (off || projects.length > 0)
            return off;
        if (idle.length > 0)
            return noFileFor(check, idle);
        if (graph.projects.length === 0)
            return 'There is no project, and no task for this check.';
        return `No project ${settings.shard ? 'of this shard ' : ''}is affected.`;
    };
    const skipped = check_names/* TOOL_CHECKS */.Lz.flatMap((check) => {
        const reason = !tasks.some((task) => task.check === check) && whySkipped(check);
        return reason ? [[check, reason]] : [];
    });
    return {
        projects,
        installs: settings.install && tasks.length > 0 ? [...installsFor(list.entries(), input), ...choices.setup] : [],
        tasks,
        skipped: Object.fromEntries(skipped),
        notCovered: (0,types_settings/* isFirstShard */.TC)(settings) ? [...choices.notCovered] : [],
        unchecked: namesGaps ? uncheckedFiles(changed, inAllShards(), repository) : [],
    };
}


/***/ }),

/***/ 38510:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ji: () => (/* binding */ noProjectError),
  bJ: () => (/* binding */ planFor),
  Di: () => (/* binding */ planWithRemovals),
  z6: () => (/* binding */ wantsTools)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/projects/find-projects.ts + 1 modules
var find_projects = __webpack_require__(13516);
// EXTERNAL MODULE: ./src/projects/tree.ts
var projects_tree = __webpack_require__(66820);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/language-names.ts
var language_names = __webpack_require__(92266);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/types/settings.ts
var types_settings = __webpack_require__(86640);
// EXTERNAL MODULE: ./src/discover/affected.ts
var discover_affected = __webpack_require__(25455);
// EXTERNAL MODULE: ./src/discover/base/base-tree.ts
var base_tree = __webpack_require__(90933);
// EXTERNAL MODULE: ./src/discover/choose.ts + 4 modules
var choose = __webpack_require__(27118);
// EXTERNAL MODULE: ./src/discover/config-edits.ts
var config_edits = __webpack_require__(78705);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
;// CONCATENATED MODULE: ./src/discover/links.ts



/** The symbolic links of the work tree, through which one project can hold another's files. */
const linksIn = ({ root, checkout }) => [...checkout.entries].flatMap(([path, { kind }]) => {
    if (kind !== 'link')
        return [];
    try {
        return { path, target: (0,paths/* within */.ux)((0,paths/* folderOf */.yS)(path), (0,external_node_fs_.readlinkSync)((0,external_node_path_.join)(root, path)).replaceAll('\\', '/')) };
    }
    catch {
        // Without core.symlinks git writes a plain file, through which nothing is read.
        return [];
    }
});

// EXTERNAL MODULE: ./src/discover/plan.ts + 3 modules
var discover_plan = __webpack_require__(48254);
// EXTERNAL MODULE: ./src/discover/read-repository.ts
var read_repository = __webpack_require__(18840);
// EXTERNAL MODULE: ./src/discover/workflows/load-ci.ts
var load_ci = __webpack_require__(2145);
;// CONCATENATED MODULE: ./src/discover/planning.ts
// The way in: from a change and the settings to a plan.

















const wantsTools = (settings) => check_names/* TOOL_CHECKS */.Lz.some((check) => !(0,choose/* switchedOff */.dw)(check, settings));
/** The base's projects, if an edited or deleted manifest may have cut some project off from what it needs. */
async function formerProjects(change, settings, { graph, tree }) {
    const wasManifest = ({ oldPath }) => oldPath !== undefined && graph.languages.some((language) => language.isMarker((0,paths/* nameOf */.Vb)(oldPath), oldPath, tree));
    if (!change.base || graph.projects.length < 2 || ![...change.files, ...change.outside].some(wasManifest))
        return [];
    return (await (0,base_tree/* onBaseTree */.P)(change, (base) => (0,read_repository/* readRepository */.N)(base, settings, change.folder))).graph.projects;
}
/** Git is asked about the attributes of untouched files only when a formatter or linter is to get some. */
async function withoutExcluded(change, input) {
    const excluded = new Set(change.files.flatMap((file) => (file.excluded ? file.path : [])));
    const planned = () => (0,discover_plan/* makePlan */.C)({ ...input, isExcluded: (path) => excluded.has(path) });
    const plan = planned();
    const changed = new Set(change.files.map(({ path }) => path));
    const given = new Set(plan.tasks.flatMap(({ check, files }) => ((0,check_names/* isFileCheck */.J6)(check) ? files : [])));
    const untouched = [...given].filter((path) => !changed.has(path));
    const unwanted = untouched.length > 0 ? untouched.filter(await change.excludes(untouched)) : [];
    for (const path of unwanted)
        excluded.add(path);
    return unwanted.length > 0 ? planned() : plan;
}
/** Plans from the work tree. It runs none of the repository's code. */
async function planFor(change, settings) {
    const { root, folder, checkout } = change;
    const consulted = new Set();
    const paths = [...checkout.entries].flatMap(([path, { kind }]) => (kind === 'submodule' ? [] : path));
    const tree = (0,projects_tree/* treeOf */.g)(root, paths, (path) => {
        consulted.add(path);
        return (0,projects_tree/* textOnDisk */.c)(root, path);
    });
    const repository = await (0,read_repository/* readRepository */.N)(tree, settings, folder);
    const { graph } = repository;
    // A pull request cannot edit the steps that judge it.
    const ci = change.policy && change.base
        ? await (0,base_tree/* onBaseTree */.P)(change, (base) => (0,load_ci/* loadCi */.R)(base, settings))
        : await (0,load_ci/* loadCi */.R)(tree, settings);
    const choices = await (0,choose/* choicesOf */.cU)(repository, settings, ci);
    const affected = await (0,discover_affected/* affectedProjects */.rC)(graph, tree, change, await formerProjects(change, settings, repository), linksIn(change));
    const isRegularFile = (path) => checkout.entries.get(path)?.kind === 'file';
    const edits = await (0,config_edits/* toolEdits */.WK)(change, repository);
    const recheck = (0,once/* memoize */.B)((tool) => (0,config_edits/* foldersToRecheck */.mr)(edits, tool));
    const plan = await withoutExcluded(change, {
        repository,
        settings,
        choices,
        affected,
        changed: change.files,
        isRegularFile,
        recheck,
    });
    const recognized = graph.projects.some((project) => (0,find_projects/* touchesFolder */._E)(project, folder)) ||
        choices.general.length > 0 ||
        Object.keys(settings.tasks).length > 0;
    return { plan, repository, choices, affected, recognized, consulted };
}
const noProjectError = ({ root, folder }) => new input_error/* InputError */.d(`No project was recognised in ${(0,external_node_path_.join)(root, folder)}. Set language (${language_names/* LANGUAGE_NAMES */.G.join(', ')}); or give format_command, lint_command, build_command or test_command; or declare tasks in the config file; or set checks to code_review,security_review, which need no project.`);
/** The plan, and the checks that the change takes out of it. `configs` are a pull request's two config files. */
async function planWithRemovals(change, settings, configs) {
    const planning = await planFor(change, settings);
    const mayRemove = [...change.files, ...change.outside].some(({ path, status }) => status !== 'modified' || planning.consulted.has(path) || path.startsWith('.github/'));
    const replan = () => planFor(change, settings);
    if (!change.base || !mayRemove || !wantsTools(settings))
        return { ...planning, removals: [], replan };
    const { compareWithBase } = await __webpack_require__.e(/* import() */ 6471).then(__webpack_require__.bind(__webpack_require__, 26471));
    const { withBaseArguments } = await __webpack_require__.e(/* import() */ 6990).then(__webpack_require__.bind(__webpack_require__, 86990));
    const { removals, base } = await compareWithBase(change, settings, planning, configs);
    const compared = (one) => (base ? { ...one, plan: withBaseArguments(one.plan, base) } : one);
    return {
        ...compared(planning),
        removals: (0,types_settings/* isFirstShard */.TC)(settings) ? removals : [],
        baseTestTasks: base?.testTasks,
        replan: async () => compared(await replan()),
    };
}


/***/ }),

/***/ 63114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ shardOf),
/* harmony export */   m: () => (/* binding */ weightOf)
/* harmony export */ });
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12932);

/** Starting a project's tools costs about as much as this many more files. */
const START_UP_FILES = 20;
/** A guess at how long a folder's tools take. It must be the same on every machine, so no timing goes into it. */
const weightOf = (folder, tree) => START_UP_FILES + tree.below(folder).length;
/** The shard of each project, from 1: the heaviest folder goes to the lightest shard. A folder's projects stay together. */
function shardOf(affected, count, tree) {
    if (count === 1)
        return new Map(affected.map(({ project }) => [project, 1]));
    const folders = [...(0,_types_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(affected, ({ project }) => project.path)]
        .map(([folder, projects]) => ({ folder, projects, weight: weightOf(folder, tree) }))
        .sort((a, b) => b.weight - a.weight || (a.folder < b.folder ? -1 : 1));
    const loads = Array(count).fill(0);
    const shards = new Map();
    for (const { projects, weight } of folders) {
        const lightest = loads.indexOf(Math.min(...loads));
        loads[lightest] = (loads[lightest] ?? 0) + weight;
        for (const { project } of projects)
            shards.set(project, lightest + 1);
    }
    return shards;
}


/***/ }),

/***/ 87955:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   X: () => (/* binding */ wholeConfigFiles),
/* harmony export */   p: () => (/* binding */ toolConfigTest)
/* harmony export */ });
/* harmony import */ var _projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93200);
/* harmony import */ var _tools_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(40019);


/** The files of this ecosystem that hold nothing but a tool's config. A manifest with a table for one is not among them. */
async function wholeConfigFiles(ecosystem) {
    const tools = await (0,_tools_table_js__WEBPACK_IMPORTED_MODULE_1__/* .toolsOf */ .Fu)(ecosystem);
    return tools.flatMap(({ configFiles = [] }) => configFiles.filter((configFile) => !configFile.includes('#')));
}
/** A test of whether a file configures a tool of these languages, or one that belongs to no language. */
async function toolConfigTest(languages) {
    const ecosystems = new Set(['general', ...languages.map(({ ecosystem }) => ecosystem)]);
    const configFiles = (await Promise.all([...ecosystems].map(wholeConfigFiles))).flat();
    return (path) => (0,_projects_config_files_js__WEBPACK_IMPORTED_MODULE_0__/* .governedFolder */ .hd)(path, configFiles) !== undefined;
}


/***/ }),

/***/ 98737:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ coverageNotes)
/* harmony export */ });
/* harmony import */ var _projects_find_projects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13516);
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42267);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93392);



/** The folders that the config file's `projects` names and the tree lacks. A misspelt one would silently do nothing. */
function absentFolders({ projects }, { tree }) {
    const named = Object.entries(projects).flatMap(([folder, { depends_on = [] }]) => [folder, ...depends_on]);
    return [...new Set(named)].filter((folder) => tree.below((0,_projects_find_projects_js__WEBPACK_IMPORTED_MODULE_0__/* .cleanFolder */ .UI)(folder)).length === 0);
}
/** What nothing could check, so that a pass is not taken to cover it. */
async function coverageNotes(change, { settings }, repository) {
    const deleted = settings.changed_files ? change.files.filter(({ status }) => status === 'deleted') : [];
    const unknown = await Promise.all(deleted.map(async ({ path }) => ((await change.base?.size(path)) === undefined ? [path] : [])));
    const { entries, status } = change.checkout;
    const misnamed = status?.untracked.filter((path) => path.includes('\ufffd') && !entries.has(path)) ?? [];
    const unread = [...entries.keys()].filter((path) => _config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .MISPLACED_CONFIG */ .wd.test(path) && !_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE.includes(path));
    return [
        ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_2__/* .noteOn */ .k)(unread, (names) => `Not read: ${names}. Settings come from ${_config_file_js__WEBPACK_IMPORTED_MODULE_1__/* .CONFIG_PATHS */ .iE[0]}, spelt exactly so.`),
        ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_2__/* .noteOn */ .k)(unknown.flat(), (names) => `Named in changed_files but absent, so taken as deleted: ${names}.`),
        ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_2__/* .noteOn */ .k)(misnamed, (names) => `Not checked, because the name is not UTF-8: ${names}.`),
        ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_2__/* .noteOn */ .k)(repository ? absentFolders(settings, repository) : [], (names) => `The config file's projects name folders that hold no file: ${names}.`),
    ];
}


/***/ }),

/***/ 85664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ changeOf)
});

// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/change/base.ts
var change_base = __webpack_require__(10751);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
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
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/types/counts.ts
var counts = __webpack_require__(3193);
// EXTERNAL MODULE: ./src/change/objects.ts
var objects = __webpack_require__(97232);
;// CONCATENATED MODULE: ./src/change/history.ts
// What the change held on its way, and its files no longer show: earlier versions, commit messages, staged versions.







const MAX_COMMITS = 1000;
/** A partial clone may lack the object. */
const textOf = (root, id) => async () => {
    const bytes = await (0,objects/* objectsOf */.i)(root)
        .read(id)
        .catch(() => undefined);
    return bytes && (0,system_text/* decodeText */.g)(bytes);
};
/** In a shallow clone the oldest commits seem to add every file. A linked work tree shares the main one's list. */
function shallowCommits(gitFolder) {
    const read = (...path) => (0,files/* orNothing */.bR)(() => (0,external_node_fs_.readFileSync)((0,external_node_path_.resolve)(gitFolder, ...path), 'utf8')) ?? '';
    return read(read('commondir').trim(), 'shallow');
}
/** The messages of the commits after `base`, and every version of a file that one wrote and the head does not hold. */
async function committedHistory({ root, gitFolder = '' }, { base, head }, final) {
    // With -c, a merge lists the files that differ from all its parents, which are those that it wrote itself.
    const args = ['--raw', '-c', '-z', '--no-abbrev', '--no-renames', '--no-show-signature', '--format=%H %B'];
    const log = await (0,git/* tryGit */.Ii)(root, ['log', ...args, `--max-count=${MAX_COMMITS + 1}`, `${base}..${head}`, '--']);
    if (log === undefined)
        return { versions: [], gap: "Git could not list the change's commits" };
    const parts = (0,git/* records */.V0)(log);
    const shallow = shallowCommits(gitFolder);
    const versions = new Map();
    const commits = [];
    for (let at = 0; at < parts.length; at++) {
        const record = (parts[at] ?? '').trimStart();
        const commit = commits.at(-1) ?? '';
        if (record.startsWith(':')) {
            const parents = record.search(/[^:]/);
            const fields = record.slice(parents).split(' ');
            const [mode = '', id = '', path = ''] = [fields[parents], fields[2 * parents + 1], parts[++at]];
            if (mode.startsWith('100') && final.get(path)?.id !== id && !shallow.includes(commit))
                versions.set(`${id} ${path}`, { kind: 'committed', commit, path, text: textOf(root, id) });
        }
        else if (record !== '') {
            const [own = ''] = record.split(' ', 1);
            commits.push(own);
            versions.set(own, { kind: 'message', commit: own, path: '', text: async () => record.slice(own.length + 1) });
        }
    }
    const gap = commits.length > MAX_COMMITS
        ? `The change has more than ${(0,counts/* number */.ai)(MAX_COMMITS)} commits`
        : commits.some((commit) => shallow.includes(commit)) && 'The clone is shallow';
    return { versions: [...versions.values()], gap: gap || undefined };
}
/** The versions that are staged, of files that were edited or deleted since. The next commit would hold them. */
const stagedVersions = (root, index) => [...index].map(([path, id]) => ({ kind: 'staged', commit: '', path, text: textOf(root, id) }));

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
        .filter((to) => (0,paths/* extensionOf */.je)(to.one.file.path) === (0,paths/* extensionOf */.je)(from.one.file.path))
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

// EXTERNAL MODULE: ./src/change/work-tree.ts + 1 modules
var work_tree = __webpack_require__(37876);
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
async function localSides({ root, inGit, gitFolder, base, all, listed }) {
    if (!inGit && !listed && !all) {
        const cause = (0,programs/* programOnPath */.B)('git') ? `${root} is not in a git repository` : 'git is not installed, or not on PATH';
        throw new input_error/* InputError */.d(`${cause}. Name the files to check (changed_files), or set all.`);
    }
    const compare = async () => {
        const commit = inGit && !all
            ? await (0,change_base/* mergeBase */.wu)(root, base, { heads: (0,change_base/* workTreeHeads */.hx)(gitFolder), optional: listed !== undefined })
            : undefined;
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
    const inside = everything.filter((file) => (0,paths/* isInside */.FK)(file.path, folder));
    const head = (0,snapshot/* snapshotOf */.eY)(root, () => entries);
    const base = baseCommit === undefined ? undefined : (0,snapshot/* snapshotOf */.eY)(root, () => entriesBefore(entries, differences));
    const checkedOut = range?.detached ?? checkout.status?.commit;
    const commit = range?.head ?? checkedOut;
    const isExcluded = await (0,exclusions/* excludedBy */.UC)(source.exclude ?? [], folder);
    const marking = baseCommit ?? source.policy ?? checkedOut;
    const marked = async (paths) => marking ? (0,exclusions/* markedPaths */.VB)(root, { commit: marking, files: base ?? (0,snapshot/* commitSnapshot */.Ge)(root, marking) }, paths) : new Map();
    const files = (0,exclusions/* withExclusions */.cp)(inside, isExcluded, await marked(inside.map((file) => file.path)));
    const excludes = async (paths) => {
        const marks = await marked(paths);
        return (path) => isExcluded(path) || marks.has(path);
    };
    const history = (0,once/* once */.O)(async () => {
        const isCommitted = baseCommit && commit && commit !== baseCommit && !source.listed;
        const { versions, gap } = isCommitted
            ? await committedHistory(source, { base: baseCommit, head: commit }, entries)
            : { versions: [] };
        const listed = source.listed && new Set(files.map(({ path }) => path));
        const staged = range ? [] : stagedVersions(root, checkout.staged ?? new Map());
        const isAsked = (path) => (0,paths/* isInside */.FK)(path, folder) && !isExcluded(path) && (listed?.has(path) ?? true);
        return { versions: [...staged, ...versions].filter(({ kind, path }) => kind === 'message' || isAsked(path)), gap };
    });
    return {
        root,
        folder,
        files,
        outside: everything.filter((file) => !(0,paths/* isInside */.FK)(file.path, folder)),
        head,
        base,
        reported: inGit && commit && commit !== checkedOut ? (0,snapshot/* commitSnapshot */.Ge)(root, commit) : undefined,
        commit,
        baseCommit,
        branch: checkout.status?.branch,
        inGit,
        whole: !baseCommit && (!source.listed || source.all === true),
        hunks: (0,once/* memoize */.B)((file) => hunksOf(file, head, base)),
        history: async () => (await history()).versions,
        historyGap: async () => (await history()).gap,
        checkout,
        policy: inGit && source.policy ? (0,snapshot/* commitSnapshot */.Ge)(root, source.policy) : undefined,
        excludes,
    };
}

// EXTERNAL MODULE: ./src/types/nearest-name.ts
var nearest_name = __webpack_require__(18507);
;// CONCATENATED MODULE: ./src/gate/load-change.ts




/** A mistyped name would pass as a deleted file, and the real change would go unread. */
async function refuseUnknownFiles({ files, base, head, folder }) {
    const deleted = files.filter(({ status, kind }) => status === 'deleted' && kind === 'file').map(({ path }) => path);
    const sizes = await Promise.all(deleted.map((path) => base?.size(path)));
    const unknown = deleted.filter((_, index) => sizes[index] === undefined).slice(0, 20);
    if (unknown.length === 0)
        return;
    const known = (await head.paths()).map((path) => (0,paths/* relativeTo */.Mf)(folder, path));
    throw new input_error/* InputError */.d(unknown.map((path) => {
        const typed = (0,paths/* relativeTo */.Mf)(folder, path);
        const advice = known.length > 0 ? ` Did you mean ${(0,nearest_name/* nearest */.p)(typed, known)}?` : '';
        return `${typed} is no command, and no file in the work tree or on the base.${advice}`;
    }));
}
async function changeOf(config) {
    const { base, all, changed_files: listed, exclude } = config.settings;
    const change = await loadChange({ ...config, base, all, listed, exclude });
    if (listed && config.source === 'flag')
        await refuseUnknownFiles(change);
    return change;
}


/***/ }),

/***/ 91508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ clip),
/* harmony export */   m: () => (/* binding */ clippedLine)
/* harmony export */ });
/* harmony import */ var _text_screen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30644);
// GitHub's limits count bytes.

/** At most this many bytes of UTF-8, cut between characters. */
function clip(text, maxBytes) {
    if (text.length * 3 <= maxBytes || Buffer.byteLength(text) <= maxBytes)
        return text;
    const kept = Buffer.from(text.slice(0, maxBytes)).toString('utf8', 0, Math.max(0, maxBytes - 3));
    return `${kept.replace(/\ufffd+$/, '')}…`;
}
/** Printable, on one line, and within the bytes. */
const clippedLine = (text, maxBytes) => clip((0,_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(clip(text, maxBytes * 4))
    .replace(/\s+/g, ' ')
    .trim(), maxBytes);


/***/ }),

/***/ 57554:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J8: () => (/* binding */ fileBatches),
/* harmony export */   Xg: () => (/* binding */ plannedLine),
/* harmony export */   fK: () => (/* binding */ withProgram),
/* harmony export */   h9: () => (/* binding */ shownCommand),
/* harmony export */   oN: () => (/* binding */ reportedLine)
/* harmony export */ });
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99784);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(13255);
/* harmony import */ var _tools_table_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(40019);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46513);
/* harmony import */ var _problem_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97896);
/* harmony import */ var _task_environment_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31209);








const REPORTED_FILES = 3;
const PLANNED_FILES = 20;
/** A name that a tool would take for a flag, or for a file of flags, goes behind `./`. */
const asArgument = (path) => (/^[-@+]/.test(path) ? `./${path}` : path);
/** The file arguments of each start of a task. */
function fileBatches({ scope, line, options }, folder, files) {
    const names = files.map((file) => asArgument((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .relativeTo */ .Mf)(folder, file)));
    if (scope === 'project' || names.length === 0)
        return [names];
    if (scope === 'each')
        return names.map((name) => [name]);
    // A shell line, or its fix among the options, may hold the list more than once.
    return (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .batches */ .X)(names, JSON.stringify([line, options]).match(/\{files\}/g)?.length ?? 1);
}
const withProgram = (program, command) => typeof command === 'string' ? command : [...program, ...command];
const shownCommand = (command) => typeof command === 'string' ? command : command.map((word) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .h)(word)).join(' ');
/** A command as the report shows it: the same on every machine, and short however many files it has. */
function reportedLine({ line }, command, { files, report }, root) {
    if (line)
        return line;
    if (typeof command === 'string')
        return (0,_problem_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutRoot */ .L)(command, root);
    const hidden = new Set(files.slice(REPORTED_FILES));
    const words = command
        .filter((word) => !hidden.has(word))
        .map((word, index) => (index === 0 && (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(word) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(word) : word))
        .map((word) => (0,_problem_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .withoutRoot */ .L)(word.replaceAll((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(report), 'TMP'), root).replace(/\n[\s\S]*/, '…'));
    return shownCommand(words) + (words.length < command.length ? ` (and ${hidden.size} more files)` : '');
}
/** The command that a task would start with, for a person to paste into a shell in the task's folder. */
async function plannedLine(task, repository) {
    const [tool, environment] = [await (0,_tools_table_js__WEBPACK_IMPORTED_MODULE_3__/* .toolFor */ .Sh)(task), (0,_task_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .environmentOf */ .p)(repository, task)];
    const { root } = repository.tree;
    const cwd = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, task.folder);
    const [batch = []] = fileBatches(task, task.folder, task.files.slice(0, PLANNED_FILES));
    const [report, cacheFolder] = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(), 'vetgate-report'), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_0__.tmpdir)(), 'vetgate-cache')];
    const call = {
        ...task,
        files: batch,
        cwd,
        workTree: cwd,
        inCopy: false,
        report,
        cacheFolder,
        started: 0,
        environment,
    };
    const local = (word) => {
        if (!(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(word))
            return word;
        if (word.startsWith(root))
            return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(cwd, word).replace(/^[^/\\]*$/, './$&');
        return word === (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programOnPath */ .B)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(word)) ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(word) : word;
    };
    const program = (0,_task_environment_js__WEBPACK_IMPORTED_MODULE_6__/* .programOf */ .o)(task, environment)?.map(local) ?? task.program;
    // A reporter of vetgate's own exists only while the gate runs, so such a tool is shown with the project's arguments.
    const command = withProgram(program, tool.supportFiles && !task.line ? task.args : tool.command(call));
    const variables = Object.entries(task.env).map(([name, value]) => `${name}=${(0,_system_shell_js__WEBPACK_IMPORTED_MODULE_7__/* .quote */ .h)(value)}`);
    const prefix = variables.length === 0 ? [] : typeof command === 'string' ? [`export ${variables.join(' ')};`] : variables;
    const more = task.scope === 'project' ? 0 : task.files.length - batch.length;
    return [...prefix, shownCommand(command), ...(more > 0 ? [`# and ${more} more files`] : [])].join(' ');
}


/***/ }),

/***/ 21953:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ns: () => (/* binding */ artifactsOf),
/* harmony export */   Sb: () => (/* binding */ isUnknownCommand),
/* harmony export */   UW: () => (/* binding */ projectsOf)
/* harmony export */ });
const projectsOf = (repository, task) => task.projects.flatMap((id) => repository.project(id) ?? []);
/** Names of what a task and its projects' installs leave in the tree unasked. */
const artifactsOf = ({ repository, toolOf }, task) => [
    ...(toolOf(task).artifacts ?? []),
    ...projectsOf(repository, task).flatMap(({ language }) => language?.artifacts ?? []),
];
/** Whether a task starts something that the repository wrote, which may read and write anything. */
const isUnknownCommand = ({ line }, { runsScripts = false }) => line !== undefined || runsScripts;


/***/ }),

/***/ 97896:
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
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16668);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46513);







/** Finds the file that a tool means. Some name it from the root, and some by the end of its path alone. */
function pathFinder({ root, folder, known }) {
    const isFile = (path) => path !== undefined && !(0,_change_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .isInstalled */ .j)(path) && (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, path))?.isFile() === true;
    return (0,_system_once_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .B)((named) => {
        const plain = named.startsWith('file:///') ? (0,node_url__WEBPACK_IMPORTED_MODULE_1__.fileURLToPath)(named) : named;
        const direct = [(0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, folder, plain), (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(root, plain)]
            .map((path) => (0,_change_listed_files_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFromRoot */ ._f)(root, path))
            .find(isFile);
        if (direct || (0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(plain))
            return direct;
        const ending = `/${plain.replaceAll('\\', '/').replace(/^\.\//, '')}`;
        const matches = [...known].filter((path) => path.endsWith(ending) && (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(path, folder));
        return matches.length === 1 ? matches[0] : undefined;
    });
}
/** Text with no trace of where the tree lies, so that the work tree and its copies give the same words. */
const withoutRoot = (text, root) => text.replaceAll(`file://${root}/`, '').replaceAll(`${root}/`, '').replaceAll(`${root}\\`, '');
/** The output with paths from the root. A problem's place that is no file of the repository moves into its message. */
function placed(parsed, where, isFreeText) {
    const find = pathFinder(where);
    const seen = new Set();
    const problems = parsed.problems.flatMap((problem) => {
        const path = problem.path ? find(problem.path) : undefined;
        // In unknown output, only a real file or a test's name shows that a line was a diagnostic.
        if (isFreeText && !path && !problem.test)
            return [];
        const lost = problem.path && !path && !problem.test ? `${[problem.path, problem.line].filter(Boolean).join(':')}: ` : '';
        const found = {
            ...problem,
            path,
            message: withoutRoot(withoutRoot(lost + problem.message, where.root), where.workTree),
        };
        // Compilers print an error once for each target, and batches of one package overlap.
        const key = JSON.stringify([path, found.line, found.column, found.rule, found.message, found.test]);
        if (seen.has(key) && !found.test)
            return [];
        seen.add(key);
        return [found];
    });
    const results = parsed.tests?.results?.map((test) => ({ ...test, path: test.path && find(test.path) }));
    const changedOf = (paths) => paths
        ?.flatMap((path) => (0,_change_listed_files_js__WEBPACK_IMPORTED_MODULE_2__/* .pathFromRoot */ ._f)(where.root, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(where.root, where.folder, path)) ?? [])
        .filter(where.isChanged);
    const [compiled, ignored] = [changedOf(parsed.compiled), changedOf(parsed.ignored)];
    return { ...parsed, problems, compiled, ignored, tests: parsed.tests && { ...parsed.tests, results } };
}


/***/ }),

/***/ 31209:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ programOf),
/* harmony export */   p: () => (/* binding */ environmentOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99784);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(12932);
/* harmony import */ var _context_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21953);




/** In a folder with projects of several languages, a task gets the programs of them all. */
function projectEnvironment(repository, task) {
    const projects = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .distinct */ .dM)((0,_context_js__WEBPACK_IMPORTED_MODULE_3__/* .projectsOf */ .UW)(repository, task), ({ language }) => language?.name);
    const all = projects.map((project) => repository.environmentOf(project, task.folder));
    if (all.length <= 1)
        return all[0] ?? repository.environmentOf(undefined, task.folder);
    const inherited = process.env.PATH?.split(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter) ?? [];
    const own = all.flatMap(({ env }) => env.PATH?.split(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter) ?? []).filter((one) => !inherited.includes(one));
    return {
        env: Object.assign({}, ...all.map(({ env }) => env), { PATH: [...own, ...inherited].join(node_path__WEBPACK_IMPORTED_MODULE_0__.delimiter) }),
        find: (program) => all.map((one) => one.find(program)).find(Boolean),
        version: (program) => all.map((one) => one.version?.(program)).find(Boolean),
    };
}
/** What is installed for a task: in its own environment, then in its projects'. */
function environmentOf(repository, task) {
    const shared = projectEnvironment(repository, task);
    const { ownInstall } = task;
    if (!ownInstall)
        return shared;
    const own = (program) => (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programIn */ .W)([ownInstall.binFolder], program);
    return {
        env: shared.env,
        find(program) {
            const found = own(program);
            return found ? [found] : shared.find(program);
        },
        version: (program) => (own(program) ? undefined : shared.version?.(program)),
    };
}
/** The words that start a task's program. Undefined when it is not installed. */
function programOf({ program: [name, ...rest], line }, environment) {
    if (name === undefined || line !== undefined)
        return [];
    const found = environment.find(name);
    return found && [...found, ...rest];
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


/***/ })

};
;