"use strict";
exports.id = 3028;
exports.ids = [3028];
exports.modules = {

/***/ 52208:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Y: () => (/* binding */ FLAWS)
/* harmony export */ });
const flaw = (name, title, cwe, severity, advice) => ({ name, title, cwe, severity, advice });
const FLAWS = [
    flaw('sql-injection', 'SQL injection', 89, 'critical', 'Pass values as bound parameters, and take table and column names from a fixed list.'),
    flaw('command-injection', 'Command injection', 78, 'critical', 'Run a fixed program with an array of arguments and no shell.'),
    flaw('code-injection', 'Code injection', 94, 'critical', 'Parse the input as data, or pass it to a fixed template or script as a variable.'),
    flaw('unsafe-deserialisation', 'Unsafe deserialisation', 502, 'critical', "Read a data-only format such as JSON, or use the library's safe loader."),
    flaw('path-traversal', 'Path traversal', 22, 'high', 'Keep only the base name, or resolve the path and check that it is still inside the folder.'),
    flaw('cross-site-scripting', 'Cross-site scripting', 79, 'high', 'Escape the value for HTML, or render it through a template that escapes.'),
    flaw('request-forgery', 'Server-side request forgery', 918, 'high', 'Fix the scheme and host in code, or check the host against a list of allowed ones.'),
    flaw('ldap-injection', 'LDAP injection', 90, 'high', "Escape the value with the library's filter encoder, or pass it as a filter argument."),
    flaw('xpath-injection', 'XPath injection', 643, 'high', 'Bind the value as an XPath variable.'),
    flaw('xml-external-entity', 'XML external entity injection', 611, 'high', 'Turn off document type declarations and external entities in the parser.'),
    flaw('open-redirect', 'Open redirect', 601, 'medium', 'Redirect only to paths on this site, or to hosts from a fixed list.'),
    flaw('weak-hash', 'Weak hash', 328, 'medium', 'Use SHA-256 or better; for passwords use Argon2, scrypt or bcrypt.'),
    flaw('weak-cipher', 'Weak cipher', 327, 'medium', 'Use an authenticated cipher such as AES-GCM or ChaCha20-Poly1305.'),
    flaw('weak-random', 'Weak random number', 330, 'medium', "Take secrets from the platform's cryptographic random generator."),
    flaw('disabled-tls-check', 'Disabled TLS check', 295, 'medium', 'Leave certificate checks on, and trust a private authority by adding its certificate.'),
    flaw('insecure-cookie', 'Insecure cookie', 614, 'low', 'Set the Secure flag, so that the cookie travels only over HTTPS.'),
    flaw('trust-boundary', 'Unchecked input in the session', 501, 'low', 'Validate the value before storing it where other code will trust it.'),
    flaw('nosql-injection', 'NoSQL injection', 943, 'high', 'Convert the value to a string, or compare it with `$eq`.'),
    flaw('option-injection', 'Option injection', 88, 'high', 'Put `--` before the value, or refuse one that starts with `-`.'),
    flaw('prototype-pollution', 'Prototype pollution', 1321, 'high', 'Use a `Map`, or refuse the keys `__proto__` and `constructor`.'),
];


/***/ }),

/***/ 60754:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ COLLECTIONS),
/* harmony export */   IP: () => (/* binding */ addItems),
/* harmony export */   Vp: () => (/* binding */ joinItems),
/* harmony export */   ec: () => (/* binding */ callsLater),
/* harmony export */   yJ: () => (/* binding */ put)
/* harmony export */ });
/* harmony import */ var _engine_assign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40113);
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9349);
/* harmony import */ var _engine_members_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(14141);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(41358);
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_13__ = __webpack_require__(36556);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(69774);
/* harmony import */ var _values_operators_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(63063);
/* harmony import */ var _values_scope_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(14326);
/* harmony import */ var _values_state_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(42203);
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(18628);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(44119);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(15309);
/* harmony import */ var _operands_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(93965);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_14__ = __webpack_require__(76317);
// Lists, maps, string builders and callbacks, under the names that the languages give them.















const isData = (value) => value !== undefined && (value.objects !== undefined || value.taints.length > 0);
const onData = (effect) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_11__/* .only */ .j6)((use) => isData((0,_operands_js__WEBPACK_IMPORTED_MODULE_12__/* .subjectOf */ .et)(use).subject), effect);
const receiverOf = ({ run, scope, object, receiver = _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0 }, fresh = _values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .newObject */ .dV) => (0,_engine_assign_js__WEBPACK_IMPORTED_MODULE_0__/* .objectAt */ .lJ)(run, scope, object, receiver, fresh);
/** A section and an option, as configuration parsers take them, make one key. */
const keyOf = (parts) => (parts.length === 1 ? (parts[0] ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0) : (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_8__/* .concatenate */ .u1)(parts));
const get = (use) => {
    const { run, scope, receiver = _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0, args, at } = use;
    const [key, other] = args;
    if (!key)
        return isData(receiver) ? (receiver.objects ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)(receiver) : receiver) : undefined;
    if (!isData(receiver) &&
        (key.taints.length === 0 || !/^[^()]*[A-Z_]{4}$|\b(?:Map|map)\b/.test(`${receiver.type ?? receiver.name}`)))
        return undefined;
    const sectioned = other && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .ownField */ .hQ)(receiver, String((0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .constantOf */ .yi)(keyOf([key, other]))));
    if (sectioned)
        return sectioned;
    const found = (0,_engine_members_js__WEBPACK_IMPORTED_MODULE_2__/* .readIndex */ .v)(run, scope, receiver, key, at);
    if (/^(?:int|float)$/.test((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .ownField */ .hQ)(args.at(-1), 'type')?.name ?? ''))
        return _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0;
    const isPresent = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .ownField */ .hQ)(receiver, String((0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .constantOf */ .yi)(key))) !== undefined;
    return other && !isPresent && !other.closures ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .join */ .fj)(found, other) : found;
};
const put = (use) => {
    const value = use.args.at(-1);
    if (use.args.length < 2 || !value || (!use.receiver?.objects && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .deepTaints */ .oU)(value).length === 0))
        return undefined;
    const receiver = receiverOf(use);
    (0,_engine_assign_js__WEBPACK_IMPORTED_MODULE_0__/* .store */ .M_)(use.run, receiver, keyOf(use.args.slice(0, -1)), value);
    return receiver;
};
function reorder(use, edit) {
    const { receiver = _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0 } = use;
    if (receiver.objects?.length !== 1 || (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .contentsOf */ .KD)(receiver)[0]?.length === undefined)
        return undefined;
    const items = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(receiver);
    const result = edit(items);
    (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .updateContents */ .gc)(use.run.state, receiver, () => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listContents */ .HI)(items));
    return result ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0;
}
const addText = (use) => {
    const before = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .asString */ .oJ)(use.receiver ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0);
    const receiver = receiverOf(use);
    if (use.object && use.args[0])
        (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_3__/* .checkSecretName */ .aM)(use.run, use.scope, (0,_ir_js__WEBPACK_IMPORTED_MODULE_13__/* .lastName */ .U)(use.object), use.args[0]);
    (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .updateContents */ .gc)(use.run.state, receiver, (contents) => ({
        ...contents,
        built: (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_8__/* .concatenate */ .u1)([contents.built ?? { ...before, objects: undefined }, ...use.args]),
    }));
    return receiver;
};
const addItems = (use) => {
    const { receiver: before, name, args } = use;
    const isText = before?.constants ?? before?.text ?? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .contentsOf */ .KD)(before)[0]?.built ?? /Buil|Buff|Writer/.test(before?.type ?? '');
    if (isText)
        return addText(use);
    if (!before?.objects && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOfAll */ .ao)(args).length === 0)
        return undefined;
    const receiver = receiverOf(use, () => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0));
    const items = /All$|^extend|^args$/.test(name)
        ? args.flatMap((arg) => ((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(arg) ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(arg) : [(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)(arg)]))
        : args;
    (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .updateContents */ .gc)(use.run.state, receiver, (contents) => items.reduce(_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .withItem */ .mp, contents));
    return receiver;
};
const insert = (use) => {
    const [first, second] = use.args;
    const position = second ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .constantOf */ .yi)(first) : 0;
    if (!(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(use.receiver) && second)
        return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .contentsOf */ .KD)(use.receiver)[0]?.built ? addText(use) : put(use);
    const moved = typeof position === 'number'
        ? reorder(use, (items) => void items.splice(position, 0, second ?? first ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0))
        : undefined;
    return moved ?? addItems(use);
};
const remove = (usual) => (use) => {
    const position = use.args[0] ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .constantOf */ .yi)(use.args[0]) : usual;
    if (typeof position === 'number')
        return reorder(use, (items) => items.splice(position, 1)[0]) ?? get({ ...use, args: [] });
    const found = get(use);
    if (typeof position === 'string' && use.receiver && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .stored */ .su)(use.receiver, position))
        (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .updateContents */ .gc)(use.run.state, use.receiver, (contents) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .withField */ .ZH)(contents, position, _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0));
    return found;
};
const mergeInto = (use) => {
    const { subject, rest } = (0,_operands_js__WEBPACK_IMPORTED_MODULE_12__/* .subjectOf */ .et)(use);
    if (!subject.objects || (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(subject))
        return undefined;
    for (const other of rest)
        (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .updateContents */ .gc)(use.run.state, subject, (contents) => {
            const merged = { ...contents, fields: new Map([...contents.fields, ...((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .contentsOf */ .KD)(other)[0]?.fields ?? [])]) };
            return other.taints.length > 0 ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .withField */ .ZH)(merged, undefined, (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)(other)) : merged;
        });
    return subject;
};
const entries = (use) => {
    const { subject } = (0,_operands_js__WEBPACK_IMPORTED_MODULE_12__/* .subjectOf */ .et)(use);
    const item = subject.objects ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)(subject) : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .tainted */ .aZ)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_9__/* .partOf */ .BU)(subject.taints, '#item'));
    const isSequence = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(subject) || use.scope.module.unit.language === 'go';
    return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .newList */ .V8)([(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(subject) ? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0 : (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyKey */ .S4)(subject), isSequence ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)(subject) : item]));
};
/** Calls the function that an argument names, which may be a library's. */
function callArgument({ run, scope, at, node }, callee, values) {
    const inner = (0,_values_scope_js__WEBPACK_IMPORTED_MODULE_6__/* .innerScope */ .pq)(scope, 'block');
    const args = values.map((value, position) => {
        inner.cells.set(`#${position}`, (0,_values_state_js__WEBPACK_IMPORTED_MODULE_7__/* .newCell */ .No)(value));
        return { kind: 'name', name: `#${position}`, at };
    });
    return run.evaluate(run, inner, { kind: 'call', callee, args, at, end: node?.end ?? at });
}
const namesFunction = (node, value) => (node?.kind === 'name' || node?.kind === 'member') && (value?.closures ?? value?.name) !== undefined && !isData(value);
/** What a library's function gives for an item, where it is passed by name: `map(html.escape, …)`, `String::trim`. */
function byName(use, item) {
    const callee = use.node?.args[0];
    if (callee?.kind === 'member' && callee.name.startsWith('equals'))
        return callArgument(use, callee, [item]);
    if (!namesFunction(callee, use.args[0]))
        return undefined;
    return /^get[A-Z]|^Boolean$/.test(callee.name) ? item : callArgument(use, callee, [item]);
}
/** A thread, a pool or a queue calls the function at this position with the arguments after it. */
const callsLater = (position) => (use) => {
    const [callee, args] = [use.node?.args[position], use.args.slice(position + 1)];
    return namesFunction(callee, use.args[position]) && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .taintsOfAll */ .ao)(args).length > 0
        ? callArgument(use, callee, args)
        : undefined;
};
/** Calls the callback with an item, and makes the call's result from the item and the callback's. */
const iterating = (finish) => (use) => {
    const callback = use.args.find((arg) => arg.closures);
    const whole = use.receiver && use.receiver.module === undefined ? use.receiver : (use.args.find(isData) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0);
    const item = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)(whole);
    if (!callback)
        return isData(whole) || use.name.endsWith('Match') ? finish(item, byName(use, item) ?? item, whole) : undefined;
    const language = use.scope.module.unit.language;
    const takesPair = callback.closures?.[0]?.node.parameters.length === 2 &&
        /ruby|java$/.test(language) &&
        !(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(whole) &&
        !/index|object/.test(use.name);
    const args = /^(?:reduce|inject|fold)$/.test(use.name)
        ? [_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0, item]
        : takesPair
            ? [(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyKey */ .S4)(whole), item]
            : [item];
    return finish(item, (0,_engine_library_js__WEBPACK_IMPORTED_MODULE_1__/* .callBack */ .s4)(use, callback, args), whole);
};
const kept = (item, given) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .applyFacts */ .yL)(given.ifTrue ?? _values_taint_js__WEBPACK_IMPORTED_MODULE_9__/* .NO_FACTS */ .Kj, item);
/** If no item was chosen, the test failed for each. */
const chosen = (items, given) => ({ ...items, ifFalse: given.ifFalse });
const continues = (use) => {
    const [callback] = use.args.filter((arg) => arg.closures);
    return callback && (0,_engine_library_js__WEBPACK_IMPORTED_MODULE_1__/* .callBack */ .s4)(use, callback, [use.receiver ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0]);
};
const joinItems = (use) => {
    const all = [use.receiver ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0, ...use.args];
    const keyed = use.scope.module.unit.language === 'python' && use.args.find((one) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .ownField */ .hQ)(one, _values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .KEYS */ .Rk));
    const items = all.find(_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv) ?? (keyed ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyKey */ .S4)(keyed) : all.find((one) => one.taints.length > 0));
    if (!items)
        return undefined;
    const separator = all.find((one) => one !== items && one.constants) ?? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .constant */ .dY)('');
    return (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_8__/* .concatenate */ .u1)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(items).flatMap((item, at) => (at === 0 ? [item] : [separator, item])));
};
const COLLECTIONS = [
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_14__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_14__/* .METHOD */ .Mx, {
        'get Get getAll getlist getall get_all getFirst getOrDefault fetch dig at getString getProperty require getone': get,
        'set Set put putIfAbsent setdefault setProperty store': put,
        'push append appendleft << addAll addLast offer extend push_back': addItems,
        'add Add': (use) => (use.args.length === 2 ? insert(use) : addItems(use)),
        'push_str WriteString write_str': addText,
        'insert unshift addFirst prepend': insert,
        'pop removeLast pollLast': onData(remove(-1)),
        'shift poll popleft remove removeFirst delete': onData(remove(0)),
        'clear Reset': (use) => reorder(use, (items) => void items.splice(0)),
        'update putAll merge merge! assign': mergeInto,
        'first last next nextElement peek sample': onData((use) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)(use.receiver ?? _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0)),
        getKey: onData(({ receiver }) => (receiver && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(receiver) ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(receiver)[0] : receiver)),
        getValue: onData(({ receiver }) => (receiver && (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(receiver) ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)(receiver)[1] : receiver)),
        'forEach each each_pair each_value each_with_index each_with_object for_each ifPresent': iterating((_item, _given, whole) => whole),
        'flatMap flat_map filter_map reduce inject fold transform_values': iterating((_item, given) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)(given.objects ? given : (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(given)))),
        'select keep_if': (0,_effects_js__WEBPACK_IMPORTED_MODULE_11__/* .only */ .j6)(({ args }) => args.some((arg) => arg.closures), iterating((item, given) => chosen((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(kept(item, given)), given))),
        reject: iterating((item, given) => chosen((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(kept(item, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .negated */ .vR)(given))), (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .negated */ .vR)(given))),
        'find detect': (0,_effects_js__WEBPACK_IMPORTED_MODULE_11__/* .only */ .j6)(({ args }) => args.some((arg) => arg.closures), iterating((item, given) => ({ ...kept(item, given), ifTrue: given.ifTrue, ifFalse: given.ifFalse }))),
        'every all? allMatch all': (0,_effects_js__WEBPACK_IMPORTED_MODULE_11__/* .only */ .j6)(({ args }) => args.length > 0, iterating((_item, given) => (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_5__/* .test */ .t6)(given.ifTrue))),
        'is_some_and is_ok_and': iterating((_item, given) => (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_5__/* .test */ .t6)(given.ifTrue)),
        'some any? anyMatch any': iterating((item, given, whole) => (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_5__/* .test */ .t6)(given.ifTrue, (given === item ? whole : given).ifFalse)),
        'none? noneMatch': iterating((_item, given) => (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_5__/* .test */ .t6)(given.ifFalse, given.ifTrue)),
        'then and_then thenApply thenAccept tap yield_self': continues,
        'unwrap_or orElse unwrap_or_else orElseGet': ({ receiver = _values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .ANYTHING */ .n0, args }) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .joinAll */ .If)([
            receiver.objects && !receiver.instanceOf ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)(receiver) : receiver,
            ...args.filter((arg) => !arg.closures),
        ]),
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_14__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_14__/* .ANY */ .x4, {
        'map collect': (use) => {
            // An optional value and a string are mapped whole; only a collection gives a list.
            const isWhole = /rust|java$/.test(use.scope.module.unit.language) && !use.receiver?.objects;
            return iterating((_item, given) => (isWhole ? given : (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(given)))(use);
        },
        filter: iterating((item, given, whole) => chosen(whole.objects ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(kept(item, given)) : kept(item, given), given)),
        'keys keySet names': onData((use) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyKey */ .S4)((0,_operands_js__WEBPACK_IMPORTED_MODULE_12__/* .subjectOf */ .et)(use).subject))),
        'values values_at': onData((use) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)((0,_operands_js__WEBPACK_IMPORTED_MODULE_12__/* .subjectOf */ .et)(use).subject))),
        'entries items entrySet enumerate lists': onData(entries),
        'iter into_iter iterator stream toList toArray to_a to_vec to_h to_hash to_dict to_unsafe_h dict list tuple copy clone cloned copied dup freeze frozenset compact uniq flatten flat permit findFirst findAny unmodifiableList unmodifiableSet unmodifiableMap': onData(_effects_js__WEBPACK_IMPORTED_MODULE_11__/* .same */ .FB),
        'sort sorted reverse reversed toSorted': onData((use) => {
            const { subject } = (0,_operands_js__WEBPACK_IMPORTED_MODULE_12__/* .subjectOf */ .et)(use);
            return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(subject) ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .anyItem */ .Ym)(subject)) : subject;
        }),
        concat: (use) => {
            const { subject, rest } = (0,_operands_js__WEBPACK_IMPORTED_MODULE_12__/* .subjectOf */ .et)(use);
            if ((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(subject) && rest.length === 0 && use.scope.module.unit.language === 'rust')
                return joinItems(use);
            return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .isList */ .Lv)(subject) ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .newList */ .V8)([subject, ...rest].flatMap(_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .itemsOf */ .S3)) : (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_8__/* .concatenate */ .u1)([subject, ...rest]);
        },
        'join Join': joinItems,
        'fromEntries zip': (use) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_10__/* .tainted */ .aZ)(use.args.map((arg) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_4__/* .deepTaints */ .oU)(arg)).reduce(_values_taint_js__WEBPACK_IMPORTED_MODULE_9__/* .mergeTaints */ .A4, [])),
    }),
];


/***/ }),

/***/ 53913:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   D: () => (/* binding */ program),
/* harmony export */   G: () => (/* binding */ command)
/* harmony export */ });
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(69774);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(44119);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(15309);
/* harmony import */ var _operands_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(93965);
/* harmony import */ var _sinks_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(62967);
// The sinks that run a program: its name, a shell's script, and arguments that can be options.





const SHELL = /(?:^|[/\\])(?:sh|bash|zsh|dash|ksh|ash|fish|cmd|powershell|pwsh)(?:\.exe)?$/i;
const INTERPRETER = /(?:^|[/\\])(?:python[\d.]*|node|ruby|perl|php)$/;
const SCRIPT_FLAG = /^(?:-[a-z]*c|\/[ck]|-command)$/i;
const spelt = (value, pattern) => value.constants?.some((one) => pattern.test(String(one))) ?? false;
/** In an array of arguments, input is a flaw only as the program, or as the script that a shell is given. */
function dangerousArguments(given) {
    const [program, ...rest] = given.flatMap(_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3);
    if (!program)
        return [];
    const isShell = spelt(program, SHELL) || ((0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .shapeOf */ .F5)(program) === _values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .HOLE */ .vs && program.taints.length === 0);
    const flag = rest.findIndex((arg) => (isShell && spelt(arg, SCRIPT_FLAG)) || (spelt(program, INTERPRETER) && spelt(arg, /^-[cer]$/)));
    // A POSIX shell takes one script; what follows are its parameters. Windows joins all that follows.
    const script = flag < 0 ? [] : rest.slice(flag + 1, spelt(program, /cmd|powershell|pwsh/i) ? undefined : flag + 2);
    return [...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .deepTaints */ .oU)(program).filter(({ kind }) => kind === 'input'), ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .taintsOfAll */ .ao)(script)];
}
/** Programs with an option that runs a command or writes a file. */
const TAKES_DANGEROUS_OPTIONS = /(?:^|[/\\])(?:git|hg|svn|ssh|scp|rsync|curl|wget|tar|zip|find|rg|sendmail|yt-dlp|youtube-dl)$/;
/** Input that starts an argument before any `--` can be an option. After an option, it is taken as that option's value. */
function optionArguments(given) {
    const [program, ...rest] = given.flatMap(_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .itemsOf */ .S3);
    if (!program || !spelt(program, TAKES_DANGEROUS_OPTIONS))
        return [];
    const end = rest.findIndex((arg) => spelt(arg, /^--(?:end-of-options)?$/));
    return rest
        .slice(0, end < 0 ? undefined : end)
        .filter((arg, at) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .shapeOf */ .F5)(arg).startsWith(_values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .HOLE */ .vs) &&
        !spelt(rest[at - 1] ?? _values_value_js__WEBPACK_IMPORTED_MODULE_1__/* .ANYTHING */ .n0, /^-[a-zA-Z]$|^--(?:branch|message|author|grep|url|output|data|header)$/))
        .flatMap(({ taints }) => taints.filter(({ isNormalised }) => !isNormalised));
}
const runs = (argumentsOf, usesShell = () => false) => (use) => {
    const given = argumentsOf(use);
    if (usesShell(use))
        return (0,_sinks_js__WEBPACK_IMPORTED_MODULE_4__/* .reaches */ .O6)('command-injection', () => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .taintsOfAll */ .ao)(given))(use);
    (0,_sinks_js__WEBPACK_IMPORTED_MODULE_4__/* .reaches */ .O6)('option-injection', () => optionArguments(given))(use);
    return (0,_sinks_js__WEBPACK_IMPORTED_MODULE_4__/* .reaches */ .O6)('command-injection', () => dangerousArguments(given))(use);
};
const command = (argumentsOf) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .notable */ .gE)(runs(argumentsOf));
/** Runs a program with an array of arguments, unless the condition says that a shell reads them. */
const program = (usesShell) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_2__/* .notable */ .gE)(runs((use) => (0,_operands_js__WEBPACK_IMPORTED_MODULE_3__/* .positional */ .n8)(use).filter((arg) => !arg.objects || (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .isList */ .Lv)(arg) || (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_0__/* .asString */ .oJ)(arg) !== arg), usesShell));


/***/ }),

/***/ 37237:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Cg: () => (/* binding */ inFileWith),
/* harmony export */   EY: () => (/* binding */ inFunctionWith),
/* harmony export */   NJ: () => (/* binding */ unless),
/* harmony export */   Ns: () => (/* binding */ codeMatches),
/* harmony export */   VY: () => (/* binding */ hasSetting),
/* harmony export */   WP: () => (/* binding */ both),
/* harmony export */   is: () => (/* binding */ is),
/* harmony export */   tV: () => (/* binding */ textMatches)
/* harmony export */ });
/* harmony import */ var _operands_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93965);
// The conditions under which a rule applies to a call.

const is = (pick, ...values) => (use) => (0,_operands_js__WEBPACK_IMPORTED_MODULE_0__/* .picked */ .Ng)(use, pick)?.constants?.every((one) => values.includes(one)) ?? false;
/** The argument's text, or the library constant that it is, fits the pattern. */
const textMatches = (pick, pattern) => (use) => {
    const value = (0,_operands_js__WEBPACK_IMPORTED_MODULE_0__/* .picked */ .Ng)(use, pick);
    return (value !== undefined &&
        (value.constants?.map(String) ?? [value.text ?? value.name ?? '']).some((text) => pattern.test(text)));
};
/** The code of the call itself fits the pattern. */
const codeMatches = (pattern) => ({ scope, node, span }) => pattern.test(scope.module.unit.text.slice((node ?? span)?.at ?? 0, (node ?? span)?.end ?? 0));
/** The code of the function around the call fits the pattern. */
const inFunctionWith = (pattern) => ({ scope, run }) => pattern.test(scope.module.unit.text.slice(run.frame.node?.at, run.frame.node?.end));
/** The file's text fits the pattern, as where it imports a framework. */
const inFileWith = (pattern) => ({ scope }) => scope.module.unit.has(pattern);
const both = (...conditions) => (use) => conditions.every((condition) => condition(use));
const unless = (condition) => (use) => !condition(use);
const hasSetting = (name) => ({ run }) => run.settings.has(name);


/***/ }),

/***/ 15309:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Z: () => (/* binding */ gives),
/* harmony export */   BE: () => (/* binding */ normalisesPath),
/* harmony export */   Bt: () => (/* binding */ chains),
/* harmony export */   Cj: () => (/* binding */ listsArguments),
/* harmony export */   Eq: () => (/* binding */ alsoRead),
/* harmony export */   FB: () => (/* binding */ same),
/* harmony export */   GS: () => (/* binding */ fill),
/* harmony export */   Is: () => (/* binding */ harmless),
/* harmony export */   LN: () => (/* binding */ joinsPath),
/* harmony export */   MB: () => (/* binding */ entryName),
/* harmony export */   O4: () => (/* binding */ ownPath),
/* harmony export */   Rm: () => (/* binding */ converts),
/* harmony export */   Sx: () => (/* binding */ firstArgument),
/* harmony export */   TQ: () => (/* binding */ makesObject),
/* harmony export */   Tj: () => (/* binding */ sources),
/* harmony export */   V2: () => (/* binding */ failure),
/* harmony export */   VP: () => (/* binding */ provesSafe),
/* harmony export */   WE: () => (/* binding */ passes),
/* harmony export */   Xj: () => (/* binding */ ownAddress),
/* harmony export */   YR: () => (/* binding */ makesList),
/* harmony export */   _I: () => (/* binding */ cuts),
/* harmony export */   cD: () => (/* binding */ sets),
/* harmony export */   co: () => (/* binding */ exits),
/* harmony export */   gE: () => (/* binding */ notable),
/* harmony export */   hT: () => (/* binding */ cleans),
/* harmony export */   j6: () => (/* binding */ only),
/* harmony export */   kU: () => (/* binding */ incidental),
/* harmony export */   kv: () => (/* binding */ asserts),
/* harmony export */   l0: () => (/* binding */ keeps),
/* harmony export */   nI: () => (/* binding */ makesBuilder),
/* harmony export */   s6: () => (/* binding */ nothing),
/* harmony export */   sP: () => (/* binding */ source),
/* harmony export */   tO: () => (/* binding */ fills),
/* harmony export */   vI: () => (/* binding */ fillsWithInput),
/* harmony export */   yT: () => (/* binding */ random)
/* harmony export */ });
/* harmony import */ var _engine_assign_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(40113);
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(9349);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(41358);
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36556);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(69774);
/* harmony import */ var _values_operators_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(63063);
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18628);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44119);
/* harmony import */ var _operands_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93965);
// The effects from which the tables are made, apart from sinks.










/** Marks a call that can be a flaw without request input, so that a file which names it is parsed. */
const notable = (effect) => Object.assign(effect, { notable: true });
/** For a name that is too common to be a reason to read a file. */
const incidental = (effect) => (use) => effect(use);
const alsoRead = (effect) => Object.assign((use) => effect(use), { reads: true });
const only = (condition, effect) => Object.assign((use) => (condition(use) ? effect(use) : undefined), {
    notable: effect.notable,
    reads: effect.reads,
});
const sets = (name) => ({ run }) => {
    run.settings.add(name);
    return undefined;
};
function input(use, more) {
    const key = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(use.args[0]);
    const path = (0,_engine_library_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOfUse */ .gE)(use)
        .replace(/^.*[/?]|\(\)/g, '')
        .split('.')
        .slice(-2)
        .join('.');
    const isKeyed = typeof key === 'string';
    const name = isKeyed ? `${path}.${key}` : path;
    return (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_2__/* .inputAt */ .MU)(use.run, use.scope.module.unit, use.at, name, { ...more, isCollection: more.isCollection && !isKeyed });
}
const sourceOf = (more) => Object.assign((use) => input(use, more), { reads: true });
const source = sourceOf({});
/** A collection of inputs, such as the query string once parsed. */
const sources = sourceOf({ isCollection: true });
/** The request's own address, which names this site. */
const ownAddress = sourceOf({ safe: _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .URL_FLAWS */ .SR });
/** The path part of it, from which servers have already removed `..`. */
const ownPath = sourceOf({ safe: _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .URL_FLAWS */ .SR | (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .flawBits */ .ZH)('path-traversal') });
/** An archive's author chooses its entries' names. Only their use as a path is reported. */
const entryName = sourceOf({ safe: _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERY_FLAW */ .B5 & ~(0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .flawBits */ .ZH)('path-traversal') });
/** Stores something in the variable that an argument points to. */
function fill(use, position, value) {
    const target = use.node?.args.at(position);
    const before = use.args.at(position);
    if (!target || !before)
        return;
    (0,_engine_assign_js__WEBPACK_IMPORTED_MODULE_0__/* .bind */ .oI)(use.run, use.scope, target, {
        ...before,
        constants: undefined,
        taints: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .mergeTaints */ .A4)(before.taints, value.taints),
    });
    // A parameter stands for the caller's variable.
    if (use.run.frame.node?.parameters.some((one) => (0,_ir_js__WEBPACK_IMPORTED_MODULE_9__/* .lastName */ .U)(one.target) === (0,_ir_js__WEBPACK_IMPORTED_MODULE_9__/* .lastName */ .U)(target)))
        (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .updateContents */ .gc)(use.run.state, before, (contents) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .withField */ .ZH)(contents, _values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .FILLED */ .DD, value));
}
const fillsWithInput = (position) => (use) => {
    fill(use, position, input(use, { isCollection: true }));
    return _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0;
};
/** Decodes the receiver and the other arguments into one argument. */
const fills = (position) => (use) => {
    fill(use, position, (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .tainted */ .aZ)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOfAll */ .ao)((0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .operands */ .bw)(use))));
    return _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0;
};
const result = (use, taints) => ({ taints, name: `${(0,_engine_library_js__WEBPACK_IMPORTED_MODULE_1__/* .pathOfUse */ .gE)(use)}()` });
/** The result is made of the receiver and the arguments. */
const passes = (use) => result(use, (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOfAll */ .ao)((0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .operands */ .bw)(use)));
/** The result is the subject, in another form. */
const keeps = (use) => {
    const subject = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .asString */ .oJ)((0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .subjectOf */ .et)(use).subject);
    const shape = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(subject);
    return { ...subject, constants: undefined, module: undefined, text: shape === _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .HOLE */ .vs ? undefined : shape };
};
const same = (use) => (0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .subjectOf */ .et)(use).subject;
/** The result is cut out of the subject, so that a check of it says nothing of the rest. */
const cuts = (use) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .tainted */ .aZ)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .partOf */ .BU)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOfAll */ .ao)([(0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .subjectOf */ .et)(use).subject]), `#${use.name}${use.args.map(_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi).join('').replaceAll('.', '')}`));
const cleans = (...flaws) => (use) => result(use, (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .cleaned */ .L0)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .partOf */ .BU)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOfAll */ .ao)((0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .operands */ .bw)(use)), `#${use.name}`), () => (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .flawBits */ .ZH)(...flaws)));
/** The result cannot carry an attack of any kind. */
const harmless = (use) => {
    const taints = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOfAll */ .ao)((0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .operands */ .bw)(use));
    return result(use, (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .cleaned */ .L0)(taints, () => _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERY_FLAW */ .B5));
};
/** A conversion that shows, by succeeding, that its subject is harmless too. */
const converts = (failure) => (use) => {
    const facts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .factsAbout */ .T9)((0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .subjectOf */ .et)(use).subject.taints, _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERY_FLAW */ .B5);
    if (failure === 'throws')
        use.run.state.facts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .bothFacts */ .nz)(use.run.state.facts, facts);
    return { ...(harmless(use) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0), ifTrue: facts };
};
/** A true result shows that the subject cannot cause these flaws, or with none named, any flaw. */
const provesSafe = (...flaws) => (use) => (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_4__/* .test */ .t6)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .bothFacts */ .nz)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .factsAbout */ .T9)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOfAll */ .ao)((0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .operands */ .bw)(use)), flaws.length > 0 ? (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .flawBits */ .ZH)(...flaws) : _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERY_FLAW */ .B5), use.args[0]?.ifTrue));
/** Throws unless its first argument is true. */
const asserts = ({ run, args }) => {
    run.state.facts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .bothFacts */ .nz)(run.state.facts, args[0]?.ifTrue);
    return _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0;
};
const joined = (use) => (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_5__/* .concatenate */ .u1)((0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .operands */ .bw)(use)
    .filter((one) => one.module === undefined && !one.closures)
    .flatMap((one, at) => (at > 0 ? [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY)('/'), one] : [one])));
const joinsPath = (use) => result(use, joined(use).taints.map((taint) => ({ ...taint, isNormalised: false })));
const normalisesPath = (use) => result(use, joined(use).taints.map((taint) => ({ ...taint, isNormalised: true })));
const exits = ({ run }) => {
    run.state.ended = true;
    return _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0;
};
const nothing = () => _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0;
const firstArgument = ({ args }) => args[0];
const chains = ({ receiver }) => receiver;
const gives = (name) => () => ({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0, name });
const failure = () => ({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0, truthy: true });
const makesObject = (use) => ({ ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newObject */ .dV)(), ...result(use, (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOfAll */ .ao)(use.args)) });
const makesList = (use) => use.args[0]?.objects ? use.args[0] : { ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newList */ .V8)([]), taints: (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .taintsOfAll */ .ao)(use.args) };
const listsArguments = ({ args }) => (args.length === 1 && args[0]?.objects ? args[0] : (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newList */ .V8)(args));
const makesBuilder = ({ args: [first] }) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .newObject */ .dV)({
    fields: new Map(),
    built: first && typeof (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(first) !== 'number' ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_3__/* .asString */ .oJ)(first) : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY)(''),
});
const random = notable((use) => {
    const { unit } = use.scope.module;
    const step = { unit, at: use.at, note: `predictable number from ${use.name}` };
    const drawn = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .tainted */ .aZ)([{ kind: 'random', key: `random${use.at}`, source: use.name, safe: 0, step }]);
    if (/^(nextBytes|Read|fill_bytes)$/.test(use.name))
        fill(use, 0, drawn);
    return drawn;
});


/***/ }),

/***/ 93965:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ng: () => (/* binding */ picked),
/* harmony export */   bw: () => (/* binding */ operands),
/* harmony export */   et: () => (/* binding */ subjectOf),
/* harmony export */   iu: () => (/* binding */ RECEIVER),
/* harmony export */   n8: () => (/* binding */ positional),
/* harmony export */   uK: () => (/* binding */ option)
/* harmony export */ });
/* harmony import */ var _engine_functions_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(2051);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(69774);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(44119);
// How a rule picks the receiver and the arguments of a call.



const RECEIVER = '(receiver)';
const positional = ({ args }) => args.filter((arg) => arg.name !== _engine_functions_js__WEBPACK_IMPORTED_MODULE_0__/* .KEYWORDS */ .d6 && !arg.closures);
/** The entry of that name in a keyword argument or an options object. */
const option = (use, name) => use.args.map((arg) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_1__/* .ownField */ .hQ)(arg, name)).find(Boolean);
function picked(use, pick) {
    if (pick === RECEIVER)
        return use.receiver;
    return typeof pick === 'number' ? positional(use).at(pick) : option(use, pick);
}
const operands = (use) => (use.receiver ? [use.receiver, ...use.args] : use.args);
/** What a string method works on: its receiver, or the first argument where it is a module's function. */
function subjectOf(use) {
    const { receiver, args } = use;
    const isMethod = receiver &&
        (receiver.taints.length > 0 || receiver.objects || receiver.constants || receiver.text || receiver.regex);
    const isStatic = !receiver ||
        receiver.module !== undefined ||
        /^(?:[a-z.]+\.)?[A-Z]\w*[a-z]$|^(?:_|str|char)$/.test(receiver.name ?? '');
    return isMethod || !isStatic
        ? { subject: receiver ?? _values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, rest: args }
        : { subject: args[0] ?? _values_value_js__WEBPACK_IMPORTED_MODULE_2__/* .ANYTHING */ .n0, rest: args.slice(1) };
}


/***/ }),

/***/ 62967:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $F: () => (/* binding */ weakHash),
/* harmony export */   $v: () => (/* binding */ mongoFilter),
/* harmony export */   Bk: () => (/* binding */ builtSql),
/* harmony export */   D0: () => (/* binding */ bareCookie),
/* harmony export */   Dt: () => (/* binding */ existenceCheck),
/* harmony export */   FQ: () => (/* binding */ evidentHtml),
/* harmony export */   IM: () => (/* binding */ contentType),
/* harmony export */   Ks: () => (/* binding */ htmlFrom),
/* harmony export */   Lt: () => (/* binding */ MARKUP),
/* harmony export */   ME: () => (/* binding */ formattedHtml),
/* harmony export */   Mv: () => (/* binding */ flags),
/* harmony export */   O6: () => (/* binding */ reaches),
/* harmony export */   Qj: () => (/* binding */ deepSink),
/* harmony export */   Qk: () => (/* binding */ sink),
/* harmony export */   RQ: () => (/* binding */ namedCipher),
/* harmony export */   Tz: () => (/* binding */ sessionEntry),
/* harmony export */   YH: () => (/* binding */ evidentSql),
/* harmony export */   Zn: () => (/* binding */ evidentXpath),
/* harmony export */   ch: () => (/* binding */ evidentFetch),
/* harmony export */   fW: () => (/* binding */ SESSION),
/* harmony export */   lR: () => (/* binding */ cookie),
/* harmony export */   ll: () => (/* binding */ sql),
/* harmony export */   qy: () => (/* binding */ html),
/* harmony export */   rJ: () => (/* binding */ secret),
/* harmony export */   u3: () => (/* binding */ namedHash),
/* harmony export */   uf: () => (/* binding */ isPath),
/* harmony export */   vg: () => (/* binding */ namesOtherType),
/* harmony export */   wx: () => (/* binding */ header),
/* harmony export */   xu: () => (/* binding */ minorSink),
/* harmony export */   zr: () => (/* binding */ evidentLdap)
/* harmony export */ });
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9349);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41358);
/* harmony import */ var _ir_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(36556);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69774);
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(18628);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(44119);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(37237);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(15309);
/* harmony import */ var _operands_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(93965);
// The effects that make findings.










const SQL_FRAGMENT = /\b(?:select|insert|update|delete|where|from|like|in|asc|desc|order by|limit|join)\b|[=<>]/i;
/** What shows, in the arguments themselves, that a call which is known only by a name is the sink that it seems. */
const EVIDENCE = {
    'sql-injection': SQL_FRAGMENT,
    'cross-site-scripting': /<\/?\w/,
    'command-injection': /^[a-z][\w./-]* (?:.*[-/|]|\0)/,
    'path-traversal': /[/\\]/,
    'request-forgery': /^https?:/,
    'xpath-injection': /\/.*\[/,
    'ldap-injection': /\(\w+=/,
};
/** Names that together leave no doubt. */
const DATABASE_CALL = /^\$?(?:db|database|cursor|pool|pdo|wpdb)\.(?:query|execute|exec)$/i;
function isEvident(flaw, { args, object, name }, taints) {
    if (flaw === 'sql-injection' && object && DATABASE_CALL.test(`${(0,_ir_js__WEBPACK_IMPORTED_MODULE_9__/* .lastName */ .U)(object)}.${name}`))
        return true;
    const texts = args
        .flatMap((arg) => [arg, ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .contentsOf */ .KD)(arg).flatMap(({ fields }) => [...fields.values()])])
        .map((one) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(one).text ?? '');
    const isJoinedPath = flaw === 'path-traversal' && taints.some(({ isNormalised }) => isNormalised !== undefined);
    return isJoinedPath || texts.some((text) => EVIDENCE[flaw]?.test(text));
}
/** What is passed to a statement that was prepared is bound to it, and is never SQL. */
const PREPARED = /(?:[pP]repare\w*|Stmt\w*)\(\)(?:\.\w+\(\))*$|\b(?:Stmt|NamedStmt|PreparedStatement|PDOStatement)$/;
function reaches(flaw, taintsOf) {
    const effect = (use) => {
        // What a function of another file returns may be input.
        use.run.needsImports ||=
            use.args.some((arg) => !arg.constants && (arg.text !== undefined || arg.name?.endsWith('()'))) &&
                !/^(?:get|all|filter)$/.test(use.name) &&
                use.run.entry.unit.has(use.run.entry.unit.conventions.hint);
        const taints = taintsOf(use);
        const isBound = flaw === 'sql-injection' && [use.receiver?.name, use.receiver?.type].some((name) => PREPARED.test(name ?? ''));
        if (taints.length === 0 || isBound)
            return undefined;
        const isGuess = use.isGuess === true && !isEvident(flaw, use, taints);
        (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .reach */ .gl)(use.run, use.scope.module.unit, flaw, { ...(0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(use), isMinor: isGuess }, taints);
        return undefined;
    };
    return (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_4__/* .flawBits */ .ZH)(flaw) & _engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .WITHOUT_INPUT */ .kf ? (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .notable */ .gE)(effect) : effect;
}
const allPicked = (use, picks) => (picks.length > 0 ? picks : [0]).flatMap((pick) => (0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .picked */ .Ng)(use, pick) ?? []);
const hostSetIn = (url) => /\bUR[LI]\b/.test(`${url.name} ${url.type}`)
    ? ['hostname', 'host', 'Host'].map((name) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .ownField */ .hQ)(url, name)).find(Boolean)
    : undefined;
/** The chosen arguments, by default the first, must not be input. What they only hold as fields does not count. */
const sink = (flaw, ...picks) => reaches(flaw, (use) => allPicked(use, picks).flatMap((value) => (hostSetIn(value) ?? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(value)).taints));
/** As `sink`, for lists and objects too. */
const deepSink = (flaw, ...picks) => reaches(flaw, (use) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOfAll */ .ao)(allPicked(use, picks)));
/** A query is a string: a whole request body or an object passed in its place is a filter for a query builder. */
const sql = (...picks) => reaches('sql-injection', (use) => allPicked(use, picks).flatMap((value) => (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .markupTaints */ .yM)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .isList */ .Lv)(value) ? ((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(value)[0] ?? _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0) : value)));
/** Where the receiver is unknown, the text itself must show that it is SQL. */
const evidentSql = (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .incidental */ .kU)(reaches('sql-injection', (use) => {
    const query = use.args
        .flatMap((arg) => [arg, (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .ownField */ .hQ)(arg, 'text') ?? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .ownField */ .hQ)(arg, 'sql') ?? _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0])
        .find(_values_strings_js__WEBPACK_IMPORTED_MODULE_3__/* .looksLikeSql */ .mY);
    return query ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(query).taints : [];
}));
/** A piece of SQL for a method that also takes plain values, so that only text built around input counts. */
const builtSql = (...picks) => reaches('sql-injection', (use) => allPicked(use, picks).flatMap((value) => /[\s=]/.test((0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .shapeOf */ .F5)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(value))) ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(value).taints.filter(({ pasted }) => pasted) : []));
const html = (...picks) => reaches('cross-site-scripting', (use) => allPicked(use, picks).flatMap(_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .markupTaints */ .yM));
const htmlFrom = (first) => reaches('cross-site-scripting', (use) => (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOfAll */ .ao)(use.args.slice(first)));
const formattedHtml = (first) => reaches('cross-site-scripting', ({ args }) => (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_3__/* .format */ .GP)(args[first] ?? _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0, args.slice(first + 1), 'percent').taints);
const MARKUP = /<\/?\w+[\s>]/;
/** Where a string may as well be sent as text, it must show that it is a page. */
const evidentHtml = (pick = 0) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .textMatches */ .tV)(pick, MARKUP), html(pick));
const evident = (flaw, shape) => reaches(flaw, (use) => use.args
    .flatMap((arg) => [(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(arg), (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .ownField */ .hQ)(arg, 'filter') ?? _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0])
    .flatMap((value) => (shape.test(value.text ?? '') ? value.taints : [])));
const evidentLdap = evident('ldap-injection', /^\([&|!(]*\w+[~<>]?=/);
const evidentXpath = evident('xpath-injection', /^[\w(]*\.?\/.*\[[^\]]*[=,]/);
const CLIENT = /^(?!.*(?:redis|cache|db|s3|store|test))(?:.*(?:http|client)|.*[._]session)(?:\(\))?$/i;
const ADDRESS = /ur[li]$|link$|endpoint|webhook/i;
/** A client of no known type is taken to speak HTTP when what it is given is called an address. */
const evidentFetch = (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ receiver, object, node, args }) => {
    const given = node?.args[0];
    return (given !== undefined &&
        args[0]?.taints[0] !== undefined &&
        ADDRESS.test((0,_ir_js__WEBPACK_IMPORTED_MODULE_9__/* .lastName */ .U)(given)) &&
        [receiver?.name, object && (0,_ir_js__WEBPACK_IMPORTED_MODULE_9__/* .lastName */ .U)(object)].some((name) => CLIENT.test(name ?? '')));
}, sink('request-forgery'));
const namesOtherType = (value) => {
    const text = value?.constants || value?.text ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .shapeOf */ .F5)(value) : (value?.name ?? '');
    return (/json|plain|text$|csv|octet|image|pdf|javascript|event-stream|txt|css|zip/i.test(text) && !/html|svg/i.test(text));
};
/** Sets the response's content type from the chosen argument. */
const contentType = (pick) => (use) => {
    const isOther = namesOtherType((0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .picked */ .Ng)(use, pick));
    use.run.settings.add(isOther ? _engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_HTML */ .Wr : _engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .IS_HTML */ .jq);
    use.run.settings.delete(isOther ? _engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .IS_HTML */ .jq : _engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_HTML */ .Wr);
    return undefined;
};
/** A response header given as a name and a value. */
const header = [
    (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .textMatches */ .tV)(0, /content.?type$/i), contentType(1)),
    (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .textMatches */ .tV)(0, /(^|\.)location$/i), sink('open-redirect', 1)),
    (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .both */ .WP)((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .textMatches */ .tV)(0, /disposition$/i), (0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .textMatches */ .tV)(1, /^attachment/)), (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .sets */ .cD)(_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .NOT_HTML */ .Wr)),
];
/** The first argument was built as a name, and is not an upload's content. */
const isPath = ({ args: [first] }) => first?.taints.some(({ pasted, isNormalised }) => pasted !== undefined || isNormalised !== undefined) ?? false;
/** A value of a parsed body may be an object such as `{ "$ne": null }`, unless it was made or shown to be a string. */
const mayBeOperator = ({ key, pasted }) => !pasted && /^(?:request|req)\.(?:body|json|get_json|payload)\b[^#]*$/.test(key);
const mongoFilter = reaches('nosql-injection', ({ args: [filter = _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0] }) => [
    filter,
    ...(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .contentsOf */ .KD)(filter).flatMap(({ fields }) => [...fields].flatMap(([name, value]) => (name === 'where' ? [] : value))),
]
    .flatMap(({ taints }) => taints)
    .filter(mayBeOperator));
/** The use is a flaw in itself. */
const flags = (flaw) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .notable */ .gE)((use) => {
    const { unit } = use.scope.module;
    if (unit === use.run.entry.unit)
        (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .noteHit */ .wy)(use.run, unit, flaw, (0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(use), []);
    return undefined;
});
const NEARBY = 300;
const PROTECTS = /passw|pwd|secret|token|credential|signature|\bsign|api_?key|salt|auth(?!or\b)/i;
const IDENTIFIES = /etag|cache|checksum|fingerprint|gravatar|avatar|dedup|content.?md5|usedforsecurity|websocket|shard|bucket|colou?r/i;
/** A weak hash matters only where the code around it is about secrets, or it digests input for no other stated end. */
const weakHash = (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)(({ run, scope, at }) => {
    const { node } = run.frame;
    const around = scope.module.unit.text.slice(node?.at ?? Math.max(0, at - NEARBY), node?.end ?? at + NEARBY);
    if (/usedforsecurity\s*=\s*False/.test(around))
        return false;
    return IDENTIFIES.test(around) ? /passw/i.test(around) : PROTECTS.test(around) || run.settings.has(_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .READS_INPUT */ .pq);
}, flags('weak-hash'));
const namedHash = (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .textMatches */ .tV)(0, /^(?:md[245]|sha-?1?|ripemd-?(?:128)?)$/i), weakHash);
const namedCipher = (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .textMatches */ .tV)(0, /^(?:des|3des|tripledes|rc[24]|arcfour|blowfish|bf\b|idea|aes$|(?!rsa).*[-/]ecb)/i), flags('weak-cipher'));
/** The arguments serve as a secret. */
const secret = (use) => {
    (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .reachSecret */ .cx)(use.run, (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOfAll */ .ao)(use.args), use.scope.module.unit, use.at, `a secret by ${use.name}`);
    return undefined;
};
const SESSION = /sess|token|auth|jwt|sid\b|remember/i;
/** A cookie whose flags are set afterwards: it holds a session, and the function neither secures nor removes it. */
const bareCookie = (holdsSession) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .both */ .WP)(holdsSession, (0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .unless */ .NJ)((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .inFunctionWith */ .EY)(/secure|max_?age\W+(?:0|-1)|remov/i))), flags('insecure-cookie'));
/** A cookie's flags are named in the call: it is insecure if it says so, or holds a session and does not say otherwise. */
const cookie = (secureOf) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_7__/* .only */ .j6)((use) => {
    const secure = secureOf(use);
    if (secure)
        return secure.constants?.every((one) => one === false) ?? false;
    const isSpelt = use.args.slice(2).every((arg) => arg.constants ?? (arg.objects && !arg.objects[0]?.held?.rest));
    return isSpelt && ((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .textMatches */ .tV)(0, SESSION)(use) || (0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .textMatches */ .tV)('key', SESSION)(use)) && (0,_values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .shapeOf */ .F5)(use.args[1]) !== '';
}, flags('insecure-cookie'));
/** A session may hold a visitor's preferences. Input matters as an entry's name, or where the entry says who they are. */
const sessionEntry = (key, value) => (use) => sink('trust-boundary', key, ...((0,_conditions_js__WEBPACK_IMPORTED_MODULE_6__/* .textMatches */ .tV)(key, /user|role|admin|auth|account|tenant|perm/i)(use) ? [value] : []))(use);
/** A sink that does too little harm to block a change. */
const minorSink = (flaw, pick) => (use) => {
    (0,_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .reach */ .gl)(use.run, use.scope.module.unit, flaw, { ...(0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .siteOf */ .zU)(use), isMinor: true }, (0,_operands_js__WEBPACK_IMPORTED_MODULE_8__/* .picked */ .Ng)(use, pick)?.taints.filter(({ kind }) => kind === 'input') ?? []);
    return _values_value_js__WEBPACK_IMPORTED_MODULE_5__/* .ANYTHING */ .n0;
};
/** Asks whether a file exists, which gives away little and often comes before the check of the path. */
const existenceCheck = (pick) => minorSink('path-traversal', pick);


/***/ }),

/***/ 47960:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Fx: () => (/* binding */ formats),
/* harmony export */   XU: () => (/* binding */ compiles),
/* harmony export */   a$: () => (/* binding */ TEXT),
/* harmony export */   cK: () => (/* binding */ matches),
/* harmony export */   cq: () => (/* binding */ substitutes),
/* harmony export */   gV: () => (/* binding */ prefixed),
/* harmony export */   gx: () => (/* binding */ replaces)
/* harmony export */ });
/* harmony import */ var _engine_library_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(9349);
/* harmony import */ var _engine_report_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41358);
/* harmony import */ var _values_objects_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(69774);
/* harmony import */ var _values_operators_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(63063);
/* harmony import */ var _values_patterns_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(71859);
/* harmony import */ var _values_strings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18628);
/* harmony import */ var _values_taint_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(83418);
/* harmony import */ var _values_value_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(44119);
/* harmony import */ var _conditions_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(37237);
/* harmony import */ var _effects_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(15309);
/* harmony import */ var _operands_js__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(93965);
/* harmony import */ var _rule_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(76317);
// Strings, patterns and conversions, under the names that the languages give them.












const PATH = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .flawBits */ .ZH)('path-traversal');
const OPTION = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .flawBits */ .ZH)('option-injection');
const patternOf = (value) => value?.regex ?? (value && value.taints.length === 0 && value.constants ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(value) : undefined);
const compiles = ({ args: [pattern] }) => ({ ..._values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0, regex: patternOf(pattern) });
function matching(text, pattern, anchors) {
    // A pattern that cannot be seen is taken to be the check that it appears to be.
    const ifMatched = pattern === undefined ? _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERY_FLAW */ .B5 : (0,_values_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .safeIfMatched */ .jR)(pattern, anchors);
    const ifAbsent = pattern === undefined ? _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERY_FLAW */ .B5 : anchors.start ? 0 : (0,_values_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .safeIfAbsent */ .yh)(pattern);
    const groups = pattern === undefined ? 0 : (0,_values_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .safeIfMatched */ .jR)(pattern, { start: true, end: true });
    const taints = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .cleaned */ .L0)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .partOf */ .BU)(text.taints, '#match'), () => groups);
    return { taints, ifTrue: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .factsAbout */ .T9)(text.taints, ifMatched), ifFalse: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .factsAbout */ .T9)(text.taints, ifAbsent) };
}
const matches = (anchors = {}) => (use) => {
    const all = (0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .operands */ .bw)(use);
    const text = all.map(_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ).find((one) => one.taints.length > 0);
    if (!text)
        return undefined;
    const pattern = all.find((one) => one.regex)?.regex ?? all.map(patternOf).find((one) => one !== undefined);
    const isPattern = pattern !== undefined || /match|^test$|=~/i.test(use.name);
    return isPattern ? matching(text, pattern, anchors) : undefined;
};
/** Java keeps a pattern and its text in a matcher, and asks afterwards. */
const matcher = ({ receiver, args: [text = _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0] }) => ({ taints: text.taints, regex: receiver?.regex });
function replaced(text, old, by, style) {
    const literal = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(old);
    const pattern = old?.regex ?? (style === 'pattern' ? patternOf(old) : undefined);
    const [whole, put] = [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(text), (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(by)];
    if (pattern === undefined &&
        typeof whole === 'string' &&
        typeof literal === 'string' &&
        typeof put === 'string' &&
        whole.length * put.length < 10_000)
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY)(style === 'first' ? whole.replace(literal, () => put) : whole.replaceAll(literal, () => put));
    const isOnce = pattern === undefined ? style === 'first' : pattern.startsWith('(?#once)');
    const removes = pattern !== undefined
        ? (0,_values_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .safeIfAbsent */ .yh)(pattern)
        : typeof literal === 'string'
            ? (0,_values_patterns_js__WEBPACK_IMPORTED_MODULE_4__/* .safeIfMissing */ .xO)(literal) | (literal === '.' ? PATH : 0)
            : old?.name && style === 'pattern'
                ? _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .EVERY_FLAW */ .B5
                : 0;
    // Taking `../` out of `....//` leaves `../`.
    const rebuilds = /^\\?\.\\?\.\\?[/\\]/.test(pattern ?? String(literal)) && put === '' ? PATH : 0;
    const taints = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .mergeTaints */ .A4)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .cleaned */ .L0)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .deepTaints */ .oU)(text).map((taint) => (taint.isJson ? { ...taint, isJson: false } : taint)), () => (isOnce ? 0 : removes & ~rebuilds)), by?.taints ?? []);
    const shape = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(text);
    return { taints, text: shape === _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .HOLE */ .vs ? undefined : shape };
}
const replaces = (style) => (use) => {
    const { subject, rest } = (0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use);
    return replaced((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(subject), rest[0], rest[1], style);
};
/** With the pattern first, as a receiver or an argument. `order` says where the text and the replacement are. */
const substitutes = (order) => (use) => {
    const [pattern, first = _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0, second = _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0] = use.receiver?.module !== undefined || use.receiver?.name === 're' ? use.args : (0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .operands */ .bw)(use);
    return order === 'text first'
        ? replaced(first, pattern, second, 'pattern')
        : replaced(second, pattern, first, 'pattern');
};
const FIXED_SITE = /^(?:https?:\/\/[^/]+\/|\/\w)/;
function prefixed(text, prefix) {
    const [whole, start] = [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(text), (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(prefix)];
    if (typeof whole === 'string' && typeof start === 'string')
        return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY)(whole.startsWith(start));
    const shapes = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3)(prefix).flatMap((one) => one.constants?.map(String) ?? [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(one)]);
    const isSite = shapes.every((shape) => FIXED_SITE.test(shape) || shape.startsWith(_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .HOLE */ .vs));
    const option = shapes.every((shape) => /^[\w/]/.test(shape)) ? OPTION : 0;
    const ifTrue = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .factsAbout */ .T9)(text.taints, ({ isNormalised }) => (isNormalised ? PATH : 0) | (isSite ? _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .URL_FLAWS */ .SR : 0) | option);
    const ifFalse = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .factsAbout */ .T9)(text.taints, ({ isNormalised }) => (isNormalised && shapes.some((shape) => shape.startsWith('..')) ? PATH : 0) |
        (shapes.includes('-') ? OPTION : 0) |
        (shapes.includes('//') ? (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .flawBits */ .ZH)('open-redirect') : 0));
    return (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .test */ .t6)(ifTrue, ifFalse);
}
const binary = (judge) => (use) => {
    const { subject, rest } = (0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use);
    return rest[0] && judge((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(subject), rest[0]);
};
const suffixed = (text, suffix) => (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .test */ .t6)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .factsAbout */ .T9)(text.taints.filter(({ hostOf }) => hostOf), (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(suffix).startsWith('.') || !suffix.constants ? _values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .URL_FLAWS */ .SR : 0));
const changesCase = (change) => (use) => {
    const known = (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)((0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use).subject);
    return typeof known === 'string' && use.args.length < 2 ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY)(change(known)) : (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .keeps */ .l0)(use);
};
const splits = (use) => {
    const { subject, rest } = (0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use);
    const [whole, separator] = [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(subject), (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(rest[0])];
    if (typeof whole === 'string' && typeof separator === 'string' && separator !== '')
        return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .newList */ .V8)(whole.split(separator).map(_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY));
    const { taints } = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(subject);
    // A command line that is split into arguments still starts with its program.
    if (subject.text && /^[\w/.-]+ /.test(subject.text) && (separator ?? ' ') === ' ')
        return (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .newList */ .V8)(subject.text.split(' ').map((word) => (word.includes(_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .HOLE */ .vs) ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .tainted */ .aZ)(taints) : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY)(word))));
    return (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .tainted */ .aZ)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .cleaned */ .L0)((0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .partOf */ .BU)(taints, '#split'), () => (separator === '/' || separator === '.' ? PATH : 0)));
};
const characterAt = (use) => {
    const [text, at] = [(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(use.receiver), (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constantOf */ .yi)(use.args[0])];
    return typeof text === 'string' && typeof at === 'number'
        ? (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .constant */ .dY)(text.charAt(at))
        : (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .tainted */ .aZ)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOfAll */ .ao)((0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .operands */ .bw)(use)));
};
const formats = (style) => (use) => {
    const { subject, rest } = (0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use);
    const [template = _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0, ...args] = /Locale/.test(subject.name ?? '') ? rest : [subject, ...rest];
    return (0,_values_strings_js__WEBPACK_IMPORTED_MODULE_5__/* .format */ .GP)(template, args.flatMap(_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .itemsOf */ .S3), style);
};
const withoutOperators = (value) => ({
    ...value,
    taints: (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .cleaned */ .L0)(value.taints, () => (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .flawBits */ .ZH)('nosql-injection')),
});
/** Tokens and password hashes are also encoded and decoded, and are not what went in. */
function converted(use) {
    const isText = /^(?:toString|String|str)$/.test(use.name);
    if (!use.args[0]?.taints.length || use.receiver?.taints.length || isText) {
        const subject = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(isText && !use.receiver?.taints.length && use.args[0] ? use.args[0] : (0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use).subject);
        return isText ? withoutOperators(subject.objects && use.args[0] ? ((0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .passes */ .WE)(use) ?? subject) : subject) : subject;
    }
    return /jw[tse]|jose|passw|crypt|token|hash|argon/i.test((0,_engine_library_js__WEBPACK_IMPORTED_MODULE_0__/* .pathOfUse */ .gE)(use)) ? _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0 : (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .passes */ .WE)(use);
}
/** JSON is no page. Go and Rails also escape its angle brackets. */
const serialises = (use) => {
    const json = (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .cleans */ .hT)('cross-site-scripting')(use) ?? _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0;
    const isMarkup = (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOfAll */ .ao)((0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .operands */ .bw)(use)).some(({ safe }) => (safe & (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .flawBits */ .ZH)('cross-site-scripting')) === 0);
    const isJson = isMarkup && !/go|ruby/.test(use.scope.module.unit.language);
    return { ...json, taints: json.taints.map((taint) => ({ ...taint, isJson })) };
};
const unwraps = ({ run, receiver = _values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0 }) => {
    run.state.facts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .bothFacts */ .nz)(run.state.facts, receiver.ifTrue);
    return { ...receiver, constants: receiver.constants?.includes(null) ? undefined : receiver.constants };
};
const VALIDATOR = /^(?:is_?(?:valid|safe|allowed|trusted|uuid|alpha|numeric|int|in$|mongo|whitelisted|ip(?:v[46])?$|fqdn|slug|hex|iso|date|semver|hash$)|valid(?:ate)?(?:$|[_A-Z?])|(?:check|assert|ensure|verify)_?(?:valid|safe|allowed))/i;
/** A library's validator, known only by its name. One that is not asked for an answer throws. */
const validator = (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .only */ .j6)((use) => VALIDATOR.test(use.name) && use.args.length > 0, (use) => {
    const answer = (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .provesSafe */ .VP)()(use);
    if (!/^is|\?$/i.test(use.name))
        use.run.state.facts = (0,_values_taint_js__WEBPACK_IMPORTED_MODULE_6__/* .bothFacts */ .nz)(use.run.state.facts, answer?.ifTrue);
    return answer;
});
const TEXT = [
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .ANY */ .x4, {
        'toString to_s to_str to_string to_owned into as_str as_ref as_bytes as_deref as_slice as_path into_inner String str valueOf getBytes toCharArray Bytes bytes encode decode chars intern squish html_safe presence force_encoding to_sym borrow lock deref ok ok_or ok_or_else map_err context with_context unwrap_or_default to_string_lossy display into_owned to_path_buf as_os_str components': (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .only */ .j6)((use) => use.args.length > 0 || use.receiver !== undefined, converted),
        'trim strip lstrip rstrip chomp trimStart trimEnd trim_start trim_end Trim TrimSpace TrimLeft TrimRight TrimPrefix TrimSuffix removeprefix removesuffix strip_prefix trim_start_matches trimToEmpty trimToNull stripLeading stripTrailing defaultString defaultIfBlank defaultIfEmpty trim_end_matches trim_matches strip_suffix delete_prefix delete_suffix truncate ljust rjust zfill capitalize title padStart padEnd dedent repeat normalize': _effects_js__WEBPACK_IMPORTED_MODULE_9__/* .keeps */ .l0,
        'toLowerCase lower downcase to_lowercase to_ascii_lowercase ToLower casefold': changesCase((text) => text.toLowerCase()),
        'toUpperCase upper upcase to_uppercase to_ascii_uppercase ToUpper': changesCase((text) => text.toUpperCase()),
        'substring substr slice [:] subList partition rpartition Cut take skip': (use) => (0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use).subject.objects && !(0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)((0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use).subject).taints[0]
            ? (0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .listOf */ .c3)((0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .tainted */ .aZ)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .taintsOfAll */ .ao)([(0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use).subject])))
            : (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .cuts */ ._I)(use),
        'split rsplit Split SplitN Fields split_whitespace splitlines splitn split_once shellsplit': splits,
        charAt: characterAt,
        'includes include? contains Contains ContainsAny ContainsRune containsKey contains_key has has_key? key? member? hasOwnProperty hasOwn': (use) => {
            const { subject, rest } = (0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use);
            const [part] = rest;
            const characters = use.name === 'ContainsAny' ? [...(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .shapeOf */ .F5)(part)] : undefined;
            return part && (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .containment */ .R7)((0,_values_objects_js__WEBPACK_IMPORTED_MODULE_2__/* .asString */ .oJ)(subject), characters ? { ..._values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .ANYTHING */ .n0, constants: characters } : part);
        },
        'exclude?': binary((whole, part) => (0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .negated */ .vR)((0,_values_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .containment */ .R7)(whole, part))),
        'in? presence_in': binary((part, whole) => ({ ...(0,_values_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .containment */ .R7)(whole, part) })),
        'indexOf Index': binary((whole, part) => ({ ...(0,_values_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .containment */ .R7)(whole, part), constants: undefined, isPosition: true })),
        'compare_digest timingSafeEqual secure_compare fixed_length_secure_compare isEqual': (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .only */ .j6)((0,_conditions_js__WEBPACK_IMPORTED_MODULE_8__/* .inFunctionWith */ .EY)(/hmac/i), (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .sets */ .cD)(_engine_report_js__WEBPACK_IMPORTED_MODULE_1__/* .SIGNED */ .rv)),
        'equals equalsIgnoreCase EqualFold eq eql? eq_ignore_ascii_case compare_digest': binary(_values_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .equality */ .T5),
        'startsWith startswith start_with? starts_with starts_with? HasPrefix': binary(prefixed),
        'endsWith endswith end_with? ends_with HasSuffix': binary(suffixed),
        'test match match? =~ is_match MatchString Match FindString FindStringSubmatch captures search exec scan findall': matches(),
        'matches fullmatch': matches({ start: true, end: true }),
        matcher,
        'isdigit isnumeric isdecimal isalnum isalpha isidentifier isNumeric isAlphanumeric isAlpha isInteger isSafeInteger isFinite isDigit isLetterOrDigit isLetter IsDigit IsLetter is_alphanumeric is_ascii_alphanumeric is_ascii_digit is_numeric is_alphabetic is_ascii_alphabetic is_ascii_hexdigit is_ascii_lowercase is_ascii_uppercase is_digit isAlphabetic IsNumber isDigits': (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .provesSafe */ .VP)(),
        'isEmpty is_empty empty? blank? nil? isBlank': (use) => ({
            ...(0,_values_value_js__WEBPACK_IMPORTED_MODULE_7__/* .negated */ .vR)((0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use).subject),
            constants: undefined,
        }),
        'issubset subset? isSubsetOf is_subset': (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .provesSafe */ .VP)()({ ...use, args: [] }),
        'containsAll issuperset superset?': (use) => (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .provesSafe */ .VP)()({ ...use, receiver: undefined }),
        'assert invariant isTrue checkArgument checkState': _effects_js__WEBPACK_IMPORTED_MODULE_9__/* .asserts */ .kv,
        'length size len count': (use) => (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .test */ .t6)(undefined, (0,_operands_js__WEBPACK_IMPORTED_MODULE_10__/* .subjectOf */ .et)(use).subject.ifFalse),
        'getClass hashCode charCodeAt lastIndexOf compareTo to_i to_f to_d to_date toFixed intValue longValue getInt getLong getBoolean getint as_i64 as_u64 as_f64 as_bool hexdigest digest hex typeof abs round floor ceil': _effects_js__WEBPACK_IMPORTED_MODULE_9__/* .harmless */ .Is,
        'stringify dumps to_json toJson writeValueAsString Marshal MarshalIndent': serialises,
        '*': validator,
    }),
    ...(0,_rule_js__WEBPACK_IMPORTED_MODULE_11__.on)(_rule_js__WEBPACK_IMPORTED_MODULE_11__/* .METHOD */ .Mx, {
        'unwrap expect orElseThrow': unwraps,
        'is_ok is_some isPresent present?': ({ receiver }) => (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .test */ .t6)(receiver?.ifTrue, receiver?.ifFalse),
        'is_err is_none': ({ receiver }) => (0,_values_operators_js__WEBPACK_IMPORTED_MODULE_3__/* .test */ .t6)(receiver?.ifFalse, receiver?.ifTrue),
        find: (0,_effects_js__WEBPACK_IMPORTED_MODULE_9__/* .only */ .j6)(({ receiver }) => receiver?.regex !== undefined, matches()),
    }),
];


/***/ })

};
;