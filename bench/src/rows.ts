/** The record that every workload loads. */
export interface Row {
  id: number
  handle: string
}

/** The row with this id, as of some version of the data. */
export function rowOf(id: number, version = 0): Row {
  return { id, handle: `user-${id}-v${version}` }
}

/** A server that answers at once, so that only the client's own work is timed. */
export async function fetchRows(ids: readonly number[], version = 0): Promise<Row[]> {
  return ids.map((id) => rowOf(id, version))
}

/** Whether these are the rows of these ids, in order. */
export function areRows(rows: unknown[], ids: number[]): boolean {
  return rows.length === ids.length && ids.every((id, at) => (rows[at] as Row)?.id === id)
}
