import { startTransition, useLayoutEffect, useState, type ReactNode } from 'react'
import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import type { Stack } from './stacks.js'

/** A React root whose providers stay as they are while its content changes. */
export interface Screen {
  /** Renders synchronously, or else in a transition. */
  show: (content: ReactNode, inTransition?: boolean) => void
  /** Resolves when, for each id in turn, the next element holds its text. It fails after 30 s. */
  until: (ids: number[], textOf: (id: number) => string) => Promise<void>
  close: () => void
}

/** Opens a screen under some providers. It is hidden, so that no time goes to layout. */
export function openScreen(provide: Stack['provide']): Screen {
  const container = document.body.appendChild(document.createElement('div'))
  container.hidden = true
  const root = createRoot(container)
  let setContent: (content: ReactNode) => void
  function Content(): ReactNode {
    const [content, set] = useState<ReactNode>()
    useLayoutEffect(() => {
      setContent = set
    }, [])
    return content
  }
  flushSync(() => root.render(provide(<Content />)))

  return {
    show: (content, inTransition) =>
      (inTransition ? startTransition : flushSync)(() => setContent(content)),
    until: (ids, textOf) =>
      new Promise((resolve, reject) => {
        let at = 0
        const text = (): string | undefined =>
          container.firstElementChild?.children[at]?.textContent
        const timer = setTimeout(() => {
          reject(new Error(`Wrong answer: expected "${textOf(ids[at]!)}", and saw "${text()}".`))
        }, 30_000)
        const look = (): void => {
          while (at < ids.length && text() === textOf(ids[at]!)) at++
          if (at < ids.length) return
          observer.disconnect()
          clearTimeout(timer)
          resolve()
        }
        const observer = new MutationObserver(look)
        observer.observe(container, { subtree: true, childList: true, characterData: true })
        look()
      }),
    close() {
      root.unmount()
      container.remove()
    },
  }
}

/** A hook that gives the text for an id. */
export type UseText = (id: number) => string | undefined

function Line({ id, useText }: { id: number; useText: UseText }): ReactNode {
  return <p>{useText(id) ?? '…'}</p>
}

/** A component for each id, which shows what a hook gives. */
export function lines(ids: number[], useText: UseText): ReactNode {
  // Without a parent of their own, React takes quadratic time to place so many new siblings.
  return (
    <div>
      {ids.map((id) => (
        <Line key={id} id={id} useText={useText} />
      ))}
    </div>
  )
}
