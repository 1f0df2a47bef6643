"use strict";
exports.id = 7470;
exports.ids = [7470];
exports.modules = {

/***/ 92470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ suffixIndex)
/* harmony export */ });
/* harmony import */ var _model_lists_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(70264);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);


/** Finds the paths that end in `core/client.ts` or `client.ts`, at a folder's boundary. */
function suffixIndex(paths) {
    const byName = (0,_model_lists_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(paths, _model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb);
    return (suffix) => (byName.get((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(suffix)) ?? []).filter((path) => path === suffix || path.endsWith(`/${suffix}`));
}


/***/ }),

/***/ 86378:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ holdsCredentials),
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   ah: () => (/* binding */ exclusionOf)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);
/* harmony import */ var _scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94994);


const SOURCE_MAP = /\.([cm]?[jt]s|css)\.map$/;
const CREDENTIALS = /^(\.env(\.(local|dev|development|test|staging|prod|production))*|\.netrc|\.pgpass|id_(rsa|dsa|ecdsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/;
/** Masking knows credentials by their shape, and these files hold some that have none. */
const holdsCredentials = (path) => CREDENTIALS.test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path));
/** Served or run, though not in a programming language. */
const INTERPRETED = /\.(x?html?|svg|xml|erb|haml|slim|ejs|hbs|pug|njk|twig|jinja2?|j2|aspx?|sql|graphql|ya?ml|toml|json|ini|conf|tf|hcl|gradle|ru|mk)$|^(Dockerfile|Makefile|Gemfile|Rakefile|\.htaccess)\b/i;
/** Control characters in a comment make a program look binary, and it still runs. */
const isProgram = (path, bytes) => bytes.toString('latin1', 0, 2) === '#!' || INTERPRETED.test((0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nameOf */ .Vb)(path)) || ((0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSource */ .__)(path) && !isVideo(path, bytes));
/** An MPEG transport stream shares TypeScript's extension. It starts a packet every 188 bytes. */
const isVideo = (path, bytes) => /\.m?ts$/i.test(path) && bytes.subarray(0, 8).includes(0) && [0, 188, 376].every((at) => bytes[at] === 0x47);
/** Why the file is left out, as far as that is known without reading it. */
function exclusionOf({ path, kind, excluded }) {
    if (excluded !== undefined)
        return excluded;
    if (kind === 'link')
        return 'It is a symbolic link.';
    if (kind === 'submodule')
        return 'It is a submodule.';
    if ((0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isLockfile */ .em)(path))
        return 'It is a lockfile.';
    if (SOURCE_MAP.test(path))
        return 'It is a source map.';
    return holdsCredentials(path) ? 'It is a file for credentials, which only the scanner reads.' : undefined;
}


/***/ }),

/***/ 17470:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  S: () => (/* binding */ NO_KEY),
  q: () => (/* binding */ createJudge)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 5 modules
var schemas = __webpack_require__(46843);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./src/model/research.ts
var model_research = __webpack_require__(6524);
// EXTERNAL MODULE: ./src/scanner/mask.ts
var mask = __webpack_require__(7168);
// EXTERNAL MODULE: ./src/system/cache.ts
var system_cache = __webpack_require__(6975);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/research/attempt.ts
var attempt = __webpack_require__(35376);
// EXTERNAL MODULE: ./src/change/lines.ts
var change_lines = __webpack_require__(73631);
// EXTERNAL MODULE: ./src/change/suffix-index.ts
var suffix_index = __webpack_require__(92470);
// EXTERNAL MODULE: ./src/claude/scope.ts
var scope = __webpack_require__(86378);
// EXTERNAL MODULE: ./src/model/paths.ts
var paths = __webpack_require__(91933);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/scanner/secrets/find.ts + 8 modules
var find = __webpack_require__(68900);
;// CONCATENATED MODULE: ./src/research/cited-names.ts
// A path that exists proves little: invented functions are usually placed in real files.
const MAX_NAMES = 40;
const NAME = /`([A-Za-z_$][\w$]{2,60}(?:(?:\.|::|#|->)[A-Za-z_$][\w$]{0,60}){0,4})(?:\([^`\n]{0,100}\))?`/g;
const WORD = /[A-Za-z_$][\w$]*/g;
function wordsOf(lines) {
    const words = new Map();
    for (const [index, line] of lines.entries())
        for (const word of line.match(WORD) ?? [])
            if (!words.has(word))
                words.set(word, index + 1);
    return words;
}
/** Where each name that the research writes as code, and that is no path, first occurs in the files that it cites. */
function namesIn(research, files, paths) {
    const names = [...new Set([...research.matchAll(NAME)].map(([, name = '']) => name))];
    return names
        .filter((name) => !paths.has(name))
        .slice(0, MAX_NAMES)
        .map((name) => {
        const parts = name.match(WORD) ?? [];
        const file = files.find(({ words }) => parts.every((part) => words.has(part)));
        return `- ${name}: ${file ? `occurs at ${file.path}:${file.words.get(parts.at(-1) ?? '')}` : 'in no cited file'}`;
    });
}

;// CONCATENATED MODULE: ./src/research/citations.ts
// Checks the paths that research cites against the repository, so that the judge need not take its word.









const MAX_CITATIONS = 80;
const MAX_LINES = 30;
/** One cited line is often a signature, and what is said of it shows in the next few. */
const LINES_FROM_ONE = 6;
const MAX_LINE_LENGTH = 200;
const MAX_QUOTED_CHARACTERS = 16_000;
const MAX_QUOTED_FILE_BYTES = 1024 * 1024;
const CITATION = /^(.+?)(?:(?::L?|#L)(\d{1,7})(?:[-–]L?(\d{1,7}))?(?:[:,][\d,-]+)?)?$/;
const WORDS = /[\p{L}\p{N}_@.][\p{L}\p{N}_@+$./\\-]*(?:(?::L?|#L)\d+(?:[-–]L?\d+)?)?/gu;
const LINES_IN_WORDS = /`? \(?lines? (\d+(?:[-–]\d+)?)/gi;
/** Everything that may be a path, in order. Code spans come whole too, since a path may hold spaces and brackets. */
function candidatesIn(research) {
    const text = research
        .replace(/\b[a-z]{3,8}:\/\/\S+/gi, ' ')
        .replace(LINES_IN_WORDS, (all, lines) => `:${lines}${all[0] === '`' ? '`' : ''}`);
    const spans = /`([^`\n]{1,300})`/g;
    const whole = new Set([...text.matchAll(spans)].map(([, span = '']) => span).filter((span) => /^[^'"=;]+\.\w+(:[\d-]+)?$/.test(span)));
    const words = [...text.matchAll(WORDS)].map(([word]) => word.replace(/[.\\]+$/, ''));
    return [...new Set([...whole, ...words])].flatMap((candidate) => {
        const [, path = '', from, to = from] = CITATION.exec(candidate.slice(0, 400)) ?? [];
        const clean = path.replaceAll('\\', '/').replace(/^(\.{0,2}\/)+/, '');
        if (!/[./]/.test(clean) && !from)
            return [];
        return [
            {
                path: clean,
                marked: whole.has(candidate),
                ...(from && { from: Number(from), to: Math.max(Number(from), Number(to)) }),
            },
        ];
    });
}
/** `story.title`, and/or and Node.js are not worth reporting as missing files. */
const isSurelyPath = ({ path, from, marked }) => /^\S+\.[a-z]\w{0,7}$/i.test(path) && (path.includes('/') || from !== undefined || (marked && (0,file_roles/* isSource */.__)(path)));
/** Wider than what a reviewer may not read, since a judge loses little by it. */
const mayHoldSecrets = (path) => (0,scope/* holdsCredentials */.Hn)(path.toLowerCase()) || /^\.(env|npmrc$)/i.test((0,paths/* nameOf */.Vb)(path));
/** The one file that a citation means. */
const resolved = (path, matches) => matches.includes(path) ? path : matches.length === 1 ? matches[0] : undefined;
/** What is known of a citation, and its lines. `lines` is absent when the file may not be quoted. */
function describe({ path, from, to = 0 }, matches, lines) {
    const found = resolved(path, matches);
    if (matches.length === 0)
        return ['no such file'];
    if (!found)
        return [`${matches.length} files have this name, such as ${matches.slice(0, 3).join(', ')}`];
    const exists = found === path ? 'exists' : `exists as ${found}`;
    if (!lines)
        return [`${exists}; its lines are not shown`];
    if (from === undefined)
        return [exists];
    if (from < 1 || from > lines.length)
        return [`${exists}, but has only ${lines.length} lines`];
    const shown = lines.slice(from - 1, from - 1 + (to === from ? LINES_FROM_ONE : Math.min(to - from + 1, MAX_LINES)));
    return [
        to > lines.length ? `${exists}, and ends at line ${lines.length}` : exists,
        shown.map((line, offset) => `  ${from + offset}| ${line.slice(0, MAX_LINE_LENGTH)}`).join('\n'),
    ];
}
function citationChecker(snapshot, isExcluded) {
    const index = (0,once/* once */.O)(async () => (0,suffix_index/* suffixIndex */.u)(await (await snapshot()).paths()));
    const read = (0,once/* memoize */.B)(async (path) => {
        const files = await snapshot();
        const text = ((await files.size(path)) ?? 0) <= MAX_QUOTED_FILE_BYTES ? await files.text(path) : undefined;
        if (text === undefined)
            return undefined;
        const secrets = (await (0,find/* findSecrets */.dL)(text, path)).flatMap((secret) => (0,find/* piecesOf */.Xe)(text, secret));
        if (mayHoldSecrets(path) || isExcluded?.(path))
            return { path, secrets };
        // The whole file is masked, since a cited range may hold the middle of a private key.
        const lines = (0,change_lines/* splitLines */.uz)(secrets.length > 0 ? await (0,mask.maskSecrets)(text, path) : text);
        return { path, secrets, lines, words: wordsOf(lines) };
    });
    return async (research) => {
        const endingIn = await index();
        const all = candidatesIn(research)
            .map((citation) => ({ citation, matches: endingIn(citation.path) }))
            .filter(({ citation, matches }) => matches.length > 0 || isSurelyPath(citation));
        const cited = await Promise.all(all.slice(0, MAX_CITATIONS).map(async (one) => {
            const found = resolved(one.citation.path, one.matches);
            return { ...one, file: found === undefined ? undefined : await read(found) };
        }));
        const entries = [];
        let room = MAX_QUOTED_CHARACTERS;
        for (const { citation, matches, file } of cited) {
            const { path, from, to } = citation;
            const [result, quoted = ''] = describe(citation, matches, file?.lines);
            entries.push(`- ${path}${from === undefined ? '' : `:${from}`}${to === from ? '' : `-${to}`}: ${result}`);
            if (quoted && quoted.length <= room)
                entries.push(quoted);
            if (quoted.length <= room)
                room -= quoted.length;
        }
        if (all.length > MAX_CITATIONS)
            entries.push(`${all.length - MAX_CITATIONS} more citations were not checked.`);
        const files = [...new Set(cited.flatMap(({ file }) => file ?? []))];
        const searched = files.flatMap(({ path, words }) => (words ? { path, words } : []));
        const names = searched.length > 0 ? namesIn(research, searched, new Set(all.map((one) => one.citation.path))) : [];
        return {
            text: [...entries, ...(names.length > 0 ? ['', 'Names:', ...names] : [])].join('\n') || 'The research cites no file.',
            secrets: files.flatMap(({ secrets }) => secrets),
        };
    };
}

;// CONCATENATED MODULE: ./src/research/judge.ts











/** About 10,000 tokens. */
const MAX_RESEARCH_BYTES = 40_000;
const MAX_REQUIREMENTS_BYTES = 24_000;
const MAX_REMARK_LENGTH = 800;
const MAX_REPLY_TOKENS = 3000;
const TIME_LIMIT_MS = 30_000;
const CONCURRENT_CALLS = 50;
const NO_KEY = { why: 'No API key, so Claude did not score the research.' };
const SCALE = new URL(/* asset import */ __webpack_require__(32040), __webpack_require__.b);
const instructions = (0,once/* once */.O)(() => (0,external_node_fs_.readFileSync)(SCALE, 'utf8'));
const Remark = schemas/* object */.Ikc({ reason: schemas/* string */.YjP(), score: schemas/* literal */.euz([0, 1, 2, 3, 4, 5]), suggestion: schemas/* string */.YjP() });
const Reply = schemas/* object */.Ikc({ factual: Remark, actionable: Remark, relevant: Remark });
const replySchema = (0,once/* once */.O)(() => {
    const { $schema: _, ...schema } = json_schema_processors/* toJSONSchema */.bl(Reply);
    return schema;
});
/** Masks before it cuts, so that the cut cannot leave half a secret that is no longer recognised. */
async function excerpt(text, maxBytes, known) {
    const bytes = Buffer.from(await (0,mask.maskSecrets)(text.slice(0, maxBytes * 2), undefined, known));
    const cut = bytes.length > maxBytes || text.length > maxBytes * 2;
    return { text: bytes.subarray(0, maxBytes).toString() + (cut ? '\n[The rest was cut.]' : ''), cut };
}
function resultFrom(reply, cut) {
    const scores = Object.fromEntries(attempt/* DIMENSIONS */.Yf.map((name) => [name, reply[name].score]));
    const brief = (text) => text
        .replace(/[\p{Cc}\s]+/gu, ' ')
        .trim()
        .slice(0, MAX_REMARK_LENGTH);
    const advice = (0,attempt/* weakDimensions */.m4)(scores).map((name) => `- ${name} (${scores[name]}/5): ${brief(reply[name].reason)}\n  Next: ${brief(reply[name].suggestion)}`);
    const feedback = [
        (0,attempt/* summaryOf */.YG)(scores),
        ...advice,
        ...(cut ? ['The research was truncated: the judge saw about its first 10,000 tokens.'] : []),
    ].join('\n');
    return { ...(0,attempt/* scored */.lD)(scores, feedback), ...(cut && { truncated: true }) };
}
function createJudge(options) {
    const { claude, model, signal, cache = system_cache/* NO_CACHE */.DQ, timeLimitMs = TIME_LIMIT_MS } = options;
    const evidenceFor = citationChecker(options.snapshot, options.isExcluded);
    const limit = (0,p_limit/* default */.A)(CONCURRENT_CALLS);
    (0,external_node_events_.setMaxListeners)(0, signal);
    async function ask(prompt) {
        const late = new AbortController();
        let timer;
        const answer = await claude.ask({
            model,
            system: instructions(),
            prompt,
            schema: replySchema(),
            maxTokens: MAX_REPLY_TOKENS,
            signal: AbortSignal.any([signal, late.signal]),
            // Waiting for other calls to free the budget must not use up one of the story's attempts.
            onSend: () => {
                timer ??= setTimeout(() => late.abort(), timeLimitMs);
            },
        });
        clearTimeout(timer);
        return !answer.ok && late.signal.aborted
            ? { ok: false, reason: `it timed out after ${timeLimitMs / 1000} seconds` }
            : answer;
    }
    return async (story, round = 0) => {
        const evidence = await evidenceFor((await excerpt(story.research.text, MAX_RESEARCH_BYTES)).text);
        const { secrets } = evidence;
        const research = await excerpt(story.research.text, MAX_RESEARCH_BYTES, secrets);
        const requirements = await excerpt(`Title: ${story.title}\n\n${story.requirements}`, MAX_REQUIREMENTS_BYTES, secrets);
        const citations = await (0,mask.maskSecrets)(evidence.text, undefined, secrets);
        const parts = { story: requirements.text, research: research.text, citations };
        // A text cannot hold its own digest, so it cannot close its tag and pose as the next part.
        const mark = (0,hash/* digest */.b)(parts).slice(0, 8);
        const prompt = Object.entries(parts)
            .map(([name, text]) => `<${name}-${mark}>\n${text}\n</${name}-${mark}>`)
            .join('\n\n');
        const key = (0,hash/* digest */.b)('research', model, instructions(), prompt, round);
        const cached = cache.get(key, model_research/* ResearchResult */.nR);
        if (cached)
            return { is: 'scored', result: cached };
        const answer = await limit(() => ask(prompt));
        if (!answer.ok)
            return { is: answer.overBudget || signal.aborted ? 'stopped' : 'crashed', reason: answer.reason };
        const reply = Reply.safeParse(answer.value);
        if (!reply.success)
            return { is: 'crashed', reason: 'its reply did not hold three scores from 0 to 5' };
        const result = resultFrom(reply.data, research.cut);
        cache.set(key, result);
        return { is: 'scored', result };
    };
}


/***/ }),

/***/ 7168:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   maskSecrets: () => (/* binding */ maskSecrets)
/* harmony export */ });
/* harmony import */ var _secrets_find_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68900);

const MASK = '[REDACTED]';
/** Each value costs a pass over the text. Past this many, a value is masked only where it was recognised. */
const MAX_REPEATED_VALUES = 500;
/** Masking anything shorter would shred ordinary words. */
const SHORTEST_VALUE = 4;
/** Test runners shorten a long value to its two ends, which are most of a key. */
const BESIDE_ELLIPSIS = /[\w+/-]{6,100}(?=\.{3}|…)|(?<=\.{3}|…)[\w+/-]{6,100}/g;
const withoutEnds = (text, values) => values.length > 0 && /\.{3}|…/.test(text)
    ? text.replace(BESIDE_ELLIPSIS, (end) => (values.some((value) => value.includes(end)) ? MASK : end))
    : text;
/** The text with its credentials, and the `known` values, replaced. Every line stays where it was. */
async function maskSecrets(text, path, known = []) {
    const found = await (0,_secrets_find_js__WEBPACK_IMPORTED_MODULE_0__/* .findSecrets */ .dL)(text, path);
    let [masked, next] = ['', 0];
    for (const { start, end } of found) {
        if (end <= next)
            continue;
        masked += text.slice(next, start) + text.slice(Math.max(start, next), end).replace(/[^\r\n]+/g, MASK);
        next = end;
    }
    masked += text.slice(next);
    const repeated = [...new Set(found.flatMap((secret) => (0,_secrets_find_js__WEBPACK_IMPORTED_MODULE_0__/* .piecesOf */ .Xe)(text, secret)))].slice(0, MAX_REPEATED_VALUES);
    const values = [...repeated, ...known.flatMap((value) => value.split('\n').map((line) => line.trim()))]
        .filter((value) => value.length >= SHORTEST_VALUE)
        .sort((a, b) => b.length - a.length);
    for (const value of values)
        masked = masked.replaceAll(value, MASK);
    return withoutEnds(masked, values);
}


/***/ }),

/***/ 32040:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = __webpack_require__.p + "00384e58eeb681f87f89.md";

/***/ }),

/***/ 70370:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  A: () => (/* binding */ pLimit)
});

// UNUSED EXPORTS: limitFunction

;// CONCATENATED MODULE: ./node_modules/yocto-queue/index.js
/*
How it works:
`this.#head` is an instance of `Node` which keeps track of its current value and nests another instance of `Node` that keeps the value that comes after it. When a value is provided to `.enqueue()`, the code needs to iterate through `this.#head`, going deeper and deeper to find the last value. However, iterating through every single item is slow. This problem is solved by saving a reference to the last value as `this.#tail` so that it can reference it to add a new value.
*/

class Node {
	value;
	next;

	constructor(value) {
		this.value = value;
	}
}

class Queue {
	#head;
	#tail;
	#size;

	constructor() {
		this.clear();
	}

	enqueue(value) {
		const node = new Node(value);

		if (this.#head) {
			this.#tail.next = node;
			this.#tail = node;
		} else {
			this.#head = node;
			this.#tail = node;
		}

		this.#size++;
	}

	dequeue() {
		const current = this.#head;
		if (!current) {
			return;
		}

		this.#head = this.#head.next;
		this.#size--;

		// Clean up tail reference when queue becomes empty
		if (!this.#head) {
			this.#tail = undefined;
		}

		return current.value;
	}

	peek() {
		if (!this.#head) {
			return;
		}

		return this.#head.value;

		// TODO: Node.js 18.
		// return this.#head?.value;
	}

	clear() {
		this.#head = undefined;
		this.#tail = undefined;
		this.#size = 0;
	}

	get size() {
		return this.#size;
	}

	* [Symbol.iterator]() {
		let current = this.#head;

		while (current) {
			yield current.value;
			current = current.next;
		}
	}

	* drain() {
		while (this.#head) {
			yield this.dequeue();
		}
	}
}

;// CONCATENATED MODULE: ./node_modules/p-limit/index.js


function pLimit(concurrency) {
	let rejectOnClear = false;

	if (typeof concurrency === 'object') {
		({concurrency, rejectOnClear = false} = concurrency);
	}

	validateConcurrency(concurrency);

	if (typeof rejectOnClear !== 'boolean') {
		throw new TypeError('Expected `rejectOnClear` to be a boolean');
	}

	const queue = new Queue();
	let activeCount = 0;

	const resumeNext = () => {
		// Process the next queued function if we're under the concurrency limit
		if (activeCount < concurrency && queue.size > 0) {
			activeCount++;
			queue.dequeue().run();
		}
	};

	const next = () => {
		activeCount--;
		resumeNext();
	};

	const run = async (function_, resolve, arguments_) => {
		// Execute the function and capture the result promise
		const result = (async () => function_(...arguments_))();

		// Resolve immediately with the promise (don't wait for completion)
		resolve(result);

		// Wait for the function to complete (success or failure)
		// We catch errors here to prevent unhandled rejections,
		// but the original promise rejection is preserved for the caller
		try {
			await result;
		} catch {}

		// Decrement active count and process next queued function
		next();
	};

	const enqueue = (function_, resolve, reject, arguments_) => {
		const queueItem = {reject};

		// Queue the internal resolve function instead of the run function
		// to preserve the asynchronous execution context.
		new Promise(internalResolve => { // eslint-disable-line promise/param-names
			queueItem.run = internalResolve;
			queue.enqueue(queueItem);
		}).then(run.bind(undefined, function_, resolve, arguments_)); // eslint-disable-line promise/prefer-await-to-then

		// Start processing immediately if we haven't reached the concurrency limit
		if (activeCount < concurrency) {
			resumeNext();
		}
	};

	const generator = (function_, ...arguments_) => new Promise((resolve, reject) => {
		enqueue(function_, resolve, reject, arguments_);
	});

	Object.defineProperties(generator, {
		activeCount: {
			get: () => activeCount,
		},
		pendingCount: {
			get: () => queue.size,
		},
		clearQueue: {
			value() {
				if (!rejectOnClear) {
					queue.clear();
					return;
				}

				const abortError = AbortSignal.abort().reason;

				while (queue.size > 0) {
					queue.dequeue().reject(abortError);
				}
			},
		},
		concurrency: {
			get: () => concurrency,

			set(newConcurrency) {
				validateConcurrency(newConcurrency);
				concurrency = newConcurrency;

				queueMicrotask(() => {
					// eslint-disable-next-line no-unmodified-loop-condition
					while (activeCount < concurrency && queue.size > 0) {
						resumeNext();
					}
				});
			},
		},
		map: {
			async value(iterable, function_) {
				const promises = [];

				try {
					Array.from(iterable, (value, index) => {
						const promise = generator(function_, value, index);
						promises.push(promise);
						return promise;
					});
				} catch (error) {
					// The iterable threw, so `Promise.all` never observes the already scheduled promises. Observe them here to avoid unhandled rejections.
					for (const promise of promises) {
						promise.catch(() => {}); // eslint-disable-line promise/prefer-await-to-then
					}

					throw error;
				}

				return Promise.all(promises);
			},
		},
	});

	return generator;
}

function limitFunction(function_, options) {
	const limit = pLimit(options);

	const limitedFunction = (...arguments_) => limit(() => function_(...arguments_));
	Object.defineProperty(limitedFunction, 'clearQueue', {
		value: limit.clearQueue,
	});

	return limitedFunction;
}

function validateConcurrency(concurrency) {
	if (!((Number.isInteger(concurrency) || concurrency === Number.POSITIVE_INFINITY) && concurrency > 0)) {
		throw new TypeError('Expected `concurrency` to be a number from 1 and up');
	}
}


/***/ })

};
;