"use strict";
exports.id = 3736;
exports.ids = [3736,4939];
exports.modules = {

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

/***/ 39363:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IL: () => (/* binding */ measuredEvidence),
/* harmony export */   JQ: () => (/* binding */ reviewIssues),
/* harmony export */   Ty: () => (/* binding */ waivedIssues)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
// What a run measured, in the terms of an inspector's evidence. vetgate writes this, and holds others' reports to it.


const TYPED_BUILD = /\b(tsc|tsgo|svelte-check|mypy|pyright|type-?check|go build|cargo|mvnw?|gradlew?|dotnet|swift)\b/;
const TYPE_CHECKER = /^(tsc|tsgo|mypy|pyright)$/;
const isTypeError = ({ rule, source = '' }) => /^TS\d+$/.test(rule) || TYPE_CHECKER.test(source);
function resultOf({ status, incomplete, reason }, findings) {
    const failure = findings.find(({ blocking, rule }) => blocking && rule !== _model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .INCOMPLETE */ .j5);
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
const isOfReview = ({ check }) => _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc.some((review) => review === check);
/** The findings of both reviews that the change answers for. */
const reviewIssues = ({ findings }) => findings.filter((one) => isOfReview(one) && !one.waiver && (one.blocking || (one.origin === 'new' && (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isFlaw */ .Rh)(one))));
const waivedIssues = ({ findings }) => findings.filter((one) => isOfReview(one) && one.waiver);


/***/ }),

/***/ 23736:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  renderAgent: () => (/* binding */ renderAgent)
});

// EXTERNAL MODULE: ./src/model/check-names.ts
var check_names = __webpack_require__(16260);
// EXTERNAL MODULE: ./src/model/completion.ts
var completion = __webpack_require__(55303);
// EXTERNAL MODULE: ./src/model/finding.ts
var finding = __webpack_require__(41300);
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
const because = (report, check) => inlineText(`${check_names/* CHECK_TITLES */.Zt[check]}: ${report.checks[check]?.reason ?? report.checks[check]?.status}`);
const blockers = (report, isCovered) => report.findings.filter(({ check, blocking }) => blocking && isCovered(check));
function inspector(report) {
    const found = blockers(report, check_names/* isToolCheck */.TT);
    const unexplained = check_names/* TOOL_CHECKS */.Lz.filter((check) => {
        const { status, stopped } = report.checks[check];
        return stopped || (status === 'fail' && !found.some((finding) => finding.check === check));
    });
    const failures = [
        ...(report.errors ?? []).map(inlineText),
        ...found.map((finding) => `${placed(finding)} (${check_names/* CHECK_TITLES */.Zt[finding.check]})`),
        ...unexplained.map((check) => because(report, check)),
    ];
    const failed = new Set(found.map((finding) => finding.path));
    const anyRan = check_names/* TOOL_CHECKS */.Lz.some((check) => report.checks[check].status !== 'skipped');
    const verified = anyRan && !check_names/* TOOL_CHECKS */.Lz.some((check) => (0,facts/* shortfallOf */.HR)(report, check));
    const files = verified ? report.changed_files.filter((path) => !failed.has(path)) : [];
    const notes = [
        ...report.notes.map(inlineText),
        ...blockers(report, (check) => check === 'research' || check === 'claims').map(({ message }) => `Also blocks the merge: ${inlineText(message)}`),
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
    return {
        agent: 'fixer',
        status: left.length > 0 || unchecked ? 'PARTIAL' : 'SUCCESS',
        sections,
        next: 'Orchestrator',
    };
}
function renderAgent(report, maxBytes = Number.POSITIVE_INFINITY) {
    const blocks = [inspector(report), reviewer(report), ...(report.fixed.length > 0 ? [fixer(report)] : [])];
    return writeBlocks(blocks, inlineText(report.story ?? '') || 'unknown', maxBytes);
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


/***/ })

};
;