"use strict";
exports.id = 4288;
exports.ids = [4288];
exports.modules = {

/***/ 54288:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   offeredPatch: () => (/* binding */ offeredPatch)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85725);
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95281);
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42267);
/* harmony import */ var _rewrite_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13890);
/* harmony import */ var _in_copy_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45025);





const MAX_EDITS = 20_000;
/** One rewrite for each file. Each fixer gets what those before it made, and formatters come last. */
async function combinedRewrites(context, results) {
    const combined = new Map();
    const isFormatter = ([task]) => Number(task.check === 'formatter' && !task.generates);
    for (const [task, { rewrites, outcome }] of [...results].sort((a, b) => isFormatter(a) - isFormatter(b))) {
        // Another's fix may need formatting, though the formatter had nothing against the file.
        const formats = task.check === 'formatter' &&
            (task.canFix || task.rewrites) &&
            (outcome.type === 'ran' || outcome.type === 'cached');
        const wanted = task.generates ? [] : formats ? task.files : rewrites.map(({ path }) => path);
        const fixed = wanted.flatMap((path) => combined.get(path) ?? []);
        const overlay = fixed.map(({ path, after }) => ({ path, content: (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_1__/* .bytesOf */ .$$)(after) }));
        const paths = fixed.map(({ path }) => path);
        for (const { path, after } of await (0,_in_copy_js__WEBPACK_IMPORTED_MODULE_2__/* .fixesOn */ .hm)(context, task, 'head', paths, overlay))
            combined.set(path, { path, before: combined.get(path)?.before ?? null, after });
        for (const rewrite of rewrites)
            if (!combined.has(rewrite.path))
                combined.set(rewrite.path, rewrite);
    }
    return [...combined.values()].sort((a, b) => (a.path < b.path ? -1 : 1));
}
function diffOf({ path, before, after }, texts) {
    const [from, to] = [before === null ? '/dev/null' : `a/${path}`, after === null ? '/dev/null' : `b/${path}`];
    const options = { context: 3, headerOptions: diff__WEBPACK_IMPORTED_MODULE_3__/* .FILE_HEADERS_ONLY */ .jr, maxEditLength: MAX_EDITS };
    const diff = (0,diff__WEBPACK_IMPORTED_MODULE_3__/* .createTwoFilesPatch */ .ss)(from, to, texts.before, texts.after, undefined, undefined, options);
    return diff && texts.before !== texts.after ? diff : '';
}
/** A patch for `git apply` on the head commit. It is text, so it cannot carry another encoding's bytes. */
async function patchOf({ change: { reported } }, rewrite) {
    const patch = (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_1__/* .isText */ .KH)(rewrite) ? diffOf(rewrite, (0,_rewrite_js__WEBPACK_IMPORTED_MODULE_1__/* .textsOf */ .CB)(rewrite)) : '';
    if (!reported || !patch || rewrite.before === null)
        return patch;
    // On a merge checkout the fixer saw the base's newer lines too, which the author does not have.
    const bytes = await reported.read(rewrite.path);
    if (!bytes || !(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes))
        return '';
    const after = (0,diff__WEBPACK_IMPORTED_MODULE_4__/* .applyPatch */ .X)(bytes.toString(), patch, { fuzzFactor: 3 });
    return after === false ? '' : diffOf(rewrite, { before: bytes.toString(), after });
}
/** Every fix as one patch. A patch quotes the lines around each fix, so a file with a secret near one is left out. */
async function offeredPatch(context, results, holdsSecret) {
    const [parts, withheld] = [[], []];
    for (const rewrite of await combinedRewrites(context, results)) {
        const patch = await patchOf(context, rewrite);
        if (await holdsSecret(patch))
            withheld.push(rewrite.path);
        else
            parts.push(patch);
    }
    const notes = (0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_5__/* .noteOn */ .k)(withheld, (names) => `The patch leaves out ${names}, because it would quote a credential.`);
    return { patch: parts.join('') || undefined, notes };
}


/***/ })

};
;