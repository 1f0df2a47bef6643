// Java and Kotlin share their builds. Each language takes a build whole, and one with both is listed as Java's.
import { accessSync, constants } from 'node:fs'
import { join } from 'node:path'
import { memoize } from '../../system/once.js'
import { programOnPath } from '../../system/programs.js'
import { upwardFrom, within } from '../../types/paths.js'
import type { Environment, Language, LanguageContext, Project, Tree } from '../language.js'
import { gradleProjects } from './gradle-scripts.js'
import { mavenProjects } from './maven-poms.js'

const MARKER = /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/
const WRAPPERS: Record<string, string> =
  process.platform === 'win32' ? { mvn: 'mvnw.cmd', gradle: 'gradlew.bat' } : { mvn: 'mvnw', gradle: 'gradlew' }

/** Beside a Gradle build, a POM is often there only to publish with; a wrapper shows which one is in use. */
export function usesMaven(folder: string, tree: Tree): boolean {
  const names = tree.namesIn(folder)
  const hasGradle = names.some((name) => MARKER.test(name) && name !== 'pom.xml')
  return names.includes('pom.xml') && !(hasGradle && names.includes('gradlew') && !names.includes('mvnw'))
}

function allProjects(folders: readonly string[], tree: Tree): Project[] {
  const poms = folders.filter((folder) => tree.has(within(folder, 'pom.xml')))
  const scripts = folders.filter((folder) =>
    tree.namesIn(folder).some((name) => name !== 'pom.xml' && MARKER.test(name)),
  )
  const gradle = gradleProjects(scripts, tree).filter(({ workspace }) => !usesMaven(workspace, tree))
  const taken = new Set(gradle.map(({ path }) => path))
  const maven = mavenProjects(poms, tree).filter(
    ({ path, workspace }) => !taken.has(path) && usesMaven(workspace, tree),
  )
  return [...maven, ...gradle]
}

/** The project's wrapper stands in for the build tool on PATH. */
const environment = ({ workspace }: Project, { tree }: LanguageContext): Environment => ({
  env: {},
  find(program) {
    const wrapper = WRAPPERS[program]
    const script =
      wrapper &&
      upwardFrom(workspace)
        .map((folder) => within(folder, wrapper))
        .find(tree.has)
    if (!script) return programOnPath(program) ? [program] : undefined
    const path = join(tree.root, script)
    try {
      accessSync(path, constants.X_OK)
      return [path]
    } catch {
      // A wrapper that was committed from Windows is not executable.
      return ['sh', path]
    }
  },
})

/** `takes` says whether a build with these kinds of source file is this language's. */
export const jvmLanguage = (
  takes: (holds: (extension: string) => boolean) => boolean,
): Omit<Language, 'name' | 'summary'> => ({
  ecosystem: 'jvm',
  extensions: ['.java', '.kt', '.kts'],
  isMarker: (name) => MARKER.test(name),
  projects(folders, tree) {
    const isTaken = memoize((workspace: string) => {
      const files = tree.below(workspace).filter((path) => !/(^|\/)(buildSrc|build-logic|\.mvn|resources)\//.test(path))
      return takes((extension) => files.some((path) => path.endsWith(extension)))
    })
    return allProjects(folders, tree).filter(({ workspace }) => isTaken(workspace))
  },
  isShared: (name) => MARKER.test(name) || name === 'gradle.properties' || name === 'lombok.config',
  environment,
})
