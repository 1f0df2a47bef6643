"use strict";
exports.id = 6874;
exports.ids = [6874];
exports.modules = {

/***/ 78484:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ developmentLists)
/* harmony export */ });
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52515);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36332);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79641);
// Which of a project's lists of requirements `install` takes. Others, such as `gpu` or `docs`, may be huge or exclude each other.




const FOR_DEVELOPMENT = /^(|dev|devel|develop|development|local|tests?|testing|lint|linting|linters|typing|types|ci|base|common|main|default|prod|production|hatch-test)$/;
const TEST_RUN = /^(py[\d.]*|[\d.]+|tests?|unit(_?tests?)?)(-|$)/;
const UNUSUAL_RUN = /\b(min|old|low|dev|main|master|latest|nightly|pre|doc|lint|typ|mypy)/;
/** Of tox's environments and nox's sessions, the one that runs the tests with the newest released packages. */
function testRunOf(lists) {
    const runs = lists.filter(({ kind, name, lines }) => kind === 'runner' &&
        TEST_RUN.test(name) &&
        !UNUSUAL_RUN.test(name) &&
        !lines.some((line) => line.includes('://')));
    return runs.findLast(({ name }) => name !== 'py') ?? runs[0];
}
/** The extras that the workflows for pull requests install before they run tests. */
const workflowExtras = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree) => tree
    .below('.github/workflows')
    .map((path) => tree.text(path) ?? '')
    .flatMap((text) => (text.includes('pull_request') ? text.split(/^\s+steps:/m) : []))
    .filter((job) => /^(?!.*(name:|install)).*\b(\w*test|coverage run)\b/m.test(job))
    .flatMap((job) => [...job.matchAll(/\.\[([\w, -]+)\]|--(?:extras?|group|with)[ =]["']?([\w,-]+)|--(all-extras)/g)])
    .flatMap((match) => match.slice(1).join('').split(/, */)));
const developmentLists = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, folder) => {
    const lists = (0,_requirements_js__WEBPACK_IMPORTED_MODULE_1__/* .requirementLists */ .fz)(tree, folder);
    const testRun = testRunOf(lists);
    const asked = [
        ...(testRun?.includes ?? []),
        ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)((0,_declarations_js__WEBPACK_IMPORTED_MODULE_0__/* .pyproject */ .bC)(tree, folder, 'tool', 'uv', 'default-groups')),
        ...workflowExtras(tree, '.'),
    ];
    return lists.filter((list) => {
        const { kind, name } = list;
        if (kind === 'runner')
            return list === testRun;
        if (kind === 'file')
            return FOR_DEVELOPMENT.test(name.replace(/[-_./]?requirements[-_/]?|\.txt$/g, '').replace(/^\./, ''));
        return (kind === 'main' ||
            FOR_DEVELOPMENT.test(name) ||
            asked.includes(name) ||
            (kind === 'extra' && asked.includes('all-extras')));
    });
});


/***/ }),

/***/ 94664:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ virtualEnvironmentOf),
/* harmony export */   _1: () => (/* binding */ managedFolder),
/* harmony export */   aI: () => (/* binding */ packagesHiddenFrom),
/* harmony export */   cA: () => (/* binding */ environment),
/* harmony export */   nU: () => (/* binding */ installedVersion)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(97277);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(99784);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(46513);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(52515);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66820);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36332);
/* harmony import */ var _development_lists_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(78484);
/* harmony import */ var _lockfiles_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(68567);
/* harmony import */ var _packaging_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(35442);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(79641);
/* harmony import */ var _virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(3014);
// The virtual environment that a project's tools run in.














const MANIFESTS = [..._lockfiles_js__WEBPACK_IMPORTED_MODULE_9__/* .LOCKFILES */ .JA, 'pyproject.toml', 'setup.py', 'setup.cfg', 'Pipfile'];
const manifestDigest = (0,_remember_js__WEBPACK_IMPORTED_MODULE_13__/* .perTree */ .e)((tree, workspace) => {
    const paths = [...MANIFESTS.map((name) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .within */ .ux)(workspace, name)), ...(0,_requirements_js__WEBPACK_IMPORTED_MODULE_11__/* .requirementFiles */ .VH)(tree, workspace)];
    return (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(tree.root, (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .systemPython */ .cu)(), workspace, (0,_development_lists_js__WEBPACK_IMPORTED_MODULE_8__/* .developmentLists */ .z)(tree, workspace), ...paths.map((path) => tree.text(path))).slice(0, 16);
});
const managedFolder = ({ workspace }, { tree, environments }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environments, `python-${manifestDigest(tree, workspace)}`);
const ownEnvironment = (0,_remember_js__WEBPACK_IMPORTED_MODULE_13__/* .perPlanning */ .d)((tree, folder) => ['.venv', 'venv', 'env', '.env']
    .map((name) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tree.root, folder, name))
    .find((candidate) => candidate.endsWith('.venv') ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .binOf */ .jU)(candidate)) : (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .programIn */ .W)([(0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .binOf */ .jU)(candidate)], 'python')));
/** The project's own, else one above it, else the active one, else the one that `install` made. */
function virtualEnvironmentOf(project, context) {
    const inTree = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_5__/* .upwardFrom */ .gE)(project.path).map((folder) => ownEnvironment(context.tree, folder));
    const managed = managedFolder(project, context);
    const isCurrent = () => {
        const built = (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .textOnDisk */ .c)(managed, _virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .COMPLETE */ .Wz);
        return built !== undefined && built === (0,_packaging_js__WEBPACK_IMPORTED_MODULE_10__/* .buildDigest */ .PW)(context.tree, project.workspace);
    };
    return inTree.find(Boolean) ?? (process.env.VIRTUAL_ENV || (isCurrent() ? managed : undefined));
}
/** The programs of the Python that an environment was made from, if it sees that one's packages too. */
function sharedBin(environment) {
    const config = (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .textOnDisk */ .c)(environment, 'pyvenv.cfg') ?? '';
    const home = /^home *= *(.+)/m.exec(config)?.[1];
    return home && /^include-system-site-packages *= *true/m.test(config) ? [home, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(home, 'Scripts')] : [];
}
const distributions = (0,_remember_js__WEBPACK_IMPORTED_MODULE_13__/* .perPlanning */ .d)((_, environment) => (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .distributionsIn */ .Ho)(environment));
function environment(project, context) {
    const folder = virtualEnvironmentOf(project, context);
    const bin = folder ? [(0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .binOf */ .jU)(folder)] : [];
    const python = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .programIn */ .W)(bin, 'python') ?? (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .systemPython */ .cu)();
    return {
        env: {
            ...(folder && { VIRTUAL_ENV: folder, PATH: [...bin, process.env.PATH].join(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter) }),
            // `uv run` in a command would otherwise make a second environment, in the tree.
            ...(folder?.startsWith(context.environments) && { UV_PROJECT_ENVIRONMENT: folder }),
        },
        find(name) {
            const own = name === 'python' ? python : (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .programIn */ .W)(bin, name);
            if (own)
                return [own];
            if (python && folder && (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .programIn */ .W)(sharedBin(folder), name))
                return [python, '-m', name];
            const found = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .programOnPath */ .B)(name);
            return found ? [found] : undefined;
        },
        // All that is installed, which covers the tool's plugins and spares a slow `--version`.
        version(name) {
            const all = folder && (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_4__/* .programIn */ .W)(bin, name) ? distributions(context.tree, folder) : [];
            return folder && all.some((one) => one.startsWith(`${name}-`))
                ? (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_3__/* .digest */ .b)(all, (0,_tree_js__WEBPACK_IMPORTED_MODULE_6__/* .textOnDisk */ .c)(folder, 'pyvenv.cfg'))
                : undefined;
        },
    };
}
/** The environment's packages, if this program comes from outside it and so must be told of them. */
function packagesHiddenFrom(program, { env, find }) {
    const folder = env.VIRTUAL_ENV;
    return folder && !find(program)?.[0]?.startsWith((0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .binOf */ .jU)(folder)) ? (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .sitePackages */ .tJ)(folder) : [];
}
/** The version of a package that this program can import. Undefined also when it is not installed in a usual place. */
function installedVersion({ env, find }, program, name = program) {
    const [path] = find(program) ?? [];
    const homes = path ? [path, (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(path)) ?? path].map((one) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(one))) : [];
    const prefixes = [...homes, env.VIRTUAL_ENV].flatMap((one) => (one ? [one, ...sharedBin(one).map(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)] : []));
    for (const prefix of new Set(prefixes))
        for (const one of (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_12__/* .distributionsIn */ .Ho)(prefix)) {
            const [, found = '', version] = /^([^-]+)-(\d[^-]*?)(?:-.*)?\.\w+-info$/.exec(one) ?? [];
            if ((0,_declarations_js__WEBPACK_IMPORTED_MODULE_7__/* .packageName */ .oZ)(found) === name)
                return version;
        }
    return undefined;
}


/***/ }),

/***/ 6874:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LG: () => (/* binding */ asArguments),
/* harmony export */   Pz: () => (/* binding */ INDEX_OPTION),
/* harmony export */   Zi: () => (/* binding */ installsFrom),
/* harmony export */   ai: () => (/* binding */ install)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(32564);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36332);
/* harmony import */ var _development_lists_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(78484);
/* harmony import */ var _environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(94664);
/* harmony import */ var _lockfiles_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68567);
/* harmony import */ var _packaging_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(35442);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(79641);
/* harmony import */ var _virtual_environment_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(3014);
// Makes an environment outside the tree for a project that has none.









/** Where packages come from. Without these, a private package's name would be looked up on PyPI. */
const INDEX_OPTION = /^(-[if]|--(index-url|extra-index-url|find-links|no-index|trusted-host))\b/;
const asArguments = (lines) => [...new Set(lines)].flatMap((line) => INDEX_OPTION.test(line) ? line.split(/\s+/) : (0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .packageName */ .oZ)(line) || line.startsWith('./') ? line : []);
/** Pipenv's lockfile is JSON that pip's requirements can say as well. */
function pipfilePins(tree, folder) {
    const lock = (0,_documents_js__WEBPACK_IMPORTED_MODULE_8__/* .tableOf */ .c_)((0,_documents_js__WEBPACK_IMPORTED_MODULE_8__/* .parseWith */ .Ku)(JSON.parse, tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'Pipfile.lock'))));
    return Object.entries({ ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_8__/* .tableOf */ .c_)(lock.develop), ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_8__/* .tableOf */ .c_)(lock.default) }).flatMap(([name, entry]) => {
        const { version, markers } = (0,_documents_js__WEBPACK_IMPORTED_MODULE_8__/* .tableOf */ .c_)(entry);
        return version ? `${name}${version}${markers ? `; ${markers}` : ''}` : [];
    });
}
/** The arguments of each `pip install`. pip refuses anything without a hash beside a file that has hashes. */
function pipInstalls(tree, folder) {
    const isPackage = ((0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .pyproject */ .bC)(tree, folder, 'build-system') !== undefined || tree.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'setup.py'))) &&
        (0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .pyproject */ .bC)(tree, folder, 'tool', 'poetry', 'package-mode') !== false;
    const requiresAny = (0,_requirements_js__WEBPACK_IMPORTED_MODULE_6__/* .requirementLists */ .fz)(tree, folder).some(({ lines }) => lines.length > 0);
    if (!requiresAny && !(isPackage && (0,_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .needsInstalling */ .J7)(tree, folder)))
        return [];
    const all = (0,_development_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .developmentLists */ .z)(tree, folder).filter(({ lines }) => lines.length > 0);
    // What looks like an extra in a setup.py may be any other list, so only pip may say what it holds.
    const extras = isPackage ? all.filter(({ kind }) => kind === 'extra') : [];
    const lists = all.filter((list) => !extras.includes(list));
    const itself = extras.length > 0 ? `.[${extras.map(({ name }) => name).join(',')}]` : '.';
    const files = lists.filter(({ kind }) => kind === 'file');
    const inFiles = new Set(files.flatMap(({ lines }) => lines.map(_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .packageName */ .oZ)));
    // A file's pins decide, and tox or nox would only contradict them.
    const listed = lists.flatMap(({ kind, lines }) => kind === 'file' ? [] : lines.filter((line) => kind !== 'runner' || !inFiles.has((0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .packageName */ .oZ)(line))));
    const fileArguments = (hasHashes) => files.flatMap(({ name }) => !!tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, name))?.includes('--hash=') === hasHashes ? ['-r', name] : []);
    const rest = [
        ...fileArguments(false),
        ...asArguments([...listed, ...pipfilePins(tree, folder)]),
        ...(isPackage ? ['-e', itself] : []),
    ];
    return [fileArguments(true), rest].filter((args) => args.length > 0);
}
function pipStep(tree, folder, target) {
    const installs = pipInstalls(tree, folder);
    if (installs.length === 0)
        return undefined;
    // What an earlier step of the workflow installed is not fetched again. But a project that pins its test runner lists
    // all that it needs, and its older versions would break the machine's pytest plugins.
    const isPinned = (0,_development_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .developmentLists */ .z)(tree, folder).some(({ lines }) => lines.some((line) => /^pytest\s*(==|<|~=|>.*<)/i.test(line)));
    return {
        folder,
        commands: [
            (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .creation */ .Ix)(target, ...(isPinned ? [] : ['--system-site-packages'])),
            ...installs.map((args) => (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .pipInstall */ .jf)(target, args)),
        ],
        // An older pip would keep a setup.py's metadata in the tree only.
        env: { PIP_USE_PEP517: '1' },
        advice: 'install Python 3.8 or later',
    };
}
function managerStep(manager, tree, folder, target) {
    const lists = (0,_development_lists_js__WEBPACK_IMPORTED_MODULE_2__/* .developmentLists */ .z)(tree, folder);
    const names = lists.map(({ name }) => name);
    const rebuilt = (0,_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .buildDigest */ .PW)(tree, folder) ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_8__/* .stringsIn */ .QQ)((0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .pyproject */ .bC)(tree, folder, 'project', 'name')) : [];
    // What only tox or nox names is in no lockfile.
    const unlocked = lists
        .flatMap(({ kind, lines }) => (kind === 'runner' ? lines : []))
        .filter((line) => (0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .packageName */ .oZ)(line) && !(0,_lockfiles_js__WEBPACK_IMPORTED_MODULE_4__/* .lockedVersion */ .XX)(tree, folder, (0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .packageName */ .oZ)(line)));
    // uv makes an environment without pip.
    const add = manager.program === 'uv'
        ? ['uv', 'pip', 'install', '--python', (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .pythonOf */ .we)(target), ...unlocked]
        : (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .pipInstall */ .jf)(target, unlocked);
    return {
        folder,
        commands: [
            ...manager.commands({ target, rebuilt, ...(0,_lockfiles_js__WEBPACK_IMPORTED_MODULE_4__/* .knownTo */ .LV)(manager, tree, folder, names) }),
            ...(unlocked.length > 0 ? [add] : []),
        ],
        env: manager.env(target),
        advice: manager.advice,
    };
}
function install(project, context) {
    const { tree, projects } = context;
    const folder = project.workspace;
    const manager = (0,_lockfiles_js__WEBPACK_IMPORTED_MODULE_4__/* .managerOf */ .dM)(tree, folder);
    const members = projects.filter(({ workspace }) => workspace === folder).map(({ path }) => path);
    const check = manager && { outOfStep: (0,_lockfiles_js__WEBPACK_IMPORTED_MODULE_4__/* .outOfStep */ .I1)(manager, folder, members) };
    if ((0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .virtualEnvironmentOf */ .G)(project, context))
        return check && { folder, commands: [], ...check };
    const target = (0,_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .managedFolder */ ._1)(project, context);
    const step = manager ? managerStep(manager, tree, folder, target) : pipStep(tree, folder, target);
    return step && { ...step, ...check, commands: [...step.commands, (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_7__/* .markComplete */ .Tu)(target, (0,_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .buildDigest */ .PW)(tree, folder))] };
}
function installsFrom(path, { workspace }, has) {
    if (!(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(path, workspace))
        return false;
    const locks = _lockfiles_js__WEBPACK_IMPORTED_MODULE_4__/* .LOCKFILES */ .JA.map((name) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(workspace, name));
    const declares = /^(pyproject\.toml|setup\.(py|cfg))$/.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) ||
        (0,_requirements_js__WEBPACK_IMPORTED_MODULE_6__/* .isRequirements */ .R8)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) ||
        (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(path, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(workspace, 'requirements'));
    return (0,_packaging_js__WEBPACK_IMPORTED_MODULE_5__/* .isNativeSource */ .V5)(path) || (locks.some(has) ? locks.includes(path) : declares);
}


/***/ }),

/***/ 68567:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I1: () => (/* binding */ outOfStep),
/* harmony export */   JA: () => (/* binding */ LOCKFILES),
/* harmony export */   LV: () => (/* binding */ knownTo),
/* harmony export */   XX: () => (/* binding */ lockedVersion),
/* harmony export */   dM: () => (/* binding */ managerOf)
/* harmony export */ });
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99784);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32564);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36332);
/* harmony import */ var _virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(3014);
// The package managers that install from a lockfile of their own.





const each = (flag, names) => names.map((name) => `${flag}=${name}`);
// Test runs write no compiled files, so the install does.
const MANAGERS = [
    {
        program: 'uv',
        advice: 'pip install uv',
        commands: ({ extras, groups, rebuilt }) => [
            [
                'uv',
                'sync',
                '--frozen',
                '--all-packages',
                '--compile-bytecode',
                ...each('--extra', extras),
                ...each('--group', groups),
                ...each('--reinstall-package', rebuilt),
            ],
        ],
        // A job that set up one version of Python means that one, whatever `.python-version` says.
        env: (target) => ({
            UV_PROJECT_ENVIRONMENT: target,
            ...(process.env.pythonLocation && { UV_PYTHON: process.env.UV_PYTHON ?? process.env.pythonLocation }),
        }),
        check: ['uv', 'lock', '--locked'],
        mismatch: 'needs to be updated|No solution found',
    },
    {
        program: 'poetry',
        advice: 'pipx install poetry',
        commands: ({ target, extras, groups }) => [
            (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .creation */ .Ix)(target),
            ['poetry', 'install', '--no-interaction', '--compile', ...each('--extras', extras), ...each('--with', groups)],
        ],
        env: (target) => ({ VIRTUAL_ENV: target }),
        check: ['poetry', 'check', '--lock'],
        mismatch: 'changed significantly|not consistent with',
    },
    {
        program: 'pdm',
        advice: 'pipx install pdm',
        commands: ({ target, extras, groups }) => [
            (0,_virtual_environment_js__WEBPACK_IMPORTED_MODULE_3__/* .creation */ .Ix)(target),
            ['pdm', 'sync', ...each('--group', [...extras, ...groups])],
        ],
        env: (target) => ({
            PDM_PYTHON: target,
            VIRTUAL_ENV: target,
            PDM_IGNORE_SAVED_PYTHON: '1',
            PDM_CHECK_UPDATE: 'false',
        }),
        check: ['pdm', 'lock', '--check'],
        mismatch: 'out of date|does not satisfy',
    },
];
const LOCKFILES = [...MANAGERS.map(({ program }) => `${program}.lock`), 'Pipfile.lock'];
/** Without PDM, pip installs from the manifest, as it can for any standard project. */
const managerOf = (tree, folder) => MANAGERS.find(({ program }) => tree.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, `${program}.lock`)) && (program !== 'pdm' || (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_0__/* .programOnPath */ .B)(program)));
/** Those of these extras and groups that the manager knows. It would refuse any other. */
function knownTo({ program }, tree, folder, names) {
    const keysAt = (...keys) => Object.keys((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)((0,_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .pyproject */ .bC)(tree, folder, ...keys)));
    const extras = [...keysAt('project', 'optional-dependencies'), ...keysAt('tool', program, 'extras')];
    const groups = [
        ...keysAt('dependency-groups'),
        ...keysAt('tool', program, 'group'),
        ...keysAt('tool', 'pdm', 'dev-dependencies').filter(() => program === 'pdm'),
    ];
    const locked = program === 'pdm' ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)((0,_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .tomlAt */ .EV)(tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, 'pdm.lock')), 'metadata', 'groups')) : names;
    const wanted = (all) => [...new Set(all)].filter((name) => names.includes(name) && locked.includes(name));
    return { extras: wanted(extras), groups: wanted(groups) };
}
const outOfStep = ({ program, check, mismatch }, folder, members) => ({
    check,
    pattern: mismatch,
    lockfile: (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, `${program}.lock`),
    manifests: members.map((member) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(member, 'pyproject.toml')),
    fix: `${program} lock`,
});
function lockedVersion(tree, folder, name) {
    const packages = MANAGERS.flatMap(({ program }) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)((0,_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .tomlAt */ .EV)(tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, `${program}.lock`)), 'package')));
    return (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(packages.findLast((one) => (0,_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .packageName */ .oZ)(String((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(one, 'name'))) === name), 'version'))[0];
}


/***/ }),

/***/ 35442:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J7: () => (/* binding */ needsInstalling),
/* harmony export */   PW: () => (/* binding */ buildDigest),
/* harmony export */   V5: () => (/* binding */ isNativeSource)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52515);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36332);
// Whether a package works only once it is built and installed, and what its build is made from.





const COMPILER = /^(maturin|setuptools-rust|cython|meson-python|scikit-build(-core)?|pybind11|nanobind|cffi)$/;
const VERSION_WRITER = /^(setuptools-scm|hatch-vcs|versioningit)$/;
const VERSION_HOLDER = /^(__init__|__about__|_*version_*)\.py$/;
const isNativeSource = (path) => /\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|pxi|rs|f90)$|(^|\/)(Cargo\.(toml|lock)|CMakeLists\.txt|meson\.build)$/.test(path);
const buildsWith = (tree, folder, pattern) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)((0,_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .pyproject */ .bC)(tree, folder, 'build-system', 'requires')).some((one) => pattern.test((0,_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .packageName */ .oZ)(one)));
const isCompiled = (tree, folder) => buildsWith(tree, folder, COMPILER) ||
    (0,_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .pyproject */ .bC)(tree, folder, 'tool', 'setuptools', 'ext-modules') !== undefined ||
    /\b(ext|cffi)_modules\b|\brust_extensions\b/.test(tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, 'setup.py')) ?? '');
/** Its sources alone cannot be imported: part of it is compiled, generated, or read from the installed metadata. */
const needsInstalling = (tree, folder) => isCompiled(tree, folder) ||
    buildsWith(tree, folder, VERSION_WRITER) ||
    ['scripts', 'entry-points'].some((key) => (0,_declarations_js__WEBPACK_IMPORTED_MODULE_2__/* .pyproject */ .bC)(tree, folder, 'project', key)) ||
    tree
        .below(folder)
        .some((path) => VERSION_HOLDER.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)) && /\bimportlib([._]| import )metadata\b/.test(tree.text(path) ?? ''));
/** Changes when an install of the package would be out of date. An editable install follows only its Python files. */
const buildDigest = (0,_remember_js__WEBPACK_IMPORTED_MODULE_4__/* .perTree */ .e)((tree, folder) => {
    const sources = isCompiled(tree, folder) ? tree.below(folder).filter(isNativeSource) : [];
    return sources.length > 0 ? (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(...sources.flatMap((path) => [path, tree.text(path)])) : '';
});


/***/ }),

/***/ 79641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  R8: () => (/* binding */ isRequirements),
  VH: () => (/* binding */ requirementFiles),
  fz: () => (/* binding */ requirementLists),
  mV: () => (/* binding */ requirementsIn)
});

// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/projects/remember.ts
var remember = __webpack_require__(52515);
// EXTERNAL MODULE: ./src/projects/python/declarations.ts
var declarations = __webpack_require__(36332);
// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
;// CONCATENATED MODULE: ./src/projects/python/manifest-lists.ts
// The lists of requirements in pyproject.toml, Pipfile, setup.cfg and setup.py.



/** Poetry's `^1.2` and `~1.2`, and the plain versions of Poetry and Pipenv, as pip reads them. */
function fromTable([name, value]) {
    const entry = (0,documents/* tableOf */.c_)((0,documents/* listOf */.c3)(value).at(-1) ?? value);
    if (name === 'python' || entry.optional)
        return [];
    if (entry.path)
        return [`./${entry.path}`];
    // A package of that name on PyPI may be a stranger's.
    if (entry.git ?? entry.url ?? entry.source ?? entry.file)
        return [`${name} @ ${entry.git ? `git+${entry.git}` : (entry.url ?? entry.file ?? 'unknown:')}`];
    const wanted = String(typeof value === 'string' ? value : (entry.version ?? '*')).trim();
    const [, mark, version = ''] = /^([\^~])(\d+(?:\.\d+)*)$/.exec(wanted) ?? [];
    const parts = version.split('.').map(Number);
    const fixed = mark === '^' ? Math.max(0, parts.findIndex(Boolean)) : Math.min(1, parts.length - 1);
    const range = mark
        ? `>=${version},<${[...parts.slice(0, fixed), (parts[fixed] ?? 0) + 1].join('.')}`
        : /^\d[\w.*]*$/.test(wanted)
            ? `==${wanted}`
            : /^[<>=!~]=?[^|^]*$/.test(wanted)
                ? wanted
                : '';
    const extras = (0,documents/* stringsIn */.QQ)(entry.extras).join(',');
    return [`${name}${extras && `[${extras}]`}${range}`];
}
function manifestLists(tree, folder) {
    const at = (...keys) => (0,declarations/* pyproject */.bC)(tree, folder, ...keys);
    const tabled = (table) => Object.entries((0,documents/* tableOf */.c_)(table)).flatMap(fromTable);
    const each = (kind, table, linesOf) => Object.entries((0,documents/* tableOf */.c_)(table)).map(([name, value]) => ({ kind, name, lines: linesOf(value) }));
    const ownName = (0,declarations/* packageName */.oZ)(String(at('project', 'name') ?? '?'));
    /** A list may take in a group, or the project's own extras, as `shop[tests]` does. */
    const filled = (list, seen = new Set()) => seen.has(list)
        ? []
        : (0,documents/* listOf */.c3)(seen.add(list) && list).flatMap((entry) => {
            if (typeof entry !== 'string')
                return filled(at('dependency-groups', String((0,documents/* valueAt */.fK)(entry, 'include-group'))), seen);
            if (!ownName || (0,declarations/* packageName */.oZ)(entry) !== ownName)
                return entry;
            return (/\[(.*?)\]/.exec(entry)?.[1]?.split(',') ?? []).flatMap((extra) => filled(at('project', 'optional-dependencies', extra.trim()), seen));
        });
    const [pipfile, setupCfg] = [
        (0,documents/* tableOf */.c_)((0,declarations/* tomlAt */.EV)(tree, (0,paths/* within */.ux)(folder, 'Pipfile'))),
        (0,declarations/* iniAt */.kv)(tree, (0,paths/* within */.ux)(folder, 'setup.cfg')),
    ];
    const inSetupPy = [
        ...(tree.text((0,paths/* within */.ux)(folder, 'setup.py')) ?? '').matchAll(/([\w-]+)['"]? *([=:]) *\[((?:[^[\]]|\[[^\]]*\]){0,5000})\]/g),
    ].flatMap(([, name = '', sign, list = '']) => {
        const lines = [...list.matchAll(/(['"])([A-Za-z].*?)\1/g)].map((match) => match[2] ?? '');
        if (/_(requires?|deps|requirements)$/i.test(name))
            return [{ kind: 'group', name: name.replace(/_[a-z]+$/i, '').toLowerCase(), lines }];
        return sign === ':' && !name.endsWith('_scripts') && !lines.some((line) => /[*/]| = /.test(line))
            ? [{ kind: 'extra', name, lines }]
            : [];
    });
    const main = [
        ...filled(at('project', 'dependencies')),
        ...tabled(at('tool', 'poetry', 'dependencies')),
        ...tabled(pipfile.packages),
        ...(0,declarations/* iniLines */.e4)(setupCfg.get('options')?.install_requires),
    ];
    const dev = [
        ...filled(at('tool', 'uv', 'dev-dependencies')),
        ...tabled(at('tool', 'poetry', 'dev-dependencies')),
        ...tabled(pipfile['dev-packages']),
        ...(0,declarations/* iniLines */.e4)(setupCfg.get('options')?.tests_require),
    ];
    return [
        { kind: 'main', name: '', lines: main },
        { kind: 'main', name: 'dev', lines: dev },
        ...each('extra', at('project', 'optional-dependencies'), (list) => filled(list)),
        ...each('extra', setupCfg.get('options.extras_require'), (value) => (0,declarations/* iniLines */.e4)(String(value))),
        ...each('group', at('dependency-groups'), (list) => filled(list)),
        ...each('group', at('tool', 'pdm', 'dev-dependencies'), (list) => filled(list)),
        ...each('group', at('tool', 'poetry', 'group'), (group) => tabled((0,documents/* valueAt */.fK)(group, 'dependencies'))),
        ...each('group', at('tool', 'hatch', 'envs'), (env) => filled([(0,documents/* valueAt */.fK)(env, 'dependencies'), (0,documents/* valueAt */.fK)(env, 'extra-dependencies')].flatMap(documents/* listOf */.c3))),
        ...inSetupPy,
    ];
}

// EXTERNAL MODULE: ./src/projects/python/nox.ts
var nox = __webpack_require__(6284);
// EXTERNAL MODULE: ./src/projects/python/tox.ts
var python_tox = __webpack_require__(51866);
;// CONCATENATED MODULE: ./src/projects/python/requirements.ts
// Every list of requirements that a project has: in its manifests, its requirements files, and its tox or nox config.






const isRequirements = (name) => /^([\w.]+[-_])?requirements([-_.][\w.-]+)?\.txt$/.test(name);
const requirementFiles = (tree, folder) => [
    ...tree
        .namesIn(folder)
        .filter(isRequirements)
        .map((name) => (0,paths/* within */.ux)(folder, name)),
    ...['tests', 'test'].map((name) => (0,paths/* within */.ux)(folder, `${name}/requirements.txt`)).filter((path) => tree.has(path)),
    ...tree.below((0,paths/* within */.ux)(folder, 'requirements')).filter((path) => (0,paths/* nameOf */.Vb)(path).endsWith('.txt')),
];
/** A compiled file also pins what other packages need, and says so in `# via` comments. Those are nobody's choice. */
function chosenLines(text = '') {
    const entries = text.replace(/\\\r?\n/g, ' ').split(/^(?=[^\s#])/m);
    const isChosen = (entry) => !/#\s+via\b/.test(entry) || /#.*(\s-r |\(\S*(pyproject\.toml|setup\.(py|cfg))\))/.test(entry);
    return entries
        .filter(isChosen)
        .flatMap(declarations/* iniLines */.e4)
        .map((line) => line.replace(/\s+--hash.*/, ''));
}
function withIncludes(tree, folder, lines, seen = new Set()) {
    return lines.flatMap((line) => {
        const included = /^(?:-r|--requirement)[ =]?\s*(\S+)/.exec(line)?.[1];
        if (included === undefined)
            return line;
        const path = (0,paths/* within */.ux)(folder, included);
        if (seen.has(path))
            return [];
        return withIncludes(tree, (0,paths/* folderOf */.yS)(path), chosenLines(tree.text(path)), seen.add(path));
    });
}
function runnerLists(tree, folder) {
    const tox = (0,python_tox/* toxConfig */.K)(tree, folder);
    const environments = (tox ? [...tox.names, 'py'] : []).flatMap((name) => {
        const { deps = [], extras = [], groups = [] } = tox?.environment(name) ?? {};
        return [{ kind: 'runner', name, lines: withIncludes(tree, folder, deps), includes: [...extras, ...groups] }];
    });
    const sessions = (0,nox/* noxSessionsIn */.e_)(tree, folder).map(({ name, groups, calls }) => {
        const words = calls()
            .flatMap(({ method, args }) => (method === 'install' ? args : []))
            .map((word) => word ?? '');
        // An option and its value make one line.
        const lines = words
            .join('\n')
            .replace(/^(-[rcefi]|--(?!no-deps|upgrade|pre$|force|no-build|no-cache)[\w-]+)\n/gm, '$1 ')
            .split('\n');
        const extras = lines.flatMap((line) => /^(?:-e ?)?\.\[(.*)\]/.exec(line)?.[1]?.split(/, */) ?? /^--group[ =](.*)/.exec(line)?.[1] ?? []);
        return {
            kind: 'runner',
            name,
            lines: withIncludes(tree, folder, lines.filter(Boolean)),
            includes: [...extras, ...groups],
        };
    });
    return [...environments, ...sessions];
}
const requirementLists = (0,remember/* perTree */.e)((tree, folder) => [
    ...manifestLists(tree, folder),
    ...requirementFiles(tree, folder).map((path) => ({
        kind: 'file',
        name: (0,paths/* relativeTo */.Mf)(folder, path),
        lines: withIncludes(tree, '.', [`-r ${path}`]),
    })),
    ...runnerLists(tree, folder),
]);
/** The names of everything that the folder requires, for running or for development. */
const requirementsIn = (0,remember/* perTree */.e)((tree, folder) => new Set(requirementLists(tree, folder)
    .flatMap(({ lines }) => lines.map(declarations/* packageName */.oZ))
    .filter(Boolean)));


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


/***/ })

};
;