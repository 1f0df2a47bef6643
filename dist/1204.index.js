"use strict";
exports.id = 1204;
exports.ids = [1204];
exports.modules = {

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


/***/ }),

/***/ 72329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ projectLines),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   Wb: () => (/* binding */ checkLines)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3193);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30644);





const TITLE_WIDTH = Math.max(..._types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.map((check) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.length));
const SHOWN_PROJECTS = 30;
const COMMAND_LENGTH = 60;
/** Below this many columns a check's details go under its name. */
const NARROW = 64;
const checkTitle = (check) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.padEnd(TITLE_WIDTH);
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
        fresh > 0 && (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(fresh, 'finding'),
        existing > 0 && `${existing} existing`,
        ...((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).facts?.(result) ?? []),
        result.cached && 'cached',
        result.execution_time_ms !== undefined && (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(result.execution_time_ms),
        result.command && (verbose ? result.command : shortened(result.command)),
        result.reason,
    ];
    return all.filter(Boolean).join(' · ');
}
function row(check, report, screen) {
    const result = report.checks[check];
    if (!result)
        return [];
    const word = (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .YP)(report, check);
    const informs = word === 'advisory' || (word === 'incomplete' && (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).informsOnly);
    const symbol = (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .mark */ .Gy)(informs ? 'warn' : result.status, screen);
    const lead = `  ${symbol} ${checkTitle(check)}  ${word.padEnd('incomplete '.length)}`;
    const details = facts(check, report, screen);
    const paint = result.status === 'fail' ? undefined : screen.colors.dim;
    if (screen.width >= NARROW)
        return (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)(lead, details, screen, paint);
    return [lead.trimEnd(), ...(details ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)('    ', details, screen, paint) : [])];
}
/** One row for each check. Those that nobody asked for share a line. */
function checkLines(report, screen) {
    const unasked = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnasked */ .G7)(report, check));
    const names = unasked.map((check) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.toLowerCase()).join(', ');
    return [
        ..._types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => !unasked.includes(check)).flatMap((check) => row(check, report, screen)),
        ...(names
            ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)(`  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .mark */ .Gy)('skipped', screen)} `, `Skipped, not asked for: ${names}`, screen, screen.colors.dim)
            : []),
    ];
}
const failed = ({ checks = {} }) => Object.values(checks).includes('fail');
/** Nothing for a lone project, whose results are the checks' own. */
function projectLines({ projects }, screen) {
    if (projects.length < 2)
        return [];
    const nameOf = ({ path, language }) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`${path} (${language})`);
    const column = projects.reduce((widest, project) => Math.max(widest, nameOf(project).length), 0);
    const failedFirst = projects.toSorted((a, b) => Number(failed(b)) - Number(failed(a)));
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .capped */ .uo)(failedFirst, SHOWN_PROJECTS, screen, (project) => {
        const results = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz.map((check) => `${(0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .mark */ .Gy)(project.checks?.[check] ?? 'skipped', screen)} ${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.toLowerCase()}`).join('  ');
        const fits = column + 40 <= screen.width;
        return fits ? [`  ${nameOf(project).padEnd(column)}  ${results}`] : [`  ${nameOf(project)}`, `    ${results}`];
    });
}


/***/ }),

/***/ 31650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Qs: () => (/* binding */ isOwnOutput),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   b$: () => (/* binding */ isDiskFull),
/* harmony export */   bR: () => (/* binding */ orNothing),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   m3: () => (/* binding */ copyFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);



/** For a call whose failure means no more than "nothing there". */
function orNothing(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}
/** Of a link itself, not of its target. Undefined also when a file stands where the path has a folder. */
const statOf = (path) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }));
/** Of what a link leads to. */
const targetOf = (path) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false }));
const isFolder = (path) => targetOf(path)?.isDirectory() === true;
function isDiskFull(folder) {
    const disk = orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(folder));
    return disk !== undefined && disk.blocks > 0 && disk.bavail === 0;
}
function copyFile(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(to), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE);
}
const outputFiles = (0,_once_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(() => [1, 2]
    .flatMap((stream) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(stream, { bigint: true })) ?? [])
    .filter((stat) => stat.isFile()));
/** Whether this process's own output is redirected to that file. */
const isOwnOutput = (path) => outputFiles().some(({ dev, ino }) => {
    const stat = orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { bigint: true }));
    return stat?.ino === ino && stat.dev === dev;
});


/***/ }),

/***/ 82005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   V: () => (/* binding */ addGitVariables),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   _K: () => (/* binding */ gitEnvironment)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);


const addedVariables = {};
/** For every later git command that vetgate itself runs. The project's commands never get them. */
function addGitVariables(variables) {
    Object.assign(addedVariables, variables);
}
/** Without optional locks git never writes the user's index; without a prompt it never waits. */
const gitEnvironment = (extra = {}) => ({
    ...process.env,
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    LC_ALL: 'C',
    ...addedVariables,
    ...extra,
});
/** The first with GIT_CONFIG_COUNT, through which a fetch gets its token. */
const OLDEST_GIT = { major: 2, minor: 31 };
/** A sentence to follow one of git's errors, when git is too old. Otherwise empty. */
const oldGitAdvice = (0,_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => {
    const [version, major = 0, minor = 0] = /(\d+)\.(\d+)\S*/.exec((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', ['--version']).stdout?.toString() ?? '') ?? [];
    const isOld = version && (Number(major) - OLDEST_GIT.major || Number(minor) - OLDEST_GIT.minor) < 0;
    return isOld
        ? `\nThis is git ${version}, and vetgate needs ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later. Upgrade git.`
        : '';
});
/** Standard output of a git command. Throws git's own message when it fails. */
function git(cwd, args, { input, env } = {}) {
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd, env: gitEnvironment(env), windowsHide: true });
        const out = [];
        const err = [];
        child.stdout.on('data', (chunk) => out.push(chunk));
        child.stderr.on('data', (chunk) => err.push(chunk));
        child.stdin.on('error', () => { }).end(input);
        child.on('error', reject);
        child.on('close', (code) => {
            if (code === 0)
                resolve(Buffer.concat(out).toString());
            else {
                const said = Buffer.concat(err).toString().trim() || `exit status ${code}`;
                // Many calls only ask a question, and status 1 is their answer.
                reject(new Error(`git ${args[0]}: ${said}${code === 1 ? '' : oldGitAdvice()}`));
            }
        });
    });
}
/** Trimmed output, or undefined when git fails. */
const tryGit = (cwd, args, options) => git(cwd, args, options).then((output) => output.trim(), () => undefined);
/** The records of `-z` output. */
const records = (output) => output.split('\0').slice(0, -1);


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


/***/ }),

/***/ 16668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
/** A function that computes its value at the first call, and keeps it. */
function once(compute) {
    let kept;
    return () => {
        kept ??= { value: compute() };
        return kept.value;
    };
}
/** A function that computes once for each key. */
function memoize(compute) {
    const kept = new Map();
    return (key) => {
        if (!kept.has(key))
            kept.set(key, compute(key));
        return kept.get(key);
    };
}


/***/ }),

/***/ 36290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37333);

/** One zero byte in a comment must not turn a source file into one that nobody reads. */
const isBinary = (text) => text.includes('\0') && (text.includes('\0\0') || text.includes('\uFFFD'));
/** UTF-8, unless a byte-order mark says UTF-16. The mark is left out. Undefined for binary data. */
function decodeText(bytes) {
    const text = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes);
    return isBinary(text) ? undefined : text;
}


/***/ }),

/***/ 88323:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hM: () => (/* binding */ CompletionReport),
/* harmony export */   jw: () => (/* binding */ AGENTS),
/* harmony export */   pB: () => (/* binding */ EVIDENCE_NAMES),
/* harmony export */   qp: () => (/* binding */ EVIDENCE_LABELS)
/* harmony export */ });
/* unused harmony exports Evidence, Issue */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);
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

/***/ 16846:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  pl: () => (/* binding */ Report),
  Xe: () => (/* binding */ StoredState)
});

// UNUSED EXPORTS: Checks, FileReceipt, ImpactCheck, ProjectResult, ReviewResult, Status, TestsResult, ToolResult, Usage

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/completion.ts
var completion = __webpack_require__(88323);
;// CONCATENATED MODULE: ./src/types/claims.ts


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

// EXTERNAL MODULE: ./src/types/finding.ts
var finding = __webpack_require__(26680);
;// CONCATENATED MODULE: ./src/types/proof.ts

const ProofCheck = schemas/* object */.Ikc({
    status: schemas/* enum */.k5n(['pass', 'fail', 'skipped']),
    reason: schemas/* string */.YjP().optional().describe('What could not be run on the other side.'),
    incomplete: schemas/* literal */.euz(true).optional().describe('`min_coverage` could not be checked.'),
    stopped: schemas/* literal */.euz(true).optional(),
    tests: schemas/* array */.YOg(schemas/* object */.Ikc({ name: schemas/* string */.YjP(), path: schemas/* string */.YjP(), result: schemas/* enum */.k5n(['proves', 'passes-without', 'unknown']) }))
        .describe('The new and edited tests. One that `proves` fails without the change.'),
    coverage: schemas/* object */.Ikc({ covered: schemas/* int */.Whr(), total: schemas/* int */.Whr() }).optional().describe('Of the changed lines that can run.'),
    execution_time_ms: schemas/* int */.Whr().min(0).optional(),
});

// EXTERNAL MODULE: ./src/types/research.ts
var research = __webpack_require__(93264);
// EXTERNAL MODULE: ./src/types/stored-reviews.ts
var stored_reviews = __webpack_require__(25226);
// EXTERNAL MODULE: ./src/types/version.ts
var version = __webpack_require__(92025);
;// CONCATENATED MODULE: ./src/types/report.ts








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
    scope: schemas/* enum */.k5n(['all', 'affected']).optional().describe('Which tests ran.'),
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
const ImpactCheck = schemas/* object */.Ikc({
    status: Status,
    reason: schemas/* string */.YjP().optional(),
    updates: Count.describe('Package updates that no finding names.'),
});
const Checks = schemas/* object */.Ikc({
    formatter: ToolResult,
    linter: ToolResult,
    build: ToolResult,
    tests: TestsResult,
    code_review: ReviewResult,
    security_review: ReviewResult,
    proof: ProofCheck.optional(),
    impact: ImpactCheck.optional(),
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
const StoredState = schemas/* object */.Ikc({
    reviews: stored_reviews/* StoredReviews */.v8.optional(),
    research: research/* StoredResearch */.FZ.optional(),
    failures: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* string */.YjP()).optional().describe("Each failed test's `failure`, by its finding's id."),
});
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
    requested_checks: schemas/* array */.YOg(schemas/* enum */.k5n(check_names/* REQUESTABLE_CHECKS */.ml)).describe('What this run was asked to run.'),
    story: schemas/* string */.YjP().optional(),
    changed_files: schemas/* array */.YOg(schemas/* string */.YjP()),
    projects: schemas/* array */.YOg(ProjectResult),
    findings: schemas/* array */.YOg(finding/* Finding */.wI).describe('Worst first.'),
    unchecked: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), reason: schemas/* string */.YjP() }))
        .default([])
        .describe('Changed source files and lockfiles that nothing checked.'),
    not_covered: schemas/* array */.YOg(schemas/* object */.Ikc({ workflow: schemas/* string */.YjP(), job: schemas/* string */.YjP(), command: schemas/* string */.YjP(), reason: schemas/* string */.YjP() }))
        .default([])
        .describe("Checks that the repository's pull-request workflows run and the gate does not."),
    fixed: schemas/* array */.YOg(schemas/* object */.Ikc({ path: schemas/* string */.YjP(), check: schemas/* enum */.k5n(['formatter', 'linter']) }))
        .describe('Files that `fix: apply` rewrote.'),
    patch: schemas/* string */.YjP().optional().describe('With `fix: suggest`: the format and lint fixes, for `git apply`.'),
    notes: schemas/* array */.YOg(schemas/* string */.YjP()).describe('What a reader should know beside the verdict.'),
    usage: Usage.optional().describe('Calls to Claude.'),
    memory: StoredState.optional(),
    errors: schemas/* array */.YOg(schemas/* string */.YjP()).optional().describe('Only for invalid settings or no project.'),
});


/***/ }),

/***/ 93264:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FZ: () => (/* binding */ StoredResearch),
/* harmony export */   Yp: () => (/* binding */ ResearchCheck),
/* harmony export */   m: () => (/* binding */ MAX_ATTEMPTS),
/* harmony export */   nR: () => (/* binding */ ResearchResult)
/* harmony export */ });
/* unused harmony export StoryResult */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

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
const StoredResearch = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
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

/***/ 25226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ KEY_LENGTH),
/* harmony export */   bE: () => (/* binding */ STORED_REVIEWS_VERSION),
/* harmony export */   j8: () => (/* binding */ trimStoredReviews),
/* harmony export */   me: () => (/* binding */ StoredFileReview),
/* harmony export */   v8: () => (/* binding */ StoredReviews)
/* harmony export */ });
/* unused harmony export StoredFinding */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);



const STORED_REVIEWS_VERSION = 1;
/** Characters in each short key of `clean`. */
const KEY_LENGTH = 11;
/** A finding of Claude's whose quote was found in the code. */
const StoredFinding = _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Finding */ .wI.pick({
    rule: true,
    severity: true,
    cwe: true,
    line: true,
    end_line: true,
    message: true,
    advice: true,
    other_places: true,
    suggestion: true,
}).extend({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    quote: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The start of the first line quoted, without white space.'),
    verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['confirmed', 'rejected', 'failed']).optional().describe('Absent until a verifier is asked.'),
    blocks: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    // The dependency hashes. `rests` is their key in version 1 of the format.
    rests: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional().describe('The files that it depends on, and their hashes.'),
    stale: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional().describe('The code has changed since, and has not been reviewed again yet.'),
});
/** What is known about one changed file, or one part of a long one. */
const StoredFileReview = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    partial: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional().describe('These findings stand, but it must be reviewed again.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(StoredFinding),
});
const StoredReview = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(STORED_REVIEWS_VERSION),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc),
    salt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    clean: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The short keys of everything reviewed with no finding, end to end.'),
    results: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(StoredFileReview),
});
/** Claude's results, kept between the runs of one pull request: an entry for each review and shard. */
const StoredReviews = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(StoredReview);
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
const blockersOnly = (entry) => withResults(entry, (result) => {
    const findings = result.findings.filter((finding) => finding.blocks);
    return findings.length === result.findings.length ? result : { ...result, partial: true, findings };
});
const withShortMessages = (entry) => withResults(entry, (result) => ({
    ...result,
    findings: result.findings.map(({ advice, rests, message, ...rest }) => ({
        ...rest,
        message: message.slice(0, 120),
        ...(rests && { rests: Object.fromEntries(Object.entries(rests).slice(0, 3)) }),
    })),
}));
/** Ever smaller versions, dropping the least useful data first. */
function* smallerThan(reviews) {
    let entries = reviews.map(withoutSuggestions);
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
    entries = entries.filter((entry) => entry.results.length > 0).map(blockersOnly);
    yield entries;
    yield entries.map(withShortMessages);
}
/** The reviews with as much dropped as it takes for `fits` to hold. Blockers are never dropped, so it may still not. */
function trimStoredReviews(reviews, fits) {
    let smallest = reviews;
    for (const smaller of smallerThan(reviews)) {
        if (fits(smallest))
            break;
        smallest = smaller;
    }
    return smallest;
}


/***/ })

};
;