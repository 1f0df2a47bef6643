"use strict";
exports.id = 4509;
exports.ids = [4509];
exports.modules = {

/***/ 14509:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   ruby: () => (/* binding */ ruby)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99784);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(46513);
/* harmony import */ var _tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66820);





const isGemfile = (name) => name === 'Gemfile' || name === 'gems.rb';
const gemfileIn = (tree, folder) => tree.namesIn(folder).find(isGemfile);
const lockfileOf = (tree, folder) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(folder, gemfileIn(tree, folder) === 'gems.rb' ? 'gems.locked' : 'Gemfile.lock');
/** The folder's Gemfile and gemspecs, without comments. They are programs, so they can only be searched. */
const declarations = (tree, folder) => tree
    .namesIn(folder)
    .filter((name) => isGemfile(name) || name.endsWith('.gemspec'))
    .map((name) => tree.text((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(folder, name))?.replace(/^\s*#.*/gm, ''))
    .join('\n');
const dependsOn = ({ path, workspace }, gem, tree) => [path, workspace].some((folder) => new RegExp(String.raw `(\bgem|_dependency)[ (]+(['"]|%q<)${gem}(-[\w-]+)?['">]`).test(declarations(tree, folder)));
/** A gem with no Gemfile of its own uses the one above it. */
function projects(folders, tree) {
    return folders.map((path) => {
        const local = declarations(tree, path).matchAll(/(?:\bpath:|:path *=>|^\s*path) *['"]([^'"]+)['"]/gm);
        const places = [...local].map(([, place = '']) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .within */ .ux)(path, place));
        const needs = folders.filter((other) => other !== path && places.some((place) => place === other || (place !== path && place === (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .yS)(other))));
        return { path, workspace: (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .upwardFrom */ .gE)(path).find((folder) => gemfileIn(tree, folder)) ?? path, dependsOn: needs };
    });
}
/** Gems that `install` adds go outside the tree, and those already on the machine still count. */
function gemEnvironment({ environments }) {
    const { GEM_HOME, GEM_PATH } = process.env;
    const earlier = [GEM_HOME, GEM_PATH].filter(Boolean).map((path) => `${path}${node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter}`);
    // An empty last entry stands for the default folders.
    return { GEM_HOME: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(environments, 'gems'), GEM_PATH: earlier.join('') || node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter };
}
/** A program starts through Bundler when a lockfile pins its gem; with none, Bundler would write one. */
function environment(project, context, folder) {
    const { tree } = context;
    const lockfile = lockfileOf(tree, project.workspace);
    // A library's lockfile is usually one that git ignores.
    const locked = tree.text(lockfile) ?? (0,_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .textOnDisk */ .c)(tree.root, lockfile);
    // `rspec` comes from the gem `rspec-core`, and `standardrb` from `standard`.
    const isPinned = (name) => !!locked && (name === 'ruby' || new RegExp(`^ {4}${name.replace(/rb$/, '(rb)?')}(-core)? \\(`, 'm').test(locked));
    return {
        env: {
            ...((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(context.environments, 'gems')) && gemEnvironment(context)),
            ...(tree.has(lockfile) && { BUNDLE_FROZEN: 'true' }),
            // Elsewhere Bundler finds it by itself, also in a copy of the repository.
            ...((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .upwardFrom */ .gE)(folder).find((above) => gemfileIn(tree, above)) !== project.workspace && {
                BUNDLE_GEMFILE: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(tree.root, project.workspace, gemfileIn(tree, project.workspace) ?? 'Gemfile'),
            }),
        },
        find(name) {
            const [bundle, plain] = [(0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programOnPath */ .B)('bundle'), (0,_system_programs_js__WEBPACK_IMPORTED_MODULE_2__/* .programOnPath */ .B)(name)];
            return bundle && isPinned(name) ? [bundle, 'exec', name] : plain ? [plain] : undefined;
        },
    };
}
/** Only Bundler can tell whether a gem is missing, and it fetches nothing when none is. */
const install = ({ workspace: folder }, context) => {
    const lockfile = lockfileOf(context.tree, folder);
    const step = { folder, env: gemEnvironment(context), advice: 'gem install bundler' };
    if (!context.tree.has(lockfile))
        return /^\s*gem(spec)?\b/m.test(declarations(context.tree, folder))
            ? { ...step, commands: ['bundle check || bundle install'] }
            : undefined;
    return {
        ...step,
        commands: [['bundle', 'install']],
        env: { ...step.env, BUNDLE_FROZEN: 'true' },
        outOfStep: {
            pattern: 'after changing\\s+your Gemfile|(gemfile|gemspecs for path gems) changed',
            lockfile,
            fix: 'bundle install',
        },
    };
};
const ruby = {
    name: 'ruby',
    ecosystem: 'ruby',
    isMarker: (name) => isGemfile(name) || name.endsWith('.gemspec'),
    extensions: ['.rb', '.rake', '.gemspec', '.ru'],
    projects,
    isShared: (name) => isGemfile(name) || /^(Gemfile\.lock|gems\.locked|\.ruby-version|\.simplecov)$/.test(name),
    dependsOn,
    environment,
    install,
    artifacts: ['Gemfile.lock', 'gems.locked'],
    summary: { markers: '`Gemfile`, `*.gemspec`', install: 'Bundler, from the lockfile if there is one' },
};


/***/ })

};
;