import { describe } from 'vitest'
import { testRunner } from './test-runner.js'

describe('as a runner', () => testRunner('node --test', 'javascript', 'const { describe, it } = require("node:test")'))
