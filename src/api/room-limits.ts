// Apart from the schemas, so that the room's page need not load zod.
export const CODE_DIGITS = 6

export const ROOM_LIMITS = {
  screens: 400,
  childrenAtAScreen: 4,
  messageBytes: 16_384,
  /** For each screen. */
  callsASecond: 20,
  /** For each link, of any kind, refused or not. */
  messagesASecond: 200,
  /** For each address. */
  wrongCodesAMinute: 10,
}
