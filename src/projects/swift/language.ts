import { within } from '../../types/paths.js'
import type { Language, Project, Tree } from '../language.js'

export const manifestOf = (folder: string, tree: Tree): string =>
  (tree.text(within(folder, 'Package.swift')) ?? '').replace(/^\s*\/\/.*/gm, '')

const projects = (folders: readonly string[], tree: Tree): Project[] =>
  folders.map((path) => {
    const local = [...manifestOf(path, tree).matchAll(/\.package\s*\([^()]*?\bpath:\s*"([^"]+)"/g)]
    const needs = local.map(([, folder = '']) => within(path, folder))
    return { path, workspace: path, dependsOn: needs.filter((folder) => folder !== path && folders.includes(folder)) }
  })

export const swift: Language = {
  name: 'swift',
  ecosystem: 'swift',
  isMarker: (name) => name === 'Package.swift',
  extensions: ['.swift'],
  projects,
  isShared: (name) => name === '.swift-version',
  summary: { markers: '`Package.swift`; local packages link them' },
}
