/******/ (() => { // webpackBootstrap
/******/ 	"use strict";
/******/ 	// The require scope
/******/ 	var __nccwpck_require__ = {};
/******/ 	
/************************************************************************/
/******/ 	/* webpack/runtime/define property getters */
/******/ 	(() => {
/******/ 		// define getter functions for harmony exports
/******/ 		__nccwpck_require__.d = (exports, definition) => {
/******/ 			for(var key in definition) {
/******/ 				if(__nccwpck_require__.o(definition, key) && !__nccwpck_require__.o(exports, key)) {
/******/ 					Object.defineProperty(exports, key, { enumerable: true, get: definition[key] });
/******/ 				}
/******/ 			}
/******/ 		};
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/hasOwnProperty shorthand */
/******/ 	(() => {
/******/ 		__nccwpck_require__.o = (obj, prop) => (Object.prototype.hasOwnProperty.call(obj, prop))
/******/ 	})();
/******/ 	
/******/ 	/* webpack/runtime/make namespace object */
/******/ 	(() => {
/******/ 		// define __esModule on exports
/******/ 		__nccwpck_require__.r = (exports) => {
/******/ 			if(typeof Symbol !== 'undefined' && Symbol.toStringTag) {
/******/ 				Object.defineProperty(exports, Symbol.toStringTag, { value: 'Module' });
/******/ 			}
/******/ 			Object.defineProperty(exports, '__esModule', { value: true });
/******/ 		};
/******/ 	})();
/******/ 	
/************************************************************************/
var __webpack_exports__ = {};
// ESM COMPAT FLAG
__nccwpck_require__.r(__webpack_exports__);

// EXPORTS
__nccwpck_require__.d(__webpack_exports__, {
  cachingRequire: () => (/* binding */ cachingRequire)
});

;// CONCATENATED MODULE: external "node:fs"
const external_node_fs_namespaceObject = require("node:fs");
;// CONCATENATED MODULE: external "node:module"
const external_node_module_namespaceObject = require("node:module");
;// CONCATENATED MODULE: external "node:path"
const external_node_path_namespaceObject = require("node:path");
;// CONCATENATED MODULE: external "node:vm"
const external_node_vm_namespaceObject = require("node:vm");
;// CONCATENATED MODULE: external "node:os"
const external_node_os_namespaceObject = require("node:os");
;// CONCATENATED MODULE: ./src/system/once.ts
/** A function that computes its value at the first call, and keeps it. */
function once(compute) {
    let kept;
    return () => {
        kept ??= { value: compute() };
        return kept.value;
    };
}
/** A function that computes once for each key. */
function memoize(compute) {
    const kept = new Map();
    return (key) => {
        if (!kept.has(key))
            kept.set(key, compute(key));
        return kept.get(key);
    };
}

;// CONCATENATED MODULE: ./src/system/files.ts



/** For a call whose failure means no more than "nothing there". */
function orNothing(action) {
    try {
        return action();
    }
    catch {
        return undefined;
    }
}
/** Of a link itself, not of its target. Undefined also when a file stands where the path has a folder. */
const statOf = (path) => orNothing(() => (0,external_node_fs_namespaceObject.lstatSync)(path, { throwIfNoEntry: false }));
/** Of what a link leads to. */
const targetOf = (path) => orNothing(() => statSync(path, { throwIfNoEntry: false }));
const isFolder = (path) => targetOf(path)?.isDirectory() === true;
/** The nearest folder, from this one up, that has a `.git`. It saves starting git. */
function repositoryAround(folder) {
    if (statOf(join(folder, '.git')))
        return folder;
    return dirname(folder) === folder ? undefined : repositoryAround(dirname(folder));
}
function isDiskFull(folder) {
    const disk = orNothing(() => statfsSync(folder));
    return disk !== undefined && disk.blocks > 0 && disk.bavail === 0;
}
function copyFile(from, to) {
    mkdirSync(dirname(to), { recursive: true });
    copyFileSync(from, to, constants.COPYFILE_FICLONE);
}
const outputFiles = once(() => [1, 2]
    .flatMap((stream) => orNothing(() => (0,external_node_fs_namespaceObject.fstatSync)(stream, { bigint: true })) ?? [])
    .filter((stat) => stat.isFile()));
/** Whether this process's own output is redirected to that file. */
const isOwnOutput = (path) => outputFiles().some(({ dev, ino }) => {
    const stat = orNothing(() => lstatSync(path, { bigint: true }));
    return stat?.ino === ino && stat.dev === dev;
});

;// CONCATENATED MODULE: ./src/system/cache-folder.ts




const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const MARKERS = { '.gitignore': '*\n', 'CACHEDIR.TAG': 'Signature: 8a477f597d28d172789f06886806bc55\n' };
function defaultCacheFolder() {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    if (XDG_CACHE_HOME)
        return (0,external_node_path_namespaceObject.join)(XDG_CACHE_HOME, 'vetgate');
    if (process.platform === 'win32' && LOCALAPPDATA)
        return (0,external_node_path_namespaceObject.join)(LOCALAPPDATA, 'vetgate', 'Cache');
    return (0,external_node_path_namespaceObject.join)((0,external_node_os_namespaceObject.homedir)(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'vetgate');
}
/** A folder under the default cache folder. What has lain in it unchanged for 30 days is removed. */
function expiringFolder(name) {
    const folder = (0,external_node_path_namespaceObject.join)(defaultCacheFolder(), name);
    (0,external_node_fs_namespaceObject.mkdirSync)(folder, { recursive: true });
    for (const old of (0,external_node_fs_namespaceObject.readdirSync)(folder).map((entry) => (0,external_node_path_namespaceObject.join)(folder, entry)))
        if (Date.now() - (statOf(old)?.mtimeMs ?? Date.now()) > KEPT_MS)
            (0,external_node_fs_namespaceObject.rmSync)(old, { recursive: true, force: true });
    return folder;
}
/** Makes a folder that does not become part of the next change, with git or without, if it lies in the work tree. */
function makeHiddenFolder(folder) {
    (0,external_node_fs_namespaceObject.mkdirSync)(folder, { recursive: true });
    for (const [name, content] of Object.entries(MARKERS))
        if (statOf((0,external_node_path_namespaceObject.join)(folder, name))?.size !== content.length)
            (0,external_node_fs_namespaceObject.writeFileSync)((0,external_node_path_namespaceObject.join)(folder, name), content);
}

;// CONCATENATED MODULE: external "node:crypto"
const external_node_crypto_namespaceObject = require("node:crypto");
;// CONCATENATED MODULE: ./src/system/hash.ts

/** SHA-256 of the parts, in hex. The parts cannot run into each other. */
function digest(...parts) {
    const hash = (0,external_node_crypto_namespaceObject.createHash)('sha256');
    for (const part of parts) {
        const bytes = Buffer.isBuffer(part) ? part : Buffer.from(JSON.stringify(part) ?? '');
        hash.update(`${bytes.length}:`).update(bytes);
    }
    return hash.digest('hex');
}

;// CONCATENATED MODULE: ./src/cli/code-cache.ts
// Keeps what V8 compiled of the bundle, for the next run. Node's own compile cache needs Node 22, and is taken before
// a file runs, so it lacks the functions. This one is taken at the exit.







const CHECKSUM_LENGTH = 64;
/** V8 checks neither that the code is whole nor that it comes from this source, so each entry has a checksum of both. */
function compiledBefore(entry, source) {
    const stored = orNothing(() => (0,external_node_fs_namespaceObject.readFileSync)(entry));
    const code = stored?.subarray(CHECKSUM_LENGTH);
    return code && stored?.toString('latin1', 0, CHECKSUM_LENGTH) === digest(source, code) ? code : undefined;
}
/** A `require` for the files in the bundle's folder. It does not remember what it has loaded: the bundle does. */
function cachingRequire(bundle) {
    const plainRequire = (0,external_node_module_namespaceObject.createRequire)((0,external_node_path_namespaceObject.join)(bundle, 'index.js'));
    const own = digest(bundle, process.version, process.arch).slice(0, 16);
    const folder = orNothing(() => (0,external_node_path_namespaceObject.join)(defaultCacheFolder(), 'code', own));
    if (!folder)
        return plainRequire;
    const missing = [];
    function save(folder) {
        // A machine that runs vetgate once, as in CI, should not pay for the saving. So the first run only leaves the folder.
        if (!(0,external_node_fs_namespaceObject.existsSync)(folder))
            makeHiddenFolder((0,external_node_path_namespaceObject.join)(expiringFolder('code'), own));
        else
            for (const { entry, source, script } of missing) {
                const code = script.createCachedData();
                (0,external_node_fs_namespaceObject.writeFileSync)(entry, Buffer.concat([Buffer.from(digest(source, code)), code]));
            }
    }
    process.on('exit', () => orNothing(() => save(folder)));
    return function load(id) {
        if (!id.startsWith('./'))
            return plainRequire(id);
        const [filename, entry] = [(0,external_node_path_namespaceObject.join)(bundle, id), (0,external_node_path_namespaceObject.join)(folder, (0,external_node_path_namespaceObject.basename)(id, '.js'))];
        const source = (0,external_node_fs_namespaceObject.readFileSync)(filename);
        const cachedData = compiledBefore(entry, source);
        const wrapped = `(function (exports, require, module, __filename, __dirname) {${source}\n})`;
        const script = new external_node_vm_namespaceObject.Script(wrapped, { filename, cachedData });
        if (!cachedData || script.cachedDataRejected)
            missing.push({ entry, source, script });
        const loaded = { exports: {} };
        script.runInThisContext()(loaded.exports, load, loaded, filename, bundle);
        return loaded.exports;
    };
}

module.exports = __webpack_exports__;
/******/ })()
;