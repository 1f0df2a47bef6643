// The hooks that start no tool that vetgate knows: a draft for each that can run here, or the reason why it cannot.
import type { ProjectContext } from '../../projects/language.js'
import type { Hook } from '../../projects/pre-commit/hooks.js'
import { toolEnvironment } from '../../projects/python/tool-environment.js'
import { quote } from '../../system/shell.js'
import { parseShell } from '../../system/shell-line.js'
import { ON_OWN_PATHS } from '../../tools/general/file-linter.js'
import { localHook, preCommit, pygrep } from '../../tools/general/hook.js'
import { preCommitHooks } from '../../tools/general/pre-commit-hooks.js'
import type { TaskDraft } from '../../tools/tool.js'
import { within } from '../../types/paths.js'
import { commandDraft } from '../command-draft.js'
import { publishes, roleOf } from '../commands/roles.js'
import { COMMON_HOOKS } from './common-hooks.js'
import { declarationOf, wordsOf } from './known-hooks.js'

export interface HookContext extends Pick<ProjectContext, 'tree' | 'dependsOn' | 'environments' | 'environment'> {
  /** The `install` setting. */
  installs: boolean
}

type Draft = Omit<TaskDraft, 'folder' | 'declaredBy'>

/** The languages whose entry is a program of the machine or a script of the repository. */
const NEEDS_NO_ENVIRONMENT = /^(system|script|unsupported(_script)?)$/
const GENERATES = /(^|[\W_])(gen|generate|sync|update|lock|export|compile|build|tidy)/i
const FORMATS = /format|fmt/i

/** The package that holds a hook, at the hook's version, in an environment of its own. */
export const installOf = (name: string, hook: Hook, { environments }: HookContext): TaskDraft['ownInstall'] =>
  toolEnvironment([hook.version ? `${name}==${hook.version}` : name, ...hook.additionalDependencies], environments)

/** Why the draft's program cannot be had. */
function whyAbsent({ program, tool, ownInstall }: Draft, { environment, installs }: HookContext): string | undefined {
  const [name = ''] = program ?? tool.program
  const canBeHad = ownInstall && (installs || ownInstall.commands.length === 0)
  if (canBeHad || environment().find(name)) return undefined
  return `${name} is not installed.${ownInstall ? ' Set install to true.' : ''}`
}

function commonDraft(hook: Hook, context: HookContext): Draft | undefined {
  const common = /\bpre-commit-hooks(\.git)?\/?$/.test(hook.repo) ? COMMON_HOOKS.get(hook.id) : undefined
  return (
    common && {
      tool: preCommitHooks,
      check: common.mends ? 'formatter' : 'linter',
      program: [common.program ?? hook.id],
      args: [...hook.args],
      options: { id: hook.id },
      rewrites: !!common.mends,
      ownInstall: installOf('pre-commit-hooks', hook, context),
      takes: (path) => hook.takes(path, common),
    }
  )
}

function localDraft(hook: Hook, context: HookContext): Draft | string {
  const { id, entry = '', language = '', passFilenames, additionalDependencies } = hook
  if (language === 'pygrep') return { tool: pygrep, args: [entry, ...hook.args] }
  if (language === 'fail')
    return commandDraft(`echo ${quote(entry.trim().replace(/\s+/g, ' '))} {files} && exit 1`, 'linter')
  const words = wordsOf(hook)
  const [program = '', ...args] = words
  if (!program) return 'Its entry is not one command.'
  const calls = [
    words,
    ...(/^(ba)?sh$/.test(program)
      ? parseShell(words.at(words.indexOf('-c') + 1) ?? '').flatMap((one) => one.calls)
      : []),
  ]
  if (language.startsWith('docker') || calls.some((call) => publishes(call) || roleOf(call) === 'machine'))
    return 'It needs Docker, or changes the machine, a database or git.'

  const check = FORMATS.test(id) ? 'formatter' : 'linter'
  // A hook also fails when it changes a file. One that is given no file names may change any.
  const generates = !passFilenames && GENERATES.test(`${id} ${entry}`)
  if (language === 'python' && additionalDependencies.length > 0) {
    const ownInstall = toolEnvironment(additionalDependencies, context.environments)
    return {
      tool: localHook,
      check,
      program: [program],
      args,
      ownInstall,
      rewrites: true,
      generates,
      ...(!passFilenames && ON_OWN_PATHS),
    }
  }
  const isScript = context.tree.has(within(hook.folder, program))
  // `install` may yet bring a program that the project depends on, but not a hook's own packages.
  const mayCome =
    context.installs &&
    NEEDS_NO_ENVIRONMENT.test(language) &&
    /^(uv|poetry|pdm|npx|npm|pnpm|yarn|bundle)$/.test(program)
  if (!isScript && !mayCome && !program.includes('/') && !context.environment().find(program))
    return `${program} is not installed.`
  if (additionalDependencies.length > 0 && (isScript || program === language))
    return `It needs a ${language} environment of its own.`
  const typed = [isScript && !program.includes('/') ? `./${program}` : program, ...args].map((word) => quote(word))
  return { ...commandDraft([...typed, ...(passFilenames ? ['{files}'] : [])].join(' '), check), generates }
}

/** Only pre-commit can tell what another repository's hook is, and it must fetch that repository to do so. */
function fetchedDraft(hook: Hook, { installs, environments }: HookContext): Draft | string {
  if (!installs) return 'It needs an environment of its own. Set install to true.'
  return { tool: preCommit, args: [hook.id], rewrites: true, ownInstall: toolEnvironment(['pre-commit'], environments) }
}

export function otherHookDraft(hook: Hook, context: HookContext): TaskDraft | string {
  const draft =
    hook.repo === 'local' ? localDraft(hook, context) : (commonDraft(hook, context) ?? fetchedDraft(hook, context))
  if (typeof draft === 'string') return draft
  const takes = (path: string): boolean => (hook.alwaysRun && !hook.passFilenames) || hook.takes(path)
  const whole = { name: hook.id, folder: hook.folder, declaredBy: declarationOf(hook), takes, ...draft }
  return (draft.line === undefined && whyAbsent(draft, context)) || whole
}
