"use strict";
exports.id = 7361;
exports.ids = [7361];
exports.modules = {

/***/ 87361:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_WORKFLOW_KB: () => (/* binding */ MAX_WORKFLOW_KB),
  scanWorkflow: () => (/* binding */ scanWorkflow)
});

// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./src/scanner/line-index.ts
var line_index = __webpack_require__(93003);
;// CONCATENATED MODULE: ./src/scanner/workflows/document.ts
// A workflow or composite action, as far as the rules need it, with the line of each piece of text.


function readWorkflow(source) {
    const document = (0,dist.parseDocument)(source, { uniqueKeys: false, prettyErrors: false });
    const lineOf = (0,line_index/* lineFinder */.z)(source);
    const resolve = (node) => ((0,dist.isAlias)(node) ? node.resolve(document) : node);
    const items = (node) => ((0,dist.isSeq)(node) ? node.items.map(resolve) : [node]);
    const fields = (node) => new Map((0,dist.isMap)(node) ? node.items.map(({ key, value }) => [String(key).toLowerCase(), resolve(value)]) : []);
    function textOf(node) {
        if (!(0,dist.isScalar)(node) || !node.range)
            return undefined;
        const [start, end] = node.range;
        const value = String(node.value ?? '');
        // Folding and indentation move offsets, but the nth occurrence in the value is the nth in the source.
        const line = (part = '', index = 0) => {
            let at = source.indexOf(part, start);
            for (let n = part ? value.slice(0, index).split(part).length : 1; n > 1 && at >= 0; n--)
                at = source.indexOf(part, at + 1);
            return lineOf(at >= 0 && at < end ? at : start);
        };
        return { value, line };
    }
    const stringOf = (node) => textOf(node)?.value ?? '';
    const texts = (...nodes) => new Map(nodes
        .flatMap((node) => [...fields(node)])
        .flatMap(([name, node]) => [textOf(node)].flatMap((text) => (text ? [[name, text]] : []))));
    const top = fields(document.contents);
    const jobs = top.has('jobs') ? fields(top.get('jobs')) : new Map([['', top.get('runs')]]);
    function conditionsOf(name) {
        const names = new Set([name]);
        for (const one of names)
            for (const needed of items(fields(jobs.get(one)).get('needs')))
                names.add(stringOf(needed).toLowerCase());
        return [...names].map((one) => stringOf(fields(jobs.get(one)).get('if')));
    }
    const on = top.get('on');
    return {
        triggers: (0,dist.isMap)(on) ? [...fields(on).keys()] : items(on).map(stringOf),
        filtersBranches: fields(fields(on).get('workflow_run')).has('branches'),
        damaged: document.errors.length > 0,
        jobs: [...jobs].map(([name, node]) => {
            const job = fields(node);
            const steps = items(job.get('steps'))
                .map(fields)
                .map((step) => ({
                uses: stringOf(step.get('uses')).toLowerCase(),
                condition: stringOf(step.get('if')),
                run: textOf(step.get('run')),
                inputs: texts(step.get('with')),
                env: texts(top.get('env'), job.get('env'), step.get('env')),
            }));
            return { conditions: conditionsOf(name), hasEnvironment: job.has('environment'), steps };
        }),
    };
}

// EXTERNAL MODULE: ./src/scanner/text-rules.ts
var text_rules = __webpack_require__(40949);
;// CONCATENATED MODULE: ./src/scanner/workflows/fork-checkout.ts

const TRIGGERS = ['pull_request_target', 'workflow_run', 'issue_comment'];
const FORK_COMMIT = /pull_request\.(?:head\.sha|merge_commit_sha)|workflow_run\.(?:head_sha|head_commit\.id|pull_requests\S{1,9}head\.sha)|\bpull\/.{1,80}\/(?:head|merge)/i;
const FORK_BRANCH = /pull_request\.head\.ref|github\.head_ref|workflow_run\.head_branch/i;
const FORK_REPOSITORY = /pull_request\.head\.repo\.|workflow_run\.head_repository\./i;
const SWITCH = /\bgh pr checkout\b|\bgit (?:checkout|switch|merge|pull|clone|reset|worktree add)\b.*/g;
const OWN_CODE = /(?:head\.repo|head_repository)\.(?:full_name|id) ?== ?github\.|github\.repository ?== ?\S{1,40}(?:head\.repo|head_repository)\.full_name|\.fork ?(?:== ?false|!= ?true)|! ?[\w.]{1,60}\.fork\b|(?:workflow_run\.event|event_name) ?== ?'(?:push|release|schedule|workflow_dispatch)'|workflow_run\.event ?!= ?'pull_request'|\.merged(?: ?== ?true)?(?! ?[=!\w])/;
const VETTED = /\.labels?\b|author_association|(?:actor|\.login) ?==|permission|\.outputs\./;
/** Commands that read files without running any. */
const INERT = /^(?:git|gh|echo|printf|cat|diff|grep|ls|cd|jq|wc|head|tail|mkdir|cp|mv|rm|test|if|then|else|fi|exit|set|\[+|#.*)$/;
const BUILDS = /^\.\/|build|gradle|maven|setup-ruby|install|goreleaser|pre-commit|cypress|cargo|chromatic/;
/** Stands for a bracket that passes the test. */
const MET = '\0';
/** Whether every way to meet the condition passes the test. */
function requires(condition, test) {
    const groups = /(! ?\w{0,20})?\(([^()]*)\)/g;
    const holds = (flat) => flat.split('||').every((way) => way.includes(MET) || test.test(way));
    let rest = condition.replace(/\s+/g, ' ');
    for (let depth = 0; depth < 20; depth++)
        rest = rest.replace(groups, (_, not, inner) => (!not && holds(inner) ? MET : '_'));
    return holds(rest);
}
const withVariables = (text, { env }) => text.replace(/(?:env\.|\$\{?)(\w+)/g, (whole, name) => env.get(name.toLowerCase())?.value ?? whole);
/** The line at which the step puts a fork's code in the workspace. */
function checkoutLine(step) {
    if (step.uses.startsWith('actions/checkout@')) {
        const [ref, repository] = [step.inputs.get('ref'), step.inputs.get('repository')];
        const named = withVariables(ref?.value ?? '', step);
        if (FORK_COMMIT.test(named) || FORK_BRANCH.test(named))
            return ref?.line();
        return FORK_REPOSITORY.test(withVariables(repository?.value ?? '', step)) ? repository?.line() : undefined;
    }
    const script = step.run?.value ?? '';
    const fetchesFork = /\bgit fetch\b/.test(script) && FORK_COMMIT.test(withVariables(script, step));
    for (const { 0: command, index } of script.matchAll(SWITCH)) {
        const expanded = withVariables(command, step);
        if (command.startsWith('gh') || fetchesFork || FORK_COMMIT.test(expanded) || FORK_REPOSITORY.test(expanded))
            return step.run?.line(command.slice(0, 3), index);
    }
    return undefined;
}
const runsCode = ({ uses, run }) => BUILDS.test(uses) ||
    (run?.value ?? '')
        .replace(/\\\r?\n|\$\{\{[^}]{0,500}\}\}/g, ' ')
        .split(/\n|&&|[;|]|\$\(/)
        .map((command) => command
        .trim()
        .replace(/^\w+=\S*\s*/, '')
        .split(/\s/, 1)[0] ?? '')
        .some((program) => program !== '' && !INERT.test(program));
function checkoutsOf(path, job, workflow, trigger) {
    return job.steps.flatMap((step, index) => {
        const line = checkoutLine(step);
        const conditions = [...job.conditions, step.condition];
        if (line === undefined || conditions.some((condition) => requires(condition, OWN_CODE)))
            return [];
        const vetted = job.hasEnvironment ||
            conditions.some((condition) => requires(condition, VETTED)) ||
            (trigger === 'workflow_run' && workflow.filtersBranches);
        const runs = job.steps.slice(step.run ? index : index + 1).some(runsCode);
        return (0,text_rules/* textFinding */.d)('workflow-fork-checkout', {
            path,
            line,
            severity: runs && !vetted ? 'high' : 'medium',
            message: `A fork's code is checked out${runs ? ' and run' : ''} under \`${trigger}\`, where the job has the repository's secrets and token.`,
            anchor: trigger,
        });
    });
}
function forkCheckouts(path, workflow) {
    const trigger = TRIGGERS.find((name) => workflow.triggers.includes(name));
    return trigger ? workflow.jobs.flatMap((job) => checkoutsOf(path, job, workflow, trigger)) : [];
}

;// CONCATENATED MODULE: ./src/scanner/workflows/expressions.ts
// What can come out of a `${{ … }}` expression.
const OPEN = '${{';
/** GitHub refuses a longer expression. */
const LONGEST = 21_000;
function* expressionsIn(text) {
    for (let index = text.indexOf(OPEN); index >= 0;) {
        let [end, quoted] = [index + OPEN.length, false];
        // `}}` inside a string, as in format('{{0}}'), does not close it.
        for (; end < text.length && (quoted || !text.startsWith('}}', end)); end++)
            if (text[end] === "'")
                quoted = !quoted;
        yield { index, body: text.slice(index + OPEN.length, Math.min(end, index + LONGEST)) };
        index = text.indexOf(OPEN, end);
    }
}
const NAME = String.raw `(?<![\w.*-])[\w.*-]+`;
const COMPARISON = '(?:[=!]=|[<>]=?)';
/** Each yields true, false or nothing, whatever text goes in. */
const TESTS = new RegExp(`${NAME}${COMPARISON}${NAME}|!${NAME}|${NAME}&&`, 'g');
const INNERMOST = /(?<![\w.])(\w*)\(([^()]*)\)((?:\.[\w*-]+)*)/g;
const MAX_NESTING = 50;
/** The context paths whose text the expression can yield, in lower case; `json:` marks one that `toJSON` wrote. */
function yieldedPaths(body) {
    let rest = body
        .toLowerCase()
        .replace(/\s+/g, '')
        .replace(/\['([\w-]+)'\]/g, '.$1')
        .replace(/'[^']*'/g, '0')
        .replace(/\[[^[\]]*\]/g, '.*');
    const groups = [];
    const pathsOf = (flat) => (flat.replace(TESTS, ',').match(/[\w.*-]+/g) ?? []).flatMap((name) => name.startsWith('__') ? (groups[Number(name.slice(2))] ?? []) : name);
    for (let depth = 0; depth < MAX_NESTING && rest.includes('('); depth++)
        rest = rest.replace(INNERMOST, (_, call, inside) => {
            const paths = /^(?:contains|startswith|endswith|hashfiles)$/.test(call) ? [] : pathsOf(inside);
            return `__${groups.push(call === 'tojson' ? paths.map((path) => `json:${path}`) : paths) - 1}`;
        });
    return pathsOf(rest);
}

;// CONCATENATED MODULE: ./src/scanner/workflows/injection.ts


const COMMIT = '(?:message|(?:author|committer)\\.(?:name|email))';
/** Free text that someone without write access chooses. */
const UNTRUSTED = new RegExp(`^github\\.(?:head_ref|event\\.(?:${[
    '(?:issue|pull_request|discussion)\\.(?:title|body)',
    '(?:comment|review|review_comment|answer)\\.body',
    'comment\\.(?:path|diff_hunk)',
    'changes\\.(?:title|body)\\.from',
    'pull_request\\.head\\.(?:ref|label|repo\\.(?:default_branch|description|homepage))',
    `(?:commits\\.[^.]+|(?:workflow_run\\.|check_suite\\.|merge_group\\.)?head_commit)\\.${COMMIT}`,
    'workflow_run\\.(?:head_branch|display_title|head_repository\\.description|pull_requests\\.[^.]+\\.head\\.ref)',
    'check_suite\\.head_branch',
    'pages\\.[^.]+\\.(?:page_name|title)',
    'forkee\\.(?:description|homepage)',
].join('|')}))$`);
/** Objects that hold such text. */
const UNTRUSTED_OBJECT = /^github(?:\.event(?:\.(?:issue|pull_request(?:\.head)?|discussion|comment|review|commits|head_commit|workflow_run))?)?$/;
/** An outsider can set these off, and the run has the repository's secrets. */
const PRIVILEGED = /^(?:pull_request_target|workflow_run|issues|issue_comment|discussion|discussion_comment|gollum|fork)$/;
function untrustedIn(body, step, language, seen = new Set()) {
    return yieldedPaths(body).flatMap((marked) => {
        const path = marked.replace(/^(?:json:)+/, '');
        // JSON is a literal to JavaScript, but a shell still expands what is in it.
        if (path !== marked && language === 'script')
            return [];
        if (UNTRUSTED.test(path) || (path !== marked && UNTRUSTED_OBJECT.test(path)))
            return [path];
        const variable = path.startsWith('env.') && !seen.has(path) ? step.env.get(path.slice(4)) : undefined;
        seen.add(path);
        return [...expressionsIn(variable?.value ?? '')].flatMap((inner) => untrustedIn(inner.body, step, language, seen));
    });
}
function scriptOf(step) {
    if (step.uses.startsWith('actions/github-script@'))
        return { text: step.inputs.get('script'), language: 'script' };
    if (/^azure\/(?:cli|powershell)@/.test(step.uses))
        return { text: step.inputs.get('inlinescript'), language: 'shell' };
    return {
        text: step.uses.startsWith('appleboy/ssh-action@') ? step.inputs.get('script') : step.run,
        language: 'shell',
    };
}
function injections(path, { triggers, jobs }) {
    const severity = triggers.some((trigger) => PRIVILEGED.test(trigger)) ? 'critical' : 'high';
    const found = new Map();
    for (const step of jobs.flatMap(({ steps }) => steps)) {
        const { text, language } = scriptOf(step);
        if (!text)
            continue;
        for (const { index, body } of expressionsIn(text.value)) {
            const [anchor] = untrustedIn(body, step, language);
            if (!anchor)
                continue;
            const line = text.line(OPEN, index);
            const message = `\`${anchor}\` is pasted into a ${language === 'shell' ? 'shell command' : 'script'}, so whoever writes it can run code in this job.`;
            const cwe = language === 'shell' ? 78 : 94;
            found.set(`${line} ${anchor}`, (0,text_rules/* textFinding */.d)('workflow-injection', { path, line, severity, cwe, message, anchor }));
        }
    }
    return [...found.values()];
}

;// CONCATENATED MODULE: ./src/scanner/workflows/scan-workflow.ts




const MAX_WORKFLOW_KB = 512;
function scanWorkflow(path, text) {
    const unread = (reason) => ({ findings: [], notScanned: [{ path, reason }] });
    if (text.length > MAX_WORKFLOW_KB * 1024)
        return unread(`the workflow is larger than ${MAX_WORKFLOW_KB} KB`);
    try {
        const workflow = readWorkflow(text);
        const findings = [...injections(path, workflow), ...forkCheckouts(path, workflow)];
        // Only what stands before `.github` counts: the workflow that runs the tests is not a test.
        const sample = (0,file_roles/* isSample */.RN)(path.replace(/\.github\/.*/, ''));
        return {
            findings: sample ? findings.map((flaw) => ({ ...flaw, severity: 'medium' })) : findings,
            notScanned: workflow.damaged ? [{ path, reason: 'it is not valid YAML, so only part of it was read' }] : [],
        };
    }
    catch (error) {
        if (error instanceof RangeError)
            return unread('the workflow is nested too deeply');
        throw error;
    }
}


/***/ })

};
;