// One conversation: Claude reads with its tools for a few turns, then answers.
import type {
  ContentBlockParam,
  MessageParam,
  TextBlockParam,
  ToolResultBlockParam,
  ToolUseBlock,
} from '@anthropic-ai/sdk/resources/messages'
import { digest } from '../../system/hash.js'
import { type Call, textOf } from '../client.js'
import { type Failure, failure } from '../failure.js'
import { estimateTokens, worstCost } from '../prices.js'
import { type ConsultedFiles, runTool, TOOLS } from './context/tools.js'
import { BUDGET_PRIORITY, type ReviewRun } from './run.js'

const MAX_TOOL_TURNS = 8
const MAX_CALLS_A_TURN = 12
/** Once the tools have returned this many tokens, it is time to answer. */
const MAX_READ_TOKENS = 40_000
/** Thinking counts toward these. */
const MAX_REPLY_TOKENS = 16_000
export const LEAST_REPLY_TOKENS = 3000

export interface Prompt {
  system: string
  /** Blocks that other conversations begin with too, the most widely shared first. At most two. */
  shared: readonly string[]
  last: string
  schema: Record<string, unknown>
  /** Whether it is new work. Near the cost ceiling, work that has begun is served first. */
  fresh: boolean
  onStart?: () => void
}

/** With a failure, `text` is as much of the reply as arrived. */
export interface ConversationResult {
  text: string
  failure?: Failure
  consulted: ConsultedFiles
}

const CACHED = { cache_control: { type: 'ephemeral' } } as const

/** Cutting text can leave half a character, which the API refuses. */
const wellFormed = (text: string): string => Buffer.from(text).toString()
const block = (text: string): TextBlockParam => ({ type: 'text', text: wellFormed(text) })

async function resultsOf(
  run: ReviewRun,
  uses: ToolUseBlock[],
  consulted: ConsultedFiles,
): Promise<ContentBlockParam[]> {
  const access = { reader: run.reader, signal: run.signal, consulted }
  const results: ToolResultBlockParam[] = []
  for (const [index, { id, name, input }] of uses.entries()) {
    const { text, failed } =
      index < MAX_CALLS_A_TURN ? await runTool(access, name, input) : { text: 'Too many calls at once.', failed: true }
    results.push({ type: 'tool_result', tool_use_id: id, content: wellFormed(text), ...(failed && { is_error: true }) })
  }
  return results
}

export async function runConversation(run: ReviewRun, prompt: Prompt): Promise<ConversationResult> {
  const { claude, check, model, signal } = run
  const { system, shared, schema } = prompt
  const consulted: ConsultedFiles = { read: new Set(), matched: new Set() }
  const messages: MessageParam[] = [
    { role: 'user', content: [...shared.map((text) => ({ ...block(text), ...CACHED })), block(prompt.last)] },
  ]
  const request: Call['request'] = {
    model,
    max_tokens: MAX_REPLY_TOKENS,
    tools: TOOLS,
    system: [{ ...block(system), ...CACHED }],
    messages,
    output_config: { format: { type: 'json_schema', schema }, ...(!model.includes('haiku') && { effort: 'medium' }) },
    ...CACHED,
  }
  const prefixes = [digest(model, system), digest(model, system, shared)]
  const promptTokens = estimateTokens(JSON.stringify(request))

  let { fresh } = prompt
  const onStart = (): void => {
    fresh = false
    prompt.onStart?.()
  }
  let mustAnswer = false
  for (let turn = 0; ; turn++) {
    const reply = await claude.send({
      request: mustAnswer ? { ...request, tool_choice: { type: 'none' } } : request,
      priority: () => BUDGET_PRIORITY[check][fresh ? 'fresh' : 'begun'],
      leastTokens: LEAST_REPLY_TOKENS,
      prefixes,
      onStart,
      signal,
    })
    const text = reply.message ? textOf(reply.message) : ''
    if (!reply.ok) return { text, consulted, failure: failure(reply.kind, reply.reason) }
    const { content, stop_reason } = reply.message
    if (stop_reason === 'end_turn') return { text, consulted }
    if (mustAnswer) return { text, consulted, failure: failure('error', `Claude gave no answer in ${turn + 1} turns`) }

    // Thinking blocks go back as they came: the API refuses an edited turn.
    messages.push({ role: 'assistant', content: content as ContentBlockParam[] })
    const uses = content.filter((part) => part.type === 'tool_use')
    const results = await resultsOf(run, uses, consulted)
    const tokens = estimateTokens(JSON.stringify([request, results]))
    mustAnswer =
      turn + 1 >= MAX_TOOL_TURNS ||
      tokens - promptTokens > MAX_READ_TOKENS ||
      claude.budget.left() < 2 * worstCost(claude.priceOf(model), tokens, LEAST_REPLY_TOKENS)
    if (results.length === 0) continue
    if (mustAnswer) results.push(block('That was your last turn with the tools. Answer now.'))
    messages.push({ role: 'user', content: results })
  }
}
