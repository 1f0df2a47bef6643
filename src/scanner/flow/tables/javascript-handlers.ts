// Which parameters of a JavaScript function a framework fills from a request.
import { lastName } from '../ir.js'
import type { LanguageTable } from '../rules/rule.js'
import type { Handler } from '../unit.js'

const ROLES: [RegExp, string][] = [
  [
    /^(?:\w+\.)?(?:Request|NextRequest|NextApiRequest|FastifyRequest|IncomingMessage|HttpRequest|VercelRequest|Auth\w*Request|\w+Request(?=$))\b/,
    'request',
  ],
  [/^(?:\w+\.)?(?:Response|NextApiResponse|FastifyReply|ServerResponse|VercelResponse)\b/, 'response'],
  [/^(?:Koa\.\w*Context|API\w*Context|HttpContext\w*|RouterContext)\b/, 'context'],
  [/^APIGateway\w*Event/, 'event'],
]

const RESPONDS = /^_?(?:res|resp|response|reply|h)$/

type Given = Parameters<LanguageTable['parameter']>[0]

/** A GraphQL resolver. Only where the schema is in the same file can its text be told from its numbers. */
const isResolver = ({ node, unit }: Handler): boolean =>
  node.parameters.length > 1 &&
  /^_*(?:parent|root|obj|source)?$/.test(
    node.parameters[0]?.target.kind === 'name' ? node.parameters[0].target.name : '?',
  ) &&
  unit.has(/\btype (?:Query|Mutation) \{/)

/** The arguments that the schema declares as anything but text or an input type. */
export function checked(handler: Handler): string[] {
  if (!isResolver(handler)) return []
  const args = handler.node.parameters[1]
  const whole = (args && lastName(args.target)) || 'argument 2'
  return [...handler.unit.text.matchAll(/(\w+): \[?(?!String|ID|\w*Input)[A-Z]/g)].map(([, name]) => `${whole}.${name}`)
}

/** Frameworks that know a handler by its file or its place in one. */
function byConvention({ name, position, type = '' }: Given, handler: Handler): string | undefined {
  const { node, unit } = handler
  const isExported = /\bexport (?:default )?$/.test(unit.text.slice(Math.max(0, node.at - 15), node.at))
  if (position === 0 && isExported && /(?:^|\/)(?:page|layout)\.[jt]sx?$/.test(unit.path)) return 'page'
  if (isExported && unit.has(/^\s*['"]use server['"]/) && /^(?:FormData|string)$/.test(type)) return 'input'
  if (position === 0 && node.name && /\+(?:page\.)?server\./.test(unit.path) && name.startsWith('argument '))
    return 'request'
  if (position === 0 && node.name === 'fetch' && lastName(node.parameters[1]?.target ?? node) === 'env')
    return 'request'
  return position === 1 && isResolver(handler) ? 'input' : undefined
}

export function parameter(given: Given, handler: Handler): string | undefined {
  const role = byConvention(given, handler) ?? byShape(given, handler)
  return role === 'response' && (given.name === 'reply' || given.type === 'FastifyReply') ? 'reply' : role
}

function byShape(given: Given, { node, route, unit }: Handler): string | undefined {
  const { name, position, type = '', notes = [], target } = given
  const noted = notes.map((note) => note.name).join(' ')
  if (/\b(?:Query|Param|Body|Headers|Args|QueryParam|BodyParam|Path)\b/.test(noted)) return 'input'
  if (/\bReq(?:uest)?\b/.test(noted)) return 'request'
  if (
    /\bRes(?:ponse)?\b/.test(noted) ||
    (RESPONDS.test(name) && (position === 1 || position === 2 || ROLES[1]?.[0].test(type)))
  )
    return 'response'
  const second = node.parameters[position + 1]?.target
  const isPaired = second?.kind === 'name' && RESPONDS.test(second.name)
  const isVerb = /^(?:GET|POST|PUT|PATCH|DELETE|loader|action|load|getServerSideProps)$/.test(node.name)
  if (
    /^(?:ctx|c|context)$/.test(name) &&
    position === 0 &&
    (route !== undefined ||
      isVerb ||
      /\b(?:ctx\.(?:request|body\s*=|query)|c\.req\.)/.test(unit.text.slice(node.at, node.end)))
  )
    return 'context'
  if (isPaired && (/^_?req(?:uest)?$/.test(name) || target.kind === 'record')) return 'request'
  if (isVerb && (position === 0 || target.kind === 'record')) return 'request'
  if (route !== undefined && node.parameters.length < 4 && position < 2 && !route.startsWith('use'))
    return position === 0 ? 'request' : 'response'
  if (name === 'event' && /handler/i.test(node.name || unit.text.slice(Math.max(0, node.at - 40), node.at)))
    return 'event'
  // The standard `Request` type is also what clients send, so that only the conventional name settles it.
  const typed = ROLES.find(([pattern]) => pattern.test(type))?.[1]
  if (
    typed === 'response' ||
    (typed === 'request' && /^Request\b/.test(type) && name !== 'req' && !unit.has(/['"]express['"]/)) ||
    (typed === 'request' && name !== 'req' && !/Next|Fastify|Incoming|Http|Vercel|Auth|^(?:\w+\.)?Request/.test(type))
  )
    return undefined
  return typed ?? (name === 'req' && !type ? 'request' : undefined)
}
