"use strict";
exports.id = 4207;
exports.ids = [4207,3488];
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

/***/ 84207:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readPdm: () => (/* binding */ readPdm),
/* harmony export */   readPoetry: () => (/* binding */ readPoetry),
/* harmony export */   readUv: () => (/* binding */ readUv)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(32564);
/* harmony import */ var _projects_python_declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36332);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46513);
/* harmony import */ var _graph_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(66501);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38641);
/* harmony import */ var _beside_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(37514);
/* harmony import */ var _requirements_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(53488);
// The lockfiles of uv, Poetry and PDM: each is TOML with a table for every package.








const tablesIn = (list) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .listOf */ .c3)(list).map(_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .tableOf */ .c_);
/** `archives` have a `hash`, and a `file` or a `url`. */
const nodeOf = (entry, source, archives, needs) => ({
    name: (0,_projects_python_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .packageName */ .oZ)(String(entry.name)),
    version: String(entry.version ?? ''),
    source,
    checksums: tablesIn(archives).flatMap(({ hash, file, url }) => (0,_package_js__WEBPACK_IMPORTED_MODULE_3__/* .checksumsIn */ .Ar)(hash, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nameOf */ .Vb)(String(file ?? url)))),
    needs: needs.map(_projects_python_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .packageName */ .oZ),
    at: [`\nname = "${entry.name}"\nversion = "${entry.version}"`],
});
/** Lockfiles say `git`, `url` or `registry` with an address, and anything else for a path. */
function sourceIn({ git, url, registry }, otherwise) {
    if (git)
        return (0,_package_js__WEBPACK_IMPORTED_MODULE_3__/* .fromAddress */ .$U)('git', String(git));
    if (url)
        return (0,_package_js__WEBPACK_IMPORTED_MODULE_3__/* .fromAddress */ .$U)('url', String(url));
    return registry ? (0,_package_js__WEBPACK_IMPORTED_MODULE_3__/* .fromRegistry */ .KP)(String(registry), _requirements_js__WEBPACK_IMPORTED_MODULE_5__.PYPI) : otherwise;
}
const readUv = ({ text }) => {
    const lock = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    (0,_package_js__WEBPACK_IMPORTED_MODULE_3__/* .requireVersion */ .eU)(lock.version, /^1$/);
    const names = (...lists) => tablesIn(lists.flat()).flatMap(({ name }) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsIn */ .QQ)(name));
    const extras = (entry) => Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .tableOf */ .c_)(entry['optional-dependencies']));
    const isMember = ({ source }) => !!((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(source, 'editable') ?? (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(source, 'virtual'));
    const entries = tablesIn(lock.package);
    const nodes = entries
        .filter((entry) => !isMember(entry))
        .map((entry) => {
        const needs = names(entry.dependencies, ...extras(entry).map(([, list]) => list));
        return nodeOf(entry, sourceIn((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .tableOf */ .c_)(entry.source), _package_js__WEBPACK_IMPORTED_MODULE_3__/* .PATH */ .gI), [entry.sdist, entry.wheels].flat(), needs);
    });
    const roots = entries.filter(isMember).map((entry) => {
        const extrasFor = (dev) => extras(entry).flatMap(([extra, list]) => (_requirements_js__WEBPACK_IMPORTED_MODULE_5__.FOR_DEVELOPMENT.test(extra) === dev ? list : []));
        return {
            production: names(entry.dependencies, extrasFor(false)),
            development: names(...Object.values((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .tableOf */ .c_)(entry['dev-dependencies'])), extrasFor(true)),
        };
    });
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .packagesByName */ .ci)(nodes, (0,_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .joinedRoots */ .pE)(roots));
};
const readPoetry = async (file) => {
    const lock = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(file.text);
    (0,_package_js__WEBPACK_IMPORTED_MODULE_3__/* .requireVersion */ .eU)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(lock, 'metadata', 'lock-version'), /^[12]\.\d+$/);
    const nodes = tablesIn(lock.package).map((entry) => {
        const { type, url } = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .tableOf */ .c_)(entry.source);
        const source = type ? sourceIn({ [type === 'legacy' ? 'registry' : String(type)]: url }, _package_js__WEBPACK_IMPORTED_MODULE_3__/* .PATH */ .gI) : undefined;
        const archives = entry.files ?? (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(lock, 'metadata', 'files', String(entry.name));
        return nodeOf(entry, source, archives, Object.keys((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .tableOf */ .c_)(entry.dependencies)));
    });
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .packagesByName */ .ci)(nodes, (0,_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .rootsOf */ .RD)(await (0,_beside_js__WEBPACK_IMPORTED_MODULE_4__/* .declaredBeside */ .L9)(file, 'pyproject.toml', _requirements_js__WEBPACK_IMPORTED_MODULE_5__.readPyproject)));
};
const readPdm = async (file) => {
    const lock = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(file.text);
    (0,_package_js__WEBPACK_IMPORTED_MODULE_3__/* .requireVersion */ .eU)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .valueAt */ .fK)(lock, 'metadata', 'lock_version'), /^4\.[\d.]+$/);
    const nodes = tablesIn(lock.package).map((entry) => nodeOf(entry, sourceIn(entry, entry.path ? _package_js__WEBPACK_IMPORTED_MODULE_3__/* .PATH */ .gI : undefined), entry.files, (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_6__/* .stringsIn */ .QQ)(entry.dependencies)));
    return (0,_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .packagesByName */ .ci)(nodes, (0,_graph_js__WEBPACK_IMPORTED_MODULE_7__/* .rootsOf */ .RD)(await (0,_beside_js__WEBPACK_IMPORTED_MODULE_4__/* .declaredBeside */ .L9)(file, 'pyproject.toml', _requirements_js__WEBPACK_IMPORTED_MODULE_5__.readPyproject)));
};


/***/ }),

/***/ 53488:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FOR_DEVELOPMENT: () => (/* binding */ FOR_DEVELOPMENT),
/* harmony export */   PYPI: () => (/* binding */ PYPI),
/* harmony export */   readPyproject: () => (/* binding */ readPyproject),
/* harmony export */   readRequirements: () => (/* binding */ readRequirements)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32564);
/* harmony import */ var _projects_python_declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36332);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38641);
// Python's requirements, in requirements files and in pyproject.toml.




const PYPI = /^(pypi\.(python\.)?org|files\.pythonhosted\.org)$/;
/** The usual names of the extras, groups and files that only development needs. */
const FOR_DEVELOPMENT = /(^|[\W_])(dev|develop(ment)?|tests?|testing|docs?|lint(ing)?|typing|ci|build)([\W_]|$)/i;
const REQUIREMENT = /^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*(\S+)|\(?([<>=!~][^;)]*?)?\)?)\s*(?:;|\s--|$)/;
const addressed = (address) => address.startsWith('git+')
    ? (0,_package_js__WEBPACK_IMPORTED_MODULE_2__/* .fromAddress */ .$U)('git', address)
    : /^https?:/.test(address)
        ? (0,_package_js__WEBPACK_IMPORTED_MODULE_2__/* .fromAddress */ .$U)('url', address)
        : _package_js__WEBPACK_IMPORTED_MODULE_2__/* .PATH */ .gI;
function declared(written, range, dev, source) {
    const pinned = /^(?:===?\s*)(\d[^\s,*]*)$/.exec(range)?.[1];
    return {
        name: (0,_projects_python_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .packageName */ .oZ)(written),
        version: pinned ?? range,
        isRange: !pinned,
        direct: true,
        dev,
        source,
        at: [written],
    };
}
function requirement(text, dev) {
    const address = /^(?:(?:-e|--editable)[\s=]+)?((?:git\+\w+|https?):\S+)/.exec(text)?.[1];
    if (address) {
        const source = addressed(address);
        const name = /[#&]egg=([\w.-]+)/.exec(address)?.[1] ?? source.location.replace(/.*\/|\.git$/g, '');
        return { ...declared(name, '', dev, source), at: [address] };
    }
    const [, name, url, range = ''] = REQUIREMENT.exec(text) ?? [];
    return name ? declared(name, range, dev, url ? addressed(url) : undefined) : undefined;
}
/** pip-compile and uv say under each pin what asks for it: a package, or one of the project's own files. */
function viaIn(block) {
    const askers = /# via\b(.*)/s
        .exec(block)?.[1]
        ?.split(/\n\s*#/)
        .map((line) => line.trim()) ?? [];
    const named = askers.filter((asker) => asker && !asker.startsWith('-c '));
    return named.some((asker) => /^-r |\(.*\)/.test(asker)) ? undefined : named[0]?.split(/[\s,]/)[0];
}
function readRequirements({ path, text }) {
    const dev = FOR_DEVELOPMENT.test(path.split('/').slice(-2).join('/'));
    const index = /^(?:-i|--index-url)[\s=]+(\S+)/m.exec(text)?.[1];
    const registry = index ? (0,_package_js__WEBPACK_IMPORTED_MODULE_2__/* .fromRegistry */ .KP)(index, PYPI) : undefined;
    const blocks = text.replace(/\\\r?\n/g, ' ').split(/\r?\n(?![ \t]+#)/);
    return blocks.flatMap((block) => {
        const line = block.replace(/(^|\s)#.*/s, '').trim();
        const found = requirement(line, dev);
        if (!found && /^(<{7}|>{7})/.test(line))
            throw new Error('it has a merge conflict');
        if (!found)
            return [];
        const via = viaIn(block);
        const checksums = (0,_package_js__WEBPACK_IMPORTED_MODULE_2__/* .checksumsIn */ .Ar)(line.match(/(?<=--hash[= ])\S+/g)?.join(' '));
        const at = [line.startsWith('-') ? (found.at[0] ?? '') : `\n${line.split(/\s/)[0]}`];
        return { ...found, source: found.source ?? registry, direct: !via, via, checksums, at };
    });
}
/** Poetry's tables give a range, or a table with one or with a source. */
function poetryEntry([name, value], dev) {
    const { version = value, git, url, path, source } = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(value)[0] ?? value);
    const range = typeof version === 'string' ? version.replace(/^(?=\d)/, '==') : '';
    const registry = typeof source === 'string' && !/^pypi$/i.test(source)
        ? { type: 'registry', location: source }
        : undefined;
    const from = git ? (0,_package_js__WEBPACK_IMPORTED_MODULE_2__/* .fromAddress */ .$U)('git', String(git)) : url ? (0,_package_js__WEBPACK_IMPORTED_MODULE_2__/* .fromAddress */ .$U)('url', String(url)) : path ? _package_js__WEBPACK_IMPORTED_MODULE_2__/* .PATH */ .gI : registry;
    return declared(name, range, dev, from);
}
function readPyproject({ text }) {
    const document = (0,smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg)(text);
    const at = (...keys) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(document, ...keys);
    const entries = (...keys) => Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)(at(...keys)));
    const listed = (list, dev) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(list).flatMap((item) => (typeof item === 'string' && requirement(item.trim(), dev)) || []);
    const groups = [...entries('dependency-groups'), ...entries('tool', 'pdm', 'dev-dependencies')];
    const poetryGroups = entries('tool', 'poetry', 'group').flatMap(([, group]) => Object.entries((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .tableOf */ .c_)((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(group, 'dependencies'))));
    const own = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .stringsIn */ .QQ)(at('project', 'name')).map(_projects_python_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .packageName */ .oZ);
    return [
        ...listed(at('project', 'dependencies'), false),
        ...entries('project', 'optional-dependencies').flatMap(([extra, list]) => listed(list, FOR_DEVELOPMENT.test(extra))),
        ...listed([...groups.flatMap(([, list]) => list), ...(0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(at('tool', 'uv', 'dev-dependencies'))], true),
        ...entries('tool', 'poetry', 'dependencies').map((entry) => poetryEntry(entry, false)),
        ...[...entries('tool', 'poetry', 'dev-dependencies'), ...poetryGroups].map((entry) => poetryEntry(entry, true)),
    ].filter(({ name }) => name !== 'python' && !own.includes(name));
}


/***/ }),

/***/ 36332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ parseIni),
/* harmony export */   EV: () => (/* binding */ tomlAt),
/* harmony export */   bC: () => (/* binding */ pyproject),
/* harmony export */   e4: () => (/* binding */ iniLines),
/* harmony export */   fL: () => (/* binding */ iniList),
/* harmony export */   kv: () => (/* binding */ iniAt),
/* harmony export */   oZ: () => (/* binding */ packageName)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52515);
// A Python project's TOML and INI files, as data.




const tomlAt = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, path) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWith */ .Ku)(smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg, tree.text(path)));
const pyproject = (tree, folder, ...keys) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(tomlAt(tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, 'pyproject.toml')), ...keys);
/** Sections by heading. The INI packages on npm do not know Python's dialect, where a value goes on over indented lines. */
function parseIni(text = '') {
    const lines = text.split(/\r?\n/).filter((line) => !/^\s*([#;]|$)/.test(line));
    const sections = lines.join('\n').split(/^(?=\[)/m);
    return new Map(sections.map((section) => {
        const entries = [...section.matchAll(/^([\w.-]+)[ \t]*[=:](.*(?:\n[ \t].*)*)/gm)];
        return [
            /^\[(.*)\]/.exec(section)?.[1] ?? '',
            Object.fromEntries(entries.map(([, key, value]) => [key, value?.trim()])),
        ];
    }));
}
const iniAt = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, path) => parseIni(tree.text(path)));
/** The items of a value, between commas or white space. */
const iniList = (value = '') => value
    .replace(/(^|\s)[#;].*/g, '')
    .split(/[\s,]+/)
    .filter(Boolean);
const iniLines = (value = '') => value
    .replace(/[ \t]*\\\r?\n\s*/g, ' ')
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean);
/** A requirement's name, as PyPI compares names. Empty for an option, a path or a URL. */
const packageName = (requirement) => (/^\s*([A-Za-z0-9][\w.-]*)(?![\w.-]*[:/+])/.exec(requirement)?.[1] ?? '').toLowerCase().replace(/[-_.]+/g, '-');


/***/ })

};
;