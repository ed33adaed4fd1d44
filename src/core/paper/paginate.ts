import { range } from '../lists'

/** Deals the items onto pages, in order. The last page may be short. */
export function inPagesOf<T>(size: number, items: readonly T[]): T[][] {
  return range(0, Math.ceil(items.length / size) - 1).map((page) => items.slice(page * size, (page + 1) * size))
}
