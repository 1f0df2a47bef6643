"use strict";
exports.id = 8173;
exports.ids = [8173];
exports.modules = {

/***/ 18173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   agentSettings: () => (/* binding */ agentSettings)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3292);
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32564);
/* harmony import */ var _scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94994);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97277);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46513);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(76705);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(22991);
// Changes to what a coding agent may do, or is told to do.










const SETTINGS_FILE = /^\.?(settings(\.local)?|mcp|hooks|cli|config|opencode|environment)\.(jsonc?|toml)$/;
/** What a key of the settings, or a file's path, is about. The first that matches holds. */
const TOPICS = [
    ['servers', /mcp|^servers$/i],
    ['hooks', /hook|^notify$|^statusLine$/i],
    ['permissions', /permission|sandbox|approv|allow|trust|^tools$|(core|exclude)Tools|\.rules$/i],
];
/** Keys that only change how the agent looks or which model it is. */
const HARMLESS = /^(\$schema|version|theme|ui|model.*|attribution|includeCoAuthoredBy|spinner.*|cleanupPeriodDays)$/;
const topicOf = (text, otherwise) => TOPICS.find(([, test]) => test.test(text))?.[0] ?? otherwise;
function changedTopics(path, before = '', after = '') {
    if (before.replace(/\s+/g, '') === after.replace(/\s+/g, ''))
        return [];
    if (!SETTINGS_FILE.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .nameOf */ .Vb)(path)))
        return [path.endsWith('.md') ? 'instructions' : topicOf(path, 'instructions')];
    const parse = path.endsWith('.toml') ? smol_toml__WEBPACK_IMPORTED_MODULE_2__/* .parse */ .qg : jsonc_parser__WEBPACK_IMPORTED_MODULE_1__.parse;
    const [old = {}, now = {}] = [before, after].map((text) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_7__/* .tableOf */ .c_)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_7__/* .parseWith */ .Ku)(parse, text)));
    const keys = Object.keys({ ...old, ...now }).filter((key) => !HARMLESS.test(key) && !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(old[key], now[key]));
    return (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .distinct */ .dM)(keys.map((key) => topicOf(key, 'settings')));
}
async function agentSettings(change, files) {
    const own = files.filter(({ path, oldPath = path }) => ((0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isAgentFile */ .sL)(path) || (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isAgentFile */ .sL)(oldPath)) && !(0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_3__/* .isTest */ .Nu)(path));
    const changed = await Promise.all(own.map(async (file) => {
        const { path, oldPath } = file;
        // A file that moves to where an agent reads it, or away from there, is new or gone.
        const before = oldPath && (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isAgentFile */ .sL)(oldPath) ? await change.base?.text(oldPath) : undefined;
        const after = (0,_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isAgentFile */ .sL)(path) ? await change.head.text(path) : undefined;
        const topics = file.kind === 'file' ? changedTopics(path, before, after) : [topicOf(path, 'instructions')];
        return { file, topics: (0,_finding_js__WEBPACK_IMPORTED_MODULE_9__/* .inWords */ .r4)(topics), content: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)(path, after) };
    }));
    const groups = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .groupBy */ .$z)(changed.filter(({ topics }) => topics), ({ topics }) => topics);
    return Promise.all([...groups].map(async ([topics, group]) => {
        const { file } = group[0];
        return (0,_finding_js__WEBPACK_IMPORTED_MODULE_9__/* .impactFinding */ .m0)('agent-settings', {
            path: file.path,
            line: file.status === 'modified' ? (await change.hunks(file))[0]?.newStart : undefined,
            message: `Changes a coding agent's ${topics}${group.length > 1 ? `, in ${group.length} files` : ''}.`,
            detail: group.length > 1 ? group.map((one) => one.file.path).join('\n') : undefined,
            anchor: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_4__/* .digest */ .b)(group.map(({ content }) => content)),
        });
    }));
}


/***/ }),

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


/***/ })

};
;