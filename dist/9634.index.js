"use strict";
exports.id = 9634;
exports.ids = [9634];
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

/***/ 29634:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readComposer: () => (/* binding */ readComposer),
/* harmony export */   readComposerJson: () => (/* binding */ readComposerJson)
/* harmony export */ });
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32564);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66501);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(38641);
/* harmony import */ var _beside_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(37514);




function readComposerJson({ text }) {
    const manifest = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(JSON.parse(text));
    return ['require', 'require-dev'].flatMap((key) => Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(manifest[key]))
        // A name with no vendor is PHP itself, or one of its extensions.
        .filter(([name]) => name.includes('/'))
        .map(([name, range]) => ({
        name: name.toLowerCase(),
        version: String(range).replace(/^v/, ''),
        isRange: !/^v?\d+(\.\d+){2,}$/.test(String(range)),
        direct: true,
        dev: key === 'require-dev',
        at: [`"${name}"`],
    })));
}
/** A registry asks to be told of downloads, which is the only trace of it in the lockfile. */
function sourceOf({ source, dist, 'notification-url': registry }) {
    if (registry)
        return (0,_package_js__WEBPACK_IMPORTED_MODULE_0__/* .fromRegistry */ .KP)(registry, /^(repo\.)?packagist\.org$/);
    if (dist?.type === 'path')
        return _package_js__WEBPACK_IMPORTED_MODULE_0__/* .PATH */ .gI;
    return source ? (0,_package_js__WEBPACK_IMPORTED_MODULE_0__/* .fromAddress */ .$U)('git', source.url) : dist && (0,_package_js__WEBPACK_IMPORTED_MODULE_0__/* .fromAddress */ .$U)('url', dist.url);
}
function nodeOf(entry, dev) {
    const { name, version, type, source, dist } = entry;
    // Most archives have no checksum. A release's commit stands in for it, while a branch's may move.
    const commit = /^dev-|-dev$/.test(version) ? undefined : source?.reference;
    const checksums = Object.entries({ sha1: dist?.shasum, commit }).flatMap(([kind, value]) => value ? [[kind, value]] : []);
    return {
        name: name.toLowerCase(),
        version: version.replace(/^v/, ''),
        dev,
        source: sourceOf(entry),
        checksums,
        installScript: type === 'composer-plugin',
        needs: Object.keys((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(entry.require)),
        at: [`"name": "${name}"`],
    };
}
const readComposer = async (file) => {
    const lock = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(JSON.parse(file.text));
    if (!Array.isArray(lock.packages))
        throw new Error('it has no list of packages');
    const nodes = ['packages', 'packages-dev'].flatMap((key) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)(lock[key]).map((entry) => nodeOf(entry, key === 'packages-dev')));
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .packagesByName */ .ci)(nodes, (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .rootsOf */ .RD)(await (0,_beside_js__WEBPACK_IMPORTED_MODULE_1__/* .declaredBeside */ .L9)(file, 'composer.json', readComposerJson)));
};


/***/ })

};
;