"use strict";
exports.id = 9263;
exports.ids = [9263,9912];
exports.modules = {

/***/ 58516:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fl: () => (/* binding */ isTemplate),
/* harmony export */   Le: () => (/* binding */ grammarOf),
/* harmony export */   QS: () => (/* binding */ hasFlowRules),
/* harmony export */   ST: () => (/* binding */ flowLanguageOf)
/* harmony export */ });
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(91933);

const GRAMMARS = {
    '.js': 'javascript',
    '.jsx': 'javascript',
    '.mjs': 'javascript',
    '.cjs': 'javascript',
    '.ts': 'typescript',
    '.mts': 'typescript',
    '.cts': 'typescript',
    '.tsx': 'tsx',
    '.py': 'python',
    '.pyw': 'python',
    '.go': 'go',
    '.java': 'java',
    '.rb': 'ruby',
    '.rake': 'ruby',
    '.ru': 'ruby',
    '.rs': 'rust',
};
const grammarOf = (path) => GRAMMARS[(0,_model_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .extensionOf */ .je)(path)];
function flowLanguageOf(path) {
    const grammar = grammarOf(path);
    return grammar === 'typescript' || grammar === 'tsx' ? 'javascript' : grammar;
}
const hasFlowRules = (path) => grammarOf(path) !== undefined;
const isTemplate = (path) => /\.(?:html|jinja2?|j2|njk|ejs|hbs|handlebars|mustache|pug|erb)$/.test(path);


/***/ }),

/***/ 93003:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   z: () => (/* binding */ lineFinder)
/* harmony export */ });
/** Maps an offset in the text to its line, from 1. */
function lineFinder(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    return (offset) => {
        let [low, high] = [0, starts.length];
        while (low < high) {
            const middle = (low + high) >>> 1;
            if ((starts[middle] ?? 0) <= offset)
                low = middle + 1;
            else
                high = middle;
        }
        return low;
    };
}


/***/ }),

/***/ 12513:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ flawOf)
/* harmony export */ });
/* unused harmony export TEXT_RULES */
const ROTATE = 'Revoke it, and read its replacement from the environment or a secret store.';
const TEXT_RULES = {
    'provider-credential': {
        cwe: 798,
        severity: 'critical',
        finds: 'A token in the format of a known service. Critical in tests and docs too.',
        advice: ROTATE,
    },
    'private-key': {
        cwe: 798,
        severity: 'critical',
        finds: 'An unencrypted PEM, OpenSSH or PGP key, also inside a string.',
        advice: 'Replace the key pair, and load the new key from a secret store or a file that git ignores.',
    },
    'url-password': {
        cwe: 798,
        severity: 'critical',
        finds: 'A real-looking password before the host of a URL.',
        advice: ROTATE,
    },
    'generic-secret': {
        cwe: 798,
        severity: 'critical',
        finds: "A random value or a password under a secret's name, in an authorisation header, or a signed token.",
        advice: ROTATE,
    },
    'workflow-injection': {
        cwe: 78,
        severity: 'critical',
        finds: "Text that an outsider writes, expanded into `run` or github-script. High where the trigger gives an outsider's run no secrets, and in a composite action.",
        advice: 'Pass the value through `env:`, and read it as "$NAME" or `process.env.NAME`.',
    },
    'workflow-fork-checkout': {
        cwe: 829,
        severity: 'high',
        finds: "A checkout of a pull request's code under `pull_request_target`, `workflow_run` or `issue_comment`. Medium behind a label, an environment or a branch filter, or when no later step runs it.",
        advice: "Run a fork's code under `pull_request`, and hand its results to the privileged job as an artifact.",
    },
};
function flawOf(rule, found) {
    const { cwe, severity, advice } = TEXT_RULES[rule];
    const common = { check: 'security_review', blocking: false, origin: 'new', source: 'builtin' };
    return { ...common, rule, cwe, severity, advice, ...found };
}


/***/ }),

/***/ 15420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M: () => (/* binding */ sampleLines)
/* harmony export */ });
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94994);
/* harmony import */ var _line_index_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(93003);
/* harmony import */ var _source_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(52713);



const RUST_TESTS = /^#\[cfg\(test\)\]\s{1,9}(?:#\[.*\s{1,9})?(?:pub )?mod \w+ \{\r?$[\s\S]*?(?:^\}|$(?![\s\S]))/gm;
/** Whether a line is part of a test, an example or docs. Rust keeps its tests in the file that they test. */
function sampleLines(path, text) {
    if ((0,_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isSample */ .RN)(path))
        return () => true;
    const source = path.endsWith('.rs') && text.includes('#[cfg(test)]') ? (0,_source_js__WEBPACK_IMPORTED_MODULE_1__/* .readSource */ .o)(path, text) : undefined;
    if (!source?.language)
        return () => false;
    const lineOf = (0,_line_index_js__WEBPACK_IMPORTED_MODULE_2__/* .lineFinder */ .z)(text);
    const modules = [...source.code.matchAll(RUST_TESTS)].map(({ index, 0: { length } }) => ({
        first: lineOf(index),
        last: lineOf(index + length),
    }));
    return (line) => modules.some(({ first, last }) => line >= first && line <= last);
}


/***/ }),

/***/ 59263:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B: () => (/* binding */ resultOf),
/* harmony export */   T: () => (/* binding */ scanFiles)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94994);
/* harmony import */ var _flow_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58516);
/* harmony import */ var _scan_flows_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(51241);
/* harmony import */ var _scan_texts_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19912);





const incomplete = ({ path, reason }) => ({
    check: 'security_review',
    rule: _model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .INCOMPLETE */ .j5,
    severity: 'high',
    path,
    message: `Security review incomplete: ${reason}`,
    advice: 'This is a fault in vetgate. Report it, and have the finding waived once a person has read the file.',
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    anchor: path,
});
/** What a caller gets: the scans of `paths` together, with each unscanned file named once. */
function resultOf(paths, scans, secrets) {
    const reasons = new Map(scans.flatMap(({ notScanned }) => notScanned.map(({ path, reason }) => [path, reason])));
    return {
        findings: scans.flatMap(({ findings, notScanned }) => [
            ...findings.map(({ sources: _, ...draft }) => draft),
            ...notScanned.filter(({ crashed }) => crashed).map(incomplete),
        ]),
        notScanned: [...reasons].map(([path, reason]) => ({ path, reason })),
        credentialsOnly: paths.filter((path) => (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSource */ .__)(path) && !(0,_flow_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFlowRules */ .QS)(path) && !reasons.has(path)),
        secrets: [...new Set(secrets)],
    };
}
/** Every security rule, on whole files. */
async function scanFiles(snapshot, paths) {
    const [flows, texts] = await Promise.all([(0,_scan_flows_js__WEBPACK_IMPORTED_MODULE_3__/* .scanFlows */ .R)(snapshot, paths, { workers: true }), (0,_scan_texts_js__WEBPACK_IMPORTED_MODULE_4__.scanTexts)(snapshot, paths)]);
    return resultOf(paths, [flows, texts], texts.secrets);
}


/***/ }),

/***/ 51241:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GH: () => (/* binding */ startOf),
/* harmony export */   LQ: () => (/* binding */ flowEngine),
/* harmony export */   R: () => (/* binding */ scanFlows)
/* harmony export */ });
/* harmony import */ var _model_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41300);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(16668);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(94994);
/* harmony import */ var _flow_languages_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58516);
/* harmony import */ var _sample_lines_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15420);





/** Loaded only when a file has a grammar. */
const flowEngine = () => __webpack_require__.e(/* import() */ 4522).then(__webpack_require__.bind(__webpack_require__, 64522));
/** Where the flaw starts. A test that feeds a library is a test's flaw; a route that calls an example is not. */
const startOf = (flaw) => flaw.trace?.[0] ?? flaw;
/** The data-flow rules, with flaws in tests, examples and docs at most medium. */
async function scanFlows(snapshot, paths, { workers = false } = {}) {
    const code = paths.filter(_flow_languages_js__WEBPACK_IMPORTED_MODULE_2__/* .hasFlowRules */ .QS);
    if (code.length === 0)
        return { findings: [], notScanned: [] };
    const { analyseFlow } = await flowEngine();
    const placed = async (entries) => {
        const { findings, notScanned } = await analyseFlow(snapshot, entries, { workers });
        return { findings: findings.map((finding) => ({ ...finding, path: finding.path ?? '' })), notScanned };
    };
    const { findings, notScanned } = await placed(code);
    // A finding shows one of the ways to its sink. Where that starts in a test, deployed code may have another.
    const shadowed = (flaw) => (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(startOf(flaw).path) && !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(flaw.path);
    const deployed = findings.some(shadowed) ? (await placed(code.filter((path) => !(0,_file_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .isSample */ .RN)(path)))).findings : [];
    const placeOf = ({ rule, path, line, anchor }) => JSON.stringify([rule, path, line, anchor]);
    const byPlace = new Map(deployed.map((flaw) => [placeOf(flaw), flaw]));
    const samplesOf = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .B)(async (path) => (0,_sample_lines_js__WEBPACK_IMPORTED_MODULE_3__/* .sampleLines */ .M)(path, (await snapshot.text(path)) ?? ''));
    const capped = async (found) => {
        const flaw = (shadowed(found) && byPlace.get(placeOf(found))) || found;
        const { path, line = 0 } = startOf(flaw);
        const lowered = (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)(flaw.severity) > (0,_model_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .severityRank */ .qs)('medium') && (await samplesOf(path))(line);
        return lowered ? { ...flaw, severity: 'medium' } : flaw;
    };
    return { findings: await Promise.all(findings.map(capped)), notScanned };
}


/***/ }),

/***/ 19912:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   scanTexts: () => (/* binding */ scanTexts)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(70370);
/* harmony import */ var _model_change_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(60249);
/* harmony import */ var _file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94994);
/* harmony import */ var _secrets_credentials_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(7290);




const READS_AT_ONCE = 8;
const WORKFLOW = /(?:^|\/)(?:\.github\/workflows\/[^/]+|action)\.ya?ml$/;
/** Every workflow flaw needs one of these, so most changes never load the YAML parser. */
const WORTH_PARSING = /\$\{\{|pull_request_target|workflow_run|issue_comment/;
function whyUnread(path, size = 0) {
    const unsearched = 'so it was not searched for credentials either';
    if (size > _model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g)
        return `it is larger than ${_model_change_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_FILE_BYTES */ .g / 2 ** 20} MB, ${unsearched}`;
    return size > 0 && (0,_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isSource */ .__)(path) ? `it is not text, ${unsearched}` : undefined;
}
async function scanText(snapshot, path) {
    const text = await snapshot.text(path);
    if (text === undefined) {
        const reason = whyUnread(path, await snapshot.size(path));
        return { findings: [], secrets: [], notScanned: reason ? [{ path, reason }] : [] };
    }
    const credentials = await (0,_secrets_credentials_js__WEBPACK_IMPORTED_MODULE_1__/* .credentialsIn */ .W)(path, text);
    if (!WORKFLOW.test(path) || !WORTH_PARSING.test(text))
        return { ...credentials, notScanned: [] };
    const { findings, notScanned } = (await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(7361)]).then(__webpack_require__.bind(__webpack_require__, 87361))).scanWorkflow(path, text);
    return { findings: [...credentials.findings, ...findings], secrets: credentials.secrets, notScanned };
}
/** The rules that read one file at a time: credentials and workflows. */
async function scanTexts(snapshot, paths) {
    const results = await (0,p_limit__WEBPACK_IMPORTED_MODULE_3__/* ["default"] */ .A)(READS_AT_ONCE).map(paths, (path) => scanText(snapshot, path));
    return {
        findings: results.flatMap(({ findings }) => findings),
        notScanned: results.flatMap(({ notScanned }) => notScanned),
        secrets: results.flatMap(({ secrets }) => secrets),
    };
}


/***/ }),

/***/ 7290:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ credentialsIn)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _line_index_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(93003);
/* harmony import */ var _rules_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(12513);
/* harmony import */ var _sample_lines_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15420);
/* harmony import */ var _find_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(68900);
/* harmony import */ var _realism_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(4987);






/** A file's credentials as findings, and their values. `where` ends each message. */
async function credentialsIn(path, text, where = 'is written in the file') {
    const found = await (0,_find_js__WEBPACK_IMPORTED_MODULE_3__/* .findSecrets */ .dL)(text, path);
    if (found.length === 0)
        return { findings: [], secrets: [] };
    const [lineOf, inSample] = [(0,_line_index_js__WEBPACK_IMPORTED_MODULE_5__/* .lineFinder */ .z)(text), (0,_sample_lines_js__WEBPACK_IMPORTED_MODULE_2__/* .sampleLines */ .M)(path, text)];
    const findings = (0,_find_js__WEBPACK_IMPORTED_MODULE_3__/* .distinct */ .dM)(found).flatMap((secret) => {
        const { rule, what, doubtful, at, start } = secret;
        const line = lineOf(at ?? start);
        const value = (0,_find_js__WEBPACK_IMPORTED_MODULE_3__/* .piecesOf */ .Xe)(text, secret).join('');
        // Tests are full of made-up passwords.
        if (doubtful && inSample(line) && !(0,_realism_js__WEBPACK_IMPORTED_MODULE_4__/* .looksRandom */ .EZ)(value))
            return [];
        const severity = doubtful || (inSample(line) && rule !== 'provider-credential') ? 'medium' : 'critical';
        return (0,_rules_js__WEBPACK_IMPORTED_MODULE_1__/* .flawOf */ .e)(rule, { path, line, severity, message: `${what} ${where}.`, anchor: (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(value) });
    });
    // A slice of a string keeps the whole file in memory; a copy does not.
    return { findings, secrets: structuredClone([...new Set(found.flatMap((secret) => (0,_find_js__WEBPACK_IMPORTED_MODULE_3__/* .piecesOf */ .Xe)(text, secret)))]) };
}


/***/ }),

/***/ 52713:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ readSource)
/* harmony export */ });
/* unused harmony export MAX_REVIEWED_KB */
/* harmony import */ var _model_language_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(45798);
/* harmony import */ var _model_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(91933);
// Tells a file's code from its comments and strings. Four of the ten languages have no grammar in the bundle.


const SLASHES = String.raw `\/\/.*|\/\*[^]*?(?:\*\/|$(?![^]))`;
const HASH = '#.*';
const until = (close) => `[^]*?(?:${close}|$(?![^]))`;
/** A string that ends with its line at the latest, so that a stray quote costs one line. */
const line = (quote) => String.raw `${quote}(?:\\[^]|[^\\\n${quote}])*${quote}?`;
const block = (quote) => String.raw `${quote}(?:\\[^]|[^\\])*?(?:${quote}|\\?$(?![^]))`;
const CHARACTER = String.raw `'(?:\\.\w{0,5}|[^\\'\n])'`;
const REGEX = String.raw `\/(?<=(?:^|[(,=:[!&|?;{~]|=>|\breturn|\bwhen)[ \t]{0,20}.)(?:\\.|\[(?:\\.|[^\\\]\n]){0,100}\]|[^\\/[\n]){1,300}\/`;
const TEMPLATE = String.raw `\x60(?:\\[^]|\$\{(?:[^{}\x60]|\x60[^\x60]{0,500}\x60){0,500}\}|[^\\\x60])*\x60?`;
const heredoc = (start) => String.raw `${start}["']?(?<tag>[A-Z_]\w*)\b${until(String.raw `^[ \t]*\k<tag>\b`)}`;
const SYNTAX = {
    javascript: {
        extensions: 'js jsx mjs cjs ts tsx mts cts vue svelte',
        comment: SLASHES,
        strings: [line('"'), line("'"), TEMPLATE, REGEX],
    },
    python: { extensions: 'py pyi', comment: HASH, strings: [block('"""'), block("'''"), line('"'), line("'")] },
    go: { extensions: 'go', comment: SLASHES, strings: [line('"'), CHARACTER, `\`${until('`')}`] },
    rust: {
        extensions: 'rs',
        comment: SLASHES,
        strings: [String.raw `\bb?r(?<fence>#{0,9})"${until(String.raw `"\k<fence>`)}`, block('"'), CHARACTER],
    },
    ruby: {
        extensions: 'rb rake',
        comment: `${HASH}|^=begin${until('^=end')}`,
        strings: [
            heredoc('<<[~-]'),
            line('"'),
            line("'"),
            REGEX,
            String.raw `%[qQwWi](?:\(${until('\\)')}|\[${until('\\]')}|\{${until('\\}')})`,
        ],
    },
    java: { extensions: 'java', comment: SLASHES, strings: [block('"""'), line('"'), CHARACTER] },
    php: { extensions: 'php', comment: `${SLASHES}|#(?!\\[).*`, strings: [heredoc('<<<'), block('"'), block("'")] },
    csharp: {
        extensions: 'cs',
        comment: SLASHES,
        strings: [`"""${until('"""')}`, '@\\$?"(?:""|[^"])*"?', line('"'), CHARACTER],
    },
    kotlin: { extensions: 'kt kts', comment: SLASHES, strings: [`"""${until('"""')}`, line('"'), CHARACTER] },
    swift: { extensions: 'swift', comment: SLASHES, strings: [block('"""'), line('"')] },
};
/** Larger files are generated, and only conflict markers are looked for in them. */
const MAX_REVIEWED_KB = 1024;
const blank = (text) => text.replace(/[^\r\n]+/g, (run) => ' '.repeat(run.length));
function readSource(path, text) {
    const extension = (0,_model_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path).slice(1);
    const language = _model_language_names_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGE_NAMES */ .G.find((name) => SYNTAX[name].extensions.split(' ').includes(extension));
    if (!language || text.length > MAX_REVIEWED_KB * 1024)
        return { path, text, code: text, comments: '' };
    const { comment, strings } = SYNTAX[language];
    let [code, comments, next] = ['', '', 0];
    for (const { 0: token, index, groups } of text.matchAll(new RegExp(`(?<comment>${comment})|${strings.join('|')}`, 'gm'))) {
        const between = text.slice(next, index);
        const blanked = blank(token);
        code += between + (groups?.comment ? blanked : blanked.replace(/^ /, '"').replace(/ $/, '"'));
        comments += blank(between) + (groups?.comment ?? blanked);
        next = index + token.length;
    }
    return { path, language, text, code: code + text.slice(next), comments: comments + blank(text.slice(next)) };
}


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