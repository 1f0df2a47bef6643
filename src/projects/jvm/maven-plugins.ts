import { childrenAt, descendants, type XmlElement } from '../../system/xml.js'
import { mavenCheckstyle } from '../../tools/jvm/checkstyle.js'
import { mavenSpotless } from '../../tools/jvm/spotless.js'
import type { Tool } from '../../tools/tool.js'
import { spotlessCovers } from './jvm-builds.js'
import { interpolated, valueAt } from './maven-poms.js'

/** The properties that switch each plugin off. */
const SWITCHES = {
  'spotless-maven-plugin': ['spotless.skip', 'spotless.check.skip'],
  'maven-checkstyle-plugin': ['checkstyle.skip'],
  'maven-surefire-plugin': ['skipTests', 'maven.test.skip'],
}
export type Plugin = keyof typeof SWITCHES

interface Declared {
  /** `@id` when its settings are in one execution, which a goal named on the command line does not see otherwise. */
  execution: string
  configurations: XmlElement[]
}

/** A plugin that is only managed is not in use, though its settings count. */
function declared(artifact: Plugin, poms: readonly XmlElement[]): Declared | undefined {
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

export function spotlessOf(folder: string, poms: readonly XmlElement[]): Tool | undefined {
  const always = declared('spotless-maven-plugin', poms)
  const profiles = poms
    .flatMap((pom) => childrenAt(pom, 'profiles', 'profile'))
    .filter((profile) => childrenAt(profile, 'activation').length > 0)
  const plugin = always ?? declared('spotless-maven-plugin', [...profiles, ...poms])
  const sections = plugin?.configurations.flatMap(({ children }) => children.map(({ name }) => name)) ?? []
  return plugin && mavenSpotless(folder, plugin.execution, spotlessCovers(sections), !always)
}

export function checkstyleOf(folder: string, poms: readonly XmlElement[]): Tool | undefined {
  const plugin = declared('maven-checkstyle-plugin', poms)
  if (!plugin) return undefined
  const severity = plugin.configurations.map((settings) => valueAt(settings, 'violationSeverity')).find(Boolean)
  const threshold = interpolated(severity ?? '${checkstyle.violationSeverity}', poms)
  return mavenCheckstyle(folder, `checkstyle:check${plugin.execution}`, threshold.includes('$') ? 'error' : threshold)
}

/** Known from the files, so that a change which switches a check off is noticed. `config` is `.mvn/maven.config`. */
export function isSwitchedOff(plugin: Plugin, poms: readonly XmlElement[], config: string): boolean {
  const properties = SWITCHES[plugin]
  const settings = declared(plugin, poms)?.configurations ?? []
  const switches = settings.flatMap(({ children }) => children).filter(({ name }) => /^skip(Tests)?$/.test(name))
  // An execution or a profile may switch it on again, which only Maven can tell.
  const profiles = poms
    .flatMap((pom) => childrenAt(pom, 'profiles', 'profile'))
    .filter((profile) => childrenAt(profile, 'activation')[0])
  const values = [
    ...switches,
    ...profiles.flatMap((profile) => ['skip', ...properties].flatMap((name) => descendants(profile, name))),
  ]
  if (values.some(({ text }) => interpolated(text, poms) !== 'true')) return false
  const flags = config.split(/\s+/).map((flag) => flag.replace(/=true$/, ''))
  return (
    switches.length > 0 ||
    properties.some((name) => flags.includes(`-D${name}`) || interpolated(`\${${name}}`, poms) === 'true')
  )
}
