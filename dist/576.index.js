"use strict";
exports.id = 576;
exports.ids = [576];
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

/***/ 29589:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: ./src/checks/reviews/built-in.ts + 1 modules
var built_in = __webpack_require__(364);
// EXTERNAL MODULE: ./src/discover/planning.ts + 1 modules
var planning = __webpack_require__(38510);
// EXTERNAL MODULE: ./src/discover/shards.ts
var discover_shards = __webpack_require__(63114);
// EXTERNAL MODULE: ./src/projects/repository.ts
var projects_repository = __webpack_require__(66404);
// EXTERNAL MODULE: ./src/runner/command-line.ts
var command_line = __webpack_require__(57554);
// EXTERNAL MODULE: ./src/runner/task-environment.ts
var task_environment = __webpack_require__(31209);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
// EXTERNAL MODULE: ./src/types/task.ts
var task = __webpack_require__(36792);
// EXTERNAL MODULE: ./src/gate/change-of.ts
var change_of = __webpack_require__(98737);
// EXTERNAL MODULE: ./src/gate/load-change.ts + 4 modules
var load_change = __webpack_require__(85664);
// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
;// CONCATENATED MODULE: ./src/gate/plan-summary.ts












/** Beyond this, another runner's start-up usually costs more than it saves. */
const DEFAULT_SHARDS = 4;
async function commandOf(task, repository) {
    return {
        tool: task.name,
        command: await (0,command_line/* plannedLine */.Xg)(task, repository),
        declared_by: task.declaredBy.place,
        folder: task.folder,
        ...(task.scope !== 'project' && { files: task.files.length }),
        ...(!(0,task_environment/* programOf */.o)(task, (0,task_environment/* environmentOf */.p)(repository, task)) && { missing: true }),
    };
}
const lineOf = ({ commands }) => commands.map(command_line/* shownCommand */.h9).join(' && ');
/** What the gate would run, where and why. It runs nothing. */
async function planGate(given, mostShards = DEFAULT_SHARDS) {
    const config = await (0,gate_settings/* resolveRunConfig */.y)(given);
    const { settings } = config;
    const change = await (0,load_change/* changeOf */.C)(config);
    const { plan, repository, affected, recognized } = await (0,planning/* planFor */.bJ)(change, settings);
    if ((0,planning/* wantsTools */.z6)(settings) && !recognized)
        throw (0,planning/* noProjectError */.ji)(change);
    const folders = new Set(affected.map(({ project }) => project.path));
    const count = Math.max(1, Math.min(mostShards, folders.size));
    const shards = new Map([...(0,discover_shards/* shardOf */.I)(affected, count, repository.tree)].map(([project, index]) => [(0,task/* projectKey */.$)((0,projects_repository/* idOf */.T)(project)), index]));
    const installs = new Map(plan.installs.flatMap((step) => step.projects.map((id) => [(0,task/* projectKey */.$)(id), lineOf(step)])));
    const commands = new Map();
    for (const task of plan.tasks)
        commands.set(task.id, await commandOf(task, repository));
    const summaryOf = (project) => {
        const checks = check_names/* TOOL_CHECKS */.Lz.map((check) => {
            const planned = project.checks[check];
            return [check, 'skip' in planned ? planned : { run: planned.tasks.map((id) => commands.get(id)) }];
        });
        return {
            path: project.path,
            language: project.language ?? 'unknown',
            reason: project.reason,
            shard: settings.shard ?? `${shards.get((0,task/* projectKey */.$)(project))}/${count}`,
            install: installs.get((0,task/* projectKey */.$)(project)),
            checks: Object.fromEntries(checks),
        };
    };
    const reviewersOf = (check) => {
        const absence = (0,built_in/* whyNoClaude */.YB)(check, { settings, change });
        return ((0,built_in/* whyNoReview */.oo)(check, { settings, change }) ??
            (absence ? `Built in. Not Claude: ${absence}.` : 'Built in, and Claude.'));
    };
    const listed = new Set(plan.projects.flatMap(({ checks }) => Object.values(checks).flatMap((one) => ('tasks' in one ? one.tasks : []))));
    const others = plan.tasks.filter(({ id }) => !listed.has(id));
    const isPrerequisite = ({ check, ecosystem }) => check === 'build' && ecosystem !== 'general';
    const prerequisites = new Set(others.filter(isPrerequisite).flatMap(({ projects }) => projects.map(({ path }) => path)));
    return {
        schema_version: 1,
        base: change.baseCommit,
        changed_files: change.files.length,
        projects: plan.projects.map(summaryOf),
        tasks: others.flatMap((task) => {
            const command = commands.get(task.id);
            return command && !isPrerequisite(task) ? { check: task.check, ...command } : [];
        }),
        setup: plan.installs.filter(({ projects }) => projects.length === 0).map(lineOf),
        not_covered: plan.notCovered,
        unchecked: plan.unchecked,
        reviews: { code_review: reviewersOf('code_review'), security_review: reviewersOf('security_review') },
        matrix: { include: Array.from({ length: count }, (_, index) => ({ shard: `${index + 1}/${count}` })) },
        notes: [
            ...(0,name_list/* noteOn */.k)([...prerequisites], (names) => `Built first, because their outputs are absent: ${names}.`),
            ...(await (0,change_of/* coverageNotes */.e)(change, config, repository)),
        ],
    };
}

// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
// EXTERNAL MODULE: ./src/types/counts.ts
var counts = __webpack_require__(3193);
// EXTERNAL MODULE: ./src/render/text/checks.ts
var checks = __webpack_require__(72329);
// EXTERNAL MODULE: ./src/render/text/screen.ts
var text_screen = __webpack_require__(30644);
;// CONCATENATED MODULE: ./src/render/text/plan.ts





const MOST_UNCHECKED = 10;
const leadOf = (title) => `  ${title.padEnd('Install'.length)}  `;
/** The command stands alone on its line, unwrapped, so that it can be pasted. */
function commandLines(check, planned, home, screen) {
    const { tool, command, declared_by, folder, files, missing } = planned;
    const lead = leadOf((0,table/* checkOf */.EG)(check).title);
    const indent = ' '.repeat(lead.length);
    const remarks = [
        `${tool}, from ${declared_by}`,
        folder !== home && `in ${folder}`,
        files !== undefined && (0,counts/* counted */.hS)(files, 'file'),
        missing && 'not installed',
    ].filter(Boolean);
    return [
        ...command.split('\n').map((line, at) => `${at === 0 ? lead : indent}${(0,text_screen/* oneLine */.TN)(line)}`),
        ...(0,text_screen/* hang */.lG)(indent, remarks.join('; '), screen, missing ? screen.colors.red : screen.colors.dim),
    ];
}
function projectLines(project, sharded, screen) {
    const { bold, dim } = screen.colors;
    return [
        `${bold((0,text_screen/* oneLine */.TN)(project.path))} (${project.language}${sharded ? `, shard ${project.shard}` : ''})`,
        ...(0,text_screen/* hang */.lG)('  ', project.reason, screen, dim),
        ...(project.install ? (0,text_screen/* hang */.lG)(leadOf('Install'), project.install, screen) : []),
        ...check_names/* TOOL_CHECKS */.Lz.flatMap((check) => {
            const [lead, planned] = [leadOf((0,table/* checkOf */.EG)(check).title), project.checks[check]];
            if ('skip' in planned)
                return (0,text_screen/* hang */.lG)(lead, `skipped: ${planned.skip}`, screen, dim);
            return planned.run.flatMap((one) => commandLines(check, one, project.path, screen));
        }),
    ];
}
/** What would run, where and why. */
function renderPlan(plan, screen) {
    const shards = plan.matrix.include.length;
    const headline = [
        `${(0,counts/* counted */.hS)(plan.changed_files, 'changed file')}${plan.base ? ` since ${plan.base.slice(0, 12)}` : ''}`,
        (0,counts/* counted */.hS)(plan.projects.length, 'affected project'),
        ...(shards > 1 ? [(0,counts/* counted */.hS)(shards, 'shard')] : []),
    ];
    return (0,text_screen/* page */.MY)([
        [
            ...(0,text_screen/* hang */.lG)('', headline.join(', '), screen, screen.colors.bold),
            ...plan.notes.flatMap((note) => (0,text_screen/* hang */.lG)(`  ${(0,text_screen/* mark */.Gy)('warn', screen)} `, note, screen)),
        ],
        ...plan.projects.map((project) => projectLines(project, shards > 1, screen)),
        (0,text_screen/* section */.uW)('Tasks of no project', [
            ...plan.setup.flatMap((line) => (0,text_screen/* hang */.lG)(leadOf('Setup'), line, screen)),
            ...plan.tasks.flatMap((task) => commandLines(task.check, task, '.', screen)),
        ], screen),
        (0,text_screen/* section */.uW)("Not covered: the repository's CI runs these, and the gate does not", plan.not_covered.flatMap(({ workflow, job, command, reason }) => [
            ...(0,text_screen/* hang */.lG)('  ', command, screen),
            ...(0,text_screen/* hang */.lG)('    ', `${workflow}, ${job}: ${reason}`, screen, screen.colors.dim),
        ]), screen),
        (0,text_screen/* section */.uW)('Unchecked', (0,text_screen/* capped */.uo)(plan.unchecked, MOST_UNCHECKED, screen, ({ path, reason }) => (0,text_screen/* hang */.lG)('  ', `${path}: ${reason}`, screen)), screen),
        check_names/* REVIEW_CHECKS */.fc.flatMap((check) => (0,text_screen/* hang */.lG)(`${(0,checks/* checkTitle */.Tq)(check)}  `, plan.reviews[check], screen)),
    ]);
}

// EXTERNAL MODULE: ./src/types/setting-types.ts
var setting_types = __webpack_require__(81669);
// EXTERNAL MODULE: ./src/cli/report-outcome.ts
var report_outcome = __webpack_require__(15587);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/commands/plan.ts





/** GitHub's limit for a matrix. */
const Shards = (0,setting_types/* wholeNumber */.rD)(1, 256).optional();
async function run({ given, format, shards }) {
    const { data, error } = Shards.safeParse(shards);
    const problems = [...(given.problems ?? []), ...(error ? [`--shards ${error.issues[0]?.message}.`] : [])];
    const plan = await planGate({ ...given, problems }, data);
    return { code: 0, stdout: format === 'json' ? (0,report_outcome/* jsonOf */.o_)(plan) : (0,terminal/* inert */.tJ)(renderPlan(plan, (0,terminal/* screenOf */.S)(process.stdout))) };
}


/***/ }),

/***/ 64939:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G7: () => (/* binding */ isUnasked),
/* harmony export */   GR: () => (/* binding */ gapListings),
/* harmony export */   HR: () => (/* binding */ shortfallOf),
/* harmony export */   Tn: () => (/* binding */ shortfalls),
/* harmony export */   Vy: () => (/* binding */ listingsOf),
/* harmony export */   YP: () => (/* binding */ standingOf),
/* harmony export */   fC: () => (/* binding */ usageFacts),
/* harmony export */   h$: () => (/* binding */ notesOf)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3193);
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42267);
/* harmony import */ var _clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(91508);
// What every rendering says of a report, in plain words that are all vetgate's own.





/** Why a check has no whole result, if it was meant to have one. */
function shortfallOf({ checks }, name) {
    const result = checks[name];
    return result?.incomplete ? 'incomplete' : result?.stopped ? 'stopped' : undefined;
}
function standingOf(report, name) {
    const { status = 'skipped' } = report.checks[name] ?? {};
    const shortfall = shortfallOf(report, name);
    if (shortfall === 'incomplete' || (shortfall && status !== 'fail'))
        return shortfall;
    const blocks = report.findings.some((finding) => finding.check === name && finding.blocking);
    const result = report.checks[name];
    const informs = !blocks && result && !((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(name).failsAlone?.(result) ?? shortfall);
    return status === 'fail' && informs ? 'advisory' : status;
}
/** Such as `build, tests stopped early`; empty when every check finished. */
const shortfalls = (report) => Object.entries({ incomplete: 'incomplete', stopped: 'stopped early' }).flatMap(([kind, words]) => {
    const names = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((name) => shortfallOf(report, name) === kind);
    return names.length > 0 ? `${names.map((name) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(name).title.toLowerCase()).join(', ')} ${words}` : [];
});
/** A check that nobody asked for gets no row. */
const isUnasked = ({ requested_checks, checks }, name) => !requested_checks.includes((0,_types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .requestedAs */ .nq)(name)) && checks[name]?.status === 'skipped';
const SHOWN_GAPS = 5;
const COMMAND_LENGTH = 60;
/** The report's notes, and in brief what no tool checked. They may quote users' text. */
const notesOf = ({ notes, unchecked, not_covered }) => [
    ...notes,
    ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_3__/* .noteOn */ .k)(unchecked.map(({ path }) => path), (names) => `No tool checked ${names}.`, SHOWN_GAPS),
    ...(0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_3__/* .noteOn */ .k)([...new Set(not_covered.map(({ command }) => `\`${(0,_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clippedLine */ .m)(command, COMMAND_LENGTH).replaceAll('`', "'")}\``))], (commands) => `The repository's CI also runs these, and the gate does not: ${commands}.`, SHOWN_GAPS),
];
/** The reasons behind the last two of those notes. */
const gapListings = ({ unchecked, not_covered }) => [
    {
        title: 'Not checked',
        summary: (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(unchecked.length, 'file'),
        items: unchecked.map(({ path, reason }) => ({ subject: { path }, lines: [reason] })),
    },
    {
        title: 'Run by CI and not by the gate',
        summary: (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(not_covered.length, 'step'),
        items: not_covered.map(({ workflow, job, command, reason }) => ({
            subject: { name: command },
            lines: [`(${workflow}, ${job})`, reason],
        })),
    },
].filter(({ items }) => items.length > 0);
const listingsOf = ({ checks }) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .resultsIn */ .uj)(checks)
    .flatMap(({ check, result }) => check.listings?.(result) ?? [])
    .filter(({ items }) => items.length > 0);
const usageFacts = ({ calls, input_tokens, output_tokens, cost_usd }) => `Claude: ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(calls, 'call')}, ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(input_tokens)} tokens in, ${(0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .number */ .ai)(output_tokens)} out, $${cost_usd.toFixed(cost_usd < 0.1 ? 4 : 2)}`;


/***/ }),

/***/ 72329:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ projectLines),
/* harmony export */   Tq: () => (/* binding */ checkTitle),
/* harmony export */   Wb: () => (/* binding */ checkLines)
/* harmony export */ });
/* harmony import */ var _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79606);
/* harmony import */ var _types_counts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(3193);
/* harmony import */ var _facts_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64939);
/* harmony import */ var _screen_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30644);





const TITLE_WIDTH = Math.max(..._types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.map((check) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.length));
const SHOWN_PROJECTS = 30;
const COMMAND_LENGTH = 60;
/** Below this many columns a check's details go under its name. */
const NARROW = 64;
const checkTitle = (check) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.padEnd(TITLE_WIDTH);
const shortened = (command) => command.length > COMMAND_LENGTH ? `${command.slice(0, COMMAND_LENGTH - 1)}…` : command;
function facts(check, report, { verbose }) {
    const result = report.checks[check];
    if (!result)
        return '';
    if (result.status === 'skipped')
        return result.reason ?? '';
    const findings = report.findings.filter((finding) => finding.check === check);
    const existing = findings.filter(({ origin }) => origin === 'existing').length;
    const fresh = findings.length - existing;
    const all = [
        fresh > 0 && (0,_types_counts_js__WEBPACK_IMPORTED_MODULE_4__/* .counted */ .hS)(fresh, 'finding'),
        existing > 0 && `${existing} existing`,
        ...((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).facts?.(result) ?? []),
        result.cached && 'cached',
        result.execution_time_ms !== undefined && (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .duration */ .p0)(result.execution_time_ms),
        result.command && (verbose ? result.command : shortened(result.command)),
        result.reason,
    ];
    return all.filter(Boolean).join(' · ');
}
function row(check, report, screen) {
    const result = report.checks[check];
    if (!result)
        return [];
    const word = (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .standingOf */ .YP)(report, check);
    const informs = word === 'advisory' || (word === 'incomplete' && (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).informsOnly);
    const symbol = (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .mark */ .Gy)(informs ? 'warn' : result.status, screen);
    const lead = `  ${symbol} ${checkTitle(check)}  ${word.padEnd('incomplete '.length)}`;
    const details = facts(check, report, screen);
    const paint = result.status === 'fail' ? undefined : screen.colors.dim;
    if (screen.width >= NARROW)
        return (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)(lead, details, screen, paint);
    return [lead.trimEnd(), ...(details ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)('    ', details, screen, paint) : [])];
}
/** One row for each check. Those that nobody asked for share a line. */
function checkLines(report, screen) {
    const unasked = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => (0,_facts_js__WEBPACK_IMPORTED_MODULE_2__/* .isUnasked */ .G7)(report, check));
    const names = unasked.map((check) => (0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.toLowerCase()).join(', ');
    return [
        ..._types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.filter((check) => !unasked.includes(check)).flatMap((check) => row(check, report, screen)),
        ...(names
            ? (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .hang */ .lG)(`  ${(0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .mark */ .Gy)('skipped', screen)} `, `Skipped, not asked for: ${names}`, screen, screen.colors.dim)
            : []),
    ];
}
const failed = ({ checks = {} }) => Object.values(checks).includes('fail');
/** Nothing for a lone project, whose results are the checks' own. */
function projectLines({ projects }, screen) {
    if (projects.length < 2)
        return [];
    const nameOf = ({ path, language }) => (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .oneLine */ .TN)(`${path} (${language})`);
    const column = projects.reduce((widest, project) => Math.max(widest, nameOf(project).length), 0);
    const failedFirst = projects.toSorted((a, b) => Number(failed(b)) - Number(failed(a)));
    return (0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .capped */ .uo)(failedFirst, SHOWN_PROJECTS, screen, (project) => {
        const results = _types_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .TOOL_CHECKS */ .Lz.map((check) => `${(0,_screen_js__WEBPACK_IMPORTED_MODULE_3__/* .mark */ .Gy)(project.checks?.[check] ?? 'skipped', screen)} ${(0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_1__/* .checkOf */ .EG)(check).title.toLowerCase()}`).join('  ');
        const fits = column + 40 <= screen.width;
        return fits ? [`  ${nameOf(project).padEnd(column)}  ${results}`] : [`  ${nameOf(project)}`, `    ${results}`];
    });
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

/***/ 6975:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DQ: () => (/* binding */ NO_CACHE),
/* harmony export */   I5: () => (/* binding */ defaultCacheFolder),
/* harmony export */   bp: () => (/* binding */ openCache),
/* harmony export */   vZ: () => (/* binding */ expiringFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_os__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _atomic_write_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(44502);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(31650);
/* harmony import */ var _hash_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(97277);






const NO_CACHE = { get: () => undefined, set: () => { }, prune: () => { } };
const MAX_CACHE_BYTES = 100 * 1024 * 1024;
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;
const BLOCK_BYTES = 4096;
const MARKERS = { '.gitignore': '*\n', 'CACHEDIR.TAG': 'Signature: 8a477f597d28d172789f06886806bc55\n' };
function defaultCacheFolder() {
    const { XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
    if (XDG_CACHE_HOME)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(XDG_CACHE_HOME, 'vetgate');
    if (process.platform === 'win32' && LOCALAPPDATA)
        return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(LOCALAPPDATA, 'vetgate', 'Cache');
    return (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)((0,node_os__WEBPACK_IMPORTED_MODULE_1__.homedir)(), process.platform === 'darwin' ? 'Library/Caches' : '.cache', 'vetgate');
}
/** A folder under the default cache folder. What has lain in it unchanged for 30 days is removed. */
function expiringFolder(name) {
    const folder = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(defaultCacheFolder(), name);
    (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdirSync)(folder, { recursive: true });
    for (const old of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(folder).map((entry) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, entry)))
        if (Date.now() - ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)(old)?.mtimeMs ?? Date.now()) > KEPT_MS)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(old, { recursive: true, force: true });
    return folder;
}
/** A `cache_dir` inside the work tree must not become part of the next change, with git or without. */
function hide(folder) {
    for (const [name, content] of Object.entries(MARKERS))
        if (!(0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .statOf */ ._N)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name))?.size)
            (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, name), content);
}
function openCache(folder, maxBytes = MAX_CACHE_BYTES) {
    const entries = (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(folder, 'results-v1');
    const fileOf = (key) => (0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, (0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key));
    let written = false;
    return {
        get: (key, schema) => (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => {
            const content = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(fileOf(key), 'utf8');
            const body = content.slice(content.indexOf('\n') + 1);
            if (!content.startsWith((0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key, body)))
                return undefined;
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.utimesSync)(fileOf(key), new Date(), new Date()));
            return schema ? schema.parse(JSON.parse(body)) : JSON.parse(body);
        }),
        set(key, value) {
            const body = JSON.stringify(value);
            if (!written)
                (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => hide(entries));
            written = true;
            (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,_atomic_write_js__WEBPACK_IMPORTED_MODULE_3__/* .writeAtomically */ .v)(fileOf(key), `${(0,_hash_js__WEBPACK_IMPORTED_MODULE_5__/* .digest */ .b)(key, body)}\n${body}`));
        },
        prune() {
            if (!written)
                return;
            const files = ((0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(entries)) ?? []).flatMap((name) => {
                const stat = (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, name)));
                return stat && !(name in MARKERS) ? [{ name, bytes: Math.max(stat.size, BLOCK_BYTES), used: stat.mtimeMs }] : [];
            });
            let total = 0;
            for (const { name, bytes } of files.sort((a, b) => b.used - a.used)) {
                total += bytes;
                if (total > maxBytes)
                    (0,_files_js__WEBPACK_IMPORTED_MODULE_4__/* .orNothing */ .bR)(() => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)((0,node_path__WEBPACK_IMPORTED_MODULE_2__.join)(entries, name)));
            }
        },
    };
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