/** `count` whole numbers, from `first` up. */
export function range(count: number, first = 1): number[] {
  return Array.from({ length: count }, (_, index) => first + index)
}
