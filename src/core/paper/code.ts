import { range, sumOf } from '../lists'
import { pick, type Random } from '../random'

/** No vowels, so that no code spells a word, and nothing like 0 and O, 1 and I, 2 and Z, 5 and S or 8 and B. */
export const CODE_SIGNS = 'DFHJKMNPRTWXY3479'
const CODE_LENGTH = 6

/** The number of signs is prime, so one misread sign, or two that are swapped, always changes this. */
function checkSignOf(body: string): string {
  const weighted = [...body].map((sign, place) => CODE_SIGNS.indexOf(sign) * (place + 1))
  return CODE_SIGNS.charAt(sumOf(weighted, (value) => value) % CODE_SIGNS.length)
}

/** As it is printed: `K7M-4PX`. */
function inHalves(signs: string): string {
  return `${signs.slice(0, CODE_LENGTH / 2)}-${signs.slice(CODE_LENGTH / 2)}`
}

export function newCode(random: Random): string {
  const body = range(2, CODE_LENGTH)
    .map(() => pick([...CODE_SIGNS], random))
    .join('')
  return inHalves(body + checkSignOf(body))
}

/** The code that was typed, in any case and with any spaces or dashes. Null if no sheet could bear it. */
export function readCode(typed: string): string | null {
  const signs = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
  if (signs.length !== CODE_LENGTH || [...signs].some((sign) => !CODE_SIGNS.includes(sign))) return null
  return signs.endsWith(checkSignOf(signs.slice(0, -1))) ? inHalves(signs) : null
}
