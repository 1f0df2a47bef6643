"use strict";
exports.id = 3399;
exports.ids = [3399];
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

/***/ 39354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/gate/settings.ts
var settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/research/story/named-stories.ts
var named_stories = __webpack_require__(29830);
// EXTERNAL MODULE: ./src/research/story/state.ts
var story_state = __webpack_require__(31546);
// EXTERNAL MODULE: ./src/research/story/story.ts + 1 modules
var story_story = __webpack_require__(23469);
// EXTERNAL MODULE: ./src/research/story/story-file.ts
var story_file = __webpack_require__(1573);
;// CONCATENATED MODULE: ./src/research/unblock.ts





function unblock(target) {
    const open = (0,story_file/* openStory */.o)(target);
    if (!open)
        throw new Error(`${target.path} is not a story: its front matter has no id and title.`);
    const { story, update } = open;
    const state = (0,story_state/* stateOf */.L4)(story);
    if ('problem' in state)
        throw new Error((0,story_story/* brokenAt */.V)(target.path, state));
    const { status } = story.frontMatter.values;
    if (state.blocked) {
        const changes = (0,story_state/* keysAfterUnblock */.be)(story);
        update({ ...story_state/* RESET_ATTEMPTS */.Bd, ...changes });
        return `Unblocked ${story.id}: its status is ${{ status, ...changes }.status ?? 'unset'}, and its count is 0.`;
    }
    if (state.attempts > 0 || state.history.length > 0)
        update(story_state/* RESET_ATTEMPTS */.Bd);
    return `${story.id} is not blocked by its research, so its status stays ${status ?? 'unset'}. Its count is 0.`;
}
/** Sets the count to 0, forgets the scores and restores the earlier status. Resolves to what to tell the user. */
async function unblockStory(path) {
    const [target, ...more] = (0,named_stories/* namedStories */.R)([path], process.cwd(), process.cwd());
    if (!target || more.length > 0)
        throw new input_error/* InputError */.d(`${path} holds several stories. Name one.`);
    return (0,story_file/* withLock */.k)(target, () => unblock(target)).catch((error) => {
        throw new input_error/* InputError */.d((0,input_error/* messageOf */.b)(error));
    });
}

// EXTERNAL MODULE: ./src/cli/places.ts
var places = __webpack_require__(44392);
// EXTERNAL MODULE: ./src/cli/report-outcome.ts
var report_outcome = __webpack_require__(15587);
;// CONCATENATED MODULE: ./src/cli/commands/unblock.ts




async function run(invocation) {
    await (0,settings/* resolveRunConfig */.y)(invocation.given);
    const [story = ''] = (0,places/* absoluteOperands */.Sb)(invocation.given, invocation.operands);
    return (0,report_outcome/* messageOutcome */.us)(await unblockStory(story), invocation);
}


/***/ }),

/***/ 45609:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EZ: () => (/* binding */ frontMatterOf),
/* harmony export */   KA: () => (/* binding */ mayBeStory),
/* harmony export */   KF: () => (/* binding */ isResearchFile),
/* harmony export */   OJ: () => (/* binding */ mentionsKeys),
/* harmony export */   QL: () => (/* binding */ NOT_TEXT),
/* harmony export */   U2: () => (/* binding */ holdsStory),
/* harmony export */   fR: () => (/* binding */ hasOwnFolder),
/* harmony export */   oo: () => (/* binding */ researchBeside),
/* harmony export */   pk: () => (/* binding */ looksLikeStory)
/* harmony export */ });
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36290);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
// What can be told of a story without a parser, so that a repository with no stories loads none.


const RESEARCH_FILE = 'research.md';
function frontMatterOf(text) {
    const start = /^\s*---[ \t]*(\r{0,2}\n|\r)/.exec(text)?.[0].length;
    if (start === undefined)
        return undefined;
    const close = /(?<![^\r\n])(---|\.\.\.)[ \t]*(\r{0,2}\n|\r|$)/.exec(text.slice(start));
    return close
        ? { start, end: start + close.index, body: start + close.index + close[0].length }
        : { start, end: text.length };
}
/** Whether its front matter names these keys, even in YAML that is broken. */
function mentionsKeys(text, ...keys) {
    const parts = frontMatterOf(text);
    const yaml = parts ? text.slice(parts.start, parts.end) : '';
    // Research and plans open with a rule and `*Generated: …*`, and their code samples have keys too.
    if (yaml.trimStart().startsWith('*'))
        return false;
    return keys.every((key) => new RegExp(`(^|[{,])[ \\t]*["']?${key}["']?[ \\t]*:`, 'm').test(yaml));
}
const looksLikeStory = (text) => text !== undefined && mentionsKeys(text, 'id', 'title');
/** Also when other bytes make the file binary. */
const holdsStory = (bytes) => looksLikeStory((0,_system_text_js__WEBPACK_IMPORTED_MODULE_1__/* .decodeText */ .g)(bytes) ?? bytes.toString());
const NOT_TEXT = { line: 1, problem: 'the story is not text' };
const isResearchFile = (path) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path) === RESEARCH_FILE;
const mayBeStory = (path) => /\.(md|markdown|mdx)$/i.test(path) && !isResearchFile(path);
/** `S-1/story.md` or `S-1/S-1.md`. Any other story has the `research.md` beside it only while it is alone there. */
const hasOwnFolder = (story) => ['story.md', `${(0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(story))}.md`.toLowerCase()].includes((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(story).toLowerCase());
const researchBeside = (story) => (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(story), RESEARCH_FILE);


/***/ }),

/***/ 29830:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ namedStories)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13222);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(45609);
/* harmony import */ var _story_folder_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(40739);
// From what was typed to story files: a story, its research.md, or a folder of stories.





const storiesUnder = (folder) => [
    ...(0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .storiesIn */ .Zo)(folder),
    ...(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
        .filter((entry) => entry.isDirectory() && !['.git', 'node_modules'].includes(entry.name))
        .flatMap((entry) => storiesUnder((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name))),
];
function filesNamed(path) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(path).isDirectory())
        return storiesUnder(path).sort();
    const story = (0,_layout_js__WEBPACK_IMPORTED_MODULE_3__/* .isResearchFile */ .KF)((0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .slashed */ .df)(path)) ? (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .storiesIn */ .Zo)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(path)).find(_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .ownsResearchOnDisk */ .v5) : undefined;
    return [story ?? path];
}
/** Each story once, named from `root`. Throws an InputError for every path that leads to nothing. */
function namedStories(paths, cwd, root) {
    const problems = [];
    const files = paths.flatMap((typed) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(cwd, typed);
        const found = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? filesNamed(path) : undefined;
        if (!found?.length)
            problems.push(`${typed}: ${found ? 'this folder holds no story' : 'no such file'}.`);
        return (found ?? []).map((file) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(file));
    });
    if (problems.length > 0)
        throw new _types_input_error_js__WEBPACK_IMPORTED_MODULE_2__/* .InputError */ .d(problems);
    return [...new Set(files)].map((file) => {
        const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(root), file);
        return { file, path: (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_4__/* .slashed */ .df)(path.startsWith(`..${node_path__WEBPACK_IMPORTED_MODULE_1__.sep}`) || (0,node_path__WEBPACK_IMPORTED_MODULE_1__.isAbsolute)(path) ? file : path) };
    });
}


/***/ }),

/***/ 1573:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   k: () => (/* binding */ withLock),
/* harmony export */   o: () => (/* binding */ openStory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58500);
/* harmony import */ var node_timers_promises__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_timers_promises__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(27775);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83648);
/* harmony import */ var proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(proper_lockfile__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var _system_atomic_write_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44502);
/* harmony import */ var _system_text_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36290);
/* harmony import */ var _types_change_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(87173);
/* harmony import */ var _front_matter_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(48504);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45609);
/* harmony import */ var _story_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(23469);
/* harmony import */ var _story_folder_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(40739);
// A story on disk, for the commands that keep their count in it.












/** A holder refreshes its lock twice in this time, so an older one was left by a killed process. */
const STALE_LOCK_MS = 5000;
const LOCK_POLL_MS = 40;
function readBytes(file) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(file).size > _types_change_js__WEBPACK_IMPORTED_MODULE_9__/* .MAX_FILE_BYTES */ .g)
        throw new Error(`${file} is larger than ${_types_change_js__WEBPACK_IMPORTED_MODULE_9__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MB.`);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file);
}
function encodeLike(original, text) {
    const marked = (0,_exodus_bytes_encoding_lite_js__WEBPACK_IMPORTED_MODULE_10__/* .getBOMEncoding */ .s)(original);
    if (!marked)
        return Buffer.from(text);
    const bytes = Buffer.from(`\ufeff${text}`, marked === 'utf-8' ? 'utf8' : 'utf16le');
    return marked === 'utf-16be' ? bytes.swap16() : bytes;
}
/** The file with these keys set, and every other byte as it was. Undefined when that cannot be done. */
function withKeys(bytes, text, changes) {
    // Bytes that do not survive decoding are edited one for one, and only ASCII is added.
    const decodes = encodeLike(bytes, text).equals(bytes);
    const updated = (0,_front_matter_js__WEBPACK_IMPORTED_MODULE_5__/* .withFrontMatter */ .J8)(decodes ? text : bytes.toString('latin1'), changes, !decodes);
    if (updated === undefined)
        return undefined;
    return decodes ? encodeLike(bytes, updated) : Buffer.from(updated, 'latin1');
}
/** Undefined for markdown that is no story. Throws, naming the file and line, when it is malformed. */
function openStory({ file, path }) {
    const bytes = readBytes(file);
    const text = (0,_system_text_js__WEBPACK_IMPORTED_MODULE_11__/* .decodeText */ .g)(bytes);
    if (text === undefined)
        throw new Error((0,_story_js__WEBPACK_IMPORTED_MODULE_7__/* .brokenAt */ .V)(path, _layout_js__WEBPACK_IMPORTED_MODULE_6__/* .NOT_TEXT */ .QL));
    const story = (0,_story_js__WEBPACK_IMPORTED_MODULE_7__/* .readStory */ .Iw)(text, (0,_story_folder_js__WEBPACK_IMPORTED_MODULE_8__/* .siblingOf */ .SS)(file));
    if (!story)
        return undefined;
    if ('problem' in story)
        throw new Error((0,_story_js__WEBPACK_IMPORTED_MODULE_7__/* .brokenAt */ .V)(path, story));
    const update = (changes) => {
        const updated = withKeys(bytes, text, changes);
        if (!updated)
            throw new Error(`${path}:1: the count cannot be saved without changing something else in the story.`);
        if (!updated.equals(bytes))
            (0,_system_atomic_write_js__WEBPACK_IMPORTED_MODULE_4__/* .writeAtomically */ .v)(file, updated);
    };
    return { story, update };
}
/** Runs `work` while no other vetgate process reads or writes this story's count. */
async function withLock({ file }, work, signal) {
    const options = {
        lockfilePath: (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file), `.${(0,node_path__WEBPACK_IMPORTED_MODULE_1__.basename)(file)}.lock`),
        realpath: false,
        stale: STALE_LOCK_MS,
        // Every write reads the story again first, so a lock lost to a long pause costs a second judgement at most.
        onCompromised: () => { },
    };
    for (;;) {
        const release = await proper_lockfile__WEBPACK_IMPORTED_MODULE_3___default().lock(file, options).catch((error) => {
            if (error.code !== 'ELOCKED')
                throw error;
        });
        if (release) {
            try {
                return await work();
            }
            finally {
                await release().catch(() => { });
            }
        }
        await (0,node_timers_promises__WEBPACK_IMPORTED_MODULE_2__.setTimeout)(LOCK_POLL_MS, undefined, { signal });
    }
}


/***/ }),

/***/ 40739:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   SS: () => (/* binding */ siblingOf),
/* harmony export */   Zo: () => (/* binding */ storiesIn),
/* harmony export */   df: () => (/* binding */ slashed),
/* harmony export */   v5: () => (/* binding */ ownsResearchOnDisk)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _types_change_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(87173);
/* harmony import */ var _layout_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45609);
// Whose `research.md` it is, on disk. research-owner.ts answers the same for a commit.




const slashed = (path) => path.replaceAll(node_path__WEBPACK_IMPORTED_MODULE_1__.sep, '/');
/** The stories directly in a folder. */
const storiesIn = (folder) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .mayBeStory */ .KA)(entry.name))
    .map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, entry.name))
    .filter((file) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .holdsStory */ .U2)((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(file)));
const ownsResearchOnDisk = (file) => (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .hasOwnFolder */ .fR)(slashed(file)) || storiesIn((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(file)).every((other) => other === file);
function siblingOf(file) {
    const sibling = (0,_layout_js__WEBPACK_IMPORTED_MODULE_2__/* .researchBeside */ .oo)(slashed(file));
    const stat = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(sibling, { throwIfNoEntry: false });
    if (!stat || !ownsResearchOnDisk(file))
        return undefined;
    return stat.isFile() && stat.size <= _types_change_js__WEBPACK_IMPORTED_MODULE_3__/* .MAX_FILE_BYTES */ .g ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(sibling) : 'unreadable';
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

/***/ 97277:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ digest)
/* harmony export */ });
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_crypto__WEBPACK_IMPORTED_MODULE_0__);

/** SHA-256 of the parts, in hex. The parts cannot run into each other. */
function digest(...parts) {
    const hash = (0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.createHash)('sha256');
    for (const part of parts) {
        const bytes = Buffer.isBuffer(part) ? part : Buffer.from(JSON.stringify(part) ?? '');
        hash.update(`${bytes.length}:`).update(bytes);
    }
    return hash.digest('hex');
}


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