// Formats that secretlint's recommended rules lack, or know only in part. Every repeat is bounded.

import { isPlaceholder, looksRandom } from './realism.js'
import { type Secret, tailOf } from './secret.js'

/** No pattern may capture: its place in the joined expression tells which one matched. */
export const PROVIDERS: readonly (readonly [what: string, format: RegExp])[] = [
  // A signed URL shows the id by design.
  ['An AWS access key', /A[KS]IA(?<!(?:Credential|AccessKeyId)=....)[A-Z\d]{16}/],
  ['An Amazon Bedrock API key', /ABSK[A-Za-z\d+/]{100,300}={0,2}/],
  ['An age secret key', /AGE-SECRET-KEY-1[A-Z\d]{58}/],
  ['An Airtable token', /pat[A-Za-z\d]{14}\.[a-f\d]{64}/],
  ['An Alibaba Cloud access key', /LTAI[A-Za-z\d]{20}/],
  ['An Anthropic API key', /sk-ant-[a-z]{3,5}\d\d-[\w-]{40,200}/],
  ['An Atlassian token', /ATATT3[\w=-]{100,250}/],
  ['A Brevo API key', /xkeysib-[a-f\d]{64}-[A-Za-z\d]{16}/],
  ['A Buildkite token', /bkua_[a-f\d]{40}/],
  ['A CircleCI token', /CCIPAT_\w{40,80}/],
  ['A DigitalOcean token', /do[opr]_v1_[a-f\d]{64}/],
  ['A Discord webhook', /discord(?:app)?\.com\/api\/webhooks\/\d{17,20}\/[\w-]{60,80}/],
  ['A Doppler token', /dp\.(?:pt|st|sa|ct)\.(?:[\w-]{1,35}\.)?[A-Za-z\d]{40,44}/],
  ['A Fly.io token', /fo1_[\w-]{43}/],
  ['A GitLab token', /gl(?:ptt|rt|dt|cbt|oas|soat|agent)-[\w-]{20,128}/],
  ['A Google API key', /AIza[\w-]{35}/],
  ['A Google OAuth secret', /GOCSPX-[\w-]{28}|ya29\.[\w-]{60,400}/],
  ['A Heroku API key', /HRKU-[\w-]{36,80}/],
  ['A Hugging Face token', /hf_[A-Za-z\d]{34}/],
  ['A JFrog token', /AKCp[A-Za-z\d]{69}/],
  ['A LangSmith API key', /lsv2_(?:pt|sk)_[a-f\d]{32}_[a-f\d]{10}/],
  ['A Mailchimp API key', /[a-f\d]{32}-us\d{1,2}/],
  ['A Netlify token', /nfp_[A-Za-z\d]{36}/],
  ['A New Relic key', /NRAK-[A-Z\d]{27}/],
  ['A NuGet API key', /oy2[a-z\d]{43}/],
  ['An OpenAI API key', /sk-(?:proj|svcacct|admin)-[\w-]{40,250}|sk-[A-Za-z\d]{48}/],
  ['An OpenRouter API key', /sk-or-v1-[a-f\d]{64}/],
  ['A Perplexity API key', /pplx-[A-Za-z\d]{48}/],
  ['A PlanetScale credential', /pscale_(?:tkn|pw|oauth)_[\w-]{32,64}/],
  ['A Postman API key', /PMAK-[a-f\d]{24}-[a-f\d]{34}/],
  ['A Pulumi token', /pul-[a-f\d]{40}/],
  ['A PyPI token', /pypi-Ag[\w-]{50,1000}/],
  ['A Replicate token', /r8_[A-Za-z\d]{37}/],
  ['A RubyGems API key', /rubygems_[a-f\d]{48}/],
  ['A SendGrid API key', /SG\.[\w-]{22}\.[\w-]{43}/],
  ['A Sentry token', /sntryu_[a-f\d]{64}|sntrys_eyJ[\w+/=]{60,400}/],
  ['A SonarQube token', /sq[apu]_[a-f\d]{40}/],
  ['A Square credential', /sq0(?:atp|csp)-[\w-]{22,43}/],
  ['A Stripe secret key', /[sr]k_live_[A-Za-z\d]{20,250}/],
  ['A Stripe webhook secret', /whsec_[A-Za-z\d+/]{32,64}/],
  ['A Supabase secret', /sbp_[a-f\d]{40}|sb_secret_[\w-]{30,60}/],
  ['A Tailscale key', /tskey-[a-z]{3,8}-[A-Za-z\d]{8,20}-[A-Za-z\d]{20,64}/],
  ['A Telegram bot token', /(?:bot)?\d{8,10}:AA[\w-]{33}/],
  ['A Terraform Cloud token', /[A-Za-z\d]{14}\.atlasv1\.[\w-]{60,70}/],
  ['A Twilio API key', /SK[a-f\d]{32}/],
  ['An xAI API key', /xai-[A-Za-z\d]{80}/],
]

/** Formats that only the name before them gives away. The value is the last group. */
export const NAMED_PROVIDERS: readonly (readonly [what: string, format: RegExp])[] = [
  [
    'An AWS secret key',
    /(?:secret_?access|aws_?secret)_?key["']?[ \t]{0,40}(?:=>|:=|[:=])[ \t]{0,40}["']?([a-z\d/+]{40})(?![\w/+=])/gi,
  ],
  ['An Azure access key', /(?:Account|SharedAccess)Key=([A-Za-z\d+/]{43,86}={1,2})/g],
]

const TOKEN = new RegExp(
  String.raw`(?<![A-Za-z\d])(?:${PROVIDERS.map(([, format]) => `(${format.source})`).join('|')})(?![A-Za-z\d])`,
  'g',
)

/** Firebase ships its Google key to every browser and phone, next to these. */
const FIREBASE = /^[ \t]*["']?(?:authDomain["']?\s?:|mobilesdk_app_id"|<key>GCM_SENDER_ID|messagingSenderId)/m
/** The name that a key is given says the same, as does one that a build puts into the page. */
const PUBLIC_NAME =
  /(?:firebase\w*key|(?:NEXT_PUBLIC|VITE|REACT_APP|EXPO_PUBLIC|NUXT_PUBLIC)_\w*(?:FIREBASE|MAPS)\w*)\W{1,9}$/i
/** A key in the address of a script, a map or a player is sent to every visitor. */
const PUBLIC_ADDRESS = /(?:\bsrc=|maps\.google|youtube)\S*[?&;]key=$/
const AWS_SECRET = /(?<![\w/+%])(?=[\w/+]{0,39}[A-Z])(?=[\w/+]{0,39}[a-z])[A-Za-z\d/+]{40}(?![\w/+=%])/g
const AWS_REACH = 500

/** An AWS key's id opens nothing by itself, and stands in links and policies. With its secret nearby, both count. */
const hasAwsSecret = (text: string, at: number): boolean =>
  (text.slice(Math.max(0, at - AWS_REACH), at + AWS_REACH).match(AWS_SECRET) ?? []).some(
    (one) => looksRandom(one) && !isPlaceholder(one),
  )

function isDoubtful(text: string, { 0: token, index }: RegExpExecArray): boolean {
  if (/^A[KS]IA/.test(token)) return !hasAwsSecret(text, index)
  if (!token.startsWith('AIza')) return false
  const before = text.slice(Math.max(0, index - 200), index)
  return (
    PUBLIC_NAME.test(before) ||
    PUBLIC_ADDRESS.test(before) ||
    FIREBASE.test(text.slice(Math.max(0, index - 1000), index + 300))
  )
}

export function providerTokens(text: string): Secret[] {
  const found: Secret[] = []
  for (const match of text.matchAll(TOKEN)) {
    const what = PROVIDERS.find((_, index) => match[index + 1] !== undefined)?.[0] ?? 'A token'
    const doubtful = isDoubtful(text, match)
    found.push({ rule: 'provider-credential', what, doubtful, ...tailOf(match, match[0]) })
  }
  for (const [what, format] of NAMED_PROVIDERS)
    for (const match of text.matchAll(format))
      found.push({ rule: 'provider-credential', what, ...tailOf(match, match[1] ?? '') })
  return found
}
