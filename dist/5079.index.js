"use strict";
exports.id = 5079;
exports.ids = [5079];
exports.modules = {

/***/ 55079:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   csharp: () => (/* binding */ csharp)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _msbuild_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(64569);


function projects(folders, tree) {
    const marked = new Set(folders);
    const byName = new Map(folders.flatMap((folder) => (0,_msbuild_js__WEBPACK_IMPORTED_MODULE_1__/* .projectFiles */ .x6)(folder, tree).map((name) => [name, folder])));
    const hasSolution = (folder) => tree.namesIn(folder).some((name) => /\.slnx?$/.test(name));
    return folders.map((path) => {
        const scripts = (0,_msbuild_js__WEBPACK_IMPORTED_MODULE_1__/* .projectFiles */ .x6)(path, tree).flatMap((name) => (0,_msbuild_js__WEBPACK_IMPORTED_MODULE_1__/* .scriptsOf */ .Sf)(path, name, tree));
        const needs = scripts.flatMap(({ xml }) => [
            // A path that starts with a property, such as $(RepoRoot), is known by its file's name.
            ...(0,_msbuild_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(xml, 'ProjectReference').map((file) => file.includes('$(') ? byName.get(file.replace(/.*[/)]/, '')) : (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(path, file))),
            ...(0,_msbuild_js__WEBPACK_IMPORTED_MODULE_1__/* .itemsOf */ .S3)(xml, 'Compile').map((file) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(path, file)).find((folder) => marked.has(folder))),
        ]);
        const dependsOn = [...new Set(needs)].flatMap((folder) => folder && folder !== path && marked.has(folder) ? folder : []);
        return { path, workspace: (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(path).find(hasSolution) ?? path, dependsOn };
    });
}
const csharp = {
    name: 'csharp',
    ecosystem: 'dotnet',
    isMarker: (name) => name.endsWith('.csproj'),
    extensions: ['.cs'],
    projects,
    isShared: (name) => _msbuild_js__WEBPACK_IMPORTED_MODULE_1__/* .BUILD_FILES */ .lD.includes(name) || /^(global\.json|nuget\.config|Directory\.Packages\.props)$/i.test(name),
    summary: { markers: '`*.csproj`; `ProjectReference` links them' },
};


/***/ }),

/***/ 64569:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hp: () => (/* binding */ filesAbove),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   Sf: () => (/* binding */ scriptsOf),
/* harmony export */   lD: () => (/* binding */ BUILD_FILES),
/* harmony export */   x6: () => (/* binding */ projectFiles)
/* harmony export */ });
/* harmony import */ var _system_xml_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(11428);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
// Reads MSBuild's project files.


const BUILD_FILES = ['Directory.Build.props', 'Directory.Build.targets'];
const projectFiles = (folder, tree) => tree.namesIn(folder).filter((name) => name.endsWith('.csproj'));
const filesAbove = (folder, names, tree) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .upwardFrom */ .gE)(folder).flatMap((above) => names.map((name) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(above, name)).filter(tree.has));
/** The project file, and those that MSBuild imports into it unasked. */
const scriptsOf = (folder, name, tree) => [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, name), ...filesAbove(folder, BUILD_FILES, tree)].flatMap((path) => {
    const xml = (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .tryParseXml */ .ge)(tree.text(path));
    return xml ? [{ from: (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path), xml }] : [];
});
const itemsOf = (xml, item) => (0,_system_xml_js__WEBPACK_IMPORTED_MODULE_0__/* .descendants */ .DG)(xml, item).flatMap(({ attributes }) => attributes.Include?.replaceAll('\\', '/').split(';') ?? []);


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