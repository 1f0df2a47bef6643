// Two programs run markdownlint's rules. They print alike, and both read `.markdownlint.json` and its kin.
import { configIn } from '../../projects/config-files.js'
import { problemsMatching } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'
import { byExitStatus, fileLinter, givenFiles, ON_OWN_PATHS, ownArguments } from './file-linter.js'

const LINE =
  /^(?<path>.+?):(?<line>\d+)(?::(?<column>\d+))? (?:error |(?<warning>warning) )?(?<rule>[\w-]+)(?:\/[\w-]+)* (?<message>.+)$/gm
const FLAGS = {
  valued: /^(-[ciopr]|--(config|configPointer|ignore|ignore-path|output|rules|enable|disable))$/,
  replaced: /^(-[fjoq]|--(fix|json|output|quiet))$/,
}
const CLI2_CONFIG_FILES = ['.markdownlint-cli2.{jsonc,yaml,cjs,mjs}', 'package.json#markdownlint-cli2']

const shared = {
  name: 'markdownlint',
  group: 'markdownlint',
  files: ['*.md', '*.markdown'],
  parse: (output) => byExitStatus(output, [1], () => problemsMatching(output.stderr, LINE, 'markdownlint')),
} satisfies Partial<Tool>

/** A colon makes it a path, not a glob. */
const literally = (files: readonly string[]): string[] => files.map((file) => `:${file}`)

export const markdownlintCli2: Tool = {
  ...fileLinter('markdownlint-cli2'),
  ...shared,
  install: 'npm install --save-dev markdownlint-cli2',
  configFiles: CLI2_CONFIG_FILES,
  packages: ['markdownlint-cli2'],
  hookIds: ['markdownlint-cli2', 'markdownlint-cli2-docker'],
  actions: ['DavidAnson/markdownlint-cli2-action'],
  configure({ args, folder }, { tree }) {
    const config = tree.text(configIn(tree, folder, CLI2_CONFIG_FILES) ?? '') ?? ''
    const namesFiles = args.some((word, at) => !word.startsWith('--') && !args[at - 1]?.startsWith('--config'))
    return {
      args: args.filter((word) => word !== '--fix'),
      // It adds its arguments to the config's globs, so the two cannot be narrowed to the changed files.
      ...((namesFiles || /\bglobs["']?\s*:/.test(config)) && ON_OWN_PATHS),
      rewrites: /\bfix["']?\s*:\s*true/.test(config),
    }
  },
  command: (call) => [...call.args, ...literally(givenFiles(call))],
  fix: (call) => [...call.args, '--fix', ...literally(givenFiles(call))],
  versionArgs: ['--help'],
}

/** `--disable A B` as `--disable A --disable B`, so that no rule is taken for a path. */
function oneRuleEach(args: readonly string[]): string[] {
  let flag = ''
  return args.flatMap((word) => {
    if (word.startsWith('-')) flag = /^--(en|dis)able$/.test(word) ? word : ''
    return !flag ? word : word === flag ? [] : [flag, word]
  })
}

export const markdownlint: Tool = {
  ...fileLinter('markdownlint'),
  ...shared,
  install: 'npm install --save-dev markdownlint-cli',
  configFiles: ['.markdownlint.{json,jsonc,yaml,yml}', '.markdownlintrc'],
  packages: ['markdownlint-cli'],
  hookIds: ['markdownlint', 'markdownlint-fix', 'markdownlint-docker', 'markdownlint-fix-docker'],
  configure(draft, { environment }) {
    const has = (program: string): boolean => environment().find(program) !== undefined
    if (draft.declaredBy.source === 'project' && !has('markdownlint') && has('markdownlint-cli2'))
      return { tool: markdownlintCli2 }
    return ownArguments({ ...draft, args: oneRuleEach(draft.args) }, FLAGS)
  },
  command: ({ args, files }) => [...args, '--', ...files],
  fix: ({ args, files }) => [...args, '--fix', '--', ...files],
}
