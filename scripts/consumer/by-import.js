import * as core from '@sheaf/core'
import * as node from '@sheaf/core/node'
import * as redis from '@sheaf/core/redis'
import * as react from '@sheaf/react'
import * as devtools from '@sheaf/react/devtools'
import exercise from './exercise.cjs'

await exercise('import', { core, node, redis, react, devtools })
