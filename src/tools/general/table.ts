import type { Tool } from '../tool.js'
import { actionlint } from './actionlint.js'
import { codespell } from './codespell.js'
import { command } from './command.js'
import { hadolint } from './hadolint.js'
import { localHook, preCommit, pygrep } from './hook.js'
import { markdownlint, markdownlintCli2 } from './markdownlint.js'
import { preCommitHooks } from './pre-commit-hooks.js'
import { shellcheck } from './shellcheck.js'
import { stylelint } from './stylelint.js'
import { typos } from './typos.js'
import { yamllint } from './yamllint.js'
import { zizmor } from './zizmor.js'

export const TOOLS: readonly Tool[] = [
  command,
  shellcheck,
  actionlint,
  zizmor,
  hadolint,
  yamllint,
  markdownlintCli2,
  markdownlint,
  codespell,
  typos,
  stylelint,
  preCommitHooks,
  localHook,
  pygrep,
  preCommit,
]
