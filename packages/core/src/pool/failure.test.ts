import { expect, it } from 'vitest'
import { abortError, TimeoutError } from '../base/errors.js'
import { isTransient, retryAfterOf, statusOf } from './failure.js'
import { httpError, useVirtualTime } from './testing/time.js'

useVirtualTime()

const reply = (headers: Record<string, string>) => new Response(null, { status: 429, headers })

it.each([
  ['an HttpError', httpError(429, 2000)],
  ['a Response', reply({ 'Retry-After': '2' })],
  ['a ky error', { response: reply({ 'Retry-After': '2' }) }],
  ['an axios error', { response: { status: 429, headers: { 'retry-after': '2' } } }],
])('reads the status and Retry-After of %s', (_, error) => {
  expect([statusOf(error), retryAfterOf(error)]).toEqual([429, 2000])
})

it.each([
  ['Tue, 01 Jan 2030 00:00:05 GMT', 5000],
  ['Tuesday, 01-Jan-30 00:00:05 GMT', 5000],
  ['Tue Jan  1 00:00:05 2030', 5000],
  ['Mon, 01 Jan 2029 00:00:05 GMT', 0],
  ['0', 0],
  ['-5', undefined],
  ['1.2.3', undefined],
  ['soon', undefined],
  ['', undefined],
])('reads Retry-After: %s', (text, ms) => {
  expect(retryAfterOf(reply({ 'Retry-After': text }))).toBe(ms)
})

it("counts a date from the server's own clock", () => {
  const headers = {
    Date: 'Sat, 01 Jan 2000 00:00:00 GMT',
    'Retry-After': 'Sat, 01 Jan 2000 00:00:03 GMT',
  }
  expect(retryAfterOf(reply(headers))).toBe(3000)
})

it.each([
  ...[408, 429, 500, 503].map((status) => httpError(status)),
  new TimeoutError(),
  new TypeError('fetch failed'),
  new TypeError('Failed to fetch'),
  new TypeError('Load failed'),
  new TypeError('NetworkError when attempting to fetch resource.'),
  { code: 'ECONNRESET' },
  { name: 'AxiosError', code: 'ERR_NETWORK' },
])('takes %s for transient', (error) => {
  expect(isTransient(error)).toBe(true)
})

it.each([
  ...[400, 401, 404, 422].map((status) => httpError(status)),
  new TypeError('x is not a function'),
  abortError('cancelled'),
  null,
  undefined,
  'text',
  { code: 'ERR_MODULE_NOT_FOUND' },
])('takes %s for final', (error) => {
  expect([isTransient(error), retryAfterOf(error)]).toEqual([false, undefined])
})
