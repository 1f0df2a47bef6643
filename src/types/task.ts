// Every path here is relative to the repository's root, with forward slashes.
import type { ToolCheck } from './check-names.js'
import type { LanguageName } from './language-names.js'

/** Each has its own table of tools, which is loaded only when it is needed. `general` tools belong to no language. */
export type Ecosystem =
  'general' | 'javascript' | 'python' | 'go' | 'rust' | 'ruby' | 'jvm' | 'php' | 'dotnet' | 'swift'

/** A change may replace a tool with another of its kind without removing a check. */
export type ToolKind = 'formatter' | 'linter' | 'type-checker' | 'build' | 'test-runner'

/**
 * `files`: started for batches of the task's files. `each`: once for each file. `project`: once, with no file
 * arguments, so its problems in untouched files count too, unless the base has them.
 */
export type Scope = 'files' | 'each' | 'project'

/** Strongest first: where two declare the same tool in one folder, the earlier one gives the arguments. */
export const TASK_SOURCES = ['settings', 'workflow', 'hook', 'script', 'project', 'default'] as const

/** What asked for a task. `project` is a tool's config file or a dependency. A `default` was chosen by nobody. */
export interface Declaration {
  source: (typeof TASK_SOURCES)[number]
  /** For people, such as `ruff.toml`, `the lint script` or `test_command`. */
  place: string
}

/** Names a project in any plan. A folder that has only commands has no language. */
export interface ProjectId {
  path: string
  language?: LanguageName
}

/** One tool in one folder. It is plain data that survives JSON, and it is all that the runner is told about the work. */
export interface Task<Options = unknown> {
  /** Unique in its plan. */
  id: string
  ecosystem: Ecosystem
  /** The id of its row in that ecosystem's table. */
  tool: string
  /** What people call it: in the plan, in `skip_tools` and in messages. */
  name: string
  check: ToolCheck
  kind: ToolKind
  declaredBy: Declaration
  /** Its key under `tasks` in the config file. Its findings carry this as `task`. */
  configKey?: string
  /** The projects that it checks, whose installed environments it runs in. */
  projects: ProjectId[]
  /** Where it runs. */
  folder: string
  scope: Scope
  /** The files that it answers for. */
  files: string[]
  /** As a person would type it, such as `['ruff']` or `['nyc', 'mocha']`. The runner finds it after the install. */
  program: string[]
  /** The project's own arguments for the tool. */
  args: string[]
  /** Those of `args` that a shell would expand. The runner expands them, since they may name what a build writes. */
  globs?: string[]
  /** A shell line as the repository wrote it, in place of `program` and `args`. Nothing is known of what it does. */
  line?: string
  /** What the tool's `configure` learnt about the project. */
  options: Options
  env: Record<string, string>
  canFix: boolean
  /** Even its check may rewrite files, as an unknown script may. It then overlaps no other task in its folder. */
  rewrites: boolean
  /** It fails as `stale-output` when it changes a file. */
  generates: boolean
  /** Ids of the tasks that must end first: the builds that it needs, and those that the repository names. */
  after: string[]
  /** Tasks with the same lock never overlap. */
  lock?: string
  /** An environment of its own, as a hook has. Its program is looked for there first. `install` runs the commands. */
  ownInstall?: { binFolder: string; commands: string[][] }
  /** If its program cannot be had, it does not fail, and is listed as this in `not_covered`. */
  ifUnavailable?: Omit<NotCovered, 'reason'>
  /** How the base starts the same tool, where that differs. The base is checked that way. */
  onBase?: Partial<Pick<Task<Options>, 'program' | 'args' | 'globs' | 'line' | 'options' | 'env' | 'ownInstall'>>
}

/** Commands that install dependencies, or a line of `setup`. */
export interface InstallStep {
  folder: string
  /** Run in order: a program with its arguments, or a shell line. */
  commands: readonly (readonly string[] | string)[]
  env?: Readonly<Record<string, string>>
  /** How a user installs the package manager. */
  advice?: string
  /** How to tell that a manifest and its lockfile disagree. */
  outOfStep?: {
    /** A regular expression for what the package manager prints then. */
    pattern: string
    lockfile: string
    /** The command that mends it. */
    fix: string
    /** A command that only checks. It runs first, and only if the change edits the lockfile or one of `manifests`. */
    check?: string[]
    manifests?: string[]
  }
  /** Their tasks cannot run if it fails. Empty for `setup`, which every task needs. */
  projects: ProjectId[]
}

/** A check that the repository's pull-request workflows run and the gate does not. */
export interface NotCovered {
  workflow: string
  job: string
  command: string
  reason: string
}

export const projectKey = ({ language, path }: ProjectId): string => `${language} ${path}`
