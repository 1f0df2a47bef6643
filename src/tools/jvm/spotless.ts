import { join } from 'node:path'
import { conditionalProfiles, type DeclaredPlugin, declaredPlugin } from '../../projects/jvm/maven-plugins.js'
import { isJvmSource } from '../../projects/jvm/sources.js'
import type { ProjectContext } from '../../projects/language.js'
import type { XmlElement } from '../../system/xml.js'
import { extensionOf } from '../../types/paths.js'
import { type Problem, type ToolOutput, UNFORMATTED } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import { problemsMatching } from '../parsers/located-output.js'
import type { Call, Tool } from '../tool.js'
import {
  chosenByScript,
  GRADLE,
  type GradleProject,
  gradleArguments,
  gradleResult,
  gradleTask,
  lacksTask,
  notApplied,
  scriptsFor,
} from './gradle.js'
import { gradleArgumentsOf } from './gradle-arguments.js'
import { chosenByPom, MAVEN, type MavenModule, mavenArguments, mavenResult, mavenTask, pomsFor } from './maven.js'
import { commandForModule, namingGoal } from './maven-arguments.js'

const SPOTLESS = {
  name: 'spotless',
  kind: 'formatter',
  files: ['*.java', '*.kt', '*.kts', '*.groovy', '*.gradle', '*.scala', 'pom.xml'],
} as const
export const SPOTLESS_GOAL = /spotless.*:check/
const PLUGIN = { artifact: 'spotless-maven-plugin', switches: ['spotless.skip', 'spotless.check.skip'] }

const inPoms = (poms: readonly XmlElement[]): DeclaredPlugin | undefined =>
  declaredPlugin(PLUGIN, poms) ?? declaredPlugin(PLUGIN, [...conditionalProfiles(poms), ...poms])

export const flagsToSkipSpotless = (poms: readonly XmlElement[]): string[] =>
  inPoms(poms) ? ['-Dspotless.check.skip', '-Dspotless.apply.skip'] : []

/** The files that a spotless configuration covers, from the names of its sections. */
function covers(sections: readonly string[]): (path: string) => boolean {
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

const mavenCovers = (context: ProjectContext): ((path: string) => boolean) =>
  covers(inPoms(pomsFor(context))?.configurations.flatMap(({ children }) => children.map(({ name }) => name)) ?? [])

function gradleCovers(context: ProjectContext): (path: string) => boolean {
  const scripts = scriptsFor(context)
  return covers(
    [...scripts.slice(scripts.search(/\bspotless\s*\{/)).matchAll(/(\w+)\s*\{/g)].map(([, name = '']) => name),
  )
}

/** Whether the project's build formats this file itself. */
export const buildFormats = (context: ProjectContext, path: string): boolean =>
  Boolean(
    (mavenSpotless.chosenBy?.(context) && mavenCovers(context)(path)) ||
      (gradleSpotless.chosenBy?.(context) && gradleCovers(context)(path)),
  )

const LINT = /^(?:\[ERROR\])?[ >]*(?<path>\S.*?\.\w+):L(?<line>\d+)(?:-\d+)? \S+?\((?<rule>[^)]*)\) (?<message>.*)/gm

/**
 * It prints a few diffs, then names the other files, or past ten only counts them. Under Maven it also stops at the
 * first format that has a violation.
 */
function readSpotless({ stdout, stderr }: ToolOutput, folder: string, call: Call): Problem[] {
  const text = `${stdout}\n${stderr}`.replaceAll('\r\n', '\n').replace(/^\[ERROR\] /gm, '')
  const lists = text.match(/had format violations:\n[\s\S]*?(?=^ *Run '|$(?![\s\S]))/gm) ?? []
  const named = lists.flatMap((list) =>
    [...list.matchAll(/^ {4,6}([^\s.].*\.\w+)$/gm)].map(([, path = '']) => join(folder, path)),
  )
  const onlyCounted = /Violations also present in \d+ other files/.test(text)
  const reached = new Set(named.map(extensionOf))
  const suspects = call.files.filter((path) => onlyCounted || (reached.size > 0 && !reached.has(extensionOf(path))))
  return [
    ...[...new Set([...named, ...suspects])].map((path) => ({
      path,
      rule: UNFORMATTED,
      message: 'spotless would reformat this',
      suspected: !named.includes(path),
    })),
    ...problemsMatching(text, LINT, 'spotless').map((one) => ({ ...one, path: join(folder, one.path ?? '') })),
  ]
}

interface MavenOptions extends MavenModule {
  execution: string
  /** It is declared in a profile, which may not be active. */
  optional: boolean
}

/** It takes regular expressions for absolute paths, split at commas. A dot stands in for whatever is special. */
const mavenGoal = (goal: string, { files, options, args }: Call<MavenOptions>): string[] => [
  ...mavenArguments(options),
  ...args,
  `-DspotlessFiles=${files.map((file) => `.*${file.replace(/^\.\//, '').replace(/\W/gu, '.')}`).join(',')}`,
  `spotless:${goal}${options.execution}`,
]

export const mavenSpotless: Tool<MavenOptions> = {
  ...MAVEN,
  ...SPOTLESS,
  id: 'maven-spotless',
  chosenBy: (context) => inPoms(pomsFor(context)) && chosenByPom(context, PLUGIN),
  recognize: (argv) => namingGoal(argv, SPOTLESS_GOAL),
  configure(draft, context) {
    const command = commandForModule(draft, context)
    if (!command || !chosenByPom(context)) return undefined
    const poms = pomsFor(context)
    const options = { execution: inPoms(poms)?.execution ?? '', optional: !declaredPlugin(PLUGIN, poms) }
    return { ...mavenTask(context, options), args: command.flags, takes: mavenCovers(context) }
  },
  command: (call) => mavenGoal('check', call),
  fix: (call) => mavenGoal('apply', call),
  parse(output, call) {
    if (call.options.optional && output.stdout.includes("No plugin found for prefix 'spotless'"))
      return { problems: [], outcome: skipped('the profile that declares spotless is not active') }
    if (output.code === 0 && /Spotless (check )?skipped/.test(output.stdout))
      return { problems: [], outcome: skipped('the POM skips spotless here') }
    return mavenResult(output, { problems: readSpotless(output, call.options.module, call) })
  },
}

export const gradleSpotless: Tool<GradleProject> = {
  ...GRADLE,
  ...SPOTLESS,
  id: 'gradle-spotless',
  untested: 'through Gradle',
  scope: 'project',
  chosenBy: (context) => chosenByScript(context, /\bspotless\b/),
  recognize: (argv) => gradleArgumentsOf(argv, /^spotlessCheck$/),
  configure: (_, context) => ({ ...gradleTask(context, {}), takes: gradleCovers(context) }),
  command: ({ options }) => gradleArguments(options, 'spotlessCheck'),
  fix: ({ options }) => gradleArguments(options, 'spotlessApply'),
  parse: (output, call) =>
    lacksTask(output)
      ? notApplied('spotless')
      : gradleResult(output, { problems: readSpotless(output, call.options.folders[0] ?? '.', call) }),
}
