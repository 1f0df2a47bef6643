"use strict";
exports.id = 4656;
exports.ids = [4656,8280,5899];
exports.modules = {

/***/ 79059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ withoutLaunchers)
/* harmony export */ });
// Programs that only start another, such as `npx`, `uv run` and `bundle exec`.
const UV_VALUED = /^(-[pw]|--(python|with(-\w+)?|from|extra|(only-|no-)?group|package|project|directory|index(-url)?|resolution|env-file|exclude-newer))$/;
const LAUNCHERS = [
    { start: /^(npx|bunx|pnpx|(pnpm|yarn) dlx|npm exec|bun x) /, valued: /^(-p|--package)$/, fetches: true },
    { start: /^(uvx|uv tool run) /, valued: UV_VALUED, fetches: true },
    { start: /^pipx run /, valued: /^--(spec|python)$/, fetches: true },
    { start: /^go run (?=\S+@)/, fetches: true },
    { start: /^uv run /, valued: UV_VALUED },
    { start: /^((pnpm|yarn|bundle|composer|mise) exec|(poetry|pdm|pipenv|rye) run|go tool) / },
    { start: /^(python[\d.]*|py|pypy3?) ((-[bBEIuW]\S*|-[WX] \S+) )*-[bBEIu]*m / },
    { start: /^coverage run (--?[^m ]\S* )*-m / },
    { start: /^(xvfb-run|time|nice|exec|command) /, valued: /^-[ns]$/ },
    { start: /^timeout \d\S* / },
    { start: /^php (-d \S+ )*(?=(\.\/)?vendor\/bin\/)/ },
];
const INSTALLED = /^((\.\.?\/)*(vendor\/bin|node_modules\/\.bin|\.?venv\/bin))\/(?=[^/]+$)|^\$\{\w+\}(?=[a-z])/;
/** The command as it would be typed with the project's programs on PATH. */
function withoutLaunchers(typed) {
    let [words, fetches] = [[...typed], false];
    while (words.length > 0) {
        words[0] = words[0]?.replace(INSTALLED, '') ?? '';
        const line = words
            .slice(0, 12)
            .map((word) => word.replaceAll(' ', '_'))
            .join(' ');
        const launcher = LAUNCHERS.find(({ start }) => start.test(line));
        if (!launcher)
            return { words, fetches };
        let at = launcher.start.exec(line)?.[0].trim().split(' ').length ?? 1;
        while (words[at]?.startsWith('-'))
            at += launcher.valued?.test(words[at] ?? '') ? 2 : 1;
        if (at >= words.length)
            return { words, fetches };
        words = words.slice(at);
        if (!launcher.fetches)
            continue;
        fetches = true;
        // Such as `ruff@0.9`, `ruff==0.9` or `honnef.co/go/tools/cmd/staticcheck@latest`.
        const name = words[0]?.replace(/(?<=.)(@|==).*/, '') ?? '';
        words[0] = /^\w+\.\w+\//.test(name) ? name.slice(name.lastIndexOf('/') + 1) : name;
    }
    return { words, fetches };
}


/***/ }),

/***/ 63043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ roleByName),
/* harmony export */   AN: () => (/* binding */ publishes),
/* harmony export */   f4: () => (/* binding */ startsServer),
/* harmony export */   kp: () => (/* binding */ roleOf)
/* harmony export */ });
// What a command is for, by its words alone. One that is in no list is taken for a check.
const any = (...patterns) => new RegExp(`^(?:${patterns.join('|')})(?= |$)`);
const PIP_INSTALL = '(uv )?pip[\\d.]* install';
const NODE = '(npm|pnpm|yarn|bun)';
/** A word that is the name, or a part of the name, of a script or a target. */
const named = (names) => `(((ba)?sh|make|just|task|rake|node|python[\\d.]*|composer( run(-script)?)?|${NODE}( run)?) (-\\S+ )*)?(\\S*[/:._-])?(${names})([:._-][^\\s/]*)?`;
const PUBLISH = any(`(?!.*--dry-run)(${NODE}|cargo|poetry|uv|flit|hatch|pdm|jsr|deno|lerna|changeset|vsce|pkg-pr-new) (\\S+ )*?(publish|deploy)`, '(twine upload|gem push|(docker|podman|helm|git|nuget|dotnet nuget) (\\S+ )*?(push|login)|gh|aws|gcloud|az|kubectl|scp|rsync|ssh|sftp)', '(semantic-release|release-it|vercel|netlify|flyctl|heroku|surge|gh-pages|chromatic|goreleaser release|mkdocs gh-deploy|mike deploy)', '(terraform|tofu|pulumi|helm|serverless|sls|cdk|firebase|wrangler|fly|ansible-playbook) (\\S+ )*?(apply|destroy|up|upgrade|deploy|publish)', '\\S*(mvnw?|gradlew?) (\\S+ )*?(\\S*:)?(deploy|publish(?!\\w*ToMavenLocal)\\w*|release:\\S+|sonar\\S*)', 'curl (?!.*(localhost|127\\.0\\.0\\.1)).*(-X ?(POST|PUT|PATCH|DELETE)|--data\\S*|--upload-file|-[dFT])', `(?!.*(--dry-run|check|test|lint|verify))${named('deploy|publish|release|upload')}`);
const ROLES = [
    [
        'idle',
        any('cd|unset|pushd|popd|set|export|local|shift|echo|printf|true|:|pwd|ls|tree|env|printenv|which|type|date|uname|sleep|df|du|free|nproc|whoami|id|lscpu|cat|tee|head|tail', '\\S+ (--version|-V|-version|version|--help)$|(node|npm|ruby|php|go|rustc|cargo|java) -v+V?$|go (clean|env(?! -w))|rustup (show|toolchain list|default$)', `((uv )?pip[\\d.]*|${NODE}|bundle|composer|poetry|gem|conda) (list|ls|freeze|show|info|env|cache|config|store|set)|cargo (tree|metadata)|dotnet --\\S+`, 'git (log|show|status|rev-parse|describe|branch|diff(?!.* --(exit-code|quiet|check)))', '(?!.*--fail-under)coverage (combine|xml|html|lcov|json|report|erase)|cover (-func|-html)\\S*|codecov|(php-)?coveralls|goveralls|lcov|genhtml|(nyc|c8) (report|merge)|deno (coverage|cache)'),
    ],
    ['report', any('coverage report|diff-cover|(nyc|c8) check-coverage')],
    [
        'diff',
        any('git (--no-pager )?diff(-index|-files)? (.* )?--(exit-code|quiet)', named('diff-?check|check-(diff|clean|dirty)|git-(diff|dirty)')),
    ],
    ['hooks', any('(pre[-_]commit|prek)(?!.*--hook-stage)( run|$)')],
    [
        'variant',
        any(`(?!.* (-[a-z]*g[a-z]* |-g$|--global|--location=global))${NODE} (add|remove|uninstall|link|up|update|upgrade|(i|install)( -\\S+)* [^-\\s]\\S*)`, `(uv )?pip[\\d.]* uninstall|${PIP_INSTALL} .*(<|git\\+|--pre|--resolution|\\.whl|\\.tar\\.gz)\\S*|uv \\S+ .*--resolution[= ]lowest\\S*`, 'composer (require|remove|.*--prefer-lowest)|cargo (\\S+ )*(update|generate-lockfile) .*(-Z|--precise)\\S*', 'rustup (default|override set) (?!stable)\\S+|git (checkout|switch|reset|merge|rebase|worktree|clone|apply|stash)'),
    ],
    [
        'install',
        any(`(?!.* (-[a-z]*g[a-z]* |-g$|--global|--location=global))${NODE} (ci|i|install|clean-install)|yarn( --\\S+)*$|uv (sync|venv)|(poetry|pdm|pipenv) (install|sync)|(venv|virtualenv)`, `${PIP_INSTALL}( (-[erc] \\S+|--group \\S+|-\\S+|\\.\\S*|pip|setuptools|wheel)(?= |$))+$`, 'bundle( install|$)|composer (install|update)|go (mod download|get)|cargo fetch|dotnet restore|swift package resolve'),
    ],
    [
        'machine',
        any('sudo|apt(-get)?|apk|dnf|yum|brew|choco|snap|docker(-compose)?|podman|systemctl|service|sysctl|mount|kind|minikube|tmux|kill(all)?|pkill', 'git|curl|wget|rustup|corepack|conda|mamba|nvm|pyenv|asdf|mise|go env', `${PIP_INSTALL}|(pipx|uv tool|uv python|go|cargo|gem|${NODE}|dotnet tool|dotnet workload|playwright|cypress|pre-commit) (b?install\\S*|i|add|update|global)|composer global`, 'psql|mysql|mongo(sh)?|redis-(cli|server)|sqlite3|createdb|dropdb|pg_\\w+|alembic (upgrade|downgrade)|prisma db|(flyway|liquibase|sqlx|diesel|goose|dbmate)', '(?!.*--(check|dry-run))(\\S+ )*?(\\S*[:_-])?(migrate|migration:run|seed|db:\\S+)([:_-]\\S*)?'),
    ],
    ['files', any('rm|mv|cp|ln|mkdir|mktemp|chmod|chown|tar|unzip|install|sed (.* )?-i\\S*')],
    [
        'setup',
        any('go generate|go mod (tidy|vendor)(?!.* -diff)|(prisma|buf|sqlc) generate|composer (bin|dump-autoload)|dotnet tool restore'),
    ],
    [
        'filter',
        any('test|\\[\\[?|exit|false|[ef]?grep|awk|sed|sort|uniq|wc|cut|tr|jq|xargs|find|dirname|basename|read|return'),
    ],
];
const INSTALLS_BY_NAME = any(`(?!.*(check|test|lint|verify))${named('install|ensure|deps|dependencies|bootstrap|setup|init|clean')}`);
const PREPARES_BY_NAME = any(`(?!.*(check|lint|verify|diff))${named('gen|generate|codegen|prepare|fixtures?')}`);
const lineOf = (words) => words
    .map((word) => word.replace(/\s/g, '_'))
    .join(' ')
    .slice(0, 2000);
const publishes = (words) => PUBLISH.test(lineOf(words));
const roleOf = (words) => {
    const line = lineOf(words).replace(/^xargs( -\S+)* (?=[a-z])/, '');
    return ROLES.find(([, pattern]) => pattern.test(line))?.[0] ?? 'check';
};
/** For a script or a target whose commands do not tell. */
const roleByName = (words) => INSTALLS_BY_NAME.test(lineOf(words)) ? 'machine' : PREPARES_BY_NAME.test(lineOf(words)) ? 'setup' : 'check';
/** Whether the shell text leaves a process running in the background. */
const startsServer = (line) => /[^&>|]&(?![&>])/.test(line.replace(/"[^"]*"|'[^']*'|#.*/g, ''));


/***/ }),

/***/ 34656:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  hookTasks: () => (/* binding */ hookTasks)
});

// EXTERNAL MODULE: ./src/projects/pre-commit/hooks.ts + 1 modules
var pre_commit_hooks = __webpack_require__(75813);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/tools/table.ts
var table = __webpack_require__(40019);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/discover/draft.ts
var discover_draft = __webpack_require__(99460);
// EXTERNAL MODULE: ./src/system/shell-line.ts + 1 modules
var shell_line = __webpack_require__(88319);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/discover/commands/launchers.ts
var launchers = __webpack_require__(79059);
;// CONCATENATED MODULE: ./src/discover/pre-commit/known-hooks.ts







const declarationOf = ({ id, folder }) => ({
    source: 'hook',
    place: `the ${id} hook in ${(0,paths/* within */.ux)(folder, pre_commit_hooks/* PRE_COMMIT */.eZ)}`,
});
/** A local hook's program and arguments. pre-commit splits its entry as a shell would, and starts no shell. */
function wordsOf({ entry = '', args }) {
    const [command, ...more] = (0,shell_line/* parseShell */.aV)(entry.trim().replace(/\s*\n\s*/g, (gap) => (/['"]/.test(entry) ? gap : ' ')));
    if (!command || more.length > 0 || command.words.length === 0)
        return [];
    const assignments = Object.entries(command.env).map(([name, value]) => `${name}=${value}`);
    return [...(assignments.length > 0 ? ['env', ...assignments] : []), ...command.words, ...args];
}
/** The arguments that the hook gives the tool. Undefined when it does not start this tool. */
function argumentsFor(tool, hook) {
    if (hook.repo !== 'local')
        return tool.hookIds?.includes(hook.id) ? hook.args : undefined;
    // A hook that runs some tests on each commit must not narrow the project's own.
    return (0,check_names/* isFileCheck */.J6)((0,discover_draft/* checkOfTool */.C4)(tool)) ? tool.recognize?.((0,launchers/* withoutLaunchers */.u)(wordsOf(hook)).words) : undefined;
}
/** Hooks with the same arguments share a draft. */
function draftsOf(tool, hooks, folder) {
    return [...(0,lists/* groupBy */.$z)(hooks, (hook) => JSON.stringify(argumentsFor(tool, hook))).values()].map((alike) => {
        const hook = alike[0];
        const args = [...(argumentsFor(tool, hook) ?? [])];
        return {
            tool,
            // Paths among its arguments start at the config.
            folder: args.length > 0 ? hook.folder : folder,
            args,
            declaredBy: declarationOf(hook),
            ...(hook.repo !== 'local' && { hook }),
            // A hook that is given no file names checks the same files, whichever of them started it.
            takes: (path) => alike.some((one) => !one.passFilenames || one.takes(path)),
        };
    });
}
/** From the nearest config whose hooks give the tool a file of this project. */
function projectDrafts(tool, tree, { path: project }) {
    const draftsIn = (folder) => draftsOf(tool, (0,pre_commit_hooks/* hooksIn */.aS)(tree, folder).filter((hook) => argumentsFor(tool, hook)), project).filter((draft) => tree.below(project).some((path) => (0,discover_draft/* takes */.ny)(draft, path)));
    return ((0,paths/* upwardFrom */.gE)(project)
        .map(draftsIn)
        .find((drafts) => drafts.length > 0) ?? []);
}

// EXTERNAL MODULE: ./src/projects/python/tool-environment.ts
var tool_environment = __webpack_require__(30259);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/tools/general/file-linter.ts
var file_linter = __webpack_require__(94359);
// EXTERNAL MODULE: ./src/tools/general/hook.ts
var general_hook = __webpack_require__(15757);
// EXTERNAL MODULE: ./src/tools/general/pre-commit-hooks.ts
var general_pre_commit_hooks = __webpack_require__(53282);
// EXTERNAL MODULE: ./src/discover/command-draft.ts
var command_draft = __webpack_require__(14604);
// EXTERNAL MODULE: ./src/discover/commands/roles.ts
var roles = __webpack_require__(63043);
;// CONCATENATED MODULE: ./src/discover/pre-commit/common-hooks.ts
const TEXT = { types: ['text'] };
const PYTHON = { types: ['python'] };
const COMMON_HOOKS = new Map([
    ['check-added-large-files', {}],
    ['check-ast', PYTHON],
    ['check-builtin-literals', PYTHON],
    ['check-byte-order-marker', TEXT],
    ['check-case-conflict', {}],
    ['check-docstring-first', PYTHON],
    ['check-executables-have-shebangs', { types: ['text', 'executable'] }],
    ['check-json', { types: ['json'] }],
    ['check-merge-conflict', TEXT],
    ['check-shebang-scripts-are-executable', TEXT],
    ['check-toml', { types: ['toml'] }],
    ['check-vcs-permalinks', TEXT],
    ['check-xml', { types: ['xml'] }],
    ['check-yaml', { types: ['yaml'] }],
    ['debug-statements', { ...PYTHON, program: 'debug-statement-hook' }],
    ['detect-private-key', TEXT],
    ['name-tests-test', { files: String.raw `(^|/)tests/.+\.py$` }],
    ['double-quote-string-fixer', { ...PYTHON, mends: true }],
    ['end-of-file-fixer', { ...TEXT, mends: true }],
    ['file-contents-sorter', { files: '^$', mends: true }],
    ['fix-byte-order-marker', { ...TEXT, mends: true }],
    ['mixed-line-ending', { ...TEXT, mends: true }],
    ['pretty-format-json', { types: ['json'], mends: true }],
    ['requirements-txt-fixer', { files: String.raw `(requirements|constraints).*\.txt$`, mends: true }],
    ['sort-simple-yaml', { files: '^$', mends: true }],
    ['trailing-whitespace', { ...TEXT, program: 'trailing-whitespace-fixer', mends: true }],
]);

;// CONCATENATED MODULE: ./src/discover/pre-commit/other-hooks.ts











/** The languages whose entry is a program of the machine or a script of the repository. */
const NEEDS_NO_ENVIRONMENT = /^(system|script|unsupported(_script)?)$/;
const GENERATES = /(^|[\W_])(gen|generate|sync|update|lock|export|compile|build|tidy)/i;
const FORMATS = /format|fmt/i;
/** The package that holds a hook, at the hook's version, in an environment of its own. */
const installOf = (name, hook, { environments }) => (0,tool_environment/* toolEnvironment */.u)([hook.version ? `${name}==${hook.version}` : name, ...hook.additionalDependencies], environments);
/** Why the draft's program cannot be had. */
function whyAbsent({ program, tool, ownInstall }, { environment, installs }) {
    const [name = ''] = program ?? tool.program;
    const canBeHad = ownInstall && (installs || ownInstall.commands.length === 0);
    if (canBeHad || environment().find(name))
        return undefined;
    return `${name} is not installed.${ownInstall ? ' Set install to true.' : ''}`;
}
function commonDraft(hook, context) {
    const common = /\bpre-commit-hooks(\.git)?\/?$/.test(hook.repo) ? COMMON_HOOKS.get(hook.id) : undefined;
    return (common && {
        tool: general_pre_commit_hooks/* preCommitHooks */.z,
        check: common.mends ? 'formatter' : 'linter',
        program: [common.program ?? hook.id],
        args: [...hook.args],
        options: { id: hook.id },
        rewrites: !!common.mends,
        ownInstall: installOf('pre-commit-hooks', hook, context),
        takes: (path) => hook.takes(path, common),
    });
}
function localDraft(hook, context) {
    const { id, entry = '', language = '', passFilenames, additionalDependencies } = hook;
    if (language === 'pygrep')
        return { tool: general_hook/* pygrep */.C$, args: [entry, ...hook.args] };
    if (language === 'fail')
        return (0,command_draft/* commandDraft */.T)(`echo ${(0,shell/* quote */.h)(entry.trim().replace(/\s+/g, ' '))} {files} && exit 1`, 'linter');
    const words = wordsOf(hook);
    const [program = '', ...args] = words;
    if (!program)
        return 'Its entry is not one command.';
    const calls = [
        words,
        ...(/^(ba)?sh$/.test(program)
            ? (0,shell_line/* parseShell */.aV)(words.at(words.indexOf('-c') + 1) ?? '').flatMap((one) => one.calls)
            : []),
    ];
    if (language.startsWith('docker') || calls.some((call) => (0,roles/* publishes */.AN)(call) || (0,roles/* roleOf */.kp)(call) === 'machine'))
        return 'It needs Docker, or changes the machine, a database or git.';
    const check = FORMATS.test(id) ? 'formatter' : 'linter';
    // A hook also fails when it changes a file. One that is given no file names may change any.
    const generates = !passFilenames && GENERATES.test(`${id} ${entry}`);
    if (language === 'python' && additionalDependencies.length > 0) {
        const ownInstall = (0,tool_environment/* toolEnvironment */.u)(additionalDependencies, context.environments);
        return {
            tool: general_hook/* localHook */.FH,
            check,
            program: [program],
            args,
            ownInstall,
            rewrites: true,
            generates,
            ...(!passFilenames && file_linter/* ON_OWN_PATHS */.o1),
        };
    }
    const isScript = context.tree.has((0,paths/* within */.ux)(hook.folder, program));
    // `install` may yet bring a program that the project depends on, but not a hook's own packages.
    const mayCome = context.installs &&
        NEEDS_NO_ENVIRONMENT.test(language) &&
        /^(uv|poetry|pdm|npx|npm|pnpm|yarn|bundle)$/.test(program);
    if (!isScript && !mayCome && !program.includes('/') && !context.environment().find(program))
        return `${program} is not installed.`;
    if (additionalDependencies.length > 0 && (isScript || program === language))
        return `It needs a ${language} environment of its own.`;
    const typed = [isScript && !program.includes('/') ? `./${program}` : program, ...args].map((word) => (0,shell/* quote */.h)(word));
    return { ...(0,command_draft/* commandDraft */.T)([...typed, ...(passFilenames ? ['{files}'] : [])].join(' '), check), generates };
}
/** Only pre-commit can tell what another repository's hook is, and it must fetch that repository to do so. */
function fetchedDraft(hook, { installs, environments }) {
    if (!installs)
        return 'It needs an environment of its own. Set install to true.';
    return { tool: general_hook/* preCommit */.vg, args: [hook.id], rewrites: true, ownInstall: (0,tool_environment/* toolEnvironment */.u)(['pre-commit'], environments) };
}
function otherHookDraft(hook, context) {
    const draft = hook.repo === 'local' ? localDraft(hook, context) : (commonDraft(hook, context) ?? fetchedDraft(hook, context));
    if (typeof draft === 'string')
        return draft;
    const takes = (path) => (hook.alwaysRun && !hook.passFilenames) || hook.takes(path);
    const whole = { name: hook.id, folder: hook.folder, declaredBy: declarationOf(hook), takes, ...draft };
    return (draft.line === undefined && whyAbsent(draft, context)) || whole;
}

;// CONCATENATED MODULE: ./src/discover/pre-commit/hook-tasks.ts







/** vetgate's own hook would start it again, and the other is about the branch, not the change. */
const neverRuns = ({ id, repo, entry = '' }) => id === 'no-commit-to-branch' ||
    /^vetgate\b/.test(id) ||
    /\/vetgate(\.git)?\/?$/.test(repo) ||
    /(^|[\s/])vetgate(@\S+)?(\s|$)/.test(entry);
const placeOf = ({ id, entry = id }, folder = '.') => ({
    workflow: (0,paths/* within */.ux)(folder, pre_commit_hooks/* PRE_COMMIT */.eZ),
    job: id,
    command: entry.trim().split('\n', 1)[0] ?? id,
});
function unreadable(tree, folder) {
    const reason = (0,pre_commit_hooks/* faultOf */.Kl)(tree, folder);
    return reason ? [{ ...placeOf({ id: 'pre-commit' }, folder), reason }] : [];
}
/** `install` cannot bring a tool that is not on PyPI and that only a hook names, so its absence must not block. */
function ifOnlyHooked(draft, { dependsOn }) {
    return draft.hook && !draft.tool.packages?.some(dependsOn) ? { ...draft, ifUnavailable: placeOf(draft.hook) } : draft;
}
/** A tool of no language that is on PyPI, as its advice on installing says, gets the hook's version from there. */
function withOwnInstall(draft, hook, context) {
    const name = /^pipx install (\S+)$/.exec(draft.tool.install)?.[1];
    if (!hook || hook.repo === 'local')
        return draft;
    if (!name)
        return ifOnlyHooked(draft, context);
    // A package that only wraps a program numbers its versions in its own way.
    const isVersioned = name === draft.tool.id || hook.repo.includes(name);
    return { ...draft, ownInstall: installOf(name, isVersioned ? hook : { ...hook, version: undefined }, context) };
}
/** The draft of a language's tool, for the hook's files that lie in no project of that language. */
function outsideProjects(tool, hook, { graph, tree }) {
    const homes = graph.projects.filter(({ language }) => language?.ecosystem === tool.ecosystem);
    const isOutside = (path) => !homes.some((project) => (0,paths/* isInside */.FK)(path, project.path));
    if (!tool.files || tool.kind === 'type-checker' || !isOutside('.'))
        return [];
    return draftsOf(tool, [hook], '.')
        .map((draft) => ({ ...draft, takes: (path) => isOutside(path) && !!draft.takes?.(path) }))
        .filter((draft) => tree.below('.').some((path) => (0,discover_draft/* takes */.ny)(draft, path)));
}
/** The drafts of a hook that no project runs, or the reason why it cannot run. */
function rootDrafts(hook, tools, repository, context) {
    const tool = tools.find((one) => argumentsFor(one, hook));
    if (tool?.ecosystem === 'general')
        return [];
    const outside = tool ? outsideProjects(tool, hook, repository) : [];
    const hasProjects = repository.graph.languages.some(({ ecosystem }) => ecosystem === tool?.ecosystem);
    const [program = ''] = tool?.program ?? [];
    if (outside.length > 0 && context.environment().find(program))
        return outside;
    if (hasProjects)
        return outside.length > 0 ? `${program} is not installed for the files outside its projects.` : [];
    const draft = otherHookDraft(hook, context);
    return typeof draft === 'string' ? draft : [{ ...draft, ifUnavailable: placeOf(hook) }];
}
function rootTasks(repository, tools, installs) {
    const context = { ...repository.contextsIn('.')[0], installs };
    const hooks = (0,pre_commit_hooks/* hooksIn */.aS)(repository.tree, '.').filter((hook) => !neverRuns(hook));
    const tasks = tools
        .filter(({ ecosystem }) => ecosystem === 'general')
        .flatMap((tool) => {
        const own = hooks.filter((hook) => argumentsFor(tool, hook));
        return draftsOf(tool, own, '.').map((draft) => withOwnInstall(draft, own[0], context));
    });
    const notCovered = unreadable(repository.tree, '.');
    for (const hook of hooks) {
        const drafts = rootDrafts(hook, tools, repository, context);
        if (typeof drafts === 'string')
            notCovered.push({ ...placeOf(hook), reason: drafts });
        else
            tasks.push(...drafts);
    }
    return { tasks, notCovered };
}
/** Of a config in a subfolder, only the known tools of the projects there run. */
function nestedGaps({ tree, graph }, tools, path) {
    const folder = (0,paths/* folderOf */.yS)(path);
    const projects = graph.projects.filter((project) => (0,paths/* isInside */.FK)(project.path, folder));
    if (projects.length === 0 && (0,file_roles/* isSample */.RN)(path))
        return [];
    const own = tools.filter((tool) => projects.some(({ language }) => language?.ecosystem === tool.ecosystem));
    const reason = "Its config is not at the repository's root. Declare it as a task.";
    const left = (0,pre_commit_hooks/* hooksIn */.aS)(tree, folder).filter((hook) => !neverRuns(hook) && !own.some((tool) => argumentsFor(tool, hook)));
    return [...unreadable(tree, folder), ...left.map((hook) => ({ ...placeOf(hook, folder), reason }))];
}
const hookTasks = async (repository, { install }) => {
    const { tree, graph } = repository;
    await (0,pre_commit_hooks/* prepareHooks */.Oi)(tree);
    // Python's and JavaScript's tools are common hooks in repositories of any language.
    const ecosystems = new Set([
        'general',
        'python',
        'javascript',
        ...graph.languages.map(({ ecosystem }) => ecosystem),
    ]);
    const tools = (await Promise.all([...ecosystems].map(table/* toolsOf */.Fu))).flat();
    const { tasks, notCovered = [] } = tree.has(pre_commit_hooks/* PRE_COMMIT */.eZ) ? rootTasks(repository, tools, install) : {};
    const nested = tree.below('.').filter((path) => (0,paths/* nameOf */.Vb)(path) === pre_commit_hooks/* PRE_COMMIT */.eZ && path !== pre_commit_hooks/* PRE_COMMIT */.eZ);
    return {
        forProject: (project, check) => tools
            .filter((tool) => tool.ecosystem === project.language?.ecosystem && (0,discover_draft/* checkOfTool */.C4)(tool) === check)
            .flatMap((tool) => projectDrafts(tool, tree, project))
            .map((draft) => draft.tool.ecosystem === 'python' ? draft : ifOnlyHooked(draft, repository.contextOf(project))),
        tasks,
        notCovered: [...notCovered, ...nested.flatMap((path) => nestedGaps(repository, tools, path))],
    };
};


/***/ }),

/***/ 30259:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ toolEnvironment),
/* harmony export */   z: () => (/* binding */ isInToolEnvironment)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(97277);
/* harmony import */ var _virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3014);
// An environment of its own for a tool that the project's manifests do not hold, as pre-commit would make it.




const FOLDER_PREFIX = 'python-tool-';
const isInToolEnvironment = (program) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(program))).startsWith(FOLDER_PREFIX);
/** `environments` is `LanguageContext.environments`. Every repository that asks for the same packages shares it. */
function toolEnvironment(requirements, environments) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environments, `${FOLDER_PREFIX}${(0,_system_hash_js__WEBPACK_IMPORTED_MODULE_2__/* .digest */ .b)(requirements).slice(0, 16)}`);
    const commands = [(0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .creation */ .Ix)(folder), (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .pipInstall */ .jf)(folder, requirements), (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .markComplete */ .Tu)(folder)];
    return { binFolder: (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .binOf */ .jU)(folder), commands: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, _virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .COMPLETE */ .Wz)) ? [] : commands };
}


/***/ }),

/***/ 3014:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ho: () => (/* binding */ distributionsIn),
/* harmony export */   Ix: () => (/* binding */ creation),
/* harmony export */   Tu: () => (/* binding */ markComplete),
/* harmony export */   Wz: () => (/* binding */ COMPLETE),
/* harmony export */   cu: () => (/* binding */ systemPython),
/* harmony export */   jU: () => (/* binding */ binOf),
/* harmony export */   jf: () => (/* binding */ pipInstall),
/* harmony export */   tJ: () => (/* binding */ sitePackages),
/* harmony export */   we: () => (/* binding */ pythonOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(99784);
// The layout of a virtual environment, and the commands that make one.




const WINDOWS = process.platform === 'win32';
/** Written last, so that an install that failed halfway is not taken for a whole one. */
const COMPLETE = 'vetgate-complete';
const binOf = (environment) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environment, WINDOWS ? 'Scripts' : 'bin');
const pythonOf = (environment) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(binOf(environment), WINDOWS ? 'python.exe' : 'python');
const systemPython = () => (WINDOWS ? ['python', 'py'] : ['python3', 'python']).map(_system_programs_js__WEBPACK_IMPORTED_MODULE_3__/* .programOnPath */ .B).find(Boolean);
/** Of a virtual environment, or of any other prefix that Python is installed under. */
function sitePackages(environment) {
    const lib = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environment, WINDOWS ? 'Lib' : 'lib');
    const versions = WINDOWS
        ? ['']
        : ((0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(lib)) ?? []).filter((name) => /^(python|pypy)/.test(name));
    return versions
        .flatMap((version) => ['site-packages', 'dist-packages'].map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(lib, version, name)))
        .filter(_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ);
}
/** Each installed package, as `name-version.dist-info`. */
const distributionsIn = (environment) => sitePackages(environment)
    .flatMap((folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder))
    .filter((name) => /\.(dist|egg)-info$/.test(name))
    .sort();
const creation = (environment, ...flags) => [
    systemPython() ?? 'python3',
    ...['-m', 'venv', ...flags, environment],
];
const pipInstall = (environment, args) => [
    pythonOf(environment),
    ...['-m', 'pip', 'install', '--disable-pip-version-check', '--no-input', ...args],
];
const markComplete = (environment, text = '') => [
    pythonOf(environment),
    ...['-c', 'import sys; open(sys.argv[1], "w").write("".join(sys.argv[2:]))', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environment, COMPLETE)],
    ...(text ? [text] : []),
];


/***/ }),

/***/ 94994:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ee: () => (/* binding */ isVendored),
/* harmony export */   H7: () => (/* binding */ isShell),
/* harmony export */   Nu: () => (/* binding */ isTest),
/* harmony export */   RN: () => (/* binding */ isSample),
/* harmony export */   YI: () => (/* binding */ isThirdParty),
/* harmony export */   __: () => (/* binding */ isSource),
/* harmony export */   em: () => (/* binding */ isLockfile),
/* harmony export */   gD: () => (/* binding */ isTranslation),
/* harmony export */   oM: () => (/* binding */ isMinified)
/* harmony export */ });
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// What a file is for, judged by its path.


const TEST_FOLDER = /^(?:tests?|specs?|__(?:tests?|mocks|fixtures|snapshots)__|e2e|cypress|fixtures?|mocks|benches|testing|playwright|(?:test(?:ing)?|e2e)[-_]?(?:data|utils?|suite|helpers?|support|fixtures|resources|env\w*|setup|infra\w*|servers?|containers?|certs?|apps?|configs?))$|[-_.](?:tests?|e2e)$/i;
const SUFFIXED_TEST_FOLDER = /[a-z]Tests$|^(?:android|integration|functional|common|jvm|unit)Test$/;
const TEST_NAME = /[._](?:test|spec|e2e|cy|e2e-spec)\.\w+$|-test\.\w+$|^test_|^(?:tests?|conftest)\.(?:py|rs|[cm]?[jt]s)$|_tests\.(?:py|rs)$|(?:Tests?|[a-z]IT)\.(?:java|kt|cs|swift|php)$/;
const SAMPLE_FOLDER = /^_?(?:examples?|samples|demos|(?:api-)?docs?|documentation)$/i;
const SAMPLE_NAME = /\.(?:md|mdx|markdown|rst|adoc|rdoc)$|[._-](?:example|sample)(?:\.\w+)?$|\.stories\.\w+$|env\.(?:template|dist)$/i;
const ENVIRONMENT_FOR_TESTS = /(?:^|[._-])(?:test(?:ing|s)?|e2e|ci)\.(?:env|ya?ml|properties|json|toml|ini)$(?<!^ci\.ya?ml|gitlab-ci\.yml)|^\.env\.(?:test|e2e|ci\b)/i;
/** Under these a folder is a package or a route, whatever it is called: `com/example`, `pages/docs`. */
const APPLICATION_FOLDER = /^(?:src|app|lib|pages|routes|controllers|api|internal|pkg|com|org|net|io)$/;
const SERVED = /(?:^|\/)(?:src\/main|pages\/api|app\/(?:api|controllers|views|Http))\/(?!.*(?:__tests__|\.(?:test|spec)\.))/;
function isTest(path) {
    const served = SERVED.exec(path);
    const folders = (served ? path.slice(0, served.index) : (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)).split('/');
    if (folders.some((folder) => TEST_FOLDER.test(folder) || SUFFIXED_TEST_FOLDER.test(folder)))
        return true;
    return !served && TEST_NAME.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
}
/** A test, an example or documentation: not part of what is deployed. */
function isSample(path) {
    if (isTest(path) || SAMPLE_NAME.test(path) || ENVIRONMENT_FOR_TESTS.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)))
        return true;
    const telling = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)
        .split('/')
        .find((folder) => SAMPLE_FOLDER.test(folder) || APPLICATION_FOLDER.test(folder));
    return telling !== undefined && SAMPLE_FOLDER.test(telling);
}
const isTranslation = (path) => /(?:^|\/)(?:locales?|langs?|i18n|l10n|translations)\/.*\.(?:ya?ml|json|php|po|properties|xlf|xml)$/i.test(path);
const isLockfile = (path) => /\.(?:lock|lockfile|sum)$|[-.]lock\.(?:json|ya?ml|hcl)$|(?:^|\/)(?:npm-shrinkwrap\.json|Package\.resolved)$/.test(path);
const SHELLS = 'sh bash zsh ps1 bat cmd'.split(' ');
const PROGRAMS = `js jsx mjs cjs ts tsx mts cts vue svelte astro py pyw go rs rb rake java jsp php phtml cs cshtml razor vb
  fs kt kts swift scala groovy c h cc cpp cxx hpp m mm dart ex exs erl hs clj lua pl pm r jl zig nim ml sol`.split(/\s+/);
/** Written in a programming language. */
const isSource = (path) => isShell(path) || PROGRAMS.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path).slice(1));
const isShell = (path) => SHELLS.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path).slice(1));
const MINIFIED_LINE_LENGTH = 500;
function isMinified(path, text) {
    if (!/\.[cm]?js$/.test(path))
        return false;
    const inLongLines = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .sum */ .cz)(text.split('\n').map(({ length }) => (length > MINIFIED_LINE_LENGTH ? length : 0)));
    return inLongLines > text.length / 2;
}
const THIRD_PARTY_FOLDER = /(?:^|\/)(?:vendors?|third[-_]?party|3rdparty|node_modules|bower_components|site-packages|\.yarn)\//i;
const SERVED_AS_IS = /(?:^|\/)(?:static|public|assets|dist|www|webapp)\/.*\.[cm]?js$/;
const RELEASE_BANNER = /^\s*\/[*/][\s\S]{0,600}?(?:\bv?\d+\.\d+\.\d+|@version\b)/;
const LICENCE = /licen[sc]e|copyright|\(c\)|©/i;
const isVendored = (path) => THIRD_PARTY_FOLDER.test(path);
/** A copy of another project's release: in a folder for those, minified, or a script under a version and a licence. */
function isThirdParty(path, text) {
    if (isVendored(path) || isMinified(path, text))
        return true;
    const start = text.slice(0, 1000);
    return (SERVED_AS_IS.test(path) &&
        (/[-@/]v?\d+\.\d+\.\d+/.test(path) || (RELEASE_BANNER.test(start) && LICENCE.test(start))));
}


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


/***/ }),

/***/ 94359:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EQ: () => (/* binding */ byExitStatus),
/* harmony export */   bp: () => (/* binding */ givenFiles),
/* harmony export */   br: () => (/* binding */ ownArguments),
/* harmony export */   jp: () => (/* binding */ fileLinter),
/* harmony export */   o1: () => (/* binding */ ON_OWN_PATHS)
/* harmony export */ });
/* harmony import */ var _system_globs_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83646);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98280);
/* harmony import */ var _parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73993);
// What the linters of no language share: they get changed files in place of the paths that a script names.




const fileLinter = (id) => ({
    ecosystem: 'general',
    id,
    kind: 'linter',
    program: [id],
    recognize: ([program = '', ...args]) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(program) === id && !args.some((word) => /^--?(version|help)$/.test(word)) ? args : undefined,
});
/** The draft's flags, and a test of whether a file is among the paths that it names. */
function ownArguments({ args, folder }, { valued, replaced }) {
    const own = (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .splitArguments */ .vj)(args, (flag) => valued.test(flag));
    const anchored = own.paths.map((path) => path.replace(/^(!?)(.*)/s, (_, not, glob) => `${not}/${(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, glob)}`));
    const takes = anchored.length === 0 ? () => true : (0,_system_globs_js__WEBPACK_IMPORTED_MODULE_3__.matcher)(anchored.map((glob) => (glob === '/.' ? '**' : glob)));
    return { args: (0,_flags_js__WEBPACK_IMPORTED_MODULE_2__/* .flagsWithout */ .i)(own, replaced), globs: [], takes };
}
/** For a task that runs on the paths in its own arguments, where the changed files would give another verdict. */
const ON_OWN_PATHS = { scope: 'project', options: { onOwnPaths: true } };
const givenFiles = ({ files, options }) => options.onOwnPaths ? [] : files;
/** `foundCodes` are the exit statuses that mean "problems found". After status 0 every problem only informs. */
function byExitStatus(output, foundCodes, read) {
    if (output.code === 0)
        return { problems: read().map((problem) => ({ ...problem, warning: true })) };
    try {
        const problems = foundCodes.includes(output.code) ? read() : [];
        return problems.length > 0 ? { problems } : (0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .brokenBy */ .RA)(output);
    }
    catch {
        // A bad config often ends with the same status, and a message in place of the report.
        return (0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .brokenBy */ .RA)(output);
    }
}


/***/ }),

/***/ 15757:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C$: () => (/* binding */ pygrep),
/* harmony export */   FH: () => (/* binding */ localHook),
/* harmony export */   vg: () => (/* binding */ preCommit)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73993);
/* harmony import */ var _parsers_text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3746);
/* harmony import */ var _file_linter_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94359);
/* harmony import */ var _shell_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(76127);
// Hooks of .pre-commit-config.yaml that start no tool that vetgate knows.





const shared = { ecosystem: 'general', kind: 'linter', scope: 'files' };
/** A local hook whose program comes from its own Python packages. */
const localHook = {
    ...shared,
    id: 'local-hook',
    program: [],
    install: "install the hook's additional_dependencies",
    command: (call) => [...call.args, ...(0,_file_linter_js__WEBPACK_IMPORTED_MODULE_3__/* .givenFiles */ .bp)(call)],
    parse: (output, call) => (0,_shell_output_js__WEBPACK_IMPORTED_MODULE_4__/* .parseShellOutput */ .B)(output, '', call),
};
const GREP = `import re, sys
_, pattern, *rest = sys.argv
flags, files = rest[:rest.index('--')], rest[rest.index('--') + 1:]
whole = '--multiline' in flags
options = re.I if '-i' in flags or '--ignore-case' in flags else 0
search = re.compile(pattern.encode(), options | (re.M | re.S if whole else 0)).search
found = []
for name in files:
    with open(name, 'rb') as file:
        parts = [file.read()] if whole else list(file)
    lines = [at + part.count(b'\\n', 0, match.start()) for at, part in enumerate(parts, 1) for match in [search(part)] if match]
    if '--negate' in flags:
        found += [] if lines else [name + ':1: Nothing matches ' + pattern]
    else:
        found += ['%s:%d: It matches %s' % (name, line, pattern) for line in lines]
print('\\n'.join(' '.join(line.split('\\n')) for line in found))
sys.exit(1 if found else 0)
`;
/** A hook of the language `pygrep`. Its first argument is a pattern, which only Python reads exactly. */
const pygrep = {
    ...shared,
    id: 'pygrep',
    program: ['python3'],
    install: 'install Python 3',
    supportFiles: { 'pygrep.py': GREP },
    command: ({ args, files, report }) => [
        '-I',
        '-X',
        'utf8',
        (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.dirname)(report), 'pygrep.py'),
        ...args,
        '--',
        ...files,
    ],
    parse: (output, call) => (0,_shell_output_js__WEBPACK_IMPORTED_MODULE_4__/* .parseShellOutput */ .B)(output, '', call),
};
/** Any hook of another repository, through pre-commit, which fetches and installs it. Its argument is the hook's id. */
const preCommit = {
    ...shared,
    id: 'pre-commit',
    program: ['pre-commit'],
    install: 'pipx install pre-commit',
    command: ({ args, files }) => ['run', ...args, '--color=never', '--files', ...files],
    parse(output, call) {
        const text = (0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .consoleOf */ .Fl)(output);
        if (/^An (unexpected )?error has occurred/m.test(text)) {
            const reason = `pre-commit could not set it up: ${(0,_parsers_text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__/* .gist */ .gK)(text.slice(text.search(/^An /m)))}`;
            return { problems: [], outcome: { type: 'unavailable', reason } };
        }
        if (/^No hook with id /m.test(text) || (output.code === 0 && !/Passed$/m.test(text)))
            return { problems: [], outcome: { type: 'skipped', reason: 'The hook takes none of the changed files.' } };
        const parsed = (0,_shell_output_js__WEBPACK_IMPORTED_MODULE_4__/* .parseShellOutput */ .B)(output, '', call);
        // The files that it changed are the findings.
        const onlyMended = parsed.problems.length === 0 && text.includes('- files were modified by this hook');
        return onlyMended ? { ...parsed, outcome: { type: 'harmless-exit' } } : parsed;
    },
};


/***/ }),

/***/ 53282:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ preCommitHooks)
/* harmony export */ });
/* harmony import */ var _parsed_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(28974);
/* harmony import */ var _parsers_free_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73993);
/* harmony import */ var _parsers_text_frames_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(4866);
// The hooks of the package pre-commit-hooks, each a small program. The source of hooks names the program.



/** Each prints in its own way, but names the file on the line that says what is wrong. check-yaml does so one line later. */
function problemsIn(lines, { files, options }) {
    return lines.flatMap((text, at) => {
        const path = files
            .filter((file) => ` ${text} `
            .split(file)
            .slice(0, -1)
            .some((before) => /[\s"']$/.test(before)))
            .sort()
            .at(-1);
        const isPlace = /^\s+in "/.test(text);
        if (!path || (isPlace && lines[at - 1]?.startsWith('while ')))
            return [];
        const rest = text.replace(path, '');
        const message = isPlace ? (lines[at - 1] ?? '') : rest.replace(/^[:\d\s]+|:? ?\(?(at )?line \d+.*/g, '');
        const line = Number(/^:(\d+)|\bline (\d+)|\(:(\d+):/.exec(rest)?.slice(1).find(Boolean)) || undefined;
        return { path, line, rule: options.id, message: message.trim() || options.id };
    });
}
function parse(output, call) {
    if (output.code === 0)
        return { problems: [] };
    const problems = problemsIn((0,_parsers_text_frames_js__WEBPACK_IMPORTED_MODULE_1__/* .linesOf */ .Dx)((0,_parsers_free_text_js__WEBPACK_IMPORTED_MODULE_0__/* .consoleOf */ .Fl)(output)), call);
    // A hook that mends files ends with status 1 when it has mended one.
    const isMended = call.check === 'formatter' && !output.stderr.includes('Traceback');
    return { problems: isMended ? problems.map(({ path }) => ({ path, rule: _parsed_output_js__WEBPACK_IMPORTED_MODULE_2__/* .UNFORMATTED */ .Kv, message: '' })) : problems };
}
const preCommitHooks = {
    ecosystem: 'general',
    id: 'pre-commit-hooks',
    kind: 'linter',
    program: [],
    install: 'pipx install pre-commit-hooks',
    scope: 'files',
    command: ({ args, files }) => [...args, ...files],
    parse,
};


/***/ })

};
;