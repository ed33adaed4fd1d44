import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { keyOf, parseFact, productOf } from '../../src/core/facts/fact'
import { summarise } from '../../src/core/learning/fact-summary'
import { progressOf } from '../../src/core/learning/progress'

/** `7x8=54@2` is the answer 54 on 2 March. `?` is "I don't know", and with no number the answer is right. */
export function typed(text) {
  const [, factText, given, date] = /^(\d+x\d+)(?:=(\d+|\?))?@(\d+)$/.exec(text)
  const fact = parseFact(factText)
  const isRight = given === undefined || Number(given) === productOf(fact)
  return {
    ...{ kind: 'recall', fact, shown: null, given: given === '?' ? null : (given ?? String(productOf(fact))) },
    outcome: given === '?' ? 'dont-know' : isRight ? 'right' : 'wrong',
    ...{ day: `2026-03-${date.padStart(2, '0')}`, gameId: null, assisted: false, inSet: true },
  }
}

/** A child's figures from their answers, which are a list or a line of `typed` ones. */
export function rowOf(name, answers, set = PRESETS.upTo10) {
  const all = typeof answers === 'string' ? answers.split(' ').filter(Boolean).map(typed) : answers
  const summaries = [...Map.groupBy(all, ({ fact }) => keyOf(fact))].map(([fact, own]) => summarise(fact, own))
  const student = { id: name, given: name, family: '', ownSet: null, quickMs: 3000, typing: null }
  return { student, progress: progressOf(factsIn(set), summaries, student) }
}
