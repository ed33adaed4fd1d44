import { wordsOf } from '../backups/likeness'
import { fullName, type Name } from './names'

/** Letters whose stroke is no accent to Unicode, as a keyboard without them writes them. */
const TYPED_AS: Record<string, string> = { ł: 'l', ø: 'o', đ: 'd', ð: 'd', þ: 'th', æ: 'ae', œ: 'oe', ħ: 'h' }

export function plainWords(text: string): string[] {
  return wordsOf(text).map((word) => word.replace(/[łøđðþæœħ]/g, (letter) => TYPED_AS[letter] ?? letter))
}

/** Equal for names that differ only in accents, hyphens, apostrophes and spaces. */
export function plainKey(name: Name): string {
  return plainWords(fullName(name)).join('') || fullName(name)
}
