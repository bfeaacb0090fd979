import type { Contest } from './contest.js'
import { loading } from './loading.js'
import { pooling } from './pooling.js'
import { scheduling } from './scheduling.js'

/** Every contest that runs in Node. */
export const contests: Contest[] = [...loading, ...pooling, ...scheduling]
