import { createClient, createPool, inspect } from '../../../index.js'
import type { Client, DehydratedState, Loader, Pool } from '../../../index.js'
import { Budget } from './budget.js'
import type { Host } from './host.js'
import { BEGINNING, type Ledger, type Row } from './ledger.js'
import { Dice, poolSetup, type Scenario } from './scenario.js'
import { MAX_RETRY_AFTER, Server } from './server.js'
import type { StepName } from './steps.js'

/** The user code from which a step can be taken re-entrantly. */
export const TRAPS = ['listener', 'fetch', 'abort', 'event', 'run', 'update', 'retry'] as const

export interface Watcher {
  readonly ledger: Ledger
  readonly polls: boolean
  last: Row | null | undefined
  stop(): void
}

/** A state from a server render, and the rows that are in it. */
export interface Page {
  readonly state: DehydratedState
  readonly user: number
  readonly ledgers: Ledger[]
  applied: boolean
}

/** A client with two resources and a pool, and all that the model knows of them. */
export class World {
  readonly host: Host
  readonly keys: number
  readonly menu: readonly StepName[]
  readonly pool: Pool
  readonly budget: Budget
  readonly client: Client
  readonly servers: Server[]
  readonly ledgers: Ledger[]
  readonly log: unknown[][] = []
  readonly watchers: Watcher[] = []
  readonly aborts: (() => void)[] = []
  readonly traps = new Map<(typeof TRAPS)[number], () => void>()
  page: Page | undefined
  /** The client's context. Each reset brings a new one. */
  user = 0
  /** Puts the model's events in order. */
  tick = 0
  unsettled = 0
  /** Once set, every request is answered. */
  calm = false
  fault: string | undefined
  readonly #fates: readonly number[]
  #requests = 0

  constructor(host: Host, { setup, fates }: Scenario, menu: readonly StepName[]) {
    const { keys, ...limits } = poolSetup(new Dice(setup[0]))
    this.host = host
    this.keys = keys
    this.menu = menu
    this.#fates = fates
    this.note('pool', limits)
    this.pool = createPool(limits)
    this.budget = new Budget(limits.concurrency, limits.rate)
    this.client = createClient({ context: this.user })
    this.servers = [new Server(this, 'users', setup[1]), new Server(this, 'posts', setup[2])]
    this.ledgers = this.servers.flatMap((server) => server.ledgers)
    this.client.onEvent(() => this.spring('event'))
  }

  serverOf({ resource }: Ledger): Server {
    return this.servers.find((server) => server.resource.name === resource)!
  }

  loaderOf(ledger: Ledger): Loader<number, Row> {
    return this.client.loader(this.serverOf(ledger).resource)
  }

  note(...words: unknown[]): void {
    this.log.push([this.host.now, ...words])
  }

  /** Keeps the first fault. Throwing it would only feed it to the library's error handling. */
  report(fault: string | undefined): void {
    if (fault && !this.fault) this.note('FAULT', (this.fault = fault))
  }

  attempt(check: () => unknown): void {
    try {
      check()
    } catch (error) {
      this.report((error as Error).message)
    }
  }

  nextFate(): Dice {
    return new Dice(this.calm ? 0 : this.#fates[this.#requests++ % this.#fates.length]!)
  }

  spring(place: (typeof TRAPS)[number]): void {
    const step = this.traps.get(place)
    if (!step) return
    this.traps.delete(place)
    this.note('inside', place)
    this.attempt(step)
  }

  /** Notes that these keys now have a reason to fail. */
  trouble(ledgers: readonly Ledger[]): void {
    for (const ledger of ledgers) ledger.troubleAt = ++this.tick
  }

  /** Fails what waits in a budget's queue. */
  troubleIn(budget: Budget): void {
    for (const server of this.servers) if (server.budget === budget) this.trouble(server.ledgers)
  }

  ban(budget: Budget, ms: number): void {
    budget.bannedUntil = Math.max(budget.bannedUntil, this.host.now + ms)
    this.#noteLongBans()
  }

  /** Notes that the client is being told that the key has changed. */
  outdate(ledger: Ledger): void {
    ledger.due = ledger.mark
    ledger.invalidatedAt = ++this.tick
    this.#noteLongBans()
  }

  /** Checks a value that the client shows now. */
  see(ledger: Ledger, value: Row | null | undefined): void {
    if (value === undefined) return
    // A refetch that fails takes the write's layer with it.
    if (ledger.troubleAt > 0) ledger.shownEdit = 0
    this.attempt(() => {
      const floor = { version: ledger.shown, edit: ledger.shownEdit }
      ledger.shown = ledger.check(value, this.user, floor)
    })
  }

  /** What must hold at the end of every turn. */
  checkTurn(): void {
    let busy = this.unsettled > 0
    for (const ledger of this.ledgers) {
      const value = this.loaderOf(ledger).peek(ledger.key)
      this.see(ledger, value)
      if (value && value.edit > ledger.edit && !ledger.writes.includes(value.edit)) {
        this.report(`A failed write still shows on ${ledger.toString()}`)
      }
      busy ||=
        ledger.wanted > 0 || ledger.owedAt > 0 || this.serverOf(ledger).budget.running.size > 0
    }
    for (const { ledger, last } of this.watchers) {
      if (last === this.loaderOf(ledger).peek(ledger.key)) continue
      this.report(`A subscriber missed a change to ${ledger.toString()}`)
    }
    if (!busy && this.host.isHeld) this.report('A timer or listener is left with nothing to do')
  }

  /** What must hold once nothing is left to happen. */
  checkQuiet(final: boolean): void {
    const { active, queued } = this.pool.getSnapshot()
    if (this.unsettled) this.report('A promise never settled')
    if (active || queued) this.report('The pool is not idle')
    const reports = new Map(inspect(this.client).map(({ name, entries }) => [name, entries]))
    for (const { name, maxEntries = 0 } of this.servers.map((server) => server.resource)) {
      const entries = reports.get(name)!
      // Eviction follows a write, and the last invalidation brings one to each watched resource.
      const evicted = final && entries.some((entry) => entry.watchers)
      if (evicted && entries.length > maxEntries && entries.some((entry) => !entry.watchers)) {
        this.report(`${name} holds more than maxEntries`)
      }
    }
    for (const { ledger, last } of this.watchers) {
      const entry = reports.get(ledger.resource)!.find(({ key }) => key === ledger.key)
      if (ledger.troubleAt > ledger.invalidatedAt && entry?.error) continue
      if (last === undefined) this.report(`${ledger.toString()} is watched, but never loaded`)
      else this.attempt(() => ledger.check(last, this.user, ledger.due))
    }
  }

  /** Forgets what the client knew of a key. */
  forget(ledger: Ledger): void {
    ledger.shown = ledger.shownEdit = 0
    ledger.due = BEGINNING
    ledger.rewinds++
  }

  #noteLongBans(): void {
    for (const { budget } of this.servers) {
      if (budget.bannedUntil - this.host.now > MAX_RETRY_AFTER) this.troubleIn(budget)
    }
  }
}
