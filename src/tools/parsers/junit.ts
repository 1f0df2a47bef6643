import { descendants, parseXml, type XmlElement } from '../../system/xml.js'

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

function toCase({ attributes, children }: XmlElement): JunitCase {
  const failure = children.find(({ name }) => name === 'failure' || name === 'error')
  const skip = children.find(({ name }) => name === 'skipped')
  const outcome = failure ?? skip
  return {
    name: attributes.name ?? '',
    classname: attributes.classname ?? '',
    file: attributes.file,
    line: /^\d+$/.test(attributes.line ?? '') ? Number(attributes.line) : undefined,
    status: failure ? 'failed' : skip ? 'skipped' : 'passed',
    message: outcome?.attributes.message ?? outcome?.attributes.type ?? '',
    text: outcome?.text ?? '',
  }
}

/** Every test case of a JUnit report, through nested suites. Throws on XML that is malformed or cut short. */
export const readJunit = (xml: string): JunitCase[] => descendants(parseXml(xml), 'testcase').map(toCase)
