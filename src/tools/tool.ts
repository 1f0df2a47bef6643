import type { Environment, ProjectContext } from '../projects/language.js'
import type { Hook } from '../projects/pre-commit/hooks.js'
import type { Command } from '../system/process.js'
import type { ToolCheck } from '../types/check-names.js'
import type { Declaration, Ecosystem, Scope, Task, ToolKind } from '../types/task.js'
import type { ParsedOutput, ToolOutput } from './parsed-output.js'

/** One start of a tool. */
export interface Call<Options = unknown> extends Pick<Task<Options>, 'args' | 'options' | 'check' | 'line'> {
  /** Relative to `cwd`; a leading dash is hidden behind `./`. Empty means the whole project. */
  files: readonly string[]
  /** Absolute. It may lie in a copy of the repository, so `options` must hold no absolute path into the tree. */
  cwd: string
  /** Absolute: the folder of the work tree that `cwd` stands for. Outside a copy it is `cwd`. */
  workTree: string
  /** Whether `cwd` lies in a copy. */
  inCopy: boolean
  /** A fresh file name outside the tree, for the tool's report. Its folder is this call's own, and is removed after. */
  report: string
  /** Absolute, outside the tree, this task's own and kept between runs. A start in a copy gets an empty one. */
  cacheFolder: string
  /** Set when coverage is asked for: a folder for an LCOV, Cobertura, Go or JaCoCo report, if the project can make one. */
  coverageFolder?: string
  /** When it started, in milliseconds since 1970: reports in the tree that are older are stale. */
  started: number
  environment: Environment
}

/** A task before it has its files. A source makes it, and the tool's `configure` completes it. */
export interface TaskDraft<Options = unknown>
  extends Pick<Task, 'folder' | 'declaredBy' | 'args'>,
    Partial<
      Pick<
        Task<Options>,
        | 'name'
        | 'check'
        | 'configKey'
        | 'scope'
        | 'program'
        | 'globs'
        | 'line'
        | 'options'
        | 'env'
        | 'canFix'
        | 'rewrites'
        | 'generates'
        | 'lock'
        | 'ownInstall'
        | 'ifUnavailable'
      >
    > {
  tool: Tool
  readsOtherFiles?: boolean
  /** Narrows the tool's `files`, by the path from the root. Every such test of a draft must hold. */
  takes?(path: string): boolean
  /** The pre-commit hook that declared it. */
  hook?: Pick<Hook, 'id' | 'repo' | 'version' | 'hasArgs' | 'passFilenames' | 'additionalDependencies'>
  /** Folders of the projects whose build outputs it reads. */
  needsBuilds?: readonly string[]
  /** For a file that a nearer config governs: the folder to run in. */
  folderFor?(path: string): string
}

/** A test to run: one by its name, or with no name all of a file's. */
export interface TestSelector {
  /** As in `TestResult`. */
  name?: string
  /** Relative to `Call.cwd`. */
  path?: string
}

/** All that vetgate knows about one program: how it is chosen, recognised, run and read. It starts nothing itself. */
export interface Tool<Options = unknown> {
  ecosystem: Ecosystem
  /** Unique in its ecosystem. */
  id: string
  /** Default: the id. Finding ids depend on it. */
  name?: string
  kind: ToolKind
  /** Default: by its kind. A type checker belongs to the linter, where old problems do not block. */
  check?: ToolCheck
  /** As a person would type it. The project's environment finds the first word. */
  program: readonly string[]
  /** How a user installs it. */
  install: string
  /**
   * Tools of one group would contradict each other, as two formatters do. Only those from the strongest source run, and
   * of several that only the project's files chose, the first in the table.
   */
  group?: string
  /** For the docs: it has never been tested against the real program. A text tells it from another row of its name. */
  untested?: true | string

  /**
   * Globs of the file names that it reads, such as `*.py`. A formatter or linter runs when one of them changes. A build
   * or test tool with `scope` other than `project` is given every such file of the project.
   */
  files?: readonly string[]
  /** Default: `files` for a tool that has `files`, else `project`. */
  scope?: Scope
  /** Globs of the names of its config files. `pyproject.toml#tool.ruff` is one table of a TOML, JSON or INI file. */
  configFiles?: readonly string[]
  /** The packages that hold it, as a manifest names them. */
  packages?: readonly string[]
  /** Its ids in `.pre-commit-config.yaml`. */
  hookIds?: readonly string[]
  /** The GitHub Actions that run it, as `owner/name`. */
  actions?: readonly string[]

  /**
   * Whether the project chose it, and the folder to run in. Default: one of its `configFiles` in the project's folder
   * or above, else one of its `packages` among the project's dependencies. It may read the tree, never what changed.
   */
  chosenBy?(context: ProjectContext): { place: Declaration['place']; folder?: string } | undefined
  /** Whether it runs when the project chose no tool of its kind. Of several, the first in the table runs. */
  isDefault?(context: ProjectContext): boolean
  /** The project's own arguments, if this command starts the tool. Launchers such as `npx` are already taken off. */
  recognize?(argv: readonly string[]): readonly string[] | undefined
  /**
   * Completes a draft from any source with what the project's files say. What it returns overrides the draft, but for
   * `takes`, which adds. A list makes several tasks. Undefined: it has nothing to do here.
   */
  configure?(
    draft: TaskDraft,
    context: ProjectContext,
  ): Partial<TaskDraft<Options>> | Partial<TaskDraft<Options>>[] | undefined

  /** The arguments that follow `program`, or a whole shell line. */
  command(call: Call<Options>): Command
  /** As `command`, but it rewrites the files. */
  fix?(call: Call<Options>): Command
  /** As `command`, but only for these tests. Undefined when they cannot be selected. */
  selectTests?(tests: readonly TestSelector[], call: Call<Options>): Command | undefined
  /**
   * As `command`, but only for the tests that can reach these files, which are named from the root and may be deleted.
   * `none`: no test can. Undefined: that cannot be told, so all of them run.
   */
  affectedTests?(
    changed: readonly string[],
    call: Call<Options>,
    context: ProjectContext,
  ): Promise<Command | 'none' | undefined>
  /** For a runner whose tests live in source files: one version's code with the other version's tests. */
  withTestsOf?(versions: { path: string; code: string; tests: string }): Promise<string | undefined>
  /** Before each start in a copy. It may write only in `call.cacheFolder`. */
  prepareCopy?(call: Call<Options>): void
  /**
   * May throw on output that it cannot parse: the check is then incomplete, and reported by its last lines. It is
   * asynchronous where it loads a parser that most runs do not need.
   */
  parse(output: ToolOutput, call: Call<Options>): ParsedOutput | Promise<ParsedOutput>
  env?(call: Call<Options>): Record<string, string>

  /** Files by name, such as a reporter, that are written beside `Call.report` before each start. */
  supportFiles?: Readonly<Record<string, string>>
  /** The arguments that make `program` print its version, for the cache. Default: `--version`. */
  versionArgs?: readonly string[]
  /** It starts whatever the repository wrote, as a package script does. In a copy it gets its own dependencies. */
  runsScripts?: boolean
  /** The fixer compiles the project, so it runs for `fix: apply` but not to make suggestions. */
  slowFix?: boolean
  /** It reads what the builds of the project's dependencies write, such as type declarations, so it waits for them. */
  readsBuilds?: boolean
  /** Its rules read other files than the one that they judge, so it gets every file of the project. */
  readsOtherFiles?: boolean
  /** Names, or `*.extension`, of what it leaves in its folder unasked. */
  artifacts?: readonly string[]
}
