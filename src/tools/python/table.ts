import type { Tool } from '../tool.js'
import { black } from './black.js'
import { django } from './django.js'
import { flake8 } from './flake8.js'
import { isort } from './isort.js'
import { mypy } from './mypy.js'
import { pylint } from './pylint.js'
import { pyright } from './pyright.js'
import { pytest } from './pytest.js'
import { pythonCompile } from './python-compile.js'
import { ruffCheck } from './ruff-check.js'
import { ruffFormat } from './ruff-format.js'
import { ty } from './ty.js'
import { unittest } from './unittest.js'

export const TOOLS: readonly Tool[] = [
  isort,
  black,
  ruffFormat,
  ruffCheck,
  flake8,
  pylint,
  mypy,
  pyright,
  ty,
  pythonCompile,
  unittest,
  pytest,
  django,
]
