"use strict";
exports.id = 9369;
exports.ids = [9369];
exports.modules = {

/***/ 19369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   coverageWrapperOf: () => (/* binding */ coverageWrapperOf),
/* harmony export */   toolsStartedBy: () => (/* binding */ toolsStartedBy),
/* harmony export */   withoutLauncher: () => (/* binding */ withoutLauncher)
/* harmony export */ });
/* harmony import */ var _tools_general_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3341);
/* harmony import */ var _tools_javascript_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89278);
// Asks the rows of the tables which of them a command starts.


const LAUNCHER = /^((npx|bunx|pnpx|bun x)( (--no-install|--no|--yes|-y|--))*|(npm|pnpm|yarn) exec( --no)?( --)?) (?!-)/;
const COVERAGE_WRAPPER = /^(nyc|c8)$/;
const INSTALLED_SCRIPT = /node_modules\/(?:\.bin|\w+(?:\/bin)?)\/(\w+)(?:\.m?js)?$/;
/** The command as it would be typed with the project's programs on PATH. */
function withoutLauncher(words) {
    const launcher = LAUNCHER.exec(words.join(' '))?.[0].trim().split(' ') ?? [];
    const [program, ...args] = words.slice(launcher.length);
    return program === undefined ? [] : [program.replace(/^(\.\.?\/)*node_modules\/\.bin\//, ''), ...args];
}
/** The words before the package manager in `nyc --all npm test`; none for any other command. */
function coverageWrapperOf(words) {
    const at = words.findIndex((word) => /^(npm|pnpm|yarn|bun)$/.test(word));
    return at > 0 && COVERAGE_WRAPPER.test(words[0] ?? '') ? words.slice(0, at) : [];
}
/** The tools that the word at this place starts. One command can be two tools, as `biome check` is. */
function startedAt(words, at) {
    const word = words[at] ?? '';
    const argv = [INSTALLED_SCRIPT.exec(word)?.[1] ?? word, ...words.slice(at + 1)];
    return [..._tools_javascript_table_js__WEBPACK_IMPORTED_MODULE_1__.TOOLS, ..._tools_general_table_js__WEBPACK_IMPORTED_MODULE_0__.TOOLS].flatMap((tool) => {
        const args = tool.recognize?.(argv);
        return args ? [{ tool, program: words.slice(0, at + 1), args: [...args] }] : [];
    });
}
function toolsStartedBy(words) {
    const [program = ''] = words;
    const direct = startedAt(words, 0);
    if (direct.length > 0)
        return direct;
    // `yarn eslint` and `pnpm eslint` start the installed program when no script has that name.
    if (/^(yarn|pnpm|bun)$/.test(program))
        return toolsStartedBy(words.slice(words[1] === 'run' ? 2 : 1));
    if (program !== 'node' && !COVERAGE_WRAPPER.test(program))
        return [];
    const wrapped = words
        .slice(0, 100)
        .map((_, at) => startedAt(words, at).filter(({ tool }) => tool.kind === 'test-runner'));
    return wrapped.find((some) => some.length > 0) ?? [];
}


/***/ })

};
;