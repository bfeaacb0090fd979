import { useEffect, useState, type RefObject } from 'react'

/** What is really on screen. */
export interface Fill {
  /** The `data-status` of each element that has one, in document order. */
  statuses: string[]
  /** When the DOM was last seen to change, by `performance.now()`. */
  changedAt: number
}

/** Watches the DOM, so that the components being measured need no code for it. */
export function useFill(container: RefObject<HTMLElement | null>): Fill {
  const [fill, setFill] = useState<Fill>({ statuses: [], changedAt: 0 })
  // Passive, since the container's ref may be set after a child's layout effects.
  useEffect(() => {
    const element = container.current!
    let changedAt = performance.now()
    let frame = 0
    const read = (): void => {
      frame = 0
      const marked = element.querySelectorAll<HTMLElement>('[data-status]')
      setFill({ statuses: Array.from(marked, (each) => each.dataset.status!), changedAt })
    }
    const observer = new MutationObserver(() => {
      changedAt = performance.now()
      frame ||= requestAnimationFrame(read)
    })
    observer.observe(element, { subtree: true, childList: true, attributeFilter: ['data-status'] })
    read()
    return () => {
      observer.disconnect()
      cancelAnimationFrame(frame)
    }
  }, [container])
  return fill
}
