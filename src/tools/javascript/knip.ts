import { dirname, join } from 'node:path'
import { configIn } from '../../projects/config-files.js'
import { fileIn, manifestIn } from '../../projects/javascript/manifest.js'
import { wordsWithout } from '../flags.js'
import type { Problem } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import { type JavaScriptTool, startedAs } from './support/javascript-tool.js'

const CONFIGS = ['{,.}knip.{json,jsonc}', 'knip.{js,ts}', 'knip.config.*', 'package.json#knip']

// Its own JSON report does not tell a warning from an error, and changes between major versions.
const REPORTER = `import { writeFileSync } from 'node:fs'
export default ({ report, issues }) => {
  const found = Object.keys(report).filter((type) => report[type]).flatMap((type) => {
    const byFile = issues[type] instanceof Set ? issues._files : issues[type]
    return Object.values(byFile ?? {}).flatMap(Object.values).map((issue) => ({ ...issue, type }))
  })
  writeFileSync(new URL('report', import.meta.url), JSON.stringify(found, ['type', 'filePath', 'symbol', 'line', 'severity']))
}
`

interface Issue {
  type: string
  filePath: string
  symbol: string
  line?: number
  severity?: string
}

function problemOf({ type, filePath, symbol, line, severity }: Issue): Problem {
  const adjective = /^(unlisted|binaries)$/.test(type)
    ? 'Not a listed dependency'
    : /^(unresolved|duplicates|cycles)$/.test(type)
      ? `Among the ${type}`
      : 'Unused'
  const message = type === 'files' ? 'Nothing uses this file.' : `${adjective}: ${symbol}`
  return { path: filePath, line, rule: type, message, warning: severity === 'warn' }
}

export const knip: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'knip',
  kind: 'linter',
  program: ['knip'],
  install: 'npm install --save-dev knip',
  readsOtherFiles: true,
  packages: ['knip'],
  configFiles: CONFIGS,
  // It checks a workspace from its root.
  chosenBy({ tree, project: { workspace: folder } }) {
    const isListed = manifestIn(tree, folder).dependencies.has('knip')
    const place = configIn(tree, folder, CONFIGS) ?? (isListed ? fileIn(folder, 'package.json') : undefined)
    return place ? { place, folder } : undefined
  },
  recognize: startedAs('knip'),
  isBuildStep: () => false,
  supportFiles: { 'reporter.mjs': REPORTER },
  command: ({ args, report }) => [
    ...wordsWithout(
      args,
      /^(-f|--(fix|allow-remove-files|format|watch|cache))$/,
      /^--(reporter(-options)?|fix-type|output-file)$/,
    ),
    ...['--no-progress', `--reporter=${join(dirname(report), 'reporter.mjs')}`],
  ],
  parse(output) {
    if (output.report === undefined) return brokenBy(output)
    const problems = (JSON.parse(output.report) as Issue[]).map(problemOf)
    // `--max-issues` and `--no-exit-code` let it pass with problems.
    return { problems: output.code === 0 ? problems.map((problem) => ({ ...problem, warning: true })) : problems }
  },
  readsBuilds: true,
}
