// A script of package.json whose tools vetgate does not know.
import type { ToolCheck } from '../model/check-names.js'
import type { Command } from '../system/process.js'
import { consoleOf, readFreeText, readTestText } from './free-text.js'
import type { Output, Reading, Tool } from './tool.js'

const NOT_FOUND = /(?:^|: )([\w@./-]+): (?:command )?not found$|^'(.+)' is not recognized as an internal/m

function read(output: Output, check: ToolCheck): Reading {
  const reading = check === 'tests' ? readTestText(output) : readFreeText(output)
  const missing = output.code !== 0 && reading.problems.length === 0 ? NOT_FOUND.exec(consoleOf(output)) : null
  if (!missing || (output.code !== 127 && !missing[2])) return reading
  return { problems: [], broken: `${missing[1] ?? missing[2]} is not installed: install the project's dependencies.` }
}

export function packageScript(name: string, check: ToolCheck, command: Command, fix?: Command): Tool {
  return {
    name,
    install: 'install Node.js and the package manager that the project uses',
    scope: 'project',
    check: () => command,
    ...(fix && { fix: () => fix }),
    read: (output) => read(output, check),
    rewrites: check === 'formatter' || check === 'linter',
  }
}
