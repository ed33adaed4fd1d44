export const COMFORTS = ['largerText', 'highContrast', 'reducedMotion', 'noCountdown', 'noTimeLimits'] as const
export type Comfort = (typeof COMFORTS)[number]

/** What is switched on for this PC, and for each child who has any. */
export interface Comforts {
  pc: Comfort[]
  students: Partial<Record<string, Comfort[]>>
}

/** A shared screen gives whatever anyone at it needs. */
export function comfortsFor({ pc, students }: Comforts, studentIds: readonly string[]): Comfort[] {
  return COMFORTS.filter((name) => pc.includes(name) || studentIds.some((id) => students[id]?.includes(name)))
}
