"use strict";
exports.id = 7396;
exports.ids = [7396];
exports.modules = {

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

/***/ 7168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   maskSecrets: () => (/* binding */ maskSecrets)
/* harmony export */ });
/* harmony import */ var _secrets_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68900);

const MASK = '[REDACTED]';
/** Each value costs a pass over the text. Past this many, a value is masked only where it was recognised. */
const MAX_REPEATED_VALUES = 500;
/** Masking anything shorter would shred ordinary words. */
const SHORTEST_VALUE = 4;
/** Test runners shorten a long value to its two ends, which are most of a key. */
const BESIDE_ELLIPSIS = /[\w+/-]{6,100}(?=\.{3}|…)|(?<=\.{3}|…)[\w+/-]{6,100}/g;
const withoutEnds = (text, values) => values.length > 0 && /\.{3}|…/.test(text)
    ? text.replace(BESIDE_ELLIPSIS, (end) => (values.some((value) => value.includes(end)) ? MASK : end))
    : text;
/** The text with its credentials, and the `known` values, replaced. Every line stays where it was. */
async function maskSecrets(text, path, known = []) {
    const found = await (0,_secrets_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findSecrets */ .dL)(text, path);
    let [masked, next] = ['', 0];
    for (const { start, end } of found) {
        if (end <= next)
            continue;
        masked += text.slice(next, start) + text.slice(Math.max(start, next), end).replace(/[^\r\n]+/g, MASK);
        next = end;
    }
    masked += text.slice(next);
    const repeated = [...new Set(found.flatMap((secret) => (0,_secrets_find_js__WEBPACK_IMPORTED_MODULE_0__/* .piecesOf */ .Xe)(text, secret)))].slice(0, MAX_REPEATED_VALUES);
    const values = [...repeated, ...known.flatMap((value) => value.split('\n').map((line) => line.trim()))]
        .filter((value) => value.length >= SHORTEST_VALUE)
        .sort((a, b) => b.length - a.length);
    for (const value of values)
        masked = masked.replaceAll(value, MASK);
    return withoutEnds(masked, values);
}


/***/ })

};
;