"use strict";
exports.id = 2153;
exports.ids = [2153];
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

/***/ 91354:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  run: () => (/* binding */ run)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/change/work-tree.ts + 1 modules
var work_tree = __webpack_require__(37876);
// EXTERNAL MODULE: ./src/gate/config-file.ts
var config_file = __webpack_require__(93392);
// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/projects/tree.ts
var tree = __webpack_require__(66820);
// EXTERNAL MODULE: ./src/system/git.ts
var git = __webpack_require__(82005);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/discover/choose.ts + 4 modules
var choose = __webpack_require__(27118);
// EXTERNAL MODULE: ./src/discover/commands/classifying.ts
var classifying = __webpack_require__(48052);
// EXTERNAL MODULE: ./src/discover/read-repository.ts
var read_repository = __webpack_require__(18840);
// EXTERNAL MODULE: ./src/discover/workflows/actions.ts
var actions = __webpack_require__(50817);
// EXTERNAL MODULE: ./src/discover/workflows/classify-jobs.ts + 1 modules
var classify_jobs = __webpack_require__(50897);
// EXTERNAL MODULE: ./src/discover/workflows/load-ci.ts
var load_ci = __webpack_require__(2145);
// EXTERNAL MODULE: ./src/types/paths.ts
var types_paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/discover/commands/variables.ts
var variables = __webpack_require__(7911);
// EXTERNAL MODULE: ./src/discover/workflows/expressions.ts
var expressions = __webpack_require__(17309);
// EXTERNAL MODULE: ./src/discover/workflows/steps.ts
var workflows_steps = __webpack_require__(33625);
// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/discover/workflows/job-command.ts
var job_command = __webpack_require__(97261);
// EXTERNAL MODULE: ./src/discover/workflows/obstacles.ts
var obstacles = __webpack_require__(48720);
;// CONCATENATED MODULE: ./src/cli/init/copied-jobs.ts




/** The job as it stands in the workflow that a pull request starts. */
const outerOf = (job) => job.caller ?? job;
/** The jobs whose outputs or files it reads. One that it only waits for is not among them. */
function inputsOf({ if: _, ...definition }) {
    const text = JSON.stringify(definition);
    const needs = (0,documents/* stringsIn */.QQ)(definition.needs);
    return text.includes('actions/download-artifact') ? needs : needs.filter((id) => text.includes(`needs.${id}.`));
}
/** The job and those that it reads from, out of its workflow's. Undefined when one of them cannot be copied. */
function withInputs(read, siblings) {
    // A Set's iteration also visits what is added on the way.
    const all = new Set([read]);
    for (const { job } of all) {
        const { definition, parent } = outerOf(job);
        const { steps: _, ...rest } = definition;
        if (job.id === '' ||
            rest.secrets !== undefined ||
            rest.environment !== undefined ||
            (0,workflows_steps/* holdsSecret */.hK)([rest, parent.env]))
            return undefined;
        for (const id of inputsOf(definition)) {
            const needed = siblings.filter((one) => outerOf(one.job).id === id);
            if (needed.length === 0)
                return undefined;
            for (const one of needed)
                all.add(one);
        }
    }
    return [...all];
}
function copyOf({ job, commands }, onlyIf, newId) {
    const { definition, parent } = outerOf(job);
    const { if: condition, needs: _, steps, ...rest } = definition;
    const isLeftOut = (step, index) => (0,workflows_steps/* holdsSecret */.hK)(step) ||
        !job.legs.some(({ active }) => active.has(index)) ||
        commands.some((one) => one.step.index === index && (one.role === 'publish' || one.obstacle === obstacles/* MAY_PUBLISH */.q1));
    const own = String(condition ?? '')
        .trim()
        .replace(/^\$\{\{(.*)\}\}$/s, '$1')
        .trim();
    const env = { ...(0,documents/* tableOf */.c_)(parent.env), ...(0,documents/* tableOf */.c_)(rest.env) };
    const needs = inputsOf(definition);
    const copy = {
        needs: needs.length > 0 ? needs.map(newId) : undefined,
        // A condition on other jobs only saved time.
        if: own && !/\bneeds\./.test(own) ? `(${onlyIf}) && (${own})` : onlyIf,
        permissions: parent.permissions ?? { contents: 'read' },
        ...(steps !== undefined && { defaults: parent.defaults }),
        ...rest,
        ...(steps !== undefined && {
            env: Object.keys(env).length > 0 ? env : undefined,
            steps: (0,documents/* listOf */.c3)(steps).filter((step, index) => !isLeftOut(step, index)),
        }),
    };
    return JSON.parse(JSON.stringify(copy).replace(/(?<=\bneeds\.)[\w-]+/g, newId));
}
function freeName(wanted, isTaken) {
    let name = wanted;
    for (let count = 2; isTaken(name); count++)
        name = `${wanted}-${count}`;
    return name;
}
/** By their new ids, which are none of `taken`. */
function copiedJobs(jobs, taken, onlyIf) {
    const keyOf = ({ workflow }, id) => `${workflow} ${id}`;
    const outer = (0,lists/* distinct */.dM)(jobs, ({ job }) => keyOf(job, outerOf(job).id));
    const ids = new Map();
    for (const { job } of outer)
        ids.set(keyOf(job, outerOf(job).id), freeName(outerOf(job).id, (name) => [...taken, ...ids.values()].includes(name)));
    return Object.fromEntries(outer.map((read) => {
        const newId = (id) => ids.get(keyOf(read.job, id)) ?? id;
        return [newId(outerOf(read.job).id), copyOf(read, onlyIf, newId)];
    }));
}

;// CONCATENATED MODULE: ./src/cli/init/sort-jobs.ts




const isTaken = (command) => (0,obstacles/* isCheck */.ne)(command) && !command.obstacle && command.role !== 'machine';
/** An unknown action among a job's checks may start what they need. As a step of the gate's job it does either. */
const staysAStep = (command, { commands }) => command.obstacle === obstacles/* UNKNOWN_ACTION */.ay && commands.some(isTaken) && !JSON.stringify(command.step.with).includes('${');
const stuckIn = (read) => read.commands.filter((one) => (0,obstacles/* isCheck */.ne)(one) && one.obstacle && !(0,obstacles/* isWithheld */.Ys)(one) && !staysAStep(one, read));
const entryOf = ({ workflow, id }, command) => ({
    workflow,
    job: id,
    command: (0,job_command/* shownLine */.Q)(command),
    reason: command.obstacle ?? '',
});
function sortJobs(jobs) {
    const sorted = {
        carried: jobs.filter(({ commands }) => commands.some(isTaken)),
        copied: [],
        notTaken: [],
        replaced: [],
    };
    for (const [workflow, own] of (0,lists/* groupBy */.$z)(jobs, ({ job }) => job.workflow)) {
        // A workflow that is all actions, such as CodeQL's, is best left as it is.
        const isSeparate = !own.some(({ commands }) => commands.some((one) => (0,obstacles/* isCheck */.ne)(one) && one.role !== 'action' && !(0,obstacles/* isWithheld */.Ys)(one)));
        const notTaken = own.flatMap((read) => {
            const { job, commands } = read;
            const stuck = stuckIn(read);
            const withheld = commands.filter((one) => (0,obstacles/* isCheck */.ne)(one) && (0,obstacles/* isWithheld */.Ys)(one)).map((one) => entryOf(job, one));
            if (stuck.length === 0 && !job.unreadable)
                return withheld;
            const copies = isSeparate ? undefined : withInputs(read, own);
            if (copies) {
                sorted.copied.push(...copies.filter((one) => !sorted.copied.includes(one)));
                return withheld;
            }
            const unreadable = job.unreadable ? [{ workflow, job: job.id, ...job.unreadable }] : [];
            return [...unreadable, ...stuck.map((one) => entryOf(job, one)), ...withheld];
        });
        sorted.notTaken.push(...(0,lists/* distinct */.dM)(notTaken, ({ job, command }) => [job, command]));
        if (notTaken.length === 0 && !isSeparate)
            sorted.replaced.push(workflow);
    }
    // A copied job keeps its unknown checks, and the set-up that only they need.
    const needsSetUp = (read) => !sorted.copied.includes(read) || read.commands.some((one) => isTaken(one) && one.role !== 'check');
    return { ...sorted, carried: sorted.carried.filter(needsSetUp) };
}

;// CONCATENATED MODULE: ./src/cli/init/carried-steps.ts
// What the old jobs did to their machine, as steps, services and variables of the gate's job.







/** These fail the job at its end when the gate, which installs only what a change affects, made no cache to save. */
const CACHE_INPUT = /^(cache(-dependency-(path|glob)|-suffix)?|enable-cache|prune-cache)$/;
/** Such a command does not need the project's dependencies. */
const STANDS_ALONE = /^(sudo|apt|brew|docker|rustup|git|curl|wget|mkdir|cp|rm|chmod|echo|export|(python\S* -m )?pipx?\S* install|(go|cargo|gem|uv tool) install|npm (i|install) (-g|--global))/;
const known = (values) => {
    const entries = Object.entries(values).filter(([, value]) => !value.includes(expressions/* UNKNOWN */.HV));
    const written = entries.map(([name, value]) => [name, value.replaceAll(expressions/* WORKSPACE */.un, '${{ github.workspace }}')]);
    return entries.length > 0 ? Object.fromEntries(written) : undefined;
};
const hasUnknownVersion = ({ step, leg }) => Object.entries(leg.versions).some(([key, version]) => key.startsWith(`${(0,actions/* actionOf */.qj)(step.uses)} `) && version.includes(expressions/* UNKNOWN */.HV));
function actionStep({ step }) {
    const inputs = Object.entries(step.with).filter(([name, value]) => value !== '' && !CACHE_INPUT.test(name));
    return { uses: step.uses, with: known(Object.fromEntries(inputs)) };
}
/** The set-up of one job's most ordinary leg, up to its last check. */
function stepsOfJob(read) {
    const leg = read.commands.find(isTaken)?.leg;
    const own = read.commands.filter((one) => one.leg === leg);
    const isStep = (one) => /^(machine|files)$/.test(one.role) && !one.obstacle && !one.line.includes(expressions/* UNKNOWN */.HV);
    const before = own.slice(0, own.findLastIndex(isTaken));
    const needsInstall = (at) => before.slice(at).some((one) => isStep(one) && !one.step.uses && !STANDS_ALONE.test(one.line));
    const kept = own.filter((one, at) => staysAStep(one, read) ||
        (at < before.length && (isStep(one) || (one.role === 'install' && !one.obstacle && needsInstall(at)))));
    return [...(0,lists/* groupBy */.$z)(kept, ({ step }) => step).values()].flatMap((commands) => [...(0,lists/* groupBy */.$z)(commands, ({ folder }) => folder)].flatMap(([folder, [first, ...rest]]) => {
        if (!first)
            return [];
        // Without its version the action may not start, so another job's step or the usual one serves.
        if (first.step.uses)
            return hasUnknownVersion(first) ? [] : [actionStep(first)];
        const run = [first, ...rest].map(({ line }) => line).join('\n');
        const used = Object.entries(first.env).filter(([name]) => name in (0,documents/* tableOf */.c_)(first.step.definition.env) || run.includes(name));
        return [{ run, 'working-directory': folder === '.' ? undefined : folder, env: known(Object.fromEntries(used)) }];
    }));
}
/** Inputs that list what to install besides the toolchain itself. */
const EXTRAS = ['tools', 'extensions', 'components', 'targets'];
/** Of several jobs that set up one toolchain, the first gives the version, and each gives its extras. */
function carriedSteps(jobs) {
    const keyOf = (step) => /setup|toolchain/.test((0,actions/* actionOf */.qj)(step.uses)) ? (0,actions/* actionOf */.qj)(step.uses) : JSON.stringify(step);
    return [...(0,lists/* groupBy */.$z)(jobs.flatMap(stepsOfJob), keyOf).values()].map((alike) => {
        const extras = EXTRAS.flatMap((input) => {
            const names = (0,lists/* distinct */.dM)(alike.flatMap((step) => String(step.with?.[input] ?? '').split(/\s*,\s*/)).filter(Boolean));
            return names.length > 0 ? [[input, names.join(', ')]] : [];
        });
        return extras.length > 0
            ? { ...alike[0], with: { ...alike[0]?.with, ...Object.fromEntries(extras) } }
            : { ...alike[0] };
    });
}
function surroundingsOf(jobs) {
    const parts = jobs.toReversed().map(({ job, commands }) => {
        const taken = commands.filter(isTaken);
        const contexts = (0,expressions/* contextsOf */.WO)({ matrix: taken[0]?.leg.matrix });
        const filled = (value) => (0,workflows_steps/* holdsSecret */.hK)(value)
            ? undefined
            : JSON.parse(JSON.stringify(value ?? null), (_, one) => typeof one === 'string' ? (0,expressions/* interpolate */.GW)(one, contexts) : one);
        const raw = taken.flatMap(({ step }) => Object.entries((0,documents/* tableOf */.c_)(step.definition.env)));
        return {
            services: Object.entries((0,documents/* tableOf */.c_)(job.definition.services)).flatMap(([name, one]) => filled(one) ? [[name, filled(one)]] : []),
            container: filled(job.definition.container) ?? undefined,
            env: taken.flatMap(({ env }) => Object.entries((0,variables/* jobVariables */.BU)(env))),
            stepEnv: raw.filter(([, value]) => /job\.services/.test(String(value)) && !/matrix\.|steps\./.test(String(value))),
        };
    });
    const merged = (key) => {
        const entries = parts.flatMap((part) => part[key]);
        return entries.length > 0 ? Object.fromEntries(entries) : undefined;
    };
    return {
        services: merged('services'),
        container: parts.at(-1)?.container,
        env: merged('env'),
        stepEnv: merged('stepEnv'),
    };
}

// EXTERNAL MODULE: ./src/discover/workflows/legs.ts
var workflows_legs = __webpack_require__(16785);
// EXTERNAL MODULE: ./src/discover/commands/task-line.ts
var task_line = __webpack_require__(59420);
// EXTERNAL MODULE: ./src/discover/draft.ts
var discover_draft = __webpack_require__(99460);
// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
;// CONCATENATED MODULE: ./src/cli/init/task-of-command.ts




const CHECK_NAMES = [
    ['linter', /lint|audit|spell|licen[sc]e|vuln|\btypes?\b|typing|typecheck|mypy|pyright|\bvet\b|static/i],
    [
        'tests',
        /test(?! )|test [^"$!]|spec|e2e|smoke|fuzz|bench|coverage|mvnw? (clean )?(verify|install)|\b(tox|nox|rake|ci)$/i,
    ],
    ['formatter', /fmt|format/i],
    ['build', /build|compile|\bdocs?\b|package|\bpack\b|\bdist\b|cargo (hack |\+\S+ )?check/i],
];
const checkNamed = (text) => CHECK_NAMES.find(([, pattern]) => pattern.test(text))?.[0];
/** By its known tools, else by its words, its step's name or its job's. */
function checkOfCommand(command, { job, commands }) {
    const { line, step, uses, role, leg } = command;
    if (role === 'generator' || command.generates)
        return 'build';
    const ofTools = check_names/* TOOL_CHECKS */.Lz.findLast((check) => uses.some(({ draft }) => (0,discover_draft/* checkOfDraft */.v5)(draft) === check));
    if (role === 'tool' && ofTools)
        return ofTools;
    const words = (line.split('\n')[0] ?? '').replace(/^(test|\[) .*| --?\w\S*/g, '');
    const check = checkNamed(words) ?? checkNamed(step.name) ?? (job.legs.length > 1 ? checkNamed(job.id) : undefined) ?? 'linter';
    // What follows a build may read its output, so it waits for the build as tests do.
    const earlier = commands.slice(0, commands.indexOf(command));
    const followsBuild = earlier.some((one) => one.leg === leg && /^(tool|covered|check)$/.test(one.role) && /\b(build|compile|package|pack)\b/.test(one.line));
    return role === 'check' && followsBuild && check !== 'build' ? 'tests' : check;
}
const FILLER = /\b\w+=\S*|(^| )(--group \S+|-\S+)|\.(sh|py|[cm]?js)\b|\b(npm|pnpm|yarn|bunx?|env|make|npx|pipx|uvx?|run|exec|bundle|bash|sh|python3?|scripts?|vendor|bin)\b/g;
function nameOfCommand({ line, step, role, isScript, uses: [use] }) {
    const hasName = role === 'check' && !isScript && /^[\w ]{1,30}$/.test(step.name);
    const text = step.uses && use
        ? use.draft.tool.id
        : hasName
            ? step.name.replace(/^(run|execute) /i, '')
            : line.replace(FILLER, ' ');
    return (text.toLowerCase().match(/[a-z][a-z\d]*/g) ?? ['check']).slice(0, 3).join('-');
}
/** The command that a lint action stands for. */
function lineOfAction({ draft: { tool, args } }) {
    const spellings = [[], ['run'], ['check']].map((verb) => [...tool.program, ...verb, ...args]);
    const argv = spellings.find((one) => tool.recognize?.(one));
    return argv && (0,task_line/* lineOfWords */.$)(argv);
}
/** Programs read these themselves, whoever else does. */
const OF_A_TOOLCHAIN = /^(RUST|CARGO_|C?GO|NODE_|PYTHON\w|JAVA_|MAVEN_|GRADLE_|RUBY\w|TZ$)/;
/** Without the variables that only the workflow's own text uses, and those that pin one leg's toolchain. */
function variablesOf({ env, leg }, run, isTool, { job }) {
    const workflow = JSON.stringify(job.parent);
    const isUsedIn = (text, name) => ['env.', '$', '${'].some((lead) => text.includes(lead + name));
    const versions = Object.values(leg.versions).filter((version) => /\d\.\d/.test(version));
    const entries = Object.entries(isTool ? (0,variables/* toolVariables */.kL)(env) : (0,variables/* taskVariables */.f3)(env)).flatMap(([name, value]) => {
        const version = versions.find((one) => value.includes(one));
        if (isUsedIn(run, name))
            return [[name, value]];
        // tox's `py` is whichever Python there is.
        if (version)
            return name.startsWith('TOX') ? [[name, value.replace(version, '')]] : [];
        return value !== '' && (OF_A_TOOLCHAIN.test(name) || !isUsedIn(workflow, name)) ? [[name, value]] : [];
    });
    return Object.fromEntries(entries);
}
function taskOfCommand(command, read) {
    const { role, line, folder, step, uses } = command;
    const generates = role === 'generator' || command.generates === true;
    const isTool = !generates && role !== 'check' && !command.isPartial;
    const run = step.uses && uses[0] ? lineOfAction(uses[0]) : (0,task_line/* taskLine */.e)(line);
    if (!run)
        return undefined;
    const check = checkOfCommand(command, read);
    const env = variablesOf(command, run, isTool, read);
    return {
        run,
        ...(isTool && { as_tool: true }),
        ...(check !== 'linter' && { check }),
        ...(generates && { generates }),
        ...(folder !== '.' && { folder }),
        ...(read.job.files && !isTool && { files: read.job.files }),
        ...(Object.keys(env).length > 0 && { env }),
    };
}

;// CONCATENATED MODULE: ./src/cli/init/matrix.ts
// The systems and toolchain versions that the old workflows build and test on.






const runs = (check, command, read) => isTaken(command) && checkOfCommand(command, read) === check;
const hasTests = (read) => read.commands.some((command) => runs('tests', command, read));
/** A key such as `python` for `actions/setup-python python-version`. */
const keyOf = (version) => {
    const [action = '', input = ''] = version.split(' ');
    return (input.replace(/[-_]?version$/, '') ||
        (/(\w+)\/action-setup|setup-(\w+)/.exec(action)?.slice(1).join('') ?? 'version'));
};
/** Lists of values where the legs are all their combinations, else the legs one by one. */
function definitionOf(legs, keys) {
    const axes = keys.map((key) => [key, (0,lists/* distinct */.dM)(legs.map((leg) => leg[key]))]);
    const combinations = axes.reduce((count, [, values]) => count * values.length, 1);
    return combinations === legs.length ? Object.fromEntries(axes) : { include: legs };
}
/** `jobs` start with the one whose set-up the gate has. Undefined when there is only one leg. */
function matrixOf(jobs, steps) {
    const [main] = jobs.flatMap(({ commands }) => commands.filter(isTaken)).map(({ leg }) => leg);
    const hasServices = jobs.some(({ job }) => job.definition.services || job.definition.container);
    const versions = Object.keys(main?.versions ?? {}).filter((version) => steps.some(({ uses }) => version.startsWith(`${(0,actions/* actionOf */.qj)(uses)} `)));
    const placeOf = (leg) => ({
        os: leg.runsOn.toLowerCase(),
        ...Object.fromEntries(versions.map((version) => [keyOf(version), leg.versions[version] || main?.versions[version] || ''])),
    });
    const keyOfLeg = (leg) => JSON.stringify(placeOf(leg));
    const isPossible = (leg) => /^\S+$/.test(leg.runsOn) && !keyOfLeg(leg).includes(expressions/* UNKNOWN */.HV) && (leg.system === 'Linux' || !hasServices);
    const legsWith = (check, own) => own.flatMap((read) => read.job.legs.filter((leg) => isPossible(leg) && read.commands.some((one) => leg.active.has(one.step.index) && runs(check, one, read))));
    // A job with one leg is no matrix, unless it has a toolchain of its own, such as the oldest that is supported.
    const pinsVersion = ({ job: { legs: [leg], }, }) => versions.some((one) => /^\d[\d.]*$/.test(leg?.versions[one] ?? ''));
    const varied = jobs.filter((read, at) => at === 0 || read.job.legs.length > 1 || pinsVersion(read));
    const tested = legsWith('tests', varied);
    const built = legsWith('build', varied.filter((read) => read.commands.some((one) => one.role === 'tool') || read.job.legs.length > 1));
    const legs = (0,lists/* distinct */.dM)([...tested, ...built], keyOfLeg).map((leg) => ({
        leg,
        row: { ...placeOf(leg), checks: tested.includes(leg) ? 'build, tests' : 'build' },
    }));
    if (legs.length < 2)
        return undefined;
    const keys = Object.keys(legs[0]?.row ?? {}).filter((key) => key === 'os' || legs.some(({ row }) => row[key] !== legs[0]?.row[key]));
    const rows = legs.map(({ row }) => Object.fromEntries(keys.map((key) => [key, row[key] ?? ''])));
    return {
        definition: definitionOf(rows, keys),
        keys,
        systems: new Set(legs.map(({ leg }) => leg.system)),
        isMain: Object.entries(placeOf((0,workflows_legs/* mainLegs */.Bw)(tested.length > 0 ? tested : built)[0]))
            .flatMap(([key, value]) => (keys.includes(key) ? `matrix.${key} == '${value.replaceAll("'", "''")}'` : []))
            .join(' && '),
        isCoveredBy: (old) => (0,lists/* distinct */.dM)(old, keyOfLeg).length > 1 && legs.every(({ leg }) => old.some(({ system }) => system === leg.system)),
        withVersions(step) {
            const own = versions.filter((version) => version.startsWith(`${(0,actions/* actionOf */.qj)(step.uses)} `) && keys.includes(keyOf(version)));
            if (own.length === 0)
                return step;
            const inputs = Object.fromEntries(own.map((version) => [version.split(' ')[1], `\${{ matrix.${keyOf(version)} }}`]));
            // Rust's action takes a toolchain as an input only in its `master` version.
            const uses = step.uses?.replace(/(?<=rust-toolchain@)(?!v\d|[0-9a-f]{40}).+/, 'master');
            return { ...step, uses, with: { ...step.with, ...inputs } };
        },
    };
}

// EXTERNAL MODULE: external "node:util"
var external_node_util_ = __webpack_require__(57975);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
;// CONCATENATED MODULE: ./src/cli/init/tasks.ts
// The config file's tasks and `setup`, from the commands of the old workflows.









const isSameRun = (one, other) => (0,external_node_util_.isDeepStrictEqual)({ ...(0,discover_draft/* taskOf */.Xb)(one), declaredBy: undefined }, { ...(0,discover_draft/* taskOf */.Xb)(other), declaredBy: undefined });
/** Whether the tool would run just so without the workflow. */
function isDetected({ draft, projects }, { repository, after }) {
    const isAmong = (drafts) => (one) => 
    // A tool that comes with the toolchain is there even when nothing chose it.
    drafts.some((other) => ((0,discover_draft/* isChosen */.lf)(other) || !other.tool.packages) && isSameRun(one, other));
    if (projects.size === 0)
        return (0,discover_draft/* configured */.tw)(draft, repository.contextsIn(draft.folder)[0]).every(isAmong(after.general));
    return [...projects].every((project) => (0,discover_draft/* configured */.tw)(draft, repository.contextOf(project)).every(isAmong((0,choose/* draftsOf */.eI)(after.forProject(project, (0,discover_draft/* checkOfDraft */.v5)(draft))))));
}
/** Whether the workflows decide which of the package scripts run. */
const steersScripts = ({ repository, before, after }) => repository.graph.projects.some((project) => project.language?.ecosystem === 'javascript' &&
    ['formatter', 'linter', 'tests', 'build'].some((check) => {
        const later = (0,choose/* draftsOf */.eI)(after.forProject(project, check));
        const now = (0,choose/* draftsOf */.eI)(before.forProject(project, check));
        return (!now.every((one) => later.some((other) => isSameRun(one, other))) ||
            (check !== 'build' && now.length !== later.length));
    }));
/** Which calls of known tools and of package scripts must be written down, to keep their arguments. */
function toolFilter(commands, detected) {
    const known = commands.filter(({ role }) => role === 'tool');
    // One task of a tool replaces the detected one, so it is all of a tool's calls or none.
    const needed = new Set(known.flatMap(({ uses }) => uses.flatMap((use) => (isDetected(use, detected) ? [] : use.draft.tool))));
    const keepsScripts = steersScripts(detected);
    return ({ role, uses, step, line }) => role === 'tool'
        ? uses.some(({ draft }) => needed.has(draft.tool))
        : keepsScripts && !step.uses && !/pre.commit|prek/.test(line);
}
function tasksFor({ carried, copied }, detected, matrix) {
    const isNeeded = toolFilter(carried.flatMap(({ commands }) => commands.filter(isTaken)), detected);
    const tasks = new Map();
    const names = new Set();
    for (const read of carried) {
        const isWritten = (command) => /^(tool|covered)$/.test(command.role)
            ? command.generates || isNeeded(command)
            : command.role === 'generator' || !copied.includes(read);
        let build;
        for (const command of read.commands.filter(isTaken).filter(isWritten)) {
            const task = taskOfCommand(command, read);
            if (!task)
                continue;
            const key = JSON.stringify([task.run, task.folder, task.env]);
            const after = !task.as_tool && build?.leg === command.leg && { after: [build.name] };
            const name = freeName(nameOfCommand(command), (one) => names.has(one));
            const entry = tasks.get(key) ?? { name, task: { ...task, ...after }, runs: [] };
            tasks.set(key, entry);
            names.add(entry.name);
            entry.runs.push([read, command]);
            if (task.check === 'build' && !task.as_tool)
                build = { name: entry.name, leg: command.leg };
        }
    }
    return Object.fromEntries([...tasks.values()].map(({ name, task, runs }) => {
        const legs = runs.flatMap(([{ job }, { step }]) => job.legs.filter(({ active }) => active.has(step.index)));
        const isOnce = matrix && /build|tests/.test(task.check ?? '') && !matrix.isCoveredBy(legs);
        return [name, isOnce ? { ...task, once: true } : task];
    }));
}
/** The commands that make what a later check of their job needs. */
function setupFor({ carried }) {
    const lines = carried.flatMap(({ commands }) => commands
        .filter(({ role, obstacle }, at) => role === 'setup' && !obstacle && commands.slice(at).some(isTaken))
        .map(({ line, folder }) => folder === '.' ? (0,task_line/* taskLine */.e)(line) : `cd ${(0,shell/* quote */.h)(folder, 'linux')} && ${(0,task_line/* taskLine */.e)(line)}`));
    // One install serves a folder, whatever its flags.
    return (0,lists/* distinct */.dM)(lines, (line) => line.replace(/(?<= (install|ci)) -.*/, ''));
}

;// CONCATENATED MODULE: ./src/cli/init/tool-installs.ts
// Steps that install the planned tools which neither the project nor the runner has.



/** A row's advice as a command that installs the tool for the whole machine. A test runner must live with the project. */
function commandFor({ tool }) {
    if (tool.kind === 'test-runner' && tool.ecosystem !== 'rust')
        return undefined;
    const line = tool.ecosystem === 'general' ? tool.install.replace('--save-dev', '--global') : tool.install;
    return /^((pipx?|go|cargo) install|npm install --global) [^,(]+$/.test(line)
        ? line.replace(/^pip /, 'pipx ')
        : undefined;
}
function toolInstalls(repository, choices, checks, earlier) {
    const drafts = [
        ...repository.graph.projects.flatMap((project) => checks.flatMap((check) => (0,choose/* draftsOf */.eI)(choices.forProject(project, check)))),
        ...choices.general.filter((draft) => checks.includes((0,discover_draft/* checkOfDraft */.v5)(draft))),
    ];
    const text = JSON.stringify(earlier);
    const isMissing = (draft) => {
        const { tool, folder, declaredBy } = draft;
        const isDependency = repository.contextsIn(folder).some((context) => tool.packages?.some(context.dependsOn));
        // `install` makes the environments of hooks, and of tools that bring their own install.
        return ((0,discover_draft/* isChosen */.lf)(draft) &&
            declaredBy.source !== 'hook' &&
            !draft.ownInstall &&
            !isDependency &&
            !text.includes(tool.program.at(-1) ?? ''));
    };
    return (0,lists/* distinct */.dM)(drafts.flatMap((draft) => (commandFor(draft) && isMissing(draft) ? (commandFor(draft) ?? []) : []))).map((run) => ({ run }));
}

;// CONCATENATED MODULE: ./src/cli/init/toolchains.ts


const onlyIf = (condition, step) => (condition ? [step] : []);
const version = (tool, file, fallback) => file ? { [`${tool}-version-file`]: file } : { [`${tool}-version`]: fallback };
/** The newest pnpm that reads each version of its lockfile. */
const PNPM_FOR_LOCKFILE = { 5: '7', 6: '8' };
const javascript = (files, marker) => {
    const manifests = files.text(/^package\.json$/);
    const pinned = (manager) => new RegExp(`"packageManager"\\s*:\\s*"${manager}@`).test(manifests);
    const lockVersion = /^lockfileVersion: '?(\d+)/m.exec(files.text(/^pnpm-lock\.yaml$/))?.[1];
    const pnpm = pinned('pnpm')
        ? { package_json_file: marker }
        : { version: PNPM_FOR_LOCKFILE[lockVersion ?? ''] ?? '10' };
    return [
        ...onlyIf(files.first(/^pnpm-lock\.yaml$/) || pinned('pnpm'), { uses: 'pnpm/action-setup@v6', with: pnpm }),
        { uses: 'actions/setup-node@v7', with: version('node', files.first(/^\.(nvmrc|node-version)$/), 'lts/*') },
        ...onlyIf(pinned('yarn'), { run: 'npm install --global corepack' }),
        ...onlyIf(files.first(/^bun\.lockb?$/) || pinned('bun'), { uses: 'oven-sh/setup-bun@v2' }),
    ];
};
const python = (files, _, old) => {
    const isInstalled = (program) => old.some(({ uses, run }) => new RegExp(`(setup-|install.*)${program}`).test(uses ?? run ?? ''));
    const managers = ['poetry', 'pdm'].filter((name) => files.first(new RegExp(`^${name}\\.lock$`)) && !isInstalled(name));
    return [
        { uses: 'actions/setup-python@v6', with: version('python', files.first(/^\.python-version$/), '3.x') },
        ...onlyIf(files.first(/^uv\.lock$/), { uses: 'astral-sh/setup-uv@v10' }),
        ...managers.map((name) => ({ run: `pipx install ${name}` })),
    ];
};
const GOLANGCI_ACTION = 'golangci/golangci-lint-action';
/** Its action installs only version 2, which refuses the config of version 1. */
function golangciLint(files, old) {
    const config = files.text(/^\.golangci\./);
    const step = old.find(({ uses }) => (0,actions/* actionOf */.qj)(uses) === GOLANGCI_ACTION);
    const pin = /^v\d[\d.]*$/.exec(step?.with.version ?? '')?.[0];
    if (!files.first(/^\.golangci\./) && !step)
        return [];
    if (config ? /(^|[{,])\s*["']?version["']?\s*[:=]\s*["']?2\b/m.test(config) : !pin?.startsWith('v1'))
        return [{ uses: `${GOLANGCI_ACTION}@v9`, with: { 'install-only': true, ...(pin && { version: pin }) } }];
    return [{ run: `go install github.com/golangci/golangci-lint/cmd/golangci-lint@${pin ?? 'v1.64.8'}` }];
}
const go = (files, marker, old) => {
    const sum = files.first(/^go\.sum$/);
    const cache = sum ? { 'cache-dependency-path': sum } : { cache: false };
    return [{ uses: 'actions/setup-go@v6', with: { 'go-version-file': marker, ...cache } }, ...golangciLint(files, old)];
};
const ruby = (files) => {
    const pin = files.first(/^\.ruby-version$/);
    const options = pin ? { 'working-directory': (0,types_paths/* folderOf */.yS)(pin) } : { 'ruby-version': 'ruby' };
    return [{ uses: 'ruby/setup-ruby@v1', with: options }];
};
const java = (files) => {
    const jdk = version('java', files.first(/^\.java-version$/), '21');
    return [{ uses: 'actions/setup-java@v5', with: { distribution: 'temurin', ...jdk } }];
};
const dotnet = (files) => {
    const pin = files.first(/^global\.json$/);
    const targets = [...files.text(/\.(csproj|props)$/).matchAll(/[>;]net(\d+\.\d)\b/g)];
    const sdks = [...new Set(targets.map(([, target]) => `${target}.x`))].join('\n') || '10.0.x';
    const options = pin ? { 'global-json-file': pin } : { 'dotnet-version': sdks };
    return [{ uses: 'actions/setup-dotnet@v5', with: options }];
};
const SET_UPS = [
    ['Node.js', /^package\.json$/, javascript],
    ['Deno', /^deno\.jsonc?$/, () => [{ uses: 'denoland/setup-deno@v2' }]],
    ['Python', /^(pyproject\.toml|requirements\.txt|setup\.py)$/, python],
    ['Go', /^go\.mod$/, go],
    ['Rust', /^Cargo\.toml$/, () => [{ run: 'rustup component add rustfmt clippy' }]],
    ['Ruby', /^Gemfile$/, ruby],
    ['Java', /^(pom\.xml|build\.gradle(\.kts)?)$/, java],
    ['PHP', /^composer\.json$/, () => [{ uses: 'shivammathur/setup-php@v2', with: { 'php-version': 'latest' } }]],
    ['.NET', /\.csproj$/, dotnet],
    ['Swift', /^Package\.swift$/, () => [{ uses: 'swift-actions/setup-swift@v2' }]],
];
/** Other people's code and test data need no toolchain, and a workflow would evaluate `${{` in a path. */
const IGNORED = /(^|\/)(node_modules|vendor|third_party|testdata|tests?|__tests__|(__)?fixtures(__)?)\/|\$\{\{/;
/** The toolchains that the projects in a folder need on a runner, told by their markers and lockfiles. */
function toolchainsOf(tree, folder, old) {
    const above = (0,types_paths/* upwardFrom */.gE)(folder);
    const paths = tree
        .below('.')
        .filter((path) => ((0,types_paths/* isInside */.FK)(path, folder) || above.includes((0,types_paths/* folderOf */.yS)(path))) && !IGNORED.test(path))
        .toSorted((a, b) => a.split('/').length - b.split('/').length);
    const all = (name) => paths.filter((path) => name.test((0,types_paths/* nameOf */.Vb)(path)));
    const files = {
        first: (name) => all(name)[0],
        text: (name) => all(name).map(tree.text).join('\n'),
    };
    const toolchains = [];
    for (const [name, pattern, setUp] of SET_UPS) {
        const markers = all(pattern);
        const [marker] = markers;
        if (marker && markers.some((path) => (0,types_paths/* isInside */.FK)(path, folder)))
            toolchains.push({ name, steps: setUp(files, marker, old) });
    }
    return toolchains;
}
/** These actions cache unasked, and fail the job when the gate, which installs only what a change affects, left nothing to save. */
function withoutCache(step) {
    const action = (0,actions/* actionOf */.qj)(step.uses);
    const input = { 'actions/setup-node': 'package-manager-cache', 'astral-sh/setup-uv': 'enable-cache' }[action];
    return input ? { ...step, with: { ...step.with, [input]: false } } : step;
}
const CURRENT_VERSIONS = {
    checkout: 7,
    'setup-node': 7,
    'setup-python': 6,
    'setup-go': 6,
    'setup-java': 5,
    'setup-dotnet': 5,
};
/** GitHub no longer runs the old versions of its own actions. One that is pinned to a commit stays. */
const withCurrentActions = (jobs) => JSON.parse(JSON.stringify(jobs).replace(/(?<="uses":"actions\/([\w-]+)@v)[\d.]+/g, (version, action) => {
    const current = CURRENT_VERSIONS[action] ?? 0;
    return Number.parseInt(version, 10) < current ? String(current) : version;
}));

// EXTERNAL MODULE: ./src/discover/settings-source.ts
var settings_source = __webpack_require__(67846);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
;// CONCATENATED MODULE: ./src/cli/init/yaml-text.ts

/** YAML as a person would write it: short lists on one line, and an empty line between the entries of these maps. */
function yamlOf(value, spaced, comments = []) {
    const document = new dist.Document(value, { aliasDuplicateObjects: false });
    (0,dist.visit)(document, {
        Seq(_, list) {
            list.flow = list.items.every((item) => (0,dist.isScalar)(item) && /^\S{0,30}$/.test(String(item.value)));
        },
    });
    const keysIn = (path) => {
        const map = document.getIn(path);
        return (0,dist.isMap)(map) ? map.items.flatMap(({ key }) => ((0,dist.isScalar)(key) ? key : [])) : [];
    };
    for (const key of spaced.flatMap((path) => keysIn(path).slice(1)))
        key.spaceBefore = true;
    for (const [path, comment] of comments)
        for (const key of keysIn(path.slice(0, -1)))
            if (key.value === path.at(-1))
                key.commentBefore = ` ${comment}`;
    return document.toString({ lineWidth: 0, singleQuote: true, flowCollectionPadding: false, nullStr: '' });
}

;// CONCATENATED MODULE: ./src/cli/init/workflow.ts
// The text of the workflow that `init` writes.




const WORKFLOW_PATH = '.github/workflows/vetgate.yml';
const ACTION = 'vetgate/vetgate@v1';
const ON_CHANGE = "github.event_name == 'pull_request' || github.event_name == 'merge_group'";
const CHECKOUT = { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } };
const MAY_PUBLISH = { contents: 'read', checks: 'write', 'pull-requests': 'write' };
const READS_ONLY = { contents: 'read', 'pull-requests': 'read' };
const REQUIRED_NAME = `\${{ (${ON_CHANGE}) && 'gate' || 'gate (not run)' }}`;
const RERUN = {
    if: "github.event_name == 'pull_request_review' || ((github.event.issue.pull_request || github.event.pull_request) && contains(github.event.comment.body, '/vetgate'))",
    'runs-on': 'ubuntu-latest',
    'timeout-minutes': 5,
    permissions: { actions: 'write', checks: 'read', 'pull-requests': 'read' },
    steps: [{ uses: ACTION, with: { rerun: true } }],
};
const COMMENTS = [
    [['on'], 'No path filter: a required check that never starts holds up the pull request for good.'],
    [['jobs', 'gate', 'name'], 'A skipped job counts as passed, so on a comment or a review it takes another name.'],
    [['jobs', 'rerun'], 'Starts the gate again after a waiver or an approval.'],
];
/** A job that sets the project up and runs the gate with these inputs. */
function gateJob(parts, steps, inputs, artifact) {
    const { runsOn = 'ubuntu-latest', container, services, env, stepEnv, folder } = parts;
    const given = { ...(folder !== '.' && { working_directory: folder }), ...inputs, ...(artifact && { shard: '1/1' }) };
    const upload = {
        if: '${{ !cancelled() }}',
        uses: 'actions/upload-artifact@v6',
        with: { name: artifact, path: '${{ steps.vetgate.outputs.report_path }}', overwrite: true },
    };
    return {
        if: ON_CHANGE,
        'runs-on': runsOn,
        'timeout-minutes': 30,
        permissions: artifact ? READS_ONLY : MAY_PUBLISH,
        container,
        services,
        env,
        steps: [
            CHECKOUT,
            ...steps,
            { id: artifact && 'vetgate', uses: ACTION, with: given, env: stepEnv },
            ...(artifact ? [upload] : []),
        ],
    };
}
const WITH_KEY = { anthropic_api_key: '${{ secrets.ANTHROPIC_API_KEY }}' };
/** Every leg builds and tests. Format, lint and the reviews run once. */
function matrixJobs(parts, matrix) {
    const isMixed = [...matrix.systems].some((system) => system !== 'Linux');
    const onLeg = (step) => {
        if (!isMixed || !step.run)
            return matrix.withVersions(step);
        return /\b(sudo|apt(-get)?|docker|linux)\b/.test(step.run)
            ? { if: "runner.os == 'Linux'", ...step }
            : { ...step, shell: 'bash' };
    };
    const checks = matrix.keys.includes('checks') ? '${{ matrix.checks }}' : 'build, tests';
    const { if: condition, ...test } = gateJob({ ...parts, runsOn: '${{ matrix.os }}', env: { ...parts.env, [settings_source/* MAIN_LEG */.r]: `\${{ ${matrix.isMain} }}` } }, parts.steps.filter((step) => !parts.lintOnly?.includes(step)).map(onLeg), { checks }, 'vetgate-test-${{ strategy.job-index }}');
    const once = { checks: 'formatter, linter, code_review, security_review, research, claims', ...WITH_KEY };
    return {
        lint: gateJob(parts, parts.steps, once, 'vetgate-lint'),
        test: { if: condition, strategy: { 'fail-fast': false, matrix: matrix.definition }, ...test },
    };
}
/** The required check, where there are several jobs. */
function lastJob(needs, mergesReports) {
    const merge = [
        CHECKOUT,
        { uses: 'actions/download-artifact@v7', with: { pattern: 'vetgate-*', path: '${{ runner.temp }}/reports' } },
        { uses: ACTION, with: { merge_reports: '${{ runner.temp }}/reports/**/report.json' } },
    ];
    const verdict = {
        name: 'Fail if another job did',
        if: "contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled')",
        run: 'exit 1',
    };
    return {
        needs,
        if: `always() && (${ON_CHANGE})`,
        'runs-on': 'ubuntu-latest',
        'timeout-minutes': 5,
        permissions: mergesReports ? MAY_PUBLISH : {},
        steps: [...(mergesReports ? merge : []), verdict],
    };
}
function jobsOf(parts) {
    const { matrix, steps, copied = [] } = parts;
    const single = gateJob(parts, steps, WITH_KEY);
    if (!matrix && copied.length === 0)
        return { gate: { name: REQUIRED_NAME, ...single } };
    const own = matrix ? matrixJobs(parts, matrix) : { vetgate: single };
    const all = { ...own, ...copiedJobs(copied, [...Object.keys(own), 'gate', 'rerun'], ON_CHANGE) };
    return { ...all, gate: { name: REQUIRED_NAME, ...lastJob(Object.keys(all), matrix !== undefined) } };
}
function workflowFor(parts) {
    const workflow = {
        name: 'vetgate',
        on: {
            pull_request: { types: ['opened', 'synchronize', 'reopened', 'edited'] },
            merge_group: null,
            issue_comment: { types: ['created'] },
            pull_request_review: { types: ['submitted', 'dismissed'] },
            pull_request_review_comment: { types: ['created'] },
        },
        permissions: {},
        concurrency: {
            group: '${{ github.workflow }}-${{ github.event_name }}-${{ github.event.issue.number || github.ref }}',
            'cancel-in-progress': "${{ github.event_name == 'pull_request' }}",
        },
        jobs: { ...withCurrentActions(jobsOf(parts)), rerun: RERUN },
    };
    return yamlOf(workflow, [[], ['jobs']], COMMENTS);
}

;// CONCATENATED MODULE: ./src/cli/init/adopt.ts
// Works out the workflow and the config file that stand in for a repository's CI. It runs none of its code.















/** Of the jobs that test, the one with the most checks gives the gate its toolchains. */
const byWeight = (a, b) => Number(hasTests(b)) - Number(hasTests(a)) ||
    b.commands.filter(isTaken).length - a.commands.filter(isTaken).length ||
    b.job.legs.length - a.job.legs.length;
/** Overrides for the packages that the old workflows never build, as one whose build needs a database. */
async function unbuiltProjects(repository, ci) {
    const isAlone = (folder) => repository.graph.nearest(folder).length === 1;
    if (!ci || !repository.graph.languages.some(({ ecosystem }) => ecosystem === 'javascript'))
        return {};
    const { unusedBuilds } = await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(9278), __webpack_require__.e(3341), __webpack_require__.e(9415), __webpack_require__.e(3190)]).then(__webpack_require__.bind(__webpack_require__, 63190));
    return Object.fromEntries(unusedBuilds(repository, ci)
        .filter(isAlone)
        .map((folder) => [folder, { skip_build: true }]));
}
/** The steps that prepare the gate's job: the old jobs' own, and for whatever they leave open the usual ones. */
function setUpSteps(jobs, toolchains, repository, choices) {
    const carried = carriedSteps(jobs);
    const isCarried = (step) => carried.some(({ uses, run }) => (step.uses ? (0,actions/* actionOf */.qj)(uses) === (0,actions/* actionOf */.qj)(step.uses) : run === step.run));
    const usual = toolchains.flatMap(({ steps }) => steps).filter((step) => !isCarried(step));
    const isLinter = ({ uses, run }) => /lint|clippy/.test(uses ?? run ?? '');
    // A toolchain comes before the commands that use it.
    const early = usual.filter((step) => step.uses && !isLinter(step));
    const late = usual.filter((step) => !early.includes(step));
    const ready = [...early, ...carried, ...late].map(withoutCache);
    const linters = toolInstalls(repository, choices, ['formatter', 'linter'], ready);
    return {
        steps: [...ready, ...linters, ...toolInstalls(repository, choices, ['build', 'tests'], ready)],
        lintOnly: [...late.filter(isLinter), ...linters],
    };
}
async function adopt(tree, settings, folder) {
    const repository = await (0,read_repository/* readRepository */.N)(tree, settings, folder);
    const ci = await (0,load_ci/* loadCi */.R)(tree, settings);
    const all = ci ? (0,classify_jobs/* readJobCommands */.g)(ci, await (0,classifying/* classifyingFor */.a)(repository, ci)) : [];
    const concernsFolder = ({ commands }) => commands.every((one) => !isTaken(one)) || commands.some((one) => isTaken(one) && (0,types_paths/* isInside */.FK)(one.folder, folder));
    const sorted = sortJobs(all.filter(concernsFolder));
    const jobs = sorted.carried.toSorted(byWeight);
    const [before, after] = await Promise.all([(0,choose/* choicesOf */.cU)(repository, settings, ci), (0,choose/* choicesOf */.cU)(repository, settings)]);
    const toolchains = toolchainsOf(tree, folder, jobs.flatMap(({ commands }) => commands.map(({ step }) => step)));
    const { steps, lintOnly } = setUpSteps(jobs, toolchains, repository, before);
    const matrix = matrixOf(jobs.filter((job) => !sorted.copied.includes(job)), steps);
    const main = jobs[0]?.commands.find(isTaken)?.leg;
    const runsOn = main && /^(ubuntu|macos|windows)-[\w.-]+$/i.test(main.runsOn) ? main.runsOn.toLowerCase() : undefined;
    const tasks = tasksFor(sorted, { repository, before, after }, matrix);
    const setup = setupFor(sorted);
    const projects = await unbuiltProjects(repository, ci);
    const config = {
        ...(Object.keys(projects).length > 0 && { projects }),
        ...(setup.length > 0 && { setup }),
        ...(Object.keys(tasks).length > 0 && { tasks }),
    };
    return {
        ...sorted,
        workflow: workflowFor({ folder, steps, lintOnly, runsOn, matrix, copied: sorted.copied, ...surroundingsOf(jobs) }),
        config: Object.keys(config).length > 0 ? yamlOf(config, [[], ['tasks']]) : undefined,
        toolchains: toolchains.map(({ name }) => name),
        tasks: Object.keys(tasks),
    };
}

// EXTERNAL MODULE: ./src/types/counts.ts
var counts = __webpack_require__(3193);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
;// CONCATENATED MODULE: ./src/cli/init/summary.ts
// What `init` tells the user.


const indented = (text, indent) => text.trimEnd().replace(/^(?=.)/gm, indent);
function configLines({ config, tasks }, { path, existed }) {
    if (!config)
        return [];
    if (existed)
        return [`${path} exists, and was left as it is. Add this to it:\n\n${indented(config, '  ')}`];
    return [`Wrote ${path}${tasks.length > 0 ? `, with ${(0,counts/* counted */.hS)(tasks.length, 'task')}: ${(0,name_list/* nameList */.O)(tasks)}` : ''}.`];
}
function summaryOf(adoption, { workflow, config, branch = 'your default branch' }) {
    const { toolchains, tasks, copied, notTaken, replaced } = adoption;
    const kept = [...new Set(notTaken.map((one) => one.workflow))];
    const steps = [
        'Commit what was written and open a pull request, so that it runs once.',
        `Make it a required check: in the repository's Settings, under Rules,
add a branch ruleset for ${branch}, turn on "Require status
checks to pass", and add the check named "gate".`,
        ...(replaced.length > 0
            ? [
                `On pull requests it now does all the checking of ${(0,name_list/* nameList */.O)(replaced)}.\nDelete what you do not need for pushes or releases.`,
            ]
            : []),
        `For Claude's reviews, add the secret ANTHROPIC_API_KEY. Without it the
built-in reviewers run alone. The job that has it also runs the change's code;
vetgate's docs/github.md shows how two jobs keep the key away from it.`,
    ];
    return [
        toolchains.length > 0 || tasks.length > 0
            ? `Wrote ${workflow}${toolchains.length > 0 ? `, for ${toolchains.join(', ')}` : ''}.`
            : `Wrote ${workflow}. No project was recognised:\nset language, the *_command settings, tasks or checks in ${config.path}.`,
        ...configLines(adoption, config),
        ...(copied.length > 0
            ? [
                `These stay jobs of their own, which the gate waits for: ${(0,name_list/* nameList */.O)([...new Set(copied.map(({ job }) => job.id))], 30)}.`,
            ]
            : []),
        ...(notTaken.length > 0
            ? [
                `\nNot taken, so keep ${(0,name_list/* nameList */.O)(kept)} for these:`,
                ...notTaken.map((one) => `  ${one.workflow}, ${one.job}: ${one.command.replace(/\s*\n[\s\S]*/, ' …')}\n    ${one.reason}`),
            ]
            : []),
        '\nNext:',
        ...steps.map((step, at) => `  ${at + 1}. ${indented(step, '     ').trimStart()}`),
    ].join('\n');
}

// EXTERNAL MODULE: ./src/cli/places.ts
var places = __webpack_require__(44392);
// EXTERNAL MODULE: ./src/cli/report-outcome.ts
var report_outcome = __webpack_require__(15587);
;// CONCATENATED MODULE: ./src/cli/commands/init.ts













function create(root, path, text) {
    try {
        (0,external_node_fs_.mkdirSync)((0,external_node_path_.dirname)((0,external_node_path_.join)(root, path)), { recursive: true });
        (0,external_node_fs_.writeFileSync)((0,external_node_path_.join)(root, path), text, { flag: 'wx' });
    }
    catch (error) {
        throw new input_error/* InputError */.d(`${path} cannot be written: ${(0,input_error/* messageOf */.b)(error)}`);
    }
}
async function run(invocation) {
    const { given } = invocation;
    const { root, folder: here, settings } = await (0,gate_settings/* resolveRunConfig */.y)(given);
    // The workflow is for the whole repository, wherever in it the command is typed, unless a folder is named.
    const folder = given.values.working_directory === undefined ? '.' : here;
    const shown = (path) => (0,places/* pathsFromHere */.lA)(given)((0,external_node_path_.join)(root, path));
    const exists = (path) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(root, path));
    const taken = [WORKFLOW_PATH, WORKFLOW_PATH.replace(/yml$/, 'yaml')].find(exists);
    if (taken)
        throw new input_error/* InputError */.d(`${shown(taken)} exists, and was left as it is. To start again, delete it.`);
    const adoption = await adopt((0,tree/* treeOf */.g)(root, await (await (0,work_tree/* workTree */._E)(root)).paths()), settings, folder);
    const [usualConfig = ''] = config_file/* CONFIG_PATHS */.iE;
    const oldConfig = config_file/* CONFIG_PATHS */.iE.find(exists);
    create(root, WORKFLOW_PATH, adoption.workflow);
    if (adoption.config && !oldConfig)
        create(root, usualConfig, adoption.config);
    const remoteHead = await (0,git/* tryGit */.Ii)(root, ['symbolic-ref', '--short', 'refs/remotes/origin/HEAD']);
    const written = {
        workflow: shown(WORKFLOW_PATH),
        config: { path: shown(oldConfig ?? usualConfig), existed: oldConfig !== undefined },
        branch: remoteHead?.replace(/^origin\//, ''),
    };
    return (0,report_outcome/* messageOutcome */.us)(summaryOf(adoption, written), invocation);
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