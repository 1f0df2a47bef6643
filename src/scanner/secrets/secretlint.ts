// secretlint's recommended rules, each shown only the stretch of text that starts as its tokens do.
import type { SecretLintRuleContext, SecretLintSourceCode } from '@secretlint/types'
import { once } from '../../system/once.js'
import type { Secret } from './secret.js'

/**
 * By rule: what it finds, and how that starts. Left out are the comment filter, which would let a change hide its own
 * secret, and the rules for AWS, key files and URLs, which have wider ones here.
 */
export const SECRETLINT_RULES: Record<string, [what: string, start: RegExp]> = {
  '1password': ['A 1Password service account token', /ops_ey/],
  anthropic: ['An Anthropic API key', /sk-ant-/],
  databricks: ['A Databricks token', /dapi/],
  docker: ['A Docker Hub token', /dckr_pat_/],
  figma: ['A Figma token', /figd_/],
  github: ['A GitHub token', /gh[pousr]_|github_pat_/],
  gitlab: ['A GitLab token', /glpat-/],
  grafana: ['A Grafana token', /glc_|glsa_/],
  groq: ['A Groq API key', /gsk_/],
  'hashicorp-vault': ['A Vault token', /hv[sbr]\./],
  huggingface: ['A Hugging Face token', /hf_/],
  linear: ['A Linear API key', /lin_api_/],
  notion: ['A Notion token', /ntn_/],
  npm: ['An npm token', /npm_(?![a-z]+_)/],
  openai: ['An OpenAI API key', /sk-(?!ant-)/],
  sendgrid: ['A SendGrid API key', /SG\./],
  shopify: ['A Shopify token', /shp(?:pa|ca|at|ss)_/],
  slack: ['A Slack token or webhook', /xox[bpaor]-|xapp-|https:\/\/hooks\.slack\.com\//],
  vercel: ['A Vercel token', /vc[piark]_/],
}

const FORMATS = Object.entries(SECRETLINT_RULES)
const CANDIDATE = new RegExp(
  String.raw`(?<![A-Za-z\d])(?:${FORMATS.map(([, [, start]]) => `(${start.source})`).join('|')})[\w+/=.-]{20,1500}`,
  'g',
)

const loadRules = once(async () => (await import('@secretlint/secretlint-rule-preset-recommend')).rules)

// The rules are called directly: secretlint's core keeps a profile of every call, and searches it at the next.
async function rangesIn(content: string, name: string): Promise<(readonly number[])[]> {
  const rule = (await loadRules()).find(({ meta }) => meta.id === `@secretlint/secretlint-rule-${name}`)
  if (!rule) throw new Error(`secretlint has no rule for ${name}`)
  const ranges: (readonly number[])[] = []
  const context = {
    createTranslator: () => () => undefined,
    report: ({ range }: { range: readonly number[] }) => ranges.push(range),
  }
  await rule.create(context as unknown as SecretLintRuleContext, {}).file?.({ content } as SecretLintSourceCode)
  return ranges
}

export async function secretlintTokens(text: string): Promise<Secret[]> {
  const found: Secret[] = []
  for (const match of text.matchAll(CANDIDATE)) {
    const format = FORMATS.find((_, index) => match[index + 1] !== undefined)
    if (!format) continue
    const [name, [what]] = format
    for (const [start = 0, end = 0] of await rangesIn(match[0], name))
      found.push({ rule: 'provider-credential', what, start: match.index + start, end: match.index + end })
  }
  return found
}
