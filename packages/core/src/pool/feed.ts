import { atTurnEnd, type Cancel } from '../base/clock.js'
import { guard, ignore } from '../base/guard.js'
import { checkOptional, checkType, invalid } from '../base/validate.js'
import { Item, ItemContext, type ItemTask, type Owner } from './item.js'
import { Ticket } from './limiter.js'
import { onAnyAbort, takeInTurn, type Plan, type TaskOptions } from './task.js'

/** The items of `map` and `stream`. Anything but an array, `Set` or `Map` is pulled lazily. */
export type Source<T> = Iterable<T> | AsyncIterable<T>

/** How far a `map` or `stream` has come. */
export interface Progress {
  /** Items that have started and not finished. */
  active: number
  /** Items that succeeded or failed. */
  processed: number
  /** The number of items, or `undefined` for a lazy source. */
  total: number | undefined
  /** From 0 to 100, or `undefined` for a lazy source. */
  percent: number | undefined
}

/** Options of `stream`, which `map` has too. */
export interface StreamOptions<T> extends TaskOptions {
  /** Rejects with the first error, and aborts the running tasks. Default: false. */
  stopOnError?: boolean | undefined
  /** Hears each item's last error. Nothing is pulled until it settles; a throw rejects the run. */
  onError?:
    ((cause: unknown, item: T, context: { index: number; stop: () => void }) => unknown) | undefined
  /** Called before an item's first attempt. */
  onTaskStarted?: ((item: T, progress: Progress) => void) | undefined
  /** Called after an item's last attempt. */
  onTaskFinished?: ((item: T, progress: Progress) => void) | undefined
}

/** Where a feed's outcomes go. */
export interface Sink<T> {
  put(item: T, index: number, failed: boolean, outcome: unknown): void
  /** Whether to pull nothing until `wake`, with so many items unfinished. */
  full?(unfinished: number): boolean
  /** Called at most once, before `end`. `cancelled` tells an abort or a `clear` from an error. */
  fail(reason: unknown, cancelled?: boolean): void
  /** Called when no item is left and the source is closed. */
  end(started: number, failed: number, total: number): void
}

/** A source on its way through a pool. */
export interface Feed {
  /** Begins to pull. Call it once. */
  start(): void
  /** Looks again whether the sink is full. */
  wake(): void
  /** Fails the feed, and cancels every item. */
  abort(reason: unknown): void
}

/** Checks the arguments of `map` or `stream`, and prepares to pull items as slots come free. */
export function createFeed<T>(
  plan: Plan,
  source: Source<T>,
  task: ItemTask<T, unknown>,
  options: StreamOptions<T>,
  sink: Sink<T>,
): Feed {
  const openAsync = (source as AsyncIterable<T> | undefined)?.[Symbol.asyncIterator]
  const openSource = openAsync ?? (source as Iterable<T> | undefined)?.[Symbol.iterator]
  if (typeof openSource !== 'function') invalid('source', source, 'a sync or async iterable')
  checkType('task', task, 'function')
  checkOptional(options, 'function', 'onError', 'onTaskStarted', 'onTaskFinished')
  checkOptional(options, 'boolean', 'stopOnError')

  const { stopOnError, onError, onTaskStarted, onTaskFinished } = options
  const { host, priority } = plan
  const { limiter } = host
  // A collection is copied, so that its total holds whatever the caller does to it next.
  const items =
    Array.isArray(source) || source instanceof Set || source instanceof Map
      ? [...(source as Iterable<T>)]
      : undefined
  const total = items?.length
  const direct = !openAsync && !sink.full && !onTaskFinished
  const ticket = new Ticket()
  const unfinished: Item<T>[] = []
  let iterator: Iterator<T> | AsyncIterator<T> | undefined
  /** The item that the iterator gave last. */
  let latest: T
  let pulled = 0
  let started = 0
  let processed = 0
  let failures = 0
  /** Calls of `onError` that have not settled. */
  let handlers = 0
  /** This feed's part of the host's backlog. */
  let backlog = 0
  /** Whether an async source owes an item. */
  let pulling = false
  let stopped = false
  /** Whether an item that the source still delivers comes too late. */
  let shut = false
  let ended = false
  let closing: Promise<unknown> | undefined
  let tellFailure: (() => void) | undefined
  let unlisten: Cancel | undefined
  let wake = ignore

  /** Keeps the pool's `queued` at the number of items to come, less one that was `granted` a slot. */
  const recount = (granted = 0): void => {
    const left = total && !stopped ? total - pulled - granted : 0
    const next = ticket.list ? left - 1 : left
    host.backlog += next - backlog
    backlog = next
  }

  const leaveQueue = (): void => {
    limiter.queue.remove(ticket)
    recount()
    limiter.pump()
  }

  /** After a grant the ticket keeps a place, or lower priorities would get the other free slots. */
  const nextSlot = (): Promise<void> =>
    new Promise((granted) => {
      ticket.open = () => {
        ticket.open = undefined
        limiter.queue.push(ticket, priority)
        recount(1)
        granted()
      }
      limiter.queue.push(ticket, priority)
      recount()
      limiter.pump()
    })

  const busy = (): boolean => ended || unfinished.length > 0 || handlers > 0

  const endIfDone = (): void => {
    if (!stopped || busy()) return
    void Promise.resolve(closing).then(() => {
      if (busy()) return
      ended = shut = true
      unlisten?.()
      host.waiting.delete(clear)
      if (!sink.full) host.open--
      limiter.onChange?.()
      tellFailure?.()
      sink.end(started, failures, total ?? pulled)
    })
  }

  const stop = (): void => {
    if (stopped) return
    stopped = true
    leaveQueue()
    if (iterator) {
      // A generator cannot be closed while it runs, and it may be the caller.
      closing = Promise.resolve()
        .then(() => iterator?.return?.())
        .catch(fail)
      // A pull may be blocked for ever, and the close behind it. It gets this turn to deliver.
      if (pulling) closing = shut ? undefined : new Promise<void>(atTurnEnd)
    }
    endIfDone()
  }

  /** Ends the feed with a reason. Items already pulled go on. */
  const fail = (reason: unknown, cancelled?: boolean): void => {
    if (shut) return
    shut = true
    tellFailure = () => {
      tellFailure = undefined
      sink.fail(reason, cancelled)
    }
    stop()
    const tell = (): void => tellFailure?.()
    if (!closing) return tell()
    // The source may clean up first, but a slow one does not hold back the failure.
    void closing.then(tell)
    atTurnEnd(tell)
  }

  const abort = (reason: unknown, cancelled?: boolean): void => {
    fail(reason, cancelled)
    while (unfinished.length) unfinished.at(-1)!.cancel(reason)
  }

  const clear = (reason: unknown): void => {
    if (!stopped) fail(reason, true)
  }

  const report = (callback: StreamOptions<T>['onTaskStarted'], item: T): void => {
    const percent = total && (100 * processed) / total
    guard(() => callback!(item, { active: started - processed, processed, total, percent }))
  }

  const handle = async (cause: unknown, { value, index }: Item<T>): Promise<void> => {
    handlers++
    try {
      const result = onError?.(cause, value, { index, stop })
      if (result) await (result as Promise<unknown>)
      if (stopOnError) abort(cause)
    } catch (error) {
      abort(error)
    }
    handlers--
    wake()
    endIfDone()
  }

  /** Whether a slot that is released now would go straight to this feed, with no start to count. */
  const wouldRegrant = (): boolean =>
    !!ticket.list &&
    limiter.queue.size === 1 &&
    limiter.active <= limiter.concurrency &&
    !(limiter.rate || limiter.paused || limiter.banLeft())

  const next = (): unknown => iterator!.next()

  const broke = (error: unknown): void => {
    iterator = undefined
    if (!stopped) fail(error)
  }

  /** Takes the iterator's answer as `latest`, or stops the feed and returns false. */
  const step = (answer: () => unknown): boolean => {
    try {
      const { done, value } = answer() as IteratorResult<T, T>
      latest = value
      if (!done) return !shut
      iterator = undefined
      stop()
    } catch (error) {
      broke(error)
    }
    return false
  }

  const owner: Owner<T> = {
    perform(item, attempt) {
      const { value, index } = item
      if (attempt.number > 1) item.retried = true
      else {
        started++
        if (onTaskStarted) report(onTaskStarted, value)
      }
      return task(value, new ItemContext(attempt, index, stop))
    },
    // If the slot would only come back to this feed, the next item gets it without a promise or a task.
    again(item, result) {
      if (!direct || handlers || item.retried || plan.timeout < Infinity) return false
      if (!wouldRegrant() || (!items && !step(next))) return false
      processed++
      limiter.done++
      sink.put(item.value, item.index, false, result)
      item.value = items ? items[pulled]! : latest
      item.index = pulled++
      if (pulled === total) stop()
      else recount()
      limiter.onChange?.()
      return true
    },
    settle(item, failed, outcome, cancelled) {
      const last = unfinished.pop()!
      if (last !== item) unfinished[(last.place = item.place)] = last
      if (cancelled) fail(outcome, true)
      else {
        processed++
        if (failed) failures++
        sink.put(item.value, item.index, failed, outcome)
        if (onTaskFinished) report(onTaskFinished, item.value)
        if (failed && (onError || stopOnError)) void handle(outcome, item)
      }
      endIfDone()
    },
  }

  const add = (value: T): Item<T> => {
    const item = new Item(plan, owner, value, pulled++, unfinished.length)
    unfinished.push(item)
    recount()
    return item
  }

  const held = (): boolean => handlers > 0 || !!sink.full?.(unfinished.length)

  // One loop, begun by the submitter, does all the pulling, and so keeps its async context.
  const pull = async (): Promise<void> => {
    if (!items && !stopped) iterator = (openSource as () => typeof iterator).call(source)
    while (!stopped && pulled !== total) {
      if (held()) {
        leaveQueue()
        await new Promise<void>((woken) => (wake = woken))
        continue
      }
      if (!takeInTurn(limiter, priority, ticket)) {
        await nextSlot()
        if (stopped || held()) {
          limiter.refund()
          continue
        }
      }
      if (items) add(items[pulled]!).start()
      else if (openAsync) {
        // A blocked source must not hold a slot, so its item asks for one anew.
        leaveQueue()
        limiter.refund()
        pulling = true
        const answer = await next()
        pulling = false
        if (step(() => answer)) add(latest).submit()
      } else if (step(next)) add(latest).start()
      else limiter.refund()
    }
    stop()
  }

  return {
    start() {
      // A stream waits on its reader, who may be waiting for the pool to be idle.
      if (!sink.full) host.open++
      host.waiting.add(clear)
      unlisten = onAnyAbort(plan.signals, (reason) => abort(reason, true))
      pull().catch(broke)
    },
    wake: () => wake(),
    abort,
  }
}
