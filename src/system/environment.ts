/** Tokens, keys, and the files through which a step talks to the runner. */
const WITHHELD =
  /^(INPUT_.*|ANTHROPIC_.*|ACTIONS_.*|STATE_.*|GH_(ENTERPRISE_)?TOKEN|GITHUB_(TOKEN|OUTPUT|ENV|PATH|STATE|STEP_SUMMARY)|(CLICOLOR_FORCE|FORCE_COLOR))$/i

/** Git sets these for a hook. A test that makes its own repository would write into ours with them. */
const HOOK_VARIABLES = /^GIT_(DIR|WORK_TREE|INDEX_FILE|PREFIX|COMMON_DIR|OBJECT_DIRECTORY)$/

const withheldValues = new Set<string>()

/** Keeps a secret from every child, under whatever name the environment holds it. */
export function withhold(secret: string | undefined): void {
  // A short value, such as a test's `x`, would match variables that have nothing to do with it.
  if (secret && secret.length >= 8) withheldValues.add(secret)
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
