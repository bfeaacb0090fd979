import { defineResource, HttpError } from '../../../index.js'
import type { FetchContext, LoaderOptions, Resource } from '../../../index.js'
import { Budget } from './budget.js'
import { Ledger, type Row } from './ledger.js'
import { Dice, resourceSetup } from './scenario.js'
import type { World } from './world.js'

const TIMEOUT = 100
export const MAX_RETRY_AFTER = 200

const FATES = [
  ...(['answer', 'answer', 'answer', 'answer', 'answer', 'answer', 'answer', 'answer'] as const),
  ...(['load', 'load', 'partly', 'never', 'throw', 'ban', 'long ban'] as const),
  ...([400, 403, 429, 500, 500] as const),
]

type Answer = Row | null | Error

/** One resource, and the server behind it. It reads rows as a request arrives, and answers later. */
export class Server {
  readonly resource: Resource<number, Row>
  readonly ledgers: Ledger[]
  readonly budget: Budget
  readonly #world: World
  readonly #setup: ReturnType<typeof resourceSetup>

  constructor(world: World, name: string, roll: number) {
    const setup = (this.#setup = resourceSetup(new Dice(roll)))
    const serve = (keys: number[], given: FetchContext) => this.#serve(keys, given)
    const source = {
      keyOf: {
        keyOf: (row: Row) => row.key,
        fetch: (keys: number[], given: FetchContext) =>
          serve(keys, given).then((rows) => rows.filter(Boolean).toReversed()),
      },
      map: {
        fetch: (keys: number[], given: FetchContext) =>
          serve(keys, given).then((rows) => new Map(keys.map((key, at) => [key, rows[at]]))),
      },
      ordered: { ordered: true, fetch: serve },
      fetchOne: {
        fetchOne: (key: number, given: FetchContext) => serve([key], given).then(([row]) => row),
      },
    }[setup.form]
    this.#world = world
    this.ledgers = Array.from({ length: world.keys }, (_, key) => new Ledger(name, key))
    this.budget = setup.shared ? world.budget : new Budget(6)
    this.resource = defineResource({
      ...(source as LoaderOptions<number, Row>),
      ...setup.options,
      name,
      retry: {
        ...setup.options.retry,
        when: (error) => (
          world.spring('retry'),
          ![400, 403].includes((error as HttpError)?.status)
        ),
      },
      timeout: TIMEOUT,
      maxRetryAfter: MAX_RETRY_AFTER,
      pool: setup.shared ? world.pool : undefined,
      costOf: (key) => key + 1,
      groupBy: setup.grouped ? (key) => key % 2 : undefined,
    })
    world.note(name, setup)
  }

  #checkBatch(keys: number[], { context }: FetchContext): string | undefined {
    const { options, grouped } = this.#setup
    const cost = keys.reduce((sum, key) => sum + key + 1, 0)
    if (!keys.length) return 'A batch is empty'
    if (keys.length > options.maxBatchSize) return 'A batch is too large'
    if (keys.length > 1 && cost > options.maxBatchCost) return 'A batch is too costly'
    if (new Set(keys).size < keys.length) return 'A batch has repeats'
    if (grouped && keys.some((key) => (key - keys[0]!) % 2)) return 'A batch mixes groups'
    if (context !== this.#world.user) return "A request has another user's context"
    const idle = keys.some((key) => !this.ledgers[key]!.wanted && !this.ledgers[key]!.owedAt)
    return idle ? 'A key that nobody wants was sent' : undefined
  }

  #serve(keys: number[], given: FetchContext): Promise<Answer[]> {
    const world = this.#world
    const { host, user } = world
    const { budget } = this
    const dice = world.nextFate()
    const fate = dice.pick(FATES)
    const latency = dice.pick([5, 0, 1, 12, 30, 30, 70, 130])
    const heedsSignal = dice.pick([true, false])
    const slot = { deadline: host.now + TIMEOUT, lent: false }
    const ledgers = keys.map((key) => this.ledgers[key]!)
    const sentAt = ++world.tick
    const rows: Answer[] = ledgers.map((ledger) => ledger.read(user))
    world.note('send', this.resource.name, [...keys], fate, latency)
    world.report(this.#checkBatch(keys, given) ?? budget.start(host.now, slot))
    if (fate === 'partly') rows[dice.below(rows.length)] = new Error('No such luck.')
    if (fate !== 'answer' || latency >= TIMEOUT) world.trouble(ledgers)
    world.spring('fetch')
    if (fate === 'throw') {
      budget.running.delete(slot)
      throw null
    }

    const loadOther = async (): Promise<void> => {
      const other = dice.pick(world.servers)
      const ledger = dice.pick(other.ledgers)
      slot.lent = true
      ledger.wanted++
      try {
        const { due, rewinds } = ledger
        const value = await given.load(other.resource, ledger.key)
        slot.lent = false
        world.report(budget.overrun(host.now))
        if (rewinds === ledger.rewinds) world.attempt(() => ledger.check(value, user, due))
      } finally {
        ledger.wanted--
      }
    }

    return new Promise<Answer[]>((resolve, reject) => {
      const fail = (error: unknown): void => {
        budget.running.delete(slot)
        reject(error)
      }
      const respond = (): void => {
        if (!budget.running.delete(slot)) return
        world.note('reply', this.resource.name, keys, fate)
        if (fate === 'answer' && latency < TIMEOUT && !given.signal.aborted) {
          for (const ledger of ledgers) if (ledger.owedAt < sentAt) ledger.owedAt = 0
        }
        if (typeof fate === 'number') return fail(new HttpError('Refused.', { status: fate }))
        if (fate !== 'ban' && fate !== 'long ban') return resolve(rows)
        const retryAfter = fate === 'ban' ? 40 : MAX_RETRY_AFTER + 50
        if (host.now < slot.deadline) world.ban(budget, retryAfter)
        fail(new HttpError('Slow down.', { status: 429, retryAfter }))
      }
      if (fate === 'never') host.after(TIMEOUT, () => budget.running.delete(slot))
      else if (fate !== 'load') host.after(latency, respond)
      else {
        loadOther().then(
          () => host.after(latency, respond),
          (cause: unknown) => fail(new Error('A nested load failed.', { cause })),
        )
      }
      if (!heedsSignal) return
      given.signal.addEventListener('abort', () => {
        world.note('aborted', this.resource.name, keys)
        fail(given.signal.reason)
        world.spring('abort')
      })
    })
  }
}
