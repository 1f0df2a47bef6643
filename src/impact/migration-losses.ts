// The statements of a migration that lose data, or that break code which still uses the old names.

export interface Loss {
  /** Such as `drops the column note`. */
  words: string
  index: number
}

/** A name in SQL, perhaps with its schema, its quotes, or the program's placeholders. */
const NAME = String.raw`((?:[\w$#{}.]|\\?["\x60[\]])+)`
/** A call's argument that is a name: a string or a Ruby symbol. */
const ARGUMENT = String.raw`\s*(?:\w+\s*=\s*)?\[?\s*:?['"\x60]?([\w.]*)['"\x60]?\s*`
const SECOND = String.raw`\s*[^,\n]+,${ARGUMENT}`
/** After a keyword: it stands in an ALTER TABLE statement. */
const IN_ALTER = String.raw`(?<=\balter\s+table\s[^;]{1,600})`
const NOT_A_COLUMN =
  'constraint|index|key|primary|foreign|default|not|check|unique|identity|expression|partition|trigger|view|type|sequence|function|if'

const rule = (words: string, ...patterns: string[]): [string, RegExp][] =>
  patterns.map((pattern) => [words, new RegExp(pattern, 'gi')])

const DROPS_TABLE = 'drops the table'
/** Each pattern's group is the name of what is lost. */
const RULES = [
  ...rule(
    DROPS_TABLE,
    String.raw`\bdrop\s+table\s+(?:if\s+exists\s+)?${NAME}?`,
    String.raw`\b(?:drop_(?:join_)?table[\s(]|(?:dropTable(?:IfExists)?|DeleteModel|(?:::|schema\w*(?:\(\))?->)(?:drop|dropIfExists))\()${ARGUMENT}`,
  ),
  ...rule('drops the schema', String.raw`\bdrop\s+(?:schema|database)\s+(?:if\s+exists\s+)?${NAME}`),
  ...rule(
    'drops the column',
    String.raw`\bdrop\s+column\s+(?:if\s+exists\s+)?${NAME}?`,
    String.raw`(?<=[\s,])drop${IN_ALTER}\s+(?:if\s+exists\s+)?(?!(?:column|table|${NOT_A_COLUMN})\b)${NAME}`,
    String.raw`\b(?:remove_(?:columns?|reference|belongs_to)[\s(]|drop_column\(|(?:RemoveField|removeColumn|::dropColumns)\()(?:${SECOND}|${ARGUMENT})`,
    String.raw`(?:\b(?:t|table)\.remove(?:_references)?[\s(]|(?:\.|->)(?:dropColumns?|dropConstrainedForeignId|drop(?:SoftDeletes|Timestamps|Morphs))\()${ARGUMENT}`,
    String.raw`\bremove_timestamps\b`,
  ),
  ...rule(
    'renames the table',
    String.raw`\balter\s+table\s+(?:if\s+exists\s+)?${NAME}\s+rename\s+(?:to|as)\b`,
    String.raw`\brename\s+table\s+${NAME}`,
    String.raw`\balter\s+table\s+['"][^;\n]{1,200}\srename\s+to\b`,
    String.raw`\b(?:rename_table[\s(]|(?:renameTable|RenameModel|AlterModelTable|Schema::rename)\()${ARGUMENT}`,
  ),
  ...rule(
    'renames the column',
    String.raw`\brename${IN_ALTER}\s+(?:column\s+)?${NAME}\s+to\b`,
    String.raw`\bchange${IN_ALTER}\s+(?:column\s+)?(?!column\b)${NAME}\s+(?!\1\s)[\w"\x60]`,
    String.raw`\b(?:rename_column[\s(]|(?:RenameField|queryInterface\.renameColumn)\()${SECOND}`,
    String.raw`(?:\b(?:t|table)\.rename[\s(]|(?<!queryInterface)(?:\.|->)renameColumn\()${ARGUMENT}`,
    String.raw`\bnew_column_name\s*=`,
  ),
  ...rule(
    'deletes rows of',
    String.raw`\b(?:delete\s+(?:\w+\s+)?from|truncate\s+table|truncate(?=\s+[\w."]+\s*(?:;|cascade|restart)))\b\s*(?:only\s+)?${NAME}?`,
    String.raw`\b([A-Z]\w*)\.objects\b(?:[^\n]|\n(?=\s*[.)]|(?<=[(,]\n)))*?\.delete\(\)`,
    String.raw`\b(?:knex|DB::table)\(${ARGUMENT}\)[^;]{0,300}?(?:\.|->)(?:del|delete|truncate)\(\)`,
  ),
  ...rule(
    'deletes rows',
    String.raw`\.(?:delete_all|destroy_all|delete_by|destroy_by|bulkDelete)\b|(?:\.|->|::)(?:delete|truncate)\(\)`,
  ),
]

const bare = (name = ''): string => name.replace(/\\?["`[\]]/g, '')

/** SQLite alters a table by copying it to a new one, which is a drop and a rename that need not lose anything. */
function scratchTables(text: string): (loss: Loss & { name: string }) => 'scratch' | 'rebuilt' | undefined {
  const namesBy = (pattern: string): [string, number][] =>
    [...text.matchAll(new RegExp(pattern, 'gi'))].map((match) => [bare(match[1]).toLowerCase(), match.index])
  const created = namesBy(String.raw`\bcreate(?:\s+temp\w*)?[\s_]?table[\s(]+(?:if\s+not\s+exists\s+)?[:']?${NAME}`)
  const renamedTo = namesBy(String.raw`\brename\s+(?:table\s+\S+\s+)?to\s+${NAME}`)
  const copies = /\b(insert\s+(or\s+\w+\s+)?into|create\s+(temp\w*\s+)?table\s+\S+\s+as)\b[^;]*\bselect\b/i.test(text)
  return ({ name, index, words }) => {
    const among = (list: [string, number][], before: boolean): boolean =>
      list.some(([other, at]) => other === name.toLowerCase() && at < index === before)
    const isRebuilt = copies && (among(created, false) || among(renamedTo, false) || among(renamedTo, true))
    return among(created, true) ? 'scratch' : words.endsWith('the table') && isRebuilt ? 'rebuilt' : undefined
  }
}

/** In the order of the text. `text` is the forward part of a migration. */
export function lossesIn(text: string, fileName: string): Loss[] {
  const copyingOf = scratchTables(text)
  // The copy may leave a column out. Only the migration's name can tell, as the old columns are not in it.
  const saysRemoval = /drop|remove/i.test(fileName)
  const found = RULES.flatMap(([words, pattern]) =>
    [...text.matchAll(pattern)].map((match) => ({
      words,
      name: bare(match.slice(1).find(Boolean)),
      index: match.index,
      end: match.index + match[0].length,
    })),
  )
  return found
    .filter((one, at) => !found.slice(0, at).some(({ index, end }) => index <= one.index && one.index < end))
    .flatMap((loss) => {
      const copying = copyingOf(loss)
      if (copying === 'rebuilt' && saysRemoval) return { ...loss, words: 'may drop columns in rebuilding the table' }
      return copying ? [] : loss
    })
    .map(({ words, name, index }) => ({
      words: /^[\w.]+$/.test(name) ? `${words} ${name}` : words.replace(' the ', ' a ').replace(/ of$/, ''),
      index,
    }))
    .sort((a, b) => a.index - b.index)
}
