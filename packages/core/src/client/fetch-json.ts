import { retryAfterOf } from '../pool/failure.js'

/** A response that is no success, or whose body is not the JSON that was asked for. */
export class HttpError extends Error {
  override name = 'HttpError'
  readonly status: number
  /** The milliseconds that the server's `Retry-After` asks for. */
  readonly retryAfter: number | undefined
  /** The body: parsed if it is JSON, or else its text. */
  readonly body: unknown

  constructor(
    message: string,
    details: { status: number; retryAfter?: number | undefined; body?: unknown } & ErrorOptions,
  ) {
    super(message, details)
    this.status = details.status
    this.retryAfter = details.retryAfter
    this.body = details.body
  }
}

/**
 * `fetch` that resolves to the parsed JSON body, or throws an `HttpError`. An empty body is an
 * error too, except after PUT, PATCH or DELETE, which can't be reads: there it gives `undefined`.
 */
export async function fetchJson<T = unknown>(
  input: string | URL | Request,
  init?: RequestInit,
): Promise<T> {
  const response = await fetch(input, init)
  const { ok, status, headers } = response
  const { method = (input as Request).method, signal = (input as Request).signal } = init ?? {}
  let body: unknown
  let cause: unknown
  try {
    body = await response.text()
    if (ok && !body && /^(put|patch|delete)$/i.test(method)) return undefined as T
    body = JSON.parse(body as string)
    if (ok) return body as T
  } catch (error) {
    signal?.throwIfAborted()
    cause = error
  }
  let problem = ''
  if (ok) {
    problem = body
      ? `, but the body is not JSON (${headers.get('content-type')})`
      : ', but the body is empty'
    if (body === undefined) problem = ', but the connection was cut before the body ended'
  }
  // The query is left out, as it may hold secrets and is often long.
  throw new HttpError(
    `HTTP ${status} from ${response.url.split('?')[0] || 'the server'}${problem}.`,
    {
      status,
      retryAfter: retryAfterOf({ headers }),
      body,
      cause,
    },
  )
}
