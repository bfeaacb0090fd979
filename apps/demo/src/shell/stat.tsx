import type { ReactElement } from 'react'

interface StatProps {
  /** Stays the same when the label turns plural. */
  name: string
  label: string
  /** A dash stands for what has not been measured yet. */
  value: number | string | undefined
}

/** One measured figure. It goes inside `<dl className="stats">`. */
export function Stat({ name, label, value }: StatProps): ReactElement {
  return (
    <div>
      <dt>{label}</dt>
      <dd data-stat={name}>{value?.toLocaleString('en') ?? '–'}</dd>
    </div>
  )
}

/** The noun as it reads after `count`. */
export function plural(count: number, noun: string): string {
  return count === 1 ? noun : `${noun}s`
}

/** Milliseconds in the unit that suits them. */
export function formatTime(ms: number | undefined): string | undefined {
  if (ms === undefined) return undefined
  return ms < 1000 ? `${Math.ceil(ms)} ms` : `${(ms / 1000).toFixed(1)} s`
}
