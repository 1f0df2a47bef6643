"use strict";
exports.id = 1710;
exports.ids = [1710];
exports.modules = {

/***/ 63692:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M: () => (/* binding */ entryAnalyser)
});

// EXTERNAL MODULE: external "node:timers/promises"
var promises_ = __webpack_require__(58500);
// EXTERNAL MODULE: ./src/system/once.ts
var once = __webpack_require__(16668);
// EXTERNAL MODULE: ./src/types/input-error.ts
var input_error = __webpack_require__(13222);
// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/scanner/flow/ir.ts
var ir = __webpack_require__(36556);
// EXTERNAL MODULE: ./src/scanner/flow/values/objects.ts
var objects = __webpack_require__(69774);
// EXTERNAL MODULE: ./src/scanner/flow/values/scope.ts
var values_scope = __webpack_require__(14326);
// EXTERNAL MODULE: ./src/scanner/flow/values/state.ts
var state = __webpack_require__(42203);
// EXTERNAL MODULE: ./src/scanner/flow/values/taint.ts
var values_taint = __webpack_require__(83418);
// EXTERNAL MODULE: ./src/scanner/flow/values/types.ts
var types = __webpack_require__(86839);
// EXTERNAL MODULE: ./src/scanner/flow/values/value.ts
var values_value = __webpack_require__(44119);
// EXTERNAL MODULE: ./src/scanner/flow/engine/classes.ts
var classes = __webpack_require__(14586);
// EXTERNAL MODULE: ./src/scanner/flow/engine/deferred.ts
var deferred = __webpack_require__(63111);
// EXTERNAL MODULE: ./src/scanner/flow/limits.ts
var limits = __webpack_require__(34755);
// EXTERNAL MODULE: ./src/scanner/flow/values/declared.ts
var declared = __webpack_require__(75278);
// EXTERNAL MODULE: ./src/scanner/flow/values/operators.ts
var operators = __webpack_require__(63063);
// EXTERNAL MODULE: ./src/scanner/flow/values/strings.ts
var strings = __webpack_require__(18628);
// EXTERNAL MODULE: ./src/scanner/flow/engine/assign.ts
var engine_assign = __webpack_require__(40113);
// EXTERNAL MODULE: ./src/scanner/flow/engine/functions.ts
var functions = __webpack_require__(2051);
;// CONCATENATED MODULE: ./src/scanner/flow/engine/generated.ts
// The setters and builders that Lombok writes for a Java class.



const BUILDER = '#builder';
function build(run, builder, name, [value = values_value/* ANYTHING */.n0]) {
    if (name === 'build')
        return { ...builder, name: undefined };
    (0,objects/* updateContents */.gc)(run.state, builder, (contents) => (0,objects/* withField */.ZH)(contents, name, value));
    return builder;
}
function generated(run, receiver, name, args) {
    if (name === 'builder' && receiver.isClass)
        return { ...(0,objects/* newObject */.dV)(), instanceOf: receiver.isClass, name: BUILDER };
    if (!receiver.objects || args.length !== 1 || !/^set[A-Z]/.test(name))
        return undefined;
    const property = name.charAt(3).toLowerCase() + name.slice(4);
    const isDeclared = (0,classes/* classOf */.Kl)(run, receiver)?.node.fields.some((field) => field.name === property);
    return isDeclared ? build(run, receiver, property, args) : undefined;
}

// EXTERNAL MODULE: ./src/scanner/flow/engine/library.ts
var library = __webpack_require__(9349);
// EXTERNAL MODULE: ./src/scanner/flow/engine/members.ts
var members = __webpack_require__(14141);
// EXTERNAL MODULE: ./src/scanner/flow/engine/modules.ts
var modules = __webpack_require__(6063);
// EXTERNAL MODULE: ./src/scanner/flow/engine/names.ts + 1 modules
var names = __webpack_require__(27623);
;// CONCATENATED MODULE: ./src/scanner/flow/engine/calls.ts












/** Arguments or items, with what is spread put in its place. */
function evaluateAll(run, scope, nodes) {
    const values = [];
    for (const node of nodes) {
        const value = run.evaluate(run, scope, node.kind === 'spread' ? node.value : node);
        if (node.kind !== 'spread')
            values.push(value);
        else
            values.push(...((0,objects/* isList */.Lv)(value) ? (0,objects/* itemsOf */.S3)(value) : [(0,objects/* anyItem */.Ym)(value)]));
    }
    return values;
}
const isOwn = (value) => value?.closures !== undefined || value?.isClass !== undefined;
function callOwn(run, scope, callee, args, at) {
    return callee.isClass ? (0,functions/* construct */.YU)(run, scope, callee.isClass, args, at) : (0,functions/* invoke */.lA)(run, scope, callee, args, at);
}
/** The repository's own method of that name, bound to the receiver. */
function methodOf(run, scope, receiver, name, at) {
    if (receiver.module !== undefined)
        return (0,members/* readMember */.h)(run, scope, receiver, name, { at, object: { kind: 'name', name: '', at } });
    const field = (0,objects/* ownField */.hQ)(receiver, name);
    const own = field && (0,deferred/* force */.s$)(run, field);
    if (own &&
        (isOwn(own) || (own.name && !receiver.name)) &&
        !(receiver.instanceOf && (scope.module.unit.conventions.implicitThis || scope.module.unit.language === 'php')))
        return { ...own, self: own.self ?? receiver };
    if (receiver.closures &&
        /^(call|apply|accept|test|run|get)$/.test(name) &&
        scope.module.unit.language !== 'javascript')
        return receiver;
    const type = (0,classes/* classOf */.Kl)(run, receiver);
    if (!type)
        return undefined;
    if (receiver.isClass && name === 'new' && scope.module.unit.language === 'ruby')
        return receiver;
    const isRubyClass = receiver.isClass && scope.module.unit.language === 'ruby';
    const found = (isRubyClass && (0,classes/* memberOfClass */.YO)(run, type, `self.${name}`)) ||
        (0,classes/* memberOfClass */.YO)(run, type, name, receiver.name === 'super');
    if (found && isOwn(found) && found.closures?.every(({ node }) => !node.body) !== true)
        return { ...found, self: receiver };
    const closures = (0,classes/* implementationsOf */.bb)(run, type, name);
    return closures.length > 0 ? { ...values_value/* ANYTHING */.n0, closures, self: { ...values_value/* ANYTHING */.n0, taints: receiver.taints } } : undefined;
}
function callMethod(run, scope, node, receiver, args) {
    const { name, at, object } = node.callee;
    if (receiver.closures && scope.module.unit.language === 'javascript') {
        const [self, ...rest] = args;
        if (name === 'bind' && rest.length === 0)
            return { ...receiver, self };
        if (name === 'call' || name === 'apply')
            return (0,functions/* invoke */.lA)(run, scope, { ...receiver, self }, name === 'call' ? rest : rest.flatMap(objects/* itemsOf */.S3), at);
    }
    if (receiver.name === BUILDER)
        return build(run, receiver, name, args);
    const method = methodOf(run, scope, receiver, name, at);
    if (method && isOwn(method))
        return callOwn(run, scope, method, args, at);
    if (method?.name && !method.name.startsWith('?') && !method.name.endsWith(`.${name}`))
        return callValue(run, scope, node, method, args);
    // Ruby's attribute readers, and the accessors that Java's records and generators make.
    if (args.length === 0 && (receiver.objects || receiver.type)) {
        const property = name.replace(/^(?:get|is)([A-Z])/, (_, letter) => letter.toLowerCase());
        const type = (0,classes/* classOf */.Kl)(run, receiver);
        if ((type && (0,objects/* ownField */.hQ)(receiver, property)) || type?.node.fields.some((field) => field.name === property))
            return (0,members/* readMember */.h)(run, scope, receiver, property, { at });
    }
    return ((scope.module.unit.language === 'java' && generated(run, receiver, name, args)) ||
        (0,library/* callLibrary */.GI)({ run, scope, node, name, at, receiver, args, object }));
}
function callValue(run, scope, node, given, args) {
    const at = 'at' in node.callee ? node.callee.at : node.at;
    const whole = given.module !== undefined &&
        given.home?.module.unit.language === 'javascript' &&
        (0,modules/* exportOf */.yN)(run, given.home.module.unit, given.module, 'default');
    const callee = whole || given;
    if (callee.name === 'super') {
        const owner = (0,values_scope/* enclosingClass */.vs)(scope);
        const inherited = owner && scope.module.unit.language !== 'python' && (0,classes/* memberOfClass */.YO)(run, owner, run.frame.node?.name ?? '', true);
        return inherited ? (0,functions/* invoke */.lA)(run, scope, { ...inherited, self: (0,values_scope/* thisOf */.Uv)(scope) }, args, at) : callee;
    }
    if (isOwn(callee))
        return callOwn(run, scope, callee, args, at);
    const path = callee.name ?? `?${(0,ir/* lastName */.U)(node.callee)}`;
    const dot = path.lastIndexOf('.');
    const receiver = dot < 0 ? undefined : (0,values_value/* library */.Yv)(path.slice(0, dot));
    return (0,library/* callLibrary */.GI)({ run, scope, node, name: path.slice(dot + 1), at, receiver, args });
}
function evaluateCall(run, scope, node) {
    const { callee } = node;
    const target = callee.kind === 'name'
        ? (0,names/* lookUp */.TE)(run, scope, callee.name, callee.at)
        : run.evaluate(run, scope, callee.kind === 'member' ? callee.object : callee);
    const args = evaluateAll(run, scope, node.args);
    if (run.state.ended)
        return values_value/* ANYTHING */.n0;
    const perform = (now) => (callee.kind === 'member' ? callMethod : callValue)(now, scope, node, (0,deferred/* force */.s$)(now, target), args);
    return run.lazy && (target.deferred || target.module !== undefined || isOwn(target))
        ? (0,deferred/* defer */.v6)(run, perform)
        : perform(run);
}

// EXTERNAL MODULE: ./src/scanner/flow/engine/control.ts
var control = __webpack_require__(62395);
;// CONCATENATED MODULE: ./src/scanner/flow/engine/evaluate.ts
// The abstract interpreter's core: what each node of the common form comes to.

















const CLOCK_EVERY = 4096;
function evaluate(run, scope, node) {
    if (--run.stepsLeft % CLOCK_EVERY === 0 && run.isLate())
        throw (0,limits/* tooSlow */.gn)();
    switch (node.kind) {
        case 'unknown':
            return values_value/* ANYTHING */.n0;
        case 'literal':
            return (0,values_value/* constant */.dY)(node.value);
        case 'regex':
            return { taints: values_taint/* NO_TAINTS */.Mc, regex: node.source };
        case 'name':
            return (0,names/* readName */.MQ)(run, scope, node);
        case 'member':
            return (0,members/* readMember */.h)(run, scope, evaluate(run, scope, node.object), node.name, node);
        case 'index':
            return (0,members/* readIndex */.v)(run, scope, evaluate(run, scope, node.object), evaluate(run, scope, node.key), node.at);
        case 'call':
            return evaluateCall(run, scope, node);
        case 'concat':
            return (0,strings/* concatenate */.u1)(node.parts.map((part) => evaluate(run, scope, part)));
        case 'binary':
            return node.operator === '&&' || node.operator === '||' || node.operator === '??'
                ? (0,control/* logical */.Yx)(run, scope, node)
                : (0,operators/* operate */.NX)(node.operator, evaluate(run, scope, node.left), evaluate(run, scope, node.right));
        case 'not':
            return (0,values_value/* negated */.vR)(evaluate(run, scope, node.value));
        case 'list':
            return (0,objects/* newList */.V8)(evaluateAll(run, scope, node.items));
        case 'spread':
            return (0,objects/* listOf */.c3)((0,objects/* anyItem */.Ym)(evaluate(run, scope, node.value)));
        case 'record':
            return record(run, scope, node);
        case 'cast': {
            const value = evaluate(run, scope, node.value);
            return (0,types/* isHarmless */.EW)(node.type) ? { ...(0,strings/* asNumber */.i)(value), ifTrue: value.ifTrue } : (0,declared/* declared */.b)(scope, value, node.type);
        }
        case 'import':
            return (0,modules/* importValue */.dw)(scope, node.module);
        case 'open':
            scope.module.opened.push(node.module);
            return values_value/* ANYTHING */.n0;
        case 'assign':
            return (0,engine_assign/* assignment */.mU)(run, scope, node);
        case 'function':
            return closure(run, scope, node);
        case 'class':
            return type(run, scope, node);
        case 'block':
            return (0,control/* sequence */.K2)(run, scope, node);
        case 'if':
            return (0,control/* choose */.Sw)(run, evaluate(run, scope, node.test), () => evaluate(run, scope, node.yes), () => (node.no ? evaluate(run, scope, node.no) : (0,values_value/* constant */.dY)(null)));
        case 'switch':
            return (0,control/* switchCases */.oK)(run, scope, node);
        case 'loop':
            return (0,control/* loop */.HW)(run, scope, node);
        case 'try':
            return (0,control/* tryCatch */.TX)(run, scope, node);
        case 'jump':
            return (0,control/* jump */.lA)(run, scope, node);
    }
}
function record(run, scope, node) {
    const fields = new Map();
    let rest;
    let taints = values_taint/* NO_TAINTS */.Mc;
    const made = node.type ? (0,declared/* declared */.b)(scope, values_value/* ANYTHING */.n0, node.type) : values_value/* ANYTHING */.n0;
    for (const entry of node.entries) {
        const key = entry.key && evaluate(run, scope, entry.key);
        const value = evaluate(run, scope, entry.value);
        const name = (0,values_value/* constantOf */.yi)(key);
        if (name !== undefined) {
            fields.set(String(name), value);
            (0,library/* applyWriteRules */.xk)(run, scope, made, String(name), value, { at: entry.at, end: entry.at + String(name).length });
        }
        else if (key) {
            rest = (0,values_value/* joinMaybe */.H2)(rest, value);
            if ((0,objects/* deepTaints */.oU)(key).length > 0)
                fields.set(objects/* KEYS */.Rk, key);
        }
        else {
            const { fields: more, rest: others } = (0,objects/* contentsOf */.KD)(value)[0] ?? objects/* EMPTY */.wg;
            for (const [each, held] of more)
                fields.set(each, held);
            rest = (0,values_value/* joinMaybe */.H2)(rest, others);
            taints = (0,values_taint/* mergeTaints */.A4)(taints, value.taints);
        }
    }
    const value = {
        type: made.type,
        home: made.home,
        objects: (0,objects/* newObject */.dV)({ fields, rest }).objects,
        taints,
        truthy: node.type ? true : undefined,
        name: node.keywords ? functions/* KEYWORDS */.d6 : undefined,
    };
    if (node.type)
        (0,library/* applyWriteRules */.xk)(run, scope, made, '{}', value, node);
    return value;
}
function closure(run, scope, node) {
    const made = { node, scope };
    run.state.closures++;
    if (node.owner)
        scope.module.methods.set(node.name, [...(scope.module.methods.get(node.name) ?? []), made]);
    if (scope.module === run.entry && run.summarising === 0 && !run.visited.has(node))
        run.roots.push({ closure: made });
    return { taints: values_taint/* NO_TAINTS */.Mc, closures: [made] };
}
function type(run, scope, node) {
    const members = (0,values_scope/* innerScope */.pq)(scope, 'class');
    const made = { node, members };
    members.owner = made;
    run.state.closures++;
    for (const member of node.body) {
        evaluate(run, members, member);
        run.state.ended = false;
    }
    return { taints: values_taint/* NO_TAINTS */.Mc, isClass: made };
}

// EXTERNAL MODULE: ./src/scanner/flow/engine/report.ts
var report = __webpack_require__(41358);
// EXTERNAL MODULE: ./src/scanner/flow/engine/run.ts
var engine_run = __webpack_require__(9759);
;// CONCATENATED MODULE: ./src/scanner/flow/engine/instances.ts
// An instance of a class as any of its methods may find it. The constructor and filters are run once for all.









function constructWithAnything(run, type, filters) {
    const made = type.members.cells.get((0,classes/* constructorName */.UP)(type))?.held?.closures?.[0];
    const self = { ...(0,objects/* newObject */.dV)(), instanceOf: type, type: type.node.bases[0] };
    const args = made?.node.parameters.map(() => values_value/* ANYTHING */.n0) ?? [];
    if (made)
        (0,functions/* enter */.Ve)(run, made, args, self);
    (0,objects/* updateContents */.gc)(run.state, self, (contents) => ({
        ...contents,
        fields: new Map([...contents.fields].map(([name, value]) => [name, (0,declared/* withoutConstants */.U)(value)])),
    }));
    // The constructor is analysed by itself too. A filter's flaws are found only here, whichever action follows.
    run.hits = [];
    for (const filter of filters) {
        const closure = (0,classes/* memberOfClass */.YO)(run, type, filter)?.closures?.[0];
        run.settings.add(report/* IN_FILTER */.vZ);
        if (closure)
            (0,engine_run/* withRun */.Yq)(run, { rootName: filter }, () => (0,functions/* enter */.Ve)(run, closure, [], self));
        run.settings.delete(report/* IN_FILTER */.vZ);
        run.state.ended = false;
    }
    return self;
}
/** To be called outside the method's own `isolated`, which then undoes what the method does to the instance. */
function instanceOf(run, type, filters) {
    const byFilters = run.instances.get(type) ?? new Map();
    run.instances.set(type, byFilters);
    const kept = byFilters.get(filters.join());
    if (kept)
        return kept;
    const { misses } = run.program;
    // What the first method to ask has set up must not be kept for the others.
    const settings = new Set(run.entry.settings);
    const apart = { hits: [], roots: [], settings, needsImports: false, frame: (0,engine_run/* topFrame */.tu)(), stepsLeft: engine_run/* MAX_STEPS */.rh };
    const made = (0,state/* isolated */.My)(run.state, () => (0,engine_run/* withRun */.Yq)(run, apart, () => {
        const mark = (0,state/* checkpointOf */.S$)(run.state);
        const outcome = (0,state/* capture */.Fg)(run.state, mark, constructWithAnything(run, type, filters));
        return {
            outcome,
            hits: run.hits,
            roots: run.roots,
            settings,
            needsImports: run.needsImports,
            misses: run.program.misses - misses,
        };
    }));
    byFilters.set(filters.join(), made);
    return made;
}
/** Applies the constructor's recorded effects to the run, and returns the instance. */
function replayConstructor(run, { outcome, hits, roots, settings, needsImports, misses }) {
    for (const [cell, held] of outcome.changes)
        (0,state/* write */.M9)(run.state, cell, held);
    for (const setting of settings)
        run.settings.add(setting);
    run.state.facts = (0,values_taint/* bothFacts */.nz)(run.state.facts, outcome.facts);
    run.hits.push(...hits);
    run.roots.push(...roots);
    run.needsImports ||= needsImports;
    run.program.misses += misses;
    return outcome.value;
}

;// CONCATENATED MODULE: ./src/scanner/flow/engine/relevance.ts
/** As deep as a call with no input is followed. */
const MAX_CALLS = 2;
/** Those with input or a notable name in them, and those that are within a few calls of one. */
function relevantAmong(unit, functions) {
    const { text, conventions } = unit;
    if (!conventions.readsInput)
        return new Set(functions);
    const places = [
        ...conventions.notablePlaces(text),
        ...[...(unit.has(conventions.hint) ? text.matchAll(conventions.readsInput) : [])].map(({ index }) => index),
    ];
    const isInside = (place, { at, end }) => place >= at && place < end;
    const relevant = new Set(functions.filter((node) => places.some((place) => isInside(place, node))));
    // An alias that an import makes can be used anywhere.
    const outside = places.filter((place) => !functions.some((node) => isInside(place, node)));
    const names = new Set(outside.flatMap((place) => /^\w+ as (\w+)/.exec(text.slice(place, place + 100))?.[1] ?? []));
    const wordsIn = new Map(functions.map((node) => [node, text.slice(node.at, node.end).match(/\b\w+(?=\()|\bself\b/g) ?? []]));
    for (let calls = 0; calls < MAX_CALLS; calls++) {
        // A constructor leaves its fields to every method.
        for (const { name } of relevant)
            names.add(name === '__init__' ? 'self' : name);
        for (const [node, words] of wordsIn)
            if (!relevant.has(node) && words.some((word) => names.has(word)))
                relevant.add(node);
    }
    return relevant;
}

;// CONCATENATED MODULE: ./src/scanner/flow/engine/roots.ts
// Analyses an entry file: its top level, and then each of its functions as if called from outside.

















function isExported(run, node) {
    const holds = (value, depth) => value?.closures?.some((closure) => closure.node === node) ||
        (depth > 0 && (0,objects/* contentsOf */.KD)(value).some(({ fields }) => [...fields.values()].some((inner) => holds(inner, depth - 1))));
    return holds((0,modules/* exportsOf */.v1)(run.entry), 2);
}
/** Whether callers that this analysis cannot see may pass it anything. */
function hasUnseenCallers(run, { node, scope }) {
    if (!node.name)
        return isExported(run, node);
    const { unit } = scope.module;
    const isHidden = node.isPrivate ||
        (0,values_scope/* functionScope */.lh)(scope).kind === 'function' ||
        (unit.language === 'javascript' && !scope.owner && !isExported(run, node));
    return !isHidden || !unit.isMentionedTwice(node.name);
}
const MAX_PROVIDERS = 2;
/** The result of a function that the framework calls for a parameter, and fills from the request as it does a handler. */
function provided(run, scope, name, depth) {
    const closure = (0,names/* lookUp */.TE)(run, scope, name, 0).closures?.[0];
    const value = closure ? (0,functions/* enter */.Ve)(run, closure, argumentsFor(run, { closure, route: name }, depth)) : values_value/* ANYTHING */.n0;
    run.state.ended = false;
    return value;
}
function argumentsFor(run, { closure, route, middleware }, depth = 0) {
    const { node, scope } = closure;
    const { unit } = scope.module;
    const handler = { node, owner: scope.owner?.node, route, unit };
    return node.parameters.map((parameter, position) => {
        const { target, type, notes } = parameter;
        const name = (0,ir/* lastName */.U)(target) || `argument ${position + 1}`;
        const role = unit.conventions.parameter({ ...parameter, name, position }, handler);
        const at = 'at' in target ? target.at : node.at;
        run.needsImports ||= role !== undefined || /Request|Ctx\b|Context\b(?<!^context\.Context)/.test(type ?? '');
        const left = role === 'request' || role === 'response' ? middleware?.[role] : undefined;
        if (role && role !== 'input' && role !== 'segment')
            return { ...(0,values_value/* library */.Yv)(role), objects: left?.objects };
        const provider = route !== undefined || node.notes?.length ? unit.conventions.providerOf?.(parameter) : undefined;
        if (provider)
            return depth < MAX_PROVIDERS ? provided(run, scope, provider, depth + 1) : values_value/* ANYTHING */.n0;
        if ((0,types/* isValidated */.ft)(type, notes))
            return values_value/* ANYTHING */.n0;
        if (role)
            return type && (0,classes/* isChoice */.Sr)(run, scope, type)
                ? values_value/* ANYTHING */.n0
                : (0,report/* inputAt */.MU)(run, unit, at, name, { isSegment: role === 'segment' });
        if ((type && !(0,types/* isStringType */.mg)(type)) || parameter.rest || depth > 0 || !hasUnseenCallers(run, closure))
            return values_value/* ANYTHING */.n0;
        const step = { unit, at, note: `parameter ${name} of ${node.name || 'the function'}` };
        const taint = {
            kind: 'parameter',
            key: `(${node.at})${name}`,
            source: `${run.rootName}(${position})`,
            of: (0,values_taint/* functionId */.Ki)(unit, node.at),
            safe: 0,
            step,
            isString: (0,types/* isStringType */.mg)(type),
        };
        return (0,values_value/* tainted */.aZ)([taint]);
    });
}
/** The methods that Rails runs before this action. */
function filtersBefore(node, type) {
    return (type.node.notes ?? []).flatMap(({ name, text }) => {
        const [filters = '', only] = name === 'before' && !node.isPrivate ? text.split(/\b(?=only:|except:)/) : [];
        const isSkipped = only && new RegExp(`\\b${node.name.replace(/\W/g, '')}\\b`).test(only) === only.startsWith('except');
        return isSkipped ? [] : (filters.match(/(?<=:)\w+/g) ?? []);
    });
}
function analyseRoot(run, root) {
    const { node, scope } = root.closure;
    const { unit } = scope.module;
    const fresh = {
        roots: [],
        frame: (0,engine_run/* topFrame */.tu)(),
        stepsLeft: engine_run/* MAX_STEPS */.rh,
        rootName: node.name || root.route || run.rootName,
        settings: new Set(run.settings),
    };
    (0,engine_run/* withRun */.Yq)(run, fresh, () => {
        const type = scope.owner ?? (node.owner ? (0,classes/* classNamed */.Ep)(run, scope, node.owner) : undefined);
        const instance = type && instanceOf(run, type, filtersBefore(node, type));
        (0,state/* isolated */.My)(run.state, () => {
            if ((0,values_scope/* functionScope */.lh)(scope).kind !== 'function')
                run.state.facts = values_taint/* NO_FACTS */.Kj;
            const handler = { node, owner: scope.owner?.node, route: root.route, unit };
            const checked = unit.conventions.checked?.(handler).map((key) => [key, values_taint/* EVERY_FLAW */.B5]);
            run.state.facts = (0,values_taint/* bothFacts */.nz)(root.middleware?.facts ?? run.state.facts, new Map(checked));
            const args = argumentsFor(run, root);
            const self = instance ? replayConstructor(run, instance) : node.owner ? (0,objects/* newObject */.dV)() : undefined;
            (0,functions/* enter */.Ve)(run, root.closure, args, self, unit.conventions.returnsHtml?.(handler));
            if (self)
                run.rules.afterwards?.(run, handler, self);
            for (const inner of unvisited(run))
                analyseRoot(run, inner);
        });
    });
}
/** Route handlers come first, because the route says which of their parameters are input. */
function* unvisited(run) {
    for (const root of [...run.roots.filter(({ route }) => route !== undefined), ...run.roots]) {
        if (run.visited.has(root.closure.node))
            continue;
        run.visited.add(root.closure.node);
        yield root;
    }
}
const newRun = (program, entry, rules, isLate) => ({
    program,
    entry,
    rules,
    state: (0,state/* newState */.om)(),
    frame: (0,engine_run/* topFrame */.tu)(),
    hits: [],
    roots: [],
    visited: new Set(),
    instances: new Map(),
    resolving: new Set(),
    rootName: '',
    settings: entry.settings,
    summarising: 0,
    lazy: false,
    staysInFile: false,
    stepsLeft: engine_run/* MAX_STEPS */.rh,
    needsImports: false,
    isLate,
    evaluate: evaluate,
    invoke: functions/* invoke */.lA,
});
function skimTopLevel(run) {
    run.program.entryOnly = true;
    (0,engine_run/* withRun */.Yq)(run, { defersImports: true }, () => (0,modules/* runTopLevel */.Pr)(run, run.entry));
    run.program.entryOnly = false;
}
function isHandler({ closure: { node, scope }, route }) {
    const { unit } = scope.module;
    const handler = { node, owner: scope.owner?.node, route, unit };
    return (node.notes?.some(({ text }) => unit.conventions.hint.test(text)) === true ||
        node.parameters.some((one, position) => unit.conventions.parameter({ ...one, name: (0,ir/* lastName */.U)(one.target), position }, handler)));
}
function settleIrrelevant({ entry: { unit }, roots }, settled, names) {
    for (const { closure: { node }, } of roots)
        if (names && !names.test(node.name) && !names.test(unit.text.slice(node.at, node.end)))
            settled.set(node, []);
    const relevant = relevantAmong(unit, roots.map(({ closure }) => closure.node));
    for (const root of roots)
        if (root.route !== undefined)
            relevant.add(root.closure.node);
    for (const root of roots)
        if (!relevant.has(root.closure.node) && !isHandler(root))
            settled.set(root.closure.node, []);
}
/**
 * Analyses each part of the file whose result is not final yet, and returns true when all are. A result is final when
 * no unread file was needed for it. The first round reads no imports: there a part that met neither input nor a sink
 * is final too, so most functions cost no other file.
 */
function analyseUnit(program, unit, rules, settled, isLate, names) {
    const run = newRun(program, (0,values_scope/* newModule */.h_)(unit), rules, isLate);
    const settles = (part, work) => {
        const { misses } = program;
        Object.assign(run, { hits: [], needsImports: false });
        work();
        const isFinal = program.entryOnly ? !run.needsImports || program.misses === 0 : program.misses === misses;
        // A top level that needs other files is run in full each round, for what it registers with them.
        if (isFinal)
            settled.set(part === 'top level' && run.needsImports ? 'busy top level' : part, run.hits);
        return isFinal;
    };
    deferred/* running */.yk.set(program, run);
    program.misses = 0;
    try {
        let isDone = true;
        if (settled.has('top level'))
            skimTopLevel(run);
        else
            isDone = settles('top level', () => (0,modules/* runTopLevel */.Pr)(run, run.entry));
        if (!isDone && !program.entryOnly)
            return false;
        if (program.entryOnly)
            settleIrrelevant(run, settled, names);
        for (const root of unvisited(run))
            if (!settled.has(root.closure.node))
                isDone = settles(root.closure.node, () => analyseRoot(run, root)) && isDone;
        return isDone;
    }
    finally {
        deferred/* running */.yk.delete(program);
    }
}

// EXTERNAL MODULE: ./src/scanner/flow/findings.ts
var findings = __webpack_require__(37085);
// EXTERNAL MODULE: ./src/scanner/flow/front-ends.ts
var front_ends = __webpack_require__(59295);
// EXTERNAL MODULE: ./src/scanner/flow/languages.ts
var languages = __webpack_require__(58516);
// EXTERNAL MODULE: ./node_modules/p-limit/index.js + 1 modules
var p_limit = __webpack_require__(70370);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/scanner/line-index.ts
var line_index = __webpack_require__(93003);
// EXTERNAL MODULE: ./src/scanner/flow/grammars.ts
var grammars = __webpack_require__(48245);
// EXTERNAL MODULE: ./src/scanner/flow/parse.ts
var parse = __webpack_require__(15544);
// EXTERNAL MODULE: ./src/scanner/flow/resolve.ts
var resolve = __webpack_require__(50935);
;// CONCATENATED MODULE: ./src/scanner/flow/program.ts
// The repository's files, as far as the analysis has asked for them. The analysis is synchronous: it notes what it
// missed, and is run again once that has been read.










/** About 100,000 lines. Past it, what was read is dropped, so that memory does not grow with the repository. */
const MAX_HELD_CHARACTERS = 5_000_000;
/** What a parsed file holds whatever its length, as characters. */
const UNIT_OVERHEAD = 5000;
const GO_DECLARATION = /^(?:func (?:\([^)]*\) )?|type |var |const |\t(?=\w+ +(?:[\w.*[\]]+ +)?(?:=|struct|interface)))(\w+)/gm;
function makeUnit(path, text, { parser, lower, preprocess, rules, language }) {
    // The grammars end a line only at a line feed, so a comment would swallow the rest of a file with CR line ends.
    const shown = text.replace(/\r(?!\n)/g, '\n');
    const lowered = lower((0,parse/* parse */.q)(parser, text, preprocess?.(shown) ?? shown).root);
    const lines = (0,once/* once */.O)(() => (0,line_index/* lineFinder */.z)(text));
    const repeated = (0,once/* once */.O)(() => {
        const seen = new Set();
        return new Set((text.match(/[\w$]+/g) ?? []).filter((word) => seen.has(word) || !seen.add(word)));
    });
    const answers = new Map();
    return {
        path,
        text,
        language,
        conventions: rules,
        body: lowered.kind === 'block' ? lowered.body : [lowered],
        lineAt: (offset) => lines()(offset),
        isMentionedTwice: (name) => repeated().has(name.replace(/\W/g, '')),
        has(pattern) {
            if (!answers.has(pattern.source))
                answers.set(pattern.source, pattern.test(text));
            return answers.get(pattern.source) === true;
        },
    };
}
/** By grammar, or undefined for a file that has none. */
const loaded = new Map([[undefined, undefined]]);
async function loadToolsFor(path) {
    const [grammar, language] = [(0,languages/* grammarOf */.Le)(path), (0,languages/* flowLanguageOf */.ST)(path)];
    if (!grammar || !language || loaded.has(grammar))
        return;
    loaded.set(grammar, { ...(await (0,front_ends/* frontEndFor */.w)(language)), parser: await (0,grammars/* parserFor */.D)(grammar), language });
}
function newProgram(snapshot, index, textNow) {
    const sources = new Map();
    const missed = new Set();
    const found = new Map();
    const reading = (0,p_limit/* default */.A)(16);
    let held = 0;
    let resolved = (0,once/* memoize */.B)((key) => (0,resolve/* resolve */.hd)(index, ...key.split('\0')));
    function keep(path, text = '') {
        held += text.length / 10;
        sources.set(path, { text: text.length > limits/* MAX_CHARACTERS */.SF ? '' : text, tools: loaded.get((0,languages/* grammarOf */.Le)(path)) });
    }
    function known(path) {
        if (textNow && !program.entryOnly && !sources.has(path) && loaded.has((0,languages/* grammarOf */.Le)(path)))
            keep(path, textNow(path));
        const source = program.entryOnly ? undefined : sources.get(path);
        if (!source && !program.complete) {
            if (!program.entryOnly)
                missed.add(path);
            program.misses++;
        }
        return source;
    }
    function unitOf(path, source) {
        if (source?.tools && !source.unit) {
            held += source.text.length + UNIT_OVERHEAD;
            try {
                source.unit = makeUnit(path, source.text, source.tools);
            }
            catch (error) {
                if (!(error instanceof limits/* PastLimit */.IJ))
                    throw error;
                source.unit = error;
            }
        }
        return source?.unit && !(source.unit instanceof limits/* PastLimit */.IJ) ? [source.unit] : [];
    }
    /** A Go package is a whole folder, of which only the files that declare the name are parsed. */
    function mayDeclare(path, source, name) {
        if (!path.endsWith('.go'))
            return true;
        source.declares ??= new Set([...source.text.matchAll(GO_DECLARATION)].map((match) => match[1] ?? ''));
        return source.declares.has(name);
    }
    const implementers = (0,once/* memoize */.B)((key) => {
        const [folder = '', name = ''] = key.split('\0');
        const near = [folder, (0,paths/* within */.ux)(folder, 'impl')].flatMap((one) => index.byFolder.get(one) ?? []);
        return [
            ...new Set([
                ...(0,resolve/* nearest */.pA)(index, folder, [`${name}Impl.java`, `Default${name}.java`]),
                ...(near.length <= 60 ? near : []),
            ]),
        ];
    });
    const program = {
        misses: 0,
        called: new Set(),
        unitsFor(from, spec, name) {
            const isByName = /^(?:java|ruby|php)$/.test(from.language);
            const key = `${from.path}\0${spec}\0${name}`;
            const kept = program.entryOnly ? undefined : found.get(key);
            if (kept)
                return kept;
            const units = [];
            let isWhole = true;
            for (const path of resolved(`${from.path}\0${spec}\0${isByName ? name : ''}`)) {
                if (path === from.path && spec === '')
                    continue;
                const source = known(path);
                isWhole &&= source !== undefined;
                if (source && mayDeclare(path, source, name))
                    units.push(...unitOf(path, source));
            }
            if (isWhole)
                found.set(key, units);
            return units;
        },
        implementersOf: (from, name) => {
            const declares = new RegExp(`\\b(?:implements|extends)\\b[^{;]{0,200}\\b${name.replace(/\W/g, '')}\\b`);
            return implementers(`${(0,paths/* folderOf */.yS)(from.path)}\0${name}`).flatMap((path) => declares.test(known(path)?.text ?? '') ? unitOf(path, known(path)) : []);
        },
        resource(from, endings) {
            const [path] = (0,resolve/* nearest */.pA)(index, from.path, endings);
            const source = path ? known(path) : undefined;
            return path && source ? { path, text: source.text } : undefined;
        },
        async open(path, text) {
            await loadToolsFor(path);
            const source = sources.get(path) ?? { text, tools: loaded.get((0,languages/* grammarOf */.Le)(path)) };
            sources.set(path, source);
            const [unit] = unitOf(path, source);
            if (!unit)
                throw source.unit;
            return unit;
        },
        async readMissed() {
            const paths = [...missed];
            missed.clear();
            const texts = await Promise.all(paths.map((path) => reading(() => snapshot.text(path))));
            for (const [at, path] of paths.entries()) {
                await loadToolsFor(path);
                keep(path, texts[at]);
            }
        },
        startEntry() {
            program.called.clear();
            missed.clear();
            if (held < MAX_HELD_CHARACTERS)
                return;
            held = 0;
            sources.clear();
            found.clear();
            resolved = (0,once/* memoize */.B)((key) => (0,resolve/* resolve */.hd)(index, ...key.split('\0')));
        },
    };
    return program;
}

;// CONCATENATED MODULE: ./src/scanner/flow/entries.ts
// Analyses entry files one after another on this thread.











/** How many imports deep the analysis reads. */
const MAX_ROUNDS = 30;
const MAX_SKIMMED = 200_000;
const MAX_SKIMMED_NESTING = 100;
/** A file that may be past a limit is always parsed, so that it is named whatever it holds. */
function isOrdinary(text) {
    if (text.length > MAX_SKIMMED || /^.{2000}/m.test(text))
        return false;
    let depth = 0;
    for (const [bracket] of text.matchAll(/[()[\]{}]/g)) {
        depth += '([{'.includes(bracket) ? 1 : -1;
        if (depth > MAX_SKIMMED_NESTING)
            return false;
    }
    return true;
}
async function analyseEntry(program, rules, path, text, names) {
    const unit = await program.open(path, text);
    const isLate = (0,limits/* startClock */.Lc)();
    const settled = new Map();
    for (let round = 0; round <= MAX_ROUNDS + 1; round++) {
        program.entryOnly = round === 0;
        program.complete = round > MAX_ROUNDS;
        if (analyseUnit(program, unit, rules, settled, isLate, names))
            break;
        await program.readMissed();
    }
    return (0,findings/* mergeBySink */.fL)([...settled.values()].flatMap((hits) => (0,findings/* findingsOf */.WX)(hits, path)));
}
function unscanned(path, error) {
    if (error instanceof limits/* PastLimit */.IJ)
        return { path, reason: error.message };
    if (error instanceof RangeError)
        return { path, reason: 'it is nested too deeply to analyse' };
    return { path, reason: `the analysis failed: ${(0,input_error/* messageOf */.b)(error)}`, crashed: true };
}
function entryAnalyser(files, { textNow, focus }) {
    const programOf = (0,once/* once */.O)(async () => newProgram(files, await (0,resolve/* indexOf */.qh)(files), textNow));
    return async (paths) => {
        const result = { placed: [], called: [], notScanned: [] };
        for (const path of paths) {
            const language = (0,languages/* flowLanguageOf */.ST)(path);
            const size = await files.size(path);
            if (!language || size === undefined)
                continue;
            try {
                // No encoding takes more than four bytes for a character.
                const text = size > 4 * limits/* MAX_CHARACTERS */.SF ? undefined : await files.text(path);
                if (text === undefined)
                    throw new limits/* PastLimit */.IJ(size > limits/* MAX_CHARACTERS */.SF ? `it is longer than ${limits/* MAX_CHARACTERS */.SF} characters` : 'it is not text');
                const { rules } = await (0,front_ends/* frontEndFor */.w)(language);
                if (!rules.hint.test(text) && rules.notablePlaces(text).length === 0 && isOrdinary(text))
                    continue;
                const program = await programOf();
                program.startEntry();
                for (const one of await analyseEntry(program, rules, path, text, focus?.get(path)))
                    result.placed.push(one);
                if (!(0,file_roles/* isSample */.RN)(path))
                    result.called.push(...program.called);
            }
            catch (error) {
                result.notScanned.push(unscanned(path, error));
            }
            // Tools are running meanwhile, and their output must be read.
            await (0,promises_.setImmediate)();
        }
        return result;
    };
}


/***/ }),

/***/ 59295:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w: () => (/* binding */ frontEndFor)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
/* harmony import */ var _rules_rule_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76317);
// Adding a language is its lowering, its table and one line here. Each is loaded when a file first needs it.


const PARTS = {
    javascript: async () => [
        (await __webpack_require__.e(/* import() */ 3575).then(__webpack_require__.bind(__webpack_require__, 93575))).lowerJavaScript,
        (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(1525)]).then(__webpack_require__.bind(__webpack_require__, 1525))).JAVASCRIPT,
    ],
    python: async () => [(await __webpack_require__.e(/* import() */ 6343).then(__webpack_require__.bind(__webpack_require__, 86343))).lowerPython, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(72)]).then(__webpack_require__.bind(__webpack_require__, 80072))).PYTHON],
    go: async () => [(await __webpack_require__.e(/* import() */ 6443).then(__webpack_require__.bind(__webpack_require__, 26443))).lowerGo, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(7867)]).then(__webpack_require__.bind(__webpack_require__, 97867))).GO],
    java: async () => [(await __webpack_require__.e(/* import() */ 8054).then(__webpack_require__.bind(__webpack_require__, 8054))).lowerJava, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(5709)]).then(__webpack_require__.bind(__webpack_require__, 75709))).JAVA],
    ruby: async () => [(await __webpack_require__.e(/* import() */ 6789).then(__webpack_require__.bind(__webpack_require__, 26789))).lowerRuby, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(6917)]).then(__webpack_require__.bind(__webpack_require__, 66917))).RUBY],
    php: async () => [(await __webpack_require__.e(/* import() */ 607).then(__webpack_require__.bind(__webpack_require__, 40607))).lowerPhp, (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(293)]).then(__webpack_require__.bind(__webpack_require__, 20293))).PHP],
    rust: async () => [
        (await __webpack_require__.e(/* import() */ 9001).then(__webpack_require__.bind(__webpack_require__, 79001))).lowerRust,
        (await Promise.all(/* import() */[__webpack_require__.e(2051), __webpack_require__.e(3028), __webpack_require__.e(5275)]).then(__webpack_require__.bind(__webpack_require__, 65275))).RUST,
        (await __webpack_require__.e(/* import() */ 6233).then(__webpack_require__.bind(__webpack_require__, 6233))).macrosAsCalls,
    ],
};
const frontEndFor = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)(async (language) => {
    const [lower, table, preprocess] = await PARTS[language]();
    return { lower, preprocess, rules: (0,_rules_rule_js__WEBPACK_IMPORTED_MODULE_1__/* .compile */ .wE)(table) };
});


/***/ }),

/***/ 48245:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ parserFor),
/* harmony export */   P: () => (/* binding */ besideBundle)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_fs__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1___default = /*#__PURE__*/__webpack_require__.n(node_path__WEBPACK_IMPORTED_MODULE_1__);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(node_url__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(16668);
// Loads tree-sitter and each grammar at first need: from beside the bundle, else from node_modules.




/** A file or folder that the bundle has beside it. Undefined when running from source. */
function besideBundle(name) {
    const path = (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(require("url").pathToFileURL(__filename).href)), name);
    return (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(path) ? path : undefined;
}
// Every path is computed, so that the bundler does not take it for an asset to relocate.
const locate = (folder, name) => besideBundle(['tree-sitter', name].join('/')) ??
    (0,node_path__WEBPACK_IMPORTED_MODULE_1__.join)((0,node_path__WEBPACK_IMPORTED_MODULE_1__.dirname)((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(require("url").pathToFileURL(__filename).href)), ['..', '..', '..', 'node_modules', folder, name].join('/'));
const runtime = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .once */ .O)(async () => {
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_2__.pathToFileURL)(locate('web-tree-sitter', 'web-tree-sitter.js')).href;
    const loaded = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    await loaded.Parser.init();
    return loaded;
});
const parserFor = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_3__/* .memoize */ .B)(async (grammar) => {
    const { Parser, Language } = await runtime();
    const language = await Language.load(locate('@vscode/tree-sitter-wasm/wasm', `tree-sitter-${grammar}.wasm`));
    return new Parser().setLanguage(language);
});


/***/ }),

/***/ 34755:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IJ: () => (/* binding */ PastLimit),
/* harmony export */   Lc: () => (/* binding */ startClock),
/* harmony export */   M1: () => (/* binding */ MAX_NESTING),
/* harmony export */   SF: () => (/* binding */ MAX_CHARACTERS),
/* harmony export */   gn: () => (/* binding */ tooSlow),
/* harmony export */   zG: () => (/* binding */ MAX_SYNTAX_NODES)
/* harmony export */ });
const MAX_CHARACTERS = 2_000_000;
const MAX_NESTING = 400;
const MAX_SYNTAX_NODES = 1_000_000;
const MAX_SECONDS = 20;
const UNCOUNTED_MS = 500;
/** A file is past one of the limits; the message says which. */
class PastLimit extends Error {
}
/** A function that says whether the time for one file is used up. Time spent waiting on a busy machine is not. */
function startClock() {
    const started = performance.now();
    // Asking the system is slow, and most files are done long before it matters.
    let used;
    return () => {
        if (performance.now() - started < UNCOUNTED_MS)
            return false;
        used ??= process.cpuUsage();
        return performance.now() - started > MAX_SECONDS * 1000 && process.cpuUsage(used).user > MAX_SECONDS * 1e6;
    };
}
const tooSlow = () => new PastLimit(`it took more than ${MAX_SECONDS} seconds to analyse`);


/***/ }),

/***/ 15544:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   q: () => (/* binding */ parse)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
/* harmony import */ var _limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34755);


const LEAF = [];
const COMMENTS = new Set(['comment', 'line_comment', 'block_comment']);
/** Kinds that never have children, and are half of all nodes. */
const WORD = /^(?:(?:property_|field_|type_)?identifier|integer|number|string_start|string_end|string_fragment|constant|simple_symbol)$/;
/** By a grammar's number for the kind. Every question to the cursor crosses into WebAssembly, so each is asked once. */
const kindsFor = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((_parser) => new Map());
function kindAt(cursor) {
    const type = cursor.nodeType;
    return { type, isNamed: cursor.nodeIsNamed, isComment: COMMENTS.has(type), isWord: WORD.test(type) };
}
function copyTree(cursor, kinds, source, broken) {
    const root = { type: cursor.nodeType, field: undefined, start: 0, end: cursor.endIndex, children: [], source };
    const parents = [root];
    let errors = root.type === 'ERROR' ? 1 : 0;
    let count = 0;
    // Long chains such as `a + b + c …` or `else if` nest one level a link, and get more room than brackets do.
    const depths = [0];
    for (let more = cursor.gotoFirstChild(); more;) {
        const parent = parents[parents.length - 1];
        const field = cursor.currentFieldName ?? undefined;
        if (broken && (cursor.nodeIsMissing || cursor.nodeType === 'ERROR'))
            errors++;
        const id = cursor.nodeTypeId;
        if (!kinds.has(id))
            kinds.set(id, kindAt(cursor));
        const { type, isNamed, isComment, isWord } = kinds.get(id);
        if ((isNamed || field !== undefined) && !isComment) {
            if (++count > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SYNTAX_NODES */ .zG)
                throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it has more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SYNTAX_NODES */ .zG} syntax nodes`);
            const node = { type, field, start: cursor.startIndex, end: cursor.endIndex, children: LEAF, source };
            parent.children.push(node);
            if (!isWord && cursor.gotoFirstChild()) {
                const depth = depths[depths.length - 1] + (type === parent.type && field ? 0.25 : 1);
                if (depth > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1)
                    throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it is nested more than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_NESTING */ .M1} levels deep`);
                node.children = [];
                parents.push(node);
                depths.push(depth);
                continue;
            }
        }
        while (more && !cursor.gotoNextSibling()) {
            parents.pop();
            depths.pop();
            more = parents.length > 0 && cursor.gotoParent();
        }
    }
    return { root, errors };
}
/** Throws PastLimit for a text that is too large, too deep or too slow. */
function parse(parser, text, preprocessed = text) {
    if (text.length > _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CHARACTERS */ .SF)
        throw new _limits_js__WEBPACK_IMPORTED_MODULE_1__/* .PastLimit */ .IJ(`it is longer than ${_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CHARACTERS */ .SF} characters`);
    const tree = parser.parse(preprocessed, null, { progressCallback: (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .startClock */ .Lc)() });
    if (!tree) {
        parser.reset();
        throw (0,_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .tooSlow */ .gn)();
    }
    const cursor = tree.walk();
    try {
        return copyTree(cursor, kindsFor(parser), text, tree.rootNode.hasError);
    }
    finally {
        cursor.delete();
        tree.delete();
    }
}


/***/ }),

/***/ 76317:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EB: () => (/* binding */ anyOf),
/* harmony export */   HT: () => (/* binding */ from),
/* harmony export */   M_: () => (/* binding */ GLOBAL),
/* harmony export */   Mx: () => (/* binding */ METHOD),
/* harmony export */   of: () => (/* binding */ of),
/* harmony export */   on: () => (/* binding */ on),
/* harmony export */   wE: () => (/* binding */ compile),
/* harmony export */   x4: () => (/* binding */ ANY)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
// The shape of a language's table.

const ANY = /(?:)/;
const GLOBAL = /^$/;
const METHOD = /./;
const named = (names, ending) => Object.assign(new RegExp(`^(?!\\?)(?:.*[./])?(?:${names.replace(/[.()]/g, '\\$&').replaceAll(' ', '|')})${ending}`), {
    words: names.split(' ').map((name) => name.replace(/\..*/, '')),
});
/** Matches a module, class or type by the last parts of its name, and what calling it gives. */
const of = (names) => named(names, '(?:\\(\\))?$');
/** Matches anything got from one of the modules, however indirectly. */
const from = (names) => named(names, '(?:$|[.(/])');
const anyOf = (...patterns) => Object.assign(new RegExp(patterns.map(({ source }) => source).join('|')), {
    words: patterns.every(({ words }) => words) ? patterns.flatMap(({ words = [] }) => words) : undefined,
});
/** Rules for one kind of receiver. Each key lists names. */
const on = (receiver, effects) => Object.entries(effects).flatMap(([names, some]) => names.split(' ').flatMap((name) => [some].flat().map((apply) => ({ on: receiver, name, apply }))));
/** Prose has these words too, but neither in capitals nor at the start of a string. */
const SQL_TEXT = /\b(?:SELECT|INSERT|UPDATE|DELETE|WHERE)\s|['"`]\s{0,40}(?:select|insert|update|delete)\s|\b(?:where|and|or) [\w.]+ ?(?:=|like) ?'/g;
function compile({ rules, ...table }) {
    const indexed = (chosen) => {
        const index = new Map();
        for (const rule of chosen) {
            const name = rule.name.replace(/^=(?!~)/, '');
            index.set(name, [...(index.get(name) ?? []), rule]);
        }
        return index;
    };
    const isWrite = ({ name }) => /^=(?!~)/.test(name);
    const notable = indexed(rules.filter(({ apply }) => apply.notable));
    const names = [...notable.keys()].filter((name) => /^[\w$]/.test(name)).map((name) => name.replace(/\W/g, '\\$&'));
    const mentions = new RegExp(`(?<![\\w$])(?:${names.join('|')})(?=${table.afterName?.source ?? '(?!\\w)'})`, 'g');
    return {
        ...table,
        calls: indexed(rules.filter((rule) => !isWrite(rule))),
        reads: indexed(rules.filter((rule) => rule.apply.reads)),
        writes: indexed(rules.filter(isWrite)),
        notablePlaces(text) {
            const isLive = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((name) => notable.get(name)?.some(({ on }) => on.words?.some((word) => text.includes(word)) ?? true));
            const uses = [...text.matchAll(mentions)].filter(([name]) => isLive(name));
            return [...uses, ...text.matchAll(SQL_TEXT)].map(({ index }) => index);
        },
    };
}


/***/ }),

/***/ 28965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ INPUT_NOTE)
/* harmony export */ });
/** How the first step of a trace starts when its source is input. */
const INPUT_NOTE = 'request input';


/***/ })

};
;