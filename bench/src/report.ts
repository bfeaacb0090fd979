/** One part of the benchmark, which prints one table. */
export interface Suite {
  /** What selects the whole suite on the command line. */
  name: string
  title: string
  /** How it is measured. */
  method: string
  columns: string[]
  /** Measures the rows that are wanted, and gives their cells. */
  rows: (wanted: (row: string) => boolean) => AsyncIterable<string[]>
}

/** A number to three significant digits, or whole from 100. */
export function figure(value: number): string {
  const digits =
    Math.abs(value) < 100 ? { maximumSignificantDigits: 3 } : { maximumFractionDigits: 0 }
  return value.toLocaleString('en-US', digits)
}

/** One line of a Markdown table. */
export function line(cells: string[]): string {
  return `| ${cells.join(' | ')} |`
}

/** The headings of `versus`. */
export const VERSUS = ['Sheaf', 'Peers', 'Ratio', 'Target']

/** Sheaf's cost beside its peers', and how many times lower it is than the best of them. */
export function versus(costs: Record<string, number>, unit: string, target?: number): string[] {
  const { Sheaf, ...peers } = costs
  const ratio = Math.min(...Object.values(peers)) / Sheaf!
  return [
    `${figure(Sheaf!)} ${unit}`,
    Object.entries(peers)
      .map(([name, cost]) => `${name} ${figure(cost)} ${unit}`)
      .join('; '),
    `${figure(ratio)}×`,
    target ? `${target}×, ${ratio >= target ? 'met' : '**missed**'}` : '',
  ]
}
