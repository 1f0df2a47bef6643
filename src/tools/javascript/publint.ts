import { posix } from 'node:path'
import { splitArguments } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { linesOf } from '../parsers/text/frames.js'
import type { Call } from '../tool.js'
import { checksPackage, type JavaScriptTool, startedAs } from './support/javascript-tool.js'

/** It prints numbered lists under `Errors:`, `Warnings:` and `Suggestions:`. */
function parse(output: ToolOutput, { args }: Call): ParsedOutput {
  const folder = splitArguments(args, (flag) => /^--(level|pack)$/.test(flag)).paths.find((word) => word !== 'run')
  const path = posix.join(folder ?? '.', 'package.json')
  const problems: Problem[] = []
  let heading = ''
  for (const line of linesOf(output.stdout)) {
    heading = /^(\w+):$/.exec(line)?.[1] ?? heading
    const message = /^\d+\. (.*)/.exec(line)?.[1]
    if (message) problems.push({ path, rule: 'publint', message, warning: heading !== 'Errors' })
  }
  return output.code === 0 || problems.some(({ warning }) => !warning) ? { problems } : brokenBy(output)
}

export const publint: JavaScriptTool = {
  ...checksPackage,
  id: 'publint',
  program: ['publint'],
  install: 'npm install --save-dev publint',
  packages: ['publint'],
  recognize: startedAs('publint'),
  command: ({ args }) => args,
  parse,
}
