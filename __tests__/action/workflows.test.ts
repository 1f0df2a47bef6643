import { spawnSync } from 'node:child_process'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import MarkdownIt from 'markdown-it'
import { expect } from 'vitest'
import { actionYml } from '../../scripts/docs/action-yml.js'
import { makeRepo } from '../support/repo.js'
import { testWith } from '../support/toolchains.js'

const ROOT = join(import.meta.dirname, '../..')
const filesIn = (folder: string, ending: string) =>
  readdirSync(join(ROOT, folder))
    .filter((name) => name.endsWith(ending))
    .map((name) => ({ name, text: readFileSync(join(ROOT, folder, name), 'utf8') }))

const documented = () =>
  [...filesIn('.', '.md'), ...filesIn('docs', '.md')].flatMap(({ name, text }) =>
    new MarkdownIt()
      .parse(text, {})
      .filter(({ type, content }) => type === 'fence' && /^jobs:[\s\S]*\buses:/m.test(content))
      .map(({ content, map }) => ({ name: `${name}-${map[0]}.yml`, text: content })),
  )

function actionlint(workflows: { name: string; text: string }[]) {
  // Only for a local action does it know the inputs and outputs.
  const files = workflows.map(({ name, text }) => [
    `.github/workflows/${name}`,
    text.replaceAll('vetgate/vetgate@v1', './'),
  ])
  const { dir } = makeRepo({ ...Object.fromEntries(files), 'action.yml': actionYml(), 'dist/action.js': '' })
  const { status, stdout, stderr } = spawnSync('actionlint', ['-oneline'], { cwd: dir, encoding: 'utf8' })
  return { status, output: stdout + stderr }
}

testWith('actionlint')('actionlint accepts every workflow in the README, docs and examples', () => {
  const workflows = [...documented(), ...filesIn('examples', '.yml')]
  expect(workflows.length).toBeGreaterThanOrEqual(7)
  expect(actionlint(workflows)).toEqual({ status: 0, output: '' })
  const misspelt = workflows.map(({ name, text }) => ({ name, text: text.replace('merge_reports:', 'merge_report:') }))
  expect(actionlint(misspelt).output).toContain('input "merge_report" is not defined')
})
