"use strict";
exports.id = 7448;
exports.ids = [7448,7221];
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

/***/ 85067:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readBun: () => (/* binding */ readBun)
/* harmony export */ });
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32564);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66501);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38641);
/* harmony import */ var _package_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87221);





/** The last package of a key such as `a/@b/c`, which is `@b/c` as `a` has it. */
const LAST_NAME = /(^|\/)(@[^/]+\/)?[^/]+$/;
const readBun = (file) => {
    const errors = [];
    const lock = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)((0,jsonc_parser__WEBPACK_IMPORTED_MODULE_0__.parse)(file.text, errors, { allowTrailingComma: true }));
    if (errors.length > 0)
        throw new Error('it is not valid JSON');
    (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .requireVersion */ .eU)(lock.lockfileVersion, /^[0-3]$/);
    const entries = new Map(Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(lock.packages)));
    function find(from, name) {
        for (let at = from; LAST_NAME.test(at); at = at.replace(LAST_NAME, ''))
            if (entries.has(`${at}/${name}`))
                return `${at}/${name}`;
        return entries.has(name) ? name : [];
    }
    const nodes = new Map();
    for (const [key, entry] of entries) {
        // From a registry: the identity, the archive if that registry is not the usual one, the needs, the checksum.
        const [identity, ...rest] = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(entry);
        const [name, version] = (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.splitAt)(String(identity));
        if (version.startsWith('workspace:'))
            continue;
        const info = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(rest.find((part) => typeof part === 'object'));
        const archive = typeof rest[0] === 'string' ? rest[0] : undefined;
        const source = archive === undefined
            ? ((0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.sourceOf)(version, name, '\0') ?? (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAddress */ .$U)('url', version))
            : (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.sourceOf)(archive, name, version);
        nodes.set(key, {
            name,
            version: archive === undefined ? '' : version,
            source,
            checksums: archive === undefined ? [] : (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .checksumsIn */ .Ar)(rest[2]),
            // Bun runs the scripts of no other package.
            installScript: (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(lock.trustedDependencies).includes(name),
            needs: (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.namesNeededBy)(info).flatMap((needed) => find(key, needed)),
            at: [`"${key}": [`],
        });
    }
    const members = Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(lock.workspaces)).map(([folder, member]) => (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.rootsIn)(member, (name) => find(folder && String((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(member).name), name)));
    return (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.withRegistries)(file, (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .packagesOf */ .DT)(nodes, (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .joinedRoots */ .pE)(members)));
};


/***/ }),

/***/ 87221:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   manifestAt: () => (/* binding */ manifestAt),
/* harmony export */   namesNeededBy: () => (/* binding */ namesNeededBy),
/* harmony export */   productionNeeds: () => (/* binding */ productionNeeds),
/* harmony export */   readPackageJson: () => (/* binding */ readPackageJson),
/* harmony export */   rootsIn: () => (/* binding */ rootsIn),
/* harmony export */   sourceOf: () => (/* binding */ sourceOf),
/* harmony export */   splitAt: () => (/* binding */ splitAt),
/* harmony export */   withRegistries: () => (/* binding */ withRegistries)
/* harmony export */ });
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(32564);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38641);
// package.json, and what the lockfiles of its four package managers have in common.



const PUBLIC = /^registry\.(npmjs\.(org|com)|yarnpkg\.com)$/;
const GIT = /^(git[+:@]|github:|gitlab:|bitbucket:|https:\/\/codeload\.|[\w.-]+\/[\w.-]+(#|$))|\.git(#|$)/;
const EXACT = /^\d+\.\d+\.\d+([-+][\w.+-]*)?$/;
/** `@a/b@1.0.0` as its name and the rest. */
function splitAt(descriptor) {
    const at = descriptor.indexOf('@', 1);
    return at < 0 ? [descriptor, ''] : [descriptor.slice(0, at), descriptor.slice(at + 1)];
}
/** Where a package comes from, by the address of its archive or by what stands in place of its version. */
function sourceOf(address, name, version) {
    if (!address)
        return undefined;
    if (/^((file|link|portal|workspace|patch|exec):|\.{0,2}\/)/.test(address))
        return _package_js__WEBPACK_IMPORTED_MODULE_1__/* .PATH */ .gI;
    if (GIT.test(address))
        return (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAddress */ .$U)('git', address);
    if (!/^https?:/.test(address))
        return undefined;
    // An address on the public registry that holds another package's archive is no ordinary entry.
    const archive = address.replace(/%2f/gi, '/').replaceAll('%40', '@');
    const isOwn = archive.includes(`/${name}/`) && archive.includes(version);
    return isOwn && /\/(-|download)\//.test(archive) ? (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromRegistry */ .KP)(address, PUBLIC) : (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAddress */ .$U)('url', address);
}
const entriesOf = (holder, ...keys) => keys.flatMap((key) => Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(holder)[key])));
const productionNeeds = (holder) => entriesOf(holder, 'dependencies', 'optionalDependencies');
/** For the package managers that install peers. */
const namesNeededBy = (holder) => ['dependencies', 'optionalDependencies', 'peerDependencies'].flatMap((key) => Object.keys((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .tableOf */ .c_)(holder)[key])));
/** `find` gives the key of the node that a name and a range lead to. */
const rootsIn = (manifest, find) => ({
    production: productionNeeds(manifest).flatMap(([name, range]) => find(name, range)),
    development: entriesOf(manifest, 'devDependencies').flatMap(([name, range]) => find(name, range)),
});
const manifestAt = async ({ files }, path) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_2__/* .parseWith */ .Ku)(JSON.parse, await files.text(path));
/** Most lockfiles leave the registry to `.npmrc` or `.yarnrc.yml`. Gives each package the one that these name. */
async function withRegistries({ path, files }, packages) {
    const paths = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path)).flatMap((at) => [(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(at, '.npmrc'), (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(at, '.yarnrc.yml')]);
    const text = (await Promise.all(paths.map((one) => files.text(one)))).join('\n');
    const named = [
        ...text.matchAll(/^(?:@([\w.-]+):)?registry\s*=\s*"?([^\s"]+)/gm),
        ...text.matchAll(/^(?: {2}"?([\w.-]+)"?:\r?\n(?: {4}.*\r?\n)*? {4})?npmRegistryServer:\s*["']?([^\s"']+)/gm),
    ];
    if (named.length === 0)
        return packages;
    const registries = new Map(named.reverse().map(([, scope = '', address = '']) => [scope, address]));
    return packages.map((one) => {
        const address = registries.get(/^@([^/]+)/.exec(one.name)?.[1] ?? '') ?? registries.get('');
        return one.source || !address ? one : { ...one, source: (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromRegistry */ .KP)(address, PUBLIC) };
    });
}
function readPackageJson(file) {
    const manifest = JSON.parse(file.text);
    const declared = (entries, dev) => entries.map(([key, range]) => {
        const [name, version] = /^npm:/.test(String(range)) ? splitAt(String(range).slice(4)) : [key, String(range)];
        const source = sourceOf(version, name, version);
        const isRange = !EXACT.test(version);
        return {
            name,
            version: source ? '' : version,
            isRange,
            direct: true,
            dev,
            source,
            at: ['ependencies"', `"${key}"`],
        };
    });
    return withRegistries(file, [
        ...declared(productionNeeds(manifest), false),
        ...declared(entriesOf(manifest, 'devDependencies'), true),
    ]);
}


/***/ })

};
;