import { HttpError, type FetchContext } from '../../../index.js'
import type { Budget, Slot } from '../budget.js'
import type { Ledger, Write } from '../ledger.js'
import { loadInside, primeInside } from '../nested.js'
import { applyEdit, guessEdit, print, type Row, type Value } from '../row.js'
import type { Dice } from '../scenario.js'
import { checkConfirmed } from '../values.js'
import type { Step, World } from '../world.js'

const OPTIMISTIC = { marked: guessEdit, exact: applyEdit, none: undefined }

function planWrite(dice: Dice) {
  return {
    optimistic: dice.pick(['marked', 'marked', 'exact', 'none']),
    /** `'whole'` stores the server's row, and `'derived'` applies the write to `current`. */
    update: dice.pick(['none', 'none', 'whole', 'derived']),
    outcome: dice.pick(['ok', 'ok', 'ok', 'ok', 'ok', 'fails', 'applies but fails', 'ban']),
    latency: dice.pick([4, 0, 20, 60]),
    also: dice.pick(['-', '-', '-', '-', 'reads own', 'reads other', 'uses loader', 'primes']),
  }
}

/** One write, from `mutate` to its end. The server commits it halfway to its reply. */
class Mutation {
  readonly #world: World
  readonly #ledger: Ledger
  readonly #other: Ledger
  readonly #plan: ReturnType<typeof planWrite>
  readonly #user: number
  readonly #write: Write
  /** The row's version at the commit. */
  #version = 0

  constructor(world: World, ledger: Ledger, dice: Dice) {
    this.#world = world
    this.#ledger = ledger
    this.#plan = planWrite(dice)
    this.#other = dice.pick(dice.pick(world.tables).ledgers)
    this.#user = world.user
    this.#write = { edit: ++world.edits, state: 'queued', screen: 'absent' }
  }

  get #isVoid(): boolean {
    return this.#user !== this.#world.user
  }

  start(): void {
    const world = this.#world
    const write = this.#write
    const guess = OPTIMISTIC[this.#plan.optimistic]
    const end = (resolved: boolean): void => {
      world.unsettled--
      if (this.#isVoid) return
      if (resolved !== (write.state === 'confirmed') || write.state === 'sent') {
        world.report(`w${write.edit} is ${write.state}, but ${resolved ? 'resolved' : 'rejected'}`)
      }
      if (write.state !== 'queued') return
      // The pool was cleared, or is under a long ban.
      world.note('refused', `w${write.edit}`)
      write.state = 'failed'
      this.#ledger.owedAt = ++world.tick
    }
    world.note(`  w${write.edit}`, this.#plan)
    world.unsettled++
    this.#ledger.writes.push(write)
    world
      .loaderOf(this.#ledger)
      .mutate(this.#ledger.key, (given) => this.#run(given), {
        optimistic: guess && ((row) => guess(row, write.edit)),
        update: this.#plan.update === 'none' ? undefined : (...args) => this.#update(...args),
      })
      .then(
        () => end(true),
        () => end(false),
      )
  }

  async #run(given: FetchContext): Promise<Value> {
    const world = this.#world
    const write = this.#write
    const ledger = this.#ledger
    const budget = world.tableOf(ledger).budgets.writes
    const slot = { deadline: Infinity, lent: false }
    world.note('run', `w${write.edit}`)
    if (given.context !== this.#user || this.#isVoid) world.report('A write crossed a reset')
    if (ledger.lastRun >= write.edit || ledger.writes.some(({ state }) => state === 'sent')) {
      world.report('A write ran twice or out of turn')
    }
    ledger.lastRun = write.edit
    write.state = 'sent'
    world.writeSlots.push(slot)
    world.report(budget.start(world.host.now, slot))
    try {
      const saved = await this.#send(given, budget, slot)
      if (this.#plan.update === 'none') this.#close('confirmed')
      return saved
    } catch (error) {
      this.#close('failed')
      throw error
    } finally {
      budget.running.delete(slot)
    }
  }

  async #send(given: FetchContext, budget: Budget, slot: Slot): Promise<Value> {
    const world = this.#world
    const ledger = this.#ledger
    const { edit } = this.#write
    const { outcome, latency, also } = this.#plan
    const copy = world.copy(this.#other)
    const halfway = () => new Promise<void>((resolve) => world.host.after(latency / 2, resolve))
    world.spring('run')
    if (also === 'reads own' || also === 'reads other') {
      slot.lent = true
      await loadInside(world, also === 'reads own' ? ledger : this.#other, 'sent', given.load)
      slot.lent = false
      world.report(budget.overrun(world.host.now))
    } else if (also === 'uses loader' && budget !== world.budget && !this.#isVoid) {
      // This lends no slot, so it is safe only where writes have slots of their own.
      await loadInside(world, ledger, 'sent', (of, key) => world.client.loader(of).load(key)).catch(
        // Nor can Sheaf tell its 429 from one that the write itself got.
        () => Promise.reject(new Error('The read inside failed.')),
      )
    }

    await halfway()
    if ((outcome === 'ok' || outcome === 'applies but fails') && !this.#isVoid) {
      world.note('commit', `w${edit}`)
      ledger.edits = [...ledger.edits, edit]
    }
    const saved = ledger.read(this.#user)
    this.#version = ledger.version
    if (also === 'primes') world.attempt(() => primeInside(world, [copy], given))
    await halfway()

    world.note('reply', `w${edit}`, outcome)
    if (outcome === 'ok') return saved
    if (outcome !== 'ban') throw new Error('The write failed.')
    if (!this.#isVoid) world.ban(budget, 40)
    throw new HttpError('Slow down.', { status: 429, retryAfter: 40 })
  }

  #update(saved: Value, current: Row | undefined): Value | undefined {
    const world = this.#world
    const ledger = this.#ledger
    const { edit } = this.#write
    const whole = this.#plan.update === 'whole'
    const value = whole ? saved : current && applyEdit(current, edit)
    world.note('  update', `w${edit}`, 'of', print(current), 'gives', print(value))
    if (this.#isVoid) world.report('An update crossed a reset')
    world.attempt(() => {
      if (current) checkConfirmed(ledger, current, this.#user, 'given to update')
      if (!current?.edits.includes(edit)) return
      throw ledger.fault('A write was applied twice, as update got a value that has it', current)
    })
    // The model confirms the write in the first call. A step in a second would come before Sheaf does.
    if (this.#write.state === 'sent') world.spring('update')
    if (value === undefined || this.#isVoid) {
      this.#close('confirmed')
      return value
    }
    // The value knows nothing of what others changed since it was read.
    ledger.rewind(whole ? this.#version : current!.version)
    for (const { updates } of ledger.claims) updates.push(print(value))
    if (whole && this.#write.screen === 'absent') this.#write.screen = 'kept'
    this.#close('confirmed', ledger.due)
    return value
  }

  #close(state: 'confirmed' | 'failed', due = this.#ledger.mark): void {
    this.#write.state = state
    if (this.#isVoid) return
    this.#ledger.owedAt = ++this.#world.tick
    this.#world.outdate(this.#ledger, due)
  }
}

export const mutate: Step = (world, ledger, dice) => new Mutation(world, ledger, dice).start()
