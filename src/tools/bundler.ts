import { consoleOf } from './free-text.js'
import type { Output } from './tool.js'

const UNMET =
  /Bundler::(GemNotFound|ProductionError|RubyVersionMismatch)|^Could not find .* in (locally installed gems|any of the sources)|^bundler: command not found|^Your Ruby version is/m

/** `bundle exec` with unmet gems exits as a failed test does. */
export const missingGems = (output: Output): string | undefined =>
  output.code !== 0 && UNMET.test(consoleOf(output))
    ? "The project's gems are not installed: run bundle install."
    : undefined
