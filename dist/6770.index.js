"use strict";
exports.id = 6770;
exports.ids = [6770,8280,5899,8480,4263];
exports.modules = {

/***/ 44666:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   hB: () => (/* binding */ includedProjects),
/* harmony export */   i2: () => (/* binding */ sharedScripts),
/* harmony export */   io: () => (/* binding */ gradleProjects),
/* harmony export */   lU: () => (/* binding */ scriptIn)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52515);
/* harmony import */ var _sources_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(60204);
// Gradle's scripts are programs, so this reads the usual ways of writing them, and errs toward running more.




const withoutComments = (script) => script.replace(/("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|\/\/.*|\/\*[\s\S]*?\*\//g, (_, text) => text ?? '');
const scriptIn = (folder, kind, tree) => withoutComments(tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, `${kind}.gradle`)) ?? tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, `${kind}.gradle.kts`)) ?? '');
const groupsOf = (text, pattern) => [...text.matchAll(pattern)].map(([, group = '']) => group);
const asProjectPath = (name) => (name.startsWith(':') ? name : `:${name}`);
/** The folder of each project that the settings name, by its path, such as `:apps:web`. */
const includedProjects = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, workspace) => {
    const settings = scriptIn(workspace, 'settings', tree);
    const lists = groupsOf(settings, /\binclude\b\s*\(?((?:\s*["'][^"'\n]+["']\s*,?)+)/g);
    const names = lists.flatMap((list) => groupsOf(list, /["']([^"'\n]+)["']/g)).filter((name) => !name.includes('$'));
    const folders = new Map(names.map((name) => [asProjectPath(name), (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(workspace, `./${name.replaceAll(':', '/')}`)]));
    const moved = /project\(\s*["']([^"']+)["']\s*\)\.projectDir\s*=[^"'\n]*["'](?:\$\{?\w+\}?\/)?([^"'$]+)["']/g;
    for (const [, name = '', folder = ''] of settings.matchAll(moved))
        folders.set(asProjectPath(name), (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(workspace, folder));
    return folders.set(':', workspace);
});
const includedBuilds = (workspace, tree) => groupsOf(scriptIn(workspace, 'settings', tree), /\bincludeBuild\s*\(?\s*["']([^"']+)["']/g).map((folder) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(workspace, folder));
/** What may configure a project besides its own script: blocks in those above it, applied scripts, convention plugins. */
function sharedScripts({ path, workspace }, tree) {
    const above = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(path)
        .filter((folder) => folder !== path && (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(folder, workspace))
        .map((folder) => scriptIn(folder, 'build', tree))
        .filter((script) => /\b(subprojects|allprojects|configure)\b|^\s*project\([^)]*\)\s*\{/m.test(script));
    const plugins = [...['buildSrc', 'gradle'].map((name) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(workspace, name)), ...includedBuilds(workspace, tree)]
        .filter((folder) => !(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(workspace, folder))
        .flatMap((folder) => tree.below(folder))
        .filter((file) => /\.gradle(\.kts)?$/.test(file) && !/^(build|settings)\./.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file)));
    return [...above, ...plugins.map((file) => withoutComments(tree.text(file) ?? ''))].join('\n');
}
/** `projects.apps.webShop` stands for `:apps:web-shop`. */
const accessorOf = (projectPath) => projectPath.replaceAll(':', '.').replace(/[-_]/g, '').toLowerCase();
function referenced(script, included) {
    const paths = groupsOf(script, /\bproject\s*\(\s*(?:path\s*[:=]\s*)?["']([^"']+)["'](?![^)]*\)\s*\{\s*\n(?!\s*exclude))/g).map(asProjectPath);
    const accessors = groupsOf(script, /\bprojects((?:\.\w+)+)/g).map(accessorOf);
    const byAccessor = [...included].filter(([name]) => accessors.includes(accessorOf(name))).map(([, folder]) => folder);
    // Where the settings compute their includes, the folder is the best guess.
    const byPath = paths.map((name) => included.get(name) ?? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(included.get(':') ?? '.', `./${name.replaceAll(':', '/')}`));
    return [...byPath, ...byAccessor];
}
/** Left out: buildSrc, which every build compiles, and a folder that only gathers projects. Both are shared files. */
function gradleProjects(folders, tree) {
    const marked = new Set(folders);
    const hasSettings = (folder) => tree.namesIn(folder).some((name) => /^settings\.gradle(\.kts)?$/.test(name));
    const ownerOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((folder) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(folder).find((above) => marked.has(above)));
    const gatherers = new Set(folders.filter((folder) => folder !== '.').map((folder) => ownerOf((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(folder))));
    const hasCode = (folder) => tree
        .below(folder)
        .some((path) => (0,_sources_js__WEBPACK_IMPORTED_MODULE_1__/* .isJvmSource */ .N)(path) && ownerOf((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)) === folder && !/(^|\/)buildSrc\//.test(path));
    const kept = folders
        .filter((folder) => !folder.split('/').includes('buildSrc') && (!gatherers.has(folder) || hasCode(folder)))
        .map((path) => ({ path, workspace: (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(path).find(hasSettings) ?? path }));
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


/***/ }),

/***/ 53089:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ jvmLanguage),
/* harmony export */   e: () => (/* binding */ usesMaven)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16668);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99784);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46513);
/* harmony import */ var _gradle_scripts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44666);
/* harmony import */ var _maven_poms_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95067);
// Java and Kotlin share their builds. Each language takes a build whole, and one with both is listed as Java's.







const MARKER = /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/;
const WRAPPERS = process.platform === 'win32' ? { mvn: 'mvnw.cmd', gradle: 'gradlew.bat' } : { mvn: 'mvnw', gradle: 'gradlew' };
/** Beside a Gradle build, a POM is often there only to publish with; a wrapper shows which one is in use. */
function usesMaven(folder, tree) {
    const names = tree.namesIn(folder);
    const hasGradle = names.some((name) => MARKER.test(name) && name !== 'pom.xml');
    return names.includes('pom.xml') && !(hasGradle && names.includes('gradlew') && !names.includes('mvnw'));
}
function allProjects(folders, tree) {
    const poms = folders.filter((folder) => tree.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(folder, 'pom.xml')));
    const scripts = folders.filter((folder) => tree.namesIn(folder).some((name) => name !== 'pom.xml' && MARKER.test(name)));
    const gradle = (0,_gradle_scripts_js__WEBPACK_IMPORTED_MODULE_4__/* .gradleProjects */ .io)(scripts, tree).filter(({ workspace }) => !usesMaven(workspace, tree));
    const taken = new Set(gradle.map(({ path }) => path));
    const maven = (0,_maven_poms_js__WEBPACK_IMPORTED_MODULE_5__/* .mavenProjects */ .St)(poms, tree).filter(({ path, workspace }) => !taken.has(path) && usesMaven(workspace, tree));
    return [...maven, ...gradle];
}
/** The project's wrapper stands in for the build tool on PATH. */
const environment = ({ workspace }, { tree }) => ({
    env: {},
    find(program) {
        const wrapper = WRAPPERS[program];
        const script = wrapper &&
            (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .upwardFrom */ .gE)(workspace)
                .map((folder) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(folder, wrapper))
                .find(tree.has);
        if (!script)
            return (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programOnPath */ .B)(program) ? [program] : undefined;
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tree.root, script);
        try {
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
            return [path];
        }
        catch {
            // A wrapper that was committed from Windows is not executable.
            return ['sh', path];
        }
    },
});
/** `takes` says whether a build with these kinds of source file is this language's. */
const jvmLanguage = (takes) => ({
    ecosystem: 'jvm',
    extensions: ['.java', '.kt', '.kts'],
    isMarker: (name) => MARKER.test(name),
    projects(folders, tree) {
        const isTaken = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .B)((workspace) => {
            const files = tree.below(workspace).filter((path) => !/(^|\/)(buildSrc|build-logic|\.mvn|resources)\//.test(path));
            return takes((extension) => files.some((path) => path.endsWith(extension)));
        });
        return allProjects(folders, tree).filter(({ workspace }) => isTaken(workspace));
    },
    isShared: (name) => MARKER.test(name) || name === 'gradle.properties' || name === 'lombok.config',
    environment,
});


/***/ }),

/***/ 95067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jg: () => (/* binding */ pomsOf),
/* harmony export */   St: () => (/* binding */ mavenProjects),
/* harmony export */   cd: () => (/* binding */ interpolated),
/* harmony export */   fK: () => (/* binding */ valueAt)
/* harmony export */ });
/* harmony import */ var _system_xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11428);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52515);



const pomIn = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, folder) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseXml */ .ge)(tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, 'pom.xml'))));
const valueAt = (element, ...names) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(element, ...names)[0]?.text;
/** A module or a parent is named by its folder or by its POM. */
const toFolder = (from, path) => {
    const named = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(from, path.replaceAll('\\', '/'));
    return named.endsWith('.xml') ? (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(named) : named;
};
/** The folder, then those of its parent POMs as far as the repository holds them. */
function lineage(folder, tree) {
    const folders = [folder];
    for (let at = folder;;) {
        const [parent] = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(pomIn(tree, at), 'parent');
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
    const byDefault = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(pom, 'profiles', 'profile').filter((profile) => valueAt(profile, 'activation', 'activeByDefault') === 'true' || valueAt(profile, 'activation', 'jdk'));
    return [pom, ...byDefault]
        .flatMap((holder) => [
        ...(0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(holder, 'modules', 'module'),
        ...(0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(holder, 'subprojects', 'subproject'),
    ])
        .map(({ text }) => toFolder(folder, text));
};
function artifactsNeeded(folder, tree) {
    const poms = pomsOf(folder, tree);
    const holders = poms.flatMap((pom) => [pom, ...(0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(pom, 'profiles', 'profile')]);
    const plugins = holders.flatMap((holder) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(holder, 'build', 'plugins', 'plugin'));
    const needed = [
        ...poms.flatMap((pom) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(pom, 'parent')),
        ...plugins,
        ...plugins.flatMap((plugin) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(plugin, 'configuration', 'annotationProcessorPaths', 'path')),
        ...[...holders, ...plugins].flatMap((holder) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(holder, 'dependencies', 'dependency')),
        ...holders
            .flatMap((holder) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(holder, 'dependencyManagement', 'dependencies', 'dependency'))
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


/***/ }),

/***/ 60204:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ isJvmSource)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);

const JVM_SOURCES = ['.java', '.kt', '.groovy', '.scala'];
const isJvmSource = (path) => JVM_SOURCES.includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path));


/***/ }),

/***/ 11428:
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


/***/ }),

/***/ 90691:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $6: () => (/* binding */ textAt),
/* harmony export */   $n: () => (/* binding */ sourcesUnder),
/* harmony export */   A8: () => (/* binding */ freshReports),
/* harmony export */   mz: () => (/* binding */ filesUnder),
/* harmony export */   z$: () => (/* binding */ liesIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36290);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46513);
// What a tool's reader can learn from the files where the tool ran.





/** Whether a path, absolute or relative to the folder, lies in that absolute folder. */
function liesIn(folder, path) {
    const way = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(folder, (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, path));
    return way.split(node_path__WEBPACK_IMPORTED_MODULE_1__.sep)[0] !== '..' && !(0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(way);
}
function textAt(cwd, path) {
    try {
        return (0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, path)));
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
/** Installed packages, hidden folders, and what build tools write beside their manifests. */
const isForeign = (name, siblings) => name.startsWith('.') ||
    name === 'node_modules' ||
    (/^(target|build|bin|obj)$/.test(name) &&
        siblings.some((one) => /^(Cargo\.toml|pom\.xml)$|\.(gradle(\.kts)?|csproj)$/.test(one)));
/** The project's own files below a folder, relative to `cwd` and with forward slashes. */
function sourcesUnder(cwd, folder = '.') {
    const entries = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, folder), { withFileTypes: true })) ?? [];
    const names = entries.map(({ name }) => name);
    return entries.flatMap((entry) => {
        const path = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(folder, entry.name);
        if (!entry.isDirectory())
            return [path];
        return isForeign(entry.name, names) ? [] : sourcesUnder(cwd, path);
    });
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

/***/ 66770:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLS: () => (/* binding */ TOOLS)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/system/xml.ts
var xml = __webpack_require__(11428);
// EXTERNAL MODULE: ./src/projects/jvm/maven-poms.ts
var maven_poms = __webpack_require__(95067);
;// CONCATENATED MODULE: ./src/projects/jvm/maven-plugins.ts
// How a module's POMs declare and configure a plugin.


/** A plugin that is only managed is not in use, though its settings count. */
function declaredPlugin({ artifact }, poms) {
    const entries = (holders, ...path) => holders
        .flatMap((holder) => (0,xml/* childrenAt */.jI)(holder, 'build', ...path, 'plugins', 'plugin'))
        .filter((plugin) => (0,maven_poms/* valueAt */.fK)(plugin, 'artifactId') === artifact);
    const own = entries(poms.slice(0, 1));
    const inherited = entries(poms.slice(1)).filter((plugin) => (0,maven_poms/* valueAt */.fK)(plugin, 'inherited') !== 'false');
    if (own.length + inherited.length === 0)
        return undefined;
    const plugins = [...own, ...inherited, ...entries(poms, 'pluginManagement')];
    const executions = plugins.flatMap((plugin) => (0,xml/* childrenAt */.jI)(plugin, 'executions', 'execution'));
    const configured = executions.find((execution) => (0,xml/* childrenAt */.jI)(execution, 'configuration').length > 0);
    return {
        execution: configured ? `@${(0,maven_poms/* valueAt */.fK)(configured, 'id') ?? 'default'}` : '',
        configurations: [configured, ...plugins].flatMap((holder) => (0,xml/* childrenAt */.jI)(holder, 'configuration')),
    };
}
/** Whether one of these is active, only Maven can tell. */
const conditionalProfiles = (poms) => poms
    .flatMap((pom) => (0,xml/* childrenAt */.jI)(pom, 'profiles', 'profile'))
    .filter((profile) => (0,xml/* childrenAt */.jI)(profile, 'activation')[0]);
/** Known from the files, so that a change which switches a check off is noticed. `config` is `.mvn/maven.config`. */
function isSwitchedOff(plugin, poms, config) {
    const properties = plugin.switches;
    const settings = declaredPlugin(plugin, poms)?.configurations ?? [];
    const switches = settings.flatMap(({ children }) => children).filter(({ name }) => /^skip(Tests)?$/.test(name));
    // An execution or a profile may switch it on again, which only Maven can tell.
    const profiles = conditionalProfiles(poms);
    const values = [
        ...switches,
        ...profiles.flatMap((profile) => ['skip', ...properties].flatMap((name) => (0,xml/* descendants */.DG)(profile, name))),
    ];
    if (values.some(({ text }) => (0,maven_poms/* interpolated */.cd)(text, poms) !== 'true'))
        return false;
    const flags = config.split(/\s+/).map((flag) => flag.replace(/=true$/, ''));
    return (switches.length > 0 ||
        properties.some((name) => flags.includes(`-D${name}`) || (0,maven_poms/* interpolated */.cd)(`\${${name}}`, poms) === 'true'));
}

// EXTERNAL MODULE: ./src/tools/checkout.ts
var checkout = __webpack_require__(90691);
// EXTERNAL MODULE: ./src/tools/parsers/checkstyle.ts
var checkstyle = __webpack_require__(64263);
// EXTERNAL MODULE: ./src/tools/parsers/free-text.ts + 1 modules
var free_text = __webpack_require__(73993);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
// EXTERNAL MODULE: ./src/tools/parsers/located-output.ts
var located_output = __webpack_require__(75346);
;// CONCATENATED MODULE: ./src/tools/jvm/compile-errors.ts
// What javac and kotlinc say, under Maven and Gradle alike.


const COMPILER_ERRORS = [
    /^\[ERROR\] (?<path>\S.*?\.(?:java|kt|groovy)): ?[[(](?<line>\d+)(?:, ?(?<column>\d+))?[\])]:? (?<message>.*(?:\n(?:\[ERROR\])? +symbol: .*)?)/gm,
    /^ *(?<path>[^\s[].*?\.java):(?<line>\d+): error: (?<message>.*)/gm,
    /^(?:e:|\[ERROR\]) (?<path>\S.*?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.*)/gm,
    /^e: (?<path>\S.*?\.kts?): \((?<line>\d+), (?<column>\d+)\): (?<message>.*)/gm,
];
// Kotlin names a file by its URL, and on Windows a slash may stand before the drive.
const asPath = (path = '') => (path.startsWith('file://') ? (0,external_node_querystring_.unescape)(path.slice('file://'.length)) : path).replace(/^\/([A-Za-z]:)/, '$1');
function compileErrors({ code, stdout, stderr }) {
    if (code === 0)
        return [];
    const found = COMPILER_ERRORS.flatMap((pattern) => (0,located_output/* problemsMatching */.mh)(`${stdout}\n${stderr}`, pattern, located_output/* COMPILE_ERROR */.by));
    return (0,located_output/* distinct */.dM)(found.map((one) => ({
        ...one,
        path: asPath(one.path),
        message: one.message.replace('[ERROR]', '').replace(/\s+/g, ' '),
    })));
}

// EXTERNAL MODULE: ./src/projects/jvm/gradle-scripts.ts
var gradle_scripts = __webpack_require__(44666);
// EXTERNAL MODULE: ./src/projects/jvm/jvm.ts
var jvm = __webpack_require__(53089);
// EXTERNAL MODULE: ./src/projects/jvm/sources.ts
var sources = __webpack_require__(60204);
// EXTERNAL MODULE: ./src/types/paths.ts
var types_paths = __webpack_require__(46513);
;// CONCATENATED MODULE: ./src/tools/jvm/gradle.ts
// What Gradle's tasks share. Gradle runs in the folder of the build that holds the project.





const GRADLE = {
    ecosystem: 'jvm',
    program: ['gradle'],
    install: 'install a JDK and Gradle (in a workflow, add actions/setup-java), or commit the Gradle wrapper',
    artifacts: ['.gradle', '.kotlin', 'build'],
};
/** A plugin that is only put on the class path, for subprojects to apply, is not in use here. */
const appliedPart = (script) => script.replace(/^.*(\bapply\s*\(?\s*false|\bclasspath\b).*$/gm, '');
/** All the script text that may configure the project. */
const scriptsFor = ({ project, tree }) => appliedPart(`${(0,gradle_scripts/* scriptIn */.lU)(project.path, 'build', tree)}\n${(0,gradle_scripts/* sharedScripts */.i2)(project, tree)}`);
/** For a task of a Gradle build, if its scripts name the plugin. */
const chosenByScript = (context, plugin) => !(0,jvm/* usesMaven */.e)(context.project.workspace, context.tree) && (!plugin || plugin.test(scriptsFor(context)))
    ? { place: 'the Gradle build' }
    : undefined;
function flavourOf({ path }, tree) {
    const script = appliedPart((0,gradle_scripts/* scriptIn */.lU)(path, 'build', tree));
    if (/multiplatform/i.test(script) || tree.below((0,types_paths/* within */.ux)(path, 'src/commonMain')).length > 0)
        return 'multiplatform';
    return /^\s*android\s*\{/m.test(script) ? 'android' : 'jvm';
}
function gradleTask({ project, tree, projects }, more) {
    const { path, workspace } = project;
    const paths = new Set(projects.map((other) => other.path));
    // Subprojects with no build file, which the one above configures, are known by their sources.
    const owned = tree
        .below(path)
        .filter((file) => (0,sources/* isJvmSource */.N)(file) && !/(^|\/)buildSrc\//.test(file))
        .map((file) => (0,types_paths/* within */.ux)(path, /^(.*?)\/src\//.exec(`./${(0,types_paths/* relativeTo */.Mf)(path, file)}`)?.[1] ?? '.'));
    const folders = [...new Set([path, ...owned])].filter((folder) => (0,types_paths/* upwardFrom */.gE)(folder).find((above) => above === path || paths.has(above)) === path && (0,types_paths/* isInside */.FK)(folder, workspace));
    const name = [...(0,gradle_scripts/* includedProjects */.hB)(tree, workspace)].find(([, folder]) => folder === path)?.[0];
    const options = {
        folders: folders.map((folder) => (0,types_paths/* relativeTo */.Mf)(workspace, folder)),
        path: folders.length === 1 ? name : undefined,
        hasSources: owned.length > 0,
        flavour: flavourOf(project, tree),
    };
    return { folder: workspace, lock: `gradle ${workspace}`, args: [], options: { ...options, ...more } };
}
const gradleArguments = ({ path, folders: [folder = '.'] }, ...tasks) => [
    // Neither Gradle nor Kotlin's compiler may leave a daemon behind.
    ...['--no-daemon', '--console=plain', '--continue', '-Pkotlin.compiler.execution.strategy=in-process'],
    // A bare task name runs in every project at or below the folder.
    ...(path === undefined
        ? [...(folder === '.' ? [] : ['-p', folder]), ...tasks]
        : tasks.map((task) => `${path}:${task}`.replace('::', ':'))),
];
const lacksTask = ({ stderr }) => /^(Task '\w+' not found in|Cannot locate tasks that match)/m.test(stderr.replace(/^ +/gm, ''));
const CANNOT_RUN = /^.*(Could not (resolve|download|install Gradle)|Plugin \[.*was not found|JAVA_HOME|Cannot find a Java installation|No matching toolchains|SDK location not found|Unsupported class file major|UnknownHostException|GradleWrapperMain|Unable to access jarfile).*/m;
function gradleResult(output, parsed) {
    if (output.code === 0 || parsed.problems.some(({ warning }) => !warning))
        return parsed;
    const cause = CANNOT_RUN.exec(output.stderr || output.stdout)?.[0];
    if (cause)
        return { ...parsed, outcome: (0,free_text/* broken */.mw)(cause.replace(/^[\s>]+/, '')) };
    const script = /^\* Where:\r?\n.*? '(.+)' line: (\d+)\s+\* What went wrong:\r?\n([\s\S]*?)\r?\n\r?\n/m.exec(output.stderr);
    if (!script)
        return parsed;
    const message = (script[3] ?? '').replace(/\s*\n[\s>]*/g, ' ');
    return {
        ...parsed,
        outcome: (0,free_text/* broken */.mw)(message),
        problems: [{ path: script[1], line: Number(script[2]), rule: 'build-script', message }],
    };
}
const notApplied = (plugin) => ({
    problems: [],
    outcome: (0,free_text/* skipped */.hT)(`the Gradle project does not apply ${plugin}`),
});
/** A platform or a documentation project has neither the usual tasks nor any code. */
const missingTask = ({ hasSources }, task) => ({
    problems: [],
    outcome: hasSources
        ? (0,free_text/* broken */.mw)(`the Gradle project has no task ${task}`)
        : (0,free_text/* skipped */.hT)('the Gradle project has no Java or Kotlin code'),
});

// EXTERNAL MODULE: ./src/tools/flags.ts
var tools_flags = __webpack_require__(98280);
// EXTERNAL MODULE: ./src/tools/written.ts
var written = __webpack_require__(94692);
;// CONCATENATED MODULE: ./src/tools/jvm/gradle-arguments.ts
// A Gradle command as a workflow writes it, and what it means for one project of the build.




/** Every project with code has these. Any other task may be missing from the project that a change affects. */
const BUILD_TASK = /^(assemble|classes|testClasses|jar|javadoc|check|build)$/;
const TEST_TASK = /^(test|check|build)$/;
const STYLE_TASK = /^(spotlessCheck|checkstyle(Main|Test)|ktlintCheck|lintKotlin)$/;
const HARMLESS_TASK = /^(clean|jacocoTestReport)$/;
const VALUED = /^(-[DPpxI]|--(exclude-task|project-dir|tests|console|warning-mode|max-workers|init-script))$/;
const split = (args) => (0,tools_flags/* splitArguments */.vj)(args.flatMap((word) => /^(-[DPx])(.+)$/s.exec(word)?.slice(1) ?? word), (flag) => VALUED.test(flag));
const bare = (task) => task.slice(task.lastIndexOf(':') + 1);
const excluded = (args) => ['-x', '--exclude-task'].flatMap((flag) => (0,tools_flags/* valuesOf */.sm)(split(args), flag));
const leavesOutTests = (args) => excluded(args).some((task) => task === 'test' || task === 'check');
/** The arguments, if the command starts Gradle for tasks that are all known, and one of them is wanted. */
function gradleArgumentsOf([program = '', ...args], wanted) {
    const { flags, paths } = split(args);
    const tasks = paths.map(bare);
    const isKnown = tasks.every((task) => [BUILD_TASK, TEST_TASK, STYLE_TASK, HARMLESS_TASK].some((known) => known.test(task))) &&
        !flags.some(([name]) => /^(-[Im]|--(tests|init-script|dry-run|write-[\w-]+))$/.test(name));
    return /(^|\/)gradlew?(\.bat)?$/.test(program) && isKnown && tasks.some((task) => wanted.test(task))
        ? args
        : undefined;
}
/** What the draft's command does in this project. Undefined when it leaves the project out. */
function commandForProject(draft, { project, tree }) {
    if (!(0,written/* isWritten */.Q)(draft))
        return { flags: [], tasks: [] };
    const parsed = split(draft.args);
    const start = (0,types_paths/* within */.ux)(draft.folder, (0,tools_flags/* valuesOf */.sm)(parsed, '-p')[0] ?? (0,tools_flags/* valuesOf */.sm)(parsed, '--project-dir')[0] ?? '.');
    const reaches = (task) => task.includes(':')
        ? (0,gradle_scripts/* includedProjects */.hB)(tree, project.workspace).get(`:${task.replace(/^:|:?[^:]+$/g, '')}`) === project.path
        : (0,types_paths/* isInside */.FK)(project.path, start);
    const tasks = parsed.paths.filter(reaches).map(bare);
    const flags = [
        ...['-P', '-D'].flatMap((flag) => (0,tools_flags/* valuesOf */.sm)(parsed, flag).map((value) => flag + value)),
        ...excluded(draft.args).flatMap((task) => ['-x', task]),
    ];
    return (0,types_paths/* isInside */.FK)(start, project.workspace) && tasks.length > 0 ? { flags, tasks } : undefined;
}

;// CONCATENATED MODULE: ./src/tools/jvm/maven.ts
// What Maven's goals share. Maven runs in the folder of the build that holds the module.





const MAVEN = {
    ecosystem: 'jvm',
    program: ['mvn'],
    install: 'install a JDK and Maven (in a workflow, add actions/setup-java), or commit the Maven wrapper',
    artifacts: ['target'],
};
const pomsFor = ({ project, tree }) => (0,maven_poms/* pomsOf */.Jg)(project.path, tree);
/** For a goal of a Maven build, unless the build switches its plugin off. */
function chosenByPom(context, plugin) {
    const { project, tree } = context;
    const config = tree.text((0,types_paths/* within */.ux)(project.workspace, '.mvn/maven.config')) ?? '';
    const runs = (0,jvm/* usesMaven */.e)(project.workspace, tree) && !(plugin && isSwitchedOff(plugin, pomsFor(context), config));
    return runs ? { place: 'pom.xml' } : undefined;
}
const mavenTask = ({ project: { path, workspace } }, more) => ({
    folder: workspace,
    lock: `maven ${workspace}`,
    args: [],
    options: { module: (0,types_paths/* relativeTo */.Mf)(workspace, path), ...more },
});
const mavenArguments = ({ module }) => ['-B', ...(module === '.' ? [] : ['-pl', module])];
/** The JVM's and Maven's own failures, as opposed to the project's. */
const maven_CANNOT_RUN = /^.*(Could not (resolve|transfer|find artifact|collect)|could not be resolved|Non-resolvable|No plugin found|JAVA_HOME|release version \d+ not supported|invalid (target|source) release|No compiler is provided).*/m;
function mavenResult({ code, stdout, stderr }, parsed) {
    if (code === 0 || parsed.problems.some(({ warning }) => !warning))
        return parsed;
    const cause = maven_CANNOT_RUN.exec(`${stdout.replace(/^\[(INFO|WARNING)\].*/gm, '')}\n${stderr}`)?.[0];
    if (cause)
        return { ...parsed, outcome: (0,free_text/* broken */.mw)(cause.replace('[ERROR] ', '').slice(0, 600)) };
    // Such as PMD, SpotBugs or an API check, which the build runs beside its own work.
    const [, plugin, message] = /\[ERROR\] Failed to execute goal [\w.-]+:([\w.-]+):.*? on project [^:]+: (.*?)(?: -> \[Help|$)/m.exec(stdout) ?? [];
    const isCheck = plugin && message && !/surefire|failsafe|compiler|spotless|checkstyle/.test(plugin);
    return isCheck ? { ...parsed, problems: [...parsed.problems, { rule: plugin, message }] } : parsed;
}

;// CONCATENATED MODULE: ./src/tools/jvm/maven-arguments.ts
// A Maven command as a workflow writes it, and what it means for one module.





const PHASES = ['validate', 'compile', 'test-compile', 'test', 'package', 'integration-test', 'verify', 'install'];
const CHECKING_GOAL = /:(\w+-)?(check|cmp|enforce|javadoc|analyze-only|validate)(@[\w-]+)?$|^javadoc:(test-)?jar$/;
const HARMLESS_GOAL = /^clean$|jacoco.*:(prepare-agent|report[\w-]*)$|:(go-offline|tree)$/;
const maven_arguments_VALUED = /^(-[DPTfst]|-pl|-gs|--(define|activate-profiles|threads|file|settings|toolchains|projects|color))$/;
const SKIPS_TESTS = /^-D(skipTests|maven\.test\.skip)(=true)?$/;
const maven_arguments_split = (args) => (0,tools_flags/* splitArguments */.vj)(args.flatMap((word) => /^(-[DP])(.+)$/s.exec(word)?.slice(1) ?? word), (flag) => maven_arguments_VALUED.test(flag));
function mavenCommand(args) {
    const parsed = maven_arguments_split(args);
    const given = (short, long) => [...(0,tools_flags/* valuesOf */.sm)(parsed, short), ...(0,tools_flags/* valuesOf */.sm)(parsed, long)].filter(Boolean).map((value) => short + value);
    const flags = [...given('-P', '--activate-profiles'), ...given('-D', '--define')];
    return {
        flags: flags.filter((flag) => !/^-D(style\.color|org\.slf4j|maven\.repo\.local)/.test(flag)),
        phase: PHASES.findLast((phase) => parsed.paths.includes(phase))?.replace('install', 'verify'),
        goals: parsed.paths.filter((word) => CHECKING_GOAL.test(word)),
        skipsTests: flags.some((flag) => SKIPS_TESTS.test(flag)),
    };
}
const runsTests = ({ phase = '', skipsTests }) => !skipsTests && PHASES.indexOf(phase) >= PHASES.indexOf('test');
/** With no goal at all, Maven runs the POM's `defaultGoal`. */
const hasNoGoal = (args) => maven_arguments_split(args).paths.length === 0;
/** The arguments, if the command starts Maven and has no goal that might publish or rewrite something. */
function mavenArgumentsOf([program = '', ...args]) {
    const isKnown = (word) => PHASES.includes(word) || CHECKING_GOAL.test(word) || HARMLESS_GOAL.test(word);
    const isQuestion = args.some((word) => /^(-[vh]|--?(version|help))$/.test(word));
    return /(^|\/)mvnw?(\.cmd)?$/.test(program) && !isQuestion && maven_arguments_split(args).paths.every(isKnown) ? args : undefined;
}
/** For the row of a plugin: the command's arguments, if it names one of that plugin's goals. */
const namingGoal = (argv, plugin) => {
    const args = mavenArgumentsOf(argv);
    return args && mavenCommand(args).goals.some((goal) => plugin.test(goal)) ? args : undefined;
};
/** What the draft's command does in this module. Undefined when it leaves the module out. */
function commandForModule(draft, context) {
    if (!(0,written/* isWritten */.Q)(draft))
        return mavenCommand([]);
    const { path, workspace } = context.project;
    const poms = pomsFor(context);
    const parsed = maven_arguments_split(draft.args);
    const file = (0,types_paths/* within */.ux)(draft.folder, (0,tools_flags/* valuesOf */.sm)(parsed, '-f')[0] ?? (0,tools_flags/* valuesOf */.sm)(parsed, '--file')[0] ?? '.');
    const start = file.endsWith('.xml') ? (0,types_paths/* folderOf */.yS)(file) : file;
    const listed = [...(0,tools_flags/* valuesOf */.sm)(parsed, '-pl'), ...(0,tools_flags/* valuesOf */.sm)(parsed, '--projects')].flatMap((list) => list.split(','));
    const names = (entry) => entry.includes(':') ? entry.split(':')[1] === (0,maven_poms/* valueAt */.fK)(poms[0], 'artifactId') : (0,types_paths/* within */.ux)(start, entry) === path;
    const [left, taken] = [listed.filter((one) => /^[!-]/.test(one)), listed.filter((one) => !/^[!-]/.test(one))];
    if (!(0,types_paths/* isInside */.FK)(start, workspace) || !(0,types_paths/* isInside */.FK)(path, start))
        return undefined;
    if (left.some((one) => names(one.slice(1))) || (taken.length > 0 && !taken.some(names)))
        return undefined;
    const defaultGoal = hasNoGoal(draft.args)
        ? poms.map((pom) => (0,maven_poms/* valueAt */.fK)(pom, 'build', 'defaultGoal')).findLast(Boolean)
        : '';
    // A parent outside the repository may hold the default goal.
    return mavenCommand([...draft.args, ...(defaultGoal ?? 'verify').split(/\s+/)]);
}

;// CONCATENATED MODULE: ./src/tools/jvm/checkstyle.ts











const PLUGIN = { artifact: 'maven-checkstyle-plugin', switches: ['checkstyle.skip'] };
const CHECKSTYLE_GOAL = /checkstyle.*:check/;
const CHECKSTYLE = {
    name: 'checkstyle',
    kind: 'linter',
    files: ['*.java'],
    scope: 'project',
    configFiles: ['{,*[-_]}{checkstyle,checks}{,[-_]*}.xml', 'suppressions.xml'],
};
const flagsToSkipCheckstyle = (poms) => declaredPlugin(PLUGIN, poms) ? ['-Dcheckstyle.skip'] : [];
/** `threshold` is the lowest severity that fails the project's build. */
const readCheckstyle = ({ code }, reports, threshold) => reports
    .flatMap((xml) => (0,checkstyle.parseCheckstyle)(xml, threshold).problems)
    .map((problem) => (code === 0 ? { ...problem, warning: true } : problem));
const mavenCheckstyle = {
    ...MAVEN,
    ...CHECKSTYLE,
    id: 'maven-checkstyle',
    chosenBy: (context) => declaredPlugin(PLUGIN, pomsFor(context)) && chosenByPom(context, PLUGIN),
    recognize: (argv) => namingGoal(argv, CHECKSTYLE_GOAL),
    configure(draft, context) {
        const command = commandForModule(draft, context);
        if (!command || !chosenByPom(context))
            return undefined;
        const poms = pomsFor(context);
        const plugin = declaredPlugin(PLUGIN, poms);
        const severity = plugin?.configurations.map((settings) => (0,maven_poms/* valueAt */.fK)(settings, 'violationSeverity')).find(Boolean);
        const threshold = (0,maven_poms/* interpolated */.cd)(severity ?? '${checkstyle.violationSeverity}', poms);
        // The goal names the execution that holds the project's settings, without which Sun's rules would apply.
        const goal = `checkstyle:check${plugin?.execution ?? ''}`;
        const task = mavenTask(context, { goal, threshold: threshold.includes('$') ? 'error' : threshold });
        return { ...task, args: command.flags };
    },
    command: ({ options, args, report }) => [
        ...mavenArguments(options),
        ...args,
        `-Dcheckstyle.output.file=${report}`,
        options.goal,
    ],
    parse(output, call) {
        // The POM's own <outputFile> wins over ours.
        const own = () => (0,checkout/* freshReports */.A8)(call, (0,external_node_path_.join)(call.options.module, 'target'), 1).filter((xml) => xml.includes('<checkstyle'));
        const reports = output.report ? [output.report] : own();
        if (output.code === 0 && reports.length === 0)
            return { problems: [], outcome: (0,free_text/* skipped */.hT)('the POM skips checkstyle here') };
        return mavenResult(output, { problems: readCheckstyle(output, reports, call.options.threshold) });
    },
};
const gradleCheckstyle = {
    ...GRADLE,
    ...CHECKSTYLE,
    id: 'gradle-checkstyle',
    chosenBy: (context) => chosenByScript(context, /\bcheckstyle\b/),
    recognize: (argv) => gradleArgumentsOf(argv, /^checkstyle/),
    configure: (_, context) => gradleTask(context, {
        threshold: /maxWarnings\s*(=|\.set\()?\s*0\b/.test(scriptsFor(context)) ? 'warning' : 'error',
    }),
    command: ({ options }) => gradleArguments(options, 'cleanCheckstyleMain', 'cleanCheckstyleTest', 'checkstyleMain', 'checkstyleTest'),
    parse(output, call) {
        if (lacksTask(output))
            return notApplied('checkstyle');
        const { folders, threshold } = call.options;
        const reports = folders.flatMap((folder) => (0,checkout/* freshReports */.A8)(call, (0,external_node_path_.join)(folder, 'build/reports/checkstyle')));
        const errors = compileErrors(output);
        const problems = [...errors, ...readCheckstyle(output, reports, threshold)];
        return gradleResult(output, { problems, outcome: { type: errors.length > 0 ? 'stopped-early' : 'complete' } });
    },
};

// EXTERNAL MODULE: ./src/tools/parsed-output.ts
var parsed_output = __webpack_require__(28974);
;// CONCATENATED MODULE: ./src/tools/jvm/spotless.ts











const SPOTLESS = {
    name: 'spotless',
    kind: 'formatter',
    files: ['*.java', '*.kt', '*.kts', '*.groovy', '*.gradle', '*.scala', 'pom.xml'],
};
const SPOTLESS_GOAL = /spotless.*:check/;
const spotless_PLUGIN = { artifact: 'spotless-maven-plugin', switches: ['spotless.skip', 'spotless.check.skip'] };
const inPoms = (poms) => declaredPlugin(spotless_PLUGIN, poms) ?? declaredPlugin(spotless_PLUGIN, [...conditionalProfiles(poms), ...poms]);
const flagsToSkipSpotless = (poms) => inPoms(poms) ? ['-Dspotless.check.skip', '-Dspotless.apply.skip'] : [];
/** The files that a spotless configuration covers, from the names of its sections. */
function covers(sections) {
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
    return (path) => (known.length === 0 ? (0,sources/* isJvmSource */.N)(path) : known.some(([, pattern]) => pattern.test(path)));
}
const mavenCovers = (context) => covers(inPoms(pomsFor(context))?.configurations.flatMap(({ children }) => children.map(({ name }) => name)) ?? []);
function gradleCovers(context) {
    const scripts = scriptsFor(context);
    return covers([...scripts.slice(scripts.search(/\bspotless\s*\{/)).matchAll(/(\w+)\s*\{/g)].map(([, name = '']) => name));
}
/** Whether the project's build formats this file itself. */
const buildFormats = (context, path) => Boolean((mavenSpotless.chosenBy?.(context) && mavenCovers(context)(path)) ||
    (gradleSpotless.chosenBy?.(context) && gradleCovers(context)(path)));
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
    const reached = new Set(named.map(types_paths/* extensionOf */.je));
    const suspects = call.files.filter((path) => onlyCounted || (reached.size > 0 && !reached.has((0,types_paths/* extensionOf */.je)(path))));
    return [
        ...[...new Set([...named, ...suspects])].map((path) => ({
            path,
            rule: parsed_output/* UNFORMATTED */.Kv,
            message: 'spotless would reformat this',
            suspected: !named.includes(path),
        })),
        ...(0,located_output/* problemsMatching */.mh)(text, LINT, 'spotless').map((one) => ({ ...one, path: (0,external_node_path_.join)(folder, one.path ?? '') })),
    ];
}
/** It takes regular expressions for absolute paths, split at commas. A dot stands in for whatever is special. */
const mavenGoal = (goal, { files, options, args }) => [
    ...mavenArguments(options),
    ...args,
    `-DspotlessFiles=${files.map((file) => `.*${file.replace(/^\.\//, '').replace(/\W/gu, '.')}`).join(',')}`,
    `spotless:${goal}${options.execution}`,
];
const mavenSpotless = {
    ...MAVEN,
    ...SPOTLESS,
    id: 'maven-spotless',
    chosenBy: (context) => inPoms(pomsFor(context)) && chosenByPom(context, spotless_PLUGIN),
    recognize: (argv) => namingGoal(argv, SPOTLESS_GOAL),
    configure(draft, context) {
        const command = commandForModule(draft, context);
        if (!command || !chosenByPom(context))
            return undefined;
        const poms = pomsFor(context);
        const options = { execution: inPoms(poms)?.execution ?? '', optional: !declaredPlugin(spotless_PLUGIN, poms) };
        return { ...mavenTask(context, options), args: command.flags, takes: mavenCovers(context) };
    },
    command: (call) => mavenGoal('check', call),
    fix: (call) => mavenGoal('apply', call),
    parse(output, call) {
        if (call.options.optional && output.stdout.includes("No plugin found for prefix 'spotless'"))
            return { problems: [], outcome: (0,free_text/* skipped */.hT)('the profile that declares spotless is not active') };
        if (output.code === 0 && /Spotless (check )?skipped/.test(output.stdout))
            return { problems: [], outcome: (0,free_text/* skipped */.hT)('the POM skips spotless here') };
        return mavenResult(output, { problems: readSpotless(output, call.options.module, call) });
    },
};
const gradleSpotless = {
    ...GRADLE,
    ...SPOTLESS,
    id: 'gradle-spotless',
    scope: 'project',
    chosenBy: (context) => chosenByScript(context, /\bspotless\b/),
    recognize: (argv) => gradleArgumentsOf(argv, /^spotlessCheck$/),
    configure: (_, context) => ({ ...gradleTask(context, {}), takes: gradleCovers(context) }),
    command: ({ options }) => gradleArguments(options, 'spotlessCheck'),
    fix: ({ options }) => gradleArguments(options, 'spotlessApply'),
    parse: (output, call) => lacksTask(output)
        ? notApplied('spotless')
        : gradleResult(output, { problems: readSpotless(output, call.options.folders[0] ?? '.', call) }),
};

;// CONCATENATED MODULE: ./src/tools/jvm/ktlint.ts







const KTLINT = { name: 'ktlint', files: ['*.kt', '*.kts'], configFiles: ['.editorconfig'] };
/** Its Gradle plugins. Spotless has a `ktlint()` step of its own, which these do not match. */
const PLUGINS = [
    { named: /jlleitschuh\.gradle\.ktlint|plugins\.ktlint\b/, check: 'ktlintCheck', fix: 'ktlintFormat' },
    { named: /\bkotlinter\b/, check: 'lintKotlin', fix: 'formatKotlin' },
];
/** The rules that its formatter cannot satisfy. The rest of the standard set is layout. */
const NEEDS_A_PERSON = /naming$|-location$|:(filename|package-name|enum-entry-name-case|no-wildcard-imports|max-line-length|no-empty-file|no-consecutive-comments|kdoc|comment-wrapping|kdoc-wrapping|mixed-condition-operators|(type|value)-(argument|parameter)-comment)$/;
const isLayout = ({ rule }) => rule.startsWith('standard:') && !NEEDS_A_PERSON.test(rule);
const ktlintTasks = (context) => PLUGINS.filter(({ named }) => named.test(scriptsFor(context)));
const chosenAsPlugin = (context) => PLUGINS.map(({ named }) => chosenByScript(context, named)).find(Boolean);
/** A build that formats Kotlin itself has pinned its own tool and version. */
const needsProgram = (context) => context.tree.below(context.project.workspace).some((path) => path.endsWith('.kt')) &&
    !chosenAsPlugin(context) &&
    !buildFormats(context, 'A.kt');
/** One program serves as both formatter and linter, and each problem is reported by only one of them. */
const ktlint = (id, kind, pick) => ({
    ...KTLINT,
    ecosystem: 'jvm',
    id,
    kind,
    program: ['ktlint'],
    install: 'brew install ktlint, or see https://pinterest.github.io/ktlint',
    chosenBy(context) {
        const saying = (name, pattern) => (0,types_paths/* upwardFrom */.gE)(context.project.path)
            .map((folder) => (0,types_paths/* within */.ux)(folder, name))
            .find((path) => pattern.test(context.tree.text(path) ?? ''));
        const place = saying('.editorconfig', /^\s*ktlint_/m) ?? saying('pom.xml', /ktlint/);
        return place && needsProgram(context) ? { place } : undefined;
    },
    isDefault: (context) => context.environment().find('ktlint') !== undefined && needsProgram(context),
    command: ({ files, report }) => [`--reporter=json,output=${report}`, ...files],
    parse({ report, stdout, stderr }) {
        if (report === undefined)
            return { problems: [], outcome: (0,free_text/* broken */.mw)(`${stderr}\n${stdout}`.trim().slice(0, 600)) };
        const all = JSON.parse(report).flatMap(({ file, errors }) => errors.map((error) => ({ ...error, path: file, rule: error.rule || 'syntax-error' })));
        return { problems: pick(all), outcome: { type: all.length > 0 ? 'harmless-exit' : 'complete' } };
    },
});
const ktlintFormat = {
    ...ktlint('ktlint-format', 'formatter', (problems) => problems
        .filter((problem) => isLayout(problem) || problem.rule === 'syntax-error')
        .map((problem) => (isLayout(problem) ? { ...problem, rule: parsed_output/* UNFORMATTED */.Kv } : problem))),
    fix: ({ files }) => ['--format', ...files],
};
const ktlintCheck = ktlint('ktlint', 'linter', (problems) => problems.filter((problem) => !isLayout(problem)));
const PLAIN = /^(?<path>\S.*?\.kts?):(?<line>\d+):(?<column>\d+):? (?<message>.+?)(?: \((?<rule>[\w:-]+)\))?$/gm;
/** Through a Gradle plugin, which pins ktlint's version. */
const gradleKtlint = {
    ...GRADLE,
    ...KTLINT,
    id: 'gradle-ktlint',
    kind: 'linter',
    untested: true,
    scope: 'project',
    chosenBy: chosenAsPlugin,
    recognize: (argv) => gradleArgumentsOf(argv, /^(ktlintCheck|lintKotlin)$/),
    configure: (_, context) => ktlintTasks(context).map(({ check, fix }) => gradleTask(context, { check, fix })),
    command: ({ options }) => gradleArguments(options, options.check),
    fix: ({ options }) => gradleArguments(options, options.fix),
    slowFix: true,
    parse(output) {
        if (lacksTask(output))
            return notApplied('ktlint');
        const text = `${output.stdout}\n${output.stderr}`.replace(/^[ew]: .*/gm, '');
        const problems = (0,located_output/* problemsMatching */.mh)(text, PLAIN, 'ktlint').map((one) => ({ ...one, warning: output.code === 0 }));
        return gradleResult(output, { problems });
    },
};

;// CONCATENATED MODULE: ./src/tools/jvm/gradle-build.ts






const COMPILES = { jvm: 'testClasses', android: 'compileDebugUnitTestSources', multiplatform: 'assemble' };
/** `check` would also run the formatter and the linters, whose old problems would then block. */
function withoutStyleTasks(tasks, context) {
    if (!tasks.includes('check') && !tasks.includes('build'))
        return [];
    return [
        ...(gradleSpotless.chosenBy?.(context) ? ['spotlessCheck'] : []),
        ...(gradleCheckstyle.chosenBy?.(context) ? ['checkstyleMain', 'checkstyleTest'] : []),
        ...(gradleKtlint.chosenBy?.(context) ? ktlintTasks(context).map(({ check }) => check) : []),
    ].flatMap((task) => ['-x', task]);
}
const gradleBuild = {
    ...GRADLE,
    id: 'gradle-build',
    name: 'gradle build',
    kind: 'build',
    chosenBy: (context) => chosenByScript(context),
    recognize: (argv) => gradleArgumentsOf(argv, BUILD_TASK),
    configure(draft, context) {
        const command = commandForProject(draft, context);
        if (!command || !chosenByScript(context))
            return undefined;
        const task = gradleTask(context, {});
        // A task that also runs the tests is left to them.
        const named = command.tasks.filter((one) => BUILD_TASK.test(one) && (!TEST_TASK.test(one) || leavesOutTests(draft.args)));
        const tasks = [...new Set([COMPILES[task.options.flavour], ...named])];
        return {
            ...task,
            args: [...command.flags, ...withoutStyleTasks(tasks, context)],
            options: { ...task.options, tasks },
        };
    },
    command: ({ options, args }) => [...gradleArguments(options, ...options.tasks), ...args],
    parse: (output, { options }) => lacksTask(output)
        ? missingTask(options, options.tasks.join(' or '))
        : gradleResult(output, { problems: compileErrors(output) }),
};

// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/tools/parsers/junit.ts
var junit = __webpack_require__(48480);
// EXTERNAL MODULE: ./src/tools/parsers/text/failed-test.ts
var failed_test = __webpack_require__(3746);
;// CONCATENATED MODULE: ./src/tools/jvm/test-reports.ts
// Reads the JUnit reports that Maven and Gradle write.










/** `Class#method`, which is also how Maven selects one. */
const testName = ({ classname, name }) => `${classname}#${name}`;
/** The class and, where the report shows a method and not a display name, that method. */
function partsOfTest(test) {
    const [, className = '', method] = /^([\w.$]+)#(?:(\w+)(?:$|[([{]))?/.exec(test) ?? [];
    return { className, method };
}
/** The full names of the top-level classes in a source file. */
function classesIn(cwd, path) {
    const text = (0,checkout/* textAt */.$6)(cwd, path) ?? '';
    const prefix = /^package\s+([\w.]+)/m.exec(text)?.[1];
    return [...text.matchAll(/^(?:[a-z]+ )*class (\w+)/gm)].map(([, name = '']) => (prefix ? `${prefix}.${name}` : name));
}
/** Finds places in the sources below a folder. */
function placeFinder(cwd, folder) {
    const byName = (0,lists/* groupBy */.$z)((0,checkout/* sourcesUnder */.$n)(cwd, folder).filter(sources/* isJvmSource */.N), types_paths/* nameOf */.Vb);
    const linesOf = (0,once/* memoize */.B)((path) => ((0,checkout/* textAt */.$6)(cwd, path) ?? '').split('\n'));
    function sourceOf(className, file) {
        const named = byName.get(file) ?? [];
        const end = ['', ...className.split('.').slice(0, -1), file].join('/');
        // Kotlin does not tie a file's folder to its package.
        return named.find((path) => `/${path}`.endsWith(end)) ?? named.find((path) => path.endsWith('.kt'));
    }
    return {
        definition({ classname, name }) {
            const outer = classname.split('$')[0] ?? '';
            const files = ['java', 'kt', 'groovy', 'scala'].map((extension) => `${outer.split('.').at(-1)}.${extension}`);
            const path = files.map((file) => sourceOf(outer, file)).find(Boolean);
            if (path === undefined)
                return undefined;
            const method = name.replace(/[([{].*/s, '');
            const index = linesOf(path).findIndex((line) => [` ${method}(`, `\`${method}\``, `"${name}"`].some((form) => line.includes(form)));
            return index < 0 ? { path } : { path, line: index + 1 };
        },
        failure({ classname, text }) {
            const frames = [...text.matchAll(/^\s*at (?:\S*\/)?([\w.$]+)\.[^.(]+\(([^:()]+):(\d+)\)/gm)].flatMap(([, className = '', file = '', line]) => {
                const path = sourceOf(className, file);
                return path
                    ? [{ inTest: className.split('$')[0] === classname.split('$')[0], place: { path, line: Number(line) } }]
                    : [];
            });
            return (frames.find(({ inTest }) => inTest) ?? frames[0])?.place;
        },
    };
}
/** The tests after it never ran. A build that is told to ignore failures exits 0 even so. */
const CRASH = /(The forked VM terminated without|There was (a timeout|an error) in the fork|Process 'Gradle Test Executor \d+' finished with non-zero).*/;
/** The reports decide, since both build tools can be told to exit 0 over failed tests. */
function parseJvmTests(output, reports, { cwd, folder, failsFast }) {
    const cases = reports.filter((xml) => xml.includes('<testsuite')).flatMap(junit.readJunit);
    const find = placeFinder(cwd, folder);
    const failures = cases
        .filter(({ status }) => status === 'failed')
        .map((one) => (0,failed_test/* failedTest */.sf)(testName(one), find.failure(one) ?? find.definition(one) ?? {}, one.message));
    const crash = CRASH.exec(`${output.stdout}\n${output.stderr}`)?.[0];
    const problems = [...compileErrors(output), ...failures, ...(crash ? [{ rule: 'test-crash', message: crash }] : [])];
    const tests = (0,parsed_output/* testRunOf */.Hi)(cases.map((one) => ({ name: testName(one), status: one.status, ...find.definition(one) })));
    if (tests.passed + tests.failed > 0)
        return { problems, tests, outcome: { type: failsFast && tests.failed > 0 ? 'stopped-early' : 'complete' } };
    return output.code === 0 && !crash ? { problems, tests, outcome: (0,free_text/* skipped */.hT)('no tests ran') } : { problems };
}

;// CONCATENATED MODULE: ./src/tools/jvm/gradle-test.ts







const TESTS = { jvm: 'test', android: 'testDebugUnitTest', multiplatform: 'allTests' };
/** JaCoCo writes no XML unless a script tells it to. */
const COVERAGE_SCRIPT = `allprojects { owner ->
  tasks.withType(JacocoReport).configureEach {
    reports.xml.required.set(true)
    reports.xml.outputLocation.set(new File(owner.property('vetgateCoverage'), owner.path.replace(':', '_') + name + '.xml'))
  }
}
`;
/** A task that is up to date writes no report, which could not be told from one with no tests. So it is cleaned. */
function run({ options, args }, tasks) {
    const clean = `clean${TESTS[options.flavour].replace(/^./, (first) => first.toUpperCase())}`;
    return [...args, ...gradleArguments(options, clean, ...tasks)];
}
const gradleTest = {
    ...GRADLE,
    id: 'gradle-test',
    name: 'gradle test',
    kind: 'test-runner',
    supportFiles: { 'coverage.gradle': COVERAGE_SCRIPT },
    chosenBy: (context) => chosenByScript(context),
    recognize: (argv) => (leavesOutTests(argv) ? undefined : gradleArgumentsOf(argv, TEST_TASK)),
    configure(draft, context) {
        const command = commandForProject(draft, context);
        const named = command?.tasks.filter((task) => TEST_TASK.test(task)) ?? [];
        if (!command || !chosenByScript(context) || ((0,written/* isWritten */.Q)(draft) && named.length === 0))
            return undefined;
        const scripts = scriptsFor(context);
        const task = gradleTask(context, { failsFast: /\bfailFast\b/.test(scripts), hasJacoco: /\bjacoco\b/.test(scripts) });
        const tasks = named.length > 0 ? named : [TESTS[task.options.flavour]];
        return {
            ...task,
            args: [...command.flags, ...withoutStyleTasks(tasks, context)],
            options: { ...task.options, tasks },
        };
    },
    command(call) {
        const { options, coverageFolder, report } = call;
        if (!coverageFolder || !options.hasJacoco || options.flavour !== 'jvm')
            return run(call, options.tasks);
        const script = ['-I', (0,external_node_path_.join)((0,external_node_path_.dirname)(report), 'coverage.gradle'), `-PvetgateCoverage=${coverageFolder}`];
        return [...script, ...run(call, [...options.tasks, 'jacocoTestReport'])];
    },
    selectTests(tests, call) {
        const { flavour, folders } = call.options;
        // Reports hold display names, so only the class is sure to select a test. A filter that matches nothing fails.
        const classes = tests.flatMap(({ name = '', path }) => path ? classesIn(call.cwd, path) : partsOfTest(name).className);
        if (flavour === 'multiplatform' || folders.length > 1)
            return undefined;
        if (classes.length === 0 || !classes.every((name) => name.includes('.')))
            return undefined;
        return [...run(call, [TESTS[flavour]]), ...[...new Set(classes)].flatMap((name) => ['--tests', name])];
    },
    parse(output, call) {
        const { folders, tasks, failsFast } = call.options;
        if (lacksTask(output))
            return missingTask(call.options, tasks.join(' or '));
        const reports = folders.flatMap((folder) => (0,checkout/* freshReports */.A8)(call, (0,external_node_path_.join)(folder, 'build/test-results'), 1));
        return gradleResult(output, parseJvmTests(output, reports, { cwd: call.cwd, folder: folders[0] ?? '.', failsFast }));
    },
};

;// CONCATENATED MODULE: ./src/tools/jvm/maven-build.ts






/** Goals with which a plugin that is bound to the build edits the sources. */
const REWRITING_GOALS = ['format', 'sort', 'update-file-header', 'write'];
/** The goals that have no row of their own. */
const otherGoals = ({ goals }) => goals.filter((goal) => !SPOTLESS_GOAL.test(goal) && !CHECKSTYLE_GOAL.test(goal));
/** For a task that runs the module's phases. */
function lifecycleTask(context, args, more) {
    const poms = pomsFor(context);
    const flags = [...flagsToSkipSpotless(poms), ...flagsToSkipCheckstyle(poms)];
    const rewrites = poms.some((pom) => (0,xml/* descendants */.DG)(pom, 'goal').some(({ text }) => REWRITING_GOALS.includes(text)));
    return { ...mavenTask(context, { flags, ...more }), args, rewrites };
}
const lifecycleArguments = ({ options, args }) => [
    ...mavenArguments(options),
    ...(options.module === '.' ? [] : ['-am']),
    ...args,
    ...options.flags,
];
const mavenBuild = {
    ...MAVEN,
    id: 'maven-build',
    name: 'mvn test-compile',
    kind: 'build',
    configFiles: ['maven.config'],
    chosenBy: (context) => chosenByPom(context),
    recognize(argv) {
        const args = mavenArgumentsOf(argv);
        const command = mavenCommand(args ?? []);
        return args && (hasNoGoal(args) || command.phase || otherGoals(command).length > 0) ? args : undefined;
    },
    configure(draft, context) {
        const command = commandForModule(draft, context);
        if (!command || !chosenByPom(context))
            return undefined;
        // What follows the tests in a command is left to them.
        const isLate = command.skipsTests && runsTests({ ...command, skipsTests: false });
        const goals = runsTests(command)
            ? ['test-compile']
            : [(isLate && command.phase) || 'test-compile', ...otherGoals(command)];
        return lifecycleTask(context, command.flags, { goals });
    },
    command: (call) => [...lifecycleArguments(call), ...call.options.goals],
    parse: (output) => mavenResult(output, { problems: compileErrors(output) }),
};

;// CONCATENATED MODULE: ./src/tools/jvm/maven-test.ts











const SUREFIRE = { artifact: 'maven-surefire-plugin', switches: ['skipTests', 'maven.test.skip'] };
const JACOCO = { artifact: 'jacoco-maven-plugin', switches: [] };
const MAX_EXCLUDES_LENGTH = 4000;
/** By class, or where that is too long by package. None of the patterns may match one of the module's own tests. */
function foreignTests({ project, tree, projects }, poms) {
    const testsIn = (folder) => tree
        .below((0,types_paths/* within */.ux)(folder, 'src/test'))
        .filter(sources/* isJvmSource */.N)
        .map((path) => (0,types_paths/* relativeTo */.Mf)(folder, path).replace(/^src\/test\/[^/]+\//, ''));
    const own = testsIn(project.path);
    // Only a Java file in the usual place says which class it holds.
    const borrows = poms.some((pom) => ['dependenciesToScan', 'testSourceDirectory'].some((name) => (0,xml/* descendants */.DG)(pom, name)[0]));
    if (borrows || own.some((path) => !path.endsWith('.java')))
        return [];
    const needed = new Set(project.dependsOn);
    for (const folder of needed)
        for (const next of projects.find(({ path }) => path === folder)?.dependsOn ?? [])
            needed.add(next);
    // Surefire lets a pattern match below any folder.
    const endsAny = (paths, end) => paths.some((path) => `/${path}`.endsWith(`/${end}`));
    const classes = [...needed].flatMap(testsIn).filter((path) => /\/.*\.java$/.test(path) && !endsAny(own, path));
    const ownPackages = [...new Set(own.map(types_paths/* folderOf */.yS))];
    const packages = classes.map((path) => (endsAny(ownPackages, (0,types_paths/* folderOf */.yS)(path)) ? path : `${(0,types_paths/* folderOf */.yS)(path)}/*.java`));
    const patterns = [classes, [...new Set(packages)]].find((list) => list.join().length <= MAX_EXCLUDES_LENGTH) ?? [];
    // Surefire's own default, which leaves out nested classes, is replaced along with the rest.
    return patterns.length > 0 ? ['**/*$*', ...patterns] : [];
}
const mavenTest = {
    ...MAVEN,
    id: 'maven-test',
    name: 'mvn test',
    kind: 'test-runner',
    chosenBy: (context) => chosenByPom(context, SUREFIRE),
    recognize(argv) {
        const args = mavenArgumentsOf(argv);
        const command = mavenCommand(args ?? []);
        return args && (runsTests(command) || (hasNoGoal(args) && !command.skipsTests)) ? args : undefined;
    },
    configure(draft, context) {
        const command = commandForModule(draft, context);
        if (!command || !chosenByPom(context) || ((0,written/* isWritten */.Q)(draft) && !runsTests(command)))
            return undefined;
        const poms = pomsFor(context);
        const goals = [command.phase ?? 'test', ...otherGoals(command)];
        return lifecycleTask(context, command.flags, {
            goals,
            foreignTests: foreignTests(context, poms),
            failsFast: goals.join() !== 'test' || poms.some((pom) => (0,xml/* descendants */.DG)(pom, 'skipAfterFailureCount').length > 0),
            hasJacoco: declaredPlugin(JACOCO, poms) !== undefined,
        });
    },
    command(call) {
        const { foreignTests, goals, hasJacoco } = call.options;
        // Maven cannot build one module's needs without testing them. A POM's own <excludes> wins over this, at no risk.
        const excludes = foreignTests.length > 0 ? [`-Dsurefire.excludes=${foreignTests.join(',')}`] : [];
        // JaCoCo's report has no property for its place, so it goes to the usual one.
        const jacoco = (goal) => call.coverageFolder && hasJacoco ? [`org.jacoco:${JACOCO.artifact}:${goal}`] : [];
        return [...lifecycleArguments(call), ...excludes, ...jacoco('prepare-agent'), ...goals, ...jacoco('report')];
    },
    selectTests(selected, call) {
        const patterns = selected.flatMap(({ name, path = '' }) => {
            if (name === undefined)
                return classesIn(call.cwd, path).flatMap((one) => [one, `${one}$*`]);
            const { className, method } = partsOfTest(name);
            return method ? `${className}#${method}` : className;
        });
        if (patterns.length === 0 || patterns.includes(''))
            return undefined;
        const selection = [`-Dtest=${[...new Set(patterns)].join(',')}`, '-Dsurefire.failIfNoSpecifiedTests=false'];
        return [...lifecycleArguments(call), ...selection, '-DfailIfNoTests=false', 'test'];
    },
    parse(output, call) {
        const { module, failsFast } = call.options;
        const reports = ['surefire', 'failsafe'].flatMap((plugin) => (0,checkout/* freshReports */.A8)(call, (0,external_node_path_.join)(module, `target/${plugin}-reports`), 1));
        // Its POM may send the reports elsewhere.
        const summary = /^(?:\[\w+\] )?Tests run: [1-9]\d*, Failures: (\d+), Errors: (\d+), Skipped: \d+\r?$/m.exec(output.stdout);
        if (reports.length === 0 && summary && module === '.') {
            const failed = Number(summary[1]) + Number(summary[2]) > 0;
            return { problems: failed ? [{ rule: 'test-summary', message: summary[0] }] : [] };
        }
        return mavenResult(output, parseJvmTests(output, reports, { cwd: call.cwd, folder: module, failsFast }));
    },
};

;// CONCATENATED MODULE: ./src/tools/jvm/table.ts







const TOOLS = [
    mavenSpotless,
    gradleSpotless,
    ktlintFormat,
    mavenCheckstyle,
    gradleCheckstyle,
    gradleKtlint,
    ktlintCheck,
    mavenBuild,
    gradleBuild,
    mavenTest,
    gradleTest,
];


/***/ }),

/***/ 64263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseCheckstyle: () => (/* binding */ parseCheckstyle)
/* harmony export */ });
/* harmony import */ var _system_xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11428);
/* harmony import */ var _located_output_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(75346);


const SEVERITIES = ['ignore', 'info', 'warning', 'error'];
/** `threshold` is the lowest severity that blocks. Throws on anything but a whole Checkstyle report. */
function parseCheckstyle(xml, threshold = 'error') {
    const root = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseXml */ .NO)(xml);
    if (root.name !== 'checkstyle')
        throw new Error(`<${root.name}> is not a Checkstyle report`);
    const mild = SEVERITIES.slice(0, SEVERITIES.indexOf(threshold));
    const problems = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(root, 'file').flatMap((file) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(file, 'error').map(({ attributes: { line, column, severity = '', message = '', source = '' } }) => ({
        path: file.attributes.name,
        line: Number(line) || undefined,
        column: Number(column) || undefined,
        // Such as `com.puppycrawl.tools.checkstyle.checks.FinalParametersCheck` or `eslint.rules.no-undef`.
        rule: source.replace(/^.*\.|Check$/g, '') || 'checkstyle',
        message,
        warning: mild.includes(severity.toLowerCase()),
    })));
    return { problems: (0,_located_output_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)(problems) };
}


/***/ }),

/***/ 48480:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   parseJunit: () => (/* binding */ parseJunit),
/* harmony export */   readJunit: () => (/* binding */ readJunit)
/* harmony export */ });
/* harmony import */ var _system_xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11428);
/* harmony import */ var _parsed_output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(28974);
/* harmony import */ var _free_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73993);
/* harmony import */ var _text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(3746);
/* harmony import */ var _text_frames_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(4866);





function toCase({ attributes, children }, suiteFile) {
    const failure = children.find(({ name }) => name === 'failure' || name === 'error');
    const skip = children.find(({ name }) => name === 'skipped');
    const outcome = failure ?? skip;
    return {
        name: attributes.name ?? '',
        classname: attributes.classname ?? '',
        file: attributes.file ?? suiteFile,
        line: /^\d+$/.test(attributes.line ?? '') ? Number(attributes.line) : undefined,
        status: failure ? 'failed' : skip ? 'skipped' : 'passed',
        message: outcome?.attributes.message ?? outcome?.attributes.type ?? '',
        text: outcome?.text ?? '',
    };
}
/** A case takes the `file` of the nearest suite that has one. */
const casesIn = (element, file) => element.name === 'testcase'
    ? [toCase(element, file)]
    : element.children.flatMap((child) => casesIn(child, element.attributes.file ?? file));
/** Every test case of a JUnit report, through nested suites. Throws on XML that is malformed or cut short. */
const readJunit = (xml) => casesIn((0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseXml */ .NO)(xml));
const fullName = ({ classname, name }) => classname && !name.includes(classname) ? `${classname} > ${name}` : name;
/** The report of any runner. Throws on anything but a whole JUnit report. */
function parseJunit(xml, nameOf = fullName, isExpectedFailure) {
    const root = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseXml */ .NO)(xml);
    if (!/^testsuites?$/.test(root.name))
        throw new Error(`<${root.name}> is not a JUnit report`);
    const cases = casesIn(root);
    const problems = cases
        .filter(({ status }) => status === 'failed')
        .map((test) => {
        const { path, line = test.line || undefined } = (0,_text_frames_js__WEBPACK_IMPORTED_MODULE_3__/* .failingPlace */ .kw)(test.text, test.file);
        return (0,_text_failed_test_js__WEBPACK_IMPORTED_MODULE_2__/* .failedTest */ .sf)(nameOf(test), { path, line }, test.message || test.text);
    });
    const statusOf = (test) => test.status === 'passed' && isExpectedFailure?.(test) ? 'skipped' : test.status;
    const tests = (0,_parsed_output_js__WEBPACK_IMPORTED_MODULE_4__/* .testRunOf */ .Hi)(cases.map((test) => ({ name: nameOf(test), path: test.file, status: statusOf(test) })));
    return { problems, tests, ...(tests.passed + tests.failed === 0 && { outcome: (0,_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .skipped */ .hT)(_free_text_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TESTS */ .q0) }) };
}


/***/ }),

/***/ 75346:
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

/***/ 94692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ isWritten)
/* harmony export */ });
/** Whether the draft is a command that somebody wrote, with a folder and arguments, and not only the choice of a tool. */
const isWritten = ({ declaredBy: { source } }) => source !== 'project' && source !== 'default';


/***/ })

};
;