import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { scanWorkflow } from '../../../src/scanner/workflows/scan-workflow.js'
import { seeded } from '../../support/fuzz.js'
import { lines } from '../../support/repo.js'

const found = (text) => scanWorkflow('a.yml', text).findings.map(({ severity, line }) => `${severity} ${line}`)
/** The first step is on line 6. */
const workflow = (on, steps, job = 'runs-on: ubuntu-latest') =>
  lines(`on: ${on}`, 'jobs:', '  a:', `    ${job}`, '    steps:', ...steps.map((step) => `      ${step}`))
const echo = (expression, on = 'issues') => workflow(on, ['- run: |', `    echo "\${{ ${expression} }}"`])
const TITLE = '${{ github.event.issue.title }}'

describe('script injection', () => {
  test.each([
    'github.event.issue.title',
    "GitHub.Event['comment']['body']",
    'github.event.commits[0].author.name',
    "join(github.event.commits.*.message, ' ')",
    "format('{{0}} {0}', github.head_ref)",
    "github.event_name == 'issues' && github.event.issue.body || 'none'",
    '(github.head_ref || github.ref_name)',
    'toJSON(github.event)',
  ])('%s can carry a command', (expression) => expect(found(echo(expression))).toEqual(['critical 7']))

  test.each([
    'github.event.issue.number',
    'github.event.pull_request.head.sha',
    "contains(github.event.issue.title, 'bug')",
    "github.event.issue.title == 'a'",
    "github.head_ref && 'pull' || 'push'",
    '!github.event.issue.body',
    "'github.event.issue.title'",
    "(github.head_ref || github.ref_name) != 'main'",
  ])('%s cannot', (expression) => expect(found(echo(expression))).toEqual([]))

  test('with no secrets for an outsider it is high', () => {
    expect(found(echo('github.head_ref', '[push, pull_request]'))).toEqual(['high 7'])
    expect(found(lines('runs:', '  using: composite', '  steps:', `    - run: echo ${TITLE}`))).toEqual(['high 4'])
  })

  test('the line is right in a folded script, with CRLF', () => {
    const text = workflow('issues', ['- run: >', '    echo ${{ github.sha }}', '    and', '', `    ${TITLE}`])
    expect(found(text.replaceAll('\n', '\r\n'))).toEqual(['critical 10'])
  })

  test('a variable is safe for the shell to expand, and not for the workflow to', () => {
    const step = (use) =>
      workflow('issues', [`- run: echo "${use}"`, '  env:', `    T: ${TITLE}`, '    L: ${{ env.L }}'])
    expect([found(step('$T')), found(step('${{ env.T }}')), found(step('${{ env.L }}'))]).toEqual([
      [],
      ['critical 6'],
      [],
    ])
  })

  test('github-script is code, where JSON is a literal; other inputs are data', () => {
    const step = (uses, script) => workflow('issues', [`- uses: ${uses}@v7`, '  with:', `    script: f(${script})`])
    expect(scanWorkflow('a.yml', step('actions/github-script', TITLE)).findings).toMatchObject([{ line: 8, cwe: 94 }])
    expect(found(step('actions/github-script', '${{ toJSON(github.event.issue.title) }}'))).toEqual([])
    expect(found(step('acme/label', TITLE))).toEqual([])
  })

  test('an alias is followed, and a comment is not a step', () => {
    expect(found(workflow('issues', [`- name: &a echo ${TITLE}`, '  run: *a', `# - run: ${TITLE}`]))).toEqual([
      'critical 6',
    ])
  })
})

describe("a fork's code", () => {
  const checkout = (ref) => ['- uses: actions/checkout@v4', '  with:', `    ref: ${ref}`]
  const HEAD = checkout('${{ github.event.pull_request.head.sha }}')
  const BUILT = [...HEAD, '- run: npm ci']
  const SAME = 'github.event.pull_request.head.repo.full_name == github.repository'
  const TARGET = 'pull_request_target'
  test.each([
    [['high 8'], workflow(TARGET, BUILT)],
    [['high 8'], workflow(TARGET, [...checkout('refs/pull/${{ github.event.number }}/merge'), '- uses: ./ci'])],
    [['high 8'], workflow('workflow_run', [...checkout('${{ github.event.workflow_run.head_sha }}'), '- run: make'])],
    [
      ['high 8'],
      workflow(TARGET, [...checkout('${{ env.R }}'), '- run: make'], 'env: { R: "${{ github.head_ref }}" }'),
    ],
    [['high 8'], workflow('issue_comment', ['- run: |', '    echo go', '    gh pr checkout 1', '    make'])],
    [['high 8'], workflow(TARGET, BUILT, `if: ${SAME} || github.event.action == 'opened'`)],
    [['high 8'], workflow(TARGET, BUILT, `if: \${{ !(${SAME}) }}`)],
    [['high 8'], workflow(TARGET, BUILT, "if: ${{ !contains(github.event.pull_request.labels.*.name, 'wip') }}")],
    [['medium 8'], workflow(TARGET, BUILT, "if: contains(github.event.pull_request.labels.*.name, 'safe')")],
    [['medium 8'], workflow(TARGET, BUILT, 'environment: forks')],
    [['medium 8'], workflow(TARGET, [...HEAD, '- run: git diff --stat | cat'])],
    [['medium 8'], workflow(TARGET, [...HEAD, '    path: pr', '- run: make -C base'])],
    [['high 8'], workflow(TARGET, [...HEAD, '    path: pr', '- run: make -C pr'])],
    [
      ['high 8'],
      workflow(TARGET, [...HEAD, '    path: pr', '- run: make'], 'defaults: { run: { working-directory: pr } }'),
    ],
    [[], workflow(TARGET, BUILT, `if: ${SAME} && (a || b)`)],
    [[], workflow(TARGET, BUILT, 'if: github.event.pull_request.merged == true')],
    [[], `${workflow(TARGET, BUILT, 'needs: [b]')}  b:\n    if: ${SAME}\n`],
    [[], workflow('pull_request', BUILT)],
    [[], workflow(TARGET, ['- uses: actions/checkout@v4', '- run: npm ci'])],
  ])('%j: %#', (expected, text) => expect(found(text)).toEqual(expected))
})

test("a fixture's flaw is medium; that of the workflow that runs the tests is not", () => {
  const paths = ['test/a/.github/workflows/a.yml', '.github/workflows/test.yml', '.github/actions/test/action.yml']
  const severities = paths.map((path) => scanWorkflow(path, echo('github.head_ref')).findings[0].severity)
  expect(severities).toEqual(['medium', 'critical', 'critical'])
})

test('what cannot be read whole is named', () => {
  const broken = scanWorkflow('a.yml', `${echo('github.head_ref')}  b: [\n`)
  expect([broken.findings.length, broken.notScanned.length]).toEqual([1, 1])
  expect(scanWorkflow('a.yml', `a: ${'['.repeat(20_000)}`).notScanned).toHaveLength(1)
  expect(scanWorkflow('a.yml', '#'.repeat(600_000)).notScanned[0].reason).toContain('512 KB')
})

test('any expression is read without a crash, and reported inside the file', () => {
  const piece = fc.constantFrom(..."( ) ' [ ] ! && || == }} ${{ , github.head_ref toJSON( env.A __0 \n *a :".split(' '))
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 20 }), (pieces) => {
      const text = echo(pieces.join(''))
      for (const { line } of scanWorkflow('a.yml', text).findings) expect(text.split('\n')[line - 1]).toContain('${{')
    }),
    seeded(),
  )
})
