import { AGENTS, type Agent, type CompletionReport, EVIDENCE_NAMES, type Issue } from '../types/completion.js'
import { firstCharacters } from '../types/excerpt.js'
import { SEVERITIES, type Severity } from '../types/finding.js'
import { type Block, findBlocks, type Line } from './blocks.js'
import { evidenceOf, type Field, fieldsOf, figure, issueOf, itemsOf, type ListItem, pathsOf } from './items.js'

export interface Malformed {
  source: string
  line: number
  problem: string
}

type Status = CompletionReport['status']

const STATUSES: Record<Agent, readonly Status[]> = {
  builder: ['SUCCESS', 'FAILED'],
  inspector: ['PASS', 'FAIL'],
  reviewer: ['ISSUES_FOUND', 'CLEAN'],
  fixer: ['SUCCESS', 'PARTIAL', 'FAILED'],
}
const SPELLINGS: Readonly<Record<string, Status>> = { FAIL: 'FAILED', FAILED: 'FAIL', PASSED: 'PASS' }

const PLACEHOLDER = /\{\{[^{}]*\}\}|^\W*[a-z_]+\W*\|\W*[a-z_]+\W*(\||\(|$)/i
const STATUS_WORD = '(?:pass|fail(?:ed)?|success|partial|clean|issues.found)'
const CHOICE = new RegExp(`^\\W*${STATUS_WORD}\\W*(?:/|\\bor\\b)\\W*${STATUS_WORD}\\b`, 'i')
const CHECK_SECTIONS = ['evidence', 'quality checks']
const FIGURE_SECTIONS = [...CHECK_SECTIONS, 'tests added', 'issue summary', 'issues fixed', 'git commit']

const linesOf = (block: Block, ...titles: string[]): Line[] =>
  block.sections.filter(({ title }) => titles.includes(title)).flatMap(({ lines }) => lines)

const unmarked = (text: string): string => text.replace(/^(\*\*|`)(.+)\1$/, '$2')

function unfilledLine(block: Block, header: readonly Field[]): Line | undefined {
  const figures = fieldsOf(linesOf(block, ...FIGURE_SECTIONS)).filter(({ name }) => name !== 'message')
  const lists = itemsOf(block.sections.filter(({ title }) => title.startsWith('files ')).flatMap(({ lines }) => lines))
  return (
    [...header, ...figures].find(({ text }) => PLACEHOLDER.test(text) || CHOICE.test(text)) ??
    lists.find(({ text }) => /^\{\{[^{}]*\}\}( |$)/.test(text))
  )
}

function statusOf(agent: Agent, value: string): Status | undefined {
  const word = /issues[ _-]found|[a-z]+/i.exec(value.replaceAll('\\', ''))?.[0].toUpperCase().replace(/[ -]/, '_') ?? ''
  return STATUSES[agent].find((status) => status === word || status === SPELLINGS[word])
}

function fixedCounts(fields: readonly Field[]): CompletionReport['fixed_counts'] {
  const counts: CompletionReport['fixed_counts'] = {}
  for (const name of [...SEVERITIES, 'total'] as const) {
    const text = fields.find((field) => field.name === name)?.text ?? ''
    const fixed = figure(text, '^\\W*#')
    if (fixed !== undefined) counts[name] = { fixed, of: figure(text, '^\\W*\\d+ ?(?:/|of) ?#') }
  }
  return counts
}

function sectionsOf(block: Block): Omit<CompletionReport, 'source' | 'line' | 'agent' | 'status'> {
  const items = (...titles: string[]): ListItem[] => itemsOf(linesOf(block, ...titles))
  const listed = (title: string): string[] => {
    const all = items(title)
    return all.filter(({ loose }) => !loose || all[0]?.loose).map(({ text }) => text)
  }
  const issues = (title: string, must_fix: boolean, severity?: Severity): Issue[] =>
    items(title).flatMap(({ text, loose }) => (loose ? [] : [issueOf(text, { must_fix, severity })]))
  const files = (...titles: string[]): string[] => [...new Set(items(...titles).flatMap(pathsOf))]
  const fields = (...titles: string[]): Field[] => fieldsOf(linesOf(block, ...titles))
  const prose = (title: string): string =>
    linesOf(block, title)
      .map(({ text }) => text)
      .join('\n')
      .trim()

  const checks = fields(...CHECK_SECTIONS)
  const evidence: CompletionReport['evidence'] = {}
  for (const name of EVIDENCE_NAMES) {
    const field = checks.find((one) => one.name.replace(/(ting|ter|ing|er|s)$/, '') === name.replace(/_|s$/, ''))
    if (field) evidence[name] = evidenceOf(field.text)
  }
  const coverage = figure(checks.find(({ name }) => name === 'coverage')?.text ?? '', '# ?%')
  if (coverage !== undefined) evidence.tests = { ...evidence.tests, coverage }

  const commit = (name: string): string => unmarked(fields('git commit').find((one) => one.name === name)?.text ?? '')
  const hash = /^\W*(?!none|pending|not|n\/a)(\w+)/i.exec(commit('hash'))?.[1]
  const added = prose('tests added').replaceAll('*', '').slice(0, 4000)
  return {
    files_created: files('files created'),
    files_modified: files('files modified', 'files changed'),
    files_deleted: files('files deleted', 'files removed'),
    files_checked: files('files verified', 'files reviewed'),
    tests_added: {
      files: figure(added, '# (?:new )?test files?', 'test files?: #'),
      cases: figure(added, '# (?:new )?(?:test cases?|tests) total', '# (?:new )?(?:test cases?|tests)', 'cases?: #'),
    },
    summary: prose('implementation summary') || undefined,
    known_gaps: listed('known gaps'),
    evidence,
    failures: listed('failures'),
    issue_counts: Object.fromEntries(
      Object.entries(fixedCounts(fields('issue summary'))).flatMap(([name, { fixed }]) =>
        name === 'total' ? [] : [[name, fixed]],
      ),
    ),
    issues: [
      ...issues('must fix', true),
      ...issues('should fix', false, 'medium'),
      ...issues('optional', false, 'low'),
    ],
    fixed_counts: fixedCounts(fields('issues fixed')),
    fixes: issues('fixes applied', false),
    commit: hash ? { hash, message: commit('message').replace(/^"(.*)"$/, '$1') || undefined } : undefined,
    deferred: listed('deferred issues'),
    ready_for: prose('ready for') || undefined,
  }
}

/** `key` tells which earlier block this one replaces. */
function readBlock(block: Block, source: string): { key: string; read: CompletionReport | Malformed } {
  const header = fieldsOf(block.header).filter(({ name }) => ['agent', 'story', 'status'].includes(name))
  const field = (wanted: string): Field | undefined => header.find(({ name, text }) => name === wanted && text !== '')
  const [named, stated] = [field('agent'), field('status')]
  const story = unmarked(field('story')?.text ?? '') || undefined
  const [, name = '', remark = ''] = /([a-z]+)(.*)/is.exec(named?.text ?? '') ?? []
  const agent = AGENTS.find((known) => known === name.toLowerCase())
  const key = `${agent ?? block.line}\n${story?.toLowerCase()}`
  const malformed = (line: number, problem: string): ReturnType<typeof readBlock> => ({
    key,
    read: { source, line, problem },
  })
  const shown = ({ text }: Line): string => JSON.stringify(firstCharacters(text, 80))

  const unfilled = unfilledLine(block, header)
  if (unfilled) return malformed(unfilled.number, `${shown(unfilled)} is an unfilled template`)
  if (!named) return malformed(block.line, 'no **Agent:** line follows this heading')
  if (!agent) return malformed(named.number, `the agent ${shown(named)} is not one of ${AGENTS.join(', ')}`)
  if (!stated) return malformed(block.line, 'no **Status:** line follows this heading, before the first section')
  const status = statusOf(agent, stated.text)
  if (!status)
    return malformed(
      stated.number,
      `the ${agent}'s status ${shown(stated)} is not one of ${STATUSES[agent].join(', ')}`,
    )
  const role = /\(([^()]+)\)/.exec(remark)?.[1]
  return { key, read: { source, line: block.line, agent, role, story, status, ...sectionsOf(block) } }
}

/** The reports in a text. Of several by one agent on one story, the last counts. */
export function readReports(source: string, text: string): { reports: CompletionReport[]; malformed: Malformed[] } {
  const latest = new Map(
    findBlocks(text)
      .map((block) => readBlock(block, source))
      .map(({ key, read }) => [key, read]),
  )
  const all = [...latest.values()].sort((a, b) => a.line - b.line)
  return {
    reports: all.filter((read) => 'agent' in read),
    malformed: all.filter((read) => 'problem' in read),
  }
}
