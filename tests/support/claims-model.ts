import { factOf } from '../../src/core/facts/fact'
import { factsIn, PRESETS } from '../../src/core/facts/fact-set'
import { range } from '../../src/core/lists'
import { seededRandom } from '../../src/core/random'
import { ANSWERS_HEADER } from './files'

// Seeded children, and what may be said of them. It shares no counting with the product.

const SETS = [PRESETS.twoFiveTen, PRESETS.sixToNine, { ...PRESETS.upTo10, tables: [7] }]
const QUICK_MS = 3000
const TYPING_MS = 1000

/** Each chance is often 0, since the strongest claims need a child with nothing against them. */
export function seededChild(name, seed) {
  const random = seededRandom(seed)
  const pick = (choices) => choices[Math.floor(random() * choices.length)]
  const [miss, slow, timeOut, help, skip, game] = range(1, 6).map(() => pick([0, 0, 0, 0, 0, 0.03, 0.3, 0.9]))
  const set = pick(SETS)
  const asked = factsIn(pick([set, set, set, ...SETS]))
  const rows = range(1, pick([1, 2, 3, 3, 4])).flatMap((date) =>
    asked.flatMap((fact) => {
      if (random() < skip) return []
      const row = { fact, date, kind: 'recall', activity: 'practice', isAssisted: random() < help, ms: null }
      const outcome = random() < miss ? 'wrong' : 'right'
      if (random() < timeOut) return { ...row, activity: pick(['check', 'check', 'paper']), outcome: 'blank' }
      if (random() < game) return { ...row, activity: 'pairs', kind: pick(['recall', 'match']), outcome }
      return { ...row, outcome, ms: random() < slow ? 9000 : 2000 }
    }),
  )
  return { name, set, rows, isTimed: random() < 0.8 }
}

export const answers = (facts, dates, rest = {}) =>
  dates.flatMap((date) =>
    facts.map((fact) => ({
      ...{ fact, date, kind: 'recall', activity: 'practice', outcome: 'right', isAssisted: false, ms: 2000 },
      ...rest,
    })),
  )
export const child = (name, rows, set = PRESETS.upTo10) => ({ name, rows, set, isTimed: true })
export const ALL = factsIn(PRESETS.upTo10)
export const HARD = ['6x6', '6x7', '6x8', '6x9', '7x7', '7x8', '7x9', '8x8', '8x9', '9x9']

/** An answers file. Every miss gives the result of the next fact along. */
export function answersFileOf(children) {
  const lines = children.flatMap(({ name, rows }) =>
    rows.map(({ fact, date, kind, activity, outcome, isAssisted, ms }) => {
      const { a, b } = factOf(fact)
      const result = outcome === 'right' ? a * b : a * (b + 1)
      const [shown, given] = kind === 'match' ? [result, ''] : ['', outcome === 'blank' ? '' : result]
      const time = `2026-03-0${date}T15:00:00Z`
      const marks = [Number(outcome === 'right'), ms, ms, Number(isAssisted), outcome]
      return ['Otters', name, '', time, activity, kind, fact, shown, given, ...marks].join()
    }),
  )
  return `${[`${ANSWERS_HEADER},assisted,outcome`, ...lines].join('\n')}\n`
}

const isRight = ({ outcome }) => outcome === 'right'
const isQuick = ({ ms }) => ms - TYPING_MS <= QUICK_MS

/** A fact comes up at most once a day here. */
function stateOf(counted) {
  const marks = counted.map((row) => (isRight(row) ? '+' : '-')).join('')
  if (marks === '') return 'not-asked'
  if (/\+\+(-?\+)*$/.test(marks)) return 'secure'
  if (/\+\+(-?\+)*-$/.test(marks)) return 'getting-there'
  return /-$|--\+$/.test(marks) ? 'needs-work' : 'getting-there'
}

function truthOfFact(rows, isTimed) {
  const typed = rows.filter(({ kind, outcome }) => kind === 'recall' && outcome !== 'blank')
  const counted = typed.filter((row) => !(row.isAssisted && isRight(row)))
  const rights = counted.filter(isRight)
  const timeOut = rows.findLast(({ activity, outcome }) => activity === 'check' && outcome === 'blank')
  const since = rights.filter(({ date }) => date > timeOut?.date)
  const isCleared = since.some((row) => row.ms && isQuick(row)) || since.filter(({ ms }) => !ms).length >= 2
  const timed = rights.filter(({ ms }) => ms).slice(-3)
  const isTimedOut = isTimed && timeOut !== undefined && !isCleared
  // The median of one slow time and one quick one is slow here.
  const isSlow = isTimedOut || (isTimed && timed.length > 0 && timed.filter(isQuick).length * 2 <= timed.length)
  const state = stateOf(counted)
  const isMissed = state !== 'secure' && !counted.every(isRight)
  return {
    ...{ state, isSlow, isTimedOut, isMissed, isKnown: state === 'secure' && !isSlow },
    wasTimed: isSlow || timed.length > 0,
    wasAsked: rows.some(({ kind }) => kind === 'recall'),
    unhelped: typed.filter(({ isAssisted }) => !isAssisted),
    /** Where it stands among the facts to practise, or -1. */
    urgency: [isMissed, isTimedOut, isSlow].indexOf(true),
  }
}

export function truthOf({ set, rows, isTimed }) {
  const own = factsIn(set)
  const of = (fact) =>
    truthOfFact(
      rows.filter((row) => row.fact === fact),
      isTimed,
    )
  const scoreOf = (facts) => {
    const unhelped = facts.flatMap((fact) => of(fact).unhelped)
    return { right: unhelped.filter(isRight).length, outOf: unhelped.length }
  }
  const known = own.filter((fact) => of(fact).isKnown)
  const met = [...new Set(rows.map(({ fact }) => fact))]
  return {
    own,
    of,
    score: scoreOf(met),
    ownScore: scoreOf(own),
    knowsAll: known.length === own.length,
    isReady: known.length >= 0.9 * own.length && own.every((fact) => of(fact).state !== 'needs-work'),
    tables: range(2, 12).filter((a) => tableOf(a, set).every((fact) => of(fact).isKnown)),
    urgencies: own
      .map((fact) => of(fact).urgency)
      .filter((urgency) => urgency >= 0)
      .sort(),
    hasMiss: rows.some(({ outcome }) => outcome === 'wrong'),
  }
}

const keyIn = (a, b) => `${Math.min(a, b)}x${Math.max(a, b)}`
export const tableOf = (a, set) => range(2, Math.max(10, set.upTo)).map((b) => keyIn(a, b))

export const factsNamedIn = (text) => [...text.matchAll(/(\d+)\s×\s(\d+)/g)].map(([, a, b]) => keyIn(a, b))

/** What is false in the words of a child's report. */
export function faultsInReport(text, truth) {
  const [, rightCount] = /(\d+) right answers from memory/.exec(text) ?? []
  const advised = factsNamedIn(/(?:Practise|Keep practising) (.*?)\./.exec(text)?.[1] ?? '')
  const [, knownCount] = /[Kk]nows (\d+) (?:of the|times-table facts)/.exec(text) ?? []
  const [, unaskedCount] = /(\d+) not asked yet/.exec(text) ?? []
  const [, first, last] = /knows every times table from (\d+) to (\d+)/.exec(text) ?? []
  const listed = /knows the ([\d, and]+) times table/.exec(text)?.[1].match(/\d+/g) ?? []
  const tables = first ? range(Number(first), Number(last)) : listed
  const countOf = (test) => String(truth.own.map(truth.of).filter(test).length)
  const faults = {
    'names a fact outside the set': factsNamedIn(text).some((fact) => !truth.own.includes(fact)),
    'has the wrong score': rightCount && Number(rightCount) !== truth.ownScore.right,
    'names the wrong tables': tables.join() !== truth.tables.join(),
    'is wrong about knowing all': /[Kk]nows every (fact|multiplication) that is set/.test(text) !== truth.knowsAll,
    'is wrong about catching up': text.includes('nothing to catch up on') && !truth.knowsAll,
    'advises the wrong facts':
      advised.map((fact) => truth.of(fact).urgency).join() !== truth.urgencies.slice(0, 3).join(),
    'miscounts the known facts': knownCount && knownCount !== countOf(({ isKnown }) => isKnown),
    'miscounts the facts not asked': unaskedCount && unaskedCount !== countOf(({ wasAsked }) => !wasAsked),
    'says that nothing was answered': text.includes('not answered any questions') && truth.score.outOf > 0,
  }
  return Object.keys(faults).filter((fault) => faults[fault])
}
