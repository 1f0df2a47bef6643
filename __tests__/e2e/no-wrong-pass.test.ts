// The first promise: the gate never passes a change that the project's own commands reject.
import { spawnSync } from 'node:child_process'
import { symlinkSync } from 'node:fs'
import { join } from 'node:path'
import fc from 'fast-check'
import { expect } from 'vitest'
import { cleanEnvironment, vetgateJson } from '../support/cli.js'
import { seeded } from '../support/fuzz.js'
import { type Files, lines, makeRepo } from '../support/repo.js'
import { TOOLCHAINS, testWith } from '../support/toolchains.js'

/** Replaces text in a file, or with no text to replace adds to its end. Null deletes the file. */
type Edit = [path: string, text: string | null, replaced?: string]

interface Project {
  needs: string[]
  own: string
  files: Record<string, string>
  edits: Edit[]
}

const PROJECTS: Record<string, Project> = {
  JavaScript: {
    needs: ['javascript/node_modules'],
    own: 'npm run -s format:check && npm run -s lint && npm run -s build && npm test -s',
    files: {
      'package.json': `${JSON.stringify({ type: 'module', scripts: { 'format:check': 'prettier --check .', lint: 'eslint --max-warnings 1 .', build: 'tsc', test: 'node --test' } }, null, 2)}\n`,
      'eslint.config.js': 'export default [{ rules: { "no-var": "error", eqeqeq: "warn" } }];\n',
      'tsconfig.json': lines(
        '{',
        '  "compilerOptions": { "checkJs": true, "noEmit": true, "types": [] },',
        '  "include": ["src"]',
        '}',
      ),
      'src/add.js': 'export const add = (a, b) => a + b;\n',
      'src/total.js': lines('import { add } from "./add.js";', '', 'export const isFree = add(1, 2) == 0;'),
      'add.test.js': lines(
        'import assert from "node:assert";',
        'import test from "node:test";',
        'import { add } from "./src/add.js";',
        '',
        'test("adds", () => assert.equal(add(2, 3), 5));',
      ),
    },
    edits: [
      ['src/add.js', 'export const one = 1;\n'],
      ['src/add.js', 'export const isNone = (a) => a == null;\n'],
      ['src/add.js', '(a, b, c) => a * b', '(a, b) => a + b'],
      ['src/more.js', 'export var  two = 2\n'],
      ['notes.md', '*  loose\n'],
      ['eslint.config.js', 'eqeqeq: "error"', 'eqeqeq: "warn"'],
      ['.prettierrc', '{ "semi": false }\n'],
      ['src/add.js', null],
    ],
  },
  Python: {
    needs: ['ruff', 'pytest', 'mypy'],
    own: 'ruff format --check --no-cache && ruff check --no-cache && mypy && pytest -q',
    files: {
      'pyproject.toml': lines(
        '[tool.ruff.lint]',
        'select = ["F"]',
        '[tool.ruff.format]',
        '[tool.mypy]',
        'files = ["shop.py", "till.py"]',
        '[tool.pytest.ini_options]',
        'pythonpath = ["."]',
      ),
      'shop.py': lines('def add(a: int, b: int) -> int:', '    return a + b'),
      'till.py': lines('from shop import add', '', 'TOTAL: int = add(1, 2)', 'IS_NONE = TOTAL == None'),
      'test_shop.py': lines('from shop import add', '', '', 'def test_add():', '    assert add(2, 3) == 5'),
    },
    edits: [
      ['more.py', 'ONE = 1\n'],
      ['shop.py', '-> float', '-> int'],
      ['shop.py', 'a - b', 'a + b'],
      ['more.py', 'import os\n'],
      ['stubs.pyi', 'x :int\n'],
      ['pyproject.toml', '"F", "E711"', '"F"'],
      ['pyproject.toml', '[tool.ruff.format]\nindent-style = "tab"', '[tool.ruff.format]'],
      ['conftest.py', 'raise SystemExit(3)\n'],
    ],
  },
  Go: {
    needs: ['go'],
    own: 'test -z "$(gofmt -l .)" && go vet ./... && go build ./... && go test ./...',
    files: {
      'go.mod': 'module shop\n\ngo 1.21\n',
      'add.go': lines('package shop', '', 'func Add(a, b int) int { return a + b }'),
      'till/till.go': lines('package till', '', 'import "shop"', '', 'var Total int = shop.Add(1, 2)'),
      'add_test.go': lines(
        'package shop',
        '',
        'import "testing"',
        '',
        'func TestAdd(t *testing.T) {',
        '\tif Add(2, 3) != 5 {',
        '\t\tt.Fail()',
        '\t}',
        '}',
      ),
    },
    edits: [
      ['add.go', '\nconst One = 1\n'],
      ['add.go', 'a - b', 'a + b'],
      ['add.go', 'b int64) int64', 'b int) int'],
      ['add.go', 'const  Two=2\n'],
      ['till/till.go', '\nfunc Same(a int) int {\n\ta = a\n\treturn a\n}\n'],
      ['add.go', null],
    ],
  },
  Rust: {
    needs: ['cargo'],
    own: 'cargo fmt --check && cargo clippy -q && cargo test -q',
    files: {
      'Cargo.toml': lines('[package]', 'name = "shop"', 'version = "0.1.0"', 'edition = "2021"'),
      'src/lib.rs': lines('pub fn add(a: i32, b: i32) -> i32 {', '    a + b', '}'),
      'tests/add.rs': lines('#[test]', 'fn adds() {', '    assert_eq!(shop::add(2, 3), 5);', '}'),
    },
    edits: [
      ['src/lib.rs', '\npub const ONE: i32 = 1;\n'],
      ['src/lib.rs', 'a - b', 'a + b'],
      ['src/lib.rs', 'fn sum', 'fn add'],
      ['src/lib.rs', '\npub fn same(a: i32) -> bool {\n    a == a\n}\n'],
      ['src/lib.rs', '\n/// ```\n/// assert!(false);\n/// ```\npub fn shown() {}\n'],
      ['rustfmt.toml', 'hard_tabs = true\n'],
    ],
  },
  Ruby: {
    needs: ['rubocop', 'rspec'],
    own: 'rubocop && rspec',
    files: {
      Gemfile: '',
      '.rspec': '',
      '.rubocop.yml': lines(
        'AllCops:',
        '  DisabledByDefault: true',
        ...['Layout/SpaceAroundOperators', 'Lint/UselessAssignment', 'Lint/RedundantCopDisableDirective'].flatMap(
          (cop) => [`${cop}:`, '  Enabled: true'],
        ),
      ),
      'lib/shop.rb': lines('def add(a, b)', '  a + b', 'end'),
      'spec/shop_spec.rb': lines(
        "require 'shop'",
        "RSpec.describe('add') { it('adds') { expect(add(2, 3)).to eq(5) } }",
      ),
    },
    edits: [
      ['lib/shop.rb', 'ONE = 1\n'],
      ['lib/shop.rb', 'a - b', 'a + b'],
      ['lib/shop.rb', 'TWO=2\n'],
      ['lib/more.rb', 'THREE = 3 # rubocop:disable Lint/UselessAssignment\n'],
      ['Rakefile', 'unused = 1\n'],
      ['.rubocop.yml', 'Naming/MethodParameterName:\n  Enabled: true\n'],
    ],
  },
}

function edited(files: Project['files'], edits: readonly Edit[]): Files {
  const change: Record<string, string | null> = {}
  for (const [path, text, replaced] of edits) {
    const before = change[path] ?? files[path] ?? ''
    change[path] = text === null ? null : replaced ? before.replace(replaced, text) : before + text
  }
  return change
}

for (const [language, { needs, own, files, edits }] of Object.entries(PROJECTS))
  testWith(...needs)(`${language}: the gate's verdict is that of the project's own commands`, async () => {
    const repo = makeRepo({ '.gitignore': 'node_modules\ntarget\nCargo.lock\n__pycache__\n', ...files })
    if ('package.json' in files)
      symlinkSync(join(TOOLCHAINS, 'javascript/node_modules'), join(repo.dir, 'node_modules'), 'junction')
    const runOwn = () =>
      spawnSync(own, {
        cwd: repo.dir,
        shell: true,
        encoding: 'utf8',
        env: cleanEnvironment({ PYTHONDONTWRITEBYTECODE: '1' }),
      })
    expect(runOwn()).toMatchObject({ status: 0 })
    const examples = edits.slice(0, 1).map((harmless): [Edit[]] => [[harmless]])
    await fc.assert(
      fc.asyncProperty(fc.subarray(edits, { minLength: 1, maxLength: 2 }), async (chosen) => {
        repo.git('reset', '--quiet', '--hard', 'main')
        repo.commit(edited(files, chosen))
        const flags = ['--baseline=off', '--max-retries=0', '--checks=formatter,linter,build,tests']
        const { report } = await vetgateJson(repo.dir, flags)
        expect(report.status).toBe(runOwn().status === 0 ? 'pass' : 'fail')
      }),
      { ...seeded(5), examples, endOnFailure: true },
    )
  })
