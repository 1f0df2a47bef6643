import { existsSync } from 'node:fs'
import { resolve } from 'node:path'
import { COMMANDS, usageOf } from './command-table.js'
import { closeName, type Flags, listed, readFlags } from './flags.js'
import { type CommandName, FORMATS, type Format, type Invocation, NAMED_COMMANDS } from './invocation.js'

/** A mistyped command would otherwise be taken for a file to check. */
function mistypedCommand({ operands: [first], literal, settings }: Flags): string[] {
  const meant = first !== undefined && !literal && /^[a-z_-]+$/i.test(first) && closeName(first, NAMED_COMMANDS)
  if (!meant || existsSync(resolve(String(settings.working_directory ?? '.'), first))) return []
  return [`${first} is neither a command nor a file. Did you mean "vetgate ${meant}"?`]
}

function misfits(command: CommandName, operands: readonly string[], { own }: Flags, format?: Format): string[] {
  const { operands: wanted, formats } = COMMANDS[command]
  const least = wanted === '' || wanted.startsWith('[') ? 0 : 1
  const most = wanted.includes('...') ? operands.length : least
  return [
    operands.length < least && `${wanted.replace('...', '')} is missing. Usage: ${usageOf(command)}`,
    operands.length > most && `Too many arguments. Usage: ${usageOf(command)}`,
    !(format && formats.includes(format)) && `--format must be one of ${formats.join(', ')}.`,
    own.shards !== undefined && command !== 'plan' && '--shards belongs to "vetgate plan". Did you mean --shard?',
    own.agent !== undefined &&
      command !== 'init' &&
      command !== 'hook' &&
      '--agent belongs to "vetgate init" and "vetgate hook".',
    own.request !== undefined && command !== 'gate' && `--request cannot be used with "vetgate ${command}".`,
  ].filter((problem) => problem !== false)
}

/** Never throws: what is wrong goes into `given.problems`, to be shown in the format that was asked for. */
export async function readArguments(args: readonly string[]): Promise<Invocation> {
  const flags = await readFlags(args[0] === 'help' ? ['--help', ...args.slice(1)] : args)
  const { own, settings } = flags
  const named = flags.literal ? undefined : NAMED_COMMANDS.find((name) => name === flags.operands[0])
  const command = named ?? 'gate'
  const operands = flags.operands.slice(named ? 1 : 0)
  const asked = own.format?.trim().toLowerCase() ?? (own.request === undefined ? 'text' : 'json')
  const format = FORMATS.find((name) => name === asked)
  const takesFiles = (command === 'gate' || command === 'plan') && operands.length > 0
  const isOn = (value = 'false'): boolean => value.toLowerCase() !== 'false'
  return {
    command,
    operands,
    given: {
      source: 'flag',
      values: {
        ...settings,
        ...(takesFiles && { changed_files: [...(await listed('changed_files', settings.changed_files)), ...operands] }),
      },
      problems: [
        ...new Set(flags.problems),
        ...(named ? [] : mistypedCommand(flags)),
        ...misfits(command, operands, flags, format),
      ],
    },
    format: format ?? 'text',
    verbose: isOn(own.verbose),
    help: isOn(own.help),
    version: isOn(own.version),
    request: own.request,
    shards: own.shards,
    agent: own.agent,
  }
}
