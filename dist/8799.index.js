"use strict";
exports.id = 8799;
exports.ids = [8799];
exports.modules = {

/***/ 48799:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recover: () => (/* binding */ recover)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_name_list_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(18735);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91933);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _attic_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44400);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56219);







/** A file that changed while the killed run still lived was its doing. So was one left empty, which holds no work. */
function changedBefore(root, path, killedAt) {
    const stat = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
    if (stat)
        return stat.size === 0 || stat.mtimeMs <= killedAt;
    return ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(path)))?.mtimeMs ?? Infinity) <= killedAt;
}
/** Undoes what a killed run left half done. Returns what the user should be told. */
async function recover(root, { folder, killedAt, unrestored }) {
    if (killedAt === undefined)
        return [];
    const notes = [];
    const originals = (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .readJournal */ .a0)(root, folder);
    if (originals) {
        // Until this has worked, the journal must stay.
        unrestored.add(folder);
        const { rewritten, moved } = await (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .driftOf */ .$p)(originals);
        const attic = (0,_attic_js__WEBPACK_IMPORTED_MODULE_4__/* .openAttic */ .u)();
        const undone = new Set(moved ? [] : rewritten.filter((path) => changedBefore(root, path, killedAt)));
        const edited = rewritten.filter((path) => !undone.has(path) && (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .copyOf */ .zP)(originals, path));
        for (const path of undone)
            attic.keep((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), `replaced/${path}`);
        for (const path of edited)
            attic.keep((0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .copyOf */ .zP)(originals, path) ?? '', `original/${path}`);
        await (0,_journal_js__WEBPACK_IMPORTED_MODULE_5__/* .restore */ .PF)(originals, [...undone], unrestored);
        unrestored.delete(folder);
        if (undone.size > 0)
            notes.push(`An earlier run was killed while a command was changing ${(0,_model_name_list_js__WEBPACK_IMPORTED_MODULE_6__/* .nameList */ .O)([...undone])}. The originals are restored, and what they replaced is in ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(attic.folder(), 'replaced')}.`);
        if (edited.length > 0)
            notes.push(`An earlier run was killed, and ${(0,_model_name_list_js__WEBPACK_IMPORTED_MODULE_6__/* .nameList */ .O)(edited)} changed after that, so nothing was restored there. Copies from before that run: ${(0,_model_name_list_js__WEBPACK_IMPORTED_MODULE_6__/* .nameList */ .O)(edited.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(attic.folder(), 'original', path)))}.`);
    }
    for (const name of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder))
        if (!name.startsWith('owner-'))
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name), { recursive: true });
    return notes;
}


/***/ })

};
;