// SARIF 2.1.0, as far as it says where each result is and how much it matters.
import { unescape as decodePercents } from 'node:querystring'
import type { ParsedOutput, Problem } from '../parsed-output.js'
import { broken } from './free-text.js'
import { asPath } from './text/frames.js'

interface Artifact {
  uri?: string
  uriBaseId?: string
  index?: number
}

interface Rule {
  id: string
  defaultConfiguration?: { level?: string }
  messageStrings?: Record<string, { text: string }>
}

interface Result {
  ruleId?: string
  ruleIndex?: number
  rule?: { id?: string }
  kind?: string
  level?: string
  message: { text?: string; id?: string; arguments?: string[] }
  locations?: {
    physicalLocation?: {
      artifactLocation?: Artifact
      region?: { startLine?: number; endLine?: number; startColumn?: number }
    }
  }[]
  suppressions?: { status?: string }[]
  baselineState?: string
}

interface Run {
  tool?: { driver?: { rules?: Rule[] }; extensions?: { rules?: Rule[] }[] }
  invocations?: { executionSuccessful?: boolean; toolExecutionNotifications?: Pick<Result, 'level' | 'message'>[] }[]
  originalUriBaseIds?: Record<string, Artifact>
  artifacts?: { location?: Artifact }[]
  results?: Result[] | null
}

/** Any other level blocks, so that an error spelt in another way does not pass. */
const MILD_LEVEL = /^(warn(ing)?|note|none|info)$/i

function pathOf(run: Run, artifact: Artifact | undefined): string | undefined {
  const { uri, uriBaseId = '' } = (artifact?.uri ? artifact : run.artifacts?.[artifact?.index ?? -1]?.location) ?? {}
  if (!uri) return undefined
  const whole = uri.startsWith('file:') ? uri : `${run.originalUriBaseIds?.[uriBaseId]?.uri ?? ''}${uri}`
  return whole.startsWith('file:') ? asPath(whole.replace(/^file:\/(?!\/)/, 'file:///')) : decodePercents(whole)
}

const isOpen = ({ kind = 'fail', suppressions, baselineState }: Result): boolean =>
  !/^(pass|notApplicable)$/.test(kind) &&
  baselineState !== 'absent' &&
  !suppressions?.some(({ status = 'accepted' }) => status === 'accepted')

function problemsOf(run: Run): Problem[] {
  const components = [run.tool?.driver, ...(run.tool?.extensions ?? [])]
  const rules = new Map(components.flatMap((component) => component?.rules ?? []).map((rule) => [rule.id, rule]))
  return (run.results ?? []).filter(isOpen).map((result) => {
    const id = result.ruleId ?? result.rule?.id ?? run.tool?.driver?.rules?.[result.ruleIndex ?? -1]?.id ?? 'problem'
    const rule = rules.get(id)
    const { artifactLocation, region } = result.locations?.[0]?.physicalLocation ?? {}
    const text = result.message.text ?? rule?.messageStrings?.[result.message.id ?? '']?.text ?? id
    return {
      path: pathOf(run, artifactLocation),
      line: Number(region?.startLine) || undefined,
      endLine: Number(region?.endLine) || undefined,
      column: Number(region?.startColumn) || undefined,
      rule: id,
      message: text.replace(/\{(\d+)\}/g, (whole, at) => result.message.arguments?.[at] ?? whole),
      warning: MILD_LEVEL.test(result.level ?? rule?.defaultConfiguration?.level ?? 'warning'),
    }
  })
}

/** Why the tool says that it did not do its work. */
function failureOf({ invocations, results }: Run): string | undefined {
  const failed = invocations?.find(({ executionSuccessful }) => executionSuccessful === false)
  const said = failed?.toolExecutionNotifications?.find(({ level }) => level === 'error')?.message.text
  // Some tools call a run unsuccessful only because it has results.
  if (failed && (said || !results?.length)) return said ?? 'its report says that it failed'
  return results ? undefined : 'its report has no list of results'
}

/** Errors block, and the rest inform. Throws on anything but a SARIF log. */
export function parseSarif(json: string): ParsedOutput {
  const runs: Run[] | undefined = JSON.parse(json.trimStart())?.runs
  if (!Array.isArray(runs)) throw new Error('it is not a SARIF log: it has no runs')
  const failure = runs.map(failureOf).find(Boolean)
  return { problems: runs.flatMap(problemsOf), ...(failure && { outcome: broken(failure) }) }
}
