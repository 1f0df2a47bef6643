"use strict";
exports.id = 2051;
exports.ids = [2051];
exports.modules = {

/***/ 40113:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   M_: () => (/* binding */ store),
/* harmony export */   lJ: () => (/* binding */ objectAt),
/* harmony export */   mU: () => (/* binding */ assignment),
/* harmony export */   oI: () => (/* binding */ bind)
/* harmony export */ });
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(36556);
/* harmony import */ var _values_declared_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75278);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69774);
/* harmony import */ var _values_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14326);
/* harmony import */ var _values_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42203);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44119);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14586);
/* harmony import */ var _deferred_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(63111);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9349);
/* harmony import */ var _members_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14141);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(27623);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(41358);
// Putting a value in a variable, a field or a pattern.













function assignment(run, scope, node) {
    const { misses } = run.program;
    const seen = run.evaluate(run, scope, node.value);
    const isPutOff = run.defersImports &&
        run.program.misses > misses &&
        !run.frame.node &&
        node.value.kind !== 'class' &&
        node.target.kind !== 'member';
    const value = isPutOff ? (0,_deferred_js__WEBPACK_IMPORTED_MODULE_7__/* .defer */ .v6)(run, (later) => later.evaluate(later, scope, node.value)) : seen;
    if (run.state.ended)
        return value;
    const isEmptyStruct = node.value.kind === 'unknown' && node.type !== undefined && scope.module.unit.language === 'go';
    bind(run, scope, node.target, isEmptyStruct ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)() : value, node.declare, node.type, node);
    return value;
}
function bindName(run, scope, { name, at }, given, declare) {
    const found = declare ? undefined : (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .scopeWith */ .NB)(scope, name);
    const self = found && (0,_names_js__WEBPACK_IMPORTED_MODULE_10__/* .isInstanceField */ .C5)(found, name) && (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .thisOf */ .Uv)(scope);
    if (self) {
        (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .updateContents */ .gc)(run.state, self, (contents) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .withField */ .ZH)(contents, name, given));
        return;
    }
    // In Ruby, assigning to a method's name makes a local variable.
    const visible = found?.kind === 'class' && found.cells.get(name)?.held?.closures ? undefined : found;
    const home = visible ?? (declare === 'block' ? scope : (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .functionScope */ .lh)(scope));
    const cell = (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .cellIn */ .oI)(home, name);
    let value = given;
    if (value.taints.length > 0 && /^\w/.test(name) && !value.taints.every(({ step }) => step.note.endsWith(` ${name}`)))
        value = { ...value, taints: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .withStep */ .p$)(value.taints, scope.module.unit, at, `is stored in ${name}`) };
    if ((home.kind === 'module' || home.kind === 'class') && home === scope && /[a-z]/.test(name))
        value = (0,_values_declared_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutConstants */ .U)(value);
    if (home.kind === 'class' && value.closures && cell.held?.closures)
        value = { ...value, closures: [...cell.held.closures, ...value.closures] };
    if (!declare && cell.held?.type && !value.type && scope.module.unit.conventions.enforcesTypes)
        value = { ...value, type: cell.held.type, home: cell.held.home };
    (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .write */ .M9)(run.state, cell, value);
}
/** The object that an expression stands for, made now if the expression held none. */
function objectAt(run, scope, node, value, fresh = _values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV) {
    if (value.objects)
        return value;
    const made = { ...value, constants: undefined, objects: fresh().objects };
    if (node && !value.isClass && !value.module && !value.deferred && /^(name|member|index)$/.test(node.kind))
        bind(run, scope, node, made);
    return made;
}
const blurred = (value) => value.taints.length === 0
    ? value
    : { ...value, taints: value.taints.map((taint) => ({ ...taint, hasComputedKey: true })) };
function store(run, object, key, given) {
    const name = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constantOf */ .yi)(key);
    const value = name === undefined ? blurred(given) : given;
    (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .updateContents */ .gc)(run.state, object, (contents) => {
        const changed = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .withField */ .ZH)(contents, name === undefined ? undefined : String(name), value);
        return key.taints.length === 0
            ? changed
            : (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .withField */ .ZH)(changed, _values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .KEYS */ .Rk, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .joinMaybe */ .H2)(contents.fields.get(_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .KEYS */ .Rk), blurred(key)) ?? key);
    });
}
function bindField(run, scope, target, value, span) {
    const owner = run.evaluate(run, scope, target.object);
    const key = target.kind === 'member' ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constant */ .dY)(target.name) : run.evaluate(run, scope, target.key);
    if (span)
        (0,_library_js__WEBPACK_IMPORTED_MODULE_8__/* .applyWriteRules */ .xk)(run, scope, owner, String((0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constantOf */ .yi)(key) ?? ''), value, span, target, key);
    const type = scope.module.unit.language === 'ruby' &&
        target.kind === 'member' &&
        (0,_ir_js__WEBPACK_IMPORTED_MODULE_12__/* .lastName */ .U)(target.object) !== 'this' &&
        owner.instanceOf;
    const setter = type && (0,_classes_js__WEBPACK_IMPORTED_MODULE_6__/* .memberOfClass */ .YO)(run, type, `${(0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constantOf */ .yi)(key)}=`);
    if (setter)
        run.invoke(run, scope, { ...setter, self: owner }, [value], target.at);
    else if (owner.isClass && target.kind === 'member')
        (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .write */ .M9)(run.state, (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .cellIn */ .oI)(owner.isClass.members, target.name), value);
    else
        store(run, objectAt(run, scope, target.object, owner), key, value);
}
/** One of a call's several results. A library's first result is its value; the others say whether it went well. */
function result(value, at, target) {
    if (at === 0)
        return value;
    const isError = /err/i.test((0,_ir_js__WEBPACK_IMPORTED_MODULE_12__/* .lastName */ .U)(target));
    return {
        taints: _values_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .NO_TAINTS */ .Mc,
        ifTrue: isError ? value.ifFalse : value.ifTrue,
        ifFalse: isError ? value.ifTrue : value.ifFalse,
    };
}
function bind(run, scope, target, given, declare, type, span) {
    const value = (0,_values_declared_js__WEBPACK_IMPORTED_MODULE_0__/* .declared */ .b)(scope, given, type);
    if (span)
        (0,_report_js__WEBPACK_IMPORTED_MODULE_11__/* .checkSecretName */ .aM)(run, scope, (0,_ir_js__WEBPACK_IMPORTED_MODULE_12__/* .lastName */ .U)(target), value);
    switch (target.kind) {
        case 'name':
            bindName(run, scope, target, value, declare);
            return;
        case 'member':
        case 'index':
            bindField(run, scope, target, value, span);
            return;
        case 'list':
            for (const [at, item] of target.items.entries()) {
                if (item.kind === 'spread')
                    bind(run, scope, item.value, (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .anyItem */ .Ym)(value)), declare);
                else if (target.results && !isTuple(value, target.items.length))
                    bind(run, scope, item, result(value, at, item), declare, undefined, span);
                else
                    bind(run, scope, item, (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .readIndex */ .v)(run, scope, value, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constant */ .dY)(at), span?.at ?? 0), declare, undefined, span);
            }
            return;
        case 'record':
            for (const { key, value: inner, at } of target.entries) {
                const name = key?.kind === 'literal' ? String(key.value) : undefined;
                bind(run, scope, inner, name ? (0,_members_js__WEBPACK_IMPORTED_MODULE_9__/* .readMember */ .h)(run, scope, value, name, { at }) : key ? _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0 : value, declare);
            }
    }
}
const isTuple = (value, length) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(value) && value.objects?.[0]?.held?.length === length && !value.name;


/***/ }),

/***/ 14586:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ep: () => (/* binding */ classNamed),
/* harmony export */   Kl: () => (/* binding */ classOf),
/* harmony export */   Rq: () => (/* binding */ ancestryOf),
/* harmony export */   Sr: () => (/* binding */ isChoice),
/* harmony export */   UP: () => (/* binding */ constructorName),
/* harmony export */   YO: () => (/* binding */ memberOfClass),
/* harmony export */   bb: () => (/* binding */ implementationsOf),
/* harmony export */   wK: () => (/* binding */ fieldOfClass)
/* harmony export */ });
/* harmony import */ var _values_scope_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14326);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83418);
/* harmony import */ var _values_types_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(86839);
/* harmony import */ var _deferred_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63111);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(6063);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(9759);






const MAX_ANCESTORS = 8;
/** The types that were looked up from a file's top level, once no file was missing for them. */
const knownTypes = new WeakMap();
function typeNamed(run, scope, type) {
    const [top, ...rest] = (0,_values_types_js__WEBPACK_IMPORTED_MODULE_2__/* .baseType */ .wV)(type).split('.');
    if (!top || run.lazy)
        return undefined;
    // From outside any class, so that finding a base class does not ask for the base class.
    let outer = scope;
    // A variable may have the name of its type's package, as in `url *url.URL`.
    while (outer.parent && !((0,_values_scope_js__WEBPACK_IMPORTED_MODULE_0__/* .heldIn */ .$f)(outer, top)?.isClass ?? (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_0__/* .heldIn */ .$f)(outer, top)?.deferred))
        outer = outer.parent;
    if ((0,_values_scope_js__WEBPACK_IMPORTED_MODULE_0__/* .heldIn */ .$f)(outer, top)?.type)
        return undefined;
    const known = knownTypes.get(outer)?.get(type);
    if (known)
        return known;
    const path = rest.reduce((object, name) => ({ kind: 'member', object, name, at: 0 }), {
        kind: 'name',
        name: top,
        at: 0,
    });
    const key = `${scope.module.unit.path} ${type}`;
    // Looking inside a class goes through its bases, one of which may be the name being looked for.
    if (run.resolving.has(key))
        return undefined;
    run.resolving.add(key);
    const { misses } = run.program;
    const found = (0,_run_js__WEBPACK_IMPORTED_MODULE_5__/* .withRun */ .Yq)(run, { staysInFile: false }, () => (0,_deferred_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(run, run.evaluate(run, outer, path)));
    run.resolving.delete(key);
    // At the top level, a class may be declared further down.
    if (run.program.misses === misses && run.frame.node && run.resolving.size === 0)
        knownTypes.set(outer, (knownTypes.get(outer) ?? new Map()).set(type, found));
    return found;
}
const classNamed = (run, scope, type) => typeNamed(run, scope, type)?.isClass;
/** An enum, or another name for Python's `Literal`. */
function isChoice(run, scope, type) {
    const found = typeNamed(run, scope, type);
    return found?.isClass?.node.isEnum === true || /\bLiteral\b/.test(found?.name ?? '');
}
const constructorName = ({ members }) => members.module.unit.language === 'python' ? '__init__' : 'constructor';
const classOf = (run, value) => value.instanceOf ?? value.isClass ?? (value.type && value.home ? classNamed(run, value.home, value.type) : undefined);
function basesOf(run, type) {
    if (type.bases || run.lazy)
        return type.bases ?? [];
    const { misses } = run.program;
    type.bases = [];
    const bases = type.node.bases.flatMap((base) => classNamed(run, type.members.parent ?? type.members, base) ?? []);
    type.bases = run.program.misses === misses ? bases : undefined;
    return bases;
}
/** The class, then those that it inherits from, as far as they are in the repository. */
function* ancestryOf(run, start) {
    const line = [start];
    for (const one of line) {
        yield one;
        for (const base of basesOf(run, one))
            if (line.length < MAX_ANCESTORS && !line.includes(base))
                line.push(base);
    }
}
/** Methods declared apart from their type: in its file, in the entry file, or elsewhere in a Go package. */
function separateMethods(run, { members: { module } }, name) {
    const neighbours = module.unit.language === 'go' && !run.staysInFile
        ? run.program.unitsFor(module.unit, '', name).map((unit) => (0,_modules_js__WEBPACK_IMPORTED_MODULE_4__/* .moduleOf */ .cD)(run, unit))
        : [];
    return [...new Set([module, run.entry, ...neighbours])].flatMap((one) => one.methods.get(name) ?? []);
}
function memberOfClass(run, start, name, inheritedOnly = false) {
    for (const one of ancestryOf(run, start)) {
        if (inheritedOnly && one === start)
            continue;
        const held = (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_0__/* .heldIn */ .$f)(one.members, name);
        if (held)
            return (0,_deferred_js__WEBPACK_IMPORTED_MODULE_3__/* .force */ .s$)(run, held);
        if (!/^(go|rust)$/.test(one.members.module.unit.language))
            continue;
        const closures = separateMethods(run, one, name).filter(({ node }) => node.owner === one.node.name);
        if (closures.length > 0)
            return { taints: _values_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TAINTS */ .Mc, closures };
    }
    return undefined;
}
function fieldOfClass(run, start, name) {
    for (const one of ancestryOf(run, start)) {
        const field = one.node.fields.find((each) => each.name === name);
        if (field)
            return { field, scope: one.members };
    }
    return undefined;
}
/** The methods that may run when an interface's method is called. */
function implementationsOf(run, type, name) {
    const { unit } = type.members.module;
    if (unit.language !== 'java')
        return type.node.fields.length > 0 ? [] : separateMethods(run, type, name);
    const modules = [
        type.members.module,
        ...run.program.implementersOf(unit, type.node.name).map((one) => (0,_modules_js__WEBPACK_IMPORTED_MODULE_4__/* .moduleOf */ .cD)(run, one)),
    ];
    return [...modules.map(({ top }) => top), ...(type.members.parent ? [type.members.parent] : [])]
        .flatMap((scope) => [...scope.cells.values()])
        .flatMap(({ held }) => held?.isClass?.node.bases.some((base) => (0,_values_types_js__WEBPACK_IMPORTED_MODULE_2__/* .baseType */ .wV)(base) === type.node.name)
        ? ((0,_values_scope_js__WEBPACK_IMPORTED_MODULE_0__/* .heldIn */ .$f)(held.isClass.members, name)?.closures ?? [])
        : []);
}


/***/ }),

/***/ 62395:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ loop),
/* harmony export */   K2: () => (/* binding */ sequence),
/* harmony export */   Sw: () => (/* binding */ choose),
/* harmony export */   TX: () => (/* binding */ tryCatch),
/* harmony export */   Yx: () => (/* binding */ logical),
/* harmony export */   lA: () => (/* binding */ jump),
/* harmony export */   oK: () => (/* binding */ switchCases),
/* harmony export */   s3: () => (/* binding */ withJumpTarget)
/* harmony export */ });
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69774);
/* harmony import */ var _values_operators_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63063);
/* harmony import */ var _values_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14326);
/* harmony import */ var _values_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42203);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44119);
/* harmony import */ var _assign_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(40113);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(9349);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(41358);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(9759);
// Branches, loops and jumps.










const MAX_REPEATED_NESTING = 3;
const FALSY = { ..._values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0, truthy: false };
function choose(run, test, yes, no) {
    if (run.state.ended)
        return _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
    const path = (truth) => () => {
        run.state.facts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .bothFacts */ .nz)(run.state.facts, truth ? test.ifTrue : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .factsIfFalse */ .O9)(test));
        return truth ? yes() : no();
    };
    const truth = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .truthOf */ .D)(test);
    return truth === undefined ? (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .branches */ .J0)(run.state, [path(true), path(false)]) : path(truth)();
}
function logical(run, scope, { operator, left, right }) {
    const first = run.evaluate(run, scope, left);
    const second = () => run.evaluate(run, scope, right);
    if (operator === '&&')
        return choose(run, first, second, () => FALSY);
    return choose(run, first, () => ({ ...first, truthy: true }), second);
}
const isHoisted = (node) => node.kind === 'assign' && node.declare === 'block' && node.value.kind === 'function';
function sequence(run, outer, { body, scoped }) {
    const scope = scoped ? (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .innerScope */ .pq)(outer, 'block') : outer;
    for (const node of body)
        if (isHoisted(node))
            run.evaluate(run, scope, node);
    let value = _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
    for (const node of body) {
        // Whatever ends the top level, the declarations after it are still there to be analysed.
        if (scope.module.unit.body === body)
            run.state.ended = false;
        if (run.state.ended || (0,_run_js__WEBPACK_IMPORTED_MODULE_9__/* .willRunAgain */ .U0)(run))
            break;
        if (!isHoisted(node))
            value = run.evaluate(run, scope, node);
    }
    return value;
}
function jump(run, scope, node) {
    const value = node.value ? run.evaluate(run, scope, node.value) : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constant */ .dY)(null);
    if (run.state.ended)
        return _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
    if (node.to === 'return') {
        (0,_report_js__WEBPACK_IMPORTED_MODULE_8__/* .checkReturn */ .BM)(run, scope, node, value);
        (0,_library_js__WEBPACK_IMPORTED_MODULE_7__/* .applyWriteRules */ .xk)(run, scope, _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0, 'return', value, node);
    }
    // Outside a loop, `break` leaves a block that was passed to a method.
    const exit = node.to === 'throw' ? undefined : (run.frame.exits[node.to] ?? run.frame.exits.return);
    const { born, closures } = run.frame;
    const deadFrom = node.to === 'return' && closures === run.state.closures ? born : undefined;
    exit?.outcomes.push((0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .Fg)(run.state, exit.mark, node.to === 'continue' ? _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0 : value, deadFrom));
    run.state.ended = true;
    return _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
}
/** Runs a function's or a loop's body, then merges the path that reaches its end with those that jump out of it. */
function withJumpTarget(run, kind, work) {
    const { state, frame } = run;
    const exit = { mark: (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .checkpointOf */ .S$)(state), outcomes: [] };
    const outer = frame.exits[kind];
    frame.exits[kind] = exit;
    const value = work();
    frame.exits[kind] = outer;
    if (exit.outcomes.length === 0)
        return value;
    if (!state.ended)
        exit.outcomes.push((0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .Fg)(state, exit.mark, value));
    return (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .merge */ .h1)(state, exit.mark, exit.outcomes);
}
/** Python goes through a dictionary's keys, and a request that is a stream gives its body. */
function itemOf(run, scope, over, node) {
    if (scope.module.unit.language === 'python' && over.objects && !(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(over))
        return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .anyKey */ .S4)(over);
    return (over.name && 'at' in node && (0,_library_js__WEBPACK_IMPORTED_MODULE_7__/* .applyReadRules */ .SX)(run, scope, over, 'chunk', { at: node.at })) || (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .anyItem */ .Ym)(over);
}
function loop(run, scope, node) {
    const { state, frame } = run;
    const over = node.each && run.evaluate(run, scope, node.each.over);
    const values = [];
    let skipped;
    const body = () => {
        if (node.each && over)
            (0,_assign_js__WEBPACK_IMPORTED_MODULE_6__/* .bind */ .oI)(run, scope, node.each.target, itemOf(run, scope, over, node.each.over), 'block', node.each.type);
        const value = run.evaluate(run, scope, node.body);
        if (!state.ended)
            values.push(value);
        skipped = frame.exits.continue?.outcomes[0]?.facts;
        return value;
    };
    const pass = () => {
        let checked = state.facts;
        const once = () => {
            withJumpTarget(run, 'continue', body);
            if (!state.ended)
                checked = state.facts;
            return _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
        };
        choose(run, node.test ? run.evaluate(run, scope, node.test) : _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0, once, () => _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0);
        // What every item was checked for holds of an empty collection too.
        if (over)
            state.facts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .bothFacts */ .nz)(state.facts, checked);
    };
    frame.loops++;
    withJumpTarget(run, 'break', () => {
        const mark = (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .checkpointOf */ .S$)(state);
        pass();
        const carries = state.journal.slice(mark.length).some(({ cell, before }) => before && cell.born < mark.born);
        if (carries && !state.ended && frame.loops <= MAX_REPEATED_NESTING && run.stepsLeft > 0)
            pass();
        return _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
    });
    frame.loops--;
    // If nothing was collected, every item was skipped.
    return node.collects ? { ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)((0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .joinAll */ .If)(values)), ifFalse: skipped } : _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
}
function switchCases(run, scope, node) {
    const { state } = run;
    const subject = run.evaluate(run, scope, node.subject);
    const tests = node.cases.map((one) => one.tests.map((test) => {
        const value = run.evaluate(run, scope, test);
        return node.subject.kind === 'unknown' || (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .constantOf */ .yi)(subject) === true ? value : (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_1__/* .equality */ .T5)(subject, value);
    }));
    const certain = tests.findIndex((some) => some.some((test) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .truthOf */ .D)(test) === true));
    const cases = () => {
        const mark = (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .checkpointOf */ .S$)(state);
        const outcomes = [];
        let falling = [];
        const unmatched = () => {
            if (certain >= 0)
                return [];
            const facts = tests.flat().reduce((all, test) => (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .bothFacts */ .nz)(all, test.ifFalse), mark.facts);
            return [{ changes: new Map(), facts, value: _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0 }];
        };
        for (const [at, { body }] of node.cases.entries()) {
            const own = tests[at] ?? [];
            const entries = own
                .filter((test) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .truthOf */ .D)(test) !== false && (certain < 0 || at <= certain))
                .map((test) => ({ changes: new Map(), facts: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .bothFacts */ .nz)(mark.facts, test.ifTrue), value: _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0 }));
            (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .merge */ .h1)(state, mark, [...falling, ...(own.length === 0 ? unmatched() : entries)]);
            const value = state.ended ? _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0 : run.evaluate(run, scope, body);
            const ends = state.ended ? [] : [(0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .Fg)(state, mark, value)];
            if (node.fallsThrough)
                falling = ends;
            else
                outcomes.push(...ends);
        }
        return (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .merge */ .h1)(state, mark, [...outcomes, ...falling, ...(tests.some((own) => own.length === 0) ? [] : unmatched())]);
    };
    if (state.ended)
        return _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
    return node.breaks ? withJumpTarget(run, 'break', cases) : cases();
}
function tryCatch(run, scope, { body, handlers, last }) {
    const { state } = run;
    const mark = (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .checkpointOf */ .S$)(state);
    const value = run.evaluate(run, scope, body);
    const reached = (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .Fg)(state, mark, value);
    const outcomes = state.ended ? [] : [reached];
    for (const handler of handlers) {
        // The body may have failed at its start or at its end, and none of its checks can be relied on.
        (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .merge */ .h1)(state, mark, [
            { ...reached, facts: mark.facts },
            { changes: new Map(), facts: mark.facts, value },
        ]);
        const handled = run.evaluate(run, scope, handler);
        if (!state.ended)
            outcomes.push((0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .capture */ .Fg)(state, mark, handled));
    }
    if (last && outcomes.length === 0) {
        (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .merge */ .h1)(state, mark, [reached]);
        run.evaluate(run, scope, last);
        (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .rewind */ .Kr)(state, mark);
    }
    const result = (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .merge */ .h1)(state, mark, outcomes);
    if (last && !state.ended)
        run.evaluate(run, scope, last);
    return result;
}


/***/ }),

/***/ 63111:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   s$: () => (/* binding */ force),
/* harmony export */   v6: () => (/* binding */ defer),
/* harmony export */   yk: () => (/* binding */ running)
/* harmony export */ });
/* harmony import */ var _values_state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42203);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44119);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(9759);




/** The run in progress. A deferred value may be made in one entry file's run and used in another's. */
const running = new WeakMap();
/** A value that is worked out at its first use, and kept once no file was missing for it. */
function defer(run, work) {
    const { program } = run;
    let kept;
    let isBusy = false;
    const deferred = () => {
        const current = running.get(program);
        if (kept || isBusy || !current)
            return kept ?? _values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0;
        const misses = program.misses;
        isBusy = true;
        try {
            const value = (0,_values_state_js__WEBPACK_IMPORTED_MODULE_0__/* .isolated */ .My)(current.state, () => (0,_run_js__WEBPACK_IMPORTED_MODULE_3__/* .withRun */ .Yq)(current, { staysInFile: false }, () => force(current, work(current))));
            if (program.misses === misses)
                kept = value;
            return value;
        }
        finally {
            isBusy = false;
        }
    };
    return { taints: _values_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TAINTS */ .Mc, deferred };
}
function force(run, value) {
    if (!value.deferred || run.lazy)
        return value;
    const forced = value.deferred();
    return value.type && !forced.type
        ? { ...forced, type: value.type, home: forced.module ? forced.home : value.home }
        : forced;
}


/***/ }),

/***/ 2051:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ve: () => (/* binding */ enter),
/* harmony export */   YU: () => (/* binding */ construct),
/* harmony export */   d6: () => (/* binding */ KEYWORDS),
/* harmony export */   lA: () => (/* binding */ invoke)
/* harmony export */ });
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(36556);
/* harmony import */ var _values_declared_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75278);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69774);
/* harmony import */ var _values_scope_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14326);
/* harmony import */ var _values_state_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42203);
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18628);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(44119);
/* harmony import */ var _assign_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(40113);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14586);
/* harmony import */ var _control_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(62395);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(41358);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(9759);
// Following a call into one of the repository's own functions.













const MAX_DEPTH = 12;
/** How deep calls are followed when they carry no request input, only constants and parameters. */
const MAX_QUIET_DEPTH = 2;
const MAX_QUIET_SIZE = 2500;
/** A longer function seldom returns a constant or a library's object, so it is read only for the taints that it handles. */
const MAX_HELPER_SIZE = 900;
const MAX_SUMMARY_DEPTH = 2;
const ABSTRACT = /NotImplemented|not implemented|UnsupportedOperation|unimplemented!|todo!/i;
const ESCAPER = /escap|saniti[sz]|quote|encode/i;
/** A check with such a name, and longer than this, is believed even where its reasoning cannot be followed. */
const CHECKER = /^_?is_?(?:safe|valid|allowed|trusted|local|relative)/i;
const INTRICATE = 400;
const KEYWORDS = 'keywords';
/** A function inside another sees its variables, which may hold input. */
const isNested = (scope) => (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .functionScope */ .lh)(scope).kind === 'function';
const sourceOf = ({ node, scope }) => scope.module.unit.text.slice(node.at, node.end);
function bindParameters(run, scope, { parameters }, args) {
    const keywordsAt = args.findIndex((arg) => arg.name === KEYWORDS);
    const keywords = args[keywordsAt];
    const byName = parameters.some(({ target, rest }) => rest === 'keywords' || (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(keywords, (0,_ir_js__WEBPACK_IMPORTED_MODULE_11__/* .lastName */ .U)(target)));
    const positional = byName ? args.filter((_, at) => at !== keywordsAt) : args;
    for (const [at, { target, type, initial, rest }] of parameters.entries()) {
        const given = rest === 'list'
            ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newList */ .V8)(positional.slice(at))
            : rest === 'keywords'
                ? keywords
                : ((byName ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(keywords, (0,_ir_js__WEBPACK_IMPORTED_MODULE_11__/* .lastName */ .U)(target)) : undefined) ?? positional[at]);
        const spread = keywords?.taints.length ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .tainted */ .aZ)(keywords.taints) : undefined;
        (0,_assign_js__WEBPACK_IMPORTED_MODULE_7__/* .bind */ .oI)(run, scope, target, given ?? spread ?? (initial ? run.evaluate(run, scope, initial) : _values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .ANYTHING */ .n0), 'block', type);
    }
}
const asReceiver = (self, { scope }) => ({
    ...self,
    name: self.name === 'super' ? undefined : self.name,
    instanceOf: self.instanceOf ?? (self.isClass ? undefined : scope.owner),
});
/** Runs the function's body here and now. */
function enter(run, closure, args, self, returnsHtml = false) {
    const { node } = closure;
    const { body } = node;
    if (!body)
        return _values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .ANYTHING */ .n0;
    const { closures } = run.state;
    const start = (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .checkpointOf */ .S$)(run.state);
    const scope = (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_2__/* .innerScope */ .pq)(closure.scope, 'function');
    if (self && (node.name || closure.scope.kind === 'class'))
        for (const name of ['this', node.self])
            if (name)
                scope.cells.set(name, (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .newCell */ .No)(asReceiver(self, closure)));
    const block = args.at(-1);
    if (block?.closures && node.name && scope.module.unit.language === 'ruby')
        scope.cells.set('&block', (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .newCell */ .No)(block));
    const caller = run.frame;
    run.frame = { node, caller, depth: caller.depth + 1, exits: {}, loops: 0, returnsHtml, born: start.born, closures };
    bindParameters(run, scope, node, args);
    const value = (0,_control_js__WEBPACK_IMPORTED_MODULE_9__/* .withJumpTarget */ .s3)(run, 'return', () => {
        run.evaluate(run, scope, body);
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .constant */ .dY)(null);
    });
    run.frame = caller;
    if (run.state.closures === closures)
        (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .forgetVariables */ .hK)(run.state, start);
    if (run.state.ended && ABSTRACT.test(sourceOf(closure)))
        run.state.ended = false;
    // A function that returns nothing is usually one to be overridden, or a generator.
    const isEmpty = value.constants?.length === 1 && value.constants[0] === null && !node.returns;
    return (0,_values_declared_js__WEBPACK_IMPORTED_MODULE_0__/* .declared */ .b)(closure.scope, isEmpty ? _values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .ANYTHING */ .n0 : value, node.returns);
}
const quiet = new WeakMap();
function isLongAndQuiet(closure) {
    const { node, scope } = closure;
    if (node.end - node.at <= MAX_HELPER_SIZE)
        return false;
    if (!quiet.has(node))
        quiet.set(node, !scope.module.unit.conventions.hint.test(sourceOf(closure)));
    return quiet.get(node) === true;
}
/** What the function returns when nothing is known about its arguments. */
function summary(run, closure) {
    const { node, scope } = closure;
    const level = run.summarising + 1;
    const kept = scope.module.summaries.get(node)?.[level];
    if (!kept && (isNested(scope) || level > MAX_SUMMARY_DEPTH || run.lazy || isLongAndQuiet(closure)))
        return (0,_values_declared_js__WEBPACK_IMPORTED_MODULE_0__/* .declared */ .b)(scope, _values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .ANYTHING */ .n0, node.returns);
    const misses = run.program.misses;
    const settings = new Set();
    const apart = {
        summarising: level,
        staysInFile: scope.module !== run.entry,
        hits: [],
        frame: (0,_run_js__WEBPACK_IMPORTED_MODULE_12__/* .topFrame */ .tu)(),
        settings,
        stepsLeft: _run_js__WEBPACK_IMPORTED_MODULE_12__/* .MAX_STEPS */ .rh / 10,
        rootName: node.name,
    };
    const made = kept ??
        (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .isolated */ .My)(run.state, () => {
            run.state.facts = _values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_FACTS */ .Kj;
            const self = scope.owner && { ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)(), instanceOf: scope.owner };
            const value = (0,_run_js__WEBPACK_IMPORTED_MODULE_12__/* .withRun */ .Yq)(run, apart, () => enter(run, closure, node.parameters.map(() => _values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .ANYTHING */ .n0), self));
            return { value, settings, ends: run.state.ended };
        });
    if (!kept && run.program.misses === misses)
        scope.module.summaries.set(node, Object.assign(scope.module.summaries.get(node) ?? [], { [level]: made }));
    for (const setting of made.settings)
        run.settings.add(setting);
    run.state.ended ||= made.ends;
    return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .copyOf */ .zP)(made.value);
}
function isRunning(run, node) {
    for (let frame = run.frame; frame; frame = frame.caller)
        if (frame.node === node)
            return true;
    return false;
}
function isWorthEntering(run, { node, scope }, values) {
    if (run.frame.depth >= MAX_DEPTH || run.stepsLeft <= 0)
        return false;
    if (isNested(scope) && run.summarising === 0 && (run.settings.has(_report_js__WEBPACK_IMPORTED_MODULE_10__/* .READS_INPUT */ .pq) || run.frame.depth <= MAX_QUIET_DEPTH))
        return true;
    const { isRequest } = scope.module.unit.conventions;
    const hasInput = (value) => (value.name !== undefined && isRequest.test(value.name)) ||
        (value.type !== undefined && isRequest.test(value.type)) ||
        (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .deepTaints */ .oU)(value).some(({ kind }) => kind === 'input');
    if (values.some(hasInput)) {
        run.needsImports = true;
        return true;
    }
    const isTelling = (value) => Boolean(value.constants ?? value.closures ?? value.text ?? value.objects ?? value.taints[0]);
    return (run.summarising === 0 &&
        run.frame.depth <= MAX_QUIET_DEPTH &&
        node.end - node.at < (values.some(({ taints }) => taints[0]) ? MAX_QUIET_SIZE : MAX_HELPER_SIZE) &&
        values.some(isTelling));
}
function follow(run, closure, args, self) {
    const { node } = closure;
    if (isRunning(run, node))
        return _values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .ANYTHING */ .n0;
    const { unit } = closure.scope.module;
    if (unit !== run.entry.unit)
        run.program.called.add((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .functionId */ .Ki)(unit, node.at));
    if (!isWorthEntering(run, closure, self ? [self, ...args] : args))
        return summary(run, closure);
    const value = enter(run, closure, args, self);
    if (node.end - node.at > INTRICATE || /exists/i.test(node.name))
        (0,_report_js__WEBPACK_IMPORTED_MODULE_10__/* .noteCheck */ .z_)(run, node.name, args);
    if (args.some(({ taints }) => taints[0]?.kind === 'input') && _report_js__WEBPACK_IMPORTED_MODULE_10__/* .SCREENS_ADDRESSES */ .xe.test(sourceOf(closure)))
        run.state.facts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .bothFacts */ .nz)(run.state.facts, (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .factsAbout */ .T9)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOfAll */ .ao)(args), (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .flawBits */ .ZH)('request-forgery')));
    const isIntricate = node.end - node.at > INTRICATE && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .truthOf */ .D)(value) === undefined;
    if (CHECKER.test(node.name) && isIntricate)
        return { ...value, ifTrue: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .bothFacts */ .nz)(value.ifTrue, (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .factsAbout */ .T9)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOfAll */ .ao)(args), _values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .EVERY_FLAW */ .B5)) };
    // An escaper that goes through the text piece by piece is beyond this analysis, and gets the benefit of the doubt.
    return ESCAPER.test(node.name) && /\b(for|while|each\w*|map|chars)\b/.test(sourceOf(closure))
        ? (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutFlaws */ .uN)(value, _values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .EVERY_FLAW */ .B5)
        : value;
}
function invoke(run, scope, { closures = [], self }, given, at) {
    const fitting = closures.filter(({ node }) => node.parameters.length === given.length);
    const chosen = fitting.length > 0 ? fitting : closures.slice(0, 1);
    const note = `is passed to ${chosen[0]?.node.name || 'a function'}`;
    const args = given.map((arg) => arg.taints.length === 0 ? arg : { ...arg, taints: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .withStep */ .p$)(arg.taints, scope.module.unit, at, note) });
    const paths = chosen.map((closure) => () => follow(run, closure, args, self));
    return paths.length === 1 && paths[0] ? paths[0]() : (0,_values_state_js__WEBPACK_IMPORTED_MODULE_3__/* .branches */ .J0)(run.state, paths);
}
function construct(run, scope, type, args, at) {
    const { node } = type;
    const { language } = type.members.module.unit;
    if (node.isEnum)
        return _values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .ANYTHING */ .n0;
    if (language === 'go' || language === 'rust')
        return { ...(args[0] ?? _values_value_js__WEBPACK_IMPORTED_MODULE_6__/* .ANYTHING */ .n0), instanceOf: type };
    // What a class inherits from a library is known by the name of the library's class.
    const base = [...(0,_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .ancestryOf */ .Rq)(run, type)].at(-1)?.node.bases[0];
    const self = {
        ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .newObject */ .dV)(),
        instanceOf: type,
        name: base && `${base}()`,
        truthy: language === 'python' ? undefined : true,
    };
    const made = (0,_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .memberOfClass */ .YO)(run, type, (0,_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .constructorName */ .UP)(type));
    if (made?.closures) {
        invoke(run, scope, { ...made, self }, args, at);
        run.state.ended = false;
        return self;
    }
    // A data class takes its fields in order or by name.
    const keywords = args.find((arg) => arg.name === KEYWORDS);
    const inOrder = args.filter((arg) => arg !== keywords).map((arg, index) => [node.fields[index]?.name, arg]);
    for (const [name, value] of [...inOrder, ...((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .contentsOf */ .KD)(keywords)[0]?.fields ?? [])])
        if (name)
            (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .updateContents */ .gc)(run.state, self, (contents) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .withField */ .ZH)(contents, name, value));
    return keywords && language === 'python' ? { ...self, taints: keywords.taints } : self;
}


/***/ }),

/***/ 9349:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GI: () => (/* binding */ callLibrary),
/* harmony export */   SX: () => (/* binding */ applyReadRules),
/* harmony export */   XM: () => (/* binding */ pathOf),
/* harmony export */   gE: () => (/* binding */ pathOfUse),
/* harmony export */   s4: () => (/* binding */ callBack),
/* harmony export */   xk: () => (/* binding */ applyWriteRules),
/* harmony export */   zU: () => (/* binding */ siteOf)
/* harmony export */ });
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(36556);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69774);
/* harmony import */ var _values_state_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42203);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(83418);
/* harmony import */ var _values_types_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(86839);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44119);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14586);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(41358);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(9759);
// Calls, reads and writes that leave the repository are judged by the language's table.









const MAX_PATH = 120;
function pathOf(object, hint, name) {
    if (!object)
        return name;
    const known = object.name?.startsWith('?') ? (object.type ?? object.name) : (object.name ?? object.type);
    return `${known ?? `?${hint}`}.${name}`.slice(-MAX_PATH);
}
const hintOf = (use) => (use.object ? (0,_ir_js__WEBPACK_IMPORTED_MODULE_7__/* .lastName */ .U)(use.object) : '');
const pathOfUse = (use) => pathOf(use.receiver, hintOf(use), use.name);
/** The call up to its first callback, so that editing the callback does not make it another call. */
function siteOf({ node, span, at, name }) {
    const callback = node?.args.find((arg) => arg.kind === 'function');
    return { at: (node ?? span)?.at ?? at, end: callback?.at ?? (node ?? span)?.end ?? at, place: at, name };
}
/** A method called `query` or `order` may be anyone's. One called `whereRaw` or `find_by_sql` is not. */
const PLAIN_WORD = /^[A-Za-z][a-z]*$/;
/** The libraries' classes that the receiver's own class extends or embeds, as an application's wrapper of a request does. */
function libraryBases({ run, receiver }) {
    const type = receiver?.type && receiver.home && !receiver.name?.includes('(') ? (0,_classes_js__WEBPACK_IMPORTED_MODULE_5__/* .classOf */ .Kl)(run, receiver) : receiver?.instanceOf;
    return type ? [...(0,_classes_js__WEBPACK_IMPORTED_MODULE_5__/* .ancestryOf */ .Rq)(run, type)].flatMap(({ node }) => node.bases.map(_values_types_js__WEBPACK_IMPORTED_MODULE_3__/* .baseType */ .wV)) : [];
}
function apply(rules, use) {
    if (!rules)
        return undefined;
    const { receiver } = use;
    const spellings = receiver ? [receiver.name, receiver.type, `?${hintOf(use)}`] : [''];
    let bases;
    for (const rule of rules) {
        let matched = spellings.filter((spelling) => spelling !== undefined && rule.on.test(spelling));
        // Finding the class may need other files, which is worth it for a source.
        if (matched.length === 0 && rule.apply.reads && receiver && !receiver.taints[0]) {
            bases ??= libraryBases(use);
            matched = bases.filter((base) => rule.on.test(base));
        }
        if (matched.length === 0)
            continue;
        // A variable that was never declared has its own name, which says no more than any variable's.
        const variable = matched.includes(spellings[2]) && receiver?.module === undefined ? hintOf(use) : undefined;
        const fitsAnything = rule.on.test('#');
        const isKnown = !receiver || (!fitsAnything && matched.some((one = '') => !/^[?$]/.test(one) && one !== variable));
        use.isGuess = !isKnown && PLAIN_WORD.test(use.name);
        const value = rule.apply(use);
        if (value)
            return value;
    }
    return undefined;
}
function applyReadRules(run, scope, receiver, name, { at, object }) {
    const rules = run.rules.reads.get(name) ?? (receiver?.name === 'request' ? run.rules.reads.get('*') : undefined);
    return rules && apply(rules, { run, scope, name, at, receiver, object, args: [] });
}
function applyWriteRules(run, scope, receiver, name, value, span, target, key = _values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0) {
    const { writes } = run.rules;
    if (!target)
        (0,_report_js__WEBPACK_IMPORTED_MODULE_6__/* .checkSecretName */ .aM)(run, scope, name, value);
    const use = {
        run,
        scope,
        name: name || 'an entry',
        at: target?.at ?? span.at,
        span,
        receiver,
        object: target?.object,
        args: [value, key],
    };
    apply(writes.get(name), use);
    if (target)
        apply(writes.get('*'), use);
}
/** Calls a function that was handed to a library, which may or may not call it. */
function callBack({ run, scope, at }, callback, args) {
    if (!callback.closures)
        return _values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0;
    let result = _values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0;
    const call = () => {
        result = (0,_run_js__WEBPACK_IMPORTED_MODULE_8__/* .withRun */ .Yq)(run, { settings: new Set(run.settings) }, () => run.invoke(run, scope, callback, args, at));
        return result;
    };
    (0,_values_state_js__WEBPACK_IMPORTED_MODULE_1__/* .branches */ .J0)(run.state, [call, () => _values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0]);
    return result;
}
/** Names of calls whose result is not made of their arguments: look-ups, measures, checks and cleaners. */
const GIVES_SOMETHING_ELSE = /^(?:get|find|fetch|query|load|lookup|search|select|list|count|len|create|insert|update|save|delete|open|stat|is|has|can|verify|check|sign|auth|url_for|reverse|render|json|route|redirect|t$|_+$|n?gettext|trans|time|date|strp?f?time|type|range|now|new$)|escape|saniti[sz]|clean|safe|secure|purif|slug|quote|hash|digest|sum|crypt|token|valid|uuid|path$|url$|error|exception/i;
/** What an unknown function returns is as often a finished page or address as it is the text that went in. */
const RESPONSE_FLAWS = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .flawBits */ .ZH)('cross-site-scripting', 'open-redirect');
/**
 * The input in a function's arguments is taken to be in its result. That is sure only of the standard library; for any
 * other function it is a guess, and a finding that rests on it informs. An object's method mostly looks something up.
 */
function passedOn(use) {
    const { receiver, args, name, scope } = use;
    const input = args.flatMap((arg) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ)(arg).taints.filter(({ kind }) => kind === 'input'));
    if (input.length === 0 || GIVES_SOMETHING_ELSE.test(name))
        return _values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_TAINTS */ .Mc;
    const parts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(input, `#${name}`).map((taint) => ({ ...taint, isNormalised: undefined }));
    if (scope.module.unit.conventions.standardLibrary?.test(pathOfUse(use)))
        return parts;
    const isFunction = !receiver || receiver.module !== undefined || /^[\w@/-]+$/.test(receiver.name ?? '');
    return isFunction && !/^[A-Z]/.test(scope.module.unit.language === 'go' ? '' : name)
        ? parts.map((taint) => ({ ...taint, isGuessed: true, safe: taint.safe | RESPONSE_FLAWS }))
        : _values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_TAINTS */ .Mc;
}
/** A call that no table describes keeps its receiver's taint. */
function unknownCall(use) {
    const { run, receiver, args, name, scope } = use;
    const own = receiver?.taints ?? _values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_TAINTS */ .Mc;
    (0,_report_js__WEBPACK_IMPORTED_MODULE_6__/* .noteCheck */ .z_)(run, name, args);
    for (const arg of args)
        if (arg.closures?.some(({ node, scope: home }) => !node.name && home.kind !== 'module') ||
            (arg.closures && own.length > 0))
            callBack(use, arg, [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tainted */ .aZ)(own)]);
    const { isRequest } = scope.module.unit.conventions;
    run.needsImports ||= args.some((arg) => isRequest.test(arg.name ?? '') || arg.taints.some(({ pasted }) => pasted === 'quoted' || pasted === 'compared'));
    const isGetter = args.length === 0 && receiver !== undefined && /^(go|java|ruby|rust)$/.test(scope.module.unit.language);
    let kept = isGetter && receiver
        ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .taintsOfPart */ .Ax)(receiver, name)
        : (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .partOf */ .BU)(own.filter(({ kind }) => kind !== 'parameter'), `#${name}`);
    // Ruby's strings and hashes are in its table; an unknown method with arguments belongs to something else.
    if (scope.module.unit.language === 'ruby' && args.some((arg) => !arg.constants && !arg.closures))
        kept = _values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .NO_TAINTS */ .Mc;
    const random = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .taintsOfAll */ .ao)(args).filter(({ kind }) => kind === 'random');
    return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .applyFacts */ .yL)(run.state.facts, {
        taints: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeTaints */ .A4)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_2__/* .mergeTaints */ .A4)(kept, random), passedOn(use)),
        name: `${pathOfUse(use)}()`,
    });
}
function callLibrary(use) {
    const { rules } = use.run;
    if (use.args[0] && /^set[A-Z_]/i.test(use.name))
        (0,_report_js__WEBPACK_IMPORTED_MODULE_6__/* .checkSecretName */ .aM)(use.run, use.scope, use.name, use.args[0]);
    const value = apply(rules.calls.get(use.name), use) ?? apply(rules.calls.get('*'), use);
    return value ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_4__/* .applyFacts */ .yL)(use.run.state.facts, value) : unknownCall(use);
}


/***/ }),

/***/ 14141:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ readMember),
/* harmony export */   v: () => (/* binding */ readIndex)
/* harmony export */ });
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(36556);
/* harmony import */ var _values_declared_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75278);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69774);
/* harmony import */ var _values_operators_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63063);
/* harmony import */ var _values_patterns_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(71859);
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(18628);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(83418);
/* harmony import */ var _values_types_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(86839);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44119);
/* harmony import */ var _classes_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(14586);
/* harmony import */ var _deferred_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(63111);
/* harmony import */ var _library_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(9349);
/* harmony import */ var _modules_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(6063);
// Reading a field or an item.













const GETTER = /(?:^|_)property$/;
function ofInstance(run, object, name, own) {
    const type = (0,_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .classOf */ .Kl)(run, object);
    if (!type)
        return undefined;
    const { field, scope } = (!object.isClass && (0,_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .fieldOfClass */ .wK)(run, type, name)) || {};
    const held = own ?? (0,_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .memberOfClass */ .YO)(run, type, name, object.name === 'super');
    if (held?.closures)
        return { ...held, self: held.self ?? object };
    if (!field || !scope)
        return object.taints.length === 0 ? held : undefined;
    const isFixed = () => (0,_values_types_js__WEBPACK_IMPORTED_MODULE_6__/* .isValidated */ .ft)(field.type, field.notes) || (0,_classes_js__WEBPACK_IMPORTED_MODULE_8__/* .isChoice */ .Sr)(run, scope, field.type ?? '');
    const taints = object.taints.length === 0 || isFixed() ? _values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_TAINTS */ .Mc : (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOfPart */ .Ax)(object, name);
    const value = taints.length > 0
        ? { ...own, constants: undefined, taints: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeTaints */ .A4)(own?.taints ?? _values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .NO_TAINTS */ .Mc, taints) }
        : (held ?? _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0);
    if (scope.module.unit.conventions.holdsRequest?.(field, type.node))
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .library */ .Yv)('request');
    return value.type ? value : (0,_values_declared_js__WEBPACK_IMPORTED_MODULE_0__/* .declared */ .b)(scope, value, field.type);
}
function inModule(run, scope, object, name, access) {
    const found = (0,_modules_js__WEBPACK_IMPORTED_MODULE_11__/* .moduleMember */ .pJ)(run, object, name);
    if (found && !found.module)
        return found;
    // CommonJS may export an instance or a class, whose members are not its own fields.
    const { unit } = object.home?.module ?? scope.module;
    const whole = !found && unit.language === 'javascript' && (0,_modules_js__WEBPACK_IMPORTED_MODULE_11__/* .exportOf */ .yN)(run, unit, object.module ?? '', 'default');
    if (whole && !whole.module)
        return readMember(run, scope, whole, name, access);
    return (0,_library_js__WEBPACK_IMPORTED_MODULE_10__/* .applyReadRules */ .SX)(run, scope, object, name, access) ?? found;
}
function readMember(run, scope, object, name, access) {
    const isEarly = run.lazy || (object.module !== undefined && scope.kind === 'module' && !access.object?.kind.startsWith('n'));
    if ((object.module !== undefined && isEarly) || object.deferred)
        return (0,_deferred_js__WEBPACK_IMPORTED_MODULE_9__/* .defer */ .v6)(run, (later) => readMember(later, scope, (0,_deferred_js__WEBPACK_IMPORTED_MODULE_9__/* .force */ .s$)(later, object), name, { ...access, object: { kind: 'name', name: '', at: 0 } }));
    if (name === 'length' && ((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .isList */ .Lv)(object) || object.ifFalse))
        return (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_2__/* .test */ .t6)(undefined, object.ifFalse);
    const held = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .stored */ .su)(object, name);
    const own = held && (0,_deferred_js__WEBPACK_IMPORTED_MODULE_9__/* .force */ .s$)(run, held);
    const found = object.module !== undefined
        ? inModule(run, scope, object, name, access)
        : (ofInstance(run, object, name, own) ?? (own ? undefined : (0,_library_js__WEBPACK_IMPORTED_MODULE_10__/* .applyReadRules */ .SX)(run, scope, object, name, access)));
    if (found?.closures?.[0]?.node.notes?.some((note) => GETTER.test(note.name)))
        return run.invoke(run, scope, found, [], access.at);
    if (found)
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .applyFacts */ .yL)(run.state.facts, found);
    const taints = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .taintsOfPart */ .Ax)(object, name);
    if (own)
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .applyFacts */ .yL)(run.state.facts, taints.length > 0 ? { ...own, constants: undefined, taints: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeTaints */ .A4)(own.taints, taints) } : own);
    if (object.taints.some(({ kind }) => kind === 'input'))
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .applyFacts */ .yL)(run.state.facts, { taints, name: object.name });
    return { ...(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .library */ .Yv)((0,_library_js__WEBPACK_IMPORTED_MODULE_10__/* .pathOf */ .XM)(object, access.object ? (0,_ir_js__WEBPACK_IMPORTED_MODULE_12__/* .lastName */ .U)(access.object) : '', name)), taints };
}
function readIndex(run, scope, object, key, at) {
    const [text, position] = [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(object), (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(key)];
    if (typeof text === 'string' && typeof position === 'number')
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY)(text.at(position) ?? null);
    // Go gives a function its type arguments in brackets.
    if (object.closures && scope.module.unit.language === 'go')
        return object;
    if (key.regex)
        return (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_4__/* .withoutFlaws */ .uN)(object, (0,_values_patterns_js__WEBPACK_IMPORTED_MODULE_3__/* .safeIfMatched */ .jR)(key.regex, { start: true, end: true }));
    if (typeof position === 'number' && position < 0) {
        const length = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .contentsOf */ .KD)(object)[0]?.length;
        return length === undefined
            ? { ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .anyItem */ .Ym)(object), taints: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .partOf */ .BU)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .deepTaints */ .oU)(object), '#last') }
            : readIndex(run, scope, object, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY)(Math.max(0, length + position)), at);
    }
    if (position !== undefined) {
        const item = readMember(run, scope, object, String(position), { at });
        return object.taints.length > 0 && typeof position === 'number'
            ? { ...item, taints: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeTaints */ .A4)(item.taints, (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .partOf */ .BU)(object.taints, String(position))) }
            : item;
    }
    const item = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .applyFacts */ .yL)(run.state.facts, object.objects || object.taints.length === 0 ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .anyItem */ .Ym)(object) : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .tainted */ .aZ)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .partOf */ .BU)(object.taints, '#item')));
    const random = key.taints.filter(({ kind }) => kind === 'random');
    // Finding an entry in a table that holds no input shows that the key is one of the table's.
    const isTable = key.taints.length > 0 && item.taints.length === 0;
    return {
        ...item,
        truthy: undefined,
        constants: undefined,
        taints: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .mergeTaints */ .A4)(item.taints, random),
        ifTrue: isTable ? (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .factsAbout */ .T9)(key.taints, _values_taint_js__WEBPACK_IMPORTED_MODULE_5__/* .EVERY_FLAW */ .B5) : undefined,
    };
}


/***/ }),

/***/ 6063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pr: () => (/* binding */ runTopLevel),
/* harmony export */   cD: () => (/* binding */ moduleOf),
/* harmony export */   dw: () => (/* binding */ importValue),
/* harmony export */   hb: () => (/* binding */ inOpened),
/* harmony export */   pJ: () => (/* binding */ moduleMember),
/* harmony export */   v1: () => (/* binding */ exportsOf),
/* harmony export */   yN: () => (/* binding */ exportOf)
/* harmony export */ });
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69774);
/* harmony import */ var _values_scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(14326);
/* harmony import */ var _values_state_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42203);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83418);
/* harmony import */ var _deferred_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63111);
/* harmony import */ var _report_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41358);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(9759);







const MAX_REEXPORTS = 4;
/** An imported file's top level is run once, for all the entry files that use it. */
const modules = new WeakMap();
const importValue = (scope, module) => ({
    taints: _values_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_TAINTS */ .Mc,
    name: module.replace(/^node:/, ''),
    module,
    home: scope.module.top,
});
function runTopLevel(run, module) {
    if (module.unit.language === 'javascript') {
        const exported = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .newObject */ .dV)();
        module.top.cells.set('exports', (0,_values_state_js__WEBPACK_IMPORTED_MODULE_2__/* .newCell */ .No)(exported));
        module.top.cells.set('module', (0,_values_state_js__WEBPACK_IMPORTED_MODULE_2__/* .newCell */ .No)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .newObject */ .dV)({ fields: new Map([['exports', exported]]) })));
    }
    run.evaluate(run, module.top, { kind: 'block', body: module.unit.body });
    run.state.ended = false;
}
function moduleOf(run, unit) {
    if (unit === run.entry.unit)
        return run.entry;
    const kept = modules.get(unit);
    if (kept)
        return kept;
    const module = (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .newModule */ .h_)(unit);
    modules.set(unit, module);
    const apart = { lazy: true, hits: [], frame: (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .topFrame */ .tu)(), settings: module.settings, summarising: 1, stepsLeft: 0 };
    (0,_values_state_js__WEBPACK_IMPORTED_MODULE_2__/* .isolated */ .My)(run.state, () => {
        run.state.facts = _values_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_FACTS */ .Kj;
        (0,_run_js__WEBPACK_IMPORTED_MODULE_6__/* .withRun */ .Yq)(run, apart, () => runTopLevel(run, module));
    });
    return module;
}
const exportsOf = (module) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .ownField */ .hQ)((0,_values_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .heldIn */ .$f)(module.top, 'module'), 'exports');
/** Ruby nests a class in modules that its file's name does not show. */
function nested(scope, name, depth = 0) {
    const own = (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .heldIn */ .$f)(scope, name);
    if (own || depth > 3)
        return own;
    return [...scope.cells.values()]
        .map(({ held }) => held?.isClass && nested(held.isClass.members, name, depth + 1))
        .find(Boolean);
}
function declaredIn(run, module, name) {
    if (module.unit.language === 'ruby')
        return nested(module.top, name);
    if (module.unit.language === 'go' && (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .heldIn */ .$f)(module.top, name)?.module)
        return undefined;
    if (module.unit.language !== 'javascript')
        return (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .heldIn */ .$f)(module.top, name);
    const whole = exportsOf(module);
    const exported = whole && (0,_deferred_js__WEBPACK_IMPORTED_MODULE_4__/* .force */ .s$)(run, whole);
    return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .ownField */ .hQ)(exported, name) ?? (name === 'default' ? exported : undefined);
}
/** The value that the module `spec`, as `from` spells it, exports under the name. */
function exportOf(run, from, spec, name, depth = 0) {
    if (run.staysInFile)
        return undefined;
    for (const unit of run.program.unitsFor(from, spec, name)) {
        const module = moduleOf(run, unit);
        const found = declaredIn(run, module, name) ?? (spec === '' ? undefined : inOpened(run, module, name, depth + 1));
        if (!found)
            continue;
        for (const setting of module.settings)
            run.settings.add(setting);
        if (unit.has(_report_js__WEBPACK_IMPORTED_MODULE_5__/* .SCREENS_ADDRESSES */ .xe))
            run.settings.add(_report_js__WEBPACK_IMPORTED_MODULE_5__/* .IMPORTS_SCREEN */ .C3);
        return (0,_deferred_js__WEBPACK_IMPORTED_MODULE_4__/* .force */ .s$)(run, found);
    }
    return undefined;
}
function inOpened(run, module, name, depth = 0) {
    if (depth > MAX_REEXPORTS)
        return undefined;
    for (const spec of module.opened) {
        const found = exportOf(run, module.unit, spec, name, depth);
        if (found)
            return found;
    }
    return undefined;
}
/** A member of a module: one of its exports, or else a module inside it or a library's member. */
function moduleMember(run, { module = '', home, name: path }, name) {
    if (!home)
        return undefined;
    const { unit } = home.module;
    const found = exportOf(run, unit, module, name);
    if (found || unit.language === 'go')
        return found;
    if (unit.language !== 'javascript')
        return importValue(home, module.endsWith('.') ? module + name : `${module}.${name}`);
    return name === 'default' ? { ...importValue(home, module), name: path, module: undefined } : undefined;
}


/***/ }),

/***/ 27623:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  C5: () => (/* binding */ isInstanceField),
  TE: () => (/* binding */ lookUp),
  MQ: () => (/* binding */ readName)
});

// EXTERNAL MODULE: ./src/scanner/flow/values/objects.ts
var objects = __webpack_require__(69774);
// EXTERNAL MODULE: ./src/scanner/flow/values/scope.ts
var values_scope = __webpack_require__(14326);
// EXTERNAL MODULE: ./src/scanner/flow/values/taint.ts
var values_taint = __webpack_require__(83418);
// EXTERNAL MODULE: ./src/scanner/flow/values/value.ts
var values_value = __webpack_require__(44119);
;// CONCATENATED MODULE: ./src/scanner/flow/engine/built-in-names.ts
/** Names that belong to a language, so that no other file is searched for them. */
const BUILT_IN_NAMES = new Set(`_ append bool byte cap close copy delete error float64 int int32 int64 len make max min new panic recover rune string
  Array ArrayList Arrays Boolean Collections Double Exception File Hash HashMap Integer JSON List Long Map Math Object
  Objects Optional Rails Set String StringBuilder System Time Vec`.split(/\s+/));

// EXTERNAL MODULE: ./src/scanner/flow/engine/classes.ts
var classes = __webpack_require__(14586);
// EXTERNAL MODULE: ./src/scanner/flow/engine/deferred.ts
var deferred = __webpack_require__(63111);
// EXTERNAL MODULE: ./src/scanner/flow/engine/library.ts
var library = __webpack_require__(9349);
// EXTERNAL MODULE: ./src/scanner/flow/engine/members.ts
var members = __webpack_require__(14141);
// EXTERNAL MODULE: ./src/scanner/flow/engine/modules.ts
var modules = __webpack_require__(6063);
;// CONCATENATED MODULE: ./src/scanner/flow/engine/names.ts
// What a name stands for: a variable, a member in sight, something in another file, or a library's.










const isInstanceField = (scope, name) => scope.owner?.node.fields.some((field) => field.name === name) ?? false;
function outsideFile(run, scope, name) {
    const { language } = scope.module.unit;
    if (BUILT_IN_NAMES.has(name))
        return undefined;
    if (language === 'rust' && /^(crate|super|this)$/.test(name))
        return (0,modules/* importValue */.dw)(scope, name);
    if (language === 'java' && /^(?:org|com|io|net|dev|edu)$/.test(name))
        return (0,modules/* importValue */.dw)(scope, name);
    const isNeighbour = language === 'go' || (/^(?:java|ruby|php)$/.test(language) && /^[A-Z]/.test(name));
    return (isNeighbour ? (0,modules/* exportOf */.yN)(run, scope.module.unit, '', name) : undefined) ?? (0,modules/* inOpened */.hb)(run, scope.module, name);
}
/** Without reading it: a method is not called, and no source is reported. */
function lookUp(run, scope, name, at) {
    const home = (0,values_scope/* scopeWith */.NB)(scope, name);
    const self = home?.kind === 'function' || home?.kind === 'block' ? undefined : (0,values_scope/* thisOf */.Uv)(scope);
    if (home?.kind === 'class' && self && isInstanceField(home, name))
        return (0,members/* readMember */.h)(run, scope, self, name, { at });
    if (home) {
        const held = (0,deferred/* force */.s$)(run, (0,values_scope/* heldIn */.$f)(home, name) ?? values_value/* ANYTHING */.n0);
        return home.kind === 'class' && held.closures && self ? { ...held, self } : held;
    }
    if (name === 'super')
        return { ...(self ?? values_value/* ANYTHING */.n0), name: 'super' };
    if (name === 'new' && self?.isClass && scope.module.unit.language === 'ruby')
        return self;
    if (name === 'Self' && run.frame.node?.owner)
        return lookUp(run, scope, run.frame.node.owner, at);
    if (name === 'Self' && scope.module.unit.language === 'php')
        return self ?? { ...values_value/* ANYTHING */.n0, isClass: (0,values_scope/* enclosingClass */.vs)(scope) };
    if (name.startsWith('$') && scope.module.unit.language === 'php')
        return (0,values_value/* library */.Yv)(name);
    if (run.lazy)
        return (0,deferred/* defer */.v6)(run, (later) => lookUp(later, scope, name, at));
    const owner = scope.module.unit.conventions.implicitThis ? (0,values_scope/* enclosingClass */.vs)(scope) : undefined;
    const inherited = owner && ((0,objects/* ownField */.hQ)(self, name) ?? (0,classes/* memberOfClass */.YO)(run, self?.instanceOf ?? owner, name));
    if (inherited)
        return inherited.closures ? { ...inherited, self } : inherited;
    return outsideFile(run, scope, name) ?? (0,values_value/* library */.Yv)(name);
}
function readName(run, scope, { name, at }) {
    const value = lookUp(run, scope, name, at);
    const [closure] = value.closures ?? [];
    if (scope.module.unit.language === 'ruby' && closure?.node.name === name)
        return run.invoke(run, scope, value, [], at);
    const filled = (0,objects/* ownField */.hQ)(value, objects/* FILLED */.DD);
    if (filled)
        return (0,values_value/* applyFacts */.yL)(run.state.facts, { ...value, taints: (0,values_taint/* mergeTaints */.A4)(value.taints, filled.taints) });
    const isGlobal = value.name === name && !value.module && !value.type;
    return (0,values_value/* applyFacts */.yL)(run.state.facts, (isGlobal && (0,library/* applyReadRules */.SX)(run, scope, undefined, name, { at })) || value);
}


/***/ }),

/***/ 41358:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   BM: () => (/* binding */ checkReturn),
/* harmony export */   C3: () => (/* binding */ IMPORTS_SCREEN),
/* harmony export */   MU: () => (/* binding */ inputAt),
/* harmony export */   Wr: () => (/* binding */ NOT_HTML),
/* harmony export */   aM: () => (/* binding */ checkSecretName),
/* harmony export */   cx: () => (/* binding */ reachSecret),
/* harmony export */   gl: () => (/* binding */ reach),
/* harmony export */   jq: () => (/* binding */ IS_HTML),
/* harmony export */   kf: () => (/* binding */ WITHOUT_INPUT),
/* harmony export */   pq: () => (/* binding */ READS_INPUT),
/* harmony export */   rv: () => (/* binding */ SIGNED),
/* harmony export */   vZ: () => (/* binding */ IN_FILTER),
/* harmony export */   wy: () => (/* binding */ noteHit),
/* harmony export */   xe: () => (/* binding */ SCREENS_ADDRESSES),
/* harmony export */   yM: () => (/* binding */ markupTaints),
/* harmony export */   z_: () => (/* binding */ noteCheck)
/* harmony export */ });
/* harmony import */ var _result_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(28965);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69774);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44119);
/* harmony import */ var _run_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(9759);
// Where taints begin, and where they are noted as having reached a sink.





/** The response is known not to be a page. */
const NOT_HTML = 'not html';
const IS_HTML = 'html';
/** A signature was compared, so that what is read afterwards is the server's own. */
const SIGNED = 'signed';
/** Code runs before the handler, and ends the request if it answers. */
const IN_FILTER = 'in a filter';
const READS_INPUT = 'reads input';
function inputAt(run, unit, at, key, more = {}) {
    run.needsImports = true;
    run.settings.add(READS_INPUT);
    const step = { unit, at, note: `${_result_js__WEBPACK_IMPORTED_MODULE_3__/* .INPUT_NOTE */ .U} ${key}` };
    return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .tainted */ .aZ)([{ kind: 'input', key, source: `${run.rootName}:${key}`, safe: 0, step, ...more }]);
}
function noteHit(run, unit, flaw, site, taints) {
    run.hits.push({ ...site, flaw, unit, within: (0,_run_js__WEBPACK_IMPORTED_MODULE_4__/* .functionName */ .AQ)(run), taints });
}
const WITHOUT_INPUT = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .flawBits */ .ZH)('sql-injection', 'command-injection', 'code-injection', 'unsafe-deserialisation');
/** The ways in which libraries are asked whether an address is private. */
const SCREENS_ADDRESSES = /\b(?:is_?(?:private|loopback|global|site_?local|link_?local|non_?public)\w*|(?:private|loopback)\?|request-filtering-agent|ssrf\w*|advocate|safe_?(?:url|http|curl)|NoPrivateNetwork\w*|private_address_check)|\.range\(\)/i;
/** An imported file asks that, so the client or the address that it supplies may be screened. */
const IMPORTS_SCREEN = 'imports a screen of addresses';
const CHECK_NAME = /^_?(?:is[_A-Z]|has[_A-Z]|can\b|can[_A-Z]|check|verify|ensure|assert)|exists|allowed|valid|permitted|\?$/i;
const NOT_OF_CONTENT = /empty|blank|nil|null|present|string|array|instance|isset|password/i;
/** Input that was handed to something named as a check may have been checked in a way that cannot be followed here. */
function noteCheck(run, name, args) {
    if (!args.some(({ taints }) => taints.length > 0) || !CHECK_NAME.test(name) || NOT_OF_CONTENT.test(name))
        return;
    for (const { key, isCollection } of args.flatMap(({ taints }) => taints))
        if (!isCollection)
            run.settings.add(`checked ${key}`);
}
const mayBeChecked = (run, { key }) => run.settings.has(`checked ${key}`) || run.settings.has(`checked ${key.replace(/\.#.*/, '')}`);
function reach(run, unit, flaw, site, taints) {
    const bit = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .flawBits */ .ZH)(flaw);
    if (flaw === 'cross-site-scripting' && run.settings.has(NOT_HTML))
        return;
    if (flaw === 'unsafe-deserialisation' && run.settings.has(SIGNED))
        return;
    const counts = ({ kind, pasted, isUrlEncoded }) => (kind === 'input' && !(isUrlEncoded && flaw === 'cross-site-scripting')) ||
        (kind === 'parameter' && (bit & WITHOUT_INPUT) !== 0 && (pasted !== undefined || flaw !== 'sql-injection'));
    const live = taints.filter((taint) => counts(taint) && ((taint.safe | (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .knownSafe */ .JC)(run.state.facts, taint)) & bit) === 0);
    if (live.length === 0)
        return;
    run.needsImports = true;
    // Whether such a screen holds depends on name resolution and redirects, which cannot be seen here.
    const isScreened = flaw === 'request-forgery' && unit.has(SCREENS_ADDRESSES);
    const { at = 0, end = 0 } = run.frame.node ?? {};
    if (isScreened && SCREENS_ADDRESSES.test(unit.text.slice(at, end)))
        return;
    // An address in a signed message, such as a webhook's, may be the signer's choice.
    const mayBeScreened = isScreened || (flaw === 'request-forgery' && (run.settings.has(IMPORTS_SCREEN) || run.settings.has(SIGNED)));
    const mayBeHarmless = (taint) => mayBeChecked(run, taint) || (flaw === 'path-traversal' && taint.isSegment === true);
    const isDoubtful = mayBeScreened || ((bit & WITHOUT_INPUT) === 0 && live.every(mayBeHarmless));
    noteHit(run, unit, flaw, isDoubtful ? { ...site, isMinor: true } : site, live);
}
/** The taints of a value that is sent as it is. Objects and lists are sent as JSON, which no browser runs. */
const markupTaints = (value) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ)(value).taints.filter((taint) => !taint.isCollection);
/** A predictable number matters once it is used as a secret. The finding stands where it was drawn. */
function reachSecret(run, taints, unit, at, use) {
    for (const taint of taints) {
        if (taint.kind !== 'random')
            continue;
        let origin = taint.step;
        while (origin.previous)
            origin = origin.previous;
        const step = { unit, at, note: `is used as ${use}`, previous: taint.step };
        const site = { at: origin.at, end: origin.at + taint.source.length, place: origin.at, name: taint.source };
        if (origin.unit === run.entry.unit || unit === run.entry.unit)
            noteHit(run, origin.unit, 'weak-random', site, [{ ...taint, step }]);
    }
}
const SECRET = /token(?!s|i[sz]|_?(?:count|ind|len|id))|secret|passw(?:or)?d|passcode|nonce|salt|(?:^|_)otp|Otp|session_?(?:id|key)|api_?key|csrf|(?:reset|verif[a-z]*|auth[a-z]*|confirm[a-z]*|activation|recovery|access|private|encryption|signing|security|invite)_?(?:code|key)|^(?:pin|iv|sid)$/i;
function checkSecretName(run, scope, name, value) {
    if (!value.taints.some(({ kind }) => kind === 'random') && !value.objects)
        return;
    const { taints } = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ)(value);
    if (taints[0] && SECRET.test(name))
        reachSecret(run, taints, scope.module.unit, taints[0].step.at, name);
}
function checkReturn(run, scope, node, value) {
    checkSecretName(run, scope, run.frame.node?.name ?? '', value);
    if (!run.frame.returnsHtml)
        return;
    // A body may come with a status and headers.
    const parts = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(value) && scope.module.unit.language === 'python' ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(value) : [value];
    const isPage = parts.length === 1 ? !(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(value) : !parts.some((part) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .ownField */ .hQ)(part, 'Content-Type'));
    const site = { at: node.at, end: node.end, place: node.at, name: 'the response' };
    if (isPage && parts[0])
        reach(run, scope.module.unit, 'cross-site-scripting', site, markupTaints(parts[0]));
}


/***/ }),

/***/ 9759:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ functionName),
/* harmony export */   U0: () => (/* binding */ willRunAgain),
/* harmony export */   Yq: () => (/* binding */ withRun),
/* harmony export */   rh: () => (/* binding */ MAX_STEPS),
/* harmony export */   tu: () => (/* binding */ topFrame)
/* harmony export */ });
const topFrame = () => ({ depth: 0, exits: {}, loops: 0 });
const MAX_STEPS = 60_000;
/** Runs something with some of the run's fields replaced. */
function withRun(run, replaced, work) {
    const before = {};
    for (const key in replaced)
        before[key] = run[key];
    Object.assign(run, replaced);
    try {
        return work();
    }
    finally {
        Object.assign(run, before);
    }
}
/** The name of the nearest named function around the code being run. */
function functionName(run) {
    for (let frame = run.frame; frame; frame = frame.caller)
        if (frame.node?.name)
            return frame.node.name;
    return run.rootName;
}
/** The first round has shown that this function needs other files, so the rest of it can wait for the next. */
const willRunAgain = ({ program, needsImports, summarising, frame }) => program.entryOnly === true && needsImports && program.misses > 0 && summarising === 0 && frame.node !== undefined;


/***/ }),

/***/ 36556:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ lastName)
/* harmony export */ });
// The common form that every grammar is lowered to. Everything in it is an expression; `at` and `end` are offsets.
/** The name that an expression ends in: `b` for `a.b`, `a['b']` and `a.b()`. */
function lastName(node) {
    if (node.kind === 'name' || node.kind === 'member')
        return node.name;
    if (node.kind === 'call')
        return lastName(node.callee);
    return node.kind === 'index' && node.key.kind === 'literal' ? String(node.key.value) : '';
}


/***/ }),

/***/ 75278:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ withoutConstants),
/* harmony export */   b: () => (/* binding */ declared)
/* harmony export */ });
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(18628);
/* harmony import */ var _types_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(86839);


/** The value as one of a declared type. Only some languages hold a value to its type. */
function declared(scope, value, type) {
    if (!type)
        return value;
    // Whoever calls a value a UUID has parsed it as one.
    if ((scope.module.unit.conventions.enforcesTypes || /uuid/i.test(type)) && (0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .isHarmless */ .EW)(type))
        return value.constants || value.ifTrue || value.ifFalse ? value : (0,_strings_js__WEBPACK_IMPORTED_MODULE_0__/* .asNumber */ .i)(value);
    const base = (0,_types_js__WEBPACK_IMPORTED_MODULE_1__/* .baseType */ .wV)(type);
    return base === '' || value.module ? value : { ...value, type: base, home: scope };
}
/** Any call may change a global or a field, so its first value must not be used to rule out a branch. */
const withoutConstants = (value) => value.constants?.some((one) => typeof one !== 'string' || one === '') || value.truthy !== undefined
    ? { ...value, constants: undefined, truthy: undefined }
    : value;


/***/ }),

/***/ 69774:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ax: () => (/* binding */ taintsOfPart),
/* harmony export */   DD: () => (/* binding */ FILLED),
/* harmony export */   HI: () => (/* binding */ listContents),
/* harmony export */   KD: () => (/* binding */ contentsOf),
/* harmony export */   Lv: () => (/* binding */ isList),
/* harmony export */   Rk: () => (/* binding */ KEYS),
/* harmony export */   S3: () => (/* binding */ itemsOf),
/* harmony export */   S4: () => (/* binding */ anyKey),
/* harmony export */   V8: () => (/* binding */ newList),
/* harmony export */   Ym: () => (/* binding */ anyItem),
/* harmony export */   ZH: () => (/* binding */ withField),
/* harmony export */   ao: () => (/* binding */ taintsOfAll),
/* harmony export */   c3: () => (/* binding */ listOf),
/* harmony export */   dV: () => (/* binding */ newObject),
/* harmony export */   gc: () => (/* binding */ updateContents),
/* harmony export */   hQ: () => (/* binding */ ownField),
/* harmony export */   mp: () => (/* binding */ withItem),
/* harmony export */   oJ: () => (/* binding */ asString),
/* harmony export */   oU: () => (/* binding */ deepTaints),
/* harmony export */   su: () => (/* binding */ stored),
/* harmony export */   wg: () => (/* binding */ EMPTY),
/* harmony export */   zP: () => (/* binding */ copyOf)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42203);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83418);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44119);
// Reading and writing what objects and lists hold, key by key where the key is known.



const MAX_FIELDS = 300;
const MAX_ITEMS = 32;
const MAX_DEPTH = 3;
const EMPTY = { fields: new Map() };
const newObject = (contents = EMPTY) => ({ taints: _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TAINTS */ .Mc, objects: [(0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .newCell */ .No)(contents)] });
function listContents(items) {
    const fields = new Map(items.slice(0, MAX_ITEMS).map((item, at) => [String(at), item]));
    return items.length > MAX_ITEMS
        ? { fields, isList: true, rest: (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)(items.slice(MAX_ITEMS)) }
        : { fields, isList: true, length: items.length };
}
const newList = (items) => newObject(listContents(items));
/** A list of unknown length. */
const listOf = (item) => newObject({ ...EMPTY, isList: true, rest: item });
const contentsOf = (value) => value?.objects?.map((cell) => cell.held ?? EMPTY) ?? [];
const isList = (value) => value?.objects?.[0]?.held?.isList === true;
const valuesIn = ({ fields, rest }) => (rest ? [...fields.values(), rest] : [...fields.values()]);
/** A list's items in order, as far as it is known; anything else stands for itself. */
const itemsOf = (value) => (isList(value) ? contentsOf(value).flatMap(valuesIn) : [value]);
/** What was stored under the key, or undefined when nothing was. */
function stored(value, key) {
    let found;
    for (const { held } of value?.objects ?? [])
        found = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .joinMaybe */ .H2)(found, (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .joinMaybe */ .H2)(held?.fields.get(key), held?.rest));
    return found;
}
/** The field of exactly this name. */
const ownField = (value, key) => value?.objects?.[0]?.held?.fields.get(key);
/** Any one of the things that it holds. */
function anyItem(value) {
    const text = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constantOf */ .yi)(value);
    if (typeof text === 'string' && text.length > 1)
        return { ..._value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, constants: [...text] };
    const own = value.taints.length > 0 ? [(0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .tainted */ .aZ)(value.taints.map((taint) => ({ ...taint, isCollection: false })))] : [];
    const item = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .joinAll */ .If)([...contentsOf(value).flatMap(valuesIn), ...own]);
    // The collection may hold more than was seen going in, so a lone constant decides no branch.
    return item.constants?.length === 1 ? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .join */ .fj)(item, _value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0) : item;
}
function anyKey(value) {
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .tainted */ .aZ)((0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTaints */ .A4)((0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .partOf */ .BU)(value.taints, '#key'), ownField(value, KEYS)?.taints ?? _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TAINTS */ .Mc));
}
/** The field that gathers an object's keys, where those are tainted. */
const KEYS = '#keys';
/** The field that holds what was decoded into an object, for whoever else points to it. */
const FILLED = '#filled';
function withField(contents, key, value) {
    if (key === undefined || (contents.fields.size > MAX_FIELDS && !contents.fields.has(key)))
        return { ...contents, rest: (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .joinMaybe */ .H2)(contents.rest, value) };
    return { ...contents, fields: new Map(contents.fields).set(key, value) };
}
function withItem(contents, item) {
    const { length } = contents;
    if (length === undefined || length >= MAX_ITEMS)
        return { ...withField(contents, undefined, item), length: undefined };
    return { ...withField(contents, String(length), item), length: length + 1 };
}
function updateContents(state, value, edit) {
    for (const cell of value.objects ?? [])
        (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .write */ .M9)(state, cell, edit(cell.held ?? EMPTY));
}
const copyOf = (value) => value.objects ? { ...value, objects: contentsOf(value).map((contents) => (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .newCell */ .No)(contents)) } : value;
/** The value as a string: itself, or what a string builder holds. */
function asString(value) {
    const built = value.objects?.[0]?.held?.built;
    return built ? { ...built, taints: (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTaints */ .A4)(built.taints, value.taints) } : value;
}
/** The taints of the value and of all that it holds. Objects share their parts, so each is looked at once. */
function deepTaints(value) {
    let { taints, objects: level } = value;
    let seen;
    for (let depth = 0; level && depth < MAX_DEPTH; depth++) {
        let next;
        const visit = (inner) => {
            taints = (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTaints */ .A4)(taints, inner.taints);
            if (!inner.objects)
                return;
            seen ??= new Set();
            next ??= [];
            for (const cell of inner.objects)
                if (!seen.has(cell) && seen.add(cell))
                    next.push(cell);
        };
        for (const { held = EMPTY } of level) {
            held.fields.forEach(visit);
            if (held.rest)
                visit(held.rest);
            if (held.built)
                taints = (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTaints */ .A4)(taints, held.built.taints);
        }
        level = next;
    }
    return taints;
}
const taintsOfAll = (values) => values.reduce((all, value) => (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTaints */ .A4)(all, deepTaints(value)), _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TAINTS */ .Mc);
/** Fields whose text the client cannot choose. */
const MEASURES = /^(?:length|size|byteLength|content_?length|port|temp_?file(?:_?path)?|temporary_file_path)$/i;
const PARENT = /^(?:get)?parent(?:s|file)?$/i;
const HOST = /^(?:get_?)?(?:host(?:_?name|_str)?|netloc|origin|authority|domain)$/i;
/** The taints of a named part of a tainted value. */
function taintsOfPart(whole, name) {
    if (whole.taints.length === 0 || MEASURES.test(name))
        return _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TAINTS */ .Mc;
    // A field of a parameter is no longer a string that the caller passed.
    const own = whole.taints.filter((taint) => taint.kind !== 'parameter');
    // A check of a path's folder is a check of the path.
    if (PARENT.test(name))
        return own;
    const parts = (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .partOf */ .BU)(own, name);
    // An address on this site may hold any other in its query.
    if (/^(?:searchParams|query)$/.test(name))
        return parts.map((taint) => ({ ...taint, safe: taint.safe & ~_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .URL_FLAWS */ .SR }));
    return HOST.test(name) ? parts.map((taint, at) => ({ ...taint, hostOf: own[at]?.key })) : parts;
}


/***/ }),

/***/ 63063:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   NX: () => (/* binding */ operate),
/* harmony export */   R7: () => (/* binding */ containment),
/* harmony export */   T5: () => (/* binding */ equality),
/* harmony export */   t6: () => (/* binding */ test)
/* harmony export */ });
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69774);
/* harmony import */ var _patterns_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(71859);
/* harmony import */ var _strings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(18628);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(83418);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(44119);





const ARITHMETIC = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    // Languages disagree on an uneven division.
    '/': (a, b) => (a % b === 0 ? a / b : undefined),
    '%': (a, b) => (a >= 0 && b > 0 ? a % b : undefined),
    '<': (a, b) => a < b,
    '>': (a, b) => a > b,
    '<=': (a, b) => a <= b,
    '>=': (a, b) => a >= b,
};
const test = (ifTrue, ifFalse) => ({ taints: _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .NO_TAINTS */ .Mc, ifTrue, ifFalse });
const isInput = (value) => (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .deepTaints */ .oU)(value).some((taint) => taint.kind === 'input');
function equality(left, right) {
    const [a, b] = [(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(left), (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(right)];
    if (a !== undefined && b !== undefined && (typeof a === typeof b || a === null || b === null))
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(a === b);
    const [subject, other, fixed] = b !== undefined || !isInput(right) ? [left, right, b] : [right, left, a];
    if (subject.isPosition && fixed === -1)
        return test(subject.ifFalse, subject.ifTrue);
    if (fixed === true || (subject.isPosition && fixed === 0))
        return test(subject.ifTrue, subject.isPosition ? undefined : subject.ifFalse);
    if (fixed === 0 && subject.ifFalse)
        return test(subject.ifFalse, subject.ifTrue);
    if (fixed === null || fixed === false)
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .truthOf */ .D)(subject) === true ? (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(false) : test((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .factsIfFalse */ .O9)(subject), subject.ifTrue);
    // Input that equals its own cleaned form is clean too.
    if (isInput(other)) {
        const maskOf = (value) => value.taints.reduce((mask, taint) => mask & taint.safe, _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FLAW */ .B5);
        return test((0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)([...left.taints, ...right.taints], maskOf(left) | maskOf(right)));
    }
    if (other.name?.endsWith('ParentDir'))
        return test(undefined, (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)(subject.taints, (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .flawBits */ .ZH)('path-traversal')));
    if (fixed === '__proto__')
        return test(undefined, (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)(subject.taints, (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .flawBits */ .ZH)('prototype-pollution')));
    const ifOther = typeof fixed === 'string' && fixed.length === 1 ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)(subject.taints, (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .safeIfMissing */ .xO)(fixed)) : undefined;
    return test((0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)(subject.taints, _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FLAW */ .B5), ifOther);
}
/** A check on the parts of `text.split(…)` also holds for `text`. */
const withWhole = (taint) => [taint, { ...taint, key: taint.key.replace(/\.#split$/, '') }];
/** Whether `whole` contains `part`: an allow-list when the part is the input, a deny-list when the whole is. */
function containment(whole, part) {
    const [text, piece] = [(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(whole), (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(part)];
    if (typeof text === 'string' && typeof piece === 'string')
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(text.includes(piece));
    if (part.taints.length > 0 && (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(whole).some((one) => (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(one) === '__proto__'))
        return test(undefined, (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)(part.taints, (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .flawBits */ .ZH)('prototype-pollution')));
    if (part.taints.length > 0 && !isInput(whole))
        return test((0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)(part.taints, _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FLAW */ .B5));
    const pieces = (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(part).flatMap((one) => one.constants ?? []);
    const mask = pieces.reduce((all, one) => all | (0,_patterns_js__WEBPACK_IMPORTED_MODULE_1__/* .safeIfMissing */ .xO)(String(one)), 0);
    const inside = (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)(whole.taints.filter((taint) => taint.isNormalised && !part.constants), (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .flawBits */ .ZH)('path-traversal'));
    return test(inside, (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)((0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .deepTaints */ .oU)(whole).flatMap(withWhole), mask));
}
function addition(left, right) {
    if (/^Pathname|\.root\(\)/.test(left.name ?? ''))
        return { ...(0,_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)([left, right]), name: 'Pathname' };
    if (!(0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(left))
        return (0,_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .concatenate */ .u1)([left, right]);
    const items = [...(0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(left), ...(0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(right)];
    return (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .contentsOf */ .KD)(left)[0]?.length === undefined ? (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .listOf */ .c3)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .joinAll */ .If)(items)) : (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .newList */ .V8)(items);
}
/** The start of a range of characters that a check lets through. */
const isInRange = (start) => start === 'a' || start === 'A' || start === '0';
function operate(operator, left, right) {
    const [a, b] = [(0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(left), (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constantOf */ .yi)(right)];
    const folded = typeof a === 'number' && typeof b === 'number' ? ARITHMETIC[operator]?.(a, b) : undefined;
    if (folded !== undefined)
        return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .constant */ .dY)(folded);
    switch (operator) {
        case '==':
            return equality(left, right);
        case '!=':
            return (0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .negated */ .vR)(equality(left, right));
        case 'in':
            return containment(right, left);
        case '+':
            return typeof b === 'number' && !left.text && left.taints.length === 0 ? _value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0 : addition(left, right);
        case '>':
        case '>=':
            if (isInRange(b))
                return test((0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)(left.taints, _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FLAW */ .B5));
            return left.isPosition || b === 0 ? test(left.ifTrue, left.ifFalse) : _value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0;
        case '<':
            if (isInRange(b))
                return test(undefined, (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)(left.taints, _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FLAW */ .B5));
            return left.isPosition ? test(left.ifFalse, left.ifTrue) : _value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0;
        // Of sets: all of the left one is allowed, or nothing of it is left over.
        case '<=':
            return left.objects ? test((0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)((0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .deepTaints */ .oU)(left), _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FLAW */ .B5)) : _value_js__WEBPACK_IMPORTED_MODULE_4__/* .ANYTHING */ .n0;
        case '-':
            return { ...(0,_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .asNumber */ .i)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tainted */ .aZ)((0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .taintsOfAll */ .ao)([left, right]))), ifFalse: (0,_taint_js__WEBPACK_IMPORTED_MODULE_3__/* .factsAbout */ .T9)((0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .deepTaints */ .oU)(left), _taint_js__WEBPACK_IMPORTED_MODULE_3__/* .EVERY_FLAW */ .B5) };
        case '%':
            if (typeof a === 'string' || left.text)
                return (0,_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .format */ .GP)(left, (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3)(right), 'percent');
            break;
        case 'divide or join':
            // Text cannot be divided by, so this joins paths.
            if (typeof b === 'string' || right.taints.length > 0 || right.text)
                return {
                    taints: (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .taintsOfAll */ .ao)([left, right]).map((taint) => ({ ...taint, isNormalised: false })),
                    name: 'pathlib.Path()',
                };
            return operate('/', left, right);
    }
    return (0,_strings_js__WEBPACK_IMPORTED_MODULE_2__/* .asNumber */ .i)((0,_value_js__WEBPACK_IMPORTED_MODULE_4__/* .tainted */ .aZ)((0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .taintsOfAll */ .ao)([left, right])));
}


/***/ }),

/***/ 71859:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jR: () => (/* binding */ safeIfMatched),
/* harmony export */   xO: () => (/* binding */ safeIfMissing),
/* harmony export */   yh: () => (/* binding */ safeIfAbsent)
/* harmony export */ });
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83418);
// What a check or a replacement of characters rules out. The code's own patterns are read, never run.

/** For each flaw, the characters of which an attack needs some, and sets whose removal is the usual repair. */
const NEEDS = [
    { mask: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('sql-injection'), any: '\'"(;', repairs: ["'"] },
    { mask: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('xpath-injection'), any: '\'"[', repairs: ["'", '"'] },
    { mask: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('command-injection'), any: ';&|`$\n', repairs: [';&|`$'] },
    { mask: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('code-injection', 'unsafe-deserialisation'), any: '\'"`[{;=', repairs: ['()'] },
    { mask: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('path-traversal'), any: '/\\', repairs: ['/', '.'] },
    { mask: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('cross-site-scripting', 'xml-external-entity'), any: '<"', repairs: ['<'] },
    { mask: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('ldap-injection'), any: '*()', repairs: ['*()'] },
    { mask: _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .URL_FLAWS */ .SR, any: ':/\\@', repairs: ['/'] },
    { mask: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('trust-boundary'), any: '<\'"', repairs: [] },
];
const ATOM = /\[\^?\]?(?:\[:\w+:\]|\\.|[^\]\\])*\]|\\[pP]\{\w+\}|\\.|\(\?(?:#once\)|[:=!]|<[=!]|P?<\w+>|[a-z]+\))|\{[\d,]*\}|[\s\S]/g;
const atomsOf = (pattern) => (pattern.slice(0, 2000).match(ATOM) ?? []).filter((atom) => !/^\(\?.*\)$/.test(atom));
/** Whether one character class, escape or literal matches the character. */
function accepts(atom, character) {
    if (atom === '.')
        return true;
    if (atom.length === 1)
        return atom === character && !'^$()|*+?'.includes(atom);
    if (!/^[[\\]/.test(atom))
        return false;
    try {
        return new RegExp(`^${atom.replace(/\[:\w+:\]|\\p\{\w+\}|\\h/g, '\\w')}$`).test(character);
    }
    catch {
        return false;
    }
}
const isOpen = (atom) => /^(\.|\[.+|\\[SWDP].*)$/s.test(atom);
const masksWhere = (holds) => NEEDS.filter(holds).reduce((mask, need) => mask | need.mask, 0);
/** What text that matches the pattern cannot cause. `whole` when the call itself anchors the pattern. */
function safeIfMatched(pattern, anchors) {
    const atoms = atomsOf(pattern).filter((atom) => !/^[()]/.test(atom));
    const starts = anchors.start || /^(\^|\\A)$/.test(atoms[0] ?? '');
    const ends = anchors.end || /^(\$|\\[zZ])$/.test(atoms.at(-1) ?? '');
    if (!starts)
        return 0;
    const plain = atoms.join('').replace(/^(\^|\\A)|\\/g, '');
    const site = /^(https?\??:\/\/(?!\.[*+])[^/]+\/|\/(\[\^\/|[\w!]|\[[\w-]+\]))/.test(plain) || /^\^?\\?\/\(\?!/.test(pattern)
        ? _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .URL_FLAWS */ .SR
        : 0;
    if (!ends)
        return site;
    const open = atoms.filter(isOpen);
    const allows = (character) => open.some((atom) => accepts(atom, character));
    const mask = masksWhere(({ any }) => ![...any].some(allows));
    const first = atoms.find((atom) => !/^(\^|\\A)$/.test(atom)) ?? '.';
    // What a pattern matched is a string, and no object.
    const shaped = (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('nosql-injection') |
        (accepts(first, '-') ? 0 : (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('option-injection')) |
        (allows('_') ? 0 : (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('prototype-pollution'));
    return site | mask | shaped | (allows('.') || atoms.includes('\\.') ? 0 : (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('path-traversal'));
}
/** What text cannot cause once nothing in it matches the pattern. */
function safeIfAbsent(pattern) {
    const atoms = atomsOf(pattern).filter((atom) => !/^[()+*]/.test(atom));
    const choices = atoms.join('\0').split('\0|\0');
    const singles = choices.filter((choice) => !choice.includes('\0'));
    const bars = (character) => singles.some((atom) => accepts(atom, character));
    const dots = choices.some((choice) => /^\\\.\0(\\\.|\{2)/.test(choice)) ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('path-traversal') : 0;
    return dots | safeWithout(bars);
}
function safeWithout(bars) {
    const mask = masksWhere(({ any, repairs }) => [any, ...repairs].some((set) => [...set].every(bars)));
    return NEEDS.every((need) => mask & need.mask) ? _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .EVERY_FLAW */ .B5 : mask;
}
/** What text cannot cause when it does not contain this one. */
function safeIfMissing(text) {
    if (text.includes('..'))
        return (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('path-traversal');
    if (text === '://' || text === '//')
        return (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('open-redirect');
    // A check of one such character is one of a series, or of a loop over them.
    const series = text === ';' ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('command-injection') : text === '*' ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .flawBits */ .ZH)('ldap-injection') : 0;
    return text.length === 1 && text !== '.' ? series | safeWithout((character) => character === text) : 0;
}


/***/ }),

/***/ 14326:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ heldIn),
/* harmony export */   NB: () => (/* binding */ scopeWith),
/* harmony export */   Uv: () => (/* binding */ thisOf),
/* harmony export */   h_: () => (/* binding */ newModule),
/* harmony export */   lh: () => (/* binding */ functionScope),
/* harmony export */   oI: () => (/* binding */ cellIn),
/* harmony export */   pq: () => (/* binding */ innerScope),
/* harmony export */   vs: () => (/* binding */ enclosingClass)
/* harmony export */ });
/* harmony import */ var _state_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42203);

const innerScope = (parent, kind) => ({
    kind,
    cells: new Map(),
    parent,
    module: parent.module,
});
function newModule(unit) {
    const parts = { unit, methods: new Map(), opened: [], settings: new Set(), summaries: new Map() };
    const module = parts;
    module.top = { kind: 'module', cells: new Map(), module };
    return module;
}
/** The nearest scope that has the name. A class's members are in sight only where the language makes them so. */
function scopeWith(from, name) {
    const seesMembers = from.module.unit.conventions.implicitThis;
    for (let scope = from; scope; scope = scope.parent)
        if (scope.cells.has(name) && (scope.kind !== 'class' || seesMembers || scope === from))
            return scope;
    return undefined;
}
function functionScope(from) {
    let scope = from;
    while (scope.kind === 'block' && scope.parent)
        scope = scope.parent;
    return scope;
}
function enclosingClass(from) {
    for (let scope = from; scope; scope = scope.parent)
        if (scope.owner)
            return scope.owner;
    return undefined;
}
function cellIn(scope, name) {
    const cell = scope.cells.get(name) ?? (0,_state_js__WEBPACK_IMPORTED_MODULE_0__/* .newCell */ .No)();
    scope.cells.set(name, cell);
    return cell;
}
const heldIn = (scope, name) => scope?.cells.get(name)?.held;
const thisOf = (scope) => heldIn(scopeWith(scope, 'this'), 'this');


/***/ }),

/***/ 42203:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fg: () => (/* binding */ capture),
/* harmony export */   J0: () => (/* binding */ branches),
/* harmony export */   Kr: () => (/* binding */ rewind),
/* harmony export */   M9: () => (/* binding */ write),
/* harmony export */   My: () => (/* binding */ isolated),
/* harmony export */   No: () => (/* binding */ newCell),
/* harmony export */   S$: () => (/* binding */ checkpointOf),
/* harmony export */   h1: () => (/* binding */ merge),
/* harmony export */   hK: () => (/* binding */ forgetVariables),
/* harmony export */   om: () => (/* binding */ newState)
/* harmony export */ });
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83418);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44119);
// The one mutable state of a run. Writes are journalled, so that a branch can be tried, undone and merged.


const NO_CHANGES = new Map();
let births = 0;
const newState = () => ({ journal: [], facts: _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_FACTS */ .Kj, ended: false, closures: 0 });
const newCell = (held) => ({ held, born: births++ });
const checkpointOf = (state) => ({
    length: state.journal.length,
    born: births,
    facts: state.facts,
});
function write(state, cell, held) {
    state.journal.push({ cell, before: cell.held });
    cell.held = held;
}
const isContents = (held) => held.fields !== undefined;
const isVariableSince = (born, cell) => cell.born >= born && !(cell.held && isContents(cell.held));
/** Leaves out the variables that were made at `deadFrom` or later. */
function capture(state, mark, value, deadFrom = Number.POSITIVE_INFINITY) {
    const { journal, facts } = state;
    let changes;
    for (let at = mark.length; at < journal.length; at++) {
        const { cell } = journal[at];
        if (!cell.held || isVariableSince(deadFrom, cell))
            continue;
        changes ??= new Map();
        changes.set(cell, cell.held);
    }
    return { changes: changes ?? NO_CHANGES, facts, value };
}
/** Drops a finished call's variables, which every branch around the call would otherwise merge. */
function forgetVariables({ journal }, mark) {
    for (const entry of journal.splice(mark.length))
        if (!isVariableSince(mark.born, entry.cell))
            journal.push(entry);
}
function rewind(state, mark, bornBefore = Number.POSITIVE_INFINITY) {
    while (state.journal.length > mark.length) {
        const { cell, before } = state.journal.pop();
        if (cell.born < bornBefore)
            cell.held = before;
    }
    state.facts = mark.facts;
    state.ended = false;
}
/** Goes on from all the outcomes at once, and gives their value. */
function merge(state, mark, outcomes) {
    rewind(state, mark);
    state.ended = outcomes.length === 0;
    if (state.ended)
        return _value_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYTHING */ .n0;
    const facts = outcomes.map((outcome) => outcome.facts).reduce(_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedFacts */ .TA);
    const left = (outcome, value) => outcome.facts === facts ? value : (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .withPathFacts */ .Nk)(outcome.facts, value);
    const merged = new Set();
    for (const { changes } of outcomes)
        for (const cell of changes.keys()) {
            if (merged.has(cell))
                continue;
            merged.add(cell);
            let all;
            for (const outcome of outcomes) {
                const held = outcome.changes.get(cell) ?? (cell.born < mark.born ? cell.held : undefined);
                if (!held)
                    continue;
                if (isContents(held))
                    all = all ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .joinContents */ .Lq)(all, held) : held;
                else
                    all = all ? (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .join */ .fj)(all, left(outcome, held)) : left(outcome, held);
            }
            if (all && all !== cell.held)
                write(state, cell, all);
        }
    state.facts = facts;
    return (0,_value_js__WEBPACK_IMPORTED_MODULE_1__/* .joinAll */ .If)(outcomes.map((outcome) => left(outcome, outcome.value)));
}
/** Follows each path from the present state, and merges those that go on. */
function branches(state, paths) {
    const mark = checkpointOf(state);
    const outcomes = [];
    for (const path of paths) {
        const value = path();
        if (!state.ended)
            outcomes.push(capture(state, mark, value));
        rewind(state, mark);
    }
    return merge(state, mark, outcomes);
}
/** Runs something and keeps what it made, but none of its effects on what was there before. */
function isolated(state, work) {
    const mark = checkpointOf(state);
    const { ended } = state;
    state.ended = false;
    try {
        return work();
    }
    finally {
        rewind(state, mark, mark.born);
        state.ended = ended;
    }
}


/***/ }),

/***/ 18628:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GP: () => (/* binding */ format),
/* harmony export */   i: () => (/* binding */ asNumber),
/* harmony export */   mY: () => (/* binding */ looksLikeSql),
/* harmony export */   u1: () => (/* binding */ concatenate),
/* harmony export */   uN: () => (/* binding */ withoutFlaws)
/* harmony export */ });
/* harmony import */ var _objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69774);
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83418);
/* harmony import */ var _value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44119);
// Builds strings. Where input lands in one needsImports: inside SQL quotes, after a URL's host, in a script element.



const MAX_TEXT = 600;
const QUOTED_VALUE = /(?:(?:[=<>]|\blike)\s*['"]|(?:[(,]|\b(?:between|and|password|by|to))\s*N?')%?$/i;
const COMPARED_VALUE = /(?:[=<>]|\blike)\s*$/i;
const IN_SCRIPT = /<script[^<]*$/i;
// Once the host is settled, or a relative path begun, what follows cannot choose another host.
const HOST_SETTLED = /^(?:[a-z\0]+:\/\/[^/?#]+[/?#]|\/[^/\\]|[?#]|[^/:?#]+(?:\/(?:[^/]|$)|[?#])|\0$)/i;
function placed(taints, before, afterInput) {
    const tail = before.slice(-40);
    const place = QUOTED_VALUE.test(tail) ? 'quoted' : COMPARED_VALUE.test(tail) ? 'compared' : 'text';
    const safe = HOST_SETTLED.test(before.replace(/^redirect:/, '')) && !(afterInput && before === _value_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs) ? _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .URL_FLAWS */ .SR : 0;
    return taints.map((taint) => ({
        ...taint,
        pasted: taint.pasted === undefined || (taint.pasted === 'text' && place === 'quoted') ? place : taint.pasted,
        safe: (taint.safe | safe) & ~(taint.isJson && IN_SCRIPT.test(before) ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .flawBits */ .ZH)('cross-site-scripting') : 0),
        isCollection: false,
        isNormalised: taint.isNormalised && before === '',
    }));
}
function concatenate(parts) {
    let text = '';
    let taints = _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .NO_TAINTS */ .Mc;
    let isConstant = true;
    for (const whole of parts) {
        const part = (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ)(whole);
        // An instance's text is whatever its class makes it, which is seldom all its fields.
        const own = part.instanceOf ? part.taints : (0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .deepTaints */ .oU)(part);
        if (own.length > 0)
            taints = (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeTaints */ .A4)(taints, placed(own, text, taints.length > 0));
        isConstant &&= (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constantOf */ .yi)(part) !== undefined;
        text += (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .shapeOf */ .F5)(part);
        if (text.length > MAX_TEXT) {
            text = `${text.slice(0, MAX_TEXT / 2)}${_value_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs}${text.slice(1 - MAX_TEXT / 2)}`;
            isConstant = false;
        }
    }
    return isConstant ? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY)(text) : { taints, text };
}
const withoutFlaws = (value, mask) => (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .tainted */ .aZ)((0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .cleaned */ .L0)((0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .deepTaints */ .oU)(value), () => mask));
const asNumber = (value) => withoutFlaws(value, _taint_js__WEBPACK_IMPORTED_MODULE_1__/* .EVERY_FLAW */ .B5);
const PERCENT = /%(?:\((\w+)\)|[<{](\w+)[>}]|(\d+)\$|\[(\d+)\])?[-+ #0-9.,]*([a-zA-Z%])?/g;
const BRACES = /\{(\w*)[^{}:]*(?::[^{}]*?([dfx])?)?\}/g;
/** Fills a template in the style of `printf`, or of Python's `format`. */
function format(template, args, style) {
    const text = (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .shapeOf */ .F5)(template);
    if (text === _value_js__WEBPACK_IMPORTED_MODULE_2__/* .HOLE */ .vs || template.taints.length > 0)
        return concatenate([template, ...args]);
    const parts = [];
    let [from, next] = [0, 0];
    for (const match of text.matchAll(style === 'percent' ? PERCENT : BRACES)) {
        const verb = match.at(-1) ?? '';
        if (verb === '%' || (verb === 'n' && style === 'percent'))
            continue;
        const key = match.slice(1, -1).find(Boolean);
        const position = key === undefined ? next++ : Number(key) - (style === 'percent' ? 1 : 0);
        const last = args.at(-1) ?? _value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0;
        const given = Number.isNaN(position)
            ? ((0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .stored */ .su)(last, key ?? '') ?? (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .tainted */ .aZ)(last.taints))
            : (args[position] ?? _value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0);
        const quoted = verb === 'q' ? withoutFlaws(given, (0,_taint_js__WEBPACK_IMPORTED_MODULE_1__/* .flawBits */ .ZH)('xpath-injection')) : given;
        parts.push({ ..._value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, text: text.slice(from, match.index) }, /[dfxXeiot]/.test(verb) ? asNumber(given) : quoted);
        from = match.index + match[0].length;
    }
    return concatenate([...parts, (0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .constant */ .dY)(text.slice(from))]);
}
const SQL = /^[\s(\0]*(?:select\s[\s\S]*\bfrom\b|insert\s+(?:\w+\s+){0,2}into\b|update\s[\s\S]*\bset\b|delete\s+from\b|replace\s+into\b|with\s[\s\S]*\bselect\b|(?:create|drop|alter)\s+(?:table|database|user|index|view|schema)\b|\{?\s*call\s+[\w.]+\s*\()/i;
const looksLikeSql = (value) => value !== undefined && SQL.test((0,_value_js__WEBPACK_IMPORTED_MODULE_2__/* .shapeOf */ .F5)((0,_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ)(value)));


/***/ }),

/***/ 83418:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   A4: () => (/* binding */ mergeTaints),
/* harmony export */   B5: () => (/* binding */ EVERY_FLAW),
/* harmony export */   BU: () => (/* binding */ partOf),
/* harmony export */   JC: () => (/* binding */ knownSafe),
/* harmony export */   Ki: () => (/* binding */ functionId),
/* harmony export */   Kj: () => (/* binding */ NO_FACTS),
/* harmony export */   L0: () => (/* binding */ cleaned),
/* harmony export */   Mc: () => (/* binding */ NO_TAINTS),
/* harmony export */   SR: () => (/* binding */ URL_FLAWS),
/* harmony export */   T9: () => (/* binding */ factsAbout),
/* harmony export */   TA: () => (/* binding */ sharedFacts),
/* harmony export */   ZH: () => (/* binding */ flawBits),
/* harmony export */   nz: () => (/* binding */ bothFacts),
/* harmony export */   p$: () => (/* binding */ withStep)
/* harmony export */ });
/* harmony import */ var _flaws_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(52208);

const functionId = ({ path }, at) => `${path}:${at}`;
const BITS = new Map(_flaws_js__WEBPACK_IMPORTED_MODULE_0__/* .FLAWS */ .Y.map(({ name }, at) => [name, 1 << at]));
const flawBits = (...flaws) => flaws.reduce((mask, flaw) => mask | (BITS.get(flaw) ?? 0), 0);
/** No check or conversion makes a predictable number secret. */
const EVERY_FLAW = (2 ** _flaws_js__WEBPACK_IMPORTED_MODULE_0__/* .FLAWS */ .Y.length - 1) & ~flawBits('weak-random');
const URL_FLAWS = flawBits('request-forgery', 'open-redirect');
const MAX_TAINTS = 24;
const NO_TAINTS = [];
function mergeTaints(a, b) {
    if (a === b || b.length === 0)
        return a;
    if (a.length === 0)
        return b;
    const covers = (one, other) => one.key === other.key &&
        one.pasted === other.pasted &&
        (one.safe & ~other.safe) === 0 &&
        (!one.isGuessed || other.isGuessed === true);
    const added = b.filter((one) => !a.some((other) => covers(other, one)));
    if (added.length === 0)
        return a;
    const all = [...a, ...added];
    if (all.length <= MAX_TAINTS)
        return all;
    return all.sort((one, other) => Number(other.kind === 'input') - Number(one.kind === 'input')).slice(0, MAX_TAINTS);
}
function cleaned(taints, maskOf) {
    if (taints.every((taint) => (maskOf(taint) & ~taint.safe) === 0))
        return taints;
    return taints
        .map((taint) => ({ ...taint, safe: taint.safe | maskOf(taint) }))
        .filter((taint) => taint.kind === 'random' || taint.safe !== EVERY_FLAW);
}
const MAX_KEY = 160;
/** The taints of a part of a value. A part whose name starts with `#` was cut out of it, and has no name of its own. */
const partOf = (taints, name) => taints.length === 0
    ? taints
    : taints.map((taint) => ({
        ...taint,
        key: taint.key.length > MAX_KEY ? taint.key : `${taint.key}.${name}`,
        source: /^[#\d]/.test(name) || taint.key.length > MAX_KEY ? taint.source : `${taint.source}.${name}`,
        isCollection: false,
        isJson: false,
        isUrlEncoded: false,
        isString: taint.isString && name.startsWith('#'),
    }));
const withStep = (taints, unit, at, note) => taints.map((taint) => ({ ...taint, step: { unit, at, note, previous: taint.step } }));
const NO_FACTS = new Map();
const MAX_FACTS = 100;
function bothFacts(a = NO_FACTS, b = NO_FACTS) {
    if (a === b || b.size === 0)
        return a;
    if (a.size === 0)
        return b;
    const all = new Map(a.size > MAX_FACTS ? [...a].slice(-MAX_FACTS) : a);
    for (const [key, mask] of b)
        all.set(key, mask | (all.get(key) ?? 0));
    return all;
}
function sharedFacts(a = NO_FACTS, b = NO_FACTS) {
    if (a === b)
        return a;
    if (a.size === 0 || b.size === 0)
        return NO_FACTS;
    return new Map([...a].map(([key, mask]) => [key, mask & (b.get(key) ?? 0)]).filter(([, mask]) => mask !== 0));
}
function factsAbout(taints, maskOf) {
    if (taints.length === 0)
        return NO_FACTS;
    const facts = new Map();
    for (const taint of taints) {
        const mask = typeof maskOf === 'number' ? maskOf : maskOf(taint);
        facts.set(taint.key, mask);
        if (taint.hostOf)
            facts.set(taint.hostOf, mask & URL_FLAWS);
    }
    return facts;
}
function knownSafe(facts, { key }) {
    let mask = facts.get(key) ?? 0;
    for (let dot = key.lastIndexOf('.'); dot > 0; dot = key.lastIndexOf('.', dot - 1))
        mask |= facts.get(key.slice(0, dot)) ?? 0;
    return mask;
}


/***/ }),

/***/ 86839:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   EW: () => (/* binding */ isHarmless),
/* harmony export */   ft: () => (/* binding */ isValidated),
/* harmony export */   mg: () => (/* binding */ isStringType),
/* harmony export */   wV: () => (/* binding */ baseType)
/* harmony export */ });
/* harmony import */ var _system_once_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(16668);
// What a declared type says about a value.

const SCALAR = /^(?:[ui](?:8|16|32|64|128|size)|f(?:32|64)|u?int\d*|float\d*|long|short|double|number|bigint|bool(?:ean)?|integer|big(?:integer|decimal)|decimal|uuid\d?|ulid|guid|objectid|(?:naive|local|offset|zoned)?date(?:time)?|time|instant|duration|utc|(?:positive|nonnegative|strict|con)(?:int|float)|nonzero\w+|ip(?:v4|v6|vany)?addr(?:ess)?|inetaddress)$/i;
const CONTAINER = /^(?:option(?:al)?|list|set|vec|array|sequence|collection|tuple|union|none|null|undefined|result|promise|path|query|json|form|mut|readonly|web|typing|uuid|primitive|chrono|extract|axum|java|util|lang|math)$/i;
/** Nothing of this type can carry an attack: numbers, booleans, dates, fixed choices, and collections of them. */
const isHarmless = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((type) => {
    if (/^(?:Optional\[)?(?:typing\.)?Literal\[|^(?:\|?\s*(?:'[^']*'|"[^"]*")\s*)+$/.test(type))
        return true;
    if (/\bu8\s*[\]>;]|\buint8\b/.test(type))
        return false;
    const inner = /^Annotated\[([^,]+)/.exec(type)?.[1] ?? /^(?:\w+::)*Result<([^,]+)/.exec(type)?.[1] ?? type;
    const words = inner.match(/\w+/g) ?? [];
    return words.some((word) => SCALAR.test(word)) && words.every((word) => SCALAR.test(word) || CONTAINER.test(word));
});
const isStringType = (type) => /^(?:Option(?:al)?[<[])?&?(?:'\w+ )?(?:[Ss]tring|str)\b(?!\[)/.test(type ?? '');
const SEE_THROUGH = /^(?:\w+(?:::|\.))*(?:Option|Optional|Annotated|Arc|Rc|Box|Mutex|RwLock|Result|Promise|Readonly|Partial|Data|State|Extension|Json|Query|Form|Path)\s*[<[]\s*/;
/** The dotted name of the type that needsImports: `a.B` for `&Arc<a::B<C>>`. */
const baseType = (0,_system_once_js__WEBPACK_IMPORTED_MODULE_0__/* .memoize */ .B)((type) => {
    const bare = type.replace(/^(?:[&*"'\s]|(?<=')\w+ |(?:mut|dyn|impl|final) )+/, '');
    return SEE_THROUGH.test(bare)
        ? baseType(bare.replace(SEE_THROUGH, ''))
        : (/^[\w$.:]*/.exec(bare)?.[0] ?? '').replaceAll('::', '.');
});
const VALIDATED = /@Pattern\b|@\w*validator\(|\b(?:regex|pattern)\s*=|\b(?:oneof=|alphanum|alpha\b|uuid|numeric)|[",](?:hostname|fqdn|ip|hexadecimal)\w*[",]|@(?:Is(?:UUID|In|Enum|Int|Number\w*|Alpha\w*|MongoId|Date\w*)|Matches)\b|Parse(?:Int|UUID|Bool|Float|Enum)Pipe/;
/** The framework lets through only values of a fixed shape. */
const isValidated = (type, notes = []) => (type !== undefined && (isHarmless(type) || VALIDATED.test(type))) || notes.some(({ text }) => VALIDATED.test(text));


/***/ }),

/***/ 44119:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ truthOf),
/* harmony export */   F5: () => (/* binding */ shapeOf),
/* harmony export */   H2: () => (/* binding */ joinMaybe),
/* harmony export */   If: () => (/* binding */ joinAll),
/* harmony export */   Lq: () => (/* binding */ joinContents),
/* harmony export */   Nk: () => (/* binding */ withPathFacts),
/* harmony export */   O9: () => (/* binding */ factsIfFalse),
/* harmony export */   Yv: () => (/* binding */ library),
/* harmony export */   aZ: () => (/* binding */ tainted),
/* harmony export */   dY: () => (/* binding */ constant),
/* harmony export */   fj: () => (/* binding */ join),
/* harmony export */   n0: () => (/* binding */ ANYTHING),
/* harmony export */   vR: () => (/* binding */ negated),
/* harmony export */   vs: () => (/* binding */ HOLE),
/* harmony export */   yL: () => (/* binding */ applyFacts),
/* harmony export */   yi: () => (/* binding */ constantOf)
/* harmony export */ });
/* harmony import */ var _taint_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(83418);
// What the engine knows about a value. Values never change; cells do.

const HOLE = '\0';
const ANYTHING = { taints: _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TAINTS */ .Mc };
const MAX_CHOICES = 8;
const constant = (value) => ({ taints: _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TAINTS */ .Mc, constants: [value] });
const tainted = (taints) => (taints.length === 0 ? ANYTHING : { taints });
const library = (name) => ({ taints: _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TAINTS */ .Mc, name });
/** The one constant that it is, if so. */
const constantOf = (value) => value?.constants?.length === 1 ? value.constants[0] : undefined;
const shapeOf = (value) => value?.text ?? (value?.constants ? String(value.constants.find((one) => one !== null && one !== '') ?? '') : HOLE);
function truthOf(value) {
    if (value.truthy !== undefined || !value.constants)
        return value.truthy;
    return value.constants.every(Boolean) ? true : value.constants.some(Boolean) ? undefined : false;
}
/** What is established when the value turns out false or empty: a URL that has no host stays on this site. */
const factsIfFalse = ({ taints, ifFalse }) => taints.some(({ hostOf }) => hostOf)
    ? (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .bothFacts */ .nz)(ifFalse, (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .factsAbout */ .T9)(taints.filter(({ hostOf }) => hostOf), _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .URL_FLAWS */ .SR))
    : ifFalse;
const negated = (value) => {
    const truth = truthOf(value);
    const constants = truth === undefined ? undefined : [!truth];
    return { taints: _taint_js__WEBPACK_IMPORTED_MODULE_0__/* .NO_TAINTS */ .Mc, constants, ifTrue: factsIfFalse(value), ifFalse: value.ifTrue };
};
/** The value, given what checks have established. */
function applyFacts(facts, value) {
    if (facts.size === 0 || value.taints.length === 0)
        return value;
    const taints = (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .cleaned */ .L0)(value.taints, (taint) => (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .knownSafe */ .JC)(facts, taint));
    return taints === value.taints ? value : { ...value, taints };
}
/** Attaches a branch's facts to its result, so that a later test of the result, as in `if (ok)`, restores them. */
const withPathFacts = (facts, value) => ({
    ...applyFacts(facts, value),
    ifTrue: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .bothFacts */ .nz)(facts, value.ifTrue),
    ifFalse: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .bothFacts */ .nz)(facts, value.ifFalse),
});
function either(a, b) {
    if (!a || !b || a === b)
        return a ?? b;
    const added = a.length < MAX_CHOICES ? b.filter((one) => !a.includes(one)) : [];
    return added.length === 0 ? a : a.concat(added).slice(0, MAX_CHOICES);
}
function join(a, b) {
    if (a === b)
        return a;
    const truthA = truthOf(a);
    const truthB = truthOf(b);
    const constants = a.constants && b.constants && either(a.constants, b.constants);
    const given = (truth, ofA, ofB) => truthA === !truth ? ofB : truthB === !truth ? ofA : ofA && ofB && (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .sharedFacts */ .TA)(ofA, ofB);
    const typed = a.type || a.module ? a : b;
    const shape = a.text ?? b.text ?? (a.constants && !constants ? shapeOf(a) : undefined);
    return {
        taints: (0,_taint_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeTaints */ .A4)(a.taints, b.taints),
        constants: constants && constants.length < MAX_CHOICES ? constants : undefined,
        text: a.text ?? b.text ?? (shape && shape.length > 12 ? shape : undefined),
        regex: a.regex ?? b.regex,
        truthy: truthA === truthB ? truthA : undefined,
        ifTrue: given(true, a.ifTrue, b.ifTrue),
        ifFalse: given(false, a.ifFalse, b.ifFalse),
        name: a.name ?? b.name,
        type: typed.type,
        home: typed.home,
        module: typed.module,
        objects: either(a.objects, b.objects),
        closures: either(a.closures, b.closures),
        self: a.self ?? b.self,
        isClass: a.isClass ?? b.isClass,
        instanceOf: a.instanceOf ?? b.instanceOf,
        deferred: a.deferred && (b.deferred || b.constants) ? a.deferred : a.constants && b.deferred,
    };
}
const joinMaybe = (a, b) => a && b ? join(a, b) : (a ?? b);
const joinAll = (values) => (values.length === 0 ? ANYTHING : values.reduce(join));
function joinFields(a, b) {
    if (a === b)
        return a;
    const fields = new Map(a);
    b.forEach((value, key) => {
        const other = a.get(key);
        if (other !== value)
            fields.set(key, other ? join(other, value) : value);
    });
    return fields;
}
function joinContents(a, b) {
    if (a === b)
        return a;
    return {
        fields: joinFields(a.fields, b.fields),
        rest: joinMaybe(a.rest, b.rest),
        isList: a.isList,
        length: a.length === b.length ? a.length : undefined,
        built: joinMaybe(a.built, b.built),
    };
}


/***/ })

};
;