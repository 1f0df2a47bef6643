import { realpathSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { digest } from '../../system/hash.js'
import { programIn, programOnPath } from '../../system/programs.js'
import { goBuild, goBuildTests } from '../../tools/go/go-build.js'
import { goTest } from '../../tools/go/go-test.js'
import { goVet } from '../../tools/go/go-vet.js'
import { gofmt } from '../../tools/go/gofmt.js'
import { golangciLint } from '../../tools/go/golangci-lint.js'
import type { Tool } from '../../tools/tool.js'
import { nameOf, upwardFrom, within } from '../../types/paths.js'
import type { Context, Language, Project, Step } from '../language.js'
import { directives, goProjects, goWorkMembers, modulePath, nearestGoWork } from './modules.js'

const GOLANGCI_CONFIGS = ['yml', 'yaml', 'toml', 'json'].map((extension) => `.golangci.${extension}`)

const asProgram = (path: string | undefined): string[] | undefined => (path ? [path] : undefined)

/** Where only `go` is linked onto PATH, gofmt is still beside the real one. */
function findGofmt(): string | undefined {
  const go = programOnPath('go')
  return programOnPath('gofmt') ? 'gofmt' : go && programIn([dirname(realpathSync(go))], 'gofmt')
}

function golangciStep({ path }: Project, { tree, environments }: Context): Partial<Step> | undefined {
  const folders = upwardFrom(path)
  const config = folders.flatMap((folder) => GOLANGCI_CONFIGS.map((name) => within(folder, name))).find(tree.has)
  const declared = directives(tree.text(within(path, 'go.mod')), 'tool').some(
    ([tool = '']) => nameOf(tool) === 'golangci-lint',
  )
  const ownFolders = folders.map((folder) => join(tree.root, folder, 'bin'))
  const found = programIn(ownFolders, 'golangci-lint') ?? (programOnPath('golangci-lint') && 'golangci-lint')
  const program = declared && programOnPath('go') ? ['go', 'tool', 'golangci-lint'] : asProgram(found)
  const chosen = declared || config !== undefined
  if (!chosen && !program) return undefined

  const isSecond = /(^|[{,])\s*["']?version["']?\s*[:=]\s*["']?2\b/m.test((config && tree.text(config)) ?? '')
  const version = config === undefined ? undefined : isSecond ? 2 : 1
  const cache = join(environments, 'golangci-lint', digest(tree.root).slice(0, 16))
  return { tool: golangciLint({ version, root: tree.root, cache }), program, chosen, key: config, version: undefined }
}

function choose(project: Project, context: Context): ReturnType<Language['choose']> {
  const { path } = project
  const { tree } = context
  const work = nearestGoWork(path, tree)
  const step = (tool: Tool, more?: Partial<Step>): Step => ({
    folder: path,
    program: programOnPath('go') ? ['go'] : undefined,
    version: ['go', 'version'],
    // Go refuses to work on a module that the go.work above it does not list.
    env: work === undefined || goWorkMembers(work, tree).includes(path) ? {} : { GOWORK: 'off' },
    chosen: true,
    tool: { ...tool, litter: ['go.work.sum'] },
    ...more,
  })
  return {
    formatter: [step(gofmt, { program: asProgram(findGofmt()), chosen: false })],
    linter: [step(goVet, golangciStep(project, context) ?? { chosen: false })],
    build: [step(goBuild), step(goBuildTests)],
    tests: [step(goTest(modulePath(path, tree)))],
  }
}

export const go: Language = {
  name: 'go',
  isMarker: (name) => name === 'go.mod',
  extensions: ['.go'],
  projects: goProjects,
  isShared: (name) => ['go.work', 'go.work.sum', ...GOLANGCI_CONFIGS].includes(name),
  isToolConfig: (name) => GOLANGCI_CONFIGS.includes(name),
  choose,
  summary: {
    markers: '`go.mod`; `go.work` and `replace` link modules',
    formatter: 'gofmt',
    linter: 'golangci-lint 1 or 2 where configured or on `PATH`, else `go vet`',
    build: '`go build`, and the test files compiled',
    tests: '`go test`',
  },
}
