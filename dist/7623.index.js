"use strict";
exports.id = 7623;
exports.ids = [7623];
exports.modules = {

/***/ 47623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseRequest: () => (/* binding */ parseRequest),
/* harmony export */   readRequest: () => (/* binding */ readRequest)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36290);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13222);




const MAX_REQUEST_MB = 64;
async function bytesOf(file, name) {
    const chunks = [];
    let size = 0;
    try {
        for await (const chunk of file === '-' ? process.stdin : (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.createReadStream)(file)) {
            size += chunk.length;
            if (size > MAX_REQUEST_MB * 1024 * 1024)
                throw new Error(`it is larger than ${MAX_REQUEST_MB} MB`);
            chunks.push(chunk);
        }
    }
    catch (error) {
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${name} cannot be read: ${(0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)}`);
    }
    return Buffer.concat(chunks);
}
/** Comments and trailing commas are fine. The message never quotes the text, which may hold a key. */
async function parseLeniently(text, name) {
    const { parse, printParseErrorCode } = await __webpack_require__.e(/* import() */ 9547).then(__webpack_require__.t.bind(__webpack_require__, 99547, 23));
    const errors = [];
    let value;
    try {
        value = parse(text, errors, { allowTrailingComma: true });
    }
    catch {
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${name} is not JSON: it is nested too deeply.`);
    }
    const [first] = errors;
    if (!first)
        return value;
    const before = text.slice(0, first.offset).split(/\r\n?|\n/);
    const cause = printParseErrorCode(first.error)
        .replace(/\B[A-Z]/g, ' $&')
        .toLowerCase();
    throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${name} is not JSON: ${cause} at line ${before.length}, column ${(before.at(-1)?.length ?? 0) + 1}.`);
}
async function parseRequest(bytes, name) {
    const text = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_3__/* .decodeText */ .g)(bytes);
    if (!text?.trim())
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${name} is ${text === undefined ? 'not text' : 'empty'}: it must be a JSON object.`);
    // A file name with such a byte would match no file, and be taken for a deleted one.
    if (text.includes('\uFFFD'))
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${name} is not valid UTF-8. Save it as UTF-8.`);
    let value;
    try {
        value = JSON.parse(text);
    }
    catch {
        value = await parseLeniently(text, name);
    }
    if (typeof value !== 'object' || value === null || Array.isArray(value))
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${name} must be a JSON object of settings.`);
    return Object.fromEntries(Object.entries(value).filter(([key, setting]) => key !== '$schema' && setting !== null));
}
/** The settings in the file, under those of any flags beside `--request`. */
async function readRequest(file, { values, problems = [] }) {
    const name = file === '-' ? 'The request on standard input' : `The request ${file}`;
    const request = await bytesOf(file, name)
        .then((bytes) => parseRequest(bytes, name))
        .catch((error) => {
        throw error instanceof _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d ? new _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d([...problems, ...error.problems]) : error;
    });
    const folder = values.working_directory;
    return {
        source: 'request',
        values: {
            ...request,
            ...values,
            ...(typeof folder === 'string' && { working_directory: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder) }),
        },
        problems,
        defaults: { fix: 'apply' },
    };
}


/***/ })

};
;