"use strict";
exports.id = 317;
exports.ids = [317,4939,2273];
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


/***/ }),

/***/ 38417:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ reportingBadInput)
/* harmony export */ });
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38250);
/* harmony import */ var _model_skipped_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21197);


/** Turns bad input into the report that names it. Any other error is a fault of vetgate's, and is thrown. */
async function reportingBadInput(run) {
    try {
        return await run();
    }
    catch (error) {
        if (error instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_0__/* .InputError */ .d)
            return (0,_model_skipped_js__WEBPACK_IMPORTED_MODULE_1__/* .errorReport */ .ZV)(error.problems);
        throw error;
    }
}


/***/ }),

/***/ 24051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ withBlocking),
/* harmony export */   r: () => (/* binding */ waived)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);

/** Tools say what blocks by their exit status. For reviews and claims the settings do. */
function withBlocking(findings, settings) {
    const blocks = (finding) => {
        if (finding.check === 'code_review')
            return false;
        if (finding.check === 'claims')
            return settings.fail_on_claims;
        if (finding.check !== 'security_review' || !(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlaw */ .Rh)(finding))
            return finding.blocking;
        return finding.origin === 'new' && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(finding.severity) >= (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(settings.fail_on_severity);
    };
    return findings.map((finding) => ({ ...finding, blocking: blocks(finding) }));
}
function waived(findings, settings, given) {
    const configured = settings.waivers.map(({ id, reason }) => ({ id, reason, by: 'the config file' }));
    const byId = new Map([...configured, ...given].map(({ id, by, reason }) => [id.toLowerCase(), { by, reason }]));
    return findings.map((finding) => {
        const waiver = byId.get(finding.id);
        return waiver ? { ...finding, blocking: false, waiver } : finding;
    });
}


/***/ }),

/***/ 61238:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ identified)
/* harmony export */ });
/* harmony import */ var _change_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73631);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(97277);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);




const ID_LENGTH = 12;
/**
 * Gives each finding an id that holds no line number and no file name, so that it survives moves and renames.
 * Look-alikes are numbered, new ones first, so that one waiver never covers two.
 */
async function identified(drafts, textOf, commit) {
    const sorted = drafts.toSorted((a, b) => Number(b.origin === 'new') - Number(a.origin === 'new') || (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .byPlace */ .hz)(a, b));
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
        const identity = (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(check, rule, project, anchor ?? [wording, code], source === 'builtin' && severity, (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isUnplaced */ .hd)(draft) && commit);
        const earlier = seen.get(identity) ?? 0;
        seen.set(identity, earlier + 1);
        findings.push({ id: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_1__/* .digest */ .b)(identity, earlier).slice(0, ID_LENGTH), ...draft });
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
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);

/** Masks the run's own keys, the credentials that the scanner found, and anything else shaped like one. */
function maskFor(settings, found) {
    // Anything shorter is a stand-in such as `dummy`, and masking it would shred ordinary words.
    const own = [settings.anthropic_api_key, settings.github_token].flatMap((key) => (key && key.length >= 8 ? key : []));
    return (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)(async (text) => text.trim() === ''
        ? text
        : (await Promise.all(/* import() */[__webpack_require__.e(8900), __webpack_require__.e(7396)]).then(__webpack_require__.bind(__webpack_require__, 7168))).maskSecrets(text, undefined, [...own, ...(await found)]));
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

/***/ 60705:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ NO_CONVERSATION)
/* harmony export */ });
const NO_CONVERSATION = { waivers: [], unblocks: [], memory: {} };


/***/ }),

/***/ 72273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeGate: () => (/* binding */ mergeGate)
});

// EXTERNAL MODULE: ./src/model/check-names.ts
var check_names = __webpack_require__(16260);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/lists.ts
var lists = __webpack_require__(70264);
// EXTERNAL MODULE: ./src/model/version.ts
var model_version = __webpack_require__(52621);
// EXTERNAL MODULE: ./src/gate/bad-input.ts
var bad_input = __webpack_require__(38417);
// EXTERNAL MODULE: ./src/gate/findings/blocking.ts
var blocking = __webpack_require__(24051);
// EXTERNAL MODULE: ./src/gate/findings/identity.ts
var identity = __webpack_require__(61238);
// EXTERNAL MODULE: ./src/gate/findings/redaction.ts
var redaction = __webpack_require__(82803);
// EXTERNAL MODULE: ./src/gate/host.ts
var gate_host = __webpack_require__(60705);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/name-list.ts
var name_list = __webpack_require__(18735);
;// CONCATENATED MODULE: ./src/gate/merge-gaps.ts



const shardOf = ({ report }) => (report.shard ?? '1/1').split('/').map(Number);
const merge_gaps_short = (commit) => commit?.slice(0, 12) ?? 'no commit';
const isCore = (check) => check_names/* CORE_CHECKS */.u7.some((core) => core === check);
/** Why these reports do not add up to one whole run of a check. */
function missingFor(check, all) {
    const reports = all.filter(({ report }) => report.requested_checks.includes(check));
    if (reports.length === 0)
        return `No report was asked to run ${check}. Add its job, or leave it out of checks.`;
    const counts = [...new Set(reports.map((one) => shardOf(one)[1] ?? 1))];
    if (counts.length > 1)
        return `The reports split the work in different ways: into ${counts.join(' and into ')} shards.`;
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
    const failed = check_names/* CORE_CHECKS */.u7.filter((check) => check !== 'code_review' && report.checks[check].status === 'fail');
    const blocks = (check) => report.findings.some((one) => one.blocking && (check ?? one.check) === one.check);
    const bare = failed.find((check) => !blocks(check));
    if (bare)
        return `${name} says that ${check_names/* CHECK_TITLES */.Zt[bare]} failed, and names no finding.`;
    return report.status === 'fail' && !blocks() ? `${name} is of a run that failed or was interrupted.` : undefined;
}
function gapsIn(reports, wanted, commit) {
    // Code review never blocks, and research and claims may be absent, so a check that can block speaks for them.
    const speaker = wanted.filter(isCore).find((check) => check !== 'code_review') ?? 'security_review';
    const faults = reports.flatMap((one) => faultOf(one, commit) ?? []).map((reason) => ({ check: speaker, reason }));
    const holes = wanted.flatMap((check) => {
        const reason = missingFor(check, reports);
        return reason ? [{ check: isCore(check) && check !== 'code_review' ? check : speaker, reason }] : [];
    });
    return [...faults, ...holes];
}

// EXTERNAL MODULE: ./src/model/skipped.ts
var skipped = __webpack_require__(21197);
// EXTERNAL MODULE: ./src/gate/run.ts
var run = __webpack_require__(93654);
// EXTERNAL MODULE: ./src/gate/tool-results.ts
var tool_results = __webpack_require__(40478);
;// CONCATENATED MODULE: ./src/gate/merge-parts.ts
// Each part of several reports, as one.





function mergedChecks(reports, gaps) {
    const absent = (0,skipped/* skippedChecks */.kW)('No report was asked to run it.');
    const partsOf = (check) => {
        // A job speaks only for what it was asked to run, so that one that ran the change's code cannot pose as the reviewer.
        const asked = reports
            .filter((report) => report.requested_checks.includes(check))
            .map((report) => report.checks[check]);
        const reason = (0,tool_results/* joined */.oR)(gaps.flatMap((gap) => (gap.check === check ? gap.reason : [])), ' ');
        const gap = reason ? [{ ...absent[check], status: 'fail', incomplete: true, reason }] : [];
        return asked.length + gap.length > 0 ? [...asked, ...gap] : [absent[check]];
    };
    const review = (check) => {
        const parts = partsOf(check);
        const fullest = parts.reduce((best, part) => (part.reviewers.length > best.reviewers.length ? part : best));
        return { ...fullest, reason: undefined, cached: undefined, ...(0,tool_results/* combinedOutcome */.cm)(parts) };
    };
    const worst = (check) => {
        const parts = reports.map((report) => report.checks[check]);
        return parts.find((part) => part?.status === 'fail') ?? parts.find(Boolean);
    };
    return {
        formatter: (0,tool_results/* combinedTool */.wz)(partsOf('formatter')),
        linter: (0,tool_results/* combinedTool */.wz)(partsOf('linter')),
        build: (0,tool_results/* combinedTool */.wz)(partsOf('build')),
        tests: (0,tool_results/* combinedTests */.F7)(partsOf('tests')),
        code_review: review('code_review'),
        security_review: review('security_review'),
        research: worst('research'),
        claims: worst('claims'),
    };
}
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
        const asked = reports.filter((report) => (0,run/* isFirstShard */.T)(report) && report.requested_checks.includes(check));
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
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var report = __webpack_require__(41129);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/gate/read-reports.ts





const MAX_REPORTS = 1024;
const MAX_REPORT_BYTES = 64 * 1024 * 1024;
const MAX_TOTAL_BYTES = 256 * 1024 * 1024;
function parsed(file, room) {
    const stat = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    if (!stat?.isFile())
        throw new Error('there is no such file');
    room.bytes -= stat.size;
    if (stat.size > MAX_REPORT_BYTES || room.bytes < 0)
        throw new Error('a report may hold 64 MB, and all together 256 MB');
    const json = JSON.parse((0,system_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)(file)) ?? '');
    const version = json?.schema_version;
    if (typeof version === 'number' && version > model_version/* REPORT_VERSION */.A)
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
    const room = { bytes: MAX_TOTAL_BYTES };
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














const gapDraft = ({ check, reason }) => ({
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
        const { settings, range, notes } = await (0,gate_settings/* resolveSettings */.M)(given, host.range);
        const conversation = await (host.begin?.(settings) ?? gate_host/* NO_CONVERSATION */.K);
        const saved = readReports(files);
        const commit = range?.head ?? saved.find(({ report }) => !report.errors)?.report.commit;
        const gaps = (0,lists/* distinct */.dM)(gapsIn(saved, settings.checks ?? check_names/* CORE_CHECKS */.u7, commit));
        const reports = saved.map(({ report }) => report).filter((report) => !report.errors && report.commit === commit);
        const findings = [
            ...mergedFindings(reports),
            ...(await (0,identity/* identified */.A)(gaps.map(gapDraft), async () => undefined, commit)),
        ];
        const ownNotes = (report) => report.notes.filter((note) => !(0,verdict/* caveatsOf */.Vt)(report.checks).includes(note));
        const report = (0,verdict/* decide */.LD)({
            execution_time_ms: (0,lists/* largest */.nQ)(reports.map((one) => one.execution_time_ms)),
            checks: mergedChecks(reports, gaps),
            schema_version: model_version/* REPORT_VERSION */.A,
            commit,
            base: reports[0]?.base,
            requested_checks: check_names/* CHECKS */.ui.filter((check) => reports.some((one) => one.requested_checks.includes(check))),
            story: settings.story ?? reports.find((one) => one.story)?.story,
            changed_files: (0,lists/* distinct */.dM)(reports.flatMap((one) => one.changed_files)),
            projects: mergedProjects(reports),
            findings: (0,blocking/* waived */.r)(findings, settings, conversation.waivers),
            fixed: (0,lists/* distinct */.dM)(reports.flatMap((one) => one.fixed)),
            patch: (0,lists/* distinct */.dM)(reports.map((one) => one.patch ?? '')).join('') || undefined,
            notes: [...reports.flatMap(ownNotes), ...notes, ...(conversation.notes ?? [])],
            usage: totalUsage(reports),
            memory: mergedMemory(reports),
        });
        return (0,redaction/* redacted */.p)(report, (0,redaction/* maskFor */.A)(settings, Promise.resolve([])));
    });
}


/***/ }),

/***/ 93654:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ isFirstShard),
/* harmony export */   l: () => (/* binding */ elapsedSince)
/* harmony export */ });
/** Reviews, research, claims and the gate's own findings belong to no project, so the first shard has them. */
const isFirstShard = ({ shard }) => Number.parseInt(shard ?? '1', 10) === 1;
const elapsedSince = (start) => Math.round(performance.now() - start);


/***/ }),

/***/ 40478:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F7: () => (/* binding */ combinedTests),
/* harmony export */   cm: () => (/* binding */ combinedOutcome),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   wz: () => (/* binding */ combinedTool)
/* harmony export */ });
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(70264);

const MAX_JOINED = 5;
/** The distinct texts, joined, and cut short when a large workspace has many. */
function joined(texts, separator) {
    const distinct = [...new Set(texts.filter(Boolean))];
    const rest = distinct.length - MAX_JOINED;
    return [...distinct.slice(0, MAX_JOINED), ...(rest > 0 ? [`(and ${rest} more)`] : [])].join(separator);
}
/** Several results of one check as one: those of a run's jobs, or of a matrix's shards. */
function combinedOutcome(parts) {
    const incomplete = parts.filter((one) => one.incomplete);
    const stopped = parts.filter((one) => one.stopped);
    const ran = parts.filter((one) => one.status !== 'skipped');
    const unlessFailed = ran.length === 0 || stopped.length > 0 ? 'skipped' : 'pass';
    const status = ran.some((one) => one.status === 'fail') ? 'fail' : unlessFailed;
    const explaining = [incomplete, stopped, status === 'skipped' ? parts : []].find((some) => some.length > 0);
    const reasons = explaining?.map((one) => one.reason);
    return {
        status,
        ...(reasons && { reason: joined(reasons, ' ') }),
        ...(incomplete.length > 0 && { incomplete: true }),
        ...(stopped.length > 0 && { stopped: true }),
        ...(ran.length > 0 && ran.every((one) => one.cached) && { cached: true }),
        execution_time_ms: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .largest */ .nQ)(parts.map((one) => one.execution_time_ms)),
    };
}
const combinedTool = (parts) => ({
    ...combinedOutcome(parts),
    retry_count: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .largest */ .nQ)(parts.map((one) => one.retry_count)),
    command: joined(parts.map((one) => one.command), '; '),
});
function combinedTests(parts) {
    const ran = parts.filter((one) => one.status !== 'skipped');
    const counted = ran.length > 0 && ran.every((one) => one.passing_count !== undefined);
    return {
        ...combinedTool(parts),
        failing_count: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(parts.map((one) => one.failing_count)),
        flaky: parts.flatMap((one) => one.flaky),
        ...(counted && {
            passing_count: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(ran.map((one) => one.passing_count ?? 0)),
            skipped_count: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .sum */ .cz)(ran.map((one) => one.skipped_count ?? 0)),
        }),
        // Percentages of different projects cannot be added.
        ...(ran.length === 1 && ran[0]?.coverage !== undefined && { coverage: ran[0].coverage }),
    };
}


/***/ }),

/***/ 15950:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ko: () => (/* binding */ isCritical),
/* harmony export */   LD: () => (/* binding */ decide),
/* harmony export */   Vt: () => (/* binding */ caveatsOf),
/* harmony export */   XM: () => (/* binding */ NO_TOOL_RAN),
/* harmony export */   q7: () => (/* binding */ decidedChecks)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70264);
/* harmony import */ var _model_name_list_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18735);




const counts = (finding) => finding.origin === 'new' && !finding.waiver && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isFlaw */ .Rh)(finding);
const isCritical = (finding) => finding.check === 'security_review' && finding.severity === 'critical' && counts(finding);
/** A check with nothing left that blocks has passed only if it was complete. */
function statusOf({ status, incomplete }, findings) {
    if (findings.some((finding) => finding.blocking))
        return 'fail';
    return incomplete ? 'skipped' : status === 'fail' ? 'pass' : status;
}
function severityOf(findings) {
    const severities = findings.filter(counts).map((finding) => finding.severity);
    return severities.reduce((worst, one) => ((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(one) > (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(worst) ? one : worst), 'none');
}
function decidedChecks(checks, findings) {
    const of = (check) => findings.filter((finding) => finding.check === check);
    const decided = structuredClone(checks);
    for (const check of [..._model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz, ..._model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc])
        decided[check].status = statusOf(checks[check], of(check));
    // In a merge, a check that ran nothing may arrive failed by a finding that has been waived since.
    for (const check of _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz)
        if (decided[check].status === 'pass' && checks[check].status === 'fail' && checks[check].command === '')
            Object.assign(decided[check], { status: 'skipped', reason: 'Nothing ran, and its findings are waived.' });
    for (const check of _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc)
        decided[check].severity = severityOf(of(check));
    const code = decided.code_review;
    if ((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(code.severity) >= (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)('medium') || code.incomplete)
        code.status = 'fail';
    if (decided.research?.status === 'fail' && of('research').length > 0 && of('research').every(({ waiver }) => waiver))
        Object.assign(decided.research, { status: 'skipped', reason: 'Its failures are waived.' });
    return decided;
}
const NO_TOOL_RAN = 'No tool ran: nothing was formatted, linted, built or tested.';
/** What every rendering says beside the verdict, so that a pass is not taken for more than it is. */
function caveatsOf(checks) {
    const ranTool = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz.some((check) => checks[check].command !== '');
    const searchedOnly = checks.security_review.credentials_only ?? [];
    const unscanned = checks.security_review.not_scanned ?? [];
    return [
        ...(ranTool ? [] : [NO_TOOL_RAN]),
        ...(searchedOnly.length > 0
            ? [`The scanner searched these for credentials only: ${(0,_model_name_list_js__WEBPACK_IMPORTED_MODULE_2__/* .nameList */ .O)(searchedOnly, 20)}.`]
            : []),
        ...(unscanned.length > 0
            ? [
                `Not scanned for flaws: ${(0,_model_name_list_js__WEBPACK_IMPORTED_MODULE_2__/* .nameList */ .O)(unscanned.map(({ path, reason }) => `${path} (${reason.replace(/\.$/, '')})`))}.`,
            ]
            : []),
    ];
}
/** The one place that decides the verdict. It sees every finding, before anything is trimmed for display. */
function decide(undecided) {
    const findings = undecided.findings.toSorted(_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .worstFirst */ .md);
    const checks = decidedChecks(undecided.checks, findings);
    const unfinished = [..._model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz, 'security_review'].some((check) => checks[check].stopped);
    const fails = findings.some((finding) => finding.blocking) || unfinished || checks.research?.status === 'fail';
    const { execution_time_ms, checks: _, ...rest } = undecided;
    return {
        status: fails ? 'fail' : 'pass',
        execution_time_ms,
        total_retries: (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_3__/* .sum */ .cz)(_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz.map((check) => checks[check].retry_count)),
        ...(findings.some(isCritical) && { critical_security_issue: true }),
        checks,
        ...rest,
        findings,
        notes: [...new Set([...caveatsOf(checks), ...undecided.notes])],
    };
}


/***/ }),

/***/ 55303:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hM: () => (/* binding */ CompletionReport),
/* harmony export */   jw: () => (/* binding */ AGENTS),
/* harmony export */   pB: () => (/* binding */ EVIDENCE_NAMES),
/* harmony export */   qp: () => (/* binding */ EVIDENCE_LABELS)
/* harmony export */ });
/* unused harmony exports Evidence, Issue */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46843);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);
// The block with which a coding agent ends its work, as data.


const AGENTS = ['builder', 'inspector', 'reviewer', 'fixer'];
const EVIDENCE_LABELS = {
    type_check: 'Type Check',
    format: 'Format',
    lint: 'Lint',
    build: 'Build',
    tests: 'Tests',
};
const EVIDENCE_NAMES = Object.keys(EVIDENCE_LABELS);
const Count = zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig();
const Evidence = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    result: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['PASS', 'FAIL', 'SKIPPED']).optional().describe('Absent when the line gives figures alone.'),
    errors: Count.optional(),
    warnings: Count.optional(),
    passing: Count.optional(),
    failing: Count.optional(),
    coverage: zod__WEBPACK_IMPORTED_MODULE_1__/* .number */ .aig().optional(),
});
const Issue = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC).optional(),
    must_fix: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    line: Count.optional(),
    text: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
});
const Texts = zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP());
const CompletionReport = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe("The file, or the pull request's body."),
    line: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().describe('Of its heading.'),
    agent: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(AGENTS),
    role: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The remark after the agent's name."),
    story: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['SUCCESS', 'PARTIAL', 'FAILED', 'PASS', 'FAIL', 'ISSUES_FOUND', 'CLEAN']),
    files_created: Texts,
    files_modified: Texts,
    files_deleted: Texts,
    files_checked: Texts.describe('Files Verified and Files Reviewed.'),
    tests_added: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ files: Count.optional(), cases: Count.optional() }),
    summary: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
    known_gaps: Texts,
    evidence: zod__WEBPACK_IMPORTED_MODULE_1__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(EVIDENCE_NAMES), Evidence).describe('Evidence and Quality Checks.'),
    failures: Texts,
    issue_counts: zod__WEBPACK_IMPORTED_MODULE_1__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC), Count),
    issues: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Issue),
    fixed_counts: zod__WEBPACK_IMPORTED_MODULE_1__/* .partialRecord */ .jgl(zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n([..._finding_js__WEBPACK_IMPORTED_MODULE_0__/* .SEVERITIES */ .oC, 'total']), zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ fixed: Count, of: Count.optional() })),
    fixes: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(Issue),
    commit: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ hash: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional() }).optional(),
    deferred: Texts,
    ready_for: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});


/***/ }),

/***/ 70264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   cz: () => (/* binding */ sum),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   nQ: () => (/* binding */ largest)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** The first of the items whose keys are equal in value. */
const distinct = (items, keyOf = (item) => item) => [...groupBy(items, (item) => JSON.stringify(keyOf(item))).values()].flatMap((group) => group.slice(0, 1));
const sum = (numbers) => numbers.reduce((total, one) => total + one, 0);
const largest = (numbers) => numbers.reduce((most, one) => Math.max(most, one), 0);


/***/ }),

/***/ 18735:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   O: () => (/* binding */ nameList),
/* harmony export */   k: () => (/* binding */ noteOn)
/* harmony export */ });
/** `a, b and 3 more`: a list that fits in a sentence. */
function nameList(names, most = 10) {
    const shown = names.slice(0, most).join(', ');
    return names.length > most ? `${shown} and ${names.length - most} more` : shown;
}
/** A sentence about these names, or none when there are no names. */
const noteOn = (names, sentence) => names.length > 0 ? [sentence(nameList(names))] : [];


/***/ }),

/***/ 41129:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  ce: () => (/* binding */ Memory),
  pl: () => (/* binding */ Report)
});

// UNUSED EXPORTS: Checks, FileReceipt, ProjectResult, ReviewResult, Status, TestsResult, ToolResult, Usage

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
// EXTERNAL MODULE: ./src/model/check-names.ts
var check_names = __webpack_require__(16260);
// EXTERNAL MODULE: ./src/model/completion.ts
var completion = __webpack_require__(55303);
;// CONCATENATED MODULE: ./src/model/claims.ts


const Claim = schemas/* object */.Ikc({
    agent: schemas/* string */.YjP(),
    claim: schemas/* string */.YjP().describe('Carries the path or figure claimed.'),
    verdict: schemas/* enum */.k5n(['confirmed', 'contradicted', 'unverified']),
    detail: schemas/* string */.YjP().describe('What vetgate saw.'),
});
const ClaimsCheck = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(['pass', 'fail', 'skipped']),
    reason: schemas/* string */.YjP().optional(),
    claims: schemas/* array */.YOg(Claim),
    reports: schemas/* array */.YOg(completion/* CompletionReport */.hM).optional().describe('The completion reports, as they were read.'),
});

// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/model/research.ts
var research = __webpack_require__(6524);
// EXTERNAL MODULE: ./src/model/review-memory.ts
var review_memory = __webpack_require__(9349);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
;// CONCATENATED MODULE: ./src/model/report.ts







const Status = schemas/* enum */.k5n(['pass', 'fail', 'skipped']);
const Count = schemas/* int */.Whr().min(0);
const outcome = {
    status: Status,
    reason: schemas/* string */.YjP().optional().describe('Why it was skipped or is incomplete.'),
    incomplete: schemas/* literal */.euz(true).optional().describe('It should have run, and could not.'),
    stopped: schemas/* literal */.euz(true).optional().describe('The run ended before it finished, so the verdict cannot be a pass.'),
    cached: schemas/* literal */.euz(true).optional(),
    execution_time_ms: Count,
};
const ToolResult = schemas/* object */.Ikc({ ...outcome, retry_count: Count, command: schemas/* string */.YjP() });
const TestsResult = ToolResult.extend({
    failing_count: Count,
    flaky: schemas/* array */.YOg(schemas/* string */.YjP()),
    passing_count: Count.optional().describe('Absent when a runner did not say.'),
    skipped_count: Count.optional(),
    coverage: schemas/* number */.aig().optional().describe('Percent of lines, where the one test tool that ran gave it.'),
});
const FileReceipt = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    status: schemas/* enum */.k5n(['reviewed', 'reused', 'excluded', 'failed']),
    reason: schemas/* string */.YjP().optional(),
});
const ReviewResult = schemas/* object */.Ikc({
    ...outcome,
    severity: schemas/* enum */.k5n(['none', ...finding/* SEVERITIES */.oC]),
    reviewers: schemas/* array */.YOg(schemas/* enum */.k5n(['builtin', 'claude'])),
    files: schemas/* array */.YOg(FileReceipt).optional().describe('What Claude read, one entry for every changed file.'),
    dropped_count: Count.optional().describe("Claude's findings that quoted absent code or that the verifier refuted."),
    credentials_only: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('Source files in a language with no data-flow rules.'),
    not_scanned: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), reason: schemas/* string */.YjP() }))
        .optional()
        .describe('Files past a limit of the scanner. They were still searched for credentials.'),
});
const Checks = schemas/* object */.Ikc({
    formatter: ToolResult,
    linter: ToolResult,
    build: ToolResult,
    tests: TestsResult,
    code_review: ReviewResult,
    security_review: ReviewResult,
    research: research/* ResearchCheck */.Yp.optional(),
    claims: ClaimsCheck.optional(),
});
const ProjectResult = schemas/* object */.Ikc({
    path: schemas/* string */.YjP(),
    language: schemas/* string */.YjP(),
    checks: schemas/* partialRecord */.jgl(schemas/* enum */.k5n(check_names/* TOOL_CHECKS */.Lz), Status).optional(),
});
const Usage = schemas/* object */.Ikc({ calls: Count, input_tokens: Count, output_tokens: Count, cost_usd: schemas/* number */.aig() });
/** What one run on a pull request hands to the next, through the comment. */
const Memory = schemas/* object */.Ikc({ reviews: review_memory/* ReviewMemory */.gu.optional(), research: research/* ResearchMemory */.NP.optional() });
/** The result of a run. The JSON rendering adds each check's list of strings, made from `findings`. */
const Report = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(['pass', 'fail']),
    execution_time_ms: Count,
    total_retries: Count,
    critical_security_issue: schemas/* literal */.euz(true).optional(),
    checks: Checks,
    schema_version: schemas/* literal */.euz(version/* REPORT_VERSION */.A),
    commit: schemas/* string */.YjP().optional().describe('The head commit.'),
    base: schemas/* string */.YjP().optional().describe('The commit it was compared with.'),
    shard: schemas/* string */.YjP().optional(),
    requested_checks: schemas/* array */.YOg(schemas/* enum */.k5n(check_names/* CHECKS */.ui)).describe('What this run was asked to run.'),
    story: schemas/* string */.YjP().optional(),
    changed_files: schemas/* array */.YOg(schemas/* string */.YjP()),
    projects: schemas/* array */.YOg(ProjectResult),
    findings: schemas/* array */.YOg(finding/* Finding */.wI).describe('Worst first.'),
    fixed: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), check: schemas/* enum */.k5n(['formatter', 'linter']) }))
        .describe('Files that `fix: apply` rewrote.'),
    patch: schemas/* string */.YjP().optional().describe('With `fix: suggest`: the format and lint fixes, for `git apply`.'),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()).describe('What a reader should know beside the verdict.'),
    usage: Usage.optional().describe('Calls to Claude.'),
    memory: Memory.optional(),
    errors: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('Only for invalid settings or no project.'),
});


/***/ }),

/***/ 6524:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NP: () => (/* binding */ ResearchMemory),
/* harmony export */   Yp: () => (/* binding */ ResearchCheck),
/* harmony export */   m: () => (/* binding */ MAX_ATTEMPTS),
/* harmony export */   nR: () => (/* binding */ ResearchResult)
/* harmony export */ });
/* unused harmony export StoryResult */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46843);

const MAX_ATTEMPTS = 3;
const ResearchResult = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    factual: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    actionable: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    relevant: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    passed: zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY(),
    feedback: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    truncated: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(true).optional().describe('The judge saw only the start of the research.'),
});
const StoryResult = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['pass', 'fail', 'blocked', 'skipped']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Why it has this status, in one line; for a blocked story, what to do next.'),
    validationAttempts: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    result: ResearchResult.optional(),
});
const ResearchCheck = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    status: zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(['pass', 'fail', 'skipped']),
    reason: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    stories: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(StoryResult),
});
/** What a pull request remembers of each story between pushes. It rides in the comment, so it is kept small. */
const ResearchMemory = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_0__/* .literal */ .euz(1),
    stories: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
        id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        path: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(),
        attempts: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().min(0),
        history: zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^[0-5]{3}[0-9a-f]*$/))
            .describe('For each attempt its three scores, then the digest of what was scored; no digest after a crash.'),
        feedback: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional().describe('Of the last attempt, while there is room for it.'),
        unblocked: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().optional().describe('The id of the last unblock comment that was applied.'),
    })),
});


/***/ }),

/***/ 9349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ KEY_LENGTH),
/* harmony export */   _X: () => (/* binding */ trimReviewMemory),
/* harmony export */   gu: () => (/* binding */ ReviewMemory),
/* harmony export */   kv: () => (/* binding */ KeptResult),
/* harmony export */   zn: () => (/* binding */ MEMORY_VERSION)
/* harmony export */ });
/* unused harmony export KeptFinding */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46843);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);



const MEMORY_VERSION = 1;
/** Characters in each short key of `clean`. */
const KEY_LENGTH = 11;
/** A finding of Claude's whose quote was found in the code. */
const KeptFinding = _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Finding */ .wI.pick({
    rule: true,
    severity: true,
    cwe: true,
    line: true,
    end_line: true,
    message: true,
    advice: true,
    suggestion: true,
}).extend({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    quote: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The start of the first line quoted, without white space.'),
    verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['confirmed', 'rejected', 'failed']).optional().describe('Absent until a verifier is asked.'),
    blocks: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    rests: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional().describe('Other files that it rests on, and their fingerprints.'),
    stale: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional().describe('The code has changed since, and has not been reviewed again yet.'),
});
/** What is known about one changed file, or one part of a long one. */
const KeptResult = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    partial: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional().describe('These findings stand, but it must be reviewed again.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(KeptFinding),
});
const Entry = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(MEMORY_VERSION),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc),
    salt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    clean: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The short keys of everything reviewed with no finding, end to end.'),
    results: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(KeptResult),
});
/** Claude's results, kept between the runs of one pull request: an entry for each review and shard. */
const ReviewMemory = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(Entry);
const hasBlocker = (result) => result.findings.some((finding) => finding.blocks);
const withResults = (entry, change) => ({
    ...entry,
    results: entry.results.map(change),
});
const withoutSuggestions = (entry) => withResults(entry, (result) => ({ ...result, findings: result.findings.map(({ suggestion, ...rest }) => rest) }));
/** Drops a quarter of what is not a blocker. Results are riskiest first, so it takes from the end. */
function shrunk(entry) {
    const spare = entry.results.filter((result) => !hasBlocker(result));
    const dropped = new Set(spare.slice(Math.floor(spare.length * 0.75)));
    if (dropped.size > 0)
        return { ...entry, results: entry.results.filter((result) => !dropped.has(result)) };
    if (entry.clean === '')
        return undefined;
    return { ...entry, clean: entry.clean.slice(0, Math.floor((entry.clean.length / KEY_LENGTH) * 0.75) * KEY_LENGTH) };
}
const blockersAlone = (entry) => withResults(entry, (result) => {
    const findings = result.findings.filter((finding) => finding.blocks);
    return findings.length === result.findings.length ? result : { ...result, partial: true, findings };
});
const terse = (entry) => withResults(entry, (result) => ({
    ...result,
    findings: result.findings.map(({ advice, rests, message, ...rest }) => ({
        ...rest,
        message: message.slice(0, 120),
        ...(rests && { rests: Object.fromEntries(Object.entries(rests).slice(0, 3)) }),
    })),
}));
/** Ever smaller memories, giving up first what costs least to do without. */
function* smallerThan(memory) {
    let entries = memory.map(withoutSuggestions);
    yield entries;
    for (const check of ['code_review', 'security_review']) {
        for (;;) {
            const next = entries.map((entry) => (entry.check === check && shrunk(entry)) || entry);
            if (next.every((entry, index) => entry === entries[index]))
                break;
            entries = next;
            yield entries;
        }
    }
    entries = entries.filter((entry) => entry.results.length > 0).map(blockersAlone);
    yield entries;
    yield entries.map(terse);
}
/** The memory with as much dropped as it takes for `fits` to hold. Blockers are never dropped, so it may still not. */
function trimReviewMemory(memory, fits) {
    let smallest = memory;
    for (const smaller of smallerThan(memory)) {
        if (fits(smallest))
            break;
        smallest = smaller;
    }
    return smallest;
}


/***/ }),

/***/ 64939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HR: () => (/* binding */ shortfallOf),
/* harmony export */   Tn: () => (/* binding */ shortfalls),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   aA: () => (/* binding */ testFacts),
/* harmony export */   ai: () => (/* binding */ number),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   hS: () => (/* binding */ counted)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
// What every rendering says of a report, in plain words that are all vetgate's own.

const number = (count) => String(count).replace(/\B(?=(\d{3})+$)/g, ',');
const counted = (count, one, many = `${one}s`) => `${number(count)} ${count === 1 ? one : many}`;
/** Why a check has no whole result, if it was meant to have one. */
function shortfallOf({ checks }, name) {
    const check = checks[name];
    if (!check || !('execution_time_ms' in check))
        return undefined;
    return check.incomplete ? 'incomplete' : check.stopped ? 'stopped' : undefined;
}
function standingOf(report, name) {
    const { status = 'skipped' } = report.checks[name] ?? {};
    const shortfall = shortfallOf(report, name);
    if (shortfall === 'incomplete' || (shortfall && status !== 'fail'))
        return shortfall;
    const blocks = report.findings.some((finding) => finding.check === name && finding.blocking);
    const informs = name === 'code_review' || (name === 'claims' && !blocks);
    return status === 'fail' && informs ? 'advisory' : status;
}
/** Such as `build, tests stopped early`; empty when every check finished. */
const shortfalls = (report) => Object.entries({ incomplete: 'incomplete', stopped: 'stopped early' }).flatMap(([kind, words]) => {
    const names = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CORE_CHECKS */ .u7.filter((name) => shortfallOf(report, name) === kind);
    return names.length > 0 ? `${names.map((name) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[name].toLowerCase()).join(', ')} ${words}` : [];
});
const testFacts = ({ failing_count, passing_count, skipped_count, flaky, coverage }) => [
    ...Object.entries({
        failed: failing_count,
        passed: passing_count,
        skipped: skipped_count,
        flaky: flaky.length,
    }).flatMap(([word, count]) => (count ? `${number(count)} ${word}` : [])),
    ...(coverage === undefined ? [] : [`${coverage}% of lines covered`]),
];
const usageFacts = ({ calls, input_tokens, output_tokens, cost_usd }) => `Claude: ${counted(calls, 'call')}, ${number(input_tokens)} tokens in, ${number(output_tokens)} out, $${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)}`;


/***/ }),

/***/ 72329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ projectLines),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   Wb: () => (/* binding */ checkLines)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30644);



const TITLE_WIDTH = Math.max(...Object.values(_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt).map((title) => title.length));
const SHOWN_PROJECTS = 30;
const COMMAND_LENGTH = 60;
/** Below this many columns a check's details go under its name. */
const NARROW = 64;
const checkTitle = (check) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].padEnd(TITLE_WIDTH);
const shortened = (command) => command.length > COMMAND_LENGTH ? `${command.slice(0, COMMAND_LENGTH - 1)}…` : command;
function facts(check, report, { verbose }) {
    const result = report.checks[check];
    if (!result)
        return '';
    if (result.status === 'skipped')
        return result.reason ?? '';
    const findings = report.findings.filter((finding) => finding.check === check);
    const existing = findings.filter(({ origin }) => origin === 'existing').length;
    const fresh = findings.length - existing;
    const all = [
        ...('flaky' in result ? (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .testFacts */ .aA)(result) : [fresh > 0 && (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(fresh, 'finding')]),
        existing > 0 && `${existing} existing`,
        'severity' in result && result.severity !== 'none' && `highest ${result.severity}`,
        'retry_count' in result && result.retry_count > 0 && (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .counted */ .hS)(result.retry_count, 'retry', 'retries'),
        'cached' in result && result.cached && 'cached',
        'execution_time_ms' in result && (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .duration */ .p0)(result.execution_time_ms),
        'reviewers' in result && result.reviewers.join(' and '),
        'command' in result && (verbose ? result.command : shortened(result.command)),
        result.reason,
    ];
    return all.filter(Boolean).join(' · ');
}
function row(check, report, screen) {
    const result = report.checks[check];
    if (!result)
        return [];
    const word = (0,_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .standingOf */ .YP)(report, check);
    const informs = word === 'advisory' || (word === 'incomplete' && check === 'code_review');
    const symbol = (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)(informs ? 'warn' : result.status, screen);
    const lead = `  ${symbol} ${checkTitle(check)}  ${word.padEnd('incomplete '.length)}`;
    const details = facts(check, report, screen);
    const paint = result.status === 'fail' ? undefined : screen.colors.dim;
    if (screen.width >= NARROW)
        return (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(lead, details, screen, paint);
    return [lead.trimEnd(), ...(details ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)('    ', details, screen, paint) : [])];
}
/** One row for each check. Those that nobody asked for share a line. */
function checkLines(report, screen) {
    const unasked = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => !report.requested_checks.includes(check) && report.checks[check]?.status === 'skipped');
    const names = unasked.map((check) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].toLowerCase()).join(', ');
    return [
        ..._model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => !unasked.includes(check)).flatMap((check) => row(check, report, screen)),
        ...(names
            ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)('skipped', screen)} `, `Skipped, not asked for: ${names}`, screen, screen.colors.dim)
            : []),
    ];
}
const failed = ({ checks = {} }) => Object.values(checks).includes('fail');
/** Nothing for a lone project, whose results are the checks' own. */
function projectLines({ projects }, screen) {
    if (projects.length < 2)
        return [];
    const nameOf = ({ path, language }) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)(`${path} (${language})`);
    const column = projects.reduce((widest, project) => Math.max(widest, nameOf(project).length), 0);
    const failedFirst = projects.toSorted((a, b) => Number(failed(b)) - Number(failed(a)));
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(failedFirst, SHOWN_PROJECTS, screen, (project) => {
        const results = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz.map((check) => `${(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)(project.checks?.[check] ?? 'skipped', screen)} ${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].toLowerCase()}`).join('  ');
        const fits = column + 40 <= screen.width;
        return fits ? [`  ${nameOf(project).padEnd(column)}  ${results}`] : [`  ${nameOf(project)}`, `    ${results}`];
    });
}


/***/ }),

/***/ 97277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** SHA-256 of the parts, in hex. The parts cannot run into each other. */
function digest(...parts) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of parts) {
        const bytes = Buffer.isBuffer(part) ? part : Buffer.from(JSON.stringify(part) ?? '');
        hash.update(`${bytes.length}:`).update(bytes);
    }
    return hash.digest('hex');
}


/***/ })

};
;