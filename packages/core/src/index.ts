export type { Duration } from './base/duration.js'
export { TimeoutError, ValidationError } from './base/errors.js'
export type { Retry, RetryOptions } from './pool/retry.js'
