import { range } from '../../src/core/lists'
import { pick, seededRandom } from '../../src/core/random'

export const MIXERS = ['Carys', 'Dev', 'Elif', 'Finn']
const PLANTED_NAMES = ['Ada', 'Ben', ...MIXERS, 'Oscar', ...range(1, 21).map((n) => `Child${n}`)]

/**
 * An answers file for twelve days of a class of 28. Ada adds, Ben swaps digits, four give 54 for 7×8, and Oscar is right
 * but slow. Everyone also slips at random, to any number within 12 of the result.
 */
export function plantedAnswers(seed) {
  const facts = range(3, 9).flatMap((a) => range(a, 9).map((b) => [a, b]))
  const lines = PLANTED_NAMES.flatMap((name, child) => {
    const random = seededRandom(seed, child)
    return range(1, 12).flatMap((day) =>
      [[7, 8], ...range(1, 11).map(() => pick(facts, random))].map(([a, b], turn) => {
        const result = a * b
        let answer = result
        if (random() < 0.08) answer = Math.abs(result + pick([...range(-12, -1), ...range(1, 12)], random))
        else if (name === 'Ada' && random() < 0.4) answer = a + b
        else if (name === 'Ben' && result > 10 && result % 10 && random() < 0.4)
          answer = Number([...String(result)].reverse().join(''))
        if (MIXERS.includes(name) && result === 56 && (day === 12 || random() < 0.7)) answer = 54
        const firstKeyMs = Math.round((name === 'Oscar' ? 6000 : 1000) + random() * 2000)
        const time = `2026-02-${String(day + 9)}T12:${String(turn + 10)}:00Z`
        return `Otters,${name},,${time},practice,recall,${a}x${b},,${answer},${Number(answer === result)},${firstKeyMs},`
      }),
    )
  })
  return ['class,given,family,time,activity,kind,fact,shown,answer,correct,first_key_ms,total_ms', ...lines].join('\n')
}
