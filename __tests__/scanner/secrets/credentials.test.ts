import { generateKeyPairSync } from 'node:crypto'
import { rules } from '@secretlint/secretlint-rule-preset-recommend'
import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { credentialsIn } from '../../../src/scanner/secrets/credentials.js'
import { distinct, findSecrets } from '../../../src/scanner/secrets/find.js'
import { SECRETLINT_RULES } from '../../../src/scanner/secrets/secretlint.js'
import { seeded } from '../../support/fuzz.js'
import { githubToken, hex, random } from '../made-up.js'

const found = async (path, text) =>
  (await credentialsIn(path, text)).findings.map(({ rule, severity, line }) => `${rule} ${severity} ${line}`)
const V = random(32)
const base64url = (value) => Buffer.from(JSON.stringify(value)).toString('base64url')
const jwt = (claims) => `${base64url({ alg: 'HS256' })}.${base64url(claims)}.${random(43)}`
const pem = (options = {}) =>
  generateKeyPairSync('ec', { namedCurve: 'P-256' })
    .privateKey.export({ type: 'pkcs8', format: 'pem', ...options })
    .toString()

describe('provider formats', () => {
  test.each([
    ['GitHub', githubToken()],
    ['GitHub', `github_pat_${random(22)}_${random(59)}`],
    ['GitLab', `glpat-${random(20)}`],
    ['Anthropic', `sk-ant-api03-${random(93)}AA`],
    ['Anthropic', `sk-ant-admin01-${random(80)}`],
    ['OpenAI', `sk-proj-${random(74)}T3BlbkFJ${random(74, 'b')}`],
    ['Slack', `xoxb-${'2481937465'}-${'9182736450192'}-${random(24)}`],
    ['Slack', `https://hooks.slack.com/services/T${random(8)}/B${random(8, 'b')}/${random(24, 'c')}`],
    ['npm', `npm_${random(36)}`],
    ['SendGrid', `SG.${random(22)}.${random(43, 'b')}`],
    ['Shopify', `shpat_${hex(32)}`],
    ['Vault', `hvs.${random(95)}`],
    ['Databricks', `dapi${hex(32)}`],
    ['Docker', `dckr_pat_${random(27)}`],
    ['Groq', `gsk_${random(52)}`],
    ['Hugging Face', `hf_${random(34)}`],
    ['Stripe', `sk_live_${random(24)}`],
    ['Google', `AIza${random(35)}`],
    ['PyPI', `pypi-AgEIcHlwaS5vcmc${random(70)}`],
    ['Twilio', `SK${hex(32)}`],
    ['Mailchimp', `${hex(32)}-us14`],
    ['Telegram', `${5829174630}:AA${random(33)}`],
    ['RubyGems', `rubygems_${hex(48)}`],
  ])('a token of %s is critical, once, in a test too', async (provider, token) => {
    const { findings, secrets } = await credentialsIn('tests/a.py', `\napi_key = "${token}"\n`)
    expect(findings).toMatchObject([{ rule: 'provider-credential', severity: 'critical', line: 2, cwe: 798 }])
    expect(findings[0].message).toContain(provider)
    expect(secrets).toEqual([token])
    expect(JSON.stringify(findings)).not.toContain(token.slice(-12))
  })

  test('short upper-case keys are not taken for words', async () => {
    const keys = Array.from({ length: 500 }, (_, n) => `AKIA${random(16, `${n}`).toUpperCase()}`)
    expect(await findSecrets(keys.join('\n'))).toHaveLength(500)
  })

  test("each of secretlint's rules is used, or left out on purpose", () => {
    const names = rules.map(({ meta }) => meta.id.replace('@secretlint/secretlint-rule-', ''))
    const leftOut = ['aws', 'gcp', 'privatekey', 'basicauth', 'database-connection-string', 'filter-comments']
    expect(names.sort()).toEqual([...Object.keys(SECRETLINT_RULES), ...leftOut].sort())
  })

  test.each([
    ['a.js', `// secretlint-disable\nf("${githubToken()}") // gitleaks:allow nosec example`, 2],
    ['a.json', `{"log": "first\\n${githubToken()}\\n"}`, 1],
    ['yarn.lock', `resolved "https://${githubToken()}@github.com/a/b"`, 1],
    ['credentials', `[default]\r\naws_secret_access_key = ${random(40)}\r\n`, 2],
    ['a.cs', `Connect("AccountName=a;AccountKey=${random(86)}==;")`, 1],
  ])('found in %s', async (path, text, line) => {
    expect(await found(path, text)).toEqual([`provider-credential critical ${line}`])
  })
})

describe('generic secrets', () => {
  test.each([
    ['a.ts', `const apiKey: string = '${V}'`],
    ['a.ts', `const secret = process.env.JWT_SECRET ?? "${V}"`],
    ['a.ts', `if (password === "${V}") enter()`],
    ['a.ts', `jwt.sign({ id, role }, '${V}')`],
    ['a.ts', `fetch(url, { headers: { Authorization: 'Bearer ${V}' } })`],
    ['a.ts', `fetch("https://api.acme.io/v1?api_key=${V}&q=1")`],
    ['a.ts', `const session = "${jwt({ sub: 'svc', role: 'admin' })}"`],
    ['a.ts', `// API_TOKEN=${V}`],
    ['a.py', `SECRET_KEY = os.getenv("SECRET_KEY", "${V}")`],
    ['a.py', `app.config["SECRET_KEY"] = b"${hex(48)}"`],
    ['a.py', `SECRET_KEY = "${random(9)}$k(${random(12, 'b')}#%^${random(20, 'c')}"`],
    ['a.py', `connect(host=h, password="${'Wint3r'}${'Gale!88'}")`],
    ['a.py', `API_KEY_BILLING = "${V}"`],
    ['a.yml', `secret-key-base: ${hex(64)}`],
    ['a.go', `var signingKey = []byte("${V}")`],
    ['a.go', `clientSecret := \`${V}\``],
    ['a.rs', `const API_TOKEN: &'static str = "${V}";`],
    ['a.rb', `secret_key_base = ENV.fetch("SECRET_KEY_BASE") { "${hex(128)}" }`],
    ['A.java', `source.setPassword("${V}");`],
    ['A.java', `DriverManager.getConnection(url, "app", "${V}");`],
    ['a.php', `define('DB_PASSWORD', '${V}');`],
    ['a.php', `'client_secret' => '${V}',`],
    ['a.cs', `var c = "Server=db;User Id=app;Password=${V};";`],
    ['a.c', `#define API_KEY "${V}"`],
    ['build.gradle', `  storePassword "${V}"`],
    ['.env', `MAILGUN_KEY=${hex(32)}`],
    ['.env', `HEROKU_API_KEY=${hex(8)}-${hex(4, 'a')}-${hex(4, 'b')}-${hex(4, 'c')}-${hex(12, 'd')}`],
    ['.npmrc', `//registry.acme.io/:_authToken=${V}`],
    ['a.sh', `export DB_PASS=\${DB_PASS:-${V}}`],
    ['a.sh', `mysql --password=${V} app`],
    ['Dockerfile', `ENV API_TOKEN ${V}`],
    ['a.yml', `password: ${V} # the database`],
    ['a.yml', `- name: DB_PASSWORD\n  value: ${V}`],
    ['a.properties', `acme.api.key=${hex(32)}`],
    ['a.json', `{"accessToken":"${V}"}`],
    ['settings.xml', `<password>${V}</password>`],
    ['web.config', `<add key="ApiKey" value="${V}" />`],
    ['src/main/java/com/example/A.java', `String token = "${V}";`],
  ])('%s: %# is critical', async (path, text) => {
    expect(await found(path, text)).toEqual([`generic-secret critical ${text.split('\n').length}`])
  })

  test.each(['test/a.js', 'a.spec.ts', 'docs/setup.txt', 'README.md', 'examples/a/src/a.js', '.env.example'])(
    'in %s they are medium',
    async (path) => {
      expect(await found(path, `apiKey = "${V}"\nurl = "redis://:${random(20, 'b')}@cache.acme.io"`)).toEqual([
        'generic-secret medium 1',
        'url-password medium 2',
      ])
    },
  )

  test.each([
    ['a.yml', `url: postgres://app:${'Wint3r'}${'Gale88'}@db/app`],
    ['a.js', `const token = "${jwt({ sub: 'a', exp: 1500000000 })}"`],
    ['a.js', `const config = {\n  apiKey: "AIza${random(35)}",\n  authDomain: "a.firebaseapp.com" }`],
    ['a.js', `const search = {\n  apiKey: '${hex(32)}',\n  indexName: 'docs' }`],
    ['a.rb', `\n#   uri.password = "${'V3ry_'}S3nsit1ve"`],
    ['a.ts', `enum Vendor { LastPass = "${[8, 4, 4, 4, 12].map((length, n) => hex(length, `${n}`)).join('-')}" }`],
    ['ci.yml', `env:\n  NODE_ENV: test\n  SECRET_KEY: ${V}`],
    ['db/seeds/a.js', `token = "${V}"`],
    ['.ci/compose.yml', `SECRET_KEY: ${V}`],
    ['static/vendor/map.js', `load("AIza${random(35)}")`],
    ['a.go', `bugsnag.Configure(Options{\n  APIKey: "${hex(32)}",`],
    ['a.properties', `peer.example1.token = ${hex(40)}`],
    ['dev/keys/root', pem()],
    ['certs/localhost.key', pem()],
    ['a.pem', pem({ cipher: 'aes-256-cbc', passphrase: 'open' })],
  ])('%s: %# may be harmless, and does not block', async (path, text) => {
    expect(await found(path, text)).toEqual([expect.stringContaining(' medium ')])
  })

  test("in Rust's own test module they are medium, and a comment cannot open one", async () => {
    const [open, secret] = ['#[cfg(test)]\nmod tests {\n', `    const TOKEN: &str = "${V}";\n`]
    expect(await found('a.rs', `${open}${secret}}\n${secret}`)).toEqual([
      'generic-secret medium 3',
      'generic-secret critical 5',
    ])
    expect(await found('a.rs', `/*\n${open}*/${secret}`)).toEqual(['generic-secret critical 4'])
  })

  test('nearly every random value is recognised', async () => {
    const values = Array.from({ length: 500 }, (_, n) => [
      random(20, `${n}`),
      random(40, `${n}`),
      hex(32, `${n}`),
    ]).flat()
    const text = values.map((value) => `apiKey = "${value}"`).join('\n')
    expect((await findSecrets(text, 'a.js')).length).toBeGreaterThanOrEqual(values.length - 2)
  })
})

describe('private keys', () => {
  const key = pem()
  const rows = key.trim().split('\n')
  test.each([
    ['id.pem', key],
    ['id.pem', key.replaceAll('\n', '\r\n')],
    ['account.json', JSON.stringify({ private_key: key })],
    ['A.java', rows.map((row) => `"${row}\\n"`).join(' +\n    ')],
    ['a.yml', rows.map((row) => `    ${row}`).join('\n')],
    ['id.pem', generateKeyPairSync('ed25519').privateKey.export({ type: 'pkcs8', format: 'pem' }).toString()],
  ])('%s: %#', async (path, text) => {
    expect(await found(path, text)).toEqual(['private-key critical 1'])
  })

  test('a header with no key is quiet', async () => {
    const [header, footer] = [rows[0], rows.at(-1)]
    expect(await found('a.js', `pem.replace("${header}", "").replace("${footer}", "")`)).toEqual([])
    expect(await found('a.txt', `${header}\n${rows[1]}\n...\n${footer}`)).toEqual([])
    expect(await found('a.js', `if (pem.startsWith("${header}")) check("${random(64)}")`)).toEqual([])
  })
})

test.each([
  ['a.ts', 'const apiKey = process.env.API_KEY_V2_2024'],
  ['a.ts', 'const token = "your-token-here"'],
  ['a.ts', 'const passwordLabel = "Enter your password"'],
  ['a.ts', 'const ACCESS_TOKEN = "auth/refreshAccessTokenSuccess"'],
  ['a.ts', 'const secret = `${prefix}9f8a7b6c5d4e3f2a`'],
  ['a.ts', `const token = "ghp_${'x'.repeat(36)}"`],
  ['a.ts', `const token = "ghp_${'PersonalAccessToken'}${'01245678900000000'}"`],
  ['a.ts', `const apiKey = "${'0123456789abcdef'.repeat(2)}"`],
  ['a.ts', `const id = "AKIA${'IOSFODNN7'}EXAMPLE"`],
  ['a.ts', `const publicKey = "${V}", cacheKey = "${V}", nextPageToken = "${V}", commit = "${hex(40)}"`],
  ['a.ts', `const secretId = "${V}", PASSWORD_CHARS = "${V}"`],
  ['a.ts', `const stripeKey = "pk_live_${V}"`],
  ['a.ts', `const password = "$2b$12$${random(53)}", passwordHash = "${hex(64)}"`],
  ['a.ts', `const token = "0x${hex(40)}"`],
  ['a.ts', `const token = "${jwt({ sub: '1234567890', name: 'John Doe' })}"`],
  ['a.ts', `headers.set("sec-websocket-key", "${random(22)}==")`],
  ['a.py', '__all__ = ["MLKEM768X25519PrivateKey", "MLKEM768X25519PublicKey"]'],
  ['a.py', 'password = "new_password1"'],
  ['a.pyi', 'private_key: x25519.X25519PrivateKey'],
  ['script/reset', 'user.password = SecureRandom.hex(20).encode("UTF-8")'],
  ['a.json', JSON.stringify({ code: 'each(all,(token: T.Token)=>{\n\t\t\t\tsum += 1 })' })],
  ['NOTES', 'You need to pass `max_buffer_size=0` here.'],
  ['test/a.py', `password = "${'Password'}123!"`],
  ['a.yml', 'password: ${{ secrets.DB_PASSWORD_2 }}\ntoken: $CI_JOB_TOKEN\nsecret: tls-cert-2024-production'],
  ['a.yml', `password: ENC[AES256_GCM,data:${V}]\nprivate_key: /etc/ssl/private/${hex(16)}.pem`],
  ['.env', 'DATABASE_URL=postgres://user:password@localhost/app\nB=mysql://root:${MYSQL_PW1}@db.acme.io/app'],
  ['a.html', `<img src="https://a.s3.amazonaws.com/a?X-Amz-Credential=AKIA${random(16).toUpperCase()}%2F">`],
  ['package-lock.json', `{ "js-token": "${V}", "integrity": "sha512-${random(86)}==" }`],
])('%s: %# is no credential', async (path, text) => {
  expect(await found(path, text)).toEqual([])
})

test.each(['a1', 'key=', 'token:"', 'ghp_', 'a://b:', 'eyJ', ' ', '-----BEGIN PRIVATE KEY-----', 'password=a1'])(
  'a megabyte line of %j hides nothing after it',
  async (piece) => {
    const text = `${piece.repeat(1e6 / piece.length)} ${githubToken()}`
    expect((await credentialsIn('a.txt', text)).secrets).toContain(githubToken())
  },
)

test('whatever surrounds a token, it is found, and spans are ordered and apart', async () => {
  const piece = fc.constantFrom('key', 'password', '=', ': ', '"', "'", '\n', '\\n', '://', '@', ' ', '${', '(', V, 'é')
  const junk = fc.array(piece, { maxLength: 30 }).map((pieces) => pieces.join(''))
  await fc.assert(
    fc.asyncProperty(junk, junk, async (before, after) => {
      const text = `${before} ${githubToken('f')} ${after}`
      const spans = distinct(await findSecrets(text))
      expect(spans.map(({ start, end }) => text.slice(start, end))).toContain(githubToken('f'))
      for (const [index, { start, end }] of spans.entries()) {
        expect(start).toBeGreaterThanOrEqual(spans[index - 1]?.end ?? 0)
        expect(end).toBeLessThanOrEqual(text.length)
      }
    }),
    seeded(),
  )
})

test.each([
  ['lang/xx/auth.php', `'password' => '${random(20)}',`],
  ['a.js', `log("no token:",${random(20)}),f("a")`],
  ['a.plex', String.raw`$this->token = \Smarty\Parser\ConfigfileParser::TPC_CLOSEB;`],
  ['a.js', "const SET_CREDENTIALS = '@canvas/SET_COMPONENT_CREDENTIALS'"],
  ['a.php', String.raw`$helpers['auth'] = 'App\\Helper\\Auth';`],
  ['app/User.php', "'password' => 'required|min:8',"],
  ['settings.py', 'LIMITS = {"reset_password": "1/m/ip,1/m/key"}'],
  ['.env', `APP_SECRET=${'ch4n63m3'}${random(8)}`],
])('a translation, a rule or a placeholder is no password: %s', async (path, text) => {
  expect((await credentialsIn(path, text)).findings).toEqual([])
})

test("a token in a page's code sample informs, unless it is a provider's", async () => {
  const page = [
    `<pre><code class="sh">get "Authorization:Bearer ${V}"`,
    `${githubToken()}</code></pre>`,
    `<script>const apiToken = "${random(32, 'b')}"</script>`,
  ]
  expect(await found('templates/help.html.twig', page.join('\n'))).toEqual([
    'generic-secret medium 1',
    'provider-credential critical 2',
    'generic-secret critical 3',
  ])
})

test('a sentence is no password', async () => {
  expect(await found('a.properties', 'login.password=Don&#8217;t have one?')).toEqual([])
  expect(await found('a.sh', `DB_PASSWORD=${V} start`)).toEqual(await found('a.sh', `DB_PASSWORD=${V}`))
})

test.each([
  ['a.go', `/*\n{\n  "access_token": "${V}"\n}\n*/`, 'medium'],
  ['a.php', `<?php // <img src="/a.png?token=${V}">`, 'medium'],
  ['a.yml', `#   api_key: "${V}"`, 'medium'],
  ['a.rb', `# config.secret_key = '${V}'`, 'medium'],
  ['a.ts', `// const apiKey = "${V}"`, 'critical'],
  ['a.ts', `/* The key. */ const apiKey = "${V}"`, 'critical'],
  ['a.ts', `const page = "/*", apiKey = "${V}"`, 'critical'],
  ['a.py', `def a():\n    """\n    token = '${V}'\n    """`, 'medium'],
  ['a.java', `//TOKEN=${V}&ACK=Success`, 'medium'],
  ['api.yaml', `openapi: 3.1.0\ntoken: "${V}"`, 'medium'],
  ['NOTES.txt', `A reply to this call may hold "token": "${V}"`, 'medium'],
  ['NOTES.txt', `token: ${V}`, 'critical'],
  ['.ddev/config.yaml', `- APP_KEY=${V}`, 'medium'],
  ['calls.rest', `token: ${V}`, 'medium'],
  ['help.json', JSON.stringify({ text: `api_key = ${V}\nhost = a` }), 'medium'],
  ['a.js', `const saved = { ownerKey: "${V}" }`, 'medium'],
  ['a.js', `const mailgunKey = "${V}"`, 'critical'],
  ['.ssh/id', pem(), 'critical'],
  ['ci/deploy.key', pem(), 'critical'],
  ['.secrets/app.yml', `secret_key: ${V}`, 'critical'],
  ['.env.production', `TOKEN=${V}`, 'critical'],
  ['resources/demo/app.ini', `JwtSecret = ${V}`, 'medium'],
  ['shop-samples/src/main/java/A.java', `String apiKey = "${V}";`, 'medium'],
  ['src/main/java/com/example/demo/A.java', `String apiKey = "${V}";`, 'critical'],
  ['settings/dev.py', `SECRET_KEY = "${V}"`, 'medium'],
  ['settings/dev.py', `MAIL_API_KEY = "${V}"`, 'critical'],
  ['settings/dev.py', `CLIENT_SECRET = "${V}"`, 'critical'],
  ['config/secrets.yml', `development:\n  secret_key_base: ${V}`, 'medium'],
  ['config/secrets.yml', `development:\n  a: b\nproduction:\n  secret_key_base: ${V}`, 'critical'],
  ['links.json', `["https://a.org/search?q=1&token=${V}"]`, 'medium'],
  ['users.xml', `<column name="password" value="${hex(39)}"/>`, 'medium'],
  ['page.html', `<script src="https://maps.googleapis.com/maps/api/js?key=AIza${random(35)}">`, 'medium'],
  ['a.js', `fetch("https://generativelanguage.googleapis.com/v1/models?key=AIza${random(35)}")`, 'critical'],
])('where a value stands decides: %s, case %#', async (path, text, severity) => {
  expect((await credentialsIn(path, text)).findings).toMatchObject([{ severity }])
})
