import * as z from 'zod'
import { type CheckName, REQUESTABLE_CHECKS, requestedAs } from './check-names.js'
import { SEVERITIES } from './finding.js'
import { LANGUAGE_ALIASES, LANGUAGE_NAMES } from './language-names.js'
import { amount, flag, listOf, oneOf, text, wholeNumber, word } from './setting-types.js'
import { TaskSettings } from './task-settings.js'

const language = oneOf(LANGUAGE_NAMES, LANGUAGE_ALIASES)
const command = (what: string) =>
  word
    .optional()
    .describe(
      `Shell command that replaces the project's ${what}. It runs in the project's folder; {files} becomes the changed files.`,
    )

const commands = {
  format_command: command('formatter'),
  lint_command: command('linter'),
  build_command: command('build'),
  test_command: command('tests'),
}

export const ProjectSettings = z.strictObject({
  language: language.optional().describe('Makes the folder a project of this language alone, marker or not.'),
  ...commands,
  skip_build: flag.optional(),
  skip_tests: flag.optional(),
  inputs: listOf(text)
    .optional()
    .describe('Globs of files outside the project that affect it. A file that one matches affects no other project.'),
  depends_on: listOf(text).optional().describe('Folders of projects that this one depends on.'),
})
export type ProjectSettings = z.infer<typeof ProjectSettings>

const isShard = (value: string): boolean => {
  const [, index = 0, count = 0] = (/^(\d+)\/(\d+)$/.exec(value) ?? []).map(Number)
  return index >= 1 && index <= count && count <= 256
}

/** Every setting, with its default. `action.yml`, the docs, the help text and the JSON Schemas are made from it. */
export const Settings = z.strictObject({
  working_directory: text.optional().describe('Folder to check. Default: the workspace, or the current folder.'),
  changed_files: listOf(text)
    .optional()
    .describe('Files to check, relative to working_directory. Needs no git. Default: from the event or git.'),
  base: word
    .optional()
    .describe(
      "What to compare with. Default: the event's base; locally the first of origin/HEAD, origin/main, origin/master, main and master.",
    ),
  all: flag.default(false).describe('Treat every tracked file as new.'),
  checks: listOf(oneOf(REQUESTABLE_CHECKS), /[\s,]/)
    .refine((checks) => checks.length > 0, { error: 'must name at least one check' })
    .optional()
    .describe(`Checks to run, of ${REQUESTABLE_CHECKS.join(', ')}. Default: all.`),
  language: language.optional().describe('Check projects of this language alone. Default: detected.'),
  ...commands,
  skip_build: flag.default(false).describe('Skip the build.'),
  skip_tests: flag.default(false).describe('Skip the tests.'),
  fix: oneOf(['suggest', 'apply', 'off'], { true: 'apply', false: 'off' })
    .default('suggest')
    .describe('suggest offers a patch; apply (the default in a request) rewrites changed files; off only checks.'),
  max_retries: wholeNumber(0, 10).default(3).describe('Most fix rounds. Build and tests are retried once at most.'),
  retry_delay_seconds: amount(0, 3600).default(2).describe('Wait before a retry.'),
  retry_backoff: oneOf(['fixed', 'exponential']).default('fixed').describe('exponential doubles each wait.'),
  timeout_seconds: amount(0.1, 86_400).default(300).describe('Limit for each command and each review.'),
  install: flag
    .default(false)
    .describe('First install what the project declares and lacks, then run setup. On by default in the Action.'),
  fail_on_severity: oneOf(SEVERITIES).default('high').describe('Lowest security severity that blocks.'),
  stop_on_critical: flag.default(true).describe('A new critical finding ends the running commands.'),
  baseline: oneOf(['lint', 'all', 'off'], { false: 'off' })
    .default('lint')
    .describe('lint: format, lint and scanner findings that the base has too do not block. all: nor do such tests.'),
  exclude: listOf(text).default([]).describe('Globs kept out of format, lint and reviews.'),
  ...TaskSettings,
  projects: z
    .record(z.string(), ProjectSettings, { error: 'must map project folders to their settings' })
    .default({})
    .describe('Overrides by project folder.'),
  fail_on_unchecked: flag.default(false).describe('A changed source file that no tool took blocks.'),
  test_scope: oneOf(['all', 'affected'])
    .default('all')
    .describe('affected runs only the tests that can reach a changed file, or all when that cannot be told.'),
  proof: oneOf(['standard', 'strict', 'inform', 'off'], { false: 'off' })
    .default('standard')
    .describe('standard blocks silenced and weakened tests; strict also changed expectations; inform blocks nothing.'),
  coverage: flag.default(false).describe("Ask the project's coverage tool which changed lines the tests ran."),
  coverage_reports: listOf(text)
    .optional()
    .describe('Globs of coverage reports that the tests write. Default: the usual places.'),
  min_coverage: amount(0, 100).optional().describe('Least percentage of changed lines that the tests must run.'),
  advisories: flag.default(false).describe("Look up new packages in GitHub's advisories. On by default in the Action."),
  require_approval: listOf(text)
    .default([])
    .describe('Rules whose new findings block a pull request until it is approved.'),
  waivers: z
    .array(z.strictObject({ id: text, reason: word }), { error: 'must be a list of {id, reason}' })
    .default([])
    .describe('Findings that do not block, as a list of {id, reason}.'),
  anthropic_api_key: text.optional().describe('Turns on the Claude reviewers. Default: ANTHROPIC_API_KEY.'),
  anthropic_base_url: z
    .url({ protocol: /^https?$/, error: 'must be an http or https URL' })
    .optional()
    .describe("Address of Anthropic's API. Default: ANTHROPIC_BASE_URL."),
  anthropic_auth_token: text
    .optional()
    .describe('A bearer token for a gateway, in place of a key. Default: VETGATE_AUTH_TOKEN.'),
  anthropic_workspace_id: text.optional().describe('For a key that spans workspaces. Default: ANTHROPIC_WORKSPACE_ID.'),
  model_prices: z
    .record(z.string(), z.strictObject({ input: amount(0, 100_000), output: amount(0, 100_000) }), {
      error: 'must map models to {input, output}',
    })
    .default({})
    .describe('Dollars for a million tokens, as {model: {input, output}}.'),
  model: text.default('claude-sonnet-5-6').describe('Model for code review.'),
  security_model: text.optional().describe('Model for security review and for verifying it. Default: model.'),
  research_model: text.default('claude-haiku-5-5').describe('Model that scores research.'),
  max_cost_usd: amount(0, 100_000).default(2).describe("Ceiling for one run's model calls, checked before each."),
  on_review_error: oneOf(['fail', 'warn'])
    .default('fail')
    .describe('With warn, an incomplete Claude security review does not block.'),
  github_token: text.optional().describe("Token for check runs and the comment. Default: the job's token."),
  comment: flag.default(true).describe('Keep one comment on the pull request up to date.'),
  name: word.default('vetgate').describe('Keeps two gates on one pull request apart.'),
  cache: oneOf(['checks', 'all', 'off'], { false: 'off' })
    .default('checks')
    .describe('checks: keep format, lint and review results. all: passing builds and tests too.'),
  cache_dir: text.optional().describe("Default: vetgate in the user's cache folder."),
  shard: text
    .refine(isShard, { error: 'must look like 2/4, with at most 256 shards' })
    .optional()
    .describe("This job's share of the affected projects, such as 2/4."),
  merge_reports: listOf(text)
    .optional()
    .describe('Globs of report files to combine and publish, in place of running checks.'),
  rerun: flag
    .default(false)
    .describe(
      "For comment and review events: run no check, and start the gate's job again after a waiver or an approval.",
    ),
  story: word
    .optional()
    .describe("Key in completion reports. Default: the one changed story's id, else PR-<number>, else the branch."),
  agent_reports: listOf(text)
    .optional()
    .describe("Globs of completion reports to verify. Default: the pull request's body."),
  fail_on_claims: flag.default(false).describe('A contradicted claim fails the gate.'),
  stories: listOf(text).default(['**/.ai-sdlc/**/*.md', '**/stories/**/*.md']).describe('Globs of story files.'),
  research_command: word.optional().describe('Shell command that improves research after a failed attempt.'),
})
export type Settings = z.infer<typeof Settings>
export type SettingName = keyof Settings

export const SETTING_NAMES = Object.keys(Settings.shape) as SettingName[]

export type SettingSource = 'input' | 'flag' | 'request' | 'config'

/** Settings that not every source may give. */
const ONLY_FROM: Partial<Record<SettingName, readonly SettingSource[]>> = {
  projects: ['config'],
  tasks: ['config'],
  setup: ['config'],
  waivers: ['config'],
  anthropic_api_key: ['input'],
  anthropic_base_url: ['input'],
  anthropic_auth_token: ['input'],
  anthropic_workspace_id: ['input'],
  require_approval: ['config'],
  model_prices: ['config'],
  rerun: ['input'],
  github_token: ['input'],
  merge_reports: ['input'],
}

export const sourcesOf = (name: SettingName): readonly SettingSource[] =>
  ONLY_FROM[name] ?? ['input', 'flag', 'request', 'config']

export const wants = (settings: Pick<Settings, 'checks'>, check: CheckName): boolean =>
  settings.checks?.includes(requestedAs(check)) ?? true

/** What belongs to no project, such as the reviews and the gate's own findings, is the first shard's work. */
export const isFirstShard = ({ shard }: Pick<Settings, 'shard'>): boolean => Number.parseInt(shard ?? '1', 10) === 1

export const hasClaude = (settings: Pick<Settings, 'anthropic_api_key' | 'anthropic_auth_token'>): boolean =>
  Boolean(settings.anthropic_api_key ?? settings.anthropic_auth_token)
