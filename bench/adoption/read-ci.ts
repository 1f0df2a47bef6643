import assert from 'node:assert/strict'
import { stringify } from 'yaml'
import type { PlanSummary } from '../../src/types/plan.js'
import { bareNode, type Row, sideBySide, vetgate } from '../speed/measure.js'
import { repository } from '../speed/repositories.js'

const job = (index: number): unknown => ({
  'runs-on': '${{ matrix.os }}',
  strategy: { matrix: { os: ['ubuntu-latest', 'macos-latest', 'windows-latest'], go: ['1.24', '1.25', '1.26'] } },
  steps: [
    { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } },
    { name: 'Set up Go', uses: 'actions/setup-go@v6', with: { 'go-version': '${{ matrix.go }}' } },
    { name: 'Download modules', run: 'go mod download' },
    { name: 'Test', run: `make test TAGS=part${index}` },
    { name: 'Audit', if: "matrix.os == 'ubuntu-latest'", run: `./audit ${index}` },
    { name: 'Upload coverage', uses: 'codecov/codecov-action@v5', with: { flags: '${{ matrix.os }}' } },
  ],
})

/** Two workflows for pull requests, with six jobs of nine legs in all, and one that does not run on them. */
const WORKFLOWS = {
  '.github/workflows/test.yml': stringify({
    on: ['push', 'pull_request'],
    jobs: { a: job(1), b: job(2), c: job(3), d: job(4) },
  }),
  '.github/workflows/more.yml': stringify({ on: 'pull_request', jobs: { e: job(5), f: job(6) } }),
  '.github/workflows/release.yml': stringify({ on: 'release', jobs: { g: job(7) } }),
}

/** What reading the workflows adds to a plan, against one start of Node. */
export function ci(): Row[] {
  const project = {
    'go.mod': 'module shop\n',
    'a.go': 'package shop\n',
    Makefile: 'test:\n\tgo test -tags $(TAGS) ./...\n',
  }
  const planIn = (files: Record<string, string>, uncovered: number): (() => number) => {
    const dir = repository(files, { 'b.go': 'package shop\n' })
    return () => {
      const { ms, report } = vetgate<PlanSummary>(dir, ['plan'])
      assert.equal(report.not_covered.length, uncovered)
      return ms
    }
  }
  const { bare, without, withCi } = sideBySide(21, {
    bare: () => bareNode('.'),
    without: planIn(project, 0),
    withCi: planIn({ ...project, ...WORKFLOWS }, 6),
  })
  const work = 'What reading six jobs of nine legs and a Makefile adds to a plan'
  return [{ work, value: withCi - without, unit: 'ms', against: { name: 'bare Node', value: bare }, atMost: 1 }]
}
