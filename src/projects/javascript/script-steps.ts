import { quote } from '../../system/shell.js'
import { packageScript } from '../../tools/javascript/package-script.js'
import { isFileCheck, type ToolCheck } from '../../types/check-names.js'
import type { Step } from '../language.js'
import { onPath, usesPlugAndPlay } from './installed.js'
import { knownStep, scriptEnvironment } from './known-steps.js'
import { managerOf, RESTRAINED } from './package-managers.js'
import type { Package, ScriptCommands } from './script-roles.js'
import type { Invocation } from './scripts.js'

const WATCH =
  / --watch(All)?(=true)?(?=[\s;&|)]|$)|(?<=\b(tsc|mocha|vitest|rollup|webpack|ava)\b[^&|;]*) -w(?=[\s;&|)]|$)/g
const FIX = / --fix(?=[\s;&|)]|$)|(?<=\bbiome\b[^&|;]*) --(write|apply(-unsafe)?|unsafe)(?=[\s;&|)]|$)/g
const PRETTIER_WRITE = /(?<=\bprettier\b[^&|;]*) (--write|-w)(?=[\s;&|)]|$)/g
const EXCUSE = /\s*(\|\||;)\s*(true|:|exit 0|echo\b[^&|;]*)\s*$/
const ENDS_IN_RUNNER =
  /(^|&& *)(\w+=\S* |(npx|nyc|c8|cross-env) )*(jest|vitest|mocha|ava|tap|jasmine|uvu|node --test|(npm|pnpm|yarn|bun)( run)? test)\b[^&|;]*$/
const IDLE = /^(true|:|exit( 0)?|echo\b[^&|;>`$]*((&&|;)\s*exit 0)?)$/

/** The line as a check: it ends, and it reports what it would otherwise mend. */
function asCheck(line: string, check: ToolCheck): string {
  // A project may run a linter only to be told, but failed tests are no pass.
  const bare = line.replace(EXCUSE, '')
  const ending = (check === 'tests' && ENDS_IN_RUNNER.test(bare) ? bare : line).replace(WATCH, '')
  return check === 'build' ? ending : ending.replace(FIX, '').replace(PRETTIER_WRITE, ' --check')
}

export function managerStep({ tree, folder, workspace }: Package, script: string, check: ToolCheck): Step {
  const { name } = managerOf(tree, workspace)
  // Any manager runs a script alike once node_modules is there.
  const manager = onPath(tree, name) || usesPlugAndPlay(tree, workspace) ? name : 'npm'
  return {
    tool: packageScript(`${manager} run ${script}`, check, ['run', script]),
    folder,
    program: onPath(tree, manager) ? [manager] : undefined,
    env: RESTRAINED,
    chosen: true,
    version: 'script',
  }
}

function lineStep(at: Package, command: Invocation, check: ToolCheck): Step {
  const inShell = (line: string): string => (usesPlugAndPlay(at.tree, at.workspace) ? `yarn exec ${quote(line)}` : line)
  const line = asCheck(command.line, check)
  const mends = (check === 'formatter' || check === 'linter') && line !== command.line.replace(WATCH, '')
  const name = command.words[0] ?? `${command.via.at(-1)} script`
  return {
    tool: packageScript(name, check, inShell(line), mends ? inShell(command.line.replace(WATCH, '')) : undefined),
    folder: at.folder,
    program: [],
    key: JSON.stringify([command.line, command.env]),
    env: scriptEnvironment(at, command),
    chosen: true,
    version: 'script',
  }
}

const FITTING: Readonly<Record<ToolCheck, RegExp>> = {
  formatter: /^(prettier|biome)$/,
  linter: /^(eslint|biome|tsc)$/,
  build: /^tsc$/,
  tests: /^(vitest|jest|mocha|node:test|tsc)$/,
}

/** Known tools start directly, and the commands between them in a shell. Any other script runs as it is. */
export function scriptSteps(at: Package, { script, commands, whole }: ScriptCommands, check: ToolCheck): Step[] {
  const isKnown = ({ tool, args }: Invocation): boolean =>
    FITTING[check].test(tool ?? '') && !(tool === 'vitest' && /^(bench|typecheck|related|list)$/.test(args[0] ?? ''))
  // An old problem that stops a chain's first linter must not keep the next from running.
  const isChain = isFileCheck(check) && (commands.length > 1 || commands.some(({ line }) => line.includes('&&')))
  const splits = isChain || (check === 'build' ? commands.every(isKnown) : commands.some(isKnown))
  const unchanged = whole && commands.every(({ line }) => asCheck(line, check) === line)
  const steps =
    unchanged && !splits
      ? [managerStep(at, script, check)]
      : commands.map((command) => (isKnown(command) ? knownStep(at, command, check) : lineStep(at, command, check)))
  // Making a script one that cannot fail removes the check as surely as deleting it.
  const cannotFail = commands
    .map(({ line }) => asCheck(line, check))
    .every((line) => IDLE.test(line) || EXCUSE.test(line))
  return cannotFail ? steps.map((step) => ({ ...step, chosen: false })) : steps
}
