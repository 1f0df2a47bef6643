// Which of a step's variables go with it out of the workflow.
type Variables = Readonly<Record<string, string>>

/** It tells rustup which toolchain a command is for. */
export const RUST_TOOLCHAIN = 'RUSTUP_TOOLCHAIN'

/** They belong to the runner, or only colour the output. */
const OF_THE_RUNNER =
  /^(GITHUB_|RUNNER_|ACTIONS_|\d+$)|^(CI|PATH|HOME|GOPATH|GOBIN|TERM|LANG|LC_ALL|COLUMNS|RUST_BACKTRACE)$|COLORS?(_FORCE)?$|^(UV|PIP|POETRY|COVERAGE)_/
/** They name a service of the job, or a way into it. On a laptop they could point the tests at somebody's own database. */
const OF_A_SERVICE =
  /(^|_)(DB|DATABASE|POSTGRES|MYSQL|REDIS|MONGO\w*|URL|URI|DSN|HOST|PORT|USER|PASS\w*|TOKEN|SECRET|KEY)(_|$)|^PG/i
/** They steer a task runner, and mean nothing to the tool that it starts. */
const OF_A_RUNNER_OF_TASKS = /^(TOX|NOX)/

const where = (env: Variables, isKept: (name: string) => boolean): Record<string, string> =>
  Object.fromEntries(Object.entries(env).filter(([name, value]) => !/[$`]/.test(value) && isKept(name)))

export const taskVariables = (env: Variables): Record<string, string> =>
  where(env, (name) => !OF_THE_RUNNER.test(name) && !OF_A_SERVICE.test(name))

export const toolVariables = (env: Variables): Record<string, string> =>
  where(taskVariables(env), (name) => !OF_A_RUNNER_OF_TASKS.test(name) && env[name] !== '')

/** Those that stay in the workflow, beside its services. */
export const jobVariables = (env: Variables): Record<string, string> => where(env, (name) => OF_A_SERVICE.test(name))
