"use strict";
exports.id = 3524;
exports.ids = [3524];
exports.modules = {

/***/ 22991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iu: () => (/* binding */ phraseList),
/* harmony export */   m0: () => (/* binding */ impactFinding),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   r4: () => (/* binding */ inWords)
/* harmony export */ });
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42267);

/** `anchor` says what was changed, so that a waiver does not cover the next change to the same file. */
const impactFinding = (rule, facts) => ({
    check: 'impact',
    rule,
    severity: 'medium',
    blocking: false,
    origin: 'new',
    source: 'builtin',
    ...facts,
});
const lineAt = (text, index) => index < 0 ? undefined : text.slice(0, index).split('\n').length;
/** `a, b and c`, for a list that is short by its nature. */
const inWords = (items) => items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
/** `drops the column a, b`: a phrase leaves out the words that it shares with the one before it. */
function phraseList(phrases, most) {
    const startOf = (phrase = '') => phrase.slice(0, phrase.lastIndexOf(' ') + 1);
    const shortened = phrases.map((phrase, at) => /\b(the \w+|of) $/.test(startOf(phrase)) && startOf(phrase) === startOf(phrases[at - 1])
        ? phrase.slice(startOf(phrase).length)
        : phrase);
    return (0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_0__/* .nameList */ .O)(shortened, most);
}


/***/ }),

/***/ 43524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   workflowAccess: () => (/* binding */ workflowAccess)
/* harmony export */ });
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38815);
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32564);
/* harmony import */ var _types_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87173);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12932);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76705);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(22991);
// What a workflow may do after the change, and could not before.






/** These run with the repository's secrets on the word of someone outside. */
const PRIVILEGED = ['pull_request_target', 'workflow_run', 'issue_comment'];
const SECRET = /\bsecrets\s*(?:\.\s*([\w-]+)|\[\s*'([\w-]+)'\s*\]|(?=[[)]))/gi;
const PINNED = /^([\da-f]{40}|v?\d.*|.*[-/@]v?\d+\.\d+.*)$/;
const WRITE_ALL = 'write-all';
const DEFAULT_TOKEN = "the repository's default permissions";
function permissionsIn(permissions, job) {
    if (permissions === undefined)
        return [{ words: DEFAULT_TOKEN, job, needle: `${job}:` }];
    if (permissions === WRITE_ALL)
        return [{ words: WRITE_ALL, job, needle: WRITE_ALL }];
    return Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(permissions)).flatMap(([scope, level]) => level === 'write' ? { words: `${scope}: write`, job, needle: `${scope}: write` } : []);
}
const secretsIn = (value) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)(value)
    .flatMap((text) => text.match(/\$\{\{.*?\}\}/gs) ?? [])
    .flatMap((expression) => [...expression.matchAll(SECRET)])
    .flatMap(([needle, dotted, name = dotted]) => /^github_token$/i.test(name ?? '')
    ? []
    : { words: name ? `the secret ${name.toUpperCase()}` : 'every secret', needle });
function branchesIn(holder) {
    const uses = [holder, ...(0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(holder, 'steps'))].flatMap((step) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(step, 'uses')));
    return uses.flatMap((action) => {
        const reference = /^[\w-][^@:]*@(.+)/.exec(action)?.[1];
        return reference && !PINNED.test(reference) ? { words: `the branch ${action}`, needle: action } : [];
    });
}
function grantsIn(workflow) {
    const events = typeof workflow.on === 'object' && !Array.isArray(workflow.on)
        ? Object.keys((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(workflow.on))
        : (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .stringsIn */ .QQ)(workflow.on);
    return [
        ...events
            .filter((event) => PRIVILEGED.includes(event))
            .map((event) => ({ words: `the trigger ${event}`, needle: event })),
        ...Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(workflow.jobs)).flatMap(([id, job]) => [
            ...permissionsIn((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(job, 'permissions') ?? workflow.permissions, id),
            ...((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .valueAt */ .fK)(job, 'secrets') === 'inherit' ? [{ words: 'every secret', needle: 'inherit' }] : []),
            ...branchesIn(job),
        ]),
        ...branchesIn(workflow.runs),
        ...secretsIn(workflow),
    ];
}
const read = (text) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWith */ .Ku)((source) => (0,yaml__WEBPACK_IMPORTED_MODULE_0__.parse)(source, { logLevel: 'error', merge: true }), text));
function newGrants(base, head) {
    const had = grantsIn(base);
    const hadJob = (job) => job !== undefined && Object.hasOwn((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(base.jobs), job);
    return grantsIn(head).filter(({ words, job }) => {
        // A new or renamed job is measured against the whole workflow.
        const earlier = had.filter((one) => !hadJob(job) || one.job === job).map((one) => one.words);
        if (earlier.includes(words) || (job !== undefined && earlier.includes(WRITE_ALL)))
            return false;
        // Many workflows never name their permissions. It matters when a job that did name them stops.
        return words !== DEFAULT_TOKEN || hadJob(job);
    });
}
async function findingsOn({ base, head }, { path, oldPath }) {
    const text = (await head.text(path)) ?? '';
    const before = oldPath && (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isWorkflow */ ._2)(oldPath) ? await base?.text(oldPath) : undefined;
    const grants = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(newGrants(read(before), read(text)), ({ words }) => words);
    const said = grants.map(({ words }) => words.replace(/^the branch (.*)/, '$1, which follows a branch'));
    const message = `Gives the workflow ${(0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .phraseList */ .iu)(said, 8)}.`;
    const oldLines = new Set(before?.split('\n'));
    return grants.slice(0, 1).map(({ needle }) => {
        const added = text.split('\n').findIndex((line) => line.includes(needle) && !oldLines.has(line));
        const line = added < 0 ? (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .lineAt */ .mh)(text, text.indexOf(needle)) : added + 1;
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_4__/* .impactFinding */ .m0)('workflow-access', { path, line, message, anchor: JSON.stringify([path, said]) });
    });
}
async function workflowAccess(change, files) {
    const workflows = files.filter((file) => (0,_types_change_js__WEBPACK_IMPORTED_MODULE_5__/* .isPresent */ .W)(file) && (0,_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isWorkflow */ ._2)(file.path));
    return (await Promise.all(workflows.map((file) => findingsOn(change, file)))).flat();
}


/***/ })

};
;