export const TOOL_CHECKS = ['formatter', 'linter', 'build', 'tests'] as const
export const REVIEW_CHECKS = ['code_review', 'security_review'] as const
/** The six that every report holds. */
export const CORE_CHECKS = [...TOOL_CHECKS, ...REVIEW_CHECKS] as const
/** Those that the `checks` setting can name. */
export const REQUESTABLE_CHECKS = [...CORE_CHECKS, 'research', 'claims'] as const
/** In the order in which they are shown. */
export const CHECKS = [...TOOL_CHECKS, 'proof', ...REVIEW_CHECKS, 'impact', 'research', 'claims'] as const

export type ToolCheck = (typeof TOOL_CHECKS)[number]
export type ReviewCheck = (typeof REVIEW_CHECKS)[number]
export type RequestableCheck = (typeof REQUESTABLE_CHECKS)[number]
export type CheckName = (typeof CHECKS)[number]

/** Proof runs when the tests do, and impact when the code review does. */
export const requestedAs = (check: CheckName): RequestableCheck =>
  check === 'proof' ? 'tests' : check === 'impact' ? 'code_review' : check

/** The setting that replaces a check's tools with a shell command. */
export const COMMAND_SETTINGS = {
  formatter: 'format_command',
  linter: 'lint_command',
  build: 'build_command',
  tests: 'test_command',
} as const satisfies Record<ToolCheck, string>

export const isToolCheck = (check: CheckName): check is ToolCheck => check in COMMAND_SETTINGS

/** Formatters and linters get the changed files; build and tests cover a project whole. */
export const isFileCheck = (check: CheckName): boolean => check === 'formatter' || check === 'linter'
