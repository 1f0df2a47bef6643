import { execFileSync } from 'node:child_process'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readMake } from '../../../src/discover/targets/make.js'
import { treeOf } from '../../../src/projects/tree.js'
import { seeded } from '../../support/fuzz.js'
import { lines, tempFolder } from '../../support/repo.js'
import { testWith } from '../../support/toolchains.js'

const read = (files: Record<string, string>, args: string[], env = {}) =>
  readMake({ args, folder: '.', env, tree: treeOf('/repo', Object.keys(files), (path) => files[path]) })
const scripts = (Makefile: string, ...args: string[]) => read({ Makefile }, args)?.map(({ script }) => script)

const FILES = {
  'common.mk': lines('GO ?= go # the compiler', 'define check', '$(GO) vet $(1)', '$(GO) test $(FLAGS) $(1)', 'endef'),
  Makefile: lines(
    ...['include common.mk', '.PHONY: all race', 'PARTS := api \\', '  web', 'EARLY := $(LATE)', 'LATE = late'],
    ...[
      'ifeq ($(RACE),1)',
      '  FLAGS += -race',
      'else ifdef SHORT',
      '  FLAGS = -short',
      'else',
      '  FLAGS = -v',
      'endif',
    ],
    ...['all: $(addprefix check-,$(PARTS)) lint ## Everything', '\t@echo $@ $(EARLY)$(LATE) $$HOME'],
    ...['check-%: lint', '\t$(call check,./$*/...)', 'lint: ; lint $(PARTS:%=./%) $(if $(FIX),--fix,--check)'],
    ...['race: FLAGS += -race', 'race: check-api', '\techo $(foreach part,$(filter-out web,$(PARTS)),$(part).go) $<'],
  ),
}

testWith('make')('it finds the commands that make itself would run', () => {
  const cwd = tempFolder(FILES)
  for (const args of [
    [],
    ['race'],
    ['-j', '1', 'lint', 'all', 'RACE=1', 'FIX=1'],
    ['check-web', 'SHORT=y', 'GO=go1'],
  ]) {
    const real = execFileSync('make', ['-n', ...args], { cwd, encoding: 'utf8', env: { PATH: process.env.PATH } })
    const plain = (line: string) => line.replace(/ +/g, ' ')
    expect(read(FILES, args)?.map(({ script }) => plain(script))).toEqual(real.trim().split('\n').map(plain))
  }
})

test('a folder, CRLF, exported variables, a line that may fail, and the shell', () => {
  const makefile = lines('export CGO = 0', 'test:', '\t-rm x', '\t$(MAKE) a \\', '\t  $(shell ls) $(MODE)')
  const common = { folder: 'api', env: { CGO: '0', MODE: 'ci' }, target: 'test' }
  expect(read({ 'api/Makefile': makefile.replaceAll('\n', '\r\n') }, ['-C', 'api'], { MODE: 'ci' })).toEqual([
    { script: 'rm x || true', ...common },
    { script: 'make a $(ls) ci', ...common },
  ])
})

test('a target that depends on the output of a command is left to make', () => {
  const makefile = lines(
    'ifeq ($(shell id -u),0)',
    'FLAGS = -x',
    'endif',
    'ci: a b',
    'a:',
    '\tone $(FLAGS)',
    'b:',
    '\ttwo',
  )
  expect(scripts(makefile, 'ci', 'N=a b')).toEqual(["make a 'N=a b'", 'two'])
})

test('source files among the prerequisites do not keep a target from being read', () => {
  const makefile = lines(
    'SOURCES := $(wildcard *.go) $(realpath $(lastword a Makefile))',
    'test: $(SOURCES)',
    '\tgo test',
  )
  expect(scripts(makefile, 'test')).toEqual(['go test'])
})

test('an unknown target or flag, and a Makefile that is too long, cannot be read', () => {
  const makefile = lines('a:', '\tone')
  const results = [scripts(makefile, 'b'), scripts(makefile, '-n'), scripts(makefile + '\n'.repeat(20_000))]
  expect([...results, scripts(`include Makefile\n${makefile}`)]).toEqual([undefined, undefined, undefined, undefined])
  expect(scripts('A = $(A) $(A)\na:\n\t$(A)')).toEqual(['make a'])
})

test('whatever the text, each line that it gives is a command in that folder', () => {
  const parts = [
    '\n',
    '\n\t',
    'a',
    'b',
    ':',
    '=',
    ' ',
    '$(',
    ')',
    ',',
    '%',
    '\\',
    'ifeq ',
    'endif',
    'define ',
    'call ',
    '$',
  ]
  const text = fc.array(fc.constantFrom(...parts), { maxLength: 40 }).map((all) => `a: b\n\tx${all.join('')}`)
  const property = fc.property(text, (Makefile) => {
    const found = read({ Makefile }, ['a'])
    expect(found?.length).toBeGreaterThan(0)
    expect(found?.filter(({ script, folder }) => script.trim() === '' || folder !== '.')).toEqual([])
  })
  fc.assert(property, seeded())
})
