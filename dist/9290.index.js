"use strict";
exports.id = 9290;
exports.ids = [9290];
exports.modules = {

/***/ 39354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/gate/settings.ts
var settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/research/named-stories.ts
var named_stories = __webpack_require__(53816);
// EXTERNAL MODULE: ./src/research/state.ts
var research_state = __webpack_require__(57532);
// EXTERNAL MODULE: ./src/research/story.ts + 1 modules
var research_story = __webpack_require__(77046);
// EXTERNAL MODULE: ./src/research/story-file.ts
var story_file = __webpack_require__(82343);
;// CONCATENATED MODULE: ./src/research/unblock.ts





function unblock(target) {
    const open = (0,story_file/* openStory */.o)(target);
    if (!open)
        throw new Error(`${target.path} is not a story: its front matter has no id and title.`);
    const { story, update } = open;
    const state = (0,research_state/* stateOf */.L4)(story);
    if ('problem' in state)
        throw new Error((0,research_story/* brokenAt */.V)(target.path, state));
    const { status } = story.frontMatter.values;
    if (state.blocked) {
        const changes = (0,research_state/* restored */.v0)(story);
        update({ ...research_state/* FORGOTTEN */.Vu, ...changes });
        return `Unblocked ${story.id}: its status is ${{ status, ...changes }.status ?? 'unset'}, and its count is 0.`;
    }
    if (state.attempts > 0 || state.history.length > 0)
        update(research_state/* FORGOTTEN */.Vu);
    return `${story.id} is not blocked by its research, so its status stays ${status ?? 'unset'}. Its count is 0.`;
}
/** Sets the count to 0, forgets the scores and restores the earlier status. Resolves to what to tell the user. */
async function unblockStory(path) {
    const [target, ...more] = (0,named_stories/* namedStories */.R)([path], process.cwd(), process.cwd());
    if (!target || more.length > 0)
        throw new input_error/* InputError */.d(`${path} holds several stories. Name one.`);
    return (0,story_file/* withLock */.k)(target, () => unblock(target)).catch((error) => {
        throw new input_error/* InputError */.d((0,input_error/* messageOf */.b)(error));
    });
}

// EXTERNAL MODULE: ./src/cli/places.ts
var places = __webpack_require__(44392);
// EXTERNAL MODULE: ./src/cli/report-outcome.ts
var report_outcome = __webpack_require__(15587);
;// CONCATENATED MODULE: ./src/cli/commands/unblock.ts




async function run(invocation) {
    await (0,settings/* resolveSettings */.M)(invocation.given);
    const [story = ''] = (0,places/* absoluteOperands */.Sb)(invocation.given, invocation.operands);
    return (0,report_outcome/* messageOutcome */.us)(await unblockStory(story), invocation);
}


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

/***/ 53816:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ namedStories)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38250);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82095);
/* harmony import */ var _story_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16253);
// From what was typed to story files: a story, its research.md, or a folder of stories.





const storiesUnder = (folder) => [
    ...(0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .storiesIn */ .Zo)(folder),
    ...(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() && !['.git', 'node_modules'].includes(entry.name))
        .flatMap((entry) => storiesUnder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name))),
];
function filesNamed(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory())
        return storiesUnder(path).sort();
    const story = (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .isResearchFile */ .KF)((0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .slashed */ .df)(path)) ? (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .storiesIn */ .Zo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)).find(_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .ownsResearchOnDisk */ .v5) : undefined;
    return [story ?? path];
}
/** Each story once, named from `root`. Throws an InputError for every path that leads to nothing. */
function namedStories(paths, cwd, root) {
    const problems = [];
    const files = paths.flatMap((typed) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, typed);
        const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? filesNamed(path) : undefined;
        if (!found?.length)
            problems.push(`${typed}: ${found ? 'this folder holds no story' : 'no such file'}.`);
        return (found ?? []).map((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file));
    });
    if (problems.length > 0)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(problems);
    return [...new Set(files)].map((file) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), file);
        return { file, path: (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .slashed */ .df)(path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? file : path) };
    });
}


/***/ }),

/***/ 82343:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withLock),
/* harmony export */   o: () => (/* binding */ openStory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(60249);
/* harmony import */ var _system_atomic_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44502);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36290);
/* harmony import */ var _front_matter_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(4526);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(82095);
/* harmony import */ var _story_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(77046);
/* harmony import */ var _story_folder_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(16253);
// A story on disk, for the commands that keep their count in it.











/** A holder refreshes its lock twice in this time, so an older one was left by a killed process. */
const STALE_LOCK_MS = 5000;
const LOCK_POLL_MS = 40;
function readBytes(file) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > _model_change_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_FILE_BYTES */ .g)
        throw new Error(`${file} is larger than ${_model_change_js__WEBPACK_IMPORTED_MODULE_10__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MB.`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
}
/** Undefined for markdown that is no story. Throws, naming the file and line, when it is malformed. */
function openStory({ file, path }) {
    const bytes = readBytes(file);
    const decoded = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decode */ .D4)(bytes);
    if (!decoded)
        throw new Error((0,_story_js__WEBPACK_IMPORTED_MODULE_8__/* .brokenAt */ .V)(path, _layout_js__WEBPACK_IMPORTED_MODULE_7__/* .NOT_TEXT */ .QL));
    const story = (0,_story_js__WEBPACK_IMPORTED_MODULE_8__/* .readStory */ .Iw)(decoded.text, (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_9__/* .siblingOf */ .SS)(file));
    if (!story)
        return undefined;
    if ('problem' in story)
        throw new Error((0,_story_js__WEBPACK_IMPORTED_MODULE_8__/* .brokenAt */ .V)(path, story));
    const isExact = (version, saved) => (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .encode */ .lF)(version).equals(saved);
    function update(changes) {
        const text = decoded && (0,_front_matter_js__WEBPACK_IMPORTED_MODULE_6__/* .withFrontMatter */ .J8)(decoded.text, changes, decoded.encoding === 'latin1');
        if (!decoded || text === undefined || !isExact(decoded, bytes))
            throw new Error(`${path}:1: the count cannot be saved without changing something else in the story.`);
        if (text !== decoded.text)
            (0,_system_atomic_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .v)(file, (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .encode */ .lF)({ ...decoded, text }));
    }
    return { story, update };
}
/** Runs `work` while no other vetgate process reads or writes this story's count. */
async function withLock({ file }, work, signal) {
    const options = {
        lockfilePath: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)}.lock`),
        realpath: false,
        stale: STALE_LOCK_MS,
        // Every write reads the story again first, so a lock lost to a long pause costs a second judgement at most.
        onCompromised: () => { },
    };
    for (;;) {
        const release = await proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default().lock(file, options).catch((error) => {
            if (error.code !== 'ELOCKED')
                throw error;
        });
        if (release) {
            try {
                return await work();
            }
            finally {
                await release().catch(() => { });
            }
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(LOCK_POLL_MS, undefined, { signal });
    }
}


/***/ }),

/***/ 16253:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SS: () => (/* binding */ siblingOf),
/* harmony export */   Zo: () => (/* binding */ storiesIn),
/* harmony export */   df: () => (/* binding */ slashed),
/* harmony export */   v5: () => (/* binding */ ownsResearchOnDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60249);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82095);
// Whose `research.md` it is, on disk. sibling.ts answers the same for a commit.




const slashed = (path) => path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
/** The stories directly in a folder. */
const storiesIn = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeStory */ .KA)(entry.name))
    .map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name))
    .filter((file) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsStory */ .U2)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)));
const ownsResearchOnDisk = (file) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOwnFolder */ .fR)(slashed(file)) || storiesIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)).every((other) => other === file);
function siblingOf(file) {
    const sibling = (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .researchBeside */ .oo)(slashed(file));
    const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(sibling, { throwIfNoEntry: false });
    if (!stat || !ownsResearchOnDisk(file))
        return undefined;
    return stat.isFile() && stat.size <= _model_change_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .g ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(sibling) : 'unreadable';
}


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


/***/ })

};
;