import { expect, test } from 'vitest'
import { holdsCredentials } from '../../src/claude/reviewable-files.js'

test('a file of variables is kept from Claude under any usual name, and its example and code are not', () => {
  const kept = ['.env', 'api/.env.docker', '.env.local.bak', '.env_prod', 'deploy/prod.env', '.pypirc', 'SERVER.KEY']
  const shown = ['.env.example', 'sample.env', '.env.js', 'src/env.ts', '.envrc']
  expect([...kept, ...shown].filter(holdsCredentials)).toEqual(kept)
})
