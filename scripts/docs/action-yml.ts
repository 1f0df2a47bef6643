import { stringify } from 'yaml'
import { SETTING_NAMES, type SettingName, Settings, sourcesOf } from '../../src/types/settings.js'

const OUTPUTS = {
  status: 'pass or fail.',
  critical_security_issue: 'true when a new, unwaived critical security finding was made, else false.',
  report_path: 'The JSON report.',
  sarif_path: 'The findings as SARIF 2.1.0, for code scanning.',
  patch_path: 'The format and lint fixes, for git apply. Empty when there are none.',
  agent_report: 'The result as completion reports, for a coding agent.',
}

function input(name: SettingName): Record<string, string> {
  const schema = Settings.shape[name]
  const description = schema.description ?? ''
  if (name === 'github_token') return { description, default: '${{ github.token }}' }
  // A declared default would hide the config file, so it is only described.
  const fallback = schema.safeParse(undefined).data
  const shown = String(fallback ?? '') !== '' && !/\bdefault in the Action\b/.test(description)
  return { description: shown ? `${description} Default: ${[fallback].flat().join(', ')}.` : description }
}

/** The text of `action.yml`. */
export function actionYml(): string {
  const names = SETTING_NAMES.filter((name) => sourcesOf(name).includes('input'))
  const manifest = {
    name: 'vetgate',
    description: 'A merge gate: format, lint, build, tests, code review and security review, with one verdict.',
    branding: { icon: 'shield', color: 'green' },
    inputs: Object.fromEntries(names.map((name) => [name, input(name)])),
    outputs: Object.fromEntries(Object.entries(OUTPUTS).map(([name, description]) => [name, { description }])),
    runs: { using: 'node24', main: 'dist/action.js' },
  }
  return `# Generated from src/types/settings.ts. An input that is left empty is unset.\n${stringify(manifest, { lineWidth: 120 })}`
}
