"use strict";
exports.id = 2207;
exports.ids = [2207];
exports.modules = {

/***/ 42207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   questionsFor: () => (/* binding */ questionsFor)
/* harmony export */ });
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(80481);
/* harmony import */ var node_readline__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_readline__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _render_text_findings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(92322);
/* harmony import */ var _render_text_screen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30644);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16668);
/* harmony import */ var _types_language_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92266);
/* harmony import */ var _types_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86640);






const AT_CRITICAL = ['fix', 'skip', 'abort'];
const choiceOf = (answer, choices) => answer === '' ? undefined : choices.find((choice) => choice.startsWith(answer) || answer.startsWith(`${choice} `));
/** The end of input, or an interrupt, answers each question in the way that waives nothing. */
function questionsFor({ input, output, screen, view, signal }) {
    // The terminal keeps its own line editing, so Ctrl-C stays a signal.
    const answers = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_5__/* .once */ .O)(() => (0,node_readline__WEBPACK_IMPORTED_MODULE_0__.createInterface)({ input, terminal: false, signal })[Symbol.asyncIterator]());
    const say = (lines) => output.write(`${lines.join('\n')}\n`);
    /** Asks until `read` accepts an answer. Undefined when there will be none. */
    async function ask(prompt, read) {
        while (!signal.aborted) {
            output.write(`${(0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`${screen.colors.cyan('?')} `, prompt, screen, screen.colors.bold).join('\n')} `);
            const { done, value } = await answers().next();
            if (done)
                break;
            const meant = read(value.trim().toLowerCase());
            if (meant !== undefined)
                return meant;
        }
        say(['']);
        return undefined;
    }
    // Checks run side by side, so two may have a question at once.
    let turn = Promise.resolve();
    function inTurn(talk) {
        const mine = turn.then(() => {
            view.hide();
            return talk().finally(() => view.resume());
        });
        turn = mine.catch(() => { });
        return mine;
    }
    return {
        critical: (finding) => inTurn(async () => {
            say([screen.colors.red('Critical security finding'), ...(0,_render_text_findings_js__WEBPACK_IMPORTED_MODULE_1__/* .findingLines */ .h)(finding, screen)]);
            const choice = await ask('[f]ix now, [s]kip or [a]bort?', (text) => choiceOf(text, AT_CRITICAL));
            if (choice !== 'fix')
                return choice ?? 'abort';
            return (await ask('Edit the code, then press Enter to check again.', () => choice)) ?? 'abort';
        }),
        language: () => inTurn(async () => {
            say((0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)('', `No project was recognised here. vetgate knows ${_types_language_names_js__WEBPACK_IMPORTED_MODULE_3__/* .LANGUAGE_NAMES */ .G.join(', ')}.`, screen));
            const language = await ask('Which language is it? (Enter to stop)', (text) => text === '' ? null : _types_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .Settings */ .wB.shape.language.safeParse(text).data);
            return language ?? undefined;
        }),
        goOn: (failure) => inTurn(async () => {
            say((0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`${(0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)('fail', screen)} `, failure, screen));
            return ((await ask('Go on with the other checks? [Y/n]', (text) => choiceOf(text || 'y', ['yes', 'no']))) !== 'no');
        }),
    };
}


/***/ }),

/***/ 36406:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ reviewerList),
/* harmony export */   F: () => (/* binding */ isLikelyBug)
/* harmony export */ });
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
/* harmony import */ var _types_in_turns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(28143);
// The few findings that do not block and that a person should still see. It is read only while it is short.


const MAX_LINES = 10;
/** The built-in notes on tests. They guess from the look of a diff, so they get no thread. */
const TEST_NOTES = ['focused-test', 'skipped-test', 'deleted-test', 'removed-assertion'];
const PROOF_RULES = ['changed-expectation', 'edited-to-pass', 'silenced-test', 'weakened-test'];
const isTestNote = ({ rule, source }) => source === 'builtin' && TEST_NOTES.includes(rule);
/** A new finding of either review, from medium up. */
const isLikelyBug = (finding) => (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOfReview */ .W_)(finding) && (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .countsAsFlaw */ .b6)(finding) && finding.severity !== 'low' && !isTestNote(finding);
/** A finding takes the first label that fits. */
const KINDS = {
    'Removed protection': (finding) => [_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .REMOVED_PROTECTION */ .Pk, 'hidden-by-config'].includes(finding.rule) ||
        (isTestNote(finding) && finding.severity !== 'low'),
    'Security risk': (finding) => isLikelyBug(finding) && finding.check === 'security_review',
    'Likely bug': isLikelyBug,
    'Changed test': ({ rule }) => PROOF_RULES.includes(rule),
    'Contradicted claim': ({ rule }) => rule === 'contradicted-claim',
    Impact: ({ check }) => check === 'impact',
};
function reviewerList({ findings }) {
    const all = findings.flatMap((finding) => {
        const isOpen = !finding.blocking && !finding.waiver && finding.origin === 'new';
        const label = isOpen && Object.keys(KINDS).find((kind) => KINDS[kind]?.(finding));
        return label ? { label, finding } : [];
    });
    // Each kind gets a turn, so that a flood of one hides no other.
    const byKind = Object.keys(KINDS).map((kind) => all.filter(({ label }) => label === kind));
    const chosen = new Set((0,_types_in_turns_js__WEBPACK_IMPORTED_MODULE_1__/* .inTurns */ .g)(byKind).slice(0, all.length > MAX_LINES ? MAX_LINES - 1 : MAX_LINES));
    return { items: byKind.flat().filter((item) => chosen.has(item)), total: all.length };
}


/***/ }),

/***/ 92322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ findingSections),
/* harmony export */   h: () => (/* binding */ findingLines)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26680);
/* harmony import */ var _reviewer_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36406);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30644);





const SHOWN_BLOCKERS = 100;
const SHOWN_OTHERS = 20;
const INDENT = '    ';
const placeOn = ({ path, line }, screen) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)((0,_types_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)({ path: path === undefined ? undefined : screen.pathOf(path), line }));
function labels({ check, project, path, severity, rule, cwe, id, origin }) {
    return [
        (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title,
        path === undefined && project !== undefined && project !== '.' && `in ${project}`,
        !(0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolCheck */ .TT)(check) && severity,
        origin === 'existing' && 'existing',
        rule,
        cwe !== undefined && `CWE-${cwe}`,
        `id ${id}`,
    ]
        .filter(Boolean)
        .join(' · ');
}
/** Its place, what is wrong, the evidence, and what to do. */
function findingLines(finding, screen) {
    const { colors } = screen;
    const { message, advice, detail, trace = [], other_places = [], waiver } = finding;
    const symbol = `  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)(finding.blocking ? 'fail' : 'warn', screen)} `;
    const place = placeOn(finding, screen);
    const [headline = '', ...more] = message.trim().split('\n');
    return [
        ...(place ? [symbol + colors.cyan(place)] : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(place ? INDENT : symbol, headline, screen),
        ...(more.length > 0 ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(INDENT, more.join('\n'), screen) : []),
        ...(detail ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(INDENT, detail, screen) : []),
        ...trace.flatMap((step) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${INDENT}↳ `, `${placeOn(step, screen)} ${step.note}`, screen)),
        ...other_places.flatMap((other) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(INDENT, `Also at ${placeOn(other, screen)}`, screen)),
        ...(advice ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${INDENT}${colors.green('→')} `, advice, screen) : []),
        ...(waiver ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(INDENT, `Waived by ${waiver.by}: ${waiver.reason}`, screen) : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(INDENT, labels(finding), screen, colors.dim),
    ];
}
function existingLines(existing, screen) {
    if (screen.verbose || existing.length === 0)
        return existing.flatMap((finding) => findingLines(finding, screen));
    const counts = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.flatMap((check) => {
        const { length } = existing.filter((finding) => finding.check === check);
        return length === 0 ? [] : [`${length} in ${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.toLowerCase()}`];
    });
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)('  ', `${counts.join(', ')}. Old findings do not block; --verbose lists them.`, screen, screen.colors.dim);
}
/** What blocks, the reviewer's list, what else informs, what was waived, and what the base has too. */
function findingSections(findings, screen) {
    const list = (title, some, limit) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)(title, (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .capped */ .uo)(some, limit, screen, (finding) => findingLines(finding, screen)), screen);
    const blockers = findings.filter(({ blocking }) => blocking);
    const waived = findings.filter(({ blocking, waiver }) => !blocking && waiver);
    const others = findings.filter(({ blocking, waiver }) => !blocking && !waiver);
    const listed = (0,_reviewer_list_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewerList */ .C)({ findings }).items.map(({ finding }) => finding);
    const fresh = others.filter((finding) => finding.origin === 'new' && !listed.includes(finding));
    const existing = others.filter(({ origin }) => origin === 'existing');
    return [
        list('What blocks', blockers, SHOWN_BLOCKERS),
        list('For the reviewer', listed, SHOWN_OTHERS),
        list('Advisory, not blocking', fresh, SHOWN_OTHERS),
        list('Waived', waived, SHOWN_OTHERS),
        (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Already on the base', existingLines(existing, screen), screen),
    ];
}


/***/ }),

/***/ 28143:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ inTurns)
/* harmony export */ });
/** The first of each list, then the second of each, and so on. */
const inTurns = (lists) => lists
    .flatMap((list) => list.map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);


/***/ })

};
;