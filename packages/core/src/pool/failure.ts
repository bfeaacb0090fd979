// Reads what HTTP clients throw: an `HttpError`, a `Response`, and the errors of axios and ky.
import { wallNow } from '../base/clock.js'

interface Reply {
  status?: number
  retryAfter?: number
  headers?: { get?(name: string): string | null; 'retry-after'?: string }
}

type Failure = (Reply & { response?: Reply; name?: string; code?: string }) | null | undefined

/** The HTTP status behind an error, if it has one. */
export function statusOf(error: unknown): number | undefined {
  return (error as Failure)?.response?.status ?? (error as Failure)?.status
}

/** The milliseconds that an error's `Retry-After` asks for, if it has a valid one. */
export function retryAfterOf(error: unknown): number | undefined {
  const { headers, retryAfter } = (error as Failure)?.response ?? (error as Failure) ?? {}
  const read = (name: string): string => `${headers?.get?.(name) ?? headers?.[name as never]}`
  const text = read('retry-after')
  // A date is on the server's clock, so it counts from the response's own date where that shows.
  const ms =
    retryAfter ??
    (/^[\d.]+$/.test(text) ? +text * 1e3 : parseDate(text) - (parseDate(read('date')) || wallNow()))
  return typeof ms === 'number' && ms === ms ? Math.max(ms, 0) : undefined
}

/** HTTP dates are in GMT, though the asctime form does not say so. */
function parseDate(text: string): number {
  return /:\d\d/.test(text) ? Date.parse(text.replace(/ GMT|$/, ' GMT')) : NaN
}

/** Whether trying again may help: network errors, timeouts, 408, 429 and 5xx. */
export function isTransient(error: unknown): boolean {
  const status = statusOf(error)
  if (status) return status === 408 || status === 429 || status >= 500
  const { name, code, message } = Object(error) as Partial<NodeJS.ErrnoException>
  // `fetch` fails with a plain TypeError, and only its words tell it from a bug in user code.
  return name === 'TypeError' && !code
    ? /^(fetch failed|failed to fetch|load failed|terminated|error sending| ?(the |a )?(network|internet))/i.test(
        message!,
      )
    : /Timeout|Network|Connection|Socket|ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_|NETW|UNREACH|UND_/.test(
        `${name} ${code}`,
      )
}
