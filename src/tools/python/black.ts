import { dirname } from 'node:path'
import { brokenBy } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import { type ParsedOutput, type Problem, type Tool, type ToolOutput, UNFORMATTED } from '../tool.js'

export interface BlackExcludes {
  exclude?: string
  others: readonly string[]
}

const DEFAULT_EXCLUDE = String.raw`/(\.\w*venv|\.tox|\.nox|\.eggs|venv|_?build|dist|__pypackages__)/`

/** Black skips its excludes for files that are named, unless they are forced. A pattern of several lines is verbose. */
function forcedExclude({ exclude = DEFAULT_EXCLUDE, others }: BlackExcludes): string {
  const group = (pattern: string): string => {
    const [inline = '', flags = ''] = /^\s*\(\?([aimsx]+)\)/.exec(pattern) ?? []
    const body = pattern.slice(inline.length)
    return pattern.includes('\n') || flags.includes('x') ? `(?${flags}x:${body}\n)` : `(?${flags}-x:${body})`
  }
  return [exclude, ...others]
    .filter((pattern) => pattern.trim())
    .map(group)
    .join('|')
}

function read(output: ToolOutput): ParsedOutput {
  const { code, stderr } = output
  const problems = linesOf(stderr).flatMap((text): Problem[] => {
    const differs = /^would reformat (.+)/.exec(text)?.[1]
    if (differs) return [{ path: differs, rule: UNFORMATTED, message: 'Not formatted as Black would format it.' }]
    const [, path, message = ''] = /^error: cannot (?:format|parse:?) (.+?\.pyi?):? ?(.*)/.exec(text) ?? []
    const line = Number(/(\d+):\d+/.exec(message)?.[1]) || undefined
    return path ? [{ path, line, rule: 'syntax', message: 'Black cannot parse this file.' }] : []
  })
  if (/^No Python files are present/m.test(stderr)) return { problems, skipped: 'Black excludes the changed files.' }
  return { problems, ...(code !== 0 && problems.length === 0 && brokenBy(output)) }
}

export function black(own: readonly string[], excludes: BlackExcludes): Tool {
  const excluded = forcedExclude(excludes)
  const flags = [...own, ...(excluded ? [`--force-exclude=${excluded}`] : [])]
  return {
    name: 'black',
    install: 'pip install black',
    understands: ['.py', '.pyi'],
    check: ({ files }) => ['--check', ...flags, ...files],
    fix: ({ files }) => [...flags, ...files],
    // Black will not start on a damaged cache, and trusts whatever an earlier run left in the user's.
    env: ({ report }) => ({ BLACK_CACHE_DIR: dirname(report) }),
    read,
  }
}
