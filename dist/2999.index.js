"use strict";
exports.id = 2999;
exports.ids = [2999,5104,9424,7030];
exports.modules = {

/***/ 33566:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SB: () => (/* binding */ whyCommandsMayNotRun),
/* harmony export */   ez: () => (/* binding */ pullNumberOf),
/* harmony export */   j_: () => (/* binding */ readEvent),
/* harmony export */   pv: () => (/* binding */ pullOf),
/* harmony export */   rD: () => (/* binding */ readPayload)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(2503);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(961);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37428);
/* harmony import */ var _github_api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67030);
/* harmony import */ var _github_merge_queue_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33657);
/* harmony import */ var _github_pull_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18400);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(36290);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13222);
// What the workflow's event is about.







const Payload = zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
    repository: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ default_branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() }).nullish(),
    pull_request: _github_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .Pull */ .uX.optional(),
    merge_group: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ head_sha: _github_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .Sha */ .$R, head_ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(), base_sha: _github_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .Sha */ .$R, base_ref: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional() })
        .optional(),
    issue: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({ number: zod__WEBPACK_IMPORTED_MODULE_5__/* .int */ .Whr(), pull_request: zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J().optional() }).optional(),
    workflow_run: zod__WEBPACK_IMPORTED_MODULE_5__/* .object */ .Ikc({
        event: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
        head_sha: _github_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .Sha */ .$R,
        head_branch: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().nullish(),
        head_repository: _github_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .Repository */ .LN,
    })
        .optional(),
    before: zod__WEBPACK_IMPORTED_MODULE_5__/* .string */ .YjP().optional(),
    forced: zod__WEBPACK_IMPORTED_MODULE_5__/* .boolean */ .zMY().optional(),
    commits: zod__WEBPACK_IMPORTED_MODULE_5__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_5__/* .unknown */ .L5J()).optional(),
});
/** Events for which GitHub itself gives a fork no secrets and a read-only token. */
const UNPRIVILEGED = /^pull_request(_review(_comment|_thread)?)?$/;
/** Why the change's commands may not run in this job, if so. */
const whyCommandsMayNotRun = ({ name, fork }) => fork && !UNPRIVILEGED.test(name)
    ? `A fork's code is never run under ${name}, which holds the repository's secrets. Run it under pull_request, and set checks to code_review and security_review here.`
    : undefined;
const pullOf = (event) => ('pull' in event ? event.pull : undefined);
const pullNumberOf = (event) => event.kind === 'pull' ? event.pull.number : event.kind === 'queue' ? event.number : undefined;
function readPayload(path, schema) {
    try {
        return schema.parse(path ? JSON.parse((0,_system_text_js__WEBPACK_IMPORTED_MODULE_6__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(path)) || '{}') : {});
    }
    catch (error) {
        const why = error instanceof zod__WEBPACK_IMPORTED_MODULE_7__/* .ZodError */ .G ? zod__WEBPACK_IMPORTED_MODULE_8__/* .prettifyError */ .S1(error) : (0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .b)(error);
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d(`The event in GITHUB_EVENT_PATH cannot be read: ${why}`);
    }
}
async function pullOfIssue(name, number, api) {
    if (!api)
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d(`github_token: is needed to find the pull request of a ${name} event.`);
    return (0,_github_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .getPull */ .Cs)(api, number).catch((error) => {
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d(`The pull request of this ${name} event is not known: ${(0,_github_api_js__WEBPACK_IMPORTED_MODULE_1__.explain)(error, 'pull-requests: read')}.`);
    });
}
async function subjectOf(name, payload, api) {
    const { pull_request, merge_group, issue, workflow_run: run, before = '', forced, commits } = payload;
    if (pull_request)
        return { kind: 'pull', pull: pull_request, before: _github_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .Sha */ .$R.safeParse(before).data };
    if (merge_group) {
        const { head_ref = '', base_ref, base_sha: parent } = merge_group;
        const [number, target] = [(0,_github_merge_queue_js__WEBPACK_IMPORTED_MODULE_2__/* .queueEntryOf */ .JU)(head_ref)?.number, base_ref?.replace(/^refs\/heads\//, '')];
        const [pull, ahead] = await Promise.all([
            api && number ? (0,_github_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .getPull */ .Cs)(api, number).catch(() => undefined) : undefined,
            api && target ? (0,_github_merge_queue_js__WEBPACK_IMPORTED_MODULE_2__/* .entriesAhead */ .Yn)(api, target, parent).catch(() => []) : [],
        ]);
        return { kind: 'queue', target, parent, number, pull, ahead };
    }
    if (issue?.pull_request)
        return { kind: 'pull', pull: await pullOfIssue(name, issue.number, api) };
    if (run) {
        const branch = `${run.head_repository?.full_name.split('/')[0]}:${run.head_branch}`;
        const proposed = run.event?.startsWith('pull_request') ?? false;
        const pull = proposed && api && (await (0,_github_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .pullOfCommit */ .oM)(api, run.head_sha, branch).catch(() => undefined));
        return pull ? { kind: 'pull', pull } : { kind: 'run', proposed };
    }
    if (/^(pull_request|merge_group|workflow_run)/.test(name))
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d(`The ${name} event in GITHUB_EVENT_PATH does not say what to check.`);
    if (name !== 'push')
        return { kind: 'checkout' };
    const follows = !forced && /[^0]/.test(before) && _github_pull_js__WEBPACK_IMPORTED_MODULE_3__/* .Sha */ .$R.safeParse(before).success;
    return { kind: 'push', before: follows ? before : undefined, commits: commits?.length ?? 0 };
}
async function readEvent(env, api) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const sha = env.GITHUB_SHA ?? '';
    const payload = readPayload(env.GITHUB_EVENT_PATH, Payload);
    const subject = await subjectOf(name, payload, api);
    const pull = subject.kind === 'pull' ? subject.pull : undefined;
    const run = payload.workflow_run;
    const branch = run ? (run.head_branch ?? undefined) : /^refs\/heads\/(.+)$/.exec(env.GITHUB_REF ?? '')?.[1];
    const home = (pull?.base.repo?.full_name ?? env.GITHUB_REPOSITORY)?.toLowerCase();
    const source = pull ? pull.head.repo : run?.head_repository;
    return {
        ...subject,
        name,
        head: pull?.head.sha ?? payload.merge_group?.head_sha ?? run?.head_sha ?? sha,
        sha,
        branch,
        // A schedule always runs on the default branch.
        defaultBranch: payload.repository?.default_branch ?? (name === 'schedule' ? branch : undefined),
        fork: Boolean(pull ?? run) && (!source || source.full_name.toLowerCase() !== home),
    };
}


/***/ }),

/***/ 58592:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FF: () => (/* binding */ logWarning),
/* harmony export */   kc: () => (/* binding */ logText),
/* harmony export */   rr: () => (/* binding */ logAnnotations),
/* harmony export */   sc: () => (/* binding */ logProgress),
/* harmony export */   vV: () => (/* binding */ logError)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _actions_core__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(96421);
/* harmony import */ var _render_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91508);
/* harmony import */ var _render_text_screen_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30644);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79606);
// The job's log. The runner obeys commands anywhere in it, so others' words appear only where it has been told not to.





/** The runner shows this many annotations of each level for one step. */
const PER_LEVEL = 10;
/** For the text of a command of our own, where commands cannot be stopped. */
const defused = (text) => (0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(text).replaceAll('##[', '## [');
function logText(text) {
    const token = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomUUID)();
    _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`::stop-commands::${token}\n${(0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .printable */ .g$)(text).trimEnd()}\n::${token}::`);
}
const logError = (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3(defused(text), { title: 'vetgate' });
const logWarning = (text) => _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e(defused(text), { title: 'vetgate' });
function logProgress(event) {
    if (event.type === 'started')
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_4__/* .checkOf */ .EG)(event.check).title}: started`);
    else if (event.type === 'finished' && (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_4__/* .checkOf */ .EG)(event.check).informsOnly)
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_4__/* .checkOf */ .EG)(event.check).title}: done (${(0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(event.ms)})`);
    else if (event.type === 'finished')
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .info */ .pq(`${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_4__/* .checkOf */ .EG)(event.check).title}: ${event.status} (${(0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(event.ms)})`);
    else {
        const title = event.check === 'install' ? 'Install' : (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_4__/* .checkOf */ .EG)(event.check).title;
        const end = event.code === null ? 'ended early' : `exit status ${event.code}`;
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .startGroup */ .Oh(defused((0,_render_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clippedLine */ .m)(`${title} in ${event.folder} (${end}): ${event.command}`, 200)));
        logText(`$ ${event.command}\n${event.text}`);
        _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .endGroup */ .N4();
    }
}
/** Annotations that need no permission. One of each level is left for the verdict and for a warning. */
function logAnnotations(annotations) {
    const levels = { failure: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .error */ .z3, warning: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .warning */ .$e, notice: _actions_core__WEBPACK_IMPORTED_MODULE_1__/* .notice */ .lm };
    for (const [level, say] of Object.entries(levels))
        for (const one of annotations.filter(({ annotation_level }) => annotation_level === level).slice(0, PER_LEVEL - 1))
            say(defused(one.message), {
                title: defused(one.title),
                file: defused(one.path),
                startLine: one.start_line,
                endLine: one.end_line,
                startColumn: one.start_column,
            });
}


/***/ }),

/***/ 39673:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/render/clip.ts
var clip = __webpack_require__(91508);
// EXTERNAL MODULE: ./src/render/markdown/findings.ts
var findings = __webpack_require__(75392);
// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
// EXTERNAL MODULE: ./src/types/finding.ts
var finding = __webpack_require__(26680);
;// CONCATENATED MODULE: ./src/github/annotations.ts




/** Ten requests' worth. GitHub allows 80 writes a minute. */
const MAX_ANNOTATIONS = 500;
function annotationOf(finding, path) {
    const { line = 1, column, blocking, waiver, detail } = finding;
    const end = Math.max(line, finding.end_line ?? line);
    const after = waiver
        ? [`Waived by ${waiver.by}: ${waiver.reason}`]
        : blocking
            ? [`Fix: ${(0,findings/* howToFix */.Nv)(finding)}`, `Or waive: ${(0,findings/* waiveLine */.nA)(finding)}`]
            : [finding.advice];
    return {
        path,
        start_line: line,
        end_line: end,
        // GitHub takes columns only within one line.
        ...(column && end === line && { start_column: column, end_column: column }),
        annotation_level: blocking ? 'failure' : waiver || finding.severity === 'low' ? 'notice' : 'warning',
        title: (0,clip/* clippedLine */.m)(`${(0,table/* checkOf */.EG)(finding.check).title}: ${finding.rule}`, 255),
        message: [finding.message || finding.rule, ...after].flatMap((part) => (part ? [(0,clip/* clip */.$)(part, 2000)] : [])).join('\n') ||
            finding.id,
        ...(detail && { raw_details: (0,clip/* clip */.$)(detail, 4000) }),
    };
}
/** Worst first. What the base has too is left off the diff, unless it blocks. */
const annotationsOf = (findings) => findings
    .filter((finding) => finding.path && (finding.blocking || finding.origin === 'new'))
    .sort(finding/* worstFirst */.md)
    .slice(0, MAX_ANNOTATIONS)
    .map((finding) => annotationOf(finding, finding.path ?? ''));

// EXTERNAL MODULE: ./src/github/api.ts + 1 modules
var github_api = __webpack_require__(67030);
// EXTERNAL MODULE: ./src/render/markdown.ts + 2 modules
var markdown = __webpack_require__(98631);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(70893);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/read-settings.ts
var read_settings = __webpack_require__(75419);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/cancellation.ts


/** The runner sends SIGINT, then SIGTERM after 7.5 seconds, then kills the step. */
const GRACE_MS = 6500;
/**
 * A signal that aborts when the job is cancelled, or at an error that nothing caught. The process then has a few
 * seconds to restore files and close its check run, and ends with a failure.
 */
function cancellation() {
    const controller = new AbortController();
    const cancel = () => {
        setTimeout(() => process.exit(1), GRACE_MS).unref();
        controller.abort();
    };
    for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'])
        process.on(name, cancel);
    process.on('uncaughtException', (error) => {
        if (!controller.signal.aborted)
            (0,log/* logError */.vV)(`vetgate failed unexpectedly: ${(0,input_error/* messageOf */.b)(error)}`);
        cancel();
    });
    return controller.signal;
}

// EXTERNAL MODULE: ./src/action/event.ts
var action_event = __webpack_require__(33566);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/types/settings.ts
var settings = __webpack_require__(86640);
;// CONCATENATED MODULE: ./src/action/inputs.ts


/** The runner also passes inputs that action.yml lacks. One far from every name may be the job's own variable. */
function looksLikeSetting(name) {
    const typed = name.replaceAll('-', '_');
    return (0,mod/* distance */.Io)(typed, (0,mod/* closest */.kp)(typed, settings/* SETTING_NAMES */.OI)) <= Math.floor((typed.length - 1) / 4);
}
/** The step's inputs. An empty one is unset. */
function readInputs(env, workspace) {
    const values = Object.entries(env).flatMap(([variable, value]) => {
        const name = /^INPUT_(.+)$/.exec(variable)?.[1]?.toLowerCase();
        return name && value?.trim() && looksLikeSetting(name) ? [[name, value.trim()]] : [];
    });
    return {
        source: 'input',
        values: Object.fromEntries(values),
        cwd: workspace,
        defaults: { install: true, advisories: true },
    };
}

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
;// CONCATENATED MODULE: ./src/action/job.ts

function readJob(env) {
    const address = (value, usual) => (value || usual).replace(/\/+$/, '');
    const repository = env.GITHUB_REPOSITORY ?? '';
    const serverUrl = address(env.GITHUB_SERVER_URL, 'https://github.com');
    const apiUrl = address(env.GITHUB_API_URL, 'https://api.github.com');
    const run = Number(env.GITHUB_RUN_ID) || 0;
    return {
        repository,
        serverUrl,
        apiUrl,
        graphqlUrl: address(env.GITHUB_GRAPHQL_URL, `${apiUrl.replace(/\/v3$/, '')}/graphql`),
        repositoryUrl: `${serverUrl}/${repository}`,
        actor: env.GITHUB_ACTOR ?? '',
        run,
        runUrl: `${serverUrl}/${repository}/actions/runs/${run}`,
        workflow: /\.github\/workflows\/[^@]+/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[0],
        workspace: env.GITHUB_WORKSPACE || process.cwd(),
        temp: env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(),
    };
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 14 modules
var core = __webpack_require__(96421);
// EXTERNAL MODULE: ./src/render/agent.ts + 2 modules
var agent = __webpack_require__(23736);
// EXTERNAL MODULE: ./src/render/json.ts
var json = __webpack_require__(15104);
// EXTERNAL MODULE: ./src/render/sarif.ts
var sarif = __webpack_require__(43729);
;// CONCATENATED MODULE: ./src/action/outputs.ts







/** An output usually reaches a later step as a variable, and Linux starts no program with one over 128 KiB. */
const MAX_OUTPUT_BYTES = 120_000;
/** GitHub drops a step's whole summary past 1 MiB. */
const MAX_SUMMARY_BYTES = 500_000;
/** Writes the files into a folder of this step's own, and sets the outputs. */
function writeOutputs(report, temp) {
    (0,core/* setOutput */.uH)('status', report.status);
    (0,core/* setOutput */.uH)('critical_security_issue', report.critical_security_issue === true);
    (0,core/* setOutput */.uH)('agent_report', (0,agent.renderAgent)(report, MAX_OUTPUT_BYTES));
    (0,external_node_fs_.mkdirSync)(temp, { recursive: true });
    const folder = (0,external_node_fs_.mkdtempSync)((0,external_node_path_.join)(temp, 'vetgate-'));
    const save = (name, content) => {
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(folder, name), content);
        return (0,external_node_path_.join)(folder, name);
    };
    (0,core/* setOutput */.uH)('report_path', save('report.json', (0,json.renderJson)(report)));
    (0,core/* setOutput */.uH)('sarif_path', save('report.sarif', (0,sarif.renderSarif)(report)));
    (0,core/* setOutput */.uH)('patch_path', report.patch ? save('fixes.patch', report.patch) : '');
}
function writeSummary(report, options) {
    const file = process.env.GITHUB_STEP_SUMMARY;
    if (file)
        (0,external_node_fs_.appendFileSync)(file, (0,markdown.renderMarkdown)(report, { ...options, maxBytes: MAX_SUMMARY_BYTES }));
}

// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./src/github/check-run.ts
var check_run = __webpack_require__(35867);
// EXTERNAL MODULE: ./src/github/merge-queue.ts
var merge_queue = __webpack_require__(33657);
// EXTERNAL MODULE: ./src/github/read-pull-request.ts
var read_pull_request = __webpack_require__(80231);
// EXTERNAL MODULE: ./src/github/report-comment.ts + 1 modules
var report_comment = __webpack_require__(65026);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/render/markdown/inert.ts
var inert = __webpack_require__(11624);
// EXTERNAL MODULE: ./src/types/counts.ts
var counts = __webpack_require__(3193);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/state/pushes.ts
var pushes = __webpack_require__(96553);
// EXTERNAL MODULE: ./src/github/threads/marker.ts
var threads_marker = __webpack_require__(39987);
;// CONCATENATED MODULE: ./src/github/threads/update.ts
// Edits, resolves and reopens threads, in as few requests as the token allows.

/** Up to this many edits go one by one. */
const FEW_EDITS = 3;
/** GitHub allows 80 writes a minute. The next run does the rest. */
const MAX_UPDATES = 30;
const THREADS = `query ($owner: String!, $name: String!, $number: Int!) {
  repository(owner: $owner, name: $name) { pullRequest(number: $number) {
    reviewThreads(last: 100) { nodes { id comments(first: 1) { nodes { id } } } }
  } }
}`;
const Nodes = (node) => schemas/* object */.Ikc({ nodes: schemas/* array */.YOg(node) });
/** Several mutations in one request. False when GitHub refuses any. */
async function mutate(api, calls) {
    const variables = calls.map(({ type }, index) => `$input${index}: ${type}!`).join(', ');
    const fields = calls.map(({ mutation }, index) => `call${index}: ${mutation}(input: $input${index}) { clientMutationId }`);
    const inputs = Object.fromEntries(calls.map(({ input }, index) => [`input${index}`, input]));
    const reply = await api
        .graphql(`mutation (${variables}) { ${fields.join(' ')} }`, inputs, schemas/* object */.Ikc({}))
        .catch(() => undefined);
    return reply !== undefined;
}
async function edit(api, updates) {
    const calls = updates.map(({ comment, body }) => ({
        mutation: 'updatePullRequestReviewComment',
        type: 'UpdatePullRequestReviewCommentInput',
        input: { pullRequestReviewCommentId: comment.node_id, body },
    }));
    if (updates.length > FEW_EDITS && (await mutate(api, calls)))
        return;
    for (const { comment, body } of updates)
        await api.call('PATCH /repos/{owner}/{repo}/pulls/comments/{comment_id}', { comment_id: comment.id, body }, schemas/* unknown */.L5J());
}
/** Only GraphQL can do this, and only with `contents: write`. Without it the edited text says what happened. */
async function resolve(api, pull, updates) {
    if (updates.length === 0)
        return;
    const Id = schemas/* object */.Ikc({ id: schemas/* string */.YjP() });
    const reviewThreads = Nodes(Id.extend({ comments: Nodes(Id) }));
    const Reply = schemas/* object */.Ikc({ repository: schemas/* object */.Ikc({ pullRequest: schemas/* object */.Ikc({ reviewThreads }) }) });
    const reply = await api
        .graphql(THREADS, { owner: api.owner, name: api.repo, number: pull }, Reply)
        .catch(() => undefined);
    const calls = (reply?.repository.pullRequest.reviewThreads.nodes ?? []).flatMap(({ id, comments }) => {
        const update = updates.find(({ comment }) => comment.node_id === comments.nodes[0]?.id);
        if (!update)
            return [];
        return update.resolved
            ? { mutation: 'resolveReviewThread', type: 'ResolveReviewThreadInput', input: { threadId: id } }
            : { mutation: 'unresolveReviewThread', type: 'UnresolveReviewThreadInput', input: { threadId: id } };
    });
    if (calls.length > 0)
        await mutate(api, calls);
}
async function updateThreads(api, pull, all) {
    const updates = all.slice(0, MAX_UPDATES);
    await edit(api, updates);
    await resolve(api, pull, updates.filter(({ resolved }) => resolved !== undefined));
}

// EXTERNAL MODULE: ./src/render/markdown/layout.ts
var layout = __webpack_require__(86632);
// EXTERNAL MODULE: ./src/render/reviewer-list.ts
var reviewer_list = __webpack_require__(36406);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
;// CONCATENATED MODULE: ./src/github/threads/wanted.ts
// Which findings get a review thread, and what it says.






/** More would bury the conversation. The comment and the patch hold the rest. */
const MAX_THREADS = 15;
/** Each file costs a call of git. */
const MAX_FILES = 100;
const MAX_REPLACEMENT_BYTES = 20_000;
/** One comment outside the diff makes GitHub refuse the whole review, and a suggestion must lie within one hunk. */
async function suggestionOf({ id, path, suggestion }, diff) {
    if (!path || !suggestion)
        return undefined;
    const { start_line: start, end_line: end, unchecked } = suggestion;
    const replacement = suggestion.lines.map((line) => `${line.replace(/\r$/, '')}\n`).join('');
    const fence = (0,inert/* fenceFor */.Lt)(replacement, 3);
    if (start > end || Buffer.byteLength(replacement) > MAX_REPLACEMENT_BYTES || fence.length > 20)
        return undefined;
    const shown = await diff(path, start, end);
    // A suggestion cannot change a line's ending, or add the last one.
    if (!shown || shown.map((line) => `${line}\n`).join('') === replacement)
        return undefined;
    const caution = unchecked && 'This replacement was not checked: vetgate cannot parse this language.';
    const block = (0,layout/* blocks */.Bv)(`${fence}suggestion\n${replacement}${fence}`, caution);
    return { start, end, hash: (0,hash/* digest */.b)(path, id, replacement).slice(0, 12), block };
}
/** The first paragraph is what stays when the thread is closed. */
function threadBody(finding, marker, suggestion) {
    const { id, blocking, message, advice } = finding;
    const summary = `**${(0,findings/* kindOf */.I)(finding)}:** ${(0,inert/* text */.Qq)(message, 1000)}`;
    if (marker.kind === 'suggestion')
        return `${(0,threads_marker/* writeThreadMarker */.w)(marker)}\n${(0,layout/* blocks */.Bv)(summary, suggestion)}`;
    const footer = (0,layout/* joined */.oR)([
        blocking ? '**Blocks the merge**' : 'Does not block',
        `id ${(0,inert/* code */.aY)(id)}`,
        `a maintainer can reply ${(0,inert/* code */.aY)('/vetgate waive <reason>')}`,
    ]);
    const fix = (blocking || advice) && `**Fix:** ${(0,inert/* text */.Qq)((0,findings/* howToFix */.Nv)(finding))}`;
    return `${(0,threads_marker/* writeThreadMarker */.w)(marker)}\n${(0,layout/* blocks */.Bv)(summary, (0,layout/* joined */.oR)([(0,findings/* otherPlaces */.RA)(finding), fix], '<br>'), suggestion, `<sub>${footer}</sub>`)}`;
}
/** Reviewers' findings first. */
async function wantedThreads(findings, name, diff) {
    const open = findings.filter(({ waiver, origin, blocking }) => !waiver && (origin === 'new' || blocking));
    // A low finding of Claude's stays folded, even with a replacement.
    const fixable = open.filter((one) => one.suggestion && !(0,reviewer_list/* isLikelyBug */.F)(one) && one.source !== 'claude');
    const threads = [];
    const files = new Set();
    for (const finding of [...open.filter(reviewer_list/* isLikelyBug */.F), ...fixable]) {
        const { id, check, path, line, source } = finding;
        if (!path)
            continue;
        if (threads.length === MAX_THREADS || files.add(path).size > MAX_FILES)
            break;
        const offered = await suggestionOf(finding, diff);
        // Two suggestions that overlap cannot both be applied.
        const overlaps = threads.some((other) => offered &&
            other.marker.suggestion &&
            other.path === path &&
            other.start <= offered.end &&
            offered.start <= other.end);
        const suggestion = overlaps ? undefined : offered;
        const kind = (0,reviewer_list/* isLikelyBug */.F)(finding) ? 'finding' : 'suggestion';
        const range = suggestion ?? (kind === 'finding' && line && (await diff(path, line, line)) && { start: line, end: line });
        if (!range)
            continue;
        const marker = {
            v: 1,
            name,
            id,
            check,
            kind,
            suggestion: suggestion?.hash,
            ...(source === 'claude' && { claude: true }),
        };
        threads.push({
            marker,
            path,
            start: range.start,
            end: range.end,
            body: threadBody(finding, marker, suggestion?.block),
        });
    }
    return threads;
}

;// CONCATENATED MODULE: ./src/github/threads/publish.ts
// Brings the gate's review threads in line with a report.








function isPosted({ marker: wanted }, posted) {
    return posted.some(({ body }) => {
        // The first release marked a suggestion with its hash alone.
        if (wanted.suggestion && body.startsWith((0,comments/* marker */.xL)('suggestion', wanted.suggestion)))
            return true;
        const old = (0,threads_marker/* readThreadMarker */.$)(body);
        if (old?.name !== wanted.name || old.id !== wanted.id || old.kind !== wanted.kind)
            return false;
        return old.kind === 'finding' || (old.suggestion === wanted.suggestion && !old.closed);
    });
}
/** The thread's text with its status, and without its suggestion. */
function closing(comment, old, status) {
    const summary = comment.body.split(/\r?\n/)[1] ?? '';
    const marker = (0,threads_marker/* writeThreadMarker */.w)({ ...old, suggestion: undefined, closed: true });
    return { comment, body: `${marker}\n${status}\n\n> ${summary}`, resolved: true };
}
function updatesFor(posted, report, wanted, { name, head }) {
    const wasRechecked = (0,pushes/* recheckedIn */.Q)(report);
    const findings = new Map(report.findings.map((finding) => [finding.id, finding]));
    return posted.flatMap((comment) => {
        const old = (0,threads_marker/* readThreadMarker */.$)(comment.body);
        if (old?.name !== name)
            return [];
        const finding = findings.get(old.id);
        const isOpen = finding && !finding.waiver && (finding.origin === 'new' || finding.blocking);
        if (old.closed) {
            const marker = { ...old, closed: undefined };
            return isOpen && old.kind === 'finding' ? { comment, body: threadBody(finding, marker), resolved: false } : [];
        }
        if (finding?.waiver)
            return closing(comment, old, `**Waived** by ${(0,inert/* code */.aY)(finding.waiver.by, 80)}.`);
        if (!isOpen)
            return wasRechecked(old) ? closing(comment, old, `✅ **Fixed** as of ${(0,inert/* code */.aY)(head.slice(0, 7))}.`) : [];
        const now = wanted.find(({ marker }) => marker.id === old.id);
        // Past the limit on threads, a finding that still has a replacement is given the benefit of the doubt.
        const stillOffered = now ? now.marker.suggestion === old.suggestion : finding.suggestion !== undefined;
        if (!old.suggestion || stillOffered)
            return [];
        return old.kind === 'suggestion'
            ? closing(comment, old, '**Withdrawn:** the code has changed since.')
            : { comment, body: threadBody(finding, { ...old, suggestion: undefined }) };
    });
}
async function postReview(api, threads, run, landed) {
    const review = {
        pull_number: run.pull,
        commit_id: run.head,
        // A review with no event stays pending, where nobody sees it.
        event: 'COMMENT',
        body: `${(0,comments/* marker */.xL)('review', run.name)}\n${(0,inert/* text */.Qq)(run.name, 100)} has ${(0,counts/* counted */.hS)(threads.length, 'comment')} on the code.`,
        comments: threads.map(({ path, start, end, body }) => ({
            path,
            line: end,
            side: 'RIGHT',
            ...(start < end && { start_line: start, start_side: 'RIGHT' }),
            body,
        })),
    };
    await api.add('POST /repos/{owner}/{repo}/pulls/{pull_number}/reviews', review, schemas/* unknown */.L5J(), async () => (await landed()) || undefined);
}
/** Without `diff`, as in a job with no checkout, no thread is opened, and fixed ones are still closed. */
async function publishThreads(api, report, run, diff) {
    const listPosted = async () => (0,comments/* ownComments */.D5)(api, await (0,comments/* listThreadComments */.NT)(api, run.pull), comments/* MARKER_START */._8);
    const [wanted, posted] = await Promise.all([diff ? wantedThreads(report.findings, run.name, diff) : [], listPosted()]);
    const fresh = wanted.filter((thread) => !isPosted(thread, posted));
    const landed = async () => {
        const now = await listPosted();
        return fresh.some((thread) => isPosted(thread, now));
    };
    if (fresh.length > 0)
        await postReview(api, fresh, run, landed);
    await updateThreads(api, run.pull, updatesFor(posted, report, wanted, run));
}

// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/github/threads/pull-diff.ts
// Which lines GitHub shows in a pull request's diff, and so takes comments on. Its own listing stops at 3,000 files.


function pullDiff({ root, forkPoint, head }) {
    const diff = (...args) => (0,git/* git */.$Y)(root, [
        '-c',
        'diff.suppressBlankEmpty=false',
        'diff',
        '--find-renames',
        '--no-ext-diff',
        '--no-textconv',
        '--no-color',
        '--no-relative',
        forkPoint,
        head,
        ...args,
    ]);
    // Without its old name, a renamed file would look wholly added.
    const oldNames = (0,once/* once */.O)(async () => {
        const fields = (0,git/* records */.V0)(await diff('--name-status', '-z', '--diff-filter=R'));
        return new Map(fields.flatMap((path, index) => (index % 3 === 2 ? [[path, fields[index - 1] ?? path]] : [])));
    });
    const hunksOf = (0,once/* memoize */.B)(async (path) => {
        const oldName = (await oldNames()).get(path) ?? path;
        const text = await diff('--unified=3', '--inter-hunk-context=0', '--diff-algorithm=myers', '--', path, oldName);
        return text
            .split(/\n(?=@@ )/)
            .slice(1)
            .map((hunk) => ({
            first: Number(/\+(\d+)/.exec(hunk)?.[1]),
            lines: hunk.split(/\r?\n/).flatMap((line) => (/^[ +]/.test(line) ? line.slice(1) : [])),
        }));
    });
    return async (path, start, end) => {
        const hunks = await hunksOf(path).catch(() => []);
        const hunk = hunks.find(({ first, lines }) => start >= first && end < first + lines.length);
        return hunk?.lines.slice(start - hunk.first, end - hunk.first + 1);
    };
}

// EXTERNAL MODULE: ./src/types/host.ts
var types_host = __webpack_require__(72863);
;// CONCATENATED MODULE: ./src/action/publisher.ts
// Everything that one run reads from GitHub and writes to it. No failure here is thrown, or changes the verdict.












const BEGIN_MS = 10_000;
const PUBLISH_MS = 22_000;
const CANCEL_MS = 5000;
const CANCELLED = {
    conclusion: 'cancelled',
    title: 'Cancelled',
    summary: 'The job was cancelled before a verdict.',
};
const markdownOptions = ({ repositoryUrl, runUrl }, name) => ({
    name,
    repositoryUrl,
    runUrl,
});
/** What is known of a refusal beyond the missing permission. */
function refusalAdvice(permission, event, { actor }, token) {
    if (permission === 'checks: write' && /^(ghp|github_pat)_/.test(token))
        return ", which no personal token can have: use the job's token or a GitHub App's";
    if (event.name !== 'pull_request')
        return '';
    if (event.fork)
        return ', which GitHub does not give to a pull request from a fork';
    return actor === 'dependabot[bot]' ? ", which Dependabot's runs get only where the job's `permissions` grant it" : '';
}
function createPublisher(connection, event, job, signal, token = '') {
    const [started, key] = [Date.now(), (0,external_node_crypto_.randomUUID)()];
    const warnings = [];
    let opening;
    let closed = false;
    let atStart;
    const author = (0,action_event/* pullOf */.pv)(event)?.user?.login;
    function warn(what, error, permission) {
        const why = (0,github_api.isRefusal)(error) ? refusalAdvice(permission, event, job, token) : '';
        if (!signal.aborted)
            warnings.push(`${what}: ${(0,github_api.explain)(error, permission)}${why}. The verdict is not affected.`);
    }
    // The request is never cancelled, since its id is needed to close it.
    const open = ({ name, head }) => (0,check_run/* openCheckRun */.G2)(connection(BEGIN_MS), { name: (0,check_run/* checkRunName */.$_)(name), head, key, url: job.runUrl });
    /** A run without a key passes on what it began with. One that was not asked for the review says nothing. */
    function securityState({ memory, requested_checks }, head) {
        const [own, earlier] = [memory, atStart?.memory].map((one) => one?.reviews?.filter(({ check }) => check === 'security_review'));
        const reviews = own?.length ? own : earlier;
        return reviews?.length && requested_checks.includes('security_review') ? (0,check_run/* checkRunState */.r1)(head, reviews) : undefined;
    }
    async function finishCheckRun(api, report, target) {
        const annotations = annotationsOf(report.findings);
        let sent = 0;
        try {
            const retry = (error) => ((0,github_api.isRefusal)(error) ? Promise.reject(error) : open(target));
            opening = opening?.catch(retry) ?? open(target);
            const id = await opening;
            const result = {
                conclusion: report.status === 'pass' ? 'success' : 'failure',
                title: (0,markdown.verdictLine)(report).replace(/^./, (letter) => letter.toUpperCase()),
                summary: (0,markdown.renderMarkdown)(report, markdownOptions(job, target.name)),
                text: securityState(report, target.head),
            };
            await (0,check_run/* closeCheckRun */.we)(api, id, result);
            closed = true;
            await (0,check_run/* annotate */.fz)(api, id, result, annotations, (count) => {
                sent = count;
            });
        }
        catch (error) {
            // A job that leaves the comment to a merging job is meant to have a token that only reads.
            const intended = !target.comment && !event.fork && (0,github_api.isRefusal)(error);
            if (!intended)
                warn(closed ? 'Some annotations are missing' : 'The check run was not published', error, 'checks: write');
        }
        return annotations.slice(sent);
    }
    async function publishOnPullRequest(api, report, { name, head, diff }, number) {
        const run = {
            name,
            pull: number,
            author,
            head,
            run: job.run,
            started,
            storedAtStart: atStart?.inComment,
        };
        let step = 'The comment was not published';
        try {
            if (!(await (0,report_comment/* publishComment */.p8)(api, report, run, markdownOptions(job, name))))
                return void warnings.push('The comment was left alone: the pull request has a newer commit or a newer run.');
            step = 'Review threads were not updated';
            await publishThreads(api, report, run, diff && pullDiff(diff));
        }
        catch (error) {
            warn(step, error, 'pull-requests: write');
        }
    }
    return {
        async begin(target) {
            // Not waited for: no check needs it.
            if (!target.shard && !signal.aborted)
                opening = open(target);
            opening?.catch(() => { });
            if (event.kind === 'queue' && event.number)
                return (0,merge_queue/* readQueue */.Qf)(connection, [event.number, ...event.ahead], target.name, signal);
            if (event.kind !== 'pull')
                return types_host/* NO_PULL_REQUEST */.o;
            const pull = { number: event.pull.number, author, head: event.head, before: event.before };
            atStart = await (0,read_pull_request/* readPullRequest */.D)(connection, pull, target.name, signal);
            const { waivers, unblocks, notes, memory, approver } = atStart;
            return { waivers, unblocks, notes, memory, approverOf: approver };
        },
        async publish(report, target) {
            // The job that merges the shards publishes for all of them.
            if (target.shard)
                return { warnings, annotations: [] };
            await opening?.catch(() => { });
            const api = connection(PUBLISH_MS, signal);
            const [annotations] = await Promise.all([
                finishCheckRun(api, report, target),
                event.kind === 'pull' && target.comment && publishOnPullRequest(api, report, target, event.pull.number),
            ]);
            return { warnings, annotations };
        },
        async cancel() {
            const id = await opening?.catch(() => undefined);
            if (id !== undefined && !closed)
                await (0,check_run/* closeCheckRun */.we)(connection(CANCEL_MS), id, CANCELLED).catch(() => { });
        },
    };
}

;// CONCATENATED MODULE: ./src/action/range/remote.ts
// Git's traffic with the workflow's repository. It adds objects, and no ref, setting or credential.




/** Variables that give one git command a setting, after those that the job gives it in this way. */
function gitSetting(key, value) {
    const count = Number(process.env.GIT_CONFIG_COUNT) || 0;
    return { GIT_CONFIG_COUNT: String(count + 1), [`GIT_CONFIG_KEY_${count}`]: key, [`GIT_CONFIG_VALUE_${count}`]: value };
}
const GIVE_UP_WHEN_STALLED = { GIT_HTTP_LOW_SPEED_LIMIT: '1', GIT_HTTP_LOW_SPEED_TIME: '120' };
/** A checkout of the fork has the fork as its origin, and the fork must not supply the base branch. */
function isOwnRepository(url, { repository }) {
    const bare = url.toLowerCase().replace(/(\.git)?\/*$/, '');
    const isMirror = url.startsWith('file:') || (0,external_node_path_.isAbsolute)(url);
    return isMirror || ['/', ':'].some((separator) => bare.endsWith(separator + repository.toLowerCase()));
}
function openRemote(root, job, token) {
    // By address, not by name, so that no remote-tracking ref moves. The second serves when origin needs an SSH key.
    const addresses = (0,once/* once */.O)(async () => {
        const origin = await (0,git/* tryGit */.Ii)(root, ['config', '--get', 'remote.origin.url']);
        return origin && isOwnRepository(origin, job) ? [origin, job.repositoryUrl] : [job.repositoryUrl, job.repositoryUrl];
    });
    const credentials = (0,once/* once */.O)(async () => {
        // GitHub refuses a request with two such headers, so one that the checkout left is used as it is.
        const kept = await (0,git/* tryGit */.Ii)(root, ['config', '--get-urlmatch', 'http.extraheader', job.repositoryUrl]);
        if (!token || /^authorization:/i.test(kept ?? ''))
            return {};
        const basic = Buffer.from(`x-access-token:${token}`).toString('base64');
        return gitSetting(`http.${job.serverUrl}/.extraheader`, `Authorization: Basic ${basic}`);
    });
    async function runRemoteCommand(args) {
        const env = { ...GIVE_UP_WHEN_STALLED, ...(await credentials()) };
        const complaints = [];
        for (const address of await addresses()) {
            try {
                return await (0,git/* git */.$Y)(root, args(address), { env });
            }
            catch (error) {
                complaints.push((0,input_error/* messageOf */.b)(error)
                    .replace(/^git \S+: /, '')
                    .split('\n')[0]);
            }
        }
        throw new Error([...new Set(complaints)].join('; '));
    }
    return {
        async allowLazyFetches() {
            const isPartial = await (0,git/* tryGit */.Ii)(root, [
                'config',
                '--get-regexp',
                '^(remote\\..*\\.promisor|extensions\\.partialclone)$',
            ]);
            if (isPartial)
                (0,git/* addGitVariables */.V)(await credentials());
        },
        async fetch(commits, depth) {
            const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
            await runRemoteCommand((address) => [
                'fetch',
                ...quiet,
                ...(depth ? [`--depth=${depth}`] : []),
                '--',
                address,
                ...commits,
            ]);
        },
        async tip(...refs) {
            const names = refs.flatMap((ref) => [`${ref}^{}`, ref]);
            const listing = await runRemoteCommand((address) => ['ls-remote', '--', address, ...names]);
            const commits = new Map(listing.split(/\r?\n/).map((line) => [line.split('\t')[1], line.split('\t')[0]]));
            return names.map((name) => commits.get(name)).find(Boolean);
        },
    };
}

// EXTERNAL MODULE: ./src/gate/gate.ts + 48 modules
var gate = __webpack_require__(19443);
// EXTERNAL MODULE: ./src/github/advisories.ts
var advisories = __webpack_require__(69424);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
;// CONCATENATED MODULE: ./src/action/range/branch-range.ts

const everything = (head, why) => ({ head, notes: [`Every file was checked: ${why}.`] });
const defaultTip = async ({ defaultBranch }, commits) => defaultBranch === undefined
    ? commits.tip('HEAD')
    : commits.tip(`refs/heads/${defaultBranch}`).catch(async (error) => {
        const fetched = await commits.local(`refs/remotes/origin/${defaultBranch}`);
        if (!fetched)
            throw error;
        return fetched;
    });
async function againstDefault(event, head, commits) {
    const name = event.defaultBranch ?? 'the default branch';
    const occasion = event.kind === 'push' ? 'first or forced push' : `${event.name} run`;
    const unrelated = `a ${occasion} has no earlier commit of ${name} to compare with`;
    if (!event.fork && event.branch !== undefined && event.branch === event.defaultBranch)
        return everything(head, unrelated);
    const tip = await defaultTip(event, commits);
    const base = tip && (await commits.forkPoint(head, tip));
    if (!base)
        return everything(head, `this commit shares no history with ${name}`);
    if (base !== head)
        return { base, head, notes: [`Compared with ${name}, since this is a ${occasion}.`] };
    if (event.kind !== 'push')
        return everything(head, `this commit is part of ${name}`);
    return { base, head, notes: [`This push holds nothing that ${name} does not.`] };
}
async function branchRange(event, head, commits) {
    if ((await commits.parents(head)).length === 0)
        return everything(head, 'this is the first commit');
    if (event.kind === 'push' && event.before) {
        const base = await commits.forkPoint(head, event.before, { commits: event.commits }).catch(() => undefined);
        if (base === event.before && base !== head)
            return { base, head };
    }
    return againstDefault(event, head, commits).catch((error) => everything(head, `the commit to compare with could not be fetched (${(0,input_error/* messageOf */.b)(error)})`));
}

;// CONCATENATED MODULE: ./src/action/range/commits.ts
// Questions about commits, answered in a shallow checkout by fetching as little as it takes.




/** What git itself sends for "all of it". */
const WHOLE_HISTORY = 2 ** 31 - 1;
const SOME_HISTORY = 300;
const DEEPER = [SOME_HISTORY, 10 * SOME_HISTORY];
const SPARE_DEPTH = 20;
function commitsOf(root, remote) {
    const shallowFile = (0,once/* once */.O)(async () => (0,external_node_path_.resolve)(root, (await (0,git/* git */.$Y)(root, ['rev-parse', '--git-path', 'shallow'])).trim()));
    const shallowCommits = async () => {
        const file = await shallowFile();
        return new Set((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n').filter(Boolean) : []);
    };
    const local = (name) => (0,git/* tryGit */.Ii)(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
    // `--depth` also shortens, so it is counted from the history that the checkout came with.
    const checkedOutDepth = (0,once/* once */.O)(async () => Number(await (0,git/* tryGit */.Ii)(root, ['rev-list', '--count', 'HEAD'])) || 0);
    async function fetch(wanted, depth) {
        const cut = await shallowCommits();
        // A commit that is here is deepened from its edges, since an earlier step may have made it and not pushed it.
        const lacking = async (commit) => {
            const oldest = await (0,git/* tryGit */.Ii)(root, ['rev-list', '--max-parents=0', commit, '--']);
            return oldest?.split('\n').filter((one) => cut.has(one)) ?? [commit];
        };
        const from = [...new Set((await Promise.all(wanted.map(lacking))).flat())];
        if (from.length === 0)
            return;
        await remote.fetch(from, cut.size > 0 ? Math.min(WHOLE_HISTORY, depth + (await checkedOutDepth())) : undefined);
    }
    const ensureFetched = async (wanted, commits = 0) => {
        const found = await Promise.all(wanted.map(local));
        if (found.includes(undefined))
            await fetch(wanted, commits + SPARE_DEPTH);
    };
    /** Whether history is cut off where a nearer merge base, or more of the change, could lie. */
    async function isCutShort(head, other, base) {
        const cut = await shallowCommits();
        if (cut.size === 0 || !base)
            return cut.size > 0;
        const since = Number.parseInt(await (0,git/* git */.$Y)(root, ['rev-list', '--timestamp', '--max-count=1', base]), 10);
        const lines = (await (0,git/* git */.$Y)(root, ['rev-list', '--timestamp', '--left-right', `${head}...${other}`])).split('\n');
        return lines.some((line) => {
            const [, time, side, commit = ''] = /^(\d+) ([<>])(\w+)$/.exec(line) ?? [];
            return cut.has(commit) && (side === '<' || Number(time) >= since);
        });
    }
    return {
        local,
        ensureFetched,
        tip: remote.tip,
        deepen: (commit) => fetch([commit], SOME_HISTORY),
        async parents(commit) {
            const [header = ''] = (await (0,git/* git */.$Y)(root, ['cat-file', 'commit', commit])).split('\n\n');
            return [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent = '']) => parent);
        },
        async forkPoint(head, other, { commits = 0, cheaply = false } = {}) {
            await ensureFetched([head, other], commits);
            const depths = [...DEEPER.map((depth) => depth + commits), ...(cheaply ? [] : [WHOLE_HISTORY])];
            for (;;) {
                const base = await (0,git/* tryGit */.Ii)(root, ['merge-base', head, other]);
                if (!(await isCutShort(head, other, base)))
                    return base;
                const depth = depths.shift();
                if (depth === undefined)
                    return cheaply ? undefined : base;
                await fetch([head, other], depth);
            }
        },
    };
}

;// CONCATENATED MODULE: ./src/action/range/pull-range.ts

/** The event's `base.sha` can be older than the branch, and policy must not come from an old commit. */
async function baseTip({ base }, commits) {
    const offline = () => commits.local(`refs/remotes/origin/${base.ref}`);
    return (await commits.tip(`refs/heads/${base.ref}`).catch(offline)) ?? base.sha;
}
/** `eventCommit` is GITHUB_SHA. Only in that merge is the first parent known to be the base branch. */
async function pullRange(pull, eventCommit, checkedOut, commits) {
    const head = pull.head.sha;
    const expected = { commits: pull.commits ?? 0 };
    const [first, second] = await commits.parents(checkedOut);
    if (checkedOut === eventCommit && first && second === head) {
        await commits.ensureFetched([head, first], expected.commits);
        // The change is known without it. It serves suggestions, and the search of the pull request's earlier commits.
        const forkPoint = await commits.forkPoint(head, first, { ...expected, cheaply: true }).catch(() => undefined);
        return { base: first, head, policy: first, forkPoint };
    }
    let policy = await baseTip(pull, commits);
    let forkPoint = await commits.forkPoint(head, policy, expected);
    const merged = forkPoint === head;
    if (merged) {
        // Against a branch that has merged it, the change would seem empty.
        policy = pull.base.sha;
        forkPoint = await commits.forkPoint(head, policy, expected);
    }
    if (!forkPoint)
        throw new input_error/* InputError */.d(`The pull request has no commit in common with ${pull.base.ref}, so its changes are not known.`);
    const range = { base: forkPoint, head, policy, forkPoint };
    if (checkedOut === head)
        return range;
    // An earlier step may have committed on top of the pull request, or merged the base into it.
    const holdsHead = !merged && (await commits.forkPoint(checkedOut, head, { cheaply: true }).catch(() => undefined)) === head;
    if (holdsHead)
        return { ...range, base: (await commits.forkPoint(checkedOut, policy)) ?? forkPoint };
    return { ...range, detached: head };
}

;// CONCATENATED MODULE: ./src/action/range/find-range.ts
// Which commits the gate compares, for every event.







const NO_PULL = "This commit's pull request was not found, so there is no comment and no waiver, and the config file is the default branch's. Finding it takes the permission `pull-requests: read`.";
/** The entry and all those ahead of it, against the target branch and under its config. */
async function queueRange({ head, parent, target, pull }, commits) {
    const tip = target === undefined ? parent : await commits.tip(`refs/heads/${target}`);
    if (!tip)
        throw new Error(`the repository has no branch ${target}`);
    const base = await commits.forkPoint(head, tip, { commits: pull?.commits });
    if (!base)
        throw new Error(`the entry has no commit in common with ${target}`);
    if (base !== head)
        return { base, head, policy: tip };
    // The entry has merged since, and would seem empty.
    await commits.ensureFetched([parent]);
    return { base: parent, head, policy: parent };
}
async function eventRange(event, checkedOut, commits, given) {
    if (event.kind === 'pull')
        return pullRange(event.pull, event.sha, checkedOut, commits);
    const head = event.kind === 'queue' || event.kind === 'run' ? event.head : checkedOut;
    const detached = head === checkedOut ? undefined : head;
    if (event.kind === 'queue')
        return { ...(await queueRange(event, commits)), detached };
    const proposed = event.kind === 'run' && event.proposed;
    const policy = event.fork || proposed ? await defaultTip(event, commits) : undefined;
    if ((event.fork || proposed) && !policy)
        throw new Error('the repository has no default branch');
    await commits.ensureFetched(policy ? [head, policy] : [head]);
    const needsBase = !given.all && !given.base && !given.merge_reports;
    const range = needsBase ? await branchRange(event, head, commits) : { head };
    return { ...range, detached, policy, notes: [...(proposed ? [NO_PULL] : []), ...(range.notes ?? [])] };
}
async function namedBase(name, tree, commits) {
    const branch = name.replace(/^(refs\/remotes\/)?origin\//, '');
    const deepened = async () => {
        await commits.deepen(tree);
        return commits.local(name);
    };
    const fetched = async () => {
        const commit = /^[0-9a-f]{40,64}$/.test(name)
            ? name
            : await commits.tip(`refs/heads/${branch}`, `refs/tags/${name}`, name);
        if (!commit)
            return deepened();
        await commits.ensureFetched([commit]);
        return commit;
    };
    const commit = (await commits.local(name)) ??
        (await commits.local(`refs/remotes/origin/${name}`)) ??
        (await fetched().catch((error) => {
            throw new input_error/* InputError */.d(`base: "${name}" could not be fetched: ${(0,input_error/* messageOf */.b)(error)}`);
        }));
    if (!commit)
        throw new input_error/* InputError */.d(`base: git knows no branch, tag or commit "${name}". Set base to another, or leave it out.`);
    const base = await commits.forkPoint(tree, commit);
    if (!base)
        throw new input_error/* InputError */.d(`base: ${name} has no commit in common with the checked-out one.`);
    return base;
}
function withoutGit(root, event, given) {
    if (given.merge_reports)
        return { head: event.head };
    if ((0,external_node_fs_.readdirSync)(root).length === 0)
        throw new input_error/* InputError */.d('The repository is not checked out. Add a step with actions/checkout before this one.');
    if (given.changed_files || given.all)
        return { head: event.head };
    throw new input_error/* InputError */.d(`${root} is not a git checkout, so the change is not known. Run actions/checkout first, with git installed, and point working_directory at it; or set changed_files or all.`);
}
async function findRange(root, given, event, job) {
    const remote = openRemote(root, job, given.github_token);
    const commits = commitsOf(root, remote);
    const checkedOut = await commits.local('HEAD');
    if (!checkedOut)
        return withoutGit(root, event, given);
    try {
        await remote.allowLazyFetches();
        const range = await eventRange(event, checkedOut, commits, given);
        const named = given.base && !given.all && (await namedBase(given.base, range.detached ?? checkedOut, commits));
        const elsewhere = `The workspace holds ${checkedOut.slice(0, 7)}, not the commit that this ${event.name} event is about, so no tool can run on the change.`;
        const runsTools = !given.merge_reports && (given.checks?.some(check_names/* isToolCheck */.TT) ?? true);
        return {
            ...range,
            base: given.all ? undefined : named || range.base,
            notes: [...(range.notes ?? []), ...(range.detached && runsTools ? [elsewhere] : [])],
        };
    }
    catch (error) {
        if (error instanceof input_error/* InputError */.d)
            throw error;
        throw new input_error/* InputError */.d(`The commits of this ${event.name} event could not be fetched, so nothing was checked: ${(0,input_error/* messageOf */.b)(error)}. github_token needs the permission contents: read; or check out with fetch-depth: 0.`);
    }
}

;// CONCATENATED MODULE: ./src/action/run-step.ts
// Runs the gate for an event, or merges the reports of other jobs.







async function merge({ given, job }, globs, host) {
    const [{ mergeGate }, { glob }] = await Promise.all([__webpack_require__.e(/* import() */ 2273).then(__webpack_require__.bind(__webpack_require__, 72273)), __webpack_require__.e(/* import() */ 3382).then(__webpack_require__.bind(__webpack_require__, 73382))]);
    const patterns = process.platform === 'win32' ? globs.map((pattern) => pattern.replaceAll('\\', '/')) : globs;
    const files = await glob(patterns, { cwd: job.workspace, absolute: true, dot: true, followSymbolicLinks: false });
    const problems = files.length === 0
        ? [`merge_reports: no file matches ${globs.join(', ')}. The jobs that write the reports may have failed early.`]
        : [];
    return mergeGate({ ...given, problems }, files.sort(), host);
}
async function runStep(step, event, publisher) {
    const { name, comment, shard, merge_reports } = step.inputs;
    const target = { name, comment, shard, head: event.head };
    const number = (0,action_event/* pullNumberOf */.ez)(event);
    const pull = (0,action_event/* pullOf */.pv)(event);
    const host = {
        signal: step.signal,
        progress: log/* logProgress */.sc,
        advisories: (0,advisories.advisorySource)(step.connection ?? (0,github_api.connect)(step.job), step.signal),
        pull: number === undefined ? undefined : { number, title: pull?.title ?? '', body: pull?.body ?? '' },
        forbidden: (0,action_event/* whyCommandsMayNotRun */.SB)(event),
        async range(root, given) {
            const { forkPoint, ...range } = await findRange(root, given, event, step.job);
            Object.assign(target, { head: range.head, diff: forkPoint && { root, forkPoint, head: range.head } });
            return range;
        },
        async begin({ name, comment, shard }) {
            Object.assign(target, { name, comment, shard: merge_reports ? undefined : shard });
            const state = (await publisher?.begin(target)) ?? types_host/* NO_PULL_REQUEST */.o;
            // Where approvals cannot be read, a change that needs one must still not pass.
            return event.kind === 'pull' || event.kind === 'queue' ? { approverOf: async () => undefined, ...state } : state;
        },
    };
    if (!merge_reports)
        return { report: await (0,gate/* runGate */.R)(step.given, host), target };
    const report = await merge(step, merge_reports, host);
    // A fork's own workflow wrote these reports. What they say Claude has reviewed must not reach a run with the key.
    return { report: event.fork ? { ...report, memory: undefined } : report, target };
}

;// CONCATENATED MODULE: ./src/action/main.ts

















const LOOK_UP_MS = 10_000;
/** In a container job the workspace belongs to another user, and git would refuse to read it. */
function trustWorkspace(workspace) {
    const owner = (0,external_node_fs_.statSync)(workspace, { throwIfNoEntry: false })?.uid;
    if (process.getuid && owner !== process.getuid())
        Object.assign(process.env, gitSetting('safe.directory', workspace));
}
async function decide(step) {
    const { job, inputs, signal, connection } = step;
    let publisher;
    let head = '';
    try {
        const event = await (0,action_event/* readEvent */.j_)(process.env, connection?.(LOOK_UP_MS, signal));
        head = event.head;
        publisher = connection && createPublisher(connection, event, job, signal, inputs.github_token);
        // At once, whatever the gate is still doing.
        signal.addEventListener('abort', () => publisher?.cancel());
        return { ...(await runStep(step, event, publisher)), publisher };
    }
    catch (error) {
        const problems = error instanceof input_error/* InputError */.d ? error.problems : [`vetgate failed unexpectedly: ${(0,input_error/* messageOf */.b)(error)}`];
        return { report: (0,table/* errorReport */.ZV)(problems), target: { ...inputs, head }, publisher };
    }
}
/** A runner's file that cannot be written changes the verdict no more than GitHub's API does. */
function attempt(what, write) {
    try {
        write();
    }
    catch (error) {
        (0,log/* logWarning */.FF)(`${what} could not be written: ${(0,input_error/* messageOf */.b)(error)}`);
    }
}
async function rerunOnly(step) {
    try {
        await (await __webpack_require__.e(/* import() */ 5680).then(__webpack_require__.bind(__webpack_require__, 85680))).rerun(step, process.env);
        process.exitCode = 0;
    }
    catch (error) {
        (0,log/* logError */.vV)((0,input_error/* messageOf */.b)(error));
        process.exitCode = error instanceof input_error/* InputError */.d ? 2 : 1;
    }
}
async function main() {
    process.exitCode = 1;
    const job = readJob(process.env);
    const given = readInputs(process.env, job.workspace);
    const inputs = (0,read_settings/* withDefaults */.rO)((await (0,read_settings/* readSettings */.sb)(given.values, 'input')).values);
    trustWorkspace(job.workspace);
    const signal = cancellation();
    const connection = inputs.github_token ? (0,github_api.connect)({ ...job, token: inputs.github_token }) : undefined;
    const step = { given, inputs, job, connection, signal };
    if (inputs.rerun)
        return rerunOnly(step);
    const { report, target, publisher } = await decide(step);
    attempt('The outputs', () => writeOutputs(report, job.temp));
    (0,log/* logText */.kc)((0,render_text.renderText)(report));
    if (signal.aborted)
        return (0,log/* logError */.vV)('Cancelled before a verdict.');
    process.exitCode = report.errors?.length ? 2 : report.status === 'pass' ? 0 : 1;
    const { warnings, annotations } = (await publisher?.publish(report, target)) ?? {
        warnings: [],
        annotations: annotationsOf(report.findings),
    };
    attempt('The job summary', () => writeSummary(report, { ...markdownOptions(job, target.name), warnings }));
    if (warnings.length > 0)
        (0,log/* logWarning */.FF)(warnings.join('\n'));
    const paths = new Set(report.fixed.map(({ path }) => path));
    if (paths.size > 0)
        (0,log/* logWarning */.FF)(`Fixed on the runner only, until a later step commits them: ${[...paths].slice(0, 50).join(', ')}`);
    (0,log/* logAnnotations */.rr)(annotations);
    if (report.status === 'fail')
        (0,log/* logError */.vV)([`${target.name}: ${(0,markdown.verdictLine)(report)}`, ...(report.errors ?? [])].join('\n'));
}


/***/ }),

/***/ 69424:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   advisorySource: () => (/* binding */ advisorySource)
/* harmony export */ });
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67030);

const LOOK_UP_MS = 20_000;
/** GitHub's global advisories, which need no permission. */
const advisorySource = (connection, signal) => (query) => connection(LOOK_UP_MS, signal)
    .listByCursor('GET /advisories', { ...query, is_withdrawn: false })
    .catch((error) => {
    // Enterprise Server has this API only with GitHub Connect.
    if ((0,_api_js__WEBPACK_IMPORTED_MODULE_0__.statusOf)(error) === 404)
        return undefined;
    throw new Error((0,_api_js__WEBPACK_IMPORTED_MODULE_0__.explain)(error));
});


/***/ }),

/***/ 67030:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  connect: () => (/* binding */ connect),
  explain: () => (/* binding */ explain),
  isRefusal: () => (/* binding */ isRefusal),
  statusOf: () => (/* binding */ statusOf)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(961);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
;// CONCATENATED MODULE: ./src/github/time-spans.ts
/** Adds up stretches of time. Requests fail side by side and inside each other, and what overlaps counts once. */
function timeSpans() {
    let spans = [];
    return {
        add(from, to) {
            const earlier = spans.filter((span) => span.from < from);
            spans = [...earlier.map((span) => ({ ...span, to: Math.min(span.to, from) })), { from, to }];
        },
        total: () => spans.reduce((sum, { from, to }) => sum + to - from, 0),
    };
}

;// CONCATENATED MODULE: ./src/github/api.ts
// GitHub's API with a deadline. Octokit's own retry plugin would post a comment twice, so retries are made here.





/** All the time that a run spends on requests that fail, so that an outage costs a job under 30 seconds. */
const MAX_FAILING_MS = 22_000;
const LAST_TRY_MS = 2000;
const ATTEMPT_MS = 8000;
const BACKOFF_MS = [300, 1200];
const PAGE_SIZE = 100;
const MAX_PAGES = 50;
const HttpError = schemas/* object */.Ikc({
    status: schemas/* number */.aig(),
    response: schemas/* object */.Ikc({ headers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()) }),
});
const statusOf = (error) => HttpError.safeParse(error).data?.status;
/** How long GitHub asks us to wait, if it is limiting the rate. */
function retryAfterMs(error) {
    const headers = HttpError.safeParse(error).data?.response.headers ?? {};
    const after = String(headers['retry-after'] ?? '');
    if (after)
        return (/^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now()) || 0;
    if (headers['x-ratelimit-remaining'] === '0')
        return Number(headers['x-ratelimit-reset']) * 1000 - Date.now() || 60_000;
    return statusOf(error) === 429 || /rate limit/i.test((0,input_error/* messageOf */.b)(error)) ? 60_000 : undefined;
}
/** Whether the token may not do this. GitHub hides what a token may not read behind 404. */
const isRefusal = (error) => [403, 404].includes(statusOf(error) ?? 0) && retryAfterMs(error) === undefined;
function connect({ apiUrl, graphqlUrl, repository, token }) {
    const [owner = '', repo = ''] = repository.split('/');
    const client = (0,once/* once */.O)(async () => new (await Promise.all(/* import() */[__webpack_require__.e(6752), __webpack_require__.e(1845)]).then(__webpack_require__.bind(__webpack_require__, 61845))).GitHub({ auth: token, baseUrl: apiUrl }));
    let notBefore = 0;
    let login;
    const failing = timeSpans();
    return (ms, signal) => {
        const deadline = Date.now() + Math.min(ms, Math.max(LAST_TRY_MS, MAX_FAILING_MS - failing.total()));
        async function send(route, params, delay) {
            const wait = Math.max(delay, notBefore - Date.now());
            if (Date.now() + wait >= deadline)
                throw new Error(notBefore > Date.now() ? 'its rate limit asks for a longer wait' : 'it did not answer in time');
            if (wait > 0)
                await (0,promises_.setTimeout)(wait, undefined, { signal });
            const { request } = await client();
            const timeout = AbortSignal.timeout(Math.max(1, Math.min(ATTEMPT_MS, deadline - Date.now())));
            const { data, headers } = await request(route, {
                ...(route.includes('{owner}') && { owner, repo }),
                ...params,
                request: { signal: signal ? AbortSignal.any([signal, timeout]) : timeout },
            }).finally(() => timeout.aborted); // Node 20 may collect a timer's signal that only `any` refers to.
            return { data, next: /<([^>]+)>; *rel="next"/.exec(headers.link ?? '')?.[1] };
        }
        async function retrying(route, params, landed) {
            for (let attempt = 0;; attempt++) {
                try {
                    return await send(route, params, attempt > 0 && !landed ? (BACKOFF_MS[attempt - 1] ?? 0) : 0);
                }
                catch (error) {
                    const asked = retryAfterMs(error);
                    if (asked !== undefined)
                        notBefore = Math.max(notBefore, Date.now() + asked);
                    const unclear = (statusOf(error) ?? 500) >= 500;
                    if (signal?.aborted || (asked === undefined && !unclear))
                        throw error;
                    if (unclear && landed) {
                        await (0,promises_.setTimeout)(BACKOFF_MS[attempt] ?? 0, undefined, { signal });
                        const data = await landed();
                        if (data !== undefined)
                            return { data };
                    }
                    if (attempt === BACKOFF_MS.length)
                        throw error;
                }
            }
        }
        const sendTimed = (...request) => {
            const from = Date.now();
            return retrying(...request).catch((error) => {
                failing.add(from, Date.now());
                throw error;
            });
        };
        const graphql = async (query, variables, data) => {
            const reply = await sendTimed(`POST ${graphqlUrl}`, { query, variables });
            return schemas/* object */.Ikc({ data, errors: schemas/* never */.ZmZ().optional() }).safeParse(reply.data).data?.data;
        };
        return {
            owner,
            repo,
            graphql,
            call: async (route, params, reply) => reply.parse((await sendTimed(route, params)).data),
            add: async (route, params, reply, landed) => reply.parse((await sendTimed(route, params, landed)).data),
            async list(route, params, item) {
                const items = [];
                for (let page = 1; page <= MAX_PAGES; page++) {
                    const { data, next } = await sendTimed(route, { ...params, per_page: PAGE_SIZE, page });
                    items.push(...schemas/* array */.YOg(item).parse(data));
                    if (!next)
                        return items;
                }
                throw new Error(`it lists more than ${MAX_PAGES * PAGE_SIZE} entries`);
            },
            async listByCursor(route, params) {
                const items = [];
                let after;
                for (let page = 1; page <= MAX_PAGES; page++) {
                    const { data, next } = await sendTimed(route, { ...params, per_page: PAGE_SIZE, after });
                    items.push(...schemas/* array */.YOg(schemas/* unknown */.L5J()).parse(data));
                    if (!next)
                        return items;
                    // Only the cursor is taken from the link, so that the token goes to no other address.
                    after = new URL(next, apiUrl).searchParams.get('after') ?? undefined;
                    if (!after)
                        throw new Error('its link to the next page has no cursor');
                }
                throw new Error(`it lists more than ${MAX_PAGES * PAGE_SIZE} entries`);
            },
            async viewer() {
                // `GET /user` refuses a job's token and an app's. Where GraphQL does too, it is the job's.
                const Viewer = schemas/* object */.Ikc({ viewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) });
                login ??= (await graphql('{ viewer { login } }', {}, Viewer).catch(() => undefined))?.viewer.login;
                return login ?? 'github-actions[bot]';
            },
        };
    };
}
/** Why a request failed, in words that name the permission when one is missing. */
function explain(error, permission) {
    if (permission && isRefusal(error))
        return `the token lacks the permission \`${permission}\``;
    const status = statusOf(error);
    if (status === 401)
        return 'GitHub did not accept `github_token`';
    const words = error instanceof errors/* ZodError */.G ? 'its reply was not understood' : (0,input_error/* messageOf */.b)(error).slice(0, 200);
    return `GitHub failed (${status ? `${status}: ` : ''}${words})`;
}


/***/ }),

/***/ 70047:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S: () => (/* binding */ approverAmong)
/* harmony export */ });
/* harmony import */ var _commands_permission_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38339);

/** Anyone can approve, and each approver costs a request. */
const MAX_APPROVERS = 10;
/** Someone other than the author, who may waive, and whose last word is an approval of this commit. */
async function approverAmong(api, reviews, { head, author }) {
    if (!head || !author)
        return undefined;
    // A later review that only comments leaves an approval standing.
    const decisive = reviews.filter(({ state = '' }) => ['APPROVED', 'CHANGES_REQUESTED', 'DISMISSED'].includes(state));
    const approvals = [...new Map(decisive.map((review) => [review.user?.login, review])).values()]
        .filter(({ state, commit_id, user }) => state === 'APPROVED' && commit_id === head && user?.type !== 'Bot')
        .sort((a, b) => Number(a.author_association === 'NONE') - Number(b.author_association === 'NONE'))
        .flatMap(({ user }) => (user && user.login.toLowerCase() !== author.toLowerCase() ? user.login : []));
    for (const login of approvals.slice(0, MAX_APPROVERS))
        if (!(await (0,_commands_permission_js__WEBPACK_IMPORTED_MODULE_0__/* .whyMayNotWaive */ .D)(api, login, author)))
            return login;
    return undefined;
}


/***/ }),

/***/ 35867:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $_: () => (/* binding */ checkRunName),
/* harmony export */   G2: () => (/* binding */ openCheckRun),
/* harmony export */   fz: () => (/* binding */ annotate),
/* harmony export */   lo: () => (/* binding */ listCheckRuns),
/* harmony export */   r1: () => (/* binding */ checkRunState),
/* harmony export */   we: () => (/* binding */ closeCheckRun),
/* harmony export */   xm: () => (/* binding */ storedInCheckRuns)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(2503);
/* harmony import */ var _render_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91508);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(67030);
/* harmony import */ var _state_encoding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(57487);




const BATCH = 50;
const RUN = '/repos/{owner}/{repo}/check-runs';
/** The gate's plain name is the job's in most workflows, and a required check is found by name, so this one differs. */
const checkRunName = (gate) => `${(0,_render_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clippedLine */ .m)(gate, 200)} report`;
const Created = zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_3__/* .number */ .aig(),
    external_id: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    details_url: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish(),
    output: zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ text: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP().nullish() }).nullish(),
});
/** Newest first. */
async function listCheckRuns(api, name, commit) {
    const { check_runs } = await api.call('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', { ref: commit, check_name: name, filter: 'all', per_page: 100 }, zod__WEBPACK_IMPORTED_MODULE_3__/* .object */ .Ikc({ check_runs: zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(Created.extend({ name: zod__WEBPACK_IMPORTED_MODULE_3__/* .string */ .YjP() })) }));
    return check_runs.filter((run) => run.name === name).sort((a, b) => b.id - a.id);
}
/** A second copy of Claude's security results. People can edit or delete the comment, but not a check run. */
const checkRunState = (head, reviews) => (0,_state_encoding_js__WEBPACK_IMPORTED_MODULE_2__/* .writeState */ .J)({ run: 0, started: 0, latest: { head, findings: [] }, memory: { reviews } });
/** The latest copy on the first of these commits that has one. None where the token may not read checks. */
async function storedInCheckRuns(api, gate, commits) {
    for (const commit of commits) {
        const runs = await listCheckRuns(api, checkRunName(gate), commit).catch(() => []);
        const state = runs.map(({ output }) => (0,_state_encoding_js__WEBPACK_IMPORTED_MODULE_2__/* .readState */ .u)(`\n${output?.text ?? ''}`)).find(Boolean);
        if (state)
            return state.memory.reviews ?? [];
    }
    return [];
}
/** Returns its id. */
async function openCheckRun(api, { name, head, key, url }) {
    const landed = async () => {
        return (await listCheckRuns(api, name, head)).find((run) => run.external_id === key);
    };
    const params = { name, head_sha: head, external_id: key, details_url: url, status: 'in_progress' };
    return (await api.add(`POST ${RUN}`, params, Created, landed)).id;
}
/** Closes it with one request that is safe to repeat, so that no trouble with annotations can leave it open. */
async function closeCheckRun(api, id, { conclusion, ...shown }) {
    const close = (output) => api.call(`PATCH ${RUN}/{check_run_id}`, { check_run_id: id, status: 'completed', conclusion, output }, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J());
    await close(shown).catch((error) => {
        // If GitHub refuses the text, close it without any, so that it does not stay open.
        if ((0,_api_js__WEBPACK_IMPORTED_MODULE_1__.statusOf)(error) !== 422)
            throw error;
        return close();
    });
}
/** Adds the annotations in batches, and tells `sent` how many are there after each. */
async function annotate(api, id, { title, summary, text }, annotations, sent) {
    for (let start = 0; start < annotations.length; start += BATCH) {
        const batch = annotations.slice(start, start + BATCH);
        // Updates append, so a batch is sent again only when its page is still empty.
        const landed = async () => {
            const page = { check_run_id: id, per_page: BATCH, page: start / BATCH + 1 };
            return (await api.call(`GET ${RUN}/{check_run_id}/annotations`, page, zod__WEBPACK_IMPORTED_MODULE_3__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J())))[0];
        };
        const params = { check_run_id: id, output: { title, summary, text, annotations: batch } };
        await api.add(`PATCH ${RUN}/{check_run_id}`, params, zod__WEBPACK_IMPORTED_MODULE_3__/* .unknown */ .L5J(), landed);
        sent(start + batch.length);
    }
}


/***/ }),

/***/ 20565:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ acceptedCommands)
});

// EXTERNAL MODULE: ./src/render/clip.ts
var clip = __webpack_require__(91508);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/threads/marker.ts
var marker = __webpack_require__(39987);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/github/commands/edits.ts
// Anyone with write access can edit anyone's comment, so an edited one may not be what its writer said.

const EDITOR = 'query ($id: ID!) { node(id: $id) { ... on Comment { lastEditedAt editor { login } } } }';
const wasUpdated = ({ created_at = '', updated_at = '' }) => Date.parse(updated_at) - Date.parse(created_at) >= 1000;
/**
 * For reviews and their comments, where REST does not tell: a review has no time of update, and submitting one updates
 * its comments. An edit by `trusted` does not count.
 */
async function wasEditedInReview(api, comment, trusted) {
    if (comment.updated_at && !wasUpdated(comment))
        return false;
    const Edit = schemas/* object */.Ikc({ lastEditedAt: schemas/* string */.YjP().nullable(), editor: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullable() });
    try {
        const edit = (await api.graphql(EDITOR, { id: comment.node_id }, schemas/* object */.Ikc({ node: Edit })))?.node;
        if (!edit)
            return wasUpdated(comment);
        // GraphQL names an app without the `[bot]` that REST gives it.
        return edit.lastEditedAt !== null && ![edit.editor?.login, `${edit.editor?.login}[bot]`].includes(trusted ?? '');
    }
    catch {
        return true;
    }
}

// EXTERNAL MODULE: ./src/github/commands/permission.ts
var permission = __webpack_require__(38339);
;// CONCATENATED MODULE: ./src/github/commands/accept.ts
// Which of the commands on a pull request count.






/** Each writer costs a request, and anyone can comment. Known collaborators are not counted. */
const MAX_OUTSIDERS = 10;
const MAX_NOTES = 5;
const mayHoldCommand = ({ body, user }) => /\/vetgate\s/i.test(body) && user?.type !== 'Bot' && !body.startsWith(comments/* MARKER_START */._8);
/** The id of the finding in whose thread this comment stands. */
async function threadIdOf(api, comment, { threadComments }) {
    const [first] = await (0,comments/* ownComments */.D5)(api, threadComments.filter(({ id }) => id === comment.in_reply_to_id), comments/* MARKER_START */._8);
    // An edit could point the thread at another finding.
    if (!first || (await wasEditedInReview(api, first, first.user?.login)))
        return undefined;
    return (0,marker/* readThreadMarker */.$)(first.body)?.id;
}
async function acceptedCommands(api, discussion, author) {
    const accepted = { waivers: [], unblocks: [], notes: [] };
    const { comments, reviews, threadComments } = discussion;
    const candidates = [...threadComments, ...reviews, ...comments].filter(mayHoldCommand);
    if (candidates.length === 0)
        return accepted;
    const { commandsIn } = await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(1909)]).then(__webpack_require__.bind(__webpack_require__, 61909));
    const refusalOf = (0,once/* memoize */.B)((login) => (0,permission/* whyMayNotWaive */.D)(api, login, author));
    const outsiders = new Set();
    async function whyNotCounted(comment, login) {
        const isKnown = /^(OWNER|MEMBER|COLLABORATOR)$/.test(comment.author_association ?? '');
        if (!isKnown && outsiders.size < MAX_OUTSIDERS)
            outsiders.add(login);
        const refusal = isKnown || outsiders.has(login) ? await refusalOf(login) : 'too many people have given commands';
        if (refusal)
            return refusal;
        const edited = comments.includes(comment) ? wasUpdated(comment) : await wasEditedInReview(api, comment);
        return edited ? 'the comment was edited; write a new one' : undefined;
    }
    // Newest first: the latest reason stands, and old noise cannot use up the look-ups.
    for (const comment of candidates.toReversed()) {
        const by = comment.user?.login;
        if (!by)
            continue;
        for (const command of commandsIn(comment.body, await threadIdOf(api, comment, discussion))) {
            const subject = command.verb === 'waive' ? command.id : command.story;
            if (command.verb === 'waive' && accepted.waivers.some(({ id }) => id === subject))
                continue;
            // Unblocks are told apart by their comments' ids, which grow only within one kind of comment.
            const misplaced = command.verb === 'unblock' && !comments.includes(comment);
            const fault = misplaced
                ? 'it must be a comment of its own, outside a review'
                : command.verb === 'waive' && !command.reason
                    ? 'it gives no reason'
                    : await whyNotCounted(comment, by);
            if (fault)
                accepted.notes.push(`\`/vetgate ${command.verb} ${(0,clip/* clip */.$)(subject, 60)}\` by ${by} does not count: ${fault}.`);
            else if (command.verb === 'waive')
                accepted.waivers.push({ id: subject, by, reason: (0,clip/* clip */.$)(command.reason, 1000) });
            else
                accepted.unblocks.unshift({ story: subject, commentId: comment.id });
        }
    }
    return { ...accepted, notes: [...new Set(accepted.notes)].slice(0, MAX_NOTES) };
}


/***/ }),

/***/ 38339:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ whyMayNotWaive)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67030);


/** Why this person may not waive; undefined when they may. Where the author is not known, only admins may. */
async function whyMayNotWaive(api, login, author) {
    try {
        const { permission } = await api.call('GET /repos/{owner}/{repo}/collaborators/{username}/permission', { username: login }, zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ permission: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }));
        if (permission === 'admin')
            return undefined;
        if (permission !== 'write' && permission !== 'maintain')
            return 'that takes write access';
        if (author === undefined)
            return "the pull request's author is not known";
        return login.toLowerCase() === author.toLowerCase()
            ? "the pull request's author must be an admin for that"
            : undefined;
    }
    catch (error) {
        return (0,_api_js__WEBPACK_IMPORTED_MODULE_0__.statusOf)(error) === 404
            ? 'that takes write access'
            : `their access is not known, as ${(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.explain)(error, 'metadata: read')}`;
    }
}


/***/ }),

/***/ 66645:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D5: () => (/* binding */ ownComments),
/* harmony export */   Mw: () => (/* binding */ Comment),
/* harmony export */   NT: () => (/* binding */ listThreadComments),
/* harmony export */   _8: () => (/* binding */ MARKER_START),
/* harmony export */   af: () => (/* binding */ listReviews),
/* harmony export */   fg: () => (/* binding */ listComments),
/* harmony export */   p_: () => (/* binding */ Review),
/* harmony export */   xL: () => (/* binding */ marker)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

/** A comment on a pull request, a comment in a review thread, or a review. */
const Comment = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig(),
    node_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    body: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP()
        .nullish()
        .transform((body) => body ?? ''),
    user: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), type: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional() }).nullish(),
    author_association: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    created_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    updated_at: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(),
    in_reply_to_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig().nullish(),
});
/** Everything that vetgate posts starts with this. */
const MARKER_START = '<!-- vetgate:';
// Encoded, since a name may hold `-->`.
const marker = (kind, key) => `${MARKER_START}${kind} ${Buffer.from(key).toString('hex')} -->`;
const listComments = (api, pull) => api.list('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', { issue_number: pull }, Comment);
const listThreadComments = (api, pull) => api.list('GET /repos/{owner}/{repo}/pulls/{pull_number}/comments', { pull_number: pull }, Comment);
const Review = Comment.extend({ state: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().optional(), commit_id: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish() });
const listReviews = (api, pull) => api.list('GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews', { pull_number: pull }, Review);
/** Those that start with the marker and that this token wrote: anyone can copy a marker. */
async function ownComments(api, comments, start) {
    const marked = comments.filter(({ body }) => body.startsWith(start));
    if (marked.length === 0)
        return [];
    const viewer = await api.viewer();
    // GraphQL may name an app without the `[bot]` that REST gives it.
    return marked.filter(({ user }) => user?.login === viewer || user?.login === `${viewer}[bot]`);
}


/***/ }),

/***/ 33657:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   JU: () => (/* binding */ queueEntryOf),
/* harmony export */   Qf: () => (/* binding */ readQueue),
/* harmony export */   Yn: () => (/* binding */ entriesAhead)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
/* harmony import */ var _pull_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18400);
/* harmony import */ var _read_pull_request_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80231);
// A merge queue entry is judged together with the entries ahead of it, since a group may merge on its last entry's checks.




const LOOK_UP_MS = 10_000;
/** GitHub lists no more of a pull request's files. */
const MAX_LISTED_FILES = 3000;
/** From a name such as `gh-readonly-queue/main/pr-7-<commit>`, where the commit is the entry's parent. */
function queueEntryOf(ref) {
    const [, number, parent = ''] = /\/pr-(\d+)-([^/]*)$/.exec(ref) ?? [];
    return number ? { number: Number(number), parent } : undefined;
}
/** The pull requests whose entries lead up to `parent`, nearest first. Commit messages are their authors' to write, so refs are used. */
async function entriesAhead(api, branch, parent) {
    const refs = await api.call('GET /repos/{owner}/{repo}/git/matching-refs/{ref}', { ref: `heads/gh-readonly-queue/${branch}/` }, zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ ref: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), object: zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ sha: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP() }) })));
    const byCommit = new Map(refs.map(({ ref, object }) => [object.sha, queueEntryOf(ref)]));
    const ahead = new Set();
    for (let entry = byCommit.get(parent); entry && !ahead.has(entry.number); entry = byCommit.get(entry.parent))
        ahead.add(entry.number);
    return [...ahead];
}
/** Undefined when they are not all known. */
async function filesOf(api, number) {
    const File = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ filename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), previous_filename: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional() });
    const files = await api
        .list('GET /repos/{owner}/{repo}/pulls/{pull_number}/files', { pull_number: number }, File)
        .catch(() => undefined);
    if (!files || files.length >= MAX_LISTED_FILES)
        return undefined;
    return new Set(files.flatMap(({ filename, previous_filename = filename }) => [filename, previous_filename]));
}
/** The waivers and results of all these pull requests. The first is the entry's own. */
async function readQueue(connection, numbers, name, signal) {
    const api = () => connection(LOOK_UP_MS, signal);
    const entries = await Promise.all(numbers.map(async (number) => {
        const pull = await (0,_pull_js__WEBPACK_IMPORTED_MODULE_0__/* .getPull */ .Cs)(api(), number).catch(() => undefined);
        const ref = { number, author: pull?.user?.login, head: pull?.head.sha };
        return { number, ...(await (0,_read_pull_request_js__WEBPACK_IMPORTED_MODULE_1__/* .readPullRequest */ .D)(connection, ref, name, signal)) };
    }));
    const files = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((number) => filesOf(api(), number));
    const stories = entries.flatMap(({ memory }) => memory.research?.stories ?? []);
    return {
        waivers: entries.flatMap(({ waivers }) => waivers),
        unblocks: entries.flatMap(({ unblocks }) => unblocks),
        notes: entries.flatMap(({ notes }) => notes),
        queued: entries[0]?.head,
        memory: {
            reviews: entries.flatMap(({ memory }) => memory.reviews ?? []),
            research: { version: 1, stories },
            failures: Object.fromEntries(entries.flatMap(({ memory }) => Object.entries(memory.failures ?? {}))),
        },
        async approverOf(path) {
            const changesIt = await Promise.all(entries.map(async ({ number }) => entries.length === 1 || !path || ((await files(number))?.has(path) ?? true)));
            // A file that no known entry changes comes from one that was not found, so nobody is known to have approved it.
            const approvers = await Promise.all(entries.filter((_, index) => changesIt[index]).map((entry) => entry.approver()));
            return approvers.includes(undefined) ? undefined : approvers[0];
        },
    };
}


/***/ }),

/***/ 18400:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $R: () => (/* binding */ Sha),
/* harmony export */   Cs: () => (/* binding */ getPull),
/* harmony export */   LN: () => (/* binding */ Repository),
/* harmony export */   oM: () => (/* binding */ pullOfCommit),
/* harmony export */   uX: () => (/* binding */ Pull)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2503);

const Sha = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
/** Null when the fork has been deleted. */
const Repository = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ full_name: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).nullish();
const Side = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ sha: Sha, ref: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP(), repo: Repository });
const Pull = zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({
    number: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr(),
    title: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    body: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP().nullish(),
    user: zod__WEBPACK_IMPORTED_MODULE_0__/* .object */ .Ikc({ login: zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP() }).nullish(),
    commits: zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr().optional(),
    head: Side,
    base: Side,
});
const getPull = (api, number) => api.call('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number: number }, Pull);
/** The pull request whose head is this commit. `branch` is `owner:name`; a fork's is found only by that. */
async function pullOfCommit(api, sha, branch) {
    const among = (pulls) => pulls.find((pull) => pull.head.sha === sha);
    return (among(await api.list('GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls', { commit_sha: sha }, Pull)) ??
        among(await api.list('GET /repos/{owner}/{repo}/pulls', { head: branch, state: 'open' }, Pull)));
}


/***/ }),

/***/ 80231:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ readPullRequest)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16668);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(12932);
/* harmony import */ var _api_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(67030);
/* harmony import */ var _approvals_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70047);
/* harmony import */ var _check_run_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(35867);
/* harmony import */ var _commands_accept_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(20565);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66645);
/* harmony import */ var _report_comment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(65026);
// What people and earlier runs have said on one pull request.








const READ_MS = 10_000;
/** It never rejects: what cannot be read is said in `notes`. */
async function readPullRequest(connection, pull, name, signal) {
    const api = connection(READ_MS, signal);
    const failures = new Set();
    const orNone = (list) => list.catch((error) => {
        failures.add(`Waivers and earlier results in comments could not be read: ${(0,_api_js__WEBPACK_IMPORTED_MODULE_0__.explain)(error, 'pull-requests: read')}.`);
        return [];
    });
    const [comments, reviews, threadComments] = await Promise.all([
        orNone((0,_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .listComments */ .fg)(api, pull.number)),
        orNone((0,_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .listReviews */ .af)(api, pull.number)),
        orNone((0,_comments_js__WEBPACK_IMPORTED_MODULE_4__/* .listThreadComments */ .NT)(api, pull.number)),
    ]);
    const state = (0,_report_comment_js__WEBPACK_IMPORTED_MODULE_5__/* .latestState */ .Tw)(await (0,_report_comment_js__WEBPACK_IMPORTED_MODULE_5__/* .gateComments */ .oT)(api, comments, name));
    const { author = state?.author, head = state?.latest.head } = pull;
    const [accepted, inCheckRun] = await Promise.all([
        (0,_commands_accept_js__WEBPACK_IMPORTED_MODULE_3__/* .acceptedCommands */ .u)(api, { comments, reviews, threadComments }, author),
        (0,_check_run_js__WEBPACK_IMPORTED_MODULE_2__/* .storedInCheckRuns */ .xm)(api, name, (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)([head, pull.before, state?.latest.head].flatMap((commit) => commit ?? []))),
    ]);
    const stored = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .distinct */ .dM)([...(state?.memory.reviews ?? []), ...inCheckRun]);
    return {
        ...accepted,
        notes: [...failures, ...accepted.notes],
        head,
        memory: { ...state?.memory, ...(stored.length > 0 && { reviews: stored }) },
        inComment: state?.memory,
        // Asked after the checks, so it needs a deadline of its own.
        approver: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .O)(() => (0,_approvals_js__WEBPACK_IMPORTED_MODULE_1__/* .approverAmong */ .S)(connection(READ_MS, signal), reviews, { head, author })),
    };
}


/***/ }),

/***/ 65026:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  oT: () => (/* binding */ gateComments),
  Tw: () => (/* binding */ latestState),
  p8: () => (/* binding */ publishComment)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/render/markdown.ts + 2 modules
var markdown = __webpack_require__(98631);
// EXTERNAL MODULE: ./src/github/api.ts + 1 modules
var github_api = __webpack_require__(67030);
// EXTERNAL MODULE: ./src/github/comments.ts
var github_comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./src/github/pull.ts
var github_pull = __webpack_require__(18400);
// EXTERNAL MODULE: ./src/github/state/encoding.ts + 2 modules
var encoding = __webpack_require__(57487);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
;// CONCATENATED MODULE: ./src/github/state/merge-stored.ts
// Merges a run's results with those that another run stored in the comment meanwhile.


/** A run replaces a review's results only if it began with them. Otherwise both sets are kept, with their blockers. */
function reviewsOf({ stored, atStart, own }) {
    const kept = check_names/* REVIEW_CHECKS */.fc.flatMap((check) => {
        const [now = [], then, mine] = [stored, atStart, own].map((one) => one?.reviews?.filter((r) => r.check === check));
        return mine?.length && (0,external_node_util_.isDeepStrictEqual)(now, then) ? [] : now;
    });
    const all = [...(own?.reviews ?? []), ...kept];
    return all.length > 0 ? all : undefined;
}
/** Whether this run's attempts continue the stored ones. The job that counted may not be the one that publishes. */
function follows(own, stored) {
    if (own.unblocked !== stored.unblocked)
        return (own.unblocked ?? 0) > (stored.unblocked ?? 0);
    const before = own.history.slice(0, -1);
    // A long history loses its oldest attempt with each new one.
    const continued = before.length > 0 ? [stored.history, stored.history.slice(1)] : [stored.history];
    return (0,external_node_util_.isDeepStrictEqual)(own.history, stored.history) || continued.some((one) => (0,external_node_util_.isDeepStrictEqual)(one, before));
}
function researchOf({ stored, own }) {
    if (!own?.research || !stored?.research)
        return own?.research ?? stored?.research;
    const { stories } = own.research;
    const left = new Set(stored.research.stories);
    const paths = new Set(stories.map(({ path }) => path));
    const counts = stories.map((count) => {
        const earlier = [...left].find(({ path }) => path === count.path) ??
            [...left].find(({ id, path }) => id === count.id && !paths.has(path));
        if (earlier)
            left.delete(earlier);
        return !earlier || follows(count, earlier) ? count : earlier;
    });
    return { ...own.research, stories: [...counts, ...left] };
}
const mergeStoredState = (versions) => ({
    reviews: reviewsOf(versions),
    research: researchOf(versions),
    failures: versions.own?.failures ?? versions.stored?.failures,
});

// EXTERNAL MODULE: ./src/github/state/pushes.ts
var pushes = __webpack_require__(96553);
;// CONCATENATED MODULE: ./src/github/report-comment.ts
// The one comment that a gate keeps on a pull request.








const COMMENT = '/repos/{owner}/{repo}/issues/comments/{comment_id}';
const gateComments = (api, comments, name) => (0,github_comments/* ownComments */.D5)(api, comments, (0,github_comments/* marker */.xL)('comment', name));
/** Two runs that start together can each post a comment. The later one's state counts. */
const latestState = (own) => own
    .flatMap(({ body }) => (0,encoding/* readState */.u)(body) ?? [])
    .sort((a, b) => a.run - b.run || a.started - b.started)
    .at(-1);
/** On one commit the later start wins, so that a re-run counts. Between commits the later event does. */
const isNewer = (state, current) => state.latest.head === current.head || state.run === current.run
    ? state.started > current.started
    : state.run > current.run;
function bodyOf(report, current, state, options) {
    const earlier = state?.latest.head === current.head ? state.earlier : state?.latest;
    const { latest, since } = (0,pushes/* comparePushes */.w)(report, current.head, earlier);
    const memory = mergeStoredState({ stored: state?.memory, atStart: current.storedAtStart, own: report.memory });
    const first = `${(0,github_comments/* marker */.xL)('comment', current.name)}\n`;
    const last = `\n${(0,encoding/* writeState */.J)({ run: current.run, started: current.started, author: current.author, latest, earlier, memory })}`;
    const maxBytes = markdown.MAX_COMMENT_BYTES - first.length - last.length;
    return first + (0,markdown.renderMarkdown)(report, { ...options, since, maxBytes }) + last;
}
/** Writes or edits the comment. False when there is a newer run or commit, whose result must stay. */
async function publishComment(api, report, current, options) {
    const find = async () => gateComments(api, await (0,github_comments/* listComments */.fg)(api, current.pull), current.name);
    const pull = await (0,github_pull/* getPull */.Cs)(api, current.pull).catch(() => undefined);
    if (pull && pull.head.sha !== current.head)
        return false;
    // Read last, and again after the checks, to leave another run the least time to write in between.
    const own = await find();
    const state = latestState(own);
    if (state && isNewer(state, current))
        return false;
    const body = bodyOf(report, current, state, options);
    const post = () => api.add('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', { issue_number: current.pull, body }, github_comments/* Comment */.Mw, async () => (await find())[0]);
    const [kept, ...copies] = own;
    if (!kept)
        await post();
    else
        await api.call(`PATCH ${COMMENT}`, { comment_id: kept.id, body }, schemas/* unknown */.L5J()).catch((error) => {
            if ((0,github_api.statusOf)(error) !== 404)
                throw error;
            return post();
        });
    for (const { id } of copies.slice(0, 5))
        await api.call(`DELETE ${COMMENT}`, { comment_id: id }, schemas/* unknown */.L5J()).catch(() => { });
    return true;
}


/***/ }),

/***/ 57487:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  u: () => (/* binding */ readState),
  J: () => (/* binding */ writeState)
});

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/report.ts + 2 modules
var report = __webpack_require__(16846);
;// CONCATENATED MODULE: ./src/github/state/format.ts
// What one run leaves in its comment for the next.



const FindingRecord = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    check: schemas/* enum */.k5n(check_names/* CHECKS */.ui),
    blocking: schemas/* boolean */.zMY(),
    claude: schemas/* literal */.euz(true).optional().describe('Only a review by Claude can show that it is gone.'),
    label: schemas/* string */.YjP().optional(),
});
const Push = schemas/* object */.Ikc({
    head: schemas/* string */.YjP(),
    findings: schemas/* array */.YOg(FindingRecord),
    only: schemas/* enum */.k5n(['blockers', 'nothing']).optional().describe('What was kept, when not all findings fitted.'),
});
const HiddenState = schemas/* object */.Ikc({
    run: schemas/* number */.aig(),
    started: schemas/* number */.aig(),
    author: schemas/* string */.YjP().optional().describe("The pull request's, which a merge queue's event does not name."),
    latest: Push,
    earlier: Push.optional().describe('The push before, so that a re-run shows the same new and fixed findings.'),
    // Stored results of another version are dropped, without losing the rest.
    memory: schemas/* object */.Ikc({
        reviews: report/* StoredState */.Xe.shape.reviews.catch(undefined),
        research: report/* StoredState */.Xe.shape.research.catch(undefined),
        failures: report/* StoredState */.Xe.shape.failures.catch(undefined),
    }),
});

// EXTERNAL MODULE: ./src/types/stored-reviews.ts
var stored_reviews = __webpack_require__(25226);
;// CONCATENATED MODULE: ./src/github/state/trim.ts

/** Of the comment's 65,000 bytes. Only blockers may take the state past the first figure. */
const BUDGET_BYTES = 20_000;
const CEILING_BYTES = 52_000;
const eachPush = (trim) => (state) => ({ ...state, latest: trim(state.latest), earlier: state.earlier && trim(state.earlier) });
const withMemory = (state, memory) => ({
    ...state,
    memory: { ...state.memory, ...memory },
});
const withResults = (state, change) => withMemory(state, { reviews: state.memory.reviews?.map((entry) => ({ ...entry, results: change(entry.results) })) });
const withoutLabels = eachPush((push) => ({ ...push, findings: push.findings.map(({ label: _, ...seen }) => seen) }));
const blockingOnly = eachPush((push) => ({
    ...push,
    findings: push.findings.filter((seen) => seen.blocking),
    only: push.only ?? 'blockers',
}));
const fewerReviews = (state, fits) => {
    const holding = (reviews) => withMemory(state, { reviews });
    return holding((0,stored_reviews/* trimStoredReviews */.j8)(state.memory.reviews ?? [], (reviews) => fits(holding(reviews))));
};
/** This list only tells new findings from old. Tools find theirs again, and Claude's are in the stored reviews. */
const withoutPushes = eachPush(({ head }) => ({ head, findings: [], only: 'nothing' }));
/** Each blocker keeps its place and its id. */
const withoutBlockerMessages = (state) => withResults(state, (results) => results.map((result) => ({
    ...result,
    findings: result.findings.map(({ rests: _, ...finding }) => ({
        ...finding,
        message: 'Claude reported this in an earlier run, among too many to keep their words.',
    })),
})));
function firstFindings(results, most) {
    let room = most;
    return results.flatMap((result) => {
        const findings = result.findings.slice(0, room);
        room -= findings.length;
        if (findings.length === 0)
            return [];
        return findings.length < result.findings.length ? { ...result, findings, partial: true } : result;
    });
}
/** The last resort. The blockers that fit keep the verdict failing, and the other files are reviewed again. */
const asManyAsFit = (state, fits) => {
    const { research } = state.memory;
    for (let most = 2000;; most = Math.floor(most * 0.8)) {
        const fewer = withMemory(withResults(state, (results) => firstFindings(results, most)), { research: research && { ...research, stories: research.stories.slice(0, most) } });
        if (most === 0 || fits(fewer))
            return fewer;
    }
};
const TRIM_STEPS = [
    [BUDGET_BYTES, withoutLabels],
    [BUDGET_BYTES, blockingOnly],
    [BUDGET_BYTES, (state) => ({ ...state, earlier: undefined })],
    [BUDGET_BYTES, fewerReviews],
    [CEILING_BYTES, withoutPushes],
    [CEILING_BYTES, withoutBlockerMessages],
    [CEILING_BYTES, asManyAsFit],
];
const withinBudget = (state, sizeOf) => TRIM_STEPS.reduce((kept, [bytes, trim]) => {
    const fits = (one) => sizeOf(one) <= bytes;
    return fits(kept) ? kept : trim(kept, fits);
}, state);

;// CONCATENATED MODULE: ./src/github/state/encoding.ts
// The state, as the last line of the comment.




const START = `${comments/* MARKER_START */._8}state v1 `;
const STORED = new RegExp(`\\n${START}([A-Za-z0-9+/=]+) -->\\s*$`);
const MAX_INFLATED_BYTES = 16 * 1024 * 1024;
const encode = (state) => `${START}${(0,external_node_zlib_.deflateRawSync)(JSON.stringify(state), { level: 9 }).toString('base64')} -->`;
/** Undefined when the comment has none, or a damaged one, or one of another version. */
function readState(body) {
    try {
        const packed = Buffer.from(STORED.exec(body)?.[1] ?? '', 'base64');
        return HiddenState.parse(JSON.parse((0,external_node_zlib_.inflateRawSync)(packed, { maxOutputLength: MAX_INFLATED_BYTES }).toString()));
    }
    catch {
        return undefined;
    }
}
const writeState = (state) => encode(withinBudget(state, (one) => encode(one).length));


/***/ }),

/***/ 96553:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ recheckedIn),
/* harmony export */   w: () => (/* binding */ comparePushes)
/* harmony export */ });
/* harmony import */ var _render_clip_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91508);
/* harmony import */ var _render_facts_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64939);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97277);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26680);
// New and fixed findings, from one push to the next.




const MAX_LABELS = 50;
/** A failure that names no code has another id on every commit, and a story's with every attempt. Each is still there. */
function stableId(finding) {
    const { id, check, rule, project, path } = finding;
    if (check === 'research')
        return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(check, path).slice(0, 12);
    return (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnplaced */ .hd)(finding) ? (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(check, rule, project).slice(0, 12) : id;
}
/** A finding that is absent because nobody looked again, or because its tool broke off, has not been fixed. */
function recheckedIn(report) {
    const broken = new Set(report.findings.filter(_types_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .isUnplaced */ .hd).map(({ check }) => check));
    return ({ check, claude }) => {
        const result = report.checks[check];
        if (!result || result.status === 'skipped' || (0,_render_facts_js__WEBPACK_IMPORTED_MODULE_1__/* .shortfallOf */ .HR)(report, check) || broken.has(check))
            return false;
        return !claude || ('reviewers' in result && result.reviewers.includes('claude'));
    };
}
function comparePushes(report, head, earlier) {
    const wasRechecked = recheckedIn(report);
    const present = new Set(report.findings.map(stableId));
    const own = report.findings.filter((finding) => finding.blocking || finding.origin === 'new');
    const gone = earlier?.findings.filter(({ id }) => !present.has(id)) ?? [];
    const findings = [
        ...own.map((finding, index) => ({
            id: stableId(finding),
            check: finding.check,
            blocking: finding.blocking,
            ...(finding.source === 'claude' && { claude: true }),
            label: index < MAX_LABELS
                ? (0,_render_clip_js__WEBPACK_IMPORTED_MODULE_0__/* .clippedLine */ .m)(`${finding.path ? `\`${(0,_types_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .placeOf */ .$t)(finding)}\`` : ''} ${finding.message}`, 140)
                : undefined,
        })),
        ...gone.filter((seen) => !wasRechecked(seen)),
    ];
    const latest = { head, findings };
    if (!earlier || earlier.only === 'nothing')
        return { latest };
    const known = new Set(earlier.findings.map(({ id }) => id));
    const added = own.filter((finding) => !known.has(stableId(finding)) && (finding.blocking || !earlier.only));
    const fixed = gone.filter(wasRechecked).map(({ label }) => label);
    return { latest, since: { commit: earlier.head, added: new Set(added.map(({ id }) => id)), fixed } };
}


/***/ }),

/***/ 39987:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ readThreadMarker),
/* harmony export */   w: () => (/* binding */ writeThreadMarker)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _comments_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66645);
// The hidden line that starts each of the gate's review threads.



const ThreadMarker = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    /** The gate's name. */
    name: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    id: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui),
    claude: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    /** A hash of the replacement that the thread suggests. */
    suggestion: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().optional(),
    /** A reviewer's finding has one thread for good. A tool's has one for each replacement. */
    kind: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['finding', 'suggestion']),
    closed: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
});
const writeThreadMarker = (thread) => (0,_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .marker */ .xL)('thread', JSON.stringify(thread));
const WRITTEN = new RegExp(`^${_comments_js__WEBPACK_IMPORTED_MODULE_1__/* .MARKER_START */ ._8}thread ([0-9a-f]+) -->`);
function readThreadMarker(body) {
    try {
        return ThreadMarker.parse(JSON.parse(Buffer.from(WRITTEN.exec(body)?.[1] ?? '', 'hex').toString()));
    }
    catch {
        return undefined;
    }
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

/***/ 15104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(26680);

const asLine = (finding) => [[(0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding), finding.message].filter(Boolean).join(': '), finding.detail].filter(Boolean).join('\n');
/** `SQL injection in src/db.ts:156 - …`. A message that starts with a title and a colon gives the title. */
function asVulnerability(finding) {
    const [, title = finding.rule, rest = finding.message] = /^([^:\n]{1,60}): (.+)$/s.exec(finding.message) ?? [];
    return finding.path ? `${title} in ${(0,_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding)} - ${rest}` : finding.message;
}
function renderJson(report) {
    const of = (check) => report.findings.filter((one) => one.check === check && (one.blocking || (one.origin === 'new' && !one.waiver)));
    const { formatter, linter, build, code_review, security_review } = report.checks;
    const json = {
        ...report,
        checks: {
            ...report.checks,
            formatter: { ...formatter, issues: of('formatter').map(asLine) },
            linter: { ...linter, issues: of('linter').map(asLine) },
            build: { ...build, errors: of('build').map(asLine) },
            code_review: { ...code_review, findings: of('code_review').filter(_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlaw */ .Rh).map(asLine) },
            security_review: {
                ...security_review,
                vulnerabilities: of('security_review').filter(_types_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlaw */ .Rh).map(asVulnerability),
            },
        },
    };
    return `${JSON.stringify(json, null, 2)}\n`;
}


/***/ }),

/***/ 43729:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderSarif: () => (/* binding */ renderSarif)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26680);
/* harmony import */ var _types_version_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(92025);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(91508);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(64939);
/* harmony import */ var _markdown_inert_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(11624);







/** Code scanning refuses a run with more. */
const MAX_RESULTS = 25_000;
/** Scores inside the bands by which code scanning names severities. */
const SECURITY_SEVERITY = { low: '2.0', medium: '5.5', high: '8.0', critical: '9.5' };
/** Even in plain text SARIF reads `[a](b)` as a link and `{0}` as a placeholder. */
const message = (words) => ({
    text: (0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(words, 4000)
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&') || '(no message)',
});
const ruleId = ({ check, rule }) => (0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(`${check}/${rule}`, 255);
function location({ path = '', line = 1, end_line, column, }) {
    return {
        physicalLocation: {
            artifactLocation: { uri: (0,_markdown_inert_js__WEBPACK_IMPORTED_MODULE_5__/* .encodePath */ .O0)(path), uriBaseId: '%SRCROOT%' },
            region: { startLine: line, startColumn: column, endLine: end_line && Math.max(line, end_line) },
        },
    };
}
function rule(worst) {
    const security = worst.check === 'security_review';
    const title = `${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(worst.check).title}: ${worst.rule}`;
    const advice = worst.advice ?? (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(worst.check).usualFix;
    return {
        id: ruleId(worst),
        shortDescription: message((0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(title, 500)),
        fullDescription: message((0,_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(`${title}. ${advice}`, 1000)),
        help: message(advice),
        properties: {
            tags: [security ? 'security' : worst.check, ...(worst.cwe ? [`external/cwe/cwe-${worst.cwe}`] : [])],
            'security-severity': security ? SECURITY_SEVERITY[worst.severity] : undefined,
        },
    };
}
const levelOf = ({ blocking, severity }) => blocking ? 'error' : severity === 'low' ? 'note' : 'warning';
function result(finding) {
    const { trace, other_places } = finding;
    const steps = trace?.map((step) => ({ location: { ...location(step), message: message(step.note) } }));
    return {
        ruleId: ruleId(finding),
        level: levelOf(finding),
        message: message(finding.message),
        locations: [location(finding)],
        relatedLocations: other_places?.map((other, id) => ({ id, ...location(other) })),
        // Code scanning follows an alert by the first alone.
        partialFingerprints: { primaryLocationLineHash: `${finding.id}:1`, 'vetgate/v1': finding.id },
        baselineState: finding.origin === 'new' ? 'new' : 'unchanged',
        codeFlows: steps?.length ? [{ threadFlows: [{ locations: steps }] }] : undefined,
        properties: { severity: finding.severity, blocking: finding.blocking },
    };
}
/** What has no place in a file. Code scanning refuses a result without one. */
function notifications(report, leftOut) {
    const say = (level) => (words) => ({ level, message: message(words) });
    const unfinished = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((name) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .shortfallOf */ .HR)(report, name));
    return [
        ...(report.errors ?? []).map(say('error')),
        ...unfinished
            .map((name) => `${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(name).title} is ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .shortfallOf */ .HR)(report, name)}. ${report.checks[name]?.reason ?? ''}`)
            .map(say('error')),
        ...report.findings
            .filter(({ path, waiver }) => !path && !waiver)
            .map((finding) => say(levelOf(finding))(finding.message)),
        ...(leftOut > 0 ? [say('warning')(`${leftOut} more findings are in the JSON report.`)] : []),
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_4__/* .notesOf */ .h$)(report).map(say('note')),
        ...report.findings.flatMap(({ waiver, ...finding }) => waiver ? say('note')(`Waived by ${waiver.by} (${waiver.reason}): ${(0,_types_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(finding)} ${finding.message}`) : []),
        ...report.fixed.map(({ path, check }) => `The ${check} fixed ${path}.`).map(say('note')),
    ];
}
/** The report as SARIF 2.1.0. */
function renderSarif(report) {
    // Code scanning ignores `suppressions`, so a waived result would stay an open alert.
    const placed = report.findings.filter(({ path, waiver }) => path && !waiver);
    const shown = placed.slice(0, MAX_RESULTS);
    const mildestFirst = shown.toSorted((a, b) => (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .severityRank */ .qs)(a.severity) - (0,_types_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .severityRank */ .qs)(b.severity));
    const worstOfRule = new Map(mildestFirst.map((finding) => [ruleId(finding), finding]));
    const run = {
        tool: { driver: { name: 'vetgate', semanticVersion: _types_version_js__WEBPACK_IMPORTED_MODULE_6__/* .VERSION */ .x, rules: [...worstOfRule.values()].map(rule) } },
        invocations: [
            {
                // Code scanning refuses an unsuccessful run whole, so a check that did not finish is only a notification.
                executionSuccessful: !report.errors?.length,
                toolExecutionNotifications: notifications(report, placed.length - shown.length),
            },
        ],
        results: shown.map(result),
        properties: { status: report.status },
    };
    return `${JSON.stringify({ $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] }, null, 2)}\n`;
}


/***/ }),

/***/ 70893:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderText: () => (/* binding */ renderText)
/* harmony export */ });
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(3193);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
/* harmony import */ var _reviewer_list_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36406);
/* harmony import */ var _text_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72329);
/* harmony import */ var _text_findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92322);
/* harmony import */ var _text_listings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14393);
/* harmony import */ var _text_screen_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(30644);







const SHOWN_NAMES = 30;
/** Past this many lines the verdict has scrolled out of sight, so it is said again. */
const SCREENFUL = 24;
function verdictLines(report, screen) {
    const { bold, green, red } = screen.colors;
    const blockers = report.findings.filter(({ blocking }) => blocking).length;
    const { total } = (0,_reviewer_list_js__WEBPACK_IMPORTED_MODULE_1__/* .reviewerList */ .C)(report);
    const why = [
        blockers > 0 && (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(blockers, 'finding blocks', 'findings block'),
        report.critical_security_issue && 'critical security issue',
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .shortfalls */ .Tn)(report),
        report.status === 'pass' && 'nothing blocks',
        total > 0 && `${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(total, 'point')} for the reviewer`,
        (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_6__/* .counted */ .hS)(report.changed_files.length, 'file'),
        report.shard && `shard ${report.shard}`,
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .duration */ .p0)(report.execution_time_ms),
    ];
    const word = bold(report.status === 'pass' ? green('PASS') : red('FAIL'));
    return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)(`${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .mark */ .Gy)(report.status, screen)} ${word}  `, why.filter(Boolean).join(' · '), screen);
}
const PATCH_ADVICE = 'The format and lint tools can mend some of this: run again with --fix to rewrite the files.';
function errorLines(errors, screen) {
    const lead = `${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .mark */ .Gy)('fail', screen)} `;
    return errors.flatMap((error) => error.split('\n').flatMap((line, index) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)(index ? '  ' : lead, line, screen)));
}
/** The report for a person at a terminal, or for a log. */
function renderText(report, screen = _text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .PLAIN */ .tZ) {
    const { usage } = report;
    const notes = (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .notesOf */ .h$)(report).flatMap((note) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)(`  ${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .mark */ .Gy)('warn', screen)} `, note, screen));
    const names = (title, all) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)(title, (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .capped */ .uo)(all, SHOWN_NAMES, screen, (name) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)('  ', name, screen)), screen);
    const fixed = names('Fixed in place', [...new Set(report.fixed.map(({ path }) => screen.pathOf(path)))]);
    if (report.errors)
        return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .page */ .MY)([errorLines(report.errors, screen), notes, fixed]);
    const verdict = verdictLines(report, screen);
    const blocks = [
        [...verdict, ...notes],
        (0,_text_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .checkLines */ .Wb)(report, screen),
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .section */ .uW)('Projects', (0,_text_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .projectLines */ .DR)(report, screen), screen),
        ...(0,_text_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .findingSections */ .Y)(report.findings, screen),
        ...(0,_text_listings_js__WEBPACK_IMPORTED_MODULE_4__/* .listingSections */ .B)(report, screen, screen.verbose ? (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .gapListings */ .GR)(report) : []),
        fixed,
        report.patch ? (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)(`${screen.colors.green('→')} `, PATCH_ADVICE, screen) : [],
        usage && usage.calls > 0 ? (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .hang */ .lG)('', (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .usageFacts */ .fC)(usage), screen, screen.colors.dim) : [],
    ];
    return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_5__/* .page */ .MY)([...blocks, blocks.flat().length > SCREENFUL ? verdict : []]);
}


/***/ }),

/***/ 92322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ findingSections),
/* harmony export */   h: () => (/* binding */ findingLines)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_finding_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26680);
/* harmony import */ var _reviewer_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(36406);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30644);





const SHOWN_BLOCKERS = 100;
const SHOWN_OTHERS = 20;
const INDENT = '    ';
const placeOn = ({ path, line }, screen) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .oneLine */ .TN)((0,_types_finding_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)({ path: path === undefined ? undefined : screen.pathOf(path), line }));
function labels({ check, project, path, severity, rule, cwe, id, origin }) {
    return [
        (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title,
        path === undefined && project !== undefined && project !== '.' && `in ${project}`,
        !(0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolCheck */ .TT)(check) && severity,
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
    const { message, advice, detail, trace = [], other_places = [], waiver } = finding;
    const symbol = `  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)(finding.blocking ? 'fail' : 'warn', screen)} `;
    const place = placeOn(finding, screen);
    const [headline = '', ...more] = message.trim().split('\n');
    return [
        ...(place ? [symbol + colors.cyan(place)] : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(place ? INDENT : symbol, headline, screen),
        ...(more.length > 0 ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(INDENT, more.join('\n'), screen) : []),
        ...(detail ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .quoted */ .TL)(INDENT, detail, screen) : []),
        ...trace.flatMap((step) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${INDENT}↳ `, `${placeOn(step, screen)} ${step.note}`, screen)),
        ...other_places.flatMap((other) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(INDENT, `Also at ${placeOn(other, screen)}`, screen)),
        ...(advice ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${INDENT}${colors.green('→')} `, advice, screen) : []),
        ...(waiver ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(INDENT, `Waived by ${waiver.by}: ${waiver.reason}`, screen) : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(INDENT, labels(finding), screen, colors.dim),
    ];
}
function existingLines(existing, screen) {
    if (screen.verbose || existing.length === 0)
        return existing.flatMap((finding) => findingLines(finding, screen));
    const counts = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.flatMap((check) => {
        const { length } = existing.filter((finding) => finding.check === check);
        return length === 0 ? [] : [`${length} in ${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.toLowerCase()}`];
    });
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)('  ', `${counts.join(', ')}. Old findings do not block; --verbose lists them.`, screen, screen.colors.dim);
}
/** What blocks, the reviewer's list, what else informs, what was waived, and what the base has too. */
function findingSections(findings, screen) {
    const list = (title, some, limit) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)(title, (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .capped */ .uo)(some, limit, screen, (finding) => findingLines(finding, screen)), screen);
    const blockers = findings.filter(({ blocking }) => blocking);
    const waived = findings.filter(({ blocking, waiver }) => !blocking && waiver);
    const others = findings.filter(({ blocking, waiver }) => !blocking && !waiver);
    const listed = (0,_reviewer_list_js__WEBPACK_IMPORTED_MODULE_3__/* .reviewerList */ .C)({ findings }).items.map(({ finding }) => finding);
    const fresh = others.filter((finding) => finding.origin === 'new' && !listed.includes(finding));
    const existing = others.filter(({ origin }) => origin === 'existing');
    return [
        list('What blocks', blockers, SHOWN_BLOCKERS),
        list('For the reviewer', listed, SHOWN_OTHERS),
        list('Advisory, not blocking', fresh, SHOWN_OTHERS),
        list('Waived', waived, SHOWN_OTHERS),
        (0,_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Already on the base', existingLines(existing, screen), screen),
    ];
}


/***/ }),

/***/ 14393:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ listingSections)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30644);


const SHOWN_ITEMS = 40;
function itemLines({ mark: standing, subject, lines: [first, ...rest] }, screen) {
    const name = subject && ('path' in subject ? screen.pathOf(subject.path) : subject.name);
    const paint = standing === 'fail' ? undefined : screen.colors.dim;
    return [
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)(standing ? `  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(standing, screen)} ` : '  ', [name, first].filter(Boolean).join(' '), screen),
        ...rest.flatMap((line) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)('    ', line, screen, paint)),
    ];
}
const listingSections = (report, screen, more = []) => [...(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .listingsOf */ .Vy)(report), ...more].map(({ title, items }) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .section */ .uW)(title, (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(items, SHOWN_ITEMS, screen, (item) => itemLines(item, screen)), screen));


/***/ }),

/***/ 44502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30238);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(write_file_atomic__WEBPACK_IMPORTED_MODULE_2__);



/** A reader, or a kill, sees the old content or the new, never half. An existing file keeps its mode and its links. */
function writeAtomically(path, content) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    // The library ignores a short write, as on a full disk, and would put half a file in place. writeFileSync throws.
    write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default().sync(path, '', { fsync: false, tmpfileCreated: (draft) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content) });
}


/***/ }),

/***/ 6975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ NO_CACHE),
/* harmony export */   I5: () => (/* binding */ defaultCacheFolder),
/* harmony export */   bp: () => (/* binding */ openCache),
/* harmony export */   vZ: () => (/* binding */ expiringFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _atomic_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44502);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97277);






const NO_CACHE = { get: () => undefined, set: () => { }, prune: () => { } };
const MAX_CACHE_BYTES = 100 * 1024 * 1024;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const BLOCK_BYTES = 4096;
const MARKERS = { '.gitignore': '*\n', 'CACHEDIR.TAG': 'Signature: 8a477f597d28d172789f06886806bc55\n' };
function defaultCacheFolder() {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    if (XDG_CACHE_HOME)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(XDG_CACHE_HOME, 'vetgate');
    if (process.platform === 'win32' && LOCALAPPDATA)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(LOCALAPPDATA, 'vetgate', 'Cache');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'vetgate');
}
/** A folder under the default cache folder. What has lain in it unchanged for 30 days is removed. */
function expiringFolder(name) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(defaultCacheFolder(), name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    for (const old of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry)))
        if (Date.now() - ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(old)?.mtimeMs ?? Date.now()) > KEPT_MS)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(old, { recursive: true, force: true });
    return folder;
}
/** A `cache_dir` inside the work tree must not become part of the next change, with git or without. */
function hide(folder) {
    for (const [name, content] of Object.entries(MARKERS))
        if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name))?.size)
            (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), content);
}
function openCache(folder, maxBytes = MAX_CACHE_BYTES) {
    const entries = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'results-v1');
    const fileOf = (key) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, (0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key));
    let written = false;
    return {
        get: (key, schema) => (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => {
            const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(fileOf(key), 'utf8');
            const body = content.slice(content.indexOf('\n') + 1);
            if (!content.startsWith((0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key, body)))
                return undefined;
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(fileOf(key), new Date(), new Date()));
            return schema ? schema.parse(JSON.parse(body)) : JSON.parse(body);
        }),
        set(key, value) {
            const body = JSON.stringify(value);
            if (!written)
                (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => hide(entries));
            written = true;
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(fileOf(key), `${(0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key, body)}\n${body}`));
        },
        prune() {
            if (!written)
                return;
            const files = ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(entries)) ?? []).flatMap((name) => {
                const stat = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, name)));
                return stat && !(name in MARKERS) ? [{ name, bytes: Math.max(stat.size, BLOCK_BYTES), used: stat.mtimeMs }] : [];
            });
            let total = 0;
            for (const { name, bytes } of files.sort((a, b) => b.used - a.used)) {
                total += bytes;
                if (total > maxBytes)
                    (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, name)));
            }
        },
    };
}


/***/ }),

/***/ 13222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   d: () => (/* binding */ InputError)
/* harmony export */ });
/** Something the user gave cannot be used. Shown as its messages alone, with no stack trace, and exit status 2. */
class InputError extends Error {
    problems;
    constructor(problems) {
        const all = typeof problems === 'string' ? [problems] : problems;
        super(all.join('\n'));
        this.name = 'InputError';
        this.problems = all;
    }
}
const messageOf = (error) => (error instanceof Error ? error.message : String(error));


/***/ }),

/***/ 92025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ REPORT_VERSION),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** Kept equal to package.json by a test, so that start-up reads no manifest. */
const VERSION = '1.1.0';
/** Apart from the report's schema, which a run that only writes a report need not build. */
const REPORT_VERSION = 1;


/***/ })

};
;