/** An option, key or answer broke Sheaf's contract. The message says what came and what is allowed. */
export class ValidationError extends Error {
  override name = 'ValidationError'
}

/** An attempt ran longer than its `timeout`. */
export class TimeoutError extends Error {
  override name = 'TimeoutError'
}

/** The reason given to work that Sheaf itself cancels, named as `fetch` names an abort. */
export function abortError(message: string): Error {
  return Object.assign(new Error(message), { name: 'AbortError' })
}
