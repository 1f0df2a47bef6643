"use strict";
exports.id = 9328;
exports.ids = [9328];
exports.modules = {

/***/ 92470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ suffixIndex)
/* harmony export */ });
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);


/** Finds the paths that end in `core/client.ts` or `client.ts`, at a folder's boundary. */
function suffixIndex(paths) {
    const byName = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, _types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb);
    return (suffix) => (byName.get((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(suffix)) ?? []).filter((path) => path === suffix || path.endsWith(`/${suffix}`));
}


/***/ }),

/***/ 99328:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  verifyClaims: () => (/* binding */ verifyClaims)
});

// EXTERNAL MODULE: ./src/render/agent-evidence.ts
var agent_evidence = __webpack_require__(39363);
// EXTERNAL MODULE: ./src/render/facts.ts
var facts = __webpack_require__(64939);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/types/change.ts
var types_change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/completion.ts
var completion = __webpack_require__(88323);
// EXTERNAL MODULE: ./src/types/finding.ts
var types_finding = __webpack_require__(26680);
;// CONCATENATED MODULE: ./src/completion/verdicts.ts

const confirmed = (detail) => ({ verdict: 'confirmed', detail });
const contradicted = (detail) => ({ verdict: 'contradicted', detail });
const unverified = (detail) => ({ verdict: 'unverified', detail });
/** A run of one shard among several saw only part of the change. */
const isPartial = ({ shard }) => shard !== undefined && shard !== '1/1';
const described = (finding) => [(0,types_finding/* placeOf */.$t)(finding), finding.message.split('\n')[0]].filter(Boolean).join(' - ');

;// CONCATENATED MODULE: ./src/completion/check-claims.ts
// What a report says of format, lint, build and tests, against vetgate's own run of them.







/** Reports round coverage to a whole percent, up or down. */
const COVERAGE_TOLERANCE = 1;
const SHARDED = 'This run is one shard, and saw only part of the change.';
const FIXED = 'It passes now that vetgate has applied fixes.';
const EXCUSED = 'It has a failure that is waived, or that the base has too.';
/** Wider than the scanner's test: this one only keeps a true claim from being contradicted. Rust tests sit in sources. */
const MAY_HOLD_TESTS = /test|spec|\.(feature|rs|t|bats)$/i;
const notMeasured = ({ reason = '' }) => unverified(`vetgate did not measure it. ${reason}`.trim());
function passVerdict(measured, run) {
    const { result, failure, reason } = measured;
    if (result === 'SKIPPED')
        return notMeasured(measured);
    if (result === 'FAIL')
        return contradicted(`It fails: ${failure ? described(failure) : (reason ?? 'see its findings')}`);
    if (measured.fixed)
        return unverified(FIXED);
    if (measured.excused)
        return unverified(EXCUSED);
    return isPartial(run) ? unverified(SHARDED) : confirmed('It passes.');
}
/** The fault may have been mended since the report, so a pass does not contradict it. */
function failVerdict(measured) {
    if (measured.result === 'SKIPPED')
        return notMeasured(measured);
    return measured.result === 'FAIL' ? confirmed('It fails.') : unverified('It passes now.');
}
function testFigures({ passing, failing, coverage }, measured, run) {
    const compare = (claimed, seen, unit, tolerance = 0) => {
        if (claimed === undefined)
            return [];
        const claim = `Tests: ${claimed}${unit}`;
        if (measured.result === 'SKIPPED')
            return [{ claim, ...notMeasured(measured) }];
        if (isPartial(run))
            return [{ claim, ...unverified(SHARDED) }];
        if (seen === undefined)
            return [{ claim, ...unverified('The test run did not report this figure.') }];
        const holds = claimed === seen || Math.abs(claimed - seen) < tolerance;
        return [{ claim, ...(holds ? confirmed : contradicted)(`The run has ${seen}${unit}.`) }];
    };
    const crashed = failing === 0 && measured.result === 'FAIL' && measured.failing === undefined;
    return [
        ...compare(passing, measured.passing, ' passing'),
        ...(crashed
            ? [{ claim: 'Tests: 0 failing', ...passVerdict(measured, run) }]
            : compare(failing, measured.failing, ' failing')),
        ...compare(coverage, measured.coverage, '% coverage', COVERAGE_TOLERANCE),
    ];
}
function inspectionVerdict(run, measured, evidence) {
    const names = completion/* EVIDENCE_NAMES */.pB.filter((name) => name !== 'type_check');
    const titles = (result) => names.filter((name) => measured[name].result === result).map((name) => completion/* EVIDENCE_LABELS */.qp[name]);
    const [failed, passed] = [titles('FAIL'), titles('PASS')];
    if (failed.length > 0)
        return contradicted(`These fail: ${failed.join(', ')}.`);
    if (isPartial(run))
        return unverified(SHARDED);
    if (run.fixed.length > 0)
        return unverified(FIXED);
    if (names.some((name) => measured[name].excused))
        return unverified(EXCUSED);
    const open = evidence.some(({ claim, verdict }) => verdict === 'unverified' && /^(Lint|Build|Tests): (PASS|\d+ f)/.test(claim));
    if (open || passed.length === 0 || check_names/* TOOL_CHECKS */.Lz.some((check) => (0,facts/* shortfallOf */.HR)(run, check)))
        return unverified('vetgate did not run every check behind it.');
    return confirmed(`These pass: ${passed.join(', ')}.`);
}
/** SUCCESS says more than the gate can confirm, so it is listed only when it is false. */
function successClaim({ build, tests }) {
    const [what, { result, failure, reason }] = build.result === 'FAIL' ? ['The build fails', build] : ['The tests fail', tests];
    const detail = `${what}: ${failure ? described(failure) : (reason ?? 'see the findings')}`;
    return result === 'FAIL' ? [{ claim: 'Status: SUCCESS', ...contradicted(detail) }] : [];
}
function addedTests({ files, cases }, change, run) {
    const claims = [];
    if (files !== undefined) {
        const present = change.files.filter(types_change/* isPresent */.W);
        const tests = present.filter(({ path }) => (0,file_roles/* isTest */.Nu)(path));
        const added = tests.filter(({ status }) => status === 'added').length;
        const most = present.filter(({ path }) => (0,file_roles/* isTest */.Nu)(path) || MAY_HOLD_TESTS.test(path)).length;
        const judge = files > most ? contradicted : !change.whole && [added, tests.length].includes(files) ? confirmed : unverified;
        claims.push({
            claim: `Added ${files} test files`,
            ...judge(`The change adds ${added} and edits ${tests.length - added}.`),
        });
    }
    if (cases !== undefined) {
        const { status, passing_count, failing_count, skipped_count = 0 } = run.checks.tests;
        const total = status === 'pass' && passing_count !== undefined ? passing_count + failing_count + skipped_count : undefined;
        const verdict = total !== undefined && cases > total && !isPartial(run)
            ? contradicted(`The whole run has ${total} test(s).`)
            : unverified('A test run does not tell new cases from old.');
        claims.push({ claim: `Added ${cases} test cases`, ...verdict });
    }
    return claims;
}
function checkClaims(report, change, run) {
    const measured = (0,agent_evidence/* measuredEvidence */.IL)(run);
    const evidence = completion/* EVIDENCE_NAMES */.pB.flatMap((name) => {
        const claimed = report.evidence[name] ?? {};
        const passes = claimed.result === 'PASS' || (!claimed.result && claimed.errors === 0);
        const { warnings = 0 } = measured[name];
        return [
            ...(passes ? [{ claim: `${completion/* EVIDENCE_LABELS */.qp[name]}: PASS`, ...passVerdict(measured[name], run) }] : []),
            ...(claimed.result === 'FAIL'
                ? [{ claim: `${completion/* EVIDENCE_LABELS */.qp[name]}: FAIL`, ...failVerdict(measured[name]) }]
                : []),
            ...(passes && claimed.warnings !== undefined && claimed.warnings < warnings
                ? [
                    {
                        claim: `${completion/* EVIDENCE_LABELS */.qp[name]}: ${claimed.warnings} warnings`,
                        ...contradicted(`The change adds ${warnings}.`),
                    },
                ]
                : []),
            ...(name === 'tests' ? testFigures(claimed, measured.tests, run) : []),
        ];
    });
    return [
        ...(report.status === 'PASS' ? [{ claim: 'Status: PASS', ...inspectionVerdict(run, measured, evidence) }] : []),
        ...(report.status === 'SUCCESS' ? successClaim(measured) : []),
        ...evidence,
        ...addedTests(report.tests_added, change, run),
    ];
}

// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
;// CONCATENATED MODULE: ./src/completion/commit-claims.ts


const plain = (text) => text.toLowerCase().replace(/[\s"'`*.]+/g, '');
function messageVerdict(claimed, message) {
    const [subject = ''] = message.split('\n');
    const agrees = !claimed || plain(message).includes(plain(claimed)) || plain(claimed).includes(plain(subject));
    return agrees
        ? confirmed(`The change holds the commit ${JSON.stringify(subject)}.`)
        : unverified(`The commit exists, but says ${JSON.stringify(subject)}.`);
}
async function commitVerdict({ hash, message }, { root, inGit, commit, baseCommit }) {
    if (!/^[0-9a-f]{4,64}$/i.test(hash))
        return contradicted('That is not a commit hash.');
    if (!inGit)
        return unverified('This is not a git repository.');
    const ask = (...args) => (0,git/* tryGit */.Ii)(root, args);
    const claimed = `${hash}^{commit}`;
    // Prints nothing for a commit that the base holds too.
    const log = ['log', '-1', '--no-show-signature', '--format=%h %B', claimed, ...(baseCommit ? [`^${baseCommit}`] : [])];
    const [found, inHead] = await Promise.all([
        ask(...log, '--'),
        ask('merge-base', '--is-ancestor', claimed, commit ?? 'HEAD'),
    ]);
    if (found === '')
        return (baseCommit === commit ? unverified : contradicted)('The commit is older than the change.');
    if (found !== undefined && inHead !== undefined)
        return messageVerdict(message, found.replace(/^\w+ ?/, ''));
    if ((await ask('rev-parse', '--is-shallow-repository')) === 'true')
        return unverified('This clone is shallow, and may lack the commit.');
    return contradicted(found === undefined ? 'git knows no such commit.' : 'The commit is not on this branch.');
}
const commitClaims = async ({ commit }, change) => commit ? [{ claim: `Commit ${commit.hash}`, ...(await commitVerdict(commit, change)) }] : [];

;// CONCATENATED MODULE: ./src/completion/file-claims.ts

const DOES = { added: 'adds', modified: 'modifies', renamed: 'renames a file to', deleted: 'deletes' };
const fact = ({ status, path }) => `The change ${DOES[status]} ${path}.`;
function whyNotInChange(located) {
    if (located.is === 'absent')
        return 'There is no such file in the change or the repository.';
    if (located.is === 'unchanged')
        return `${located.path} exists, and the change does not touch it.`;
    const some = located.files.slice(0, 3).map((file) => file.path);
    return `It could be ${located.is === 'folder' ? 'the folder of ' : ''}${some.join(', ')} or another file.`;
}
function verdictOn(verb, claimed, located, change) {
    if (located.is === 'ambiguous')
        return unverified(whyNotInChange(located));
    if (located.is === 'folder')
        return confirmed(`The change holds ${located.files.length} file(s) in this folder.`);
    if (located.is === 'absent' && /\*|\{.*,.*\}|\.\.\.|…/.test(claimed))
        return unverified('It names no single file.');
    if (located.is === 'absent' && verb === 'Deleted' && !change.base)
        return unverified('It is not there, and there is no base to compare with.');
    if (located.is !== 'changed')
        return contradicted(whyNotInChange(located));
    const { file } = located;
    if (change.whole)
        return unverified(`${file.path} exists, but there is no base to compare with.`);
    if (verb === 'Deleted')
        return (file.status === 'deleted' || file.status === 'renamed' ? confirmed : contradicted)(fact(file));
    if (verb === 'Created' && file.status === 'deleted')
        return contradicted(fact(file));
    if (!change.base)
        return confirmed(`${file.path} is among the changed files.`);
    // `Modified` holds for an added file: an earlier agent may have created it in the same change.
    if (verb === 'Created' && file.status === 'modified')
        return contradicted(`${file.path} existed before the change.`);
    return confirmed(fact(file));
}
/** The files that a report says were written, and those that it says were looked at. */
async function fileClaims(report, change, locate) {
    const lists = { Created: report.files_created, Modified: report.files_modified, Deleted: report.files_deleted };
    const written = ['Created', 'Modified', 'Deleted'].flatMap((verb) => lists[verb].map(async (path) => ({
        claim: `${verb} ${path}`,
        ...verdictOn(verb, path, await locate(path), change),
    })));
    const checked = report.files_checked.map(async (path) => {
        const located = await locate(path);
        const claim = `Lists ${path} as checked`;
        if (located.is === 'changed')
            return { claim, ...confirmed(`${located.file.path} is in the change.`) };
        return { claim, ...(located.is === 'absent' ? contradicted : unverified)(whyNotInChange(located)) };
    });
    return Promise.all([...written, ...checked]);
}
/** Changed files that no report mentions. The reports themselves are not counted. */
async function unmentionedFiles(reports, change, locate) {
    if (change.whole)
        return [];
    const named = reports.flatMap((report) => [
        report.source.replaceAll('\\', '/'),
        ...report.files_created,
        ...report.files_modified,
        ...report.files_deleted,
        ...report.fixes.flatMap((fix) => fix.path ?? []),
    ]);
    const mentioned = new Set((await Promise.all(named.map(locate))).flatMap((located) => located.is === 'changed' ? [located.file] : located.is === 'folder' ? located.files : []));
    return change.files
        .filter((file) => !mentioned.has(file))
        .map((file) => ({ claim: `No report mentions ${file.path}`, ...unverified(fact(file)) }));
}

// EXTERNAL MODULE: ./src/scanner/flow/flaws.ts
var flaws = __webpack_require__(52208);
// EXTERNAL MODULE: ./src/scanner/flow/languages.ts
var languages = __webpack_require__(58516);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
;// CONCATENATED MODULE: ./src/completion/issue-claims.ts
// What a reviewer found and what a fixer fixed, against what vetgate's own reviews find.









/** An edit moves lines a little. */
const NEAR_LINES = 3;
const CREDENTIAL_CWE = 798;
/** What reviewers call a flaw, besides its title. */
const OTHER_NAMES = {
    22: /directory traversal/i,
    78: /shell injection/i,
    79: /\bxss\b/i,
    89: /\bsqli\b|parameteri[sz]ed quer|prepared statement/i,
    94: /\beval\b/i,
    328: /\b(md5|sha-?1)\b/i,
    502: /deseriali[sz]/i,
    611: /\bxxe\b/i,
    [CREDENTIAL_CWE]: /hard-?coded (\w+ ){0,2}(secret|credential|password|key|token)/i,
    918: /\bssrf\b/i,
};
const KINDS = [...flaws/* FLAWS */.Y, { name: 'credential', title: 'Hard-coded credential', cwe: CREDENTIAL_CWE }];
const spaced = (text) => text.toLowerCase().replace(/[\s_-]+/g, ' ');
const cweIn = (text) => Number(/\bcwe.?(\d+)/i.exec(text)?.[1]);
const kindsIn = (text) => KINDS.filter(({ title, cwe }) => spaced(text).includes(spaced(title)) || cweIn(text) === cwe || OTHER_NAMES[cwe]?.test(text));
const isSerious = ({ severity }) => (0,types_finding/* severityRank */.qs)(severity) >= (0,types_finding/* severityRank */.qs)('high');
const isNear = ({ line }, finding) => line !== undefined && finding.line !== undefined && Math.abs(line - finding.line) <= NEAR_LINES;
/** Agents copy the words of the report that they answer. */
const repeatsWords = ({ text }, { message }) => text !== '' && spaced(message).startsWith(spaced(text).slice(0, 40));
const pathOf = (located, claimed) => located.is === 'changed' ? located.file.path : located.is === 'unchanged' ? located.path : claimed;
function issueVerdict(issue, located, run) {
    const path = pathOf(located, issue.path);
    const here = (0,agent_evidence/* reviewIssues */.JQ)(run).filter((finding) => finding.path === path);
    const kinds = kindsIn(issue.text);
    const same = here.find((finding) => (finding.line === issue.line && repeatsWords(issue, finding)) ||
        (isNear(issue, finding) && kinds.some(({ cwe }) => cwe === finding.cwe)));
    if (same)
        return confirmed(`vetgate finds it too: ${described(same)}`);
    if (located.is === 'absent' && issue.line !== undefined)
        return contradicted(whyNotInChange(located));
    return unverified("vetgate's reviews do not report it, which does not show that it is wrong.");
}
function fixVerdict(fix, located, run) {
    const path = pathOf(located, fix.path);
    const kinds = kindsIn(fix.text);
    const here = run.findings.filter((finding) => finding.check === 'security_review' && finding.path === path);
    const sameKind = here.filter((finding) => kinds.some(({ cwe }) => cwe === finding.cwe));
    const still = sameKind.find((finding) => isNear(fix, finding) || (fix.line === undefined && finding.origin === 'new')) ??
        (0,agent_evidence/* reviewIssues */.JQ)(run).find((finding) => finding.path === path && isNear(fix, finding) && repeatsWords(fix, finding)) ??
        // A fix described in other words is known by its place and weight.
        here.find((finding) => kinds.length === 0 && fix.must_fix && isSerious(finding) && isNear(fix, finding));
    if (still)
        return contradicted(`vetgate still finds ${described(still)}`);
    if (located.is === 'absent' && !/[./]/.test(fix.path ?? ''))
        return unverified('It names no file.');
    if (located.is !== 'changed')
        return (located.is === 'absent' || located.is === 'unchanged' ? contradicted : unverified)(whyNotInChange(located));
    if (sameKind[0])
        return unverified(`The file still has one of this kind: ${described(sameKind[0])}`);
    const { reviewers, not_scanned = [] } = run.checks.security_review;
    const { file } = located;
    const scanned = reviewers.includes('builtin') && !file.excluded && !not_scanned.some((one) => one.path === path);
    const visible = kinds.length > 0 && kinds.every(({ cwe }) => cwe === CREDENTIAL_CWE || (0,languages/* hasFlowRules */.QS)(file.path));
    return scanned && visible && !isPartial(run)
        ? confirmed(`The file changed, and the scanner finds no ${kinds.map(({ name }) => name).join(' or ')} in it.`)
        : unverified('The file changed, but vetgate cannot measure this fix.');
}
function cleanVerdict(run) {
    const security = run.checks.security_review;
    const issues = (0,agent_evidence/* reviewIssues */.JQ)(run).filter((finding) => finding.path !== undefined);
    const serious = issues.find((finding) => finding.blocking || isSerious(finding));
    if (serious)
        return contradicted(`vetgate finds ${described(serious)}`);
    if (issues[0])
        return unverified(`vetgate finds ${issues.length} lesser issue(s), such as ${described(issues[0])}`);
    const [waived] = (0,agent_evidence/* waivedIssues */.Ty)(run);
    if (waived)
        return unverified(`vetgate finds ${described(waived)}, which is waived.`);
    if (security.status === 'skipped' || check_names/* REVIEW_CHECKS */.fc.some((check) => (0,facts/* shortfallOf */.HR)(run, check)) || isPartial(run))
        return unverified("vetgate's own review did not cover the change.");
    return confirmed(`vetgate's reviewers (${security.reviewers.join(', ')}) find nothing new either.`);
}
/** The status and the counts. Another reviewer may rate a flaw a step lower, so few counts can be contradicted. */
function overallClaims({ status, issue_counts, fixed_counts, fixes }, run) {
    if (status === 'CLEAN')
        return [{ claim: 'Status: CLEAN', ...cleanVerdict(run) }];
    const { critical, high = 0 } = issue_counts;
    const worst = (0,agent_evidence/* reviewIssues */.JQ)(run).find((finding) => finding.severity === 'critical');
    if (critical === 0 && worst) {
        const judge = high === 0 ? contradicted : unverified;
        return [{ claim: `0 critical and ${high} high issues`, ...judge(`vetgate finds ${described(worst)}`) }];
    }
    const fixed = fixed_counts.total?.fixed ?? (0,lists/* sum */.cz)(Object.values(fixed_counts).map((count) => count.fixed));
    const unlisted = `The report lists ${fixes.length} of them.${worst ? ` vetgate finds ${described(worst)}` : ''}`;
    return fixed > fixes.length ? [{ claim: `Fixed ${fixed} issues`, ...unverified(unlisted) }] : [];
}
async function issueClaims(report, run, locate) {
    const each = (verb, issues, judge) => issues.map(async (issue) => ({
        claim: `${verb} ${[(0,types_finding/* placeOf */.$t)(issue), issue.text.slice(0, 200)].filter(Boolean).join(' - ')}`,
        ...(issue.path ? judge(issue, await locate(issue.path), run) : unverified('It names no file.')),
    }));
    return [
        ...overallClaims(report, run),
        ...(await Promise.all([...each('Found', report.issues, issueVerdict), ...each('Fixed', report.fixes, fixVerdict)])),
    ];
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/suffix-index.ts
var suffix_index = __webpack_require__(92470);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./src/completion/match-path.ts
// Agents name files from wherever they stood: by a full path, a bare name, a folder or an absolute path.




function pathMatcher(change) {
    const changed = [...change.files, ...change.outside];
    const byPath = new Map(changed.flatMap((file) => (file.oldPath ? [[file.oldPath, file]] : [])));
    for (const file of changed)
        byPath.set(file.path, file);
    const changedEndingIn = (0,suffix_index/* suffixIndex */.u)(changed.map((file) => file.path));
    const anyEndingIn = (0,once/* once */.O)(async () => (0,suffix_index/* suffixIndex */.u)(await change.head.paths()));
    const root = `${change.root.replaceAll('\\', '/')}/`;
    /** An absolute path may be of another checkout, so each of its tails is tried, longest first. */
    function spellings(claimed) {
        const path = external_node_path_.posix
            .normalize(claimed.startsWith(root) ? claimed.slice(root.length) : claimed)
            .replace(/(.)\/$/, '$1');
        if (!/^(\/|[a-z]:\/|~\/)/i.test(path))
            return [path, (0,paths/* within */.ux)(change.folder, path)];
        return path
            .split('/')
            .map((_, index, parts) => parts.slice(index + 1).join('/'))
            .slice(0, -1);
    }
    return async (claimed) => {
        const paths = spellings(claimed);
        const exact = [claimed, ...paths].map((path) => byPath.get(path) ?? byPath.get(path.normalize())).find(Boolean);
        if (exact)
            return { is: 'changed', file: exact };
        const [path = claimed] = paths;
        const files = changedEndingIn(path).flatMap((match) => byPath.get(match) ?? []);
        const exists = (await change.head.size(path)) !== undefined;
        if (exists && (path.includes('/') || files.length === 0))
            return { is: 'unchanged', path };
        if (files.length > 1 || (exists && files.length > 0))
            return { is: 'ambiguous', files };
        if (files[0])
            return { is: 'changed', file: files[0] };
        const inside = changed.filter((file) => paths.some((folder) => external_node_path_.posix.dirname(file.path).concat('/').startsWith(`${folder}/`)));
        if (inside.length > 0)
            return { is: 'folder', files: inside };
        // Without backticks, the end of `Plan - draft.md` reads as a remark.
        const longer = changed.find((file) => `/${file.path}`.includes(`/${path} - `));
        if (longer)
            return { is: 'changed', file: longer };
        const [elsewhere] = (await anyEndingIn())(path);
        return elsewhere ? { is: 'unchanged', path: elsewhere } : { is: 'absent' };
    };
}

// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./node_modules/markdown-it/dist/markdown-it.mjs + 12 modules
var markdown_it = __webpack_require__(65251);
;// CONCATENATED MODULE: ./src/completion/plain-statements.ts
// Finds the few plain claims in prose that the gate can check. When in doubt, a statement is no claim.

/** GitHub allows a description 65,536 characters. What follows that in a longer text is not read. */
const MAX_TEXT = 100_000;
const MAX_SENTENCE = 300;
/** Stands where code or a quotation stood, so that the words around it are not joined into a claim. */
const GAP = '\ufffc';
/** What makes a sentence a question, a plan, a condition, a report of the past, or less than a plain statement. */
const QUALIFIED = /\?|\b(will|would|should|could|must|might|may|shall|need|needs|going to|todo|plan|please|ensure|make sure|verify|check that|confirm|if|once|when|unless|until|whether|after|before|previously|except|excluding|apart from|other than|besides|but|however|although|though|only|almost|mostly|most|some|probably|hopefully|likely|seems?|think|believe|assum\w+|expect|unrelated|pre-?existing|locally|on my|intended|said|says|claims?|claimed)\b|'ll\b/i;
const ALL = String.raw `(?:(?:all|the|all the|all of the|the full|the whole|the entire) )?(?:\d[\d,]* )?`;
const TESTS = '(?:unit )?(?:tests|test suites?)';
const LINT = '(?:lint|linter|linters|linting|lint checks?)';
const BUILD = '(?:build|builds)';
const PASS = `(?:(?:all|still|now|are|is|continues? to) ){0,3}(?:pass|passes|passed|passing|green|succeeds?|succeeded|successful|clean)(?: (?:successfully|cleanly|now))?`;
const ITEM = `${ALL}(?:${TESTS}|${LINT}|${BUILD}|type ?checks?|types|formatting|format)`;
const SUBJECTS = new RegExp(`^(${ITEM}(?:(?:,| and|, and) ${ITEM})*):? ${PASS}$`);
const I = "(?:(?:i|we|this|it|this (?:pr|change|pull request))(?: have| has|'ve)? )?(?:also )?";
const BEHAVIOUR = '(?:behaviou?r|behaviou?ral|functional|functionality)';
/** Each must match a whole clause. */
const PATTERNS = [
    ['old-tests-pass', new RegExp(`^${ALL}existing ${TESTS} ${PASS}$`)],
    [
        'tests-pass',
        new RegExp(`^(?:${ALL}(?:new and existing|existing and new) ${TESTS} ${PASS}|no (?:tests fail|failing tests|test failures))$`),
    ],
    [
        'build-passes',
        /^(?:it|the project|the code|everything) (?:builds|compiles)(?: (?:successfully|cleanly|without errors))?$/,
    ],
    ['lint-passes', /^(?:there are )?no (?:lint|linter|linting) errors$/],
    [
        'tests-added',
        new RegExp(`^${I}(?:added|adds|wrote|written) (?:(?:a|an|new|\\d+|comprehensive|unit|regression|integration) ){0,3}(?:tests?|test cases?)(?: (?:for|that|to cover|covering) .*)?$`),
    ],
    ['tests-added', /^(?:(?:new|unit|regression) ){0,2}tests (?:(?:were|are|have been) )?added(?: for .*)?$/],
    [
        'none-skipped',
        /^(?:no tests? (?:(?:is|are|was|were|have been) )?(?:skipped|disabled)(?: or \w+)?|(?:there are )?no skipped tests|none (?:is |are |were |was )?skipped|(?:i|we) (?:did not|didn't) skip any tests?)$/,
    ],
    [
        'same-behaviour',
        new RegExp(`^(?:(?:there (?:is|are) )?no (?:${BEHAVIOUR} changes?|changes? (?:in|to) ${BEHAVIOUR})|(?:the )?${BEHAVIOUR} (?:(?:is|remains|stays) )?(?:unchanged|the same|preserved)|${I}(?:does not|doesn't) change (?:any |the )?${BEHAVIOUR})$`),
    ],
    [
        'no-new-dependency',
        new RegExp(`^(?:(?:there are |${I}(?:adds|added|introduces) )?no new dependenc(?:y|ies)(?: (?:(?:is|are|was|were) )?(?:added|introduced|needed|required))?|no dependenc(?:y|ies) (?:(?:was|were) )?added|${I}(?:does not|doesn't) add (?:any )?(?:new )?dependencies)$`),
    ],
];
const SUBJECT_KINDS = [
    ['tests-pass', new RegExp(TESTS)],
    ['lint-passes', new RegExp(LINT)],
    ['build-passes', new RegExp(BUILD)],
];
function plain_statements_kindsIn(sentence) {
    const plain = sentence
        .toLowerCase()
        .replace(/^[^\p{L}\p{N}\ufffc]+|[^\p{L}\p{N}\ufffc)]+$/gu, '')
        .replace(/ \(\d+\/\d+\)/, '');
    const clauses = [plain, ...plain.split(/, (?:and |with |so )?|; | [-–—] | and | with (?=no )/)];
    return clauses.flatMap((clause) => {
        const subjects = SUBJECTS.exec(clause)?.[1] ?? '';
        return [
            ...PATTERNS.filter(([, pattern]) => pattern.test(clause)),
            ...SUBJECT_KINDS.filter(([, pattern]) => pattern.test(subjects)),
        ].map(([kind]) => kind);
    });
}
function proseOf(children) {
    let struck = false;
    const parts = children.map(({ type, content }) => {
        if (type === 's_open' || type === 's_close')
            struck = type === 's_open';
        if (type === 'code_inline' || type === 'image' || struck)
            return GAP;
        return type === 'text' ? content : type.endsWith('break') ? '\n' : '';
    });
    return parts
        .join('')
        .replaceAll('’', "'")
        .replace(/"[^"]*"|“[^”]*”/g, GAP);
}
/** A heading, or a line that ends in a colon, under which statements are aims and not facts. */
const AIMS = /\b(to-?do|next steps?|follow.?ups?|future|goals?|criteria|requirements?|expected|definition of done|how to|before|original prompt|remaining)\b/i;
/** Each paragraph's text, without quotations, code, comments, unticked boxes and aims. */
function paragraphsOf(markdown) {
    const paragraphs = [];
    const tokens = new markdown_it/* default */.A({ html: true }).parse(markdown, {});
    let [quoteDepth, underAims, inAimsList] = [0, false, false];
    for (const [index, { type, level, children }] of tokens.entries()) {
        quoteDepth += Number(type === 'blockquote_open') - Number(type === 'blockquote_close');
        if (type.endsWith('list_close') && level === 0)
            inAimsList = false;
        if (type !== 'inline' || quoteDepth > 0)
            continue;
        const prose = proseOf(children ?? []);
        if (tokens[index - 1]?.type === 'heading_open')
            [underAims, inAimsList] = [AIMS.test(prose), false];
        else if (!underAims && !inAimsList)
            paragraphs.push(prose
                .split('\n')
                .filter((line) => !/^\[ ?\]/.test(line))
                .join('\n'));
        if (level === 1)
            inAimsList = /:\s*$/.test(prose) && (AIMS.test(prose) || QUALIFIED.test(prose.split(/[.!] /).at(-1) ?? ''));
    }
    return paragraphs;
}
/** The first claim of each kind. */
function plainClaimsIn(markdown) {
    const claims = new Map();
    // A line that goes on in lower case was only wrapped.
    const lines = paragraphsOf(markdown.slice(0, MAX_TEXT)).flatMap((one) => one.replace(/\n(?=[a-z(])/g, ' ').split('\n'));
    for (const sentence of lines.flatMap((line) => line.replace(/^\[[xX]\] */, '').split(/(?<=[.!?]) +/))) {
        if (sentence.length > MAX_SENTENCE || QUALIFIED.test(sentence))
            continue;
        const text = sentence.replaceAll(GAP, '…').trim();
        for (const kind of plain_statements_kindsIn(sentence.replace(/\s+/g, ' ')))
            if (!claims.has(kind))
                claims.set(kind, { kind, text });
    }
    return [...claims.values()];
}

;// CONCATENATED MODULE: ./src/completion/plain-claims.ts
// Holds plain claims to what the run measured. A claim is listed only when a fact contradicts it.






const firstNew = ({ findings }, test) => {
    const found = findings.find((finding) => finding.origin === 'new' && test(finding));
    return found && described(found);
};
const failure = (name) => (run) => {
    const found = (0,agent_evidence/* measuredEvidence */.IL)(run)[name].failure;
    return found && `It fails: ${described(found)}`;
};
/** A test that fails and was skipped or weakened does not pass. */
const bentTest = (run) => firstNew(run, ({ rule }) => rule === 'silenced-test' || rule === 'weakened-test');
/** Wide, since it only keeps a true claim from being contradicted. Rust's tests and doctests stand in source files. */
const TEST_PATH = /test|spec|\.(feature|t|bats|snap)$/i;
const TEST_CODE = /\btest|\bassert|\bexpect\(|>>>|```/;
async function mayAddTests(change, file) {
    const lines = (0,change_lines/* splitLines */.uz)((await change.head.text(file.path)) ?? '');
    const added = (await change.hunks(file)).flatMap(({ newStart, newLines }) => lines.slice(newStart - 1, newStart - 1 + newLines));
    if ((0,file_roles/* isTest */.Nu)(file.path) || TEST_PATH.test(file.path))
        return added.length > 0 || lines.length === 0;
    if (/\.(md|txt|rst)$/i.test(file.path))
        return added.some((line) => line.includes('>>>'));
    return added.some((line) => TEST_CODE.test(line));
}
async function noTestAdded(_, change) {
    if (change.whole || !change.base || change.outside.length > 0)
        return undefined;
    for (const file of change.files.filter(types_change/* isPresent */.W))
        if (await mayAddTests(change, file))
            return undefined;
    return 'The change adds nothing to any test.';
}
const CONTRADICTIONS = {
    'tests-pass': (run) => failure('tests')(run) ?? bentTest(run),
    'old-tests-pass': (run) => bentTest(run) ??
        firstNew(run, ({ check, blocking, test, path }) => Boolean(check === 'tests' && blocking && test && path && (0,file_roles/* isTest */.Nu)(path) && !run.changed_files.includes(path))),
    'lint-passes': failure('lint'),
    'build-passes': failure('build'),
    'tests-added': noTestAdded,
    'none-skipped': (run) => firstNew(run, ({ rule, severity }) => rule === 'silenced-test' || (rule === 'skipped-test' && severity !== 'low')),
    // A test that only follows a new name shows no new behaviour.
    'same-behaviour': (run) => bentTest(run) ??
        firstNew(run, ({ rule, message }) => rule === 'changed-expectation' && !message.includes('renames or removes')),
    'no-new-dependency': (run) => firstNew(run, ({ rule, message }) => rule === 'dependency-change' && message.startsWith('Adds ')),
};
async function contradictedPlainClaims(text, change, run) {
    const claims = await Promise.all(plainClaimsIn(text).map(async ({ kind, text: claim }) => {
        const fact = await CONTRADICTIONS[kind](run, change);
        return fact ? [{ agent: 'description', claim, ...contradicted(fact) }] : [];
    }));
    return claims.flat();
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/completion/blocks.ts
// Finds completion reports in a text. They are often inside a code fence, so a markdown parser would not see them.

const OPENING = /^([\s>]*)#{1,3}[^\w#]*agent\s+complete[^\w(]*(\(.*\))?$/i;
const HEADING = /^ {0,3}(#{1,6})\s+(\S.*)$/;
const FENCE = /^\s*(`{3,}(?!.*`)|~{3,})/;
const titleOf = (heading) => heading
    .replace(/[([].*/, '')
    .replace(/[^a-z]+/gi, ' ')
    .trim()
    .toLowerCase();
/** What a reader of the rendered text would not see, such as the instructions in a pull request's template. */
function withoutComments(lines) {
    const lastClose = lines.findLastIndex((line) => line.includes('-->'));
    let hidden = false;
    return lines.map((line, index) => {
        hidden ||= index <= lastClose && line.trimStart().startsWith('<!--');
        if (!hidden)
            return line;
        hidden = !line.includes('-->');
        return '';
    });
}
/** Drops fence marks. A fence that closes before the next section holds output, whose lines are not headings. */
function* unfenced(lines) {
    const marks = lines.flatMap(({ text }, index) => (FENCE.test(text) ? [index] : []));
    let [next, quotedUntil] = [0, -1];
    for (const [index, line] of lines.entries()) {
        if (index !== marks[next]) {
            yield { ...line, heading: index < quotedUntil ? null : HEADING.exec(line.text) };
            continue;
        }
        next++;
        if (index === quotedUntil)
            continue;
        const close = marks[next];
        // A mark with no partner closes the fence around the whole report.
        if (close === undefined || /[^`~\s]/.test(lines[close]?.text ?? ''))
            return;
        quotedUntil = close;
    }
}
function blockOf(line, lines) {
    const block = { line, header: [], sections: [] };
    const last = lines.findIndex(({ text }) => titleOf(HEADING.exec(text)?.[2] ?? '') === 'ready for');
    const own = last < 0 ? lines : lines.slice(0, last);
    for (const { heading, ...next } of unfenced(own)) {
        const level = heading?.[1]?.length ?? Number.POSITIVE_INFINITY;
        // With no Ready For, the report ends where the document around it goes on.
        if (level < 3 && last < 0)
            break;
        const opens = level <= 3 || (heading && block.sections.length === 0);
        if (opens)
            block.sections.push({ title: titleOf(heading?.[2] ?? ''), lines: [] });
        else if (!heading)
            (block.sections.at(-1)?.lines ?? block.header).push(next);
    }
    const text = last < 0 ? undefined : lines.slice(last + 1).find((next) => next.text !== '');
    if (text && !FENCE.test(text.text))
        block.sections.push({ title: 'ready for', lines: [text] });
    return block;
}
function findBlocks(captured) {
    // An agent's terminal output is often saved with its colours.
    const text = (0,external_node_util_.stripVTControlCharacters)(captured);
    if (!/agent\s+complete/i.test(text))
        return [];
    const lines = withoutComments(text.split(/\r{0,2}\n|\r/).map((line) => line.replace(/[\u00a0\ufeff]/g, ' ').trimEnd()));
    const openings = lines.flatMap((line, index) => {
        const margin = line.length < 200 ? OPENING.exec(line)?.[1] : undefined;
        return margin === undefined ? [] : [{ index, margin: new RegExp(`^[\\s>]{0,${margin.length}}`) }];
    });
    return openings.map(({ index, margin }, at) => {
        const body = lines.slice(index + 1, openings[at + 1]?.index);
        return blockOf(index + 1, body.map((line, offset) => ({ text: line.replace(margin, ''), number: index + offset + 2 })));
    });
}

// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
;// CONCATENATED MODULE: ./src/completion/items.ts
// The small forms inside a report's sections: fields, list items, paths, issues and figures.


/** Longer than any path or sentence; it bounds the work on one line. */
const MAX_LINE = 4000;
const BULLET = /^(\s*)(?:[-*+•]|\d+[.)])\s+(?:\[[ xX]\]\s+)?(\S.*)$/s;
const FIELD = /^(?:[-*+•]\s+)?[\W_]{0,8}([a-z][a-z _-]{0,30}?)[*_]{0,2}(?: ?\([^()]*\)[*_]{0,2})? ?:(?:\*\*|__)?(.*)$/is;
const NOTHING = /^[(_*]*(none|n\/a|nothing|no (new )?(files|issues|gaps)[\w ]*)[)_*.]*($|\s+[-–—(])/i;
const TICK = /[\u2713\u2714\u2705\u2717\u2718\u274c\u2611]/;
const LEADING_TICK = new RegExp(`^${TICK.source}\ufe0f?\\s*`);
const EXTENSION = /\.[a-z][\w-]{0,11}$/i;
const LINES = /^(?::|#L)(\d+)(?:[-–:,]L?\d+)*/;
/** Lines such as `- **Type Check:** PASS`. */
const fieldsOf = (lines) => lines.flatMap(({ text, number }) => {
    const [, label, value = ''] = FIELD.exec(text.slice(0, MAX_LINE).trim()) ?? [];
    return label ? [{ name: label.replace(/[ _-]/g, '').toLowerCase(), text: value.trim(), number }] : [];
});
/** A section's lines without their bullets. `NONE` is no item. */
function itemsOf(lines) {
    let margin = Number.POSITIVE_INFINITY;
    return lines.flatMap(({ text, number }) => {
        const [, indent, item = text.trim()] = BULLET.exec(text.slice(0, MAX_LINE)) ?? [];
        margin = Math.min(margin, indent?.length ?? margin);
        const loose = indent === undefined || indent.length > margin + 1;
        return item === '' || NOTHING.test(item) ? [] : [{ text: item.slice(0, MAX_LINE), number, loose }];
    });
}
function withLineNumber(path, rest, quoted) {
    const at = path.search(/(:|#L)\d[\d–:,L-]*$/);
    const [name, after] = at > 0 ? [path.slice(0, at), path.slice(at) + rest] : [path, rest];
    const [mark = '', line] = LINES.exec(after) ?? [];
    return { path: name, line: line ? Number(line) : undefined, rest: after.slice(mark.length), quoted };
}
function barePath(text) {
    const whole = text.split(TICK)[0]?.trimEnd() ?? '';
    // The first word with an extension or a line number ends the path, whatever spaces and brackets come before it.
    const named = /^.*?(\.[a-z][\w-]{0,11}(:\d[\d–:,-]*)?|:\d+)(?=[:,]?(\s|$))/is.exec(whole)?.[0];
    const beforeRemark = whole.split(/\s[-–—(]|:\s/)[0]?.trimEnd() ?? '';
    const inName = named && /^ \(\d+\)\.\S+$/.test(named.slice(beforeRemark.length));
    return named && (named.length <= beforeRemark.length || inName) ? named : beforeRemark;
}
/** The path that a text starts with. */
function leadingPath(item) {
    const text = item.replace(LEADING_TICK, '').replace(/^\*\*(.+?):?\*\*/s, '$1');
    const [json = ''] = /^"(?:[^"\\]|\\.)*"/.exec(text) ?? [];
    const exact = (0,documents/* parseWith */.Ku)(JSON.parse, json);
    if (exact)
        return { ...withLineNumber('', text.slice(json.length), true), path: exact };
    const [marked, ...names] = /^(?:`([^`]+)`|\[`?([^\]`]+)`?\]\([^)]*\)(?=[\s:]|$)|[“"]([^”"]+)[”"])/.exec(text) ?? [];
    if (marked)
        return withLineNumber(names.join('').replaceAll('\\', '/'), text.slice(marked.length), true);
    const path = barePath(text);
    return withLineNumber(path.replace(/\\(?=[_*[\]])/g, '').replaceAll('\\', '/'), text.slice(path.length), false);
}
const looksLikePath = ({ path, line, quoted }) => quoted || line !== undefined || EXTENSION.test(path) || (path !== '' && !/\s|:$/.test(path));
/** The paths that an item of a file list names: usually one, and none for a remark. */
function pathsOf({ text, loose }) {
    const paths = [];
    for (let rest = text;;) {
        const place = leadingPath(rest);
        const isFile = EXTENSION.test(place.path) && (place.quoted || !/\s/.test(place.path));
        const isLabel = !isFile && /:(\*\*)?$/.test(text);
        if (isLabel || !(loose || paths.length > 0 ? isFile : looksLikePath(place)))
            return paths;
        paths.push(place.path);
        const [separator] = /^(,\s*|,?\s+and\s+)/.exec(place.rest) ?? [];
        if (!separator)
            return paths;
        rest = place.rest.slice(separator.length);
    }
}
const TAG = /^[*_]*\[(critical|high|medium|low|must[_ ]fix|should[_ ]fix)\][*_]*:?\s*/i;
/** `[CRITICAL] path:line - text`. Without a tag, it has the severity of its section. */
function issueOf(item, section) {
    const tags = [];
    let text = item;
    for (let tag = TAG.exec(text); tag; tag = TAG.exec(text)) {
        tags.push(tag[1]?.toLowerCase() ?? '');
        text = text.slice(tag[0].length);
    }
    const tagged = types_finding/* SEVERITIES */.oC.find((severity) => tags.includes(severity));
    const rating = {
        severity: tagged ?? (tags.some((tag) => tag.startsWith('should')) ? 'medium' : section.severity),
        must_fix: tags.length > 0 ? tags.some((tag) => /^(critical|high|must)/.test(tag)) : section.must_fix,
    };
    const place = leadingPath(text);
    const [separator] = /^\s*([-–—:]\s*|$)/.exec(place.rest) ?? [];
    const oneWord = !/\s/.test(place.path);
    const isPlace = place.line !== undefined
        ? oneWord || separator !== undefined
        : looksLikePath(place) &&
            (separator !== undefined ? oneWord || place.rest !== '' : oneWord && place.path.includes('/'));
    if (!isPlace || text.startsWith('(no file)'))
        return { ...rating, text: text.replace(/^\(no file\) -\s*/, '') };
    return { ...rating, path: place.path, line: place.line, text: place.rest.slice(separator?.length).trim() };
}
const NUMBER = String.raw `(?<![\d.,])(\d{1,3}(?:[, ]\d{3})+|\d+(?:\.\d+)?)`;
/** The number at `#` in the first of the patterns that matches. */
function figure(text, ...patterns) {
    if (!/\d/.test(text))
        return undefined;
    for (const pattern of patterns) {
        const found = new RegExp(pattern.replace('#', NUMBER), 'i').exec(text)?.[1];
        if (found)
            return Number(found.replace(/[, ]/g, ''));
    }
    return undefined;
}
const RESULTS = [
    ['PASS', /^(pass(ed|ing|es)?|ok|success(ful)?|clean|all (tests )?pass(ed|ing))\b/i],
    ['FAIL', /^fail(ed|ing|s|ure)?\b/i],
    ['SKIPPED', /^(skip(ped)?|not run|n\/a)\b/i],
];
/** `PASS (0 warnings)`, or `31 passing, 0 failing, 88% coverage`. */
function evidenceOf(value) {
    const text = value.replace(/[*_`]/g, '').replace(/(?<=\d),(?=\d\d?\s*%)/, '.');
    const words = text.replace(/^\W+/, '');
    return {
        result: RESULTS.find(([, pattern]) => pattern.test(words))?.[0],
        errors: figure(text, '# errors?'),
        warnings: figure(text, '# warnings?'),
        passing: figure(text, '# ?(?:/|of) ?[\\d,]+\\s+(?:tests?\\s+)?pass', '#\\s+(?:tests?\\s+)?pass', 'pass(?:ed|ing): #'),
        failing: figure(text, '#\\s+(?:tests?\\s+)?fail', 'fail(?:ed|ing): #'),
        coverage: figure(text, '# ?%\\s+(?:\\w+ )?cov', 'coverage:? #'),
    };
}

;// CONCATENATED MODULE: ./src/completion/read.ts




const STATUSES = {
    builder: ['SUCCESS', 'FAILED'],
    inspector: ['PASS', 'FAIL'],
    reviewer: ['ISSUES_FOUND', 'CLEAN'],
    fixer: ['SUCCESS', 'PARTIAL', 'FAILED'],
};
const SPELLINGS = { FAIL: 'FAILED', FAILED: 'FAIL', PASSED: 'PASS' };
const PLACEHOLDER = /\{\{[^{}]*\}\}|^\W*[a-z_]+\W*\|\W*[a-z_]+\W*(\||\(|$)/i;
const STATUS_WORD = '(?:pass|fail(?:ed)?|success|partial|clean|issues.found)';
const CHOICE = new RegExp(`^\\W*${STATUS_WORD}\\W*(?:/|\\bor\\b)\\W*${STATUS_WORD}\\b`, 'i');
const CHECK_SECTIONS = ['evidence', 'quality checks'];
const FIGURE_SECTIONS = [...CHECK_SECTIONS, 'tests added', 'issue summary', 'issues fixed', 'git commit'];
const linesOf = (block, ...titles) => block.sections.filter(({ title }) => titles.includes(title)).flatMap(({ lines }) => lines);
const unmarked = (text) => text.replace(/^(\*\*|`)(.+)\1$/, '$2');
function unfilledLine(block, header) {
    const figures = fieldsOf(linesOf(block, ...FIGURE_SECTIONS)).filter(({ name }) => name !== 'message');
    const lists = itemsOf(block.sections.filter(({ title }) => title.startsWith('files ')).flatMap(({ lines }) => lines));
    return ([...header, ...figures].find(({ text }) => PLACEHOLDER.test(text) || CHOICE.test(text)) ??
        lists.find(({ text }) => /^\{\{[^{}]*\}\}( |$)/.test(text)));
}
function statusOf(agent, value) {
    const word = /issues[ _-]found|[a-z]+/i.exec(value.replaceAll('\\', ''))?.[0].toUpperCase().replace(/[ -]/, '_') ?? '';
    return STATUSES[agent].find((status) => status === word || status === SPELLINGS[word]);
}
function fixedCounts(fields) {
    const counts = {};
    for (const name of [...types_finding/* SEVERITIES */.oC, 'total']) {
        const text = fields.find((field) => field.name === name)?.text ?? '';
        const fixed = figure(text, '^\\W*#');
        if (fixed !== undefined)
            counts[name] = { fixed, of: figure(text, '^\\W*\\d+ ?(?:/|of) ?#') };
    }
    return counts;
}
function sectionsOf(block) {
    const items = (...titles) => itemsOf(linesOf(block, ...titles));
    const listed = (title) => {
        const all = items(title);
        return all.filter(({ loose }) => !loose || all[0]?.loose).map(({ text }) => text);
    };
    const issues = (title, must_fix, severity) => items(title).flatMap(({ text, loose }) => (loose ? [] : [issueOf(text, { must_fix, severity })]));
    const files = (...titles) => [...new Set(items(...titles).flatMap(pathsOf))];
    const fields = (...titles) => fieldsOf(linesOf(block, ...titles));
    const prose = (title) => linesOf(block, title)
        .map(({ text }) => text)
        .join('\n')
        .trim();
    const checks = fields(...CHECK_SECTIONS);
    const evidence = {};
    for (const name of completion/* EVIDENCE_NAMES */.pB) {
        const field = checks.find((one) => one.name.replace(/(ting|ter|ing|er|s)$/, '') === name.replace(/_|s$/, ''));
        if (field)
            evidence[name] = evidenceOf(field.text);
    }
    const coverage = figure(checks.find(({ name }) => name === 'coverage')?.text ?? '', '# ?%');
    if (coverage !== undefined)
        evidence.tests = { ...evidence.tests, coverage };
    const commit = (name) => unmarked(fields('git commit').find((one) => one.name === name)?.text ?? '');
    const hash = /^\W*(?!none|pending|not|n\/a)(\w+)/i.exec(commit('hash'))?.[1];
    const added = prose('tests added').replaceAll('*', '').slice(0, 4000);
    return {
        files_created: files('files created'),
        files_modified: files('files modified', 'files changed'),
        files_deleted: files('files deleted', 'files removed'),
        files_checked: files('files verified', 'files reviewed'),
        tests_added: {
            files: figure(added, '# (?:new )?test files?', 'test files?: #'),
            cases: figure(added, '# (?:new )?(?:test cases?|tests) total', '# (?:new )?(?:test cases?|tests)', 'cases?: #'),
        },
        summary: prose('implementation summary') || undefined,
        known_gaps: listed('known gaps'),
        evidence,
        failures: listed('failures'),
        issue_counts: Object.fromEntries(Object.entries(fixedCounts(fields('issue summary'))).flatMap(([name, { fixed }]) => name === 'total' ? [] : [[name, fixed]])),
        issues: [
            ...issues('must fix', true),
            ...issues('should fix', false, 'medium'),
            ...issues('optional', false, 'low'),
        ],
        fixed_counts: fixedCounts(fields('issues fixed')),
        fixes: issues('fixes applied', false),
        commit: hash ? { hash, message: commit('message').replace(/^"(.*)"$/, '$1') || undefined } : undefined,
        deferred: listed('deferred issues'),
        ready_for: prose('ready for') || undefined,
    };
}
/** `key` tells which earlier block this one replaces. */
function readBlock(block, source) {
    const header = fieldsOf(block.header).filter(({ name }) => ['agent', 'story', 'status'].includes(name));
    const field = (wanted) => header.find(({ name, text }) => name === wanted && text !== '');
    const [named, stated] = [field('agent'), field('status')];
    const story = unmarked(field('story')?.text ?? '') || undefined;
    const [, name = '', remark = ''] = /([a-z]+)(.*)/is.exec(named?.text ?? '') ?? [];
    const agent = completion/* AGENTS */.jw.find((known) => known === name.toLowerCase());
    const key = `${agent ?? block.line}\n${story?.toLowerCase()}`;
    const malformed = (line, problem) => ({
        key,
        read: { source, line, problem },
    });
    const shown = ({ text }) => JSON.stringify(text.slice(0, 80));
    const unfilled = unfilledLine(block, header);
    if (unfilled)
        return malformed(unfilled.number, `${shown(unfilled)} is an unfilled template`);
    if (!named)
        return malformed(block.line, 'no **Agent:** line follows this heading');
    if (!agent)
        return malformed(named.number, `the agent ${shown(named)} is not one of ${completion/* AGENTS */.jw.join(', ')}`);
    if (!stated)
        return malformed(block.line, 'no **Status:** line follows this heading, before the first section');
    const status = statusOf(agent, stated.text);
    if (!status)
        return malformed(stated.number, `the ${agent}'s status ${shown(stated)} is not one of ${STATUSES[agent].join(', ')}`);
    const role = /\(([^()]+)\)/.exec(remark)?.[1];
    return { key, read: { source, line: block.line, agent, role, story, status, ...sectionsOf(block) } };
}
/** The reports in a text. Of several by one agent on one story, the last counts. */
function readReports(source, text) {
    const latest = new Map(findBlocks(text)
        .map((block) => readBlock(block, source))
        .map(({ key, read }) => [key, read]));
    const all = [...latest.values()].sort((a, b) => a.line - b.line);
    return {
        reports: all.filter((read) => 'agent' in read),
        malformed: all.filter((read) => 'problem' in read),
    };
}

;// CONCATENATED MODULE: ./src/completion/verify.ts







async function claimsOf(reports, change, run) {
    if (reports.length === 0)
        return [];
    const locate = pathMatcher(change);
    const claims = await Promise.all(reports.map(async (report) => {
        const groups = await Promise.all([
            fileClaims(report, change, locate),
            checkClaims(report, change, run),
            issueClaims(report, run, locate),
            commitClaims(report, change),
        ]);
        return groups.flat().map((claim) => ({ agent: report.agent, ...claim }));
    }));
    const unmentioned = await unmentionedFiles(reports, change, locate);
    return [...claims.flat(), ...unmentioned.map((claim) => ({ agent: 'builder', ...claim }))];
}
/** Whether it blocks is up to `fail_on_claims`, which the gate applies. */
const claimFinding = (rule, message, anchor) => ({
    check: 'claims',
    rule,
    severity: 'medium',
    message,
    anchor,
    blocking: false,
    origin: 'new',
    source: 'vetgate',
});
const explained = ({ source, line, problem }) => `Malformed report at ${source}:${line}: ${problem}.`;
/** Holds claims to the change and to vetgate's own run. Undefined with no report and no contradicted plain claim. */
async function verifyClaims({ texts, change, report: run, }) {
    const read = texts.map(({ source, text, required }) => {
        const found = readReports(source, text);
        if (required && found.reports.length + found.malformed.length === 0)
            found.malformed.push({ source, line: 1, problem: 'the text has no "## AGENT COMPLETE" heading' });
        return found;
    });
    const reports = read.flatMap((one) => one.reports);
    const malformed = read.flatMap((one) => one.malformed);
    // A report's own lines are verified as such, so only the prose before the first is read for plain claims.
    const prose = texts.flatMap(({ text, required }) => required ? [] : text.split(/#[^\w#\n]{0,10}agent\s+complete/i, 1));
    const plain = (await Promise.all(prose.map((text) => contradictedPlainClaims(text, change, run)))).flat();
    if (reports.length + malformed.length + plain.length === 0)
        return undefined;
    const claims = [...plain, ...(await claimsOf(reports, change, run))];
    const findings = [
        ...malformed.map((one) => claimFinding('malformed-report', explained(one), one.problem)),
        ...claims
            .filter(({ verdict }) => verdict === 'contradicted')
            .map(({ agent, claim, detail }) => claimFinding('contradicted-claim', `The ${agent} claims "${claim}". ${detail}`, `${agent} ${claim}`)),
    ];
    const reason = malformed.length > 0 ? { reason: malformed.slice(0, 5).map(explained).join(' ') } : {};
    return { check: { status: findings.length > 0 ? 'fail' : 'pass', ...reason, claims, reports }, findings };
}


/***/ }),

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

/***/ 52208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ FLAWS)
/* harmony export */ });
const flaw = (name, title, cwe, severity, advice) => ({ name, title, cwe, severity, advice });
const FLAWS = [
    flaw('sql-injection', 'SQL injection', 89, 'critical', 'Pass values as bound parameters, and take table and column names from a fixed list.'),
    flaw('command-injection', 'Command injection', 78, 'critical', 'Run a fixed program with an array of arguments and no shell.'),
    flaw('code-injection', 'Code injection', 94, 'critical', 'Parse the input as data, or pass it to a fixed template or script as a variable.'),
    flaw('unsafe-deserialisation', 'Unsafe deserialisation', 502, 'critical', "Read a data-only format such as JSON, or use the library's safe loader."),
    flaw('path-traversal', 'Path traversal', 22, 'high', 'Keep only the base name, or resolve the path and check that it is still inside the folder.'),
    flaw('cross-site-scripting', 'Cross-site scripting', 79, 'high', 'Escape the value for HTML, or render it through a template that escapes.'),
    flaw('request-forgery', 'Server-side request forgery', 918, 'high', 'Fix the scheme and host in code, or check the host against a list of allowed ones.'),
    flaw('ldap-injection', 'LDAP injection', 90, 'high', "Escape the value with the library's filter encoder, or pass it as a filter argument."),
    flaw('xpath-injection', 'XPath injection', 643, 'high', 'Bind the value as an XPath variable.'),
    flaw('xml-external-entity', 'XML external entity injection', 611, 'high', 'Turn off document type declarations and external entities in the parser.'),
    flaw('open-redirect', 'Open redirect', 601, 'medium', 'Redirect only to paths on this site, or to hosts from a fixed list.'),
    flaw('weak-hash', 'Weak hash', 328, 'medium', 'Use SHA-256 or better; for passwords use Argon2, scrypt or bcrypt.'),
    flaw('weak-cipher', 'Weak cipher', 327, 'medium', 'Use an authenticated cipher such as AES-GCM or ChaCha20-Poly1305.'),
    flaw('weak-random', 'Weak random number', 330, 'medium', "Take secrets from the platform's cryptographic random generator."),
    flaw('disabled-tls-check', 'Disabled TLS check', 295, 'medium', 'Leave certificate checks on, and trust a private authority by adding its certificate.'),
    flaw('insecure-cookie', 'Insecure cookie', 614, 'low', 'Set the Secure flag, so that the cookie travels only over HTTPS.'),
    flaw('trust-boundary', 'Unchecked input in the session', 501, 'low', 'Validate the value before storing it where other code will trust it.'),
    flaw('nosql-injection', 'NoSQL injection', 943, 'high', 'Convert the value to a string, or compare it with `$eq`.'),
    flaw('option-injection', 'Option injection', 88, 'high', 'Put `--` before the value, or refuse one that starts with `-`.'),
    flaw('prototype-pollution', 'Prototype pollution', 1321, 'high', 'Use a `Map`, or refuse the keys `__proto__` and `constructor`.'),
];


/***/ }),

/***/ 58516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ isTemplate),
/* harmony export */   Le: () => (/* binding */ grammarOf),
/* harmony export */   QS: () => (/* binding */ hasFlowRules),
/* harmony export */   ST: () => (/* binding */ flowLanguageOf),
/* harmony export */   oQ: () => (/* binding */ extensionsOf)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);

const GRAMMARS = {
    '.js': 'javascript',
    '.jsx': 'javascript',
    '.mjs': 'javascript',
    '.cjs': 'javascript',
    '.ts': 'typescript',
    '.mts': 'typescript',
    '.cts': 'typescript',
    '.tsx': 'tsx',
    '.py': 'python',
    '.pyw': 'python',
    '.go': 'go',
    '.java': 'java',
    '.rb': 'ruby',
    '.rake': 'ruby',
    '.ru': 'ruby',
    '.rs': 'rust',
    '.php': 'php',
    '.phtml': 'php',
};
const grammarOf = (path) => GRAMMARS[(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path)];
function flowLanguageOf(path) {
    const grammar = grammarOf(path);
    return grammar === 'typescript' || grammar === 'tsx' ? 'javascript' : grammar;
}
const extensionsOf = (language) => Object.keys(GRAMMARS).filter((extension) => flowLanguageOf(`a${extension}`) === language);
const hasFlowRules = (path) => grammarOf(path) !== undefined;
const isTemplate = (path) => /\.(?:html?|jinja2?|j2|njk|ejs|hbs|handlebars|mustache|pug|jade|erb|haml|slim|twig|blade\.php|jspf?|tag|ftl|vm|tmpl|tpl|gohtml|liquid)$/.test(path);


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