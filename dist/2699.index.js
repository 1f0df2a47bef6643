"use strict";
exports.id = 2699;
exports.ids = [2699];
exports.modules = {

/***/ 82699:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   java: () => (/* binding */ java)
/* harmony export */ });
/* harmony import */ var _jvm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96945);

const java = {
    ...(0,_jvm_js__WEBPACK_IMPORTED_MODULE_0__/* .jvmLanguage */ .C)((holds) => holds('.java') || !holds('.kt')),
    name: 'java',
    extensions: ['.java'],
    summary: {
        markers: '`pom.xml`, `build.gradle(.kts)`; modules and subprojects link them',
        formatter: 'spotless, where the build declares it',
        linter: 'checkstyle, where the build declares it',
        build: '`mvn test-compile` or `gradle testClasses`, through the wrapper if there is one',
        tests: '`mvn test` or `gradle test`',
        untested: "Maven's and Gradle's wrappers, and the tasks for Android",
    },
};


/***/ })

};
;