/** A map that makes values on demand, and forgets the least recently used past `limit`. */
export class Recent<Value> {
  readonly #values = new Map<string, Value>()
  readonly #limit: number
  readonly #create: () => Value

  constructor(limit: number, create: () => Value) {
    this.#limit = limit
    this.#create = create
  }

  get(name: string): Value {
    const value = this.#values.get(name) ?? this.#create()
    this.#values.delete(name)
    this.#values.set(name, value)
    if (this.#values.size > this.#limit) this.#values.delete(this.#values.keys().next().value!)
    return value
  }
}
