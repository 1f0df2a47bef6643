import picomatch from 'picomatch'
import { configIn } from '../../projects/config-files.js'
import { relativeTo, upwardFrom } from '../../types/paths.js'
import { splitArguments, valuesOf } from '../flags.js'
import { problemsMatching } from '../parsers/located-output.js'
import type { Tool } from '../tool.js'
import { byExitStatus, fileLinter, ownArguments } from './file-linter.js'

const CONFIG_FILES = ['.codespellrc', 'setup.cfg#codespell', 'pyproject.toml#tool.codespell']
const FLAGS = {
  valued:
    /^(-[DILrSxiqABC]|--(dictionary|builtin|(ignore-|ignore-multiline-|uri-)?regex|(uri-)?ignore-words(-list)?|skip|exclude-file|interactive|quiet-level|(after-|before-)?context|config|toml))$/,
  replaced: /^(-[wiABC]|--(write-changes|interactive|(after-|before-)?context))$/,
}
const LINE = /^(?<path>.+?)(?::(?<line>\d+))?: (?<message>\S+ ==> .+)$/gm
const SECTION = /^\[(?:tool\.)?codespell\].*((?:\n(?!\[).*)*)/m
const SKIP = /^skip\s*[=:](.*(?:\r?\n[ \t]+.*)*)/m

/** It applies its skip list and its rule on hidden names to folders only when it walks them, not to files it is given. */
function walkedTo(settings: string, args: readonly string[]): (path: string) => boolean {
  const own = splitArguments(args, (flag) => FLAGS.valued.test(flag))
  const lists = [SKIP.exec(settings)?.[1] ?? '', ...valuesOf(own, '--skip'), ...valuesOf(own, '-S')]
  const globs = lists.flatMap((list) => list.replace(/^\s*\[|\]\s*$/g, '').match(/[^\s,"']+/g) ?? [])
  const isSkipped = picomatch(globs, { bash: true, dot: true })
  const seesHidden =
    /^check-hidden\s*[=:](?!\s*false)/m.test(settings) || /(^| )(-H|--check-hidden)/.test(args.join(' '))
  return (path) =>
    (seesHidden || !/(^|\/)\./.test(path)) &&
    ![...path.split('/'), ...upwardFrom(path).slice(0, -1)].some((part) => isSkipped(part))
}

// It has no fixer here: a corrected word may be a name that other files use.
export const codespell: Tool = {
  ...fileLinter('codespell'),
  install: 'pipx install codespell',
  files: ['*'],
  configFiles: CONFIG_FILES,
  packages: ['codespell'],
  hookIds: ['codespell'],
  actions: ['codespell-project/actions-codespell'],
  configure(draft, { tree }) {
    const own = ownArguments(draft, FLAGS)
    const settings =
      SECTION.exec(tree.text(configIn(tree, draft.folder, CONFIG_FILES) ?? '')?.replaceAll('\r', '') ?? '')?.[1] ?? ''
    const isWalked = draft.declaredBy.source === 'hook' ? () => true : walkedTo(settings, draft.args)
    return {
      ...own,
      takes: (path) => own.takes(path) && isWalked(relativeTo(draft.folder, path)),
      rewrites: /^write-changes\s*[=:](?!\s*false)/m.test(settings),
    }
  },
  command: ({ args, files }) => [...args, '--disable-colors', ...files],
  parse(output) {
    const parsed = byExitStatus(output, [65], () => problemsMatching(output.stdout, LINE, 'misspelling'))
    // With write-changes in its config, it mends a file and ends with status 0.
    const mended = problemsMatching(output.stderr, /^FIXED: (?<path>.+)$/gm, 'misspelling')
    return {
      ...parsed,
      problems: [...parsed.problems, ...mended.map((one) => ({ ...one, message: 'It has misspellings.' }))],
    }
  },
}
