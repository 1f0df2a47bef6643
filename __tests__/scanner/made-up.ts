// Credential-shaped text, made at run time so that none is stored.
import { createHash } from 'node:crypto'

const stream = (seed: string, encoding: 'base64' | 'hex') =>
  [0, 1, 2, 3].map((part) => createHash('sha512').update(`${seed}:${part}`).digest(encoding)).join('')

export const random = (length: number, seed = '') =>
  stream(seed, 'base64')
    .replace(/[^A-Za-z0-9]/g, '')
    .slice(0, length)

export const hex = (length: number, seed = '') => stream(seed, 'hex').slice(0, length)

export const githubToken = (seed = '') => `ghp_${random(36, seed)}`
