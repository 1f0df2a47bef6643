import { asNumber } from './strings.js'
import { baseType, isHarmless } from './types.js'
import type { Scope, Value } from './value.js'

/** The value as one of a declared type. Only some languages hold a value to its type. */
export function declared(scope: Scope, value: Value, type: string | undefined): Value {
  if (!type) return value
  // Whoever calls a value a UUID has parsed it as one.
  if ((scope.module.unit.conventions.enforcesTypes || /uuid/i.test(type)) && isHarmless(type))
    return value.constants || value.ifTrue || value.ifFalse ? value : asNumber(value)
  const base = baseType(type)
  return base === '' || value.module ? value : { ...value, type: base, home: scope }
}

/** Any call may change a global or a field, so its first value must not be used to rule out a branch. */
export const withoutConstants = (value: Value): Value =>
  value.constants?.some((one) => typeof one !== 'string' || one === '') || value.truthy !== undefined
    ? { ...value, constants: undefined, truthy: undefined }
    : value
