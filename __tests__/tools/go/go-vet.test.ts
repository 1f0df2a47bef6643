import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { add, onlyOnPath, run, shop, source } from '../../support/go.js'
import { makeRepo } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'

const test = testWith('go')

const misprint = (name: string) => source('import "fmt"', '', `func ${name}() { fmt.Printf("%d", "${name}") }`)

test('without golangci-lint, go vet blocks what is new', async () => {
  onlyOnPath()
  const report = await run({ 'old.go': misprint('Old') }, { 'new.go': misprint('New') }, 'linter')
  expect(blockers(report)).toEqual(['linter new.go:5'])
  expect(report.findings[0]).toMatchObject({ rule: 'printf', source: 'go vet' })
})

test('go vet is incomplete for a package with an old type error', async () => {
  onlyOnPath()
  const { checks } = await run({ 'add.go': add('nope') }, { 'new.go': misprint('New') }, 'linter')
  expect(checks.linter).toMatchObject({ status: 'fail', incomplete: true })
})

test('old problems stay old when the base needs a folder that git ignores', async () => {
  onlyOnPath()
  const embeds = source('import "embed"', '', '//go:embed dist', 'var Site embed.FS')
  const base = { ...shop, '.gitignore': 'dist\n', 'site.go': embeds, 'old.go': misprint('Old') }
  const repo = makeRepo(base, { 'new.go': misprint('New') })
  repo.write({ 'dist/index.html': '' })
  expect(blockers(await gate(repo.dir, { checks: 'linter' }))).toEqual(['linter new.go:5'])
  expect(repo.read('dist/index.html')).toBe('')
})

test('old problems stay old when the change repairs a base that does not compile', async () => {
  onlyOnPath()
  const base = { 'add.go': add('nope'), 'old.go': misprint('Old') }
  expect(blockers(await run(base, { 'add.go': add(), 'new.go': misprint('New') }, 'linter'))).toEqual([
    'linter new.go:5',
  ])
})
