"use strict";
exports.id = 8631;
exports.ids = [8631];
exports.modules = {

/***/ 98631:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_COMMENT_BYTES: () => (/* binding */ MAX_COMMENT_BYTES),
  renderMarkdown: () => (/* binding */ renderMarkdown),
  verdictLine: () => (/* binding */ verdictLine)
});

// EXTERNAL MODULE: ./src/types/counts.ts
var types_counts = __webpack_require__(3193);
// EXTERNAL MODULE: ./src/render/facts.ts
var render_facts = __webpack_require__(64939);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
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
function symbolOf(report, name) {
    const standing = (0,render_facts/* standingOf */.YP)(report, name);
    const fails = standing === 'incomplete' && report.checks[name]?.status === 'fail' && !(0,table/* checkOf */.EG)(name).informsOnly;
    return SYMBOLS[fails ? 'fail' : standing];
}
function tally(report, name) {
    const counts = { blocking: 0, advisory: 0, waived: 0, existing: 0 };
    for (const { check, blocking, waiver, origin } of report.findings)
        if (check === name)
            counts[blocking ? 'blocking' : waiver ? 'waived' : origin === 'new' ? 'advisory' : 'existing']++;
    return (0,layout/* joined */.oR)(Object.entries(counts).map(([kind, count]) => {
        const words = `${(0,types_counts/* number */.ai)(count)} ${kind}`;
        return count > 0 && (kind === 'blocking' ? `**${words}**` : words);
    }), ', ');
}
/** The first words, which name the tool. The log has the rest. */
const briefly = (command) => command.length <= 32 ? command : `${/^.{1,28}(?=\s)|^.{1,28}/.exec(command)?.[0] ?? ''} …`;
function checkRow(report, name) {
    const result = report.checks[name];
    if (!result)
        return [];
    const details = (0,layout/* joined */.oR)([
        tally(report, name),
        result.reason && (0,inert/* text */.Qq)(result.reason, 300),
        ...((0,table/* checkOf */.EG)(name).facts?.(result) ?? []),
        result.command && (0,inert/* code */.aY)(briefly(result.command)),
        result.cached && 'cached',
    ]);
    const { execution_time_ms: ms, status } = result;
    const time = ms !== undefined && status !== 'skipped' ? (0,screen/* duration */.p0)(ms) : '';
    return [
        (0,table/* checkOf */.EG)(name).title,
        badge((0,render_facts/* standingOf */.YP)(report, name), symbolOf(report, name)),
        details,
        time.replaceAll(' ', '\u00a0'),
    ];
}
/** Folded behind one line that has each check's result. It is open when a check did not finish, to show why. */
function checksTable(report) {
    const names = check_names/* CHECKS */.ui.filter((name) => report.checks[name] && !(0,render_facts/* isUnasked */.G7)(report, name));
    if (names.length === 0)
        return '';
    const glance = names.map((name) => `${symbolOf(report, name)}\u00a0${(0,table/* checkOf */.EG)(name).title}`);
    const rows = (0,layout/* table */.tp)(['Check', 'Result', 'Details', 'Time'], names, names.length, (name) => checkRow(report, name));
    return (0,layout/* folded */.TM)((0,layout/* joined */.oR)(glance), rows, (0,render_facts/* shortfalls */.Tn)(report).length > 0);
}
function projectResults({ projects }, { limit }) {
    if (projects.length < 2)
        return '';
    const failed = projects.filter(({ checks = {} }) => Object.values(checks).includes('fail'));
    const rows = (0,layout/* table */.tp)(['Project', 'Language', ...check_names/* TOOL_CHECKS */.Lz.map((name) => (0,table/* checkOf */.EG)(name).title)], [...new Set([...failed, ...projects])], limit, ({ path, language, checks }) => [
        (0,inert/* code */.aY)(path),
        (0,inert/* text */.Qq)(language, 40),
        ...check_names/* TOOL_CHECKS */.Lz.map((name) => badge(checks?.[name] ?? 'skipped')),
    ]);
    return (0,layout/* folded */.TM)((0,layout/* joined */.oR)([(0,types_counts/* counted */.hS)(projects.length, 'project'), failed.length > 0 && `${(0,types_counts/* number */.ai)(failed.length)} failing`], ', '), rows);
}

// EXTERNAL MODULE: ./src/render/markdown/findings.ts
var markdown_findings = __webpack_require__(75392);
;// CONCATENATED MODULE: ./src/render/markdown/listings.ts


const MARKS = { pass: '✅', fail: '❌', skipped: '➖', warn: '❔' };
const SHOWN_LINES = 12;
function itemText({ mark, subject, lines: [first, ...rest] }) {
    const name = subject && (0,inert/* code */.aY)('path' in subject ? subject.path : subject.name);
    const lead = (0,layout/* joined */.oR)([mark && MARKS[mark], name, first && (0,inert/* text */.Qq)(first, 300)], ' ');
    return (0,layout/* joined */.oR)([lead, ...rest.slice(0, SHOWN_LINES).map((line) => (0,inert/* text */.Qq)(line, 500))], '<br>');
}
const listing = ({ title, summary, open, items }, { limit }) => (0,layout/* folded */.TM)((0,layout/* joined */.oR)([title, summary], ': '), (0,layout/* bullets */.e5)(items, limit, itemText), open);

// EXTERNAL MODULE: ./src/render/reviewer-list.ts
var reviewer_list = __webpack_require__(36406);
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
        return `failed, ${(0,types_counts/* counted */.hS)(blocking, 'finding blocks', 'findings block')} this change`;
    const ran = Object.values(report.checks).some((check) => check && check.status !== 'skipped');
    const gaps = (0,render_facts/* shortfalls */.Tn)(report).join('; ');
    if (report.status === 'fail')
        return (0,layout/* joined */.oR)(['failed', gaps], ', ');
    const { total } = (0,reviewer_list/* reviewerList */.C)(report);
    const passed = (0,layout/* joined */.oR)(['passed', total > 0 && `${(0,types_counts/* counted */.hS)(total, 'point')} for the reviewer`], ', with ');
    return (0,layout/* joined */.oR)([passed, gaps || (!ran && 'no check ran')], ', but ');
}
function sinceLastPush({ since, limit }) {
    if (!since || since.added.size + since.fixed.length === 0)
        return [];
    const described = since.fixed.filter((label) => label !== undefined);
    return [
        `**Since the last push** (${(0,inert/* code */.aY)(since.commit.slice(0, 7))}): ${(0,types_counts/* number */.ai)(since.added.size)} new, ${(0,types_counts/* number */.ai)(since.fixed.length)} fixed`,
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
    return (0,layout/* alert */.xE)(runUrl ? 'WARNING' : 'NOTE', (0,layout/* blocks */.Bv)(`Fixed ${(0,types_counts/* counted */.hS)(paths.length, 'file')}${where}.`, (0,layout/* bullets */.e5)(paths, limit, inert/* code */.aY)));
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
        !report.errors && (0,types_counts/* counted */.hS)(report.changed_files.length, 'changed file'),
        !report.errors && (0,screen/* duration */.p0)(report.execution_time_ms),
        report.usage && report.usage.calls > 0 && (0,render_facts/* usageFacts */.fC)(report.usage),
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
    const list = (0,reviewer_list/* reviewerList */.C)(report);
    const listed = new Set(list.items.map(({ finding }) => finding));
    const caveats = [remarks('NOTE', (0,render_facts/* notesOf */.h$)(report)), remarks('WARNING', view.warnings), rewritten(report, view)];
    const findings = [...(0,markdown_findings/* blockers */.mN)(report.findings, view), ...(0,markdown_findings/* forReviewer */.lv)(list, view)];
    return [
        `## ${report.status === 'pass' ? '✅' : '❌'} ${(0,inert/* text */.Qq)(view.name ?? 'vetgate', 100)}: ${verdictLine(report)}`,
        remarks('CAUTION', report.errors),
        // A pass must not be taken for more than it is, so its caveats come first.
        ...(report.status === 'pass' ? [...caveats, ...findings] : [...findings, ...caveats]),
        ...sinceLastPush(view),
        checksTable(report),
        ...(0,render_facts/* listingsOf */.Vy)(report).flatMap((one) => (one.open ? listing(one, view) : [])),
        offeredPatch(report, view),
        ...(0,markdown_findings/* otherFindings */.jE)(report.findings.filter((finding) => !listed.has(finding)), view),
        ...[...(0,render_facts/* listingsOf */.Vy)(report), ...(0,render_facts/* gapListings */.GR)(report)].flatMap((one) => (one.open ? [] : listing(one, view))),
        projectResults(report, view),
        footer(report, view),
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
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   Nv: () => (/* binding */ howToFix),
/* harmony export */   RA: () => (/* binding */ otherPlaces),
/* harmony export */   jE: () => (/* binding */ otherFindings),
/* harmony export */   lv: () => (/* binding */ forReviewer),
/* harmony export */   mN: () => (/* binding */ blockers),
/* harmony export */   nA: () => (/* binding */ waiveLine)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(3193);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26680);
/* harmony import */ var _inert_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(11624);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86632);






const howToFix = (finding) => finding.advice ?? (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(finding.check).usualFix;
const waiveLine = ({ id }) => `/vetgate waive ${id} <reason>`;
function place(at, { repositoryUrl, commit }) {
    const label = (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)((0,_types_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(at));
    if (!label || !at.path || !repositoryUrl || !commit)
        return label;
    return `[${label}](${repositoryUrl}/blob/${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .encodePath */ .O0)(`${commit}/${at.path}`)}${at.line ? `#L${at.line}` : ''})`;
}
/** A tool's finding blocks or not; only a reviewer's severity tells the reader something. */
const kindOf = ({ check, severity }) => !(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).graded ? (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title : `${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title}, ${severity}`;
const SHOWN_PLACES = 10;
const otherPlaces = ({ other_places = [] }, view = {}) => other_places.length > 0
    ? `Also at ${other_places
        .slice(0, SHOWN_PLACES)
        .map((other) => place(other, view))
        .join(', ')}.`
    : '';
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
        otherPlaces(finding, view),
        `**Fix:** ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(howToFix(finding))}`,
        `**Or waive:** ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(waiveLine(finding))}`,
    ];
    const evidence = (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(trace.length > 0 && (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .bullets */ .e5)(trace, 10, (step) => `${place(step, view)} ${(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(step.note, 200)}`), detail && (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(detail, 3000), suggestion &&
        suggestion.lines.length > 0 &&
        (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)(`Replace with${suggestion.unchecked ? ' (not checked, as vetgate cannot parse this language)' : ''}:`, (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .codeBlock */ .DV)(suggestion.lines.join('\n'), 1000)));
    const title = trace.length > 0 ? 'How the input gets there' : detail ? 'Details' : 'Replacement';
    const marker = `${index + 1}. `;
    const body = (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .blocks */ .Bv)((0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)(lines, '<br>'), evidence && (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)(title, evidence));
    return marker + body.replaceAll('\n', `\n${' '.repeat(marker.length)}`);
}
function findingsTable(findings, view, last) {
    return (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .table */ .tp)(['Check', 'Where', 'Finding', ...(last ? [last[0]] : [])], findings, view.limit, (finding) => [
        newMark(finding, view) + kindOf(finding),
        place(finding, view),
        (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)([(0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(finding.message, 400), otherPlaces(finding, view), (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(finding.rule, 80)], ' '),
        ...(last ? [last[1](finding)] : []),
    ]);
}
function blockers(findings, view) {
    const all = findings.filter((finding) => finding.blocking);
    if (all.length === 0)
        return [];
    // The rest are rows of a table: a flood from one check must not hide another's only failure.
    const most = (check) => Math.min(Math.max(1, view.limit), (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).graded ? 8 : 3);
    const chosen = new Set(_types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.flatMap((name) => all.filter(({ check }) => check === name).slice(0, most(name))));
    const rest = all.filter((finding) => !chosen.has(finding));
    const fixOrWaive = (finding) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)([finding.advice && (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(finding.advice, 200), (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .code */ .aY)(waiveLine(finding))], '<br>');
    return [
        '### What blocks',
        ...all.filter((finding) => chosen.has(finding)).map((finding, index) => inFull(finding, index, view)),
        rest.length > 0
            ? (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)((0,_types_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(rest.length, 'more blocker'), findingsTable(rest, view, ['Fix or waive', fixOrWaive]))
            : '',
        '<sub>A waiver is a comment on the pull request, by an admin or by someone with write access other than its author. It counts from the next run.</sub>',
    ];
}
function forReviewer({ items, total }, view) {
    if (total === 0)
        return [];
    const lines = items.map(({ label, finding }) => {
        const lead = (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)([`**${newMark(finding, view)}${label}**`, place(finding, view)], ' in ');
        return (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .joined */ .oR)([`${lead}:`, (0,_inert_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)(finding.message, view.limit < 5 ? 200 : 600), view.limit >= 5 && otherPlaces(finding, view)], ' ');
    });
    const rest = total > items.length ? [`${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .number */ .ai)(total - items.length)} more, among the advisory findings below.`] : [];
    return ['### For the reviewer', [...lines, ...rest].map((line) => `- ${line}`).join('\n')];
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
            (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)((0,_types_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(waived.length, 'waived finding'), findingsTable(waived, view, ['Waived by', waiver]), true),
        advisory.length > 0 &&
            (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)(`${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(advisory.length, 'advisory finding')}, not blocking`, findingsTable(advisory, view, advisory.some(advice) ? ['Fix', advice] : undefined)),
        existing.length > 0 &&
            (0,_layout_js__WEBPACK_IMPORTED_MODULE_4__/* .folded */ .TM)(`${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_5__/* .counted */ .hS)(existing.length, 'existing finding')}, already on the base`, findingsTable(existing, view)),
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
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3193);
// Markdown structure. Everything passed in is markdown already.

const joined = (parts, separator = ' · ') => parts.filter(Boolean).join(separator);
const blocks = (...parts) => joined(parts, '\n\n');
const more = (total, shown) => total > shown && `_${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_0__/* .number */ .ai)(total - shown)}${shown > 0 ? ' more' : ''} in the JSON report._`;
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