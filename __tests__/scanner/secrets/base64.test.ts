import { generateKeyPairSync } from 'node:crypto'
import { expect, test } from 'vitest'
import { maskSecrets } from '../../../src/scanner/mask.js'
import { credentialsIn } from '../../../src/scanner/secrets/credentials.js'
import { random } from '../made-up.js'

const base64 = (text) => Buffer.from(text).toString('base64')
const { privateKey, publicKey } = generateKeyPairSync('ed25519')
const KEY = privateKey.export({ type: 'pkcs8', format: 'pem' })
const login = JSON.stringify({ auths: { registry: { auth: base64(`bot:${random(24)}`) } } })

test.each([
  ['a Kubernetes Secret', 'kind: Secret\ndata:\n  password: VALUE\n', random(20)],
  ['a kubeconfig', 'users:\n- user:\n    client-key-data: VALUE\n', KEY],
  ['a service account', 'GOOGLE_CREDENTIALS=VALUE\n', JSON.stringify({ type: 'service_account', private_key: KEY })],
  ['a registry login inside a Secret', 'kind: Secret\ndata:\n  .dockerconfigjson: VALUE\n', login],
])('a credential in %s is critical, and masked', async (_, around, plain) => {
  const text = around.replace('VALUE', base64(plain))
  expect((await credentialsIn('deploy.yml', text)).findings).toMatchObject([{ severity: 'critical' }])
  expect(await maskSecrets(text, 'deploy.yml')).toBe(around.replace('VALUE', '[REDACTED]'))
})

test.each([
  ['a public key', `peer.pem: ${base64(publicKey.export({ type: 'spki', format: 'pem' }))}`],
  ['a user name', `username: ${base64('administrator')}`],
  ['a placeholder', `password: ${base64('change-this-password')}`],
])('%s in a Secret is none', async (_, entry) => {
  expect((await credentialsIn('deploy.yml', `kind: Secret\ndata:\n  ${entry}\n`)).findings).toEqual([])
})

test("an AWS key's id blocks only beside its secret", async () => {
  const id = `AKIA${random(16).toUpperCase()}`
  const severities = async (text) => (await credentialsIn('a.py', text)).findings.map(({ severity }) => severity)
  expect(await severities(`connect("${id}")`)).toEqual(['medium'])
  expect(await severities(`connect("${id}", "${random(40, 'pair')}")`)).toEqual(['critical'])
})
