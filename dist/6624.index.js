"use strict";
exports.id = 6624;
exports.ids = [6624,3646];
exports.modules = {

/***/ 90597:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ parseWith),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   c_: () => (/* binding */ tableOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   pE: () => (/* binding */ loadYamlFor)
/* harmony export */ });
function parseWith(parse, text) {
    try {
        return text === undefined ? undefined : parse(text);
    }
    catch {
        return undefined;
    }
}
let yaml;
/** For a language's `prepare`: the parser is slow to load, so only a tree with a file of this name pays for it. */
async function loadYamlFor(tree, name) {
    if (!yaml && tree.below('.').some((path) => path.endsWith(name)))
        yaml = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
}
function parseYaml(text) {
    const parser = yaml;
    if (text === undefined)
        return undefined;
    if (!parser)
        throw new Error('the language was not prepared for this tree');
    return parseWith((source) => parser.parse(source, { logLevel: 'error' }), text);
}
const tableOf = (value) => typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
const listOf = (value) => (Array.isArray(value) ? value : []);
const valueAt = (value, ...keys) => keys.reduce((inner, key) => tableOf(inner)[key], value);
/** Every string in a value, at any depth. */
const stringsIn = (value) => typeof value === 'string'
    ? [value]
    : typeof value === 'object' && value
        ? Object.values(value).flatMap(stringsIn)
        : [];


/***/ }),

/***/ 79251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ memberTest)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/** Whether a folder, relative to a workspace's root, is among the members that these globs name. `!` excludes. */
function memberTest(globs) {
    const compile = (some) => picomatch__WEBPACK_IMPORTED_MODULE_0___default()(some.map((glob) => glob.replace(/^!?(\.\/)?/, '').replace(/\/+$/, '')).filter(Boolean), { dot: true });
    const named = compile(globs.filter((glob) => !glob.startsWith('!')));
    const excluded = compile(globs.filter((glob) => glob.startsWith('!')));
    return (folder) => named(folder) && !excluded(folder);
}


/***/ }),

/***/ 6624:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  python: () => (/* binding */ python)
});

// EXTERNAL MODULE: ./src/tools/free-text.ts + 1 modules
var free_text = __webpack_require__(89731);
;// CONCATENATED MODULE: ./src/tools/python-compile.ts

/** Samples and templates, which need not be valid. */
const SAMPLE = /(^|\/)(fixtures?|test_?data|tests?\/(.+\/)?(data|cases|samples|resources))\/|\{\{/;
/** The compiled files go outside the tree. Set from the start, the prefix would make Python recompile its own library. */
const COMPILE = 'import sys,compileall;sys.pycache_prefix=sys.argv.pop(1);sys.exit(not compileall.main())';
function read(output) {
    const sections = (0,free_text/* consoleOf */.Fl)(output)
        .split(/^\*\*\* Error compiling /m)
        .slice(1);
    const problems = sections.map((section) => {
        const message = /\b\w+Error: .*/.exec(section.slice(section.search(/^(\*\*\* )?(Sorry: )?\w+Error: /m)))?.[0];
        const line = Number(/", line (\d+)|, line (\d+)\)/.exec(section)?.slice(1).find(Boolean)) || undefined;
        const path = /^(['"])(.*)\1\.\.\./.exec(section)?.[2]?.replace(/\\([\\'])/g, '$1');
        return { path, line, rule: 'syntax', message: message?.replace(/ \(.*, line \d+\)$/, '') ?? 'It does not compile.' };
    });
    return { problems };
}
const pythonCompile = {
    name: 'python compileall',
    install: 'install Python 3.8 or later',
    understands: (path) => path.endsWith('.py') && !SAMPLE.test(path),
    // Isolated, so that a project's `struct.py` cannot stand in for Python's.
    check: ({ files, report }) => ['-IS', '-X', 'utf8', '-c', COMPILE, `${report}.cache`, '-q', ...files],
    read,
};

// EXTERNAL MODULE: ./src/languages/documents.ts
var documents = __webpack_require__(90597);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/languages/remember.ts
var remember = __webpack_require__(80116);
;// CONCATENATED MODULE: ./src/languages/python/declarations.ts
// What a Python project's files say about it.




const tomlAt = (0,remember/* perTree */.e)((tree, path) => (0,documents/* parseWith */.Ku)(dist/* parse */.qg, tree.text(path)));
const pyproject = (tree, folder, ...keys) => (0,documents/* valueAt */.fK)(tomlAt(tree, (0,model_paths/* within */.ux)(folder, 'pyproject.toml')), ...keys);
const INI_FILES = ['setup.cfg', 'tox.ini', '.flake8', 'mypy.ini', '.mypy.ini', 'pytest.ini', '.pytest.ini'];
/** The text under a heading, from the first of the folder's INI files that has it. */
function iniSection(tree, folder, ...headings) {
    const sections = INI_FILES.flatMap((name) => tree.text((0,model_paths/* within */.ux)(folder, name))?.split(/^(?=\[)/m) ?? []);
    return sections.find((section) => headings.some((heading) => section.startsWith(`[${heading}]`)));
}
/** The items of a key whose value may go on over indented lines. */
function iniList(section, key) {
    const value = new RegExp(String.raw `^(?:${key}) *[=:](.*(?:\r?\n(?:[ \t#].*)?)*)`, 'm').exec(section)?.[1] ?? '';
    return value
        .replace(/[#;].*/g, '')
        .split(/[\s,]+/)
        .filter(Boolean);
}
/** A requirement's name, as PyPI compares names. */
const packageName = (requirement) => (/^\s*([A-Za-z0-9][\w.-]*)/.exec(requirement)?.[1] ?? '').toLowerCase().replace(/[-_.]+/g, '-');
const isRequirements = (name) => /^([\w.]+[-_])?requirements([-_.][\w.-]+)?\.txt$/.test(name);
const requirementFiles = (tree, folder) => [
    ...tree
        .namesIn(folder)
        .filter(isRequirements)
        .map((name) => (0,model_paths/* within */.ux)(folder, name)),
    ...['tests', 'test'].map((name) => (0,model_paths/* within */.ux)(folder, `${name}/requirements.txt`)).filter((path) => tree.has(path)),
    ...tree.below((0,model_paths/* within */.ux)(folder, 'requirements')).filter((path) => (0,model_paths/* nameOf */.Vb)(path).endsWith('.txt')),
];
const requirementLines = (tree, path) => (tree.text(path) ?? '')
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean);
function poetryNames(poetry) {
    const groups = Object.values((0,documents/* tableOf */.c_)((0,documents/* valueAt */.fK)(poetry, 'group'))).map((group) => (0,documents/* valueAt */.fK)(group, 'dependencies'));
    return [(0,documents/* valueAt */.fK)(poetry, 'dependencies'), (0,documents/* valueAt */.fK)(poetry, 'dev-dependencies'), ...groups].flatMap((table) => Object.keys((0,documents/* tableOf */.c_)(table)));
}
/** The names of everything that the folder's manifests require, for running or for development. */
const requirementsIn = (0,remember/* perTree */.e)((tree, folder) => {
    const at = (...keys) => pyproject(tree, folder, ...keys);
    const textOf = (name) => tree.text((0,model_paths/* within */.ux)(folder, name)) ?? '';
    const pipfile = (0,documents/* tableOf */.c_)(tomlAt(tree, (0,model_paths/* within */.ux)(folder, 'Pipfile')));
    const lists = /^(?:deps|install_requires|tests_require) *=.*(?:\r?\n[ \t].*)*|^\[options\.extras_require\](?:\r?\n(?!\[).*)*/gm;
    const inIni = `${textOf('tox.ini')}\n${textOf('setup.cfg')}`.match(lists) ?? [];
    const inSetup = textOf('setup.py').match(/(?:_requires?|_deps|_REQUIRES?)['"]? *[=:] *(?:\[[^\]]*\]|\{[^}]*\})/g) ?? [];
    const requirements = [
        ...(0,documents/* stringsIn */.QQ)([at('project', 'dependencies'), at('project', 'optional-dependencies'), at('dependency-groups')]),
        ...(0,documents/* stringsIn */.QQ)([at('tool', 'uv', 'dev-dependencies'), at('tool', 'pdm', 'dev-dependencies')]),
        ...poetryNames(at('tool', 'poetry')),
        ...Object.keys({ ...(0,documents/* tableOf */.c_)(pipfile.packages), ...(0,documents/* tableOf */.c_)(pipfile['dev-packages']) }),
        ...requirementFiles(tree, folder).flatMap((path) => requirementLines(tree, path)),
        ...inIni.flatMap((list) => list.split('\n').map((line) => line.replace(/^\w+ *=|^\s*[\w,!{}-]+: /, ''))),
        ...inSetup.flatMap((list) => list.match(/(?<=['"])[A-Za-z][^'"]*(?=['"])/g) ?? []),
    ];
    return new Set(requirements.map(packageName).filter((name) => name && name !== 'python'));
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/languages/tree.ts
var tree = __webpack_require__(6055);
;// CONCATENATED MODULE: ./src/languages/python/packaging.ts
// Whether a package works only once it is built and installed, and what its build is made from.





const COMPILER = /^(maturin|setuptools-rust|cython|meson-python|scikit-build(-core)?|pybind11|nanobind|cffi)$/;
const VERSION_WRITER = /^(setuptools-scm|hatch-vcs|versioningit)$/;
const VERSION_HOLDER = /^(__init__|__about__|_*version_*)\.py$/;
const isNativeSource = (path) => /\.(c|cc|cpp|cxx|h|hpp|pyx|pxd|pxi|rs|f90)$|(^|\/)(Cargo\.(toml|lock)|CMakeLists\.txt|meson\.build)$/.test(path);
const buildsWith = (tree, folder, pattern) => (0,documents/* stringsIn */.QQ)(pyproject(tree, folder, 'build-system', 'requires')).some((one) => pattern.test(packageName(one)));
const isCompiled = (tree, folder) => buildsWith(tree, folder, COMPILER) ||
    pyproject(tree, folder, 'tool', 'setuptools', 'ext-modules') !== undefined ||
    /\b(ext|cffi)_modules\b|\brust_extensions\b/.test(tree.text((0,model_paths/* within */.ux)(folder, 'setup.py')) ?? '');
/** Its sources alone cannot be imported: part of it is compiled, generated, or read from the installed metadata. */
const needsInstalling = (tree, folder) => isCompiled(tree, folder) ||
    buildsWith(tree, folder, VERSION_WRITER) ||
    ['scripts', 'entry-points'].some((key) => pyproject(tree, folder, 'project', key)) ||
    tree
        .below(folder)
        .some((path) => VERSION_HOLDER.test((0,model_paths/* nameOf */.Vb)(path)) && /\bimportlib([._]| import )metadata\b/.test(tree.text(path) ?? ''));
/** Changes when an install of the package would be out of date. An editable install follows only its Python files. */
const buildDigest = (0,remember/* perTree */.e)((tree, folder) => {
    const sources = isCompiled(tree, folder) ? tree.below(folder).filter(isNativeSource) : [];
    return sources.length > 0 ? (0,hash/* digest */.b)(...sources.flatMap((path) => [path, tree.text(path)])) : '';
});

;// CONCATENATED MODULE: ./src/languages/python/environment.ts
// The virtual environment that a project's tools run in.









const WINDOWS = process.platform === 'win32';
/** Written last, so that an install that failed halfway is not taken for a whole one. It holds the `buildDigest`. */
const COMPLETE = 'vetgate-complete';
const MANIFESTS = ['uv.lock', 'poetry.lock', 'pyproject.toml', 'setup.py', 'setup.cfg'];
const binOf = (environment) => (0,external_node_path_.join)(environment, WINDOWS ? 'Scripts' : 'bin');
const pythonOf = (environment) => (0,external_node_path_.join)(binOf(environment), WINDOWS ? 'python.exe' : 'python');
const manifestDigest = (0,remember/* perTree */.e)((tree, workspace) => {
    const paths = [...MANIFESTS.map((name) => (0,model_paths/* within */.ux)(workspace, name)), ...requirementFiles(tree, workspace)];
    return (0,hash/* digest */.b)(tree.root, workspace, ...paths.map((path) => tree.text(path))).slice(0, 16);
});
const managedFolder = ({ workspace }, { tree, environments }) => (0,external_node_path_.join)(environments, `python-${manifestDigest(tree, workspace)}`);
const ownEnvironment = (0,remember/* perPlanning */.d)((tree, folder) => ['.venv', 'venv', 'env', '.env']
    .map((name) => (0,external_node_path_.join)(tree.root, folder, name))
    .find((candidate) => candidate.endsWith('.venv') ? (0,external_node_fs_.existsSync)(binOf(candidate)) : (0,programs/* programIn */.W)([binOf(candidate)], 'python')));
/** The project's own, else one above it, else the active one, else the one that `install` made. */
function environmentOf(project, context) {
    const inTree = (0,model_paths/* upwardFrom */.gE)(project.path).map((folder) => ownEnvironment(context.tree, folder));
    const managed = managedFolder(project, context);
    const isCurrent = () => {
        const built = (0,tree/* textOnDisk */.c)(managed, COMPLETE);
        return built !== undefined && built === buildDigest(context.tree, project.workspace);
    };
    return inTree.find(Boolean) ?? (process.env.VIRTUAL_ENV || (isCurrent() ? managed : undefined));
}
const systemPython = () => (WINDOWS ? ['python', 'py'] : ['python3', 'python']).map(programs/* programOnPath */.B).find(Boolean);
function sitePackages(environment) {
    const lib = (0,external_node_path_.join)(environment, WINDOWS ? 'Lib' : 'lib');
    const versions = WINDOWS || !(0,external_node_fs_.existsSync)(lib) ? [''] : (0,external_node_fs_.readdirSync)(lib);
    return versions.map((version) => (0,external_node_path_.join)(lib, version, 'site-packages')).filter((path) => (0,external_node_fs_.existsSync)(path));
}
/** The programs of the Python that an environment was made from, if it sees that one's packages too. */
function sharedBin(environment) {
    const config = (0,tree/* textOnDisk */.c)(environment, 'pyvenv.cfg') ?? '';
    const home = /^home *= *(.+)/m.exec(config)?.[1];
    return home && /^include-system-site-packages *= *true/m.test(config) ? [home, (0,external_node_path_.join)(home, 'Scripts')] : [];
}
/** Each installed package, as `name-version.dist-info`. */
const distributions = (0,remember/* perPlanning */.d)((_, environment) => sitePackages(environment)
    .flatMap((folder) => (0,external_node_fs_.readdirSync)(folder))
    .filter((name) => name.endsWith('.dist-info'))
    .sort());
function installedFor(project, context) {
    const environment = environmentOf(project, context);
    const bin = environment ? [binOf(environment)] : [];
    const python = (0,programs/* programIn */.W)(bin, 'python') ?? systemPython();
    const isShared = (name) => !!environment && !(0,programs/* programIn */.W)(bin, name) && !!(0,programs/* programIn */.W)(sharedBin(environment), name);
    return {
        python,
        program(name) {
            const found = (0,programs/* programIn */.W)(bin, name) ?? (0,programs/* programOnPath */.B)(name);
            return python && isShared(name) ? [python, '-m', name] : found ? [found] : undefined;
        },
        packagesFor: (name) => (environment && !(0,programs/* programIn */.W)(bin, name) && !isShared(name) ? sitePackages(environment) : []),
        version(name) {
            if (!environment || !(0,programs/* programIn */.W)(bin, name))
                return undefined;
            const all = distributions(context.tree, environment);
            return all.some((one) => one.startsWith(`${name}-`))
                ? (0,hash/* digest */.b)(all, (0,tree/* textOnDisk */.c)(environment, 'pyvenv.cfg'))
                : undefined;
        },
        env: environment ? { VIRTUAL_ENV: environment, PATH: [...bin, process.env.PATH].join(external_node_path_.delimiter) } : {},
    };
}

;// CONCATENATED MODULE: ./src/languages/python/hooks.ts
// The hooks of .pre-commit-config.yaml: which tools they run, with which arguments, on which files.



const PRE_COMMIT = '.pre-commit-config.yaml';
/** Python's patterns are JavaScript's, but for verbose mode. One that still does not compile limits nothing. */
function compile(pattern) {
    if (typeof pattern !== 'string' || !pattern)
        return undefined;
    const verbose = /^\s*\(\?x\)/.exec(pattern)?.[0];
    try {
        return new RegExp(verbose ? pattern.slice(verbose.length).replace(/(?<!\\)(#.*|\s)/g, '') : pattern);
    }
    catch {
        return undefined;
    }
}
const hooksIn = (0,remember/* perTree */.e)((tree, folder) => {
    const config = (0,documents/* tableOf */.c_)((0,documents/* parseYaml */.hN)(tree.text((0,model_paths/* within */.ux)(folder, PRE_COMMIT))));
    const hooks = (0,documents/* listOf */.c3)(config.repos).flatMap((repo) => (0,documents/* listOf */.c3)((0,documents/* valueAt */.fK)(repo, 'hooks')).map(documents/* tableOf */.c_));
    return hooks
        .filter(({ stages }) => String(stages) !== 'manual')
        .map((hook) => {
        const [named, excluded] = ['files', 'exclude'].map((key) => [config[key], hook[key]].flatMap((one) => compile(one) ?? []));
        const takes = (path) => {
            const matches = (pattern) => pattern.test((0,model_paths/* relativeTo */.Mf)(folder, path));
            return !!named?.every(matches) && !excluded?.some(matches);
        };
        return { id: String(hook.id), folder, args: (0,documents/* listOf */.c3)(hook.args).map(String), takes };
    });
});
/** The nearest hook with one of these ids. Where hooks are limited to folders, one that covers the project. */
function hookFor(tree, project, ids) {
    const hooks = (0,model_paths/* upwardFrom */.gE)(project).flatMap((folder) => hooksIn(tree, folder).filter(({ id }) => ids.includes(id)));
    return hooks.find((hook) => tree.below(project).some((path) => path.endsWith('.py') && hook.takes(path)));
}

;// CONCATENATED MODULE: ./src/languages/python/install.ts
// Makes an environment outside the tree for a project that has none.






const FOR_DEVELOPMENT = /^(dev|develop|development|tests?|testing|lint|linting|typing|ci|base|common|main|prod|production)$/;
const lockerOf = ({ workspace }, tree) => ['uv', 'poetry'].find((name) => tree.has((0,model_paths/* within */.ux)(workspace, `${name}.lock`)));
/** Extras and groups for development. Others, such as `gpu` or `docs`, may be huge or exclude each other. */
const wanted = (tree, folder, ...keys) => Object.keys((0,documents/* tableOf */.c_)(pyproject(tree, folder, ...keys))).filter((name) => FOR_DEVELOPMENT.test(name));
function pipArguments(tree, folder) {
    const purposeOf = (path) => (0,model_paths/* relativeTo */.Mf)(folder, path).replace(/[-_./]?requirements[-_/]?|\.txt$/g, '');
    const files = requirementFiles(tree, folder)
        .filter((path) => (!purposeOf(path) || FOR_DEVELOPMENT.test(purposeOf(path))) && requirementLines(tree, path).length > 0)
        .flatMap((path) => ['-r', (0,model_paths/* relativeTo */.Mf)(folder, path)]);
    const at = (...keys) => pyproject(tree, folder, ...keys);
    const listed = [
        at('project', 'dependencies'),
        ...wanted(tree, folder, 'project', 'optional-dependencies').map((name) => at('project', 'optional-dependencies', name)),
        ...wanted(tree, folder, 'dependency-groups').map((name) => at('dependency-groups', name)),
    ];
    const requirements = listed.flat().filter((one) => typeof one === 'string' && /^\w/.test(one));
    const isPackage = at('build-system') !== undefined || tree.has((0,model_paths/* within */.ux)(folder, 'setup.py'));
    return requirementsIn(tree, folder).size + files.length === 0 && !(isPackage && needsInstalling(tree, folder))
        ? []
        : [...files, ...requirements, ...(isPackage ? ['-e', '.'] : [])];
}
/**
 * A project that pins its test runner lists all that it needs. Its older versions would hide the machine's, and break
 * the machine's pytest plugins.
 */
const pinsPytest = (tree, folder, packages) => packages
    .flatMap((word, index) => (packages[index - 1] === '-r' ? requirementLines(tree, (0,model_paths/* within */.ux)(folder, word)) : word))
    .some((requirement) => /^pytest\s*==/i.test(requirement));
function install(project, context) {
    if (environmentOf(project, context))
        return undefined;
    const { tree } = context;
    const folder = project.workspace;
    const target = managedFolder(project, context);
    const python = pythonOf(target);
    const create = [systemPython() ?? 'python3', '-m', 'venv'];
    const built = buildDigest(tree, folder);
    const finish = [
        python,
        '-c',
        'import sys; open(sys.argv[1], "w").write("".join(sys.argv[2:]))',
        (0,external_node_path_.join)(target, COMPLETE),
        ...(built ? [built] : []),
    ];
    const each = (flag, names) => names.map((name) => `${flag}=${name}`);
    const extras = wanted(tree, folder, 'project', 'optional-dependencies');
    const locker = lockerOf(project, tree);
    if (locker === 'uv') {
        const chosen = [...each('--extra', extras), ...each('--group', wanted(tree, folder, 'dependency-groups'))];
        // uv would keep the package as it was last compiled.
        const rebuilt = each('--reinstall-package', built ? (0,documents/* stringsIn */.QQ)(pyproject(tree, folder, 'project', 'name')) : []);
        const commands = [['uv', 'sync', '--frozen', '--all-packages', ...chosen, ...rebuilt], finish];
        return { folder, commands, env: { UV_PROJECT_ENVIRONMENT: target }, install: 'pip install uv' };
    }
    if (locker === 'poetry') {
        const commands = [
            [...create, target],
            ['poetry', 'install', '--no-interaction', ...each('--extras', extras)],
            finish,
        ];
        return { folder, commands, env: { VIRTUAL_ENV: target }, install: 'pipx install poetry' };
    }
    const packages = pipArguments(tree, folder);
    if (packages.length === 0)
        return undefined;
    const pip = [python, '-m', 'pip', 'install', '--disable-pip-version-check', '--no-input', ...packages];
    // What an earlier step of the workflow installed is not fetched again.
    const shared = pinsPytest(tree, folder, packages) ? [] : ['--system-site-packages'];
    return {
        folder,
        commands: [[...create, ...shared, target], pip, finish],
        // An older pip would keep a setup.py's metadata in the tree only.
        env: { PIP_USE_PEP517: '1' },
        install: 'install Python 3.8 or later',
    };
}
function installsFrom(path, { workspace }, has) {
    if (!(0,model_paths/* isInside */.FK)(path, workspace))
        return false;
    const locks = ['uv.lock', 'poetry.lock', 'Pipfile.lock'].map((name) => (0,model_paths/* within */.ux)(workspace, name));
    const declares = /^(pyproject\.toml|setup\.(py|cfg))$/.test((0,model_paths/* nameOf */.Vb)(path)) ||
        isRequirements((0,model_paths/* nameOf */.Vb)(path)) ||
        (0,model_paths/* isInside */.FK)(path, (0,model_paths/* within */.ux)(workspace, 'requirements'));
    return isNativeSource(path) || (locks.some(has) ? locks.includes(path) : declares);
}

// EXTERNAL MODULE: ./src/system/globs.ts
var globs = __webpack_require__(83646);
// EXTERNAL MODULE: ./src/tools/text/frames.ts
var text_frames = __webpack_require__(12037);
// EXTERNAL MODULE: ./src/tools/tool.ts
var tool = __webpack_require__(59601);
;// CONCATENATED MODULE: ./src/tools/black.ts




const DEFAULT_EXCLUDE = String.raw `/(\.\w*venv|\.tox|\.nox|\.eggs|venv|_?build|dist|__pypackages__)/`;
/** Black skips its excludes for files that are named, unless they are forced. A pattern of several lines is verbose. */
function forcedExclude({ exclude = DEFAULT_EXCLUDE, others }) {
    const group = (pattern) => {
        const [inline = '', flags = ''] = /^\s*\(\?([aimsx]+)\)/.exec(pattern) ?? [];
        const body = pattern.slice(inline.length);
        return pattern.includes('\n') || flags.includes('x') ? `(?${flags}x:${body}\n)` : `(?${flags}-x:${body})`;
    };
    return [exclude, ...others]
        .filter((pattern) => pattern.trim())
        .map(group)
        .join('|');
}
function black_read(output) {
    const { code, stderr } = output;
    const problems = (0,text_frames/* linesOf */.Dx)(stderr).flatMap((text) => {
        const differs = /^would reformat (.+)/.exec(text)?.[1];
        if (differs)
            return [{ path: differs, rule: tool/* UNFORMATTED */.Kv, message: 'Not formatted as Black would format it.' }];
        const [, path, message = ''] = /^error: cannot (?:format|parse:?) (.+?\.pyi?):? ?(.*)/.exec(text) ?? [];
        const line = Number(/(\d+):\d+/.exec(message)?.[1]) || undefined;
        return path ? [{ path, line, rule: 'syntax', message: 'Black cannot parse this file.' }] : [];
    });
    if (/^No Python files are present/m.test(stderr))
        return { problems, skipped: 'Black excludes the changed files.' };
    return { problems, ...(code !== 0 && problems.length === 0 && (0,free_text/* brokenBy */.RA)(output)) };
}
function black(own, excludes) {
    const excluded = forcedExclude(excludes);
    const flags = [...own, ...(excluded ? [`--force-exclude=${excluded}`] : [])];
    return {
        name: 'black',
        install: 'pip install black',
        understands: ['.py', '.pyi'],
        check: ({ files }) => ['--check', ...flags, ...files],
        fix: ({ files }) => [...flags, ...files],
        // Black will not start on a damaged cache, and trusts whatever an earlier run left in the user's.
        env: ({ report }) => ({ BLACK_CACHE_DIR: (0,external_node_path_.dirname)(report) }),
        read: black_read,
    };
}

// EXTERNAL MODULE: ./src/tools/flags.ts
var tools_flags = __webpack_require__(98280);
;// CONCATENATED MODULE: ./src/tools/flake8.ts



function flake8_read(output) {
    const { code, stdout } = output;
    const problems = (0,text_frames/* linesOf */.Dx)(stdout).flatMap((text) => {
        const [, path, line, column, rule = '', message = ''] = /^(.+?):(\d+):(\d+): ([A-Z]+\d+):? (.*)/.exec(text) ?? [];
        const place = { path, line: Number(line) || undefined, column: Number(column) || undefined };
        return path ? [{ ...place, rule, message, warning: code === 0 }] : [];
    });
    return { problems, ...(code !== 0 && problems.length === 0 && (0,free_text/* brokenBy */.RA)(output)) };
}
const flake8 = (own) => ({
    name: 'flake8',
    install: 'pip install flake8',
    understands: ['.py'],
    check: ({ files }) => [...(0,tools_flags/* wordsWithout */.IQ)(own, /^(-q|--quiet)$/), '--format=default', ...files],
    read: flake8_read,
});

;// CONCATENATED MODULE: ./src/tools/mypy.ts




const ERROR = /^(.+?\.pyi?):(?:(\d+):)?(?:(\d+):)?(?:\d+:\d+:)? error: (.*?)(?: {2}\[([\w-]+)\])?$/;
function mypy_read(output) {
    const { code, stdout } = output;
    const problems = (0,text_frames/* linesOf */.Dx)(stdout).flatMap((text) => {
        const [, path, line, column, message = '', rule = 'type-error'] = ERROR.exec(text) ?? [];
        return path ? [{ path, line: Number(line) || undefined, column: Number(column) || undefined, rule, message }] : [];
    });
    // It stops at the first such error, so one that the base has too would hide all that is new.
    const halted = code > 1 || stdout.includes('errors prevented further checking');
    return halted && !problems.some(({ rule }) => rule === 'syntax') ? (0,free_text/* brokenBy */.RA)(output) : { problems, halted };
}
const mypy = (args, targets, cacheFor) => ({
    name: 'mypy',
    install: 'pip install mypy',
    understands: ['.py', '.pyi'],
    scope: 'project',
    // The base lacks a module that the change adds, and mypy would refuse to start there.
    check: ({ cwd }) => [
        '--no-pretty',
        '--hide-error-context',
        ...args,
        ...targets.filter((one) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(cwd, one))),
    ],
    env: (call) => ({ MYPY_CACHE_DIR: cacheFor(call) }),
    read: mypy_read,
});

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
// EXTERNAL MODULE: ./src/tools/text/failed-test.ts
var failed_test = __webpack_require__(75799);
;// CONCATENATED MODULE: ./src/tools/pyright.ts



const Report = schemas/* object */.Ikc({
    generalDiagnostics: schemas/* array */.YOg(schemas/* object */.Ikc({
        file: schemas/* string */.YjP(),
        severity: schemas/* string */.YjP(),
        message: schemas/* string */.YjP(),
        rule: schemas/* string */.YjP().optional(),
        range: schemas/* object */.Ikc({ start: schemas/* object */.Ikc({ line: schemas/* number */.aig(), character: schemas/* number */.aig() }) }).optional(),
    })),
});
function pyright_read(output) {
    const { code, stdout } = output;
    if (code > 1)
        return (0,free_text/* brokenBy */.RA)(output);
    // PyPI's wrapper may print a notice first.
    const { generalDiagnostics } = Report.parse(JSON.parse(stdout.slice(stdout.search(/^\{\r?$/m))));
    return {
        problems: generalDiagnostics.map(({ file, severity, message, rule = 'type-error', range }) => ({
            path: file,
            ...(range && { line: range.start.line + 1, column: range.start.character + 1 }),
            rule,
            message: (0,failed_test/* gist */.gK)(message),
            warning: severity !== 'error',
        })),
    };
}
const pyright = (python) => ({
    name: 'pyright',
    install: 'pip install pyright',
    understands: ['.py', '.pyi'],
    scope: 'project',
    check: () => ['--outputjson', ...(python ? ['--pythonpath', python] : [])],
    read: pyright_read,
});

;// CONCATENATED MODULE: ./src/tools/ruff.ts





const Position = schemas/* object */.Ikc({ row: schemas/* number */.aig(), column: schemas/* number */.aig() }).nullish();
const ruff_Report = schemas/* array */.YOg(schemas/* object */.Ikc({
    code: schemas/* string */.YjP().nullish(),
    message: schemas/* string */.YjP(),
    filename: schemas/* string */.YjP(),
    location: Position,
    end_location: Position,
}));
const ALWAYS = ['--force-exclude', '--no-cache'];
const REPLACED = /^--(fix|fix-only|show-fixes|exit-non-zero-on-\w+|force-exclude|no-cache|check|diff|quiet)$/;
const shared = { install: 'pip install ruff', understands: ['.py', '.pyi'] };
const allExcluded = ({ stderr }) => /No Python files found/.test(stderr) ? { skipped: 'Ruff excludes the changed files.' } : {};
function readCheck(output) {
    if (output.code > 1)
        return (0,free_text/* brokenBy */.RA)(output);
    const problems = ruff_Report.parse(JSON.parse(output.stdout)).map(({ code, message, filename, location, end_location }) => ({
        path: filename,
        line: location?.row || undefined,
        endLine: end_location?.row || undefined,
        column: location?.column || undefined,
        rule: code ?? 'invalid-syntax',
        message,
        warning: output.code === 0,
    }));
    return { problems, ...allExcluded(output) };
}
function ruffCheck(own) {
    const flags = [...(0,tools_flags/* wordsWithout */.IQ)(own, REPLACED, /^--output-format$/), ...ALWAYS];
    return {
        ...shared,
        name: 'ruff',
        // A project's `fix = true` or `fix-only = true` would make a plain check rewrite files.
        check: ({ files }) => ['check', '--no-fix', '--no-fix-only', '--output-format=json', ...flags, ...files],
        fix: ({ files }) => ['check', '--fix', ...flags, ...files],
        read: readCheck,
    };
}
function readFormat(output) {
    const problems = (0,text_frames/* linesOf */.Dx)(`${output.stdout}\n${output.stderr}`).flatMap((text) => {
        const [, old, recent] = /^Would reformat: (.+)|^(.+?):\d+:\d+: unformatted:/.exec(text) ?? [];
        if (old ?? recent)
            return [{ path: old ?? recent, rule: tool/* UNFORMATTED */.Kv, message: 'Not formatted as Ruff would format it.' }];
        const [, path, line, message = ''] = /^(?:error: Failed to parse )?(.+?\.pyi?):(\d+):\d+: (.*)/.exec(text) ?? [];
        return path ? [{ path, line: Number(line) || undefined, rule: 'syntax', message }] : [];
    });
    return {
        problems,
        ...allExcluded(output),
        ...(output.code > 1 && problems.length === 0 && (0,free_text/* brokenBy */.RA)(output)),
    };
}
function ruffFormat(own) {
    const flags = [...(0,tools_flags/* wordsWithout */.IQ)(own, REPLACED), ...ALWAYS];
    return {
        ...shared,
        name: 'ruff format',
        check: ({ files }) => ['format', '--check', ...flags, ...files],
        fix: ({ files }) => ['format', ...flags, ...files],
        // Older versions refuse the flag, and ignore the variable.
        env: () => ({ RUFF_OUTPUT_FORMAT: 'concise' }),
        read: readFormat,
    };
}

;// CONCATENATED MODULE: ./src/languages/python/chosen.ts
// Whether a project chose a tool: by a config in its folder or above, a requirement, or a pre-commit hook.




const hasFile = (tree, folder, ...names) => names.some((name) => tree.has((0,model_paths/* within */.ux)(folder, name)));
const ruffConfig = (tree, folder) => tomlAt(tree, (0,model_paths/* within */.ux)(folder, '.ruff.toml')) ??
    tomlAt(tree, (0,model_paths/* within */.ux)(folder, 'ruff.toml')) ??
    pyproject(tree, folder, 'tool', 'ruff');
const TASK_FILES = ['tox.ini', 'noxfile.py', 'Makefile', 'justfile', 'pyproject.toml'];
const CONFIGS = {
    black: (tree, folder) => pyproject(tree, folder, 'tool', 'black'),
    ruff: (tree, folder) => ruffConfig(tree, folder) ?? hasFile(tree, folder, 'ruff.toml', '.ruff.toml'),
    'ruff-format': (tree, folder) => (0,documents/* valueAt */.fK)(ruffConfig(tree, folder), 'format') ??
        TASK_FILES.some((name) => /\bruff["', ]+format\b/.test(tree.text((0,model_paths/* within */.ux)(folder, name)) ?? '')),
    flake8: (tree, folder) => iniSection(tree, folder, 'flake8'),
    mypy: (tree, folder) => pyproject(tree, folder, 'tool', 'mypy') ?? iniSection(tree, folder, 'mypy'),
    pyright: (tree, folder) => pyproject(tree, folder, 'tool', 'pyright') ?? hasFile(tree, folder, 'pyrightconfig.json'),
    pytest: (tree, folder) => pyproject(tree, folder, 'tool', 'pytest') ??
        iniSection(tree, folder, 'pytest', 'tool:pytest') ??
        hasFile(tree, folder, 'pytest.ini', 'pytest.toml', 'conftest.py', 'tests/conftest.py'),
    yapf: (tree, folder) => pyproject(tree, folder, 'tool', 'yapf') ?? hasFile(tree, folder, '.style.yapf'),
    autopep8: (tree, folder) => pyproject(tree, folder, 'tool', 'autopep8'),
};
const HOOK_IDS = {
    black: ['black', 'black-jupyter'],
    ruff: ['ruff', 'ruff-check'],
};
const configFolder = (tree, from, name) => (0,model_paths/* upwardFrom */.gE)(from).find((folder) => CONFIGS[name](tree, folder));
function chosenBy({ path, workspace }, tree, name) {
    const config = configFolder(tree, path, name);
    const hook = hookFor(tree, path, HOOK_IDS[name] ?? [name]);
    const required = [path, workspace].some((folder) => requirementsIn(tree, folder).has(name));
    return config !== undefined || hook || required ? { config, hook } : undefined;
}

;// CONCATENATED MODULE: ./src/languages/python/layout.ts
// Where a project keeps its code and its tests.

/** The projects inside this one's folder. */
const nestedIn = ({ path }, { projects }) => projects.map((other) => other.path).filter((other) => other !== path && (0,model_paths/* isInside */.FK)(other, path));
/** Its own Python files, relative to its folder. */
function sourcesOf(project, context) {
    const nested = nestedIn(project, context);
    return context.tree
        .below(project.path)
        .filter((path) => path.endsWith('.py') && !nested.some((folder) => (0,model_paths/* isInside */.FK)(path, folder)))
        .map((path) => (0,model_paths/* relativeTo */.Mf)(project.path, path));
}
const usesSrcLayout = (tree, folder) => !tree.has((0,model_paths/* within */.ux)(folder, 'src/__init__.py')) &&
    ['pyproject.toml', 'setup.py', 'setup.cfg'].some((name) => tree.has((0,model_paths/* within */.ux)(folder, name))) &&
    tree.below((0,model_paths/* within */.ux)(folder, 'src')).some((path) => path.endsWith('.py'));
/** The folders that its code and its local dependencies' code are imported from, relative to its own. */
function importRoots(project, { tree, projects }) {
    const needed = new Set([project.path]);
    for (const path of needed)
        for (const next of projects.find((one) => one.path === path)?.dependsOn ?? [])
            needed.add(next);
    const roots = [...needed].map((folder) => (usesSrcLayout(tree, folder) ? (0,model_paths/* within */.ux)(folder, 'src') : folder));
    return [...new Set([project.path, ...roots])].map((root) => (0,model_paths/* relativeTo */.Mf)(project.path, root));
}
const isTestFile = (path) => /^(test.*|.*_test)\.py$/.test((0,model_paths/* nameOf */.Vb)(path));
/** What a type checker gets when its config names nothing: `.` would take in scripts whose module names collide. */
function typeTargets(sources) {
    if (sources.some((path) => path.startsWith('src/')))
        return ['src'];
    const isCode = (name) => !/^(tests?|docs?|examples?|setup\.py|conftest\.py|noxfile\.py|-.*)$/.test(name);
    const packages = sources.filter((path) => /^[^/]+\/__init__\.py$/.test(path)).map(model_paths/* folderOf */.yS);
    const targets = [...packages, ...sources.filter((path) => !path.includes('/') && !isTestFile(path))].filter(isCode);
    return targets.length > 0 ? targets : ['.'];
}

;// CONCATENATED MODULE: ./src/languages/python/style.ts














const folderFor = ({ project }, chosen) => (chosen?.hook?.args.length ? chosen.hook.folder : chosen?.config) ?? project.path;
function step(setting, name, tool, chosen, takes) {
    const extensions = typeof tool.understands === 'object' ? tool.understands : [];
    const understands = (path) => extensions.includes((0,model_paths/* extensionOf */.je)(path)) && (chosen?.hook?.takes(path) ?? true) && (takes?.(path) ?? true);
    return {
        tool: { ...tool, understands },
        folder: folderFor(setting, chosen),
        program: setting.installed.program(name),
        version: setting.installed.version(name),
        key: chosen?.hook?.args.join(' '),
        env: setting.installed.env,
        chosen: chosen !== undefined,
    };
}
function blackStep(setting, chosen) {
    const config = (0,documents/* tableOf */.c_)(pyproject(setting.context.tree, chosen?.config ?? setting.project.path, 'tool', 'black'));
    const others = (0,documents/* stringsIn */.QQ)(['extend-exclude', 'extend_exclude', 'force-exclude', 'force_exclude'].map((key) => config[key]));
    const own = (0,tools_flags/* wordsWithout */.IQ)(chosen?.hook?.args ?? [], /^(-q|--(quiet|check|diff))$/);
    return step(setting, 'black', black(own, { exclude: (0,documents/* stringsIn */.QQ)(config.exclude)[0], others }), chosen);
}
function ruffStep(setting, tool, chosen) {
    const made = step(setting, 'ruff', tool(chosen?.hook?.args ?? []), chosen);
    // Ruff reads the excludes of the folder that it runs in.
    const nearest = (file) => configFolder(setting.context.tree, (0,model_paths/* folderOf */.yS)(file), 'ruff') ?? made.folder;
    return chosen?.hook?.args.some((word) => /[./]/.test(word)) ? made : { ...made, folderFor: nearest };
}
/** Flake8 lets a file that is named escape the exclusion of its folder. */
function flake8Step(setting, chosen) {
    const folder = chosen.config ?? setting.project.path;
    const section = iniSection(setting.context.tree, folder, 'flake8') ?? '';
    const excluded = (0,globs.matcher)([...iniList(section, 'exclude'), ...iniList(section, 'extend[-_]exclude')]);
    return step(setting, 'flake8', flake8(chosen.hook?.args ?? []), chosen, (path) => !excluded((0,model_paths/* relativeTo */.Mf)(folder, path)));
}
function mypyStep(setting, { config, hook }) {
    const { project, context } = setting;
    const { tree, environments } = context;
    const folder = config ?? project.path;
    const { files, packages, modules } = (0,documents/* tableOf */.c_)(pyproject(tree, folder, 'tool', 'mypy'));
    const named = (files ?? packages ?? modules) ||
        iniList(iniSection(tree, folder, 'mypy') ?? '', 'files|packages|modules').length > 0;
    const targets = named
        ? []
        : typeTargets(sourcesOf(project, context)).map((one) => (0,model_paths/* relativeTo */.Mf)(folder, `${project.path}/${one}`.replace(/^\.\//, '')));
    // These are the hook's own default arguments.
    const own = hook && hook.args.length === 0 ? ['--ignore-missing-imports', '--scripts-are-modules'] : (hook?.args ?? []);
    const cache = (0,external_node_path_.join)(environments, `mypy-${(0,hash/* digest */.b)(tree.root, project.path).slice(0, 16)}`);
    // A copy of the base gets no cache, which goes by paths, sizes and whole seconds.
    const { python, packagesFor } = setting.installed;
    const interpreter = packagesFor('mypy').length > 0 ? [`--python-executable=${python}`] : [];
    const tool = mypy([...own, ...interpreter], targets, ({ cwd, report }) => cwd === (0,external_node_path_.join)(tree.root, folder) ? cache : `${report}.cache`);
    return { ...step(setting, 'mypy', tool, { config }), folder, key: [...own, ...targets].join(' ') };
}
function chooseFormatter(setting) {
    const chosen = (name) => chosenBy(setting.project, setting.context.tree, name);
    const [byBlack, byRuff] = [chosen('black'), chosen('ruff-format')];
    // A project that has moved to Ruff often keeps Black's table.
    if (byRuff && (!byBlack || (byRuff.hook && !byBlack.hook)))
        return [ruffStep(setting, ruffFormat, byRuff)];
    if (byBlack)
        return [blackStep(setting, byBlack)];
    if (chosen('yapf') ?? chosen('autopep8'))
        return { skip: 'The project uses YAPF or autopep8: set format_command.' };
    const usual = [blackStep(setting), ruffStep(setting, ruffFormat)];
    const found = (chosen('ruff') ? usual.reverse() : usual).find(({ program }) => program);
    return found ? [found] : { skip: 'The project has chosen no formatter, and neither Black nor Ruff is installed.' };
}
function chooseLinter(setting) {
    const ifChosen = (name, make) => {
        const chosen = chosenBy(setting.project, setting.context.tree, name);
        return chosen ? [make(chosen)] : [];
    };
    const linters = [
        ...ifChosen('ruff', (chosen) => ruffStep(setting, ruffCheck, chosen)),
        ...ifChosen('flake8', (chosen) => flake8Step(setting, chosen)),
    ];
    const steps = [
        ...(linters.length > 0 ? linters : [ruffStep(setting, ruffCheck)].filter(({ program }) => program)),
        // Type errors go with lint, where those that the base has too do not block.
        ...ifChosen('mypy', (chosen) => mypyStep(setting, chosen)),
        ...ifChosen('pyright', ({ config }) => step(setting, 'pyright', pyright(setting.installed.python), { config })),
    ];
    return steps.length > 0 ? steps : { skip: 'The project has chosen no linter, and Ruff is not installed.' };
}

// EXTERNAL MODULE: ./src/tools/junit.ts
var junit = __webpack_require__(73667);
;// CONCATENATED MODULE: ./src/tools/python-path.ts

/**
 * The environment of a Python test run. The sources come first, by way of the folder that it runs in: in a copy of
 * the base, an editable install would otherwise import the head's code.
 */
const pythonTestEnvironment = (roots) => ({ cwd, report }) => ({
    PYTHONPATH: [...roots.map((root) => (0,external_node_path_.resolve)(cwd, root)), process.env.PYTHONPATH].filter(Boolean).join(external_node_path_.delimiter),
    PYTHONDONTWRITEBYTECODE: '1',
    COVERAGE_FILE: `${report}.coverage`,
});

// EXTERNAL MODULE: ./src/tools/text/totals.ts
var totals = __webpack_require__(47200);
;// CONCATENATED MODULE: ./src/tools/pytest.ts






const NOTHING_COLLECTED = 5;
/** pytest's own id, `file::Class::test`. The report's `file` is where an inherited test was written, not collected. */
function idOf({ classname, name, file = '' }) {
    const path = file.replaceAll('\\', '/');
    const module = path.replace(/\.py$/, '').replaceAll('/', '.');
    if (!classname)
        return path || name;
    const parts = classname.split('.');
    const inFile = classname === module || classname.startsWith(`${module}.`);
    const depth = inFile ? module.split('.').length : parts.findLastIndex((part) => !/^[A-Z]/.test(part)) + 1;
    return [inFile ? path : `${parts.slice(0, depth).join('/')}.py`, ...parts.slice(depth), name].join('::');
}
function toProblem(test) {
    const { file, line, text, message } = test;
    const declared = line === undefined ? undefined : line + 1;
    const place = file ? { path: file, line: (0,text_frames/* lineIn */.Wg)(text, file) ?? declared } : (0,text_frames/* failingPlace */.kw)(text);
    const raised = text.match(/(?<=^E {3}).*/gm)?.at(-1);
    return (0,failed_test/* failedTest */.sf)(idOf(test), place, message === 'collection failure' ? (raised ?? message) : message);
}
/** A `conftest.py` that does not load stops pytest before it writes a report. */
function unloaded(output) {
    const text = (0,free_text/* consoleOf */.Fl)(output);
    const place = /^\w+ while loading conftest/m.test(text) ? (0,text_frames/* failingPlace */.kw)(text) : {};
    const message = (0,failed_test/* gist */.gK)(text.match(/(?<=^E {3}).*/gm)?.at(-1) ?? text);
    return place.path ? { problems: [{ ...place, rule: 'test-run', message }] } : (0,free_text/* brokenBy */.RA)(output);
}
function pytest_read(output) {
    const text = (0,free_text/* consoleOf */.Fl)(output);
    if (output.code === NOTHING_COLLECTED)
        return { problems: [], skipped: free_text/* NO_TESTS */.q0 };
    if (output.report === undefined || output.code > 2)
        return unloaded(output);
    const cases = (0,junit/* readJunit */.f)(output.report).filter(({ name }) => name);
    const having = (status) => cases.filter((test) => test.status === status);
    const failures = having('failed').map(toProblem);
    const passedNames = having('passed').map(idOf);
    // After either of these, a retry of the failed tests alone would prove too little.
    const others = text.match(/^(FAIL Required test coverage.*|!+ (KeyboardInterrupt|_pytest\.outcomes\.Exit).*)/gm) ?? [];
    return {
        problems: [...failures, ...others.map((message) => ({ rule: 'test-run', message }))],
        tests: {
            passed: passedNames.length,
            failed: failures.length,
            skipped: having('skipped').length,
            passedNames,
            coverage: (0,totals/* coverageIn */.G)(text),
        },
        ...(output.code === 0 && passedNames.length + failures.length === 0 && { skipped: 'Every test was skipped.' }),
    };
}
function pytest({ roots, ignored, covers }) {
    // A configured `-x`, or a file that does not load, would leave tests unrun. Paths in the report are relative to the root folder.
    const flags = ({ report }) => [
        ...[
            '-q',
            '--maxfail=0',
            '--continue-on-collection-errors',
            '--rootdir=.',
            '-o',
            'junit_family=xunit1',
            '-o',
            `cache_dir=${report}.cache`,
        ],
        `--junitxml=${report}`,
    ];
    return {
        name: 'pytest',
        install: 'pip install pytest',
        check: (call) => [...flags(call), ...ignored.map((folder) => `--ignore=${folder}`)],
        retry(failed, call) {
            // A file that was not collected names no test, and the report spells some parameters its own way.
            const ids = (0,failed_test/* selectable */.rb)(failed)?.map((id) => (/^[-@]/.test(id) ? `./${id}` : id));
            return ids?.every((id) => /\.py::[\w:]+(\[[^#\\]*\])?$/.test(id))
                ? [...flags(call), ...(covers ? ['--no-cov'] : []), ...ids]
                : undefined;
        },
        env: pythonTestEnvironment(roots),
        read: pytest_read,
    };
}

;// CONCATENATED MODULE: ./src/tools/unittest.ts



/** `start` is the folder of the tests when it is no package, which discovery would not enter. */
const unittest = (roots, start) => ({
    name: 'unittest',
    install: 'install Python 3.8 or later',
    check: () => ['-m', 'unittest', 'discover', ...(start ? ['-s', start] : [])],
    retry(failed) {
        const names = (0,failed_test/* selectable */.rb)(failed);
        // A module that did not load and a failed `setUpClass` are no tests to select.
        return names?.every((name) => /\.test\w*$/.test(name) && !name.startsWith('unittest.'))
            ? ['-m', 'unittest', ...names]
            : undefined;
    },
    env: pythonTestEnvironment(start ? [...roots, start] : roots),
    read(output) {
        const { code, stderr } = output;
        if (code === 0 && !/^Ran \d+ tests?/m.test(stderr))
            return { problems: [], broken: free_text/* ENDED_EARLY */.$g };
        return /^Ran 0 tests/m.test(stderr) && !/^FAILED/m.test(stderr)
            ? { problems: [], skipped: free_text/* NO_TESTS */.q0 }
            : (0,free_text/* readTestText */.kq)(output);
    },
});

;// CONCATENATED MODULE: ./src/languages/python/tests.ts








function pytestStep({ project, context, installed }, config, chosen) {
    const { tree } = context;
    const options = config === undefined
        ? []
        : [...(0,documents/* stringsIn */.QQ)(pyproject(tree, config, 'tool', 'pytest')), iniSection(tree, config, 'pytest', 'tool:pytest')];
    const tool = pytest({
        roots: [...importRoots(project, context), ...installed.packagesFor('pytest')],
        ignored: nestedIn(project, context).map((folder) => (0,model_paths/* relativeTo */.Mf)(project.path, folder)),
        covers: /--cov\b/.test(options.join(' ')),
    });
    const [program, version] = [installed.program('pytest'), installed.version('pytest')];
    return { tool, folder: project.path, program, version, env: installed.env, chosen };
}
function unittestStep({ project, context, installed }, tests) {
    const start = ['tests', 'test'].find((folder) => tests.some((path) => (0,model_paths/* isInside */.FK)(path, folder)) && !context.tree.has((0,model_paths/* within */.ux)(project.path, `${folder}/__init__.py`)));
    const { python, env } = installed;
    return {
        tool: unittest(importRoots(project, context), start),
        folder: project.path,
        program: python ? [python] : undefined,
        env,
        chosen: false,
    };
}
/** `settingOf` is for a member with no tests of its own, which the tests at its workspace's root may cover. */
function chooseTests(setting, settingOf) {
    const { project, context, installed } = setting;
    const { tree } = context;
    const tests = sourcesOf(project, context).filter(isTestFile);
    const chosen = chosenBy(project, tree, 'pytest');
    // A config may name other files, or doctests.
    if (tests.length === 0 && chosen?.config !== project.path) {
        const root = context.projects.find(({ path }) => path === project.workspace && path !== project.path);
        return root ? chooseTests(settingOf(root), settingOf) : { skip: free_text/* NO_TESTS */.q0 };
    }
    if (chosen)
        return [pytestStep(setting, chosen.config, true)];
    if (tree.has((0,model_paths/* within */.ux)(project.path, 'manage.py')))
        return { skip: "Django's own test runner needs a test_command." };
    const texts = tests.map((path) => tree.text((0,model_paths/* within */.ux)(project.path, path)) ?? '');
    const needsPytest = texts.some((text) => /^(import pytest|from pytest|(async )?def test)/m.test(text));
    const usesUnittest = texts.some((text) => /\bunittest\b|TestCase\b/.test(text));
    const isAtHand = installed.program('pytest') && installed.packagesFor('pytest').length === 0;
    if (usesUnittest && !needsPytest && !isAtHand)
        return [unittestStep(setting, tests)];
    if (installed.program('pytest'))
        return [pytestStep(setting, undefined, false)];
    return { skip: 'The tests need pytest, which the project has not chosen and is not installed.' };
}

// EXTERNAL MODULE: ./src/languages/member-globs.ts
var member_globs = __webpack_require__(79251);
;// CONCATENATED MODULE: ./src/languages/python/workspaces.ts





function isMarker(name, path, tree) {
    if (name === 'pyproject.toml' || name === 'Pipfile')
        return true;
    if (name === 'setup.cfg')
        return /^\[(metadata|options)\]/m.test(tree.text(path) ?? '');
    // Inside a package, `setup.py` is a module like any other.
    if (name === 'setup.py')
        return !tree.has((0,model_paths/* within */.ux)((0,model_paths/* folderOf */.yS)(path), '__init__.py')) || /setuptools|distutils/.test(tree.text(path) ?? '');
    return isRequirements(name) && !/^(docs?|requirements|\.github|\.ci|binder)$/.test((0,model_paths/* nameOf */.Vb)((0,model_paths/* folderOf */.yS)(path)));
}
const membersOf = (0,remember/* perTree */.e)((tree, folder) => {
    const { members, exclude } = (0,documents/* tableOf */.c_)(pyproject(tree, folder, 'tool', 'uv', 'workspace'));
    return (0,member_globs/* memberTest */.J)([...(0,documents/* stringsIn */.QQ)(members), ...(0,documents/* stringsIn */.QQ)(exclude).map((glob) => `!${glob}`)]);
});
function localPaths(tree, folder) {
    const pathsIn = (value) => typeof value === 'object' && value
        ? [...(0,documents/* stringsIn */.QQ)((0,documents/* valueAt */.fK)(value, 'path')), ...Object.values(value).flatMap(pathsIn)]
        : [];
    const editable = requirementFiles(tree, folder)
        .flatMap((path) => requirementLines(tree, path))
        .flatMap((line) => /^(?:-e +|--editable[ =])?(\.[^\s[;]*)/.exec(line)?.[1] ?? []);
    const sources = [pyproject(tree, folder, 'tool', 'uv', 'sources'), pyproject(tree, folder, 'tool', 'poetry')];
    return [...pathsIn(sources), ...editable].map((path) => (0,model_paths/* within */.ux)(folder, path));
}
function projects(folders, tree) {
    const found = folders.map((path) => {
        const root = (0,model_paths/* upwardFrom */.gE)(path).find((above) => above !== path && membersOf(tree, above)((0,model_paths/* relativeTo */.Mf)(above, path)));
        return { path, workspace: root ?? path };
    });
    const marked = new Set(folders);
    const nameIn = (path) => packageName((0,documents/* stringsIn */.QQ)(pyproject(tree, path, 'project', 'name'))[0] ?? '');
    const named = new Map(found.map(({ path, workspace }) => [`${workspace}\0${nameIn(path)}`, path]));
    return found.map(({ path, workspace }) => {
        const members = [...requirementsIn(tree, path)].flatMap((name) => named.get(`${workspace}\0${name}`) ?? []);
        const needs = new Set([...members, ...localPaths(tree, path)]);
        return { path, workspace, dependsOn: [...needs].filter((need) => need !== path && marked.has(need)) };
    });
}

;// CONCATENATED MODULE: ./src/languages/python.ts









const TOOL_CONFIG = /^(\.?ruff\.toml|\.flake8|\.?mypy\.ini|pyrightconfig\.json|\.?pytest\.(ini|toml)|tox\.ini|\.coveragerc|\.pre-commit-config\.yaml)$/;
const SHARED = /^(pyproject\.toml|setup\.cfg|(uv|poetry|Pipfile)\.lock|uv\.toml|conftest\.py|\.python-version)$/;
const python = {
    name: 'python',
    isMarker: isMarker,
    extensions: ['.py', '.pyi'],
    prepare: (tree) => (0,documents/* loadYamlFor */.pE)(tree, PRE_COMMIT),
    projects: projects,
    isShared: (name) => SHARED.test(name) || TOOL_CONFIG.test(name) || isRequirements(name),
    isToolConfig: (name) => TOOL_CONFIG.test(name),
    choose(project, context) {
        const settingOf = (one) => ({ project: one, context, installed: installedFor(one, context) });
        const setting = settingOf(project);
        const { python: interpreter } = setting.installed;
        return {
            formatter: chooseFormatter(setting),
            linter: chooseLinter(setting),
            build: [
                { tool: pythonCompile, folder: project.path, program: interpreter ? [interpreter] : undefined, chosen: false },
            ],
            tests: chooseTests(setting, settingOf),
        };
    },
    install: install,
    installsFrom: installsFrom,
    litter: ['*.egg-info'],
    summary: {
        markers: '`pyproject.toml`, `requirements.txt`, `setup.py`',
        formatter: 'Black; `ruff format`',
        linter: 'Ruff; Flake8; mypy and Pyright where chosen',
        build: "Python's compile check",
        tests: 'pytest; unittest',
        install: 'uv, Poetry or pip, into an environment outside the tree',
    },
};


/***/ }),

/***/ 80116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ perPlanning),
/* harmony export */   e: () => (/* binding */ perTree)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
// Planning asks the same questions for each of a workspace's thousand members.

/** Computes once for each tree and key. For what the tree alone decides. */
function perTree(compute) {
    const kept = new WeakMap();
    return (tree, key) => {
        let ofTree = kept.get(tree);
        if (!ofTree) {
            ofTree = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((one) => compute(tree, one));
            kept.set(tree, ofTree);
        }
        return ofTree(key);
    };
}
/** Like `perTree`, for what is installed: forgotten at the event loop's next turn, so before any install can end. */
function perPlanning(compute) {
    let current;
    return (tree, key) => {
        if (!current) {
            current = perTree(compute);
            setImmediate(() => {
                current = undefined;
            }).unref();
        }
        return current(tree, key);
    };
}


/***/ }),

/***/ 83646:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   matcher: () => (/* binding */ matcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/**
 * A test for paths, as people expect globs to work: a folder's name covers what is in it, a pattern with no slash
 * matches at any depth, a leading `/` anchors it, and a later `!pattern` takes paths back.
 */
function matcher(globs) {
    const rules = globs.map((glob) => {
        const negated = glob.startsWith('!');
        const pattern = (negated ? glob.slice(1) : glob).replace(/\/+$/, '');
        const full = (pattern.includes('/') ? pattern.replace(/^\.?\//, '') : `**/${pattern}`) || '**';
        return { negated, matches: picomatch__WEBPACK_IMPORTED_MODULE_0___default()([full, `${full}/**`], { dot: true }) };
    });
    return (path) => rules.findLast((rule) => rule.matches(path))?.negated === false;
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

/***/ 73667:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   f: () => (/* binding */ readJunit)
/* harmony export */ });
/* harmony import */ var _xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(89138);

function toCase({ attributes, children }) {
    const failure = children.find(({ name }) => name === 'failure' || name === 'error');
    const skip = children.find(({ name }) => name === 'skipped');
    const outcome = failure ?? skip;
    return {
        name: attributes.name ?? '',
        classname: attributes.classname ?? '',
        file: attributes.file,
        line: /^\d+$/.test(attributes.line ?? '') ? Number(attributes.line) : undefined,
        status: failure ? 'failed' : skip ? 'skipped' : 'passed',
        message: outcome?.attributes.message ?? outcome?.attributes.type ?? '',
        text: outcome?.text ?? '',
    };
}
/** Every test case of a JUnit report, through nested suites. Throws on XML that is malformed or cut short. */
const readJunit = (xml) => (0,_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .descendants */ .DG)((0,_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseXml */ .NO)(xml), 'testcase').map(toCase);


/***/ }),

/***/ 89138:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DG: () => (/* binding */ descendants),
/* harmony export */   NO: () => (/* binding */ parseXml),
/* harmony export */   ge: () => (/* binding */ tryParseXml),
/* harmony export */   jI: () => (/* binding */ childrenAt)
/* harmony export */ });
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69658);
/* harmony import */ var fast_xml_parser__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75824);

const TEXT = '#text';
const CDATA = '#cdata';
const ATTRIBUTES = ':@';
/** Keeps names such as `constructor` and `__proto__` away from the parser's objects. */
const PREFIX = '@';
const parser = new fast_xml_parser__WEBPACK_IMPORTED_MODULE_0__/* ["default"] */ .A({
    preserveOrder: true,
    ignoreAttributes: false,
    attributeNamePrefix: PREFIX,
    cdataPropName: CDATA,
    removeNSPrefix: true,
    ignorePiTags: true,
    parseTagValue: false,
    trimValues: false,
    // Its own decoding stops at a count that large reports pass, and expands what a DOCTYPE declares.
    processEntities: false,
});
const NAMED = { lt: '<', gt: '>', amp: '&', quot: '"', apos: "'" };
const decoded = (text) => text.replace(/&(?:#x([\da-fA-F]+)|#(\d+)|(lt|gt|amp|quot|apos));/g, (whole, hex, decimal, name) => {
    if (name)
        return NAMED[name] ?? whole;
    const code = hex ? Number.parseInt(hex, 16) : Number(decimal);
    return code <= 0x10ffff ? String.fromCodePoint(code) : whole;
});
function textOf(node) {
    if (CDATA in node)
        return node[CDATA].map((part) => part[TEXT]).join('');
    return TEXT in node ? decoded(String(node[TEXT])) : '';
}
const toElements = (nodes) => nodes.flatMap((node) => {
    const name = Object.keys(node).find((key) => key !== ATTRIBUTES);
    if (name === undefined || name === TEXT || name === CDATA)
        return [];
    const content = node[name];
    const attributes = Object.entries(node[ATTRIBUTES] ?? {}).map(([key, value]) => [
        key.slice(PREFIX.length),
        decoded(String(value)),
    ]);
    return {
        name,
        attributes: Object.fromEntries(attributes),
        children: toElements(content),
        text: content.map(textOf).join('').trim(),
    };
});
/** The root element. Throws on anything but well-formed XML, so that a report cut short is never read as clean. */
function parseXml(xml) {
    const text = xml.trimStart();
    const verdict = fast_xml_parser__WEBPACK_IMPORTED_MODULE_1__/* .XMLValidator */ .iI.validate(text);
    if (verdict !== true)
        throw new Error(`invalid XML at line ${verdict.err.line}: ${verdict.err.msg}`);
    const [root] = toElements(parser.parse(text));
    if (!root)
        throw new Error('invalid XML: no element');
    return root;
}
/** For manifests, where a broken one is its own tool's to report. */
function tryParseXml(xml) {
    try {
        return xml === undefined ? undefined : parseXml(xml);
    }
    catch {
        return undefined;
    }
}
/** The elements reached by following these names down, one level each. */
const childrenAt = (element, ...names) => names.reduce((level, name) => level.flatMap(({ children }) => children.filter((child) => child.name === name)), element ? [element] : []);
/** Every element of that name at any depth, the given one included, in document order. */
const descendants = (element, name) => [
    ...(element.name === name ? [element] : []),
    ...element.children.flatMap((child) => descendants(child, name)),
];


/***/ })

};
;