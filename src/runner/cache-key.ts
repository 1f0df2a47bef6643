import { basename, dirname, join, resolve } from 'node:path'
import { pathFromRoot } from '../change/listed-files.js'
import type { LoadedChange } from '../change/load.js'
import { fingerprintOf } from '../change/snapshot.js'
import { inputMapper } from '../discover/affected.js'
import type { Plan } from '../discover/plan.js'
import { withDependencies } from '../projects/graph.js'
import { targetOf } from '../system/files.js'
import { digest } from '../system/hash.js'
import { memoize, once } from '../system/once.js'
import { run } from '../system/process.js'
import { programIn, programOnPath } from '../system/programs.js'
import { isFileCheck } from '../types/check-names.js'
import { groupBy } from '../types/lists.js'
import { folderOf, isInside } from '../types/paths.js'
import { VERSION } from '../types/version.js'
import { pathOnBase } from './baseline/base-side.js'
import { plannedLine } from './command-line.js'
import type { Job, JobContext } from './job.js'

/** Variables that toolchains read their options from. */
const TOOL_VARIABLES =
  /^(NODE_(ENV|OPTIONS)|TZ|GO(FLAGS|OS|ARCH|EXPERIMENT|WORK)|CGO_|RUST|CARGO_(BUILD|ENCODED)|PYTHON|PYTEST_|RUFF_|MYPY|ESLINT_|PRETTIER_|BIOME_|RUBOCOP_|RUBYOPT|BUNDLE_|RAILS_ENV|JAVA_(HOME|TOOL)|MAVEN_|GRADLE_|DOTNET_)/
/** What belongs to no project. */
const OUTSIDE = ''

/** A digest of every file that a job can be expected to read. */
function inputDigests({ change }: JobContext, { graph }: Plan): (job: Job) => Promise<string> {
  const { entries } = change.checkout
  const byFolder = once(() =>
    groupBy([...entries.keys()].sort(), (path) => graph.nearest(folderOf(path))[0]?.path ?? OUTSIDE),
  )
  const digestOf = (paths: readonly string[]): string =>
    digest(paths.map((path) => `${path} ${fingerprintOf(change.root, path, entries.get(path) ?? { kind: 'file' })}`))
  const folderDigest = memoize((folder: string) => digestOf(byFolder().get(folder) ?? []))

  return async (job) => {
    const projects = withDependencies(graph, job.projects)
    const reach = [...projects.map((project) => project.path), ...(isFileCheck(job.check) ? [] : [job.folder])]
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
  const programOf = (word: string): string | undefined => {
    if (!word.includes('/')) return programOnPath(word)
    const path = resolve(root, folder, word)
    return checkout.entries.has(pathFromRoot(root, path) ?? '') ? undefined : programIn([dirname(path)], basename(path))
  }
  const stats = (line.match(/[\w./+@-]+/g) ?? []).flatMap((word) => targetOf(programOf(word) ?? '') ?? [])
  return stats.map(({ size, mtimeMs }) => `${size} ${mtimeMs}`).join()
}

export function versionFinder({ change, settings, signal }: JobContext): (job: Job) => Promise<string | undefined> {
  const ask = memoize(async (question: string) => {
    const [folder, command, env] = JSON.parse(question) as [string, string[], Record<string, string>]
    const timeoutMs = settings.timeout_seconds * 1000
    const { code, stdout, stderr } = await run(command, { cwd: join(change.root, folder), env, timeoutMs, signal })
    return code === 0 ? stdout.trim() || stderr.trim() : undefined
  })
  return async ({ step: { tool, program = [], version, env = {} }, folder }) => {
    if (tool.line) return programsNamedIn(tool.line, change, folder)
    return typeof version === 'string'
      ? version
      : ask(JSON.stringify([folder, version ?? [...program, '--version'], env]))
  }
}

/** Finds a digest of everything but the tool's version that can change a job's result. */
export function keyFinder(context: JobContext, plan: Plan): (job: Job) => Promise<string> {
  const { change, settings } = context
  const inputsOf = inputDigests(context, plan)
  return async (job) => {
    const { step, folder, files, check } = job
    const line = plannedLine(step, change.root, folder, files)
    const variables = Object.entries(process.env).filter(
      ([name]) => TOOL_VARIABLES.test(name) || line.includes(`$${name}`) || line.includes(`\${${name}`),
    )
    const judgement =
      isFileCheck(check) || step.tool.understands
        ? [
            settings.fix,
            settings.baseline,
            settings.exclude,
            change.baseCommit,
            files.map((path) => pathOnBase(change, path)),
          ]
        : []
    const tool = JSON.stringify([step.tool.name, step.key, step.env, line]).replaceAll(change.root, '')
    return digest(
      VERSION,
      process.version,
      process.platform,
      process.arch,
      check,
      tool,
      folder,
      files,
      variables.sort(),
      judgement,
      await inputsOf(job),
    )
  }
}
