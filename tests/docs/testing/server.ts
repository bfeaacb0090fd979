import { afterEach, beforeEach, vi } from 'vitest'
import type { User } from '../stand-ins.js'

/** The time that the stub server takes to answer. */
export const LATENCY = 10

/** Puts each test of the file on virtual time. */
export function onVirtualTime(): void {
  beforeEach(() => void vi.useFakeTimers())
  afterEach(() => void vi.useRealTimers())
}

/** Lets a virtual second pass, and gives what the promise came to. */
export async function finish<T>(promise: Promise<T>): Promise<T> {
  await Promise.allSettled([promise, vi.advanceTimersByTimeAsync(1000)])
  return promise
}

/** The generated user with this id. */
export function user(id: number): User {
  return { id, name: `user-${id}` }
}

/** The numbers in a list parameter, by default `ids`. */
export function numbersIn(url: URL, parameter = 'ids'): number[] {
  return url.searchParams.get(parameter)!.split(',').map(Number)
}

/** Replaces `fetch`, by default with an API of users. Returns the URLs asked for, and when. */
export function stubServer(
  answer: (url: URL, init?: RequestInit) => unknown = (url) => numbersIn(url).map(user),
): { urls: string[]; times: number[] } {
  const start = Date.now()
  const seen = { urls: [] as string[], times: [] as number[] }
  vi.stubGlobal('fetch', async (url: string, init?: RequestInit) => {
    seen.urls.push(url)
    seen.times.push(Date.now() - start)
    const body = answer(new URL(url, 'http://localhost'), init)
    await new Promise((resolve) => setTimeout(resolve, LATENCY))
    return body instanceof Response ? body : Response.json(body)
  })
  return seen
}
