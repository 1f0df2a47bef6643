// Java and Kotlin share their builds. Each language takes a build whole, and steps that are equal run once.

import { memoize } from '../../system/once.js'
import { within } from '../../types/paths.js'
import type { Language, Project, Tree } from '../language.js'
import { chooseGradle } from './gradle.js'
import { gradleProjects } from './gradle-scripts.js'
import { chooseMaven } from './maven.js'
import { mavenProjects } from './maven-poms.js'

const MARKER = /^(pom\.xml|(build|settings)\.gradle(\.kts)?)$/
const LINT_CONFIG = /^(\w+[-_])?check(style|s)([-_]\w+)?\.xml$|^suppressions\.xml$/

/** Beside a Gradle build, a POM is often there only to publish with; a wrapper shows which one is in use. */
function usesMaven(folder: string, tree: Tree): boolean {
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

/** `takes` says whether a build with these kinds of source file is this language's. */
export const jvmLanguage = (
  takes: (holds: (extension: string) => boolean) => boolean,
): Omit<Language, 'name' | 'extensions' | 'summary'> => ({
  isMarker: (name) => MARKER.test(name),
  projects(folders, tree) {
    const isTaken = memoize((workspace: string) => {
      const files = tree.below(workspace).filter((path) => !/(^|\/)(buildSrc|build-logic|\.mvn|resources)\//.test(path))
      return takes((extension) => files.some((path) => path.endsWith(extension)))
    })
    return allProjects(folders, tree).filter(({ workspace }) => isTaken(workspace))
  },
  isShared: (name) =>
    MARKER.test(name) ||
    LINT_CONFIG.test(name) ||
    ['gradle.properties', 'lombok.config', '.editorconfig'].includes(name),
  isToolConfig: (name) => LINT_CONFIG.test(name) || name === 'maven.config',
  choose: (project, context) =>
    (usesMaven(project.workspace, context.tree) ? chooseMaven : chooseGradle)(project, context),
})
