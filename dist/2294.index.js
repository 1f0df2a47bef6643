"use strict";
exports.id = 2294;
exports.ids = [2294,8280,5899];
exports.modules = {

/***/ 32897:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  w: () => (/* binding */ leavesOf),
  N: () => (/* binding */ nodesOf)
});

// EXTERNAL MODULE: ./src/system/shell-line.ts + 1 modules
var shell_line = __webpack_require__(88319);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/projects/documents.ts
var documents = __webpack_require__(32564);
// EXTERNAL MODULE: ./src/system/shell.ts
var shell = __webpack_require__(13255);
;// CONCATENATED MODULE: ./src/discover/targets/composer.ts



/** The lines of a script in composer.json. `@name` calls another script. */
const readComposer = ({ args, folder, env, tree }) => {
    const [name = '', ...rest] = /^run(-script)?$/.test(args[0] ?? '') ? args.slice(1) : args;
    const lines = (0,documents/* stringsIn */.QQ)((0,documents/* valueAt */.fK)((0,documents/* parseWith */.Ku)(JSON.parse, tree.text((0,paths/* within */.ux)(folder, 'composer.json'))), 'scripts', name));
    const added = rest.filter((word) => word !== '--').map((word) => (0,shell/* quote */.h)(word, 'linux'));
    if (lines.length === 0 || lines.some((line) => /^@putenv|^(?!Composer\\Config::)[\w\\]+::\w+$/.test(line)))
        return undefined;
    return lines
        .filter((line) => !line.startsWith('Composer\\'))
        .map((line) => [line.replace(/^@(?=php |composer )/, '').replace(/^@/, 'composer '), ...added].join(' '))
        .map((script) => ({ script, folder, env, target: name }));
};

// EXTERNAL MODULE: ./src/system/files.ts
var system_files = __webpack_require__(31650);
;// CONCATENATED MODULE: ./src/discover/targets/justfile.ts
// Reads a justfile's variables and recipes, and the simple expressions in them. Any other expression throws.
const MAX_LINES = 20_000;
const STRING = String.raw `"(?:\\.|[^"\\])*"|'[^']*'|${'`[^`]*`'}`;
const TOKEN = new RegExp(String.raw `${STRING}|&&|[\w-]+|#.*|\S`, 'g');
const PARAMETER = new RegExp(String.raw `([*+]?)(\$?)([\w-]+)(?:\s*=\s*(${STRING}|\([^)]*\)|[\w-]+))?`, 'g');
const HEADER = new RegExp(String.raw `^@?([A-Za-z_][\w-]*)((?:${STRING}|[^:"'${'`'}])*):(?!=)(.*)$`);
const tokensOf = (text) => (text.match(TOKEN) ?? []).filter((token) => !token.startsWith('#'));
/** Strings, commands in backticks, names, `+`, `/`, and a variable of the environment with its default. */
function evaluate(expression, variable, env) {
    const tokens = tokensOf(expression);
    function term() {
        const token = tokens.shift() ?? '';
        if (/^'.*'$/s.test(token))
            return token.slice(1, -1);
        if (/^".*"$/s.test(token))
            return JSON.parse(token);
        if (/^`.+`$/s.test(token))
            return `$(${token.slice(1, -1)})`;
        if (token !== '(' && tokens[0] !== '(')
            return variable(token);
        if (token !== '(')
            tokens.shift();
        const values = [sum()];
        while (tokens.shift() === ',')
            values.push(sum());
        const [first = '', fallback] = values;
        if (token === '(')
            return first;
        if (/^env(_var(_or_default)?)?$/.test(token))
            return env[first] ?? fallback ?? `\${${first}}`;
        throw new Error(`${token} is not supported`);
    }
    function sum() {
        let value = term();
        while (tokens[0] === '+' || tokens[0] === '/')
            value += (tokens.shift() === '/' ? '/' : '') + term();
        return value;
    }
    const value = sum();
    if (tokens.length > 0)
        throw new Error(`${expression} is not supported`);
    return value;
}
function dependenciesIn(tokens) {
    const found = [];
    let isOpen = false;
    for (const token of tokens) {
        if (token === '(' || token === ')')
            isOpen = token === '(';
        if (token === '(')
            found.push([]);
        else if (isOpen)
            found.at(-1)?.push(token);
        else if (token !== ')')
            found.push([token]);
    }
    return found;
}
function recipeOf(parameters, dependencies, attributes) {
    const tokens = tokensOf(dependencies);
    const split = tokens.includes('&&') ? tokens.indexOf('&&') : tokens.length;
    return {
        parameters: [...parameters.matchAll(PARAMETER)].map(([, many, dollar, name = '', fallback]) => ({
            name,
            fallback: fallback ?? (many === '*' ? "''" : undefined),
            isVariadic: many !== '',
            isExported: dollar !== '',
        })),
        before: dependenciesIn(tokens.slice(0, split)),
        after: dependenciesIn(tokens.slice(split + 1)),
        body: [],
        attributes,
    };
}
/** Of several recipes with one name, the one for Linux is read. `read` gives the text of a file that it imports. */
function parseJustfile(text, read) {
    const file = {
        variables: new Map(),
        exported: new Set(),
        settings: new Map(),
        recipes: new Map(),
        aliases: new Map(),
    };
    const lines = text.split(/\r?\n/);
    let attributes = '';
    let recipe;
    for (const line of lines) {
        if (lines.length > MAX_LINES)
            throw new Error('the justfile is too long');
        if (/^(\s|$)/.test(line)) {
            recipe?.body.push(line.trim());
            continue;
        }
        recipe = undefined;
        const [, keyword, name = '', value = ''] = /^(?:(export|alias|set)\s+)?([\w-]+)\s*(?::=\s*(.*))?$/.exec(line) ?? [];
        const [, header, parameters = '', dependencies = ''] = HEADER.exec(line) ?? [];
        const imported = /^import\??\s+["'](.+)["']/.exec(line)?.[1];
        if (line.startsWith('['))
            attributes += line;
        else if (imported)
            lines.push(...(read(imported) ?? '').split(/\r?\n/));
        else if (keyword === 'set')
            file.settings.set(name, value || 'true');
        else if (keyword === 'alias')
            file.aliases.set(name, value.trim());
        else if (value) {
            file.variables.set(name, value);
            if (keyword)
                file.exported.add(name);
        }
        else if (header) {
            recipe = recipeOf(parameters, dependencies, attributes);
            const isForOthers = /\b(windows|macos)\b(?!['"])/.test(attributes) && !/\b(linux|unix)\b/.test(attributes);
            if (!isForOthers)
                file.recipes.set(header, recipe);
        }
        if (!/^[[#]/.test(line))
            attributes = '';
    }
    return file;
}

// EXTERNAL MODULE: ./src/tools/flags.ts
var tools_flags = __webpack_require__(98280);
;// CONCATENATED MODULE: ./src/discover/targets/make-expand.ts
// Expands make's variables and functions. Whatever only a run of make could tell throws.
const MAX_DEPTH = 40;
const MAX_STEPS = 20_000;
const MAX_LENGTH = 100_000;
const literal = (value) => ({ value, isExpanded: true });
const wordsOf = (text) => text.split(/\s+/).filter(Boolean);
/** Whether expanded text still holds something that the shell will fill in. */
const isDynamic = (text) => text.includes('$');
/** The index of the first of these characters that stands outside all brackets, or -1. */
function indexOutside(text, characters, from = 0) {
    for (let at = from, depth = 0; at < text.length; at++) {
        const character = text.charAt(at);
        if (depth === 0 && characters.includes(character))
            return at;
        if ('({'.includes(character))
            depth++;
        else if (')}'.includes(character))
            depth--;
    }
    return -1;
}
function splitAtCommas(text) {
    const comma = indexOutside(text, ',');
    return comma < 0 ? [text] : [text.slice(0, comma), ...splitAtCommas(text.slice(comma + 1))];
}
/** What `%` stands for, if the word matches the pattern. */
function stemOf(pattern, word) {
    const [start = '', end] = pattern.split('%');
    if (end === undefined)
        return word === start ? '' : undefined;
    const fits = word.length >= start.length + end.length && word.startsWith(start) && word.endsWith(end);
    return fits ? word.slice(start.length, word.length - end.length) : undefined;
}
const eachWord = (text, change) => wordsOf(text).flatMap(change).join(' ');
const matchesAny = (patterns, word) => wordsOf(patterns).some((pattern) => stemOf(pattern, word) !== undefined);
const patsubst = (pattern = '', replacement = '', text = '') => eachWord(text, (word) => {
    const stem = stemOf(pattern.trim(), word);
    return stem === undefined ? word : replacement.trim().replace('%', () => stem);
});
const absolute = (text = '') => eachWord(text, (word) => (word.startsWith('/') ? word : `$PWD/${word}`));
const TEXT_FUNCTIONS = {
    patsubst,
    subst: (from = '', to = '', text = '') => text.split(from).join(to),
    strip: (text = '') => wordsOf(text).join(' '),
    findstring: (part = '', text = '') => (text.includes(part) ? part : ''),
    filter: (patterns = '', text = '') => eachWord(text, (word) => (matchesAny(patterns, word) ? word : [])),
    'filter-out': (patterns = '', text = '') => eachWord(text, (word) => (matchesAny(patterns, word) ? [] : word)),
    addprefix: (prefix = '', text = '') => eachWord(text, (word) => prefix + word),
    addsuffix: (suffix = '', text = '') => eachWord(text, (word) => word + suffix),
    firstword: (text = '') => wordsOf(text)[0] ?? '',
    lastword: (text = '') => wordsOf(text).at(-1) ?? '',
    dir: (text = '') => eachWord(text, (word) => word.replace(/[^/]*$/, '') || './'),
    notdir: (text = '') => eachWord(text, (word) => word.replace(/.*\//, '')),
    // The shell knows these, when the recipe runs.
    wildcard: (text = '') => `$(ls -d ${text})`,
    abspath: absolute,
    realpath: absolute,
    sort: (text = '') => [...new Set(wordsOf(text))].sort().join(' '),
    or: (...values) => values.find((value) => value.trim()) ?? '',
};
/** The shell runs the command when the recipe does. A few commands have the same answer on any Linux runner. */
function shellOutput(command) {
    if (/^uname( -s)?$/.test(command))
        return 'Linux';
    return /^(?:which|command -v) ([\w.-]+)( 2> ?\/dev\/null)?$/.exec(command)?.[1] ?? `$(${command})`;
}
function expand(source, known) {
    let steps = 0;
    function text(raw, variables, depth) {
        let result = '';
        let at = 0;
        for (let dollar = raw.indexOf('$'); dollar >= 0; dollar = raw.indexOf('$', at)) {
            const next = raw.charAt(dollar + 1);
            const closing = { '(': ')', '{': '}' }[next];
            const end = closing ? indexOutside(raw, closing, dollar + 2) : dollar + 1;
            if (end < 0 || depth > MAX_DEPTH || ++steps > MAX_STEPS || result.length > MAX_LENGTH)
                throw new Error('too deep');
            const inner = closing ? raw.slice(dollar + 2, end) : next;
            result += raw.slice(at, dollar) + (next === '$' ? '$' : reference(inner, variables, depth + 1));
            at = end + 1;
        }
        return result + raw.slice(at);
    }
    function lookUp(name, variables, depth) {
        const { value, isExpanded } = variables.get(name) ?? literal('');
        if (value === undefined)
            throw new Error(`${name} is not known`);
        return isExpanded ? value : text(value, variables, depth);
    }
    function reference(inner, variables, depth) {
        const expanded = (raw = '', more = []) => text(raw, more.length ? new Map([...variables, ...more.map(([key, one]) => [key, literal(one)])]) : variables, depth);
        const fixed = (value) => {
            if (isDynamic(value))
                throw new Error('it depends on a command');
            return value;
        };
        const [, name, rest = ''] = /^([a-z-]+)\s+([\s\S]*)$/.exec(inner) ?? [];
        if (name === undefined) {
            const [, variable = '', from, to] = /^([^:]*)(?::(.*?)=(.*))?$/s.exec(expanded(inner)) ?? [];
            const value = lookUp(variable, variables, depth);
            const mark = from?.includes('%') ? '' : '%';
            return from === undefined ? value : patsubst(mark + from, mark + to, fixed(value));
        }
        if (name === 'shell')
            return shellOutput(expanded(rest).trim());
        if (name === 'info' || name === 'warning')
            return '';
        const [first = '', ...others] = splitAtCommas(rest);
        if (name === 'if')
            return expanded(fixed(expanded(first)).trim() ? others[0] : others.slice(1).join(','));
        if (name === 'call')
            return expanded(`$(${first.trim()})`, others.map((one, index) => [`${index + 1}`, expanded(one)]));
        if (name === 'foreach')
            return eachWord(fixed(expanded(others[0])), (word) => expanded(others.slice(1).join(','), [[first.trim(), word]]));
        const apply = Object.hasOwn(TEXT_FUNCTIONS, name) ? TEXT_FUNCTIONS[name] : undefined;
        if (!apply)
            throw new Error(`${name} is not supported`);
        return apply(...[first, ...others].map((one) => fixed(expanded(one))));
    }
    return text(source, known, 0);
}

;// CONCATENATED MODULE: ./src/discover/targets/makefile.ts
// Reads a Makefile's variables and rules. What depends on a command's output is marked as unknown.


const makefile_MAX_LINES = 20_000;
const ASSIGNMENT = /^((?:(?:export|override)\s+)*)([^\s:=+?!]+)\s*(:{0,3}|[+?!])=\s*(.*)$/s;
/** False if the line is no assignment. */
function makefile_assign(line, { variables, exported, fixed }, isCertain = true) {
    const [, keywords = '', name, operator, raw = ''] = ASSIGNMENT.exec(line) ?? [];
    if (name === undefined)
        return false;
    const old = variables.get(name);
    if (keywords.includes('export'))
        exported.add(name);
    if ((fixed.has(name) && !keywords.includes('override')) || (operator === '?' && old))
        return true;
    const isExpanded = operator === '+' ? (old?.isExpanded ?? false) : /[:!]/.test(operator ?? '');
    const added = isExpanded ? (0,system_files/* orNothing */.bR)(() => expand(operator === '!' ? `$(shell ${raw})` : raw, variables)) : raw;
    const parts = operator === '+' && old ? [old.value, added] : [added];
    variables.set(name, { value: isCertain && !parts.includes(undefined) ? parts.join(' ') : undefined, isExpanded });
    return true;
}
/** Undefined: only a run of make can tell. */
function holds(keyword, condition, { variables }) {
    const isNegated = keyword.startsWith('ifn');
    const comma = indexOutside(condition, ',', 1);
    const sides = keyword.endsWith('def')
        ? [`$(${condition})`, '']
        : condition.startsWith('(')
            ? [condition.slice(1, comma), condition.slice(comma + 1, -1)]
            : [...condition.matchAll(/(["'])(.*?)\1/g)].map(([, , side = '']) => side);
    const values = (0,system_files/* orNothing */.bR)(() => sides.map((side) => expand(side, variables).trim()));
    if (!values || values.some(isDynamic))
        return undefined;
    return (values[0] === values[1]) !== (keyword.endsWith('def') !== isNegated);
}
const not = (value) => (value === undefined ? value : !value);
const makefile_all = (values) => values.includes(false) ? false : values.includes(undefined) ? undefined : true;
/** The rules by target, in the order of the file. `read` gives the text of a file that it includes. */
function parseMakefile(text, scope, read) {
    const linesIn = (source) => source
        .replaceAll('\r\n', '\n')
        .split(/(?<!\\)\n/)
        .reverse();
    const pending = linesIn(text);
    const rules = new Map();
    /** For each open `if`, the conditions of its branches so far. */
    const conditions = [];
    const words = (raw) => (0,system_files/* orNothing */.bR)(() => wordsOf(expand(raw, scope.variables)));
    let current = [];
    function addRule(line, colon, isCertain) {
        const rest = line.slice(colon).replace(/^:+\s*/, '');
        const semicolon = indexOutside(rest, ';');
        const isAssignment = ASSIGNMENT.test(rest);
        const needed = isAssignment ? [] : words(semicolon < 0 ? rest : rest.slice(0, semicolon));
        current = (words(line.slice(0, colon)) ?? []).map((target) => {
            const rule = rules.get(target) ?? { prerequisites: [], recipe: [], assignments: [], isUnknown: false };
            rules.set(target, rule);
            // A static pattern rule has a second colon.
            rule.isUnknown ||= !isCertain || !needed || needed.some((word) => word.includes(':'));
            rule.prerequisites.push(...(needed ?? []).filter((word) => word !== '|'));
            if (isAssignment)
                rule.assignments.push(rest);
            else if (semicolon >= 0)
                rule.recipe.push(rest.slice(semicolon + 1));
            return rule;
        });
    }
    for (let count = 0; pending.length > 0; count++) {
        if (count + pending.length > makefile_MAX_LINES)
            throw new Error('the Makefile is too long');
        const raw = pending.pop() ?? '';
        const isActive = makefile_all(conditions.flatMap((branches) => [...branches.slice(0, -1).map(not), branches.at(-1)]));
        if (raw.startsWith('\t') && current.length > 0) {
            for (const rule of isActive === false ? [] : current) {
                rule.recipe.push(raw);
                rule.isUnknown ||= isActive === undefined;
            }
            continue;
        }
        const line = raw
            .replace(/[ \t]*\\\n\s*/g, ' ')
            .replace(/(?<!\\)#.*/, '')
            .replaceAll('\\#', '#')
            .trim();
        const [, otherwise, keyword, condition = ''] = /^(else\s+)?(ifn?eq|ifn?def)\b\s*(.*)/.exec(line) ?? [];
        const defined = /^(?:(?:export|override)\s+)*define\s+([^\s:=]+)/.exec(line)?.[1];
        if (keyword && !otherwise)
            conditions.push([holds(keyword, condition, scope)]);
        else if (keyword || line === 'else')
            conditions.at(-1)?.push(keyword ? holds(keyword, condition, scope) : true);
        else if (line === 'endif')
            conditions.pop();
        else if (defined) {
            const body = pending.splice(Math.max(0, pending.findLastIndex((one) => /^\s*endef\b/.test(one))));
            if (isActive !== false)
                makefile_assign(`${defined} = ${body.slice(1).reverse().join('\n')}`, scope, isActive === true);
        }
        else if (line === '' || isActive === false)
            continue;
        else if (makefile_assign(line, scope, isActive === true))
            current = [];
        else if (/^(-|s)?include\s/.test(line))
            for (const path of (words(line) ?? []).slice(1).reverse())
                pending.push(...linesIn(read(path) ?? ''));
        else if (/^export\b/.test(line))
            for (const name of line === 'export' ? ['*'] : wordsOf(line).slice(1))
                scope.exported.add(name);
        else if (indexOutside(line, ':') > 0)
            addRule(line, indexOutside(line, ':'), isActive === true);
    }
    return rules;
}

;// CONCATENATED MODULE: ./src/discover/targets/make.ts
// What a call of make would run.






const BUILT_IN = {
    MAKE: 'make',
    RM: 'rm -f',
    CC: 'cc',
    CXX: 'g++',
    CURDIR: '$PWD',
    PWD: '$PWD',
    HOME: '$HOME',
    PATH: '$PATH',
};
const VALUED = /^(-[Cf]|--(directory|file|makefile))$/;
const HARMLESS = /^(-[Bksw]+|-j\d*|--(jobs|keep-going|silent|quiet|always-make|(no-)?print-directory))$/;
const MAX_TARGETS = 1000;
const literals = (values) => Object.entries(values).map(([name, value]) => [name, literal(value)]);
/** The target's own rule, or else the first pattern rule that fits it. */
function ruleFor(target, rules) {
    const own = rules.get(target);
    if (own)
        return { ...own, stem: '' };
    for (const [pattern, rule] of rules) {
        const stem = pattern.includes('%') ? stemOf(pattern, target) : undefined;
        if (stem)
            return { ...rule, stem, prerequisites: rule.prerequisites.map((one) => one.replace('%', () => stem)) };
    }
    return undefined;
}
/** A value that a command or the machine decides cannot be handed on as plain text. */
function exportedBy({ variables, exported }) {
    const names = exported.has('*') ? [...variables.keys()].filter((name) => !(name in BUILT_IN)) : [...exported];
    const values = names.map((name) => [name, (0,system_files/* orNothing */.bR)(() => expand(`$(${name})`, variables))]);
    return Object.fromEntries(values.flatMap(([name, value]) => (/^\w+$/.test(name) && value && !isDynamic(value) ? [[name, value]] : [])));
}
/** Each line runs in a shell of its own. `@` only silences it, and `-` lets it fail. */
const scriptsOf = (recipe) => recipe.split(/(?<!\\)\n/).flatMap((line) => {
    const [, marks = '', command = ''] = /^([\s@+-]*)(.*)$/s.exec(line.replace(/[ \t]*\\\n\s*/g, ' ')) ?? [];
    if (command === '' || command.startsWith('#'))
        return [];
    return marks.includes('-') ? `${command.trim()} || true` : command.trim();
});
function read({ args, folder: from, env, tree }) {
    const parsed = (0,tools_flags/* splitArguments */.vj)(args, (flag) => VALUED.test(flag));
    if (!parsed.flags.every(([flag]) => VALUED.test(flag) || HARMLESS.test(flag)))
        return undefined;
    const given = (...flags) => flags.flatMap((flag) => (0,tools_flags/* valuesOf */.sm)(parsed, flag));
    const folder = given('-C', '--directory').reduce(paths/* within */.ux, from);
    const files = given('-f', '--file', '--makefile');
    const textOf = (path) => tree.text((0,paths/* within */.ux)(folder, path));
    const text = (files.length > 0 ? files : ['GNUmakefile', 'makefile', 'Makefile'])
        .map(textOf)
        .find((one) => one !== undefined);
    if (text === undefined || files.length > 1)
        return undefined;
    const settings = parsed.paths.filter((word) => word.includes('='));
    const overrides = Object.fromEntries(settings.map((word) => word.split(/:?=(.*)/s, 2)));
    const top = {
        variables: new Map(literals({ ...BUILT_IN, ...env, ...overrides })),
        exported: new Set([...Object.keys(env), ...Object.keys(overrides)]),
        fixed: new Set(Object.keys(overrides)),
    };
    const rules = parseMakefile(text, top, textOf);
    // A number is the count of `-j 4`.
    const goals = parsed.paths.filter((word) => !word.includes('=') && !/^\d+$/.test(word));
    const first = [...rules.keys()].find((target) => !/^\.|%/.test(target)) ?? '';
    if (goals.length === 0)
        goals.push(expand('$(.DEFAULT_GOAL)', top.variables) || first);
    if (!goals.every((goal) => ruleFor(goal, rules)))
        return undefined;
    const done = new Set();
    function linesOf(target, outer) {
        const rule = ruleFor(target, rules);
        const isPhony = rules.get('.PHONY')?.prerequisites.includes(target);
        // A committed file is taken to be up to date, unless it is asked for by name.
        if (!rule || done.has(target) || (!isPhony && !goals.includes(target) && tree.has((0,paths/* within */.ux)(folder, target))))
            return [];
        if (done.add(target).size > MAX_TARGETS)
            throw new Error('too many targets');
        const scope = { ...outer, variables: new Map(outer.variables), exported: new Set(outer.exported) };
        for (const line of rule.assignments)
            makefile_assign(line, scope);
        const { prerequisites, stem, recipe, isUnknown } = rule;
        const automatic = { '@': target, '<': prerequisites[0] ?? '', '^': prerequisites.join(' '), '*': stem };
        const variables = new Map([...scope.variables, ...literals(automatic)]);
        const scripts = isUnknown ? undefined : (0,system_files/* orNothing */.bR)(() => scriptsOf(expand(recipe.join('\n'), variables)));
        if (!scripts) {
            const words = ['make', ...files.flatMap((file) => ['-f', file]), target, ...settings];
            return [{ script: words.map((word) => (0,shell/* quote */.h)(word, 'linux')).join(' '), folder, env, target }];
        }
        const own = rules.has('.ONESHELL') && scripts.length > 0 ? [scripts.join('\n')] : scripts;
        const exported = { ...env, ...exportedBy(scope) };
        return [
            ...prerequisites.flatMap((needed) => linesOf(needed, scope)),
            ...own.map((script) => ({ script, folder, env: exported, target })),
        ];
    }
    return goals.flatMap((goal) => linesOf(goal, top));
}
const readMake = (call) => (0,system_files/* orNothing */.bR)(() => read(call));

;// CONCATENATED MODULE: ./src/discover/targets/just.ts
// What a call of just would run.





const just_MAX_STEPS = 2000;
const just_MAX_LENGTH = 100_000;
function just_read({ args, folder: from, env, tree }) {
    const nameIn = (folder) => tree.namesIn(folder).find((name) => /^\.?justfile$/i.test(name));
    const home = (0,paths/* upwardFrom */.gE)(from).find(nameIn);
    if (home === undefined || args[0]?.startsWith('-'))
        return undefined;
    const textOf = (path = '') => tree.text((0,paths/* within */.ux)(home, path));
    const { variables, exported, settings, recipes, aliases } = parseJustfile(textOf(nameIn(home)) ?? '', textOf);
    const words = [...args];
    const assignments = [];
    while (/^[\w-]+=/.test(words[0] ?? ''))
        assignments.push(words.shift() ?? '');
    const overrides = new Map(assignments.map((word) => word.split(/=(.*)/s, 2)));
    let steps = 0;
    function variable(name) {
        const expression = variables.get(name);
        if (expression === undefined || ++steps > just_MAX_STEPS)
            throw new Error(`${name} is not known`);
        const value = overrides.get(name) ?? evaluate(expression, variable, env);
        if (value.length > just_MAX_LENGTH)
            throw new Error(`${name} is too long`);
        return value;
    }
    const done = new Set();
    function linesOf(target, values) {
        const recipe = recipes.get(target);
        if (!recipe || ++steps > just_MAX_STEPS)
            throw new Error(`there is no recipe ${target}`);
        const call = ['just', ...assignments, target, ...values].map((word) => (0,shell/* quote */.h)(word, 'linux')).join(' ');
        if (done.has(call))
            return [];
        done.add(call);
        const readWhole = () => {
            const { parameters, attributes, before, after } = recipe;
            const body = recipe.body.join('\n').trim();
            // A recipe may be one script in any language, or get its arguments as `$1`.
            if (body.startsWith('#!') || /\bscript\b/.test(attributes) || /\$\{?[\d@]/.test(body))
                return undefined;
            const own = new Map();
            const lookUp = (name) => own.get(name) ?? variable(name);
            const valueFor = (expression = '') => evaluate(expression, lookUp, env);
            for (const [index, { name, fallback, isVariadic }] of parameters.entries())
                own.set(name, index < values.length
                    ? values.slice(index, isVariadic ? undefined : index + 1).join(' ')
                    : valueFor(fallback));
            const names = settings.get('export') === 'true'
                ? [...variables.keys(), ...own.keys()]
                : [...exported, ...parameters.filter(({ isExported }) => isExported).map(({ name }) => name)];
            const plain = names.map((name) => [name, lookUp(name)]).filter(([, value]) => !value.includes('$'));
            const moves = [
                settings.get('working-directory'),
                /working-directory\s*[(:]\s*('[^']*'|"[^"]*")/.exec(attributes)?.[1],
            ];
            const folder = /\bno-cd\b/.test(attributes)
                ? from
                : moves.flatMap((one) => (one ? [valueFor(one)] : [])).reduce(paths/* within */.ux, home ?? from);
            const scripts = scriptsOf(body.replace(/\{\{\{\{|\{\{(.*?)\}\}/g, (_, inner) => (inner === undefined ? '{{' : valueFor(inner))));
            const follow = (needed) => needed.flatMap(([name = '', ...given]) => linesOf(name, given.map(valueFor)));
            return [
                ...follow(before),
                ...scripts.map((script) => ({ script, folder, env: { ...env, ...Object.fromEntries(plain) }, target })),
                ...follow(after),
            ];
        };
        return (0,system_files/* orNothing */.bR)(readWhole) ?? [{ script: call, folder: from, env, target }];
    }
    const marked = [...recipes].find(([, { attributes }]) => /[[ ]default[\],]/.test(attributes));
    if (words.length === 0)
        words.push((marked ?? [...recipes][0])?.[0] ?? '');
    const lines = [];
    for (let word = words.shift(); word !== undefined; word = words.shift()) {
        const target = aliases.get(word) ?? word;
        const parameters = recipes.get(target)?.parameters ?? [];
        lines.push(...linesOf(target, words.splice(0, parameters.at(-1)?.isVariadic ? words.length : parameters.length)));
    }
    return lines;
}
const readJust = (call) => (0,system_files/* orNothing */.bR)(() => just_read(call));

// EXTERNAL MODULE: ./src/projects/python/nox.ts
var nox = __webpack_require__(6284);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/projects/python/tox.ts
var tox = __webpack_require__(51866);
// EXTERNAL MODULE: ./src/projects/python/tox-settings.ts
var tox_settings = __webpack_require__(64038);
;// CONCATENATED MODULE: ./src/discover/targets/tox.ts





const tox_VALUED = /^(-[efmcxi]|--(conf|override|installpkg|py|workdir|root|runner|result-json|discover|hashseed|skip-env|colored))$/;
const RUNS_NOTHING = /^(--(notest|version|help|showconfig|listenvs.*|devenv|pkg-only)|-[lahn]v*)$/;
/** `install` sees to what these would add. */
const INSTALL = /^(python -I?m |uv )?(pip|poetry|pdm) (install|uninstall|sync|list|freeze)\b|^uv sync\b/;
const VERSION = /^(?:py|cpython)?(\d)\.?(\d+)$/;
const versionOf = (name) => (0,tox_settings/* factorsOf */.et)(name)
    .map((factor) => VERSION.exec(factor)?.slice(1).join('.'))
    .find(Boolean);
/** A job runs the environments of one Python, and skips the others. With no version known, the last one stands for them. */
function forOnePython(names, python) {
    const plain = names.filter((name) => !(0,tox_settings/* factorsOf */.et)(name).some((factor) => /^(pypy|graalpy|(py)?[\d.]+t$)/.test(factor)));
    const versions = plain.flatMap((name) => versionOf(name) ?? []);
    const version = versions.find((one) => one === python) ?? versions.at(-1);
    return plain.filter((name) => (versionOf(name) ?? version) === version);
}
function selection(config, words, { env, python }) {
    const listAfter = (flag) => words.flatMap((word, at) => {
        const end = words.findIndex((later, index) => index > at && later.startsWith('-'));
        return word === flag ? [words.slice(at + 1, end < 0 ? undefined : end)] : [];
    });
    const parsed = (0,tools_flags/* splitArguments */.vj)(words.flatMap((word) => /^(-e)([^=].*)/.exec(word)?.slice(1) ?? word), (flag) => tox_VALUED.test(flag));
    const named = (0,tox_settings/* expandNames */.JD)((0,tools_flags/* valuesOf */.sm)(parsed, '-e').join(',') || (env.TOXENV ?? env.TOX_ENV ?? ''));
    if (named.length > 0)
        return named.includes('ALL') ? forOnePython(config.names, python) : named;
    const [labels, factors] = [listAfter('-m').flat(), listAfter('-f')];
    const hasAll = (name, some) => some.flatMap(tox_settings/* factorsOf */.et).every((factor) => (0,tox_settings/* factorsOf */.et)(name).includes(factor));
    const isSelected = (name) => factors.some((some) => hasAll(name, some)) ||
        labels.some((label) => config.labels[label]?.includes(name) || config.environment(name).labels.includes(label));
    if (labels.length + factors.length > 0)
        return forOnePython(config.names.filter(isSelected), python);
    const isMapped = (name) => config.actionFactors.some((factor) => hasAll(name, [factor]));
    const byVersion = parsed.flags.some(([flag]) => flag === '--py');
    const defaults = config.defaults.filter((name) => (config.actionFactors.length === 0 || isMapped(name)) && (!byVersion || versionOf(name)));
    return defaults.length > 0 ? forOnePython(defaults, python) : ['py'];
}
const readTox = (call) => {
    const dashes = call.args.includes('--') ? call.args.indexOf('--') : call.args.length;
    const [words, posargs] = [call.args.slice(0, dashes), call.args.slice(dashes + 1)];
    const parsed = (0,tools_flags/* splitArguments */.vj)(words, (flag) => tox_VALUED.test(flag));
    if (words.some((word) => RUNS_NOTHING.test(word)) || /^(list|l|config|c|devenv|d|depends|de)$/.test(words[0] ?? ''))
        return [];
    if (words[0] === 'exec' || parsed.flags.some(([flag]) => /^(-x|--override)$/.test(flag)))
        return undefined;
    const [file] = [...(0,tools_flags/* valuesOf */.sm)(parsed, '-c'), ...(0,tools_flags/* valuesOf */.sm)(parsed, '--conf')].map((path) => (0,paths/* within */.ux)(call.folder, path));
    if (file && call.tree.has(file) && !/(^|\/)(tox\.(ini|toml)|pyproject\.toml|setup\.cfg)$/.test(file))
        return undefined;
    const home = file ? (call.tree.has(file) ? (0,paths/* folderOf */.yS)(file) : file) : call.folder;
    const config = (0,tox/* toxConfig */.K)(call.tree, home);
    if (!config)
        return undefined;
    const lines = selection(config, words, call).flatMap((target) => {
        const { commands, env, folder, isOptional } = config.environment(target, posargs);
        return (isOptional ? [] : commands)
            .filter((script) => !script || !INSTALL.test(script))
            .map((script) => script
            ? { script, folder, env: { ...call.env, ...env }, target }
            : { script: `tox -e ${target}`, folder: home, env: call.env, target });
    });
    return (0,lists/* distinct */.dM)(lines, ({ script, folder }) => [script, folder]);
};

;// CONCATENATED MODULE: ./src/discover/targets/nox.ts





/** The words after any of these flags, up to the next flag. */
function listAfter(words, flags) {
    let flag = '';
    return words
        .flatMap((word) => (word.startsWith('--') ? word.split(/=(.*)/s, 2) : word))
        .filter((word) => {
        if (word.startsWith('-'))
            flag = word;
        return !word.startsWith('-') && flags.test(flag);
    });
}
const readNox = ({ args, folder, env, tree }) => {
    const dashes = args.includes('--') ? args.indexOf('--') : args.length;
    const [words, posargs] = [args.slice(0, dashes), args.slice(dashes + 1)];
    if (words.some((word) => /^(-l|--(list(-sessions)?|install-only|version|help))$/.test(word)))
        return [];
    const file = (0,paths/* within */.ux)(folder, listAfter(words, /^(-f|--noxfile)$/)[0] ?? 'noxfile.py');
    const sessions = (0,nox/* noxSessions */.HW)(tree, file);
    if (sessions.length === 0 || words.some((word) => /^(-k|--keywords)/.test(word)))
        return undefined;
    // `tests-3.12(django='5')` is one run of the session `tests`.
    const sessionOf = (name = '') => sessions.find((one) => one.name === name) ??
        sessions.find((one) => one.name === name.replace(/(-(\d|pypy)[^(]*)?(\(.*)?$/, ''));
    const named = listAfter(words, /^(-s|-e|--sessions?)$/);
    const names = named.length > 0 ? named : (env.NOXSESSION?.split(',') ?? []);
    const tags = listAfter(words, /^(-t|--tags)$/);
    const isWanted = (one) => tags.length > 0 ? one.tags.some((tag) => tags.includes(tag)) : one.isDefault;
    const queue = new Set(names.length > 0 ? names.map((name) => sessionOf(name)) : sessions.filter(isWanted));
    const lines = [];
    for (const session of queue) {
        if (!session)
            return undefined;
        const whole = {
            script: `nox -s ${(0,shell/* quote */.h)(session.name, 'linux')}`,
            folder: (0,paths/* folderOf */.yS)(file),
            env,
            target: session.name,
        };
        let at = whole.folder;
        if (session.delegates)
            lines.push(whole);
        for (const call of session.calls(posargs)) {
            const known = (call.isConditional && !call.isFallback) || call.args.includes(undefined) ? undefined : call.args.map(String);
            const script = known?.map((word) => (0,shell/* quote */.h)(word, 'linux')).join(' ');
            if (call.method === 'notify' && sessionOf(known?.[0]))
                queue.add(sessionOf(known?.[0]));
            else if (call.method === 'chdir' || call.method === 'cd')
                at = at && known?.[0] && (0,paths/* within */.ux)(at, known[0]);
            else if (call.method !== 'run' && call.method !== 'notify')
                continue;
            else if (!script || !at || call.method === 'notify')
                lines.push(whole);
            else if (!INSTALL.test(script))
                lines.push({ ...whole, script, folder: at, env: { ...env, ...call.env } });
        }
    }
    return (0,lists/* distinct */.dM)(lines, ({ script, folder: place }) => [script, place]);
};

;// CONCATENATED MODULE: ./src/discover/targets/rake.ts
// A Rakefile is a program, so only the usual ways of declaring tasks are read.

/** Tasks that only start a tool. One that is given a block may give the tool any arguments. */
const TOOL_TASKS = [
    { declaration: /^\s*RSpec::Core::RakeTask\.new(?:[ (]+[:'"](\w+)['"]?\)?)?\s*$/gm, name: 'spec', script: 'rspec' },
    { declaration: /^\s*RuboCop::RakeTask\.new(?:[ (]+[:'"](\w+)['"]?\)?)?\s*$/gm, name: 'rubocop', script: 'rubocop' },
    { declaration: /^\s*require ['"]standard\/rake['"]/gm, name: 'standard', script: 'standardrb' },
];
const TASK = /^task[ (]+[:'"]?([\w:]*\w)['"]?(?: *=>|:) *(%[iw][[(][^\])]*[\])]|\[[^\]]*\]|[:'"][\w:]+['"]?)\)?(.*)/gm;
/** A longer file is not read. */
const MAX_RAKEFILE_LENGTH = 100_000;
const readRake = ({ args, folder, env, tree }) => {
    const text = tree.text((0,paths/* within */.ux)(folder, 'Rakefile'))?.replace(/\r|(^|\s)#.*/g, '');
    if (!text || text.length > MAX_RAKEFILE_LENGTH || args.some((word) => !/^[\w:]+$/.test(word)))
        return undefined;
    const declared = [...text.matchAll(TASK)];
    const seen = new Set();
    function scriptsOf(task) {
        if (seen.has(task))
            return [];
        seen.add(task);
        const own = declared.filter(([, name]) => name === task);
        const tool = TOOL_TASKS.find(({ declaration, name }) => [...(text ?? '').matchAll(declaration)].some((match) => (match[1] ?? name) === task));
        if (own.length === 0)
            return [tool?.script ?? `rake ${task}`];
        // With a body or a second declaration it does more than its prerequisites say.
        if (tool || task === 'test' || own.some(([, , , rest]) => rest?.trim()))
            return [`rake ${task}`];
        return own.flatMap(([, , list = '']) => list.replace(/^%[iw]/, '').match(/\w[\w:]*/g) ?? []).flatMap(scriptsOf);
    }
    const scripts = (args.length > 0 ? args : ['default']).flatMap(scriptsOf);
    if (scripts.length === 1 && scripts[0] === `rake ${args[0] ?? 'default'}`)
        return undefined;
    return scripts.map((script) => ({ script: `bundle exec ${script}`, folder, env }));
};

;// CONCATENATED MODULE: ./src/discover/targets/table.ts






/** By the program's name. `environments`: its commands run in an environment that only it can make. */
const TARGET_READERS = new Map([
    ['make', { read: readMake, kind: 'lines' }],
    ['gmake', { read: readMake, kind: 'lines' }],
    ['just', { read: readJust, kind: 'lines' }],
    ['tox', { read: readTox, kind: 'environments' }],
    ['nox', { read: readNox, kind: 'environments' }],
    ['rake', { read: readRake, kind: 'lines' }],
    ['composer', { read: readComposer, kind: 'lines' }],
]);

// EXTERNAL MODULE: ./src/discover/commands/launchers.ts
var launchers = __webpack_require__(79059);
// EXTERNAL MODULE: ./src/discover/commands/task-line.ts
var task_line = __webpack_require__(59420);
;// CONCATENATED MODULE: ./src/discover/commands/follow.ts





const follow_MAX_DEPTH = 8;
const ACTIVATION = /^[ \t]*(source|\.) +\S*(activate|VENV)\S*[ \t]*(&&|$)/gm;
const EXPANDS = /[$`]/;
const SHELL_FILE = /^#!.*\b(ba|da|z)?sh\b/;
/** An unquoted variable whose value is known may be no word, or several. */
const withValues = (words, env) => words.flatMap((word) => {
    const filled = word.replace(/\$(?:\{(\w+)\}|(\w+))/g, (text, braced, bare) => {
        const value = env[braced ?? bare];
        return typeof value === 'string' && !/["']/.test(value) ? value : text;
    });
    return /^\$\{?\w+\}?$/.test(word) ? filled.split(/\s+/).filter(Boolean) : filled;
});
/** A block that a script skips in CI: it asks whether it is outside CI, or whether a virtual environment is there. */
const NOT_IN_CI = /^if \[\[? (-z "?\$\{?(CI|GITHUB_ACTIONS)\}?"?|-d ["']?\.?venv["']?) \]\]? *; *then\n([ \t]+\S.*\n)+fi$/gm;
/** Whether the `cd`s and `export`s before a command set something that is not known. A longer PATH does no harm. */
const hasUnknownStart = ({ line, text }) => /[$`*]|\b(source|pushd|eval)\b|(^|& )\. /.test(line.slice(0, -text.length).replace(/\b(PATH|GOBIN)=\S+/g, ''));
function scriptFile({ words, folder, env }, tree) {
    const isPassed = /^(ba)?sh$/.test(words[0] ?? '');
    const [name = '', ...args] = isPassed ? words.slice(1).filter((word, at) => at > 0 || !/^-[eux]+$/.test(word)) : words;
    if (isPassed && /^-\w*c$/.test(name))
        return [{ script: args[0] ?? '', folder, env }];
    const text = (isPassed || name.includes('/')) && !/(gradlew|mvnw)$/.test(name) ? tree.text((0,paths/* within */.ux)(folder, name)) : undefined;
    if (text === undefined || !(isPassed || name.endsWith('.sh') || SHELL_FILE.test(text)))
        return undefined;
    const inCi = text.replace(NOT_IN_CI, '');
    const script = args.some((word) => /[^\w./=:,-]/.test(word))
        ? inCi
        : inCi.replace(/"\$\{?@\}?"|\$\{?[@*]\}?/g, args.join(' '));
    return [{ script, folder, env: { ...env, ...Object.fromEntries(args.map((word, at) => [at + 1, word])) } }];
}
function innerOf(node, following, depth) {
    const { tree, python, budget } = following;
    if (depth >= follow_MAX_DEPTH || budget.left <= 0)
        return undefined;
    const [program = '', ...args] = node.words;
    const reader = TARGET_READERS.get(program);
    const lines = reader
        ? reader.read({ args, folder: node.folder, env: node.env, tree, python })
        : scriptFile(node, tree);
    if (!lines)
        return undefined;
    budget.left--;
    const nodes = lines.flatMap((line) => {
        // A runner gives its own command for a part that it cannot read.
        const isOpaque = reader?.kind === 'environments' ? line.script.startsWith(`${program} `) : line.script === node.words.join(' ');
        return nodesOf(line, following, isOpaque ? follow_MAX_DEPTH : depth + 1).map((one) => ({ ...one, target: line.target }));
    });
    return { kind: reader?.kind ?? 'parts', nodes };
}
function nodeOf(command, start, following, depth) {
    const env = { ...start.env, ...command.env };
    const typed = command.needsShell ? withValues(command.words, env) : command.words;
    const isPlain = typed.length > 0 &&
        (!command.needsShell ||
            !(typed.some((word) => EXPANDS.test(word)) || hasUnknownStart(command) || /</.test(command.text)));
    const folder = (0,paths/* within */.ux)(start.folder, command.folder);
    const node = {
        ...(0,launchers/* withoutLaunchers */.u)(typed),
        ...(isPlain ? { line: command.text, folder, env } : { line: command.line, folder: start.folder, env: start.env }),
        typed,
        globs: command.globs,
        isPlain,
    };
    if (command.words.length > 0 && command.calls.length <= 1)
        return { ...node, inner: innerOf({ ...node, folder }, following, depth) };
    const subshell = /^\((?!\()([^()]*)\)$/s.exec(command.text)?.[1];
    if (subshell && !hasUnknownStart(command) && depth < follow_MAX_DEPTH)
        return {
            ...node,
            inner: { kind: 'lines', nodes: nodesOf({ script: subshell, folder, env }, following, depth + 1) },
        };
    // In a loop, or after a `cd`, the same words may mean many things.
    const isStraight = !hasUnknownStart(command) && !/\b(for|while|until|case|cd|pushd|export|source)\b|\(\) *\{/.test(command.text);
    const parts = command.calls.map((words) => {
        const part = {
            ...(0,shell_line/* wholeScript */.Ff)((0,task_line/* lineOfWords */.$)(words, words.filter((word) => /[$`*]/.test(word)))),
            words,
            env: command.env,
            folder: command.folder,
        };
        const inner = nodeOf(part, start, following, depth);
        return { ...inner, isPlain: inner.isPlain && isStraight };
    });
    return { ...node, inner: { kind: 'parts', nodes: parts } };
}
/** The commands of some shell text, in order. */
function nodesOf(start, following, depth = 0) {
    const root = (0,paths/* relativeTo */.Mf)(start.folder, '.');
    const withRoot = (text) => text.replace(/\$\{GITHUB_WORKSPACE\}|\$GITHUB_WORKSPACE\b/g, root);
    // The task's environment is active already. After a `cd`, or in a later step, the way to the root is another.
    const script = (/\bcd\b|GITHUB_(PATH|ENV)/.test(start.script) ? start.script : withRoot(start.script)).replace(ACTIVATION, '');
    const known = Object.fromEntries(Object.entries(start.env).filter(([, value]) => !EXPANDS.test(value)));
    return (0,shell_line/* parseShell */.aV)(script, known).map((command) => nodeOf(command, start, following, depth));
}
const leavesOf = (node) => node.inner?.nodes.flatMap(leavesOf) ?? [node];


/***/ }),

/***/ 2294:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Sg: () => (/* binding */ opened),
/* harmony export */   _x: () => (/* binding */ isDiff),
/* harmony export */   c9: () => (/* binding */ generatorsIn)
/* harmony export */ });
/* harmony import */ var _follow_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(32897);
/* harmony import */ var _roles_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(63043);
// Finds the commands whose output a later `git diff --exit-code`, or the like, holds to be committed.


const LOOKS_AT_CHANGES = /\bgit (--no-pager )?(status|diff|diff-index|diff-files|ls-files)\b/;
const NAMED_AS_GENERATOR = /\b(gen|generate|codegen|build|bundle|package|tidy)\b/;
/** Such as `git diff --exit-code`, or `test -z "$(git status --porcelain)"`. */
function isDiff(node) {
    if (/GITHUB_(OUTPUT|ENV)/.test(node.line))
        return false;
    if ((0,_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .roleOf */ .kp)(node.words) === 'diff')
        return !node.inner?.nodes.some(holdsDiff);
    if (!node.inner)
        return false;
    const roles = node.inner.nodes.map(({ words, inner }) => (inner ? 'check' : (0,_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .roleOf */ .kp)(words)));
    const isPlumbing = roles.every((role) => role === 'idle' || role === 'filter' || role === 'diff');
    return isPlumbing && LOOKS_AT_CHANGES.test(node.line) && roles.some((role) => role !== 'idle');
}
const holdsDiff = (node) => isDiff(node) || (node.inner?.nodes.some(holdsDiff) ?? false);
/** The command, or its parts if one of them looks at git's changes. On a laptop that would always fail. */
const opened = (node) => !isDiff(node) && node.inner && holdsDiff(node) ? node.inner.nodes.flatMap(opened) : [node];
const mayGenerate = (node) => node.words.length > 0 &&
    !isDiff(node) &&
    (0,_follow_js__WEBPACK_IMPORTED_MODULE_0__/* .leavesOf */ .w)(node).some(({ words }) => !(0,_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .publishes */ .AN)(words) && /^(check|setup)$/.test((0,_roles_js__WEBPACK_IMPORTED_MODULE_1__/* .roleOf */ .kp)(words)));
/** For each such check in a job, given step by step, the commands that it is about. */
function generatorsIn(steps) {
    const groups = [];
    let earlier = [];
    let latest = [];
    for (const nodes of steps) {
        let own = [];
        for (const node of nodes) {
            if (isDiff(node)) {
                const near = own.length > 0 ? own : latest;
                const named = own.length > 0 ? [] : earlier.filter(({ line }) => NAMED_AS_GENERATOR.test(line));
                groups.push([...new Set([...named, ...near])]);
                [earlier, latest, own] = [[], [], []];
            }
            else if (mayGenerate(node))
                own.push(node);
        }
        if (own.length > 0)
            [earlier, latest] = [[...earlier, ...own], own];
    }
    return groups.filter((group) => group.length > 0);
}


/***/ }),

/***/ 79059:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ withoutLaunchers)
/* harmony export */ });
// Programs that only start another, such as `npx`, `uv run` and `bundle exec`.
const UV_VALUED = /^(-[pw]|--(python|with(-\w+)?|from|extra|(only-|no-)?group|package|project|directory|index(-url)?|resolution|env-file|exclude-newer))$/;
const LAUNCHERS = [
    { start: /^(npx|bunx|pnpx|(pnpm|yarn) dlx|npm exec|bun x) /, valued: /^(-p|--package)$/, fetches: true },
    { start: /^(uvx|uv tool run) /, valued: UV_VALUED, fetches: true },
    { start: /^pipx run /, valued: /^--(spec|python)$/, fetches: true },
    { start: /^go run (?=\S+@)/, fetches: true },
    { start: /^uv run /, valued: UV_VALUED },
    { start: /^((pnpm|yarn|bundle|composer|mise) exec|(poetry|pdm|pipenv|rye) run|go tool) / },
    { start: /^(python[\d.]*|py|pypy3?) ((-[bBEIuW]\S*|-[WX] \S+) )*-[bBEIu]*m / },
    { start: /^coverage run (--?[^m ]\S* )*-m / },
    { start: /^(xvfb-run|time|nice|exec|command) /, valued: /^-[ns]$/ },
    { start: /^timeout \d\S* / },
    { start: /^php (-d \S+ )*(?=(\.\/)?vendor\/bin\/)/ },
];
const INSTALLED = /^((\.\.?\/)*(vendor\/bin|node_modules\/\.bin|\.?venv\/bin))\/(?=[^/]+$)|^\$\{\w+\}(?=[a-z])/;
/** The command as it would be typed with the project's programs on PATH. */
function withoutLaunchers(typed) {
    let [words, fetches] = [[...typed], false];
    while (words.length > 0) {
        words[0] = words[0]?.replace(INSTALLED, '') ?? '';
        const line = words
            .slice(0, 12)
            .map((word) => word.replaceAll(' ', '_'))
            .join(' ');
        const launcher = LAUNCHERS.find(({ start }) => start.test(line));
        if (!launcher)
            return { words, fetches };
        let at = launcher.start.exec(line)?.[0].trim().split(' ').length ?? 1;
        while (words[at]?.startsWith('-'))
            at += launcher.valued?.test(words[at] ?? '') ? 2 : 1;
        if (at >= words.length)
            return { words, fetches };
        words = words.slice(at);
        if (!launcher.fetches)
            continue;
        fetches = true;
        // Such as `ruff@0.9`, `ruff==0.9` or `honnef.co/go/tools/cmd/staticcheck@latest`.
        const name = words[0]?.replace(/(?<=.)(@|==).*/, '') ?? '';
        words[0] = /^\w+\.\w+\//.test(name) ? name.slice(name.lastIndexOf('/') + 1) : name;
    }
    return { words, fetches };
}


/***/ }),

/***/ 63043:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $s: () => (/* binding */ roleByName),
/* harmony export */   AN: () => (/* binding */ publishes),
/* harmony export */   f4: () => (/* binding */ startsServer),
/* harmony export */   kp: () => (/* binding */ roleOf)
/* harmony export */ });
// What a command is for, by its words alone. One that is in no list is taken for a check.
const any = (...patterns) => new RegExp(`^(?:${patterns.join('|')})(?= |$)`);
const PIP_INSTALL = '(uv )?pip[\\d.]* install';
const NODE = '(npm|pnpm|yarn|bun)';
/** A word that is the name, or a part of the name, of a script or a target. */
const named = (names) => `(((ba)?sh|make|just|task|rake|node|python[\\d.]*|composer( run(-script)?)?|${NODE}( run)?) (-\\S+ )*)?(\\S*[/:._-])?(${names})([:._-][^\\s/]*)?`;
const PUBLISH = any(`(?!.*--dry-run)(${NODE}|cargo|poetry|uv|flit|hatch|pdm|jsr|deno|lerna|changeset|vsce|pkg-pr-new) (\\S+ )*?(publish|deploy)`, '(twine upload|gem push|(docker|podman|helm|git|nuget|dotnet nuget) (\\S+ )*?(push|login)|gh|aws|gcloud|az|kubectl|scp|rsync|ssh|sftp)', '(semantic-release|release-it|vercel|netlify|flyctl|heroku|surge|gh-pages|chromatic|goreleaser release|mkdocs gh-deploy|mike deploy)', '(terraform|tofu|pulumi|helm|serverless|sls|cdk|firebase|wrangler|fly|ansible-playbook) (\\S+ )*?(apply|destroy|up|upgrade|deploy|publish)', '\\S*(mvnw?|gradlew?) (\\S+ )*?(\\S*:)?(deploy|publish(?!\\w*ToMavenLocal)\\w*|release:\\S+|sonar\\S*)', 'curl (?!.*(localhost|127\\.0\\.0\\.1)).*(-X ?(POST|PUT|PATCH|DELETE)|--data\\S*|--upload-file|-[dFT])', `(?!.*(--dry-run|check|test|lint|verify))${named('deploy|publish|release|upload')}`);
const ROLES = [
    [
        'idle',
        any('cd|unset|pushd|popd|set|export|local|shift|echo|printf|true|:|pwd|ls|tree|env|printenv|which|type|date|uname|sleep|df|du|free|nproc|whoami|id|lscpu|cat|tee|head|tail', '\\S+ (--version|-V|-version|version|--help)$|(node|npm|ruby|php|go|rustc|cargo|java) -v+V?$|go (clean|env(?! -w))|rustup (show|toolchain list|default$)', `((uv )?pip[\\d.]*|${NODE}|bundle|composer|poetry|gem|conda) (list|ls|freeze|show|info|env|cache|config|store|set)|cargo (tree|metadata)|dotnet --\\S+`, 'git (log|show|status|rev-parse|describe|branch|diff(?!.* --(exit-code|quiet|check)))', '(?!.*--fail-under)coverage (combine|xml|html|lcov|json|report|erase)|cover (-func|-html)\\S*|codecov|(php-)?coveralls|goveralls|lcov|genhtml|(nyc|c8) (report|merge)|deno (coverage|cache)'),
    ],
    ['report', any('coverage report|diff-cover|(nyc|c8) check-coverage')],
    [
        'diff',
        any('git (--no-pager )?diff(-index|-files)? (.* )?--(exit-code|quiet)', named('diff-?check|check-(diff|clean|dirty)|git-(diff|dirty)')),
    ],
    ['hooks', any('(pre[-_]commit|prek)(?!.*--hook-stage)( run|$)')],
    [
        'variant',
        any(`(?!.* (-[a-z]*g[a-z]* |-g$|--global|--location=global))${NODE} (add|remove|uninstall|link|up|update|upgrade|(i|install)( -\\S+)* [^-\\s]\\S*)`, `(uv )?pip[\\d.]* uninstall|${PIP_INSTALL} .*(<|git\\+|--pre|--resolution|\\.whl|\\.tar\\.gz)\\S*|uv \\S+ .*--resolution[= ]lowest\\S*`, 'composer (require|remove|.*--prefer-lowest)|cargo (\\S+ )*(update|generate-lockfile) .*(-Z|--precise)\\S*', 'rustup (default|override set) (?!stable)\\S+|git (checkout|switch|reset|merge|rebase|worktree|clone|apply|stash)'),
    ],
    [
        'install',
        any(`(?!.* (-[a-z]*g[a-z]* |-g$|--global|--location=global))${NODE} (ci|i|install|clean-install)|yarn( --\\S+)*$|uv (sync|venv)|(poetry|pdm|pipenv) (install|sync)|(venv|virtualenv)`, `${PIP_INSTALL}( (-[erc] \\S+|--group \\S+|-\\S+|\\.\\S*|pip|setuptools|wheel)(?= |$))+$`, 'bundle( install|$)|composer (install|update)|go (mod download|get)|cargo fetch|dotnet restore|swift package resolve'),
    ],
    [
        'machine',
        any('sudo|apt(-get)?|apk|dnf|yum|brew|choco|snap|docker(-compose)?|podman|systemctl|service|sysctl|mount|kind|minikube|tmux|kill(all)?|pkill', 'git|curl|wget|rustup|corepack|conda|mamba|nvm|pyenv|asdf|mise|go env', `${PIP_INSTALL}|(pipx|uv tool|uv python|go|cargo|gem|${NODE}|dotnet tool|dotnet workload|playwright|cypress|pre-commit) (b?install\\S*|i|add|update|global)|composer global`, 'psql|mysql|mongo(sh)?|redis-(cli|server)|sqlite3|createdb|dropdb|pg_\\w+|alembic (upgrade|downgrade)|prisma db|(flyway|liquibase|sqlx|diesel|goose|dbmate)', '(?!.*--(check|dry-run))(\\S+ )*?(\\S*[:_-])?(migrate|migration:run|seed|db:\\S+)([:_-]\\S*)?'),
    ],
    ['files', any('rm|mv|cp|ln|mkdir|mktemp|chmod|chown|tar|unzip|install|sed (.* )?-i\\S*')],
    [
        'setup',
        any('go generate|go mod (tidy|vendor)(?!.* -diff)|(prisma|buf|sqlc) generate|composer (bin|dump-autoload)|dotnet tool restore'),
    ],
    [
        'filter',
        any('test|\\[\\[?|exit|false|[ef]?grep|awk|sed|sort|uniq|wc|cut|tr|jq|xargs|find|dirname|basename|read|return'),
    ],
];
const INSTALLS_BY_NAME = any(`(?!.*(check|test|lint|verify))${named('install|ensure|deps|dependencies|bootstrap|setup|init|clean')}`);
const PREPARES_BY_NAME = any(`(?!.*(check|lint|verify|diff))${named('gen|generate|codegen|prepare|fixtures?')}`);
const lineOf = (words) => words
    .map((word) => word.replace(/\s/g, '_'))
    .join(' ')
    .slice(0, 2000);
const publishes = (words) => PUBLISH.test(lineOf(words));
const roleOf = (words) => {
    const line = lineOf(words).replace(/^xargs( -\S+)* (?=[a-z])/, '');
    return ROLES.find(([, pattern]) => pattern.test(line))?.[0] ?? 'check';
};
/** For a script or a target whose commands do not tell. */
const roleByName = (words) => INSTALLS_BY_NAME.test(lineOf(words)) ? 'machine' : PREPARES_BY_NAME.test(lineOf(words)) ? 'setup' : 'check';
/** Whether the shell text leaves a process running in the background. */
const startsServer = (line) => /[^&>|]&(?![&>])/.test(line.replace(/"[^"]*"|'[^']*'|#.*/g, ''));


/***/ }),

/***/ 59420:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ lineOfWords),
/* harmony export */   e: () => (/* binding */ taskLine)
/* harmony export */ });
/* harmony import */ var _system_shell_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(13255);

/** A workflow's shell is bash, and stops at the first failure. A task's is sh, and does not. */
const NEEDS_BASH = /\n|\[\[|pipefail|<\(|<<<|&>|\|&|\b(source|shopt|pushd|declare)\b|\$\{\w+[/^,:[]|\{\w*,\w*\}| == /;
/** A command of a workflow as the `run` of a task. */
function taskLine(line) {
    const joined = withoutPython(line)
        .replace(/\s*\\\n\s*/g, ' ')
        .trim();
    return NEEDS_BASH.test(joined) ? `bash -ec ${(0,_system_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .h)(joined, 'linux')}` : joined;
}
/**
 * In a task `python` is that of the project's environment, which lacks a module that a step installed with pip. The
 * module's own program is on PATH.
 */
const withoutPython = (line) => line.replace(/^python[\d.]* -m (build|twine|tox|nox)(?= |$)/, (_, name) => name === 'build' ? 'pyproject-build' : name);
/** These words as a shell line. `raw` are those that a shell is to expand. */
const lineOfWords = (words, raw = []) => words.map((word) => (raw.includes(word) ? word : (0,_system_shell_js__WEBPACK_IMPORTED_MODULE_0__/* .quote */ .h)(word, 'linux'))).join(' ');


/***/ }),

/***/ 98280:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   IQ: () => (/* binding */ wordsWithout),
/* harmony export */   i: () => (/* binding */ flagsWithout),
/* harmony export */   sm: () => (/* binding */ valuesOf),
/* harmony export */   vj: () => (/* binding */ splitArguments)
/* harmony export */ });
// A project's own arguments for a tool, which vetgate keeps apart from those it must replace.
/** `valued` names the flags that take the next word as their value. */
function splitArguments(words, valued) {
    const flags = [];
    const paths = [];
    for (let at = 0; at < words.length; at++) {
        const word = words[at] ?? '';
        const equals = word.indexOf('=');
        if (word === '--')
            return { flags, paths: [...paths, ...words.slice(at + 1)] };
        if (!word.startsWith('-'))
            paths.push(word);
        else if (equals > 0)
            flags.push([word.slice(0, equals), word.slice(equals + 1)]);
        else
            flags.push(valued(word) ? [word, words[++at]] : [word]);
    }
    return { flags, paths };
}
const flagsWithout = ({ flags }, dropped) => flags.flatMap(([name, value]) => dropped.test(name)
    ? []
    : value === undefined
        ? [name]
        : name.startsWith('--')
            ? [`${name}=${value}`]
            : [name, value]);
const valuesOf = ({ flags }, wanted) => flags.flatMap(([name, value]) => (name === wanted && value !== undefined ? [value] : []));
/** The words in their order, without these switches and without these flags and their values. */
function wordsWithout(words, switches, valued) {
    const name = (word = '') => word.split('=')[0] ?? '';
    return words.filter((word, at) => {
        const before = words[at - 1] ?? '';
        const isValue = valued?.test(before) || (switches.test(before) && /^(true|false|\d+)$/.test(word));
        return !isValue && !switches.test(name(word)) && !valued?.test(name(word));
    });
}


/***/ })

};
;