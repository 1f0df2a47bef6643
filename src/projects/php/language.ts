import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { programIn, programOnPath } from '../../system/programs.js'
import { upwardFrom, within } from '../../types/paths.js'
import { listOf, parseWith, stringsIn, tableOf, valueAt } from '../documents.js'
import type { Environment, Language, LanguageContext, Project, Tree } from '../language.js'
import { memberTest } from '../member-globs.js'
import { textOnDisk } from '../tree.js'
import { composerJson } from './composer.js'

const requires = (tree: Tree, folder: string): string[] =>
  ['require', 'require-dev'].flatMap((key) => Object.keys(tableOf(composerJson(tree, folder)[key])))

const vendorOf = (tree: Tree, folder: string): string =>
  join(tree.root, folder, stringsIn(valueAt(composerJson(tree, folder), 'config', 'vendor-dir'))[0] ?? 'vendor')

function environment({ path }: Project, { tree }: LanguageContext): Environment {
  const binFolders = upwardFrom(path).flatMap((above) => [
    ...stringsIn(valueAt(composerJson(tree, above), 'config', 'bin-dir')).map((bin) => join(tree.root, above, bin)),
    join(vendorOf(tree, above), 'bin'),
  ])
  return {
    env: {},
    find(name) {
      const found = programIn(binFolders, name) ?? programOnPath(name)
      return found ? [found] : undefined
    },
  }
}

/** A project needs those that its `path` repositories hold and it requires. */
function projects(folders: readonly string[], tree: Tree): Project[] {
  return folders.map((path) => {
    const { repositories } = composerJson(tree, path)
    const urls = [...listOf(repositories), ...Object.values(tableOf(repositories))].flatMap((one) =>
      stringsIn(valueAt(one, 'url')),
    )
    const isLocal = memberTest(urls.map((url) => within(path, url)))
    const required = requires(tree, path)
    const dependsOn = folders.filter(
      (other) => other !== path && required.includes(String(composerJson(tree, other).name)) && isLocal(other),
    )
    return { path, workspace: path, dependsOn }
  })
}

const versionsIn = (text: string | undefined): string[] => {
  const record = tableOf(parseWith(JSON.parse, text))
  return [...listOf(record.packages), ...listOf(record['packages-dev'])].map((one) =>
    [valueAt(one, 'name'), valueAt(one, 'version'), valueAt(one, 'source', 'reference')].join(' '),
  )
}

/** A restored cache may hold the versions from before an update. */
function lacksDependencies({ path }: Project, tree: Tree): boolean {
  const vendor = vendorOf(tree, path)
  const installed = new Set(versionsIn(textOnDisk(vendor, 'composer/installed.json')))
  const locked = versionsIn(tree.text(within(path, 'composer.lock')))
  return !existsSync(join(vendor, 'autoload.php')) || locked.some((one) => !installed.has(one))
}

const install: Language['install'] = (project, { tree }) => {
  const folder = project.path
  const lockfile = within(folder, 'composer.lock')
  // Names without a slash are PHP itself and its extensions.
  const needsVendor = tree.has(lockfile) || requires(tree, folder).some((name) => name.includes('/'))
  if (!needsVendor) return undefined
  const commands = lacksDependencies(project, tree)
    ? [['composer', 'install', '--no-interaction', '--no-progress']]
    : []
  const step = { folder, commands, advice: 'install Composer' }
  if (!tree.has(lockfile)) return commands.length > 0 ? step : undefined
  return {
    ...step,
    outOfStep: {
      check: ['composer', 'validate', '--no-check-all', '--no-check-publish', '--no-interaction', '--no-plugins'],
      pattern: 'lock file is not up to date|not present in the lock file',
      lockfile,
      manifests: [within(folder, 'composer.json')],
      fix: 'composer update',
    },
  }
}

export const php: Language = {
  name: 'php',
  ecosystem: 'php',
  isMarker: (name) => name === 'composer.json',
  extensions: ['.php'],
  projects,
  isShared: (name) => name === 'composer.json' || name === 'composer.lock',
  dependsOn: ({ path }, name, tree) => requires(tree, path).includes(name),
  environment,
  install,
  installsFrom: (path, project, has) =>
    path === within(project.path, has(within(project.path, 'composer.lock')) ? 'composer.lock' : 'composer.json'),
  artifacts: ['composer.lock'],
  summary: { markers: '`composer.json`', install: 'Composer, from the lockfile if there is one' },
}
