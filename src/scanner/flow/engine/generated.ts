// The setters and builders that Lombok writes for a Java class.

import { newObject, updateContents, withField } from '../values/objects.js'
import { ANYTHING, type Value } from '../values/value.js'
import { classOf } from './classes.js'
import type { Run } from './run.js'

export const BUILDER = '#builder'

export function build(run: Run, builder: Value, name: string, [value = ANYTHING]: readonly Value[]): Value {
  if (name === 'build') return { ...builder, name: undefined }
  updateContents(run.state, builder, (contents) => withField(contents, name, value))
  return builder
}

export function generated(run: Run, receiver: Value, name: string, args: readonly Value[]): Value | undefined {
  if (name === 'builder' && receiver.isClass) return { ...newObject(), instanceOf: receiver.isClass, name: BUILDER }
  if (!receiver.objects || args.length !== 1 || !/^set[A-Z]/.test(name)) return undefined
  const property = name.charAt(3).toLowerCase() + name.slice(4)
  const isDeclared = classOf(run, receiver)?.node.fields.some((field) => field.name === property)
  return isDeclared ? build(run, receiver, property, args) : undefined
}
