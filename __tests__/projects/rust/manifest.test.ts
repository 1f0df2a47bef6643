import { expect, test } from 'vitest'
import { rust } from '../../../src/projects/rust/language.js'
import { graphIn } from '../../support/tool-output.js'

test('cargo: a root package, target dependencies, an excluded package and an inherited edition', async () => {
  const { graph, command } = await graphIn(rust, {
    'Cargo.toml':
      '[package]\nname="root"\n[workspace]\nexclude=["fuzz"]\ndefault-members=["a"]\npackage.edition="2024"',
    'Cargo.lock': '',
    'a/Cargo.toml':
      '[package]\nname="a"\nedition.workspace=true\n[target."cfg(unix)".dev-dependencies]\nroot.path=".."',
    'a/benches/b.rs': '#![feature(test)]',
    'fuzz/Cargo.toml': '[package]\nname="fuzz"\n[dependencies]\na={path="../a"}',
  })
  expect(graph).toEqual({ '.': ['.'], a: ['.', '.'], fuzz: ['fuzz', 'a'] })
  expect(command('.', 'tests')).toContain('--package=root --locked')
  expect(command('a', 'formatter')).toContain('--edition=2024')
  expect(command('a', 'build')).not.toContain('--benches')
  expect(command('fuzz', 'build')).not.toContain('--locked')
})

test('cargo: a package of fuzz targets is only formatted', async () => {
  const { steps } = await graphIn(rust, { 'Cargo.toml': '[package]\nname="fuzz"\nmetadata.cargo-fuzz=true' })
  expect((['formatter', 'linter', 'build', 'tests'] as const).map((check) => steps('.', check).length)).toEqual([
    1, 0, 0, 0,
  ])
})
