// Which of a file's functions could lead to a finding, judged from its text. Most cannot, and are not started from.
import type { FunctionNode } from '../ir.js'
import type { Unit } from '../unit.js'

/** As deep as a call with no input is followed. */
const MAX_CALLS = 2

/** Those with input or a notable name in them, and those that are within a few calls of one. */
export function relevantAmong(unit: Unit, functions: readonly FunctionNode[]): Set<FunctionNode> {
  const { text, conventions } = unit
  if (!conventions.readsInput) return new Set(functions)
  const places = [
    ...conventions.notablePlaces(text),
    ...[...(unit.has(conventions.hint) ? text.matchAll(conventions.readsInput) : [])].map(({ index }) => index),
  ]
  const isInside = (place: number, { at, end }: FunctionNode): boolean => place >= at && place < end
  const relevant = new Set(functions.filter((node) => places.some((place) => isInside(place, node))))
  // An alias that an import makes can be used anywhere.
  const outside = places.filter((place) => !functions.some((node) => isInside(place, node)))
  const names = new Set(outside.flatMap((place) => /^\w+ as (\w+)/.exec(text.slice(place, place + 100))?.[1] ?? []))
  const wordsIn = new Map(
    functions.map((node) => [node, text.slice(node.at, node.end).match(/\b\w+(?=\()|\bself\b/g) ?? []]),
  )
  for (let calls = 0; calls < MAX_CALLS; calls++) {
    // A constructor leaves its fields to every method.
    for (const { name } of relevant) names.add(name === '__init__' ? 'self' : name)
    for (const [node, words] of wordsIn)
      if (!relevant.has(node) && words.some((word) => names.has(word))) relevant.add(node)
  }
  return relevant
}
