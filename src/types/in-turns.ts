/** The first of each list, then the second of each, and so on. */
export const inTurns = <T>(lists: readonly T[][]): T[] =>
  lists
    .flatMap((list) => list.map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item)
