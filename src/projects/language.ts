// Every path here is relative to the repository's root, with forward slashes, unless it says "absolute".

import type { LanguageName } from '../types/language-names.js'
import type { Ecosystem, InstallStep, Task } from '../types/task.js'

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
  /** Files or folders outside it that it imports. A change there affects it, but sets no order of builds. */
  reads?: readonly string[]
}

export interface LanguageContext {
  tree: Tree
  /** Absolute, outside the tree, kept between runs: the place for an environment that `install` makes. */
  environments: string
  /** Every project of this language, so that a workspace's root can tell its own files from its members'. */
  projects: readonly Project[]
}

/** What is installed for a project at this moment. */
export interface Environment {
  /** For every task of the project, shell lines too: PATH with its programs first, and what else activates it. */
  env: Readonly<Record<string, string>>
  /** The words that start a program: from the project's own install, else from PATH. Undefined: it is not installed. */
  find(program: string): readonly string[] | undefined
  /** The program's version, where it is known without starting the program. */
  version?(program: string): string | undefined
}

/** What a tool may look at to tell whether a project chose it, and how to run it there. */
export interface ProjectContext extends LanguageContext {
  project: Project
  /** Whether the project or its workspace's root names this package. */
  dependsOn(name: string): boolean
  environment(): Environment
  /** As `Language.installFor`, of any language that has a project in this folder. */
  installFor(calls: readonly (readonly string[])[]): Task['ownInstall']
}

/** How a language lays out its projects and installs their dependencies. It names no formatter, linter or runner. */
export interface Language {
  name: LanguageName
  /** The table that holds its tools. */
  ecosystem: Ecosystem
  /** Whether this file makes its folder a project. Called for every path in the tree, so look at `name` first. */
  isMarker(name: string, path: string, tree: Tree): boolean
  /** Lower case. A changed source file belongs to the nearest project of its language. */
  extensions: readonly string[]
  /** Loads the parsers that this tree's manifests need. Await it for each tree, before any other member. */
  prepare?(tree: Tree): Promise<void>
  /** The workspace graph of these marked folders. It may leave out one that is no project. Broken manifests never throw. */
  projects(folders: readonly string[], tree: Tree): Project[]
  /** Whether a file of this name, in a folder above a project, can change its results, as a lockfile can. */
  isShared(name: string): boolean
  /** Whether the project or its workspace's root names this package. */
  dependsOn?(project: Project, name: string, tree: Tree): boolean
  /** For a task that runs in `folder`. Default: PATH alone. */
  environment?(project: Project, context: LanguageContext, folder: string): Environment
  /** What `install` would run; undefined when nothing is missing. Equal steps of several projects run once. */
  install?(
    project: Project,
    context: LanguageContext,
    isChanged?: (path: string) => boolean,
  ): Omit<InstallStep, 'projects'> | undefined
  /** For a shell line of these commands: the programs that the project declares and its own install does not bring. */
  installFor?(calls: readonly (readonly string[])[], project: Project, context: LanguageContext): Task['ownInstall']
  /** Whether a change to this file alters what is installed for the project, in a place that copies share. */
  installsFrom?(path: string, project: Project, has: Tree['has']): boolean
  /** As `Tool.artifacts`, for what `install` leaves. */
  artifacts?: readonly string[]
  /** Whether an unaffected project must still be built before its dependents can be: its outputs are absent. */
  isUnbuilt?(project: Project, context: LanguageContext): boolean
  /** For the generated docs. */
  summary: { markers: string; install?: string }
}
