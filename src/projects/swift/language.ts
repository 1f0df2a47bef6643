import { programOnPath } from '../../system/programs.js'
import { swiftBuild } from '../../tools/swift/swift-build.js'
import { swiftFormat } from '../../tools/swift/swift-format.js'
import { swiftTest } from '../../tools/swift/swift-test.js'
import { swiftlint } from '../../tools/swift/swiftlint.js'
import type { Tool } from '../../tools/tool.js'
import { relativeTo, upwardFrom, within } from '../../types/paths.js'
import type { Context, Language, Project, Step, Tree } from '../language.js'

const CONFIGS = ['.swift-format', '.swiftformat', '.swiftlint.yml']

const manifestOf = (folder: string, tree: Tree): string =>
  (tree.text(within(folder, 'Package.swift')) ?? '').replace(/^\s*\/\/.*/gm, '')

const projects = (folders: readonly string[], tree: Tree): Project[] =>
  folders.map((path) => {
    const local = [...manifestOf(path, tree).matchAll(/\.package\s*\([^()]*?\bpath:\s*"([^"]+)"/g)]
    const needs = local.map(([, folder = '']) => within(path, folder))
    return { path, workspace: path, dependsOn: needs.filter((folder) => folder !== path && folders.includes(folder)) }
  })

function choose({ path }: Project, { tree }: Context): ReturnType<Language['choose']> {
  const folderWith = (name: string): string | undefined =>
    upwardFrom(path).find((folder) => tree.has(within(folder, name)))
  const onPath = (...program: string[]): string[] | undefined => (programOnPath(program[0] ?? '') ? program : undefined)
  const swift = (tool: Tool): Step[] => [
    { tool, folder: path, program: onPath('swift'), chosen: true, lock: `swift ${path}` },
  ]
  const sources = (): string[] => tree.below(path).map((file) => relativeTo(path, file))

  const chosen = folderWith('.swift-format') !== undefined
  const formatter = onPath('swift-format') ?? onPath('swift', 'format')
  const lintFolder = folderWith('.swiftlint.yml')
  return {
    formatter:
      !chosen && folderWith('.swiftformat') !== undefined
        ? { skip: 'The project uses SwiftFormat: set format_command to run it.' }
        : [{ tool: swiftFormat, folder: path, program: formatter, chosen }],
    linter:
      lintFolder === undefined
        ? { skip: 'There is no .swiftlint.yml.' }
        : [{ tool: swiftlint, folder: lintFolder, program: onPath('swiftlint'), chosen: true }],
    build: swift(swiftBuild),
    tests: /\.testTarget\b/.test(manifestOf(path, tree))
      ? swift(swiftTest(sources))
      : { skip: 'The package has no test target.' },
  }
}

export const swift: Language = {
  name: 'swift',
  isMarker: (name) => name === 'Package.swift',
  extensions: ['.swift'],
  projects,
  isShared: (name) => name === '.swift-version' || CONFIGS.includes(name),
  isToolConfig: (name) => CONFIGS.includes(name),
  choose,
  summary: {
    markers: '`Package.swift`; local packages link them',
    formatter: '`swift format`',
    linter: 'SwiftLint, where configured',
    build: '`swift build`, with the tests',
    tests: '`swift test`',
    untested: 'every command',
  },
}
