import type { ToolCheck } from '../model/check-names.js'
import { folderOf, relativeTo, within } from '../model/paths.js'
import { once } from '../system/once.js'
import { mavenCheckstyle } from '../tools/checkstyle.js'
import { type MavenModule, mavenBuild, mavenTest } from '../tools/maven.js'
import { mavenSpotless } from '../tools/spotless.js'
import type { Tool } from '../tools/tool.js'
import { childrenAt, descendants, type XmlElement } from '../tools/xml.js'
import { buildProgram, isJvmSource, jvmSources, spotlessCovers } from './jvm-builds.js'
import type { Choice, Context, Project, Step } from './language.js'
import { interpolated, pomsOf, valueAt } from './maven-poms.js'

const LAUNCHERS = { wrapper: { posix: 'mvnw', windows: 'mvnw.cmd' }, program: 'mvn' }
/** Goals with which a plugin that is bound to the build edits the sources. */
const REWRITING_GOALS = ['format', 'sort', 'update-file-header', 'write']
const MAX_EXCLUDES_LENGTH = 4000

interface Declared {
  /** `@id` when its settings are in one execution, which a goal named on the command line does not see otherwise. */
  execution: string
  configurations: XmlElement[]
}

/** A plugin that is only managed is not in use, though its settings count. */
function declared(artifact: string, poms: readonly XmlElement[]): Declared | undefined {
  const entries = (holders: readonly XmlElement[], ...path: string[]): XmlElement[] =>
    holders
      .flatMap((holder) => childrenAt(holder, 'build', ...path, 'plugins', 'plugin'))
      .filter((plugin) => valueAt(plugin, 'artifactId') === artifact)
  const own = entries(poms.slice(0, 1))
  const inherited = entries(poms.slice(1)).filter((plugin) => valueAt(plugin, 'inherited') !== 'false')
  if (own.length + inherited.length === 0) return undefined
  const plugins = [...own, ...inherited, ...entries(poms, 'pluginManagement')]
  const executions = plugins.flatMap((plugin) => childrenAt(plugin, 'executions', 'execution'))
  const configured = executions.find((execution) => childrenAt(execution, 'configuration').length > 0)
  return {
    execution: configured ? `@${valueAt(configured, 'id') ?? 'default'}` : '',
    configurations: [configured, ...plugins].flatMap((holder) => childrenAt(holder, 'configuration')),
  }
}

function spotlessOf(folder: string, poms: readonly XmlElement[]): Tool | undefined {
  const always = declared('spotless-maven-plugin', poms)
  const profiles = poms
    .flatMap((pom) => childrenAt(pom, 'profiles', 'profile'))
    .filter((profile) => childrenAt(profile, 'activation').length > 0)
  const plugin = always ?? declared('spotless-maven-plugin', [...profiles, ...poms])
  const sections = plugin?.configurations.flatMap(({ children }) => children.map(({ name }) => name)) ?? []
  return plugin && mavenSpotless(folder, plugin.execution, spotlessCovers(sections), !always)
}

function checkstyleOf(folder: string, poms: readonly XmlElement[]): Tool | undefined {
  const plugin = declared('maven-checkstyle-plugin', poms)
  if (!plugin) return undefined
  const severity = plugin.configurations.map((settings) => valueAt(settings, 'violationSeverity')).find(Boolean)
  const threshold = interpolated(severity ?? '${checkstyle.violationSeverity}', poms)
  return mavenCheckstyle(folder, `checkstyle:check${plugin.execution}`, threshold.includes('$') ? 'error' : threshold)
}

/** By package, and by class in a package that this module's tests share. */
function foreignTests(project: Project, { tree, projects }: Context, poms: readonly XmlElement[]): string[] {
  const classesIn = (folder: string): string[] =>
    tree
      .below(within(folder, 'src/test'))
      .filter(isJvmSource)
      .map((path) => relativeTo(folder, path).replace(/^src\/test\/[^/]+\/|\.\w+$/g, ''))
  const needed = new Set(project.dependsOn)
  for (const folder of needed)
    for (const next of projects.find(({ path }) => path === folder)?.dependsOn ?? []) needed.add(next)
  const own = new Set(classesIn(project.path))
  const ownPackages = new Set([...own].map(folderOf))
  const foreign = [...needed].flatMap(classesIn).filter((name) => !own.has(name) && name.includes('/'))
  const patterns = new Set(foreign.map((name) => (ownPackages.has(folderOf(name)) ? name : `${folderOf(name)}/*`)))
  // Such a module runs tests that are not among its own sources.
  const borrows = poms.some((pom) =>
    ['dependenciesToScan', 'testSourceDirectory'].some((name) => descendants(pom, name)[0]),
  )
  if (borrows || patterns.size === 0 || [...patterns].join('.java,').length > MAX_EXCLUDES_LENGTH) return []
  // Surefire's own default, which leaves out nested classes, is replaced along with the rest.
  return ['**/*$*', ...[...patterns].map((pattern) => `${pattern}.java`)]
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
  const program = buildProgram(LAUNCHERS, workspace, tree)
  const steps = (tool: Tool): Step[] => [
    { tool, folder: workspace, program, key: path, chosen: true, lock: `maven ${workspace}` },
  ]
  return {
    formatter: spotless ? steps(spotless) : { skip: 'The POM does not declare spotless.' },
    linter: checkstyle ? steps(checkstyle) : { skip: 'The POM does not declare checkstyle.' },
    build: steps(mavenBuild(module)),
    tests: steps(mavenTest(module)),
  }
}
