import { sum } from '../types/lists.js'

/** Money set aside for a call in flight. */
interface Reservation {
  dollars: number
  settle(spent: number): void
}

/** Sets money aside for work that is still to come. Calls with a later priority cannot spend it. 0 releases it. */
export type Earmark = (dollars: number) => void

interface BudgetRequest {
  /** The call is not worth making with less. */
  least: number
  most: number
  /** Lower numbers are served first. */
  priority: number
  signal: AbortSignal
}

/** One cost ceiling, shared by every call of a run. */
export interface Budget {
  /** Waits while only calls in flight or earmarks are in the way. Undefined when it cannot fit, or was aborted. */
  reserve(request: BudgetRequest): Promise<Reservation | undefined>
  earmark(rank: number): Earmark
  /** Not yet spent, whatever is in flight. */
  left(): number
}

type Waiter = BudgetRequest & { answer(reservation?: Reservation): void }

const total = (holds: readonly { dollars: number }[]): number => sum(holds.map((hold) => hold.dollars))

export function createBudget(ceiling: number): Budget {
  let left = ceiling
  const holds = new Set<{ rank: number; dollars: number }>()
  const waiters = new Set<Waiter>()

  function grant(dollars: number): Reservation {
    const hold = { rank: Number.NEGATIVE_INFINITY, dollars }
    holds.add(hold)
    return {
      dollars,
      settle(spent) {
        if (holds.delete(hold)) left -= spent
        serve()
      },
    }
  }

  function serve(): void {
    for (const waiter of [...waiters].sort((a, b) => a.priority - b.priority)) {
      const held = total([...holds].filter((hold) => hold.rank < waiter.priority))
      if (left < waiter.least) waiter.answer()
      else if (held === 0 || left - held >= waiter.most) waiter.answer(grant(Math.min(left, waiter.most)))
    }
  }

  return {
    left: () => left,
    earmark(rank) {
      const hold = { rank, dollars: 0 }
      return (dollars) => {
        hold.dollars = dollars
        if (dollars > 0) holds.add(hold)
        else holds.delete(hold)
        serve()
      }
    },
    reserve: (request) =>
      new Promise((resolve) => {
        if (request.signal.aborted) return resolve(undefined)
        const giveUp = (): void => waiter.answer()
        const waiter: Waiter = {
          ...request,
          answer(reservation) {
            waiters.delete(waiter)
            request.signal.removeEventListener('abort', giveUp)
            resolve(reservation)
          },
        }
        request.signal.addEventListener('abort', giveUp)
        waiters.add(waiter)
        serve()
      }),
  }
}
