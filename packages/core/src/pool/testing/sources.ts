/** The two kinds of lazy source. */
export const KINDS = ['sync', 'async'] as const

/** A lazy source, and what has happened to it. */
export interface Counted {
  source: Iterable<number> | AsyncIterable<number>
  pulled: number
  closed: boolean
}

/** A generator of the numbers below `length`, which then throws `error` if there is one. */
export function counted(kind: (typeof KINDS)[number], length = Infinity, error?: unknown): Counted {
  function* numbers(): Generator<number> {
    try {
      while (state.pulled < length) yield state.pulled++
      if (error) throw error
    } finally {
      state.closed = true
    }
  }
  async function* later(): AsyncGenerator<number> {
    for (const item of numbers()) yield item
  }
  const state: Counted = { source: kind === 'sync' ? numbers() : later(), pulled: 0, closed: false }
  return state
}
