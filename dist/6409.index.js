"use strict";
exports.id = 6409;
exports.ids = [6409];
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

/***/ 26409:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_COMMENT_BYTES: () => (/* binding */ MAX_COMMENT_BYTES),
  renderMarkdown: () => (/* binding */ renderMarkdown),
  verdictLine: () => (/* binding */ verdictLine)
});

// EXTERNAL MODULE: ./src/render/facts.ts
var render_facts = __webpack_require__(64939);
// EXTERNAL MODULE: ./src/model/check-names.ts
var check_names = __webpack_require__(16260);
// EXTERNAL MODULE: ./src/render/text/screen.ts
var screen = __webpack_require__(30644);
// EXTERNAL MODULE: ./src/render/markdown/inert.ts
var inert = __webpack_require__(11624);
// EXTERNAL MODULE: ./src/render/markdown/layout.ts
var layout = __webpack_require__(86632);
;// CONCATENATED MODULE: ./src/render/markdown/checks.ts





const SYMBOLS = {
    pass: '✅',
    fail: '❌',
    skipped: '➖',
    incomplete: '⚠️',
    stopped: '⏹️',
    advisory: '⚠️',
};
// The space does not break, so that a narrow column keeps it on one line.
const badge = (standing, symbol = SYMBOLS[standing]) => `${symbol}\u00a0${standing}`;
function resultOf(report, name) {
    const standing = (0,render_facts/* standingOf */.YP)(report, name);
    const fails = standing === 'incomplete' && report.checks[name]?.status === 'fail' && name !== 'code_review';
    return badge(standing, fails ? SYMBOLS.fail : undefined);
}
function tally(report, name) {
    const counts = { blocking: 0, advisory: 0, waived: 0, existing: 0 };
    for (const { check, blocking, waiver, origin } of report.findings)
        if (check === name)
            counts[blocking ? 'blocking' : waiver ? 'waived' : origin === 'new' ? 'advisory' : 'existing']++;
    return (0,layout/* joined */.oR)(Object.entries(counts).map(([kind, count]) => {
        const words = `${(0,render_facts/* number */.ai)(count)} ${kind}`;
        return count > 0 && (kind === 'blocking' ? `**${words}**` : words);
    }), ', ');
}
const reviewers = (review) => (0,layout/* joined */.oR)(review.reviewers.map((one) => (one === 'claude' ? 'Claude' : 'built-in rules')), ' and ');
/** The first words, which name the tool. The log has the rest. */
const briefly = (command) => command.length <= 32 ? command : `${/^.{1,28}(?=\s)|^.{1,28}/.exec(command)?.[0] ?? ''} …`;
function checkRow(report, name) {
    const check = report.checks[name];
    if (!check)
        return [];
    const details = (0,layout/* joined */.oR)([
        tally(report, name),
        check.reason && (0,inert/* text */.Qq)(check.reason, 300),
        'flaky' in check && (0,render_facts/* testFacts */.aA)(check).join(', '),
        'reviewers' in check && reviewers(check),
        'command' in check && (0,inert/* code */.aY)(briefly(check.command)),
        'retry_count' in check && check.retry_count > 0 && (0,render_facts/* counted */.hS)(check.retry_count, 'retry', 'retries'),
        'stories' in check && check.stories.length > 0 && (0,render_facts/* counted */.hS)(check.stories.length, 'story', 'stories'),
        'claims' in check && check.claims.length > 0 && (0,render_facts/* counted */.hS)(check.claims.length, 'claim'),
        'cached' in check && check.cached && 'cached',
    ]);
    const time = 'execution_time_ms' in check && check.status !== 'skipped' ? (0,screen/* duration */.p0)(check.execution_time_ms) : '';
    return [check_names/* CHECK_TITLES */.Zt[name], resultOf(report, name), details, time.replaceAll(' ', '\u00a0')];
}
const checksTable = (report) => (0,layout/* table */.tp)(['Check', 'Result', 'Details', 'Time'], check_names/* CHECKS */.ui.filter((name) => report.checks[name]), check_names/* CHECKS */.ui.length, (name) => checkRow(report, name));
function projectResults({ projects }, { limit }) {
    if (projects.length < 2)
        return '';
    const failed = projects.filter(({ checks = {} }) => Object.values(checks).includes('fail'));
    const rows = (0,layout/* table */.tp)(['Project', 'Language', ...check_names/* TOOL_CHECKS */.Lz.map((name) => check_names/* CHECK_TITLES */.Zt[name])], [...new Set([...failed, ...projects])], limit, ({ path, language, checks }) => [
        (0,inert/* code */.aY)(path),
        (0,inert/* text */.Qq)(language, 40),
        ...check_names/* TOOL_CHECKS */.Lz.map((name) => badge(checks?.[name] ?? 'skipped')),
    ]);
    return (0,layout/* folded */.TM)((0,layout/* joined */.oR)([(0,render_facts/* counted */.hS)(projects.length, 'project'), failed.length > 0 && `${(0,render_facts/* number */.ai)(failed.length)} failing`], ', '), rows);
}

// EXTERNAL MODULE: ./src/render/clip.ts
var clip = __webpack_require__(91508);
;// CONCATENATED MODULE: ./src/render/markdown/evidence.ts





const VERDICTS = { contradicted: '❌', unverified: '❔', confirmed: '✅' };
function claims({ checks }, { limit }) {
    const all = checks.claims?.claims ?? [];
    if (all.length === 0)
        return '';
    const groups = Object.keys(VERDICTS).map((verdict) => all.filter((claim) => claim.verdict === verdict));
    const counts = groups.map((group) => group[0] && `${(0,render_facts/* number */.ai)(group.length)} ${group[0].verdict}`);
    const rows = (0,layout/* table */.tp)(['Agent', 'Claimed', 'Verdict', 'What vetgate saw'], groups.flat(), limit, (claim) => [
        (0,inert/* text */.Qq)(claim.agent, 80),
        (0,inert/* text */.Qq)(claim.claim, 300),
        `${VERDICTS[claim.verdict]}\u00a0${claim.verdict}`,
        (0,inert/* text */.Qq)(claim.detail, 300),
    ]);
    return (0,layout/* folded */.TM)(`Claims: ${(0,layout/* joined */.oR)(counts, ', ')}`, rows, checks.claims?.status === 'fail');
}
const feedbackLines = (feedback) => (0,clip/* clip */.$)(feedback, 1500)
    .split('\n')
    .map((line) => (0,inert/* text */.Qq)(line.replace(/^- /, ''), 1500));
function research({ checks }, { limit }) {
    const stories = checks.research?.stories ?? [];
    if (stories.length === 0)
        return '';
    const scores = (0,layout/* table */.tp)(['Story', 'Result', 'Factual', 'Actionable', 'Relevant', 'Attempts'], stories, limit, (story) => [
        (0,inert/* code */.aY)(story.id ?? story.path),
        story.status === 'blocked' ? '⛔\u00a0blocked' : badge(story.status),
        ...['factual', 'actionable', 'relevant'].map((name) => story.result ? `${story.result[name]}/5` : ''),
        String(story.validationAttempts),
    ]);
    const feedback = (0,layout/* bullets */.e5)(stories.filter((story) => story.status !== 'pass'), limit, ({ id, path, status, reason, result }) => (0,layout/* joined */.oR)([
        (0,inert/* code */.aY)(id ?? path),
        reason && (0,inert/* text */.Qq)(reason.trim().split('\n')[0] ?? ''),
        ...(result && result.feedback !== reason ? feedbackLines(result.feedback) : []),
        status === 'blocked' && `To try again, a maintainer comments ${(0,inert/* code */.aY)(`/vetgate unblock ${id ?? path}`)}.`,
    ], '<br>'));
    return (0,layout/* folded */.TM)(`Research: ${(0,render_facts/* counted */.hS)(stories.length, 'story', 'stories')}`, (0,layout/* blocks */.Bv)(scores, feedback), checks.research?.status === 'fail');
}
function flakyTests({ checks: { tests } }, { limit }) {
    const title = `${(0,render_facts/* counted */.hS)(tests.flaky.length, 'flaky test')}, passing only on the retry`;
    return tests.flaky.length > 0 ? (0,layout/* folded */.TM)(title, (0,layout/* bullets */.e5)(tests.flaky, limit, inert/* code */.aY)) : '';
}
function unreadFiles({ checks: { security_review: review } }, { limit }) {
    const unread = [
        ...(review.files ?? [])
            .filter(({ status }) => status === 'failed' || status === 'excluded')
            .map(({ path, status, reason }) => ({ path, why: `Not read by Claude: ${reason ?? status}` })),
        ...(review.not_scanned ?? []).map(({ path, reason }) => ({
            path,
            why: `Searched for credentials only: ${reason}`,
        })),
    ];
    if (unread.length === 0)
        return '';
    return (0,layout/* folded */.TM)(`${(0,render_facts/* counted */.hS)(new Set(unread.map(({ path }) => path)).size, 'file')} left out of part of the security review`, (0,layout/* table */.tp)(['File', 'Why'], unread, limit, ({ path, why }) => [(0,inert/* code */.aY)(path), (0,inert/* text */.Qq)(why, 200)]));
}
function claudeUsage({ usage, checks }) {
    if (!usage || usage.calls === 0)
        return '';
    const dropped = (checks.code_review.dropped_count ?? 0) + (checks.security_review.dropped_count ?? 0);
    return (0,layout/* joined */.oR)([(0,render_facts/* usageFacts */.fC)(usage), dropped > 0 && `${(0,render_facts/* counted */.hS)(dropped, 'unconfirmed finding')} dropped`], ', ');
}

// EXTERNAL MODULE: ./src/render/markdown/findings.ts
var findings = __webpack_require__(75392);
;// CONCATENATED MODULE: ./src/render/markdown.ts







/** GitHub takes 65,535 characters in a comment or a check run's summary, and is reported to count bytes. */
const MAX_COMMENT_BYTES = 65_000;
/** Lists get shorter until the whole fits. Their totals are always shown. */
const LIST_LIMITS = [1000, 300, 100, 50, 20, 10, 5, 2, 0];
/** The verdict in a few plain words, all vetgate's own. */
function verdictLine(report) {
    if (report.errors?.length)
        return 'could not run';
    const blocking = report.findings.filter((finding) => finding.blocking).length;
    if (blocking > 0)
        return `failed, ${(0,render_facts/* counted */.hS)(blocking, 'finding blocks', 'findings block')} this change`;
    const ran = Object.values(report.checks).some((check) => check && check.status !== 'skipped');
    const gaps = (0,render_facts/* shortfalls */.Tn)(report).join('; ');
    if (report.status === 'fail')
        return (0,layout/* joined */.oR)(['failed', gaps], ', ');
    return (0,layout/* joined */.oR)(['passed', gaps || (!ran && 'no check ran')], ', but ');
}
function sinceLastPush({ since, limit }) {
    if (!since || since.added.size + since.fixed.length === 0)
        return [];
    const described = since.fixed.filter((label) => label !== undefined);
    return [
        `**Since the last push** (${(0,inert/* code */.aY)(since.commit.slice(0, 7))}): ${(0,render_facts/* number */.ai)(since.added.size)} new, ${(0,render_facts/* number */.ai)(since.fixed.length)} fixed`,
        described
            .slice(0, Math.min(limit, 5))
            .map((label) => `- Fixed: ${(0,inert/* text */.Qq)(label, 200)}`)
            .join('\n'),
    ];
}
function rewritten({ fixed }, { runUrl, limit }) {
    const paths = [...new Set(fixed.map(({ path }) => path))];
    if (paths.length === 0)
        return '';
    const where = runUrl ? ' on the runner only. The branch is unchanged until a later step commits the fixes' : '';
    return (0,layout/* alert */.xE)(runUrl ? 'WARNING' : 'NOTE', (0,layout/* blocks */.Bv)(`Fixed ${(0,render_facts/* counted */.hS)(paths.length, 'file')}${where}.`, (0,layout/* bullets */.e5)(paths, limit, inert/* code */.aY)));
}
function offeredPatch({ patch }, { runUrl, limit }) {
    if (!patch)
        return '';
    const how = `Run ${(0,inert/* code */.aY)('vetgate --fix')} to apply them${runUrl ? `, or ${(0,inert/* code */.aY)('git apply')} the file that the output ${(0,inert/* code */.aY)('patch_path')} names` : ''}.`;
    return (0,layout/* folded */.TM)('Format and lint fixes are ready', (0,layout/* blocks */.Bv)(how, limit > 0 && (0,inert/* codeBlock */.DV)(patch, limit * 100, 'diff')));
}
function footer(report, { runUrl }) {
    const facts = (0,layout/* joined */.oR)([
        report.commit && `Commit ${(0,inert/* code */.aY)(report.commit.slice(0, 7))}`,
        report.shard && `shard ${(0,inert/* text */.Qq)(report.shard, 10)}`,
        !report.errors && (0,render_facts/* counted */.hS)(report.changed_files.length, 'changed file'),
        !report.errors && (0,screen/* duration */.p0)(report.execution_time_ms),
        claudeUsage(report),
        runUrl && `[Log](${runUrl})`,
    ]);
    return facts && `<sub>${facts}</sub>`;
}
function sections(report, view) {
    const remarks = (kind, lines = []) => {
        const say = (line) => (0,inert/* text */.Qq)(line, view.limit < 5 ? 400 : 2000);
        if (lines.length === 0)
            return '';
        return (0,layout/* alert */.xE)(kind, lines.length === 1 ? lines.map(say).join('') : (0,layout/* bullets */.e5)(lines, Math.max(view.limit, 10), say));
    };
    return [
        `## ${report.status === 'pass' ? '✅' : '❌'} ${(0,inert/* text */.Qq)(view.name ?? 'vetgate', 100)}: ${verdictLine(report)}`,
        remarks('CAUTION', report.errors),
        checksTable(report),
        remarks('NOTE', report.notes),
        remarks('WARNING', view.warnings),
        rewritten(report, view),
        ...sinceLastPush(view),
        ...(0,findings/* blockers */.mN)(report.findings, view),
        ...[claims, research, offeredPatch].map((section) => section(report, view)),
        ...(0,findings/* otherFindings */.jE)(report.findings, view),
        ...[flakyTests, projectResults, unreadFiles, footer].map((section) => section(report, view)),
    ].filter(Boolean);
}
/** The report as GitHub-flavoured markdown, by default small enough for a comment. */
function renderMarkdown(report, options = {}) {
    const fits = (parts) => Buffer.byteLength((0,layout/* blocks */.Bv)(...parts)) < (options.maxBytes ?? MAX_COMMENT_BYTES);
    let parts = [];
    for (const limit of LIST_LIMITS) {
        parts = sections(report, { ...options, commit: report.commit, limit });
        if (fits(parts))
            break;
    }
    // Whole sections go, since a cut inside one could turn its code back into markup.
    while (parts.length > 1 && !fits(parts))
        parts.pop();
    return `${(0,layout/* blocks */.Bv)(...parts)}\n`;
}


/***/ }),

/***/ 75392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Nv: () => (/* binding */ howToFix),
/* harmony export */   jE: () => (/* binding */ otherFindings),
/* harmony export */   mN: () => (/* binding */ blockers),
/* harmony export */   nA: () => (/* binding */ waiveLine)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64939);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11624);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86632);





const USUAL_FIX = {
    formatter: "Run the project's formatter on this file, or `vetgate --fix`.",
    linter: 'Change the code as the message says. `vetgate --fix` applies what the linter can fix itself.',
    build: 'Correct the error. `vetgate --checks build` repeats the build locally.',
    tests: 'Correct the code or the test. `vetgate --checks tests` repeats the run locally.',
    code_review: 'Change the code as the message says.',
    security_review: 'Remove the flaw, or have a maintainer waive it.',
    research: "Improve the story's research as the feedback says. A blocked story also needs `/vetgate unblock`.",
    claims: 'Correct the completion report, or do what it claims.',
};
const howToFix = (finding) => finding.advice ?? USUAL_FIX[finding.check];
const waiveLine = ({ id }) => `/vetgate waive ${id} <reason>`;
function place(at, { repositoryUrl, commit }) {
    const label = (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(at));
    if (!label || !at.path || !repositoryUrl || !commit)
        return label;
    return `[${label}](${repositoryUrl}/blob/${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .encodePath */ .O0)(`${commit}/${at.path}`)}${at.line ? `#L${at.line}` : ''})`;
}
/** A tool's finding blocks or not; only a reviewer's severity tells the reader something. */
const kindOf = ({ check, severity }) => !check.endsWith('_review') ? _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check] : `${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check]}, ${severity}`;
const newMark = (finding, view) => (view.since?.added.has(finding.id) ? '🆕 ' : '');
function inFull(finding, index, view) {
    const { trace = [], detail, suggestion } = finding;
    const heading = (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)([
        `**${newMark(finding, view)}${kindOf(finding)}**`,
        place(finding, view) || (finding.project && (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(finding.project)),
        (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(finding.rule, 80),
        finding.cwe !== undefined && `CWE-${finding.cwe}`,
    ]);
    const lines = [
        heading,
        (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(finding.message, 1000),
        `**Fix:** ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(howToFix(finding))}`,
        `**Or waive:** ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(waiveLine(finding))}`,
    ];
    const evidence = (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(trace.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)(trace, 10, (step) => `${place(step, view)} ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(step.note, 200)}`), detail && (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(detail, 3000), suggestion && suggestion.lines.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)('Replace with:', (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(suggestion.lines.join('\n'), 1000)));
    const title = trace.length > 0 ? 'How the input gets there' : detail ? 'Details' : 'Replacement';
    const marker = `${index + 1}. `;
    const body = (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)((0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)(lines, '<br>'), evidence && (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)(title, evidence));
    return marker + body.replaceAll('\n', `\n${' '.repeat(marker.length)}`);
}
function findingsTable(findings, view, last) {
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(['Check', 'Where', 'Finding', ...(last ? [last[0]] : [])], findings, view.limit, (finding) => [
        newMark(finding, view) + kindOf(finding),
        place(finding, view),
        (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)([(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(finding.message, 400), (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(finding.rule, 80)], ' '),
        ...(last ? [last[1](finding)] : []),
    ]);
}
function blockers(findings, view) {
    const all = findings.filter((finding) => finding.blocking);
    if (all.length === 0)
        return [];
    // The rest are rows of a table: a flood from one check must not hide another's only failure.
    const most = (check) => Math.min(Math.max(1, view.limit), check === 'security_review' ? 8 : 3);
    const chosen = new Set(_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.flatMap((name) => all.filter(({ check }) => check === name).slice(0, most(name))));
    const rest = all.filter((finding) => !chosen.has(finding));
    const fixOrWaive = (finding) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)([finding.advice && (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(finding.advice, 200), (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(waiveLine(finding))], '<br>');
    return [
        '### What blocks',
        ...all.filter((finding) => chosen.has(finding)).map((finding, index) => inFull(finding, index, view)),
        rest.length > 0
            ? (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(rest.length, 'more blocker'), findingsTable(rest, view, ['Fix or waive', fixOrWaive]))
            : '',
        '<sub>A waiver is a comment on the pull request, by an admin or by someone with write access other than its author. It counts from the next run.</sub>',
    ];
}
function otherFindings(findings, view) {
    const others = findings.filter((finding) => !finding.blocking);
    const waived = others.filter((finding) => finding.waiver);
    const advisory = others.filter((finding) => !finding.waiver && finding.origin === 'new');
    const existing = others.filter((finding) => !finding.waiver && finding.origin === 'existing');
    const waiver = ({ waiver }) => (waiver ? `${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(waiver.by, 80)}: ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(waiver.reason, 300)}` : '');
    const advice = (finding) => (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(finding.advice ?? '', 300);
    return [
        waived.length > 0 &&
            (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)((0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(waived.length, 'waived finding'), findingsTable(waived, view, ['Waived by', waiver]), true),
        advisory.length > 0 &&
            (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)(`${(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(advisory.length, 'advisory finding')}, not blocking`, findingsTable(advisory, view, advisory.some(advice) ? ['Fix', advice] : undefined)),
        existing.length > 0 &&
            (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)(`${(0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .counted */ .hS)(existing.length, 'existing finding')}, already on the base`, findingsTable(existing, view)),
    ].filter((section) => section !== false);
}


/***/ }),

/***/ 11624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DV: () => (/* binding */ codeBlock),
/* harmony export */   Lt: () => (/* binding */ fenceFor),
/* harmony export */   O0: () => (/* binding */ encodePath),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   aY: () => (/* binding */ code)
/* harmony export */ });
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91508);
/* harmony import */ var _text_screen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30644);
// Words from tools, models and file names, written so that GitHub shows them and acts on none of them.


/** More backticks than the text has in a row. */
const fenceFor = (text, least) => '`'.repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
function code(words, maxBytes = 300) {
    // cmark-gfm gives up on a span that opens with more than 80 backticks.
    const line = (0,_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clippedLine */ .m)(words, maxBytes).replace(/`{20,}/g, '`…`');
    const [fence, pad] = [fenceFor(line, 1), line.includes('`') ? ' ' : ''];
    return line && `${fence}${pad}${line}${pad}${fence}`;
}
function codeBlock(words, maxBytes, language = 'text') {
    const body = (0,_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clip */ .$)((0,_text_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .printable */ .g$)(words).trimEnd(), maxBytes).replace(/`{20,}/g, '`…`');
    const fence = fenceFor(body, 3);
    return `${fence}${language}\n${body}\n${fence}`;
}
/** GitHub finds mentions, references and addresses after it has read the escapes. Only code keeps them inert. */
const ACTIVE = /@[\w-]|:\/\/|www\.|#\d|\bGH-\d/i;
const escaped = (word) => word
    .replace(/[\\*[\]~$]|(?<![a-z\d])_|_(?![a-z\d])/gi, '\\$&')
    .replace(/&(?=[#\w]+;)/g, '&amp;')
    .replaceAll('<', '&lt;')
    .replaceAll('`', '&#96;');
/** One line of prose. What its writer put between backticks is still shown as code. */
function text(words, maxBytes = 600) {
    const parts = (0,_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clippedLine */ .m)(words, maxBytes)
        .split(/(`[^`\s](?:[^`]*[^`\s])?`| )/)
        .filter(Boolean)
        .map((part) => /^`[^`]+`$/.test(part)
        ? code(part.slice(1, -1), maxBytes)
        : ACTIVE.test(part)
            ? code(part, maxBytes)
            : escaped(part));
    return (parts
        // Two spans that touch would read as one with a longer fence.
        .map((part, index) => (part.startsWith('`') && parts[index - 1]?.endsWith('`') ? ` ${part}` : part))
        .join('')
        .replace(/^[#>+=|:-]/, '\\$&')
        .replace(/^(\d+)([.)])(?= |$)/, '$1\\$2'));
}
/** A path as part of an address, safe inside a markdown link too. */
const encodePath = (path) => Buffer.from(path)
    .toString()
    .split('/')
    .map((part) => encodeURIComponent(part).replace(/[!'()*]/g, (char) => `%${char.charCodeAt(0).toString(16).toUpperCase()}`))
    .join('/');


/***/ }),

/***/ 86632:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bv: () => (/* binding */ blocks),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   e5: () => (/* binding */ bullets),
/* harmony export */   oR: () => (/* binding */ joined),
/* harmony export */   tp: () => (/* binding */ table),
/* harmony export */   xE: () => (/* binding */ alert)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
// Markdown structure. Everything passed in is markdown already.

const joined = (parts, separator = ' · ') => parts.filter(Boolean).join(separator);
const blocks = (...parts) => joined(parts, '\n\n');
const more = (total, shown) => total > shown && `_${(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(total - shown)}${shown > 0 ? ' more' : ''} in the JSON report._`;
const bullets = (items, limit, line) => blocks(items
    .slice(0, limit)
    .map((item) => `- ${line(item)}`)
    .join('\n'), more(items.length, limit));
function table(head, items, limit, cells) {
    const row = (all) => `| ${all.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
    const rows = items.slice(0, limit).map(cells);
    return blocks(rows.length > 0 && [head, head.map(() => ':--'), ...rows].map(row).join('\n'), more(items.length, limit));
}
/** `title` is read as HTML, so it takes vetgate's own words only. */
const folded = (title, body, open = false) => `<details${open ? ' open' : ''}><summary>${title}</summary>\n\n${body}\n\n</details>`;
const alert = (kind, body) => `> [!${kind}]\n${body.replace(/^/gm, '> ')}`;


/***/ })

};
;