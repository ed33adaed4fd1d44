import { Problem } from '../../../api/problem'
import type { Input } from '../../../api/routes'
import type { SittingScreen } from '../../../api/sittings'
import { kindOf } from '../../../core/check/run'
import { comfortsFor } from '../../../core/comfort'
import type { Help } from '../../../core/learning/answer'
import { seededRandom } from '../../../core/random'
import { arrayOnShow, askNext } from '../../../core/sittings/practice'
import { firstStep, isFinished, takeStep, viewOf, type SittingState } from '../../../core/sittings/sitting'
import type { Action, Step } from '../../../core/sittings/step'
import { localDay } from '../local-day'
import { newSeed } from '../seed'
import { knowledgeOf } from '../figures/knowledge'
import { weekFactsOf } from '../planning/weeks'
import { probeToSit } from '../probes/goals'
import { getClass } from '../school/classes'
import { readComforts } from '../school/comforts'
import { editStudent } from '../school/roster'
import { readSettings } from '../school/settings'
import { factsToAsk, getStudent, studentsOf } from '../school/students'
import type { Store } from '../database/store'
import { setTimeOutsInDoubt } from './checks'
import { closeSittingOf, findOpenSitting, keepOpenSitting, type OpenSitting } from './open-sittings'
import { findRecordedSitting, pastOf, recordStep, type RecordedSitting } from './sittings'

/** Unlike the PC's clock, this is not set back while the app runs. */
const steadyNowMs = () => performance.timeOrigin + performance.now()

/** The other children at the same screen, who see each hint and correction too. */
type Onlookers = readonly string[]

interface AtScreen {
  secondsAtWork: number
  onlookerIds: Onlookers
  /** The teacher has said to finish this one and stop. */
  isFinishing?: boolean
}

/** A child has one sitting at a time, so this closes any other. */
export function startSitting(store: Store, input: Input<'sittings.start'>, onlookerIds: Onlookers = []): SittingScreen {
  const { sittingId: id, classId, choice } = input
  const request = JSON.stringify(choice)
  return store.transaction(() => {
    const open = findOwn(store, input)
    if (open?.number === 0 && open.request === request) return screenOf(open)
    if (findOpenSitting(store, id) ?? findRecordedSitting(store, id)) throw new Problem('staleMove')

    const student = getStudent(store, input.studentId)
    const { deck, learning } = getClass(store, classId)
    if (!studentsOf(store, classId).some((listed) => listed.id === student.id)) throw new Problem('noSuchStudent')
    const { needsPlacement, riverLife } = pastOf(store, student.id)
    const setting = {
      set: factsToAsk(student, deck),
      learning,
      stationMinutes: readSettings(store, '').stationOptions.minutes,
      hasTimeLimits: !comfortsFor(readComforts(store), [student.id]).includes('noTimeLimits'),
      needsWarmUp: student.typing === null,
      needsPlacement,
      probe: probeToSit(store, student, deck),
    }
    const seed = newSeed()
    const step = firstStep(choice, setting, seed)
    if (!step) throw new Problem('badRequest', { detail: 'the child’s set has nothing to ask' })
    closeSittingOf(store, student.id)
    return commit(store, { id, studentId: student.id, classId, seed, number: 0, request, riverLife }, step, {
      secondsAtWork: 0,
      onlookerIds,
    })
  })
}

/** The latest step, sent again, changes nothing and gets the same reply. */
export function stepSitting(
  store: Store,
  input: Input<'sittings.step'>,
  onlookerIds: Onlookers = [],
  isFinishing = false,
): SittingScreen {
  const { number, action, secondsAtWork } = input
  return store.transaction(() => {
    const open = findOwn(store, input)
    if (!open) throw new Problem('noSuchSitting')
    if (number === open.number && JSON.stringify(action) === open.request) return screenOf(open)
    if (number !== open.number + 1) throw new Problem('staleMove')
    return advance(store, open, action, { secondsAtWork, onlookerIds, isFinishing })
  })
}

/** For a screen that was reloaded or cut off, which is a pause. Null if the sitting has been closed. */
export function resumeSitting(store: Store, input: Input<'sittings.resume'>): SittingScreen | null {
  return store.transaction(() => {
    const open = findOwn(store, input)
    if (!open) return null
    return open.state.wasPaused
      ? screenOf(open)
      : advance(store, open, { type: 'pause', isOwn: false }, { secondsAtWork: 0, onlookerIds: [] })
  })
}

/** Another child's sitting is as good as not there. */
function findOwn(store: Store, { sittingId, studentId }: Input<'sittings.resume'>): OpenSitting | undefined {
  const open = findOpenSitting(store, sittingId)
  return open?.studentId === getStudent(store, studentId).id ? open : undefined
}

function advance(store: Store, open: OpenSitting, action: Action, atScreen: AtScreen): SittingScreen {
  const number = open.number + 1
  const step = takeStep(open.state, action, { nowMs: steadyNowMs(), random: seededRandom(open.seed, number) })
  if (!step) throw new Problem('badRequest', { detail: `"${action.type}" does not fit what is on the screen` })
  const next = { ...open, number, request: JSON.stringify(action) }
  if (action.type === 'pause') return keep(store, { ...next, state: step.state, isPraised: false })
  return commit(store, next, step, atScreen)
}

type SittingBeforeStep = Omit<OpenSitting, 'state' | 'isPraised'>

/** A sitting enters the teacher's record with its first answer or help, or at its end. */
function commit(store: Store, sitting: SittingBeforeStep, step: Step<SittingState>, atScreen: AtScreen): SittingScreen {
  const { id, studentId } = sitting
  const { response, help = [], typing, timeOuts, isPraised = false } = step
  const record = recordOf(sitting, step.state)
  const forAll = (seen: Help[]) =>
    [studentId, ...atScreen.onlookerIds].flatMap((id) => seen.map((one) => ({ ...one, studentId: id })))
  if (response || help.length > 0) {
    const responses = response ? [{ ...response, studentId }] : []
    recordStep(store, record, { responses, help: forAll(help) }, false)
  }
  if (timeOuts) setTimeOutsInDoubt(store, id, timeOuts === 'in-doubt')
  if (typing) editStudent(store, studentId, { typing })

  const state = withQuestion(store, sitting, step.state, atScreen)
  const array = state.activity === 'practice' && arrayOnShow(state)
  if (array) recordStep(store, record, { responses: [], help: forAll([{ kind: 'hint', fact: array }]) }, false)
  if (!isFinished(viewOf(state))) return keep(store, { ...sitting, state, isPraised })
  recordStep(store, record, { responses: [], help: [] }, true)
  return keep(store, { ...sitting, state, isPraised, riverLife: pastOf(store, studentId).riverLife })
}

/** Practice chooses by what is known of the child, their latest answer included. With nothing to choose from, it ends. */
function withQuestion(
  store: Store,
  { classId, studentId }: SittingBeforeStep,
  state: SittingState,
  { secondsAtWork, isFinishing }: AtScreen,
) {
  if (state.activity !== 'practice' || state.stage.name !== 'choosing') return state
  const facts = isFinishing ? [] : factsToAsk(getStudent(store, studentId), getClass(store, classId).deck)
  return askNext(state, knowledgeOf(store, studentId, facts), localDay(store.now()), secondsAtWork, {
    ofWeek: weekFactsOf(store, classId, studentId),
    hasArray: comfortsFor(readComforts(store), [studentId]).includes('arrayOnShow'),
  })
}

function recordOf({ id, classId, studentId }: SittingBeforeStep, state: SittingState): RecordedSitting {
  const check =
    state.activity === 'check' ? { kind: kindOf(state.run), questionCount: state.run.questions.length } : null
  const probe = state.activity === 'probe' ? { set: state.set, minutes: state.minutes } : null
  return { id, classId, studentId, activity: state.activity, check, probe }
}

function keep(store: Store, sitting: OpenSitting): SittingScreen {
  keepOpenSitting(store, sitting)
  return screenOf(sitting)
}

function screenOf({ number, state, isPraised, riverLife }: OpenSitting): SittingScreen {
  return { number, view: viewOf(state), isPraised, riverLife }
}
