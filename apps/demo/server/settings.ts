import { Refusal } from './refusal.js'

/** How the server treats one visitor. */
export interface Settings {
  /** Milliseconds before each answer. */
  latency: number
  /** Answers each meter's first request, and every third after it, with a 503. */
  flaky: boolean
  /** Answers with a 429 past `RATE_LIMIT` requests a second on one meter. */
  limited: boolean
}

/** What a new visitor starts with. */
export const DEFAULT_SETTINGS: Settings = { latency: 100, flaky: false, limited: false }

/** Checks a request's body, and lays it over the current settings. */
export function changeSettings(current: Settings, change: object): Settings {
  const { latency, flaky, limited } = { ...current, ...change }
  if (typeof latency !== 'number' || !(latency >= 0 && latency <= 60_000)) {
    throw new Refusal(400, 'latency must be from 0 to 60000 milliseconds.')
  }
  if (typeof flaky !== 'boolean' || typeof limited !== 'boolean') {
    throw new Refusal(400, 'flaky and limited must be true or false.')
  }
  return { latency, flaky, limited }
}
