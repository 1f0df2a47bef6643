// The rules that need no data flow. The others are in flow/flaws.ts.
import type { Severity } from '../types/finding.js'
import type { ScanFinding } from './result.js'

interface TextRuleInfo {
  cwe: number
  severity: Severity
  finds: string
  advice: string
}

const ROTATE = 'Revoke it, and read its replacement from the environment or a secret store.'

export const TEXT_RULES = {
  'provider-credential': {
    cwe: 798,
    severity: 'critical',
    finds: 'A token in the format of a known service. Critical in tests and docs too.',
    advice: ROTATE,
  },
  'private-key': {
    cwe: 798,
    severity: 'critical',
    finds: 'An unencrypted PEM, OpenSSH or PGP key, also inside a string.',
    advice: 'Replace the key pair, and load the new key from a secret store or a file that git ignores.',
  },
  'url-password': {
    cwe: 798,
    severity: 'critical',
    finds: 'A real-looking password before the host of a URL.',
    advice: ROTATE,
  },
  'generic-secret': {
    cwe: 798,
    severity: 'critical',
    finds: "A random value or a password under a secret's name, in an authorisation header, or a signed token.",
    advice: ROTATE,
  },
  'removed-protection': {
    cwe: 693,
    severity: 'high',
    finds:
      'A sanitiser, check, route guard, bound parameter or escaping that the change takes from code that remains. Medium where something else may have taken its place. It carries the CWE of the flaw at stake.',
    advice: 'Restore it, or say in the pull request what protects this code now.',
  },
  'unescaped-output': {
    cwe: 79,
    severity: 'high',
    finds: 'A template that prints the request unescaped. Medium for a stored field such as a name or a comment.',
    advice: "Print the value with the template's escaping, or clean it with an HTML sanitiser.",
  },
  'workflow-injection': {
    cwe: 78,
    severity: 'critical',
    finds:
      "Text that an outsider writes, expanded into `run` or github-script. High where the trigger gives an outsider's run no secrets, and in a composite action.",
    advice: 'Pass the value through `env:`, and read it as "$NAME" or `process.env.NAME`.',
  },
  'workflow-fork-checkout': {
    cwe: 829,
    severity: 'high',
    finds:
      "A checkout of a pull request's code under `pull_request_target`, `workflow_run` or `issue_comment`. Medium behind a label, an environment or a branch filter, or when no later step runs it.",
    advice: "Run a fork's code under `pull_request`, and hand its results to the privileged job as an artifact.",
  },
} as const satisfies Record<string, TextRuleInfo>

export type TextRule = keyof typeof TEXT_RULES

export function textFinding(
  rule: TextRule,
  found: Pick<ScanFinding, 'path' | 'message' | 'anchor'> & Partial<ScanFinding>,
): ScanFinding {
  const { cwe, severity, advice } = TEXT_RULES[rule]
  const common = { check: 'security_review', blocking: false, origin: 'new', source: 'builtin' } as const
  return { ...common, rule, cwe, severity, advice, ...found }
}
