"use strict";
exports.id = 6422;
exports.ids = [6422,9266];
exports.modules = {

/***/ 19266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ runsCheck),
/* harmony export */   configFindings: () => (/* binding */ configFindings),
/* harmony export */   configNote: () => (/* binding */ configNote)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_exclusions_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(23219);
/* harmony import */ var _projects_find_projects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13516);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(79606);
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(42267);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46513);
/* harmony import */ var _types_settings_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86640);
/* harmony import */ var _policy_finding_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(35270);
// What a change does to the gate's config file.









function runsCheck(values, check, folder) {
    const skip = check === 'build' ? 'skip_build' : check === 'tests' ? 'skip_tests' : undefined;
    const project = folder === undefined ? undefined : values.projects?.[folder];
    return (0,_types_settings_js__WEBPACK_IMPORTED_MODULE_6__/* .wants */ .YN)(values, check) && !(skip && (values[skip] || project?.[skip]));
}
/** Whether the folder's projects have any task for the check. Turning off what never ran removes nothing. */
function hasTasks(planning, check, folder) {
    if (folder === undefined || 'forbidden' in planning || !(0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_3__/* .isToolCheck */ .TT)(check))
        return true;
    const projects = planning.repository.graph.nearest((0,_projects_find_projects_js__WEBPACK_IMPORTED_MODULE_2__/* .cleanFolder */ .UI)(folder));
    return projects.some((project) => !('skip' in planning.choices.forProject(project, check)));
}
function switchedOffChecks({ planning }, { base, head }) {
    const folders = [undefined, ...Object.keys(head.values.projects ?? {})];
    return _types_check_names_js__WEBPACK_IMPORTED_MODULE_3__/* .REQUESTABLE_CHECKS */ .ml.flatMap((check) => {
        const lost = folders.filter((folder) => runsCheck(base.values, check, folder) &&
            !runsCheck(head.values, check, folder) &&
            hasTasks(planning, check, folder));
        if (lost.length === 0)
            return [];
        const where = lost.includes(undefined) ? '' : ` for ${lost.join(', ')}`;
        const message = `${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_4__/* .checkOf */ .EG)(check).title} check removed: this change to the config file turns it off${where}.`;
        const advice = 'Keep it on, or have the removal waived.';
        return [(0,_policy_finding_js__WEBPACK_IMPORTED_MODULE_7__/* .policyFinding */ .U)({ check, rule: 'check-removed', path: head.path, message, advice })];
    });
}
/** Excluding every file turns off format, lint and both reviews as surely as `checks` does. */
async function totalExclusion(change, { base, head }) {
    const paths = (await change.head.paths()).filter((path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .isInside */ .FK)(path, change.folder));
    const coversAll = async ({ values }) => paths.every(await (0,_change_exclusions_js__WEBPACK_IMPORTED_MODULE_1__/* .excludedBy */ .UC)(values.exclude ?? [], change.folder));
    if (!(await coversAll(head)) || (await coversAll(base)))
        return [];
    const message = 'Checks removed: this change to the config file excludes every file from format, lint and reviews.';
    return [
        (0,_policy_finding_js__WEBPACK_IMPORTED_MODULE_7__/* .policyFinding */ .U)({
            rule: 'check-removed',
            path: head.path,
            message,
            advice: 'Narrow it, or have the removal waived.',
        }),
    ];
}
async function configFindings(run, configs) {
    const { problems, path } = configs.head;
    const advice = 'Once merged, this file would stop every run. Correct it.';
    return problems.length > 0
        ? problems.map((message) => (0,_policy_finding_js__WEBPACK_IMPORTED_MODULE_7__/* .policyFinding */ .U)({ rule: 'invalid-config', path, message, advice }))
        : [...switchedOffChecks(run, configs), ...(await totalExclusion(run.change, configs))];
}
function configNote(path, configs) {
    if (!configs)
        return `This change edits the gate's config file, ${path}. This run used the edited file.`;
    if (!configs.base.path)
        return `This change adds the gate's config file, ${path}. This run used its tasks and setup only.`;
    const [before, after] = [configs.base, configs.head].map(({ values }) => ({ ...values }));
    const edited = Object.keys({ ...before, ...after }).filter((name) => !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(before?.[name], after?.[name]));
    const names = edited.length > 0 ? ` (${(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_8__/* .nameList */ .O)(edited)})` : '';
    return `This change edits the gate's config file, ${path}${names}. This run used the base's.`;
}


/***/ }),

/***/ 35270:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ policyFinding)
/* harmony export */ });
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);

/** A blocking finding about the gate itself. A check that only informs, or may be absent, cannot carry one. */
const policyFinding = ({ check = 'linter', ...finding }) => ({
    ...finding,
    check: _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .DECIDING_CHECKS */ .Yu.includes(check) ? check : 'linter',
    severity: 'high',
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    anchor: finding.message,
});


/***/ }),

/***/ 66422:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  judgeWorkflows: () => (/* binding */ judgeWorkflows)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/system/shell-line.ts + 1 modules
var shell_line = __webpack_require__(88319);
// EXTERNAL MODULE: ./src/types/setting-shape.ts
var setting_shape = __webpack_require__(2481);
// EXTERNAL MODULE: ./src/types/settings.ts
var settings = __webpack_require__(86640);
;// CONCATENATED MODULE: ./src/gate/policy/gate-steps.ts
// Finds the steps of a workflow that run vetgate, and the settings that each gives it.





const PROGRAM = /(^|\/)vetgate(@[\w.^~-]+)?$/;
/** A condition that only makes a step run after a failure too. */
const ALWAYS = /^(\$\{\{)?\s*(always\(\)|!\s*cancelled\(\)|success\(\) \|\| failure\(\))\s*(\}\})?$/;
function flagsOf(args) {
    const valued = settings/* SETTING_NAMES */.OI.filter((name) => name !== 'fix' && (0,setting_shape/* settingShape */.qk)(name).type !== 'boolean');
    const options = Object.fromEntries([...valued, 'format'].map((name) => [name.replaceAll('_', '-'), { type: 'string' }]));
    const { values, positionals } = (0,external_node_util_.parseArgs)({ args: [...args], options, strict: false });
    const named = Object.entries(values).map(([flag, value]) => [flag.replaceAll('-', '_'), value]);
    const [first] = positionals;
    const operands = first === 'merge' ? { merge_reports: positionals } : first && first !== 'verify' && { changed_files: positionals };
    return { ...Object.fromEntries(named), ...operands };
}
function inputsOf({ uses, run, with: inputs }) {
    if (typeof uses === 'string')
        return /vetgate/i.test(uses) ? [(0,documents/* tableOf */.c_)(inputs)] : [];
    // The shell never sees an expression, and could not parse one.
    const script = typeof run === 'string' ? run.replace(/\$\{\{(.*?)\}\}/g, (_, inner) => `@${inner.replace(/\W/g, '')}`) : '';
    return (0,shell_line/* parseShell */.aV)(script)
        .flatMap(({ calls }) => calls)
        .flatMap((words) => {
        const at = words.findIndex((word) => PROGRAM.test(word));
        return at < 0 || words.slice(0, at).some((word) => /^(i|install|add)$/.test(word))
            ? []
            : [flagsOf(words.slice(at + 1))];
    });
}
const conditionsOf = (holder) => ['if', 'continue-on-error'].flatMap((key) => {
    const value = String(holder[key] ?? '').trim();
    return value === '' || ALWAYS.test(value) || value === String(key === 'if') ? [] : `${key}: ${value}`;
});
function gateStepsIn(workflow) {
    // A reusable workflow is called by the job itself.
    return Object.values((0,documents/* tableOf */.c_)((0,documents/* tableOf */.c_)(workflow).jobs))
        .map(documents/* tableOf */.c_)
        .flatMap((job) => (Array.isArray(job.steps) ? job.steps.map(documents/* tableOf */.c_) : [job]).flatMap((step) => inputsOf(step).map((inputs) => ({ inputs, conditions: [...conditionsOf(job), ...conditionsOf(step)] }))));
}

// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
// EXTERNAL MODULE: ./src/types/finding.ts
var finding = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/types/read-settings.ts
var read_settings = __webpack_require__(75419);
// EXTERNAL MODULE: ./src/gate/policy/config-changes.ts
var config_changes = __webpack_require__(19266);
;// CONCATENATED MODULE: ./src/gate/policy/loosening.ts
// Whether the gate's steps let more through after a change than before it.







/** From the strictest value to the loosest. A value that is not known, such as an expression, may be any. */
const order = (...values) => (before, after) => !values.includes(after) || values.indexOf(after) > values.indexOf(before);
const longer = (before, after) => [after].flat().some((item) => ![before].flat().includes(item));
const replaced = (_, after) => after !== undefined;
const dropped = (_, after) => after === undefined;
/** Each setting that can loosen the gate, with the checks that it bears on where it does not bear on all. */
const LOOSENING = {
    working_directory: [replaced],
    changed_files: [replaced],
    base: [replaced],
    all: [order(true, false)],
    exclude: [longer],
    baseline: [order('off', 'lint', 'all')],
    language: [replaced, check_names/* TOOL_CHECKS */.Lz],
    skip_tools: [longer, check_names/* TOOL_CHECKS */.Lz],
    fail_on_unchecked: [order(true, false), check_names/* TOOL_CHECKS */.Lz],
    fix: [(_, after) => after !== 'suggest' && after !== 'off', ['formatter', 'linter']],
    format_command: [replaced, ['formatter']],
    lint_command: [replaced, ['linter']],
    build_command: [replaced, ['build']],
    test_command: [replaced, ['tests']],
    test_scope: [order('all', 'affected'), ['tests']],
    proof: [order('strict', 'standard', 'inform', 'off'), ['tests']],
    min_coverage: [(before = 0, after = 0) => !(Number(after) >= Number(before)), ['tests']],
    coverage_reports: [replaced, ['tests']],
    fail_on_severity: [order(...finding/* SEVERITIES */.oC), ['security_review']],
    on_review_error: [order('fail', 'warn'), ['security_review']],
    advisories: [order(true, false), ['security_review']],
    anthropic_api_key: [dropped, ['security_review']],
    anthropic_auth_token: [dropped, ['security_review']],
    anthropic_base_url: [replaced, ['security_review']],
    stories: [(before, after) => longer(after, before), ['research']],
    fail_on_claims: [order(true, false), ['claims']],
    agent_reports: [(before) => before !== undefined, ['claims']],
};
async function read({ inputs, conditions }, config) {
    const given = Object.entries(inputs).filter(([name, value]) => settings/* SETTING_NAMES */.OI.includes(name) && value !== '' && value !== null);
    const { values } = await (0,read_settings/* readSettings */.sb)(Object.fromEntries(given), 'input');
    return { settings: (0,read_settings/* withDefaults */.rO)({ advisories: true }, config, Object.fromEntries(given), values), conditions };
}
function runs({ settings }, check) {
    // A list of checks that is an expression, as in a matrix, may name any.
    const checks = Array.isArray(settings.checks) ? settings.checks : undefined;
    return !settings.rerun && !settings.merge_reports && (0,config_changes/* runsCheck */.H)({ ...settings, checks }, check);
}
function waysLooser(before, after, check, merges) {
    const settings = Object.entries(LOOSENING).flatMap(([name, [isLooser, checks]]) => {
        const [then, now] = [before, after].map((step) => step.settings[name]);
        return (checks?.includes(check) ?? true) && !(0,external_node_util_.isDeepStrictEqual)(then, now) && isLooser(then, now) ? name : [];
    });
    // Where a last job merges the reports, that job is the gate, and it fails when one is missing.
    if (merges)
        return settings;
    const { checks, shard } = after.settings;
    return [
        ...settings,
        ...(typeof checks === 'string' && checks !== before.settings.checks ? ['checks'] : []),
        ...(shard && !before.settings.shard ? ['shard'] : []),
        ...after.conditions.filter((condition) => !before.conditions.includes(condition)),
    ];
}
/** What the head's steps give up, in a few words each. Work may move between steps and jobs. */
async function loosenedBy(steps, config) {
    const [base = [], head = []] = await Promise.all([steps.base, steps.head].map((side) => Promise.all(side.map((step) => read(step, config)))));
    const known = base.flatMap(({ conditions }) => conditions);
    const merges = head.some(({ settings, conditions }) => settings.merge_reports && conditions.every((one) => known.includes(one)));
    const ways = check_names/* REQUESTABLE_CHECKS */.ml.filter((check) => !(0,table/* checkOf */.EG)(check).informsOnly).flatMap((check) => base
        .filter((before) => runs(before, check))
        .flatMap((before) => {
        const successors = head
            .filter((after) => runs(after, check))
            .map((after) => waysLooser(before, after, check, merges));
        return successors.sort((a, b) => a.length - b.length)[0] ?? `${check} no longer runs`;
    }));
    const lostMerge = !merges && base.some(({ settings }) => settings.merge_reports) && head.some(({ settings }) => settings.shard);
    return [...new Set([...ways, ...(lostMerge ? ['the shards are no longer merged'] : [])])];
}

// EXTERNAL MODULE: ./src/gate/policy/policy-finding.ts
var policy_finding = __webpack_require__(35270);
;// CONCATENATED MODULE: ./src/gate/policy/workflow-changes.ts
// What a change does to the workflows. GitHub runs the change's version of them, so the gate compares them itself.






const MAX_WORKFLOW_BYTES = 1024 * 1024;
async function readWorkflow(side, path) {
    const text = await side.text(path);
    if (text === undefined)
        return [];
    if (text.length > MAX_WORKFLOW_BYTES)
        return [{ path, steps: [], fault: { message: 'It is larger than 1 MB' } }];
    const lineCounter = new dist.LineCounter();
    const document = (0,dist.parseDocument)(text.replace(/\r\n?/g, '\n'), { lineCounter, prettyErrors: false });
    const [error] = document.errors;
    if (error)
        return [{ path, steps: [], fault: { message: error.message, line: lineCounter.linePos(error.pos[0]).line } }];
    const content = (0,files/* orNothing */.bR)(() => document.toJS());
    // A file that is commented out whole is how people switch a workflow off.
    const lacks = ['on', 'jobs'].find((key) => content !== null && !Object.hasOwn(Object(content), key));
    return [{ path, steps: gateStepsIn(content), fault: lacks ? { message: `It has no \`${lacks}\`` } : undefined }];
}
function newFaults(before, after) {
    return after.flatMap(({ path, fault }) => {
        if (!fault || before.some((old) => old.path === path && old.fault))
            return [];
        const message = `This workflow no longer parses. ${fault.message.replace(/\.$/, '')}.`;
        const advice = 'Correct it. GitHub runs none of its jobs until then.';
        return [(0,policy_finding/* policyFinding */.U)({ rule: 'invalid-workflow', path, line: fault.line, message, advice })];
    });
}
async function weakenedGate(before, after, config) {
    const stepsOf = (side) => side.flatMap(({ steps }) => steps);
    const [base, head] = [stepsOf(before), stepsOf(after)];
    const removal = (path, message) => (0,policy_finding/* policyFinding */.U)({ rule: 'check-removed', path, message, advice: 'Restore the step, or have the change waived.' });
    if (head.length === 0)
        return before.flatMap(({ path, steps }) => steps.length > 0 ? removal(path, 'Gate removed: this workflow no longer runs vetgate.') : []);
    const ways = await loosenedBy({ base, head }, config);
    const path = after.find(({ steps }) => steps.length > 0)?.path;
    return ways.length > 0
        ? [removal(path, `Gate loosened: this change to its workflow lets more through (${ways.join('; ')}).`)]
        : [];
}
/** `paths` are the workflows that differ. `config` is the base's, where the base's rules govern this run. */
async function judgeWorkflows(sides, paths, config) {
    const readAll = async (side) => (await Promise.all(paths.map((path) => readWorkflow(side, path)))).flat();
    const [before, after] = await Promise.all([readAll(sides.base), readAll(sides.head)]);
    const faults = newFaults(before, after);
    const gates = [...before, ...after].flatMap(({ path, steps }) => (steps.length > 0 ? path : []));
    return {
        findings: faults.length > 0 || !config ? faults : await weakenedGate(before, after, config),
        notes: (0,name_list/* noteOn */.k)([...new Set(gates)], (names) => `This change edits the gate's workflow: ${names}.`),
    };
}


/***/ })

};
;