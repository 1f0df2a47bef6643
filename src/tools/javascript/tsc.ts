import { fileIn, hasScript } from '../../projects/javascript/manifest.js'
import { tsconfigAt } from '../../projects/javascript/tsconfig.js'
import type { ProjectContext } from '../../projects/language.js'
import { relativeTo } from '../../types/paths.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { skipped } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Call, TaskDraft } from '../tool.js'
import { type JavaScriptTool, startedAs } from './support/javascript-tool.js'

const DIAGNOSTIC = /^(?:(\S.*)\((\d+),(\d+)\): )?error (TS\d+): (.*)/
/** Errors of syntax and of options. After any of them it checks no types. */
const BEFORE_TYPES = /^TS(1[01]\d\d|143\d|170\d\d|5\d{3}|605[39]|2688)$/
const NO_INPUTS = 'TS18003'

/** Set where no script runs it: vetgate then checks the types of one config, and writes nothing into the tree. */
type TypeCheck = { config: string; incremental: boolean } | undefined

function parse({ stdout }: ToolOutput, { options }: Call<TypeCheck>): ParsedOutput {
  const problems: Problem[] = []
  for (const text of linesOf(stdout)) {
    const [, path, line, column, rule, message = ''] = DIAGNOSTIC.exec(text) ?? []
    const last = problems.at(-1)
    if (rule)
      problems.push({ path, line: Number(line) || undefined, column: Number(column) || undefined, rule, message })
    else if (last && /^ {2}\S/.test(text)) last.message += ` ${text.trim()}`
  }
  if (options?.config && problems.length === 1 && problems[0]?.rule === NO_INPUTS)
    return { problems: [], outcome: skipped(`${options.config} includes no files.`) }
  const stopped = problems.length > 0 && problems.every(({ rule }) => BEFORE_TYPES.test(rule))
  return { problems, ...(stopped && { outcome: { type: 'stopped-early' } }) }
}

function canBeChecked(folder: string, { tree, project, projects }: ProjectContext): boolean {
  const path = fileIn(folder, 'tsconfig.json')
  if (!tree.has(path)) return false
  const { references, namesFiles } = tsconfigAt(tree, path)
  if (namesFiles || folder !== project.workspace || (references.length > 0 && !hasScript(tree, folder, 'build')))
    return true
  // With no list of files it would take in the members' sources, before their own builds and with other options.
  return !projects.some(
    (other) => other.workspace === folder && other.path !== folder && tree.has(fileIn(other.path, 'tsconfig.json')),
  )
}

function chosenBy(context: ProjectContext): { place: string; folder: string } | undefined {
  const { path, workspace } = context.project
  const hasTypeScript = (): boolean => context.tree.below(path).some((file) => /\.[cm]?tsx?$/.test(file))
  const folder = [path, workspace].find((at) => canBeChecked(at, context) && (at === path || hasTypeScript()))
  return folder === undefined ? undefined : { place: fileIn(folder, 'tsconfig.json'), folder }
}

function configure(
  { args, folder, declaredBy }: TaskDraft,
  { tree, project }: ProjectContext,
): Partial<TaskDraft<TypeCheck>>[] {
  // Two builds would write the outputs of the projects that both refer to.
  const lock = `tsc ${project.workspace}`
  if (declaredBy.source !== 'project') return [/^(-b|--build)$/.test(args[0] ?? '') ? { lock } : {}]
  const { references, isSolution } = tsconfigAt(tree, fileIn(folder, 'tsconfig.json'))
  const configs = isSolution ? references : [fileIn(folder, 'tsconfig.json')]
  // A project is checked against the declarations of those that it refers to, which only a build writes.
  if (configs.some((config) => tsconfigAt(tree, config).references.length > 0)) return [{ args: ['--build'], lock }]
  return configs.map((path) => {
    const config = relativeTo(folder, path)
    return {
      args: ['--noEmit', '--emitDeclarationOnly', 'false', '--project', config],
      options: { config, incremental: /"(extends|composite|incremental)"/.test(tree.text(path) ?? '') },
    }
  })
}

export const tsc: JavaScriptTool<TypeCheck> = {
  ecosystem: 'javascript',
  id: 'tsc',
  kind: 'type-checker',
  check: 'build',
  group: 'types',
  program: ['tsc'],
  install: 'npm install --save-dev typescript',
  packages: ['typescript'],
  configFiles: ['{ts,js}config.json', '{ts,js}config.*.json'],
  chosenBy,
  recognize: startedAs('tsc'),
  isBuildStep: (args) => !args.includes('--noEmit'),
  configure,
  command: ({ args, options, report }) => [
    ...wordsWithout(args, /^(-w|--watch|--pretty|--preserveWatchOutput)$/),
    ...(options?.incremental ? ['--incremental', '--tsBuildInfoFile', `${report}.tsbuildinfo`] : []),
    ...['--pretty', 'false'],
  ],
  parse,
  readsBuilds: true,
  artifacts: ['tsconfig.tsbuildinfo'],
}
