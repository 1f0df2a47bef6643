// The text of the workflow that `init` writes.
import { MAIN_LEG } from '../../discover/settings-source.js'
import type { Definition } from '../../discover/workflows/job.js'
import type { ReadJob } from '../../discover/workflows/job-command.js'
import type { Surroundings } from './carried-steps.js'
import { copiedJobs } from './copied-jobs.js'
import type { Matrix } from './matrix.js'
import { type WorkflowStep, withCurrentActions } from './toolchains.js'
import { type Comment, yamlOf } from './yaml-text.js'

export const WORKFLOW_PATH = '.github/workflows/vetgate.yml'

export interface WorkflowParts extends Surroundings {
  folder: string
  steps: readonly WorkflowStep[]
  /** Those of `steps` that only format and lint need. */
  lintOnly?: readonly WorkflowStep[]
  /** Those that only the build and the tests need. */
  testOnly?: readonly WorkflowStep[]
  /** Those that a matrix needs in its main leg only. On an old toolchain they may not even work. */
  mainOnly?: readonly WorkflowStep[]
  runsOn?: string
  /** How long one command may take. Absent where there was no old job. */
  minutes?: number
  matrix?: Matrix
  copied?: readonly ReadJob[]
}

/** GitHub's own limit for a job. */
const MAX_MINUTES = 360

const ACTION = 'vetgate/vetgate@v1'
const ON_CHANGE = "github.event_name == 'pull_request' || github.event_name == 'merge_group'"
const CHECKOUT = { uses: 'actions/checkout@v7', with: { 'persist-credentials': false } }
const MAY_PUBLISH = { contents: 'read', checks: 'write', 'pull-requests': 'write' }
const READS_ONLY = { contents: 'read', 'pull-requests': 'read' }
const REQUIRED_NAME = `\${{ (${ON_CHANGE}) && 'gate' || 'gate (not run)' }}`

const RERUN = {
  if: "github.event_name == 'pull_request_review' || ((github.event.issue.pull_request || github.event.pull_request) && contains(github.event.comment.body, '/vetgate'))",
  'runs-on': 'ubuntu-latest',
  'timeout-minutes': 5,
  permissions: { actions: 'write', checks: 'read', 'pull-requests': 'read' },
  steps: [{ uses: ACTION, with: { rerun: true } }],
}

const COMMENTS: readonly Comment[] = [
  [['on'], 'No path filter: a required check that never starts holds up the pull request for good.'],
  [['jobs', 'gate', 'name'], 'A skipped job counts as passed, so on a comment or a review it takes another name.'],
  [['jobs', 'rerun'], 'Starts the gate again after a waiver or an approval.'],
]

/** A job that sets the project up and runs the gate with these inputs. */
function gateJob(
  parts: WorkflowParts,
  steps: readonly WorkflowStep[],
  inputs: Definition,
  artifact?: string,
): Definition {
  const { runsOn = 'ubuntu-latest', container, services, env, stepEnv, folder, minutes } = parts
  const given = {
    ...(folder !== '.' && { working_directory: folder }),
    timeout_seconds: minutes && minutes * 60,
    ...inputs,
    ...(artifact && { shard: '1/1' }),
  }
  const upload = {
    if: '${{ !cancelled() }}',
    uses: 'actions/upload-artifact@v6',
    with: { name: artifact, path: '${{ steps.vetgate.outputs.report_path }}', overwrite: true },
  }
  return {
    if: ON_CHANGE,
    'runs-on': runsOn,
    // The gate may run a failed command again.
    'timeout-minutes': Math.min(MAX_MINUTES, Math.max(30, 2 * (minutes ?? 0))),
    permissions: artifact ? READS_ONLY : MAY_PUBLISH,
    container,
    services,
    env,
    steps: [
      CHECKOUT,
      ...steps,
      { id: artifact && 'vetgate', uses: ACTION, with: given, env: stepEnv },
      ...(artifact ? [upload] : []),
    ],
  }
}

const WITH_KEY = { anthropic_api_key: '${{ secrets.ANTHROPIC_API_KEY }}' }

/** Every leg builds and tests. Format, lint and the reviews run once. */
function matrixJobs(parts: WorkflowParts, matrix: Matrix): Record<string, Definition> {
  const isMixed = [...matrix.systems].some((system) => system !== 'Linux')
  const onLeg = (step: WorkflowStep): WorkflowStep => {
    if (parts.mainOnly?.includes(step)) return { ...step, if: `env.${MAIN_LEG} == 'true'` }
    if (!isMixed || !step.run) return matrix.withVersions(step)
    return /\b(sudo|apt(-get)?|docker|linux)\b/.test(step.run)
      ? { ...step, if: "runner.os == 'Linux'" }
      : { ...step, shell: 'bash' }
  }
  const checks = matrix.keys.includes('checks') ? '${{ matrix.checks }}' : 'build, tests'
  const { if: condition, ...test } = gateJob(
    { ...parts, runsOn: '${{ matrix.os }}', env: { ...parts.env, [MAIN_LEG]: `\${{ ${matrix.isMain} }}` } },
    parts.steps.filter((step) => !parts.lintOnly?.includes(step)).map(onLeg),
    { checks },
    'vetgate-test-${{ strategy.job-index }}',
  )
  const once = { checks: 'formatter, linter, code_review, security_review, research, claims', ...WITH_KEY }
  return {
    lint: gateJob(
      parts,
      parts.steps.filter((step) => !parts.testOnly?.includes(step)),
      once,
      'vetgate-lint',
    ),
    test: { if: condition, strategy: { 'fail-fast': false, matrix: matrix.definition }, ...test },
  }
}

/** The required check, where there are several jobs. */
function lastJob(needs: readonly string[], mergesReports: boolean): Definition {
  const merge = [
    CHECKOUT,
    { uses: 'actions/download-artifact@v7', with: { pattern: 'vetgate-*', path: '${{ runner.temp }}/reports' } },
    { uses: ACTION, with: { merge_reports: '${{ runner.temp }}/reports/**/report.json' } },
  ]
  const verdict = {
    name: 'Fail if another job did',
    if: "contains(needs.*.result, 'failure') || contains(needs.*.result, 'cancelled')",
    run: 'exit 1',
  }
  return {
    needs,
    if: `always() && (${ON_CHANGE})`,
    'runs-on': 'ubuntu-latest',
    'timeout-minutes': 5,
    permissions: mergesReports ? MAY_PUBLISH : {},
    steps: [...(mergesReports ? merge : []), verdict],
  }
}

function jobsOf(parts: WorkflowParts): Record<string, Definition> {
  const { matrix, steps, copied = [] } = parts
  const single = gateJob(parts, steps, WITH_KEY)
  if (!matrix && copied.length === 0) return { gate: { name: REQUIRED_NAME, ...single } }
  const own = matrix ? matrixJobs(parts, matrix) : { vetgate: single }
  const all = { ...own, ...copiedJobs(copied, [...Object.keys(own), 'gate', 'rerun'], ON_CHANGE) }
  return { ...all, gate: { name: REQUIRED_NAME, ...lastJob(Object.keys(all), matrix !== undefined) } }
}

export function workflowFor(parts: WorkflowParts): string {
  // A label may be what turns a copied job green.
  const readsLabels = parts.copied?.some(({ job }) =>
    JSON.stringify((job.caller ?? job).parent.on).includes('"labeled"'),
  )
  const workflow = {
    name: 'vetgate',
    on: {
      pull_request: {
        types: ['opened', 'synchronize', 'reopened', 'edited', ...(readsLabels ? ['labeled', 'unlabeled'] : [])],
      },
      merge_group: null,
      issue_comment: { types: ['created'] },
      pull_request_review: { types: ['submitted', 'dismissed'] },
      pull_request_review_comment: { types: ['created'] },
    },
    permissions: {},
    concurrency: {
      group: '${{ github.workflow }}-${{ github.event_name }}-${{ github.event.issue.number || github.ref }}',
      'cancel-in-progress': "${{ github.event_name == 'pull_request' }}",
    },
    jobs: { ...withCurrentActions(jobsOf(parts)), rerun: RERUN },
  }
  // actionlint takes only text for a port.
  return yamlOf(
    JSON.parse(JSON.stringify(workflow).replace(/(?<=\.ports)\[(\d+)\]/g, "['$1']")),
    [[], ['jobs']],
    COMMENTS,
  )
}
