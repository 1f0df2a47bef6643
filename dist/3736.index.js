"use strict";
exports.id = 3736;
exports.ids = [3736,4939];
exports.modules = {

/***/ 39363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ measuredEvidence),
/* harmony export */   JQ: () => (/* binding */ reviewIssues),
/* harmony export */   Ty: () => (/* binding */ waivedIssues)
/* harmony export */ });
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);

const TYPED_BUILD = /\b(tsc|tsgo|svelte-check|mypy|pyright|type-?check|go build|cargo|mvnw?|gradlew?|dotnet|swift)\b/;
const TYPE_CHECKER = /^(tsc|tsgo|mypy|pyright)$/;
const isTypeError = ({ rule, source = '' }) => /^TS\d+$/.test(rule) || TYPE_CHECKER.test(source);
function resultOf({ status, incomplete, reason }, findings) {
    const failure = findings.find(({ blocking, rule }) => blocking && rule !== _types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .INCOMPLETE */ .j5);
    if (status === 'skipped' || (incomplete && !failure))
        return { result: 'SKIPPED', reason: reason ?? 'It did not run.' };
    if (status === 'fail')
        return { result: 'FAIL', failure, reason };
    return { result: 'PASS', excused: findings.some(({ waiver }) => waiver) };
}
function typeCheck({ checks, findings }, build) {
    const errors = findings.filter((finding) => finding.blocking && isTypeError(finding));
    if (errors.length > 0)
        return { result: 'FAIL', errors: errors.length, failure: errors[0] };
    if (build.result === 'SKIPPED' || TYPED_BUILD.test(checks.build.command))
        return build;
    return { result: 'SKIPPED', reason: 'The build is not known to check types.' };
}
function measuredEvidence(report) {
    const { tests } = report.checks;
    const findingsOf = (check) => report.findings.filter((finding) => finding.check === check);
    const measured = (check) => ({
        ...resultOf(report.checks[check], findingsOf(check)),
        fixed: report.fixed.some((fix) => fix.check === check),
        ...(check === 'tests' && tests.failing_count > 0 && { excused: true }),
    });
    const withFigures = (check, figures) => {
        const result = measured(check);
        return result.result === 'SKIPPED' || report.checks[check].incomplete ? result : { ...figures, ...result };
    };
    const lint = findingsOf('linter').filter(({ origin, waiver }) => origin === 'new' && !waiver);
    const errors = lint.filter((finding) => finding.blocking).length;
    // A runner that failed without naming a test has not counted zero failures.
    const counted = tests.status === 'pass' || tests.failing_count > 0;
    return {
        type_check: typeCheck(report, measured('build')),
        format: measured('formatter'),
        lint: withFigures('linter', { errors: errors || undefined, warnings: lint.length - errors }),
        build: measured('build'),
        tests: withFigures('tests', counted ? { passing: tests.passing_count, failing: tests.failing_count, coverage: tests.coverage } : {}),
    };
}
/** The findings of both reviews that the change answers for. */
const reviewIssues = ({ findings }) => findings.filter((one) => (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOfReview */ .W_)(one) && !one.waiver && (one.blocking || (one.origin === 'new' && (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlaw */ .Rh)(one))));
const waivedIssues = ({ findings }) => findings.filter((one) => (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isOfReview */ .W_)(one) && one.waiver);


/***/ }),

/***/ 23736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderAgent: () => (/* binding */ renderAgent)
});

// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
// EXTERNAL MODULE: ./src/types/completion.ts
var completion = __webpack_require__(88323);
// EXTERNAL MODULE: ./src/types/finding.ts
var finding = __webpack_require__(26680);
;// CONCATENATED MODULE: ./src/render/agent-blocks.ts
const numbered = (items) => items.map((item, index) => `${index + 1}. ${item}`);
const orNone = (lines) => (lines.length > 0 ? lines : ['None']);
const ifAny = (heading, lines) => lines.length > 0 ? [[heading, lines]] : [];
/** Lists get shorter until the whole fits. The counts stay whole. */
const LIST_LIMITS = [Number.POSITIVE_INFINITY, 1000, 300, 100, 30, 10, 5];
const written = ({ agent, status, sections, next }, story, limit) => [
    '## AGENT COMPLETE',
    `**Agent:** ${agent}\n**Story:** ${story}\n**Status:** ${status}`,
    ...sections.map(([heading, lines]) => [`### ${heading}`, ...lines.slice(0, limit)].join('\n')),
    `### Ready For\n${next}\n`,
].join('\n\n');
function writeBlocks(blocks, story, maxBytes) {
    let text = '';
    for (const limit of LIST_LIMITS) {
        text = blocks.map((block) => written(block, story, limit)).join('\n');
        if (Buffer.byteLength(text) <= maxBytes)
            break;
    }
    return text;
}

// EXTERNAL MODULE: ./src/render/agent-evidence.ts
var agent_evidence = __webpack_require__(39363);
// EXTERNAL MODULE: ./src/render/text/screen.ts
var screen = __webpack_require__(30644);
;// CONCATENATED MODULE: ./src/render/agent-text.ts
// Orchestrators read completion reports with grep and sed. Users' text must not look like structure to them.

const MAX_TEXT = 500;
/** The colon of `CRITICAL:` or `**Status:**`, the hashes of a heading, and the start of a comment. */
const STRUCTURE = /(?<=critical|high|medium|low|total):|:(?=\*\*)|(?<=#)#|(?<=<)!(?=--)/gi;
/** Text that stays on its line, and in which no line tool finds a count, a field or a heading. */
function inlineText(text) {
    const line = text
        .replace(/[\p{Cc}\s]+/gu, ' ')
        .replace(STRUCTURE, ' $&')
        .replaceAll(':**', ': **')
        .trim();
    return line.length > MAX_TEXT ? `${line.slice(0, MAX_TEXT).replace(/\p{Cs}$/u, '')}…` : line;
}
const ONE_WORD = /^(?!(none|nothing|n\/a)$)[\p{L}\p{N}_@.][\p{L}\p{N}_@+=$()[\]./-]*(?<=[\p{L}\p{N}])$/iu;
const WITH_SPACES = /^(\w[\w/-]* )+\w[\w/-]*\.[a-z]\w{0,7}$/i;
/** A path as it is where that is unambiguous, else in backticks, else as a JSON string. */
function pathText(path) {
    // The colon before a line number would make a count of a path that ends in `CRITICAL`.
    if ((ONE_WORD.test(path) || WITH_SPACES.test(path)) && inlineText(`${path}:`) === `${path}:`)
        return path;
    if (path === inlineText(path) && !/[`\\:]/.test(path))
        return `\`${path}\``;
    return JSON.stringify(path).replace(/[:#`<\p{Cc}]|[^\S ]/gu, screen/* escaped */.Mk);
}

// EXTERNAL MODULE: ./src/render/facts.ts
var facts = __webpack_require__(64939);
;// CONCATENATED MODULE: ./src/render/agent.ts
// A run as the completion reports of an inspector, a reviewer and, when files were fixed, a fixer.








const placed = ({ path, line, message }) => `${path === undefined ? '(no file)' : pathText(path)}${path && line ? `:${line}` : ''} - ${inlineText(message)}`;
function evidenceText(name, { result, errors, warnings, passing, failing, coverage }) {
    const figures = (all) => Object.entries(all)
        .flatMap(([unit, count]) => (count === undefined ? [] : [`${count}${unit}`]))
        .join(', ');
    if (name === 'tests' && (passing !== undefined || failing))
        return figures({ ' passing': passing, ' failing': failing, '% coverage': coverage });
    const remark = figures({
        ' errors': name === 'type_check' && result === 'PASS' ? 0 : errors,
        ' warnings': warnings,
        '% coverage': coverage,
    });
    return remark ? `${result} (${remark})` : result;
}
const CHECK_OF = { format: 'formatter', lint: 'linter', build: 'build', tests: 'tests' };
function evidence(report, names) {
    const measured = (0,agent_evidence/* measuredEvidence */.IL)(report);
    return names.map((name) => {
        const check = name === 'type_check' ? undefined : report.checks[CHECK_OF[name]];
        // SKIPPED reads as harmless, and this check should have run.
        const text = check?.incomplete && check.status === 'fail' ? 'FAIL (incomplete)' : evidenceText(name, measured[name]);
        return `- **${completion/* EVIDENCE_LABELS */.qp[name]}:** ${text}`;
    });
}
const waivers = (findings) => ifAny('Waived', findings.flatMap(({ waiver, ...finding }) => waiver ? `- ${placed(finding)} (${inlineText(`${waiver.by} - ${waiver.reason}`)})` : []));
const because = (report, check) => inlineText(`${(0,table/* checkOf */.EG)(check).title}: ${report.checks[check]?.reason ?? report.checks[check]?.status}`);
const blockers = (report, isCovered) => report.findings.filter(({ check, blocking }) => blocking && isCovered(check));
function inspector(report) {
    const found = blockers(report, (check) => (0,check_names/* isToolCheck */.TT)(check) || check === 'proof');
    const unexplained = check_names/* TOOL_CHECKS */.Lz.filter((check) => {
        const { status, stopped } = report.checks[check];
        return stopped || (status === 'fail' && !found.some((finding) => finding.check === check));
    });
    const failures = [
        ...(report.errors ?? []).map(inlineText),
        ...found.map((finding) => `${placed(finding)} (${(0,table/* checkOf */.EG)(finding.check).title})`),
        ...unexplained.map((check) => because(report, check)),
    ];
    const failed = new Set([...found, ...report.unchecked].map(({ path }) => path));
    const anyRan = check_names/* TOOL_CHECKS */.Lz.some((check) => report.checks[check].status !== 'skipped');
    const verified = anyRan && !check_names/* TOOL_CHECKS */.Lz.some((check) => (0,facts/* shortfallOf */.HR)(report, check));
    const files = verified ? report.changed_files.filter((path) => !failed.has(path)) : [];
    const notes = [
        ...(0,facts/* notesOf */.h$)(report).map(inlineText),
        ...report.findings.flatMap((finding) => finding.check === 'proof' && !finding.blocking && !finding.waiver ? placed(finding) : []),
        ...blockers(report, (check) => ['research', 'claims', 'impact'].includes(check)).map(({ message }) => `Also blocks the merge: ${inlineText(message)}`),
    ];
    const sections = [
        ['Evidence', evidence(report, ['type_check', 'lint', 'build', 'tests', 'format'])],
        ['Files Verified', files.map((path) => `- ${pathText(path)} ✓`)],
        ...ifAny('Failures', numbered(failures)),
        ...waivers(report.findings.filter(({ check }) => (0,check_names/* isToolCheck */.TT)(check))),
        ...ifAny('Notes', notes.map((note) => `- ${note}`)),
    ];
    const [status, next] = failures.length > 0 ? ['FAIL', 'Builder'] : ['PASS', 'Reviewer'];
    return { agent: 'inspector', status, sections, next };
}
/** Those that Claude should have read and did not; where Claude was not asked, those past the scanner's limits. */
function unreadPaths({ checks: { security_review: security, code_review: code } }) {
    const receipts = [security, code].flatMap(({ files = [] }) => files);
    const missed = receipts.filter(({ status }) => status === 'excluded' || status === 'failed');
    return new Set((receipts.length > 0 ? missed : (security.not_scanned ?? [])).map(({ path }) => path));
}
function reviewer(report) {
    const issues = (0,agent_evidence/* reviewIssues */.JQ)(report);
    const rated = (...severities) => severities.flatMap((severity) => issues.filter((issue) => issue.severity === severity));
    const mustFix = rated('critical', 'high');
    const ran = check_names/* REVIEW_CHECKS */.fc.some((check) => report.checks[check].status !== 'skipped');
    const gaps = check_names/* REVIEW_CHECKS */.fc.filter((check) => report.checks[check].status === 'skipped' || (0,facts/* shortfallOf */.HR)(report, check));
    const byClaude = check_names/* REVIEW_CHECKS */.fc.some((check) => report.checks[check].reviewers.includes('claude'));
    const unread = unreadPaths(report);
    const files = ran ? report.changed_files.filter((path) => !unread.has(path)) : [];
    const sections = [
        ['Issue Summary', finding/* SEVERITIES */.oC.toReversed().map((level) => `- **${level.toUpperCase()}:** ${rated(level).length}`)],
        [
            'Must Fix (CRITICAL + HIGH)',
            orNone(numbered(mustFix.map((issue) => `[${issue.severity.toUpperCase()}] ${placed(issue)}`))),
        ],
        ['Should Fix (MEDIUM)', orNone(numbered(rated('medium').map(placed)))],
        ...ifAny('Optional (LOW)', numbered(rated('low').map(placed))),
        ['Files Reviewed', files.map((path) => `- ${pathText(path)} ✓`)],
        ...waivers((0,agent_evidence/* waivedIssues */.Ty)(report)),
        ...ifAny('Not Checked', [
            ...gaps.map((check) => `- ${because(report, check)}`),
            ...(ran && !byClaude ? ['- Claude did not review. The built-in reviewers ran alone.'] : []),
        ]),
    ];
    // There is no third status, and orchestrators go on at CLEAN. So work that was left unreviewed is not CLEAN.
    const hadWork = report.changed_files.length > 0 || report.errors !== undefined;
    const unreviewed = (!ran && hadWork) || check_names/* REVIEW_CHECKS */.fc.some((check) => (0,facts/* shortfallOf */.HR)(report, check));
    const status = issues.length > 0 || report.checks.security_review.status === 'fail' || unreviewed ? 'ISSUES_FOUND' : 'CLEAN';
    const next = mustFix.length > 0 || issues.some((issue) => issue.blocking) ? 'Fixer' : 'Orchestrator';
    return { agent: 'reviewer', status, sections, next };
}
function fixer(report) {
    const { fixed } = report;
    const left = blockers(report, check_names/* isFileCheck */.J6);
    const resolved = fixed.filter((fix) => !left.some(({ path, check }) => path === fix.path && check === fix.check));
    const fixes = fixed.map(({ path, check }) => placed({ path, message: check === 'formatter' ? 'Formatted' : "Applied the linter's fixes" }));
    const sections = [
        [
            'Issues Fixed',
            [`- **LOW:** ${resolved.length}/${fixed.length} fixed`, `- **Total:** ${resolved.length} issues resolved`],
        ],
        ['Fixes Applied', numbered(fixes.map((fix) => `[LOW] ${fix}`))],
        ['Files Modified', [...new Set(fixed.map(({ path }) => `- ${pathText(path)}`))]],
        [
            'Quality Checks',
            evidence(report, completion/* EVIDENCE_NAMES */.pB.filter((name) => name !== 'build')),
        ],
        ['Deferred Issues', orNone(numbered(left.map(placed)))],
    ];
    const unchecked = check_names/* TOOL_CHECKS */.Lz.filter(check_names/* isFileCheck */.J6).some((check) => (0,facts/* shortfallOf */.HR)(report, check));
    const broken = [report.checks.build, report.checks.tests].some(({ status }) => status === 'fail');
    return {
        agent: 'fixer',
        status: left.length > 0 || unchecked || broken ? 'PARTIAL' : 'SUCCESS',
        sections,
        next: 'Orchestrator',
    };
}
function renderAgent(report, maxBytes = Number.POSITIVE_INFINITY) {
    const blocks = [inspector(report), reviewer(report), ...(report.fixed.length > 0 ? [fixer(report)] : [])];
    return writeBlocks(blocks, inlineText(report.story ?? '') || 'unknown', maxBytes);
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


/***/ })

};
;