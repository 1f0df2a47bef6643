"use strict";
exports.id = 6945;
exports.ids = [6945];
exports.modules = {

/***/ 96945:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C: () => (/* binding */ jvmLanguage)
});

// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
// EXTERNAL MODULE: ./src/tools/gradle.ts
var tools_gradle = __webpack_require__(13976);
// EXTERNAL MODULE: ./src/tools/jvm-output.ts
var jvm_output = __webpack_require__(10976);
// EXTERNAL MODULE: ./src/tools/located-output.ts
var located_output = __webpack_require__(50999);
// EXTERNAL MODULE: ./src/tools/text/failed-test.ts
var failed_test = __webpack_require__(75799);
;// CONCATENATED MODULE: ./src/tools/maven.ts




const MAVEN = {
    install: 'install a JDK and Maven (in a workflow, add actions/setup-java), or commit the Maven wrapper',
    litter: ['target'],
};
const mavenArguments = (folder) => ['-B', ...(folder === '.' ? [] : ['-pl', folder])];
/** The JVM's and Maven's own failures, as opposed to the project's. */
const CANNOT_RUN = /^.*(Could not (resolve|transfer|find artifact|collect)|could not be resolved|Non-resolvable|No plugin found|JAVA_HOME|release version \d+ not supported|invalid (target|source) release|No compiler is provided).*/m;
function mavenReading({ code, stdout, stderr }, reading) {
    if (code === 0 || reading.problems.some(({ warning }) => !warning))
        return reading;
    const cause = CANNOT_RUN.exec(`${stdout.replace(/^\[(INFO|WARNING)\].*/gm, '')}\n${stderr}`)?.[0];
    return cause ? { ...reading, broken: cause.replace('[ERROR] ', '').slice(0, 600) } : reading;
}
const withItsNeeds = ({ folder, flags }) => [
    ...mavenArguments(folder),
    ...(folder === '.' ? [] : ['-am']),
    ...flags,
];
const mavenBuild = (module) => ({
    ...MAVEN,
    name: 'mvn test-compile',
    rewrites: module.rewrites,
    check: () => [...withItsNeeds(module), 'test-compile'],
    read: (output) => mavenReading(output, { problems: (0,jvm_output/* compileErrors */.D5)(output) }),
});
function mavenTest(module) {
    const run = withItsNeeds(module);
    return {
        ...MAVEN,
        rewrites: module.rewrites,
        name: 'mvn test',
        check() {
            // Maven cannot build one module's needs without testing them. A POM's own <excludes> wins over this, at no risk.
            const foreign = module.foreignTests();
            return [...run, ...(foreign.length > 0 ? [`-Dsurefire.excludes=${foreign.join(',')}`] : []), 'test'];
        },
        retry(failed) {
            const tests = (0,failed_test/* selectable */.rb)(failed)?.map(jvm_output/* partsOfTest */.C0);
            if (module.failsFast || !tests?.every(({ className }) => className))
                return undefined;
            const patterns = tests.map(({ className, method }) => (method ? `${className}#${method}` : className));
            const selection = [`-Dtest=${[...new Set(patterns)].join(',')}`, '-Dsurefire.failIfNoSpecifiedTests=false'];
            return [...run, ...selection, '-DfailIfNoTests=false', 'test'];
        },
        read(output, call) {
            const reports = (0,checkout/* freshReports */.A8)(call, (0,external_node_path_.join)(module.folder, 'target/surefire-reports'), 1);
            const reading = (0,jvm_output/* readJvmTests */.hw)(output, reports, module.sources(), call.cwd);
            // Its POM may send the reports elsewhere.
            const summary = /^(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: (\d+), Errors: (\d+), Skipped: \d+\r?$/m.exec(output.stdout);
            if (reports.length === 0 && summary && module.folder === '.') {
                const failed = Number(summary[1]) + Number(summary[2]) > 0;
                return { problems: failed ? [{ rule: 'test-summary', message: summary[0] }] : [] };
            }
            return mavenReading(output, { ...reading, halted: module.failsFast });
        },
    };
}

// EXTERNAL MODULE: ./src/tools/xml.ts
var tools_xml = __webpack_require__(89138);
;// CONCATENATED MODULE: ./src/tools/checkstyle.ts







const SEVERITIES = ['info', 'warning', 'error'];
const CHECKSTYLE = { name: 'checkstyle', understands: ['.java'], scope: 'project' };
/** `threshold` is the lowest severity that fails the project's build. */
function readCheckstyle({ code }, reports, threshold) {
    const files = reports.flatMap((xml) => (0,tools_xml/* childrenAt */.jI)((0,tools_xml/* parseXml */.NO)(xml), 'file'));
    return (0,located_output/* distinct */.dM)(files.flatMap((file) => (0,tools_xml/* childrenAt */.jI)(file, 'error').map(({ attributes: { line, column, severity = '', message = '', source = '' } }) => ({
        path: file.attributes.name,
        line: Number(line) || undefined,
        column: Number(column) || undefined,
        rule: source.replace(/^.*\.|Check$/g, '') || 'checkstyle',
        message,
        warning: code === 0 || SEVERITIES.indexOf(severity) < SEVERITIES.indexOf(threshold),
    }))));
}
/** `goal` names the execution that holds the project's settings, without which Sun's rules would apply. */
const mavenCheckstyle = (folder, goal, threshold) => ({
    ...MAVEN,
    ...CHECKSTYLE,
    check: ({ report }) => [...mavenArguments(folder), `-Dcheckstyle.output.file=${report}`, goal],
    read(output, call) {
        // The POM's own <outputFile> wins over ours.
        const own = () => (0,checkout/* freshReports */.A8)(call, (0,external_node_path_.join)(folder, 'target'), 1).filter((xml) => xml.includes('<checkstyle'));
        const reports = output.report ? [output.report] : own();
        if (output.code === 0 && reports.length === 0)
            return { problems: [], skipped: 'the POM skips checkstyle here' };
        return mavenReading(output, { problems: readCheckstyle(output, reports, threshold) });
    },
});
const gradleCheckstyle = (project, threshold) => ({
    ...tools_gradle/* GRADLE */.M2,
    ...CHECKSTYLE,
    check: () => (0,tools_gradle/* gradleArguments */.IC)(project, 'cleanCheckstyleMain', 'cleanCheckstyleTest', 'checkstyleMain', 'checkstyleTest'),
    read(output, call) {
        if ((0,tools_gradle/* lacksTask */.gT)(output))
            return { problems: [], skipped: 'the Gradle project does not apply checkstyle' };
        const reports = project.folders.flatMap((folder) => (0,checkout/* freshReports */.A8)(call, (0,external_node_path_.join)(folder, 'build/reports/checkstyle')));
        const errors = (0,jvm_output/* compileErrors */.D5)(output);
        const problems = [...errors, ...readCheckstyle(output, reports, threshold)];
        return (0,tools_gradle/* gradleReading */.oy)(output, { problems, halted: errors.some(({ warning }) => !warning) });
    },
});

// EXTERNAL MODULE: ./src/tools/ktlint.ts
var ktlint = __webpack_require__(4961);
// EXTERNAL MODULE: ./src/tools/tool.ts
var tool = __webpack_require__(59601);
;// CONCATENATED MODULE: ./src/tools/spotless.ts






const LINT = /^(?:\[ERROR\])?[ >]*(?<path>\S.*?\.\w+):L(?<line>\d+)(?:-\d+)? \S+?\((?<rule>[^)]*)\) (?<message>.*)/gm;
/**
 * It prints a few diffs, then names the other files, or past ten only counts them. Under Maven it also stops at the
 * first format that has a violation.
 */
function readSpotless({ stdout, stderr }, folder, call) {
    const text = `${stdout}\n${stderr}`.replaceAll('\r\n', '\n').replace(/^\[ERROR\] /gm, '');
    const lists = text.match(/had format violations:\n[\s\S]*?(?=^ *Run '|$(?![\s\S]))/gm) ?? [];
    const named = lists.flatMap((list) => [...list.matchAll(/^ {4,6}([^\s.].*\.\w+)$/gm)].map(([, path = '']) => (0,external_node_path_.join)(folder, path)));
    const onlyCounted = /Violations also present in \d+ other files/.test(text);
    const reached = new Set(named.map(model_paths/* extensionOf */.je));
    const suspects = call.files.filter((path) => onlyCounted || (reached.size > 0 && !reached.has((0,model_paths/* extensionOf */.je)(path))));
    return [
        ...[...new Set([...named, ...suspects])].map((path) => ({
            path,
            rule: tool/* UNFORMATTED */.Kv,
            message: 'spotless would reformat this',
            suspected: !named.includes(path),
        })),
        ...(0,located_output/* problemsMatching */.mh)(text, LINT, 'spotless').map((one) => ({ ...one, path: (0,external_node_path_.join)(folder, one.path ?? '') })),
    ];
}
/** `optional`: it is declared in a profile, which may not be active. */
function mavenSpotless(folder, execution, understands, optional) {
    // It takes regular expressions for absolute paths, split at commas. A dot stands in for whatever is special.
    const run = (goal, { files }) => [
        ...mavenArguments(folder),
        `-DspotlessFiles=${files.map((file) => `.*${file.replace(/^\.\//, '').replace(/\W/gu, '.')}`).join(',')}`,
        `spotless:${goal}${execution}`,
    ];
    return {
        ...MAVEN,
        name: 'spotless',
        understands,
        check: (call) => run('check', call),
        fix: (call) => run('apply', call),
        read(output, call) {
            if (optional && output.stdout.includes("No plugin found for prefix 'spotless'"))
                return { problems: [], skipped: 'the profile that declares spotless is not active' };
            if (output.code === 0 && /Spotless (check )?skipped/.test(output.stdout))
                return { problems: [], skipped: 'the POM skips spotless here' };
            return mavenReading(output, { problems: readSpotless(output, folder, call) });
        },
    };
}
const gradleSpotless = (project, understands) => ({
    ...tools_gradle/* GRADLE */.M2,
    name: 'spotless',
    understands,
    scope: 'project',
    check: () => (0,tools_gradle/* gradleArguments */.IC)(project, 'spotlessCheck'),
    fix: () => (0,tools_gradle/* gradleArguments */.IC)(project, 'spotlessApply'),
    read: (output, call) => (0,tools_gradle/* lacksTask */.gT)(output)
        ? { problems: [], skipped: 'the Gradle project does not apply spotless' }
        : (0,tools_gradle/* gradleReading */.oy)(output, { problems: readSpotless(output, project.folders[0] ?? '.', call) }),
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
;// CONCATENATED MODULE: ./src/languages/jvm-builds.ts
// What Maven's and Gradle's projects have in common.




const JVM_SOURCES = ['.java', '.kt', '.groovy', '.scala'];
const isJvmSource = (path) => JVM_SOURCES.includes((0,model_paths/* extensionOf */.je)(path));
/** The source files below a folder, relative to the build's. */
const jvmSources = (folder, workspace, tree) => tree
    .below(folder)
    .filter(isJvmSource)
    .map((path) => (0,model_paths/* relativeTo */.Mf)(workspace, path));
/** The project's wrapper, else the program on PATH. */
function buildProgram({ wrapper, program }, workspace, tree) {
    const name = process.platform === 'win32' ? wrapper.windows : wrapper.posix;
    const script = (0,model_paths/* upwardFrom */.gE)(workspace)
        .map((folder) => (0,model_paths/* within */.ux)(folder, name))
        .find(tree.has);
    if (script === undefined)
        return (0,programs/* programOnPath */.B)(program) ? [program] : undefined;
    const path = (0,external_node_path_.join)(tree.root, script);
    try {
        (0,external_node_fs_.accessSync)(path, external_node_fs_.constants.X_OK);
        return [path];
    }
    catch {
        // A wrapper that was committed from Windows is not executable.
        return ['sh', path];
    }
}
/** The files that a spotless configuration covers, from the names of its sections. */
function spotlessCovers(sections) {
    const patterns = {
        java: /\.java$/,
        kotlin: /\.kts?$/,
        kotlinGradle: /\.gradle\.kts$/,
        groovy: /\.groovy$/,
        groovyGradle: /\.gradle$/,
        scala: /\.scala$/,
        pom: /(^|\/)pom\.xml$/,
    };
    const known = Object.entries(patterns).filter(([section]) => sections.includes(section));
    return (path) => (known.length === 0 ? isJvmSource(path) : known.some(([, pattern]) => pattern.test(path)));
}

// EXTERNAL MODULE: ./src/languages/remember.ts
var remember = __webpack_require__(80116);
;// CONCATENATED MODULE: ./src/languages/gradle-scripts.ts
// Gradle's scripts are programs, so this reads the usual ways of writing them, and errs toward running more.




const withoutComments = (script) => script.replace(/("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[\s\S]*?\*\//g, (_, text) => text ?? '');
const scriptIn = (folder, kind, tree) => withoutComments(tree.text((0,model_paths/* within */.ux)(folder, `${kind}.gradle`)) ?? tree.text((0,model_paths/* within */.ux)(folder, `${kind}.gradle.kts`)) ?? '');
const groupsOf = (text, pattern) => [...text.matchAll(pattern)].map(([, group = '']) => group);
const asProjectPath = (name) => (name.startsWith(':') ? name : `:${name}`);
/** The folder of each project that the settings name, by its path, such as `:apps:web`. */
const includedProjects = (0,remember/* perTree */.e)((tree, workspace) => {
    const settings = scriptIn(workspace, 'settings', tree);
    const lists = groupsOf(settings, /\binclude\b\s*\(?((?:\s*["'][^"'\n]+["']\s*,?)+)/g);
    const names = lists.flatMap((list) => groupsOf(list, /["']([^"'\n]+)["']/g)).filter((name) => !name.includes('$'));
    const folders = new Map(names.map((name) => [asProjectPath(name), (0,model_paths/* within */.ux)(workspace, `./${name.replaceAll(':', '/')}`)]));
    const moved = /project\(\s*["']([^"']+)["']\s*\)\.projectDir\s*=[^"'\n]*["'](?:\$\{?\w+\}?\/)?([^"'$]+)["']/g;
    for (const [, name = '', folder = ''] of settings.matchAll(moved))
        folders.set(asProjectPath(name), (0,model_paths/* within */.ux)(workspace, folder));
    return folders.set(':', workspace);
});
const includedBuilds = (workspace, tree) => groupsOf(scriptIn(workspace, 'settings', tree), /\bincludeBuild\s*\(?\s*["']([^"']+)["']/g).map((folder) => (0,model_paths/* within */.ux)(workspace, folder));
/** What may configure a project besides its own script: blocks in those above it, applied scripts, convention plugins. */
function sharedScripts({ path, workspace }, tree) {
    const above = (0,model_paths/* upwardFrom */.gE)(path)
        .filter((folder) => folder !== path && (0,model_paths/* isInside */.FK)(folder, workspace))
        .map((folder) => scriptIn(folder, 'build', tree))
        .filter((script) => /\b(subprojects|allprojects|configure)\b|^\s*project\([^)]*\)\s*\{/m.test(script));
    const plugins = [...['buildSrc', 'gradle'].map((name) => (0,model_paths/* within */.ux)(workspace, name)), ...includedBuilds(workspace, tree)]
        .filter((folder) => !(0,model_paths/* isInside */.FK)(workspace, folder))
        .flatMap((folder) => tree.below(folder))
        .filter((file) => /\.gradle(\.kts)?$/.test(file) && !/^(build|settings)\./.test((0,model_paths/* nameOf */.Vb)(file)));
    return [...above, ...plugins.map((file) => withoutComments(tree.text(file) ?? ''))].join('\n');
}
/** `projects.apps.webShop` stands for `:apps:web-shop`. */
const accessorOf = (projectPath) => projectPath.replaceAll(':', '.').replace(/[-_]/g, '').toLowerCase();
function referenced(script, included) {
    const paths = groupsOf(script, /\bproject\s*\(\s*(?:path\s*[:=]\s*)?["']([^"']+)["'](?![^)]*\)\s*\{\s*\n(?!\s*exclude))/g).map(asProjectPath);
    const accessors = groupsOf(script, /\bprojects((?:\.\w+)+)/g).map(accessorOf);
    const byAccessor = [...included].filter(([name]) => accessors.includes(accessorOf(name))).map(([, folder]) => folder);
    // Where the settings compute their includes, the folder is the best guess.
    const byPath = paths.map((name) => included.get(name) ?? (0,model_paths/* within */.ux)(included.get(':') ?? '.', `./${name.replaceAll(':', '/')}`));
    return [...byPath, ...byAccessor];
}
/** Left out: buildSrc, which every build compiles, and a folder that only gathers projects. Both are shared files. */
function gradleProjects(folders, tree) {
    const marked = new Set(folders);
    const hasSettings = (folder) => tree.namesIn(folder).some((name) => /^settings\.gradle(\.kts)?$/.test(name));
    const ownerOf = (0,once/* memoize */.B)((folder) => (0,model_paths/* upwardFrom */.gE)(folder).find((above) => marked.has(above)));
    const gatherers = new Set(folders.filter((folder) => folder !== '.').map((folder) => ownerOf((0,model_paths/* folderOf */.yS)(folder))));
    const hasCode = (folder) => tree
        .below(folder)
        .some((path) => isJvmSource(path) && ownerOf((0,model_paths/* folderOf */.yS)(path)) === folder && !/(^|\/)buildSrc\//.test(path));
    const kept = folders
        .filter((folder) => !folder.split('/').includes('buildSrc') && (!gatherers.has(folder) || hasCode(folder)))
        .map((path) => ({ path, workspace: (0,model_paths/* upwardFrom */.gE)(path).find(hasSettings) ?? path }));
    const paths = new Set(kept.map(({ path }) => path));
    return kept.map(({ path, workspace }) => {
        const script = `${scriptIn(path, 'build', tree)}\n${sharedScripts({ path, workspace }, tree)}`;
        const builds = includedBuilds(workspace, tree);
        const needs = [
            ...referenced(script, includedProjects(tree, workspace)).flatMap((folder) => ownerOf(folder) ?? []),
            ...(builds.length > 0 ? kept.filter((other) => builds.includes(other.workspace)).map((other) => other.path) : []),
        ];
        return { path, workspace, dependsOn: [...new Set(needs)].filter((folder) => folder !== path && paths.has(folder)) };
    });
}

;// CONCATENATED MODULE: ./src/languages/gradle.ts








const LAUNCHERS = { wrapper: { posix: 'gradlew', windows: 'gradlew.bat' }, program: 'gradle' };
/** A plugin that is only put on the class path, for subprojects to apply, is not in use here. */
const appliedPart = (script) => script.replace(/^.*(\bapply\s*\(?\s*false|\bclasspath\b).*$/gm, '');
function flavourOf({ path }, tree) {
    const script = appliedPart(scriptIn(path, 'build', tree));
    if (/multiplatform/i.test(script) || tree.below((0,model_paths/* within */.ux)(path, 'src/commonMain')).length > 0)
        return 'multiplatform';
    return /^\s*android\s*\{/m.test(script) ? 'android' : 'jvm';
}
function describe(project, { tree, projects }) {
    const { path, workspace } = project;
    const paths = new Set(projects.map((other) => other.path));
    // Subprojects with no build file, which the one above configures, are known by their sources.
    const owned = tree
        .below(path)
        .filter((file) => isJvmSource(file) && !/(^|\/)buildSrc\//.test(file))
        .map((file) => (0,model_paths/* within */.ux)(path, /^(.*?)\/src\//.exec(`./${(0,model_paths/* relativeTo */.Mf)(path, file)}`)?.[1] ?? '.'));
    const folders = [...new Set([path, ...owned])].filter((folder) => (0,model_paths/* upwardFrom */.gE)(folder).find((above) => above === path || paths.has(above)) === path && (0,model_paths/* isInside */.FK)(folder, workspace));
    const name = [...includedProjects(tree, workspace)].find(([, folder]) => folder === path)?.[0];
    return {
        folders: folders.map((folder) => (0,model_paths/* relativeTo */.Mf)(workspace, folder)),
        // A bare task name runs in every project at or below the folder.
        tasks: (...tasks) => name !== undefined && folders.length === 1
            ? tasks.map((task) => `${name}:${task}`.replace('::', ':'))
            : [...(path === workspace ? [] : ['-p', (0,model_paths/* relativeTo */.Mf)(workspace, path)]), ...tasks],
        sources: (0,once/* once */.O)(() => jvmSources(path, workspace, tree)),
        flavour: flavourOf(project, tree),
    };
}
function lintersOf(gradle, scripts) {
    const threshold = /maxWarnings\s*(=|\.set\()?\s*0\b/.test(scripts) ? 'warning' : 'error';
    // Spotless has a `ktlint()` step of its own.
    const hasKtlint = /jlleitschuh\.gradle\.ktlint|plugins\.ktlint\b/.test(scripts);
    return [
        ...(/\bcheckstyle\b/.test(scripts) ? [gradleCheckstyle(gradle, threshold)] : []),
        ...(hasKtlint ? [(0,ktlint/* gradleKtlint */.eE)(gradle, 'ktlintCheck', 'ktlintFormat')] : []),
        ...(/\bkotlinter\b/.test(scripts) ? [(0,ktlint/* gradleKtlint */.eE)(gradle, 'lintKotlin', 'formatKotlin')] : []),
    ];
}
function chooseGradle(project, context) {
    const { path, workspace } = project;
    const { tree } = context;
    const gradle = describe(project, context);
    const scripts = appliedPart(`${scriptIn(path, 'build', tree)}\n${sharedScripts(project, tree)}`);
    const program = buildProgram(LAUNCHERS, workspace, tree);
    const step = (tool) => ({
        tool,
        folder: workspace,
        program,
        key: path,
        chosen: true,
        lock: `gradle ${workspace}`,
    });
    const sections = [...scripts.slice(scripts.search(/\bspotless\s*\{/)).matchAll(/(\w+)\s*\{/g)].map(([, name = '']) => name);
    const linters = lintersOf(gradle, scripts);
    return {
        formatter: /\bspotless\b/.test(scripts)
            ? [step(gradleSpotless(gradle, spotlessCovers(sections)))]
            : { skip: 'The Gradle build does not apply spotless.' },
        linter: linters.length > 0 ? linters.map(step) : { skip: 'The Gradle build applies neither checkstyle nor ktlint.' },
        build: [step((0,tools_gradle/* gradleBuild */.Y4)(gradle))],
        tests: [step((0,tools_gradle/* gradleTest */.en)(gradle, /\bfailFast\b/.test(scripts)))],
    };
}

;// CONCATENATED MODULE: ./src/languages/maven-poms.ts



const pomIn = (0,remember/* perTree */.e)((tree, folder) => (0,tools_xml/* tryParseXml */.ge)(tree.text((0,model_paths/* within */.ux)(folder, 'pom.xml'))));
const valueAt = (element, ...names) => (0,tools_xml/* childrenAt */.jI)(element, ...names)[0]?.text;
/** A module or a parent is named by its folder or by its POM. */
const toFolder = (from, path) => {
    const named = (0,model_paths/* within */.ux)(from, path.replaceAll('\\', '/'));
    return named.endsWith('.xml') ? (0,model_paths/* folderOf */.yS)(named) : named;
};
/** The folder, then those of its parent POMs as far as the repository holds them. */
function lineage(folder, tree) {
    const folders = [folder];
    for (let at = folder;;) {
        const [parent] = (0,tools_xml/* childrenAt */.jI)(pomIn(tree, at), 'parent');
        const next = toFolder(at, valueAt(parent, 'relativePath') ?? '..');
        if (!parent || folders.includes(next))
            return folders;
        if (valueAt(pomIn(tree, next), 'artifactId') !== valueAt(parent, 'artifactId'))
            return folders;
        folders.push(next);
        at = next;
    }
}
/** A module's POM and those that it inherits from, nearest first. */
const pomsOf = (folder, tree) => lineage(folder, tree).flatMap((at) => pomIn(tree, at) ?? []);
/** A module that only a profile lists cannot be selected from above, so it counts as a build of its own. */
const modulesOf = (folder, tree) => {
    const pom = pomIn(tree, folder);
    const byDefault = (0,tools_xml/* childrenAt */.jI)(pom, 'profiles', 'profile').filter((profile) => valueAt(profile, 'activation', 'activeByDefault') === 'true' || valueAt(profile, 'activation', 'jdk'));
    return [pom, ...byDefault]
        .flatMap((holder) => [
        ...(0,tools_xml/* childrenAt */.jI)(holder, 'modules', 'module'),
        ...(0,tools_xml/* childrenAt */.jI)(holder, 'subprojects', 'subproject'),
    ])
        .map(({ text }) => toFolder(folder, text));
};
function artifactsNeeded(folder, tree) {
    const poms = pomsOf(folder, tree);
    const holders = poms.flatMap((pom) => [pom, ...(0,tools_xml/* childrenAt */.jI)(pom, 'profiles', 'profile')]);
    const plugins = holders.flatMap((holder) => (0,tools_xml/* childrenAt */.jI)(holder, 'build', 'plugins', 'plugin'));
    const needed = [
        ...poms.flatMap((pom) => (0,tools_xml/* childrenAt */.jI)(pom, 'parent')),
        ...plugins,
        ...plugins.flatMap((plugin) => (0,tools_xml/* childrenAt */.jI)(plugin, 'configuration', 'annotationProcessorPaths', 'path')),
        ...[...holders, ...plugins].flatMap((holder) => (0,tools_xml/* childrenAt */.jI)(holder, 'dependencies', 'dependency')),
        ...holders
            .flatMap((holder) => (0,tools_xml/* childrenAt */.jI)(holder, 'dependencyManagement', 'dependencies', 'dependency'))
            .filter((dependency) => valueAt(dependency, 'scope') === 'import'),
    ];
    return needed.map((element) => interpolated(valueAt(element, 'artifactId'), poms));
}
const interpolated = (text, poms) => (text ?? '').replace(/\$\{([^}]+)\}/g, (whole, name) => {
    const path = name.startsWith('project.') ? name.split('.').slice(1) : ['properties', name];
    return poms.map((pom) => valueAt(pom, ...path)).find((value) => value !== undefined) ?? whole;
});
/** A POM that only gathers modules is no project: it is a file that they share. */
function mavenProjects(folders, tree) {
    const aggregators = new Map(folders.flatMap((folder) => modulesOf(folder, tree).map((module) => [module, folder])));
    const workspaceOf = (folder) => {
        const seen = new Set([folder]);
        for (const at of seen)
            seen.add(aggregators.get(at) ?? at);
        return [...seen].at(-1) ?? folder;
    };
    const modules = folders.filter((folder) => !modulesOf(folder, tree).some((module) => folders.includes(module)));
    const keyOf = (folder, artifact) => `${workspaceOf(folder)} ${artifact}`;
    const byArtifact = new Map();
    for (const folder of modules) {
        const key = keyOf(folder, interpolated(valueAt(pomIn(tree, folder), 'artifactId'), pomsOf(folder, tree)));
        byArtifact.set(key, [...(byArtifact.get(key) ?? []), folder]);
    }
    return modules.map((path) => {
        const needs = artifactsNeeded(path, tree).flatMap((artifact) => byArtifact.get(keyOf(path, artifact)) ?? []);
        const parents = lineage(path, tree).filter((folder) => modules.includes(folder));
        const dependsOn = [...new Set([...needs, ...parents])].filter((folder) => folder !== path);
        return { path, workspace: workspaceOf(path), dependsOn };
    });
}

;// CONCATENATED MODULE: ./src/languages/maven-plugins.ts





/** The properties that switch each plugin off. */
const SWITCHES = {
    'spotless-maven-plugin': ['spotless.skip', 'spotless.check.skip'],
    'maven-checkstyle-plugin': ['checkstyle.skip'],
    'maven-surefire-plugin': ['skipTests', 'maven.test.skip'],
};
/** A plugin that is only managed is not in use, though its settings count. */
function declared(artifact, poms) {
    const entries = (holders, ...path) => holders
        .flatMap((holder) => (0,tools_xml/* childrenAt */.jI)(holder, 'build', ...path, 'plugins', 'plugin'))
        .filter((plugin) => valueAt(plugin, 'artifactId') === artifact);
    const own = entries(poms.slice(0, 1));
    const inherited = entries(poms.slice(1)).filter((plugin) => valueAt(plugin, 'inherited') !== 'false');
    if (own.length + inherited.length === 0)
        return undefined;
    const plugins = [...own, ...inherited, ...entries(poms, 'pluginManagement')];
    const executions = plugins.flatMap((plugin) => (0,tools_xml/* childrenAt */.jI)(plugin, 'executions', 'execution'));
    const configured = executions.find((execution) => (0,tools_xml/* childrenAt */.jI)(execution, 'configuration').length > 0);
    return {
        execution: configured ? `@${valueAt(configured, 'id') ?? 'default'}` : '',
        configurations: [configured, ...plugins].flatMap((holder) => (0,tools_xml/* childrenAt */.jI)(holder, 'configuration')),
    };
}
function spotlessOf(folder, poms) {
    const always = declared('spotless-maven-plugin', poms);
    const profiles = poms
        .flatMap((pom) => (0,tools_xml/* childrenAt */.jI)(pom, 'profiles', 'profile'))
        .filter((profile) => (0,tools_xml/* childrenAt */.jI)(profile, 'activation').length > 0);
    const plugin = always ?? declared('spotless-maven-plugin', [...profiles, ...poms]);
    const sections = plugin?.configurations.flatMap(({ children }) => children.map(({ name }) => name)) ?? [];
    return plugin && mavenSpotless(folder, plugin.execution, spotlessCovers(sections), !always);
}
function checkstyleOf(folder, poms) {
    const plugin = declared('maven-checkstyle-plugin', poms);
    if (!plugin)
        return undefined;
    const severity = plugin.configurations.map((settings) => valueAt(settings, 'violationSeverity')).find(Boolean);
    const threshold = interpolated(severity ?? '${checkstyle.violationSeverity}', poms);
    return mavenCheckstyle(folder, `checkstyle:check${plugin.execution}`, threshold.includes('$') ? 'error' : threshold);
}
/** Known from the files, so that a change which switches a check off is noticed. `config` is `.mvn/maven.config`. */
function isSwitchedOff(plugin, poms, config) {
    const properties = SWITCHES[plugin];
    const settings = declared(plugin, poms)?.configurations ?? [];
    const switches = settings.flatMap(({ children }) => children).filter(({ name }) => /^skip(Tests)?$/.test(name));
    // An execution or a profile may switch it on again, which only Maven can tell.
    const profiles = poms
        .flatMap((pom) => (0,tools_xml/* childrenAt */.jI)(pom, 'profiles', 'profile'))
        .filter((profile) => (0,tools_xml/* childrenAt */.jI)(profile, 'activation')[0]);
    const values = [
        ...switches,
        ...profiles.flatMap((profile) => ['skip', ...properties].flatMap((name) => (0,tools_xml/* descendants */.DG)(profile, name))),
    ];
    if (values.some(({ text }) => interpolated(text, poms) !== 'true'))
        return false;
    const flags = config.split(/\s+/).map((flag) => flag.replace(/=true$/, ''));
    return (switches.length > 0 ||
        properties.some((name) => flags.includes(`-D${name}`) || interpolated(`\${${name}}`, poms) === 'true'));
}

;// CONCATENATED MODULE: ./src/languages/maven.ts







const maven_LAUNCHERS = { wrapper: { posix: 'mvnw', windows: 'mvnw.cmd' }, program: 'mvn' };
/** Goals with which a plugin that is bound to the build edits the sources. */
const REWRITING_GOALS = ['format', 'sort', 'update-file-header', 'write'];
const MAX_EXCLUDES_LENGTH = 4000;
/** By class, or where that is too long by package. None of the patterns may match one of the module's own tests. */
function foreignTests(project, { tree, projects }, poms) {
    const testsIn = (folder) => tree
        .below((0,model_paths/* within */.ux)(folder, 'src/test'))
        .filter(isJvmSource)
        .map((path) => (0,model_paths/* relativeTo */.Mf)(folder, path).replace(/^src\/test\/[^/]+\//, ''));
    const own = testsIn(project.path);
    // Only a Java file in the usual place says which class it holds.
    const borrows = poms.some((pom) => ['dependenciesToScan', 'testSourceDirectory'].some((name) => (0,tools_xml/* descendants */.DG)(pom, name)[0]));
    if (borrows || own.some((path) => !path.endsWith('.java')))
        return [];
    const needed = new Set(project.dependsOn);
    for (const folder of needed)
        for (const next of projects.find(({ path }) => path === folder)?.dependsOn ?? [])
            needed.add(next);
    // Surefire lets a pattern match below any folder.
    const endsAny = (paths, end) => paths.some((path) => `/${path}`.endsWith(`/${end}`));
    const classes = [...needed].flatMap(testsIn).filter((path) => /\/.*\.java$/.test(path) && !endsAny(own, path));
    const ownPackages = [...new Set(own.map(model_paths/* folderOf */.yS))];
    const packages = classes.map((path) => (endsAny(ownPackages, (0,model_paths/* folderOf */.yS)(path)) ? path : `${(0,model_paths/* folderOf */.yS)(path)}/*.java`));
    const patterns = [classes, [...new Set(packages)]].find((list) => list.join().length <= MAX_EXCLUDES_LENGTH) ?? [];
    // Surefire's own default, which leaves out nested classes, is replaced along with the rest.
    return patterns.length > 0 ? ['**/*$*', ...patterns] : [];
}
function chooseMaven(project, context) {
    const { path, workspace } = project;
    const { tree } = context;
    const poms = pomsOf(path, tree);
    const folder = (0,model_paths/* relativeTo */.Mf)(workspace, path);
    const [spotless, checkstyle] = [spotlessOf(folder, poms), checkstyleOf(folder, poms)];
    const module = {
        folder,
        sources: (0,once/* once */.O)(() => jvmSources(path, workspace, tree)),
        flags: [
            ...(spotless ? ['-Dspotless.check.skip', '-Dspotless.apply.skip'] : []),
            ...(checkstyle ? ['-Dcheckstyle.skip'] : []),
        ],
        foreignTests: (0,once/* once */.O)(() => foreignTests(project, context, poms)),
        failsFast: poms.some((pom) => (0,tools_xml/* descendants */.DG)(pom, 'skipAfterFailureCount').length > 0),
        rewrites: poms.some((pom) => (0,tools_xml/* descendants */.DG)(pom, 'goal').some(({ text }) => REWRITING_GOALS.includes(text))),
    };
    const config = tree.text((0,model_paths/* within */.ux)(workspace, '.mvn/maven.config')) ?? '';
    const isOff = (plugin) => isSwitchedOff(plugin, poms, config);
    const program = buildProgram(maven_LAUNCHERS, workspace, tree);
    const steps = (tool) => [
        { tool, folder: workspace, program, key: path, chosen: true, lock: `maven ${workspace}` },
    ];
    return {
        formatter: spotless && !isOff('spotless-maven-plugin')
            ? steps(spotless)
            : { skip: 'The Maven build does not use spotless.' },
        linter: checkstyle && !isOff('maven-checkstyle-plugin')
            ? steps(checkstyle)
            : { skip: 'The Maven build does not use checkstyle.' },
        build: steps(mavenBuild(module)),
        tests: isOff('maven-surefire-plugin') ? { skip: 'The Maven build skips its tests.' } : steps(mavenTest(module)),
    };
}

;// CONCATENATED MODULE: ./src/languages/jvm.ts
// Java and Kotlin share their builds. Each language takes a build whole, and steps that are equal run once.






const MARKER = /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/;
const LINT_CONFIG = /^(\w+[-_])?check(style|s)([-_]\w+)?\.xml$|^suppressions\.xml$/;
/** Beside a Gradle build, a POM is often there only to publish with; a wrapper shows which one is in use. */
function usesMaven(folder, tree) {
    const names = tree.namesIn(folder);
    const hasGradle = names.some((name) => MARKER.test(name) && name !== 'pom.xml');
    return names.includes('pom.xml') && !(hasGradle && names.includes('gradlew') && !names.includes('mvnw'));
}
function allProjects(folders, tree) {
    const poms = folders.filter((folder) => tree.has((0,model_paths/* within */.ux)(folder, 'pom.xml')));
    const scripts = folders.filter((folder) => tree.namesIn(folder).some((name) => name !== 'pom.xml' && MARKER.test(name)));
    const gradle = gradleProjects(scripts, tree).filter(({ workspace }) => !usesMaven(workspace, tree));
    const taken = new Set(gradle.map(({ path }) => path));
    const maven = mavenProjects(poms, tree).filter(({ path, workspace }) => !taken.has(path) && usesMaven(workspace, tree));
    return [...maven, ...gradle];
}
/** `takes` says whether a build with these kinds of source file is this language's. */
const jvmLanguage = (takes) => ({
    isMarker: (name) => MARKER.test(name),
    projects(folders, tree) {
        const isTaken = (0,once/* memoize */.B)((workspace) => {
            const files = tree.below(workspace).filter((path) => !/(^|\/)(buildSrc|build-logic|\.mvn|resources)\//.test(path));
            return takes((extension) => files.some((path) => path.endsWith(extension)));
        });
        return allProjects(folders, tree).filter(({ workspace }) => isTaken(workspace));
    },
    isShared: (name) => MARKER.test(name) ||
        LINT_CONFIG.test(name) ||
        ['gradle.properties', 'lombok.config', '.editorconfig'].includes(name),
    isToolConfig: (name) => LINT_CONFIG.test(name) || name === 'maven.config',
    choose: (project, context) => (usesMaven(project.workspace, context.tree) ? chooseMaven : chooseGradle)(project, context),
});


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

/***/ 13976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IC: () => (/* binding */ gradleArguments),
/* harmony export */   M2: () => (/* binding */ GRADLE),
/* harmony export */   Y4: () => (/* binding */ gradleBuild),
/* harmony export */   en: () => (/* binding */ gradleTest),
/* harmony export */   gT: () => (/* binding */ lacksTask),
/* harmony export */   oy: () => (/* binding */ gradleReading)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(90691);
/* harmony import */ var _jvm_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(10976);
/* harmony import */ var _text_failed_test_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(75799);




const TASKS = {
    jvm: { build: 'testClasses', test: 'test', clean: 'cleanTest' },
    android: { build: 'compileDebugUnitTestSources', test: 'testDebugUnitTest', clean: 'cleanTestDebugUnitTest' },
    multiplatform: { build: 'assemble', test: 'allTests', clean: 'cleanAllTests' },
};
const GRADLE = {
    install: 'install a JDK and Gradle (in a workflow, add actions/setup-java), or commit the Gradle wrapper',
    litter: ['.gradle', '.kotlin', 'build'],
};
/** Neither Gradle nor Kotlin's compiler may leave a daemon behind. */
const gradleArguments = (project, ...tasks) => [
    ...['--no-daemon', '--console=plain', '--continue', '-Pkotlin.compiler.execution.strategy=in-process'],
    ...project.tasks(...tasks),
];
const lacksTask = ({ stderr }) => /^(Task '\w+' not found in|Cannot locate tasks that match)/m.test(stderr.replace(/^ +/gm, ''));
const CANNOT_RUN = /^.*(Could not (resolve|download|install Gradle)|Plugin \[.*was not found|JAVA_HOME|Cannot find a Java installation|No matching toolchains|SDK location not found|Unsupported class file major|UnknownHostException|GradleWrapperMain|Unable to access jarfile).*/m;
function gradleReading(output, reading) {
    if (output.code === 0 || reading.problems.some(({ warning }) => !warning))
        return reading;
    const cause = CANNOT_RUN.exec(output.stderr || output.stdout)?.[0];
    if (cause)
        return { ...reading, broken: cause.replace(/^[\s>]+/, '') };
    const script = /^\* Where:\r?\n.*? '(.+)' line: (\d+)\s+\* What went wrong:\r?\n([\s\S]*?)\r?\n\r?\n/m.exec(output.stderr);
    if (!script)
        return reading;
    const message = (script[3] ?? '').replace(/\s*\n[\s>]*/g, ' ');
    return {
        ...reading,
        broken: message,
        problems: [{ path: script[1], line: Number(script[2]), rule: 'build-script', message }],
    };
}
function read(project, output, reading) {
    if (!lacksTask(output))
        return gradleReading(output, reading);
    // A platform or a documentation project has neither the tasks nor any code.
    if (project.sources().length === 0)
        return { problems: [], skipped: 'the Gradle project has no Java or Kotlin code' };
    return {
        problems: [],
        broken: `the Gradle project lacks the usual tasks (${Object.values(TASKS[project.flavour]).join(', ')})`,
    };
}
const gradleBuild = (project) => ({
    ...GRADLE,
    name: 'gradle build',
    check: () => gradleArguments(project, TASKS[project.flavour].build),
    read: (output) => read(project, output, { problems: (0,_jvm_output_js__WEBPACK_IMPORTED_MODULE_2__/* .compileErrors */ .D5)(output) }),
});
/** `failsFast`: it stops at a failure, so a retry must run the rest too. */
function gradleTest(project, failsFast) {
    // A task that is up to date writes no report, which could not be told from one with no tests.
    const run = gradleArguments(project, TASKS[project.flavour].clean, TASKS[project.flavour].test);
    return {
        ...GRADLE,
        name: 'gradle test',
        check: () => run,
        retry(failed) {
            // Reports hold display names, so only the class is sure to select a test. A filter that matches nothing fails.
            const classes = (0,_text_failed_test_js__WEBPACK_IMPORTED_MODULE_3__/* .selectable */ .rb)(failed)?.map((test) => (0,_jvm_output_js__WEBPACK_IMPORTED_MODULE_2__/* .partsOfTest */ .C0)(test).className);
            if (failsFast || project.flavour === 'multiplatform' || project.folders.length > 1)
                return undefined;
            if (!classes?.every((name) => name.includes('.')))
                return undefined;
            return [...run, ...[...new Set(classes)].flatMap((name) => ['--tests', name])];
        },
        read(output, call) {
            const reports = project.folders.flatMap((folder) => (0,_checkout_js__WEBPACK_IMPORTED_MODULE_1__/* .freshReports */ .A8)(call, (0,node_path__WEBPACK_IMPORTED_MODULE_0__.join)(folder, 'build/test-results'), 1));
            return read(project, output, { ...(0,_jvm_output_js__WEBPACK_IMPORTED_MODULE_2__/* .readJvmTests */ .hw)(output, reports, project.sources(), call.cwd), halted: failsFast });
        },
    };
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

/***/ 10976:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C0: () => (/* binding */ partsOfTest),
/* harmony export */   D5: () => (/* binding */ compileErrors),
/* harmony export */   hw: () => (/* binding */ readJvmTests)
/* harmony export */ });
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41792);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_querystring__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
/* harmony import */ var _checkout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(90691);
/* harmony import */ var _junit_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(73667);
/* harmony import */ var _located_output_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(50999);
/* harmony import */ var _text_failed_test_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75799);
// What javac, kotlinc and the JVM's test runners say, under Maven and Gradle alike.






const COMPILER_ERRORS = [
    /^\[ERROR\] (?<path>\S.*?\.(?:java|kt|groovy)): ?[[(](?<line>\d+)(?:, ?(?<column>\d+))?[\])]:? (?<message>.*(?:\n(?:\[ERROR\])? +symbol: .*)?)/gm,
    /^ *(?<path>[^\s[].*?\.java):(?<line>\d+): error: (?<message>.*)/gm,
    /^(?:e:|\[ERROR\]) (?<path>\S.*?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.*)/gm,
    /^e: (?<path>\S.*?\.kts?): \((?<line>\d+), (?<column>\d+)\): (?<message>.*)/gm,
];
// Kotlin names a file by its URL, and on Windows a slash may stand before the drive.
const asPath = (path = '') => (path.startsWith('file://') ? (0,node_querystring__WEBPACK_IMPORTED_MODULE_0__.unescape)(path.slice('file://'.length)) : path).replace(/^\/([A-Za-z]:)/, '$1');
function compileErrors({ code, stdout, stderr }) {
    if (code === 0)
        return [];
    const found = COMPILER_ERRORS.flatMap((pattern) => (0,_located_output_js__WEBPACK_IMPORTED_MODULE_5__/* .problemsMatching */ .mh)(`${stdout}\n${stderr}`, pattern, _located_output_js__WEBPACK_IMPORTED_MODULE_5__/* .COMPILE_ERROR */ .by));
    return (0,_located_output_js__WEBPACK_IMPORTED_MODULE_5__/* .distinct */ .dM)(found.map((one) => ({
        ...one,
        path: asPath(one.path),
        message: one.message.replace('[ERROR]', '').replace(/\s+/g, ' '),
    })));
}
/** `Class#method`, which is also how Maven selects one. */
const testName = ({ classname, name }) => `${classname}#${name}`;
/** The class and, where the report shows a method and not a display name, that method. */
function partsOfTest(test) {
    const [, className = '', method] = /^([\w.$]+)#(?:(\w+)(?:$|[([{]))?/.exec(test) ?? [];
    return { className, method };
}
/** Kotlin does not tie a file's folder to its package. */
function sourceOf(className, file, sources) {
    const named = sources.filter((path) => (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path) === file);
    const folder = className.split('.').slice(0, -1).join('/');
    return (named.find((path) => `/${path}`.endsWith(`/${folder}/${file}`.replace('//', '/'))) ??
        named.find((path) => path.endsWith('.kt')));
}
function failingPlace(failure, sources, cwd) {
    const testClass = failure.classname.split('$')[0] ?? '';
    const frames = [...failure.text.matchAll(/^\s*at (?:\S*\/)?([\w.$]+)\.[^.(]+\(([^:()]+):(\d+)\)/gm)].flatMap(([, className = '', file = '', line]) => {
        const path = sourceOf(className, file, sources);
        return path ? [{ inTest: className.split('$')[0] === testClass, place: { path, line: Number(line) } }] : [];
    });
    const frame = frames.find(({ inTest }) => inTest) ?? frames[0];
    if (frame)
        return frame.place;
    const stem = testClass.split('.').at(-1);
    const files = ['java', 'kt'].flatMap((extension) => sourceOf(testClass, `${stem}.${extension}`, sources) ?? []);
    return (0,_checkout_js__WEBPACK_IMPORTED_MODULE_2__/* .placeOf */ .$t)(` ${partsOfTest(testName(failure)).method}(`, files, cwd) ?? { path: files[0] };
}
/** The tests after it never ran. A build that is told to ignore failures exits 0 even so. */
const CRASH = /(The forked VM terminated without|There was (a timeout|an error) in the fork|Process 'Gradle Test Executor \d+' finished with non-zero).*/;
/** The reports decide, since both build tools can be told to exit 0 over failed tests. */
function readJvmTests(output, reports, sources, cwd) {
    const cases = reports.flatMap(_junit_js__WEBPACK_IMPORTED_MODULE_3__/* .readJunit */ .f);
    const having = (status) => cases.filter((one) => one.status === status);
    const failures = having('failed').map((one) => (0,_text_failed_test_js__WEBPACK_IMPORTED_MODULE_4__/* .failedTest */ .sf)(testName(one), failingPlace(one, sources, cwd) ?? {}, one.message));
    const crash = CRASH.exec(`${output.stdout}\n${output.stderr}`)?.[0];
    const problems = [...compileErrors(output), ...failures, ...(crash ? [{ rule: 'test-crash', message: crash }] : [])];
    const passedNames = having('passed').map(testName);
    if (passedNames.length + failures.length === 0)
        return { problems, ...(output.code === 0 && !crash && { skipped: 'no tests ran' }) };
    const tests = { passed: passedNames.length, failed: failures.length, skipped: having('skipped').length, passedNames };
    return { problems, tests };
}


/***/ }),

/***/ 4961:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   LJ: () => (/* binding */ ktlintCheck),
/* harmony export */   eE: () => (/* binding */ gradleKtlint),
/* harmony export */   eu: () => (/* binding */ ktlintFormat)
/* harmony export */ });
/* harmony import */ var _gradle_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13976);
/* harmony import */ var _located_output_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50999);
/* harmony import */ var _tool_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59601);



const KOTLIN = ['.kt', '.kts'];
/** The rules that its formatter cannot satisfy. The rest of the standard set is layout. */
const NEEDS_A_PERSON = /naming$|-location$|:(filename|package-name|enum-entry-name-case|no-wildcard-imports|max-line-length|no-empty-file|no-consecutive-comments|kdoc|comment-wrapping|kdoc-wrapping|mixed-condition-operators|(type|value)-(argument|parameter)-comment)$/;
const isLayout = ({ rule }) => rule.startsWith('standard:') && !NEEDS_A_PERSON.test(rule);
/** One program serves as both formatter and linter, and each problem is reported by only one of them. */
const ktlint = (pick) => ({
    name: 'ktlint',
    install: 'brew install ktlint, or see https://pinterest.github.io/ktlint',
    understands: KOTLIN,
    check: ({ files, report }) => [`--reporter=json,output=${report}`, ...files],
    read({ report, stdout, stderr }) {
        if (report === undefined)
            return { problems: [], broken: `${stderr}\n${stdout}`.trim().slice(0, 600) };
        const all = JSON.parse(report).flatMap(({ file, errors }) => errors.map((error) => ({ ...error, path: file, rule: error.rule || 'syntax-error' })));
        return { problems: pick(all), harmlessExit: all.length > 0 };
    },
});
const ktlintFormat = {
    ...ktlint((problems) => problems
        .filter((problem) => isLayout(problem) || problem.rule === 'syntax-error')
        .map((problem) => (isLayout(problem) ? { ...problem, rule: _tool_js__WEBPACK_IMPORTED_MODULE_1__/* .UNFORMATTED */ .Kv } : problem))),
    fix: ({ files }) => ['--format', ...files],
};
const ktlintCheck = ktlint((problems) => problems.filter((problem) => !isLayout(problem)));
const PLAIN = /^(?<path>\S.*?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.+?)(?: \((?<rule>[\w:-]+)\))?$/gm;
/** Through a Gradle plugin, which pins ktlint's version. */
const gradleKtlint = (project, check, fix) => ({
    ..._gradle_js__WEBPACK_IMPORTED_MODULE_0__/* .GRADLE */ .M2,
    name: 'ktlint',
    understands: KOTLIN,
    scope: 'project',
    check: () => (0,_gradle_js__WEBPACK_IMPORTED_MODULE_0__/* .gradleArguments */ .IC)(project, check),
    fix: () => (0,_gradle_js__WEBPACK_IMPORTED_MODULE_0__/* .gradleArguments */ .IC)(project, fix),
    slowFix: true,
    read(output) {
        if ((0,_gradle_js__WEBPACK_IMPORTED_MODULE_0__/* .lacksTask */ .gT)(output))
            return { problems: [], skipped: 'the Gradle project does not apply ktlint' };
        const text = `${output.stdout}\n${output.stderr}`.replace(/^[ew]: .*/gm, '');
        const problems = (0,_located_output_js__WEBPACK_IMPORTED_MODULE_2__/* .problemsMatching */ .mh)(text, PLAIN, 'ktlint').map((one) => ({ ...one, warning: output.code === 0 }));
        return (0,_gradle_js__WEBPACK_IMPORTED_MODULE_0__/* .gradleReading */ .oy)(output, { problems });
    },
});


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