"use strict";
exports.id = 9469;
exports.ids = [9469];
exports.modules = {

/***/ 26591:
/***/ ((__unused_webpack_module, exports, __webpack_require__) => {



/* unused reexport */ __webpack_require__(5335);
exports.parse = __webpack_require__(42696);


/***/ }),

/***/ 42696:
/***/ ((module) => {



/**
 * @import {
 * 	ControlOperator,
 * 	Env,
 * 	GlobPattern,
 * 	ParseEntry,
 * } from './parse' */

// '<(' and '>(' are process substitution operators and
// can be parsed the same as control operator
var CONTROL = /** @type {const} */ ('(?:') + /** @type {const} */ ([
	'\\|\\|',
	'\\&(?:\\&|>>?)', // `&&`, `&>`, and `&>>`
	';;\\&?', // `;;` and `;;&`
	'[;|]\\&', // `;&` and `|&`
	'\\<\\(',
	'\\<\\<\\<',
	'\\<\\<-',
	'\\<\\<(?!\\()', // `<<(` stays `<` and `<(`, as zsh reads it; other shells reject it
	'>>',
	'>[&|(]', // `>&`, `>|`, and `>(`
	'<[&>]', // `<&` and `<>`
	'[&;()|<>]'
]).join(/** @type {const} */ ('|')) + /** @type {const} */ (')');
var controlRE = new RegExp('^' + CONTROL + '$');
var META = /** @type {const} */ ('|&;()<> \\t');
var SINGLE_QUOTE = /** @type {const} */ ('\'([^\']*?)\'');
// bash ANSI-C quoting, `$'...'`: a backslash escapes the next character, including `'`
var ANSI_C_BODY = '(?:\\\\[\\s\\S]|[^\\\\\'])*?';
var ANSI_C_QUOTE = '\\$\'' + ANSI_C_BODY + '\'';
var ansiCAt = new RegExp('\\$\'' + ANSI_C_BODY + '(?:(\')|\\\\?$)', 'g');
var ANSI_C_LETTERS = 'abeEfnrtv';
var ANSI_C_CHARS = '\x07\b\x1B\x1B\f\n\r\t\v';
var hash = /^#$/;

var SQ = /** @type {const} */ ("'");
var DQ = /** @type {const} */ ('"');
var DS = /** @type {const} */ ('$');

var TOKEN = '';
var mult = /** @type {const} */ (0x100000000); // Math.pow(16, 8);
for (var i = 0; i < 4; i++) {
	TOKEN += (mult * Math.random()).toString(16);
}
var startsWithToken = new RegExp('^' + TOKEN);

/**
 * @param {string} s
 * @param {RegExp} r
 */
function matchAll(s, r) {
	var origIndex = r.lastIndex;

	var matches = [];
	var matchObj;

	while ((matchObj = r.exec(s))) {
		matches[matches.length] = matchObj;
		if (r.lastIndex === matchObj.index) {
			r.lastIndex += 1;
		}
	}

	r.lastIndex = origIndex;

	return matches;
}

/**
 * @param {Env} env
 * @param {string} pre
 * @param {string} key
 */
function getVar(env, pre, key) {
	var r = typeof env === 'function' ? env(key) : env[key];
	if (typeof r === 'undefined' && key != '') {
		r = '';
	} else if (typeof r === 'undefined') {
		r = '$';
	}

	if (typeof r === 'object') {
		return pre + TOKEN + JSON.stringify(r) + TOKEN;
	}
	return pre + r;
}

var ansiCEscape = /\\([0-7]{1,3}|x[\dA-Fa-f]{1,2}|u[\dA-Fa-f]{1,4}|U[\dA-Fa-f]{1,8}|c(?:\\\\|[\s\S])|[abeEfnrtv\\'"?])/g;

/**
 * @param {string} m
 * @param {string} escape
 */
function expandAnsiCEscape(m, escape) {
	var kind = escape.charAt(0);
	if (kind === 'c') {
		var ctrl = escape.charAt(1);
		return ctrl === '?' ? '\x7F' : String.fromCharCode(ctrl.charCodeAt(0) & 0x1F);
	}
	if (kind === 'x' || kind === 'u' || kind === 'U') {
		var cp = parseInt(escape.slice(1), 16);
		if (cp > 0x10FFFF) {
			return m;
		}
		return String.fromCharCode.apply(null, cp > 0xFFFF ? [0xD7C0 + (cp >> 10), 0xDC00 + (cp & 0x3FF)] : [cp]);
	}
	if (kind >= '0' && kind <= '7') {
		return String.fromCharCode(parseInt(escape, 8) & 0xFF);
	}
	var letter = ANSI_C_LETTERS.indexOf(escape);
	return letter < 0 ? escape : ANSI_C_CHARS.charAt(letter);
}

/** @param {string} body */
function expandAnsiC(body) {
	return body.replace(ansiCEscape, expandAnsiCEscape).split('\0')[0]; // like bash, a NUL ends the string
}

/**
 * @param {string} s
 * @param {number} i
 */
function closesAnsiC(s, i) {
	ansiCAt.lastIndex = i;
	return !!(/** @type {RegExpExecArray} */ (ansiCAt.exec(s)))[1];
}

/**
 * @param {string} string
 * @param {Env} [env]
 * @param {{ escape?: string, splitUnquoted?: boolean | string }} [opts]
 * @returns {ParseEntry[]}
 */
function parseInternal(string, env, opts) {
	if (!opts) {
		opts = {};
	}
	var BS = opts.escape || '\\';
	var ifs = opts.splitUnquoted === true ? ' \t\n' : (typeof opts.splitUnquoted === 'string' ? opts.splitUnquoted : '');
	var BAREWORD = '(\\' + BS + '[\'"$\\' + BS + META + ']|\\$\\$|\\$(?!' + ANSI_C_QUOTE.slice(2) + ')|[^\\s\'"$' + META + '])+';
	var DOUBLE_QUOTE = '"(?:\\' + BS + '[\\s\\S]|[^"\\' + BS + '])*"';

	var chunker = new RegExp([
		'(' + CONTROL + ')', // control chars
		'(' + ANSI_C_QUOTE + '|' + BAREWORD + '|' + DOUBLE_QUOTE + '|' + SINGLE_QUOTE + ')+'
	].join('|'), 'g');

	var matches = matchAll(string, chunker);

	if (matches.length === 0) {
		return [];
	}
	if (!env) {
		env = {};
	}

	var commented = false;

	return matches.map(function (match) {
		var s = match[0];
		if (!s || commented) {
			return void undefined;
		}
		if (controlRE.test(s)) {
			return /** @type {ControlOperator} */ ({ op: s });
		}

		// Hand-written scanner/parser for Bash quoting rules:
		//
		// 1. inside single quotes, all characters are printed literally.
		// 2. inside double quotes, all characters are printed literally
		//    except variables prefixed by '$' and backslashes followed by
		//    either a double quote or another backslash.
		// 3. outside of any quotes, backslashes are treated as escape
		//    characters and not printed (unless they are themselves escaped)
		// 4. quote context can switch mid-token if there is no whitespace
		//     between the two quote contexts (e.g. all'one'"token" parses as
		//     "allonetoken")
		/** @type {string | boolean} */
		var quote = false;
		var esc = false;
		var out = '';
		/** @type {string[]} */
		var words = [];
		var sawQuote = false;
		/** @type {number | null} */
		var pendingNw = null;
		var isGlob = false;
		/** @type {number} */
		var i;

		function parseEnvVar() {
			i += 1;
			/** @type {number | RegExpMatchArray | null} */
			var varend;
			/** @type {string} */
			var varname;
			var char = s.charAt(i);

			if (char === '{') {
				i += 1;
				if (s.charAt(i) === '}') {
					throw new Error('Bad substitution: ' + s.slice(i - 2, i + 1));
				}
				// match braces by depth so a nested `${` keeps its inner `}` from ending the outer substitution
				var depth = 1;
				varend = i;
				while (depth > 0 && varend < s.length) {
					if (s.charAt(varend) === '{' && s.charAt(varend - 1) === '$') {
						depth += 1;
					} else if (s.charAt(varend) === '}') {
						depth -= 1;
					}
					varend += 1;
				}
				if (depth !== 0) {
					throw new Error('Bad substitution: ' + s.slice(i));
				}
				varend -= 1;
				varname = s.slice(i, varend);
				i = varend;
			} else if ((/[*@#?$!-]/).test(char)) {
				varname = char;
			} else {
				var slicedFromI = s.slice(i);
				varend = slicedFromI.match(/[^\w\d_]/);
				if (!varend) {
					varname = slicedFromI;
					i = s.length;
				} else {
					varname = slicedFromI.slice(0, varend.index);
					i += /** @type {number} */ (varend.index) - 1;
				}
			}
			return getVar(/** @type {NonNullable<typeof env>} */ (env), '', varname);
		}

		function flushRun() {
			if (pendingNw === null) {
				return;
			}
			if (pendingNw === 0) {
				if (out !== '') {
					words[words.length] = out;
					out = '';
				}
			} else {
				words[words.length] = out;
				out = '';
				for (var fe = 1; fe < pendingNw; fe += 1) {
					words[words.length] = '';
				}
			}
			pendingNw = null;
		}

		for (i = 0; i < s.length; i++) {
			var c = s.charAt(i);
			if (ifs && c !== DS) {
				flushRun();
			}
			isGlob = isGlob || (!quote && (c === '*' || c === '?'));
			if (esc) {
				out += c;
				esc = false;
			} else if (quote) {
				if (c === quote) {
					quote = false;
				} else if (quote == SQ) {
					out += c;
				} else { // Double quote
					if (c === BS) {
						i += 1;
						c = s.charAt(i);
						if (c === DQ || c === BS || c === DS) {
							out += c;
						} else {
							out += BS + c;
						}
					} else if (c === DS) {
						out += parseEnvVar();
					} else {
						out += c;
					}
				}
			} else if (c === DQ || c === SQ) {
				quote = c;
				sawQuote = true;
			} else if (controlRE.test(c)) {
				return /** @type {ControlOperator} */ ({ op: s });
			} else if (hash.test(c)) {
				commented = true;
				var commentObj = { comment: string.slice(match.index + i + 1) };
				if (out.length) {
					return /** @type {const} */ ([out, commentObj]);
				}
				return /** @type {const} */ ([commentObj]);
			} else if (c === BS) {
				esc = true;
			} else if (c === DS && s.charAt(i + 1) === SQ && closesAnsiC(s, i)) {
				flushRun();
				sawQuote = true;
				out += expandAnsiC(s.slice(i + 2, ansiCAt.lastIndex - 1));
				i = ansiCAt.lastIndex - 1;
			} else if (c === DS) {
				var value = parseEnvVar();
				if (!ifs) {
					out += value;
				} else {
					for (var vi = 0; vi < value.length; vi += 1) {
						var vc = value.charAt(vi);
						if (ifs.indexOf(vc) < 0) {
							flushRun();
							out += vc;
						} else if (pendingNw === null) {
							pendingNw = vc === ' ' || vc === '\t' || vc === '\n' ? 0 : 1;
						} else if (vc !== ' ' && vc !== '\t' && vc !== '\n') {
							pendingNw += 1;
						}
					}
				}
			} else {
				out += c;
			}
		}

		if (isGlob) {
			return /** @type {GlobPattern} */ ({ op: 'glob', pattern: out });
		}

		if (ifs) {
			if (pendingNw !== null && pendingNw > 0) {
				words[words.length] = out;
				out = '';
				for (var te = 1; te < pendingNw; te += 1) {
					words[words.length] = '';
				}
			}
			if (out !== '' || (sawQuote && words.length === 0)) {
				words[words.length] = out;
			}
			return words;
		}

		return out;
	}).reduce(function (prev, arg) { // finalize parsed arguments
		if (typeof arg === 'undefined') {
			return prev;
		}
		/** @type {ParseEntry[]} */ ([]).concat(arg).forEach(function (entry) {
			prev[prev.length] = entry;
		});
		return prev;
	}, /** @type {ParseEntry[]} */ ([]));
}

/** @type {typeof import('./parse')} */
module.exports = function parse(s, env, opts) {
	var mapped = parseInternal(s, env, opts);
	if (typeof env !== 'function') {
		return mapped;
	}
	return mapped.reduce(function (acc, s) {
		if (typeof s === 'object') {
			acc[acc.length] = s;
			return acc;
		}
		var xs = s.split(RegExp('(' + TOKEN + '.*?' + TOKEN + ')', 'g'));
		if (xs.length === 1) {
			acc[acc.length] = xs[0];
			return acc;
		}
		xs.filter(Boolean).forEach(function (x) {
			acc[acc.length] = startsWithToken.test(x)
				? JSON.parse(x.split(TOKEN)[1])
				: x;
		});
		return acc;
	}, /** @type {ParseEntry[]} */ ([]));
};


/***/ }),

/***/ 5335:
/***/ ((module) => {



/** @import { ControlOperator } from './parse' */

/** @type {ControlOperator['op'][]} */
var OPS = /** @type {const} */ ([
	'||',
	'&&',
	';;&',
	';;',
	';&',
	'|&',
	'<(',
	'>(',
	'<<<',
	'<<-',
	'<<',
	'>>',
	'>&',
	'>|',
	'&>>',
	'&>',
	'<&',
	'<>',
	'&',
	';',
	'(',
	')',
	'|',
	'<',
	'>'
]);
var LINE_TERMINATORS = /[\n\r\u2028\u2029]/;
var GLOB_SHELL_SPECIAL = /[\s#!"$&'():;<=>@\\^`|~]/g;

/** @type {typeof import('./quote')} */
module.exports = function quote(xs) {
	var sawComment = false;
	return xs.map(function (s) {
		if (sawComment && typeof s === 'string' && LINE_TERMINATORS.test(s)) {
			throw new TypeError('a token after a `comment` must not contain line terminators');
		}
		if (s === '') {
			return /** @type {const} */ ('\'\'');
		}
		if (s && typeof s === 'object') {
			if ('op' in s && s.op === 'glob') {
				if (typeof s.pattern !== 'string') {
					throw new TypeError('glob token requires a string `pattern`');
				}
				if (LINE_TERMINATORS.test(s.pattern)) {
					throw new TypeError('glob `pattern` must not contain line terminators');
				}
				if (s.pattern === '') {
					return /** @type {const} */ ('\'\'');
				}
				return s.pattern.replace(GLOB_SHELL_SPECIAL, '\\$&');
			}
			if ('op' in s && typeof s.op === 'string') {
				if (OPS.indexOf(s.op) < 0) {
					throw new TypeError('invalid `op` value: ' + JSON.stringify(s.op));
				}
				return s.op.replace(/[\s\S]/g, '\\$&');
			}
			if ('comment' in s && typeof s.comment === 'string') {
				if (LINE_TERMINATORS.test(s.comment)) {
					throw new TypeError('`comment` must not contain line terminators');
				}
				sawComment = true;
				return '#' + s.comment;
			}
			throw new TypeError('unrecognized object token shape');
		}
		if ((/'/).test(s) && (/!/).test(s)) {
			return "'" + s.replace(/'/g, "'\"'\"'") + "'";
		}
		if ((/["\s\\]/).test(s) && !(/'/).test(s)) {
			return "'" + s + "'";
		}
		if ((/["'\s]/).test(s)) {
			return '"' + s.replace(/(["\\$`])/g, '\\$1') + '"';
		}
		return String(s).replace(/([A-Za-z]:)?([#!"$&'()*,:;<=>?@[\\\]^`{|}~])/g, '$1\\$2');
	}).join(' ');
};


/***/ }),

/***/ 90597:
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

/***/ 69469:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  javascript: () => (/* binding */ javascript)
});

// EXTERNAL MODULE: ./src/languages/documents.ts
var documents = __webpack_require__(90597);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/model/check-names.ts
var check_names = __webpack_require__(16260);
// EXTERNAL MODULE: ./src/model/paths.ts
var model_paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/tools/flags.ts
var tools_flags = __webpack_require__(98280);
// EXTERNAL MODULE: ./src/tools/text/frames.ts
var text_frames = __webpack_require__(12037);
;// CONCATENATED MODULE: ./src/tools/tsc.ts


const DIAGNOSTIC = /^(?:(\S.*)\((\d+),(\d+)\): )?error (TS\d+): (.*)/;
/** Errors of syntax and of options. After any of them it checks no types. */
const BEFORE_TYPES = /^TS(1[01]\d\d|143\d|170\d\d|5\d{3}|605[39]|2688)$/;
const NO_INPUTS = 'TS18003';
function read({ stdout }) {
    const problems = [];
    for (const text of (0,text_frames/* linesOf */.Dx)(stdout)) {
        const [, path, line, column, rule, message = ''] = DIAGNOSTIC.exec(text) ?? [];
        const last = problems.at(-1);
        if (rule)
            problems.push({ path, line: Number(line) || undefined, column: Number(column) || undefined, rule, message });
        else if (last && /^ {2}\S/.test(text))
            last.message += ` ${text.trim()}`;
    }
    return { problems, halted: problems.length > 0 && problems.every(({ rule }) => BEFORE_TYPES.test(rule)) };
}
const compiler = (args) => ({
    name: 'tsc',
    install: 'npm install --save-dev typescript',
    scope: 'project',
    readsBuilds: true,
    check: (call) => [...args(call), '--pretty', 'false'],
    read,
    litter: ['tsconfig.tsbuildinfo'],
});
function tsc(words) {
    const args = (0,tools_flags/* wordsWithout */.IQ)(words, /^(-w|--watch|--pretty|--preserveWatchOutput)$/);
    return compiler(() => args);
}
/** Checks types and writes nothing into the tree, where an incremental project would keep its state. */
function typeCheck(config, incremental) {
    const args = ['--noEmit', '--emitDeclarationOnly', 'false', '--project', config];
    return {
        ...compiler(({ report }) => incremental ? [...args, '--incremental', '--tsBuildInfoFile', `${report}.tsbuildinfo`] : args),
        read(output) {
            const reading = read(output);
            const empty = reading.problems.length === 1 && reading.problems[0]?.rule === NO_INPUTS;
            return empty ? { problems: [], skipped: `${config} includes no files.` } : reading;
        },
    };
}

// EXTERNAL MODULE: ./src/languages/remember.ts
var remember = __webpack_require__(80116);
;// CONCATENATED MODULE: ./src/languages/javascript/manifest.ts


/** `within` without its normalising, which shows when a thousand packages are planned. */
const fileIn = (folder, name) => (folder === '.' ? name : `${folder}/${name}`);
function textEntries(...tables) {
    const entries = new Map();
    for (const table of tables.filter(Boolean))
        for (const [name, value] of Object.entries((0,documents/* tableOf */.c_)(table)))
            if (typeof value === 'string')
                entries.set(name, value);
    return entries;
}
/** A folder with no package.json reads as an empty one. */
const manifestIn = (0,remember/* perTree */.e)((tree, folder) => {
    const text = tree.text(fileIn(folder, 'package.json'));
    const parsed = (0,documents/* parseWith */.Ku)(JSON.parse, text);
    const fields = (0,documents/* tableOf */.c_)(parsed);
    const { name, scripts, dependencies, devDependencies, peerDependencies, optionalDependencies } = fields;
    return {
        name: typeof name === 'string' ? name : undefined,
        scripts: textEntries(scripts),
        dependencies: textEntries(peerDependencies, optionalDependencies, dependencies, devDependencies),
        fields,
        broken: text !== undefined && parsed === undefined,
    };
});

// EXTERNAL MODULE: ./src/languages/tree.ts
var languages_tree = __webpack_require__(6055);
// EXTERNAL MODULE: ./src/system/programs.ts
var programs = __webpack_require__(99784);
;// CONCATENATED MODULE: ./src/languages/javascript/installed.ts
// Finds what a project has installed. `npx` would fetch a stranger's package of the same name.







const modulesAbove = (0,remember/* perPlanning */.d)((tree, absolute) => {
    const own = (0,external_node_path_.join)(absolute, 'node_modules');
    const parent = (0,external_node_path_.dirname)(absolute);
    return [...((0,external_node_fs_.existsSync)(own) ? [own] : []), ...(parent === absolute ? [] : modulesAbove(tree, parent))];
});
const modulesOf = (0,remember/* perPlanning */.d)((tree, folder) => modulesAbove(tree, (0,external_node_path_.join)(tree.root, folder)));
const exists = (0,remember/* perPlanning */.d)((_, absolute) => (0,external_node_fs_.existsSync)(absolute));
const onPath = (0,remember/* perPlanning */.d)((_, name) => (0,programs/* programOnPath */.B)(name));
const binary = (0,remember/* perPlanning */.d)((_, key) => {
    const [modules = '', name = ''] = key.split('\0');
    return (0,programs/* programIn */.W)([(0,external_node_path_.join)(modules, '.bin')], name);
});
const hasPackage = (tree, folder, name) => modulesOf(tree, folder).some((modules) => exists(tree, (0,external_node_path_.join)(modules, name)));
const usesPlugAndPlay = (0,remember/* perPlanning */.d)((tree, workspace) => ['.pnp.cjs', '.pnp.js'].some((name) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(tree.root, workspace, name))));
/** PATH as a package manager gives it to a script. */
const scriptPath = (tree, folder) => [...modulesOf(tree, folder).map((modules) => (0,external_node_path_.join)(modules, '.bin')), process.env.PATH].join(external_node_path_.delimiter);
const PACKAGES = { tsc: 'typescript', biome: '@biomejs/biome' };
/** How to start a package's program in a folder: from the project's install, else from PATH. */
function programFor(tree, folder, workspace, name) {
    if (usesPlugAndPlay(tree, workspace) && onPath(tree, 'yarn')) {
        const declaredIn = (at) => manifestIn(tree, at).dependencies.has(PACKAGES[name] ?? name);
        if (name === 'node')
            return ['yarn', 'node'];
        if (declaredIn(folder))
            return ['yarn', 'run', '--binaries-only', name];
        if (declaredIn(workspace))
            return ['yarn', 'run', '--top-level', '--binaries-only', name];
    }
    const own = modulesOf(tree, folder).map((modules) => binary(tree, `${modules}\0${name}`));
    const program = own.find(Boolean) ?? onPath(tree, name);
    return program ? [program] : name === 'node' ? [process.execPath] : undefined;
}
/** From the package's manifest, which saves starting the program to ask. */
function installedVersion(tree, folder, name) {
    const modules = modulesOf(tree, folder).find((one) => binary(tree, `${one}\0${name}`));
    const manifest = modules && (0,documents/* parseWith */.Ku)(JSON.parse, (0,languages_tree/* textOnDisk */.c)(modules, `${PACKAGES[name] ?? name}/package.json`));
    return (0,documents/* stringsIn */.QQ)((0,documents/* valueAt */.fK)(manifest, 'version'))[0];
}

;// CONCATENATED MODULE: ./src/languages/javascript/package-managers.ts





const LOCKFILES = new Map([
    ['pnpm-lock.yaml', 'pnpm'],
    ['yarn.lock', 'yarn'],
    ['bun.lock', 'bun'],
    ['bun.lockb', 'bun'],
    ['package-lock.json', 'npm'],
    ['npm-shrinkwrap.json', 'npm'],
]);
/** Keeps a package manager from fetching a tool, installing unasked or editing package.json while it runs a script. */
const RESTRAINED = {
    npm_config_yes: 'false',
    npm_config_update_notifier: 'false',
    pnpm_config_verify_deps_before_run: 'false',
    COREPACK_ENABLE_AUTO_PIN: '0',
};
/** The package manager of a workspace's root: the declared one, else the lockfile's, else npm. */
const managerOf = (0,remember/* perTree */.e)((tree, folder) => {
    const has = (name) => tree.has(fileIn(folder, name));
    const [, declared, major] = /^(npm|pnpm|yarn|bun)@(\d+)/.exec(String(manifestIn(tree, folder).fields.packageManager)) ?? [];
    const lockers = [...LOCKFILES].flatMap(([file, name]) => (has(file) ? [name] : []));
    const name = declared ?? lockers[0] ?? (has('pnpm-workspace.yaml') ? 'pnpm' : 'npm');
    const berryLock = () => has('yarn.lock') && /^__metadata:/m.test(tree.text(fileIn(folder, 'yarn.lock')) ?? '');
    const berry = name === 'yarn' && (major ? Number(major) > 1 : has('.yarnrc.yml') || berryLock());
    return { name, berry, locked: lockers.includes(name) };
});
const HOW_TO_GET = {
    npm: 'install Node.js, which includes npm',
    pnpm: 'corepack enable, or npm install --global pnpm',
    yarn: 'corepack enable, or npm install --global yarn',
    bun: 'npm install --global bun',
};
function lacksDependencies({ path, workspace }, tree) {
    if (usesPlugAndPlay(tree, workspace))
        return false;
    const needed = (folder) => {
        const { dependencies, devDependencies } = manifestIn(tree, folder).fields;
        return Object.keys({ ...Object(dependencies), ...Object(devDependencies) });
    };
    return [path, workspace].some((folder) => needed(folder).some((name) => !hasPackage(tree, folder, name)));
}
/** Where npm, pnpm and Yarn 1 record what they installed. */
const RECORDS = { npm: '.package-lock.json', pnpm: '.pnpm/lock.yaml', yarn: '.yarn-integrity', bun: undefined };
const CHECKSUM = /\bsha512-[\w+/]{86}|(?<=\.tgz#)[\da-f]{40}/g;
/** A restored cache may hold the versions from before an update, and the tests would then say nothing about it. */
const isOutdated = (0,remember/* perPlanning */.d)((tree, workspace) => {
    const { name } = managerOf(tree, workspace);
    const record = RECORDS[name] && (0,languages_tree/* textOnDisk */.c)(tree.root, fileIn(workspace, `node_modules/${RECORDS[name]}`));
    if (!record)
        return false;
    const locks = [...LOCKFILES].map(([file, owner]) => (owner === name ? tree.text(fileIn(workspace, file)) : ''));
    const locked = new Set(locks.join('\n').match(CHECKSUM));
    return locked.size > 0 && (record.match(CHECKSUM) ?? []).some((checksum) => !locked.has(checksum));
});
function install(project, { tree }) {
    const { name, berry, locked } = managerOf(tree, project.workspace);
    if (!locked || !(lacksDependencies(project, tree) || isOutdated(tree, project.workspace)))
        return undefined;
    const frozen = name === 'npm' ? ['ci', '--no-audit', '--no-fund'] : ['install', berry ? '--immutable' : '--frozen-lockfile'];
    return {
        folder: project.workspace,
        commands: [[name, ...frozen]],
        // NODE_ENV=production would leave the tools out, and Husky's install step rewrites git's config.
        env: { NODE_ENV: 'development', HUSKY: '0', COREPACK_ENABLE_AUTO_PIN: '0' },
        install: HOW_TO_GET[name],
    };
}
function installsFrom(path, { workspace }, has) {
    const locks = [...LOCKFILES.keys()].map((name) => fileIn(workspace, name));
    return locks.includes(path) || ((0,model_paths/* nameOf */.Vb)(path) === 'package.json' && (0,model_paths/* isInside */.FK)(path, workspace) && !locks.some(has));
}

// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
// EXTERNAL MODULE: ./src/tools/text/failed-test.ts
var failed_test = __webpack_require__(75799);
// EXTERNAL MODULE: ./node_modules/shell-quote/index.js
var shell_quote = __webpack_require__(26591);
;// CONCATENATED MODULE: ./src/languages/javascript/script-line.ts
// Takes one line of `scripts` apart, where that can be done without changing what it means.


const ASSIGNMENT = /^([A-Za-z_]\w*)=(.*)$/s;
/** What these do lasts for the rest of the line. */
const SHELL_STATE = /^(cd|pushd|export|set|unset|source|\.|exit|exec|trap|umask|ulimit|if|for|while|!|\{)$/;
const LAUNCHER = /^((npx|bunx|pnpx)( (--no-install|--no|--yes|-y|--))*|(npm|pnpm|yarn) exec( --)?) (?!-)/;
const wholeLine = (line) => ({ line, env: {}, words: [], globs: [] });
function simple(all, globs) {
    const start = all.findIndex((word) => word !== 'cross-env' && word !== 'env' && !ASSIGNMENT.test(word));
    const assignments = all.slice(0, start).flatMap((word) => {
        const [, name, value = ''] = ASSIGNMENT.exec(word) ?? [];
        return name ? [[name, value]] : [];
    });
    const typed = start < 0 ? [] : all.slice(start);
    const launcher = LAUNCHER.exec(typed.join(' '))?.[0].trim().split(' ') ?? [];
    const [program = '', ...args] = typed.slice(launcher.length);
    return {
        line: typed.map((word) => (globs.includes(word) ? word : (0,shell/* quote */.h)(word))).join(' '),
        env: Object.fromEntries(assignments),
        words: [program.replace(/^(\.\.?\/)*node_modules\/\.bin\//, ''), ...args],
        globs,
    };
}
/** The commands of an `a && b` chain. Anything more, such as a pipe, a variable or a `cd`, keeps the line whole. */
function splitLine(line) {
    if (/[$`~\n]|%\w+%/.test(line))
        return [wholeLine(line)];
    const chain = [[]];
    const globs = [];
    for (const token of (0,shell_quote.parse)(line)) {
        if (typeof token === 'string')
            chain.at(-1)?.push(token);
        else if ('comment' in token)
            return [wholeLine(line)];
        else if (token.op === '&&')
            chain.push([]);
        else if (token.op !== 'glob')
            return [wholeLine(line)];
        else {
            chain.at(-1)?.push(token.pattern);
            globs.push(token.pattern);
        }
    }
    const commands = chain.map((words) => simple(words, globs));
    const isPlain = ({ words: [program] }) => !!program && !program.startsWith('-') && !SHELL_STATE.test(program);
    return commands.every(isPlain) ? commands : [wholeLine(line)];
}

;// CONCATENATED MODULE: ./src/languages/javascript/scripts.ts
// What a script comes down to, once its calls of other scripts are followed.




const KNOWN = ['prettier', 'eslint', 'biome', 'tsc', 'vitest', 'jest', 'mocha', 'node:test'];
/** Scripts that call each other can multiply without end. Past this many, the calls are left to the package manager. */
const MOST_CALLS = 200;
const RUNNER = /(?:^|node_modules\/(?:\.bin|\w+(?:\/bin)?)\/)_?(vitest|jest|mocha)(?:\.m?js)?$/;
const split = (0,once/* memoize */.B)(splitLine);
function recognise(words) {
    const [program = ''] = words;
    const from = (at, tool) => ({
        tool: KNOWN.find((known) => known === tool),
        launch: words.slice(0, at + 1),
        args: words.slice(at + 1),
    });
    if (/^(node|tsx)$/.test(program) && words.includes('--test'))
        return from(0, 'node:test');
    if (!/^(node|nyc|c8)$/.test(program))
        return from(0, program === '_mocha' ? 'mocha' : program);
    const runner = words.findIndex((word) => RUNNER.test(word));
    if (runner > 0)
        return from(runner, RUNNER.exec(words[runner] ?? '')?.[1]);
    return words.includes('--test') && words.includes('node') ? from(words.indexOf('node'), 'node:test') : from(0);
}
const namesMatching = (pattern, { lines }) => {
    const source = pattern.split('**').map((part) => part.split('*').map(failed_test/* escapeRegExp */.Nt).join('[^:]*'));
    return [...lines.keys()].filter((name) => new RegExp(`^${source.join('.*')}$`).test(name));
};
/** The scripts of the same package that a command calls, and the arguments that it adds. */
function callOf(words, scripts) {
    const [program = '', ...rest] = words.filter((word) => word !== '-s' && word !== '--silent' && word !== '--if-present');
    if (/^(run-s|run-p|npm-run-all2?)$/.test(program)) {
        const patterns = rest.filter((word) => !/^(-[pcln]+|--(parallel|serial|sequential|continue-on-error|print-\w+|aggregate-output))$/.test(word));
        const names = patterns.map((pattern) => namesMatching(pattern, scripts));
        return names.length > 0 && names.every((some) => some.length > 0) ? { names: names.flat(), extra: [] } : undefined;
    }
    const explicit = program === 'node' ? rest[0] === '--run' : /^run(-script)?$/.test(rest[0] ?? '');
    const implicit = /^(pnpm|yarn)$/.test(program) || (program === 'npm' && rest[0] === 'test');
    const [name = '', ...extra] = explicit ? rest.slice(1) : rest;
    if (!/^(npm|pnpm|yarn|bun|node)$/.test(program) || !(explicit || implicit) || !scripts.lines.has(name))
        return undefined;
    // Before `--`, a flag is npm's own, such as `--workspaces`.
    if (program === 'npm' && extra[0] !== '--' && extra.some((word) => word.startsWith('-')))
        return undefined;
    if (extra.some((word) => /^(-r|--recursive|--filter.*)$/.test(word)))
        return undefined;
    return { names: [name], extra: extra[0] === '--' ? extra.slice(1) : extra };
}
/** `yarn eslint` and `pnpm eslint` start the installed program when no script has that name. */
const withoutManager = (words) => {
    const rest = /^(yarn|pnpm|bun)$/.test(words[0] ?? '') ? words.slice(words[1] === 'run' ? 2 : 1) : [];
    return KNOWN.some((known) => known === rest[0]) ? rest : words;
};
function invocationsOf(script, scripts) {
    let calls = 0;
    function follow(name, extra, env, before) {
        const via = [...before, name];
        const own = (part, added = []) => {
            const line = scripts.lines.get(part)?.trim();
            if (!line)
                return [];
            return split([line, ...added.map((word) => (0,shell/* quote */.h)(word))].join(' ')).flatMap((command) => {
                const merged = { ...env, ...command.env };
                const call = callOf(command.words, scripts);
                if (call && !call.names.some((called) => via.includes(called)) && ++calls < MOST_CALLS)
                    return call.names.flatMap((called) => follow(called, call.extra, merged, via));
                return [{ ...command, env: merged, via, ...recognise(call ? [] : withoutManager(command.words)) }];
            });
        };
        return scripts.hooks ? [...own(`pre${name}`), ...own(name, extra), ...own(`post${name}`)] : own(name, extra);
    }
    return follow(script, [], {}, []);
}
/** A tool as a project would start it that has chosen it with no script. */
const plainly = (tool, ...args) => ({
    ...wholeLine(''),
    via: [],
    tool,
    launch: [tool],
    args,
});

;// CONCATENATED MODULE: ./src/languages/javascript/script-roles.ts




/** By preference: one that only checks comes before one that writes. */
const SCRIPT_NAMES = {
    formatter: 'format:check check:format format-check check-format fmt:check prettier:check lint:format lint:prettier format fmt prettier'.split(' '),
    linter: ['lint:check', 'check:lint', 'lint', 'lint:ci', 'lint:eslint', 'lint:js', 'eslint'],
    build: ['build'],
    tests: ['test', 'test:ci', 'test:unit'],
};
const TYPE_SCRIPTS = ['typecheck', 'type-check', 'check-types', 'check:types', 'check:type', 'test:types'];
/** Scripts that often hold a formatter or a linter among other things. */
const MIXED = ['lint', 'check', 'test', 'format'];
const FAN_OUT = /(^|[\s;&|(])(pnpm\s[^&|;]*?(?<=\s)(-r|--recursive|--filter|-F|recursive)|(npm|bun)\s[^&|;]*?(?<=\s)(--workspaces?|-ws?|--filter|-F)|yarn workspaces?|turbo|nx|lerna|wsrun|lage|moon)([\s=]|$)/;
const fansOut = ({ line }) => FAN_OUT.test(line);
const isPlaceholder = (line) => /^echo\b[^&|;>]*\bno tests?\b[^&|;>]*((&&|;)\s*exit \d)?\s*$/i.test(line);
function hasScript({ tree, folder }, script) {
    const line = manifestIn(tree, folder).scripts.get(script)?.trim();
    return !!line && !isPlaceholder(line);
}
const commandsOf = (at, script) => hasScript(at, script)
    ? invocationsOf(script, {
        lines: manifestIn(at.tree, at.folder).scripts,
        hooks: !managerOf(at.tree, at.workspace).berry,
    })
    : [];
/** Whether it starts a known tool of this check. */
function serves({ tool, args: [command] }, check) {
    if (tool !== 'biome')
        return tool === (check === 'formatter' ? 'prettier' : 'eslint');
    return command === 'check' || command === 'ci' || command === (check === 'formatter' ? 'format' : 'lint');
}
/** Whether another check's script led to this command. */
const comesThrough = ({ via }, other, at) => via.slice(1).includes(SCRIPT_NAMES[other].find((name) => hasScript(at, name)) ?? '');
/** Old lint, or an old failed test, must not block as a broken build. What a later command may need stays. */
function builds(command, at) {
    const { tool = '', via, args } = command;
    if (tool === 'tsc')
        return true;
    if (comesThrough(command, 'formatter', at) || comesThrough(command, 'linter', at))
        return false;
    if (/^(vitest|jest|mocha|node:test)$/.test(tool))
        return !comesThrough(command, 'tests', at);
    if (!serves(command, 'formatter') && !serves(command, 'linter'))
        return true;
    if (via[0] !== 'build' || comesThrough(command, 'tests', at))
        return false;
    // ESLint's config chooses it as the linter, unless a script has chosen another.
    const isTheLinter = shareOf(at, 'linter')?.commands.some((other) => other.tool === tool) ?? true;
    return tool !== 'eslint' || !isTheLinter || args.some((word) => /^(-c|--config.*|--fix)$/.test(word));
}
/** A `test` that calls `lint` must not fail the tests for old lint, so each command goes to one check only. */
function belongs(command, check, at) {
    if (check === 'build')
        return builds(command, at);
    if (serves(command, 'formatter') || serves(command, 'linter'))
        return check !== 'tests' && serves(command, check);
    const through = (other) => other !== check && comesThrough(command, other, at);
    if (through('formatter') || (check === 'tests' && through('linter')))
        return false;
    // With no build script, the type check is the build.
    const checksTypes = command.tool === 'tsc' && (check !== 'tests' || command.args.includes('--noEmit'));
    return !checksTypes || hasScript(at, 'build');
}
function findShare(at, check, names) {
    for (const script of names) {
        const all = commandsOf(at, script);
        const commands = all.filter((command) => belongs(command, check, at));
        if (commands.length > 0)
            return { script, commands, whole: commands.length === all.length };
    }
    if (check !== 'formatter' && check !== 'linter')
        return undefined;
    for (const script of MIXED) {
        const commands = commandsOf(at, script).filter((command) => serves(command, check));
        if (commands.length > 0)
            return { script, commands, whole: false };
    }
    return undefined;
}
const sharesByScripts = (0,remember/* perTree */.e)(() => new Map());
/** Most members of a workspace have the same scripts. */
const sharesIn = (0,remember/* perTree */.e)((tree, folder) => sharesByScripts(tree, JSON.stringify([...manifestIn(tree, folder).scripts])));
/** The first of these scripts that has something for the check. */
function shareOf(at, check, names = SCRIPT_NAMES[check]) {
    const shares = sharesIn(at.tree, at.folder);
    const key = `${at.workspace} ${check} ${names === SCRIPT_NAMES[check] ? '' : names}`;
    if (!shares.has(key))
        shares.set(key, findShare(at, check, names));
    return shares.get(key);
}

// EXTERNAL MODULE: ./src/tools/chain.ts + 1 modules
var chain = __webpack_require__(73);
;// CONCATENATED MODULE: ./src/tools/package-script.ts

function packageScript(name, check, command, fix) {
    return {
        name,
        install: 'install Node.js and the package manager that the project uses',
        scope: 'project',
        check: () => command,
        ...(fix && { fix: () => fix }),
        read: (check === 'tests' ? chain/* readTestLine */.ZJ : chain/* readChain */.UM)(typeof command === 'string' ? command : ''),
        rewrites: check === 'formatter' || check === 'linter',
    };
}

// EXTERNAL MODULE: ./src/tools/free-text.ts + 1 modules
var free_text = __webpack_require__(89731);
// EXTERNAL MODULE: ./src/tools/tool.ts
var tool = __webpack_require__(59601);
;// CONCATENATED MODULE: ./src/tools/biome.ts




const EXTENSIONS = '.js .mjs .cjs .jsx .ts .mts .cts .tsx .json .jsonc .css .graphql .gql .vue .svelte .astro .html';
const VALUED = /^--(config-path|reporter(-file)?|max-diagnostics|diagnostic-level|log-\w+|colors|only|skip|since|threads|line-(width|ending)|indent-\w+|quote-\w+|semicolons|trailing-commas?|[\w-]+-enabled)$/;
const REPLACED = /^--(write|fix|apply(-unsafe)?|unsafe|reporter.*|max-diagnostics|colors|changed|staged|since|threads|verbose|watch|no-errors-on-unmatched|files-ignore-unknown|formatter-enabled)$/;
const LINT_ONLY = /^--(only|skip|error-on-warnings|enforce-assist|(linter|assists?|organize-imports)-enabled)$/;
const biomeArguments = (words) => (0,tools_flags/* splitArguments */.vj)(words, (flag) => VALUED.test(flag));
const ANNOTATION = /^::(\w+) title=(.*?),file=(.*),line=(\d+),endLine=(\d+),col=(\d+),endColumn=\d+::(.*)/;
const unescaped = (text) => text.replace(/%(25|0A|0D|3A|2C)/g, decodeURIComponent);
function biome_read(output, warningsFail) {
    const problems = (0,text_frames/* linesOf */.Dx)((0,free_text/* consoleOf */.Fl)(output)).flatMap((text) => {
        const [, level, rule, file = '', line, endLine, column, message = ''] = ANNOTATION.exec(text) ?? [];
        const path = unescaped(file);
        if (rule === undefined)
            return [];
        if (rule === 'format') {
            const differs = !/aborted|parsing errors/.test(message);
            return differs ? [{ path, rule: tool/* UNFORMATTED */.Kv, message: 'Not formatted as Biome would format it.' }] : [];
        }
        const warning = level === 'notice' || (level === 'warning' && !warningsFail);
        const place = { path, line: Number(line) || undefined, endLine: Number(endLine) || undefined };
        return [{ ...place, column: Number(column) || undefined, rule, message: unescaped(message), warning }];
    });
    if (output.code === 0 || problems.some(({ warning }) => !warning))
        return { problems };
    if (/No files were processed/.test((0,free_text/* consoleOf */.Fl)(output)))
        return { problems, skipped: 'Biome ignores the changed files.' };
    return (0,free_text/* brokenBy */.RA)(output);
}
function biome(name, command) {
    // Its JSON report changes between patch releases; the annotations have stayed the same since version 1.
    const flags = [...command, '--reporter=github', '--max-diagnostics=none', '--files-ignore-unknown=true'];
    return {
        name,
        install: 'npm install --save-dev @biomejs/biome',
        understands: EXTENSIONS.split(' '),
        check: ({ files }) => [...flags, ...files],
        fix: ({ files }) => [...flags, '--write', ...files],
        read: (output) => biome_read(output, command.includes('--error-on-warnings')),
    };
}
const biomeFormat = (args) => biome('biome format', ['format', ...(0,tools_flags/* flagsWithout */.i)(args, new RegExp(`${REPLACED.source}|${LINT_ONLY.source}`))]);
/** `biome check` also holds the order of imports, which `biome lint` leaves alone. */
const biomeLint = (args, command) => biome('biome lint', [
    ...(command === 'check' ? ['check', '--formatter-enabled=false'] : ['lint']),
    ...(0,tools_flags/* flagsWithout */.i)(args, REPLACED),
]);

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
;// CONCATENATED MODULE: ./src/tools/eslint.ts



const eslint_VALUED = /^(-[cfo]|--(config|env|ext|global|parser|parser-options|plugin|rule|rulesdir|resolve-plugins-relative-to|fix-type|ignore-(path|pattern)|max-warnings|format|output-file|cache-(file|location|strategy)|report-unused-(disable-directives-severity|inline-configs)|flag|concurrency|suppress-rule|suppressions-location))$/;
// Its own count of warnings would include the notices about ignored files, which a folder argument never draws.
const eslint_REPLACED = /^(-[fo]|--(fix.*|format|output-file|cache.*|max-warnings|color|no-warn-ignored|suppress-(all|rule)|prune-suppressions))$/;
const eslintArguments = (words) => (0,tools_flags/* splitArguments */.vj)(words, (flag) => eslint_VALUED.test(flag));
const Message = schemas/* object */.Ikc({
    ruleId: schemas/* string */.YjP().nullish(),
    severity: schemas/* number */.aig(),
    message: schemas/* string */.YjP(),
    line: schemas/* number */.aig().nullish(),
    endLine: schemas/* number */.aig().nullish(),
    column: schemas/* number */.aig().nullish(),
    fatal: schemas/* boolean */.zMY().optional(),
});
const Report = schemas/* array */.YOg(schemas/* object */.Ikc({ filePath: schemas/* string */.YjP(), messages: schemas/* array */.YOg(Message) }));
const isIgnoredNotice = ({ ruleId, message }) => !ruleId && message.startsWith('File ignored');
function eslint_read(output, maxWarnings) {
    const { code, report } = output;
    if (code > 1 || report === undefined)
        return (0,free_text/* brokenBy */.RA)(output);
    const linted = Report.parse(JSON.parse(report)).filter(({ messages }) => !messages.some(isIgnoredNotice));
    const messages = linted.flatMap(({ filePath, messages }) => messages.map((message) => ({ filePath, ...message })));
    const tooMany = maxWarnings >= 0 && messages.filter(({ severity }) => severity === 1).length > maxWarnings;
    const problems = messages.map(({ filePath, ruleId, severity, message, line, endLine, column, fatal }) => ({
        path: filePath,
        line: line || undefined,
        endLine: endLine || undefined,
        column: column || undefined,
        rule: ruleId ?? (fatal ? 'syntax' : 'directive'),
        message,
        warning: severity === 1 && !tooMany,
    }));
    return { problems, ...(linted.length === 0 && report !== '[]' && { skipped: 'ESLint ignores the changed files.' }) };
}
function eslint(args, understands) {
    const flags = (0,tools_flags/* flagsWithout */.i)(args, eslint_REPLACED);
    const maxWarnings = Number((0,tools_flags/* valuesOf */.sm)(args, '--max-warnings').at(-1) ?? -1);
    return {
        name: 'eslint',
        install: 'npm install --save-dev eslint',
        understands,
        readsBuilds: true,
        check: ({ files, report }) => [...flags, '--format=json', `--output-file=${report}`, ...files],
        fix: ({ files }) => [...flags, '--fix', ...files],
        read: (output) => eslint_read(output, maxWarnings),
    };
}

// EXTERNAL MODULE: ./src/tools/text/totals.ts
var text_totals = __webpack_require__(47200);
;// CONCATENATED MODULE: ./src/tools/jest-report.ts
// The JSON report of Jest, which Vitest writes too.






const Assertion = schemas/* object */.Ikc({
    fullName: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    location: schemas/* object */.Ikc({ line: schemas/* number */.aig() }).nullish(),
    failureMessages: schemas/* array */.YOg(schemas/* string */.YjP().nullable()).nullish(),
});
const Suite = schemas/* object */.Ikc({
    name: schemas/* string */.YjP(),
    status: schemas/* string */.YjP(),
    message: schemas/* string */.YjP().nullish(),
    assertionResults: schemas/* array */.YOg(Assertion),
});
const jest_report_Report = schemas/* object */.Ikc({ testResults: schemas/* array */.YOg(Suite) });
const SEPARATOR = ' > ';
/** These fail the run and are missing from the report. */
const OUTSIDE_TESTS = /^.*(?:coverage threshold for .* not met|does not meet .*threshold|Vitest caught \d+ unhandled).*/gim;
const fromFolder = (cwd, path) => (0,external_node_path_.relative)(cwd, path).replaceAll('\\', '/');
function readSuite({ name, status, message, assertionResults }, cwd) {
    const path = fromFolder(cwd, name);
    const tests = assertionResults.map((test) => ({ ...test, name: `${path}${SEPARATOR}${test.fullName.trim()}` }));
    const problems = tests
        .filter((test) => test.status === 'failed')
        .map(({ name, failureMessages, location }) => {
        const trace = failureMessages?.join('\n') ?? '';
        return (0,failed_test/* failedTest */.sf)(name, { path, line: (0,text_frames/* lineIn */.Wg)(trace, path) ?? location?.line }, trace);
    });
    if (status === 'failed' && problems.length === 0) {
        const trace = (message ?? '').replace(/^\s*● Test suite failed to run/, '');
        problems.push((0,failed_test/* failedTest */.sf)(path, { path, line: (0,text_frames/* lineIn */.Wg)(trace, path) }, trace));
    }
    return { tests, problems };
}
function readJestReport(output, { cwd }) {
    if (output.report === undefined)
        return (0,free_text/* brokenBy */.RA)(output);
    const suites = jest_report_Report.parse(JSON.parse(output.report)).testResults.map((suite) => readSuite(suite, cwd));
    const all = suites.flatMap(({ tests }) => tests);
    const failures = suites.flatMap(({ problems }) => problems);
    const passedNames = all.filter(({ status }) => status === 'passed').map(({ name }) => name);
    const skipped = all.filter(({ status }) => status !== 'passed' && status !== 'failed').length;
    const text = (0,free_text/* consoleOf */.Fl)(output);
    const others = output.code === 0 ? [] : [...text.matchAll(OUTSIDE_TESTS)];
    return {
        problems: [...failures, ...others.map(({ index }) => ({ rule: 'test-run', message: (0,failed_test/* gist */.gK)(text.slice(index)) }))],
        tests: { passed: passedNames.length, failed: failures.length, skipped, passedNames, coverage: (0,text_totals/* coverageIn */.G)(text) },
        ...(output.code === 0 && passedNames.length + failures.length === 0 && { skipped: free_text/* NO_TESTS */.q0 }),
    };
}
/** The files of the failed tests, and a pattern for their names. Undefined when a whole file failed. */
function jestSelection(failed) {
    const tests = (0,failed_test/* selectable */.rb)(failed)?.map((name) => name.split(SEPARATOR));
    if (!tests || tests.some((parts) => parts.length < 2))
        return undefined;
    return {
        files: [...new Set(tests.map(([file = '']) => file))],
        pattern: `^ ?(?:${tests.map(([, ...name]) => (0,failed_test/* escapeRegExp */.Nt)(name.join(SEPARATOR))).join('|')}) *$`,
    };
}

;// CONCATENATED MODULE: ./src/tools/jest.ts



// With `--bail`, a retry of the failed test alone would leave the tests after it unrun.
const SWITCHES = /^(-[ubo]|--(watch(All)?|updateSnapshot|bail|json|ci|onlyChanged|passWithNoTests))$/;
const NAME_FILTER = /^(-t|--testNamePattern)(=|$)/;
function jest(words) {
    const own = (0,tools_flags/* wordsWithout */.IQ)(words, SWITCHES, /^--outputFile$/);
    const ours = (report) => [
        ...['--ci', '--bail=0', '--passWithNoTests', '--json', '--testLocationInResults'],
        `--outputFile=${report}`,
    ];
    return {
        name: 'jest',
        install: 'npm install --save-dev jest',
        check: ({ report }) => [...own, ...ours(report)],
        retry(failed, { report }) {
            const chosen = own.some((word) => NAME_FILTER.test(word) || word === '--') ? undefined : jestSelection(failed);
            if (!chosen)
                return undefined;
            // Files go first, where no flag that takes a list can swallow them. A few tests would miss a coverage threshold.
            const rest = (0,tools_flags/* wordsWithout */.IQ)(own, /^--(coverage|collectCoverage)$/);
            const files = chosen.files.map((file) => (0,failed_test/* escapeRegExp */.Nt)(file).replaceAll('\\/', '/'));
            return [...files, ...rest, ...ours(report), '--coverage=false', `--testNamePattern=${chosen.pattern}`];
        },
        read: readJestReport,
    };
}

;// CONCATENATED MODULE: ./src/tools/mocha.ts







const mocha_SWITCHES = /^(-[wb]|--(watch|bail|exit))$/;
const mocha_VALUED = /^(-[RO]|--reporter(-options?)?)$/;
const mocha_NAME_FILTER = /^(-[gfi]|--(f?grep|invert))(=|$)/;
const Test = schemas/* object */.Ikc({
    fullTitle: schemas/* string */.YjP(),
    file: schemas/* string */.YjP().nullish(),
    err: schemas/* object */.Ikc({ message: schemas/* unknown */.L5J().optional(), stack: schemas/* unknown */.L5J().optional() }).optional(),
});
const mocha_Report = schemas/* object */.Ikc({ passes: schemas/* array */.YOg(Test), pending: schemas/* array */.YOg(Test), failures: schemas/* array */.YOg(Test) });
/** Before version 9.1 the report goes to standard output, among what the tests print. */
function printedReport(stdout) {
    const start = stdout.lastIndexOf('{\n  "stats": {');
    return start < 0 ? undefined : stdout.slice(start, stdout.indexOf('\n}', start) + 2);
}
function unloaded(output) {
    const text = (0,free_text/* consoleOf */.Fl)(output);
    if (/^Error: No test files found/m.test(text))
        return { problems: [], skipped: free_text/* NO_TESTS */.q0 };
    const place = (0,text_frames/* failingPlace */.kw)(text);
    const error = /^.*\w*Error\b[\s\S]*/m.exec(text)?.[0];
    if (place.path && error)
        return { problems: [{ ...place, rule: 'test-run', message: (0,failed_test/* gist */.gK)(error) }] };
    return output.code === 0 ? (0,free_text/* brokenBy */.RA)(output) : (0,free_text/* readTestText */.kq)(output);
}
function mocha_read(output, { cwd }) {
    const json = output.report ?? printedReport(output.stdout);
    if (json === undefined)
        return unloaded(output);
    const { passes, pending, failures } = mocha_Report.parse(JSON.parse(json));
    const problems = failures.map(({ fullTitle, file, err }) => {
        const place = (0,text_frames/* failingPlace */.kw)(String(err?.stack), file ? fromFolder(cwd, file) : undefined);
        return (0,failed_test/* failedTest */.sf)(fullTitle, place, String(err?.message ?? ''));
    });
    const passedNames = passes.map(({ fullTitle }) => fullTitle);
    const coverage = (0,text_totals/* coverageIn */.G)((0,free_text/* consoleOf */.Fl)(output));
    return {
        problems,
        tests: { passed: passes.length, failed: failures.length, skipped: pending.length, passedNames, coverage },
        ...(output.code === 0 && passes.length + failures.length === 0 && { skipped: free_text/* NO_TESTS */.q0 }),
    };
}
function mocha(words) {
    const own = (0,tools_flags/* wordsWithout */.IQ)(words, mocha_SWITCHES, mocha_VALUED);
    // A timer that a test left behind would keep it running after the last test.
    const check = ({ report }) => [
        ...['--no-bail', '--no-watch', '--exit', '--reporter=json', `--reporter-option=output=${report}`],
        ...own,
    ];
    return {
        name: 'mocha',
        install: 'npm install --save-dev mocha',
        check,
        retry(failed, call) {
            const names = own.some((word) => mocha_NAME_FILTER.test(word)) ? undefined : (0,failed_test/* selectable */.rb)(failed);
            // A failed hook keeps the rest of its suite from running.
            if (!names || names.some((name) => /"(before|after) (all|each)" hook|^Uncaught error/.test(name)))
                return undefined;
            return [`--grep=^(?:${names.map(failed_test/* escapeRegExp */.Nt).join('|')})$`, ...check(call)];
        },
        read: mocha_read,
    };
}

// EXTERNAL MODULE: ./src/tools/text/tap.ts
var tap = __webpack_require__(54286);
;// CONCATENATED MODULE: ./src/tools/node-test.ts








const node_test_VALUED = /^(-[rC]|--(require|import|(experimental-)?loader|conditions|env-file(-if-exists)?|disable-warning|tsconfig|watch-path|(experimental-)?test-(reporter(-destination)?|(name|skip)-pattern|concurrency|timeout|shard|isolation|global-setup|coverage-\w+)))$/;
const node_test_REPLACED = /^--(watch.*|test-reporter.*|test-update-snapshots)$/;
function node_test_read(output, { cwd }) {
    const { code, stdout } = output;
    const lines = (0,text_frames/* linesOf */.Dx)(stdout);
    const totals = (0,text_totals/* totalsIn */.d)(lines);
    if (!totals)
        return (0,free_text/* brokenBy */.RA)(output);
    const { problems, passedNames } = (0,tap/* tapResults */.S)(lines);
    // A file that did not load is a test named by its absolute path, and its error is printed as comments.
    const local = (name) => ((0,external_node_path_.isAbsolute)(name) ? fromFolder(cwd, name) : name);
    const printed = stdout.replace(/^ *# /gm, '').replace(/^ *location: .*/gm, '');
    return {
        problems: problems.map(({ test = '', ...problem }) => (0,external_node_path_.isAbsolute)(test)
            ? {
                ...problem,
                test: local(test),
                line: (0,text_frames/* lineIn */.Wg)(printed, test),
                message: `${local(test)} failed outside its tests.`,
            }
            : { ...problem, test }),
        tests: { ...totals, passedNames: passedNames.map(local), coverage: (0,text_totals/* coverageIn */.G)(stdout) },
        ...(code === 0 && totals.passed === 0 && { skipped: free_text/* NO_TESTS */.q0 }),
    };
}
/** `words` follow `node` or `tsx`, and hold `--test`. */
function nodeTest(words) {
    const args = (0,tools_flags/* splitArguments */.vj)(words, (flag) => node_test_VALUED.test(flag));
    const flags = [...(0,tools_flags/* flagsWithout */.i)(args, node_test_REPLACED), '--test-reporter=tap'];
    return {
        name: 'node:test',
        install: 'install Node.js 20 or later',
        check: () => [...flags, ...args.paths],
        // By file, since a name pattern misses a test whose parent does not match it too.
        retry(failed) {
            const files = failed.flatMap(({ path }) => (path && /[._-]test\.\w+$/.test(path) ? [path] : []));
            const whole = !(0,failed_test/* selectable */.rb)(failed) || files.length < failed.length || flags.some((flag) => /coverage/.test(flag));
            return whole ? undefined : [...flags, ...new Set(files)];
        },
        read: node_test_read,
    };
}

;// CONCATENATED MODULE: ./src/tools/prettier.ts





const prettier_EXTENSIONS = /^\.([cm]?[jt]s|[jt]sx|json[5c]?|css|scss|less|html?|vue|mdx?|markdown|ya?ml|graphql|gql|hbs|handlebars)$/;
const LOCKFILE = /^(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml)$/;
const prettier_VALUED = /^--(config|config-precedence|ignore-path|plugin|plugin-search-dir|parser|log-?level|cache-(location|strategy)|(print|tab)-width|trailing-comma|arrow-parens|end-of-line|(prose|object)-wrap|quote-props|html-whitespace-sensitivity|embedded-language-formatting)$/;
const prettier_REPLACED = /^(-[wcl]|--(write|check|list-different|log-?level|cache.*))$/;
const prettierArguments = (words) => (0,tools_flags/* splitArguments */.vj)(words, (flag) => prettier_VALUED.test(flag));
const withoutDebug = (text) => text.replace(/^\[debug\].*\n?/gm, '');
function prettier_read(all) {
    const log = (0,free_text/* consoleOf */.Fl)(all);
    if (all.code === 0 && /^\[debug\] /m.test(log) && !/^\[debug\] (resolve|load) config/m.test(log))
        return { problems: [], skipped: 'Prettier ignores the changed files.' };
    const output = { ...all, stdout: withoutDebug(all.stdout), stderr: withoutDebug(all.stderr) };
    const { code, stdout, stderr } = output;
    const unformatted = (0,text_frames/* linesOf */.Dx)(stdout)
        .filter(Boolean)
        .map((path) => ({ path, rule: tool/* UNFORMATTED */.Kv, message: 'Not formatted as Prettier would format it.' }));
    const unparsed = [...stderr.matchAll(/^\[error\] (.+?): (\w*Error: .*?)(?: \((\d+):(\d+)\))?$/gm)].map(([, path, message = '', line, column]) => ({
        path,
        line: Number(line) || undefined,
        column: Number(column) || undefined,
        rule: 'syntax',
        message,
    }));
    if (code > 1 && unparsed.length === 0)
        return (0,free_text/* brokenBy */.RA)(output);
    // A plugin or a config file may print too, and exit 0 means that no file differs.
    return { problems: code === 0 ? [] : [...unformatted, ...unparsed] };
}
/** `plugged` are the extensions that the project's plugins add. */
function prettier(args, plugged, version) {
    // Only its debug log tells a file that it ignores from one that is formatted: it looks up a config for the latter.
    const debug = () => args.flags.flat().includes('--no-config')
        ? []
        : [/^[12]\./.test(version() ?? '') ? '--loglevel=debug' : '--log-level=debug'];
    const flags = [...(0,tools_flags/* flagsWithout */.i)(args, prettier_REPLACED), '--ignore-unknown'];
    return {
        name: 'prettier',
        install: 'npm install --save-dev prettier',
        understands: (path) => (prettier_EXTENSIONS.test((0,model_paths/* extensionOf */.je)(path)) || plugged.includes((0,model_paths/* extensionOf */.je)(path))) && !LOCKFILE.test((0,model_paths/* nameOf */.Vb)(path)),
        check: ({ files }) => ['--list-different', ...debug(), ...flags, ...files],
        fix: ({ files }) => ['--write', ...flags, ...files],
        read: prettier_read,
    };
}

// EXTERNAL MODULE: ./src/tools/text/failures.ts
var failures = __webpack_require__(92012);
;// CONCATENATED MODULE: ./src/tools/vitest.ts





const vitest_SWITCHES = /^(-[wu]|--(watch|run|ui|update|bail|passWithNoTests))$/;
const vitest_VALUED = /^--(reporter|outputFile(\.\w+)?)$/;
const vitest_NAME_FILTER = /^(-t|--testNamePattern)(=|$)/;
/** For a file that did not load, only the console has the trace. */
function vitest_read(output, call) {
    const reading = readJestReport(output, call);
    if (reading.problems.every(({ line }) => line !== undefined))
        return reading;
    const printed = (0,failures/* failuresIn */.x)((0,text_frames/* linesOf */.Dx)((0,free_text/* consoleOf */.Fl)(output)));
    const lineOf = (path) => printed.find((one) => one.path === path && one.line)?.line;
    return { ...reading, problems: reading.problems.map((one) => ({ ...one, line: one.line ?? lineOf(one.path) })) };
}
function vitest(words) {
    const own = (0,tools_flags/* wordsWithout */.IQ)(/^(run|watch|dev)$/.test(words[0] ?? '') ? words.slice(1) : words, vitest_SWITCHES, vitest_VALUED);
    const ours = (report) => [
        ...['--bail=0', '--passWithNoTests', '--reporter=dot', '--reporter=json'],
        `--outputFile.json=${report}`,
    ];
    return {
        name: 'vitest',
        install: 'npm install --save-dev vitest',
        check: ({ report }) => ['run', ...own, ...ours(report)],
        retry(failed, { report }) {
            const chosen = own.some((word) => vitest_NAME_FILTER.test(word)) ? undefined : jestSelection(failed);
            if (!chosen)
                return undefined;
            const rest = (0,tools_flags/* wordsWithout */.IQ)(own, /^--coverage(\.enabled)?$/);
            const narrowing = ['--coverage.enabled=false', `--testNamePattern=${chosen.pattern}`];
            return ['run', ...chosen.files, ...rest, ...ours(report), ...narrowing];
        },
        read: vitest_read,
    };
}

// EXTERNAL MODULE: ./node_modules/picomatch/index.js
var picomatch = __webpack_require__(14006);
var picomatch_default = /*#__PURE__*/__webpack_require__.n(picomatch);
;// CONCATENATED MODULE: ./src/languages/javascript/config-files.ts


const CONFIGS = {
    prettier: /^(\.prettierrc(\.\w+)?|prettier\.config\.[cm]?[jt]s)$/,
    eslint: /^eslint\.config\.[cm]?[jt]s$/,
    eslintrc: /^\.eslintrc(\.(c?js|json|ya?ml))?$/,
    biome: /^\.?biome\.jsonc?$/,
};
const MANIFEST_KEYS = { prettier: 'prettier', eslintrc: 'eslintConfig' };
const OTHER_CONFIGS = /^(\.(prettier|eslint)ignore|\.editorconfig|eslint-suppressions\.json|[jt]sconfig(\..+)?\.json|(jest|vitest)\.(config|workspace)\.\w+|\.mocharc\.\w+|\.(nycrc|c8rc)(\.\w+)?)$/;
const isToolConfig = (name) => OTHER_CONFIGS.test(name) || Object.values(CONFIGS).some((pattern) => pattern.test(name));
const configsIn = (0,remember/* perTree */.e)((tree, folder) => tree.namesIn(folder).filter(isToolConfig));
/** The path of the file in this folder that configures the tool. */
function configIn(tree, folder, tool) {
    const name = configsIn(tree, folder).find((one) => CONFIGS[tool].test(one));
    const key = MANIFEST_KEYS[tool];
    const inManifest = key !== undefined && manifestIn(tree, folder).fields[key] !== undefined;
    return name ? fileIn(folder, name) : inManifest ? fileIn(folder, 'package.json') : undefined;
}

;// CONCATENATED MODULE: ./src/languages/javascript/reach.ts
// Which files a formatter or linter would get from the project's own script.







/** Whether a file lies in what these path arguments name. With none, that is the whole folder. */
function limitTo(folder, paths) {
    const compile = (globs) => {
        const full = globs.map((glob) => (0,model_paths/* within */.ux)(folder, glob.replaceAll('\\', '/')));
        const matches = (0,once/* once */.O)(() => picomatch_default()(full.flatMap((glob) => [glob, `${glob}/**`]), { dot: true }));
        return (file) => full.some((path) => (0,model_paths/* isInside */.FK)(file, path)) || matches()(file);
    };
    const named = paths.filter((path) => !path.startsWith('!'));
    const included = compile(named.length > 0 ? named : ['.']);
    const excluded = compile(paths.filter((path) => path.startsWith('!')).map((path) => path.slice(1)));
    return (file) => included(file) && !excluded(file);
}
/** Whether these path arguments can name a file of the project. */
const reaches = (folder, paths, project) => paths.length === 0 ||
    paths.some((path) => {
        const base = (0,model_paths/* within */.ux)(folder, picomatch_default().scan(path).base || '.');
        return !path.startsWith('!') && ((0,model_paths/* isInside */.FK)(project, base) || (0,model_paths/* isInside */.FK)(base, project));
    });
const SCRIPTS = ['.js', '.mjs', '.cjs', '.jsx'];
const TYPED = ['.ts', '.tsx', '.mts', '.cts'];
const COMPONENTS = ['.vue', '.svelte', '.astro'];
const PLUGGED = ['.json', '.jsonc', '.md', '.mdx', '.css', '.html', '.yml', '.yaml', '.graphql', '.toml'];
const extensionsIn = (0,remember/* perTree */.e)((tree, folder) => {
    const textOf = (kind) => (0,model_paths/* upwardFrom */.gE)(folder).flatMap((above) => {
        const config = configIn(tree, above, kind);
        return config ? [tree.text(config) ?? ''] : [];
    });
    const [flat] = textOf('eslint');
    // A flat config declines the files that it has no rules for, so too many only cost a start.
    if (flat !== undefined) {
        const named = (extension) => new RegExp(String.raw `(\*\.|[{,])${extension.slice(1)}\b`).test(flat);
        return [
            ...SCRIPTS,
            ...TYPED,
            ...COMPONENTS,
            ...PLUGGED.filter((one) => named(one) || (one === '.md' && /markdown/.test(flat))),
        ];
    }
    // With an eslintrc, any file that is named is parsed as JavaScript.
    const legacy = textOf('eslintrc').join('\n');
    const typed = /typescript|\.tsx?\b/.test(legacy) ||
        (/next|react-app|expo/.test(legacy) && tree.has(fileIn(folder, 'tsconfig.json')));
    return [...SCRIPTS, ...(typed ? TYPED : []), ...COMPONENTS.filter((one) => legacy.includes(one.slice(1)))];
});
function eslintUnderstands(tree, args) {
    const asked = (0,tools_flags/* valuesOf */.sm)(args, '--ext').flatMap((list) => list.split(',').map((one) => one.replace(/^\.?/, '.')));
    const inGlobs = [...SCRIPTS, ...TYPED, ...COMPONENTS, ...PLUGGED].filter((extension) => args.paths.some((path) => new RegExp(`[.{,(|]${extension.slice(1)}([,})|]|$)`).test(path)));
    return (file, folder) => {
        const extension = (0,model_paths/* extensionOf */.je)(file);
        if (asked.includes(extension) || inGlobs.includes(extension))
            return true;
        const flat = (0,model_paths/* upwardFrom */.gE)(folder).some((above) => configIn(tree, above, 'eslint'));
        return (flat || asked.length === 0) && extensionsIn(tree, folder).includes(extension);
    };
}

;// CONCATENATED MODULE: ./src/languages/javascript/shell-globs.ts



function namesIn(folder) {
    try {
        return (0,external_node_fs_.readdirSync)(folder).sort();
    }
    catch {
        return [];
    }
}
/** As `sh` does it: one folder for each part, and the word itself when nothing matches. */
function expand(glob, cwd) {
    const [first = '', ...parts] = glob.split('/');
    const matching = (prefix, part) => /[*?[]/.test(part)
        ? namesIn((0,external_node_path_.resolve)(cwd, prefix))
            .filter((name) => picomatch_default().isMatch(name, part, { nobrace: true, noextglob: true }))
            .map((name) => prefix + name)
        : [prefix + part];
    const paths = parts.reduce((found, part) => found.flatMap((path) => matching(`${path}/`, part)), matching('', first));
    const existing = paths.filter((path) => (0,external_node_fs_.existsSync)((0,external_node_path_.resolve)(cwd, path)));
    return existing.length > 0 ? existing : [glob];
}
/** A script's unquoted globs are expanded as the tool starts, since they may name what the build wrote. */
function expandingGlobs(tool, globs) {
    if (globs.length === 0)
        return tool;
    const expanded = (command, { cwd }) => typeof command === 'object'
        ? command.flatMap((word) => (globs.includes(word) ? expand(word, cwd) : [word]))
        : command;
    return {
        ...tool,
        check: (call) => expanded(tool.check(call), call),
        retry: (failed, call) => expanded(tool.retry?.(failed, call), call),
    };
}

;// CONCATENATED MODULE: ./src/languages/javascript/known-steps.ts














/** The path arguments of a formatter or linter. */
function pathsOf({ tool, args }) {
    if (tool === 'biome')
        return biomeArguments(args.slice(1)).paths;
    return tool === 'prettier' ? prettierArguments(args).paths : tool === 'eslint' ? eslintArguments(args).paths : [];
}
function pluggedIntoPrettier({ tree, folder, workspace }) {
    const names = [folder, workspace].flatMap((at) => [...manifestIn(tree, at).dependencies.keys()]);
    return names
        .flatMap((name) => /prettier.plugin-(svelte|astro|toml|xml|sql|prisma|pug)$/.exec(name)?.[1] ?? [])
        .map((one) => `.${one}`);
}
function styler(at, { tool, args }, check) {
    if (tool === 'prettier')
        return prettier(prettierArguments(args), pluggedIntoPrettier(at), () => installedVersion(at.tree, at.folder, tool));
    if (tool === 'eslint') {
        const split = eslintArguments(args);
        const understands = eslintUnderstands(at.tree, split);
        return eslint(split, (file) => understands(file, (0,model_paths/* folderOf */.yS)(file)));
    }
    const split = biomeArguments(args.slice(1));
    return check === 'formatter' ? biomeFormat(split) : biomeLint(split, args[0] === 'lint' ? 'lint' : 'check');
}
const RUNNERS = { tsc: tsc, vitest: vitest, jest: jest, mocha: mocha, 'node:test': nodeTest };
function toolFor(at, command, check) {
    const { tool: name = '', launch, args, globs } = command;
    if (name in RUNNERS) {
        const tool = expandingGlobs(RUNNERS[name](args), globs);
        // A few tests would miss the wrapper's coverage threshold.
        return /^(nyc|c8)$/.test(launch[0] ?? '')
            ? { ...tool, retry: undefined, litter: ['.nyc_output', 'coverage'] }
            : tool;
    }
    const { understands = [], ...tool } = styler(at, command, check);
    const isNamed = limitTo(at.folder, pathsOf(command));
    const isUnderstood = (file) => typeof understands === 'function' ? understands(file) : understands.includes((0,model_paths/* extensionOf */.je)(file));
    return { ...tool, understands: (file) => isNamed(file) && isUnderstood(file) };
}
/** What a package manager would have set. */
function scriptEnvironment({ tree, folder }, { env, via }) {
    const { name = '', fields } = manifestIn(tree, folder);
    const script = via.at(-1);
    const about = { npm_package_name: name, npm_package_version: String(fields.version ?? '') };
    return {
        ...RESTRAINED,
        PATH: scriptPath(tree, folder),
        ...about,
        ...(script && { npm_lifecycle_event: script }),
        ...env,
    };
}
function knownStep(at, command, check, tool = toolFor(at, command, check)) {
    const [first = '', ...wrapped] = command.launch;
    const program = programFor(at.tree, at.folder, at.workspace, first);
    return {
        tool,
        folder: at.folder,
        program: program && [...program, ...wrapped],
        key: JSON.stringify([command.args, command.env]),
        // Planning alone needs neither.
        get version() {
            return installedVersion(at.tree, at.folder, command.tool ?? first);
        },
        get env() {
            return scriptEnvironment(at, command);
        },
        chosen: true,
        // Two builds would write the outputs of the projects that both refer to.
        ...(command.tool === 'tsc' && /^(-b|--build)$/.test(command.args[0] ?? '') && { lock: `tsc ${at.workspace}` }),
    };
}

;// CONCATENATED MODULE: ./src/languages/javascript/script-steps.ts






const WATCH = / --watch(All)?(=true)?(?=[\s;&|)]|$)|(?<=\b(tsc|mocha|vitest|rollup|webpack|ava)\b[^&|;]*) -w(?=[\s;&|)]|$)/g;
const FIX = / --fix(?=[\s;&|)]|$)|(?<=\bbiome\b[^&|;]*) --(write|apply(-unsafe)?|unsafe)(?=[\s;&|)]|$)/g;
const PRETTIER_WRITE = /(?<=\bprettier\b[^&|;]*) (--write|-w)(?=[\s;&|)]|$)/g;
const EXCUSE = /\s*(\|\||;)\s*(true|:|exit 0|echo\b[^&|;]*)\s*$/;
const ENDS_IN_RUNNER = /(^|&& *)(\w+=\S* |(npx|nyc|c8|cross-env) )*(jest|vitest|mocha|ava|tap|jasmine|uvu|node --test|(npm|pnpm|yarn|bun)( run)? test)\b[^&|;]*$/;
const IDLE = /^(true|:|exit( 0)?|echo\b[^&|;>`$]*((&&|;)\s*exit 0)?)$/;
/** The line as a check: it ends, and it reports what it would otherwise mend. */
function asCheck(line, check) {
    // A project may run a linter only to be told, but failed tests are no pass.
    const bare = line.replace(EXCUSE, '');
    const ending = (check === 'tests' && ENDS_IN_RUNNER.test(bare) ? bare : line).replace(WATCH, '');
    return check === 'build' ? ending : ending.replace(FIX, '').replace(PRETTIER_WRITE, ' --check');
}
function managerStep({ tree, folder, workspace }, script, check) {
    const { name } = managerOf(tree, workspace);
    // Any manager runs a script alike once node_modules is there.
    const manager = onPath(tree, name) || usesPlugAndPlay(tree, workspace) ? name : 'npm';
    return {
        tool: packageScript(`${manager} run ${script}`, check, ['run', script]),
        folder,
        program: onPath(tree, manager) ? [manager] : undefined,
        env: RESTRAINED,
        chosen: true,
        version: 'script',
    };
}
function lineStep(at, command, check) {
    const inShell = (line) => (usesPlugAndPlay(at.tree, at.workspace) ? `yarn exec ${(0,shell/* quote */.h)(line)}` : line);
    const line = asCheck(command.line, check);
    const mends = (check === 'formatter' || check === 'linter') && line !== command.line.replace(WATCH, '');
    const name = command.words[0] ?? `${command.via.at(-1)} script`;
    return {
        tool: packageScript(name, check, inShell(line), mends ? inShell(command.line.replace(WATCH, '')) : undefined),
        folder: at.folder,
        program: [],
        key: JSON.stringify([command.line, command.env]),
        env: scriptEnvironment(at, command),
        chosen: true,
        version: 'script',
    };
}
const FITTING = {
    formatter: /^(prettier|biome)$/,
    linter: /^(eslint|biome|tsc)$/,
    build: /^tsc$/,
    tests: /^(vitest|jest|mocha|node:test|tsc)$/,
};
/** Known tools start directly, and the commands between them in a shell. Any other script runs as it is. */
function scriptSteps(at, { script, commands, whole }, check) {
    const isKnown = ({ tool, args }) => FITTING[check].test(tool ?? '') && !(tool === 'vitest' && /^(bench|typecheck|related|list)$/.test(args[0] ?? ''));
    // An old problem that stops a chain's first linter must not keep the next from running.
    const isChain = (0,check_names/* isFileCheck */.J6)(check) && (commands.length > 1 || commands.some(({ line }) => line.includes('&&')));
    const splits = isChain || (check === 'build' ? commands.every(isKnown) : commands.some(isKnown));
    const unchanged = whole && commands.every(({ line }) => asCheck(line, check) === line);
    const steps = unchanged && !splits
        ? [managerStep(at, script, check)]
        : commands.map((command) => (isKnown(command) ? knownStep(at, command, check) : lineStep(at, command, check)));
    // Making a script one that cannot fail removes the check as surely as deleting it.
    const cannotFail = commands
        .map(({ line }) => asCheck(line, check))
        .every((line) => IDLE.test(line) || EXCUSE.test(line));
    return cannotFail ? steps.map((step) => ({ ...step, chosen: false })) : steps;
}

;// CONCATENATED MODULE: ./src/languages/javascript/fan-out.ts




function rootScript(root, check, { tree, projects }) {
    const share = shareOf(root, check);
    if (!share)
        return { fanned: [], own: [], inherited: [], commands: [] };
    const members = projects.filter(({ path, workspace }) => workspace === root.folder && path !== root.folder);
    const words = share.commands.filter(fansOut).flatMap(({ line }) => line.split(/[\s=,'"]+/));
    // Nx may keep its targets outside package.json. Then only the root's script can run them.
    const fanned = [...new Set(words)].filter((word) => members.some(({ path }) => manifestIn(tree, path).scripts.has(word)));
    if (fanned.length === 0) {
        const steps = scriptSteps(root, share, check);
        return { fanned, own: steps, inherited: steps, commands: share.commands };
    }
    const rest = share.commands.filter((command) => !fansOut(command));
    const commands = rest.filter(({ tool }) => tool);
    const inherited = commands.length > 0 ? scriptSteps(root, { ...share, commands, whole: false }, check) : [];
    // What else it runs may need every member's outputs.
    return {
        fanned,
        own: rest.length > commands.length ? scriptSteps(root, share, check) : inherited,
        inherited,
        commands,
    };
}
const kept = (0,remember/* perPlanning */.d)(() => new Map());
function rootScriptOf(workspace, check, context) {
    const byCheck = kept(context.tree, workspace);
    const script = byCheck.get(check) ?? rootScript({ tree: context.tree, folder: workspace, workspace }, check, context);
    byCheck.set(check, script);
    return script;
}
/** The steps of a package's own script for a check. */
function ownSteps(at, check, context) {
    const { own, fanned } = rootScriptOf(at.workspace, check, context);
    if (at.folder === at.workspace)
        return own;
    const names = SCRIPT_NAMES[check];
    // `turbo run build test` calls the build too, which has its own check.
    const called = fanned.filter((name) => !Object.values(SCRIPT_NAMES).flat().includes(name));
    const share = shareOf(at, check, called.length > 0 ? [...names, ...called] : names);
    return share ? scriptSteps(at, share, check) : [];
}
function firstWithSteps(...candidates) {
    for (const candidate of candidates) {
        const steps = candidate();
        if (steps.length > 0)
            return steps;
    }
    return undefined;
}

// EXTERNAL MODULE: ./node_modules/jsonc-parser/lib/umd/main.js
var main = __webpack_require__(99547);
;// CONCATENATED MODULE: ./src/languages/javascript/tsconfig.ts




const tsconfigAt = (0,remember/* perTree */.e)((tree, path) => {
    const text = tree.text(path);
    // Most are plain JSON, which is read many times faster.
    const { references, files, include } = (0,documents/* tableOf */.c_)((0,documents/* parseWith */.Ku)(JSON.parse, text) ?? (0,documents/* parseWith */.Ku)(main.parse, text));
    const targets = (0,documents/* listOf */.c3)(references).flatMap((reference) => (0,documents/* stringsIn */.QQ)((0,documents/* valueAt */.fK)(reference, 'path')));
    const namesFiles = files !== undefined || include !== undefined;
    return {
        references: targets.map((target) => (0,model_paths/* within */.ux)((0,model_paths/* folderOf */.yS)(path), target.endsWith('.json') ? target : `${target}/tsconfig.json`)),
        namesFiles,
        isSolution: targets.length > 0 && namesFiles && (0,documents/* listOf */.c3)(files).length + (0,documents/* listOf */.c3)(include).length === 0,
    };
});

;// CONCATENATED MODULE: ./src/languages/javascript/build.ts













/** What the package's scripts do to check types, such as `vue-tsc`, or a `tsc` inside `lint`. */
function scriptedTypeCheck(at) {
    const share = shareOf(at, 'build', TYPE_SCRIPTS);
    if (share && !share.commands.some(fansOut))
        return scriptSteps(at, share, 'build');
    const [commands = []] = ['lint', 'check', 'test']
        .map((script) => commandsOf(at, script).filter(({ tool, args }) => tool === 'tsc' && (script !== 'test' || args.includes('--noEmit'))))
        .filter((some) => some.length > 0);
    return commands.map((command) => knownStep(at, command, 'build'));
}
/** A bundler checks no types, so a project that builds with one has a script for that, which nothing else may call. */
function uncalledTypeCheck(at) {
    const share = shareOf(at, 'build', TYPE_SCRIPTS);
    if (!share || share.commands.some(fansOut))
        return [];
    const others = check_names/* TOOL_CHECKS */.Lz.flatMap((check) => shareOf(at, check)?.commands ?? []);
    const commands = share.commands.filter(({ line }) => !others.some((other) => other.line === line));
    const whole = share.whole && commands.length === share.commands.length;
    return commands.length > 0 ? scriptSteps(at, { ...share, commands, whole }, 'build') : [];
}
function ownBuild(at, context) {
    const steps = ownSteps(at, 'build', context);
    return steps.length > 0 ? [...steps, ...uncalledTypeCheck(at)] : [];
}
function defaultTypeCheck(at, { projects }) {
    const { tree, folder } = at;
    const path = fileIn(folder, 'tsconfig.json');
    if (!tree.has(path))
        return [];
    const { references, isSolution, namesFiles } = tsconfigAt(tree, path);
    const isExtended = () => projects.some((other) => other.workspace === folder && other.path !== folder && tree.has(fileIn(other.path, 'tsconfig.json')));
    // With no list of files it would take in the members' sources, before their own builds and with other options.
    const isEntry = references.length > 0 && !hasScript(at, 'build');
    if (!namesFiles && !isEntry && folder === at.workspace && isExtended())
        return [];
    const configs = isSolution ? references : [path];
    // A project is checked against the declarations of those that it refers to, which only a build writes.
    if (configs.some((config) => tsconfigAt(tree, config).references.length > 0))
        return [knownStep(at, plainly('tsc', '--build'), 'build')];
    return configs.map((config) => {
        const name = (0,model_paths/* relativeTo */.Mf)(folder, config);
        const incremental = /"(extends|composite|incremental)"/.test(tree.text(config) ?? '');
        return knownStep(at, plainly('tsc', name), 'build', typeCheck(name, incremental));
    });
}
function typeCheckSteps(at, context) {
    const scripted = scriptedTypeCheck(at);
    return scripted.length > 0 ? scripted : defaultTypeCheck(at, context);
}
function chooseBuild(at, context) {
    const { tree, folder, workspace } = at;
    // The package manager says best what is wrong with it.
    if (manifestIn(tree, folder).broken)
        return [managerStep(at, 'build', 'build')];
    const isMember = folder !== workspace;
    const hasTypeScript = () => tree.below(folder).some((path) => /\.[cm]?tsx?$/.test(path));
    const steps = firstWithSteps(() => ownBuild(at, context), () => (isMember ? rootScriptOf(workspace, 'build', context).inherited : []), () => typeCheckSteps(at, context), () => (isMember && hasTypeScript() ? typeCheckSteps({ ...at, folder: workspace }, context) : []));
    return (steps ?? {
        skip: hasScript(at, 'build')
            ? "The build script only calls the members' own."
            : 'The project has no build script and no tsconfig.json.',
    });
}
function isUnbuilt({ path, workspace }, { tree }) {
    if (![path, workspace].some((folder) => hasScript({ tree, folder, workspace }, 'build')))
        return false;
    const { main, module, types, typings, exports, bin } = manifestIn(tree, path).fields;
    const isThere = (output) => {
        const fixedPart = output.includes('*') ? output.replace(/[^/]*\*.*/, '') : output;
        return ['', '.js', '.d.ts'].some((suffix) => (0,external_node_fs_.existsSync)((0,external_node_path_.join)(tree.root, path, fixedPart + suffix)));
    };
    return !(0,documents/* stringsIn */.QQ)([main, module, types, typings, exports, bin]).every(isThere);
}

;// CONCATENATED MODULE: ./src/languages/javascript/style.ts
// Which formatter and linter a package chose: by its own script, a script above it, a config, or a dependency.











function configured(tree, folder, check) {
    const biome = configIn(tree, folder, 'biome');
    const enabled = biome ? (0,documents/* valueAt */.fK)((0,documents/* parseWith */.Ku)(main.parse, tree.text(biome)), check, 'enabled') : false;
    if (check === 'linter') {
        const eslint = configIn(tree, folder, 'eslint') ?? configIn(tree, folder, 'eslintrc');
        return [...(eslint ? [plainly('eslint')] : []), ...(enabled === false ? [] : [plainly('biome', 'lint')])];
    }
    // Two formatters would never agree.
    if (enabled !== true && configIn(tree, folder, 'prettier'))
        return [plainly('prettier')];
    return enabled === false ? [] : [plainly('biome', 'format')];
}
const configuredIn = {
    formatter: (0,remember/* perTree */.e)((tree, folder) => configured(tree, folder, 'formatter')),
    linter: (0,remember/* perTree */.e)((tree, folder) => configured(tree, folder, 'linter')),
};
/** ESLint needs a config, so a dependency alone does not choose it. */
function dependedOn({ tree, folder }, check) {
    const { dependencies } = manifestIn(tree, folder);
    if (check === 'formatter' && dependencies.has('prettier'))
        return [plainly('prettier')];
    const unconfigured = dependencies.has('@biomejs/biome') && !(0,model_paths/* upwardFrom */.gE)(folder).some((at) => configIn(tree, at, 'biome'));
    return unconfigured ? [plainly('biome', check === 'linter' ? 'lint' : 'format')] : [];
}
/** Each of these tools reads a config or an ignore file from the folder that it runs in. */
function governs(tree, folder, { tool }) {
    if (tool === 'prettier')
        return tree.has(fileIn(folder, '.prettierignore'));
    if (tool === 'biome')
        return !!configIn(tree, folder, 'biome');
    return !!configIn(tree, folder, 'eslint') || tree.has(fileIn(folder, '.eslintignore'));
}
const style_kept = (0,remember/* perPlanning */.d)(() => new Map());
/** The config in `from` chose the tool, which the package may still have installed for itself. */
function configStep(at, from, command, check) {
    const { tree } = at;
    const name = command.tool === 'biome' ? '@biomejs/biome' : (command.tool ?? '');
    const folder = manifestIn(tree, at.folder).dependencies.has(name) ? at.folder : from;
    const steps = style_kept(tree, check);
    const key = `${folder}\0${at.workspace}\0${name}`;
    const step = steps.get(key) ?? {
        ...knownStep({ ...at, folder }, command, check),
        folderFor: (file) => (0,model_paths/* upwardFrom */.gE)((0,model_paths/* folderOf */.yS)(file)).find((above) => governs(tree, above, command)) ?? folder,
    };
    steps.set(key, step);
    // A package that is installed on its own has the tool when the folder above does not.
    const program = step.program ?? programFor(tree, at.folder, at.workspace, command.tool ?? '');
    return program === step.program ? step : { ...step, program };
}
function chooseStyle(at, check, context) {
    const own = ownSteps(at, check, context);
    if (own.length > 0)
        return own;
    const { tree, folder, workspace } = at;
    const folders = (0,model_paths/* upwardFrom */.gE)(folder);
    const from = folders.find((above) => configuredIn[check](tree, above).length > 0);
    for (const above of folders.slice(1)) {
        const { inherited, commands } = rootScriptOf(above, check, context);
        if (inherited.length === 0)
            continue;
        const hasNearerConfig = from !== undefined && from !== above && (0,model_paths/* isInside */.FK)(from, above);
        const covers = above === workspace
            ? !hasNearerConfig || commands.some((command) => reaches(above, pathsOf(command), folder))
            : !hasNearerConfig && commands.every(({ tool }) => tool && tool !== 'tsc');
        if (covers)
            return inherited;
    }
    if (from !== undefined)
        return configuredIn[check](tree, from).map((command) => configStep(at, from, command, check));
    for (const above of new Set([folder, workspace])) {
        const commands = dependedOn({ ...at, folder: above }, check);
        if (commands.length > 0)
            return commands.map((command) => configStep(at, above, command, check));
    }
    return {
        skip: check === 'formatter'
            ? 'The project has no format script, and has not chosen Prettier or Biome.'
            : 'The project has no lint script, and no ESLint or Biome config.',
    };
}

;// CONCATENATED MODULE: ./src/languages/javascript/tests.ts





const RUNNER_CONFIGS = { vitest: /^vitest\.(config|workspace)\./, jest: /^jest\.config\./, mocha: /^\.mocharc\./ };
const tests_RUNNERS = ['vitest', 'jest', 'mocha'];
const TEST_FILE = /(\.(test|spec)|(^|\/)(__tests__|test)\/.*)\.[cm]?[jt]sx?$/;
/** A runner that only a config or a dependency names. It is not `chosen`, so that removing the script still shows. */
function unscripted(at) {
    const { tree, folder } = at;
    const { fields, dependencies, scripts } = manifestIn(tree, folder);
    if (scripts.has('test'))
        return [];
    const isConfigured = (name) => name in fields || tree.namesIn(folder).some((file) => RUNNER_CONFIGS[name].test(file));
    const runner = tests_RUNNERS.find(isConfigured) ?? tests_RUNNERS.find((name) => dependencies.has(name));
    if (!runner || !tree.below(folder).some((path) => TEST_FILE.test(path)))
        return [];
    return [{ ...knownStep(at, plainly(runner), 'tests'), chosen: false }];
}
/** A member with no tests of its own gets the root's, which may cover it. */
function chooseTests(at, context) {
    const { folder, workspace } = at;
    const isMember = folder !== workspace;
    const steps = firstWithSteps(() => ownSteps(at, 'tests', context), () => (isMember ? rootScriptOf(workspace, 'tests', context).inherited : []), () => unscripted(at), () => (isMember ? unscripted({ ...at, folder: workspace }) : []));
    return (steps ?? {
        skip: hasScript(at, 'test')
            ? 'The test script runs no tests of this package.'
            : 'The project has no test script.',
    });
}

// EXTERNAL MODULE: ./src/languages/member-globs.ts
var member_globs = __webpack_require__(79251);
;// CONCATENATED MODULE: ./src/languages/javascript/workspaces.ts








const membersOf = (0,remember/* perTree */.e)((tree, folder) => {
    const { workspaces } = manifestIn(tree, folder).fields;
    const own = (0,documents/* stringsIn */.QQ)(Array.isArray(workspaces) ? workspaces : (0,documents/* valueAt */.fK)(workspaces, 'packages'));
    const pnpm = (0,documents/* parseYaml */.hN)(tree.text(fileIn(folder, 'pnpm-workspace.yaml')));
    const lerna = (0,documents/* parseWith */.Ku)(JSON.parse, tree.text(fileIn(folder, 'lerna.json')));
    const globs = [...own, ...(0,documents/* stringsIn */.QQ)([(0,documents/* valueAt */.fK)(pnpm, 'packages'), (0,documents/* valueAt */.fK)(lerna, 'packages')])];
    return globs.length > 0 ? (0,member_globs/* memberTest */.J)(globs) : undefined;
});
/** Yarn lets a member have members; they all belong to the outermost root. */
function workspaceOf(folder, marked, tree) {
    const root = (0,model_paths/* upwardFrom */.gE)(folder).find((above) => above !== folder &&
        marked.has(above) &&
        membersOf(tree, above)?.(above === '.' ? folder : folder.slice(above.length + 1)));
    return root === undefined ? folder : workspaceOf(root, marked, tree);
}
/** Such as `{"type": "module"}` or a second entry point: its files belong to the package around it. */
function isStub(folder, marked, tree) {
    const { scripts, broken, dependencies } = manifestIn(tree, folder);
    return (scripts.size === 0 &&
        !broken &&
        !membersOf(tree, folder) &&
        (0,model_paths/* upwardFrom */.gE)(folder).some((above) => above !== folder && marked.has(above)) &&
        !tree.namesIn(folder).some((name) => LOCKFILES.has(name) || (dependencies.size > 0 && isToolConfig(name))));
}
/** The packages beside this one whose files its tsconfig extends, includes or maps imports to. */
function borrowedFrom(folder, config, packages) {
    const places = [...config.matchAll(/"(\.\.\/(?:\.\.\/)*[^"/.][^"/]*\/[^"]*)"/g)].map(([, place = '']) => (0,model_paths/* within */.ux)(folder, place));
    return places
        .flatMap((place) => (0,model_paths/* upwardFrom */.gE)(place).find((above) => packages.has(above)) ?? [])
        .filter((other) => !(0,model_paths/* isInside */.FK)(folder, other));
}
function projects(folders, tree) {
    const marked = new Set(folders);
    const found = folders
        .map((path) => ({ path, workspace: workspaceOf(path, marked, tree) }))
        .filter(({ path, workspace }) => workspace !== path || !isStub(path, marked, tree));
    const paths = new Set(found.map(({ path }) => path));
    const named = new Map(found.map(({ path, workspace }) => [`${workspace}\0${manifestIn(tree, path).name}`, path]));
    return found.map(({ path, workspace }) => {
        const declared = [...manifestIn(tree, path).dependencies].map(([name, range]) => {
            const local = /^(?:(?:file|link|portal):|workspace:(?=\.)|(?=\.\.?\/))(.+)/.exec(range)?.[1];
            const alias = /^(?:workspace|npm):(@?[^@]+)@/.exec(range)?.[1];
            return local ? (0,model_paths/* within */.ux)(path, local) : named.get(`${workspace}\0${alias ?? name}`);
        });
        // A root's references list its members, and would make every change a change to the root.
        const config = fileIn(path, 'tsconfig.json');
        const referenced = !tree.text(config)?.includes('references') || membersOf(tree, path)
            ? []
            : tsconfigAt(tree, config).references.map(model_paths/* folderOf */.yS);
        const needs = [...new Set([...declared, ...referenced, ...borrowedFrom(path, tree.text(config) ?? '', paths)])];
        return {
            path,
            workspace,
            dependsOn: needs.filter((need) => need !== path && paths.has(need ?? '')),
        };
    });
}

;// CONCATENATED MODULE: ./src/languages/javascript.ts







const SHARED = /^(package\.json|pnpm-workspace\.yaml|(lerna|nx|turbo)\.json|\.(npmrc|nvmrc|node-version|yarnrc(\.yml)?|pnpmfile\.cjs|babelrc(\.\w+)?|swcrc)|bunfig\.toml|(babel|vite)\.config\.\w+)$/;
const javascript = {
    name: 'javascript',
    isMarker: (name) => name === 'package.json' || name === 'pnpm-workspace.yaml',
    extensions: ['.js', '.mjs', '.cjs', '.jsx', '.ts', '.mts', '.cts', '.tsx', '.vue', '.svelte', '.astro'],
    prepare: (tree) => (0,documents/* loadYamlFor */.pE)(tree, 'pnpm-workspace.yaml'),
    projects: projects,
    isShared: (name) => LOCKFILES.has(name) || SHARED.test(name) || isToolConfig(name),
    isToolConfig: isToolConfig,
    choose({ path, workspace }, context) {
        const at = { tree: context.tree, folder: path, workspace };
        return {
            formatter: chooseStyle(at, 'formatter', context),
            linter: chooseStyle(at, 'linter', context),
            build: chooseBuild(at, context),
            tests: chooseTests(at, context),
        };
    },
    install: install,
    installsFrom: installsFrom,
    isUnbuilt: isUnbuilt,
    summary: {
        markers: '`package.json`',
        formatter: 'the `format:check` or `format` script; Prettier; Biome',
        linter: 'the `lint` script; ESLint; Biome',
        build: 'the `build` script, else `tsc`',
        tests: 'the `test` script: Vitest, Jest, Mocha, `node --test` or any other',
        install: 'npm, pnpm, Yarn or Bun, from the lockfile',
    },
};


/***/ }),

/***/ 79251:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J: () => (/* binding */ memberTest)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(picomatch__WEBPACK_IMPORTED_MODULE_0__);

/** Whether a folder, relative to a workspace's root, is among the members that these globs name. `!` excludes. */
function memberTest(globs) {
    const compile = (some) => picomatch__WEBPACK_IMPORTED_MODULE_0___default()(some.map((glob) => glob.replace(/^!?(\.\/)?/, '').replace(/\/+$/, '')).filter(Boolean), { dot: true });
    const named = compile(globs.filter((glob) => !glob.startsWith('!')));
    const excluded = compile(globs.filter((glob) => glob.startsWith('!')));
    return (folder) => named(folder) && !excluded(folder);
}


/***/ }),

/***/ 80116:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ perPlanning),
/* harmony export */   e: () => (/* binding */ perTree)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
// Planning asks the same questions for each of a workspace's thousand members.

/** Computes once for each tree and key. For what the tree alone decides. */
function perTree(compute) {
    const kept = new WeakMap();
    return (tree, key) => {
        let ofTree = kept.get(tree);
        if (!ofTree) {
            ofTree = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((one) => compute(tree, one));
            kept.set(tree, ofTree);
        }
        return ofTree(key);
    };
}
/** Like `perTree`, for what is installed: forgotten at the event loop's next turn, so before any install can end. */
function perPlanning(compute) {
    let current;
    return (tree, key) => {
        if (!current) {
            current = perTree(compute);
            setImmediate(() => {
                current = undefined;
            }).unref();
        }
        return current(tree, key);
    };
}


/***/ }),

/***/ 98280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ wordsWithout),
/* harmony export */   i: () => (/* binding */ flagsWithout),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   vj: () => (/* binding */ splitArguments)
/* harmony export */ });
// A project's own arguments for a tool, which vetgate keeps apart from those it must replace.
/** `valued` names the flags that take the next word as their value. */
function splitArguments(words, valued) {
    const flags = [];
    const paths = [];
    for (let at = 0; at < words.length; at++) {
        const word = words[at] ?? '';
        const equals = word.indexOf('=');
        if (word === '--')
            return { flags, paths: [...paths, ...words.slice(at + 1)] };
        if (!word.startsWith('-'))
            paths.push(word);
        else if (equals > 0)
            flags.push([word.slice(0, equals), word.slice(equals + 1)]);
        else
            flags.push(valued(word) ? [word, words[++at]] : [word]);
    }
    return { flags, paths };
}
const flagsWithout = ({ flags }, dropped) => flags.flatMap(([name, value]) => dropped.test(name)
    ? []
    : value === undefined
        ? [name]
        : name.startsWith('--')
            ? [`${name}=${value}`]
            : [name, value]);
const valuesOf = ({ flags }, wanted) => flags.flatMap(([name, value]) => (name === wanted && value !== undefined ? [value] : []));
/** The words in their order, without these switches and without these flags and their values. */
function wordsWithout(words, switches, valued) {
    const name = (word = '') => word.split('=')[0] ?? '';
    return words.filter((word, at) => {
        const before = words[at - 1] ?? '';
        const isValue = valued?.test(before) || (switches.test(before) && /^(true|false|\d+)$/.test(word));
        return !isValue && !switches.test(name(word)) && !valued?.test(name(word));
    });
}


/***/ })

};
;