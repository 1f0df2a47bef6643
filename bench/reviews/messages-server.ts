// A Messages API on the loopback interface, for the tests and for replaying saved answers.
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http'
import type { AddressInfo } from 'node:net'
import type { MessageCreateParamsBase } from '@anthropic-ai/sdk/resources/messages'

export interface Call {
  model: string
  kind: 'review' | 'verification' | 'other'
  /** How many replies the conversation already holds. */
  turn: number
  body: MessageCreateParamsBase
  headers: IncomingHttpHeaders
  /** The body as it was sent. */
  text: string
  /** At four characters a token. */
  tokens: number
}

export interface Scripted {
  /** The reply, as JSON. */
  json?: unknown
  /** The reply, as it is. */
  text?: string
  tools?: { name: string; input: unknown }[]
  stop?: string
  /** An HTTP error, with `text` as its message. */
  status?: number
  headers?: Record<string, string>
  /** Awaited after the first event. */
  after?: Promise<unknown>
  /** What happens after the first event, in place of the reply. */
  breaks?: 'stall' | 'error' | 'hang-up'
  usage?: Record<string, number>
}

const tokensIn = (text: string): number => Math.ceil(text.length / 4)

function callOf(text: string, headers: IncomingHttpHeaders): Call {
  const body: MessageCreateParamsBase = JSON.parse(text)
  const asked = Object(body.output_config?.format?.schema.properties)
  const kind = 'findings' in asked ? 'review' : 'verdict' in asked ? 'verification' : 'other'
  const turn = body.messages.filter((message) => message.role === 'assistant').length
  return { model: body.model, kind, turn, body, headers, text, tokens: tokensIn(text) }
}

/** The API refuses these, so a test must not pass with them. */
function refusalOf({ body, text }: Call): string | undefined {
  if (['temperature', 'top_p', 'top_k'].some((name) => name in body)) return 'sampling is not supported'
  if (/"(oneOf|m(in|ax)(imum|Length)|maxItems)":/.test(JSON.stringify(body.output_config ?? {})))
    return 'unsupported schema'
  return text.split('"cache_control":').length > 5 ? 'at most 4 blocks may have cache_control' : undefined
}

async function stream(response: ServerResponse, call: Call, reply: Scripted): Promise<void> {
  const emit = (type: string, data: object = {}): unknown =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`)
  const text = reply.text ?? JSON.stringify(reply.json ?? {})
  const usage = { input_tokens: call.tokens, output_tokens: tokensIn(text), ...reply.usage }
  const blocks = [
    [
      { type: 'thinking', thinking: '', signature: '' },
      { type: 'signature_delta', signature: 'signed' },
    ],
    ...(reply.tools?.map(({ name, input }, index) => [
      { type: 'tool_use', id: `toolu_${call.turn}_${index}`, name, input: {} },
      { type: 'input_json_delta', partial_json: JSON.stringify(input) },
    ]) ?? [
      [
        { type: 'text', text: '' },
        { type: 'text_delta', text },
      ],
    ]),
  ]

  response.writeHead(200, { 'content-type': 'text/event-stream' })
  const message = { id: 'msg_1', type: 'message', role: 'assistant', model: call.model, content: [], stop_reason: null }
  emit('message_start', { message: { ...message, usage: { ...usage, output_tokens: 1 } } })
  await reply.after
  if (reply.breaks === 'stall') return
  if (reply.breaks === 'error') emit('error', { error: { type: 'overloaded_error', message: 'Overloaded' } })
  if (!reply.breaks) {
    for (const [index, [content_block, delta]] of blocks.entries()) {
      emit('content_block_start', { index, content_block })
      emit('content_block_delta', { index, delta })
      emit('content_block_stop', { index })
    }
    emit('message_delta', { delta: { stop_reason: reply.stop ?? (reply.tools ? 'tool_use' : 'end_turn') }, usage })
    emit('message_stop')
  }
  response.end()
}

export async function serveMessages(
  script: (call: Call) => Scripted | Promise<Scripted>,
): Promise<{ url: string; close(): void }> {
  const server = createServer(async (request, response) => {
    const body = await request.toArray().catch(() => undefined)
    if (!body) return
    const call = callOf(Buffer.concat(body).toString(), request.headers)
    const refusal = refusalOf(call)
    const reply: Scripted = refusal ? { status: 400, text: refusal } : await script(call)
    if (!reply.status) return stream(response, call, reply)
    response.writeHead(reply.status, { 'content-type': 'application/json', 'retry-after-ms': '1', ...reply.headers })
    response.end(JSON.stringify({ type: 'error', error: { type: 'api_error', message: reply.text ?? 'Scripted' } }))
  })
  await new Promise<void>((ready) => server.listen(0, '127.0.0.1', ready))
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close() {
      server.closeAllConnections()
      server.close()
    },
  }
}
