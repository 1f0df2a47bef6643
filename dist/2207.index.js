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
/* harmony import */ var _model_language_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(45798);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34692);
/* harmony import */ var _render_text_findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92322);
/* harmony import */ var _render_text_screen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30644);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16668);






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
            output.write(`${(0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${screen.colors.cyan('?')} `, prompt, screen, screen.colors.bold).join('\n')} `);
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
            say([screen.colors.red('Critical security finding'), ...(0,_render_text_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .findingLines */ .h)(finding, screen)]);
            const choice = await ask('[f]ix now, [s]kip or [a]bort?', (text) => choiceOf(text, AT_CRITICAL));
            if (choice !== 'fix')
                return choice ?? 'abort';
            return (await ask('Edit the code, then press Enter to check again.', () => choice)) ?? 'abort';
        }),
        language: () => inTurn(async () => {
            say((0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)('', `No project was recognised here. vetgate knows ${_model_language_names_js__WEBPACK_IMPORTED_MODULE_1__/* .LANGUAGE_NAMES */ .G.join(', ')}.`, screen));
            const language = await ask('Which language is it? (Enter to stop)', (text) => text === '' ? null : _model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .Settings */ .wB.shape.language.safeParse(text).data);
            return language ?? undefined;
        }),
        goOn: (failure) => inTurn(async () => {
            say((0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${(0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)('fail', screen)} `, failure, screen));
            return ((await ask('Go on with the other checks? [Y/n]', (text) => choiceOf(text || 'y', ['yes', 'no']))) !== 'no');
        }),
    };
}


/***/ }),

/***/ 92322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ findingSections),
/* harmony export */   h: () => (/* binding */ findingLines)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30644);



const SHOWN_BLOCKERS = 100;
const SHOWN_OTHERS = 20;
const INDENT = '    ';
const placeOn = ({ path, line }, screen) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)({ path: path === undefined ? undefined : screen.pathOf(path), line }));
function labels({ check, project, path, severity, rule, cwe, id, origin }) {
    return [
        _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check],
        path === undefined && project !== undefined && project !== '.' && `in ${project}`,
        !(0,_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolCheck */ .TT)(check) && severity,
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
    const { message, advice, detail, trace = [], waiver } = finding;
    const symbol = `  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)(finding.blocking ? 'fail' : 'warn', screen)} `;
    const place = placeOn(finding, screen);
    const [headline = '', ...more] = message.trim().split('\n');
    return [
        ...(place ? [symbol + colors.cyan(place)] : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(place ? INDENT : symbol, headline, screen),
        ...(more.length > 0 ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(INDENT, more.join('\n'), screen) : []),
        ...(detail ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(INDENT, detail, screen) : []),
        ...trace.flatMap((step) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`${INDENT}↳ `, `${placeOn(step, screen)} ${step.note}`, screen)),
        ...(advice ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`${INDENT}${colors.green('→')} `, advice, screen) : []),
        ...(waiver ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(INDENT, `Waived by ${waiver.by}: ${waiver.reason}`, screen) : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(INDENT, labels(finding), screen, colors.dim),
    ];
}
function existingLines(existing, screen) {
    if (screen.verbose || existing.length === 0)
        return existing.flatMap((finding) => findingLines(finding, screen));
    const counts = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.flatMap((check) => {
        const { length } = existing.filter((finding) => finding.check === check);
        return length === 0 ? [] : [`${length} in ${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].toLowerCase()}`];
    });
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)('  ', `${counts.join(', ')}. Old findings do not block; --verbose lists them.`, screen, screen.colors.dim);
}
/** What blocks, what informs, what was waived, and what the base has too. */
function findingSections(findings, screen) {
    const list = (title, some, limit) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)(title, (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(some, limit, screen, (finding) => findingLines(finding, screen)), screen);
    const blockers = findings.filter(({ blocking }) => blocking);
    const waived = findings.filter(({ blocking, waiver }) => !blocking && waiver);
    const others = findings.filter(({ blocking, waiver }) => !blocking && !waiver);
    const fresh = others.filter(({ origin }) => origin === 'new');
    const existing = others.filter(({ origin }) => origin === 'existing');
    return [
        list('What blocks', blockers, SHOWN_BLOCKERS),
        list('Worth a look, not blocking', fresh, SHOWN_OTHERS),
        list('Waived', waived, SHOWN_OTHERS),
        (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)('Already on the base', existingLines(existing, screen), screen),
    ];
}


/***/ })

};
;