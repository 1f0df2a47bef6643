import type { Tree } from '../../../projects/language.js'
import type { Tool } from '../../tool.js'

/** A row of the JavaScript table, with what the package scripts and the choice of a tool need to know about it. */
export interface JavaScriptTool<Options = unknown> extends Tool<Options> {
  ecosystem: 'javascript'
  /** Those of its `configFiles` that choose it. An ignore file does not. */
  chosenWith?: readonly string[]
  /** Whether such a file switches it on or off in so many words. */
  isEnabledBy?(tree: Tree, config: string): boolean | undefined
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
    program === name && !args.some((word) => /^--(version|help|init|print-config|showConfig)$/.test(word))
      ? args
      : undefined

export const SCRIPT_FILES = '*.{js,mjs,cjs,jsx,ts,mts,cts,tsx}'

/** For a linter of the built package. A bundler may start it too, so only a command chooses it, never a dependency. */
export const checksPackage = {
  ecosystem: 'javascript',
  kind: 'linter',
  chosenBy: () => undefined,
  configure: ({ folder }) => ({ needsBuilds: [folder] }),
  isBuildStep: () => false,
} satisfies Partial<JavaScriptTool>
