import type { ReactElement } from 'react'
import type { Issue } from '../../../server/data.js'

/** What the list gives each row. */
export interface Props {
  id: number
}

interface LineProps extends Props {
  status: string
  issue: Issue | undefined
}

/** An issue's title and label, or a grey bar in their place. */
export function Line({ id, status, issue }: LineProps): ReactElement {
  return (
    <li className="line" data-status={status}>
      <span className="dim">#{id}</span>
      {issue ? (
        <>
          <span>{issue.title}</span>
          <span className="dim">{issue.label}</span>
        </>
      ) : status === 'error' ? (
        <span className="bad">Failed to load</span>
      ) : (
        <span className="skeleton" />
      )}
    </li>
  )
}
