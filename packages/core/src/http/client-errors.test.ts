import { expect, it } from 'vitest'
import { isNetworkFault } from './client-errors.js'

/** What axios and gaxios throw when the signal of a request aborts. */
function abortErrors(reason?: unknown): unknown[] {
  const config = { signal: AbortSignal.abort(reason) }
  const cause = { name: 'AbortError', message: 'The operation was aborted.' }
  return [
    { name: 'CanceledError', code: 'ERR_CANCELED', message: 'canceled', config },
    { name: 'Error', message: cause.message, cause, config },
  ]
}

it('takes an abort for a network fault if its signal timed out', () => {
  const reason = new DOMException('The operation timed out.', 'TimeoutError')
  expect(abortErrors(reason).map(isNetworkFault)).toEqual([true, true])
})

it('takes any other abort for final', () => {
  expect(abortErrors().map(isNetworkFault)).toEqual([false, false])
})

it("takes needle's error for a cut body, which has no code, for a network fault", () => {
  expect(isNetworkFault(new Error('Premature close'))).toBe(true)
})
