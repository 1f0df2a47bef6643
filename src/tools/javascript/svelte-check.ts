import { wordsWithout } from '../flags.js'
import type { ParsedOutput, Problem, ToolOutput } from '../parsed-output.js'
import { brokenBy } from '../parsers/free-text.js'
import type { Call } from '../tool.js'
import { type JavaScriptTool, startedAs } from './support/javascript-tool.js'

const DIAGNOSTIC = /^\d+ (ERROR|WARNING) (".*?") (\d+):(\d+) (".*")$/gm

function parse(output: ToolOutput, { args }: Call): ParsedOutput {
  if (!/^\d+ COMPLETED /m.test(output.stdout)) return brokenBy(output)
  const problems = [...output.stdout.matchAll(DIAGNOSTIC)].map(
    ([, level, path = '', line, column, message = '']): Problem => ({
      path: JSON.parse(path),
      line: Number(line),
      column: Number(column),
      rule: 'svelte-check',
      message: JSON.parse(message).replace(/\s*\n\s*/g, ' '),
      warning: level === 'WARNING' && !args.includes('--fail-on-warnings'),
    }),
  )
  return { problems }
}

export const svelteCheck: JavaScriptTool = {
  ecosystem: 'javascript',
  id: 'svelte-check',
  kind: 'type-checker',
  check: 'build',
  group: 'types',
  program: ['svelte-check'],
  install: 'npm install --save-dev svelte-check',
  packages: ['svelte-check'],
  chosenBy: ({ tree, project, dependsOn }) =>
    dependsOn('svelte-check') && tree.below(project.path).some((path) => path.endsWith('.svelte'))
      ? { place: 'the dependency svelte-check' }
      : undefined,
  recognize: startedAs('svelte-check'),
  isBuildStep: () => false,
  command: ({ args }) => [...wordsWithout(args, /^--(watch|preserveWatchOutput)$/, /^--output$/), '--output=machine'],
  parse,
  readsBuilds: true,
}
