"use strict";
exports.id = 8817;
exports.ids = [8817];
exports.modules = {

/***/ 38641:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $U: () => (/* binding */ fromAddress),
/* harmony export */   Ar: () => (/* binding */ checksumsIn),
/* harmony export */   KP: () => (/* binding */ fromRegistry),
/* harmony export */   eU: () => (/* binding */ requireVersion),
/* harmony export */   gI: () => (/* binding */ PATH)
/* harmony export */ });
const PATH = { type: 'path', location: '' };
const withoutCredentials = (address) => address.replace(/\/\/[^/@]*@/, '//');
const fromAddress = (type, address) => ({
    type,
    location: withoutCredentials(address).replace(/[#?].*|@[\w.-]+(#.*)?$|\/(tar\.gz|tarball|archive)\/.*/, ''),
});
const hostOf = (address) => /\/\/([^/]+)/.exec(withoutCredentials(address))?.[1] ?? address;
/** Undefined when the address is that of the public registry. */
const fromRegistry = (address, isPublic) => isPublic.test(hostOf(address)) ? undefined : { type: 'registry', location: hostOf(address) };
/** `sha512-…` or `sha256:…`, several of them apart by spaces. `file` tells the files of one release apart. */
function checksumsIn(text, file = '') {
    if (typeof text !== 'string')
        return [];
    return text.split(' ').flatMap((one) => {
        const at = one.search(/[-:=]/);
        return at > 0 ? [[one.slice(0, at) + file, one.slice(at + 1)]] : [];
    });
}
function requireVersion(version, known) {
    if (version === undefined)
        throw new Error('it does not state its format version');
    if (!known.test(String(version)))
        throw new Error(`its format version, ${String(version).slice(0, 20)}, is unknown`);
}


/***/ }),

/***/ 37514:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L9: () => (/* binding */ declaredBeside),
/* harmony export */   eI: () => (/* binding */ declaredIn),
/* harmony export */   tf: () => (/* binding */ namedBelow)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// The manifests that say what a lockfile does not: which packages are direct, and which are for development.

/** The paths of the files of this name in the lockfile's folder and below it. */
const namedBelow = async ({ path, files }, name) => (await files.paths()).filter((other) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(other) === name && (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .isInside */ .FK)(other, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)));
/** A manifest that is missing or broken declares nothing. Its lockfile's packages then count as indirect ones. */
async function declaredIn({ files }, paths, read) {
    const texts = await Promise.all(paths.map((path) => files.text(path)));
    return paths.flatMap((path, index) => {
        try {
            return read({ path, text: texts[index] ?? '', files });
        }
        catch {
            return [];
        }
    });
}
const declaredBeside = (file, name, read) => declaredIn(file, [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path), name)], read);


/***/ }),

/***/ 98817:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   isMavenRange: () => (/* binding */ isMavenRange),
/* harmony export */   readMaven: () => (/* binding */ readMaven)
/* harmony export */ });
/* harmony import */ var _projects_jvm_maven_poms_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95067);
/* harmony import */ var _system_xml_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11428);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38641);
/* harmony import */ var _beside_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37514);
// The versions that a POM declares. What they bring in is known only to a running Maven.





const PROPERTY = /\$\{([^}]+)\}/g;
const MAX_PROPERTY_DEPTH = 5;
const isMavenRange = (version) => !/^\d[\w.-]*$/.test(version);
const propertiesOf = (pom) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenAt */ .jI)(pom, 'properties').flatMap(({ children }) => children.map(({ name, text }) => [name, text]));
const groupOf = (pom) => (0,_projects_jvm_maven_poms_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(pom, 'groupId') ?? (0,_projects_jvm_maven_poms_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(pom, 'parent', 'groupId');
const readMaven = async (file) => {
    const pom = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .parseXml */ .NO)(file.text);
    const pomAt = async (path) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .tryParseXml */ .ge)(await file.files.text(path));
    const above = await Promise.all((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .upwardFrom */ .gE)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .folderOf */ .yS)(file.path))
        .slice(1)
        .map((at) => pomAt((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .within */ .ux)(at, 'pom.xml'))));
    const properties = new Map([...above.reverse(), pom].flatMap(propertiesOf));
    const resolved = (text = '', depth = 0) => text.replace(PROPERTY, (whole, name) => {
        const value = depth < MAX_PROPERTY_DEPTH ? properties.get(name) : undefined;
        return value === undefined ? whole : resolved(value, depth + 1);
    });
    const own = new Set(propertiesOf(pom).map(([name]) => `\${${name}}`));
    function packageOf(dependency, dev) {
        const [group, artifact, written = ''] = ['groupId', 'artifactId', 'version'].map((name) => (0,_projects_jvm_maven_poms_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(dependency, name));
        const version = resolved(written);
        const isOwn = group === groupOf(pom) || /\$\{(project|pom)\./.test(`${group}${written}`);
        return {
            name: `${resolved(group)}:${resolved(artifact)}`,
            version,
            isRange: isMavenRange(version),
            direct: true,
            dev: dev || (0,_projects_jvm_maven_poms_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(dependency, 'scope') === 'test',
            source: isOwn ? _package_js__WEBPACK_IMPORTED_MODULE_3__/* .PATH */ .gI : undefined,
            at: [own.has(written) ? `<${written.slice(2, -1)}>` : `<artifactId>${artifact}<`],
        };
    }
    function declaredBy(one) {
        const ofPlugins = new Set((0,_system_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .descendants */ .DG)(one, 'plugin').flatMap((plugin) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .descendants */ .DG)(plugin, 'dependency')));
        const all = [...(0,_system_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenAt */ .jI)(one, 'parent'), ...(0,_system_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .descendants */ .DG)(one, 'dependency')];
        return all.filter((element) => (0,_projects_jvm_maven_poms_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(element, 'artifactId')).map((element) => [element, ofPlugins.has(element)]);
    }
    // A version that is set here as a property is often used only by the modules.
    const modules = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_1__/* .childrenAt */ .jI)(pom, 'modules').length > 0 ? await (0,_beside_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBelow */ .tf)(file, 'pom.xml') : [];
    const below = await Promise.all(modules.filter((path) => path !== file.path).map(pomAt));
    const inherited = below
        .flatMap((module) => (module ? declaredBy(module) : []))
        .filter(([element]) => own.has((0,_projects_jvm_maven_poms_js__WEBPACK_IMPORTED_MODULE_0__/* .valueAt */ .fK)(element, 'version') ?? ''));
    return [...declaredBy(pom), ...inherited].map(([element, dev]) => packageOf(element, dev));
};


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