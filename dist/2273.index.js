"use strict";
exports.id = 2273;
exports.ids = [2273];
exports.modules = {

/***/ 72273:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  mergeGate: () => (/* binding */ mergeGate)
});

// EXTERNAL MODULE: ./src/types/check-names.ts
var check_names = __webpack_require__(82920);
// EXTERNAL MODULE: ./src/types/finding.ts
var finding = __webpack_require__(26680);
// EXTERNAL MODULE: ./src/types/host.ts
var types_host = __webpack_require__(72863);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/version.ts
var types_version = __webpack_require__(92025);
// EXTERNAL MODULE: ./src/gate/bad-input.ts
var bad_input = __webpack_require__(38417);
// EXTERNAL MODULE: ./src/gate/findings/identity.ts
var identity = __webpack_require__(61238);
// EXTERNAL MODULE: ./src/gate/findings/redaction.ts
var redaction = __webpack_require__(82803);
// EXTERNAL MODULE: ./src/gate/findings/waivers.ts
var waivers = __webpack_require__(13771);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./src/types/checks/table.ts + 6 modules
var table = __webpack_require__(79606);
// EXTERNAL MODULE: ./src/types/name-list.ts
var name_list = __webpack_require__(42267);
;// CONCATENATED MODULE: ./src/gate/merge-gaps.ts




const shardOf = ({ report }) => (report.shard ?? '1/1').split('/').map(Number);
const merge_gaps_short = (commit) => commit?.slice(0, 12) ?? 'no commit';
/** Why these reports do not add up to one whole run of a check. */
function missingFor(check, all) {
    const reports = all.filter(({ report }) => report.requested_checks.includes((0,check_names/* requestedAs */.nq)(check)));
    if (reports.length === 0)
        return `No report was asked to run ${check}. Add its job, or leave it out of checks.`;
    const counts = [...new Set(reports.map((one) => shardOf(one)[1] ?? 1))];
    if (counts.length > 1)
        return `The reports split the work in different ways: into ${counts.join(' and into ')} shards.`;
    const changeOf = ({ report }) => JSON.stringify([report.base, report.changed_files]);
    if (counts[0] !== 1 && new Set(reports.map(changeOf)).size > 1) {
        const bases = [...new Set(reports.map(({ report }) => merge_gaps_short(report.base)))];
        return `The shards judged different changes, so they may have left projects out. Their bases: ${(0,name_list/* nameList */.O)(bases)}.`;
    }
    const count = Math.min(counts[0] ?? 1, 256);
    const present = new Set(reports.map((one) => shardOf(one)[0]));
    const needed = Array.from({ length: count }, (_, index) => index + 1);
    const absent = needed.filter((index) => !present.has(index)).map((index) => `${index}/${count}`);
    return absent.length > 0 ? `There is no report of shard ${(0,name_list/* nameList */.O)(absent)}.` : undefined;
}
/** What is wrong with one report, whichever check is asked about. */
function faultOf({ file, report }, commit) {
    const name = (0,external_node_path_.basename)(file);
    if (report.errors)
        return `${name} is of a run that could not start: ${report.errors[0] ?? ''}`;
    if (report.commit !== commit)
        return `${name} is a report of ${merge_gaps_short(report.commit)}, not of ${merge_gaps_short(commit)}.`;
    const failed = table/* DECIDING_CHECKS */.Yu.filter((check) => report.checks[check]?.status === 'fail');
    const blocks = (check) => report.findings.some((one) => one.blocking && (check ?? one.check) === one.check);
    const bare = failed.find((check) => !blocks(check));
    if (bare)
        return `${name} says that ${(0,table/* checkOf */.EG)(bare).title} failed, and names no finding.`;
    return report.status === 'fail' && !blocks() ? `${name} is of a run that failed or was interrupted.` : undefined;
}
function gapsIn(reports, wanted, commit) {
    // A gap must block, so one in a check that only informs, or that may be absent, goes under a deciding check.
    const deciding = wanted.filter((check) => table/* DECIDING_CHECKS */.Yu.includes(check));
    const [reportingCheck = 'security_review'] = deciding;
    const faults = reports
        .flatMap((one) => faultOf(one, commit) ?? [])
        .map((reason) => ({ check: reportingCheck, reason }));
    const holes = wanted.flatMap((check) => {
        const reason = missingFor(check, reports);
        return reason ? [{ check: deciding.includes(check) ? check : reportingCheck, reason }] : [];
    });
    return [...faults, ...holes];
}

// EXTERNAL MODULE: ./src/types/combine-results.ts
var combine_results = __webpack_require__(59983);
// EXTERNAL MODULE: ./src/types/settings.ts
var settings = __webpack_require__(86640);
;// CONCATENATED MODULE: ./src/gate/merge-parts.ts
// Each part of several reports, as one.





const mergedChecks = (reports, gaps) => (0,table/* checksFrom */.UL)((check, name) => {
    // A job speaks only for what it was asked to run, so that one that ran the change's code cannot pose as the reviewer.
    const asked = reports.flatMap((report) => (report.requested_checks.includes((0,check_names/* requestedAs */.nq)(name)) && report.checks[name]) || []);
    const reason = (0,combine_results/* joined */.oR)(gaps.flatMap((gap) => (gap.check === name ? gap.reason : [])), ' ');
    const absent = check.skipped?.('No report was asked to run it.');
    const results = reason && absent ? [...asked, { ...absent, status: 'fail', incomplete: true, reason }] : asked;
    return results.length > 0 ? check.merge(results) : absent;
});
function mergedProjects(reports) {
    const projects = new Map();
    for (const project of reports.flatMap((report) => report.projects)) {
        const key = `${project.path} ${project.language}`;
        const decided = Object.entries(projects.get(key)?.checks ?? {}).filter(([, status]) => status !== 'skipped');
        projects.set(key, { ...project, checks: { ...project.checks, ...Object.fromEntries(decided) } });
    }
    return [...projects.keys()].sort().flatMap((key) => projects.get(key) ?? []);
}
function totalUsage(reports) {
    const all = reports.flatMap((report) => report.usage ?? []);
    const total = (key) => (0,lists/* sum */.cz)(all.map((usage) => usage[key]));
    if (all.length === 0)
        return undefined;
    return {
        calls: total('calls'),
        input_tokens: total('input_tokens'),
        output_tokens: total('output_tokens'),
        cost_usd: total('cost_usd'),
    };
}
/** A check's memory counts only when one report alone ran it, so that a job that ran the change's code cannot add to it. */
function mergedMemory(reports) {
    const memoryOf = (check) => {
        const asked = reports.filter((report) => (0,settings/* isFirstShard */.TC)(report) && report.requested_checks.includes((0,check_names/* requestedAs */.nq)(check)));
        return asked.length === 1 ? asked[0]?.memory : undefined;
    };
    const reviews = check_names/* REVIEW_CHECKS */.fc.flatMap((check) => memoryOf(check)?.reviews?.filter((one) => one.check === check) ?? []);
    const research = memoryOf('research')?.research;
    return reviews.length > 0 || research ? { reviews: reviews.length > 0 ? reviews : undefined, research } : undefined;
}
/** Where two reports disagree about one finding, the one that blocks counts. */
const mergedFindings = (reports) => (0,lists/* distinct */.dM)(reports.flatMap((report) => report.findings).sort((a, b) => Number(b.blocking) - Number(a.blocking)), ({ id, check, path, line }) => [id, check, path, line]);

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: ./src/system/text.ts
var system_text = __webpack_require__(36290);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/types/report.ts + 2 modules
var report = __webpack_require__(16846);
;// CONCATENATED MODULE: ./src/gate/read-reports.ts





const MAX_REPORTS = 1024;
const MAX_REPORT_BYTES = 64 * 1024 * 1024;
const MAX_TOTAL_BYTES = 256 * 1024 * 1024;
/** Each value costs far more memory than its bytes. A report of 50,000 findings has under a million. */
const MAX_VALUES = 2_000_000;
/** At least as many as the JSON holds: each value but the first follows one of these characters. */
function valuesIn(json) {
    let count = 0;
    for (const byte of Buffer.from(',[{'))
        for (let at = json.indexOf(byte); at >= 0 && count <= MAX_VALUES; at = json.indexOf(byte, at + 1))
            count++;
    return count;
}
function parsed(file, room) {
    const stat = (0,external_node_fs_.statSync)(file, { throwIfNoEntry: false });
    if (!stat?.isFile())
        throw new Error('there is no such file');
    room.bytes -= stat.size;
    if (stat.size > MAX_REPORT_BYTES || room.bytes < 0)
        throw new Error('a report may hold 64 MB, and all together 256 MB');
    const bytes = (0,external_node_fs_.readFileSync)(file);
    room.values -= valuesIn(bytes);
    if (room.values < 0)
        throw new Error('the reports together may hold 2 million values');
    const json = JSON.parse((0,system_text/* decodeText */.g)(bytes) ?? '');
    const version = json?.schema_version;
    if (typeof version === 'number' && version > types_version/* REPORT_VERSION */.A)
        throw new Error(`schema_version ${version} needs a newer vetgate`);
    const { data, error } = report/* Report */.pl.safeParse(json);
    if (data)
        return data;
    throw new Error(`not a vetgate report (${error.issues[0]?.path.join('.') || 'the whole'}: ${error.issues[0]?.message})`);
}
/** Reports come from jobs that ran the change's code, so each is bounded and validated. Throws every problem at once. */
function readReports(files) {
    if (files.length > MAX_REPORTS)
        throw new input_error/* InputError */.d(`merge_reports: at most ${MAX_REPORTS} reports can be merged, not ${files.length}.`);
    const room = { bytes: MAX_TOTAL_BYTES, values: MAX_VALUES };
    const problems = [];
    const reports = [...new Set(files)].flatMap((file) => {
        try {
            return [{ file, report: parsed(file, room) }];
        }
        catch (error) {
            problems.push(`${file}: ${error instanceof SyntaxError ? 'not valid JSON' : (0,input_error/* messageOf */.b)(error)}.`);
            return [];
        }
    });
    if (problems.length > 0)
        throw new input_error/* InputError */.d(problems);
    return reports;
}

// EXTERNAL MODULE: ./src/gate/settings.ts
var gate_settings = __webpack_require__(75306);
// EXTERNAL MODULE: ./src/gate/verdict.ts
var verdict = __webpack_require__(15950);
;// CONCATENATED MODULE: ./src/gate/merge.ts














const gapFinding = ({ check, reason }) => ({
    check,
    rule: finding/* INCOMPLETE */.j5,
    severity: 'high',
    message: reason,
    advice: 'Run the job that should have made the report again.',
    blocking: true,
    origin: 'new',
    source: 'vetgate',
    anchor: reason,
});
/** One verdict from the reports of shards, or of jobs that ran different checks. */
function mergeGate(given, files, host) {
    return (0,bad_input/* reportingBadInput */.G)(async () => {
        const { settings, range, notes } = await (0,gate_settings/* resolveRunConfig */.y)(given, host.range);
        const pullRequest = await (host.begin?.(settings) ?? types_host/* NO_PULL_REQUEST */.o);
        const saved = readReports(files);
        const commit = range?.head ?? saved.find(({ report }) => !report.errors)?.report.commit;
        const gaps = (0,lists/* distinct */.dM)(gapsIn(saved, settings.checks ?? check_names/* CORE_CHECKS */.u7, commit));
        const reports = saved.map(({ report }) => report).filter((report) => !report.errors && report.commit === commit);
        const gapFindings = await (0,identity/* identified */.A)(gaps.map(gapFinding), async () => undefined, commit);
        const findings = (0,waivers/* waived */.r)([...mergedFindings(reports), ...gapFindings], settings, pullRequest);
        const failures = range && (0,waivers/* failuresToStore */.e)(findings, pullRequest);
        const memory = mergedMemory(reports);
        const ownNotes = (report) => report.notes.filter((note) => !(0,verdict/* caveatsOf */.Vt)(report.checks).includes(note));
        const report = (0,verdict/* decide */.LD)({
            execution_time_ms: (0,lists/* largest */.nQ)(reports.map((one) => one.execution_time_ms)),
            checks: mergedChecks(reports, gaps),
            schema_version: types_version/* REPORT_VERSION */.A,
            commit,
            base: reports[0]?.base,
            requested_checks: check_names/* REQUESTABLE_CHECKS */.ml.filter((check) => reports.some((one) => one.requested_checks.includes(check))),
            story: settings.story ?? reports.find((one) => one.story)?.story,
            changed_files: (0,lists/* distinct */.dM)(reports.flatMap((one) => one.changed_files)),
            projects: mergedProjects(reports),
            findings,
            unchecked: (0,lists/* distinct */.dM)(reports.flatMap((one) => one.unchecked), ({ path }) => path),
            not_covered: (0,lists/* distinct */.dM)(reports.flatMap((one) => one.not_covered)),
            fixed: (0,lists/* distinct */.dM)(reports.flatMap((one) => one.fixed)),
            patch: (0,lists/* distinct */.dM)(reports.map((one) => one.patch ?? '')).join('') || undefined,
            notes: [...reports.flatMap(ownNotes), ...notes, ...(pullRequest.notes ?? [])],
            usage: totalUsage(reports),
            memory: failures ? { ...memory, failures } : memory,
        });
        return (0,redaction/* redacted */.p)(report, (0,redaction/* maskFor */.A)(Promise.resolve([])));
    });
}


/***/ })

};
;