// The coding agents whose stop hook vetgate can be: a row each.

export type Payload = Record<string, unknown>

/** The end of an agent's turn. */
export interface Turn {
  folder?: string
  session?: string
  lastMessage?: string
  /** The agent only pauses, or was stopped by the user or an error. */
  isUnfinished: boolean
}

/** Whether a message may hold a completion report. */
export const mayHoldReport = (message = ''): boolean => /agent\s+complete/i.test(message)

export interface Answer {
  /** Sends the agent back to work, with this text. */
  sendBack?: string
  /** Is shown to the user. */
  tell?: string
}

export interface CodingAgent {
  title: string
  turnOf(payload: Payload): Turn
  replyOf(answer: Answer): object
  /** From the repository's root. */
  settingsFile: string
  /** What a new settings file needs beside the hook. */
  initial?: Record<string, unknown>
  /** Its list of stop hooks is `hooks.<event>`. */
  event: string
  entryOf(command: string): object
  /** What the user must still do before the hook runs. */
  nextStep?: string
}

/** An agent whose hook times out may stop, so this lies well above the gate's own limits. */
const TIMEOUT_SECONDS = 1800

const textOf = (value: unknown): string | undefined => (typeof value === 'string' && value !== '' ? value : undefined)

const commandHook = (command: string, timeout: number): object => ({ hooks: [{ type: 'command', command, timeout }] })

const claude: CodingAgent = {
  title: 'Claude Code',
  turnOf: (payload) => ({
    folder: textOf(payload.cwd),
    session: textOf(payload.session_id),
    lastMessage: textOf(payload.last_assistant_message),
    isUnfinished: Array.isArray(payload.background_tasks) && payload.background_tasks.length > 0,
  }),
  replyOf: ({ sendBack, tell }) => (sendBack ? { decision: 'block', reason: sendBack } : { systemMessage: tell }),
  settingsFile: '.claude/settings.json',
  event: 'Stop',
  entryOf: (command) => commandHook(command, TIMEOUT_SECONDS),
}

const codex: CodingAgent = {
  ...claude,
  title: 'Codex',
  settingsFile: '.codex/hooks.json',
  nextStep: 'Codex skips the hook until you trust it with /hooks.',
}

const gemini: CodingAgent = {
  ...claude,
  title: 'Gemini CLI',
  turnOf: (payload) => ({ ...claude.turnOf(payload), lastMessage: textOf(payload.prompt_response) }),
  settingsFile: '.gemini/settings.json',
  event: 'AfterAgent',
  // Gemini counts in milliseconds, and sends the agent back without end when a hook cannot start.
  entryOf: (command) =>
    commandHook(`${command} || echo '{"systemMessage":"vetgate could not start."}'`, TIMEOUT_SECONDS * 1000),
}

const cursor: CodingAgent = {
  title: 'Cursor',
  turnOf: (payload) => ({
    folder: textOf([payload.workspace_roots].flat()[0]),
    session: textOf(payload.conversation_id),
    isUnfinished: payload.status === 'aborted' || payload.status === 'error',
  }),
  // Cursor has no field for a word to the user. It shows the hook's standard error in its log.
  replyOf: ({ sendBack }) => ({ followup_message: sendBack }),
  settingsFile: '.cursor/hooks.json',
  initial: { version: 1 },
  event: 'stop',
  entryOf: (command) => ({ command, timeout: TIMEOUT_SECONDS }),
}

export const CODING_AGENTS: Readonly<Record<string, CodingAgent>> = { claude, codex, gemini, cursor }

export const agentNamed = (name: string): CodingAgent | undefined =>
  Object.entries(CODING_AGENTS).find(([key]) => key === name.trim().toLowerCase())?.[1]

export const unknownAgent = (name: string): string =>
  `--agent must be one of ${Object.keys(CODING_AGENTS).join(', ')}, not ${JSON.stringify(name)}.`

/** For a hook that names no agent. */
export const agentBehind = (payload: Payload): CodingAgent =>
  'workspace_roots' in payload ? cursor : 'prompt_response' in payload ? gemini : claude
