import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readNox } from '../../../src/discover/targets/nox.js'
import { MAX_NOXFILE_LENGTH } from '../../../src/projects/python/nox.js'
import { treeOf } from '../../../src/projects/tree.js'
import { seeded } from '../../support/fuzz.js'
import { lines } from '../../support/repo.js'

const read = (text: string, args: string) =>
  readNox({
    args: args.split(' ').filter(Boolean),
    folder: '.',
    env: {},
    tree: treeOf('/', ['noxfile.py'], () => text),
  })

const NOXFILE = lines(
  'import nox',
  'PATHS = ["src", "my tests"]  # (all',
  '@nox.session(python=["3.12"], tags=["ci"])',
  'def tests(session: nox.Session) -> None:',
  '    """Runs session.run("nothing")."""',
  '    session.install("pytest")',
  '    session.run(',
  '        "pytest", *(session.posargs or ["tests"]),',
  '        env={"MODE": "a,b"},',
  '    )',
  '    session.notify("type-check")',
  '@nox.session(name="type-check", default=False)',
  'def types(s):',
  '    s.run("mypy", *PATHS)',
  '@nox.session',
  'def docs(session):',
  '    session.chdir("docs")',
  '    session.run("make", "html")',
  '    if session.interactive:',
  '        session.run("serve")',
  '    else:',
  '        session.run("spell")',
  '    session.run("check", f"{HERE}/out")',
)
const MYPY = "mypy src 'my tests'"

test.each([
  ['', ['pytest tests', 'make html', 'nox -s docs', 'spell', MYPY]],
  ['-s tests-3.12 -- -k a', ['pytest -k a', MYPY]],
  ['--session=type-check', [MYPY]],
  ['-t ci', ['pytest tests', MYPY]],
  ['-s absent', undefined],
  ['--list', []],
])('nox %s', (args, expected) => {
  for (const text of [NOXFILE, NOXFILE.replaceAll('\n', '\r\n')])
    expect(read(text, args)?.map(({ script }) => script)).toEqual(expected)
})

test("a line has its session's folder and variables", () => {
  expect(read(NOXFILE, '')?.slice(0, 4)).toMatchObject([
    { env: { MODE: 'a,b' }, target: 'tests' },
    { folder: 'docs' },
    { folder: '.' },
    {},
  ])
})

test('a file past the limit is not read', () => {
  expect(read(NOXFILE + '#'.repeat(MAX_NOXFILE_LENGTH), '')).toBeUndefined()
})

test('no file makes it throw', () => {
  const part = fc.oneof(fc.constantFrom(...NOXFILE.split('\n'), 'PATHS = [*PATHS, PATHS or PATHS]'), fc.string())
  fc.assert(
    fc.property(fc.array(part, { maxLength: 30 }), (parts) =>
      (read(parts.join('\n'), '') ?? []).every(({ script }) => script !== ''),
    ),
    seeded(),
  )
})
