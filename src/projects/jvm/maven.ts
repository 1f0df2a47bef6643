import { once } from '../../system/once.js'
import { descendants, type XmlElement } from '../../system/xml.js'
import { type MavenModule, mavenBuild, mavenTest } from '../../tools/jvm/maven.js'
import type { Tool } from '../../tools/tool.js'
import type { ToolCheck } from '../../types/check-names.js'
import { folderOf, relativeTo, within } from '../../types/paths.js'
import type { Choice, Context, Project, Step } from '../language.js'
import { buildProgram, isJvmSource, jvmSources } from './jvm-builds.js'
import { checkstyleOf, isSwitchedOff, type Plugin, spotlessOf } from './maven-plugins.js'
import { pomsOf } from './maven-poms.js'

const LAUNCHERS = { wrapper: { posix: 'mvnw', windows: 'mvnw.cmd' }, program: 'mvn' }
/** Goals with which a plugin that is bound to the build edits the sources. */
const REWRITING_GOALS = ['format', 'sort', 'update-file-header', 'write']
const MAX_EXCLUDES_LENGTH = 4000

/** By class, or where that is too long by package. None of the patterns may match one of the module's own tests. */
function foreignTests(project: Project, { tree, projects }: Context, poms: readonly XmlElement[]): string[] {
  const testsIn = (folder: string): string[] =>
    tree
      .below(within(folder, 'src/test'))
      .filter(isJvmSource)
      .map((path) => relativeTo(folder, path).replace(/^src\/test\/[^/]+\//, ''))
  const own = testsIn(project.path)
  // Only a Java file in the usual place says which class it holds.
  const borrows = poms.some((pom) =>
    ['dependenciesToScan', 'testSourceDirectory'].some((name) => descendants(pom, name)[0]),
  )
  if (borrows || own.some((path) => !path.endsWith('.java'))) return []

  const needed = new Set(project.dependsOn)
  for (const folder of needed)
    for (const next of projects.find(({ path }) => path === folder)?.dependsOn ?? []) needed.add(next)
  // Surefire lets a pattern match below any folder.
  const endsAny = (paths: readonly string[], end: string): boolean =>
    paths.some((path) => `/${path}`.endsWith(`/${end}`))
  const classes = [...needed].flatMap(testsIn).filter((path) => /\/.*\.java$/.test(path) && !endsAny(own, path))
  const ownPackages = [...new Set(own.map(folderOf))]
  const packages = classes.map((path) => (endsAny(ownPackages, folderOf(path)) ? path : `${folderOf(path)}/*.java`))
  const patterns = [classes, [...new Set(packages)]].find((list) => list.join().length <= MAX_EXCLUDES_LENGTH) ?? []
  // Surefire's own default, which leaves out nested classes, is replaced along with the rest.
  return patterns.length > 0 ? ['**/*$*', ...patterns] : []
}

export function chooseMaven(project: Project, context: Context): Record<ToolCheck, Choice> {
  const { path, workspace } = project
  const { tree } = context
  const poms = pomsOf(path, tree)
  const folder = relativeTo(workspace, path)
  const [spotless, checkstyle] = [spotlessOf(folder, poms), checkstyleOf(folder, poms)]
  const module: MavenModule = {
    folder,
    sources: once(() => jvmSources(path, workspace, tree)),
    flags: [
      ...(spotless ? ['-Dspotless.check.skip', '-Dspotless.apply.skip'] : []),
      ...(checkstyle ? ['-Dcheckstyle.skip'] : []),
    ],
    foreignTests: once(() => foreignTests(project, context, poms)),
    failsFast: poms.some((pom) => descendants(pom, 'skipAfterFailureCount').length > 0),
    rewrites: poms.some((pom) => descendants(pom, 'goal').some(({ text }) => REWRITING_GOALS.includes(text))),
  }
  const config = tree.text(within(workspace, '.mvn/maven.config')) ?? ''
  const isOff = (plugin: Plugin): boolean => isSwitchedOff(plugin, poms, config)
  const program = buildProgram(LAUNCHERS, workspace, tree)
  const steps = (tool: Tool): Step[] => [
    { tool, folder: workspace, program, key: path, chosen: true, lock: `maven ${workspace}` },
  ]
  return {
    formatter:
      spotless && !isOff('spotless-maven-plugin')
        ? steps(spotless)
        : { skip: 'The Maven build does not use spotless.' },
    linter:
      checkstyle && !isOff('maven-checkstyle-plugin')
        ? steps(checkstyle)
        : { skip: 'The Maven build does not use checkstyle.' },
    build: steps(mavenBuild(module)),
    tests: isOff('maven-surefire-plugin') ? { skip: 'The Maven build skips its tests.' } : steps(mavenTest(module)),
  }
}
