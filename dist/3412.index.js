"use strict";
exports.id = 3412;
exports.ids = [3412];
exports.modules = {

/***/ 63412:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _gate_gate_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89105);
/* harmony import */ var _gate_settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75306);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(95377);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97134);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44392);





async function run(invocation) {
    const { given, operands } = invocation;
    const { checks } = (await (0,_gate_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .resolveSettings */ .M)(given)).settings;
    const more = (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .listed */ .KE)('agent_reports', given.values.agent_reports);
    const values = {
        fail_on_claims: true,
        ...given.values,
        agent_reports: [...more, ...(0,_places_js__WEBPACK_IMPORTED_MODULE_4__/* .absoluteOperands */ .Sb)(given, operands)],
        // `checks`, as a flag or in the config file, narrows the evidence. It must not turn the verification off.
        ...(checks && { checks: [...new Set([...checks, 'claims'])] }),
    };
    return (0,_host_js__WEBPACK_IMPORTED_MODULE_3__/* .hosted */ .o)(invocation, (host) => (0,_gate_gate_js__WEBPACK_IMPORTED_MODULE_0__/* .runGate */ .R)({ ...given, values }, host));
}


/***/ }),

/***/ 97134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  o: () => (/* binding */ hosted)
});

// EXTERNAL MODULE: ./src/cli/interrupt.ts
var interrupt = __webpack_require__(44741);
// EXTERNAL MODULE: ./src/model/check-names.ts
var check_names = __webpack_require__(16260);
// EXTERNAL MODULE: ./src/render/text/checks.ts
var checks = __webpack_require__(72329);
// EXTERNAL MODULE: ./src/render/text/screen.ts
var text_screen = __webpack_require__(30644);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/progress.ts




const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
// With wrapping off a narrow window cuts a line, so each takes one row and can be erased.
const [WRAP_OFF, WRAP_ON] = ['\x1b[?7l', '\x1b[?7h'];
const erase = (rows) => (rows > 0 ? `\r\x1b[${rows}A\x1b[J` : '');
const finishedLine = ({ check, status, ms }, screen) => `${(0,text_screen/* mark */.Gy)(status, screen)} ${(0,checks/* checkTitle */.Tq)(check)}  ${status}${status === 'skipped' ? '' : `, ${(0,text_screen/* duration */.p0)(ms)}`}`;
function commandText(event, screen) {
    const { check, folder, command, code, text } = event;
    const ending = `(${check}, in ${folder}, ${code === null ? 'stopped' : `exit status ${code}`})`;
    const head = `${screen.colors.bold(`$ ${(0,text_screen/* oneLine */.TN)(command)}`)} ${screen.colors.dim((0,text_screen/* oneLine */.TN)(ending))}`;
    return (0,terminal/* inert */.tJ)(`${[head, ...(text.trim() ? (0,text_screen/* quoted */.TL)('  ', text, screen) : [])].join('\n')}\n`);
}
/** For a log: a line as each check starts and ends. */
function logView(stream, screen) {
    let held;
    const say = (text) => (held ? held.push(text) : stream.write(text));
    return {
        show(event) {
            if (event.type === 'started')
                say(`… ${(0,checks/* checkTitle */.Tq)(event.check)}  started\n`);
            else if (event.type === 'finished')
                say(`${finishedLine(event, screen)}\n`);
            else if (screen.verbose)
                say(commandText(event, screen));
        },
        hide() {
            held ??= [];
        },
        resume() {
            stream.write(held?.join('') ?? '');
            held = undefined;
        },
    };
}
/** For a window: one line for each check, redrawn in place. */
function liveView(stream, screen) {
    const states = new Map();
    let [rows, hidden, waiting] = [0, false, ''];
    function lineOf(check) {
        const state = states.get(check);
        if (typeof state !== 'number')
            return state ? [finishedLine(state, screen)] : [];
        const ms = performance.now() - state;
        const frame = screen.colors.cyan(FRAMES[Math.floor(ms / FRAME_MS) % FRAMES.length]);
        return [`${frame} ${(0,checks/* checkTitle */.Tq)(check)}  ${screen.colors.dim(ms < 1000 ? '' : (0,text_screen/* duration */.p0)(ms))}`];
    }
    function draw() {
        if (hidden || (states.size === 0 && !waiting))
            return;
        const lines = check_names/* CHECKS */.ui.flatMap(lineOf).slice(0, Math.max(1, (stream.rows || Number.POSITIVE_INFINITY) - 1));
        stream.write(erase(rows) + waiting + WRAP_OFF + lines.map((line) => `  ${line}\n`).join('') + WRAP_ON);
        rows = lines.length;
        waiting = '';
    }
    setInterval(draw, FRAME_MS).unref();
    return {
        show(event) {
            // After a question the gate may start again from the top.
            if (event.type === 'started' && typeof states.get(event.check) === 'object')
                states.clear();
            if (event.type !== 'command')
                states.set(event.check, event.type === 'started' ? performance.now() : event);
            else if (screen.verbose)
                waiting += commandText(event, screen);
        },
        hide() {
            stream.write(erase(rows) + waiting);
            [rows, hidden, waiting] = [0, true, ''];
        },
        resume() {
            hidden = false;
        },
    };
}
function progressView(stream, verbose) {
    return ((0,terminal/* isWindow */.l6)(stream) && !process.env.CI ? liveView : logView)(stream, (0,terminal/* screenOf */.S)(stream, verbose));
}

// EXTERNAL MODULE: ./src/cli/report-outcome.ts
var report_outcome = __webpack_require__(15587);
;// CONCATENATED MODULE: ./src/cli/host.ts




/** Runs the gate with progress on standard error, and with questions where someone can answer them. */
function hosted(invocation, gate) {
    const { stderr } = process;
    return (0,interrupt/* interruptible */.I)(async (signal) => {
        const view = progressView(stderr, invocation.verbose);
        const host = { signal, progress: view.show };
        if (invocation.request === undefined && (0,terminal/* isAttended */.Mh)()) {
            const { questionsFor } = await __webpack_require__.e(/* import() */ 2207).then(__webpack_require__.bind(__webpack_require__, 42207));
            const screen = (0,report_outcome/* screenFor */.Ef)(invocation, stderr);
            host.questions = questionsFor({ input: process.stdin, output: stderr, screen, view, signal });
        }
        return (0,report_outcome/* reportOutcome */.Rq)(await gate(host).finally(view.hide), invocation);
    });
}


/***/ }),

/***/ 44741:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ interruptible)
/* harmony export */ });
/** Time to end the commands and restore files. Should it run out, the next run restores them. */
const GRACE_MS = 15_000;
/**
 * Runs work that cleans up after itself. An interrupt, or an error that nothing caught, aborts its signal and then
 * waits for it. A second interrupt changes nothing, since npm passes on the one that the terminal has sent already.
 */
function interruptible(work) {
    const controller = new AbortController();
    return new Promise((resolve, reject) => {
        let crash;
        function stop() {
            controller.abort();
            setTimeout(() => reject(crash ?? new Error('it was interrupted, and did not stop in time')), GRACE_MS);
        }
        for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
            process.on(name, stop);
        process.removeAllListeners('uncaughtException').on('uncaughtException', (error) => {
            crash ??= error;
            stop();
        });
        work(controller.signal).then((result) => (crash ? reject(crash) : resolve(result)), reject);
    });
}


/***/ })

};
;