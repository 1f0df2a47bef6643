"use strict";
exports.id = 5680;
exports.ids = [5680];
exports.modules = {

/***/ 85680:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rerun: () => (/* binding */ rerun)
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
// EXTERNAL MODULE: ./src/github/api.ts + 1 modules
var github_api = __webpack_require__(67030);
// EXTERNAL MODULE: ./src/github/approvals.ts
var approvals = __webpack_require__(70047);
// EXTERNAL MODULE: ./src/github/commands/accept.ts + 1 modules
var accept = __webpack_require__(20565);
// EXTERNAL MODULE: ./src/github/comments.ts
var comments = __webpack_require__(66645);
// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/github/check-run.ts
var check_run = __webpack_require__(35867);
;// CONCATENATED MODULE: ./src/github/rerun.ts
// Finds the workflow run that last judged a pull request's head, and starts it again.



const RUNS = '/repos/{owner}/{repo}/actions/runs';
const POLL_MS = 10_000;
const WorkflowRun = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    name: schemas/* string */.YjP().nullish(),
    path: schemas/* string */.YjP().optional(),
    event: schemas/* string */.YjP(),
    head_sha: schemas/* string */.YjP(),
    status: schemas/* string */.YjP().nullish(),
    conclusion: schemas/* string */.YjP().nullish(),
});
/** `workflow` is the path of the workflow that asks. It is taken for the gate's where no check run says, as for a fork. */
async function findGateRun(api, gate, head) {
    const [{ workflow_runs }, checkRuns] = await Promise.all([
        api.call(`GET ${RUNS}`, { head_sha: head, per_page: 100 }, schemas/* object */.Ikc({ workflow_runs: schemas/* array */.YOg(WorkflowRun) })),
        (0,check_run/* listCheckRuns */.lo)(api, (0,check_run/* checkRunName */.$_)(gate.name), head).catch(() => []),
    ]);
    const runs = workflow_runs
        .filter(({ event, head_sha }) => head_sha === head && /^pull_request(_target)?$/.test(event))
        .sort((a, b) => b.id - a.id);
    const known = runs.find(({ id }) => checkRuns.some(({ details_url }) => details_url?.endsWith(`/runs/${id}`))) ??
        runs.find(({ path }) => path === gate.workflow) ??
        runs.find(({ name }) => name === gate.name);
    return known && runs.find(({ path }) => path === known.path);
}
/** GitHub starts no run again before it has ended. Undefined when it has not by the deadline. */
async function whenEnded(api, run, deadline, signal) {
    let latest = run;
    while (latest.status !== 'completed') {
        if (Date.now() >= deadline)
            return undefined;
        await (0,promises_.setTimeout)(Math.min(POLL_MS, deadline - Date.now()), undefined, { signal });
        latest = await api().call(`GET ${RUNS}/{run_id}`, { run_id: run.id }, WorkflowRun);
    }
    return latest;
}
/** Jobs that passed are kept, unless all did. */
async function startAgain(api, { id, conclusion }) {
    const started = async () => (await api.call(`GET ${RUNS}/{run_id}`, { run_id: id }, WorkflowRun)).status !== 'completed' || undefined;
    const route = `POST ${RUNS}/{run_id}/${conclusion === 'success' ? 'rerun' : 'rerun-failed-jobs'}`;
    await api.add(route, { run_id: id }, schemas/* unknown */.L5J(), started);
}

// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/action/event.ts
var action_event = __webpack_require__(33566);
// EXTERNAL MODULE: ./src/action/log.ts
var log = __webpack_require__(58592);
;// CONCATENATED MODULE: ./src/action/rerun.ts
// `rerun: true`: after a comment or a review that can change the verdict, starts the gate's job again. It checks nothing.









const EVENTS = ['issue_comment', 'pull_request_review', 'pull_request_review_comment'];
const REQUEST_MS = 20_000;
const Payload = schemas/* object */.Ikc({
    action: schemas/* string */.YjP().optional(),
    issue: schemas/* object */.Ikc({ number: schemas/* int */.Whr(), pull_request: schemas/* unknown */.L5J().optional() }).optional(),
    pull_request: schemas/* object */.Ikc({ number: schemas/* int */.Whr() }).optional(),
    comment: comments/* Comment */.Mw.optional(),
    review: comments/* Review */.p_.optional(),
});
const Pull = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    state: schemas/* string */.YjP().optional(),
    user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullish(),
    head: schemas/* object */.Ikc({ sha: schemas/* string */.YjP(), repo: schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }).nullish() }),
});
/** Whether the event may turn a failure into a pass. */
async function mayClear(api, { issue, comment, review }, pull) {
    const author = pull.user?.login;
    const firstInThread = comment?.in_reply_to_id
        ? (await (0,comments/* listThreadComments */.NT)(api, pull.number)).filter(({ id }) => id === comment.in_reply_to_id)
        : [];
    const { waivers, unblocks, notes } = await (0,accept/* acceptedCommands */.u)(api, {
        comments: issue && comment ? [comment] : [],
        reviews: review ? [review] : [],
        threadComments: !issue && comment ? [...firstInThread, comment] : [],
    }, author);
    for (const note of notes)
        (0,log/* logWarning */.FF)(note);
    // Events write a review's state in lower case.
    const reviews = review ? [{ ...review, state: review.state?.toUpperCase() }] : [];
    return (waivers.length + unblocks.length > 0 ||
        (await (0,approvals/* approverAmong */.S)(api, reviews, { head: pull.head.sha, author })) !== undefined);
}
/** Resolves to what happened. */
async function rerunFor(payload, number, connection, { inputs, job, signal }) {
    const api = () => connection(REQUEST_MS, signal);
    const pull = await api().call('GET /repos/{owner}/{repo}/pulls/{pull_number}', { pull_number: number }, Pull);
    if (pull.state === 'closed')
        return 'The pull request is closed.';
    // A dismissed approval may turn a pass into a failure.
    const withdrawn = payload.action === 'dismissed';
    if (!withdrawn && !(await mayClear(api(), payload, pull)))
        return 'This is no command or approval that counts.';
    const found = await findGateRun(api(), { name: inputs.name, workflow: job.workflow }, pull.head.sha);
    if (!found)
        return 'The gate has not run on the head commit yet.';
    const run = await whenEnded(api, found, Date.now() + inputs.timeout_seconds * 1000, signal);
    if (!run) {
        (0,log/* logWarning */.FF)('The gate is still running after timeout_seconds. If it fails, start it again by hand.');
        return 'The gate was not started again.';
    }
    if ((run.conclusion === 'success') !== withdrawn)
        return 'The verdict would stay as it is.';
    try {
        await startAgain(api(), run);
    }
    catch (error) {
        const fromFork = pull.head.repo?.full_name.toLowerCase() !== job.repository.toLowerCase();
        if (!(0,github_api.isRefusal)(error) || !fromFork || payload.issue)
            throw error;
        (0,log/* logWarning */.FF)("A review of a fork's pull request gets a read-only token. Start the gate again by hand, or waive in a comment.");
        return 'The gate was not started again.';
    }
    return `Started run ${run.id} again.`;
}
async function rerun(step, env) {
    // On any other event this step could pass for the gate, and it checks nothing.
    if (!EVENTS.includes(env.GITHUB_EVENT_NAME ?? ''))
        throw new input_error/* InputError */.d(`rerun: is only for the events ${EVENTS.join(', ')}.`);
    if (!step.connection)
        throw new input_error/* InputError */.d('github_token: is needed for rerun.');
    const payload = (0,action_event/* readPayload */.rD)(env.GITHUB_EVENT_PATH, Payload);
    const number = payload.issue?.pull_request ? payload.issue.number : payload.pull_request?.number;
    if (number === undefined)
        return (0,log/* logText */.kc)('This comment is not on a pull request.');
    (0,log/* logText */.kc)(await rerunFor(payload, number, step.connection, step).catch((error) => {
        throw new Error(`The gate was not started again: ${(0,github_api.explain)(error, 'actions: write` or `pull-requests: read')}.`);
    }));
}


/***/ })

};
;