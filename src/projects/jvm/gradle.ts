import { once } from '../../system/once.js'
import { gradleCheckstyle } from '../../tools/jvm/checkstyle.js'
import { type GradleProject, gradleBuild, gradleTest } from '../../tools/jvm/gradle.js'
import { gradleKtlint } from '../../tools/jvm/ktlint.js'
import { gradleSpotless } from '../../tools/jvm/spotless.js'
import type { Tool } from '../../tools/tool.js'
import type { ToolCheck } from '../../types/check-names.js'
import { isInside, relativeTo, upwardFrom, within } from '../../types/paths.js'
import type { Choice, Context, Project, Step, Tree } from '../language.js'
import { includedProjects, scriptIn, sharedScripts } from './gradle-scripts.js'
import { buildProgram, isJvmSource, jvmSources, spotlessCovers } from './jvm-builds.js'

const LAUNCHERS = { wrapper: { posix: 'gradlew', windows: 'gradlew.bat' }, program: 'gradle' }

/** A plugin that is only put on the class path, for subprojects to apply, is not in use here. */
const appliedPart = (script: string): string => script.replace(/^.*(\bapply\s*\(?\s*false|\bclasspath\b).*$/gm, '')

function flavourOf({ path }: Project, tree: Tree): GradleProject['flavour'] {
  const script = appliedPart(scriptIn(path, 'build', tree))
  if (/multiplatform/i.test(script) || tree.below(within(path, 'src/commonMain')).length > 0) return 'multiplatform'
  return /^\s*android\s*\{/m.test(script) ? 'android' : 'jvm'
}

function describe(project: Project, { tree, projects }: Context): GradleProject {
  const { path, workspace } = project
  const paths = new Set(projects.map((other) => other.path))
  // Subprojects with no build file, which the one above configures, are known by their sources.
  const owned = tree
    .below(path)
    .filter((file) => isJvmSource(file) && !/(^|\/)buildSrc\//.test(file))
    .map((file) => within(path, /^(.*?)\/src\//.exec(`./${relativeTo(path, file)}`)?.[1] ?? '.'))
  const folders = [...new Set([path, ...owned])].filter(
    (folder) =>
      upwardFrom(folder).find((above) => above === path || paths.has(above)) === path && isInside(folder, workspace),
  )
  const name = [...includedProjects(tree, workspace)].find(([, folder]) => folder === path)?.[0]
  return {
    folders: folders.map((folder) => relativeTo(workspace, folder)),
    // A bare task name runs in every project at or below the folder.
    tasks: (...tasks) =>
      name !== undefined && folders.length === 1
        ? tasks.map((task) => `${name}:${task}`.replace('::', ':'))
        : [...(path === workspace ? [] : ['-p', relativeTo(workspace, path)]), ...tasks],
    sources: once(() => jvmSources(path, workspace, tree)),
    flavour: flavourOf(project, tree),
  }
}

function lintersOf(gradle: GradleProject, scripts: string): Tool[] {
  const threshold = /maxWarnings\s*(=|\.set\()?\s*0\b/.test(scripts) ? 'warning' : 'error'
  // Spotless has a `ktlint()` step of its own.
  const hasKtlint = /jlleitschuh\.gradle\.ktlint|plugins\.ktlint\b/.test(scripts)
  return [
    ...(/\bcheckstyle\b/.test(scripts) ? [gradleCheckstyle(gradle, threshold)] : []),
    ...(hasKtlint ? [gradleKtlint(gradle, 'ktlintCheck', 'ktlintFormat')] : []),
    ...(/\bkotlinter\b/.test(scripts) ? [gradleKtlint(gradle, 'lintKotlin', 'formatKotlin')] : []),
  ]
}

export function chooseGradle(project: Project, context: Context): Record<ToolCheck, Choice> {
  const { path, workspace } = project
  const { tree } = context
  const gradle = describe(project, context)
  const scripts = appliedPart(`${scriptIn(path, 'build', tree)}\n${sharedScripts(project, tree)}`)
  const program = buildProgram(LAUNCHERS, workspace, tree)
  const step = (tool: Tool): Step => ({
    tool,
    folder: workspace,
    program,
    key: path,
    chosen: true,
    lock: `gradle ${workspace}`,
  })
  const sections = [...scripts.slice(scripts.search(/\bspotless\s*\{/)).matchAll(/(\w+)\s*\{/g)].map(
    ([, name = '']) => name,
  )
  const linters = lintersOf(gradle, scripts)
  return {
    formatter: /\bspotless\b/.test(scripts)
      ? [step(gradleSpotless(gradle, spotlessCovers(sections)))]
      : { skip: 'The Gradle build does not apply spotless.' },
    linter:
      linters.length > 0 ? linters.map(step) : { skip: 'The Gradle build applies neither checkstyle nor ktlint.' },
    build: [step(gradleBuild(gradle))],
    tests: [step(gradleTest(gradle, /\bfailFast\b/.test(scripts)))],
  }
}
