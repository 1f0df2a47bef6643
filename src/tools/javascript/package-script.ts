// A script of package.json whose tools vetgate does not know.

import type { Command } from '../../system/process.js'
import type { ToolCheck } from '../../types/check-names.js'
import { readChain, readTestLine } from '../general/chain.js'
import type { Tool } from '../tool.js'

export function packageScript(name: string, check: ToolCheck, command: Command, fix?: Command): Tool {
  return {
    name,
    install: 'install Node.js and the package manager that the project uses',
    scope: 'project',
    check: () => command,
    ...(fix && { fix: () => fix }),
    read: (check === 'tests' ? readTestLine : readChain)(typeof command === 'string' ? command : ''),
    rewrites: check === 'formatter' || check === 'linter',
  }
}
