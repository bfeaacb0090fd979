import { createClient, type DehydratedState } from '@sheaf/core'
import { StrictMode } from 'react'
import { hydrateRoot } from 'react-dom/client'
import { App } from './hydration.app.js'

declare const SHEAF_STATE: DehydratedState

hydrateRoot(
  document.getElementById('root')!,
  <StrictMode>
    <App client={createClient()} state={SHEAF_STATE} />
  </StrictMode>,
)
