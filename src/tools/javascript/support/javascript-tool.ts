import type { Tool } from '../../tool.js'

/** A row of the JavaScript table, with what the package scripts and the choice of a tool need to know about it. */
export interface JavaScriptTool<Options = unknown> extends Tool<Options> {
  ecosystem: 'javascript'
  /** Those of its `configFiles` that choose it. An ignore file does not. */
  chosenWith?: readonly string[]
  /** Whether such a file switches it on or off in so many words. */
  isEnabledBy?(config: string): boolean | undefined
  /** It cannot run with no config, so a dependency alone does not choose it. */
  needsConfig?: boolean
  /** Those that it reads only when it runs in their folder. */
  runsBeside?: readonly string[]
  /** The files and folders that these arguments name. */
  pathsIn?(args: readonly string[]): readonly string[]
  /** Whether, with these arguments, it may work on what a build makes, so that it has to stay in a build script. */
  isBuildStep?(args: readonly string[]): boolean
  /** Whether, with these arguments, it checks all that it does with any others, and more. */
  doesMore?(args: readonly string[]): boolean
  /** For a shell line that cannot be taken apart: each flag that makes it rewrite files, and the flag that only checks. */
  fixFlags?: Readonly<Record<string, string>>
}

/** The usual `recognize`: the command starts with this program. */
export const startedAs =
  (name: string) =>
  ([program, ...args]: readonly string[]): readonly string[] | undefined =>
    program === name ? args : undefined
