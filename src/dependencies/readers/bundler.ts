import { nameOf } from '../../types/paths.js'
import { type Node, packagesByName, rootsOf } from '../graph.js'
import {
  checksumsIn,
  type DependencyFile,
  fromAddress,
  fromRegistry,
  PATH,
  type Package,
  type Reader,
  type Source,
} from '../package.js'
import { declaredBeside } from './beside.js'

const GEM =
  /^\s*(?:gem|\w+\.add_(runtime_|development_)?dependency)[\s(]+['"]([\w.-]+)['"](?:\s*,\s*\[?['"]([^'"]+)['"])?(.*)/
const DEVELOPMENT_GROUP = /^(dev(elopment)?|test|docs?|lint|rubocop|ci)$/

function forDevelopment(groups: string | undefined): boolean {
  const names = groups?.replace(/%[iw]|,\s*\w+:\s.*/g, '').match(/\w+/g) ?? []
  return names.length > 0 && names.every((name) => DEVELOPMENT_GROUP.test(name))
}

/** A Gemfile is a program, which is never run here. This reads the plain lines that nearly all of them consist of. */
export function readGemfile({ text }: DependencyFile): Package[] {
  let group: { indent: string; dev: boolean } | undefined
  return text.split('\n').flatMap((line): Package[] => {
    const [, indent, groups] = /^(\s*)group\b(.*)\bdo\b/.exec(line) ?? []
    if (indent !== undefined) group ??= { indent, dev: forDevelopment(groups) }
    if (line.trimEnd() === `${group?.indent}end`) group = undefined
    const [, kind, name, range = '', rest = ''] = GEM.exec(line) ?? []
    if (!name) return []
    const inline = /\bgroups?(?::|\s*=>)\s*(%?\w?\[[^\]]*\]|\S+)/.exec(rest)?.[1]
    const [, from, address = ''] = /\b(git|github|path)(?::|\s*=>)\s*['"]([^'"]+)/.exec(rest) ?? []
    return [
      {
        name,
        version: range.replace(/^=\s*/, ''),
        isRange: !/^(=\s*)?\d/.test(range),
        direct: true,
        dev: kind === 'development_' || !!group?.dev || forDevelopment(inline),
        source: from === 'path' ? PATH : from ? fromAddress('git', address) : undefined,
        at: [line],
      },
    ]
  })
}

function sourceOf(heading: string, section: string): Source | undefined {
  const remote = /^ {2}remote: (\S+)/m.exec(section)?.[1] ?? 'rubygems.org'
  if (heading === 'GEM') return fromRegistry(remote, /^(www\.|index\.)?rubygems\.org$/)
  return heading === 'GIT' ? fromAddress('git', remote) : PATH
}

export const readBundler: Reader = async (file) => {
  const sections = file.text.split(/\n+(?=\S)/)
  const headingOf = (section: string): string => section.trimStart().split('\n', 1)[0] ?? ''
  const section = (heading: string): string | undefined => sections.find((one) => headingOf(one) === heading)
  if (sections.some((one) => !/^[A-Z ]+$/.test(headingOf(one)))) throw new Error('it has a line of no known kind')
  if (section('DEPENDENCIES') === undefined) throw new Error('it has no DEPENDENCIES section')
  const sums = new Map(
    [...(section('CHECKSUMS') ?? '').matchAll(/^ {2}(\S+ \(\S+\)) (\S+)/gm)].map(([, gem, sum]) => [gem, sum]),
  )
  const nodes = sections
    .filter((one) => /^(GEM|GIT|PATH)$/.test(headingOf(one)))
    .flatMap((one) =>
      [...one.matchAll(/^ {4}((\S+) \(([^-)]+)-?([^)]*)\))((?:\n {6}.*)*)/gm)].map(
        ([, gem, name = '', version = '', platform, needs = '']): Node => ({
          name,
          version,
          source: sourceOf(headingOf(one), one),
          checksums: checksumsIn(sums.get(gem), platform),
          needs: needs.match(/(?<=^ {6})\S+/gm) ?? [],
          at: [`\n    ${gem}`],
        }),
      ),
    )
  const gemfile = nameOf(file.path) === 'gems.locked' ? 'gems.rb' : 'Gemfile'
  const { production, development } = rootsOf(await declaredBeside(file, gemfile, readGemfile))
  // What the repository's own gems need is direct too.
  const own = nodes.filter(({ source }) => source === PATH).flatMap(({ needs }) => needs)
  const direct = section('DEPENDENCIES')?.match(/(?<=^ {2})[^\s!]+/gm) ?? []
  const running = direct.filter((name) => production.includes(name) || !development.includes(name))
  return packagesByName(nodes, { production: [...running, ...own], development: direct })
}
