exports.id = 1867;
exports.ids = [1867];
exports.modules = {

/***/ 21916:
/***/ ((__unused_webpack_module, exports) => {

"use strict";
var __webpack_unused_export__;

__webpack_unused_export__ = true;
exports.Io = exports.kp = void 0;
var peq = new Uint32Array(0x10000);
var myers_32 = function (a, b) {
    var n = a.length;
    var m = b.length;
    var lst = 1 << (n - 1);
    var pv = -1;
    var mv = 0;
    var sc = n;
    var i = n;
    while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
    }
    for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= ((eq & pv) + pv) ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
            sc++;
        }
        if (pv & lst) {
            sc--;
        }
        mv = (mv << 1) | 1;
        pv = (pv << 1) | ~(xv | mv);
        mv &= xv;
    }
    i = n;
    while (i--) {
        peq[a.charCodeAt(i)] = 0;
    }
    return sc;
};
var myers_x = function (b, a) {
    var n = a.length;
    var m = b.length;
    var mhc = [];
    var phc = [];
    var hsize = Math.ceil(n / 32);
    var vsize = Math.ceil(m / 32);
    for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
    }
    var j = 0;
    for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
            var eq = peq[a.charCodeAt(i)];
            var pb = (phc[(i / 32) | 0] >>> i) & 1;
            var mb = (mhc[(i / 32) | 0] >>> i) & 1;
            var xv = eq | mv_1;
            var xh = ((((eq | mb) & pv_1) + pv_1) ^ pv_1) | eq | mb;
            var ph = mv_1 | ~(xh | pv_1);
            var mh = pv_1 & xh;
            if ((ph >>> 31) ^ pb) {
                phc[(i / 32) | 0] ^= 1 << i;
            }
            if ((mh >>> 31) ^ mb) {
                mhc[(i / 32) | 0] ^= 1 << i;
            }
            ph = (ph << 1) | pb;
            mh = (mh << 1) | mb;
            pv_1 = mh | ~(xv | ph);
            mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
            peq[b.charCodeAt(k)] = 0;
        }
    }
    var mv = 0;
    var pv = -1;
    var start = j * 32;
    var vlen = Math.min(32, m - start) + start;
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
    }
    var score = m;
    for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = (phc[(i / 32) | 0] >>> i) & 1;
        var mb = (mhc[(i / 32) | 0] >>> i) & 1;
        var xv = eq | mv;
        var xh = ((((eq | mb) & pv) + pv) ^ pv) | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += (ph >>> (m - 1)) & 1;
        score -= (mh >>> (m - 1)) & 1;
        if ((ph >>> 31) ^ pb) {
            phc[(i / 32) | 0] ^= 1 << i;
        }
        if ((mh >>> 31) ^ mb) {
            mhc[(i / 32) | 0] ^= 1 << i;
        }
        ph = (ph << 1) | pb;
        mh = (mh << 1) | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
    }
    for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
    }
    return score;
};
var distance = function (a, b) {
    if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
    }
    if (b.length === 0) {
        return a.length;
    }
    if (a.length <= 32) {
        return myers_32(a, b);
    }
    return myers_x(a, b);
};
exports.Io = distance;
var closest = function (str, arr) {
    var min_distance = Infinity;
    var min_index = 0;
    for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
            min_distance = dist;
            min_index = i;
        }
    }
    return arr[min_index];
};
exports.kp = closest;


/***/ }),

/***/ 57336:
/***/ ((module) => {

let p = process || {}, argv = p.argv || [], env = p.env || {}
let isColorSupported =
	!(!!env.NO_COLOR || argv.includes("--no-color")) &&
	(!!env.FORCE_COLOR || argv.includes("--color") || p.platform === "win32" || ((p.stdout || {}).isTTY && env.TERM !== "dumb") || !!env.CI)

let formatter = (open, close, replace = open) =>
	input => {
		let string = "" + input, index = string.indexOf(close, open.length)
		return ~index ? open + replaceClose(string, close, replace, index) + close : open + string + close
	}

let replaceClose = (string, close, replace, index) => {
	let result = "", cursor = 0
	do {
		result += string.substring(cursor, index) + replace
		cursor = index + close.length
		index = string.indexOf(close, cursor)
	} while (~index)
	return result + string.substring(cursor)
}

let createColors = (enabled = isColorSupported) => {
	let f = enabled ? formatter : () => String
	return {
		isColorSupported: enabled,
		reset: f("\x1b[0m", "\x1b[0m"),
		bold: f("\x1b[1m", "\x1b[22m", "\x1b[22m\x1b[1m"),
		dim: f("\x1b[2m", "\x1b[22m", "\x1b[22m\x1b[2m"),
		italic: f("\x1b[3m", "\x1b[23m"),
		underline: f("\x1b[4m", "\x1b[24m"),
		inverse: f("\x1b[7m", "\x1b[27m"),
		hidden: f("\x1b[8m", "\x1b[28m"),
		strikethrough: f("\x1b[9m", "\x1b[29m"),

		black: f("\x1b[30m", "\x1b[39m"),
		red: f("\x1b[31m", "\x1b[39m"),
		green: f("\x1b[32m", "\x1b[39m"),
		yellow: f("\x1b[33m", "\x1b[39m"),
		blue: f("\x1b[34m", "\x1b[39m"),
		magenta: f("\x1b[35m", "\x1b[39m"),
		cyan: f("\x1b[36m", "\x1b[39m"),
		white: f("\x1b[37m", "\x1b[39m"),
		gray: f("\x1b[90m", "\x1b[39m"),

		bgBlack: f("\x1b[40m", "\x1b[49m"),
		bgRed: f("\x1b[41m", "\x1b[49m"),
		bgGreen: f("\x1b[42m", "\x1b[49m"),
		bgYellow: f("\x1b[43m", "\x1b[49m"),
		bgBlue: f("\x1b[44m", "\x1b[49m"),
		bgMagenta: f("\x1b[45m", "\x1b[49m"),
		bgCyan: f("\x1b[46m", "\x1b[49m"),
		bgWhite: f("\x1b[47m", "\x1b[49m"),

		blackBright: f("\x1b[90m", "\x1b[39m"),
		redBright: f("\x1b[91m", "\x1b[39m"),
		greenBright: f("\x1b[92m", "\x1b[39m"),
		yellowBright: f("\x1b[93m", "\x1b[39m"),
		blueBright: f("\x1b[94m", "\x1b[39m"),
		magentaBright: f("\x1b[95m", "\x1b[39m"),
		cyanBright: f("\x1b[96m", "\x1b[39m"),
		whiteBright: f("\x1b[97m", "\x1b[39m"),

		bgBlackBright: f("\x1b[100m", "\x1b[49m"),
		bgRedBright: f("\x1b[101m", "\x1b[49m"),
		bgGreenBright: f("\x1b[102m", "\x1b[49m"),
		bgYellowBright: f("\x1b[103m", "\x1b[49m"),
		bgBlueBright: f("\x1b[104m", "\x1b[49m"),
		bgMagentaBright: f("\x1b[105m", "\x1b[49m"),
		bgCyanBright: f("\x1b[106m", "\x1b[49m"),
		bgWhiteBright: f("\x1b[107m", "\x1b[49m"),
	}
}

module.exports = createColors()
module.exports.createColors = createColors


/***/ }),

/***/ 11506:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   l: () => (/* binding */ readArguments)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _command_table_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17266);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(95377);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95230);





/** A mistyped command would otherwise be taken for a file to check. */
function mistypedCommand({ operands: [first], literal, settings }) {
    const meant = first !== undefined && !literal && /^[a-z_-]+$/i.test(first) && (0,_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .nearest */ .pA)(first, _invocation_js__WEBPACK_IMPORTED_MODULE_4__/* .NAMED_COMMANDS */ .z);
    if (!meant || (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(String(settings.working_directory ?? '.'), first)))
        return [];
    return [`${first} is neither a command nor a file. Did you mean "vetgate ${meant}"?`];
}
function misfits(command, operands, { own }, format) {
    const { operands: wanted, formats } = _command_table_js__WEBPACK_IMPORTED_MODULE_2__/* .COMMANDS */ .L[command];
    const least = wanted === '' || wanted.startsWith('[') ? 0 : 1;
    const most = wanted.includes('...') ? operands.length : least;
    return [
        operands.length < least && `${wanted.replace('...', '')} is missing. Usage: ${(0,_command_table_js__WEBPACK_IMPORTED_MODULE_2__/* .usageOf */ .F)(command)}`,
        operands.length > most && `Too many arguments. Usage: ${(0,_command_table_js__WEBPACK_IMPORTED_MODULE_2__/* .usageOf */ .F)(command)}`,
        !(format && formats.includes(format)) && `--format must be one of ${formats.join(', ')}.`,
        own.shards !== undefined && command !== 'plan' && '--shards belongs to "vetgate plan". Did you mean --shard?',
        own.agent !== undefined &&
            command !== 'init' &&
            command !== 'hook' &&
            '--agent belongs to "vetgate init" and "vetgate hook".',
        own.request !== undefined && command !== 'gate' && `--request cannot be used with "vetgate ${command}".`,
    ].filter((problem) => problem !== false);
}
/** Never throws: what is wrong goes into `given.problems`, to be shown in the format that was asked for. */
async function readArguments(args) {
    const flags = await (0,_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .readFlags */ .uW)(args[0] === 'help' ? ['--help', ...args.slice(1)] : args);
    const { own, settings } = flags;
    const named = flags.literal ? undefined : _invocation_js__WEBPACK_IMPORTED_MODULE_4__/* .NAMED_COMMANDS */ .z.find((name) => name === flags.operands[0]);
    const command = named ?? 'gate';
    const operands = flags.operands.slice(named ? 1 : 0);
    const asked = own.format?.trim().toLowerCase() ?? (own.request === undefined ? 'text' : 'json');
    const format = _invocation_js__WEBPACK_IMPORTED_MODULE_4__/* .FORMATS */ .h.find((name) => name === asked);
    const takesFiles = (command === 'gate' || command === 'plan') && operands.length > 0;
    const isOn = (value = 'false') => value.toLowerCase() !== 'false';
    return {
        command,
        operands,
        given: {
            source: 'flag',
            values: {
                ...settings,
                ...(takesFiles && { changed_files: [...(await (0,_flags_js__WEBPACK_IMPORTED_MODULE_3__/* .listed */ .KE)('changed_files', settings.changed_files)), ...operands] }),
            },
            problems: [
                ...new Set(flags.problems),
                ...(named ? [] : mistypedCommand(flags)),
                ...misfits(command, operands, flags, format),
            ],
        },
        format: format ?? 'text',
        verbose: isOn(own.verbose),
        help: isOn(own.help),
        version: isOn(own.version),
        request: own.request,
        shards: own.shards,
        agent: own.agent,
    };
}


/***/ }),

/***/ 17266:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ usageOf),
/* harmony export */   L: () => (/* binding */ COMMANDS)
/* harmony export */ });
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(95230);

const PLAIN_FORMATS = ['text', 'json'];
/** Operands in square brackets may be left out. `gate` is the one with no name on the command line. */
const COMMANDS = {
    gate: {
        operands: '[FILE...]',
        summary: 'Check the change: this branch and its uncommitted work, or the files named.',
        formats: _invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h,
    },
    plan: {
        operands: '[FILE...]',
        summary: 'Show what would run, where and why. Runs nothing.',
        formats: PLAIN_FORMATS,
    },
    scan: {
        operands: '[PATH...]',
        summary: 'Run the built-in security scanner on whole files and folders.',
        formats: _invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h,
    },
    merge: {
        operands: 'REPORT...',
        summary: 'Combine the JSON reports of shards, or of jobs that ran different checks.',
        formats: _invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h,
    },
    verify: {
        operands: 'REPORT.md...',
        summary: "Check the change, and the claims in agents' completion reports.",
        formats: _invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h,
    },
    'validate-research': {
        operands: 'STORY...',
        summary: 'Score the research in story files.',
        formats: PLAIN_FORMATS,
    },
    unblock: {
        operands: 'STORY',
        summary: 'Let a story whose research failed three times be tried again.',
        formats: PLAIN_FORMATS,
    },
    init: {
        operands: '',
        summary: "Write the gate's workflow, and carry over the repository's checks. With --agent, add the stop hook instead.",
        formats: PLAIN_FORMATS,
    },
    hook: {
        operands: '',
        summary: "A coding agent's stop hook: check its work, and send it back if that fails.",
        formats: ['text', 'json'],
    },
};
const usageOf = (name) => ['vetgate', name !== 'gate' && name, COMMANDS[name].operands].filter(Boolean).join(' ');


/***/ }),

/***/ 95377:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   KE: () => (/* binding */ listed),
/* harmony export */   bV: () => (/* binding */ SHORT_FLAGS),
/* harmony export */   l1: () => (/* binding */ OWN_FLAGS),
/* harmony export */   pA: () => (/* binding */ nearest),
/* harmony export */   uW: () => (/* binding */ readFlags)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21916);
/* harmony import */ var _types_setting_lists_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43381);
/* harmony import */ var _types_setting_shape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2481);
/* harmony import */ var _types_settings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86640);
/* harmony import */ var _hook_agents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27776);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(95230);







/** The flags that are not settings. */
const OWN_FLAGS = {
    format: { value: _invocation_js__WEBPACK_IMPORTED_MODULE_5__/* .FORMATS */ .h.join('|'), summary: 'How to print the result. Default: text.' },
    request: { value: 'FILE', summary: 'Take the settings from a JSON file (- for standard input), and print JSON.' },
    shards: { value: 'N', summary: 'For plan: the most shards in the matrix.' },
    agent: { value: Object.keys(_hook_agents_js__WEBPACK_IMPORTED_MODULE_4__/* .CODING_AGENTS */ .SL).join('|'), summary: 'For init and hook: the coding agent.' },
    verbose: { value: '', summary: 'Show each command and its output, and list every finding.' },
    help: { value: '', summary: 'Show this text.' },
    version: { value: '', summary: 'Show the version.' },
};
const SHORT_FLAGS = { working_directory: 'C', help: 'h', version: 'V' };
const isOwn = (name) => Object.hasOwn(OWN_FLAGS, name);
const isSetting = (name) => Object.hasOwn(_types_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .Settings */ .wB.shape, name);
/** Whether it means something alone, and so never takes the next word. */
const standsAlone = (name) => isOwn(name) ? !OWN_FLAGS[name].value : !isSetting(name) || name === 'fix' || (0,_types_setting_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .settingShape */ .qk)(name).type === 'boolean';
const canTurnOff = (name) => isSetting(name) && ((0,_types_setting_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .settingShape */ .qk)(name).type === 'boolean' || (0,_types_setting_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .settingShape */ .qk)(name).choices.includes('off'));
const nearest = (word, names) => names.find((name) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__/* .distance */ .Io)(word.toLowerCase(), name) <= (word.length > 3 ? 2 : 1));
function tokensOf(args) {
    const options = [..._types_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .SETTING_NAMES */ .OI, ...Object.keys(OWN_FLAGS)].flatMap((name) => {
        const option = {
            type: standsAlone(name) ? 'boolean' : 'string',
            ...(SHORT_FLAGS[name] && { short: SHORT_FLAGS[name] }),
        };
        return [name, name.replaceAll('_', '-')].map((spelling) => [spelling, option]);
    });
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args: [...args], options: Object.fromEntries(options), strict: false, tokens: true }).tokens;
}
/** Each value of a list flag may be a list itself. One that is not valid is left for validation to name. */
async function listed(name, values = []) {
    if (typeof values !== 'string')
        return [...values];
    return _types_settings_js__WEBPACK_IMPORTED_MODULE_3__/* .Settings */ .wB.shape[name].safeParse(await (0,_types_setting_lists_js__WEBPACK_IMPORTED_MODULE_6__/* .fromYamlList */ .Q)(values)).data ?? [values];
}
/** Sorts the words of a command line. Values stay text: the gate validates them, with the config file's. */
async function readFlags(args) {
    const flags = { own: {}, settings: Object.create(null), operands: [], literal: false, problems: [] };
    async function take(name, value) {
        const earlier = flags.settings[name];
        const meant = isOwn(name) || isSetting(name) ? undefined : nearest(name, Object.keys(OWN_FLAGS));
        if (isOwn(name))
            flags.own[name] = value;
        else if (meant)
            flags.problems.push(`${(0,_types_setting_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .flagOf */ .iP)(name)} is not a flag. Did you mean --${meant}?`);
        else if (earlier !== undefined && isSetting(name) && (0,_types_setting_shape_js__WEBPACK_IMPORTED_MODULE_2__/* .settingShape */ .qk)(name).type === 'array')
            flags.settings[name] = [...(await listed(name, earlier)), ...(await listed(name, value))];
        else
            flags.settings[name] = value;
    }
    let words = args;
    let tokens = tokensOf(words);
    for (let at = 0; at < tokens.length; at++) {
        const token = tokens[at];
        if (token?.kind === 'positional')
            flags.operands.push(token.value);
        if (token?.kind === 'option-terminator')
            flags.literal = flags.operands.length === 0;
        if (token?.kind !== 'option')
            continue;
        const { rawName, value, inlineValue } = token;
        const name = token.name.replaceAll('-', '_');
        const next = tokens[at + 1];
        if (!rawName.startsWith('--') && !Object.hasOwn(SHORT_FLAGS, name))
            flags.problems.push(`${rawName} is not a flag. A file whose name starts with a dash goes after --.`);
        else if (value !== undefined && !inlineValue && value.startsWith('--')) {
            flags.problems.push(`${rawName} needs a value.`);
            // What it swallowed may be `--format`, which decides how the problem is shown.
            words = words.slice(token.index + 1);
            tokens = tokensOf(words);
            at = -1;
        }
        else if (value !== undefined)
            await take(name, value);
        else if (!standsAlone(name))
            flags.problems.push(`${rawName} needs a value.`);
        else if (name.startsWith('no_') && canTurnOff(name.slice(3)))
            await take(name.slice(3), 'false');
        // Read as a file, the `off` of `--fix off` would leave a bare `--fix`, which rewrites files.
        else if (isSetting(name) && next?.kind === 'positional' && /^(true|false|off|suggest|apply)$/i.test(next.value)) {
            flags.problems.push(`Write ${rawName}=${next.value}. For a file of that name, write ./${next.value}.`);
            at++;
        }
        else
            await take(name, 'true');
    }
    return flags;
}


/***/ }),

/***/ 27776:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ig: () => (/* binding */ unknownAgent),
/* harmony export */   SL: () => (/* binding */ CODING_AGENTS),
/* harmony export */   XC: () => (/* binding */ agentNamed),
/* harmony export */   sI: () => (/* binding */ agentBehind)
/* harmony export */ });
// The coding agents whose stop hook vetgate can be: a row each.
/** An agent whose hook times out may stop, so this lies well above the gate's own limits. */
const TIMEOUT_SECONDS = 1800;
const textOf = (value) => (typeof value === 'string' && value !== '' ? value : undefined);
const commandHook = (command, timeout) => ({ hooks: [{ type: 'command', command, timeout }] });
const claude = {
    title: 'Claude Code',
    turnOf: (payload) => ({
        folder: textOf(payload.cwd),
        session: textOf(payload.session_id),
        lastMessage: textOf(payload.last_assistant_message),
        isUnfinished: Array.isArray(payload.background_tasks) && payload.background_tasks.length > 0,
    }),
    replyOf: ({ sendBack, tell }) => (sendBack ? { decision: 'block', reason: sendBack } : { systemMessage: tell }),
    settingsFile: '.claude/settings.json',
    event: 'Stop',
    entryOf: (command) => commandHook(command, TIMEOUT_SECONDS),
};
const codex = {
    ...claude,
    title: 'Codex',
    settingsFile: '.codex/hooks.json',
    nextStep: 'Codex skips the hook until you trust it with /hooks.',
};
const gemini = {
    ...claude,
    title: 'Gemini CLI',
    turnOf: (payload) => ({ ...claude.turnOf(payload), lastMessage: textOf(payload.prompt_response) }),
    settingsFile: '.gemini/settings.json',
    event: 'AfterAgent',
    // Gemini counts in milliseconds, and sends the agent back without end when a hook cannot start.
    entryOf: (command) => commandHook(`${command} || echo '{"systemMessage":"vetgate could not start."}'`, TIMEOUT_SECONDS * 1000),
};
const cursor = {
    title: 'Cursor',
    turnOf: (payload) => ({
        folder: textOf([payload.workspace_roots].flat()[0]),
        session: textOf(payload.conversation_id),
        isUnfinished: payload.status === 'aborted' || payload.status === 'error',
    }),
    // Cursor has no field for a word to the user. It shows the hook's standard error in its log.
    replyOf: ({ sendBack }) => ({ followup_message: sendBack }),
    settingsFile: '.cursor/hooks.json',
    initial: { version: 1 },
    event: 'stop',
    entryOf: (command) => ({ command, timeout: TIMEOUT_SECONDS }),
};
const CODING_AGENTS = { claude, codex, gemini, cursor };
const agentNamed = (name) => Object.entries(CODING_AGENTS).find(([key]) => key === name.trim().toLowerCase())?.[1];
const unknownAgent = (name) => `--agent must be one of ${Object.keys(CODING_AGENTS).join(', ')}, not ${JSON.stringify(name)}.`;
/** For a hook that names no agent. */
const agentBehind = (payload) => 'workspace_roots' in payload ? cursor : 'prompt_response' in payload ? gemini : claude;


/***/ }),

/***/ 95230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ FORMATS),
/* harmony export */   z: () => (/* binding */ NAMED_COMMANDS)
/* harmony export */ });
const FORMATS = ['text', 'json', 'markdown', 'sarif', 'agent'];
const NAMED_COMMANDS = [
    'init',
    'plan',
    'hook',
    'scan',
    'merge',
    'verify',
    'validate-research',
    'unblock',
];


/***/ }),

/***/ 12957:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   main: () => (/* binding */ main)
/* harmony export */ });
/* harmony import */ var _types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(79606);
/* harmony import */ var _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(13222);
/* harmony import */ var _types_version_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(92025);
/* harmony import */ var _arguments_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(11506);
/* harmony import */ var _report_outcome_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15587);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71028);






const LOADERS = {
    gate: () => Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(1318), __webpack_require__.e(4006), __webpack_require__.e(3212), __webpack_require__.e(5306), __webpack_require__.e(462), __webpack_require__.e(4022), __webpack_require__.e(9443), __webpack_require__.e(4943)]).then(__webpack_require__.bind(__webpack_require__, 97598)),
    init: () => Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(8815), __webpack_require__.e(4006), __webpack_require__.e(3212), __webpack_require__.e(7928), __webpack_require__.e(5306), __webpack_require__.e(462), __webpack_require__.e(3447), __webpack_require__.e(2294), __webpack_require__.e(6785), __webpack_require__.e(8162), __webpack_require__.e(2153)]).then(__webpack_require__.bind(__webpack_require__, 91354)),
    plan: () => Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(1318), __webpack_require__.e(4006), __webpack_require__.e(3212), __webpack_require__.e(5306), __webpack_require__.e(462), __webpack_require__.e(4022), __webpack_require__.e(576)]).then(__webpack_require__.bind(__webpack_require__, 29589)),
    scan: () => Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(1318), __webpack_require__.e(5671), __webpack_require__.e(5306), __webpack_require__.e(1187), __webpack_require__.e(2223), __webpack_require__.e(8672)]).then(__webpack_require__.bind(__webpack_require__, 59891)),
    merge: () => Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(1318), __webpack_require__.e(5306), __webpack_require__.e(1204), __webpack_require__.e(6328)]).then(__webpack_require__.bind(__webpack_require__, 60317)),
    verify: () => Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(1318), __webpack_require__.e(4006), __webpack_require__.e(3212), __webpack_require__.e(5306), __webpack_require__.e(462), __webpack_require__.e(4022), __webpack_require__.e(9443), __webpack_require__.e(2181)]).then(__webpack_require__.bind(__webpack_require__, 63412)),
    'validate-research': () => Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(8815), __webpack_require__.e(1318), __webpack_require__.e(5251), __webpack_require__.e(3648), __webpack_require__.e(5671), __webpack_require__.e(5306), __webpack_require__.e(1187), __webpack_require__.e(5486), __webpack_require__.e(4842)]).then(__webpack_require__.bind(__webpack_require__, 44842)),
    unblock: () => Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(8815), __webpack_require__.e(5251), __webpack_require__.e(3648), __webpack_require__.e(5306), __webpack_require__.e(5486), __webpack_require__.e(3399)]).then(__webpack_require__.bind(__webpack_require__, 39354)),
};
async function perform(invocation) {
    if (invocation.version)
        return { code: 0, stdout: `${_types_version_js__WEBPACK_IMPORTED_MODULE_5__/* .VERSION */ .x}\n` };
    if (invocation.help)
        return { code: 0, stdout: (await __webpack_require__.e(/* import() */ 7911).then(__webpack_require__.bind(__webpack_require__, 87911))).helpText(invocation.command, (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .screenOf */ .S)(process.stdout)) };
    if (invocation.command === 'hook')
        return (await Promise.all(/* import() */[__webpack_require__.e(7333), __webpack_require__.e(9995)]).then(__webpack_require__.bind(__webpack_require__, 52376))).answerAgent(process.argv.slice(2));
    if (invocation.command === 'init' && invocation.agent !== undefined)
        return (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(7333), __webpack_require__.e(2267)]).then(__webpack_require__.bind(__webpack_require__, 12267))).installHook(invocation, invocation.agent);
    return (await LOADERS[invocation.command]()).run(invocation);
}
function problemsOf(error) {
    if (error instanceof _types_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .InputError */ .d)
        return error.problems;
    if (process.env.VETGATE_DEBUG && error instanceof Error && error.stack)
        return [error.stack];
    return [`vetgate could not finish: ${(0,_types_input_error_js__WEBPACK_IMPORTED_MODULE_1__/* .messageOf */ .b)(error)}\nTo see where, run again with VETGATE_DEBUG=1.`];
}
async function main() {
    // A reader that goes away must not end the process while a formatter has files rewritten.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    const invocation = await (0,_arguments_js__WEBPACK_IMPORTED_MODULE_2__/* .readArguments */ .l)(process.argv.slice(2));
    const crashed = new Promise((_, reject) => {
        process.on('uncaughtException', reject);
        process.on('beforeExit', () => reject(new Error('it stopped with work unfinished')));
    });
    const { code, stdout, stderr } = await Promise.race([perform(invocation), crashed]).catch((error) => (0,_report_outcome_js__WEBPACK_IMPORTED_MODULE_3__/* .reportOutcome */ .Rq)((0,_types_checks_table_js__WEBPACK_IMPORTED_MODULE_0__/* .errorReport */ .ZV)(problemsOf(error)), invocation));
    const failure = await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .write */ .M9)(process.stdout, stdout);
    await (0,_terminal_js__WEBPACK_IMPORTED_MODULE_4__/* .write */ .M9)(process.stderr, failure ? `The result could not be written: ${failure.message}\n` : (stderr ?? ''));
    process.exit(failure ? 2 : code);
}


/***/ }),

/***/ 44392:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ic: () => (/* binding */ folderOfOperands),
/* harmony export */   Sb: () => (/* binding */ absoluteOperands),
/* harmony export */   lA: () => (/* binding */ pathsFromHere),
/* harmony export */   p7: () => (/* binding */ workingDirectory)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);


const workingDirectory = ({ values }) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(typeof values.working_directory === 'string' ? values.working_directory : '.');
/** What typed paths start from: the working directory if they are all there, else the current folder. */
function folderOfOperands(given, paths) {
    const folder = workingDirectory(given);
    return paths.every((path) => (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, path))) ? folder : process.cwd();
}
function absoluteOperands(given, paths) {
    const folder = folderOfOperands(given, paths);
    return paths.map((path) => (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(folder, path));
}
function repositoryOf(folder) {
    if ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)(folder, '.git')))
        return folder;
    return (0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder) === folder ? undefined : repositoryOf((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)(folder));
}
/** A report's paths start at the repository's root, and an editor opens them from the current folder. */
function pathsFromHere(given) {
    const typed = workingDirectory(given);
    const folder = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(typed) ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync)(typed) : typed;
    const root = repositoryOf(folder) ?? folder;
    const nearby = [(0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)(root, '.'), (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', root)].some((way) => !way.startsWith('..'));
    return (path) => (nearby ? (0,node_path__WEBPACK_IMPORTED_MODULE_1__.relative)('.', (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path)) || '.' : (0,node_path__WEBPACK_IMPORTED_MODULE_1__.resolve)(root, path));
}


/***/ }),

/***/ 15587:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ef: () => (/* binding */ screenFor),
/* harmony export */   Rq: () => (/* binding */ reportOutcome),
/* harmony export */   o_: () => (/* binding */ jsonOf),
/* harmony export */   us: () => (/* binding */ messageOutcome)
/* harmony export */ });
/* harmony import */ var _render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30644);
/* harmony import */ var _places_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44392);
/* harmony import */ var _terminal_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(71028);



const screenFor = ({ given, verbose }, stream) => ({
    ...(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .screenOf */ .S)(stream, verbose),
    pathOf: (0,_places_js__WEBPACK_IMPORTED_MODULE_1__/* .pathsFromHere */ .lA)(given),
});
/** JSON leaves some controls as they are. Escaped, they mean the same to a parser and nothing to a terminal or runner. */
const inertJson = (json) => `${json.trimEnd().replace(_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .UNPRINTABLE */ .bX, _render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .escaped */ .Mk).replaceAll('##[', '##\\u005b')}\n`;
const jsonOf = (value) => inertJson(JSON.stringify(value, null, 2));
const prose = (text) => `${(0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)((0,_render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .printable */ .g$)(text)).trimEnd()}\n`;
const RENDERERS = {
    json: async (report) => inertJson((await __webpack_require__.e(/* import() */ 5104).then(__webpack_require__.bind(__webpack_require__, 15104))).renderJson(report)),
    sarif: async (report) => inertJson((await __webpack_require__.e(/* import() */ 3729).then(__webpack_require__.bind(__webpack_require__, 43729))).renderSarif(report)),
    markdown: async (report) => prose((await Promise.all(/* import() */[__webpack_require__.e(8631), __webpack_require__.e(4939)]).then(__webpack_require__.bind(__webpack_require__, 98631))).renderMarkdown(report)),
    agent: async (report) => prose((await __webpack_require__.e(/* import() */ 3736).then(__webpack_require__.bind(__webpack_require__, 23736))).renderAgent(report)),
};
/** Errors are said on standard error in every format, so that they are seen when the result goes to a file. */
async function reportOutcome(report, invocation) {
    const text = async (screen) => (0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .inert */ .tJ)((await __webpack_require__.e(/* import() */ 893).then(__webpack_require__.bind(__webpack_require__, 70893))).renderText(report, screen));
    const rendered = invocation.format === 'text' ? undefined : await RENDERERS[invocation.format](report);
    if (report.errors)
        return { code: 2, stdout: rendered ?? '', stderr: await text((0,_terminal_js__WEBPACK_IMPORTED_MODULE_2__/* .screenOf */ .S)(process.stderr)) };
    return {
        code: report.status === 'pass' ? 0 : 1,
        stdout: rendered ?? (await text(screenFor(invocation, process.stdout))),
    };
}
/** For a command whose result is a few sentences. */
const messageOutcome = (message, { format }) => ({
    code: 0,
    stdout: format === 'json' ? jsonOf({ status: 'pass', message }) : prose(message),
});


/***/ }),

/***/ 71028:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   Mh: () => (/* binding */ isAttended),
/* harmony export */   S: () => (/* binding */ screenOf),
/* harmony export */   l6: () => (/* binding */ isWindow),
/* harmony export */   tJ: () => (/* binding */ inert)
/* harmony export */ });
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var _render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(30644);


const isSet = (value) => Boolean(value) && value !== '0' && value !== 'false';
/** Whether the stream is a window whose cursor can be moved. */
const isWindow = (stream) => Boolean(stream.isTTY) && process.env.TERM !== 'dumb';
/** Some CI services give a job a terminal that nobody sits at. */
const isAttended = () => Boolean(process.stderr.isTTY && process.stdin.isTTY) && !isSet(process.env.CI);
function screenOf(stream, verbose = false) {
    const { NO_COLOR, FORCE_COLOR } = process.env;
    const colored = !NO_COLOR && (FORCE_COLOR ? isSet(FORCE_COLOR) : isWindow(stream));
    return {
        ..._render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN */ .tZ,
        colors: picocolors__WEBPACK_IMPORTED_MODULE_1___default().createColors(colored),
        width: (stream.isTTY && stream.columns) || _render_text_screen_js__WEBPACK_IMPORTED_MODULE_0__/* .PLAIN */ .tZ.width,
        verbose,
    };
}
/** GitHub's runner obeys `::name::` at the start of a line and `##[name]` anywhere in one, whoever wrote it. */
const inert = (text) => process.env.GITHUB_ACTIONS ? text.replaceAll('##[', '## [').replace(/^([^\S\n]*):(?=:)/gm, '$1: ') : text;
/** Resolves once the text has left the process, with the error if it could not. A reader that has gone is no error. */
function write(stream, text) {
    return new Promise((resolve) => {
        stream.write(text, (error) => resolve(error && !/^(EPIPE|EOF|EIO|ECONNRESET|ERR_STREAM_DESTROYED)$/.test(error.code ?? '') ? error : undefined));
    });
}


/***/ }),

/***/ 13222:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   b: () => (/* binding */ messageOf),
/* harmony export */   d: () => (/* binding */ InputError)
/* harmony export */ });
/** Something the user gave cannot be used. Shown as its messages alone, with no stack trace, and exit status 2. */
class InputError extends Error {
    problems;
    constructor(problems) {
        const all = typeof problems === 'string' ? [problems] : problems;
        super(all.join('\n'));
        this.name = 'InputError';
        this.problems = all;
    }
}
const messageOf = (error) => (error instanceof Error ? error.message : String(error));


/***/ }),

/***/ 92025:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ REPORT_VERSION),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** Kept equal to package.json by a test, so that start-up reads no manifest. */
const VERSION = '1.1.0';
/** Apart from the report's schema, which a run that only writes a report need not build. */
const REPORT_VERSION = 1;


/***/ }),

/***/ 49567:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Yj: () => (/* binding */ string)
/* harmony export */ });
/* unused harmony exports number, boolean, bigint, date */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(2503);


function string(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._coercedString */ .K_(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodString */ .NDH, params);
}
function number(params) {
    return core._coercedNumber(schemas.ZodNumber, params);
}
function boolean(params) {
    return core._coercedBoolean(schemas.ZodBoolean, params);
}
function bigint(params) {
    return core._coercedBigint(schemas.ZodBigInt, params);
}
function date(params) {
    return core._coercedDate(schemas.ZodDate, params);
}


/***/ })

};
;