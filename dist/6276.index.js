"use strict";
exports.id = 6276;
exports.ids = [6276];
exports.modules = {

/***/ 96276:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   recover: () => (/* binding */ recover)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(2503);
/* harmony import */ var _system_atomic_write_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44502);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13222);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(12932);
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(42267);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46513);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13890);
/* harmony import */ var _backups_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(55187);
/* harmony import */ var _journal_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(72935);












const Journal = zod__WEBPACK_IMPORTED_MODULE_9__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_9__/* .literal */ .euz([1, 2]),
    saved: zod__WEBPACK_IMPORTED_MODULE_9__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_9__/* .tuple */ .PVZ([zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_9__/* .string */ .YjP().nullable()])),
});
/**
 * Whether the killed run's command made this change. An empty file holds nobody's work. With a journal of version 1 a
 * file `owner-*` says when the run last lived, and all that changed before then counts.
 */
function causedBy(root, folder, { version }) {
    const beats = version === 1 ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).filter((name) => name.startsWith('owner-')) : [];
    const killedAt = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_10__/* .largest */ .nQ)(beats.map((name) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name))?.mtimeMs ?? 0));
    return ({ path, after }) => after === '' || ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, after === null ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .folderOf */ .yS)(path) : path))?.mtimeMs ?? Infinity) <= killedAt;
}
function restore(root, folder, journal) {
    const names = new Map(journal.saved.flatMap(([path, name]) => (name ? [[path, name]] : [])));
    const changed = (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_6__/* .rewritesOf */ .Jk)(root, [...names.keys()], (path) => (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_6__/* .contentOf */ .$E)(folder, names.get(path) ?? '') ?? undefined);
    const isOurs = causedBy(root, folder, journal);
    const [undone, left] = [changed.filter(isOurs), changed.filter((one) => !isOurs(one))];
    const backups = (0,_backups_js__WEBPACK_IMPORTED_MODULE_7__/* .openBackups */ .s)();
    for (const { path, before } of left)
        backups.keep(`original/${path}`, before);
    for (const { path, before, after } of undone) {
        if (after)
            backups.keep(`replaced/${path}`, after);
        (0,_system_atomic_write_js__WEBPACK_IMPORTED_MODULE_2__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_6__/* .bytesOf */ .$$)(before));
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.chmodSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path), (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, names.get(path) ?? ''))?.mode ?? 0o644);
    }
    const copies = () => (0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_11__/* .nameList */ .O)(left.map(({ path }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(backups.folder(), 'original', path)));
    const replaced = undone.some(({ after }) => after)
        ? ` What they replaced is in ${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(backups.folder(), 'replaced')}.`
        : '';
    return [
        ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_11__/* .noteOn */ .k)(undone.map(({ path }) => path), (list) => `An earlier run was killed while a command was changing ${list}. The originals are restored.${replaced}`),
        ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_11__/* .noteOn */ .k)(left.map(({ path }) => path), (list) => `An earlier run was killed, and its command or someone else has changed ${list}. That stays. Copies from before that run: ${copies()}.`),
    ];
}
/** Undoes what a killed run left half done. Returns what the user should be told. */
async function recover(root, lock) {
    const { folder } = lock;
    const journal = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .orNothing */ .bR)(() => Journal.parse(JSON.parse((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _journal_js__WEBPACK_IMPORTED_MODULE_8__/* .JOURNAL_FILE */ .R), 'utf8'))));
    try {
        const notes = journal ? restore(root, folder, journal) : [];
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true });
        return notes;
    }
    catch (error) {
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d(`The files that a killed run left could not be restored (${(0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error)}). The originals are safe in ${folder}.`);
    }
}


/***/ })

};
;