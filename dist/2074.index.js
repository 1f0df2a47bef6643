"use strict";
exports.id = 2074;
exports.ids = [2074];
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

/***/ 92074:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   readGoMod: () => (/* binding */ readGoMod),
/* harmony export */   readGoSum: () => (/* binding */ readGoSum)
/* harmony export */ });
/* harmony import */ var _projects_go_modules_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56404);
/* harmony import */ var _package_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38641);


const readGoMod = ({ text }) => {
    if ((0,_projects_go_modules_js__WEBPACK_IMPORTED_MODULE_0__/* .directives */ .pl)(text, 'module').length === 0)
        throw new Error('it has no module line');
    if (/^<{7} /m.test(text))
        throw new Error('it has a merge conflict');
    const indirect = new Set(text.match(/\S+(?=\s+v\S+\s*\/\/\s*indirect\b)/g));
    const replacements = (0,_projects_go_modules_js__WEBPACK_IMPORTED_MODULE_0__/* .directives */ .pl)(text, 'replace').map((words) => {
        const arrow = words.indexOf('=>');
        return { from: words.slice(0, arrow).join(' '), to: words.slice(arrow + 1) };
    });
    return (0,_projects_go_modules_js__WEBPACK_IMPORTED_MODULE_0__/* .directives */ .pl)(text, 'require').map(([required = '', wanted = '']) => {
        const replaced = replacements.find(({ from }) => from === required || from === `${required} ${wanted}`);
        const [name = '', version] = replaced?.to ?? [required, wanted];
        const direct = !indirect.has(required) || name !== required;
        if (version === undefined)
            return { name: required, version: '', direct, dev: false, source: _package_js__WEBPACK_IMPORTED_MODULE_1__/* .PATH */ .gI, at: [name] };
        return { name, version: version.replace(/^v/, ''), direct, dev: false, at: [`${name} ${version}`] };
    });
};
const readGoSum = ({ text }) => text
    .split('\n')
    .filter((line) => line.trim())
    .map((line) => {
    const [, name, version = '', part = 'module', value = ''] = /^(\S+) v([^\s/]+)(\/go\.mod)? h1:(\S+)\s*$/.exec(line) ?? [];
    if (!name)
        throw new Error('it has a line that is no checksum');
    return { name, version, direct: false, dev: false, checksums: [[part, value]], at: [line.trim()] };
});


/***/ }),

/***/ 56404:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K3: () => (/* binding */ nearestGoWork),
/* harmony export */   Mw: () => (/* binding */ modulePath),
/* harmony export */   TP: () => (/* binding */ goProjects),
/* harmony export */   Zu: () => (/* binding */ goWorkMembers),
/* harmony export */   pl: () => (/* binding */ directives)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);


/** The words of each directive of that verb in a go.mod or go.work, whether it stands alone or in a block. */
function directives(text, verb) {
    const found = [];
    let block;
    for (const line of (text ?? '').split('\n')) {
        const tokens = line.match(/"[^"]*"|`[^`]*`|\/\/.*|[()]|(?:(?!\/\/)[^\s()])+/g) ?? [];
        const words = tokens.filter((token) => !token.startsWith('//')).map((token) => token.replace(/^["`]|["`]$/g, ''));
        if (words.at(-1) === '(')
            block = words[0];
        else if (words[0] === ')')
            block = undefined;
        else if (block === undefined && words[0] === verb)
            found.push(words.slice(1));
        else if (block === verb && words.length > 0)
            found.push(words);
    }
    return found;
}
const directivesIn = (tree, folder, file, verb) => directives(tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, file)), verb);
const modulePath = (folder, tree) => directivesIn(tree, folder, 'go.mod', 'module')[0]?.[0] ?? '';
const toFolder = (from, path = '') => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(from, path.replaceAll('\\', '/'));
/** The folder of the nearest go.work, which Go obeys whether or not it lists the module. */
const nearestGoWork = (folder, tree) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(folder).find((above) => tree.has((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(above, 'go.work')));
const goWorkMembers = (work, tree) => directivesIn(tree, work, 'go.work', 'use').map(([path]) => toFolder(work, path));
const replacements = (folder, file, tree) => directivesIn(tree, folder, file, 'replace').flatMap((words) => {
    const target = words[words.indexOf('=>') + 1] ?? '';
    return /^\.\.?([\\/]|$)/.test(target) ? [[words[0] ?? '', toFolder(folder, target)]] : [];
});
/** In a go.work, a module may import its sibling without requiring it, so the sources are the only record. */
function imported(folder, modules, marked, tree) {
    const isOwn = (path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(path).find((above) => marked.has(above)) === folder;
    const sources = tree
        .below(folder)
        .filter((path) => path.endsWith('.go') && !/(^|\/)vendor\//.test(path) && isOwn(path));
    const imports = new Set(sources.flatMap((path) => {
        const header = (tree.text(path) ?? '').split(/^(?:func|type|var|const)\b/m, 1)[0] ?? '';
        return [...header.matchAll(/"([\w.~-][\w.~/-]*)"/g)].map(([, name = '']) => name);
    }));
    return [...imports].flatMap((name) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .upwardFrom */ .gE)(name).find((prefix) => modules.has(prefix)) ?? []);
}
function goProjects(folders, tree) {
    const marked = new Set(folders);
    const workspaceOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_1__/* .memoize */ .B)((work) => {
        const members = goWorkMembers(work, tree);
        const named = members.map((member) => [modulePath(member, tree), member]);
        return { members: new Set(members), modules: new Map([...named, ...replacements(work, 'go.work', tree)]) };
    });
    return folders.map((path) => {
        const needs = replacements(path, 'go.mod', tree).map(([, folder]) => folder);
        const work = nearestGoWork(path, tree);
        const joined = work !== undefined && workspaceOf(work).members.has(path);
        if (joined) {
            const { modules } = workspaceOf(work);
            const required = directivesIn(tree, path, 'go.mod', 'require').map(([name = '']) => name);
            needs.push(...[...required, ...imported(path, modules, marked, tree)].flatMap((name) => modules.get(name) ?? []));
        }
        const dependsOn = [...new Set(needs)].filter((folder) => folder !== path && marked.has(folder));
        return { path, workspace: joined ? work : path, dependsOn };
    });
}


/***/ })

};
;