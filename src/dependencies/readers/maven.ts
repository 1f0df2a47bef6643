// The versions that a POM declares. What they bring in is known only to a running Maven.
import { valueAt } from '../../projects/jvm/maven-poms.js'
import { childrenAt, descendants, parseXml, tryParseXml, type XmlElement } from '../../system/xml.js'
import { folderOf, upwardFrom, within } from '../../types/paths.js'
import { PATH, type Package, type Reader } from '../package.js'
import { namedBelow } from './beside.js'

const PROPERTY = /\$\{([^}]+)\}/g
const MAX_PROPERTY_DEPTH = 5

export const isMavenRange = (version: string): boolean => !/^\d[\w.-]*$/.test(version)

const propertiesOf = (pom: XmlElement | undefined): [string, string][] =>
  childrenAt(pom, 'properties').flatMap(({ children }) =>
    children.map(({ name, text }): [string, string] => [name, text]),
  )

export const groupOf = (pom: XmlElement): string | undefined =>
  valueAt(pom, 'groupId') ?? valueAt(pom, 'parent', 'groupId')

export const readMaven: Reader = async (file) => {
  const pom = parseXml(file.text)
  const pomAt = async (path: string): Promise<XmlElement | undefined> => tryParseXml(await file.files.text(path))
  const above = await Promise.all(
    upwardFrom(folderOf(file.path))
      .slice(1)
      .map((at) => pomAt(within(at, 'pom.xml'))),
  )
  const properties = new Map([...above.reverse(), pom].flatMap(propertiesOf))
  const resolved = (text = '', depth = 0): string =>
    text.replace(PROPERTY, (whole, name) => {
      const value = depth < MAX_PROPERTY_DEPTH ? properties.get(name) : undefined
      return value === undefined ? whole : resolved(value, depth + 1)
    })
  const own = new Set(propertiesOf(pom).map(([name]) => `\${${name}}`))
  const ownVersion = resolved(valueAt(pom, 'version') ?? valueAt(pom, 'parent', 'version'))

  function packageOf(dependency: XmlElement, dev: boolean): Package {
    const [group, artifact, written = ''] = ['groupId', 'artifactId', 'version'].map((name) =>
      valueAt(dependency, name),
    )
    const version = resolved(written)
    // A library of the same group, with a version of its own, is released apart from this build.
    const isOwn =
      /\$\{(project|pom)\./.test(`${group}${written}`) ||
      (group === groupOf(pom) && (dependency.name === 'parent' || version === ownVersion || isMavenRange(version)))
    return {
      name: `${resolved(group)}:${resolved(artifact)}`,
      version,
      isRange: isMavenRange(version),
      direct: true,
      dev: dev || valueAt(dependency, 'scope') === 'test',
      source: isOwn ? PATH : undefined,
      at: [own.has(written) ? `<${written.slice(2, -1)}>` : `<artifactId>${artifact}<`],
    }
  }
  function declaredBy(one: XmlElement): [XmlElement, boolean][] {
    const ofPlugins = new Set(descendants(one, 'plugin').flatMap((plugin) => descendants(plugin, 'dependency')))
    const all = [...childrenAt(one, 'parent'), ...descendants(one, 'dependency')]
    return all.filter((element) => valueAt(element, 'artifactId')).map((element) => [element, ofPlugins.has(element)])
  }
  // A version that is set here as a property is often used only by the modules.
  const modules = childrenAt(pom, 'modules').length > 0 ? await namedBelow(file, 'pom.xml') : []
  const below = await Promise.all(modules.filter((path) => path !== file.path).map(pomAt))
  const inherited = below
    .flatMap((module) => (module ? declaredBy(module) : []))
    .filter(([element]) => own.has(valueAt(element, 'version') ?? ''))
  return [...declaredBy(pom), ...inherited].map(([element, dev]) => packageOf(element, dev))
}
