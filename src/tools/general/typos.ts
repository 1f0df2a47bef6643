import { configIn } from '../../projects/config-files.js'
import { relativeTo } from '../../types/paths.js'
import { jsonLines } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'
import { byExitStatus, fileLinter, ownArguments } from './file-linter.js'

const CONFIG_FILES = [
  '{,_,.}typos.toml',
  'pyproject.toml#tool.typos',
  'Cargo.toml#workspace.metadata.typos',
  'Cargo.toml#package.metadata.typos',
]
const FLAGS = {
  valued: /^(-[cj]|--(config|threads|exclude|locale|format|color))$/,
  replaced: /^(-w|--(write-changes|diff|format|force-exclude))$/,
}

interface Message {
  type: string
  path: string
  /** Absent for a typo in the file's name. */
  line_num?: number
  typo: string
  corrections: string[] | null
}

// It has no fixer here: a corrected word may be a name that other files use.
export const typos: Tool = {
  ...fileLinter('typos'),
  install: 'pipx install typos',
  files: ['*'],
  configFiles: CONFIG_FILES,
  packages: ['typos'],
  hookIds: ['typos', 'typos-src', 'typos-docker'],
  actions: ['crate-ci/typos'],
  configure(draft, { tree }) {
    const own = ownArguments(draft, FLAGS)
    const config = tree.text(configIn(tree, draft.folder, CONFIG_FILES) ?? '') ?? ''
    // It passes over hidden files only when it walks a folder, which a hook never has it do.
    const seesHidden =
      draft.declaredBy.source === 'hook' || own.args.includes('--hidden') || /ignore-hidden\s*=\s*false/.test(config)
    return {
      ...own,
      takes: (path) => own.takes(path) && (seesHidden || !/(^|\/)\./.test(relativeTo(draft.folder, path))),
    }
  },
  command: ({ args, files }) => [...args, '--force-exclude', '--format=json', ...files],
  parse: (output) =>
    byExitStatus(output, [2], () =>
      jsonLines<Message>(output.stdout)
        .filter(({ type }) => type === 'typo')
        .map(({ path, line_num, typo, corrections }) => ({
          path,
          line: line_num,
          rule: 'typo',
          message: corrections?.length ? `${typo} should be ${corrections.join(' or ')}` : `${typo} is not allowed`,
        })),
    ),
}
