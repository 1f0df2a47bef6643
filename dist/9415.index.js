"use strict";
exports.id = 9415;
exports.ids = [9415,9369];
exports.modules = {

/***/ 71453:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MU: () => (/* binding */ packageAt),
/* harmony export */   QR: () => (/* binding */ targetsOf),
/* harmony export */   lS: () => (/* binding */ membersOf)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32564);
/* harmony import */ var _projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91787);
/* harmony import */ var _projects_remember_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52515);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
/* harmony import */ var _manager_calls_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86507);
// Which scripts of which packages a call runs.







const membersOf = (root, { projects }) => projects.filter(({ path, workspace }) => workspace === root && path !== root);
/** The package whose scripts a command in this folder would run. */
function packageAt(folder, { projects }) {
    if ((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isInside */ .FK)(folder, '..') || folder.startsWith('/'))
        return undefined;
    return (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upwardFrom */ .gE)(folder).flatMap((above) => projects.find(({ path }) => path === above) ?? [])[0];
}
/** The members that one filter names. A filter by what changed, such as `[main]`, may name any of them. */
function matching(filter, from, members, tree) {
    const selector = filter.replace(/^\.\.\.\^?|\^?\.\.\.$/g, '').replace(/\[.*\]$/, '');
    if (selector === '' || selector.startsWith('tag:'))
        return [...members];
    const path = /^\{([^,]*)\}$/.exec(selector)?.[1] ?? (/^\.\.?(\/|$)/.test(selector) ? selector : undefined);
    const isMatch = picomatch__WEBPACK_IMPORTED_MODULE_4___default()(path === undefined ? selector : (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(from, path), { dot: true });
    const found = new Set(members.filter((member) => {
        const { name = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(member.path) } = (0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestIn */ .tn)(tree, member.path);
        return (path === undefined ? [name, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(name), member.path] : [member.path]).some((text) => isMatch(text));
    }));
    // `name...` takes in its dependencies, and `...name` its dependents.
    const isLinked = (one, other) => (filter.endsWith('...') && one.dependsOn.includes(other.path)) ||
        (filter.startsWith('...') && other.dependsOn.includes(one.path));
    if (filter.includes('...'))
        for (const one of found)
            for (const other of members)
                if (isLinked(one, other))
                    found.add(other);
    return [...found];
}
function selected(filters, from, context) {
    const members = membersOf(from.workspace, context);
    const named = (some) => new Set(some.flatMap((filter) => matching(filter, from.path, members, context.tree)));
    const wanted = filters.filter((filter) => !filter.startsWith('!'));
    const excluded = named(filters.filter((filter) => /^!(?!tag:|.*\[)/.test(filter)).map((filter) => filter.slice(1)));
    return [...(wanted.length > 0 ? named(wanted) : members)].filter((member) => !excluded.has(member));
}
const turboTasksIn = (0,_projects_remember_js__WEBPACK_IMPORTED_MODULE_5__/* .perTree */ .e)((tree, folder) => {
    const config = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .parseWith */ .Ku)(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse, tree.text((0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .fileIn */ .Ed)(folder, 'turbo.json')) ?? tree.text((0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .fileIn */ .Ed)(folder, 'turbo.jsonc')));
    return (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .tableOf */ .c_)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(config, 'tasks') ?? (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(config, 'pipeline'));
});
/** The tasks after those of the same package that Turborepo runs first. `//#name` is a script of the root. */
function withTurboTasks(scripts, tasks) {
    const all = new Set(scripts.flatMap((name) => (`//#${name}` in tasks ? [`//#${name}`, `${name}`] : `${name}`)).reverse());
    for (const name of all)
        for (const first of (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsIn */ .QQ)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(tasks, name, 'dependsOn')))
            all.add(first);
    return [...all].reverse();
}
function targetsOf(call, folder, context) {
    const { tree } = context;
    const from = packageAt((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(folder, call.folder ?? '.'), context);
    if (!from)
        return [];
    const targets = (project, scripts) => scripts
        .flatMap((one) => (0,_manager_calls_js__WEBPACK_IMPORTED_MODULE_3__/* .namedBy */ .T)(one, (0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_1__/* .manifestIn */ .tn)(tree, project.path).scripts))
        .map((script) => ({ project, script }));
    if (!call.filters)
        return targets(from, call.scripts);
    const scripts = call.isTurbo ? withTurboTasks(call.scripts, turboTasksIn(tree, from.workspace)) : call.scripts;
    const rootScripts = scripts.flatMap((script) => /^\/\/#(.*)/.exec(`${script}`)?.[1] ?? []);
    return [
        ...targets(packageAt(from.workspace, context) ?? from, rootScripts),
        ...selected(call.filters, from, context).flatMap((member) => targets(member, scripts)),
    ];
}


/***/ }),

/***/ 53325:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DF: () => (/* binding */ SCRIPT_NAMES),
/* harmony export */   FE: () => (/* binding */ FORMAT_WRITERS),
/* harmony export */   Fz: () => (/* binding */ belongs),
/* harmony export */   GJ: () => (/* binding */ isStyle),
/* harmony export */   Yu: () => (/* binding */ onlyChecks),
/* harmony export */   bv: () => (/* binding */ fansOut),
/* harmony export */   eK: () => (/* binding */ starts)
/* harmony export */ });
/* harmony import */ var _projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91787);
/* harmony import */ var _tools_javascript_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89278);
// Which check a command of a script belongs to. A `test` that calls `lint` must not fail the tests for old lint.


/** The names, with `*` standing for the program of each tool of this kind that takes files. */
function scriptNames(kind, names) {
    const programs = _tools_javascript_table_js__WEBPACK_IMPORTED_MODULE_1__.TOOLS.flatMap((tool) => (tool.kind === kind && tool.files ? tool.program : []));
    return [...new Set(names.split(' ').flatMap((name) => programs.map((program) => name.replace('*', program))))];
}
/** By preference. */
const SCRIPT_NAMES = {
    formatter: scriptNames('formatter', 'format:check check:format format-check check-format fmt:check *:check lint:format lint:*'),
    linter: scriptNames('linter', 'lint:check check:lint lint lint:ci lint:* lint:js *'),
    build: ['build'],
    tests: ['test', 'test:ci', 'test:unit'],
};
/** These usually rewrite files, and more of them than the project checks. */
const FORMAT_WRITERS = scriptNames('formatter', 'format fmt *');
const FAN_OUT = /(^|[\s;&|(])(pnpm\s[^&|;]*?(?<=\s)(-r|--recursive|--filter|-F|recursive)|(npm|bun)\s[^&|;]*?(?<=\s)(--workspaces?|--?ws?|--filter|-F)|yarn workspaces?|turbo|nx|lerna|wsrun|lage|moon)([\s=]|$)/;
/** Whether it runs something in a workspace's members, in a form that can be followed or not. */
const fansOut = ({ line, call }) => !!call?.filters || FAN_OUT.test(line);
const starts = ({ known }, kind) => known.some(({ tool }) => tool.kind === kind);
/** Whether it starts a known tool, and no later command can need what that writes. */
const onlyChecks = ({ known }) => known.some(({ tool, args }) => tool.isBuildStep?.(args) === false);
/** Linters that have no row. */
const LINTER = /lint(-cli2?)?$|^((semi|ts-)?standard|jshint|cspell|depcheck|sherif)$/;
const NAMED = { formatter: /(^|:)(format|fmt)(:|$)/, linter: /(^|:)lint(:|$)/ };
/** Whether it is a formatter or a linter: by its tool, or for an unknown one by its own name or its script's. */
function isStyle(command, check) {
    if (command.known.length > 0)
        return starts(command, check);
    const isNamed = (one) => command.via.slice(1).some((script) => NAMED[one].test(script));
    if (check === 'formatter' || isNamed('formatter'))
        return check === 'formatter' && isNamed(check);
    return isNamed(check) || LINTER.test(command.words[0] ?? '');
}
/** Whether another check's script led to this command. */
function comesThrough({ via }, other, { tree, folder }) {
    const names = other === 'formatter' ? [...SCRIPT_NAMES[other], ...FORMAT_WRITERS] : SCRIPT_NAMES[other];
    return via.slice(1).includes(names.find((name) => (0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .hasScript */ .yw)(tree, folder, name)) ?? '');
}
/** A build that deploys may migrate its database first. The gate also runs on laptops, so it leaves that out. */
const MIGRATION = /\b(prisma|drizzle-kit|knex|sequelize(-cli)?|typeorm|payload|supabase) (db:)?(migrat|push|db (push|seed))/;
const migrates = ({ line, via }) => MIGRATION.test(line) ||
    /(^|[\s/])migrate\.[cm]?[jt]s$/.test(line) ||
    via.some((name) => /^(db:\w*(migrat|push|seed)|migrate)/.test(name));
/** Old lint, or an old failed test, must not block as a broken build. What a later command may need stays. */
function builds(command, at) {
    if (starts(command, 'type-checker'))
        return true;
    if (migrates(command) || comesThrough(command, 'formatter', at) || comesThrough(command, 'linter', at))
        return false;
    if (starts(command, 'test-runner'))
        return !comesThrough(command, 'tests', at);
    if (!starts(command, 'formatter') && !starts(command, 'linter'))
        return true;
    return command.via[0] === 'build' && !comesThrough(command, 'tests', at) && !onlyChecks(command);
}
/** Whether this command of the check's own script runs as part of that check. */
function belongs(command, check, at) {
    if (check === 'build')
        return builds(command, at);
    const isOther = (other) => other !== check && isStyle(command, other);
    if (check !== 'tests' && starts(command, check))
        return true;
    if (isOther('formatter') || (isOther('linter') && (check === 'tests' || command.known.length > 0)))
        return false;
    if (check === 'tests' && comesThrough(command, 'linter', at))
        return false;
    // With no build script, the type check is the build.
    const checksTypes = starts(command, 'type-checker') && (check !== 'tests' || onlyChecks(command));
    return !checksTypes || (0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .hasScript */ .yw)(at.tree, at.folder, 'build');
}


/***/ }),

/***/ 86267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ commandsOf)
/* harmony export */ });
/* harmony import */ var _projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91787);
/* harmony import */ var _projects_javascript_package_managers_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43125);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(16668);
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13255);
/* harmony import */ var _system_shell_line_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(88319);
/* harmony import */ var _known_tools_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(19369);
/* harmony import */ var _manager_calls_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(86507);
// What a script comes down to, once its calls of other scripts of the same package are followed.







/** Scripts that call each other can multiply without end. Past this many, the calls are left to the package manager. */
const MOST_CALLS = 200;
/** The commands of an `a && b` chain. Anything more, such as a pipe, a variable or a `cd`, keeps the line whole. */
const split = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_5__/* .memoize */ .B)((line) => {
    const commands = (0,_system_shell_line_js__WEBPACK_IMPORTED_MODULE_2__/* .parseShell */ .aV)(line);
    const isChain = commands.every(({ needsShell, folder, isChained }, at) => !needsShell && folder === '.' && (at === 0 || isChained));
    return isChain
        ? commands.map((command) => ({ ...command, words: (0,_known_tools_js__WEBPACK_IMPORTED_MODULE_3__.withoutLauncher)(command.words) }))
        : [(0,_system_shell_line_js__WEBPACK_IMPORTED_MODULE_2__/* .wholeScript */ .Ff)(line)];
});
/** `nyc npm test` is `nyc mocha`, where that script only starts a test runner. */
function wrapped(wrapper, [only, ...more]) {
    const [runner] = only?.known ?? [];
    if (!only || more.length > 0 || runner?.tool.kind !== 'test-runner')
        return undefined;
    const line = `${wrapper.map((word) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .h)(word)).join(' ')} ${only.line.replace(/^(\w+=\S* )+/, '')}`;
    return [{ ...only, line, known: [{ ...runner, program: [...wrapper, ...runner.program] }] }];
}
/** `extra` are the arguments that the caller adds. */
function commandsOf({ tree, folder, workspace }, script, extra = []) {
    const lines = (0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestIn */ .tn)(tree, folder).scripts;
    const { name: manager, berry } = (0,_projects_javascript_package_managers_js__WEBPACK_IMPORTED_MODULE_1__/* .managerOf */ .d)(tree, workspace);
    let calls = 0;
    function resolve(command, via) {
        const wrapper = (0,_known_tools_js__WEBPACK_IMPORTED_MODULE_3__.coverageWrapperOf)(command.words);
        const call = (0,_manager_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .scriptCallOf */ .B)(command.words.slice(wrapper.length));
        if (call?.filters || call?.folder)
            return [{ ...command, via, known: [], ...(wrapper.length === 0 && { call }) }];
        const names = call?.scripts.map((one) => (0,_manager_calls_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(one, lines)) ?? [[]];
        if (names.some((some) => some.length === 0))
            return [{ ...command, via, known: (0,_known_tools_js__WEBPACK_IMPORTED_MODULE_3__.toolsStartedBy)(command.words) }];
        // A pattern may match the script that holds it.
        const called = names.flat().filter((name) => !via.includes(name));
        const whole = [{ ...command, via, known: [] }];
        if (called.length === 0 || ++calls > MOST_CALLS)
            return whole;
        const commands = called.flatMap((name) => follow(name, call?.extra ?? [], command.env, via));
        return wrapper.length > 0 ? (wrapped(wrapper, commands) ?? whole) : commands;
    }
    function follow(name, args, env, before) {
        const own = (part, added = []) => {
            const line = lines.get(part)?.trim();
            if (!line)
                return [];
            return split([line, ...added.map((word) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_6__/* .quote */ .h)(word))].join(' ')).flatMap((command) => resolve({ ...command, env: { ...env, ...command.env } }, [...before, name]));
        };
        const runsHooks = !berry && manager !== 'deno';
        return runsHooks ? [...own(`pre${name}`), ...own(name, args), ...own(`post${name}`)] : own(name, args);
    }
    return (0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .hasScript */ .yw)(tree, folder, script) ? follow(script, extra, {}, []) : [];
}


/***/ }),

/***/ 19369:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   coverageWrapperOf: () => (/* binding */ coverageWrapperOf),
/* harmony export */   toolsStartedBy: () => (/* binding */ toolsStartedBy),
/* harmony export */   withoutLauncher: () => (/* binding */ withoutLauncher)
/* harmony export */ });
/* harmony import */ var _tools_general_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3341);
/* harmony import */ var _tools_javascript_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89278);
// Asks the rows of the tables which of them a command starts.


const LAUNCHER = /^((npx|bunx|pnpx|bun x)( (--no-install|--no|--yes|-y|--))*|(npm|pnpm|yarn) exec( --no)?( --)?) (?!-)/;
const COVERAGE_WRAPPER = /^(nyc|c8)$/;
const INSTALLED_SCRIPT = /node_modules\/(?:\.bin|\w+(?:\/bin)?)\/(\w+)(?:\.m?js)?$/;
/** The command as it would be typed with the project's programs on PATH. */
function withoutLauncher(words) {
    const launcher = LAUNCHER.exec(words.join(' '))?.[0].trim().split(' ') ?? [];
    const [program, ...args] = words.slice(launcher.length);
    return program === undefined ? [] : [program.replace(/^(\.\.?\/)*node_modules\/\.bin\//, ''), ...args];
}
/** The words before the package manager in `nyc --all npm test`; none for any other command. */
function coverageWrapperOf(words) {
    const at = words.findIndex((word) => /^(npm|pnpm|yarn|bun)$/.test(word));
    return at > 0 && COVERAGE_WRAPPER.test(words[0] ?? '') ? words.slice(0, at) : [];
}
/** The tools that the word at this place starts. One command can be two tools, as `biome check` is. */
function startedAt(words, at) {
    const word = words[at] ?? '';
    const argv = [INSTALLED_SCRIPT.exec(word)?.[1] ?? word, ...words.slice(at + 1)];
    return [..._tools_javascript_table_js__WEBPACK_IMPORTED_MODULE_1__.TOOLS, ..._tools_general_table_js__WEBPACK_IMPORTED_MODULE_0__.TOOLS].flatMap((tool) => {
        const args = tool.recognize?.(argv);
        return args ? [{ tool, program: words.slice(0, at + 1), args: [...args] }] : [];
    });
}
function toolsStartedBy(words) {
    const [program = ''] = words;
    const direct = startedAt(words, 0);
    if (direct.length > 0)
        return direct;
    // `yarn eslint` and `pnpm eslint` start the installed program when no script has that name.
    if (/^(yarn|pnpm|bun)$/.test(program))
        return toolsStartedBy(words.slice(words[1] === 'run' ? 2 : 1));
    if (program !== 'node' && !COVERAGE_WRAPPER.test(program))
        return [];
    const wrapped = words
        .slice(0, 100)
        .map((_, at) => startedAt(words, at).filter(({ tool }) => tool.kind === 'test-runner'));
    return wrapped.find((some) => some.length > 0) ?? [];
}


/***/ }),

/***/ 86507:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ scriptCallOf),
/* harmony export */   T: () => (/* binding */ namedBy)
/* harmony export */ });
/* harmony import */ var _tools_flags_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(98280);
/* harmony import */ var _tools_parsers_text_failed_test_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3746);
// Reads a command that runs package scripts, as package managers and task runners write it.


const excluding = (filters) => filters.map((filter) => `!${filter}`);
function beforeDashes(args) {
    const at = args.indexOf('--');
    return at < 0 ? [args, []] : [args.slice(0, at), args.slice(at + 1)];
}
/** The flags and the other words, with the values of some flags by name. */
function split(args, valued) {
    const parts = (0,_tools_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .splitArguments */ .vj)(args, (flag) => valued.test(flag));
    return {
        words: parts.paths,
        has: (flag) => parts.flags.some(([name]) => flag.test(name)),
        values: (...names) => names.flatMap((name) => (0,_tools_flags_js__WEBPACK_IMPORTED_MODULE_1__/* .valuesOf */ .sm)(parts, name)),
    };
}
const npm = (args) => {
    const [own, extra] = beforeDashes(args);
    const { words, has, values } = split(own, /^(-[wC]|--(workspace|prefix|loglevel|script-shell))$/);
    const [verb = '', ...rest] = words;
    const script = /^run(-script)?$/.test(verb) ? rest.shift() : /^t(est|st)?$/.test(verb) ? 'test' : undefined;
    const filters = values('-w', '--workspace').flatMap((member) => [member, `./${member}`, `./${member}/*`]);
    const fansOut = filters.length > 0 || has(/^(--?ws|--workspaces)$/);
    const folder = values('-C', '--prefix')[0];
    return script ? { scripts: [script], extra: [...rest, ...extra], folder, ...(fansOut && { filters }) } : undefined;
};
const VALUED = /^(-[FCj]|--(filter(-prod)?|dir|cwd|include|exclude|from|jobs|reporter|loglevel|workspace-concurrency))$/;
const VERB = /^(run|run-script|recursive|workspaces|foreach)$/;
const BUILT_IN = /^(install|i|add|exec|dlx|x|audit|pack|publish|dedupe|link|config|version)$/;
/** pnpm, Yarn and Bun: their own flags stand before the script's name, and `run` may be left out. */
function manager(args, ownCommands = BUILT_IN) {
    if (args[0] === 'workspace')
        return manager([`--filter=${args[1]}`, ...args.slice(2)]);
    const at = args.findIndex((word, index) => !/^-/.test(word) && !VERB.test(word) && !VALUED.test(args[index - 1] ?? ''));
    const [name, after] = [args[at], args.slice(at + 1)];
    const isForMembers = after[0] !== '--' && after.some((word) => /^(-r|--recursive|--filter.*)$/.test(word));
    const { words, has, values } = split(isForMembers ? args : args.slice(0, at), VALUED);
    if (name === undefined || (!words.includes('run') && ownCommands.test(name)))
        return undefined;
    const filters = [...values('-F', '--filter', '--filter-prod', '--include'), ...excluding(values('--exclude'))];
    const fansOut = filters.length > 0 || has(/^(-r|--recursive|--workspaces)$/) || /recursive|workspaces/.test(`${words}`);
    return {
        scripts: [patternOf(name) ?? name],
        extra: isForMembers ? [] : after.slice(after[0] === '--' ? 1 : 0),
        folder: values('-C', '--dir', '--cwd')[0],
        ...(fansOut && { filters }),
    };
}
/** pnpm's `/^test:/`. Groups are left alone: a nested one can take for ever to match. */
function patternOf(name) {
    const source = /^\/(.{1,100})\/$/.exec(name)?.[1];
    try {
        return source && !/\)[*+{]/.test(source) ? new RegExp(source) : undefined;
    }
    catch {
        return undefined;
    }
}
function globOf(pattern, star = '[^:]*') {
    const parts = pattern.split(/\*{2,}/).map((part) => part.split('*').map(_tools_parsers_text_failed_test_js__WEBPACK_IMPORTED_MODULE_0__/* .escapeRegExp */ .Nt).join(star));
    return new RegExp(`^${parts.join('.*')}$`);
}
const runAll = (args) => {
    const own = /^(-[pclns]+|--(parallel|serial|sequential|silent|continue-on-error|print-\w+|aggregate-output))$/;
    return { scripts: args.filter((word) => !own.test(word)).map((pattern) => globOf(pattern)), extra: [] };
};
const concurrently = (args) => {
    const { words } = split(args, /^(-[ncmp]|--(names|prefix(-colors)?|max-processes))$/);
    const names = words.map((word) => /^(?:npm|pnpm|yarn|bun)(?::| run | )([\w:*-]+)$/.exec(word)?.[1] ?? '');
    return names.every(Boolean) ? { scripts: names.map((name) => globOf(name, '.*')), extra: [] } : undefined;
};
const turbo = (args) => {
    const { words, values } = split(beforeDashes(args)[0], /^(-F|--(filter|concurrency|cache-dir|output-logs|log-\w+|ui))$/);
    const scripts = words.slice(words[0] === 'run' ? 1 : 0).map((task) => task.replace(/.*#/, ''));
    return { scripts, extra: [], filters: values('-F', '--filter'), isTurbo: true };
};
const nx = ([verb = '', ...args]) => {
    // Its lists are parted by commas or by spaces.
    const list = (flag) => new RegExp(` ${flag}[= ](.*?)(?= -|$)`)
        .exec(` ${args.join(' ')}`)
        ?.at(-1)
        ?.split(/[, ]+/) ?? [];
    if (verb === 'run')
        return { scripts: [args[0]?.replace(/.*?:/, '') ?? ''], extra: [], filters: args[0]?.split(':', 1) };
    if (verb !== 'run-many' && verb !== 'affected')
        return undefined;
    const filters = [...list('(-p|--projects)'), ...excluding(list('--exclude'))];
    return { scripts: list('(-t|--targets?)'), extra: [], filters };
};
const lerna = (args) => {
    const { words, values } = split(beforeDashes(args)[0], /^--(scope|ignore|concurrency)$/);
    const filters = [...values('--scope'), ...excluding(values('--ignore'))];
    return words[0] === 'run' ? { scripts: words[1]?.split(',') ?? [], extra: [], filters } : undefined;
};
const byVerb = (verb) => ([first, name, ...extra]) => first === verb && name ? { scripts: [name], extra: extra.slice(extra[0] === '--' ? 1 : 0) } : undefined;
const READERS = new Map([
    ['npm', npm],
    ['pnpm', manager],
    ['yarn', manager],
    ['bun', (args) => manager(args, /^(test|build|install|i|add|x|audit|publish|link)$/)],
    ['node', byVerb('--run')],
    ['deno', byVerb('task')],
    ...['run-s', 'run-p', 'npm-run-all', 'npm-run-all2'].map((name) => [name, runAll]),
    ['concurrently', concurrently],
    ['turbo', turbo],
    ['nx', nx],
    ['lerna', lerna],
]);
/** What these words would run, if the scripts exist. */
function scriptCallOf([program = '', ...args]) {
    if (/^(pnpm|yarn|bun)$/.test(program) && /^(turbo|nx|lerna|run-[sp])$/.test(args[0] ?? ''))
        return scriptCallOf(args);
    const call = READERS.get(program)?.(args);
    return call?.scripts.length ? call : undefined;
}
/** Those of a package's scripts that one entry of `ScriptCall.scripts` names. */
const namedBy = (script, lines) => typeof script === 'string'
    ? [script].filter((name) => lines.has(name))
    : [...lines.keys()].filter((name) => script.test(name));


/***/ }),

/***/ 51619:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F_: () => (/* binding */ ownRuns),
/* harmony export */   Fh: () => (/* binding */ isGuessed),
/* harmony export */   GO: () => (/* binding */ commandsIn),
/* harmony export */   fQ: () => (/* binding */ narrowed),
/* harmony export */   ng: () => (/* binding */ runOf),
/* harmony export */   oN: () => (/* binding */ besides)
/* harmony export */ });
/* harmony import */ var _projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91787);
/* harmony import */ var _projects_remember_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52515);
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82920);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12932);
/* harmony import */ var _command_roles_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(53325);
/* harmony import */ var _invocations_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86267);
// What one package's own scripts run for each check.






/** Scripts that often hold a formatter, a linter or a type check among other things. */
const MIXED = ['lint', 'check', 'test', 'build'];
const TYPE_SCRIPTS = ['typecheck', 'type-check', 'check-types', 'check:types', 'check:type', 'test:types'];
const ABOUT_TYPES = /(^|[:_-])(types?|tsc?|typescript|typecheck|typings?|check)([:_-]|$)/;
const WRITES_TYPES = /^\S+ (sync|typegen|prepare|generate|codegen|types)\b/;
const NO_CHECK = /^(pre|post)|watch|dev|fix|build|gen|emit|clean|release|publish|docs/;
/** The commands of the run that pass a test; nothing if none does. */
function narrowed(run, keeps) {
    const commands = run.commands.filter(keeps);
    return commands.length > 0 ? [{ ...run, commands, whole: run.whole && commands.length === run.commands.length }] : [];
}
const partOf = (at, script, keeps) => narrowed({ script, commands: (0,_invocations_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsOf */ .K)(at, script), whole: true }, keeps);
const runOf = (at, script, check) => partOf(at, script, (command) => (0,_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .belongs */ .Fz)(command, check, at));
function firstOf(scripts, runs) {
    for (const script of scripts) {
        const found = runs(script);
        if (found.length > 0)
            return found;
    }
    return [];
}
const commandsIn = (runs) => runs.flatMap(({ commands }) => commands);
/** The runs, without the commands that others run already. */
const besides = (runs, others) => runs.flatMap((run) => narrowed(run, ({ line }) => !commandsIn(others).some((other) => other.line === line)));
const otherScripts = ({ tree, folder }) => [...(0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestIn */ .tn)(tree, folder).scripts.keys()].filter((name) => !NO_CHECK.test(name));
/** The check's own script, and the tools of its kind that other scripts start. */
function styleRuns(at, check) {
    const toolIn = ({ known }) => known.find(({ tool }) => tool.kind === check);
    const nameOf = (command) => toolIn(command)?.tool.id ?? command.line;
    const doesMore = (command) => toolIn(command)?.tool.doesMore?.(toolIn(command)?.args ?? []) ?? false;
    const isElsewhere = (script, command) => {
        if (script === 'build')
            return (0,_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .starts */ .eK)(command, check) && (0,_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyChecks */ .Yu)(command);
        if (MIXED.includes(script))
            return (0,_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .isStyle */ .GJ)(command, check);
        // A tool that judges the whole package has one usual command, whatever its script is called.
        return (check === 'linter' && (0,_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .starts */ .eK)(command, check) && (_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_WRITERS */ .FE.includes(script) || !toolIn(command)?.tool.files));
    };
    let runs = firstOf(_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .SCRIPT_NAMES */ .DF[check], (script) => runOf(at, script, check));
    for (const script of (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .distinct */ .dM)([...MIXED, ...otherScripts(at)], (name) => name)) {
        const isNew = (command) => !commandsIn(runs).some((other) => nameOf(other) === nameOf(command) && (doesMore(other) || !doesMore(command)));
        const added = partOf(at, script, (command) => isElsewhere(script, command) && isNew(command));
        const names = commandsIn(added).map(nameOf);
        runs = [...runs.flatMap((run) => narrowed(run, (command) => !names.includes(nameOf(command)))), ...added];
    }
    if (runs.length > 0 || check === 'linter')
        return runs;
    return firstOf(_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .FORMAT_WRITERS */ .FE, (script) => runOf(at, script, check));
}
/** `test:unit` runs too where `test` starts no known runner and is not likely to hold it, as with end-to-end tests. */
function testRuns(at) {
    const main = firstOf(_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .SCRIPT_NAMES */ .DF.tests, (script) => runOf(at, script, 'tests'));
    const isEndToEnd = commandsIn(main).some(({ line }) => /\b(playwright|cypress|wdio|nightwatch|e2e)\b/.test(line));
    return isEndToEnd ? [...besides(runOf(at, 'test:unit', 'tests'), main), ...main] : main;
}
/** The type check that no other check runs: a script named for it, else one that is seen to do it. */
function typeRuns(at) {
    const isTypeCheck = (command) => (0,_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .starts */ .eK)(command, 'type-checker');
    // A framework writes some of the types first, as `svelte-kit sync` does.
    const withSetup = (script, keeps) => (0,_invocations_js__WEBPACK_IMPORTED_MODULE_3__/* .commandsOf */ .K)(at, script).some(keeps)
        ? partOf(at, script, (command) => keeps(command) || WRITES_TYPES.test(command.line))
        : [];
    const scripts = otherScripts(at).filter((name) => !MIXED.includes(name));
    const found = [
        ...firstOf(TYPE_SCRIPTS, (script) => runOf(at, script, 'build')),
        ...firstOf(['lint', 'check'], (script) => withSetup(script, isTypeCheck)),
        ...partOf(at, 'test', (command) => isTypeCheck(command) && (0,_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyChecks */ .Yu)(command)),
        ...firstOf(scripts, (script) => withSetup(script, (command) => isTypeCheck(command) && ((0,_command_roles_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyChecks */ .Yu)(command) || ABOUT_TYPES.test(script)))),
    ];
    return besides(found.slice(0, 1), _types_check_names_js__WEBPACK_IMPORTED_MODULE_1__/* .TOOL_CHECKS */ .Lz.flatMap((check) => ownRuns(at, check)));
}
const FINDERS = {
    formatter: (at) => styleRuns(at, 'formatter'),
    linter: (at) => styleRuns(at, 'linter'),
    build: (at) => runOf(at, 'build', 'build'),
    tests: testRuns,
    types: typeRuns,
};
const runsByScripts = (0,_projects_remember_js__WEBPACK_IMPORTED_MODULE_5__/* .perTree */ .e)(() => new Map());
/** Most members of a workspace have the same scripts. */
const runsIn = (0,_projects_remember_js__WEBPACK_IMPORTED_MODULE_5__/* .perTree */ .e)((tree, folder) => runsByScripts(tree, JSON.stringify([...(0,_projects_javascript_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestIn */ .tn)(tree, folder).scripts])));
function ownRuns(at, check) {
    const [kept, key] = [runsIn(at.tree, at.folder), `${at.workspace} ${check}`];
    const runs = kept.get(key) ?? FINDERS[check](at);
    kept.set(key, runs);
    return runs;
}
/** Whether only what it runs, and not its name, marks it as the type check. */
const isGuessed = ({ script }) => !TYPE_SCRIPTS.includes(script) && !MIXED.includes(script);


/***/ }),

/***/ 79415:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ scriptsOf)
});

// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/tools/javascript/support/choose.ts
var choose = __webpack_require__(77710);
// EXTERNAL MODULE: ./src/tools/javascript/support/path-arguments.ts
var path_arguments = __webpack_require__(1549);
// EXTERNAL MODULE: ./src/tools/javascript/table.ts + 27 modules
var table = __webpack_require__(89278);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/discover/scripts/command-roles.ts
var command_roles = __webpack_require__(53325);
// EXTERNAL MODULE: ./src/discover/scripts/package-runs.ts
var package_runs = __webpack_require__(51619);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/discover/scripts/call-targets.ts
var call_targets = __webpack_require__(71453);
;// CONCATENATED MODULE: ./src/discover/scripts/root-scripts.ts




const CLEANS_UP = /^(rm|rimraf|del|del-cli|shx|docker)\b/;
const CANNOT_BREAK = /^(shx )?(rm|rimraf|del|del-cli|echo|mkdir)\b/;
function rootScriptsOf(folder, check, context) {
    const runs = (0,package_runs/* ownRuns */.F_)({ tree: context.tree, folder, workspace: folder }, check);
    const commands = (0,package_runs/* commandsIn */.GO)(runs);
    const isMember = ({ project }) => project.workspace === folder && project.path !== folder;
    const followed = new Map(commands.flatMap((command) => {
        const targets = command.call ? (0,call_targets/* targetsOf */.QR)(command.call, folder, context).filter(isMember) : [];
        return targets.length > 0 ? [[command, targets]] : [];
    }));
    const targets = [...followed.values()].flat();
    const names = new Set(targets.map(({ script }) => script));
    // Nx may keep its targets outside package.json. Then only the root's script can run them.
    const own = runs.flatMap((run) => (0,package_runs/* narrowed */.fQ)(run, (command) => !followed.has(command)));
    const firstCall = commands.findIndex((command) => followed.has(command));
    const isLate = (command) => firstCall >= 0 && commands.indexOf(command) > firstCall;
    // Other steps of a build may need every member's outputs, and cleaning up would pull files from under other tests.
    const isShared = (command) => firstCall < 0 ||
        command.known.length > 0 ||
        (check !== 'build' && !(0,command_roles/* fansOut */.bv)(command) && !(isLate(command) && CLEANS_UP.test(command.line)));
    const needsAll = check === 'build' && !(0,package_runs/* commandsIn */.GO)(own).every(isShared);
    const isStep = (command) => !isShared(command) && !CANNOT_BREAK.test(command.line) && !command.via.includes('clean');
    return {
        own: needsAll ? runs : own,
        shared: own.flatMap((run) => (0,package_runs/* narrowed */.fQ)(run, isShared)),
        isIndivisible: needsAll && (0,package_runs/* commandsIn */.GO)(own).some(isStep),
        isLate,
        called: (0,lists/* groupBy */.$z)(targets, ({ project }) => project.path),
        callsElsewhere: (script) => names.has(script) && !(0,package_runs/* commandsIn */.GO)(own).some(command_roles/* fansOut */.bv),
        isUnderstood: runs.length > 0 && (0,package_runs/* commandsIn */.GO)(own).every(({ known }) => known.length > 0),
    };
}

;// CONCATENATED MODULE: ./src/discover/scripts/choose-runs.ts








const SCRIPT_OF_A_CHECK = [...Object.values(command_roles/* SCRIPT_NAMES */.DF).flat(), ...command_roles/* FORMAT_WRITERS */.FE];
const toolOf = ({ known }) => known[0]?.tool;
function runChooser(context, ci) {
    const { tree, projects } = context;
    const rootsOf = (0,once/* memoize */.B)((check) => (0,once/* memoize */.B)((folder) => rootScriptsOf(folder, check, context)));
    const needed = (0,once/* once */.O)(() => new Set(projects.flatMap(({ dependsOn }) => dependsOn)));
    const placed = (runs, folder, workspace) => runs.map((run) => ({ ...run, at: { tree, folder, workspace } }));
    const isInCi = (runs, folder) => (0,package_runs/* commandsIn */.GO)(runs).some(({ via }) => via.some((script) => ci.runs(folder, script)));
    /** A member's own scripts: those that the root calls, else the usual ones, unless the root and CI leave them out. */
    function memberRuns(at, check) {
        const root = rootsOf(check)(at.workspace);
        const usual = (0,package_runs/* ownRuns */.F_)(at, check);
        const own = check === 'types' ? [] : [...command_roles/* SCRIPT_NAMES */.DF[check], ...(check === 'formatter' ? command_roles/* FORMAT_WRITERS */.FE : [])];
        // `turbo run build test` calls the build too, which has its own check.
        const called = (root.called.get(at.folder) ?? [])
            .filter(({ script }) => own.includes(script) || !SCRIPT_OF_A_CHECK.includes(script))
            .flatMap(({ script }) => (0,package_runs/* runOf */.ng)(at, script, check === 'types' ? 'build' : check));
        if (called.length > 0)
            return check === 'tests' || check === 'build' ? called : [...usual, ...(0,package_runs/* besides */.oN)(called, usual)];
        if (usual.length === 0 || isInCi(usual, at.folder) || ci.startsToolsIn(at.folder))
            return usual;
        if (check === 'build' && needed().has(at.folder))
            return usual;
        const isOnlyRootInCi = check !== 'build' && ci.knows(at.workspace) && root.isUnderstood && isInCi(root.own, at.workspace);
        return isOnlyRootInCi || usual.some(({ script }) => root.callsElsewhere(script)) ? 'left out' : usual;
    }
    /** Formatters and linters above the package cover it, unless it has the same tool or a config of its own. */
    function styleAbove({ folder, workspace }, check, own) {
        const tools = table.TOOLS.filter(({ kind, files }) => kind === check && files);
        const folders = (0,paths/* upwardFrom */.gE)(folder);
        const configured = folders.find((above) => (0,choose/* configuredIn */.O$)(tools, tree, above).length > 0);
        for (const above of folders.slice(1)) {
            const hasNearerConfig = configured !== undefined && configured !== above && (0,paths/* isInside */.FK)(configured, above);
            const covers = (command) => {
                const [first] = command.known;
                const isRepeated = (0,command_roles/* fansOut */.bv)(command) || (first && (0,package_runs/* commandsIn */.GO)(own).map(toolOf).includes(first.tool));
                if (own.length > 0 && (above !== workspace || isRepeated))
                    return false;
                if (above !== workspace)
                    return !hasNearerConfig && first?.tool.files !== undefined;
                return !hasNearerConfig || (0,path_arguments/* reaches */.O)(above, first?.tool.pathsIn?.(first.args) ?? [], folder);
            };
            const runs = rootsOf(check)(above).shared.flatMap((run) => (0,package_runs/* narrowed */.fQ)(run, covers));
            if (runs.length > 0)
                return placed(runs, above, above);
        }
        return [];
    }
    function runsOf(at, check) {
        const runs = at.folder === at.workspace ? rootsOf(check)(at.folder).own : memberRuns(at, check);
        return runs === 'left out' ? { own: [], isLeftOut: true } : { own: runs, isLeftOut: false };
    }
    function buildRuns(at) {
        const { folder, workspace } = at;
        const { own, isLeftOut } = runsOf(at, 'build');
        const root = rootsOf('build')(workspace);
        const hasNone = own.length === 0 && !isLeftOut && folder !== workspace;
        const builds = root.isIndivisible && (hasNone || root.called.has(folder))
            ? placed(root.own, workspace, workspace)
            : [...placed(own, folder, workspace), ...placed(hasNone ? root.shared : [], workspace, workspace)];
        const isUnused = builds.length > 0 && ci.neverBuilds(workspace) && !needed().has(folder);
        const typesOf = (runs, from) => placed(runs.filter((run) => !(0,package_runs/* isGuessed */.Fh)(run) || !ci.knows(workspace) || isInCi([run], from)), from, workspace);
        const runs = [...(isUnused ? [] : builds), ...typesOf(runsOf(at, 'types').own, folder)];
        const rootTypes = folder === workspace ? [] : typesOf(rootsOf('types')(workspace).shared, workspace);
        const leftOut = isUnused
            ? "The repository's workflows never run its build script."
            : isLeftOut
                ? "The workspace's build script leaves this package out."
                : undefined;
        return {
            runs: [...runs, ...rootTypes],
            leftOut,
            isPartial: runs.length === 0 && !leftOut && !isInCi(rootTypes, workspace),
        };
    }
    function testRuns(at) {
        const { folder, workspace } = at;
        const { own, isLeftOut } = runsOf(at, 'tests');
        // An end-to-end `test` that CI leaves for `test:unit` may want a browser or a server.
        const used = ci.knows(workspace) && isInCi(own, folder) ? own.filter((run) => isInCi([run], folder)) : own;
        const { shared, isLate } = rootsOf('tests')(workspace);
        const isSuite = (command) => folder !== workspace && ((own.length === 0 && !isLeftOut) || !(0,command_roles/* fansOut */.bv)(command));
        const rootRuns = (late) => {
            const runs = shared.flatMap((run) => (0,package_runs/* narrowed */.fQ)(run, (command) => isSuite(command) && isLate(command) === late));
            return placed(runs, workspace, workspace);
        };
        return {
            runs: [...rootRuns(false), ...placed(used, folder, workspace), ...rootRuns(true)],
            leftOut: isLeftOut ? "The workspace's test script leaves this package out." : undefined,
        };
    }
    return ({ path: folder, workspace }, check) => {
        const at = { tree, folder, workspace };
        if (check === 'build')
            return buildRuns(at);
        if (check === 'tests')
            return testRuns(at);
        const { own, isLeftOut } = runsOf(at, check);
        const runs = [...placed(own, folder, workspace), ...styleAbove(at, check, own)];
        return { runs, leftOut: isLeftOut ? "The workspace's script leaves this package out." : undefined };
    };
}

// EXTERNAL MODULE: ./src/projects/javascript/manifest.ts
var manifest = __webpack_require__(91787);
// EXTERNAL MODULE: ./src/system/shell-line.ts + 1 modules
var shell_line = __webpack_require__(88319);
// EXTERNAL MODULE: ./src/discover/scripts/known-tools.ts
var known_tools = __webpack_require__(19369);
// EXTERNAL MODULE: ./src/discover/scripts/manager-calls.ts
var manager_calls = __webpack_require__(86507);
;// CONCATENATED MODULE: ./src/discover/scripts/ci-scripts.ts
// Which scripts the repository's pull-request workflows lead to.






const MAY_BUILD = /\b(build|compile|bundle|pack|publish|tsc|rollup|webpack|tsup|tsdown|unbuild|esbuild|turbo|nx|lerna)\b/;
/** An install runs these. */
const LIFECYCLE = ['postinstall', 'prepare'];
function ciScriptsOf(ci, context) {
    const reached = new Set();
    const generating = new Set();
    const known = new Set();
    const building = new Set();
    const withTools = new Set();
    const texts = [];
    let isComplete = ci?.isComplete ?? false;
    function runScript(project, script, generates) {
        const key = `${project.path}\0${script}`;
        if ((generates ? generating : reached).has(key))
            return;
        reached.add(key);
        if (generates)
            generating.add(key);
        const { scripts } = (0,manifest/* manifestIn */.tn)(context.tree, project.path);
        for (const name of [`pre${script}`, script, `post${script}`])
            for (const { calls, folder } of (0,shell_line/* parseShell */.aV)(scripts.get(name) ?? ''))
                for (const words of calls)
                    runCommand(words, (0,paths/* within */.ux)(project.path, folder), generates);
    }
    function runCommand(typed, folder, generates) {
        const words = (0,known_tools.withoutLauncher)(typed);
        texts.push(words.join(' '));
        const home = (0,call_targets/* packageAt */.MU)(folder, context);
        const call = (0,manager_calls/* scriptCallOf */.B)(words.slice((0,known_tools.coverageWrapperOf)(words).length));
        const targets = call ? (0,call_targets/* targetsOf */.QR)(call, folder, context) : [];
        if (call &&
            [call.folder, ...call.scripts, ...(call.filters ?? [])].some((word) => typeof word === 'string' && word.includes('$')))
            isComplete = false;
        if (MAY_BUILD.test(words.join(' ')) && !words.includes('--noEmit'))
            for (const { workspace } of home ? [home, ...targets.map(({ project }) => project)] : context.projects)
                building.add(workspace);
        for (const { project, script } of targets) {
            known.add(project.workspace);
            runScript(project, script, generates);
        }
        return targets.length > 0;
    }
    for (const { words, folder, generates = false } of ci?.commands ?? []) {
        const isScript = runCommand(words, folder, generates);
        if (!isScript && (0,known_tools.toolsStartedBy)((0,known_tools.withoutLauncher)(words)).length > 0)
            withTools.add(folder);
    }
    for (const project of context.projects.filter(({ workspace }) => known.has(workspace)))
        for (const script of LIFECYCLE)
            if ((0,manifest/* manifestIn */.tn)(context.tree, project.path).scripts.has(script))
                runScript(project, script, false);
    return {
        knows: (workspace) => isComplete && known.has(workspace),
        runs: (folder, script) => reached.has(`${folder}\0${script}`),
        generates: (folder, script) => generating.has(`${folder}\0${script}`),
        neverBuilds: (workspace) => isComplete &&
            known.size > 0 &&
            !building.has(workspace) &&
            // A command elsewhere that names its folder may build it.
            (known.has(workspace) || !texts.some((text) => text.includes((0,paths/* nameOf */.Vb)(workspace)))),
        startsToolsIn: (folder) => withTools.has(folder),
    };
}

;// CONCATENATED MODULE: ./src/discover/scripts/repository-scripts.ts


const kept = new WeakMap();
/** Undefined when the repository has no JavaScript project. */
function scriptsOf(repository, commands) {
    const earlier = kept.get(repository);
    if (earlier && earlier.commands === commands)
        return earlier.scripts;
    const project = repository.graph.projects.find(({ language }) => language?.ecosystem === 'javascript');
    if (!project)
        return undefined;
    const context = repository.contextOf(project);
    const ci = ciScriptsOf(commands, context);
    const scripts = { context, ci, choose: runChooser(context, ci) };
    kept.set(repository, { commands, scripts });
    return scripts;
}


/***/ }),

/***/ 43125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ LOCKFILES),
/* harmony export */   d: () => (/* binding */ managerOf)
/* harmony export */ });
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52515);
/* harmony import */ var _manifest_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91787);


const LOCKFILES = new Map([
    ['pnpm-lock.yaml', 'pnpm'],
    ['yarn.lock', 'yarn'],
    ['bun.lock', 'bun'],
    ['bun.lockb', 'bun'],
    ['package-lock.json', 'npm'],
    ['npm-shrinkwrap.json', 'npm'],
    ['deno.lock', 'deno'],
]);
/** The package manager of a workspace's root: the declared one, else the lockfile's, else npm. */
const managerOf = (0,_remember_js__WEBPACK_IMPORTED_MODULE_1__/* .perTree */ .e)((tree, folder) => {
    const has = (name) => tree.has((0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .fileIn */ .Ed)(folder, name));
    const [, declared, major] = /^(npm|pnpm|yarn|bun)@(\d+)/.exec(String((0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .manifestIn */ .tn)(tree, folder).fields.packageManager)) ?? [];
    const lockers = [...LOCKFILES].flatMap(([file, name]) => (has(file) ? [name] : []));
    const isDeno = !has('package.json') && _manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .DENO_CONFIGS */ .$p.some(has);
    const name = isDeno
        ? 'deno'
        : (declared ?? lockers[0] ?? (has('pnpm-workspace.yaml') ? 'pnpm' : 'npm'));
    const berryLock = () => has('yarn.lock') && /^__metadata:/m.test(tree.text((0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .fileIn */ .Ed)(folder, 'yarn.lock')) ?? '');
    const berry = name === 'yarn' && (major ? Number(major) > 1 : has('.yarnrc.yml') || berryLock());
    const [lockfile] = [...LOCKFILES].find(([file, owner]) => owner === name && has(file)) ?? [];
    return { name, berry, lockfile: lockfile && (0,_manifest_js__WEBPACK_IMPORTED_MODULE_0__/* .fileIn */ .Ed)(folder, lockfile) };
});


/***/ })

};
;