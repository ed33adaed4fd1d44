export const BASIC_COLUMNS = [
  'class',
  'given',
  'family',
  'time',
  'activity',
  'kind',
  'fact',
  'shown',
  'answer',
  'correct',
  'first_key_ms',
  'total_ms',
] as const

/** What an export adds, so that it imports again to the same thing. */
const ROUND_TRIP_COLUMNS = [
  'id',
  'student_id',
  'assisted',
  'outcome',
  'day',
  'game_id',
  'sitting_id',
  'in_set',
  'pc',
  'sequence',
  'avatar',
] as const

export const COLUMNS = [...BASIC_COLUMNS, ...ROUND_TRIP_COLUMNS]
export type Column = (typeof COLUMNS)[number]

/** The cell that stands for "I don't know". */
export const DONT_KNOW = '?'
