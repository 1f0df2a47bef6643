import { describe } from 'vitest'
import { testRunner } from './test-runner.js'

describe('as a runner', () => testRunner('mocha --bail test/*.js'))
describe('version 8', () => testRunner('mocha', 'javascript-old'))
