import { join } from 'node:path'
import { matcher } from '../../system/globs.js'
import { digest } from '../../system/hash.js'
import { wordsWithout } from '../../tools/flags.js'
import { black } from '../../tools/python/black.js'
import { flake8 } from '../../tools/python/flake8.js'
import { mypy } from '../../tools/python/mypy.js'
import { pyright } from '../../tools/python/pyright.js'
import { ruffCheck, ruffFormat } from '../../tools/python/ruff.js'
import type { Tool } from '../../tools/tool.js'
import { extensionOf, folderOf, relativeTo } from '../../types/paths.js'
import { stringsIn, tableOf } from '../documents.js'
import type { Choice, Context, Project, Step } from '../language.js'
import { type Chosen, chosenBy, configFolder, type ToolName } from './chosen.js'
import { iniList, iniSection, pyproject } from './declarations.js'
import type { Installed } from './environment.js'
import { sourcesOf, typeTargets } from './layout.js'

export interface Setting {
  project: Project
  context: Context
  installed: Installed
}

const folderFor = ({ project }: Setting, chosen?: Chosen): string =>
  (chosen?.hook?.args.length ? chosen.hook.folder : chosen?.config) ?? project.path

function step(setting: Setting, name: string, tool: Tool, chosen?: Chosen, takes?: (path: string) => boolean): Step {
  const extensions = typeof tool.understands === 'object' ? tool.understands : []
  const understands = (path: string): boolean =>
    extensions.includes(extensionOf(path)) && (chosen?.hook?.takes(path) ?? true) && (takes?.(path) ?? true)
  return {
    tool: { ...tool, understands },
    folder: folderFor(setting, chosen),
    program: setting.installed.program(name),
    version: setting.installed.version(name),
    key: chosen?.hook?.args.join(' '),
    env: setting.installed.env,
    chosen: chosen !== undefined,
  }
}

function blackStep(setting: Setting, chosen?: Chosen): Step {
  const config = tableOf(pyproject(setting.context.tree, chosen?.config ?? setting.project.path, 'tool', 'black'))
  const others = stringsIn(
    ['extend-exclude', 'extend_exclude', 'force-exclude', 'force_exclude'].map((key) => config[key]),
  )
  const own = wordsWithout(chosen?.hook?.args ?? [], /^(-q|--(quiet|check|diff))$/)
  return step(setting, 'black', black(own, { exclude: stringsIn(config.exclude)[0], others }), chosen)
}

function ruffStep(setting: Setting, tool: (own: readonly string[]) => Tool, chosen?: Chosen): Step {
  const made = step(setting, 'ruff', tool(chosen?.hook?.args ?? []), chosen)
  // Ruff reads the excludes of the folder that it runs in.
  const nearest = (file: string): string => configFolder(setting.context.tree, folderOf(file), 'ruff') ?? made.folder
  return chosen?.hook?.args.some((word) => /[./]/.test(word)) ? made : { ...made, folderFor: nearest }
}

/** Flake8 lets a file that is named escape the exclusion of its folder. */
function flake8Step(setting: Setting, chosen: Chosen): Step {
  const folder = chosen.config ?? setting.project.path
  const section = iniSection(setting.context.tree, folder, 'flake8') ?? ''
  const excluded = matcher([...iniList(section, 'exclude'), ...iniList(section, 'extend[-_]exclude')])
  return step(setting, 'flake8', flake8(chosen.hook?.args ?? []), chosen, (path) => !excluded(relativeTo(folder, path)))
}

function mypyStep(setting: Setting, { config, hook }: Chosen): Step {
  const { project, context } = setting
  const { tree, environments } = context
  const folder = config ?? project.path
  const { files, packages, modules } = tableOf(pyproject(tree, folder, 'tool', 'mypy'))
  const named =
    (files ?? packages ?? modules) ||
    iniList(iniSection(tree, folder, 'mypy') ?? '', 'files|packages|modules').length > 0
  const targets = named
    ? []
    : typeTargets(sourcesOf(project, context)).map((one) =>
        relativeTo(folder, `${project.path}/${one}`.replace(/^\.\//, '')),
      )
  // These are the hook's own default arguments.
  const own =
    hook && hook.args.length === 0 ? ['--ignore-missing-imports', '--scripts-are-modules'] : (hook?.args ?? [])
  const cache = join(environments, `mypy-${digest(tree.root, project.path).slice(0, 16)}`)
  // A copy of the base gets no cache, which goes by paths, sizes and whole seconds.
  const { python, packagesFor } = setting.installed
  const interpreter = packagesFor('mypy').length > 0 ? [`--python-executable=${python}`] : []
  const tool = mypy([...own, ...interpreter], targets, ({ cwd, report }) =>
    cwd === join(tree.root, folder) ? cache : `${report}.cache`,
  )
  return { ...step(setting, 'mypy', tool, { config }), folder, key: [...own, ...targets].join(' ') }
}

export function chooseFormatter(setting: Setting): Choice {
  const chosen = (name: ToolName): Chosen | undefined => chosenBy(setting.project, setting.context.tree, name)
  const [byBlack, byRuff] = [chosen('black'), chosen('ruff-format')]
  // A project that has moved to Ruff often keeps Black's table.
  if (byRuff && (!byBlack || (byRuff.hook && !byBlack.hook))) return [ruffStep(setting, ruffFormat, byRuff)]
  if (byBlack) return [blackStep(setting, byBlack)]
  if (chosen('yapf') ?? chosen('autopep8')) return { skip: 'The project uses YAPF or autopep8: set format_command.' }
  const usual = [blackStep(setting), ruffStep(setting, ruffFormat)]
  const found = (chosen('ruff') ? usual.reverse() : usual).find(({ program }) => program)
  return found ? [found] : { skip: 'The project has chosen no formatter, and neither Black nor Ruff is installed.' }
}

export function chooseLinter(setting: Setting): Choice {
  const ifChosen = (name: ToolName, make: (chosen: Chosen) => Step): Step[] => {
    const chosen = chosenBy(setting.project, setting.context.tree, name)
    return chosen ? [make(chosen)] : []
  }
  const linters = [
    ...ifChosen('ruff', (chosen) => ruffStep(setting, ruffCheck, chosen)),
    ...ifChosen('flake8', (chosen) => flake8Step(setting, chosen)),
  ]
  const steps = [
    ...(linters.length > 0 ? linters : [ruffStep(setting, ruffCheck)].filter(({ program }) => program)),
    // Type errors go with lint, where those that the base has too do not block.
    ...ifChosen('mypy', (chosen) => mypyStep(setting, chosen)),
    ...ifChosen('pyright', ({ config }) => step(setting, 'pyright', pyright(setting.installed.python), { config })),
  ]
  return steps.length > 0 ? steps : { skip: 'The project has chosen no linter, and Ruff is not installed.' }
}
