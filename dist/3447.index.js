"use strict";
exports.id = 3447;
exports.ids = [3447];
exports.modules = {

/***/ 36332:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ay: () => (/* binding */ parseIni),
/* harmony export */   EV: () => (/* binding */ tomlAt),
/* harmony export */   bC: () => (/* binding */ pyproject),
/* harmony export */   e4: () => (/* binding */ iniLines),
/* harmony export */   fL: () => (/* binding */ iniList),
/* harmony export */   kv: () => (/* binding */ iniAt),
/* harmony export */   oZ: () => (/* binding */ packageName)
/* harmony export */ });
/* harmony import */ var smol_toml__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(3292);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52515);
// A Python project's TOML and INI files, as data.




const tomlAt = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, path) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .parseWith */ .Ku)(smol_toml__WEBPACK_IMPORTED_MODULE_0__/* .parse */ .qg, tree.text(path)));
const pyproject = (tree, folder, ...keys) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_3__/* .valueAt */ .fK)(tomlAt(tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, 'pyproject.toml')), ...keys);
/** Sections by heading. The INI packages on npm do not know Python's dialect, where a value goes on over indented lines. */
function parseIni(text = '') {
    const lines = text.split(/\r?\n/).filter((line) => !/^\s*([#;]|$)/.test(line));
    const sections = lines.join('\n').split(/^(?=\[)/m);
    return new Map(sections.map((section) => {
        const entries = [...section.matchAll(/^([\w.-]+)[ \t]*[=:](.*(?:\n[ \t].*)*)/gm)];
        return [
            /^\[(.*)\]/.exec(section)?.[1] ?? '',
            Object.fromEntries(entries.map(([, key, value]) => [key, value?.trim()])),
        ];
    }));
}
const iniAt = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, path) => parseIni(tree.text(path)));
/** The items of a value, between commas or white space. */
const iniList = (value = '') => value
    .replace(/(^|\s)[#;].*/g, '')
    .split(/[\s,]+/)
    .filter(Boolean);
const iniLines = (value = '') => value
    .replace(/[ \t]*\\\r?\n\s*/g, ' ')
    .split('\n')
    .map((line) => line.replace(/(^|\s)#.*/, '').trim())
    .filter(Boolean);
/** A requirement's name, as PyPI compares names. Empty for an option, a path or a URL. */
const packageName = (requirement) => (/^\s*([A-Za-z0-9][\w.-]*)(?![\w.-]*[:/+])/.exec(requirement)?.[1] ?? '').toLowerCase().replace(/[-_.]+/g, '-');


/***/ }),

/***/ 6284:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HW: () => (/* binding */ noxSessions),
/* harmony export */   e_: () => (/* binding */ noxSessionsIn)
/* harmony export */ });
/* unused harmony export MAX_NOXFILE_LENGTH */
/* harmony import */ var _scanner_lexer_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(41896);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(52515);
// The sessions of a noxfile. It is a program, so only its literal values are read, and nothing of it is run.



/** A longer file has no sessions. */
const MAX_NOXFILE_LENGTH = 200_000;
const MAX_DEPTH = 4;
const slice = ({ text, code }, from, to) => ({
    text: text.slice(from, to),
    code: code.slice(from, to),
});
function trimmed(source) {
    return slice(source, source.text.length - source.text.trimStart().length, source.text.trimEnd().length);
}
/** Splits at the matches of `separator` outside brackets, up to the first bracket that closes one from before. */
function split(source, separator) {
    const parts = [];
    let [depth, from, end] = [0, 0, source.code.length];
    for (const { 0: mark, index } of source.code.matchAll(new RegExp(`[()[\\]{}]|${separator.source}`, 'g'))) {
        if ('([{'.includes(mark))
            depth++;
        else if (!')]}'.includes(mark)) {
            if (depth === 0)
                parts.push(slice(source, from, index));
            if (depth === 0)
                from = index + mark.length;
        }
        else if (--depth < 0) {
            end = index;
            break;
        }
    }
    return [...parts, slice(source, from, end)].map(trimmed).filter(({ text }) => text);
}
/** What the only assignment to a name gives it. A name that is altered later has no one value. */
function assigned(name, scope) {
    const uses = [
        ...scope.code.matchAll(new RegExp(String.raw `^([ \t]*)${name}(?: *:[^=\n]+)? *(=|\+=|\.(?:append|extend|insert)\()`, 'gm')),
    ];
    const [use] = uses;
    return use?.[2] === '=' && uses.length === 1 ? split(slice(scope, use.index + use[0].length), /\n/)[0] : undefined;
}
/** The strings that a string, a list of them, or a name for one stands for. */
function evaluate(source, scopes, posargs, depth = 0) {
    const inner = (part) => depth < MAX_DEPTH ? evaluate(part, scopes, posargs, depth + 1).slice(0, 200) : [undefined];
    const { text, code } = source;
    const [first, second] = split(source, / or /);
    if (first && second)
        return inner(first).length > 0 ? inner(first) : inner(second);
    if (code.startsWith('*'))
        return inner(slice(source, 1));
    if (/^(\w+\.)?posargs$/.test(code))
        return [...posargs];
    const literal = /^(['"])((?:(?!\1)[^\\])*)\1$|^f(['"])([^\\{'"]*)\3$/.exec(text);
    if (literal)
        return [literal[2] ?? literal[4]];
    if (/^[[(]/.test(code) && /[\])]$/.test(code) && split(source, /\+|\bif\b/).length === 1)
        return split(slice(source, 1), /,/).slice(0, 50).flatMap(inner);
    const value = /^\w+$/.test(code) && scopes.map((scope) => assigned(code, scope)).find(Boolean);
    return value ? inner(value) : [undefined];
}
const isKeyword = ({ code }) => /^(\w+ *=(?!=)|\*\*)/.test(code);
function keyword(args, name) {
    const found = args.find(({ code }) => code.startsWith(`${name}=`));
    return found && trimmed(slice(found, name.length + 1));
}
/** The line that opens the block of the statement at this index. */
const blockAround = ({ code }, index, indent) => code
    .slice(Math.max(0, index - 2000), index)
    .split('\n')
    .findLast((line) => /\S/.test(line.slice(0, indent.length)))
    ?.trimEnd();
function callsIn(body, session, module, posargs) {
    const indent = /\n([ \t]+)\S/.exec(body.code)?.[1];
    const valuesOf = (source) => evaluate(source, [body, module], posargs);
    return [...body.code.matchAll(new RegExp(String.raw `^(.*?)\b${session}\.(\w+)\(`, 'gm'))].map((match) => {
        const args = split(slice(body, match.index + match[0].length), /,/);
        const env = keyword(args, 'env');
        const pairs = env?.code.startsWith('{')
            ? split(slice(env, 1), /,/).map((pair) => split(pair, /:/).flatMap(valuesOf))
            : [];
        return {
            method: match[2] ?? '',
            args: args.filter((arg) => !isKeyword(arg)).flatMap(valuesOf),
            env: Object.fromEntries(pairs.filter((pair) => pair.length === 2 && !pair.includes(undefined))),
            isFallback: !match[1]?.trim() && blockAround(body, match.index, match[1] ?? '') === `${indent}else:`,
            isConditional: match[1] !== indent || !!keyword(args, 'success_codes'),
        };
    });
}
const noxSessions = (0,_remember_js__WEBPACK_IMPORTED_MODULE_2__/* .perTree */ .e)((tree, path) => {
    const text = tree.text(path)?.replaceAll('\r\n', '\n') ?? '';
    if (text.length > MAX_NOXFILE_LENGTH)
        return [];
    const lexed = (0,_scanner_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .lexFile */ .Et)('noxfile.py', text);
    const file = { text: (0,_scanner_lexer_js__WEBPACK_IMPORTED_MODULE_0__/* .withoutComments */ .fx)(lexed), code: lexed.code };
    const stringsOf = (source) => (source ? evaluate(source, [file], []) : []).flatMap((one) => one ?? []);
    const listed = assigned(String.raw `(?:nox\.)?options\.sessions`, file);
    return [...file.code.matchAll(/^@(?:\w+\.)?session\b(\()?/gm)].flatMap((decorator) => {
        const rest = slice(file, decorator.index + decorator[0].length);
        const settings = decorator[1] ? split(rest, /,/) : [];
        const head = /^def (\w+)\(\s*(\w+)[^)]*\)[^\n]*/m.exec(rest.code);
        if (!head)
            return [];
        const [whole, functionName = '', session = ''] = head;
        const after = slice(rest, head.index + whole.length);
        const body = slice(after, 0, /\n[^\s)\]}'"]/.exec(after.code)?.index);
        const name = stringsOf(keyword(settings, 'name'))[0] ?? functionName;
        const groups = [...body.code.matchAll(/\bdependency_groups\(/g)].flatMap(({ 0: start, index }) => split(slice(body, index + start.length), /,/).slice(1));
        return [
            {
                name,
                tags: stringsOf(keyword(settings, 'tags')),
                isDefault: listed ? stringsOf(listed).includes(name) : keyword(settings, 'default')?.code !== 'False',
                delegates: new RegExp(String.raw `\(\s*${session}\s*[,)]`).test(body.code),
                groups: groups.flatMap(stringsOf),
                calls: (posargs = []) => callsIn(body, session, file, posargs),
            },
        ];
    });
});
const noxSessionsIn = (tree, folder) => noxSessions(tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .within */ .ux)(folder, 'noxfile.py'));


/***/ }),

/***/ 64038:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CU: () => (/* binding */ MAX_VALUE_LENGTH),
/* harmony export */   HV: () => (/* binding */ UNKNOWN),
/* harmony export */   JD: () => (/* binding */ expandNames),
/* harmony export */   et: () => (/* binding */ factorsOf),
/* harmony export */   oA: () => (/* binding */ MAX_NAMES),
/* harmony export */   r: () => (/* binding */ iniLookup),
/* harmony export */   ri: () => (/* binding */ tomlLookup)
/* harmony export */ });
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(13255);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32564);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(36332);
// Finds an environment's setting in a tox config, through its factors, its references and what it inherits.



/** Past these, a name list is cut and a value is unreadable. */
const MAX_NAMES = 2000;
const MAX_VALUE_LENGTH = 20_000;
/** Marks a value that only tox can fill in. */
const UNKNOWN = '\0';
/** `py3{9,10}-a, lint` and `py3{9-12}` as single names. */
function expandNames(list) {
    const choicesIn = (inner) => inner.split(',').flatMap((one) => {
        const [, from, to] = /^\s*(\d{1,3})-(\d{1,3})\s*$/.exec(one) ?? [];
        return from
            ? Array.from({ length: Math.max(0, Number(to) - Number(from) + 1) }, (_, at) => `${Number(from) + at}`)
            : one.trim();
    });
    const expand = (name) => name
        .split(/\{([^{}]*)\}/)
        .reduce((names, part, at) => names.flatMap((start) => (at % 2 ? choicesIn(part) : [part]).map((end) => start + end)).slice(0, MAX_NAMES), ['']);
    return (list.slice(0, MAX_VALUE_LENGTH).match(/(?:\{[^{}]*\}|[^\s,{}])+/g) ?? []).flatMap(expand).slice(0, MAX_NAMES);
}
const factorsOf = (name) => name.split('-');
/** A line such as `py39,!lint: pytest` holds only for some environments. */
function forFactors(lines, name) {
    const has = (factor) => factorsOf(name).includes(factor.replace(/^!/, '')) !== factor.startsWith('!');
    return lines.flatMap((line) => {
        const [, condition, rest = ''] = /^((?:[\w{}!.-]|, ?)+):(?:\s+(.*))?$/.exec(line) ?? [];
        if (condition === undefined)
            return line;
        return rest && expandNames(condition).some((one) => factorsOf(one).every(has)) ? rest : [];
    });
}
function iniLookup(sections) {
    const linesIn = (value, name, depth) => forFactors((0,_declarations_js__WEBPACK_IMPORTED_MODULE_0__/* .iniLines */ .e4)(value), name)
        .flatMap((line) => {
        let room = MAX_VALUE_LENGTH;
        return line
            .replace(/\{\[([^\]]+)\]([\w-]+)\}/g, (_, heading, key) => {
            const other = depth < 3 && room > 0 ? sections.get(heading)?.[key] : undefined;
            const text = other === undefined ? UNKNOWN : linesIn(other, name, depth + 1).join('\n');
            room -= text.length;
            return text;
        })
            .split('\n');
    })
        .slice(0, 200);
    return (name, keys) => {
        const own = [...sections].filter(([heading]) => heading.startsWith('testenv:') && expandNames(heading.slice(8)).includes(name));
        const values = [...own.map(([, section]) => section), sections.get('testenv')].flatMap((section) => keys.map((key) => section?.[key]));
        return linesIn(values.find((value) => value !== undefined), name, 0);
    };
}
function tomlLookup(root) {
    const settingOf = (name, key) => (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(root, 'env', String(name), String(key)) ?? (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(root, 'env_run_base', String(key));
    const word = (value) => {
        const { replace, name, default: fallback } = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)(value);
        if (replace === 'posargs')
            return `{posargs:${(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .listOf */ .c3)(fallback).map(word).join(' ')}}`;
        if (replace === 'env')
            return `{env:${name}:${fallback ?? ''}}`;
        return typeof value === 'object'
            ? UNKNOWN
            : /^\{posargs/.test(String(value))
                ? String(value)
                : (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_2__/* .quote */ .h)(String(value), 'linux');
    };
    const linesOf = (value, depth = 0) => {
        const { replace, of, env, key } = (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)(value);
        if (replace === 'ref' && depth < 3)
            return linesOf(of ? (0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .valueAt */ .fK)(root, ...(0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .stringsIn */ .QQ)(of)) : settingOf(env, key), depth + 1);
        if (replace)
            return [word(value)];
        if (Array.isArray(value))
            return value.slice(0, 200).flatMap((one) => (Array.isArray(one) ? one.map(word).join(' ') : linesOf(one, depth)));
        if (typeof value !== 'object')
            return value === undefined ? [] : [String(value)];
        return Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_1__/* .tableOf */ .c_)(value)).map(([variable, text]) => `${variable}=${typeof text === 'object' ? word(text) : text}`);
    };
    return (name, [key]) => linesOf(settingOf(name, key));
}


/***/ }),

/***/ 51866:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   K: () => (/* binding */ toxConfig)
/* harmony export */ });
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(13255);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(46513);
/* harmony import */ var _documents_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(32564);
/* harmony import */ var _remember_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(52515);
/* harmony import */ var _declarations_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36332);
/* harmony import */ var _tox_settings_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(64038);
// The environments of a tox config, in its INI or its TOML form.






const MAX_DEPTH = 8;
/** tox's own folders get one name for all environments, so that equal commands stay equal. */
function substitute(line, name, root, posargs) {
    const fillIn = (_, inner) => {
        const [key = '', ...rest] = inner.split(':');
        const plain = key.replaceAll('_', '');
        if (key === 'posargs')
            return posargs.length > 0 ? posargs.map((word) => (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_3__/* .quote */ .h)(word, 'linux')).join(' ') : rest.join(':');
        if (key === 'env')
            return rest.slice(1).join(':');
        if (/^(toxinidir|toxroot)$/.test(plain))
            return root;
        if (/^(toxworkdir|workdir|tempdir|envdir|envtmpdir|envlogdir)$/.test(plain))
            return (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(root, '.tox');
        return (new Map([
            ['envpython', 'python'],
            ['envname', name],
            ['/', '/'],
            ['', ':'],
            ['tty', rest[1] ?? ''],
        ]).get(plain) ?? _tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV);
    };
    let text = line.replace(/\{env_?bin_?dir\}(\/|\{\/\})/g, '').replace(/(^|\s)\[\](?=\s|$)/, '$1{posargs}');
    for (let depth = 0; depth < MAX_DEPTH; depth++)
        text = text.slice(0, _tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_VALUE_LENGTH */ .CU).replace(/\{([^{}]*)\}/g, fillIn);
    return line.length > _tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_VALUE_LENGTH */ .CU ? _tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV : text.trim();
}
function environmentOf(lookup, home, name, posargs) {
    const lines = (root, ...keys) => lookup(name, keys)
        .map((line) => substitute(line, name, root, posargs))
        .filter(Boolean);
    const known = (root, ...keys) => lines(root, ...keys).filter((line) => !line.includes(_tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV));
    const folder = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(home, known('.', 'change_dir', 'changedir')[0] ?? '.');
    const root = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .relativeTo */ .Mf)(folder, home);
    const variables = known(root, 'set_env', 'setenv').map((line) => /^(\w+)\s*=\s*(.+)/.exec(line)?.slice(1));
    return {
        commands: ['commands_pre', 'commands', 'commands_post']
            .flatMap((key) => lines(root, key))
            .map((line) => (line.includes(_tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .UNKNOWN */ .HV) ? undefined : line.replace(/^-\s*(.*)/, '$1 || true'))),
        deps: known('.', 'deps'),
        extras: known('.', 'extras').flatMap(_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .iniList */ .fL),
        groups: known('.', 'dependency_groups').flatMap(_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .iniList */ .fL),
        labels: known('.', 'labels').flatMap(_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .iniList */ .fL),
        env: Object.fromEntries(variables.filter((pair) => pair !== undefined)),
        folder,
        isOptional: /^true$/i.test(known('.', 'ignore_outcome')[0] ?? ''),
    };
}
function fromIni(sections, folder) {
    const core = sections.get('tox') ?? sections.get('tox:tox');
    const own = [...sections.keys()].filter((heading) => /^testenv(:|$)/.test(heading));
    if (!core && own.length === 0)
        return undefined;
    const namesIn = (value) => (0,_tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .expandNames */ .JD)((0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .iniLines */ .e4)(value).join(','));
    const pairsIn = (value) => (0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .iniLines */ .e4)(value).map((line) => [line.replace(/\s*[=:].*/, ''), namesIn(line.replace(/^[^=:]*[=:]/, ''))]);
    const defaults = namesIn(core?.env_list ?? core?.envlist);
    const lookup = (0,_tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .iniLookup */ .r)(sections);
    // A factor that only a condition names, as in `lint: flake8`, is an environment too.
    const conditions = (sections.get('testenv')?.deps?.match(/(?<=^\s*)[a-z]\w*(?=:\s)/gm) ?? []).filter((factor) => !defaults.some((name) => (0,_tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .factorsOf */ .et)(name).includes(factor)));
    return {
        defaults,
        names: [...new Set([...defaults, ...own.flatMap((heading) => (0,_tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .expandNames */ .JD)(heading.slice(8))), ...conditions])].slice(0, _tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_NAMES */ .oA),
        labels: Object.fromEntries(pairsIn(core?.labels)),
        actionFactors: pairsIn((sections.get('gh-actions') ?? sections.get('gh'))?.python).flatMap(([, factors]) => factors),
        environment: (name, posargs = []) => environmentOf(lookup, folder, name, posargs),
    };
}
function fromToml(document, folder) {
    const root = (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(document);
    if (typeof root.legacy_tox_ini === 'string')
        return fromIni((0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .parseIni */ .Ay)(root.legacy_tox_ini.replace(dedentOf(root.legacy_tox_ini), '')), folder);
    if (Object.keys(root).length === 0)
        return undefined;
    const defaults = (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .listOf */ .c3)(root.env_list).filter((name) => typeof name === 'string');
    const lookup = (0,_tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .tomlLookup */ .ri)(root);
    return {
        defaults,
        names: [...new Set([...defaults, ...Object.keys((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(root.env))])].slice(0, _tox_settings_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_NAMES */ .oA),
        labels: Object.fromEntries(Object.entries((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .tableOf */ .c_)(root.labels)).map(([label, names]) => [label, (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)(names)])),
        actionFactors: (0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .stringsIn */ .QQ)((0,_documents_js__WEBPACK_IMPORTED_MODULE_4__/* .valueAt */ .fK)(root, 'gh', 'python')),
        environment: (name, posargs = []) => environmentOf(lookup, folder, name, posargs),
    };
}
/** Matches the indentation that the whole of an embedded INI text has. */
const dedentOf = (text) => new RegExp(`^${/^([ \t]*)\[/m.exec(text)?.[1] ?? ''}`, 'gm');
const toxConfig = (0,_remember_js__WEBPACK_IMPORTED_MODULE_5__/* .perTree */ .e)((tree, folder) => fromIni((0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .iniAt */ .kv)(tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'tox.ini')), folder) ??
    fromIni((0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .iniAt */ .kv)(tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'setup.cfg')), folder) ??
    fromToml((0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .pyproject */ .bC)(tree, folder, 'tool', 'tox'), folder) ??
    fromToml((0,_declarations_js__WEBPACK_IMPORTED_MODULE_1__/* .tomlAt */ .EV)(tree, (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .within */ .ux)(folder, 'tox.toml')), folder));


/***/ }),

/***/ 41896:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Et: () => (/* binding */ lexFile),
/* harmony export */   fx: () => (/* binding */ withoutComments)
/* harmony export */ });
/* unused harmony export MAX_REVIEWED_KB */
/* harmony import */ var _types_language_names_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(92266);
/* harmony import */ var _types_paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(46513);
// Tells a file's code from its comments and strings. It needs no grammar, so it is quick and covers every language.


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
function lexFile(path, text) {
    const extension = (0,_types_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .extensionOf */ .je)(path).slice(1);
    const language = _types_language_names_js__WEBPACK_IMPORTED_MODULE_0__/* .LANGUAGE_NAMES */ .G.find((name) => SYNTAX[name].extensions.split(' ').includes(extension));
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
/** The text with its comments blanked and its strings kept. Every offset stays the same. */
function withoutComments({ text, comments }) {
    let [kept, next] = ['', 0];
    for (const { 0: word, index } of comments.matchAll(/\S+/g)) {
        kept += text.slice(next, index) + ' '.repeat(word.length);
        next = index + word.length;
    }
    return kept + text.slice(next);
}


/***/ })

};
;