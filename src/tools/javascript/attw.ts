import { listOf, stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import { wordsWithout } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { checksPackage, type JavaScriptTool, startedAs } from './support/javascript-tool.js'

function problemOf(problem: unknown): Problem {
  const { kind, entrypoint, resolutionKind, typesFileName, fileName, moduleSpecifier } = tableOf(problem)
  const where = stringsIn([entrypoint, resolutionKind, typesFileName, fileName, moduleSpecifier])
  const message = `The package's types are wrong (${kind}): ${where.join(', ').replaceAll('/node_modules/', '')}`
  return { path: 'package.json', rule: String(kind), message }
}

/** The report also lists the problems that the project ignores, so only the exit status says whether any counts. */
function parse(output: ToolOutput): ParsedOutput {
  if (output.code === 0) return { problems: [] }
  const start = output.stdout.indexOf('{\n  "analysis"')
  if (start < 0) return brokenBy(output)
  return { problems: listOf(valueAt(JSON.parse(output.stdout.slice(start)), 'analysis', 'problems')).map(problemOf) }
}

export const attw: JavaScriptTool = {
  ...checksPackage,
  id: 'attw',
  program: ['attw'],
  install: 'npm install --save-dev @arethetypeswrong/cli',
  packages: ['@arethetypeswrong/cli'],
  configFiles: ['.attw.json'],
  recognize: startedAs('attw'),
  command: ({ args }) => ['--format=json', ...wordsWithout(args, /^(-q|--quiet)$/, /^(-f|--format)$/)],
  parse,
}
