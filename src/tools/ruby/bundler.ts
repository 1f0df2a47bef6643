import type { ParsedOutput, ToolOutput } from '../parsed-output.js'
import { broken, consoleOf } from '../parsers/free-text.js'

const UNMET =
  /Bundler::(GemNotFound|ProductionError|RubyVersionMismatch)|^Could not find .* in (locally installed gems|any of the sources)|^bundler: command not found|^Your Ruby version is/m

/** `bundle exec` with unmet gems exits as a failed test does. */
export const missingGems = (output: ToolOutput): ParsedOutput | undefined =>
  output.code !== 0 && UNMET.test(consoleOf(output))
    ? { problems: [], outcome: broken("the project's gems are not installed (bundle install)") }
    : undefined
