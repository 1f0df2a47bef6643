import fc from 'fast-check'
import { expect, test } from 'vitest'
import { checkImpact } from '../../src/impact/check.js'
import { isMigration } from '../../src/impact/files.js'
import { lossesIn } from '../../src/impact/migration-losses.js'
import { forwardPart } from '../../src/impact/migration-text.js'
import { MAX_MIGRATION_LENGTH } from '../../src/impact/migrations.js'
import { changeOf } from '../dependencies/changes.js'
import { seeded } from '../support/fuzz.js'
import { type Files, lines } from '../support/repo.js'

const losses = (name: string, text: string) => lossesIn(forwardPart(name, text), name).map(({ words }) => words)

test.each([
  [
    'a.sql',
    'ALTER TABLE "a"\nDROP COLUMN IF EXISTS "b",\n DROP c, DROP CONSTRAINT d;',
    ['drops the column b', 'drops the column c'],
  ],
  [
    'a.sql',
    'ALTER TABLE a RENAME TO b; ALTER TABLE b\nRENAME c TO d;',
    ['renames the table a', 'renames the column c'],
  ],
  ['a.sql', 'ALTER TABLE a CHANGE b b INT, CHANGE `c` `d` INT;', ['renames the column c']],
  ['a.sql', 'TRUNCATE a; delete from b where c;', ['deletes rows of a', 'deletes rows of b']],
  [
    'a.sql',
    '-- DROP TABLE a;\nALTER TABLE a ALTER b DROP NOT NULL, ADD c INT REFERENCES d ON DELETE CASCADE; DROP INDEX e;',
    [],
  ],
  ['a.sql', lines('-- migrate:down', 'DROP TABLE a;', '-- migrate:up', 'DROP TABLE b;'), ['drops the table b']],
  [
    'a.sql',
    lines('-- +goose Up', '-- undo the trial', 'DROP TABLE a;', '-- +goose Down', 'DROP TABLE b;'),
    ['drops the table a'],
  ],
  ['a.sql', 'CREATE TABLE n (i); INSERT INTO n SELECT i FROM a; DROP TABLE a; ALTER TABLE n RENAME TO a;', []],
  ['a.sql', 'DROP TABLE a; CREATE TABLE a (i);', ['drops the table a']],
  [
    'a.rb',
    lines('def down', '  drop_table :a', 'end', 'def up', '  remove_column :b, :c', '  remove_index :b, :d', 'end'),
    ['drops the column c'],
  ],
  [
    'a.rb',
    lines(
      'reversible do |dir|',
      '  dir.down { drop_table :a }',
      '  dir.up { A.delete_all }',
      'end',
      'rename_table :b, :c',
    ),
    ['deletes rows', 'renames the table b'],
  ],
  [
    'a.py',
    lines(
      'def back(apps, _):',
      '    A.objects.all().delete()',
      'operations = [',
      '    migrations.RunPython(fill, back),',
      '    migrations.RunSQL("CREATE VIEW v", "DROP TABLE c"),',
      '    migrations.RunSQL(sql="SELECT 1", reverse_sql="DROP TABLE d"), migrations.DeleteModel(name="E"),',
      '    migrations.RemoveField(',
      '        model_name="f",',
      '        name="g",',
      '    ),',
      ']',
    ),
    ['drops the table E', 'drops the column g'],
  ],
  [
    'a.py',
    lines(
      '"""drop table x"""',
      'def upgrade():',
      '    op.drop_column("a", "b")',
      '    batch_op.drop_column("c")',
      'def downgrade():',
      '    op.drop_table("d")',
    ),
    ['drops the column b', 'drops the column c'],
  ],
  [
    'a.php',
    lines(
      'public function down(): void',
      '{',
      "    Schema::drop('a');",
      '}',
      'public function up()',
      '{',
      "    $table->dropColumn(['b']); $table->dropIndex('c');",
      '}',
    ),
    ['drops the column b'],
  ],
  [
    'a.js',
    lines(
      'exports.down = (knex) =>',
      "  knex.schema.dropTable('a')",
      "exports.up = (knex) => knex('b').where({ c: 1 }).del()",
    ),
    ['deletes rows of b'],
  ],
  [
    'a.ts',
    lines(
      'export async function up(knex) {',
      "  await knex.schema.renameTable('a', 'b')",
      '}',
      'export async function down(knex) {',
      "  await knex.schema.dropTable('b')",
      '}',
    ),
    ['renames the table a'],
  ],
])('%s: %j', (name, text, expected) => {
  expect(losses(name, text)).toEqual(expected)
})

test('migrations are known by their places and names', () => {
  const yes = [
    'db/migrate/20200101_a.rb',
    'shop/migrations/0001_a.py',
    'alembic/versions/ab_c.py',
    'sql/V1_2__a.sql',
    'db/migrate/2020_remove_thumbs_down.rb',
    'prisma/migrations/2020_a/migration.sql',
  ]
  const no = [
    'shop/migrations/__init__.py',
    'migrations/env.py',
    'migrations/1_a.down.sql',
    'migrations/1-a-down.sql',
    'db/migration/U1__a.sql',
    'migrations/1.md',
  ]
  expect([...yes, ...no].filter(isMigration)).toEqual(yes)
})

const said = async (base: Files, change: Files) =>
  (await checkImpact(await changeOf(base, change))).findings.map(
    ({ path, message }) => `${path} ${message.slice(0, 22)}`,
  )

test('an edit or a deletion of an old migration is named, and a new layout or way back is not', async () => {
  const text = (up: string, down: string) => lines('def upgrade():', `    ${up}`, 'def downgrade():', `    ${down}`)
  const base = {
    'migrations/1.py': text("a('b')", 'c'),
    'migrations/2.sql': 'SELECT 1;\n',
    'migrations/3.sql': 'SELECT 3;\n',
  }
  const change = {
    'migrations/1.py': text('a( "b", )  # d', 'e'),
    'migrations/2.sql': 'SELECT 2;\n',
    'migrations/3.sql': null,
  }
  expect(await said(base, change)).toEqual([
    'migrations/2.sql Edits a migration that',
    'migrations/3.sql Deletes a migration th',
  ])
})

test('a migration past the limit is named unread', async () => {
  expect(await said({}, { 'migrations/1.sql': ' '.repeat(MAX_MIGRATION_LENGTH + 1) })).toEqual([
    'migrations/1.sql Has a migration that i',
  ])
})

test('the forward part of any text keeps its lines', () => {
  const part = fc.constantFrom(
    'def down',
    '\n',
    '  ',
    '(',
    '}',
    '"',
    '"""',
    '-- migrate:down',
    '/*',
    '#',
    'RunPython(a, b)',
    'def b',
  )
  const keepsLines = (name: string, parts: string[]) => {
    const forward = forwardPart(name, parts.join(''))
    expect(forward.replace(/[^\n]/g, ' ')).toBe(parts.join('').replace(/[^\n]/g, ' '))
    lossesIn(forward, name)
  }
  fc.assert(
    fc.property(fc.constantFrom('a.sql', 'a.py', 'a.rb', 'a.js'), fc.array(fc.oneof(part, fc.string())), keepsLines),
    seeded(),
  )
})
