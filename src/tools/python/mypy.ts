import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { brokenBy } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Call, ParsedOutput, Problem, Tool, ToolOutput } from '../tool.js'

const ERROR = /^(.+?\.pyi?):(?:(\d+):)?(?:(\d+):)?(?:\d+:\d+:)? error: (.*?)(?: {2}\[([\w-]+)\])?$/

function read(output: ToolOutput): ParsedOutput {
  const { code, stdout } = output
  const problems = linesOf(stdout).flatMap((text): Problem[] => {
    const [, path, line, column, message = '', rule = 'type-error'] = ERROR.exec(text) ?? []
    return path ? [{ path, line: Number(line) || undefined, column: Number(column) || undefined, rule, message }] : []
  })
  // It stops at the first such error, so one that the base has too would hide all that is new.
  const halted = code > 1 || stdout.includes('errors prevented further checking')
  return halted && !problems.some(({ rule }) => rule === 'syntax') ? brokenBy(output) : { problems, halted }
}

export const mypy = (args: readonly string[], targets: readonly string[], cacheFor: (call: Call) => string): Tool => ({
  name: 'mypy',
  install: 'pip install mypy',
  understands: ['.py', '.pyi'],
  scope: 'project',
  // The base lacks a module that the change adds, and mypy would refuse to start there.
  check: ({ cwd }) => [
    '--no-pretty',
    '--hide-error-context',
    ...args,
    ...targets.filter((one) => existsSync(join(cwd, one))),
  ],
  env: (call) => ({ MYPY_CACHE_DIR: cacheFor(call) }),
  read,
})
