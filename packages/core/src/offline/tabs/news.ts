import type { Versioned } from '../plugin.js'

/** A write that another tab has ended. */
interface OfWrite {
  readonly resource: string
  readonly key: unknown
  /** The id of that tab's client. */
  readonly from: string
  /** The wall time at which the write began. What was learned before then is older than it. */
  readonly began: number
}

/** The write's key has this confirmed value. */
export interface Written extends OfWrite, Versioned {
  readonly type: 'written'
  readonly value: unknown
}

/** The write's effect is not known. If it is `coming`, that tab is about to learn and tell it. */
export interface Touched extends OfWrite {
  readonly type: 'touched'
  readonly coming: boolean
}

/** A create has failed. It may have arrived all the same, under a key that nobody knows. */
export interface CreateFailed {
  readonly type: 'create failed'
  readonly resource: string
}

export interface Outdated {
  readonly type: 'invalidate' | 'clear'
  /** By default, every resource. */
  readonly resource?: string
  /** The identities of the keys. By default, every key. */
  readonly ids?: unknown[] | undefined
}

export interface Banned {
  readonly type: 'ban'
  readonly resource: string
  /** The wall time at which it ends. */
  readonly until: number
}

export interface LoggedOut {
  readonly type: 'log out'
  /** The client's id. Its next session may have the same scope, and would hear this too. */
  readonly from: string
}

/** What `shareTabs` tells the other tabs. */
export type News = Written | Touched | CreateFailed | Outdated | Banned | LoggedOut
