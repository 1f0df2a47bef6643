import { stringify } from 'yaml'
import type { Toolchain, WorkflowStep } from './toolchains.js'

export const WORKFLOW_PATH = '.github/workflows/vetgate.yml'

export function workflowFor(toolchains: readonly Toolchain[], folder: string): string {
  const steps: WorkflowStep[] = [
    { uses: 'actions/checkout@v6', with: { 'persist-credentials': false } },
    ...toolchains.flatMap((toolchain) => toolchain.steps),
    {
      uses: 'vetgate/vetgate@v1',
      with: {
        ...(folder !== '.' && { working_directory: folder }),
        anthropic_api_key: '${{ secrets.ANTHROPIC_API_KEY }}',
      },
    },
  ]
  return `name: vetgate

# No path filter: a required check that never starts holds up the pull request for good.
on:
  pull_request:
  merge_group:

permissions: {}

concurrency:
  group: \${{ github.workflow }}-\${{ github.ref }}
  cancel-in-progress: \${{ github.event_name == 'pull_request' }}

jobs:
  gate:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: read # the code
      checks: write # annotations
      pull-requests: write # the comment and suggested fixes
    steps:
${stringify(steps, { lineWidth: 0, singleQuote: true }).replace(/^(?=.)/gm, '      ')}`
}

export function nextSteps(path: string, toolchains: readonly Toolchain[], branch = 'your default branch'): string {
  const names = toolchains.map(({ name }) => name).join(', ')
  const found = names
    ? `Wrote ${path}, for ${names}.`
    : `Wrote ${path}. No project was recognised:\nset language, the *_command settings or checks in .github/vetgate.yml.`
  return `${found}

Next:
  1. Commit it and open a pull request, so that it runs once.
  2. Make it a required check: in the repository's Settings, under Rules,
     add a branch ruleset for ${branch}, turn on "Require status
     checks to pass", and add the check named "gate".
  3. For Claude's reviews, add the secret ANTHROPIC_API_KEY. Without it the
     built-in reviewers run alone. This one job also runs the change's code;
     vetgate's docs/github.md shows how two jobs keep the key away from it.`
}
