"use strict";
exports.id = 4452;
exports.ids = [4452];
exports.modules = {

/***/ 22991:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   iu: () => (/* binding */ phraseList),
/* harmony export */   m0: () => (/* binding */ impactFinding),
/* harmony export */   mh: () => (/* binding */ lineAt),
/* harmony export */   r4: () => (/* binding */ inWords)
/* harmony export */ });
/* harmony import */ var _types_name_list_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(42267);

/** `anchor` says what was changed, so that a waiver does not cover the next change to the same file. */
const impactFinding = (rule, facts) => ({
    check: 'impact',
    rule,
    severity: 'medium',
    blocking: false,
    origin: 'new',
    source: 'builtin',
    ...facts,
});
const lineAt = (text, index) => index < 0 ? undefined : text.slice(0, index).split('\n').length;
/** `a, b and c`, for a list that is short by its nature. */
const inWords = (items) => items.length > 1 ? `${items.slice(0, -1).join(', ')} and ${items.at(-1)}` : items.join('');
/** `drops the column a, b`: a phrase leaves out the words that it shares with the one before it. */
function phraseList(phrases, most) {
    const startOf = (phrase = '') => phrase.slice(0, phrase.lastIndexOf(' ') + 1);
    const shortened = phrases.map((phrase, at) => /\b(the \w+|of) $/.test(startOf(phrase)) && startOf(phrase) === startOf(phrases[at - 1])
        ? phrase.slice(startOf(phrase).length)
        : phrase);
    return (0,_types_name_list_js__WEBPACK_IMPORTED_MODULE_0__/* .nameList */ .O)(shortened, most);
}


/***/ }),

/***/ 54452:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  MAX_MIGRATION_LENGTH: () => (/* binding */ MAX_MIGRATION_LENGTH),
  migrations: () => (/* binding */ migrations)
});

// EXTERNAL MODULE: ./src/scanner/file-roles.ts
var file_roles = __webpack_require__(94994);
// EXTERNAL MODULE: ./src/system/hash.ts
var hash = __webpack_require__(97277);
// EXTERNAL MODULE: ./src/types/change.ts
var types_change = __webpack_require__(87173);
// EXTERNAL MODULE: ./src/types/lists.ts
var lists = __webpack_require__(12932);
// EXTERNAL MODULE: ./src/types/paths.ts
var paths = __webpack_require__(46513);
// EXTERNAL MODULE: ./src/impact/files.ts
var impact_files = __webpack_require__(76705);
// EXTERNAL MODULE: ./src/impact/finding.ts
var finding = __webpack_require__(22991);
;// CONCATENATED MODULE: ./src/impact/migration-losses.ts
// The statements of a migration that lose data, or that break code which still uses the old names.
/** A name in SQL, perhaps with its schema, its quotes, or the program's placeholders. */
const NAME = String.raw `((?:[\w$#{}.]|\\?["\x60[\]])+)`;
/** A call's argument that is a name: a string or a Ruby symbol. */
const ARGUMENT = String.raw `\s*(?:\w+\s*=\s*)?\[?\s*:?['"\x60]?([\w.]*)['"\x60]?\s*`;
const SECOND = String.raw `\s*[^,\n]+,${ARGUMENT}`;
/** After a keyword: it stands in an ALTER TABLE statement. */
const IN_ALTER = String.raw `(?<=\balter\s+table\s[^;]{1,600})`;
const NOT_A_COLUMN = 'constraint|index|key|primary|foreign|default|not|check|unique|identity|expression|partition|trigger|view|type|sequence|function|if';
const rule = (words, ...patterns) => patterns.map((pattern) => [words, new RegExp(pattern, 'gi')]);
const DROPS_TABLE = 'drops the table';
/** Each pattern's group is the name of what is lost. */
const RULES = [
    ...rule(DROPS_TABLE, String.raw `\bdrop\s+table\s+(?:if\s+exists\s+)?${NAME}?`, String.raw `\b(?:drop_(?:join_)?table[\s(]|(?:dropTable(?:IfExists)?|DeleteModel|(?:::|schema\w*(?:\(\))?->)(?:drop|dropIfExists))\()${ARGUMENT}`),
    ...rule('drops the schema', String.raw `\bdrop\s+(?:schema|database)\s+(?:if\s+exists\s+)?${NAME}`),
    ...rule('drops the column', String.raw `\bdrop\s+column\s+(?:if\s+exists\s+)?${NAME}?`, String.raw `(?<=[\s,])drop${IN_ALTER}\s+(?:if\s+exists\s+)?(?!(?:column|table|${NOT_A_COLUMN})\b)${NAME}`, String.raw `\b(?:remove_(?:columns?|reference|belongs_to)[\s(]|drop_column\(|(?:RemoveField|removeColumn|::dropColumns)\()(?:${SECOND}|${ARGUMENT})`, String.raw `(?:\b(?:t|table)\.remove(?:_references)?[\s(]|(?:\.|->)(?:dropColumns?|dropConstrainedForeignId|drop(?:SoftDeletes|Timestamps|Morphs))\()${ARGUMENT}`, String.raw `\bremove_timestamps\b`),
    ...rule('renames the table', String.raw `\balter\s+table\s+(?:if\s+exists\s+)?${NAME}\s+rename\s+(?:to|as)\b`, String.raw `\brename\s+table\s+${NAME}`, String.raw `\balter\s+table\s+['"][^;\n]{1,200}\srename\s+to\b`, String.raw `\b(?:rename_table[\s(]|(?:renameTable|RenameModel|AlterModelTable|Schema::rename)\()${ARGUMENT}`),
    ...rule('renames the column', String.raw `\brename${IN_ALTER}\s+(?:column\s+)?${NAME}\s+to\b`, String.raw `\bchange${IN_ALTER}\s+(?:column\s+)?(?!column\b)${NAME}\s+(?!\1\s)[\w"\x60]`, String.raw `\b(?:rename_column[\s(]|(?:RenameField|queryInterface\.renameColumn)\()${SECOND}`, String.raw `(?:\b(?:t|table)\.rename[\s(]|(?<!queryInterface)(?:\.|->)renameColumn\()${ARGUMENT}`, String.raw `\bnew_column_name\s*=`),
    ...rule('deletes rows of', String.raw `\b(?:delete\s+(?:\w+\s+)?from|truncate\s+table|truncate(?=\s+[\w."]+\s*(?:;|cascade|restart)))\b\s*(?:only\s+)?${NAME}?`, String.raw `\b([A-Z]\w*)\.objects\b(?:[^\n]|\n(?=\s*[.)]|(?<=[(,]\n)))*?\.delete\(\)`, String.raw `\b(?:knex|DB::table)\(${ARGUMENT}\)[^;]{0,300}?(?:\.|->)(?:del|delete|truncate)\(\)`),
    ...rule('deletes rows', String.raw `\.(?:delete_all|destroy_all|delete_by|destroy_by|bulkDelete)\b|(?:\.|->|::)(?:delete|truncate)\(\)`),
];
const bare = (name = '') => name.replace(/\\?["`[\]]/g, '');
/** SQLite alters a table by copying it to a new one, which is a drop and a rename that need not lose anything. */
function scratchTables(text) {
    const namesBy = (pattern) => [...text.matchAll(new RegExp(pattern, 'gi'))].map((match) => [bare(match[1]).toLowerCase(), match.index]);
    const created = namesBy(String.raw `\bcreate(?:\s+temp\w*)?[\s_]?table[\s(]+(?:if\s+not\s+exists\s+)?[:']?${NAME}`);
    const renamedTo = namesBy(String.raw `\brename\s+(?:table\s+\S+\s+)?to\s+${NAME}`);
    const copies = /\b(insert\s+(or\s+\w+\s+)?into|create\s+(temp\w*\s+)?table\s+\S+\s+as)\b[^;]*\bselect\b/i.test(text);
    return ({ name, index, words }) => {
        const among = (list, before) => list.some(([other, at]) => other === name.toLowerCase() && at < index === before);
        const isRebuilt = copies && (among(created, false) || among(renamedTo, false) || among(renamedTo, true));
        return among(created, true) ? 'scratch' : words.endsWith('the table') && isRebuilt ? 'rebuilt' : undefined;
    };
}
/** In the order of the text. `text` is the forward part of a migration. */
function lossesIn(text, fileName) {
    const copyingOf = scratchTables(text);
    // The copy may leave a column out. Only the migration's name can tell, as the old columns are not in it.
    const saysRemoval = /drop|remove/i.test(fileName);
    const found = RULES.flatMap(([words, pattern]) => [...text.matchAll(pattern)].map((match) => ({
        words,
        name: bare(match.slice(1).find(Boolean)),
        index: match.index,
        end: match.index + match[0].length,
    })));
    return found
        .filter((one, at) => !found.slice(0, at).some(({ index, end }) => index <= one.index && one.index < end))
        .flatMap((loss) => {
        const copying = copyingOf(loss);
        if (copying === 'rebuilt' && saysRemoval)
            return { ...loss, words: 'may drop columns in rebuilding the table' };
        return copying ? [] : loss;
    })
        .map(({ words, name, index }) => ({
        words: /^[\w.]+$/.test(name) ? `${words} ${name}` : words.replace(' the ', ' a ').replace(/ of$/, ''),
        index,
    }))
        .sort((a, b) => a.index - b.index);
}

;// CONCATENATED MODULE: ./src/impact/migration-text.ts
// The part of a migration that runs on the way forward. What is left out becomes spaces, so that lines keep their numbers.

const blank = (text) => text.replace(/[^\n]/g, ' ');
const STRING = String.raw `"""[^]*?"""|'''[^]*?'''|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\x60[^\x60]*\x60`;
const commentsOr = (comment) => new RegExp(`(${comment})|${STRING}`, 'gm');
const COMMENTS = {
    '.sql': commentsOr(String.raw `--.*|^[ \t]*#.*|/\*[^]*?\*/`),
    // A string that stands alone at the top of a file or a function is its documentation.
    '.py': commentsOr(String.raw `#.*|^"""[^]*?"""|(?<=:\n[ \t]{1,16})"""[^]*?"""`),
    '.rb': commentsOr(String.raw `#(?!\{).*`),
};
const C_COMMENTS = commentsOr(String.raw `//.*|^[ \t]*#.*|/\*[^]*?\*/`);
const withoutComments = (path, text) => text.replace(COMMENTS[(0,paths/* extensionOf */.je)(path)] ?? C_COMMENTS, (whole, comment) => (comment ? blank(whole) : whole));
/** The sections of goose, dbmate, sql-migrate, MyBatis and Play. */
const SQL_DOWN = /^[ \t]*(?:--|#)[ \t-]*(?:(?:\+goose |\+migrate |migrate:)down\b.*|\/\/ ?@undo|!downs|down)\s*$[\s\S]*?(?=^[ \t]*--.{0,12}\bups?\s*$|$(?![\s\S]))/gim;
const DOWN = String.raw `(?:down|downgrade\w*|safeDown|postDown|preDown)`;
/** A function, a block or an argument that holds the way back. */
const WAY_BACK = new RegExp(String.raw `\b(?:def (?:self\.)?|function |const |\w+\.)${DOWN}\b|^[ \t]*(?:public )?(?:async )?${DOWN}\s*[(:]|\breverse_sql\s*=|\brevert do\b`);
const NAMED_REVERSE = /RunPython\(\s*(?:code\s*=\s*)?\w+\s*,\s*(?:reverse_code\s*=\s*)?(\w+)|reverse_sql\s*=\s*(\w+)/g;
const REVERSE_ARGUMENT = new RegExp(String.raw `(RunSQL\(\s*(?:${STRING}|\[[^\]]*\]|\w+)\s*,\s*)(${STRING}|\[[^\]]*\])`, 'g');
const TOKEN = new RegExp(String.raw `${STRING}|[()[\]{}\n]`, 'g');
const indentAt = (text, lineStart) => /^[ \t]*/.exec(text.slice(lineStart, lineStart + 200))?.[0].length ?? 0;
/** Where the block that begins on this line ends: once its brackets have closed and the indentation is back. */
function endOfBlock(text, lineStart, start, path) {
    const indent = indentAt(text, lineStart);
    let depth = 0;
    for (const { 0: token, index } of text.slice(start).matchAll(TOKEN)) {
        const next = start + index + 1;
        if ('([{'.includes(token))
            depth++;
        else if (')]}'.includes(token) && --depth < 0)
            return next - 1;
        else if (token === '\n' && depth === 0) {
            const line = text
                .slice(next, next + 200)
                .split('\n', 1)[0]
                ?.trim();
            const goesOn = !line || line.startsWith('{') || indentAt(text, next) > indent;
            // The body of a Ruby heredoc may stand at the margin.
            if (!goesOn && !(path.endsWith('.rb') && indentAt(text, next) < indent && line !== 'end'))
                return next;
        }
    }
    return text.length;
}
function forwardPart(path, source) {
    if ((0,paths/* extensionOf */.je)(path) === '.sql')
        return withoutComments(path, source.replace(SQL_DOWN, blank));
    let text = withoutComments(path, source).replace(REVERSE_ARGUMENT, (_, before, reverse) => before + blank(reverse));
    const names = [...text.matchAll(NAMED_REVERSE)].map(([, code, sql]) => (code ? `def ${code}\\b` : `^${sql}\\s*=`));
    const wayBack = new RegExp([WAY_BACK.source, ...names].join('|'), 'gm');
    for (let found = wayBack.exec(text); found; found = wayBack.exec(text)) {
        const end = endOfBlock(text, text.lastIndexOf('\n', found.index) + 1, found.index, path);
        text = text.slice(0, found.index) + blank(text.slice(found.index, end)) + text.slice(end);
    }
    return text;
}

;// CONCATENATED MODULE: ./src/impact/migrations.ts









/** A longer one is a dump of data. */
const MAX_MIGRATION_LENGTH = 500_000;
/** More edits than this are one sweep, and get one finding. */
const MAX_EDITS_NAMED = 3;
const MAX_LOSSES_NAMED = 5;
/** Prisma hides a dropped column in a copy of its table, and says so above the statements. */
const PRISMA_WARNING = /about to drop the column `(\w+)`/g;
const IMPORT = /^[ \t]*(import\b.*|from \S+ import\b.*|use [\w\\]+.*;|declare\(strict_types.*|['"]use strict['"].*)$/gm;
/** What a formatter or a sweep over imports leaves alone. */
const substanceOf = (path, text) => forwardPart(path, text)
    .replace(IMPORT, '')
    .replace(/(:|->)\s*(void|None)\b|[\s'"`,;()]/g, '');
function losses(path, text, baseText = '') {
    if (text.length > MAX_MIGRATION_LENGTH) {
        const message = 'Has a migration that is too long to read, so it may lose data.';
        return [(0,finding/* impactFinding */.m0)('migration', { path, message, anchor: (0,hash/* digest */.b)(text) })];
    }
    const all = (source) => [
        ...lossesIn(forwardPart(path, source), (0,paths/* nameOf */.Vb)(path)),
        ...[...source.matchAll(PRISMA_WARNING)].map(({ 1: name, index }) => ({ words: `drops the column ${name}`, index })),
    ];
    const old = new Set(all(baseText.slice(0, MAX_MIGRATION_LENGTH)).map(({ words }) => words));
    const found = (0,lists/* distinct */.dM)(all(text), ({ words }) => words).filter(({ words }) => !old.has(words));
    const said = found.map(({ words }) => words);
    const message = `The migration ${(0,finding/* phraseList */.iu)(said, MAX_LOSSES_NAMED)}.`;
    return found
        .slice(0, 1)
        .map(({ index }) => (0,finding/* impactFinding */.m0)('migration', { path, line: (0,finding/* lineAt */.mh)(text, index), message, anchor: said.join() }));
}
/** Frameworks record which migrations have run by their names, so a new name is a new migration. */
const identityOf = (path) => path
    .split('/')
    .slice(/^(migration|up)\./.test((0,paths/* nameOf */.Vb)(path)) ? -2 : -1)
    .join('/');
async function findingsOn(change, file) {
    const { path, oldPath } = file;
    const text = (0,types_change/* isPresent */.W)(file) ? ((await change.head.text(path)) ?? '') : '';
    const baseText = oldPath && (0,impact_files/* isMigration */.b4)(oldPath) ? await change.base?.text(oldPath) : undefined;
    const isSame = baseText !== undefined &&
        text.length <= MAX_MIGRATION_LENGTH &&
        substanceOf(path, text) === substanceOf(path, baseText.slice(0, MAX_MIGRATION_LENGTH));
    const lost = isSame ? [] : losses(path, text, baseText);
    if (baseText === undefined || (isSame && identityOf(oldPath ?? '') === identityOf(path)))
        return { lost };
    const verb = file.status === 'deleted' ? 'Deletes' : isSame ? 'Renames' : 'Edits';
    const line = verb === 'Edits' ? (await change.hunks(file))[0]?.newStart : undefined;
    const message = `${verb} a migration that the base has, and that databases may have run already.`;
    return { lost, edit: (0,finding/* impactFinding */.m0)('migration', { path, line, message, anchor: (0,hash/* digest */.b)(identityOf(path), text) }) };
}
async function migrations(change, files) {
    const own = files.filter(({ path, oldPath = path }) => ((0,impact_files/* isMigration */.b4)(path) || (0,impact_files/* isMigration */.b4)(oldPath)) && !(0,file_roles/* isSample */.RN)(path));
    const results = await Promise.all(own.map((file) => findingsOn(change, file)));
    const edits = results.flatMap(({ lost, edit }) => (edit && lost.length === 0 ? edit : []));
    // An edit that also loses data is one line for the reviewer.
    const lost = results.flatMap((result) => result.lost.map((one) => (result.edit ? { ...one, message: `${result.edit.message} ${one.message}` } : one)));
    if (edits.length <= MAX_EDITS_NAMED)
        return [...lost, ...edits];
    const sweep = (0,finding/* impactFinding */.m0)('migration', {
        path: edits[0]?.path,
        message: `Edits or deletes ${edits.length} migrations that the base has, and that databases may have run already.`,
        detail: edits.map(({ path }) => path).join('\n'),
        anchor: (0,hash/* digest */.b)(edits.map(({ anchor }) => anchor)),
    });
    return [...lost, sweep];
}


/***/ })

};
;