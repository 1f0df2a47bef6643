// What the well-known actions are for. An action that is in no list is taken for a check that vetgate cannot run.
import { valueAt } from '../../projects/documents.js'
import type { CiStep } from './job.js'
import type { Inputs } from './lint-actions.js'

/** `$/path` names an action or a workflow of the repository itself, as `./path` does. */
export const withLocalPath = (uses: string): string => uses.replace(/^\$\//, './')

/** As `owner/name`, in lower case. */
export const actionOf = (uses: unknown): string =>
  withLocalPath(String(uses ?? ''))
    .replace(/@.*/s, '')
    .toLowerCase()

/** Any owner's copy counts. */
export const isGate = ({ uses }: CiStep): boolean => actionOf(uses).endsWith('/vetgate')

/** It installs a toolchain or a program. */
export const isSetUp = (action: string): boolean =>
  /(^|[/-])(set-?up|install(er)?|toolchain|mise-action|mise|xcode-select|cargo-binstall)([/-]|$)/.test(action)

/** It checks out, caches, reports or steers other jobs. */
const BYSTANDER =
  /^actions\/(checkout|upload-|labeler|stale|first-interaction|create-github-app-token)|cache|codecov|coveralls|codacy|harden-runner|alls-green|paths-filter|changed-files|skip-duplicate|cancel-|problem-matcher|comment|notif|slack|discord|test-(report|results?|summary)|(junit|coverage)-report|\/coverage$|upload-sarif|codeql-action\/(init|autobuild)|autofix-ci|pre-commit-ci|free-disk|tmate|dependabot|auto-?merge|labeler|auto-assign|add-to-project|^docker\/metadata-action$|\/vetgate$/

/** It starts a server that the tests need. */
export const SERVICE = /(^|[/-])(mongo|redis|valkey|postgres|mysql|mariadb|couchdb|elasticsearch|rabbitmq|memcached)/

/** It uploads alerts or figures, and fails on none of them. */
export const onlyReports = ({ uses, with: inputs }: CiStep): boolean =>
  /^(github\/codeql-action\/analyze|ossf\/scorecard-action|codspeedhq\/action|preactjs\/compressed-size-action)$/.test(
    actionOf(uses),
  ) ||
  (actionOf(uses) === 'aquasecurity/trivy-action' && !Number(inputs['exit-code'])) ||
  (actionOf(uses) === 'securego/gosec' && /-no-fail/.test(inputs.args ?? ''))

export const PUBLISHER =
  /release|publish|deploy|pages|login|auth|credentials|attest|auto-commit|create-pull-request|-push$/

export type ActionRole = 'idle' | 'machine' | 'variant' | 'publish' | 'hooks' | 'unknown'

export function roleOfAction({ uses, with: inputs, definition }: CiStep): ActionRole {
  const action = actionOf(uses)
  // The steps after it work on other files than the change's.
  if (action === 'actions/download-artifact') return 'variant'
  if (
    action === 'actions/checkout' &&
    (inputs.repository || /base|^(main|master)$/.test(String(valueAt(definition, 'with', 'ref'))))
  )
    return 'variant'
  if (/^(pre-commit\/action|j178\/prek-action|tox-dev\/action-pre-commit-uv)$/.test(action)) return 'hooks'
  if (action === 'actions/github-script')
    return /setFailed|require\(|import\(/.test(inputs.script ?? '') ? 'unknown' : 'idle'
  if (action === 'docker/build-push-action') return inputs.push === 'true' ? 'publish' : 'unknown'
  if (isSetUp(action) || SERVICE.test(action) || inputs['install-only'] === 'true') return 'machine'
  if (BYSTANDER.test(action)) return 'idle'
  return PUBLISHER.test(action) ? 'publish' : 'unknown'
}

/** Actions that only start a command. */
const WRAPPERS: readonly [RegExp, (inputs: Inputs) => string | undefined][] = [
  [/^actions-rs(-plus)?\/cargo$/, ({ command, args = '' }) => `cargo ${command} ${args}`],
  [/^actions-rs(-plus)?\/clippy(-check)?$/, ({ args = '' }) => `cargo clippy ${args}`],
  [/^actions-rust-lang\/rustfmt$/, () => 'cargo fmt --all --check'],
  [
    /^gradle\/(gradle-build-action|actions\/setup-gradle)$/,
    (inputs) => inputs.arguments && `./gradlew ${inputs.arguments}`,
  ],
  [/^(nick-(fields|invision)\/retry|wandalen\/wretry\.action)$/, ({ command }) => command],
  [/^(coactions\/setup-xvfb|gabrielbb\/xvfb-action)$/, ({ run }) => run],
]

export const scriptOfAction = (uses: string, inputs: Inputs): string | undefined =>
  WRAPPERS.find(([pattern]) => pattern.test(actionOf(uses)))?.[1](inputs)
