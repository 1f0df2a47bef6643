"use strict";
exports.id = 4939;
exports.ids = [4939];
exports.modules = {

/***/ 91508:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ clip),
/* harmony export */   m: () => (/* binding */ clippedLine)
/* harmony export */ });
/* harmony import */ var _text_screen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30644);
// GitHub's limits count bytes.

/** At most this many bytes of UTF-8, cut between characters. */
function clip(text, maxBytes) {
    if (text.length * 3 <= maxBytes || Buffer.byteLength(text) <= maxBytes)
        return text;
    const kept = Buffer.from(text.slice(0, maxBytes)).toString('utf8', 0, Math.max(0, maxBytes - 3));
    return `${kept.replace(/\ufffd+$/, '')}…`;
}
/** Printable, on one line, and within the bytes. */
const clippedLine = (text, maxBytes) => clip((0,_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(clip(text, maxBytes * 4))
    .replace(/\s+/g, ' ')
    .trim(), maxBytes);


/***/ }),

/***/ 64939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ isUnasked),
/* harmony export */   GR: () => (/* binding */ gapListings),
/* harmony export */   HR: () => (/* binding */ shortfallOf),
/* harmony export */   Tn: () => (/* binding */ shortfalls),
/* harmony export */   Vy: () => (/* binding */ listingsOf),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   h$: () => (/* binding */ notesOf)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3193);
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42267);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91508);
// What every rendering says of a report, in plain words that are all vetgate's own.





/** Why a check has no whole result, if it was meant to have one. */
function shortfallOf({ checks }, name) {
    const result = checks[name];
    return result?.incomplete ? 'incomplete' : result?.stopped ? 'stopped' : undefined;
}
function standingOf(report, name) {
    const { status = 'skipped' } = report.checks[name] ?? {};
    const shortfall = shortfallOf(report, name);
    if (shortfall === 'incomplete' || (shortfall && status !== 'fail'))
        return shortfall;
    const blocks = report.findings.some((finding) => finding.check === name && finding.blocking);
    const result = report.checks[name];
    const informs = !blocks && result && !((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(name).failsAlone?.(result) ?? shortfall);
    return status === 'fail' && informs ? 'advisory' : status;
}
/** Such as `build, tests stopped early`; empty when every check finished. */
const shortfalls = (report) => Object.entries({ incomplete: 'incomplete', stopped: 'stopped early' }).flatMap(([kind, words]) => {
    const names = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((name) => shortfallOf(report, name) === kind);
    return names.length > 0 ? `${names.map((name) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(name).title.toLowerCase()).join(', ')} ${words}` : [];
});
/** A check that nobody asked for gets no row. */
const isUnasked = ({ requested_checks, checks }, name) => !requested_checks.includes((0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .requestedAs */ .nq)(name)) && checks[name]?.status === 'skipped';
const SHOWN_GAPS = 5;
const COMMAND_LENGTH = 60;
/** The report's notes, and in brief what no tool checked. They may quote users' text. */
const notesOf = ({ notes, unchecked, not_covered }) => [
    ...notes,
    ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_3__/* .noteOn */ .k)(unchecked.map(({ path }) => path), (names) => `No tool checked ${names}.`, SHOWN_GAPS),
    ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_3__/* .noteOn */ .k)([...new Set(not_covered.map(({ command }) => `\`${(0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clippedLine */ .m)(command, COMMAND_LENGTH).replaceAll('`', "'")}\``))], (commands) => `The repository's CI also runs these, and the gate does not: ${commands}.`, SHOWN_GAPS),
];
/** The reasons behind the last two of those notes. */
const gapListings = ({ unchecked, not_covered }) => [
    {
        title: 'Not checked',
        summary: (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(unchecked.length, 'file'),
        items: unchecked.map(({ path, reason }) => ({ subject: { path }, lines: [reason] })),
    },
    {
        title: 'Run by CI and not by the gate',
        summary: (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(not_covered.length, 'step'),
        items: not_covered.map(({ workflow, job, command, reason }) => ({
            subject: { name: command },
            lines: [`(${workflow}, ${job})`, reason],
        })),
    },
].filter(({ items }) => items.length > 0);
const listingsOf = ({ checks }) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .resultsIn */ .uj)(checks)
    .flatMap(({ check, result }) => check.listings?.(result) ?? [])
    .filter(({ items }) => items.length > 0);
const usageFacts = ({ calls, input_tokens, output_tokens, cost_usd }) => `Claude: ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(calls, 'call')}, ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(input_tokens)} tokens in, ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(output_tokens)} out, $${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)}`;


/***/ })

};
;