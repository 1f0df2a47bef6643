import { childrenAt, tryParseXml, type XmlElement } from '../../system/xml.js'
import { folderOf, nameOf } from '../../types/paths.js'
import { hostOf, notPublic, type PrivateTest } from '../package.js'
import { homeTexts, namedAbove, textsOf } from './settings-files.js'

const USER_FILES = ['.nuget/NuGet/NuGet.Config', 'AppData/Roaming/NuGet/NuGet.Config']
const PUBLIC = /^((api|www)\.)?nuget\.org$/i
const PROJECT = /\.((cs|fs|vb)proj|slnx?)$/

const firstPart = (name: string): string => name.toLowerCase().split('.', 1)[0] ?? ''

/** The entries of a section by key. A later file adds to the earlier ones, unless it has `<clear/>`. */
function merged(configs: readonly (XmlElement | undefined)[], section: string): Map<string, XmlElement> {
  const entries = new Map<string, XmlElement>()
  for (const entry of configs.flatMap((config) => childrenAt(config, section)).flatMap(({ children }) => children))
    if (entry.name === 'clear') entries.clear()
    else entries.set(entry.attributes.key?.toLowerCase() ?? '', entry)
  return entries
}

/** How closely a pattern names the package: the whole name beats any prefix, and a long prefix a short one. */
function closeness(pattern: string, name: string): number {
  if (pattern === name) return Number.POSITIVE_INFINITY
  return pattern.endsWith('*') && name.startsWith(pattern.slice(0, -1)) ? pattern.length : 0
}

const DEFAULTS = '<c><packageSources><add key="nuget.org" value="https://api.nuget.org/"/></packageSources></c>'

export const privateNugetPackages: PrivateTest = async (path, files) => {
  const nearestFirst = await textsOf(files, await namedAbove(files, folderOf(path), /^nuget\.config$/i))
  const configs = [DEFAULTS, ...homeTexts(...USER_FILES), ...nearestFirst.reverse()].map(tryParseXml)
  const mapping = merged(configs, 'packageSourceMapping')
  const sources = [...merged(configs, 'packageSources')].map(([key, { attributes }]) => {
    const address = attributes.value ?? ''
    return {
      host: address.includes('://') ? hostOf(address) : key,
      words: `${key} ${address}`.toLowerCase().split(/[^a-z\d]+/),
      patterns: childrenAt(mapping.get(key), 'package').map((one) => one.attributes.pattern?.toLowerCase() ?? ''),
    }
  })
  const projects = (await namedAbove(files, folderOf(path), PROJECT)).map((one) => firstPart(nameOf(one)))
  return ({ name }) => {
    const scores = sources.map(({ patterns }) =>
      Math.max(0, ...patterns.map((one) => closeness(one, name.toLowerCase()))),
    )
    const possible = sources.filter((_, at) => scores[at] === Math.max(...scores))
    const others = possible.filter(({ host }) => !PUBLIC.test(host))
    // Where nuget.org may serve it too, a private package is one that is named after the project or the source.
    const owner = firstPart(name)
    const isOwn = ({ words }: (typeof sources)[number]): boolean =>
      !/^(microsoft|system|azure|nuget|dotnet)$/.test(owner) && (projects.includes(owner) || words.includes(owner))
    const source = others.length === possible.length ? others[0] : others.find(isOwn)
    return source && notPublic(source.host)
  }
}
