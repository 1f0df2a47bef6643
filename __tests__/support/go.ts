import { symlinkSync } from 'node:fs'
import { delimiter, dirname, join } from 'node:path'
import { afterEach, vi } from 'vitest'
import { programOnPath } from '../../src/system/programs.js'
import { gate } from './gate.js'
import { type Files, lines, makeRepo, tempFolder } from './repo.js'

export const goMod = (name: string, ...more: string[]) => lines(`module example.com/${name}`, '', 'go 1.21', ...more)

export const source = (...body: string[]) => lines('package shop', '', ...body)

export const add = (sum = 'a + b') => source('func Add(a, b int) int {', `\treturn ${sum}`, '}')

export const shop = {
  'go.mod': goMod('shop'),
  'add.go': add(),
  'add_test.go': source(
    ...['import "testing"', '', 'func TestAdd(t *testing.T) {', '\tt.Run("two and three", func(t *testing.T) {'],
    ...['\t\tt.Log("adding")', '\t\tif Add(2, 3) != 5 {', '\t\t\tt.Error("wrong sum")', '\t\t}', '\t})', '}'],
  ),
}

export const run = (base: Files, change: Files, checks: string, more = {}) =>
  gate(makeRepo({ ...shop, ...base }, change).dir, { checks, proof: 'off', ...more })

/** Only Go, git and these folders are on PATH. */
export function onlyOnPath(...folders: string[]) {
  const bin = tempFolder()
  symlinkSync(programOnPath('git') ?? '', join(bin, 'git'))
  vi.stubEnv('PATH', [...folders, dirname(programOnPath('go') ?? ''), bin].join(delimiter))
}
afterEach(() => vi.unstubAllEnvs())
