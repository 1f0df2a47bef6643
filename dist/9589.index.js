"use strict";
exports.id = 9589;
exports.ids = [9589];
exports.modules = {

/***/ 29589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/checks/command-line.ts
var command_line = __webpack_require__(47283);
// EXTERNAL MODULE: ./src/checks/install.ts
var install = __webpack_require__(80422);
// EXTERNAL MODULE: ./src/checks/job.ts
var job = __webpack_require__(4702);
// EXTERNAL MODULE: ./src/checks/shards.ts
var checks_shards = __webpack_require__(77364);
// EXTERNAL MODULE: ./src/languages/discover.ts + 1 modules
var discover = __webpack_require__(55642);
// EXTERNAL MODULE: ./src/model/check-names.ts
var check_names = __webpack_require__(16260);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/gate/change-of.ts + 5 modules
var change_of = __webpack_require__(13034);
// EXTERNAL MODULE: ./src/gate/planning.ts
var planning = __webpack_require__(3118);
// EXTERNAL MODULE: ./src/gate/reviewers.ts + 1 modules
var reviewers = __webpack_require__(52127);
// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
;// CONCATENATED MODULE: ./src/gate/plan-summary.ts











/** Beyond this, another runner's start-up usually costs more than it saves. */
const DEFAULT_SHARDS = 4;
/** What the gate would run, where and why. It runs nothing. */
async function planGate(given, mostShards = DEFAULT_SHARDS) {
    const resolved = await (0,gate_settings/* resolveSettings */.M)(given);
    const { settings } = resolved;
    const change = await (0,change_of/* changeOf */.C)(resolved);
    const { plan } = await (0,planning/* planFor */.bJ)(change, settings);
    if ((0,planning/* wantsTools */.z6)(settings) && !(0,planning/* hasProject */.iS)(plan, change.folder))
        throw (0,planning/* noProjectError */.ji)(change);
    const folders = new Set(plan.affected.map(({ project }) => project.path));
    const count = Math.max(1, Math.min(mostShards, folders.size));
    const shards = new Map([...(0,checks_shards/* shardOf */.I)(plan.affected, count, plan.tree)].map(([{ project }, index]) => [project, index]));
    const commandOf = (0,once/* memoize */.B)(({ step, folder, files }) => ({
        tool: step.tool.name,
        command: (0,command_line/* plannedLine */.Xg)(step, change.root, folder, files),
        folder,
        ...((0,job/* scopeOf */.Od)(step.tool) !== 'project' && { files: files.length }),
        ...(!step.program && { missing: true }),
    }));
    const summaryOf = ({ project, reason, work }) => {
        const checks = check_names/* TOOL_CHECKS */.Lz.map((check) => [
            check,
            'skip' in work[check] ? work[check] : { run: work[check].map(commandOf) },
        ]);
        return {
            path: project.path,
            language: (0,discover/* languageOf */.eX)(project),
            reason,
            shard: settings.shard ?? `${shards.get(project)}/${count}`,
            install: settings.install ? (0,install/* installOf */.hQ)(project, plan)?.commands.map(install/* shownCommand */.h9).join(' && ') : undefined,
            checks: Object.fromEntries(checks),
        };
    };
    const reviewersOf = (check) => {
        const absence = (0,reviewers/* whyNoClaude */.YB)(check, { settings, change });
        return ((0,reviewers/* whyNoReview */.oo)(check, { settings, change }) ??
            (absence ? `Built in. Not Claude: ${absence}.` : 'Built in, and Claude.'));
    };
    const prerequisites = [...new Set(plan.prerequisites.flatMap((job) => job.projects.map(({ path }) => path)))];
    return {
        schema_version: 1,
        base: change.baseCommit,
        changed_files: change.files.length,
        projects: plan.projects.map(summaryOf),
        reviews: { code_review: reviewersOf('code_review'), security_review: reviewersOf('security_review') },
        matrix: { include: Array.from({ length: count }, (_, index) => ({ shard: `${index + 1}/${count}` })) },
        notes: [
            ...(prerequisites.length > 0
                ? [`Built first, because their outputs are absent: ${prerequisites.join(', ')}.`]
                : []),
            ...(await (0,change_of/* coverageNotes */.e)(change, resolved, plan)),
        ],
    };
}

// EXTERNAL MODULE: ./src/model/setting-types.ts
var setting_types = __webpack_require__(39625);
// EXTERNAL MODULE: ./src/render/facts.ts
var facts = __webpack_require__(64939);
// EXTERNAL MODULE: ./src/render/text/checks.ts
var checks = __webpack_require__(72329);
// EXTERNAL MODULE: ./src/render/text/screen.ts
var text_screen = __webpack_require__(30644);
;// CONCATENATED MODULE: ./src/render/text/plan.ts




const leadOf = (title) => `  ${title.padEnd('Install'.length)}  `;
function describe({ tool, command, folder, files, missing }, project) {
    const remarks = [
        folder !== project && `in ${folder}`,
        files !== undefined && (0,facts/* counted */.hS)(files, 'file'),
        missing && `${tool} is not installed`,
    ].filter(Boolean);
    return remarks.length === 0 ? command : `${command} (${remarks.join(', ')})`;
}
function projectLines(project, sharded, screen) {
    const { bold, dim, red } = screen.colors;
    return [
        `${bold((0,text_screen/* oneLine */.TN)(project.path))} (${project.language}${sharded ? `, shard ${project.shard}` : ''})`,
        ...(0,text_screen/* hang */.lG)('  ', project.reason, screen, dim),
        ...(project.install ? (0,text_screen/* hang */.lG)(leadOf('Install'), project.install, screen) : []),
        ...check_names/* TOOL_CHECKS */.Lz.flatMap((check) => {
            const [lead, planned] = [leadOf(check_names/* CHECK_TITLES */.Zt[check]), project.checks[check]];
            if ('skip' in planned)
                return (0,text_screen/* hang */.lG)(lead, `skipped: ${planned.skip}`, screen, dim);
            return planned.run.flatMap((one) => (0,text_screen/* hang */.lG)(lead, describe(one, project.path), screen, one.missing && red));
        }),
    ];
}
/** What would run, where and why. */
function renderPlan(plan, screen) {
    const shards = plan.matrix.include.length;
    const headline = [
        `${(0,facts/* counted */.hS)(plan.changed_files, 'changed file')}${plan.base ? ` since ${plan.base.slice(0, 12)}` : ''}`,
        (0,facts/* counted */.hS)(plan.projects.length, 'affected project'),
        ...(shards > 1 ? [(0,facts/* counted */.hS)(shards, 'shard')] : []),
    ];
    return (0,text_screen/* page */.MY)([
        [
            ...(0,text_screen/* hang */.lG)('', headline.join(', '), screen, screen.colors.bold),
            ...plan.notes.flatMap((note) => (0,text_screen/* hang */.lG)(`  ${(0,text_screen/* mark */.Gy)('warn', screen)} `, note, screen)),
        ],
        ...plan.projects.map((project) => projectLines(project, shards > 1, screen)),
        check_names/* REVIEW_CHECKS */.fc.flatMap((check) => (0,text_screen/* hang */.lG)(`${(0,checks/* checkTitle */.Tq)(check)}  `, plan.reviews[check], screen)),
    ]);
}

// EXTERNAL MODULE: ./src/cli/report-outcome.ts
var report_outcome = __webpack_require__(15587);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/plan.ts





/** GitHub's limit for a matrix. */
const Shards = (0,setting_types/* wholeNumber */.rD)(1, 256).optional();
async function run({ given, format, shards }) {
    const { data, error } = Shards.safeParse(shards);
    const problems = [...(given.problems ?? []), ...(error ? [`--shards ${error.issues[0]?.message}.`] : [])];
    const plan = await planGate({ ...given, problems }, data);
    return { code: 0, stdout: format === 'json' ? (0,report_outcome/* jsonOf */.o_)(plan) : (0,terminal/* inert */.tJ)(renderPlan(plan, (0,terminal/* screenOf */.S)(process.stdout))) };
}


/***/ })

};
;