import type { Comfort } from '../comfort'

export const CARD_HELPS = ['both', 'stories', 'arrays'] as const
export type CardHelp = (typeof CARD_HELPS)[number]

export const PRACTICE_MINUTES = [2, 3, 5, 8, 10] as const

/** What counts as quick for a child. Null switches their speed off. */
export const QUICK_LIMITS_MS = [2000, 3000, 4000, 6000, 10_000, null]

/** The national check asks tables 2 to 12. The others ask the child's own set. */
export const CHECK_KINDS = ['national', 'own-timed', 'own-untimed'] as const
export type CheckKind = (typeof CHECK_KINDS)[number]

/** How a class learns, as its teacher has set it. */
export interface LearningSettings {
  /** What a flash card shows beside its two halves. */
  help: CardHelp
  animalsInGames: boolean
  practiceMinutes: (typeof PRACTICE_MINUTES)[number]
  showClock: boolean
  check: CheckKind
}

export const DEFAULT_LEARNING: LearningSettings = {
  help: 'both',
  animalsInGames: false,
  practiceMinutes: 3,
  showClock: false,
  check: 'own-timed',
}

/** The class's settings, for children who have these comforts. A card with no story has its array. */
export function learningWith(learning: LearningSettings, comforts: readonly Comfort[]): LearningSettings {
  return comforts.includes('noStories') ? { ...learning, help: 'arrays' } : learning
}
