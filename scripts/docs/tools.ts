import { allLanguages } from '../../src/projects/table.js'
import { ECOSYSTEMS, toolsOf } from '../../src/tools/table.js'
import type { Tool } from '../../src/tools/tool.js'
import type { Ecosystem, ToolKind } from '../../src/types/task.js'
import { code, GENERATED_NOTE, table } from './markdown.js'

const TITLES: Record<Ecosystem, string> = {
  general: 'Any repository',
  javascript: 'JavaScript, TypeScript',
  python: 'Python',
  go: 'Go',
  rust: 'Rust',
  ruby: 'Ruby',
  jvm: 'Java, Kotlin',
  php: 'PHP',
  dotnet: 'C#',
  swift: 'Swift',
}

const KINDS: Record<ToolKind, string> = {
  formatter: 'Formatters',
  linter: 'Linters',
  'type-checker': 'Type checkers',
  build: 'Builds',
  'test-runner': 'Test runners',
}

const nameOf = ({ id, name = id, untested }: Tool): string =>
  `${code(name)}${typeof untested === 'string' ? ` ${untested}` : ''}${untested ? '†' : ''}`

async function toolRow(ecosystem: Ecosystem): Promise<string[]> {
  // A row with no program stands for the repository's own commands.
  const tools = (await toolsOf(ecosystem)).filter(({ program }) => program.length > 0)
  const namesOf = (kind: string): string =>
    [...new Set(tools.filter((tool) => tool.kind === kind).map(nameOf))].join(', ')
  return [TITLES[ecosystem], ...Object.keys(KINDS).map(namesOf)]
}

export const toolsPage = async (): Promise<string> => `# Languages and tools

${GENERATED_NOTE}

A folder with one of a language's marker files is a project. \`vetgate plan\` shows what would run in yours, and why.

${table(
  ['`language`', 'Markers', 'What `install` uses'],
  (await allLanguages()).map(({ name, summary }) => [code(name), summary.markers, summary.install ?? '']),
)}

## Tools

- A tool runs when the project has chosen it: in a workflow, a hook, a script, a config file or a dependency. It comes
  from the project's own install, else from \`PATH\`.
- A tool that is chosen but not installed fails its check as incomplete.
- If only tox, nox or an optional requirements list names a Python program, \`install\` gives it
  its own environment, from the shortest such list. It can import the project's packages.
- With nothing chosen, the language's usual tool runs if it is installed. Otherwise the check is skipped.
- \`skip_tools\` takes the names below. Any other program can run as a [task](tasks.md).

${table(['', ...Object.values(KINDS)], await Promise.all(ECOSYSTEMS.map(toolRow)))}

† Tested at most on samples of its output. The others are tested with the real program.
`
