"use strict";
exports.id = 7030;
exports.ids = [7030];
exports.modules = {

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


/***/ })

};
;