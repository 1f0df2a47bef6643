// What the code review looks for, by language. Strings are blanked in `code`, and read `"   "`.
import type { Severity } from '../../types/finding.js'
import type { LanguageName } from '../../types/language-names.js'
import type { ReviewRule } from './rules.js'

export interface Pattern {
  rule: ReviewRule
  match: RegExp
  in?: 'comments'
  testsOnly?: true
  severity?: Severity
}

const skip = (match: RegExp): Pattern => ({ rule: 'skipped-test', match })
const skipIf = (match: RegExp): Pattern => ({ ...skip(match), severity: 'low' })
const focus = (match: RegExp): Pattern => ({ rule: 'focused-test', match })
const inTests = (pattern: Pattern): Pattern => ({ ...pattern, testsOnly: true })
const debug = (match: RegExp): Pattern => ({ rule: 'debugger-statement', match })
const swallow = (match: RegExp): Pattern => ({ rule: 'swallowed-error', match })
const annotation = (match: RegExp): Pattern => ({ rule: 'new-suppression', match })
const wholeFile = (pattern: Pattern): Pattern => ({ ...pattern, severity: 'medium' })
/** A directive opens its comment; prose that mentions one does not. */
const directive = (match: RegExp): Pattern => ({
  ...annotation(new RegExp(String.raw`(?:\/\/|\/\*\*?|#)[ \t]{0,9}(?:${match.source})(?![\w-])`, match.flags)),
  in: 'comments',
})

/** Naming the error `ignored` or `expected` is these languages' way to say why. */
const EMPTY_CATCH = swallow(
  /(?<![.\w])catch\b(?![^{]{0,200}?(?:ignore|expected|unused|\b_\b))(?:\s?\([^(){}]{0,200}\))?\s{0,80}\{\s{0,400}\}/g,
)
const ANY_SCANNER = directive(/NOSONAR|nosemgrep|gitleaks:allow|secretlint-disable[\w-]*|pragma: allowlist secret/g)

const BY_LANGUAGE: Record<LanguageName, Pattern[]> = {
  javascript: [
    skip(
      /(?<![.\w])(?:it|test|describe|suite|context|specify)(?:\.\w+){0,2}\.(?:skip|fixme|failing|fails)\b(?!(?<=test\.\w+)\(\s{0,80}[^"\s)])/g,
    ),
    skipIf(/(?<![.\w])(?:it|test|describe)\.(?:skipIf|runIf)\(|(?<![.\w])test\.(?:skip|fixme)(?=\(\s{0,80}[^"\s)])/g),
    inTests(
      skip(/(?<![.\w])(?:x(?:it|test|describe|context)(?=[(.])|(?:this|t|ctx)\.skip\()|(?<=", ?\{ ?)skip: (?:true|")/g),
    ),
    focus(/(?<![.\w])(?:it|test|describe|suite|context|specify)(?:\.\w+){0,2}\.only(?=[(.])/g),
    inTests(focus(/(?<![.\w])f(?:it|describe)(?=\(\s{0,80}"|\.each)|(?<=", ?\{ ?)only: true/g)),
    wholeFile(directive(/@ts-nocheck|eslint-disable(?= ?\*\/)|biome-ignore-all/g)),
    directive(
      /@ts-(?:ignore|expect-error)|(?:es|ox)lint-disable(?:(?:-next)?-line|(?= [\w@]))|biome-ignore|tslint:disable[\w-]*|deno-lint-ignore|\$FlowFixMe/g,
    ),
    EMPTY_CATCH,
    swallow(/\.catch\((?:\(\w{0,30}\) ?=>|\w{1,30} ?=>|function ?\(\w{0,30}\)) ?\{\s{0,400}\}\)/g),
    debug(/(?<![.\w$-])debugger(?=[ \t]{0,80}(?:[;}]|$))(?<!(?:[:=,]|import|as) ?debugger)/gm),
  ],
  python: [
    skip(
      /(?:@|= ?|=\[?)(?:pytest\.)?mark\.(?:skip|xfail|skipif(?=\(True))\b|@(?:unittest\.)?(?:skip|expectedFailure)\b/g,
    ),
    skip(/\b(?:pytest\.(?:skip|xfail)|self\.skipTest|raise (?:unittest\.)?SkipTest)\(/g),
    skipIf(/@(?:pytest\.)?mark\.skipif\((?!True)|@(?:unittest\.)?skip(?:If|Unless)\(/g),
    wholeFile(directive(/(?:flake8|ruff): ?noqa|ruff: ?file-ignore|mypy: ?ignore-errors|pylint: ?skip-file/g)),
    directive(
      /noqa|nosec|(?:type|pyright|ty|ruff|pyrefly): ?ignore|ruff: ?disable|pylint: ?disable(?:-next)?|pyre-(?:ignore|fixme)|mypy: ?disable-error-code/gi,
    ),
    swallow(
      /\bexcept(?: \(?(?:Base)?Exception\b[^:\n]{0,80})?:\s{0,200}(?:pass\b|\.\.\.)|\bsuppress\((?:Base)?Exception\)/g,
    ),
    debug(/(?<![.\w]|def )breakpoint\(\)|\b(?:i?pdb|pudb)\.set_trace\(/g),
  ],
  go: [
    inTests(skip(/\b(?:[tb]|T\(\))\.Skip(?:f|Now)?\(|(?<![.\w])[XP](?:It|Describe|Context)\(/g)),
    inTests(focus(/(?<![.\w])F(?:It|Describe|Context|Entry)\(/g)),
    inTests({ ...directive(/go:build ignore/g), rule: 'skipped-test' }),
    directive(/nolint|lint:(?:file-)?ignore|#?nosec|revive:disable[\w-]*/g),
    swallow(/\berr != nil \{\s{0,400}\}(?! else)|^[ \t]{1,40}_ = err\b(?![.(])/gm),
    debug(/\bruntime\.Breakpoint\(/g),
  ],
  rust: [
    skip(/#\[ignore\b/g),
    skipIf(/#\[cfg_attr\([^\]]{1,200}, ignore\b/g),
    wholeFile(annotation(/#!\[allow\(/g)),
    annotation(/#\[(?:allow|expect)\(/g),
    swallow(
      /\bErr\(_\w{0,20}\) => (?:\{\s{0,400}\}|\(\))|\bif let Err\(\w{1,20}\) = [^{}\n]{1,200}\{\s{0,400}\}(?! else)/g,
    ),
    debug(/\bdbg!\(/g),
  ],
  ruby: [
    inTests(
      skip(
        /(?<=^[ \t]{0,40})(?:x(?:it|describe|context|specify|example|scenario)|skip|pending)(?=[ \t]{0,9}$|\(| ?"| (?:do|if|unless)\b)|(?<=", )(?:skip: (?:true|")|:skip\b)/gm,
      ),
    ),
    inTests(
      focus(
        /(?<=^[ \t]{0,40})f(?:it|describe|context|specify|example|scenario)(?=[ (]["{A-Z])|(?<=, )(?:focus: true|:focus(?= do))/gm,
      ),
    ),
    directive(/(?:rubocop|standard) ?: ?(?:disable|todo)|typed: ignore|steep:ignore/g),
    swallow(
      /\brescue(?: (?:StandardError|Exception))?(?: => \w{1,30})?[ \t]{0,80}[\r\n;]\s{0,200}end\b|(?<=\S )rescue nil\b/g,
    ),
    debug(/\bbinding\.(?:pry|irb|break|remote_pry)\b|(?<=^[ \t]{0,40})(?:byebug|debugger)(?=[ \t]{0,80}$| if )/gm),
  ],
  java: [
    inTests(
      skip(
        /@(?:org\.junit\.[\w.]{0,20})?(?:Disabled|Ignore)\b|@Test\([^)]{0,200}enabled ?= ?false|\bassumeTrue\(false/g,
      ),
    ),
    inTests(skipIf(/@Disabled[A-Z]\w+/g)),
    annotation(/@Suppress(?:FB)?(?:Warnings|Lint)\b/g),
    directive(/NOPMD|CHECKSTYLE[:.] ?OFF|noinspection/gi),
    EMPTY_CATCH,
  ],
  php: [
    skip(/\bmarkTest(?:Skipped|Incomplete)\(/g),
    inTests(skip(/(?<=\}\))->(?:skip|todo)\(/g)),
    inTests(focus(/(?<=\}\))->only\(\)/g)),
    directive(/phpcs:(?:ignore(?:File)?|disable)|@codingStandardsIgnore(?:Line|Start|File)/g),
    { ...annotation(/@(?:phpstan-ignore[\w-]*|psalm-suppress|SuppressWarnings)\b/g), in: 'comments' },
    EMPTY_CATCH,
    debug(/(?<![\w>:$]|function )(?:xdebug_break|dd|var_dump)\(/g),
  ],
  csharp: [
    skip(/\[(?:Fact|Theory)\([^\]]{0,200}\bSkip ?=|\bAssert\.(?:Ignore|Inconclusive|Skip)\(/g),
    inTests(skip(/(?<=\[|\[\w{1,20}, ?)(?:Ignore|Explicit)(?=[(\]])/g)),
    annotation(/#pragma warning disable|#nullable disable|\bSuppressMessage\(/g),
    directive(/ReSharper disable/g),
    EMPTY_CATCH,
    debug(/\bDebugger\.(?:Break|Launch)\(/g),
  ],
  kotlin: [
    inTests(
      skip(/@(?:Disabled|Ignored?)\b|(?<![.\w])x(?:it|test|describe|context|should)\(|\.config\(enabled = false/g),
    ),
    wholeFile(annotation(/@file:Suppress\b/g)),
    annotation(/@Suppress(?:Warnings|Lint)?\b/g),
    directive(/ktlint-disable|noinspection/g),
    EMPTY_CATCH,
  ],
  swift: [
    skip(/\bXCTSkip\(|\bXCTExpectFailure\(|@(?:Test|Suite)\([^)]{0,200}\.disabled\((?!if)/g),
    skipIf(/\bXCTSkip(?:If|Unless)\(/g),
    inTests(skip(/(?<![.\w])x(?:it|describe|context)\(/g)),
    inTests(focus(/(?<![.\w])f(?:it|describe|context)\("/g)),
    directive(/swiftlint:disable|swift-format-ignore(?:-file)?/g),
    EMPTY_CATCH,
    debug(/\braise\(SIGTRAP\)/g),
  ],
}

export const patternsFor = (language: LanguageName): Pattern[] => [...BY_LANGUAGE[language], ANY_SCANNER]
