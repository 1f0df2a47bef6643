exports.id = 7092;
exports.ids = [7092];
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
        load: () => Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(5306), __webpack_require__.e(5857), __webpack_require__.e(3212), __webpack_require__.e(9105), __webpack_require__.e(7598)]).then(__webpack_require__.bind(__webpack_require__, 97598)),
    },
    plan: {
        operands: '[FILE...]',
        summary: 'Show what would run, where and why. Runs nothing.',
        formats: PLAIN_FORMATS,
        load: () => Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(5306), __webpack_require__.e(5857), __webpack_require__.e(3212), __webpack_require__.e(9589)]).then(__webpack_require__.bind(__webpack_require__, 29589)),
    },
    scan: {
        operands: '[PATH...]',
        summary: 'Run the built-in security scanner on whole files and folders.',
        formats: _invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h,
        load: () => Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(5306), __webpack_require__.e(8900), __webpack_require__.e(9263), __webpack_require__.e(9891)]).then(__webpack_require__.bind(__webpack_require__, 59891)),
    },
    merge: {
        operands: 'REPORT...',
        summary: 'Combine the JSON reports of shards, or of jobs that ran different checks.',
        formats: _invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h,
        load: () => Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(5306), __webpack_require__.e(317)]).then(__webpack_require__.bind(__webpack_require__, 60317)),
    },
    verify: {
        operands: 'REPORT.md...',
        summary: "Check the change, and the claims in agents' completion reports.",
        formats: _invocation_js__WEBPACK_IMPORTED_MODULE_0__/* .FORMATS */ .h,
        load: () => Promise.all(/* import() */[__webpack_require__.e(1318), __webpack_require__.e(5306), __webpack_require__.e(5857), __webpack_require__.e(3212), __webpack_require__.e(9105), __webpack_require__.e(3412)]).then(__webpack_require__.bind(__webpack_require__, 63412)),
    },
    'validate-research': {
        operands: 'STORY...',
        summary: 'Score the research in story files.',
        formats: PLAIN_FORMATS,
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(1318), __webpack_require__.e(5251), __webpack_require__.e(3648), __webpack_require__.e(5306), __webpack_require__.e(8900), __webpack_require__.e(5857), __webpack_require__.e(3783), __webpack_require__.e(7470), __webpack_require__.e(4842)]).then(__webpack_require__.bind(__webpack_require__, 44842)),
    },
    unblock: {
        operands: 'STORY',
        summary: 'Let a story whose research failed three times be tried again.',
        formats: PLAIN_FORMATS,
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5251), __webpack_require__.e(3648), __webpack_require__.e(5306), __webpack_require__.e(3783), __webpack_require__.e(9290)]).then(__webpack_require__.bind(__webpack_require__, 39354)),
    },
    init: {
        operands: '',
        summary: 'Write .github/workflows/vetgate.yml for this repository.',
        formats: PLAIN_FORMATS,
        load: () => Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(5306), __webpack_require__.e(3451)]).then(__webpack_require__.bind(__webpack_require__, 33451)),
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
/* unused harmony export standsAlone */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21916);
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34692);
/* harmony import */ var _invocation_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(95230);
/* harmony import */ var _setting_shape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58394);





/** The flags that are not settings. */
const OWN_FLAGS = {
    format: { value: _invocation_js__WEBPACK_IMPORTED_MODULE_4__/* .FORMATS */ .h.join('|'), summary: 'How to print the result. Default: text.' },
    request: { value: 'FILE', summary: 'Take the settings from a JSON file (- for standard input), and print JSON.' },
    shards: { value: 'N', summary: 'For plan: the most shards in the matrix.' },
    verbose: { value: '', summary: 'Show each command and its output, and list every finding.' },
    help: { value: '', summary: 'Show this text.' },
    version: { value: '', summary: 'Show the version.' },
};
const SHORT_FLAGS = { working_directory: 'C', help: 'h', version: 'V' };
const isOwn = (name) => Object.hasOwn(OWN_FLAGS, name);
const isSetting = (name) => Object.hasOwn(_model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .Settings */ .wB.shape, name);
/** Whether it means something alone, and so never takes the next word. */
const standsAlone = (name) => isOwn(name) ? !OWN_FLAGS[name].value : !isSetting(name) || name === 'fix' || (0,_setting_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .settingShape */ .qk)(name).type === 'boolean';
const canTurnOff = (name) => isSetting(name) && ((0,_setting_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .settingShape */ .qk)(name).type === 'boolean' || (0,_setting_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .settingShape */ .qk)(name).choices.includes('off'));
const nearest = (word, names) => names.find((name) => (0,fastest_levenshtein__WEBPACK_IMPORTED_MODULE_1__/* .distance */ .Io)(word.toLowerCase(), name) <= (word.length > 3 ? 2 : 1));
function tokensOf(args) {
    const options = [..._model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .SETTING_NAMES */ .OI, ...Object.keys(OWN_FLAGS)].flatMap((name) => {
        const option = {
            type: standsAlone(name) ? 'boolean' : 'string',
            ...(SHORT_FLAGS[name] && { short: SHORT_FLAGS[name] }),
        };
        return [name, name.replaceAll('_', '-')].map((spelling) => [spelling, option]);
    });
    return (0,node_util__WEBPACK_IMPORTED_MODULE_0__.parseArgs)({ args: [...args], options: Object.fromEntries(options), strict: false, tokens: true }).tokens;
}
/** Each value of a list flag may be a list itself. One that is not valid is left for validation to name. */
function listed(name, values = []) {
    if (typeof values !== 'string')
        return [...values];
    return _model_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .Settings */ .wB.shape[name].safeParse(values).data ?? [values];
}
/** Sorts the words of a command line. Values stay text: the gate validates them, with the config file's. */
function readFlags(args) {
    const flags = { own: {}, settings: Object.create(null), operands: [], literal: false, problems: [] };
    function take(name, value) {
        const earlier = flags.settings[name];
        const meant = isOwn(name) || isSetting(name) ? undefined : nearest(name, Object.keys(OWN_FLAGS));
        if (isOwn(name))
            flags.own[name] = value;
        else if (meant)
            flags.problems.push(`${(0,_setting_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .flagOf */ .iP)(name)} is not a flag. Did you mean --${meant}?`);
        else if (earlier !== undefined && isSetting(name) && (0,_setting_shape_js__WEBPACK_IMPORTED_MODULE_3__/* .settingShape */ .qk)(name).type === 'array')
            flags.settings[name] = [...listed(name, earlier), ...listed(name, value)];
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
            take(name, value);
        else if (!standsAlone(name))
            flags.problems.push(`${rawName} needs a value.`);
        else if (name.startsWith('no_') && canTurnOff(name.slice(3)))
            take(name.slice(3), 'false');
        // Read as a file, the `off` of `--fix off` would leave a bare `--fix`, which rewrites files.
        else if (isSetting(name) && next?.kind === 'positional' && /^(true|false|off|suggest|apply)$/i.test(next.value)) {
            flags.problems.push(`Write ${rawName}=${next.value}. For a file of that name, write ./${next.value}.`);
            at++;
        }
        else
            take(name, 'true');
    }
    return flags;
}


/***/ }),

/***/ 95230:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ FORMATS),
/* harmony export */   z: () => (/* binding */ NAMED_COMMANDS)
/* harmony export */ });
const FORMATS = ['text', 'json', 'markdown', 'sarif', 'agent'];
const NAMED_COMMANDS = ['plan', 'scan', 'merge', 'verify', 'validate-research', 'unblock', 'init'];


/***/ }),

/***/ 47092:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  main: () => (/* binding */ main)
});

// EXTERNAL MODULE: ./src/model/input-error.ts
var input_error = __webpack_require__(38250);
// EXTERNAL MODULE: ./src/model/skipped.ts
var skipped = __webpack_require__(21197);
// EXTERNAL MODULE: ./src/model/version.ts
var version = __webpack_require__(52621);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/cli/command-table.ts
var command_table = __webpack_require__(17266);
// EXTERNAL MODULE: ./src/cli/flags.ts
var cli_flags = __webpack_require__(95377);
// EXTERNAL MODULE: ./src/cli/invocation.ts
var invocation = __webpack_require__(95230);
;// CONCATENATED MODULE: ./src/cli/arguments.ts





/** A mistyped command would otherwise be taken for a file to check. */
function mistypedCommand({ operands: [first], literal, settings }) {
    const meant = first !== undefined && !literal && /^[a-z_-]+$/i.test(first) && (0,cli_flags/* nearest */.pA)(first, invocation/* NAMED_COMMANDS */.z);
    if (!meant || (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(String(settings.working_directory ?? '.'), first)))
        return [];
    return [`${first} is neither a command nor a file. Did you mean "vetgate ${meant}"?`];
}
function misfits(command, operands, { own }, format) {
    const { operands: wanted, formats } = command_table/* COMMANDS */.L[command];
    const least = wanted === '' || wanted.startsWith('[') ? 0 : 1;
    const most = wanted.includes('...') ? operands.length : least;
    return [
        operands.length < least && `${wanted.replace('...', '')} is missing. Usage: ${(0,command_table/* usageOf */.F)(command)}`,
        operands.length > most && `Too many arguments. Usage: ${(0,command_table/* usageOf */.F)(command)}`,
        !(format && formats.includes(format)) && `--format must be one of ${formats.join(', ')}.`,
        own.shards !== undefined && command !== 'plan' && '--shards belongs to "vetgate plan". Did you mean --shard?',
        own.request !== undefined && command !== 'gate' && `--request cannot be used with "vetgate ${command}".`,
    ].filter((problem) => problem !== false);
}
/** Never throws: what is wrong goes into `given.problems`, to be shown in the format that was asked for. */
function readArguments(args) {
    const flags = (0,cli_flags/* readFlags */.uW)(args[0] === 'help' ? ['--help', ...args.slice(1)] : args);
    const { own, settings } = flags;
    const named = flags.literal ? undefined : invocation/* NAMED_COMMANDS */.z.find((name) => name === flags.operands[0]);
    const command = named ?? 'gate';
    const operands = flags.operands.slice(named ? 1 : 0);
    const asked = own.format?.trim().toLowerCase() ?? (own.request === undefined ? 'text' : 'json');
    const format = invocation/* FORMATS */.h.find((name) => name === asked);
    const takesFiles = (command === 'gate' || command === 'plan') && operands.length > 0;
    const isOn = (value = 'false') => value.toLowerCase() !== 'false';
    return {
        command,
        operands,
        given: {
            source: 'flag',
            values: {
                ...settings,
                ...(takesFiles && { changed_files: [...(0,cli_flags/* listed */.KE)('changed_files', settings.changed_files), ...operands] }),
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
    };
}

// EXTERNAL MODULE: ./src/cli/report-outcome.ts
var report_outcome = __webpack_require__(15587);
// EXTERNAL MODULE: ./src/cli/terminal.ts
var terminal = __webpack_require__(71028);
;// CONCATENATED MODULE: ./src/cli/main.ts







async function perform(invocation) {
    if (invocation.version)
        return { code: 0, stdout: `${version/* VERSION */.x}\n` };
    if (invocation.help)
        return { code: 0, stdout: (await __webpack_require__.e(/* import() */ 7911).then(__webpack_require__.bind(__webpack_require__, 87911))).helpText(invocation.command, (0,terminal/* screenOf */.S)(process.stdout)) };
    return (await command_table/* COMMANDS */.L[invocation.command].load()).run(invocation);
}
function problemsOf(error) {
    if (error instanceof input_error/* InputError */.d)
        return error.problems;
    if (process.env.VETGATE_DEBUG && error instanceof Error && error.stack)
        return [error.stack];
    return [`vetgate could not finish: ${(0,input_error/* messageOf */.b)(error)}\nTo see where, run again with VETGATE_DEBUG=1.`];
}
async function main() {
    // A reader that goes away must not end the process while a formatter has files rewritten.
    for (const stream of [process.stdout, process.stderr])
        stream.on('error', () => { });
    const invocation = readArguments(process.argv.slice(2));
    const crashed = new Promise((_, reject) => {
        process.on('uncaughtException', reject);
        process.on('beforeExit', () => reject(new Error('it stopped with work unfinished')));
    });
    const { code, stdout, stderr } = await Promise.race([perform(invocation), crashed]).catch((error) => (0,report_outcome/* reportOutcome */.Rq)((0,skipped/* errorReport */.ZV)(problemsOf(error)), invocation));
    const failure = await (0,terminal/* write */.M9)(process.stdout, stdout);
    await (0,terminal/* write */.M9)(process.stderr, failure ? `The result could not be written: ${failure.message}\n` : (stderr ?? ''));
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
    markdown: async (report) => prose((await Promise.all(/* import() */[__webpack_require__.e(6409), __webpack_require__.e(4939)]).then(__webpack_require__.bind(__webpack_require__, 26409))).renderMarkdown(report)),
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

/***/ 58394:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iP: () => (/* binding */ flagOf),
/* harmony export */   qk: () => (/* binding */ settingShape)
/* harmony export */ });
/* unused harmony export shapeOf */
/* harmony import */ var _model_settings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34692);

/** What a schema holds under its defaults and its reading of text. */
function shapeOf(schema) {
    const { def } = schema._zod;
    if (def.type === 'default')
        return { ...shapeOf(def.innerType), fallback: def.defaultValue };
    if (def.type === 'optional')
        return shapeOf(def.innerType);
    if (def.type === 'pipe')
        return shapeOf(def.out);
    return { type: def.type, choices: def.type === 'enum' ? Object.keys(def.entries) : [] };
}
const settingShape = (name) => shapeOf(_model_settings_js__WEBPACK_IMPORTED_MODULE_0__/* .Settings */ .wB.shape[name]);
const flagOf = (name) => `--${name.replaceAll('_', '-')}`;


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

/***/ 16260:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J6: () => (/* binding */ isFileCheck),
/* harmony export */   Lz: () => (/* binding */ TOOL_CHECKS),
/* harmony export */   TT: () => (/* binding */ isToolCheck),
/* harmony export */   Zt: () => (/* binding */ CHECK_TITLES),
/* harmony export */   fc: () => (/* binding */ REVIEW_CHECKS),
/* harmony export */   sA: () => (/* binding */ COMMAND_SETTINGS),
/* harmony export */   u7: () => (/* binding */ CORE_CHECKS),
/* harmony export */   ui: () => (/* binding */ CHECKS)
/* harmony export */ });
const TOOL_CHECKS = ['formatter', 'linter', 'build', 'tests'];
const REVIEW_CHECKS = ['code_review', 'security_review'];
/** The six that every report holds. */
const CORE_CHECKS = [...TOOL_CHECKS, ...REVIEW_CHECKS];
const CHECKS = [...CORE_CHECKS, 'research', 'claims'];
const CHECK_TITLES = {
    formatter: 'Format',
    linter: 'Lint',
    build: 'Build',
    tests: 'Tests',
    code_review: 'Code review',
    security_review: 'Security review',
    research: 'Research',
    claims: 'Claims',
};
/** The setting that replaces a check's tools with a shell command. */
const COMMAND_SETTINGS = {
    formatter: 'format_command',
    linter: 'lint_command',
    build: 'build_command',
    tests: 'test_command',
};
const isToolCheck = (check) => check in COMMAND_SETTINGS;
/** Formatters and linters get the changed files; build and tests cover a project whole. */
const isFileCheck = (check) => check === 'formatter' || check === 'linter';


/***/ }),

/***/ 41300:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $t: () => (/* binding */ placeOf),
/* harmony export */   KO: () => (/* binding */ Draft),
/* harmony export */   Rh: () => (/* binding */ isFlaw),
/* harmony export */   hd: () => (/* binding */ isUnplaced),
/* harmony export */   hz: () => (/* binding */ byPlace),
/* harmony export */   j5: () => (/* binding */ INCOMPLETE),
/* harmony export */   md: () => (/* binding */ worstFirst),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   qs: () => (/* binding */ severityRank),
/* harmony export */   wI: () => (/* binding */ Finding)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46843);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);


const SEVERITIES = ['low', 'medium', 'high', 'critical'];
const severityRank = (severity) => severity === 'none' ? 0 : SEVERITIES.indexOf(severity) + 1;
const Line = zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().min(1);
const Finding = zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({
    id: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().describe('Survives moved lines and a renamed file.'),
    check: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui),
    rule: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    severity: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(SEVERITIES),
    cwe: zod__WEBPACK_IMPORTED_MODULE_1__/* .int */ .Whr().optional(),
    path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("From the repository's root, with forward slashes."),
    line: Line.optional().describe('From 1, in the head commit.'),
    end_line: Line.optional(),
    column: Line.optional(),
    message: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(),
    blocking: zod__WEBPACK_IMPORTED_MODULE_1__/* .boolean */ .zMY(),
    origin: zod__WEBPACK_IMPORTED_MODULE_1__/* ["enum"] */ .k5n(['new', 'existing']),
    source: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("Who found it: a tool's name, `builtin`, `claude` or `vetgate`."),
    project: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The project's folder."),
    test: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("The failed test's name."),
    advice: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe('How to fix it.'),
    detail: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional().describe("Several lines of raw text, such as a tool's last output."),
    trace: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ path: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), line: Line, note: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }))
        .optional()
        .describe('The way from source to sink.'),
    suggestion: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ start_line: Line, end_line: Line, lines: zod__WEBPACK_IMPORTED_MODULE_1__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP()) })
        .optional()
        .describe('Whole lines that replace start_line to end_line.'),
    unverified: zod__WEBPACK_IMPORTED_MODULE_1__/* .literal */ .euz(true).optional().describe("Claude's finding, which no verifier has confirmed on this code."),
    waiver: zod__WEBPACK_IMPORTED_MODULE_1__/* .object */ .Ikc({ by: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP(), reason: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP() }).optional(),
});
/**
 * A finding as a check makes it, in the checked-out tree's lines. The gate adds the id, and decides `blocking` for
 * the reviews; for any check it clears `blocking` when the finding is waived.
 */
const Draft = Finding.omit({ id: true, waiver: true }).extend({
    /**
     * What tells this finding from others of its rule, whatever its line or file name. It is hashed into the id and never
     * shown. Default: the message and the text of the line.
     */
    anchor: zod__WEBPACK_IMPORTED_MODULE_1__/* .string */ .YjP().optional(),
});
/** The rule of a finding that stands for a check that could not finish. */
const INCOMPLETE = 'incomplete';
/** These say nothing about which code is at fault, so their id, and a waiver of it, holds for one commit only. */
const isUnplaced = ({ rule }) => rule === INCOMPLETE || rule === 'command-failed';
/** Whether a review's finding is about the code, rather than about the review or the gate. */
const isFlaw = ({ source }) => source !== 'vetgate';
/** `path:line`, as editors open it; empty when the finding has no place. */
const placeOf = ({ path, line }) => path === undefined ? '' : line === undefined ? path : `${path}:${line}`;
const compareText = (a = '', b = '') => (a < b ? -1 : a > b ? 1 : 0);
const byPlace = (a, b) => compareText(a.path, b.path) ||
    (a.line ?? 0) - (b.line ?? 0) ||
    (a.column ?? 0) - (b.column ?? 0) ||
    compareText(a.rule, b.rule) ||
    compareText(a.message, b.message);
const worstFirst = (a, b) => Number(b.blocking) - Number(a.blocking) ||
    Number(b.origin === 'new') - Number(a.origin === 'new') ||
    severityRank(b.severity) - severityRank(a.severity) ||
    _check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.indexOf(a.check) - _check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.indexOf(b.check) ||
    byPlace(a, b) ||
    // Findings with no place of their own would otherwise stand in the order of their shards.
    compareText(a.project, b.project);


/***/ }),

/***/ 38250:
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

/***/ 45798:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ LANGUAGE_NAMES),
/* harmony export */   c: () => (/* binding */ LANGUAGE_ALIASES)
/* harmony export */ });
/** TypeScript projects are `javascript`. */
const LANGUAGE_NAMES = [
    'javascript',
    'python',
    'go',
    'rust',
    'ruby',
    'java',
    'php',
    'csharp',
    'kotlin',
    'swift',
];
const LANGUAGE_ALIASES = {
    typescript: 'javascript',
    js: 'javascript',
    ts: 'javascript',
    py: 'python',
    golang: 'go',
    rs: 'rust',
    rb: 'ruby',
};


/***/ }),

/***/ 39625:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Jt: () => (/* binding */ flag),
/* harmony export */   Qq: () => (/* binding */ text),
/* harmony export */   Vm: () => (/* binding */ word),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   rD: () => (/* binding */ wholeNumber),
/* harmony export */   vj: () => (/* binding */ amount),
/* harmony export */   yL: () => (/* binding */ oneOf)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46843);
// Inputs and flags arrive as text, YAML and JSON as values. Each type here takes both.

const lowered = (value) => (typeof value === 'string' ? value.trim().toLowerCase() : value);
const text = zod__WEBPACK_IMPORTED_MODULE_0__/* .string */ .YjP({ error: 'must be text' })
    .refine((value) => value.trim() !== '', { error: 'must not be blank' })
    .refine((value) => !value.includes('\0'), { error: 'must not hold a zero byte' });
/** Text that YAML may have read as a number or a boolean, such as the story `12` or the command `true`. */
const word = zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => (typeof value === 'number' || typeof value === 'boolean' ? String(value) : value), text);
const flag = zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => (lowered(value) === 'true' ? true : lowered(value) === 'false' ? false : value), zod__WEBPACK_IMPORTED_MODULE_0__/* .boolean */ .zMY({ error: 'must be true or false' }));
const oneOf = (choices, aliases = {}) => zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => {
    const name = typeof value === 'object' ? '' : String(lowered(value));
    return Object.hasOwn(aliases, name) ? aliases[name] : lowered(value);
}, zod__WEBPACK_IMPORTED_MODULE_0__/* ["enum"] */ .k5n(choices, { error: `must be one of ${choices.join(', ')}` }));
const numeric = (value) => typeof value === 'string' && /^\s*-?(\d+\.?\d*|\.\d+)\s*$/.test(value) ? Number(value) : value;
function wholeNumber(min, max) {
    const error = `must be a whole number from ${min} to ${max}`;
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY(numeric, zod__WEBPACK_IMPORTED_MODULE_0__/* .int */ .Whr({ error }).min(min, { error }).max(max, { error }));
}
function amount(min, max) {
    const error = `must be a number from ${min} to ${max}`;
    return zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY(numeric, zod__WEBPACK_IMPORTED_MODULE_0__/* .number */ .aig({ error }).min(min, { error }).max(max, { error }));
}
function items(value, separator) {
    if (typeof value !== 'string')
        return value;
    const trimmed = value.trim();
    if (/^\[\s*("[\s\S]*)?\]$/.test(trimmed)) {
        try {
            return JSON.parse(trimmed);
        }
        catch {
            return value;
        }
    }
    // `[a, b]` is YAML's inline array; `[slug].py` is a file name.
    const inline = /^\[([^[\]\n]*)\]$/.exec(trimmed)?.[1];
    return (inline?.split(/,(?![^{]*\})/) ?? trimmed.split(separator))
        .map((item) => item
        .trim()
        .replace(/^- +/, '')
        .replace(/^(['"])(.*)\1$/, '$2'))
        .filter((item) => item !== '');
}
const listOf = (item, separator = /[\r\n]/) => zod__WEBPACK_IMPORTED_MODULE_0__/* .preprocess */ .vkY((value) => items(value, separator), zod__WEBPACK_IMPORTED_MODULE_0__/* .array */ .YOg(item, { error: 'must be a list: an array, or one item per line' }));


/***/ }),

/***/ 34692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   OI: () => (/* binding */ SETTING_NAMES),
/* harmony export */   YN: () => (/* binding */ wants),
/* harmony export */   bq: () => (/* binding */ ProjectSettings),
/* harmony export */   u0: () => (/* binding */ sourcesOf),
/* harmony export */   wB: () => (/* binding */ Settings)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(46843);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16260);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41300);
/* harmony import */ var _language_names_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(45798);
/* harmony import */ var _setting_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(39625);





const language = (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_language_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LANGUAGE_NAMES */ .G, _language_names_js__WEBPACK_IMPORTED_MODULE_2__/* .LANGUAGE_ALIASES */ .c);
const command = (what) => _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm
    .optional()
    .describe(`Shell command that replaces the project's ${what}. It runs in the project's folder; {files} becomes the changed files.`);
const commands = {
    format_command: command('formatter'),
    lint_command: command('linter'),
    build_command: command('build'),
    test_command: command('tests'),
};
const ProjectSettings = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    language: language.optional().describe('Makes the folder a project of this language alone, marker or not.'),
    ...commands,
    skip_build: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.optional(),
    skip_tests: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.optional(),
    inputs: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe('Globs of files outside the project that affect it. A file that one matches affects no other project.'),
    depends_on: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq).optional().describe('Folders of projects that this one depends on.'),
});
const isShard = (value) => {
    const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(value) ?? []).map(Number);
    return index >= 1 && index <= count && count <= 256;
};
/** Every setting, with its default. `action.yml`, the docs, the help text and the JSON Schemas are made from it. */
const Settings = zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({
    working_directory: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe('Folder to check. Default: the workspace, or the current folder.'),
    changed_files: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe('Files to check, relative to working_directory. Needs no git. Default: from the event or git.'),
    base: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm
        .optional()
        .describe("What to compare with. Default: the event's base; locally origin/HEAD, else main, else master."),
    all: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('Treat every tracked file as new.'),
    checks: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)((0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui), /[\s,]/)
        .refine((checks) => checks.length > 0, { error: 'must name at least one check' })
        .optional()
        .describe(`Checks to run, of ${_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .CHECKS */ .ui.join(', ')}. Default: all.`),
    language: language.optional().describe('Check projects of this language alone. Default: detected.'),
    ...commands,
    skip_build: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('Skip the build.'),
    skip_tests: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('Skip the tests.'),
    fix: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['suggest', 'apply', 'off'], { true: 'apply', false: 'off' })
        .default('suggest')
        .describe('suggest offers a patch; apply (the default in a request) rewrites changed files; off only checks.'),
    max_retries: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .wholeNumber */ .rD)(0, 10).default(3).describe('Most fix rounds. Build and tests are retried once at most.'),
    retry_delay_seconds: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0, 3600).default(2).describe('Wait before a retry.'),
    retry_backoff: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['fixed', 'exponential']).default('fixed').describe('exponential doubles each wait.'),
    timeout_seconds: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0.1, 86_400).default(300).describe('Limit for each command and each review.'),
    install: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt
        .default(false)
        .describe("Install a project's missing dependencies from its lockfile first. On by default in the Action."),
    fail_on_severity: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC).default('high').describe('Lowest security severity that blocks.'),
    stop_on_critical: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(true).describe('A new critical finding ends the running commands.'),
    baseline: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['lint', 'all', 'off'], { false: 'off' })
        .default('lint')
        .describe('lint: format, lint and scanner findings that the base has too do not block. all: nor do such tests.'),
    exclude: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq).default([]).describe('Globs kept out of format, lint and reviews.'),
    projects: zod__WEBPACK_IMPORTED_MODULE_4__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_4__/* .string */ .YjP(), ProjectSettings, { error: 'must map project folders to their settings' })
        .default({})
        .describe('Overrides by project folder.'),
    waivers: zod__WEBPACK_IMPORTED_MODULE_4__/* .array */ .YOg(zod__WEBPACK_IMPORTED_MODULE_4__/* .strictObject */ .rej({ id: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq, reason: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm }), { error: 'must be a list of {id, reason}' })
        .default([])
        .describe('Findings that do not block, as a list of {id, reason}.'),
    anthropic_api_key: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe('Turns on the Claude reviewers. Default: ANTHROPIC_API_KEY.'),
    anthropic_base_url: zod__WEBPACK_IMPORTED_MODULE_4__/* .url */ .OZ5({ protocol: /^https?$/, error: 'must be an http or https URL' })
        .optional()
        .describe("Address of Anthropic's API. Default: ANTHROPIC_BASE_URL."),
    model: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.default('claude-sonnet-5-6').describe('Model for code review.'),
    security_model: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe('Model for security review and for verifying it. Default: model.'),
    research_model: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.default('claude-haiku-5-5').describe('Model that scores research.'),
    max_cost_usd: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .amount */ .vj)(0, 100_000).default(2).describe("Ceiling for one run's model calls, checked before each."),
    on_review_error: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['fail', 'warn'])
        .default('fail')
        .describe('With warn, an incomplete Claude security review does not block.'),
    github_token: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe("Token for check runs and the comment. Default: the job's token."),
    comment: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(true).describe('Keep one comment on the pull request up to date.'),
    name: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm.default('vetgate').describe('Keeps two gates on one pull request apart.'),
    cache: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .oneOf */ .yL)(['checks', 'all', 'off'], { false: 'off' })
        .default('checks')
        .describe('checks: keep format, lint and review results. all: passing builds and tests too.'),
    cache_dir: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq.optional().describe("Default: vetgate in the user's cache folder."),
    shard: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq
        .refine(isShard, { error: 'must look like 2/4, with at most 256 shards' })
        .optional()
        .describe("This job's share of the affected projects, such as 2/4."),
    merge_reports: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe('Globs of report files to combine and publish, in place of running checks.'),
    story: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm
        .optional()
        .describe("Key in completion reports. Default: the one changed story's id, else PR-<number>, else the branch."),
    agent_reports: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq)
        .optional()
        .describe("Globs of completion reports to verify. Default: the pull request's body."),
    fail_on_claims: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .flag */ .Jt.default(false).describe('A contradicted claim fails the gate.'),
    stories: (0,_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .listOf */ .c3)(_setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .text */ .Qq).default(['**/.ai-sdlc/**/*.md', '**/stories/**/*.md']).describe('Globs of story files.'),
    research_command: _setting_types_js__WEBPACK_IMPORTED_MODULE_3__/* .word */ .Vm.optional().describe('Shell command that improves research after a failed attempt.'),
});
const SETTING_NAMES = Object.keys(Settings.shape);
/** Settings that not every source may give. */
const ONLY_FROM = {
    projects: ['config'],
    waivers: ['config'],
    anthropic_api_key: ['input'],
    anthropic_base_url: ['input'],
    github_token: ['input'],
    merge_reports: ['input'],
};
const sourcesOf = (name) => ONLY_FROM[name] ?? ['input', 'flag', 'request', 'config'];
const wants = (settings, check) => settings.checks?.includes(check) ?? true;


/***/ }),

/***/ 21197:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $u: () => (/* binding */ skippedReview),
/* harmony export */   SE: () => (/* binding */ skippedTests),
/* harmony export */   ZV: () => (/* binding */ errorReport),
/* harmony export */   kW: () => (/* binding */ skippedChecks)
/* harmony export */ });
/* unused harmony export skippedTool */
/* harmony import */ var _version_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52621);

const skippedTool = (reason) => ({
    status: 'skipped',
    reason,
    retry_count: 0,
    command: '',
    execution_time_ms: 0,
});
const skippedTests = (reason) => ({ ...skippedTool(reason), failing_count: 0, flaky: [] });
const skippedReview = (reason) => ({
    status: 'skipped',
    reason,
    severity: 'none',
    reviewers: [],
    execution_time_ms: 0,
});
const skippedChecks = (reason) => ({
    formatter: skippedTool(reason),
    linter: skippedTool(reason),
    build: skippedTool(reason),
    tests: skippedTests(reason),
    code_review: skippedReview(reason),
    security_review: skippedReview(reason),
});
/** The report of a run that could not start. */
const errorReport = (errors) => ({
    status: 'fail',
    execution_time_ms: 0,
    total_retries: 0,
    checks: skippedChecks('The gate could not start.'),
    schema_version: _version_js__WEBPACK_IMPORTED_MODULE_0__/* .REPORT_VERSION */ .A,
    requested_checks: [],
    changed_files: [],
    projects: [],
    findings: [],
    fixed: [],
    notes: [],
    errors: [...errors],
});


/***/ }),

/***/ 52621:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A: () => (/* binding */ REPORT_VERSION),
/* harmony export */   x: () => (/* binding */ VERSION)
/* harmony export */ });
/** Kept equal to package.json by a test, so that start-up reads no manifest. */
const VERSION = '1.0.0';
/** Apart from the report's schema, which a run that only writes a report need not build. */
const REPORT_VERSION = 1;


/***/ }),

/***/ 30644:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Gy: () => (/* binding */ mark),
/* harmony export */   MY: () => (/* binding */ page),
/* harmony export */   Mk: () => (/* binding */ escaped),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   TN: () => (/* binding */ oneLine),
/* harmony export */   bX: () => (/* binding */ UNPRINTABLE),
/* harmony export */   g$: () => (/* binding */ printable),
/* harmony export */   lG: () => (/* binding */ hang),
/* harmony export */   p0: () => (/* binding */ duration),
/* harmony export */   tZ: () => (/* binding */ PLAIN),
/* harmony export */   uW: () => (/* binding */ section),
/* harmony export */   uo: () => (/* binding */ capped)
/* harmony export */ });
/* unused harmony export wrap */
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57336);
/* harmony import */ var picocolors__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(picocolors__WEBPACK_IMPORTED_MODULE_1__);


const PLAIN = {
    colors: picocolors__WEBPACK_IMPORTED_MODULE_1___default().createColors(false),
    width: Number.POSITIVE_INFINITY,
    verbose: false,
    pathOf: (path) => path,
};
/** What could move the cursor or reorder a line: every control but tab and line feed, and the bidirectional marks. */
const UNPRINTABLE = /[^\P{Cc}\t\n]|[\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`;
/** Someone else's text, safe to show. */
const printable = (text) => (0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(text).replaceAll('\r\n', '\n').replace(UNPRINTABLE, escaped);
const oneLine = (text) => printable(text).replace(/[\t\n]+/g, ' ');
const NARROWEST = 16;
/** One paragraph, broken at spaces. A word is never split, so that paths and addresses stay whole. */
function wrap(text, width) {
    const whole = oneLine(text).trim();
    if (whole.length <= width)
        return whole ? [whole] : [];
    const lines = [];
    for (const word of whole.split(/ +/)) {
        const last = lines.at(-1);
        if (last !== undefined && last.length + 1 + word.length <= Math.max(width, NARROWEST))
            lines[lines.length - 1] = `${last} ${word}`;
        else
            lines.push(word);
    }
    return lines;
}
/** A paragraph after a lead of our own, with its later lines under its first. */
function hang(lead, text, { width }, paint = (line) => line) {
    const indent = ' '.repeat((0,node_util__WEBPACK_IMPORTED_MODULE_0__.stripVTControlCharacters)(lead).length);
    const [first, ...rest] = wrap(text, width - indent.length).map((line) => paint(line));
    return [first === undefined ? lead.trimEnd() : lead + first, ...rest.map((line) => indent + line)];
}
/** Raw lines, such as a tool's output, behind a bar. */
const quoted = (indent, text, { colors }) => printable(text)
    .trimEnd()
    .split('\n')
    .map((line) => `${indent}${colors.dim('│')} ${line}`.trimEnd());
const MARKS = { pass: ['✔', 'green'], fail: ['✖', 'red'], skipped: ['–', 'dim'], warn: ['!', 'yellow'] };
function mark(status, { colors }) {
    const [symbol, color] = MARKS[status];
    return colors[color](symbol);
}
function duration(ms) {
    if (ms < 1000)
        return `${Math.round(ms)} ms`;
    const seconds = Math.round(ms / 1000);
    return seconds < 60 ? `${(ms / 1000).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}
/** The first few items, and a line that counts the rest. */
function capped(items, limit, screen, show) {
    const hidden = screen.verbose ? 0 : Math.max(0, items.length - limit);
    const shown = items.slice(0, items.length - hidden).flatMap(show);
    return hidden === 0 ? shown : [...shown, ...hang('  ', `and ${hidden} more; --verbose lists them`, screen)];
}
const section = (title, lines, { colors }) => lines.length === 0 ? [] : [colors.bold(title), ...lines];
/** Blocks of lines, with an empty line between those that have any. */
const page = (blocks) => blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => `${lines.join('\n')}\n`)
    .join('\n');


/***/ })

};
;