import type { Client } from '@sheaf/core'
import { act, cleanup, render } from '@testing-library/react'
import * as React from 'react'
import { afterEach, beforeEach, expect, vi } from 'vitest'
import { SheafProvider } from '../provider.js'

/** `undefined` on React 18. */
export const { Activity } = React

export const pass = (ms = 0) => act(() => vi.advanceTimersByTimeAsync(ms))

/** Like `pass`, but React renders after every `step` milliseconds and not just at the end. */
export async function play(ms: number, step = 5) {
  await pass()
  for (let left = ms; left > 0; left -= step) await pass(Math.min(step, left))
}

/** Lets a test throw in a render, which React and jsdom log. */
export function expectErrors() {
  errorsExpected = true
}

let errorsExpected = false

/** Runs each test on virtual time, and fails it if React warns. */
export function setUpStage() {
  let logged: unknown[][]
  const silence = (event: Event) => errorsExpected && event.preventDefault()
  beforeEach(() => {
    vi.useFakeTimers()
    errorsExpected = false
    logged = []
    vi.spyOn(console, 'error').mockImplementation((...args) => void logged.push(args))
    window.addEventListener('error', silence)
  })
  afterEach(() => {
    cleanup()
    window.removeEventListener('error', silence)
    vi.useRealTimers()
    vi.restoreAllMocks()
    if (!errorsExpected) expect(logged).toEqual([])
  })
}

/** Renders under a provider. `frames` is each distinct text that was committed, in order. */
export function mount(client: Client, children: React.ReactNode, strict = false) {
  const container = document.body.appendChild(document.createElement('div'))
  const frames: string[] = []
  const text = () => visibleText(container)
  const record = () => {
    view.commits++
    if (frames.at(-1) !== text()) frames.push(text())
  }
  const Mode = strict ? React.StrictMode : React.Fragment
  const tree = () => (
    <Mode>
      <React.Profiler id="stage" onRender={record}>
        <SheafProvider client={client}>{children}</SheafProvider>
      </React.Profiler>
    </Mode>
  )
  const view = {
    container,
    frames,
    commits: 0,
    text,
    show(next: React.ReactNode, nextClient = client) {
      children = next
      client = nextClient
      root.rerender(tree())
    },
    unmount: () => root.unmount(),
  }
  const root = render(tree(), { container })
  return view
}

/** Mounts a hook. `seen` is each distinct result that was committed, in order. */
export function mountHook<R, P = undefined>(
  client: Client,
  useHook: (props: P) => R,
  props?: NoInfer<P>,
  strict?: boolean,
) {
  const seen: R[] = []
  function Probe({ value }: { value: P }) {
    const result = useHook(value)
    React.useLayoutEffect(() => {
      if (seen.at(-1) !== result) seen.push(result)
    })
    return null
  }
  const view = mount(client, <Probe value={props as P} />, strict)
  return {
    view,
    seen,
    now: () => seen.at(-1)!,
    update: (value?: P, next?: Client) => view.show(<Probe value={value as P} />, next),
  }
}

/** The text that Suspense and `<Activity>` have not hidden. */
export function visibleText(node: Node): string {
  if (node instanceof HTMLElement && node.style.display === 'none') return ''
  return node instanceof Text ? node.data : Array.from(node.childNodes, visibleText).join('')
}

export function setHidden(hidden: boolean) {
  vi.spyOn(document, 'visibilityState', 'get').mockReturnValue(hidden ? 'hidden' : 'visible')
  act(() => void document.dispatchEvent(new Event('visibilitychange')))
}

export function setOnline(online: boolean) {
  vi.spyOn(navigator, 'onLine', 'get').mockReturnValue(online)
  act(() => void window.dispatchEvent(new Event(online ? 'online' : 'offline')))
}

/** Shows the error's message on a button that calls `onRetry` and renders the children again. */
export class Boundary extends React.Component<
  { children: React.ReactNode; onRetry?: () => void },
  { error?: Error }
> {
  override state: { error?: Error } = {}

  static getDerivedStateFromError(error: Error) {
    return { error }
  }

  override render() {
    const retry = () => {
      this.props.onRetry?.()
      this.setState({ error: undefined })
    }
    const { error } = this.state
    return error ? <button onClick={retry}>{error.message}</button> : this.props.children
  }
}
