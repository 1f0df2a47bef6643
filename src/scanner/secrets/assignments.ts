// A literal given to a name that says it is secret.
import { literalAfter } from './literals.js'
import { classifyName, type SecretName } from './names.js'
import { isPlaceholder, isPublishable, looksRandom, passwordRealism } from './realism.js'
import type { Secret } from './secret.js'

const NAME_END = /(?:key|secret|token|pass|pwd|credential|auth)[\w-]{0,30}(?![\w-])/gi
/** A call, an index, a class's constant, or the name of another secret. */
const CODE =
  /^[\w.:>-]+[([].*[)\]][,;]?$|^[\w\\]+::\w+[,;]?$|^[A-Za-z_]+(?:(?:\.|::)[A-Za-z_]\w*)+[([]|(?:Key|KEY|Token|TOKEN|_key|_token)\W?$/
/** As Laravel lists them: `required|min:8`. */
const VALIDATION_RULES = /(?:^|\|)(?:required\w*|nullable|sometimes|string|confirmed|min:\d+)(?:[|:]|$)/
/** As in `5/m` or `10/hour`, under the name of the action that is limited. */
const RATE_LIMIT = /^\d+\/\d*(?:[smhd]|sec|second|min|minute|hour|day)(?:[/,;]|$)/
const LONGEST_RUN = 520
/** Hex of this length is a digest or a UUID, which under a password's name is seldom a password. */
const DIGEST_LENGTH = 30

function realismOf(value: string, { kind }: SecretName, name: string): 'real' | 'doubtful' | undefined {
  // Signed tokens are judged by their claims, elsewhere.
  if (
    isPlaceholder(value) ||
    isPublishable(value) ||
    /^eyJ.*\.eyJ/.test(value) ||
    CODE.test(value) ||
    VALIDATION_RULES.test(value) ||
    RATE_LIMIT.test(value)
  )
    return undefined
  const inEnvironment = name === name.toUpperCase()
  const hex = /^[\da-f-]+$/i.test(value)
  if (kind === 'password')
    return hex && value.length >= DIGEST_LENGTH && !inEnvironment ? 'doubtful' : passwordRealism(value)
  if (kind === 'secret') return looksRandom(value) ? 'real' : undefined
  return looksRandom(value, 24) && /^[\w+/=-]+$/.test(value) && (inEnvironment || !hex) ? 'real' : undefined
}

/** `bare`: values need no quotes here, as in settings files and shell scripts. */
export function assignedSecrets(text: string, bare: boolean): Secret[] {
  const found: Secret[] = []
  const stop = /[\s"'`;&<]|$/g
  let [searched, nextStop] = [0, -1]
  for (const { index, 0: ending } of text.matchAll(NAME_END)) {
    const after = index + ending.length
    if (nextStop < after) {
      stop.lastIndex = after
      nextStop = stop.exec(text)?.index ?? text.length
    }
    // No literal can end in time inside a long unbroken run, which may hold a name every few characters.
    const literal = index < searched || nextStop - after > LONGEST_RUN ? undefined : literalAfter(text, after, bare)
    if (!literal) continue
    const { value, start } = literal
    const end = start + value.length
    // `api.key` is a whole name; in `config.key` the first part is only an object.
    const name =
      /(?:(?:api|secret|access|private)\.)?[\w-]*$/i.exec(text.slice(Math.max(0, index - 60), after))?.[0] ?? ''
    const meaning = classifyName(name)
    const realism = meaning && realismOf(value, meaning, name)
    if (!realism) continue
    // Any map has keys. One that is a credential is declared, or named as a variable of the environment.
    const isAnyKey =
      meaning.kind === 'other-key' && /[a-z]Key$/.test(name) && !/^[^=]* :?= /.test(text.slice(after, start))
    found.push({
      rule: 'generic-secret',
      what: meaning.kind === 'password' ? 'A password' : 'A secret',
      doubtful: meaning.doubtful || isAnyKey || realism === 'doubtful',
      start,
      end,
    })
    searched = end
  }
  return found
}
