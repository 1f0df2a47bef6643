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
import { projectsOf, type TaskContext } from '../context.js'
import { environmentOf, programOf } from '../task-environment.js'

/** Of a stored TaskResult. */
const FORMAT = 3
/** Variables that toolchains read their options from. */
const TOOL_VARIABLES =
  /^(NODE_(ENV|OPTIONS)|TZ|GO(FLAGS|OS|ARCH|EXPERIMENT|WORK)|CGO_|RUST|CARGO_(BUILD|ENCODED)|PYTHON|PYTEST_|RUFF_|MYPY|ESLINT_|PRETTIER_|BIOME_|RUBOCOP_|RUBYOPT|BUNDLE_|RAILS_ENV|JAVA_(HOME|TOOL)|MAVEN_|GRADLE_|DOTNET_)/
/** What belongs to no project. */
const OUTSIDE = ''

interface Inputs {
  key: string
  /** Whether a path lies where the task can be expected to read. */
  reads(path: string): boolean
}

/** Finds a digest of every file that a task can be expected to read. */
function inputDigests({ change, repository }: TaskContext): (task: Task) => Promise<Inputs> {
  const { graph } = repository
  const { entries } = change.checkout
  const homeOf = (path: string): string => graph.nearest(folderOf(path))[0]?.path ?? OUTSIDE
  const byFolder = once(() => groupBy([...entries.keys()].sort(), homeOf))
  const digestOf = (paths: readonly string[]): string =>
    digest(paths.map((path) => `${path} ${fingerprintOf(change.root, path, entries.get(path) ?? { kind: 'file' })}`))
  const folderDigest = memoize((folder: string) => digestOf(byFolder().get(folder) ?? []))

  return async (task) => {
    const projects = withDependencies(graph, projectsOf(repository, task))
    const isOwnFolder = !isFileCheck(task.check) || projects.length === 0
    const reach = task.configKey
      ? ['.']
      : [...projects.flatMap(({ path, reads = [] }) => [path, ...reads]), ...(isOwnFolder ? [task.folder] : [])]
    const isRead = (folder: string): boolean =>
      folder === OUTSIDE || reach.some((path) => isInside(path, folder) || isInside(folder, path))
    const mappedTo = await inputMapper(projects)
    const inputs = projects.some(({ overrides }) => overrides.inputs)
      ? [...entries.keys()].filter((path) => mappedTo(path).length > 0)
      : []
    return {
      key: digest([...byFolder().keys()].filter(isRead).map(folderDigest), digestOf(inputs.sort())),
      reads: (path) => isRead(homeOf(path)) || mappedTo(path).length > 0,
    }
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
export function keyFinder(context: TaskContext): (task: Task) => Promise<Inputs> {
  const { change, settings } = context
  const inputsOf = inputDigests(context)
  return async (task) => {
    // These depend on the plan's other tasks, or on the machine.
    const { id, after, ownInstall, ...work } = task
    const described = JSON.stringify(work).replaceAll(change.root, '')
    const variables = Object.entries(process.env).filter(
      ([name]) => TOOL_VARIABLES.test(name) || described.includes(`$${name}`) || described.includes(`\${${name}`),
    )
    const { fix, baseline, exclude, proof, test_scope, coverage, min_coverage } = settings
    const covers = coverage || min_coverage !== undefined
    // A plain build or a whole test run gives the same result against any base.
    const usesChange =
      task.check === 'tests'
        ? test_scope === 'affected'
        : isFileCheck(task.check) || task.kind !== 'build' || task.scope !== 'project'
    const { key, reads } = await inputsOf(task)
    const changed = change.files.flatMap(({ path, oldPath }) => (reads(path) ? [path, oldPath] : []))
    const judgement = [fix, baseline, exclude, proof, test_scope, covers, usesChange && [change.baseCommit, changed]]
    const platform = [FORMAT, VERSION, process.version, process.platform, process.arch]
    return { key: digest(platform, described, variables.sort(), judgement, key), reads }
  }
}
