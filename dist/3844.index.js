"use strict";
exports.id = 3844;
exports.ids = [3844];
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

/***/ 33844:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readBundler: () => (/* binding */ readBundler),
/* harmony export */   readGemfile: () => (/* binding */ readGemfile)
/* harmony export */ });
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66501);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38641);
/* harmony import */ var _beside_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(37514);




const GEM = /^\s*(?:gem|\w+\.add_(runtime_|development_)?dependency)[\s(]+['"]([\w.-]+)['"](?:\s*,\s*\[?['"]([^'"]+)['"])?(.*)/;
const DEVELOPMENT_GROUP = /^(dev(elopment)?|test|docs?|lint|rubocop|ci)$/;
function forDevelopment(groups) {
    const names = groups?.replace(/%[iw]|,\s*\w+:\s.*/g, '').match(/\w+/g) ?? [];
    return names.length > 0 && names.every((name) => DEVELOPMENT_GROUP.test(name));
}
/** A Gemfile is a program, which is never run here. This reads the plain lines that nearly all of them consist of. */
function readGemfile({ text }) {
    let group;
    return text.split(/\r?\n/).flatMap((line) => {
        const [, indent, groups] = /^(\s*)group\b(.*)\bdo\b/.exec(line) ?? [];
        if (indent !== undefined)
            group ??= { indent, dev: forDevelopment(groups) };
        if (line.trimEnd() === `${group?.indent}end`)
            group = undefined;
        const [, kind, name, range = '', rest = ''] = GEM.exec(line) ?? [];
        if (!name)
            return [];
        const inline = /\bgroups?(?::|\s*=>)\s*(%?\w?\[[^\]]*\]|\S+)/.exec(rest)?.[1];
        const [, from, address = ''] = /\b(git|github|path)(?::|\s*=>)\s*['"]([^'"]+)/.exec(rest) ?? [];
        return [
            {
                name,
                version: range.replace(/^=\s*/, ''),
                isRange: !/^(=\s*)?\d/.test(range),
                direct: true,
                dev: kind === 'development_' || !!group?.dev || forDevelopment(inline),
                source: from === 'path' ? _package_js__WEBPACK_IMPORTED_MODULE_1__/* .PATH */ .gI : from ? (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAddress */ .$U)('git', address) : undefined,
                at: [line],
            },
        ];
    });
}
function sourceOf(heading, section) {
    const remote = /^ {2}remote: (\S+)/m.exec(section)?.[1] ?? 'rubygems.org';
    if (heading === 'GEM')
        return (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromRegistry */ .KP)(remote, /^(www\.|index\.)?rubygems\.org$/);
    return heading === 'GIT' ? (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .fromAddress */ .$U)('git', remote) : _package_js__WEBPACK_IMPORTED_MODULE_1__/* .PATH */ .gI;
}
const readBundler = async (file) => {
    const sections = file.text.replaceAll('\r\n', '\n').split(/\n+(?=\S)/);
    const headingOf = (section) => section.trimStart().split('\n', 1)[0] ?? '';
    const section = (heading) => sections.find((one) => headingOf(one) === heading);
    if (sections.some((one) => !/^[A-Z ]+$/.test(headingOf(one))))
        throw new Error('it has a line of no known kind');
    if (section('DEPENDENCIES') === undefined)
        throw new Error('it has no DEPENDENCIES section');
    const sums = new Map([...(section('CHECKSUMS') ?? '').matchAll(/^ {2}(\S+ \(\S+\)) (\S+)/gm)].map(([, gem, sum]) => [gem, sum]));
    const nodes = sections
        .filter((one) => /^(GEM|GIT|PATH)$/.test(headingOf(one)))
        .flatMap((one) => [...one.matchAll(/^ {4}((\S+) \(([^-)]+)-?([^)]*)\))((?:\n {6}.*)*)/gm)].map(([, gem, name = '', version = '', platform, needs = '']) => ({
        name,
        version,
        source: sourceOf(headingOf(one), one),
        checksums: (0,_package_js__WEBPACK_IMPORTED_MODULE_1__/* .checksumsIn */ .Ar)(sums.get(gem), platform),
        needs: needs.match(/(?<=^ {6})\S+/gm) ?? [],
        at: [`\n    ${gem}`],
    })));
    const gemfile = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(file.path) === 'gems.locked' ? 'gems.rb' : 'Gemfile';
    const { production, development } = (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .rootsOf */ .RD)(await (0,_beside_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredBeside */ .L9)(file, gemfile, readGemfile));
    // What the repository's own gems need is direct too.
    const own = nodes.filter(({ source }) => source === _package_js__WEBPACK_IMPORTED_MODULE_1__/* .PATH */ .gI).flatMap(({ needs }) => needs);
    const direct = section('DEPENDENCIES')?.match(/(?<=^ {2})[^\s!]+/gm) ?? [];
    const running = direct.filter((name) => production.includes(name) || !development.includes(name));
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_3__/* .packagesByName */ .ci)(nodes, { production: [...running, ...own], development: direct });
};


/***/ })

};
;