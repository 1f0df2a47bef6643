"use strict";
exports.id = 6328;
exports.ids = [6328,2273];
exports.modules = {

/***/ 73631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pp: () => (/* binding */ diffLines),
/* harmony export */   YK: () => (/* binding */ hunksBetween),
/* harmony export */   aA: () => (/* binding */ hunkAt),
/* harmony export */   hi: () => (/* binding */ oldLineOf),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61318);

/** Lines as git and compilers count them, without their ends. */
function splitLines(text) {
    const lines = text.split(/\r?\n/);
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
/** Past this many edits the exact diff takes seconds, so the middle of the file counts as replaced. */
const MAX_EDITS = 3000;
/** The differences between two lists of lines, with no context. */
function diffLines(before, after) {
    // A line that only one side has can match nothing. Leaving those out keeps a rewritten file quick to compare.
    const sharedWith = (lines, other) => {
        const known = new Set(other);
        return lines.flatMap((line, index) => (known.has(line) ? [index] : []));
    };
    const [left, right] = [sharedWith(before, after), sharedWith(after, before)];
    const parts = (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)(left, right, {
        comparator: (a, b) => before[a] === after[b],
        maxEditLength: MAX_EDITS,
    });
    if (!parts)
        return [middleReplaced(before, after)];
    const hunks = [];
    let [oldNext, newNext, l, r] = [0, 0, 0, 0];
    const match = (oldIndex, newIndex) => {
        if (oldIndex > oldNext || newIndex > newNext)
            hunks.push({
                oldStart: oldNext + 1,
                oldLines: oldIndex - oldNext,
                newStart: newNext + 1,
                newLines: newIndex - newNext,
            });
        oldNext = oldIndex + 1;
        newNext = newIndex + 1;
    };
    for (const { added, removed, count } of parts) {
        if (added)
            r += count;
        else if (removed)
            l += count;
        else
            for (let i = 0; i < count; i++)
                match(left[l++] ?? 0, right[r++] ?? 0);
    }
    match(before.length, after.length);
    return hunks;
}
function middleReplaced(before, after) {
    const shortest = Math.min(before.length, after.length);
    let start = 0;
    while (start < shortest && before[start] === after[start])
        start++;
    let end = 0;
    while (end < shortest - start && before.at(-1 - end) === after.at(-1 - end))
        end++;
    return {
        oldStart: start + 1,
        oldLines: before.length - start - end,
        newStart: start + 1,
        newLines: after.length - start - end,
    };
}
const hunksBetween = (before, after) => diffLines(splitLines(before), splitLines(after));
/** The hunk that added or changed this line of the new text. */
const hunkAt = (hunks, line) => hunks.find((hunk) => line >= hunk.newStart && line < hunk.newStart + hunk.newLines);
/** Where a line of the new text was in the old; undefined when it was added or changed. */
function oldLineOf(hunks, line) {
    let shift = 0;
    for (const hunk of hunks) {
        if (line < hunk.newStart)
            break;
        if (line < hunk.newStart + hunk.newLines)
            return undefined;
        shift += hunk.oldLines - hunk.newLines;
    }
    return line + shift;
}


/***/ }),

/***/ 60317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   run: () => (/* binding */ run)
/* harmony export */ });
/* harmony import */ var _gate_merge_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(72273);
/* harmony import */ var _host_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97134);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44392);



function run(invocation) {
    const { given, operands } = invocation;
    return (0,_host_js__WEBPACK_IMPORTED_MODULE_1__/* .hosted */ .o)(invocation, (host) => (0,_gate_merge_js__WEBPACK_IMPORTED_MODULE_0__.mergeGate)(given, (0,_places_js__WEBPACK_IMPORTED_MODULE_2__/* .absoluteOperands */ .Sb)(given, operands), host));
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
// EXTERNAL MODULE: ./src/render/text/checks.ts
var checks = __webpack_require__(72329);
// EXTERNAL MODULE: ./src/render/text/screen.ts
var text_screen = __webpack_require__(30644);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/progress.ts





const FRAMES = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏';
const FRAME_MS = 100;
// With wrapping off a narrow window cuts a line, so each takes one row and can be erased.
const [WRAP_OFF, WRAP_ON] = ['\x1b[?7l', '\x1b[?7h'];
const erase = (rows) => (rows > 0 ? `\r\x1b[${rows}A\x1b[J` : '');
function finishedLine({ check, status, ms }, screen) {
    const informs = status === 'fail' && (0,table/* checkOf */.EG)(check).informsOnly;
    const time = status === 'skipped' ? '' : `, ${(0,text_screen/* duration */.p0)(ms)}`;
    return `${(0,text_screen/* mark */.Gy)(informs ? 'warn' : status, screen)} ${(0,checks/* checkTitle */.Tq)(check)}  ${informs ? 'advisory' : status}${time}`;
}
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
        if (process.env.PRE_COMMIT_REMOTE_BRANCH) {
            const { pushedRange } = await __webpack_require__.e(/* import() */ 6414).then(__webpack_require__.bind(__webpack_require__, 46414));
            const range = await pushedRange(process.cwd(), invocation.given.values.base);
            if (range)
                host.range = async () => range;
        }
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


/***/ }),

/***/ 38417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ reportingBadInput)
/* harmony export */ });
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13222);


/** Turns bad input into the report that names it. Any other error is a fault of vetgate's, and is thrown. */
async function reportingBadInput(run) {
    try {
        return await run();
    }
    catch (error) {
        if (error instanceof _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d)
            return (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .errorReport */ .ZV)(error.problems);
        throw error;
    }
}


/***/ }),

/***/ 61238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ identified)
/* harmony export */ });
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73631);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);




const ID_LENGTH = 12;
/**
 * Gives each finding an id that holds no line number and no file name, so that it survives moves and renames.
 * Look-alikes are numbered, new ones first, so that one waiver never covers two.
 */
async function identified(drafts, textOf, commit) {
    const sorted = drafts.toSorted((a, b) => Number(b.origin === 'new') - Number(a.origin === 'new') || (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .byPlace */ .hz)(a, b));
    const seen = new Map();
    const findings = [];
    let lines = async () => [];
    let openPath;
    for (const { anchor, ...draft } of sorted) {
        const { check, path, line, rule, message, project, source, severity } = draft;
        if (path !== openPath)
            lines = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .B)(async (one) => (0,_change_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)((await textOf({ check: one, path })) ?? ''));
        openPath = path;
        const code = anchor === undefined && line ? (await lines(check))[line - 1]?.trim() : undefined;
        const wording = (path ? message.replaceAll(path, '') : message).replace(/\b\d+\b/g, '#');
        // A flaw waived in a test must not stay waived once it moves into code where it is graver.
        const identity = (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(check, rule, project, anchor ?? [wording, code], source === 'builtin' && severity, (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isUnplaced */ .hd)(draft) && commit);
        const earlier = seen.get(identity) ?? 0;
        seen.set(identity, earlier + 1);
        findings.push({ id: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(identity, earlier).slice(0, ID_LENGTH), ...draft });
    }
    return findings;
}


/***/ }),

/***/ 82803:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ maskFor),
/* harmony export */   p: () => (/* binding */ redacted)
/* harmony export */ });
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69364);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);


/** Masks the job's secrets, the credentials that the scanner found, and anything else shaped like one. */
function maskFor(found) {
    return (0,_system_once_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)(async (text) => text.trim() === ''
        ? text
        : (await Promise.all(/* import() */[__webpack_require__.e(1187), __webpack_require__.e(8097)]).then(__webpack_require__.bind(__webpack_require__, 7168))).maskSecrets(text, undefined, [...(0,_system_environment_js__WEBPACK_IMPORTED_MODULE_0__/* .secretValues */ .VX)(), ...(await found)]));
}
/** Fields whose text comes from tools, files, the model or people. Ids, hashes and paths are left as they are. */
const PROSE = new Set([
    'message',
    'detail',
    'advice',
    'note',
    'test',
    'reason',
    'command',
    'flaky',
    'claim',
    'feedback',
    'reports',
    'errors',
]);
/** One value at a time: thousands of findings masked at once would hold far more memory than the report. */
async function masked(value, mask, isProse) {
    if (typeof value === 'string')
        return isProse ? mask(value) : value;
    if (typeof value !== 'object' || value === null)
        return value;
    const entries = [];
    for (const [key, inner] of Object.entries(value))
        if (inner !== undefined)
            entries.push([key, await masked(inner, mask, isProse || PROSE.has(key))]);
    return Array.isArray(value) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
}
/** The report with no secret's value in it. A suggestion that holds one is dropped: masked, it would damage the code. */
async function redacted(report, mask) {
    const findings = await Promise.all(report.findings.map(async (finding) => {
        const text = finding.suggestion?.lines.join('\n');
        return text === undefined || (await mask(text)) === text ? finding : { ...finding, suggestion: undefined };
    }));
    return (await masked({ ...report, findings }, mask, false));
}


/***/ }),

/***/ 13771:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ failuresToStore),
/* harmony export */   r: () => (/* binding */ waived)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);

/** The comment has little room, and a change with more failed tests than this is not merged by waiving them. */
const MAX_STORED_FAILURES = 100;
function waived(findings, settings, { waivers, memory }) {
    const configured = new Map(settings.waivers.map(({ id, reason }) => [id.toLowerCase(), { by: 'the config file', reason }]));
    const commented = new Map(waivers.map(({ id, by, reason }) => [id.toLowerCase(), { by, reason }]));
    return findings.map((finding) => {
        // A waived test that now fails in another way is a new finding, with an id of its own to waive.
        const agreed = commented.has(finding.id) && !configured.has(finding.id) ? memory.failures?.[finding.id] : undefined;
        const id = agreed && agreed !== finding.failure
            ? (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(finding.id, finding.failure).slice(0, finding.id.length)
            : finding.id;
        const waiver = commented.get(id) ?? configured.get(id);
        return waiver ? { ...finding, id, blocking: false, waiver } : { ...finding, id };
    });
}
/** How each test failed, for the next run. For a waived test it stays the failure that its waiver was given for. */
function failuresToStore(findings, { waivers, memory }) {
    const agreed = waivers
        .map(({ id }) => id.toLowerCase())
        .flatMap((id) => (memory.failures?.[id] ? [[id, memory.failures[id]]] : []));
    const current = findings.flatMap(({ id, failure }) => (failure ? [[id, failure]] : [])).slice(0, MAX_STORED_FAILURES);
    return agreed.length + current.length > 0 ? Object.fromEntries([...current, ...agreed]) : undefined;
}


/***/ }),

/***/ 72273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeGate: () => (/* binding */ mergeGate)
});

// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/finding.ts
var finding = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/types/host.ts
var types_host = __webpack_require__(72863);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/version.ts
var types_version = __webpack_require__(92025);
// EXTERNAL MODULE: ./src/gate/bad-input.ts
var bad_input = __webpack_require__(38417);
// EXTERNAL MODULE: ./src/gate/findings/identity.ts
var identity = __webpack_require__(61238);
// EXTERNAL MODULE: ./src/gate/findings/redaction.ts
var redaction = __webpack_require__(82803);
// EXTERNAL MODULE: ./src/gate/findings/waivers.ts
var waivers = __webpack_require__(13771);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
;// CONCATENATED MODULE: ./src/gate/merge-gaps.ts




const shardOf = ({ report }) => (report.shard ?? '1/1').split('/').map(Number);
const merge_gaps_short = (commit) => commit?.slice(0, 12) ?? 'no commit';
/** Why these reports do not add up to one whole run of a check. */
function missingFor(check, all) {
    const reports = all.filter(({ report }) => report.requested_checks.includes((0,check_names/* requestedAs */.nq)(check)));
    if (reports.length === 0)
        return `No report was asked to run ${check}. Add its job, or leave it out of checks.`;
    const counts = [...new Set(reports.map((one) => shardOf(one)[1] ?? 1))];
    if (counts.length > 1)
        return `The reports split the work in different ways: into ${counts.join(' and into ')} shards.`;
    const changeOf = ({ report }) => JSON.stringify([report.base, report.changed_files]);
    if (counts[0] !== 1 && new Set(reports.map(changeOf)).size > 1) {
        const bases = [...new Set(reports.map(({ report }) => merge_gaps_short(report.base)))];
        return `The shards judged different changes, so they may have left projects out. Their bases: ${(0,name_list/* nameList */.O)(bases)}.`;
    }
    const count = Math.min(counts[0] ?? 1, 256);
    const present = new Set(reports.map((one) => shardOf(one)[0]));
    const needed = Array.from({ length: count }, (_, index) => index + 1);
    const absent = needed.filter((index) => !present.has(index)).map((index) => `${index}/${count}`);
    return absent.length > 0 ? `There is no report of shard ${(0,name_list/* nameList */.O)(absent)}.` : undefined;
}
/** What is wrong with one report, whichever check is asked about. */
function faultOf({ file, report }, commit) {
    const name = (0,external_node_path_.basename)(file);
    if (report.errors)
        return `${name} is of a run that could not start: ${report.errors[0] ?? ''}`;
    if (report.commit !== commit)
        return `${name} is a report of ${merge_gaps_short(report.commit)}, not of ${merge_gaps_short(commit)}.`;
    const failed = table/* DECIDING_CHECKS */.Yu.filter((check) => report.checks[check]?.status === 'fail');
    const blocks = (check) => report.findings.some((one) => one.blocking && (check ?? one.check) === one.check);
    const bare = failed.find((check) => !blocks(check));
    if (bare)
        return `${name} says that ${(0,table/* checkOf */.EG)(bare).title} failed, and names no finding.`;
    return report.status === 'fail' && !blocks() ? `${name} is of a run that failed or was interrupted.` : undefined;
}
function gapsIn(reports, wanted, commit) {
    // A gap must block, so one in a check that only informs, or that may be absent, goes under a deciding check.
    const deciding = wanted.filter((check) => table/* DECIDING_CHECKS */.Yu.includes(check));
    const [reportingCheck = 'security_review'] = deciding;
    const faults = reports
        .flatMap((one) => faultOf(one, commit) ?? [])
        .map((reason) => ({ check: reportingCheck, reason }));
    const holes = wanted.flatMap((check) => {
        const reason = missingFor(check, reports);
        return reason ? [{ check: deciding.includes(check) ? check : reportingCheck, reason }] : [];
    });
    return [...faults, ...holes];
}

// EXTERNAL MODULE: ./src/types/combine-results.ts
var combine_results = __webpack_require__(59983);
// EXTERNAL MODULE: ./src/types/settings.ts
var settings = __webpack_require__(86640);
;// CONCATENATED MODULE: ./src/gate/merge-parts.ts
// Each part of several reports, as one.





const mergedChecks = (reports, gaps) => (0,table/* checksFrom */.UL)((check, name) => {
    // A job speaks only for what it was asked to run, so that one that ran the change's code cannot pose as the reviewer.
    const asked = reports.flatMap((report) => (report.requested_checks.includes((0,check_names/* requestedAs */.nq)(name)) && report.checks[name]) || []);
    const reason = (0,combine_results/* joined */.oR)(gaps.flatMap((gap) => (gap.check === name ? gap.reason : [])), ' ');
    const absent = check.skipped?.('No report was asked to run it.');
    const results = reason && absent ? [...asked, { ...absent, status: 'fail', incomplete: true, reason }] : asked;
    return results.length > 0 ? check.merge(results) : absent;
});
function mergedProjects(reports) {
    const projects = new Map();
    for (const project of reports.flatMap((report) => report.projects)) {
        const key = `${project.path} ${project.language}`;
        const decided = Object.entries(projects.get(key)?.checks ?? {}).filter(([, status]) => status !== 'skipped');
        projects.set(key, { ...project, checks: { ...project.checks, ...Object.fromEntries(decided) } });
    }
    return [...projects.keys()].sort().flatMap((key) => projects.get(key) ?? []);
}
function totalUsage(reports) {
    const all = reports.flatMap((report) => report.usage ?? []);
    const total = (key) => (0,lists/* sum */.cz)(all.map((usage) => usage[key]));
    if (all.length === 0)
        return undefined;
    return {
        calls: total('calls'),
        input_tokens: total('input_tokens'),
        output_tokens: total('output_tokens'),
        cost_usd: total('cost_usd'),
    };
}
/** A check's memory counts only when one report alone ran it, so that a job that ran the change's code cannot add to it. */
function mergedMemory(reports) {
    const memoryOf = (check) => {
        const asked = reports.filter((report) => (0,settings/* isFirstShard */.TC)(report) && report.requested_checks.includes((0,check_names/* requestedAs */.nq)(check)));
        return asked.length === 1 ? asked[0]?.memory : undefined;
    };
    const reviews = check_names/* REVIEW_CHECKS */.fc.flatMap((check) => memoryOf(check)?.reviews?.filter((one) => one.check === check) ?? []);
    const research = memoryOf('research')?.research;
    return reviews.length > 0 || research ? { reviews: reviews.length > 0 ? reviews : undefined, research } : undefined;
}
/** Where two reports disagree about one finding, the one that blocks counts. */
const mergedFindings = (reports) => (0,lists/* distinct */.dM)(reports.flatMap((report) => report.findings).sort((a, b) => Number(b.blocking) - Number(a.blocking)), ({ id, check, path, line }) => [id, check, path, line]);

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/report.ts + 2 modules
var report = __webpack_require__(16846);
;// CONCATENATED MODULE: ./src/gate/read-reports.ts





const MAX_REPORTS = 1024;
const MAX_REPORT_BYTES = 64 * 1024 * 1024;
const MAX_TOTAL_BYTES = 256 * 1024 * 1024;
/** Each value costs far more memory than its bytes. A report of 50,000 findings has under a million. */
const MAX_VALUES = 2_000_000;
/** At least as many as the JSON holds: each value but the first follows one of these characters. */
function valuesIn(json) {
    let count = 0;
    for (const byte of Buffer.from(',[{'))
        for (let at = json.indexOf(byte); at >= 0 && count <= MAX_VALUES; at = json.indexOf(byte, at + 1))
            count++;
    return count;
}
function parsed(file, room) {
    const stat = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    if (!stat?.isFile())
        throw new Error('there is no such file');
    room.bytes -= stat.size;
    if (stat.size > MAX_REPORT_BYTES || room.bytes < 0)
        throw new Error('a report may hold 64 MB, and all together 256 MB');
    const bytes = (0,external_node_fs_.readFileSync)(file);
    room.values -= valuesIn(bytes);
    if (room.values < 0)
        throw new Error('the reports together may hold 2 million values');
    const json = JSON.parse((0,system_text/* decodeText */.g)(bytes) ?? '');
    const version = json?.schema_version;
    if (typeof version === 'number' && version > types_version/* REPORT_VERSION */.A)
        throw new Error(`schema_version ${version} needs a newer vetgate`);
    const { data, error } = report/* Report */.pl.safeParse(json);
    if (data)
        return data;
    throw new Error(`not a vetgate report (${error.issues[0]?.path.join('.') || 'the whole'}: ${error.issues[0]?.message})`);
}
/** Reports come from jobs that ran the change's code, so each is bounded and validated. Throws every problem at once. */
function readReports(files) {
    if (files.length > MAX_REPORTS)
        throw new input_error/* InputError */.d(`merge_reports: at most ${MAX_REPORTS} reports can be merged, not ${files.length}.`);
    const room = { bytes: MAX_TOTAL_BYTES, values: MAX_VALUES };
    const problems = [];
    const reports = [...new Set(files)].flatMap((file) => {
        try {
            return [{ file, report: parsed(file, room) }];
        }
        catch (error) {
            problems.push(`${file}: ${error instanceof SyntaxError ? 'not valid JSON' : (0,input_error/* messageOf */.b)(error)}.`);
            return [];
        }
    });
    if (problems.length > 0)
        throw new input_error/* InputError */.d(problems);
    return reports;
}

// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var verdict = __webpack_require__(15950);
;// CONCATENATED MODULE: ./src/gate/merge.ts














const gapFinding = ({ check, reason }) => ({
    check,
    rule: finding/* INCOMPLETE */.j5,
    severity: 'high',
    message: reason,
    advice: 'Run the job that should have made the report again.',
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    anchor: reason,
});
/** One verdict from the reports of shards, or of jobs that ran different checks. */
function mergeGate(given, files, host) {
    return (0,bad_input/* reportingBadInput */.G)(async () => {
        const { settings, range, notes } = await (0,gate_settings/* resolveRunConfig */.y)(given, host.range);
        const pullRequest = await (host.begin?.(settings) ?? types_host/* NO_PULL_REQUEST */.o);
        const saved = readReports(files);
        const commit = range?.head ?? saved.find(({ report }) => !report.errors)?.report.commit;
        const gaps = (0,lists/* distinct */.dM)(gapsIn(saved, settings.checks ?? check_names/* CORE_CHECKS */.u7, commit));
        const reports = saved.map(({ report }) => report).filter((report) => !report.errors && report.commit === commit);
        const gapFindings = await (0,identity/* identified */.A)(gaps.map(gapFinding), async () => undefined, commit);
        const findings = (0,waivers/* waived */.r)([...mergedFindings(reports), ...gapFindings], settings, pullRequest);
        const failures = range && (0,waivers/* failuresToStore */.e)(findings, pullRequest);
        const memory = mergedMemory(reports);
        const ownNotes = (report) => report.notes.filter((note) => !(0,verdict/* caveatsOf */.Vt)(report.checks).includes(note));
        const report = (0,verdict/* decide */.LD)({
            execution_time_ms: (0,lists/* largest */.nQ)(reports.map((one) => one.execution_time_ms)),
            checks: mergedChecks(reports, gaps),
            schema_version: types_version/* REPORT_VERSION */.A,
            commit,
            base: reports[0]?.base,
            requested_checks: check_names/* REQUESTABLE_CHECKS */.ml.filter((check) => reports.some((one) => one.requested_checks.includes(check))),
            story: settings.story ?? reports.find((one) => one.story)?.story,
            changed_files: (0,lists/* distinct */.dM)(reports.flatMap((one) => one.changed_files)),
            projects: mergedProjects(reports),
            findings,
            unchecked: (0,lists/* distinct */.dM)(reports.flatMap((one) => one.unchecked), ({ path }) => path),
            not_covered: (0,lists/* distinct */.dM)(reports.flatMap((one) => one.not_covered)),
            fixed: (0,lists/* distinct */.dM)(reports.flatMap((one) => one.fixed)),
            patch: (0,lists/* distinct */.dM)(reports.map((one) => one.patch ?? '')).join('') || undefined,
            notes: [...reports.flatMap(ownNotes), ...notes, ...(pullRequest.notes ?? [])],
            usage: totalUsage(reports),
            memory: failures ? { ...memory, failures } : memory,
        });
        return (0,redaction/* redacted */.p)(report, (0,redaction/* maskFor */.A)(Promise.resolve([])));
    });
}


/***/ }),

/***/ 15950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Vt: () => (/* binding */ caveatsOf),
/* harmony export */   XM: () => (/* binding */ NO_TOOL_RAN)
/* harmony export */ });
/* harmony import */ var _types_checks_check_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17103);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(12932);




function settledChecks(checks, findings) {
    const of = (name) => findings.filter((finding) => finding.check === name);
    return (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .checksFrom */ .UL)((check, name) => {
        const result = checks[name];
        return (result && (check.settle?.(result, of(name), findings) ?? { ...result, status: (0,_types_checks_check_js__WEBPACK_IMPORTED_MODULE_2__/* .settledStatus */ .y)(result, of(name)) }));
    });
}
const NO_TOOL_RAN = 'No tool ran: nothing was formatted, linted, built or tested.';
/** What every rendering says beside the verdict, so that a pass is not taken for more than it is. */
function caveatsOf(checks) {
    const results = (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsIn */ .uj)(checks);
    return [
        ...(results.some(({ result }) => result.command) ? [] : [NO_TOOL_RAN]),
        ...results.flatMap(({ check, result }) => check.caveats?.(result) ?? []),
    ];
}
/** The one place that decides the verdict. It sees every finding, before anything is trimmed for display. */
function decide(undecided) {
    const findings = undecided.findings.toSorted(_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md);
    const checks = settledChecks(undecided.checks, findings);
    const fails = findings.some((finding) => finding.blocking) ||
        (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsIn */ .uj)(checks).some(({ check, result }) => check.failsAlone?.(result) ?? result.stopped);
    const { execution_time_ms, checks: _, ...rest } = undecided;
    return {
        status: fails ? 'fail' : 'pass',
        execution_time_ms,
        total_retries: (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .resultsIn */ .uj)(checks).map(({ result }) => result.retry_count ?? 0)),
        ...(findings.some(_types_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isCritical */ .Ko) && { critical_security_issue: true }),
        checks,
        ...rest,
        findings,
        notes: [...new Set([...caveatsOf(checks), ...undecided.notes])],
    };
}


/***/ }),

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

/***/ 72863:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ NO_PULL_REQUEST)
/* harmony export */ });
const NO_PULL_REQUEST = { waivers: [], unblocks: [], memory: {} };


/***/ })

};
;