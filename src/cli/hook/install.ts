// `vetgate init --agent`: adds the hook to an agent's settings, and keeps every other byte of them.
import { readFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { applyEdits, modify, type ParseError, parse, printParseErrorCode } from 'jsonc-parser'
import { locate } from '../../change/locate.js'
import { parseWith, stringsIn, tableOf, valueAt } from '../../projects/documents.js'
import { textOnDisk } from '../../projects/tree.js'
import { writeAtomically } from '../../system/atomic-write.js'
import { statOf, targetOf } from '../../system/files.js'
import { programOnPath } from '../../system/programs.js'
import { InputError } from '../../types/input-error.js'
import type { CommandResult, Invocation } from '../invocation.js'
import { messageOutcome } from '../report-outcome.js'
import { agentNamed, type CodingAgent, unknownAgent } from './agents.js'

const MAX_SETTINGS_BYTES = 1024 * 1024
const OUR_COMMAND = /\bvetgate\S* hook\b/

const isTable = (value: unknown): boolean => tableOf(value) === value

/** The settings with the hook in them; undefined when they have it already. Throws the reason if they cannot be read. */
export function withHook(text: string, agent: CodingAgent, command: string): string | undefined {
  const [, mark = '', body = ''] = /^(\uFEFF?)(.*)$/s.exec(text) ?? []
  const json = body.trim() === '' ? '{}\n' : body
  const errors: ParseError[] = []
  const settings: unknown = parse(json, errors, { allowTrailingComma: true })
  const [error] = errors
  if (error)
    throw new Error(
      `line ${json.slice(0, error.offset).split('\n').length} is not valid JSON (${printParseErrorCode(error.error)})`,
    )
  if (!isTable(settings) || !isTable(valueAt(settings, 'hooks') ?? {}))
    throw new Error('it, and its `hooks`, must be a JSON object')
  const present = valueAt(settings, 'hooks', agent.event) ?? []
  if (!Array.isArray(present)) throw new Error(`its \`hooks.${agent.event}\` must be a list`)
  if (stringsIn(present).some((value) => OUR_COMMAND.test(value))) return undefined

  const indent = /^[ \t]+(?=")/m.exec(json)?.[0] ?? '  '
  const formattingOptions = { insertSpaces: indent[0] === ' ', tabSize: indent.length }
  const additions: [(string | number)[], unknown][] = [
    ...Object.entries(agent.initial ?? {}).flatMap(([key, value]): typeof additions =>
      key in tableOf(settings) ? [] : [[[key], value]],
    ),
    [['hooks', agent.event, -1], agent.entryOf(command)],
  ]
  return (
    mark +
    additions.reduce(
      (edited, [path, value]) => applyEdits(edited, modify(edited, path, value, { formattingOptions })),
      json,
    )
  )
}

function readSettingsFile(file: string): string {
  if (!statOf(file)) return ''
  const stat = targetOf(file)
  if (!stat?.isFile() || stat.size > MAX_SETTINGS_BYTES) throw new Error('it is no file of at most 1 MB')
  // Only UTF-8 can be written back byte for byte, and it is all that the agents read.
  return new TextDecoder('utf-8', { fatal: true, ignoreBOM: true }).decode(readFileSync(file))
}

export async function installHook(invocation: Invocation, name: string): Promise<CommandResult> {
  const agent = agentNamed(name)
  const problems = [...(invocation.given.problems ?? []), ...(agent ? [] : [unknownAgent(name)])]
  if (!agent || problems.length > 0) throw new InputError(problems)
  const { root } = await locate(resolve(String(invocation.given.values.working_directory ?? '.')))
  const manifest = parseWith(JSON.parse, textOnDisk(root, 'package.json'))
  const isDependency = ['dependencies', 'devDependencies'].some((list) => valueAt(manifest, list, 'vetgate'))
  const command = `${isDependency ? 'npx --no-install ' : ''}vetgate hook --agent ${name.trim().toLowerCase()}`

  const file = join(root, agent.settingsFile)
  try {
    const edited = withHook(readSettingsFile(file), agent, command)
    if (edited === undefined) return messageOutcome(`${agent.settingsFile} has the hook already.`, invocation)
    writeAtomically(file, edited)
  } catch (error) {
    throw new InputError(`${agent.settingsFile} was left as it is: ${(error as Error).message}.`)
  }
  const lines = [
    `Added the hook to ${agent.settingsFile}. ${agent.title} now meets the gate at the end of each turn.`,
    !isDependency && !programOnPath('vetgate') && 'vetgate is not on PATH yet, so install it before the hook can run.',
    agent.nextStep,
  ]
  return messageOutcome(lines.filter(Boolean).join('\n'), invocation)
}
