import type { Tool } from '../tool.js'
import { black } from './black.js'
import { flake8 } from './flake8.js'
import { mypy } from './mypy.js'
import { pyright } from './pyright.js'
import { pytest } from './pytest.js'
import { pythonCompile } from './python-compile.js'
import { ruffCheck, ruffFormat } from './ruff.js'
import { unittest } from './unittest.js'

export const TOOLS: readonly Tool[] = [
  black,
  ruffFormat,
  ruffCheck,
  flake8,
  mypy,
  pyright,
  pythonCompile,
  unittest,
  pytest,
]
