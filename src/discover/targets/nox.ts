import { type NoxSession, noxSessions } from '../../projects/python/nox.js'
import { quote } from '../../system/shell.js'
import { distinct } from '../../types/lists.js'
import { folderOf, within } from '../../types/paths.js'
import type { TargetLine, TargetReader } from './target-reader.js'
import { INSTALL } from './tox.js'

/** The words after any of these flags, up to the next flag. */
function listAfter(words: readonly string[], flags: RegExp): string[] {
  let flag = ''
  return words
    .flatMap((word) => (word.startsWith('--') ? word.split(/=(.*)/s, 2) : word))
    .filter((word) => {
      if (word.startsWith('-')) flag = word
      return !word.startsWith('-') && flags.test(flag)
    })
}

export const readNox: TargetReader = ({ args, folder, env, tree }) => {
  const dashes = args.includes('--') ? args.indexOf('--') : args.length
  const [words, posargs] = [args.slice(0, dashes), args.slice(dashes + 1)]
  if (words.some((word) => /^(-l|--(list(-sessions)?|install-only|version|help))$/.test(word))) return []
  const file = within(folder, listAfter(words, /^(-f|--noxfile)$/)[0] ?? 'noxfile.py')
  const sessions = noxSessions(tree, file)
  if (sessions.length === 0 || words.some((word) => /^(-k|--keywords)/.test(word))) return undefined

  // `tests-3.12(django='5')` is one run of the session `tests`.
  const sessionOf = (name = ''): NoxSession | undefined =>
    sessions.find((one) => one.name === name) ??
    sessions.find((one) => one.name === name.replace(/(-(\d|pypy)[^(]*)?(\(.*)?$/, ''))
  const named = listAfter(words, /^(-s|-e|--sessions?)$/)
  const names = named.length > 0 ? named : (env.NOXSESSION?.split(',') ?? [])
  const tags = listAfter(words, /^(-t|--tags)$/)
  const isWanted = (one: NoxSession): boolean =>
    tags.length > 0 ? one.tags.some((tag) => tags.includes(tag)) : one.isDefault
  const queue = new Set(names.length > 0 ? names.map((name) => sessionOf(name)) : sessions.filter(isWanted))

  const lines: TargetLine[] = []
  for (const session of queue) {
    if (!session) return undefined
    const whole = {
      script: `nox -s ${quote(session.name, 'linux')}`,
      folder: folderOf(file),
      env,
      target: session.name,
    }
    let at: string | undefined = whole.folder
    const calls = session.calls(posargs)
    if (session.delegates || calls.length === 0) lines.push(whole)
    for (const call of calls) {
      const known =
        (call.isConditional && !call.isFallback) || call.args.includes(undefined) ? undefined : call.args.map(String)
      const script = known?.map((word) => quote(word, 'linux')).join(' ')
      if (call.method === 'notify' && sessionOf(known?.[0])) queue.add(sessionOf(known?.[0]))
      else if (call.method === 'chdir' || call.method === 'cd') at = at && known?.[0] && within(at, known[0])
      else if (call.method !== 'run' && call.method !== 'notify') continue
      else if (!script || !at || call.method === 'notify') lines.push(whole)
      else if (!INSTALL.test(script)) lines.push({ ...whole, script, folder: at, env: { ...env, ...call.env } })
    }
  }
  return distinct(lines, ({ script, folder: place }) => [script, place])
}
