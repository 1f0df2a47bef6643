// Serves saved answers, and writes out each request that has none, for a model to answer some other way.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { ContentBlockParam } from '@anthropic-ai/sdk/resources/messages'
import * as z from 'zod'
import { parseJson } from '../../src/claude/client.js'
import { prompts } from '../../src/claude/prompts.js'
import { digest } from '../../src/system/hash.js'
import type { Call, Scripted } from './messages-server.js'

const ToolCalls = z.object({ tools: z.array(z.object({ name: z.string(), input: z.unknown() })).min(1) })

/** It tells the role, so that one answerer can be kept to one role, and nothing of the case. */
function nameOf({ kind, body, turn }: Call): string {
  const isSecurity = JSON.stringify(body.messages[0]).includes(prompts().security_review.slice(0, 30))
  const role = kind === 'verification' ? 'verify' : isSecurity ? 'security' : 'code'
  return `${role}-${digest(body.system, body.tools, body.messages[0], body.output_config).slice(0, 10)}-${turn}`
}

function show(content: string | readonly ContentBlockParam[] = ''): string {
  if (typeof content === 'string') return content
  const shown = content.flatMap((block) => {
    if (block.type === 'tool_use') return `Tool call ${block.id}: ${block.name} ${JSON.stringify(block.input)}`
    if (block.type === 'tool_result') return `Result of ${block.tool_use_id}:\n${block.content}`
    return block.type === 'text' ? block.text : []
  })
  return shown.join('\n\n')
}

/** A later turn holds only what is new, since the earlier turns' files have the rest. */
function readable({ body, turn }: Call, name: string): string {
  const last = show(body.messages.at(-1)?.content as ContentBlockParam[])
  const mustAnswer = body.tool_choice?.type === 'none'
  if (turn > 0)
    return `===== USER =====\n${last}\n\n===== HOW TO ANSWER =====\nWrite ${name}.json, ${mustAnswer ? 'with a final answer' : 'as before'}.\n`
  const tools = `or, to use tools first, {"tools": [{"name": "…", "input": {…}}]} with any of these:\n${JSON.stringify(body.tools)}`
  return [
    `===== SYSTEM =====\n${show(body.system)}`,
    `===== USER =====\n${last}`,
    `===== HOW TO ANSWER =====\nWrite ${name}.json, holding a final answer that fits this schema:`,
    JSON.stringify(body.output_config?.format?.schema),
    `${tools}\n`,
  ].join('\n\n')
}

export function createReplay(folders: { requests?: string; answers?: string }): {
  script(call: Call): Scripted
  unanswered: ReadonlySet<string>
} {
  const unanswered = new Set<string>()
  function script(call: Call): Scripted {
    const name = nameOf(call)
    const saved = folders.answers && join(folders.answers, `${name}.json`)
    if (saved && existsSync(saved)) {
      const text = readFileSync(saved, 'utf8')
      return { text, ...ToolCalls.safeParse(parseJson(text)).data }
    }
    unanswered.add(name)
    if (folders.requests) {
      mkdirSync(folders.requests, { recursive: true })
      writeFileSync(join(folders.requests, `${name}.md`), readable(call, name))
    }
    return { status: 400, text: `${name} has no saved answer` }
  }
  return { script, unanswered }
}
