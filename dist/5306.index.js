"use strict";
exports.id = 5306;
exports.ids = [5306];
exports.modules = {

/***/ 10751:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D3: () => (/* binding */ commitOf),
/* harmony export */   hx: () => (/* binding */ workTreeHeads),
/* harmony export */   wu: () => (/* binding */ mergeBase)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82005);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(13222);





/** The remote's branches come first, since a local one may be stale. */
const USUAL_BASES = [
    'refs/remotes/origin/HEAD',
    'refs/remotes/origin/main',
    'refs/remotes/origin/master',
    'refs/heads/main',
    'refs/heads/master',
];
const commitOf = (root, name) => (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(root, ['rev-parse', '--verify', '--quiet', '--end-of-options', `${name}^{commit}`]);
/** What the work tree descends from: HEAD, and during a merge the commits that are being merged. */
function workTreeHeads(gitFolder = '') {
    const merging = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(gitFolder, 'MERGE_HEAD'), 'utf8'));
    return ['HEAD', ...(merging?.match(/^[0-9a-f]+$/gm) ?? [])];
}
async function usualBase(root) {
    const present = (await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(root, ['for-each-ref', '--format=%(refname)', ...USUAL_BASES]))?.split('\n');
    return USUAL_BASES.find((name) => present?.includes(name));
}
/**
 * The commit where `heads` left `base`, or the usual base. Undefined before the first commit.
 * With `optional`, a repository that has no usual base is compared with its last commit.
 */
async function mergeBase(root, base, { heads, optional }) {
    const name = base ?? (await usualBase(root));
    const found = name && (await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(root, ['merge-base', '--end-of-options', name, ...heads]));
    if (found)
        return found;
    const head = await commitOf(root, 'HEAD');
    if (base === undefined && (!head || optional))
        return head;
    if (name === undefined)
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d('base: there is no origin/HEAD, main or master to compare with. Set base, or all.');
    if (await commitOf(root, name))
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d(`base: ${name} has no commit in common with HEAD. In a shallow clone, run git fetch --unshallow first.`);
    if (await commitOf(root, `origin/${name}`))
        return mergeBase(root, `origin/${name}`, { heads, optional });
    throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_4__/* .InputError */ .d(`base: git knows no branch, tag or commit "${name}". Fetch it, or set base to another.`);
}


/***/ }),

/***/ 26268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(31650);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(82005);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13222);




/** The repository that an absolute folder lies in. */
async function locate(directory) {
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_1__/* .isFolder */ .lQ)(directory))
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(`working_directory: ${directory} is not an existing folder.`);
    const outsideGit = { root: node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory), folder: '.', inGit: false };
    const answer = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .git */ .$Y)(directory, ['rev-parse', '--show-toplevel', '--absolute-git-dir', '--show-prefix']).catch((error) => {
        if (/not a git repository|ENOENT/.test((0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)))
            return undefined;
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(`working_directory: git cannot read ${directory}. ${(0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)}`);
    });
    if (answer === undefined)
        return outsideGit;
    const [top = '', gitFolder, prefix = ''] = answer.split('\n');
    // A folder that the repository ignores, such as a scratch project inside it, has no history there.
    const ignored = () => (0,_system_git_js__WEBPACK_IMPORTED_MODULE_2__/* .tryGit */ .Ii)(directory, ['check-ignore', '--quiet', '.'], { env: { GIT_LITERAL_PATHSPECS: '0' } });
    if (prefix && (await ignored()) !== undefined)
        return outsideGit;
    return { root: node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(top), folder: prefix.slice(0, -1) || '.', inGit: true, gitFolder };
}


/***/ }),

/***/ 97232:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ objectsOf)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82005);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
/* harmony import */ var _types_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(87173);




const IDLE_MS = 2000;
const KEPT_BYTES = 16 * 1024 * 1024;
/** Splits `git cat-file`'s stream into replies, in the order asked. */
function replyReader(withContent, deliver) {
    let header = '';
    let body;
    return (chunk) => {
        for (let at = 0; at < chunk.length;) {
            if (body) {
                // The content is followed by one line feed.
                const end = Math.min(chunk.length, at + body.size + 1 - body.received);
                if (body.bytes)
                    chunk.copy(body.bytes, body.received, at, end);
                body.received += end - at;
                at = end;
                if (body.received <= body.size)
                    return;
                deliver(body);
                body = undefined;
                continue;
            }
            const end = chunk.indexOf(10, at);
            header += chunk.toString('latin1', at, end < 0 ? undefined : end);
            if (end < 0)
                return;
            at = end + 1;
            const size = Number(header.split(' ')[2]);
            if (Number.isNaN(size))
                deliver(new Error(`git cannot read an object: ${header}`));
            else if (!withContent)
                deliver({ size });
            else
                body = { size, received: 0, bytes: size > _types_change_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g ? undefined : Buffer.allocUnsafe(size) };
            header = '';
        }
    };
}
/** One `git cat-file` answers every request. It ends when idle, and never keeps Node alive. */
function catFile(root, mode) {
    let send;
    function start() {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', ['cat-file', mode], {
            cwd: root,
            env: (0,_system_git_js__WEBPACK_IMPORTED_MODULE_1__/* .gitEnvironment */ ._K)(),
            stdio: ['pipe', 'pipe', 'ignore'],
        });
        const waiting = [];
        const handles = [child, child.stdin, child.stdout];
        const retire = () => {
            if (send === ask)
                send = undefined;
            child.stdin.end();
        };
        const idle = setTimeout(() => waiting.length === 0 && retire(), IDLE_MS).unref();
        const fail = () => {
            retire();
            for (const request of waiting.splice(0))
                request.reject(new Error('git cat-file ended early'));
        };
        child.on('error', fail).on('close', fail);
        child.stdin.on('error', () => { });
        const deliver = (reply) => {
            const request = waiting.shift();
            if (reply instanceof Error)
                request?.reject(reply);
            else
                request?.resolve(reply);
            if (waiting.length > 0)
                return;
            for (const handle of handles)
                handle.unref();
            idle.refresh();
        };
        child.stdout.on('data', replyReader(mode === '--batch', deliver));
        function ask(id, request) {
            if (waiting.push(request) === 1)
                for (const handle of handles)
                    handle.ref();
            child.stdin.write(`${id}\n`);
        }
        return ask;
    }
    return (id) => new Promise((resolve, reject) => {
        send ??= start();
        send(id, { resolve, reject });
    });
}
const objectsOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((root) => {
    const [content, header] = [catFile(root, '--batch'), catFile(root, '--batch-check')];
    // Several reviewers read the same files at nearly the same time.
    const kept = new Map();
    let keptBytes = 0;
    async function fetch(id) {
        const reply = await content(id).catch((error) => {
            kept.delete(id);
            throw error;
        });
        keptBytes += reply.size;
        if (keptBytes > KEPT_BYTES) {
            kept.clear();
            keptBytes = 0;
        }
        return reply;
    }
    return {
        async read(id) {
            const reply = kept.get(id) ?? fetch(id);
            kept.set(id, reply);
            return (await reply).bytes;
        },
        size: async (id) => (await (kept.get(id) ?? header(id))).size,
    };
});


/***/ }),

/***/ 50658:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ge: () => (/* binding */ commitSnapshot),
/* harmony export */   Gk: () => (/* binding */ commitEntries),
/* harmony export */   XF: () => (/* binding */ readRegularFile),
/* harmony export */   ax: () => (/* binding */ fingerprintOf),
/* harmony export */   eY: () => (/* binding */ snapshotOf),
/* harmony export */   yO: () => (/* binding */ listedEntries),
/* harmony export */   z1: () => (/* binding */ kindOfMode),
/* harmony export */   zA: () => (/* binding */ blobId)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82005);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(16668);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36290);
/* harmony import */ var _types_change_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(87173);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(97232);








const kindOfMode = (mode) => mode === '120000' ? 'link' : mode === '160000' ? 'submodule' : 'file';
function sizeOnDisk(path) {
    const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false });
    return stat?.isFile() ? stat.size : undefined;
}
/** Undefined for anything but a regular file within the size limit. */
function readRegularFile(path) {
    try {
        return (sizeOnDisk(path) ?? Infinity) > _types_change_js__WEBPACK_IMPORTED_MODULE_5__/* .MAX_FILE_BYTES */ .g ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path);
    }
    catch (error) {
        if (error.code === 'ENOTDIR')
            return undefined;
        throw error;
    }
}
/** The id that git gives this content, so that committing a file does not change its fingerprint. */
const blobId = (bytes) => (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha1').update(`blob ${bytes.length}\0`).update(bytes).digest('hex');
function fingerprintOf(root, path, entry) {
    if (entry.id)
        return entry.id;
    const bytes = entry.bytes ?? readRegularFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path));
    if (bytes)
        return blobId(bytes);
    const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path), { throwIfNoEntry: false });
    // A submodule's folder does not show edits inside it, so it never matches.
    return entry.kind === 'submodule' ? `edited ${Math.random()}` : `${stat?.size} ${stat?.mtimeMs}`;
}
function snapshotOf(root, entries) {
    const all = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .O)(entries);
    const fileAt = async (path) => {
        const entry = (await all()).get(path);
        return entry?.kind === 'file' ? entry : undefined;
    };
    const read = async (path) => {
        const entry = await fileAt(path);
        if (entry?.id)
            return (0,_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsOf */ .i)(root).read(entry.id);
        return entry && (entry.bytes ?? readRegularFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)));
    };
    return {
        paths: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_6__/* .once */ .O)(async () => [...(await all())].flatMap(([path, { kind }]) => (kind === 'file' ? [path] : [])).sort()),
        read,
        async text(path) {
            const bytes = await read(path);
            return bytes && (0,_system_text_js__WEBPACK_IMPORTED_MODULE_7__/* .decodeText */ .g)(bytes);
        },
        async size(path) {
            const entry = await fileAt(path);
            if (entry?.id)
                return (0,_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .objectsOf */ .i)(root).size(entry.id);
            return entry && (entry.bytes?.length ?? sizeOnDisk((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)));
        },
        async fingerprint(path) {
            const entry = await fileAt(path);
            return entry && fingerprintOf(root, path, entry);
        },
    };
}
/** The entries of a `-z` listing from `ls-tree` or `ls-files --stage -v`. In both, the id is the third field. */
function listedEntries(listing, modeField) {
    const entries = new Map();
    for (const record of (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .records */ .V0)(listing)) {
        const tab = record.indexOf('\t');
        const fields = record.slice(0, tab).split(' ');
        entries.set(record.slice(tab + 1), { kind: kindOfMode(fields[modeField] ?? ''), id: fields[2] });
    }
    return entries;
}
const commitEntries = async (root, commit) => listedEntries(await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(root, ['ls-tree', '-r', '-z', '--full-tree', commit]), 0);
const commitSnapshot = (root, commit) => snapshotOf(root, () => commitEntries(root, commit));


/***/ }),

/***/ 93392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FC: () => (/* binding */ onDisk),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   aH: () => (/* binding */ inSnapshot),
/* harmony export */   iE: () => (/* binding */ CONFIG_PATHS),
/* harmony export */   wd: () => (/* binding */ MISPLACED_CONFIG)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36290);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13222);
/* harmony import */ var _types_read_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(75419);






const CONFIG_PATHS = ['.github/vetgate.yml', '.github/vetgate.yaml'];
/** Where people put a config file that is not read. */
const MISPLACED_CONFIG = /^(\.github\/)?\.?vetgate\.ya?ml$/i;
const CONFIG_VERSION = 1;
const MAX_CONFIG_BYTES = 1024 * 1024;
const onDisk = (root) => async (path) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .targetOf */ .$r)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) : undefined;
const inSnapshot = (snapshot) => (path) => snapshot.read(path);
const invalid = (...problems) => ({ values: {}, problems });
/** A key with no value is unset, at any depth. */
const withoutEmpty = (_, value) => value ?? undefined;
function inPlainWords(message) {
    if (message.includes('call stack'))
        return 'is nested too deeply, or refers to itself.';
    if (message.includes('multiple documents'))
        return 'holds more than one YAML document. Remove the second `---` line.';
    const advice = message.includes('alias') ? ' Put a glob that starts with * in quotes.' : '';
    return `${message.split('\n')[0]?.replace(/:$/, '')}.${advice}`;
}
async function parseConfig(bytes) {
    if (bytes.length > MAX_CONFIG_BYTES)
        return invalid('is larger than 1 MB.');
    // The YAML parser takes a lone carriage return for text, which would make a whole file one comment.
    const text = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g)(bytes)?.replace(/\r\n?/g, '\n');
    if (text === undefined)
        return invalid('is not a text file.');
    const { parseDocument } = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
    // Every scalar stays text, as in a flag, so that an id such as 012345678901 is not read as a number.
    const document = parseDocument(text, { schema: 'failsafe', customTags: ['null'], merge: true });
    if (document.errors.length > 0)
        return invalid(...document.errors.map(({ message }) => inPlainWords(message)));
    let content;
    try {
        content = document.toJS({ reviver: withoutEmpty }) ?? {};
    }
    catch (error) {
        return invalid(inPlainWords((0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .messageOf */ .b)(error)));
    }
    if (typeof content !== 'object' || Array.isArray(content))
        return invalid('must hold lines of the form `name: value`.');
    const { version = CONFIG_VERSION, ...values } = content;
    if (Number(version) === CONFIG_VERSION)
        return (0,_types_read_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .sb)(values, 'config');
    return invalid(`version: this vetgate reads version ${CONFIG_VERSION}, not ${JSON.stringify(version)}. Upgrade vetgate.`);
}
/** Each problem names the file. */
async function readConfig(read) {
    const candidates = await Promise.all(CONFIG_PATHS.map(async (path) => ({ path, bytes: await read(path) })));
    const [first, second] = candidates.filter(({ bytes }) => bytes);
    if (!first?.bytes)
        return { values: {}, problems: [] };
    const { values, problems } = second ? invalid(`${second.path} exists too. Keep one.`) : await parseConfig(first.bytes);
    return { path: first.path, values, problems: problems.map((problem) => `${first.path}: ${problem}`) };
}


/***/ }),

/***/ 75306:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   y: () => (/* binding */ resolveRunConfig)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_base_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(10751);
/* harmony import */ var _change_locate_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(26268);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(50658);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69364);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(31650);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(13222);
/* harmony import */ var _types_read_settings_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(75419);
/* harmony import */ var _types_settings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(86640);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(93392);










function requestProblems({ source, values }) {
    if (source !== 'request')
        return [];
    const missing = ['working_directory', 'changed_files'].filter((name) => (values[name] ?? undefined) === undefined);
    const folder = values.working_directory;
    return [
        ...missing.map((name) => `${name}: is required in a request.`),
        ...(typeof folder === 'string' && folder.trim() && !(0,node_path__WEBPACK_IMPORTED_MODULE_0__.isAbsolute)(folder)
            ? [`working_directory: must be an absolute path in a request, not ${JSON.stringify(folder)}.`]
            : []),
    ];
}
function environmentSettings(given) {
    const names = Object.entries(_types_read_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .FROM_ENVIRONMENT */ .$c).filter(([name]) => !(name in given));
    const values = Object.fromEntries(names.map(([name, variable]) => [name, process.env[variable]?.trim() || undefined]));
    // With no key the address is never used, so a bad one stops nothing.
    return (0,_types_read_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .readSettings */ .sb)((0,_types_settings_js__WEBPACK_IMPORTED_MODULE_8__/* .hasClaude */ .Bu)({ ...values, ...given }) ? values : {}, 'input');
}
/** The config file that governs. A change cannot edit the base's, but it can repair it. */
async function governingConfig(root, policy, range) {
    if (!policy)
        return { config: await (0,_config_file_js__WEBPACK_IMPORTED_MODULE_9__/* .readConfig */ .Xg)((0,_config_file_js__WEBPACK_IMPORTED_MODULE_9__/* .onDisk */ .FC)(root)), notes: [] };
    const inCommit = (commit) => (0,_config_file_js__WEBPACK_IMPORTED_MODULE_9__/* .readConfig */ .Xg)((0,_config_file_js__WEBPACK_IMPORTED_MODULE_9__/* .inSnapshot */ .aH)((0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_3__/* .commitSnapshot */ .Ge)(root, commit)));
    const [base, head] = await Promise.all([
        inCommit(policy),
        range ? inCommit(range.detached ?? 'HEAD') : (0,_config_file_js__WEBPACK_IMPORTED_MODULE_9__/* .readConfig */ .Xg)((0,_config_file_js__WEBPACK_IMPORTED_MODULE_9__/* .onDisk */ .FC)(root)),
    ]);
    // A first config may bring its checks. Any other key could loosen the gate for the change that adds it.
    if (!base.path && head.path) {
        const { tasks = {}, setup = [] } = head.values;
        return { config: { values: { tasks, setup }, problems: [] }, configs: { base, head }, notes: [] };
    }
    if (base.problems.length === 0 || head.problems.length > 0)
        return { config: base, configs: { base, head }, notes: [] };
    return {
        config: { values: {}, problems: [] },
        notes: [`The base's ${base.path} is invalid and this change repairs it, so default settings apply to this run.`],
    };
}
/** The settings of a run, from the front door, the config file and the defaults. Throws every problem at once. */
async function resolveRunConfig(given, findRange) {
    const own = await (0,_types_read_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .readSettings */ .sb)(given.values, given.source);
    const environment = await environmentSettings(own.values);
    const problems = [...(given.problems ?? []), ...requestProblems(given), ...own.problems, ...environment.problems];
    const { github_token, anthropic_api_key, anthropic_auth_token } = { ...environment.values, ...own.values };
    for (const secret of [github_token, anthropic_api_key, anthropic_auth_token])
        (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_4__/* .withhold */ .s$)(secret);
    const cwd = given.cwd ?? process.cwd();
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, own.values.working_directory ?? '.');
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolder */ .lQ)(directory))
        problems.push(`working_directory: ${directory} is not an existing folder.`);
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_5__/* .isFolder */ .lQ)(directory) || (given.source === 'request' && !own.values.working_directory))
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(problems);
    let place = await (0,_change_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x)(directory);
    const range = await findRange?.(place.root, own.values).catch((error) => {
        throw error instanceof _types_input_error_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d ? new _types_input_error_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d([...problems, ...error.problems]) : error;
    });
    const localBase = () => (0,_change_base_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeBase */ .wu)(place.root, own.values.base, { heads: (0,_change_base_js__WEBPACK_IMPORTED_MODULE_1__/* .workTreeHeads */ .hx)(place.gitFolder) });
    const policy = place.inGit ? (given.rulesFromBase ? await localBase() : range?.policy) : undefined;
    const { config, configs, notes } = await governingConfig(place.root, policy, range);
    problems.push(...config.problems);
    if (problems.length > 0)
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_6__/* .InputError */ .d(problems);
    if (config.values.working_directory && !own.values.working_directory && place.folder === '.')
        place = await (0,_change_locate_js__WEBPACK_IMPORTED_MODULE_2__/* .locate */ .x)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(place.root, config.values.working_directory));
    const defaults = (await (0,_types_read_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .readSettings */ .sb)(given.defaults ?? {}, 'input')).values;
    const settings = (0,_types_read_settings_js__WEBPACK_IMPORTED_MODULE_7__/* .withDefaults */ .rO)(defaults, environment.values, config.values, own.values);
    if (settings.cache_dir)
        settings.cache_dir = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(own.values.cache_dir ? cwd : place.root, settings.cache_dir);
    return {
        ...place,
        settings,
        source: given.source,
        range,
        policy,
        configs,
        notes: [...notes, ...(range?.notes ?? [])],
    };
}


/***/ }),

/***/ 69364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Qc: () => (/* binding */ childEnvironment),
/* harmony export */   VX: () => (/* binding */ secretValues),
/* harmony export */   s$: () => (/* binding */ withhold)
/* harmony export */ });
/** Tokens, keys, and the files through which a step talks to the runner. */
const WITHHELD = /^(INPUT_.*|ANTHROPIC_.*|ACTIONS_.*|STATE_.*|GH_(ENTERPRISE_)?TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|(CLICOLOR_FORCE|FORCE_COLOR))$/i;
/** Git sets these for a hook. A test that makes its own repository would write into ours with them. */
const HOOK_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY)$/;
const SECRET_NAME = /(SECRETS?|TOKEN|PASS(WORD|WD|PHRASE)|CREDENTIALS?|(API|ACCESS|PRIVATE)KEY|(^|_)(KEY|PASS|PAT|AUTH|DSN|WEBHOOK(_URL)?|CONNECTION_STRING))(_|$)/i;
/** These are about a secret, or are meant to be seen. */
const NOT_SECRET = /_(FILE|PATH|DIR|SOCK|NAME|ID|TYPE|MODE|HEADER|HOST|USER(NAME)?|PROVIDER|BACKEND)$|PUBLI(C|SHABLE)|^GIT_CONFIG_KEY_/i;
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g;
/** A shorter value is a stand-in such as `dummy`. It would match text and variables that have nothing to do with it. */
const MIN_SECRET_LENGTH = 8;
const withheldValues = new Set();
/** Keeps a secret from every child, under whatever name the environment holds it. */
function withhold(secret) {
    if (secret && secret.length >= MIN_SECRET_LENGTH)
        withheldValues.add(secret);
}
/**
 * Every value to mask: vetgate's own secrets, which no child gets, and those of the job's variables, which its tests
 * and installs may need.
 */
function secretValues() {
    const values = Object.entries(process.env).flatMap(([name, value = '']) => [
        // A tool may print a key of several lines with other line ends, or indented.
        ...(SECRET_NAME.test(name) && !NOT_SECRET.test(name)
            ? [value, ...value.split('\n').map((line) => line.trim())]
            : []),
        ...[...value.matchAll(URL_PASSWORD)].map(([, password = '']) => password),
    ]);
    return [...new Set([...withheldValues, ...values])].filter(({ length }) => length >= MIN_SECRET_LENGTH);
}
/** The environment of a project's tools. Removing secrets prevents accidents; it is no sandbox. */
function childEnvironment(extra = {}) {
    const secrets = [...withheldValues];
    const kept = Object.entries(process.env).filter(([name, value]) => !WITHHELD.test(name) && !HOOK_VARIABLES.test(name) && !secrets.some((secret) => value?.includes(secret)));
    return { ...Object.fromEntries(kept), CI: 'true', CARGO_TERM_COLOR: 'never', ...extra };
}


/***/ }),

/***/ 87173:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ isPresent),
/* harmony export */   g: () => (/* binding */ MAX_FILE_BYTES)
/* harmony export */ });
// Every path here is relative to `Change.root`, with forward slashes.
const MAX_FILE_BYTES = 64 * 1024 * 1024;
/** A changed regular file that is still there. */
const isPresent = (file) => file.kind === 'file' && file.status !== 'deleted';


/***/ }),

/***/ 75419:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $c: () => (/* binding */ FROM_ENVIRONMENT),
/* harmony export */   rO: () => (/* binding */ withDefaults),
/* harmony export */   sb: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var _nearest_name_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18507);
/* harmony import */ var _setting_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(43381);
/* harmony import */ var _setting_shape_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2481);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86640);
/* harmony import */ var _task_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83248);





const SOURCE_NAMES = {
    input: 'an Action input',
    flag: 'a flag',
    request: 'a request',
    config: 'the config file',
};
const FROM_ENVIRONMENT = {
    anthropic_api_key: 'ANTHROPIC_API_KEY',
    anthropic_base_url: 'ANTHROPIC_BASE_URL',
    anthropic_auth_token: 'VETGATE_AUTH_TOKEN',
    anthropic_workspace_id: 'ANTHROPIC_WORKSPACE_ID',
};
/** Their values never appear in a message. */
const SECRET = [
    'anthropic_api_key',
    'anthropic_auth_token',
    'anthropic_base_url',
    'github_token',
];
const INNER_KEYS = {
    projects: Object.keys(_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .ProjectSettings */ .bq.shape),
    tasks: _task_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .TASK_KEYS */ .$,
    waivers: ['id', 'reason'],
    model_prices: ['input', 'output'],
};
const asFlag = (name) => `--${name.replaceAll('_', '-')}`;
function shown(value) {
    // A value may be nested too deeply to print whole.
    let room = 60;
    const text = JSON.stringify(value, (_, inner) => (room-- > 0 ? inner : undefined)) ?? String(value);
    return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}
function describeIssue(label, name, issue, value) {
    const place = [label, ...issue.path.map(String)].join('.');
    if (issue.code === 'unrecognized_keys') {
        const known = INNER_KEYS[name] ?? [];
        return issue.keys.map((key) => `${place}.${key}: unknown key. Did you mean ${(0,_nearest_name_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .p)(key, known)}?`);
    }
    const given = issue.path.length === 0 ? value : issue.input;
    const message = name === 'waivers' && issue.path[1] === 'id' ? 'must be the id of a finding, in quotes' : issue.message;
    return [`${place}: ${message}${SECRET.includes(name) || given === undefined ? '' : `, not ${shown(given)}`}.`];
}
function refusal(name, source) {
    const allowed = (0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .sourcesOf */ .u0)(name).map((one) => SOURCE_NAMES[one]);
    const variable = FROM_ENVIRONMENT[name];
    const ways = [...allowed, ...(variable ? [`the environment variable ${variable}`] : [])];
    return `cannot be set through ${SOURCE_NAMES[source]}. Use ${ways.join(' or ')}.`;
}
/** Validates each setting alone, so that every problem is named at once. */
async function readSettings(given, source) {
    const values = {};
    const problems = [];
    for (const [key, value] of Object.entries(given)) {
        if (key === '$schema')
            continue;
        const name = _settings_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTING_NAMES */ .OI.find((known) => known === key);
        if (!name) {
            const suggestion = (0,_nearest_name_js__WEBPACK_IMPORTED_MODULE_0__/* .nearest */ .p)(key, _settings_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTING_NAMES */ .OI);
            const [typed, meant] = source === 'flag' ? [asFlag(key), `${asFlag(suggestion)} (${suggestion})`] : [key, suggestion];
            problems.push(`${typed}: unknown setting. Did you mean ${meant}?`);
            continue;
        }
        if (value === undefined || value === null)
            continue;
        const label = source === 'flag' && name !== 'changed_files' ? `${name} (${asFlag(name)})` : name;
        if (!(0,_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .sourcesOf */ .u0)(name).includes(source)) {
            problems.push(`${label}: ${refusal(name, source)}`);
            continue;
        }
        const isList = (0,_setting_shape_js__WEBPACK_IMPORTED_MODULE_1__/* .settingShape */ .qk)(name).type === 'array';
        const parsed = _settings_js__WEBPACK_IMPORTED_MODULE_2__/* .Settings */ .wB.shape[name].safeParse(isList ? await (0,_setting_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .fromYamlList */ .Q)(value) : value, { reportInput: true });
        if (parsed.success)
            values[name] = parsed.data;
        else
            problems.push(...parsed.error.issues.flatMap((issue) => describeIssue(label, name, issue, value)));
    }
    return { values, problems };
}
/** Later layers win; what none gives has its default. */
const withDefaults = (...layers) => Object.assign(_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .Settings */ .wB.parse({}, { jitless: true }), ...layers);


/***/ })

};
;