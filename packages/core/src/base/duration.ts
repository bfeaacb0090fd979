import { invalid } from './validate.js'

/** Milliseconds, or a string such as `'250ms'`, `'2s'`, `'5m'`, `'1h'` or `'30d'`. */
export type Duration = number | `${number}${'ms' | 's' | 'm' | 'h' | 'd'}`

const UNITS = { ms: 1, s: 1e3, m: 6e4, h: 36e5, d: 864e5 }

/** A duration in milliseconds. `Infinity` passes; 0 passes unless it must be `positive`. */
export function toMs(name: string, duration: Duration, positive = false): number {
  let ms = duration
  const match = typeof ms === 'string' && /^([\d.]+)(ms|[smhd])$/.exec(ms)
  // Rounding to a nanosecond keeps '1.1s' at 1100, where floating point gives 1100.0000000000002.
  if (match) ms = Math.round(+match[1]! * UNITS[match[2] as 's'] * 1e6) / 1e6
  return typeof ms === 'number' && (positive ? ms > 0 : ms >= 0)
    ? ms
    : invalid(
        name,
        duration,
        `milliseconds ${positive ? 'above' : 'from'} 0, or a string like '2s'`,
      )
}
