// Python's requirements, in requirements files and in pyproject.toml.
import { parse } from 'smol-toml'
import { listOf, stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import { packageName } from '../../projects/python/declarations.js'
import {
  checksumsIn,
  type DependencyFile,
  fromAddress,
  fromRegistry,
  PATH,
  type Package,
  type Source,
} from '../package.js'

export const PYPI = /^(pypi\.(python\.)?org|files\.pythonhosted\.org)$/
/** The usual names of the extras, groups and files that only development needs. */
export const FOR_DEVELOPMENT = /(^|[\W_])(dev|develop(ment)?|tests?|testing|docs?|lint(ing)?|typing|ci|build)([\W_]|$)/i

const REQUIREMENT = /^([A-Za-z0-9][\w.-]*)\s*(?:\[[^\]]*\])?\s*(?:@\s*(\S+)|\(?([<>=!~][^;)]*?)?\)?)\s*(?:;|\s--|$)/

const addressed = (address: string): Source =>
  address.startsWith('git+')
    ? fromAddress('git', address)
    : /^https?:/.test(address)
      ? fromAddress('url', address)
      : PATH

function declared(written: string, range: string, dev: boolean, source?: Source): Package {
  const pinned = /^(?:===?\s*)(\d[^\s,*]*)$/.exec(range)?.[1]
  return {
    name: packageName(written),
    version: pinned ?? range,
    isRange: !pinned,
    direct: true,
    dev,
    source,
    at: [written],
  }
}

function requirement(text: string, dev: boolean): Package | undefined {
  const address = /^(?:(?:-e|--editable)[\s=]+)?((?:git\+\w+|https?):\S+)/.exec(text)?.[1]
  if (address) {
    const source = addressed(address)
    const name = /[#&]egg=([\w.-]+)/.exec(address)?.[1] ?? source.location.replace(/.*\/|\.git$/g, '')
    return { ...declared(name, '', dev, source), at: [address] }
  }
  const [, name, url, range = ''] = REQUIREMENT.exec(text) ?? []
  return name ? declared(name, range, dev, url ? addressed(url) : undefined) : undefined
}

/** pip-compile and uv say under each pin what asks for it: a package, or one of the project's own files. */
function viaIn(block: string): string | undefined {
  const askers =
    /# via\b(.*)/s
      .exec(block)?.[1]
      ?.split(/\n\s*#/)
      .map((line) => line.trim()) ?? []
  const named = askers.filter((asker) => asker && !asker.startsWith('-c '))
  return named.some((asker) => /^-r |\(.*\)/.test(asker)) ? undefined : named[0]?.split(/[\s,]/)[0]
}

export function readRequirements({ path, text }: DependencyFile): Package[] {
  const dev = FOR_DEVELOPMENT.test(path.split('/').slice(-2).join('/'))
  const index = /^(?:-i|--index-url)[\s=]+(\S+)/m.exec(text)?.[1]
  const registry = index ? fromRegistry(index, PYPI) : undefined
  const blocks = text.replace(/\\\n/g, ' ').split(/\n(?![ \t]+#)/)
  return blocks.flatMap((block) => {
    const line = block.replace(/(^|\s)#.*/s, '').trim()
    const found = requirement(line, dev)
    if (!found && /^(<{7}|>{7})/.test(line)) throw new Error('it has a merge conflict')
    if (!found) return []
    const via = viaIn(block)
    const checksums = checksumsIn(line.match(/(?<=--hash[= ])\S+/g)?.join(' '))
    const at = [line.startsWith('-') ? (found.at[0] ?? '') : `\n${line.split(/\s/)[0]}`]
    return { ...found, source: found.source ?? registry, direct: !via, via, checksums, at }
  })
}

/** Poetry's tables give a range, or a table with one or with a source. */
function poetryEntry([name, value]: [string, unknown], dev: boolean): Package {
  const { version = value, git, url, path, source } = tableOf(listOf(value)[0] ?? value)
  const range = typeof version === 'string' ? version.replace(/^(?=\d)/, '==') : ''
  const registry =
    typeof source === 'string' && !/^pypi$/i.test(source)
      ? ({ type: 'registry', location: source } as const)
      : undefined
  const from = git ? fromAddress('git', String(git)) : url ? fromAddress('url', String(url)) : path ? PATH : registry
  return declared(name, range, dev, from)
}

export function readPyproject({ text }: DependencyFile): Package[] {
  const document = parse(text)
  const at = (...keys: string[]): unknown => valueAt(document, ...keys)
  const entries = (...keys: string[]): [string, unknown][] => Object.entries(tableOf(at(...keys)))
  const listed = (list: unknown, dev: boolean): Package[] =>
    listOf(list).flatMap((item) => (typeof item === 'string' && requirement(item.trim(), dev)) || [])
  const groups = [...entries('dependency-groups'), ...entries('tool', 'pdm', 'dev-dependencies')]
  const poetryGroups = entries('tool', 'poetry', 'group').flatMap(([, group]) =>
    Object.entries(tableOf(valueAt(group, 'dependencies'))),
  )
  const own = stringsIn(at('project', 'name')).map(packageName)
  return [
    ...listed(at('project', 'dependencies'), false),
    ...entries('project', 'optional-dependencies').flatMap(([extra, list]) =>
      listed(list, FOR_DEVELOPMENT.test(extra)),
    ),
    ...listed([...groups.flatMap(([, list]) => list), ...listOf(at('tool', 'uv', 'dev-dependencies'))], true),
    ...entries('tool', 'poetry', 'dependencies').map((entry) => poetryEntry(entry, false)),
    ...[...entries('tool', 'poetry', 'dev-dependencies'), ...poetryGroups].map((entry) => poetryEntry(entry, true)),
  ].filter(({ name }) => name !== 'python' && !own.includes(name))
}
