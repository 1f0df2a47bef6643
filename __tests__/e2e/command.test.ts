import { execFileSync, spawnSync } from 'node:child_process'
import { existsSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { expect, test } from 'vitest'
import * as z from 'zod'
import { VERSION } from '../../src/types/version.js'
import { cleanEnvironment, DIST, vetgate, vetgateJson } from '../support/cli.js'
import { makeRepo, tempFolder } from '../support/repo.js'
import { testWith } from '../support/toolchains.js'

const ROOT = join(import.meta.dirname, '../..')
const project = (change = { 'src/a.js': '1\n' }) => makeRepo({ 'package.json': '{}\n' }, change)
const lint = (line: string) => ['--checks=linter', '--lint-command', `${line}; exit 1`]
const INJECTION = "app.get('/', (req, res) => db.query('SELECT * FROM t WHERE a = ' + req.query.a))\n"

test('--version and --help need no project', async () => {
  expect(await vetgate(tempFolder(), ['--version'])).toEqual({ code: 0, stdout: `${VERSION}\n`, stderr: '' })
  expect(await vetgate(tempFolder(), ['-h'])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining('--skip-tests'),
  })
})

test('the result is alone on standard output, and fits the shipped schema', async () => {
  const { code, report, stderr } = await vetgateJson(project().dir, ['--test-command', 'echo $((6 * 7))', '--verbose'])
  expect([code, report.status]).toEqual([0, 'pass'])
  expect(stderr).toMatch(/\$ echo .*exit status 0.*\n {2}│ 42\n/)
  const schema = z.fromJSONSchema(JSON.parse(readFileSync(join(ROOT, 'schemas/report.schema.json'), 'utf8')))
  expect(schema.safeParse(report).error).toBeUndefined()
})

test('places open from the current folder', async () => {
  const { dir } = project()
  const { code, stdout } = await vetgate(join(dir, 'src'), ['-C', '..', ...lint('echo src/a.js:1: too short')])
  expect(code).toBe(1)
  expect(stdout).toMatch(/^✖ FAIL.*✖ a\.js:1\n +too short/s)
})

test('a scan of another folder gives places that open too', async () => {
  const dir = tempFolder({ 'lib/a.js': INJECTION })
  const { code, stdout } = await vetgate(tempFolder(), ['scan', dir])
  expect([code, stdout]).toEqual([1, expect.stringContaining(`✖ ${join(dir, 'lib/a.js')}:1\n`)])
})

test('a tree large enough for worker threads gives every flaw, across files and grammars', async () => {
  const numbers = Array.from({ length: 48 }, (_, at) => at + 10)
  const padding = '// A line that makes the file long.\n'.repeat(1400)
  const files = numbers.flatMap((n) => [
    [`a/route${n}.js`, `import { find } from '../z/db${n}'\napp.get('/', (req, res) => find(req.query.a))\n${padding}`],
    [`z/db${n}.ts`, "export const find = (a) => db.query('SELECT * FROM t WHERE a = ' + a)\n"],
  ])
  const { stdout } = await vetgate(tempFolder(Object.fromEntries(files)), ['scan', '.', '--format=json'])
  const found = JSON.parse(stdout).findings.map(({ severity, trace, path }) => `${severity} ${trace[0].path} ${path}`)
  expect(found.sort()).toEqual(numbers.map((n) => `critical a/route${n}.js z/db${n}.ts`))
})

test('every problem is named at once, with nothing on standard output', async () => {
  const run = await vetgate(project().dir, ['--skip-test', '--max-retries=11', '-x'])
  expect([run.code, run.stdout, run.stderr.match(/^✖/gm)?.length]).toEqual([2, '', 3])
})

test.each([
  [['plan', '--shards=0'], /--shards/],
  [['scan', 'absent'], /absent/],
  [['merge'], /REPORT is missing/],
  [['verify', 'absent.md'], /absent\.md/],
  [['unblock', 'absent.md'], /absent\.md/],
  [['validate-research'], /STORY is missing/],
  [['init', '--bogus'], /bogus/],
  [['--request', 'absent.json'], /absent\.json/],
])('%j prints a JSON report of its error', async (args, error) => {
  const { code, report } = await vetgateJson(project().dir, args)
  expect([code, report.status, report.errors.join()]).toEqual([2, 'fail', expect.stringMatching(error)])
})

test('a request in UTF-16, with a comment, applies fixes without git', async () => {
  const dir = tempFolder({ 'a.txt': 'sloppy\n' })
  const request = { working_directory: dir, changed_files: ['a.txt'], format_command: 'echo neat > a.txt' }
  const input = Buffer.from(`\ufeff// Tidy up\n${JSON.stringify(request)}`, 'utf16le')
  const { code, stdout } = await vetgate(tempFolder(), ['--request', '-'], { input })
  expect([code, JSON.parse(stdout).status, readFileSync(join(dir, 'a.txt'), 'utf8')]).toEqual([0, 'pass', 'neat\n'])
})

test('a config file whose lines end in a lone carriage return is read', async () => {
  const { dir, write } = project()
  write({ '.github/vetgate.yml': '# Gate\rtest_command: exit 0\r' })
  expect((await vetgateJson(dir, ['--checks=tests'])).report.checks.tests.command).toBe('exit 0')
})

test("verify checks the claims even where the config file's checks leave them out", async () => {
  const { dir, write } = project()
  write({ '.github/vetgate.yml': 'checks: [code_review]\n' })
  const { code, report } = await vetgateJson(dir, ['verify', join(tempFolder({ 'a.md': 'Done.\n' }), 'a.md')])
  expect([code, report.checks.claims.status]).toEqual([1, 'fail'])
})

test('a large report is written whole', async () => {
  const lines = 'for n in $(seq 600); do echo "src/a.js:1: problem $n $(printf %0200d 0)"; done'
  const { stdout, report } = await vetgateJson(project().dir, lint(lines))
  expect(stdout.length).toBeGreaterThan(2 * 65_536)
  expect(report.findings).toHaveLength(600)
})

const SMALL_HEAP = { env: { NODE_OPTIONS: '--max-old-space-size=256' } }

test('two million problems fit in a small heap, and the first 50,000 are reported', async () => {
  const { code, report } = await vetgateJson(project().dir, lint('seq -f src/a.js:1:bad%.0f 2000000'), SMALL_HEAP)
  expect([code, report.findings.length]).toEqual([1, 50_000])
})

test('forty million short lines fit in a small heap', async () => {
  const { report } = await vetgateJson(project().dir, lint('yes ab | head -n 40000000; echo the cause'), SMALL_HEAP)
  expect(report.findings).toMatchObject([{ rule: 'command-failed', detail: expect.stringMatching(/the cause$/) }])
})

test('an old failure excuses nothing when the rest of the output was cut', async () => {
  const tests = 'echo "  ● old"; yes | head -n 3000000; exit 1'
  const args = ['--checks=tests', '--baseline=all', '--max-retries=0', '--test-command', tests]
  const { report } = await vetgateJson(project().dir, args)
  expect(report.findings).toMatchObject([{ blocking: true, rule: 'incomplete' }, { origin: 'existing' }])
})

test('a config file under another name is pointed out', async () => {
  const { dir, write } = project()
  write({ '.github/Vetgate.yml': 'skip_tests: true\n', 'vetgate.yaml': 'skip_tests: true\n' })
  const { report } = await vetgateJson(dir, ['--checks=code_review'])
  expect(report.notes.join()).toMatch(/Not read: \.github\/Vetgate\.yml.* vetgate\.yaml\. .*\.github\/vetgate\.yml/)
})

test('closed pipes leave the verdict as the exit status', async () => {
  const run = await vetgate(project().dir, ['--test-command=true'], {
    started: ({ stdout, stderr }) => [stdout, stderr].map((stream) => stream?.destroy()),
  })
  expect(run.code).toBe(0)
})

test('colour follows FORCE_COLOR, and NO_COLOR wins', async () => {
  const colored = async (env: Record<string, string>) => (await vetgate(ROOT, ['-h'], { env })).stdout.includes('\x1b[')
  expect(await colored({ FORCE_COLOR: '1', NO_COLOR: '' })).toBe(true)
  expect(await colored({ FORCE_COLOR: '1', NO_COLOR: '1' })).toBe(false)
})

test.each(['text', 'json', 'markdown', 'sarif', 'agent'])(
  'a tool commands no terminal or runner in %s',
  async (format) => {
    const args = [...lint(String.raw`printf 'src/a.js:1: odd\302\205\b ##[error]x\n'`), '--verbose', '--format', format]
    const { code, stdout, stderr } = await vetgate(project().dir, args, { env: { GITHUB_ACTIONS: 'true' } })
    expect([code, stdout]).toEqual([1, expect.stringContaining('odd')])
    expect(stdout + stderr).not.toMatch(/[^\P{Cc}\n]|##\[/u)
  },
)

test.each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)('%s waits until files are restored', async (signal) => {
  const repo = project()
  repo.write({ 'src/a.js': 'mine\n' })
  const mark = join(tempFolder(), 'mark')
  const { code, report } = await vetgateJson(repo.dir, ['--format-command', `: > src/a.js; touch ${mark}; sleep 60`], {
    started: async (child) => {
      while (!existsSync(mark) && child.exitCode === null) await sleep(20)
      child.kill(signal)
    },
  })
  expect([code, report.status, repo.read('src/a.js')]).toEqual([1, 'fail', 'mine\n'])
})

testWith('python3')('in a terminal a critical finding asks, and a skip goes on', () => {
  const inTerminal = ['-c', 'import pty, sys; pty.spawn(sys.argv[1:])', process.execPath, join(DIST, 'cli.js')]
  const { stdout } = spawnSync('python3', [...inTerminal, '--test-command', 'sleep 1'], {
    cwd: project({ 'src/a.js': INJECTION }).dir,
    env: cleanEnvironment({ NO_COLOR: '1', TERM: 'xterm' }),
    input: 'skip\n',
    encoding: 'utf8',
    timeout: 60_000,
  })
  expect(stdout).toMatch(/src\/a\.js:1.*\[s\]kip.*(PASS|FAIL).*Tests +pass/s)
})

test('init writes the workflow at the root, once', async () => {
  const repo = project()
  const path = '.github/workflows/vetgate.yml'
  const { code, stdout } = await vetgate(join(repo.dir, 'src'), ['init'])
  expect([code, stdout]).toEqual([0, expect.stringContaining('required check')])
  expect(repo.read(path)).toMatch(/setup-node/)
  expect(repo.read(path)).not.toMatch(/working_directory/)
  repo.write({ [path]: '# mine\n' })
  expect([(await vetgate(repo.dir, ['init'])).code, repo.read(path)]).toEqual([2, '# mine\n'])
})

test('the demo blocks the flawed change and passes the mended one', () => {
  const output = execFileSync(process.execPath, [join(ROOT, 'scripts/demo.mjs')], {
    env: cleanEnvironment(),
    encoding: 'utf8',
    stdio: 'pipe',
  })
  expect(output).toMatch(/FAIL.*src\/orders\.js:8.*test\/total\.test\.js:6.*PASS/s)
})

test('the package holds the bundle and the schemas, and no more', () => {
  const listing = execFileSync('npm', ['pack', '--dry-run', '--json'], { cwd: ROOT, encoding: 'utf8', stdio: 'pipe' })
  const tops = JSON.parse(listing)[0].files.map(({ path }: { path: string }) => path.split('/')[0])
  expect([...new Set(tops)].sort()).toEqual(['LICENSE', 'README.md', 'dist', 'package.json', 'schemas'])
})
