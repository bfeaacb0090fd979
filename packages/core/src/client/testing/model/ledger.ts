/** A row says whose it is and how new, so that a wrong one shows. */
export interface Row {
  readonly resource: string
  readonly key: number
  readonly user: number
  /** Grows with each change that others make. */
  readonly version: number
  /** The number of the latest write in it. An optimistic value predicts it exactly. */
  readonly edit: number
}

/** A point in a row's history. */
export type Mark = Pick<Row, 'version' | 'edit'>

export const BEGINNING: Mark = { version: 0, edit: 0 }

/** What is true of one key on the server, and what the client has been told and has shown. */
export class Ledger {
  readonly resource: string
  readonly key: number
  version = 0
  edit = 0
  /** The versions at which the row did not exist. */
  readonly gaps: number[] = []
  /** The newest version that the client has shown. */
  shown = 0
  /** The latest successful write that the client has shown, and so must go on showing. */
  shownEdit = 0
  /** The server's state at the last invalidation or write. Later loads get nothing older. */
  due = BEGINNING
  /** The model's tick at the last invalidation, and at the last cause for a failure. */
  invalidatedAt = 0
  troubleAt = -1
  /** Counts hydrations into an empty entry, which can't know what was there before. */
  rewinds = 0
  clears = 0
  /** Loads and subscriptions. */
  wanted = 0
  /** The tick since which a write may be waiting for its refetch, or 0. */
  owedAt = 0
  /** The numbers of the writes that have not ended, in order. */
  writes: number[] = []
  lastRun = 0

  constructor(resource: string, key: number) {
    this.resource = resource
    this.key = key
  }

  get mark(): Mark {
    return { version: this.version, edit: this.edit }
  }

  read(user: number): Row | null {
    const { resource, key, version, edit } = this
    return this.gaps.includes(version) ? null : { resource, key, user, version, edit }
  }

  change(deletes: boolean): void {
    this.version++
    if (deletes) this.gaps.push(this.version)
  }

  /** Checks that a value is this key's and this user's, and no older than `floor`. Gives its version. */
  check(value: Row | null, user: number, floor: Mark): number {
    const fault = (rule: string): Error =>
      new Error(`${rule}: ${this.toString()} is ${JSON.stringify(value)}`)
    if (!value) {
      const gap = this.gaps.find((version) => version >= floor.version)
      if (gap === undefined) throw fault('A row that exists is missing')
      return gap
    }
    if (value.key !== this.key || value.resource !== this.resource)
      throw fault("Another key's value")
    if (value.user !== user) throw fault('A value crossed a reset')
    if (value.version < floor.version) throw fault(`Older than version ${floor.version}`)
    if (value.edit < floor.edit) throw fault(`Older than write ${floor.edit}`)
    return value.version
  }

  toString(): string {
    return `${this.resource} ${this.key}`
  }
}
