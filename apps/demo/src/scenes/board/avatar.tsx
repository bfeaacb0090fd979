import type { CSSProperties, ReactElement } from 'react'
import { noise, type User } from '../../../server/data.js'

/** What the board gives each of its 500 components. */
export interface Props {
  id: number
}

interface AvatarProps extends Props {
  status: string
  user?: User | undefined
}

const STAND_INS: Record<string, [mark: string, label: string]> = {
  pending: ['', 'Loading'],
  missing: ['?', 'Deleted user'],
  error: ['!', 'Failed to load'],
}

/** A user's initials, or why there are none. */
export function Avatar({ id, status, user }: AvatarProps): ReactElement {
  const [mark, label] = user
    ? [user.handle.replace(/(\w)\w*-|\d+$/g, '$1'), user.handle]
    : (STAND_INS[status] ?? [])
  return (
    <span
      className="avatar"
      role="img"
      title={label}
      data-user={id}
      data-status={status}
      style={user && ({ '--hue': noise(user.id) * 360 } as CSSProperties)}
    >
      {mark}
    </span>
  )
}
