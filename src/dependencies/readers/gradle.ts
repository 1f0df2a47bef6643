// The versions that a Gradle build declares or locks. A build script is a program, which is never run here.
import { parse } from 'smol-toml'
import { tableOf, valueAt } from '../../projects/documents.js'
import { folderOf, upwardFrom, within } from '../../types/paths.js'
import type { Package, Reader } from '../package.js'
import { isMavenRange } from './maven.js'

const DECLARATION =
  /^\s*(\w+)[\s(]+(?:\w*[pP]latform\()?(?:['"]([\w.-]+):([\w.-]+)(?::([^'":@]+))?|group\s*[:=]\s*['"]([\w.-]+)['"],\s*name\s*[:=]\s*['"]([\w.-]+)['"](?:,\s*version\s*[:=]\s*['"]?([^'",)\s]+))?)/gm
const CONFIGURATION = /(implementation|api|compile|runtime|only|processor)$|^(kapt|ksp|classpath)/i
const FOR_DEVELOPMENT = /test|^classpath|checkstyle|pmd|jacoco|spotbugs|lint/i
const VARIABLE = /^\s*(?:(?:def|val|var)\s+|ext\.)?([\w.]+)\s*=\s*['"]?(\d[\w.-]*)['"]?\s*$/gm

const declared = (name: string, version: string, dev: boolean, at: string): Package => ({
  name,
  version,
  isRange: isMavenRange(version),
  direct: true,
  dev,
  at: [at],
})

export const readGradleScript: Reader = async ({ path, text, files }) => {
  const folders = upwardFrom(folderOf(path)).reverse()
  const properties = await Promise.all(folders.map((folder) => files.text(within(folder, 'gradle.properties'))))
  const variables = new Map(
    [...[...properties, text].join('\n').matchAll(VARIABLE)].map(([, name, value]) => [name, value]),
  )
  return [...text.matchAll(DECLARATION)].flatMap(([whole, configuration = '', ...parts]) => {
    const [group, artifact, version = ''] = parts[0] ? parts : parts.slice(3)
    const exact = variables.get(version.replace(/^\$\{?|\}$/g, '')) ?? version
    const dev = FOR_DEVELOPMENT.test(configuration)
    return CONFIGURATION.test(configuration) ? declared(`${group}:${artifact}`, exact, dev, whole.trim()) : []
  })
}

export const readGradleCatalog: Reader = ({ text }) => {
  const catalog = parse(text)
  function versionOf(value: unknown): string {
    const { ref, strictly, require, prefer } = tableOf(value)
    const version = ref ? valueAt(catalog, 'versions', String(ref)) : value
    if (ref && !tableOf(version).ref) return versionOf(version)
    return typeof version === 'string' ? version : String(prefer ?? require ?? strictly ?? '')
  }
  return Object.entries(tableOf(catalog.libraries)).map(([alias, value]) => {
    const { group, name, module = `${group}:${name}`, version } = tableOf(value)
    const [owner, artifact, inline] = String(typeof value === 'string' ? value : module).split(':')
    return declared(
      `${owner}:${artifact}`,
      inline ?? versionOf(version),
      false,
      `\n${valueAt(version, 'ref') ?? alias}`,
    )
  })
}

export const readGradleLock: Reader = ({ text }) =>
  text
    .split('\n')
    .filter((line) => !/^(#|empty=|\s*$)/.test(line))
    .map((line) => {
      const [, name, version = '', configurations = ''] = /^([^:\s]+:[^:]+):([^=]+)=(.*)/.exec(line) ?? []
      if (!name) throw new Error('it has a line of no known kind')
      const dev = configurations.split(',').every((configuration) => FOR_DEVELOPMENT.test(configuration))
      return { name, version, direct: false, dev, at: [line] }
    })
