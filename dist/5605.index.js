"use strict";
exports.id = 5605;
exports.ids = [5605,7221];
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


/***/ }),

/***/ 45605:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readPnpm: () => (/* binding */ readPnpm)
/* harmony export */ });
/* harmony import */ var js_yaml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(33243);
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32564);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66501);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38641);
/* harmony import */ var _package_json_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87221);
// js-yaml reads a lockfile of megabytes many times faster than the `yaml` package does.





/** The graph, which is half of the file. */
const SNAPSHOTS = /^snapshots:\n[\s\S]*?(?=^\S|$(?![\s\S]))/gm;
/** Keys are `/a/1.0.0_peers` in version 5, `/a@1.0.0(peers)` in 6, and `a@1.0.0(peers)` in 9. */
const identityOf = (key, format) => format < 6 ? (/^\/((?:@[^/]+\/)?[^/]+)\/([^_]+)/.exec(key)?.slice(1) ?? []) : (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.splitAt)(key.replace(/^\/|\(.*/g, ''));
function packagesIn(document) {
    const lock = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(document);
    (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .requireVersion */ .eU)(lock.lockfileVersion, /^[569](\.\d+)?$/);
    const format = Number(lock.lockfileVersion);
    const packages = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(lock.packages);
    const snapshots = format < 9 ? packages : (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(lock.snapshots);
    // Version 9 has a snapshot for each set of peers that a package meets. A package with none stands for itself.
    const packageKey = (key) => (format < 9 ? key : key.replace(/\(.*/, ''));
    const keys = new Set(Object.keys(snapshots));
    const withSnapshot = new Set(Array.from(keys, packageKey));
    for (const key of Object.keys(packages))
        if (!withSnapshot.has(key))
            keys.add(key);
    function find(name, reference) {
        const version = String((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(reference).version ?? reference);
        const spellings = format < 9 ? [`/${name}@${version}`, `/${name}/${version}`, version] : [`${name}@${version}`, version];
        return spellings.find((key) => keys.has(key)) ?? spellings.map(packageKey).find((key) => keys.has(key)) ?? [];
    }
    const nodes = new Map();
    for (const key of keys) {
        const own = packageKey(key);
        const [keyName = key, keyVersion = ''] = identityOf(own, format);
        const { name = keyName, version = keyVersion, resolution, requiresBuild } = packages[own] ?? {};
        const { integrity, tarball, repo, directory } = resolution ?? {};
        nodes.set(key, {
            name,
            version,
            source: directory ? _package_js__WEBPACK_IMPORTED_MODULE_1__/* .PATH */ .gI : repo ? (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAddress */ .$U)('git', repo) : (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.sourceOf)(tarball, name, version),
            checksums: (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .checksumsIn */ .Ar)(integrity),
            installScript: format < 9 ? requiresBuild === 'true' : undefined,
            needs: (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.productionNeeds)(snapshots[key]).flatMap(([needed, reference]) => find(needed, reference)),
            at: ['\npackages:', `  ${own.startsWith('@') ? "'" : ''}${own}`],
        });
    }
    const importers = lock.importers ? Object.values((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(lock.importers)) : [lock];
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .packagesOf */ .DT)(nodes, (0,_graph_js__WEBPACK_IMPORTED_MODULE_4__/* .joinedRoots */ .pE)(importers.map((importer) => (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.rootsIn)(importer, find))));
}
/** Newer versions lock pnpm itself in a document of its own. */
const readPnpm = (file) => {
    const documents = (0,js_yaml__WEBPACK_IMPORTED_MODULE_0__/* .loadAll */ .gh)(file.isBase ? file.text.replace(SNAPSHOTS, '') : file.text, { schema: js_yaml__WEBPACK_IMPORTED_MODULE_0__.FAILSAFE_SCHEMA });
    return (0,_package_json_js__WEBPACK_IMPORTED_MODULE_2__.withRegistries)(file, (documents.length > 0 ? documents : [{}]).flatMap(packagesIn));
};


/***/ })

};
;