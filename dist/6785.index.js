"use strict";
exports.id = 6785;
exports.ids = [6785];
exports.modules = {

/***/ 50817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AO: () => (/* binding */ roleOfAction),
/* harmony export */   cE: () => (/* binding */ isGate),
/* harmony export */   hM: () => (/* binding */ scriptOfAction),
/* harmony export */   oE: () => (/* binding */ isSetUp),
/* harmony export */   qj: () => (/* binding */ actionOf)
/* harmony export */ });
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32564);
// What the well-known actions are for. An action that is in no list is taken for a check that vetgate cannot run.

/** As `owner/name`, in lower case. */
const actionOf = (uses) => String(uses ?? '')
    .replace(/@.*/s, '')
    .toLowerCase();
const isGate = ({ uses }) => actionOf(uses) === 'vetgate/vetgate';
/** It installs a toolchain or a program. */
const isSetUp = (action) => /(^|[/-])(set-?up|install(er)?|toolchain|mise-action|mise|xcode-select|cargo-binstall)([/-]|$)/.test(action);
/** It checks out, caches, reports or steers other jobs. */
const BYSTANDER = /^actions\/(checkout|upload-|labeler|stale|first-interaction|create-github-app-token)|cache|codecov|coveralls|codacy|harden-runner|alls-green|paths-filter|changed-files|skip-duplicate|cancel-|problem-matcher|comment|notif|slack|discord|test-(report|results?|summary)|junit-report|upload-sarif|codeql-action\/(init|autobuild)|autofix-ci|pre-commit-ci|free-disk|tmate|dependabot|auto-?merge|labeler|^vetgate\/vetgate$/;
const PUBLISHER = /release|publish|deploy|pages|login|auth|credentials|attest|auto-commit|create-pull-request|-push$/;
function roleOfAction({ uses, with: inputs, definition }) {
    const action = actionOf(uses);
    // The steps after it work on other files than the change's.
    if (action === 'actions/download-artifact')
        return 'variant';
    if (action === 'actions/checkout' &&
        (inputs.repository || /base|^(main|master)$/.test(String((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(definition, 'with', 'ref')))))
        return 'variant';
    if (/^(pre-commit\/action|j178\/prek-action|tox-dev\/action-pre-commit-uv)$/.test(action))
        return 'hooks';
    if (action === 'actions/github-script')
        return /setFailed|require\(|import\(/.test(inputs.script ?? '') ? 'unknown' : 'idle';
    if (action === 'docker/build-push-action')
        return inputs.push === 'true' ? 'publish' : 'unknown';
    if (isSetUp(action) || inputs['install-only'] === 'true')
        return 'machine';
    if (BYSTANDER.test(action))
        return 'idle';
    return PUBLISHER.test(action) ? 'publish' : 'unknown';
}
/** Actions that only start a command. */
const WRAPPERS = [
    [/^actions-rs(-plus)?\/cargo$/, ({ command, args = '' }) => `cargo ${command} ${args}`],
    [/^actions-rs(-plus)?\/clippy(-check)?$/, ({ args = '' }) => `cargo clippy ${args}`],
    [/^actions-rust-lang\/rustfmt$/, () => 'cargo fmt --all --check'],
    [
        /^gradle\/(gradle-build-action|actions\/setup-gradle)$/,
        (inputs) => inputs.arguments && `./gradlew ${inputs.arguments}`,
    ],
    [/^(nick-(fields|invision)\/retry|wandalen\/wretry\.action)$/, ({ command }) => command],
    [/^(coactions\/setup-xvfb|gabrielbb\/xvfb-action)$/, ({ run }) => run],
];
const scriptOfAction = (uses, inputs) => WRAPPERS.find(([pattern]) => pattern.test(actionOf(uses)))?.[1](inputs);


/***/ }),

/***/ 17309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ interpolate),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   L$: () => (/* binding */ resolved),
/* harmony export */   WO: () => (/* binding */ contextsOf),
/* harmony export */   bC: () => (/* binding */ interpolateAll),
/* harmony export */   un: () => (/* binding */ WORKSPACE),
/* harmony export */   v9: () => (/* binding */ holds)
/* harmony export */ });
/* harmony import */ var _actions_expressions__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(17928);
/* harmony import */ var _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12049);
/* harmony import */ var _actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(96856);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
// Evaluates a workflow's `${{ }}` for an ordinary pull request. What only a real run can tell is unknown.




/** Stands in text for an unknown value. A shell takes it for a variable, which nothing else can resolve. */
const UNKNOWN = '${GITHUB_EXPRESSION}';
/** Stands in text for the root of the repository. */
const WORKSPACE = '${GITHUB_WORKSPACE}';
const NAMES = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ');
const PLACEHOLDER = /\$\{\{((?:'[^']*'|[^'}]|\}(?!\}))*)\}\}/g;
const constant = (name, value) => [
    name,
    { name, minArgs: 0, maxArgs: 0, call: () => new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.BooleanData */ .p.bo(value) },
];
/** Every earlier step has passed. */
const STATUS = new Map([
    constant('success', true),
    constant('always', true),
    constant('failure', false),
    constant('cancelled', false),
]);
const dataOf = (value) => JSON.parse(JSON.stringify(value ?? null), _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.reviver */ .p.eD);
/** A context whose values are looked up when an expression asks. What `find` does not give is unknown. */
function lookingUp(find) {
    const unknown = () => {
        throw new Error('only a run of the workflow has this value');
    };
    const get = (key) => find(key.toLowerCase()) ?? unknown();
    return Object.assign(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Dictionary */ .p.bT(), { get, pairs: unknown, values: unknown });
}
/** A context of which only these keys are known. */
const partly = (known) => lookingUp((key) => {
    const value = Object.hasOwn(known, key) ? known[key] : undefined;
    return value === undefined ? undefined : value instanceof _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.Dictionary */ .p.bT ? value : dataOf(value);
});
const PULL_REQUEST = partly({
    draft: false,
    merged: false,
    labels: [],
    title: '',
    body: '',
    user: { login: 'someone' },
});
const EVENT = partly({
    action: 'synchronize',
    inputs: null,
    label: null,
    head_commit: null,
    release: null,
    ref: null,
    schedule: null,
    pull_request: PULL_REQUEST,
});
const GITHUB = {
    event_name: 'pull_request',
    ref: 'refs/pull/1/merge',
    ref_name: '1/merge',
    ref_type: 'branch',
    head_ref: 'topic',
    actor: 'someone',
    workspace: WORKSPACE,
    event: EVENT,
};
const PASSED = lookingUp(() => partly({ outcome: 'success', conclusion: 'success', result: 'success' }));
const contextsOf = ({ matrix, inputs = {}, env = {}, system, actionPath }) => partly({
    github: partly({ ...GITHUB, action_path: actionPath && `${WORKSPACE}/${actionPath}` }),
    runner: partly({ debug: null, os: system }),
    steps: PASSED,
    needs: PASSED,
    inputs,
    env,
    matrix,
});
const parsed = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((expression) => {
    try {
        return new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Parser */ .iX(new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Lexer */ .JG(expression).lex().tokens, NAMES, [...STATUS.values()]).parse();
    }
    catch {
        return undefined;
    }
});
/** `unknown && false` is false, whatever the unknown is, and `unknown || true` is true. */
function truthOf(tree, contexts) {
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Grouping */ .aU)
        return truthOf(tree.group, contexts);
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Unary */ ._c) {
        const inner = truthOf(tree.expr, contexts);
        return inner === undefined ? undefined : !inner;
    }
    if (tree instanceof _actions_expressions_ast__WEBPACK_IMPORTED_MODULE_1__/* .Logical */ .oD) {
        const deciding = tree.operator.lexeme === '||';
        const parts = tree.args.map((part) => truthOf(part, contexts));
        return parts.includes(deciding) ? deciding : parts.includes(undefined) ? undefined : !deciding;
    }
    const value = evaluated(tree, contexts);
    return value && (0,_actions_expressions_result__WEBPACK_IMPORTED_MODULE_2__/* .truthy */ .vN)(value);
}
function evaluated(tree, contexts) {
    try {
        return tree && new _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .Evaluator */ .oi(tree, contexts, STATUS).evaluate();
    }
    catch {
        return undefined;
    }
}
const wholeExpression = (text) => {
    const [first, second] = text.trim().matchAll(PLACEHOLDER);
    return first && !second && first[0] === text.trim() ? first[1] : undefined;
};
/** Whether an `if`, or a flag such as `continue-on-error`, is true. */
function holds(condition, contexts) {
    const text = String(condition);
    const tree = parsed(wholeExpression(text) ?? text);
    return tree && truthOf(tree, contexts);
}
const interpolate = (value, contexts) => String(value ?? '').replace(PLACEHOLDER, (_, inner) => evaluated(parsed(inner), contexts)?.coerceString() ?? UNKNOWN);
/** A YAML value with its expression filled in, which may make it a list or a map. Undefined when it is unknown. */
function resolved(value, contexts) {
    if (typeof value !== 'string')
        return value;
    const whole = wholeExpression(value);
    if (whole === undefined)
        return interpolate(value, contexts);
    const result = evaluated(parsed(whole), contexts);
    return result && JSON.parse(JSON.stringify(result, _actions_expressions__WEBPACK_IMPORTED_MODULE_0__/* .data.replacer */ .p.$U));
}
const interpolateAll = (values, contexts) => Object.fromEntries(Object.entries(values).map(([name, value]) => [name, interpolate(value, contexts)]));


/***/ }),

/***/ 16785:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bw: () => (/* binding */ mainLegs),
/* harmony export */   Ke: () => (/* binding */ unusualVersion),
/* harmony export */   ZK: () => (/* binding */ scopesOf),
/* harmony export */   xi: () => (/* binding */ legsOf)
/* harmony export */ });
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32564);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(12932);
/* harmony import */ var _actions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(50817);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17309);
/* harmony import */ var _matrix_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64329);
/* harmony import */ var _steps_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33625);
// A job's legs. Those that differ only in system or toolchain run the same checks, so each step is read in the best.






/** A toolchain that is not a plain release of the usual implementation. */
const UNUSUAL = /nightly|beta|alpha|rc|dev|head|tip|canary|-ea|miri|pypy|graal|jruby|truffle|\dt$/i;
function unusualVersion({ versions }) {
    const runtime = /graalvm|nsolid/.exec(Object.keys(versions).join())?.[0];
    if (runtime)
        return runtime;
    return Object.values(versions).find((version) => version !== _expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV && UNUSUAL.test(version));
}
const systemOf = (runsOn) => /windows/i.test(runsOn) ? 'Windows' : /macos/i.test(runsOn) ? 'macOS' : 'Linux';
function versionsOf(steps, scope) {
    const contexts = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .contextsOf */ .WO)(scope);
    const pairs = steps.flatMap(({ uses, with: inputs }) => {
        const action = (0,_actions_js__WEBPACK_IMPORTED_MODULE_0__/* .actionOf */ .qj)(uses);
        if (!(0,_actions_js__WEBPACK_IMPORTED_MODULE_0__/* .isSetUp */ .oE)(action) && !action.startsWith('./'))
            return [];
        // Rust's action takes the toolchain from its own version.
        const named = /rust-toolchain@(?!master|v\d|[0-9a-f]{40})(.+)/.exec(String(uses))?.[1];
        return Object.entries({ ...(named && { toolchain: named }), ...(0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(inputs) })
            .filter(([input]) => /(version|^toolchain)$/.test(input))
            .map(([input, value]) => [`${action} ${input}`, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolate */ .GW)(value, contexts)]);
    });
    return Object.fromEntries(pairs);
}
/**
 * Linux on the usual processor, then plain releases, then a leg with no extra values, then the newest. A name such as
 * `stable` counts as newest.
 */
function byOrdinariness(a, b) {
    const oddness = (leg) => (leg.system === 'Linux' ? 0 : 4) + (unusualVersion(leg) ? 2 : 0) + (/arm/.test(leg.runsOn) ? 1 : 0);
    const versions = (leg) => Object.values(leg.versions)
        .join(' ')
        .replace(/\d+/g, (number) => number.padStart(6, '0'));
    const extras = (leg) => Object.keys((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(leg.matrix)).length;
    const newer = Number(versions(b) > versions(a)) - Number(versions(b) < versions(a));
    return oddness(a) - oddness(b) || extras(a) - extras(b) || newer;
}
const mainLegs = (legs) => legs.toSorted(byOrdinariness);
/** The scope of each leg that runs on a pull request and can fail it. */
function scopesOf(job, starts) {
    return starts
        .flatMap((start) => {
        const legs = (0,_matrix_js__WEBPACK_IMPORTED_MODULE_2__/* .expandMatrix */ .E)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(job, 'strategy', 'matrix'), (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .contextsOf */ .WO)(start)) ?? [undefined];
        return legs.map((matrix) => ({ ...start, matrix }));
    })
        .slice(0, _matrix_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_LEGS */ .b)
        .filter((scope) => (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .isEnforced */ .x5)(job, scope) !== false);
}
function legsOf(job, workflow, starts, documentAt) {
    const definitions = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(job.steps).map(_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_);
    const defaults = { ...(0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(workflow, 'defaults', 'run')), ...(0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(job, 'defaults', 'run')) };
    const inherited = { ...(0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(workflow.env), ...(0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(job.env) };
    const all = scopesOf(job, starts).map((start) => {
        const contexts = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .contextsOf */ .WO)(start);
        const runsOn = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)(job['runs-on'])
            .flatMap((label) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .resolved */ .L$)(label, contexts) ?? _expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .UNKNOWN */ .HV))
            .join(' ');
        const system = systemOf(runsOn);
        const shared = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolateAll */ .bC)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(workflow.env), contexts);
        const env = { ...shared, ...(0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .interpolateAll */ .bC)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(job.env), (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .contextsOf */ .WO)({ ...start, env: shared })) };
        const secret = start.holdsSecret || (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .holdsSecret */ .hK)(inherited);
        const scope = {
            ...start,
            system,
            env,
            defaults,
            holdsSecret: secret,
            isUncertain: false,
            checkout: '',
            documentAt,
        };
        const active = new Set(definitions.flatMap((step, index) => ((0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .isEnforced */ .x5)(step, scope) === false ? [] : index)));
        const versions = versionsOf(definitions.filter((_, index) => active.has(index)), scope);
        const leg = { matrix: start.matrix, runsOn, system, versions, active, steps: [], exported: new Set() };
        return { leg, scope };
    });
    const read = new Set();
    const ranked = all.toSorted((a, b) => byOrdinariness(a.leg, b.leg));
    for (const alike of (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_5__/* .groupBy */ .$z)(ranked, ({ leg }) => JSON.stringify([leg.runsOn, leg.versions])).values()) {
        for (const { leg, scope } of alike) {
            const steps = leg.steps;
            for (const [index, step] of definitions.entries())
                if (!read.has(index))
                    (0,_steps_js__WEBPACK_IMPORTED_MODULE_3__/* .readStep */ .jg)(step, index, scope, steps);
            const exporting = steps.flatMap(({ run = '' }) => (run.includes('GITHUB_ENV') ? run : []));
            leg.exported = new Set(exporting.flatMap((run) => [...run.matchAll(/(\w+)(?==|<<)/g)].map(([name]) => name)));
        }
        for (const { leg } of alike)
            for (const { index } of leg.steps)
                read.add(index);
    }
    return all.map(({ leg }) => leg);
}


/***/ }),

/***/ 64329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   E: () => (/* binding */ expandMatrix),
/* harmony export */   b: () => (/* binding */ MAX_LEGS)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32564);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(17309);



/** GitHub's own limit. */
const MAX_LEGS = 256;
/** An `exclude` entry may name only some keys of a value that is a map. */
const matches = (pattern, value) => typeof pattern === 'object' && pattern !== null
    ? Object.entries(pattern).every(([key, inner]) => matches(inner, Object(value)[key]))
    : String(pattern) === String(value);
/** The values of each leg, by GitHub's rules for `include` and `exclude`. Undefined when a run must make them. */
function expandMatrix(definition, contexts) {
    if (definition === undefined)
        return [{}];
    const entries = Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)((0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .resolved */ .L$)(definition, contexts))).map(([key, values]) => [key, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .resolved */ .L$)(values, contexts)]);
    if (entries.length === 0 || entries.some(([, values]) => !Array.isArray(values)))
        return undefined;
    const { include, exclude, ...axes } = Object.fromEntries(entries);
    let legs = Object.keys(axes).length > 0 ? [{}] : [];
    for (const [key, values] of Object.entries(axes)) {
        // Many legs may yet be excluded, but not this many.
        if (legs.length * (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(values).length > MAX_LEGS * 8)
            return undefined;
        legs = legs.flatMap((leg) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(values).map((value) => ({ ...leg, [key]: (0,_expressions_js__WEBPACK_IMPORTED_MODULE_1__/* .resolved */ .L$)(value, contexts) })));
    }
    legs = legs.filter((leg) => !(0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(exclude).some((pattern) => matches(pattern, leg)));
    const added = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(include)
        .slice(0, MAX_LEGS)
        .map(_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)
        .filter((extra) => {
        const fits = (leg) => Object.keys(axes).every((key) => !(key in extra) || (0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(extra[key], leg[key]));
        const fitting = legs.filter(fits);
        for (const leg of fitting)
            Object.assign(leg, extra);
        return fitting.length === 0;
    });
    return [...legs, ...added].slice(0, MAX_LEGS);
}


/***/ }),

/***/ 33625:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Vc: () => (/* binding */ inputsOf),
/* harmony export */   hK: () => (/* binding */ holdsSecret),
/* harmony export */   jg: () => (/* binding */ readStep),
/* harmony export */   x5: () => (/* binding */ isEnforced)
/* harmony export */ });
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32564);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _actions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(50817);
/* harmony import */ var _expressions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17309);
// Reads a job's steps for one leg of its matrix.




/** GitHub's own limit for actions inside actions. */
const MAX_DEPTH = 10;
/** For one leg. Actions that each call the next many times would otherwise multiply without end. */
const MAX_STEPS = 1000;
const holdsSecret = (value) => /\$\{\{[^}]*\b(secrets\b|github\.token)/i.test(JSON.stringify(value ?? null));
/** Whether it runs on a pull request and can fail it. Undefined: it may. */
function isEnforced(definition, scope) {
    const { if: condition, 'continue-on-error': mayFail } = definition;
    if (condition === undefined && mayFail === undefined)
        return true;
    const contexts = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .contextsOf */ .WO)(scope);
    if (mayFail !== undefined && (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(mayFail, contexts))
        return false;
    return condition === undefined || (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .holds */ .v9)(condition, contexts);
}
/** The inputs that a reusable workflow or an action gets: its defaults, under what the caller gives. */
const inputsOf = (declared, given) => ({
    ...Object.fromEntries(Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(declared)).map(([name, input]) => [name, (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(input, 'default') ?? ''])),
    ...given,
});
/** The variables that a script sets for later steps, where its text says so. */
function exportsOf(script) {
    const lines = script.matchAll(/^echo +["']?(\w+)=([^"'$`\n]*?)["']? *>> *"?\$\{?GITHUB_ENV/gm);
    return Object.fromEntries([...lines].map(([, name, value]) => [name, value]));
}
function folderOf(typed, checkout) {
    const path = typed.replace(`${_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKSPACE */ .un}/`, '').replace(_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKSPACE */ .un, '.');
    const inside = checkout && `${path}/`.startsWith(`${checkout}/`) ? path.slice(checkout.length + 1) : path;
    return (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)('.', inside || '.');
}
function stepOf(definition, index, scope, isUncertain) {
    const outer = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .contextsOf */ .WO)(scope);
    const env = definition.env ? { ...scope.env, ...(0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .interpolateAll */ .bC)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(definition.env), outer) } : scope.env;
    const contexts = definition.env ? (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .contextsOf */ .WO)({ ...scope, env }) : outer;
    const inputs = (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .interpolateAll */ .bC)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(definition.with), contexts);
    const uses = typeof definition.uses === 'string' ? definition.uses : undefined;
    const options = uses ? inputs : { ...scope.defaults, ...definition };
    const run = uses ? (0,_actions_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptOfAction */ .hM)(uses, inputs) : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .interpolate */ .GW)(definition.run, contexts);
    const shell = uses ? 'sh' : (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .interpolate */ .GW)(options.shell ?? 'sh', contexts);
    return {
        index,
        definition,
        name: (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .interpolate */ .GW)(definition.name, contexts),
        ...(run === undefined ? { uses } : { run }),
        with: inputs,
        env,
        folder: folderOf((0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .interpolate */ .GW)(options['working-directory'] ?? options.workdir, contexts), scope.checkout),
        holdsSecret: scope.holdsSecret || holdsSecret([definition.env, definition.run, !uses || definition.with]),
        isUncertain: scope.isUncertain || isUncertain,
        ...(!/^(ba)?sh\b/.test(shell) && { unreadable: `It is written for ${shell.split(' ')[0]}.` }),
    };
}
/** Adds the step to `steps`, or the steps of its composite action. What it exports goes into `scope.env`. */
function readStep(definition, index, scope, steps, depth = 0) {
    const enforced = isEnforced(definition, scope);
    if (enforced === false || (definition.run ?? definition.uses) === undefined)
        return;
    const step = stepOf(definition, index, scope, enforced === undefined);
    if (step.run?.includes('GITHUB_ENV'))
        scope.env = { ...scope.env, ...exportsOf(step.run) };
    if ((0,_actions_js__WEBPACK_IMPORTED_MODULE_1__/* .actionOf */ .qj)(step.uses) === 'actions/checkout' && !step.with.repository)
        scope.checkout ||= (step.with.path ?? '').replace(`${_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .WORKSPACE */ .un}/`, '');
    const actionPath = step.uses?.startsWith('./') ? folderOf(step.uses, scope.checkout) : undefined;
    const action = actionPath && ['action.yml', 'action.yaml'].map((name) => scope.documentAt((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(actionPath, name))).find(Boolean);
    if (!action || (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(action, 'runs', 'using') !== 'composite')
        return void steps.push(step);
    if (depth >= MAX_DEPTH || steps.length >= MAX_STEPS)
        return void (steps.length <= MAX_STEPS && steps.push({ ...step, unreadable: 'Its actions are nested too deeply.' }));
    // Text such as `${{ github.token }}` may be an input's default.
    const inputs = inputsOf(action.inputs, step.with);
    const inner = {
        ...scope,
        inputs: (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .interpolateAll */ .bC)(inputs, (0,_expressions_js__WEBPACK_IMPORTED_MODULE_2__/* .contextsOf */ .WO)(scope)),
        env: step.env,
        defaults: {},
        actionPath,
        holdsSecret: step.holdsSecret,
        isUncertain: step.isUncertain,
    };
    steps.push({ ...step, uses: undefined, run: '' });
    for (const one of (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(action, 'runs', 'steps')))
        readStep((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(one), index, inner, steps, depth + 1);
}


/***/ })

};
;