import { FLAWS } from '../../src/scanner/flow/flaws.js'
import { MAX_REVIEWED_KB } from '../../src/scanner/lexer.js'
import { REVIEW_RULES } from '../../src/scanner/review/rules.js'
import { NAMED_PROVIDERS, PROVIDERS } from '../../src/scanner/secrets/providers.js'
import { SECRETLINT_RULES } from '../../src/scanner/secrets/secretlint.js'
import { TEXT_RULES } from '../../src/scanner/text-rules.js'
import { MAX_WORKFLOW_KB } from '../../src/scanner/workflows/scan-workflow.js'
import { MAX_FILE_BYTES } from '../../src/types/change.js'
import { code, GENERATED_NOTE, table } from './markdown.js'

function formats(): string {
  const all = [...Object.values(SECRETLINT_RULES), ...PROVIDERS, ...NAMED_PROVIDERS]
  const names = new Set(all.map(([what]) => what.replace(/^An? /, '')))
  return [...names].sort((a, b) => a.localeCompare(b, 'en')).join(', ')
}

export const rulesPage = (): string => `# Built-in rules

${GENERATED_NOTE}

These run with no API key. A new security finding blocks from \`fail_on_severity\` up, and a critical one always does. No
comment turns a rule off: a false alarm is waived by its id. In tests, examples and docs a finding is at most medium,
unless it is a provider's credential. Each finding says how to repair it.

## Data flow

The severity is for request input traced to a known sink. [The scanner](scanner.md) says when it is lower.

${table(
  ['Rule', 'CWE', 'Severity'],
  FLAWS.map(({ name, cwe, severity }) => [code(name), `${cwe}`, severity]),
)}

## Credentials, protection, templates and workflows

[Credentials](credentials.md) are searched for in every text file up to ${MAX_FILE_BYTES / 2 ** 20} MB. The workflow rules read
\`.github/workflows/*.yml\` and any \`action.yml\`, up to ${MAX_WORKFLOW_KB} KB. A larger one makes the review incomplete.

${table(
  ['Rule', 'Finds', 'CWE', 'Severity'],
  Object.entries(TEXT_RULES).map(([name, rule]) => [code(name), rule.finds, `${rule.cwe}`, rule.severity]),
)}

Provider formats: ${formats()}.

## Code review

For JavaScript, TypeScript, Python, Go, Rust, Ruby, Java, PHP, C#, Kotlin and Swift. It reports only what the change
brought in, and never blocks. In a file over ${MAX_REVIEWED_KB} KB it looks for conflict markers only.

${table(
  ['Rule', 'Finds', 'Severity'],
  Object.entries(REVIEW_RULES).map(([name, { finds, severity }]) => [code(name), finds, severity]),
)}
`
