import { readFileSync } from 'node:fs'
import { once } from '../system/once.js'

const read = (file: URL): string => readFileSync(file, 'utf8').replaceAll('\r\n', '\n').trim()

// The bundler copies each file into dist/ only if its URL is written out in full.
export const prompts = once(() => ({
  reviewer: read(new URL('./prompts/reviewer.md', import.meta.url)),
  code_review: read(new URL('./prompts/code-review.md', import.meta.url)),
  security_review: read(new URL('./prompts/security-review.md', import.meta.url)),
  verifier: read(new URL('./prompts/verifier.md', import.meta.url)),
}))
