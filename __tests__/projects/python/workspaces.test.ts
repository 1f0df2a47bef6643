import fc from 'fast-check'
import { expect, test } from 'vitest'
import { python } from '../../../src/projects/python/language.js'
import { planned, tools } from '../../support/choices.js'
import { seeded } from '../../support/fuzz.js'
import { lines } from '../../support/repo.js'
import { manifest, plan } from '../../tools/python/fixtures.js'

test("a uv workspace's members have a graph, and the root's tools and tests", async () => {
  const { projects, choose } = await plan({
    ...manifest('[tool.uv.workspace]', 'members = ["libs/*"]', '[tool.ruff.format]', '[tool.pytest.ini_options]'),
    'libs/a/pyproject.toml': lines('[project]', 'name = "Lib_A"'),
    'libs/b/pyproject.toml': lines('[project]', 'name = "b"', 'dependencies = ["lib-a>=1"]'),
    'docs/requirements.txt': 'sphinx\n',
  })
  expect(projects.map(({ path, dependsOn }) => [path, ...dependsOn])).toEqual([['.'], ['libs/a'], ['libs/b', 'libs/a']])
  const { formatter, tests } = choose('libs/a')
  expect([tools(formatter), tools(tests)]).toEqual([['ruff format in .'], ['pytest in .']])
})

test('no manifest makes choosing throw', async () => {
  const part = fc.constantFrom(
    '[tool.black]',
    '[tool.uv.workspace]',
    'members = [""]',
    'exclude = 1',
    '[flake8]',
    'exclude = [,!',
    'repos: [{hooks: [{id: ruff, files: "("}]}]',
    'deps =',
  )
  const text = fc.array(fc.oneof(part, fc.string()), { maxLength: 4 }).map((parts) => parts.join('\n'))
  await fc.assert(
    fc.asyncProperty(text, text, text, async (toml, ini, yaml) => {
      const files = {
        'pyproject.toml': toml,
        'tox.ini': ini,
        '.pre-commit-config.yaml': yaml,
        'b/Pipfile': toml,
        'a.py': '',
      }
      expect(tools((await planned(python, files, '/absent')).choose().build)).toHaveLength(1)
    }),
    seeded(),
  )
})
