"use strict";
exports.id = 116;
exports.ids = [116,5104];
exports.modules = {

/***/ 40116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/model/check-names.ts
var check_names = __webpack_require__(16260);
// EXTERNAL MODULE: ./src/model/finding.ts
var model_finding = __webpack_require__(41300);
// EXTERNAL MODULE: ./src/render/clip.ts
var clip = __webpack_require__(91508);
// EXTERNAL MODULE: ./src/render/markdown/findings.ts
var findings = __webpack_require__(75392);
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
        title: (0,clip/* clippedLine */.m)(`${check_names/* CHECK_TITLES */.Zt[finding.check]}: ${finding.rule}`, 255),
        message: [finding.message || finding.rule, ...after].flatMap((part) => (part ? [(0,clip/* clip */.$)(part, 2000)] : [])).join('\n') ||
            finding.id,
        ...(detail && { raw_details: (0,clip/* clip */.$)(detail, 4000) }),
    };
}
/** Worst first. What the base has too is left off the diff, unless it blocks. */
const annotationsOf = (findings) => findings
    .filter((finding) => finding.path && (finding.blocking || finding.origin === 'new'))
    .sort(model_finding/* worstFirst */.md)
    .slice(0, MAX_ANNOTATIONS)
    .map((finding) => annotationOf(finding, finding.path ?? ''));

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/errors.js
var errors = __webpack_require__(961);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
;// CONCATENATED MODULE: ./src/github/lost-time.ts
/** Adds up stretches of time. Requests fail side by side and inside each other, and what overlaps counts once. */
function lostTime() {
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
const PATIENCE_MS = 22_000;
const LAST_TRY_MS = 2000;
const ATTEMPT_MS = 8000;
const BACKOFF_MS = [300, 1200];
const PAGE_SIZE = 100;
const MAX_PAGES = 50;
const Failure = schemas/* object */.Ikc({
    status: schemas/* number */.aig(),
    response: schemas/* object */.Ikc({ headers: schemas/* record */.g1P(schemas/* string */.YjP(), schemas/* unknown */.L5J()) }),
});
const statusOf = (error) => Failure.safeParse(error).data?.status;
/** How long GitHub asks us to stay away, when it does. */
function askedWait(error) {
    const headers = Failure.safeParse(error).data?.response.headers ?? {};
    const after = String(headers['retry-after'] ?? '');
    if (after)
        return (/^\d+$/.test(after) ? Number(after) * 1000 : Date.parse(after) - Date.now()) || 0;
    if (headers['x-ratelimit-remaining'] === '0')
        return Number(headers['x-ratelimit-reset']) * 1000 - Date.now() || 60_000;
    return statusOf(error) === 429 || /rate limit/i.test((0,input_error/* messageOf */.b)(error)) ? 60_000 : undefined;
}
/** Whether the token may not do this. GitHub hides what a token may not read behind 404. */
const isRefusal = (error) => [403, 404].includes(statusOf(error) ?? 0) && askedWait(error) === undefined;
function connect({ apiUrl, graphqlUrl, repository, token }) {
    const [owner, repo] = repository.split('/');
    const client = (0,once/* once */.O)(async () => (await __webpack_require__.e(/* import() */ 2413).then(__webpack_require__.bind(__webpack_require__, 92413))).getOctokit(token, { baseUrl: apiUrl }));
    let notBefore = 0;
    let login;
    const lost = lostTime();
    return (ms, signal) => {
        const deadline = Date.now() + Math.min(ms, Math.max(LAST_TRY_MS, PATIENCE_MS - lost.total()));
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
            return { data, more: /rel="next"/.test(headers.link ?? '') };
        }
        async function retrying(route, params, landed) {
            for (let attempt = 0;; attempt++) {
                try {
                    return await send(route, params, attempt > 0 && !landed ? (BACKOFF_MS[attempt - 1] ?? 0) : 0);
                }
                catch (error) {
                    const asked = askedWait(error);
                    if (asked !== undefined)
                        notBefore = Math.max(notBefore, Date.now() + asked);
                    const unclear = (statusOf(error) ?? 500) >= 500;
                    if (signal?.aborted || (asked === undefined && !unclear))
                        throw error;
                    if (unclear && landed) {
                        await (0,promises_.setTimeout)(BACKOFF_MS[attempt] ?? 0, undefined, { signal });
                        const data = await landed();
                        if (data !== undefined)
                            return { data, more: false };
                    }
                    if (attempt === BACKOFF_MS.length)
                        throw error;
                }
            }
        }
        const persist = (...request) => {
            const from = Date.now();
            return retrying(...request).catch((error) => {
                lost.add(from, Date.now());
                throw error;
            });
        };
        return {
            call: async (route, params, reply) => reply.parse((await persist(route, params)).data),
            add: async (route, params, reply, landed) => reply.parse((await persist(route, params, landed)).data),
            async list(route, params, item) {
                const items = [];
                for (let page = 1; page <= MAX_PAGES; page++) {
                    const { data, more } = await persist(route, { ...params, per_page: PAGE_SIZE, page });
                    items.push(...schemas/* array */.YOg(item).parse(data));
                    if (!more)
                        return items;
                }
                throw new Error(`it lists more than ${MAX_PAGES * PAGE_SIZE} entries`);
            },
            async viewer() {
                // `GET /user` refuses a job's token and an app's. Where GraphQL does too, it is the job's.
                const Viewer = schemas/* object */.Ikc({ data: schemas/* object */.Ikc({ viewer: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }) }) });
                login ??= await persist(`POST ${graphqlUrl}`, { query: '{ viewer { login } }' }).then(({ data }) => Viewer.safeParse(data).data?.data.viewer.login, () => undefined);
                return login ?? 'github-actions[bot]';
            },
        };
    };
}
/** Why a request failed, in words that name the permission when one is missing. */
function explain(error, permission) {
    if (isRefusal(error))
        return `the token lacks the permission \`${permission}\``;
    const status = statusOf(error);
    if (status === 401)
        return 'GitHub did not accept `github_token`';
    const words = error instanceof errors/* ZodError */.G ? 'its reply was not understood' : (0,input_error/* messageOf */.b)(error).slice(0, 200);
    return `GitHub failed (${status ? `${status}: ` : ''}${words})`;
}

// EXTERNAL MODULE: ./src/model/read-settings.ts
var read_settings = __webpack_require__(72879);
// EXTERNAL MODULE: ./src/model/skipped.ts
var skipped = __webpack_require__(21197);
// EXTERNAL MODULE: ./src/render/markdown.ts + 2 modules
var markdown = __webpack_require__(26409);
// EXTERNAL MODULE: ./src/render/text.ts
var render_text = __webpack_require__(70893);
// EXTERNAL MODULE: external "node:crypto"
var external_node_crypto_ = __webpack_require__(77598);
// EXTERNAL MODULE: ./node_modules/@actions/core/lib/core.js + 10 modules
var core = __webpack_require__(57264);
// EXTERNAL MODULE: ./src/render/text/screen.ts
var screen = __webpack_require__(30644);
;// CONCATENATED MODULE: ./src/action/log.ts
// The job's log. The runner obeys commands anywhere in it, so others' words appear only where it has been told not to.





/** The runner shows this many annotations of each level for one step. */
const PER_LEVEL = 10;
/** For the text of a command of our own, where commands cannot be stopped. */
const defused = (text) => (0,screen/* printable */.g$)(text).replaceAll('##[', '## [');
function logText(text) {
    const token = (0,external_node_crypto_.randomUUID)();
    core/* info */.pq(`::stop-commands::${token}\n${(0,screen/* printable */.g$)(text).trimEnd()}\n::${token}::`);
}
const logError = (text) => core/* error */.z3(defused(text), { title: 'vetgate' });
const logWarning = (text) => core/* warning */.$e(defused(text), { title: 'vetgate' });
function logProgress(event) {
    if (event.type === 'started')
        core/* info */.pq(`${check_names/* CHECK_TITLES */.Zt[event.check]}: started`);
    else if (event.type === 'finished')
        core/* info */.pq(`${check_names/* CHECK_TITLES */.Zt[event.check]}: ${event.status} (${(0,screen/* duration */.p0)(event.ms)})`);
    else {
        const title = event.check === 'install' ? 'Install' : check_names/* CHECK_TITLES */.Zt[event.check];
        const end = event.code === null ? 'ended early' : `exit status ${event.code}`;
        core/* startGroup */.Oh(defused((0,clip/* clippedLine */.m)(`${title} in ${event.folder} (${end}): ${event.command}`, 200)));
        logText(`$ ${event.command}\n${event.text}`);
        core/* endGroup */.N4();
    }
}
/** Annotations that need no permission. One of each level is left for the verdict and for a warning. */
function logAnnotations(annotations) {
    const levels = { failure: core/* error */.z3, warning: core/* warning */.$e, notice: core/* notice */.lm };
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
            logError(`vetgate failed unexpectedly: ${(0,input_error/* messageOf */.b)(error)}`);
        cancel();
    });
    return controller.signal;
}

// EXTERNAL MODULE: ./node_modules/zod/v4/core/errors.js
var core_errors = __webpack_require__(37428);
;// CONCATENATED MODULE: ./src/github/pull.ts

const Sha = schemas/* string */.YjP().regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/);
/** Null when the fork has been deleted. */
const Repository = schemas/* object */.Ikc({ full_name: schemas/* string */.YjP() }).nullish();
const Side = schemas/* object */.Ikc({ sha: Sha, ref: schemas/* string */.YjP(), repo: Repository });
const Pull = schemas/* object */.Ikc({
    number: schemas/* int */.Whr(),
    title: schemas/* string */.YjP().nullish(),
    body: schemas/* string */.YjP().nullish(),
    user: schemas/* object */.Ikc({ login: schemas/* string */.YjP() }).nullish(),
    commits: schemas/* int */.Whr().optional(),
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

// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
;// CONCATENATED MODULE: ./src/action/event.ts
// What the workflow's event is about.






const Payload = schemas/* object */.Ikc({
    repository: schemas/* object */.Ikc({ default_branch: schemas/* string */.YjP().optional() }).nullish(),
    pull_request: Pull.optional(),
    merge_group: schemas/* object */.Ikc({ head_sha: Sha, head_ref: schemas/* string */.YjP().optional(), base_sha: Sha }).optional(),
    issue: schemas/* object */.Ikc({ number: schemas/* int */.Whr(), pull_request: schemas/* unknown */.L5J().optional() }).optional(),
    workflow_run: schemas/* object */.Ikc({
        event: schemas/* string */.YjP().optional(),
        head_sha: Sha,
        head_branch: schemas/* string */.YjP().nullish(),
        head_repository: Repository,
    })
        .optional(),
    before: schemas/* string */.YjP().optional(),
    forced: schemas/* boolean */.zMY().optional(),
    commits: schemas/* array */.YOg(schemas/* unknown */.L5J()).optional(),
});
/** Events for which GitHub itself gives a fork no secrets and a read-only token. */
const UNPRIVILEGED = /^pull_request(_review(_comment|_thread)?)?$/;
/** Why the change's commands may not run in this job, if so. */
const prohibition = ({ name, fork }) => fork && !UNPRIVILEGED.test(name)
    ? `A fork's code is never run under ${name}, which holds the repository's secrets. Run it under pull_request, and set checks to code_review and security_review here.`
    : undefined;
const pullOf = (event) => ('pull' in event ? event.pull : undefined);
const pullNumberOf = (event) => event.kind === 'pull' ? event.pull.number : event.kind === 'queue' ? event.number : undefined;
function readPayload(path) {
    try {
        return Payload.parse(path ? JSON.parse((0,system_text/* decodeText */.g7)((0,external_node_fs_.readFileSync)(path)) || '{}') : {});
    }
    catch (error) {
        const why = error instanceof errors/* ZodError */.G ? core_errors/* prettifyError */.S1(error) : (0,input_error/* messageOf */.b)(error);
        throw new input_error/* InputError */.d(`The event in GITHUB_EVENT_PATH cannot be read: ${why}`);
    }
}
async function pullOfIssue(name, number, api) {
    if (!api)
        throw new input_error/* InputError */.d(`github_token: is needed to find the pull request of a ${name} event.`);
    return getPull(api, number).catch((error) => {
        throw new input_error/* InputError */.d(`The pull request of this ${name} event is not known: ${explain(error, 'pull-requests: read')}.`);
    });
}
async function topicOf(name, payload, api) {
    const { pull_request, merge_group, issue, workflow_run: run, before = '', forced, commits } = payload;
    if (pull_request)
        return { kind: 'pull', pull: pull_request };
    if (merge_group) {
        const number = Number(/\/pr-(\d+)-[^/]*$/.exec(merge_group.head_ref ?? '')?.[1]) || undefined;
        const pull = api && number ? await getPull(api, number).catch(() => undefined) : undefined;
        return { kind: 'queue', base: merge_group.base_sha, number, pull };
    }
    if (issue?.pull_request)
        return { kind: 'pull', pull: await pullOfIssue(name, issue.number, api) };
    if (run) {
        const branch = `${run.head_repository?.full_name.split('/')[0]}:${run.head_branch}`;
        const proposed = run.event?.startsWith('pull_request') ?? false;
        const pull = proposed && api && (await pullOfCommit(api, run.head_sha, branch).catch(() => undefined));
        return pull ? { kind: 'pull', pull } : { kind: 'run', proposed };
    }
    if (/^(pull_request|merge_group|workflow_run)/.test(name))
        throw new input_error/* InputError */.d(`The ${name} event in GITHUB_EVENT_PATH does not say what to check.`);
    if (name !== 'push')
        return { kind: 'checkout' };
    const follows = !forced && /[^0]/.test(before) && Sha.safeParse(before).success;
    return { kind: 'push', before: follows ? before : undefined, commits: commits?.length ?? 0 };
}
async function readEvent(env, api) {
    const name = env.GITHUB_EVENT_NAME ?? '';
    const sha = env.GITHUB_SHA ?? '';
    const payload = readPayload(env.GITHUB_EVENT_PATH);
    const topic = await topicOf(name, payload, api);
    const pull = topic.kind === 'pull' ? topic.pull : undefined;
    const run = payload.workflow_run;
    const branch = run ? (run.head_branch ?? undefined) : /^refs\/heads\/(.+)$/.exec(env.GITHUB_REF ?? '')?.[1];
    const home = (pull?.base.repo?.full_name ?? env.GITHUB_REPOSITORY)?.toLowerCase();
    const source = pull ? pull.head.repo : run?.head_repository;
    return {
        ...topic,
        name,
        head: pull?.head.sha ?? payload.merge_group?.head_sha ?? run?.head_sha ?? sha,
        sha,
        branch,
        // A schedule always runs on the default branch.
        defaultBranch: payload.repository?.default_branch ?? (name === 'schedule' ? branch : undefined),
        fork: Boolean(pull ?? run) && (!source || source.full_name.toLowerCase() !== home),
    };
}

// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./src/model/settings.ts
var settings = __webpack_require__(34692);
;// CONCATENATED MODULE: ./src/action/inputs.ts


/** The runner also passes inputs that action.yml lacks. One far from every name may be the job's own variable. */
function isMeantForUs(name) {
    const typed = name.replaceAll('-', '_');
    return (0,mod/* distance */.Io)(typed, (0,mod/* closest */.kp)(typed, settings/* SETTING_NAMES */.OI)) <= Math.floor((typed.length - 1) / 4);
}
/** The step's inputs. An empty one is unset. */
function givenInputs(env, workspace) {
    const values = Object.entries(env).flatMap(([variable, value]) => {
        const name = /^INPUT_(.+)$/.exec(variable)?.[1]?.toLowerCase();
        return name && value?.trim() && isMeantForUs(name) ? [[name, value.trim()]] : [];
    });
    return { source: 'input', values: Object.fromEntries(values), cwd: workspace, defaults: { install: true } };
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
        workspace: env.GITHUB_WORKSPACE || process.cwd(),
        temp: env.RUNNER_TEMP || (0,external_node_os_.tmpdir)(),
    };
}

// EXTERNAL MODULE: ./src/gate/gate.ts + 31 modules
var gate = __webpack_require__(89105);
// EXTERNAL MODULE: ./src/gate/host.ts
var gate_host = __webpack_require__(60705);
;// CONCATENATED MODULE: ./src/action/branch-range.ts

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

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
;// CONCATENATED MODULE: ./src/action/commits.ts
// Questions about commits, answered in a shallow checkout by fetching as little as it takes.




/** What git itself sends for "all of it". */
const WHOLE_HISTORY = 2 ** 31 - 1;
const SOME_HISTORY = 300;
const DEEPER = [SOME_HISTORY, 10 * SOME_HISTORY];
const SPARE_DEPTH = 20;
function commitsOf(root, remote) {
    const shallowFile = (0,once/* once */.O)(async () => (0,external_node_path_.resolve)(root, (await (0,git/* git */.$Y)(root, ['rev-parse', '--git-path', 'shallow'])).trim()));
    const edges = async () => {
        const file = await shallowFile();
        return new Set((0,external_node_fs_.existsSync)(file) ? (0,external_node_fs_.readFileSync)(file, 'utf8').split('\n').filter(Boolean) : []);
    };
    const local = (name) => (0,git/* tryGit */.Ii)(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
    // `--depth` also shortens, so it is counted from the history that the checkout came with.
    const checkedOutDepth = (0,once/* once */.O)(async () => Number(await (0,git/* tryGit */.Ii)(root, ['rev-list', '--count', 'HEAD'])) || 0);
    async function fetch(wanted, depth) {
        const cut = await edges();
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
    const need = async (wanted, commits = 0) => {
        const found = await Promise.all(wanted.map(local));
        if (found.includes(undefined))
            await fetch(wanted, commits + SPARE_DEPTH);
    };
    /** Whether history is cut off where a nearer merge base, or more of the change, could lie. */
    async function isCutShort(head, other, base) {
        const cut = await edges();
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
        need,
        tip: remote.tip,
        deepen: (commit) => fetch([commit], SOME_HISTORY),
        async parents(commit) {
            const [header = ''] = (await (0,git/* git */.$Y)(root, ['cat-file', 'commit', commit])).split('\n\n');
            return [...header.matchAll(/^parent (\w+)$/gm)].map(([, parent = '']) => parent);
        },
        async forkPoint(head, other, { commits = 0, cheaply = false } = {}) {
            await need([head, other], commits);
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

;// CONCATENATED MODULE: ./src/action/pull-range.ts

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
        await commits.need([head, first], expected.commits);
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

// EXTERNAL MODULE: ./node_modules/@actions/exec/lib/exec.js + 3 modules
var exec = __webpack_require__(81260);
;// CONCATENATED MODULE: ./src/action/remote.ts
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
    async function talk(args) {
        const env = (0,git/* gitEnvironment */._K)({ ...GIVE_UP_WHEN_STALLED, ...(await credentials()) });
        const complaints = [];
        for (const address of await addresses()) {
            const { exitCode, stdout, stderr } = await (0,exec/* getExecOutput */.H)('git', args(address), {
                cwd: root,
                env,
                silent: true,
                ignoreReturnCode: true,
            });
            if (exitCode === 0)
                return stdout;
            complaints.push(stderr.trim().split('\n')[0] || `exit status ${exitCode}`);
        }
        throw new Error([...new Set(complaints)].join('; '));
    }
    return {
        async fetch(commits, depth) {
            const quiet = ['--quiet', '--no-tags', '--no-recurse-submodules', '--no-write-fetch-head', '--no-auto-gc'];
            await talk((address) => ['fetch', ...quiet, ...(depth ? [`--depth=${depth}`] : []), '--', address, ...commits]);
        },
        async tip(...refs) {
            const names = refs.flatMap((ref) => [`${ref}^{}`, ref]);
            const listing = await talk((address) => ['ls-remote', '--', address, ...names]);
            const commits = new Map(listing.split(/\r?\n/).map((line) => [line.split('\t')[1], line.split('\t')[0]]));
            return names.map((name) => commits.get(name)).find(Boolean);
        },
    };
}

;// CONCATENATED MODULE: ./src/action/range.ts
// Which commits the gate compares, for every event.







const NO_PULL = "This commit's pull request was not found, so there is no comment and no waiver, and the config file is the default branch's. Finding it takes the permission `pull-requests: read`.";
async function eventRange(event, checkedOut, commits, given) {
    if (event.kind === 'pull')
        return pullRange(event.pull, event.sha, checkedOut, commits);
    const head = event.kind === 'queue' || event.kind === 'run' ? event.head : checkedOut;
    const detached = head === checkedOut ? undefined : head;
    if (event.kind === 'queue') {
        await commits.need([head, event.base], event.pull?.commits);
        return { base: event.base, head, detached, policy: event.base };
    }
    const proposed = event.kind === 'run' && event.proposed;
    const policy = event.fork || proposed ? await defaultTip(event, commits) : undefined;
    if ((event.fork || proposed) && !policy)
        throw new Error('the repository has no default branch');
    await commits.need(policy ? [head, policy] : [head]);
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
        await commits.need([commit]);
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
    const commits = commitsOf(root, openRemote(root, job, given.github_token));
    const checkedOut = await commits.local('HEAD');
    if (!checkedOut)
        return withoutGit(root, event, given);
    try {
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

;// CONCATENATED MODULE: ./src/action/judge.ts
// Runs the gate for an event, or merges the reports of other jobs.





async function merge({ given, job }, globs, host) {
    const [{ mergeGate }, { glob }] = await Promise.all([__webpack_require__.e(/* import() */ 2273).then(__webpack_require__.bind(__webpack_require__, 72273)), Promise.all(/* import() */[__webpack_require__.e(4006), __webpack_require__.e(3382)]).then(__webpack_require__.bind(__webpack_require__, 73382))]);
    const patterns = process.platform === 'win32' ? globs.map((pattern) => pattern.replaceAll('\\', '/')) : globs;
    const files = await glob(patterns, { cwd: job.workspace, absolute: true, dot: true, followSymbolicLinks: false });
    const problems = files.length === 0
        ? [`merge_reports: no file matches ${globs.join(', ')}. The jobs that write the reports may have failed early.`]
        : [];
    return mergeGate({ ...given, problems }, files.sort(), host);
}
async function judge(step, event, publisher) {
    const { name, comment, shard, merge_reports } = step.inputs;
    const target = { name, comment, shard, head: event.head };
    const number = pullNumberOf(event);
    const pull = pullOf(event);
    const host = {
        signal: step.signal,
        progress: logProgress,
        pull: number === undefined ? undefined : { number, title: pull?.title ?? '', body: pull?.body ?? '' },
        forbidden: prohibition(event),
        async range(root, given) {
            const { forkPoint, ...range } = await findRange(root, given, event, step.job);
            Object.assign(target, { head: range.head, diff: forkPoint && { root, forkPoint, head: range.head } });
            return range;
        },
        async begin({ name, comment, shard }) {
            Object.assign(target, { name, comment, shard: merge_reports ? undefined : shard });
            return publisher?.begin(target) ?? gate_host/* NO_CONVERSATION */.K;
        },
    };
    if (!merge_reports)
        return { report: await (0,gate/* runGate */.R)(step.given, host), target };
    const report = await merge(step, merge_reports, host);
    // A fork's own workflow wrote these reports. What they say Claude has reviewed must not reach a run with the key.
    return { report: event.fork ? { ...report, memory: undefined } : report, target };
}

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

;// CONCATENATED MODULE: ./src/github/check-run.ts


const BATCH = 50;
const RUN = '/repos/{owner}/{repo}/check-runs';
const Created = schemas/* object */.Ikc({ id: schemas/* number */.aig(), external_id: schemas/* string */.YjP().nullish() });
/** Returns its id. */
async function openCheckRun(api, { name, head, key, url }) {
    const landed = async () => {
        const { check_runs } = await api.call('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', { ref: head, check_name: name, filter: 'all', per_page: 100 }, schemas/* object */.Ikc({ check_runs: schemas/* array */.YOg(Created) }));
        return check_runs.find((run) => run.external_id === key);
    };
    const params = { name, head_sha: head, external_id: key, details_url: url, status: 'in_progress' };
    return (await api.add(`POST ${RUN}`, params, Created, landed)).id;
}
/** Closes it with one request that is safe to repeat, so that no trouble with annotations can leave it open. */
async function closeCheckRun(api, id, { conclusion, title, summary }) {
    const close = (output) => api.call(`PATCH ${RUN}/{check_run_id}`, { check_run_id: id, status: 'completed', conclusion, output }, schemas/* unknown */.L5J());
    await close({ title, summary }).catch((error) => {
        // Better without its text than never.
        if (statusOf(error) !== 422)
            throw error;
        return close();
    });
}
/** Adds the annotations in batches, and tells `sent` how many are there after each. */
async function annotate(api, id, { title, summary }, annotations, sent) {
    for (let start = 0; start < annotations.length; start += BATCH) {
        const batch = annotations.slice(start, start + BATCH);
        // Updates append, so a batch is sent again only when its page is still empty.
        const landed = async () => {
            const page = { check_run_id: id, per_page: BATCH, page: start / BATCH + 1 };
            return (await api.call(`GET ${RUN}/{check_run_id}/annotations`, page, schemas/* array */.YOg(schemas/* unknown */.L5J())))[0];
        };
        const params = { check_run_id: id, output: { title, summary, annotations: batch } };
        await api.add(`PATCH ${RUN}/{check_run_id}`, params, schemas/* unknown */.L5J(), landed);
        sent(start + batch.length);
    }
}

;// CONCATENATED MODULE: ./src/github/comments.ts

const Comment = schemas/* object */.Ikc({
    id: schemas/* number */.aig(),
    body: schemas/* string */.YjP()
        .nullish()
        .transform((body) => body ?? ''),
    user: schemas/* object */.Ikc({ login: schemas/* string */.YjP(), type: schemas/* string */.YjP().optional() }).nullish(),
    author_association: schemas/* string */.YjP().optional(),
    created_at: schemas/* string */.YjP().optional(),
    updated_at: schemas/* string */.YjP().optional(),
});
/** Everything that vetgate posts starts with this. */
const MARKER_START = '<!-- vetgate:';
// Encoded, since a name may hold `-->`.
const marker = (kind, key) => `${MARKER_START}${kind} ${Buffer.from(key).toString('hex')} -->`;
const listComments = (api, pull) => api.list('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', { issue_number: pull }, Comment);
/** Those that start with the marker and that this token wrote: anyone can copy a marker. */
async function ownAmong(api, comments, start) {
    const marked = comments.filter(({ body }) => body.startsWith(start));
    if (marked.length === 0)
        return [];
    const viewer = await api.viewer();
    // GraphQL may name an app without the `[bot]` that REST gives it.
    return marked.filter(({ user }) => user?.login === viewer || user?.login === `${viewer}[bot]`);
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
;// CONCATENATED MODULE: ./src/github/carried-memory.ts
// What the comment remembers after a run: the run's own results, and whatever it stored that the run did not know.


/** A run replaces a review's results only if it began with them. Otherwise both stand, and so do their blockers. */
function reviewsOf({ stored, known, own }) {
    const kept = check_names/* REVIEW_CHECKS */.fc.flatMap((check) => {
        const [now = [], then, mine] = [stored, known, own].map((one) => one?.reviews?.filter((r) => r.check === check));
        return mine?.length && (0,external_node_util_.isDeepStrictEqual)(now, then) ? [] : now;
    });
    const all = [...(own?.reviews ?? []), ...kept];
    return all.length > 0 ? all : undefined;
}
/** Whether a count was reached from the stored one. The job that counted may not be the one that publishes. */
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
const carriedOn = (memories) => ({
    reviews: reviewsOf(memories),
    research: researchOf(memories),
});

// EXTERNAL MODULE: ./src/render/facts.ts
var facts = __webpack_require__(64939);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
;// CONCATENATED MODULE: ./src/github/pushes.ts
// New and fixed findings, from one push to the next.




const MAX_LABELS = 50;
/** A failure that names no code has another id on every commit, and a story's with every attempt. Each is still there. */
function lastingId(finding) {
    const { id, check, rule, project, path } = finding;
    if (check === 'research')
        return (0,hash/* digest */.b)(check, path).slice(0, 12);
    return (0,model_finding/* isUnplaced */.hd)(finding) ? (0,hash/* digest */.b)(check, rule, project).slice(0, 12) : id;
}
/** A finding that is absent because nobody looked again, or because its tool broke off, has not been fixed. */
function recheckedIn(report) {
    const broken = new Set(report.findings.filter(model_finding/* isUnplaced */.hd).map(({ check }) => check));
    return ({ check, claude }) => {
        const result = report.checks[check];
        if (!result || result.status === 'skipped' || (0,facts/* shortfallOf */.HR)(report, check) || broken.has(check))
            return false;
        return !claude || ('reviewers' in result && result.reviewers.includes('claude'));
    };
}
function comparePushes(report, head, earlier) {
    const wasRechecked = recheckedIn(report);
    const present = new Set(report.findings.map(lastingId));
    const own = report.findings.filter((finding) => finding.blocking || finding.origin === 'new');
    const gone = earlier?.findings.filter(({ id }) => !present.has(id)) ?? [];
    const findings = [
        ...own.map((finding, index) => ({
            id: lastingId(finding),
            check: finding.check,
            blocking: finding.blocking,
            ...(finding.source === 'claude' && { claude: true }),
            label: index < MAX_LABELS
                ? (0,clip/* clippedLine */.m)(`${finding.path ? `\`${(0,model_finding/* placeOf */.$t)(finding)}\`` : ''} ${finding.message}`, 140)
                : undefined,
        })),
        ...gone.filter((seen) => !wasRechecked(seen)),
    ];
    const latest = { head, findings };
    if (!earlier || earlier.only === 'nothing')
        return { latest };
    const known = new Set(earlier.findings.map(({ id }) => id));
    const added = own.filter((finding) => !known.has(lastingId(finding)) && (finding.blocking || !earlier.only));
    const fixed = gone.filter(wasRechecked).map(({ label }) => label);
    return { latest, since: { commit: earlier.head, added: new Set(added.map(({ id }) => id)), fixed } };
}

// EXTERNAL MODULE: external "node:zlib"
var external_node_zlib_ = __webpack_require__(38522);
// EXTERNAL MODULE: ./src/model/review-memory.ts
var review_memory = __webpack_require__(9349);
;// CONCATENATED MODULE: ./src/github/state-budget.ts

/** Of the comment's 65,000 bytes. Only blockers may take the state past the first figure. */
const BUDGET_BYTES = 20_000;
const CEILING_BYTES = 52_000;
const eachPush = (trim) => (state) => ({ ...state, latest: trim(state.latest), earlier: state.earlier && trim(state.earlier) });
const withMemory = (state, memory) => ({ ...state, memory: { ...state.memory, ...memory } });
const withResults = (state, change) => withMemory(state, { reviews: state.memory.reviews?.map((entry) => ({ ...entry, results: change(entry.results) })) });
const withoutLabels = eachPush((push) => ({ ...push, findings: push.findings.map(({ label: _, ...seen }) => seen) }));
const blockingOnly = eachPush((push) => ({
    ...push,
    findings: push.findings.filter((seen) => seen.blocking),
    only: push.only ?? 'blockers',
}));
const fewerReviews = (state, fits) => {
    const holding = (reviews) => withMemory(state, { reviews });
    return holding((0,review_memory/* trimReviewMemory */._X)(state.memory.reviews ?? [], (reviews) => fits(holding(reviews))));
};
/** This list only tells new findings from old. Tools find theirs again, and Claude's are in the memory. */
const withoutPushes = eachPush(({ head }) => ({ head, findings: [], only: 'nothing' }));
/** Each blocker keeps its place and its id. */
const wordlessBlockers = (state) => withResults(state, (results) => results.map((result) => ({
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
/** Past what any comment holds. The blockers that stay keep the verdict failing, and the rest are judged again. */
const asManyAsFit = (state, fits) => {
    const { research } = state.memory;
    for (let most = 2000;; most = Math.floor(most * 0.8)) {
        const fewer = withMemory(withResults(state, (results) => firstFindings(results, most)), { research: research && { ...research, stories: research.stories.slice(0, most) } });
        if (most === 0 || fits(fewer))
            return fewer;
    }
};
const SACRIFICES = [
    [BUDGET_BYTES, withoutLabels],
    [BUDGET_BYTES, blockingOnly],
    [BUDGET_BYTES, (state) => ({ ...state, earlier: undefined })],
    [BUDGET_BYTES, fewerReviews],
    [CEILING_BYTES, withoutPushes],
    [CEILING_BYTES, wordlessBlockers],
    [CEILING_BYTES, asManyAsFit],
];
const withinBudget = (state, sizeOf) => SACRIFICES.reduce((kept, [bytes, sacrifice]) => {
    const fits = (one) => sizeOf(one) <= bytes;
    return fits(kept) ? kept : sacrifice(kept, fits);
}, state);

// EXTERNAL MODULE: ./src/model/report.ts + 1 modules
var report = __webpack_require__(41129);
;// CONCATENATED MODULE: ./src/github/state-format.ts
// What one run leaves in its comment for the next.



const Seen = schemas/* object */.Ikc({
    id: schemas/* string */.YjP(),
    check: schemas/* enum */.k5n(check_names/* CHECKS */.ui),
    blocking: schemas/* boolean */.zMY(),
    claude: schemas/* literal */.euz(true).optional().describe('Only a review by Claude can show that it is gone.'),
    label: schemas/* string */.YjP().optional(),
});
const Push = schemas/* object */.Ikc({
    head: schemas/* string */.YjP(),
    findings: schemas/* array */.YOg(Seen),
    only: schemas/* enum */.k5n(['blockers', 'nothing']).optional().describe('What was kept, when not all findings fitted.'),
});
const State = schemas/* object */.Ikc({
    run: schemas/* number */.aig(),
    started: schemas/* number */.aig(),
    author: schemas/* string */.YjP().optional().describe("The pull request's, which a merge queue's event does not name."),
    latest: Push,
    earlier: Push.optional().describe('The push before, so that a re-run shows the same new and fixed findings.'),
    // Another version's memory is forgotten, without losing the rest.
    memory: schemas/* object */.Ikc({
        reviews: report/* Memory */.ce.shape.reviews.catch(undefined),
        research: report/* Memory */.ce.shape.research.catch(undefined),
    }),
});

;// CONCATENATED MODULE: ./src/github/state.ts
// The state, as the last line of the comment.




const START = `${MARKER_START}state v1 `;
const STORED = new RegExp(`\\n${START}([A-Za-z0-9+/=]+) -->\\s*$`);
const MAX_INFLATED_BYTES = 16 * 1024 * 1024;
const encode = (state) => `${START}${(0,external_node_zlib_.deflateRawSync)(JSON.stringify(state), { level: 9 }).toString('base64')} -->`;
/** Undefined when the comment has none, or a damaged one, or one of another version. */
function readState(body) {
    try {
        const packed = Buffer.from(STORED.exec(body)?.[1] ?? '', 'base64');
        return State.parse(JSON.parse((0,external_node_zlib_.inflateRawSync)(packed, { maxOutputLength: MAX_INFLATED_BYTES }).toString()));
    }
    catch {
        return undefined;
    }
}
const writeState = (state) => encode(withinBudget(state, (one) => encode(one).length));

;// CONCATENATED MODULE: ./src/github/report-comment.ts
// The one comment that a gate keeps on a pull request.








const COMMENT = '/repos/{owner}/{repo}/issues/comments/{comment_id}';
const gateComments = (api, comments, name) => ownAmong(api, comments, marker('comment', name));
/** Two runs that start together can each post a comment. The later one's state counts. */
const latestState = (own) => own
    .flatMap(({ body }) => readState(body) ?? [])
    .sort((a, b) => a.run - b.run || a.started - b.started)
    .at(-1);
/** On one commit the later start wins, so that a re-run counts. Between commits the later event does. */
const isNewer = (state, turn) => state.latest.head === turn.head || state.run === turn.run ? state.started > turn.started : state.run > turn.run;
function bodyOf(report, turn, state, options) {
    const earlier = state?.latest.head === turn.head ? state.earlier : state?.latest;
    const { latest, since } = comparePushes(report, turn.head, earlier);
    const memory = carriedOn({ stored: state?.memory, known: turn.known, own: report.memory });
    const first = `${marker('comment', turn.name)}\n`;
    const last = `\n${writeState({ run: turn.run, started: turn.started, author: turn.author, latest, earlier, memory })}`;
    const maxBytes = markdown.MAX_COMMENT_BYTES - first.length - last.length;
    return first + (0,markdown.renderMarkdown)(report, { ...options, since, maxBytes }) + last;
}
/** Writes or edits the comment. False when a newer run or commit has the say. */
async function publishComment(api, report, turn, options) {
    const find = async () => gateComments(api, await listComments(api, turn.pull), turn.name);
    const current = await getPull(api, turn.pull).catch(() => undefined);
    if (current && current.head.sha !== turn.head)
        return false;
    // Read last, and again after the checks, to leave another run the least time to write in between.
    const own = await find();
    const state = latestState(own);
    if (state && isNewer(state, turn))
        return false;
    const body = bodyOf(report, turn, state, options);
    const post = () => api.add('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', { issue_number: turn.pull, body }, Comment, async () => (await find())[0]);
    const [kept, ...copies] = own;
    if (!kept)
        await post();
    else
        await api.call(`PATCH ${COMMENT}`, { comment_id: kept.id, body }, schemas/* unknown */.L5J()).catch((error) => {
            if (statusOf(error) !== 404)
                throw error;
            return post();
        });
    for (const { id } of copies.slice(0, 5))
        await api.call(`DELETE ${COMMENT}`, { comment_id: id }, schemas/* unknown */.L5J()).catch(() => { });
    return true;
}

;// CONCATENATED MODULE: ./src/github/conversation.ts
// What a pull request's comments tell the gate.






/** Each writer costs a request, and anyone can comment. Known collaborators are not counted. */
const MAX_STRANGERS = 10;
const MAX_NOTES = 5;
/** Anyone with write access can edit anyone's comment, so an edited one is no longer its writer's word. */
const wasEdited = ({ created_at = '', updated_at = '' }) => Date.parse(updated_at) - Date.parse(created_at) >= 1000;
/** Why this person may not waive; undefined when they may. */
async function objectionTo(api, login, { author }) {
    try {
        const { permission } = await api.call('GET /repos/{owner}/{repo}/collaborators/{username}/permission', { username: login }, schemas/* object */.Ikc({ permission: schemas/* string */.YjP() }));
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
        return statusOf(error) === 404
            ? 'that takes write access'
            : `their access is not known, as ${explain(error, 'metadata: read')}`;
    }
}
async function commandsOf(api, comments, thread) {
    const said = { waivers: [], unblocks: [], notes: [] };
    const candidates = comments.filter(({ body, user }) => /\/vetgate\s/i.test(body) && user?.type !== 'Bot' && !body.startsWith(MARKER_START));
    if (candidates.length === 0)
        return said;
    const { commandsIn } = await Promise.all(/* import() */[__webpack_require__.e(5251), __webpack_require__.e(4897)]).then(__webpack_require__.bind(__webpack_require__, 24897));
    const objection = (0,once/* memoize */.B)((login) => objectionTo(api, login, thread));
    const strangers = new Set();
    async function faultOf(comment, login) {
        if (wasEdited(comment))
            return 'the comment was edited; write a new one';
        if (/^(OWNER|MEMBER|COLLABORATOR)$/.test(comment.author_association ?? ''))
            return objection(login);
        if (strangers.size < MAX_STRANGERS)
            strangers.add(login);
        return strangers.has(login) ? objection(login) : 'too many people have given commands';
    }
    // Newest first: the latest reason stands, and old noise cannot use up the look-ups.
    for (const comment of candidates.toReversed()) {
        const by = comment.user?.login;
        if (!by)
            continue;
        for (const command of commandsIn(comment.body)) {
            const subject = command.verb === 'waive' ? command.id : command.story;
            if (command.verb === 'waive' && said.waivers.some(({ id }) => id === subject))
                continue;
            const fault = command.verb === 'waive' && !command.reason ? 'it gives no reason' : await faultOf(comment, by);
            if (fault)
                said.notes.push(`\`/vetgate ${command.verb} ${(0,clip/* clip */.$)(subject, 60)}\` by ${by} does not count: ${fault}.`);
            else if (command.verb === 'waive')
                said.waivers.push({ id: subject, by, reason: (0,clip/* clip */.$)(command.reason, 1000) });
            else
                said.unblocks.unshift({ story: subject, commentId: comment.id });
        }
    }
    return { ...said, notes: [...new Set(said.notes)].slice(0, MAX_NOTES) };
}
/** Throws when the comments cannot be listed. */
async function readConversation(api, thread, name) {
    const comments = await listComments(api, thread.number);
    const state = latestState(await gateComments(api, comments, name));
    const said = await commandsOf(api, comments, { ...thread, author: thread.author ?? state?.author });
    return { ...said, memory: state?.memory ?? {}, lastHead: state?.latest.head };
}

;// CONCATENATED MODULE: ./src/github/pull-diff.ts
// Which lines GitHub shows in a pull request's diff, and so takes comments on. Its own listing stops at 3,000 files.


/** Whether lines of the head commit lie within one hunk. */
function pullDiff({ root, forkPoint, head }) {
    const diff = (...args) => (0,git/* git */.$Y)(root, [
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
        return [...text.matchAll(/(?<=\n)@@ \S+ \+(\d+)(?:,(\d+))? @@/g)].map(([, start, count = 1]) => ({
            first: Number(start),
            last: Number(start) + Number(count) - 1,
        }));
    });
    return async (path, start, end) => (await hunksOf(path).catch(() => [])).some(({ first, last }) => start >= first && end <= last);
}

// EXTERNAL MODULE: ./src/render/markdown/inert.ts
var inert = __webpack_require__(11624);
;// CONCATENATED MODULE: ./src/github/suggestions.ts
// Replacements as one-click suggestions, in one review.






/** More would bury the conversation. The patch holds them all. */
const MAX_SUGGESTIONS = 30;
const MAX_FILES = 100;
const MAX_REPLACEMENT_BYTES = 20_000;
const PULL = '/repos/{owner}/{repo}/pulls/{pull_number}';
function suggestionOf({ id, path, suggestion, check, message, waiver, origin, blocking }) {
    if (!path || !suggestion || waiver || (origin === 'existing' && !blocking))
        return [];
    const replacement = suggestion.lines.map((line) => `${line.replace(/\r$/, '')}\n`).join('');
    const fence = (0,inert/* fenceFor */.Lt)(replacement, 3);
    if (Buffer.byteLength(replacement) > MAX_REPLACEMENT_BYTES || fence.length > 20)
        return [];
    const mark = marker('suggestion', (0,hash/* digest */.b)(path, id, replacement).slice(0, 12));
    const body = `${mark}\n**${check_names/* CHECK_TITLES */.Zt[check]}:** ${(0,inert/* text */.Qq)(message)}\n\n${fence}suggestion\n${replacement}${fence}`;
    return suggestion.start_line > suggestion.end_line
        ? []
        : [{ path, start: suggestion.start_line, end: suggestion.end_line, mark, body }];
}
/** One comment outside the diff makes GitHub refuse the whole review, and two that overlap cannot both be applied. */
async function applicable(findings, inDiff) {
    const chosen = [];
    const files = new Set();
    for (const one of findings.flatMap(suggestionOf)) {
        if (chosen.length === MAX_SUGGESTIONS || files.add(one.path).size > MAX_FILES)
            break;
        const overlaps = chosen.some(({ path, start, end }) => path === one.path && start <= one.end && one.start <= end);
        if (!overlaps && (await inDiff(one.path, one.start, one.end)))
            chosen.push(one);
    }
    return chosen;
}
async function publishSuggestions(api, findings, turn, inDiff) {
    const all = await applicable(findings, inDiff);
    if (all.length === 0)
        return;
    const unposted = async () => {
        const comments = await api.list(`GET ${PULL}/comments`, { pull_number: turn.pull }, Comment);
        const posted = await ownAmong(api, comments, MARKER_START);
        return all.filter(({ mark }) => !posted.some(({ body }) => body.startsWith(mark)));
    };
    const fresh = await unposted();
    if (fresh.length === 0)
        return;
    const review = {
        pull_number: turn.pull,
        commit_id: turn.head,
        // A review with no event stays pending, where nobody sees it.
        event: 'COMMENT',
        body: `${marker('review', turn.name)}\n${(0,inert/* text */.Qq)(turn.name, 100)} has ${(0,facts/* counted */.hS)(fresh.length, 'fix', 'fixes')} to suggest.`,
        comments: fresh.map(({ path, start, end, body }) => ({
            path,
            line: end,
            side: 'RIGHT',
            ...(start < end && { start_line: start, start_side: 'RIGHT' }),
            body,
        })),
    };
    await api.add(`POST ${PULL}/reviews`, review, schemas/* unknown */.L5J(), async () => (await unposted()).length < fresh.length || undefined);
}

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
function createPublisher(connection, event, job, signal) {
    const [started, key] = [Date.now(), (0,external_node_crypto_.randomUUID)()];
    const warnings = [];
    let opening;
    let closed = false;
    let known;
    const pull = pullOf(event);
    const author = pull?.user?.login;
    function warn(what, error, permission) {
        const readOnly = isRefusal(error) && event.name === 'pull_request' && (event.fork || job.actor === 'dependabot[bot]');
        const why = readOnly ? ', which GitHub does not give to a pull request from a fork or from Dependabot' : '';
        if (!signal.aborted)
            warnings.push(`${what}: ${explain(error, permission)}${why}. The verdict is not affected.`);
    }
    // Its own name would be the job's in most workflows, and a required check is found by name.
    // The request is never cancelled, since its id is needed to close it.
    const open = ({ name, head }) => openCheckRun(connection(BEGIN_MS), { name: `${(0,clip/* clippedLine */.m)(name, 200)} report`, head, key, url: job.runUrl });
    async function finishCheckRun(api, report, target) {
        const annotations = annotationsOf(report.findings);
        let sent = 0;
        try {
            const retry = (error) => (isRefusal(error) ? Promise.reject(error) : open(target));
            opening = opening?.catch(retry) ?? open(target);
            const id = await opening;
            const outcome = {
                conclusion: report.status === 'pass' ? 'success' : 'failure',
                title: (0,markdown.verdictLine)(report).replace(/^./, (letter) => letter.toUpperCase()),
                summary: (0,markdown.renderMarkdown)(report, markdownOptions(job, target.name)),
            };
            await closeCheckRun(api, id, outcome);
            closed = true;
            await annotate(api, id, outcome, annotations, (count) => {
                sent = count;
            });
        }
        catch (error) {
            // A job that leaves the comment to a merging job is meant to have a token that only reads.
            const intended = !target.comment && !event.fork && isRefusal(error);
            if (!intended)
                warn(closed ? 'Some annotations are missing' : 'The check run was not published', error, 'checks: write');
        }
        return annotations.slice(sent);
    }
    async function converse(api, report, { name, head, diff }, number) {
        const turn = { name, pull: number, author, head, run: job.run, started, known };
        let step = 'The comment was not published';
        try {
            if (!(await publishComment(api, report, turn, markdownOptions(job, name))))
                return void warnings.push('The comment was left alone: the pull request has a newer commit or a newer run.');
            step = 'Suggestions were not published';
            if (diff)
                await publishSuggestions(api, report.findings, turn, pullDiff(diff));
        }
        catch (error) {
            warn(step, error, 'pull-requests: write');
        }
    }
    return {
        async begin(target) {
            const api = connection(BEGIN_MS, signal);
            // Not waited for: no check needs it.
            if (!target.shard && !signal.aborted)
                opening = open(target);
            opening?.catch(() => { });
            const number = pullNumberOf(event);
            if (number === undefined)
                return gate_host/* NO_CONVERSATION */.K;
            try {
                const { lastHead, ...heard } = await readConversation(api, { number, author }, target.name);
                known = heard.memory;
                return { ...heard, queued: event.kind === 'queue' ? (pull?.head.sha ?? lastHead) : undefined };
            }
            catch (error) {
                const why = explain(error, 'pull-requests: read');
                return { ...gate_host/* NO_CONVERSATION */.K, notes: [`Waivers and earlier results in comments could not be read: ${why}.`] };
            }
        },
        async publish(report, target) {
            // The job that merges the shards speaks for all of them.
            if (target.shard)
                return { warnings, annotations: [] };
            await opening?.catch(() => { });
            const api = connection(PUBLISH_MS, signal);
            const [annotations] = await Promise.all([
                finishCheckRun(api, report, target),
                event.kind === 'pull' && target.comment && converse(api, report, target, event.pull.number),
            ]);
            return { warnings, annotations };
        },
        async cancel() {
            const id = await opening?.catch(() => undefined);
            if (id !== undefined && !closed)
                await closeCheckRun(connection(CANCEL_MS), id, CANCELLED).catch(() => { });
        },
    };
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
    const { job, inputs, signal } = step;
    const connection = inputs.github_token ? connect({ ...job, token: inputs.github_token }) : undefined;
    let publisher;
    let head = '';
    try {
        const event = await readEvent(process.env, connection?.(LOOK_UP_MS, signal));
        head = event.head;
        publisher = connection && createPublisher(connection, event, job, signal);
        // At once, whatever the gate is still doing.
        signal.addEventListener('abort', () => publisher?.cancel());
        return { ...(await judge(step, event, publisher)), publisher };
    }
    catch (error) {
        const problems = error instanceof input_error/* InputError */.d ? error.problems : [`vetgate failed unexpectedly: ${(0,input_error/* messageOf */.b)(error)}`];
        return { report: (0,skipped/* errorReport */.ZV)(problems), target: { ...inputs, head }, publisher };
    }
}
/** A runner's file that cannot be written changes the verdict no more than GitHub's API does. */
function attempt(what, write) {
    try {
        write();
    }
    catch (error) {
        logWarning(`${what} could not be written: ${(0,input_error/* messageOf */.b)(error)}`);
    }
}
async function main() {
    process.exitCode = 1;
    const job = readJob(process.env);
    const given = givenInputs(process.env, job.workspace);
    const inputs = (0,read_settings/* withDefaults */.r)((0,read_settings/* readSettings */.s)(given.values, 'input').values);
    trustWorkspace(job.workspace);
    const signal = cancellation();
    const { report, target, publisher } = await decide({ given, inputs, job, signal });
    attempt('The outputs', () => writeOutputs(report, job.temp));
    logText((0,render_text.renderText)(report));
    if (signal.aborted)
        return logError('Cancelled before a verdict.');
    process.exitCode = report.errors?.length ? 2 : report.status === 'pass' ? 0 : 1;
    const { warnings, annotations } = (await publisher?.publish(report, target)) ?? {
        warnings: [],
        annotations: annotationsOf(report.findings),
    };
    attempt('The job summary', () => writeSummary(report, { ...markdownOptions(job, target.name), warnings }));
    if (warnings.length > 0)
        logWarning(warnings.join('\n'));
    const paths = new Set(report.fixed.map(({ path }) => path));
    if (paths.size > 0)
        logWarning(`Fixed on the runner only, until a later step commits them: ${[...paths].slice(0, 50).join(', ')}`);
    logAnnotations(annotations);
    if (report.status === 'fail')
        logError([`${target.name}: ${(0,markdown.verdictLine)(report)}`, ...(report.errors ?? [])].join('\n'));
}


/***/ }),

/***/ 16260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J6: () => (/* binding */ isFileCheck),
/* harmony export */   Lz: () => (/* binding */ TOOL_CHECKS),
/* harmony export */   TT: () => (/* binding */ isToolCheck),
/* harmony export */   Zt: () => (/* binding */ CHECK_TITLES),
/* harmony export */   fc: () => (/* binding */ REVIEW_CHECKS),
/* harmony export */   sA: () => (/* binding */ COMMAND_SETTINGS),
/* harmony export */   u7: () => (/* binding */ CORE_CHECKS),
/* harmony export */   ui: () => (/* binding */ CHECKS)
/* harmony export */ });
const TOOL_CHECKS = ['formatter', 'linter', 'build', 'tests'];
const REVIEW_CHECKS = ['code_review', 'security_review'];
/** The six that every report holds. */
const CORE_CHECKS = [...TOOL_CHECKS, ...REVIEW_CHECKS];
const CHECKS = [...CORE_CHECKS, 'research', 'claims'];
const CHECK_TITLES = {
    formatter: 'Format',
    linter: 'Lint',
    build: 'Build',
    tests: 'Tests',
    code_review: 'Code review',
    security_review: 'Security review',
    research: 'Research',
    claims: 'Claims',
};
/** The setting that replaces a check's tools with a shell command. */
const COMMAND_SETTINGS = {
    formatter: 'format_command',
    linter: 'lint_command',
    build: 'build_command',
    tests: 'test_command',
};
const isToolCheck = (check) => check in COMMAND_SETTINGS;
/** Formatters and linters get the changed files; build and tests cover a project whole. */
const isFileCheck = (check) => check === 'formatter' || check === 'linter';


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

/***/ 41300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   KO: () => (/* binding */ Draft),
/* harmony export */   Rh: () => (/* binding */ isFlaw),
/* harmony export */   hd: () => (/* binding */ isUnplaced),
/* harmony export */   hz: () => (/* binding */ byPlace),
/* harmony export */   j5: () => (/* binding */ INCOMPLETE),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   qs: () => (/* binding */ severityRank),
/* harmony export */   wI: () => (/* binding */ Finding)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46843);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);


const SEVERITIES = ['low', 'medium', 'high', 'critical'];
const severityRank = (severity) => severity === 'none' ? 0 : SEVERITIES.indexOf(severity) + 1;
const Line = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1);
const Finding = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Survives moved lines and a renamed file.'),
    check: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui),
    rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(SEVERITIES),
    cwe: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("From the repository's root, with forward slashes."),
    line: Line.optional().describe('From 1, in the head commit.'),
    end_line: Line.optional(),
    column: Line.optional(),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    blocking: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    origin: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['new', 'existing']),
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("Who found it: a tool's name, `builtin`, `claude` or `vetgate`."),
    project: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The project's folder."),
    test: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The failed test's name."),
    advice: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('How to fix it.'),
    detail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("Several lines of raw text, such as a tool's last output."),
    trace: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: Line, note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }))
        .optional()
        .describe('The way from source to sink.'),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ start_line: Line, end_line: Line, lines: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) })
        .optional()
        .describe('Whole lines that replace start_line to end_line.'),
    unverified: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional().describe("Claude's finding, which no verifier has confirmed on this code."),
    waiver: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ by: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).optional(),
});
/**
 * A finding as a check makes it, in the checked-out tree's lines. The gate adds the id, and decides `blocking` for
 * the reviews; for any check it clears `blocking` when the finding is waived.
 */
const Draft = Finding.omit({ id: true, waiver: true }).extend({
    /**
     * What tells this finding from others of its rule, whatever its line or file name. It is hashed into the id and never
     * shown. Default: the message and the text of the line.
     */
    anchor: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** The rule of a finding that stands for a check that could not finish. */
const INCOMPLETE = 'incomplete';
/** These say nothing about which code is at fault, so their id, and a waiver of it, holds for one commit only. */
const isUnplaced = ({ rule }) => rule === INCOMPLETE || rule === 'command-failed';
/** Whether a review's finding is about the code, rather than about the review or the gate. */
const isFlaw = ({ source }) => source !== 'vetgate';
/** `path:line`, as editors open it; empty when the finding has no place. */
const placeOf = ({ path, line }) => path === undefined ? '' : line === undefined ? path : `${path}:${line}`;
const compareText = (a = '', b = '') => (a < b ? -1 : a > b ? 1 : 0);
const byPlace = (a, b) => compareText(a.path, b.path) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0) ||
    compareText(a.rule, b.rule) ||
    compareText(a.message, b.message);
const worstFirst = (a, b) => Number(b.blocking) - Number(a.blocking) ||
    Number(b.origin === 'new') - Number(a.origin === 'new') ||
    severityRank(b.severity) - severityRank(a.severity) ||
    _check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.indexOf(a.check) - _check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.indexOf(b.check) ||
    byPlace(a, b) ||
    // Findings with no place of their own would otherwise stand in the order of their shards.
    compareText(a.project, b.project);


/***/ }),

/***/ 38250:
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

/***/ 45798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ LANGUAGE_NAMES),
/* harmony export */   c: () => (/* binding */ LANGUAGE_ALIASES)
/* harmony export */ });
/** TypeScript projects are `javascript`. */
const LANGUAGE_NAMES = [
    'javascript',
    'python',
    'go',
    'rust',
    'ruby',
    'java',
    'php',
    'csharp',
    'kotlin',
    'swift',
];
const LANGUAGE_ALIASES = {
    typescript: 'javascript',
    js: 'javascript',
    ts: 'javascript',
    py: 'python',
    golang: 'go',
    rs: 'rust',
    rb: 'ruby',
};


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

/***/ 39625:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46843);
// Inputs and flags arrive as text, YAML and JSON as values. Each type here takes both.

const lowered = (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value);
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP({ error: 'must be text' })
    .refine((value) => value.trim() !== '', { error: 'must not be blank' })
    .refine((value) => !value.includes('\0'), { error: 'must not hold a zero byte' });
/** Text that YAML may have read as a number or a boolean, such as the story `12` or the command `true`. */
const word = zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value), text);
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => (lowered(value) === 'true' ? true : lowered(value) === 'false' ? false : value), zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY({ error: 'must be true or false' }));
const oneOf = (choices, aliases = {}) => zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => {
    const name = typeof value === 'object' ? '' : String(lowered(value));
    return Object.hasOwn(aliases, name) ? aliases[name] : lowered(value);
}, zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(choices, { error: `must be one of ${choices.join(', ')}` }));
const numeric = (value) => typeof value === 'string' && /^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(value) ? Number(value) : value;
function wholeNumber(min, max) {
    const error = `must be a whole number from ${min} to ${max}`;
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY(numeric, zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr({ error }).min(min, { error }).max(max, { error }));
}
function amount(min, max) {
    const error = `must be a number from ${min} to ${max}`;
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY(numeric, zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig({ error }).min(min, { error }).max(max, { error }));
}
function items(value, separator) {
    if (typeof value !== 'string')
        return value;
    const trimmed = value.trim();
    if (/^\[\s*("[\s\S]*)?\]$/.test(trimmed)) {
        try {
            return JSON.parse(trimmed);
        }
        catch {
            return value;
        }
    }
    // `[a, b]` is YAML's inline array; `[slug].py` is a file name.
    const inline = /^\[([^[\]\n]*)\]$/.exec(trimmed)?.[1];
    return (inline?.split(/,(?![^{]*\})/) ?? trimmed.split(separator))
        .map((item) => item
        .trim()
        .replace(/^- +/, '')
        .replace(/^(['"])(.*)\1$/, '$2'))
        .filter((item) => item !== '');
}
const listOf = (item, separator = /[\r\n]/) => zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => items(value, separator), zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item, { error: 'must be a list: an array, or one item per line' }));


/***/ }),

/***/ 34692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OI: () => (/* binding */ SETTING_NAMES),
/* harmony export */   YN: () => (/* binding */ wants),
/* harmony export */   bq: () => (/* binding */ ProjectSettings),
/* harmony export */   u0: () => (/* binding */ sourcesOf),
/* harmony export */   wB: () => (/* binding */ Settings)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46843);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
/* harmony import */ var _language_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45798);
/* harmony import */ var _setting_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39625);





const language = (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_language_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LANGUAGE_NAMES */ .G, _language_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LANGUAGE_ALIASES */ .c);
const command = (what) => _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm
    .optional()
    .describe(`Shell command that replaces the project's ${what}. It runs in the project's folder; {files} becomes the changed files.`);
const commands = {
    format_command: command('formatter'),
    lint_command: command('linter'),
    build_command: command('build'),
    test_command: command('tests'),
};
const ProjectSettings = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    language: language.optional().describe('Makes the folder a project of this language alone, marker or not.'),
    ...commands,
    skip_build: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.optional(),
    skip_tests: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.optional(),
    inputs: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe('Globs of files outside the project that affect it. A file that one matches affects no other project.'),
    depends_on: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq).optional().describe('Folders of projects that this one depends on.'),
});
const isShard = (value) => {
    const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(value) ?? []).map(Number);
    return index >= 1 && index <= count && count <= 256;
};
/** Every setting, with its default. `action.yml`, the docs, the help text and the JSON Schemas are made from it. */
const Settings = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    working_directory: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe('Folder to check. Default: the workspace, or the current folder.'),
    changed_files: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe('Files to check, relative to working_directory. Needs no git. Default: from the event or git.'),
    base: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm
        .optional()
        .describe("What to compare with. Default: the event's base; locally origin/HEAD, else main, else master."),
    all: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('Treat every tracked file as new.'),
    checks: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui), /[\s,]/)
        .refine((checks) => checks.length > 0, { error: 'must name at least one check' })
        .optional()
        .describe(`Checks to run, of ${_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.join(', ')}. Default: all.`),
    language: language.optional().describe('Check projects of this language alone. Default: detected.'),
    ...commands,
    skip_build: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('Skip the build.'),
    skip_tests: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('Skip the tests.'),
    fix: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['suggest', 'apply', 'off'], { true: 'apply', false: 'off' })
        .default('suggest')
        .describe('suggest offers a patch; apply (the default in a request) rewrites changed files; off only checks.'),
    max_retries: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeNumber */ .rD)(0, 10).default(3).describe('Most fix rounds. Build and tests are retried once at most.'),
    retry_delay_seconds: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0, 3600).default(2).describe('Wait before a retry.'),
    retry_backoff: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['fixed', 'exponential']).default('fixed').describe('exponential doubles each wait.'),
    timeout_seconds: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0.1, 86_400).default(300).describe('Limit for each command and each review.'),
    install: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt
        .default(false)
        .describe("Install a project's missing dependencies from its lockfile first. On by default in the Action."),
    fail_on_severity: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC).default('high').describe('Lowest security severity that blocks.'),
    stop_on_critical: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(true).describe('A new critical finding ends the running commands.'),
    baseline: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['lint', 'all', 'off'], { false: 'off' })
        .default('lint')
        .describe('lint: format, lint and scanner findings that the base has too do not block. all: nor do such tests.'),
    exclude: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq).default([]).describe('Globs kept out of format, lint and reviews.'),
    projects: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), ProjectSettings, { error: 'must map project folders to their settings' })
        .default({})
        .describe('Overrides by project folder.'),
    waivers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ id: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, reason: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm }), { error: 'must be a list of {id, reason}' })
        .default([])
        .describe('Findings that do not block, as a list of {id, reason}.'),
    anthropic_api_key: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe('Turns on the Claude reviewers. Default: ANTHROPIC_API_KEY.'),
    anthropic_base_url: zod__WEBPACK_IMPORTED_MODULE_4__/* .url */ .OZ5({ protocol: /^https?$/, error: 'must be an http or https URL' })
        .optional()
        .describe("Address of Anthropic's API. Default: ANTHROPIC_BASE_URL."),
    model: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.default('claude-sonnet-5-6').describe('Model for code review.'),
    security_model: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe('Model for security review and for verifying it. Default: model.'),
    research_model: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.default('claude-haiku-5-5').describe('Model that scores research.'),
    max_cost_usd: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0, 100_000).default(2).describe("Ceiling for one run's model calls, checked before each."),
    on_review_error: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['fail', 'warn'])
        .default('fail')
        .describe('With warn, an incomplete Claude security review does not block.'),
    github_token: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe("Token for check runs and the comment. Default: the job's token."),
    comment: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(true).describe('Keep one comment on the pull request up to date.'),
    name: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm.default('vetgate').describe('Keeps two gates on one pull request apart.'),
    cache: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['checks', 'all', 'off'], { false: 'off' })
        .default('checks')
        .describe('checks: keep format, lint and review results. all: passing builds and tests too.'),
    cache_dir: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe("Default: vetgate in the user's cache folder."),
    shard: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq
        .refine(isShard, { error: 'must look like 2/4, with at most 256 shards' })
        .optional()
        .describe("This job's share of the affected projects, such as 2/4."),
    merge_reports: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe('Globs of report files to combine and publish, in place of running checks.'),
    story: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm
        .optional()
        .describe("Key in completion reports. Default: the one changed story's id, else PR-<number>, else the branch."),
    agent_reports: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe("Globs of completion reports to verify. Default: the pull request's body."),
    fail_on_claims: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('A contradicted claim fails the gate.'),
    stories: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq).default(['**/.ai-sdlc/**/*.md', '**/stories/**/*.md']).describe('Globs of story files.'),
    research_command: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm.optional().describe('Shell command that improves research after a failed attempt.'),
});
const SETTING_NAMES = Object.keys(Settings.shape);
/** Settings that not every source may give. */
const ONLY_FROM = {
    projects: ['config'],
    waivers: ['config'],
    anthropic_api_key: ['input'],
    anthropic_base_url: ['input'],
    github_token: ['input'],
    merge_reports: ['input'],
};
const sourcesOf = (name) => ONLY_FROM[name] ?? ['input', 'flag', 'request', 'config'];
const wants = (settings, check) => settings.checks?.includes(check) ?? true;


/***/ }),

/***/ 21197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ skippedReview),
/* harmony export */   SE: () => (/* binding */ skippedTests),
/* harmony export */   ZV: () => (/* binding */ errorReport),
/* harmony export */   kW: () => (/* binding */ skippedChecks)
/* harmony export */ });
/* unused harmony export skippedTool */
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52621);

const skippedTool = (reason) => ({
    status: 'skipped',
    reason,
    retry_count: 0,
    command: '',
    execution_time_ms: 0,
});
const skippedTests = (reason) => ({ ...skippedTool(reason), failing_count: 0, flaky: [] });
const skippedReview = (reason) => ({
    status: 'skipped',
    reason,
    severity: 'none',
    reviewers: [],
    execution_time_ms: 0,
});
const skippedChecks = (reason) => ({
    formatter: skippedTool(reason),
    linter: skippedTool(reason),
    build: skippedTool(reason),
    tests: skippedTests(reason),
    code_review: skippedReview(reason),
    security_review: skippedReview(reason),
});
/** The report of a run that could not start. */
const errorReport = (errors) => ({
    status: 'fail',
    execution_time_ms: 0,
    total_retries: 0,
    checks: skippedChecks('The gate could not start.'),
    schema_version: _version_js__WEBPACK_IMPORTED_MODULE_0__/* .REPORT_VERSION */ .A,
    requested_checks: [],
    changed_files: [],
    projects: [],
    findings: [],
    fixed: [],
    notes: [],
    errors: [...errors],
});


/***/ }),

/***/ 52621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ REPORT_VERSION),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** Kept equal to package.json by a test, so that start-up reads no manifest. */
const VERSION = '1.0.0';
/** Apart from the report's schema, which a run that only writes a report need not build. */
const REPORT_VERSION = 1;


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

/***/ 15104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderJson: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);

const asLine = (finding) => [[(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding), finding.message].filter(Boolean).join(': '), finding.detail].filter(Boolean).join('\n');
/** `SQL injection in src/db.ts:156 - …`. A message that starts with a title and a colon gives the title. */
function asVulnerability(finding) {
    const [, title = finding.rule, rest = finding.message] = /^([^:\n]{1,60}): (.+)$/s.exec(finding.message) ?? [];
    return finding.path ? `${title} in ${(0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeOf */ .$t)(finding)} - ${rest}` : finding.message;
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
            code_review: { ...code_review, findings: of('code_review').filter(_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlaw */ .Rh).map(asLine) },
            security_review: {
                ...security_review,
                vulnerabilities: of('security_review').filter(_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .isFlaw */ .Rh).map(asVulnerability),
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
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
/* harmony import */ var _model_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52621);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91508);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(64939);
/* harmony import */ var _markdown_inert_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(11624);






/** Code scanning refuses a run with more. */
const MAX_RESULTS = 25_000;
/** Scores inside the bands by which code scanning names severities. */
const SECURITY_SEVERITY = { low: '2.0', medium: '5.5', high: '8.0', critical: '9.5' };
/** Even in plain text SARIF reads `[a](b)` as a link and `{0}` as a placeholder. */
const message = (words) => ({
    text: (0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(words, 4000)
        .replace(/[\\[\]]/g, '\\$&')
        .replace(/[{}]/g, '$&$&') || '(no message)',
});
const ruleId = ({ check, rule }) => (0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(`${check}/${rule}`, 255);
function location({ path = '', line = 1, end_line, column, }) {
    return {
        physicalLocation: {
            artifactLocation: { uri: (0,_markdown_inert_js__WEBPACK_IMPORTED_MODULE_4__/* .encodePath */ .O0)(path), uriBaseId: '%SRCROOT%' },
            region: { startLine: line, startColumn: column, endLine: end_line && Math.max(line, end_line) },
        },
    };
}
function rule(worst) {
    const security = worst.check === 'security_review';
    return {
        id: ruleId(worst),
        shortDescription: message((0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(`${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[worst.check]}: ${worst.rule}`, 500)),
        help: worst.advice ? message(worst.advice) : undefined,
        properties: {
            tags: [security ? 'security' : worst.check, ...(worst.cwe ? [`external/cwe/cwe-${worst.cwe}`] : [])],
            'security-severity': security ? SECURITY_SEVERITY[worst.severity] : undefined,
        },
    };
}
const levelOf = ({ blocking, severity }) => blocking ? 'error' : severity === 'low' ? 'note' : 'warning';
function result(finding) {
    const { trace, waiver } = finding;
    const steps = trace?.map((step) => ({ location: { ...location(step), message: message(step.note) } }));
    return {
        ruleId: ruleId(finding),
        level: levelOf(finding),
        message: message(finding.message),
        locations: [location(finding)],
        partialFingerprints: { 'vetgate/v1': finding.id },
        baselineState: finding.origin === 'new' ? 'new' : 'unchanged',
        codeFlows: steps?.length ? [{ threadFlows: [{ locations: steps }] }] : undefined,
        suppressions: waiver && [{ kind: 'external', status: 'accepted', justification: `${waiver.by}: ${waiver.reason}` }],
        properties: { severity: finding.severity, blocking: finding.blocking },
    };
}
/** What has no place in a file. Code scanning refuses a result without one. */
function notifications(report, leftOut) {
    const say = (level) => (words) => ({ level, message: message(words) });
    const unfinished = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CORE_CHECKS */ .u7.filter((name) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .shortfallOf */ .HR)(report, name));
    return [
        ...(report.errors ?? []).map(say('error')),
        ...unfinished
            .map((name) => `${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[name]} is ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .shortfallOf */ .HR)(report, name)}. ${report.checks[name].reason ?? ''}`)
            .map(say('error')),
        ...report.findings.filter(({ path }) => !path).map((finding) => say(levelOf(finding))(finding.message)),
        ...(leftOut > 0 ? [say('warning')(`${leftOut} more findings are in the JSON report.`)] : []),
        ...report.notes.map(say('note')),
        ...report.fixed.map(({ path, check }) => `The ${check} fixed ${path}.`).map(say('note')),
    ];
}
/** The report as SARIF 2.1.0. */
function renderSarif(report) {
    const placed = report.findings.filter(({ path }) => path);
    const shown = placed.slice(0, MAX_RESULTS);
    const mildestFirst = shown.toSorted((a, b) => (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(a.severity) - (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .severityRank */ .qs)(b.severity));
    const worstOfRule = new Map(mildestFirst.map((finding) => [ruleId(finding), finding]));
    const run = {
        tool: { driver: { name: 'vetgate', semanticVersion: _model_version_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .x, rules: [...worstOfRule.values()].map(rule) } },
        invocations: [
            {
                executionSuccessful: !report.errors?.length && !_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CORE_CHECKS */ .u7.some((name) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_3__/* .shortfallOf */ .HR)(report, name)),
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
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
/* harmony import */ var _text_agents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(74442);
/* harmony import */ var _text_checks_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(72329);
/* harmony import */ var _text_findings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(92322);
/* harmony import */ var _text_screen_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30644);





const SHOWN_NAMES = 30;
/** Past this many lines the verdict has scrolled out of sight, so it is said again. */
const SCREENFUL = 24;
function verdictLines(report, screen) {
    const { bold, green, red } = screen.colors;
    const blockers = report.findings.filter(({ blocking }) => blocking).length;
    const why = [
        blockers > 0 && (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(blockers, 'finding blocks', 'findings block'),
        report.critical_security_issue && 'critical security issue',
        ...(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .shortfalls */ .Tn)(report),
        report.status === 'pass' && 'nothing blocks',
        (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(report.changed_files.length, 'file'),
        report.shard && `shard ${report.shard}`,
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .duration */ .p0)(report.execution_time_ms),
    ];
    const word = bold(report.status === 'pass' ? green('PASS') : red('FAIL'));
    return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)(report.status, screen)} ${word}  `, why.filter(Boolean).join(' · '), screen);
}
const PATCH_ADVICE = 'The format and lint tools can mend some of this: run again with --fix to rewrite the files.';
function errorLines(errors, screen) {
    const lead = `${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)('fail', screen)} `;
    return errors.flatMap((error) => error.split('\n').flatMap((line, index) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(index ? '  ' : lead, line, screen)));
}
/** The report for a person at a terminal, or for a log. */
function renderText(report, screen = _text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .PLAIN */ .tZ) {
    const { checks, usage } = report;
    const notes = report.notes.flatMap((note) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`  ${(0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .mark */ .Gy)('warn', screen)} `, note, screen));
    const names = (title, all) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)(title, (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .capped */ .uo)(all, SHOWN_NAMES, screen, (name) => (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)('  ', name, screen)), screen);
    const fixed = names('Fixed in place', [...new Set(report.fixed.map(({ path }) => screen.pathOf(path)))]);
    if (report.errors)
        return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .page */ .MY)([errorLines(report.errors, screen), notes, fixed]);
    const verdict = verdictLines(report, screen);
    const blocks = [
        [...verdict, ...notes],
        (0,_text_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .checkLines */ .Wb)(report, screen),
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Projects', (0,_text_checks_js__WEBPACK_IMPORTED_MODULE_2__/* .projectLines */ .DR)(report, screen), screen),
        ...(0,_text_findings_js__WEBPACK_IMPORTED_MODULE_3__/* .findingSections */ .Y)(report.findings, screen),
        names('Flaky: failed, then passed unchanged', checks.tests.flaky),
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Claims', checks.claims ? (0,_text_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .claimLines */ .K)(checks.claims, screen) : [], screen),
        (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .section */ .uW)('Research', checks.research ? (0,_text_agents_js__WEBPACK_IMPORTED_MODULE_1__/* .researchLines */ .t)(checks.research, screen) : [], screen),
        fixed,
        report.patch ? (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)(`${screen.colors.green('→')} `, PATCH_ADVICE, screen) : [],
        usage && usage.calls > 0 ? (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .hang */ .lG)('', (0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .usageFacts */ .fC)(usage), screen, screen.colors.dim) : [],
    ];
    return (0,_text_screen_js__WEBPACK_IMPORTED_MODULE_4__/* .page */ .MY)([...blocks, blocks.flat().length > SCREENFUL ? verdict : []]);
}


/***/ }),

/***/ 74442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ claimLines),
/* harmony export */   t: () => (/* binding */ researchLines)
/* harmony export */ });
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(30644);


const SHOWN_CLAIMS = 40;
const VERDICTS = ['contradicted', 'unverified', 'confirmed'];
const MARK_OF = { contradicted: 'fail', unverified: 'warn', confirmed: 'pass' };
/** Each claim with what vetgate saw, the false ones first. */
function claimLines({ claims }, screen) {
    const sorted = VERDICTS.flatMap((wanted) => claims.filter(({ verdict }) => verdict === wanted));
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .capped */ .uo)(sorted, SHOWN_CLAIMS, screen, ({ agent, claim, verdict, detail }) => [
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)(`  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(MARK_OF[verdict], screen)} `, `${agent}: ${claim}`, screen),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)('    ', `${verdict}: ${detail}`, screen, verdict === 'contradicted' ? undefined : screen.colors.dim),
    ]);
}
function storyLines({ path, status, reason, validationAttempts, result }, screen) {
    const symbol = (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .mark */ .Gy)(status === 'blocked' ? 'fail' : status, screen);
    const scores = result && `Factual ${result.factual}/5 · Actionable ${result.actionable}/5 · Relevant ${result.relevant}/5`;
    return [
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)(`  ${symbol} `, `${screen.pathOf(path)} ${status}, ${(0,_facts_js__WEBPACK_IMPORTED_MODULE_0__/* .counted */ .hS)(validationAttempts, 'attempt')}`, screen),
        ...[scores, reason].flatMap((text) => (text ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .hang */ .lG)('    ', text, screen) : [])),
        ...(result?.feedback && !result.passed ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_1__/* .quoted */ .TL)('    ', result.feedback, screen) : []),
    ];
}
const researchLines = ({ stories }, screen) => stories.flatMap((story) => storyLines(story, screen));


/***/ }),

/***/ 92322:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ findingSections),
/* harmony export */   h: () => (/* binding */ findingLines)
/* harmony export */ });
/* harmony import */ var _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30644);



const SHOWN_BLOCKERS = 100;
const SHOWN_OTHERS = 20;
const INDENT = '    ';
const placeOn = ({ path, line }, screen) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .oneLine */ .TN)((0,_model_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)({ path: path === undefined ? undefined : screen.pathOf(path), line }));
function labels({ check, project, path, severity, rule, cwe, id, origin }) {
    return [
        _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check],
        path === undefined && project !== undefined && project !== '.' && `in ${project}`,
        !(0,_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .isToolCheck */ .TT)(check) && severity,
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
    const { message, advice, detail, trace = [], waiver } = finding;
    const symbol = `  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .mark */ .Gy)(finding.blocking ? 'fail' : 'warn', screen)} `;
    const place = placeOn(finding, screen);
    const [headline = '', ...more] = message.trim().split('\n');
    return [
        ...(place ? [symbol + colors.cyan(place)] : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(place ? INDENT : symbol, headline, screen),
        ...(more.length > 0 ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(INDENT, more.join('\n'), screen) : []),
        ...(detail ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .quoted */ .TL)(INDENT, detail, screen) : []),
        ...trace.flatMap((step) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`${INDENT}↳ `, `${placeOn(step, screen)} ${step.note}`, screen)),
        ...(advice ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(`${INDENT}${colors.green('→')} `, advice, screen) : []),
        ...(waiver ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(INDENT, `Waived by ${waiver.by}: ${waiver.reason}`, screen) : []),
        ...(0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)(INDENT, labels(finding), screen, colors.dim),
    ];
}
function existingLines(existing, screen) {
    if (screen.verbose || existing.length === 0)
        return existing.flatMap((finding) => findingLines(finding, screen));
    const counts = _model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.flatMap((check) => {
        const { length } = existing.filter((finding) => finding.check === check);
        return length === 0 ? [] : [`${length} in ${_model_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECK_TITLES */ .Zt[check].toLowerCase()}`];
    });
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .hang */ .lG)('  ', `${counts.join(', ')}. Old findings do not block; --verbose lists them.`, screen, screen.colors.dim);
}
/** What blocks, what informs, what was waived, and what the base has too. */
function findingSections(findings, screen) {
    const list = (title, some, limit) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)(title, (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .capped */ .uo)(some, limit, screen, (finding) => findingLines(finding, screen)), screen);
    const blockers = findings.filter(({ blocking }) => blocking);
    const waived = findings.filter(({ blocking, waiver }) => !blocking && waiver);
    const others = findings.filter(({ blocking, waiver }) => !blocking && !waiver);
    const fresh = others.filter(({ origin }) => origin === 'new');
    const existing = others.filter(({ origin }) => origin === 'existing');
    return [
        list('What blocks', blockers, SHOWN_BLOCKERS),
        list('Worth a look, not blocking', fresh, SHOWN_OTHERS),
        list('Waived', waived, SHOWN_OTHERS),
        (0,_screen_js__WEBPACK_IMPORTED_MODULE_2__/* .section */ .uW)('Already on the base', existingLines(existing, screen), screen),
    ];
}


/***/ }),

/***/ 30644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ mark),
/* harmony export */   MY: () => (/* binding */ page),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   bX: () => (/* binding */ UNPRINTABLE),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   lG: () => (/* binding */ hang),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   tZ: () => (/* binding */ PLAIN),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* unused harmony export wrap */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_1__);


const PLAIN = {
    colors: picocolors__WEBPACK_IMPORTED_MODULE_1___default().createColors(false),
    width: Number.POSITIVE_INFINITY,
    verbose: false,
    pathOf: (path) => path,
};
/** What could move the cursor or reorder a line: every control but tab and line feed, and the bidirectional marks. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
/** Someone else's text, safe to show. */
const printable = (text) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replaceAll('\r\n', '\n').replace(UNPRINTABLE, escaped);
const oneLine = (text) => printable(text).replace(/[\t\n]+/g, ' ');
const NARROWEST = 16;
/** One paragraph, broken at spaces. A word is never split, so that paths and addresses stay whole. */
function wrap(text, width) {
    const whole = oneLine(text).trim();
    if (whole.length <= width)
        return whole ? [whole] : [];
    const lines = [];
    for (const word of whole.split(/ +/)) {
        const last = lines.at(-1);
        if (last !== undefined && last.length + 1 + word.length <= Math.max(width, NARROWEST))
            lines[lines.length - 1] = `${last} ${word}`;
        else
            lines.push(word);
    }
    return lines;
}
/** A paragraph after a lead of our own, with its later lines under its first. */
function hang(lead, text, { width }, paint = (line) => line) {
    const indent = ' '.repeat((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(lead).length);
    const [first, ...rest] = wrap(text, width - indent.length).map((line) => paint(line));
    return [first === undefined ? lead.trimEnd() : lead + first, ...rest.map((line) => indent + line)];
}
/** Raw lines, such as a tool's output, behind a bar. */
const quoted = (indent, text, { colors }) => printable(text)
    .trimEnd()
    .split('\n')
    .map((line) => `${indent}${colors.dim('│')} ${line}`.trimEnd());
const MARKS = { pass: ['✔', 'green'], fail: ['✖', 'red'], skipped: ['–', 'dim'], warn: ['!', 'yellow'] };
function mark(status, { colors }) {
    const [symbol, color] = MARKS[status];
    return colors[color](symbol);
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)} ms`;
    const seconds = Math.round(ms / 1000);
    return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
/** The first few items, and a line that counts the rest. */
function capped(items, limit, screen, show) {
    const hidden = screen.verbose ? 0 : Math.max(0, items.length - limit);
    const shown = items.slice(0, items.length - hidden).flatMap(show);
    return hidden === 0 ? shown : [...shown, ...hang('  ', `and ${hidden} more; --verbose lists them`, screen)];
}
const section = (title, lines, { colors }) => lines.length === 0 ? [] : [colors.bold(title), ...lines];
/** Blocks of lines, with an empty line between those that have any. */
const page = (blocks) => blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');


/***/ })

};
;