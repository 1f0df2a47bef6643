// What `init` tells the user.
import { counted } from '../../types/counts.js'
import { nameList } from '../../types/name-list.js'
import type { Adoption } from './adopt.js'

export interface Written {
  workflow: string
  /** The config file's path, and whether one was there already. */
  config: { path: string; existed: boolean }
  branch?: string
}

const indented = (text: string, indent: string): string => text.trimEnd().replace(/^(?=.)/gm, indent)

function configLines({ config, tasks }: Adoption, { path, existed }: Written['config']): string[] {
  if (!config) return []
  if (existed) return [`${path} exists, and was left as it is. Add this to it:\n\n${indented(config, '  ')}`]
  return [`Wrote ${path}${tasks.length > 0 ? `, with ${counted(tasks.length, 'task')}: ${nameList(tasks)}` : ''}.`]
}

export function summaryOf(adoption: Adoption, { workflow, config, branch = 'your default branch' }: Written): string {
  const { toolchains, tasks, installs, unpinned, copied, notTaken, replaced } = adoption
  const kept = [...new Set(notTaken.map((one) => one.workflow))]
  const steps = [
    ...(unpinned.length > 0
      ? [
          `Pin these to a commit, as your other actions are. A linter such as zizmor\nwould block them: ${nameList(unpinned, 30)}.`,
        ]
      : []),
    'Commit what was written and open a pull request, so that it runs once.',
    `Make it a required check: in the repository's Settings, under Rules,
add a branch ruleset for ${branch}, turn on "Require status
checks to pass", and add the check named "gate".`,
    ...(replaced.length > 0
      ? [
          `On pull requests it now does all the checking of ${nameList(replaced)}.\nDelete what you do not need for pushes or releases.`,
        ]
      : []),
    `For Claude's reviews, add the secret ANTHROPIC_API_KEY. Without it the
built-in reviewers run alone. The job that has it also runs the change's code;
vetgate's docs/github.md shows how two jobs keep the key away from it.`,
  ]
  return [
    toolchains.length > 0 || tasks.length > 0
      ? `Wrote ${workflow}${toolchains.length > 0 ? `, for ${toolchains.join(', ')}` : ''}.`
      : `Wrote ${workflow}. No project was recognised:\nset language, the *_command settings, tasks or checks in ${config.path}.`,
    ...configLines(adoption, config),
    ...(installs.length > 0
      ? [`To run the gate on this machine, install what the workflow does:\n${indented(installs.join('\n'), '  ')}`]
      : []),
    ...(copied.length > 0
      ? [
          `These stay jobs of their own, which the gate waits for: ${nameList(
            [...new Set(copied.map(({ job }) => job.id))],
            30,
          )}.`,
        ]
      : []),
    ...(notTaken.length > 0
      ? [
          `\nNot taken, so keep ${nameList(kept)} for these:`,
          ...notTaken.map(
            (one) => `  ${one.workflow}, ${one.job}: ${one.command.replace(/\s*\n[\s\S]*/, ' …')}\n    ${one.reason}`,
          ),
        ]
      : []),
    '\nNext:',
    ...steps.map((step, at) => `  ${at + 1}. ${indented(step, '     ').trimStart()}`),
  ].join('\n')
}
