// How test runners describe each failed test on the console.
import type { Problem } from '../../parsed-output.js'
import { failedTest } from './failed-test.js'
import { failingPlace } from './frames.js'
import { tapResults } from './tap.js'

interface Failure {
  name: string
  file?: string
  /** What went wrong; the whole section by default. */
  said?: string
}

interface Runner {
  /** Failures are described only after this line. */
  after?: RegExp
  /** Starts a section. Its first group is the test's name, unless `read` says otherwise. */
  heading: RegExp
  read?(heading: RegExpExecArray, body: string): Failure | undefined
  /** The section stands above its heading. */
  trailing?: boolean
}

const LONGEST_SECTION = 400
const matching = (body: string, pattern: RegExp): string => (body.match(pattern) ?? []).join('\n')

const vitest: Runner = {
  heading: /^ FAIL {2}(?:\|\S+\| +)?((.+?)(?: > .+)?)(?: \[ .+ \])?$/,
  read: ([, name = '', file]) => ({ name, file }),
}
const jest: Runner = { heading: /^ {2}● (?!Console$)(.+)/ }
const mocha: Runner = {
  after: /^ +\d+ failing$/,
  heading: /^ {2}\d+\) (.+)/,
  read([, title], body) {
    const [name = '', ...said] = `${title}\n${body}`.split(/:\n/)
    return { name: name.replace(/\s+/g, ' '), said: said.join(':\n') }
  },
}
const nodeSpec: Runner = { after: /^✖ failing tests:/, heading: /^✖ (.+?)(?: \([\d.]+ms\))?$/ }
const bun: Runner = {
  heading: /^\(fail\) (.+?)(?: \[[\d.]+m?s\])?$/,
  trailing: true,
  read: ([, name = ''], body) => ({ name, said: body.slice(Math.max(0, body.lastIndexOf('error: '))) }),
}
const pytest: Runner = {
  after: /^=+ (FAILURES|ERRORS) =+$/,
  heading: /^_+ (?!_ )(.+?) _+$/,
  read: ([, name = ''], body) => ({ name, said: matching(body, /(?<=^E {3}).*/gm) }),
}
const unittest: Runner = {
  after: /^={70}$/,
  heading: /^(?:FAIL|ERROR|UNEXPECTED SUCCESS): (\S+) \(([\w.]+)\)/,
  read: ([, method = '', owner = ''], body) => ({
    // Before Python 3.11 the brackets hold only the class.
    name: owner.endsWith(`.${method}`) ? owner : `${owner}.${method}`,
    said: matching(body, /^[\w.]*(Error|Exception|Exit)\b.*/gm),
  }),
}
/** With `-v`, what a test logs comes before its verdict. */
function go(lines: readonly string[]): Runner {
  const failed = new Set(lines.map((line) => /^\s*--- FAIL: (\S+)/.exec(line)?.[1]))
  return {
    heading: /^\s*(?:=== (?:RUN|CONT|NAME)|--- (?:FAIL|PASS|SKIP):) +(\S+)/,
    read: ([, name = ''], body) =>
      failed.has(name) ? { name, said: matching(body, /(?<=\.go:\d+: ).*|^panic: .*/gm) } : undefined,
  }
}
const cargo: Runner = {
  heading: /^---- (.+) stdout ----$/,
  read: ([, name = ''], body) => ({ name, said: /panicked at .*\n((?:(?!note:|stack back).+\n?)*)/.exec(body)?.[1] }),
}
const rspec: Runner = { after: /^Failures:$/, heading: /^ {2}\d+\) (.+)/ }
const minitest: Runner = {
  heading: /^(?: +\d+\) )?(?:Failure|Error):$/,
  read(_, body) {
    const [title = '', ...said] = body.split('\n')
    const name = /^(.+#.+?)(?: \[.+\])?:$/.exec(title)?.[1]
    return name ? { name, said: said.join('\n').split('\n\n')[0] } : undefined
  },
}
const testUnit: Runner = {
  heading: /^(?:Failure|Error): (.+?)\(([\w:]+)\)(?:: (.*))?/,
  read: ([, method, owner, said], body) => ({ name: `${owner}#${method}`, said: said ?? matching(body, /^<.*/gm) }),
}
const phpunit: Runner = { after: /^There (was|were) \d+ (failure|error)s?:$/, heading: /^\d+\) (\S+::.+)/ }

const RUNNERS = [vitest, jest, mocha, nodeSpec, bun, pytest, unittest, cargo, rspec, minitest, testUnit, phpunit]

function failuresOf({ after, heading, read, trailing }: Runner, all: readonly string[]): Problem[] {
  const start = after ? all.findIndex((line) => after.test(line)) + 1 : 0
  if (after && start === 0) return []
  const lines = all.slice(start)
  const headings = lines.flatMap((line, at) => {
    const match = heading.exec(line)
    return match ? [{ match, at }] : []
  })
  return headings.flatMap(({ match, at }, index) => {
    const section = trailing
      ? lines.slice(Math.max(at - LONGEST_SECTION, (headings[index - 1]?.at ?? -1) + 1), at)
      : lines.slice(at + 1, Math.min(at + LONGEST_SECTION, headings[index + 1]?.at ?? lines.length))
    const body = section.join('\n')
    const failure = read ? read(match, body) : { name: match[1] ?? '' }
    return failure ? [failedTest(failure.name, failingPlace(body, failure.file), failure.said ?? body)] : []
  })
}

/** The failed tests that this console output describes, once each. */
export function failuresIn(lines: readonly string[]): Problem[] {
  const all = [...[...RUNNERS, go(lines)].flatMap((runner) => failuresOf(runner, lines)), ...tapResults(lines).problems]
  // Runners repeat failures in a summary with no trace, and Go fails a test along with its subtests.
  const placed = new Set(all.flatMap(({ test, path }) => (path ? [test, test?.split('/')[0]] : [])))
  const kept = all.filter(({ test, path }) => path || !placed.has(test))
  return [...new Map(kept.map((problem) => [`${problem.path}\0${problem.test}`, problem])).values()]
}
