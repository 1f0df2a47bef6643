import { quote } from '../../system/shell.js'
import { parseShellOutput } from '../general/shell-output.js'
import type { Call } from '../tool.js'
import type { JavaScriptTool } from './support/javascript-tool.js'

export interface ScriptOptions {
  /** The line as the script has it, where `line` was changed so that it only checks. */
  fix?: string
}

/** Under Plug'n'Play every program starts through Yarn, Node too. */
const inShell = (line: string, { environment }: Call<ScriptOptions>): string =>
  environment.find('node')?.[0] === 'yarn' ? `yarn exec ${quote(line)}` : line

/** A script of package.json, or one command of it, whose tools vetgate does not know. */
export const packageScript: JavaScriptTool<ScriptOptions> = {
  ecosystem: 'javascript',
  id: 'script',
  kind: 'build',
  program: ['npm'],
  install: 'install Node.js and the package manager that the project uses',
  runsScripts: true,
  command: (call) => (call.line ? inShell(call.line, call) : call.args),
  fix: (call) => inShell(call.options.fix ?? '', call),
  parse: (output, call) => parseShellOutput(output, call.line ? inShell(call.line, call) : '', call),
}
