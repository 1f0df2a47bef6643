exports.id = 9;
exports.ids = [9];
exports.modules = {

/***/ 22026:
/***/ (function(__unused_webpack_module, exports) {

(function (global, factory) {
     true ? factory(exports) :
    0;
})(this, (function (exports) { 'use strict';

    const semver = /^[v^~<>=]*?(\d+)(?:\.([x*]|\d+)(?:\.([x*]|\d+)(?:\.([x*]|\d+))?(?:-([\da-z\-]+(?:\.[\da-z\-]+)*))?(?:\+[\da-z\-]+(?:\.[\da-z\-]+)*)?)?)?$/i;
    const validateAndParse = (version) => {
        if (typeof version !== 'string') {
            throw new TypeError('Invalid argument expected string');
        }
        const match = version.match(semver);
        if (!match) {
            throw new Error(`Invalid argument not valid semver ('${version}' received)`);
        }
        match.shift();
        return match;
    };
    const isWildcard = (s) => s === '*' || s === 'x' || s === 'X';
    const tryParse = (v) => {
        const n = parseInt(v, 10);
        return isNaN(n) ? v : n;
    };
    const forceType = (a, b) => typeof a !== typeof b ? [String(a), String(b)] : [a, b];
    const compareStrings = (a, b) => {
        if (isWildcard(a) || isWildcard(b))
            return 0;
        const [ap, bp] = forceType(tryParse(a), tryParse(b));
        if (ap > bp)
            return 1;
        if (ap < bp)
            return -1;
        return 0;
    };
    const compareSegments = (a, b) => {
        for (let i = 0; i < Math.max(a.length, b.length); i++) {
            const r = compareStrings(a[i] || '0', b[i] || '0');
            if (r !== 0)
                return r;
        }
        return 0;
    };

    /**
     * Compare [semver](https://semver.org/) version strings to find greater, equal or lesser.
     * This library supports the full semver specification, including comparing versions with different number of digits like `1.0.0`, `1.0`, `1`, and pre-release versions like `1.0.0-alpha`.
     * @param v1 - First version to compare
     * @param v2 - Second version to compare
     * @returns Numeric value compatible with the [Array.sort(fn) interface](https://developer.mozilla.org/en-US/docs/Web/JavaScript/Reference/Global_Objects/Array/sort#Parameters).
     */
    const compareVersions = (v1, v2) => {
        // validate input and split into segments
        const n1 = validateAndParse(v1);
        const n2 = validateAndParse(v2);
        // pop off the patch
        const p1 = n1.pop();
        const p2 = n2.pop();
        // validate numbers
        const r = compareSegments(n1, n2);
        if (r !== 0)
            return r;
        // validate pre-release
        if (p1 && p2) {
            return compareSegments(p1.split('.'), p2.split('.'));
        }
        else if (p1 || p2) {
            return p1 ? -1 : 1;
        }
        return 0;
    };

    /**
     * Compare [semver](https://semver.org/) version strings using the specified operator.
     *
     * @param v1 First version to compare
     * @param v2 Second version to compare
     * @param operator Allowed arithmetic operator to use
     * @returns `true` if the comparison between the firstVersion and the secondVersion satisfies the operator, `false` otherwise.
     *
     * @example
     * ```
     * compare('10.1.8', '10.0.4', '>'); // return true
     * compare('10.0.1', '10.0.1', '='); // return true
     * compare('10.1.1', '10.2.2', '<'); // return true
     * compare('10.1.1', '10.2.2', '<='); // return true
     * compare('10.1.1', '10.2.2', '>='); // return false
     * ```
     */
    const compare = (v1, v2, operator) => {
        // validate input operator
        assertValidOperator(operator);
        // since result of compareVersions can only be -1 or 0 or 1
        // a simple map can be used to replace switch
        const res = compareVersions(v1, v2);
        return operatorResMap[operator].includes(res);
    };
    const operatorResMap = {
        '>': [1],
        '>=': [0, 1],
        '=': [0],
        '<=': [-1, 0],
        '<': [-1],
        '!=': [-1, 1],
    };
    const allowedOperators = Object.keys(operatorResMap);
    const assertValidOperator = (op) => {
        if (typeof op !== 'string') {
            throw new TypeError(`Invalid operator type, expected string but got ${typeof op}`);
        }
        if (allowedOperators.indexOf(op) === -1) {
            throw new Error(`Invalid operator, expected one of ${allowedOperators.join('|')}`);
        }
    };

    /**
     * Match [npm semver](https://docs.npmjs.com/cli/v6/using-npm/semver) version range.
     *
     * @param version Version number to match
     * @param range Range pattern for version
     * @returns `true` if the version number is within the range, `false` otherwise.
     *
     * @example
     * ```
     * satisfies('1.1.0', '^1.0.0'); // return true
     * satisfies('1.1.0', '~1.0.0'); // return false
     * ```
     */
    const satisfies = (version, range) => {
        // clean input
        range = range.replace(/([><=]+)\s+/g, '$1');
        // handle multiple comparators
        if (range.includes('||')) {
            return range.split('||').some((r) => satisfies(version, r));
        }
        else if (range.includes(' - ')) {
            const [a, b] = range.split(' - ', 2);
            return satisfies(version, `>=${a} <=${b}`);
        }
        else if (range.includes(' ')) {
            return range
                .trim()
                .replace(/\s{2,}/g, ' ')
                .split(' ')
                .every((r) => satisfies(version, r));
        }
        // if no range operator then "="
        const m = range.match(/^([<>=~^]+)/);
        const op = m ? m[1] : '=';
        // if gt/lt/eq then operator compare
        if (op !== '^' && op !== '~')
            return compare(version, range, op);
        // else range of either "~" or "^" is assumed
        const [v1, v2, v3, , vp] = validateAndParse(version);
        const [r1, r2, r3, , rp] = validateAndParse(range);
        const v = [v1, v2, v3];
        const r = [r1, r2 !== null && r2 !== void 0 ? r2 : 'x', r3 !== null && r3 !== void 0 ? r3 : 'x'];
        // validate pre-release
        if (rp) {
            if (!vp)
                return false;
            if (compareSegments(v, r) !== 0)
                return false;
            if (compareSegments(vp.split('.'), rp.split('.')) === -1)
                return false;
        }
        // first non-zero number
        const nonZero = r.findIndex((v) => v !== '0') + 1;
        // pointer to where segments can be >=
        const i = op === '~' ? 2 : nonZero > 1 ? nonZero : 1;
        // before pointer must be equal
        if (compareSegments(v.slice(0, i), r.slice(0, i)) !== 0)
            return false;
        // after pointer must be >=
        if (compareSegments(v.slice(i), r.slice(i)) === -1)
            return false;
        return true;
    };

    /**
     * Validate [semver](https://semver.org/) version strings.
     *
     * @param version Version number to validate
     * @returns `true` if the version number is a valid semver version number, `false` otherwise.
     *
     * @example
     * ```
     * validate('1.0.0-rc.1'); // return true
     * validate('1.0-rc.1'); // return false
     * validate('foo'); // return false
     * ```
     */
    const validate = (version) => typeof version === 'string' && /^[v\d]/.test(version) && semver.test(version);
    /**
     * Validate [semver](https://semver.org/) version strings strictly. Will not accept wildcards and version ranges.
     *
     * @param version Version number to validate
     * @returns `true` if the version number is a valid semver version number `false` otherwise
     *
     * @example
     * ```
     * validate('1.0.0-rc.1'); // return true
     * validate('1.0-rc.1'); // return false
     * validate('foo'); // return false
     * ```
     */
    const validateStrict = (version) => typeof version === 'string' &&
        /^(0|[1-9]\d*)\.(0|[1-9]\d*)\.(0|[1-9]\d*)(?:-((?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*)(?:\.(?:0|[1-9]\d*|\d*[a-zA-Z-][0-9a-zA-Z-]*))*))?(?:\+([0-9a-zA-Z-]+(?:\.[0-9a-zA-Z-]+)*))?$/.test(version);

    exports.compare = compare;
    exports.compareVersions = compareVersions;
    exports.satisfies = satisfies;
    exports.validate = validate;
    exports.validateStrict = validateStrict;

}));
//# sourceMappingURL=index.js.map


/***/ }),

/***/ 10134:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Kz: () => (/* binding */ importsIn),
/* harmony export */   Ui: () => (/* binding */ resolveImport),
/* harmony export */   n3: () => (/* binding */ isRelative),
/* harmony export */   n6: () => (/* binding */ SOURCE_FILE),
/* harmony export */   wg: () => (/* binding */ packageOf)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// Finds a file's imports by their look. It may find one too many, as in a comment, which costs only time.

const SOURCE_FILE = /\.([cm]?[jt]s|[jt]sx|vue|svelte|astro)$/;
const IMPORT = /\b(?:from|import|require)\s{0,20}\(?\s{0,20}["'`]([^"'`\n]{1,500})["'`]/g;
const EXTENSIONS = ['.ts', '.tsx', '.js', '.jsx', '.mts', '.mjs', '.cts', '.cjs', '.json', '.vue', '.d.ts'];
const importsIn = (text) => Array.from(text.matchAll(IMPORT), ([, name = '']) => name);
const isRelative = (name) => /^\.\.?(\/|$)/.test(name);
/** The file of the tree that a relative import names. TypeScript writes `./a.js` for `a.ts`. */
function resolveImport(tree, importer, name) {
    const path = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(importer), name.replace(/\?.*/, ''));
    const stems = [path, path.replace(/\.[cm]?jsx?$/, ''), (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(path, 'index')];
    return [path, ...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension))].find((one) => tree.has(one));
}
/** The package that an import such as `@scope/name/part` names. */
const packageOf = (name) => /^(@[^/]+\/)?[^/]*/.exec(name)?.[0] ?? name;


/***/ }),

/***/ 9:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  javascript: () => (/* binding */ javascript)
});

// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: ./src/projects/tree.ts
var projects_tree = __webpack_require__(66820);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/projects/remember.ts
var remember = __webpack_require__(52515);
// EXTERNAL MODULE: ./src/projects/javascript/manifest.ts
var manifest = __webpack_require__(91787);
;// CONCATENATED MODULE: ./src/projects/javascript/installed.ts
// What a project has on disk beside its files: its dependencies and its build's outputs.





const modulesAbove = (0,remember/* perPlanning */.d)((tree, absolute) => {
    const own = (0,external_node_path_.join)(absolute, 'node_modules');
    const parent = (0,external_node_path_.dirname)(absolute);
    return [...((0,external_node_fs_.existsSync)(own) ? [own] : []), ...(parent === absolute ? [] : modulesAbove(tree, parent))];
});
/** The absolute `node_modules` folders that Node searches from this folder, nearest first. */
const modulesOf = (0,remember/* perPlanning */.d)((tree, folder) => modulesAbove(tree, (0,external_node_path_.join)(tree.root, folder)));
const exists = (0,remember/* perPlanning */.d)((_, absolute) => (0,external_node_fs_.existsSync)(absolute));
const hasPackage = (tree, folder, name) => modulesOf(tree, folder).some((modules) => exists(tree, (0,external_node_path_.join)(modules, name)));
const usesPlugAndPlay = (0,remember/* perPlanning */.d)((tree, workspace) => ['.pnp.cjs', '.pnp.js'].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(tree.root, workspace, name))));
function isUnbuilt({ path, workspace }, { tree }) {
    if (![path, workspace].some((folder) => (0,manifest/* hasScript */.yw)(tree, folder, 'build')))
        return false;
    const { main, module, types, typings, exports, bin } = (0,manifest/* manifestIn */.tn)(tree, path).fields;
    const isThere = (output) => {
        const fixedPart = output.includes('*') ? output.replace(/[^/]*\*.*/, '') : output;
        return ['', '.js', '.d.ts'].some((suffix) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(tree.root, path, fixedPart + suffix)));
    };
    return !(0,documents/* stringsIn */.QQ)([main, module, types, typings, exports, bin]).every(isThere);
}

;// CONCATENATED MODULE: ./src/projects/javascript/environment.ts
// Finds a project's programs itself. `npx` would fetch a stranger's package of the same name.






/** Keeps a package manager from fetching a tool, installing unasked or editing package.json while it runs a script. */
const NO_FETCHING = {
    npm_config_yes: 'false',
    npm_config_update_notifier: 'false',
    pnpm_config_verify_deps_before_run: 'false',
    COREPACK_ENABLE_AUTO_PIN: '0',
};
/** Plug'n'Play has no `.bin` folder, but its lockfile lists each package's programs. */
function throughYarn(program, tree, folder, workspace) {
    if (program === 'node')
        return ['yarn', 'node'];
    const entries = tree.text((0,manifest/* fileIn */.Ed)(workspace, 'yarn.lock'))?.split(/\r?\n\r?\n/) ?? [];
    const packages = entries
        .filter((entry) => /^ {2}bin:(\r?\n {4}.*)+/m.exec(entry)?.[0].includes(` ${program}: `))
        .map((entry) => /^"?(@?[^@]+)/.exec(entry)?.[1] ?? '');
    const isDeclaredIn = (at) => packages.some((name) => (0,manifest/* manifestIn */.tn)(tree, at).dependencies.has(name));
    if (isDeclaredIn(folder))
        return ['yarn', 'run', '--binaries-only', program];
    return isDeclaredIn(workspace) ? ['yarn', 'run', '--top-level', '--binaries-only', program] : undefined;
}
/** From the manifest of the package that has this program, which saves starting it to ask. */
function versionIn(modules, program, packages) {
    for (const name of [program, ...packages]) {
        const { bin, version } = (0,documents/* tableOf */.c_)((0,documents/* parseWith */.Ku)(JSON.parse, (0,projects_tree/* textOnDisk */.c)(modules, `${name}/package.json`)));
        if (typeof bin === 'string' ? name === program : program in (0,documents/* tableOf */.c_)(bin))
            return (0,documents/* stringsIn */.QQ)(version)[0];
    }
    return undefined;
}
function environment({ path, workspace }, { tree }, folder) {
    // A package that is installed on its own may have the tool that a config above it chose.
    const modules = [...new Set([...modulesOf(tree, folder), ...modulesOf(tree, path)])];
    const bins = modules.map((one) => (0,external_node_path_.join)(one, '.bin'));
    const { name = '', fields } = (0,manifest/* manifestIn */.tn)(tree, folder);
    return {
        env: {
            ...NO_FETCHING,
            PATH: [...bins, process.env.PATH].join(external_node_path_.delimiter),
            npm_package_name: name,
            npm_package_version: String(fields.version ?? ''),
        },
        find(program) {
            const viaYarn = usesPlugAndPlay(tree, workspace) && (0,programs/* programOnPath */.B)('yarn');
            const launcher = viaYarn ? throughYarn(program, tree, folder, workspace) : undefined;
            const found = (0,programs/* programIn */.W)(bins, program) ?? (0,programs/* programOnPath */.B)(program);
            return launcher ?? (found ? [found] : program === 'node' ? [process.execPath] : undefined);
        },
        version(program) {
            const home = modules.find((one) => (0,programs/* programIn */.W)([(0,external_node_path_.join)(one, '.bin')], program));
            const packages = [folder, path, workspace].flatMap((at) => [...(0,manifest/* manifestIn */.tn)(tree, at).dependencies.keys()]);
            return home && versionIn(home, program, packages);
        },
    };
}

// EXTERNAL MODULE: ./node_modules/compare-versions/lib/umd/index.js
var umd = __webpack_require__(22026);
// EXTERNAL MODULE: ./src/system/files.ts
var files = __webpack_require__(31650);
// EXTERNAL MODULE: ./src/types/paths.ts
var types_paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/projects/javascript/package-managers.ts
var package_managers = __webpack_require__(43125);
;// CONCATENATED MODULE: ./src/projects/javascript/install.ts









const QUIET = ['--no-audit', '--no-fund'];
const INSTALLERS = {
    npm: {
        frozen: ['ci', ...QUIET],
        unlocked: ['install', '--no-package-lock', ...QUIET],
        outOfStep: 'are in sync|ELSPROBLEMS',
        advice: 'install Node.js, which includes npm',
        record: '.package-lock.json',
    },
    pnpm: {
        frozen: ['install', '--frozen-lockfile'],
        unlocked: ['install', '--no-lockfile', '--no-frozen-lockfile'],
        outOfStep: 'ERR_PNPM_(OUTDATED_LOCKFILE|LOCKFILE_CONFIG_MISMATCH)',
        advice: 'corepack enable, or npm install --global pnpm',
        record: '.pnpm/lock.yaml',
    },
    yarn: {
        frozen: ['install', '--frozen-lockfile'],
        unlocked: ['install', '--no-lockfile'],
        outOfStep: 'lockfile needs to be updated',
        advice: 'corepack enable, or npm install --global yarn',
        record: '.yarn-integrity',
    },
    berry: {
        frozen: ['install', '--immutable'],
        unlocked: ['install', '--no-immutable'],
        outOfStep: 'YN0028',
        advice: 'corepack enable',
    },
    bun: {
        frozen: ['install', '--frozen-lockfile'],
        unlocked: ['install', '--no-save'],
        outOfStep: 'lockfile had changes',
        advice: 'npm install --global bun',
    },
    deno: {
        frozen: ['install', '--frozen'],
        unlocked: ['install', '--no-lock'],
        outOfStep: 'lockfile is out of date',
        advice: 'npm install --global deno',
    },
};
const installerOf = ({ name, berry }) => INSTALLERS[berry ? 'berry' : name];
/** A range that is no plain version range, such as a path or a tag, fits whatever is there. */
function isInRange(tree, folder, name, range) {
    const text = modulesOf(tree, folder).flatMap((modules) => (0,projects_tree/* textOnDisk */.c)(modules, `${name}/package.json`) ?? [])[0];
    const version = String((0,documents/* valueAt */.fK)((0,documents/* parseWith */.Ku)(JSON.parse, text), 'version'));
    return !/^[\^~>=<]*\d/.test(range) || ((0,files/* orNothing */.bR)(() => (0,umd.satisfies)(version, range)) ?? true);
}
/** With no lockfile to compare, the manifest's ranges say whether what is installed will do. */
function lacksDependencies({ path, workspace }, tree, isLocked) {
    if (usesPlugAndPlay(tree, workspace))
        return false;
    return [...new Set([path, workspace])].some((folder) => {
        const { dependencies, devDependencies } = (0,manifest/* manifestIn */.tn)(tree, folder).fields;
        return Object.entries({ ...Object(dependencies), ...Object(devDependencies) }).some(([name, range]) => !hasPackage(tree, folder, name) || !(isLocked || isInRange(tree, folder, name, String(range))));
    });
}
const CHECKSUM = /\bsha512-[\w+/]{86}|(?<=\.tgz#)[\da-f]{40}/g;
/** A restored cache may hold the versions from before an update, and the tests would then say nothing about it. */
const isOutdated = (0,remember/* perPlanning */.d)((tree, workspace) => {
    const manager = (0,package_managers/* managerOf */.d)(tree, workspace);
    const { record } = installerOf(manager);
    const installed = record && manager.lockfile && (0,projects_tree/* textOnDisk */.c)(tree.root, (0,manifest/* fileIn */.Ed)(workspace, `node_modules/${record}`));
    if (!installed)
        return false;
    const locked = new Set(tree.text(manager.lockfile ?? '')?.match(CHECKSUM));
    return locked.size > 0 && (installed.match(CHECKSUM) ?? []).some((checksum) => !locked.has(checksum));
});
const manifestsOf = (projects, root) => projects.flatMap(({ path, workspace }) => (workspace === root ? (0,manifest/* fileIn */.Ed)(path, 'package.json') : []));
function install(project, { tree, projects }, isChanged = () => false) {
    const { workspace } = project;
    const manager = (0,package_managers/* managerOf */.d)(tree, workspace);
    const { name, lockfile } = manager;
    const { frozen, unlocked, outOfStep, advice } = installerOf(manager);
    const isEdited = lockfile !== undefined && [lockfile, ...manifestsOf(projects, workspace)].some(isChanged);
    const isMissing = lacksDependencies(project, tree, lockfile !== undefined) || isOutdated(tree, workspace);
    if (!isMissing && !isEdited)
        return undefined;
    function commands() {
        if (!lockfile)
            return [[name, ...unlocked]];
        if (name !== 'npm')
            return [[name, ...frozen]];
        // `npm ci` deletes node_modules first, which is too much for only checking the lockfile.
        if (!isMissing)
            return [['npm', 'ls', '--package-lock-only']];
        // Many repositories use `npm install`, and live with a lockfile that is out of step. That is not this change's doing.
        return [isEdited ? [name, ...frozen] : `npm ${frozen.join(' ')} || npm install --no-save ${QUIET.join(' ')}`];
    }
    return {
        folder: workspace,
        commands: commands(),
        // NODE_ENV=production would leave the tools out, and Husky's install step rewrites git's config.
        env: { NODE_ENV: 'development', HUSKY: '0', COREPACK_ENABLE_AUTO_PIN: '0' },
        advice,
        ...(isEdited && { outOfStep: { pattern: outOfStep, lockfile, fix: `${name} install` } }),
    };
}
function installsFrom(path, { workspace }, has) {
    const locks = [...package_managers/* LOCKFILES */.J.keys()].map((name) => (0,manifest/* fileIn */.Ed)(workspace, name));
    return locks.includes(path) || ((0,types_paths/* nameOf */.Vb)(path) === 'package.json' && (0,types_paths/* isInside */.FK)(path, workspace) && !locks.some(has));
}

// EXTERNAL MODULE: ./src/projects/member-globs.ts
var member_globs = __webpack_require__(4928);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/projects/javascript/imports.ts
var javascript_imports = __webpack_require__(10134);
// EXTERNAL MODULE: ./src/projects/javascript/tsconfig.ts
var tsconfig = __webpack_require__(39689);
;// CONCATENATED MODULE: ./src/projects/javascript/borrowed-files.ts
// What a package imports from outside its folder without declaring it: by a relative path, a path of its tsconfig, or
// the name of another member.







/** A larger file is a bundle. */
const MAX_SOURCE_BYTES = 1024 * 1024;
const known = new Map();
/** From the disk, since a tree would keep every file's text. The head and the base share one reading. */
function importsOf(absolute) {
    const stat = (0,files/* targetOf */.$r)(absolute);
    if (!stat?.isFile() || stat.size > MAX_SOURCE_BYTES)
        return [];
    const kept = known.get(absolute);
    if (kept?.modified === stat.mtimeMs)
        return kept.imports;
    const imports = (0,javascript_imports/* importsIn */.Kz)((0,files/* orNothing */.bR)(() => (0,external_node_fs_.readFileSync)(absolute, 'utf8')) ?? '');
    known.set(absolute, { modified: stat.mtimeMs, imports });
    return imports;
}
/** For each package's folder, the packages that it borrows from, and the files or folders of those above it. */
function borrowedFiles(projects, memberNamed, tree) {
    const borrowed = new Map();
    if (projects.every(({ path }) => path === '.'))
        return borrowed;
    const byPath = new Map(projects.map((project) => [project.path, project]));
    const ownerOf = (0,once/* memoize */.B)((path) => (0,types_paths/* upwardFrom */.gE)(path).flatMap((above) => byPath.get(above) ?? [])[0]);
    const holders = new Set(projects.flatMap(({ path }) => (0,types_paths/* upwardFrom */.gE)(path).slice(1)));
    const tsconfigOf = (0,once/* memoize */.B)((folder) => (0,types_paths/* upwardFrom */.gE)(folder)
        .map((above) => (0,manifest/* fileIn */.Ed)(above, 'tsconfig.json'))
        .find((path) => tree.has(path)));
    function targetsOf(name, file, { path, workspace }) {
        if (name.startsWith('./') && !holders.has(path))
            return [];
        if ((0,javascript_imports/* isRelative */.n3)(name))
            return [(0,types_paths/* within */.ux)((0,types_paths/* folderOf */.yS)(file), name)];
        const config = tsconfigOf((0,types_paths/* folderOf */.yS)(file));
        const mapped = config ? (0,tsconfig/* mappedPaths */.C)(tree, config, name) : [];
        return mapped.length > 0 ? mapped : [memberNamed(workspace, (0,javascript_imports/* packageOf */.wg)(name)) ?? []].flat();
    }
    for (const file of tree.below('.')) {
        const importer = javascript_imports/* SOURCE_FILE */.n6.test(file) ? ownerOf((0,types_paths/* folderOf */.yS)(file)) : undefined;
        if (!importer)
            continue;
        const targets = importsOf(`${tree.root}/${file}`).flatMap((name) => targetsOf(name, file, importer));
        for (const target of targets.filter((one) => !(0,types_paths/* isInside */.FK)(one, '..'))) {
            const owner = ownerOf(target)?.path ?? '.';
            if (owner === importer.path || importer.dependsOn.includes(owner))
                continue;
            // Of a package above it, only the part that it names: any change to the root would otherwise affect it.
            const part = (0,types_paths/* within */.ux)(owner, (0,types_paths/* relativeTo */.Mf)(owner, target).split('/')[0] ?? '');
            const isFolder = !(0,types_paths/* isInside */.FK)(importer.path, part) && tree.below(part).length > 0;
            const read = !(0,types_paths/* isInside */.FK)(importer.path, owner)
                ? owner
                : isFolder
                    ? part
                    : (0,javascript_imports/* resolveImport */.Ui)(tree, 'root', `./${target}`);
            if (read)
                borrowed.set(importer.path, (borrowed.get(importer.path) ?? new Set()).add(read));
        }
    }
    return borrowed;
}

;// CONCATENATED MODULE: ./src/projects/javascript/workspaces.ts








const membersOf = (0,remember/* perTree */.e)((tree, folder) => {
    const { workspaces } = (0,manifest/* manifestIn */.tn)(tree, folder).fields;
    const own = (0,documents/* stringsIn */.QQ)(Array.isArray(workspaces) ? workspaces : (0,documents/* valueAt */.fK)(workspaces, 'packages'));
    const pnpm = (0,documents/* parseYaml */.hN)(tree.text((0,manifest/* fileIn */.Ed)(folder, 'pnpm-workspace.yaml')));
    const lerna = (0,documents/* parseWith */.Ku)(JSON.parse, tree.text((0,manifest/* fileIn */.Ed)(folder, 'lerna.json')));
    const globs = [...own, ...(0,documents/* stringsIn */.QQ)([(0,documents/* valueAt */.fK)(pnpm, 'packages'), (0,documents/* valueAt */.fK)(lerna, 'packages')])];
    return globs.length > 0 ? (0,member_globs/* memberTest */.J)(globs) : undefined;
});
/** Yarn lets a member have members; they all belong to the outermost root. */
function workspaceOf(folder, marked, tree) {
    const root = (0,types_paths/* upwardFrom */.gE)(folder).find((above) => above !== folder &&
        marked.has(above) &&
        membersOf(tree, above)?.(above === '.' ? folder : folder.slice(above.length + 1)));
    return root === undefined ? folder : workspaceOf(root, marked, tree);
}
const CONFIG_FILE = /^\.\w+(rc|ignore)\b|\.config\.\w+$|^(?!package\.).*\.jsonc?$/;
/** Such as `{"type": "module"}` or a second entry point: its files belong to the package around it. */
function isStub(folder, marked, tree) {
    const { scripts, broken, dependencies } = (0,manifest/* manifestIn */.tn)(tree, folder);
    return (scripts.size === 0 &&
        !broken &&
        !membersOf(tree, folder) &&
        (0,types_paths/* upwardFrom */.gE)(folder).some((above) => above !== folder && marked.has(above)) &&
        !tree.namesIn(folder).some((name) => package_managers/* LOCKFILES */.J.has(name) || (dependencies.size > 0 && CONFIG_FILE.test(name))));
}
/** The packages beside this one whose files its tsconfig extends, includes or maps imports to. */
function namedByConfig(folder, config, packages) {
    const places = [...config.matchAll(/"(\.\.\/(?:\.\.\/)*[^"/.][^"/]*\/[^"]*)"/g)].map(([, place = '']) => (0,types_paths/* within */.ux)(folder, place));
    return places
        .flatMap((place) => (0,types_paths/* upwardFrom */.gE)(place).find((above) => packages.has(above)) ?? [])
        .filter((other) => !(0,types_paths/* isInside */.FK)(folder, other));
}
function projects(folders, tree) {
    const marked = new Set(folders);
    const found = folders
        .map((path) => ({ path, workspace: workspaceOf(path, marked, tree) }))
        .filter(({ path, workspace }) => workspace !== path || !isStub(path, marked, tree));
    const paths = new Set(found.map(({ path }) => path));
    const named = new Map(found.map(({ path, workspace }) => [`${workspace}\0${(0,manifest/* manifestIn */.tn)(tree, path).name}`, path]));
    const declaring = found.map(({ path, workspace }) => {
        const declared = [...(0,manifest/* manifestIn */.tn)(tree, path).dependencies].map(([name, range]) => {
            const local = /^(?:(?:file|link|portal):|workspace:(?=\.)|(?=\.\.?\/))(.+)/.exec(range)?.[1];
            const alias = /^(?:workspace|npm):(@?[^@]+)@/.exec(range)?.[1];
            return local ? (0,types_paths/* within */.ux)(path, local) : named.get(`${workspace}\0${alias ?? name}`);
        });
        // A root's references list its members, and would make every change a change to the root.
        const config = (0,manifest/* fileIn */.Ed)(path, 'tsconfig.json');
        const referenced = !tree.text(config)?.includes('references') || membersOf(tree, path)
            ? []
            : (0,tsconfig/* tsconfigAt */.r)(tree, config).references.map(types_paths/* folderOf */.yS);
        const needs = [...new Set([...declared, ...referenced, ...namedByConfig(path, tree.text(config) ?? '', paths)])];
        return {
            path,
            workspace,
            dependsOn: needs.filter((need) => need !== path && paths.has(need ?? '')),
        };
    });
    const borrowed = borrowedFiles(declaring, (workspace, name) => named.get(`${workspace}\0${name}`), tree);
    return declaring.map((project) => ({ ...project, reads: [...(borrowed.get(project.path) ?? [])] }));
}

;// CONCATENATED MODULE: ./src/projects/javascript/language.ts







const SHARED = /^(package\.json|pnpm-workspace\.yaml|(lerna|nx|turbo)\.json|\.(npmrc|nvmrc|node-version|yarnrc(\.yml)?|pnpmfile\.cjs|babelrc(\.\w+)?|swcrc)|bunfig\.toml|(babel|vite)\.config\.\w+)$/;
const javascript = {
    name: 'javascript',
    ecosystem: 'javascript',
    isMarker: (name) => name === 'package.json' || name === 'pnpm-workspace.yaml' || manifest/* DENO_CONFIGS */.$p.includes(name),
    extensions: ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx', '.vue', '.svelte', '.astro'],
    prepare: (tree) => (0,documents/* loadYamlFor */.pE)(tree, 'pnpm-workspace.yaml'),
    projects: projects,
    isShared: (name) => package_managers/* LOCKFILES */.J.has(name) || SHARED.test(name),
    dependsOn: ({ path, workspace }, name, tree) => [path, workspace].some((folder) => (0,manifest/* manifestIn */.tn)(tree, folder).dependencies.has(name)),
    environment: environment,
    install: install,
    installsFrom: installsFrom,
    isUnbuilt: isUnbuilt,
    summary: {
        markers: '`package.json`, `deno.json`',
        install: 'npm, pnpm, Yarn or Bun, from the lockfile if there is one',
    },
};


/***/ }),

/***/ 91787:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $p: () => (/* binding */ DENO_CONFIGS),
/* harmony export */   Ed: () => (/* binding */ fileIn),
/* harmony export */   tn: () => (/* binding */ manifestIn),
/* harmony export */   yw: () => (/* binding */ hasScript)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52515);



/** `within` without its normalising, which shows when a thousand packages are planned. */
const fileIn = (folder, name) => (folder === '.' ? name : `${folder}/${name}`);
function textEntries(...tables) {
    const entries = new Map();
    for (const table of tables.filter(Boolean))
        for (const [name, value] of Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)(table)))
            if (typeof value === 'string')
                entries.set(name, value);
    return entries;
}
const DENO_CONFIGS = ['deno.json', 'deno.jsonc'];
/** Deno's config in the shape of a package.json: its tasks are the scripts. */
function denoFields(tree, folder) {
    const text = DENO_CONFIGS.map((name) => tree.text(fileIn(folder, name))).find(Boolean);
    const { name, tasks, workspace } = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWith */ .Ku)(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse, text));
    const scripts = Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)(tasks)).map(([key, task]) => [key, (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(task, 'command') ?? task]);
    return { name, scripts: Object.fromEntries(scripts), workspaces: (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(workspace, 'members') ?? workspace };
}
/** A folder with no manifest reads as an empty one. */
const manifestIn = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, folder) => {
    const text = tree.text(fileIn(folder, 'package.json'));
    const parsed = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .parseWith */ .Ku)(JSON.parse, text);
    const fields = text === undefined ? denoFields(tree, folder) : (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)(parsed);
    const { name, scripts, dependencies, devDependencies, peerDependencies, optionalDependencies } = fields;
    return {
        name: typeof name === 'string' ? name : undefined,
        scripts: textEntries(scripts),
        dependencies: textEntries(peerDependencies, optionalDependencies, dependencies, devDependencies),
        fields,
        broken: text !== undefined && parsed === undefined,
    };
});
const PLACEHOLDER = /^echo\b[^&|;>]*\bno tests?\b[^&|;>]*((&&|;)\s*exit \d)?\s*$/i;
/** The test script that `npm init` writes does not count. */
function hasScript(tree, folder, script) {
    const line = manifestIn(tree, folder).scripts.get(script)?.trim();
    return !!line && !PLACEHOLDER.test(line);
}


/***/ }),

/***/ 43125:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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


/***/ }),

/***/ 39689:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ mappedPaths),
/* harmony export */   r: () => (/* binding */ tsconfigAt)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52515);
/* harmony import */ var _imports_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10134);





const tsconfigAt = (0,_remember_js__WEBPACK_IMPORTED_MODULE_3__/* .perTree */ .e)((tree, path) => {
    const text = tree.text(path);
    // Most are plain JSON, which is read many times faster.
    const config = (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWith */ .Ku)(JSON.parse, text) ?? (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .parseWith */ .Ku)(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse, text));
    const { references, files, include } = config;
    const { baseUrl, paths } = (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(config.compilerOptions);
    const targets = (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(references).flatMap((reference) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(reference, 'path')));
    const namesFiles = files !== undefined || include !== undefined;
    return {
        references: targets.map((target) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path), target.endsWith('.json') ? target : `${target}/tsconfig.json`)),
        namesFiles,
        bases: (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)(config.extends).flatMap((name) => ((0,_imports_js__WEBPACK_IMPORTED_MODULE_2__/* .isRelative */ .n3)(name) && (0,_imports_js__WEBPACK_IMPORTED_MODULE_2__/* .resolveImport */ .Ui)(tree, path, name)) || []),
        baseUrl: typeof baseUrl === 'string' ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path), baseUrl) : undefined,
        paths: paths === undefined ? undefined : (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(paths),
        isSolution: targets.length > 0 && namesFiles && (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(files).length + (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(include).length === 0,
    };
});
/** The `paths` that hold for a config, each as a pattern and its targets from the root. */
const aliasesOf = (0,_remember_js__WEBPACK_IMPORTED_MODULE_3__/* .perTree */ .e)((tree, path) => {
    const chain = new Set([path]);
    for (const config of chain)
        for (const base of tsconfigAt(tree, config).bases.toReversed())
            chain.add(base);
    const holder = [...chain].find((config) => tsconfigAt(tree, config).paths) ?? path;
    const from = [...chain].map((config) => tsconfigAt(tree, config).baseUrl).find(Boolean) ?? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(holder);
    return Object.entries(tsconfigAt(tree, holder).paths ?? {}).map(([pattern, targets]) => ({
        parts: pattern.split('*'),
        targets: (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)(targets).map((target) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(from, target)),
    }));
});
/** Where a config's `paths` send an import. */
const mappedPaths = (tree, config, name) => aliasesOf(tree, config).flatMap(({ parts: [start = '', end], targets }) => {
    if (end === undefined)
        return name === start ? targets : [];
    if (!name.startsWith(start) || !name.endsWith(end))
        return [];
    return targets.map((target) => target.replace('*', () => name.slice(start.length, name.length - end.length)));
});


/***/ }),

/***/ 4928:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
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


/***/ })

};
;