"use strict";
exports.id = 6118;
exports.ids = [6118];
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

/***/ 16118:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readCargo: () => (/* binding */ readCargo),
/* harmony export */   readCargoToml: () => (/* binding */ readCargoToml)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32564);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66501);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38641);
/* harmony import */ var _beside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37514);





const CRATES_IO = /^(registry\+https:\/\/github\.com\/rust-lang\/crates\.io-index|sparse\+https:\/\/index\.crates\.io\/?)$/;
function readCargoToml({ text }) {
    const manifest = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    const holders = [manifest, manifest.workspace, ...Object.values((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(manifest.target))];
    return ['dependencies', 'build-dependencies', 'dev-dependencies'].flatMap((table) => holders.flatMap((holder) => Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(holder, table))).map(([key, value]) => {
        const { package: name = key, version = value, git, path, registry } = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(value);
        const range = typeof version === 'string' ? version : '';
        const other = registry ? { type: 'registry', location: String(registry) } : undefined;
        return {
            name: String(name),
            version: range.replace(/^=\s*/, ''),
            isRange: !/^=\s*\d+\.\d+\.\d+[^,]*$/.test(range),
            direct: true,
            // A workspace's own table only offers versions to its members.
            dev: table === 'dev-dependencies' || holder === manifest.workspace,
            source: path ? _package_js__WEBPACK_IMPORTED_MODULE_1__/* .PATH */ .gI : git ? (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAddress */ .$U)('git', String(git)) : other,
            at: ['dependencies', key],
        };
    })));
}
function sourceOf(source) {
    if (CRATES_IO.test(source))
        return undefined;
    const { location } = (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAddress */ .$U)('git', source.replace(/^\w+\+/, ''));
    return { type: source.startsWith('git+') ? 'git' : 'registry', location };
}
const readCargo = async (file) => {
    const lock = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(file.text);
    // The first two formats state no version.
    (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .requireVersion */ .eU)(lock.version ?? (lock.package ? 2 : undefined), /^[234]$/);
    const entries = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(lock.package).map(_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_);
    const versions = new Map(entries.map(({ name, version }) => [name, version]));
    /** A dependency names its version only where there are several. */
    const needsOf = ({ dependencies }) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)(dependencies).map((needed) => {
        const [name, version = versions.get(name)] = needed.split(' ');
        return `${name} ${version}`;
    });
    const nodes = new Map();
    for (const entry of entries) {
        const [name, version, source] = [String(entry.name), String(entry.version), entry.source];
        if (typeof source !== 'string')
            continue;
        const checksum = entry.checksum ?? (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(lock, 'metadata', `checksum ${name} ${version} (${source})`);
        const checksums = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)(checksum).map((value) => ['sha256', value]);
        const at = [`\nname = "${name}"\nversion = "${version}"`];
        const key = `${name} ${version}`;
        nodes.set(nodes.has(key) ? `${key} ${source}` : key, {
            name,
            version,
            source: sourceOf(source),
            checksums,
            needs: needsOf(entry),
            at,
        });
    }
    const declared = (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .rootsOf */ .RD)(await (0,_beside_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredIn */ .eI)(file, await (0,_beside_js__WEBPACK_IMPORTED_MODULE_2__/* .namedBelow */ .tf)(file, 'Cargo.toml'), readCargoToml));
    const devOnly = new Set(declared.development.filter((name) => !declared.production.includes(name)));
    const direct = entries.filter(({ source }) => !source).flatMap(needsOf);
    const production = direct.filter((key) => !devOnly.has(key.split(' ')[0] ?? ''));
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .packagesOf */ .DT)(nodes, { production, development: direct });
};


/***/ })

};
;