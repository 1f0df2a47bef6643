import { CHECKS, isToolCheck } from '../../types/check-names.js'
import { checkOf } from '../../types/checks/table.js'
import { type Finding, placeOf } from '../../types/finding.js'
import { reviewerList } from '../reviewer-list.js'
import { capped, hang, mark, oneLine, quoted, type Screen, section } from './screen.js'

const SHOWN_BLOCKERS = 100
const SHOWN_OTHERS = 20
const INDENT = '    '

const placeOn = ({ path, line }: Pick<Finding, 'path' | 'line'>, screen: Screen): string =>
  oneLine(placeOf({ path: path === undefined ? undefined : screen.pathOf(path), line }))

function labels({ check, project, path, severity, rule, cwe, id, origin }: Finding): string {
  return [
    checkOf(check).title,
    path === undefined && project !== undefined && project !== '.' && `in ${project}`,
    !isToolCheck(check) && severity,
    origin === 'existing' && 'existing',
    rule,
    cwe !== undefined && `CWE-${cwe}`,
    `id ${id}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

/** Its place, what is wrong, the evidence, and what to do. */
export function findingLines(finding: Finding, screen: Screen): string[] {
  const { colors } = screen
  const { message, advice, detail, trace = [], other_places = [], waiver } = finding
  const symbol = `  ${mark(finding.blocking ? 'fail' : 'warn', screen)} `
  const place = placeOn(finding, screen)
  const [headline = '', ...more] = message.trim().split('\n')
  return [
    ...(place ? [symbol + colors.cyan(place)] : []),
    ...hang(place ? INDENT : symbol, headline, screen),
    ...(more.length > 0 ? quoted(INDENT, more.join('\n'), screen) : []),
    ...(detail ? quoted(INDENT, detail, screen) : []),
    ...trace.flatMap((step) => hang(`${INDENT}↳ `, `${placeOn(step, screen)} ${step.note}`, screen)),
    ...other_places.flatMap((other) => hang(INDENT, `Also at ${placeOn(other, screen)}`, screen)),
    ...(advice ? hang(`${INDENT}${colors.green('→')} `, advice, screen) : []),
    ...(waiver ? hang(INDENT, `Waived by ${waiver.by}: ${waiver.reason}`, screen) : []),
    ...hang(INDENT, labels(finding), screen, colors.dim),
  ]
}

function existingLines(existing: readonly Finding[], screen: Screen): string[] {
  if (screen.verbose || existing.length === 0) return existing.flatMap((finding) => findingLines(finding, screen))
  const counts = CHECKS.flatMap((check) => {
    const { length } = existing.filter((finding) => finding.check === check)
    return length === 0 ? [] : [`${length} in ${checkOf(check).title.toLowerCase()}`]
  })
  return hang('  ', `${counts.join(', ')}. Old findings do not block; --verbose lists them.`, screen, screen.colors.dim)
}

/** What blocks, the reviewer's list, what else informs, what was waived, and what the base has too. */
export function findingSections(findings: readonly Finding[], screen: Screen): string[][] {
  const list = (title: string, some: readonly Finding[], limit: number): string[] =>
    section(
      title,
      capped(some, limit, screen, (finding) => findingLines(finding, screen)),
      screen,
    )
  const blockers = findings.filter(({ blocking }) => blocking)
  const waived = findings.filter(({ blocking, waiver }) => !blocking && waiver)
  const others = findings.filter(({ blocking, waiver }) => !blocking && !waiver)
  const listed = reviewerList({ findings }).items.map(({ finding }) => finding)
  const fresh = others.filter((finding) => finding.origin === 'new' && !listed.includes(finding))
  const existing = others.filter(({ origin }) => origin === 'existing')
  return [
    list('What blocks', blockers, SHOWN_BLOCKERS),
    list('For the reviewer', listed, SHOWN_OTHERS),
    list('Advisory, not blocking', fresh, SHOWN_OTHERS),
    list('Waived', waived, SHOWN_OTHERS),
    section('Already on the base', existingLines(existing, screen), screen),
  ]
}
