"use strict";
exports.id = 3245;
exports.ids = [3245,8280,5899];
exports.modules = {

/***/ 82944:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scriptsSource: () => (/* binding */ scriptsSource)
});

// EXTERNAL MODULE: ./src/projects/javascript/manifest.ts
var manifest = __webpack_require__(91787);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/settings.ts
var types_settings = __webpack_require__(86640);
// EXTERNAL MODULE: ./src/discover/scripts/call-targets.ts
var call_targets = __webpack_require__(71453);
// EXTERNAL MODULE: ./src/discover/scripts/package-runs.ts
var package_runs = __webpack_require__(51619);
// EXTERNAL MODULE: ./src/discover/scripts/repository-scripts.ts + 3 modules
var repository_scripts = __webpack_require__(79415);
// EXTERNAL MODULE: ./src/projects/javascript/package-managers.ts
var package_managers = __webpack_require__(43125);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/tools/javascript/package-script.ts
var package_script = __webpack_require__(53511);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/tools/javascript/table.ts + 27 modules
var table = __webpack_require__(89278);
;// CONCATENATED MODULE: ./src/discover/scripts/script-lines.ts
// Edits a shell line of a script so that it serves as a check: it ends, and it reports what it would otherwise mend.

const WORD_END = String.raw `(?=[\s;&|)]|$)`;
/** A flag among the arguments of one of these programs. */
const flagOf = (programs, flag) => new RegExp(String.raw `(?<=\b(${programs.join('|')})\b[^&|;]*) ${flag}${WORD_END}`, 'g');
const programsOf = (...kinds) => table.TOOLS.flatMap(({ kind, id, program: [name] }) => (name === id && kinds.includes(kind) ? name : []));
const RUNNERS = [...programsOf('test-runner'), 'tap', 'jasmine', 'uvu'];
const WATCH = new RegExp(` --watch(All)?(=true)?${WORD_END}`, 'g');
const SHORT_WATCH = flagOf([...RUNNERS, ...programsOf('type-checker'), 'rollup', 'webpack'], '-w(?! \\d)');
const FIXES = [
    [new RegExp(` --fix${WORD_END}`, 'g'), ''],
    ...table.TOOLS.flatMap(({ program, fixFlags = {} }) => Object.entries(fixFlags).map(([flag, instead]) => [flagOf(program, flag), instead && ` ${instead}`])),
];
const EXCUSE = /\s*(\|\||;)\s*(true|:|exit 0|echo\b[^&|;]*)\s*$/;
const ENDS_IN_RUNNER = new RegExp(String.raw `(^|&& *)(\w+=\S* |(npx|nyc|c8|cross-env) )*(${RUNNERS.join('|')}|node --test|(npm|pnpm|yarn|bun)( run)? test)\b[^&|;]*$`);
const IDLE = /^(true|:|exit( 0)?|echo\b[^&|;>`$]*((&&|;)\s*exit 0)?)$/;
const withoutWatch = (line) => line.replace(WATCH, '').replace(SHORT_WATCH, '');
function asCheck(line, check) {
    // A project may run a linter only to be told, but failed tests are no pass.
    const bare = line.replace(EXCUSE, '');
    const ending = withoutWatch(check === 'tests' && ENDS_IN_RUNNER.test(bare) ? bare : line);
    return check === 'build' ? ending : FIXES.reduce((text, [flag, instead]) => text.replace(flag, instead), ending);
}
const cannotFail = (line) => IDLE.test(line) || EXCUSE.test(line);

;// CONCATENATED MODULE: ./src/discover/scripts/script-tasks.ts





/** The kinds of tool that can start directly as part of each check. */
const FITTING = {
    formatter: ['formatter'],
    linter: ['linter', 'type-checker'],
    build: ['type-checker'],
    tests: ['test-runner', 'type-checker'],
};
const scriptTask = ({ folder }, script, check) => ({
    tool: package_script/* packageScript */.o,
    folder,
    check,
    declaredBy: { source: 'script', place: `the ${script} script` },
    args: [],
    options: {},
    canFix: false,
    rewrites: (0,check_names/* isFileCheck */.J6)(check),
});
function managerTask(at, script, check) {
    const { name } = (0,package_managers/* managerOf */.d)(at.tree, at.workspace);
    // Any manager runs a script alike once node_modules is there.
    const manager = name === 'deno' || (0,programs/* programOnPath */.B)(name) ? name : 'npm';
    return {
        ...scriptTask(at, script, check),
        name: `${manager} run ${script}`,
        program: [manager],
        args: [manager === 'deno' ? 'task' : 'run', script],
    };
}
/** What a package manager would have set. */
const envOf = ({ env, via }) => ({ npm_lifecycle_event: via.at(-1) ?? '', ...env });
function lineTask(at, script, command, check) {
    const [line, fix] = [asCheck(command.line, check), withoutWatch(command.line)];
    return {
        ...scriptTask(at, script, check),
        name: command.words[0] ?? `${command.via.at(-1)} script`,
        program: [],
        line,
        env: envOf(command),
        ...((0,check_names/* isFileCheck */.J6)(check) && line !== fix && { canFix: true, options: { fix } }),
    };
}
/** A known tool starts directly, as its script would have: that is faster, and gives a report to read. */
function knownTask(at, script, command, known, check) {
    const { folder, declaredBy } = scriptTask(at, script, check);
    const env = known.tool.kind === 'test-runner' ? envOf(command) : { ...command.env };
    return { ...known, folder, check, declaredBy, env, globs: [...command.globs] };
}
/** Known tools start directly, and the commands between them in a shell. Any other script runs as it is. */
function scriptTasks(at, { script, commands, whole }, check) {
    const knownIn = ({ known }) => known.find(({ tool }) => FITTING[check].includes(tool.kind));
    // An old problem that stops a chain's first linter must not keep the next from running.
    const isChain = (0,check_names/* isFileCheck */.J6)(check) && (commands.length > 1 || commands.some(({ line }) => line.includes('&&')));
    const splits = isChain || (check === 'build' ? commands.every(knownIn) : commands.some(knownIn));
    const unchanged = whole && commands.every(({ line }) => asCheck(line, check) === line);
    const tasks = unchanged && !splits
        ? [managerTask(at, script, check)]
        : commands.map((command) => {
            const known = knownIn(command);
            return known ? knownTask(at, script, command, known, check) : lineTask(at, script, command, check);
        });
    // Making a script one that cannot fail removes the check as surely as deleting it.
    if (!commands.every(({ line }) => cannotFail(asCheck(line, check))))
        return tasks;
    return tasks.map((task) => ({ ...task, declaredBy: { ...task.declaredBy, source: 'default' } }));
}

;// CONCATENATED MODULE: ./src/discover/scripts/source.ts







/** Tools that only a config or a dependency chose are left out where a script does their work. */
function replaces(drafts, other) {
    if (other.kind !== 'linter')
        return drafts.length > 0;
    const isRival = ({ tool }) => tool.kind !== 'type-checker' && (tool.kind !== 'linter' || (!!tool.files && tool.ecosystem === other.ecosystem));
    return drafts.some(({ tool }) => tool === other) || (!!other.files && drafts.some(isRival));
}
const scriptsSource = async (repository, settings, commands) => {
    const scripts = (0,repository_scripts/* scriptsOf */.S)(repository, commands);
    if (!scripts)
        return {};
    const { context, ci, choose } = scripts;
    const foldersIn = (0,once/* memoize */.B)((root) => (0,call_targets/* membersOf */.lS)(root, context).map(({ path }) => path));
    function draftsOf(run, check) {
        const { at, script } = run;
        return scriptTasks(at, run, check).map((draft) => {
            const { tool, declaredBy } = draft;
            // The root's tests and type check read what any member builds.
            const isCheck = check === 'tests' || (tool.kind === 'type-checker' && script !== 'build');
            const members = isCheck && at.folder === at.workspace ? foldersIn(at.folder) : [];
            return {
                ...draft,
                // With a workflow's rank it runs beside another command of the same tool that a workflow names.
                ...(declaredBy.source === 'script' &&
                    ci.runs(at.folder, script) && { declaredBy: { ...declaredBy, source: 'workflow' } }),
                ...(check === 'build' && ci.generates(at.folder, script) && { generates: true }),
                ...(members.length > 0 && { needsBuilds: members }),
            };
        });
    }
    /** Tests wait for the build, so a test script that builds first need not do it again. */
    function withoutBuild(run, project) {
        const isReplaced = [settings, project.overrides].some((some) => some.skip_build || some.build_command);
        if (isReplaced || !(0,types_settings/* wants */.YN)(settings, 'build'))
            return [run];
        const builds = choose(project, 'build').runs.filter(({ at, script }) => at.folder === run.at.folder && script === 'build');
        const isBuild = run.commands.some(({ via }) => via.includes('build'));
        return isBuild ? (0,package_runs/* besides */.oN)([run], builds).map((rest) => ({ ...rest, at: run.at })) : [run];
    }
    /** A config whose tool nothing installs and CI never runs is there for editors. */
    function onlyForEditors(project, tool) {
        if (project.language?.ecosystem !== 'javascript' || !tool.files || !ci.knows(project.workspace))
            return false;
        const own = repository.contextOf(project);
        const place = tool.packages?.some(own.dependsOn) === false &&
            !own.environment().find(tool.program[0] ?? '') &&
            tool.chosenBy?.(own)?.place;
        return place
            ? `${place} configures ${tool.program[0]}, but the project does not install it and its workflows do not run it.`
            : false;
    }
    const chosenFor = (0,once/* memoize */.B)((project) => (0,once/* memoize */.B)((check) => {
        if (project.language?.ecosystem !== 'javascript')
            return { drafts: [] };
        const at = { tree: context.tree, folder: project.path, workspace: project.workspace };
        // The package manager says best what is wrong with a broken manifest.
        if (check === 'build' && (0,manifest/* manifestIn */.tn)(at.tree, at.folder).broken)
            return { drafts: [managerTask(at, 'build', check)] };
        const { runs, leftOut, isPartial } = choose(project, check);
        const needed = check === 'tests' ? runs.flatMap((run) => withoutBuild(run, project)) : runs;
        return { drafts: needed.flatMap((run) => draftsOf(run, check)), leftOut, isPartial };
    }));
    return {
        forProject: (project, check) => chosenFor(project)(check).drafts,
        replaces(project, check, tool) {
            const { drafts, leftOut, isPartial } = chosenFor(project)(check);
            return leftOut ?? ((!isPartial && replaces(drafts, tool)) || onlyForEditors(project, tool));
        },
    };
};


/***/ }),

/***/ 98280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ wordsWithout),
/* harmony export */   i: () => (/* binding */ flagsWithout),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   vj: () => (/* binding */ splitArguments)
/* harmony export */ });
// A project's own arguments for a tool, which vetgate keeps apart from those it must replace.
/** `valued` names the flags that take the next word as their value. */
function splitArguments(words, valued) {
    const flags = [];
    const paths = [];
    for (let at = 0; at < words.length; at++) {
        const word = words[at] ?? '';
        const equals = word.indexOf('=');
        if (word === '--')
            return { flags, paths: [...paths, ...words.slice(at + 1)] };
        if (!word.startsWith('-'))
            paths.push(word);
        else if (equals > 0)
            flags.push([word.slice(0, equals), word.slice(equals + 1)]);
        else
            flags.push(valued(word) ? [word, words[++at]] : [word]);
    }
    return { flags, paths };
}
const flagsWithout = ({ flags }, dropped) => flags.flatMap(([name, value]) => dropped.test(name)
    ? []
    : value === undefined
        ? [name]
        : name.startsWith('--')
            ? [`${name}=${value}`]
            : [name, value]);
const valuesOf = ({ flags }, wanted) => flags.flatMap(([name, value]) => (name === wanted && value !== undefined ? [value] : []));
/** The words in their order, without these switches and without these flags and their values. */
function wordsWithout(words, switches, valued) {
    const name = (word = '') => word.split('=')[0] ?? '';
    return words.filter((word, at) => {
        const before = words[at - 1] ?? '';
        const isValue = valued?.test(before) || (switches.test(before) && /^(true|false|\d+)$/.test(word));
        return !isValue && !switches.test(name(word)) && !valued?.test(name(word));
    });
}


/***/ })

};
;