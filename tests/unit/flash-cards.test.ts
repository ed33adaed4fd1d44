import { expect, test } from 'vitest'
import { factOf, keyOf, productOf } from '../../src/core/facts/fact'
import { ruleFor } from '../../src/core/facts/rule'
import { range } from '../../src/core/lists'
import cards from '../../src/renderer/locales/en/cards.json'
import {
  coveredStoryText,
  cutAtAnimals,
  spokenCard,
  storyText,
  strategyText,
} from '../../src/renderer/ui/flash-card-words'

const FACTS = range(0, 12).flatMap((a) => range(0, 12).map((b) => ({ a, b })))
const STORY_FACTS = range(2, 9).flatMap((a) => range(a, 9).map((b) => ({ a, b })))

const sentencesOf = (text: string) => text.split(/(?<=[.!?]) /)
const digitsIn = (text: string) => cutAtAnimals(text).flatMap(({ digit }) => digit ?? [])

test('there is a story for just the facts from 2×2 to 9×9', () => {
  expect(Object.keys(cards.stories)).toEqual(STORY_FACTS.map(keyOf))
})

test('every fact has a short story or rule, and a short strategy', () => {
  for (const fact of FACTS) {
    for (const [text, most] of [
      [storyText(fact), 120],
      [strategyText(fact), 60],
    ] as const) {
      expect(text).toMatch(/^[A-Z][^{}]+[.!]$/)
      expect(text.length, text).toBeLessThanOrEqual(most)
      expect(sentencesOf(text).length, text).toBeLessThanOrEqual(2)
      for (const sentence of sentencesOf(text)) expect(sentence.split(' ').length, text).toBeLessThanOrEqual(14)
    }
  }
})

test.each(STORY_FACTS)('the story of $a×$b opens with its factors and ends with its result in digit order', (fact) => {
  const [opening = '', ending = ''] = sentencesOf(storyText(fact))
  expect(new Set(digitsIn(opening))).toEqual(new Set([fact.a, fact.b]))
  expect(digitsIn(ending).join('')).toBe(String(productOf(fact)))
  expect(coveredStoryText(fact)).toBe(`${opening} Who comes next?`)
})

test.each([
  ['0x0', 'zero', 0],
  ['1x0', 'zero', 1],
  ['12x1', 'one', 12],
  ['11x10', 'ten', 11],
  ['7x11', 'eleven', 7],
  ['11x11', 'eleven-apart', 11],
  ['12x11', 'eleven-apart', 12],
  ['12x12', 'twelve', 12],
] as const)('%s has the rule for %s, which covering hides', (key, name, other) => {
  expect(ruleFor(factOf(key))).toEqual({ name, other })
  expect(coveredStoryText(factOf(key))).toBe('What does it make?')
})

test('doing what a rule says gives the product', () => {
  const follow = {
    zero: () => 0,
    one: (other: number) => other,
    ten: (other: number) => Number(`${other}0`),
    eleven: (other: number) => Number(`${other}${other}`),
    'eleven-apart': (other: number) => Number(`1${1 + (other % 10)}${other % 10}`),
    twelve: (other: number) => 10 * other + 2 * other,
  }
  for (const fact of FACTS) {
    const rule = ruleFor(fact)
    if (rule) expect(follow[rule.name](rule.other), keyOf(fact)).toBe(productOf(fact))
  }
})

test.each([
  ['8x7', 'stories', `${cards.stories['7x8']} 8 times 7 is 56.`],
  ['8x7', 'arrays', 'Turn it round. Five lots of 8, and two more lots. 8 times 7 is 56.'],
  ['7x8', 'both', `${cards.stories['7x8']} Five lots of 8, and two more lots. 7 times 8 is 56.`],
  ['3x20', 'both', '3 times 20 is 60.'],
] as const)('the voice reads %s with %s', (key, help, text) => {
  expect(spokenCard(factOf(key), help)).toBe(text)
})
