import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { parse as shellWords } from 'shell-quote'
import { describe, expect, test } from 'vitest'
import { parse } from 'yaml'
import * as z from 'zod'
import { GENERATED } from '../../scripts/docs/generated.js'
import { readArguments } from '../../src/cli/arguments.js'
import { NAMED_COMMANDS } from '../../src/cli/invocation.js'
import { readSettings } from '../../src/types/read-settings.js'
import { SETTING_NAMES } from '../../src/types/settings.js'
import { VERSION } from '../../src/types/version.js'
import { actionlint } from '../support/actionlint.js'
import { testWith } from '../support/toolchains.js'

const ROOT = join(import.meta.dirname, '../..')
const read = (path: string) => readFileSync(join(ROOT, path), 'utf8')
const filesIn = (folder: string, ending: string) =>
  readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
    .filter((name) => name.endsWith(ending))
    .map((name) => `${folder}/${name}`)

const PAGES = ['README.md', ...filesIn('docs', '.md')]
const FENCE = /^```(\w*)\n(.*?)^```$/gms
const manifest = JSON.parse(read('package.json'))

const blocks = (page: string, ...languages: string[]) =>
  [...read(page).matchAll(FENCE)].filter(([, language]) => languages.includes(language)).map(([, , text]) => text)
const prose = (page: string) => read(page).replace(FENCE, '')
const shipped = (name: string) => z.fromJSONSchema(JSON.parse(read(`schemas/${name}.schema.json`)))

const anchors = (page: string) =>
  [...prose(page).matchAll(/^#+ (.*)/gm)].map(([, title]) =>
    title
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  )

/** The arguments of each call of the command that a page shows. */
function calls(page: string) {
  // `vetgate report` is the name of a check run.
  const inline = [...prose(page).matchAll(/`(vetgate (?!report`)[^`]+)`/g)].map(([, line]) => line)
  const lines = blocks(page, 'sh', 'bash', 'console', 'yaml').flatMap((text) => text.replaceAll('\\\n', '').split('\n'))
  return [...inline, ...lines].flatMap((line) => {
    const rest = /(?:(?:^\s*|\$ |\| |run: |npx )vetgate|node \S*dist\/cli\.js)( .*|$)/.exec(line)?.[1]
    if (rest === undefined) return []
    const words = shellWords(rest, () => '1/1').map((word) => (word.op === 'glob' ? word.pattern : word))
    const end = words.findIndex((word) => typeof word !== 'string')
    return [end < 0 ? words : words.slice(0, end)]
  })
}

async function callProblems(args: string[]) {
  const { given, command } = await readArguments(args)
  const unknown = command === 'gate' && /^[a-z-]+$/.test(args[0] ?? '') && !args[0].startsWith('-')
  return [
    // Prose names a command without its operands.
    ...(given.problems ?? []).filter((problem) => !/is missing|needs a value/.test(problem)),
    ...(await readSettings(given.values, 'flag')).problems,
    ...(unknown ? [`${args[0]} is not a command`] : []),
  ]
}

describe.each(PAGES)('%s', (page) => {
  test('its links resolve', () => {
    const links = [...prose(page).matchAll(/\]\((?!\w+:)([^)#]*)(?:#([^)]+))?\)/g)]
    const broken = links.filter(([, path, anchor]) => {
      const target = path ? join(dirname(page), path) : page
      return !existsSync(join(ROOT, target)) || (anchor && !anchors(target).includes(anchor))
    })
    expect(broken.map(([link]) => link)).toEqual([])
  })

  test('its commands, flags and scripts exist', async () => {
    expect((await Promise.all(calls(page).map(callProblems))).flat()).toEqual([])
    const ours = [...read(page).matchAll(/npm run (bench|bundle|demo|generate|check)[\w:-]*/g)]
    expect(ours.map(([call]) => call.split(' ')[2]).filter((name) => !(name in manifest.scripts))).toEqual([])
  })

  test('its config files and requests are valid', async () => {
    const examples = [
      ...blocks(page, 'yaml').map((text) => ['config', parse(text)] as const),
      ...blocks(page, 'json').map((text) => ['request', JSON.parse(text)] as const),
    ].filter(([source, value]) =>
      source === 'config' ? SETTING_NAMES.some((name) => name !== 'name' && name in value) : value.working_directory,
    )
    for (const [source, value] of examples) {
      expect((await readSettings(value, source)).problems).toEqual([])
      expect(shipped(source).safeParse(value).error).toBeUndefined()
    }
  })
})

test('the examples are found, and a wrong one would be refused', async () => {
  const shown = await Promise.all(calls('docs/command.md').map(readArguments))
  expect(new Set(shown.map(({ command }) => command))).toEqual(new Set(['gate', ...NAMED_COMMANDS]))
  for (const word of ['--skip-test', 'deploy']) expect(await callProblems([word])).toHaveLength(1)
  expect([{ skip_test: true }, { max_retries: 11 }].some((config) => shipped('config').safeParse(config).success)).toBe(
    false,
  )
  expect(shipped('config').safeParse({ language: 'ts', checks: 'tests,build' }).success).toBe(true)
  expect(shipped('request').safeParse({ changed_files: [] }).success).toBe(false)
})

test('the README lists every page', () => {
  expect(PAGES.slice(1).filter((page) => !read('README.md').includes(`(${page})`))).toEqual([])
})

test("the hooks' flags and our own config file are valid", async () => {
  for (const { entry } of parse(read('.pre-commit-hooks.yaml')))
    expect(await callProblems(entry.split(' ').slice(1))).toEqual([])
  expect((await readSettings(parse(read('.github/vetgate.yml')), 'config')).problems).toEqual([])
})

testWith('actionlint')("actionlint accepts our workflows and the docs'", () => {
  const shown = PAGES.flatMap((page) => blocks(page, 'yaml')).filter(
    (text) => /^on:/m.test(text) && /^jobs:/m.test(text),
  )
  expect(shown.length).toBeGreaterThan(0)
  expect(actionlint(...shown, ...filesIn('.github/workflows', '.yml').map(read))).toBe('')
})

test.each(Object.entries(GENERATED))('%s is what "npm run generate" writes', async (path, make) => {
  expect(read(path)).toBe(await make())
})

test('the package installs from git with no build, at the version that the command prints', () => {
  const builds = ['build', 'prepare', 'prepack', 'preinstall', 'install', 'postinstall']
  expect(builds.filter((name) => name in manifest.scripts)).toEqual([])
  expect([manifest.dependencies, manifest.version]).toEqual([undefined, VERSION])
})
