import { basename, dirname, join, resolve } from 'node:path'
import { pathFromRoot } from '../../change/listed-files.js'
import type { LoadedChange } from '../../change/load.js'
import { fingerprintOf } from '../../change/snapshot.js'
import { inputMapper } from '../../discover/affected.js'
import { withDependencies } from '../../projects/graph.js'
import { targetOf } from '../../system/files.js'
import { digest } from '../../system/hash.js'
import { memoize, once } from '../../system/once.js'
import { run } from '../../system/process.js'
import { programIn, programOnPath } from '../../system/programs.js'
import { isFileCheck } from '../../types/check-names.js'
import { groupBy } from '../../types/lists.js'
import { folderOf, isInside } from '../../types/paths.js'
import type { Task } from '../../types/task.js'
import { VERSION } from '../../types/version.js'
import { pathOnBase } from '../baseline/base-side.js'
import { projectsOf, type TaskContext } from '../context.js'
import { environmentOf, programOf } from '../task-environment.js'

/** Of a stored TaskResult. */
const FORMAT = 2
/** Variables that toolchains read their options from. */
const TOOL_VARIABLES =
  /^(NODE_(ENV|OPTIONS)|TZ|GO(FLAGS|OS|ARCH|EXPERIMENT|WORK)|CGO_|RUST|CARGO_(BUILD|ENCODED)|PYTHON|PYTEST_|RUFF_|MYPY|ESLINT_|PRETTIER_|BIOME_|RUBOCOP_|RUBYOPT|BUNDLE_|RAILS_ENV|JAVA_(HOME|TOOL)|MAVEN_|GRADLE_|DOTNET_)/
/** What belongs to no project. */
const OUTSIDE = ''

/** A digest of every file that a task can be expected to read. */
function inputDigests({ change, repository }: TaskContext): (task: Task) => Promise<string> {
  const { graph } = repository
  const { entries } = change.checkout
  const byFolder = once(() =>
    groupBy([...entries.keys()].sort(), (path) => graph.nearest(folderOf(path))[0]?.path ?? OUTSIDE),
  )
  const digestOf = (paths: readonly string[]): string =>
    digest(paths.map((path) => `${path} ${fingerprintOf(change.root, path, entries.get(path) ?? { kind: 'file' })}`))
  const folderDigest = memoize((folder: string) => digestOf(byFolder().get(folder) ?? []))

  return async (task) => {
    const projects = withDependencies(graph, projectsOf(repository, task))
    const isOwnFolder = !isFileCheck(task.check) || projects.length === 0
    const reach = task.configKey ? ['.'] : [...projects.map(({ path }) => path), ...(isOwnFolder ? [task.folder] : [])]
    const isRead = (folder: string): boolean =>
      folder === OUTSIDE || reach.some((path) => isInside(path, folder) || isInside(folder, path))
    const mappedTo = await inputMapper(projects)
    const inputs = projects.some(({ overrides }) => overrides.inputs)
      ? [...entries.keys()].filter((path) => mappedTo(path).length > 0)
      : []
    return digest([...byFolder().keys()].filter(isRead).map(folderDigest), digestOf(inputs.sort()))
  }
}

/** A shell line has no version, so the programs that it names stand in for one. The repository's own are in the key. */
function programsNamedIn(line: string, { root, checkout }: LoadedChange, folder: string): string {
  const fileOf = (word: string): string | undefined => {
    if (!word.includes('/')) return programOnPath(word)
    const path = resolve(root, folder, word)
    return checkout.entries.has(pathFromRoot(root, path) ?? '') ? undefined : programIn([dirname(path)], basename(path))
  }
  const stats = (line.match(/[\w./+@-]+/g) ?? []).flatMap((word) => targetOf(fileOf(word) ?? '') ?? [])
  return stats.map(({ size, mtimeMs }) => `${size} ${mtimeMs}`).join()
}

export function versionFinder(context: TaskContext): (task: Task) => Promise<string | undefined> {
  const { change, settings, signal } = context
  const ask = memoize(async (question: string) => {
    const [folder, command, env] = JSON.parse(question) as [string, string[], Record<string, string>]
    const timeoutMs = settings.timeout_seconds * 1000
    const { code, stdout, stderr } = await run(command, { cwd: join(change.root, folder), env, timeoutMs, signal })
    return code === 0 ? stdout.trim() || stderr.trim() : undefined
  })
  return async (task) => {
    const { line, folder, program } = task
    if (line) return programsNamedIn(line, change, folder)
    const environment = environmentOf(context.repository, task)
    const command = [...(programOf(task, environment) ?? []), ...(context.toolOf(task).versionArgs ?? ['--version'])]
    return (
      environment.version?.(program[0] ?? '') ??
      ask(JSON.stringify([folder, command, { ...environment.env, ...task.env }]))
    )
  }
}

/** Finds a digest of everything but the tool's version that can change a task's result. */
export function keyFinder(context: TaskContext): (task: Task) => Promise<string> {
  const { change, settings } = context
  const inputsOf = inputDigests(context)
  return async (task) => {
    // These depend on which other tasks the plan has.
    const { id, after, ...work } = task
    const described = JSON.stringify(work).replaceAll(change.root, '')
    const variables = Object.entries(process.env).filter(
      ([name]) => TOOL_VARIABLES.test(name) || described.includes(`$${name}`) || described.includes(`\${${name}`),
    )
    const oldPaths = task.files.map((path) => pathOnBase(change, path))
    const usesBase = isFileCheck(task.check) || task.scope !== 'project'
    const judgement = usesBase ? [settings.fix, settings.baseline, settings.exclude, change.baseCommit, oldPaths] : []
    const platform = [FORMAT, VERSION, process.version, process.platform, process.arch]
    return digest(platform, described, variables.sort(), judgement, await inputsOf(task))
  }
}
