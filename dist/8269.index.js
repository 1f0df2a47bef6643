"use strict";
exports.id = 8269;
exports.ids = [8269];
exports.modules = {

/***/ 98269:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readCi: () => (/* binding */ readCi)
});

// EXTERNAL MODULE: ./src/discover/commands/follow.ts + 10 modules
var follow = __webpack_require__(32897);
// EXTERNAL MODULE: ./src/discover/commands/generators.ts
var commands_generators = __webpack_require__(2294);
// EXTERNAL MODULE: ./src/discover/workflows/actions.ts
var actions = __webpack_require__(50817);
// EXTERNAL MODULE: ./node_modules/js-yaml/dist/js-yaml.mjs
var js_yaml = __webpack_require__(33243);
// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/paths.ts
var types_paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/discover/workflows/expressions.ts
var expressions = __webpack_require__(17309);
// EXTERNAL MODULE: ./src/discover/workflows/legs.ts
var legs = __webpack_require__(16785);
// EXTERNAL MODULE: ./src/discover/workflows/matrix.ts
var matrix = __webpack_require__(64329);
// EXTERNAL MODULE: ./src/discover/workflows/steps.ts
var steps = __webpack_require__(33625);
;// CONCATENATED MODULE: ./src/discover/workflows/read-jobs.ts
// Finds the workflows that run on pull requests, and reads their jobs.








const MAX_WORKFLOW_LENGTH = 1024 * 1024;
/** GitHub's own limits for reusable workflows: their depth, and their number in one run. */
const MAX_DEPTH = 10;
const MAX_CALLS = 50;
/** A few aliases can stand for millions of values, or refer to themselves. */
const MAX_VALUES = 200_000;
/** js-yaml, since the `yaml` package would take longer than all the rest of planning. */
function parse(text) {
    let values = 0;
    const counted = (_, value) => {
        if (++values > MAX_VALUES)
            throw new Error('too many values');
        return value;
    };
    return JSON.parse(JSON.stringify((0,js_yaml.load)(text, { schema: js_yaml/* CORE_SCHEMA */.OU.withTags(js_yaml/* mergeTag */.LJ) }), counted));
}
function documentOf(text) {
    const document = text !== undefined && text.length <= MAX_WORKFLOW_LENGTH ? (0,documents/* parseWith */.Ku)(parse, text) : undefined;
    return document === undefined ? undefined : (0,documents/* tableOf */.c_)(document);
}
/** The `pull_request` trigger, if it fires for a new commit. */
function triggerOf({ on }) {
    if (typeof on === 'string' || Array.isArray(on))
        return (0,documents/* stringsIn */.QQ)(on).includes('pull_request') ? {} : undefined;
    if (!('pull_request' in (0,documents/* tableOf */.c_)(on)))
        return undefined;
    const trigger = (0,documents/* tableOf */.c_)((0,documents/* valueAt */.fK)(on, 'pull_request'));
    const types = (0,documents/* stringsIn */.QQ)(trigger.types);
    return types.length === 0 || types.includes('opened') || types.includes('synchronize') ? trigger : undefined;
}
/** GitHub's patterns start at the root, and its `**` also matches part of a name. */
function filesOf({ paths, 'paths-ignore': ignored }) {
    const globOf = (pattern) => pattern
        .replace(/\*\*(?=[^/])/g, '**/*')
        .replace(/(\w)\?/g, '{$1,}')
        .replace(/^(!?)([^/]*)$/, '$1/$2');
    if (paths)
        return (0,documents/* stringsIn */.QQ)(paths).map(globOf);
    return ignored ? ['**', ...(0,documents/* stringsIn */.QQ)(ignored).map((pattern) => globOf(`!${pattern}`))] : undefined;
}
function readJobs(tree, paths) {
    const documentAt = (0,once/* memoize */.B)((path) => documentOf(tree.text(path)));
    function jobsIn(origin, root) {
        let calls = 0;
        const jobsOf = (parent, starts, callers) => Object.entries((0,documents/* tableOf */.c_)(parent.jobs)).flatMap(([id, value]) => {
            const definition = (0,documents/* tableOf */.c_)(value);
            const job = {
                ...origin,
                id: callers.length > 0 ? `${callers.at(-1)?.id} / ${id}` : id,
                caller: callers[0],
                definition,
                parent,
                legs: [],
            };
            const { uses } = definition;
            if (typeof uses !== 'string')
                return [{ ...job, legs: (0,legs/* legsOf */.xi)(definition, parent, starts, documentAt) }];
            const scopes = (0,legs/* scopesOf */.ZK)(definition, starts);
            if (scopes.length === 0)
                return [];
            const isLocal = uses.startsWith('./');
            const called = isLocal && callers.length < MAX_DEPTH && ++calls <= MAX_CALLS && documentAt((0,types_paths/* within */.ux)('.', uses));
            const reason = isLocal ? 'The workflow that it calls cannot be read.' : "It is another repository's workflow.";
            if (!called)
                return [{ ...job, unreadable: { command: uses, reason } }];
            const inner = scopes.slice(0, matrix/* MAX_LEGS */.b).map((scope) => {
                const given = Object.entries((0,documents/* tableOf */.c_)(definition.with)).map(([name, one]) => [
                    name,
                    (0,expressions/* resolved */.L$)(one, (0,expressions/* contextsOf */.WO)(scope)),
                ]);
                const inputs = (0,steps/* inputsOf */.Vc)((0,documents/* valueAt */.fK)(called, 'on', 'workflow_call', 'inputs'), Object.fromEntries(given));
                return { inputs, holdsSecret: scope.holdsSecret || (0,steps/* holdsSecret */.hK)(definition.with) };
            });
            return jobsOf(called, inner, [...callers, job]);
        });
        return withoutSkipped(jobsOf(root, [{ inputs: {}, holdsSecret: false }], []));
    }
    return paths.flatMap((workflow) => {
        const root = documentAt(workflow);
        const unreadable = { command: workflow, reason: 'The file is not valid YAML, or is larger than 1 MB.' };
        if (!root)
            return [{ workflow, id: '', definition: {}, parent: {}, legs: [], unreadable }];
        const trigger = triggerOf(root);
        return trigger ? jobsIn({ workflow, files: filesOf(trigger) }, root) : [];
    });
}
/** A job that needs a skipped one is skipped too, unless its `if` looks at the results itself. */
function withoutSkipped(jobs) {
    const isSkipped = ({ legs, unreadable, definition }) => legs.length === 0 && !unreadable && definition['continue-on-error'] === undefined;
    const skipped = new Set(jobs.filter(isSkipped).map(({ id }) => id));
    // A Set's iteration also visits what is added on the way.
    for (const id of skipped)
        for (const { id: other, definition } of jobs)
            if ((0,documents/* listOf */.c3)([definition.needs].flat()).includes(id) && !/(always|cancelled|failure)\(/.test(String(definition.if)))
                skipped.add(other);
    return jobs.filter(({ id }) => !skipped.has(id));
}

;// CONCATENATED MODULE: ./src/discover/workflows/read-ci.ts




/** How many scripts and targets one reading opens. Past that, a command stays whole. */
const MAX_FOLLOWED = 2000;
const pythonOf = ({ versions }) => Object.entries(versions).find(([key]) => key.endsWith(' python-version'))?.[1];
function readCi(tree, paths) {
    const jobs = readJobs(tree, paths);
    const budget = { left: MAX_FOLLOWED };
    const nodes = new Map();
    const legs = jobs.flatMap((job) => job.legs);
    for (const leg of legs)
        for (const step of leg.steps) {
            const { run: script, folder, env, unreadable } = step;
            if (script && !unreadable)
                nodes.set(step, (0,follow/* nodesOf */.N)({ script, folder, env }, { tree, python: pythonOf(leg), budget }).flatMap(commands_generators/* opened */.Sg));
        }
    const generators = legs.flatMap(({ steps }) => (0,commands_generators/* generatorsIn */.c9)(steps.map((step) => nodes.get(step) ?? [])));
    const generating = new Set(generators.flat());
    const isOpaque = (step) => step.unreadable !== undefined ||
        (0,actions/* isGate */.cE)(step) ||
        (step.uses?.startsWith('./') === true && (0,actions/* roleOfAction */.AO)(step) === 'unknown');
    return {
        jobs,
        nodes,
        generators,
        commands: [...nodes.values()]
            .flat()
            .flatMap((node) => (0,follow/* leavesOf */.w)(node).map(({ typed, folder }) => ({ words: typed, folder, generates: generating.has(node) }))),
        isComplete: jobs.every(({ unreadable }) => !unreadable) && !legs.some(({ steps }) => steps.some(isOpaque)),
    };
}


/***/ })

};
;