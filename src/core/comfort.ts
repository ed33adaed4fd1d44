export const COMFORTS = [
  'largerText',
  'highContrast',
  'reducedMotion',
  'noCountdown',
  'noTimeLimits',
  'readAloud',
] as const
/** These change how a child is taught, so they are never set for a whole PC. */
export const SUPPORTS = ['arrayOnShow', 'noStories'] as const
export const CHILD_COMFORTS = [...COMFORTS, ...SUPPORTS] as const
export type Comfort = (typeof CHILD_COMFORTS)[number]

/** What is switched on for this PC, and for each child who has any. */
export interface Comforts {
  pc: Comfort[]
  students: Partial<Record<string, Comfort[]>>
}

/** A shared screen gives whatever anyone at it needs. */
export function comfortsFor({ pc, students }: Comforts, studentIds: readonly string[]): Comfort[] {
  return CHILD_COMFORTS.filter((name) => pc.includes(name) || studentIds.some((id) => students[id]?.includes(name)))
}
