"use strict";
exports.id = 3451;
exports.ids = [3451];
exports.modules = {

/***/ 71572:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ readStatus)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82005);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24767);




/** How many fields stand before the path in each kind of record. */
const FIELDS = { '1': 8, u: 10 };
async function readStatus(root) {
    const output = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(root, [
        'status',
        '--porcelain=v2',
        '-z',
        '--branch',
        '--no-ahead-behind',
        '--no-renames',
        '--untracked-files=all',
    ]);
    const status = { modified: [], untracked: [], installed: [] };
    for (const record of (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .records */ .V0)(output)) {
        const fields = record.split(' ');
        const [kind = '', name = '', value = ''] = fields;
        if (kind === '#' && name === 'branch.oid' && value !== '(initial)')
            status.commit = value;
        if (kind === '#' && name === 'branch.head' && value !== '(detached)')
            status.branch = value;
        // A trailing slash marks another repository inside this one.
        if (kind === '?' && !record.endsWith('/'))
            status[(0,_walk_js__WEBPACK_IMPORTED_MODULE_3__/* .isInstalled */ .j)(record.slice(2)) ? 'installed' : 'untracked'].push(record.slice(2));
        if (kind in FIELDS && name[1] !== '.')
            status.modified.push(fields.slice(FIELDS[kind]).join(' '));
    }
    // With `vetgate > log.txt` the log is no part of the change, and restoring it would lose the result.
    return { ...status, untracked: status.untracked.filter((path) => !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isOwnOutput */ .Qs)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(root, path))) };
}


/***/ }),

/***/ 24767:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ walk),
/* harmony export */   j: () => (/* binding */ isInstalled)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38250);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31650);




/** What package managers and tools put into a project. Untracked, it is never part of a change. */
const INSTALLED = /(^|\/)(\.git|\.hg|\.svn|node_modules|\.venv|venv|\.tox|\.gradle|__pycache__|\.(ruff|mypy|pytest)_cache)(\/|$)/;
const isInstalled = (path) => INSTALLED.test(path);
const MAX_FILES = 500_000;
/** Every regular file below a folder that is not under git. Links are not followed. */
function walk(root) {
    const files = [];
    const folders = [''];
    for (let folder = folders.pop(); folder !== undefined; folder = folders.pop()) {
        const entries = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder), { withFileTypes: true });
        // Cargo, Python's venv and others mark the folders that they fill.
        if (folder && entries.some(({ name }) => name === 'CACHEDIR.TAG' || name === 'pyvenv.cfg'))
            continue;
        for (const entry of entries) {
            if (isInstalled(entry.name))
                continue;
            if (entry.isDirectory())
                folders.push(`${folder}${entry.name}/`);
            else if (entry.isFile() && !(0,_system_files_js__WEBPACK_IMPORTED_MODULE_3__/* .isOwnOutput */ .Qs)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, folder, entry.name)))
                files.push(folder + entry.name);
        }
        if (files.length > MAX_FILES)
            throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(`${root} holds more than ${MAX_FILES} files. Set working_directory to the project's folder.`);
    }
    return files.sort();
}


/***/ }),

/***/ 7152:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   _E: () => (/* binding */ workTree),
/* harmony export */   b$: () => (/* binding */ readCheckout),
/* harmony export */   nt: () => (/* binding */ holdFromDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82005);
/* harmony import */ var _locate_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(26268);
/* harmony import */ var _snapshot_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50658);
/* harmony import */ var _status_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(71572);
/* harmony import */ var _walk_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(24767);








/** Past this much uncommitted content, the rest is read from disk when it is needed. */
const HELD_BYTES = 64 * 1024 * 1024;
/** Reads these files now, so that a tool that rewrites them cannot change what is reviewed. */
function holdFromDisk(root, paths, entries) {
    let room = HELD_BYTES;
    for (const path of paths) {
        const stat = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path));
        if (stat?.isSymbolicLink())
            entries.set(path, { kind: 'link' });
        else if (stat?.isDirectory() && entries.get(path)?.kind === 'submodule')
            entries.set(path, { kind: 'submodule' });
        else if (!stat?.isFile())
            entries.delete(path);
        else if (stat.size > room)
            entries.set(path, { kind: 'file' });
        else {
            room -= stat.size;
            entries.set(path, { kind: 'file', bytes: (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) });
        }
    }
}
async function readCheckout(root, inGit) {
    if (!inGit)
        return { entries: new Map((0,_walk_js__WEBPACK_IMPORTED_MODULE_7__/* .walk */ .G)(root).map((path) => [path, { kind: 'file' }])) };
    const [listing, status] = await Promise.all([(0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['ls-files', '--stage', '-v', '-z']), (0,_status_js__WEBPACK_IMPORTED_MODULE_6__/* .readStatus */ .r)(root)]);
    const entries = (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .listedEntries */ .yO)(listing, 1);
    holdFromDisk(root, [...status.modified, ...status.untracked], entries);
    const unwatched = (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(listing)
        .filter((record) => /^[a-zS]/.test(record))
        .map((record) => record.slice(record.indexOf('\t') + 1));
    // In a sparse checkout most of them are absent.
    return { entries, status, unwatched: unwatched.filter((path) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))) };
}
/** The files in a folder: those that git tracks or would track, or without git all of them. */
async function workTree(root) {
    const place = await (0,_locate_js__WEBPACK_IMPORTED_MODULE_4__/* .locate */ .x)(root);
    const { entries } = await readCheckout(root, place.inGit && place.folder === '.');
    return (0,_snapshot_js__WEBPACK_IMPORTED_MODULE_5__/* .snapshotOf */ .eY)(root, () => entries);
}


/***/ }),

/***/ 33451:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/work-tree.ts
var work_tree = __webpack_require__(7152);
// EXTERNAL MODULE: ./src/gate/settings.ts
var settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
;// CONCATENATED MODULE: ./src/cli/init/toolchains.ts

const onlyIf = (condition, step) => (condition ? [step] : []);
const version = (tool, file, fallback) => file ? { [`${tool}-version-file`]: file } : { [`${tool}-version`]: fallback };
const javascript = async (files, marker) => {
    const pnpmLock = files.first(/^pnpm-lock\.yaml$/);
    const lock = pnpmLock ?? files.first(/^package-lock\.json$/);
    const manifests = await files.text(/^package\.json$/);
    const pinned = (manager) => new RegExp(`"packageManager"\\s*:\\s*"${manager}@`).test(manifests);
    const node = {
        ...version('node', files.first(/^\.(nvmrc|node-version)$/), 'lts/*'),
        ...(lock && { cache: pnpmLock ? 'pnpm' : 'npm', 'cache-dependency-path': lock }),
    };
    const pnpm = pinned('pnpm') ? { package_json_file: marker } : { version: '10' };
    return [
        ...onlyIf(pnpmLock || pinned('pnpm'), { uses: 'pnpm/action-setup@v4', with: pnpm }),
        { uses: 'actions/setup-node@v6', with: node },
        ...onlyIf(pinned('yarn'), { run: 'npm install --global corepack' }),
        ...onlyIf(files.first(/^bun\.lockb?$/), { uses: 'oven-sh/setup-bun@v2' }),
    ];
};
const python = async (files) => {
    const configs = await files.text(/^(pyproject\.toml|setup\.cfg|tox\.ini)$/);
    const declared = await files.text(/^(pyproject\.toml|.*requirements.*\.txt|(uv|poetry)\.lock)$/);
    // Tools that the project configures but leaves to the machine, as those who run them from pre-commit do.
    const undeclared = ['black', 'ruff', 'flake8'].filter((tool) => (files.first(new RegExp(`^\\.?${tool}(\\.toml)?$`)) ||
        new RegExp(`^\\[(tool\\.)?${tool}\\b`, 'm').test(configs)) &&
        !new RegExp(`(^|["'])${tool}\\b`, 'm').test(declared));
    const programs = [...(files.first(/^poetry\.lock$/) ? ['poetry'] : []), ...undeclared];
    return [
        { uses: 'actions/setup-python@v6', with: version('python', files.first(/^\.python-version$/), '3.x') },
        ...onlyIf(files.first(/^uv\.lock$/), { uses: 'astral-sh/setup-uv@v7' }),
        ...programs.map((program) => ({ run: `pipx install ${program}` })),
    ];
};
const go = (files, marker) => {
    const sum = files.first(/^go\.sum$/);
    const cache = sum ? { 'cache-dependency-path': sum } : { cache: false };
    return [
        { uses: 'actions/setup-go@v6', with: { 'go-version-file': marker, ...cache } },
        ...onlyIf(files.first(/^\.golangci\./), {
            uses: 'golangci/golangci-lint-action@v9',
            with: { 'install-only': true },
        }),
    ];
};
const ruby = (files) => {
    const pin = files.first(/^\.ruby-version$/);
    const options = pin ? { 'working-directory': (0,model_paths/* folderOf */.yS)(pin) } : { 'ruby-version': 'ruby' };
    return [{ uses: 'ruby/setup-ruby@v1', with: options }];
};
const java = (files, marker) => {
    const jdk = version('java', files.first(/^\.java-version$/), '21');
    const cache = (0,model_paths/* nameOf */.Vb)(marker) === 'pom.xml' ? 'maven' : 'gradle';
    return [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...jdk, cache } }];
};
const dotnet = async (files) => {
    const pin = files.first(/^global\.json$/);
    const targets = [...(await files.text(/\.(csproj|props)$/)).matchAll(/[>;]net(\d+\.\d)\b/g)];
    const sdks = [...new Set(targets.map(([, target]) => `${target}.x`))].join('\n') || '10.0.x';
    const options = pin ? { 'global-json-file': pin } : { 'dotnet-version': sdks };
    return [{ uses: 'actions/setup-dotnet@v5', with: options }];
};
const SET_UPS = [
    ['Node.js', /^package\.json$/, javascript],
    ['Python', /^(pyproject\.toml|requirements\.txt|setup\.py)$/, python],
    ['Go', /^go\.mod$/, go],
    ['Rust', /^Cargo\.toml$/, () => [{ run: 'rustup component add rustfmt clippy' }]],
    ['Ruby', /^Gemfile$/, ruby],
    ['Java', /^(pom\.xml|build\.gradle(\.kts)?)$/, java],
    ['PHP', /^composer\.json$/, () => [{ uses: 'shivammathur/setup-php@v2', with: { 'php-version': 'latest' } }]],
    ['.NET', /\.csproj$/, dotnet],
    // GitHub's Ubuntu runners come with Swift.
    ['Swift', /^Package\.swift$/, () => []],
];
/** Other people's code and test data need no toolchain, and a workflow would evaluate `${{` in a path. */
const IGNORED = /(^|\/)(node_modules|vendor|third_party|testdata|tests?|__tests__|(__)?fixtures(__)?)\/|\$\{\{/;
/** The toolchains that the projects in a folder need on a runner, told by their markers and lockfiles. */
async function toolchainsOf(tree, folder) {
    const above = (0,model_paths/* upwardFrom */.gE)(folder);
    const paths = (await tree.paths())
        .filter((path) => ((0,model_paths/* isInside */.FK)(path, folder) || above.includes((0,model_paths/* folderOf */.yS)(path))) && !IGNORED.test(path))
        .toSorted((a, b) => a.split('/').length - b.split('/').length);
    const all = (name) => paths.filter((path) => name.test((0,model_paths/* nameOf */.Vb)(path)));
    const files = {
        first: (name) => all(name)[0],
        text: async (name) => (await Promise.all(all(name).map((path) => tree.text(path)))).join('\n'),
    };
    const toolchains = [];
    for (const [name, pattern, setUp] of SET_UPS) {
        const markers = all(pattern);
        const [marker] = markers;
        if (marker && markers.some((path) => (0,model_paths/* isInside */.FK)(path, folder)))
            toolchains.push({ name, steps: await setUp(files, marker) });
    }
    return toolchains;
}

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/cli/init/workflow.ts

const WORKFLOW_PATH = '.github/workflows/vetgate.yml';
function workflowFor(toolchains, folder) {
    const steps = [
        { uses: 'actions/checkout@v6', with: { 'persist-credentials': false } },
        ...toolchains.flatMap((toolchain) => toolchain.steps),
        {
            uses: 'vetgate/vetgate@v1',
            with: {
                ...(folder !== '.' && { working_directory: folder }),
                anthropic_api_key: '${{ secrets.ANTHROPIC_API_KEY }}',
            },
        },
    ];
    return `name: vetgate

# No path filter: a required check that never starts holds up the pull request for good.
on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # the code
      checks: write # annotations
      pull-requests: write # the comment and suggested fixes
    steps:
${(0,dist.stringify)(steps, { lineWidth: 0, singleQuote: true }).replace(/^(?=.)/gm, '      ')}`;
}
function nextSteps(path, toolchains, branch = 'your default branch') {
    const names = toolchains.map(({ name }) => name).join(', ');
    const found = names
        ? `Wrote ${path}, for ${names}.`
        : `Wrote ${path}. No project was recognised:\nset language, the *_command settings or checks in .github/vetgate.yml.`;
    return `${found}

Next:
  1. Commit it and open a pull request, so that it runs once.
  2. Make it a required check: in the repository's Settings, under Rules,
     add a branch ruleset for ${branch}, turn on "Require status
     checks to pass", and add the check named "gate".
  3. For Claude's reviews, add the secret ANTHROPIC_API_KEY. Without it the
     built-in reviewers run alone. This one job also runs the change's code;
     vetgate's docs/github.md shows how two jobs keep the key away from it.`;
}

// EXTERNAL MODULE: ./src/cli/places.ts
var places = __webpack_require__(44392);
// EXTERNAL MODULE: ./src/cli/report-outcome.ts
var report_outcome = __webpack_require__(15587);
;// CONCATENATED MODULE: ./src/cli/commands/init.ts










async function run(invocation) {
    const { given } = invocation;
    const { root, folder: here } = await (0,settings/* resolveSettings */.M)(given);
    // The workflow is for the whole repository, wherever in it the command is typed, unless a folder is named.
    const folder = given.values.working_directory === undefined ? '.' : here;
    const shown = (0,places/* pathsFromHere */.lA)(given);
    const file = (0,external_node_path_.join)(root, WORKFLOW_PATH);
    const taken = [file, file.replace(/yml$/, 'yaml')].find(external_node_fs_.existsSync);
    if (taken)
        throw new input_error/* InputError */.d(`${shown(taken)} exists, and was left as it is. To start again, delete it.`);
    const toolchains = await toolchainsOf(await (0,work_tree/* workTree */._E)(root), folder);
    const remoteHead = await (0,git/* tryGit */.Ii)(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']);
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)(file), { recursive: true });
        (0,external_node_fs_.writeFileSync)(file, workflowFor(toolchains, folder), { flag: 'wx' });
    }
    catch (error) {
        throw new input_error/* InputError */.d(`${WORKFLOW_PATH} cannot be written: ${(0,input_error/* messageOf */.b)(error)}`);
    }
    return (0,report_outcome/* messageOutcome */.us)(nextSteps(shown(file), toolchains, remoteHead?.replace(/^origin\//, '')), invocation);
}


/***/ }),

/***/ 91933:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FK: () => (/* binding */ isInside),
/* harmony export */   Mf: () => (/* binding */ relativeTo),
/* harmony export */   Vb: () => (/* binding */ nameOf),
/* harmony export */   gE: () => (/* binding */ upwardFrom),
/* harmony export */   je: () => (/* binding */ extensionOf),
/* harmony export */   ux: () => (/* binding */ within),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
// Paths as reports hold them: from the root, with forward slashes, and `.` for the root itself.

const folderOf = (path) => {
    const slash = path.lastIndexOf('/');
    return slash < 0 ? '.' : path.slice(0, slash);
};
const nameOf = (path) => path.slice(path.lastIndexOf('/') + 1);
const extensionOf = (path) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.extname(path).toLowerCase();
const within = (folder, name) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name).replace(/(.)\/$/, '$1');
const isInside = (path, folder) => folder === '.' || path === folder || path.startsWith(`${folder}/`);
const relativeTo = (folder, path) => folder === '.' ? path : node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(`/${folder}`, `/${path}`) || '.';
/** The folder itself, then each above it, ending with `.`. */
function upwardFrom(folder) {
    const folders = [folder];
    for (let at = folder; at !== '.';) {
        at = folderOf(at);
        folders.push(at);
    }
    return folders;
}


/***/ })

};
;