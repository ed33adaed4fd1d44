/** From the least ink to the most. */
export const CARD_LOOKS = ['plain', 'animals', 'stories'] as const
export type CardLook = (typeof CARD_LOOKS)[number]

export const FLASH_CARD_GRID = { columns: 2, rows: 4 }

export const ANIMAL_GRIDS = { card: { columns: 2, rows: 3 }, poster: { columns: 1, rows: 1 } }
export type AnimalSize = keyof typeof ANIMAL_GRIDS

export const REAL_GAMES = ['pairs', 'dice'] as const
export type RealGame = (typeof REAL_GAMES)[number]

export const TABLES_A_SHEET = 4

/** Zero gives one empty sheet, for real dice. The key to six fills a page. */
export const ROLLED_SHEETS = [0, 1, 3, 6] as const
