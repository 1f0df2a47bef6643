// The conditions under which a rule applies to a call.

import type { Use } from '../engine/run.js'
import { type Operand, picked } from './operands.js'

export type Condition = (use: Use) => boolean

export const is =
  (pick: Operand, ...values: (string | boolean | number)[]): Condition =>
  (use) =>
    picked(use, pick)?.constants?.every((one) => values.includes(one as string)) ?? false

/** The argument's text, or the library constant that it is, fits the pattern. */
export const textMatches =
  (pick: Operand, pattern: RegExp): Condition =>
  (use) => {
    const value = picked(use, pick)
    return (
      value !== undefined &&
      (value.constants?.map(String) ?? [value.text ?? value.name ?? '']).some((text) => pattern.test(text))
    )
  }

/** The code of the call itself fits the pattern. */
export const codeMatches =
  (pattern: RegExp): Condition =>
  ({ scope, node, span }) =>
    pattern.test(scope.module.unit.text.slice((node ?? span)?.at ?? 0, (node ?? span)?.end ?? 0))

/** The code of the function around the call fits the pattern. */
export const inFunctionWith =
  (pattern: RegExp): Condition =>
  ({ scope, run }) =>
    pattern.test(scope.module.unit.text.slice(run.frame.node?.at, run.frame.node?.end))

/** The file's text fits the pattern, as where it imports a framework. */
export const inFileWith =
  (pattern: RegExp): Condition =>
  ({ scope }) =>
    scope.module.unit.has(pattern)

export const both =
  (...conditions: Condition[]): Condition =>
  (use) =>
    conditions.every((condition) => condition(use))

export const unless =
  (condition: Condition): Condition =>
  (use) =>
    !condition(use)

export const hasSetting =
  (name: string): Condition =>
  ({ run }) =>
    run.settings.has(name)
