// Every path here is relative to the repository's root, with forward slashes, unless it says "absolute".

import type { Tool } from '../tools/tool.js'
import type { ToolCheck } from '../types/check-names.js'
import type { LanguageName } from '../types/language-names.js'

/** The files that git tracks or would track. The same code plans the head and the base, so read configs through it. */
export interface Tree {
  /** Absolute. Only for finding what is installed (`node_modules`, `.venv`), which no tree holds. */
  root: string
  has(path: string): boolean
  text(path: string): string | undefined
  /** Names of the files directly in a folder. */
  namesIn(folder: string): readonly string[]
  /** Paths of all files below a folder. */
  below(folder: string): readonly string[]
}

export interface Project {
  path: string
  /** The root of its workspace; its own path when it is in none. */
  workspace: string
  /** Folders of the projects that it needs. */
  dependsOn: readonly string[]
}

/** A tool, ready to run. Steps of several projects with the same tool name, folder, program and key run as one. */
export interface Step {
  tool: Tool
  /** Where it runs. */
  folder: string
  /** For a file that a nearer config governs: where it runs for that file. */
  folderFor?(file: string): string
  /** What goes before the tool's arguments; the first word is absolute, or on PATH. Undefined: it is not installed. */
  program: readonly string[] | undefined
  /** Whatever else makes two steps differ, such as a package name or a script's flags. It goes into the cache key. */
  key?: string
  env?: Readonly<Record<string, string>>
  /** The project asked for it (a config, a dependency, a script), so a change that drops it weakens the gate. */
  chosen: boolean
  /** Steps with the same lock never overlap. */
  lock?: string
  /** The tool's version, or a whole command that prints it. Default: the program with `--version`. */
  version?: string | readonly string[]
}

/** The steps of one check, or the reason why there are none. */
export type Choice = readonly Step[] | { skip: string }

/** Commands that install a project's dependencies. Equal ones of several projects run once. */
export interface Install {
  folder: string
  /** Run in order. The first word of each is absolute, or looked up on PATH. */
  commands: readonly (readonly string[])[]
  env?: Readonly<Record<string, string>>
  /** How a user installs the package manager. */
  install: string
}

export interface Context {
  tree: Tree
  /** Absolute, outside the tree, kept between runs: the place for an environment that `install` makes. */
  environments: string
  /** Every project of this language, so that a workspace's root can tell its own files from its members'. */
  projects: readonly Project[]
}

export interface Language {
  name: LanguageName
  /** Whether this file makes its folder a project. Called for every path in the tree, so look at `name` first. */
  isMarker(name: string, path: string, tree: Tree): boolean
  /** Lower case. A changed source file belongs to the nearest project of its language. */
  extensions: readonly string[]
  /** Loads the parsers that this tree's manifests need. Await it for each tree, before `projects` and `choose`. */
  prepare?(tree: Tree): Promise<void>
  /** The workspace graph of these marked folders. It may leave out one that is no project. Broken manifests never throw. */
  projects(folders: readonly string[], tree: Tree): Project[]
  /** Whether a file of this name, in a folder above a project, can change its results: a lockfile, a tool's config. */
  isShared(name: string): boolean
  /** Whether a file of this name configures a formatter, linter, compiler or test runner. A change to one is pointed out. */
  isToolConfig(name: string): boolean
  /** Which tools the project chose. It depends on the tree and on what is installed, never on what changed. Never throws. */
  choose(project: Project, context: Context): Record<ToolCheck, Choice>
  /** What `install` would run; undefined when nothing is missing. The gate chooses again afterwards. */
  install?(project: Project, context: Context): Install | undefined
  /** Whether a change to this file alters what is installed for the project, in a place that copies share. */
  installsFrom?(path: string, project: Project, has: Tree['has']): boolean
  /** As `Tool.litter`, for what `install` leaves. */
  litter?: readonly string[]
  /** Whether an unaffected project must still be built before its dependents can be: its outputs are absent. */
  isUnbuilt?(project: Project, context: Context): boolean
  /** For the generated docs: what runs for each check, in a few words. */
  summary: Record<ToolCheck | 'markers', string> & { install?: string; untested?: string }
}
