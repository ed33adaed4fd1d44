import { factOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { range } from '../../src/core/lists'
import { seededRandom, shuffled } from '../../src/core/random'
import { truthOf } from './claims-model'
import { ANSWERS_HEADER } from './files'

// Three classes through twelve weeks, and plain counts of what they did. It shares no counting with the product.

const WEEKS = range(0, 11)
const CHECK_WEEKS = [1, 6, 11]
/** The term starts on a Monday. */
export const dayIn = (week, weekday) => new Date(Date.UTC(2026, 0, 5 + 7 * week + weekday)).toISOString().slice(0, 10)

/** Skill runs from 0 to 1, and grows through the term. A child with none has only just joined. */
function childOf(name, skill, { set, hasChecks }, random) {
  const answer = (fact, date, week, activity) => {
    const { a, b } = factOf(fact)
    const ease = skill + week / 25 - (a * b) / 400
    const [isRight, isQuick] = [random() < 0.3 + ease, random() < 0.45 + ease]
    const outcome = isRight ? 'right' : activity === 'check' && random() < 0.4 ? 'blank' : 'wrong'
    const ms = Math.round(isQuick ? 1500 + 2400 * random() : 7000 + 2000 * random())
    return { fact, date, activity, outcome, kind: 'recall', isAssisted: false, ms: outcome === 'blank' ? null : ms }
  }
  const ask = (facts, count, week, weekday, activity = 'practice') =>
    skill === null || (skill < 1 && random() < 0.15)
      ? []
      : shuffled(facts, random)
          .slice(0, count)
          .map((fact) => answer(fact, dayIn(week, weekday), week, activity))
  const own = factsIn(set)
  const rows = WEEKS.flatMap((week) => [
    ...ask(own, 16, week, 0),
    ...ask(own, 16, week, 2),
    ...(hasChecks && CHECK_WEEKS.includes(week) ? ask(factsIn(PRESETS.upTo12), 25, week, 4, 'check') : []),
  ])
  const divisions = set.withDivision ? WEEKS.slice(4).flatMap((week) => ask(own, 20, week, 1)) : []
  return { name, set, rows, divisions, isTimed: true }
}

const SKILLS = [1, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.1, -0.2, null]

export const TERM = [
  { name: 'Herons', set: PRESETS.upTo12, hasChecks: true },
  { name: 'Otters', set: { ...PRESETS.upTo10, withDivision: true }, hasChecks: true },
  { name: 'Voles', set: PRESETS.twoFiveTen, hasChecks: false },
].map((schoolClass, seed) => {
  const random = seededRandom(seed + 1)
  const nameOf = (index) => `${schoolClass.name.slice(0, -1)}${String.fromCharCode(97 + index)}`
  return { ...schoolClass, children: SKILLS.map((skill, index) => childOf(nameOf(index), skill, schoolClass, random)) }
})

export function termFile() {
  const lineOf = (className, name, isDivision) => (row) => {
    const { a, b } = factOf(row.fact)
    const right = isDivision ? b : a * b
    const given = { right, wrong: right + (isDivision ? 1 : a), blank: '' }[row.outcome]
    const asked = isDivision ? ['divide', row.fact, a * b] : ['recall', row.fact, '']
    const marks = [Number(row.outcome === 'right'), row.ms, row.ms]
    return [className, name, '', `${row.date}T15:00:00Z`, row.activity, ...asked, given, ...marks].join()
  }
  const lines = TERM.flatMap(({ name: className, children }) =>
    children.flatMap(({ name, rows, divisions }) => [
      ...rows.map(lineOf(className, name, false)),
      ...divisions.map(lineOf(className, name, true)),
    ]),
  )
  return `${[ANSWERS_HEADER, ...lines].join('\n')}\n`
}

export const truthOn = (child, lastDay) => truthOf({ ...child, rows: child.rows.filter(({ date }) => date <= lastDay) })
export const truthOfDivision = (child) => truthOf({ ...child, rows: child.divisions })

export const countOf = (items, test) => items.filter(test).length
const toOneDecimal = (value) => Math.round(10 * value) / 10
export const meanOf = (values) => toOneDecimal(values.reduce((sum, value) => sum + value, 0) / values.length).toFixed(1)

export function middleOf(values) {
  const sorted = values.toSorted((one, other) => one - other)
  return (sorted[Math.floor((sorted.length - 1) / 2)] + sorted[Math.floor(sorted.length / 2)]) / 2
}

export const CHECK_DAYS = CHECK_WEEKS.map((week) => dayIn(week, 4))

/** Oldest first. */
export function checksOf({ rows }, from = '') {
  return CHECK_DAYS.filter((day) => day >= from).flatMap((day) => {
    const asked = rows.filter(({ date, activity }) => date === day && activity === 'check')
    const lost = asked.filter(({ outcome }) => outcome !== 'right').map(({ fact }) => fact)
    return asked.length > 0 ? { day, lost, score: asked.length - lost.length } : []
  })
}

/** The middle time of a child's right answers, for each week. Null for a week with none. */
export function weeklyMsOf({ rows }) {
  return WEEKS.map((week) => {
    const right = rows.filter(
      ({ date, outcome }) => outcome === 'right' && date >= dayIn(week, 0) && date <= dayIn(week, 6),
    )
    return right.length > 0 ? middleOf(right.map(({ ms }) => ms)) : null
  })
}
