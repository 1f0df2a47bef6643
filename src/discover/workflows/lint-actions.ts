// Lint actions, as the commands that they run. A known tool's row names its own actions, and here are only their inputs.
import { quote } from '../../system/shell.js'

export type Inputs = Readonly<Record<string, string | undefined>>

interface LintAction {
  /** For an action that no tool's row names: the command, and the one that installs its program if `init` cannot tell. */
  run?: string
  install?: string
  /**
   * What each input adds to the command, in order. After a flag that ends in `=` or a space comes the input's value, and
   * one that ends in `,` is repeated for each item of a list. Any other flag is there when the input is true. `*` adds
   * the value's words as they are.
   */
  inputs?: Readonly<Record<string, string>>
  defaults?: Inputs
}

const cargoAudit: LintAction = { run: 'cargo audit', install: 'cargo install --locked cargo-audit' }

const LINT_ACTIONS: Readonly<Record<string, LintAction>> = {
  'codespell-project/actions-codespell': {
    inputs: {
      skip: '--skip=',
      builtin: '--builtin=',
      ignore_words_list: '--ignore-words-list=',
      ignore_words_file: '--ignore-words=',
      uri_ignore_words_list: '--uri-ignore-words-list=',
      exclude_file: '--exclude-file=',
      config: '--config=',
      check_filenames: '--check-filenames',
      check_hidden: '--check-hidden',
      path: '*',
    },
  },
  'crate-ci/typos': { inputs: { config: '--config=', isolated: '--isolated', files: '*' } },
  'davidanson/markdownlint-cli2-action': { inputs: { config: '--config ', globs: '*' } },
  'dominikh/staticcheck-action': {
    inputs: { 'build-tags': '-tags=', checks: '-checks=', packages: '*' },
    defaults: { packages: './...' },
  },
  'hadolint/hadolint-action': {
    inputs: { config: '--config=', 'failure-threshold': '--failure-threshold=', ignore: '--ignore,' },
  },
  'ibiqlik/action-yamllint': {
    inputs: { config_file: '--config-file=', config_data: '--config-data=', strict: '--strict', file_or_dir: '*' },
  },
  'ludeeus/action-shellcheck': { inputs: { severity: '--severity=', scandir: '*' } },
  'zizmorcore/zizmor-action': {
    inputs: {
      persona: '--persona=',
      'min-severity': '--min-severity=',
      'min-confidence': '--min-confidence=',
      config: '--config=',
    },
  },

  'actions-rs/audit-check': cargoAudit,
  'bufbuild/buf-lint-action': { run: 'buf lint', inputs: { input: '*' } },
  'citation-file-format/cffconvert-github-action': {
    run: 'cffconvert',
    install: 'pipx install cffconvert',
    inputs: { args: '*' },
  },
  'docker://ergebnis/composer-normalize-action': {
    run: 'composer normalize',
    install:
      'composer global config --no-plugins allow-plugins.ergebnis/composer-normalize true\ncomposer global require ergebnis/composer-normalize',
    inputs: { args: '*' },
  },
  'embarkstudios/cargo-deny-action': {
    run: 'cargo deny',
    install: 'cargo install --locked cargo-deny',
    inputs: { 'manifest-path': '--manifest-path=', arguments: '*', command: '*', 'command-arguments': '*' },
    defaults: { arguments: '--all-features', command: 'check' },
  },
  'golang/govulncheck-action': {
    run: 'govulncheck',
    install: 'go install golang.org/x/vuln/cmd/govulncheck@latest',
    inputs: { 'work-dir': '-C ', 'go-package': '*' },
    defaults: { 'go-package': './...' },
  },
  'karancode/yamllint-github-action': {
    run: 'yamllint',
    inputs: { yamllint_config_filepath: '--config-file=', yamllint_strict: '--strict', yamllint_file_or_dir: '*' },
    defaults: { yamllint_file_or_dir: '.' },
  },
  'nosborn/github-action-markdown-cli': {
    run: 'markdownlint',
    inputs: { config_file: '--config=', ignore_path: '--ignore-path=', dot: '--dot', files: '*' },
  },
  'obi1kenobi/cargo-semver-checks-action': {
    run: 'cargo semver-checks',
    install: 'cargo install --locked cargo-semver-checks',
    inputs: { 'manifest-path': '--manifest-path=' },
  },
  'py-actions/flake8': { run: 'flake8', inputs: { 'max-line-length': '--max-line-length=', args: '*', path: '*' } },
  'docker://rhysd/actionlint': { run: 'actionlint', inputs: { args: '*' } },
  'rustsec/audit-check': cargoAudit,
  'securego/gosec': {
    run: 'gosec',
    install: 'go install github.com/securego/gosec/v2/cmd/gosec@latest',
    inputs: { args: '*' },
  },
}

/** These choose a version, or only shape the output. */
const HARMLESS_INPUT = /version|token|cache|check-latest|checkout|log-level|[-_](comment|format)$/

const rowOf = (action: string): LintAction | undefined => {
  const name = action.replace(/(?<=^docker:\/\/.*):.*/, '')
  return Object.hasOwn(LINT_ACTIONS, name) ? LINT_ACTIONS[name] : undefined
}

/** The arguments that the action's inputs stand for. */
export function argumentsOfInputs(action: string, given: Inputs): string[] {
  const { inputs = {}, defaults = {} } = rowOf(action) ?? {}
  return Object.entries(inputs).flatMap(([name, flag]) => {
    const value = (given[name] || defaults[name] || '').trim()
    if (value === '' || value === 'false') return []
    if (flag === '*') return value.split(/\s+/)
    if (flag.endsWith(',')) return value.split(/[\s,]+/).map((item) => `${flag.slice(0, -1)}=${item}`)
    return flag.endsWith('=') ? flag + value : flag.endsWith(' ') ? [flag.trim(), value] : flag
  })
}

/** Undefined when an input asks for more than the command can say, or that it never fail. The step then stays an action. */
export function scriptOfLintAction(action: string, given: Inputs): string | undefined {
  const { run, install, inputs = {} } = rowOf(action) ?? {}
  const words = argumentsOfInputs(action, given)
  const isUnderstood =
    Object.keys(given).every((name) => name in inputs || HARMLESS_INPUT.test(name)) &&
    !words.some((word) => /[$"']|^-no-fail$/.test(word))
  if (!run || !isUnderstood) return undefined
  return [install ?? [], [run, ...words.map((word) => quote(word, 'linux'))].join(' ')].flat().join('\n')
}
