import { version } from 'react'
import { version as domVersion } from 'react-dom'
import { version as serverVersion } from 'react-dom/server'

/** The versions of React and its renderers that this package's tests run on. */
export const versions = [version, domVersion, serverVersion]
