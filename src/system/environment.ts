/** Tokens, keys, and the files through which a step talks to the runner. */
const WITHHELD =
  /^(INPUT_.*|ANTHROPIC_.*|VETGATE_AUTH_TOKEN|ACTIONS_.*|STATE_.*|GH_(ENTERPRISE_)?TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|(CLICOLOR_FORCE|FORCE_COLOR))$/i

/** Git sets these for a hook. A test that makes its own repository would write into ours with them. */
const HOOK_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY)$/

const SECRET_NAME =
  /(SECRETS?|TOKEN|PASS(WORD|WD|PHRASE)|CREDENTIALS?|(API|ACCESS|PRIVATE)KEY|(^|_)(KEY|PASS|PAT|AUTH|DSN|WEBHOOK(_URL)?|CONNECTION_STRING))(_|$)/i
/** These are about a secret, or are meant to be seen. */
const NOT_SECRET =
  /_(FILE|PATH|DIR|SOCK|NAME|ID|TYPE|MODE|HEADER|HOST|USER(NAME)?|PROVIDER|BACKEND)$|PUBLI(C|SHABLE)|^GIT_CONFIG_KEY_/i
const URL_PASSWORD = /:\/\/[^\s/:@]*:([^\s/@]+)@/g
/** A shorter value is a stand-in such as `dummy`. It would match text and variables that have nothing to do with it. */
const MIN_SECRET_LENGTH = 8

const withheldValues = new Set<string>()

/** Keeps a secret from every child, under whatever name the environment holds it. */
export function withhold(secret: string | undefined): void {
  if (secret && secret.length >= MIN_SECRET_LENGTH) withheldValues.add(secret)
}

/**
 * Every value to mask: vetgate's own secrets, which no child gets, and those of the job's variables, which its tests
 * and installs may need.
 */
export function secretValues(): string[] {
  const values = Object.entries(process.env).flatMap(([name, value = '']) => [
    // A tool may print a key of several lines with other line ends, or indented.
    ...(SECRET_NAME.test(name) && !NOT_SECRET.test(name)
      ? [value, ...value.split('\n').map((line) => line.trim())]
      : []),
    ...[...value.matchAll(URL_PASSWORD)].map(([, password = '']) => password),
  ])
  return [...new Set([...withheldValues, ...values])].filter(({ length }) => length >= MIN_SECRET_LENGTH)
}

/** The environment of a project's tools. Removing secrets prevents accidents; it is no sandbox. */
export function childEnvironment(extra: Readonly<Record<string, string>> = {}): NodeJS.ProcessEnv {
  const secrets = [...withheldValues]
  const kept = Object.entries(process.env).filter(
    ([name, value]) =>
      !WITHHELD.test(name) && !HOOK_VARIABLES.test(name) && !secrets.some((secret) => value?.includes(secret)),
  )
  return { ...Object.fromEntries(kept), CI: 'true', CARGO_TERM_COLOR: 'never', ...extra }
}
