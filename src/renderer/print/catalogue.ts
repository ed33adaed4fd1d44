import type { Printout } from './printout'

const lists = import.meta.glob<Printout[]>('../*/printouts.ts', { eager: true, import: 'printouts' })

export const allPrintouts = Object.values(lists).flat()

export function printoutOfKind(kind: unknown): Printout | undefined {
  return allPrintouts.find((printout) => printout.kind === kind)
}
