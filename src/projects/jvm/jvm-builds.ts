// What Maven's and Gradle's projects have in common.
import { accessSync, constants } from 'node:fs'
import { join } from 'node:path'
import { programOnPath } from '../../system/programs.js'
import { extensionOf, relativeTo, upwardFrom, within } from '../../types/paths.js'
import type { Tree } from '../language.js'

const JVM_SOURCES = ['.java', '.kt', '.groovy', '.scala']

export const isJvmSource = (path: string): boolean => JVM_SOURCES.includes(extensionOf(path))

/** The source files below a folder, relative to the build's. */
export const jvmSources = (folder: string, workspace: string, tree: Tree): string[] =>
  tree
    .below(folder)
    .filter(isJvmSource)
    .map((path) => relativeTo(workspace, path))

/** The project's wrapper, else the program on PATH. */
export function buildProgram(
  { wrapper, program }: { wrapper: { posix: string; windows: string }; program: string },
  workspace: string,
  tree: Tree,
): string[] | undefined {
  const name = process.platform === 'win32' ? wrapper.windows : wrapper.posix
  const script = upwardFrom(workspace)
    .map((folder) => within(folder, name))
    .find(tree.has)
  if (script === undefined) return programOnPath(program) ? [program] : undefined
  const path = join(tree.root, script)
  try {
    accessSync(path, constants.X_OK)
    return [path]
  } catch {
    // A wrapper that was committed from Windows is not executable.
    return ['sh', path]
  }
}

/** The files that a spotless configuration covers, from the names of its sections. */
export function spotlessCovers(sections: readonly string[]): (path: string) => boolean {
  const patterns: Record<string, RegExp> = {
    java: /\.java$/,
    kotlin: /\.kts?$/,
    kotlinGradle: /\.gradle\.kts$/,
    groovy: /\.groovy$/,
    groovyGradle: /\.gradle$/,
    scala: /\.scala$/,
    pom: /(^|\/)pom\.xml$/,
  }
  const known = Object.entries(patterns).filter(([section]) => sections.includes(section))
  return (path) => (known.length === 0 ? isJvmSource(path) : known.some(([, pattern]) => pattern.test(path)))
}
