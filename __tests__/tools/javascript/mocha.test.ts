import { describe } from 'vitest'
import { testRunner } from './test-runner.js'

testRunner({ script: 'mocha --bail test/*.js' })
describe('version 8', () => testRunner({ script: 'mocha', tools: 'javascript-old' }))
