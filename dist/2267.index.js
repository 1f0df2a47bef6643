"use strict";
exports.id = 2267;
exports.ids = [2267];
exports.modules = {

/***/ 30238:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {


module.exports = writeFile
module.exports.sync = writeFileSync
module.exports._getTmpname = getTmpname // for testing
module.exports._cleanupOnExit = cleanupOnExit

const fs = __webpack_require__(79896)
const crypto = __webpack_require__(77598)
const { onExit } = __webpack_require__(88608)
const path = __webpack_require__(16928)
const { promisify } = __webpack_require__(39023)
const activeFiles = {}

// if we run inside of a worker_thread, `process.pid` is not unique
/* istanbul ignore next */
const threadId = (function getId () {
  try {
    const workerThreads = __webpack_require__(28167)

    /// if we are in main thread, this is set to `0`
    return workerThreads.threadId
  } catch (e) {
    // worker_threads are not available, fallback to 0
    return 0
  }
})()

let invocations = 0
function getTmpname (filename) {
  return filename + '.' +
    crypto.createHash('sha1')
      .update(__filename)
      .update(String(process.pid))
      .update(String(threadId))
      .update(String(++invocations))
      .digest()
      .readUInt32BE(0)
}

function cleanupOnExit (tmpfile) {
  return () => {
    try {
      fs.unlinkSync(typeof tmpfile === 'function' ? tmpfile() : tmpfile)
    } catch {
      // ignore errors
    }
  }
}

function serializeActiveFile (absoluteName) {
  return new Promise(resolve => {
    // make a queue if it doesn't already exist
    if (!activeFiles[absoluteName]) {
      activeFiles[absoluteName] = []
    }

    activeFiles[absoluteName].push(resolve) // add this job to the queue
    if (activeFiles[absoluteName].length === 1) {
      resolve()
    } // kick off the first one
  })
}

// https://github.com/isaacs/node-graceful-fs/blob/master/polyfills.js#L315-L342
function isChownErrOk (err) {
  if (err.code === 'ENOSYS') {
    return true
  }

  const nonroot = !process.getuid || process.getuid() !== 0
  if (nonroot) {
    if (err.code === 'EINVAL' || err.code === 'EPERM') {
      return true
    }
  }

  return false
}

async function writeFileAsync (filename, data, options = {}) {
  if (typeof options === 'string') {
    options = { encoding: options }
  }

  let fd
  let tmpfile
  /* istanbul ignore next -- The closure only gets called when onExit triggers */
  const removeOnExitHandler = onExit(cleanupOnExit(() => tmpfile))
  const absoluteName = path.resolve(filename)

  try {
    await serializeActiveFile(absoluteName)
    const truename = await promisify(fs.realpath)(filename).catch(() => filename)
    tmpfile = getTmpname(truename)

    if (!options.mode || !options.chown) {
      // Either mode or chown is not explicitly set
      // Default behavior is to copy it from original file
      const stats = await promisify(fs.stat)(truename).catch(() => {})
      if (stats) {
        if (options.mode == null) {
          options.mode = stats.mode
        }

        if (options.chown == null && process.getuid) {
          options.chown = { uid: stats.uid, gid: stats.gid }
        }
      }
    }

    fd = await promisify(fs.open)(tmpfile, 'w', options.mode)
    if (options.tmpfileCreated) {
      await options.tmpfileCreated(tmpfile)
    }
    if (ArrayBuffer.isView(data)) {
      await promisify(fs.write)(fd, data, 0, data.length, 0)
    } else if (data != null) {
      await promisify(fs.write)(fd, String(data), 0, String(options.encoding || 'utf8'))
    }

    if (options.fsync !== false) {
      await promisify(fs.fsync)(fd)
    }

    await promisify(fs.close)(fd)
    fd = null

    if (options.chown) {
      await promisify(fs.chown)(tmpfile, options.chown.uid, options.chown.gid).catch(err => {
        if (!isChownErrOk(err)) {
          throw err
        }
      })
    }

    if (options.mode) {
      await promisify(fs.chmod)(tmpfile, options.mode).catch(err => {
        if (!isChownErrOk(err)) {
          throw err
        }
      })
    }

    await promisify(fs.rename)(tmpfile, truename)
  } finally {
    if (fd) {
      await promisify(fs.close)(fd).catch(
        /* istanbul ignore next */
        () => {}
      )
    }
    removeOnExitHandler()
    await promisify(fs.unlink)(tmpfile).catch(() => {})
    activeFiles[absoluteName].shift() // remove the element added by serializeSameFile
    if (activeFiles[absoluteName].length > 0) {
      activeFiles[absoluteName][0]() // start next job if one is pending
    } else {
      delete activeFiles[absoluteName]
    }
  }
}

async function writeFile (filename, data, options, callback) {
  if (options instanceof Function) {
    callback = options
    options = {}
  }

  const promise = writeFileAsync(filename, data, options)
  if (callback) {
    try {
      const result = await promise
      return callback(result)
    } catch (err) {
      return callback(err)
    }
  }

  return promise
}

function writeFileSync (filename, data, options) {
  if (typeof options === 'string') {
    options = { encoding: options }
  } else if (!options) {
    options = {}
  }
  try {
    filename = fs.realpathSync(filename)
  } catch (ex) {
    // it's ok, it'll happen on a not yet existing file
  }
  const tmpfile = getTmpname(filename)

  if (!options.mode || !options.chown) {
    // Either mode or chown is not explicitly set
    // Default behavior is to copy it from original file
    try {
      const stats = fs.statSync(filename)
      options = Object.assign({}, options)
      if (!options.mode) {
        options.mode = stats.mode
      }
      if (!options.chown && process.getuid) {
        options.chown = { uid: stats.uid, gid: stats.gid }
      }
    } catch (ex) {
      // ignore stat errors
    }
  }

  let fd
  const cleanup = cleanupOnExit(tmpfile)
  const removeOnExitHandler = onExit(cleanup)

  let threw = true
  try {
    fd = fs.openSync(tmpfile, 'w', options.mode || 0o666)
    if (options.tmpfileCreated) {
      options.tmpfileCreated(tmpfile)
    }
    if (ArrayBuffer.isView(data)) {
      fs.writeSync(fd, data, 0, data.length, 0)
    } else if (data != null) {
      fs.writeSync(fd, String(data), 0, String(options.encoding || 'utf8'))
    }
    if (options.fsync !== false) {
      fs.fsyncSync(fd)
    }

    fs.closeSync(fd)
    fd = null

    if (options.chown) {
      try {
        fs.chownSync(tmpfile, options.chown.uid, options.chown.gid)
      } catch (err) {
        if (!isChownErrOk(err)) {
          throw err
        }
      }
    }

    if (options.mode) {
      try {
        fs.chmodSync(tmpfile, options.mode)
      } catch (err) {
        if (!isChownErrOk(err)) {
          throw err
        }
      }
    }

    fs.renameSync(tmpfile, filename)
    threw = false
  } finally {
    if (fd) {
      try {
        fs.closeSync(fd)
      } catch (ex) {
        // ignore close errors at this stage, error may have closed fd already.
      }
    }
    removeOnExitHandler()
    if (threw) {
      cleanup()
    }
  }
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

/***/ 12267:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   installHook: () => (/* binding */ installHook),
/* harmony export */   withHook: () => (/* binding */ withHook)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(99547);
/* harmony import */ var jsonc_parser__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(jsonc_parser__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _change_locate_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(26268);
/* harmony import */ var _projects_documents_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(32564);
/* harmony import */ var _projects_tree_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66820);
/* harmony import */ var _system_atomic_write_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44502);
/* harmony import */ var _system_files_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(31650);
/* harmony import */ var _system_programs_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(99784);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(13222);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(15587);
/* harmony import */ var _agents_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(27776);
// `vetgate init --agent`: adds the hook to an agent's settings, and keeps every other byte of them.












const MAX_SETTINGS_BYTES = 1024 * 1024;
const OUR_COMMAND = /\bvetgate\S* hook\b/;
const isTable = (value) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_11__/* .tableOf */ .c_)(value) === value;
/** The settings with the hook in them; undefined when they have it already. Throws the reason if they cannot be read. */
function withHook(text, agent, command) {
    const [, mark = '', body = ''] = /^(\uFEFF?)(.*)$/s.exec(text) ?? [];
    const json = body.trim() === '' ? '{}\n' : body;
    const errors = [];
    const settings = (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_2__.parse)(json, errors, { allowTrailingComma: true });
    const [error] = errors;
    if (error)
        throw new Error(`line ${json.slice(0, error.offset).split('\n').length} is not valid JSON (${(0,jsonc_parser__WEBPACK_IMPORTED_MODULE_2__.printParseErrorCode)(error.error)})`);
    if (!isTable(settings) || !isTable((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_11__/* .valueAt */ .fK)(settings, 'hooks') ?? {}))
        throw new Error('it, and its `hooks`, must be a JSON object');
    const present = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_11__/* .valueAt */ .fK)(settings, 'hooks', agent.event) ?? [];
    if (!Array.isArray(present))
        throw new Error(`its \`hooks.${agent.event}\` must be a list`);
    if ((0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_11__/* .stringsIn */ .QQ)(present).some((value) => OUR_COMMAND.test(value)))
        return undefined;
    const indent = /^[ \t]+(?=")/m.exec(json)?.[0] ?? '  ';
    const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length };
    const additions = [
        ...Object.entries(agent.initial ?? {}).flatMap(([key, value]) => key in (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_11__/* .tableOf */ .c_)(settings) ? [] : [[[key], value]]),
        [['hooks', agent.event, -1], agent.entryOf(command)],
    ];
    return (mark +
        additions.reduce((edited, [path, value]) => (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_2__.applyEdits)(edited, (0,jsonc_parser__WEBPACK_IMPORTED_MODULE_2__.modify)(edited, path, value, { formattingOptions })), json));
}
function readSettingsFile(file) {
    if (!(0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .statOf */ ._N)(file))
        return '';
    const stat = (0,_system_files_js__WEBPACK_IMPORTED_MODULE_6__/* .targetOf */ .$r)(file);
    if (!stat?.isFile() || stat.size > MAX_SETTINGS_BYTES)
        throw new Error('it is no file of at most 1 MB');
    // Only UTF-8 can be written back byte for byte, and it is all that the agents read.
    return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file));
}
async function installHook(invocation, name) {
    const agent = (0,_agents_js__WEBPACK_IMPORTED_MODULE_10__/* .agentNamed */ .XC)(name);
    const problems = [...(invocation.given.problems ?? []), ...(agent ? [] : [(0,_agents_js__WEBPACK_IMPORTED_MODULE_10__/* .unknownAgent */ .Ig)(name)])];
    if (!agent || problems.length > 0)
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .d(problems);
    const { root } = await (0,_change_locate_js__WEBPACK_IMPORTED_MODULE_3__/* .locate */ .x)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(String(invocation.given.values.working_directory ?? '.')));
    const manifest = (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_11__/* .parseWith */ .Ku)(JSON.parse, (0,_projects_tree_js__WEBPACK_IMPORTED_MODULE_4__/* .textOnDisk */ .c)(root, 'package.json'));
    const isDependency = ['dependencies', 'devDependencies'].some((list) => (0,_projects_documents_js__WEBPACK_IMPORTED_MODULE_11__/* .valueAt */ .fK)(manifest, list, 'vetgate'));
    const command = `${isDependency ? 'npx --no-install ' : ''}vetgate hook --agent ${name.trim().toLowerCase()}`;
    const file = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(root, agent.settingsFile);
    try {
        const edited = withHook(readSettingsFile(file), agent, command);
        if (edited === undefined)
            return (0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOutcome */ .us)(`${agent.settingsFile} has the hook already.`, invocation);
        (0,_system_atomic_write_js__WEBPACK_IMPORTED_MODULE_5__/* .writeAtomically */ .v)(file, edited);
    }
    catch (error) {
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_8__/* .InputError */ .d(`${agent.settingsFile} was left as it is: ${error.message}.`);
    }
    const lines = [
        `Added the hook to ${agent.settingsFile}. ${agent.title} now meets the gate at the end of each turn.`,
        !isDependency && !(0,_system_programs_js__WEBPACK_IMPORTED_MODULE_7__/* .programOnPath */ .B)('vetgate') && 'vetgate is not on PATH yet, so install it before the hook can run.',
        agent.nextStep,
    ];
    return (0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_9__/* .messageOutcome */ .us)(lines.filter(Boolean).join('\n'), invocation);
}


/***/ }),

/***/ 32564:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ku: () => (/* binding */ parseWith),
/* harmony export */   QQ: () => (/* binding */ stringsIn),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   c_: () => (/* binding */ tableOf),
/* harmony export */   fK: () => (/* binding */ valueAt),
/* harmony export */   hN: () => (/* binding */ parseYaml),
/* harmony export */   pE: () => (/* binding */ loadYamlFor)
/* harmony export */ });
function parseWith(parse, text) {
    try {
        return text === undefined ? undefined : parse(text);
    }
    catch {
        return undefined;
    }
}
let yaml;
/** For a language's `prepare`: the parser is slow to load, so only a tree with a file of this name pays for it. */
async function loadYamlFor(tree, name) {
    if (!yaml && tree.below('.').some((path) => path.endsWith(name)))
        yaml = await __webpack_require__.e(/* import() */ 8815).then(__webpack_require__.t.bind(__webpack_require__, 38815, 19));
}
function parseYaml(text) {
    const parser = yaml;
    if (text === undefined)
        return undefined;
    if (!parser)
        throw new Error('the language was not prepared for this tree');
    return parseWith((source) => parser.parse(source, { logLevel: 'error' }), text);
}
const tableOf = (value) => typeof value === 'object' && value !== null && !Array.isArray(value) ? value : {};
const listOf = (value) => (Array.isArray(value) ? value : []);
const valueAt = (value, ...keys) => keys.reduce((inner, key) => tableOf(inner)[key], value);
/** Every string in a value, at any depth. */
const stringsIn = (value) => typeof value === 'string'
    ? [value]
    : typeof value === 'object' && value
        ? Object.values(value).flatMap(stringsIn)
        : [];


/***/ }),

/***/ 66820:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   c: () => (/* binding */ textOnDisk),
/* harmony export */   g: () => (/* binding */ treeOf)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(36290);
/* harmony import */ var _types_lists_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(12932);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);





const MAX_MANIFEST_BYTES = 16 * 1024 * 1024;
function textOnDisk(root, path) {
    try {
        // A link may point at a device or a pipe, which would never end.
        const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(`${root}/${path}`);
        return stat.isFile() && stat.size <= MAX_MANIFEST_BYTES ? (0,_system_text_js__WEBPACK_IMPORTED_MODULE_2__/* .decodeText */ .g)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(`${root}/${path}`)) : undefined;
    }
    catch {
        return undefined;
    }
}
/** The index of the first path that is not before `start`. */
function firstFrom(sorted, start) {
    let [low, high] = [0, sorted.length];
    while (low < high) {
        const middle = (low + high) >> 1;
        if ((sorted[middle] ?? '') < start)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
function treeOf(root, paths, read = (path) => textOnDisk(root, path)) {
    const sorted = [...paths].sort();
    const known = new Set(sorted);
    const byFolder = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .O)(() => (0,_types_lists_js__WEBPACK_IMPORTED_MODULE_4__/* .groupBy */ .$z)(sorted, _types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS));
    return {
        root,
        has: (path) => known.has(path),
        text: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((path) => (known.has(path) ? read(path) : undefined)),
        namesIn: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)((folder) => byFolder().get(folder)?.map(_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb) ?? []),
        // `0` is the character after `/`.
        below: (folder) => folder === '.' ? sorted : sorted.slice(firstFrom(sorted, `${folder}/`), firstFrom(sorted, `${folder}0`)),
    };
}


/***/ }),

/***/ 44502:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ writeAtomically)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30238);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(write_file_atomic__WEBPACK_IMPORTED_MODULE_2__);



/** A reader, or a kill, sees the old content or the new, never half. An existing file keeps its mode and its links. */
function writeAtomically(path, content) {
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path), { recursive: true });
    // The library ignores a short write, as on a full disk, and would put half a file in place. writeFileSync throws.
    write_file_atomic__WEBPACK_IMPORTED_MODULE_2___default().sync(path, '', { fsync: false, tmpfileCreated: (draft) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.writeFileSync)(draft, content) });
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
/* harmony export */   V: () => (/* binding */ addGitVariables),
/* harmony export */   V0: () => (/* binding */ records),
/* harmony export */   _K: () => (/* binding */ gitEnvironment)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_child_process__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _once_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(16668);


const addedVariables = {};
/** For every later git command that vetgate itself runs. The project's commands never get them. */
function addGitVariables(variables) {
    Object.assign(addedVariables, variables);
}
/** Without optional locks git never writes the user's index; without a prompt it never waits. */
const gitEnvironment = (extra = {}) => ({
    ...process.env,
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    GIT_LITERAL_PATHSPECS: '1',
    LC_ALL: 'C',
    ...addedVariables,
    ...extra,
});
/** The first with GIT_CONFIG_COUNT, through which a fetch gets its token. */
const OLDEST_GIT = { major: 2, minor: 31 };
/** A sentence to follow one of git's errors, when git is too old. Otherwise empty. */
const oldGitAdvice = (0,_once_js__WEBPACK_IMPORTED_MODULE_1__/* .once */ .O)(() => {
    const [version, major = 0, minor = 0] = /(\d+)\.(\d+)\S*/.exec((0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawnSync)('git', ['--version']).stdout?.toString() ?? '') ?? [];
    const isOld = version && (Number(major) - OLDEST_GIT.major || Number(minor) - OLDEST_GIT.minor) < 0;
    return isOld
        ? `\nThis is git ${version}, and vetgate needs ${OLDEST_GIT.major}.${OLDEST_GIT.minor} or later. Upgrade git.`
        : '';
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
            else {
                const said = Buffer.concat(err).toString().trim() || `exit status ${code}`;
                // Many calls only ask a question, and status 1 is their answer.
                reject(new Error(`git ${args[0]}: ${said}${code === 1 ? '' : oldGitAdvice()}`));
            }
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

/***/ 99784:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ programOnPath),
/* harmony export */   W: () => (/* binding */ programIn)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


// The `which` package does this too, but planning asks many times and start-up time is a target.
const SUFFIXES = process.platform === 'win32' ? ['.exe', '.cmd', '.bat', '.com'] : [''];
function isProgram(path) {
    try {
        if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path, { throwIfNoEntry: false })?.isFile())
            return false;
        (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.accessSync)(path, node_fs__WEBPACK_IMPORTED_MODULE_0__.constants.X_OK);
        return true;
    }
    catch {
        return false;
    }
}
/** The program of that name in the first of these absolute folders that has one. */
function programIn(folders, name) {
    return folders.flatMap((folder) => SUFFIXES.map((suffix) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, name + suffix))).find(isProgram);
}
const found = new Map();
function programOnPath(name) {
    const path = process.env.PATH ?? '';
    const key = `${name}\0${path}`;
    if (!found.has(key))
        found.set(key, programIn(path.split(node_path__WEBPACK_IMPORTED_MODULE_1__.delimiter).filter(Boolean), name));
    return found.get(key);
}


/***/ }),

/***/ 36290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ decodeText)
/* harmony export */ });
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(37333);

/** One zero byte in a comment must not turn a source file into one that nobody reads. */
const isBinary = (text) => text.includes('\0') && (text.includes('\0\0') || text.includes('\uFFFD'));
/** UTF-8, unless a byte-order mark says UTF-16. The mark is left out. Undefined for binary data. */
function decodeText(bytes) {
    const text = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_0__/* .legacyHookDecode */ .Jv)(bytes);
    return isBinary(text) ? undefined : text;
}


/***/ }),

/***/ 88608:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {


var _a;
Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.unload = exports.load = exports.onExit = exports.signals = void 0;
// Note: since nyc uses this module to output coverage, any lines
// that are in the direct sync flow of nyc's outputCoverage are
// ignored, since we can never get coverage for them.
// grab a reference to node's real process object right away
const signals_js_1 = __webpack_require__(7577);
Object.defineProperty(exports, "signals", ({ enumerable: true, get: function () { return signals_js_1.signals; } }));
const processOk = (process) => !!process &&
    typeof process === 'object' &&
    typeof process.removeListener === 'function' &&
    typeof process.emit === 'function' &&
    typeof process.reallyExit === 'function' &&
    typeof process.listeners === 'function' &&
    typeof process.kill === 'function' &&
    typeof process.pid === 'number' &&
    typeof process.on === 'function';
const kExitEmitter = Symbol.for('signal-exit emitter');
const global = globalThis;
const ObjectDefineProperty = Object.defineProperty.bind(Object);
// teeny special purpose ee
class Emitter {
    emitted = {
        afterExit: false,
        exit: false,
    };
    listeners = {
        afterExit: [],
        exit: [],
    };
    count = 0;
    id = Math.random();
    constructor() {
        if (global[kExitEmitter]) {
            return global[kExitEmitter];
        }
        ObjectDefineProperty(global, kExitEmitter, {
            value: this,
            writable: false,
            enumerable: false,
            configurable: false,
        });
    }
    on(ev, fn) {
        this.listeners[ev].push(fn);
    }
    removeListener(ev, fn) {
        const list = this.listeners[ev];
        const i = list.indexOf(fn);
        /* c8 ignore start */
        if (i === -1) {
            return;
        }
        /* c8 ignore stop */
        if (i === 0 && list.length === 1) {
            list.length = 0;
        }
        else {
            list.splice(i, 1);
        }
    }
    emit(ev, code, signal) {
        if (this.emitted[ev]) {
            return false;
        }
        this.emitted[ev] = true;
        let ret = false;
        for (const fn of this.listeners[ev]) {
            ret = fn(code, signal) === true || ret;
        }
        if (ev === 'exit') {
            ret = this.emit('afterExit', code, signal) || ret;
        }
        return ret;
    }
}
class SignalExitBase {
}
const signalExitWrap = (handler) => {
    return {
        onExit(cb, opts) {
            return handler.onExit(cb, opts);
        },
        load() {
            return handler.load();
        },
        unload() {
            return handler.unload();
        },
    };
};
class SignalExitFallback extends SignalExitBase {
    onExit() {
        return () => { };
    }
    load() { }
    unload() { }
}
class SignalExit extends SignalExitBase {
    // "SIGHUP" throws an `ENOSYS` error on Windows,
    // so use a supported signal instead
    /* c8 ignore start */
    #hupSig = process.platform === 'win32' ? 'SIGINT' : 'SIGHUP';
    /* c8 ignore stop */
    #emitter = new Emitter();
    #process;
    #originalProcessEmit;
    #originalProcessReallyExit;
    #sigListeners = {};
    #loaded = false;
    constructor(process) {
        super();
        this.#process = process;
        // { <signal>: <listener fn>, ... }
        this.#sigListeners = {};
        for (const sig of signals_js_1.signals) {
            this.#sigListeners[sig] = () => {
                // If there are no other listeners, an exit is coming!
                // Simplest way: remove us and then re-send the signal.
                // We know that this will kill the process, so we can
                // safely emit now.
                const listeners = this.#process.listeners(sig);
                let { count } = this.#emitter;
                // This is a workaround for the fact that signal-exit v3 and signal
                // exit v4 are not aware of each other, and each will attempt to let
                // the other handle it, so neither of them do. To correct this, we
                // detect if we're the only handler *except* for previous versions
                // of signal-exit, and increment by the count of listeners it has
                // created.
                /* c8 ignore start */
                const p = process;
                if (typeof p.__signal_exit_emitter__ === 'object' &&
                    typeof p.__signal_exit_emitter__.count === 'number') {
                    count += p.__signal_exit_emitter__.count;
                }
                /* c8 ignore stop */
                if (listeners.length === count) {
                    this.unload();
                    const ret = this.#emitter.emit('exit', null, sig);
                    /* c8 ignore start */
                    const s = sig === 'SIGHUP' ? this.#hupSig : sig;
                    if (!ret)
                        process.kill(process.pid, s);
                    /* c8 ignore stop */
                }
            };
        }
        this.#originalProcessReallyExit = process.reallyExit;
        this.#originalProcessEmit = process.emit;
    }
    onExit(cb, opts) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return () => { };
        }
        /* c8 ignore stop */
        if (this.#loaded === false) {
            this.load();
        }
        const ev = opts?.alwaysLast ? 'afterExit' : 'exit';
        this.#emitter.on(ev, cb);
        return () => {
            this.#emitter.removeListener(ev, cb);
            if (this.#emitter.listeners['exit'].length === 0 &&
                this.#emitter.listeners['afterExit'].length === 0) {
                this.unload();
            }
        };
    }
    load() {
        if (this.#loaded) {
            return;
        }
        this.#loaded = true;
        // This is the number of onSignalExit's that are in play.
        // It's important so that we can count the correct number of
        // listeners on signals, and don't wait for the other one to
        // handle it instead of us.
        this.#emitter.count += 1;
        for (const sig of signals_js_1.signals) {
            try {
                const fn = this.#sigListeners[sig];
                if (fn)
                    this.#process.on(sig, fn);
            }
            catch (_) { }
        }
        this.#process.emit = (ev, ...a) => {
            return this.#processEmit(ev, ...a);
        };
        this.#process.reallyExit = (code) => {
            return this.#processReallyExit(code);
        };
    }
    unload() {
        if (!this.#loaded) {
            return;
        }
        this.#loaded = false;
        signals_js_1.signals.forEach(sig => {
            const listener = this.#sigListeners[sig];
            /* c8 ignore start */
            if (!listener) {
                throw new Error('Listener not defined for signal: ' + sig);
            }
            /* c8 ignore stop */
            try {
                this.#process.removeListener(sig, listener);
                /* c8 ignore start */
            }
            catch (_) { }
            /* c8 ignore stop */
        });
        this.#process.emit = this.#originalProcessEmit;
        this.#process.reallyExit = this.#originalProcessReallyExit;
        this.#emitter.count -= 1;
    }
    #processReallyExit(code) {
        /* c8 ignore start */
        if (!processOk(this.#process)) {
            return 0;
        }
        this.#process.exitCode = code || 0;
        /* c8 ignore stop */
        this.#emitter.emit('exit', this.#process.exitCode, null);
        return this.#originalProcessReallyExit.call(this.#process, this.#process.exitCode);
    }
    #processEmit(ev, ...args) {
        const og = this.#originalProcessEmit;
        if (ev === 'exit' && processOk(this.#process)) {
            if (typeof args[0] === 'number') {
                this.#process.exitCode = args[0];
                /* c8 ignore start */
            }
            /* c8 ignore start */
            const ret = og.call(this.#process, ev, ...args);
            /* c8 ignore start */
            this.#emitter.emit('exit', this.#process.exitCode, null);
            /* c8 ignore stop */
            return ret;
        }
        else {
            return og.call(this.#process, ev, ...args);
        }
    }
}
const process = globalThis.process;
// wrap so that we call the method on the actual handler, without
// exporting it directly.
_a = signalExitWrap(processOk(process) ? new SignalExit(process) : new SignalExitFallback()), 
/**
 * Called when the process is exiting, whether via signal, explicit
 * exit, or running out of stuff to do.
 *
 * If the global process object is not suitable for instrumentation,
 * then this will be a no-op.
 *
 * Returns a function that may be used to unload signal-exit.
 */
exports.onExit = _a.onExit, 
/**
 * Load the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
exports.load = _a.load, 
/**
 * Unload the listeners.  Likely you never need to call this, unless
 * doing a rather deep integration with signal-exit functionality.
 * Mostly exposed for the benefit of testing.
 *
 * @internal
 */
exports.unload = _a.unload;
//# sourceMappingURL=index.js.map

/***/ }),

/***/ 7577:
/***/ ((__unused_webpack_module, exports) => {


Object.defineProperty(exports, "__esModule", ({ value: true }));
exports.signals = void 0;
/**
 * This is not the set of all possible signals.
 *
 * It IS, however, the set of all signals that trigger
 * an exit on either Linux or BSD systems.  Linux is a
 * superset of the signal names supported on BSD, and
 * the unknown signals just fail to register, so we can
 * catch that easily enough.
 *
 * Windows signals are a different set, since there are
 * signals that terminate Windows processes, but don't
 * terminate (or don't even exist) on Posix systems.
 *
 * Don't bother with SIGKILL.  It's uncatchable, which
 * means that we can't fire any callbacks anyway.
 *
 * If a user does happen to register a handler on a non-
 * fatal signal like SIGWINCH or something, and then
 * exit, it'll end up firing `process.emit('exit')`, so
 * the handler will be fired anyway.
 *
 * SIGBUS, SIGFPE, SIGSEGV and SIGILL, when not raised
 * artificially, inherently leave the process in a
 * state from which it is not safe to try and enter JS
 * listeners.
 */
exports.signals = [];
exports.signals.push('SIGHUP', 'SIGINT', 'SIGTERM');
if (process.platform !== 'win32') {
    exports.signals.push('SIGALRM', 'SIGABRT', 'SIGVTALRM', 'SIGXCPU', 'SIGXFSZ', 'SIGUSR2', 'SIGTRAP', 'SIGSYS', 'SIGQUIT', 'SIGIOT'
    // should detect profiler and enable/disable accordingly.
    // see #21
    // 'SIGPROF'
    );
}
if (process.platform === 'linux') {
    exports.signals.push('SIGIO', 'SIGPOLL', 'SIGPWR', 'SIGSTKFLT');
}
//# sourceMappingURL=signals.js.map

/***/ })

};
;