import { NO_TESTS } from '../../tools/parsers/free-text.js'
import { pytest } from '../../tools/python/pytest.js'
import { unittest } from '../../tools/python/unittest.js'
import { isInside, relativeTo, within } from '../../types/paths.js'
import { stringsIn } from '../documents.js'
import type { Choice, Project, Step } from '../language.js'
import { chosenBy } from './chosen.js'
import { iniSection, pyproject } from './declarations.js'
import { importRoots, isTestFile, nestedIn, sourcesOf } from './layout.js'
import type { Setting } from './style.js'

function pytestStep({ project, context, installed }: Setting, config: string | undefined, chosen: boolean): Step {
  const { tree } = context
  const options =
    config === undefined
      ? []
      : [...stringsIn(pyproject(tree, config, 'tool', 'pytest')), iniSection(tree, config, 'pytest', 'tool:pytest')]
  const tool = pytest({
    roots: [...importRoots(project, context), ...installed.packagesFor('pytest')],
    ignored: nestedIn(project, context).map((folder) => relativeTo(project.path, folder)),
    covers: /--cov\b/.test(options.join(' ')),
  })
  const [program, version] = [installed.program('pytest'), installed.version('pytest')]
  return { tool, folder: project.path, program, version, env: installed.env, chosen }
}

function unittestStep({ project, context, installed }: Setting, tests: readonly string[]): Step {
  const start = ['tests', 'test'].find(
    (folder) =>
      tests.some((path) => isInside(path, folder)) && !context.tree.has(within(project.path, `${folder}/__init__.py`)),
  )
  const { python, env } = installed
  return {
    tool: unittest(importRoots(project, context), start),
    folder: project.path,
    program: python ? [python] : undefined,
    env,
    chosen: false,
  }
}

/** `settingOf` is for a member with no tests of its own, which the tests at its workspace's root may cover. */
export function chooseTests(setting: Setting, settingOf: (project: Project) => Setting): Choice {
  const { project, context, installed } = setting
  const { tree } = context
  const tests = sourcesOf(project, context).filter(isTestFile)
  const chosen = chosenBy(project, tree, 'pytest')
  // A config may name other files, or doctests.
  if (tests.length === 0 && chosen?.config !== project.path) {
    const root = context.projects.find(({ path }) => path === project.workspace && path !== project.path)
    return root ? chooseTests(settingOf(root), settingOf) : { skip: NO_TESTS }
  }
  if (chosen) return [pytestStep(setting, chosen.config, true)]
  if (tree.has(within(project.path, 'manage.py'))) return { skip: "Django's own test runner needs a test_command." }

  const texts = tests.map((path) => tree.text(within(project.path, path)) ?? '')
  const needsPytest = texts.some((text) => /^(import pytest|from pytest|(async )?def test)/m.test(text))
  const usesUnittest = texts.some((text) => /\bunittest\b|TestCase\b/.test(text))
  const isAtHand = installed.program('pytest') && installed.packagesFor('pytest').length === 0
  if (usesUnittest && !needsPytest && !isAtHand) return [unittestStep(setting, tests)]
  if (installed.program('pytest')) return [pytestStep(setting, undefined, false)]
  return { skip: 'The tests need pytest, which the project has not chosen and is not installed.' }
}
