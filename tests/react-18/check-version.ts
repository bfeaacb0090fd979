import { expect } from 'vitest'
import { versions } from '../../packages/react/src/testing/versions.js'

// The versions are read from inside packages/react, where a plain import would find React 19.
for (const version of versions) expect(version).toMatch(/^18\.3\./)
