import type { Draft, Refused } from '../../../../core/games/dice/draft'
import type { DicePosition } from '../../../../core/games/dice/game'
import { hintsGiven, type DiceHint } from '../../../../core/games/dice/referee'
import { approachOf } from '../../../../core/games/dice/senior'
import { t } from '../../../locales'
import { listText, signText, sumText } from '../../../locales/format'

const MOST_DIGITS = 12

/** Exact, as `12 1/2`. A number too long for the screen is cut short with a mark that says so. */
export function valueText(value: { toFraction(mixed: boolean): string }): string {
  const text = value.toFraction(true).replace('-', signText('-'))
  return text.replace(/\d+/g, (digits) =>
    digits.length > MOST_DIGITS ? t('dice.longNumber', { start: digits.slice(0, 4), n: digits.length }) : digits,
  )
}

export function equationText(sum: string): string {
  const worked = approachOf(sum, 0)
  return t('dice.equation', { sum: sumText(sum), value: worked ? valueText(worked.value) : '' })
}

function hintText(hint: DiceHint): string {
  switch (hint.step) {
    case 'count':
      return t('dice.hints.count', hint.count)
    case 'dice':
      return t('dice.hints.dice', { dice: listText(hint.dice.map(String)) })
    case 'value':
      return t('dice.hints.value', { value: hint.value })
    case 'signs':
      return t('dice.hints.signs', {
        signs: listText(hint.signs.map((sign) => (sign === '^' ? t('dice.hints.aPower') : signText(sign)))),
      })
    case 'start':
      return t('dice.hints.start', { start: sumText(hint.start) })
  }
}

export function hintsText(game: DicePosition): string {
  return hintsGiven(game).map(hintText).join(' ')
}

export function goneText({ roll }: DicePosition, places: number[]): string {
  return t('dice.race.gone', { dice: listText(places.map((place) => String(roll.scoring[place]))) }, places.length)
}

export function refusalText({ token, refusal }: Refused): string {
  return t(`dice.build.refusals.${refusal}`, { token: signText(token) })
}

/** The first thing that the child pressed and the sum still lacks, or nothing. */
export function leftOutText({ leftOut: [first] }: Draft): string {
  if (!first) return ''
  const isStillTrue = ['no-such-die', 'die-taken', 'no-such-sign'].includes(first.refusal)
  return isStillTrue ? refusalText(first) : t('dice.build.leftOut.notIn', { token: signText(first.token) })
}
