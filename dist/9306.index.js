"use strict";
exports.id = 9306;
exports.ids = [9306,7221];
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

/***/ 69306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readYarn: () => (/* binding */ readYarn)
/* harmony export */ });
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32564);
/* harmony import */ var _system_globs_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83646);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(66501);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38641);
/* harmony import */ var _beside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37514);
/* harmony import */ var _package_json_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87221);







async function parseLock(text) {
    if (/^"?__metadata"?:/m.test(text)) {
        const { load, FAILSAFE_SCHEMA } = await __webpack_require__.e(/* import() */ 3243).then(__webpack_require__.bind(__webpack_require__, 33243));
        const lock = load(text, { schema: FAILSAFE_SCHEMA });
        (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .requireVersion */ .eU)(lock.__metadata?.version, /^([4-9]|10)$/);
        return lock;
    }
    // Node finds no named exports in this CommonJS file, while bundlers find no useful default.
    const module = await __webpack_require__.e(/* import() */ 7716).then(__webpack_require__.t.bind(__webpack_require__, 37716, 23));
    const { type, object } = (module.parse ?? module.default.parse)(text);
    if (type !== 'success')
        throw new Error('it has a merge conflict');
    if (Object.values(object).some((entry) => !(0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(entry).version))
        throw new Error('an entry has no version');
    return object;
}
function identityOf(descriptor, entry, cacheKey) {
    const { version = '', resolved, integrity, resolution, checksum } = entry;
    const [alias, reference] = (0,_package_json_js__WEBPACK_IMPORTED_MODULE_3__.splitAt)(resolution ?? descriptor);
    const [name] = /^npm:.+@/.test(reference) && !resolution ? (0,_package_json_js__WEBPACK_IMPORTED_MODULE_3__.splitAt)(reference.slice(4)) : [alias];
    if (!resolution) {
        const sha1 = /\.tgz#(\w+)$/.exec(resolved ?? '')?.[1];
        const checksums = [...(0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .checksumsIn */ .Ar)(integrity), ...(sha1 ? [['fragment', sha1]] : [])];
        return { name, version, source: (0,_package_json_js__WEBPACK_IMPORTED_MODULE_3__.sourceOf)(resolved ?? reference, name, version), checksums };
    }
    const archive = new URLSearchParams(reference.split('::')[1]).get('__archiveUrl');
    // It is the checksum of Yarn's own archive, which differs with the cache key.
    const [value, kind = cacheKey] = checksum?.split('/').reverse() ?? [];
    const checksums = value ? [[`cache ${kind}`, value]] : [];
    return { name, version, source: (0,_package_json_js__WEBPACK_IMPORTED_MODULE_3__.sourceOf)(archive ?? reference, name, version), checksums };
}
/** The lockfile does not tell what the workspace's members need for development only. */
async function manifestsOf(file) {
    const folder = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path);
    const root = await (0,_package_json_js__WEBPACK_IMPORTED_MODULE_3__.manifestAt)(file, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'package.json'));
    const globs = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(root, 'workspaces', 'packages') ?? (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(root, 'workspaces'));
    if (globs.length === 0)
        return [root];
    const isMember = (0,_system_globs_js__WEBPACK_IMPORTED_MODULE_5__.matcher)(globs.map((glob) => `${glob.replace(/\/$/, '')}/package.json`));
    const members = (await (0,_beside_js__WEBPACK_IMPORTED_MODULE_2__/* .namedBelow */ .tf)(file, 'package.json')).filter((path) => isMember((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(folder, path)));
    return [root, ...(await Promise.all(members.map((path) => (0,_package_json_js__WEBPACK_IMPORTED_MODULE_3__.manifestAt)(file, path))))];
}
const readYarn = async (file) => {
    const { __metadata, ...entries } = await parseLock(file.text);
    const keys = new Map();
    const firstKeys = new Map();
    for (const [key, entry] of Object.entries(entries)) {
        // Yarn 1's parser gives one entry under each of its descriptors.
        if (!firstKeys.has(entry))
            firstKeys.set(entry, key);
        for (const descriptor of key.split(', '))
            for (const known of [descriptor, (0,_package_json_js__WEBPACK_IMPORTED_MODULE_3__.splitAt)(descriptor)[0]])
                keys.set(known, firstKeys.get(entry) ?? key);
    }
    // `resolutions` and catalogs put another range in place of the one that was asked for.
    const find = (name, range) => keys.get(`${name}@${range}`) ?? keys.get(`${name}@npm:${range}`) ?? keys.get(name) ?? [];
    const nodes = new Map();
    for (const [entry, key] of firstKeys) {
        if (entry.resolution?.includes('@workspace:'))
            continue;
        const needs = (0,_package_json_js__WEBPACK_IMPORTED_MODULE_3__.productionNeeds)(entry).flatMap(([name, range]) => find(name, range));
        const at = [key.startsWith('@') || __metadata || /[ :]/.test(key) ? `\n"${key}` : `\n${key}`];
        nodes.set(key, { ...identityOf(key, entry, __metadata?.cacheKey), needs, at });
    }
    const roots = (0,_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .joinedRoots */ .pE)((await manifestsOf(file)).map((manifest) => (0,_package_json_js__WEBPACK_IMPORTED_MODULE_3__.rootsIn)(manifest, find)));
    return (0,_package_json_js__WEBPACK_IMPORTED_MODULE_3__.withRegistries)(file, (0,_graph_js__WEBPACK_IMPORTED_MODULE_6__/* .packagesOf */ .DT)(nodes, roots));
};


/***/ })

};
;