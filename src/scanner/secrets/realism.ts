// Tells values that a generator made from names, placeholders and hashes.

/** For each letter, those that commonly follow it in English words and identifiers. */
const FOLLOWERS = `abcdgiklmnprstuvy baeiloruy cacehiklortu dadeiorsu eacdefglmnpqrstvwxy faefilortu gaehilnorsu haeiotu
  iabcdefglmnoprstvz jeosu keis ladeilostuy mabeimopu nacdefgikostuvy obcdfgiklmnoprstuvw paehiloprstu qu
  racdegikmnorstuvy sacehikopstuwy taehiorstuy uabceilmnprst vaeio waehino xept yeops zae`
const COMMON_PAIRS = new Set(FOLLOWERS.split(/\s+/).flatMap((row) => [...row.slice(1)].map((next) => row[0] + next)))

/** The share of neighbouring characters that could be part of a word: about 0.2 when random, 0.8 in a name. */
export function wordiness(written: string): number {
  const value = /[a-z]/.test(written)
    ? written.replace(/(?<![A-Za-z\d])[A-Z]{3,}(?=_|$)/g, (word) => word.toLowerCase())
    : written
  const shouted = !/[a-z]/.test(value)
  let [common, all] = [0, 0]
  for (let i = 1; i < value.length; i++) {
    const pair = value.slice(i - 1, i + 1)
    if (/[-_./: ]/.test(pair) || /^[a-z][A-Z][a-z]{2}/.test(value.slice(i - 1, i + 3))) continue
    all++
    const spelt = shouted || /[a-z]$/.test(pair)
    if (spelt && COMMON_PAIRS.has(pair.toLowerCase())) common++
  }
  return all === 0 ? 1 : common / all
}

/** Mostly runs such as `0000` or `abcdef`, or one piece said again and again. */
function isPattern(value: string): boolean {
  let steps = 0
  for (let i = 1; i < value.length; i++) {
    const step = value.charCodeAt(i) - value.charCodeAt(i - 1)
    if (step === 0 || step === 1) steps++
  }
  const tail = value.slice(-16)
  // Base64 writes a run of zero bytes as `A`s.
  if (/([^A])\1{6}/.test(value)) return true
  return steps > value.length * 0.45 || (tail.length === 16 && /^(.{1,8})\1+.{0,3}$/.test(tail))
}

const FILLERS =
  'example sample dummy fake mock placeholder redacted change replace insert your todo fixme invalid foobar notareal deadbeef xxxxx'
const spellings = (word: string): string[] => [
  word,
  word.toUpperCase(),
  word.replace(/^./, (first) => first.toUpperCase()),
]
// Only in the spellings that people use: a random value holds `fAkE` now and then.
const FILLER = new RegExp(FILLERS.split(' ').flatMap(spellings).join('|'))
const CHANGE_ME = /ch[a4]n[g69][e3][-_]?m[e3]/i
const GAP = /\.\.\.|\*\*\*|…|[$#%]\{|\{\{|\$\(|<%|^<.*>$|^\[.*\]$|\{\w*\}|%\(?\w*\)?[sdv]$|^%\w+%$|^__\w+__$|^@\w+@$/
const VARIABLE = /^\$(?:[A-Z_][A-Z\d_]*|[a-z_][a-z\d_]*|[a-z]+(?:[A-Z][a-z]+)+|env:\w+)$|\$[A-Z]+_[A-Z]/
/** Parts of keys that vendors and standards print in their own manuals. */
const DOCUMENTED =
  /4eC39HqLyjWD|BQokikJOvBiI|Eby8vdM02xNO|C2y6yDjf5\/R|QWxhZGRpbjpv|16C7e42F292c|dGhlIHNhbXBs|JBSWY3DPEHPK|QlRSJy5AXX1c|r8TRc9ZXAvcV|7jqbg9cupMkZ/

export const isPlaceholder = (value: string): boolean =>
  [FILLER, CHANGE_ME, GAP, VARIABLE, DOCUMENTED].some((pattern) => pattern.test(value)) || isPattern(value)

/** A digest, a ciphertext, or something else that is safe to publish. */
export const isPublishable = (value: string): boolean =>
  /^(?:\$+(?:\d[a-z]?|argon2\w*|scrypt|pbkdf2[\w-]*|apr1|[PHSy])\$|(?:pbkdf2|bcrypt|argon2|scrypt|sha\d+|md5|h1)\w*[-:$=]|\{\w+\}|ENC[[(]|encrypted:|vault:|AQAAAA|AQICAH|Ag[A-D].{300}|pk[_.]|phc_|pub[-_a-f\d]|sb_publishable_|ssh-|age1|6L[\w-]{38}$|0x[\da-fA-F]{40}$)/.test(
    value,
  )

const UUID = /^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i
const LOCATION =
  /^\w+:\/\/|^(?:arn|urn|data):|^[.~]{1,2}\/|^(?:\/[a-z_.-]+){2}|\.[a-z]{2,4}$|\\[dswux]|^(?:\\*[A-Z][A-Za-z\d]{1,30}\\+){2}|\[\w-\w|\(\?/

/** Whether it reads as generated: neither words, nor a number, a path or a pattern. */
export function looksRandom(value: string, shortest = 16): boolean {
  if (value.length < shortest || !/^[!-~]+$/.test(value) || LOCATION.test(value)) return false
  if (UUID.test(value)) return true
  const mixed = /[a-z]/i.test(value) && (/\d/.test(value) || (/[a-z]/.test(value) && /[A-Z]/.test(value)))
  if (!mixed) return /^[a-z]{24,}$/i.test(value) && wordiness(value) < 0.55
  return /[^-_./:]{10}/.test(value) && new Set(value).size >= 8 && wordiness(value) < 0.6
}

/** How much a value under a password's name reads as one that is in use. */
export function passwordRealism(value: string): 'real' | 'doubtful' | undefined {
  if (looksRandom(value, 12) && !/passw|secret/i.test(value)) return 'real'
  if (!/^[!-~]{8,64}$/.test(value) || !/\d/.test(value) || !/[a-z]/i.test(value) || LOCATION.test(value))
    return undefined
  // A name with a digit in it: `new_password1`, `auth.v2.Password`.
  if (/^[\w.:/-]+$/.test(value) && /[-_.:/]/.test(value) && /passw|pwd|secret|[.:/]/i.test(value)) return undefined
  const kinds = [/[a-z]/, /[A-Z]/, /[^\w.-]/].filter((kind) => kind.test(value)).length
  if (/pass|p[@4]ss|pwd|secret|s3cr|test|admin|demo|default|local|^dev|qwerty|hunter2/i.test(value))
    return kinds >= 2 ? 'doubtful' : undefined
  return kinds >= 2 ? 'real' : 'doubtful'
}
