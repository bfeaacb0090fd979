import { ValidationError } from '../base/errors.js'
import { isError, kindOf, toError } from '../base/kind.js'
import { isThenable } from '../base/thenable.js'
import { invalid, show } from '../base/validate.js'
import { copyKey } from '../cache/key-identity.js'
import { isEqual } from '../cache/share.js'
import type { MatchRules } from './rules.js'

/** A key that was asked for, and its identity. */
export interface Asked<K> {
  readonly entry: { readonly id: unknown; readonly key: K }
}

/** The keys of one request, and the pairing of its answer with them. */
export class Question<K, V> {
  /** What the user's function is given: copies, which it may change and reorder as it likes. */
  readonly keys: K[]
  readonly #rules: MatchRules<K, V>
  readonly #asked: readonly Asked<K>[]
  /** The copies in their first order. */
  readonly #copies: readonly K[]
  readonly #verb: string
  readonly #rows: unknown[] = []
  #places: Map<unknown, number> | undefined
  #placed = 0
  /** How many keys have a row. */
  #filled = 0
  /** The keys in the answer that nobody asked for. */
  #strays: K[] | undefined
  /** An `Error` among rows that are matched by `keyOf`, which names no key. */
  #ownerless: Error | undefined

  /** `verb` names the user's function in errors. */
  constructor(rules: MatchRules<K, V>, asked: readonly Asked<K>[], verb: string) {
    this.#rules = rules
    this.#asked = asked
    this.#verb = verb
    this.#copies = asked.map(({ entry }) => copyKey(entry.key))
    this.keys = this.#copies.slice()
  }

  /**
   * The row for each key, in their order: a value, an `Error`, or nothing for a missing key. It
   * throws if the answer as a whole can't be matched.
   */
  match(answer: unknown): unknown[] {
    const { single, ordered, keyOf } = this.#rules
    if (single) return [answer]
    if (!Array.isArray(answer)) this.#byMap(answer)
    else if (ordered) return this.#byPosition(answer)
    else if (keyOf) this.#byKeyOf(answer, keyOf)
    else throw this.#fault('returned an array. Set keyOf or ordered: true, or return a Map.')
    if (this.#filled < this.#asked.length) this.#explainGaps()
    return this.#rows
  }

  #byMap(answer: unknown): void {
    if (isError(answer)) throw answer
    if (kindOf(answer) !== 'Map') {
      invalid(`${this.#rules.name}: the result of ${this.#verb}`, answer, 'an array or a Map')
    }
    for (const [key, row] of answer as Map<K, unknown>) this.#place(key, row ?? null)
  }

  #byPosition(answer: unknown[]): unknown[] {
    const { keys } = this
    const { length } = this.#asked
    if (answer.length !== length) {
      throw this.#fault(
        `returned ${answer.length} values for ${length} keys. With ordered: true, return one per key, or use keyOf.`,
      )
    }
    if (keys.length !== length || keys.every((key, at) => key === this.#copies[at])) return answer
    // A function that sorted its keys in place answers in that order.
    keys.forEach((key, at) => this.#place(key, answer[at]))
    return this.#rows
  }

  #byKeyOf(answer: unknown[], keyOf: (value: V) => K): void {
    answer.forEach((row) => {
      if (isError(row)) this.#ownerless = row
      else if (row != null) {
        const key = keyOf(row as V)
        if (key === undefined) invalid(`${this.#rules.name}: the result of keyOf`, key, 'a key')
        this.#place(key, row)
      }
    })
  }

  #place(key: K, row: unknown): void {
    const index = this.#indexOf(key)
    const rows = this.#rows
    if (index === undefined) (this.#strays ??= []).push(key)
    else if (rows[index] === undefined) {
      rows[index] = row
      this.#filled++
    } else if (!isEqual(rows[index], row)) {
      rows[index] = this.#fault(
        `returned two different rows for key ${show(key)}. For a list per key, return a Map of arrays.`,
      )
    }
  }

  #indexOf(key: K): number | undefined {
    // Most servers keep the order, and then no index is needed.
    const next = this.#placed++
    if (this.#copies[next] === key) return next
    this.#places ??= this.#index()
    const own = typeof key === 'object' ? this.#places.get(key) : undefined
    return own ?? this.#places.get(this.#rules.identify(key))
  }

  #index(): Map<unknown, number> {
    const places = new Map(this.#asked.map(({ entry }, at) => [entry.id, at]))
    // A copy that comes back stands for its key, whatever was done to it.
    this.#copies.forEach((copy, at) => typeof copy === 'object' && places.set(copy, at))
    return places
  }

  /** A key that an error or a near miss may belong to is not known to be missing. */
  #explainGaps(): void {
    const rows = this.#rows
    let answered: Map<string, K> | undefined
    this.#asked.forEach(({ entry: { id, key } }, at) => {
      if (rows[at] !== undefined) return
      answered ??= this.#answeredKeys()
      const retyped = answered.get(loosely(asOtherType(key)))
      const near =
        answered.get(loosely(id)) ?? (typeof retyped === typeof key ? undefined : retyped)
      rows[at] = near === undefined ? this.#ownerless : this.#nearMiss(key, near)
    })
  }

  /** The keys that the answer has rows for, by their loose form. */
  #answeredKeys(): Map<string, K> {
    const keys = new Map<string, K>()
    this.#asked.forEach(({ entry }, at) => {
      if (this.#rows[at] != null) keys.set(loosely(entry.id), entry.key)
    })
    for (const key of this.#strays ?? []) keys.set(loosely(this.#rules.identify(key)), key)
    return keys
  }

  #nearMiss(asked: K, got: K): Error {
    const advice =
      typeof asked === typeof got
        ? 'Use one spelling for both, or give the resource a cacheKey that makes them equal.'
        : 'Use one type for both.'
    return new ValidationError(
      `${this.#rules.name}: asked for the ${typeof asked} ${showKey(asked)}, but ${this.#verb} returned the ${typeof got} ${showKey(got)}. ${advice}`,
    )
  }

  #fault(text: string): Error {
    return new ValidationError(`${this.#rules.name}: ${this.#verb} ${text}`)
  }
}

/** The same for identities that differ only in type, letter case, spacing or Unicode form. */
function loosely(id: unknown): string {
  return String(id).replace(/["\s]/g, '').normalize().toLowerCase()
}

/** What a server may turn a key into: digits into a number, which may round them, or a date into text. */
function asOtherType(key: unknown): unknown {
  return typeof key === 'string' ? Number(key) : (key as Partial<Date>).toJSON?.()
}

function showKey(key: unknown): string {
  try {
    return typeof key === 'object' ? JSON.stringify(key) : show(key)
  } catch {
    return show(key)
  }
}

/** The answer with each row that is a promise awaited. A rejection becomes that row's `Error`. */
export function awaitRows(answer: unknown): unknown {
  const isMap = !Array.isArray(answer) && kindOf(answer) === 'Map'
  const rows = isMap ? [...(answer as Map<unknown, unknown>).values()] : answer
  if (!Array.isArray(rows) || !rows.some((row) => isThenable(row))) return answer
  const settled = Promise.all(rows.map((row) => Promise.resolve(row).catch(toError)))
  if (!isMap) return settled
  const keys = [...(answer as Map<unknown, unknown>).keys()]
  return settled.then((values) => new Map(keys.map((key, at) => [key, values[at]])))
}
