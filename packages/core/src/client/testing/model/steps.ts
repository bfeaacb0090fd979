import { createClient, type FetchContext } from '../../../index.js'
import { BEGINNING, type Ledger, type Row } from './ledger.js'
import type { Dice } from './scenario.js'
import { TRAPS, type Watcher, type World } from './world.js'

type Step = (world: World, ledger: Ledger, dice: Dice) => void

const ABORTED = new Error('The caller gave up.')

/** The key and some of its neighbours, perhaps with repeats. */
function several(world: World, ledger: Ledger, dice: Dice): Ledger[] {
  const { ledgers } = world.serverOf(ledger)
  return [ledger, ...Array.from({ length: dice.below(4) }, () => dice.pick(ledgers))]
}

function keysOf(ledgers: Ledger[]): number[] {
  return ledgers.map(({ key }) => key)
}

/** Starts a load of any kind, and holds each outcome to what was known at the call. */
function want(
  world: World,
  ledgers: Ledger[],
  abortable: boolean,
  start: (signal?: AbortSignal) => Promise<(Row | null | Error)[] | void>,
): void {
  const { user } = world
  const controller = abortable ? new AbortController() : undefined
  const known = ledgers.map(({ due, shown, rewinds, invalidatedAt }) => ({
    floor: { version: Math.max(due.version, shown), edit: due.edit },
    rewinds,
    invalidatedAt,
  }))
  let waiting = true
  const leave = (): void => {
    if (waiting) for (const ledger of ledgers) ledger.wanted--
    waiting = false
  }
  const judge = (outcome: Row | null | Error, index: number): void => {
    const ledger = ledgers[index]!
    const { floor, rewinds, invalidatedAt } = known[index]!
    if (outcome instanceof Error) {
      if (user !== world.user || ledger.troubleAt > invalidatedAt) return
      world.report(`${ledger.toString()} failed for no reason: ${outcome.message}`)
    } else if (rewinds === ledger.rewinds || user !== world.user) {
      world.attempt(() =>
        ledger.check(outcome, user, rewinds === ledger.rewinds ? floor : BEGINNING),
      )
    }
  }
  const end = (outcomes: (Row | null | Error)[] | void): void => {
    world.unsettled--
    leave()
    outcomes?.forEach(judge)
  }
  world.unsettled++
  for (const ledger of ledgers) ledger.wanted++
  start(controller?.signal).then(end, (cause: unknown) =>
    end(cause === ABORTED && !waiting ? [] : [new Error(String(cause))]),
  )
  if (!controller) return
  world.aborts.push(() => {
    leave()
    controller.abort(ABORTED)
  })
}

export function watch(world: World, ledger: Ledger, polls: boolean): void {
  const loader = world.loaderOf(ledger)
  const watcher: Watcher = { ledger, polls, last: loader.peek(ledger.key), stop }
  const listener = (value: Row | null | undefined): void => {
    if (!world.watchers.includes(watcher)) world.report('A listener was called after it stopped')
    world.see(ledger, (watcher.last = value))
    world.spring('listener')
  }
  function stop(): void {
    world.watchers.splice(world.watchers.indexOf(watcher), 1)
    ledger.wanted--
    unsubscribe()
  }
  ledger.wanted++
  world.watchers.push(watcher)
  const unsubscribe = loader.subscribe(ledger.key, listener, { refetchInterval: polls && 45 })
}

const mutate: Step = (world, ledger, dice) => {
  const { host, user } = world
  const { budget } = world.serverOf(ledger)
  const loader = world.loaderOf(ledger)
  const edit = ++world.tick
  const { clears } = ledger
  const optimistic = dice.pick([true, true, false])
  const updates = dice.pick([false, true])
  const outcome = dice.pick(['succeeds', 'succeeds', 'succeeds', 'fails', 'applies but fails'])
  const latency = dice.pick([4, 0, 20, 60])
  let ran = false
  world.note('  write', edit, { optimistic, updates, outcome, latency })

  const close = (): void => {
    ledger.writes = ledger.writes.filter((other) => other !== edit)
    if (user !== world.user) return
    ledger.owedAt = ++world.tick
    world.outdate(ledger)
    const visible = updates || (optimistic && clears === ledger.clears)
    if (visible && outcome === 'succeeds') ledger.shownEdit = edit
  }
  const update = (): Row | null => {
    world.spring('update')
    close()
    return ledger.read(user)
  }
  const run = ({ context }: FetchContext): Promise<void> => {
    const slot = { deadline: Infinity, lent: false }
    world.note('run', edit)
    if (ledger.lastRun >= edit || ledger.writes.includes(ledger.lastRun)) {
      world.report('A write ran twice or out of turn')
    }
    ledger.lastRun = edit
    if (context !== user || user !== world.user) world.report('A write crossed a reset')
    world.report(budget.start(host.now, slot))
    ran = true
    world.spring('run')
    return new Promise((resolve, reject) => {
      host.after(latency / 2, () => {
        if (outcome !== 'fails' && user === world.user) ledger.edit = edit
      })
      host.after(latency, () => {
        world.note('written', edit)
        budget.running.delete(slot)
        if (outcome === 'succeeds') resolve()
        else reject(new Error('The write failed.'))
        if (outcome !== 'succeeds' || !updates) close()
      })
    })
  }
  world.unsettled++
  ledger.writes.push(edit)
  loader
    .mutate(ledger.key, run, {
      optimistic: optimistic ? (row) => ({ ...row, edit }) : undefined,
      update: updates ? update : undefined,
    })
    .catch(() => {
      if (ran) return
      // The pool was cleared. The refetch is already queued, and may be cleared too.
      ledger.writes = ledger.writes.filter((other) => other !== edit)
      if (user === world.user) ledger.owedAt = ++world.tick
    })
    .finally(() => world.unsettled--)
}

/** Everything that a user of the library, or the world around it, can do at one instant. */
const STEPS = {
  load(world, ledger, dice) {
    want(world, [ledger], dice.pick([false, true]), (signal) =>
      world
        .loaderOf(ledger)
        .load(ledger.key, { signal, priority: dice.pick([0, 0, 1]) })
        .then((value) => [value]),
    )
  },
  loadMany(world, ledger, dice) {
    const ledgers = several(world, ledger, dice)
    want(world, ledgers, dice.pick([false, true]), (signal) =>
      world.loaderOf(ledger).loadMany(keysOf(ledgers), { signal }),
    )
  },
  prefetch(world, ledger, dice) {
    const ledgers = several(world, ledger, dice)
    want(world, ledgers, false, () =>
      world
        .loaderOf(ledger)
        .prefetch(keysOf(ledgers))
        .catch(() => world.report('A prefetch rejected')),
    )
  },
  abort: ({ aborts }, _, dice) => aborts.splice(-1 - dice.below(3), 1)[0]?.(),
  subscribe: (world, ledger, dice) => watch(world, ledger, dice.pick([false, false, true])),
  unsubscribe: ({ watchers }, _, dice) => watchers.at(-dice.below(3))?.stop(),
  change: (_, ledger, dice) => ledger.change(dice.below(6) === 5),
  set(world, ledger, dice) {
    ledger.change(dice.below(6) === 5)
    world.outdate(ledger)
    ledger.shown = ledger.version
    world.loaderOf(ledger).set(ledger.key, ledger.read(world.user))
  },
  prime(world, ledger, dice) {
    const ledgers = several(world, ledger, dice)
    for (const each of ledgers) {
      each.change(false)
      world.outdate(each)
    }
    world.loaderOf(ledger).prime(new Map(ledgers.map((each) => [each.key, each.read(world.user)])))
  },
  invalidate(world, ledger, dice) {
    const scope = dice.pick(['keys', 'keys', 'predicate', 'client'])
    const ledgers = scope === 'client' ? world.ledgers : several(world, ledger, dice)
    const keys = keysOf(ledgers)
    for (const each of ledgers) {
      if (dice.pick([true, true, false])) each.change(false)
      world.outdate(each)
    }
    if (scope === 'client') world.client.invalidate()
    else world.loaderOf(ledger).invalidate(scope === 'keys' ? keys : (key) => keys.includes(key))
  },
  clear(world, ledger, dice) {
    const all = dice.pick([false, true])
    const loader = world.loaderOf(ledger)
    for (const each of all ? world.serverOf(ledger).ledgers : [ledger]) {
      each.clears++
      world.outdate(each)
    }
    loader.clear(all ? undefined : [ledger.key])
  },
  mutate,
  reset(world) {
    world.user++
    for (const ledger of world.ledgers) {
      ledger.writes = []
      ledger.owedAt = 0
      world.outdate(ledger)
    }
    world.client.reset({ context: world.user })
  },
  hydrate(world) {
    const { page } = world
    if (!page || (page.user !== world.user && !page.applied)) return
    for (const ledger of page.applied ? [] : page.ledgers) {
      if (world.loaderOf(ledger).peek(ledger.key) === undefined) world.forget(ledger)
    }
    page.applied = true
    world.client.hydrate(page.state)
  },
  task(world, _, dice) {
    const slot = { deadline: Infinity, lent: false }
    const task = async (): Promise<void> => {
      world.report(world.budget.start(world.host.now, slot))
      await new Promise<void>((resolve) => world.host.after(dice.pick([3, 25]), resolve))
      world.budget.running.delete(slot)
    }
    const end = (): number => world.unsettled--
    world.unsettled++
    world.pool.run(task).then(end, end)
  },
  resume(world) {
    world.budget.paused = false
    world.pool.resume()
  },
  clearPool(world) {
    world.troubleIn(world.budget)
    // A write that is cleared refetches its key.
    for (const ledger of world.ledgers) if (ledger.writes[0]) ledger.owedAt = ++world.tick
    world.pool.clear()
  },
  page: ({ host }, _, dice) => host.dispatch(dice.pick(['focus', 'online', 'offline'])),
  trap(world, _, dice): void {
    world.traps.set(dice.pick(TRAPS), () => takeStep(world, dice))
  },
} satisfies Record<string, Step>

export type StepName = keyof typeof STEPS

const WEIGHTS: Record<StepName, number> = {
  load: 6,
  loadMany: 2,
  prefetch: 1,
  abort: 3,
  subscribe: 3,
  unsubscribe: 2,
  change: 1,
  set: 2,
  prime: 1,
  invalidate: 5,
  clear: 1,
  mutate: 3,
  reset: 1,
  hydrate: 2,
  task: 1,
  resume: 2,
  clearPool: 1,
  page: 1,
  trap: 3,
}

/**
 * The steps of one sequence, each as often as it should come. A third of the kinds are left out, as
 * some races need a long run with no `set` or `reset` to end them.
 */
export function menuOf(dice: Dice): StepName[] {
  return Object.entries(WEIGHTS).flatMap(([name, weight]) =>
    Array<StepName>(name !== 'load' && dice.below(3) === 2 ? 0 : weight).fill(name as StepName),
  )
}

export function takeStep(world: World, dice: Dice): void {
  const name = dice.pick(world.menu)
  // Most steps go to one resource, where they can collide.
  const ledger = dice.pick(world.servers[dice.pick([0, 0, 0, 1])]!.ledgers)
  world.note(name, ledger)
  STEPS[name](world, ledger, dice)
}

/** Renders on a server: another client reads some rows, for a later `hydrate`. */
export function renderPage(world: World, dice: Dice): void {
  const client = createClient()
  const ledgers = several(world, dice.pick(world.ledgers), dice)
  const { user } = world
  world.note('render', ...ledgers)
  for (const ledger of ledgers) {
    client.loader(world.serverOf(ledger).resource).set(ledger.key, ledger.read(user))
  }
  world.page = { state: client.dehydrate(), user, ledgers, applied: false }
}
