// What `init` makes of each checkout's pull-request workflows: `tsx bench/adoption/adoption.ts [--steps] CHECKOUT...`.
// It writes nothing, and runs none of their code. README.md has the method.
import { basename } from 'node:path'
import { parseArgs } from 'node:util'
import { table } from '../../scripts/docs/markdown.js'
import { workTree } from '../../src/change/work-tree.js'
import { adopt } from '../../src/cli/init/adopt.js'
import { isTaken, staysAStep } from '../../src/cli/init/sort-jobs.js'
import { variesItsSetUp } from '../../src/cli/init/varied-set-up.js'
import { WORKFLOW_PATH } from '../../src/cli/init/workflow.js'
import { lostDrafts } from '../../src/discover/base/lost-drafts.js'
import { allDraftsOf, choicesOf } from '../../src/discover/choose.js'
import { classifyingFor } from '../../src/discover/commands/classifying.js'
import { readRepository } from '../../src/discover/read-repository.js'
import { readJobCommands } from '../../src/discover/workflows/classify-jobs.js'
import { loadCi } from '../../src/discover/workflows/load-ci.js'
import { isCheck, isWithheld, ONLY_REPORTS } from '../../src/discover/workflows/obstacles.js'
import { heldBy } from '../../src/discover/workflows/source.js'
import { CONFIG_PATHS, readConfig } from '../../src/gate/config-file.js'
import type { Tree } from '../../src/projects/language.js'
import { treeOf } from '../../src/projects/tree.js'
import { tryGit } from '../../src/system/git.js'
import { distinct, sum } from '../../src/types/lists.js'
import { withDefaults } from '../../src/types/read-settings.js'

/** Every tool and task that a run over all files would choose. */
async function chosenIn(tree: Tree) {
  const { values, problems } = await readConfig(async (path) =>
    tree.has(path) ? Buffer.from(tree.text(path) ?? '') : undefined,
  )
  if (problems.length > 0) throw new Error(problems.join('\n'))
  const settings = await withDefaults(values)
  const repository = await readRepository(tree, settings, '.')
  const ci = await loadCi(tree, settings)
  const choices = await choicesOf(repository, settings, ci)
  const drafts = [...repository.graph.projects.flatMap((project) => allDraftsOf(choices, project)), ...choices.general]
  return { settings, repository, ci, drafts }
}

async function measure(root: string, showsSteps: boolean): Promise<number[]> {
  const paths = (await (await workTree(root)).paths()).filter(
    (path) => ![WORKFLOW_PATH, ...CONFIG_PATHS].includes(path),
  )
  const tree = treeOf(root, paths)
  const before = await chosenIn(tree)
  const adoption = await adopt(tree, before.settings, '.')
  const written = new Map([[WORKFLOW_PATH, adoption.workflow]])
  if (adoption.config) written.set(CONFIG_PATHS[0] ?? '', adoption.config)
  // Without the old workflows, so that only what `init` wrote can hold a check.
  const kept = [...paths.filter((path) => !path.startsWith('.github/workflows/')), ...written.keys()]
  const later = treeOf(root, kept, (path) => written.get(path) ?? tree.text(path))
  const after = await chosenIn(later)
  const lost = lostDrafts(before.drafts, after.drafts, later)

  const jobs = before.ci ? readJobCommands(before.ci, await classifyingFor(before.repository, before.ci)) : []
  const isHeld = heldBy(after.settings)
  const places = jobs.flatMap((read) => {
    const { job, commands } = read
    const isCopied = adoption.copied.some((one) => one.job.workflow === job.workflow && one.job.id === job.id)
    const isNamed = adoption.notTaken.some((one) => one.workflow === job.workflow && one.job === job.id)
    const outside = isCopied ? 'workflow' : isNamed ? 'named' : 'LOST'
    const checks = distinct(commands.filter(isCheck), ({ step, line, obstacle }) => [step.index, obstacle ?? line])
    if (showsSteps)
      for (const step of distinct(
        job.legs.flatMap(({ steps }) => steps),
        ({ definition }) => definition,
      ))
        if (step.run && !commands.some((one) => one.step.definition === step.definition && isCheck(one)))
          console.error(`${basename(root)} ${job.id}: ${step.run.trim().replaceAll('\n', ' ⏎ ').slice(0, 110)}`)
    return [
      ...(job.unreadable ? [outside] : []),
      // The plan has such a job's commands, but in only one of its set-ups.
      ...(commands.some(isTaken) && variesItsSetUp(read) ? [outside] : []),
      ...checks.map((command) => {
        if (command.obstacle === ONLY_REPORTS) return 'reports'
        if (staysAStep(command, read) || (command.role === 'machine' && !command.obstacle)) return 'workflow'
        if (!isTaken(command)) return isNamed && isWithheld(command) ? 'named' : outside
        if (command.role === 'check' || command.toolchain) return isHeld(command) ? 'plan' : outside
        return command.uses.some(({ draft }) => lost.some(({ tool }) => tool === draft.tool)) ? 'LOST' : 'plan'
      }),
    ]
  })
  if (showsSteps)
    for (const { tool, args } of lost) console.error(`${basename(root)} LOST: ${tool.id} ${args.join(' ')}`)
  return ['plan', 'workflow', 'named', 'LOST', 'reports'].map((place) => places.filter((one) => one === place).length)
}

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { steps: { type: 'boolean', default: false } },
})
const counts: number[][] = []
for (const root of positionals) counts.push(await measure(root, values.steps))
const commits = await Promise.all(positionals.map((root) => tryGit(root, ['rev-parse', '--short=10', 'HEAD'])))
const rows = counts.map((row, at) => [
  basename(positionals[at] ?? '').replace('+', '/'),
  commits[at] ?? '',
  ...row.map(String),
])
const totals = [0, 1, 2, 3, 4].map((column) => String(sum(counts.map((row) => row[column] ?? 0))))
console.log(
  table(
    ['Repository', 'Commit', 'In the plan', 'In the new workflow', 'Named', 'Lost', 'Only reports'],
    [...rows, ['All', '', ...totals]],
  ),
)
const without = (...columns: number[]): number => counts.filter((row) => columns.every((at) => row[at] === 0)).length
console.log(`\nOf ${counts.length} repositories:
${without(1, 2, 3)} have every check in the plan
${without(2, 3)} in the plan or the new workflow
${without(2, 3, 4)} if steps that only report count as checks too`)
