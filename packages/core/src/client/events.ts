import type { Obstacle } from '../batcher/batcher.js'

/** A request went out. */
export interface SendEvent {
  readonly type: 'send'
  readonly resource: string
  /** Unique within the resource. */
  readonly batch: number
  readonly keys: readonly unknown[]
  /** The loads and subscriptions that it serves. */
  readonly asks: number
  /** Counts from 1. */
  readonly attempt: number
  /** Milliseconds for which its first key waited. */
  readonly queuedFor: number
  readonly waitedFor: Obstacle | 'retry'
}

/** A request ended. */
export interface SettleEvent {
  readonly type: 'settle'
  readonly resource: string
  readonly batch: number
  readonly outcome: 'answered' | 'failed' | 'retrying' | 'aborted'
  readonly error: unknown
}

/** What `client.onEvent` reports. On `reset`, forget the keys seen: they are the last user's. */
export type SheafEvent = SendEvent | SettleEvent | { readonly type: 'reset' }
