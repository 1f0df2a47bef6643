// What cargo's commands share.
import { existsSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { liesIn, runsInCopy } from '../checkout.js'
import { COMPILE_ERROR, distinct, jsonLines } from '../parsers/located-output.js'
import { gist } from '../parsers/text/failed-test.js'
import type { Call, ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'

export const INSTALL_RUST = 'install Rust from https://rustup.rs'

/** A package. Cargo runs in its workspace's folder, to which the compiler's paths are relative. */
export interface Crate {
  name: string
  /** Selects the package and, with a tracked lockfile, forbids changing that. */
  flags: readonly string[]
  /** Selects its library, programs, tests, examples and benchmarks. */
  targets: readonly string[]
  /** Its flags or manifests deny every warning. */
  deniesWarnings(): boolean
  /** Its Rust files, relative to the workspace. */
  sources(): readonly string[]
  /** Absolute. */
  root: string
  workspace: string
  /** The packages in the repository that it may be built from; undefined when a copy must not share the build. */
  localPackages(): readonly string[] | undefined
}

interface Span {
  file_name: string
  line_start: number
  line_end: number
  column_start: number
  is_primary: boolean
  label: string | null
  expansion: { span: Span } | null
}

export interface Diagnostic {
  level: string
  message: string
  code: { code: string } | null
  spans: Span[]
  children?: { message: string }[]
}

interface CargoMessage {
  reason?: string
  target?: { src_path: string }
  message?: Diagnostic
}

/** The original's build folder, when a copy can take compiled dependencies from it. */
function sharedBuild(crate: Crate, call: Call): string | undefined {
  const folder = process.env.CARGO_TARGET_DIR ?? join(crate.workspace, 'target')
  return runsInCopy(call, crate.root) && existsSync(folder) && crate.localPackages() ? folder : undefined
}

/**
 * Cargo names a local package's artifacts the same in every checkout and trusts them by their age, so the base's would
 * pass for the user's own. A profile that nobody uses gives them other names, and leaves the dependencies' alone.
 */
export const cargoArguments = (command: string, crate: Crate, call: Call): string[] => [
  command,
  ...crate.flags,
  '--message-format=json',
  ...((sharedBuild(crate, call) && crate.localPackages()) || []).map(
    (name) => `--config=profile.dev.package.${name}.codegen-units=251`,
  ),
]

export const cargoTool = (crate: Crate): Pick<Tool, 'install' | 'litter' | 'env'> => ({
  install: INSTALL_RUST,
  litter: ['Cargo.lock', 'target'],
  env(call): Record<string, string> {
    if (!runsInCopy(call, crate.root)) return {}
    // Finished programs stay with the copy. Cargo before 1.91 has no separate build folder, and builds it all there.
    const own = join(dirname(call.report), 'target')
    return { CARGO_TARGET_DIR: own, CARGO_BUILD_BUILD_DIR: sharedBuild(crate, call) ?? own }
  },
})

/** A problem inside another crate's macro belongs where the macro is used. */
const ownSpan = (span: Span, cwd: string): Span =>
  span.expansion && (!liesIn(cwd, span.file_name) || span.file_name.startsWith('<'))
    ? ownSpan(span.expansion.span, cwd)
    : span

export function compilerProblems(
  stdout: string,
  cwd: string,
  isDenied?: (warning: Diagnostic, target: string) => boolean,
): Problem[] {
  const problems = jsonLines<CargoMessage>(stdout).flatMap(({ reason, target, message: said }): Problem[] => {
    if (reason !== 'compiler-message' || !said || !/^(error|warning)/.test(said.level)) return []
    const primary = said.spans.find(({ is_primary }) => is_primary)
    if (!primary && /^aborting due to|warnings? emitted$/.test(said.message)) return []
    const span = primary && ownSpan(primary, cwd)
    const warning = said.level === 'warning' && !isDenied?.(said, target?.src_path ?? '')
    return [
      {
        ...(span && { path: span.file_name, line: span.line_start, endLine: span.line_end, column: span.column_start }),
        rule: said.code?.code ?? (warning ? 'warning' : COMPILE_ERROR),
        message: primary?.label ? `${said.message}: ${primary.label}` : said.message,
        ...(warning && { warning }),
      },
    ]
  })
  return distinct(problems)
}

/** A failure that is not the compiler's is cargo's own: a manifest, the lockfile, a build script, the network. */
export function cargoReading({ code, stderr }: ToolOutput, problems: Problem[]): ParsedOutput {
  if (code === 0 || problems.some(({ warning }) => !warning)) return { problems }
  return { problems, broken: gist(stderr.slice(Math.max(0, stderr.search(/^error/m)))) || `exit ${code}` }
}
