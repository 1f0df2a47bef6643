"use strict";
exports.id = 8581;
exports.ids = [8581];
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

/***/ 98581:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rust: () => (/* binding */ rust)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
// EXTERNAL MODULE: ./src/tools/located-output.ts
var located_output = __webpack_require__(50999);
// EXTERNAL MODULE: ./src/tools/text/failed-test.ts
var failed_test = __webpack_require__(75799);
;// CONCATENATED MODULE: ./src/tools/cargo.ts
// What cargo's commands share.





const INSTALL_RUST = 'install Rust from https://rustup.rs';
/** The original's build folder, when a copy can take compiled dependencies from it. */
function sharedBuild(crate, call) {
    const folder = process.env.CARGO_TARGET_DIR ?? (0,external_node_path_.join)(crate.workspace, 'target');
    return (0,checkout/* runsInCopy */.f$)(call, crate.root) && (0,external_node_fs_.existsSync)(folder) && crate.localPackages() ? folder : undefined;
}
/**
 * Cargo names a local package's artifacts the same in every checkout and trusts them by their age, so the base's would
 * pass for the user's own. A profile that nobody uses gives them other names, and leaves the dependencies' alone.
 */
const cargoArguments = (command, crate, call) => [
    command,
    ...crate.flags,
    '--message-format=json',
    ...((sharedBuild(crate, call) && crate.localPackages()) || []).map((name) => `--config=profile.dev.package.${name}.codegen-units=251`),
];
const cargoTool = (crate) => ({
    install: INSTALL_RUST,
    litter: ['Cargo.lock', 'target'],
    env(call) {
        if (!(0,checkout/* runsInCopy */.f$)(call, crate.root))
            return {};
        // Finished programs stay with the copy. Cargo before 1.91 has no separate build folder, and builds it all there.
        const own = (0,external_node_path_.join)((0,external_node_path_.dirname)(call.report), 'target');
        return { CARGO_TARGET_DIR: own, CARGO_BUILD_BUILD_DIR: sharedBuild(crate, call) ?? own };
    },
});
/** A problem inside another crate's macro belongs where the macro is used. */
const ownSpan = (span, cwd) => span.expansion && (!(0,checkout/* liesIn */.z$)(cwd, span.file_name) || span.file_name.startsWith('<'))
    ? ownSpan(span.expansion.span, cwd)
    : span;
function compilerProblems(stdout, cwd, isDenied) {
    const problems = (0,located_output/* jsonLines */.i7)(stdout).flatMap(({ reason, target, message: said }) => {
        if (reason !== 'compiler-message' || !said || !/^(error|warning)/.test(said.level))
            return [];
        const primary = said.spans.find(({ is_primary }) => is_primary);
        if (!primary && /^aborting due to|warnings? emitted$/.test(said.message))
            return [];
        const span = primary && ownSpan(primary, cwd);
        const warning = said.level === 'warning' && !isDenied?.(said, target?.src_path ?? '');
        return [
            {
                ...(span && { path: span.file_name, line: span.line_start, endLine: span.line_end, column: span.column_start }),
                rule: said.code?.code ?? (warning ? 'warning' : located_output/* COMPILE_ERROR */.by),
                message: primary?.label ? `${said.message}: ${primary.label}` : said.message,
                ...(warning && { warning }),
            },
        ];
    });
    return (0,located_output/* distinct */.dM)(problems);
}
/** A failure that is not the compiler's is cargo's own: a manifest, the lockfile, a build script, the network. */
function cargoReading({ code, stderr }, problems) {
    if (code === 0 || problems.some(({ warning }) => !warning))
        return { problems };
    return { problems, broken: (0,failed_test/* gist */.gK)(stderr.slice(Math.max(0, stderr.search(/^error/m)))) || `exit ${code}` };
}

;// CONCATENATED MODULE: ./src/tools/cargo-build.ts

const cargoBuild = (crate) => ({
    ...cargoTool(crate),
    name: 'cargo build',
    check: (call) => [...cargoArguments('build', crate, call), ...crate.targets],
    // Warnings are clippy's to report.
    read: (output, { cwd }) => cargoReading(output, compilerProblems(output.stdout, cwd).filter(({ warning }) => !warning)),
});

// EXTERNAL MODULE: ./src/tools/free-text.ts + 1 modules
var free_text = __webpack_require__(89731);
// EXTERNAL MODULE: ./src/tools/tool.ts
var tool = __webpack_require__(59601);
;// CONCATENATED MODULE: ./src/tools/cargo-test.ts





const DOC_TEST = /^(.+?) - (.*?) ?\(line (\d+)\)/;
const PANIC = /^thread '.*' (?:\(\d+\) )?panicked at (?:'.*', )?(.+?):(\d+):\d+:?$/gm;
/** A doc test is listed with its line, which an edit above it changes, and some tests with their mode. */
const stableName = (listed) => listed.replace(/ ?\(line \d+\)/, '').replace(/ - (should panic|compile fail|compile)$/, '');
function failingPlace(listed, printed, crate, cwd) {
    // A doc test's panic is placed in a file that rustdoc made up.
    const [, file, , line] = DOC_TEST.exec(listed) ?? [];
    if (file)
        return { path: file, line: Number(line) };
    const panic = [...printed.matchAll(PANIC)].findLast(([, path = '']) => (0,checkout/* liesIn */.z$)(cwd, path));
    if (panic)
        return { path: panic[1], line: Number(panic[2]) };
    const [name = '', ...modules] = listed.split('::').reverse();
    const likely = crate.sources().filter((path) => modules.some((module) => path.includes(`/${module}`)));
    return (0,checkout/* placeOf */.$t)(`fn ${name}(`, [...likely, ...crate.sources()], cwd);
}
/** The failures of one test binary. Its closing list is the one place that a test's own output cannot run into. */
function failuresOf(run, crate, cwd) {
    const list = /\nfailures:\n((?: {4}.+\n)+)\ntest result: FAILED/.exec(run);
    const sections = run.slice(0, list?.index).split(/^---- (.+) stdout ----$/m);
    return (list?.[1]?.match(/\S.*/g) ?? []).map((listed) => {
        const printed = sections.includes(listed) ? (sections[sections.indexOf(listed) + 1] ?? '') : '';
        const afterPanic = printed.slice(Math.max(0, printed.search(PANIC))).replace(PANIC, '');
        const said = afterPanic.replace(/^(stack backtrace:[\s\S]*|note: run with `RUST_BACKTRACE.*)/m, '');
        return (0,failed_test/* failedTest */.sf)(`${crate.name}::${stableName(listed)}`, failingPlace(listed, printed, crate, cwd) ?? {}, said);
    });
}
/** A binary that crashed, or has no harness, lists no failure. Another's failures must not hide it. */
function unlisted(stdout, stderr) {
    const failedBinaries = stderr.match(/^error: (doc)?test failed.*/gm) ?? [];
    if (failedBinaries.length <= (stdout.match(/^test result: FAILED/gm) ?? []).length)
        return [];
    const causes = stderr.match(/^(thread '.*' .*overflowed.*|fatal runtime error.*)|\((signal|exit \w+): .*\)$/gm) ?? [];
    return [{ rule: tool/* TEST_FAILED */.RJ, message: (0,failed_test/* gist */.gK)([...failedBinaries, ...causes].join('\n')) }];
}
function read(crate, output, { cwd }) {
    const stdout = output.stdout.replaceAll('\r\n', '\n');
    const failures = stdout.split(/^running \d+ tests?$/m).flatMap((run) => failuresOf(run, crate, cwd));
    const errors = compilerProblems(stdout.split(/^\{"reason":"build-finished"/m, 1)[0] ?? '', cwd);
    const problems = [...errors.filter(({ warning }) => !warning), ...failures, ...unlisted(stdout, output.stderr)];
    const results = [...stdout.matchAll(/^test result: \w+\. (\d+) passed; \d+ failed; (\d+) ignored/gm)];
    const sum = (group) => results.reduce((total, result) => total + Number(result[group]), 0);
    const passedNames = [...stdout.matchAll(/^test (.+) \.\.\. ok$/gm)].map(([, listed = '']) => `${crate.name}::${stableName(listed)}`);
    if (output.code === 0 &&
        (stdout.match(/^running \d+ tests?$/gm) ?? []).length > (stdout.match(/test result: /g) ?? []).length)
        return { problems, broken: free_text/* ENDED_EARLY */.$g };
    const withoutHarness = (output.stderr.match(/^ +Running /gm) ?? []).length > results.length;
    if (output.code === 0 && sum(1) === 0 && !withoutHarness)
        return { problems, skipped: 'no Rust tests ran' };
    const tests = { passed: sum(1), failed: failures.length, skipped: sum(2), passedNames };
    return { ...cargoReading(output, problems), ...(sum(1) + failures.length > 0 && { tests }) };
}
function cargoTest(crate) {
    // Without --no-fail-fast, the test binaries after a failing one never run.
    const run = (call) => [...cargoArguments('test', crate, call), '--no-fail-fast'];
    return {
        ...cargoTool(crate),
        name: 'cargo test',
        check: run,
        retry(failed, call) {
            const names = (0,failed_test/* selectable */.rb)(failed)?.map((test) => test.slice(`${crate.name}::`.length));
            // rustdoc splits a filter at its spaces, so no doc test can be named.
            if (!names?.every((name) => /^\S+$/.test(name)))
                return undefined;
            return [...run(call), '--', '--exact', ...new Set(names)];
        },
        read: (output, call) => read(crate, output, call),
    };
}

;// CONCATENATED MODULE: ./src/tools/clippy.ts


/**
 * A denied lint in a library stops cargo before the programs and tests that use it. Capped at warnings, lints stop
 * nothing. Denying warnings as well makes the compiler say which lints had been only warnings.
 */
const CARRY_ON = ['--', '--cap-lints=warn', '-Dwarnings'];
const LEVEL_NOTE = /on by default$|^the lint level is defined here|^requested on the command line|` implied by `/;
function readCapped(crate, output, { cwd }) {
    // The note comes once for each lint and target.
    const denied = new Map();
    const problems = compilerProblems(output.stdout, cwd, ({ code, children = [] }, target) => {
        const lint = `${target} ${code?.code}`;
        const notes = children.map(({ message }) => message).filter((note) => LEVEL_NOTE.test(note));
        if (notes.length > 0)
            denied.set(lint, crate.deniesWarnings() || !notes.some((note) => note.endsWith('`-D warnings`')));
        return denied.get(lint) ?? false;
    });
    return { ...cargoReading(output, problems), halted: output.code !== 0 };
}
const failsToCompile = ({ rule, warning }) => !warning && (rule === located_output/* COMPILE_ERROR */.by || /^E\d+$/.test(rule));
function clippy(crate) {
    // Without --no-deps, an old denied lint in a sibling would stop clippy before it reached this package.
    const lint = (call) => [...cargoArguments('clippy', crate, call), ...crate.targets, '--no-deps'];
    return {
        ...cargoTool(crate),
        name: 'clippy',
        install: 'rustup component add clippy',
        understands: ['.rs'],
        scope: 'project',
        check: lint,
        // --fix would otherwise refuse a tree that the formatter has just touched, or one without git.
        fix: (call) => [...lint(call), '--fix', '--allow-dirty', '--allow-staged', '--allow-no-vcs'],
        slowFix: true,
        read(output, { cwd }) {
            const reading = cargoReading(output, compilerProblems(output.stdout, cwd));
            if (output.code === 0 || reading.broken)
                return reading;
            if (reading.problems.some(failsToCompile))
                return { ...reading, halted: true };
            const check = (call) => [...lint(call), ...CARRY_ON];
            return { ...reading, instead: [{ check, read: (capped, call) => readCapped(crate, capped, call) }] };
        },
    };
}

;// CONCATENATED MODULE: ./src/tools/rustfmt.ts



const SYNTAX_ERROR = /^error(?:\[\w+\])?: (?<message>.*)\n\s*--> (?:\\\\\?\\)?(?<path>.+?):(?<line>\d+):(?<column>\d+)/gm;
function rustfmt(edition, understands) {
    // Alone it assumes the 2015 edition, and follows `mod` lines into files that it was not given.
    const flags = [`--edition=${edition}`, '--config=skip_children=true', '--color=never'];
    return {
        name: 'rustfmt',
        install: 'rustup component add rustfmt',
        understands,
        check: ({ files }) => [...flags, '--check', '-l', ...files],
        fix: ({ files }) => [...flags, ...files],
        read({ code, stdout, stderr }) {
            const differing = [...stdout.matchAll(/^(?:Incorrect newline style in )?(?:\\\\\?\\)?(.+\.rs)\r?$/gm)];
            const problems = [
                ...differing.map(([, path]) => ({ path, rule: tool/* UNFORMATTED */.Kv, message: 'rustfmt would reformat this' })),
                ...(0,located_output/* problemsMatching */.mh)(stderr, SYNTAX_ERROR, 'syntax-error'),
            ];
            return { problems, ...(code !== 0 && problems.length === 0 && { broken: (0,failed_test/* gist */.gK)(stderr) || `exit ${code}` }) };
        },
    };
}

// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/languages/documents.ts
var documents = __webpack_require__(90597);
// EXTERNAL MODULE: ./src/languages/remember.ts
var remember = __webpack_require__(80116);
;// CONCATENATED MODULE: ./src/languages/cargo-manifest.ts




const manifestIn = (0,remember/* perTree */.e)((tree, folder) => ((0,documents/* parseWith */.Ku)(dist/* parse */.qg, tree.text((0,model_paths/* within */.ux)(folder, 'Cargo.toml'))) ?? {}));
/** Empty when it is absent or broken. */
const manifestOf = (folder, tree) => manifestIn(tree, folder);
const listed = (folder, paths, path) => Array.isArray(paths) && paths.some((entry) => (0,model_paths/* isInside */.FK)(path, (0,model_paths/* within */.ux)(folder, String(entry))));
function workspaceOf(path, tree) {
    const named = manifestOf(path, tree).package?.workspace;
    if (typeof named === 'string' && tree.has((0,model_paths/* within */.ux)((0,model_paths/* within */.ux)(path, named), 'Cargo.toml')))
        return (0,model_paths/* within */.ux)(path, named);
    const found = (0,model_paths/* upwardFrom */.gE)(path).find((folder) => {
        const { workspace } = manifestOf(folder, tree);
        return workspace && (!listed(folder, workspace.exclude, path) || listed(folder, workspace.members, path));
    });
    return found ?? path;
}
function pathDependencies(path, workspace, tree) {
    const manifest = manifestOf(path, tree);
    const root = manifestOf(workspace, tree);
    const declared = [manifest, ...Object.values(manifest.target ?? {})]
        .flatMap((tables) => Object.entries(tables))
        .flatMap(([table, entries]) => /^((dev|build)[-_])?dependencies$/.test(table) ? Object.entries(entries ?? {}) : []);
    const folderIn = (from, spec) => typeof spec === 'object' && typeof spec.path === 'string' ? [(0,model_paths/* within */.ux)(from, spec.path)] : [];
    // A patch also replaces what other dependencies need, which no manifest here shows.
    const patched = Object.values(root.patch ?? {})
        .flatMap((patches) => Object.entries(patches ?? {}))
        .flatMap(([name, spec]) => folderIn(workspace, spec).map((folder) => ({ name, folder })))
        .filter(({ name, folder }) => workspaceOf(folder, tree) !== workspace || declared.some(([key]) => key === name));
    return [
        ...declared.flatMap(([name, spec]) => typeof spec === 'object' && spec.workspace
            ? folderIn(workspace, root.workspace?.dependencies?.[name])
            : folderIn(path, spec)),
        ...patched.map(({ folder }) => folder),
    ];
}
/** A virtual workspace's root has no code of its own, so it is no project: its files are shared by the members. */
function cargoProjects(folders, tree) {
    const packages = new Set(folders.filter((folder) => manifestOf(folder, tree).package || !manifestOf(folder, tree).workspace));
    return [...packages].map((path) => {
        const workspace = workspaceOf(path, tree);
        const needs = new Set(pathDependencies(path, workspace, tree));
        return { path, workspace, dependsOn: [...needs].filter((folder) => folder !== path && packages.has(folder)) };
    });
}
function editionOf({ path, workspace }, tree) {
    const own = manifestOf(path, tree).package?.edition;
    const edition = typeof own === 'object' ? manifestOf(workspace, tree).workspace?.package?.edition : own;
    return typeof edition === 'string' ? edition : '2015';
}
const MAX_LOCAL_PACKAGES = 400;
/**
 * Every package under the workspace's folder. Undefined where cargo gives some artifacts no hash in their names, so
 * that two builds would overwrite each other's: dynamic libraries, and programs on Windows.
 */
function localPackages(workspace, tree) {
    const manifests = tree.below(workspace).filter((path) => /(^|\/)Cargo\.toml$/.test(path));
    if (process.platform === 'win32' || manifests.length > MAX_LOCAL_PACKAGES)
        return undefined;
    if (manifests.some((path) => /dylib["']/.test(tree.text(path) ?? '')))
        return undefined;
    const names = manifests.map((path) => manifestOf((0,model_paths/* folderOf */.yS)(path), tree).package?.name);
    return [...new Set(names)].filter((name) => typeof name === 'string' && /^[\w-]+$/.test(name));
}

;// CONCATENATED MODULE: ./src/languages/rust.ts









const RUSTFMT_CONFIGS = ['rustfmt.toml', '.rustfmt.toml'];
const CLIPPY_CONFIGS = ['clippy.toml', '.clippy.toml'];
const TOOLCHAIN_FILES = ['rust-toolchain', 'rust-toolchain.toml'];
const CRATE_ROOT = /^(build|src\/(lib|main)|(src\/bin|tests|examples|benches)\/[^/]+(\/main)?)\.rs$/;
const textsAbove = (folder, names, tree) => (0,model_paths/* upwardFrom */.gE)(folder).flatMap((above) => names.flatMap((name) => tree.text((0,model_paths/* within */.ux)(above, name)) ?? []));
/** `cargo fmt` reaches only targets and their modules: not a test's fixtures, nor generated code that is included. */
function isModuleOf({ path: crate }, tree) {
    const declaredIn = (0,once/* memoize */.B)((folder) => {
        const sources = tree.namesIn(folder).filter((name) => name.endsWith('.rs') || name === 'Cargo.toml');
        const text = sources.map((name) => tree.text((0,model_paths/* within */.ux)(folder, name))).join('\n');
        const formatted = text.replace(/#\[rustfmt::skip\]\s*(#\[.*\]\s*)*(pub\S* )?mod \w+;/g, '');
        const found = formatted.matchAll(/\bmod\s+(?:r#)?(\w+)\s*;|\bpath\s*=\s*["'](?:[^"'\n]*\/)?([^"'/\n]+)\.rs["']/g);
        return new Set([...found].map(([, module, file]) => module ?? file ?? ''));
    });
    return (path) => {
        if (!path.endsWith('.rs'))
            return false;
        if (CRATE_ROOT.test((0,model_paths/* relativeTo */.Mf)(crate, path)))
            return true;
        const module = (0,model_paths/* nameOf */.Vb)(path) === 'mod.rs' ? (0,model_paths/* nameOf */.Vb)((0,model_paths/* folderOf */.yS)(path)) : (0,model_paths/* nameOf */.Vb)(path).slice(0, -'.rs'.length);
        const folders = [...(0,model_paths/* upwardFrom */.gE)((0,model_paths/* folderOf */.yS)(path)).filter((folder) => (0,model_paths/* isInside */.FK)(folder, crate)), (0,model_paths/* within */.ux)(crate, 'src')];
        return folders.some((folder) => declaredIn(folder).has(module));
    };
}
/** Not --all-targets: it overrides `test = false`, and takes in benchmarks that only nightly Rust can build. */
function targetsOf({ path }, tree) {
    const benches = tree.below((0,model_paths/* within */.ux)(path, 'benches')).filter((file) => file.endsWith('.rs'));
    const stableBenches = benches.length > 0 && !benches.some((file) => tree.text(file)?.includes('#![feature('));
    const hasLibrary = manifestOf(path, tree).lib !== undefined || tree.has((0,model_paths/* within */.ux)(path, 'src/lib.rs'));
    // Without --keep-going, which errors are seen depends on which target fails first. It came with Rust 1.74.
    const pinned = /^(?:channel\s*=\s*["'])?1\.(\d+)/m.exec(textsAbove(path, TOOLCHAIN_FILES, tree)[0] ?? '');
    return [
        ...(hasLibrary ? ['--lib'] : []),
        ...['--bins', '--tests', '--examples'],
        ...(stableBenches ? ['--benches'] : []),
        ...(Number(pinned?.[1]) < 74 ? [] : ['--keep-going']),
    ];
}
function deniesWarnings({ path }, tree) {
    const { RUSTFLAGS = '', CARGO_BUILD_RUSTFLAGS = '' } = process.env;
    const settings = textsAbove(path, ['Cargo.toml', '.cargo/config.toml', '.cargo/config'], tree);
    const denial = /^[^#\n]*((-D|--deny)[\s"',=]*warnings|\bwarnings\s*=.*["'](deny|forbid))/m;
    return [RUSTFLAGS, CARGO_BUILD_RUSTFLAGS, ...settings].some((text) => denial.test(text));
}
function crateOf(project, tree) {
    const { path, workspace } = project;
    const manifest = manifestOf(path, tree);
    const name = String(manifest.package?.name ?? (0,model_paths/* nameOf */.Vb)(path));
    const member = path === workspace ? [] : [`--manifest-path=${(0,model_paths/* relativeTo */.Mf)(workspace, path)}/Cargo.toml`];
    const sources = () => tree.below(path).filter((file) => file.endsWith('.rs'));
    return {
        name,
        flags: [
            ...(manifest.workspace?.['default-members'] ? [`--package=${name}`] : member),
            ...(tree.has((0,model_paths/* within */.ux)(workspace, 'Cargo.lock')) ? ['--locked'] : []),
        ],
        targets: targetsOf(project, tree),
        deniesWarnings: (0,once/* once */.O)(() => deniesWarnings(project, tree)),
        sources: (0,once/* once */.O)(() => sources().map((file) => (0,model_paths/* relativeTo */.Mf)(workspace, file))),
        root: tree.root,
        workspace: (0,external_node_path_.join)(tree.root, workspace),
        localPackages: (0,once/* once */.O)(() => localPackages(workspace, tree)),
    };
}
function choose(project, { tree }) {
    const { path, workspace } = project;
    const crate = crateOf(project, tree);
    const edition = editionOf(project, tree);
    const cargo = (tool, more) => [
        {
            tool,
            folder: workspace,
            program: (0,programs/* programOnPath */.B)('cargo') ? ['cargo'] : undefined,
            key: path,
            chosen: true,
            lock: `cargo ${workspace}`,
            ...more,
        },
    ];
    const configuresClippy = textsAbove(path, CLIPPY_CONFIGS, tree).length > 0 ||
        textsAbove(path, ['Cargo.toml'], tree).some((text) => /lints\.clippy|^clippy\./m.test(text));
    return {
        formatter: [
            {
                tool: rustfmt(edition, isModuleOf(project, tree)),
                folder: path,
                program: (0,programs/* programOnPath */.B)('rustfmt') ? ['rustfmt'] : undefined,
                key: edition,
                chosen: textsAbove(path, RUSTFMT_CONFIGS, tree).length > 0,
            },
        ],
        linter: cargo(clippy(crate), { chosen: configuresClippy }),
        build: cargo(cargoBuild(crate)),
        tests: cargo(cargoTest(crate)),
    };
}
const rust = {
    name: 'rust',
    isMarker: (name) => name === 'Cargo.toml',
    extensions: ['.rs'],
    projects: cargoProjects,
    isShared: (name) => ['Cargo.toml', 'Cargo.lock', ...RUSTFMT_CONFIGS, ...CLIPPY_CONFIGS, ...TOOLCHAIN_FILES].includes(name),
    isToolConfig: (name) => [...RUSTFMT_CONFIGS, ...CLIPPY_CONFIGS].includes(name),
    choose,
    summary: {
        markers: '`Cargo.toml`; workspaces and path dependencies link packages',
        formatter: 'rustfmt',
        linter: 'clippy: what it denies blocks, its warnings inform',
        build: '`cargo build`, with tests and examples',
        tests: '`cargo test`, with doc tests',
    },
};


/***/ }),

/***/ 90691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   A8: () => (/* binding */ freshReports),
/* harmony export */   f$: () => (/* binding */ runsInCopy),
/* harmony export */   mz: () => (/* binding */ filesUnder),
/* harmony export */   z$: () => (/* binding */ liesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);
// What a tool's reader can learn from the files where the tool ran.



/** Whether a path, absolute or relative to the folder, lies in that absolute folder. */
function liesIn(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, path));
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
/** A baseline or a suggestion runs in a copy of the repository, and must not write to the original's caches. */
const runsInCopy = (call, root) => !liesIn(root, call.cwd);
function textAt(cwd, path) {
    try {
        return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g7)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)));
    }
    catch {
        return undefined;
    }
}
/** The files in a folder, relative to `cwd`, down to `depth` levels of folders. Links are not followed. */
function filesUnder(cwd, folder, depth = 0) {
    try {
        return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder), { withFileTypes: true }).flatMap((entry) => {
            const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name);
            if (entry.isDirectory())
                return depth > 0 ? filesUnder(cwd, path, depth - 1) : [];
            return [path];
        });
    }
    catch {
        return [];
    }
}
/** A file's stamp lags our clock by less than a build tool takes to start, unless it counts whole seconds. */
function isWrittenAfter(file, started) {
    const { mtimeMs } = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file);
    return mtimeMs % 1000 === 0 ? mtimeMs + 1000 > started : Math.floor(mtimeMs) > started;
}
/** The XML reports that this call wrote. Build tools leave those of earlier runs lying beside them. */
const freshReports = ({ cwd, started }, folder, depth = 0, extension = '.xml') => filesUnder(cwd, folder, depth)
    .filter((path) => path.endsWith(extension) && isWrittenAfter((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path), started))
    .map((path) => textAt(cwd, path) ?? '');
/** The first line of these files that holds the text: where a test that failed with no location is declared. */
function placeOf(text, files, cwd) {
    for (const path of files) {
        const index = (textAt(cwd, path) ?? '').split('\n').findIndex((line) => line.includes(text));
        if (index >= 0)
            return { path, line: index + 1 };
    }
    return undefined;
}


/***/ }),

/***/ 50999:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   by: () => (/* binding */ COMPILE_ERROR),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   i7: () => (/* binding */ jsonLines),
/* harmony export */   mh: () => (/* binding */ problemsMatching)
/* harmony export */ });
/** Without repeats: compilers report one problem for each target that holds it, and again in their summary. */
const distinct = (problems) => [
    ...new Map(problems.map((one) => [[one.path, one.line, one.column, one.message, one.test].join('\0'), one])).values(),
];
const numberIn = (digits) => Number(digits) || undefined;
/**
 * A problem for each match of a global pattern with the groups `path` and `message`, and any of `line`, `column`,
 * `rule` and `warning`.
 */
const problemsMatching = (text, pattern, rule) => distinct([...text.replaceAll('\r\n', '\n').matchAll(pattern)].map(({ groups = {} }) => ({
    path: groups.path,
    line: numberIn(groups.line),
    column: numberIn(groups.column),
    rule: groups.rule ?? rule,
    message: (groups.message ?? '').replace(/\s*\n\s*/g, ' ').trim(),
    ...(groups.warning && { warning: true }),
})));
/** The objects of a stream with one on each line. Other lines are the project's own output. */
const jsonLines = (text) => text.split('\n').flatMap((line) => {
    try {
        return line.startsWith('{') ? [JSON.parse(line)] : [];
    }
    catch {
        return [];
    }
});
const COMPILE_ERROR = 'compile-error';


/***/ })

};
;