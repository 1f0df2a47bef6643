import { execFileSync } from 'node:child_process'
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test, vi } from 'vitest'
import { blockers, gate } from '../support/gate.js'
import { lines, makeRepo, tempFolder, writeFiles } from '../support/repo.js'
import { GREP_LINT, logFile, manifest, PLAIN } from '../support/shell-project.js'
import { testWith } from '../support/toolchains.js'

/** A change with an old problem, so that a lint command runs in the work tree and then on the base. */
const withOldProblem = (base = {}, change = {}) =>
  makeRepo({ ...PLAIN, 'a.js': 'BAD\n', ...base }, { 'a.js': 'BAD\nmore\n', ...change })
const lint = (dir: string, first: string) => gate(dir, { checks: 'linter', lint_command: `${first}; ${GREP_LINT}` })

test('a run on the base generates into its own node_modules', async () => {
  const repo = withOldProblem({ '.gitignore': 'node_modules\n', schema: 'old' }, { schema: 'new' })
  const many = Array.from({ length: 600 }, (_, index) => [`node_modules/filler/${index}.js`, ''])
  repo.write({ ...Object.fromEntries(many), 'node_modules/.pnpm/client/index.js': 'new' })
  symlinkSync('.pnpm/client', join(repo.dir, 'node_modules/client'))
  const report = await lint(repo.dir, 'cat schema > node_modules/client/index.js')
  expect([report.status, repo.read('node_modules/client/index.js')]).toEqual(['pass', 'new'])
})

test("a copy has generated files and the history, and not the head's build", async () => {
  const log = logFile()
  const repo = withOldProblem({ '.gitignore': lines('generated', 'dist', '.env') })
  repo.write({ 'generated/api.js': '', 'dist/a.js': '', '.env': '' })
  await lint(repo.dir, `echo $(ls -d .env dist generated/* 2>/dev/null) $(git rev-list --count HEAD) >> ${log.path}`)
  expect(log.lines()).toEqual(['.env dist generated/api.js 2', '.env generated/api.js 1'])
})

test("what one task rewrites on the base is not the next one's baseline", async () => {
  const repo = makeRepo({ ...PLAIN, 'a.js': 'x  1\n', 'b.js': 'BAD\n' }, { 'a.js': 'x  1\ny\n' })
  const report = await gate(repo.dir, {
    checks: 'formatter,linter',
    format_command: "sed -i 's/  / /; s/BAD/good/' *.js",
    lint_command: GREP_LINT.replace('{files}', '*.js'),
  })
  expect(blockers(report)).toEqual([])
})

const EDITABLE = {
  'a path file': (source: string) => ({ 'shop.pth': source }),
  'an import hook': (source: string) => ({
    'shop.pth': 'import __editable___shop_finder',
    '__editable___shop_finder.py': lines(
      'import sys, importlib.util as u',
      'class _EditableFinder:',
      '    @classmethod',
      '    def find_spec(cls, name, path=None, target=None):',
      `        return u.spec_from_file_location(name, ${JSON.stringify(`${source}/shop/__init__.py`)}) if name == "shop" else None`,
      'sys.meta_path.append(_EditableFinder)',
    ),
  }),
}
for (const place of ['inside', 'outside', 'user'])
  for (const [how, filesFor] of Object.entries(EDITABLE))
    testWith('python3')(`an editable install by ${how} (${place}) gives each side its own code`, async () => {
      const log = logFile()
      const base = {
        'pyproject.toml': '',
        '.gitignore': lines('.venv', '__pycache__'),
        'code/shop/__init__.py': 'A = 1\n',
        'a.py': 'BAD\n',
      }
      const repo = makeRepo(base, { 'code/shop/__init__.py': 'A = 2\n', 'a.py': 'BAD\nmore\n' })
      const home = place === 'inside' ? join(repo.dir, '.venv') : tempFolder()
      onTestFinished(() => void vi.unstubAllEnvs())
      if (place !== 'inside') vi.stubEnv(place === 'user' ? 'PYTHONUSERBASE' : 'VIRTUAL_ENV', home)
      if (place !== 'user') execFileSync('python3', ['-m', 'venv', '--without-pip', home])
      const site =
        place === 'user'
          ? execFileSync('python3', ['-m', 'site', '--user-site'], { encoding: 'utf8' }).trim()
          : join(home, 'lib', readdirSync(join(home, 'lib'))[0], 'site-packages')
      writeFiles(site, filesFor(join(repo.dir, 'code')))

      const installs = place === 'user' ? ':' : 'echo "$PWD" > "$VIRTUAL_ENV/installed-from"'
      await lint(repo.dir, `python3 -c 'import shop; print(shop.A)' >> ${log.path}; ${installs}`)
      expect(log.lines()).toEqual(['2', '1'])
      if (place !== 'user') expect(readFileSync(join(home, 'installed-from'), 'utf8')).toBe(`${repo.dir}\n`)
    })

test.each([
  ['is untouched and built already', { 'app/note.js': '' }, 'pass'],
  ['is what the change broke', { 'core/source.js': 'exports.n = 3' }, 'fail'],
])("the base's tests get the base's build of a sibling that %s", async (_, change, status) => {
  const repo = makeRepo(
    {
      '.gitignore': lines('node_modules', 'dist'),
      'package.json': manifest({ name: 'root', workspaces: ['core', 'app'] }),
      'core/package.json': manifest({
        name: 'core',
        main: 'dist/index.js',
        scripts: { build: 'mkdir -p dist && cp -n source.js dist/index.js' },
      }),
      'core/source.js': 'exports.n = 2',
      'app/package.json': manifest({ dependencies: { core: '1.0.0' }, scripts: { test: 'node --test' } }),
      'app/a.test.js':
        'require("node:test")("old", () => require("node:assert").ok(false, "n is " + require("core").n))',
    },
    change,
  )
  repo.write({ 'core/dist/index.js': repo.read('core/source.js') })
  mkdirSync(join(repo.dir, 'node_modules'))
  symlinkSync('../core', join(repo.dir, 'node_modules/core'))
  const report = await gate(repo.dir, { checks: 'build,tests', baseline: 'all', max_retries: 0 })
  expect([report.status, report.checks.tests.failing_count]).toEqual([status, 1])
})
