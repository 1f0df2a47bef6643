// Finds a project's programs itself. `npx` would fetch a stranger's package of the same name.
import { delimiter, join } from 'node:path'
import { programIn, programOnPath } from '../../system/programs.js'
import { parseWith, stringsIn, tableOf } from '../documents.js'
import type { Environment, LanguageContext, Project, Tree } from '../language.js'
import { textOnDisk } from '../tree.js'
import { modulesOf, usesPlugAndPlay } from './installed.js'
import { fileIn, manifestIn } from './manifest.js'

/** Keeps a package manager from fetching a tool, installing unasked or editing package.json while it runs a script. */
const NO_FETCHING = {
  npm_config_yes: 'false',
  npm_config_update_notifier: 'false',
  pnpm_config_verify_deps_before_run: 'false',
  COREPACK_ENABLE_AUTO_PIN: '0',
}

/** Plug'n'Play has no `.bin` folder, but its lockfile lists each package's programs. */
function throughYarn(program: string, tree: Tree, folder: string, workspace: string): string[] | undefined {
  if (program === 'node') return ['yarn', 'node']
  const entries = tree.text(fileIn(workspace, 'yarn.lock'))?.split(/\r?\n\r?\n/) ?? []
  const packages = entries
    .filter((entry) => /^ {2}bin:(\r?\n {4}.*)+/m.exec(entry)?.[0].includes(` ${program}: `))
    .map((entry) => /^"?(@?[^@]+)/.exec(entry)?.[1] ?? '')
  const isDeclaredIn = (at: string): boolean => packages.some((name) => manifestIn(tree, at).dependencies.has(name))
  if (isDeclaredIn(folder)) return ['yarn', 'run', '--binaries-only', program]
  return isDeclaredIn(workspace) ? ['yarn', 'run', '--top-level', '--binaries-only', program] : undefined
}

/** From the manifest of the package that has this program, which saves starting it to ask. */
function versionIn(modules: string, program: string, packages: readonly string[]): string | undefined {
  for (const name of [program, ...packages]) {
    const { bin, version } = tableOf(parseWith(JSON.parse, textOnDisk(modules, `${name}/package.json`)))
    if (typeof bin === 'string' ? name === program : program in tableOf(bin)) return stringsIn(version)[0]
  }
  return undefined
}

export function environment({ path, workspace }: Project, { tree }: LanguageContext, folder: string): Environment {
  // A package that is installed on its own may have the tool that a config above it chose.
  const modules = [...new Set([...modulesOf(tree, folder), ...modulesOf(tree, path)])]
  const bins = modules.map((one) => join(one, '.bin'))
  const { name = '', fields } = manifestIn(tree, folder)
  return {
    env: {
      ...NO_FETCHING,
      PATH: [...bins, process.env.PATH].join(delimiter),
      npm_package_name: name,
      npm_package_version: String(fields.version ?? ''),
    },
    find(program) {
      const viaYarn = usesPlugAndPlay(tree, workspace) && programOnPath('yarn')
      const launcher = viaYarn ? throughYarn(program, tree, folder, workspace) : undefined
      const found = programIn(bins, program) ?? programOnPath(program)
      return launcher ?? (found ? [found] : program === 'node' ? [process.execPath] : undefined)
    },
    version(program) {
      const home = modules.find((one) => programIn([join(one, '.bin')], program))
      const packages = [folder, path, workspace].flatMap((at) => [...manifestIn(tree, at).dependencies.keys()])
      return home && versionIn(home, program, packages)
    },
  }
}
