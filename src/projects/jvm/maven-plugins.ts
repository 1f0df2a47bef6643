// How a module's POMs declare and configure a plugin.
import { childrenAt, descendants, type XmlElement } from '../../system/xml.js'
import { interpolated, valueAt } from './maven-poms.js'

export interface MavenPlugin {
  artifact: string
  /** The properties that switch it off. */
  switches: readonly string[]
}

export interface DeclaredPlugin {
  /** `@id` when its settings are in one execution, which a goal named on the command line does not see otherwise. */
  execution: string
  configurations: XmlElement[]
}

/** A plugin that is only managed is not in use, though its settings count. */
export function declaredPlugin({ artifact }: MavenPlugin, poms: readonly XmlElement[]): DeclaredPlugin | undefined {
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

/** Whether one of these is active, only Maven can tell. */
export const conditionalProfiles = (poms: readonly XmlElement[]): XmlElement[] =>
  poms
    .flatMap((pom) => childrenAt(pom, 'profiles', 'profile'))
    .filter((profile) => childrenAt(profile, 'activation')[0])

/** Known from the files, so that a change which switches a check off is noticed. `config` is `.mvn/maven.config`. */
export function isSwitchedOff(plugin: MavenPlugin, poms: readonly XmlElement[], config: string): boolean {
  const properties = plugin.switches
  const settings = declaredPlugin(plugin, poms)?.configurations ?? []
  const switches = settings.flatMap(({ children }) => children).filter(({ name }) => /^skip(Tests)?$/.test(name))
  // An execution or a profile may switch it on again, which only Maven can tell.
  const profiles = conditionalProfiles(poms)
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
