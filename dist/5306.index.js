"use strict";
exports.id = 5306;
exports.ids = [5306];
exports.modules = {

/***/ 26268:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ locate)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38250);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31650);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82005);




/** The repository that an absolute folder lies in. */
async function locate(directory) {
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_2__/* .isFolder */ .lQ)(directory))
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`working_directory: ${directory} is not an existing folder.`);
    const outsideGit = { root: node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native(directory), folder: '.', inGit: false };
    const answer = await (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .git */ .$Y)(directory, ['rev-parse', '--show-toplevel', '--absolute-git-dir', '--show-prefix']).catch((error) => {
        if (/not a git repository|ENOENT/.test((0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)))
            return undefined;
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d(`working_directory: git cannot read ${directory}. ${(0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}`);
    });
    if (answer === undefined)
        return outsideGit;
    const [top = '', gitFolder, prefix = ''] = answer.split('\n');
    // A folder that the repository ignores, such as a scratch project inside it, has no history there.
    const ignored = () => (0,_system_git_js__WEBPACK_IMPORTED_MODULE_3__/* .tryGit */ .Ii)(directory, ['check-ignore', '--quiet', '.'], { env: { GIT_LITERAL_PATHSPECS: '0' } });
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
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60249);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(82005);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);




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
                body = { size, received: 0, bytes: size > _model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g ? undefined : Buffer.allocUnsafe(size) };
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
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(60249);
/* harmony import */ var _system_git_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(82005);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(16668);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(36290);
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97232);








const kindOfMode = (mode) => mode === '120000' ? 'link' : mode === '160000' ? 'submodule' : 'file';
function sizeOnDisk(path) {
    const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.lstatSync)(path, { throwIfNoEntry: false });
    return stat?.isFile() ? stat.size : undefined;
}
/** Undefined for anything but a regular file within the size limit. */
function readRegularFile(path) {
    try {
        return (sizeOnDisk(path) ?? Infinity) > _model_change_js__WEBPACK_IMPORTED_MODULE_6__/* .MAX_FILE_BYTES */ .g ? undefined : (0,node_fs__WEBPACK_IMPORTED_MODULE_1__.readFileSync)(path);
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
    const all = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .O)(entries);
    const fileAt = async (path) => {
        const entry = (await all()).get(path);
        return entry?.kind === 'file' ? entry : undefined;
    };
    const read = async (path) => {
        const entry = await fileAt(path);
        if (entry?.id)
            return (0,_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .objectsOf */ .i)(root).read(entry.id);
        return entry && (entry.bytes ?? readRegularFile((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(root, path)));
    };
    return {
        paths: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_7__/* .once */ .O)(async () => [...(await all())].flatMap(([path, { kind }]) => (kind === 'file' ? [path] : [])).sort()),
        read,
        async text(path) {
            const bytes = await read(path);
            return bytes && (0,_system_text_js__WEBPACK_IMPORTED_MODULE_4__/* .decodeText */ .g7)(bytes);
        },
        async size(path) {
            const entry = await fileAt(path);
            if (entry?.id)
                return (0,_objects_js__WEBPACK_IMPORTED_MODULE_5__/* .objectsOf */ .i)(root).size(entry.id);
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
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38250);
/* harmony import */ var _model_read_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(72879);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(36290);






const CONFIG_PATHS = ['.github/vetgate.yml', '.github/vetgate.yaml'];
/** Where people put a config file that is not read. */
const MISPLACED_CONFIG = /^(\.github\/)?\.?vetgate\.ya?ml$/i;
const CONFIG_VERSION = 1;
const MAX_CONFIG_BYTES = 1024 * 1024;
const onDisk = (root) => async (path) => (0,_system_files_js__WEBPACK_IMPORTED_MODULE_4__/* .targetOf */ .$r)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path))?.isFile() ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, path)) : undefined;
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
    const text = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_5__/* .decodeText */ .g7)(bytes)?.replace(/\r\n?/g, '\n');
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
        return invalid(inPlainWords((0,_model_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .messageOf */ .b)(error)));
    }
    if (typeof content !== 'object' || Array.isArray(content))
        return invalid('must hold lines of the form `name: value`.');
    const { version = CONFIG_VERSION, ...values } = content;
    if (Number(version) === CONFIG_VERSION)
        return (0,_model_read_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .readSettings */ .s)(values, 'config');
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
/* harmony export */   M: () => (/* binding */ resolveSettings)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _change_locate_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26268);
/* harmony import */ var _change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(50658);
/* harmony import */ var _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38250);
/* harmony import */ var _model_read_settings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(72879);
/* harmony import */ var _system_environment_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(69364);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31650);
/* harmony import */ var _config_file_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(93392);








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
    const key = process.env.ANTHROPIC_API_KEY?.trim() || undefined;
    // With no key the address is never used, so a bad one stops nothing.
    const needsAddress = (key ?? given.anthropic_api_key) && !given.anthropic_base_url;
    const address = (needsAddress && process.env.ANTHROPIC_BASE_URL?.trim()) || undefined;
    return (0,_model_read_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .s)({ anthropic_api_key: key, anthropic_base_url: address }, 'input');
}
/** The config file that governs. A change cannot edit the base's, but it can repair it. */
async function governingConfig(root, range) {
    if (!range?.policy)
        return { config: await (0,_config_file_js__WEBPACK_IMPORTED_MODULE_7__/* .readConfig */ .Xg)((0,_config_file_js__WEBPACK_IMPORTED_MODULE_7__/* .onDisk */ .FC)(root)), notes: [] };
    const inCommit = (commit) => (0,_config_file_js__WEBPACK_IMPORTED_MODULE_7__/* .readConfig */ .Xg)((0,_config_file_js__WEBPACK_IMPORTED_MODULE_7__/* .inSnapshot */ .aH)((0,_change_snapshot_js__WEBPACK_IMPORTED_MODULE_2__/* .commitSnapshot */ .Ge)(root, commit)));
    const [base, head] = await Promise.all([inCommit(range.policy), inCommit(range.detached ?? 'HEAD')]);
    if (base.problems.length === 0 || head.problems.length > 0)
        return { config: base, configs: { base, head }, notes: [] };
    return {
        config: { values: {}, problems: [] },
        notes: [`The base's ${base.path} is invalid and this change repairs it, so default settings apply to this run.`],
    };
}
/** The settings of a run, from the front door, the config file and the defaults. Throws every problem at once. */
async function resolveSettings(given, findRange) {
    const own = (0,_model_read_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .s)(given.values, given.source);
    const environment = environmentSettings(own.values);
    const problems = [...(given.problems ?? []), ...requestProblems(given), ...own.problems, ...environment.problems];
    for (const secret of [own.values.github_token, own.values.anthropic_api_key, environment.values.anthropic_api_key])
        (0,_system_environment_js__WEBPACK_IMPORTED_MODULE_5__/* .withhold */ .s)(secret);
    const cwd = given.cwd ?? process.cwd();
    const directory = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(cwd, own.values.working_directory ?? '.');
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolder */ .lQ)(directory))
        problems.push(`working_directory: ${directory} is not an existing folder.`);
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .isFolder */ .lQ)(directory) || (given.source === 'request' && !own.values.working_directory))
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(problems);
    let place = await (0,_change_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x)(directory);
    const range = await findRange?.(place.root, own.values).catch((error) => {
        throw error instanceof _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d ? new _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d([...problems, ...error.problems]) : error;
    });
    const { config, configs, notes } = await governingConfig(place.root, place.inGit ? range : undefined);
    problems.push(...config.problems);
    if (problems.length > 0)
        throw new _model_input_error_js__WEBPACK_IMPORTED_MODULE_3__/* .InputError */ .d(problems);
    if (config.values.working_directory && !own.values.working_directory && place.folder === '.')
        place = await (0,_change_locate_js__WEBPACK_IMPORTED_MODULE_1__/* .locate */ .x)((0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(place.root, config.values.working_directory));
    const defaults = (0,_model_read_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .readSettings */ .s)(given.defaults ?? {}, 'input').values;
    const settings = (0,_model_read_settings_js__WEBPACK_IMPORTED_MODULE_4__/* .withDefaults */ .r)(defaults, environment.values, config.values, own.values);
    if (settings.cache_dir)
        settings.cache_dir = (0,node_path__WEBPACK_IMPORTED_MODULE_0__.resolve)(own.values.cache_dir ? cwd : place.root, settings.cache_dir);
    return { ...place, settings, range, configs, notes: [...notes, ...(range?.notes ?? [])] };
}


/***/ }),

/***/ 60249:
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

/***/ 72879:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   r: () => (/* binding */ withDefaults),
/* harmony export */   s: () => (/* binding */ readSettings)
/* harmony export */ });
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21916);
/* harmony import */ var _settings_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34692);


const SOURCE_NAMES = {
    input: 'an Action input',
    flag: 'a flag',
    request: 'a request',
    config: 'the config file',
};
const FROM_ENVIRONMENT = {
    anthropic_api_key: 'ANTHROPIC_API_KEY',
    anthropic_base_url: 'ANTHROPIC_BASE_URL',
};
/** Their values never appear in a message. */
const SECRET = ['anthropic_api_key', 'anthropic_base_url', 'github_token'];
const asFlag = (name) => `--${name.replaceAll('_', '-')}`;
function nearest(name, names) {
    const typed = name.slice(0, 100).toLowerCase().replaceAll('-', '_');
    const cost = (other) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_0__/* .distance */ .Io)(typed, other) - (other.includes(typed) ? other.length / 2 : 0);
    return names.reduce((best, other) => (cost(other) < cost(best) ? other : best));
}
function shown(value) {
    // A value may be nested too deeply to print whole.
    let room = 60;
    const text = JSON.stringify(value, (_, inner) => (room-- > 0 ? inner : undefined)) ?? String(value);
    return text.length > 60 ? `${text.slice(0, 57)}...` : text;
}
function describeIssue(label, name, issue, value) {
    const place = [label, ...issue.path.map(String)].join('.');
    if (issue.code === 'unrecognized_keys') {
        const known = name === 'projects' ? Object.keys(_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .ProjectSettings */ .bq.shape) : ['id', 'reason'];
        return issue.keys.map((key) => `${place}.${key}: unknown key. Did you mean ${nearest(key, known)}?`);
    }
    const given = issue.path.length === 0 ? value : issue.input;
    const message = name === 'waivers' && issue.path[1] === 'id' ? 'must be the id of a finding, in quotes' : issue.message;
    return [`${place}: ${message}${SECRET.includes(name) || given === undefined ? '' : `, not ${shown(given)}`}.`];
}
function refusal(name, source) {
    const allowed = (0,_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .sourcesOf */ .u0)(name).map((one) => SOURCE_NAMES[one]);
    const variable = FROM_ENVIRONMENT[name];
    const ways = [...allowed, ...(variable ? [`the environment variable ${variable}`] : [])];
    return `cannot be set through ${SOURCE_NAMES[source]}. Use ${ways.join(' or ')}.`;
}
/** Validates each setting alone, so that every problem is named at once. */
function readSettings(given, source) {
    const values = {};
    const problems = [];
    for (const [key, value] of Object.entries(given)) {
        if (key === '$schema')
            continue;
        const name = _settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTING_NAMES */ .OI.find((known) => known === key);
        if (!name) {
            const suggestion = nearest(key, _settings_js__WEBPACK_IMPORTED_MODULE_1__/* .SETTING_NAMES */ .OI);
            const [typed, meant] = source === 'flag' ? [asFlag(key), `${asFlag(suggestion)} (${suggestion})`] : [key, suggestion];
            problems.push(`${typed}: unknown setting. Did you mean ${meant}?`);
            continue;
        }
        if (value === undefined || value === null)
            continue;
        const label = source === 'flag' && name !== 'changed_files' ? `${name} (${asFlag(name)})` : name;
        if (!(0,_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .sourcesOf */ .u0)(name).includes(source)) {
            problems.push(`${label}: ${refusal(name, source)}`);
            continue;
        }
        const parsed = _settings_js__WEBPACK_IMPORTED_MODULE_1__/* .Settings */ .wB.shape[name].safeParse(value, { reportInput: true });
        if (parsed.success)
            values[name] = parsed.data;
        else
            problems.push(...parsed.error.issues.flatMap((issue) => describeIssue(label, name, issue, value)));
    }
    return { values, problems };
}
/** Later layers win; what none gives has its default. */
const withDefaults = (...layers) => Object.assign(_settings_js__WEBPACK_IMPORTED_MODULE_1__/* .Settings */ .wB.parse({}, { jitless: true }), ...layers);


/***/ }),

/***/ 69364:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Q: () => (/* binding */ childEnvironment),
/* harmony export */   s: () => (/* binding */ withhold)
/* harmony export */ });
/** Tokens, keys, and the files through which a step talks to the runner. */
const WITHHELD = /^(INPUT_.*|ANTHROPIC_.*|ACTIONS_.*|STATE_.*|GH_(ENTERPRISE_)?TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|(CLICOLOR_FORCE|FORCE_COLOR))$/i;
/** Git sets these for a hook. A test that makes its own repository would write into ours with them. */
const HOOK_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY)$/;
const withheldValues = new Set();
/** Keeps a secret from every child, under whatever name the environment holds it. */
function withhold(secret) {
    // A short value, such as a test's `x`, would match variables that have nothing to do with it.
    if (secret && secret.length >= 8)
        withheldValues.add(secret);
}
/** The environment of a project's tools. Removing secrets prevents accidents; it is no sandbox. */
function childEnvironment(extra = {}) {
    const secrets = [...withheldValues];
    const kept = Object.entries(process.env).filter(([name, value]) => !WITHHELD.test(name) && !HOOK_VARIABLES.test(name) && !secrets.some((secret) => value?.includes(secret)));
    return { ...Object.fromEntries(kept), CI: 'true', CARGO_TERM_COLOR: 'never', ...extra };
}


/***/ }),

/***/ 31650:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $r: () => (/* binding */ targetOf),
/* harmony export */   Qs: () => (/* binding */ isOwnOutput),
/* harmony export */   _N: () => (/* binding */ statOf),
/* harmony export */   b$: () => (/* binding */ isDiskFull),
/* harmony export */   bR: () => (/* binding */ orNothing),
/* harmony export */   lQ: () => (/* binding */ isFolder),
/* harmony export */   m3: () => (/* binding */ copyFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);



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
const statOf = (path) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { throwIfNoEntry: false }));
/** Of what a link leads to. */
const targetOf = (path) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false }));
const isFolder = (path) => targetOf(path)?.isDirectory() === true;
function isDiskFull(folder) {
    const disk = orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statfsSync)(folder));
    return disk !== undefined && disk.blocks > 0 && disk.bavail === 0;
}
function copyFile(from, to) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(to), { recursive: true });
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.copyFileSync)(from, to, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.COPYFILE_FICLONE);
}
const outputFiles = (0,_once_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(() => [1, 2]
    .flatMap((stream) => orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.fstatSync)(stream, { bigint: true })) ?? [])
    .filter((stat) => stat.isFile()));
/** Whether this process's own output is redirected to that file. */
const isOwnOutput = (path) => outputFiles().some(({ dev, ino }) => {
    const stat = orNothing(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(path, { bigint: true }));
    return stat?.ino === ino && stat.dev === dev;
});


/***/ }),

/***/ 82005:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Ii: () => (/* binding */ tryGit),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   _K: () => (/* binding */ gitEnvironment)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);

/** Without optional locks git never writes the user's index; without a prompt it never waits. */
const gitEnvironment = (extra = {}) => ({
    ...process.env,
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    LC_ALL: 'C',
    ...extra,
});
/** Standard output of a git command. Throws git's own message when it fails. */
function git(cwd, args, { input, env } = {}) {
    return new Promise((resolve, reject) => {
        const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', args, { cwd, env: gitEnvironment(env), windowsHide: true });
        const out = [];
        const err = [];
        child.stdout.on('data', (chunk) => out.push(chunk));
        child.stderr.on('data', (chunk) => err.push(chunk));
        child.stdin.on('error', () => { }).end(input);
        child.on('error', reject);
        child.on('close', (code) => {
            if (code === 0)
                resolve(Buffer.concat(out).toString());
            else
                reject(new Error(`git ${args[0]}: ${Buffer.concat(err).toString().trim() || `exit status ${code}`}`));
        });
    });
}
/** Trimmed output, or undefined when git fails. */
const tryGit = (cwd, args, options) => git(cwd, args, options).then((output) => output.trim(), () => undefined);
/** The records of `-z` output. */
const records = (output) => output.split('\0').slice(0, -1);


/***/ }),

/***/ 16668:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ memoize),
/* harmony export */   O: () => (/* binding */ once)
/* harmony export */ });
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


/***/ }),

/***/ 36290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D4: () => (/* binding */ decode),
/* harmony export */   g7: () => (/* binding */ decodeText),
/* harmony export */   lF: () => (/* binding */ encode)
/* harmony export */ });
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(4573);
/* harmony import */ var node_buffer__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_buffer__WEBPACK_IMPORTED_MODULE_0__);

const SNIFFED_BYTES = 8000;
const fromUtf16 = (bytes, encoding) => {
    const even = Buffer.from(bytes.subarray(0, bytes.length & ~1));
    return (encoding === 'utf16be' ? even.swap16() : even).toString('utf16le');
};
/** UTF-16 with no mark shows as ASCII with a zero in every other byte. */
function unmarkedUtf16(sample) {
    return ['utf16le', 'utf16be'].find((encoding) => {
        const text = fromUtf16(sample, encoding);
        return text.length >= 2 && !text.includes('\0') && text.replace(/[\t\n\r -~]/g, '').length < text.length / 10;
    });
}
/** Text as people save it: UTF-8 or UTF-16, with or without a mark, else Latin-1. Undefined for binary data. */
function decode(bytes) {
    if (bytes[0] === 0xff && bytes[1] === 0xfe)
        return { text: fromUtf16(bytes.subarray(2), 'utf16le'), encoding: 'utf16le', marked: true };
    if (bytes[0] === 0xfe && bytes[1] === 0xff)
        return { text: fromUtf16(bytes.subarray(2), 'utf16be'), encoding: 'utf16be', marked: true };
    const sample = bytes.subarray(0, SNIFFED_BYTES);
    if (sample.includes(0)) {
        const wide = unmarkedUtf16(sample);
        if (wide)
            return { text: fromUtf16(bytes, wide), encoding: wide, marked: false };
        // One zero byte in a comment must not turn a source file into one that nobody reads.
        const controls = sample.filter((byte) => byte < 9 || (byte > 13 && byte < 27)).length;
        if (!(0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(bytes) || controls > Math.max(1, sample.length / 20))
            return undefined;
    }
    const marked = bytes[0] === 0xef && bytes[1] === 0xbb && bytes[2] === 0xbf;
    const body = marked ? bytes.subarray(3) : bytes;
    const encoding = (0,node_buffer__WEBPACK_IMPORTED_MODULE_0__.isUtf8)(body) ? 'utf8' : 'latin1';
    return { text: body.toString(encoding), encoding, marked };
}
const decodeText = (bytes) => decode(bytes)?.text;
/** The reverse of `decode`. */
function encode({ text, encoding, marked }) {
    if (encoding === 'latin1')
        return Buffer.from(text, 'latin1');
    const bytes = Buffer.from(marked ? `\ufeff${text}` : text, encoding === 'utf8' ? 'utf8' : 'utf16le');
    return encoding === 'utf16be' ? bytes.swap16() : bytes;
}


/***/ })

};
;