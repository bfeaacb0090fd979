import { Meter } from './meter.js'
import { Recent } from './recent.js'
import { DEFAULT_SETTINGS } from './settings.js'

/** All that the server keeps for one tab or test. Visitors share nothing. */
export class Visitor {
  settings = DEFAULT_SETTINGS
  readonly meters = new Recent(32, () => new Meter())
  /** Edited titles, by `account/id`. */
  readonly titles = new Map<string, string>()
  /** Called whenever a count changes. */
  readonly listeners = new Set<() => void>()

  changed(): void {
    for (const listener of this.listeners) listener()
  }
}
