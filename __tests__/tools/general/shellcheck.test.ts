import { expect } from 'vitest'
import { lines } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'
import { hooks, lint } from './lint.js'

const test = testWith('shellcheck')

test('new problems block, in scripts with no extension too, and a sourced file need not have changed', async () => {
  const base = { '.shellcheckrc': 'shell=sh\n', 'a.sh': 'cd "$1"\n', 'lib.sh': 'true\n' }
  const change = {
    'a.sh': lines('cd "$1"', '. ./lib.sh', 'echo $2'),
    'bin/run': lines('#!/usr/bin/env bash', 'echo $1'),
    LICENSE: 'echo $1\n',
  }
  expect(await lint(base, change)).toMatchObject({
    blocking: ['SC2086 a.sh:3', 'SC2086 bin/run:2'],
    informing: ['SC2164 a.sh:1'],
  })
})

test("a hook's arguments hold, and a wrong one makes the check incomplete", async () => {
  const change = { 'a.sh': lines('#!/bin/sh', 'echo $1') }
  expect((await lint(hooks({ id: 'shellcheck', args: ['-S', 'warning'] }), change)).status).toBe('pass')
  expect((await lint(hooks({ id: 'shellcheck', args: ['--nonsense'] }), change)).incomplete).toBe(true)
})
