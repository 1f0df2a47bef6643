"use strict";
exports.id = 9295;
exports.ids = [9295];
exports.modules = {

/***/ 59295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   frontEndFor: () => (/* binding */ frontEndFor)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
/* harmony import */ var _rules_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76317);
// Adding a language is its lowering, its table and one line here. Each is loaded when a file first needs it.


const PARTS = {
    javascript: async () => [
        (await __webpack_require__.e(/* import() */ 3575).then(__webpack_require__.bind(__webpack_require__, 93575))).lowerJavaScript,
        (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(1151), __webpack_require__.e(6059)]).then(__webpack_require__.bind(__webpack_require__, 36059))).JAVASCRIPT,
    ],
    python: async () => [(await __webpack_require__.e(/* import() */ 6343).then(__webpack_require__.bind(__webpack_require__, 86343))).lowerPython, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(1151), __webpack_require__.e(1518)]).then(__webpack_require__.bind(__webpack_require__, 91518))).PYTHON],
    go: async () => [(await __webpack_require__.e(/* import() */ 6443).then(__webpack_require__.bind(__webpack_require__, 26443))).lowerGo, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(1151), __webpack_require__.e(9209)]).then(__webpack_require__.bind(__webpack_require__, 79209))).GO],
    java: async () => [(await __webpack_require__.e(/* import() */ 8054).then(__webpack_require__.bind(__webpack_require__, 8054))).lowerJava, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(1151), __webpack_require__.e(4483)]).then(__webpack_require__.bind(__webpack_require__, 24483))).JAVA],
    ruby: async () => [(await __webpack_require__.e(/* import() */ 6789).then(__webpack_require__.bind(__webpack_require__, 26789))).lowerRuby, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(1151), __webpack_require__.e(891)]).then(__webpack_require__.bind(__webpack_require__, 50891))).RUBY],
    rust: async () => [
        (await __webpack_require__.e(/* import() */ 9001).then(__webpack_require__.bind(__webpack_require__, 79001))).lowerRust,
        (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(1151), __webpack_require__.e(9353)]).then(__webpack_require__.bind(__webpack_require__, 59353))).RUST,
        (await __webpack_require__.e(/* import() */ 6233).then(__webpack_require__.bind(__webpack_require__, 6233))).macrosAsCalls,
    ],
};
const frontEndFor = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)(async (language) => {
    const [lower, table, respell] = await PARTS[language]();
    return { lower, respell, rules: (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .compile */ .wE)(table) };
});


/***/ }),

/***/ 76317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   HT: () => (/* binding */ from),
/* harmony export */   M_: () => (/* binding */ GLOBAL),
/* harmony export */   Mx: () => (/* binding */ METHOD),
/* harmony export */   of: () => (/* binding */ of),
/* harmony export */   on: () => (/* binding */ on),
/* harmony export */   wE: () => (/* binding */ compile),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
// The shape of a language's table.

const ANY = /(?:)/;
const GLOBAL = /^$/;
const METHOD = /./;
const named = (names, ending) => Object.assign(new RegExp(`^(?!\\?)(?:.*[./])?(?:${names.replace(/[.()]/g, '\\$&').replaceAll(' ', '|')})${ending}`), {
    words: names.split(' ').map((name) => name.replace(/\..*/, '')),
});
/** Matches a module, class or type by the last parts of its name, and what calling it gives. */
const of = (names) => named(names, '(?:\\(\\))?$');
/** Matches anything got from one of the modules, however indirectly. */
const from = (names) => named(names, '(?:$|[.(/])');
const anyOf = (...patterns) => Object.assign(new RegExp(patterns.map(({ source }) => source).join('|')), {
    words: patterns.every(({ words }) => words) ? patterns.flatMap(({ words = [] }) => words) : undefined,
});
/** Rules for one kind of receiver. Each key lists names. */
const on = (receiver, effects) => Object.entries(effects).flatMap(([names, some]) => names.split(' ').flatMap((name) => [some].flat().map((apply) => ({ on: receiver, name, apply }))));
/** Prose has these words too, but neither in capitals nor at the start of a string. */
const SQL_TEXT = /\b(?:SELECT|INSERT|UPDATE|DELETE|WHERE)\s|['"`]\s{0,40}(?:select|insert|update|delete)\s|\b(?:where|and|or) [\w.]+ ?(?:=|like) ?'/g;
function compile({ rules, ...table }) {
    const indexed = (chosen) => {
        const index = new Map();
        for (const rule of chosen) {
            const name = rule.name.replace(/^=(?!~)/, '');
            index.set(name, [...(index.get(name) ?? []), rule]);
        }
        return index;
    };
    const isWrite = ({ name }) => /^=(?!~)/.test(name);
    const notable = indexed(rules.filter(({ apply }) => apply.notable));
    const names = [...notable.keys()].filter((name) => /^[\w$]/.test(name)).map((name) => name.replace(/\W/g, '\\$&'));
    const mentions = new RegExp(`(?<![\\w$])(?:${names.join('|')})(?=${table.afterName?.source ?? '(?!\\w)'})`, 'g');
    return {
        ...table,
        calls: indexed(rules.filter((rule) => !isWrite(rule))),
        reads: indexed(rules.filter((rule) => rule.apply.reads)),
        writes: indexed(rules.filter(isWrite)),
        notablePlaces(text) {
            const isLive = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((name) => notable.get(name)?.some(({ on }) => on.words?.some((word) => text.includes(word)) ?? true));
            const uses = [...text.matchAll(mentions)].filter(([name]) => isLive(name));
            return [...uses, ...text.matchAll(SQL_TEXT)].map(({ index }) => index);
        },
    };
}


/***/ })

};
;