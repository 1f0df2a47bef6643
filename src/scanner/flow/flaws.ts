import type { Severity } from '../../types/finding.js'

export interface FlawKind {
  name: string
  title: string
  cwe: number
  /** With request input traced to it, where the flaw needs input. */
  severity: Severity
  advice: string
}

const flaw = <Name extends string>(
  name: Name,
  title: string,
  cwe: number,
  severity: Severity,
  advice: string,
): FlawKind & { name: Name } => ({ name, title, cwe, severity, advice })

export const FLAWS = [
  flaw(
    'sql-injection',
    'SQL injection',
    89,
    'critical',
    'Pass values as bound parameters, and take table and column names from a fixed list.',
  ),
  flaw(
    'command-injection',
    'Command injection',
    78,
    'critical',
    'Run a fixed program with an array of arguments and no shell.',
  ),
  flaw(
    'code-injection',
    'Code injection',
    94,
    'critical',
    'Parse the input as data, or pass it to a fixed template or script as a variable.',
  ),
  flaw(
    'unsafe-deserialisation',
    'Unsafe deserialisation',
    502,
    'critical',
    "Read a data-only format such as JSON, or use the library's safe loader.",
  ),
  flaw(
    'path-traversal',
    'Path traversal',
    22,
    'high',
    'Keep only the base name, or resolve the path and check that it is still inside the folder.',
  ),
  flaw(
    'cross-site-scripting',
    'Cross-site scripting',
    79,
    'high',
    'Escape the value for HTML, or render it through a template that escapes.',
  ),
  flaw(
    'request-forgery',
    'Server-side request forgery',
    918,
    'high',
    'Fix the scheme and host in code, or check the host against a list of allowed ones.',
  ),
  flaw(
    'ldap-injection',
    'LDAP injection',
    90,
    'high',
    "Escape the value with the library's filter encoder, or pass it as a filter argument.",
  ),
  flaw('xpath-injection', 'XPath injection', 643, 'high', 'Bind the value as an XPath variable.'),
  flaw(
    'xml-external-entity',
    'XML external entity injection',
    611,
    'high',
    'Turn off document type declarations and external entities in the parser.',
  ),
  flaw(
    'open-redirect',
    'Open redirect',
    601,
    'medium',
    'Redirect only to paths on this site, or to hosts from a fixed list.',
  ),
  flaw('weak-hash', 'Weak hash', 328, 'medium', 'Use SHA-256 or better; for passwords use Argon2, scrypt or bcrypt.'),
  flaw(
    'weak-cipher',
    'Weak cipher',
    327,
    'medium',
    'Use an authenticated cipher such as AES-GCM or ChaCha20-Poly1305.',
  ),
  flaw(
    'weak-random',
    'Weak random number',
    330,
    'medium',
    "Take secrets from the platform's cryptographic random generator.",
  ),
  flaw(
    'disabled-tls-check',
    'Disabled TLS check',
    295,
    'medium',
    'Leave certificate checks on, and trust a private authority by adding its certificate.',
  ),
  flaw(
    'insecure-cookie',
    'Insecure cookie',
    614,
    'low',
    'Set the Secure flag, so that the cookie travels only over HTTPS.',
  ),
  flaw(
    'trust-boundary',
    'Unchecked input in the session',
    501,
    'low',
    'Validate the value before storing it where other code will trust it.',
  ),
  flaw('nosql-injection', 'NoSQL injection', 943, 'high', 'Convert the value to a string, or compare it with `$eq`.'),
  flaw(
    'option-injection',
    'Option injection',
    88,
    'high',
    'Put `--` before the value, or refuse one that starts with `-`.',
  ),
  flaw(
    'prototype-pollution',
    'Prototype pollution',
    1321,
    'high',
    'Use a `Map`, or refuse the keys `__proto__` and `constructor`.',
  ),
] as const

export type FlawName = (typeof FLAWS)[number]['name']
