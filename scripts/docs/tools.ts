import type { Language } from '../../src/projects/language.js'
import { allLanguages } from '../../src/projects/table.js'
import { CHECK_TITLES, TOOL_CHECKS } from '../../src/types/check-names.js'
import { GENERATED_NOTE, table } from './markdown.js'

const TITLES: Record<string, string> = { javascript: 'JavaScript and TypeScript', php: 'PHP', csharp: 'C#' }

function languageSection({ name, summary }: Language): string {
  const rows = [
    ['Markers', summary.markers],
    ...TOOL_CHECKS.map((check) => [CHECK_TITLES[check], summary[check]]),
    ...(summary.install ? [['`install`', summary.install]] : []),
    ...(summary.untested ? [['Never run against the real tool', summary.untested]] : []),
  ]
  const title = TITLES[name] ?? name.replace(/^./, (letter) => letter.toUpperCase())
  return `## ${title}\n\n${table(['', `\`language: ${name}\``], rows)}`
}

export const toolsPage = async (): Promise<string> => `# Languages and tools

${GENERATED_NOTE}

A folder with one of a language's markers is a project of that language. \`vetgate plan\` shows what would run in yours.

- A tool runs when the project has chosen it, by a config file, a dependency or a script. It comes from the project's own
  install, else from \`PATH\`.
- A tool that is chosen but not installed fails its check as incomplete. vetgate never fetches a tool in order to run it.
- With nothing chosen, the language's usual tool runs if it is at hand. Otherwise the check is skipped, with the reason.
- \`format_command\`, \`lint_command\`, \`build_command\` and \`test_command\` [replace](settings.md) the tools below.

${(await allLanguages()).map(languageSection).join('\n\n')}
`
