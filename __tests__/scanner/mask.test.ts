import { generateKeyPairSync } from 'node:crypto'
import { expect, test } from 'vitest'
import { maskSecrets } from '../../src/scanner/mask.js'
import { githubToken, random } from './made-up.js'

test('a value is masked where it is recognised and where it is repeated', async () => {
  const value = random(30)
  expect(await maskSecrets(`const apiKey = "${value}"\r\nuse("${value}", "${githubToken()}")\n`, 'a.js')).toBe(
    'const apiKey = "[REDACTED]"\r\nuse("[REDACTED]", "[REDACTED]")\n',
  )
})

test('a private key goes, and its lines stay', async () => {
  const key = generateKeyPairSync('ec', { namedCurve: 'P-256' }).privateKey.export({ type: 'pkcs8', format: 'pem' })
  const rows = key.toString().split('\n')
  expect((await maskSecrets(rows.join('\n'))).split('\n')).toEqual(
    rows.map((row) => (/^(-----|$)/.test(row) ? row : '[REDACTED]')),
  )
})

test('known values are masked as plain text, longest first, line by line', async () => {
  const known = ['a.*b', 'a.*b$&c', '', 'first\nsecond']
  expect(await maskSecrets('a.*b$&c axxb\nfirst\nsecond', undefined, known)).toBe(
    '[REDACTED] axxb\n[REDACTED]\n[REDACTED]',
  )
})

test("a tool's output needs no quotes around a secret", async () => {
  expect(await maskSecrets(`env DB_PASSWORD=${random(20)}\ndone`)).toBe('env DB_PASSWORD=[REDACTED]\ndone')
})

test('a password that holds a token is masked whole', async () => {
  expect(await maskSecrets(`password = "${random(14)}:${githubToken('b')}"`, 'a.py')).not.toContain(random(14))
})
