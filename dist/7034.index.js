"use strict";
exports.id = 7034;
exports.ids = [7034];
exports.modules = {

/***/ 57034:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   kotlin: () => (/* binding */ kotlin)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(99784);
/* harmony import */ var _tools_ktlint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(4961);
/* harmony import */ var _jvm_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(96945);




const jvm = (0,_jvm_js__WEBPACK_IMPORTED_MODULE_3__/* .jvmLanguage */ .C)((holds) => holds('.kt'));
const stepsOf = (choice) => ('skip' in choice ? [] : choice);
function choose(project, context) {
    const built = jvm.choose(project, context);
    const { path } = project;
    // A build that formats Kotlin itself has pinned its own tool and version.
    const hasOwn = [...stepsOf(built.formatter), ...stepsOf(built.linter)].some(({ tool: { name, understands } }) => name === 'ktlint' || (typeof understands === 'function' && understands('A.kt')));
    if (hasOwn)
        return built;
    const says = (name, pattern) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(path).some((folder) => pattern.test(context.tree.text((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, name)) ?? ''));
    const chosen = says('.editorconfig', /^\s*ktlint_/m) || says('pom.xml', /ktlint/);
    const program = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_1__/* .programOnPath */ .B)('ktlint') ? ['ktlint'] : undefined;
    const withKtlint = (choice, tool, key) => {
        const steps = [...stepsOf(choice), ...(chosen || program ? [{ tool, folder: path, program, key, chosen }] : [])];
        return steps.length > 0 ? steps : { skip: 'ktlint is neither configured nor on PATH.' };
    };
    return {
        ...built,
        formatter: withKtlint(built.formatter, _tools_ktlint_js__WEBPACK_IMPORTED_MODULE_2__/* .ktlintFormat */ .eu, 'layout'),
        linter: withKtlint(built.linter, _tools_ktlint_js__WEBPACK_IMPORTED_MODULE_2__/* .ktlintCheck */ .LJ, 'rules'),
    };
}
const kotlin = {
    ...jvm,
    name: 'kotlin',
    extensions: ['.kt', '.kts'],
    isToolConfig: (name) => name === '.editorconfig' || jvm.isToolConfig(name),
    choose,
    summary: {
        markers: 'a Gradle or Maven build that holds `.kt` files',
        formatter: "spotless where the build declares it, else ktlint's layout rules",
        linter: "ktlint's other rules, or its Gradle plugin",
        build: 'as for Java',
        tests: 'as for Java',
        untested: "tests written in Kotlin, ktlint's Gradle plugins, Kotlin under Maven, and the tasks for Android and Kotlin Multiplatform",
    },
};


/***/ })

};
;