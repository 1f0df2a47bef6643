import { expect } from 'vitest'
import { blockers, gate } from '../../support/gate.js'
import { lines } from '../../support/repo.js'
import { project, test } from './project.js'

test('it checks the types in place of tsc', async () => {
  const base = { 'tsconfig.json': '{ "compilerOptions": { "types": [], "lib": ["es2020"], "skipLibCheck": true } }' }
  const change = {
    'A.vue': lines('<script setup lang="ts">', 'const a: number = ""', '</script>'),
    'main.ts': 'import A from "./A.vue"',
  }
  const repo = project({ devDependencies: { 'vue-tsc': '*' } }, base, change, 'javascript-more')
  expect(blockers(await gate(repo.dir, { checks: 'build', max_retries: 0 }))).toEqual(['build A.vue:2'])
})
