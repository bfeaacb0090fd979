import { useState, type ReactElement, type ReactNode } from 'react'

interface DetailRowProps {
  label: string
  /** Picks the row's colour. */
  state: string
  /** Called only while the row is open. */
  detail: () => ReactNode
  /** The cells after the label. */
  children: ReactElement[]
}

/** A table row whose label opens a second, full-width row. */
export function DetailRow({ label, state, detail, children }: DetailRowProps): ReactElement {
  const [open, setOpen] = useState(false)
  return (
    <>
      <tr data-state={state}>
        <th scope="row">
          <button
            type="button"
            className="sheaf-more"
            aria-expanded={open}
            onClick={() => setOpen(!open)}
          >
            {label}
          </button>
        </th>
        {children}
      </tr>
      {open && (
        <tr>
          <td colSpan={children.length + 1} className="sheaf-detail">
            {detail()}
          </td>
        </tr>
      )}
    </>
  )
}
