import { spawnSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { runGit, tempFolder } from './repo.js'

/** What actionlint says against these workflows. vetgate is put beside them, so that its inputs are checked too. */
export function actionlint(...workflows: string[]) {
  const dir = tempFolder({
    'action.yml': readFileSync(join(import.meta.dirname, '../../action.yml')),
    'dist/action.js': '',
    ...Object.fromEntries(
      workflows.map((text, index) => [`.github/workflows/${index}.yml`, text.replaceAll('vetgate/vetgate@v1', './')]),
    ),
  })
  runGit(dir, 'init', '--quiet')
  const { status, stdout, stderr } = spawnSync('actionlint', ['-no-color'], { cwd: dir, encoding: 'utf8' })
  return status === 0 ? '' : `exit status ${status}\n${stdout}${stderr}`
}
