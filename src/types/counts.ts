export const number = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',')

export const counted = (count: number, one: string, many = `${one}s`): string =>
  `${number(count)} ${count === 1 ? one : many}`

/** Such as `2 failed, 31 passed`. What there is none of is left out. */
export const countsOf = (counts: Record<string, number | undefined>): string =>
  Object.entries(counts)
    .flatMap(([word, count]) => (count ? `${number(count)} ${word}` : []))
    .join(', ')
