// A formatter's check names files, not lines. Its fixer shows which lines are wrong, and so which of them are new.
import { parseShell } from '../../system/shell-line.js'

const FORMATTERS: readonly [program: RegExp, check: RegExp, fix: string][] = [
  [
    /(^|[\s/])(black|ruff format|isort|cargo fmt|deno fmt|dprint fmt|mix format)(\s|$)/,
    /\s--check(-only)?(?=\s|$)/,
    '',
  ],
  [/(^|[\s/])(prettier|oxfmt)\s/, /\s(--check|-c|--list-different|-l)(?=\s|$)/, ' --write'],
]
const ONLY_SHOWS = /\s--diff(?=\s|$)/

/** The line that formats what this one only checks. Undefined when it holds no formatter that vetgate knows. */
export function derivedFix(line: string): string | undefined {
  const fixes = parseShell(line).flatMap(({ line: alone, text, words }) => {
    const [, check, fix = ''] = FORMATTERS.find(([program]) => program.test(words.slice(0, 5).join(' '))) ?? []
    if (!check?.test(text) || /[<>]/.test(text)) return []
    return alone.slice(0, -text.length) + text.replace(check, fix).replace(ONLY_SHOWS, '')
  })
  return fixes.length > 1 ? fixes.map((fix) => `(${fix})`).join(' && ') : fixes[0]
}
