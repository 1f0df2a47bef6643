// Which files the impact check reads. Every run loads this, so it holds nothing but names.

import { isDependencyFile } from '../dependencies/files.js'

const MIGRATION_LANGUAGE = /\.(sql|rb|py|php|[cm]?[jt]s)$/i
const MIGRATION_NAMES = [
  // In a folder of migrations, with a number or a date in its own name or, as with Prisma, in its folder's.
  /\/[\w.-]*migrat(e|ions?)[\w.-]*\/(.+\/)?(v|version|m)?\d[^/]*(\/(migration|up)\.\w+)?$/i,
  /\/(alembic|migrations?)\/(.+\/)?versions\/(?!__init__).+\.py$/,
  // Flyway's, and the usual names of a pair for up and down.
  /\/V\d[\d._]*__[^/]+\.sql$|\/\d[^/]*\.up\.sql$/,
]
/** In a program's name, as in `add_thumbs_down.rb`, the last word says nothing: it holds both ways. */
const WAY_BACK = /[./](down|undo|rollback)\.\w+$|[_-](down|undo|rollback)\.sql$|\/U\d[\d._]*__[^/]+$/i

export const isMigration = (path: string): boolean =>
  MIGRATION_LANGUAGE.test(path) && !WAY_BACK.test(path) && MIGRATION_NAMES.some((name) => name.test(`/${path}`))

export const isWorkflow = (path: string): boolean =>
  /^\.github\/(workflows\/[^/]+|actions\/.+\/action)\.ya?ml$/.test(path)

const AGENT_FILE =
  /\/((AGENTS(\.override)?|CLAUDE(\.local)?|GEMINI)\.md|\.mcp\.json|\.(cursor|windsurf|cline|roo)rules|\.aider\.conf\.yml|opencode\.jsonc?)$/
const AGENT_FOLDER =
  /\/(\.(claude|codex|gemini|cursor|windsurf|clinerules|roo|agents|opencode)\/|\.github\/(copilot-instructions\.md|(instructions|agents|prompts|skills|hooks)\/)|\.vscode\/mcp\.json$)/

export const isAgentFile = (path: string): boolean => AGENT_FILE.test(`/${path}`) || AGENT_FOLDER.test(`/${path}`)

/** The folder that an agent's file applies to: the one that holds it, or its `.claude` or the like. */
export const agentFolderOf = (path: string): string =>
  path.slice(0, Math.max(0, ((AGENT_FOLDER.exec(`/${path}`) ?? AGENT_FILE.exec(`/${path}`))?.index ?? 0) - 1))

export const mayHaveImpact = (path: string): boolean =>
  isDependencyFile(path) || isMigration(path) || isWorkflow(path) || isAgentFile(path)
