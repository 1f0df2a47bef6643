import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { programIn, programOnPath } from '../../system/programs.js'
import { childrenAt, tryParseXml } from '../../system/xml.js'
import { NO_TESTS } from '../../tools/parsers/free-text.js'
import { phpLint } from '../../tools/php/php-lint.js'
import { phpcs } from '../../tools/php/phpcs.js'
import { phpunit } from '../../tools/php/phpunit.js'
import { isInside, upwardFrom, within } from '../../types/paths.js'
import { listOf, parseWith, stringsIn, tableOf, valueAt } from '../documents.js'
import type { Choice, Language, Project, Tree } from '../language.js'
import { memberTest } from '../member-globs.js'
import { perTree } from '../remember.js'
import { textOnDisk } from '../tree.js'

const RULESETS = ['.phpcs.xml', 'phpcs.xml', '.phpcs.xml.dist', 'phpcs.xml.dist']
const SUITES = ['phpunit.xml', 'phpunit.dist.xml', 'phpunit.xml.dist']

const composer = perTree((tree, folder) => tableOf(parseWith(JSON.parse, tree.text(within(folder, 'composer.json')))))

const requires = (tree: Tree, folder: string): string[] =>
  ['require', 'require-dev'].flatMap((key) => Object.keys(tableOf(composer(tree, folder)[key])))

const firstIn = (tree: Tree, folder: string, names: readonly string[]): string | undefined =>
  names.map((name) => within(folder, name)).find((path) => tree.has(path))

const vendorOf = (tree: Tree, folder: string): string =>
  join(tree.root, folder, stringsIn(valueAt(composer(tree, folder), 'config', 'vendor-dir'))[0] ?? 'vendor')

function programOf(tree: Tree, folder: string, name: string): string | undefined {
  const binFolders = upwardFrom(folder).flatMap((above) => [
    ...stringsIn(valueAt(composer(tree, above), 'config', 'bin-dir')).map((bin) => join(tree.root, above, bin)),
    join(vendorOf(tree, above), 'bin'),
  ])
  return programIn(binFolders, name) ?? programOnPath(name)
}

const asProgram = (path: string | undefined): string[] | undefined => (path ? [path] : undefined)

/** A project needs those that its `path` repositories hold and it requires. */
function projects(folders: readonly string[], tree: Tree): Project[] {
  return folders.map((path) => {
    const { repositories } = composer(tree, path)
    const urls = [...listOf(repositories), ...Object.values(tableOf(repositories))].flatMap((one) =>
      stringsIn(valueAt(one, 'url')),
    )
    const isLocal = memberTest(urls.map((url) => within(path, url)))
    const required = requires(tree, path)
    const dependsOn = folders.filter(
      (other) => other !== path && required.includes(String(composer(tree, other).name)) && isLocal(other),
    )
    return { path, workspace: path, dependsOn }
  })
}

function sniffers({ path }: Project, tree: Tree): Record<'formatter' | 'linter', Choice> {
  const folder = upwardFrom(path).find((above) => firstIn(tree, above, RULESETS)) ?? path
  const ruleset = firstIn(tree, folder, RULESETS)
  if (!ruleset && !requires(tree, path).includes('squizlabs/php_codesniffer')) {
    const none = { skip: 'The project has not chosen PHP_CodeSniffer.' }
    return { formatter: none, linter: none }
  }
  const script = stringsIn(composer(tree, folder).scripts).find((line) => /(^|[\s/])phpcs(\s|$)/.test(line)) ?? ''
  const own: string[] =
    script.match(/(?<=\s)(--(standard|ignore|exclude|sniffs|\w*-?severity)=[^\s'"]+|-n)(?=\s|$)/g) ?? []
  // With no ruleset it would hold the project to PEAR's style, which hardly any follows.
  const flags = ruleset || own.some((flag) => flag.startsWith('--standard')) ? own : [...own, '--standard=PSR12']
  // Naming files overrides the ruleset's own list of them.
  const listed = childrenAt(tryParseXml(ruleset && tree.text(ruleset)), 'file').map(({ text }) => within(folder, text))
  const understands = (file: string): boolean =>
    file.endsWith('.php') && (listed.length === 0 || listed.some((place) => isInside(file, place)))
  const tools = phpcs(flags, understands, programOf(tree, path, 'phpcbf'))
  const step = { folder, program: asProgram(programOf(tree, path, 'phpcs')), key: flags.join(' '), chosen: true }
  return { formatter: [{ ...step, tool: tools.formatter }], linter: [{ ...step, tool: tools.linter }] }
}

function tests({ path }: Project, tree: Tree): Choice {
  const config = firstIn(tree, path, SUITES)
  const required = requires(tree, path)
  if (required.includes('pestphp/pest')) return { skip: "Pest's tests need a test_command." }
  const folder = ['tests', 'test', 'Tests'].find((name) => tree.below(within(path, name)).length > 0)
  if (!config && !required.includes('phpunit/phpunit')) return { skip: 'The project has not chosen PHPUnit.' }
  if (!config && !folder) return { skip: NO_TESTS }
  const stopsEarly = /stopOn\w+=["']true/.test((config && tree.text(config)) ?? '')
  const tool = phpunit(config || !folder ? [] : [folder], stopsEarly)
  return [{ tool, folder: path, program: asProgram(programOf(tree, path, 'phpunit')), chosen: true }]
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

const isToolConfig = (name: string): boolean => RULESETS.includes(name) || SUITES.includes(name)

export const php: Language = {
  name: 'php',
  isMarker: (name) => name === 'composer.json',
  extensions: ['.php'],
  projects,
  isShared: (name) => name === 'composer.json' || name === 'composer.lock' || isToolConfig(name),
  isToolConfig,
  choose: (project, { tree }) => ({
    ...sniffers(project, tree),
    build: [{ tool: phpLint, folder: project.path, program: asProgram(programOnPath('php')), chosen: false }],
    tests: tests(project, tree),
  }),
  install: (project, { tree }) =>
    tree.has(within(project.path, 'composer.lock')) && lacksDependencies(project, tree)
      ? {
          folder: project.path,
          commands: [['composer', 'install', '--no-interaction', '--no-progress']],
          install: 'install Composer',
        }
      : undefined,
  installsFrom: (path, project) => path === within(project.path, 'composer.lock'),
  summary: {
    markers: '`composer.json`',
    formatter: 'what `phpcbf` can mend',
    linter: 'the rest of `phpcs`',
    build: '`php -l`',
    tests: 'PHPUnit',
    install: 'Composer, from the lockfile',
  },
}
