"use strict";
exports.id = 9304;
exports.ids = [9304];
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

/***/ 49304:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   java: () => (/* binding */ java)
/* harmony export */ });
/* harmony import */ var _jvm_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(53089);

const java = {
    ...(0,_jvm_js__WEBPACK_IMPORTED_MODULE_0__/* .jvmLanguage */ .C)((holds) => holds('.java') || !holds('.kt')),
    name: 'java',
    summary: { markers: '`pom.xml`, `build.gradle(.kts)`; modules and subprojects link them' },
};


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


/***/ })

};
;