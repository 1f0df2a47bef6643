import { parseXml, type XmlElement } from '../../system/xml.js'
import { type ParsedOutput, testRunOf } from '../parsed-output.js'
import { NO_TESTS, skipped } from './free-text.js'
import { failedTest } from './text/failed-test.js'
import { failingPlace } from './text/frames.js'

export interface JunitCase {
  name: string
  /** Empty when the report gives none. */
  classname: string
  /** As the report gives them: usually the test's declaration, and pytest counts lines from 0. */
  file?: string
  line?: number
  /** An `<error>` is `failed` too. */
  status: 'passed' | 'failed' | 'skipped'
  /** The failure's `message`, else its `type`; empty for a pass. */
  message: string
  /** The failure's body: usually a stack trace. */
  text: string
}

function toCase({ attributes, children }: XmlElement, suiteFile?: string): JunitCase {
  const failure = children.find(({ name }) => name === 'failure' || name === 'error')
  const skip = children.find(({ name }) => name === 'skipped')
  const outcome = failure ?? skip
  return {
    name: attributes.name ?? '',
    classname: attributes.classname ?? '',
    file: attributes.file ?? suiteFile,
    line: /^\d+$/.test(attributes.line ?? '') ? Number(attributes.line) : undefined,
    status: failure ? 'failed' : skip ? 'skipped' : 'passed',
    message: outcome?.attributes.message ?? outcome?.attributes.type ?? '',
    text: outcome?.text ?? '',
  }
}

/** A case takes the `file` of the nearest suite that has one. */
const casesIn = (element: XmlElement, file?: string): JunitCase[] =>
  element.name === 'testcase'
    ? [toCase(element, file)]
    : element.children.flatMap((child) => casesIn(child, element.attributes.file ?? file))

/** Every test case of a JUnit report, through nested suites. Throws on XML that is malformed or cut short. */
export const readJunit = (xml: string): JunitCase[] => casesIn(parseXml(xml))

const fullName = ({ classname, name }: JunitCase): string =>
  classname && !name.includes(classname) ? `${classname} > ${name}` : name

/** The report of any runner. Throws on anything but a whole JUnit report. */
export function parseJunit(
  xml: string,
  nameOf: (test: JunitCase) => string = fullName,
  isExpectedFailure?: (test: JunitCase) => boolean,
): ParsedOutput {
  const root = parseXml(xml)
  if (!/^testsuites?$/.test(root.name)) throw new Error(`<${root.name}> is not a JUnit report`)
  const cases = casesIn(root)
  const problems = cases
    .filter(({ status }) => status === 'failed')
    .map((test) => {
      const { path, line = test.line || undefined } = failingPlace(test.text, test.file)
      return failedTest(nameOf(test), { path, line }, test.message || test.text)
    })
  const statusOf = (test: JunitCase): JunitCase['status'] =>
    test.status === 'passed' && isExpectedFailure?.(test) ? 'skipped' : test.status
  const tests = testRunOf(cases.map((test) => ({ name: nameOf(test), path: test.file, status: statusOf(test) })))
  return { problems, tests, ...(tests.passed + tests.failed === 0 && { outcome: skipped(NO_TESTS) }) }
}
