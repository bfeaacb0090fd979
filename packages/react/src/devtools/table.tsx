import type { ReactElement } from 'react'

interface TableProps {
  columns: string[]
  /** Shown when there are no rows. */
  empty: string
  children: ReactElement[]
}

/** The frame of each view. */
export function Table({ columns, empty, children }: TableProps): ReactElement {
  if (children.length === 0) return <p className="sheaf-note">{empty}</p>
  return (
    <table>
      <thead>
        <tr>
          {columns.map((column, index) => (
            <th key={index} scope="col">
              {column}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>{children}</tbody>
    </table>
  )
}
