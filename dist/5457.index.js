"use strict";
exports.id = 5457;
exports.ids = [5457];
exports.modules = {

/***/ 66501:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DT: () => (/* binding */ packagesOf),
/* harmony export */   RD: () => (/* binding */ rootsOf),
/* harmony export */   ci: () => (/* binding */ packagesByName),
/* harmony export */   pE: () => (/* binding */ joinedRoots)
/* harmony export */ });
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(12932);
// From a lockfile's graph to which packages are direct, which only development needs, and what brings each in.

const joinedRoots = (all) => ({
    production: all.flatMap(({ production }) => production),
    development: all.flatMap(({ development }) => development),
});
/** For each node that these roots lead to, the name of the nearest root. */
function reachedFrom(roots, nodes) {
    const reached = new Map(roots.map((key) => [key, nodes.get(key)?.name]));
    for (const [key, root] of reached)
        for (const needed of nodes.get(key)?.needs ?? [])
            if (!reached.has(needed))
                reached.set(needed, root);
    return reached;
}
function packagesOf(nodes, { production, development }) {
    const [forRunning, forDevelopment] = [reachedFrom(production, nodes), reachedFrom(development, nodes)];
    const roots = new Set([...production, ...development]);
    return Array.from(nodes, ([key, { name, version, source, checksums, installScript, dev, at }]) => {
        const direct = roots.has(key);
        const via = direct ? undefined : (forRunning.get(key) ?? forDevelopment.get(key));
        return {
            name,
            version,
            source,
            checksums,
            installScript,
            at,
            direct,
            via,
            dev: dev ?? (!forRunning.has(key) && forDevelopment.has(key)),
        };
    });
}
/** For a lockfile whose entries and roots name each other with no version. */
function packagesByName(entries, { production, development }) {
    const indexes = (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_0__/* .groupBy */ .$z)(entries.keys(), (index) => entries[index]?.name);
    const keys = (names) => names.flatMap((name) => indexes.get(name) ?? []).map(String);
    const nodes = new Map(entries.map((node, index) => [String(index), { ...node, needs: keys(node.needs) }]));
    return packagesOf(nodes, { production: keys(production), development: keys(development) });
}
/** The roots that a manifest's packages make. */
const rootsOf = (declared) => ({
    production: declared.flatMap(({ name, dev }) => (dev ? [] : name)),
    development: declared.flatMap(({ name, dev }) => (dev ? name : [])),
});


/***/ }),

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

/***/ 15457:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readMsbuild: () => (/* binding */ readMsbuild),
/* harmony export */   readNuget: () => (/* binding */ readNuget)
/* harmony export */ });
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32564);
/* harmony import */ var _system_xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11428);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66501);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38641);




const TEST_PROJECT = /(^|[./])(\w*tests?|specs?|benchmarks?)[./]/i;
const readNuget = ({ path, text }) => {
    const lock = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(JSON.parse(text));
    (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .requireVersion */ .eU)(lock.version, /^[123]$/);
    const entries = Object.values((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(lock.dependencies))
        .flatMap((framework) => Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(framework)))
        .filter(([, { type }]) => type !== 'Project');
    const nodes = entries.map(([name, { resolved = '', contentHash, dependencies }]) => ({
        name,
        version: resolved,
        checksums: contentHash ? [['sha512', contentHash]] : [],
        needs: Object.keys((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(dependencies)),
        at: [`"${name}": {`],
    }));
    const production = entries.flatMap(([name, { type }]) => (type === 'Direct' ? name : []));
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .packagesByName */ .ci)(nodes, { production, development: [] }).map((one) => ({ ...one, dev: TEST_PROJECT.test(path) }));
};
const REFERENCES = ['PackageReference', 'PackageVersion', 'GlobalPackageReference', 'package'];
/** A project file, a central list of versions, or packages.config. NuGet takes the lowest version that is allowed. */
const readMsbuild = ({ path, text }) => {
    const project = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .parseXml */ .NO)(text);
    const properties = new Map((0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .descendants */ .DG)(project, 'PropertyGroup').flatMap(({ children }) => children.map(({ name, text }) => [name, text])));
    return REFERENCES.flatMap((kind) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .descendants */ .DG)(project, kind)).flatMap((element) => {
        const value = (...names) => names.map((name) => element.attributes[name] ?? (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .childrenAt */ .jI)(element, name)[0]?.text).find(Boolean);
        const name = value('Include', 'Update', 'id');
        const version = (value('VersionOverride', 'Version', 'version') ?? '')
            .replace(/\$\((\w+)\)/g, (whole, property) => properties.get(property) ?? whole)
            .replace(/^\[([^,]+)\]$/, '$1');
        const isPrivate = /^all$/i.test(value('PrivateAssets') ?? '') || value('developmentDependency') === 'true';
        const isRange = !/^\d[\w.+-]*$/.test(version);
        return name
            ? [{ name, version, isRange, direct: true, dev: isPrivate || TEST_PROJECT.test(path), at: [`"${name}"`] }]
            : [];
    });
};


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