import { expect, test } from 'vitest'
import { django } from '../../../src/tools/python/django.js'
import { tools } from '../../support/choices.js'
import { lines } from '../../support/repo.js'
import { statuses } from '../../support/start-tool.js'
import { testWith } from '../../support/toolchains.js'
import { manifest, plan, pytestConfig, taskWithTools } from './fixtures.js'

const SITE = {
  'manage.py': lines(
    'import os, sys',
    'from django.core.management import execute_from_command_line',
    'os.environ["DJANGO_SETTINGS_MODULE"] = "settings"',
    'execute_from_command_line(sys.argv)',
  ),
  'settings.py': lines('SECRET_KEY = "x"', 'DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3"}}'),
  'shop/__init__.py': '',
  'shop/tests.py': lines(
    'from django.test import TestCase',
    'class A(TestCase):',
    '    def test_passes(self): pass',
    'class B(TestCase):',
    '    def test_fails(self):',
    '        self.assertEqual(1, 2)',
  ),
}

test('manage.py chooses it, unless the project chose pytest', async () => {
  expect(tools((await plan({ ...manifest(), ...SITE })).choose().tests)).toEqual(['django test in .'])
  expect(tools((await plan({ ...pytestConfig, ...SITE })).choose().tests)).toEqual(['pytest in .'])
})

testWith('python/bin/django-admin')("Django's runner gives each test's result, and selects tests", async () => {
  const one = await taskWithTools(django, SITE, 'python manage.py test shop --failfast')
  const parsed = one.start()
  expect(statuses(parsed)).toEqual({ 'shop.tests.A.test_passes': 'passed', 'shop.tests.B.test_fails': 'failed' })
  expect(one.problems(parsed)).toEqual(['shop/tests.py:6 test-failed'])
  expect(statuses(one.select({ name: 'shop.tests.A.test_passes' }))).toEqual({ 'shop.tests.A.test_passes': 'passed' })
})

test('no other runner starts unasked on tests that need its settings', async () => {
  const library = { ...manifest('dependencies = ["Django"]'), 'tests/test_a.py': SITE['shop/tests.py'] }
  expect((await plan(library)).choose().tests).toEqual([])
})
