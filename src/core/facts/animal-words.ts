export interface Piece {
  text: string
  digit: number | null
}

/**
 * Cuts a text at the animals, whose spellings are parted by commas. One may follow anything but a letter, as in
 * "l’écureuil". Safari 15 has no lookbehind, so that is a group.
 */
export function cutAtWords(text: string, spellingsByDigit: readonly string[]): Piece[] {
  const words = spellingsByDigit.map((spellings) => `(${spellings.replace(/, */g, '|')})`)
  const pattern = new RegExp(`(^|\\P{L})(?:${words.join('|')})(?!\\p{L})`, 'giu')
  const pieces: Piece[] = []
  let end = 0
  for (const { 0: whole, 1: before = '', index, ...groups } of text.matchAll(pattern)) {
    const digit = spellingsByDigit.findIndex((_, place) => groups[place + 2] !== undefined)
    pieces.push({ text: text.slice(end, index) + before, digit: null }, { text: whole.slice(before.length), digit })
    end = index + whole.length
  }
  return [...pieces, { text: text.slice(end), digit: null }]
}
