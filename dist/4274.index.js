"use strict";
exports.id = 4274;
exports.ids = [4274];
exports.modules = {

/***/ 45208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Vw: () => (/* binding */ broughtIn),
  Dj: () => (/* binding */ compareDependencies)
});

// UNUSED EXPORTS: MAX_LOCKFILE_BYTES

// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/types/change.ts
var types_change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/dependencies/files.ts
var dependencies_files = __webpack_require__(53542);
;// CONCATENATED MODULE: ./src/dependencies/readers/table.ts
const unknown = () => {
    throw new Error('vetgate has no reader for its format');
};
/** Each is loaded, with its parser, only when a file of its format changed. */
const READERS = {
    npm: async () => (await __webpack_require__.e(/* import() */ 3899).then(__webpack_require__.bind(__webpack_require__, 3899))).readNpm,
    pnpm: async () => (await Promise.all(/* import() */[__webpack_require__.e(3243), __webpack_require__.e(5605)]).then(__webpack_require__.bind(__webpack_require__, 45605))).readPnpm,
    yarn: async () => (await __webpack_require__.e(/* import() */ 9306).then(__webpack_require__.bind(__webpack_require__, 69306))).readYarn,
    bun: async () => (await Promise.all(/* import() */[__webpack_require__.e(9547), __webpack_require__.e(7448)]).then(__webpack_require__.bind(__webpack_require__, 85067))).readBun,
    packageJson: async () => (await __webpack_require__.e(/* import() */ 7221).then(__webpack_require__.bind(__webpack_require__, 87221))).readPackageJson,
    uv: async () => (await __webpack_require__.e(/* import() */ 4207).then(__webpack_require__.bind(__webpack_require__, 84207))).readUv,
    poetry: async () => (await __webpack_require__.e(/* import() */ 4207).then(__webpack_require__.bind(__webpack_require__, 84207))).readPoetry,
    pdm: async () => (await __webpack_require__.e(/* import() */ 4207).then(__webpack_require__.bind(__webpack_require__, 84207))).readPdm,
    requirements: async () => (await __webpack_require__.e(/* import() */ 3488).then(__webpack_require__.bind(__webpack_require__, 53488))).readRequirements,
    pyproject: async () => (await __webpack_require__.e(/* import() */ 3488).then(__webpack_require__.bind(__webpack_require__, 53488))).readPyproject,
    goMod: async () => (await __webpack_require__.e(/* import() */ 2074).then(__webpack_require__.bind(__webpack_require__, 92074))).readGoMod,
    goSum: async () => (await __webpack_require__.e(/* import() */ 2074).then(__webpack_require__.bind(__webpack_require__, 92074))).readGoSum,
    cargo: async () => (await __webpack_require__.e(/* import() */ 6118).then(__webpack_require__.bind(__webpack_require__, 16118))).readCargo,
    cargoToml: async () => (await __webpack_require__.e(/* import() */ 6118).then(__webpack_require__.bind(__webpack_require__, 16118))).readCargoToml,
    bundler: async () => (await __webpack_require__.e(/* import() */ 3844).then(__webpack_require__.bind(__webpack_require__, 33844))).readBundler,
    gemfile: async () => (await __webpack_require__.e(/* import() */ 3844).then(__webpack_require__.bind(__webpack_require__, 33844))).readGemfile,
    composer: async () => (await __webpack_require__.e(/* import() */ 9634).then(__webpack_require__.bind(__webpack_require__, 29634))).readComposer,
    composerJson: async () => (await __webpack_require__.e(/* import() */ 9634).then(__webpack_require__.bind(__webpack_require__, 29634))).readComposerJson,
    maven: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(8817)]).then(__webpack_require__.bind(__webpack_require__, 98817))).readMaven,
    gradleScript: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(1439)]).then(__webpack_require__.bind(__webpack_require__, 11439))).readGradleScript,
    gradleCatalog: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(1439)]).then(__webpack_require__.bind(__webpack_require__, 11439))).readGradleCatalog,
    gradleLock: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(1439)]).then(__webpack_require__.bind(__webpack_require__, 11439))).readGradleLock,
    nuget: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(5457)]).then(__webpack_require__.bind(__webpack_require__, 15457))).readNuget,
    msbuild: async () => (await Promise.all(/* import() */[__webpack_require__.e(1893), __webpack_require__.e(5457)]).then(__webpack_require__.bind(__webpack_require__, 15457))).readMsbuild,
    unknown: async () => unknown,
};

;// CONCATENATED MODULE: ./src/dependencies/compare.ts
// The packages that each changed lockfile or manifest names, on both sides of the change.







const MAX_LOCKFILE_BYTES = 32 * 1024 * 1024;
async function read(files, path, isBase = false) {
    const format = (0,dependencies_files/* formatOf */.be)(path);
    if (!format)
        return { text: '', packages: [] };
    const reader = await READERS[format.name]();
    if (((await files.size(path)) ?? 0) > MAX_LOCKFILE_BYTES)
        throw new Error('it is larger than 32 MB');
    const text = (await files.text(path))?.replaceAll('\r\n', '\n');
    if (text === undefined)
        throw new Error('it is not a text file');
    return { text, packages: await reader({ path, text, files, isBase }) };
}
const causeOf = (error) => (0,input_error/* messageOf */.b)(error).split('\n', 1)[0]?.slice(0, 120).replace(/\.$/, '') ?? '';
/** A first lockfile adds no direct dependency that the manifests had declared already. */
async function declaredBelow(base, path, { registry }) {
    const manifests = (await base.paths()).filter((other) => {
        const format = (0,paths/* isInside */.FK)(other, (0,paths/* folderOf */.yS)(path)) ? (0,dependencies_files/* formatOf */.be)(other) : undefined;
        return format?.role === 'manifest' && format.registry === registry;
    });
    const results = await Promise.allSettled(manifests.map((manifest) => read(base, manifest)));
    return results.flatMap((result) => (result.status === 'fulfilled' ? result.value.packages : []));
}
async function sidesOf({ base, head }, file, format) {
    const failing = (side) => (error) => {
        throw new Error(`Its packages were not compared, as ${side} cannot be read: ${causeOf(error)}.`);
    };
    const now = (0,types_change/* isPresent */.W)(file) ? await read(head, file.path).catch(failing('it')) : { text: '', packages: [] };
    const sides = { file, format, text: now.text, head: now.packages };
    if (!base)
        return { ...sides, base: [] };
    if (file.oldPath === undefined)
        return { ...sides, base: format.role === 'lock' ? await declaredBelow(base, file.path, format) : [] };
    return { ...sides, base: (await read(base, file.oldPath, true).catch(failing("the base's version of it"))).packages };
}
function lineIn(text, needles) {
    const lined = `\n${text}`;
    let at = 0;
    for (const needle of needles) {
        at = lined.indexOf(needle, at);
        if (at < 0)
            return undefined;
    }
    let line = 0;
    for (let end = 0; end >= 0 && end <= at; end = lined.indexOf('\n', end + 1))
        line++;
    return line;
}
function compared({ file: { path }, format, text, head }, all) {
    // Packages move between the files of one folder, and from a deleted file to the one that replaces it.
    const related = all.filter((other) => other.format.registry === format.registry &&
        (other.format.role === 'checksums') === (format.role === 'checksums') &&
        ((0,paths/* folderOf */.yS)(other.file.path) === (0,paths/* folderOf */.yS)(path) || other.file.status === 'deleted'));
    const allBefore = related.flatMap(({ base }) => base);
    const had = (0,lists/* groupBy */.$z)(allBefore, ({ name }) => name.toLowerCase());
    return {
        path,
        format,
        isSample: (0,file_roles/* isSample */.RN)(path),
        packages: head.filter(({ source }) => source?.type !== 'path'),
        allBefore,
        before: ({ name }) => had.get(name.toLowerCase()) ?? [],
        lineOf: ({ at }) => lineIn(text, at),
    };
}
async function compare(change) {
    const all = [];
    const unreadable = [];
    const isLocked = (path, { registry }) => all.some(({ file, format }) => format.registry === registry &&
        format.role === 'lock' &&
        format.name !== 'requirements' &&
        (0,types_change/* isPresent */.W)(file) &&
        (0,paths/* isInside */.FK)(path, (0,paths/* folderOf */.yS)(file.path)));
    for (const role of ['lock', 'checksums', 'manifest'])
        for (const file of change.files) {
            const format = (0,dependencies_files/* formatOf */.be)(file.path);
            if (format?.role !== role || (0,dependencies_files/* isExcludedBySetting */.UQ)(file) || (role === 'manifest' && isLocked(file.path, format)))
                continue;
            try {
                if (file.kind === 'file')
                    all.push(await sidesOf(change, file, format));
                else
                    throw new Error('Its packages were not compared, as it is a link.');
            }
            catch (error) {
                if (file.status !== 'deleted')
                    unreadable.push({ path: file.path, reason: (0,input_error/* messageOf */.b)(error) });
            }
        }
    return { files: all.filter(({ file }) => (0,types_change/* isPresent */.W)(file)).map((sides) => compared(sides, all)), unreadable };
}
const comparisons = new WeakMap();
/** Computed once for a change, since the security review and the impact check both need it. */
function compareDependencies(change) {
    const comparison = comparisons.get(change) ?? compare(change);
    comparisons.set(change, comparison);
    return comparison;
}
/** The packages at a version, or from a kind of source, that the base did not have. */
const broughtIn = ({ packages, before }) => packages.filter((one) => !before(one).some(({ version, source }) => version === one.version && source?.type === one.source?.type));


/***/ }),

/***/ 94274:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  reviewDependencies: () => (/* binding */ reviewDependencies)
});

// EXTERNAL MODULE: ./src/types/counts.ts
var counts = __webpack_require__(3193);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 4 modules
var schemas = __webpack_require__(2503);
;// CONCATENATED MODULE: ./src/dependencies/versions.ts
// GitHub does not say which of the versions that it was asked about an advisory affects, so the ranges are read here.
// One order serves semantic versions, PEP 440, RubyGems, Composer, Maven and NuGet, whose spellings do not clash.
/** From the earliest to the latest. Any other word comes just before the release. */
const STAGES = [/^dev$/, /^(a|alpha)$/, /^(b|beta)$/, /^(m|milestone)$/, /^(c|rc|cr|pre|preview)$/];
const AFTER_RELEASE = /^(post|p|pl|patch|sp|sec|security)$/;
const MEANS_RELEASE = /^(final|ga|release|jre|android)$/;
function partsOf(version) {
    const [, epoch = '0', release = '', rest = ''] = /^v?(?:(\d+)!)?([\d.]*)([^+]*)/.exec(version.toLowerCase()) ?? [];
    return {
        release: [epoch, ...release.split('.')].map(Number),
        rest: (rest.match(/\d+|[a-z]+/g) ?? [])
            .filter((part) => !MEANS_RELEASE.test(part))
            .map((part) => (/\d/.test(part) ? Number(part) : part)),
    };
}
/** The first part after the release's numbers tells whether the version comes before that release or after it. */
const sideOf = ([first]) => first === undefined ? 0 : AFTER_RELEASE.test(String(first)) ? 1 : -1;
function compareParts(a = 0, b = 0) {
    if (typeof a === 'number')
        return typeof b === 'number' ? a - b : -1;
    if (typeof b === 'number')
        return 1;
    const [first = 0, second = 0] = [a, b].map((word) => [...STAGES, /./].findIndex((stage) => stage.test(word)));
    return first - second || (first < STAGES.length ? 0 : a.localeCompare(b, 'en'));
}
function compareLists(a, b) {
    for (let at = 0; at < Math.max(a.length, b.length); at++) {
        const order = compareParts(a[at], b[at]);
        if (order !== 0)
            return order;
    }
    return 0;
}
function compareVersions(first, second) {
    const [a, b] = [partsOf(first), partsOf(second)];
    return compareLists(a.release, b.release) || sideOf(a.rest) - sideOf(b.rest) || compareLists(a.rest, b.rest);
}
/** A range as GitHub writes it: `>= 1.0, < 1.2`, `<= 2` or `= 3.1`. One that cannot be read holds every version. */
const isInRange = (version, range) => range.split(',').every((bound) => {
    const [, operator, limit = ''] = /^\s*([<>]=?|=)\s*(\S+)\s*$/.exec(bound) ?? [];
    // `>= 0` means every version, also Go's 0.0.0-date-commit.
    if (!operator || (operator.startsWith('>') && limit === '0'))
        return true;
    const order = compareVersions(version, limit);
    return operator.includes(order < 0 ? '<' : order > 0 ? '>' : '=');
});

;// CONCATENATED MODULE: ./src/dependencies/advisories.ts
// Asks GitHub which advisories affect some packages.




const Reply = schemas/* object */.Ikc({
    ghsa_id: schemas/* string */.YjP(),
    summary: schemas/* string */.YjP().nullish(),
    html_url: schemas/* string */.YjP().nullish(),
    severity: schemas/* string */.YjP().nullish(),
    withdrawn_at: schemas/* string */.YjP().nullish(),
    vulnerabilities: schemas/* array */.YOg(schemas/* object */.Ikc({
        package: schemas/* object */.Ikc({ ecosystem: schemas/* string */.YjP(), name: schemas/* string */.YjP().nullish() }).nullish(),
        vulnerable_version_range: schemas/* string */.YjP().nullish(),
        first_patched_version: schemas/* string */.YjP().nullish(),
    }))
        .nullish(),
});
/** Servers take about 8,000 characters in an address. */
const MAX_QUERY_LENGTH = 7000;
const PARALLEL_REQUESTS = 4;
/** PyPI takes `-`, `_` and `.` for one character. */
const keyOf = (registry, name) => (registry === 'pip' ? name.replace(/[-_.]+/g, '-') : name).toLowerCase();
function batchesOf(terms) {
    const batches = [];
    let room = 0;
    for (const term of terms) {
        const length = encodeURIComponent(`${term},`).length;
        if (length > room) {
            batches.push([]);
            room = MAX_QUERY_LENGTH;
        }
        batches.at(-1)?.push(term);
        room -= length;
    }
    return batches;
}
function byPackage(reply, registry, isMalware) {
    const { vulnerabilities, ...facts } = reply;
    const own = (vulnerabilities ?? []).filter((one) => one.package?.ecosystem === registry);
    return [...(0,lists/* groupBy */.$z)(own, (one) => keyOf(registry, one.package?.name ?? ''))].map(([name, entries]) => {
        const ranges = entries.map((one) => ({
            range: one.vulnerable_version_range ?? '',
            repaired: one.first_patched_version ?? undefined,
        }));
        return [name, { ...facts, isMalware, ranges }];
    });
}
const rangeWith = ({ ranges }, version) => ranges.find(({ range }) => isInRange(version, range));
/** Gives the advisories that affect each of these packages. Undefined when the server has none. Throws why it failed. */
async function lookUp(source, registry, packages) {
    const batches = batchesOf(new Set(packages.map(({ name, version }) => `${name}@${version}`)));
    const queries = batches.flatMap((batch) => ['malware', 'reviewed'].map((type) => ({ ecosystem: registry, affects: batch.join(','), type })));
    const limit = (0,p_limit/* default */.A)(PARALLEL_REQUESTS);
    const answers = await limit.map(queries, source).finally(limit.clearQueue);
    if (answers.includes(undefined))
        return undefined;
    const asked = (0,lists/* groupBy */.$z)(packages, ({ name }) => keyOf(registry, name));
    const found = new Map();
    for (const [index, answer] of answers.entries()) {
        const replies = schemas/* array */.YOg(Reply).safeParse(answer).data;
        if (!replies)
            throw new Error("GitHub's reply was not understood");
        for (const reply of replies.filter(({ withdrawn_at }) => !withdrawn_at)) {
            const named = byPackage(reply, registry, queries[index]?.type === 'malware');
            const isExplained = named.some(([name, one]) => asked.get(name)?.some(({ version }) => rangeWith(one, version)));
            for (const [name, advisory] of named) {
                // The server matched something. If our order of versions disagrees, the server is right.
                const exact = (asked.get(name) ?? []).map(({ version }) => ({ range: `= ${version}` }));
                const ranges = isExplained ? advisory.ranges : [...advisory.ranges, ...exact];
                found.set(name, (found.get(name) ?? new Map()).set(reply.ghsa_id, { ...advisory, ranges }));
            }
        }
    }
    return ({ name, version }) => [...(found.get(keyOf(registry, name))?.values() ?? [])].filter((advisory) => rangeWith(advisory, version));
}

// EXTERNAL MODULE: ./src/dependencies/compare.ts + 1 modules
var compare = __webpack_require__(45208);
// EXTERNAL MODULE: ./src/dependencies/files.ts
var files = __webpack_require__(53542);
;// CONCATENATED MODULE: ./src/dependencies/review.ts







/** Anything else would change the meaning of a query, and names no published package. */
const IS_ASKABLE = /^[\w@][\w@./:~+!-]{0,300}$/;
const findingAt = (file, one) => ({
    check: 'security_review',
    path: file.path,
    line: file.lineOf(one),
    blocking: false,
    origin: 'new',
    source: 'builtin',
});
/** A release may gain an archive, and a lockfile may list fewer. Only a checksum that gave way to another counts. */
function hasOtherChecksum(one, earlier) {
    const old = earlier.flatMap(({ checksums = [] }) => checksums);
    const now = one.checksums ?? [];
    const lacks = (list, [kind, value]) => !list.some((other) => other[0] === kind && other[1] === value);
    return now.some((added) => lacks(old, added) && old.some((gone) => gone[0] === added[0] && lacks(now, gone)));
}
function tampered(file) {
    const changed = file.packages.filter((one) => {
        // What git or an address holds may change under one version number.
        const released = file
            .before(one)
            .filter(({ version, source }) => version === one.version && (!source || source.type === 'registry'));
        return one.source?.type !== 'git' && hasOtherChecksum(one, released);
    });
    return (0,lists/* distinct */.dM)(changed, ({ name, version }) => [name, version]).map((one) => ({
        ...findingAt(file, one),
        rule: 'tampered-lockfile',
        severity: 'high',
        cwe: 494,
        message: `${one.name} ${one.version} has another checksum than on the base, so other code would be installed under the same version.`,
        advice: "Restore the base's entry, and let the package manager write the lockfile again.",
        anchor: JSON.stringify([one.name, one.version, one.checksums]),
    }));
}
function severityOf({ severity }, forDevelopment) {
    if (severity === 'low')
        return 'low';
    return !forDevelopment && (severity === 'high' || severity === 'critical') ? 'high' : 'medium';
}
function advisoryFinding(file, one, advisory) {
    const { ghsa_id: id, summary, html_url, isMalware } = advisory;
    const repaired = rangeWith(advisory, one.version)?.repaired;
    const subject = `${one.name} ${one.version}${one.via ? `, which ${one.via} brings in,` : ''}`;
    const title = summary ? `: ${summary.replace(/\s+/g, ' ').slice(0, 200).replace(/\.$/, '')}` : '';
    const shared = { ...findingAt(file, one), detail: html_url ?? undefined, anchor: `${id} ${one.name}` };
    if (isMalware)
        return {
            ...shared,
            rule: files/* MALICIOUS_DEPENDENCY */.LE,
            severity: 'critical',
            cwe: 506,
            message: `${subject} is known malware (${id}).`,
            advice: 'Remove it. Replace the credentials of every machine that has installed it.',
        };
    return {
        ...shared,
        rule: 'vulnerable-dependency',
        severity: severityOf(advisory, one.dev || file.isSample),
        cwe: 1395,
        message: `${subject} has the flaw ${id}${title}. ${repaired ? `Repaired in ${repaired}.` : 'No version repairs it yet.'}`,
        advice: repaired
            ? `Update ${one.name} to ${repaired} or later.`
            : `Replace ${one.via ?? one.name}, or waive this if the flaw cannot be reached.`,
    };
}
/** A private package of the same name is another package, so it excuses no malware. */
const baseHadIt = (advisory, earlier) => earlier.some(({ version, isRange, source }) => !isRange && !(advisory.isMalware && source) && rangeWith(advisory, version));
function arrivalsIn(file) {
    const pinned = (0,compare/* broughtIn */.Vw)(file).filter(({ isRange }) => !isRange);
    const all = (0,lists/* distinct */.dM)(pinned.sort((a, b) => Number(a.dev) - Number(b.dev)), ({ name, version, source }) => [name, version, source]);
    return {
        file,
        asked: all.filter(({ name, version, source }) => !source && IS_ASKABLE.test(name) && IS_ASKABLE.test(version)),
        private: all.filter(({ source }) => source?.type === 'registry'),
    };
}
const notLookedUp = ({ file, asked }, why) => ({
    path: file.path,
    reason: `${(0,counts/* counted */.hS)(asked.length, 'new package version')} ${asked.length === 1 ? 'was' : 'were'} not looked up: ${why}.`,
});
/** Without a source of advisories it compares checksums only. It runs none of the packages' code, and never rejects. */
async function reviewDependencies(change, source) {
    const { files, unreadable } = await (0,compare/* compareDependencies */.Dj)(change);
    const review = { findings: files.flatMap(tampered), unchecked: [...unreadable] };
    const arrivals = files.filter(({ format }) => format.role !== 'checksums').map(arrivalsIn);
    for (const [registry, group] of (0,lists/* groupBy */.$z)(arrivals.filter(({ asked }) => asked.length > 0), ({ file }) => file.format.registry))
        try {
            const advisoriesOf = source &&
                (await lookUp(source, registry, group.flatMap(({ asked }) => asked)));
            const why = source ? 'this GitHub server has no advisories' : 'the advisories setting is off';
            if (!advisoriesOf)
                review.unchecked.push(...group.map((one) => notLookedUp(one, why)));
            for (const { file, asked } of group)
                for (const one of asked)
                    for (const advisory of advisoriesOf?.(one) ?? [])
                        if (!baseHadIt(advisory, file.before(one)))
                            review.findings.push(advisoryFinding(file, one, advisory));
        }
        catch (error) {
            review.incomplete ??= `The advisories could not be looked up: ${(0,input_error/* messageOf */.b)(error).replace(/\.$/, '')}.`;
        }
    for (const { file, private: asked } of arrivals) {
        const hosts = (0,name_list/* nameList */.O)((0,lists/* distinct */.dM)(asked.map((one) => one.source?.location ?? '')), 3);
        if (asked.length > 0)
            review.unchecked.push(notLookedUp({ file, asked, private: [] }, `${hosts} is not the public registry`));
    }
    return { ...review, unchecked: (0,lists/* distinct */.dM)(review.unchecked, ({ path }) => path) };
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