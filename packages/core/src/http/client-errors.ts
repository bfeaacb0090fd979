// Finds the response, or a network fault, in what HTTP clients throw.
import type { HeaderSource } from './retry-after.js'

/** What an error tells of the server's response. */
export interface Reply {
  status?: number | undefined
  headers?: HeaderSource | undefined
  /** Milliseconds, as `HttpError` has them. */
  retryAfter?: number | undefined
}

/** The properties that are read. Anything may be thrown, so none is sure to have this type. */
interface Thrown extends Reply {
  name?: string
  type?: string
  code?: string
  message?: string
  cause?: unknown
  statusCode?: number
  /** axios, ky, got, ofetch, Octokit and graphql-request. */
  response?: Thrown
  /** The AWS SDK. */
  $response?: Thrown
  $metadata?: { httpStatusCode?: number }
  /** tRPC. */
  data?: { httpStatus?: number }
  meta?: { response?: Thrown }
  /** Apollo and urql, in place of `cause`. */
  networkError?: unknown
  /** axios and gaxios report any abort alike, and only their signal tells that it was a timeout. */
  config?: { signal?: { reason?: unknown } }
  /** workerd. */
  retryable?: boolean
}

/** Ends the walk along causes that form a loop. */
const MAX_CAUSES = 10

/** AWS refuses with a 400 of such a name, where others send a 429. */
const AWS_THROTTLING = /Throttl|ThroughputExceeded|RequestLimitExceeded|TooManyRequests/

/** Names and codes of errors of the connection. */
const NETWORK_KIND =
  /Timeout|Network|Connection|Socket|ECONN|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_|NETW|UNREACH|\bUND_ERR|PREMATURE_CLOSE/

/** `fetch` fails with a `TypeError`, and only its words tell that from a bug in user code. */
const FETCH_WORDS =
  /^TypeError: (fetch failed|failed to fetch|load failed|terminated|error (sending|reading a body|in (body|input) stream)|request or response body error|content-length header of network| ?(the |a )?(network(error)?|internet|request timed out)\b(?!\.\w| is not))/i

/**
 * Expo, workerd, axios and others fail with an `Error` of no special kind. These are kept exact,
 * because apps throw the likes of "Failed to fetch users" and "fetch failed: 404" for any status.
 */
const PLAIN_WORDS =
  /^(fetch failed($|: (?!\D{0,12}[45]\d\d\b))|Network (connection lost|request failed$)|stream has been aborted|socket hang up|Premature close|Request timed out)/

/** An error and its causes, from the outside in. */
function causesOf(error: unknown): Thrown[] {
  const chain: Thrown[] = []
  while (typeof error === 'object' && error && chain.length < MAX_CAUSES) {
    const link: Thrown = error
    chain.push(link)
    error = link.config?.signal?.reason ?? link.cause ?? link.networkError
  }
  return chain
}

/** The response behind an error, or else behind the nearest of its causes that has one. */
export function replyOf(error: unknown): Reply {
  const replies = causesOf(error).map(ownReply)
  return (
    replies.find(({ status }) => status) ??
    replies.find(({ headers, retryAfter }) => headers ?? retryAfter) ??
    {}
  )
}

function ownReply(error: Thrown): Reply {
  const response = error.response ?? error.$response ?? error.meta?.response
  const statuses = [
    error.$metadata && AWS_THROTTLING.test(error.name ?? '') ? 429 : undefined,
    error.response?.status,
    error.status,
    error.statusCode,
    error.$metadata?.httpStatusCode,
    // This comes before the response's status, which is 207 for a batch of calls that ended unalike.
    error.data?.httpStatus,
    response?.status,
    response?.statusCode,
  ]
  const retryAfter = response?.retryAfter ?? error.retryAfter
  return {
    status: statuses.map(toStatus).find(Boolean),
    headers: response?.headers ?? error.headers,
    retryAfter: typeof retryAfter === 'number' && retryAfter >= 0 ? retryAfter : undefined,
  }
}

/** A `status` may as well be an exit code or a word. */
function toStatus(value: unknown): number | undefined {
  const status = typeof value === 'string' ? Number(value) : value
  return typeof status === 'number' && status >= 100 && status < 600 ? status : undefined
}

/** Whether an error, or one of its causes, is a timeout or a connection that failed or was cut. */
export function isNetworkFault(error: unknown): boolean {
  return causesOf(error).some(({ name, type, code, message = '', status, retryable }) => {
    // Supabase gives a plain object, with the name of the original error inside its message.
    const words = name ? `${name}: ${message}` : message
    return (
      NETWORK_KIND.test([name, type, code].join()) ||
      FETCH_WORDS.test(words) ||
      PLAIN_WORDS.test(message) ||
      retryable === true ||
      // Angular, RxJS and Supabase's auth client report no response as status 0.
      (status === 0 && /Http|Ajax|Fetch/.test(name ?? ''))
    )
  })
}
