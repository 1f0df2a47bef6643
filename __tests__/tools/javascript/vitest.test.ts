import { describe } from 'vitest'
import { testRunner } from './test-runner.js'

describe('as a runner', () => testRunner('vitest --globals'))
