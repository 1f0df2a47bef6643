"use strict";
exports.id = 8679;
exports.ids = [8679];
exports.modules = {

/***/ 58679:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   go: () => (/* binding */ go)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99784);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46513);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66820);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(56404);






/** Whether a `tool` line of go.mod names this program, which `go tool` then builds and runs. */
const declaresTool = ({ path }, program, tree) => (0,_modules_js__WEBPACK_IMPORTED_MODULE_5__/* .directives */ .pl)(tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(path, 'go.mod')), 'tool').some(([tool = '']) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .nameOf */ .Vb)(tool) === program);
function environment(project, { tree }) {
    const go = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programOnPath */ .B)('go');
    const work = (0,_modules_js__WEBPACK_IMPORTED_MODULE_5__/* .nearestGoWork */ .K3)(project.path, tree);
    // Where only `go` is linked onto PATH, the rest of its toolchain is still beside the real one.
    const inToolchain = (program) => go && (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programIn */ .W)([(0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(go))], program);
    const ownFolders = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .upwardFrom */ .gE)(project.path).map((folder) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tree.root, folder, 'bin'));
    return {
        // Go refuses to work on a module that the go.work above it does not list.
        env: work === undefined || (0,_modules_js__WEBPACK_IMPORTED_MODULE_5__/* .goWorkMembers */ .Zu)(work, tree).includes(project.path) ? {} : { GOWORK: 'off' },
        find(program) {
            if (go && declaresTool(project, program, tree))
                return ['go', 'tool', program];
            const found = (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programIn */ .W)(ownFolders, program) ?? ((0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programOnPath */ .B)(program) ? program : inToolchain(program));
            return found ? [found] : undefined;
        },
        version(program) {
            // `go` itself may hand over to the version that go.mod asks for, so it must be started.
            const found = program !== 'go' && inToolchain(program);
            return found ? (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .textOnDisk */ .c)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(found), '../VERSION') : undefined;
        },
    };
}
const go = {
    name: 'go',
    ecosystem: 'go',
    isMarker: (name) => name === 'go.mod',
    extensions: ['.go'],
    projects: _modules_js__WEBPACK_IMPORTED_MODULE_5__/* .goProjects */ .TP,
    isShared: (name) => name === 'go.work' || name === 'go.work.sum',
    dependsOn: declaresTool,
    environment,
    summary: { markers: '`go.mod`; `go.work` and `replace` link modules' },
};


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