"use strict";
exports.id = 7362;
exports.ids = [7362];
exports.modules = {

/***/ 27362:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   assembleReview: () => (/* binding */ assembleReview),
/* harmony export */   notReviewed: () => (/* binding */ notReviewed),
/* harmony export */   toRawFinding: () => (/* binding */ toRawFinding)
/* harmony export */ });
/* harmony import */ var _failure_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(64656);
/* harmony import */ var _reviewable_files_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14962);
/* harmony import */ var _findings_duplicates_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(40454);
/* harmony import */ var _store_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(77114);




function toRawFinding(check, finding) {
    const { quote, verdict, blocks, rests, stale, ...shown } = finding;
    const unsure = stale
        ? 'Found in an earlier run. It stands until Claude has reviewed the code again.'
        : blocks && verdict !== 'confirmed' && 'It could not be verified, so it stands.';
    return {
        ...shown,
        check,
        blocking: blocks ?? false,
        origin: 'new',
        source: 'claude',
        anchor: quote,
        ...(unsure && { detail: unsure, unverified: true }),
    };
}
function whyIncomplete(files, unverified) {
    const causes = (all) => {
        const distinct = [...new Set(all.map(({ reason }) => (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .asSentence */ .KG)(reason ?? '')))];
        return distinct.filter((reason, index) => index < 3 || reason.includes('max_cost_usd')).join(' ');
    };
    const failed = files.filter((file) => file.status === 'failed');
    const due = files.filter((file) => file.status !== 'excluded').length;
    const sentences = [
        failed.length > 0 &&
            `Claude did not review ${failed.length} of ${due} file${due === 1 ? '' : 's'}. ${causes(failed)}`,
        unverified.length > 0 && `Claude could not verify ${unverified.length} of its findings. ${causes(unverified)}`,
    ];
    return sentences.filter(Boolean).join(' ') || undefined;
}
function assembleReview(check, results, files, { dropped, unverified }, secret) {
    const found = results.flatMap((result) => result.findings);
    const standing = found.filter((finding) => finding.verdict !== 'rejected');
    return {
        findings: (0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_2__/* .joinedAcrossFiles */ .EH)((0,_findings_duplicates_js__WEBPACK_IMPORTED_MODULE_2__/* .distinctFlaws */ .OE)(standing).map((finding) => toRawFinding(check, finding))),
        files,
        incomplete: whyIncomplete(files, unverified),
        dropped: dropped + found.length - standing.length,
        memory: (0,_store_js__WEBPACK_IMPORTED_MODULE_3__/* .toStoredReviews */ .AT)(check, results, secret),
    };
}
/** The result when Claude could not review. Blockers from earlier runs still block. */
function notReviewed({ change, check, memory = [] }, reason) {
    const files = change.files.map((file) => {
        const excluded = (0,_reviewable_files_js__WEBPACK_IMPORTED_MODULE_1__/* .exclusionOf */ .ah)(file);
        return {
            path: file.path,
            status: excluded === undefined ? 'failed' : 'excluded',
            reason: excluded ?? (0,_failure_js__WEBPACK_IMPORTED_MODULE_0__/* .asSentence */ .KG)(reason),
        };
    });
    const kept = memory.filter((entry) => entry.check === check);
    const blockers = kept
        .flatMap((entry) => entry.results.flatMap((result) => result.findings))
        .filter((one) => one.blocks);
    const findings = blockers.map(({ suggestion, ...finding }) => toRawFinding(check, { ...finding, stale: true }));
    return { findings, files, incomplete: whyIncomplete(files, []), dropped: 0, memory: kept };
}


/***/ }),

/***/ 77114:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ toStoredReviews),
/* harmony export */   Oz: () => (/* binding */ isCurrent),
/* harmony export */   W3: () => (/* binding */ openReviewStore),
/* harmony export */   aE: () => (/* binding */ hashDependencies)
/* harmony export */ });
/* harmony import */ var _system_hash_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(97277);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16668);
/* harmony import */ var _types_stored_reviews_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(25226);
// Earlier results, keyed by content, prompt and model. They come from the cache and from the pull request's comment.



const MAX_DEPENDENCIES = 16;
const shortHash = (...parts) => Buffer.from((0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(...parts), 'hex')
    .toString('base64url')
    .slice(0, _types_stored_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .KEY_LENGTH */ .J4);
const fileHash = async (head, path) => shortHash(await head.fingerprint(path));
/** Hashes of the files that a finding depends on. An absent file has one too, since a later commit may add it. */
async function hashDependencies(head, paths) {
    const plausible = [...new Set(paths)].filter((path) => path.length <= 300 && !/^(\/|\.\.?(\/|$))/.test(path));
    const hashes = plausible.slice(0, MAX_DEPENDENCIES).map(async (path) => [path, await fileHash(head, path)]);
    return Object.fromEntries(await Promise.all(hashes));
}
/** Whether the files that a finding depends on are as they were. */
async function isCurrent(head, { rests: dependencyHashes = {} }) {
    const same = await Promise.all(Object.entries(dependencyHashes).map(async ([path, hash]) => (await fileHash(head, path)) === hash));
    return same.every(Boolean);
}
const KEYS = new RegExp(`.{${_types_stored_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .KEY_LENGTH */ .J4}}`, 'g');
function openReviewStore(head, cache, stored, secret) {
    const entries = stored.map(({ salt, clean, results }) => ({
        salt,
        clean: new Set(clean.match(KEYS)),
        results: new Map(results.map((result) => [result.key, result])),
    }));
    const storedResults = stored.flatMap((entry) => entry.results);
    const findingsOf = (path) => {
        const findings = storedResults.flatMap((result) => (result.path === path ? result.findings : []));
        return findings.filter((one) => one.blocks || (one.severity !== 'low' && one.verdict !== 'rejected'));
    };
    function resultsFor(key) {
        const fromComment = entries.flatMap(({ salt, clean, results }) => {
            const name = shortHash(secret, salt, key);
            return clean.has(name) ? { findings: [] } : (results.get(name) ?? []);
        });
        return [...fromComment, cache.get(key, _types_stored_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .StoredFileReview */ .me) ?? []].flat();
    }
    return {
        async load(key) {
            const findings = new Map();
            let done = false;
            // Where the cache and the comment disagree, a finding in either one counts.
            for (const result of resultsFor(key)) {
                const current = await Promise.all(result.findings.map((finding) => !finding.stale && isCurrent(head, finding)));
                done ||= !result.partial && current.every(Boolean);
                for (const finding of result.findings.filter((_, index) => current[index])) {
                    const name = (0,_system_hash_js__WEBPACK_IMPORTED_MODULE_0__/* .digest */ .b)(finding.path, finding.line, finding.quote, finding.rule, finding.severity);
                    if (!findings.get(name)?.verdict)
                        findings.set(name, { ...finding });
                }
            }
            return { done, findings: [...findings.values()] };
        },
        findingsOf,
        findingsOfRemovedFiles: (0,_system_once_js__WEBPACK_IMPORTED_MODULE_2__/* .once */ .O)(async () => {
            const paths = [...new Set(storedResults.map(({ path }) => path))];
            const sizes = await Promise.all(paths.map((path) => head.size(path)));
            const gone = paths.filter((_, index) => sizes[index] === undefined);
            return gone.flatMap((path) => findingsOf(path).filter((finding) => finding.path === path));
        }),
        save: (result) => cache.set(result.key, result),
    };
}
/**
 * The results in the compact form that the comment stores. Their keys are hashed with `secret`, the API key, so that
 * someone who can edit the comment cannot mark other content as reviewed.
 */
function toStoredReviews(check, all, secret) {
    const known = all.filter((result) => !result.partial || result.findings.length > 0);
    if (known.length === 0)
        return [];
    // Keys this short could be made to collide, if an author could know the salt before choosing the content.
    const salt = shortHash(known.map((result) => result.key));
    const named = known.map((result) => ({ ...result, key: shortHash(secret, salt, result.key) }));
    const clean = named.flatMap(({ key, findings }) => (findings.length === 0 ? [key] : [])).join('');
    return [
        { v: _types_stored_reviews_js__WEBPACK_IMPORTED_MODULE_1__/* .STORED_REVIEWS_VERSION */ .bE, check, salt, clean, results: named.filter(({ findings }) => findings.length > 0) },
    ];
}


/***/ }),

/***/ 14962:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Hn: () => (/* binding */ holdsCredentials),
/* harmony export */   Vd: () => (/* binding */ isProgram),
/* harmony export */   ah: () => (/* binding */ exclusionOf)
/* harmony export */ });
/* harmony import */ var _scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(94994);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
// Which files Claude sees. Only a path or a setting decides it, never what a file says about itself.


const SOURCE_MAP = /\.([cm]?[jt]s|css)\.map$/;
const CREDENTIALS = /^(\.env(\.(local|dev|development|test|staging|prod|production))*|\.netrc|\.pgpass|id_(rsa|dsa|ecdsa|ed25519))$|\.(pem|key|p12|pfx|jks)$/;
/** Masking knows credentials by their shape, and these files hold some that have none. */
const holdsCredentials = (path) => CREDENTIALS.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path));
/** Served or run, though not in a programming language. */
const INTERPRETED = /\.(x?html?|svg|xml|erb|haml|slim|ejs|hbs|pug|njk|twig|jinja2?|j2|aspx?|sql|graphql|ya?ml|toml|json|ini|conf|tf|hcl|gradle|ru|mk)$|^(Dockerfile|Makefile|Gemfile|Rakefile|\.htaccess)\b/i;
/** Control characters in a comment make a program look binary, and it still runs. */
const isProgram = (path, bytes) => bytes.toString('latin1', 0, 2) === '#!' || INTERPRETED.test((0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nameOf */ .Vb)(path)) || ((0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isSource */ .__)(path) && !isVideo(path, bytes));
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
    if ((0,_scanner_file_roles_js__WEBPACK_IMPORTED_MODULE_0__/* .isLockfile */ .em)(path))
        return 'It is a lockfile.';
    if (SOURCE_MAP.test(path))
        return 'It is a source map.';
    return holdsCredentials(path) ? 'It is a file for credentials, which only the scanner reads.' : undefined;
}


/***/ }),

/***/ 25226:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   J4: () => (/* binding */ KEY_LENGTH),
/* harmony export */   bE: () => (/* binding */ STORED_REVIEWS_VERSION),
/* harmony export */   j8: () => (/* binding */ trimStoredReviews),
/* harmony export */   me: () => (/* binding */ StoredFileReview),
/* harmony export */   v8: () => (/* binding */ StoredReviews)
/* harmony export */ });
/* unused harmony export StoredFinding */
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(2503);
/* harmony import */ var _check_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(82920);
/* harmony import */ var _finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(26680);



const STORED_REVIEWS_VERSION = 1;
/** Characters in each short key of `clean`. */
const KEY_LENGTH = 11;
/** A finding of Claude's whose quote was found in the code. */
const StoredFinding = _finding_js__WEBPACK_IMPORTED_MODULE_1__/* .Finding */ .wI.pick({
    rule: true,
    severity: true,
    cwe: true,
    line: true,
    end_line: true,
    message: true,
    advice: true,
    other_places: true,
    suggestion: true,
}).extend({
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    quote: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The start of the first line quoted, without white space.'),
    verdict: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['confirmed', 'rejected', 'failed']).optional().describe('Absent until a verifier is asked.'),
    blocks: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional(),
    // The dependency hashes. `rests` is their key in version 1 of the format.
    rests: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(), zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP()).optional().describe('The files that it depends on, and their hashes.'),
    stale: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional().describe('The code has changed since, and has not been reviewed again yet.'),
});
/** What is known about one changed file, or one part of a long one. */
const StoredFileReview = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    key: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    path: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    partial: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(true).optional().describe('These findings stand, but it must be reviewed again.'),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(StoredFinding),
});
const StoredReview = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({
    v: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(STORED_REVIEWS_VERSION),
    check: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_check_names_js__WEBPACK_IMPORTED_MODULE_0__/* .REVIEW_CHECKS */ .fc),
    salt: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP(),
    clean: zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP().describe('The short keys of everything reviewed with no finding, end to end.'),
    results: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(StoredFileReview),
});
/** Claude's results, kept between the runs of one pull request: an entry for each review and shard. */
const StoredReviews = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(StoredReview);
const hasBlocker = (result) => result.findings.some((finding) => finding.blocks);
const withResults = (entry, change) => ({
    ...entry,
    results: entry.results.map(change),
});
const withoutSuggestions = (entry) => withResults(entry, (result) => ({ ...result, findings: result.findings.map(({ suggestion, ...rest }) => rest) }));
/** Drops a quarter of what is not a blocker. Results are riskiest first, so it takes from the end. */
function shrunk(entry) {
    const spare = entry.results.filter((result) => !hasBlocker(result));
    const dropped = new Set(spare.slice(Math.floor(spare.length * 0.75)));
    if (dropped.size > 0)
        return { ...entry, results: entry.results.filter((result) => !dropped.has(result)) };
    if (entry.clean === '')
        return undefined;
    return { ...entry, clean: entry.clean.slice(0, Math.floor((entry.clean.length / KEY_LENGTH) * 0.75) * KEY_LENGTH) };
}
const blockersOnly = (entry) => withResults(entry, (result) => {
    const findings = result.findings.filter((finding) => finding.blocks);
    return findings.length === result.findings.length ? result : { ...result, partial: true, findings };
});
const withShortMessages = (entry) => withResults(entry, (result) => ({
    ...result,
    findings: result.findings.map(({ advice, rests, message, ...rest }) => ({
        ...rest,
        message: message.slice(0, 120),
        ...(rests && { rests: Object.fromEntries(Object.entries(rests).slice(0, 3)) }),
    })),
}));
/** Ever smaller versions, dropping the least useful data first. */
function* smallerThan(reviews) {
    let entries = reviews.map(withoutSuggestions);
    yield entries;
    for (const check of ['code_review', 'security_review']) {
        for (;;) {
            const next = entries.map((entry) => (entry.check === check && shrunk(entry)) || entry);
            if (next.every((entry, index) => entry === entries[index]))
                break;
            entries = next;
            yield entries;
        }
    }
    entries = entries.filter((entry) => entry.results.length > 0).map(blockersOnly);
    yield entries;
    yield entries.map(withShortMessages);
}
/** The reviews with as much dropped as it takes for `fits` to hold. Blockers are never dropped, so it may still not. */
function trimStoredReviews(reviews, fits) {
    let smallest = reviews;
    for (const smaller of smallerThan(reviews)) {
        if (fits(smallest))
            break;
        smallest = smaller;
    }
    return smallest;
}


/***/ })

};
;