// Reads MSBuild's project files.
import { descendants, tryParseXml, type XmlElement } from '../../system/xml.js'
import { folderOf, upwardFrom, within } from '../../types/paths.js'
import type { Tree } from '../language.js'

export const BUILD_FILES = ['Directory.Build.props', 'Directory.Build.targets']

export const projectFiles = (folder: string, tree: Tree): string[] =>
  tree.namesIn(folder).filter((name) => name.endsWith('.csproj'))

export const filesAbove = (folder: string, names: readonly string[], tree: Tree): string[] =>
  upwardFrom(folder).flatMap((above) => names.map((name) => within(above, name)).filter(tree.has))

/** The project file, and those that MSBuild imports into it unasked. */
export const scriptsOf = (folder: string, name: string, tree: Tree): { from: string; xml: XmlElement }[] =>
  [within(folder, name), ...filesAbove(folder, BUILD_FILES, tree)].flatMap((path) => {
    const xml = tryParseXml(tree.text(path))
    return xml ? [{ from: folderOf(path), xml }] : []
  })

export const itemsOf = (xml: XmlElement, item: string): string[] =>
  descendants(xml, item).flatMap(({ attributes }) => attributes.Include?.replaceAll('\\', '/').split(';') ?? [])
